// gamefeel/ricochet/detail/metered_world.hpp: any world, with a budget for the work of searching it, for bank.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_METERED_WORLD_HPP
#define GAMEFEEL_RICOCHET_DETAIL_METERED_WORLD_HPP

#include "../../ricochet.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

class Scene;
template <class LayersAt>
struct TileMap;
template <class... Parts>
struct Combined;

namespace detail::bank {

// To pass over a wall of a list, a tile or a grid's cell takes about this share of the time of testing a wall.
constexpr double work_per_skip = 0.125;

template <class Walls, class = void>
inline constexpr bool is_list = false;
template <class Walls>
inline constexpr bool is_list<Walls, std::void_t<Element<Walls>>> = true;

// The work that a query does before it visits any wall: a pass over each list, and over the nearby cells of each grid.
class QueryCost {
public:
    template <class Walls>
    void add([[maybe_unused]] const Walls& walls, [[maybe_unused]] const Params& params) {
        if constexpr (std::is_same_v<Walls, Scene>) {  // Its grid is taken to be square, with four walls to a cell.
            const WorldOf<Walls> scene{walls, params};
            const double cells_across = 0.5 * math::sqrt(static_cast<double>(scene.wall_count));
            add_grid(glm::dvec2{cells_across}, glm::dvec2{0.5 * smaller(scene.cache_range, double{FLT_MAX})});
        } else if constexpr (is_list<Walls>) {
            list_work_ += work_per_skip * static_cast<double>(std::size(walls));
        }
    }
    template <class LayersAt>
    void add(const TileMap<LayersAt>& map, const Params& /*params*/) {
        add_grid(glm::dvec2{map.size}, wide(map.tile_size));
    }
    template <class... Parts>
    void add(const Combined<Parts...>& world, const Params& params) {
        std::apply([&](const auto&... parts) { (add(parts, params), ...); }, world.internal);
    }

    // For all that lies within `reach` of a segment.
    [[nodiscard]] double of(double length, double reach) const {
        double work = list_work_;
        for (const Cells& grid : grids_) {
            work += grid.work_of(length, reach);
        }
        return work;
    }

    // A length beyond which a query is sure to cost more than `work`.
    [[nodiscard]] double length_for(double work, double reach) const {
        double length = never;
        for (const Cells& grid : grids_) {
            if (grid.work_of(never, reach) > work) {
                length = smaller(length, work / (grid.width_of(reach) * grid.work_per_area));
            }
        }
        return length;
    }

private:
    struct Cells {
        double border;   // A cell's width plus its height: a band also crosses the cells along its edges.
        double longest;  // No longer segment fits in the grid.
        double work_per_area;
        double whole_work;

        [[nodiscard]] double width_of(double reach) const { return 2.0 * reach + border; }
        [[nodiscard]] double work_of(double length, double reach) const {
            const double area = (smaller(length, longest) + width_of(reach)) * width_of(reach);
            return smaller(area * work_per_area, whole_work);
        }
    };

    void add_grid(glm::dvec2 count, glm::dvec2 cell) {
        grids_.push_back({manhattan(cell), norm(count * cell), work_per_skip / (cell.x * cell.y),
                          work_per_skip * count.x * count.y});
    }

    double list_work_ = 0.0;
    std::vector<Cells> grids_;
};

// A world that counts work. Once that is over `limit` it has no walls, so every loop over it soon ends, and what that
// loop found must be thrown away.
class MeteredWorld final : public World {
public:
    MeteredWorld(const World& world, const QueryCost& cost) : world_(world), cost_(cost) {
        wall_count = world.wall_count;
    }

    double limit = never;

    void spend(double work) const { work_ += work; }
    [[nodiscard]] double work() const { return work_; }
    [[nodiscard]] bool is_spent() const { return work_ > limit; }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        spend(cost_.of(0.0, reach));
        if (!is_spent()) {
            world_.around(point, reach, [&](std::size_t index, const Wall& wall) { pass_on(visit, index, wall); });
        }
    }

    // `visit` may shorten `length`, so the whole cost is known only afterwards.
    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t except, const WallVisitor& visit) const override {
        if (work_ + cost_.of(0.0, reach) <= limit) {
            double allowed = smaller(length, cost_.length_for(limit - work_, reach));
            world_.along(origin, direction, allowed, reach, except, [&](std::size_t index, const Wall& wall) {
                pass_on(visit, index, wall);
                allowed = is_spent() ? 0.0 : smaller(allowed, length);
            });
        }
        spend(cost_.of(length, reach));
    }

private:
    void pass_on(const WallVisitor& visit, std::size_t index, const Wall& wall) const {
        spend(1.0);
        if (!is_spent()) {
            visit(index, wall);
        }
    }

    const World& world_;
    const QueryCost& cost_;
    mutable double work_ = 0.0;
};

}  // namespace detail::bank
}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_METERED_WORLD_HPP
