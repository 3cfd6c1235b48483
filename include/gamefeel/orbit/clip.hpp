// gamefeel/orbit/clip.hpp: near and far planes that just hold the scene.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Viewport viewport;
//
// glm::mat4 projection(const gf::orbit::Camera& camera, glm::vec3 low, glm::vec3 high) {
//     const gf::orbit::ClipPlanes planes = gf::orbit::clip_planes(camera, low, high);
//     return gf::orbit::projection_matrix(camera, viewport, planes.near_plane, planes.far_plane,
//                                         gf::orbit::DepthRange::one_to_zero);
// }
// ```
#ifndef GAMEFEEL_ORBIT_CLIP_HPP
#define GAMEFEEL_ORBIT_CLIP_HPP

#include "../orbit.hpp"

#include <algorithm>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/clip.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

/// Distances ahead of the eye, for `projection_matrix` and `ray_under`.
struct ClipPlanes {
    float near_plane = 0.1F;
    float far_plane = 1000.0F;
};

/// The planes just outside a box along the world's axes, given by two opposite corners. In perspective the far plane is
/// at most `max_ratio` (2 or more) times the near one, which bounds z-fighting and can clip what is very close. An
/// orthographic near plane may be behind the eye. The default `ClipPlanes` after bad input.
[[nodiscard]] inline ClipPlanes clip_planes(const Camera& camera, glm::vec3 low, glm::vec3 high,
                                            float max_ratio = 10000.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

inline ClipPlanes clip_planes(const Camera& camera, glm::vec3 low, glm::vec3 high, float max_ratio) {
    using detail::wide;
    constexpr double margin = 1e-3;  // A fraction of the box's size and depth, so that rounding clips no face.
    constexpr double least_near_plane = 1e-30;  // Depth arithmetic in float has no digits left for a nearer plane.
    max_ratio = detail::finite_limit(max_ratio);
    if (!detail::accept_camera(camera) || !detail::accept_point(low) || !detail::accept_point(high) ||
        !detail::expect(detail::is_range(2.0F, max_ratio), "orbit: max_ratio must be 2 or more")) {
        return {};
    }
    const glm::dvec3 back = detail::basis_of(camera).back;
    const glm::dvec3 half_size = (wide(high) - wide(low)) * 0.5;
    const double depth = detail::math::dot(detail::eye_of(camera) - (wide(low) + half_size), back);
    const double scale = detail::math::length(half_size) + std::abs(depth);
    const double half_depth = std::abs(half_size.x * back.x) + std::abs(half_size.y * back.y) +
                              std::abs(half_size.z * back.z) +
                              margin * (scale > least_near_plane ? scale : wide(camera.distance));
    double nearest = depth - half_depth;
    double farthest = depth + half_depth;
    if (camera.projection == Projection::perspective) {
        farthest = farthest > 0.0 ? farthest : wide(camera.distance);  // If the box is behind the eye, any planes do.
        nearest = (std::max)({nearest, farthest / wide(max_ratio), least_near_plane});
    }
    const ClipPlanes planes{static_cast<float>(nearest), static_cast<float>(farthest)};
    const bool fits = detail::is_range(planes.near_plane, planes.far_plane) && planes.near_plane < planes.far_plane;
    return detail::accept_result(fits) ? planes : ClipPlanes{};
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_CLIP_HPP
