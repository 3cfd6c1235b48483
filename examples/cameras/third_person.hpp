// A third-person camera with three shots: over the shoulder, locked on to an enemy, and from a rail. It keeps out of
// the walls, eases from shot to shot, and shakes.
#pragma once

#include <gamefeel/orbit/lock_on.hpp>
#include <gamefeel/orbit/rail.hpp>
#include <gamefeel/orbit/recenter.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/orbit/track.hpp>
#include <gamefeel/orbit/transition.hpp>
#include <gamefeel/shake/spatial.hpp>
#include <gamefeel/stick.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace gf = gamefeel;

struct ThirdPerson {
    enum Shot : std::size_t { over_shoulder, locked_on, from_rail };

    struct Frame {
        Shot shot = over_shoulder;
        glm::vec2 mouse_pixels{0.0F};
        glm::vec2 look_stick{0.0F};  // With y down, like the mouse.
        gf::orbit::Target player;    // The head, as at the start of the frame.
        gf::orbit::Target enemy;     // The one that is locked on to, or would be.
    };

    gf::orbit::Params params;
    gf::orbit::TrackParams track_params;
    gf::orbit::RecenterParams recenter_params;
    gf::orbit::LockOnParams lock_params;
    gf::orbit::RailParams rail_params;
    gf::orbit::ArmParams arm_params;
    gf::stick::Params stick_params;
    gf::shake::Params3D shake_params;
    gf::orbit::Viewport viewport;
    std::vector<glm::vec3> rail;
    double switch_time = 0.6;

    gf::orbit::Camera wanted;  // These three are before the walls have had their say.
    gf::orbit::Camera locked;
    gf::orbit::Camera blended;
    gf::orbit::Arm arm;
    gf::orbit::Cart cart;
    gf::orbit::Idle idle;
    gf::stick::State look;
    glm::vec2 steering{0.0F};  // The latest move stick, after its dead zone.
    gf::shake::State shake;
    gf::orbit::Transition transition;
    std::array<gf::orbit::Pose, 3> shots;

    ThirdPerson(gf::orbit::Axes axes, glm::vec3 head, const std::vector<glm::vec3>& rail_points) : rail(rail_points) {
        track_params.dead_zone = {0.05F, 0.15F, 0.0F};  // A hop does not move the view.
        track_params.soft_zone = {0.4F, 0.5F, 0.4F};
        arm_params.shoulder = {0.6F, 0.2F};
        wanted.axes = axes;
        wanted.target = head;
        wanted.pitch = 0.3F;
        wanted.distance = 5.0F;
        blended = locked = wanted;
        cart = gf::orbit::cart_near(rail_params, rail, head);
        shots.fill(gf::orbit::pose_of(wanted));
    }

    void hit() { shake = gf::shake::add_trauma(shake, 0.6F); }

    // Where the other stick, with y up, takes the player: relative to the view. Call it in every frame.
    [[nodiscard]] glm::vec3 move_direction(glm::vec2 move_input) {
        steering = gf::stick::response(stick_params, move_input);
        return gf::orbit::move_direction(blended, steering);
    }

    // `sphere_cast(probe)` is your engine's: the distance to the first hit, if any. Returns the pose to draw with.
    template <class SphereCast>
    gf::orbit::Pose update(const Frame& frame, SphereCast sphere_cast, double dt) {
        const bool cuts = frame.shot != transition.shot && switch_time == 0.0;
        transition = gf::orbit::switch_to(transition, shots, frame.shot, switch_time);

        look = gf::stick::step(look, stick_params, frame.look_stick, dt);
        const glm::vec2 drag = frame.shot == over_shoulder ? frame.mouse_pixels + look.turn : glm::vec2{0.0F};
        idle = gf::orbit::count_idle(idle, drag, steering, dt);
        const gf::orbit::Camera before = wanted;
        wanted = gf::orbit::rotate(wanted, params, drag);
        wanted = gf::orbit::recenter(wanted, params, recenter_params, idle, frame.player, dt);
        wanted = gf::orbit::track(before, wanted, track_params, viewport, frame.player, dt);
        shots[over_shoulder] = at_shoulder(wanted);

        locked = gf::orbit::lock_on(locked, params, lock_params, viewport, frame.player, frame.enemy, dt);
        shots[locked_on] = at_shoulder(locked);

        cart = gf::orbit::step(cart, rail_params, rail, frame.player, dt);
        const glm::vec3 on_rail = gf::orbit::cart_position(cart, rail_params, rail);
        shots[from_rail] = gf::orbit::pose_of(gf::orbit::look_at(wanted, on_rail, wanted.target));

        transition.subject = wanted.target;
        transition = gf::orbit::step(transition, shots, dt);
        gf::orbit::Camera last_blended = blended;
        blended = gf::orbit::camera_of(gf::orbit::sample(transition, shots));
        if (cuts) {
            arm = {};
            last_blended = blended;
        }

        // One arm, after the blend, keeps every shot out of the walls, and the way between two shots as well.
        gf::orbit::ArmParams centred = arm_params;
        centred.shoulder = glm::vec2{0.0F};  // The shots have it already.
        arm = gf::orbit::step(arm, centred, last_blended, blended, viewport, frame.player, sphere_cast, dt);
        const gf::orbit::Pose shown = gf::orbit::pose_of(gf::orbit::arm_camera(arm, centred, blended));

        shake = gf::shake::step(shake, shake_params, dt);
        const gf::shake::Offset3D offset = gf::shake::sample(shake, shake_params);
        return gf::orbit::with_shake(shown, offset.position, offset.rotation);
    }

    [[nodiscard]] gf::orbit::Pose at_shoulder(const gf::orbit::Camera& camera) const {
        return gf::orbit::pose_of(gf::orbit::arm_camera(gf::orbit::Arm{}, arm_params, camera));
    }
};
