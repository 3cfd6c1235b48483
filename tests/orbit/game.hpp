// The part of support/game.hpp that plays orbit and stick.
#pragma once

#include "orbit/numbers.hpp"
#include "stick/numbers.hpp"

#include <array>

namespace support {

struct OrbitGame {
    gf::orbit::Camera goal;
    gf::orbit::Camera camera;
    gf::orbit::Inertia inertia{{300.0F, 40.0F}};
    gf::orbit::Arm arm;
    gf::orbit::Smoothing smoothing;
    gf::orbit::Camera viewer;
    gf::orbit::Camera overhead;
    gf::orbit::Target player;
    gf::orbit::Camera chase;
    gf::orbit::Camera locked;
    gf::orbit::Arm chase_arm;
    gf::orbit::Idle idle;
    gf::orbit::Cart cart;
    gf::orbit::Transition transition;
    gf::stick::State look;

    template <class Show>
    void play(int frame, glm::vec2 input, double dt, Show& show) {
        const gf::orbit::Viewport viewport;
        inertia = gf::orbit::step(inertia, {}, dt);
        goal = gf::orbit::rotate_about(gf::orbit::pan(goal, {}, viewport, input), {}, {1.0F, 0.0F, 0.0F},
                                       inertia.drag_pixels);
        goal = frame % 240 == 100 ? gf::orbit::fit_box(goal, {}, viewport, glm::vec3{-2.0F}, glm::vec3{3.0F})
                                  : gf::orbit::dolly_toward(goal, {}, viewport, {900.0F, 100.0F}, input.y / 8.0F);
        camera = gf::orbit::damp(camera, goal, 0.1F, dt);
        arm = gf::orbit::step(arm, {}, gf::orbit::arm_probe(camera, {}, viewport), 6.0F + input.x, dt);
        show("orbit", gf::orbit::view_matrix(gf::orbit::arm_camera(arm, {}, camera)), gf::orbit::orientation(camera),
             gf::orbit::ray_under(camera, viewport, {5.0F, 5.0F}),
             gf::orbit::projection_matrix(camera, viewport, 0.1F, 50.0F, gf::orbit::DepthRange::zero_to_one),
             gf::orbit::move_direction(camera, input));
        play_viewer(input, dt, show);
        play_map(input, dt, show);
        play_third_person(frame, input, dt, show);
    }

    template <class Show>
    void play_viewer(glm::vec2 input, double dt, Show& show) {
        namespace orbit = gf::orbit;
        const orbit::Params params;
        const orbit::Viewport viewport;
        const glm::vec3 pivot{1.0F, 0.5F, 0.0F};
        const glm::vec2 finger{500.0F, 300.0F};
        smoothing = orbit::smooth(smoothing, input, input.x / 8.0F, 0.05F, dt);
        viewer = orbit::trackball(viewer, params, pivot, smoothing.drag_pixels);
        viewer = orbit::dolly_about(orbit::pan_about(viewer, params, viewport, pivot, input), params, pivot,
                                    smoothing.notches);
        viewer =
            orbit::pinch(viewer, params, viewport, pivot, {finger, finger * 2.0F}, {finger + input, finger * 2.0F});
        viewer = orbit::damp(viewer, orbit::fit_sphere(viewer, params, viewport, pivot, 2.0F), params, 0.5F, dt);
        const orbit::ClipPlanes planes = orbit::clip_planes(viewer, glm::vec3{-2.0F}, glm::vec3{3.0F});
        show("orbit", orbit::blend(viewer, orbit::constrain(viewer, params), params, 0.5F), planes,
             orbit::ray_under(viewer, viewport, finger, planes.near_plane), orbit::pixel_of(viewer, viewport, pivot),
             orbit::point_under(viewer, viewport, finger), orbit::hold(inertia, {}, input, dt),
             orbit::settled(smoothing));
    }

    template <class Show>
    void play_map(glm::vec2 input, double dt, Show& show) {
        namespace orbit = gf::orbit;
        const orbit::Params params;
        const orbit::MapParams map{{-2.0F, 0.0F, -2.0F}, {2.0F, 0.0F, 2.0F}};
        const orbit::Viewport viewport;
        const glm::vec2 cursor{8.0F, 300.0F};
        overhead = orbit::drag_map(overhead, params, map, viewport, cursor, cursor + input);
        overhead = orbit::dolly_map(overhead, params, map, viewport, cursor, input.y / 64.0F);
        overhead =
            orbit::pinch_map(overhead, params, map, viewport, {cursor, cursor * 2.0F}, {cursor + input, cursor * 2.0F});
        overhead = orbit::scroll_map(overhead, map, input + orbit::edge_input(map, viewport, cursor), dt);
        show("orbit", orbit::constrain(overhead, params, map), orbit::ground_under(overhead, viewport, cursor));
    }

    template <class Show>
    void play_third_person(int frame, glm::vec2 input, double dt, Show& show) {
        namespace orbit = gf::orbit;
        const orbit::Params params;
        const orbit::Viewport viewport;
        const std::array<glm::vec3, 3> rail{{{-9.0F, 3.0F, 8.0F}, {0.0F, 4.0F, 6.0F}, {9.0F, 3.0F, 8.0F}}};
        const auto cast = [&](const orbit::Probe& probe) {  // Now and then a post is in the way.
            const bool meets_post = frame % 60 > 50 && probe.length > 3.0F;
            return meets_post ? 3.0F : 4.0F * (1.75F + probe.direction.x);
        };
        player.velocity = {input.x, 0.0F, input.y + 2.0F};
        look = gf::stick::step(look, {}, frame % 100 < 30 ? glm::vec2{1.0F, input.y / 8.0F} : glm::vec2{0.0F}, dt);
        idle = orbit::count_idle(idle, look.turn, frame % 100 < 40 ? input : glm::vec2{0.0F}, dt);
        const orbit::Camera before = chase;
        chase = orbit::recenter(orbit::rotate(chase, params, look.turn), params, {0.25F}, idle, player, dt);
        chase = orbit::track(before, chase, {}, viewport, player, dt);
        chase_arm = orbit::step(chase_arm, {}, before, chase, viewport, player, cast, dt);
        locked = orbit::lock_on(locked, params, {}, viewport, player, {{8.0F, 1.0F, -6.0F}}, dt);
        cart = frame == 0 ? orbit::cart_near({}, rail, player.position) : orbit::step(cart, {}, rail, player, dt);
        player.position += player.velocity * static_cast<float>(dt);
        const std::array<orbit::Pose, 3> shots{
            orbit::pose_of(orbit::arm_camera(chase_arm, {}, chase)), orbit::pose_of(locked),
            orbit::pose_of(orbit::look_at(chase, orbit::cart_position(cart, {}, rail), chase.target))};
        transition.subject = frame % 200 < 100 ? std::optional{player.position} : std::nullopt;
        transition = orbit::switch_to(transition, shots, static_cast<std::size_t>(frame / 20 % 3), 0.5);
        transition = orbit::step(transition, shots, dt);
        const orbit::Pose pose = orbit::with_shake(orbit::sample(transition, shots), {input / 8.0F, 0.0F},
                                                   glm::quat{32.0F, glm::vec3{input, 0.0F}});
        show("orbit", orbit::view_matrix(pose), orbit::camera_of(orbit::blend(pose, shots[1], 0.25F)),
             orbit::rail_length({}, rail), orbit::settled(transition));
        show("stick", look, gf::stick::response({}, input / 2.0F));
    }
};

}  // namespace support
