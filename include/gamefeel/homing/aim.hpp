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
#include <cstddef>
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
/// For a target at the origin, time and velocity are zero.
[[nodiscard]] inline std::optional<Shot2D> intercept(glm::vec2 origin, float speed, const Target2D& target);
[[nodiscard]] inline std::optional<Shot3D> intercept(glm::vec3 origin, float speed, const Target3D& target);

/// When, and how closely, something in straight flight passes the target: for proximity fuses and dodging.
[[nodiscard]] inline Approach closest_approach(glm::vec2 position, glm::vec2 velocity, const Target2D& target);
[[nodiscard]] inline Approach closest_approach(glm::vec3 position, glm::vec3 velocity, const Target3D& target);

/// The throws at `speed` that land on `destination` under any `gravity`; nothing if it is out of range, or after bad
/// input. To the origin itself, the low arc takes no time and the high one goes straight up.
[[nodiscard]] inline std::optional<Arcs2D> ballistic_arcs(glm::vec2 origin, float speed, glm::vec2 destination,
                                                          glm::vec2 gravity);
[[nodiscard]] inline std::optional<Arcs3D> ballistic_arcs(glm::vec3 origin, float speed, glm::vec3 destination,
                                                          glm::vec3 gravity);

/// The same for the centre of a target that keeps its velocity, and does not fall. A fast one can be met by four
/// throws: `low` is the earliest of them and `high` the latest. Without gravity, both are `intercept`.
[[nodiscard]] inline std::optional<Arcs2D> ballistic_intercept(glm::vec2 origin, float speed, const Target2D& target,
                                                               glm::vec2 gravity);
[[nodiscard]] inline std::optional<Arcs3D> ballistic_intercept(glm::vec3 origin, float speed, const Target3D& target,
                                                               glm::vec3 gravity);

/// Where a throw is after `time` seconds: to move a shell, or to draw its arc. After bad input, zero.
[[nodiscard]] inline glm::vec2 ballistic_position(glm::vec2 origin, glm::vec2 velocity, glm::vec2 gravity, double time);
[[nodiscard]] inline glm::vec3 ballistic_position(glm::vec3 origin, glm::vec3 velocity, glm::vec3 gravity, double time);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double range_tolerance = 1e-6;  // A share. The limit of range counts, however its floats were rounded.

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
std::optional<AnyArcs> ballistic_arcs(Point origin, float speed, Point destination, Point gravity) {
    if (!accept_shot(origin, speed) ||
        !expect(is_finite(destination) && is_finite(gravity), "homing: destination or gravity is not finite")) {
        return std::nullopt;
    }
    // |offset - gravity t^2 / 2| = speed t is a quadratic in t^2, whatever the direction of gravity.
    const auto offset = wide(destination) - wide(origin);
    const double pull = squared(wide(gravity));
    const double energy = wide(speed) * wide(speed) + math::dot(offset, wide(gravity));
    const double discriminant = energy * energy - pull * squared(offset);
    if (energy <= 0.0 || discriminant < -range_tolerance * energy * energy) {
        return std::nullopt;
    }
    const double sum = energy + math::sqrt(greater(discriminant, 0.0));
    const auto arc = [&](double time) {
        const auto velocity = time > 0.0 ? offset / time - wide(gravity) * (0.5 * time) : offset;
        return make_shot<decltype(AnyArcs::low)>(velocity, wide(destination), time);
    };
    const auto low = arc(math::sqrt(2.0 * squared(offset) / sum));
    const auto high = pull > 0.0 && discriminant > 0.0 ? arc(math::sqrt(2.0 * sum / pull)) : low;
    return low && high ? std::optional<AnyArcs>{AnyArcs{*low, *high}} : std::nullopt;
}

// A polynomial of at most the fourth degree, from its constant term up.
using Quartic = std::array<double, 5>;

inline double value_at(const Quartic& terms, double x) {
    return terms[0] + x * (terms[1] + x * (terms[2] + x * (terms[3] + x * terms[4])));
}

// In ascending order.
struct Roots {
    std::array<double, 4> values{};
    std::size_t count = 0;
};

// The root between two times at which the signs differ. Doubles of 0 or more are in the order of their bits, so halving
// the bits finds it in at most 63 rounds, on any scale.
inline double bisect(const Quartic& terms, double early, double late) {
    const bool starts_positive = value_at(terms, early) > 0.0;
    auto low = bits_of<std::uint64_t>(early);
    auto high = bits_of<std::uint64_t>(late);
    while (high > low + 1) {
        const std::uint64_t middle = low + (high - low) / 2;
        ((value_at(terms, bits_of<double>(middle)) > 0.0) == starts_positive ? low : high) = middle;
    }
    return bits_of<double>(high);
}

// The roots from 0 to `end`, given those of the derivative: there is at most one between two of them.
inline Roots roots_between(const Quartic& terms, const Roots& extremes, double end) {
    Roots roots;
    double early = 0.0;
    for (std::size_t index = 0; index <= extremes.count; ++index) {
        const double late = index < extremes.count ? extremes.values[index] : end;
        if ((value_at(terms, early) > 0.0) != (value_at(terms, late) > 0.0)) {
            roots.values[roots.count++] = bisect(terms, early, late);
        }
        early = late;
    }
    return roots;
}

inline Roots extremes_of(const Quartic& terms, double end) {
    const Quartic slope{terms[1], 2.0 * terms[2], 3.0 * terms[3], 4.0 * terms[4], 0.0};
    return slope == Quartic{} ? Roots{} : roots_between(slope, extremes_of(slope, end), end);
}

// The times at which |offset + velocity t - gravity t^2 / 2| = speed t, for a gravity that is not zero.
template <class Vector>
Roots landing_times(const Vector& offset, const Vector& velocity, const Vector& gravity, double speed) {
    Quartic miss{squared(offset), 2.0 * dot(offset, velocity), squared(velocity) - dot(offset, gravity) - speed * speed,
                 -dot(velocity, gravity), 0.25 * squared(gravity)};
    if (miss[0] == 0.0) {  // Divides out the double root at 0.
        miss = {miss[2], miss[3], miss[4], 0.0, 0.0};
    }
    // By then, any throw has fallen well past the target.
    const double pull = math::length(gravity);
    const double end = 4.0 * ((speed + math::length(velocity)) / pull + root(math::length(offset) / pull));
    const Roots extremes = extremes_of(miss, end);
    const Roots roots = roots_between(miss, extremes, end);
    for (std::size_t index = 0; roots.count == 0 && squared(offset) > 0.0 && index < extremes.count; ++index) {
        const double time = extremes.values[index];
        if (value_at(miss, time) <= range_tolerance * squared(speed * time)) {
            return {{time}, 1};
        }
    }
    return roots;
}

template <class AnyArcs, class Point, class AnyTarget>
std::optional<AnyArcs> ballistic_intercept(Point origin, float speed, const AnyTarget& target, Point gravity) {
    using AnyShot = decltype(AnyArcs::low);
    if (!accept_shot(origin, speed) || !accept_target(target) ||
        !expect(is_finite(gravity), "homing: gravity is not finite")) {
        return std::nullopt;
    }
    if (squared(wide(gravity)) == 0.0) {
        const std::optional<AnyShot> shot = intercept<AnyShot>(origin, speed, target);
        return shot ? std::optional<AnyArcs>{AnyArcs{*shot, *shot}} : std::nullopt;
    }
    const auto offset = wide(target.position) - wide(origin);
    const bool point_blank = squared(offset) == 0.0;
    const Roots times = landing_times(offset, wide(target.velocity), wide(gravity), wide(speed));
    if (times.count == 0 && !point_blank) {
        return std::nullopt;
    }
    const auto arc = [&](double time) {
        const auto way = offset + wide(target.velocity) * time;
        return make_shot<AnyShot>(time > 0.0 ? way / time - wide(gravity) * (0.5 * time) : way, wide(origin) + way,
                                  time);
    };
    const std::optional<AnyShot> low = arc(point_blank ? 0.0 : times.values[0]);
    const std::optional<AnyShot> high = times.count > 0 ? arc(times.values[times.count - 1]) : low;
    return low && high ? std::optional<AnyArcs>{AnyArcs{*low, *high}} : std::nullopt;
}

template <class Point>
Point ballistic_position(Point origin, Point velocity, Point gravity, double time) {
    if (!expect(is_finite(origin) && is_finite(velocity) && is_finite(gravity),
                "homing: origin, velocity or gravity is not finite") ||
        !expect(is_non_negative(time), "homing: time must be finite and 0 or more")) {
        return Point{0.0F};
    }
    const Point position{wide(origin) + (wide(velocity) + wide(gravity) * (0.5 * time)) * time};
    return expect(is_finite(position), "homing: the position would overflow") ? position : Point{0.0F};
}

}  // namespace detail

inline std::optional<Shot2D> intercept(glm::vec2 origin, float speed, const Target2D& target) {
    return detail::intercept<Shot2D>(origin, speed, target);
}
inline std::optional<Shot3D> intercept(glm::vec3 origin, float speed, const Target3D& target) {
    return detail::intercept<Shot3D>(origin, speed, target);
}

inline Approach closest_approach(glm::vec2 position, glm::vec2 velocity, const Target2D& target) {
    return detail::closest_approach(position, velocity, target);
}
inline Approach closest_approach(glm::vec3 position, glm::vec3 velocity, const Target3D& target) {
    return detail::closest_approach(position, velocity, target);
}

inline std::optional<Arcs2D> ballistic_arcs(glm::vec2 origin, float speed, glm::vec2 destination, glm::vec2 gravity) {
    return detail::ballistic_arcs<Arcs2D>(origin, speed, destination, gravity);
}
inline std::optional<Arcs3D> ballistic_arcs(glm::vec3 origin, float speed, glm::vec3 destination, glm::vec3 gravity) {
    return detail::ballistic_arcs<Arcs3D>(origin, speed, destination, gravity);
}

inline std::optional<Arcs2D> ballistic_intercept(glm::vec2 origin, float speed, const Target2D& target,
                                                 glm::vec2 gravity) {
    return detail::ballistic_intercept<Arcs2D>(origin, speed, target, gravity);
}
inline std::optional<Arcs3D> ballistic_intercept(glm::vec3 origin, float speed, const Target3D& target,
                                                 glm::vec3 gravity) {
    return detail::ballistic_intercept<Arcs3D>(origin, speed, target, gravity);
}

inline glm::vec2 ballistic_position(glm::vec2 origin, glm::vec2 velocity, glm::vec2 gravity, double time) {
    return detail::ballistic_position(origin, velocity, gravity, time);
}
inline glm::vec3 ballistic_position(glm::vec3 origin, glm::vec3 velocity, glm::vec3 gravity, double time) {
    return detail::ballistic_position(origin, velocity, gravity, time);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_AIM_HPP
