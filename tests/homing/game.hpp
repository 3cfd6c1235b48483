// The part of support/game.hpp that plays homing.
#pragma once

#include "homing/numbers.hpp"

#include <array>

namespace support {

struct HomingGame {
    gf::homing::Missile2D missile;
    gf::homing::Missile3D rocket;
    std::array<gf::homing::Missile2D, 8> swarm{};
    std::array<gf::homing::Missile3D, 3> salvo{};
    gf::homing::Chaser3D chaser;
    glm::quat attitude{1.0F, glm::vec3{0.0F}};
    glm::quat upright{1.0F, glm::vec3{0.0F}};

    template <class Show>
    void play(int /*frame*/, glm::vec2 /*input*/, double dt, Show& show) {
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

        params.guidance = gf::homing::Guidance::proportional;
        params.turn = gf::homing::Turn::ease;
        params.seeker_half_angle = 2.0F;
        params.up = {0.0F, 1.0F, 0.0F};
        const std::array<gf::homing::Target3D, 2> ships{{{{90.0F, 9.0F, 0.0F}}, {{40.0F, 9.0F, 12.0F}}}};
        chaser = gf::homing::retarget(chaser, gf::homing::SearchParams{}, ships);
        chaser.missile = gf::homing::step(chaser.missile, params, ships[chaser.target_index.value_or(0)], dt);
        gf::homing::step_all(salvo.data(), salvo.size(), params, ships[1], dt);
        upright = gf::homing::upright_orientation(rocket, params, upright, gf::homing::ModelParams{}, dt);
        show("homing", chaser.missile,
             gf::homing::ballistic_intercept(missile.position, 20.0F, target, {0.0F, -10.0F}));
        show("homing", gf::homing::intercept(gf::homing::Missile2D{}, params, target),
             gf::homing::ballistic_arcs(missile.position, 30.0F, {30.0F, 0.0F}, {0.0F, -10.0F}, 0.2F));
        show("homing_drawing", attitude, upright, gf::homing::sprite_angle(missile));
        show("homing_batch", swarm[1], swarm[6], salvo[2]);
    }
};

}  // namespace support
