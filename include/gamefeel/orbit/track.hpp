// gamefeel/orbit/track.hpp: follows someone who moves, with a dead zone and a soft zone on the screen.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::TrackParams params;
// gf::orbit::Camera camera;
//
// // Call it before you move the player by this velocity.
// void follow(const gf::orbit::Viewport& viewport, glm::vec3 head, glm::vec3 velocity, double dt) {
//     gf::orbit::Target player;
//     player.position = head;
//     player.velocity = velocity;
//     camera = gf::orbit::track(camera, params, viewport, player, dt);
// }
// ```
#ifndef GAMEFEEL_ORBIT_TRACK_HPP
#define GAMEFEEL_ORBIT_TRACK_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <algorithm>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/track.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

/// x is to the right and y is up, in fractions of half the view: 1 is from the middle to the edge. z is depth, in
/// fractions of the camera's distance.
struct TrackParams {
    /// Seconds in which the camera covers half of what sticks out of the dead zone, along each axis. 0 is rigid.
    glm::vec3 half_life{0.1F, 0.1F, 0.1F};
    /// How far the player can stray from `screen_position`, each way, without moving the camera.
    glm::vec3 dead_zone{0.0F, 0.0F, 0.0F};
    /// A hard limit on how far the player strays. Infinity is no limit; z under 1 keeps them in front of the eye.
    glm::vec3 soft_zone{0.8F, 0.8F, 0.5F};
    /// Where the player belongs on the screen.
    glm::vec2 screen_position{0.0F, 0.0F};
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const TrackParams& params);

/// Slides the camera, without turning it, to follow `player` for `dt` seconds. The lag is alike at any frame rate.
[[nodiscard]] inline Camera track(const Camera& camera, const TrackParams& params, const Viewport& viewport,
                                  const Target& player, double dt);

/// Tracks with a camera that has been turned or dollied since it was `before`, at the start of the frame. The turn is
/// spread over the frame, and is made about `player`, who so keeps the same place on the screen.
[[nodiscard]] inline Camera track(const Camera& before, const Camera& camera, const TrackParams& params,
                                  const Viewport& viewport, const Target& player, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Zones shrink towards the eye. Beside and behind the eye, they are sized as at this fraction of the distance.
constexpr double least_zone_depth = 1e-3;

// Along one axis, how far the player has strayed after a move of `change`. They can come back into the dead zone, cross
// it, and leave on the far side; each stage has a closed form.
inline double offset_after(double offset, double change, double dead_zone, double decay) {
    decay = (std::max)(decay, least_decay);
    double fraction_left = 1.0;
    if (std::abs(offset) > dead_zone) {
        const double edge = std::copysign(dead_zone, offset);
        const double excess = gap_after(offset - edge, change, decay);
        if (excess * offset >= 0.0) {
            return edge + excess;
        }
        fraction_left -= math::log1p((edge - offset) * decay / change) / decay;
        offset = edge;
    }
    const double unchecked = offset + change * fraction_left;
    if (std::abs(unchecked) <= dead_zone) {
        return unchecked;
    }
    const double edge = std::copysign(dead_zone, unchecked);
    return edge + gap_after(0.0, unchecked - edge, decay * (unchecked - edge) / change);
}

// The world lengths of a zone of size 1, for a player that is `height` nearer to the eye than the camera's target.
inline glm::dvec3 zone_scale(const Camera& camera, const Viewport& viewport, double height) {
    const double distance = wide(camera.distance);
    const double depth = camera.projection == Projection::orthographic ? distance : distance - height;
    return {half_view(camera, viewport) * (std::max)(depth, least_zone_depth * distance), distance};
}

inline glm::dvec3 home_of(const TrackParams& params, const glm::dvec3& scale) {
    return glm::dvec3{wide(params.screen_position), 0.0} * scale;
}

// Tracks for one substep, which ends with `camera`. Depth comes first, because the zones on the screen depend on it.
inline glm::dvec3 track_once(glm::dvec3 offset, const glm::dvec3& change, const Camera& camera,
                             const TrackParams& params, const Viewport& viewport, double dt) {
    const auto follow_axis = [&](glm::length_t axis, double moved, const glm::dvec3& scale) {
        const double limit = wide(finite_limit(params.soft_zone[axis])) * scale[axis];
        const double dead_zone = wide(finite_limit(params.dead_zone[axis])) * scale[axis];
        const double after =
            offset_after(clamp(offset[axis], -limit, limit), moved, dead_zone, decay_in(params.half_life[axis], dt));
        offset[axis] = clamp(after, -limit, limit);
    };
    const glm::dvec3 scale_before = zone_scale(camera, viewport, offset.z);
    follow_axis(2, change.z, scale_before);
    const glm::dvec3 scale = zone_scale(camera, viewport, offset.z);
    const glm::dvec3 from_home = change - home_of(params, scale - scale_before);
    follow_axis(0, from_home.x, scale);
    follow_axis(1, from_home.y, scale);
    return offset;
}

}  // namespace detail

inline const char* why_invalid(const TrackParams& params) {
    using detail::finite_limit, detail::is_non_negative;
    const glm::vec2 place = params.screen_position;
    const char* why = !detail::is_finite(place) ? "orbit: screen_position must be finite"
                      : std::abs(place.x) > 10.0F || std::abs(place.y) > 10.0F
                          ? "orbit: screen_position is a fraction, not pixels"
                          : nullptr;
    const auto is_percentage = [](float zone) { return zone > 10.0F && zone < 100.0F; };  // More is meant as no limit.
    for (glm::length_t axis = 0; axis < 3 && why == nullptr; ++axis) {
        const float dead_zone = finite_limit(params.dead_zone[axis]);
        const float soft_zone = finite_limit(params.soft_zone[axis]);
        why = !is_non_negative(dead_zone)   ? "orbit: dead_zone must be 0 or more"
              : !is_non_negative(soft_zone) ? "orbit: soft_zone must be 0 or more"
              : is_percentage(dead_zone)    ? "orbit: dead_zone is a fraction, not a percentage"
              : is_percentage(soft_zone)    ? "orbit: soft_zone is a fraction, not a percentage"
                                            : detail::why_invalid_half_life(params.half_life[axis]);
    }
    return why;
}

inline Camera track(const Camera& camera, const TrackParams& params, const Viewport& viewport, const Target& player,
                    double dt) {
    return track(camera, camera, params, viewport, player, dt);
}

inline Camera track(const Camera& before, const Camera& camera, const TrackParams& params, const Viewport& viewport,
                    const Target& player, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(params)) || !detail::accept_target(player, dt) ||
        !detail::accept_camera(before) || !detail::accept_view(camera, viewport) || dt == 0.0) {
        return camera;
    }
    glm::dvec3 offset = detail::basis_of(before).to_local(wide(player.position) - wide(before.target));
    offset -= detail::home_of(params, detail::zone_scale(before, viewport, offset.z));
    const int count = detail::substeps_in(dt);
    for (int index = 0; index < count; ++index) {
        const detail::Basis midway = detail::basis_of(detail::mix(before, camera, {}, (index + 0.5) / count));
        const Camera after = detail::mix(before, camera, {}, (index + 1.0) / count);
        const glm::dvec3 change = midway.to_local(wide(player.velocity) * (dt / count));
        offset = detail::track_once(offset, change, after, params, viewport, dt / count);
    }
    const glm::dvec3 scale = detail::zone_scale(camera, viewport, offset.z);
    glm::dvec3 at_rest = offset;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const double dead_zone = wide(detail::finite_limit(params.dead_zone[axis])) * scale[axis];
        at_rest[axis] = detail::clamp(offset[axis], -dead_zone, dead_zone);
    }
    const detail::Basis basis = detail::basis_of(camera);
    const glm::dvec3 centred = detail::position_after(player, dt) - basis.to_world(detail::home_of(params, scale));
    const glm::vec3 moved_target =
        detail::round_point(before.target, centred - basis.to_world(offset), centred - basis.to_world(at_rest));
    return detail::with_target(camera, camera, wide(moved_target));
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_TRACK_HPP
