// gamefeel/ricochet/detail/crowd.hpp: the order in which balls meet, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Time goes in slices. In each, the `Pile` plans the way of the balls that lean on each other, and every other ball is
// flown ahead as if it were alone. Plans that cross fast enough to bounce make events. The events are taken in order of
// time, and each makes new plans for its balls. Those of one moment are solved together, and then the balls are looked
// at again: that is the generalized reflections of Smith and others, 2012, which keeps both symmetry and Newton's
// cradle.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP

#include "crowd_pile.hpp"
#include "crowd_sweep.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

constexpr std::size_t max_balls = 1000000;

class Crowd {
public:
    void resize(std::size_t count) {
        flights_.fliers.resize(count);
        boxes_.resize(count);
    }

    // A null `ball` takes no part.
    void set(std::size_t number, Ball* ball, float radius, float mass) {
        Flier& own = flights_.fliers[number];
        own.ball = ball;
        own.radius = radius;
        own.inverse_mass = ball != nullptr ? 1.0 / wide(mass) : 0.0;
        own.length = 0.0;
        own.particle = nobody;  // A callback may have thrown in the last step.
        own.is_out = ball == nullptr;
        own.is_spent = own.is_squeezed = own.has_waited = false;
    }

    void step(const ForceField& field, const Params& params, const Observers& observers, double seconds) {
        constexpr int max_slices = 16384;  // About as long as the legs of a lone ball last.
        const double span = smaller(seconds, max_slices * longest_slice);
        const int slices = smaller(static_cast<int>(std::ceil(span / longest_slice)), max_slices);
        flights_.begin_step(field, params, observers, span);
        observers_ = observers;
        restitution_ = wide(params.restitution);
        bool is_cut_short = span < seconds;
        for (int slice = 1; slice <= slices; ++slice) {
            take_slice(slice == slices ? span : span * slice / slices);
            if ((slice < slices || is_cut_short) && is_over()) {
                is_cut_short = false;
                break;
            }
        }
        for (const Flier& own : flights_.fliers) {
            if (own.is_squeezed && !own.is_out && !own.is_spent) {
                own.ball->end = End::squeezed;
            } else if (!own.is_out && (own.has_waited || (is_cut_short && own.ball->end == End::finished))) {
                own.ball->end = own.is_spent ? own.ball->end : End::step_limit;
            }
        }
    }

private:
    struct Event {
        double time;
        Number first;
        Number second;  // `nobody` for a wall.
        Number first_version;
        Number second_version;

        bool operator<(const Event& other) const {  // The heap puts the greatest first.
            return std::tie(time, first, second, first_version, second_version) >
                   std::tie(other.time, other.first, other.second, other.first_version, other.second_version);
        }
    };

    Flier& flier(Number ball) { return flights_.fliers[ball]; }
    Motion& motion(Number ball) { return flier(ball).ball->internal; }

    [[nodiscard]] bool is_over() const {
        const auto rests = [](const Flier& own) { return own.is_out || own.is_spent || is_resting(*own.ball); };
        return (observers_.has_seen_enough != nullptr && *observers_.has_seen_enough) ||
               (!flights_.world().has_movers && std::all_of(flights_.fliers.begin(), flights_.fliers.end(), rests));
    }

    // ---- A slice ----

    void take_slice(double end) {
        constexpr std::size_t sweeps_per_ball = 256;
        constexpr std::size_t spare_sweeps = 65536;
        flights_.begin_slice(end, boxes_);
        pairs_.find(boxes_);
        pile_.plan(flights_, pairs_);
        events_.clear();
        plan_all();
        for (const Pairs::Pair& pair : pairs_.all()) {
            foresee(pair.balls[0], pair.balls[1]);
        }
        sweeps_left_ = spare_sweeps + sweeps_per_ball * boxes_.size();
        while (!events_.empty()) {
            take_events();
        }
        finish_all();
        hold_apart();
        for (const Number ball : pairs_.left_out()) {
            flier(ball).has_waited = true;
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void plan_all() {
        for (Number ball = 0; ball < boxes_.size(); ++ball) {
            if (Flier& own = flier(ball); !own.is_out) {
                if (!own.is_planned) {
                    release(own);
                }
                // The pile's plan is complete, unless it gave only a velocity to fly with.
                if (own.is_planned && own.plan != Plan::flown) {
                    pairs_.widen(ball, own.box());
                } else {
                    plan(ball);
                }
            }
        }
    }

    // For a ball that none pushes. One from a pile that creeps on level ground stops, or it could for minutes.
    static void release(Flier& own) {
        Motion& motion = own.ball->internal;
        own.leans = motion.leans = false;
        motion.pile_hash = 0;
        const bool creeps =
            motion.has_leaned && !is_longer(own.velocity, calm_speed * own.gentle) && !is_zero(own.velocity) &&
            motion.leg.ticks &&
            !is_longer(motion.leg.last_velocity - motion.leg.first_velocity, float_tolerance * own.gentle);
        if (creeps && !own.is_linked) {
            Flights::launch(*own.ball, own.velocity = {0.0, 0.0});
        }
        if (is_longer(own.velocity, own.gentle)) {  // It has left its pile for good.
            motion.unsolved_time = motion.calm_time = 0.0;
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void finish_all() {
        for (Number ball = 0; ball < boxes_.size(); ++ball) {
            if (!flier(ball).is_out) {
                flights_.bring(ball, flights_.slice_end());
                if (flier(ball).may_be_squeezed && !flier(ball).is_out) {
                    flights_.free_or_squeeze(flier(ball));
                }
            }
        }
    }

    // Whatever pressed them, two balls that end a slice too deep in each other go back to where they began it. Those
    // that this brings too deep in others follow. A wall that is then inside one has squeezed it.
    void hold_apart() {
        const auto hold = [&](Number first, Number second) {
            if (is_too_deep(first, second)) {
                for (const Number ball : {first, second}) {
                    motion(ball).leans = true;
                    if (motion(ball).position != flier(ball).start) {
                        flights_.put_back(flier(ball));
                        put_back_.push_back(ball);
                    }
                }
            }
        };
        for (const Pairs::Pair& pair : pairs_.all()) {
            hold(pair.balls[0], pair.balls[1]);
        }
        while (!put_back_.empty()) {
            const Number ball = put_back_.back();
            put_back_.pop_back();
            pairs_.each_with(ball, [&](Number other) { hold(ball, other); });
        }
    }

    bool is_too_deep(Number first, Number second) {
        const Flier& one = flier(first);
        const Flier& other = flier(second);
        const glm::dvec2 offset = motion(second).position - motion(first).position;
        // A ball that has leapt clear of a wall may not land deep in another. Put back, it is eased out by the pile.
        const double most = one.has_leapt || other.has_leapt ? jam : most_overlap;
        const double least = wide(one.radius) + wide(other.radius) - most * size_of(one, other);
        return dot(offset, offset) < least * least &&
               !(one.is_out || other.is_out || one.is_misplaced || other.is_misplaced);
    }

    // ---- Events ----

    void plan(Number ball) {
        Flier& own = flier(ball);
        flights_.plan(ball);
        pairs_.widen(ball, own.box());
        if (own.is_interrupted) {
            schedule({own.until, ball, nobody, own.version, 0});
        }
    }

    GAMEFEEL_DETAIL_RARE void schedule(const Event& event) {
        events_.push_back(event);
        std::push_heap(events_.begin(), events_.end());
    }

    // Schedules the first bounce of two plans.
    void foresee(Number first, Number second) {
        const Flier& one = flier(first);
        const Flier& other = flier(second);
        if (one.plan == Plan::slides && other.plan == Plan::slides &&
            !is_longer(one.velocity - other.velocity, flights_.bounce_speed(one, other))) {
            return;  // As most pairs in a pile do.
        }
        if (const double time = first_meeting(flights_, flier(first), flier(second)); time < never) {
            const auto [low, high] = std::minmax(first, second);
            schedule({time, low, high, flier(low).version, flier(high).version});
        }
    }

    Event pop_event() {
        std::pop_heap(events_.begin(), events_.end());
        const Event event = events_.back();
        events_.pop_back();
        return event;
    }

    bool is_stale(const Event& event) {
        const auto has_changed = [&](Number ball, Number version) {
            return flier(ball).version != version || flier(ball).is_out;
        };
        return has_changed(event.first, event.first_version) ||
               (event.second != nobody && has_changed(event.second, event.second_version));
    }

    // Whether an event is a meeting that is no more than the rounding of positions away at this time.
    bool is_due(const Event& event, double time) {
        constexpr double moment = 1e-5;  // Seconds, at most.
        if (event.second == nobody || event.time > time + moment) {
            return false;
        }
        const Flier& one = flier(event.first);
        const Flier& other = flier(event.second);
        const double skin = skin_at(one.start, wide(one.radius) + wide(other.radius));
        return (event.time - time) * manhattan(one.velocity - other.velocity) <= 2.0 * skin;
    }

    // Takes the next event, with all meetings of the same moment.
    GAMEFEEL_DETAIL_RARE void take_events() {
        const Event event = pop_event();
        if (is_stale(event)) {
            return;
        }
        involved_.clear();
        if (event.second == nobody) {
            flights_.bring_past_wall(event.first);
            involved_.push_back(event.first);
        } else {
            solver_.particles.clear();
            solver_.constraints.clear();
            add_meeting(event, event.time);
            while (!events_.empty() && (is_stale(events_.front()) || is_due(events_.front(), event.time))) {
                if (const Event next = pop_event(); !is_stale(next)) {
                    add_meeting(next, event.time);
                }
            }
            bounce();
        }
        for (const Number ball : involved_) {
            ++flier(ball).version;
            if (!flier(ball).is_out) {
                plan(ball);
            }
        }
        // A ball that still has its particle comes later in this loop, and will foresee the pair then.
        for (const Number ball : involved_) {
            flier(ball).particle = nobody;
            pairs_.each_with(ball, [&](Number other) {
                sweeps_left_ -= sweeps_left_ > 0 ? 1 : 0;
                if (flier(other).particle == nobody) {
                    foresee(ball, other);
                }
            });
        }
    }

    Number particle_of(Number ball, double time) {
        Flier& own = flier(ball);
        if (own.particle == nobody) {
            flights_.bring_past(ball, time);
            own.particle = static_cast<Number>(involved_.size());
            involved_.push_back(ball);
            solver_.particles.push_back(own.is_spent ? Particle{{0.0, 0.0}, 0.0}
                                                     : Particle{motion(ball).velocity, own.inverse_mass});
        }
        return own.particle;
    }

    void add_meeting(const Event& event, double time) {
        const Number first = particle_of(event.first, time);
        const Number second = particle_of(event.second, time);
        const Flier& one = flier(event.first);
        const Flier& other = flier(event.second);
        if (one.is_out || other.is_out || (one.is_spent && other.is_spent)) {
            return;
        }
        const glm::dvec2 normal = unit_or(motion(event.second).position - motion(event.first).position, {1.0, 0.0});
        Constraint constraint{second, first, normal};
        const double impact = solver_.shortfall(constraint);
        const double gentle = larger(least_impact(event.first), least_impact(event.second));
        // On a level table only friction brings two balls together again. They part just fast enough to outlast a tick
        // of it, which unlike leaning does not depend on where the slices fall.
        const bool parts = flights_.is_level() && impact <= gentle;
        constraint.least = larger(impact * restitution_, parts ? gentle * (1.5 * tick / longest_slice) : 0.0);
        constraint.mass = solver_.reduced_mass(constraint);
        solver_.constraints.push_back(constraint);
        if (impact > gentle && observers_.on_touch) {
            const glm::dvec2 point = advanced(motion(event.first).position, normal, wide(one.radius));
            observers_.on_touch({event.first, event.second, time, point, normal, impact});
        }
    }

    // A softer meeting is not reported: what its forces change a ball's speed by in a slice, and that speed's rounding.
    double least_impact(Number ball) {
        const Leg& leg = motion(ball).leg;
        return larger(flier(ball).gentle, norm(leg.last_velocity - leg.first_velocity) * (longest_slice / tick)) +
               float_tolerance * manhattan(motion(ball).velocity);
    }

    void bounce() {
        constexpr int max_rounds = 64;
        constexpr int meetings_to_lean = 32;
        constexpr int meetings_to_wait = 256;
        double fastest = 0.0;
        for (const Constraint& constraint : solver_.constraints) {
            fastest = larger(fastest, solver_.shortfall(constraint));
        }
        const int rounds = solver_.constraints.size() > 1 ? max_rounds : 1;
        for (int round = 0; round < rounds && solver_.relax(double_tolerance * fastest); ++round) {
        }
        for (const Number ball : involved_) {
            if (Flier& own = flier(ball); !own.is_spent && !own.is_out) {
                Flights::launch(*own.ball, solver_.particles[own.particle].velocity);
                own.velocity = motion(ball).velocity;
                own.leans = motion(ball).leans |= ++own.meetings >= meetings_to_lean;
                own.waits |= own.meetings >= meetings_to_wait || sweeps_left_ == 0;
            }
        }
        // A ball that waits keeps its velocity, but not its way. So one that follows it must wait too.
        for (const Constraint& constraint : solver_.constraints) {
            Flier& ahead = flier(involved_[constraint.first]);
            Flier& behind = flier(involved_[constraint.second]);
            behind.waits |= ahead.waits && dot(constraint.normal, behind.velocity) > 0.0;
            ahead.waits |= behind.waits && dot(constraint.normal, ahead.velocity) < 0.0;
        }
    }

    Flights flights_;
    Pairs pairs_;
    Pile pile_;
    Impulses solver_;
    Observers observers_{};
    double restitution_ = 1.0;
    std::size_t sweeps_left_ = 0;  // In this slice.
    std::vector<Box> boxes_;
    std::vector<Event> events_;
    std::vector<Number> involved_;  // In the events that are being taken.
    std::vector<Number> put_back_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP
