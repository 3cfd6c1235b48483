// gamefeel/orbit/third_person.hpp: a camera over the shoulder, on an arm that keeps it out of walls.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and motion.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// std::optional<float> sphere_cast(const gf::orbit::Probe& probe);  // Your engine's: the distance to the first hit.
//
// gf::orbit::ArmParams params;
// gf::orbit::Arm arm;
//
// // `wanted` is the camera that input turns, and `before` is what it was in the last frame.
// gf::orbit::Camera shown(const gf::orbit::Camera& before, const gf::orbit::Camera& wanted,
//                         const gf::orbit::Viewport& viewport, const gf::orbit::Target& player, double dt) {
//     arm = gf::orbit::step(arm, params, before, wanted, viewport, player, sphere_cast, dt);
//     return gf::orbit::arm_camera(arm, params, wanted);
// }
// ```
#ifndef GAMEFEEL_ORBIT_THIRD_PERSON_HPP
#define GAMEFEEL_ORBIT_THIRD_PERSON_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/third_person.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct ArmParams {
    /// How far the view is moved to the camera's right and up. Damp its x to swap shoulders.
    glm::vec2 shoulder{0.0F, 0.0F};
    /// The near plane's distance that you pass to `projection_matrix`.
    float near_plane = 0.1F;
    /// Seconds in which the arm regains half of its lost length once the way is clear.
    float half_life = 0.2F;
    /// Probes per second. This and the two settings below are for the `step` that takes a `sphere_cast`. Each step
    /// makes from 1 to 240 probes, and 5 more to find the moment when one passes a corner. 0 gives one a step.
    float probe_rate = 240.0F;
    /// The speed at which the eye comes in past a wall, in lengths of the whole arm per second. Infinity cuts.
    float draw_in_speed = 3.5F;
    /// Something that will have passed within this many seconds may hide the player, and leaves the eye where it is.
    float pass_time = 0.5F;
};

namespace detail {

// Kept by the `step` that casts, so that the eye can find its way round a wall.
struct Trail {
    glm::vec3 player{0.0F, 0.0F, 0.0F};
    glm::vec3 eye{0.0F, 0.0F, 0.0F};
    glm::vec3 off_arm_offset{0.0F, 0.0F, 0.0F};  // From the eye's place on the arm to the eye.
    // A route from the player to the eye, with no wall between one point and the next. The last is where the
    // eye goes first, and it is repeated to fill the spare places.
    std::array<glm::vec3, 8> waypoints{};
    // The sphere that fits along the route. A view that widens meanwhile would close a route that hugs a wall.
    float radius = 0.0F;
    double passing_time = 0.0;  // Seconds for which something has been passing in front.
};

}  // namespace detail

struct Arm {
    float extension = 1.0F;  ///< The fraction of the arm's full length. Fade the player out when this is small.

    /// What the latest step found.
    struct Internal {
        float length = 0.0F;               ///< The probe's length; 0 before the first step.
        float clearance = 1.0F;            ///< The fraction of the probe that was free.
        float clearance_rate = 0.0F;       ///< The clearance's change per second.
        glm::vec3 lead{0.0F, 0.0F, 0.0F};  ///< From the camera's target to the probe's origin.
        std::optional<detail::Trail> trail{};
    } internal{};
};

/// A sphere to sweep through your world. Most go from the player to where the eye would like to be.
struct Probe {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{0.0F, 0.0F, 1.0F};  ///< Of length 1.
    float length = 0.0F;
    float radius = 0.0F;  ///< Reaches the corners of the near plane.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const ArmParams& params);

/// The sweep for a perspective camera. It starts at the target and not at the shoulder, which could be inside a wall.
/// It has no length for an empty viewport, and after bad input.
[[nodiscard]] inline Probe arm_probe(const Camera& camera, const ArmParams& params, const Viewport& viewport);

/// Steps the arm, given how far the probe got before a hit: nothing, or infinity, if it hit nothing. One probe shows no
/// way round a wall, so this arm shortens at once, even in a pause, and eases out. It is never shorter than a wall or
/// the wanted distance has made it.
[[nodiscard]] inline Arm step(const Arm& arm, const ArmParams& params, const Probe& probe,
                              std::optional<float> hit_distance, double dt);

/// Steps the arm, and calls `sphere_cast(probe)` for the hit distance all along the way from last frame's wanted camera
/// to this one's. The eye lets a thin thing pass in front, and flies round anything else. It cuts only when it finds
/// no way to the player, as when a door shuts between them, or after a teleport. For a cut of your own, pass `Arm{}`,
/// and the new camera as `before`.
template <class SphereCast>
[[nodiscard]] Arm step(const Arm& arm, const ArmParams& params, const Camera& before, const Camera& camera,
                       const Viewport& viewport, const Target& player, SphereCast&& sphere_cast, double dt);

/// The camera to draw with: moved to the shoulder, and drawn in along the probe. On its way round a wall it also turns,
/// to keep the player in view.
[[nodiscard]] inline Camera arm_camera(const Arm& arm, const ArmParams& params, const Camera& camera);

/// The level direction for a stick or WASD input (x right, y away from the camera), at any pitch. It is as long as the
/// input, but at most 1, so that diagonals are no faster.
[[nodiscard]] inline glm::vec3 move_direction(const Camera& camera, glm::vec2 input);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double least_extension = 1e-4;     // A camera needs some distance, even with its back to a wall.
constexpr double most_clearance_rate = 1e9;  // The limit, per second, keeps a tiny dt from causing an overflow.
constexpr double ramp_growth = 2.0;   // A clearance that changes more than this times as fast as before has jumped.
constexpr double corner_jump = 0.02;  // A jump under this fraction of the probe is not worth a bisection.
constexpr int corner_casts = 5;       // Five bisections time a jump to 1/32 of the time between two casts.
// A player who starts a step this fraction of the arm from where the last one left them has teleported.
constexpr double teleport_jump = 0.25;
// Within this fraction of the arm the eye slows down, because near the player a move turns the view most.
constexpr double slowing_extension = 0.5;
// The eye's ways are swept with these fractions of the probe's radius, so that it can move along a wall that it
// touches. A way that was found earlier gets more slack than a new one, so that rounding cannot close it.
constexpr float new_way_radius = 0.997F;
constexpr float known_way_radius = 0.994F;
// This keeps a view from straight above from spinning when the eye moves aside.
constexpr double pole_damping = 0.1;

inline const char* why_invalid_shoulder(const ArmParams& params) {
    return is_finite(params.shoulder) ? nullptr : "orbit: shoulder must be finite";
}
inline const char* why_invalid_probe(const ArmParams& params) {
    return is_non_negative(params.near_plane) ? why_invalid_shoulder(params) : "orbit: near_plane must be 0 or more";
}
inline bool accept_arm(const Arm& arm) { return expect(is_finite(arm.extension), "orbit: extension is not finite"); }
inline bool accept_hit(const Probe& probe, std::optional<float> hit_distance) {
    const float hit = hit_distance.value_or(0.0F);
    return expect(is_non_negative(probe.length) && (is_finite(hit) || is_positive(finite_limit(hit))),
                  "orbit: the probe's length or hit_distance is not finite");
}

inline glm::dvec3 wanted_eye(const Camera& camera, const ArmParams& params) {
    return wide(camera.target) + basis_of(camera).to_world({wide(params.shoulder), wide(camera.distance)});
}
inline Probe probe_between(glm::vec3 origin, const glm::dvec3& end, float radius) {
    const glm::dvec3 reach = end - wide(origin);
    const double length = math::length(reach);
    return {origin, length > 0.0 ? glm::vec3{reach / length} : Probe{}.direction, static_cast<float>(length), radius};
}
inline Probe probe_from(glm::vec3 origin, const Camera& camera, const ArmParams& params, const Viewport& viewport) {
    const double radius = wide(params.near_plane) * math::length(glm::dvec3{half_view(camera, viewport), 1.0});
    return probe_between(origin, wanted_eye(camera, params), static_cast<float>(radius));
}
inline bool accept_probe(const Probe& probe) {
    return accept_result(is_finite(probe.length) && is_finite(probe.radius));
}

// The fraction of a probe that is free.
inline double clearance_of(float length, std::optional<float> hit_distance) {
    const double free_length = wide(finite_limit(hit_distance.value_or(length)));
    return length > 0.0F ? (std::min)(at_least_zero(free_length / wide(length)), 1.0) : 1.0;
}

// A fraction of the arm's last probe, on a new one. If that is shorter, the same length is a larger fraction of it.
inline double rescaled(float fraction, const Arm& arm, float length) {
    const double scale = (std::max)(wide(arm.internal.length) / wide(length), 1.0);
    return (std::min)(at_least_zero(wide(fraction) * scale), 1.0);
}

inline Arm eased(const Arm& arm, float half_life, float length, double clearance, double dt) {
    const Arm::Internal& last = arm.internal;
    const double extension = rescaled(arm.extension, arm, length);
    Arm moved{static_cast<float>((std::min)(extension, clearance)),
              {length, static_cast<float>(clearance), last.clearance_rate}};
    if (dt == 0.0) {
        return moved;
    }
    // Along a wall the clearance changes evenly during a step, and at a corner it jumps. The last step's rate tells
    // which: what it cannot explain is taken as a jump at the start.
    const double change = last.length > 0.0F ? clearance - rescaled(last.clearance, arm, length) : 0.0;
    const double rate = std::abs(change) < most_clearance_rate * dt ? change / dt : 0.0;
    const double explained = ramp_growth * wide(last.clearance_rate);
    const double ramp = std::clamp(rate, (std::min)(explained, 0.0), at_least_zero(explained)) * dt;
    const double gap = gap_after(clearance - ramp - extension, ramp, decay_in(half_life, dt));
    moved.extension =
        round_toward_goal(arm.extension, (std::min)(at_least_zero(clearance - gap), clearance), clearance);
    moved.internal.clearance_rate = static_cast<float>(rate);
    return moved;
}

inline glm::vec3 point_along(const Probe& probe, double fraction) {
    return glm::vec3{wide(probe.origin) + wide(probe.direction) * (wide(probe.length) * fraction)};
}

// The trail of an eye that is on its arm, and sees the player.
inline Trail trail_in_sight(const Probe& probe, glm::vec3 eye) {
    Trail trail{probe.origin, eye};
    trail.waypoints.fill(eye);
    trail.radius = probe.radius;
    return trail;
}

// The eye, carried along with the player, and moved by about `stride` on an arc round them towards the goal's eye.
inline glm::vec3 swung_toward(const Trail& trail, const Trail& goal, double stride) {
    const glm::dvec3 from = wide(trail.eye) - wide(trail.player);
    const glm::dvec3 to = wide(goal.eye) - wide(goal.player);
    const double gap = math::length(to - from);
    if (gap <= stride) {
        return goal.eye;
    }
    const glm::dvec3 on_chord = from + (to - from) * (stride / gap);
    const double distance = math::length(from) + (math::length(to) - math::length(from)) * (stride / gap);
    const double chord_distance = math::length(on_chord);
    return glm::vec3{wide(goal.player) + (chord_distance > 0.0 ? on_chord * (distance / chord_distance) : from)};
}

// An arm whose eye is where the trail says, off the probe.
inline Arm off_arm(Arm arm, Trail trail, const Probe& probe) {
    const double extension = math::length(wide(trail.eye) - wide(probe.origin)) / wide(probe.length);
    arm.extension = static_cast<float>((std::min)(extension, 1.0));
    trail.off_arm_offset = trail.eye - point_along(probe, wide(arm.extension));
    arm.internal.trail = trail;
    return arm;
}

// Calls the game's sphere cast, and remembers whether any probe or answer was bad input.
template <class SphereCast>
struct Walls {
    SphereCast& sphere_cast;
    bool usable = true;

    std::optional<float> cast(const Probe& probe) {
        constexpr bool is_cast = std::is_invocable_r_v<std::optional<float>, SphereCast&, const Probe&>;
        static_assert(is_cast, "orbit: sphere_cast must take a Probe, and return a std::optional<float> distance");
        if constexpr (is_cast) {
            using Result = std::decay_t<decltype(sphere_cast(probe))>;
            static_assert(!std::is_same_v<Result, bool> && !std::is_same_v<Result, std::optional<bool>>,
                          "orbit: sphere_cast must return the distance to the hit, not whether there is one");
            return sphere_cast(probe);
        } else {
            return std::nullopt;
        }
    }

    double clearance(const Probe& probe) {
        usable = usable && accept_probe(probe);
        if (!usable || probe.length == 0.0F) {
            return 1.0;
        }
        const float hit = cast(probe).value_or(probe.length);
        usable = accept_hit(probe, hit);
        return usable ? clearance_of(probe.length, hit) : 1.0;
    }

    bool is_clear(glm::vec3 from, glm::vec3 to, float radius) {
        return clearance(probe_between(from, wide(to), radius)) == 1.0;
    }
};

// A stride that gains on a goal that makes `goal_move`, and is `own_move` if the goal stands still.
inline double outrunning(double own_move, const glm::dvec3& goal_move) {
    return math::sqrt(own_move * own_move + math::dot(goal_move, goal_move));
}

// Extends the route to where the player is now. When they go out of sight of the newest waypoint, the place where they
// just were becomes another, so the route bends round every wall that they walk round. A full route loses its oldest.
template <class SphereCast>
Trail extended(Walls<SphereCast>& walls, Trail trail, glm::vec3 player) {
    if (!walls.is_clear(player, trail.waypoints.front(), trail.radius * new_way_radius)) {
        std::copy_backward(trail.waypoints.begin(), trail.waypoints.end() - 1, trail.waypoints.end());
        trail.waypoints.front() = trail.player;
    }
    trail.player = player;
    return trail;
}

// Flies the eye straight towards the first of these that no wall bars: `goal_eye`, the player, and each waypoint.
// Gives nothing once it has arrived, and also when a wall has moved across the route, which makes a cut.
template <class SphereCast>
std::optional<Trail> flown(Walls<SphereCast>& walls, Trail trail, glm::vec3 goal_eye, double stride) {
    // Each sweep ends at the eye, which may touch a wall: some engines ignore a wall that a sphere starts in.
    const auto can_reach = [&](glm::vec3 point) {
        const float share = point == trail.waypoints.back() ? known_way_radius : new_way_radius;
        return walls.is_clear(point, trail.eye, trail.radius * share);
    };
    if (can_reach(goal_eye)) {
        trail.waypoints.fill(goal_eye);
    } else if (can_reach(trail.player)) {
        trail.waypoints.fill(trail.player);
    } else {
        const auto reached = std::find_if(trail.waypoints.begin(), trail.waypoints.end(), can_reach);
        if (reached == trail.waypoints.end()) {
            return std::nullopt;
        }
        std::fill(reached + 1, trail.waypoints.end(), *reached);
    }
    const glm::vec3 waypoint = trail.waypoints.back();
    const glm::dvec3 way = wide(waypoint) - wide(trail.eye);
    const double length = math::length(way);
    if (length == 0.0 || (waypoint == goal_eye && length <= stride)) {
        return std::nullopt;
    }
    trail.eye = length <= stride ? waypoint : glm::vec3{wide(trail.eye) + way * (stride / length)};
    return trail;
}

// What the probe from the player found, at `fraction` of the way through a step.
struct Cast {
    double fraction = 0.0;
    Probe probe;
    double clearance = 1.0;
    glm::vec3 lead{0.0F};
};

// Advances an arm through one step, from cast to cast.
template <class SphereCast>
struct Sweep {
    Arm arm;
    const ArmParams& params;
    Walls<SphereCast>& walls;
    glm::dvec3 player_velocity;
    glm::dvec3 wanted_move;  // Of the wanted eye, in the whole step.
    double dt;
    double fraction = 0.0;

    void reach(const Cast& cast) {
        const double share = cast.fraction - fraction;
        fraction = cast.fraction;
        if (cast.probe.length > 0.0F && walls.usable) {
            arm = advanced(cast, share);
        }
        arm.internal.lead = cast.lead;
    }

    // The arm after `share` of the step. It follows the probe's clearance, unless the eye would jump. Then the eye
    // lets the wall pass in front, or else swings round the player, or else flies round the wall.
    Arm advanced(const Cast& cast, double share) {
        const Probe& probe = cast.probe;
        const double time = dt * share;
        Arm next = eased(arm, params.half_life, probe.length, cast.clearance, time);
        const Trail goal = trail_in_sight(probe, point_along(probe, wide(next.extension)));
        next.internal.trail = goal;
        if (!arm.internal.trail) {
            return next;
        }
        Trail trail = *arm.internal.trail;
        trail.radius = (std::min)(trail.radius, probe.radius);
        const bool is_on_arm = trail.off_arm_offset == glm::vec3{0.0F};
        const double held = rescaled(arm.extension, arm, probe.length);
        const double draw_in = wide(finite_limit(params.draw_in_speed)) * time;
        if (is_on_arm && held - wide(next.extension) <= draw_in) {
            return next;
        }
        const glm::vec3 held_eye = point_along(probe, held);
        if (is_on_arm && will_pass(trail, probe, held) && can_hold(trail, held_eye)) {
            trail = extended(walls, trail, probe.origin);
            trail.eye = held_eye;
            trail.passing_time += time;
            next.extension = static_cast<float>(held);
            next.internal.trail = trail;
            return next;
        }
        const double own_move = draw_in * wide(probe.length) * (std::min)(held / slowing_extension, 1.0);
        const glm::dvec3 arm_move = move_at(held) * share;
        const glm::dvec3 arm_swing = arm_move - player_velocity * time;
        const glm::vec3 swung = swung_toward(trail, goal, outrunning(own_move, arm_swing));
        if (walls.is_clear(trail.eye, swung, probe.radius * known_way_radius) &&
            walls.is_clear(probe.origin, swung, probe.radius)) {
            return swung == goal.eye ? next : off_arm(next, trail_in_sight(probe, swung), probe);
        }
        trail = extended(walls, trail, probe.origin);
        const std::optional<Trail> flight = flown(walls, trail, goal.eye, outrunning(own_move, arm_move));
        return flight ? off_arm(next, *flight, probe) : next;
    }

    // How far the point at `extension` of the arm moves in the whole step.
    [[nodiscard]] glm::dvec3 move_at(double extension) const {
        return player_velocity * (dt * (1.0 - extension)) + wanted_move * extension;
    }

    // Whether the eye can go on to `eye` while it is hidden, and still get back to where it last saw the player.
    bool can_hold(const Trail& trail, glm::vec3 eye) {
        return walls.is_clear(trail.eye, eye, trail.radius * known_way_radius) &&
               walls.is_clear(trail.waypoints.back(), eye, trail.radius * new_way_radius);
    }

    // Whether the eye will see the player again before `pass_time` is up, if both go on as they are going.
    bool will_pass(const Trail& trail, const Probe& probe, double extension) {
        const double time_left = wide(params.pass_time) - trail.passing_time;
        if (dt == 0.0 || time_left <= 0.0) {
            return dt == 0.0 && trail.passing_time > 0.0;
        }
        const glm::dvec3 eye_velocity = move_at(extension) / dt;
        const glm::vec3 player{wide(probe.origin) + player_velocity * time_left};
        const glm::vec3 eye{wide(point_along(probe, extension)) + eye_velocity * time_left};
        return is_finite(player) && is_finite(eye) && walls.is_clear(player, eye, probe.radius);
    }

    // The arm eases out from the moment when the probe slips off a corner, so that moment is found by bisection.
    template <class CastAt>
    void pass_corner(Cast beyond, const CastAt& cast_at) {
        const auto change_to = [&](const Cast& cast) {
            return std::abs(cast.clearance - wide(arm.internal.clearance));
        };
        if (dt == 0.0 || arm.internal.length == 0.0F || change_to(beyond) < corner_jump) {
            return;
        }
        for (int pass = 0; pass < corner_casts; ++pass) {
            const Cast middle = cast_at(0.5 * (fraction + beyond.fraction));
            if (change_to(middle) < std::abs(middle.clearance - beyond.clearance)) {
                reach(middle);
            } else {
                beyond = middle;
            }
        }
        reach(beyond);
    }
};

// The arm, without its trail if the player is not where the last step left them.
inline Arm after_teleport(Arm arm, glm::vec3 player) {
    const std::optional<Trail>& trail = arm.internal.trail;
    if (trail && math::length(wide(player) - wide(trail->player)) > teleport_jump * wide(arm.internal.length)) {
        arm.internal.trail = std::nullopt;
    }
    return arm;
}

// Moves the eye by `offset`, and turns the view after the player. Only yaw and pitch change, so the horizon stays
// level.
inline Camera with_eye_moved(const Camera& camera, const glm::dvec3& player, const glm::dvec3& offset) {
    const glm::dvec3 from = eye_of(camera) - player;
    const glm::dvec3 to = from + offset;
    const glm::dvec3 first = level_basis(camera.axes).to_local(from);
    const glm::dvec3 last = level_basis(camera.axes).to_local(to);
    const double sine = first.z * last.x - first.x * last.z;
    const double cosine = first.x * last.x + first.z * last.z + pole_damping * std::abs(first.y * last.y);
    const auto elevation = [](const Camera& view, const glm::dvec3& direction) {
        const glm::dvec3 local = basis_of(view).to_local(direction);
        return math::atan2(local.y, local.z);
    };
    Camera turned = camera;
    turned.yaw = wrap_angle(wide(camera.yaw) + math::atan2(sine, cosine));
    turned.pitch = wrap_angle(wide(camera.pitch) + elevation(turned, to) - elevation(camera, from));
    return with_target(camera, turned, player + to - basis_of(turned).back * wide(turned.distance));
}

}  // namespace detail

inline const char* why_invalid(const ArmParams& params) {
    using detail::is_non_negative;
    const char* why = detail::why_invalid_probe(params);
    const bool draws_in = detail::is_positive(detail::finite_limit(params.draw_in_speed));
    return why != nullptr                        ? why
           : !is_non_negative(params.probe_rate) ? "orbit: probe_rate must be 0 or more"
           : !draws_in                           ? "orbit: draw_in_speed must be more than 0"
           : !is_non_negative(params.pass_time)  ? "orbit: pass_time must be 0 or more"
                                                 : detail::why_invalid_half_life(params.half_life);
}

inline Probe arm_probe(const Camera& camera, const ArmParams& params, const Viewport& viewport) {
    if (!detail::accept(detail::why_invalid_probe(params)) || !detail::accept_view(camera, viewport)) {
        return {};
    }
    const Probe probe = detail::probe_from(camera.target, camera, params, viewport);
    return detail::accept_probe(probe) ? probe : Probe{};
}

inline Arm step(const Arm& arm, const ArmParams& params, const Probe& probe, std::optional<float> hit_distance,
                double dt) {
    const bool moves = detail::accept_damping(params.half_life, dt) && detail::accept_arm(arm) &&
                       detail::accept_hit(probe, hit_distance) && probe.length > 0.0F;
    return moves ? detail::eased(arm, params.half_life, probe.length, detail::clearance_of(probe.length, hit_distance),
                                 dt)
                 : arm;
}

template <class SphereCast>
Arm step(const Arm& arm, const ArmParams& params, const Camera& before, const Camera& camera, const Viewport& viewport,
         const Target& player, SphereCast&& sphere_cast, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(params)) || !detail::accept_arm(arm) ||
        !detail::accept_target(player, dt) || !detail::accept_camera(before) ||
        !detail::accept_view(camera, viewport)) {
        return arm;
    }
    detail::Walls<SphereCast> walls{sphere_cast};
    const auto cast_at = [&](double fraction) {
        const Camera wanted = detail::mix(before, camera, {}, fraction);
        const Probe probe =
            detail::probe_from(glm::vec3{detail::position_after(player, dt * fraction)}, wanted, params, viewport);
        return detail::Cast{fraction, probe, walls.clearance(probe), probe.origin - wanted.target};
    };
    const glm::dvec3 wanted_move = detail::wanted_eye(camera, params) - detail::wanted_eye(before, params);
    const Arm start = detail::after_teleport(arm, player.position);
    detail::Sweep<SphereCast> sweep{start, params, walls, detail::wide(player.velocity), wanted_move, dt};
    const int count = detail::substeps_in(dt, detail::wide(params.probe_rate));
    for (int index = 1; index <= count; ++index) {
        const detail::Cast end = cast_at(static_cast<double>(index) / count);
        sweep.pass_corner(end, cast_at);
        sweep.reach(end);
    }
    const detail::Trail trail = sweep.arm.internal.trail.value_or(detail::Trail{});
    const bool fits = detail::is_finite(sweep.arm.internal.lead) && detail::is_finite(trail.eye) &&
                      detail::is_finite(trail.off_arm_offset);
    return walls.usable && detail::accept_result(fits) ? sweep.arm : arm;
}

inline Camera arm_camera(const Arm& arm, const ArmParams& params, const Camera& camera) {
    using detail::wide;
    if (!detail::accept(detail::why_invalid_shoulder(params)) || !detail::accept_arm(arm) ||
        !detail::accept_placement(camera)) {
        return camera;
    }
    const double extension = std::clamp(wide(arm.extension), detail::least_extension, 1.0);
    Camera drawn_in = camera;
    drawn_in.distance = static_cast<float>(wide(camera.distance) * extension);
    const glm::dvec3 shoulder = detail::basis_of(camera).to_world({wide(params.shoulder) * extension, 0.0});
    const glm::dvec3 toward_player = wide(arm.internal.lead) * (1.0 - extension);
    const Camera on_arm = detail::with_target(camera, drawn_in, wide(camera.target) + shoulder + toward_player);
    const glm::vec3 offset = arm.internal.trail ? arm.internal.trail->off_arm_offset : glm::vec3{0.0F};
    const glm::dvec3 player = wide(camera.target) + wide(arm.internal.lead);
    return offset == glm::vec3{0.0F} ? on_arm : detail::with_eye_moved(on_arm, player, wide(offset));
}

inline glm::vec3 move_direction(const Camera& camera, glm::vec2 input) {
    if (!detail::expect(detail::is_finite(input) && detail::is_finite(camera.yaw),
                        "orbit: input or yaw is not finite") ||
        !detail::accept_axes(camera.axes)) {
        return glm::vec3{0.0F};
    }
    Camera level = camera;
    level.pitch = 0.0F;
    level.roll = 0.0F;
    const glm::dvec2 stick = detail::wide(input) / (std::max)(detail::math::length(detail::wide(input)), 1.0);
    return glm::vec3{detail::basis_of(level).to_world({stick.x, 0.0, -stick.y})};
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_THIRD_PERSON_HPP
