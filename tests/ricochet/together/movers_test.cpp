// Walls that move into balls.
#include "ricochet/together/machines.hpp"
#include "ricochet/together/table.hpp"

namespace together {

// Three balls that touch, in a channel of their own width that ends at x = 0.
inline Table channel() {
    Table table{{body(0.5, 0), body(1.5, 0), body(2.5, 0)},
                ricochet::polyline({scaled(9, 0.5001), scaled(0, 0.5001), scaled(0, -0.5001), scaled(9, -0.5001)})};
    table.params.restitution = 0.0F;
    table.walls.push_back({scaled(3.1, -1), scaled(3.1, 1)});
    return table;
}

// A table's walls as movers, one step after another.
struct Works {
    Table table;
    std::vector<ricochet::Mover> walls{};
    ricochet::Workspace workspace{};

    explicit Works(Table still) : table(std::move(still)) {
        for (const ricochet::Wall& wall : table.walls) {
            walls.push_back({wall});
        }
    }
    const Bodies& play(double seconds, int rate = 60) {
        for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
            ricochet::step_together(workspace, table.balls.data(), table.balls.size(), table.params, walls, 1.0 / rate);
            walls.back() = ricochet::step(walls.back(), 1.0 / rate);
        }
        return table.balls;
    }
};

TEST_CASE("a mover wakes a pile that it reaches, or drops") {
    Table column{{body(0, 0.5), body(0, 1.5)}, {{scaled(-99, 0), scaled(99, 0)}}};
    column.with_gravity(0.3F);
    Works floor{column};
    floor.walls.back().velocity = scaled(1, 0);
    REQUIRE(support::all_rest(floor.play(1)));
    floor.walls.back().velocity = scaled(0, -20);
    CHECK(within_scaled(floor.play(0.5)[0].position.y, 0.5 - 1.25, 0.1));

    column.walls.push_back({scaled(-10.5, 1.2), scaled(-10.5, 3)});
    Works bat{column};
    REQUIRE(support::all_rest(bat.play(1)));
    bat.walls.back().velocity = scaled(19, 0);  // It arrives in mid-frame.
    REQUIRE(support::all_rest(bat.play(0.5)));
    CHECK(within_scaled(bat.play(2.0 / 60)[1].velocity.x, 1.3 * 19, 0.1));
}

TEST_CASE("generated lifts, paddles and presses keep their promises") {
    const auto first = static_cast<std::uint32_t>(support::unit() > 1.0F ? 6 : support::unit() < 1.0F ? 12 : 0);
    for (std::uint32_t seed = first; seed < first + 6; ++seed) {
        support::check_machine(seed, 24);
    }
}

TEST_CASE("a wall that the game moves into a row shifts it by as much, in a few frames") {
    Table row = channel();
    row.walls[0].a.x = row.walls[2].b.x = scaled(200);
    row.walls.pop_back();
    for (int ball = 3; ball < 12; ++ball) {
        row.balls.push_back(body(0.5 + ball, 0));
    }
    row.walls[1] = {scaled(0.3, -1), scaled(0.3, 1)};
    CHECK(row.play(2).overlap() < support::resting_overlap);
    CHECK(within_scaled(row.balls.front().position.x, 0.8, 0.02));
    CHECK(within_scaled(row.balls.back().position.x, 11.8, 11 * 0.5 * support::resting_overlap));
    CHECK(std::none_of(row.balls.begin(), row.balls.end(), [](const Ball& ball) { return ball.end == End::squeezed; }));
}

TEST_CASE("balls with no room give only a little, say so, and rest again when there is room") {
    for (const int rate : {10, 240}) {
        Table row = channel();
        row.play(0.1, rate).walls[3] = {scaled(2.8, -1), scaled(2.8, 1)};
        CHECK(row.play(0.5, rate).overlap() < 0.2);
        CHECK(row.balls[2].end == End::squeezed);
        CHECK(within_scaled(row.balls[2].position, {2.5, 0}, 0.15));
        row.walls.pop_back();
        CHECK(support::all_rest(row.play(1.5, rate).balls));
    }
}

TEST_CASE("a squeezed ball stops, and says so for that step, even if the mover has passed by then") {
    Works slow{channel()};
    slow.walls.back().velocity = scaled(-1, 0);
    CHECK(slow.play(0.2)[2].end == End::squeezed);
    CHECK(slow.table.balls[2].velocity == glm::vec2{0.0F});

    Works fast{channel()};
    fast.walls.back().velocity = scaled(-10, 0);
    CHECK(fast.play(1, 1)[2].end == End::squeezed);
    CHECK(fast.table.overlap() < support::resting_overlap);
    CHECK(fast.play(1, 1)[2].end != End::squeezed);
}

}  // namespace together
