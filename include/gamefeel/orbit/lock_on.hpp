// gamefeel/orbit/lock_on.hpp: looks past the player at an enemy, and keeps both in view.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp, fit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::LockOnParams lock_params;
// gf::orbit::Viewport viewport;
// gf::orbit::Camera camera;  // Start it as a copy of your free camera, and blend to it with a Transition.
//
// void duel(const gf::orbit::Target& player, const gf::orbit::Target& enemy, double dt) {
//     camera = gf::orbit::lock_on(camera, params, lock_params, viewport, player, enemy, dt);
// }
// ```
#ifndef GAMEFEEL_ORBIT_LOCK_ON_HPP
#define GAMEFEEL_ORBIT_LOCK_ON_HPP

#include "../orbit.hpp"
#include "fit.hpp"
#include "motion.hpp"

#include <algorithm>
#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/lock_on.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct LockOnParams {
    /// The camera's least distance. In perspective the eye also stays this far behind the player.
    float distance = 5.0F;
    /// The pitch that the camera settles at, in radians.
    float pitch = 0.3F;
    /// Radians from the line through the two, so that the player does not hide the enemy. Positive is to the right.
    float yaw_offset = 0.25F;
    /// Where the camera looks: 0 is the player, and 1 a close enemy. It never looks more than `distance` ahead.
    float enemy_weight = 0.5F;
    /// Seconds in which the angles and the target go half of the way. 0 is rigid.
    float half_life = 0.15F;
    /// The radii of the spheres, around the player and the enemy, that stay in view.
    float player_radius = 0.5F;
    float enemy_radius = 1.0F;
    /// The fraction of the viewport's width and height that holds both spheres. Leave room for a shoulder and a shake.
    float fill = 0.8F;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const LockOnParams& params);

/// Follows the player and the enemy for `dt` seconds. The angles and the target are damped; the distance changes at
/// once to keep both in view, within its limits. With one straight above the other, the yaw stays.
[[nodiscard]] inline Camera lock_on(const Camera& camera, const Params& params, const LockOnParams& lock_params,
                                    const Viewport& viewport, const Target& player, const Target& enemy, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

struct LockGoal {
    glm::dvec3 target;
    double yaw;
};

inline LockGoal lock_goal(const LockOnParams& params, Axes axes, const glm::dvec3& player, const glm::dvec3& enemy,
                          double present_yaw) {
    const glm::dvec3 lead = (enemy - player) * wide(params.enemy_weight);
    const double reach = wide(params.distance);
    const std::optional<double> yaw = yaw_along(axes, enemy - player);
    return {player + lead * (reach / (reach + math::length(lead))), yaw ? *yaw + wide(params.yaw_offset) : present_yaw};
}

inline double lock_distance(const Camera& camera, const LockOnParams& params, const Viewport& viewport,
                            const glm::dvec3& player, const glm::dvec3& enemy) {
    const Basis basis = basis_of(camera);
    const glm::dvec2 slope = half_view(camera, viewport) * wide(params.fill);
    const glm::dvec3 own = basis.to_local(player - wide(camera.target));
    const glm::dvec3 other = basis.to_local(enemy - wide(camera.target));
    const double lead = camera.projection == Projection::perspective ? at_least_zero(own.z) : 0.0;
    return (std::max)({wide(params.distance) + lead,
                       distance_to_show(own, wide(params.player_radius), slope, camera.projection),
                       distance_to_show(other, wide(params.enemy_radius), slope, camera.projection)});
}

}  // namespace detail

inline const char* why_invalid(const LockOnParams& params) {
    using detail::is_finite, detail::is_non_negative, detail::is_positive;
    const bool is_fraction = is_non_negative(params.enemy_weight) && params.enemy_weight <= 1.0F;
    return !is_positive(params.distance)            ? "orbit: distance must be more than 0"
           : !is_finite(params.pitch)               ? "orbit: pitch must be finite"
           : !is_finite(params.yaw_offset)          ? "orbit: yaw_offset must be finite"
           : !is_fraction                           ? "orbit: enemy_weight must be from 0 to 1"
           : !is_non_negative(params.player_radius) ? "orbit: player_radius must be 0 or more"
           : !is_non_negative(params.enemy_radius)  ? "orbit: enemy_radius must be 0 or more"
           : !is_positive(params.fill)              ? "orbit: fill must be more than 0"
                                                    : detail::why_invalid_half_life(params.half_life);
}

inline Camera lock_on(const Camera& camera, const Params& params, const LockOnParams& lock_params,
                      const Viewport& viewport, const Target& player, const Target& enemy, double dt) {
    using detail::position_after, detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(lock_params)) || !detail::accept_limits(params) ||
        !detail::accept_target(player, dt) || !detail::accept_target(enemy, dt) ||
        !detail::accept_view(camera, viewport) || dt == 0.0) {
        return camera;
    }
    const detail::AngleRanges ranges = detail::ranges_of(params);
    const int count = detail::substeps_in(dt);
    const double decay = detail::decay_in(lock_params.half_life, dt / count);
    const double rest_pitch = wide(lock_params.pitch);
    glm::dvec3 target = wide(camera.target);
    double yaw = wide(camera.yaw);
    double pitch = wide(camera.pitch);
    const auto goal_at = [&](double time) {
        return detail::lock_goal(lock_params, camera.axes, position_after(player, time), position_after(enemy, time),
                                 yaw);
    };
    detail::LockGoal goal = goal_at(0.0);
    for (int index = 1; index <= count; ++index) {
        const detail::LockGoal next = goal_at(dt * (static_cast<double>(index) / count));
        target = next.target - detail::gap_after(goal.target - target, next.target - goal.target, decay);
        yaw = detail::chase_angle(ranges.yaw, yaw, goal.yaw, next.yaw, decay);
        pitch = detail::chase_angle(ranges.pitch, pitch, rest_pitch, rest_pitch, decay);
        goal = next;
    }
    Camera moved = camera;
    moved.target = detail::round_point(camera.target, target, goal.target);
    moved.yaw = detail::round_chased(ranges.yaw, camera.yaw, yaw, goal.yaw);
    moved.pitch = detail::round_chased(ranges.pitch, camera.pitch, pitch, rest_pitch);
    moved.distance = detail::limit_distance(
        params,
        detail::lock_distance(moved, lock_params, viewport, position_after(player, dt), position_after(enemy, dt)));
    return detail::accept_result(detail::is_finite(moved.target) && detail::is_finite(moved.distance)) ? moved : camera;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_LOCK_ON_HPP
