// gamefeel/orbit/recenter.hpp: swings the camera back behind the player, once it has been left alone.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::RecenterParams recenter_params;
// gf::orbit::Idle idle;
// gf::orbit::Camera camera;
//
// void look(glm::vec2 drag, glm::vec2 move_input, const gf::orbit::Target& player, double dt) {
//     camera = gf::orbit::rotate(camera, params, drag);
//     idle = gf::orbit::count_idle(idle, drag, move_input, dt);
//     camera = gf::orbit::recenter(camera, params, recenter_params, idle, player, dt);
// }
// ```
#ifndef GAMEFEEL_ORBIT_RECENTER_HPP
#define GAMEFEEL_ORBIT_RECENTER_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <algorithm>
#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/recenter.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct RecenterParams {
    /// Seconds without input before the camera starts to swing back. Infinity is never.
    float delay = 1.5F;
    /// Seconds in which the camera then swings half of the way. 0 is at once.
    float half_life = 0.4F;
    /// Seconds over which that pull grows from nothing, so that the swing does not start with a jolt.
    float ramp_time = 0.5F;
    /// Radians: the pitch to return to. With none, the pitch is left alone.
    std::optional<float> pitch = 0.3F;
};

struct Idle {
    double time = 0.0;  ///< Seconds since the last input. Set it to `delay` for a button that recentres now.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const RecenterParams& params);

/// Lets time pass, or starts again if there was a drag in this frame.
[[nodiscard]] inline Idle count_idle(const Idle& idle, glm::vec2 drag_pixels, double dt);

/// The same for a stick that moves the player relative to the camera, which also starts the wait again. A swing would
/// turn such a player, and the camera would chase them for ever. Pass the stick after its dead zone.
[[nodiscard]] inline Idle count_idle(const Idle& idle, glm::vec2 drag_pixels, glm::vec2 move_input, double dt);

/// Turns to look the way that the player faces, inside the limits, for as much of the last `dt` as was past the wait.
/// Call it after `count_idle`. For a player who faces nowhere, or straight up or down, the yaw stays. It also
/// stays for one who has no `forward` and comes towards the camera.
[[nodiscard]] inline Camera recenter(const Camera& camera, const Params& params, const RecenterParams& recenter_params,
                                     const Idle& idle, const Target& player, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Radians between the view and a player's velocity. From the first to the second, the pull on the yaw fades to nothing.
constexpr double backing_starts = 0.6 * pi;
constexpr double backing_fully = 0.75 * pi;

inline bool accept_idle(const Idle& idle) {
    return expect(is_non_negative(idle.time), "orbit: the idle time must be finite and 0 or more");
}

// Integrates the ramped pull between two times, counted from the end of the delay. Gives seconds of full pull.
inline double pull_between(double from, double to, double ramp_time) {
    const double first = (std::min)(from, ramp_time);
    const double last = (std::min)(to, ramp_time);
    const double ramping = last - first;
    return (to - from - ramping) + (ramping > 0.0 ? ramping * 0.5 * (first + last) / ramp_time : 0.0);
}

// The share of the pull that is left for a player whose velocity is `turn` radians from the view.
inline double pull_share(double turn) {
    const double share = (backing_fully - std::abs(shortest_turn(turn))) / (backing_fully - backing_starts);
    return (std::min)(at_least_zero(share), 1.0);
}

}  // namespace detail

inline const char* why_invalid(const RecenterParams& params) {
    return !detail::is_non_negative(detail::finite_limit(params.delay)) ? "orbit: delay must be 0 or more"
           : !detail::is_non_negative(params.ramp_time)                 ? "orbit: ramp_time must be 0 or more"
           : !detail::is_finite(params.pitch.value_or(0.0F))            ? "orbit: pitch must be finite"
           : detail::is_over_a_turn(params.pitch.value_or(0.0F))        ? "orbit: pitch is radians, not degrees"
                                                                 : detail::why_invalid_half_life(params.half_life);
}

inline Idle count_idle(const Idle& idle, glm::vec2 drag_pixels, double dt) {
    return count_idle(idle, drag_pixels, glm::vec2{0.0F}, dt);
}

inline Idle count_idle(const Idle& idle, glm::vec2 drag_pixels, glm::vec2 move_input, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept_pixels(drag_pixels) || !detail::accept_idle(idle) ||
        !detail::expect(detail::is_finite(move_input), "orbit: move_input is not finite")) {
        return idle;
    }
    const bool left_alone = drag_pixels == glm::vec2{0.0F} && move_input == glm::vec2{0.0F};
    const Idle counted{left_alone ? idle.time + dt : 0.0};
    return detail::accept_result(detail::is_finite(counted.time)) ? counted : idle;
}

inline Camera recenter(const Camera& camera, const Params& params, const RecenterParams& recenter_params,
                       const Idle& idle, const Target& player, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(recenter_params)) || !detail::accept_idle(idle) ||
        !detail::accept(detail::why_invalid_angle_limits(params)) || !detail::accept_angles(camera) ||
        !detail::expect(detail::is_finite(player.forward) && detail::is_finite(player.velocity) &&
                            detail::is_finite(player.angular_velocity),
                        "orbit: the Target is not finite") ||
        !detail::accept_result(detail::is_finite(static_cast<float>(dt)))) {
        return camera;
    }
    const double since_wait = idle.time - wide(detail::finite_limit(recenter_params.delay));
    const double active = (std::min)(since_wait, dt);
    if (active <= 0.0) {
        return camera;
    }
    const bool has_forward = player.forward != glm::vec3{0.0F};
    const glm::dvec3 facing = wide(has_forward ? player.forward : player.velocity);
    const std::optional<double> behind = detail::yaw_along(camera.axes, facing);
    const double heading = behind.value_or(wide(camera.yaw));
    const glm::dvec3 up = detail::level_basis(camera.axes).up * detail::handedness(camera.axes);
    const double yaw_rate = behind ? detail::math::dot(wide(player.angular_velocity), up) : 0.0;
    const detail::AngleRanges ranges = detail::ranges_of(params);
    const double rest_pitch = wide(recenter_params.pitch.value_or(camera.pitch));
    double yaw = wide(camera.yaw);
    double pitch = wide(camera.pitch);
    const int count = detail::substeps_in(active);
    for (int index = count; index > 0; --index) {  // The times count back from the end of the step.
        const double from = active * index / count;
        const double to = active * (index - 1) / count;
        const double pull = detail::pull_between(since_wait - from, since_wait - to, wide(recenter_params.ramp_time));
        const double decay = detail::decay_in(recenter_params.half_life, pull);
        const double goal = heading + yaw_rate * (dt - from);
        const double share = has_forward ? 1.0 : detail::pull_share(goal - yaw);
        yaw = detail::chase_angle(ranges.yaw, yaw, goal, heading + yaw_rate * (dt - to), decay * share);
        pitch = detail::chase_angle(ranges.pitch, pitch, rest_pitch, rest_pitch, decay);
    }
    Camera turned = camera;
    turned.yaw = detail::round_chased(ranges.yaw, camera.yaw, yaw, heading + yaw_rate * dt);
    turned.pitch = detail::round_chased(ranges.pitch, camera.pitch, pitch, rest_pitch);
    return turned;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_RECENTER_HPP
