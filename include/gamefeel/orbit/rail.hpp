// gamefeel/orbit/rail.hpp: a camera that rides a smooth curve, and keeps abreast of the player.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// std::vector<glm::vec3> rail{{0.0F, 3.0F, 8.0F}, {10.0F, 4.0F, 6.0F}, {20.0F, 3.0F, 8.0F}};
// gf::orbit::RailParams params;
// gf::orbit::Cart cart;
//
// // `camera` has the player as its target: see track.hpp.
// gf::orbit::Camera from_rail(const gf::orbit::Camera& camera, const gf::orbit::Target& player, double dt) {
//     cart = gf::orbit::step(cart, params, rail, player, dt);
//     return gf::orbit::look_at(camera, gf::orbit::cart_position(cart, params, rail), camera.target);
// }
// ```
//
// `rail` is an array, a vector or a span of `glm::vec3`. The curve goes through each point; for evenly spaced points it
// is the Catmull-Rom spline. A point that is given twice makes a corner. Each call takes time in proportion to their
// number.
#ifndef GAMEFEEL_ORBIT_RAIL_HPP
#define GAMEFEEL_ORBIT_RAIL_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/rail.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct RailParams {
    /// Whether the last point joins the first. Do not repeat the first one.
    bool closed = false;
    /// Seconds in which the cart goes half of the way to its place. 0 is rigid.
    float half_life = 0.3F;
    /// How far along the rail the cart keeps ahead of the point that is nearest to the player. Negative is behind.
    float offset = 0.0F;
    /// How far along the rail, each way, the cart searches for the nearest point. Set it where a rail passes close to
    /// itself, above the usual lag of 1.44 x `half_life` x top speed. Infinity is no limit.
    float search_distance = FLT_MAX;
};

struct Cart {
    /// The distance from the first point, along the straight lines between the points. Set it for a timed ride.
    float distance = 0.0F;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const RailParams& params);

/// The `distance` at which the rail ends, or comes round again. 0 after bad input.
template <class Points>
[[nodiscard]] float rail_length(const RailParams& params, const Points& rail);

/// A cart at its place for a player at `position`, searched for over the whole rail: to start with, and for a cut.
template <class Points>
[[nodiscard]] Cart cart_near(const RailParams& params, const Points& rail, glm::vec3 position);

/// Follows `player` along the rail for `dt` seconds; on a closed rail, the short way round.
template <class Points>
[[nodiscard]] Cart step(const Cart& cart, const RailParams& params, const Points& rail, const Target& player,
                        double dt);

/// Where the cart is. It stops at the ends of an open rail. The origin for no points, and after bad input.
template <class Points>
[[nodiscard]] glm::vec3 cart_position(const Cart& cart, const RailParams& params, const Points& rail);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr int rail_samples = 8;      // Pieces per span. Two minima of distance in one piece count as one.
constexpr int rail_bisections = 30;  // These narrow a piece to less than a float can tell.

// One cubic of the rail, in Hermite form. Its parameter goes from 0 to 1.
struct Span {
    double start;
    double length;
    glm::dvec3 from;
    glm::dvec3 chord;
    glm::dvec3 leaving;
    glm::dvec3 arriving;

    [[nodiscard]] glm::dvec3 point(double t) const {
        const double rest = 1.0 - t;
        return from + (chord * (t * (3.0 - 2.0 * t)) + (leaving * rest - arriving * t) * rest) * t;
    }
    [[nodiscard]] glm::dvec3 tangent(double t) const {
        const double rest = 1.0 - t;
        return chord * (6.0 * t * rest) + leaving * (rest * (1.0 - 3.0 * t)) + arriving * (t * (3.0 * t - 2.0));
    }
};

// A span's tangent where its chord meets a neighbouring one. It is parallel to the line from the point before to the
// point after, so a short neighbour cannot bend a long span far. At an end or a corner the neighbour is zero.
inline glm::dvec3 tangent_between(const glm::dvec3& chord, const glm::dvec3& neighbour) {
    const double length = math::length(chord);
    return (chord + neighbour) * (length / (length + math::length(neighbour)));
}

// Calls `visit` for each span that has a length, and returns their total.
template <class Points, class Visit>
double for_each_span(const Points& rail, bool closed, Visit visit) {
    const std::size_t count = std::size(rail);
    const auto chord_from = [&](std::size_t index) {
        const std::size_t next = (index + 1) % count;
        return closed || next != 0 ? wide<3>(std::data(rail)[next]) - wide<3>(std::data(rail)[index % count])
                                   : glm::dvec3{0.0};
    };
    double start = 0.0;
    for (std::size_t index = 0; index < count; ++index) {
        const glm::dvec3 chord = chord_from(index);
        const double length = math::length(chord);
        if (length > 0.0) {
            visit(Span{start, length, wide<3>(std::data(rail)[index]), chord,
                       tangent_between(chord, chord_from(index + count - 1)),
                       tangent_between(chord, chord_from(index + 1))});
        }
        start += length;
    }
    return start;
}

// The range of distances along a rail. It wraps on a closed rail, and clamps on an open one.
struct RailRange {
    double length;
    bool closed;

    [[nodiscard]] double place(double distance) const {
        const double rest = closed && length > 0.0 ? std::fmod(distance, length) : clamp(distance, 0.0, length);
        return rest < 0.0 ? rest + length : rest;
    }
    [[nodiscard]] double between(double from, double to) const {
        return closed && length > 0.0 ? std::remainder(to - from, length) : to - from;
    }
};
template <class Points>
RailRange range_along(const Points& rail, bool closed) {
    return {for_each_span(rail, closed, [](const Span& /*span*/) {}), closed};
}

template <class Points>
bool accept_rail(const Points& rail, bool closed) {
    return std::all_of(std::begin(rail), std::end(rail), [](glm::vec3 point) { return accept_point(point); }) &&
           accept_result(is_finite(static_cast<float>(range_along(rail, closed).length)));
}
inline bool accept_cart(const Cart& cart) { return expect(is_finite(cart.distance), "orbit: the Cart is not finite"); }

// The best place so far in a search for the point nearest to `position`.
struct Nearest {
    glm::dvec3 position;
    double distance;
    double squared_gap = DBL_MAX;

    void search(const Span& span, double low, double high) {
        const auto recedes = [&](double t) { return math::dot(span.point(t) - position, span.tangent(t)) > 0.0; };
        offer(span, low);
        offer(span, high);
        for (int piece = 0; piece < rail_samples; ++piece) {
            double before = low + (high - low) * piece / rail_samples;
            double after = low + (high - low) * (piece + 1) / rail_samples;
            if (!recedes(before) && recedes(after)) {
                for (int pass = 0; pass < rail_bisections; ++pass) {
                    const double middle = 0.5 * (before + after);
                    (recedes(middle) ? after : before) = middle;
                }
                offer(span, before);
            }
        }
    }
    void offer(const Span& span, double t) {
        const glm::dvec3 gap = span.point(t) - position;
        if (math::dot(gap, gap) < squared_gap) {
            squared_gap = math::dot(gap, gap);
            distance = span.start + span.length * t;
        }
    }
};

// The distance of the nearest point that is within `reach` of `middle` along the rail.
template <class Points>
double nearest_distance(const Points& rail, const RailRange& range, const glm::dvec3& position, double middle,
                        double reach) {
    Nearest nearest{position, middle};
    const int laps = range.closed && reach < range.length ? 1 : 0;  // The window can hang over the join.
    for_each_span(rail, range.closed, [&](const Span& span) {
        for (int lap = -laps; lap <= laps; ++lap) {
            const double start = span.start + lap * range.length;
            const double low = at_least_zero((middle - reach - start) / span.length);
            const double high = (std::min)((middle + reach - start) / span.length, 1.0);
            if (low <= high) {
                nearest.search(span, low, high);
            }
        }
    });
    return nearest.distance;
}

}  // namespace detail

inline const char* why_invalid(const RailParams& params) {
    const bool searches = detail::is_positive(detail::finite_limit(params.search_distance));
    return !detail::is_finite(params.offset) ? "orbit: offset must be finite"
           : !searches                       ? "orbit: search_distance must be more than 0"
                                             : detail::why_invalid_half_life(params.half_life);
}

template <class Points>
float rail_length(const RailParams& params, const Points& rail) {
    const bool usable = detail::accept_rail(rail, params.closed);
    return usable ? static_cast<float>(detail::range_along(rail, params.closed).length) : 0.0F;
}

template <class Points>
Cart cart_near(const RailParams& params, const Points& rail, glm::vec3 position) {
    if (!detail::accept(why_invalid(params)) || !detail::accept_point(position) ||
        !detail::accept_rail(rail, params.closed)) {
        return {};
    }
    const detail::RailRange range = detail::range_along(rail, params.closed);
    const double nearest = detail::nearest_distance(rail, range, detail::wide(position), 0.0, range.length);
    return {static_cast<float>(range.place(nearest + detail::wide(params.offset)))};
}

template <class Points>
Cart step(const Cart& cart, const RailParams& params, const Points& rail, const Target& player, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(params)) || !detail::accept_cart(cart) ||
        !detail::accept_target(player, dt) || !detail::accept_rail(rail, params.closed) || dt == 0.0) {
        return cart;
    }
    const detail::RailRange range = detail::range_along(rail, params.closed);
    const double reach = wide(detail::finite_limit(params.search_distance));
    double distance = range.place(wide(cart.distance));
    const auto goal_at = [&](double time) {
        const double middle = range.place(distance - wide(params.offset));
        const double nearest =
            detail::nearest_distance(rail, range, detail::position_after(player, time), middle, reach);
        return range.place(nearest + wide(params.offset));
    };
    const int count = detail::substeps_in(dt);
    double goal = goal_at(0.0);
    for (int index = 1; index <= count; ++index) {
        const double next = goal_at(dt * (static_cast<double>(index) / count));
        const double decay = detail::decay_in(params.half_life, dt / count);
        distance =
            range.place(next - detail::gap_after(range.between(distance, goal), range.between(goal, next), decay));
        goal = next;
    }
    return {detail::round_toward_goal(cart.distance, distance, distance + range.between(distance, goal))};
}

template <class Points>
glm::vec3 cart_position(const Cart& cart, const RailParams& params, const Points& rail) {
    if (!detail::accept_cart(cart) || !detail::accept_rail(rail, params.closed) || std::size(rail) == 0) {
        return glm::vec3{0.0F};
    }
    const double distance = detail::range_along(rail, params.closed).place(detail::wide(cart.distance));
    glm::dvec3 position = detail::wide<3>(*std::data(rail));
    detail::for_each_span(rail, params.closed, [&](const detail::Span& span) {
        if (distance >= span.start) {
            position = span.point((std::min)((distance - span.start) / span.length, 1.0));
        }
    });
    return detail::narrow(position);
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_RAIL_HPP
