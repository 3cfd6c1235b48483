// A tank game's arena, for the tests and benchmarks of bank shots.
#pragma once

#include "support/random.hpp"

#include <gamefeel/ricochet/tiles.hpp>

#include <array>

namespace support {

// 22 by 17 tiles inside a rim, with 12 short walls, and two tanks in open tiles.
struct Arena {
    std::array<std::array<bool, 22>, 17> solid{};
    glm::vec2 tank{0.0F};  // This and `player` are in tiles.
    glm::vec2 player{0.0F};

    explicit Arena(Random& random) {
        for (int y = 0; y < 17; ++y) {
            for (int x = 0; x < 22; ++x) {
                at({x, y}) = x == 0 || x == 21 || y == 0 || y == 16;
            }
        }
        for (int wall = 0; wall < 12; ++wall) {
            const glm::ivec2 first{random.integer(2, 17), random.integer(2, 12)};
            const glm::ivec2 way = random.chance() ? glm::ivec2{1, 0} : glm::ivec2{0, 1};
            for (int tile = random.integer(0, 3); tile >= 0; --tile) {
                at(first + way * tile) = true;
            }
        }
        tank = open_place(random);
        player = open_place(random);
    }

    bool operator()(glm::ivec2 tile) const {
        return solid[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)];
    }
    [[nodiscard]] gamefeel::ricochet::TileMap<Arena> map(float tile_size) const {
        return gamefeel::ricochet::tile_map({22, 17}, tile_size, *this);
    }

private:
    bool& at(glm::ivec2 tile) { return solid[static_cast<std::size_t>(tile.y)][static_cast<std::size_t>(tile.x)]; }

    glm::vec2 open_place(Random& random) const {
        glm::ivec2 tile{0, 0};
        while ((*this)(tile)) {
            tile = {random.integer(1, 20), random.integer(1, 15)};
        }
        return glm::vec2{tile} + 0.5F + random.in_square(0.1F);
    }
};

}  // namespace support
