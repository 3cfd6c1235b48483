// The limits of step_together, and what it reports.
#include "ricochet/together/table.hpp"

namespace together {

TEST_CASE("each limit says so") {
    Table table{{body(1, 1, 1000), body(1, 5, 0, -400)}, ricochet::box(scaled(0, 0), scaled(3, 60))};
    table.params.max_step_bounces = 1;
    table.balls[1].position.x = scaled(0.6);
    table.step(0.05);
    CHECK((table.balls[0].end == End::bounce_limit && table.balls[0].bounces == 1));
    CHECK(table.meetings.size() == 1);  // It is still in the way.
    CHECK(table.overlap() < 1e-5);

    Table endless{{body(0, 0, 1)}};
    endless.step(support::year);
    CHECK(endless.balls[0].end == End::step_limit);
    CHECK(within_scaled(endless.balls[0].position.x, 16384.0 / 59, 1e-3));

    Table swamp{Bodies(300, body(0, 0))};
    swamp.step(0.01);
    CHECK(swamp.balls.back().end == End::step_limit);

    Table row{{body(0.5, 1, 5), body(1.5, 1), body(2.5, 1)}, ricochet::box(scaled(0, 0), scaled(3, 2))};
    CHECK(row.play(1).overlap() < 1e-5);  // It would ring for ever in no time.
    CHECK(support::energy_of(row.balls) <= scaled(5) * scaled(5.0001) / 6);
}

TEST_CASE("max_step_bounces counts for a whole step, and not for a forecast") {
    Table table{{body(1.5, 1, 100)}, ricochet::box(scaled(0, 0), scaled(3, 3))};
    table.params.max_step_bounces = 3;
    CHECK(ricochet::predict_together(table.balls.data(), 1, 0, table.params, table.walls, 1).approach.bounces == 50);
    table.step(1);
    CHECK((table.balls[0].bounces == 3 && table.balls[0].end == End::bounce_limit));
}

TEST_CASE("a ball that has too many meetings waits with its velocity") {
    Table table{{body(2, 0), body(5, 0, -0.5)}, {{scaled(0, -5), scaled(0, 5)}}};
    table.balls[1].mass = 1e6F;  // Most of 3,141 hits come within a few slices.
    const double energy = support::energy_of(table.balls);
    CHECK(table.play(20).overlap() < 1e-5);
    CHECK(support::energy_of(table.balls) < 1.0001 * energy);

    Table row{{body(0.5, 1, 5), body(1.5, 1), body(2.5, 1)}, ricochet::box(scaled(0, 0), scaled(3, 2))};
    const double ringing = support::energy_of(row.balls);
    row.step(0.01);
    CHECK(within(support::energy_of(row.balls) / ringing, 1.0, 1e-5));
}

TEST_CASE("a bad ball is reported and left alone, and the others play on") {
    const auto spoiled = [](const char* cause, auto spoil) {
        Table table{{body(0, 0, 4), body(2, 0, 0, 1), body(3, 0)}};
        spoil(table.balls[1]);
        table.step(1);
        CHECK(reported(cause));
        CHECK(table.balls[1].position == scaled(2, 0));
        CHECK(within_scaled(table.balls[2].position, {5, 0}, 1e-5));
        const ricochet::Path way =
            ricochet::predict_together(table.balls.data(), 3, 1, table.params, table.walls, 1).approach;
        CHECK((reported(cause) && way.end == End::bad_input && way.points.size() == 1));
    };
    spoiled("mass", [](Body& ball) { ball.mass = 0.0F; });
    spoiled("radius", [](Body& ball) { ball.radius = -1.0F; });
    spoiled("not finite", [](Body& ball) { ball.velocity.y = not_a_number(); });

    Table table{{body(0, 0, 4)}};
    table.step(0);
    table.step(-1);
    CHECK(reported("time"));
    ricochet::step_together(static_cast<Body*>(nullptr), 0, table.params, table.walls, 1);
    CHECK(support::take_report() == nullptr);
    ricochet::step_together(static_cast<Body*>(nullptr), 1, table.params, table.walls, 1);
    CHECK(reported("null"));
    CHECK(ricochet::predict_together(table.balls.data(), 1, 1, table.params, table.walls, 1).approach.end ==
          End::bad_input);
    CHECK(reported("no such ball"));
    table.params.restitution = 2.0F;
    table.step(1);
    CHECK(reported("restitution"));
    CHECK(same(table.balls[0], body(0, 0, 4)));
}

}  // namespace together
