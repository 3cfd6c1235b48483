// gamefeel/detail/crowd_world.hpp: what ricochet/together.hpp asks of any kind of world.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_DETAIL_CROWD_WORLD_HPP
#define GAMEFEEL_DETAIL_CROWD_WORLD_HPP

#include "../ricochet.hpp"

#include <algorithm>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

struct NearWall {
    Capsule capsule;
    Nearest nearest;
};

constexpr double longest_slice = 1.0 / 59.0;  // So that a frame at about 60 fps is one.

// A few roundings of a ball's coordinates.
inline double skin_at(const glm::dvec2& position, double radius) {
    return skin_per_coordinate * (larger(std::abs(position.x), std::abs(position.y)) + radius) + least_skin;
}

// What accelerates a ball that stands still: the pull, and a conveyor or a current.
inline glm::dvec2 weight_of(const Forces& forces) {
    return is_zero(forces.flow) ? forces.pull
                                : forces.pull + forces.flow * (forces.friction / norm(forces.flow) + forces.drag);
}

// What is this near to a ball at rest may be holding it: friction can stop it short by as much as a slice's fall.
inline double bed_depth(const glm::dvec2& position, double radius, const Forces& forces) {
    return size_of(weight_of(forces)) * longest_slice * longest_slice + corner_skins * skin_at(position, radius);
}

// How far a ball may get in this time, unless it is pushed.
inline double range_of(const Motion& motion, double radius, const Forces& forces, double seconds) {
    return (norm(motion.velocity) + norm(weight_of(forces)) * seconds) * seconds +
           bed_depth(motion.position, radius, forces);
}

// The walls as balls of any radius meet them.
class World {
public:
    const AnyFinder& finder;  // For a ball of radius 0.
    Forces forces;            // Outside zones.
    bool ticks = false;

    template <class Walls>
    World(const Walls& walls, const AnyFinder& thin, const Params& params)
        : finder(thin), walls_(&walls), fly_(fly_among<Walls>) {
        Ball any;
        const Course course{finder, params, any, deaf_, false};
        forces = course.forces;
        ticks = course.ticks;
    }

    Outcome fly(Ball& ball, const Params& params, double since, double seconds, int max_bounces,
                const Listener& listener) const {
        return fly_(walls_, ball, params, since, seconds, max_bounces, listener);
    }

    // Whether a ball needs nothing of the world, as long as its centre stays within `range` of where it is.
    [[nodiscard]] bool is_open(const Motion& motion, double radius, double range) const {
        const double reach = (range + radius) * (1.0 + 16.0 * slight) + motion.padding;  // With the radius's skins.
        bool is_open =
            !finder.has_movers && !finder.has_zones && reach + size_of(motion.position) < 0.5 * double{FLT_MAX};
        if (is_open) {
            finder.around(motion.position, reach,
                          [&](std::size_t /*index*/, const Wall& /*wall*/) { is_open = false; });
        }
        return is_open;
    }

    // Gives the forces on a ball, and appends the walls within `range_of` it.
    Forces survey(Ball& ball, const Params& params, double since, double seconds, std::vector<NearWall>& found) const {
        Course course{finder, params, ball, deaf_, false};
        course.walls.time = since;
        const Forces here = course.forces_on(ball.internal.velocity);
        const double range = range_of(ball.internal, wide(params.radius), here, seconds);
        const auto known = static_cast<std::ptrdiff_t>(found.size());
        course.walls.around(ball.internal.position, range + wide(params.radius),
                            [&](const Capsule& capsule, const Nearest& nearest) {
                                if (nearest.gap <= range + capsule.corner()) {
                                    found.push_back({capsule, nearest});
                                }
                            });
        // A finder may offer walls in any order, or twice, and no result may depend on that.
        const auto number = [](const NearWall& wall) { return wall.capsule.wall; };
        if (found.end() - found.begin() > known + 1) {
            std::sort(found.begin() + known, found.end(),
                      [&](const NearWall& one, const NearWall& other) { return number(one) < number(other); });
            found.erase(
                std::unique(found.begin() + known, found.end(),
                            [&](const NearWall& one, const NearWall& other) { return number(one) == number(other); }),
                found.end());
        }
        return here;
    }

private:
    template <class Walls>
    static Outcome fly_among(const void* walls, Ball& ball, const Params& params, double since, double seconds,
                             int max_bounces, const Listener& listener) {
        return detail::fly(ball, params, *static_cast<const Walls*>(walls), seconds, max_bounces, listener, false,
                           since);
    }

    const void* walls_;
    Outcome (*fly_)(const void*, Ball&, const Params&, double, double, int, const Listener&);
    Listener deaf_{};
};

inline Params without_radius(Params params) {
    params.radius = 0.0F;
    return params;
}

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_DETAIL_CROWD_WORLD_HPP
