// predict_together.
#include "ricochet/together/table.hpp"

namespace together {

TEST_CASE("a forecast gives the cut shot's right angle, and where both balls stop") {
    Table table{{body(9, 0.5), body(0, 0, 6), body(50, 50, 1)}};
    table.params.friction = scaled(1);
    const ricochet::Forecast forecast =
        ricochet::predict_together(table.balls.data(), 3, 1, table.params, table.walls, support::infinity());
    REQUIRE(forecast.meeting.has_value());
    const double way = 9 - std::sqrt(0.75);
    const double left = 18 - way;  // Shared out as the squares of cosine and sine.
    CHECK(forecast.other == 0);
    CHECK(within(forecast.meeting->time, 6 - std::sqrt(2 * left), 1e-4));
    CHECK(within_scaled(forecast.approach.length, way, 1e-4));
    CHECK(forecast.approach.points.size() == 2);
    CHECK(within_scaled(forecast.other_way.length, 0.75 * left, 1e-3));
    CHECK(within_scaled(forecast.own_way.length, 0.25 * left, 1e-3));
    CHECK(forecast.own_way.points.front() == forecast.approach.points.back());
    CHECK((forecast.approach.end == End::finished && forecast.own_way.end == End::at_rest));
    table.play(10);
    CHECK(within(forecast.own_way.points.back(), table.balls[1].position, scaled(1e-5)));
    CHECK(within(forecast.other_way.points.back(), table.balls[0].position, scaled(1e-5)));
}

TEST_CASE("a forecast follows banks, moving balls and answers, and ends at the next meeting") {
    Table table{{body(0, 0, 4), body(-3, -4, 0, 2), body(-8, 0)}, {{scaled(3.5, -5), scaled(3.5, 5)}}};
    const auto forecast = [&](double seconds, auto on_hit) {
        return ricochet::predict_together(table.balls.data(), 3, 0, table.params, table.walls, seconds, on_hit);
    };
    const ricochet::Forecast bank = forecast(9, nullptr);
    CHECK((bank.other == 1 && bank.approach.bounces == 1 && bank.own_way.bounces == 0));
    CHECK(within_scaled(bank.approach.points.at(1), {3, 0}, 1e-5));
    CHECK(within_scaled(bank.approach.hits.at(0).distance, 3, 1e-5));
    CHECK(within(bank.meeting.value().time, 2.0, 1e-5));

    const ricochet::Forecast through = forecast(9, [](std::size_t, const Hit&) { return Action::pass; });
    CHECK((!through.meeting && through.own_way.points.empty()));
    CHECK(within_scaled(through.approach.points.back(), {36, 0}, 1e-4));

    table.balls[1] = body(-3, 0);
    CHECK(within_scaled(forecast(9, nullptr).other_way.points.back(), {-7, 0}, 1e-4));
}

TEST_CASE("a forecast under gravity is the arc that predict draws") {
    Table table{{body(0, 3, 4, 5)}, {{scaled(-9, 0), scaled(90, 0)}}};
    table.with_gravity(0.7F);
    const ricochet::Path path = ricochet::predict(table.balls[0], table.params, table.walls, 3.0);
    const ricochet::Path way =
        ricochet::predict_together(table.balls.data(), 1, 0, table.params, table.walls, 3.0).approach;
    CHECK((way.bounces == path.bounces && way.hits.size() == path.hits.size()));
    for (const double distance : {1.0, 4.0, 9.0, 99.0}) {
        CHECK(within(ricochet::point_along(way, scaled(distance)), ricochet::point_along(path, scaled(distance)),
                     scaled(1e-3)));
    }
}

TEST_CASE("a forecast ends after max_predict_bounces, and shows a jump") {
    Table table{{body(0, 0, 4), body(-3, -4, 0, 2)}, {{scaled(3.5, -5), scaled(3.5, 5)}}};
    const auto forecast = [&](auto on_hit) {
        return ricochet::predict_together(table.balls.data(), 2, 0, table.params, table.walls, 9, on_hit);
    };
    table.params.max_predict_bounces = 0;
    const ricochet::Forecast cut = forecast(nullptr);
    CHECK((!cut.meeting && cut.approach.end == End::bounce_limit && cut.approach.hits.size() == 1));
    CHECK(within_scaled(cut.approach.points.back(), {3, 0}, 1e-4));
    CHECK(within_scaled(cut.approach.length, 3, 1e-4));

    const ricochet::Path jumped = forecast([](std::size_t, const Hit&) {
                                      return ricochet::Response{Action::pass, {}, scaled(0, 50)};
                                  }).approach;
    REQUIRE(jumped.jumps == std::vector<std::size_t>{2});
    CHECK(jumped.points[2] == scaled(0, 50));
    CHECK(within_scaled(jumped.points.back(), {33, 50}, 1e-3));
    CHECK(within_scaled(jumped.length, 36, 1e-3));

    table.params.max_predict_bounces = 1;
    CHECK(forecast(nullptr).meeting.has_value());
}

}  // namespace together
