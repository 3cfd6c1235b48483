// The camera of a strategy game, for a mouse, keys and touch. The hand holds the ground exactly, while the wheel, the
// keys, the screen's edge and a jump to a place all glide.
#pragma once

#include <gamefeel/orbit/map.hpp>
#include <gamefeel/orbit/motion.hpp>

#include <optional>

namespace gf = gamefeel;

struct MapCamera {
    gf::orbit::Params params;
    gf::orbit::MapParams map;  // Set `low` and `high` to the corners of your map.
    gf::orbit::Viewport viewport;
    float half_life = 0.06F;

    gf::orbit::Camera shown;
    gf::orbit::Camera goal;

    explicit MapCamera(const gf::orbit::Camera& start) : shown(start), goal(start) {
        params.min_pitch = 0.2F;  // The eye stays above the ground.
        params.min_distance = 5.0F;
        params.max_distance = 200.0F;
    }

    // Call it when a button or a finger goes down. The map stops gliding under the hand.
    void grab() { goal = shown; }

    void drag(glm::vec2 from_pixel, glm::vec2 to_pixel) {
        shown = gf::orbit::drag_map(shown, params, map, viewport, from_pixel, to_pixel);
        goal = gf::orbit::drag_map(goal, params, map, viewport, from_pixel, to_pixel);
    }

    void turn(glm::vec2 drag_pixels) {
        shown = gf::orbit::rotate(shown, params, drag_pixels);
        goal = gf::orbit::rotate(goal, params, drag_pixels);
    }

    void pinch(const gf::orbit::Fingers& before, const gf::orbit::Fingers& after) {
        shown = goal = gf::orbit::pinch_map(shown, params, map, viewport, before, after);
    }

    void zoom(glm::vec2 cursor, float notches) {
        goal = gf::orbit::dolly_map(goal, params, map, viewport, cursor, notches);
    }

    // For a click on the minimap, or an alert. `place` is on the ground.
    void go_to(glm::vec3 place) {
        goal.target = place;
        goal = gf::orbit::constrain(goal, params, map);
    }

    // `keys` has x right and y up. Pass no `cursor` during a drag, or while it is in another window. Returns whether to
    // go on redrawing.
    bool update(glm::vec2 keys, std::optional<glm::vec2> cursor, double dt) {
        const glm::vec2 edge = cursor ? gf::orbit::edge_input(map, viewport, *cursor) : glm::vec2{0.0F};
        const glm::vec2 input = keys != glm::vec2{0.0F} ? keys : edge;
        goal = gf::orbit::scroll_map(goal, map, input, dt);
        shown = gf::orbit::damp(shown, goal, params, half_life, dt);
        return input != glm::vec2{0.0F} || !gf::orbit::settled(shown, goal, viewport);
    }

    // Where a building would go.
    [[nodiscard]] std::optional<glm::vec3> place_under(glm::vec2 cursor) const {
        return gf::orbit::ground_under(shown, viewport, cursor);
    }
};
