// gamefeel/ricochet/detail/cast_flight.hpp: moves the ball of cast_ball.hpp, leg by leg.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CAST_FLIGHT_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CAST_FLIGHT_HPP

#include "../cast.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::casts {

// A ball in full precision, at the start of its present leg.
template <glm::length_t Size>
struct Motion {
    Vector<Size> position{0.0};
    Vector<Size> velocity{0.0};
    Manifold<Size> contacts{};
    Memory memory{};
    Vector<Size> anchor{0.0};  // The ball's position when `brushes` was last 0.
    int brushes = 0;           // Counts contacts too weak to be bounces, and stops and turns in a hollow.
    double phase = 0.0;        // Seconds into the leg.
    int stalls = 0;            // Legs in a row that went nowhere.
    int side = 0;              // The side to which this leg's twin cast leans.
    bool has_started = false;
    Point<Size> given_position{0.0F};  // The latest step's output, kept to notice a change by the game.
    Point<Size> given_velocity{0.0F};
};

// Casts are costly, so a leg is longer than among our own walls. Under Earth's gravity it is 0.35 mm from the curve.
constexpr double leg_time = 4.0 * tick;
constexpr double flat_slope = 1e-3;   // Radians. A slope under this may be only the noise in an engine's normals.
constexpr double look_ahead = 8.0;    // In legs. The sweep must see a wall before the ball is too close to it.
constexpr double twin_spread = 4.0;   // In margins. The twin cast ends this far aside, to find a parallel wall.
constexpr double probe_tilt = 0.5;    // Over one margin, this slope parts two casts by a few roundings.
constexpr double trap_width = 32.0;   // In margins. A ball is trapped if it stays within this distance
constexpr int trapped_brushes = 64;   // while it brushes walls this many times.
constexpr double joint_cosine = 0.9;  // 25 degrees exceeds the tilt that an engine's tolerance gives an edge.
constexpr double chord_energy = 0.9;  // A ball with a smaller share of its due kinetic energy is nearly still.
constexpr int jammed_stalls = 16;     // This many stalls stop a ball, and twice as many wedge it.

// A leg, as it would be if nothing new were in the way.
template <glm::length_t Size>
struct Arc {
    Vector<Size> move{0.0};
    Vector<Size> start_velocity{0.0};
    Vector<Size> end_velocity{0.0};
    double friction = 0.0;
};

// Integrates one leg. The contacts that gravity presses the ball into carry it along. Nothing if the ball is at rest.
template <glm::length_t Size, class AnyParams>
std::optional<Arc<Size>> integrate(const Motion<Size>& motion, const AnyParams& params, double rest_speed) {
    const Vector<Size> gravity = wide(params.gravity);
    Vector<Size> velocity = slide(motion.velocity, motion.contacts).value;
    const Projection<Size> carried = slide(velocity + gravity * (0.5 * leg_time), motion.contacts);
    velocity = carried.free_part(velocity);
    const Vector<Size> pull = carried.free_part(gravity);
    const bool weightless = gravity == Vector<Size>{0.0};
    double grip = weightless ? 1.0 : 0.0;
    for (std::size_t floor = 0; floor < carried.count && !weightless; ++floor) {
        grip = larger(grip, wide(motion.contacts.items[carried.planes[floor]].material.grip));
    }
    const double friction = wide(params.friction) * grip + wide(params.table_friction);
    const double slack = flat_slope * math::length(gravity);
    if (math::length(velocity) <= rest_speed + slack * leg_time && math::length(pull) <= friction + slack) {
        return std::nullopt;
    }

    // What a unit of acceleration adds to the velocity, and to the position, against the drag.
    constexpr double slight_drag = 1e-6;  // Below this the quotients are rounding.
    const double drag = wide(params.linear_drag);
    const bool drags = drag * leg_time > slight_drag;
    const double to_velocity = drags ? -math::expm1(-drag * leg_time) / drag : leg_time;
    const double to_position = drags ? (leg_time - to_velocity) / drag : 0.5 * leg_time * leg_time;
    const Vector<Size> pulled = velocity + (pull - velocity * drag) * to_velocity;
    const double speed = math::length(pulled);
    const Vector<Size> loss = speed > friction * to_velocity ? pulled * (friction * to_velocity / speed) : pulled;
    return Arc<Size>{velocity * to_velocity + (pull - loss / to_velocity) * to_position, velocity, pulled - loss,
                     friction};
}

// Moves a ball: the one loop behind `step_with` and `predict_with`.
template <glm::length_t Size, class AnyParams, class Cast>
class Flight {
public:
    Flight(const Motion<Size>& start, const AnyParams& params, Cast& cast, const Game<Size>& game)
        : motion(start), params_(params), caster_(cast, params.radius), game_(game) {}

    Motion<Size> motion;
    std::optional<BySize<Size, Hit, Hit3D>> last_hit;  // The latest bounce or stop.

    // Compiled once for the step and the preview, so that they agree even where the compiler may change the rounding.
    GAMEFEEL_DETAIL_RARE BySize<Size, Outcome, Outcome3D> run(double seconds, int max_bounces, bool is_preview) {
        max_bounces_ = max_bounces;
        is_preview_ = is_preview;
        End end = End::finished;
        for (int legs = 0; end == End::finished && !caster_.failed; ++legs) {
            if (legs - bounces_ > max_quiet_legs) {
                end = End::step_limit;
                break;
            }
            const Leg leg = plan();
            if (leg.end != End::finished) {
                end = leg.end;
                publish(motion.position, Vector<Size>{0.0});
                break;
            }
            const double duration = leg.fraction * leg_time;
            const double begin = smaller(motion.phase, duration);  // A new wall can make the leg shorter.
            const bool ends = begin + (seconds - time_) >= duration;
            motion.phase = ends ? duration : begin + (seconds - time_);
            time_ += motion.phase - begin;
            length_ += math::length(leg.arc.move) * (motion.phase - begin) / leg_time;
            if (ends) {
                end = finish(leg);
            } else {
                const Vector<Size> position = leg.start.position + leg.arc.move * (motion.phase / leg_time);
                publish(position, velocity_at(leg, motion.phase / leg_time, position));
                break;
            }
        }
        const auto length = static_cast<float>(length_);
        const bool fits = is_finite(motion.given_position) && is_finite(motion.given_velocity) && is_finite(length);
        return {motion.given_position, length, bounces_, !caster_.failed && accept_result(fits) ? end : End::bad_input};
    }

private:
    struct Leg {
        Motion<Size> start;  // Includes what planning has learnt, which is kept only when the leg ends.
        Arc<Size> arc{};
        double fraction = 0.0;  // The fraction of the arc that is flown.
        std::optional<Contact<Size>> struck{};
        End end = End::finished;  // Any other value says why there is no leg.
    };

    Leg plan() {
        Leg leg{motion};
        Motion<Size>& start = leg.start;
        caster_.memory = start.memory;
        caster_.met_passing = false;
        // Near the origin, about one second's fall is the estimate of the world's size.
        caster_.set_scale(start.position, larger(math::length(wide(params_.gravity)),
                                                 math::length(start.velocity) * leg_time * look_ahead));
        const double rest_speed = float_tolerance * caster_.margin() / leg_time;
        std::optional<Arc<Size>> arc = integrate(start, params_, rest_speed);
        if (!arc) {
            Manifold<Size> left;
            for (std::size_t index = start.contacts.count; index-- > 0;) {
                const Contact<Size>& contact = start.contacts.items[index];
                const Answer<Size> answer = probe(start.position, contact);
                if (answer.found == Found::overlap) {
                    return escape(leg, answer.contact, -1.0 * contact.normal, corner_width * caster_.margin());
                }
                if (answer.found == Found::surface) {
                    left.add(contact);
                }
            }
            start.contacts = left;
            arc = integrate(start, params_, rest_speed);
        }
        if (!arc) {
            leg.end = End::at_rest;
            return leg;
        }
        leg.arc = *arc;
        const auto kept_clear = nearest_allowed(arc->move, start.contacts, [&](const Contact<Size>& contact) {
            const double lack = caster_.margin() - contact.height(start.position);
            return lack > (1.0 - close_enough) * caster_.margin() ? lack : smaller(0.0, lack);
        });
        const bool has_room = kept_clear && math::distance(kept_clear->value, arc->move) <=
                                                math::length(arc->move) + corner_width * caster_.margin();
        leg.arc.move = has_room ? kept_clear->value : slide(arc->move, start.contacts).value;
        return sweep(leg);
    }

    // Cuts the leg short a margin before the first wall. The twin cast also seals the lines where two shapes meet.
    Leg sweep(Leg leg) {
        const Vector<Size>& origin = leg.start.position;
        const double margin = caster_.margin();
        const double reach = look_ahead * larger(math::length(leg.arc.move), twin_spread * margin);
        const Vector<Size> heading =
            unit_or(leg.arc.move, unit_or(leg.arc.end_velocity, Vector<Size>{1.0 / math::sqrt(double{Size})}));
        leg.fraction = 1.0;
        // A thin ball can slip through a seam, so it has a twin on every side, and each starts to that side. A sphere
        // has one, which starts aside only at the launch: it can miss the wall that it exactly touches.
        const bool is_thin = wide(params_.radius) <= caster_.skin();
        const bool is_launch = caster_.memory.slop == 0.0 && leg.start.stalls == 0;
        for (int twin = 0; twin <= (is_thin ? static_cast<int>(Size) : 1); ++twin) {
            const bool is_twin = twin > 0;
            const Vector<Size> aside = is_twin ? perpendicular(heading, leg.start.side + twin - 1) : Vector<Size>{0.0};
            const Vector<Size> direction = math::normalize(heading * reach + aside * (twin_spread * margin));
            const double shift = is_thin || is_launch ? twin_shift * caster_.skin() : 0.0;
            const Answer<Size> answer = caster_.nearest(origin + aside * shift, direction, reach);
            if (is_thin && is_twin && answer.found != Found::nothing &&
                answer.contact.height(origin + leg.arc.move) < margin && !caster_.has_room(origin, aside)) {
                continue;
            }
            if (answer.found == Found::overlap) {
                return escape(leg, answer.contact, direction, reach);
            }
            if (answer.found == Found::nothing || (is_twin && is_joint(answer.contact, leg.start.contacts))) {
                continue;
            }
            if (caster_.memory.slop == 0.0) {  // The first wall in sight shows what margin the engine needs.
                Manifold<Size> unused;
                caster_.back_off(origin, answer.contact.position, answer.contact, unused);
                caster_.memory.slop = caster_.margin();
            }
            cut_short(leg, answer.contact, direction, !is_twin && answer.distance <= math::length(leg.arc.move));
        }
        caster_.forget_passed_shapes();
        leg.end = leg.start.stalls >= 2 * jammed_stalls && is_stall(leg) ? End::wedged : End::finished;
        return leg;
    }

    // Where the twin dips into a wall that the ball rolls on, an engine may answer with the edge of one of its pieces.
    [[nodiscard]] bool is_joint(const Contact<Size>& found, const Manifold<Size>& contacts) const {
        return params_.radius > 0.0F &&
               std::any_of(contacts.begin(), contacts.end(), [&](const Contact<Size>& contact) {
                   return contact.height(found.position) < too_close * caster_.margin() &&
                          std::abs(math::dot(contact.normal, found.normal)) > joint_cosine;
               });
    }

    void cut_short(Leg& leg, Contact<Size> found, const Vector<Size>& direction, bool blocks) const {
        // An engine can hit a wall that the cast only runs along, and then the cast cannot tell its sides apart.
        Contact<Size> turned = found;
        turned.normal = -1.0 * found.normal;
        found =
            math::dot(turned.normal, direction) < float_tolerance && leg.start.contacts.has(turned) ? turned : found;

        const double margin = caster_.margin();
        const double before = found.height(leg.start.position);
        const double after = found.height(leg.start.position + leg.arc.move);
        const bool is_new = blocks || !leg.start.contacts.has(found) || after < close_enough * before;
        const double fraction = before > larger(margin, after) ? (before - margin) / (before - after) : 0.0;
        if (after < too_close * margin && is_new && fraction < leg.fraction) {
            leg.fraction = fraction;
            leg.struck = found;
        }
    }

    // Depenetration: plans a leg that takes no time, and moves the ball out of an overlap.
    Leg escape(Leg leg, const Contact<Size>& overlap, const Vector<Size>& direction, double length) {
        leg.arc = {Vector<Size>{0.0}, leg.start.velocity, leg.start.velocity};
        leg.fraction = 0.0;
        leg.struck.reset();
        if (overlap.is_on(params_.stop_layers) && leg.start.stalls < 2 * jammed_stalls) {
            leg.struck = overlap;
            return leg;
        }
        const std::optional<Vector<Size>> clear = caster_.push_clear(overlap, direction, length);
        leg.start.position = clear.value_or(leg.start.position);
        leg.start.contacts = {};
        leg.end = clear && leg.start.stalls < 2 * jammed_stalls ? End::finished : End::wedged;
        return leg;
    }

    End finish(const Leg& leg) {
        Motion<Size> next = leg.start;
        next.position += leg.arc.move * leg.fraction;
        if (leg.fraction > 0.0) {
            next.contacts = refresh_contacts(next.position, leg.start.contacts);
        }
        if (leg.struck) {
            next.position = caster_.back_off(leg.start.position, next.position, *leg.struck, next.contacts);
        }
        next.velocity = velocity_at(leg, leg.fraction, next.position);
        publish(next.position, next.velocity);
        End end = End::finished;
        if (leg.struck && !caster_.failed) {
            end = resolve_hit(reported_contact(*leg.struck, next.contacts, next.velocity, params_.stop_layers), next);
        }
        if (end == End::bounce_limit) {
            return end;
        }
        next.stalls = is_stall(leg) ? next.stalls + 1 : 0;
        next.velocity *= next.stalls == jammed_stalls ? 0.0 : 1.0;
        const bool has_turned =
            math::dot(next.velocity, motion.velocity) < float_tolerance * math::dot(motion.velocity, motion.velocity);
        next.brushes += has_turned && larger(next.contacts.count, leg.start.contacts.count) > 1 ? 1 : 0;
        settle(next);
        next.side = (next.side + 1) % static_cast<int>(Size);
        next.memory = caster_.memory;
        next.phase = 0.0;
        motion = next;
        publish(motion.position, motion.velocity);
        if (game_.path != nullptr && params_.gravity != Point<Size>{0.0F} &&
            motion.given_position != game_.path->points.back()) {
            game_.path->points.push_back(motion.given_position);  // The path bends here.
        }
        return end;
    }

    End resolve_hit(const Contact<Size>& contact, Motion<Size>& next) {
        // The restitution threshold: a bounce too weak to last a leg, or one that noise made, becomes a slide.
        const double weakest = 0.5 * leg_time * std::abs(math::dot(wide(params_.gravity), contact.normal)) +
                               flat_slope * math::length(next.velocity);
        const bool stops = contact.is_on(params_.stop_layers);
        if (!stops && contact.material.kick == 0.0F && contact.impact(next.velocity) <= weakest) {
            next.velocity = slide(next.velocity, next.contacts).value;
            ++next.brushes;
            return End::finished;
        }
        // A step does not ask about the wall at its limit, since the next step will meet that again.
        const bool is_last = !stops && bounces_ == max_bounces_;
        if (is_last && !is_preview_) {
            return End::bounce_limit;
        }
        auto hit = hit_of(contact, next.position, next.velocity, params_.radius, length_, time_);
        const auto response = game_.tell(hit);
        if (is_last && response.action == Action::bounce) {
            return End::bounce_limit;
        }
        const bool passes = response.action == Action::pass;
        const End end = respond(response, contact, next.contacts, params_, next.velocity);
        if (end == End::finished && !passes && !response.velocity && contact.material.kick > 0.0F) {
            next.velocity += contact.normal * wide(contact.material.kick);
            bounce(next.velocity, next.contacts, params_);
        }
        bounces_ += passes || end == End::stop_layer ? 0 : 1;
        if (response.position) {
            hit.position = *response.position;  // That is how `is_stuck` knows a ball that stops there.
            next.position = wide(hit.position);
        } else if (passes) {
            caster_.memory.passing.add(contact.wall);
        }
        next.contacts = passes || response.position ? Manifold<Size>{} : next.contacts;
        last_hit = passes ? last_hit : hit;
        return end == End::wedged ? End::finished : end;  // The ball slides where it cannot bounce.
    }

    // In a crack with more sides than the casts can find at once, a ball would be lifted out and roll back in for ever.
    // So a trapped ball is given a level floor to rest on.
    void settle(Motion<Size>& next) const {
        if (math::distance(next.position, next.anchor) > trap_width * caster_.margin()) {
            next.anchor = next.position;
            next.brushes = 0;
        } else if (next.brushes >= trapped_brushes && next.contacts.count > 0) {
            Contact<Size> floor = next.contacts.items[0];
            floor.normal = unit_or(-1.0 * wide(params_.gravity), floor.normal);
            floor.position = next.position - floor.normal * caster_.margin();
            next.contacts.add(floor);
            next.velocity = Vector<Size>{0.0};
            next.brushes = 0;
        }
    }

    // Probes each contact from `position`, and returns those that the ball still touches, with their planes there.
    Manifold<Size> refresh_contacts(const Vector<Size>& position, const Manifold<Size>& contacts) {
        Manifold<Size> found;
        for (const Contact<Size>& contact : contacts) {
            const bool is_near = contact.height(position) <= touching * caster_.margin();
            const Answer<Size> answer = is_near ? probe(position, contact) : Answer<Size>{};
            // A stop wall is left out, so that the next sweep meets it as a hit.
            if (answer.found == Found::surface && !answer.contact.is_on(params_.stop_layers)) {
                if (is_hidden_by(answer.contact, contact, position)) {
                    found.add(contact);
                }
                found.add(answer.contact);
            }
        }
        return found;
    }
    // In a shallow hollow both probes hit the nearer side. Unless the other is kept, the ball rocks for ever.
    [[nodiscard]] bool is_hidden_by(const Contact<Size>& nearer, const Contact<Size>& contact,
                                    const Vector<Size>& position) const {
        return math::distance(position, contact.position) <= corner_width * caster_.margin() &&
               math::dot(nearer.normal - contact.normal, nearer.position - contact.position) < 0.0;
    }
    // Casts at a contact to see if it is still there. The cast along the normal can slip between two triangles, or past
    // the wall's end, so a miss is tried again at a tilt, and then towards the place where the wall was found.
    Answer<Size> probe(const Vector<Size>& position, const Contact<Size>& contact) {
        const double reach = larger(contact.height(position), 0.0) + touching * caster_.margin();
        Answer<Size> answer = caster_.nearest(position, -1.0 * contact.normal, reach);
        if (answer.found == Found::nothing) {
            answer = caster_.nearest(
                position, math::normalize(perpendicular(contact.normal, 0) * probe_tilt - contact.normal), reach);
        }
        const double corner = corner_width * caster_.margin();
        if (answer.found == Found::nothing && math::distance(position, contact.position) < corner) {
            answer = caster_.nearest(position, unit_or(contact.position - position, -1.0 * contact.normal), corner);
        }
        return answer;
    }

    // The velocity partway along a leg, limited by the ball's energy, so that a lift off a wall adds none.
    Vector<Size> velocity_at(const Leg& leg, double fraction, const Vector<Size>& position) const {
        const Vector<Size> velocity =
            leg.arc.start_velocity + (leg.arc.end_velocity - leg.arc.start_velocity) * fraction;
        const double actual = math::dot(velocity, velocity);
        const double work = math::dot(wide(params_.gravity), position - motion.position) -
                            leg.arc.friction * math::length(leg.arc.move) * fraction;
        const double allowed = math::dot(motion.velocity, motion.velocity) + 2.0 * work;
        // A leg is a chord, and runs under its arc. In a lossless bounce, the ball gets back the energy that this
        // costs.
        const double smooth = math::dot(leg.arc.start_velocity, leg.arc.start_velocity) + 2.0 * work;
        const bool is_restored = leg.struck && restitution_of(leg.struck->material, params_.restitution) == 1.0F &&
                                 params_.friction + params_.table_friction + params_.linear_drag == 0.0F &&
                                 actual > chord_energy * smooth;
        const double target = clamp(is_restored ? smooth : actual, 0.0, larger(allowed, 0.0));
        return actual > 0.0 ? velocity * math::sqrt(target / actual) : velocity;
    }

    [[nodiscard]] bool is_stall(const Leg& leg) const {
        return leg.fraction < 1.0 && math::length(leg.arc.move) * leg.fraction <= caster_.margin();
    }

    void publish(const Vector<Size>& position, const Vector<Size>& velocity) {
        motion.given_position = Point<Size>{position};
        motion.given_velocity = Point<Size>{velocity};
    }

    const AnyParams& params_;
    Caster<Size, Cast> caster_;
    Game<Size> game_;
    int max_bounces_ = 0;
    bool is_preview_ = false;
    double time_ = 0.0;
    double length_ = 0.0;
    int bounces_ = 0;
};

}  // namespace gamefeel::ricochet::detail::casts
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CAST_FLIGHT_HPP
