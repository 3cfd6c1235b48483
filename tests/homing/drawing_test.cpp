// What is only drawn: sprites, models and predicted paths.
#include "homing/flights.hpp"

#include <gamefeel/homing/path.hpp>
#include <gamefeel/homing/upright.hpp>

#include <glm/gtc/quaternion.hpp>

namespace {

const glm::quat unturned{1.0F, glm::vec3{0.0F}};

homing::Params with_up(glm::vec3 up) {
    homing::Params params;
    params.up = up;
    return params;
}

}  // namespace

TEST_CASE("a sprite faces its way, however it is drawn") {
    const homing::Missile2D missile{{0, 0}, {0, 2}};
    CHECK(within(homing::sprite_angle(missile), degrees(90), 1e-6));
    CHECK(homing::sprite_angle(missile, {0, 1}) == 0.0F);
    CHECK(within(homing::sprite_angle(missile, {-1, 0}), degrees(-90), 1e-6));
    CHECK(within(homing::sprite_angle(missile, {0, -1}), degrees(180), 1e-6));
}

TEST_CASE("a model loops the loop without a roll") {
    glm::quat orientation{1.0F, glm::vec3{0.0F}};
    for (int angle = 0; angle <= 720; angle += 5) {
        const homing::Missile3D missile{{0, 0, 0}, {0.0F, std::sin(degrees(angle)), -std::cos(degrees(angle))}};
        orientation = homing::model_orientation(missile, orientation, {0, 0, -1});
        CHECK(within(orientation * glm::vec3{0, 0, -1}, missile.forward, 1e-5));
        CHECK(within(orientation * glm::vec3{1, 0, 0}, {1, 0, 0}, 1e-5));
    }
    const glm::quat reversed = homing::model_orientation({{0, 0, 0}, {-1, 0, 0}}, glm::quat{1.0F, glm::vec3{0.0F}});
    CHECK(within(reversed * glm::vec3{1, 0, 0}, {-1, 0, 0}, 1e-6));
}

TEST_CASE("a model launched along -X rights itself by its half-life, at any frame rate") {
    const homing::Missile3D missile{{0, 0, 0}, {-1, 0, 0}};
    homing::ModelParams model;
    model.half_life = 0.5F;
    for (const int rate : support::frame_rates) {
        glm::quat orientation = unturned;
        for (int frame = 0; frame < rate; ++frame) {
            orientation = homing::upright_orientation(missile, with_up({0, 3, 0}), orientation, model, 1.0 / rate);
        }
        CHECK(within(orientation * model.facing, missile.forward, 1e-5));
        CHECK(
            within(orientation * model.top, {0.0, std::sqrt(0.5), std::sqrt(0.5)}, 1e-4));  // A quarter of pi is left.
    }
}

TEST_CASE("any model ends up with its nose forward and its top towards up") {
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const homing::Missile3D missile{{0, 0, 0}, random.in_cube(2.0F)};
        const homing::Params params = with_up(random.in_cube(2.0F));
        const homing::ModelParams model{random.in_cube(2.0F), random.in_cube(2.0F), trial % 2 == 0 ? 0.0F : 0.1F};
        const glm::quat previous{random.between(0.1F, 1.0F), random.in_cube(1.0F)};
        const glm::quat result = homing::upright_orientation(missile, params, previous, model, model.half_life * 30.0);
        CHECK(within(result * glm::normalize(model.facing), glm::normalize(missile.forward), 1e-5));
        CHECK(within(result * glm::normalize(glm::cross(model.facing, model.top)),
                     glm::normalize(glm::cross(missile.forward, params.up)), 1e-4));
    }
}

TEST_CASE("there is no roll in space, straight up, in no time or after bad input") {
    const homing::Missile3D missile{{0, 0, 0}, {-1, 0, 0}};
    const auto stays_upside_down = [&](glm::vec3 up, const homing::ModelParams& model, double dt) {
        const glm::quat result = homing::upright_orientation(missile, with_up(up), unturned, model, dt);
        return within(result * glm::vec3{0, 1, 0}, {0, -1, 0}, 1e-6);
    };
    CHECK(stays_upside_down({0, 0, 0}, {}, 1.0));
    CHECK(stays_upside_down({1, 0, 0.0005F}, {}, 1.0));
    CHECK(stays_upside_down({0, 1, 0}, {{1, 0, 0}, {1, 0.0005F, 0}}, 1.0));
    CHECK(stays_upside_down({0, 1, 0}, {}, 0.0));
    CHECK(stays_upside_down({0, 1, 0}, {}, -1.0));
    CHECK(reported("dt"));
    CHECK(stays_upside_down({0, 1, 0}, {{1, 0, 0}, {0, 1, 0}, -1.0F}, 1.0));
    CHECK(reported("half_life"));
}

TEST_CASE("a predicted path is a circle where it must be") {
    homing::Params params = without_ramp(10, 2.0F);
    params.prevent_orbit = false;
    const homing::Path path = homing::predict(homing::Missile{}, params, target_at(0, 5), 3.0, 30);
    REQUIRE(path.points.size() == 31);
    for (std::size_t index = 0; index <= 30; ++index) {
        const double angle = 0.2 * static_cast<double>(index);
        CHECK(within_scaled(path.points[index], {5 * std::sin(angle), 5 - 5 * std::cos(angle)}, 1e-3));
    }
    CHECK(within(path.missile.age, 3.0, 1e-9));
    CHECK(homing::predict(homing::Missile{}, params, target_at(0, 5), 3.0).points.size() == 65);
}

TEST_CASE("a missile flies its predicted path, to the hit") {
    Random random{2};
    for (std::size_t trial = 0; trial < 12; ++trial) {
        homing::Params params = random_params(random);
        params.guidance = laws.at(trial % 3);
        const homing::Target3D target = random_target(random, params, 0.5F);
        homing::Missile3D missile;
        missile.launcher_velocity = random.in_cube(scaled(1));
        const homing::Path3D path = homing::predict(missile, params, target, 30.0, 60);
        for (std::size_t index = 0; index < path.points.size(); ++index) {
            CHECK_FALSE(missile.hit);
            missile = index == 0 ? missile : fly(missile, params, after(target, missile.age), 0.5, 144);
            CHECK(within(path.points[index], missile.position, 5e-4 * params.max_speed * missile.age));
        }
        CHECK(missile.hit);
        CHECK(path.missile.hit);
        CHECK(path.missile.position == path.points.back());
    }
}

TEST_CASE("a path says if any piece was cut short") {
    homing::Params params = without_ramp(10, 2.0F);
    params.prevent_orbit = false;
    params.homing_end_age = 400.0F;
    CHECK(homing::predict(homing::Missile{}, params, target_at(0, 5), 1200.0, 2).missile.step_limit_reached);
}

TEST_CASE("with no time, after a hit and after bad input, a path is one point") {
    const homing::Missile missile{scaled(1, 2)};
    const auto is_one_point = [](const homing::Path& path) { return path.points == std::vector{scaled(1, 2)}; };
    CHECK(is_one_point(homing::predict(missile, {}, target_at(5, 5), 0.0)));
    CHECK(is_one_point(homing::predict(homing::Missile{scaled(1, 2), {1, 0}, 0.0, true}, {}, target_at(5, 5), 1.0)));
    CHECK(is_one_point(homing::predict(missile, {}, target_at(5, 5), -1.0)));
    CHECK(reported("seconds"));
    for (const int segments : {0, 65537}) {
        CHECK(is_one_point(homing::predict(missile, {}, target_at(5, 5), 1.0, segments)));
        CHECK(reported("segments"));
    }
    CHECK(is_one_point(homing::predict(missile, {}, target_at(5, 5), 1e40)));
    CHECK(reported("overflow"));
}
