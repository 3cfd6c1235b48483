// Damping and two springs after a goal that jumps. Prints them over time as SVG.
#include <gamefeel/spring.hpp>

#include <cstdio>

namespace gf = gamefeel;

namespace {

template <class Follow>
void plot(const char* name, const char* colour, int row, Follow follow) {
    std::printf("<text x='470' y='%d' fill='%s'>%s</text><polyline stroke='%s' fill='none' points='", 30 + 22 * row,
                colour, name, colour);
    for (int frame = 0; frame < 150; ++frame) {
        std::printf("%d,%.1f ", 20 + 4 * frame, follow(frame >= 10 && frame < 85 ? 70.0F : 190.0F, 1.0 / 60.0));
    }
    std::puts("'/>");
}

}  // namespace

int main() {
    std::puts(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 250' font-family='sans-serif' stroke-width='2'><rect "
        "width='640' height='250' fill='#151a28'/>");
    float value = 190.0F;
    gf::spring::State1D firm{value};
    gf::spring::State1D bouncy{value};
    plot("goal", "#8b95ad", 0, [](float goal, double /*dt*/) { return goal; });
    plot("damp", "#5ee0c5", 1, [&](float goal, double dt) { return value = gf::spring::damp(value, goal, 0.1F, dt); });
    plot("damping_ratio 1", "#ffd166", 2, [&](float goal, double dt) {
        return (firm = gf::spring::step(firm, {10.0F, 1.0F}, goal, dt)).value;
    });
    plot("damping_ratio 0.3", "#ff7b72", 3, [&](float goal, double dt) {
        return (bouncy = gf::spring::step(bouncy, {16.0F, 0.3F}, goal, dt)).value;
    });
    std::puts("</svg>");
}
