// Each setting and each member of a missile, against closed forms.
#include "homing/flights.hpp"

namespace {

using homing::Guidance;
using homing::Lock;
using homing::Missile2D;
using homing::Missile3D;

double heading(const Missile2D& missile) { return std::atan2(missile.forward.y, missile.forward.x); }

double look_angle(const Missile2D& missile, const homing::Target2D& target) {
    const glm::dvec2 sight{target.position - missile.position};
    return std::abs(std::remainder(std::atan2(sight.y, sight.x) - heading(missile), 2 * support::pi));
}

}  // namespace

TEST_CASE("it does not brake for a turn that it can make") {
    const homing::Params params{scaled(250), scaled(600), 1.0F, 1.0F, homing::Turn::limit};
    Missile2D missile;
    for (int frame = 1; frame <= 60; ++frame) {
        missile = homing::step(missile, params, target_at(1200, 200), 1.0 / 60);
        CHECK(within_scaled(glm::length(homing::velocity(missile, params)), 250 + 350.0 * frame / 60, 1e-3));
    }
    CHECK(fly(missile, params, target_at(1200, 200), 3.0).hit);
}

TEST_CASE("prevent_orbit changes nothing at launch, even with the target inside the turning circle") {
    for (const homing::Turn turn : turns) {
        homing::Params params = without_ramp(10, 0.5F, turn);
        const Missile2D guarded = fly(Missile2D{}, params, target_at(0, 4), 1.0 / 30);
        params.prevent_orbit = false;
        CHECK(guarded.position == fly(Missile2D{}, params, target_at(0, 4), 1.0 / 30).position);
    }
}

TEST_CASE("after a quarter turn of the line of sight, it flies the circle through the target") {
    for (const homing::Turn turn : turns) {
        const homing::Params params = without_ramp(10, 0.5F, turn);
        const homing::Target2D target = target_at(0, 4, {0, 0}, 0.01);
        Missile2D missile;  // The line of sight starts along +y, and it has swung enough once that points below -x.
        while (missile.position.y < scaled(4.5)) {
            missile = homing::step(missile, params, target, 1.0 / 30);
            REQUIRE_FALSE(missile.hit);
        }
        const double curvature =
            2 * std::sin(look_angle(missile, target)) / glm::distance(missile.position, target.position);
        const Missile2D next = homing::step(missile, params, target, 0.05);
        const double speed = glm::length(homing::velocity(next, params));
        const double turned = std::remainder(heading(next) - heading(missile), 2 * support::pi);
        if (turn == homing::Turn::ease) {  // It keeps its speed, and turns at least as the circle does.
            CHECK(next.throttle == 1.0F);
            CHECK(within(turned / 0.05, std::max(speed * curvature, 0.5 * look_angle(missile, target)), 0.03));
        } else {  // It keeps its turn rate, and brakes to the circle.
            CHECK(within(turned / 0.05, 0.5, 1e-3));
            CHECK(within(speed * curvature, 0.5, 0.01));
        }
    }
}

TEST_CASE("each lower turn rate bends wider, and all hit") {
    for (const homing::Turn turn : turns) {
        float narrower = 0.0F;
        for (const float turn_rate : {3.0F, 1.0F, 0.5F, 0.1F}) {
            const homing::Params params{0.0F, scaled(600), turn_rate, 1.0F, turn};
            Missile2D missile{{0, 0}, {0, 1}};
            float highest = 0.0F;
            for (int frame = 0; frame < 60 * 60 && !missile.hit; ++frame) {
                missile = homing::step(missile, params, target_at(200, 0), 1.0 / 60);
                highest = std::max(highest, missile.position.y);
            }
            CHECK(missile.hit);
            CHECK(highest > narrower + scaled(2));
            narrower = highest;
        }
    }
}

TEST_CASE("navigation turns by its gain times the swing of the line of sight") {
    for (const homing::Turn turn : turns) {
        for (const float gain : {0.0F, 1.0F, 3.0F, 4.5F}) {
            for (const bool prevent_orbit : {false, true}) {
                homing::Params params = without_ramp(10, 5.0F, turn);
                params.guidance = Guidance::proportional;
                params.navigation_gain = gain;
                params.prevent_orbit = prevent_orbit;
                const homing::Target2D target = target_at(40, 0, {1, 4});
                const Missile2D missile = fly(Missile2D{}, params, target, 1.0);
                const glm::vec2 sight = after(target, 1.0).position - missile.position;
                const float least = !prevent_orbit ? 0.0F : (turn == homing::Turn::ease ? 2.0F : 3.0F);
                CHECK(within(heading(missile), std::max(gain, least) * std::atan2(sight.y, sight.x), 1e-4));
            }
        }
    }
}

TEST_CASE("navigation that may brake raises its gain against an oncoming target") {
    homing::Params params = without_ramp(10, 5.0F);
    params.guidance = Guidance::proportional;
    params.navigation_gain = 2.0F;
    const double gain = 3.0 * (1.0 + 5.0 / 10.0);
    CHECK(within(heading(fly(Missile2D{}, params, target_at(100, 0, {-5, 1}), 0.01, 100)), gain * 0.01 * 0.01, 3e-6));
}

TEST_CASE("navigation turns no faster than the turn rate, until ease prevents an orbit") {
    homing::Params params = without_ramp(10, 0.1F, homing::Turn::ease);
    params.guidance = Guidance::proportional;
    CHECK(within(heading(fly(Missile2D{}, params, target_at(20, 0, {0, 5}), 0.1)), 0.01, 1e-5));
    CHECK(heading(fly(Missile2D{}, params, target_at(20, 0, {0, 5}), 2.0)) > 0.4);
    params.prevent_orbit = false;
    CHECK(within(heading(fly(Missile2D{}, params, target_at(20, 0, {0, 5}), 1.0)), 0.1, 1e-5));
}

TEST_CASE("lead aims for a meeting at top speed, and pursues a target that it cannot catch") {
    homing::Params params{0.0F, scaled(10), 1000.0F, 100.0F, homing::Turn::limit, false};
    params.guidance = Guidance::lead;
    const Missile2D slow{{0, 0}, {1, 0}, 10.0};
    CHECK(within(fly(slow, params, target_at(1e5, 0, {0, 6}), 0.1).forward, {0.8F, 0.6F}, 1e-4));
    CHECK(within(fly(slow, params, target_at(1e5, 0, {5, 12}), 0.1).forward, {1.0F, 0.0F}, 1e-4));
}

TEST_CASE("every law hits a crossing target through a narrow seeker") {
    for (const homing::Turn turn : turns) {
        for (const Guidance guidance : laws) {
            homing::Params params{scaled(8), scaled(24), 6.0F, 1.0F, turn};
            params.guidance = guidance;
            params.seeker_half_angle = 0.26F;
            params.relock = false;
            CHECK(fly(Missile2D{}, params, target_at(60, 0, {0, 10}, 0.5), 10.0).hit);
        }
    }
}

TEST_CASE("a lead holds the target at four fifths of the cone") {
    for (const Guidance guidance : {Guidance::lead, Guidance::proportional}) {
        homing::Params params = without_ramp(10, 6.0F, homing::Turn::ease);
        params.guidance = guidance;
        params.seeker_half_angle = 0.25F;
        const homing::Target2D target = target_at(60, 0, {0, 8});
        CHECK(within(look_angle(fly(Missile2D{}, params, target, 2.0), after(target, 2.0)), 0.2, 1e-3));
    }
}

TEST_CASE("or at a right angle in a wide one, and turns to it at the turn rate") {
    homing::Params params = without_ramp(0.001, 2.0F, homing::Turn::ease);
    params.guidance = Guidance::proportional;
    params.seeker_half_angle = 3.0F;
    const glm::vec2 way{std::cos(2.0F), std::sin(2.0F)};
    const homing::Target2D oncoming{way * scaled(1000), way * scaled(-10), scaled(1)};
    CHECK(within(heading(fly(Missile2D{}, params, oncoming, 0.1)), 0.2, 1e-4));
    CHECK(within(heading(fly(Missile2D{}, params, oncoming, 1.0)), 2.0 - support::pi / 2, 1e-4));
}

TEST_CASE("a missile that may brake pursues if it cannot lead at ease, and in view") {
    for (const Guidance guidance : {Guidance::lead, Guidance::proportional}) {
        homing::Params params = without_ramp(10, 1.0F);
        params.guidance = guidance;
        const auto lead_on = [&](const homing::Target2D& target) {
            return look_angle(fly(Missile2D{}, params, target, 0.1), after(target, 0.1));
        };
        CHECK(lead_on(target_at(30, 0, {0, 7})) > 0.03);  // The line of sight swings at 0.23,
        CHECK(lead_on(target_at(26, 0, {0, 7})) < 1e-4);  // or at 0.27.
        params.seeker_half_angle = 1.0F;                  // The collision course is 0.78 off the line of sight.
        CHECK(lead_on(target_at(30, 0, {0, 7})) > 0.03);
        params.seeker_half_angle = 0.95F;
        CHECK(lead_on(target_at(30, 0, {0, 7})) < 1e-4);
    }
}

TEST_CASE("with a cone, it waits for the end of the ramp, and leaves room for an oncoming target's swing") {
    homing::Params params{scaled(10), scaled(10), 20.0F, 1.0F, homing::Turn::limit};
    params.guidance = Guidance::lead;
    params.seeker_half_angle = 0.5F;  // It can hold a target that crosses at 10 sin(0.4) = 3.89.
    const auto leads = [&](double age, const homing::Target2D& target) {
        const Missile2D missile{{0, 0}, {1, 0}, age};
        return look_angle(homing::step(missile, params, target, 0.001), after(target, 0.001)) > 1e-3;
    };
    CHECK_FALSE(leads(0.9, target_at(50, 0, {-5, 2})));
    CHECK(leads(1.0, target_at(50, 0, {-5, 2})));
    CHECK(leads(2.0, target_at(50, 0, {-5, 2.55F})));  // At half the missile's speed, it counts on 1.5 times that.
    CHECK_FALSE(leads(2.0, target_at(50, 0, {-5, 2.65F})));
}

TEST_CASE("a missile that slows down does not tunnel") {
    const homing::Params params{scaled(600), scaled(0.01), 0.0F, 1e6F};
    CHECK(within(homing::step(Missile2D{}, params, target_at(5, 0, {0, 0}, 0.01), 0.1).age, 4.99 / 600, 1e-7));
}

TEST_CASE("its nose is that of the moment of contact") {
    homing::Params params = without_ramp(1, 2.0F);
    params.prevent_orbit = false;
    const Missile2D missile = fly(Missile2D{}, params, target_at(0, 100, {0, -93}, 90), 1.0);
    CHECK(missile.hit);
    CHECK(within(heading(missile), 2.0 * missile.age, 1e-5));  // The nose turns evenly within a leg to 1e-5.
}

TEST_CASE("a lock holds while any part of the target is in the cone") {
    homing::Params params = without_ramp(0, 1e-6F);
    params.seeker_half_angle = 0.5F;
    const Missile2D locked{{0, 0}, {1, 0}, 1.0, false, Lock::locked};
    const auto lock_on = [&](const Missile2D& missile, double angle) {
        return homing::step(missile, params, target_at(10 * std::cos(angle), 10 * std::sin(angle), {0, 0}, 1), 0.01)
            .lock;
    };
    CHECK(lock_on(locked, 0.59) == Lock::locked);
    CHECK(lock_on(locked, 0.61) == Lock::lost);
    CHECK(lock_on(Missile2D{}, 0.51) == Lock::searching);
}

TEST_CASE("the guard also steps in as the target nears the edge of the cone") {
    homing::Params params = without_ramp(10, 1e-3F, homing::Turn::ease);
    params.seeker_half_angle = 0.9F;
    for (const auto& [angle, guard] : {std::pair{0.29, 0.0}, {0.45, 0.5}, {0.7, 1.0}}) {
        const Missile2D missile =
            fly(Missile2D{}, params, target_at(10 * std::cos(angle), 10 * std::sin(angle)), 1.0 / 30);
        CHECK(within(heading(missile) * 30, guard * 2 * std::sin(angle), 1e-3));
    }
}

TEST_CASE("a lead that may brake catches a target that strafes") {
    Random random{1};
    homing::Params params{0.0F, scaled(10), 2.0F, 1.0F, homing::Turn::limit};
    params.guidance = Guidance::lead;
    for (int shot = 0; shot < 100; ++shot) {
        Missile2D missile{random.direction() * scaled(random.between(5.0F, 20.0F)), random.direction()};
        for (int frame = 0; frame < 60 * 30 && !missile.hit; ++frame) {
            const int leg = frame % 60;  // 30 frames each way, at 0.1 a frame.
            const homing::Target2D target = target_at(0, std::abs(leg - 30) * 0.1 - 1.5, {0, leg < 30 ? -6 : 6});
            missile = homing::step(missile, params, target, 1.0 / 60);
        }
        CHECK_MESSAGE(missile.hit, "shot ", shot);
    }
}

TEST_CASE("it homes only between its two ages, and its lock says so") {
    homing::Params params = without_ramp(10, 1.0F);
    params.homing_start_age = 0.21F;
    params.homing_end_age = 0.58F;
    const auto at = [&](double seconds) { return homing::step(Missile2D{}, params, target_at(0, 1000), seconds); };
    CHECK(at(0.2).lock == Lock::searching);
    CHECK(heading(at(0.2)) == 0.0);
    CHECK(at(0.5).lock == Lock::locked);
    CHECK(within(heading(at(0.5)), 0.29, 1e-6));
    CHECK(at(0.6).lock == Lock::searching);
    CHECK(within(heading(at(2.0)), 0.37, 1e-6));
    CHECK(homing::step(at(0.5), params, target_at(0, 1000), 0.1).lock == Lock::searching);
    CHECK(homing::step(at(0.5), params, 0.01).lock == Lock::searching);
    CHECK(homing::step(Missile2D{{0, 0}, {1, 0}, 1.0}, params, target_at(5, 0), 1.0).hit);
    params.turn_rate = 0.0F;
    CHECK(at(0.5).lock == Lock::searching);
}

TEST_CASE("infinity is no end to homing, and no cone") {
    homing::Params params{0.0F, scaled(10)};
    const Missile2D expected = fly(Missile2D{}, params, target_at(-5, 3), 10.0);
    params.homing_end_age = support::infinity();
    params.seeker_half_angle = support::infinity();
    CHECK(homing::why_invalid(params) == nullptr);
    CHECK(expected.hit);
    CHECK(fly(Missile2D{}, params, target_at(-5, 3), 10.0).position == expected.position);
}

TEST_CASE("the cone ends at its half angle, in 2D and 3D") {
    for (const float half_angle : {0.1F, 1.0F, 2.5F}) {
        homing::Params params = without_ramp(0, 1.0F);
        params.seeker_half_angle = half_angle;
        for (const double beyond : {-0.002, 0.002}) {
            const double x = std::cos(half_angle + beyond);
            const double y = std::sin(half_angle + beyond);
            const Lock expected = beyond < 0.0 ? Lock::locked : Lock::searching;
            CHECK(homing::step(Missile2D{}, params, target_at(x, -y), 0.01).lock == expected);
            const homing::Target3D deep{scaled(x, y * 0.6, y * 0.8), {}, scaled(0.25)};
            CHECK(homing::step(Missile3D{}, params, deep, 0.01).lock == expected);
        }
    }
}

TEST_CASE("without relock, a lost missile flies straight past a target in view") {
    homing::Params params = without_ramp(10, 3.0F);
    params.seeker_half_angle = 0.5F;
    const Missile2D lost{{0, 0}, {1, 0}, 1.0, false, Lock::lost};
    CHECK(heading(homing::step(lost, params, target_at(20, 5), 0.1)) > 0.2);
    params.relock = false;
    CHECK(heading(homing::step(lost, params, target_at(20, 5), 0.1)) == 0.0);
    CHECK(homing::step(lost, params, 0.1).lock == Lock::lost);
}

TEST_CASE("a missile cannot hit until it is armed") {
    homing::Params params = without_ramp(10, 0.0F);
    for (const int rate : support::frame_rates) {
        params.arming_age = 0.61F;  // It is inside from 0.4 s to 0.6 s.
        CHECK_FALSE(fly(Missile2D{}, params, target_at(5, 0, {0, 0}, 1), 1.0, rate).hit);
        params.arming_age = 0.513F;
        const Missile2D inside = fly(Missile2D{}, params, target_at(5, 0, {0, 0}, 1), 1.0, rate);
        CHECK(inside.hit);
        CHECK(within(inside.age, 0.513, 1e-6));
        CHECK(within_scaled(inside.position, {5.13F, 0.0F}, 2e-4));
        params.arming_age = 0.39F;
        CHECK(within(fly(Missile2D{}, params, target_at(5, 0, {0, 0}, 1), 1.0, rate).age, 0.4, 1e-5));
    }
}

TEST_CASE("one that has flown through its target unarmed comes back for it") {
    for (const homing::Turn turn : turns) {
        for (const double radius : {0.0, 0.5}) {
            homing::Params params = without_ramp(10, 3.0F, turn);
            params.arming_age = 0.5F;
            const Missile2D missile = fly(Missile2D{}, params, target_at(2, 0.1, {0, 0}, radius), 10.0);
            CHECK(missile.hit);
            CHECK(missile.age >= 0.5);
        }
    }
}

TEST_CASE("unarmed, it flies straight within 2 ms of its target, and does not spin there") {
    homing::Params params = without_ramp(10, 3.0F, homing::Turn::ease);
    params.arming_age = 5.0F;
    CHECK(heading(homing::step(Missile2D{}, params, target_at(0, 0.019, {0, 0}, 0), 1e-4)) == 0.0);
    CHECK(heading(homing::step(Missile2D{}, params, target_at(0, 0.021, {0, 0}, 0), 1e-4)) > 3.0 * 1.5 * 1e-4);
}

TEST_CASE("two ships that glide side by side fight as if at rest") {
    const homing::Params params{0.0F, scaled(20)};
    Missile2D missile;
    missile.launcher_velocity = scaled(0, 25);
    CHECK(homing::velocity(missile, params) == scaled(0, 25));
    CHECK(within_scaled(homing::step(missile, params, 2.0).position, {30, 50}, 1e-4));
    const Missile2D struck = fly(missile, params, target_at(40, 0, {0, 25}, 0.5), 5.0);
    CHECK(struck.hit);
    CHECK(within(struck.age, 2.475, 1e-4));
    CHECK(within_scaled(struck.position, {39.5, 25 * 2.475}, 2e-3));
    CHECK(struck.launcher_velocity == missile.launcher_velocity);
}

TEST_CASE("so does any fight, under any common velocity") {
    Random random{2};
    for (std::size_t trial = 0; trial < 90; ++trial) {
        homing::Params params = random_params(random);
        params.guidance = laws.at(trial % 3);
        params.seeker_half_angle = random.chance() ? 1.0F : 4.0F;
        homing::Target3D target = random_target(random, params, 0.5F);
        const Missile3D at_rest = homing::step(Missile3D{}, params, target, 1.0);
        Missile3D moving;
        moving.launcher_velocity = random.in_cube(scaled(40));
        target.velocity += moving.launcher_velocity;
        moving = homing::step(moving, params, target, 1.0);
        CHECK(moving.hit == at_rest.hit);
        CHECK(within(moving.forward, at_rest.forward, 1e-3));
        CHECK(within(moving.position, at_rest.position + moving.launcher_velocity * static_cast<float>(moving.age),
                     scaled(1e-3)));
    }
}

TEST_CASE("told which way is up, it turns level for a target astern") {
    Random random{3};
    for (std::size_t trial = 0; trial < 24; ++trial) {
        const glm::vec3 up = trial < 6 ? glm::vec3{0, 1, 0} : glm::normalize(random.in_cube(1.0F));
        const glm::vec3 forward = trial < 6 ? glm::vec3{0, 0, 1} : glm::normalize(glm::cross(up, random.in_cube(1.0F)));
        homing::Params params = without_ramp(100, 1.0F, turns.at(trial % 2));
        params.guidance = laws.at(trial % 3);
        params.up = up * 7.0F;
        const homing::Target3D target{forward * scaled(-500), {}, scaled(1)};
        Missile3D missile{{0, 0, 0}, forward};
        CHECK(glm::dot(homing::step(missile, params, target, 0.1).forward, glm::cross(up, forward)) > 0.09F);
        float farthest = 0.0F;
        for (int frame = 0; frame < 200 && !missile.hit; ++frame) {
            missile = homing::step(missile, params, target, 0.1);
            farthest = std::max(farthest, std::abs(glm::dot(missile.position, up)));
        }
        CHECK(missile.hit);
        CHECK(farthest < scaled(0.05));
    }
}

TEST_CASE("and for one that is nearly astern, but takes the shortest way to one abeam") {
    homing::Params params = without_ramp(100, 1.0F);
    const Missile3D missile{{0, 0, 0}, {0, 0, 1}};
    const auto first_turn = [&](glm::vec3 place) {
        const glm::vec3 forward = homing::step(missile, params, homing::Target3D{place, {}, scaled(1)}, 0.001).forward;
        return glm::normalize(glm::vec2{forward});
    };
    CHECK(within(first_turn(scaled(-3, -4, -500)), {-0.6F, -0.8F}, 1e-3));
    params.up = {0, 1, 0};
    CHECK(within(first_turn(scaled(-3, -4, -500)), {-1.0F, 0.0F}, 0.02));
    CHECK(within(first_turn(scaled(3, -4, -500)), {1.0F, 0.0F}, 0.02));
    CHECK(within(first_turn(scaled(-300, -400, -400)), {-0.6F, -0.8F}, 1e-3));
    params.up = {0, 0, 1};  // Straight up, no turn is level.
    CHECK(within(first_turn(scaled(0, 0, -500)), {0.0F, -1.0F}, 1e-3));
    params.up = {1, 0, 0};
    CHECK(within(homing::step(Missile3D{}, params, homing::Target3D{scaled(-500, 0, 0), {}, scaled(1)}, 0.001).forward,
                 {1.0F, 0.0F, -0.001F}, 1e-5));
}

TEST_CASE("up changes nothing in 2D") {
    homing::Params params = without_ramp(10, 3.0F);
    const glm::vec2 expected = fly(Missile2D{}, params, target_at(-9, -1), 1.0).position;
    params.up = {0, 1, 0};
    CHECK(fly(Missile2D{}, params, target_at(-9, -1), 1.0).position == expected);
}

TEST_CASE("forward may have any length, and comes back as 1") {
    const homing::Params params = without_ramp(10, 3.0F);
    const Missile2D expected = homing::step(Missile2D{{0, 0}, {0.6F, 0.8F}}, params, target_at(9, -9), 0.1);
    for (const float length : {1e-10F, 0.5F, 1.000004F, 1.01F, 1e10F}) {
        const Missile2D missile{{0, 0}, glm::vec2{0.6F, 0.8F} * length};
        CHECK(within(homing::step(missile, params, target_at(9, -9), 0.1).forward, expected.forward, 5e-7));
        CHECK(within(homing::step(missile, params, 0.1).forward, {0.6F, 0.8F}, 2e-7));
        CHECK(within_scaled(homing::velocity(missile, params), {6, 8}, 1e-5));
    }
}

TEST_CASE("and stays 1 through a long step in 3D") {
    Random random{4};
    for (std::size_t trial = 0; trial < 150; ++trial) {
        homing::Params params = random_params(random);
        params.guidance = laws.at(trial % 3);
        const homing::Target3D target = random_target(random, params, 0.9F);
        const Missile3D missile{{0, 0, 0}, glm::normalize(target.position) * (random.chance() ? 1.0F : -1.0F)};
        CHECK(within(glm::length(homing::step(missile, params, target, 2.0).forward), 1.0, 2e-6));
    }
}

TEST_CASE("the throttle opens again when there is nothing to brake for") {
    const homing::Params params = without_ramp(10, 2.0F);
    const Missile2D braked = fly(Missile2D{}, params, target_at(0, 5), 0.9);
    CHECK(braked.throttle < 0.6F);
    CHECK(within_scaled(glm::length(homing::velocity(braked, params)), 10 * braked.throttle, 1e-5));
    CHECK(homing::step(braked, params, 0.01).throttle == 1.0F);
    CHECK_FALSE(homing::step(braked, params, support::year).step_limit_reached);
    CHECK(homing::step(braked, params, target_at(500, 0), 1.0 / 25).throttle == 1.0F);
}

TEST_CASE("each invalid setting is named") {
    const std::array<std::pair<float homing::Params::*, const char*>, 9> settings{{
        {&homing::Params::start_speed, "start_speed"},
        {&homing::Params::max_speed, "max_speed"},
        {&homing::Params::turn_rate, "turn_rate"},
        {&homing::Params::ramp_time, "ramp_time"},
        {&homing::Params::homing_start_age, "homing_start_age"},
        {&homing::Params::homing_end_age, "homing_end_age"},
        {&homing::Params::navigation_gain, "navigation_gain"},
        {&homing::Params::seeker_half_angle, "seeker_half_angle"},
        {&homing::Params::arming_age, "arming_age"},
    }};
    const auto is_refused = [](const homing::Params& params, const char* name) {
        const bool stayed = homing::step(Missile2D{}, params, target_at(5, 5), 1.0).position == glm::vec2{0.0F};
        return reported(name) && stayed && homing::why_invalid(params) != nullptr;
    };
    for (const auto& [member, name] : settings) {
        for (const float value : {-1.0F, not_a_number(), -support::infinity()}) {
            homing::Params params;
            params.guidance = Guidance::proportional;
            params.*member = value;
            CHECK(is_refused(params, name));
        }
    }
    std::array<homing::Params, 4> others{};
    others[0].turn = static_cast<homing::Turn>(2);
    others[1].easing = static_cast<homing::Easing>(4);
    others[2].guidance = static_cast<Guidance>(3);
    others[3].up.z = support::infinity();
    CHECK(is_refused(others[0], "turn"));
    CHECK(is_refused(others[1], "easing"));
    CHECK(is_refused(others[2], "guidance"));
    CHECK(is_refused(others[3], "up"));
}

TEST_CASE("so is a bad radius, age or launcher's velocity") {
    const homing::Params params = without_ramp(10, 3.0F);
    CHECK(within_scaled(homing::step(Missile2D{}, params, target_at(0, 1, {0, 0}, -1), 1.0).position, {10, 0}, 1e-5));
    CHECK(reported("radius"));
    CHECK(homing::step(Missile2D{{0, 0}, {1, 0}, -1.0}, params, 1.0).age == -1.0);
    CHECK(reported("age"));
    Missile2D missile;
    missile.launcher_velocity.y = not_a_number();
    CHECK(homing::step(missile, params, 1.0).age == 0.0);
    CHECK(reported("missile"));
}
