// gamefeel/ricochet/detail/crowd_contacts.hpp: which balls lean on what, and which of them sleep, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_CONTACTS_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_CONTACTS_HPP

#include "crowd_flights.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

// A ball that has a contact with another.
struct Member {
    Flier* flier = nullptr;
    Number island = 0;       // Balls that contacts join make an island.
    double room = 0.0;       // How far one neighbour may move it out of overlap in a slice.
    double range = 0.0;      // It knows the walls within this distance.
    std::uint64_t hash = 0;  // Of all that holds it, or could move it. A sum, so order does not matter.
    Number first_wall = 0;   // In `Flights::walls`.
    Number end_wall = 0;
    bool is_jammed = false;    // It is too deep in another ball for a wall to push it on.
    bool is_carried = false;   // By a wall that moves to or from it.
    bool is_restless = false;  // It must not sleep.
};

// Two balls, or a ball and a wall, that touch or soon may.
struct Link {
    Number first;       // Among the members. The first is the smaller, and keeps the load.
    Number second;      // `ground` for a wall.
    glm::dvec2 normal;  // Towards the first.
    double gap;
    double least_gap;  // What it is to be parted to in this slice.
};
constexpr Number ground = 0;

class Contacts {
public:
    std::vector<Member> members;  // The first stands for the ground.
    std::vector<Link> links;      // Between balls of the islands that are awake.
    std::vector<bool> is_awake;   // Of each island.
    bool is_strained = false;     // Two are of very unlike mass, or half way to the most overlap that is allowed.

    void find(Flights& flights, const Pairs& pairs) {
        members.assign(1, Member{});
        links.clear();
        is_strained = false;
        places_.assign(flights.fliers.size(), nobody);
        for (const Pairs::Pair& pair : pairs.all()) {
            // At most six balls of its size or more can touch one, so the smaller has room for its loads.
            const bool swaps = flights.fliers[pair.balls[1]].radius < flights.fliers[pair.balls[0]].radius;
            link_balls(flights, pair.balls[swaps ? 1 : 0], pair.balls[swaps ? 0 : 1]);
        }
        for (Number place = 1; place < members.size(); ++place) {
            find_walls(flights, members[place]);
        }
        wake_islands();
    }

private:
    // Two that are about to bounce are left to the events.
    void link_balls(Flights& flights, Number first, Number second) {
        Flier& one = flights.fliers[first];
        Flier& other = flights.fliers[second];
        const glm::dvec2 offset = one.start - other.start;
        const double reach = wide(one.radius) + wide(other.radius);
        const double size = size_of(one, other);
        const bool both_lean = one.leans && other.leans;
        if (flights.is_level() && !both_lean && is_longer(offset, reach - slop * size)) {
            return;
        }
        const double distance = norm(offset);
        const double gap = distance - reach;
        const bool is_misplaced = gap < -1.01 * most_overlap * size;
        const glm::dvec2 normal =
            is_misplaced || distance == 0.0 ? askew(offset, reach, first, second) : offset / distance;
        const double closing = dot(normal, other.velocity - one.velocity);
        const bool touches = gap < near_gap * size;
        const bool may_touch = gap < near_gap * size + (larger(closing, 0.0) + one.gentle) * longest_slice;
        const bool bounces = closing > flights.bounce_speed(one, other) && !(touches && both_lean) && !is_misplaced;
        if (!may_touch || bounces || reach == 0.0 || one.is_spent || other.is_spent) {
            return;
        }
        Link& link = links.emplace_back();
        link = {place_of(first, one), place_of(second, other), normal, gap,
                smaller(-slop * size, gap + most_parting * size)};
        members[root_of(link.first)].island = root_of(link.second);
        constexpr double unlike = 16.0;  // A ratio of masses.
        is_strained |= gap < -0.5 * most_overlap * size || larger(one.inverse_mass, other.inverse_mass) >
                                                               unlike * smaller(one.inverse_mass, other.inverse_mass);
        const std::uint64_t hash = touches ? hash_of({offset.x, offset.y, reach}) : 0;
        for (Member* member : {&members[link.first], &members[link.second]}) {
            member->flier->is_misplaced |= is_misplaced;
            member->room = larger(member->room, most_parting * size);
            member->is_jammed |= gap < -jam * size;
            member->is_restless |= gap < -2.0 * slop * size && !both_lean;
            member->hash += hash;
        }
    }

    // The direction in which two misplaced balls part. It is a little to one side, or those at one point would have
    // none, and a row along a wall would never buckle.
    static glm::dvec2 askew(const glm::dvec2& offset, double reach, Number first, Number second) {
        constexpr double skew = 0.05 / 128.0;
        const std::uint64_t hash = hash_of({static_cast<double>(first), static_cast<double>(second)});
        const glm::dvec2 way{static_cast<double>(hash >> 56U) - 127.5, static_cast<double>(hash >> 48U & 255U) - 127.5};
        return unit_or(advanced(offset, way, skew * reach), {1.0, 0.0});
    }

    Number place_of(Number ball, Flier& flier) {
        if (places_[ball] == nobody) {
            places_[ball] = static_cast<Number>(members.size());
            flier.is_linked = true;
            members.push_back({&flier, places_[ball]});
        }
        return places_[ball];
    }

    // Union-find: until the islands are numbered, `island` leads to the member that stands for one.
    Number root_of(Number place) {
        while (members[place].island != place) {
            place = members[place].island = members[members[place].island].island;
        }
        return place;
    }

    // A wall that may stop the ball, kick it, let it pass or bounce it is left to the ball's own flight.
    static void find_walls(Flights& flights, Member& member) {
        Flier& own = *member.flier;
        member.range = 2.0 * (member.room + (manhattan(own.velocity) + own.gentle) * longest_slice);
        member.first_wall = static_cast<Number>(flights.walls.size());
        flights.survey(own, member.range, flights.slice_start());
        member.end_wall = static_cast<Number>(flights.walls.size());
        for (Number number = member.first_wall; number < member.end_wall; ++number) {
            NearWall& wall = flights.walls[number];
            straighten(flights, member, wall);
            const Capsule& capsule = wall.capsule;
            const Nearest& nearest = wall.nearest;
            const bool touches = nearest.gap < near_gap * wide(own.radius) + capsule.contact_margin();
            const bool must_ask = flights.is_answered() && !contains(own.ball->internal.memory.solid, capsule.wall);
            const bool bounces = wall.closing - dot(nearest.normal, own.velocity) > flights.bounce_speed(own, own);
            wall.is_linked = !capsule.stops && capsule.kick == 0.0F && !must_ask &&
                             (!bounces || (touches && own.leans)) && !is_hidden(flights, member, wall);
            own.is_held |= member.is_jammed && nearest.gap < -capsule.contact_margin();
            if (touches || wall.closing * longest_slice > nearest.gap) {
                member.is_carried |= std::abs(wall.closing) > float_tolerance * manhattan(capsule.velocity);
                member.hash +=
                    hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, wide(capsule.grip), wide(capsule.kick),
                             capsule.stops ? 1.0 : 0.0, cross(nearest.normal, capsule.velocity)});
            }
        }
        if (own.ball->internal.calm_time > 0.0) {  // Only a calm ball can sleep, and so needs the whole hash.
            member.hash += hash_of(flights.field().at(own.start, {0.0, 0.0})) +
                           hash_of({own.start.x, own.start.y, own.inverse_mass});
        }
    }

    // While there is room, the two sides of a shaft count as exactly parallel, as they do for a lone ball. Rounding
    // would otherwise make a wedge of them.
    static void straighten(const Flights& flights, const Member& member, NearWall& wall) {
        for (const NearWall* other = &flights.walls[member.first_wall]; other != &wall; ++other) {
            if (are_facing(wall.nearest.normal, other->nearest.normal) &&
                wall.nearest.gap + other->nearest.gap > -2.0 * wall.capsule.skin) {
                wall.nearest.normal = -other->nearest.normal;
            }
        }
    }

    // Whether a wall's end lies behind the face of a nearer wall, as that of the next floor tile does. A ball would
    // stumble over it.
    static bool is_hidden(const Flights& flights, const Member& member, const NearWall& wall) {
        const auto is_plain = [](const Capsule& capsule) {
            return capsule.length > 0.0 && !capsule.stops && !moves(capsule);
        };
        const auto hides = [&](const NearWall& other) {
            const double height =
                dot(other.nearest.normal, wall.nearest.core - other.nearest.core) + wall.capsule.reach;
            return is_plain(other.capsule) && other.nearest.gap < wall.nearest.gap &&
                   height <= other.capsule.reach + other.capsule.skin;
        };
        const NearWall* walls = flights.walls.data();
        return is_plain(wall.capsule) && (wall.nearest.core == wall.capsule.a || wall.nearest.core == wall.capsule.b) &&
               std::any_of(walls + member.first_wall, walls + member.end_wall, hides);
    }

    // An island sleeps on while nothing that holds its balls has changed. Its links are then dropped.
    void wake_islands() {
        for (Number place = 1; place < members.size(); ++place) {
            members[place].island = root_of(place);
        }
        numbers_.assign(members.size(), nobody);
        is_awake.assign(1, false);
        for (Number place = 1; place < members.size(); ++place) {
            Member& member = members[place];
            if (numbers_[member.island] == nobody) {
                numbers_[member.island] = static_cast<Number>(is_awake.size());
                is_awake.push_back(false);
            }
            member.island = numbers_[member.island];
            member.hash |= 1U;  // 0 stands for none.
            Motion& motion = member.flier->ball->internal;
            member.is_restless |= member.is_carried || (motion.pile_hash != 0 && motion.pile_hash != member.hash);
            motion.calm_time = member.is_restless ? 0.0 : motion.calm_time;
            if (member.is_restless || !is_resting(*member.flier->ball)) {
                is_awake[member.island] = true;
            }
        }
        const auto sleeps = [&](const Link& link) { return !is_awake[members[link.first].island]; };
        links.erase(std::remove_if(links.begin(), links.end(), sleeps), links.end());
    }

    std::vector<Number> places_;   // Of each ball among the members.
    std::vector<Number> numbers_;  // Of the island that a member stands for.
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_CONTACTS_HPP
