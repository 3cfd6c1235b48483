// The world as one ray or ball meets it.
#pragma once

#include "world.hpp"

namespace gamefeel::ricochet::detail {

template <std::size_t Capacity>
bool contains(const WallSet<Capacity>& set, std::size_t wall) {
    bool found = false;
    for (std::uint32_t slot = 0; slot < set.count; ++slot) {
        found = found || set.walls[slot] == wall;
    }
    return found;
}

// Between steps, a one-way wall is solid to any ball on its left that was not already part of the way through.
inline bool holds_up(const Capsule& capsule, const Nearest& nearest, const Memory& memory) {
    return is_solid(capsule, nearest) ||
           (cross(capsule.tangent, nearest.normal) > 0.0 && memory.ledges.count < memory.ledges.walls.size() &&
            !contains(memory.ledges, capsule.wall));
}

using NearVisitor = Callback<void(const Capsule& capsule, const Nearest& nearest)>;

class Surroundings {
public:
    Surroundings(const World& walls, const Params& settings, Memory& remembered)
        : world(walls), params(settings), memory(remembered) {}
    virtual ~Surroundings() = default;

    const World& world;
    const Params& params;
    Memory& memory;
    bool is_resuming = false;  // The ball is where the game has left it, so `holds_up` says what is solid.

    [[nodiscard]] Shape shape() const { return {params, memory.padding, memory.shrink}; }
    [[nodiscard]] double radius() const { return wide(params.radius) + memory.padding; }

    // Visits the walls whose gap from a ball at `point` is at most `range` plus their contact margin.
    virtual void around(const glm::dvec2& point, double range, const NearVisitor& visit) const {
        world.around(point, radius() + range, [&](std::size_t index, const Wall& wall) {
            visit_if_near(shape().capsule(index, wall), point, range, visit);
        });
    }
    // The same, without those that the ball goes through.
    template <class Visit>
    void solid_around(const glm::dvec2& point, double range, const Visit& visit) const {
        around(point, range, [&](const Capsule& capsule, const Nearest& nearest) {
            if (!contains(memory.passing, capsule.wall) &&
                (is_resuming ? holds_up(capsule, nearest, memory) : is_solid(capsule, nearest))) {
                visit(capsule, nearest);
            }
        });
    }
    // To be called when a wall or the ball's shape may have changed. Only a ball has a cache.
    virtual void drop_cache() {}

protected:
    static void visit_if_near(const Capsule& capsule, const glm::dvec2& point, double range, const NearVisitor& visit) {
        if (const Nearest nearest = nearest_on(capsule, point); nearest.gap <= range + capsule.contact_margin()) {
            visit(capsule, nearest);
        }
    }
};

// Those of a set that a ball at `point` touches.
template <std::size_t Capacity>
GAMEFEEL_DETAIL_RARE WallSet<Capacity> still_touching(const Surroundings& walls, glm::dvec2 point,
                                                      const WallSet<Capacity>& set) {
    WallSet<Capacity> kept;
    for (std::uint32_t slot = 0; slot < set.count; ++slot) {
        bool touches = false;
        walls.around(point, 0.0,
                     [&](const Capsule& capsule, const Nearest&) { touches |= capsule.wall == set.walls[slot]; });
        if (touches) {
            kept.walls[kept.count++] = set.walls[slot];
        }
    }
    return kept;
}

// Adds a wall to a set, and drops those that a ball at `point` has left. False if there is no room.
template <std::size_t Capacity>
bool remember(const Surroundings& walls, const glm::dvec2& point, std::size_t wall, WallSet<Capacity>& set) {
    set = still_touching(walls, point, set);
    const bool fits = set.count < Capacity;
    if (fits) {
        set.walls[set.count++] = static_cast<std::uint32_t>(wall);
    }
    return fits;
}

// A wall that the ball has passed and come clear of may be met again.
inline void forget_passed(Surroundings& walls, const glm::dvec2& point) {
    if (walls.memory.passing.count > 0) {
        walls.memory.passing = still_touching(walls, point, walls.memory.passing);
    }
}

}  // namespace gamefeel::ricochet::detail
