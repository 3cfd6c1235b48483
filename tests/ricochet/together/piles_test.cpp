// Balls that lean on each other.
#include "ricochet/together/table.hpp"

namespace together {

constexpr double slop = 0.0025;  // What two balls of radius 0.5 may sink into each other.

TEST_CASE("generated crowds keep their promises") {
    const auto first = static_cast<std::uint32_t>(support::unit() > 1.0F ? 20 : support::unit() < 1.0F ? 40 : 0);
    for (std::uint32_t seed = first; seed < first + 20;
         ++seed) {  // They have their own units, so each run takes a third.
        support::check_crowd(seed, [](const Walls& walls) { return walls; });
    }
    for (const std::uint32_t seed : {110U, 131U, 142U, 172U}) {  // These come close to hanging a ball, or to a gain.
        support::check_crowd(seed, [](const Walls& walls) { return walls; });
    }
}

TEST_CASE("a ball that is held by one that gives way late does not tremble") {
    support::check_crowd(support::unit() > 1.0F ? 2381 : 2557, [](const Walls& walls) { return walls; });
}

TEST_CASE("a column stands at its full height less the slop, on the lightest ball too") {
    Table column{{}, ricochet::box(scaled(0, 0), scaled(1.001, 60))};
    for (int ball = 0; ball < 30; ++ball) {
        column.balls.push_back(body(0.5005, 0.6 + 1.1 * ball));
        column.balls.back().mass = ball == 0 ? 0.001F : 1.0F;
    }
    CHECK(support::all_rest(column.with_gravity(0.3F).play(5).balls));
    CHECK(within_scaled(column.balls.back().position.y, 29.5 - 29 * slop, 0.01));

    column.balls.erase(column.balls.begin() + 10);
    CHECK(support::all_rest(column.play(4).balls));
    CHECK(within_scaled(column.balls.back().position.y, 28.5 - 28 * slop, 0.01));
}

TEST_CASE("weight parts the two balls under a third, unless friction holds them") {
    for (const double friction : {0.0, 8.0}) {  // Each is pushed out at 10 / 2 * tan 30 = 2.9.
        Table table{{body(-0.5, 0.5), body(0.5, 0.5), body(0, 0.5 + std::sqrt(0.75))},
                    {{scaled(-99, 0), scaled(99, 0)}}};
        table.params.friction = scaled(friction);
        table.with_gravity(0.3F).play(3);
        CHECK(within_scaled(table.balls[2].position.y, friction > 0.0 ? 1.366 : 0.5, 0.01));
    }
}

TEST_CASE("a pile feels grip, table friction and a kick") {
    const auto pyramid = [] {
        const Bodies balls{body(-0.5, 0.5), body(0.5, 0.5), body(0, 0.5 + std::sqrt(0.75))};
        return Table{balls, {{scaled(-99, 0), scaled(99, 0)}}}.with_gravity(0.3F);
    };
    Table icy = pyramid();
    icy.params.friction = scaled(8);
    icy.walls[0].material.grip = 0.01F;
    CHECK(within_scaled(icy.play(3).balls[2].position.y, 0.5, 0.01));

    Table cloth = pyramid();
    cloth.params.table_friction = scaled(6);
    CHECK(within_scaled(cloth.play(3).balls[2].position.y, 1.366, 0.01));
    CHECK(cloth.meetings.empty());  // Leaning is no meeting.
    cloth.walls[0].material.kick = scaled(3);
    CHECK(cloth.play(0.1).balls[2].position.y > scaled(1.42));
}

TEST_CASE("a pile at rest notices what the game changes") {
    Table table = heap(20);
    table.params.friction = scaled(0.5);
    REQUIRE(table.settles());
    const auto all = [&](auto holds) { return std::all_of(table.balls.begin(), table.balls.end(), holds); };
    const std::size_t hits = table.hits.size();
    CHECK(table.play(1).hits.size() == hits);
    SUBCASE("the floor goes") {
        table.walls[0].layers = 0;
        table.play(3);
        CHECK(all([](const Ball& ball) { return ball.position.y < 0.0F; }));
    }
    SUBCASE("the floor becomes a pocket") {
        table.walls[0].layers = table.params.stop_layers = 2;
        table.play(5);
        CHECK(all([](const Ball& ball) { return ball.end == End::stop_layer; }));
        CHECK(table.hits.size() >= hits + 20);
    }
    SUBCASE("the balls shrink") {
        table.params.radius = scaled(0.1);
        CHECK(table.play(1).settles());
        CHECK(all([](const Ball& ball) { return ball.position.y < scaled(0.5); }));
    }
    SUBCASE("the floor sinks a little") {
        table.walls[0].a.y = table.walls[0].b.y = scaled(-1e-3);
        CHECK(table.play(1).settles());
        CHECK_FALSE(all([](const Ball& ball) { return ball.position.y > scaled(0.4995); }));
    }
    SUBCASE("the floor becomes solid from below only") {
        std::swap(table.walls[0].a, table.walls[0].b);
        table.play(0.1).walls[0].one_way = true;
        table.play(3);
        CHECK(all([](const Ball& ball) { return ball.position.y < 0.0F; }));
    }
    SUBCASE("gravity turns over") {
        table.params.gravity = scaled(0, 10);
        CHECK(table.play(1).settles());
        CHECK(all([](const Ball& ball) { return ball.position.y > scaled(54); }));
    }
}

TEST_CASE("a sleeper notices the same while another ball is awake, and among many walls") {
    for (const int pegs : {0, 40}) {
        for (const bool is_alone : {false, true}) {
            Table column{{body(0, 0.5), body(0, 1.5), body(9, 0.5, is_alone ? 0 : 1e-3)},
                         {{scaled(-9, 0), scaled(99, 0)}}};
            for (int peg = 0; peg < pegs; ++peg) {
                column.walls.push_back(ricochet::circle(scaled(2 + 0.1 * peg, 1), scaled(0.01)));
            }
            column.walls.push_back({scaled(-1, 0.1), scaled(1, 0.1)});  // The last to be found.
            REQUIRE(column.with_gravity(0.3F).play(1).balls[1].end == End::at_rest);
            CHECK(within_scaled(column.balls[1].position.y, 1.6, 1.1 * slop));
            column.walls.pop_back();
            CHECK(within_scaled(column.play(1).balls[1].position.y, 1.5, 1.1 * slop));
        }
    }
}

TEST_CASE("a ball launched in a column knocks off the top one") {
    Table column{{body(0, 0.5), body(0, 1.5), body(0, 2.5)}, {{scaled(-9, 0), scaled(9, 0)}}};
    REQUIRE(support::all_rest(column.with_gravity(1.0F).play(1).balls));
    column.balls[0].velocity = scaled(0, 10);
    const double energy = support::energy_of(column.balls, column.params.gravity);
    CHECK(column.play(0.5).meetings.size() >= 2);
    CHECK(within_scaled(column.balls[2].position.y, 2.5 + 5 - 1.25, 0.2));
    CHECK(support::energy_of(column.balls, column.params.gravity) < 1.001 * energy);
}

TEST_CASE("a pile sinks through a sensor, and each ball asks once") {
    Table table = heap(12);
    table.walls.push_back({scaled(0, 0.9), scaled(6, 0.9)});
    table.params.friction = scaled(0.5);
    table.params.restitution = 0.0F;
    table.answer = [](std::size_t, const Hit& hit) {
        return ricochet::Response{hit.wall == 4 ? Action::pass : Action::bounce};
    };
    CHECK(table.settles());
    const auto lies_low = [](const Ball& ball) { return ball.position.y < scaled(0.51); };
    CHECK(std::count_if(table.balls.begin(), table.balls.end(), lies_low) >= 4);
    std::array<int, 12> asked{};
    for (const auto& [ball, hit] : table.hits) {
        CHECK((hit.wall != 4 || ++asked[ball] == 1));
    }
}

TEST_CASE("a pile that sinks onto a sensor ever so gently goes through too") {
    Table column{{body(0, 0.5), body(0, 1.5)}, {{scaled(-9, 0), scaled(9, 0)}, {scaled(-9, -1e-3), scaled(9, -1e-3)}}};
    column.answer = [](std::size_t, const Hit& hit) {
        return ricochet::Response{hit.wall == 1 ? Action::pass : Action::bounce};
    };
    REQUIRE(column.with_gravity(0.3F).settles());
    column.walls[0].layers = 0;
    CHECK(within_scaled(column.play(1).balls[1].position.y, 1.5 - 5, 0.2));
}

TEST_CASE("balls put inside each other part, gain no speed, and stay in the room") {
    Table table{Bodies(30, body(0.6, 0.6)), ricochet::box(scaled(0, 0), scaled(9, 9))};
    CHECK(support::all_rest(table.play(4).balls));
    CHECK(table.overlap() < support::resting_overlap);
    for (const Ball& ball : table.balls) {
        CHECK(within_scaled(ball.position, {4.5, 4.5}, 4.0001 * std::sqrt(2.0)));
        CHECK(std::min(ball.position.x, ball.position.y) > scaled(0.4999));
    }
}

}  // namespace together
