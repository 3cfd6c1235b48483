// Game time against real time, through a freeze and then a freeze that ends in slow motion. Prints SVG.
#include <gamefeel/hitstop.hpp>

#include <cstdio>

namespace gf = gamefeel;

int main() {
    std::printf(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 250' font-family='sans-serif'><rect width='640' "
        "height='250' fill='#151a28'/><g fill='#8b95ad'><text x='20' y='34'>game time</text><text x='545' y='234'>real "
        "time</text><text x='128' y='165'>freeze</text><text x='310' y='142'>freeze, then "
        "slow_down</text></g><polyline fill='none' stroke='#5ee0c5' stroke-width='2' points='20,230 ");
    gf::hitstop::State state;
    double game_time = 0.0;
    for (int frame = 1; frame <= 120; ++frame) {
        if (frame == 22 || frame == 60) {
            state = gf::hitstop::freeze(state, 0.15);
        }
        if (frame == 60) {
            state = gf::hitstop::slow_down(state, 0.65);
        }
        game_time += gf::hitstop::game_dt(state, gf::hitstop::Params{}, 1.0 / 60.0);
        state = gf::hitstop::step(state, {}, 1.0 / 60.0);
        std::printf("%d,%.1f ", 20 + 5 * frame, 230.0 - 155.0 * game_time);
    }
    std::puts("'/></svg>");
}
