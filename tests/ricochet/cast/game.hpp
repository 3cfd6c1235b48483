// The part of support/game.hpp that plays cast.
#pragma once

#include "ricochet/cast/numbers.hpp"

#include <array>

namespace support {

struct CastGame {
    template <class Show>
    void play(int /*frame*/, glm::vec2 /*input*/, double dt, Show& show) {
        const auto floor = [](glm::vec3 origin, glm::vec3 direction, float /*length*/) {
            return direction.y < 0.0F ? std::optional<gf::ricochet::CastHit3D>{{origin.y / -direction.y}}
                                      : std::nullopt;
        };
        show("cast", gf::ricochet::predict_with(gf::ricochet::Ray3D{{0.0F, 1.0F, 0.0F}, {1.0F, -1.0F, 1.0F}}, {}, floor,
                                                [](const gf::ricochet::Hit3D&) {})
                         .position);

        gf::ricochet::Params3D params;
        params.gravity = {0.0F, -10.0F, 0.0F};
        params.restitution = 0.5F;
        params.friction = 1.0F;
        grenade = gf::ricochet::step_with(grenade, params, floor, dt);
        show("cast_ball", grenade.position);
    }

    gf::ricochet::CastBall3D grenade{{0.0F, 1.0F, 0.0F}, {2.0F, 1.0F, 1.0F}};
};

}  // namespace support
