// gamefeel/ricochet/detail/crowd_press.hpp: which pressed balls sleep, and what the rest lean on, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_PRESS_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_PRESS_HPP

#include "crowd_beds.hpp"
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
        Number field;
        double range;  // How far it may get, unless it is pushed.
        bool was_still;
        bool sleeps;
    };
    std::vector<Member> members;

    void reset(const Forces& forces, double seconds) {
        constexpr double least_seconds = 1e-30;  // To divide by.
        seconds_ = seconds;
        rate_ = 1.0 / larger(seconds, least_seconds);
        members.clear();
        fields_.clear();
        fields_.emplace_back(forces);
    }

    // Gives the box that the ball stays in, unless it is pushed.
    Box add(Flights& flights, Number ball, double restitution) {
        Flier& flier = flights.fliers[ball];
        const Motion& motion = flier.ball->internal;
        if (flights.world().has_zones) {
            fields_.emplace_back(flights.field().at(motion.position, motion.velocity));
        }
        const Field& field = fields_.back();
        const bool is_still = is_zero(motion.velocity);
        const double range = ((is_still ? 0.0 : norm(motion.velocity)) + field.weight * seconds_) * seconds_ +
                             field.bed_depth(flier.start, wide(flier.radius));
        members.push_back({ball, static_cast<Number>(fields_.size() - 1), range, is_still, false});
        flier.gentle = coasting_gentle_speed(larger(flier.gentle, gentle_speed(field.strength)), restitution);
        flier.pull = field.forces.pull;
        flier.paid = flier.start;
        flights.stand(flier);
        return flier.way.widened(wide(flier.radius) + range);
    }

    // Gives each that does not sleep its velocity for the slice.
    void launch(Flights& flights, const Pairs& pairs) {
        if (!wake(flights, pairs)) {
            return;
        }
        pile_.reset(seconds_);
        nodes_.assign(flights.fliers.size(), nobody);
        for (const Member& member : members) {
            const Flier& flier = flights.fliers[member.ball];
            nodes_[member.ball] = member.sleeps ? Pile::ground
                                                : pile_.add(flier.start, flier.ball->internal.velocity,
                                                            flier.inverse_mass, fields_[member.field].forces);
        }
        for (const Pairs::Pair& pair : pairs.all()) {
            const auto [one, other] = pair.balls;
            if (nodes_[one] != nobody && nodes_[other] != nobody && nodes_[one] != nodes_[other]) {
                nodes_[one] != Pile::ground ? link(flights, one, other) : link(flights, other, one);
            }
        }
        for (const Member& member : members) {
            if (Flier& flier = flights.fliers[member.ball]; !member.sleeps) {
                flights.survey(flier, member.range);
                for (Number wall = flier.first_wall; wall < flier.end_wall; ++wall) {
                    link(flier, nodes_[member.ball], flights.walls[wall], flights.is_answered());
                }
            }
        }
        pile_.solve();
        for (const Member& member : members) {
            if (Flier& flier = flights.fliers[member.ball]; !member.sleeps) {
                Flights::launch(*flier.ball, pile_.velocity(nodes_[member.ball]));
                flier.ball->internal.pressed = pile_.keeps(nodes_[member.ball], flier.gentle);
                flier.paid = advanced(flier.start, flier.ball->internal.velocity, seconds_);
            }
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
                motion.pile_hash = rests ? beds_.of(member.ball) : 0;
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
    // False if all sleep.
    bool wake(const Flights& flights, const Pairs& pairs) {
        beds_.reset(flights);
        for (const Member& member : members) {
            if (member.was_still) {
                beds_.add_world(flights, member.ball, fields_[member.field]);
            }
        }
        beds_.add_neighbours(flights, pairs);
        bool any_wakes = false;
        for (Member& member : members) {
            member.sleeps = member.was_still && flights.fliers[member.ball].ball->end != End::squeezed &&
                            beds_.of(member.ball) == flights.motion(member.ball).pile_hash;
            any_wakes = any_wakes || !member.sleeps;
        }
        return any_wakes;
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
            const double leeway = larger(smaller(0.0, gap) + 0.5 * skin, double_tolerance * skin);
            pile_.add({nodes_[first], nodes_[second], normal, -larger(gap, 0.0) * rate_, leeway * rate_});
        }
    }

    // So is a wall that may stop it, kick it or let it pass: its flight must meet that.
    void link(const Flier& flier, Number node, const NearWall& wall, bool must_ask) {
        const auto& [capsule, nearest] = wall;
        const Motion& motion = flier.ball->internal;
        const glm::dvec2 normal = nearest.normal;
        if (capsule.stops || capsule.kick > 0.0F || (must_ask && !contains(motion.memory.solid, capsule.wall)) ||
            (nearest.gap > capsule.skin && dot(normal, capsule.velocity - motion.velocity) > flier.gentle)) {
            return;
        }
        const double least = dot(normal, capsule.velocity) + capsule.escape_speed - larger(nearest.gap, 0.0) * rate_;
        const bool bears = -dot(normal, flier.pull) > wedge_sine * norm(flier.pull);
        pile_.add({node, Pile::ground, normal, least, 0.0, false, bears ? wide(capsule.grip) : 0.0,
                   cross(normal, capsule.velocity)});
    }

    Pile pile_;
    Beds beds_;
    std::vector<Field> fields_;  // The usual one, and then that of each member if there are zones.
    std::vector<Number> nodes_;  // Each ball's in the pile.
    double seconds_ = 0.0;
    double rate_ = 0.0;  // One over the slice's length.
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_PRESS_HPP
