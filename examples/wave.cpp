// A grid as it looks through the wave, and a marker that stays on its texel. Prints SVG.
#include <gamefeel/wave.hpp>

#include <cstdio>

namespace gf = gamefeel;

int main() {
    gf::wave::Params params;
    params.frequency = {9.0F, 9.0F};
    params.aspect = 560.0F / 280.0F;
    const gf::wave::State state = gf::wave::step(gf::wave::State{}, params, 0.5);

    // A shader asks which texel to show at a pixel, with distort. To draw on top of the picture, ask the reverse.
    const auto pixel_of = [&](glm::vec2 texel) {
        return gf::wave::undistort(state, params, texel) * glm::vec2{560.0F, 280.0F} + 40.0F;
    };
    const auto line = [&](glm::vec2 from, glm::vec2 way) {
        std::printf("<polyline points='");
        for (int part = 0; part <= 48; ++part) {
            const glm::vec2 pixel = pixel_of(from + way * (static_cast<float>(part) / 48.0F));
            std::printf("%.1f,%.1f ", pixel.x, pixel.y);
        }
        std::puts("'/>");
    };

    std::puts(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 360'><rect width='640' height='360' "
        "fill='#151a28'/><g fill='none' stroke='#6cb6ff' stroke-width='1.5'>");
    for (int column = 0; column <= 20; ++column) {
        line({static_cast<float>(column) / 20.0F, 0.0F}, {0.0F, 1.0F});
    }
    for (int row = 0; row <= 10; ++row) {
        line({0.0F, static_cast<float>(row) / 10.0F}, {1.0F, 0.0F});
    }
    const glm::vec2 marker = pixel_of({0.5F, 0.5F});
    std::printf("</g><circle cx='%.1f' cy='%.1f' r='6' fill='#ffd166'/></svg>\n", marker.x, marker.y);
}
