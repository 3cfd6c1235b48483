// gamefeel/spring.hpp: damping and springs in closed form, so that one long step equals many short ones.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. Use it wherever a tutorial says `value = mix(value, goal, 0.1)`.
//
// ```cpp
// namespace gf = gamefeel;
// float health_bar = 100.0F;
// gf::spring::State2D button;
//
// void update(float health, glm::vec2 slot, double dt) {
//     health_bar = gf::spring::damp(health_bar, health, 0.1F, dt);  // Half of the way every 0.1 s.
//     button = gf::spring::step(button, gf::spring::Params{20.0F, 0.4F}, slot, dt);  // Overshoots, and settles.
// }
// ```
#ifndef GAMEFEEL_SPRING_HPP
#define GAMEFEEL_SPRING_HPP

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

// Bad input leaves a value as it was. To hear of it, define this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

namespace gamefeel::spring {

struct Params {
    /// Radians per second: 6.28 is one free swing a second. 10 is soft, 40 is snappy. See also `from_half_life`.
    float frequency = 10.0F;
    /// 1 arrives soonest without overshooting. Less bounces, 0 for ever; more creeps.
    float damping_ratio = 1.0F;
};

struct State1D {
    float value = 0.0F;
    float velocity = 0.0F;  ///< Per second. Add to it for a poke.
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

namespace detail {

constexpr double half_turn = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

// Reads the exponent bits, because -ffast-math removes std::isfinite.
inline bool is_finite(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < (std::uint64_t{0x7FF} << 53U);
}
inline bool is_finite(float value) {  // Not by way of a double: g++ 12 can drop a rounding that is widened again.
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < 0xFF000000U;
}
template <glm::length_t Size>
bool is_finite(glm::vec<Size, float> value) {
    bool finite = true;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        finite = finite && is_finite(value[axis]);
    }
    return finite;
}
inline bool is_finite(const glm::quat& value) { return is_finite(glm::vec4{value.x, value.y, value.z, value.w}); }
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }

// Every value is worked on as four doubles.
inline glm::dvec4 wide(float value) { return {static_cast<double>(value), 0.0, 0.0, 0.0}; }
inline glm::dvec4 wide(glm::vec2 value) { return {glm::dvec2{value}, 0.0, 0.0}; }
inline glm::dvec4 wide(glm::vec3 value) { return {glm::dvec3{value}, 0.0}; }
inline glm::dvec4 wide(glm::vec4 value) { return glm::dvec4{value}; }
inline glm::dvec4 wide(const glm::quat& value) { return wide(glm::vec4{value.x, value.y, value.z, value.w}); }

template <class Value>
Value narrow(const glm::dvec4& value) {
    return Value{value};
}
template <>
inline float narrow<float>(const glm::dvec4& value) {
    return static_cast<float>(value.x);
}

template <class... Values>
bool accept_values(const Values&... values) {
    return expect((is_finite(values) && ...), "spring: a value is not finite, or would overflow");
}
inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "spring: dt must be finite and 0 or more"); }
inline bool accept_half_life(float half_life) {
    return expect(is_non_negative(wide(half_life).x), "spring: half_life must be 0 or more");
}

// What is left, after `dt`, of the gap to a goal that moves on meanwhile.
inline glm::dvec4 decay(const glm::dvec4& gap, const glm::dvec4& goal_velocity, float half_life, double dt) {
    const double lag = wide(half_life).x / log_of_two;
    if (dt > 700.0 * lag) {
        return goal_velocity * -lag;
    }
    return gap * std::exp(-dt / lag) + goal_velocity * (lag * std::expm1(-dt / lag));
}

// Near the goal a short step rounds to no move at all. Taking the next float instead lets it arrive.
inline glm::dvec4 keep_moving(const glm::dvec4& before, const glm::dvec4& moved, const glm::dvec4& goal) {
    glm::dvec4 after = moved;
    for (glm::length_t axis = 0; axis < 4; ++axis) {
        const auto rounded = static_cast<float>(after[axis]);
        const double gap = std::abs(goal[axis] - after[axis]);
        if (gap < 1e-30) {
            after[axis] = goal[axis];
        } else if (rounded == static_cast<float>(before[axis]) && gap < 1e-3 * std::abs(goal[axis])) {
            after[axis] = wide(std::nextafter(rounded, static_cast<float>(goal[axis]))).x;
        }
    }
    return after;
}

template <class Value>
Value damp(Value current, Value goal, Value goal_velocity, float half_life, double dt) {
    if (!accept_dt(dt) || !accept_half_life(half_life) || !accept_values(current, goal, goal_velocity) || dt == 0.0) {
        return current;
    }
    const glm::dvec4 later_goal = wide(goal) + wide(goal_velocity) * dt;
    const glm::dvec4 moved = later_goal + decay(wide(current) - wide(goal), wide(goal_velocity), half_life, dt);
    const auto result = narrow<Value>(keep_moving(wide(current), moved, later_goal));
    return accept_values(result) ? result : current;
}

// Quaternions, with the real part in w.
inline glm::dvec4 product(const glm::dvec4& left, const glm::dvec4& right) {
    const glm::dvec3 first{left};
    const glm::dvec3 second{right};
    return {second * left.w + first * right.w + glm::cross(first, second), left.w * right.w - glm::dot(first, second)};
}

// From axis times angle, and back by the short way round.
inline glm::dvec4 rotation_of(const glm::dvec4& turn) {
    const double angle = glm::length(turn);
    return {glm::dvec3{turn} * (angle > 0.0 ? std::sin(0.5 * angle) / angle : 0.0), std::cos(0.5 * angle)};
}
inline glm::dvec4 turn_of(const glm::dvec4& rotation) {
    const double sine = glm::length(glm::dvec3{rotation});
    const double angle = std::copysign(2.0 * std::atan2(sine, std::abs(rotation.w)), rotation.w);
    return {glm::dvec3{rotation} * (sine > 0.0 ? angle / sine : 0.0), 0.0};
}

// A spring's gap after `dt` is gap (even + damping odd) + velocity odd, where these solve its equation of motion.
struct Response {
    double even;
    double odd;  // Seconds.
};

inline Response response_of(double frequency, double ratio, double dt) {
    const double split = frequency * std::sqrt(std::abs(ratio * ratio - 1.0));
    if (ratio > 1.0 && split > 0.0) {  // Two decays, written so that neither overflows nor cancels.
        const double slow = std::exp(-dt * frequency * frequency / (ratio * frequency + split));
        const double difference = -slow * std::expm1(-2.0 * split * dt);
        return {slow - 0.5 * difference, difference / (2.0 * split)};
    }
    const double envelope = std::exp(-ratio * frequency * dt);
    return {envelope * std::cos(split * dt), envelope * (split > 0.0 ? std::sin(split * dt) / split : dt)};
}

inline const char* why_invalid(const Params& params) {
    if (!is_non_negative(wide(params.frequency).x)) {
        return "spring: frequency must be 0 or more";
    }
    return is_non_negative(wide(params.damping_ratio).x) ? nullptr : "spring: damping_ratio must be 0 or more";
}

template <class State, class Value>
State swing(const State& state, const Params& params, Value goal, Value goal_velocity, double dt) {
    if (!accept_dt(dt) || !accept(detail::why_invalid(params)) ||
        !accept_values(state.value, state.velocity, goal, goal_velocity) || dt == 0.0) {
        return state;
    }
    const double frequency = wide(params.frequency).x;
    const double damping = frequency * wide(params.damping_ratio).x;
    const Response response = response_of(frequency, wide(params.damping_ratio).x, dt);
    const glm::dvec4 gap = wide(state.value) - wide(goal);
    const glm::dvec4 drift = wide(state.velocity) - wide(goal_velocity);
    const glm::dvec4 later_gap = gap * (response.even + damping * response.odd) + drift * response.odd;
    const glm::dvec4 later_drift =
        drift * (response.even - damping * response.odd) - gap * (frequency * frequency * response.odd);
    const glm::dvec4 later_goal = wide(goal) + wide(goal_velocity) * dt;
    // The tail ends before it reaches the slow, denormal floats.
    const double alive = glm::length(later_gap) + glm::length(later_drift) < 1e-30 ? 0.0 : 1.0;
    const State result{narrow<Value>(later_goal + later_gap * alive),
                       narrow<Value>(wide(goal_velocity) + later_drift * alive)};
    return accept_values(result.value, result.velocity) ? result : state;
}

}  // namespace detail

/// Closes half of the gap to `goal` every `half_life` seconds. With a half-life of 0 it is there at once, unless `dt`
/// is 0.
[[nodiscard]] inline float damp(float current, float goal, float half_life, double dt) {
    return detail::damp(current, goal, 0.0F, half_life, dt);
}
[[nodiscard]] inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec2{0.0F}, half_life, dt);
}
[[nodiscard]] inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec3{0.0F}, half_life, dt);
}
[[nodiscard]] inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, float half_life, double dt) {
    return detail::damp(current, goal, glm::vec4{0.0F}, half_life, dt);
}

/// The same after a moving goal, given as it is at the start of the step. The lag tends to velocity x half_life / ln 2
/// at any frame rate; without the velocity it would depend on the frame time, and jitter with it.
[[nodiscard]] inline float damp(float current, float goal, float goal_velocity, float half_life, double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
[[nodiscard]] inline glm::vec2 damp(glm::vec2 current, glm::vec2 goal, glm::vec2 goal_velocity, float half_life,
                                    double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
[[nodiscard]] inline glm::vec3 damp(glm::vec3 current, glm::vec3 goal, glm::vec3 goal_velocity, float half_life,
                                    double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}
[[nodiscard]] inline glm::vec4 damp(glm::vec4 current, glm::vec4 goal, glm::vec4 goal_velocity, float half_life,
                                    double dt) {
    return detail::damp(current, goal, goal_velocity, half_life, dt);
}

/// For radians: the short way round, with a result in (-pi, pi].
[[nodiscard]] inline float damp_angle(float current, float goal, float goal_velocity, float half_life, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept_half_life(half_life) ||
        !detail::accept_values(current, goal, goal_velocity) || dt == 0.0) {
        return current;
    }
    const auto wrap = [](const glm::dvec4& angle) {
        return glm::dvec4{std::remainder(angle.x, 2.0 * detail::half_turn), 0.0, 0.0, 0.0};
    };
    const glm::dvec4 later_goal = wrap(wide(goal) + wide(goal_velocity) * dt);
    const glm::dvec4 moved =
        wrap(later_goal + detail::decay(wrap(wide(current) - wide(goal)), wide(goal_velocity), half_life, dt));
    const auto result = detail::narrow<float>(detail::keep_moving(wide(current), moved, later_goal));
    if (!detail::accept_values(result)) {
        return current;
    }
    return result <= -static_cast<float>(detail::half_turn) ? -result : result;
}
[[nodiscard]] inline float damp_angle(float current, float goal, float half_life, double dt) {
    return damp_angle(current, goal, 0.0F, half_life, dt);
}

/// For rotations: the short way round, at an even pace. `goal_velocity` is the world axis times radians per second.
[[nodiscard]] inline glm::quat damp(const glm::quat& current, const glm::quat& goal, glm::vec3 goal_velocity,
                                    float half_life, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept_half_life(half_life) ||
        !detail::accept_values(current, goal, goal_velocity) ||
        !detail::expect(glm::length(wide(current)) * glm::length(wide(goal)) > 0.0, "spring: a quaternion is zero") ||
        dt == 0.0) {
        return current;
    }
    const glm::dvec4 unit_goal = glm::normalize(wide(goal));
    const glm::dvec4 gap =
        detail::turn_of(detail::product(wide(current), unit_goal * glm::dvec4{-1.0, -1.0, -1.0, 1.0}));
    const glm::dvec4 later_goal = detail::product(detail::rotation_of(wide(goal_velocity) * dt), unit_goal);
    const glm::dvec4 moved =
        detail::product(detail::rotation_of(detail::decay(gap, wide(goal_velocity), half_life, dt)), later_goal);
    const glm::vec4 result{moved * std::copysign(1.0, glm::dot(moved, wide(current)))};
    return detail::accept_values(result) ? glm::quat{result.w, glm::vec3{result}} : current;
}
[[nodiscard]] inline glm::quat damp(const glm::quat& current, const glm::quat& goal, float half_life, double dt) {
    return damp(current, goal, glm::vec3{0.0F}, half_life, dt);
}

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params) { return detail::why_invalid(params); }

/// The spring that, from rest, covers half of the way in `half_life` seconds and does not overshoot. With 0, a step
/// ends at the goal with no velocity. After bad input, the default spring.
[[nodiscard]] inline Params from_half_life(float half_life) {
    if (!detail::accept_half_life(half_life)) {
        return {};
    }
    constexpr float half_way = 1.678346990F;  // (1 + x) e^-x is a half here.
    return {half_life > 1e-37F ? half_way / half_life : FLT_MAX, 1.0F};
}

/// Lets the spring pull towards `goal` for `dt` seconds.
[[nodiscard]] inline State1D step(const State1D& state, const Params& params, float goal, double dt) {
    return detail::swing(state, params, goal, 0.0F, dt);
}
[[nodiscard]] inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, double dt) {
    return detail::swing(state, params, goal, glm::vec2{0.0F}, dt);
}
[[nodiscard]] inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, double dt) {
    return detail::swing(state, params, goal, glm::vec3{0.0F}, dt);
}

/// The same after a moving goal, given as it is at the start of the step. The spring catches up, and then has no lag.
[[nodiscard]] inline State1D step(const State1D& state, const Params& params, float goal, float goal_velocity,
                                  double dt) {
    return detail::swing(state, params, goal, goal_velocity, dt);
}
[[nodiscard]] inline State2D step(const State2D& state, const Params& params, glm::vec2 goal, glm::vec2 goal_velocity,
                                  double dt) {
    return detail::swing(state, params, goal, goal_velocity, dt);
}
[[nodiscard]] inline State3D step(const State3D& state, const Params& params, glm::vec3 goal, glm::vec3 goal_velocity,
                                  double dt) {
    return detail::swing(state, params, goal, goal_velocity, dt);
}

}  // namespace gamefeel::spring

#endif  // GAMEFEEL_SPRING_HPP
