// Mini-golf: a bent fairway with sand, a slope and a windmill, and a cup that a fast ball skips over.
#pragma once

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/scene.hpp>
#include <gamefeel/ricochet/zones.hpp>

namespace games {

struct MiniGolf {
    static constexpr std::uint32_t cup = 2;
    static constexpr float skip_speed = 3.0F;

    gamefeel::ricochet::Scene course{gamefeel::ricochet::join(
        gamefeel::ricochet::circle({11.5F, 10}, 0.1F, cup),  // Wall 0.
        gamefeel::ricochet::polygon({{0, 0}, {11, 0}, {14, 3}, {14, 12}, {9, 12}, {9, 4}, {0, 4}}, 0.1F))};
    std::array<gamefeel::ricochet::Mover, 1> windmill{{{{{5, 1.2F}, {5, 2.8F}, 0.08F}, {5, 2}}}};
    std::array<gamefeel::ricochet::Zone, 3> zones{
        {{{7, 3}, {8.5F, 4}, 0.3F}, {{9, 5}, {14, 7}}, {{11.5F, 10}, {11.5F, 10}, 0.6F}}};
    gamefeel::ricochet::Params params;
    gamefeel::ricochet::Ball ball{{1.5F, 2}};
    gamefeel::ricochet::Path line;
    int strokes = 0;

    MiniGolf() {
        windmill[0].spin = 1.5F;
        zones[0].friction = 6.0F;                 // Sand.
        zones[1].extra_gravity = {-0.4F, -0.6F};  // A slope.
        zones[2].attraction = 8.0F;               // The hollow round the cup.
        params.radius = 0.12F;
        params.stop_layers = cup;
        params.restitution = 0.8F;
        params.table_friction = 1.0F;
    }

    [[nodiscard]] bool is_holed() const { return ball.end == gamefeel::ricochet::End::stop_layer; }
    [[nodiscard]] bool is_ready() const { return !is_holed() && ball.velocity == glm::vec2{0.0F}; }
    [[nodiscard]] auto world() const { return gamefeel::ricochet::combine(course, windmill, zones); }

    // The same rule for the line and for the putt.
    static gamefeel::ricochet::Action skip_if_fast(const gamefeel::ricochet::Hit& hit) {
        const bool skips = hit.wall == 0 && glm::length(hit.velocity) > skip_speed;
        return skips ? gamefeel::ricochet::Action::pass : gamefeel::ricochet::Action::bounce;
    }

    [[nodiscard]] gamefeel::ricochet::Ball struck(glm::vec2 drag_start, glm::vec2 cursor) const {
        return {ball.position, gamefeel::ricochet::slingshot(ball.position, drag_start, cursor, 4.0F).direction * 2.5F};
    }
    // The line is that of a putt at this very moment. Hold the game still while the player aims, or the windmill will
    // have moved on by the time that they let go.
    void aim(glm::vec2 drag_start, glm::vec2 cursor) {
        gamefeel::ricochet::predict_into(line, struck(drag_start, cursor), params, world(), 40.0, skip_if_fast);
    }
    // False, and no stroke, while the ball rolls.
    bool putt(glm::vec2 drag_start, glm::vec2 cursor) {
        if (!is_ready()) {
            return false;
        }
        ball = struck(drag_start, cursor);
        ++strokes;
        return true;
    }

    void update(double dt) {
        ball = gamefeel::ricochet::step(ball, params, world(), dt, skip_if_fast);
        windmill[0] = gamefeel::ricochet::step(windmill[0], dt);
    }
};

}  // namespace games
