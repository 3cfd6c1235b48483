// A player hops through a room, and the view follows without bobbing or leaving it. Prints SVG.
#include <gamefeel/follow.hpp>

#include <cmath>
#include <cstdio>

namespace gf = gamefeel;

int main() {
    const gf::follow::Params params{{12.0F, 30.0F}, 0.1F, {0.25F, 0.0F}};
    const gf::follow::ViewParams view{{160.0F, 110.0F}, gf::follow::Room{{20.0F, 20.0F}, {620.0F, 230.0F}}};
    const auto player_at = [](int frame) {
        const float time = static_cast<float>(frame) / 60.0F;
        return glm::vec2{35.0F + 142.0F * time, 215.0F - 36.0F * time - 34.0F * std::abs(std::sin(6.0F * time))};
    };

    std::puts(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 250' font-family='sans-serif'><rect width='640' "
        "height='250' fill='#151a28'/><path d='M20 20H620V230H20z' fill='none' stroke='#8b95ad' "
        "stroke-width='3'/><text x='34' y='46' fill='#ffd166'>player</text><text x='34' y='68' "
        "fill='#5ee0c5'>view</text>");
    gf::follow::Camera camera = gf::follow::teleport({}, player_at(0));
    for (int frame = 0; frame <= 240; ++frame) {
        const glm::vec2 player = player_at(frame);
        camera = gf::follow::step(camera, params, {player, (player_at(frame + 1) - player) * 60.0F}, 1.0 / 60.0);
        const glm::vec2 middle = gf::follow::view_position(camera, view);
        std::printf(
            "<circle cx='%.0f' cy='%.0f' r='1.5' fill='#ffd166'/><circle cx='%.1f' cy='%.1f' r='1.5' "
            "fill='#5ee0c5'/>\n",
            player.x, player.y, middle.x, middle.y);
        if (frame % 120 == 0) {
            std::printf("<rect x='%.0f' y='%.0f' width='160' height='110' fill='#5ee0c5' opacity='0.12'/>\n",
                        middle.x - 80.0F, middle.y - 55.0F);
        }
    }
    std::puts("</svg>");
}
