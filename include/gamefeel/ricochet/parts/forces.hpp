// The forces on a ball.
#pragma once

#include "ball_interface.hpp"
#include "world.hpp"

namespace gamefeel::ricochet::detail {

constexpr double tick = 1.0 / 240.0;  // Seconds. Under forces, a ball's own clock begins a new leg this often.

// What acts on a ball at one place.
struct Forces {
    glm::dvec2 pull{0.0, 0.0};      // Length per second squared.
    glm::dvec2 flow{0.0, 0.0};      // The velocity that friction and drag bring the ball to.
    double friction = 0.0;          // Speed lost per second, all the time.
    double rolling_friction = 0.0;  // The same, on a wall that carries the ball.
    double drag = 0.0;              // The fraction of the speed that is lost per second.
};

// The forces all over a world.
struct ForceField {
    ForceField(const World& walls, const Params& params) : world(walls) {
        const bool is_level = params.gravity.x == 0.0F && params.gravity.y == 0.0F;
        base.pull = {params.gravity.x, params.gravity.y};
        base.friction = double{params.table_friction} + (is_level ? double{params.friction} : 0.0);
        base.rolling_friction = is_level ? 0.0 : double{params.friction};
        base.drag = double{params.linear_drag};
        ticks = !is_level || base.friction > 0.0 || base.drag > 0.0 || world.has_zones || world.has_movers;
    }

    const World& world;
    Forces base;  // Outside zones.
    bool ticks;   // False if nothing but a still wall can change a ball's velocity.

    // For the tick that a ball begins with this position and velocity.
    [[nodiscard]] Forces at(const glm::dvec2& position, const glm::dvec2& velocity) const {
        Forces here = base;
        if (world.has_zones) {
            world.apply_zones(position, advanced(position, velocity, tick), here);
        }
        return here;
    }
};

}  // namespace gamefeel::ricochet::detail
