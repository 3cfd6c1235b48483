// ricochet_ray.hpp beside ricochet.hpp. full.cpp has the two in the other order.
#include "support/test.hpp"

#include <gamefeel/ricochet_ray.hpp>

#include <gamefeel/ricochet.hpp>

#include "ricochet/ray_header/shots.hpp"

std::vector<double> shoot_rays_alone();
std::vector<double> shoot_rays_in_full();

TEST_CASE("both headers give the same paths") {
    const std::vector<double> expected = shoot_rays_in_full();
    REQUIRE(expected.size() > 10000);
    CHECK(shoot_rays_alone() == expected);
    CHECK(shoot_rays() == expected);
}

TEST_CASE("ricochet.hpp adds the ball to a file that has the ray already") {
    gf::ricochet::Ball ball;
    ball.velocity = {4.0F, 0.0F};
    ball = gf::ricochet::step(ball, {}, gf::ricochet::box({-3.0F, -3.0F}, {3.0F, 3.0F}), 1.0);
    CHECK(ball.position.x == doctest::Approx(2.0));
}
