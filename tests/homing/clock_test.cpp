// A missile decides on its own clock, whatever the frames and the game do in between.
#include "homing/flights.hpp"

namespace {

// In the middle of a leg, and of a turn.
homing::Missile2D turning_missile(const homing::Params& params) {
    return homing::step(homing::Missile2D{}, params, target_at(0, 50), 0.11);
}

}  // namespace

TEST_CASE("in slow motion the nose turns in every frame, and evenly") {
    const homing::Params params = without_ramp(10, 2.0F);
    homing::Missile2D missile;
    for (int frame = 1; frame <= 500; ++frame) {
        missile = homing::step(missile, params, target_at(-100, 100), 0.001);
        CHECK(within(homing::sprite_angle(missile), 0.002 * frame, 2e-5));
    }
}

TEST_CASE("far from the origin, short frames lose none of the way") {
    homing::Missile2D missile{scaled(10000, 10000), {1.0F, 0.04F}};
    homing::Missile2D homer = missile;
    const homing::Params params{0.0F, scaled(10)};
    for (int frame = 0; frame < 2000; ++frame) {
        missile = homing::step(missile, params, 0.001);
        homer = homing::step(homer, params, target_at(20000, 10400), 0.001);
    }
    for (const homing::Missile2D& each : {missile, homer}) {
        CHECK(within_scaled(each.position - scaled(10000, 10000), {14.988, 0.600}, 2e-3));
    }
}

TEST_CASE("a position or a nose that the game sets counts at once") {
    const homing::Params params = without_ramp(10, 2.0F);
    homing::Missile2D moved = turning_missile(params);
    moved.position = scaled(100, 50);
    moved.forward = {-3.0F, 0.0F};
    moved = homing::step(moved, params, target_at(0, 50), 0.01);
    CHECK(within_scaled(moved.position, {99.9, 50}, 1e-4));
    CHECK(within(moved.forward, {-1.0F, 0.0F}, 1e-6));

    homing::Missile2D turned = turning_missile(params);
    const glm::vec2 from = turned.position;
    turned.forward = {0.0F, -1.0F};
    CHECK(within_scaled(homing::step(turned, params, 0.01).position - from, {0, -0.1}, 1e-5));
}

TEST_CASE("so does a launcher's velocity, and a target that comes in reach") {
    const homing::Params params = without_ramp(10, 2.0F);
    homing::Missile2D blown = turning_missile(params);
    const glm::vec2 calm = homing::step(blown, params, target_at(0, 50), 0.01).position;
    blown.launcher_velocity = scaled(0, -100);
    CHECK(within_scaled(homing::step(blown, params, target_at(0, 50), 0.01).position - calm, {0, -1}, 1e-5));
    CHECK(homing::step(blown, params, homing::Target2D{blown.position, {0, 0}, scaled(1)}, 0.001).hit);
}

TEST_CASE("new settings and a new target count within a thirtieth of a second") {
    homing::Params params = without_ramp(10, 2.0F);
    homing::Missile2D missile = turning_missile(params);
    params.max_speed = scaled(20);
    params.turn_rate = 1.0F;
    missile = homing::step(missile, params, target_at(0, -500), 1.0 / 30);
    const homing::Missile2D later = homing::step(missile, params, target_at(0, -500), 0.1);
    CHECK(within_scaled(glm::distance(later.position, missile.position), 2.0, 2e-3));
    CHECK(within(homing::sprite_angle(later) - homing::sprite_angle(missile), -0.1, 1e-4));
}

TEST_CASE("a missile that the game moves in every frame still does not circle") {
    for (const homing::Turn turn : turns) {
        const homing::Params params = without_ramp(10, 2.0F, turn);
        homing::Missile2D missile;
        homing::Target2D target = target_at(0, 3);
        for (int frame = 0; frame < 144 * 5 && !missile.hit; ++frame) {
            missile.position.x -= scaled(0.0625);  // The level scrolls.
            target.position.x -= scaled(0.0625);
            missile = homing::step(missile, params, target, 1.0 / 144);
        }
        CHECK(missile.hit);
    }
}

TEST_CASE("and it leads as if it were left alone") {
    homing::Params params;
    params.guidance = homing::Guidance::lead;
    params.max_speed = scaled(10);
    const homing::Target2D target = target_at(10, 20, {5, 0});
    homing::Missile2D missile;
    for (int frame = 0; frame < 10000 && !missile.hit; ++frame) {
        missile.forward *= 2.0F;
        missile = homing::step(missile, params, after(target, frame / 1000.0), 0.001);
    }
    CHECK(within(missile.age, fly(homing::Missile2D{}, params, target, 10.0).age,
                 0.05));  // Pursuit takes 0.3 s longer.
}

TEST_CASE("the guard starts anew for a new target") {
    const homing::Params params = without_ramp(10, 0.3F);
    const homing::Missile2D circling = fly(homing::Missile2D{}, params, target_at(0, 3), 1.0);
    REQUIRE_FALSE(circling.hit);
    homing::Missile2D fresh = circling;
    fresh.internal = {};
    CHECK(within_scaled(fly(circling, params, target_at(30, 0), 2.0).position,
                        fly(fresh, params, target_at(30, 0), 2.0).position / scaled(1), 0.5));
}

TEST_CASE("a missile that brakes does not stop at launch for want of its ramp") {
    homing::Params params{scaled(10), scaled(10)};
    params.turn = homing::Turn::limit;
    params.seeker_half_angle = 0.6F;
    const homing::Missile2D missile = homing::step(homing::Missile2D{}, params, target_at(17.5, 9.6), 0.1);
    CHECK(within_scaled(glm::length(missile.position), 1.0, 1e-3));
}

TEST_CASE("a missile that is launched again flies as a new one") {
    homing::Params params{0.0F, scaled(10), 1.0F};
    params.relock = false;
    const homing::Missile2D first = fly(homing::Missile2D{}, params, target_at(0, 3), 10.0);
    REQUIRE(first.hit);
    homing::Missile2D again = first;
    again.position = {0, 0};
    again.forward = {1, 0};
    again.age = 0.0;
    again.hit = false;
    again.lock = homing::Lock::lost;
    CHECK(fly(again, params, target_at(0, 3), 10.0).position == first.position);
}

TEST_CASE("one that is loaded from its public members flies on") {
    Random random{6};
    for (std::size_t trial = 0; trial < 90; ++trial) {
        homing::Params params = random_params(random);
        params.guidance = laws.at(trial % 3);
        const homing::Target3D target = random_target(random, params, 0.5F);
        const homing::Missile3D saved = homing::step(homing::Missile3D{}, params, target, 0.11);
        homing::Missile3D loaded = saved;
        loaded.internal = {};
        const homing::Target3D now = after(target, 0.11);
        // It has the whole guard, so under `limit` it may brake sooner.
        CHECK(within(fly(loaded, params, now, 0.05).position, fly(saved, params, now, 0.05).position,
                     (params.turn == homing::Turn::ease ? 0.005 : 0.05) * params.max_speed));
        CHECK(fly(loaded, params, now, 60.0).hit);
    }
}

TEST_CASE("a game may load a missile in every frame, or hold its age, and it still hits") {
    for (const homing::Turn turn : turns) {
        for (const bool loads : {false, true}) {
            const homing::Params params{0.0F, scaled(600), 3.0F, 1.0F, turn};
            homing::Missile2D missile;
            for (int frame = 0; frame < 300 && !missile.hit; ++frame) {
                missile.internal = loads ? homing::Missile2D{}.internal : missile.internal;
                missile.age = loads ? missile.age : std::min(missile.age, 0.5);
                missile =
                    homing::step(missile, params, homing::Target2D{scaled(100, 200), {0, 0}, scaled(10)}, 1.0 / 60);
            }
            CHECK(missile.hit);
        }
    }
}

TEST_CASE("a near miss is mended early, and not in a hook") {
    // The circle from the nose through this target turns the missile by 1.7 degrees a frame.
    const homing::Params params = without_ramp(600, 3.0F, homing::Turn::ease);
    homing::Missile2D missile;
    for (int frame = 0; frame < 60 && !missile.hit; ++frame) {
        const float before = homing::sprite_angle(missile);
        missile = homing::step(missile, params, homing::Target2D{scaled(160, 40), {0, 0}, scaled(8)}, 1.0 / 60);
        CHECK(homing::sprite_angle(missile) - before < degrees(4 * 1.7));
    }
    CHECK(missile.hit);
}
