// Pinball: a sloping table, a plunger lane with a gate, bumpers, a rollover and two flippers. Y is up the table.
#pragma once

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>

namespace games {

struct Pinball {
    struct Input {
        bool left = false;
        bool right = false;
        bool plunger = false;
    };

    // A wall of the table, with the game's own data.
    struct Piece : gamefeel::ricochet::Wall {
        int points = 0;
        bool is_rollover = false;
    };

    static constexpr std::uint32_t drain = 2;
    static glm::vec2 on_plunger() { return {10.5F, 0.8F}; }

    std::vector<Piece> table;
    std::array<gamefeel::ricochet::Mover, 2> flippers{
        {{{{2.6F, 3}, {4.35F, 2.04F}, 0.2F}, {2.6F, 3}}, {{{7.4F, 3}, {5.65F, 2.04F}, 0.2F}, {7.4F, 3}}}};
    gamefeel::ricochet::Params params;
    gamefeel::ricochet::Ball ball{on_plunger()};
    float flipper_spin = 14.0F;
    float plunger_speed = 28.0F;
    int score = 0;
    int balls_lost = 0;

    Pinball() {
        namespace ricochet = gamefeel::ricochet;
        for (const ricochet::Wall& wall : ricochet::join(
                 ricochet::polyline(
                     {{0, 0}, {0, 17}, {1, 19}, {3, 20}, {8, 20}, {10, 19}, {11, 17}, {11, 0.5F}, {10, 0.5F}}),
                 ricochet::Wall{{10, 0}, {10, 14}}, ricochet::Wall{{0, 4.5F}, {2.6F, 3.05F}, 0.2F},
                 ricochet::Wall{{10, 4.5F}, {7.4F, 3.05F}, 0.2F}, ricochet::Wall{{0, 0}, {10, 0}, 0.0F, drain})) {
            table.push_back({wall});
        }
        ricochet::Wall gate{{10, 14}, {11, 15}};  // The ball leaves the lane through it, and cannot come back.
        gate.one_way = true;
        table.push_back({gate});
        for (const glm::vec2& place : {glm::vec2{3, 14}, glm::vec2{7, 14}, glm::vec2{5, 11}}) {
            ricochet::Wall bumper = ricochet::circle(place, 0.7F);
            bumper.material.kick = 6.0F;
            table.push_back({bumper, 100});
        }
        table.push_back({{{8, 16}, {8, 20}}, 500, true});

        params.radius = 0.27F;
        params.stop_layers = drain;
        params.restitution = 0.4F;
        params.gravity = {0.0F, -14.0F};
        params.table_friction = 0.3F;
    }

    [[nodiscard]] bool is_on_plunger() const {
        return ball.end == gamefeel::ricochet::End::at_rest && ball.position.x > 10.0F;
    }

    void update(const Input& input, double dt) {
        namespace ricochet = gamefeel::ricochet;
        flippers[0] = ricochet::swing_to(flippers[0], input.left ? 0.5F : -0.5F, flipper_spin);
        flippers[1] = ricochet::swing_to(flippers[1], input.right ? 2.64F : -2.64F, flipper_spin);
        if (input.plunger && is_on_plunger()) {
            ball.velocity = {0.0F, plunger_speed};
        }

        ball = ricochet::step(ball, params, ricochet::combine(table, flippers), dt, [&](const ricochet::Hit& hit) {
            const Piece piece = hit.wall < table.size() ? table[hit.wall] : Piece{};
            score += piece.points;
            return piece.is_rollover ? ricochet::Action::pass : ricochet::Action::bounce;
        });
        for (ricochet::Mover& flipper : flippers) {
            flipper = ricochet::step(flipper, dt);
        }

        if (ball.end == ricochet::End::stop_layer) {
            ++balls_lost;
            ball = {on_plunger()};
        }
    }
};

}  // namespace games
