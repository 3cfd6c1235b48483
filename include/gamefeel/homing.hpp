// gamefeel/homing.hpp: missiles in 2D and 3D that neither circle nor pass through their target, at any frame rate.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It steers and tests for a hit; it does not avoid walls. The add-ons in
// homing/ choose targets, aim guns, step swarms, predict paths and keep a model upright.
//
// ```cpp
// namespace gf = gamefeel;
// gf::homing::Params params;
//
// bool update(gf::homing::Missile& missile, const gf::homing::Target& target, double dt) {
//     missile = gf::homing::step(missile, params, target, dt);  // Before you move the target in this frame.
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
#include <initializer_list>
#include <type_traits>

// Bad input leaves a missile as it was, but it ages under invalid settings, and flies straight on after a bad target.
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

/// `lead` and `proportional` keep the target in the seeker's cone, and pursue where `prevent_orbit` needs them to.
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
    /// Per second: see `Turn`. It also caps `proportional`. 2 is lazy, 10 is vicious, and 0 always flies straight.
    float turn_rate = 3.0F;
    /// Seconds over which speed and turn rate build up. 0 is full speed at once.
    float ramp_time = 1.0F;
    Turn turn = Turn::ease;
    /// As it begins to circle or lose its target, `ease` turns tighter and `limit` brakes. Off is dodgeable.
    bool prevent_orbit = true;
    Easing easing = Easing::linear;
    /// The ages, in seconds, between which it homes. Outside them it flies straight, and can still hit.
    float homing_start_age = 0.0F;
    float homing_end_age = FLT_MAX;  ///< Infinity is no end too.
    Guidance guidance = Guidance::pursuit;
    /// For `Guidance::proportional`. 3 to 5 is usual. `prevent_orbit` raises a gain that is too low to hit.
    float navigation_gain = 3.0F;
    /// It sees a target within this many radians of its nose, and otherwise flies straight. Pi or more is all round.
    float seeker_half_angle = 3.14159274F;
    /// Whether a lost lock comes back when the target enters the cone again.
    bool relock = true;
    /// Until this age, in seconds, it homes as usual but cannot hit: it flies straight through its target.
    float arming_age = 0.0F;
    /// In 3D, which way is up, or zero for none. With one, it turns level for a target behind it, and does not loop.
    glm::vec3 up{0.0F, 0.0F, 0.0F};
};

namespace detail {

// A missile decides how to turn at moments of its own clock, and flies a straight leg from each to the next. So where
// the frames fall does not change its path.
template <glm::length_t Size>
struct Flight {
    glm::vec<Size, double> position{0.0};  // These three are the missile's, in full precision.
    glm::vec<Size, double> nose{0.0};
    double age = 0.0;
    glm::vec<Size, double> velocity{0.0};   // On this leg, without the launcher's.
    glm::vec<Size, double> last_nose{0.0};  // At the end of the leg.
    double last_age = 0.0;
    glm::vec<Size, double> sight{0.0};  // To the target, when the leg began.
    // Radians that the line of sight has turned since the lock began. A missile that has lost it gets the whole guard.
    double swing = 2.0;
};

}  // namespace detail

struct Missile2D {
    glm::vec2 position{0.0F, 0.0F};
    glm::vec2 forward{1.0F, 0.0F};  ///< Any length; `step` makes it 1. Zero is bad input: the missile only ages.
    double age = 0.0;               ///< Seconds since launch.
    bool hit = false;               ///< Once set, position and age stay those of the moment of contact.
    Lock lock = Lock::searching;
    bool step_limit_reached = false;  ///< The latest step needed over 16,384 decisions, and ended in blind flight.
    float throttle = 1.0F;            ///< To read, not to set: the fraction of its speed that braking leaves it.
    glm::vec2 launcher_velocity{0.0F, 0.0F};  ///< Set it at launch. The missile keeps it, on top of its own speed.
    /// Private, and a saved game may leave it out. `step` notices if you set the position, the nose or the age.
    detail::Flight<2> internal{};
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
    detail::Flight<3> internal{};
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
/// The steering follows a change of target or settings within 1/30 s, and the hit test at once.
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

#if defined(__GNUC__)  // g++ -O2 leaves small functions out of line, and takes what follows many checks for rare code.
#define GAMEFEEL_DETAIL_AS_ONE_FUNCTION [[gnu::flatten, gnu::noinline]]
#else
#define GAMEFEEL_DETAIL_AS_ONE_FUNCTION
#endif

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

// The target type for a missile, or for a type derived from one.
template <class AnyMissile>
using TargetFor = std::conditional_t<std::is_base_of_v<Missile3D, AnyMissile>, Target3D, Target2D>;

// `is_non_negative` in a third of the time, since every step checks a dozen. A limit may also be infinite.
inline bool is_amount(float value, std::uint32_t highest_bits = 0x7F7FFFFFU) {
    return bits_of<std::uint32_t>(value) <= highest_bits || bits_of<std::uint32_t>(value) == 0x80000000U;
}
inline bool is_limit(float value) { return is_amount(value, 0x7F800000U); }
// For a cone's half angle. One of 180 or more is all round in either unit, and so is pi when saved as 3.14159.
inline bool is_degrees(float half_angle) { return half_angle > 10.0F && half_angle < 180.0F; }
inline bool is_all_round(float half_angle) { return half_angle >= 3.14159F; }

inline const char* why_invalid_motor(const Params& params) {
    return !is_amount(params.start_speed)                                     ? "homing: start_speed must be 0 or more"
           : !is_amount(params.max_speed)                                     ? "homing: max_speed must be 0 or more"
           : !is_amount(params.ramp_time)                                     ? "homing: ramp_time must be 0 or more"
           : params.easing < Easing::linear || params.easing > Easing::smooth ? "homing: easing is not one of the four"
                                                                              : nullptr;
}

template <class AnyMissile>
bool accept_missile(const AnyMissile& missile) {
    return expect(is_finite(missile.position) && is_finite(missile.forward) && is_finite(missile.launcher_velocity),
                  "homing: the missile is not finite") &&
           expect(is_non_negative(missile.age), "homing: age must be finite and 0 or more");
}

template <class AnyTarget>
bool accept_target(const AnyTarget& target, bool reads_radius = false) {
    return expect(is_finite(target.position) && is_finite(target.velocity), "homing: the target is not finite") &&
           expect(!reads_radius || is_amount(target.radius), "homing: the target's radius must be 0 or more");
}

// ---- Geometry, in 2D and 3D -----------------------------------------------------------------------------------------

constexpr double pi = 3.141592653589793;
constexpr double never = 1e300;
constexpr double astern_angle = 1e-3;  // Radians. Nearer to dead astern, rounding would choose the side to turn to.
constexpr int max_legs = 16384;        // In one step.
constexpr double tiny = 1e-200;        // Keeps a divisor from 0, and is far below any square that counts.

inline double smaller(double first, double second) { return first < second ? first : second; }
inline double larger(double first, double second) { return first > second ? first : second; }
inline double clamp_to_unit(double value) { return smaller(larger(value, 0.0), 1.0); }
inline double squared(double value) { return value * value; }
inline double squared(const glm::dvec2& vector) { return math::dot(vector, vector); }
inline double squared(const glm::dvec3& vector) { return math::dot(vector, vector); }

// Zero stays zero.
template <class Vector>
Vector unit(const Vector& vector) {
    return vector * (1.0 / math::sqrt(squared(vector) + tiny));
}

// atan2(aside, ahead) for an `aside` of 0 or more, to 2e-6 of the result and several times as fast: a minimax fit.
inline double angle_of(double ahead, double aside) {
    const double fraction = aside / (std::abs(ahead) + aside + tiny);
    const double x = 1.0 - 2.0 * fraction;  // The tangent of 45 degrees less the angle.
    const double x2 = x * x;
    const double high = (x2 * -0.009613868 + 0.043889732) * x2 - 0.097151403;
    const double bend = (x2 * 0.155735467 - 0.236635047) * x2 + 0.429172339 + x2 * x2 * x2 * high;
    const double angle = fraction * (0.5 * pi - (x + x2) * bend);
    return ahead < 0.0 ? pi - angle : angle;
}

// (1 - exp(-x)) / x, by the series of exp(x). It stays in range for any x of 0 or more.
inline double mean_decay(double x) {
    const double growth = 1.0 + x * (1.0 / 2.0 + x * (1.0 / 6.0 + x * (1.0 / 24.0)));
    return growth / (1.0 + x * growth);
}

// The side to turn to for a target astern. In 3D it is the left as seen from the tip of `up`.
inline glm::dvec2 left_of(const glm::dvec2& nose, const glm::vec3& /*up*/) { return {-nose.y, nose.x}; }
inline glm::dvec3 left_of(const glm::dvec3& nose, const glm::vec3& up) {
    const glm::dvec3 axis = up == glm::vec3{0.0F} ? glm::dvec3{0.0, 0.0, 1.0} : unit(wide(up));
    const glm::dvec3 spare = squared(axis.x) < 0.5 ? glm::dvec3{1.0, 0.0, 0.0} : glm::dvec3{0.0, 1.0, 0.0};
    const glm::dvec3 level = math::cross(axis, nose);
    return unit(squared(level) > 0.002 ? level : math::cross(spare, nose));  // 0.002 is 2.5 degrees from `up`.
}

// Where a point lies from the nose: `ahead` along it, and `aside` (never negative) to the unit `side`.
template <class Vector>
struct Bearing {
    Vector side;
    double ahead;
    double aside;

    [[nodiscard]] double angle() const { return angle_of(ahead, aside); }
    // The curvature c of the circle that leads from the nose through the point: 2 sin(angle) / distance.
    [[nodiscard]] double curvature() const { return 2.0 * aside / (squared(ahead) + squared(aside) + tiny); }
};

// In 3D with an `up`, the side leans more and more to the level left or right within 45 degrees of astern.
template <class Vector>
Bearing<Vector> bearing_of(const Vector& point, const Vector& nose, const glm::vec3& up = glm::vec3{0.0F}) {
    const double ahead = math::dot(point, nose);
    const Vector across = point - nose * ahead;
    const double aside = math::length(across);
    const bool has_up = std::is_same_v<Vector, glm::dvec3> && up != glm::vec3{0.0F};
    if (aside < -ahead * (has_up ? 1.0 : astern_angle)) {
        const Vector left = left_of(nose, up);
        const bool is_right = math::dot(left, across) < ahead * astern_angle;
        return {unit(across + left * (is_right ? ahead + aside : -ahead - aside)), ahead, aside};
    }
    return {across * (1.0 / (aside + tiny)), ahead, aside};
}

inline double cross_length(const glm::dvec2& a, const glm::dvec2& b) { return std::abs(a.x * b.y - a.y * b.x); }
inline double cross_length(const glm::dvec3& a, const glm::dvec3& b) { return math::length(math::cross(a, b)); }
// Radians per second: how fast the line of sight turns, to a point at `offset` that moves with this velocity.
template <class Vector>
double swing_rate(const Vector& offset, const Vector& velocity) {
    return cross_length(offset, velocity) / (squared(offset) + tiny);
}

// The earliest time at which a shot from the origin can meet a point that starts at `offset`; 0 if there is none.
template <class Vector>
double meeting_time(const Vector& offset, const Vector& velocity, double speed) {
    constexpr double least_divisor = 1e-12;  // As a fraction of its terms. Less is their rounding, at equal speeds.
    const double opening = math::dot(offset, velocity);
    const double discriminant = squared(opening) + (squared(speed) - squared(velocity)) * squared(offset);
    const double divisor = math::sqrt(larger(discriminant, 0.0)) - opening;
    return discriminant >= 0.0 && divisor > std::abs(opening) * least_divisor ? squared(offset) / divisor : 0.0;
}

// When a point at `offset` first comes within a radius of the origin. A time beyond `seconds` may come as `never`.
template <class Vector>
double contact_time(const Vector& offset, const Vector& velocity, double radius_squared, double seconds) {
    const double outside = squared(offset) - radius_squared;
    const double closing = -math::dot(offset, velocity);
    if (outside <= 0.0 || outside > 2.0 * closing * seconds) {  // The gap never closes faster than it does now.
        return outside <= 0.0 ? 0.0 : never;
    }
    const double discriminant = squared(closing) - squared(velocity) * outside;
    return discriminant >= 0.0 ? outside / (closing + math::sqrt(discriminant)) : never;
}

// ---- The motor ------------------------------------------------------------------------------------------------------

// How far the motor has built up, from 0 to 1: at an age, or as the exact mean of the `seconds` that follow it.
inline double ramp_of(const Params& params, double age, double seconds = 0.0) {
    const double ramp_time = wide(params.ramp_time);
    if (age >= ramp_time) {
        return 1.0;
    }
    const double ramping = smaller(seconds, ramp_time - age);
    const double x = (age + 0.5 * ramping) / ramp_time;  // This and the next two are the means of x, x^2 and x^3.
    const double x2 = x * x + squared(ramping / ramp_time) * (1.0 / 12.0);
    const double x3 = x * (3.0 * x2 - 2.0 * x * x);
    const double mean = params.easing == Easing::linear     ? x
                        : params.easing == Easing::ease_in  ? x2
                        : params.easing == Easing::ease_out ? 2.0 * x - x2
                                                            : 3.0 * x2 - 2.0 * x3;
    return ramping < seconds ? 1.0 - (1.0 - mean) * (ramping / seconds) : mean;
}

inline double top_speed(const Params& params) { return larger(wide(params.start_speed), wide(params.max_speed)); }
inline double speed_of(const Params& params, double ramp) {
    return wide(params.start_speed) * (1.0 - ramp) + wide(params.max_speed) * ramp;
}

// ---- The guidance laws. Each gives one leg's turn: a vector to the side to turn to, as long as the angle ------------

// A missile and its target in the course of one step. Velocities are relative to the launcher.
template <class Vector>
struct Chase {
    std::conditional_t<std::is_same_v<Vector, glm::dvec3>, Missile3D, Missile2D>* missile;
    Vector offset;  // To the target.
    Vector target_velocity;
    double radius_squared;
    double end_age;  // When the step ends.
    // `assess` sets the rest, for the leg that is being decided.
    Guidance law = Guidance::pursuit;
    double speed = 0.0;      // v
    double turn_rate = 0.0;  // k, with the ramp.
    double guard = 0.0;      // g: how far `prevent_orbit` has stepped in, from 0 to 1.
    double duration = 0.0;

    [[nodiscard]] const Vector& nose() const { return missile->internal.last_nose; }
    // The target's velocity, as seen from a missile that flies straight on.
    [[nodiscard]] Vector drift() const { return target_velocity - nose() * speed; }
    // How fast the target comes towards the missile, as a fraction of `max_speed` from 0 to 1.
    [[nodiscard]] double oncoming(const Params& params) const {
        return clamp_to_unit(-math::dot(unit(offset), target_velocity) / (wide(params.max_speed) + tiny));
    }
    // Where the target is after `time`; or if it `leads`, where it could be met by a missile that set off then.
    [[nodiscard]] Bearing<Vector> aim(const Params& params, double time, bool leads) const {
        time += leads ? meeting_time(offset + drift() * time, target_velocity, wide(params.max_speed)) : 0.0;
        return bearing_of(offset + target_velocity * time, nose(), params.up);
    }
    // e: the heading error to an aim point, from the middle of the leg, which is what a turn pivots on.
    [[nodiscard]] double error_to(const Bearing<Vector>& aim) const {
        return angle_of(aim.ahead - 0.5 * speed * duration, aim.aside);
    }
};

inline bool may_brake(const Params& params) { return params.prevent_orbit && params.turn == Turn::limit; }
inline bool has_cone(const Params& params) { return !is_all_round(params.seeker_half_angle); }
// The most that a missile leads by. The rest of its seeker's cone is room for a target that swerves.
inline double widest_lead(const Params& params) { return smaller(0.8 * wide(params.seeker_half_angle), 0.5 * pi); }

// Pursuit and lead. `limit` turns at k until it faces the aim point. `ease` turns at k e, and at least at v g c.
template <class Vector>
Vector turn_to_aim(const Chase<Vector>& now, const Params& params) {
    const bool eases = params.turn == Turn::ease;
    const Bearing<Vector> aim = now.aim(params, eases ? 0.5 * now.duration : now.duration, now.law == Guidance::lead);
    const double full_turn = now.turn_rate * now.duration;
    const double guard_turn = now.speed * now.guard * aim.curvature() * now.duration;
    return aim.side * (eases ? larger(full_turn * now.error_to(aim) * mean_decay(full_turn), guard_turn)
                             : smaller(full_turn, now.error_to(aim)));
}

// `limit` cannot turn tighter, so it brakes to a speed of k / (g c). That comes on top of a little more than the speed
// at which the target draws away, or the missile would never catch up with one that jitters.
template <class Vector>
double throttle_of(const Chase<Vector>& now, const Params& params) {
    const double curvature = now.guard * now.aim(params, 0.0, now.law == Guidance::lead).curvature();
    const double away = math::dot(now.offset, now.nose()) > 0.0 ? math::dot(now.target_velocity, now.nose()) : 0.0;
    const bool brakes = now.law != Guidance::proportional && now.speed * curvature > now.turn_rate;
    return brakes ? smaller((now.turn_rate / curvature + 1.1 * larger(away, 0.0)) / now.speed, 1.0) : 1.0;
}

// Cuts a turn down to the angle `most`. For `ease`, the guard lifts that cap.
template <class Vector>
Vector capped(const Chase<Vector>& now, const Params& params, const Vector& turn, double most) {
    const double least_part = params.turn == Turn::ease ? now.guard : 0.0;
    return squared(turn) > squared(most) ? turn * larger(most / math::length(turn), least_part) : turn;
}

// Proportional navigation turns at the gain times the swing of the line of sight, which the turn itself damps. A gain
// of 2 flies the circle through a still target. A missile that cannot tighten its last turn needs more.
template <class Vector>
Vector navigate(const Chase<Vector>& now, const Params& params) {
    const double least_gain = may_brake(params) ? 3.0 * (1.0 + now.oncoming(params)) : 2.0;
    const double gain = larger(wide(params.navigation_gain), params.prevent_orbit ? least_gain : 0.0);
    const Vector sight = now.offset + now.drift() * (0.5 * now.duration);
    const double ahead = math::dot(sight, now.nose());
    const double scale = gain * now.duration / squared(sight);
    const Vector turn = (now.drift() * ahead - sight * math::dot(now.drift(), now.nose())) * scale;
    const double damping = mean_decay(larger(now.speed * ahead * scale, 0.0));
    return capped(now, params, turn * damping, now.turn_rate * now.duration);
}

// The turn of the chosen law. One that leads adds what it takes to keep the target in view, or to bring it back
// there at a rate of k + v c.
template <class Vector>
Vector steer(const Chase<Vector>& now, const Params& params) {
    const Vector turn = now.law == Guidance::proportional ? navigate(now, params) : turn_to_aim(now, params);
    if (now.law == Guidance::pursuit || !has_cone(params)) {
        return turn;
    }
    const Bearing<Vector> target = now.aim(params, now.duration, false);
    const Vector error = target.side * now.error_to(target) - turn;
    const double recovery = (now.turn_rate + now.speed * target.curvature()) * now.duration;
    const double widest = larger(widest_lead(params), bearing_of(now.offset, now.nose()).angle() - recovery);
    const Vector wanted = turn + unit(error) * larger(math::length(error) - widest, 0.0);
    return capped(now, params, wanted, larger(now.turn_rate * now.duration, math::length(turn)));
}

// Whether lead or proportional navigation might not hit from here. The missile then pursues.
template <class Vector>
bool must_pursue(const Chase<Vector>& now, const Params& params) {
    const bool is_circling = params.prevent_orbit && now.missile->internal.swing > pi;
    const bool is_opening = params.guidance == Guidance::proportional && math::dot(now.offset, now.drift()) >= 0.0;
    if (is_circling || is_opening || !may_brake(params) || params.guidance == Guidance::pursuit) {
        return is_circling || is_opening;
    }
    // `limit` cannot tighten its turn, so it leads only with turn rate to spare, and on a course that fits the cone.
    const double swinging = swing_rate(now.offset, now.drift());
    const double crossing = swing_rate(now.offset, now.target_velocity) + swinging * now.oncoming(params);
    const bool could_lose_sight =
        has_cone(params) && (now.missile->age < wide(params.ramp_time) ||
                             crossing * math::length(now.offset) > now.speed * math::sin(widest_lead(params)));
    return swinging > 0.25 * now.turn_rate || could_lose_sight;
}

// ---- The missile's clock --------------------------------------------------------------------------------------------

// The guard is whole after a quarter turn of swing. It grows faster, by the cotangent of the angle by which the course
// misses, so that a near miss is mended early and not in a hook. It also grows as the target goes from a third of the
// seeker's cone to two thirds. For braking that part follows the ramp, as k does, or it would stop dead at launch.
template <class Vector>
double update_lock_and_guard(const Chase<Vector>& now, const Params& params) {
    auto& missile = *now.missile;
    auto& flight = missile.internal;
    const Lock before = missile.age > 0.0 ? missile.lock : Lock::searching;  // A missile may be launched again.
    const bool homes = params.turn_rate > 0.0F && missile.age >= wide(params.homing_start_age) &&
                       missile.age < wide(params.homing_end_age) && (params.relock || before != Lock::lost);
    const bool sees_rim = has_cone(params) && before == Lock::locked;  // A lock holds on any part of the target.
    const double target_size = sees_rim ? math::sqrt(now.radius_squared / (squared(now.offset) + tiny)) : 0.0;
    const double half_angle = wide(params.seeker_half_angle) + target_size + tiny;
    const double off_centre = has_cone(params) ? bearing_of(now.offset, now.nose()).angle() / half_angle : 0.0;
    const bool is_lost = before == Lock::lost || (homes && before == Lock::locked);
    missile.lock = homes && off_centre <= 1.0 ? Lock::locked : (is_lost ? Lock::lost : Lock::searching);
    // The swing starts anew with the lock, and with a new target, which shows as a leap of more than its distance. A
    // target that out-turns a braking missile could keep it hovering, so after two full circles that makes a new pass.
    const Vector leap = now.offset - flight.sight;
    const bool has_leapt = squared(leap) > squared(flight.sight) && flight.sight != Vector{0.0};
    const bool is_new = before != Lock::locked || has_leapt || (may_brake(params) && flight.swing > 4.0 * pi);
    flight.swing = is_new ? 0.0 : flight.swing + swing_rate(now.offset - leap * 0.5, leap);
    flight.sight = now.offset;
    const double closing = larger(-math::dot(now.offset, now.drift()), 0.0);
    const double for_swing = flight.swing * (2.0 / pi + closing / (cross_length(now.offset, now.drift()) + tiny));
    const double for_cone = (3.0 * off_centre - 1.0) * (may_brake(params) ? ramp_of(params, missile.age) : 1.0);
    return params.prevent_orbit ? clamp_to_unit(larger(for_swing, for_cone)) : 0.0;
}

// The age until which a decision holds. It is sooner at a high turn rate, near the target, and where the rules change.
inline double end_of_leg(const Params& params, double age, double distance_squared, double speed_squared) {
    constexpr double longest = 1.0 / 30.0;     // Seconds.
    constexpr double most_turn = 0.15;         // The duration times `turn_rate`,
    constexpr double shortest = 1.0 / 2000.0;  // down to this many seconds.
    constexpr double most_closing = 0.25;      // The way flown, as a fraction of the distance.
    const double turn_rate = wide(params.turn_rate);
    const double duration = turn_rate * longest > most_turn ? larger(most_turn / turn_rate, shortest) : longest;
    const bool is_near = squared(duration) * speed_squared > squared(most_closing) * distance_squared;
    double end = age + (is_near ? most_closing * math::sqrt(distance_squared / speed_squared) : duration);
    for (const float change : {params.ramp_time, params.homing_start_age, params.homing_end_age, params.arming_age}) {
        end = wide(change) > age && wide(change) < end ? wide(change) : end;
    }
    return end;
}

// The first half of a decision: the lock, the law, the throttle, and how long the next leg lasts.
template <class Vector>
void assess(Chase<Vector>& now, const Params& params) {
    auto& missile = *now.missile;
    now.speed = speed_of(params, ramp_of(params, missile.age));
    now.turn_rate = wide(params.turn_rate) * ramp_of(params, missile.age);
    const double guard = update_lock_and_guard(now, params);
    // Within 2 ms of its target, a missile that is not yet armed flies straight on, or it would spin on the spot.
    const double reach = missile.age < wide(params.arming_age) ? 0.002 * top_speed(params) : 0.0;
    const double distance_squared = larger(squared(now.offset), larger(now.radius_squared, squared(reach)));
    const bool steers = missile.lock == Lock::locked && squared(now.offset) >= distance_squared;
    now.law = !steers || must_pursue(now, params) ? Guidance::pursuit : params.guidance;
    now.guard = steers ? guard : 0.0;
    const double throttle = may_brake(params) ? throttle_of(now, params) : 1.0;

    const double speed_squared = squared(top_speed(params) * throttle) + squared(now.target_velocity);
    missile.internal.last_age = end_of_leg(params, missile.age, distance_squared, speed_squared);
    missile.throttle = static_cast<float>(throttle);
    now.duration = missile.internal.last_age - missile.age;
    const double mean_ramp = ramp_of(params, missile.age, now.duration);
    now.speed = speed_of(params, mean_ramp) * throttle;
    now.turn_rate = steers ? wide(params.turn_rate) * mean_ramp : 0.0;
}

// The second half: lays the leg along the chord of the arc that makes the turn, of up to half a radian.
template <class Vector>
void set_course(const Chase<Vector>& now, const Vector& wanted_turn) {
    auto& flight = now.missile->internal;
    const Vector turn = squared(wanted_turn) > squared(0.5) ? unit(wanted_turn) * 0.5 : wanted_turn;
    // With h as half the angle, `stretch` is the series of tan(h) / h, and `chord` has a length of cos(h).
    const double h2 = 0.25 * squared(turn);
    const double stretch = 1.0 + h2 * (1.0 / 3.0 + h2 * (2.0 / 15.0));
    const Vector halfway = now.nose() + turn * (0.5 * stretch);
    const Vector chord = halfway * (math::dot(halfway, now.nose()) / squared(halfway));
    flight.velocity = chord * (now.speed * stretch);
    flight.last_nose = chord * 2.0 - flight.last_nose;
}

// Flies to the end of the leg or of the step, or to the moment of contact. Gives the seconds that are left of the step.
template <class Vector>
double fly_leg(Chase<Vector>& now, const Params& params) {
    constexpr double no_time = 1e-12;  // Seconds. A leg that ends this near to the end of the step ends with it.
    auto& missile = *now.missile;
    auto& flight = missile.internal;
    if (const double end = flight.last_age < now.end_age + no_time ? flight.last_age : now.end_age; end > missile.age) {
        const Vector drift = now.target_velocity - flight.velocity;
        const double contact = contact_time(now.offset, drift, now.radius_squared, end - missile.age);
        missile.hit = missile.age >= wide(params.arming_age) && contact <= end - missile.age;
        const double time = missile.hit ? contact : end - missile.age;
        flight.position += (flight.velocity + wide(missile.launcher_velocity)) * time;
        flight.nose += (flight.last_nose - flight.nose) * (time / (flight.last_age - missile.age));
        now.offset += drift * time;
        flight.age = missile.age = missile.hit ? missile.age + time : end;
    }
    return missile.hit || now.end_age - missile.age <= no_time ? 0.0 : now.end_age - missile.age;
}

// ---- A step ---------------------------------------------------------------------------------------------------------

// The leg ends here if the game has set the missile's position, nose or age, or has loaded it without its `internal`.
template <class AnyMissile, class Vector = decltype(wide(AnyMissile::position))>
Chase<Vector> begin_step(AnyMissile& missile, const Params& params, const TargetFor<AnyMissile>& target, double dt) {
    auto& flight = missile.internal;
    const bool was_moved = decltype(missile.position){flight.position} != missile.position;
    if (was_moved || decltype(missile.forward){flight.nose} != missile.forward || flight.age != missile.age) {
        flight.position = was_moved ? wide(missile.position) : flight.position;
        flight.nose = flight.last_nose = unit(wide(missile.forward));
        flight.age = flight.last_age = missile.age;
    }
    const Vector velocity = wide(target.velocity) - wide(missile.launcher_velocity);
    // A radius counts as at least the way flown in a microsecond, or the legs towards it would shrink for ever.
    const double least_squared = (squared(top_speed(params)) + squared(velocity)) * squared(1e-6) + tiny;
    const double radius_squared = larger(squared(wide(target.radius)), least_squared);
    return {&missile, wide(target.position) - flight.position, velocity, radius_squared, missile.age + dt};
}

// Flies straight on for any time that is left, and shows where the missile is.
template <class AnyMissile>
void end_step(AnyMissile& missile, const Params& params, double time_left, bool has_target) {
    auto& flight = missile.internal;
    flight.nose = unit(flight.nose);
    if (time_left > 0.0) {
        const double speed = speed_of(params, ramp_of(params, missile.age, time_left));
        flight.position += (flight.nose * speed + wide(missile.launcher_velocity)) * time_left;
        flight.last_nose = flight.nose;
        flight.age = flight.last_age = missile.age += time_left;
        missile.lock = missile.lock == Lock::lost ? Lock::lost : Lock::searching;
        missile.throttle = 1.0F;
    }
    missile.step_limit_reached = time_left > 0.0 && has_target;
    missile.position = decltype(missile.position){flight.position};
    missile.forward = decltype(missile.forward){flight.nose};
}

// `target` is null if there is none.
template <class AnyMissile, class AnyTarget>
GAMEFEEL_DETAIL_AS_ONE_FUNCTION void fly(AnyMissile& missile, const Params& params, AnyTarget* target, double dt) {
    auto chase = begin_step(missile, params, target != nullptr ? *target : AnyTarget{}, dt);
    double time_left = target != nullptr ? fly_leg(chase, params) : dt;
    for (int legs = 0; target != nullptr && time_left > 0.0 && legs < max_legs; ++legs) {
        assess(chase, params);
        set_course(chase, steer(chase, params));
        time_left = fly_leg(chase, params);
    }
    end_step(missile, params, time_left, target != nullptr);
}

template <class AnyMissile, class AnyTarget>
AnyMissile step(const AnyMissile& before, const Params& params, const AnyTarget* target, double dt) {
    AnyMissile missile = before;
    if (!expect(is_non_negative(dt), "homing: dt must be finite and 0 or more") || !accept_missile(before) ||
        !expect(is_finite(before.age + dt), "homing: the age would overflow") || before.hit || dt == 0.0) {
        return missile;
    }
    if (!accept(target != nullptr ? homing::why_invalid(params) : why_invalid_motor(params)) ||
        !expect(before.forward != decltype(before.forward){0.0F}, "homing: forward is zero, so it cannot fly")) {
        missile.age += dt;
        return missile;
    }
    fly(missile, params, target != nullptr && accept_target(*target, true) ? target : nullptr, dt);
    if (!expect(is_finite(missile.position), "homing: the position would overflow")) {
        missile = before;
    }
    return missile;
}

// ---- Drawing --------------------------------------------------------------------------------------------------------

template <class AnyMissile, class Point = decltype(AnyMissile::position)>
Point velocity(const AnyMissile& missile, const Params& params) {
    if (!accept(why_invalid_motor(params)) || !accept_missile(missile) || missile.hit ||
        squared(wide(missile.forward)) == 0.0) {
        return Point{0.0F};
    }
    const double speed = speed_of(params, ramp_of(params, missile.age)) * wide(missile.throttle);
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
        const double cosine = math::cos(0.5 * angle) / math::sqrt(norm());
        const glm::dvec3 sine = axis * (math::sin(0.5 * angle) / math::sqrt(norm()));
        return glm::quat{static_cast<float>(cosine * real - math::dot(sine, imaginary)),
                         glm::vec3{imaginary * cosine + sine * real + math::cross(sine, imaginary)}};
    }
};
inline Rotation rotation_of(const glm::quat& turn) { return {wide(turn.w), wide(glm::vec3{turn.x, turn.y, turn.z})}; }
constexpr const char* bad_direction = "homing: forward or facing is not finite";

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    using namespace detail;
    const bool known_guidance = params.guidance >= Guidance::pursuit && params.guidance <= Guidance::proportional;
    const bool valid_gain = params.guidance != Guidance::proportional || is_amount(params.navigation_gain);
    return why_invalid_motor(params) != nullptr                      ? why_invalid_motor(params)
           : !is_amount(params.turn_rate)                            ? "homing: turn_rate must be 0 or more"
           : params.turn != Turn::ease && params.turn != Turn::limit ? "homing: turn must be ease or limit"
           : !is_amount(params.homing_start_age)                     ? "homing: homing_start_age must be 0 or more"
           : !is_limit(params.homing_end_age)                        ? "homing: homing_end_age must be 0 or more"
           : !is_limit(params.seeker_half_angle)                     ? "homing: seeker_half_angle must be 0 or more"
           : is_degrees(params.seeker_half_angle) ? "homing: seeker_half_angle is radians, not degrees"
           : !known_guidance                      ? "homing: guidance is not one of the three"
           : !valid_gain                          ? "homing: navigation_gain must be 0 or more"
           : !is_amount(params.arming_age)        ? "homing: arming_age must be 0 or more"
           : !is_finite(params.up)                ? "homing: up is not finite"
                                                  : nullptr;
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
    if (!detail::expect(detail::is_finite(missile.forward) && detail::is_finite(facing), detail::bad_direction)) {
        return 0.0F;
    }
    const glm::dvec2 drawn = detail::wide(facing);
    const double ahead = detail::math::dot(drawn, detail::wide(missile.forward));
    const double aside = detail::math::dot(detail::left_of(drawn, {}), detail::wide(missile.forward));
    return static_cast<float>(aside != 0.0 ? detail::math::atan2(aside, ahead) : (ahead < 0.0 ? detail::pi : 0.0));
}

inline glm::quat model_orientation(const Missile3D& missile, const glm::quat& previous, glm::vec3 facing) {
    using namespace detail;
    const Rotation before = rotation_of(previous);
    if (!expect(is_finite(before.norm()) && before.norm() > 0.0, "homing: previous must be a finite rotation")) {
        return glm::quat{1.0F, glm::vec3{0.0F}};
    }
    if (!expect(is_finite(missile.forward) && is_finite(facing), bad_direction) ||
        squared(wide(facing)) * squared(wide(missile.forward)) == 0.0) {
        return previous;
    }
    const glm::dvec3 from = unit(before.of(wide(facing)));
    const Bearing<glm::dvec3> bearing = bearing_of(wide(missile.forward), from);
    return before.then(detail::math::cross(from, bearing.side), detail::math::atan2(bearing.aside, bearing.ahead));
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_HPP
