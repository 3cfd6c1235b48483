// gamefeel/orbit/gestures.hpp: a trackball with no poles, and two fingers that pinch, twist and pan.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp, picking.hpp and pose.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::Camera camera;
// gf::orbit::Viewport viewport;
//
// void on_one_finger(glm::vec2 drag) { camera = gf::orbit::trackball(camera, params, camera.target, drag); }
// void on_two_fingers(const gf::orbit::Fingers& before, const gf::orbit::Fingers& after) {
//     camera = gf::orbit::pinch(camera, params, viewport, camera.target, before, after);
// }
// ```
#ifndef GAMEFEEL_ORBIT_GESTURES_HPP
#define GAMEFEEL_ORBIT_GESTURES_HPP

#include "../orbit.hpp"
#include "picking.hpp"
#include "pose.hpp"

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/gestures.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

/// Two touches, in pixels. Keep the same finger first.
struct Fingers {
    glm::vec2 first{0.0F, 0.0F};
    glm::vec2 second{0.0F, 0.0F};
};

/// What a twist of two fingers about each other does.
enum class PinchTwist {
    roll,  ///< Turns the picture with them.
    yaw,   ///< Turns the ground with them, inside the limits of yaw, and leaves the horizon alone: for maps.
    off,
};

/// Rolls the model about `pivot` the way that the drag goes on screen, however the camera is turned. It sets yaw, pitch
/// and roll, and so has no angle limits. Near a pole yaw and roll change fast: `smooth` the drag, and do not `damp`.
[[nodiscard]] inline Camera trackball(const Camera& camera, const Params& params, glm::vec3 pivot,
                                      glm::vec2 drag_pixels);

/// Zooms, twists and pans at once, so that what was under the fingers at the pivot's depth stays under them. At a
/// distance limit, or with another `twist`, that holds for the point between them. Fingers on one pixel only pan.
[[nodiscard]] inline Camera pinch(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 pivot,
                                  const Fingers& before, const Fingers& after, PinchTwist twist = PinchTwist::roll);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double least_finger_span = 1.0;  // In pixels. Closer fingers give no reliable direction or ratio.

inline bool accept_fingers(const Fingers& fingers) {
    return accept_pixels(fingers.first) && accept_pixels(fingers.second);
}
inline bool accept_pinch(const Params& params, const Fingers& before, const Fingers& after, PinchTwist twist) {
    return accept(why_invalid_pan(params)) && accept(why_invalid_distance_limits(params)) && accept_fingers(before) &&
           accept_fingers(after) &&
           expect(twist >= PinchTwist::roll && twist <= PinchTwist::off, "orbit: twist must be roll, yaw or off") &&
           (twist != PinchTwist::yaw || accept(why_invalid_angle_limits(params)));
}

inline glm::dvec2 middle_of(const Fingers& fingers) { return (wide(fingers.first) + wide(fingers.second)) * 0.5; }

// The camera's distance and angles after the fingers have spread and turned.
inline Camera spread(Camera camera, const Params& params, const Fingers& before, const Fingers& after,
                     PinchTwist twist) {
    const glm::dvec2 from = wide(before.second) - wide(before.first);
    const glm::dvec2 to = wide(after.second) - wide(after.first);
    if (from == to || math::length(from) < least_finger_span || math::length(to) < least_finger_span) {
        return camera;
    }
    camera.distance = limit_distance(params, wide(camera.distance) * math::length(from) / math::length(to));
    const double clockwise = math::atan2(from.x * to.y - from.y * to.x, math::dot(from, to));
    if (twist == PinchTwist::roll) {
        camera.roll = wrap_angle(wide(camera.roll) + clockwise);
    } else if (twist == PinchTwist::yaw) {
        const bool from_below = math::sin(wide(camera.pitch)) < 0.0;
        camera.yaw = yaw_range(params).turned(wide(camera.yaw), from_below ? -clockwise : clockwise);
    }
    return camera;
}

}  // namespace detail

inline Camera trackball(const Camera& camera, const Params& params, glm::vec3 pivot, glm::vec2 drag_pixels) {
    if (!detail::accept_placement(camera) || !detail::accept_point(pivot) || !detail::accept_pixels(drag_pixels) ||
        !detail::expect(detail::is_finite(params.rotate_speed), "orbit: rotate_speed must be finite")) {
        return camera;
    }
    const glm::dvec2 turn = detail::wide(drag_pixels) * detail::wide(params.rotate_speed);
    const double angle = detail::math::length(turn);
    if (angle == 0.0) {
        return camera;
    }
    const detail::Basis basis = detail::basis_of(camera);
    const glm::dvec3 eye_heading = basis.to_world({-turn.x / angle, turn.y / angle, 0.0});
    const detail::Rotation rotation = detail::about(detail::math::cross(basis.back, eye_heading), angle);
    return detail::turned_about(camera, detail::with_basis(camera, detail::rotated(rotation, basis)), pivot);
}

inline Camera pinch(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 pivot,
                    const Fingers& before, const Fingers& after, PinchTwist twist) {
    using detail::middle_of, detail::wide;
    if (!detail::accept_pinch(params, before, after, twist) || !detail::accept_point(pivot) ||
        !detail::accept_view(camera, viewport) || (before.first == after.first && before.second == after.second)) {
        return camera;
    }
    const glm::dvec3 local = detail::local_of(camera, pivot);
    const std::optional<double> ratio = detail::depth_ratio(camera, local);
    const double height_fraction = ratio ? local.z / wide(camera.distance) : 0.0;  // A zoom keeps this fraction.
    const auto to_held_point = [&](const Camera& view, const glm::dvec2& pixel) {
        return detail::across_view(view, viewport, (pixel - middle_of(viewport)) * ratio.value_or(1.0)) +
               detail::basis_of(view).back * (height_fraction * wide(view.distance));
    };
    const Camera moved = detail::spread(camera, params, before, after, twist);
    const glm::dvec2 end = middle_of(before) + (middle_of(after) - middle_of(before)) * wide(params.pan_speed);
    const glm::dvec3 held = wide(camera.target) + to_held_point(camera, middle_of(before));
    return detail::with_target(camera, moved, held - to_held_point(moved, end));
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_GESTURES_HPP
