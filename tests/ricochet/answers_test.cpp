// Friction in a bounce, a preview that ends after so many bounces, and portals.
#include "support/test.hpp"

#include "ricochet/play.hpp"

#include <gamefeel/ricochet/movers.hpp>

namespace {

// Two round portals, 10 apart, each of which sends a shot to the middle of the other and turns it to the left.
const Walls& portals() {
    static const Walls walls{ricochet::circle(scaled(3, 0), scaled(0.5)), ricochet::circle(scaled(3, 10), scaled(0.5)),
                             ricochet::Wall{scaled(-9, 14), scaled(9, 14)}};
    return walls;
}
ricochet::Response through_portal(const ricochet::Hit& hit) {
    ricochet::Response response;
    if (hit.wall < 2) {
        response.position = portals()[1 - hit.wall].a;
        response.velocity = glm::vec2{-hit.velocity.y, hit.velocity.x};
    }
    return response;
}

}  // namespace

TEST_CASE("each bounce takes bounce_friction times its impulse off the speed along the wall, and no more than all") {
    Walls floor{{scaled(-9, 0), scaled(900, 0)}};
    floor[0].material.grip = 0.5F;
    ricochet::Params params = falling(0.5, 0.8F);
    params.bounce_friction = 0.2F;
    const ricochet::Ball ball{scaled(0, 5.5), scaled(5, 0)};
    const ricochet::Path path = ricochet::predict(ball, params, floor, 6.0);
    REQUIRE(path.hits.size() >= 5);
    double along = 5;
    for (std::size_t bounce = 0; bounce < 5; ++bounce) {
        CHECK(within_scaled(path.hits[bounce].velocity.x, along, 1e-3));
        along = std::max(along - 0.1 * 1.8 * 10 * std::pow(0.8, bounce), 0.0);
    }
    CHECK(within_scaled(run(ball, params, floor, 6).position, path.points.back() / support::unit(), 1e-4));

    const ricochet::Path line = ricochet::predict(ricochet::Ray{scaled(0, 1.5), {1, -1}, scaled(9)}, params, floor);
    CHECK(within(glm::normalize(line.points.at(2) - line.points[1]), glm::normalize(glm::vec2{0.82, 0.8}), 1e-5));
}

TEST_CASE("bounce_friction brings a ball to the speed of a wall that slides") {
    std::vector<ricochet::Mover> paddle(1);
    paddle[0].wall = {scaled(-9, 0), scaled(9, 0)};
    paddle[0].velocity = scaled(3, 0);
    ricochet::Params params{scaled(0.5)};
    for (const auto& [friction, speed] : {std::pair{0.1F, 0.8}, {1.0F, 3.0}}) {
        params.bounce_friction = friction;
        const ricochet::Ball ball{scaled(0, 1), scaled(0, -4)};
        CHECK(within_scaled(ricochet::step(ball, params, paddle, 0.5).velocity, {speed, 4}, 1e-3));
    }
}

TEST_CASE("a ball's preview ends at the wall after max_predict_bounces, which a step does not heed") {
    const Walls walls =
        ricochet::join(ricochet::box({0, 0}, scaled(4, 4)), ricochet::circle(scaled(2, 2), scaled(0.1)));
    const ricochet::Ball ball{scaled(1, 2), scaled(1, 0)};
    const auto coin = [](const ricochet::Hit& hit) {
        return hit.wall == 4 ? ricochet::Action::pass : ricochet::Action::bounce;
    };
    ricochet::Params params;
    for (params.max_predict_bounces = 0; params.max_predict_bounces < 4; ++params.max_predict_bounces) {
        const ricochet::Outcome outcome = ricochet::predict(ball, params, walls, 100.0, coin);
        CHECK(outcome.end == ricochet::End::bounce_limit);
        CHECK(outcome.bounces == params.max_predict_bounces);
        CHECK(within_scaled(outcome.length, 3 + 4 * params.max_predict_bounces, 1e-3));
        CHECK(ricochet::predict(ball, params, walls, 100.0).hits.size() == params.max_predict_bounces + 1);
        CHECK(ricochet::step(ball, params, walls, 100.0, coin).bounces == 25);
    }
}

TEST_CASE("a ray jumps through a portal, and its path shows where") {
    ricochet::Path path;
    ricochet::predict_into(path, ricochet::Ray{{0, 0}, {1, 0}, scaled(7.5)}, {}, portals(), through_portal);
    REQUIRE(path.jumps == std::vector<std::size_t>{2});
    CHECK(within_scaled(path.points[1], {2.5, 0}, 1e-4));
    CHECK(within_scaled(path.points[2], {3, 10}, 1e-4));
    CHECK(within_scaled(path.points.back(), {3, 13}, 1e-4));
    CHECK(path.bounces == 1);
    CHECK(within_scaled(path.length, 7.5, 1e-4));
    CHECK(within_scaled(ricochet::point_along(path, scaled(3)), {3, 10.5}, 1e-4));
    const std::vector<glm::vec2> dots = ricochet::dots(path, scaled(2));
    REQUIRE(dots.size() == 4);
    CHECK(within_scaled(dots[2], {3, 11.5}, 1e-4));

    ricochet::predict_into(path, ricochet::Ray{{0, 0}, {0, 1}, scaled(1)}, {}, portals(), through_portal);
    CHECK(path.jumps.empty());
    ricochet::predict_into(path, ricochet::Ray{scaled(3, 0), {1, 0}, scaled(2)}, {}, portals(), through_portal);
    CHECK(within_scaled(path.points.back(), {3, 12}, 1e-4));  // It starts inside one.
}

TEST_CASE("a ball follows its preview through portals at any frame rate") {
    ricochet::Params params{scaled(0.25)};
    params.gravity = scaled(0, -0.1);
    const ricochet::Ball start{{0, 0}, scaled(6, 0)};
    ricochet::Path path;
    ricochet::predict_into(path, start, params, portals(), 2.0, through_portal);
    CHECK(path.jumps.size() == 2);  // There, off the ceiling, and back.
    for (const int rate : support::frame_rates) {
        ricochet::Ball ball = start;
        for (int frame = 0; frame < 2 * rate; ++frame) {
            ball = ricochet::step(ball, params, portals(), 1.0 / rate, through_portal);
        }
        CHECK(within_scaled(ball.position, path.points.back() / support::unit(), 1e-4));
        CHECK(ball.last_hit.wall == 2);
    }
}

TEST_CASE("a jump keeps the velocity of arrival, is pushed clear of walls, and may stop the ball") {
    const ricochet::Params params{scaled(0.25)};
    const auto shoot = [&](ricochet::Action action, glm::vec2 position) {
        const auto answer = [&](const ricochet::Hit& hit) {
            return hit.wall == 0 ? ricochet::Response{action, std::nullopt, position} : ricochet::Response{};
        };
        const ricochet::Ball ball =
            ricochet::step(ricochet::Ball{{0, 0}, scaled(2.25, 0)}, params, portals(), 1.5, answer);
        return ricochet::step(ball, params, portals(), 0.5, answer);
    };
    CHECK(within_scaled(shoot(ricochet::Action::bounce, scaled(0, 13.9)).position, {2.25, 13.75}, 1e-4));
    const ricochet::Ball stuck = shoot(ricochet::Action::stop, scaled(0, 5));
    CHECK(stuck.end == ricochet::End::stop_layer);
    CHECK(stuck.position == scaled(0, 5));
    CHECK(shoot(ricochet::Action::pass, {not_a_number(), 0}).velocity.x < 0);
    CHECK(reported("not finite"));
}
