// gamefeel/orbit/map.hpp: a camera for strategy and building games, which drags, zooms and scrolls over the ground.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp, gestures.hpp, picking.hpp and pose.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::MapParams map;
// gf::orbit::Camera camera;
// gf::orbit::Viewport viewport;
//
// void on_drag(glm::vec2 from, glm::vec2 to) { camera = gf::orbit::drag_map(camera, params, map, viewport, from, to); }
// void on_wheel(glm::vec2 cursor, float notches) {
//     camera = gf::orbit::dolly_map(camera, params, map, viewport, cursor, notches);
// }
// void on_frame(glm::vec2 keys, double dt) { camera = gf::orbit::scroll_map(camera, map, keys, dt); }
// ```
//
// The ground is the level plane through the camera's target. Only `constrain` changes its height.
#ifndef GAMEFEEL_ORBIT_MAP_HPP
#define GAMEFEEL_ORBIT_MAP_HPP

#include "../orbit.hpp"
#include "gestures.hpp"
#include "picking.hpp"

#include <algorithm>
#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/map.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct MapParams {
    /// The box that the target stays in. FLT_MAX or infinity is no limit. A target that you put outside it does not
    /// jump in, but can only come nearer.
    glm::vec3 low{-FLT_MAX, -FLT_MAX, -FLT_MAX};
    glm::vec3 high{FLT_MAX, FLT_MAX, FLT_MAX};
    /// Heights of the view, at the target, per second. So the map passes as fast on screen at any zoom.
    float scroll_speed = 1.0F;
    /// Pixels from the viewport's edge within which the cursor scrolls. 0 turns that off.
    float edge_width = 16.0F;
    /// A point is held exactly if the eye's height, divided by the point's depth, is at least this. Above 0, up to 1.
    /// Nearer the horizon one pixel covers miles, so there, and in the sky, the map follows at a bounded pace.
    float min_slope = 0.15F;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const MapParams& map);

/// Slides over the ground, so that the point under `from_pixel` comes to `to_pixel`. It slides along the box's sides.
[[nodiscard]] inline Camera drag_map(const Camera& camera, const Params& params, const MapParams& map,
                                     const Viewport& viewport, glm::vec2 from_pixel, glm::vec2 to_pixel);

/// `dolly`, so that the ground under the cursor stays under it. Where the target meets the box it stops, and does not
/// slide along the side, while the zoom goes on.
[[nodiscard]] inline Camera dolly_map(const Camera& camera, const Params& params, const MapParams& map,
                                      const Viewport& viewport, glm::vec2 cursor_pixel, float notches);

/// Zooms, twists and drags at once, so that the ground between the fingers stays between them.
[[nodiscard]] inline Camera pinch_map(const Camera& camera, const Params& params, const MapParams& map,
                                      const Viewport& viewport, const Fingers& before, const Fingers& after,
                                      PinchTwist twist = PinchTwist::yaw);

/// Scrolls by keys or a stick (x right, y up the screen). An input longer than 1 counts as 1, so that diagonals are no
/// faster. It slides along the box's sides.
[[nodiscard]] inline Camera scroll_map(const Camera& camera, const MapParams& map, glm::vec2 input, double dt);

/// The input for `scroll_map` from a cursor near the viewport's edges. It grows from 0 to 1 across `edge_width`. Zero
/// for a cursor outside the viewport, and after bad input.
[[nodiscard]] inline glm::vec2 edge_input(const MapParams& map, const Viewport& viewport, glm::vec2 cursor_pixel);

/// Brings yaw, pitch and distance inside their limits, and the target to the nearest point of the box.
[[nodiscard]] inline Camera constrain(const Camera& camera, const Params& params, const MapParams& map);

/// The point of the ground that `pixel` shows. Nothing in the sky, for an empty viewport, or after bad input.
[[nodiscard]] inline std::optional<glm::vec3> ground_under(const Camera& camera, const Viewport& viewport,
                                                           glm::vec2 pixel);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline const char* why_invalid_map_box(const MapParams& map) {
    bool in_order = true;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        in_order &= is_range(finite_limit(map.low[axis]), finite_limit(map.high[axis]));
    }
    return in_order ? nullptr : "orbit: the map's low must be no more than its high";
}
inline const char* why_invalid_holding(const MapParams& map) {
    return is_positive(map.min_slope) && map.min_slope <= 1.0F ? why_invalid_map_box(map)
                                                               : "orbit: min_slope must be more than 0, and at most 1";
}
inline const char* why_invalid_scrolling(const MapParams& map) {
    return is_non_negative(map.scroll_speed) ? why_invalid_map_box(map) : "orbit: scroll_speed must be 0 or more";
}
inline const char* why_invalid_edge(const MapParams& map) {
    return is_non_negative(map.edge_width) ? nullptr : "orbit: edge_width must be 0 or more";
}

// The part of a displacement that lies along the ground. Its height is exactly 0, so the ground never drifts.
inline glm::dvec3 along_ground(Axes axes, const glm::dvec3& displacement) {
    const glm::dvec3 up = level_basis(axes).up;
    return displacement - up * math::dot(up, displacement);
}

// From the target to the ground that a pixel holds. `min_slope` limits both the flatness of the view and the depth of
// the point. The result is continuous in the pixel, and in proportion to the distance, so a drag or a zoom ends in one
// place however it is split into frames.
inline glm::dvec3 to_held_ground(const Camera& camera, const MapParams& map, const Viewport& viewport,
                                 const glm::dvec2& pixel) {
    const glm::dvec3 up = level_basis(camera.axes).up;
    const glm::dvec3 back = basis_of(camera).back;
    const double sine = math::dot(up, back);
    const double slope = (std::max)(std::abs(sine), wide(map.min_slope));

    const glm::dvec3 aside = across_view(camera, viewport, pixel - middle_of(viewport));
    // An orthographic ray meets the ground this far beyond the target's plane.
    const double beyond = math::dot(up, aside) / (sine < 0.0 ? -slope : slope);
    const glm::dvec3 offset = along_ground(camera.axes, aside - back * beyond);
    if (camera.projection == Projection::orthographic) {
        return offset;
    }
    const double nearness = 1.0 - beyond / wide(camera.distance);  // The target's depth over that of the ground.
    return offset / (std::max)(nearness, wide(map.min_slope) / slope);
}

// How far the target moves when the ground is dragged from one pixel to the other.
inline glm::dvec3 dragged_by(const Camera& camera, const Params& params, const MapParams& map, const Viewport& viewport,
                             const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec3 way = to_held_ground(camera, map, viewport, from) - to_held_ground(camera, map, viewport, to);
    return way * wide(params.pan_speed);
}

// The box of a MapParams, with finite corners.
struct MapBox {
    glm::dvec3 low;
    glm::dvec3 high;

    [[nodiscard]] glm::dvec3 nearest(const glm::dvec3& point) const {
        return {clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y), clamp(point.z, low.z, high.z)};
    }
    // The end of a move from inside, which stops at the first side that it meets.
    [[nodiscard]] glm::dvec3 stopped(const glm::dvec3& start, const glm::dvec3& move) const {
        double fraction = 1.0;
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            const double room = move[axis] < 0.0 ? start[axis] - low[axis] : high[axis] - start[axis];
            const double wanted = std::abs(move[axis]);
            fraction = room < fraction * wanted ? room / wanted : fraction;
        }
        return nearest(start + move * fraction);
    }
};
inline MapBox box_of(const MapParams& map) {
    const auto corner = [](glm::vec3 limits) {
        return wide(glm::vec3{finite_limit(limits.x), finite_limit(limits.y), finite_limit(limits.z)});
    };
    return {corner(map.low), corner(map.high)};
}

// The map's box, grown to hold a target that is outside it.
inline MapBox box_around(const Camera& camera, const MapParams& map) {
    MapBox box = box_of(map);
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        box.low[axis] = (std::min)(box.low[axis], wide(camera.target[axis]));
        box.high[axis] = (std::max)(box.high[axis], wide(camera.target[axis]));
    }
    return box;
}

}  // namespace detail

inline const char* why_invalid(const MapParams& map) {
    const char* why = detail::why_invalid_holding(map);
    why = why != nullptr ? why : detail::why_invalid_scrolling(map);
    return why != nullptr ? why : detail::why_invalid_edge(map);
}

inline Camera drag_map(const Camera& camera, const Params& params, const MapParams& map, const Viewport& viewport,
                       glm::vec2 from_pixel, glm::vec2 to_pixel) {
    using detail::wide;
    if (!detail::accept(detail::why_invalid_pan(params)) || !detail::accept(detail::why_invalid_holding(map)) ||
        !detail::accept_pixels(from_pixel) || !detail::accept_pixels(to_pixel) ||
        !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const glm::dvec3 move = detail::dragged_by(camera, params, map, viewport, wide(from_pixel), wide(to_pixel));
    return detail::with_target(camera, camera, detail::box_around(camera, map).nearest(wide(camera.target) + move));
}

inline Camera dolly_map(const Camera& camera, const Params& params, const MapParams& map, const Viewport& viewport,
                        glm::vec2 cursor_pixel, float notches) {
    using detail::wide;
    if (!detail::accept(detail::why_invalid_holding(map)) || !detail::accept_pixels(cursor_pixel) ||
        !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const Camera moved = dolly(camera, params, notches);
    const glm::dvec3 held = detail::to_held_ground(camera, map, viewport, wide(cursor_pixel));
    const double ratio = wide(moved.distance) / wide(camera.distance);
    const glm::dvec3 zoomed = detail::box_around(camera, map).stopped(wide(camera.target), held * (1.0 - ratio));
    return detail::with_target(camera, moved, zoomed);
}

inline Camera pinch_map(const Camera& camera, const Params& params, const MapParams& map, const Viewport& viewport,
                        const Fingers& before, const Fingers& after, PinchTwist twist) {
    using detail::middle_of, detail::wide;
    if (!detail::accept_pinch(params, before, after, twist) || !detail::accept(detail::why_invalid_holding(map)) ||
        !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const Camera moved = detail::spread(camera, params, before, after, twist);
    const glm::dvec3 held = detail::to_held_ground(camera, map, viewport, middle_of(before));
    const double ratio = wide(moved.distance) / wide(camera.distance);
    const detail::MapBox box = detail::box_around(camera, map);
    const glm::dvec3 zoomed = box.stopped(wide(camera.target), held * (1.0 - ratio));
    const glm::dvec3 turn = held * ratio - detail::to_held_ground(moved, map, viewport, middle_of(before));
    const glm::dvec3 drag = detail::dragged_by(moved, params, map, viewport, middle_of(before), middle_of(after));
    return detail::with_target(camera, moved, box.nearest(zoomed + turn + drag));
}

inline Camera scroll_map(const Camera& camera, const MapParams& map, glm::vec2 input, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_scrolling(map)) ||
        !detail::expect(detail::is_finite(input), "orbit: input is not finite") || !detail::accept_camera(camera)) {
        return camera;
    }
    Camera overhead = camera;  // From straight above, the screen's directions are the ground's.
    overhead.pitch = 0.5F * detail::float_pi;
    const glm::dvec2 stick = wide(input) / (std::max)(detail::math::length(wide(input)), 1.0);
    const glm::dvec3 way = detail::along_ground(camera.axes, detail::basis_of(overhead).to_world({stick, 0.0}));
    const double view_height = 2.0 * wide(camera.distance) * detail::math::tan(0.5 * wide(camera.fov_y));
    const glm::dvec3 move = way * (wide(map.scroll_speed) * view_height * (std::min)(dt, double{FLT_MAX}));
    return detail::with_target(camera, camera, detail::box_around(camera, map).nearest(wide(camera.target) + move));
}

inline glm::vec2 edge_input(const MapParams& map, const Viewport& viewport, glm::vec2 cursor_pixel) {
    using detail::wide;
    if (!detail::accept(detail::why_invalid_edge(map)) || !detail::accept_pixels(cursor_pixel) ||
        !detail::accept_viewport(viewport) || map.edge_width == 0.0F) {
        return glm::vec2{0.0F};
    }
    const glm::dvec2 to_top_left = wide(cursor_pixel) - wide(viewport.origin);
    const glm::dvec2 to_bottom_right = wide(viewport.size) - to_top_left;
    if (to_top_left.x < 0.0 || to_top_left.y < 0.0 || to_bottom_right.x < 0.0 || to_bottom_right.y < 0.0) {
        return glm::vec2{0.0F};
    }
    const auto push = [&](double pixels) { return detail::at_least_zero(1.0 - pixels / wide(map.edge_width)); };
    const double right = push(to_bottom_right.x) - push(to_top_left.x);
    const double up = push(to_top_left.y) - push(to_bottom_right.y);
    return glm::vec2{glm::dvec2{right, up}};
}

inline Camera constrain(const Camera& camera, const Params& params, const MapParams& map) {
    if (!detail::accept_limits(params) || !detail::accept(detail::why_invalid_map_box(map)) ||
        !detail::accept_placement(camera)) {
        return camera;
    }
    const glm::dvec3 target = detail::box_of(map).nearest(detail::wide(camera.target));
    return detail::with_target(camera, constrain(camera, params), target);
}

inline std::optional<glm::vec3> ground_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    using detail::wide;
    if (!detail::accept_pixels(pixel) || !detail::accept_view(camera, viewport)) {
        return std::nullopt;
    }
    const bool orthographic = camera.projection == Projection::orthographic;
    const glm::dvec3 up = detail::level_basis(camera.axes).up;
    const glm::dvec3 to_eye = detail::basis_of(camera).back * wide(camera.distance);
    const glm::dvec3 aside = detail::offset_to(camera, viewport, pixel);
    const glm::dvec3 ray = orthographic ? -1.0 * to_eye : aside - to_eye;  // It passes through `aside`.
    const double climb = detail::math::dot(up, ray);
    if (climb * detail::math::dot(up, to_eye) >= 0.0) {
        return std::nullopt;
    }
    const glm::dvec3 offset = aside - ray * (detail::math::dot(up, aside) / climb);
    const glm::vec3 point{wide(camera.target) + detail::along_ground(camera.axes, offset)};
    return detail::accept_result(detail::is_finite(point)) ? std::optional<glm::vec3>{point} : std::nullopt;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_MAP_HPP
