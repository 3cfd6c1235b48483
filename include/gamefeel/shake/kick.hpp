// gamefeel/shake/kick.hpp: a jolt in one direction, for recoil and landings, tuned by its size and its duration.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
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

#if GAMEFEEL_SHAKE_VERSION != 10200
#error "This add-on needs the shake.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::shake {

struct KickParams {
    /// Seconds until a kick is back within 1% of its peak, which it reaches in the first 13% of them. 0 is no kick.
    float settle_time = 0.3F;
    /// Scales the whole effect; 0 is exactly off. Set it from the same comfort setting as the shake's `strength`.
    float strength = 1.0F;
};

/// A kick is a critically damped spring, so it never swings past its rest. Kicks add up.
struct Kick2D {
    glm::vec2 offset{0.0F, 0.0F};
    glm::vec2 push{0.0F, 0.0F};  ///< What still drives the offset outwards; a length.
};

/// As `Kick2D`. The three parts can as well be angles.
struct Kick3D {
    glm::vec3 offset{0.0F, 0.0F, 0.0F};
    glm::vec3 push{0.0F, 0.0F, 0.0F};
};

/// As `Kick2D`, for one number: a roll, a zoom, a field of view.
struct Kick1D {
    float offset = 0.0F;
    float push = 0.0F;
};

using Kick = Kick2D;

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const KickParams& params);

/// Starts a jolt that, on its own, reaches exactly `peak`.
[[nodiscard]] inline Kick1D add_kick(const Kick1D& kick, float peak);
[[nodiscard]] inline Kick2D add_kick(const Kick2D& kick, glm::vec2 peak);
[[nodiscard]] inline Kick3D add_kick(const Kick3D& kick, glm::vec3 peak);

/// Starts a jolt, weakened as far as needed for the sum never to pass `cap`. A kick that will already go farther is
/// left to go that far, so that a machine gun never outdoes a cannon.
[[nodiscard]] inline Kick1D add_kick(const Kick1D& kick, float peak, float cap);
[[nodiscard]] inline Kick2D add_kick(const Kick2D& kick, glm::vec2 peak, float cap);
[[nodiscard]] inline Kick3D add_kick(const Kick3D& kick, glm::vec3 peak, float cap);

/// Lets `dt` seconds pass.
[[nodiscard]] inline Kick1D step(const Kick1D& kick, const KickParams& params, double dt);
[[nodiscard]] inline Kick2D step(const Kick2D& kick, const KickParams& params, double dt);
[[nodiscard]] inline Kick3D step(const Kick3D& kick, const KickParams& params, double dt);

/// What to add to the camera in this frame.
[[nodiscard]] inline float sample(const Kick1D& kick, const KickParams& params);
[[nodiscard]] inline glm::vec2 sample(const Kick2D& kick, const KickParams& params);
[[nodiscard]] inline glm::vec3 sample(const Kick3D& kick, const KickParams& params);

/// Whether the kick, at a `strength` of 1, stays within `tolerance` of its rest from now on. True after bad input.
[[nodiscard]] inline bool settled(const Kick1D& kick, float tolerance = 0.001F);
[[nodiscard]] inline bool settled(const Kick2D& kick, float tolerance = 0.001F);
[[nodiscard]] inline bool settled(const Kick3D& kick, float tolerance = 0.001F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// With time x in the spring's time constants, the offset follows (offset + push x) e^-x. From rest the offset peaks at
// push / e when x is 1, and is back to 1% of its peak at `settled_time_constants`.
constexpr double euler_number = 2.718281828459045;
constexpr double settled_time_constants = 7.638352067993813;

template <class... Points>
bool accept_kick(const Points&... points) {
    return expect((is_finite(points) && ...), "shake: the kick is not finite, or would overflow");
}

// The farthest that a kick will get: now, or where its distance next stops growing, which solves a quadratic.
template <class Wide>
double farthest(Wide offset, Wide push) {
    const double square = math::dot(push, push);
    const double along = math::dot(offset, push);
    const double discriminant = square * square - 4.0 * (square * math::dot(offset, offset) - along * along);
    if (square == 0.0 || discriminant < 0.0) {
        return math::length(offset);
    }
    const double x = at_least_zero((square - 2.0 * along + math::sqrt(discriminant)) / (2.0 * square));
    return (std::max)(math::length(offset), math::length(offset + push * x) * math::exp(-x));
}

// Bisects for the largest fraction of `added` that keeps the kick under the cap. All smaller fractions do too.
template <class Wide>
double fraction_under_cap(Wide offset, Wide push, Wide added, double cap) {
    constexpr int halvings = 32;  // Finer than a float.
    const double limit = (std::max)(cap, farthest(offset, push));
    if (farthest(offset, push + added) <= limit) {
        return 1.0;
    }
    double fraction = 0.0;
    double stride = 0.5;
    for (int count = 0; count < halvings; ++count, stride *= 0.5) {
        fraction += farthest(offset, push + added * (fraction + stride)) <= limit ? stride : 0.0;
    }
    return fraction;
}

template <class AnyKick, class Point>
AnyKick add_fraction(const AnyKick& kick, Point peak, double fraction) {
    const AnyKick kicked{kick.offset, static_cast<Point>(wide(kick.push) + wide(peak) * (euler_number * fraction))};
    return accept_kick(kicked.offset, kicked.push) ? kicked : kick;
}

template <class AnyKick, class Point>
AnyKick add_capped(const AnyKick& kick, Point peak, float cap) {
    cap = finite_limit(cap);
    if (!accept(why_invalid_cap(cap)) || !accept_kick(kick.offset, kick.push, peak)) {
        return kick;
    }
    return add_fraction(kick, peak,
                        fraction_under_cap(wide(kick.offset), wide(kick.push), wide(peak) * euler_number, wide(cap)));
}

inline const char* why_invalid_settle_time(const KickParams& params) {
    return is_non_negative(params.settle_time) ? nullptr : "shake: settle_time must be 0 or more";
}

template <class AnyKick>
AnyKick settle(const AnyKick& kick, const KickParams& params, double dt) {
    using Point = decltype(kick.offset);
    constexpr double long_over = 100.0;   // Settle times after which e^-x is 0 even as a double.
    constexpr double negligible = 1e-20;  // The tail ends here, before it reaches the slow, denormal floats.
    if (!accept_dt(dt) || !accept(why_invalid_settle_time(params)) || !accept_kick(kick.offset, kick.push) ||
        dt == 0.0) {
        return kick;
    }
    if (dt > long_over * wide(params.settle_time)) {
        return {};
    }
    const double x = settled_time_constants * dt / wide(params.settle_time);
    const auto push = wide(kick.push) * math::exp(-x);
    const auto offset = wide(kick.offset) * math::exp(-x) + push * x;
    if (math::length(offset) + math::length(push) < negligible) {
        return {};
    }
    const AnyKick later{static_cast<Point>(offset), static_cast<Point>(push)};
    return accept_kick(later.offset, later.push) ? later : kick;
}

// An invalid settle_time stops `step`, so it must stop the output too, or the offset would stay for ever.
template <class AnyKick>
auto sample_kick(const AnyKick& kick, const KickParams& params) {
    const bool usable = accept(why_invalid(params)) && accept_kick(kick.offset * params.strength);
    return usable ? kick.offset * params.strength : AnyKick{}.offset;
}

template <class AnyKick>
bool stays_within(const AnyKick& kick, float tolerance) {
    const bool usable =
        expect(is_non_negative(tolerance), "shake: tolerance must be 0 or more") && accept_kick(kick.offset, kick.push);
    return !usable || farthest(wide(kick.offset), wide(kick.push)) <= wide(tolerance);
}

}  // namespace detail

inline const char* why_invalid(const KickParams& params) {
    return detail::first_fault(detail::why_invalid_settle_time(params), detail::why_invalid_strength(params.strength));
}

inline Kick1D add_kick(const Kick1D& kick, float peak) { return detail::add_fraction(kick, peak, 1.0); }
inline Kick2D add_kick(const Kick2D& kick, glm::vec2 peak) { return detail::add_fraction(kick, peak, 1.0); }
inline Kick3D add_kick(const Kick3D& kick, glm::vec3 peak) { return detail::add_fraction(kick, peak, 1.0); }

inline Kick1D add_kick(const Kick1D& kick, float peak, float cap) { return detail::add_capped(kick, peak, cap); }
inline Kick2D add_kick(const Kick2D& kick, glm::vec2 peak, float cap) { return detail::add_capped(kick, peak, cap); }
inline Kick3D add_kick(const Kick3D& kick, glm::vec3 peak, float cap) { return detail::add_capped(kick, peak, cap); }

inline Kick1D step(const Kick1D& kick, const KickParams& params, double dt) { return detail::settle(kick, params, dt); }
inline Kick2D step(const Kick2D& kick, const KickParams& params, double dt) { return detail::settle(kick, params, dt); }
inline Kick3D step(const Kick3D& kick, const KickParams& params, double dt) { return detail::settle(kick, params, dt); }

inline float sample(const Kick1D& kick, const KickParams& params) { return detail::sample_kick(kick, params); }
inline glm::vec2 sample(const Kick2D& kick, const KickParams& params) { return detail::sample_kick(kick, params); }
inline glm::vec3 sample(const Kick3D& kick, const KickParams& params) { return detail::sample_kick(kick, params); }

inline bool settled(const Kick1D& kick, float tolerance) { return detail::stays_within(kick, tolerance); }
inline bool settled(const Kick2D& kick, float tolerance) { return detail::stays_within(kick, tolerance); }
inline bool settled(const Kick3D& kick, float tolerance) { return detail::stays_within(kick, tolerance); }

}  // namespace gamefeel::shake
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SHAKE_KICK_HPP
