// gamefeel/orbit/motion.hpp: smoothing and blending of orbit cameras and their input, and the inertia of a flick.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::Camera goal;   // Input moves this one at once.
// gf::orbit::Camera shown;  // This one is drawn.
//
// bool needs_redraw(const gf::orbit::Viewport& viewport, double dt) {
//     shown = gf::orbit::damp(shown, goal, params, 0.05F, dt);
//     return !gf::orbit::settled(shown, goal, viewport);
// }
// ```
#ifndef GAMEFEEL_ORBIT_MOTION_HPP
#define GAMEFEEL_ORBIT_MOTION_HPP

#include "../orbit.hpp"

#include <algorithm>
#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/motion.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct InertiaParams {
    /// Seconds in which a flick loses half its speed. 0 is no inertia.
    float half_life = 0.15F;
    /// Pixels per second below which a flick stops.
    float stop_speed = 5.0F;
    /// Seconds in which a held drag forgets half its speed. Longer forgives a pause before letting go.
    float tracking_half_life = 0.02F;
};

/// The speed of a drag, which carries on when the button is let go. It works for `rotate` and for `pan`.
struct Inertia {
    glm::vec2 velocity{0.0F, 0.0F};  ///< Pixels per second.
    /// How far the latest `hold` or `step` went: pass it on as the drag. Zero after bad input.
    glm::vec2 drag_pixels{0.0F, 0.0F};
};

/// Input that is handed out a little late. None is lost, and none changes its direction, however fast the drag.
struct Smoothing {
    glm::vec2 drag_pixels{0.0F, 0.0F};     ///< What the latest `smooth` handed out: pass it on. Zero after bad input.
    float notches = 0.0F;                  ///< The wheel's notches that the latest `smooth` handed out.
    glm::vec2 pending_pixels{0.0F, 0.0F};  ///< What is still to come.
    float pending_notches = 0.0F;
};

/// Someone whom a camera follows, as at the start of the step.
struct Target {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
    /// Only for `recenter`: the target's facing, of any length. Zero means the direction of its velocity.
    glm::vec3 forward{0.0F, 0.0F, 0.0F};
    /// Only for `recenter`: radians per second, as your physics engine gives it.
    glm::vec3 angular_velocity{0.0F, 0.0F, 0.0F};
};

/// The camera `share` (0 to 1) of the way from one to the other: angles the short way round, and distance in
/// proportion, so that a zoom looks even. In a zoom without a turn, the point zoomed in on stays at its pixel. If
/// `from` shows the target of `to`, it stays in view: the camera swings round it.
/// Projection and axes cannot be mixed, and are those of `to` from the start.
[[nodiscard]] inline Camera blend(const Camera& from, const Camera& to, float share);

/// Blends inside the limits: both ends are constrained, and an angle goes the long way if the short one is barred.
[[nodiscard]] inline Camera blend(const Camera& from, const Camera& to, const Params& params, float share);

/// Moves towards `goal`, by half of the way every `half_life` seconds. With a half-life of 0 it is there at once.
/// Unlike in `blend`, the target always goes in a straight line. A goal that gets half a turn ahead is reached
/// backwards: for a fast drag, use `smooth`.
[[nodiscard]] inline Camera damp(const Camera& camera, const Camera& goal, float half_life, double dt);

/// Damps towards `goal` inside the limits of `params`.
[[nodiscard]] inline Camera damp(const Camera& camera, const Camera& goal, const Params& params, float half_life,
                                 double dt);

/// Whether the two cameras draw what is around the target within about `tolerance_pixels` of each other, so that a
/// viewer can stop redrawing. True for an empty viewport, and after bad input.
[[nodiscard]] inline bool settled(const Camera& camera, const Camera& goal, const Viewport& viewport,
                                  float tolerance_pixels = 0.25F);

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const InertiaParams& params);

/// Tracks a drag's speed. Call it in every frame while the button is down, with that frame's drag, even if zero. In
/// the frame in which the button comes up the drag took an unknown time: give it a `dt` of 0, which keeps the speed.
[[nodiscard]] inline Inertia hold(const Inertia& inertia, const InertiaParams& params, glm::vec2 drag_pixels,
                                  double dt);

/// Lets a flick coast, to the same place at any frame rate. Call it in every frame while the button is up.
[[nodiscard]] inline Inertia step(const Inertia& inertia, const InertiaParams& params, double dt);

/// Whether the flick is over.
[[nodiscard]] inline bool settled(const Inertia& inertia);

/// Takes a frame's drag, spread over the frame, and its notches, at the frame's start. Hands out half of what is
/// pending every `half_life` seconds. Call it in every frame.
[[nodiscard]] inline Smoothing smooth(const Smoothing& smoothing, glm::vec2 drag_pixels, float notches, float half_life,
                                      double dt);

/// Whether all pending input has been handed out.
[[nodiscard]] inline bool settled(const Smoothing& smoothing);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double log_of_two = 0.6931471805599453;
constexpr double least_decay = 1e-30;  // Decay exponents are kept between these two, to keep divisions finite.
constexpr double most_decay = 1e30;
constexpr double widest_aspect = 3.6;      // A blend knows no viewport, and allows for a screen of 32:9.
constexpr double level_pitch = 0.05;       // Radians. A blend takes a view that is flatter than this for level.
constexpr double least_stop_speed = 1e-6;  // Pixels per second. A flick must end, even with a stop_speed of 0.
constexpr double last_pixels = 1e-3;       // Pending input below these two is too small to see, and goes out at once.
constexpr double last_notches = 1e-5;
constexpr double substep_rate = 240.0;   // Substeps per second, for motion that has no closed form.
constexpr double most_substeps = 240.0;  // A step that would need more takes longer substeps.
constexpr double substep_slack = 1e-3;   // A dt that was rounded up to a float must not cost an extra substep.

inline const char* why_invalid_half_life(float half_life) {
    return is_non_negative(half_life) ? nullptr : "orbit: half_life must be 0 or more";
}
inline bool accept_damping(float half_life, double dt) {
    return accept_dt(dt) && accept(why_invalid_half_life(half_life));
}

// The decay exponent: in `dt` seconds, a damped gap shrinks by a factor of e to this power.
inline double decay_in(float half_life, double dt) {
    return dt == 0.0 ? 0.0 : (dt < most_decay * wide(half_life) ? log_of_two * dt / wide(half_life) : most_decay);
}
inline double closed_fraction(float half_life, double dt) { return -math::expm1(-decay_in(half_life, dt)); }

// The damped gap to a goal that moves evenly by `change`. The formula is exact, so the lag is alike at any frame rate.
template <class Value>
Value gap_after(const Value& gap, const Value& change, double decay) {
    decay = (std::max)(decay, least_decay);
    return gap * math::exp(-decay) - change * (math::expm1(-decay) / decay);
}

inline double turn_between(const AngleRange& range, double from, double to) {
    return range.is_free() ? shortest_turn(to - from) : range.stopped(to, 0.0) - range.stopped(from, 0.0);
}

struct AngleRanges {
    AngleRange yaw;
    AngleRange pitch;
};
inline AngleRanges ranges_of(const Params& params) { return {yaw_range(params), pitch_range(params)}; }

// The target moves in a straight line, and in step with the distance. That keeps a zoom's point at its pixel, and the
// way that is left never grows as a fraction of the distance.
inline Camera mix(const Camera& from, const Camera& to, const AngleRanges& ranges, double fraction) {
    if (fraction <= 0.0 || fraction >= 1.0) {
        return fraction <= 0.0 ? from : to;
    }
    const glm::dvec3 turn{turn_between(ranges.yaw, wide(from.yaw), wide(to.yaw)),
                          turn_between(ranges.pitch, wide(from.pitch), wide(to.pitch)),
                          shortest_turn(wide(to.roll) - wide(from.roll))};
    const double log_zoom = math::log(wide(to.distance) / wide(from.distance));
    const double slide = log_zoom == 0.0 ? fraction : math::expm1(log_zoom * fraction) / math::expm1(log_zoom);
    Camera mixed = to;
    mixed.target = glm::vec3{wide(from.target) + (wide(to.target) - wide(from.target)) * slide};
    mixed.yaw = ranges.yaw.turned(wide(from.yaw), turn.x * fraction);
    mixed.pitch = ranges.pitch.turned(wide(from.pitch), turn.y * fraction);
    mixed.roll = wrap_angle(wide(from.roll) + turn.z * fraction);
    mixed.distance = static_cast<float>(wide(from.distance) * math::exp(log_zoom * fraction));
    mixed.fov_y = static_cast<float>(wide(from.fov_y) + (wide(to.fov_y) - wide(from.fov_y)) * fraction);
    return mixed;
}

// How surely a camera shows the point at `local` from its target: 1 on screen, and 0 from twice as far out.
inline double visibility(const Camera& camera, const glm::dvec3& local) {
    const double depth = wide(camera.distance) - (camera.projection == Projection::perspective ? local.z : 0.0);
    const double edge = depth * math::tan(0.5 * wide(camera.fov_y));
    const double aside = (std::max)(std::abs(local.x) / widest_aspect, std::abs(local.y));
    return edge > 0.0 ? (std::min)(at_least_zero(2.0 - aside / edge), 1.0) : 0.0;
}

// How much of its offset from the middle of the screen a destination keeps, beyond what `mix` leaves. A narrower lens
// must not lose it. In a view that comes down it must stay below the horizon, or the eye would be under the ground.
inline double offset_kept(const Camera& from, const Camera& to, const Camera& mixed, double fraction) {
    const double narrowing = math::tan(0.5 * wide(mixed.fov_y)) / math::tan(0.5 * wide(from.fov_y));
    const double descent = (wide(from.pitch) - wide(to.pitch)) / (std::max)(wide(from.pitch), level_pitch);
    const double lowering = 1.0 - clamp(descent, 0.0, 1.0) * fraction;
    return (std::min)(narrowing, 1.0) * lowering * lowering;
}

// `mix`, with the way that is left turned along with the view, so that the destination goes straight to the middle of
// the screen. A destination that starts far out of view gets no such swing, which would be a long way round.
inline Camera fly(const Camera& from, const Camera& to, const AngleRanges& ranges, double fraction) {
    const Camera mixed = mix(from, to, ranges, fraction);
    if (fraction <= 0.0 || fraction >= 1.0) {
        return mixed;
    }
    Camera first = from;
    first.axes = to.axes;
    first.projection = to.projection;
    const Basis start = basis_of(first);
    const double kept = offset_kept(from, to, mixed, fraction);
    const glm::dvec3 way_left = wide(to.target) - wide(mixed.target);
    const glm::dvec3 turned = basis_of(mixed).to_world(start.to_local(way_left) * glm::dvec3{kept, kept, 1.0});
    const double swing = visibility(first, start.to_local(wide(to.target) - wide(from.target)));
    return with_target(from, mixed, wide(mixed.target) + (way_left - turned) * swing);
}

// round_toward_goal for an angle, whose goal may be wound any number of times, or lie across the wrap at pi.
inline float round_angle(const AngleRange& range, float before, float after, float goal) {
    const double unwound = wide(after) + turn_between(range, wide(after), wide(goal));
    const float rounded = round_toward_goal(before, wide(after), unwound);
    return before == goal || rounded == static_cast<float>(unwound) ? goal : range.turned(wide(rounded), 0.0);
}
inline glm::vec3 round_point(glm::vec3 before, const glm::dvec3& after, const glm::dvec3& goal) {
    return {round_toward_goal(before.x, after.x, goal.x), round_toward_goal(before.y, after.y, goal.y),
            round_toward_goal(before.z, after.z, goal.z)};
}

inline Camera damped(const Camera& camera, const Camera& goal, const AngleRanges& ranges, double fraction) {
    Camera moved = mix(camera, goal, ranges, fraction);
    moved.target = round_point(camera.target, wide(moved.target), wide(goal.target));
    moved.yaw = round_angle(ranges.yaw, camera.yaw, moved.yaw, goal.yaw);
    moved.pitch = round_angle(ranges.pitch, camera.pitch, moved.pitch, goal.pitch);
    moved.roll = round_angle(AngleRange{}, camera.roll, moved.roll, goal.roll);
    moved.distance = round_toward_goal(camera.distance, wide(moved.distance), wide(goal.distance));
    moved.fov_y = round_toward_goal(camera.fov_y, wide(moved.fov_y), wide(goal.fov_y));
    return moved;
}

inline const char* why_invalid_coasting(const InertiaParams& params) {
    return is_non_negative(params.stop_speed) ? why_invalid_half_life(params.half_life)
                                              : "orbit: stop_speed must be 0 or more";
}
inline const char* why_invalid_tracking(const InertiaParams& params) {
    return is_non_negative(params.tracking_half_life) ? nullptr : "orbit: tracking_half_life must be 0 or more";
}
inline bool accept_inertia(const Inertia& inertia) {
    return expect(is_finite(inertia.velocity), "orbit: the inertia is not finite, or would overflow");
}
inline bool accept_pending(const Smoothing& smoothing) {
    return expect(is_finite(smoothing.pending_pixels) && is_finite(smoothing.pending_notches),
                  "orbit: the smoothing is not finite, or would overflow");
}

// The helpers below serve the add-ons that follow a Target.
inline glm::dvec3 position_after(const Target& target, double time) {
    return wide(target.position) + wide(target.velocity) * time;
}
inline bool accept_target(const Target& target, double dt) {
    return expect(is_finite(target.position) && is_finite(target.velocity), "orbit: the Target is not finite") &&
           accept_result(is_finite(glm::vec3{position_after(target, dt)}));
}
inline int substeps_in(double dt, double rate = substep_rate) {
    const double wanted = (std::min)(dt, double{FLT_MAX}) * rate - substep_slack;
    return static_cast<int>(std::ceil(clamp(wanted, 1.0, most_substeps)));
}

// A damped angle, after its goal has turned evenly from one value to the other.
inline double chase_angle(const AngleRange& range, double angle, double goal_before, double goal_after, double decay) {
    const double gap = turn_between(range, angle, goal_before);
    const double change = turn_between(range, goal_before, goal_after);
    return (range.is_free() ? angle : range.stopped(angle, 0.0)) + gap + change - gap_after(gap, change, decay);
}
inline float round_chased(const AngleRange& range, float before, double after, double goal) {
    return round_angle(range, before, range.turned(after, 0.0), range.turned(goal, 0.0));
}

// The yaw that looks along a direction, or nothing if the direction is zero or vertical.
inline std::optional<double> yaw_along(Axes axes, const glm::dvec3& direction) {
    const glm::dvec3 back = -1.0 * level_basis(axes).to_local(direction);
    const bool has_yaw = std::abs(back.x) + std::abs(back.z) > pole_slope * std::abs(back.y);
    return has_yaw ? std::optional<double>{math::atan2(back.x, back.z)} : std::nullopt;
}

}  // namespace detail

inline Camera blend(const Camera& from, const Camera& to, float share) {
    const bool usable = detail::accept_camera(from) && detail::accept_camera(to) && detail::accept_fraction(share);
    return usable ? detail::fly(from, to, {}, detail::wide(share)) : from;
}

inline Camera blend(const Camera& from, const Camera& to, const Params& params, float share) {
    if (!detail::accept_camera(from) || !detail::accept_camera(to) || !detail::accept_limits(params) ||
        !detail::accept_fraction(share)) {
        return from;
    }
    return detail::fly(constrain(from, params), constrain(to, params), detail::ranges_of(params), detail::wide(share));
}

inline Camera damp(const Camera& camera, const Camera& goal, float half_life, double dt) {
    const bool moves = detail::accept_damping(half_life, dt) && detail::accept_camera(camera) &&
                       detail::accept_camera(goal) && dt > 0.0;
    return moves ? detail::damped(camera, goal, {}, detail::closed_fraction(half_life, dt)) : camera;
}

inline Camera damp(const Camera& camera, const Camera& goal, const Params& params, float half_life, double dt) {
    if (!detail::accept_damping(half_life, dt) || !detail::accept_camera(camera) || !detail::accept_camera(goal) ||
        !detail::accept_limits(params) || dt == 0.0) {
        return camera;
    }
    return detail::damped(constrain(camera, params), constrain(goal, params), detail::ranges_of(params),
                          detail::closed_fraction(half_life, dt));
}

inline bool settled(const Camera& camera, const Camera& goal, const Viewport& viewport, float tolerance_pixels) {
    using detail::wide;
    if (!detail::expect(detail::is_non_negative(tolerance_pixels), "orbit: tolerance_pixels must be 0 or more") ||
        !detail::accept_camera(camera) || !detail::accept_view(goal, viewport)) {
        return true;
    }
    const auto apart = [](float first, float second) {
        return std::abs(detail::shortest_turn(wide(first) - wide(second)));
    };
    const double pixel_size = detail::pixel_size(goal, viewport);
    const double turn = apart(camera.yaw, goal.yaw) + apart(camera.pitch, goal.pitch) + apart(camera.roll, goal.roll);
    const double zoom =
        std::abs(detail::pixel_size(camera, viewport) / pixel_size - 1.0) + apart(camera.fov_y, goal.fov_y);
    const double slide = detail::math::length(wide(camera.target) - wide(goal.target)) / pixel_size;
    return camera.projection == goal.projection && camera.axes == goal.axes &&
           slide + (turn + zoom) * detail::math::length(wide(viewport.size)) <= wide(tolerance_pixels);
}

inline const char* why_invalid(const InertiaParams& params) {
    const char* why = detail::why_invalid_coasting(params);
    return why != nullptr ? why : detail::why_invalid_tracking(params);
}

inline Inertia hold(const Inertia& inertia, const InertiaParams& params, glm::vec2 drag_pixels, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_tracking(params)) ||
        !detail::accept_pixels(drag_pixels) || !detail::accept_inertia(inertia)) {
        return {inertia.velocity};
    }
    if (dt == 0.0) {
        return {inertia.velocity, drag_pixels};
    }
    const double fraction = detail::closed_fraction(params.tracking_half_life, dt);
    const Inertia held{glm::vec2{wide(inertia.velocity) * (1.0 - fraction) + wide(drag_pixels) * (fraction / dt)},
                       drag_pixels};
    return detail::accept_inertia(held) ? held : Inertia{inertia.velocity};
}

inline Inertia step(const Inertia& inertia, const InertiaParams& params, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept(detail::why_invalid_coasting(params)) ||
        !detail::accept_inertia(inertia) || dt == 0.0) {
        return {inertia.velocity};
    }
    const glm::dvec2 velocity{inertia.velocity};
    const double stop_speed = (std::max)(detail::wide(params.stop_speed), detail::least_stop_speed);
    if (detail::math::length(velocity) <= stop_speed) {
        return {};
    }
    const double last_fraction = 1.0 - stop_speed / detail::math::length(velocity);
    const double fraction = (std::min)(detail::closed_fraction(params.half_life, dt), last_fraction);
    const Inertia coasted{glm::vec2{velocity * (fraction < last_fraction ? 1.0 - fraction : 0.0)},
                          glm::vec2{velocity * (fraction * detail::wide(params.half_life) / detail::log_of_two)}};
    return detail::accept_result(detail::is_finite(coasted.drag_pixels)) ? coasted : Inertia{inertia.velocity};
}

inline bool settled(const Inertia& inertia) {
    return !detail::accept_inertia(inertia) || inertia.velocity == glm::vec2{0.0F};
}

inline Smoothing smooth(const Smoothing& smoothing, glm::vec2 drag_pixels, float notches, float half_life, double dt) {
    using detail::wide;
    const Smoothing waiting{glm::vec2{0.0F}, 0.0F, smoothing.pending_pixels, smoothing.pending_notches};
    if (!detail::accept_damping(half_life, dt) || !detail::accept_pixels(drag_pixels) ||
        !detail::accept_notches(notches) || !detail::accept_pending(smoothing)) {
        return waiting;
    }
    const double decay = detail::decay_in(half_life, dt);
    const glm::dvec2 all_pixels = wide(smoothing.pending_pixels) + wide(drag_pixels);
    const double all_notches = wide(smoothing.pending_notches) + wide(notches);
    glm::dvec2 pixels_left = detail::gap_after(wide(smoothing.pending_pixels), wide(drag_pixels), decay);
    double notches_left = detail::gap_after(all_notches, 0.0, decay);
    const bool is_tail = drag_pixels == glm::vec2{0.0F} && detail::math::length(pixels_left) < detail::last_pixels;
    if (dt > 0.0 && (is_tail || half_life == 0.0F)) {
        pixels_left = glm::dvec2{0.0};
    }
    if (dt > 0.0 && std::abs(notches_left) < detail::last_notches) {
        notches_left = 0.0;
    }
    const Smoothing moved{glm::vec2{all_pixels - pixels_left}, static_cast<float>(all_notches - notches_left),
                          glm::vec2{pixels_left}, static_cast<float>(notches_left)};
    const bool fits = detail::accept_result(detail::is_finite(moved.drag_pixels) && detail::is_finite(moved.notches));
    return fits && detail::accept_pending(moved) ? moved : waiting;
}

inline bool settled(const Smoothing& smoothing) {
    return !detail::accept_pending(smoothing) ||
           (smoothing.pending_pixels == glm::vec2{0.0F} && smoothing.pending_notches == 0.0F);
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_MOTION_HPP
