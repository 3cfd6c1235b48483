// Step 4 for a ball, solve: the velocity with which it leaves its contacts.
#pragma once

#include "ball_surroundings.hpp"
#include "ray.hpp"

namespace gamefeel::ricochet::detail {

// The restitution threshold: a bounce too weak to last two ticks is none, and the ball begins to roll.
inline double restitution_threshold(const Contact& contact, const Motion& motion, const glm::dvec2& velocity,
                                    const ForceField& field) {
    double pressure = 0.0;  // The acceleration that brings the ball back to the wall.
    if (field.ticks) {
        const Forces here = field.at(motion.position, velocity);
        pressure = std::abs(dot(here.pull, contact.normal));
        if (moves(contact)) {  // The wall may be pushing the ball along.
            pressure += here.friction + here.rolling_friction + here.drag * norm(velocity - here.flow);
        }
    }
    return 2.0 * (tick * pressure + contact.escape_speed);
}

// Adds the kick of the hardest bumper to a velocity that has rebounded.
inline glm::dvec2 kicked(const Manifold& manifold, const glm::dvec2& velocity, const Params& params) {
    const Contact* hardest = manifold.begin();
    for (const Contact& contact : manifold) {
        hardest = contact.kick > hardest->kick ? &contact : hardest;
    }
    const double kick = wide(hardest->kick);
    return kick > 0.0 ? bounce(manifold, velocity + hardest->normal * kick, params) : velocity;
}

// None if moving walls leave the ball no way out.
GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN inline std::optional<glm::dvec2> solve_ball(const Verdict& verdict,
                                                                                         const glm::dvec2& velocity,
                                                                                         const Params& params) {
    return slide(verdict.solid, verdict.velocity
                                    ? *verdict.velocity
                                    : kicked(verdict.solid, bounce(verdict.solid, velocity, params), params));
}

}  // namespace gamefeel::ricochet::detail
