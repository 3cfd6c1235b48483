// What a ray or a ball remembers of the walls that it has met.
#pragma once

#include "prelude.hpp"

namespace gamefeel::ricochet::detail {

template <std::size_t Capacity>
struct WallSet {
    std::array<std::uint32_t, Capacity> walls{};  // Indices, oldest first.
    std::uint32_t count = 0;
};

struct Memory {
    // Added to the radius of a thin ball that has rolled. Skins differ from wall to wall, which would make a step at
    // each joint, so the ball keeps the thickest that it has met.
    double padding = 0.0;
    // Taken off the radius in a shaft of the ball's own width, which rounding makes narrower here and there.
    double shrink = 0.0;
    WallSet<16> passing{};  // Walls that `on_hit` let it pass, and that it still touches.
    WallSet<4> solid{};     // The same for those that it called solid, so that it is not asked in every tick of a roll.
    // What a ball was inside as its last step ended. Anything else that it is inside, the game has put it in.
    WallSet<4> ledges{};                      // One-way walls. A full set stands for all of them.
    std::uint32_t tile_layers = 0xFFFFFFFFU;  // Of the tiles at its centre. A new ball may start in any.
    bool knows_ledges = false;                // False for a new ball.
};

}  // namespace gamefeel::ricochet::detail
