// Step 5, integrate: the next leg of a ball.
#pragma once

#include "contact.hpp"
#include "forces.hpp"

namespace gamefeel::ricochet::detail {

// Friction and drag act on a tick's mean velocity (the implicit midpoint rule), so they never add energy, and they stop
// a ball exactly.
constexpr double half_tick = 0.5 * tick;
constexpr double glancing = 0.25;  // The steepest slope of a glancing hop.

// Takes up to `loss` off a speed.
inline glm::dvec2 slowed(glm::dvec2 velocity, double loss) {
    const double speed = norm(velocity);
    return speed > loss ? velocity - velocity * (loss / speed) : glm::dvec2{0.0};
}

// The friction, and a trace more under drag. Drag alone would never stop a ball; the trace does, when less than a
// float's rounding is left of the way.
inline double friction_of(const Forces& forces, const glm::dvec2& position) {
    return forces.friction + forces.drag * forces.drag * skin_per_coordinate * manhattan(position);
}

// A tick in the open.
inline Leg fly_a_tick(const glm::dvec2& position, const glm::dvec2& velocity, const Forces& forces) {
    Leg leg{position, velocity, advanced(velocity, forces.pull, half_tick), advanced(velocity, forces.pull, tick),
            true};
    if (forces.friction > 0.0 || forces.drag > 0.0) {
        const double friction = friction_of(forces, position);
        const glm::dvec2 slip =
            slowed(leg.mean_velocity - forces.flow, friction * half_tick) / (1.0 + forces.drag * half_tick);
        // The pull may turn a ball round within a tick, but friction can only stop it.
        const bool is_turned = dot(leg.last_velocity - forces.flow, slip) < 0.0;
        leg.mean_velocity = forces.flow + slip;
        leg.last_velocity = 2.0 * leg.mean_velocity - velocity;
        if (!is_turned && dot(leg.last_velocity - forces.flow, slip) <= 0.0) {
            leg.last_velocity = forces.flow;
        }
    }
    return leg;
}

// The speed along a floor with which a ball begins to roll. With a restitution of 1, a glancing hop too small to fly is
// turned into the roll, so that the joints of a curve take no energy.
inline double rolling_speed(const glm::dvec2& velocity, const Contact& floor) {
    const double speed = cross(floor.normal, velocity);
    const double slip = speed - cross(floor.normal, floor.velocity);
    const double hop = floor.slack(velocity);
    const bool is_turned = floor.restitution == 1.0F && hop > 0.0 && hop < glancing * std::abs(slip);
    return is_turned ? speed - slip + std::copysign(math::sqrt(slip * slip + hop * hop), slip) : speed;
}

// A tick along a floor: as in the open, but on its tangent. The floor's own friction brings the ball to the floor's
// speed, and the other to that of the flow.
inline Leg roll_a_tick(const glm::dvec2& position, glm::dvec2 velocity, const Forces& forces, const Contact& floor) {
    const glm::dvec2 tangent = left_of(floor.normal);
    const double weight = norm(forces.pull);
    const double slope = dot(tangent, forces.pull);
    const double pull = std::abs(slope) > float_tolerance * weight ? slope : 0.0;
    const double flow = dot(tangent, forces.flow);
    const double surface = dot(tangent, floor.velocity) + flow;
    const double speed = rolling_speed(velocity, floor);
    const double creep = float_tolerance * weight * half_tick;  // A lower speed is only the rounding of the settings.
    const double first = std::abs(speed - surface) > creep ? speed : surface;

    const bool is_pressed = -dot(floor.normal, forces.pull) > wedge_sine * weight;  // An upright wall bears nothing.
    const double damping = 1.0 / (1.0 + forces.drag * half_tick);
    const double grip = is_pressed ? forces.rolling_friction * wide(floor.grip) * half_tick * damping : 0.0;
    const double rub = friction_of(forces, position) * half_tick * damping;
    const double free = flow + (first + pull * half_tick - flow) * damping;
    // Below both speeds the frictions both push, above them both brake, and at either one it sticks.
    const double between = free + (surface > flow ? grip - rub : rub - grip);
    const double slid =
        clamp(clamp(between, smaller(surface, flow), larger(surface, flow)), free - grip - rub, free + grip + rub);
    const double mean = std::abs(slid - surface) > creep ? slid : surface;
    double last = 2.0 * mean - first;
    for (const double rest : {flow, surface}) {
        last =
            (last - rest) * (mean - rest) <= 0.0 && (first + pull * tick - rest) * (mean - rest) >= 0.0 ? rest : last;
    }
    const auto along = [&](double own) { return floor.normal * floor.least + tangent * own; };
    return {position, along(first), along(mean), along(last), true, true};
}

// The tick of a ball that touches walls. It flies if it would be clear of them for that long. Otherwise one wall
// carries it, or two hold it.
GAMEFEEL_DETAIL_RARE inline Leg tick_among(const Manifold& manifold, glm::dvec2 position, glm::dvec2 velocity,
                                           const Forces& forces) {
    const Leg open = fly_a_tick(position, velocity, forces);
    const glm::dvec2 pressing = manifold.allows(open.last_velocity) ? open.mean_velocity : open.last_velocity;
    if (manifold.allows(pressing)) {
        return open;
    }
    const Projection<2> allowed = project(pressing, manifold).value_or(Projection<2>{});
    if (allowed.count == 1) {
        const Contact& floor = manifold.items[allowed.planes[0]];
        // If what is left of its speed would roll it into another contact, it tries from rest.
        for (const glm::dvec2& start : {velocity, floor.velocity}) {
            if (const Leg leg = roll_a_tick(position, start, forces, floor); manifold.allows(leg.mean_velocity)) {
                return leg;
            }
        }
    }
    return {position, allowed.value, allowed.value, allowed.value, true, true};
}

// The leg that a ball begins with this velocity: among these contacts, or in the open if they are null.
inline Leg integrate(const Motion& motion, const glm::dvec2& velocity, const ForceField& field,
                     const Manifold* contacts) {
    if (!field.ticks) {  // An embedded ball ticks all the same, to look for room.
        return {motion.position, velocity, velocity, velocity, motion.is_embedded};
    }
    const Forces here = field.at(motion.position, velocity);
    return contacts != nullptr ? tick_among(*contacts, motion.position, velocity, here)
                               : fly_a_tick(motion.position, velocity, here);
}

// The velocity `phase` seconds into a leg that ticks.
inline glm::dvec2 velocity_at(const Leg& leg, double phase) {
    const double fraction = phase * (1.0 / tick);
    return {leg.first_velocity.x + (leg.last_velocity.x - leg.first_velocity.x) * fraction,
            leg.first_velocity.y + (leg.last_velocity.y - leg.first_velocity.y) * fraction};
}

}  // namespace gamefeel::ricochet::detail
