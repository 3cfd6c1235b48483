// The loop of a ball.
#pragma once

#include "ball_solve.hpp"
#include "integrate.hpp"
#include "resume.hpp"

namespace gamefeel::ricochet::detail {

// Called before each straight move of a ball, with the times at which that begins and ends.
using StretchVisitor = Callback<void(const Motion& motion, double from, double to)>;

// How long a ball is to fly.
struct Trip {
    double seconds;
    int max_bounces;
    bool is_preview = false;  // A preview reports the wall at its bounce limit. A step leaves that to the next step.
    // Only ricochet/together.hpp sets the rest.
    double start_time = 0.0;  // Seconds since the step began.
    StretchVisitor on_stretch{};
};

// Moves a ball leg by leg: the one loop behind `step` and its preview. Its steps give `End::finished` if it goes on.
class BallFlight {
public:
    BallFlight(Ball& ball, const Params& params, const World& world, const Game& game, const Trip& trip)
        : motion_(ball.internal),
          was_squeezed_(ball.end == End::squeezed),
          game_(game),
          trip_(trip),
          field_(world, params),
          walls_(world, params, motion_, trip.start_time),
          time_left_(smaller(trip.seconds, endless)) {}

    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] int bounces() const { return bounces_; }

    GAMEFEEL_DETAIL_FLATTEN End run() {
        const glm::dvec2 origin = motion_.position;
        End end = notice_burial(motion_, walls_.world) ? resume_buried() : End::finished;
        end = end == End::finished ? resume() : end;
        end = end == End::finished ? fly_legs() : end;
        if (motion_.position != origin || walls_.world.has_movers) {
            note_overlaps(motion_, walls_);
        }
        return end;
    }

private:
    End fly_legs() {
        const Leg& leg = motion_.leg;
        End end = End::finished;
        for (int legs = 0; end == End::finished; ++legs) {
            if (is_zero(leg.mean_velocity) && !is_zero(leg.first_velocity)) {
                begin_leg({0.0, 0.0});  // The ball has just stopped. A leg from a standstill shows whether it stays.
            }
            if (is_zero(leg.mean_velocity) && (time_left_ <= 0.0 || !walls_.world.has_movers)) {
                return motion_.is_wedged ? End::wedged : End::at_rest;
            }
            if (time_left_ <= 0.0) {
                break;
            }
            end = is_out_of_legs(legs, bounces_) ? End::step_limit : fly_leg();
        }
        return end;
    }

    // Where a leg is flown to: a wall, the end of its tick, or the end of the trip.
    struct LegEnd {
        glm::dvec2 position;
        double phase;
        bool ends_leg;  // Even with no contact.
    };

    End fly_leg() {
        const Leg& leg = motion_.leg;
        const double speed = norm(leg.mean_velocity);
        const bool ends_tick = leg.ticks && motion_.phase + time_left_ >= tick;
        const double phase = ends_tick ? tick : motion_.phase + time_left_;
        LegEnd stop{advanced(leg.start, leg.mean_velocity, phase), phase, ends_tick};
        const Capsules* cached = walls_within(speed * (phase - motion_.phase));
        if (cached != nullptr && cached->empty() && !walls_.world.has_movers) {
            return fly_free(stop, speed);  // As most legs do.
        }

        // 1. Sweep.
        Landing landing = speed > 0.0 ? sweep_still_walls(cached, speed, stop) : Landing{};
        if (landing.distance < speed * motion_.phase) {  // The game has put a wall where the ball is.
            begin_leg(motion_.velocity);
            return End::finished;
        }
        if (walls_.world.has_movers) {
            sweep_movers(landing, stop);
        }
        if (landing.contacts.empty()) {
            return fly_free(stop, speed);
        }
        move_to(stop, speed);
        landing.position = stop.position;
        return collide(landing);
    }

    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN End collide(const Landing& landing) {
        if (!expect(is_finite(glm::vec2{motion_.velocity}), "ricochet: the result would overflow")) {
            return End::bad_input;
        }
        // 2. Gather contacts.
        const Contact& struck = landing.contacts.items[0];
        const Neighbours neighbours = gather_contacts(walls_, landing, motion_.leg.mean_velocity);
        if (adapt_shape(struck, neighbours)) {
            begin_leg(motion_.velocity);
            return End::finished;
        }

        // 3. Ask the game.
        const auto is_bounce = [&](const Contact& contact) { return bounces_off(contact, motion_.velocity); };
        const auto heading_after = [&](const Verdict& verdict) {
            const std::optional<glm::dvec2> velocity = solve_ball(verdict, motion_.velocity, walls_.params);
            return velocity ? std::optional{integrate(motion_, *velocity, field_, &verdict.solid).mean_velocity}
                            : std::nullopt;
        };
        if (game_.answers && !trip_.is_preview && bounces_ == trip_.max_bounces && bounces_ > 0 && is_bounce(struck)) {
            return End::bounce_limit;  // Before asking, since the next step will meet this wall again.
        }
        const Verdict verdict =
            ask_game(game_, walls_, arrival(), landing.contacts, neighbours, {is_bounce, heading_after});
        if (verdict.position) {
            return begin_at(jump(game_, walls_, arrival(), verdict, field_.base.pull));
        }
        if (verdict.stops) {
            report(game_, walls_, arrival(), verdict.solid.items[0]);
            halt();
            return End::stop_layer;
        }
        if (verdict.solid.empty()) {  // The ball passes: along the very same leg, unless it was given a velocity.
            if (verdict.velocity) {
                begin_leg(*verdict.velocity);
            }
            return End::finished;
        }
        const bool is_on_mover = std::any_of(verdict.solid.begin(), verdict.solid.end(),
                                             [](const Contact& contact) { return moves(contact); });
        if (const Contact* hit = squarest(verdict.solid, motion_.velocity, is_bounce)) {
            if (bounces_ == trip_.max_bounces) {
                if (trip_.is_preview) {
                    report(game_, walls_, arrival(), *hit);
                }
                return End::bounce_limit;
            }
            ++bounces_;
            motion_.since_struck = is_on_mover ? 0.0 : motion_.since_struck;
            report(game_, walls_, arrival(), *hit);
        }

        // 4. Solve.
        const std::optional<glm::dvec2> velocity =
            verdict.is_trapped ? std::nullopt : solve_ball(verdict, motion_.velocity, walls_.params);

        // 5. Integrate. The ball rests once it has stopped, and a new leg from a standstill gets nowhere either.
        const bool had_stopped = motion_.phase == 0.0 && is_zero(motion_.leg.first_velocity);
        velocity ? begin_leg(*velocity, &verdict.solid) : halt();
        motion_.leg.rides &= is_on_mover;
        motion_.is_wedged = verdict.solid.is_wedge();
        if (is_zero(motion_.leg.mean_velocity) && !had_stopped) {
            begin_leg({0.0, 0.0});
        }
        departure_ = field_.ticks ? Departure{} : landing.departure;
        return velocity || verdict.is_trapped ? End::finished : End::squeezed;
    }

    // ---- Sweeping ----

    // These two bring `stop` forward to the first wall of their kind.
    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN Landing sweep_still_walls(const Capsules* cached, double speed,
                                                                           LegEnd& stop) const {
        const Leg& leg = motion_.leg;
        const Segment segment{leg.start, leg.mean_velocity / speed, speed * motion_.phase, speed * stop.phase,
                              departure_};
        Landing landing = sweep(walls_, segment, cached, [&](const Contact& contact) {
            return motion_.memory.padding == 0.0 && bounces_off(contact, leg.mean_velocity);
        });
        if (landing.distance < never) {
            stop.position = landing.position;
            stop.phase = landing.contacts.empty() ? stop.phase : larger(landing.distance / speed, motion_.phase);
            // A ball with no radius may be about to roll, and then needs the skins of all walls there for its padding.
            landing.is_alone &= !(field_.ticks && landing.is_bare);
        }
        return landing;
    }

    GAMEFEEL_DETAIL_RARE void sweep_movers(Landing& landing, LegEnd& stop) const {
        landing.is_alone = false;
        walls_.world.each_mover([&](std::size_t index, const MovingWall& mover) {
            if (contains(motion_.memory.passing, index)) {
                return;
            }
            const double span = stop.phase - motion_.phase;
            const MoverLanding own = mover.sweep(walls_.shape(), index, motion_, walls_.time, span);
            if (own.wait < span || (own.wait == span && landing.contacts.empty())) {
                stop = {advanced(motion_.position, motion_.leg.mean_velocity, own.wait), motion_.phase + own.wait,
                        true};
                landing.on_vertex = false;
                landing.contacts.count = 0;
                if (own.contact) {
                    landing.contacts.add(*own.contact);
                }
            }
        });
    }

    // All the still walls within `range` of the ball, or null if they are not cached.
    const Capsules* walls_within(double range) {
        const Capsules* cached = walls_.cached(motion_.position, range);
        if (cached == nullptr && field_.ticks) {
            cache_walls();
            cached = walls_.cached(motion_.position, range);
        }
        return cached;
    }

    // Caches the walls near the rest of a frame, or of a few ticks. One long straight leg is better traced directly.
    void cache_walls() {
        constexpr double horizon = 0.05;  // Seconds.
        if (field_.ticks || time_left_ <= horizon) {
            const double time = smaller(time_left_, horizon) * (1.0 + float_tolerance);
            const double speed = norm(motion_.velocity) + manhattan(field_.base.pull) * (time + tick);
            walls_.fill_cache(motion_.position, speed * time);
        }
    }

    // ---- Moving on ----

    // Moves to a stop at which there is no wall.
    End fly_free(const LegEnd& stop, double speed) {
        move_to(stop, speed);
        if (stop.ends_leg && (speed > 0.0 || time_left_ > 0.0)) {  // A ball at rest begins no tick as a step ends.
            begin_tick();
        } else {
            time_left_ = 0.0;
        }
        return End::finished;
    }

    void move_to(const LegEnd& stop, double speed) {
        const double time = stop.phase - motion_.phase;
        if (trip_.on_stretch) {
            trip_.on_stretch(motion_, walls_.time, walls_.time + time);
        }
        time_left_ -= time;
        walls_.time += time;
        length_ += speed * time;
        if (speed * time != 0.0) {
            motion_.sleep_hash = 0;
            motion_.is_wedged = false;
        }
        motion_.since_struck = smaller(motion_.since_struck + time, tick);
        motion_.phase = stop.phase;
        motion_.position = stop.position;
        if (motion_.leg.ticks) {
            motion_.velocity = velocity_at(motion_.leg, stop.phase);
        }
    }

    void begin_tick() {
        const Leg& leg = motion_.leg;
        if (game_.path != nullptr &&
            (!is_zero(field_.base.pull) || std::abs(cross(leg.first_velocity, leg.last_velocity)) >
                                               double_tolerance * dot(leg.mean_velocity, leg.mean_velocity))) {
            game_.path->points.emplace_back(motion_.position);  // The path bends here.
        }
        if (motion_.is_embedded) {
            push_clear();
        }
        begin_leg(motion_.velocity);
    }

    void begin_leg(const glm::dvec2& velocity, const Manifold* contacts = nullptr) {
        ::new (&motion_.leg) Leg(integrate(motion_, velocity, field_, contacts));  // In place, as in `SmallList`.
        enter_leg();
    }
    void halt() {
        motion_.leg = {motion_.position};
        enter_leg();
    }
    void enter_leg() {
        motion_.velocity = motion_.leg.first_velocity;
        motion_.phase = 0.0;
        departure_.wall = no_wall;
        forget_passed(walls_, motion_.position);
    }

    // ---- Contacts and overlaps ----

    [[nodiscard]] Arrival arrival() const {
        return {motion_.position, motion_.velocity, motion_.leg.mean_velocity, length_, walls_.time};
    }

    // False if the ball only brushes the wall, or rolls on it, or is still in the squeeze that ended its last step.
    [[nodiscard]] bool bounces_off(const Contact& contact, const glm::dvec2& velocity) const {
        const double threshold = restitution_threshold(contact, motion_, velocity, field_);
        return !(was_squeezed_ && motion_.is_embedded) &&
               (runs_into(contact, velocity, motion_.leg.mean_velocity, threshold) || contact.kick > 0.0F);
    }

    // Pads a thin ball that begins to roll, and shrinks one in a shaft. True if so: it then meets the walls anew.
    bool adapt_shape(const Contact& struck, const Neighbours& neighbours) {
        const double skin = neighbours.thickest_skin;
        if (field_.ticks && skin > motion_.memory.padding) {
            // The rule of vertex.hpp lifts a ball by a skin or so, which could keep up hops that are no higher for
            // ever.
            const bool barely_hops =
                dot(motion_.velocity, motion_.velocity) < 2.0 * norm(field_.base.pull) * contact_skins * skin;
            if (motion_.memory.padding > 0.0 || barely_hops || !bounces_off(struck, motion_.velocity)) {
                motion_.memory.padding = skin;
                walls_.drop_cache();
                push_clear();
                return true;
            }
        }
        return neighbours.is_shaft && shrink_to_fit(walls_, motion_.position);
    }

    void push_clear() {
        const std::optional<glm::dvec2> clear = depenetrate(walls_, motion_.position, {0.0, 0.0});
        motion_.is_embedded = !clear;
        motion_.position = clear.value_or(motion_.position);
    }

    // Goes on with the leg of the last step, unless the game has changed something that bears on it.
    End resume() {
        const Leg& leg = motion_.leg;
        cache_walls();
        forget_passed(walls_, motion_.position);
        if (!std::exchange(motion_.memory.knows_ledges, true)) {
            note_ledges(motion_, walls_, true);
        }
        const Footing footing = footing_of(motion_, walls_, field_);
        const bool is_unchanged = std::exchange(motion_.sleep_hash, footing.sleep_hash) == footing.sleep_hash;
        if (footing.is_still && is_unchanged && !footing.overlaps && is_zero(leg.mean_velocity)) {
            return End::finished;  // The ball sleeps on.
        }
        const bool needs_leg = motion_.phase == 0.0 || (leg.rides && is_dropped(motion_, walls_, field_)) ||
                               is_zero(leg.mean_velocity) || leg.ticks != (field_.ticks || motion_.is_embedded);
        End end = End::finished;
        if (footing.overlaps && (needs_leg || !motion_.is_embedded)) {
            end = resume_inside_walls();
        } else if (needs_leg) {
            motion_.is_embedded = false;
            begin_leg(motion_.velocity);
        }
        motion_.has_started = true;
        return end;
    }

    GAMEFEEL_DETAIL_RARE End resume_inside_walls() {
        walls_.is_resuming = true;
        const Start start = start_inside(game_, walls_, arrival(),
                                         motion_.has_started ? std::nullopt : std::optional{field_.base.pull});
        walls_.is_resuming = false;
        return begin_at(start);
    }

    GAMEFEEL_DETAIL_RARE End resume_buried() {
        const std::uint32_t former =
            std::exchange(motion_.memory.tile_layers, walls_.world.layers_at(motion_.position));
        return begin_at(dig_out(game_, walls_, arrival(), former, field_.base.pull));
    }

    GAMEFEEL_DETAIL_RARE End begin_at(const Start& start) {
        motion_.position = start.position;
        motion_.is_embedded = start.is_embedded;
        if (start.stops) {
            game_.last_hit->position = glm::vec2{start.position};  // That is how `is_stuck` knows the ball.
            halt();
            return End::stop_layer;
        }
        begin_leg(start.velocity);
        return End::finished;
    }

    Motion& motion_;
    bool was_squeezed_;
    const Game& game_;
    const Trip& trip_;
    ForceField field_;
    BallSurroundings walls_;
    Departure departure_;
    double time_left_;
    double length_ = 0.0;
    int bounces_ = 0;
};

// Flies a ball in place, in a world whose clock runs. If the outcome is `bad_input`, the ball is to be thrown away.
inline Outcome fly(Ball& ball, const Params& params, const World& world, Game game, const Trip& trip) {
    const glm::vec2 origin = ball.position;
    game.last_hit = &ball.last_hit;
    BallFlight flight{ball, params, world, game, trip};
    ball.end = world.is_refused ? End::bad_input : flight.run();
    ball.position = {ball.internal.position.x, ball.internal.position.y};
    ball.velocity = {ball.internal.velocity.x, ball.internal.velocity.y};
    ball.bounces = flight.bounces();
    const bool fits = expect(is_finite(ball.velocity), "ricochet: the result would overflow");
    return outcome_of(origin, ball.internal.position, flight.length(), ball.bounces, fits ? ball.end : End::bad_input);
}

}  // namespace gamefeel::ricochet::detail
