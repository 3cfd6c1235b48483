// Walls that move into balls.
#include "together/machines.hpp"
#include "together/table.hpp"

namespace together {

// Three balls that touch, in a channel of their own width that ends at x = 0.
inline Table channel() {
    Table table{{body(0.5, 0), body(1.5, 0), body(2.5, 0)},
                ricochet::polyline({scaled(9, 0.5001), scaled(0, 0.5001), scaled(0, -0.5001), scaled(9, -0.5001)})};
    table.params.restitution = 0.0F;
    table.walls.push_back({scaled(3.1, -1), scaled(3.1, 1)});
    return table;
}

TEST_CASE("generated lifts, paddles and presses keep their promises") {
    const auto first = static_cast<std::uint32_t>(support::unit() > 1.0F ? 6 : support::unit() < 1.0F ? 12 : 0);
    for (std::uint32_t seed = first; seed < first + 6; ++seed) {
        support::check_machine(seed, 24);
    }
}

TEST_CASE("a wall that the game moves into a row shifts it by as much, however long it is") {
    Table row = channel();
    row.walls[0].a.x = row.walls[2].b.x = scaled(200);
    row.walls.pop_back();
    for (int ball = 3; ball < 150; ++ball) {
        row.balls.push_back(body(0.5 + ball, 0));
    }
    row.walls[1] = {scaled(0.3, -1), scaled(0.3, 1)};
    row.step(0.01);
    CHECK(row.overlap() < 1.5e-4);
    CHECK(within_scaled(row.balls.front().position.x, 0.8, 0.02));
    CHECK(within_scaled(row.balls.back().position.x, 149.8, 0.02));
    CHECK(std::none_of(row.balls.begin(), row.balls.end(), [](const Ball& ball) { return ball.end == End::squeezed; }));
}

TEST_CASE("balls with no room stay where they are, say so, and rest again when there is room") {
    for (const int rate : {10, 240}) {
        Table row = channel();
        row.play(0.1, rate).walls[3] = {scaled(2.8, -1), scaled(2.8, 1)};
        CHECK(row.play(0.5, rate).overlap() < 1e-5);
        CHECK(row.balls[2].end == End::squeezed);
        CHECK(within_scaled(row.balls[2].position, {2.5, 0}, 1e-3));
        row.walls.pop_back();
        CHECK(support::all_rest(row.play(0.2, rate).balls));
    }
}

TEST_CASE("a squeeze that is over before the step ends is still told") {
    const Table row = channel();
    std::vector<ricochet::Mover> walls;
    for (const ricochet::Wall& wall : row.walls) {
        walls.push_back({wall});
    }
    walls.back().velocity = scaled(-10, 0);
    Bodies balls = row.balls;
    ricochet::step_together(balls.data(), balls.size(), row.params, walls, 1.0);
    CHECK(balls[2].end == End::squeezed);
    CHECK(support::deepest_overlap(balls, row.params.radius) < scaled(1e-5));
}

}  // namespace together
