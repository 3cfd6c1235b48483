// A model viewer: turn about the picked point with inertia, pan, dolly to the cursor, fit, and rest when nothing moves.
#pragma once

#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>

namespace gf = gamefeel;

struct ModelViewer {
    enum class Button { none, turn, pan };

    gf::orbit::Params params;
    gf::orbit::Viewport viewport;
    gf::orbit::Camera goal;
    gf::orbit::Camera shown;
    gf::orbit::Inertia inertia;
    glm::vec3 pivot{0.0F};  // Set it to the point that a click picks.

    void fit(glm::vec3 low, glm::vec3 high) { goal = gf::orbit::fit_box(goal, params, viewport, low, high, 0.9F); }
    void wheel(glm::vec2 cursor, float notches) {
        goal = gf::orbit::dolly_toward(goal, params, viewport, cursor, notches);
    }

    // Returns whether to go on redrawing.
    bool update(Button button, glm::vec2 drag, double dt) {
        inertia = button == Button::turn ? gf::orbit::hold(inertia, {}, drag, dt) : gf::orbit::step(inertia, {}, dt);
        if (button == Button::pan) {  // What the hand holds is never smoothed.
            inertia = {};
            shown = goal = gf::orbit::pan(shown, params, viewport, drag);
        }
        goal = gf::orbit::rotate_about(goal, params, pivot, inertia.drag_pixels);
        shown = gf::orbit::rotate_about(shown, params, pivot, inertia.drag_pixels);
        shown = gf::orbit::damp(shown, goal, 0.05F, dt);
        return !gf::orbit::settled(shown, goal, viewport) || !gf::orbit::settled(inertia);
    }
};
