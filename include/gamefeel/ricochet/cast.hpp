// gamefeel/ricochet/cast.hpp: the bouncing aim line, in 2D and 3D, through your own physics engine's ray cast.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// // Your engine's nearest hit along a unit direction. This world is the floor y = 0.
// std::optional<gf::ricochet::CastHit3D> cast(glm::vec3 origin, glm::vec3 direction, float length) {
//     if (direction.y >= 0.0F || origin.y > -direction.y * length) {
//         return std::nullopt;
//     }
//     return gf::ricochet::CastHit3D{origin.y / -direction.y, {0.0F, 1.0F, 0.0F}};
// }
//
// gf::ricochet::Path3D aim_line(const gf::ricochet::Ray3D& ray) { return gf::ricochet::predict_with(ray, {}, cast); }
// ```
//
// Each leg starts a little way back along the one before, in space that is known to be free. A nudge along the normal
// would push it through the other wall of a corner. Each leg is also cast twice, a hair apart, because an engine's ray
// can slip through the very point where two walls meet.
#ifndef GAMEFEEL_RICOCHET_CAST_HPP
#define GAMEFEEL_RICOCHET_CAST_HPP

#include "../ricochet.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <optional>

namespace gamefeel::ricochet {

/// What your ray cast, or sphere cast, found first.
struct CastHit {
    float distance = 0.0F;         ///< Along the direction.
    glm::vec2 normal{0.0F, 1.0F};  ///< Of any length but 0, to either side.
    std::size_t wall = 0;          ///< Any number of yours; it comes back in `Hit::wall`.
    std::uint32_t layers = 1;      ///< Compared with `Params::stop_layers`.
};

/// As `CastHit`.
struct CastHit3D {
    float distance = 0.0F;
    glm::vec3 normal{0.0F, 1.0F, 0.0F};
    std::size_t wall = 0;
    std::uint32_t layers = 1;
};

/// As `Ray`.
struct Ray3D {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{1.0F, 0.0F, 0.0F};
    float length = 5.0F;
    int max_bounces = 64;
};

/// As `Hit`.
struct Hit3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 point{0.0F, 0.0F, 0.0F};
    glm::vec3 normal{0.0F, 0.0F, 0.0F};
    std::size_t wall = 0;
    float distance = 0.0F;
    float impact = 0.0F;
};

/// As `Outcome`.
struct Outcome3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

/// As `Path`.
struct Path3D {
    std::vector<glm::vec3> points{};
    std::vector<Hit3D> hits{};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

namespace detail {

// An engine works in float, so it gets a wider berth than our own walls do.
constexpr double engine_skins = 8.0;
constexpr int max_corner_casts = 1024;

// The cast along `direction`, unless one a hair aside ends much sooner; `direction` is then that one's.
template <class Point, class Wide, class Cast>
auto cast_twice(Cast& cast, Point origin, Wide& direction, float length) {
    const Wide hair{glm::dvec3{0.83, -0.47, 0.3}};
    const Wide other_hair{glm::dvec3{0.47, 0.83, -0.3}};
    const Wide aside =
        glm::normalize(direction + (std::abs(glm::dot(direction, hair)) < 0.7 ? hair : other_hair) * 2e-5);
    const auto straight = cast(origin, Point{direction}, length);
    const auto second = cast(origin, Point{aside}, length);
    if (second && is_finite(wide(second->distance)) &&
        second->distance < 0.99F * (straight ? straight->distance : length)) {
        direction = aside;
        return second;
    }
    return straight;
}

template <class AnyOutcome, class AnyHit, class AnyRay, class Cast, class OnHit>
AnyOutcome follow_casts(const AnyRay& ray, const Params& params, Cast& cast, OnHit& on_hit) {
    using Point = decltype(ray.origin);
    using Wide = decltype(wide(ray.origin));
    const AnyOutcome failure{ray.origin, 0.0F, 0, End::bad_input};
    if (!accept_ray(ray) || !accept(why_invalid_shape(params))) {
        return failure;
    }
    Wide position{ray.origin};
    Wide direction = unit_or(Wide{ray.direction}, Wide{0.0});
    Wide last_hit = position;
    Wide arrival = direction;  // The way, and the length, of the leg that led to `last_hit`.
    double free_run = 0.0;
    double length = 0.0;
    double berth = 0.0;
    int bounces = 0;
    int corner_casts = 0;
    const auto end_at = [&](Wide point, double total, End end) {
        const bool fits = glm::length(point) <= wide(FLT_MAX);
        return expect(fits, "ricochet: the result would overflow")
                   ? AnyOutcome{Point{point}, static_cast<float>(total), bounces, end}
                   : failure;
    };
    while (direction != Wide{0.0} && length < wide(ray.length)) {
        const double left = wide(ray.length) - length;
        const auto found = cast_twice(cast, Point{position}, direction, static_cast<float>(left));
        if (found &&
            !expect(is_finite(wide(found->distance) + glm::length(Wide{found->normal})) && found->normal != Point{0.0F},
                    "ricochet: the cast gave a distance or a normal that is not finite, or a zero normal")) {
            return failure;
        }
        if (!found || wide(found->distance) > left) {
            return end_at(position + direction * left, wide(ray.length), End::finished);
        }
        const double distance = (std::max)(wide(found->distance), 0.0);
        const Wide contact = position + direction * distance;
        Wide normal = glm::normalize(Wide{found->normal});
        normal *= glm::dot(normal, direction) > 0.0 ? -1.0 : 1.0;
        const double impact = -glm::dot(normal, direction);
        const bool stops = (found->layers & params.stop_layers) != 0;
        length += distance;

        // The second wall of a corner is part of the same bounce.
        if (!stops && bounces > 0 && distance <= 4.0 * berth) {
            if (++corner_casts == max_corner_casts) {
                return end_at(last_hit, length, End::wedged);
            }
        } else if (!stops && bounces == ray.max_bounces) {
            return end_at(contact, length, End::bounce_limit);
        } else {
            corner_casts = 0;
            last_hit = contact;
            arrival = direction;
            free_run = distance;
            berth = 0.0;
            on_hit(AnyHit{Point{contact}, Point{contact - normal * wide(params.radius)}, Point{normal}, found->wall,
                          static_cast<float>(length), static_cast<float>(impact)});
            if (stops) {
                return end_at(contact, length, End::stop_layer);
            }
            ++bounces;
        }
        const double skin = engine_skins * skin_per_coordinate * (std::max)(glm::length(last_hit), free_run);
        berth = (std::max)(berth, skin / (std::max)(std::abs(glm::dot(normal, arrival)), 1e-3));
        position = last_hit - arrival * (std::min)(berth, free_run);
        direction += normal * (impact * (1.0 + wide(params.restitution)));
        if (glm::length(direction) < 1e-6) {
            return end_at(last_hit, length, End::at_rest);
        }
        direction = glm::normalize(direction);
    }
    return end_at(last_hit, length, End::finished);
}

}  // namespace detail

/// `predict`, through `cast(origin, unit_direction, length)`, which returns a `std::optional` of `CastHit` or
/// `CastHit3D`. Calls `on_hit` for each hit and allocates nothing. Choosing layers and sweeping a radius are the cast's
/// work: `params.radius` only places `Hit::point`.
template <class Cast, class OnHit>
[[nodiscard]] Outcome predict_with(const Ray& ray, const Params& params, Cast cast, OnHit on_hit) {
    return detail::follow_casts<Outcome, Hit>(ray, params, cast, on_hit);
}
template <class Cast, class OnHit>
[[nodiscard]] Outcome3D predict_with(const Ray3D& ray, const Params& params, Cast cast, OnHit on_hit) {
    return detail::follow_casts<Outcome3D, Hit3D>(ray, params, cast, on_hit);
}

/// The same, as a path to draw.
template <class Cast>
[[nodiscard]] Path predict_with(const Ray& ray, const Params& params, Cast cast) {
    return detail::record<Path>(
        ray.origin, [&](auto on_hit, auto /*on_point*/) { return predict_with(ray, params, cast, on_hit); });
}
template <class Cast>
[[nodiscard]] Path3D predict_with(const Ray3D& ray, const Params& params, Cast cast) {
    return detail::record<Path3D>(
        ray.origin, [&](auto on_hit, auto /*on_point*/) { return predict_with(ray, params, cast, on_hit); });
}

/// As in 2D.
[[nodiscard]] inline glm::vec3 point_along(const Path3D& path, float distance) {
    return detail::point_along(path.points, distance);
}
[[nodiscard]] inline std::vector<glm::vec3> dots(const Path3D& path, float spacing, float offset = 0.0F) {
    return detail::dots(path.points, spacing, offset);
}

}  // namespace gamefeel::ricochet

#endif  // GAMEFEEL_RICOCHET_CAST_HPP
