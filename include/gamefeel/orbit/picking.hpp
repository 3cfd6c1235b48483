// gamefeel/orbit/picking.hpp: from pixels to the world and back, and turning about a picked point.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// // Is the label of this point on the right half of the screen?
// bool is_on_right(const gf::orbit::Camera& camera, const gf::orbit::Viewport& viewport, glm::vec3 point) {
//     const std::optional<glm::vec2> pixel = gf::orbit::pixel_of(camera, viewport, point);
//     return pixel && pixel->x > viewport.origin.x + viewport.size.x / 2.0F;
// }
// ```
#ifndef GAMEFEEL_ORBIT_PICKING_HPP
#define GAMEFEEL_ORBIT_PICKING_HPP

#include "../orbit.hpp"

#include <optional>

namespace gamefeel::orbit {

struct Ray {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{0.0F, 0.0F, -1.0F};  ///< Of length 1.
};

/// Everything that `pixel` shows. It starts at the eye, or in the eye's plane when orthographic. For an empty viewport
/// it is the line of sight; after bad input, the default `Ray`.
[[nodiscard]] inline Ray ray_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    if (!detail::accept_pose(camera) || !detail::accept_lens(camera) || !detail::accept_pixels(pixel)) {
        return {};
    }
    const glm::dvec3 aside =
        detail::accept_viewport(viewport)
            ? detail::across_view(camera, viewport, glm::dvec2{pixel} - detail::middle_of(viewport))
            : glm::dvec3{0.0};
    const glm::dvec3 forward = -detail::frame_of(camera).back;
    if (camera.projection == Projection::orthographic) {
        return {detail::narrow(detail::eye_of(camera) + aside), glm::vec3{forward}};
    }
    return {detail::narrow(detail::eye_of(camera)),
            glm::vec3{glm::normalize(forward + aside / detail::wide(camera.distance))}};
}

/// Where a point is drawn, which may be outside the viewport. Nothing if it is not ahead of a perspective camera, if
/// the viewport is empty, or after bad input.
[[nodiscard]] inline std::optional<glm::vec2> pixel_of(const Camera& camera, const Viewport& viewport,
                                                       glm::vec3 point) {
    if (!detail::accept_point(point) || !detail::accept_view(camera, viewport)) {
        return std::nullopt;
    }
    const glm::dvec3 local = detail::frame_of(camera).to_local(glm::dvec3{point} - glm::dvec3{camera.target});
    const double depth_share =
        camera.projection == Projection::orthographic ? 1.0 : 1.0 - local.z / detail::wide(camera.distance);
    if (depth_share < 1e-9) {
        return std::nullopt;
    }
    const glm::vec2 pixel{detail::middle_of(viewport) +
                          glm::dvec2{local.x, -local.y} / (depth_share * detail::pixel_size(camera, viewport))};
    return detail::accept_result(detail::is_finite(pixel)) ? std::optional<glm::vec2>{pixel} : std::nullopt;
}

/// `rotate`, about any point in place of the target. The pivot stays at its pixel, so there is no jump as a drag
/// begins.
[[nodiscard]] inline Camera rotate_about(const Camera& camera, const Params& params, glm::vec3 pivot,
                                         glm::vec2 drag_pixels) {
    if (!detail::accept_point(pivot) || !detail::accept_pose(camera)) {
        return camera;
    }
    const Camera turned = rotate(camera, params, drag_pixels);
    if (turned.yaw == camera.yaw && turned.pitch == camera.pitch) {
        return camera;
    }
    const glm::dvec3 local = detail::frame_of(camera).to_local(glm::dvec3{camera.target} - glm::dvec3{pivot});
    return detail::with_target(camera, turned, glm::dvec3{pivot} + detail::frame_of(turned).to_world(local));
}

}  // namespace gamefeel::orbit

#endif  // GAMEFEEL_ORBIT_PICKING_HPP
