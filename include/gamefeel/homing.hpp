// gamefeel/homing.hpp: homing missiles in 2D and 3D that fly the same path at any frame rate, and neither circle their
// target nor pass through it.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It steers and tests for a hit; it does not avoid walls. The add-ons in
// homing/ choose targets, aim guns, step swarms, predict paths and keep a model upright.
//
// ```cpp
// namespace gf = gamefeel;
// gf::homing::Params params;
// gf::homing::Missile missile;
//
// bool update(glm::vec2 enemy_position, glm::vec2 enemy_velocity, double dt) {
//     gf::homing::Target target;
//     target.position = enemy_position;
//     target.velocity = enemy_velocity;
//     missile = gf::homing::step(missile, params, target, dt);
//     return missile.hit;  // Draw it at missile.position, turned by sprite_angle(missile).
// }
// ```
#ifndef GAMEFEEL_HOMING_HPP
#define GAMEFEEL_HOMING_HPP
#define GAMEFEEL_HOMING_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

// Bad input leaves a missile as it was, except that it still ages under invalid settings, and flies straight on after
// a bad target. To hear of it, define this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

enum class Turn {
    ease,   ///< Turns at `turn_rate` times the heading error: sharply at first, then gently.
    limit,  ///< Turns at `turn_rate` radians a second until it faces the target.
};

/// The shape of the ramp, as x goes from 0 to 1.
enum class Easing {
    linear,    ///< x.
    ease_in,   ///< x^2: hangs, then ignites.
    ease_out,  ///< 2x - x^2.
    smooth,    ///< 3x^2 - 2x^3.
};

/// The last two lead by no more than keeps the target in the seeker's cone.
enum class Guidance {
    pursuit,       ///< Steers for where the target is.
    lead,          ///< Steers for where it could meet the target at `max_speed`; pursuit if nowhere.
    proportional,  ///< Turns as the line of sight does, times `navigation_gain`; pursuit while not closing.
};

enum class Lock : std::uint8_t {
    searching,  ///< Not homing, or the target has yet to enter the seeker's cone.
    locked,
    lost,  ///< The target has left the cone.
};

struct Params {
    /// Length per second, at launch and at the end of the ramp.
    float start_speed = 0.0F;
    float max_speed = 10.0F;
    /// Per second: see `Turn`. 2 is lazy, 10 is vicious, and 0 flies straight whatever else is set.
    float turn_rate = 3.0F;
    /// Seconds over which speed and turn rate build up. 0 is full speed at once.
    float ramp_time = 1.0F;
    Turn turn = Turn::ease;
    /// Where it would circle the target, `ease` turns tighter and `limit` brakes. Turn it off for dodgeable shots.
    bool prevent_orbit = true;
    Easing easing = Easing::linear;
    /// The ages, in seconds, between which it homes. Outside them it flies straight, and can still hit.
    float homing_start_age = 0.0F;
    float homing_end_age = FLT_MAX;  ///< Infinity is no end too.
    Guidance guidance = Guidance::pursuit;
    /// For `Guidance::proportional`. Real missiles use 3 to 5. With `prevent_orbit` it counts as at least 2.
    float navigation_gain = 3.0F;
    /// It sees a target within this many radians of its nose, and otherwise flies straight. Pi or more is all round.
    float seeker_half_angle = 3.14159274F;
    /// Whether a lost lock comes back when the target enters the cone again.
    bool relock = true;
    /// Until this age, in seconds, it homes as usual but cannot hit: it flies straight through its target.
    float arming_age = 0.0F;
    /// In 3D, which way is up; any length. It then turns level for a target behind it, not in a loop. Zero is space.
    glm::vec3 up{0.0F, 0.0F, 0.0F};
};

struct Missile2D {
    glm::vec2 position{0.0F, 0.0F};
    glm::vec2 forward{1.0F, 0.0F};  ///< Any length; `step` makes it 1. While it is zero the missile only ages.
    double age = 0.0;               ///< Seconds since launch.
    bool hit = false;               ///< Once set, position and age stay those of the moment of contact.
    Lock lock = Lock::searching;
    bool step_limit_reached = false;  ///< The latest step needed over 16,384 sub-steps, and ended in blind flight.
    float throttle = 1.0F;            ///< The share of its speed that braking left in the latest sub-step.
    glm::vec2 launcher_velocity{0.0F, 0.0F};  ///< Set it at launch. The missile keeps it, on top of its own speed.
};

/// As `Missile2D`.
struct Missile3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 forward{1.0F, 0.0F, 0.0F};
    double age = 0.0;
    bool hit = false;
    Lock lock = Lock::searching;
    bool step_limit_reached = false;
    float throttle = 1.0F;
    glm::vec3 launcher_velocity{0.0F, 0.0F, 0.0F};
};

struct Target2D {
    glm::vec2 position{0.0F, 0.0F};  ///< At the start of the step.
    glm::vec2 velocity{0.0F, 0.0F};
    float radius = 0.25F;  ///< The missile is a point, so add its own radius here. 0 works too.
};

/// As `Target2D`.
struct Target3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
    float radius = 0.25F;
};

using Missile = Missile2D;
using Target = Target2D;

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// Flies `dt` seconds after a target that keeps its velocity meanwhile. An armed missile inside it hits at once.
/// For a target within 0.001 rad of dead astern it turns from +X towards +Y. In 3D it turns about `up`, or about +Z if
/// there is none; within 2.5 degrees of that axis, about +X (+Y if `up` is along X).
[[nodiscard]] inline Missile2D step(const Missile2D& missile, const Params& params, const Target2D& target, double dt);
[[nodiscard]] inline Missile3D step(const Missile3D& missile, const Params& params, const Target3D& target, double dt);

/// Flies straight on, with no target.
[[nodiscard]] inline Missile2D step(const Missile2D& missile, const Params& params, double dt);
[[nodiscard]] inline Missile3D step(const Missile3D& missile, const Params& params, double dt);

/// Length per second, with braking and the launcher's velocity. Zero once it has hit.
[[nodiscard]] inline glm::vec2 velocity(const Missile2D& missile, const Params& params);
[[nodiscard]] inline glm::vec3 velocity(const Missile3D& missile, const Params& params);

/// The radians, from +X towards +Y, by which to turn a sprite whose nose is drawn along `facing`. 0 if either is zero.
[[nodiscard]] inline float sprite_angle(const Missile2D& missile, glm::vec2 facing = glm::vec2{1.0F, 0.0F});

/// The `previous` orientation of a model whose nose is built along `facing`, turned the least that lines it up with the
/// missile. Feed it back each frame and the model never flips, even in a loop. `previous` if a direction is zero.
[[nodiscard]] inline glm::quat model_orientation(const Missile3D& missile, const glm::quat& previous,
                                                 glm::vec3 facing = glm::vec3{1.0F, 0.0F, 0.0F});

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

// g++ -O2 leaves many small functions out of line and guesses badly at what is rare, which slows a step.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#define GAMEFEEL_DETAIL_APART [[gnu::noinline]]
#define GAMEFEEL_DETAIL_SELDOM(condition) (__builtin_expect(static_cast<long>(condition), 0) != 0)
#else
#define GAMEFEEL_DETAIL_FLATTEN
#define GAMEFEEL_DETAIL_APART
#define GAMEFEEL_DETAIL_SELDOM(condition) (condition)
#endif
#define GAMEFEEL_DETAIL_LAW GAMEFEEL_DETAIL_FLATTEN GAMEFEEL_DETAIL_APART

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

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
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
// A limit with infinity read as FLT_MAX, which means none. Check the result, not the argument.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    constexpr float largest = 0x1.fffffep127F;
    return bits == 0x7F800000U ? largest : (bits == 0xFF800000U ? -largest : limit);
}
// <<< limits

// For a missile, or a type derived from one: the library's own types of its dimension.
template <class AnyMissile>
using MissileFor = std::conditional_t<std::is_base_of_v<Missile3D, AnyMissile>, Missile3D, Missile2D>;
template <class AnyMissile>
using TargetFor = std::conditional_t<std::is_base_of_v<Missile3D, AnyMissile>, Target3D, Target2D>;

// As is_non_negative, with or without finite_limit, in a third of the time: every step checks a dozen.
inline bool is_amount(float value, std::uint32_t highest_bits = 0x7F7FFFFFU) {
    return bits_of<std::uint32_t>(value) <= highest_bits || bits_of<std::uint32_t>(value) == 0x80000000U;
}
inline bool is_limit(float value) { return is_amount(value, 0x7F800000U); }

inline const char* why_invalid_motor(const Params& params) {
    return !is_amount(params.start_speed)                                     ? "homing: start_speed must be 0 or more"
           : !is_amount(params.max_speed)                                     ? "homing: max_speed must be 0 or more"
           : !is_amount(params.ramp_time)                                     ? "homing: ramp_time must be 0 or more"
           : params.easing < Easing::linear || params.easing > Easing::smooth ? "homing: easing is not one of the four"
                                                                              : nullptr;
}

inline const char* why_invalid_steering(const Params& params) {
    const bool known_guidance = params.guidance >= Guidance::pursuit && params.guidance <= Guidance::proportional;
    const bool valid_gain = params.guidance != Guidance::proportional || is_amount(params.navigation_gain);
    return !is_amount(params.turn_rate)                              ? "homing: turn_rate must be 0 or more"
           : params.turn != Turn::ease && params.turn != Turn::limit ? "homing: turn must be ease or limit"
           : !is_amount(params.homing_start_age)                     ? "homing: homing_start_age must be 0 or more"
           : !is_limit(params.homing_end_age)                        ? "homing: homing_end_age must be 0 or more"
           : !is_limit(params.seeker_half_angle)                     ? "homing: seeker_half_angle must be 0 or more"
           : !known_guidance                                         ? "homing: guidance is not one of the three"
           : !valid_gain                                             ? "homing: navigation_gain must be 0 or more"
           : !is_amount(params.arming_age)                           ? "homing: arming_age must be 0 or more"
           : !is_finite(params.up)                                   ? "homing: up is not finite"
                                                                     : nullptr;
}

template <class AnyMissile>
bool accept_missile(const AnyMissile& missile) {
    return expect(is_finite(missile.position) && is_finite(missile.forward) && is_finite(missile.launcher_velocity),
                  "homing: the missile is not finite") &&
           expect(is_non_negative(missile.age), "homing: age must be finite and 0 or more");
}

template <class AnyTarget>
bool accept_target(const AnyTarget& target) {
    return expect(is_finite(target.position) && is_finite(target.velocity), "homing: the target is not finite");
}

template <class AnyTarget>
bool accept_target_and_radius(const AnyTarget& target) {
    return accept_target(target) && expect(is_amount(target.radius), "homing: the target's radius must be 0 or more");
}

// ---- Numbers. The laws run on doubles here, and on SIMD lanes of floats in homing/batch.hpp. So they choose with
// `select`, which works out both sides, and use `if (any(...))` only to skip work that would change nothing.

inline bool any(bool condition) { return GAMEFEEL_DETAIL_SELDOM(condition); }
template <class Value>
Value select(bool condition, const Value& chosen, const Value& otherwise) {
    return condition ? chosen : otherwise;
}
template <class Value>
Value zero_unless(bool condition, const Value& value) {
    return condition ? value : Value{0.0};
}
inline double lesser(double first, double second) { return first < second ? first : second; }
inline double greater(double first, double second) { return first > second ? first : second; }
inline double magnitude(double value) { return std::abs(value); }
inline double root(double value) { return math::sqrt(value); }
inline double dot(double first, double second) { return first * second; }
inline double dot(const glm::dvec2& first, const glm::dvec2& second) { return math::dot(first, second); }
inline double dot(const glm::dvec3& first, const glm::dvec3& second) { return math::dot(first, second); }
inline glm::dvec3 cross(const glm::dvec3& first, const glm::dvec3& second) { return math::cross(first, second); }

template <class Vector>
using NumberOf = typename Vector::value_type;
template <class Vector>
using MaskOf = decltype(NumberOf<Vector>{} < NumberOf<Vector>{});
template <class Vector>
constexpr bool is_2d = sizeof(Vector) == 2 * sizeof(NumberOf<Vector>);

constexpr double half_turn = 3.141592653589793;
template <class Number>  // Keeps a divisor from 0, and is far below any square that counts.
constexpr double tiny = std::is_same_v<Number, double> ? 1e-200 : 1e-30;

template <class Value>
auto squared(const Value& value) {
    return dot(value, value);
}

template <class Value>
auto length_of(const Value& value) {
    if constexpr (std::is_same_v<Value, decltype(squared(value))>) {
        return magnitude(value);
    } else {
        return root(squared(value));
    }
}

template <class Value>
Value unit(const Value& value) {
    return value * (1.0 / root(squared(value) + tiny<decltype(squared(value))>));
}

// part / whole, but at most 1, for a part of 0 or more.
template <class Number>
Number share_of(Number part, Number whole) {
    return part / greater(whole, part + tiny<Number>);
}

// ---- The missile's own frame.

// A vector's part along the nose, and the rest: in 2D a number that is positive to the left, in 3D a vector.
template <class Vector>
struct Local {
    using Aside = std::conditional_t<is_2d<Vector>, NumberOf<Vector>, Vector>;
    NumberOf<Vector> ahead;
    Aside aside;

    Local operator+(const Local& other) const { return {ahead + other.ahead, aside + other.aside}; }
    Local operator-(const Local& other) const { return {ahead - other.ahead, aside - other.aside}; }
    Local operator*(NumberOf<Vector> factor) const { return {ahead * factor, aside * factor}; }
};
template <class Vector>
using AsideOf = typename Local<Vector>::Aside;

template <class Vector>
NumberOf<Vector> dot(const Local<Vector>& first, const Local<Vector>& second) {
    return first.ahead * second.ahead + dot(first.aside, second.aside);
}

template <class Vector>
Local<Vector> to_local(const Vector& forward, const Vector& vector) {
    const NumberOf<Vector> ahead = dot(forward, vector);
    if constexpr (is_2d<Vector>) {
        return {ahead, forward.x * vector.y - forward.y * vector.x};
    } else {
        return {ahead, vector - forward * ahead};
    }
}

template <class Vector>
Vector to_world(const Vector& forward, const Local<Vector>& local) {
    if constexpr (is_2d<Vector>) {
        return {forward.x * local.ahead - forward.y * local.aside, forward.y * local.ahead + forward.x * local.aside};
    } else {
        return forward * local.ahead + local.aside;
    }
}

// A turn points to the side that it turns to, and is as long as its angle. Here are its half angle's ratios.
template <class Vector, class Number = NumberOf<Vector>>
struct HalfTurn {
    Number turn_squared;
    Number cosine;
    Number sinc;  // The sine over the angle.

    [[nodiscard]] Local<Vector> nose(const AsideOf<Vector>& turn) const {
        return {1.0 - turn_squared * 0.5 * squared(sinc), turn * (sinc * cosine)};
    }
    [[nodiscard]] Local<Vector> chord(const AsideOf<Vector>& turn, Number arc_length) const {
        return {arc_length * sinc * cosine, turn * (arc_length * 0.5 * squared(sinc))};
    }
};

template <class Vector>
HalfTurn<Vector> half_of(const AsideOf<Vector>& turn) {
    constexpr double largest_series_turn = 0.25;  // The series are within 2e-6 up to here. Lanes seldom turn more.
    const NumberOf<Vector> square = squared(turn);
    if constexpr (std::is_same_v<NumberOf<Vector>, double>) {
        if (square > squared(largest_series_turn)) {
            return {square, math::cos(0.5 * root(square)), math::sin(0.5 * root(square)) / (0.5 * root(square))};
        }
    }
    return {square, square * (square * (1.0 / 384.0) - 1.0 / 8.0) + 1.0, 1.0 - square * (1.0 / 24.0)};
}

template <class Vector>
Local<Vector> nose_after(const AsideOf<Vector>& turn) {
    return half_of<Vector>(turn).nose(turn);
}

// How far a point is from the line of a unit nose.
template <class Vector>
NumberOf<Vector> distance_aside(const Local<Vector>& point, const Local<Vector>& nose) {
    if constexpr (is_2d<Vector>) {
        return magnitude(point.aside * nose.ahead - point.ahead * nose.aside);
    } else {
        return length_of(point - nose * dot(point, nose));
    }
}

template <class Number>
struct Cone {
    Number half_angle = 0.0;
    Number cosine = 0.0;
    Number sine = 0.0;

    // Positive for a point inside: how far it is from the edge.
    template <class Vector>
    [[nodiscard]] Number margin(const Local<Vector>& point) const {
        return sine * point.ahead - cosine * length_of(point.aside);
    }
    // The same once the nose has turned.
    template <class Vector>
    [[nodiscard]] Number margin(const Local<Vector>& point, const Local<Vector>& nose) const {
        return sine * dot(point, nose) - cosine * distance_aside(point, nose);
    }
};

// By doubling a small angle, which gives the same bits on every platform. A cone of 0 still sees dead ahead.
template <class Number>
Cone<Number> cone_of(double half_angle) {
    Local<glm::dvec2> edge = nose_after<glm::dvec2>(half_angle / 32.0);
    for (int doubling = 0; doubling < 5; ++doubling) {
        edge = {edge.ahead * edge.ahead - edge.aside * edge.aside, 2.0 * edge.ahead * edge.aside};
    }
    return {half_angle, edge.ahead, greater(edge.aside, root(tiny<float>))};
}

// ---- A step, in sub-steps.

// These trade speed for accuracy, which goes with their squares.
constexpr double longest_sub_step = 1.0 / 59.0;     // A frame at 60 fps is one.
constexpr double fine_sub_step = 1.0 / 2000.0;      // No turn rate and no kink in a law asks for less,
constexpr double finest_sub_step = 1.0 / 16000.0;   // but a fork does: a border that each side leads away from.
constexpr double most_turn_per_sub_step = 0.06;     // Its span times `turn_rate`.
constexpr double most_swing_per_sub_step = 0.02;    // Radians, of the line of sight,
constexpr double most_swing_before_hit = 0.04;      // and where a hit is sure to end the flight soon.
constexpr double most_closing_per_sub_step = 0.15;  // As a share of the distance,
constexpr double most_closing_navigating = 0.08;    // less where a gain multiplies the error,
constexpr double most_closing_under_limit = 0.05;   // and for `limit`, whose turn stops and starts.
constexpr double piece = 0.126;  // Of an abrupt sub-step: just over an eighth, so that rounding leaves no ninth.
constexpr int max_sub_steps = 16384;

// An error counts as a share of the way flown. So a leeway that grows with age scales the squares of the limits on
// swing and closing: up to 1, or further where a hit is sure to end the flight before the error can grow.
constexpr double leeway_per_second = 2.0;
constexpr double least_leeway = 0.2;
constexpr double leeway_before_hit = 4.0;

constexpr double astern_angle = 1e-3;      // Nearer to dead astern, rounding would choose the side.
constexpr double along_up = 0.999;         // The cosine of 2.5 degrees. Steeper than that, no turn is level.
constexpr double lead_share = 0.8;         // Of the seeker's cone. The rest is room for a target that swerves.
constexpr double least_gain = 2.0;         // Proportional navigation then flies the circle through a still target.
constexpr float largest_tame_gain = 6.0F;  // With more, a sub-step's turn needs a cap.
constexpr double least_radius = 1e-6;      // In seconds of flight, or sub-steps would shrink without end,
constexpr double unarmed_radius = 0.002;   // and a missile that cannot hit would spin on the spot.

// The settings, in the form in which sub-steps use them.
template <class Vector, class Number = NumberOf<Vector>>
struct Rules {
    const Params& params;
    Number dt;
    Number start_speed = wide(params.start_speed);
    Number max_speed = wide(params.max_speed);
    Number top_speed_squared = squared(greater(start_speed, max_speed));
    Number turn_rate = wide(params.turn_rate);
    Number ramp_time = wide(params.ramp_time);
    Number start_age = wide(params.homing_start_age);
    Number end_age = params.turn_rate > 0.0F ? wide(finite_limit(params.homing_end_age)) : 0.0;
    Number arming_age = wide(params.arming_age);
    Number longest_span = wide(params.turn_rate) * longest_sub_step <= most_turn_per_sub_step
                              ? longest_sub_step
                              : greater(most_turn_per_sub_step / wide(params.turn_rate), fine_sub_step);
    bool eases = params.turn == Turn::ease;
    bool tightens = params.prevent_orbit && eases;
    bool brakes = params.prevent_orbit && !eases;
    bool leads = params.guidance == Guidance::lead;
    bool navigates = params.guidance == Guidance::proportional;
    bool has_cone = wide(finite_limit(params.seeker_half_angle)) < half_turn;
    Number swing_weight =
        tightens && !navigates ? 1.0 / squared(most_swing_before_hit) : 1.0 / squared(most_swing_per_sub_step);
    Number closing_weight = !eases                   ? 1.0 / squared(most_closing_under_limit)
                            : navigates && !tightens ? 1.0 / squared(most_closing_navigating)
                                                     : 1.0 / squared(most_closing_per_sub_step);
    Number most_leeway = tightens && params.arming_age == 0.0F ? leeway_before_hit : 1.0;
    bool caps = navigates && (!tightens || params.navigation_gain > largest_tame_gain);
    Number gain = navigates ? greater(wide(params.navigation_gain), params.prevent_orbit ? least_gain : 0.0) : 0.0;
    Cone<Number> cone = has_cone ? cone_of<Number>(wide(params.seeker_half_angle)) : Cone<Number>{};
    Cone<Number> lead_cone = has_cone && (leads || navigates)
                                 ? cone_of<Number>(lesser(wide(params.seeker_half_angle) * lead_share, 0.5 * half_turn))
                                 : Cone<Number>{};
};

// What the motor does in a span of time.
template <class Number>
struct Burn {
    Number span;       // Seconds.
    Number progress;   // Through the ramp's time,
    Number headway;    // and what the span adds to that.
    Number ramp;       // The easing of that: its mean over the span.
    Number speed;      // Without braking.
    Number authority;  // The turn rate, summed over the span.
};

// One sub-step, as the missile sees it at its start. Velocities are relative to the launcher.
template <class Vector, class Number = NumberOf<Vector>>
struct SubStep : Burn<Number> {
    Vector forward;
    Local<Vector> offset;  // To the target.
    Local<Vector> target_velocity;
    Number range;           // The square of the distance to it.
    Number receding;        // The distance, times the target's speed along the line of sight.
    Number pace_squared;    // Of both together, at top speed.
    Number radius_squared;  // Within this it hits, or flies straight if it is not armed.

    // Where the target is after this share of the span, in straight flight.
    [[nodiscard]] Local<Vector> offset_at(double share) const { return offset + drift() * (this->span * share); }
    [[nodiscard]] Local<Vector> drift() const { return {target_velocity.ahead - this->speed, target_velocity.aside}; }
    // The distance, times how fast it shrinks in straight flight at this speed.
    [[nodiscard]] Number closing_at(Number own_speed) const { return offset.ahead * own_speed - receding; }
    // No sub-step closes more than 0.43 of the distance.
    [[nodiscard]] MaskOf<Vector> is_out_of_reach() const { return radius_squared < range * squared(1.0 - 0.43); }
};

// What it flies in a sub-step.
template <class Vector>
struct Arc {
    AsideOf<Vector> turn{0.0};
    NumberOf<Vector> throttle = 1.0;
    MaskOf<Vector> abrupt{};  // The law changes too fast here for a long sub-step,
    MaskOf<Vector> forks{};   // or for any but the finest.

    [[nodiscard]] Arc unless(MaskOf<Vector> mask, const Arc& other) const {
        return {select(mask, other.turn, turn), select(mask, other.throttle, throttle),
                select(mask, other.abrupt, abrupt), select(mask, other.forks, forks)};
    }
    [[nodiscard]] Local<Vector> offset_after(const SubStep<Vector>& sub) const {
        return sub.offset + sub.target_velocity * sub.span -
               half_of<Vector>(turn).chord(turn, sub.speed * sub.span * throttle);
    }
};

// The exact mean of the easing over a stretch of the ramp.
template <class Number>
Number mean_easing(Easing easing, Number middle, Number width = 0.0) {
    const Number mean_square = middle * middle + width * width * (1.0 / 12.0);
    return easing == Easing::linear     ? middle
           : easing == Easing::ease_in  ? mean_square
           : easing == Easing::ease_out ? middle * 2.0 - mean_square
                                        : mean_square * 3.0 - middle * (middle * middle * 2.0 + width * width * 0.5);
}

template <class Vector>
NumberOf<Vector> speed_at(const Rules<Vector>& rules, NumberOf<Vector> ramp) {
    return rules.start_speed * (1.0 - ramp) + rules.max_speed * ramp;
}

// After this share of the sub-step.
template <class Vector>
NumberOf<Vector> ramp_at(const Rules<Vector>& rules, const SubStep<Vector>& sub, double share) {
    return mean_easing(rules.params.easing, sub.progress + sub.headway * share);
}

// The span must not cross the end of the ramp.
template <class Vector, class Number = NumberOf<Vector>>
Burn<Number> burn_of(const Rules<Vector>& rules, Number span, Number age, MaskOf<Vector> ramps) {
    if (!any(ramps)) {
        return {span, 1.0, 0.0, 1.0, rules.max_speed, rules.turn_rate * span};
    }
    const Number progress = select(ramps, share_of(age, rules.ramp_time), Number{1.0});
    const Number headway = zero_unless(ramps, span) / rules.ramp_time;
    const Number ramp = mean_easing(rules.params.easing, progress + headway * 0.5, headway);
    return {span, progress, headway, ramp, speed_at(rules, ramp), rules.turn_rate * ramp * span};
}

// Close to the target, the line of sight changes fast. The square of the longest span is `room` over `haste`.
template <class Number>
struct Urgency {
    Number room;
    Number haste;

    [[nodiscard]] auto forbids(Number span) const { return room < haste * squared(span); }
};

template <class Vector, class Number = NumberOf<Vector>>
Urgency<Number> urgency_of(const Rules<Vector>& rules, const SubStep<Vector>& sub, Number range, Number age) {
    const Number swing = squared(sub.drift()) * range - squared(sub.closing_at(sub.speed));
    const Number leeway = lesser(greater(age * leeway_per_second, least_leeway), rules.most_leeway);
    return {squared(range) * leeway,
            greater(swing * rules.swing_weight, sub.pace_squared * range * rules.closing_weight)};
}

// ---- The laws.

// The earliest time at which a shot from the origin can meet a point that starts at `offset`; 0 if there is none.
template <class Vector, class Number>
Number meeting_time(const Vector& offset, const Vector& velocity, Number speed) {
    constexpr double least_divisor = 1e-12;  // As a share of its terms. Less is their rounding, at equal speeds.
    const Number opening = dot(offset, velocity);
    const Number discriminant = opening * opening + (speed * speed - squared(velocity)) * squared(offset);
    const Number divisor = root(greater(discriminant, 0.0)) - opening;
    const auto meets = !(discriminant < 0.0) && magnitude(opening) * least_divisor < divisor;
    return zero_unless(meets, squared(offset)) / greater(divisor, tiny<Number>);
}

// Where a point lies from the nose: `ahead` along it, and `aside` (never negative) along the unit `side`.
template <class Vector, class Number = NumberOf<Vector>>
struct Bearing {
    AsideOf<Vector> side;
    Number ahead;
    Number aside;
};

// atan2(aside, ahead), within 2e-6 of itself. The polynomial is a minimax fit.
template <class Number>
Number angle_of(Number ahead, Number aside) {
    constexpr double small_angle = 1e-3;  // Up to here, two terms of a series do as well.
    const Number along = magnitude(ahead) + tiny<Number>;
    const Number share = aside / (along + aside);
    const auto off_the_nose = ahead * small_angle < aside;
    if (!any(off_the_nose)) {
        return share * (share + 1.0);
    }
    const Number x = (along - aside) / (along + aside);  // The tangent of 45 degrees less the angle.
    const Number x2 = x * x;
    const Number high = (x2 * -0.009613868 + 0.043889732) * x2 - 0.097151403;
    const Number bend = (x2 * 0.155735467 - 0.236635047) * x2 + 0.429172339 + x2 * x2 * x2 * high;
    const Number angle = share * select(off_the_nose, 0.5 * half_turn - (x + x2) * bend, share + 1.0);
    return any(ahead < 0.0) ? select(ahead < 0.0, half_turn - angle, angle) : angle;
}

// Dead astern, the side is the left: in 3D, as seen from the tip of `up`.
template <class Vector, class Number = NumberOf<Vector>>
Bearing<Vector> bearing_of(const Local<Vector>& point, const Vector& forward, const glm::vec3& up) {
    if constexpr (is_2d<Vector>) {
        const auto right = point.aside < lesser(Number{0.0}, point.ahead * astern_angle);
        return {1.0 - zero_unless(right, Number{2.0}), point.ahead, magnitude(point.aside)};
    } else {
        const auto bearing = [&](const Vector& across) -> Bearing<Vector> {
            const Number aside = length_of(across);
            return {across * (1.0 / greater(aside, tiny<Number>)), point.ahead, aside};
        };
        const auto behind = point.ahead < 0.0;
        if (!any(behind)) {
            return bearing(point.aside);
        }
        // Projected again, or an error in the nose's length would grow with each turn.
        auto [side, ahead, aside] = bearing(point.aside - forward * zero_unless(behind, dot(forward, point.aside)));
        if (const auto astern = aside < ahead * -astern_angle; any(astern)) {
            const glm::dvec3 way = up == glm::vec3{0.0F} ? glm::dvec3{0.0, 0.0, 1.0} : unit(wide(up));
            const Vector axis{way.x, way.y, way.z};
            const Vector spare = way.x * way.x < 0.5 ? Vector{1.0, 0.0, 0.0} : Vector{0.0, 1.0, 0.0};
            const auto level = magnitude(dot(forward, axis)) < along_up;
            side = select(astern, unit(cross(select(level, axis, spare), forward)), side);
        }
        return {side, ahead, aside};
    }
}

// 1 - exp(-x). Lanes never need more than the series, which is within 2e-6 of the result.
template <class Number>
Number decay(Number x) {
    if constexpr (std::is_same_v<Number, double>) {
        if (x > 2.0 * most_turn_per_sub_step) {
            return -math::expm1(-x);
        }
    }
    return x + x * x * (x * (x * (-1.0 / 24.0) + 1.0 / 6.0) - 0.5);
}

// Where it could meet a target that is at `offset`.
template <class Vector>
Local<Vector> lead_point(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Local<Vector>& offset) {
    return offset + sub.target_velocity * meeting_time(offset, sub.target_velocity, rules.max_speed);
}

// What it steers for after this share of the span: the target, or the meeting point.
template <class Vector>
Local<Vector> aim_point(const Rules<Vector>& rules, const SubStep<Vector>& sub, double share, bool leads) {
    return leads ? lead_point(rules, sub, sub.offset_at(share)) : sub.offset_at(share);
}

// Whether the target could move this far sideways in two sub-steps.
template <class Vector>
MaskOf<Vector> could_cross(const SubStep<Vector>& sub, NumberOf<Vector> gap) {
    return squared(gap) < squared(sub.target_velocity.aside) * squared(sub.span) * 4.0;
}

// Within 45 degrees of astern, the side to turn to leans more and more to the level left or right.
template <class Vector, class Number = NumberOf<Vector>>
GAMEFEEL_DETAIL_LAW Arc<Vector> turn_level(const Rules<Vector>& rules, const SubStep<Vector>& sub, Bearing<Vector> aim,
                                           Number angle) {
    const glm::dvec3 up = unit(wide(rules.params.up));
    Number leftness = 0.0;
    const auto side_to = [&](const Bearing<Vector>& point, const Vector& nose) {
        const Number weight = greater(0.0 - point.ahead - point.aside, 0.0);
        const Vector across = cross(Vector{up.x, up.y, up.z}, nose);
        const Vector left = across * greater(squared(across) - (1.0 - squared(along_up)), 0.0);
        const Vector aside = point.side * greater(point.aside, weight * astern_angle);
        leftness = dot(left, aside) - squared(left) * point.ahead * astern_angle;
        return unit(aside + left * select(leftness < 0.0, 0.0 - weight, weight));
    };
    const Vector first = side_to(aim, sub.forward);
    const auto forks = 0.0 < magnitude(leftness) && could_cross(sub, leftness);
    // The side is taken at mid-step.
    const Vector nose = to_world(sub.forward, nose_after<Vector>(first * (angle * 0.5)));
    const Local<Vector> point = to_local(nose, sub.forward * aim.ahead + aim.side * aim.aside);
    const Vector middle = side_to(bearing_of(point, nose, rules.params.up), nose);
    // Off the shortest way the error falls more slowly. So `ease` turns more, and the circle through the point less.
    const Number eased = rules.eases ? decay(sub.authority) : Number{0.0};
    constexpr double beyond_rounding = 1.001;
    const auto circles =
        rules.tightens ? angle_of(aim.ahead, aim.aside) * eased * beyond_rounding < angle : MaskOf<Vector>{};
    const Number slope =
        select(circles, angle * aim.ahead / greater(aim.aside, angle * (0.0 - aim.ahead) + tiny<Number>), eased);
    const Number more = (1.0 - dot(first, aim.side)) * slope * 0.5;
    const Vector turn = unit(to_local(sub.forward, middle).aside) * (angle + angle * more);
    return {turn, 1.0, !MaskOf<Vector>{}, forks};
}

// A turn by `angle` towards the aim point. Dead astern is a fork, and near it in 3D the side to turn to changes fast.
template <class Vector, class Number = NumberOf<Vector>>
Arc<Vector> turn_to(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Bearing<Vector>& aim, Number angle) {
    Arc<Vector> arc{aim.side * angle};
    const auto behind = aim.ahead < 0.0;
    if (!any(behind)) {
        return arc;
    }
    arc.forks = behind && could_cross(sub, aim.aside + aim.ahead * astern_angle);
    if constexpr (!is_2d<Vector>) {
        constexpr double most_twist = 1.5e-3;  // The product of the target's drift and the turn, as shares of the gap.
        arc.abrupt = behind && could_cross(sub, aim.aside * piece);
        const Number twist = length_of(sub.target_velocity.aside) * sub.span * angle * (0.0 - aim.ahead);
        arc.forks = arc.forks || squared(aim.aside) * most_twist < twist;
        if (const auto astern = aim.ahead + aim.aside < 0.0; rules.params.up != glm::vec3{0.0F} && any(astern)) {
            arc = arc.unless(astern, turn_level(rules, sub, aim, angle));
        }
    }
    return arc;
}

template <class Vector, class Number = NumberOf<Vector>>
Arc<Vector> pursue_easing(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Local<Vector>& point) {
    const Bearing<Vector> aim = bearing_of(point, sub.forward, rules.params.up);
    Number angle = angle_of(aim.ahead, aim.aside) * decay(sub.authority);
    if (rules.params.prevent_orbit) {  // To turn less than the circle through the aim point, for long, is to orbit.
        const Number half_way = sub.speed * sub.span * 0.5;
        const Number range = squared(aim.ahead + half_way) + squared(aim.aside) + tiny<Number>;
        angle = greater(angle, aim.aside * half_way * 4.0 / range);
    }
    return turn_to(rules, sub, aim, angle);
}

// The share of its speed at which `limit` can follow the circle through the aim point. During the ramp it counts on the
// speed and turn rate that it will have by the time it is there. The nose is that after `share` of the sub-step.
template <class Vector, class Number = NumberOf<Vector>>
Number throttle_for(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Bearing<Vector>& aim, double share) {
    const Number range = squared(aim.ahead) + squared(aim.aside) + tiny<Number>;
    Number ramp = 1.0;
    if (any(sub.progress < 1.0)) {
        const Number to_go = share_of(root(range) + sub.speed * sub.span * share, sub.speed * rules.ramp_time);
        ramp = mean_easing(rules.params.easing, lesser(sub.progress + to_go, 1.0));
    }
    const Number curvature = (aim.aside - aim.ahead * sub.authority * share) * 2.0 / range;
    const Number needed = speed_at(rules, ramp) * curvature;
    const auto brakes = rules.turn_rate * ramp < needed;
    return any(brakes) ? select(brakes, share_of(rules.turn_rate * ramp, needed), Number{1.0}) : Number{1.0};
}

// Within reach, it ends up facing the aim point, having first turned at full rate. Otherwise it turns all it can.
template <class Vector, class Number = NumberOf<Vector>>
GAMEFEEL_DETAIL_LAW Arc<Vector> pursue_at_limit(const Rules<Vector>& rules, const SubStep<Vector>& sub,
                                                const Local<Vector>& point, bool leads) {
    constexpr double facing_angle = 1e-3;  // From farther off, the turn stops at some moment within the sub-step.
    constexpr double sharp_angle = 0.1;    // Only a vast turn rate makes up so much at once.
    SubStep<Vector> braked = sub;
    const auto aim_at = [&](double share) {
        return bearing_of(aim_point(rules, braked, share, leads), sub.forward, rules.params.up);
    };
    Bearing<Vector> aim = bearing_of(point, sub.forward, rules.params.up);
    Number throttle = rules.brakes ? throttle_for(rules, sub, aim, 0.5) : Number{1.0};
    if (any(throttle < 1.0)) {  // Braking changes where it will be at mid-step.
        braked.speed = sub.speed * throttle;
        aim = aim_at(0.5);
        throttle = throttle_for(rules, sub, aim, 0.5);
    }
    const Bearing<Vector> last = aim_at(1.0);
    // A turn pivots on the middle of the way.
    const Number error = angle_of(last.ahead + braked.speed * sub.span * 0.5, last.aside);
    const AsideOf<Vector> first = (aim.side * (aim.aside * 2.0) - last.side * last.aside) *
                                  (1.0 / greater(aim.ahead, aim.aside + last.aside + tiny<Number>));
    const Number first_error = length_of(first);
    const auto may_cross = error < sub.authority + most_swing_per_sub_step;  // The point may cross the nose.
    Arc<Vector> arc = turn_to(rules, sub, aim, sub.authority);
    arc.abrupt = arc.abrupt || may_cross || squared(0.02) < squared(last.side - aim.side);
    arc = arc.unless(error < sub.authority, {last.side * error, 1.0, facing_angle < first_error, sharp_angle < error});
    // Where the bearing changes faster than the nose can, it turns to meet the aim point, and then back after it.
    const AsideOf<Vector> swing = last.side * error - first;
    if (const auto outrun = may_cross && squared(sub.authority) < squared(swing); any(outrun)) {
        const Number share = share_of(first_error, sub.authority + length_of(swing));
        const AsideOf<Vector> early = unit(first + swing * (share * 0.5)) * sub.authority;
        const AsideOf<Vector> late = unit(first + swing * (0.5 + share * 0.5) - early * share) * sub.authority;
        arc = arc.unless(outrun, {early * share + late * (1.0 - share), 1.0, outrun});
    }
    arc.throttle = throttle;
    if (rules.brakes) {
        constexpr double abrupt_braking = 0.003;  // The change of the throttle in half a sub-step, as a share of it.
        constexpr double forking_braking = 0.1;   // Where the aim point crosses the nose, the brake lets go at once.
        const Bearing<Vector> start{aim.side, aim.ahead, first_error * aim.ahead};  // Roughly, if it `may_cross`.
        const Number released = zero_unless(may_cross, throttle - throttle_for(rules, sub, start, 0.0));
        const Number change = greater(magnitude(throttle_for(rules, sub, last, 1.0) - throttle), released);
        arc.abrupt = arc.abrupt || throttle * abrupt_braking < change;
        arc.forks = arc.forks || throttle * forking_braking < change;
    }
    return arc;
}

// Pursuit of the target, for the other laws to fall back on.
template <class Vector>
GAMEFEEL_DETAIL_LAW Arc<Vector> pursue(const Rules<Vector>& rules, const SubStep<Vector>& sub) {
    const Local<Vector> point = sub.offset_at(0.5);
    return rules.eases ? pursue_easing(rules, sub, point) : pursue_at_limit(rules, sub, point, false);
}

// The share of a turn that stays within what is allowed. `ease` may turn more to prevent an orbit.
template <class Vector, class Number = NumberOf<Vector>>
Number share_allowed(const Rules<Vector>& rules, const AsideOf<Vector>& turn, Number allowed) {
    return share_of(rules.tightens ? Number{half_turn} : allowed, length_of(turn));
}

// Proportional navigation. The turn itself damps the swing of the line of sight, which this allows for to third order.
template <class Vector, class Number = NumberOf<Vector>>
Arc<Vector> navigate(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Local<Vector>& sight) {
    constexpr double cone_gain = 3.0;      // The swing then dies away, and leaves no late turn to lose the lock in.
    constexpr double head_on_gain = 3.0;   // Added. With 2 the swing would stay on the border of `turning`, a fork.
    constexpr double most_damping = 1.5;   // Beyond this, the series for it grows again.
    constexpr double abrupt_turn = 0.04;   // Less than pursuit may turn at once: an error in the heading lasts longer.
    constexpr double abrupt_error = 4e-3;  // The turn times the square of the damping.
    constexpr double abrupt_headway = 1.0 / 30.0;  // So short a ramp could take it over a border and back.
    const Local<Vector> drift = sub.drift();
    const Number range = greater(squared(sight), sub.radius_squared * 0.5 + tiny<Number>);
    Number gain = rules.gain;
    if (rules.brakes) {  // Against an oncoming target it takes more, or the swing outgrows the turn rate.
        const Number oncoming = greater(0.0 - dot(sight, sub.target_velocity), 0.0);
        const double least = rules.has_cone ? cone_gain : least_gain;
        gain = greater(gain, share_of(oncoming, root(range) * rules.max_speed) * head_on_gain + least);
    }
    const Number factor = gain * sub.span / range;
    const Number sight_ahead = sight.ahead * factor;
    const Number drift_ahead = drift.ahead * factor;
    // The share of the turn that the cap lets it make.
    const Number made = rules.caps
                            ? share_allowed(rules, drift.aside * sight_ahead - sight.aside * drift_ahead, sub.authority)
                            : Number{1.0};
    const Number damping = lesser(sub.speed * made * sight_ahead, most_damping);
    const Number kept = 1.0 - damping * 0.5 + squared(damping) * (1.0 / 6.0);  // (1 - exp(-damping)) / damping
    Number of_drift = sight_ahead * kept;
    Number of_sight = drift_ahead * kept;
    if constexpr (!is_2d<Vector>) {  // The line of sight also rolls about the nose.
        const Number shared = dot(sight.aside, drift.aside);
        const Number half = made * 0.5 * factor;
        of_drift = of_drift + (shared * sight_ahead - squared(sight.aside) * drift_ahead) * half;
        of_sight = of_sight + (squared(drift.aside) * sight_ahead - shared * drift_ahead) * half;
    }
    const Number weight = greater(squared(damping) * (1.0 / abrupt_error), 1.0 / abrupt_turn);
    AsideOf<Vector> turn = drift.aside * of_drift - sight.aside * of_sight;
    MaskOf<Vector> abrupt = abrupt_headway < sub.headway;
    if (rules.caps) {  // Near the cap, it may start or cease to bind within the sub-step.
        const Number spread = rules.turn_rate * sub.span * sub.headway * 1.5 + sub.authority * 0.05;
        abrupt = abrupt || magnitude(length_of(turn) - sub.authority) < spread;
        turn = turn * share_allowed(rules, turn, sub.authority);
    }
    return {turn, 1.0, abrupt || 1.0 < squared(turn) * squared(weight)};
}

// Adds what turn it takes to bring the target into the `lead_cone`, and to hold it there.
template <class Vector, class Number = NumberOf<Vector>>
GAMEFEEL_DETAIL_LAW void keep_in_view(const Rules<Vector>& rules, const SubStep<Vector>& sub, Arc<Vector>& arc) {
    constexpr double on_edge = 1e-4;  // Radians. It holds the target more closely than this.
    const Local<Vector> last = arc.offset_after(sub);
    const Local<Vector> nose = nose_after<Vector>(arc.turn);
    const auto outside = lesser(rules.lead_cone.margin(last, nose), rules.lead_cone.margin(sub.offset)) < 0.0;
    if (any(outside)) {
        const Number first_angle = angle_of(sub.offset.ahead, length_of(sub.offset.aside));
        const Number beyond = first_angle - rules.lead_cone.half_angle;
        const Number still_beyond = greater(beyond - rules.turn_rate * sub.span, 0.0);
        const Number excess =
            angle_of(dot(last, nose), distance_aside(last, nose)) - rules.lead_cone.half_angle - still_beyond;
        const auto arrives = on_edge < magnitude(beyond) && !(0.0 < still_beyond);
        const Local<Vector> middle = sub.offset + last;
        const AsideOf<Vector> side = unit(middle.aside - arc.turn * (middle.ahead * 0.5));
        const Number allowed = greater(sub.authority, length_of(arc.turn));
        const AsideOf<Vector> wanted = arc.turn + side * greater(excess, 0.0);
        const AsideOf<Vector> turn = wanted * share_allowed(rules, wanted, allowed);
        arc = arc.unless(outside, {turn, arc.throttle, outside, arc.forks || arrives});
    }
}

// Where one law gives way to another.
enum class Border {
    closing,  // Proportional navigation needs the range to close. Otherwise the missile pursues.
    turning,  // So does one that may brake, unless it can turn onto a collision course at ease,
    holding,  // and hold that with the target in view.
    seeker,   // With the target out of view, it flies straight.
};

// The margins that a missile that may brake keeps to. `share` is 0 at the start of the sub-step, and 1 at its end.
template <Border Kind, class Vector, class Number = NumberOf<Vector>>
Number braking_margin(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Local<Vector>& offset,
                      const Local<Vector>& nose, double share) {
    constexpr double most_swing = 0.25;  // Of the turn rate. Head on, it must turn 4 times as fast as the sight line.
    const Number ramp = ramp_at(rules, sub, share);
    const Number distance = length_of(offset) + tiny<Number>;
    const Local<Vector> sight = offset * (1.0 / distance);
    const Number oncoming = greater(0.0 - dot(sight, sub.target_velocity), 0.0);
    const auto sideslip_at = [&](Number speed) { return distance_aside(nose * speed - sub.target_velocity, sight); };
    const Number sideslip = sideslip_at(speed_at(rules, ramp));
    if constexpr (Kind == Border::holding) {
        const Number most_across = lesser(speed_at(rules, ramp), rules.max_speed) * rules.lead_cone.sine;
        return most_across - sideslip_at(0.0) - sideslip * share_of(oncoming, rules.max_speed) * 0.5;
    }
    const Number most_sideslip = rules.turn_rate * ramp * most_swing;
    if (!rules.has_cone) {
        return distance * most_sideslip - sideslip;
    }
    // A near miss would lose the lock, so it looks ahead to the end of the ramp.
    const Number ramp_left = greater((1.0 - sub.progress) * rules.ramp_time - sub.span * share, 0.0);
    const Number room = distance - ramp_left * (rules.max_speed + oncoming);
    return room * most_sideslip - greater(sideslip, sideslip_at(rules.max_speed));
}

// Positive inside the border, at the start of the sub-step.
template <Border Kind, class Vector>
NumberOf<Vector> margin_now(const Rules<Vector>& rules, const SubStep<Vector>& sub) {
    if constexpr (Kind == Border::seeker) {
        return rules.cone.margin(sub.offset);
    } else if constexpr (Kind == Border::closing) {
        return sub.closing_at(speed_at(rules, ramp_at(rules, sub, 0.0)));
    } else {
        return braking_margin<Kind>(rules, sub, sub.offset, {1.0, AsideOf<Vector>{0.0}}, 0.0);
    }
}

// The same at its end.
template <Border Kind, class Vector, class Number = NumberOf<Vector>>
Number margin_after(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Arc<Vector>& arc) {
    if constexpr (Kind == Border::seeker) {
        return rules.cone.margin(arc.offset_after(sub), nose_after<Vector>(arc.turn));
    } else if constexpr (Kind == Border::closing) {  // To second order in the turn.
        const Number speed = speed_at(rules, ramp_at(rules, sub, 1.0));
        const Number way = sub.speed * sub.span;
        const Local<Vector> last = sub.offset_at(1.0);
        const AsideOf<Vector> slope = last.aside * speed + sub.target_velocity.aside * (way * 0.5);
        return last.ahead * speed - dot(last, sub.target_velocity) + dot(slope, arc.turn) -
               speed * (last.ahead * 0.5 + way * (1.0 / 3.0)) * squared(arc.turn);
    } else {
        return braking_margin<Kind>(rules, sub, arc.offset_after(sub), nose_after<Vector>(arc.turn), 1.0);
    }
}

// Whether it is farther inside than a few sub-steps could take it. That is quicker to tell than where it ends.
template <Border Kind, class Vector, class Number = NumberOf<Vector>>
MaskOf<Vector> is_far_inside(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Arc<Vector>& arc) {
    constexpr double sub_steps = 4.0;
    if constexpr (Kind == Border::seeker) {
        const Number margin = margin_now<Kind>(rules, sub);
        const Number change = squared(arc.turn) + squared(most_swing_before_hit);
        return sub.range * change * squared(sub_steps) < margin * magnitude(margin);
    } else if constexpr (Kind == Border::closing) {
        const Number margin = sub.closing_at(sub.speed);
        return sub.range * sub.pace_squared * squared(most_swing_before_hit * sub_steps) < margin * magnitude(margin);
    } else {
        return {};
    }
}

// Near the seeker's edge, a small error decides when the lock is lost. These sub-steps are abrupt.
template <class Vector, class Number = NumberOf<Vector>>
MaskOf<Vector> skirts_edge(const SubStep<Vector>& sub, const Arc<Vector>& arc, Number now, Number after) {
    constexpr double grazing_angle = 0.004;  // It could be out and in again within the sub-step.
    constexpr double least_left = 0.96;      // Of the angle to the edge, after the sub-step.
    constexpr double sharp_turn = 0.015;
    const auto leaves =
        after * magnitude(after) * sub.range < squared(now * least_left) * squared(arc.offset_after(sub));
    return squared(now) < sub.range * squared(grazing_angle) ||
           (0.0 < now && (leaves || squared(sharp_turn) < squared(arc.turn)));
}

// The margin for turning peaks sharply where the sideslip passes through 0. The ends of a sub-step may not show that.
template <class Vector, class Number = NumberOf<Vector>>
Number most_sideslip_change(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Arc<Vector>& arc) {
    const Number swing = share_of(length_of(sub.target_velocity.aside) * sub.span, root(sub.range));
    const Number speed = rules.has_cone ? rules.max_speed : sub.speed;
    return speed * (length_of(arc.turn) + swing) + magnitude(sub.speed - speed_at(rules, ramp_at(rules, sub, 0.0)));
}

template <class Mask>
struct Inside {
    Mask at_start;
    Mask at_end;
};

// Flies `arc` only while inside the border, as those that are `clear` of it stay. Where each law drives the missile to
// the other's side, they share the time so that it slides along the border.
template <Border Kind, class Vector, class Number = NumberOf<Vector>, class Mask = MaskOf<Vector>>
GAMEFEEL_DETAIL_LAW Inside<Mask> meet_border(const Rules<Vector>& rules, const SubStep<Vector>& sub, Arc<Vector>& arc,
                                             Mask clear) {
    constexpr double on_border = 0.02;      // Of the gap between the two laws' margins.
    constexpr double least_parting = 0.01;  // Of the margin's change. Two laws that both turn all they can are no fork.
    const Number now = margin_now<Kind>(rules, sub);
    const Number after_inner = margin_after<Kind>(rules, sub, arc);
    Inside<Mask> inside{clear || 0.0 < now, clear || 0.0 < after_inner};
    const Mask skirts = Kind == Border::seeker ? !clear && skirts_edge(sub, arc, now, after_inner) : Mask{};
    if (const Mask outer_flies = !(inside.at_start && inside.at_end); any(outer_flies)) {
        const Arc<Vector> outer = Kind == Border::seeker ? Arc<Vector>{} : pursue(rules, sub);
        const Number after_outer = margin_after<Kind>(rules, sub, outer);
        inside.at_end = select(inside.at_start, inside.at_end, 0.0 < after_outer);
        const Mask inner_flies = inside.at_start || inside.at_end;
        const Mask crosses = inner_flies && outer_flies;
        const Number within = select(inside.at_start, greater(now, after_outer), after_outer);
        const Number beyond = select(inside.at_start, after_inner, lesser(now, after_inner));
        const Number share = select(crosses, share_of(magnitude(within), magnitude(within - beyond)),
                                    zero_unless(inner_flies, Number{1.0}));
        const Mask slides = after_inner < now && now < after_outer;
        const Mask part = magnitude(after_outer - now) * least_parting < after_inner - after_outer;
        // On the border already, which then fixes the heading.
        const Mask steady =
            rules.eases && Kind != Border::seeker ? magnitude(now) < (after_outer - after_inner) * on_border : Mask{};
        Mask forks = crosses && ((rules.has_cone ? !slides : part) || outer.abrupt || outer.throttle < 1.0);
        if (rules.brakes && Kind != Border::seeker) {  // It could be in and out again within the sub-step.
            const Number change = magnitude(after_inner - now) + magnitude(after_outer - now);
            const Number reach =
                Kind == Border::closing ? change : greater(change, most_sideslip_change(rules, sub, outer));
            forks = forks || (!inner_flies && 0.0 < now + reach);
        }
        arc = {arc.turn * share + outer.turn * (1.0 - share), arc.throttle * share + outer.throttle * (1.0 - share),
               (crosses && !steady) || (inner_flies && arc.abrupt) || (outer_flies && outer.abrupt),
               forks || (inner_flies && arc.forks) || (outer_flies && outer.forks)};
    }
    arc.abrupt = arc.abrupt || skirts;
    return inside;
}

template <Border Kind, class Vector>
Inside<MaskOf<Vector>> keep_to(const Rules<Vector>& rules, const SubStep<Vector>& sub, Arc<Vector>& arc) {
    const MaskOf<Vector> clear = is_far_inside<Kind>(rules, sub, arc);
    return any(!clear) ? meet_border<Kind>(rules, sub, arc, clear) : Inside<MaskOf<Vector>>{clear, clear};
}

// The arc of the chosen law.
template <class Vector>
Arc<Vector> steer(const Rules<Vector>& rules, const SubStep<Vector>& sub, const Local<Vector>& point) {
    return rules.navigates ? navigate(rules, sub, point)
           : rules.eases   ? pursue_easing(rules, sub, point)
                           : pursue_at_limit(rules, sub, point, rules.leads);
}

// Holds lead and proportional navigation to where they are sure to hit.
template <class Vector>
void restrain(const Rules<Vector>& rules, const SubStep<Vector>& sub, Arc<Vector>& arc) {
    if (rules.navigates || rules.leads) {
        if (rules.has_cone) {
            keep_in_view(rules, sub, arc);
        }
        if (rules.navigates) {
            keep_to<Border::closing>(rules, sub, arc);
        }
        if (rules.brakes) {
            keep_to<Border::turning>(rules, sub, arc);
        }
        if (rules.brakes && rules.has_cone) {
            keep_to<Border::holding>(rules, sub, arc);
        }
    }
}

// The arc of a missile that sees its target. The batch calls take these stages one at a time.
template <class Vector>
Arc<Vector> guide(const Rules<Vector>& rules, const SubStep<Vector>& sub) {
    Arc<Vector> arc = steer(rules, sub, aim_point(rules, sub, 0.5, rules.leads));
    restrain(rules, sub, arc);
    return arc;
}

// ---- Flying.

template <class Vector>
struct Motion {
    Vector move;
    Vector forward;
};

template <class Vector>
Motion<Vector> motion_along(const Arc<Vector>& arc, const SubStep<Vector>& sub) {
    constexpr double least_turn = 3e-8;  // A float's nose cannot take less, and it dwindles towards slow denormals.
    const auto turns = squared(least_turn) < squared(arc.turn);
    if (!any(turns)) {
        return {sub.forward * (sub.speed * sub.span * arc.throttle), sub.forward};
    }
    const HalfTurn<Vector> half = half_of<Vector>(arc.turn);
    const AsideOf<Vector> turn = zero_unless(turns, arc.turn);
    return {to_world(sub.forward, half.chord(turn, sub.speed * sub.span * arc.throttle)),
            to_world(sub.forward, half.nose(turn))};
}

// For a nose that is not zero.
template <class Vector>
Vector unit_nose(const Vector& forward) {
    constexpr double nearly_one = 8e-7;  // A few roundings of a float.
    const auto stretched = nearly_one < magnitude(squared(forward) - 1.0);
    return any(stretched) ? select(stretched, unit(forward), forward) : forward;
}

// A missile during a step, in the frame that moves with its launcher.
template <class Vector, class Number = NumberOf<Vector>, class Mask = MaskOf<Vector>>
struct Flight {
    Vector forward;
    Vector offset;  // To the target.
    Vector target_velocity;
    Number radius;
    Number first_age;
    Mask locked;
    Mask lost;
    Mask hit{};
    Vector travelled{0.0};
    Number elapsed = 0.0;
    Number throttle = 1.0;
    Number careful_until = 0.0;  // Up to this time, no sub-step is longer
    Number careful_span = 0.0;   // than this.

    // `least` is the radius that a smaller one counts as, in seconds of flight.
    [[nodiscard]] SubStep<Vector> look(const Rules<Vector>& rules, const Burn<Number>& burn, Number least) const {
        const Number pace_squared = rules.top_speed_squared + squared(target_velocity);
        return {burn,
                forward,
                to_local(forward, offset),
                to_local(forward, target_velocity),
                squared(offset),
                dot(offset, target_velocity),
                pace_squared,
                greater(radius * radius, pace_squared * squared(least))};
    }

    // It ends at any age at which the rules change.
    void take_sub_step(const Rules<Vector>& rules) {
        Number stop = rules.dt;
        const auto is_before = [&](Number change) {
            const Mask before = elapsed < change - first_age;
            stop = select(before, lesser(stop, change - first_age), stop);
            return before;
        };
        Mask homes = rules.params.relock ? is_before(rules.end_age) : is_before(rules.end_age) && !lost;
        Mask ramps{};
        Mask unarmed{};
        if (any(first_age < greater(rules.ramp_time, greater(rules.start_age, rules.arming_age)))) {
            ramps = is_before(rules.ramp_time);
            unarmed = is_before(rules.arming_age);
            homes = !is_before(rules.start_age) && homes;
        }
        const Number rest = stop - elapsed;
        const Mask careful = elapsed < careful_until;
        const Number longest = select(careful, careful_span, select(homes || ramps, rules.longest_span, rest));
        forward = unit_nose(forward);
        const Number age = first_age + elapsed;
        const Number least = select(unarmed, Number{unarmed_radius}, Number{least_radius});
        SubStep<Vector> sub = look(rules, burn_of(rules, lesser(longest, rest), age, ramps), least);
        const Urgency<Number> urgency = urgency_of(rules, sub, greater(sub.range, sub.radius_squared), age);
        if (const Mask hasty = urgency.forbids(sub.span); any(hasty)) {
            const Number shorter = lesser(root(urgency.room) / root(urgency.haste + tiny<Number>), sub.span);
            static_cast<Burn<Number>&>(sub) = burn_of(rules, select(hasty, shorter, sub.span), age, ramps);
        }
        const Number span = sub.span;
        Number end = select(span < rest, elapsed + span, stop);

        const Mask steers = homes && sub.radius_squared < sub.range;
        Arc<Vector> arc = any(!steers) && !any(steers) ? Arc<Vector>{} : guide(rules, sub);
        if (any(!steers)) {
            arc = arc.unless(!steers, {});
        }
        Inside<Mask> sees = rules.has_cone ? keep_to<Border::seeker>(rules, sub, arc) : Inside<Mask>{homes, homes};

        // An abrupt sub-step is dropped, and flown again in pieces. So is a piece that forks.
        const Mask redo =
            homes && ((arc.forks && finest_sub_step < span) || (arc.abrupt && !careful && fine_sub_step < span));
        if (any(redo)) {
            const Number shortest = select(arc.forks, Number{finest_sub_step}, Number{fine_sub_step});
            careful_until = select(redo, end, careful_until);
            careful_span = select(redo, greater(span * piece, shortest), careful_span);
            sub.span = zero_unless(!redo, span);
            end = select(redo, elapsed, end);
            arc = arc.unless(redo, {});
            sees.at_end = select(redo, sees.at_start, sees.at_end);
        }
        const Mask had_lock = homes && (locked || sees.at_start);
        locked = homes && sees.at_end;
        lost = !locked && (lost || had_lock);
        advance(sub, arc, end, !unarmed);
    }

    // Flies the arc, up to the moment of contact.
    void advance(const SubStep<Vector>& sub, const Arc<Vector>& arc, Number end, Mask armed) {
        Motion<Vector> motion = motion_along(arc, sub);
        const Vector closing = motion.move - target_velocity * sub.span;
        if (const Mask close = armed && !sub.is_out_of_reach(); any(close)) {
            const Number outside = greater(sub.range - sub.radius_squared, 0.0);
            const auto contact = [&](const Vector& way) {
                const Number approach = dot(offset, way);
                const Number discriminant = approach * approach - squared(way) * outside;
                const Number divisor = approach + root(greater(discriminant, 0.0));
                return select(0.0 < outside && discriminant < 0.0, Number{0.0}, divisor);
            };
            hit = close && !(0.0 < outside && contact(closing) < outside);
            if (any(hit)) {  // The chord to the point of contact bends less than that of the whole arc.
                const Number guess = share_of(outside, contact(closing));
                const Vector move = motion_along<Vector>({arc.turn * guess, arc.throttle}, sub).move;
                const Number divisor = contact(move - target_velocity * sub.span);
                const Number share = select(outside < divisor, share_of(outside, divisor), guess);
                end = select(hit, elapsed + sub.span * share, end);
                const Vector nose = to_world(forward, nose_after<Vector>(arc.turn * share));
                motion = {select(hit, move * share, motion.move), select(hit, nose, motion.forward)};
            }
        }
        forward = motion.forward;
        offset = offset - closing;
        travelled = travelled + motion.move;
        elapsed = end;
        throttle = arc.throttle;
    }
};

// The mean speed over `span` seconds from `age`, without braking.
inline double mean_speed(const Params& params, double age, double span) {
    const double ramp_time = wide(params.ramp_time);
    const double ramping = lesser(span, ramp_time - age);
    const double lacking =
        age >= ramp_time ? 0.0
                         : (1.0 - mean_easing(params.easing, (age + 0.5 * ramping) / ramp_time, ramping / ramp_time)) *
                               (ramping < span ? ramping / span : 1.0);
    return wide(params.start_speed) * lacking + wide(params.max_speed) * (1.0 - lacking);
}

// Flies a valid missile under valid settings. `target` may be null. Inlined after all the checks, g++ would take this
// for rare code.
template <class AnyMissile, class AnyTarget>
GAMEFEEL_DETAIL_FLATTEN GAMEFEEL_DETAIL_APART void fly(AnyMissile& missile, const Params& params,
                                                       const AnyTarget* target, double dt) {
    using Point = decltype(missile.position);
    using Vector = decltype(wide(missile.position));
    const AnyTarget goal = target != nullptr ? *target : AnyTarget{};
    Flight<Vector> flight{wide(missile.forward),
                          wide(goal.position) - wide(missile.position),
                          wide(goal.velocity) - wide(missile.launcher_velocity),
                          wide(goal.radius),
                          missile.age,
                          missile.lock == Lock::locked,
                          missile.lock == Lock::lost};
    if (target != nullptr) {
        const Rules<Vector> rules{params, dt};
        int sub_steps = 0;
        do {
            flight.take_sub_step(rules);
        } while (flight.elapsed < dt && !flight.hit && ++sub_steps < max_sub_steps);
    }
    const bool blind = flight.elapsed < dt && !flight.hit;
    if (blind) {
        const double rest = dt - flight.elapsed;
        flight.forward = unit(flight.forward);
        flight.travelled += flight.forward * (mean_speed(params, missile.age + flight.elapsed, rest) * rest);
        flight.elapsed = dt;
        flight.locked = false;
        flight.throttle = 1.0;
    }
    const Point position{wide(missile.position) + flight.travelled + wide(missile.launcher_velocity) * flight.elapsed};
    if (expect(is_finite(position), "homing: the position would overflow")) {
        missile.position = position;
        missile.forward = Point{flight.forward};
        missile.age += flight.elapsed;
        missile.hit = flight.hit;
        missile.lock = flight.lost ? Lock::lost : (flight.locked ? Lock::locked : Lock::searching);
        missile.step_limit_reached = blind && target != nullptr;
        missile.throttle = static_cast<float>(flight.throttle);
    }
}

template <class AnyMissile, class AnyTarget>
GAMEFEEL_DETAIL_FLATTEN AnyMissile step(const AnyMissile& before, const Params& params, const AnyTarget* target,
                                        double dt) {
    AnyMissile missile = before;
    if (!expect(is_non_negative(dt), "homing: dt must be finite and 0 or more") || !accept_missile(before) ||
        !expect(is_finite(before.age + dt), "homing: the age would overflow") || before.hit || dt == 0.0) {
        return missile;
    }
    if (!accept(why_invalid_motor(params)) || (target != nullptr && !accept(why_invalid_steering(params))) ||
        before.forward == decltype(before.forward){0.0F}) {
        missile.age += dt;
        return missile;
    }
    fly(missile, params, target != nullptr && accept_target_and_radius(*target) ? target : nullptr, dt);
    return missile;
}

template <class AnyMissile, class Point = decltype(AnyMissile::position)>
Point velocity(const AnyMissile& missile, const Params& params) {
    if (!accept(why_invalid_motor(params)) || !accept_missile(missile) || missile.hit ||
        squared(wide(missile.forward)) == 0.0) {
        return Point{0.0F};
    }
    const double speed = mean_speed(params, missile.age, 0.0) * wide(missile.throttle);
    const Point result{unit(wide(missile.forward)) * speed + wide(missile.launcher_velocity)};
    return expect(is_finite(result), "homing: throttle gives no finite velocity") ? result : Point{0.0F};
}

// A rotation in double, of any length but 0.
struct Rotation {
    double real;
    glm::dvec3 imaginary;

    [[nodiscard]] double norm() const { return real * real + squared(imaginary); }
    [[nodiscard]] glm::dvec3 of(const glm::dvec3& vector) const {
        return vector + math::cross(imaginary, math::cross(imaginary, vector) + vector * real) * (2.0 / norm());
    }
    // This, and then a turn about a unit axis.
    [[nodiscard]] glm::quat then(const glm::dvec3& axis, double angle) const {
        const double cosine = math::cos(0.5 * angle) / root(norm());
        const glm::dvec3 sine = axis * (math::sin(0.5 * angle) / root(norm()));
        return glm::quat{static_cast<float>(cosine * real - math::dot(sine, imaginary)),
                         glm::vec3{imaginary * cosine + sine * real + math::cross(sine, imaginary)}};
    }
};
inline Rotation rotation_of(const glm::quat& turn) { return {wide(turn.w), wide(glm::vec3{turn.x, turn.y, turn.z})}; }

template <class Point>
bool accept_directions(const Point& forward, const Point& facing) {
    return expect(is_finite(forward) && is_finite(facing), "homing: forward or facing is not finite");
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    const char* why = detail::why_invalid_motor(params);
    return why != nullptr ? why : detail::why_invalid_steering(params);
}

inline Missile2D step(const Missile2D& missile, const Params& params, const Target2D& target, double dt) {
    return detail::step(missile, params, &target, dt);
}
inline Missile3D step(const Missile3D& missile, const Params& params, const Target3D& target, double dt) {
    return detail::step(missile, params, &target, dt);
}
inline Missile2D step(const Missile2D& missile, const Params& params, double dt) {
    return detail::step<Missile2D, Target2D>(missile, params, nullptr, dt);
}
inline Missile3D step(const Missile3D& missile, const Params& params, double dt) {
    return detail::step<Missile3D, Target3D>(missile, params, nullptr, dt);
}

inline glm::vec2 velocity(const Missile2D& missile, const Params& params) { return detail::velocity(missile, params); }
inline glm::vec3 velocity(const Missile3D& missile, const Params& params) { return detail::velocity(missile, params); }

inline float sprite_angle(const Missile2D& missile, glm::vec2 facing) {
    if (!detail::accept_directions(missile.forward, facing)) {
        return 0.0F;
    }
    const auto nose = detail::to_local(detail::wide(facing), detail::wide(missile.forward));
    if (nose.aside == 0.0) {
        return nose.ahead < 0.0 ? static_cast<float>(detail::half_turn) : 0.0F;
    }
    return static_cast<float>(detail::math::atan2(nose.aside, nose.ahead));
}

inline glm::quat model_orientation(const Missile3D& missile, const glm::quat& previous, glm::vec3 facing) {
    using namespace detail;
    const Rotation before = rotation_of(previous);
    if (!expect(is_finite(before.norm()) && before.norm() > 0.0, "homing: previous must be a finite rotation")) {
        return glm::quat{1.0F, glm::vec3{0.0F}};
    }
    if (!accept_directions(missile.forward, facing) || squared(wide(facing)) * squared(wide(missile.forward)) == 0.0) {
        return previous;
    }
    const glm::dvec3 from = unit(before.of(wide(facing)));
    const Bearing<glm::dvec3> bearing = bearing_of(to_local(from, wide(missile.forward)), from, glm::vec3{0.0F});
    return before.then(detail::math::cross(from, bearing.side), detail::math::atan2(bearing.aside, bearing.ahead));
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_HPP
