// The part of support/game.hpp that plays spring.
#pragma once

#include "spring/numbers.hpp"

#include <array>

namespace support {

struct SpringGame {
    gf::spring::State2D spring;
    gf::spring::State1D needle;
    gf::spring::RotationState turret;
    glm::quat facing{1.0F, glm::vec3{0.0F}};

    template <class Show>
    void play(int /*frame*/, glm::vec2 input, double dt, Show& show) {
        spring = gf::spring::step(spring, {12.0F, 0.4F}, input, dt);
        facing = gf::spring::damp(facing, glm::quat{0.8F, glm::vec3{-0.6F, 0.0F, 0.0F}}, 0.3F, dt);
        needle = gf::spring::step_angle(needle, {12.0F, 0.4F}, input.x, input.y, dt);
        turret = gf::spring::step(turret, {12.0F, 0.4F}, facing, glm::vec3{input, 0.5F}, dt);
        show("spring", needle, turret, gf::spring::settled(spring, {}, input, 1.0F),
             gf::spring::settled_angle(needle, {}, input.x, 1.0F), gf::spring::settled(turret, {}, facing, 1.0F));
        show("spring", spring, facing, gf::spring::damp_angle(input.x, 3.0F, 0.1F, dt),
             gf::spring::damp(glm::vec3{1.0F}, glm::vec3{input, 2.0F}, 0.1F, dt));
    }
};

}  // namespace support
