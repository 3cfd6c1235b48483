// The workings of fuzz::Input, which draws the same values on every platform. Include it once in a program.
#pragma once

#include "promises/fuzz.hpp"

#include <cfloat>

// NOLINTBEGIN(misc-definitions-in-headers)
namespace fuzz {

inline std::uint64_t bits_of(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}
inline bool is_finite(double value) { return (bits_of(value) >> 52U & 0x7FFU) != 0x7FFU; }
inline bool is_infinite(double value) { return bits_of(value) << 1U == bits_of(support::infinity()) << 1U; }
inline double finite_limit(double value) { return is_infinite(value) ? std::copysign(double{FLT_MAX}, value) : value; }

inline std::vector<double> drawn;  // For the message of a failure.

std::uint32_t Input::next() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<std::uint32_t>((state_ ^ (state_ >> 29U)) * 0xBF58476D1CE4E5B9U >> 32U);
}

float Input::number(float low, float high) {
    // The product is exact in double, so fusing changes nothing.
    const auto ordinary = static_cast<float>(low + double{high - low} * (next() >> 8U) * 0x1p-24);
    const std::array<float, 13> hostile{not_a_number(),
                                        support::infinity(),
                                        -support::infinity(),
                                        0.0F,
                                        -0.0F,
                                        1e-42F,
                                        1e-30F,
                                        -1e-30F,
                                        1e30F,
                                        -1e30F,
                                        FLT_MAX,
                                        -FLT_MAX,
                                        -1.0F};
    const float spoiled = hostile.at(next() % hostile.size());
    const bool by_chance = next() % 5 == 0;
    const bool spoil = draws++ == spoiled_draw_ || (spoiled_draw_ == many_draws && by_chance);
    drew_non_finite = drew_non_finite || (spoil && !is_finite(spoiled));
    drawn.push_back(spoil ? spoiled : ordinary);
    return spoil ? spoiled : ordinary;
}

float Input::limit(float low, float high) {
    const bool drew_non_finite_before = drew_non_finite;
    const float value = number(low, high);
    if (!is_infinite(value)) {
        return value;
    }
    drew_non_finite = drew_non_finite_before;
    drew_infinite_limit = true;
    return limits_are_finite ? static_cast<float>(finite_limit(value)) : value;
}

float Input::coordinate() {
    const auto whole = static_cast<float>(choice(3) - 1);
    return flag() ? number(whole, whole) : number(-10.0F, 10.0F);
}

double Input::seconds() {
    const std::array<double, 4> extremes{support::year, 1e300, DBL_MAX, 5e-324};
    const double extreme = extremes.at(next() % extremes.size());
    const bool widen = flag();
    const double value = number(0.0F, choice(8) == 0 ? 0.0F : 0.1F);
    drew_negative_time = drew_negative_time || (is_finite(value) && value < 0.0);
    drawn.back() = is_finite(value) && value > 1.0 && widen ? extreme : value;
    return drawn.back();
}

}  // namespace fuzz
// NOLINTEND(misc-definitions-in-headers)
