// A pixel-art platformer's camera: it follows, frames a boss, slides between rooms, shakes, leans and freezes. In a
// room that is as large as the view, it shows nothing outside.
#pragma once

#include <gamefeel/follow/group.hpp>
#include <gamefeel/follow/slide.hpp>
#include <gamefeel/hitstop.hpp>
#include <gamefeel/shake/kick.hpp>
#include <gamefeel/shake/presets.hpp>
#include <gamefeel/spring/rotation.hpp>

#include <algorithm>
#include <optional>

namespace gf = gamefeel;

struct Platformer {
    static constexpr int cart_id = 1;

    gf::follow::Params params;
    gf::follow::GroupParams framing;
    gf::follow::ViewParams view;
    gf::follow::Viewport window;
    gf::shake::MixerParams shake_params;
    gf::shake::KickParams kick_params;
    gf::spring::Params lean_params;
    gf::hitstop::Params time_params;
    glm::vec2 dead_zone_share{0.1F, 0.3F};  // Of the view, so that it looks the same at any zoom.
    double slide_time = 0.6;
    double freeze_time = 0.08;
    float comfort = 1.0F;  // For the options menu. It scales the shakes, the kicks and the lean, and 0 stops them all.

    gf::follow::Camera camera;
    gf::follow::Camera shown;  // The camera within its hard limits, as last drawn.
    gf::follow::Slide slide;
    gf::follow::Pose pose;
    gf::shake::Mixer mixer;
    gf::shake::Kick2D recoil;
    gf::shake::Kick1D tilt;
    gf::spring::State1D lean;
    gf::hitstop::State stop;

    glm::vec2 player{40.0F, 40.0F};
    std::optional<gf::follow::Member> boss;
    float deck_angle = 0.0F;  // The view leans with it.

    Platformer() {
        params.look_ahead_time = {0.3F, 0.0F};
        params.half_life_scale = {1.0F, 2.0F};
        view.size = {320.0F, 180.0F};
        view.room = gf::follow::Room{{0.0F, 0.0F}, {800.0F, 300.0F}};
        view.pixel_size = 1.0F;
        shake_params.max_offset = {16.0F, 16.0F};
        shake_params.max_roll = 0.05F;
        lean_params.damping_ratio = 0.6F;
        camera = gf::follow::teleport(camera, player);
    }

    void hit() {
        mixer = gf::shake::play(mixer, gf::shake::presets::hit());
        tilt = gf::shake::add_kick(tilt, 0.02F);
        stop = gf::hitstop::freeze(stop, freeze_time);
    }

    void fire(glm::vec2 backwards) { recoil = gf::shake::add_kick(recoil, backwards, 5.0F); }

    void explode(glm::vec2 place) {
        mixer = gf::shake::play(mixer, gf::shake::placed(gf::shake::presets::explosion(), place, 400.0F));
    }

    // Call it as often as the cart's speed changes.
    void ride_cart(float rattles_per_second) {
        gf::shake::Effect rattle = gf::shake::presets::engine();
        rattle.amount = 0.2F;
        rattle.rate = rattles_per_second;
        mixer = gf::shake::sustain(mixer, cart_id, rattle);
    }
    void leave_cart() { mixer = gf::shake::release(mixer, cart_id); }

    // Call it as soon as the player is through a door. It renews `pose`, which the old room would hold back.
    void enter(const gf::follow::Room& room) {
        slide = gf::follow::begin_slide(slide, limited_camera(), view, slide_time);
        view.room = room;
        show();
    }

    // Returns what to draw. The shake and the slide take real time, so that they play through a freeze.
    gf::follow::Pose update(glm::vec2 velocity, double real_dt) {
        const double dt = gf::hitstop::game_dt(stop, time_params, real_dt);
        stop = gf::hitstop::step(stop, time_params, real_dt);
        follow(velocity, dt);
        move(velocity, dt);
        lean = gf::spring::step_angle(lean, lean_params, deck_angle, dt);
        slide = gf::follow::step(slide, real_dt);
        mixer.listener = glm::vec3{player, 0.0F};
        mixer = gf::shake::step(mixer, real_dt);
        recoil = gf::shake::step(recoil, kick_params, real_dt);
        tilt = gf::shake::step(tilt, kick_params, real_dt);
        show();
        return pose;
    }

    [[nodiscard]] glm::vec2 sprite_pixel(glm::vec2 sprite) const {
        return gf::follow::pixel_of(pose, window, gf::follow::snap(shown, view, sprite));
    }
    [[nodiscard]] glm::vec2 aimed_at(glm::vec2 cursor) const { return gf::follow::point_under(pose, window, cursor); }

private:
    void follow(glm::vec2 velocity, double dt) {
        params.dead_zone = gf::follow::share_of_view(camera, view, dead_zone_share);
        if (boss) {
            camera = gf::follow::step(camera, params, framing, view, {{player, velocity, 16.0F}, *boss}, dt);
        } else {
            camera = gf::follow::step(camera, params, {player, velocity}, dt);
            camera.zoom = gf::spring::damp(camera.zoom, 1.0F, 0.15F, dt);
        }
    }

    void show() {
        const gf::shake::Offset shake = gf::shake::sample(mixer, shake_params, player);
        gf::follow::Frame frame;
        frame.subject = player;
        frame.shake_offset = comfort * (shake.position + gf::shake::sample(recoil, kick_params));
        frame.shake_roll = comfort * (shake.roll + gf::shake::sample(tilt, kick_params) + lean.value);
        shown = limited_camera();
        slide = gf::follow::keep_in_view(slide, shown, view, player);
        pose = gf::follow::pose_of(shown, view, frame, slide);
    }

    // Stands in for the game's physics.
    void move(glm::vec2 velocity, double dt) {
        player += velocity * static_cast<float>(dt);
        if (boss) {
            boss->position += boss->velocity * static_cast<float>(dt);
        }
    }

    // The zoom is damped, and so lags a room that shrinks in a slide. This is its hard limit. It leaves a pixel to
    // spare, or the view might have no place on the grid.
    [[nodiscard]] float least_zoom() const {
        const gf::follow::Room room =
            gf::follow::begin_slide(slide, camera, view, 0.0).from_room;  // As far as it has slid.
        const glm::vec2 fills = (view.size + view.pixel_size) / glm::max(room.high - room.low, view.size);
        return std::min(std::max(fills.x, fills.y), 1.0F);
    }

    [[nodiscard]] gf::follow::Camera limited_camera() const {
        gf::follow::Camera limited = camera;
        limited.zoom = std::max(camera.zoom, least_zoom());
        return gf::follow::keep_in_view(limited, view, player, {0.8F, 0.8F});
    }
};
