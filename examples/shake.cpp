// Two hits, felt through a rough and a smooth shake. Prints the sideways offset over time as SVG.
#include <gamefeel/shake.hpp>

#include <cstdio>

namespace gf = gamefeel;

namespace {

void plot(gf::shake::Style style, const char* name, const char* colour, int top) {
    gf::shake::Params params;
    params.style = style;
    params.max_offset = {80.0F, 80.0F};
    gf::shake::State state = gf::shake::make_state(7);

    std::printf("<text x='16' y='%d' fill='%s'>%s</text><polyline stroke='%s' fill='none' points='", top + 28, colour,
                name, colour);
    for (int frame = 0; frame < 150; ++frame) {
        if (frame == 15 || frame == 90) {
            state = gf::shake::add_trauma(state, frame == 15 ? 1.0F : 0.7F);
        }
        state = gf::shake::step(state, params, 1.0 / 60.0);
        const gf::shake::Offset offset = gf::shake::sample(state, params);  // In a game: camera + offset.position.
        std::printf("%d,%.1f ", 20 + 4 * frame, static_cast<float>(top + 95) + offset.position.x);
    }
    std::puts("'/>");
}

}  // namespace

int main() {
    std::puts(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 360' font-family='sans-serif' stroke-width='2' "
        "stroke-linejoin='round'><rect width='640' height='360' fill='#151a28'/>");
    plot(gf::shake::Style::rough, "rough", "#ff7b72", 0);
    plot(gf::shake::Style::smooth, "smooth", "#5ee0c5", 175);
    std::puts("</svg>");
}
