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
// In all three calls, `fill` is the fraction of the viewport's width or height to use, and the distance limits override
// it. Something of no size is centred at the present distance; with nothing to fit, the camera stays as it is.
#ifndef GAMEFEEL_ORBIT_FIT_HPP
#define GAMEFEEL_ORBIT_FIT_HPP

#include "../orbit.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/fit.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

/// `points` is any range of `glm::vec3`. The target ends up halfway through their depth.
template <class Points = std::initializer_list<glm::vec3>>
[[nodiscard]] Camera fit_points(const Camera& camera, const Params& params, const Viewport& viewport,
                                const Points& points, float fill = 1.0F);

/// A box along the world's axes, from two opposite corners.
[[nodiscard]] inline Camera fit_box(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 low,
                                    glm::vec3 high, float fill = 1.0F);

/// A sphere fits from every side, so the camera can turn afterwards and lose nothing.
[[nodiscard]] inline Camera fit_sphere(const Camera& camera, const Params& params, const Viewport& viewport,
                                       glm::vec3 position, float radius, float fill = 1.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline bool accept_fit(const Camera& camera, const Params& params, const Viewport& viewport, float fill) {
    return accept(why_invalid_distance_limits(params)) &&
           expect(is_positive(fill), "orbit: fill must be more than 0") &&
           expect(fill <= 10.0F, "orbit: fill is a fraction, not a percentage") && accept_view(camera, viewport);
}

inline Camera place(const Camera& camera, const Params& params, const glm::dvec3& target, double distance) {
    Camera placed = camera;
    placed.distance = limit_distance(params, distance > 0.0 ? distance : wide(camera.distance));
    return with_target(camera, placed, target);
}

// The least distance at which a sphere, at `local` from the target, is inside the sides of a view of these slopes.
inline double distance_to_show(const glm::dvec3& local, double radius, const glm::dvec2& slope, Projection projection) {
    const auto along = [&](glm::length_t axis) {
        const double aside = std::abs(local[axis]);
        return projection == Projection::orthographic
                   ? (aside + radius) / slope[axis]
                   : local.z + (aside + radius * math::sqrt(1.0 + slope[axis] * slope[axis])) / slope[axis];
    };
    return (std::max)(along(0), along(1));
}

}  // namespace detail

template <class Points>
Camera fit_points(const Camera& camera, const Params& params, const Viewport& viewport, const Points& points,
                  float fill) {
    if (!detail::accept_fit(camera, params, viewport, fill) || std::begin(points) == std::end(points)) {
        return camera;
    }
    const detail::Basis basis = detail::basis_of(camera);
    const glm::dvec2 half_view = detail::half_view(camera, viewport) * detail::wide(fill);
    // Slide each side of the view in until it touches a point. In perspective the sides lean, by `slope`.
    const bool perspective = camera.projection == Projection::perspective;
    const glm::dvec2 slope = perspective ? half_view : glm::dvec2{0.0};
    const glm::vec3 first = *std::begin(points);
    glm::dvec3 low{0.0};
    glm::dvec3 high{0.0};
    for (const auto& point : points) {
        if (!detail::accept_point(point)) {
            return camera;
        }
        const glm::dvec3 local = basis.to_local(detail::wide<3>(point) - detail::wide(first));
        const glm::dvec3 lean{slope * local.z, 0.0};
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            low[axis] = (std::min)(local[axis] - lean[axis], low[axis]);
            high[axis] = (std::max)(high[axis], local[axis] + lean[axis]);
        }
    }
    const glm::dvec3 middle = (low + high) * 0.5;
    const glm::dvec3 half_size = (high - low) * 0.5;
    double distance = (std::max)(half_size.x / half_view.x, half_size.y / half_view.y);
    if (perspective && distance - middle.z + half_size.z > 0.0) {
        // A rod seen end-on would otherwise put the eye on its tip.
        distance = (std::max)(distance - middle.z, half_size.z + detail::wide(params.min_distance));
    }
    return detail::place(camera, params, detail::wide(first) + basis.to_world(middle), distance);
}

inline Camera fit_box(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 low,
                      glm::vec3 high, float fill) {
    std::array<glm::vec3, 8> corners{};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = {(index & 1U) != 0 ? high.x : low.x, (index & 2U) != 0 ? high.y : low.y,
                          (index & 4U) != 0 ? high.z : low.z};
    }
    return fit_points(camera, params, viewport, corners, fill);
}

inline Camera fit_sphere(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 position,
                         float radius, float fill) {
    using detail::wide;
    if (!detail::accept_point(position) ||
        !detail::expect(detail::is_non_negative(radius), "orbit: radius must be 0 or more") ||
        !detail::accept_fit(camera, params, viewport, fill)) {
        return camera;
    }
    const glm::dvec2 slope = detail::half_view(camera, viewport) * wide(fill);
    return detail::place(camera, params, wide(position),
                         detail::distance_to_show(glm::dvec3{0.0}, wide(radius), slope, camera.projection));
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_FIT_HPP
