// A little game for two: each pushes a puck among loose balls and a paddle, while a missile hunts them in turn.
//
// GAMEFEEL_SAME_BITS covers the library alone. So this file never adds to a product of floats, which a compiler may
// fuse into one rounding, and calls no sin, exp or pow.
#pragma once

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/same_bits/homing.hpp>
#include <gamefeel/same_bits/ricochet.hpp>
#include <gamefeel/same_bits/shake.hpp>

#include <array>
#include <vector>

namespace gf = gamefeel;

namespace rollback {

enum class Input { none, left, right, down, up };
using Inputs = std::array<Input, 2>;

// All that changes. A copy is a snapshot.
struct Game {
    int frame = 0;
    std::array<gf::ricochet::Ball, 5> balls{};  // The first two are the players'.
    std::array<gf::ricochet::Mover, 1> paddle{};
    gf::homing::Missile2D missile;
    gf::shake::State shake;
    int meetings = 0;
    int missile_hits = 0;

    // The binding names every member, so a new one does not compile until it is here.
    auto members() {
        auto& [a, b, c, d, e, f, g] = *this;
        return std::tie(a, b, c, d, e, f, g);
    }
};

inline Game new_game() {
    Game game;
    game.balls[0].position = {1.0F, 3.0F};
    game.balls[1].position = {9.0F, 3.0F};
    game.balls[2].position = {3.0F, 3.25F};
    game.balls[3].position = {7.0F, 2.75F};
    game.balls[4].position = {5.0F, 5.0F};
    game.paddle[0].wall.a = {4.0F, 3.0F};
    game.paddle[0].wall.b = {6.0F, 3.0F};
    game.paddle[0].wall.radius = 0.125F;
    game.paddle[0].pivot = {5.0F, 3.0F};
    game.paddle[0].spin = 1.5F;
    return game;
}

// One frame. It reads nothing but its arguments: no clock, and no random numbers from outside the state.
inline Game step(Game game, const Inputs& inputs) {
    constexpr double dt = 1.0 / 60.0;
    static const std::vector<gf::ricochet::Wall> table = gf::ricochet::box({0.0F, 0.0F}, {10.0F, 6.0F});
    static const std::array<glm::vec2, 5> pushes{
        {{0.0F, 0.0F}, {-0.25F, 0.0F}, {0.25F, 0.0F}, {0.0F, -0.25F}, {0.0F, 0.25F}}};
    gf::ricochet::Params params;
    params.radius = 0.5F;
    params.restitution = 0.9F;
    params.friction = 1.0F;

    for (std::size_t player = 0; player < inputs.size(); ++player) {
        game.balls[player].velocity += pushes[static_cast<std::size_t>(inputs[player])];
    }

    gf::ricochet::Ball& prey = game.balls[game.missile_hits % 2 == 0 ? 0 : 1];
    gf::homing::Target2D target;
    target.position = prey.position;
    target.velocity = prey.velocity;
    target.radius = params.radius;
    game.missile = gf::homing::step(game.missile, gf::homing::Params{}, target, dt);
    if (game.missile.hit) {
        ++game.missile_hits;
        prey.velocity += game.missile.forward;
        game.shake = gf::shake::add_trauma(game.shake, 0.75F);
        game.missile = {};
    }

    const auto on_meet = [&](const gf::ricochet::Meeting& meeting) {
        ++game.meetings;
        game.shake = gf::shake::add_trauma(game.shake, meeting.impact / 30.0F);
    };
    gf::ricochet::step_together(game.balls.data(), game.balls.size(), params, gf::ricochet::combine(table, game.paddle),
                                dt, on_meet);
    game.paddle[0] = gf::ricochet::step(game.paddle[0], dt);
    game.shake = gf::shake::step(game.shake, gf::shake::Params{}, dt);
    ++game.frame;
    return game;
}

}  // namespace rollback
