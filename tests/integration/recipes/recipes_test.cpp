// Plays recipes of the manual, and checks what is drawn. Each is the body of a struct, so that a trial starts afresh.
#include "orbit/views.hpp"

#include <gamefeel/follow/frame.hpp>
#include <gamefeel/orbit/pose.hpp>
#include <gamefeel/shake/kick.hpp>
#include <gamefeel/shake/presets.hpp>
#include <gamefeel/spring.hpp>

#include <glm/gtc/quaternion.hpp>

namespace {

struct FixedStep {
#include "fixed_step.inc"
    glm::vec2 run{0.0F};
};

glm::vec2 FixedStep::simulate(glm::vec2 position, double seconds) {
    return position + run * static_cast<float>(seconds);
}

struct FirstPerson {
#include "first_person_recoil.inc"
};

struct LargeWorld {
#include "large_world.inc"
};

struct Comfort {
#include "comfort.inc"
};

// How far the view has turned up and to the left, in radians, by where it draws the point that it faced.
glm::vec2 turn_from(const orbit::Pose& before, const orbit::Pose& after) {
    const glm::vec3 seen = seen_from(after, orbit::camera_of(before).target);
    return {std::atan2(-seen.y, seen.z), std::atan2(seen.x, seen.z)};
}

}  // namespace

TEST_CASE("with a fixed time step, a steady run is drawn evenly and without flicker, at any frame rate") {
    Random random{1};
    for (int trial = 0; trial < 60; ++trial) {
        FixedStep game;
        game.run = glm::sign(random.in_square(1)) * (random.uv() + 0.2F) * 120.0F;
        game.set_up();
        const double frame_time = 1.0 / support::frame_rates.at(static_cast<std::size_t>(trial % 5));
        const float unevenness = trial % 2 == 0 ? 0.0F : 0.5F;
        std::optional<glm::vec2> place;
        for (double time = 0.0; time < 5.0;) {
            const double dt =
                random.integer(0, 99) == 0 ? 0.0 : frame_time * (1 + random.between(-unevenness, unevenness));
            time += dt;
            const gf::follow::Pose pose = game.update(dt);
            if (time > 3.0) {
                INFO("trial ", trial, " at ", time);
                place = place.value_or(game.sprite() - pose.position);
                REQUIRE(game.sprite() - pose.position == *place);
                REQUIRE(pose.position == glm::round(pose.position));
                REQUIRE(within(game.sprite(), game.run * static_cast<float>(time - game.tick), 0.74));
            }
        }
    }
}

TEST_CASE("recoil turns a first-person view up and back to the aim, alike under all axes") {
    for (const orbit::Camera& camera : many_cameras()) {
        FirstPerson game;
        game.aim = camera;
        const glm::vec3 eye{1, 2, 3};
        const orbit::Pose rest = game.update(eye, 0.0);
        game.on_fire(1.0F);
        const orbit::Pose peak = game.update(eye, 0.3 / 7.638352);  // One time constant.
        CHECK(within(turn_from(rest, peak), {0.03F, 0.01F}, 1e-4));
        CHECK(peak.position == eye);
        CHECK(within(turn_from(rest, game.update(eye, 1.0)), {0, 0}, 1e-5));
    }
}

TEST_CASE("rapid fire turns a first-person view as far as its cap, and not at all with a strength of 0") {
    Random random{2};
    for (const float strength : {1.0F, 0.0F}) {
        FirstPerson game;
        game.params.strength = strength;
        const orbit::Pose rest = game.update({0, 0, 0}, 0.0);
        float farthest = 0.0F;
        for (int frame = 0; frame < 120; ++frame) {
            game.on_fire(random.between(-1, 1));
            farthest = std::max(farthest, glm::length(turn_from(rest, game.update({0, 0, 0}, 1.0 / 60))));
        }
        CHECK(farthest < 0.08F * strength + 1e-6F);
        CHECK(farthest >= 0.075F * strength);
    }
}

TEST_CASE("the comfort setting scales the trauma, the mixer and the kicks alike, and 0 is exactly still") {
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        Comfort game;
        game.trauma = {random.between(0.1F, 1), random.between(0, 9)};
        game.mixer = gf::shake::step(gf::shake::play({}, gf::shake::presets::explosion()), random.between(0, 1));
        game.kick = gf::shake::step(gf::shake::add_kick(game.kick, random.in_square(9)), {}, random.between(0, 0.2F));
        const glm::vec2 full = game.view_offset({0, 0});
        game.set_comfort(0.25F);
        CHECK(within(game.view_offset({0, 0}), full * 0.25F, 1e-5));
        game.set_comfort(0.0F);
        CHECK((full != glm::vec2{0.0F} && game.view_offset({0, 0}) == glm::vec2{0.0F}));
    }
}

TEST_CASE("in a world in doubles, a spring follows its closed form however far from zero") {
    for (const double distance : {0.0, 1e7 + 0.3, -1e11}) {
        for (const int rate : support::frame_rates) {
            const glm::dvec3 start{distance};
            const glm::dvec3 jump{2.3, 0.0, -1.0};
            const glm::dvec3 velocity{0.0, 5.0, 30.0};
            LargeWorld game;
            game.teleport(start);
            double worst = 0.0;
            for (int frame = 0; frame < 2 * rate; ++frame) {
                const double dt = 1.0 / rate;
                const glm::dvec3 shown = game.update(start + jump + velocity * (frame * dt), glm::vec3{velocity}, dt);
                // A critically damped spring of 10 radians a second, from rest.
                const double time = (frame + 1) * dt;
                const glm::dvec3 lag = (jump * (1.0 + 10.0 * time) + velocity * time) * std::exp(-10.0 * time);
                worst = std::max(worst, glm::length(shown - start - (jump + velocity * time - lag)));
            }
            CHECK(within(worst, 0.0, 1e-4));
        }
    }
}
