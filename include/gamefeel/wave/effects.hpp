// gamefeel/wave/effects.hpp: three distortions around a point: a shockwave ring, a ripple and a twist.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../wave.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::wave::ShockwaveParams ring_params;
// gf::wave::Shockwave ring;
//
// void explode(glm::vec2 uv) {
//     ring.position = uv;
//     ring.age = 0.0;
// }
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

#include <cfloat>

#if GAMEFEEL_WAVE_VERSION != 10200
#error "Copy wave.hpp and its add-ons from the same release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::wave {

struct ShockwaveParams {
    /// How far the ring pushes the picture outwards at first; negative pulls it in. Up to 0.35 `width` it cannot fold.
    float amplitude = 0.03F;
    /// From the middle of the ring to either of its edges.
    float width = 0.1F;
    /// Picture heights per second.
    float speed = 0.8F;
    /// Seconds over which the ring fades to nothing. At FLT_MAX or infinity it never fades.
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
    /// The distance, in picture heights, at which the ripple has died away. FLT_MAX or infinity is no limit.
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
    /// The distance, in picture heights, at which the twist has died away. FLT_MAX or infinity is no limit.
    float radius = 0.4F;
    float strength = 1.0F;
    float aspect = 1.0F;
};

struct Twist {
    glm::vec2 position{0.5F, 0.5F};
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const ShockwaveParams& params);
[[nodiscard]] inline const char* why_invalid(const TwistParams& params);
[[nodiscard]] inline const char* why_invalid(const RippleParams& params);

/// Lets `dt` seconds pass.
[[nodiscard]] inline Shockwave step(const Shockwave& shockwave, const ShockwaveParams& params, double dt);
[[nodiscard]] inline Ripple step(const Ripple& ripple, const RippleParams& params, double dt);

/// Whether the shockwave has faded away, and can be removed. True after bad input.
[[nodiscard]] inline bool settled(const Shockwave& shockwave, const ShockwaveParams& params);

/// The texel that is shown at `uv`.
[[nodiscard]] inline glm::vec2 distort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 uv);
[[nodiscard]] inline glm::vec2 distort(const Ripple& ripple, const RippleParams& params, glm::vec2 uv);
[[nodiscard]] inline glm::vec2 distort(const Twist& twist, const TwistParams& params, glm::vec2 uv);

/// Where the texel `source` is shown: to 1e-5 within the range given on each `amplitude`, and for twists of up to 50
/// radians. Where an effect folds, it is one of the places.
[[nodiscard]] inline glm::vec2 undistort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 source);
[[nodiscard]] inline glm::vec2 undistort(const Ripple& ripple, const RippleParams& params, glm::vec2 source);
[[nodiscard]] inline glm::vec2 undistort(const Twist& twist, const TwistParams& params, glm::vec2 source);

/// `distort` moves no uv farther than this along each axis. For a stack, add them up.
[[nodiscard]] inline glm::vec2 max_shift(const ShockwaveParams& params);
[[nodiscard]] inline glm::vec2 max_shift(const RippleParams& params);
[[nodiscard]] inline glm::vec2 max_shift(const TwistParams& params);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline const char* why_invalid_shape(const ShockwaveParams& params) {
    return !is_finite(params.amplitude)                      ? "wave: amplitude must be finite"
           : !is_positive(params.width)                      ? "wave: width must be more than 0"
           : !is_non_negative(params.speed)                  ? "wave: a shockwave's speed must be 0 or more"
           : !is_non_negative(finite_limit(params.duration)) ? "wave: duration must be 0 or more"
                                                             : why_invalid_scale(params);
}
inline const char* why_invalid_shape(const RippleParams& params) {
    return !is_finite(params.amplitude)                ? "wave: amplitude must be finite"
           : !is_finite(params.frequency)              ? "wave: frequency must be finite"
           : !is_positive(finite_limit(params.radius)) ? "wave: radius must be more than 0"
                                                       : why_invalid_scale(params);
}
inline const char* why_invalid_shape(const TwistParams& params) {
    return !is_finite(params.angle)                    ? "wave: angle must be finite"
           : !is_positive(finite_limit(params.radius)) ? "wave: radius must be more than 0"
                                                       : why_invalid_scale(params);
}

inline bool accept_age(double age) { return expect(is_non_negative(age), "wave: age must be finite and 0 or more"); }

template <class Effect, class AnyParams>
bool accept_effect(const Effect& effect, const AnyParams& params) {
    return accept(why_invalid_shape(params)) && expect(is_finite(effect.position), "wave: position is not finite");
}

// The quartic kernel: 1 at 0, and smoothly down to 0 at -1 and 1.
inline double falloff(double x) {
    const double parabola = at_least_zero(1.0 - x * x);
    return parabola * parabola;
}

// A shockwave and a ripple both shift a point along its radius: `stretch` is that shift over the distance. Each divisor
// has a floor, so that the shift dies away in the middle, where outwards has no direction.
struct ShockwaveShape {
    double amplitude;
    double radius;
    double width;

    [[nodiscard]] double stretch(double distance) const {
        return -amplitude * falloff((distance - radius) / width) / (std::max)(distance, width);
    }
};

struct RippleShape {
    double amplitude;
    double frequency;
    double phase;
    double radius;

    [[nodiscard]] double stretch(double distance) const {
        const double wavenumber = std::abs(frequency);
        return amplitude * math::sin(frequency * distance - phase) * falloff(distance / radius) * wavenumber /
               (std::max)(distance * wavenumber, 1.0);
    }
};

struct TwistShape {
    double angle;
    double radius;
};

// Each effect's shape at this moment, with `strength` multiplied in, or nothing after bad input.
inline std::optional<ShockwaveShape> shape_of(const Shockwave& shockwave, const ShockwaveParams& params) {
    if (!accept_effect(shockwave, params) || !accept_age(shockwave.age)) {
        return std::nullopt;
    }
    const double duration = wide(finite_limit(params.duration));
    const double left = shockwave.age < duration ? 1.0 - shockwave.age / duration : 0.0;
    return ShockwaveShape{wide(params.amplitude) * wide(params.strength) * left,
                          wide(params.speed) * (std::min)(shockwave.age, duration), wide(params.width)};
}
inline std::optional<RippleShape> shape_of(const Ripple& ripple, const RippleParams& params) {
    if (!accept_effect(ripple, params) || !accept_phase(ripple.phase)) {
        return std::nullopt;
    }
    return RippleShape{wide(params.amplitude) * wide(params.strength), wide(params.frequency), ripple.phase,
                       wide(finite_limit(params.radius))};
}
inline std::optional<TwistShape> shape_of(const Twist& twist, const TwistParams& params) {
    if (!accept_effect(twist, params)) {
        return std::nullopt;
    }
    return TwistShape{wide(params.angle) * wide(params.strength), wide(finite_limit(params.radius))};
}

// The length of a uv offset, in picture heights.
inline double distance_of(glm::dvec2 offset, float aspect) {
    return math::sqrt(offset.x * offset.x * wide(aspect) * wide(aspect) + offset.y * offset.y);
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
    const double shown = bisect(distance, std::abs(shape->amplitude),
                                [&](double guess) { return guess * shape->stretch(std::abs(guess)); });
    return narrow(glm::dvec2{source} + offset * ((shown - distance) / distance), source);
}

// Turns `uv` about the twist's centre. `sign` is 1 to apply the twist, or -1 to undo it.
inline glm::vec2 rotate(const Twist& twist, const TwistParams& params, glm::vec2 uv, double sign) {
    const std::optional<TwistShape> shape = shape_of(twist, params);
    if (!shape || !accept_uv(uv)) {
        return uv;
    }
    const glm::dvec2 offset = glm::dvec2{uv} - glm::dvec2{twist.position};
    const double depth = at_least_zero(1.0 - distance_of(offset, params.aspect) / shape->radius);
    const double angle = sign * shape->angle * depth * depth;
    const glm::dvec2 across{-offset.y / wide(params.aspect), offset.x * wide(params.aspect)};
    return narrow(glm::dvec2{uv} + offset * (math::cos(angle) - 1.0) + across * math::sin(angle), uv);
}

// Converts a bound in picture heights to uv units. The result saturates at FLT_MAX, which is no bound.
inline glm::vec2 bound_in_uv(double heights, float aspect) {
    return glm::vec2{(std::min)(heights / wide(aspect), wide(FLT_MAX)), (std::min)(heights, wide(FLT_MAX))};
}

template <class AnyParams>
glm::vec2 amplitude_in_uv(const AnyParams& params) {
    return accept(why_invalid_shape(params))
               ? bound_in_uv(std::abs(wide(params.amplitude) * wide(params.strength)), params.aspect)
               : glm::vec2{0.0F};
}

}  // namespace detail

inline const char* why_invalid(const ShockwaveParams& params) { return detail::why_invalid_shape(params); }
inline const char* why_invalid(const TwistParams& params) { return detail::why_invalid_shape(params); }
inline const char* why_invalid(const RippleParams& params) {
    const char* why = detail::why_invalid_shape(params);
    return why != nullptr ? why : detail::why_invalid_speed(params.speed);
}

inline Shockwave step(const Shockwave& shockwave, const ShockwaveParams& /*params*/, double dt) {
    const bool usable =
        detail::accept_dt(dt) && detail::accept_age(shockwave.age) && detail::accept_age(shockwave.age + dt);
    return {shockwave.position, usable ? shockwave.age + dt : shockwave.age};
}
inline Ripple step(const Ripple& ripple, const RippleParams& params, double dt) {
    return {ripple.position, detail::advance_phase(ripple.phase, params.speed, dt)};
}

inline bool settled(const Shockwave& shockwave, const ShockwaveParams& params) {
    const float duration = detail::finite_limit(params.duration);
    return !detail::expect(detail::is_non_negative(duration), "wave: duration must be 0 or more") ||
           !detail::accept_age(shockwave.age) || shockwave.age >= detail::wide(duration);
}

inline glm::vec2 distort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 uv) {
    return detail::stretch(shockwave, params, uv);
}
inline glm::vec2 distort(const Ripple& ripple, const RippleParams& params, glm::vec2 uv) {
    return detail::stretch(ripple, params, uv);
}
inline glm::vec2 distort(const Twist& twist, const TwistParams& params, glm::vec2 uv) {
    return detail::rotate(twist, params, uv, 1.0);
}

inline glm::vec2 undistort(const Shockwave& shockwave, const ShockwaveParams& params, glm::vec2 source) {
    return detail::unstretch(shockwave, params, source);
}
inline glm::vec2 undistort(const Ripple& ripple, const RippleParams& params, glm::vec2 source) {
    return detail::unstretch(ripple, params, source);
}
inline glm::vec2 undistort(const Twist& twist, const TwistParams& params, glm::vec2 source) {
    return detail::rotate(twist, params, source, -1.0);
}

inline glm::vec2 max_shift(const ShockwaveParams& params) { return detail::amplitude_in_uv(params); }
inline glm::vec2 max_shift(const RippleParams& params) { return detail::amplitude_in_uv(params); }
inline glm::vec2 max_shift(const TwistParams& params) {
    const std::optional<detail::TwistShape> shape = detail::shape_of(Twist{}, params);
    if (!shape) {
        return glm::vec2{0.0F};
    }
    // The arc, angle x (1 - x)^2, is longest at x = 1/3 of the radius. No chord is longer than the diameter.
    return detail::bound_in_uv(shape->radius * (std::min)(std::abs(shape->angle) * (4.0 / 27.0), 2.0), params.aspect);
}

}  // namespace gamefeel::wave
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_WAVE_EFFECTS_HPP
