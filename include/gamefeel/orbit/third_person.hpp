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
// // `wanted` has the player's head as its target, and is the camera that input turns.
// gf::orbit::Camera shown(const gf::orbit::Camera& wanted, const gf::orbit::Viewport& viewport, double dt) {
//     const gf::orbit::Probe probe = gf::orbit::arm_probe(wanted, params, viewport);
//     arm = gf::orbit::step(arm, params, probe, sphere_cast(probe), dt);
//     return gf::orbit::arm_camera(arm, params, wanted);
// }
// ```
#ifndef GAMEFEEL_ORBIT_THIRD_PERSON_HPP
#define GAMEFEEL_ORBIT_THIRD_PERSON_HPP

#include "../orbit.hpp"
#include "motion.hpp"

#include <algorithm>
#include <optional>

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
    /// Seconds in which the arm regains half of its lost length once the way is clear. It always shortens at once.
    float half_life = 0.2F;
    /// Casts per second, for the `step` that takes a `sphere_cast`. Each step makes from 1 to 240 casts, so 0 is one
    /// cast, and 5 more to find the moment when the probe passes a corner.
    float probe_rate = 240.0F;
};

struct Arm {
    float extension = 1.0F;  ///< The fraction of the arm's full length. Fade the player out when this is small.

    /// What the latest step found.
    struct Internal {
        float length = 0.0F;               ///< The probe's length; 0 before the first step.
        float clearance = 1.0F;            ///< The fraction of the probe that was free.
        float clearance_rate = 0.0F;       ///< The clearance's change per second.
        glm::vec3 lead{0.0F, 0.0F, 0.0F};  ///< From the camera's target to the probe's origin.
    } internal{};
};

/// A sphere to sweep through your world, from the player to where the eye would like to be.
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

/// Steps the arm, given how far the probe got before a hit: nothing, or infinity, if it hit nothing. The arm shortens
/// at once, even in a pause, and eases out. It is never shorter than a wall or the wanted distance has made it.
[[nodiscard]] inline Arm step(const Arm& arm, const ArmParams& params, const Probe& probe,
                              std::optional<float> hit_distance, double dt);

/// Steps the arm, and calls `sphere_cast(probe)` for the hit distance all along the way from last frame's wanted camera
/// to this one's. So a post that passes between two frames counts at any frame rate. These probes start at the player,
/// because the target of a camera that lags can be inside a wall.
template <class SphereCast>
[[nodiscard]] Arm step(const Arm& arm, const ArmParams& params, const Camera& before, const Camera& camera,
                       const Viewport& viewport, const Target& player, SphereCast&& sphere_cast, double dt);

/// The camera to draw with: moved to the shoulder, and drawn in along the probe.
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

inline Probe probe_from(glm::vec3 origin, const Camera& camera, const ArmParams& params, const Viewport& viewport) {
    const glm::dvec3 reach =
        wide(camera.target) - wide(origin) + basis_of(camera).to_world({wide(params.shoulder), wide(camera.distance)});
    const double length = math::length(reach);
    const double radius = wide(params.near_plane) * math::length(glm::dvec3{half_view(camera, viewport), 1.0});
    return {origin, length > 0.0 ? glm::vec3{reach / length} : Probe{}.direction, static_cast<float>(length),
            static_cast<float>(radius)};
}
inline bool accept_probe(const Probe& probe) {
    return accept_result(is_finite(probe.length) && is_finite(probe.radius));
}

// The fraction of a probe that is free.
inline double clearance_of(float length, std::optional<float> hit_distance) {
    const double free_length = wide(finite_limit(hit_distance.value_or(length)));
    return length > 0.0F ? (std::min)(at_least_zero(free_length / wide(length)), 1.0) : 1.0;
}

inline Arm eased(const Arm& arm, float half_life, float length, double clearance, double dt) {
    const Arm::Internal& last = arm.internal;
    // On a probe that has become shorter, the same length is a larger fraction.
    const double rescale = (std::max)(wide(last.length) / wide(length), 1.0);
    const double extension = (std::min)(at_least_zero(wide(arm.extension) * rescale), 1.0);
    Arm moved{static_cast<float>((std::min)(extension, clearance)),
              {length, static_cast<float>(clearance), last.clearance_rate}};
    if (dt == 0.0) {
        return moved;
    }
    // Along a wall the clearance changes evenly during a step, and at a corner it jumps. The last step's rate tells
    // which: what it cannot explain is taken as a jump at the start.
    const double change = last.length > 0.0F ? clearance - (std::min)(wide(last.clearance) * rescale, 1.0) : 0.0;
    const double rate = std::abs(change) < most_clearance_rate * dt ? change / dt : 0.0;
    const double explained = ramp_growth * wide(last.clearance_rate);
    const double ramp = std::clamp(rate, (std::min)(explained, 0.0), at_least_zero(explained)) * dt;
    const double gap = gap_after(clearance - ramp - extension, ramp, decay_in(half_life, dt));
    moved.extension =
        round_toward_goal(arm.extension, (std::min)(at_least_zero(clearance - gap), clearance), clearance);
    moved.internal.clearance_rate = static_cast<float>(rate);
    return moved;
}

// What a probe found, at `fraction` of the way through a step.
struct Cast {
    double fraction = 0.0;
    float length = 0.0F;
    double clearance = 1.0;
    glm::vec3 lead{0.0F};
};

// Advances an arm through one step, from cast to cast.
struct Sweep {
    Arm arm;
    float half_life;
    double dt;
    double fraction = 0.0;

    void reach(const Cast& cast) {
        if (cast.length > 0.0F) {
            arm = eased(arm, half_life, cast.length, cast.clearance, dt * (cast.fraction - fraction));
        }
        arm.internal.lead = cast.lead;
        fraction = cast.fraction;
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

}  // namespace detail

inline const char* why_invalid(const ArmParams& params) {
    const char* why = detail::why_invalid_probe(params);
    why = why != nullptr ? why : detail::why_invalid_half_life(params.half_life);
    return why != nullptr || detail::is_non_negative(params.probe_rate) ? why : "orbit: probe_rate must be 0 or more";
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
    bool usable = true;
    const auto cast_at = [&](double fraction) {
        const Camera wanted = detail::mix(before, camera, {}, fraction);
        const Probe probe =
            detail::probe_from(glm::vec3{detail::position_after(player, dt * fraction)}, wanted, params, viewport);
        usable = usable && detail::accept_probe(probe);
        const std::optional<float> hit = usable && probe.length > 0.0F ? sphere_cast(probe) : std::optional<float>{};
        usable = usable && detail::accept_hit(probe, hit);
        return usable ? detail::Cast{fraction, probe.length, detail::clearance_of(probe.length, hit),
                                     probe.origin - wanted.target}
                      : detail::Cast{fraction};
    };
    detail::Sweep sweep{arm, params.half_life, dt};
    const int count = detail::substeps_in(dt, detail::wide(params.probe_rate));
    for (int index = 1; index <= count; ++index) {
        const detail::Cast end = cast_at(static_cast<double>(index) / count);
        sweep.pass_corner(end, cast_at);
        sweep.reach(end);
    }
    return usable && detail::accept_result(detail::is_finite(sweep.arm.internal.lead)) ? sweep.arm : arm;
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
    return detail::with_target(camera, drawn_in, wide(camera.target) + shoulder + toward_player);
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
