// gamefeel/same_bits/fingerprint.hpp: whether this program, on this thread, computes the same bits as its peers.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17. Under GAMEFEEL_SAME_BITS, copy detail/same_bits*.hpp with it. It tries the arithmetic, and so finds what
// the compiler cannot refuse. Call it on the thread that steps the game, in a file that has the game's flags.
//
// ```cpp
// namespace gf = gamefeel;
//
// // nullptr, or why the match must not start.
// const char* why_no_match(std::uint64_t peers_fingerprint) {
//     if (const char* fault = gf::same_bits::why_unfit()) {
//         return fault;
//     }
//     return gf::same_bits::fingerprint() == peers_fingerprint ? nullptr : "the peer computes other bits";
// }
// ```
#ifndef GAMEFEEL_SAME_BITS_FINGERPRINT_HPP
#define GAMEFEEL_SAME_BITS_FINGERPRINT_HPP

#include <array>
#include <cstdint>
#include <cstring>
#include <initializer_list>

#ifdef GAMEFEEL_SAME_BITS
#include "../detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::same_bits {

/// nullptr, or why this build or this thread cannot give the same bits: no macro, fused or reordered arithmetic,
/// flushed denormals, or another rounding mode.
[[nodiscard]] inline const char* why_unfit();

/// A number to compare with each peer's before a match. It is the same wherever this release is fit, and differs for
/// another release and for each cause of `why_unfit`. Two unfit peers can have the same one, so ask that too.
[[nodiscard]] inline std::uint64_t fingerprint();

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::trials {

constexpr std::uint64_t release = 10200;  // 10000 major + 100 minor + patch

// Hides a value from the optimiser, so that the arithmetic is done at run time.
template <class Number>
Number opaque(Number value) {
    const volatile Number hidden = value;
    return hidden;
}

template <class Number>
std::uint64_t bits_of(Number value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof value);
    return bits;
}

// `step` is the gap between 1 and the next number, and `least` the smallest normal number.
template <class Number>
bool rounds_to_nearest(Number step) {
    const Number one = 1;
    return opaque(opaque(one) + opaque(step / 4)) == one && opaque(opaque(one) - opaque(step / 8)) == one;
}
template <class Number>
bool keeps_denormals(Number least) {
    return bits_of(opaque(opaque(least) * opaque(Number{0.5})) * opaque(Number{2})) == bits_of(least);
}
// Each product is 1 - step^2, which only a fused or wider sum can tell from 1. Unoptimised, clang fuses only in some
// functions, such as those that return a pair of doubles.
struct Excess {
    double of_float;
    double of_double;
};
template <class Float>  // A template, like most of the library: old clang can parse those late, outside the pragmas.
Excess excess_of_products(Float float_step, double step) {
    return {static_cast<double>((1.0F + float_step) * (1.0F - float_step) - 1.0F), (1.0 + step) * (1.0 - step) - 1.0};
}
inline bool rounds_products() {
    const Excess excess = excess_of_products(opaque(0x1p-23F), opaque(0x1p-52));
    return excess.of_float == 0.0 && excess.of_double == 0.0;
}
template <class Number>
bool keeps_order(Number step) {
    const Number one = opaque(Number{1});
    return (one + opaque(step / 4)) - one == 0 && opaque(Number{5}) / 3 == opaque(Number{5}) / opaque(Number{3});
}
template <class Number>
bool keeps_signs_of_zeros(Number zero) {
    return bits_of(opaque(opaque(-zero) + 0)) == 0 && bits_of(opaque(0 - opaque(zero))) == 0;
}

#ifdef GAMEFEEL_SAME_BITS
constexpr bool has_macro = true;

// A hash of some real work, for whatever the other trials do not foresee.
inline std::uint64_t sample() {
    namespace math = gamefeel::detail::math;
    std::uint64_t hash = 0;
    for (int seventh = 1; seventh < 32; ++seventh) {
        const double x = opaque(seventh / 7.0);
        const glm::dvec3 point{x, math::sin(x), math::expm1(-x)};
        for (const double result : {math::length(point * x + point), math::atan2(point.y, x), math::pow(x, 1.5),
                                    std::remainder(x * 1e9, 0.7), std::fmod(x * 1e9, 0.7)}) {
            hash = (hash ^ (hash >> 32U) ^ bits_of(result)) * 0x100000001B3U;
        }
    }
    return hash;
}
#else
constexpr bool has_macro = false;

inline std::uint64_t sample() { return 0; }
#endif

constexpr std::uint64_t right_sample = 0x4C9E4D834DA78BF2U;

struct Trial {
    bool passed;
    const char* why_not;
};

inline std::array<Trial, 7> run() {
    return {
        {{has_macro, "same_bits: GAMEFEEL_SAME_BITS is not defined"},
         {rounds_to_nearest(0x1p-23F) && rounds_to_nearest(0x1p-52),
          "same_bits: the rounding mode is not to the nearest"},
         {keeps_denormals(0x1p-126F) && keeps_denormals(0x1p-1022),
          "same_bits: denormals are flushed to zero, as by an audio library or by linking with -ffast-math"},
         {rounds_products(),
          "same_bits: products are fused with sums, as by clang's -ffp-contract=fast or -fdelayed-template-parsing"},
         {keeps_order(0x1p-23F) && keeps_order(0x1p-52),
          "same_bits: arithmetic is rearranged, as by -funsafe-math-optimizations"},
         {keeps_signs_of_zeros(opaque(0.0F)) && keeps_signs_of_zeros(opaque(0.0)),
          "same_bits: the sign of zero is ignored, as by -fno-signed-zeros"},
         {sample() == right_sample, "same_bits: this compiler or processor computes other bits"}}};
}

}  // namespace detail::trials

inline const char* why_unfit() {
    for (const detail::trials::Trial& trial : detail::trials::run()) {
        if (!trial.passed) {
            return trial.why_not;
        }
    }
    return nullptr;
}

inline std::uint64_t fingerprint() {
    std::uint64_t print = detail::trials::release << 8U;
    std::uint64_t flag = 1;
    for (const detail::trials::Trial& trial : detail::trials::run()) {
        print |= trial.passed ? 0 : flag;
        flag <<= 1U;
    }
    return print ^ detail::trials::sample();
}

}  // namespace gamefeel::same_bits
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SAME_BITS_FINGERPRINT_HPP
