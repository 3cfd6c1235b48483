// gamefeel/spring/rotation.hpp: springs for angles and for quaternions, which go the short way round.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../spring.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::spring::Params params;
// gf::spring::State1D needle;
// gf::spring::RotationState turret;
//
// void update(float north, const glm::quat& aim, double dt) {
//     needle = gf::spring::step_angle(needle, params, north, dt);
//     turret = gf::spring::step(turret, params, aim, dt);
// }
// ```
#ifndef GAMEFEEL_SPRING_ROTATION_HPP
#define GAMEFEEL_SPRING_ROTATION_HPP

#include "../spring.hpp"

#if GAMEFEEL_SPRING_VERSION != 10200
#error "This add-on needs the spring.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::spring {

struct RotationState {
    glm::quat value{1.0F, glm::vec3{0.0F}};
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};  ///< The world axis times radians per second. Add to it for an impulse.
};

/// `step` for radians, with a value in (-pi, pi]. A moving goal is given as it is at the start of the step.
[[nodiscard]] inline State1D step_angle(const State1D& state, const Params& params, float goal, double dt);
[[nodiscard]] inline State1D step_angle(const State1D& state, const Params& params, float goal, float goal_velocity,
                                        double dt);

/// `step` for rotations.
[[nodiscard]] inline RotationState step(const RotationState& state, const Params& params, const glm::quat& goal,
                                        double dt);
[[nodiscard]] inline RotationState step(const RotationState& state, const Params& params, const glm::quat& goal,
                                        glm::vec3 goal_velocity, double dt);

/// `settled` for angles and for rotations, with `tolerance` in radians.
[[nodiscard]] inline bool settled_angle(const State1D& state, const Params& params, float goal,
                                        float tolerance = 0.001F);
[[nodiscard]] inline bool settled(const RotationState& state, const Params& params, const glm::quat& goal,
                                  float tolerance = 0.001F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Rotates the part of `vector` that is perpendicular to `turn` by `fraction` of that turn, and scales that part.
inline glm::dvec3 twisted(glm::dvec3 vector, glm::dvec3 turn, double fraction, double scale) {
    const double angle = math::length(turn);
    if (angle == 0.0) {
        return vector;
    }
    const glm::dvec3 axis = turn / angle;
    const glm::dvec3 along = axis * math::dot(axis, vector);
    return along +
           ((vector - along) * math::cos(fraction * angle) + math::cross(axis, vector) * math::sin(fraction * angle)) *
               scale;
}

inline double chord_over_arc(glm::dvec3 turn) {
    const double half_angle = 0.5 * math::length(turn);
    return half_angle > 0.0 ? math::sin(half_angle) / half_angle : 1.0;
}

// The spring acts on the turn from the goal to the value. Unless the axes agree, how fast that turn changes is not the
// angular velocity: these two convert exactly, which keeps one long step equal to many short ones.
inline glm::dvec3 drift_of(glm::dvec3 gap, glm::dvec3 velocity, glm::dvec3 goal_velocity) {
    return twisted(velocity - twisted(goal_velocity, gap, 1.0, 1.0), gap, -0.5, 1.0 / chord_over_arc(gap));
}
inline glm::dvec3 velocity_of(glm::dvec3 gap, glm::dvec3 drift, glm::dvec3 goal_velocity) {
    return twisted(drift, gap, 0.5, chord_over_arc(gap)) + twisted(goal_velocity, gap, 1.0, 1.0);
}

}  // namespace detail

inline State1D step_angle(const State1D& state, const Params& params, float goal, double dt) {
    return step_angle(state, params, goal, 0.0F, dt);
}

inline State1D step_angle(const State1D& state, const Params& params, float goal, float goal_velocity, double dt) {
    using detail::wide;
    if (!detail::needs_step(state, params, goal, goal_velocity, dt)) {
        return state;
    }
    goal = detail::wrapped_float(wide(goal));  // The float at which it can arrive.
    double gap = detail::wrapped(wide(state.value) - wide(goal));
    double drift = wide(state.velocity) - wide(goal_velocity);
    detail::oscillate(gap, drift, params, dt);
    const double later_goal = wide(goal) + wide(goal_velocity) * dt;
    const State1D result{params.frequency > 0.0F ? detail::round_angle(state.value, gap, later_goal)
                                                 : detail::wrapped_float(later_goal + gap),
                         static_cast<float>(wide(goal_velocity) + drift)};
    return detail::accept_values(result.value, result.velocity) ? result : state;
}

inline RotationState step(const RotationState& state, const Params& params, const glm::quat& goal, double dt) {
    return step(state, params, goal, glm::vec3{0.0F}, dt);
}

inline RotationState step(const RotationState& state, const Params& params, const glm::quat& goal,
                          glm::vec3 goal_velocity, double dt) {
    using detail::wide;
    if (!detail::needs_step(state, params, goal, goal_velocity, dt) || !detail::accept_rotations(state.value, goal)) {
        return state;
    }
    RotationState result = state;
    if (params.frequency > 0.0F) {
        glm::dvec3 gap = detail::turn_between(goal, state.value);
        glm::dvec3 drift = detail::drift_of(gap, wide(state.velocity), wide(goal_velocity));
        detail::oscillate(gap, drift, params, dt);
        result.value = detail::round_rotation(state.value, gap, goal, wide(goal_velocity) * dt);
        result.velocity = glm::vec3{detail::velocity_of(gap, drift, wide(goal_velocity))};
    } else {  // With no pull it spins on, wherever the goal is.
        result.value = detail::round_rotation(state.value, glm::dvec3{0.0}, state.value, wide(state.velocity) * dt);
    }
    return detail::accept_values(result.value, result.velocity) ? result : state;
}

inline bool settled_angle(const State1D& state, const Params& params, float goal, float tolerance) {
    using detail::wide;
    if (!detail::accept_settling(state, params, goal, tolerance)) {
        return true;
    }
    const double gap = detail::wrapped(wide(state.value) - wide(detail::wrapped_float(wide(goal))));
    return detail::stays_within(gap, wide(state.velocity), params, tolerance);
}

inline bool settled(const RotationState& state, const Params& params, const glm::quat& goal, float tolerance) {
    if (!detail::accept_settling(state, params, goal, tolerance) || !detail::accept_rotations(state.value, goal)) {
        return true;
    }
    const glm::dvec3 gap = detail::turn_between(goal, state.value);
    const glm::dvec3 drift = detail::drift_of(gap, detail::wide(state.velocity), glm::dvec3{0.0});
    return detail::stays_within(gap, drift, params, tolerance);
}

}  // namespace gamefeel::spring
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SPRING_ROTATION_HPP
