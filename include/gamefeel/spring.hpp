// gamefeel/spring.hpp: damping and springs in closed form, so that one long step equals many short ones.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. Use it wherever a tutorial says `value = mix(value, goal, 0.1)`.
//
// ```cpp
// namespace gf = gamefeel;
// float health_bar = 100.0F;
// gf::spring::Params params;
// gf::spring::State2D button;
//
// void update(float health, glm::vec2 slot, double dt) {
//     health_bar = gf::spring::damp(health_bar, health, 0.1F, dt);  // Half of the way every 0.1 s.
//     button = gf::spring::step(button, params, slot, dt);          // Starts gently, and keeps its speed.
// }
// ```
#ifndef GAMEFEEL_SPRING_HPP
#define GAMEFEEL_SPRING_HPP
#define GAMEFEEL_SPRING_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

// Bad input leaves a value as it was.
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
namespace gamefeel::spring {

struct Params {
    /// Radians per second: 6.28 is one free swing a second. 10 is soft, 40 is snappy. See also `from_half_life`.
    float frequency = 10.0F;
    /// 1 arrives soonest without overshooting. Less bounces, 0 for ever; more creeps.
    float damping_ratio = 1.0F;
};

struct State1D {
    float value = 0.0F;
    float velocity = 0.0F;  ///< Units per second. Add to it for an impulse.
};

/// As `State1D`.
struct State2D {
    glm::vec2 value{0.0F, 0.0F};
    glm::vec2 velocity{0.0F, 0.0F};
};

/// As `State1D`.
struct State3D {
    glm::vec3 value{0.0F, 0.0F, 0.0F};
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
};

using State = State2D;

/// Closes half of the gap to `goal` every `half_life` seconds. A half-life of 0 is there at once, unless `dt` is 0.
[[nodiscard]] inline float damp(float current, float goal, float half_life, double dt);
[[nodiscard]] inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, float half_life, double dt);
[[nodiscard]] inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, float half_life, double dt);
[[nodiscard]] inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, float half_life, double dt);

/// Damps towards a moving goal, given as at the start of the step. The lag tends to velocity x half_life / ln 2 at any
/// frame rate; without the velocity the lag would depend on the frame time, and jitter with it.
[[nodiscard]] inline float damp(float current, float goal, float goal_velocity, float half_life, double dt);
[[nodiscard]] inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, glm::vec2 goal_velocity, float half_life,
                                    double dt);
[[nodiscard]] inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, glm::vec3 goal_velocity, float half_life,
                                    double dt);
[[nodiscard]] inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, glm::vec4 goal_velocity, float half_life,
                                    double dt);

/// For radians: the short way round, with a result in (-pi, pi].
[[nodiscard]] inline float damp_angle(float current, float goal, float half_life, double dt);
[[nodiscard]] inline float damp_angle(float current, float goal, float goal_velocity, float half_life, double dt);

/// For rotations: the short way round, at an even pace. `goal_velocity` is the world axis times radians per second.
[[nodiscard]] inline glm::quat damp(const glm::quat& current, const glm::quat& goal, float half_life, double dt);
[[nodiscard]] inline glm::quat damp(const glm::quat& current, const glm::quat& goal, glm::vec3 goal_velocity,
                                    float half_life, double dt);

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// The spring that, from rest, covers half of the way in `half_life` seconds and does not overshoot. With 0, a step
/// ends at the goal with no velocity. After bad input, the default spring.
[[nodiscard]] inline Params from_half_life(float half_life);

/// Lets the spring pull towards `goal` for `dt` seconds. For angles and rotations, see spring/rotation.hpp.
[[nodiscard]] inline State1D step(const State1D& state, const Params& params, float goal, double dt);
[[nodiscard]] inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, double dt);
[[nodiscard]] inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, double dt);

/// Springs towards a moving goal, given as at the start of the step. The spring catches up, and then has no lag.
[[nodiscard]] inline State1D step(const State1D& state, const Params& params, float goal, float goal_velocity,
                                  double dt);
[[nodiscard]] inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, glm::vec2 goal_velocity,
                                  double dt);
[[nodiscard]] inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, glm::vec3 goal_velocity,
                                  double dt);

/// Whether the spring is too spent ever to be more than `tolerance` from a goal that keeps still. One that only swings
/// through its goal is not settled. True after bad input.
[[nodiscard]] inline bool settled(const State1D& state, const Params& params, float goal, float tolerance = 0.001F);
[[nodiscard]] inline bool settled(const State2D& state, const Params& params, glm::vec2 goal, float tolerance = 0.001F);
[[nodiscard]] inline bool settled(const State3D& state, const Params& params, glm::vec3 goal, float tolerance = 0.001F);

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

constexpr double pi = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

inline bool is_finite(const glm::quat& value) { return is_finite(glm::vec4{value.x, value.y, value.z, value.w}); }

template <class... Values>
bool accept_values(const Values&... values) {
    return expect((is_finite(values) && ...), "spring: a value is not finite, or would overflow");
}
inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "spring: dt must be finite and 0 or more"); }
inline bool accept_half_life(float half_life) {
    return expect(is_non_negative(half_life), "spring: half_life must be 0 or more");
}

// What is left, after `dt`, of the gap to a goal that moves on meanwhile.
template <class Wide>
Wide decay(Wide gap, Wide goal_velocity, float half_life, double dt) {
    constexpr double max_exponent = 700.0;  // e^-700 is about the smallest double. This also covers a half-life of 0.
    const double lag = wide(half_life) / log_of_two;
    if (dt > max_exponent * lag) {
        return goal_velocity * -lag;
    }
    return gap * math::exp(-dt / lag) + goal_velocity * (lag * math::expm1(-dt / lag));
}

template <glm::length_t Size>
glm::vec<Size, float> round_toward_goal(glm::vec<Size, float> value, const glm::vec<Size, double>& after,
                                        const glm::vec<Size, double>& goal) {
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        value[axis] = round_toward_goal(value[axis], after[axis], goal[axis]);
    }
    return value;
}

template <class Value, class Velocity>
bool accept_damping(const Value& current, const Value& goal, const Velocity& velocity, float half_life, double dt) {
    return accept_dt(dt) && accept_half_life(half_life) && accept_values(current, goal, velocity);
}

template <class Value>
Value damp(Value current, Value goal, Value goal_velocity, float half_life, double dt) {
    if (!accept_damping(current, goal, goal_velocity, half_life, dt) || dt == 0.0) {
        return current;
    }
    const auto later_goal = wide(goal) + wide(goal_velocity) * dt;
    const auto gap = decay(wide(current) - wide(goal), wide(goal_velocity), half_life, dt);
    const Value result = round_toward_goal(current, later_goal + gap, later_goal);
    return accept_values(result) ? result : current;
}

inline double wrapped(double angle) { return std::remainder(angle, 2.0 * pi); }

// The float nearest to pi is a little more than pi, and counts as inside the range. Its negative does not.
inline float wrapped_float(double angle) {
    constexpr auto top = static_cast<float>(pi);
    const auto rounded = static_cast<float>(std::abs(angle) <= wide(top) ? angle : wrapped(angle));
    return rounded <= -top ? top : rounded;
}

// The angle that is `gap` from `goal`. The goal is taken as seen from that angle, which may be across the seam at pi.
inline float round_angle(float before, double gap, double goal) {
    const double after = wrapped(goal + gap);
    const float rounded = round_toward_goal(before, after, after - gap);
    return rounded == static_cast<float>(after - gap) ? wrapped_float(goal) : wrapped_float(wide(rounded));
}

// Quaternions are four doubles, with the real part in w. A turn is an axis times an angle.
inline glm::dvec4 wide(const glm::quat& value) { return wide(glm::vec4{value.x, value.y, value.z, value.w}); }

inline bool accept_rotations(const glm::quat& current, const glm::quat& goal) {
    return expect(math::length(wide(current)) * math::length(wide(goal)) > 0.0, "spring: a quaternion is zero");
}

inline glm::dvec4 product(const glm::dvec4& left, const glm::dvec4& right) {
    const glm::dvec3 first{left};
    const glm::dvec3 second{right};
    return {second * left.w + first * right.w + math::cross(first, second),
            left.w * right.w - math::dot(first, second)};
}

inline glm::dvec4 turned(const glm::dvec4& rotation, const glm::dvec3& turn) {
    const double angle = math::length(turn);
    return product({turn * (angle > 0.0 ? math::sin(0.5 * angle) / angle : 0.0), math::cos(0.5 * angle)}, rotation);
}

// The shortest turn from one rotation to another, as an axis times radians.
inline glm::dvec3 turn_between(const glm::quat& from, const glm::quat& to) {
    const glm::dvec4 rotation = product(wide(to), wide(from) * glm::dvec4{-1.0, -1.0, -1.0, 1.0});
    const double sine = math::length(glm::dvec3{rotation});
    const double angle = std::copysign(2.0 * math::atan2(sine, std::abs(rotation.w)), rotation.w);
    return glm::dvec3{rotation} * (sine > 0.0 ? angle / sine : 0.0);
}

// The rotation that is `gap` from `goal` once that has turned by `goal_turn`. Of its two signs, the nearer to `before`.
inline glm::quat round_rotation(const glm::quat& before, glm::dvec3 gap, const glm::quat& goal, glm::dvec3 goal_turn) {
    constexpr double resolution = 3e-7;  // What four floats can tell apart, in radians or in length.
    const double length = math::length(wide(goal));
    glm::dvec4 later_goal = turned(wide(goal) / (std::abs(length - 1.0) < resolution ? 1.0 : length), goal_turn);
    later_goal *= std::copysign(1.0, math::dot(turned(later_goal, gap), wide(before)));
    const glm::dvec4 after = math::length(gap) < resolution ? later_goal : turned(later_goal, gap);
    const glm::vec4 result = round_toward_goal(glm::vec4{wide(before)}, after, later_goal);
    return {result.w, glm::vec3{result}};
}

// Solves the spring's equation for `dt`. `gap` and `drift` are the value and the velocity, less the goal's.
template <class Wide>
void oscillate(Wide& gap, Wide& drift, const Params& params, double dt) {
    constexpr double negligible = 1e-30;  // The tail ends here, before it reaches the slow, denormal floats.
    const double frequency = wide(params.frequency);
    const double ratio = wide(params.damping_ratio);
    const double damping = frequency * ratio;
    const double split = frequency * math::sqrt(std::abs(ratio * ratio - 1.0));
    double even = 0.0;  // `even` and `odd` are the two solutions: a decaying cosine and sine, or cosh and sinh.
    double odd = 0.0;
    if (ratio > 1.0 && split > 0.0) {  // Written so that neither decay overflows or cancels.
        const double slow = math::exp(-dt * frequency * frequency / (damping + split));
        const double difference = -slow * math::expm1(-2.0 * split * dt);
        even = slow - 0.5 * difference;
        odd = difference / (2.0 * split);
    } else {
        even = math::exp(-damping * dt) * math::cos(split * dt);
        odd = math::exp(-damping * dt) * (split > 0.0 ? math::sin(split * dt) / split : dt);
    }
    const Wide later_gap = gap * (even + damping * odd) + drift * odd;
    drift = drift * (even - damping * odd) - gap * (frequency * frequency * odd);
    gap = later_gap;
    if (math::length(gap) + math::length(drift) < negligible) {
        gap = drift = Wide{0.0};
    }
}

template <class AnyState, class Goal, class Velocity>
bool needs_step(const AnyState& state, const Params& params, const Goal& goal, Velocity goal_velocity, double dt) {
    return accept_dt(dt) && accept(why_invalid(params)) &&
           accept_values(state.value, state.velocity, goal, goal_velocity) && dt > 0.0;
}

template <class AnyState, class Value>
AnyState step_spring(const AnyState& state, const Params& params, Value goal, Value goal_velocity, double dt) {
    if (!needs_step(state, params, goal, goal_velocity, dt)) {
        return state;
    }
    auto gap = wide(state.value) - wide(goal);
    auto drift = wide(state.velocity) - wide(goal_velocity);
    oscillate(gap, drift, params, dt);
    const auto later_goal = wide(goal) + wide(goal_velocity) * dt;
    const auto heading_for = params.frequency > 0.0F ? later_goal : later_goal + gap;  // With no pull it only coasts.
    const AnyState result{round_toward_goal(state.value, later_goal + gap, heading_for),
                          static_cast<Value>(wide(goal_velocity) + drift)};
    return accept_values(result.value, result.velocity) ? result : state;
}

template <class AnyState, class Goal>
bool accept_settling(const AnyState& state, const Params& params, const Goal& goal, float tolerance) {
    return accept(why_invalid(params)) && accept_values(state.value, state.velocity, goal) &&
           expect(is_non_negative(tolerance), "spring: tolerance must be 0 or more");
}

// Whether a spring lacks the energy to get `tolerance` from its goal. Damping only takes energy away.
template <class Wide>
bool stays_within(Wide gap, Wide velocity, const Params& params, float tolerance) {
    const double spare = wide(tolerance) * wide(tolerance) - math::dot(gap, gap);
    return spare >= 0.0 && math::length(velocity) <= wide(params.frequency) * math::sqrt(spare);
}

template <class AnyState, class Value>
bool has_settled(const AnyState& state, const Params& params, Value goal, float tolerance) {
    return !accept_settling(state, params, goal, tolerance) ||
           stays_within(wide(state.value) - wide(goal), wide(state.velocity), params, tolerance);
}

}  // namespace detail

inline float damp(float current, float goal, float half_life, double dt) {
    return detail::damp(current, goal, 0.0F, half_life, dt);
}
inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec2{0.0F}, half_life, dt);
}
inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec3{0.0F}, half_life, dt);
}
inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec4{0.0F}, half_life, dt);
}

inline float damp(float current, float goal, float goal_velocity, float half_life, double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, glm::vec2 goal_velocity, float half_life, double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, glm::vec3 goal_velocity, float half_life, double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, glm::vec4 goal_velocity, float half_life, double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}

inline float damp_angle(float current, float goal, float half_life, double dt) {
    return damp_angle(current, goal, 0.0F, half_life, dt);
}
inline float damp_angle(float current, float goal, float goal_velocity, float half_life, double dt) {
    using detail::wide;
    if (!detail::accept_damping(current, goal, goal_velocity, half_life, dt) || dt == 0.0) {
        return current;
    }
    goal = detail::wrapped_float(wide(goal));  // The float at which it can arrive.
    const double gap = detail::decay(detail::wrapped(wide(current) - wide(goal)), wide(goal_velocity), half_life, dt);
    const float result = detail::round_angle(current, gap, wide(goal) + wide(goal_velocity) * dt);
    return detail::accept_values(result) ? result : current;
}

inline glm::quat damp(const glm::quat& current, const glm::quat& goal, float half_life, double dt) {
    return damp(current, goal, glm::vec3{0.0F}, half_life, dt);
}
inline glm::quat damp(const glm::quat& current, const glm::quat& goal, glm::vec3 goal_velocity, float half_life,
                      double dt) {
    if (!detail::accept_damping(current, goal, goal_velocity, half_life, dt) ||
        !detail::accept_rotations(current, goal) || dt == 0.0) {
        return current;
    }
    const glm::dvec3 gap =
        detail::decay(detail::turn_between(goal, current), detail::wide(goal_velocity), half_life, dt);
    const glm::quat result = detail::round_rotation(current, gap, goal, detail::wide(goal_velocity) * dt);
    return detail::accept_values(result) ? result : current;
}

inline const char* why_invalid(const Params& params) {
    return !detail::is_non_negative(params.frequency)       ? "spring: frequency must be 0 or more"
           : !detail::is_non_negative(params.damping_ratio) ? "spring: damping_ratio must be 0 or more"
                                                            : nullptr;
}

inline Params from_half_life(float half_life) {
    constexpr float half_way = 1.678346990F;  // (1 + x) e^-x is a half here.
    constexpr float shortest = 1e-37F;        // Below this the frequency would overflow.
    return detail::accept_half_life(half_life) ? Params{half_life > shortest ? half_way / half_life : FLT_MAX, 1.0F}
                                               : Params{};
}

inline State1D step(const State1D& state, const Params& params, float goal, double dt) {
    return detail::step_spring(state, params, goal, 0.0F, dt);
}
inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, double dt) {
    return detail::step_spring(state, params, goal, glm::vec2{0.0F}, dt);
}
inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, double dt) {
    return detail::step_spring(state, params, goal, glm::vec3{0.0F}, dt);
}

inline State1D step(const State1D& state, const Params& params, float goal, float goal_velocity, double dt) {
    return detail::step_spring(state, params, goal, goal_velocity, dt);
}
inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, glm::vec2 goal_velocity, double dt) {
    return detail::step_spring(state, params, goal, goal_velocity, dt);
}
inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, glm::vec3 goal_velocity, double dt) {
    return detail::step_spring(state, params, goal, goal_velocity, dt);
}

inline bool settled(const State1D& state, const Params& params, float goal, float tolerance) {
    return detail::has_settled(state, params, goal, tolerance);
}
inline bool settled(const State2D& state, const Params& params, glm::vec2 goal, float tolerance) {
    return detail::has_settled(state, params, goal, tolerance);
}
inline bool settled(const State3D& state, const Params& params, glm::vec3 goal, float tolerance) {
    return detail::has_settled(state, params, goal, tolerance);
}

}  // namespace gamefeel::spring
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SPRING_HPP
