// gamefeel/detail/same_bits_math.hpp: the maths that GAMEFEEL_SAME_BITS puts in place of the platform's and of glm's.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Not part of the API. Each function brings its argument near 0 with next to no rounding, and sums a Taylor series
// there. All are within 2 ulp: sin, cos and tan up to `largest_reduced_angle`, and pow for exponents up to 32.
#ifndef GAMEFEEL_DETAIL_SAME_BITS_MATH_HPP
#define GAMEFEEL_DETAIL_SAME_BITS_MATH_HPP

#include "same_bits.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>

#if defined(__MINGW32__) && defined(__SSE2__)
#include <emmintrin.h>
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::detail::math {

// ---- Tools

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// A number with more digits than a double has: `low` is a small correction to `high`.
struct Sum {
    double high;
    double low;

    [[nodiscard]] double rounded() const { return high + low; }
    [[nodiscard]] Sum negated() const { return {-high, -low}; }
};

// Knuth's two-sum.
inline Sum exact_sum(double first, double second) {
    const double high = first + second;
    const double from_second = high - first;
    return {high, (first - (high - from_second)) + (second - from_second)};
}

// Dekker's product, which cuts each factor into halves whose products are exact.
inline Sum exact_product(double first, double second) {
    const auto halves = [](double value) {
        const double scaled = value * (0x1p27 + 1.0);
        const double high = scaled - (scaled - value);
        return Sum{high, value - high};
    };
    const Sum a = halves(first);
    const Sum b = halves(second);
    const double high = first * second;
    return {high, (((a.high * b.high - high) + a.high * b.low) + a.low * b.high) + a.low * b.low};
}

inline Sum difference(Sum first, Sum second) {
    const Sum highs = exact_sum(first.high, -second.high);
    return {highs.high, highs.low + (first.low - second.low)};
}

// Both must be rounded in `high`.
inline Sum quotient(Sum dividend, Sum divisor) {
    const double high = dividend.high / divisor.high;
    const Sum back = exact_product(high, divisor.high);
    return {high, (((dividend.high - back.high) - back.low) + (dividend.low - high * divisor.low)) / divisor.high};
}

// For values that fit an int. It does not depend on the rounding mode.
inline int nearest_whole(double value) { return static_cast<int>(value + std::copysign(0.5, value)); }

// From -1022 to 1023.
inline double power_of_two(int exponent) {
    const std::uint64_t bits = static_cast<std::uint64_t>(exponent + 1023) << 52U;
    double power = 0.0;
    std::memcpy(&power, &bits, sizeof power);
    return power;
}

constexpr double inverse_factorial(int count) {
    double factorial = 1.0;
    for (int factor = 2; factor <= count; ++factor) {
        factorial *= factor;
    }
    return 1.0 / factorial;
}
constexpr double inverse(int whole) { return 1.0 / whole; }

// term(First) + term(First + Stride) x + ..., up to term(Last). Two terms at a time halve the chain of operations.
template <double (*Term)(int), int First, int Stride, int Last>
inline double series(double x) {
    constexpr double first = Term(First);
    constexpr double second = Term(First + Stride);
    if constexpr (First + Stride == Last) {
        return first + second * x;
    } else {
        return (first + second * x) + (x * x) * series<Term, First + 2 * Stride, Stride, Last>(x);
    }
}

// ---- Roots

// MinGW's library takes a root on the x87, and rounds it twice. That is harmless only for a float.
inline double sqrt(double x) {
#if defined(__MINGW32__) && defined(__SSE2__)
    return _mm_cvtsd_f64(_mm_sqrt_pd(_mm_set_sd(x)));
#else
    return std::sqrt(x);
#endif
}
inline float sqrt(float x) { return std::sqrt(x); }

// ---- Angles

constexpr Sum quarter_turn{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
constexpr Sum half_turn{2.0 * quarter_turn.high, 2.0 * quarter_turn.low};
// Under 2^20 quarter turns. A larger angle first loses whole turns, which moves it by less than half its own last
// digit.
constexpr double largest_reduced_angle = 1.6e6;

// An angle as whole quarter turns, and a rest of at most an eighth of a turn.
struct Reduced {
    unsigned quarters;
    Sum rest;
};

inline Reduced reduce(double angle) {
    if (std::abs(angle) <= 0.5 * quarter_turn.high) {
        return {0, {angle, 0.0}};
    }
    if (!std::isfinite(angle)) {
        return {0, {not_a_number, 0.0}};
    }
    if (std::abs(angle) > largest_reduced_angle) {
        angle = std::fmod(angle, 4.0 * quarter_turn.high);
    }
    // Cody and Waite: a quarter turn in parts of 33 bits, whose products with a count of 20 bits are exact.
    const int count = nearest_whole(angle * (1.0 / quarter_turn.high));
    const Sum coarse = exact_sum(angle - count * 0x1.921fb544p+0, -(count * 0x1.0b4611a6p-34));
    const Sum fine = exact_sum(coarse.high, -(count * 0x1.3198a2ep-69));
    return {static_cast<unsigned>(count), {fine.high, (coarse.low + fine.low) - count * 0x1.b839a252049c1p-104}};
}

inline Sum sine_of(unsigned quarters, Sum rest) {
    const double x = rest.high;
    const double square = x * x;
    Sum sine{};
    if ((quarters & 1U) == 0) {
        sine = {x, rest.low * (1.0 - 0.5 * square) - x * square * series<inverse_factorial, 3, 2, 17>(-square)};
    } else {
        const double high = 1.0 - 0.5 * square;
        const double lost = (1.0 - high) - 0.5 * square;
        sine = {high, (lost - x * rest.low) + square * square * series<inverse_factorial, 4, 2, 18>(-square)};
    }
    return (quarters & 2U) == 0 ? sine : sine.negated();
}

inline double sin(double angle) {
    const Reduced reduced = reduce(angle);
    return angle == 0.0 ? angle : sine_of(reduced.quarters, reduced.rest).rounded();
}

inline double cos(double angle) {
    const Reduced reduced = reduce(angle);
    return sine_of(reduced.quarters + 1, reduced.rest).rounded();
}

inline double tan(double angle) {
    const Reduced reduced = reduce(angle);
    const Sum sine = sine_of(reduced.quarters, reduced.rest);
    const Sum cosine = sine_of(reduced.quarters + 1, reduced.rest);
    return angle == 0.0 ? angle
                        : quotient(exact_sum(sine.high, sine.low), exact_sum(cosine.high, cosine.low)).rounded();
}

// For a slope from 0 to 1: the angle of the nearest eighth, and the small turn from there.
inline Sum angle_of_slope(double slope) {
    static constexpr std::array<Sum, 9> angles_of_eighths{{{0.0, 0.0},
                                                           {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
                                                           {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
                                                           {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
                                                           {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
                                                           {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
                                                           {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
                                                           {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
                                                           {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55}}};
    const int eighths = slope < 0.125 ? 0 : nearest_whole(8.0 * slope);  // Turning back from one eighth loses a digit.
    const double turn = (slope - 0.125 * eighths) / (1.0 + slope * (0.125 * eighths));
    const double tail = turn * (turn * turn) * series<inverse, 3, 2, 17>(-turn * turn);
    const Sum start = angles_of_eighths[static_cast<std::size_t>(eighths)];
    const Sum angle = exact_sum(start.high, turn);
    return {angle.high, angle.low + (start.low - tail)};
}

inline double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return not_a_number;
    }
    const double lesser = (std::min)(std::abs(x), std::abs(y));
    const double greater = (std::max)(std::abs(x), std::abs(y));
    Sum angle = angle_of_slope(greater == 0.0 ? 0.0 : (lesser == greater ? 1.0 : lesser / greater));
    angle = std::abs(y) > std::abs(x) ? difference(quarter_turn, angle) : angle;
    angle = std::signbit(x) ? difference(half_turn, angle) : angle;
    return std::copysign(angle.rounded(), y);
}

// ---- Exponentials and logarithms

constexpr Sum log_of_two{0x1.62e42fefa4p-1, -0x1.8432a1b0e2634p-43};  // `high` has 40 bits, so its multiples are exact.
constexpr double largest_exponent = 750.0;                            // Beyond it, e^x is 0 or infinite.

// e^x as 2^doublings (1 + rest).
struct Exponential {
    int doublings;
    Sum rest;
};

inline Exponential exponential(Sum exponent) {
    const int doublings = nearest_whole(exponent.high * (1.0 / log_of_two.high));
    const Sum x = exact_sum(exponent.high - doublings * log_of_two.high, exponent.low - doublings * log_of_two.low);
    return {doublings, {x.high, x.low + x.high * x.high * series<inverse_factorial, 2, 1, 13>(x.high)}};
}

inline double exp(Sum exponent) {
    if (!(std::abs(exponent.high) < largest_exponent)) {
        return std::isnan(exponent.high) ? not_a_number : (exponent.high > 0.0 ? infinity : 0.0);
    }
    const auto [doublings, rest] = exponential(exponent);
    return (1.0 + rest.rounded()) * power_of_two(doublings / 2) * power_of_two(doublings - doublings / 2);
}

inline double exp(double x) { return exp(Sum{x, 0.0}); }

inline double expm1(double x) {
    constexpr double distant = 36.0;  // From here on, taking 1 away cancels nothing.
    if (!(std::abs(x) < distant)) {
        return exp(x) - 1.0;
    }
    if (std::abs(x) < 0.5 * log_of_two.high) {
        return x == 0.0 ? x : x + x * x * series<inverse_factorial, 2, 1, 13>(x);
    }
    const auto [doublings, rest] = exponential({x, 0.0});
    const double scale = power_of_two(doublings);
    return ((scale - 1.0) + scale * rest.high) + scale * rest.low;
}

// For a finite x above 0. With x = 2^doublings m, and m within a factor of root 2 from 1, log m = 2 atanh((m-1)/(m+1)).
inline Sum logarithm(double x) {
    const int lift = x < DBL_MIN ? 64 : 0;  // Makes a denormal normal.
    x *= power_of_two(lift);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &x, sizeof bits);
    constexpr std::uint64_t to_root_of_two = 0x95F619980C433U;  // Carries into the exponent from root 2 upward.
    const int halvings = static_cast<int>((bits + to_root_of_two) >> 52U) - 1023;
    const double m = x * power_of_two(-halvings / 2) * power_of_two(halvings / 2 - halvings);
    const Sum ratio = quotient({m - 1.0, 0.0}, exact_sum(m, 1.0));
    const double square = ratio.high * ratio.high;
    const double tail = ratio.low * (1.0 + square) + ratio.high * square * series<inverse, 3, 2, 25>(square);
    const int doublings = halvings - lift;
    const Sum sum = exact_sum(doublings * log_of_two.high, 2.0 * ratio.high);
    return {sum.high, (sum.low + doublings * log_of_two.low) + 2.0 * tail};
}

inline bool has_logarithm(double x) { return x > 0.0 && x < infinity; }

inline double log(double x) {
    return has_logarithm(x) ? logarithm(x).rounded() : (x == 0.0 ? -infinity : (x > 0.0 ? infinity : not_a_number));
}

inline double log1p(double x) {
    if (x == 0.0 || !has_logarithm(1.0 + x)) {
        return x == 0.0 ? x : log(1.0 + x);
    }
    const Sum whole = exact_sum(1.0, x);
    const Sum rough = logarithm(whole.high);
    return rough.high + (rough.low + whole.low / whole.high);
}

// For a base of 0 or more.
inline double pow(double base, double power) {
    if (power == 2.0) {  // The usual shake and stick.
        return base * base;
    }
    if (power == 0.0 || power == 1.0 || base == 1.0) {
        return power == 1.0 ? base : 1.0;
    }
    constexpr double largest_power = 0x1p64;  // Takes every other base to 0 or infinity, and would overflow below.
    if (!has_logarithm(base) || !(std::abs(power) < largest_power)) {
        return exp(power * log(base));
    }
    const Sum parts = logarithm(base);
    const Sum rounded = exact_sum(parts.high, parts.low);
    const Sum exponent = exact_product(power, rounded.high);
    return exp(Sum{exponent.high, exponent.low + power * rounded.low});
}

// ---- Vectors. glm's own functions lie outside the pragmas, where the compiler may fuse them.

inline double dot(double a, double b) { return a * b; }
inline double length(double number) { return std::abs(number); }

template <glm::length_t Size, class Number, glm::qualifier Qualifier>
inline Number dot(const glm::vec<Size, Number, Qualifier>& a, const glm::vec<Size, Number, Qualifier>& b) {
    if constexpr (Size == 2) {
        return a.x * b.x + a.y * b.y;
    } else if constexpr (Size == 3) {
        return a.x * b.x + a.y * b.y + a.z * b.z;
    } else {
        return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
    }
}

template <class Number, glm::qualifier Qualifier>
inline glm::vec<3, Number, Qualifier> cross(const glm::vec<3, Number, Qualifier>& a,
                                            const glm::vec<3, Number, Qualifier>& b) {
    return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

template <class Vector>
inline auto length(const Vector& vector) {
    return math::sqrt(math::dot(vector, vector));
}

template <class Vector>
inline auto distance(const Vector& from, const Vector& to) {
    return math::length(to - from);
}

template <class Vector>
inline Vector normalize(const Vector& vector) {
    return vector * (1 / math::length(vector));
}

}  // namespace gamefeel::detail::math
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_DETAIL_SAME_BITS_MATH_HPP
