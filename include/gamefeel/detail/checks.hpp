// gamefeel/detail/checks.hpp: the master of the few lines that the stand-alone headers all need.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// No header includes it. Each carries a marked copy in its own `detail` namespace, so that it stands alone, and so that
// headers from different releases can share a program. tests/tools/generate.cmake pastes the copies.
#ifndef GAMEFEEL_DETAIL_CHECKS_HPP
#define GAMEFEEL_DETAIL_CHECKS_HPP

#include <glm/vec2.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>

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

namespace gamefeel::detail::master {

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

// >>> arrival: the same in every header that damps.
// Rounds a damped value. Near the goal a short step rounds to no move at all, so it takes the neighbouring float.
inline float round_toward_goal(float before, double after, double goal) {
    constexpr double negligible = 1e-30;  // A smaller gap is closed at once, before it becomes a slow denormal.
    constexpr double close_share = 1e-3;  // Of the goal. Farther off, a stall only means a tiny dt, and must not move.
    const double gap = std::abs(goal - after);
    const auto rounded = static_cast<float>(gap < negligible ? goal : after);
    const bool stalls = rounded == before && gap < close_share * std::abs(goal);
    return stalls ? std::nextafter(rounded, static_cast<float>(goal)) : rounded;
}
// <<< arrival

}  // namespace gamefeel::detail::master

#endif  // GAMEFEEL_DETAIL_CHECKS_HPP
