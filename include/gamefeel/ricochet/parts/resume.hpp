// What the game has changed since a ball's last step.
#pragma once

#include "ball_surroundings.hpp"

namespace gamefeel::ricochet::detail {

template <class AnyBall>
bool is_stuck(const AnyBall& ball) {
    return ball.end == End::stop_layer && ball.velocity == decltype(ball.velocity){0.0F} &&
           ball.position == ball.last_hit.position;
}

// Takes a position or a velocity that the game has set into the exact motion.
inline void notice_changes(Ball& ball) {
    Motion& motion = ball.internal;
    const auto differs = [](const glm::dvec2& exact, const glm::vec2& shown) {
        return static_cast<float>(exact.x) != shown.x || static_cast<float>(exact.y) != shown.y;
    };
    if (!motion.has_started || differs(motion.position, ball.position)) {
        Motion moved{glm::dvec2{ball.position}, glm::dvec2{ball.velocity}};
        moved.memory = motion.memory;  // A nudge within a sensor, a ledge or a tile is no new meeting.
        moved.memory.padding = moved.memory.shrink = 0.0;
        moved.memory.solid = {};
        motion = moved;
    } else if (differs(motion.velocity, ball.velocity)) {
        motion.velocity = glm::dvec2{ball.velocity};
        motion.phase = 0.0;
    }
}

// Remembers the one-way walls that a ball is part of the way through. A new ball is taken to be passing only those
// that it is well inside, and moves away from.
inline void note_ledges(Motion& motion, const BallSurroundings& walls, bool is_new) {
    static constexpr double well_inside = 0.25;  // Of the distance at which it would touch.
    WallSet<4>& ledges = motion.memory.ledges;
    ledges = {};
    walls.around(motion.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        const bool is_rising =
            nearest.gap < -well_inside * capsule.reach && dot(nearest.normal, motion.velocity - capsule.velocity) > 0.0;
        if (!is_solid(capsule, nearest) && (is_rising || !is_new) && ledges.count < ledges.walls.size() &&
            !contains(ledges, capsule.wall)) {
            ledges.walls[ledges.count++] = static_cast<std::uint32_t>(capsule.wall);
        }
    });
}

// Remembers what a ball has got inside by its own motion.
inline void note_overlaps(Motion& motion, const BallSurroundings& walls) {
    note_ledges(motion, walls, false);
    motion.memory.tile_layers = walls.world.layers_at(motion.position);
}

// Whether the game has filled the tile that a ball is in, or has moved the ball into a solid one. If not, the ball
// notes the tile's layers.
inline bool notice_burial(Motion& motion, const World& world) {
    const std::uint32_t layers = world.layers_at(motion.position);
    const bool has_more = (layers & ~motion.memory.tile_layers) != 0;
    motion.memory.tile_layers = has_more ? motion.memory.tile_layers : layers;
    return has_more;
}

inline std::uint64_t hash_of(std::initializer_list<double> numbers) {
    constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15U;  // Odd, with well mixed bits: 2^64 over the golden ratio.
    std::uint64_t hash = 1;
    for (const double number : numbers) {
        hash = (hash ^ (hash >> 32U) ^ bits_of<std::uint64_t>(number)) * multiplier;
    }
    return hash;
}

inline std::uint64_t hash_of(const Forces& forces) {
    return hash_of({forces.pull.x, forces.pull.y, forces.flow.x, forces.flow.y, forces.friction,
                    forces.rolling_friction, forces.drag});
}

// How a ball stands among the walls as a step begins.
struct Footing {
    bool overlaps = false;
    bool is_still = false;         // Neither the ball nor any wall moves.
    std::uint64_t sleep_hash = 0;  // As in `Motion`. 0 unless it is still.
};

inline Footing footing_of(const Motion& motion, const BallSurroundings& walls, const ForceField& field) {
    Footing footing;
    footing.is_still = is_zero(motion.velocity) && !walls.world.has_movers;
    walls.around(motion.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        if (contains(motion.memory.passing, capsule.wall) || !holds_up(capsule, nearest, motion.memory)) {
            return;
        }
        if (footing.is_still) {  // A sum, because the walls come in any order.
            footing.sleep_hash += hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, wide(capsule.grip),
                                           wide(capsule.kick), capsule.stops ? 1.0 : 0.0});
        }
        // A ball that is under way may be a little inside a still wall by its own doing.
        const double slop = capsule.one_way ? capsule.contact_margin() : capsule.skin;
        footing.overlaps |= nearest.gap < (motion.has_started && !moves(capsule) ? -slop : 0.0);
    });
    if (footing.is_still) {
        footing.sleep_hash += hash_of(field.at(motion.position, motion.velocity));
    }
    return footing;
}

// Whether the game has taken away the mover that a ball rides on, faster than the ball could follow in a tick.
GAMEFEEL_DETAIL_RARE inline bool is_dropped(const Motion& motion, const BallSurroundings& walls,
                                            const ForceField& field) {
    const double fall = norm(field.at(motion.position, motion.velocity).pull) * tick;
    bool is_carried = false;
    each_moving_capsule(walls.world, walls.shape(), motion, walls.time, motion.position, [&](const Capsule& mover) {
        const Nearest nearest = nearest_on(mover, motion.position);
        const double leeway = fall + 4.0 * mover.escape_speed + float_tolerance * manhattan(mover.velocity);
        is_carried |= nearest.gap <= leeway * tick + mover.contact_margin() &&
                      contact_of(mover, nearest).slack(motion.leg.mean_velocity) <= leeway;
    });
    return !is_carried;
}

}  // namespace gamefeel::ricochet::detail
