// gamefeel/ricochet/detail/crowd_beds.hpp: whether a ball in a pile may sleep on, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// A ball's bed is a hash of all that holds it, or could move it: forces, walls and other balls. While that stays the
// same, so would the answer. It is a sum, so the order in which things are found does not matter.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_BEDS_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_BEDS_HPP

#include "crowd_flights.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

class Beds {
public:
    // Begins with the balls alone.
    void reset(const Flights& flights) {
        beds_.resize(flights.fliers.size());
        auto bed = beds_.begin();
        for (const Flier& flier : flights.fliers) {
            *bed++ = {0, flier.is_out ? 0 : hash_of_place(flier), 0.0};
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void add_world(const Flights& flights, Number ball, const Field& field) {
        const Flier& flier = flights.fliers[ball];
        const Motion& motion = flier.ball->internal;
        const double depth = field.bed_depth(flier.start, wide(flier.radius));
        const double reach = wide(flier.radius) + depth;
        std::uint64_t hash = beds_[ball].place + field.hash;
        flights.still_walls().around({flier.start, flier.start}, motion, reach, [&](const ListedWall& listed) {
            if (is_within(listed.wall, flier.start, reach + motion.memory.padding + listed.reach)) {
                hash += hash_of_listed(listed, flights.params());
            }
        });
        if (flights.world().has_movers) {
            hash += hash_of_movers(flights, flier, depth);
        }
        beds_[ball].hash = hash;
        beds_[ball].depth = depth;
    }

    void add_neighbours(const Flights& flights, const Pairs& pairs) {
        for (const Pairs::Pair& pair : pairs.all()) {
            const auto [first, second] = pair.balls;
            const glm::dvec2 offset = flights.fliers[second].start - flights.fliers[first].start;
            const double reach = flights.reach(first, second);
            const auto take_in = [&](Bed& bed, const Bed& other) {
                bed.hash += dot(offset, offset) < (reach + bed.depth) * (reach + bed.depth) ? other.place : 0;
            };
            take_in(beds_[first], beds_[second]);
            take_in(beds_[second], beds_[first]);
        }
    }

    // Never 0, which stands for none.
    [[nodiscard]] std::uint64_t of(Number ball) const { return beds_[ball].hash | 1U; }

    // One bed for the whole crowd. It is 0 unless all rest, and all that could move them is in view.
    static std::uint64_t of_all(const Flights& flights) {
        const World& world = flights.world();
        const std::vector<ListedWall>* walls = flights.still_walls().all();
        if (walls == nullptr || world.has_movers || world.has_zones) {
            return 0;
        }
        std::uint64_t hash = 0;
        for (const Flier& flier : flights.fliers) {
            if (!flier.is_out) {
                if (!is_resting(*flier.ball)) {
                    return 0;
                }
                hash += hash_of_place(flier);
            }
        }
        for (const ListedWall& listed : *walls) {
            hash += hash_of_listed(listed, flights.params());
        }
        return (hash + Field{flights.field().base}.hash) | 1U;
    }

private:
    struct Bed {
        std::uint64_t hash;
        std::uint64_t place;  // What this ball adds to the beds that it is part of.
        double depth;
    };

    static std::uint64_t hash_of_place(const Flier& flier) {
        return hash_of({flier.ball->internal.position.x, flier.ball->internal.position.y, wide(flier.radius)});
    }

    static std::uint64_t hash_of_listed(const ListedWall& listed, const Params& params) {
        return listed.hash = listed.hash != 0 ? listed.hash : hash_of_wall(listed.wall, params);
    }

    // Of its segment.
    static bool is_within(const Wall& wall, const glm::dvec2& point, double range) {
        const glm::dvec2 edge = wide(wall.b) - wide(wall.a);
        const glm::dvec2 offset = point - wide(wall.a);
        const double share = is_zero(edge) ? 0.0 : clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
        const glm::dvec2 rest = advanced(offset, edge, -share);
        return dot(rest, rest) < range * range;
    }

    GAMEFEEL_DETAIL_RARE static std::uint64_t hash_of_wall(const Wall& wall, const Params& params) {
        const double kind = (wall.one_way ? 1.0 : 0.0) + ((wall.layers & params.stop_layers) != 0 ? 2.0 : 0.0);
        return hash_of({wide(wall.a.x), wide(wall.a.y), wide(wall.b.x), wide(wall.b.y), wide(wall.radius),
                        wide(wall.material.grip), wide(wall.material.kick), kind});
    }

    GAMEFEEL_DETAIL_RARE static std::uint64_t hash_of_movers(const Flights& flights, const Flier& flier, double depth) {
        const Motion& motion = flier.ball->internal;
        Params params = flights.params();
        params.radius = flier.radius;
        std::uint64_t hash = 0;
        each_moving_capsule(
            flights.world(), {params, motion.memory.padding, motion.memory.shrink}, motion, flier.time, flier.start,
            [&](const Capsule& mover) {
                if (const Nearest nearest = nearest_on(mover, flier.start); nearest.gap < depth) {
                    hash += hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, mover.velocity.x,
                                     mover.velocity.y, wide(mover.grip), wide(mover.kick), mover.stops ? 1.0 : 0.0});
                }
            });
        return hash;
    }

    std::vector<Bed> beds_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_BEDS_HPP
