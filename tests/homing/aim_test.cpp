#include "support/test.hpp"

#include <gamefeel/homing/aim.hpp>

namespace homing = gf::homing;

TEST_CASE("the earliest intercept, or none") {
    const auto time_for = [](double x, double speed_x) {
        const auto shot =
            homing::intercept(glm::vec2{0.0F}, scaled(5), homing::Target2D{scaled(x, 0), scaled(speed_x, 0)});
        return shot ? shot->time : -1.0;
    };
    CHECK(within(time_for(-10, 6), 10.0 / 11, 1e-6));
    CHECK(within(time_for(10, -5), 1.0, 1e-6));
    CHECK(time_for(10, 6) == -1.0);
    CHECK(time_for(10, 5) == -1.0);
    CHECK(time_for(0, 6) == 0.0);
}

TEST_CASE("an intercept meets the target at the given speed") {
    Random random{1};
    for (int trial = 0; trial < 500; ++trial) {
        const glm::vec3 origin = random.in_cube(scaled(10));
        const homing::Target3D target{random.in_cube(scaled(10)), random.in_cube(scaled(4))};
        const homing::Shot3D shot = homing::intercept(origin, scaled(8), target).value_or(homing::Shot3D{});
        const auto time = static_cast<float>(shot.time);
        CHECK(within_scaled(glm::length(shot.velocity), 8.0, 1e-5));
        CHECK(within(origin + shot.velocity * time, shot.position, scaled(1e-4)));
        CHECK(within(target.position + target.velocity * time, shot.position, scaled(1e-4)));
    }
}

TEST_CASE("closest approach") {
    const homing::Target2D target{scaled(10, 3), scaled(-1, 0)};
    const homing::Approach passing = homing::closest_approach(scaled(0, 0), scaled(4, 0), target);
    CHECK(within(passing.time, 2.0, 1e-6));
    CHECK(within_scaled(passing.distance, 3.0, 1e-5));
    CHECK(homing::closest_approach(scaled(0, 0), scaled(-4, 0), target).time == 0.0);
    CHECK(within_scaled(homing::closest_approach(scaled(6, 0), target.velocity, target).distance, 5.0, 1e-5));
}

TEST_CASE("the two arcs to a level point") {
    const auto arcs_to = [](double x, double gravity) {
        return homing::ballistic_arcs(scaled(0, 0), scaled(10), scaled(x, 0), scaled(0, gravity));
    };
    const auto angle_of = [](const homing::Shot2D& shot) { return std::atan2(shot.velocity.y, shot.velocity.x); };
    const homing::Arcs2D arcs = arcs_to(5, -10).value_or(homing::Arcs2D{});
    CHECK(within(angle_of(arcs.low), degrees(15), 1e-6));
    CHECK(within(angle_of(arcs.high), degrees(75), 1e-6));
    CHECK(within(arcs.high.time, 2 * std::sin(degrees(75)), 1e-6));
    CHECK(within(angle_of(arcs_to(10, -10).value_or(homing::Arcs2D{}).high), degrees(45), 1e-3));
    CHECK_FALSE(arcs_to(10.01, -10).has_value());
    CHECK(within(arcs_to(5, 0).value_or(homing::Arcs2D{}).high.time, 0.5, 1e-6));
    CHECK(within_scaled(arcs_to(0, -10).value_or(homing::Arcs2D{}).high.velocity, {0, 10}, 1e-5));
}

TEST_CASE("both arcs land, under any gravity") {
    Random random{2};
    for (int trial = 0; trial < 500; ++trial) {
        const glm::vec3 gravity = random.in_cube(scaled(10));
        const glm::vec3 destination = random.in_cube(scaled(5));
        const homing::Arcs3D arcs =
            homing::ballistic_arcs(glm::vec3{0.0F}, scaled(20), destination, gravity).value_or(homing::Arcs3D{});
        CHECK(arcs.low.time < arcs.high.time);
        for (const homing::Shot3D& shot : {arcs.low, arcs.high}) {
            const auto time = static_cast<float>(shot.time);
            CHECK(within_scaled(glm::length(shot.velocity), 20.0, 1e-4));
            CHECK(within(shot.velocity * time + gravity * (time * time / 2), destination, scaled(1e-3)));
        }
    }
}

TEST_CASE("bad input to aiming is named") {
    CHECK_FALSE(homing::intercept(glm::vec2{0.0F}, -1.0F, homing::Target2D{}).has_value());
    CHECK(reported("speed"));
    CHECK_FALSE(homing::ballistic_arcs(glm::vec2{0.0F}, 1.0F, glm::vec2{0.0F}, glm::vec2{not_a_number()}).has_value());
    CHECK(reported("gravity"));
}
