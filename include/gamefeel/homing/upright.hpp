// gamefeel/homing/upright.hpp: a 3D model that follows its missile's nose, and rolls until its top is up.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// glm::quat orient(const gf::homing::Missile3D& missile, const glm::quat& previous, double dt) {
//     gf::homing::Params params;
//     params.up = {0.0F, 1.0F, 0.0F};
//     gf::homing::ModelParams model;
//     model.facing = {0.0F, 0.0F, -1.0F};
//     return gf::homing::upright_orientation(missile, params, previous, model, dt);
// }
// ```
#ifndef GAMEFEEL_HOMING_UPRIGHT_HPP
#define GAMEFEEL_HOMING_UPRIGHT_HPP

#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10200
#error "homing/upright.hpp needs the homing.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

struct ModelParams {
    glm::vec3 facing{1.0F, 0.0F, 0.0F};  ///< The way in which its nose is built; any length.
    glm::vec3 top{0.0F, 1.0F, 0.0F};     ///< The same for its top. Only the part across `facing` counts.
    float half_life = 0.15F;  ///< Seconds to roll half of the way to upright. 0 is at once: use it at launch.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const ModelParams& model);

/// `model_orientation`, and then a roll about the nose that brings the top towards `params.up`. From upside down it
/// rolls by the right-hand rule. There is no roll if `up` or `top` is zero or within 0.001 rad of the line of the nose.
[[nodiscard]] inline glm::quat upright_orientation(const Missile3D& missile, const Params& params,
                                                   const glm::quat& previous, const ModelParams& model, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

inline const char* why_invalid(const ModelParams& model) {
    using namespace detail;
    return !is_finite(model.facing) || !is_finite(model.top) ? "homing: facing or top is not finite"
           : !is_non_negative(model.half_life)               ? "homing: half_life must be 0 or more"
                                                             : nullptr;
}

inline glm::quat upright_orientation(const Missile3D& missile, const Params& params, const glm::quat& previous,
                                     const ModelParams& model, double dt) {
    using namespace detail;
    constexpr double least_tilt = 1e-3;  // Radians. Nearer to the line of the nose, rounding would choose the roll.
    constexpr double log_of_two = 0.6931471805599453;
    constexpr double most_half_lives = 64.0;  // Nothing is left after so many.
    const glm::quat aligned = model_orientation(missile, previous, model.facing);
    if (!accept(why_invalid(model)) || !expect(is_finite(params.up), "homing: up is not finite") ||
        !expect(is_non_negative(dt), "homing: dt must be finite and 0 or more") || !is_finite(missile.forward)) {
        return aligned;
    }
    const Rotation rotation = rotation_of(aligned);
    const glm::dvec3 nose = unit(rotation.of(wide(model.facing)));
    const auto across_nose = [&](const glm::dvec3& way) { return way - nose * detail::math::dot(nose, way); };
    const glm::dvec3 top = across_nose(unit(rotation.of(wide(model.top))));
    const glm::dvec3 up = across_nose(unit(wide(params.up)));
    if (squared(nose) == 0.0 || smaller(squared(top), squared(up)) < squared(least_tilt)) {
        return aligned;
    }
    // Seen along the nose, with the top at +x.
    const glm::dvec2 wanted{detail::math::dot(top, up), detail::math::dot(nose, detail::math::cross(top, up))};
    const Bearing<glm::dvec2> roll = bearing_of(wanted, {1.0, 0.0});
    const double half_life = wide(model.half_life);
    const double fraction = dt < half_life * most_half_lives ? -detail::math::expm1(-log_of_two * dt / half_life) : 1.0;
    return rotation.then(nose, roll.side.y * detail::math::atan2(roll.aside, roll.ahead) * fraction);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_UPRIGHT_HPP
