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

// These are fractions of `size_of` two balls.
constexpr double slop = 0.005;        // Overlap that is left alone, so that a contact lasts.
constexpr double near_gap = 0.05;     // Balls this near count as touching.
constexpr double jam = 0.05;          // A wall that is inside a ball pushes it no deeper than this into another.
constexpr double most_sinking = 0.1;  // In one slice, by balls that close too slowly to bounce.
constexpr double most_parting = 0.1;  // In one slice.
constexpr double most_overlap = 0.5;  // At the end of any slice, unless the game has put them so.

constexpr double calm_speed = 0.1;  // A ball is calm below this fraction of its `gentle` speed.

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
    stands,  // It stays where it is.
    slides,  // Straight, as the pile says. It has had the slice's forces all at once.
    glides,  // Under its forces, and clear of all walls.
    flown,   // `*ball` is as at the end of the plan.
};

// What has happened to a ball in one slice.
struct SliceRecord {
    bool is_misplaced = false;     // The game has put it deep inside another.
    bool is_linked = false;        // It touches another, or soon may.
    bool is_planned = false;       // By the pile.
    bool waits = false;            // It has had too many meetings. It keeps its velocity for the next slice.
    bool is_held = false;          // Other balls leave it no room, so no wall pushes it.
    bool may_be_squeezed = false;  // It is near a wall that its own flight has not kept it out of.
    bool has_leapt = false;        // Its flight has pushed it clear of a wall.
    int meetings = 0;
    int interruptions = 0;
};

// One ball in a step.
struct Flier : SliceRecord {
    Ball* ball = nullptr;
    float radius = 0.0F;
    double inverse_mass = 1.0;
    double length = 0.0;       // Flown in this step, before the plan.
    bool is_out = false;       // Stuck, or bad. Others go through it.
    bool is_spent = false;     // It has reached a limit, and stands in the way for the rest of the step.
    bool is_squeezed = false;  // At any time in this step.
    bool has_waited = false;   // The same.

    bool leans = false;             // As in its `Motion`.
    glm::dvec2 start{0.0, 0.0};     // Of the slice.
    glm::dvec2 velocity{0.0, 0.0};  // Then, or after its latest push or meeting.
    double gentle = 0.0;            // See `gentle_speed_of`. 0 on a level table.
    Number particle = nobody;       // In the meeting that is being solved.

    // Its plan.
    Plan plan = Plan::stands;
    bool is_interrupted = false;  // The plan ends at a wall that the game must hear of.
    Number version = 0;
    double time = 0.0;   // Where it begins.
    double until = 0.0;  // And ends: with the slice, or at a wall that stops it or that the game must hear of.
    double planned_length = 0.0;
    glm::dvec2 fall{0.0, 0.0};  // The part of the pull that one that slides has had in advance.
    Number first_stretch = 0;
    Number end_stretch = 0;
    Box way{};  // Of its centre.

    [[nodiscard]] Box box() const { return way.widened(wide(radius)); }
};

// The length that the tolerances of two balls go by: the smaller radius, unless that is tiny beside the other.
inline double size_of(double radius, double other) { return larger(smaller(radius, other), 0.1 * (radius + other)); }
inline double size_of(const Flier& one, const Flier& other) { return size_of(wide(one.radius), wide(other.radius)); }

class Flights {
public:
    std::vector<Flier> fliers;
    std::vector<NearWall> walls;

    void begin_step(const ForceField& field, const Params& params, const Observers& observers, double seconds) {
        step_end_ = seconds;
        end_ = 0.0;
        field_ = &field;
        params_ = params;
        observers_ = observers;
        if (saved_.size() < fliers.size()) {
            saved_.resize(fliers.size());
            glides_.resize(fliers.size());
        }
        // A flight of no time frees a buried ball, which may have no wall near enough to call for a flight.
        for (Number own = 0; own < fliers.size() && world().has_tiles; ++own) {
            if (Flier& flier = fliers[own]; !flier.is_out && notice_burial(flier.ball->internal, world())) {
                saved_[own] = *flier.ball;
                flier.time = 0.0;
                fly_aloud(own, 0.0);
            }
        }
    }

    // Gives each ball the box that it is likely to stay in.
    GAMEFEEL_DETAIL_FLATTEN void begin_slice(double end, std::vector<Box>& boxes) {
        start_ = std::exchange(end_, end);
        stretches_.clear();
        walls.clear();
        const double usual_gentle = is_level() ? 0.0 : gentle_speed_of(field_->base);
        Box crowd;
        auto box = boxes.begin();
        for (Flier& flier : fliers) {
            *box = Box{};
            if (!flier.is_out) {
                const Motion& motion = flier.ball->internal;
                flier.start = motion.position;
                flier.velocity = motion.velocity;
                flier.time = start_;
                flier.leans = motion.leans;
                static_cast<SliceRecord&>(flier) = {};
                flier.gentle =
                    world().has_zones ? gentle_speed_of(field_->at(flier.start, flier.velocity)) : usual_gentle;
                box->take_in(flier.start);
                box->take_in(advanced(flier.start, flier.velocity, end_ - start_));
                *box = box->widened(wide(flier.radius) * (1.0 + near_gap) + flier.gentle * longest_slice);
                crowd.take_in(*box);
            }
            ++box;
        }
        list_.gather(world(), crowd.is_empty() ? crowd : crowd.widened(0.25 * crowd.side()));
    }

    [[nodiscard]] double slice_start() const { return start_; }
    [[nodiscard]] double slice_end() const { return end_; }
    // Whether nothing pulls on any ball.
    [[nodiscard]] bool is_level() const { return is_zero(field_->base.pull) && !world().has_zones; }

    // Two balls bounce if they close faster than this. It is higher within a pile, the more so the duller they are.
    [[nodiscard]] double bounce_speed(const Flier& one, const Flier& other) const {
        const double dullness = one.leans && other.leans ? 1.0 - wide(params_.restitution) : 0.0;
        return larger(one.gentle, other.gentle) + dullness * (most_sinking / longest_slice) * size_of(one, other);
    }

    [[nodiscard]] const ForceField& field() const { return *field_; }
    [[nodiscard]] const World& world() const { return field_->world; }
    [[nodiscard]] bool is_answered() const { return observers_.answers; }

    [[nodiscard]] bool is_straight(const Flier& flier) const {
        return flier.plan == Plan::stands || flier.plan == Plan::slides ||
               (flier.plan == Plan::glides && !field_->ticks);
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

    // Appends the walls within `range` of a ball at this time.
    void survey(const Flier& flier, double range, double time) {
        list_.survey(flier.ball->internal, params_for(flier), time, end_, range, walls);
    }

    // Nothing changes if a float cannot hold the velocity.
    static void launch(Ball& ball, const glm::dvec2& velocity) {
        if (!expect(fits(velocity), "ricochet: the result would overflow")) {
            return;
        }
        ball.internal.velocity = velocity;
        ball.internal.phase = 0.0;
        ball.end = End::finished;
        ball.velocity = {velocity.x, velocity.y};
    }

    // Plans to stay where it is for the rest of the slice.
    void stand(Flier& flier) const {
        flier.first_stretch = flier.end_stretch = 0;
        flier.until = end_;
        flier.is_interrupted = false;
        flier.plan = Plan::stands;
        flier.way = {flier.ball->internal.position, flier.ball->internal.position};
    }

    // The pile's plan for a ball that sleeps.
    void sleep(Flier& flier, std::uint64_t hash) const {
        launch(*flier.ball, {0.0, 0.0});
        flier.ball->end = End::at_rest;
        flier.ball->internal.pile_hash = hash;
        flier.ball->internal.has_started = flier.ball->internal.leans = flier.leans = flier.is_planned = true;
        stand(flier);
    }

    // The pile's plan for one that others push. Unless it `slides`, it is to be flown with that velocity.
    void push(Flier& flier, const glm::dvec2& shift, const glm::dvec2& velocity, bool slides) const {
        Motion& motion = flier.ball->internal;
        motion.pile_hash = 0;
        motion.has_leaned = true;
        motion.has_started = motion.leans = flier.leans = flier.is_planned = true;
        slides = slides && fits(flier.start + shift + velocity);
        place(*flier.ball, fits(flier.start + shift) ? flier.start + shift : flier.start);
        // A flight adds the pull as it goes, so one that takes over must first give back what is not yet due.
        const glm::dvec2 pull = field_->at(flier.start, flier.velocity).pull;
        const double gained = dot(pull, velocity - flier.velocity);
        const double most = dot(pull, pull) * (end_ - start_);
        flier.fall = pull * (gained > 0.0 ? (gained < most ? gained / most : 1.0) : 0.0);
        launch(*flier.ball, slides ? velocity : advanced(velocity, flier.fall, start_ - end_));
        flier.velocity = motion.velocity;
        stand(flier);
        flier.plan = slides ? Plan::slides : Plan::flown;
        flier.way.take_in(line_of(flier).at(end_));
    }

    // Takes a ball back to where it began the slice. It keeps its velocity.
    void put_back(Flier& flier) {
        place(*flier.ball, flier.start);
        flier.ball->end = flier.is_spent ? flier.ball->end : End::finished;
        flier.is_held = flier.has_waited = true;
        free_or_squeeze(flier);
    }

    // At the end of the slice, moves a ball out of a wall that is a little way inside it, as one that turns may be. If
    // it cannot go, it is squeezed, and stops.
    GAMEFEEL_DETAIL_RARE void free_or_squeeze(Flier& flier) {
        const double room = most_parting * wide(flier.radius);
        walls.clear();
        limits_.clear();
        survey(flier, room, end_);
        bool is_inside = false;
        for (const NearWall& wall : walls) {
            is_inside |= wall.nearest.gap < -wall.capsule.contact_margin();
            limits_.push_back({wall.nearest.normal, -wall.nearest.gap - wall.capsule.skin});
        }
        const std::optional<glm::dvec2> shift =
            is_inside && !flier.is_held ? nearest_allowed(limits_, {0.0, 0.0}) : std::nullopt;
        if (shift && !is_longer(*shift, room) && fits(flier.ball->internal.position + *shift)) {
            place(*flier.ball, flier.ball->internal.position + *shift);
        } else if (is_inside) {
            launch(*flier.ball, {0.0, 0.0});
            flier.ball->internal.loads = {};
            flier.is_squeezed = true;
        }
    }

    // Plans the rest of the slice.
    void plan(Number own) {
        Flier& flier = fliers[own];
        stand(flier);
        flier.has_waited |= flier.waits;
        flier.ball->internal.leans |= flier.waits;
        flier.may_be_squeezed |= flier.waits;
        if (!flier.is_spent && !flier.waits && flier.time < end_ && !plans_to_glide(own)) {
            fly_ahead(own);
        }
    }

    // Makes the plan come true up to `time`, and drops the rest of it.
    void bring(Number own, double time) {
        Flier& flier = fliers[own];
        if (flier.plan == Plan::glides && time >= step_end_ && !observers_.on_stretch) {
            commit(*flier.ball, glides_[own]);
        } else if (flier.plan == Plan::slides && time >= step_end_ && !observers_.on_stretch) {
            place(*flier.ball, line_of(flier).at(time));
        } else if (flier.plan != Plan::stands) {
            bring_and_measure(own, time);
        }
        flier.time = larger(time, flier.time);
    }

    // The same, and past any wall that the ball meets at that very time.
    void bring_past(Number own, double time) {
        constexpr double rounding = 64.0 * DBL_EPSILON;  // Of the step's clock and of the leg's.
        const bool meets_walls = fliers[own].plan == Plan::flown;
        bring(own, meets_walls ? smaller(time + rounding * (1.0 + time + saved_[own].internal.phase), end_) : time);
    }

    // The same, for the wall that interrupts its plan.
    void bring_past_wall(Number own) {
        Flier& flier = fliers[own];
        bring_past(own, flier.until);
        if (++flier.interruptions > params_.max_step_bounces + max_passes && !flier.is_out && !flier.is_spent) {
            flier.is_spent = true;
            flier.ball->end = End::step_limit;
        }
    }

private:
    static bool fits(const glm::dvec2& value) { return manhattan(value) < double{FLT_MAX}; }
    static void place(Ball& ball, const glm::dvec2& position) {
        ball.position = {position.x, position.y};
        ball.internal.position = position;
        ball.internal.phase = 0.0;
    }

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
        if (world().has_movers || world().has_zones || motion.memory.passing.count > 0 || motion.is_embedded) {
            return false;
        }
        if (lies_level(flier)) {
            return is_open(flier, flier.way);
        }
        Box way;
        Glide& end = glides_[own];
        glide(flier, end_, end, [&](const Stretch& stretch) { way.take_in(stretch.start); });
        way.take_in(end.position);
        if (manhattan(end.position) + manhattan(end.velocity) >= double{FLT_MAX} || !is_open(flier, way)) {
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
        if (flier.plan == Plan::slides) {
            flier.length += norm(ball.internal.velocity) * (time - flier.time);
            place(ball, line_of(flier).at(time));
            ball.internal.velocity = advanced(ball.internal.velocity, flier.fall, time - end_);
        } else if (flier.plan == Plan::glides) {
            if (time > flier.time) {
                if (time < end_) {
                    glide(flier, time, glides_[own], [](const Stretch& /*stretch*/) {});
                }
                if (is_zero(field_->base.pull)) {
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
        if (way.side() > long_way * world().cache_range) {
            return false;
        }
        bool is_open = true;
        list_.around(way, flier.ball->internal, wide(flier.radius),
                     [&](const ListedWall& /*wall*/) { is_open = false; });
        return is_open;
    }

    template <class Trail>
    void glide(const Flier& flier, double until, Glide& end, Trail trail) const {
        const Motion& motion = flier.ball->internal;
        if (field_->ticks) {
            glide_in_ticks(motion, field_->base, flier.time, until, trail, end);
        } else {
            glide_straight(motion, flier.time, until, trail, end);
        }
    }

    [[nodiscard]] Params params_for(const Flier& flier) const {
        Params params = params_;
        params.radius = flier.radius;
        return params;
    }

    // Flies from the saved ball. False, with the ball back as it was and out of play, after bad input.
    bool fly_to(Number own, double time, const Callback<Response(const Hit&)>& on_hit,
                const StretchVisitor& on_stretch) {
        Flier& flier = fliers[own];
        const int bounces = flier.ball->bounces;
        const Trip trip{time - flier.time, params_.max_step_bounces - bounces, false, flier.time, on_stretch};
        const Outcome outcome = fly(*flier.ball, params_for(flier), world(), {on_hit, observers_.answers}, trip);
        flier.ball->bounces = bounces + outcome.bounces;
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
            flier.until = smaller(flier.until, hit.time);
            flier.is_interrupted = true;
            return Response{Action::stop};
        };
        fly_to(own, end_, observers_.on_hit ? note_hit : Callback<Response(const Hit&)>{}, keep_stretch);
        const double flown = stretches_.size() > flier.first_stretch ? stretches_.back().to : flier.time;
        if (flier.is_out || ball.end == End::stop_layer) {
            flier.until = smaller(flier.until, flown);
        }
        if (stretches_.size() == flier.first_stretch || (flown < end_ && ball.end != End::finished)) {
            stretches_.push_back({flown, end_, ball.internal.position, {0.0, 0.0}});
        }
        stretches_.back().to = end_;
        flier.end_stretch = static_cast<Number>(stretches_.size());
        for (Number number = flier.first_stretch; number < flier.end_stretch; ++number) {
            flier.way.take_in(stretches_[number].start);
        }
        flier.way.take_in(stretches_.back().at(end_));
        flier.has_leapt |=
            is_longer(stretches_[flier.first_stretch].start - saved_[own].internal.position, jam * wide(flier.radius));
    }

    void fly_aloud(Number own, double time) {
        Flier& flier = fliers[own];
        const auto tell_game = [&](const Hit& hit) {
            const Response response = observers_.on_hit(own, in_step(hit, flier));
            flier.is_misplaced |= response.position.has_value();
            return response;
        };
        if (fly_to(own, time, observers_.on_hit ? tell_game : Callback<Response(const Hit&)>{}, {})) {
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
        flier.is_squeezed |=
            ball.end == End::squeezed || (saved_[own].end == End::squeezed && ball.internal.is_embedded);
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

    static constexpr double long_way = 16.0;  // In cache ranges. A longer way is swept, rather than its box searched.
    static constexpr int max_passes = 1024;   // And other hits that are no bounce, in a slice.

    const ForceField* field_ = nullptr;
    WallList list_;
    Params params_{};
    Observers observers_{};
    double step_end_ = 0.0;
    double start_ = 0.0;  // Of the slice.
    double end_ = 0.0;
    std::vector<Ball> saved_;    // Each as at the start of its plan.
    std::vector<Glide> glides_;  // Each as at the end of its plan.
    std::vector<Stretch> stretches_;
    std::vector<Limit> limits_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_FLIGHTS_HPP
