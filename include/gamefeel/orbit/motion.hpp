// gamefeel/orbit/motion.hpp: smoothing and blending of orbit cameras, and the inertia of a flick.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Camera goal;   // Input moves this one at once.
// gf::orbit::Camera shown;  // This one is drawn.
//
// bool needs_redraw(const gf::orbit::Viewport& viewport, double dt) {
//     shown = gf::orbit::damp(shown, goal, 0.05F, dt);
//     return !gf::orbit::settled(shown, goal, viewport);
// }
// ```
#ifndef GAMEFEEL_ORBIT_MOTION_HPP
#define GAMEFEEL_ORBIT_MOTION_HPP

#include "../orbit.hpp"

#include <algorithm>

namespace gamefeel::orbit {

struct InertiaParams {
    /// Seconds in which a flick loses half its speed. 0 is no inertia.
    float half_life = 0.15F;
    /// Pixels per second below which it stops.
    float stop_speed = 5.0F;
    /// Seconds in which a held drag forgets half its speed. Longer forgives a pause before letting go.
    float tracking_half_life = 0.02F;
};

/// The speed of a drag, which carries on when the button is let go. It works for `rotate` and for `pan`.
struct Inertia {
    glm::vec2 velocity{0.0F, 0.0F};     ///< Pixels per second.
    glm::vec2 drag_pixels{0.0F, 0.0F};  ///< How far the latest `hold` or `step` went: pass it on as the drag.
};

namespace detail {

constexpr double log_of_two = 0.6931471805599453;

inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "orbit: dt must be finite and 0 or more"); }
inline const char* why_invalid_half_life(float half_life) {
    return is_non_negative(half_life) ? nullptr : "orbit: half_life must be 0 or more";
}

// The share of a gap that closes in `dt`.
inline double closed_share(float half_life, double dt) {
    return dt < 200.0 * wide(half_life) ? -std::expm1(-log_of_two * dt / wide(half_life)) : 1.0;
}

// Near the goal a short step rounds to no move at all. Taking the next float instead lets it arrive.
inline float keep_moving(float before, float after, float goal) {
    const double gap = std::abs(wide(goal) - wide(after));
    if (gap < 1e-30) {
        return goal;
    }
    return after == before && gap < 1e-3 * std::abs(wide(goal)) ? std::nextafter(after, goal) : after;
}

inline Camera mix(const Camera& from, const Camera& to, double share) {
    if (share <= 0.0 || share >= 1.0) {
        return share <= 0.0 ? from : to;
    }
    const auto mix_angle = [&](float first, float second) {
        return wrap_angle(wide(first) + shortest_turn(wide(second) - wide(first)) * share);
    };
    Camera mixed = to;
    mixed.target = glm::vec3{glm::dvec3{from.target} + (glm::dvec3{to.target} - glm::dvec3{from.target}) * share};
    mixed.yaw = mix_angle(from.yaw, to.yaw);
    mixed.pitch = mix_angle(from.pitch, to.pitch);
    mixed.roll = mix_angle(from.roll, to.roll);
    mixed.distance = static_cast<float>(wide(from.distance) * std::pow(wide(to.distance) / wide(from.distance), share));
    mixed.fov_y = static_cast<float>(wide(from.fov_y) + (wide(to.fov_y) - wide(from.fov_y)) * share);
    return mixed;
}

inline bool accept_both(const Camera& first, const Camera& second) {
    return accept_pose(first) && accept_lens(first) && accept_pose(second) && accept_lens(second);
}

inline const char* why_invalid_coasting(const InertiaParams& params) {
    return is_non_negative(params.stop_speed) ? why_invalid_half_life(params.half_life)
                                              : "orbit: stop_speed must be 0 or more";
}
inline const char* why_invalid_tracking(const InertiaParams& params) {
    return is_non_negative(params.tracking_half_life) ? nullptr : "orbit: tracking_half_life must be 0 or more";
}
inline bool accept_inertia(const Inertia& inertia) {
    return expect(is_finite(inertia.velocity) && is_finite(inertia.drag_pixels),
                  "orbit: the inertia is not finite, or would overflow");
}

}  // namespace detail

/// The camera `share` (0 to 1) of the way from one to the other: angles the short way round, and distance in
/// proportion, so that a zoom looks even. Projection and axes cannot be mixed, and are those of `to` from the start.
[[nodiscard]] inline Camera blend(const Camera& from, const Camera& to, float share) {
    const bool usable =
        detail::accept_both(from, to) && detail::expect(detail::is_finite(share), "orbit: share is not finite");
    return usable ? detail::mix(from, to, detail::wide(share)) : from;
}

/// Blends towards `goal`, by half of the way every `half_life` seconds. With a half-life of 0 it is there at once.
[[nodiscard]] inline Camera damp(const Camera& camera, const Camera& goal, float half_life, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_half_life(half_life)) ||
        !detail::accept_both(camera, goal) || dt == 0.0) {
        return camera;
    }
    Camera moved = detail::mix(camera, goal, detail::closed_share(half_life, dt));
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        moved.target[axis] = detail::keep_moving(camera.target[axis], moved.target[axis], goal.target[axis]);
    }
    for (float Camera::*const member :
         {&Camera::yaw, &Camera::pitch, &Camera::roll, &Camera::distance, &Camera::fov_y}) {
        moved.*member = detail::keep_moving(camera.*member, moved.*member, goal.*member);
    }
    return moved;
}

/// Whether the two cameras draw what is around the target within about `tolerance_pixels` of each other, so that a
/// viewer can stop redrawing. True for an empty viewport, and after bad input.
[[nodiscard]] inline bool settled(const Camera& camera, const Camera& goal, const Viewport& viewport,
                                  float tolerance_pixels = 0.25F) {
    using detail::wide;
    if (!detail::expect(detail::is_non_negative(tolerance_pixels), "orbit: tolerance_pixels must be 0 or more") ||
        !detail::accept_both(camera, goal) || !detail::accept_viewport(viewport)) {
        return true;
    }
    const auto apart = [](float first, float second) {
        return std::abs(detail::shortest_turn(wide(first) - wide(second)));
    };
    const double pixel_size = detail::pixel_size(goal, viewport);
    const double turn = apart(camera.yaw, goal.yaw) + apart(camera.pitch, goal.pitch) + apart(camera.roll, goal.roll);
    const double zoom =
        std::abs(detail::pixel_size(camera, viewport) / pixel_size - 1.0) + apart(camera.fov_y, goal.fov_y);
    const double slide = glm::length(glm::dvec3{camera.target} - glm::dvec3{goal.target}) / pixel_size;
    return camera.projection == goal.projection && camera.axes == goal.axes &&
           slide + (turn + zoom) * glm::length(glm::dvec2{viewport.size}) <= wide(tolerance_pixels);
}

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const InertiaParams& params) {
    const char* why = detail::why_invalid_coasting(params);
    return why != nullptr ? why : detail::why_invalid_tracking(params);
}

/// Call it in every frame while the button is down, with that frame's drag, even if it is zero.
[[nodiscard]] inline Inertia hold(const Inertia& inertia, const InertiaParams& params, glm::vec2 drag_pixels,
                                  double dt) {
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_tracking(params)) ||
        !detail::accept_pixels(drag_pixels) || !detail::accept_inertia(inertia)) {
        return inertia;
    }
    if (dt == 0.0) {
        return {inertia.velocity, drag_pixels};
    }
    const double share = detail::closed_share(params.tracking_half_life, dt);
    const Inertia held{glm::vec2{glm::dvec2{inertia.velocity} * (1.0 - share) + glm::dvec2{drag_pixels} * (share / dt)},
                       drag_pixels};
    return detail::accept_inertia(held) ? held : inertia;
}

/// Call it in every frame while the button is up. The flick ends in the same place at any frame rate.
[[nodiscard]] inline Inertia step(const Inertia& inertia, const InertiaParams& params, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_coasting(params)) ||
        !detail::accept_inertia(inertia)) {
        return inertia;
    }
    if (dt == 0.0) {
        return {inertia.velocity};
    }
    const glm::dvec2 velocity{inertia.velocity};
    const double stop_speed = (std::max)(detail::wide(params.stop_speed), 1e-6);
    if (glm::length(velocity) <= stop_speed) {
        return {};
    }
    const double last_share = 1.0 - stop_speed / glm::length(velocity);
    const double share = (std::min)(detail::closed_share(params.half_life, dt), last_share);
    const Inertia coasted{glm::vec2{velocity * (share < last_share ? 1.0 - share : 0.0)},
                          glm::vec2{velocity * (share * detail::wide(params.half_life) / detail::log_of_two)}};
    return detail::accept_inertia(coasted) ? coasted : inertia;
}

/// Whether the flick is over.
[[nodiscard]] inline bool settled(const Inertia& inertia) {
    return !detail::accept_inertia(inertia) || inertia.velocity == glm::vec2{0.0F};
}

}  // namespace gamefeel::orbit

#endif  // GAMEFEEL_ORBIT_MOTION_HPP
