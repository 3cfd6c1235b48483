// gamefeel/detail/crowd_press.hpp: which pressed balls sleep, and what the rest lean on, for ricochet/together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_DETAIL_CROWD_PRESS_HPP
#define GAMEFEEL_DETAIL_CROWD_PRESS_HPP

#include "crowd_flights.hpp"
#include "crowd_pile.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

// Slower than this, balls lean on each other and do not bounce: it is what an acceleration adds in a slice.
inline double gentle_speed(double acceleration) { return acceleration * longest_slice; }

// A ball that coasts up from a weaker bounce than this would rise farther than its speed pays for.
inline double coasting_gentle_speed(double gentle, double restitution) { return gentle * (1.0 + 3.0 * restitution); }

// The balls that begin a slice pressed against others.
class Press {
public:
    struct Member {
        Number ball;
        Forces forces;
        bool was_still;
        std::uint64_t bed;
    };
    std::vector<Member> members;

    // Gives the box that the ball stays in, unless it is pushed.
    Box add(Flights& flights, Number ball, double restitution) {
        Flier& flier = flights.fliers[ball];
        const Forces forces = flights.survey(flier);
        members.push_back({ball, forces, is_zero(flights.motion(ball).velocity), 0});
        flier.gentle =
            coasting_gentle_speed(larger(flier.gentle, gentle_speed(norm(forces.pull) + forces.friction)), restitution);
        flier.pull = forces.pull;
        const double range = wide(flier.radius) + flier.survey_range;
        return {flier.start - range, flier.start + range};
    }

    // Gives each its velocity for the slice.
    void launch(Flights& flights, const Pairs& pairs, double seconds) {
        constexpr double least_seconds = 1e-30;  // To divide by.
        rate_ = 1.0 / larger(seconds, least_seconds);
        pile_.reset(seconds);
        nodes_.assign(flights.fliers.size(), nobody);
        for (Member& member : members) {
            const Motion& motion = flights.motion(member.ball);
            member.bed = member.was_still ? bed_of(flights, pairs, member) : 0;
            const bool sleeps = member.was_still && member.bed == motion.pile_bed;
            const double inverse_mass = flights.fliers[member.ball].inverse_mass;
            nodes_[member.ball] =
                sleeps ? Pile::ground : pile_.add(motion.position, motion.velocity, inverse_mass, member.forces);
        }
        for (const Pairs::Pair& pair : pairs.all()) {
            const auto [one, other] = pair.balls;
            if (nodes_[one] != nobody && nodes_[other] != nobody && nodes_[one] != nodes_[other]) {
                nodes_[one] != Pile::ground ? link(flights, one, other) : link(flights, other, one);
            }
        }
        for (const Member& member : members) {
            const Flier& flier = flights.fliers[member.ball];
            for (Number wall = flier.first_wall; wall < flier.end_wall && nodes_[member.ball] != Pile::ground; ++wall) {
                link(flier, nodes_[member.ball], flights.walls[wall], flights.is_answered());
            }
        }
        pile_.solve();
        for (const Member& member : members) {
            Flier& flier = flights.fliers[member.ball];
            if (const Number node = nodes_[member.ball]; node != Pile::ground) {
                Flights::launch(*flier.ball, pile_.velocity(node));
                flier.ball->internal.pressed = pile_.is_pressed(node);
            }
            flier.paid = advanced(flier.start, flier.ball->internal.velocity, seconds);
        }
    }

    // At the end of the slice, those that have not stirred are at rest.
    void lay_to_rest(Flights& flights, const Pairs& pairs) const {
        for (const Member& member : members) {
            const Flier& flier = flights.fliers[member.ball];
            if (Motion& motion = flier.ball->internal;
                !flier.is_out && !flier.is_spent && flier.ball->end != End::squeezed) {
                const bool rests = member.was_still && is_zero(motion.velocity) && motion.position == flier.start;
                motion.pressed = motion.pressed || rests;
                motion.pile_bed = rests ? member.bed : 0;
                flier.ball->end = rests ? End::at_rest : End::finished;
            }
        }
        // A free ball may move and come to rest in one slice. Those beside it have yet to see that.
        for (Number ball = 0; ball < flights.fliers.size() && !members.empty(); ++ball) {
            const Flier& flier = flights.fliers[ball];
            if (flier.ball != nullptr && !flier.coasts && flier.ball->end != End::finished &&
                flier.ball->internal.position != flier.start) {
                pairs.each_with(ball, [&](Number other) {
                    End& end = flights.fliers[other].ball->end;
                    end = flights.fliers[other].coasts && end == End::at_rest ? End::finished : end;
                });
            }
        }
    }

private:
    // A hash of all that holds a still ball, or could move it. While that stays the same so would the answer: it
    // sleeps.
    static std::uint64_t bed_of(const Flights& flights, const Pairs& pairs, const Member& member) {
        const Forces& forces = member.forces;
        const Flier& flier = flights.fliers[member.ball];
        const double depth = bed_depth(flier.start, wide(flier.radius), forces);
        std::uint64_t bed = hash_of({forces.pull.x, forces.pull.y, forces.flow.x, forces.flow.y, forces.friction,
                                     forces.rolling_friction, forces.drag});
        for (Number wall = flier.first_wall; wall < flier.end_wall; ++wall) {
            if (const auto& [capsule, nearest] = flights.walls[wall]; nearest.gap < depth) {
                bed += hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, capsule.velocity.x, capsule.velocity.y,
                                wide(capsule.grip), wide(capsule.kick), capsule.stops ? 1.0 : 0.0});
            }
        }
        pairs.each_with(member.ball, [&](Number other) {
            const glm::dvec2 offset = flights.fliers[other].start - flier.start;
            const double most = flights.reach(member.ball, other) + depth;
            bed += dot(offset, offset) < most * most ? hash_of({offset.x, offset.y, most}) : 0;
        });
        return bed | 1U;
    }

    // What a ball is about to hit hard is left out: the events bounce it, and tell the game.
    void link(const Flights& flights, Number first, Number second) {
        const Flier& flier = flights.fliers[first];
        const glm::dvec2 offset = flier.start - flights.fliers[second].start;
        const double distance = norm(offset);
        const double reach = flights.reach(first, second);
        if (distance == 0.0 || reach == 0.0) {
            return;
        }
        const glm::dvec2 normal = offset * (1.0 / distance);
        const double gap = distance - reach;
        const double skin = skin_at(flier.start, reach);
        if (gap < skin ||
            dot(normal, flights.motion(second).velocity - flights.motion(first).velocity) <= flier.gentle) {
            const double leeway = larger(smaller(gap, 0.0) + 0.5 * skin, parallel * skin);
            pile_.add({nodes_[first], nodes_[second], normal, -larger(gap, 0.0) * rate_, leeway * rate_});
        }
    }

    // So is a wall that may stop it, kick it or let it pass: its flight must meet that.
    void link(const Flier& flier, Number node, const NearWall& wall, bool must_ask) {
        const auto& [capsule, nearest] = wall;
        const Motion& motion = flier.ball->internal;
        const glm::dvec2 normal = nearest.normal;
        const auto mark = ~static_cast<std::uint32_t>(capsule.wall);
        if (capsule.stops || capsule.kick > 0.0F ||
            (must_ask && std::count(motion.asked.begin(), motion.asked.end(), mark) == 0) ||
            (nearest.gap > capsule.skin && dot(normal, capsule.velocity - motion.velocity) > flier.gentle)) {
            return;
        }
        const double least = dot(normal, capsule.velocity) + capsule.clearing - larger(nearest.gap, 0.0) * rate_;
        const bool bears = -dot(normal, flier.pull) > pinch_sine * norm(flier.pull);
        pile_.add({node, Pile::ground, normal, least, 0.0, false, bears ? wide(capsule.grip) : 0.0,
                   cross(normal, capsule.velocity)});
    }

    Pile pile_;
    std::vector<Number> nodes_;  // Each ball's in the pile.
    double rate_ = 0.0;          // One over the slice's length.
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_DETAIL_CROWD_PRESS_HPP
