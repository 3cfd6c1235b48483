#include "homing/flights.hpp"

#include <gamefeel/homing/aim.hpp>
#include <gamefeel/ricochet.hpp>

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

TEST_CASE("two lobs meet a target that drives into range") {
    const homing::Target2D target{scaled(100, 0), scaled(-10, 0)};
    CHECK_FALSE(homing::ballistic_arcs(scaled(0, 0), scaled(30), target.position, scaled(0, -10)).has_value());
    const homing::Arcs arcs =
        homing::ballistic_intercept(scaled(0, 0), scaled(30), target, scaled(0, -10)).value_or(homing::Arcs{});
    CHECK(within(arcs.low.time, 2.7222, 1e-4));
    CHECK(within_scaled(arcs.low.velocity, {26.735F, 13.611F}, 1e-3));
    CHECK(within(arcs.high.time, 5.8265, 1e-4));
    CHECK(within_scaled(arcs.high.velocity, {7.163F, 29.132F}, 1e-3));
}

TEST_CASE("the lobs are the first and the last that a scan of all times finds") {
    Random random{3};
    std::array<int, 5> with_roots{};
    for (int trial = 0; trial < 300; ++trial) {
        const glm::vec3 origin = random.in_cube(10.0F);
        const glm::vec3 gravity = glm::normalize(random.in_cube(1.0F)) * random.between(5.0F, 15.0F);
        // A third dive past, so fast that they can be met on the way and again when the shell has caught up.
        const glm::vec3 dive = trial % 3 == 0 ? glm::normalize(gravity) * 60.0F : glm::vec3{0.0F};
        const glm::vec3 offset = random.in_cube(20.0F) - dive * 1.5F;
        const glm::vec3 velocity = random.in_cube(10.0F) + dive;
        std::vector<double> times;
        for (int tick = 0; tick < 5000; ++tick) {
            const float time = static_cast<float>(tick) * 0.01F;
            const bool reaches = glm::length(offset + velocity * time - gravity * (time * time / 2)) < 20.0F * time;
            if (reaches != (times.size() % 2 == 1)) {
                times.push_back(time);
            }
        }
        ++with_roots.at(times.size());

        const float unit = support::unit();
        const homing::Target3D target{(origin + offset) * unit, velocity * unit};
        const std::optional<homing::Arcs3D> arcs =
            homing::ballistic_intercept(origin * unit, scaled(20), target, gravity * unit);
        REQUIRE(arcs.has_value() == !times.empty());
        for (std::size_t which = 0; arcs && which < 2; ++which) {
            const homing::Shot3D& shot = which == 0 ? arcs->low : arcs->high;
            const auto time = static_cast<float>(shot.time);
            CHECK(within(time, which == 0 ? times.front() : times.back(), 0.0101));
            CHECK(within_scaled(glm::length(shot.velocity), 20.0, 1e-4));
            CHECK(within_scaled(shot.position, origin + offset + velocity * time, 1e-3));
            CHECK(within(homing::ballistic_position(origin * unit, shot.velocity, gravity * unit, shot.time),
                         shot.position, scaled(1e-3)));
        }
    }
    CHECK(with_roots[0] > 20);
    CHECK(with_roots[2] > 20);
    CHECK(with_roots[4] > 20);
}

TEST_CASE("a lob at the limit of range, at point blank and without gravity") {
    const auto lobs = [](double x, glm::vec2 velocity, double gravity) {
        const homing::Target target{scaled(x, 0), velocity * support::unit()};
        return homing::ballistic_intercept(scaled(0, 0), scaled(10), target, scaled(0, gravity));
    };
    CHECK(within_scaled(lobs(10.000002, {0, 0}, -10).value_or(homing::Arcs{}).high.velocity,
                        glm::vec2{std::sqrt(50.0F)}, 1e-2));
    CHECK_FALSE(lobs(10.001, {0, 0}, -10).has_value());
    const homing::Arcs overhead = lobs(0, {6, 0}, -10).value_or(homing::Arcs{{{}, {}, 1.0}});
    CHECK(overhead.low.time == 0.0);
    CHECK(within_scaled(overhead.high.velocity, {6, 8}, 1e-5));
    CHECK(lobs(0, {20, 0}, -10).value_or(homing::Arcs{{}, {{}, {}, 1.0}}).high.time == 0.0);
    CHECK(within_scaled(lobs(8, {0, 6}, 0).value_or(homing::Arcs{}).high.velocity, {8, 6}, 1e-5));
    CHECK(within_scaled(lobs(8, {0, 6}, -1e-9).value_or(homing::Arcs{}).low.velocity, {8, 6}, 1e-5));
    CHECK_FALSE(lobs(8, {11, 0}, 0).has_value());
}

TEST_CASE("a throw falls by half of gravity times the square of the time") {
    CHECK(within_scaled(homing::ballistic_position(scaled(1, 2), scaled(3, 4), scaled(2, -10), 3.0), {19, -31}, 1e-5));
    CHECK(homing::ballistic_position(scaled(1, 2), scaled(3, 4), scaled(2, -10), -1.0) == glm::vec2{0.0F});
    CHECK(reported("seconds"));
}

TEST_CASE("a shot in 2D starts from its origin") {
    const homing::Shot shot =
        homing::intercept(scaled(1, 2), scaled(5), homing::Target{scaled(9, 2), scaled(0, 3)}).value_or(homing::Shot{});
    CHECK(within_scaled(shot.velocity, {4, 3}, 1e-5));
    CHECK(within_scaled(shot.position, {9, 8}, 1e-5));
    const homing::Arcs arcs =
        homing::ballistic_arcs(scaled(1, 2), scaled(10), scaled(10.6, 2), scaled(0, -10)).value_or(homing::Arcs{});
    CHECK(within_scaled(arcs.low.velocity, {8, 6}, 1e-4));
    CHECK(arcs.high.position == scaled(10.6, 2));
}

TEST_CASE("a rocket is aimed with its ramp") {
    // It flies 60 in its ramp of 2 s, and 60 a second from then on: 60 (t - 1) = |(150, 12 t)|.
    const homing::Params params{0.0F, scaled(60), 0.0F, 2.0F};
    const std::optional<homing::Shot> shot = homing::intercept(homing::Missile{}, params, target_at(150, 0, {0, 12}));
    REQUIRE(shot.has_value());
    CHECK(within_scaled(shot->position, {150, 43.22}, 0.005));
    CHECK(within_scaled(glm::length(shot->velocity), 60.0, 1e-4));
    CHECK_FALSE(homing::intercept(homing::Missile{}, params, target_at(150, 0, {61, 0})).has_value());
    // This one would be met by a shot that had its full speed at once.
    CHECK_FALSE(homing::intercept(homing::Missile{}, params, target_at(10, -20, {0, 70})).has_value());
    CHECK(homing::intercept(homing::Missile{}, params, target_at(0, 0, {0, 5}))->time == 0.0);
    CHECK(homing::intercept(homing::Missile{}, params, target_at(0, 0))->velocity == scaled(60, 0));  // Its own nose.
}

TEST_CASE("and arrives where it was aimed, from any age and launcher") {
    Random random{4};
    for (int trial = 0; trial < 200; ++trial) {
        homing::Params params = random_params(random);
        params.turn_rate = 0.0F;
        homing::Missile3D rocket{random.in_cube(scaled(2)), {1, 0, 0}, random.chance() ? 0.0 : random.between(0, 1)};
        rocket.launcher_velocity = random.in_cube(0.1F * params.max_speed);
        homing::Target3D target = random_target(random, params, 0.7F);
        const std::optional<homing::Shot3D> shot = homing::intercept(rocket, params, target);
        REQUIRE(shot.has_value());
        rocket.forward = shot->velocity;
        CHECK(within(homing::step(rocket, params, shot->time).position, after(target, shot->time).position,
                     scaled(1e-3)));
        CHECK(within(shot->position, after(target, shot->time).position, scaled(1e-3)));
        target.radius = scaled(0.02);
        CHECK(homing::step(rocket, params, target, 2.0 * shot->time).hit);
    }
}

TEST_CASE("a lob is aimed with its drag") {
    const std::optional<homing::Arcs> arcs =
        homing::ballistic_arcs({0, 0}, scaled(25), scaled(35, 0), scaled(0, -10), 0.2F);
    REQUIRE(arcs.has_value());
    CHECK(within(std::atan2(arcs->low.velocity.y, arcs->low.velocity.x), degrees(22.51), 1e-4));
    CHECK_FALSE(homing::ballistic_arcs({0, 0}, scaled(25), scaled(50, 0), scaled(0, -10), 0.2F).has_value());
    // With no gravity it coasts for at most speed / drag, and covers half of that in ln(2) / drag.
    CHECK(within(homing::ballistic_arcs({0, 0}, scaled(10), scaled(10, 0), {0, 0}, 0.5F)->high.time, 2 * std::log(2.0),
                 1e-6));
    CHECK_FALSE(homing::ballistic_arcs({0, 0}, scaled(10), scaled(20.1, 0), {0, 0}, 0.5F).has_value());
    CHECK_FALSE(homing::ballistic_arcs({0, 0}, scaled(25), scaled(35, 0), scaled(0, -10), -1.0F).has_value());
    CHECK(reported("linear_drag"));
}

TEST_CASE("and a ricochet ball lands where it was aimed, on both arcs") {
    Random random{5};
    int throws = 0;
    for (int trial = 0; trial < 100; ++trial) {
        gf::ricochet::Params params;
        params.gravity = scaled(0, -10);
        params.linear_drag = random.chance() ? random.between(0.0F, 1.0F) : 1e-6F;
        const homing::Target target{random.in_square(scaled(20)), random.in_square(scaled(4))};
        const auto arcs = homing::ballistic_intercept({0, 0}, scaled(25), target, params.gravity, params.linear_drag);
        for (int which = 0; arcs && which < 2; ++which, ++throws) {
            const homing::Shot& shot = which == 0 ? arcs->low : arcs->high;
            const glm::vec2 goal = after(target, shot.time).position;
            const std::vector<gf::ricochet::Wall> no_walls;
            CHECK(within_scaled(glm::length(shot.velocity), 25.0, 1e-3));
            CHECK(within(gf::ricochet::step({{0, 0}, shot.velocity}, params, no_walls, shot.time).position, goal,
                         scaled(2e-3)));
            CHECK(
                within(homing::ballistic_position({0, 0}, shot.velocity, params.gravity, shot.time, params.linear_drag),
                       goal, scaled(1e-3)));
        }
    }
    CHECK(throws > 150);
}
