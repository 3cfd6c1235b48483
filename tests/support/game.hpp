// One scenario through every system. Its input is integer arithmetic, so it is the same on every platform.
#pragma once

#include <gamefeel/gamefeel.hpp>

#include <array>

namespace support {

namespace gf = gamefeel;

inline gf::ricochet::Scene make_level() {
    return gf::ricochet::Scene{gf::ricochet::join(gf::ricochet::box({0, 0}, {16, 9}),
                                                  gf::ricochet::polygon({{6, 2}, {9, 3}, {7, 5}}),
                                                  gf::ricochet::circle({12, 6}, 1.0F))};
}

// Nothing but states, so that a copy of its bytes is a saved game.
struct Game {
    int frame = 0;
    gf::hitstop::State stop;
    gf::shake::State shake = gf::shake::make_state(7);
    gf::shake::Kick2D kick;
    gf::wave::State wave;
    gf::wave::Shockwave ring;
    gf::wave::Ripple ripple;
    gf::homing::Missile2D missile;
    gf::homing::Missile3D rocket;
    std::array<gf::homing::Missile2D, 8> swarm{};
    glm::quat attitude{1.0F, glm::vec3{0.0F}};
    gf::orbit::Camera goal;
    gf::orbit::Camera camera;
    gf::orbit::Inertia inertia{{300.0F, 40.0F}};
    gf::orbit::Arm arm;
    gf::ricochet::Ball ball{{2.0F, 7.0F}, {9.0F, 1.0F}};
    gf::spring::State2D spring;
    glm::quat facing{1.0F, glm::vec3{0.0F}};
    gf::follow::Camera follow;

    // Plays a frame, and hands what it would draw to `show(system, values...)`.
    template <class Show>
    void play(const gf::ricochet::Scene& level, Show show) {
        const double real_dt = (frame % 7 + 1) / 256.0;
        const double dt = gf::hitstop::game_dt(stop, {}, real_dt);
        const glm::vec2 input = glm::vec2{glm::ivec2{frame % 16 - 8, frame % 10 - 5}} * 0.25F;
        stop = gf::hitstop::step(frame % 50 == 9 ? gf::hitstop::slow_down(gf::hitstop::freeze(stop, 0.05), 0.1) : stop,
                                 {}, real_dt);
        show("hitstop", dt);
        play_shake(input, real_dt, show);
        play_wave(input, dt, show);
        play_homing(dt, show);
        play_orbit(input, dt, show);
        play_ricochet(level, dt, show);
        spring = gf::spring::step(spring, {12.0F, 0.4F}, input, dt);
        facing = gf::spring::damp(facing, gf::orbit::orientation(gf::orbit::Camera{}), 0.3F, dt);
        show("spring", spring, facing, gf::spring::damp_angle(input.x, 3.0F, 0.1F, dt),
             gf::spring::damp(glm::vec3{1.0F}, glm::vec3{input, 2.0F}, 0.1F, dt));
        follow = gf::follow::step(follow, {{1.0F, 0.5F}, 0.1F, {0.2F, 0.0F}}, {input * 4.0F, input}, dt);
        show("follow",
             gf::follow::view_position(
                 follow, {{8.0F, 4.0F}, gf::follow::Room{{-6.0F, -6.0F}, {6.0F, 6.0F}}, {0.1F, 0.1F}, 0.05F}));
        ++frame;
    }

private:
    template <class Show>
    void play_shake(glm::vec2 input, double dt, Show& show) {
        shake = gf::shake::step(frame % 50 == 0 ? gf::shake::add_trauma(shake, gf::shake::falloff(1.0F, 4.0F)) : shake,
                                gf::shake::Params{}, dt);
        kick = gf::shake::step(frame % 50 == 0 ? gf::shake::add_kick(kick, input) : kick, {}, dt);
        show("rough_shake", gf::shake::sample(shake, gf::shake::Params{gf::shake::Style::rough}));
        show("smooth_shake", gf::shake::sample(shake, gf::shake::Params{}));
        show("kick_and_3d_shake", gf::shake::sample(kick, {}), gf::shake::sample(shake, gf::shake::Params3D{}));
    }

    template <class Show>
    void play_wave(glm::vec2 input, double dt, Show& show) {
        wave = gf::wave::step(wave, {}, dt);
        ring = gf::wave::step(ring, {}, dt);
        ripple = gf::wave::step(ripple, {}, dt);
        const glm::vec2 uv = input * 0.25F + 0.5F;
        const glm::vec2 source =
            gf::wave::distort(gf::wave::Twist{}, {}, gf::wave::distort(ripple, {}, gf::wave::distort(ring, {}, uv)));
        show("wave", gf::wave::apply_edges({}, uv, gf::wave::distort(wave, {}, source)),
             gf::wave::undistort(wave, {}, uv), gf::wave::undistort(ring, {}, uv), gf::wave::uniforms(ripple, {}));
        std::array<glm::vec2, 18> uvs{};
        gf::wave::distort_grid(wave, {}, {9, 2}, uvs.data());
        gf::wave::distort_all(wave, {}, uvs.data(), uvs.size(), uvs.data());
        show("wave_batch", uvs[1], uvs[14], uvs[17]);
    }

    template <class Show>
    void play_homing(double dt, Show& show) {
        gf::homing::Params params;
        const gf::homing::Target2D target{{-9.0F, 14.0F}, {1.0F, 0.0F}};
        missile = gf::homing::step(missile, params, target, dt);
        gf::homing::step_all(swarm.data(), swarm.size(), params, target, dt);
        params.turn = gf::homing::Turn::limit;
        params.guidance = gf::homing::Guidance::lead;
        rocket = gf::homing::step(rocket, params, gf::homing::Target3D{{-5.0F, 9.0F, 12.0F}, {0.0F, 1.0F, 0.0F}}, dt);
        attitude = gf::homing::model_orientation(rocket, attitude);
        show("homing", missile, rocket, gf::homing::intercept(missile.position, 20.0F, target),
             gf::homing::ballistic_arcs(rocket.position, 30.0F, {30.0F, 0.0F, 0.0F}, {0.0F, -10.0F, 0.0F}));
        show("homing_drawing", attitude, gf::homing::sprite_angle(missile));
        show("homing_batch", swarm[1], swarm[6]);
    }

    template <class Show>
    void play_orbit(glm::vec2 input, double dt, Show& show) {
        const gf::orbit::Viewport viewport;
        inertia = gf::orbit::step(inertia, {}, dt);
        goal = gf::orbit::rotate_about(gf::orbit::pan(goal, {}, viewport, input), {}, {1.0F, 0.0F, 0.0F},
                                       inertia.drag_pixels);
        goal = frame == 100 ? gf::orbit::fit_box(goal, {}, viewport, glm::vec3{-2.0F}, glm::vec3{3.0F})
                            : gf::orbit::dolly_toward(goal, {}, viewport, {900.0F, 100.0F}, input.y / 8.0F);
        camera = gf::orbit::damp(camera, goal, 0.1F, dt);
        arm = gf::orbit::step(arm, {}, gf::orbit::arm_probe(camera, {}, viewport), 6.0F + input.x, dt);
        show("orbit", gf::orbit::view_matrix(gf::orbit::arm_camera(arm, {}, camera)), gf::orbit::orientation(camera),
             gf::orbit::ray_under(camera, viewport, {5.0F, 5.0F}),
             gf::orbit::projection_matrix(camera, viewport, 0.1F, 50.0F, gf::orbit::DepthRange::zero_to_one),
             gf::orbit::move_direction(camera, input));
    }

    template <class Show>
    void play_ricochet(const gf::ricochet::Scene& level, double dt, Show& show) {
        const gf::ricochet::Params params{0.25F, 1, 0, 0.8F, {0.0F, -10.0F}};
        ball = gf::ricochet::step(ball, params, level, dt);
        const gf::ricochet::Ray ray{
            {2.0F, 2.0F}, glm::vec2{16.0F, 9.0F} - 2.0F, 10.0F + static_cast<float>(frame) / 8.0F};
        const auto floor = [](glm::vec3 origin, glm::vec3 direction, float /*length*/) {
            return direction.y < 0.0F ? std::optional<gf::ricochet::CastHit3D>{{origin.y / -direction.y}}
                                      : std::nullopt;
        };
        show("ricochet", ball, gf::ricochet::predict(ray, {}, level.walls(), [](const gf::ricochet::Hit&) {}).position,
             gf::ricochet::predict_with(gf::ricochet::Ray3D{{0.0F, 1.0F, 0.0F}, {1.0F, -1.0F, 1.0F}}, {}, floor,
                                        [](const gf::ricochet::Hit3D&) {})
                 .position);
    }
};

}  // namespace support
