// gamefeel/homing/aim.hpp: where to aim an unguided shot: intercepts, closest approach and ballistic arcs.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// glm::vec2 bullet_velocity(glm::vec2 turret, const gf::homing::Target& enemy) {
//     const std::optional<gf::homing::Shot> shot = gf::homing::intercept(turret, 40.0F, enemy);
//     return shot ? shot->velocity : glm::vec2{0.0F};  // Hold fire if it cannot be caught.
// }
// ```
#ifndef GAMEFEEL_HOMING_AIM_HPP
#define GAMEFEEL_HOMING_AIM_HPP

#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10200
#error "homing/aim.hpp needs the homing.hpp of its own release"
#endif

#include <array>
#include <optional>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

struct Shot2D {
    glm::vec2 velocity{0.0F, 0.0F};  ///< At launch.
    glm::vec2 position{0.0F, 0.0F};  ///< Where it arrives.
    double time = 0.0;               ///< Seconds of flight.
};

/// As `Shot2D`.
struct Shot3D {
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    double time = 0.0;
};

/// The two arcs to one point. They are the same at the limit of range, and without gravity.
struct Arcs2D {
    Shot2D low{};   ///< The quick, flat one.
    Shot2D high{};  ///< The lob.
};

/// As `Arcs2D`.
struct Arcs3D {
    Shot3D low{};
    Shot3D high{};
};

using Shot = Shot2D;
using Arcs = Arcs2D;

struct Approach {
    double time = 0.0;      ///< Seconds from now; 0 if they are not closing.
    float distance = 0.0F;  ///< To the target's centre, at that time.
};

/// The straight shot that meets the target's centre soonest; nothing if the target gets away, or after bad input.
/// For a target at `origin`, time and velocity are zero.
[[nodiscard]] inline std::optional<Shot2D> intercept(glm::vec2 origin, float speed, const Target2D& target);
[[nodiscard]] inline std::optional<Shot3D> intercept(glm::vec3 origin, float speed, const Target3D& target);

/// The same for a rocket: a missile that flies straight, from its `position` and `age`, with its ramp and its
/// `launcher_velocity`. Set its `forward` to the shot's `velocity`, which is its own at `max_speed`.
[[nodiscard]] inline std::optional<Shot2D> intercept(const Missile2D& rocket, const Params& params,
                                                     const Target2D& target);
[[nodiscard]] inline std::optional<Shot3D> intercept(const Missile3D& rocket, const Params& params,
                                                     const Target3D& target);

/// When, and how closely, something in straight flight passes the target: for proximity fuses and dodging.
[[nodiscard]] inline Approach closest_approach(glm::vec2 position, glm::vec2 velocity, const Target2D& target);
[[nodiscard]] inline Approach closest_approach(glm::vec3 position, glm::vec3 velocity, const Target3D& target);

/// The throws at `speed` that land on `goal` under any `gravity`; nothing if it is out of range, or after bad input.
/// To `origin` itself, the low arc takes no time and the high one goes straight up.
/// `linear_drag` is per second, as in ricochet.hpp: by itself it leaves exp(-linear_drag * time) of the velocity.
[[nodiscard]] inline std::optional<Arcs2D> ballistic_arcs(glm::vec2 origin, float speed, glm::vec2 goal,
                                                          glm::vec2 gravity, float linear_drag = 0.0F);
[[nodiscard]] inline std::optional<Arcs3D> ballistic_arcs(glm::vec3 origin, float speed, glm::vec3 goal,
                                                          glm::vec3 gravity, float linear_drag = 0.0F);

/// The same for the centre of a target that keeps its velocity, and does not fall. A fast one can be met by four
/// throws: `low` is the earliest of them and `high` the latest. With no gravity or drag, both are `intercept`.
[[nodiscard]] inline std::optional<Arcs2D> ballistic_intercept(glm::vec2 origin, float speed, const Target2D& target,
                                                               glm::vec2 gravity, float linear_drag = 0.0F);
[[nodiscard]] inline std::optional<Arcs3D> ballistic_intercept(glm::vec3 origin, float speed, const Target3D& target,
                                                               glm::vec3 gravity, float linear_drag = 0.0F);

/// Where a throw is after `seconds`: to move a shell, or to draw its arc. After bad input, zero.
[[nodiscard]] inline glm::vec2 ballistic_position(glm::vec2 origin, glm::vec2 velocity, glm::vec2 gravity,
                                                  double seconds, float linear_drag = 0.0F);
[[nodiscard]] inline glm::vec3 ballistic_position(glm::vec3 origin, glm::vec3 velocity, glm::vec3 gravity,
                                                  double seconds, float linear_drag = 0.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double range_tolerance = 1e-6;  // A fraction. The limit of range counts, however its floats were rounded.

template <class Point>
bool accept_shot(Point origin, float speed) {
    return expect(is_finite(origin), "homing: origin is not finite") &&
           expect(is_non_negative(speed), "homing: speed must be 0 or more");
}

template <class AnyShot, class Vector>
std::optional<AnyShot> make_shot(Vector velocity, Vector position, double time) {
    using Point = decltype(AnyShot::position);
    const AnyShot shot{Point{velocity}, Point{position}, time};
    if (!expect(is_finite(shot.velocity) && is_finite(shot.position), "homing: the shot would overflow")) {
        return std::nullopt;
    }
    return shot;
}

template <class AnyShot, class Point, class AnyTarget>
std::optional<AnyShot> intercept(Point origin, float speed, const AnyTarget& target) {
    if (!accept_shot(origin, speed) || !accept_target(target)) {
        return std::nullopt;
    }
    const auto offset = wide(target.position) - wide(origin);
    const double time = meeting_time(offset, wide(target.velocity), wide(speed));
    if (time == 0.0 && squared(offset) > 0.0) {
        return std::nullopt;
    }
    const auto way = offset + wide(target.velocity) * time;
    return make_shot<AnyShot>(time > 0.0 ? way / time : way, wide(origin) + way, time);
}

template <class Point, class AnyTarget>
Approach closest_approach(Point position, Point velocity, const AnyTarget& target) {
    if (!expect(is_finite(position) && is_finite(velocity), "homing: position or velocity is not finite") ||
        !accept_target(target)) {
        return {};
    }
    const auto offset = wide(target.position) - wide(position);
    const auto closing = wide(velocity) - wide(target.velocity);
    const double time = math::dot(offset, closing) > 0.0 ? math::dot(offset, closing) / squared(closing) : 0.0;
    const Approach approach{time, static_cast<float>(math::length(offset - closing * time))};
    return expect(is_non_negative(approach.distance), "homing: the distance would overflow") ? approach : Approach{};
}

template <class AnyArcs, class Point>
std::optional<AnyArcs> ballistic_arcs(Point origin, float speed, Point goal, Point gravity) {
    if (!accept_shot(origin, speed) ||
        !expect(is_finite(goal) && is_finite(gravity), "homing: goal or gravity is not finite")) {
        return std::nullopt;
    }
    // |offset - gravity t^2 / 2| = speed t is a quadratic in t^2, whatever the direction of gravity.
    const auto offset = wide(goal) - wide(origin);
    const double pull = squared(wide(gravity));
    const double energy = wide(speed) * wide(speed) + math::dot(offset, wide(gravity));
    const double discriminant = energy * energy - pull * squared(offset);
    if (energy <= 0.0 || discriminant < -range_tolerance * energy * energy) {
        return std::nullopt;
    }
    const double sum = energy + math::sqrt(larger(discriminant, 0.0));
    const auto arc = [&](double time) {
        const auto velocity = time > 0.0 ? offset / time - wide(gravity) * (0.5 * time) : offset;
        return make_shot<decltype(AnyArcs::low)>(velocity, wide(goal), time);
    };
    const auto low = arc(math::sqrt(2.0 * squared(offset) / sum));
    const auto high = pull > 0.0 && discriminant > 0.0 ? arc(math::sqrt(2.0 * sum / pull)) : low;
    return low && high ? std::optional<AnyArcs>{AnyArcs{*low, *high}} : std::nullopt;
}

// ---- Shots with no closed form --------------------------------------------------------------------------------------

// The time between two at which `shortfall` changes its sign. Doubles of 0 or more are in the order of their bits, so
// halving the bits finds it in at most 63 rounds, on any scale.
template <class Shortfall>
double bisect(const Shortfall& shortfall, double early, double late) {
    const bool starts_short = shortfall(early) > 0.0;
    auto low = bits_of<std::uint64_t>(early);
    auto high = bits_of<std::uint64_t>(late);
    while (high > low + 1) {
        const std::uint64_t middle = low + (high - low) / 2;
        ((shortfall(bits_of<double>(middle)) > 0.0) == starts_short ? low : high) = middle;
    }
    return bits_of<double>(high);
}

// The time between two at which `shortfall` is least, by ternary search.
template <class Shortfall>
double least_between(const Shortfall& shortfall, double early, double late) {
    constexpr int rounds = 40;  // They narrow it to 1e-7.
    for (int round = 0; round < rounds; ++round) {
        const double third = (late - early) / 3.0;
        const bool is_early = shortfall(early + third) < shortfall(late - third);
        (is_early ? late : early) += is_early ? -third : third;
    }
    return early;
}

struct Window {
    double first;
    double last;
};

// The first and the last time, up to `latest`, at which a shot just reaches its target. `shortfall(time)` is the
// distance that it lacks then, as a fraction. That is sampled at times that grow by a constant factor, and a dip
// between samples is followed to its bottom, so a brief chance at the limit of range is found too.
template <class Shortfall>
std::optional<Window> meeting_times(const Shortfall& shortfall, double earliest, double latest) {
    constexpr int samples = 96;
    const double factor = math::pow(latest / earliest, 1.0 / (samples - 1));
    std::optional<Window> window;
    const auto note = [&](double time) { window = Window{window ? window->first : time, time}; };
    std::array<double, 3> times{0.0, 0.0, earliest};
    std::array<double, 3> values{0.0, shortfall(earliest), shortfall(earliest)};
    for (int sample = 0; sample < samples; ++sample) {
        times = {times[1], times[2], times[2] * factor};
        values = {values[1], values[2], shortfall(times[2])};
        if ((values[1] > 0.0) != (values[2] > 0.0)) {
            note(bisect(shortfall, times[1], times[2]));
        } else if (values[1] > 0.0 && values[1] < values[0] && values[1] < values[2]) {
            const double best = least_between(shortfall, times[0], times[2]);
            if (shortfall(best) <= 0.0) {
                note(bisect(shortfall, times[0], best));
                note(bisect(shortfall, best, times[2]));
            } else if (shortfall(best) <= range_tolerance) {
                note(best);
            }
        }
    }
    return window;
}

// From -1 to 1: by how much a `reach` falls short of a `distance`.
inline double shortfall_of(double distance, double reach) { return (distance - reach) / (distance + reach + tiny); }

template <class AnyShot, class AnyMissile, class AnyTarget>
std::optional<AnyShot> intercept_with_ramp(const AnyMissile& rocket, const Params& params, const AnyTarget& target) {
    if (!accept(why_invalid_motor(params)) || !accept_missile(rocket) || !accept_target(target)) {
        return std::nullopt;
    }
    const auto offset = wide(target.position) - wide(rocket.position);
    const auto velocity = wide(target.velocity) - wide(rocket.launcher_velocity);
    const auto shortfall = [&](double time) {
        return shortfall_of(math::length(offset + velocity * time),
                            speed_of(params, ramp_of(params, rocket.age, time)) * time);
    };
    double time = 0.0;
    if (squared(offset) > 0.0) {
        constexpr double longest_chase = 1e5;  // In times as long as the ramp and the quickest meeting take.
        const double earliest =
            0.5 * math::length(offset) / (top_speed(params) + math::length(velocity) + wide(FLT_MIN));
        const auto window = meeting_times(shortfall, earliest, longest_chase * (earliest + wide(params.ramp_time)));
        if (!window) {
            return std::nullopt;
        }
        time = window->first;
    }
    const double speed = params.max_speed > 0.0F ? wide(params.max_speed) : wide(params.start_speed);
    return make_shot<AnyShot>(unit(time > 0.0 ? offset + velocity * time : wide(rocket.forward)) * speed,
                              wide(target.position) + wide(target.velocity) * time, time);
}

// After some time, a throw has moved by its launch velocity times `coast`, plus gravity times `fall`.
struct Throw {
    double coast;
    double fall;
};

inline Throw throw_after(double time, double drag) {
    if (const double loss = drag * time; loss < 1e-4) {  // The quotients below would be mostly rounding.
        return {time * (1.0 - 0.5 * loss), 0.5 * time * time * (1.0 - loss / 3.0)};
    }
    const double coast = -math::expm1(-drag * time) / drag;
    return {coast, (time - coast) / drag};
}

inline bool is_none(float linear_drag) { return is_finite(linear_drag) && linear_drag == 0.0F; }
inline bool accept_drag(float linear_drag) {
    return expect(is_non_negative(linear_drag), "homing: linear_drag must be 0 or more");
}

// A time by which every throw is past its target for good.
template <class Vector>
double latest_throw(const Vector& offset, const Vector& velocity, const Vector& gravity, double speed, double drag) {
    const double pull = math::length(gravity);
    const double in_a_vacuum =
        pull > 0.0 ? 4.0 * ((speed + math::length(velocity)) / pull + math::sqrt(math::length(offset) / pull)) : 0.0;
    if (drag == 0.0) {
        return in_a_vacuum;
    }
    // Drag brings a throw to its terminal velocity, and keeps it within `spread` of a point that always has that.
    constexpr double spent = 40.0;  // Times 1 / drag. Nothing of the launch is left by then.
    const double spread = (speed + pull / drag) / drag;
    const double parting = math::length(velocity - gravity / drag);
    return in_a_vacuum + (parting > 0.0 ? 2.0 * (math::length(offset) + spread) / parting : spent / drag);
}

template <class AnyArcs, class Point, class AnyTarget>
std::optional<AnyArcs> ballistic_intercept(Point origin, float speed, const AnyTarget& target, Point gravity,
                                           float linear_drag) {
    using AnyShot = decltype(AnyArcs::low);
    if (!accept_shot(origin, speed) || !accept_target(target) ||
        !expect(is_finite(gravity), "homing: gravity is not finite") || !accept_drag(linear_drag)) {
        return std::nullopt;
    }
    if (squared(wide(gravity)) == 0.0 && linear_drag == 0.0F) {
        const std::optional<AnyShot> shot = intercept<AnyShot>(origin, speed, target);
        return shot ? std::optional<AnyArcs>{AnyArcs{*shot, *shot}} : std::nullopt;
    }
    const auto offset = wide(target.position) - wide(origin);
    const auto velocity = wide(target.velocity);
    // The launch velocity that meets the target at a time, times that time's `coast`.
    const auto aim = [&](double time, const Throw& flight) {
        return offset + velocity * time - wide(gravity) * flight.fall;
    };
    const auto shortfall = [&](double time) {
        const Throw flight = throw_after(time, wide(linear_drag));
        return shortfall_of(math::length(aim(time, flight)), wide(speed) * flight.coast);
    };
    const double distance = math::length(offset);
    const double latest = latest_throw(offset, velocity, wide(gravity), wide(speed), wide(linear_drag)) + wide(FLT_MIN);
    const double closing = wide(speed) + math::length(velocity) + math::sqrt(math::length(wide(gravity)) * distance);
    const double earliest = distance > 0.0 ? 0.5 * distance / (closing + wide(FLT_MIN)) : 1e-9 * latest;
    std::optional<Window> window = meeting_times(shortfall, smaller(earliest, latest), latest);
    if (distance == 0.0) {
        window = Window{0.0, window ? window->last : 0.0};
    }
    if (!window) {
        return std::nullopt;
    }
    const auto arc = [&](double time) {
        const Throw flight = throw_after(time, wide(linear_drag));
        return make_shot<AnyShot>(aim(time, flight) / (flight.coast + tiny), wide(target.position) + velocity * time,
                                  time);
    };
    const std::optional<AnyShot> low = arc(window->first);
    const std::optional<AnyShot> high = arc(window->last);
    return low && high ? std::optional<AnyArcs>{AnyArcs{*low, *high}} : std::nullopt;
}

template <class Point>
Point ballistic_position(Point origin, Point velocity, Point gravity, double seconds, float linear_drag) {
    if (!expect(is_finite(origin) && is_finite(velocity) && is_finite(gravity),
                "homing: origin, velocity or gravity is not finite") ||
        !expect(is_non_negative(seconds), "homing: seconds must be finite and 0 or more") ||
        !accept_drag(linear_drag)) {
        return Point{0.0F};
    }
    const Throw flight = throw_after(seconds, wide(linear_drag));
    const Point position{wide(origin) + wide(velocity) * flight.coast + wide(gravity) * flight.fall};
    return expect(is_finite(position), "homing: the position would overflow") ? position : Point{0.0F};
}

}  // namespace detail

inline std::optional<Shot2D> intercept(glm::vec2 origin, float speed, const Target2D& target) {
    return detail::intercept<Shot2D>(origin, speed, target);
}
inline std::optional<Shot3D> intercept(glm::vec3 origin, float speed, const Target3D& target) {
    return detail::intercept<Shot3D>(origin, speed, target);
}

inline std::optional<Shot2D> intercept(const Missile2D& rocket, const Params& params, const Target2D& target) {
    return detail::intercept_with_ramp<Shot2D>(rocket, params, target);
}
inline std::optional<Shot3D> intercept(const Missile3D& rocket, const Params& params, const Target3D& target) {
    return detail::intercept_with_ramp<Shot3D>(rocket, params, target);
}

inline Approach closest_approach(glm::vec2 position, glm::vec2 velocity, const Target2D& target) {
    return detail::closest_approach(position, velocity, target);
}
inline Approach closest_approach(glm::vec3 position, glm::vec3 velocity, const Target3D& target) {
    return detail::closest_approach(position, velocity, target);
}

inline std::optional<Arcs2D> ballistic_arcs(glm::vec2 origin, float speed, glm::vec2 goal, glm::vec2 gravity,
                                            float linear_drag) {
    return detail::is_none(linear_drag) ? detail::ballistic_arcs<Arcs2D>(origin, speed, goal, gravity)
                                        : ballistic_intercept(origin, speed, Target2D{goal}, gravity, linear_drag);
}
inline std::optional<Arcs3D> ballistic_arcs(glm::vec3 origin, float speed, glm::vec3 goal, glm::vec3 gravity,
                                            float linear_drag) {
    return detail::is_none(linear_drag) ? detail::ballistic_arcs<Arcs3D>(origin, speed, goal, gravity)
                                        : ballistic_intercept(origin, speed, Target3D{goal}, gravity, linear_drag);
}

inline std::optional<Arcs2D> ballistic_intercept(glm::vec2 origin, float speed, const Target2D& target,
                                                 glm::vec2 gravity, float linear_drag) {
    return detail::ballistic_intercept<Arcs2D>(origin, speed, target, gravity, linear_drag);
}
inline std::optional<Arcs3D> ballistic_intercept(glm::vec3 origin, float speed, const Target3D& target,
                                                 glm::vec3 gravity, float linear_drag) {
    return detail::ballistic_intercept<Arcs3D>(origin, speed, target, gravity, linear_drag);
}

inline glm::vec2 ballistic_position(glm::vec2 origin, glm::vec2 velocity, glm::vec2 gravity, double seconds,
                                    float linear_drag) {
    return detail::ballistic_position(origin, velocity, gravity, seconds, linear_drag);
}
inline glm::vec3 ballistic_position(glm::vec3 origin, glm::vec3 velocity, glm::vec3 gravity, double seconds,
                                    float linear_drag) {
    return detail::ballistic_position(origin, velocity, gravity, seconds, linear_drag);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_AIM_HPP
