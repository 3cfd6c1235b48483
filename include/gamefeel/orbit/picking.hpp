// gamefeel/orbit/picking.hpp: from pixels to the world and back; turning, panning and zooming about a picked point.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// glm::vec3 first_hit(const gf::orbit::Ray& ray);  // Your scene's.
//
// gf::orbit::Params params;
// gf::orbit::Camera camera;
// gf::orbit::Viewport viewport;
//
// void on_wheel(glm::vec2 cursor, float notches) {
//     const glm::vec3 pivot = first_hit(gf::orbit::ray_under(camera, viewport, cursor));
//     camera = gf::orbit::dolly_about(camera, params, pivot, notches);
// }
// ```
#ifndef GAMEFEEL_ORBIT_PICKING_HPP
#define GAMEFEEL_ORBIT_PICKING_HPP

#include "../orbit.hpp"

#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/picking.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct Ray {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{0.0F, 0.0F, -1.0F};  ///< Of length 1.
};

/// The ray through `pixel`. It starts at the eye, or in the eye's plane when orthographic. For an empty viewport it is
/// the line of sight; after bad input, the default `Ray`.
[[nodiscard]] inline Ray ray_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel);

/// The ray through `pixel` from the near plane that you draw with, so that its first hit is what the pixel shows. An
/// orthographic view needs this overload: zoomed in, its eye is inside the model, and its near plane behind the eye.
[[nodiscard]] inline Ray ray_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel, float near_plane);

/// Where a point is drawn, which may be outside the viewport. Nothing if it is not ahead of a perspective camera, if
/// the viewport is empty, or after bad input.
[[nodiscard]] inline std::optional<glm::vec2> pixel_of(const Camera& camera, const Viewport& viewport, glm::vec3 point);

/// `rotate`, about any point in place of the target. The pivot stays at its pixel, so there is no jump as a drag
/// begins.
[[nodiscard]] inline Camera rotate_about(const Camera& camera, const Params& params, glm::vec3 pivot,
                                         glm::vec2 drag_pixels);

/// `pan`, so that a point at any depth moves with the cursor. For a pivot that is not ahead of the eye it is `pan`.
[[nodiscard]] inline Camera pan_about(const Camera& camera, const Params& params, const Viewport& viewport,
                                      glm::vec3 pivot, glm::vec2 drag_pixels);

/// `dolly`, towards a point at any depth. The pivot stays at its pixel, and the eye never passes through it.
[[nodiscard]] inline Camera dolly_about(const Camera& camera, const Params& params, glm::vec3 pivot, float notches);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// A point whose depth is less than this fraction of the target's depth counts as in the eye's plane.
constexpr double least_depth_ratio = 1e-9;

inline Ray ray_from_depth(const Camera& camera, const Viewport& viewport, glm::vec2 pixel, double depth) {
    const glm::dvec3 aside = accept_viewport(viewport) ? offset_to(camera, viewport, pixel) : glm::dvec3{0.0};
    const glm::dvec3 forward = -1.0 * basis_of(camera).back;
    const bool orthographic = camera.projection == Projection::orthographic;
    const glm::dvec3 per_depth = orthographic ? forward : forward + aside / wide(camera.distance);
    const glm::dvec3 start = orthographic ? eye_of(camera) + aside : eye_of(camera);
    return {narrow(start + per_depth * depth), glm::vec3{math::normalize(per_depth)}};
}

inline glm::dvec3 local_of(const Camera& camera, glm::vec3 point) {
    return basis_of(camera).to_local(wide(point) - wide(camera.target));
}

// The size of a pixel at the point `local`, over its size at the target. Nothing if the point is not ahead of the eye.
inline std::optional<double> depth_ratio(const Camera& camera, const glm::dvec3& local) {
    const double ratio = camera.projection == Projection::orthographic ? 1.0 : 1.0 - local.z / wide(camera.distance);
    return ratio < least_depth_ratio ? std::nullopt : std::optional<double>{ratio};
}

// `turned`, moved so that the pivot is where `camera` had it in view.
inline Camera turned_about(const Camera& camera, const Camera& turned, glm::vec3 pivot) {
    return with_target(camera, turned, wide(pivot) - basis_of(turned).to_world(local_of(camera, pivot)));
}

}  // namespace detail

inline Ray ray_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    return ray_under(camera, viewport, pixel, 0.0F);
}

inline Ray ray_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel, float near_plane) {
    const bool may_be_behind = camera.projection == Projection::orthographic;
    const bool usable = detail::accept_camera(camera) && detail::accept_pixels(pixel) &&
                        detail::expect(detail::is_finite(near_plane) && (may_be_behind || near_plane >= 0.0F),
                                       "orbit: near_plane must be finite, and 0 or more in perspective");
    return usable ? detail::ray_from_depth(camera, viewport, pixel, detail::wide(near_plane)) : Ray{};
}

inline std::optional<glm::vec2> pixel_of(const Camera& camera, const Viewport& viewport, glm::vec3 point) {
    if (!detail::accept_point(point) || !detail::accept_view(camera, viewport)) {
        return std::nullopt;
    }
    const glm::dvec3 local = detail::local_of(camera, point);
    const std::optional<double> ratio = detail::depth_ratio(camera, local);
    if (!ratio) {
        return std::nullopt;
    }
    const glm::vec2 pixel{detail::middle_of(viewport) +
                          glm::dvec2{local.x, -local.y} / (*ratio * detail::pixel_size(camera, viewport))};
    return detail::accept_result(detail::is_finite(pixel)) ? std::optional<glm::vec2>{pixel} : std::nullopt;
}

inline Camera rotate_about(const Camera& camera, const Params& params, glm::vec3 pivot, glm::vec2 drag_pixels) {
    if (!detail::accept_point(pivot) || !detail::accept_placement(camera)) {
        return camera;
    }
    const Camera turned = rotate(camera, params, drag_pixels);
    const bool still = turned.yaw == camera.yaw && turned.pitch == camera.pitch;
    return still ? camera : detail::turned_about(camera, turned, pivot);
}

inline Camera pan_about(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec3 pivot,
                        glm::vec2 drag_pixels) {
    if (!detail::accept(detail::why_invalid_pan(params)) || !detail::accept_point(pivot) ||
        !detail::accept_pixels(drag_pixels) || !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const double ratio = detail::depth_ratio(camera, detail::local_of(camera, pivot)).value_or(1.0);
    const glm::dvec2 pixels = detail::wide(drag_pixels) * (detail::wide(params.pan_speed) * ratio);
    return detail::with_target(camera, camera,
                               detail::wide(camera.target) - detail::across_view(camera, viewport, pixels));
}

inline Camera dolly_about(const Camera& camera, const Params& params, glm::vec3 pivot, float notches) {
    if (!detail::accept_point(pivot) || !detail::accept_placement(camera)) {
        return camera;
    }
    return detail::dolly_along(camera, params, detail::wide(pivot) - detail::wide(camera.target), notches);
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_PICKING_HPP
