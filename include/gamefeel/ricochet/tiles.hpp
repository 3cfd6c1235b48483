// gamefeel/ricochet/tiles.hpp: a tile map that stands wherever walls do. It reads your own tiles, and keeps no copy.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// bool bricks[8][16];
// const auto tiles = gf::ricochet::tile_map({16, 8}, 0.5F, [](glm::ivec2 tile) { return bricks[tile.y][tile.x]; });
// gf::ricochet::Ball ball;  // Set its position and velocity.
//
// void break_brick(const gf::ricochet::Hit& hit) {
//     if (const std::optional<glm::ivec2> tile = gf::ricochet::tile_of(tiles, hit.wall)) {
//         bricks[tile->y][tile->x] = false;
//     }
// }
// void update(double dt) { ball = gf::ricochet::step(ball, gf::ricochet::Params{}, tiles, dt, break_brick); }
// ```
#ifndef GAMEFEEL_RICOCHET_TILES_HPP
#define GAMEFEEL_RICOCHET_TILES_HPP

#include "../ricochet.hpp"

#include <utility>

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/tiles.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// In the order of the walls of a `box`.
enum class TileSide { low_y, high_x, high_y, low_x };

/// What `layers_at` may return in place of bare layers.
struct Tile {
    std::uint32_t layers = 0;  ///< One bit per layer that the tile is on. 0 is an empty tile.
    Material material{};
    std::optional<TileSide> one_way{};  ///< If set, the tile has only this side, solid only from outside: a ledge.
};

/// The walls are the outline of the tiles, and the sides between tiles whose layers differ. A ball that overlaps them
/// is pushed clear on the side of its centre, so a new one that starts in solid tiles stays in them, as in a `box`.
/// A ball whose tile you fill comes out in the nearest free tile. Its radius may be up to 64 tiles.
template <class LayersAt>
struct TileMap {
    glm::ivec2 size{0, 0};  ///< In tiles, up to 268,435,456 in all. Everything outside is empty.
    glm::vec2 tile_size{1.0F, 1.0F};
    /// Takes a `glm::ivec2` inside the map, and gives its layers (any integer, enum or bool) or a `Tile`. The answer
    /// may change between steps and in `on_hit`.
    LayersAt layers_at;
    glm::vec2 origin{0.0F, 0.0F};  ///< The low corner of tile (0, 0).
};

/// A map of oblong tiles, or of square ones. It costs nothing to make.
template <class LayersAt>
[[nodiscard]] TileMap<LayersAt> tile_map(glm::ivec2 size, glm::vec2 tile_size, LayersAt layers_at,
                                         glm::vec2 origin = {0.0F, 0.0F});
template <class LayersAt>
[[nodiscard]] TileMap<LayersAt> tile_map(glm::ivec2 size, float tile_size, LayersAt layers_at,
                                         glm::vec2 origin = {0.0F, 0.0F});

/// nullptr, or what is wrong with the map. It reads no tile.
template <class LayersAt>
[[nodiscard]] const char* why_invalid(const TileMap<LayersAt>& map);

/// The number of wall indices in the map: tile (x, y) has 4 * (y * size.x + x) + its `TileSide`, solid or not.
template <class LayersAt>
[[nodiscard]] std::size_t wall_count(const TileMap<LayersAt>& map);

/// The tile that `Hit::wall` names, or none if the index is not the map's. In a combined world, ask `locate` first.
template <class LayersAt>
[[nodiscard]] std::optional<glm::ivec2> tile_of(const TileMap<LayersAt>& map, std::size_t wall);

/// The tile that holds a point, solid or not, or none outside the map. A tile's low sides belong to it.
template <class LayersAt>
[[nodiscard]] std::optional<glm::ivec2> tile_at(const TileMap<LayersAt>& map, glm::vec2 point);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::tiles {

constexpr std::size_t sides = 4;
constexpr double max_tiles = 0x1p28;                 // A ball keeps wall indices in 32 bits, and other walls need some.
constexpr double least_skins = 2.0 * contact_skins;  // In a smaller tile, two corners would count as one.
constexpr double largest_radius = 64.0;              // In tiles. Every search reads the whole square under the ball.
constexpr int longest_way_out = 16;                  // In tiles. A ball that is buried deeper stays.

// The step to the tile beyond a side.
inline glm::ivec2 neighbour(std::size_t side) {
    return std::array<glm::ivec2, sides>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[side];
}

// Where the tiles lie.
struct Lattice {
    glm::ivec2 size;
    glm::dvec2 tile_size;
    glm::dvec2 origin;

    template <class LayersAt>
    explicit Lattice(const TileMap<LayersAt>& map)
        : size(map.size), tile_size(wide(map.tile_size)), origin(wide(map.origin)) {}

    [[nodiscard]] bool holds(glm::ivec2 tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < size.x && tile.y < size.y;
    }
    // The low side of a column or row. Tiles that share it round it alike, so there is no crack.
    [[nodiscard]] double line(glm::length_t axis, int index) const { return origin[axis] + tile_size[axis] * index; }
    [[nodiscard]] glm::vec2 corner(glm::ivec2 tile) const {
        return {static_cast<float>(line(0, tile.x)), static_cast<float>(line(1, tile.y))};
    }
    // The column or row at a coordinate: -1 before the map, and `size` beyond it.
    [[nodiscard]] int index_at(glm::length_t axis, double coordinate) const {
        return static_cast<int>(clamp((coordinate - origin[axis]) / tile_size[axis] + 1.0, 0.0, size[axis] + 1.0)) - 1;
    }
    // The first and last column or row of the map that a range overlaps. The last is the smaller if there is none.
    [[nodiscard]] std::pair<int, int> span(glm::length_t axis, double low, double high) const {
        return {larger(index_at(axis, low), 0), smaller(index_at(axis, high), size[axis] - 1)};
    }
    [[nodiscard]] double largest_coordinate() const {
        return larger(larger(std::abs(origin.x), std::abs(line(0, size.x))),
                      larger(std::abs(origin.y), std::abs(line(1, size.y))));
    }

    // The tile that holds a point, which may be just outside the map. The walls lie on the sides as rounded to floats.
    [[nodiscard]] glm::ivec2 tile_at(const glm::dvec2& point) const {
        glm::ivec2 tile{index_at(0, point.x), index_at(1, point.y)};
        const glm::dvec2 low = wide(corner(tile));
        const glm::dvec2 high = wide(corner(tile + 1));
        for (glm::length_t axis = 0; axis < 2; ++axis) {
            tile[axis] += (point[axis] >= high[axis] ? 1 : 0) - (point[axis] < low[axis] ? 1 : 0);
        }
        return tile;
    }

    // A tile's corners in the order of its sides, and the first again.
    [[nodiscard]] std::array<glm::vec2, sides + 1> outline(glm::ivec2 tile) const {
        const glm::vec2 low = corner(tile);
        const glm::vec2 high = corner(tile + 1);
        return {{low, {high.x, low.y}, high, {low.x, high.y}, low}};
    }
    [[nodiscard]] std::size_t first_wall(glm::ivec2 tile) const {
        return static_cast<std::size_t>(tile.y * size.x + tile.x) * sides;
    }

    // Calls `visit(tile)` for each tile within `reach` of a point, on both axes.
    template <class Visit>
    void cover(glm::dvec2 point, double reach, Visit visit) const {
        const auto [first_column, last_column] = span(0, point.x - reach, point.x + reach);
        const auto [first_row, last_row] = span(1, point.y - reach, point.y + reach);
        for (int row = first_row; row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                visit(glm::ivec2{column, row});
            }
        }
    }

    // Calls `visit(tile)` for each tile within `reach` of a ray, from its start on, in strips across the axis on which
    // the ray moves faster. `visit` may shorten `length`.
    template <class Visit>
    void trace(glm::dvec2 start, glm::dvec2 direction, const double& length, double reach, Visit visit) const {
        const glm::length_t fast = std::abs(direction.y) > std::abs(direction.x) ? 1 : 0;
        const glm::length_t slow = 1 - fast;
        const int stride = direction[fast] < 0.0 ? -1 : 1;
        const double per_length = 1.0 / direction[fast];
        const double half_strip = (0.5 * tile_size[fast] + reach) * std::abs(per_length);  // Along the ray.
        const auto [first, last] =
            stride > 0 ? span(fast, start[fast] - reach, endless) : span(fast, -endless, start[fast] + reach);
        for (int strip = stride > 0 ? first : last; strip >= first && strip <= last; strip += stride) {
            const double middle = (line(fast, strip) + 0.5 * tile_size[fast] - start[fast]) * per_length;
            const double entry = start[slow] + direction[slow] * larger(middle - half_strip, 0.0);
            const double exit = start[slow] + direction[slow] * smaller(middle + half_strip, length);
            const auto [low, high] = span(slow, smaller(entry, exit) - reach, larger(entry, exit) + reach);
            const bool has_left = (high < 0 && direction[slow] <= 0.0) || (low == size[slow] && direction[slow] >= 0.0);
            if (middle - half_strip > length || has_left) {
                return;
            }
            for (int across = low; across <= high; ++across) {
                visit(fast == 0 ? glm::ivec2{strip, across} : glm::ivec2{across, strip});
            }
        }
    }
};

inline bool accept_tile(const Tile& tile) {
    const TileSide side = tile.one_way.value_or(TileSide::low_y);
    return expect(is_valid(tile.material) && side >= TileSide::low_y && side <= TileSide::low_x,
                  "ricochet: skipped a tile whose material is negative or not finite, or whose one_way is no side");
}

}  // namespace detail::tiles

namespace detail {

template <class LayersAt>
class WorldOf<TileMap<LayersAt>> final : public World {
public:
    WorldOf(const TileMap<LayersAt>& map, const Params& params)
        : layers_at_(map.layers_at), lattice_(map), layers_(layers_met(params)) {
        is_refused = !accept(why_invalid(map));
        if (!is_refused) {
            wall_count = static_cast<std::size_t>(map.size.x) * static_cast<std::size_t>(map.size.y) * tiles::sides;
            cache_range = manhattan(lattice_.tile_size);
            largest_coordinate_ = lattice_.largest_coordinate();
            max_radius = tiles::largest_radius * smaller(lattice_.tile_size.x, lattice_.tile_size.y);
            is_refused = !accepts(params.radius);
            has_tiles = true;
        }
    }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        reach = with_contact_margin(reach, largest_coordinate_) + search_error(point);
        const auto may_touch = [&](glm::dvec2 a, glm::dvec2 b) {
            return overlaps(a.x - point.x, b.x - point.x, reach) && overlaps(a.y - point.y, b.y - point.y, reach);
        };
        if (wall_count > 0) {
            lattice_.cover(point, reach, [&](glm::ivec2 place) { visit_sides(place, may_touch, visit); });
        }
    }

    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t /*except*/, const WallVisitor& visit) const override {
        reach = with_contact_margin(reach, largest_coordinate_) + search_error(origin);
        const auto may_touch = [&](glm::dvec2 a, glm::dvec2 b) {
            return overlaps(cross(direction, a - origin), cross(direction, b - origin), reach);
        };
        if (wall_count > 0) {
            lattice_.trace(origin, direction, length, reach,
                           [&](glm::ivec2 place) { visit_sides(place, may_touch, visit); });
        }
    }

    [[nodiscard]] std::uint32_t layers_at(const glm::dvec2& point) const override {
        return has_tiles ? filling_of(lattice_.tile_at(point)) : 0;
    }

    [[nodiscard]] glm::dvec2 outward(std::size_t wall) const override {
        return glm::dvec2{tiles::neighbour(wall % tiles::sides)};
    }

    // The nearest place in a free tile of the map, a radius from its sides if it is wide enough. A way that is over a
    // tile long, and not upwards, may lead through the wall of a pit, so that part of it counts extra.
    [[nodiscard]] std::optional<WayOut> way_out(const Burial& burial) const override {
        constexpr double extra = 4.0;
        const glm::dvec2& point = burial.position;
        const double tile_size = smaller(lattice_.tile_size.x, lattice_.tile_size.y);
        const double clearance = with_contact_margin(burial.radius, largest_coordinate_);
        const glm::dvec2 inset{smaller(clearance, 0.5 * lattice_.tile_size.x),
                               smaller(clearance, 0.5 * lattice_.tile_size.y)};
        std::optional<glm::dvec2> nearest;
        double least_cost = never;
        lattice_.cover(point, tiles::longest_way_out * tile_size, [&](glm::ivec2 place) {
            const glm::dvec2 low = wide(lattice_.corner(place)) + inset;
            const glm::dvec2 high = wide(lattice_.corner(place + 1)) - inset;
            const glm::dvec2 spot{clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y)};
            const double aside = norm(advanced(spot - point, burial.up, -larger(dot(spot - point, burial.up), 0.0)));
            const double cost = norm(spot - point) + extra * larger(aside - tile_size, 0.0);
            if (cost < least_cost && (filling_of(place) & ~burial.open) == 0 && burial.can_reach(spot)) {
                nearest = spot;
                least_cost = cost;
            }
        });
        if (!nearest) {
            return std::nullopt;
        }
        const glm::ivec2 place = lattice_.tile_at(point);
        const glm::dvec2 way = *nearest - point;
        const auto side = static_cast<std::size_t>(std::abs(way.x) > std::abs(way.y)
                                                       ? (way.x > 0.0 ? TileSide::high_x : TileSide::low_x)
                                                       : (way.y > 0.0 ? TileSide::high_y : TileSide::low_y));
        return WayOut{*nearest, lattice_.first_wall(place) + side, wall_of(read(place), lattice_.outline(place), side)};
    }

private:
    // Whether the range between two numbers comes within `reach` of 0.
    static bool overlaps(double first, double second, double reach) {
        return smaller(first, second) <= reach && larger(first, second) >= -reach;
    }

    // Reads a tile from the game. A tile that is invalid, or on none of the ball's layers, is read as empty.
    [[nodiscard]] Tile read(glm::ivec2 place) const {
        using Result = ResultOf<const LayersAt&, glm::ivec2>;
        constexpr bool gives_tile = std::is_convertible_v<Result, Tile>;
        constexpr bool gives_layers = std::is_enum_v<Result> || std::is_constructible_v<std::uint32_t, Result>;
        static_assert(gives_tile || gives_layers,
                      "ricochet: layers_at must take a glm::ivec2, return a bool, layers or a "
                      "Tile, and not be a mutable lambda");
        if constexpr (gives_tile) {
            const Tile tile = layers_at_(place);
            return (tile.layers & layers_) != 0 && tiles::accept_tile(tile) ? tile : Tile{};
        } else if constexpr (gives_layers) {
            const auto layers = static_cast<std::uint32_t>(layers_at_(place));
            return {(layers & layers_) != 0 ? layers : 0};
        } else {
            return {};
        }
    }

    // A tile's side is hidden only by a neighbour on the same layers. A ball may be let through any other tile, and
    // must then meet this one.
    [[nodiscard]] bool hides(glm::ivec2 place, const Tile& tile) const {
        const Tile neighbour = lattice_.holds(place) ? read(place) : Tile{};
        return neighbour.layers == tile.layers && !neighbour.one_way;
    }

    template <class Test>
    void visit_sides(glm::ivec2 place, const Test& may_touch, const WallVisitor& visit) const {
        const Tile tile = read(place);
        if (tile.layers == 0) {
            return;
        }
        const std::array<glm::vec2, tiles::sides + 1> corners = lattice_.outline(place);
        for (std::size_t side = 0; side < tiles::sides; ++side) {
            if ((!tile.one_way || tile.one_way == static_cast<TileSide>(side)) &&
                may_touch(wide(corners[side + 1]), wide(corners[side])) &&
                !hides(place + tiles::neighbour(side), tile)) {
                visit(lattice_.first_wall(place) + side, wall_of(tile, corners, side));
            }
        }
    }

    // With its ends in this order, the wall's left is outside.
    static Wall wall_of(const Tile& tile, const std::array<glm::vec2, tiles::sides + 1>& corners, std::size_t side) {
        return {corners[side + 1], corners[side], 0.0F, tile.layers, tile.material, tile.one_way.has_value()};
    }

    // The layers of a tile's inside. A one-way tile has none.
    [[nodiscard]] std::uint32_t filling_of(glm::ivec2 place) const {
        const Tile tile = lattice_.holds(place) ? read(place) : Tile{};
        return tile.one_way ? 0 : tile.layers;
    }

    const LayersAt& layers_at_;
    tiles::Lattice lattice_;
    std::uint32_t layers_;
    double largest_coordinate_ = 0.0;
};

}  // namespace detail

template <class LayersAt>
TileMap<LayersAt> tile_map(glm::ivec2 size, glm::vec2 tile_size, LayersAt layers_at, glm::vec2 origin) {
    return {size, tile_size, std::move(layers_at), origin};
}

template <class LayersAt>
TileMap<LayersAt> tile_map(glm::ivec2 size, float tile_size, LayersAt layers_at, glm::vec2 origin) {
    return {size, {tile_size, tile_size}, std::move(layers_at), origin};
}

template <class LayersAt>
const char* why_invalid(const TileMap<LayersAt>& map) {
    if (map.size.x < 0 || map.size.y < 0 || static_cast<double>(map.size.x) * map.size.y > detail::tiles::max_tiles) {
        return "ricochet: a tile map's size must be 0 or more, and at most 268,435,456 tiles";
    }
    if (!detail::is_positive(map.tile_size.x) || !detail::is_positive(map.tile_size.y)) {
        return "ricochet: tile_size must be more than 0";
    }
    if (!detail::is_finite(map.origin)) {
        return "ricochet: a tile map's origin must be finite";
    }
    const double largest = detail::tiles::Lattice{map}.largest_coordinate();
    const double least_size = detail::tiles::least_skins * detail::skin_per_coordinate * largest + double{FLT_MIN};
    if (largest > double{FLT_MAX} || detail::wide(detail::smaller(map.tile_size.x, map.tile_size.y)) < least_size) {
        return "ricochet: a tile map must fit in floats, and lie within 262,144 tiles of (0, 0)";
    }
    return detail::is_null(map.layers_at) ? "ricochet: layers_at is null" : nullptr;
}

template <class LayersAt>
std::size_t wall_count(const TileMap<LayersAt>& map) {
    return detail::WorldOf<TileMap<LayersAt>>{map, Params{}}.wall_count;
}

template <class LayersAt>
std::optional<glm::ivec2> tile_of(const TileMap<LayersAt>& map, std::size_t wall) {
    if (wall >= wall_count(map)) {
        return std::nullopt;
    }
    const auto number = static_cast<int>(wall / detail::tiles::sides);
    return glm::ivec2{number % map.size.x, number / map.size.x};
}

template <class LayersAt>
std::optional<glm::ivec2> tile_at(const TileMap<LayersAt>& map, glm::vec2 point) {
    if (wall_count(map) == 0 || !detail::expect(detail::is_finite(point), "ricochet: a point is not finite")) {
        return std::nullopt;
    }
    const detail::tiles::Lattice lattice{map};
    const glm::ivec2 tile = lattice.tile_at(detail::wide(point));
    return lattice.holds(tile) ? std::optional{tile} : std::nullopt;
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_TILES_HPP
