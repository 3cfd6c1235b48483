// gamefeel/wave/effects.hpp: three distortions around a point: a shockwave ring, a ripple and a twist.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../wave.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::wave::ShockwaveParams ring_params;
// gf::wave::Shockwave ring{{0.3F, 0.6F}};  // Starts now, at this uv.
//
// void update(double dt) { ring = gf::wave::step(ring, ring_params, dt); }
//
// // Effects stack by feeding one into the next. Undo them in the opposite order.
// glm::vec2 texel_under(glm::vec2 uv) {
//     return gf::wave::distort(gf::wave::Twist{}, gf::wave::TwistParams{}, gf::wave::distort(ring, ring_params, uv));
// }
// ```
//
// Positions are uvs. Lengths are in picture heights, so rings are round once `aspect` is the picture's width over its
// height. `strength` scales an effect, and 0 is exactly off.
#ifndef GAMEFEEL_WAVE_EFFECTS_HPP
#define GAMEFEEL_WAVE_EFFECTS_HPP

#include "../wave.hpp"

namespace gamefeel::wave {

struct ShockwaveParams {
    /// How far the ring pushes the picture outwards at first; negative pulls it in. Up to 0.35 `width` it cannot fold.
    float amplitude = 0.03F;
    /// From the middle of the ring to either of its edges.
    float width = 0.1F;
    /// Picture heights per second.
    float speed = 0.8F;
    /// Seconds over which it fades to nothing.
    float duration = 1.0F;
    float strength = 1.0F;
    float aspect = 1.0F;
};

struct Shockwave {
    glm::vec2 position{0.5F, 0.5F};
    double age = 0.0;  ///< Seconds.
};

struct RippleParams {
    /// How far a texel swings. It cannot fold while |amplitude| (1.5 |frequency| + 1.6 / radius) is 0.9 or less.
    float amplitude = 0.008F;
    /// Radians per picture height.
    float frequency = 50.0F;
    /// Radians of phase per second. Positive runs outwards.
    float speed = 8.0F;
    /// Where it has died away.
    float radius = 0.5F;
    float strength = 1.0F;
    float aspect = 1.0F;
};

struct Ripple {
    glm::vec2 position{0.5F, 0.5F};
    double phase = 0.0;  ///< Radians, kept from 0 up to 2 pi.
};

struct TwistParams {
    /// Radians by which the very middle is turned. It never folds. Animate `strength` to wind it up.
    float angle = 2.0F;
    /// Where it has died away.
    float radius = 0.4F;
    float strength = 1.0F;
    float aspect = 1.0F;
};

struct Twist {
    glm::vec2 position{0.5F, 0.5F};
};

namespace detail {

inline double wide(float value) { return static_cast<double>(value); }

// A smooth hump: 1 at 0, and 0 from 1 on.
inline double hump(double x) {
    const double arch = (std::max)(1.0 - x * x, 0.0);
    return arch * arch;
}

inline const char* why_invalid_shape(const ShockwaveParams& params) {
    return !is_finite(params.amplitude)        ? "wave: amplitude must be finite"
           : !is_positive(params.width)        ? "wave: width must be more than 0"
           : !is_non_negative(params.speed)    ? "wave: a shockwave's speed must be 0 or more"
           : !is_non_negative(params.duration) ? "wave: duration must be 0 or more"
                                               : why_invalid_scale(params);
}
inline const char* why_invalid_shape(const RippleParams& params) {
    return !is_finite(params.amplitude)   ? "wave: amplitude must be finite"
           : !is_finite(params.frequency) ? "wave: frequency must be finite"
           : !is_positive(params.radius)  ? "wave: radius must be more than 0"
                                          : why_invalid_scale(params);
}
inline const char* why_invalid_shape(const TwistParams& params) {
    return !is_finite(params.angle)      ? "wave: angle must be finite"
           : !is_positive(params.radius) ? "wave: radius must be more than 0"
                                         : why_invalid_scale(params);
}

inline bool accept_age(double age) { return expect(is_non_negative(age), "wave: age must be finite and 0 or more"); }

template <class Effect, class AnyParams>
bool accept_effect(const Effect& effect, const AnyParams& params) {
    return accept(why_invalid_shape(params)) && expect(is_finite(effect.position), "wave: position is not finite");
}

// The ring and the ripple both stretch a point's distance from the middle. Their shifts fade to 0 there, where
// outwards has no direction.
struct Ring {
    double amplitude;
    double radius;
    double width;

    [[nodiscard]] double stretch(double distance) const {
        return -amplitude * hump((distance - radius) / width) / (std::max)(distance, width);
    }
};

struct Rings {
    double amplitude;
    double frequency;
    double phase;
    double radius;

    [[nodiscard]] double stretch(double distance) const {
        const double pace = std::abs(frequency);
        return amplitude * std::sin(frequency * distance - phase) * hump(distance / radius) * pace /
               (std::max)(distance * pace, 1.0);
    }
};

// Nothing after bad input.
inline std::optional<Ring> shape_of(const Shockwave& shockwave, const ShockwaveParams& params) {
    if (!accept_effect(shockwave, params) || !accept_age(shockwave.age)) {
        return std::nullopt;
    }
    const double duration = wide(params.duration);
    const double left = shockwave.age < duration ? 1.0 - shockwave.age / duration : 0.0;
    return Ring{wide(params.amplitude) * wide(params.strength) * left,
                wide(params.speed) * (std::min)(shockwave.age, duration), wide(params.width)};
}
inline std::optional<Rings> shape_of(const Ripple& ripple, const RippleParams& params) {
    if (!accept_effect(ripple, params) || !accept_phase(ripple.phase)) {
        return std::nullopt;
    }
    return Rings{wide(params.amplitude) * wide(params.strength), wide(params.frequency), ripple.phase,
                 wide(params.radius)};
}

inline double distance_of(glm::dvec2 offset, float aspect) {
    return std::sqrt(offset.x * offset.x * wide(aspect) * wide(aspect) + offset.y * offset.y);
}

template <class Effect, class AnyParams>
glm::vec2 stretch(const Effect& effect, const AnyParams& params, glm::vec2 uv) {
    const auto shape = shape_of(effect, params);
    if (!shape || !accept_uv(uv)) {
        return uv;
    }
    const glm::dvec2 offset = glm::dvec2{uv} - glm::dvec2{effect.position};
    return narrow(glm::dvec2{uv} + offset * shape->stretch(distance_of(offset, params.aspect)), uv);
}

template <class Effect, class AnyParams>
glm::vec2 unstretch(const Effect& effect, const AnyParams& params, glm::vec2 source) {
    const auto shape = shape_of(effect, params);
    if (!shape || !accept_uv(source) || source == effect.position) {
        return source;
    }
    const glm::dvec2 offset = glm::dvec2{source} - glm::dvec2{effect.position};
    const double distance = distance_of(offset, params.aspect);
    const double shown = invert_shift(distance, std::abs(shape->amplitude),
                                      [&](double guess) { return guess * shape->stretch(std::abs(guess)); });
    return narrow(glm::dvec2{source} + offset * ((shown - distance) / distance), source);
}

// `way` is 1, or -1 to undo it.
inline glm::vec2 turn(const Twist& twist, const TwistParams& params, glm::vec2 uv, double way) {
    if (!accept_effect(twist, params) || !accept_uv(uv)) {
        return uv;
    }
    const glm::dvec2 offset = glm::dvec2{uv} - glm::dvec2{twist.position};
    const double depth = (std::max)(1.0 - distance_of(offset, params.aspect) / wide(params.radius), 0.0);
    const double angle = way * wide(params.angle) * wide(params.strength) * depth * depth;
    const glm::dvec2 across{-offset.y / wide(params.aspect), offset.x * wide(params.aspect)};
    return narrow(glm::dvec2{uv} + offset * (std::cos(angle) - 1.0) + across * std::sin(angle), uv);
}

template <class AnyParams, class Reach>
glm::vec2 shift_in_uv(const AnyParams& params, Reach reach) {
    const glm::vec2 none{0.0F, 0.0F};
    return accept(why_invalid_shape(params)) ? narrow(glm::dvec2{1.0 / wide(params.aspect), 1.0} * reach(), none)
                                             : none;
}

template <class AnyParams>
glm::vec2 amplitude_in_uv(const AnyParams& params) {
    return shift_in_uv(params, [&] { return std::abs(wide(params.amplitude) * wide(params.strength)); });
}

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const ShockwaveParams& params) {
    return detail::why_invalid_shape(params);
}
[[nodiscard]] inline const char* why_invalid(const TwistParams& params) { return detail::why_invalid_shape(params); }
[[nodiscard]] inline const char* why_invalid(const RippleParams& params) {
    const char* why = detail::why_invalid_shape(params);
    return why != nullptr ? why : detail::why_invalid_speed(params.speed);
}

/// Lets `dt` seconds pass.
[[nodiscard]] inline Shockwave step(const Shockwave& shockwave, const ShockwaveParams& /*params*/, double dt) {
    const bool usable =
        detail::accept_dt(dt) && detail::accept_age(shockwave.age) && detail::accept_age(shockwave.age + dt);
    return {shockwave.position, usable ? shockwave.age + dt : shockwave.age};
}
[[nodiscard]] inline Ripple step(const Ripple& ripple, const RippleParams& params, double dt) {
    return {ripple.position, detail::advance_phase(ripple.phase, params.speed, dt)};
}

/// Whether it has faded away, and can be forgotten. True after bad input.
[[nodiscard]] inline bool settled(const Shockwave& shockwave, const ShockwaveParams& params) {
    return !detail::expect(detail::is_non_negative(params.duration), "wave: duration must be 0 or more") ||
           !detail::accept_age(shockwave.age) || shockwave.age >= detail::wide(params.duration);
}

/// The texel that is shown at `uv`.
[[nodiscard]] inline glm::vec2 distort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 uv) {
    return detail::stretch(shockwave, params, uv);
}
[[nodiscard]] inline glm::vec2 distort(const Ripple& ripple, const RippleParams& params, glm::vec2 uv) {
    return detail::stretch(ripple, params, uv);
}
[[nodiscard]] inline glm::vec2 distort(const Twist& twist, const TwistParams& params, glm::vec2 uv) {
    return detail::turn(twist, params, uv, 1.0);
}

/// Where the texel `source` is shown: to 1e-5 within the range given on each `amplitude`, and for twists of up to 50
/// radians. Where an effect folds, it is one of the places.
[[nodiscard]] inline glm::vec2 undistort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 source) {
    return detail::unstretch(shockwave, params, source);
}
[[nodiscard]] inline glm::vec2 undistort(const Ripple& ripple, const RippleParams& params, glm::vec2 source) {
    return detail::unstretch(ripple, params, source);
}
[[nodiscard]] inline glm::vec2 undistort(const Twist& twist, const TwistParams& params, glm::vec2 source) {
    return detail::turn(twist, params, source, -1.0);
}

/// `distort` moves no uv farther than this along each axis. For a stack, add them up.
[[nodiscard]] inline glm::vec2 max_shift(const ShockwaveParams& params) { return detail::amplitude_in_uv(params); }
[[nodiscard]] inline glm::vec2 max_shift(const RippleParams& params) { return detail::amplitude_in_uv(params); }
[[nodiscard]] inline glm::vec2 max_shift(const TwistParams& params) {
    using detail::wide;
    // The longest arc is a third of the way out.
    return detail::shift_in_uv(params, [&] {
        return wide(params.radius) *
               (std::min)(std::abs(wide(params.angle) * wide(params.strength)) * (4.0 / 27.0), 2.0);
    });
}

}  // namespace gamefeel::wave

#endif  // GAMEFEEL_WAVE_EFFECTS_HPP
