// gamefeel/ricochet/detail/crowd_world.hpp: what ricochet/together.hpp asks of any kind of world.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_WORLD_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_WORLD_HPP

#include "crowd_pairs.hpp"

#include <algorithm>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

struct NearWall {
    Capsule capsule;
    Nearest nearest;
    double closing;          // The mean speed at which it comes on along the normal, in this slice.
    bool is_linked = false;  // The pile holds the ball off it.
};

constexpr double longest_slice = 1.0 / 59.0;  // So that a frame at about 60 fps is one.

// A few roundings of a ball's coordinates.
inline double skin_at(const glm::dvec2& position, double radius) {
    return skin_of(larger(std::abs(position.x), std::abs(position.y)), radius);
}

inline bool is_longer(const glm::dvec2& vector, double length) { return dot(vector, vector) > length * length; }
inline glm::dvec2 limited(const glm::dvec2& vector, double length) {
    return is_longer(vector, length) ? vector * (length / norm(vector)) : vector;
}

inline bool is_resting(const Ball& ball) {
    return (ball.end == End::at_rest || ball.end == End::wedged) && is_zero(ball.internal.velocity);
}

// What the forces at one place change the speed of a still ball by in a slice. Balls that close slower than this do not
// bounce, but lean on each other.
inline double gentle_speed_of(const Forces& forces) {
    return (norm(forces.pull) + forces.friction + forces.rolling_friction + forces.drag * norm(forces.flow)) *
           longest_slice;
}

using Limit = Plane<glm::dvec2>;

// The nearest to a velocity or a shift that all limits allow, if any.
inline std::optional<glm::dvec2> nearest_allowed(const std::vector<Limit>& limits, const glm::dvec2& wanted) {
    const auto allowed = project(wanted, limits.data(), limits.size(), double_tolerance * manhattan(wanted));
    return allowed ? std::optional{allowed->value} : std::nullopt;
}

struct ListedWall {
    Box box;
    double reach;  // From its segment, with room for the contact margin.
    std::size_t index;
    Wall wall;
};

// The still walls near a crowd. If they are few, its balls need not each ask the broad phase.
class WallList {
public:
    void gather(const World& world, const Box& crowd) {
        constexpr std::size_t most = 32;  // With more, a `Scene` is as quick.
        world_ = &world;
        const bool are_few = !crowd.is_empty() && 0.5 * crowd.side() <= world.cache_range && find(crowd, most, common_);
        covered_ = are_few ? crowd : Box{};
    }

    // Calls `visit(listed)` once for each that a ball may touch while its centre is in a box, in any order.
    template <class Visit>
    void around(const Box& way, const Motion& motion, double radius, const Visit& visit) const {
        const Box box =
            way.widened(radius * (1.0 + 16.0 * float_tolerance) + motion.memory.padding);  // With the radius's skins.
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

    // Appends the walls that are solid to a ball and within `range` of it at one time of the step, or that may come so
    // near by a later one.
    void survey(const Motion& motion, const Params& params, double time, double later, double range,
                std::vector<NearWall>& found) const {
        const Shape shape{params, motion.memory.padding, motion.memory.shrink};
        const auto known = static_cast<std::ptrdiff_t>(found.size());
        const auto offer = [&](const Capsule& capsule) {
            const Nearest nearest = nearest_on(capsule, motion.position);
            const double approach = 2.0 * manhattan(capsule.velocity) * longest_slice;
            const bool is_near = nearest.gap <= range + approach + capsule.contact_margin() &&
                                 !contains(motion.memory.passing, capsule.wall) &&
                                 holds_up(capsule, nearest, motion.memory);
            if (is_near) {
                found.push_back({capsule, nearest, 0.0});
            }
            return is_near;
        };
        around(Box{motion.position - range, motion.position + range}, motion, wide(params.radius),
               [&](const ListedWall& listed) { offer(shape.capsule(listed.index, listed.wall)); });
        if (world_->has_movers) {
            world_->each_mover([&](std::size_t index, const MovingWall& mover) {
                if (offer(mover.capsule(shape, index, motion, time, motion.position)) && later > time) {
                    // It may stop or turn meanwhile. So see how it then lies to a ball that has kept its pace.
                    NearWall& wall = found.back();
                    const glm::dvec2 carried = advanced(motion.position, wall.capsule.velocity, later - time);
                    const Nearest then = nearest_on(mover.capsule(shape, index, motion, later, carried), carried);
                    const double side = dot(then.normal, wall.nearest.normal) < 0.0 ? -1.0 : 1.0;
                    const double gained = side * then.distance - wall.nearest.distance;
                    wall.closing = dot(wall.nearest.normal, wall.capsule.velocity) - gained / (later - time);
                }
            });
        }
        if (found.end() - found.begin() > known + 1) {  // No result may depend on the broad phase's order. No two tie.
            sort_by_index(found.begin() + known, found.end());
        }
    }

private:
    template <class Iterator>
    GAMEFEEL_DETAIL_RARE static void sort_by_index(Iterator first, Iterator end) {
        std::sort(first, end,
                  [](const NearWall& one, const NearWall& other) { return one.capsule.wall < other.capsule.wall; });
    }

    // False if there are too many.
    GAMEFEEL_DETAIL_RARE bool find(const Box box, std::size_t most, std::vector<ListedWall>& found) const {
        found.clear();
        const glm::dvec2 centre = 0.5 * (box.low + box.high);
        world_->around(centre, norm(box.high - centre), [&](std::size_t index, const Wall& wall) {
            if (found.size() <= most) {
                const double reach = with_contact_margin(wide(wall.radius), largest_coordinate(wall));
                Box core{wide(wall.a), wide(wall.a)};
                core.take_in(wide(wall.b));
                found.push_back({core.widened(reach), reach, index, wall});
            }
        });
        const bool are_all = found.size() <= most;
        std::sort(found.begin(), found.end(),
                  [](const ListedWall& one, const ListedWall& other) { return one.index < other.index; });
        const auto is_same = [](const ListedWall& one, const ListedWall& other) { return one.index == other.index; };
        found.erase(std::unique(found.begin(), found.end(), is_same), found.end());
        return are_all;
    }

    const World* world_ = nullptr;
    Box covered_{};  // All walls in it are in `common_`.
    std::vector<ListedWall> common_;
    mutable std::vector<ListedWall> own_;  // Of the latest ball that was not.
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_WORLD_HPP
