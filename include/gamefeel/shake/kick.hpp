// gamefeel/shake/kick.hpp: a jolt in one direction, for recoil and landings, tuned by how far it goes and how long it
// lasts. Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../shake.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::shake::KickParams params;
// gf::shake::Kick2D kick;
//
// void on_fire(glm::vec2 aim) { kick = gf::shake::add_kick(kick, aim * -8.0F); }  // Peaks 8 pixels back.
//
// glm::vec2 kicked(glm::vec2 camera, double dt) {
//     kick = gf::shake::step(kick, params, dt);
//     return camera + gf::shake::sample(kick, params);
// }
// ```
#ifndef GAMEFEEL_SHAKE_KICK_HPP
#define GAMEFEEL_SHAKE_KICK_HPP

#include "../shake.hpp"

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace gamefeel::shake {

struct KickParams {
    /// Seconds until a kick is back within 1% of its peak, which it reaches in the first 13% of them. 0 is no kick.
    float settle_time = 0.3F;
    /// Scales the whole effect; 0 is exactly off.
    float strength = 1.0F;
};

/// A critically damped spring, so it never swings past its rest. Kicks add up.
struct Kick2D {
    glm::vec2 offset{0.0F, 0.0F};
    glm::vec2 push{0.0F, 0.0F};  ///< What still drives the offset outwards; a length.
};

/// As `Kick2D`. The three parts can as well be angles.
struct Kick3D {
    glm::vec3 offset{0.0F, 0.0F, 0.0F};
    glm::vec3 push{0.0F, 0.0F, 0.0F};
};

namespace detail {

// The offset follows x e^(1 - x), which peaks at 1 when x is 1, and is back to 0.01 here.
constexpr double settled_x = 7.638352067993813;
constexpr double euler = 2.718281828459045;

inline glm::dvec2 wide(glm::vec2 value) { return glm::dvec2{value}; }
inline glm::dvec3 wide(glm::vec3 value) { return glm::dvec3{value}; }

template <class Point>
bool is_finite_point(Point value) {
    return is_finite(value.x) && is_finite(value.y) && is_finite(value[Point::length() - 1]);
}

template <class Kick>
bool accept_kick(const Kick& kick) {
    return expect(is_finite_point(kick.offset) && is_finite_point(kick.push),
                  "shake: the kick is not finite, or would overflow");
}

inline const char* why_invalid_settle_time(const KickParams& params) {
    return is_non_negative(params.settle_time) ? nullptr : "shake: settle_time must be 0 or more";
}
inline const char* why_invalid_strength(const KickParams& params) {
    return is_non_negative(params.strength) ? nullptr : "shake: strength must be 0 or more";
}

template <class Kick, class Point>
Kick add_kick(const Kick& kick, Point peak) {
    const Kick kicked{kick.offset, Point{wide(kick.push) + wide(peak) * euler}};
    return accept_kick(kicked) ? kicked : kick;
}

template <class Kick>
Kick settle(const Kick& kick, const KickParams& params, double dt) {
    using Point = decltype(kick.offset);
    if (!accept_dt(dt) || !accept(why_invalid_settle_time(params)) || !accept_kick(kick) || dt == 0.0) {
        return kick;
    }
    if (dt > 100.0 * static_cast<double>(params.settle_time)) {
        return {};
    }
    const double x = settled_x * dt / static_cast<double>(params.settle_time);
    const auto push = wide(kick.push) * std::exp(-x);
    const auto offset = wide(kick.offset) * std::exp(-x) + push * x;
    // The tail ends before it reaches the slow, denormal floats.
    const Kick settled = glm::length(offset) + glm::length(push) < 1e-20 ? Kick{} : Kick{Point{offset}, Point{push}};
    return accept_kick(settled) ? settled : kick;
}

template <class Point>
Point scaled_kick(Point offset, const KickParams& params) {
    const bool usable =
        accept(why_invalid_strength(params)) &&
        expect(is_finite_point(offset * params.strength), "shake: the kick is not finite, or would overflow");
    return usable ? offset * params.strength : Point{0.0F};
}

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const KickParams& params) {
    const char* why = detail::why_invalid_settle_time(params);
    return why != nullptr ? why : detail::why_invalid_strength(params);
}

/// Starts a jolt that, on its own, reaches exactly `peak`.
[[nodiscard]] inline Kick2D add_kick(const Kick2D& kick, glm::vec2 peak) { return detail::add_kick(kick, peak); }
[[nodiscard]] inline Kick3D add_kick(const Kick3D& kick, glm::vec3 peak) { return detail::add_kick(kick, peak); }

/// Lets `dt` seconds pass.
[[nodiscard]] inline Kick2D step(const Kick2D& kick, const KickParams& params, double dt) {
    return detail::settle(kick, params, dt);
}
[[nodiscard]] inline Kick3D step(const Kick3D& kick, const KickParams& params, double dt) {
    return detail::settle(kick, params, dt);
}

/// What to add to the camera in this frame.
[[nodiscard]] inline glm::vec2 sample(const Kick2D& kick, const KickParams& params) {
    return detail::scaled_kick(kick.offset, params);
}
[[nodiscard]] inline glm::vec3 sample(const Kick3D& kick, const KickParams& params) {
    return detail::scaled_kick(kick.offset, params);
}

}  // namespace gamefeel::shake

#endif  // GAMEFEEL_SHAKE_KICK_HPP
