// Checks on input.
#pragma once

#include "ray_interface.hpp"

namespace gamefeel::ricochet::detail {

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

constexpr int bounce_ceiling = 1000000;
inline bool is_bounce_count(int count) { return count >= 0 && count <= bounce_ceiling; }

// Spelled out, because glm's subscripts are calls in a debug build.
inline bool is_finite(const glm::vec2& value) { return is_finite(value.x) && is_finite(value.y); }

// Floats cannot overflow a sum of doubles, so in these two, one test for finiteness does for all members.
inline bool is_valid(const Material& material) {
    return is_finite(double{material.bounciness} + double{material.grip} + double{material.kick}) &&
           material.bounciness >= 0.0F && material.grip >= 0.0F && material.kick >= 0.0F;
}
inline bool is_valid(const Wall& wall) {
    return is_finite(double{wall.a.x} + double{wall.a.y} + double{wall.b.x} + double{wall.b.y} + double{wall.radius}) &&
           wall.radius >= 0.0F && is_valid(wall.material);
}
inline bool accept_wall(const Wall& wall) {
    return is_valid(wall) ||
           expect(false, "ricochet: skipped a wall that is not finite, or has a negative radius or material");
}

// A ray reads only these settings, and a ball's preview those of `why_invalid_forces`.
inline const char* why_invalid_shape(const Params& params) {
    if (!is_non_negative(params.radius)) {
        return "ricochet: radius must be 0 or more";
    }
    if (!is_non_negative(params.bounce_friction)) {
        return "ricochet: bounce_friction must be 0 or more";
    }
    const bool is_share = is_non_negative(params.restitution) && params.restitution <= 1.0F;
    return is_share ? nullptr : "ricochet: restitution must be from 0 to 1";
}
inline const char* why_invalid_forces(const Params& params) {
    if (!is_finite(params.gravity.x) || !is_finite(params.gravity.y)) {
        return "ricochet: gravity must be finite";
    }
    if (!is_non_negative(params.friction) || !is_non_negative(params.table_friction)) {
        return "ricochet: friction and table_friction must be 0 or more";
    }
    if (!is_bounce_count(params.max_predict_bounces)) {
        return "ricochet: max_predict_bounces must be from 0 to 1,000,000";
    }
    return is_non_negative(params.linear_drag) ? why_invalid_shape(params) : "ricochet: linear_drag must be 0 or more";
}

template <class AnyRay>
bool accept_ray(const AnyRay& ray) {
    return expect(is_finite(ray.origin) && is_finite(ray.direction), "ricochet: the ray is not finite") &&
           expect(is_non_negative(finite_limit(ray.length)), "ricochet: length must be 0 or more") &&
           expect(is_bounce_count(ray.max_bounces), "ricochet: max_bounces must be from 0 to 1,000,000");
}

}  // namespace gamefeel::ricochet::detail
