// Tile maps for tests: drawn as text or generated, and the same walls as a plain list.
#pragma once

#include "support/hollows.hpp"

#include <gamefeel/ricochet/tiles.hpp>

#include <functional>
#include <string>
#include <vector>

namespace support {

// One type for every test, because each kind of world compiles a flight of its own.
using AnyTileMap = gamefeel::ricochet::TileMap<std::function<gamefeel::ricochet::Tile(glm::ivec2)>>;

struct Level {
    glm::ivec2 size{0, 0};
    std::vector<gamefeel::ricochet::Tile> tiles;
    glm::vec2 tile_size{1.0F, 1.0F};
    glm::vec2 origin{0.0F, 0.0F};
    long reads = 0;

    [[nodiscard]] bool holds(glm::ivec2 tile) const {
        return tile.x >= 0 && tile.y >= 0 && tile.x < size.x && tile.y < size.y;
    }
    // A read outside the map throws, which fails the test.
    gamefeel::ricochet::Tile& operator[](glm::ivec2 tile) {
        return tiles.at(holds(tile) ? static_cast<std::size_t>(tile.y * size.x + tile.x) : tiles.size());
    }
    [[nodiscard]] glm::vec2 corner(glm::ivec2 tile) const {
        return glm::vec2{glm::dvec2{origin} + glm::dvec2{tile_size} * glm::dvec2{tile}};
    }
    AnyTileMap map() {
        const decltype(AnyTileMap::layers_at) read = [this](glm::ivec2 tile) {
            ++reads;
            return (*this)[tile];
        };
        return gamefeel::ricochet::tile_map(size, tile_size, read, origin);
    }

    // Four walls for every tile. Those that the map does not have are on no layer.
    std::vector<gamefeel::ricochet::Wall> list() {
        std::vector<gamefeel::ricochet::Wall> walls;
        for (int number = 0; number < size.x * size.y; ++number) {
            const glm::ivec2 place{number % size.x, number / size.x};
            const gamefeel::ricochet::Tile tile = (*this)[place];
            int side = 0;
            for (const gamefeel::ricochet::Wall& edge : gamefeel::ricochet::box(corner(place), corner(place + 1))) {
                const glm::ivec2 next =
                    place + glm::ivec2{glm::sign(glm::vec2{edge.b.y - edge.a.y, edge.a.x - edge.b.x})};
                const bool is_inner = holds(next) && (*this)[next].layers == tile.layers && !(*this)[next].one_way;
                const bool exists = !is_inner && (!tile.one_way || static_cast<int>(*tile.one_way) == side);
                walls.push_back(
                    {edge.b, edge.a, 0.0F, exists ? tile.layers : 0, tile.material, tile.one_way.has_value()});
                ++side;
            }
        }
        return walls;
    }
};

// The last row is y = 0. A digit is a tile's layers, and anything else is empty.
inline Level draw_level(const std::vector<std::string>& rows, float tile_size) {
    Level level;
    level.size = {rows.front().size(), rows.size()};
    level.tile_size = glm::vec2{tile_size};
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        for (const char mark : *row) {
            level.tiles.push_back({mark == '.' ? 0U : static_cast<std::uint32_t>(mark - '0')});
        }
    }
    return level;
}

// A closed cave of 14 by 14 tiles on three layers, with a ball in an empty one. Some have materials and ledges.
struct Cave {
    Level level;
    Hollow hollow;  // Its walls are those that are solid from both sides.
};

inline Cave make_cave(Random& random) {
    namespace ricochet = gamefeel::ricochet;
    constexpr int side = 14;
    Cave cave{{}, make_hollow(random)};  // For its settings, unit and place.
    Level& level = cave.level;
    Hollow& hollow = cave.hollow;
    const auto unit = static_cast<float>(hollow.unit);
    level.size = {side, side};
    level.tile_size = random.chance() ? glm::vec2{unit} : (0.5F + 0.6F * random.uv()) * unit;
    level.origin = glm::min(hollow.outline.back(), hollow.outline.front());
    const bool is_fancy = random.chance();
    const int fill = random.integer(0, 45);
    for (int number = 0; number < side * side; ++number) {
        const bool is_rim = number % side % (side - 1) == 0 || number / side % (side - 1) == 0;
        ricochet::Tile tile{is_rim || random.integer(0, 99) < fill ? 1U << random.integer(0, 2) : 0U};
        if (is_fancy && random.integer(0, 2) == 0) {
            tile.material.bounciness = random.between(0.0F, 1.0F);
            tile.material.grip = random.between(1.0F, 3.0F);
        }
        if (is_fancy && !is_rim && random.integer(0, 3) == 0) {
            tile.one_way = static_cast<ricochet::TileSide>(random.integer(0, 3));
        }
        level.tiles.push_back(tile);
    }
    const glm::ivec2 home{random.integer(1, side - 2), random.integer(1, side - 2)};
    level[home] = {};
    const float half = 0.5F * std::min(level.tile_size.x, level.tile_size.y);
    hollow.params.radius = std::min(hollow.params.radius, half);  // Often just as wide as a shaft.
    hollow.ball.position = 0.5F * (level.corner(home) + level.corner(home + 1));
    hollow.ball.position += random.in_square(0.9F * (half - hollow.params.radius));
    const glm::vec2 low = level.corner({1, 1});
    const glm::vec2 high = level.corner({side - 1, side - 1});
    hollow.outline = {low, {high.x, low.y}, high, {low.x, high.y}};
    const ricochet::Params& params = hollow.params;  // On a level floor, only friction stops a ball.
    hollow.must_rest =
        hollow.must_rest && params.friction + params.table_friction + params.linear_drag * unit > 0.2F * unit;
    hollow.walls.clear();
    for (const ricochet::Wall& wall : level.list()) {
        if (wall.layers != 0 && !wall.one_way) {
            hollow.walls.push_back(wall);
        }
    }
    return cave;
}

}  // namespace support
