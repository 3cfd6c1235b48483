#include "homing/flights.hpp"

namespace {

homing::Target3D near_target(Random& random, bool level, float speed) {
    const glm::vec3 plane{1.0F, 1.0F, level ? 0.0F : 1.0F};
    const glm::vec3 position = glm::normalize(random.in_cube(1.0F) * plane) * random.between(2.0F, 12.0F);
    return {position * support::unit(), random.in_cube(scaled(speed)) * plane, scaled(0.25)};
}

}  // namespace

TEST_CASE("with prevent_orbit every law hits in 3D, even a target of no size") {
    Random random{4};
    for (int trial = 0; trial < 1200; ++trial) {
        homing::Params params{0.0F, scaled(10), 3.0F, 1.0F, turns[random.chance() ? 1 : 0]};
        params.guidance = static_cast<homing::Guidance>(trial % 3);
        homing::Target3D target = near_target(random, random.chance(), trial % 4 == 0 ? 0.0F : 2.0F);
        target.radius = trial % 4 == 0 ? 0.0F : target.radius;
        CHECK_MESSAGE(fly(homing::Missile3D{}, params, target, 30.0).hit, "trial ", trial);
    }
}

TEST_CASE("a target at the middle of the turning circle") {
    homing::Params params = without_ramp(10, 2.0F);
    CHECK(fly(homing::Missile2D{}, params, target_at(0, 5), 10.0).hit);
    params.prevent_orbit = false;
    const homing::Missile2D circling = fly(homing::Missile2D{}, params, target_at(0, 5), 60.0);
    CHECK_FALSE(circling.hit);
    CHECK(within_scaled(circling.position, {5 * std::sin(120.0), 5 - 5 * std::cos(120.0)}, 2e-3));
}

TEST_CASE("a target dead astern") {
    for (const homing::Turn turn : turns) {
        const homing::Params params = without_ramp(10, 3.0F, turn);
        for (const double offset : {0.0, 0.004, -0.004}) {
            CHECK(fly(homing::Missile2D{}, params, target_at(-5, offset), 0.1).forward.y > 0.1F);
        }
        const homing::Missile3D level =
            fly(homing::Missile3D{}, params, homing::Target3D{scaled(-5, 0, 0), {}, scaled(0.25)}, 0.1);
        CHECK(level.forward.y > 0.1F);
        CHECK(level.position.z == 0.0F);
        const homing::Missile3D climbing{{0, 0, 0}, {0, 0, 1}};
        CHECK(fly(climbing, params, homing::Target3D{scaled(0, 0, -5), {}, scaled(0.25)}, 0.1).forward.y < -0.1F);
    }
}

TEST_CASE("it turns the short way, and for the smallest error") {
    const auto heading = [](double angle) { return glm::vec2{std::cos(degrees(angle)), std::sin(degrees(angle))}; };
    const homing::Missile2D missile{{0, 0}, heading(350)};
    const homing::Target2D target{heading(10) * scaled(1000), {0, 0}, scaled(0.25)};
    CHECK(within(homing::step(missile, without_ramp(10, degrees(5) * 10), target, 0.1).forward, heading(355), 1e-6));
    CHECK(within(homing::step(homing::Missile2D{}, without_ramp(0, 3.0F), target_at(1000, 0.1), 0.1).forward.y, 1e-4,
                 1e-9));
    const float eased =
        homing::step(homing::Missile2D{}, without_ramp(0, 3.0F, homing::Turn::ease), target_at(1000, 0.1), 0.1)
            .forward.y;
    CHECK(within(eased, 1e-4 * (1 - std::exp(-0.3)), 1e-9));
}

TEST_CASE("at a vast turn rate it heads straight for the target") {
    for (const homing::Turn turn : turns) {
        const homing::Missile2D missile = fly(homing::Missile2D{}, without_ramp(10, 1e6F, turn), target_at(0, 50), 2.0);
        CHECK(within_scaled(missile.position, {0, 20}, 20 * 5e-4));
    }
}

TEST_CASE("and at a vast gain it holds the line of sight still") {
    homing::Params params = without_ramp(10, 1e6F);
    params.guidance = homing::Guidance::proportional;
    params.navigation_gain = 1e9F;
    CHECK(within(fly(homing::Missile2D{}, params, target_at(50, 0, {0, 6}), 1.0).forward, {0.8F, 0.6F}, 1e-3));
}

TEST_CASE("the nose keeps its length at any navigation gain") {
    Random random{5};
    for (int trial = 0; trial < 60; ++trial) {
        homing::Params params = random_params(random);
        params.guidance = homing::Guidance::proportional;
        params.navigation_gain = random.between(5.0F, 300.0F);
        const homing::Target3D target = random_target(random, params, 0.5F);
        homing::Missile3D missile;
        double worst = 0.0;
        for (int frame = 0; frame < 120; ++frame) {
            missile = homing::step(missile, params, after(target, frame / 60.0), 1.0 / 60);
            worst = std::max(worst, std::abs(glm::length(glm::dvec3{missile.forward}) - 1.0));
        }
        CHECK_MESSAGE(worst < 1e-4, "trial ", trial);
    }
}

TEST_CASE("a fast missile stops at the point and moment of contact") {
    const homing::Params params = without_ramp(600, 0.0F);
    const homing::Missile2D missile =
        homing::step(homing::Missile2D{}, params, target_at(5, 0.3, {0, 0}, 0.5), 1.0 / 60);
    CHECK(missile.hit);
    CHECK(within_scaled(missile.position, {4.6F, 0.0F}, 1e-5));
    CHECK(within(missile.age, 4.6 / 600, 1e-8));
    const homing::Missile2D later = homing::step(missile, params, 1.0);
    CHECK(later.position == missile.position);
    CHECK(later.age == missile.age);
    CHECK(homing::velocity(later, params) == glm::vec2{0.0F});
    CHECK(homing::step(homing::Missile2D{}, params, target_at(0.1, 0), 0.1).age == 0.0);
}

TEST_CASE("a fast target sets it off only if both are there at once") {
    const homing::Params params = without_ramp(100, 0.0F);
    CHECK_FALSE(homing::step(homing::Missile2D{}, params, target_at(9, -10, {0, 1000}), 0.1).hit);
    CHECK(homing::step(homing::Missile2D{}, params, target_at(9, -90, {0, 1000}), 0.1).hit);
}

TEST_CASE("each easing covers its integral") {
    const std::array<double, 4> integrals{1.0 / 2, 1.0 / 3, 2.0 / 3, 1.0 / 2};
    const std::array<double, 4> at_a_quarter{0.25, 0.0625, 0.4375, 0.15625};
    for (std::size_t index = 0; index < 4; ++index) {
        homing::Params params{scaled(2), scaled(10)};
        params.easing = static_cast<homing::Easing>(index);
        const homing::Missile2D early = homing::step(homing::Missile2D{}, params, 0.25);
        CHECK(within_scaled(homing::velocity(early, params).x, 2 + 8 * at_a_quarter[index], 1e-5));
        CHECK(within_scaled(homing::step(early, params, 1.75).position.x, 12 + 8 * integrals[index], 1e-5));
    }
}

TEST_CASE("lead pursuit flies straight to the meeting, and navigation beats pursuit") {
    homing::Params params = without_ramp(10, 20.0F);
    const homing::Target2D target = target_at(20, 0, {0, 6}, 0.01);
    const double pursuit_time = fly(homing::Missile2D{}, params, target, 10.0).age;
    CHECK(within(pursuit_time, 20 * 10 / (100.0 - 36), 0.01));  // The classic curve of pursuit.
    params.guidance = homing::Guidance::lead;
    CHECK(within(fly(homing::Missile2D{}, params, target, 10.0).age, 20 / 8.0, 0.01));
    params.guidance = homing::Guidance::proportional;
    CHECK(fly(homing::Missile2D{}, params, target, 10.0).age < 2.7);
    CHECK(fly(homing::Missile2D{}, params, target_at(-20, 0), 10.0).hit);  // No swing and no closing: pursuit.
}

TEST_CASE("the seeker finds, loses and regains its lock") {
    homing::Params params = without_ramp(1, 0.1F);
    params.prevent_orbit = false;
    params.seeker_half_angle = degrees(30);
    const homing::Missile2D blind = homing::step(homing::Missile2D{}, params, target_at(0, 10), 0.1);
    CHECK(blind.lock == homing::Lock::searching);
    CHECK(blind.forward == glm::vec2{1.0F, 0.0F});
    CHECK(homing::step(blind, params, target_at(10, 1), 0.1).lock == homing::Lock::locked);

    const homing::Missile2D lost = fly(homing::Missile2D{}, params, target_at(10, 0, {0, 10}), 2.0, 1000);
    CHECK(lost.lock == homing::Lock::lost);
    CHECK(within(fly(homing::Missile2D{}, params, target_at(10, 0, {0, 10}), 2.0, 24).forward, lost.forward, 1e-4));
    CHECK(homing::step(lost, params, target_at(20, 1), 0.1).lock == homing::Lock::locked);
    params.relock = false;
    CHECK(homing::step(lost, params, target_at(20, 1), 0.1).lock == homing::Lock::lost);
}

TEST_CASE("a step of a year says that it was cut short") {
    homing::Params params = without_ramp(10, 2.0F);
    params.prevent_orbit = false;
    const homing::Missile2D missile = homing::step(homing::Missile2D{}, params, target_at(0, 5), support::year);
    CHECK(missile.step_limit_reached);
    CHECK(within(missile.age, support::year, 1e-6));
    CHECK_FALSE(homing::step(missile, params, target_at(0, 5), 1.0).step_limit_reached);
}

TEST_CASE("bad input to homing is named and loses nothing") {
    const homing::Missile2D missile{scaled(1, 2), {1, 0}, 3.0};
    homing::Params params = without_ramp(10, 3.0F);
    CHECK(homing::step(missile, params, target_at(1, 2), 0.0).hit == false);
    CHECK(support::take_report() == nullptr);
    CHECK(homing::step(homing::Missile2D{{0, 0}, {0, 0}}, params, 1.0).position == glm::vec2{0.0F});
    CHECK(reported("forward is zero"));
    CHECK(homing::step(missile, params, -1.0).age == 3.0);
    CHECK(reported("dt"));
    CHECK(within_scaled(homing::step(missile, params, homing::Target2D{{not_a_number(), 0.0F}}, 0.5).position, {6, 2},
                        1e-5));
    CHECK(reported("target"));
    CHECK(homing::step(missile, params, 1e300).position == missile.position);
    CHECK(reported("overflow"));
    params.turn_rate = -1.0F;
    const homing::Missile2D aged = homing::step(missile, params, target_at(5, 5), 0.5);
    CHECK(reported("turn_rate"));
    CHECK(aged.position == missile.position);
    CHECK(aged.age == 3.5);
}
