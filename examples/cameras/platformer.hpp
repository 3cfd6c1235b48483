// A 2D follow camera with screen shake and hit-stop, which never shows outside the room.
#pragma once

#include <gamefeel/follow.hpp>
#include <gamefeel/hitstop.hpp>
#include <gamefeel/shake.hpp>

namespace gf = gamefeel;

struct Platformer {
    gf::follow::Params params{{16.0F, 24.0F}, 0.1F, {0.3F, 0.0F}};
    gf::shake::Params shake_params{gf::shake::Style::smooth, {12.0F, 12.0F}, 0.05F};
    gf::follow::ViewParams view{{320.0F, 180.0F},
                                gf::follow::Room{{0.0F, 0.0F}, {800.0F, 300.0F}},
                                shake_params.max_offset,
                                shake_params.max_roll,
                                1.0F};
    gf::follow::Camera camera;
    gf::shake::State shake;
    gf::hitstop::State stop;
    glm::vec2 player{40.0F, 40.0F};

    void hit() {
        shake = gf::shake::add_trauma(shake, 1.0F);
        stop = gf::hitstop::freeze(stop, 0.08);
    }

    // Returns the middle of the view, and its roll.
    gf::shake::Offset update(glm::vec2 velocity, double real_dt) {
        const double dt = gf::hitstop::game_dt(stop, {}, real_dt);
        stop = gf::hitstop::step(stop, {}, real_dt);
        camera = gf::follow::step(camera, params, {player, velocity}, dt);
        player += velocity * static_cast<float>(dt);
        shake = gf::shake::step(shake, shake_params, real_dt);  // It plays through the freeze.
        const gf::shake::Offset offset = gf::shake::sample(shake, shake_params);
        return {gf::follow::view_position(camera, view) + offset.position, offset.roll};
    }
};
