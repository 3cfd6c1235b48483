// gamefeel/ricochet/detail/crowd_glide.hpp: the way of a ball that touches no wall, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// That is most balls in most frames, and this is many times as quick as the `BallFlight` that it stands for. Each
// function calls `trail(stretch)` for the straight parts of the way, in order.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_GLIDE_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_GLIDE_HPP

#include "../../ricochet.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

// Times are seconds since the step began.
struct Stretch {
    double from;
    double to;
    glm::dvec2 start;
    glm::dvec2 velocity;

    [[nodiscard]] glm::dvec2 at(double time) const { return advanced(start, velocity, time - from); }
    [[nodiscard]] double length() const { return norm(velocity) * (to - from); }
};

// What changes in a `Motion` while it touches nothing.
struct Glide {
    Leg leg;
    double phase;
    glm::dvec2 position;
    glm::dvec2 velocity;
};

inline bool goes_on(const Motion& motion, bool ticks) {
    return motion.phase != 0.0 && !motion.leg.rides && !is_zero(motion.leg.mean_velocity) && motion.leg.ticks == ticks;
}

// With no forces.
template <class Trail>
void glide_straight(const Motion& motion, double from, double to, Trail trail, Glide& end) {
    const bool keeps_leg = goes_on(motion, false);
    end.leg = keeps_leg ? motion.leg : Leg{motion.position, motion.velocity, motion.velocity, motion.velocity};
    end.phase = (keeps_leg ? motion.phase : 0.0) + (to - from);
    end.position = advanced(end.leg.start, end.leg.mean_velocity, end.phase);
    end.velocity = motion.velocity;
    trail(Stretch{from, to, motion.position, end.leg.mean_velocity});
}

// Whole ticks of a ball that is pulled, for as long as there is time and it moves. Gives the leg that follows them.
template <class Pass>
void fall(const Forces& forces, glm::dvec2 position, glm::dvec2 velocity, const double& left, Pass pass, Leg& leg) {
    for (leg = fly_a_tick(position, velocity, forces); left >= tick && !is_zero(leg.mean_velocity);) {
        pass(leg.start, leg.mean_velocity, tick);
        leg = fly_a_tick(advanced(leg.start, leg.mean_velocity, tick), velocity_at(leg, tick), forces);
    }
}

// The same with no pull. A ball then keeps its heading, and `fly_a_tick` comes down to this rule for its speed, to
// rounding. That spares each tick a root and three divisions, each of which would have to wait for the last.
template <class Pass>
void slow_down(const Forces& forces, glm::dvec2 position, glm::dvec2 velocity, const double& left, Pass pass,
               Leg& leg) {
    const double damping = 1.0 / (1.0 + forces.drag * half_tick);
    double speed = norm(velocity);
    const glm::dvec2 heading = velocity * (speed > 0.0 ? 1.0 / speed : 0.0);
    const glm::dvec2 stride = heading * (tick * damping);
    for (;;) {
        const double slip = speed - friction_of(forces, position) * half_tick;
        const double last = larger(2.0 * damping * slip - speed, 0.0);
        if (left < tick || slip <= 0.0) {
            leg.start = {position.x, position.y};
            leg.first_velocity = heading * speed;
            leg.mean_velocity = heading * (larger(slip, 0.0) * damping);
            leg.last_velocity = heading * last;
            leg.ticks = true;
            leg.rides = false;
            return;
        }
        pass(position, heading * (slip * damping), tick);
        position = advanced(position, stride, slip);
        speed = last;
    }
}

template <class Trail>
void glide_in_ticks(const Motion& motion, const Forces forces, double from, double to, Trail trail, Glide& end) {
    glm::dvec2 position = motion.position;
    glm::dvec2 velocity = motion.velocity;
    double left = to - from;
    const auto pass = [&](const glm::dvec2& start, const glm::dvec2& mean_velocity, double seconds) {
        trail(Stretch{from, from + seconds, start, mean_velocity});
        from += seconds;
        left -= seconds;
    };
    Leg& leg = end.leg;
    if (goes_on(motion, true) && motion.phase + left < tick) {
        leg = motion.leg;
        end.phase = motion.phase + left;
        trail(Stretch{from, to, position, leg.mean_velocity});
    } else {
        if (goes_on(motion, true)) {
            pass(position, motion.leg.mean_velocity, tick - motion.phase);
            position = advanced(motion.leg.start, motion.leg.mean_velocity, tick);
            velocity = velocity_at(motion.leg, tick);
        }
        for (;; position = leg.start, velocity = {0.0, 0.0}) {  // One that has just stopped may not stay.
            is_zero(forces.pull) ? slow_down(forces, position, velocity, left, pass, leg)
                                 : fall(forces, position, velocity, left, pass, leg);
            if (!is_zero(leg.mean_velocity) || is_zero(leg.first_velocity)) {
                break;
            }
        }
        end.phase = larger(left, 0.0);
        trail(Stretch{from, to, {leg.start.x, leg.start.y}, leg.mean_velocity});
    }
    end.position = advanced(leg.start, leg.mean_velocity, end.phase);
    end.velocity = velocity_at(leg, end.phase);
}

inline void commit(Ball& ball, const Glide& glide) {
    Motion& motion = ball.internal;
    const bool rests = is_zero(glide.leg.mean_velocity);
    motion.leg = glide.leg;
    motion.phase = rests ? 0.0 : glide.phase;
    motion.position = glide.position;
    motion.velocity = glide.velocity;
    motion.has_started = true;
    motion.is_wedged = false;
    ball.position = {glide.position.x, glide.position.y};
    ball.velocity = {glide.velocity.x, glide.velocity.y};
    ball.end = rests ? End::at_rest : End::finished;
}

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_GLIDE_HPP
