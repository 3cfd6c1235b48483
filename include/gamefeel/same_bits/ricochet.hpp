// gamefeel/same_bits/ricochet.hpp: lets the calls of states.hpp take the states of ricochet.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `Ball`, `Body`, the cast balls, `Mover`, `Wall`, `Zone`, `Tile` and the hits. For a `Scene`, pass its walls.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::ricochet::Ball& ball) { return gf::same_bits::checksum(ball); }
// ```
#ifndef GAMEFEEL_SAME_BITS_RICOCHET_HPP
#define GAMEFEEL_SAME_BITS_RICOCHET_HPP

#include "../ricochet.hpp"
#include "../ricochet/cast_ball.hpp"
#include "../ricochet/movers.hpp"
#include "../ricochet/tiles.hpp"
#include "../ricochet/together.hpp"
#include "../ricochet/zones.hpp"
#include "states.hpp"

#include <climits>

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/ricochet.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "same_bits/ricochet.hpp needs the ricochet.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

// ---- The world ------------------------------------------------------------------------------------------------------

template <>
GAMEFEEL_DETAIL_LIST(ricochet::Material, bounciness, grip, kick);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Wall, a, b, radius, layers, material, one_way);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::detail::Placement, a, b, pivot, slide_time, spin_time);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Mover, wall, pivot, velocity, spin, slide_time, spin_time, internal);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Zone, low, high, radius, layers, friction, linear_drag, flow, extra_gravity, attraction);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Tile, layers, material, one_way);

inline bool is_possible(Rule /*rule*/, ricochet::TileSide side) {
    switch (side) {
        case ricochet::TileSide::low_y:
        case ricochet::TileSide::high_x:
        case ricochet::TileSide::high_y:
        case ricochet::TileSide::low_x:
            return true;
    }
    return false;
}

inline bool is_possible(Rule /*rule*/, const ricochet::detail::Placement& placement) {
    return are_within(largest_measure, placement);
}

// ---- Balls ----------------------------------------------------------------------------------------------------------

template <>
GAMEFEEL_DETAIL_LIST(ricochet::Hit, position, point, normal, wall, distance, impact, time, velocity);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::detail::Leg, start, first_velocity, mean_velocity, last_velocity, ticks, rides);
template <std::size_t Capacity>
GAMEFEEL_DETAIL_LIST(ricochet::detail::WallSet<Capacity>, walls, count);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::detail::Memory, padding, shrink, passing, solid, ledges, tile_layers, knows_ledges);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::detail::Motion, position, velocity, leg, phase, since_struck, sleep_hash, memory,
                     has_started, is_embedded, is_wedged, leans, has_leaned, unsolved_time, calm_time, pile_hash,
                     loads);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Ball, position, velocity, bounces, last_hit, end, internal);

// A structured binding cannot take a type whose base has members too, so its initialisers are counted instead.
struct Anything {
    template <class Member>
    operator Member() const;
};
template <class Body>
using ThirdMember = decltype(Body{ricochet::Ball{}, std::nullopt, 1.0F, Anything{}});

template <>
struct Listed<ricochet::Body> {
    static_assert(!has<ThirdMember, ricochet::Body>, "List the new member of Body here");
    static constexpr std::string_view name = "ricochet::Body";
    template <class Visit>
    static auto members(ricochet::Body& body, Visit visit) {
        return visit(static_cast<ricochet::Ball&>(body), body.radius, body.mass);
    }
};

inline bool is_possible(Rule /*rule*/, ricochet::End end) {
    switch (end) {
        case ricochet::End::finished:
        case ricochet::End::bounce_limit:
        case ricochet::End::stop_layer:
        case ricochet::End::at_rest:
        case ricochet::End::wedged:
        case ricochet::End::step_limit:
        case ricochet::End::bad_input:
        case ricochet::End::squeezed:
            return true;
    }
    return false;
}

template <std::size_t Capacity>
void clear_unused(Rule /*rule*/, ricochet::detail::WallSet<Capacity>& set) {
    clear_from(set.walls, set.count);
}

template <std::size_t Capacity>
bool is_possible(Rule /*rule*/, const ricochet::detail::WallSet<Capacity>& set) {
    return set.count <= Capacity;
}

// A leg with no end may have lasted for any time, but then it is slow.
inline bool is_possible(Rule /*rule*/, const ricochet::detail::Motion& motion) {
    const ricochet::detail::Leg& leg = motion.leg;
    const double longest = leg.ticks ? 2.0 * ricochet::detail::tick : ricochet::detail::never / largest_measure;
    return are_within(largest_measure, motion.position, motion.velocity, leg, motion.memory.padding,
                      motion.memory.shrink, motion.since_struck, motion.unsolved_time, motion.calm_time) &&
           are_within(longest, motion.phase) && are_within(largest_measure, leg.mean_velocity * motion.phase) &&
           motion.phase >= 0.0 && motion.memory.padding >= 0.0 && motion.memory.shrink >= 0.0;
}

// ---- Cast balls -----------------------------------------------------------------------------------------------------

template <class Item, std::size_t Capacity>
struct Listed<ricochet::detail::casts::Latest<Item, Capacity>> {
    static constexpr std::string_view name = "ricochet::detail::casts::Latest";
    template <class Visit>
    static auto members(ricochet::detail::casts::Latest<Item, Capacity>& latest, Visit visit) {
        auto& [items, count] = latest;
        return visit(items, count);
    }
};

template <glm::length_t Size>
GAMEFEEL_DETAIL_LIST(ricochet::detail::casts::Contact<Size>, position, normal, wall, layers, material);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::detail::casts::Memory, slop, longest_reach, passing);
template <glm::length_t Size>
GAMEFEEL_DETAIL_LIST(ricochet::detail::casts::Motion<Size>, position, velocity, contacts, memory, anchor, brushes,
                     phase, stalls, side, has_started, given_position, given_velocity);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::Hit3D, position, point, normal, wall, distance, impact, time, velocity);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::CastBall, position, velocity, bounces, last_hit, end, internal);
template <>
GAMEFEEL_DETAIL_LIST(ricochet::CastBall3D, position, velocity, bounces, last_hit, end, internal);

template <class Item, std::size_t Capacity>
void clear_unused(Rule /*rule*/, ricochet::detail::casts::Latest<Item, Capacity>& latest) {
    clear_from(latest.items, latest.count);
}

template <class Item, std::size_t Capacity>
bool is_possible(Rule /*rule*/, const ricochet::detail::casts::Latest<Item, Capacity>& latest) {
    return latest.count <= Capacity;
}

template <glm::length_t Size>
bool is_possible(Rule /*rule*/, const ricochet::detail::casts::Motion<Size>& motion) {
    const auto is_count = [](int count) { return count >= 0 && count <= INT_MAX / 2; };  // With room to count on.
    return are_within(largest_measure, motion) && is_count(motion.brushes) && is_count(motion.stalls) &&
           motion.side >= 0 && motion.side < static_cast<int>(Size) && motion.phase >= 0.0 &&
           motion.memory.slop >= 0.0 && motion.memory.longest_reach >= 0.0;
}

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_RICOCHET_HPP
