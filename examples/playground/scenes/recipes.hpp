// What the tutorials do, for the ghosts. Each reads our settings, and is tuned to match us at 60 frames a second, where
// its author would have tuned it.
#pragma once

#include "../scene.hpp"

#include <gamefeel/homing.hpp>
#include <gamefeel/ricochet.hpp>
#include <gamefeel/shake.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace playground::recipe {

constexpr double tuned_dt = 1.0 / 60.0;

// Trauma falls with the time, but the noise moves on by the frame.
inline gf::shake::State shake(const gf::shake::State& state, const gf::shake::Params& params, double dt) {
    gf::shake::State next = gf::shake::step(state, params, tuned_dt);
    next.trauma = std::max(state.trauma - params.decay * static_cast<float>(dt), 0.0F);
    return next;
}

// `phase += 0.02` in every frame, at the default speed.
inline float wave_phase(float phase, float speed) { return phase + speed * static_cast<float>(tuned_dt); }

// The 0.1 of `lerp(camera, goal, 0.1)`, or of `spin *= 1 - 0.1`, in every frame.
inline float share_per_frame(float half_life) {
    return half_life > 0.0F ? 1.0F - std::exp2(-static_cast<float>(tuned_dt) / half_life) : 1.0F;
}

// Slerp the nose towards the target, move, and then ask whether it is inside. In 2D or 3D.
template <class Missile, class Target>
Missile home(Missile missile, const gf::homing::Params& params, const Target& target, double dt) {
    constexpr float aligned = 1e-6F;  // Less to the side than this gives no plane to turn in.
    const auto span = static_cast<float>(dt);
    missile.age += dt;
    const auto age = static_cast<float>(missile.age);
    const float ramp = age < params.ramp_time ? age / params.ramp_time : 1.0F;
    const auto nose = glm::normalize(missile.forward);
    const auto sight = target.position - missile.position;
    const auto aside = sight - nose * glm::dot(sight, nose);
    missile.forward = nose;
    if (glm::length(aside) > aligned && age >= params.homing_start_age && age < params.homing_end_age) {
        const float error = std::atan2(glm::length(aside), glm::dot(sight, nose));
        const float turn = error * std::min(params.turn_rate * ramp * span, 1.0F);
        missile.forward = nose * std::cos(turn) + glm::normalize(aside) * std::sin(turn);
    }
    const float speed = glm::mix(params.start_speed, params.max_speed, ramp);
    missile.position += (missile.forward * speed + missile.launcher_velocity) * span;
    missile.hit = glm::distance(missile.position, target.position + target.velocity * span) <= target.radius;
    return missile;
}

struct Ball {
    glm::vec2 position{0.0F};
    glm::vec2 velocity{0.0F};
    bool touches = false;  // A wall, in the latest frame.
};

// Move, then push out of each wall that it overlaps, and mirror the velocity. `friction` is speed lost per second.
template <class Walls>
Ball bounce(Ball ball, const gf::ricochet::Params& params, const Walls& walls, float friction, double dt) {
    const auto span = static_cast<float>(dt);
    ball.velocity += params.gravity * span;
    const float speed = glm::length(ball.velocity);
    ball.velocity *= speed > 0.0F ? std::max(1.0F - (friction / speed + params.linear_drag) * span, 0.0F) : 0.0F;
    ball.position += ball.velocity * span;
    ball.touches = false;
    for (const gf::ricochet::Wall& wall : walls) {
        const glm::vec2 along = wall.b - wall.a;
        const float share = wall.a == wall.b ? 0.0F : glm::dot(ball.position - wall.a, along) / glm::dot(along, along);
        const glm::vec2 away = ball.position - (wall.a + along * glm::clamp(share, 0.0F, 1.0F));
        const float depth = params.radius + wall.radius - glm::length(away);
        if (depth <= 0.0F || away == glm::vec2{0.0F}) {
            continue;
        }
        if ((wall.layers & params.stop_layers) != 0) {
            ball.velocity = glm::vec2{0.0F};
        } else if ((wall.layers & params.layers) == 0) {
            continue;
        }
        const glm::vec2 normal = glm::normalize(away);
        ball.position += normal * depth;
        ball.touches = true;
        ball.velocity -= normal * std::min(glm::dot(ball.velocity, normal), 0.0F) * (1.0F + params.restitution);
    }
    return ball;
}

}  // namespace playground::recipe
