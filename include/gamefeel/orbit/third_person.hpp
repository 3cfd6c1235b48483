// gamefeel/orbit/third_person.hpp: a camera over the shoulder, on an arm that keeps it out of walls.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// std::optional<float> sphere_cast(const gf::orbit::Probe& probe);  // Your engine's: the distance to the first hit.
//
// gf::orbit::ArmParams params;
// gf::orbit::Arm arm;
//
// // `wanted` has the player's head as its target, and is the camera that input turns.
// gf::orbit::Camera shown(const gf::orbit::Camera& wanted, const gf::orbit::Viewport& viewport, double dt) {
//     const gf::orbit::Probe probe = gf::orbit::arm_probe(wanted, params, viewport);
//     arm = gf::orbit::step(arm, params, probe, sphere_cast(probe), dt);
//     return gf::orbit::arm_camera(arm, params, wanted);
// }
// ```
#ifndef GAMEFEEL_ORBIT_THIRD_PERSON_HPP
#define GAMEFEEL_ORBIT_THIRD_PERSON_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <optional>

namespace gamefeel::orbit {

struct ArmParams {
    /// How far the view is moved to the camera's right and up. Damp its x to swap shoulders.
    glm::vec2 shoulder{0.0F, 0.0F};
    /// The one that you project with.
    float near_plane = 0.1F;
    /// Seconds in which the arm regains half of its lost length once the way is clear. It always shortens at once.
    float half_life = 0.2F;
};

struct Arm {
    float extension = 1.0F;  ///< The share of its length that it has. Fade the player out when this is small.
};

/// A sphere to sweep through your world, from the player to where the eye would like to be.
struct Probe {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{0.0F, 0.0F, 1.0F};  ///< Of length 1.
    float length = 0.0F;
    float radius = 0.0F;  ///< Reaches the corners of the near plane.
};

namespace detail {

// A camera needs some distance, even with its back to a wall.
constexpr double least_extension = 1e-4;

inline const char* why_invalid_shoulder(const ArmParams& params) {
    return is_finite(params.shoulder) ? nullptr : "orbit: shoulder must be finite";
}
inline const char* why_invalid_probe(const ArmParams& params) {
    return is_non_negative(params.near_plane) ? why_invalid_shoulder(params) : "orbit: near_plane must be 0 or more";
}
inline bool accept_arm(const Arm& arm) { return expect(is_finite(arm.extension), "orbit: extension is not finite"); }

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const ArmParams& params) {
    const char* why = detail::why_invalid_probe(params);
    return why != nullptr ? why : detail::why_invalid_half_life(params.half_life);
}

/// The sweep for a perspective camera. It starts at the target and not at the shoulder, which could be inside a wall.
/// It has no length for an empty viewport, and after bad input.
[[nodiscard]] inline Probe arm_probe(const Camera& camera, const ArmParams& params, const Viewport& viewport) {
    if (!detail::accept(detail::why_invalid_probe(params)) || !detail::accept_view(camera, viewport)) {
        return {};
    }
    const glm::dvec3 reach =
        detail::frame_of(camera).to_world({glm::dvec2{params.shoulder}, detail::wide(camera.distance)});
    const double radius =
        detail::wide(params.near_plane) * glm::length(glm::dvec3{detail::half_view(camera, viewport), 1.0});
    const Probe probe{camera.target, glm::vec3{glm::normalize(reach)}, static_cast<float>(glm::length(reach)),
                      static_cast<float>(radius)};
    return detail::accept_result(detail::is_finite(probe.length) && detail::is_finite(probe.radius)) ? probe : Probe{};
}

/// Takes how far the probe got before it hit something, if it did. Shortens at once, even in a pause, and eases out.
[[nodiscard]] inline Arm step(const Arm& arm, const ArmParams& params, const Probe& probe,
                              std::optional<float> hit_distance, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_half_life(params.half_life)) ||
        !detail::accept_arm(arm) ||
        !detail::expect(detail::is_non_negative(probe.length) && detail::is_finite(hit_distance.value_or(0.0F)),
                        "orbit: the probe's length or hit_distance is not finite") ||
        probe.length == 0.0F) {
        return arm;
    }
    const double allowed = std::clamp(wide(hit_distance.value_or(probe.length)) / wide(probe.length), 0.0, 1.0);
    const double extension = std::clamp(wide(arm.extension), 0.0, allowed);
    if (dt == 0.0) {
        return {static_cast<float>(extension)};
    }
    const double eased = extension + (allowed - extension) * detail::closed_share(params.half_life, dt);
    return {detail::keep_moving(arm.extension, static_cast<float>(eased), static_cast<float>(allowed))};
}

/// The camera to draw with: moved to the shoulder, and drawn in along the probe.
[[nodiscard]] inline Camera arm_camera(const Arm& arm, const ArmParams& params, const Camera& camera) {
    if (!detail::accept(detail::why_invalid_shoulder(params)) || !detail::accept_arm(arm) ||
        !detail::accept_pose(camera)) {
        return camera;
    }
    const double extension = std::clamp(detail::wide(arm.extension), detail::least_extension, 1.0);
    Camera drawn_in = camera;
    drawn_in.distance = static_cast<float>(detail::wide(camera.distance) * extension);
    const glm::dvec3 shoulder = detail::frame_of(camera).to_world({glm::dvec2{params.shoulder} * extension, 0.0});
    return detail::with_target(camera, drawn_in, glm::dvec3{camera.target} + shoulder);
}

/// The level direction for a stick or WASD input (x right, y away from the camera), at any pitch. It is as long as the
/// input, but at most 1, so that diagonals are no faster.
[[nodiscard]] inline glm::vec3 move_direction(const Camera& camera, glm::vec2 input) {
    if (!detail::expect(detail::is_finite(input) && detail::is_finite(camera.yaw),
                        "orbit: input or yaw is not finite") ||
        !detail::accept_axes(camera)) {
        return glm::vec3{0.0F};
    }
    Camera level = camera;
    level.pitch = 0.0F;
    level.roll = 0.0F;
    const glm::dvec2 stick = glm::dvec2{input} / (std::max)(glm::length(glm::dvec2{input}), 1.0);
    return glm::vec3{detail::frame_of(level).to_world({stick.x, 0.0, -stick.y})};
}

}  // namespace gamefeel::orbit

#endif  // GAMEFEEL_ORBIT_THIRD_PERSON_HPP
