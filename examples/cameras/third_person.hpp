// A third-person camera: over the shoulder, out of the walls, with movement relative to the view.
#pragma once

#include <gamefeel/orbit/third_person.hpp>

namespace gf = gamefeel;

struct ThirdPerson {
    gf::orbit::Params params;
    gf::orbit::ArmParams arm_params{{0.6F, 0.2F}};
    gf::orbit::Viewport viewport;
    gf::orbit::Camera wanted{{0.0F, 1.7F, 0.0F}, 0.0F, 0.3F, 0.0F, 5.0F};  // Its target is the player's head.
    gf::orbit::Arm arm;

    // `sphere_cast(probe)` is your engine's: the distance to the first hit, if any. Returns the camera to draw with.
    template <class SphereCast>
    gf::orbit::Camera update(glm::vec2 mouse_pixels, glm::vec2 stick, SphereCast sphere_cast, double dt) {
        // Half of the turn before the walk and half after, so that a curve is the same curve at any frame rate.
        wanted = gf::orbit::rotate(wanted, params, mouse_pixels / 2.0F);
        wanted.target += gf::orbit::move_direction(wanted, stick) * static_cast<float>(3.0 * dt);
        wanted = gf::orbit::rotate(wanted, params, mouse_pixels / 2.0F);

        const gf::orbit::Probe probe = gf::orbit::arm_probe(wanted, arm_params, viewport);
        arm = gf::orbit::step(arm, arm_params, probe, sphere_cast(probe), dt);
        return gf::orbit::arm_camera(arm, arm_params, wanted);
    }
};
