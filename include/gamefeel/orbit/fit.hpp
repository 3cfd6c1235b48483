// gamefeel/orbit/fit.hpp: frames a sphere, a box or a set of points as tightly as it can, without turning the camera.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Camera framed(const gf::orbit::Camera& camera, const gf::orbit::Viewport& viewport) {
//     return gf::orbit::fit_box(camera, gf::orbit::Params{}, viewport, {-1.0F, 0.0F, -1.0F}, {1.0F, 2.0F, 1.0F}, 0.9F);
// }
// ```
//
// In all three, `fill` is the share of the viewport's width or height to use, and the distance limits have the last
// word. Something of no size is centred at the present distance; with nothing to fit, the camera stays as it is.
#ifndef GAMEFEEL_ORBIT_FIT_HPP
#define GAMEFEEL_ORBIT_FIT_HPP

#include "../orbit.hpp"

#include <algorithm>
#include <array>
#include <iterator>

namespace gamefeel::orbit {

namespace detail {

inline bool accept_fit(const Camera& camera, const Params& params, const Viewport& viewport, float fill) {
    return accept(why_invalid_distance_limits(params)) &&
           expect(is_positive(fill), "orbit: fill must be more than 0") && accept_view(camera, viewport);
}

inline Camera place(const Camera& camera, const Params& params, glm::dvec3 target, double distance) {
    Camera placed = camera;
    placed.distance = static_cast<float>(std::clamp(distance > 0.0 ? distance : wide(camera.distance),
                                                    wide(params.min_distance), wide(params.max_distance)));
    return with_target(camera, placed, target);
}

}  // namespace detail

/// `points` is any range of `glm::vec3`. The target ends up halfway through their depth.
template <class Points = std::initializer_list<glm::vec3>>
[[nodiscard]] Camera fit_points(const Camera& camera, const Params& params, const Viewport& viewport,
                                const Points& points, float fill = 1.0F) {
    if (!detail::accept_fit(camera, params, viewport, fill) || std::begin(points) == std::end(points)) {
        return camera;
    }
    const detail::Frame frame = detail::frame_of(camera);
    const glm::dvec2 half_view = detail::half_view(camera, viewport) * detail::wide(fill);
    // Slide each side of the view in until it touches a point. In perspective the sides lean, by `slope`.
    const bool perspective = camera.projection == Projection::perspective;
    const glm::dvec2 slope = perspective ? half_view : glm::dvec2{0.0};
    const glm::dvec3 first{*std::begin(points)};
    glm::dvec3 low{0.0};
    glm::dvec3 high{0.0};
    for (const glm::vec3& point : points) {
        if (!detail::accept_point(point)) {
            return camera;
        }
        const glm::dvec3 local = frame.to_local(glm::dvec3{point} - first);
        const glm::dvec3 lean{slope * local.z, 0.0};
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            low[axis] = (std::min)(low[axis], local[axis] - lean[axis]);
            high[axis] = (std::max)(high[axis], local[axis] + lean[axis]);
        }
    }
    const glm::dvec3 middle = (low + high) * 0.5;
    const glm::dvec3 half_size = (high - low) * 0.5;
    double distance = (std::max)(half_size.x / half_view.x, half_size.y / half_view.y);
    if (perspective && distance - middle.z + half_size.z > 0.0) {
        // A pole seen end-on would put the eye on its tip.
        distance = (std::max)(distance - middle.z, half_size.z + detail::wide(params.min_distance));
    }
    return detail::place(camera, params, first + frame.to_world(middle), distance);
}

/// A box along the world's axes, from two opposite corners.
[[nodiscard]] inline Camera fit_box(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 low,
                                    glm::vec3 high, float fill = 1.0F) {
    const std::array<glm::vec3, 8> corners{{{low.x, low.y, low.z},
                                            {high.x, low.y, low.z},
                                            {low.x, high.y, low.z},
                                            {high.x, high.y, low.z},
                                            {low.x, low.y, high.z},
                                            {high.x, low.y, high.z},
                                            {low.x, high.y, high.z},
                                            {high.x, high.y, high.z}}};
    return fit_points(camera, params, viewport, corners, fill);
}

/// A sphere fits from every side, so the camera can turn afterwards and lose nothing.
[[nodiscard]] inline Camera fit_sphere(const Camera& camera, const Params& params, const Viewport& viewport,
                                       glm::vec3 position, float radius, float fill = 1.0F) {
    if (!detail::accept_point(position) ||
        !detail::expect(detail::is_non_negative(radius), "orbit: radius must be 0 or more") ||
        !detail::accept_fit(camera, params, viewport, fill)) {
        return camera;
    }
    const glm::dvec2 half_view = detail::half_view(camera, viewport) * detail::wide(fill);
    const double slope = (std::min)(half_view.x, half_view.y);
    const double secant = camera.projection == Projection::perspective ? std::sqrt(1.0 + slope * slope) : 1.0;
    return detail::place(camera, params, glm::dvec3{position}, detail::wide(radius) * secant / slope);
}

}  // namespace gamefeel::orbit

#endif  // GAMEFEEL_ORBIT_FIT_HPP
