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
    /// Seconds in which the angles, the target and the distance go half of the way. 0 is rigid.
    float half_life = 0.15F;
    /// The radii of the spheres, around the player and the enemy, that stay in view.
    float player_radius = 0.5F;
    float enemy_radius = 1.0F;
    /// The fraction of the viewport's width and height that holds both spheres. Leave room for a shoulder and a shake.
    float fill = 0.8F;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const LockOnParams& params);

/// Follows the player and the enemy for `dt` seconds. It eases to a new enemy, and then backs away as fast as it must
/// to keep both in view, within its limits. It never loses the player. With one straight above the other, the yaw
/// stays.
[[nodiscard]] inline Camera lock_on(const Camera& camera, const Params& params, const LockOnParams& lock_params,
                                    const Viewport& viewport, const Target& player, const Target& enemy, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// A sphere counts as in view if this times the camera's distance would show it. One that is farther out is a new enemy,
// and the camera turns to it instead of backing away.
constexpr double nearly_in_view = 1.25;

// A lock-on camera in double precision.
struct Framing {
    glm::dvec3 target;
    double yaw;
    double pitch;
    double distance;
};

// The least distances of a camera that show each sphere, and the middle of the player's.
struct Distances {
    double player;
    double enemy;
    double head;
};

// The player and the enemy at one moment, and the camera that is to show them.
struct Duel {
    const Camera& camera;
    const LockOnParams& params;
    glm::dvec2 slope;  // Of the sides of the part of the view that `fill` allows.
    glm::dvec3 player;
    glm::dvec3 enemy;

    // The result is for the target and the angles of `framing`. The player's includes the setting `distance`.
    [[nodiscard]] Distances distances_to_show(const Framing& framing) const {
        Camera turned = camera;
        turned.yaw = wrap_angle(framing.yaw);
        turned.pitch = wrap_angle(framing.pitch);
        const Basis basis = basis_of(turned);
        const glm::dvec3 own = basis.to_local(player - framing.target);
        const glm::dvec3 other = basis.to_local(enemy - framing.target);
        const double lead = camera.projection == Projection::perspective ? at_least_zero(own.z) : 0.0;
        return {(std::max)(wide(params.distance) + lead,
                           distance_to_show(own, wide(params.player_radius), slope, camera.projection)),
                distance_to_show(other, wide(params.enemy_radius), slope, camera.projection),
                distance_to_show(own, 0.0, slope, camera.projection)};
    }

    // Where the camera would come to rest if the two stood still.
    [[nodiscard]] Framing goal(const AngleRanges& ranges, double present_yaw) const {
        const glm::dvec3 lead = (enemy - player) * wide(params.enemy_weight);
        const double reach = wide(params.distance);
        const std::optional<double> yaw = yaw_along(camera.axes, enemy - player);
        Framing rest{player + lead * (reach / (reach + math::length(lead))),
                     wide(ranges.yaw.turned(yaw ? *yaw + wide(params.yaw_offset) : present_yaw, 0.0)),
                     wide(ranges.pitch.turned(wide(params.pitch), 0.0)), 0.0};
        const Distances distances = distances_to_show(rest);
        rest.distance = (std::max)(distances.player, distances.enemy);
        return rest;
    }
};

// The least distance that keeps a sphere in view, as the distance that shows it goes from `before` to `after`. What
// the camera's own `distance` lacked before is made up gradually, so that the eye does not jump.
inline double distance_to_keep(double distance, double before, double after, double decay) {
    return before > nearly_in_view * distance ? 0.0 : after - gap_after(at_least_zero(before - distance), 0.0, decay);
}

}  // namespace detail

inline const char* why_invalid(const LockOnParams& params) {
    using detail::is_finite, detail::is_non_negative, detail::is_over_a_turn, detail::is_positive;
    const bool is_fraction = is_non_negative(params.enemy_weight) && params.enemy_weight <= 1.0F;
    return !is_positive(params.distance)            ? "orbit: distance must be more than 0"
           : !is_finite(params.pitch)               ? "orbit: pitch must be finite"
           : !is_finite(params.yaw_offset)          ? "orbit: yaw_offset must be finite"
           : is_over_a_turn(params.pitch)           ? "orbit: pitch is radians, not degrees"
           : is_over_a_turn(params.yaw_offset)      ? "orbit: yaw_offset is radians, not degrees"
           : !is_fraction                           ? "orbit: enemy_weight must be from 0 to 1"
           : !is_non_negative(params.player_radius) ? "orbit: player_radius must be 0 or more"
           : !is_non_negative(params.enemy_radius)  ? "orbit: enemy_radius must be 0 or more"
           : !is_positive(params.fill)              ? "orbit: fill must be more than 0"
           : params.fill > 10.0F                    ? "orbit: fill is a fraction, not a percentage"
                                                    : detail::why_invalid_half_life(params.half_life);
}

inline Camera lock_on(const Camera& camera, const Params& params, const LockOnParams& lock_params,
                      const Viewport& viewport, const Target& player, const Target& enemy, double dt) {
    using detail::gap_after, detail::position_after, detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(lock_params)) || !detail::accept_limits(params) ||
        !detail::accept_target(player, dt) || !detail::accept_target(enemy, dt) ||
        !detail::accept_view(camera, viewport) || dt == 0.0) {
        return camera;
    }
    const detail::AngleRanges ranges = detail::ranges_of(params);
    const int count = detail::substeps_in(dt);
    const double decay = detail::decay_in(lock_params.half_life, dt / count);
    const glm::dvec2 slope = detail::half_view(camera, viewport) * wide(lock_params.fill);
    detail::Duel duel{camera, lock_params, slope, wide(player.position), wide(enemy.position)};
    detail::Framing now{wide(camera.target), wide(camera.yaw), wide(camera.pitch), wide(camera.distance)};
    detail::Framing goal = duel.goal(ranges, now.yaw);
    detail::Distances needed = duel.distances_to_show(now);
    for (int index = 1; index <= count; ++index) {
        const double time = dt * (static_cast<double>(index) / count);
        duel.player = position_after(player, time);
        duel.enemy = position_after(enemy, time);
        const detail::Framing next = duel.goal(ranges, now.yaw);
        now.target = next.target - gap_after(goal.target - now.target, next.target - goal.target, decay);
        now.yaw = detail::chase_angle(ranges.yaw, now.yaw, goal.yaw, next.yaw, decay);
        now.pitch = detail::chase_angle(ranges.pitch, now.pitch, goal.pitch, next.pitch, decay);
        const detail::Distances next_needed = duel.distances_to_show(now);
        const double eased =
            next.distance - gap_after(goal.distance - now.distance, next.distance - goal.distance, decay);
        const double for_player = detail::distance_to_keep(now.distance, needed.player, next_needed.player, decay);
        const double for_enemy = detail::distance_to_keep(now.distance, needed.enemy, next_needed.enemy, decay);
        now.distance =
            wide(detail::limit_distance(params, (std::max)({eased, for_player, for_enemy, next_needed.head})));
        goal = next;
        needed = next_needed;
    }
    Camera moved = camera;
    moved.target = detail::round_point(camera.target, now.target, goal.target);
    moved.yaw = detail::round_chased(ranges.yaw, camera.yaw, now.yaw, goal.yaw);
    moved.pitch = detail::round_chased(ranges.pitch, camera.pitch, now.pitch, goal.pitch);
    moved.distance = static_cast<float>(now.distance);
    return detail::accept_result(detail::is_finite(moved.target) && detail::is_finite(moved.distance)) ? moved : camera;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_LOCK_ON_HPP
