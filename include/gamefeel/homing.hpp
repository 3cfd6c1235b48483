// gamefeel/homing.hpp: homing missiles in 2D and 3D that fly the same path at any frame rate, and neither circle their
// target nor pass through it.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It steers and tests for a hit; it does not choose targets or avoid walls.
//
// ```cpp
// namespace gf = gamefeel;
// gf::homing::Params params;
// gf::homing::Missile2D missile;
//
// bool update(glm::vec2 enemy_position, glm::vec2 enemy_velocity, double dt) {
//     const gf::homing::Target2D target{enemy_position, enemy_velocity, 0.5F};
//     missile = gf::homing::step(missile, params, target, dt);
//     return missile.hit;  // Draw it at missile.position, turned by sprite_angle(missile).
// }
// ```
#ifndef GAMEFEEL_HOMING_HPP
#define GAMEFEEL_HOMING_HPP

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

// Bad input leaves a missile as it was, except that it still ages under invalid settings, and flies straight on after
// a bad target. To hear of it, define this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

// g++ -O2 leaves many small functions out of line, which slows a step. The rare work is kept apart.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#define GAMEFEEL_DETAIL_RARE [[gnu::noinline]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#define GAMEFEEL_DETAIL_RARE
#endif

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
    /// No end is FLT_MAX and not infinity.
    float homing_start_age = 0.0F;
    float homing_end_age = FLT_MAX;
    Guidance guidance = Guidance::pursuit;
    /// For `Guidance::proportional`. Real missiles use 3 to 5.
    float navigation_gain = 3.0F;
    /// It sees a target within this many radians of its nose, and otherwise flies straight. Pi is all round.
    float seeker_half_angle = 3.14159274F;
    /// Whether a lost lock comes back when the target enters the cone again.
    bool relock = true;
};

struct Missile2D {
    glm::vec2 position{0.0F, 0.0F};
    glm::vec2 forward{1.0F, 0.0F};  ///< Any length; `step` makes it 1. While it is zero the missile only ages.
    double age = 0.0;               ///< Seconds since launch.
    bool hit = false;               ///< Once set, position and age stay those of the moment of contact.
    Lock lock = Lock::searching;
    bool step_limit_reached = false;  ///< The latest step needed over 16,384 sub-steps, and ended in blind flight.
    float throttle = 1.0F;            ///< The share of its speed that braking left in the latest sub-step.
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

namespace detail {

constexpr double half_turn = 3.141592653589793;
constexpr double astern_angle = 1e-3;

// A sub-step is no longer than a frame at 60 fps, and shorter where the missile turns fast or is close.
constexpr double longest_sub_step = 1.0 / 59.0;
constexpr double finest_sub_step = 1.0 / 2000.0;  // Only closeness goes below this.
constexpr double most_turn_per_sub_step = 0.06;
constexpr double most_closing_per_sub_step = 0.05;  // As a share of the distance.
constexpr double contact_range_squared = 1.25;      // In radii. From farther, no sub-step can reach the target.
constexpr int max_sub_steps = 16384;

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
inline bool is_non_negative(float value) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits < 0x7F800000U || bits == 0x80000000U;
}
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }

inline double wide(float value) { return static_cast<double>(value); }
inline glm::dvec2 wide(glm::vec2 value) { return glm::dvec2{value}; }
inline glm::dvec3 wide(glm::vec3 value) { return glm::dvec3{value}; }
template <class Vector>
double squared(Vector value) {
    return glm::dot(value, value);
}
inline bool is_finite(glm::vec2 value) { return is_finite(value.x) && is_finite(value.y); }
inline bool is_finite(glm::vec3 value) { return is_finite(value.x) && is_finite(value.y) && is_finite(value.z); }

template <class Number>
Number larger(Number first, Number second) {
    return first > second ? first : second;
}
template <class Number>
Number smaller(Number first, Number second) {
    return first < second ? first : second;
}

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }

inline const char* why_invalid_motor(const Params& params) {
    return !is_non_negative(params.start_speed)                               ? "homing: start_speed must be 0 or more"
           : !is_non_negative(params.max_speed)                               ? "homing: max_speed must be 0 or more"
           : !is_non_negative(params.ramp_time)                               ? "homing: ramp_time must be 0 or more"
           : params.easing < Easing::linear || params.easing > Easing::smooth ? "homing: easing is not one of the four"
                                                                              : nullptr;
}

inline const char* why_invalid_steering(const Params& params) {
    return !is_non_negative(params.turn_rate)                        ? "homing: turn_rate must be 0 or more"
           : params.turn != Turn::ease && params.turn != Turn::limit ? "homing: turn must be ease or limit"
           : !is_non_negative(params.homing_start_age)               ? "homing: homing_start_age must be 0 or more"
           : !is_non_negative(params.homing_end_age)    ? "homing: homing_end_age must be finite and 0 or more"
           : !is_non_negative(params.seeker_half_angle) ? "homing: seeker_half_angle must be 0 or more"
           : params.guidance < Guidance::pursuit || params.guidance > Guidance::proportional
               ? "homing: guidance is not one of the three"
           : params.guidance == Guidance::proportional && !is_non_negative(params.navigation_gain)
               ? "homing: navigation_gain must be 0 or more"
               : nullptr;
}

template <class Target>
bool accept_target(const Target& target) {
    return expect(is_finite(squared(wide(target.position)) + squared(wide(target.velocity))),
                  "homing: the target is not finite");
}

// The next four take doubles here, and several floats at once in homing/batch.hpp.

// The exact mean of the easing over a stretch of the ramp.
template <class Number>
Number mean_easing(Easing easing, Number middle, Number width) {
    const Number mean_square = middle * middle + width * width * (1.0 / 12.0);
    switch (easing) {
        case Easing::ease_in:
            return mean_square;
        case Easing::ease_out:
            return middle * 2.0 - mean_square;
        case Easing::smooth:
            return mean_square * 3.0 - middle * (middle * middle * 2.0 + width * width * 0.5);
        default:
            return middle;
    }
}

// Within 2e-8 from -1 to 1 (coefficients: Abramowitz and Stegun, 4.4.49).
template <class Number>
Number small_arctangent(Number x) {
    const Number x2 = x * x + 1e-9;  // Keeps the high powers clear of the slow, denormal floats.
    const Number x4 = x2 * x2;
    const Number low = (x2 * 0.1999355085 - 0.3333314528) + x4 * (x2 * 0.1065626393 - 0.1420889944);
    const Number high = (x2 * 0.0429096138 - 0.0752896400) + x4 * (x2 * 0.0028662257 - 0.0161657367);
    return x + x * x2 * (low + x4 * x4 * high);
}

// 1 - exp(-x), for x up to `most_turn_per_sub_step`.
template <class Number>
Number small_decay(Number x) {
    return x + x * x * (x * (x * (-1.0 / 24.0) + 1.0 / 6.0) - 0.5);
}

// Points on the unit circle, or in the plane of a turn.
template <class Number>
struct Planar {
    Number ahead;
    Number aside;
};

// Cosine and sine, within 3e-7 up to a quarter of a radian.
template <class Number>
Planar<Number> small_rotation(Number angle) {
    const Number square = angle * angle;
    return {square * (square * (1.0 / 24.0) - 0.5) + 1.0,
            angle + angle * square * (square * (1.0 / 120.0) - 1.0 / 6.0)};
}

// For angles of 0 or more.
inline Planar<double> rotation(double angle) {
    if (angle < 1e-5) {  // Locked on.
        return {1.0, angle};
    }
    return angle < 0.25 ? small_rotation(angle) : Planar<double>{std::cos(angle), std::sin(angle)};
}

// Where a point lies from the nose: `ahead` along it, and `aside` (never negative) along the unit vector `side`.
template <class Vector>
struct Bearing {
    Vector side;
    double ahead;
    double aside;

    [[nodiscard]] double angle() const {
        if (aside < 0.001 * ahead) {  // Locked on.
            return aside / ahead;
        }
        if (aside < ahead) {
            return small_arctangent(aside / ahead);
        }
        if (aside < -ahead) {
            return half_turn + small_arctangent(aside / ahead);
        }
        return aside > 0.0 ? 0.5 * half_turn - small_arctangent(ahead / aside) : 0.0;
    }
};

// Dead astern, it turns the way that takes +X to +Y.
inline Bearing<glm::dvec2> bearing_of(glm::dvec2 forward, glm::dvec2 offset) {
    const glm::dvec2 left{-forward.y, forward.x};
    const double ahead = glm::dot(forward, offset);
    const double aside = glm::dot(left, offset);
    const bool astern = std::abs(aside) < -astern_angle * ahead;
    return {left * std::copysign(1.0, astern ? 1.0 : aside), ahead, std::abs(aside)};
}

// Dead astern, it turns about +Z, or about +X if it flies along Z.
inline Bearing<glm::dvec3> bearing_of(glm::dvec3 forward, glm::dvec3 offset) {
    const double ahead = glm::dot(forward, offset);
    const glm::dvec3 sideways = offset - forward * ahead;
    const double aside = glm::length(sideways);
    if (aside > std::abs(ahead) * (ahead < 0.0 ? astern_angle : 1e-12)) {
        return {sideways / aside, ahead, aside};
    }
    const glm::dvec3 axis = std::abs(forward.z) < 0.999 ? glm::dvec3{0, 0, 1} : glm::dvec3{1, 0, 0};
    return {glm::normalize(glm::cross(axis, forward)), ahead, aside};
}

// The earliest time at which a shot from the origin can meet a point that starts at `offset`; negative if none.
template <class Vector>
double meeting_time(Vector offset, Vector velocity, double speed) {
    const double distance_squared = squared(offset);
    const double approach = -glm::dot(offset, velocity);
    const double discriminant = approach * approach + (speed * speed - squared(velocity)) * distance_squared;
    const double divisor = discriminant < 0.0 ? 0.0 : approach + std::sqrt(discriminant);
    if (divisor > 1e-12 * std::abs(approach)) {
        return distance_squared / divisor;
    }
    return distance_squared == 0.0 ? 0.0 : -1.0;
}

// The ramp's exact mean over `span` seconds that do not straddle its end.
inline double ramp_over(const Params& params, double age, double span) {
    if (age >= wide(params.ramp_time)) {
        return 1.0;
    }
    const double per_second = 1.0 / wide(params.ramp_time);
    return mean_easing(params.easing, (age + 0.5 * span) * per_second, span * per_second);
}

inline double speed_at(const Params& params, double ramp) {
    return wide(params.start_speed) + (wide(params.max_speed) - wide(params.start_speed)) * ramp;
}

// One sub-step as the missile sees it.
template <class Vector>
struct Chase {
    Vector forward;
    Vector offset;  // To the target.
    Vector target_velocity;
    double span;       // Seconds.
    double length;     // What it would fly without braking.
    double authority;  // The turn rate summed over the span.

    // What to steer for, as seen after this share of the sub-step.
    [[nodiscard]] Vector aim(const Params& params, double share, double throttle) const {
        const Vector later = offset + (target_velocity * span - forward * (length * throttle)) * share;
        if (params.guidance == Guidance::pursuit || (params.guidance == Guidance::proportional && !navigates(params))) {
            return later;
        }
        return later + target_velocity * larger(meeting_time(later, target_velocity, wide(params.max_speed)), 0.0);
    }

    [[nodiscard]] bool navigates(const Params& params) const {
        return params.guidance == Guidance::proportional &&
               glm::dot(offset, forward * length - target_velocity * span) > 0.0;
    }
};

// What it flies in one sub-step: a turn towards `side`, in which its mean heading has come `lean` radians round.
template <class Vector>
struct Arc {
    Vector side;
    double turn;
    double lean;
    double throttle;
};

// Proportional navigation: the line of sight's swing at mid-step, found twice, since the turn itself changes it.
template <class Vector>
Arc<Vector> navigate(const Params& params, const Chase<Vector>& chase) {
    const double most = params.prevent_orbit && params.turn == Turn::ease ? half_turn : chase.authority;
    Arc<Vector> arc{chase.forward, 0.0, 0.0, 1.0};
    for (int pass = 0; pass < 2; ++pass) {
        const Vector heading = chase.forward + arc.side * arc.lean;
        const Vector drift = chase.target_velocity * chase.span - heading * chase.length;
        const Vector sight = chase.offset + drift * 0.5;
        const Vector swing = drift * glm::dot(sight, heading) - sight * glm::dot(drift, heading);
        const Bearing<Vector> pull = bearing_of(chase.forward, swing - chase.forward * glm::dot(swing, chase.forward));
        arc.side = pull.side;
        arc.turn = smaller(wide(params.navigation_gain) * pull.aside / squared(sight), most);
        arc.lean = 0.5 * arc.turn;
    }
    return arc;
}

template <class Vector>
Arc<Vector> steer(const Params& params, const Chase<Vector>& chase) {
    const Bearing<Vector> middle = bearing_of(chase.forward, chase.aim(params, 0.5, 1.0));
    // The turn that would follow the circle through the target. Any less, kept up, is an orbit.
    double needed = 0.0;
    if (params.prevent_orbit && middle.aside > 0.0) {
        const double ahead = middle.ahead + 0.5 * chase.length;
        needed = 2.0 * middle.aside * chase.length / (ahead * ahead + middle.aside * middle.aside);
    }
    const double throttle = params.turn == Turn::limit && needed > chase.authority ? chase.authority / needed : 1.0;
    if (throttle == 1.0 && chase.navigates(params)) {  // Braking helps only with a full turn, for the meeting point.
        return navigate(params, chase);
    }
    if (params.turn == Turn::ease) {
        const double share =
            chase.authority <= most_turn_per_sub_step ? small_decay(chase.authority) : -std::expm1(-chase.authority);
        const double turn = larger(middle.angle() * share, needed);
        return {middle.side, turn, 0.5 * turn, 1.0};
    }
    // Within reach, it ends up facing the target. Otherwise it turns all it can, towards where that is at mid-step.
    const Bearing<Vector> last = bearing_of(chase.forward, chase.aim(params, 1.0, throttle));
    const double error = last.angle();
    if (error >= chase.authority) {
        return {middle.side, chase.authority, 0.5 * chase.authority, throttle};
    }
    const double first_error = smaller(bearing_of(chase.forward, chase.aim(params, 0.0, 1.0)).angle(), error);
    return {last.side, error, 0.5 * (error + first_error * (1.0 - error / chase.authority)), throttle};
}

// Shortens the span where an angle that moves at up to `swing` could reach a switch in the law `margin` radians away.
inline void creep_up_on(double margin, double swing, double& span) {
    if (swing * span > std::abs(margin)) {
        span = smaller(span, larger(std::abs(margin) / swing, finest_sub_step));
    }
}

// The law switches dead astern, at the edge of the seeker's cone, and where the range starts to close.
// Returns the new lock.
template <class Vector>
Lock watch_switches(const Params& params, Lock lock, double age, double closing_squared, Chase<Vector>& chase) {
    const Vector aim = params.guidance == Guidance::lead ? chase.aim(params, 0.0, 1.0) : chase.offset;
    if (glm::dot(chase.forward, aim) < 0.0 && squared(chase.target_velocity) > 0.0) {
        const Bearing<Vector> bearing = bearing_of(chase.forward, aim);
        creep_up_on(bearing.aside, 8.0 * glm::length(chase.target_velocity), chase.span);
    }
    if (params.guidance != Guidance::proportional && wide(params.seeker_half_angle) >= half_turn) {
        return Lock::locked;
    }
    const double distance = glm::length(chase.offset);
    const double closing = std::sqrt(closing_squared);
    const double swing = half_turn * (wide(params.turn_rate) + closing / distance);
    if (params.guidance == Guidance::proportional) {
        const Vector approach = chase.forward * speed_at(params, ramp_over(params, age, 0.0)) - chase.target_velocity;
        creep_up_on(glm::dot(chase.offset, approach) / distance, swing * closing, chase.span);
    }
    const double margin = wide(params.seeker_half_angle) - bearing_of(chase.forward, chase.offset).angle();
    creep_up_on(margin, swing, chase.span);
    if (margin >= 0.0) {
        return Lock::locked;
    }
    return lock == Lock::searching ? Lock::searching : Lock::lost;
}

// Ends the span where the rules change, and keeps it short enough to be accurate.
inline double limit_span(const Params& params, double age, double span, bool has_target, bool homes) {
    const auto stop_at = [&](float event) {
        if (age < wide(event)) {
            span = smaller(span, wide(event) - age);
        }
    };
    stop_at(params.ramp_time);
    if (has_target) {
        stop_at(homes ? params.homing_end_age : params.homing_start_age);
        if (homes || age < wide(params.ramp_time)) {
            span = smaller(span, longest_sub_step);
        }
        if (homes && wide(params.turn_rate) * span > most_turn_per_sub_step) {
            span = smaller(span, larger(most_turn_per_sub_step / wide(params.turn_rate), finest_sub_step));
        }
    }
    return span;
}

// The share of `move` after which a point from outside first touches a ball at `offset`; more than 1 if it does not.
template <class Vector>
double contact_share(Vector offset, Vector move, double radius_squared) {
    const double outside = squared(offset) - radius_squared;
    const double approach = glm::dot(offset, move);
    const double discriminant = approach * approach - squared(move) * outside;
    return approach > 0.0 && discriminant >= 0.0 ? outside / (approach + std::sqrt(discriminant)) : 2.0;
}

template <class Vector>
Vector move_along(const Chase<Vector>& chase, const Arc<Vector>& arc) {
    const Planar<double> lean = rotation(arc.lean);
    return (chase.forward * lean.ahead + arc.side * lean.aside) *
           (chase.length * arc.throttle * (1.0 - arc.turn * arc.turn * (1.0 / 24.0)));
}

template <class Vector>
Vector turned(Vector forward, Vector side, double angle) {
    const Planar<double> turn = rotation(angle);
    return forward * turn.ahead + side * turn.aside;
}

// Most frames are one sub-step at full speed, far from the target and from every switch in the law. For those this does
// what `fly` would, without its bookkeeping. For any other it returns false.
template <class Missile, class Target>
bool cruise(Missile& missile, const Params& params, const Target& target, double dt) {
    using Vector = decltype(wide(missile.position));
    const Chase<Vector> chase{wide(missile.forward),       wide(target.position) - wide(missile.position),
                              wide(target.velocity),       dt,
                              wide(params.max_speed) * dt, wide(params.turn_rate) * dt};
    const double distance_squared = squared(chase.offset);
    const double drift_squared = squared(chase.target_velocity) * dt * dt;
    const double ahead = glm::dot(chase.forward, chase.offset);
    const double stretch = squared(chase.forward) - 1.0;
    if (params.guidance != Guidance::pursuit || wide(params.seeker_half_angle) < half_turn ||
        params.turn_rate == 0.0F || dt > longest_sub_step || chase.authority > most_turn_per_sub_step ||
        missile.lock == Lock::lost || std::abs(stretch) > 1e-6 ||
        missile.age < wide(larger(params.ramp_time, params.homing_start_age)) ||
        missile.age + dt > wide(params.homing_end_age) ||
        chase.length * chase.length + drift_squared >=
            distance_squared * (most_closing_per_sub_step * most_closing_per_sub_step) ||
        distance_squared < contact_range_squared * wide(target.radius) * wide(target.radius) ||
        (drift_squared > 0.0 && ahead < 0.0 && distance_squared - ahead * ahead < 64.0 * drift_squared) ||
        distance_squared + squared(wide(missile.position)) > 1e70) {
        return false;
    }
    const Arc<Vector> arc = steer(params, chase);
    missile.position = decltype(missile.position){wide(missile.position) + move_along(chase, arc)};
    missile.forward = decltype(missile.forward){turned(chase.forward * (1.0 - 0.5 * stretch), arc.side, arc.turn)};
    missile.age += dt;
    missile.lock = Lock::locked;
    missile.step_limit_reached = false;
    missile.throttle = static_cast<float>(arc.throttle);
    return true;
}

// Flies a sound missile under sound settings. `target` may be null.
template <class Missile, class Target>
GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN Missile fly(const Missile& before, const Params& params,
                                                         const Target* target, double dt) {
    using Vector = decltype(wide(before.position));
    Missile missile = before;
    Vector position = wide(missile.position);
    Chase<Vector> chase{wide(missile.forward), Vector{0.0}, Vector{0.0}, 0.0, 0.0, 0.0};
    const double stretch = squared(chase.forward);
    chase.forward *= std::abs(stretch - 1.0) < 1e-5 ? 1.5 - 0.5 * stretch : 1.0 / std::sqrt(stretch);

    double closing_squared = 0.0;
    double radius_squared = 0.0;
    if (target != nullptr) {
        const double top_speed = wide(larger(params.start_speed, params.max_speed));
        chase.offset = wide(target->position) - position;
        chase.target_velocity = wide(target->velocity);
        closing_squared = top_speed * top_speed + squared(chase.target_velocity);
        // Nothing is smaller than the way flown in a microsecond, or sub-steps would shrink without end.
        radius_squared = larger(wide(target->radius) * wide(target->radius), closing_squared * 1e-12);
    }

    missile.step_limit_reached = false;
    double left = dt;
    for (int count = 0; left > 0.0 && !missile.hit; ++count) {
        if (count == max_sub_steps) {
            missile.step_limit_reached = true;
            target = nullptr;
        }
        const double distance_squared = squared(chase.offset);
        if (target != nullptr && distance_squared <= radius_squared) {
            missile.hit = true;
            break;
        }
        const bool given_up = missile.lock == Lock::lost && !params.relock;
        const bool homes = target != nullptr && !given_up && params.turn_rate > 0.0F &&
                           missile.age >= wide(params.homing_start_age) && missile.age < wide(params.homing_end_age);
        chase.span = limit_span(params, missile.age, left, target != nullptr, homes);
        const double room_squared = distance_squared * (most_closing_per_sub_step * most_closing_per_sub_step);
        if (target != nullptr && closing_squared * chase.span * chase.span > room_squared) {
            chase.span = std::sqrt(room_squared / closing_squared);
        }
        if (homes) {
            missile.lock = watch_switches(params, missile.lock, missile.age, closing_squared, chase);
        } else if (missile.lock == Lock::locked) {
            missile.lock = Lock::searching;
        }

        const double ramp = ramp_over(params, missile.age, chase.span);
        chase.length = speed_at(params, ramp) * chase.span;
        chase.authority = homes ? wide(params.turn_rate) * ramp * chase.span : 0.0;
        const Arc<Vector> arc =
            homes && missile.lock == Lock::locked ? steer(params, chase) : Arc<Vector>{Vector{0.0}, 0.0, 0.0, 1.0};

        const Vector move = move_along(chase, arc);
        const Vector approach = move - chase.target_velocity * chase.span;
        double share = 1.0;
        if (target != nullptr && distance_squared < contact_range_squared * radius_squared) {
            share = contact_share(chase.offset, approach, radius_squared);
            missile.hit = share <= 1.0;
            share = smaller(share, 1.0);
        }
        chase.forward = turned(chase.forward, arc.side, arc.turn * share);
        chase.offset -= approach;
        position += move * share;
        missile.age += chase.span * share;
        missile.throttle = static_cast<float>(arc.throttle);
        left -= chase.span;
    }
    missile.age = missile.hit ? missile.age : before.age + dt;
    missile.position = decltype(missile.position){position};
    missile.forward = decltype(missile.forward){chase.forward};
    return expect(is_finite(missile.position), "homing: the position would overflow") ? missile : before;
}

template <class Missile>
bool accept_missile(const Missile& missile) {
    return expect(is_finite(squared(wide(missile.position)) + squared(wide(missile.forward))),
                  "homing: the missile is not finite") &&
           expect(is_non_negative(missile.age), "homing: age must be finite and 0 or more");
}

template <class Missile, class Target>
GAMEFEEL_DETAIL_FLATTEN Missile step(const Missile& missile, const Params& params, const Target* target, double dt) {
    Missile moved = missile;
    if (!expect(is_non_negative(dt), "homing: dt must be finite and 0 or more") || !accept_missile(missile) ||
        !expect(is_finite(missile.age + dt), "homing: the age would overflow") || missile.hit || dt == 0.0) {
        return moved;
    }
    if (!accept(why_invalid_motor(params)) || (target != nullptr && !accept(why_invalid_steering(params))) ||
        squared(wide(missile.forward)) == 0.0) {
        moved.age += dt;
        return moved;
    }
    const bool usable = target != nullptr && accept_target(*target) &&
                        expect(is_non_negative(target->radius), "homing: the target's radius must be 0 or more");
    if (!usable || !cruise(moved, params, *target, dt)) {
        moved = fly(missile, params, usable ? target : nullptr, dt);
    }
    return moved;
}

template <class Missile>
decltype(Missile::position) velocity(const Missile& missile, const Params& params) {
    using Result = decltype(Missile::position);
    if (!accept(why_invalid_motor(params)) || !accept_missile(missile) || missile.hit ||
        squared(wide(missile.forward)) == 0.0) {
        return Result{0.0F};
    }
    const double speed = speed_at(params, ramp_over(params, missile.age, 0.0)) * wide(missile.throttle);
    const Result result{glm::normalize(wide(missile.forward)) * speed};
    return expect(is_finite(result), "homing: throttle gives no finite velocity") ? result : Result{0.0F};
}

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params) {
    const char* why = detail::why_invalid_motor(params);
    return why != nullptr ? why : detail::why_invalid_steering(params);
}

/// Flies `dt` seconds after a target that keeps its velocity meanwhile. A missile that starts inside it hits at once.
/// For a target within 0.001 rad of dead astern it turns from +X towards +Y.
[[nodiscard]] inline Missile2D step(const Missile2D& missile, const Params& params, const Target2D& target, double dt) {
    return detail::step(missile, params, &target, dt);
}

/// As in 2D. For a target dead astern it turns about +Z, or about +X if it flies within 2.5 degrees of the Z axis.
[[nodiscard]] inline Missile3D step(const Missile3D& missile, const Params& params, const Target3D& target, double dt) {
    return detail::step(missile, params, &target, dt);
}

/// Flies straight on, with no target.
[[nodiscard]] inline Missile2D step(const Missile2D& missile, const Params& params, double dt) {
    return detail::step<Missile2D, Target2D>(missile, params, nullptr, dt);
}
[[nodiscard]] inline Missile3D step(const Missile3D& missile, const Params& params, double dt) {
    return detail::step<Missile3D, Target3D>(missile, params, nullptr, dt);
}

/// Length per second, braking included. Zero once it has hit.
[[nodiscard]] inline glm::vec2 velocity(const Missile2D& missile, const Params& params) {
    return detail::velocity(missile, params);
}
[[nodiscard]] inline glm::vec3 velocity(const Missile3D& missile, const Params& params) {
    return detail::velocity(missile, params);
}

/// The radians, from +X towards +Y, by which to turn a sprite whose nose is drawn along `facing`. 0 if either is zero.
[[nodiscard]] inline float sprite_angle(const Missile2D& missile, glm::vec2 facing = glm::vec2{1.0F, 0.0F}) {
    if (!detail::expect(detail::is_finite(missile.forward) && detail::is_finite(facing),
                        "homing: forward or facing is not finite")) {
        return 0.0F;
    }
    const glm::dvec2 from{facing};
    const glm::dvec2 to{missile.forward};
    const double across = from.x * to.y - from.y * to.x;
    if (across == 0.0) {
        return glm::dot(from, to) < 0.0 ? static_cast<float>(detail::half_turn) : 0.0F;
    }
    return static_cast<float>(std::atan2(across, glm::dot(from, to)));
}

/// The `previous` orientation of a model whose nose is built along `facing`, turned the least that lines it up with the
/// missile. Feed it back each frame and the model never flips, even in a loop. `previous` if a direction is zero.
[[nodiscard]] inline glm::quat model_orientation(const Missile3D& missile, const glm::quat& previous,
                                                 glm::vec3 facing = glm::vec3{1.0F, 0.0F, 0.0F}) {
    using detail::squared;
    const double real = detail::wide(previous.w);
    const glm::dvec3 imaginary{glm::vec3{previous.x, previous.y, previous.z}};
    const double norm = real * real + squared(imaginary);
    if (!detail::expect(detail::is_finite(norm) && norm > 0.0, "homing: previous must be a finite rotation")) {
        return glm::quat{1.0F, glm::vec3{0.0F}};
    }
    const glm::dvec3 nose{facing};
    const glm::dvec3 forward{missile.forward};
    if (!detail::expect(detail::is_finite(missile.forward) && detail::is_finite(facing),
                        "homing: forward or facing is not finite") ||
        squared(nose) == 0.0 || squared(forward) == 0.0) {
        return previous;
    }
    const glm::dvec3 from =
        glm::normalize(nose + glm::cross(imaginary, glm::cross(imaginary, nose) + nose * real) * (2.0 / norm));
    const detail::Bearing<glm::dvec3> bearing = detail::bearing_of(from, forward);
    const double half_angle = 0.5 * std::atan2(bearing.aside, bearing.ahead);
    const double turn_real = std::cos(half_angle) / std::sqrt(norm);
    const glm::dvec3 turn = glm::cross(from, bearing.side) * (std::sin(half_angle) / std::sqrt(norm));
    return glm::quat{static_cast<float>(turn_real * real - glm::dot(turn, imaginary)),
                     glm::vec3{imaginary * turn_real + turn * real + glm::cross(turn, imaginary)}};
}

}  // namespace gamefeel::homing

#endif  // GAMEFEEL_HOMING_HPP
