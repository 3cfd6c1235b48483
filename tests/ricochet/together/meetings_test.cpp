// Balls that bounce off each other.
#include "ricochet/together/table.hpp"

#include <tuple>

namespace together {

TEST_CASE("balls that cross within one frame hit, and two in convoy do not") {
    for (const int rate : {1, 30, 1000}) {
        Table crossing{{body(-10, 0, 1000), body(0, -10, 0, 1000)}};
        REQUIRE(crossing.play(1, rate).meetings.size() == 1);
        const Meeting& meeting = crossing.meetings[0];
        CHECK((meeting.first == 0 && meeting.second == 1));
        CHECK(within(meeting.time, (10 - std::sqrt(0.5)) / 1000, 1e-8));
        CHECK(within(meeting.normal, glm::normalize(glm::vec2{1, -1}), 1e-5));
        CHECK(within_scaled(meeting.point, glm::vec2{-0.353553F}, 1e-5));
        CHECK(within_scaled(meeting.impact, 1414.2136, 1e-2));
        CHECK(within_scaled(crossing.balls[0].velocity, {0, 1000}, 1e-2));

        Table convoy{{body(0, 0, 1000), body(1.001, 0, 1000)}};
        CHECK(convoy.play(1, rate).meetings.empty());
        CHECK(within_scaled(convoy.balls[0].position, {1000, 0}, 1e-3));
    }
}

TEST_CASE("of five in a row only the last moves on, on a table or along a floor") {
    for (const double gap : {0.0, 1e-3}) {
        for (const bool has_gravity : {false, true}) {
            Table row{{body(-2, 0.5, 5)}, {{scaled(-9, 0), scaled(90, 0)}}};
            row.params.gravity = scaled(0, has_gravity ? -10 : 0);
            for (int ball = 0; ball < 5; ++ball) {
                row.balls.push_back(body(ball * (1 + gap), 0.5));
            }
            CHECK(row.play(1).meetings.size() == 5);
            for (std::size_t ball = 0; ball < 6; ++ball) {
                CHECK(within_scaled(row.balls[ball].velocity, {ball == 5 ? 5 : 0, 0}, 1e-3));
            }
        }
    }
}

TEST_CASE("radius, mass and restitution are those of the textbook") {
    Table table{{body(0, 0, 4), body(5, 0, -2)}};
    table.params.restitution = 0.5F;
    table.balls[0].mass = 3.0F;
    table.balls[1].radius = scaled(1.5);
    REQUIRE(table.play(1).meetings.size() == 1);
    CHECK(within(table.meetings[0].time, 0.5, 1e-6));
    CHECK(within_scaled(table.meetings[0].point, {2.5, 0}, 1e-5));
    CHECK(within_scaled(table.balls[0].velocity, {1.75, 0}, 1e-5));  // Momentum 10, and they part at 3.
    CHECK(within_scaled(table.balls[1].velocity, {4.75, 0}, 1e-5));

    table.walls = {{scaled(12, -5), scaled(12, 5)}};
    REQUIRE(table.play(1).hits.size() == 1);
    CHECK(within_scaled(table.hits[0].second.position, {10.5, 0}, 1e-4));
}

TEST_CASE("a heavy ball, a light one and a wall count the digits of pi") {  // Galperin's billiard.
    for (const int rate : {1, 60}) {
        Table table{{body(2, 0), body(5, 0, -0.5)}, {{scaled(0, -5), scaled(0, 5)}}};
        table.balls[1].mass = 10000.0F;
        CHECK(table.play(100, rate).times.size() == 314);
    }
}

TEST_CASE("a break keeps its energy, and is told in order of time") {
    for (const double gap : {0.0, 1e-4, 0.01}) {
        for (const int rate : {1, 30, 240}) {
            Table table = rack(gap);
            const double energy = support::energy_of(table.balls);
            for (int frame = 0; frame < 8 * rate; ++frame) {
                table.step(1.0 / rate);
                REQUIRE(table.overlap() < 6e-5);
            }
            CHECK(within(support::energy_of(table.balls) / energy, 1.0, 1e-6));
            CHECK(table.meetings.size() > 20);
            CHECK(table.hits.size() > 10);
            CHECK(std::is_sorted(table.times.begin(), table.times.end(),
                                 [](double one, double other) { return one < other - 1e-9; }));
        }
    }
}

TEST_CASE("a gas agrees with trying every pair at every meeting") {
    Random random{5};
    Table gas;
    std::vector<std::array<glm::dvec2, 2>> exact;  // Position and velocity.
    for (int ball = 0; ball < 100; ++ball) {
        const glm::vec2 velocity = random.in_square(ball == 55 ? 3000.0F : 4.0F);
        const glm::vec2 place = glm::vec2{ball % 10, ball / 10} * 2.5F + random.in_square(0.1F);
        Body& added = gas.balls.emplace_back(body(ball == 0 ? -13 : place.x, place.y, velocity.x, velocity.y));
        added.radius = scaled(ball == 0 ? 12 : random.between(0.1F, 1.0F));
        added.mass = ball == 55 ? 1e-4F : random.between(0.5F, 2.0F);
        exact.push_back({added.position, added.velocity});
    }
    gas.play(0.5);
    REQUIRE(gas.meetings.size() > 60);
    double now = 0.0;
    for (std::size_t count = 0; count < 12; ++count) {
        std::tuple next{1e9, std::size_t{0}, std::size_t{0}};
        for (std::size_t second = 0; second < exact.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                const glm::dvec2 offset = exact[second][0] - exact[first][0];
                const glm::dvec2 velocity = exact[second][1] - exact[first][1];
                const double reach = double{*gas.balls[first].radius} + *gas.balls[second].radius;
                const double half_b = glm::dot(offset, velocity);
                const double square =
                    half_b * half_b - glm::dot(velocity, velocity) * (glm::dot(offset, offset) - reach * reach);
                if (half_b < 0.0 && square > 0.0) {
                    next =
                        std::min(next, {(-half_b - std::sqrt(square)) / glm::dot(velocity, velocity), first, second});
                }
            }
        }
        const auto [wait, first, second] = next;
        for (auto& [position, velocity] : exact) {
            position += velocity * wait;
        }
        const glm::dvec2 normal = glm::normalize(exact[second][0] - exact[first][0]);
        const glm::dvec2 change = normal * (2.0 * glm::dot(normal, exact[first][1] - exact[second][1]) /
                                            (double{gas.balls[first].mass} + gas.balls[second].mass));
        exact[first][1] -= change * double{gas.balls[second].mass};
        exact[second][1] += change * double{gas.balls[first].mass};
        CHECK((gas.meetings[count].first == first && gas.meetings[count].second == second));
        CHECK(within(gas.meetings[count].time, now += wait, 1e-6));
    }
    for (int frame = 0; frame < 60; ++frame) {
        gas.step(1.0 / 60);
        REQUIRE(gas.overlap() < 1e-3);
    }
}

TEST_CASE("balls that only bounce end in one place at any frame rate") {
    Table first = rack(0.01);
    first.params.restitution = 0.95F;
    first.params.friction = scaled(3);
    const Table start = first;
    REQUIRE(support::all_rest(first.play(15, 1).balls));
    for (const int rate : support::frame_rates) {
        Table table = start;
        CHECK(table.play(15, rate).meetings.size() == first.meetings.size());
        for (std::size_t ball = 0; ball < table.balls.size(); ++ball) {
            CHECK(within(table.balls[ball].position, first.balls[ball].position, scaled(1e-4)));
        }
    }
}

TEST_CASE("friction and drag slow a ball on a table as the textbook says") {
    for (const int rate : {7, 60, 1000}) {  // v' = -1 - v / 2, from 5.
        Table table{{body(0, 0, 3, 4)}};
        table.params.friction = scaled(1);
        table.params.linear_drag = 0.5F;
        CHECK(within_scaled(glm::length(table.play(1, rate).balls[0].velocity), 7 * std::exp(-0.5) - 2, 1e-4));
        CHECK(support::all_rest(table.play(2, rate).balls));
        CHECK(within_scaled(table.balls[0].position, glm::vec2{0.6F, 0.8F} * (10 - 4 * std::log(3.5F)), 1e-4));
    }
}

TEST_CASE("a ball that meets no other flies as step flies it") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        support::Hollow world = support::make_hollow(random);
        world.params.gravity *= seed % 4 == 0 ? 0.0F : 1.0F;
        const double dt = 1.0 / std::array{5, 30, 60, 144}[seed / 4 % 4];
        Ball alone = world.ball;
        std::array<Ball, 2> balls{world.ball, world.ball};  // The first is told of its hits.
        std::vector<Hit> expected;
        std::vector<Hit> told;
        for (int frame = 0; frame * dt < 4.0; ++frame) {
            alone =
                ricochet::step(alone, world.params, world.walls, dt, [&](const Hit& hit) { expected.push_back(hit); });
            ricochet::step_together(balls.data(), 1, world.params, world.walls, dt, nullptr,
                                    [&](std::size_t, const Hit& hit) { told.push_back(hit); });
            ricochet::step_together(&balls[1], 1, world.params, world.walls, dt);
            for (const Ball& ball : balls) {
                REQUIRE(within(ball.position, alone.position, world.skin));
                REQUIRE(within(ball.velocity, alone.velocity, 1e-5 * world.unit));
                REQUIRE((ball.end == alone.end && ball.bounces == alone.bounces));
                REQUIRE(within(ball.last_hit.distance, alone.last_hit.distance, 1e-5 * world.unit));
            }
        }
        REQUIRE(told.size() == expected.size());
        for (std::size_t hit = 0; hit < told.size(); ++hit) {
            CHECK(within(told[hit].time, expected[hit].time, 1e-9));
            CHECK(within(told[hit].distance, expected[hit].distance, 1e-5 * world.unit));
        }
    }
}

}  // namespace together
