// A slingshot's aim line among walls and pegs, and the ball that is then fired along it. Prints SVG.
#include <gamefeel/ricochet.hpp>

#include <cstdio>

namespace gf = gamefeel;

int main() {
    const std::vector<gf::ricochet::Wall> walls = gf::ricochet::join(
        gf::ricochet::box({20.0F, 20.0F}, {620.0F, 340.0F}),
        gf::ricochet::polygon({{250.0F, 250.0F}, {330.0F, 170.0F}, {380.0F, 270.0F}}),
        gf::ricochet::circle({480.0F, 120.0F}, 36.0F), gf::ricochet::circle({160.0F, 110.0F}, 24.0F));
    gf::ricochet::Params params;
    params.radius = 8.0F;

    // The player has dragged back, to the left and down.
    gf::ricochet::Ray aim = gf::ricochet::slingshot({80.0F, 290.0F}, {80.0F, 290.0F}, {23.0F, 340.0F}, 100.0F);
    aim.length = 2400.0F;
    const gf::ricochet::Path path = gf::ricochet::predict(aim, params, walls);

    std::puts(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 360' stroke-linecap='round'><rect width='640' "
        "height='360' fill='#151a28'/>");
    for (const gf::ricochet::Wall& wall : walls) {
        std::printf("<path d='M%g %g %g %g' stroke='#8b95ad' stroke-width='%g'/>\n", wall.a.x, wall.a.y, wall.b.x,
                    wall.b.y, 2.0F * wall.radius + 2.0F);
    }
    for (const glm::vec2 dot : gf::ricochet::dots(path, 12.0F)) {
        std::printf("<circle cx='%.1f' cy='%.1f' r='2' fill='#5ee0c5'/>", dot.x, dot.y);
    }
    for (const gf::ricochet::Hit& hit : path.hits) {
        std::printf("<circle cx='%.1f' cy='%.1f' r='8' fill='none' stroke='#5ee0c5'/>\n", hit.position.x,
                    hit.position.y);
    }

    gf::ricochet::Ball ball{aim.origin, glm::normalize(aim.direction) * 600.0F};
    for (int frame = 0; frame < 240; ++frame) {  // Four seconds: it stops on the line's last dot.
        ball = gf::ricochet::step(ball, params, walls, 1.0 / 60.0);
    }
    std::printf(
        "<circle cx='80' cy='290' r='8' fill='#fff'/><circle cx='%.1f' cy='%.1f' r='8' fill='#ffd166'/></svg>\n",
        ball.position.x, ball.position.y);
}
