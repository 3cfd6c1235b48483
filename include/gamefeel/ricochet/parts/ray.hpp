// The loop of a ray.
#pragma once

#include "depenetration.hpp"

namespace gamefeel::ricochet::detail {

// Legs that end in no bounce, in one call. That is minutes of rolling for a ball, and a ray never comes near it.
constexpr int max_quiet_legs = 65536;
inline bool is_out_of_legs(int legs, int bounces) { return legs > max_quiet_legs + 4 * bounces; }

// Whether a velocity leads into a contact by more than the rounding of floats, and more than `threshold`.
inline bool runs_into(const Contact& contact, const glm::dvec2& velocity, const glm::dvec2& heading,
                      double threshold = 0.0) {
    return contact.impact(velocity) > float_tolerance * (manhattan(heading) + manhattan(contact.velocity)) + threshold;
}

// After bad input, or a result that overflows, the outcome is the origin alone.
inline Outcome outcome_of(glm::vec2 origin, const glm::dvec2& position, double length, int bounces, End end) {
    const Outcome outcome{{position.x, position.y}, static_cast<float>(length), bounces, end};
    const bool is_good = end != End::bad_input && expect(is_finite(outcome.position) && is_finite(outcome.length),
                                                         "ricochet: the result would overflow");
    return is_good ? outcome : Outcome{origin, 0.0F, 0, End::bad_input};
}

// Follows a ray leg by leg. Its steps give `End::finished` if it goes on.
class RayFlight {
public:
    RayFlight(const Ray& ray, const Params& params, const World& world, const Game& game)
        : ray_(ray),
          game_(game),
          walls_(world, params, memory_),
          position_(wide(ray.origin)),
          leg_{position_, math::normalize(wide(ray.direction))} {}

    GAMEFEEL_DETAIL_FLATTEN Outcome run() {
        const double limit = wide(finite_limit(ray_.length));
        End end = walls_.world.is_refused ? End::bad_input : start();
        for (int legs = 0; end == End::finished && length_ < limit; ++legs) {
            end = is_out_of_legs(legs, bounces_) ? End::step_limit : fly_leg(limit);
        }
        return outcome_of(ray_.origin, position_, length_, bounces_, end);
    }

private:
    End fly_leg(double limit) {
        // 1. Sweep.
        const auto is_bounce = [&](const Contact& contact) { return bounces_off(contact); };
        leg_.to = leg_.from + (limit - length_);
        const Landing landing = sweep(walls_, leg_, nullptr, is_bounce);
        if (landing.distance < leg_.from) {  // `on_hit` has switched on a wall where the ray is.
            return begin_leg(leg_.direction);
        }
        position_ = landing.distance < never ? landing.position : leg_.at(leg_.to);
        if (landing.contacts.empty()) {
            length_ = limit;
            return End::finished;
        }
        length_ += landing.distance - leg_.from;
        leg_.from = landing.distance;
        if (landing.is_alone && !game_.answers && !landing.contacts.items[0].stops) {
            return leave(landing.contacts, std::nullopt, landing.departure);  // Steps 2 and 3 would change nothing.
        }

        // 2. Gather contacts.
        const Neighbours neighbours = gather_contacts(walls_, landing, leg_.direction);
        if (neighbours.is_shaft && shrink_to_fit(walls_, position_)) {
            return begin_leg(leg_.direction);
        }

        // 3. Ask the game.
        const auto heading_after = [&](const Verdict& verdict) {
            return std::optional{solve(verdict.solid, verdict.velocity)};
        };
        const Verdict verdict =
            ask_game(game_, walls_, arrival(), landing.contacts, neighbours, {is_bounce, heading_after});
        if (verdict.position) {
            return begin_at(jump(game_, walls_, arrival(), verdict, {0.0, 0.0}));
        }
        if (verdict.stops) {
            report(game_, walls_, arrival(), verdict.solid.items[0]);
            return End::stop_layer;
        }
        if (verdict.solid.empty()) {  // The ray passes: along the very same leg, unless it was given a direction.
            return verdict.velocity ? begin_leg(*verdict.velocity) : End::finished;
        }
        return leave(verdict.solid, verdict.is_trapped ? glm::dvec2{0.0} : verdict.velocity, landing.departure);
    }

    End leave(const Manifold& solid, const std::optional<glm::dvec2>& answer, const Departure& departure) {
        if (const Contact* hit =
                squarest(solid, leg_.direction, [&](const Contact& own) { return bounces_off(own); })) {
            if (bounces_ == ray_.max_bounces) {
                return End::bounce_limit;
            }
            ++bounces_;
            report(game_, walls_, arrival(), *hit);
        }
        // 4. Solve.
        const End end = begin_leg(solve(solid, answer), departure);
        return end == End::at_rest && solid.is_wedge() ? End::wedged : end;
    }

    // A ray's walls stand still, so they always allow it to stop.
    [[nodiscard]] glm::dvec2 solve(const Manifold& solid, const std::optional<glm::dvec2>& answer) const {
        return slide(solid, answer ? *answer : bounce(solid, leg_.direction, walls_.params)).value_or(glm::dvec2{0.0});
    }

    // A ray moves at a speed of 1, or not at all.
    End begin_leg(const glm::dvec2& velocity, const Departure& departure = {}) {
        const bool is_unit = std::abs(dot(velocity, velocity) - 1.0) <= double_tolerance;
        leg_ = {position_, is_unit ? velocity : unit_or(velocity, {0.0, 0.0}), 0.0, 0.0, departure};
        forget_passed(walls_, position_);
        return is_zero(leg_.direction) ? End::at_rest : End::finished;
    }

    GAMEFEEL_DETAIL_RARE End start() {
        bool overlaps = false;
        walls_.solid_around(position_, 0.0,
                            [&](const Capsule&, const Nearest& nearest) { overlaps |= nearest.gap < 0.0; });
        return overlaps ? begin_at(start_inside(game_, walls_, arrival(), glm::dvec2{0.0})) : End::finished;
    }

    GAMEFEEL_DETAIL_RARE End begin_at(const Start& start) {
        position_ = start.position;
        return start.stops ? End::stop_layer : begin_leg(start.velocity);
    }

    [[nodiscard]] bool bounces_off(const Contact& contact) const {
        return runs_into(contact, leg_.direction, leg_.direction);
    }
    [[nodiscard]] Arrival arrival() const { return {position_, leg_.direction, leg_.direction, length_, length_}; }

    const Ray& ray_;
    const Game& game_;
    Memory memory_;
    Surroundings walls_;
    glm::dvec2 position_;
    Segment leg_;
    double length_ = 0.0;
    int bounces_ = 0;
};

template <class Walls>
Outcome trace(const Ray& ray, const Params& params, const Walls& walls, const Game& game) {
    if (!accept_ray(ray) || !accept(why_invalid_shape(params))) {
        return {ray.origin, 0.0F, 0, End::bad_input};
    }
    if (ray.direction == glm::vec2{0.0F} || ray.length == 0.0F) {
        return {ray.origin};
    }
    const WorldOf<Walls> world{walls, params};
    return RayFlight{ray, params, world, game}.run();
}

}  // namespace gamefeel::ricochet::detail
