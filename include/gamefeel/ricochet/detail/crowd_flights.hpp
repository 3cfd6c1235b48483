// gamefeel/ricochet/detail/crowd_flights.hpp: each ball's own way among the walls, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// A ball is flown ahead to the end of a slice of time, as if it were alone, and leaves a trail of straight stretches.
// If nothing crosses that plan it stands. Otherwise the ball is taken back, and flown again as far as that moment.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_FLIGHTS_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_FLIGHTS_HPP

#include "crowd_glide.hpp"
#include "crowd_world.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

constexpr double leeway_skins = 0.005;  // Into a wall: more than the step at a joint, or what a pile rounds.

// Two balls as they meet.
struct Touch {
    Number first;
    Number second;
    double time;
    glm::dvec2 point;
    glm::dvec2 normal;
    double impact;
};

// Who is told what the balls do. Any may be null.
struct Observers {
    Callback<void(const Touch& touch)> on_touch{};
    Callback<Response(std::size_t ball, const Hit& hit)> on_hit{};
    bool answers = false;
    Callback<void(Number ball, const Stretch& stretch)> on_stretch{};  // Called once that stretch is certain.
    const bool* has_seen_enough = nullptr;
};

enum class Plan : std::uint8_t {
    stands,  // Nothing about the ball changes.
    glides,
    flown,  // `*ball` is as at the end of the plan.
};

// Of one ball, what its flights need.
struct Flier {
    Ball* ball = nullptr;
    float radius = 0.0F;
    double inverse_mass = 1.0;
    glm::dvec2 start{0.0, 0.0};  // Where it began the slice.
    double time = 0.0;           // Where its plan begins.
    double until = 0.0;          // And ends: with the slice, or at a wall that stops it or that the game must hear of.
    double length = 0.0;         // Flown in this step, before the plan.
    double planned_length = 0.0;
    int interruptions = 0;  // In this slice.
    Number first_stretch = 0;
    Number end_stretch = 0;
    Box way{};  // Of its centre, in the plan.
    Plan plan = Plan::stands;
    bool is_out = false;          // Stuck, or bad. Others go through it.
    bool is_spent = false;        // It has reached a limit, and stands in the way for the rest of the step.
    bool was_squeezed = false;    // In the last step.
    bool is_squeezed = false;     // At any time in this step.
    bool is_interrupted = false;  // The plan ends at a wall that the game must hear of.
    bool is_quiet = false;        // It coasts, and only brushes walls.

    // A ball that is pressed against others has had the slice's forces all at once, and coasts in straight lines.
    bool coasts = false;
    double gentle = 0.0;  // It does not bounce below this speed.
    glm::dvec2 pull{0.0, 0.0};
    glm::dvec2 paid{0.0, 0.0};  // Its speed is that of a fall to here.
    glm::dvec2 surveyed{0.0, 0.0};
    double survey_range = -1.0;  // It knows the walls so far from there, and these are they.
    Number first_wall = 0;
    Number end_wall = 0;

    [[nodiscard]] Box box() const { return way.widened(wide(radius)); }
};

class Flights {
public:
    std::vector<Flier> fliers;
    std::vector<NearWall> walls;

    void begin_step(const ForceField& field, const Params& params, const Observers& observers, double seconds) {
        step_end_ = seconds;
        field_ = &field;
        params_ = params;
        observers_ = observers;
        if (saved_.size() < fliers.size()) {
            saved_.resize(fliers.size());
            glides_.resize(fliers.size());
        }
    }
    void begin_slice(double end) {
        end_ = end;
        stretches_.clear();
        walls.clear();
        Box crowd;
        for (const Flier& flier : fliers) {
            if (!flier.is_out) {
                crowd.take_in(flier.ball->internal.position, wide(flier.radius) + flier.ball->internal.memory.padding);
            }
        }
        // For their beds, and most of their ways. One that needs more asks the broad phase.
        const double room = manhattan(field_->base.pull) * (longest_slice * longest_slice) + 0.25 * crowd.side();
        list_.gather(world(), crowd.is_empty() ? crowd : crowd.widened(room));
    }

    [[nodiscard]] const ForceField& field() const { return *field_; }
    [[nodiscard]] const World& world() const { return field_->world; }
    [[nodiscard]] bool is_answered() const { return observers_.answers; }
    [[nodiscard]] Motion& motion(Number ball) const { return fliers[ball].ball->internal; }
    // The distance at which two balls touch.
    [[nodiscard]] double reach(Number one, Number other) const {
        return wide(fliers[one].radius) + wide(fliers[other].radius);
    }

    [[nodiscard]] bool is_straight(const Flier& flier) const {
        return flier.plan == Plan::stands || (flier.plan == Plan::glides && (flier.coasts || !field_->ticks));
    }
    // Of a plan that is straight.
    [[nodiscard]] Stretch line_of(const Flier& flier) const {
        const Motion& motion = flier.ball->internal;
        return {flier.time, end_, motion.position, flier.plan == Plan::stands ? glm::dvec2{0.0} : motion.velocity};
    }

    // Few plans come near to another, so only a flight leaves its trail unasked.
    void draw_trail(Flier& flier) {
        if (flier.first_stretch == flier.end_stretch) {
            draw(flier);
        }
    }
    // Good until another is drawn.
    [[nodiscard]] const Stretch* trail_of(const Flier& flier) const { return stretches_.data() + flier.first_stretch; }

    [[nodiscard]] const WallList& still_walls() const { return list_; }
    [[nodiscard]] const Params& params() const { return params_; }

    // Lists the walls within `range` of a ball.
    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN void survey(Flier& flier, double range) {
        const Motion& motion = flier.ball->internal;
        flier.surveyed = motion.position;
        flier.survey_range = range;
        flier.first_wall = static_cast<Number>(walls.size());
        list_.survey(motion, params_for(flier, false), flier.time, range, walls);
        flier.end_wall = static_cast<Number>(walls.size());
    }

    // False, with nothing changed, if a float cannot hold it.
    static bool launch(Ball& ball, const glm::dvec2& velocity) {
        if (!expect(fits(velocity), "ricochet: the result would overflow")) {
            return false;
        }
        ball.internal.velocity = velocity;
        ball.internal.phase = 0.0;
        ball.velocity = {velocity.x, velocity.y};
        return true;
    }

    // Plans to stay where it is for the rest of the slice.
    void stand(Flier& flier) const {
        flier.first_stretch = flier.end_stretch = 0;
        flier.until = end_;
        flier.is_interrupted = false;
        flier.plan = Plan::stands;
        flier.way = {flier.ball->internal.position, flier.ball->internal.position};
    }

    // Plans the rest of the slice.
    void plan(Number own) {
        Flier& flier = fliers[own];
        stand(flier);
        if (!flier.is_spent && flier.time < end_ && !plans_to_glide(own)) {
            fly_ahead(own);
        }
    }

    // Makes the plan come true up to `time`, and drops the rest of it.
    void bring(Number own, double time) {
        Flier& flier = fliers[own];
        if (flier.plan == Plan::glides && time >= step_end_ && !observers_.on_stretch) {
            commit(*flier.ball, glides_[own]);
        } else if (flier.plan != Plan::stands) {
            bring_and_measure(own, time);
        }
        flier.time = larger(time, flier.time);
    }

    // The same, to just after the wall that interrupts it.
    void bring_past_wall(Number own) {
        constexpr double rounding = 64.0 * DBL_EPSILON;  // Of the step's clock and of the leg's.
        Flier& flier = fliers[own];
        const double until = flier.until;
        bring(own, smaller(until + rounding * (1.0 + until + saved_[own].internal.phase), end_));
        if (++flier.interruptions > params_.max_step_bounces + max_passes && !flier.is_out && !flier.is_spent) {
            flier.is_spent = true;
            flier.ball->end = End::step_limit;
        }
    }

    void survey_at_end(Flier& flier, double range) {
        flier.time = end_;
        survey(flier, range);
    }

private:
    static bool fits(const glm::dvec2& value) { return manhattan(value) < double{FLT_MAX}; }

    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN void draw(Flier& flier) {
        flier.first_stretch = static_cast<Number>(stretches_.size());
        if (is_straight(flier)) {
            stretches_.push_back(line_of(flier));
        } else {
            Glide end{};
            const auto keep = [&](const Stretch& stretch) { stretches_.push_back(stretch); };
            glide_in_ticks(flier.ball->internal, field_->base, flier.time, end_, keep, end);
        }
        flier.end_stretch = static_cast<Number>(stretches_.size());
    }

    // False if walls, or zones, have a say.
    bool plans_to_glide(Number own) {
        Flier& flier = fliers[own];
        const Motion& motion = flier.ball->internal;
        if (world().has_movers || motion.memory.passing.count > 0 ||
            (!flier.coasts && (world().has_zones || motion.is_embedded))) {
            return false;
        }
        if (!flier.coasts && lies_level(flier)) {
            return is_open(flier, flier.way);
        }
        Box way;
        Glide& end = glides_[own];
        glide(flier, end_, end, [&](const Stretch& stretch) { way.take_in(stretch.start); });
        way.take_in(end.position);
        if (manhattan(end.position) + manhattan(end.velocity) >= double{FLT_MAX} ||
            !(flier.coasts ? coasts_clear(flier, end.position) : is_open(flier, way))) {
            return false;
        }
        flier.way = way;
        flier.plan = Plan::glides;
        return true;
    }

    // A later hit, or a forecast, needs the length of the way.
    GAMEFEEL_DETAIL_RARE void bring_and_measure(Number own, double time) {
        Flier& flier = fliers[own];
        Ball& ball = *flier.ball;
        if (observers_.on_stretch) {
            each_stretch(flier, time, [&](const Stretch& stretch) { observers_.on_stretch(own, stretch); });
        }
        if (flier.plan == Plan::glides) {
            if (time > flier.time) {
                if (time < end_) {
                    glide(flier, time, glides_[own], [](const Stretch& /*stretch*/) {});
                }
                if (flier.coasts || is_zero(field_->base.pull)) {
                    flier.length += norm(glides_[own].position - ball.internal.position);
                } else {
                    each_stretch(flier, time, [&](const Stretch& stretch) { flier.length += stretch.length(); });
                }
                commit(ball, glides_[own]);
            }
        } else if (time >= end_ && !flier.is_interrupted) {
            keep_flight(own);
        } else {
            ball = saved_[own];
            if (time > flier.time) {
                fly_aloud(own, time);
            }
        }
    }

    // Whether it was at rest, and nothing pulls it.
    [[nodiscard]] bool lies_level(const Flier& flier) const {
        const Motion& motion = flier.ball->internal;
        return flier.ball->end == End::at_rest && is_zero(motion.velocity) && motion.has_started &&
               is_zero(field_->base.pull);
    }

    [[nodiscard]] bool is_open(const Flier& flier, const Box& way) const {
        bool is_open = true;
        list_.around(way, flier.ball->internal, wide(flier.radius),
                     [&](const ListedWall& /*wall*/) { is_open = false; });
        return is_open;
    }

    // Whether a straight way stays on the near side of every wall.
    [[nodiscard]] bool coasts_clear(Flier& flier, const glm::dvec2& end) {
        const glm::dvec2 start = flier.ball->internal.position;
        const auto is_known = [&](const glm::dvec2& place) {
            return dot(place - flier.surveyed, place - flier.surveyed) <= flier.survey_range * flier.survey_range;
        };
        if (flier.survey_range < 0.0 || !is_known(start) || !is_known(end)) {
            survey(flier, 2.0 * norm(end - start));  // Enough for its next turn too.
        }
        bool is_clear = true;
        for (Number wall = flier.first_wall; wall < flier.end_wall && is_clear; ++wall) {
            const auto& [capsule, nearest] = walls[wall];
            is_clear = nearest.gap + smaller(dot(nearest.normal, start - flier.surveyed),
                                             dot(nearest.normal, end - flier.surveyed)) >=
                       -leeway_skins * capsule.skin;
        }
        return is_clear;
    }

    template <class Trail>
    void glide(const Flier& flier, double until, Glide& end, Trail trail) const {
        const Motion& motion = flier.ball->internal;
        if (field_->ticks && !flier.coasts) {
            glide_in_ticks(motion, field_->base, flier.time, until, trail, end);
        } else {
            glide_straight(motion, flier.time, until, trail, end);
        }
    }

    [[nodiscard]] Params params_for(const Flier& flier, bool coasts) const {
        Params params = params_;
        params.radius = flier.radius;
        if (coasts) {
            params.gravity = {0.0F, 0.0F};
            params.friction = params.table_friction = params.linear_drag = 0.0F;
            params.restitution = flier.is_quiet ? 0.0F : params.restitution;
        }
        return params;
    }

    // Flies from the saved ball. False, with the ball back as it was and out of play, after bad input.
    bool fly_to(Number own, double time, const Callback<Response(const Hit&)>& on_hit,
                const StretchVisitor& on_stretch) {
        Flier& flier = fliers[own];
        const int bounces = flier.ball->bounces;
        const Trip trip{time - flier.time, flier.is_quiet ? max_brushes : params_.max_step_bounces - bounces,
                        flier.time, !flier.coasts, on_stretch};
        const Outcome outcome =
            fly(*flier.ball, params_for(flier, flier.coasts), world(), {on_hit, observers_.answers}, trip);
        flier.ball->bounces = bounces + (flier.is_quiet ? 0 : outcome.bounces);
        flier.ball->end = flier.is_quiet && outcome.end == End::bounce_limit ? End::finished : outcome.end;
        flier.planned_length = wide(outcome.length);
        if (outcome.end == End::bad_input) {
            *flier.ball = saved_[own];
            flier.is_out = true;
        }
        return !flier.is_out;
    }

    // Flies the plan without calling `on_hit`, and notes when the first call would have come.
    GAMEFEEL_DETAIL_RARE void fly_ahead(Number own) {
        Flier& flier = fliers[own];
        Ball& ball = *flier.ball;
        saved_[own] = ball;
        flier.plan = Plan::flown;
        flier.first_stretch = static_cast<Number>(stretches_.size());
        const auto keep_stretch = [&](const Motion& motion, double from, double to) {
            stretches_.push_back({from, to, motion.position, motion.leg.mean_velocity});
        };
        const auto note_hit = [&](const Hit& hit) {
            if (!flier.is_quiet || observers_.answers) {
                flier.until = smaller(flier.until, hit.time);
                flier.is_interrupted = true;
            }
            return Response{Action::stop};
        };
        const auto on_hit = observers_.on_hit ? note_hit : Callback<Response(const Hit&)>{};
        const double speed = flier.coasts ? norm(ball.internal.velocity) : 0.0;
        flier.is_quiet = flier.coasts && speed <= flier.gentle;
        if (fly_to(own, end_, on_hit, keep_stretch) && flier.is_quiet && !flier.is_interrupted &&
            (ball.end == End::stop_layer || norm(ball.internal.velocity) > 2.0 * flier.gentle)) {
            ball = saved_[own];  // Stopped, kicked or struck: that was more than a brush.
            stretches_.resize(flier.first_stretch);
            flier.is_quiet = false;
            fly_to(own, end_, on_hit, keep_stretch);
        }
        const double flown = stretches_.size() > flier.first_stretch ? stretches_.back().to : flier.time;
        if (flier.is_out || ball.end == End::stop_layer) {
            flier.until = smaller(flier.until, flown);
        }
        if (stretches_.size() == flier.first_stretch ||
            (flown < end_ && (ball.end != End::finished || flier.is_quiet))) {
            stretches_.push_back({flown, end_, ball.internal.position, {0.0, 0.0}});
        }
        stretches_.back().to = end_;
        flier.end_stretch = static_cast<Number>(stretches_.size());
        for (Number number = flier.first_stretch; number < flier.end_stretch; ++number) {
            flier.way.take_in(stretches_[number].start);
        }
        flier.way.take_in(stretches_.back().at(end_));
    }

    void fly_aloud(Number own, double time) {
        Flier& flier = fliers[own];
        const auto tell_game = [&](const Hit& hit) { return observers_.on_hit(own, in_step(hit, flier)); };
        const bool is_heard = observers_.on_hit && (!flier.is_quiet || observers_.answers);
        if (fly_to(own, time, is_heard ? tell_game : Callback<Response(const Hit&)>{}, {})) {
            keep_flight(own);
        }
    }

    // A flight counts a hit's distance from its own start.
    static Hit in_step(Hit hit, const Flier& flier) {
        hit.distance = static_cast<float>(smaller(wide(hit.distance) + flier.length, double{FLT_MAX}));
        return hit;
    }

    void keep_flight(Number own) {
        Flier& flier = fliers[own];
        Ball& ball = *flier.ball;
        if (const Hit& earlier = saved_[own].last_hit; ball.last_hit.time != earlier.time) {
            ball.last_hit = in_step(ball.last_hit, flier);
        }
        flier.length += flier.planned_length;
        flier.is_out = ball.end == End::stop_layer;
        flier.is_squeezed =
            flier.is_squeezed || ball.end == End::squeezed || (flier.was_squeezed && ball.internal.is_embedded);
        flier.is_spent = ball.end == End::bounce_limit || ball.end == End::step_limit;
    }

    template <class Visit>
    void each_stretch(Flier& flier, double time, Visit visit) {
        draw_trail(flier);
        for (Number number = flier.first_stretch; number < flier.end_stretch; ++number) {
            Stretch stretch = stretches_[number];
            stretch.to = smaller(stretch.to, smaller(time, flier.until));
            if (stretch.to > stretch.from) {
                visit(stretch);
            }
        }
    }

    static constexpr int max_passes = 1024;  // And other hits that are no bounce, in a slice.
    static constexpr int max_brushes = 16;   // In one plan. Then it waits for the next slice.

    const ForceField* field_ = nullptr;
    WallList list_;
    Params params_{};
    Observers observers_{};
    double step_end_ = 0.0;
    double end_ = 0.0;           // Of the slice.
    std::vector<Ball> saved_;    // Each as at the start of its plan.
    std::vector<Glide> glides_;  // Each as at the end of its plan.
    std::vector<Stretch> stretches_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_FLIGHTS_HPP
