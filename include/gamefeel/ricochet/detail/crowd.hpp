// gamefeel/ricochet/detail/crowd.hpp: the order in which balls meet, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Time goes in slices. In each, every ball makes a plan; plans that cross make events; and the events are taken in
// order of time, each with new plans for its two balls. Balls that keep leaning on each other would make events without
// end, so they become pressed, and a `Pile` gives them velocities that make none. The events have the last word: a ball
// that still has too many halts until the next slice, and so none ever enters another.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP

#include "crowd_parting.hpp"
#include "crowd_press.hpp"
#include "crowd_sweep.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

constexpr std::size_t max_balls = 1000000;

class Crowd {
public:
    void resize(std::size_t count) {
        flights_.fliers.resize(count);
        members_.resize(count);
        boxes_.resize(count);
    }

    // A null `ball` takes no part.
    void set(std::size_t number, Ball* ball, float radius, float mass) {
        Flier& own = flights_.fliers[number];
        own.ball = ball;
        own.radius = radius;
        own.inverse_mass = ball != nullptr ? 1.0 / wide(mass) : 0.0;
        own.length = 0.0;
        own.is_out = ball == nullptr;
        own.is_spent = false;
        own.was_squeezed = ball != nullptr && ball->end == End::squeezed;
        own.is_squeezed = false;
    }

    void step(const ForceField& field, const Params& params, const Observers& observers, double seconds) {
        constexpr int max_slices = 16384;  // About as long as the legs of a lone ball last.
        const double span = smaller(seconds, max_slices * longest_slice);
        const int slices = smaller(static_cast<int>(std::ceil(span / longest_slice)), max_slices);
        flights_.begin_step(field, params, observers, span);
        observers_ = observers;
        has_movers_ = field.world.has_movers;
        restitution_ = wide(params.restitution);
        is_level_ = is_zero(field.base.pull) && !field.world.has_zones;
        gravity_ = field.base.pull;
        gentle_ = gentle_speed(norm(gravity_) + field.base.friction + field.base.rolling_friction);
        end_ = 0.0;
        bool is_cut_short = span < seconds;
        for (int slice = 1; slice <= slices; ++slice) {
            start_ = std::exchange(end_, slice == slices ? span : span * slice / slices);
            take_slice();
            if ((slice < slices || is_cut_short) && is_over()) {
                is_cut_short = false;
                break;
            }
        }
        for (const Flier& own : flights_.fliers) {
            if (own.is_squeezed && !own.is_out && !own.is_spent) {
                own.ball->end = End::squeezed;
            } else if (is_cut_short && !own.is_out && own.ball->end == End::finished) {
                own.ball->end = End::step_limit;
            }
        }
    }

private:
    // What has happened to a ball in this slice.
    struct Member {
        Number version = 0;  // Of its plan.
        int meetings = 0;
        int leans = 0;  // Meetings too gentle to bounce.
        bool is_halted = false;
        glm::dvec2 kept{0.0, 0.0};  // The velocity of one that has halted.
    };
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
    Motion& motion(Number ball) { return flights_.motion(ball); }
    bool has_stopped(Number ball) { return members_[ball].is_halted || flier(ball).is_spent; }

    [[nodiscard]] bool is_over() const {
        const auto rests = [](const Flier& own) { return own.is_out || own.is_spent || is_resting(*own.ball); };
        return (observers_.has_seen_enough != nullptr && *observers_.has_seen_enough) ||
               (!has_movers_ && std::all_of(flights_.fliers.begin(), flights_.fliers.end(), rests));
    }

    // A crowd that is still at rest after a slice would stay so, until something changes.
    void take_slice() {
        flights_.begin_slice(end_);
        const std::uint64_t bed = Beds::of_all(flights_);
        const auto sleeps = [&](const Flier& own) { return own.is_out || own.ball->internal.crowd_hash == bed; };
        if (bed != 0 && std::all_of(flights_.fliers.begin(), flights_.fliers.end(), sleeps)) {
            return;
        }
        move_all();
        for (std::size_t ball = 0; ball < members_.size() && bed != 0; ++ball) {
            if (const Flier& own = flights_.fliers[ball]; !own.is_out) {
                own.ball->internal.crowd_hash = bed;
            }
        }
    }

    void move_all() {
        press_.reset(flights_.field().base, end_ - start_);
        events_.clear();
        begin_all();
        pairs_.find(boxes_);
        if (!press_.members.empty()) {
            press_.launch(flights_, pairs_);
            for (const Press::Member& member : press_.members) {
                if (!member.sleeps || has_movers_) {  // A moving wall may reach one that sleeps.
                    replan(member.ball);
                }
            }
        }
        for (const Pairs::Pair& pair : pairs_.all()) {
            foresee(pair.balls[0], pair.balls[1]);
        }
        while (!events_.empty()) {
            std::pop_heap(events_.begin(), events_.end());
            const Event event = events_.back();
            events_.pop_back();
            take(event);
        }
        finish_all();
        press_.lay_to_rest(flights_, pairs_);
        parting_.run(flights_, pairs_);
        for (const Number ball : pairs_.left_out()) {
            flier(ball).ball->end = flier(ball).is_out ? flier(ball).ball->end : End::step_limit;
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void begin_all() {
        const auto count = static_cast<Number>(members_.size());
        for (Number ball = 0; ball < count; ++ball) {
            members_[ball] = {};
            boxes_[ball] = flier(ball).is_out ? Box{} : begin(ball);
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void finish_all() {
        const auto count = static_cast<Number>(members_.size());
        for (Number ball = 0; ball < count; ++ball) {
            if (!flier(ball).is_out && (flier(ball).plan != Plan::stands || members_[ball].meetings > 0)) {
                finish(ball);
            }
        }
    }

    // Gives the box that the ball will need.
    Box begin(Number ball) {
        Flier& own = flier(ball);
        own.time = start_;
        own.interruptions = 0;
        own.start = motion(ball).position;
        own.coasts = motion(ball).pressed && !own.is_spent;
        own.survey_range = -1.0;
        own.gentle = gentle_;
        if (own.coasts) {
            return press_.add(flights_, ball, restitution_);
        }
        plan(ball);
        return own.box();
    }

    void plan(Number ball) {
        flights_.plan(ball);
        const Number version = ++members_[ball].version;
        if (flier(ball).is_interrupted) {
            schedule({flier(ball).until, ball, nobody, version, 0});
        }
    }

    GAMEFEEL_DETAIL_RARE void replan(Number ball) {
        if (!flier(ball).is_out) {
            plan(ball);
            if (flier(ball).plan != Plan::stands) {
                pairs_.widen(ball, flier(ball).box());
            }
        }
    }

    GAMEFEEL_DETAIL_RARE void schedule(const Event& event) {
        events_.push_back(event);
        std::push_heap(events_.begin(), events_.end());
    }

    // Schedules the first meeting of two plans.
    void foresee(Number first, Number second) {
        if (flier(first).plan != Plan::stands || flier(second).plan != Plan::stands) {
            sweep(first, second);
        }
    }

    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN void sweep(Number first, Number second) {
        if (const double time = first_meeting(flights_, flier(first), flier(second));
            time < never && !(has_stopped(first) && has_stopped(second))) {
            const auto [low, high] = std::minmax(first, second);
            schedule({time, low, high, members_[low].version, members_[high].version});
        }
    }

    void take(const Event& event) {
        const Number first = event.first;
        const Number second = event.second;
        const auto is_stale = [&](Number ball, Number version) {
            return members_[ball].version != version || flier(ball).is_out;
        };
        if (is_stale(first, event.first_version) || (second != nobody && is_stale(second, event.second_version))) {
            return;
        }
        if (second == nobody) {
            flights_.bring_past_wall(first);
        } else {
            flights_.bring(first, event.time);
            flights_.bring(second, event.time);
            if (!flier(first).is_out && !flier(second).is_out) {
                meet(first, second, event.time);
            }
            replan(second);
        }
        replan(first);
        pairs_.each_with(first, [&](Number other) { foresee(first, other); });
        if (second != nobody) {
            pairs_.each_with(second, [&](Number other) {
                if (other != first) {
                    foresee(second, other);
                }
            });
        }
    }

    glm::dvec2 velocity_of(Number ball) {
        if (flier(ball).is_spent) {
            return {0.0, 0.0};
        }
        return members_[ball].is_halted ? members_[ball].kept : motion(ball).velocity;
    }

    void meet(Number first, Number second, double time) {
        const glm::dvec2 normal = unit_or(motion(second).position - motion(first).position, {1.0, 0.0});
        const double impact = dot(normal, velocity_of(first) - velocity_of(second));
        double gentle = 0.0;
        double give = 0.0;
        for (const Number ball : {first, second}) {
            const Leg& leg = motion(ball).leg;  // It knows of zones and drag.
            const double change = flier(ball).coasts ? 0.0 : norm(leg.last_velocity - leg.first_velocity);
            const double rounding = float_tolerance * manhattan(velocity_of(ball));
            gentle = larger(larger(flier(ball).gentle, gentle_speed(change / tick)) + rounding, gentle);
            give += flier(ball).is_spent ? 0.0 : flier(ball).inverse_mass;
        }
        // With no pull, only friction brings two balls together again. They part just fast enough to outlast a tick of
        // it, which unlike being pressed does not depend on where the slices fall.
        const bool bounces = impact > gentle;
        const bool part = !bounces && is_level_ && !flier(first).coasts && !flier(second).coasts;
        const double parting =
            bounces || part ? larger(impact * restitution_, part ? gentle * (1.5 * tick / longest_slice) : 0.0) : 0.0;
        const double impulse = give > 0.0 ? larger(impact + parting, 0.0) / give : 0.0;
        const bool first_had_stopped = has_stopped(first);
        turn(first, -normal, impulse, !bounces && !part, has_stopped(second));
        turn(second, normal, impulse, !bounces && !part, first_had_stopped);
        if (bounces && observers_.on_touch) {
            const glm::dvec2 point = advanced(motion(first).position, normal, wide(flier(first).radius));
            observers_.on_touch({first, second, time, point, normal, impact});
        }
    }

    void turn(Number ball, const glm::dvec2& normal, double impulse, bool leans, bool other_has_stopped) {
        constexpr int leans_to_press = 2;  // One may be a graze.
        constexpr int leans_to_halt = 4;
        constexpr int meetings_to_halt = 256;
        Flier& own = flier(ball);
        Member& member = members_[ball];
        if (own.is_spent) {
            return;
        }
        const glm::dvec2 velocity = advanced(velocity_of(ball), normal, impulse * own.inverse_mass);
        ++member.meetings;
        member.leans += leans ? 1 : 0;
        member.is_halted = member.is_halted || member.meetings >= meetings_to_halt || member.leans >= leans_to_halt ||
                           (other_has_stopped && dot(velocity, normal) < 0.0);
        if (member.is_halted || member.leans >= leans_to_press || (own.coasts && leans)) {
            if (!std::exchange(own.coasts, true)) {
                own.gentle = coasting_gentle_speed(own.gentle, restitution_);
                own.pull = gravity_;
                own.paid = motion(ball).position;
            }
            motion(ball).pressed = true;
        }
        member.kept = velocity;
        Flights::launch(*own.ball, member.is_halted ? glm::dvec2{0.0} : velocity);
    }

    void finish(Number ball) {
        const Member& member = members_[ball];
        const Flier& own = flier(ball);
        flights_.bring(ball, end_);
        if (own.is_out || own.is_spent || !own.coasts) {
            return;
        }
        if (member.is_halted && is_zero(motion(ball).velocity)) {  // Unless a moving wall has struck it since.
            Flights::launch(*own.ball, member.kept);
        }
        // One that was turned has had the speed of a fall that it did not make.
        const double debt = 2.0 * dot(own.pull, own.paid - motion(ball).position);
        if (debt > 0.0 && (member.meetings > 0 || member.version > 1 || own.plan == Plan::flown)) {
            const glm::dvec2 velocity = motion(ball).velocity;
            const double square = dot(velocity, velocity);
            Flights::launch(*own.ball, velocity * (square > debt ? math::sqrt(1.0 - debt / square) : 0.0));
        }
        own.ball->end = own.ball->end == End::squeezed ? End::squeezed : End::finished;
    }

    Flights flights_;
    Pairs pairs_;
    Press press_;
    Parting parting_;
    Observers observers_{};
    bool has_movers_ = false;
    bool is_level_ = true;
    double restitution_ = 1.0;
    glm::dvec2 gravity_{0.0, 0.0};
    double gentle_ = 0.0;  // Outside zones.
    double start_ = 0.0;   // Of the slice.
    double end_ = 0.0;
    std::vector<Member> members_;
    std::vector<Box> boxes_;
    std::vector<Event> events_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_HPP
