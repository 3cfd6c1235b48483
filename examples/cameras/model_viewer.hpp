// A model viewer for a mouse and for touch. It turns, pans and zooms about the picked point, coasts, glides to a fit,
// keeps its clip planes tight, and rests when nothing moves.
#pragma once

#include <gamefeel/orbit/clip.hpp>
#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/gestures.hpp>
#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>

#include <optional>

namespace gf = gamefeel;

struct ModelViewer {
    enum class Button { none, turn, pan };

    gf::orbit::Params params;
    gf::orbit::InertiaParams inertia_params;
    gf::orbit::Viewport viewport;
    bool turns_as_trackball = false;  // It has no poles, so give `params` no angle limits.
    glm::vec3 low{-1.0F};             // The corners of the scene.
    glm::vec3 high{1.0F};

    gf::orbit::Camera shown;
    gf::orbit::Camera goal;  // It differs from `shown` only on the way to a fit.
    gf::orbit::Inertia inertia;
    gf::orbit::Smoothing wheel;
    glm::vec3 pivot{0.0F};

    // Call it when a button or a second finger goes down, and when the wheel turns. `pick(ray)` is your scene's: the
    // first point that the ray hits, if any.
    template <class Pick>
    void grab(glm::vec2 pixel, Pick pick) {
        const float near_plane = gf::orbit::clip_planes(shown, low, high).near_plane;
        const std::optional<glm::vec3> hit = pick(gf::orbit::ray_under(shown, viewport, pixel, near_plane));
        pivot = hit.value_or(gf::orbit::point_under(shown, viewport, pixel));
        goal = shown;
        inertia = {};
    }

    void pinch(const gf::orbit::Fingers& before, const gf::orbit::Fingers& after) {
        const gf::orbit::PinchTwist twist =
            turns_as_trackball ? gf::orbit::PinchTwist::roll : gf::orbit::PinchTwist::yaw;
        shown = goal = gf::orbit::pinch(shown, params, viewport, pivot, before, after, twist);
    }

    void fit() {
        goal = gf::orbit::fit_box(shown, params, viewport, low, high, 0.9F);
        inertia = {};
        wheel = {};
    }

    // Returns whether to go on redrawing. In the frame in which a button comes up, first pass its last drag with a `dt`
    // of 0: it took only a part of the frame, and so says nothing of the hand's speed.
    bool update(Button button, glm::vec2 drag, float notches, double dt) {
        inertia = button == Button::turn ? gf::orbit::hold(inertia, inertia_params, drag, dt)
                                         : gf::orbit::step(inertia, inertia_params, dt);
        wheel = gf::orbit::smooth(wheel, glm::vec2{0.0F}, notches, 0.05F, dt);  // What the hand holds is not smoothed.
        const glm::vec2 slide = button == Button::pan ? drag : glm::vec2{0.0F};
        goal = moved(goal, slide);
        shown = gf::orbit::damp(moved(shown, slide), goal, params, 0.05F, dt);
        return !gf::orbit::settled(shown, goal, viewport) || !gf::orbit::settled(inertia) || !gf::orbit::settled(wheel);
    }

    [[nodiscard]] glm::mat4 world_to_clip() const {
        const gf::orbit::ClipPlanes planes = gf::orbit::clip_planes(shown, low, high);
        return gf::orbit::projection_matrix(shown, viewport, planes.near_plane, planes.far_plane,
                                            gf::orbit::DepthRange::one_to_zero) *
               gf::orbit::view_matrix(shown);
    }

private:
    [[nodiscard]] gf::orbit::Camera moved(gf::orbit::Camera camera, glm::vec2 slide) const {
        camera = turns_as_trackball ? gf::orbit::trackball(camera, params, pivot, inertia.drag_pixels)
                                    : gf::orbit::rotate_about(camera, params, pivot, inertia.drag_pixels);
        camera = gf::orbit::pan_about(camera, params, viewport, pivot, slide);
        return gf::orbit::dolly_about(camera, params, pivot, wheel.notches);
    }
};
