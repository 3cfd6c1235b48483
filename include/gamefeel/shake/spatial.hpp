// gamefeel/shake/spatial.hpp: screen shake for a 3D camera, and trauma that falls off with distance.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../shake.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::shake::Params3D params;
// gf::shake::State state;
//
// void on_explosion(float distance) {
//     state = gf::shake::add_trauma(state, 0.8F * gf::shake::falloff(distance, 30.0F));
// }
//
// glm::quat shaken(glm::quat camera, double dt) {
//     state = gf::shake::step(state, params, dt);
//     return camera * gf::shake::sample(state, params).rotation;
// }
// ```
#ifndef GAMEFEEL_SHAKE_SPATIAL_HPP
#define GAMEFEEL_SHAKE_SPATIAL_HPP

#include "../shake.hpp"

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#if GAMEFEEL_SHAKE_VERSION != 10200
#error "This add-on needs the shake.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::shake {

/// As `Params`, with limits along and about the screen's axes: x is right, y is up and z is towards the viewer.
struct Params3D {
    Style style = Style::smooth;
    /// Off by default: in 3D a moved camera barely shakes the distance, and can end up inside a wall.
    glm::vec3 max_offset{0.0F, 0.0F, 0.0F};
    /// Pitch, yaw and roll, in radians.
    glm::vec3 max_rotation{0.06F, 0.06F, 0.1F};
    float decay = 0.8F;
    float power = 2.0F;
    float rate = 60.0F;
    float strength = 1.0F;
};

/// In the screen's space. Multiply the orientation of a camera whose y is up by `rotation`, from the right.
/// `orbit::with_shake` serves a camera with any axes.
struct Offset3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::quat rotation{1.0F, glm::vec3{0.0F}};
};

/// These calls work as their 2D overloads in shake.hpp do.
[[nodiscard]] inline const char* why_invalid(const Params3D& params);
[[nodiscard]] inline State step(const State& state, const Params3D& params, double dt);
[[nodiscard]] inline float amount(const State& state, const Params3D& params);
[[nodiscard]] inline Offset3D sample(const State& state, const Params3D& params);
[[nodiscard]] inline Offset3D sample(const State& state, const Params3D& params, const Noise& noise);

/// The fraction of an explosion's trauma that is felt `distance` away: 1 within `inner_radius`, then smoothly down to 0
/// at `radius`, which may be infinite. 0 after bad input.
[[nodiscard]] inline float falloff(float distance, float radius, float inner_radius = 0.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Makes an offset from six channels, each a fraction of its maximum. The first three rotate, and the others translate.
inline Offset3D offset_of(const std::array<double, 6>& fractions, glm::vec3 max_offset, glm::vec3 max_rotation,
                          double scale) {
    const glm::dvec3 turn = wide(max_rotation) * glm::dvec3{fractions[0], fractions[1], fractions[2]} * scale;
    const glm::vec3 position{wide(max_offset) * glm::dvec3{fractions[3], fractions[4], fractions[5]} * scale};
    if (!expect(is_finite(position), "shake: the offset would overflow")) {
        return {};
    }
    const double angle = math::length(turn);
    const glm::dvec3 imaginary = angle > 0.0 ? turn * (math::sin(0.5 * angle) / angle) : turn;
    return {position, glm::quat{static_cast<float>(math::cos(0.5 * angle)), glm::vec3{imaginary}}};
}

inline Offset3D sample(const State& state, const Params3D& params, const Permutation* tables,
                       const NoiseParams& noise) {
    const double scale = accept(why_invalid(params)) ? amplitude(state, params) : 0.0;
    if (scale == 0.0) {
        return {};
    }
    return offset_of(channel_values<6>(params.style, state.seed, phase_of(state, params.rate), tables, noise),
                     params.max_offset, params.max_rotation, scale);
}

inline const char* why_invalid_maxima(glm::vec3 max_offset, glm::vec3 max_rotation) {
    return !is_finite(max_offset)     ? "shake: max_offset must be finite"
           : !is_finite(max_rotation) ? "shake: max_rotation must be finite"
           : is_degrees(max_rotation.x) || is_degrees(max_rotation.y) || is_degrees(max_rotation.z)
               ? "shake: max_rotation is radians, not degrees"
               : nullptr;
}
inline const char* why_invalid_radii(float radius, float inner_radius) {
    const bool valid = is_non_negative(finite_limit(radius)) && is_non_negative(finite_limit(inner_radius));
    return valid ? nullptr : "shake: radius and inner_radius must be 0 or more";
}

inline double attenuation(double distance, float radius, float inner_radius) {
    const double outer = wide(finite_limit(radius));
    const double inner = wide(finite_limit(inner_radius));
    if (distance <= inner || distance >= outer) {
        return distance <= inner ? 1.0 : 0.0;
    }
    const double fraction = (outer - distance) / (outer - inner);
    return fraction * fraction * (3.0 - 2.0 * fraction);
}

}  // namespace detail

inline const char* why_invalid(const Params3D& params) {
    const char* why = detail::first_fault(detail::why_invalid_maxima(params.max_offset, params.max_rotation),
                                          detail::why_invalid_signal(params.style, params.rate));
    return detail::first_fault(why, detail::why_invalid_amount(params));
}

inline State step(const State& state, const Params3D& params, double dt) { return detail::advance(state, params, dt); }

inline float amount(const State& state, const Params3D& params) {
    return static_cast<float>(detail::amplitude(state, params));
}

inline Offset3D sample(const State& state, const Params3D& params) {
    return detail::sample(state, params, detail::built_in_permutations.data(), NoiseParams{});
}

inline Offset3D sample(const State& state, const Params3D& params, const Noise& noise) {
    const bool usable = params.style != Style::smooth || detail::accept(why_invalid(noise.params));
    return usable ? detail::sample(state, params, noise.internal.data(), noise.params) : Offset3D{};
}

inline float falloff(float distance, float radius, float inner_radius) {
    const bool usable =
        detail::expect(detail::is_non_negative(distance), "shake: distance must be finite and 0 or more") &&
        detail::accept(detail::why_invalid_radii(radius, inner_radius));
    return usable ? static_cast<float>(detail::attenuation(detail::wide(distance), radius, inner_radius)) : 0.0F;
}

}  // namespace gamefeel::shake
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SHAKE_SPATIAL_HPP
