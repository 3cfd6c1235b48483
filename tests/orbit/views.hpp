// Cameras for the orbit tests, and a check of them that goes through the matrices as a renderer would.
#pragma once

#include "support/test.hpp"

#include <gamefeel/orbit.hpp>

namespace orbit = gf::orbit;

namespace support {

// From (0, 0, 10) to the origin, 90 degrees high.
inline orbit::Camera front_camera() { return {{0, 0, 0}, 0.0F, 0.0F, 0.0F, scaled(10), degrees(90)}; }
inline orbit::Viewport square_viewport() { return {{1000, 1000}}; }
inline orbit::Viewport inset_viewport() { return {{800, 450}, {30, 70}}; }

inline orbit::Params scaled_orbit_params() {
    orbit::Params params;
    params.min_distance = scaled(0.01);
    return params;
}

// 25 cameras for each set of axes and each projection.
inline std::vector<orbit::Camera> many_cameras() {
    Random random{1};
    std::vector<orbit::Camera> cameras;
    cameras.reserve(200);
    for (int index = 0; index < 200; ++index) {
        cameras.push_back({random.in_cube(scaled(5)), random.between(-3.0F, 3.0F), random.between(-1.5F, 1.5F),
                           random.between(-1.0F, 1.0F), scaled(random.between(4.0F, 20.0F)), random.between(0.5F, 1.8F),
                           static_cast<orbit::Projection>(index % 2), static_cast<orbit::Axes>(index / 2 % 4)});
    }
    return cameras;
}

inline glm::vec2 drawn_at(const orbit::Camera& camera, const orbit::Viewport& viewport, glm::vec3 point) {
    const glm::dmat4 projection{
        orbit::projection_matrix(camera, viewport, scaled(0.1), scaled(100), orbit::DepthRange::zero_to_one)};
    const glm::dvec4 clip = projection * glm::dmat4{orbit::view_matrix(camera)} * glm::dvec4{point, 1.0};
    return viewport.origin + viewport.size * (glm::vec2{clip.x / clip.w, -clip.y / clip.w} + 1.0F) / 2.0F;
}

}  // namespace support

using support::drawn_at;
using support::front_camera;
using support::inset_viewport;
using support::many_cameras;
using support::scaled_orbit_params;
using support::square_viewport;
