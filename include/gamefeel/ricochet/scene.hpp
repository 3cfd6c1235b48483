// gamefeel/ricochet/scene.hpp: a broad-phase grid over many walls, which gives the same paths as the plain list.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// // Build it once per level.
// gf::ricochet::Scene scene{gf::ricochet::join(gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F}),
//                                              gf::ricochet::circle({4.0F, 6.0F}, 1.0F))};
// gf::ricochet::Ball ball;  // Set its position and velocity.
//
// void break_peg(const gf::ricochet::Hit& hit) {
//     if (hit.wall >= 4) {  // Not the box.
//         scene.set_layers(hit.wall, 0);
//     }
// }
// void update(double dt) { ball = gf::ricochet::step(ball, gf::ricochet::Params{}, scene, dt, break_peg); }
// ```
#ifndef GAMEFEEL_RICOCHET_SCENE_HPP
#define GAMEFEEL_RICOCHET_SCENE_HPP

#include "../ricochet.hpp"

#include <algorithm>
#include <utility>

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/scene.hpp and ricochet.hpp are from different releases"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

namespace detail {

// The bounds of four walls, as a structure of arrays, so that compilers can test all four with SIMD.
struct Block {
    using Four = std::array<float, 4>;
    Four middle_x;
    Four middle_y;
    Four half_x;  // From the middle to one end.
    Four half_y;
    Four reach;  // Negative in a slot that is not in use.
    std::array<std::uint32_t, 4> wall;
};

// Square cells over a rectangle. A crowded cell holds a finer grid in place of its walls.
struct Grid {
    glm::dvec2 low{0.0};
    double cells_per_length = 1.0;
    glm::ivec2 size{1};
    std::size_t first_cell = 0;
};

struct Cell {
    std::uint32_t first = 0;   // The index of the cell's first block, or of its nested grid.
    std::uint32_t blocks = 0;  // The number of blocks, or `nested` if the cell holds a grid.
};
constexpr std::uint32_t nested = 0xFFFFFFFFU;

struct Index {
    std::vector<Grid> grids;
    std::vector<Cell> cells;
    std::vector<Block> blocks;
};

}  // namespace detail

/// An indexed copy of some walls. Any number of threads can trace through one scene at once, while none changes it.
class Scene {
public:
    static constexpr std::size_t max_walls = std::size_t{1} << 24U;

    Scene() = default;

    /// Builds from any contiguous range of `Wall`; each keeps its index. More than `max_walls` are refused.
    template <class Walls, class = std::enable_if_t<!std::is_base_of_v<Scene, Walls>>>
    explicit Scene(const Walls& walls);

    /// Whether the scene was given too many walls. It is then empty, and tracing through it is bad input.
    [[nodiscard]] bool refused() const;

    [[nodiscard]] const std::vector<Wall>& walls() const;

    /// Moves a wall to other layers, with no rebuild. 0 switches it off.
    void set_layers(std::size_t wall, std::uint32_t layers);

private:
    friend class detail::WorldOf<Scene>;

    std::vector<Wall> walls_;
    detail::Index index_;
    bool refused_ = false;
};

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline glm::dvec2 to_cells(const Grid& grid, glm::dvec2 point) { return (point - grid.low) * grid.cells_per_length; }
inline int index_of(double place, int count) { return static_cast<int>(clamp(place, 0.0, count - 0.5)); }

// Calls `visit` with the number of each cell that a box, given in cells, overlaps.
template <class Visit>
void cover(const Grid& grid, glm::dvec2 from, glm::dvec2 to, Visit visit) {
    if (to.x < 0.0 || to.y < 0.0 || from.x > grid.size.x || from.y > grid.size.y) {
        return;
    }
    const int first_column = index_of(from.x, grid.size.x);
    const int last_column = index_of(to.x, grid.size.x);
    const int last_row = index_of(to.y, grid.size.y);
    for (int row = index_of(from.y, grid.size.y); row <= last_row; ++row) {
        for (int column = first_column; column <= last_column; ++column) {
            visit(static_cast<std::uint32_t>(row * grid.size.x + column));
        }
    }
}

// Calls `visit` for each cell within `margin` of a ray, from the ray's start on. `visit` may shorten `length`. The grid
// is crossed in strips, along the axis on which the ray moves faster.
template <class Visit>
void cross_strips(const Grid& grid, glm::dvec2 origin, glm::dvec2 direction, const double& length, double margin,
                  Visit visit) {
    const glm::dvec2 start = to_cells(grid, origin);
    margin = margin * grid.cells_per_length + search_error(start);
    const std::array<double, 2> place{start.x, start.y};
    const std::array<double, 2> way{direction.x, direction.y};
    const std::array<int, 2> count{grid.size.x, grid.size.y};
    const std::array<int, 2> stride{1, grid.size.x};
    const std::size_t fast = std::abs(direction.y) > std::abs(direction.x) ? 1 : 0;
    const std::size_t slow = 1 - fast;

    const double sign = std::copysign(1.0, way[fast]);
    const double pace = std::abs(way[fast]) * grid.cells_per_length;
    const double slope = way[slow] / std::abs(way[fast]);
    const double spread = margin + std::abs(slope) * margin;
    int strip = index_of(place[fast] - sign * margin, count[fast]);
    // How far the strip's near side is ahead of the start, along the fast axis.
    double ahead = sign * (strip + 0.5 - place[fast]) - 0.5;
    for (; ahead - margin <= length * pace && strip >= 0 && strip < count[fast]; strip += static_cast<int>(sign)) {
        const double entry = place[slow] + slope * larger(ahead, -margin);
        ahead += 1.0;
        const double exit = place[slow] + slope * ahead;
        const double from = smaller(entry, exit) - spread;
        const double to = larger(entry, exit) + spread;
        if (to < 0.0 || from > count[slow]) {
            if ((to < 0.0) == (slope <= 0.0)) {
                return;
            }
            continue;
        }
        const int last = index_of(to, count[slow]);
        for (int across = index_of(from, count[slow]); across <= last; ++across) {
            visit(static_cast<std::uint32_t>(strip * stride[fast] + across * stride[slow]));
        }
    }
}

// Visits the cells on a thin ray, one at a time. Returns false, and visits none, if the ray starts off the grid.
template <class Visit>
bool walk(const Grid& grid, glm::dvec2 origin, glm::dvec2 direction, const double& length, Visit visit) {
    const glm::dvec2 start = to_cells(grid, origin);
    if (start.x < 0.0 || start.y < 0.0 || start.x >= grid.size.x || start.y >= grid.size.y) {
        return false;
    }
    glm::ivec2 cell{start};
    const glm::dvec2 sign{std::copysign(1.0, direction.x), std::copysign(1.0, direction.y)};
    const glm::ivec2 stride{sign};
    const glm::dvec2 per_cell = 1.0 / (direction * sign * grid.cells_per_length + 1.0 / endless);
    glm::dvec2 border = ((glm::dvec2{cell} + 0.5 - start) * sign + 0.5) * per_cell;
    for (;;) {
        visit(static_cast<std::uint32_t>(cell.y * grid.size.x + cell.x));
        const int sideways = static_cast<int>(border.x < border.y);
        cell += stride * glm::ivec2{sideways, 1 - sideways};
        if (smaller(border.x, border.y) > length ||
            static_cast<unsigned>(cell.x) >= static_cast<unsigned>(grid.size.x) ||
            static_cast<unsigned>(cell.y) >= static_cast<unsigned>(grid.size.y)) {
            return true;
        }
        border += per_cell * glm::dvec2{sideways, 1 - sideways};
    }
}

constexpr double least_float_reach = 8.0 * double{FLT_MIN};  // This reach survives when denormals are flushed to zero.
constexpr double float_slack = 1.0 + 1e-5;  // Covers the rounding of a length to float, and of a float direction.

// A wall's radius, padded for its contact margin and for the rounding of the blocks' float arithmetic.
inline double padded_reach(const Wall& wall) {
    return wide(wall.radius) +
           (contact_skins + 6.0) * skin_per_coordinate * (largest_coordinate(wall) + wide(wall.radius)) +
           least_float_reach;
}

class IndexBuilder {
public:
    explicit IndexBuilder(const std::vector<Wall>& walls)
        : walls_(walls), spare_bytes_(index_bytes_per_wall * static_cast<double>(walls.size())) {}

    Index build() {
        std::vector<std::uint32_t> members;
        members.reserve(walls_.size());
        for (std::size_t wall = 0; wall < walls_.size(); ++wall) {
            if (accept_wall(walls_[wall])) {
                members.push_back(static_cast<std::uint32_t>(wall));
            }
        }
        if (!members.empty()) {
            add_grid({members.data(), members.size()}, glm::dvec2{-never}, glm::dvec2{never}, 0);
        }
        // Now that the number of blocks is known, they are written once and never moved.
        index_.blocks.reserve(block_count_ + 2);
        for (const Members& leaf : leaves_) {
            for (std::size_t first = 0; first < leaf.count; first += 4) {
                add_block({leaf.first + first, smaller(leaf.count - first, std::size_t{4})});
            }
        }
        index_.blocks.resize(block_count_ + 2);  // `filter_cell` reads on past a cell's last block.
        index_.cells.shrink_to_fit();
        index_.grids.shrink_to_fit();
        return std::move(index_);
    }

private:
    static constexpr double index_bytes_per_wall = 160 - sizeof(Wall) - 8;  // A Scene promises 160, with room to spare.
    static constexpr double walls_per_cell = 4.0;
    static constexpr std::size_t crowded = 24;
    static constexpr int max_depth = 8;

    struct Members {
        const std::uint32_t* first;
        std::size_t count;

        [[nodiscard]] const std::uint32_t* begin() const { return first; }
        [[nodiscard]] const std::uint32_t* end() const { return first + count; }
    };

    static std::size_t blocks_for(std::size_t walls) { return (walls + 3) / 4; }

    // Fits a grid to these walls, clipped to a box. It is coarse enough that long walls are not copied too often.
    [[nodiscard]] Grid plan(Members members, glm::dvec2 box_low, glm::dvec2 box_high) const {
        glm::dvec2 low{never};
        glm::dvec2 high{-never};
        double outline = 0.0;
        double area = 0.0;
        for (const std::uint32_t member : members) {
            const Wall& wall = walls_[member];
            const double reach = padded_reach(wall);
            double extent = 0.0;
            for (glm::length_t axis = 0; axis < 2; ++axis) {
                const double from = larger(wide(smaller(wall.a[axis], wall.b[axis])) - reach, box_low[axis]);
                const double to = smaller(wide(larger(wall.a[axis], wall.b[axis])) + reach, box_high[axis]);
                low[axis] = smaller(low[axis], from);
                high[axis] = larger(high[axis], to);
                extent += larger(to - from, 0.0);
            }
            outline += extent;
            area += smaller(2.0 * reach, 0.25 * extent) * extent;
        }
        const glm::dvec2 span{larger(high.x - low.x, 0.0), larger(high.y - low.y, 0.0)};
        const auto count = static_cast<double>(members.count);
        const double cell = (std::max)({math::sqrt(span.x * span.y * walls_per_cell / count),
                                        (span.x + span.y) * walls_per_cell / count, outline / count,
                                        math::sqrt(2.0 * area / count), least_skin});
        return {low, 1.0 / cell, glm::ivec2{span / cell} + 1, index_.cells.size()};
    }

    template <class Visit>
    static void cells_of(const Grid& grid, const Wall& wall, Visit visit) {
        const glm::dvec2 a = to_cells(grid, glm::dvec2{wall.a});
        const glm::dvec2 b = to_cells(grid, glm::dvec2{wall.b});
        const double reach = padded_reach(wall);
        if (std::abs(a.x - b.x) < 1.0 || std::abs(a.y - b.y) < 1.0) {
            const double margin = reach * grid.cells_per_length;
            cover(grid, glm::dvec2{smaller(a.x, b.x), smaller(a.y, b.y)} - margin,
                  glm::dvec2{larger(a.x, b.x), larger(a.y, b.y)} + margin, visit);
        } else {
            const glm::dvec2 edge = glm::dvec2{wall.b} - glm::dvec2{wall.a};
            cross_strips(grid, glm::dvec2{wall.a}, math::normalize(edge), math::length(edge), reach, visit);
        }
    }

    // Adds a grid over these walls. Returns false if a nested grid would not thin them out, or takes too much memory.
    GAMEFEEL_DETAIL_FLATTEN bool add_grid(Members members, glm::dvec2 box_low, glm::dvec2 box_high, int depth) {
        const Grid grid = plan(members, box_low, box_high);
        const std::size_t cell_count = static_cast<std::size_t>(grid.size.x) * static_cast<std::size_t>(grid.size.y);
        std::vector<std::uint32_t> ends(cell_count + 1);
        std::vector<std::array<std::uint32_t, 2>> entries;  // Cell and wall.
        entries.reserve(2 * members.count);
        for (const std::uint32_t member : members) {
            cells_of(grid, walls_[member], [&](std::size_t cell) {
                ++ends[cell + 1];
                entries.push_back({static_cast<std::uint32_t>(cell), member});
            });
        }
        std::size_t blocks = 0;
        for (std::size_t cell = 0; cell < cell_count; ++cell) {
            blocks += blocks_for(ends[cell + 1]);
            ends[cell + 1] += ends[cell];
        }
        const std::size_t freed = depth > 0 ? blocks_for(members.count) * sizeof(Block) : 0;
        const double bytes = static_cast<double>(blocks * sizeof(Block) + cell_count * sizeof(Cell) + sizeof(Grid)) -
                             static_cast<double>(freed);
        if (depth > 0 && (bytes > spare_bytes_ || 3 * entries.size() > members.count * cell_count)) {
            return false;
        }
        spare_bytes_ -= bytes;

        // A counting sort by cell. It turns each cell's start into its end.
        std::uint32_t* const sorted = lists_.emplace_back(entries.size()).data();
        for (const auto& [cell, wall] : entries) {
            sorted[ends[cell]++] = wall;
        }
        index_.grids.push_back(grid);
        index_.cells.resize(grid.first_cell + cell_count);
        for (std::size_t cell = 0; cell < cell_count; ++cell) {
            const std::uint32_t begin = cell > 0 ? ends[cell - 1] : 0;
            const Members inside{sorted + begin, ends[cell] - begin};
            if (inside.count > crowded && depth < max_depth) {
                const glm::dvec2 corner{
                    glm::ivec2{static_cast<int>(cell) % grid.size.x, static_cast<int>(cell) / grid.size.x}};
                const auto child = static_cast<std::uint32_t>(index_.grids.size());
                if (add_grid(inside, grid.low + (corner - float_tolerance) / grid.cells_per_length,
                             grid.low + (corner + 1.0 + float_tolerance) / grid.cells_per_length, depth + 1)) {
                    index_.cells[grid.first_cell + cell] = {child, nested};
                    continue;
                }
            }
            index_.cells[grid.first_cell + cell] = {static_cast<std::uint32_t>(block_count_),
                                                    static_cast<std::uint32_t>(blocks_for(inside.count))};
            block_count_ += blocks_for(inside.count);
            leaves_.push_back(inside);
        }
        return true;
    }

    void add_block(Members members) {
        Block& block = index_.blocks.emplace_back();
        for (std::size_t slot = 0; slot < 4; ++slot) {
            block.wall[slot] = members.first[smaller(slot, members.count - 1)];
            const Wall& wall = walls_[block.wall[slot]];
            block.middle_x[slot] = 0.5F * wall.a.x + 0.5F * wall.b.x;
            block.middle_y[slot] = 0.5F * wall.a.y + 0.5F * wall.b.y;
            block.half_x[slot] = 0.5F * wall.a.x - 0.5F * wall.b.x;
            block.half_y[slot] = 0.5F * wall.a.y - 0.5F * wall.b.y;
            block.reach[slot] = slot < members.count ? static_cast<float>(padded_reach(wall)) : -FLT_MAX;
        }
    }

    const std::vector<Wall>& walls_;
    double spare_bytes_;
    Index index_;
    std::vector<std::vector<std::uint32_t>> lists_;  // What `leaves_` points into.
    std::vector<Members> leaves_;
    std::size_t block_count_ = 0;
};

template <>
class WorldOf<Scene> final : public World {
public:
    WorldOf(const Scene& scene, const Params& params)
        : walls_(scene.walls_.data()),
          grids_(scene.index_.grids.empty() ? nullptr : scene.index_.grids.data()),
          cells_(scene.index_.cells.data()),
          blocks_(scene.index_.blocks.data()),
          layers_(layers_met(params)) {
        wall_count = scene.walls_.size();
        is_refused = !expect(!scene.refused_, "ricochet: the Scene refused its walls");
        cache_range = grids_ != nullptr ? 2.0 / grids_->cells_per_length : never;
    }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        if (grids_ != nullptr) {
            around_in(*grids_, point, reach * float_slack, visit);
        }
    }
    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t except, const WallVisitor& visit) const override {
        if (grids_ != nullptr) {
            along_in(*grids_, origin, direction, length, reach * float_slack,
                     static_cast<std::uint32_t>(smaller(except, wall_count)), visit);
        }
    }

private:
    static float float_margin(glm::dvec2 origin, double margin) {
        return static_cast<float>(margin * float_slack + 4.0 * skin_per_coordinate * manhattan(origin));
    }

    // The index of the lowest set bit of a byte, by a de Bruijn sequence.
    static unsigned lowest_bit(unsigned bits) {
        return (0x34572610U >> (((bits & (0U - bits)) * 0x1DU >> 3U) & 0x1CU)) & 7U;
    }

    // In a scene that outgrows the cache, a ray mostly waits for memory: for its cell's walls, and for the next cell.
#if defined(__GNUC__)
    // Unless this function is inlined at once, g++ drops its call as having no effect.
    [[gnu::always_inline]] void prefetch(Cell cell, Cell next) const {
        const Block* const pair = blocks_ + cell.first;
        for (std::size_t slot = 0; slot < 4; ++slot) {
            __builtin_prefetch(&walls_[pair[0].wall[slot]].radius);
            __builtin_prefetch(&walls_[pair[1].wall[slot]].radius);
        }
        const Block* const onward = blocks_ + (next.blocks == nested ? 0 : next.first);
        __builtin_prefetch(&onward[0].middle_x);
        __builtin_prefetch(&onward[0].reach);
        __builtin_prefetch(&onward[1].half_x);
    }
#else
    static void prefetch(Cell /*cell*/, Cell /*next*/) {}
#endif

    // Visits the walls of a cell, other than `except`, whose `gap_to(block, slot)` is within their reach, and that pass
    // the more costly `confirm(block, slot)`.
    template <class Gap, class Confirm>
    void filter_cell(Cell cell, std::uint32_t except, Gap gap_to, Confirm confirm, const WallVisitor& visit) const {
        // Two blocks at a time, whether or not the second is this cell's: that spares most cells a branch.
        std::uint32_t done = 0;
        do {
            const Block* const pair = blocks_ + cell.first + done;
            const auto is_close = [&](const Block& block, std::size_t slot) {
                return (gap_to(block, slot) > block.reach[slot] ? 0U : ~0U) & (block.wall[slot] == except ? 0U : ~0U);
            };
            std::array<unsigned, 4> bits{1, 2, 4, 8};
            for (std::size_t slot = 0; slot < 4; ++slot) {
                bits[slot] = (is_close(pair[0], slot) & bits[slot]) | (is_close(pair[1], slot) & (bits[slot] << 4U));
            }
            const unsigned own = (1U << (4 * smaller(cell.blocks - done, 2U))) - 1;
            for (unsigned close = (bits[0] | bits[1] | bits[2] | bits[3]) & own; close != 0; close &= close - 1) {
                const unsigned slot = lowest_bit(close);
                const std::uint32_t wall = pair[slot / 4].wall[slot % 4];
                if ((walls_[wall].layers & layers_) != 0 && confirm(pair[slot / 4], slot % 4)) {
                    visit(std::size_t{wall}, walls_[wall]);
                }
            }
            done += 2;
        } while (done < cell.blocks);
    }

    GAMEFEEL_DETAIL_FLATTEN void along_in(const Grid& grid, const glm::dvec2& origin, const glm::dvec2& direction,
                                          const double& length, double range, std::uint32_t except,
                                          const WallVisitor& visit) const {
        const glm::vec2 start{origin};
        const glm::vec2 way{direction};
        const float margin = float_margin(origin, range);
        const auto gap_to = [&](const Block& block, std::size_t slot) {
            const float x = block.middle_x[slot] - start.x;
            const float y = block.middle_y[slot] - start.y;
            const float aside =
                std::abs(way.x * y - way.y * x) - std::abs(way.x * block.half_y[slot] - way.y * block.half_x[slot]);
            const float behind =
                -(way.x * x + way.y * y) - std::abs(way.x * block.half_x[slot] + way.y * block.half_y[slot]);
            return larger(aside, behind) - margin;
        };
        const auto confirm = [&](const Block& block, std::size_t slot) {
            return is_on_the_way({wide(block.middle_x[slot]) - origin.x, wide(block.middle_y[slot]) - origin.y},
                                 {block.half_x[slot], block.half_y[slot]}, direction, length,
                                 wide(block.reach[slot] + margin));
        };
        const auto next_row = static_cast<std::size_t>(direction.y < 0.0 ? -grid.size.x : grid.size.x);
        const auto last_cell = static_cast<std::size_t>(grid.size.x * grid.size.y - 1);
        const auto visit_cell = [&](std::size_t number) {
            const Cell cell = cells_[grid.first_cell + number];
            if (cell.blocks == nested) {
                along_in(grids_[cell.first], origin, direction, length, range, except, visit);
            } else {
                prefetch(cell, cells_[grid.first_cell + smaller(number + next_row, last_cell)]);
                filter_cell(cell, except, gap_to, confirm, visit);
            }
        };
        if (range > 0.0 || !walk(grid, origin, direction, length, visit_cell)) {
            cross_strips(grid, origin, direction, length, range, visit_cell);
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void around_in(const Grid& grid, const glm::dvec2& point, double range,
                                           const WallVisitor& visit) const {
        const glm::vec2 place{point};
        const float margin = float_margin(point, range);
        const auto gap_to = [&](const Block& block, std::size_t slot) {
            const float x = std::abs(block.middle_x[slot] - place.x) - std::abs(block.half_x[slot]);
            const float y = std::abs(block.middle_y[slot] - place.y) - std::abs(block.half_y[slot]);
            return larger(x, y) - margin;
        };
        const auto confirm = [](const Block& /*block*/, std::size_t /*slot*/) { return true; };
        cover(grid, to_cells(grid, point - range), to_cells(grid, point + range), [&](std::size_t number) {
            const Cell cell = cells_[grid.first_cell + number];
            if (cell.blocks == nested) {
                around_in(grids_[cell.first], point, range, visit);
            } else {
                filter_cell(cell, ~0U, gap_to, confirm, visit);
            }
        });
    }

    const Wall* walls_;
    const Grid* grids_;
    const Cell* cells_;
    const Block* blocks_;
    std::uint32_t layers_;
};

template <class Walls, class = void>
inline constexpr bool is_wall_list = false;
template <class Walls>
inline constexpr bool is_wall_list<Walls, std::void_t<Element<Walls>>> = std::is_convertible_v<Element<Walls>, Wall>;

}  // namespace detail

template <class Walls, class>
Scene::Scene([[maybe_unused]] const Walls& walls) {
    static_assert(detail::is_wall_list<Walls>, "ricochet: a Scene is built from a vector or an array of Wall");
    if constexpr (detail::is_wall_list<Walls>) {
        refused_ = std::size(walls) > max_walls;
        if (detail::expect(!refused_, "ricochet: a Scene holds at most 16,777,216 walls")) {
            walls_.assign(std::data(walls), std::data(walls) + std::size(walls));
            index_ = detail::IndexBuilder{walls_}.build();
        }
    }
}

inline bool Scene::refused() const { return refused_; }

inline const std::vector<Wall>& Scene::walls() const { return walls_; }

inline void Scene::set_layers(std::size_t wall, std::uint32_t layers) {
    if (detail::expect(wall < walls_.size(), "ricochet: the Scene has no such wall")) {
        walls_[wall].layers = layers;
    }
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_SCENE_HPP
