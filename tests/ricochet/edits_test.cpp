// Balls whose size, place or ledge the game changes between steps, and the joints of a curve.
#include "support/test.hpp"

#include "ricochet/play.hpp"

namespace {

Walls ledge(double slope = 0.0) {
    Walls walls = ricochet::polyline({scaled(-9, -9 * slope), scaled(0, 0), scaled(9, 9 * slope)});
    walls[0].one_way = walls[1].one_way = true;
    return walls;
}

}  // namespace

TEST_CASE("a ball that grows stays on its ledge, at rest or while it bounces") {
    for (const float restitution : {0.0F, 0.6F}) {
        ricochet::Params params = falling(0.25, restitution);
        ricochet::Ball ball{scaled(1, 0.5)};
        for (int frame = 0; frame < 180; ++frame) {
            params.radius *= 1.01F;
            ball = run(ball, params, ledge(), 1.0 / 60);
            REQUIRE(ball.position.y > 0.999F * params.radius);
        }
        CHECK(within(run(ball, params, ledge(), 3).position.y / params.radius, 1, 1e-3));
    }
}

TEST_CASE("a ball that is nudged up a slight slope stays on its ledge") {
    ricochet::Params params = falling(0.25, 0.0F);
    params.friction = scaled(5);
    ricochet::Ball ball = run({scaled(-1, 0.3)}, params, ledge(0.02), 1);
    for (int frame = 0; frame < 100; ++frame) {
        ball.position.x += scaled(0.02);
        ball = run(ball, params, ledge(0.02), 1.0 / 60);
    }
    CHECK(within_scaled(ball.position.y - 0.02F * ball.position.x, 0.25 * std::hypot(1.0, 0.02), 1e-3));
}

TEST_CASE("a ledge that is raised lifts its ball, and a new ball that dips into one is held") {
    const ricochet::Params params = falling(0.25, 0.0F);
    Walls walls = ledge();
    const ricochet::Ball ball = run({scaled(1, 0.2)}, params, walls, 1);
    CHECK(within_scaled(ball.position.y, 0.25, 1e-3));
    walls[1].a.y = walls[1].b.y = scaled(0.1);
    CHECK(within_scaled(run(ball, params, walls, 1).position.y, 0.35, 1e-3));
}

TEST_CASE("a ball that jumps only part of the way through a ledge falls back, even if it is nudged or saved") {
    const ricochet::Params params = falling(0.25, 0.0F);
    for (const int rate : support::frame_rates) {
        ricochet::Ball ball{scaled(1, -1), scaled(0, std::sqrt(23.0))};  // Its centre rises to 0.15.
        for (int frame = 0; frame < rate; ++frame) {
            ball.position.x += scaled(0.001);
            ball = run(ball, params, ledge(), 1.0 / rate, rate);
        }
        CHECK(within_scaled(ball.position.y, std::sqrt(23.0) - 6, 0.03));
    }
    const ricochet::Ball rounded{scaled(1, 0.249), scaled(0, 0.01)};  // As saved to the millimetre, in a last hop.
    CHECK(within_scaled(run(rounded, params, ledge(), 1).position.y, 0.25, 1e-3));
    const ricochet::Ball saved{scaled(1, 0.1), scaled(0, 1)};
    CHECK(within_scaled(run(saved, params, ledge(), 1).position.y, -3.9, 1e-3));
}

TEST_CASE("a smooth ball keeps its energy over the joints of a half pipe") {
    for (const int pieces : {64, 256, 1024}) {
        std::vector<glm::vec2> points;
        for (int joint = 0; joint <= pieces; ++joint) {
            const double angle = support::pi * joint / pieces;
            points.push_back(scaled(-3 * std::cos(angle), 3 - 3 * std::sin(angle)));
        }
        const ricochet::Ball start{scaled(-2.8, 2.5)};
        const ricochet::Ball ball = run(start, falling(0.1, 1.0F), ricochet::polyline(points), 60);
        const glm::vec2 velocity = ball.velocity / support::unit();
        const double height = ball.position.y / support::unit() - 0.1 + glm::dot(velocity, velocity) / 20;
        CHECK(within(height / 2.4, 1, 0.005));
    }
}
