// Depenetration: a start inside walls, or a jump into them.
#pragma once

#include "game.hpp"

namespace gamefeel::ricochet::detail {

// The shortest push that clears all overlaps at once, if there is room. Every wall within its length has a say, so it
// cannot cross one. A point that is on a thin wall leaves it on the side of `lean`, unless that is zero.
inline std::optional<glm::dvec2> shortest_push(const Surroundings& walls, glm::dvec2 point, glm::dvec2 lean) {
    constexpr int max_rounds = 32;  // Each adds the wall that the push so far leaves deepest. Three are usual.
    Manifold manifold;
    std::optional<Projection<2>> push = Projection<2>{};
    for (int round = 0; round < max_rounds && push; ++round) {
        std::optional<Contact> deepest;
        const auto order = [&](const Contact& contact) { return std::tuple{contact.slack(push->value), contact.wall}; };
        walls.solid_around(point, norm(push->value), [&](const Capsule& capsule, Nearest nearest) {
            if (nearest.distance < 0.5 * capsule.skin && !is_zero(lean)) {
                const double side = cross(capsule.tangent, capsule.one_way ? nearest.normal : lean);
                nearest.normal = left_of(capsule.tangent) * std::copysign(1.0, side);
                nearest.gap = dot(nearest.normal, point - nearest.core) - capsule.reach;
            }
            Contact contact = contact_of(capsule, nearest);
            contact.least = -nearest.gap;
            if (contact.slack(push->value) < -0.5 * cap_shrink * capsule.skin &&
                (!deepest || order(contact) < order(*deepest))) {
                deepest = contact;
            }
        });
        if (!deepest) {
            return push->value;
        }
        manifold.insert(*deepest, push->value);
        push = project({0.0, 0.0}, manifold, wedge_sine);
    }
    return std::nullopt;
}

// Makes a ball thin enough for a shaft of its own width. False if it has been shrunk before.
GAMEFEEL_DETAIL_RARE inline bool shrink_to_fit(Surroundings& walls, glm::dvec2 point) {
    constexpr double shrink_skins = 0.6;  // More than rounding takes from each side of a shaft.
    if (walls.memory.shrink > 0.0) {
        return false;
    }
    double skin = never;
    walls.solid_around(point, 0.0, [&](const Capsule& capsule, const Nearest&) { skin = smaller(skin, capsule.skin); });
    walls.memory.shrink = skin < never ? shrink_skins * skin : 0.0;
    walls.drop_cache();
    return walls.memory.shrink > 0.0;
}

// The nearest place to `point` that is clear of all walls, if there is one.
GAMEFEEL_DETAIL_RARE inline std::optional<glm::dvec2> depenetrate(Surroundings& walls, glm::dvec2 point,
                                                                  glm::dvec2 lean) {
    std::optional<glm::dvec2> push = shortest_push(walls, point, lean);
    if (!push && shrink_to_fit(walls, point)) {
        push = shortest_push(walls, point, lean);
    }
    return push ? std::optional{point + *push} : std::nullopt;
}

// The side to which a new shot leaves a thin wall that it starts on: the one that it points to; failing that the one
// against `gravity`, or else its left.
inline glm::dvec2 lean_of(glm::dvec2 velocity, glm::dvec2 gravity) {
    constexpr double last_resort = 1e-3;
    const glm::dvec2 heading = unit_or(velocity, {0.0, 0.0});
    return heading + (unit_or(-gravity, {0.0, 0.0}) + left_of(heading) * last_resort) * float_tolerance;
}

struct Start {
    glm::dvec2 position;
    glm::dvec2 velocity;
    bool is_embedded;  // There was no room to push the ball to.
    bool stops;
};

inline Start jump(Game game, Surroundings& walls, Arrival arrival, const Verdict& verdict, glm::dvec2 gravity);

// Asks the game about each wall that a ball starts inside, in the order of their indices, and then pushes it clear.
// `gravity` is given for a new shot. One that is under way keeps to the side of a thin wall that it is on.
GAMEFEEL_DETAIL_RARE inline Start start_inside(const Game& game, Surroundings& walls, Arrival arrival,
                                               std::optional<glm::dvec2> gravity) {
    constexpr int max_questions = 64;  // Each costs a search of the world. The other walls count as solid.
    const auto never_bounces = [](const Contact&) { return false; };
    const Dynamics dynamics{never_bounces, {}};
    Verdict verdict;
    const Questioner questioner{game, walls, arrival, dynamics, verdict};
    std::optional<Capsule> wall;
    for (int question = 0; question < max_questions && !verdict.is_final(); ++question) {
        const std::size_t next = wall ? wall->wall + 1 : 0;
        wall.reset();
        walls.solid_around(arrival.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
            if (nearest.gap < -capsule.contact_margin() && (capsule.stops || game.answers) && capsule.wall >= next &&
                (!wall || capsule.wall < wall->wall)) {
                wall = capsule;
            }
        });
        if (!wall) {
            break;
        }
        questioner.add(contact_of(*wall, nearest_on(*wall, arrival.position)), arrival.velocity);
    }
    if (verdict.position) {
        return jump(game, walls, arrival, verdict, gravity.value_or(glm::dvec2{0.0}));
    }
    const glm::dvec2 velocity = verdict.velocity.value_or(arrival.velocity);
    const std::optional<glm::dvec2> clear =
        depenetrate(walls, arrival.position, gravity ? lean_of(velocity, *gravity) : glm::dvec2{0.0});
    arrival.position = clear.value_or(arrival.position);
    if (verdict.stops) {
        report(game, walls, arrival, contact_of(*wall, nearest_on(*wall, arrival.position)));
    }
    return {arrival.position, velocity, !clear, verdict.stops};
}

// Whether the straight way between two points crosses no solid wall but those of tiles.
inline bool can_reach(const World& world, const glm::dvec2& from, const glm::dvec2& to) {
    const Params thin;
    const glm::dvec2 direction = unit_or(to - from, {1.0, 0.0});
    const double length = norm(to - from);
    bool is_clear = true;
    world.along(from, direction, length, 0.0, no_wall, [&](std::size_t index, const Wall& wall) {
        is_clear &= !is_zero(world.outward(index)) ||
                    enter(Shape{thin}.capsule(index, wall), from, direction).distance > length;
    });
    return is_clear;
}

// `start_inside`, for a ball that may be in a solid tile. It first comes out of that, unless the game lets it pass.
// Tiles on none but the `open` layers count as free.
GAMEFEEL_DETAIL_RARE inline Start dig_out(const Game& game, Surroundings& walls, Arrival arrival, std::uint32_t open,
                                          glm::dvec2 gravity) {
    const auto is_reachable = [&](const glm::dvec2& place) { return can_reach(walls.world, arrival.position, place); };
    const Burial burial{arrival.position, walls.radius(), open, unit_or(-gravity, {0.0, 0.0}), is_reachable};
    const bool is_buried = (walls.world.layers_at(arrival.position) & ~open) != 0;
    if (const std::optional<WayOut> way = is_buried ? walls.world.way_out(burial) : std::nullopt) {
        const Capsule side = walls.shape().capsule(way->index, way->side);
        const Contact contact = contact_of(side, nearest_on(side, arrival.position).core, left_of(side.tangent));
        const auto always_bounces = [](const Contact&) { return true; };
        Verdict verdict;
        walls.memory.passing = {};  // What the game said of these walls, it said of another tile.
        Questioner{game, walls, arrival, {always_bounces, {}}, verdict}.add(contact, arrival.velocity);
        if (verdict.position) {
            return jump(game, walls, arrival, verdict, gravity);
        }
        arrival.position = verdict.solid.empty() ? arrival.position : way->position;
        arrival.velocity = verdict.velocity.value_or(arrival.velocity);
        if (verdict.stops) {
            report(game, walls, arrival, contact);
            return {arrival.position, arrival.velocity, false, true};
        }
    }
    return start_inside(game, walls, arrival, gravity);
}

// Takes a ball to the position that the game has answered. It starts there as a new shot does.
inline Start jump(Game game, Surroundings& walls, Arrival arrival, const Verdict& verdict, glm::dvec2 gravity) {
    arrival.position = verdict.position.value_or(arrival.position);
    arrival.velocity = verdict.velocity.value_or(arrival.velocity);
    if (game.path != nullptr) {
        add_jump(*game.path, glm::vec2{arrival.position});
    }
    game.has_jumped = true;
    return verdict.stops ? Start{arrival.position, arrival.velocity, false, true}
                         : dig_out(game, walls, arrival, 0, gravity);
}

}  // namespace gamefeel::ricochet::detail
