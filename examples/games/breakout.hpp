// Breakout: bricks in a tile map, a paddle that moves and aims, and a pit. Y is up.
#pragma once

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/tiles.hpp>

#include <algorithm>

namespace games {

struct Breakout {
    static constexpr std::uint32_t pit = 2;
    enum Part : std::size_t { frame_part, bricks_part, paddle_part };

    std::vector<gamefeel::ricochet::Wall> frame =
        gamefeel::ricochet::join(gamefeel::ricochet::polyline({{0, -1}, {0, 18}, {16, 18}, {16, -1}}),
                                 gamefeel::ricochet::Wall{{0, -1}, {16, -1}, 0.0F, pit});
    std::array<std::array<int, 8>, 4> health{};  // By row and column.
    std::array<gamefeel::ricochet::Mover, 1> paddle{{{{{6.75F, 1}, {9.25F, 1}, 0.25F}, {8, 1}}}};
    gamefeel::ricochet::Params params;
    gamefeel::ricochet::Ball ball;
    float speed = 12.0F;
    float paddle_speed = 40.0F;
    float aim = 1.0F;  // How much flatter the ball leaves for each unit that it is off the paddle's middle.
    int score = 0;
    int lives = 3;

    Breakout() {
        for (std::size_t row = 0; row < health.size(); ++row) {
            health[row].fill(row == 3 ? 2 : 1);
        }
        params.radius = 0.2F;
        params.stop_layers = pit;
        serve();
    }

    void serve() { ball = {paddle[0].pivot + glm::vec2{0, 1}, glm::vec2{0.6F, 0.8F} * speed}; }

    void update(float cursor_x, double dt) {
        namespace ricochet = gamefeel::ricochet;
        paddle[0] = ricochet::slide_to(paddle[0], {std::clamp(cursor_x, 2.0F, 14.0F), 1.0F}, paddle_speed);
        const auto brick = [&](glm::ivec2 tile) -> int& {
            return health[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
        };
        const auto bricks =
            ricochet::tile_map({8, 4}, {2.0F, 1.0F}, [&](glm::ivec2 tile) { return brick(tile) > 0; }, {0.0F, 12.0F});
        const auto world = ricochet::combine(frame, bricks, paddle);

        ball = ricochet::step(ball, params, world, dt, [&](const ricochet::Hit& hit) {
            const ricochet::WallSource source = ricochet::locate(world, hit.wall);
            ricochet::Response response;
            if (const auto tile = ricochet::tile_of(bricks, source.wall); tile && source.part == bricks_part) {
                --brick(*tile);
                ++score;
            } else if (source.part == paddle_part && hit.normal.y > 0.0F) {
                const float off_centre = hit.point.x - ricochet::step(paddle[0], hit.time).pivot.x;
                response.velocity = glm::normalize(glm::vec2{aim * off_centre, 1.0F}) * speed;
            }
            return response;
        });
        paddle[0] = ricochet::step(paddle[0], dt);

        if (ball.end == ricochet::End::stop_layer && lives > 0 && --lives > 0) {
            serve();
        }
    }
};

}  // namespace games
