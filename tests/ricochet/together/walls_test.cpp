// What walls, and the game's answers, do to balls that step together.
#include "ricochet/together/table.hpp"

namespace together {

TEST_CASE("a wall that a ball is turned from is never heard of") {
    Table table{{body(0, 0, 600), body(5, 0)}, {{scaled(8, -5), scaled(8, 5)}}};
    table.step(0.012);
    REQUIRE(table.hits.size() == 1);
    CHECK(table.hits[0].first == 1);
    CHECK(within(table.hits[0].second.time, 6.5 / 600, 1e-7));
}

TEST_CASE("a hop that begins and ends within one frame meets the ceiling") {
    Table table{{body(0, 0, 0, 80)}, {{scaled(-5, 0.8), scaled(5, 0.8)}}};  // It would rise by 0.32.
    table.params.gravity = scaled(0, -10000);
    const Ball alone = ricochet::step(table.balls[0], table.params, table.walls, 1.0 / 60);
    CHECK(within(table.play(1.0 / 60).balls[0].position, alone.position, scaled(1e-6)));
}

TEST_CASE("a ball that is shot out of a pile hits a wall that was far away") {
    Table table{{body(0, 0.5), body(0, 1.5)}, {{scaled(-9, 0), scaled(9, 0)}, {scaled(5, 0), scaled(5, 9)}}};
    REQUIRE(table.with_gravity(1.0F).settles());
    table.params.friction = scaled(0.1);  // So that it is awake.
    table.balls.push_back(body(-2, 1.5, 600));
    CHECK(within_scaled(table.play(1.0 / 60).balls[1].position.x, 0.0, 0.05));
    CHECK(table.balls[1].bounces == 1);
}

TEST_CASE("on_hit answers as in step") {
    const auto run = [](ricochet::Response response) {
        Table table{{body(0, 0, 4), body(5, 0)}, {{scaled(2, -5), scaled(2, 5)}}};
        table.answer = [=](std::size_t, const Hit&) { return response; };
        CHECK(table.play(2).hits.size() == 1);
        return table;
    };
    CHECK(within_scaled(run({Action::pass}).balls[1].velocity, {4, 0}, 1e-5));
    CHECK(run({Action::stop}).balls[0].end == End::stop_layer);
    CHECK(within_scaled(run({Action::bounce, scaled(-1, 3)}).balls[0].velocity, {-1, 3}, 1e-5));
}

TEST_CASE("a brick that one ball breaks is gone for the next, in the same step") {
    Table table{{body(0, 0, 600), body(-1, 3, 600)}, {{scaled(4, -5), scaled(4, 5)}}};
    table.answer = [&](std::size_t, const Hit& hit) {
        table.walls[hit.wall].layers = 0;
        return ricochet::Response{};
    };
    table.step(1.0 / 60);
    CHECK(table.hits.size() == 1);
    CHECK(within_scaled(table.balls[0].position, {-3, 0}, 1e-4));
    CHECK(within_scaled(table.balls[1].position, {9, 3}, 1e-4));
}

TEST_CASE("a stuck ball is out of the way from that moment") {
    for (const int rate : {10, 1000}) {
        Table table{{body(0, 0, 100), body(-1.5, 0, 100)}, {ricochet::circle(scaled(5, 0), scaled(1), 2)}};
        table.params.stop_layers = 2;
        CHECK(table.play(1, rate).meetings.empty());
        CHECK((table.balls[0].end == End::stop_layer && table.balls[1].end == End::stop_layer));
        CHECK(within_scaled(table.balls[1].position, {3.5, 0}, 1e-4));
    }
}

TEST_CASE("a ball that jumps through a portal meets the balls beyond it, and is not sent back by one in its way") {
    for (const double other_x : {3.0, 0.2}) {
        Table table{{body(0, 0, 4), body(other_x, 20)}, {{scaled(2.5, -5), scaled(2.5, 5)}}};
        table.answer = [](std::size_t, const Hit&) { return ricochet::Response{Action::pass, {}, scaled(0, 20)}; };
        table.play(1.5);
        CHECK(table.hits.size() == 1);
        CHECK(table.balls[0].position.y > scaled(15));
        CHECK(glm::distance(table.balls[0].position, table.balls[1].position) > scaled(0.98));
        if (other_x == 3.0) {
            CHECK(within_scaled(table.balls[0].position, {2, 20}, 1e-3));
            CHECK(within_scaled(table.balls[1].position, {5, 20}, 1e-3));
        }
    }
}

TEST_CASE("a stack that grows stays on its one-way ledge") {
    Table table{{body(0, 0.5), body(0, 1.5)}, {{scaled(-5, 0), scaled(5, 0)}}};
    table.walls[0].one_way = true;
    table.params.gravity = scaled(0, -10);
    table.params.restitution = 0.0F;
    for (int frame = 0; frame < 60; ++frame) {
        table.params.radius *= 1.01F;
        table.step(1.0 / 60);
    }
    CHECK(within(table.play(1).balls[0].position.y / table.params.radius, 1, 0.02));
}

}  // namespace together
