// gamefeel/detail/crowd_world.hpp: what ricochet/together.hpp asks of any kind of world.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_DETAIL_CROWD_WORLD_HPP
#define GAMEFEEL_DETAIL_CROWD_WORLD_HPP

#include "crowd_pairs.hpp"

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

inline bool is_resting(const Ball& ball) {
    return (ball.end == End::at_rest || ball.end == End::wedged) && is_zero(ball.internal.velocity);
}

// What accelerates a ball that stands still: the pull, and a conveyor or a current.
inline glm::dvec2 weight_of(const Forces& forces) {
    return is_zero(forces.flow) ? forces.pull
                                : forces.pull + forces.flow * (forces.friction / norm(forces.flow) + forces.drag);
}

// The forces at one place, and what follows from them.
struct Field {
    Forces forces;
    double weight;    // The size of `weight_of`.
    double strength;  // The most that they change a speed by in a second.
    std::uint64_t hash;

    explicit Field(const Forces& here = {})
        : forces(here),
          weight(norm(weight_of(here))),
          strength(norm(here.pull) + here.friction),
          hash(hash_of(
              {here.pull.x, here.pull.y, here.flow.x, here.flow.y, here.friction, here.rolling_friction, here.drag})) {}

    // What is this near to a ball at rest may be holding it: friction can stop it short by as much as a slice's fall.
    [[nodiscard]] double bed_depth(const glm::dvec2& position, double radius) const {
        return weight * (longest_slice * longest_slice) + corner_skins * skin_at(position, radius);
    }
};

// On a velocity or a shift: dot(normal, value) is to be `least` or more.
struct Limit {
    glm::dvec2 normal;
    double least;
};

// The nearest to `wanted` that all limits allow, if any. Each that it breaks moves it onto that one's line.
inline std::optional<glm::dvec2> nearest_allowed(const std::vector<Limit>& limits, const glm::dvec2& wanted) {
    const double rounding = parallel * size_of(wanted);
    glm::dvec2 value = wanted;
    for (auto limit = limits.begin(); limit != limits.end(); ++limit) {
        if (dot(limit->normal, value) >= limit->least - rounding) {
            continue;
        }
        double low = -never;
        double high = never;
        for (auto earlier = limits.begin(); earlier != limit; ++earlier) {
            const double slope = cross(limit->normal, earlier->normal);
            const double lack = earlier->least - dot(earlier->normal, limit->normal) * limit->least - rounding;
            if (slope > parallel) {
                low = larger(low, lack / slope);
            } else if (slope < -parallel) {
                high = smaller(high, lack / slope);
            } else if (lack > 0.0) {
                return std::nullopt;
            }
        }
        if (low > high) {
            return std::nullopt;
        }
        value = advanced(limit->normal * limit->least, left_of(limit->normal),
                         clamp(cross(limit->normal, wanted), low, high));
    }
    return value;
}

struct ListedWall {
    Box box;
    double reach;  // From its segment, with room for a corner, which a finder allows for too.
    std::size_t index;
    Wall wall;
    mutable std::uint64_t hash = 0;  // For `Beds` to note.
};

// The still walls near a crowd. If they are few, its balls need not each ask the finder.
class WallList {
public:
    void gather(const AnyFinder& finder, const Box& crowd) {
        constexpr std::size_t most = 32;  // With more, a `Scene` is as quick.
        finder_ = &finder;
        const bool are_few =
            !crowd.is_empty() && 0.5 * crowd.side() <= finder.widest_range && find(crowd, most, common_);
        covered_ = are_few ? crowd : Box{};
    }

    // Null if they were too many.
    [[nodiscard]] const std::vector<ListedWall>* all() const { return covered_.is_empty() ? nullptr : &common_; }

    // Calls `visit(listed)` once for each that a ball may touch while its centre is in a box, in any order.
    template <class Visit>
    void around(const Box& way, const Motion& motion, double radius, const Visit& visit) const {
        const Box box = way.widened(radius * (1.0 + 16.0 * slight) + motion.padding);  // With the radius's skins.
        const bool is_covered = covered_.holds(box);
        if (!is_covered) {
            find(box, SIZE_MAX, own_);
        }
        for (const ListedWall& listed : is_covered ? common_ : own_) {
            if (box.overlaps(listed.box)) {
                visit(listed);
            }
        }
    }

private:
    // False if there are too many.
    GAMEFEEL_DETAIL_RARE bool find(const Box box, std::size_t most, std::vector<ListedWall>& found) const {
        found.clear();
        const glm::dvec2 centre = 0.5 * (box.low + box.high);
        finder_->around(centre, norm(box.high - centre), [&](std::size_t index, const Wall& wall) {
            const auto is_same = [&](const ListedWall& other) { return other.index == index; };
            if (found.size() <= most && std::none_of(found.begin(), found.end(), is_same)) {
                const double radius = wide(wall.radius);
                const double reach = radius + (corner_skins + 2.0) * skin_at({largest_coordinate(wall), 0.0}, radius);
                Box core{wide(wall.a), wide(wall.a)};
                core.take_in(wide(wall.b));
                found.push_back({core.widened(reach), reach, index, wall});
            }
        });
        return found.size() <= most;
    }

    const AnyFinder* finder_ = nullptr;
    Box covered_{};  // All walls in it are in `common_`.
    std::vector<ListedWall> common_;
    mutable std::vector<ListedWall> own_;  // Of the latest ball that was not.
};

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
        const Listener deaf;
        const Course course{finder, params, any, deaf, false};
        forces = course.forces;
        ticks = course.ticks;
    }

    Outcome fly(Ball& ball, const Params& params, double since, double seconds, int max_bounces,
                const Listener& listener) const {
        return fly_(walls_, ball, params, since, seconds, max_bounces, listener);
    }

    [[nodiscard]] Forces forces_on(const Motion& motion) const {
        Forces here = forces;
        if (finder.has_zones) {
            finder.apply_zones(motion.position, advanced(motion.position, motion.velocity, tick), here);
        }
        return here;
    }

    // Appends the walls that are solid to a ball and within `range` of it, at this time of the step.
    void survey(const WallList& list, const Motion& motion, const Params& params, double time, double range,
                std::vector<NearWall>& found) const {
        const Shape shape{params, motion.padding, motion.give};
        const auto known = static_cast<std::ptrdiff_t>(found.size());
        const auto offer = [&](const Capsule& capsule) {
            const Nearest nearest = nearest_on(capsule, motion.position);
            if (nearest.gap <= range + capsule.corner() && !is_passing(motion, capsule.wall) &&
                is_solid(capsule, nearest)) {
                found.push_back({capsule, nearest});
            }
        };
        list.around(Box{motion.position - range, motion.position + range}, motion, wide(params.radius),
                    [&](const ListedWall& listed) { offer(shape.capsule(listed.index, listed.wall)); });
        if (finder.has_movers) {
            finder.movers_around(shape, motion, time, motion.position, offer);
        }
        if (found.end() - found.begin() > known + 1) {  // No result may depend on a finder's order. No two tie.
            sort_by_index(found.begin() + known, found.end());
        }
    }

private:
    template <class Iterator>
    GAMEFEEL_DETAIL_RARE static void sort_by_index(Iterator first, Iterator end) {
        std::sort(first, end,
                  [](const NearWall& one, const NearWall& other) { return one.capsule.wall < other.capsule.wall; });
    }

    template <class Walls>
    static Outcome fly_among(const void* walls, Ball& ball, const Params& params, double since, double seconds,
                             int max_bounces, const Listener& listener) {
        return detail::fly(ball, params, *static_cast<const Walls*>(walls), seconds, max_bounces, listener, false,
                           since);
    }

    const void* walls_;
    Outcome (*fly_)(const void*, Ball&, const Params&, double, double, int, const Listener&);
};

inline Params without_radius(Params params) {
    params.radius = 0.0F;
    return params;
}

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_DETAIL_CROWD_WORLD_HPP
