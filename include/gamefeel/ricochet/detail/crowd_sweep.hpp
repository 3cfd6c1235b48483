// gamefeel/ricochet/detail/crowd_sweep.hpp: when the plans of two balls first meet, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_SWEEP_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_SWEEP_HPP

#include "crowd_flights.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

// The first time in a span at which two are within `distance`, and close faster than `least_speed`; or `never`.
inline double first_meeting(const Stretch& one, const Stretch& other, double distance, double least_speed, double from,
                            double to) {
    constexpr double grazing = 1e-9;  // Of their speeds. A ball that slides on another closes in by less.
    const glm::dvec2 offset = other.at(from) - one.at(from);
    const glm::dvec2 velocity = other.velocity - one.velocity;
    const double closing = -dot(offset, velocity);
    const double excess = larger(dot(offset, offset) - distance * distance, 0.0);
    const double least = distance * (least_speed + grazing * (manhattan(one.velocity) + manhattan(other.velocity)));
    if (excess > 2.0 * closing * (to - from) || closing <= least) {
        return never;
    }
    const double square = closing * closing - dot(velocity, velocity) * excess;
    const double wait = square > least * least ? excess / (closing + math::sqrt(square)) : never;
    return from + wait <= to ? from + wait : never;
}

// When the plans of two balls first bounce.
inline double first_meeting(Flights& flights, Flier& one, Flier& other) {
    const double distance = wide(one.radius) + wide(other.radius);
    double from = larger(one.time, other.time);
    const double until = smaller(one.until, other.until);
    if (one.way.gap_squared(other.way) > distance * distance * (1.0 + float_tolerance) || one.is_out || other.is_out ||
        distance == 0.0 || from >= until || (one.is_misplaced && other.is_misplaced)) {
        return never;
    }
    const double least_speed = flights.bounce_speed(one, other);
    if (flights.is_straight(one) && flights.is_straight(other)) {
        return first_meeting(flights.line_of(one), flights.line_of(other), distance, least_speed, from, until);
    }
    flights.draw_trail(one);
    flights.draw_trail(other);
    const Stretch* own = flights.trail_of(one);
    const Stretch* theirs = flights.trail_of(other);
    double time = never;
    while (from < until && time == never) {
        while (own->to <= from) {
            ++own;
        }
        while (theirs->to <= from) {
            ++theirs;
        }
        const double to = smaller(smaller(own->to, theirs->to), until);
        time = first_meeting(*own, *theirs, distance, least_speed, from, to);
        from = to;
    }
    return time;
}

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_SWEEP_HPP
