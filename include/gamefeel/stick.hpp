// gamefeel/stick.hpp: a gamepad stick's radial dead zone and response curve, and turning that speeds up while held.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It reads no input: you pass the tilt, from -1 to 1 on each axis.
//
// ```cpp
// namespace gf = gamefeel;
// gf::stick::Params params;
// gf::stick::State look;
//
// glm::vec2 walk(glm::vec2 left_stick) { return gf::stick::response(params, left_stick); }
//
// glm::vec2 turn(glm::vec2 right_stick, double dt) {
//     look = gf::stick::step(look, params, right_stick, dt);
//     return look.turn;  // Add it to the mouse's drag.
// }
// ```
#ifndef GAMEFEEL_STICK_HPP
#define GAMEFEEL_STICK_HPP
#define GAMEFEEL_STICK_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

// Bad input is no tilt, and leaves a state as it was.
// >>> hook: without NDEBUG, each message is printed once to stderr. To take over, define this macro in every file.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#ifndef NDEBUG
#define GAMEFEEL_DETAIL_PRINT_BAD_INPUT
#include <atomic>
#include <cstdio>
#endif
#endif
// <<< hook

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::stick {

struct Params {
    /// A tilt up to this, in any direction, counts as none. Keep it above the drift of a worn stick.
    float dead_zone = 0.15F;
    /// A tilt from this on is full; more than `dead_zone`. Few sticks reach 1 all the way round.
    float saturation = 0.95F;
    /// The exponent between `dead_zone` and `saturation`: 1 is linear, and more gives finer control near the middle.
    float power = 2.0F;
    /// The turn per second at full tilt, in your unit. The default is in pixels of drag, for `orbit::rotate`: 180 and
    /// 120 degrees a second there. Negate one to invert it.
    glm::vec2 turn_speed{300.0F, 200.0F};
    /// The factor on `turn_speed` once the stick has been held at the rim. 1 is off.
    glm::vec2 boost{2.0F, 1.0F};
    /// The tilt from which the stick counts as at the rim. Infinity is never.
    float boost_tilt = 0.9F;
    /// Seconds at the rim before the boost starts, so that a flick is not boosted. Infinity is never.
    float boost_delay = 0.15F;
    /// Seconds over which the boost then grows evenly. 0 is at once.
    float ramp_time = 0.5F;
};

struct State {
    glm::vec2 turn{0.0F, 0.0F};  ///< How far the latest `step` turned: pass it on. Zero after bad input.
    glm::vec2 tilt{0.0F, 0.0F};  ///< The tilt that the latest `step` was given.
    double held_time = 0.0;      ///< Seconds at the rim.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// The tilt in the same direction, with its length through the dead zone and the curve: from 0 to 1, with no jump.
[[nodiscard]] inline glm::vec2 response(const Params& params, glm::vec2 tilt);

/// Turns for `dt` seconds at this tilt, by the same amount at any frame rate. The boost starts again when the stick
/// leaves the rim, or flips to the far side between two steps.
[[nodiscard]] inline State step(const State& state, const Params& params, glm::vec2 tilt, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// >>> checks: the same in every header.
// These read the bits, because -ffast-math removes std::isfinite. A float is read as a float, because g++ 12 can drop a
// rounding that is widened again.
template <class Bits, class Number>
Bits bits_of(Number value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}
inline bool is_finite(float value) { return bits_of<std::uint32_t>(value) << 1U < 0xFF000000U; }
inline bool is_finite(double value) { return bits_of<std::uint64_t>(value) << 1U < 0xFFE0000000000000U; }
inline bool is_non_negative(float value) { return is_finite(value) && value >= 0.0F; }
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }
inline bool is_positive(float value) { return is_finite(value) && value > 0.0F; }
inline double wide(float value) { return static_cast<double>(value); }

// Never -0. For that, std::max(value, 0.0) and std::clamp give -0 on x86 but +0 with clang for ARM64 or WebAssembly.
template <class Number>
Number at_least_zero(Number value) {
    return value <= Number{0} ? Number{0} : value;
}

inline void report_bad_input([[maybe_unused]] const char* message) {
    GAMEFEEL_ON_BAD_INPUT(message);
#ifdef GAMEFEEL_DETAIL_PRINT_BAD_INPUT
    static std::atomic<const char*> printed[256];  // Each message is printed once. A system has under 100.
    for (std::atomic<const char*>& slot : printed) {
        const char* held = nullptr;
        if (slot.compare_exchange_strong(held, message)) {
            std::fprintf(stderr, "gamefeel::%s\n", message);
        }
        if (held == nullptr || held == message) {
            break;
        }
    }
#endif
}
inline bool expect(bool condition, const char* message) {
    if (!condition) {
        report_bad_input(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }
// <<< checks

// >>> vectors: the same in every header that has them.
template <glm::length_t Size>
bool is_finite(const glm::vec<Size, float>& value) {
    bool finite = true;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        finite &= is_finite(value[axis]);
    }
    return finite;
}
template <glm::length_t Size>
glm::vec<Size, double> wide(const glm::vec<Size, float>& value) {
    return glm::vec<Size, double>{value};
}
// <<< vectors

// >>> math: the same in every header that has it.
#ifdef GAMEFEEL_SAME_BITS
namespace math = gamefeel::detail::math;
#else
namespace math {
using std::atan2, std::cos, std::exp, std::expm1, std::log, std::log1p, std::pow, std::sin, std::sqrt, std::tan;
using namespace glm;  // For cross, distance, dot, length and normalize.
}  // namespace math
#endif
// <<< math

// >>> limits: the same in every header that has them.
// Turns infinity, and FLT_MAX saved with six digits, into FLT_MAX, which means no limit. NaN passes through.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    const std::uint32_t magnitude = bits & 0x7FFFFFFFU;
    const bool is_none = magnitude >= 0x7F7FFFEEU && magnitude <= 0x7F800000U;  // From 3.40282e38 to infinity.
    constexpr float largest = 0x1.fffffep127F;
    return is_none ? (bits == magnitude ? largest : -largest) : limit;
}
// <<< limits

inline const char* why_invalid_curve(const Params& params) {
    const bool has_travel = is_finite(params.saturation) && params.saturation > params.dead_zone;
    const bool is_beyond_reach = params.dead_zone > 10.0F || (has_travel && params.saturation > 10.0F);
    return !is_non_negative(params.dead_zone) ? "stick: dead_zone must be 0 or more"
           : is_beyond_reach                  ? "stick: dead_zone and saturation are fractions of a full tilt"
           : !has_travel                      ? "stick: saturation must be finite and more than dead_zone"
           : !is_positive(params.power)       ? "stick: power must be more than 0"
                                              : nullptr;
}
inline bool accept_tilt(glm::vec2 tilt) { return expect(is_finite(tilt), "stick: the tilt is not finite"); }

inline glm::dvec2 curved(const Params& params, glm::vec2 tilt) {
    const double length = math::length(wide(tilt));
    const double travel = (length - wide(params.dead_zone)) / (wide(params.saturation) - wide(params.dead_zone));
    return travel > 0.0 ? wide(tilt) * (math::pow((std::min)(travel, 1.0), wide(params.power)) / length)
                        : glm::dvec2{0.0};
}

// The seconds of full boost in a step that starts `held_time` into a hold.
inline double boosted_time(const Params& params, double held_time, double dt) {
    const double ramp_time = wide(params.ramp_time);
    const double start = held_time - wide(finite_limit(params.boost_delay));
    const double first = (std::min)(at_least_zero(start), ramp_time);
    const double last = (std::min)(at_least_zero(start + dt), ramp_time);
    const double ramping = last > first ? (last - first) * 0.5 * (first + last) / ramp_time : 0.0;
    return ramping + (std::min)(at_least_zero(start + dt - ramp_time), dt);
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    using detail::finite_limit, detail::is_non_negative;
    const bool boosts = is_non_negative(params.boost.x) && is_non_negative(params.boost.y);
    return !detail::is_finite(params.turn_speed)                ? "stick: turn_speed must be finite"
           : !boosts                                            ? "stick: boost must be 0 or more"
           : !is_non_negative(finite_limit(params.boost_tilt))  ? "stick: boost_tilt must be 0 or more"
           : !is_non_negative(finite_limit(params.boost_delay)) ? "stick: boost_delay must be 0 or more"
           : !is_non_negative(params.ramp_time)                 ? "stick: ramp_time must be 0 or more"
                                                                : detail::why_invalid_curve(params);
}

inline glm::vec2 response(const Params& params, glm::vec2 tilt) {
    const bool usable = detail::accept(detail::why_invalid_curve(params)) && detail::accept_tilt(tilt);
    return usable ? glm::vec2{detail::curved(params, tilt)} : glm::vec2{0.0F};
}

inline State step(const State& state, const Params& params, glm::vec2 tilt, double dt) {
    using detail::wide;
    const State unturned{glm::vec2{0.0F}, state.tilt, state.held_time};
    if (!detail::expect(detail::is_non_negative(dt), "stick: dt must be finite and 0 or more") ||
        !detail::accept(why_invalid(params)) || !detail::accept_tilt(tilt) ||
        !detail::expect(detail::is_finite(state.tilt) && detail::is_non_negative(state.held_time),
                        "stick: the state must be finite, and held_time 0 or more") ||
        dt == 0.0) {
        return unturned;
    }
    const double length = detail::math::length(wide(tilt));
    const bool at_rim = length > wide(params.dead_zone) && length >= wide(detail::finite_limit(params.boost_tilt));
    const double held_time = detail::math::dot(wide(tilt), wide(state.tilt)) < 0.0 ? 0.0 : state.held_time;
    const double boosted = at_rim ? detail::boosted_time(params, held_time, dt) : 0.0;
    const glm::dvec2 time = (wide(params.boost) - 1.0) * boosted + dt;
    const State turned{glm::vec2{detail::curved(params, tilt) * wide(params.turn_speed) * time}, tilt,
                       at_rim ? held_time + dt : 0.0};
    const bool fits = detail::is_finite(turned.turn) && detail::is_finite(turned.held_time);
    return detail::expect(fits, "stick: the result would overflow") ? turned : unturned;
}

}  // namespace gamefeel::stick
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_STICK_HPP
