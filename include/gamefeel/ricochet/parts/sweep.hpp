// Step 1, sweep: the first still wall on a straight leg.
#pragma once

#include "vertex.hpp"

namespace gamefeel::ricochet::detail {

constexpr double touching_skins = 1e-4;  // A shorter way to a wall counts as none, or a ball at rest would creep.

// The wall that a leg begins on and leads away from. A capsule is convex, so the sweep need not test it.
struct Departure {
    std::size_t wall = no_wall;
    glm::dvec2 normal{0.0, 0.0};
    double depth = 0.0;  // How far the leg must rise along the normal to be out of that wall's contact margin.
};

// The part of a leg to sweep. Distances count from the leg's start, so they are the same in whichever frame a wall is
// reached.
struct Segment {
    glm::dvec2 start;
    glm::dvec2 direction;
    double from = 0.0;
    double to = 0.0;
    Departure departure{};

    [[nodiscard]] glm::dvec2 at(double distance) const { return advanced(start, direction, distance); }
};

// Where a sweep ends.
struct Landing {
    double distance = never;  // From the leg's start, or `never` if no wall is in the way. Then nothing else is set.
    glm::dvec2 position{0.0, 0.0};
    Manifold contacts;       // The wall that is struck, or the two of a vertex. None if the segment ends on the way in.
    bool is_alone = false;   // No other wall is near. That saves the search for more contacts, and changes no result.
    bool on_vertex = false;  // The vertex rule has chosen the contacts, and there are no more.
    bool is_bare = false;    // As in the `Capsule` that is struck.
    Departure departure{};   // For the next leg.
};

using Capsules = SmallList<Capsule, 16>;

// The nearest of the walls that it is shown. Of two at one distance, the one with the lower index wins.
class FirstWall {
public:
    FirstWall(const Segment& segment, const Memory& memory)
        : length(segment.to - segment.from), segment_(segment), memory_(memory) {}

    const Capsule* capsule = nullptr;
    Entry entry{};
    double ahead = 0.0;  // Its `look_ahead`.
    double length;       // From the start of the segment: how far a wall may still matter.

    void consider(const Capsule& other) {
        Entry own = enter(other, segment_.start, segment_.direction);
        own.distance = own.distance < touching_skins * other.skin ? 0.0 : own.distance;
        if (own.distance > smaller(segment_.to, entry.distance) || contains(memory_.passing, other.wall) ||
            (own.distance == entry.distance && other.wall >= capsule->wall)) {
            return;
        }
        const double own_ahead = look_ahead(other, segment_.direction);
        if (own.distance + own_ahead >= segment_.from || !is_behind(other)) {
            capsule = &other;
            entry = own;
            ahead = own_ahead;
            length = larger(entry.distance - segment_.from, 0.0) + ahead;
        }
    }

    // Whether it is the only wall within the contact margin of where it is struck.
    [[nodiscard]] bool is_alone_among(const Capsules& others) const {
        for (const Capsule& other : others) {
            if (other.wall != capsule->wall &&
                is_beside(other, segment_.at(entry.distance), segment_.direction, ahead)) {
                return false;
            }
        }
        const Departure& left = segment_.departure;
        return left.wall == no_wall ||
               entry.distance * dot(left.normal, segment_.direction) > left.depth + capsule->contact_margin();
    }

private:
    // The game may have put a wall across the part of the leg that has been flown.
    [[nodiscard]] GAMEFEEL_DETAIL_RARE bool is_behind(const Capsule& other) const {
        return enter(other, segment_.at(segment_.from), segment_.direction).distance >= never;
    }

    const Segment& segment_;
    const Memory& memory_;
};

// Shows `first` the walls that the broad phase finds, and keeps them in `found`. False if they did not all fit.
inline bool search_world(const Surroundings& walls, const Segment& segment, FirstWall& first, Capsules& found) {
    bool do_all_fit = true;
    const auto visit = [&](std::size_t index, const Wall& wall) {
        if (index == segment.departure.wall || (first.capsule != nullptr && index == first.capsule->wall)) {
            return;
        }
        if (found.full()) {  // Only the nearest is kept.
            first.capsule = first.capsule != nullptr ? &(found.items[0] = *first.capsule) : nullptr;
            found.count = 1;
            do_all_fit = false;
        }
        first.consider(found.emplace([&] { return walls.shape().capsule(index, wall); }));
    };
    walls.world.along(segment.at(segment.from), segment.direction, first.length, walls.radius(), segment.departure.wall,
                      visit);
    return do_all_fit;
}

// `cached`, unless it is null, has all the walls near the segment. The vertex rule applies only to a contact that
// passes `is_bounce`: a ball that leans on a wall is about to roll, and is aimed at nothing.
template <class IsBounce>
Landing sweep(const Surroundings& walls, const Segment& segment, const Capsules* cached, const IsBounce& is_bounce) {
    FirstWall first{segment, walls.memory};
    Capsules found;
    bool knows_all = true;
    if (cached != nullptr) {
        for (const Capsule& capsule : *cached) {
            first.consider(capsule);
        }
    } else {
        knows_all = search_world(walls, segment, first, found);
    }
    Landing landing;
    if (first.capsule == nullptr) {
        return landing;
    }
    const Capsule& struck = *first.capsule;
    const glm::dvec2 touch = segment.at(first.entry.distance);
    const Nearest nearest = nearest_on(struck, touch, first.entry.on_face);
    const Contact& contact = landing.contacts.emplace([&] { return contact_of(struck, nearest); });
    landing.distance = first.entry.distance;
    landing.position = touch;
    landing.is_bare = struck.is_bare;
    landing.is_alone = knows_all && first.is_alone_among(cached != nullptr ? *cached : found);

    const bool may_be_vertex = !landing.is_alone || is_aimed_at(struck.a - touch, segment.direction, struck.skin) ||
                               is_aimed_at(struck.b - touch, segment.direction, struck.skin);
    if (struck.is_thin() && may_be_vertex && is_bounce(contact)) {
        if (const auto goal = meet_vertex(walls, struck, touch, segment.direction, landing.contacts)) {
            const double way_in = larger(dot(segment.direction, *goal - touch), 0.0);
            const double room = segment.to - landing.distance;
            landing.position = way_in > room ? touch + (*goal - touch) * (room / way_in) : *goal;
            landing.distance = way_in > room ? segment.to : landing.distance + way_in;
            landing.contacts.count = way_in > room ? 0 : landing.contacts.count;
            landing.is_alone = false;
            landing.on_vertex = true;
        }
    }
    if (landing.is_alone) {
        landing.departure = {struck.wall, nearest.normal, struck.contact_margin() - nearest.gap};
    }
    return landing;
}

}  // namespace gamefeel::ricochet::detail
