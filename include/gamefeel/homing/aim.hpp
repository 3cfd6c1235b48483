// gamefeel/homing/aim.hpp: where to aim an unguided shot: intercepts, closest approach and ballistic arcs.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// glm::vec2 bullet_velocity(glm::vec2 turret, const gf::homing::Target2D& enemy) {
//     const std::optional<gf::homing::Shot2D> shot = gf::homing::intercept(turret, 40.0F, enemy);
//     return shot ? shot->velocity : glm::vec2{0.0F};  // Hold fire if it cannot be caught.
// }
// ```
#ifndef GAMEFEEL_HOMING_AIM_HPP
#define GAMEFEEL_HOMING_AIM_HPP

#include "../homing.hpp"

#include <optional>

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

struct Approach {
    double time = 0.0;      ///< Seconds from now; 0 if they are not closing.
    float distance = 0.0F;  ///< To the target's centre, at that time.
};

namespace detail {

template <class Point>
bool accept_shot(Point origin, float speed) {
    return expect(is_finite(origin), "homing: origin is not finite") &&
           expect(is_non_negative(speed), "homing: speed must be 0 or more");
}

template <class Shot, class Vector>
std::optional<Shot> make_shot(Vector velocity, Vector position, double time) {
    using Point = decltype(Shot::position);
    const Shot shot{Point{velocity}, Point{position}, time};
    if (!expect(is_finite(shot.velocity) && is_finite(shot.position), "homing: the shot would overflow")) {
        return std::nullopt;
    }
    return shot;
}

template <class Shot, class Point, class Target>
std::optional<Shot> intercept(Point origin, float speed, const Target& target) {
    if (!accept_shot(origin, speed) || !accept_target(target)) {
        return std::nullopt;
    }
    const auto offset = wide(target.position) - wide(origin);
    const double time = meeting_time(offset, wide(target.velocity), wide(speed));
    if (time < 0.0) {
        return std::nullopt;
    }
    const auto way = offset + wide(target.velocity) * time;
    return make_shot<Shot>(time > 0.0 ? way / time : way, wide(origin) + way, time);
}

template <class Point, class Target>
Approach closest_approach(Point position, Point velocity, const Target& target) {
    if (!expect(is_finite(position) && is_finite(velocity), "homing: position or velocity is not finite") ||
        !accept_target(target)) {
        return {};
    }
    const auto offset = wide(target.position) - wide(position);
    const auto closing = wide(velocity) - wide(target.velocity);
    const double time = glm::dot(offset, closing) > 0.0 ? glm::dot(offset, closing) / squared(closing) : 0.0;
    const Approach approach{time, static_cast<float>(glm::length(offset - closing * time))};
    return expect(is_non_negative(approach.distance), "homing: the distance would overflow") ? approach : Approach{};
}

template <class Arcs, class Point>
std::optional<Arcs> ballistic_arcs(Point origin, float speed, Point destination, Point gravity) {
    if (!accept_shot(origin, speed) ||
        !expect(is_finite(destination) && is_finite(gravity), "homing: destination or gravity is not finite")) {
        return std::nullopt;
    }
    // |offset - gravity t^2 / 2| = speed t is a quadratic in t^2, whatever the direction of gravity.
    const auto offset = wide(destination) - wide(origin);
    const double pull = squared(wide(gravity));
    const double energy = wide(speed) * wide(speed) + glm::dot(offset, wide(gravity));
    const double discriminant = energy * energy - pull * squared(offset);
    if (energy <= 0.0 || discriminant < -1e-6 * energy * energy) {  // The limit of range counts, however it rounds.
        return std::nullopt;
    }
    const double sum = energy + std::sqrt(larger(discriminant, 0.0));
    const auto arc = [&](double time) {
        const auto velocity = time > 0.0 ? offset / time - wide(gravity) * (0.5 * time) : offset;
        return make_shot<decltype(Arcs::low)>(velocity, wide(destination), time);
    };
    const auto low = arc(std::sqrt(2.0 * squared(offset) / sum));
    const auto high = pull > 0.0 && discriminant > 0.0 ? arc(std::sqrt(2.0 * sum / pull)) : low;
    return low && high ? std::optional<Arcs>{Arcs{*low, *high}} : std::nullopt;
}

}  // namespace detail

/// The straight shot that meets the target's centre soonest; nothing if the target gets away, or after bad input.
/// For a target at the origin, time and velocity are zero.
[[nodiscard]] inline std::optional<Shot2D> intercept(glm::vec2 origin, float speed, const Target2D& target) {
    return detail::intercept<Shot2D>(origin, speed, target);
}
[[nodiscard]] inline std::optional<Shot3D> intercept(glm::vec3 origin, float speed, const Target3D& target) {
    return detail::intercept<Shot3D>(origin, speed, target);
}

/// When, and how closely, something in straight flight passes the target: for proximity fuses and dodging.
[[nodiscard]] inline Approach closest_approach(glm::vec2 position, glm::vec2 velocity, const Target2D& target) {
    return detail::closest_approach(position, velocity, target);
}
[[nodiscard]] inline Approach closest_approach(glm::vec3 position, glm::vec3 velocity, const Target3D& target) {
    return detail::closest_approach(position, velocity, target);
}

/// The throws at `speed` that land on `destination` under any `gravity`; nothing if it is out of range, or after bad
/// input. To the origin itself, the low arc takes no time and the high one goes straight up.
[[nodiscard]] inline std::optional<Arcs2D> ballistic_arcs(glm::vec2 origin, float speed, glm::vec2 destination,
                                                          glm::vec2 gravity) {
    return detail::ballistic_arcs<Arcs2D>(origin, speed, destination, gravity);
}
[[nodiscard]] inline std::optional<Arcs3D> ballistic_arcs(glm::vec3 origin, float speed, glm::vec3 destination,
                                                          glm::vec3 gravity) {
    return detail::ballistic_arcs<Arcs3D>(origin, speed, destination, gravity);
}

}  // namespace gamefeel::homing

#endif  // GAMEFEEL_HOMING_AIM_HPP
