// gamefeel/ricochet/detail/crowd_pile.hpp: the motion of balls that lean on each other, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Lasting contact is solved as in Box2D: speculative contacts, warm-started sequential impulses, a separate pass that
// removes overlap beyond a slop and adds no speed, and islands that sleep on a timer. All that must last from one slice
// to the next is kept in the balls.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP

#include "crowd_contacts.hpp"
#include "crowd_impulses.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

class Pile {
public:
    // Plans this slice for the balls that others push. The rest are left to their own flights.
    void plan(Flights& flights, const Pairs& pairs) {
        constexpr double shortest_slice = 1e-30;  // Seconds, to divide by.
        contacts_.find(flights, pairs);
        if (contacts_.members.size() == 1) {
            return;
        }
        flights_ = &flights;
        seconds_ = larger(flights.slice_end() - flights.slice_start(), shortest_slice);
        bodies_.assign(contacts_.members.size(), Body{});
        islands_.assign(contacts_.is_awake.size(), Island{});
        part();
        const bool is_any_stubborn = find_stubborn();
        begin_solve();
        solve(is_any_stubborn || contacts_.is_strained);
        time_calm();
        keep_loads();
        for (Number place = 1; place < bodies_.size(); ++place) {
            plan_member(place);
        }
    }

private:
    static constexpr double stubborn_seconds = 2.0;
    static constexpr double calm_seconds = 0.5;  // An island sleeps when all its balls have been calm for so long.

    // What the solver knows of a member.
    struct Body {
        glm::dvec2 shift{0.0, 0.0};     // Out of overlap.
        glm::dvec2 unpushed{0.0, 0.0};  // Its velocity after the slice's forces and friction alone.
        Number load_count = 0;
        bool is_pushed = false;  // By another ball.
    };
    // A member that feels friction.
    struct Friction {
        Number place;
        Forces forces;
        const NearWall* floor;  // That it rolls on, or null.
        std::size_t floor_constraint;
        glm::dvec2 change{0.0, 0.0};  // Of its velocity, so far.
    };
    struct Island {
        double mass = 0.0;
        double top_speed = 0.0;   // Of its balls, before they push each other.
        double wall_speed = 0.0;  // The fastest at which a wall pushes it.
        double work = 0.0;        // The sum of impulse times shortfall.
        double stiffness = 0.0;   // The sum of mass times the square of the velocity that the impulses gave.
        double growth = 0.0;      // `rescale` multiplies the impulses by 1 more than this.
        double excess = 0.0;      // Twice its kinetic energy, less that of a slow island.
        bool is_stubborn = false;
        bool is_unsolved = false;  // The rounds have left some of its balls closing.
        bool is_calm = true;
        bool has_pushes = false;
        bool is_steady = true;  // No ball gains speed at all. If none pushes another, it sleeps only then.
    };

    [[nodiscard]] Flier& flier(Number place) const { return *contacts_.members[place].flier; }
    [[nodiscard]] bool is_awake(Number place) const { return contacts_.is_awake[contacts_.members[place].island]; }
    Island& island_of(Number place) { return islands_[contacts_.members[place].island]; }
    glm::dvec2& velocity(Number place) { return solver_.particles[place].velocity; }

    template <class Visit>
    void each_wall(Number place, Visit visit) const {
        for (Number wall = contacts_.members[place].first_wall; wall < contacts_.members[place].end_wall; ++wall) {
            visit(flights_->walls[wall]);
        }
    }

    // ---- Overlap ----

    // Moves balls out of each other, whatever their masses. The upper of two moves the more, which carries an overlap
    // up and out of a deep pile: the shock propagation of Guendelman and others, 2003, on positions alone.
    void part() {
        const int rounds = contacts_.is_strained ? 16 : 4;
        constexpr double upper_bias = 0.4;  // Added to its share of a half, if it is straight above.
        const glm::dvec2 bias = unit_or(-flights_->field().base.pull, {0.0, 0.0}) * upper_bias;
        by_walls_.clear();
        for (Number place = 1; place < bodies_.size(); ++place) {
            if (const Member& member = contacts_.members[place];
                member.end_wall > member.first_wall && is_awake(place)) {
                by_walls_.push_back(place);
            }
        }
        bool has_moved = true;
        for (int round = 0; round < rounds && std::exchange(has_moved, false); ++round) {
            for (const Link& link : contacts_.links) {
                Body& first = bodies_[link.first];
                Body& second = bodies_[link.second];
                const double depth = link.least_gap - link.gap - dot(link.normal, first.shift - second.shift);
                if (depth > float_tolerance * -link.least_gap) {
                    const double share = 0.5 + dot(link.normal, bias);
                    first.shift = advanced(first.shift, link.normal, depth * share);
                    second.shift = advanced(second.shift, link.normal, depth * (share - 1.0));
                    first.is_pushed = second.is_pushed = has_moved = true;
                }
            }
            for (const Number place : by_walls_) {
                has_moved |= part_from_walls(place);
            }
        }
        for (Number place = 1; place < bodies_.size(); ++place) {
            bodies_[place].shift = limited(bodies_[place].shift, 0.5 * contacts_.members[place].range);
        }
        for (const Number place : by_walls_) {  // Exactly, so that none is moved through a wall.
            limits_.clear();
            each_wall(place, [&](const NearWall& wall) {
                limits_.push_back({wall.nearest.normal, -larger(wall.nearest.gap, 0.0)});
            });
            bodies_[place].shift = nearest_allowed(limits_, bodies_[place].shift).value_or(glm::dvec2{0.0});
        }
    }

    // Gives whether it has moved.
    bool part_from_walls(Number place) {
        glm::dvec2& shift = bodies_[place].shift;
        const glm::dvec2 before = shift;
        each_wall(place, [&](const NearWall& wall) {
            const double room = wall.is_linked && !flier(place).is_held ? contacts_.members[place].room : 0.0;
            const double depth = smaller(-wall.nearest.gap, room) - dot(wall.nearest.normal, shift);
            shift = advanced(shift, wall.nearest.normal, depth > wall.capsule.skin ? depth : 0.0);
        });
        return shift != before;
    }

    // ---- Velocities ----

    // A pile that is too deep for the solver, or whose masses are too unlike, would quiver for ever. So a slow island
    // that has been left unsolved for a while is stubborn: it gets more rounds, all its masses count as equal, and
    // it may sleep when less calm. Gives whether any is.
    bool find_stubborn() {
        constexpr double slow = 12.0;  // Of the `gentle` speed, as a root mean square.
        for (Number place = 1; place < bodies_.size(); ++place) {
            const Flier& own = flier(place);
            const double excess =
                (dot(own.velocity, own.velocity) - slow * slow * own.gentle * own.gentle) / own.inverse_mass;
            island_of(place).excess += contacts_.members[place].is_carried ? never : excess;
        }
        bool is_any = false;
        for (Number place = 1; place < bodies_.size(); ++place) {
            if (is_awake(place)) {
                double& unsolved_time = flier(place).ball->internal.unsolved_time;
                unsolved_time = island_of(place).excess < 0.0 ? unsolved_time : 0.0;
                is_any |= island_of(place).is_stubborn |= unsolved_time >= stubborn_seconds;
            }
        }
        return is_any;
    }

    void begin_solve() {
        solver_.particles.assign(bodies_.size(), Particle{{0.0, 0.0}, 0.0});
        solver_.constraints.clear();
        frictions_.clear();
        for (Number place = 1; place < bodies_.size(); ++place) {
            solver_.particles[place] = {flier(place).velocity,
                                        island_of(place).is_stubborn ? 1.0 : flier(place).inverse_mass};
        }
        for (const Link& link : contacts_.links) {
            damp_sliding(link);
            add_constraint(link.first, link.second, link.normal, link.gap, 0.0);
        }
        for (Number place = 1; place < bodies_.size(); ++place) {
            const Forces forces = flights_->field().at(flier(place).start, flier(place).velocity);
            const glm::dvec2 slip = advanced(velocity(place), forces.pull, seconds_) - forces.flow;
            bodies_[place].unpushed = velocity(place) = forces.flow + slip * (1.0 / (1.0 + forces.drag * seconds_));
            island_of(place).mass += 1.0 / solver_.particles[place].inverse_mass;
            island_of(place).top_speed = larger(island_of(place).top_speed, manhattan(velocity(place)));
            if (is_awake(place)) {
                add_walls(place, forces);
            }
        }
        for (Constraint& constraint : solver_.constraints) {
            warm_start(constraint);
        }
    }

    // A contact with a gap lets the two close by that much: it is speculative.
    void add_constraint(Number first, Number second, const glm::dvec2& normal, double gap, double wall_speed) {
        gap += dot(normal, bodies_[first].shift - bodies_[second].shift);
        Constraint& constraint = solver_.constraints.emplace_back();
        constraint = {first, second, normal, wall_speed - larger(gap, 0.0) / seconds_};
        constraint.mass = solver_.reduced_mass(constraint);
    }

    // A pile of quite smooth balls would creep for minutes. This trace of viscosity holds nothing that is at rest.
    void damp_sliding(const Link& link) {
        constexpr double rate = 12.0;  // Per second, on as much of their sliding as is `gentle`.
        Constraint sliding{link.first, link.second, left_of(link.normal)};
        const double most = link.gap < 0.0 ? flier(link.first).gentle : 0.0;
        solver_.apply(sliding,
                      clamp(solver_.shortfall(sliding), -most, most) * solver_.reduced_mass(sliding) * rate * seconds_);
    }

    void add_walls(Number place, const Forces& forces) {
        const NearWall* floor = nullptr;
        std::size_t floor_constraint = 0;
        each_wall(place, [&](const NearWall& wall) {
            if (wall.is_linked && !(flier(place).is_held && wall.closing > 0.0)) {
                const bool bears = -dot(wall.nearest.normal, forces.pull) > wedge_sine * norm(forces.pull);
                if (bears && (floor == nullptr || wall.nearest.gap < floor->nearest.gap)) {
                    floor = &wall;
                    floor_constraint = solver_.constraints.size();
                }
                add_constraint(place, ground, wall.nearest.normal, wall.nearest.gap, wall.closing);
                island_of(place).wall_speed = larger(island_of(place).wall_speed, solver_.constraints.back().least);
            }
        });
        if (forces.friction > 0.0 || (floor != nullptr && forces.rolling_friction > 0.0)) {
            frictions_.push_back({place, forces, floor, floor_constraint});
        }
    }

    // Begins a constraint with the load that came from that side in the last slice.
    void warm_start(Constraint& constraint) {
        constexpr double same_side =
            0.8;  // A cosine squared. Two balls that touch a third are 60 degrees apart or more.
        const Flier& own = flier(constraint.first);
        for (glm::vec2& load : own.ball->internal.loads) {
            const double along = dot(constraint.normal, wide(load));
            if (along * std::abs(along) > same_side * dot(wide(load), wide(load))) {
                solver_.apply(constraint, along * seconds_ / solver_.particles[constraint.first].inverse_mass);
                load = {0.0F, 0.0F};
                return;
            }
        }
    }

    void solve(bool is_hard) {
        constexpr int rounds_to_rescale = 4;
        constexpr double over_relaxation = 1.75;  // Except in the first round and the last two.
        constexpr double settled = 1e-2;          // Of the `gentle` speed. A smaller change is not worth a round.
        const int rounds = is_hard ? 48 : 12;
        const double tolerance = settled * flier(1).gentle * (seconds_ / longest_slice);
        bool has_changed = !solver_.constraints.empty();
        for (int round = 0; round < rounds && has_changed; ++round) {
            apply_friction();
            if (round % rounds_to_rescale == 0) {
                rescale();
            }
            has_changed = solver_.relax(tolerance, round > 0 && round < rounds - 2 ? over_relaxation : 1.0);
        }
        apply_friction();
    }

    // Friction is found anew in each round, so that it can hold a ball against its neighbours.
    void apply_friction() {
        for (Friction& friction : frictions_) {
            const glm::dvec2 before = velocity(friction.place) - friction.change;
            glm::dvec2 after = before;
            if (friction.floor != nullptr && solver_.constraints[friction.floor_constraint].impulse > 0.0) {
                const glm::dvec2 normal = friction.floor->nearest.normal;
                const double loss = friction.forces.rolling_friction * wide(friction.floor->capsule.grip) * seconds_;
                after -= left_of(normal) * clamp(cross(normal, after - friction.floor->capsule.velocity), -loss, loss);
            }
            after = friction.forces.flow + slowed(after - friction.forces.flow, friction.forces.friction * seconds_);
            bodies_[friction.place].unpushed += after - velocity(friction.place);
            velocity(friction.place) = after;
            friction.change = after - before;
        }
    }

    // Gauss-Seidel is slow to find how hard a deep pile presses as a whole. So all of an island's impulses are scaled
    // by the one factor with which they do no work: an exact line search. A pile then neither springs nor gains energy.
    // It falls at once when its floor goes, and starts at once with a lift.
    void rescale() {
        constexpr double least_stiffness = 1e-9;  // Impulses that cancel would leave only rounding to divide by.
        for (const Constraint& constraint : solver_.constraints) {
            Island& island = island_of(constraint.first);
            island.work += constraint.impulse * solver_.shortfall(constraint);
            island.stiffness += least_stiffness * constraint.impulse * constraint.impulse *
                                solver_.particles[constraint.first].inverse_mass;
        }
        for (Number place = 1; place < bodies_.size(); ++place) {
            const glm::dvec2 push = velocity(place) - bodies_[place].unpushed;
            island_of(place).stiffness += dot(push, push) / solver_.particles[place].inverse_mass;
        }
        for (Island& island : islands_) {
            island.growth = island.stiffness > 0.0 ? larger(island.work / island.stiffness, -1.0) : 0.0;
            if (island.wall_speed > 0.0 && island.growth > 1.0) {  // Under a press, no factor would be enough.
                island.growth =
                    clamp(island.wall_speed * math::sqrt(island.mass / island.stiffness), 1.0, island.growth);
            }
            island.work = island.stiffness = 0.0;
        }
        for (Constraint& constraint : solver_.constraints) {
            constraint.impulse *= 1.0 + island_of(constraint.first).growth;
        }
        for (Number place = 1; place < bodies_.size(); ++place) {
            velocity(place) =
                advanced(velocity(place), velocity(place) - bodies_[place].unpushed, island_of(place).growth);
        }
    }

    // ---- The outcome ----

    // Whether a ball's own flight holds it still on walls, and no other ball pushes it. The solver may know fewer of
    // those walls, so its velocity for that ball must not keep the island awake.
    [[nodiscard]] bool rests_alone(Number place) const {
        return !bodies_[place].is_pushed && !flier(place).leans && is_resting(*flier(place).ball);
    }

    void time_calm() {
        constexpr double calm_shift = 0.005;  // Of its `room`, in a slice.
        const double share = seconds_ / longest_slice;
        for (std::size_t number = 0; number < contacts_.links.size(); ++number) {
            const Constraint& constraint = solver_.constraints[number];
            island_of(constraint.first).is_unsolved |=
                solver_.shortfall(constraint) > 0.25 * calm_speed * flier(constraint.first).gentle * share;
            const bool pushes =
                constraint.impulse > float_tolerance * constraint.mass * flier(constraint.first).gentle * share;
            bodies_[constraint.first].is_pushed |= pushes;
            bodies_[constraint.second].is_pushed |= pushes;
        }
        for (Number place = 1; place < bodies_.size(); ++place) {
            if (is_awake(place) && !rests_alone(place)) {
                const Flier& own = flier(place);
                const double patience = island_of(place).is_stubborn ? 3.0 : 1.0;
                const bool stirs =
                    is_longer(velocity(place), calm_speed * own.gentle * patience) ||
                    is_longer(bodies_[place].shift, calm_shift * contacts_.members[place].room * patience);
                double& calm_time = own.ball->internal.calm_time;
                calm_time = stirs ? 0.0 : smaller(calm_time + seconds_, calm_seconds);
                // After a very short slice, a ball that has just lost its support is still slow.
                const bool speeds_up =
                    is_longer(velocity(place) - own.velocity, calm_speed * own.gentle * patience * share);
                island_of(place).is_calm &= calm_time == calm_seconds && !speeds_up;
                island_of(place).is_steady &=
                    !is_longer(velocity(place) - own.velocity, float_tolerance * own.gentle * share);
                island_of(place).has_pushes |= bodies_[place].is_pushed;
                double& unsolved_time = own.ball->internal.unsolved_time;
                unsolved_time =
                    smaller(unsolved_time + (island_of(place).is_unsolved ? seconds_ : 0.0), stubborn_seconds);
                own.ball->internal.loads = {};
            }
        }
    }

    // A load is the acceleration that one contact gives a ball. It names no other ball, so the game may reorder them.
    // A wall that pushes far harder than would move its whole island has jammed it, and the ball there is held.
    void keep_loads() {
        constexpr double most_leverage = 8.0;
        for (const Constraint& constraint : solver_.constraints) {
            Flier& own = flier(constraint.first);
            const Island& island = island_of(constraint.first);
            own.is_held |= constraint.least > 0.0 &&
                           constraint.impulse > most_leverage * island.mass * (island.wall_speed + island.top_speed);
            auto& loads = own.ball->internal.loads;
            const double load = constraint.impulse * solver_.particles[constraint.first].inverse_mass / seconds_;
            if (Number& count = bodies_[constraint.first].load_count;
                load > 0.0 && load < double{FLT_MAX} && count < loads.size()) {
                loads[count++] = glm::vec2{constraint.normal * load};
            }
        }
    }

    void plan_member(Number place) {
        const Member& member = contacts_.members[place];
        const Island& island = island_of(place);
        const bool falls_asleep = island.is_calm && (island.has_pushes || island.is_steady) && !rests_alone(place);
        if (is_awake(place) ? falls_asleep : member.flier->leans) {
            flights_->sleep(*member.flier, member.hash);
        } else if (bodies_[place].is_pushed) {
            // Out of a wedge that closes, a ball would be shot far faster than anything moves.
            const double most = island.wall_speed > 0.0 ? larger(island.top_speed, 2.0 * island.wall_speed) : endless;
            const glm::dvec2 shift = bodies_[place].shift;
            const glm::dvec2 own = along_walls(place, limited(velocity(place), most), most);
            const bool slides = !is_longer(own * seconds_, 0.5 * member.range) && stays_clear(place, own);
            flights_->push(*member.flier, shift, own, slides);
            member.flier->may_be_squeezed = member.end_wall > member.first_wall;
        }
    }

    // The solver may leave a ball a little speed into a wall. This takes all of that away. With no way out, it stops.
    glm::dvec2 along_walls(Number place, const glm::dvec2& wanted, double most) {
        limits_.clear();
        each_wall(place, [&](const NearWall& wall) {
            if (wall.is_linked && !(flier(place).is_held && wall.closing > 0.0)) {
                const double gap = wall.nearest.gap + dot(wall.nearest.normal, bodies_[place].shift);
                limits_.push_back({wall.nearest.normal, wall.closing - larger(gap, 0.0) / seconds_});
            }
        });
        const std::optional<glm::dvec2> allowed = limits_.empty() ? wanted : nearest_allowed(limits_, wanted);
        return allowed && !is_longer(*allowed, 2.0 * most) ? *allowed : glm::dvec2{0.0};
    }

    // Whether a ball's straight way meets none of the walls that were left to its flight.
    [[nodiscard]] bool stays_clear(Number place, const glm::dvec2& own) const {
        bool is_clear = true;
        each_wall(place, [&](const NearWall& wall) {
            const double gap = wall.nearest.gap + dot(wall.nearest.normal, bodies_[place].shift);
            const bool is_inside = gap < -wall.capsule.contact_margin();
            if (!wall.is_linked && (is_inside || gap < (wall.closing - dot(wall.nearest.normal, own)) * seconds_)) {
                const glm::dvec2 start = flier(place).start + bodies_[place].shift;
                is_clear = is_clear && !is_inside && !moves(wall.capsule) &&
                           enter(wall.capsule, start, unit_or(own, {0.0, 0.0})).distance > norm(own) * seconds_;
            }
        });
        return is_clear;
    }

    Flights* flights_ = nullptr;
    double seconds_ = 0.0;
    Contacts contacts_;
    Impulses solver_;  // Its constraints are the links, and then the walls.
    std::vector<Body> bodies_;
    std::vector<Island> islands_;
    std::vector<Friction> frictions_;
    std::vector<Number> by_walls_;  // The members that are awake, and near a wall.
    std::vector<Limit> limits_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP
