// gamefeel/follow/group.hpp: follows several targets at once, and zooms to keep them all in view.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: frame.hpp and ../follow.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::Params params;
// gf::follow::GroupParams framing;
// gf::follow::ViewParams view;
// gf::follow::Camera camera;
// std::vector<gf::follow::Member> players;
//
// void start_round() { camera = gf::follow::fit(camera, framing, view, players); }
// void update(double dt) { camera = gf::follow::step(camera, params, framing, view, players, dt); }
// ```
#ifndef GAMEFEEL_FOLLOW_GROUP_HPP
#define GAMEFEEL_FOLLOW_GROUP_HPP

#include "frame.hpp"

#include <glm/common.hpp>

#include <initializer_list>

#if GAMEFEEL_FOLLOW_VERSION != 10200
#error "This add-on needs the follow.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::follow {

struct GroupParams {
    /// How much of the view's width or height the group may fill. What is left must cover how far the zoom lags.
    float fill = 0.8F;
    /// The camera zooms out no farther than this, nor so far that the view is larger than the room.
    float min_zoom = 0.0F;
    /// The camera zooms in no farther than this, unless the room is too small otherwise.
    float max_zoom = 1.0F;
    /// Seconds in which the zoom covers half of the way, counted in factors: from 1 to 4 it is then at 2. 0 is rigid.
    float zoom_half_life = 0.2F;
};

struct Member {
    glm::vec2 position{0.0F, 0.0F};  ///< At the start of the step.
    glm::vec2 velocity{0.0F, 0.0F};
    float radius = 0.0F;  ///< This distance around the member is kept in view.
    /// The heaviest members are framed in full; a lighter one counts as smaller, and as nearer to the group's weighted
    /// middle. At 0 it is ignored, so fade the weight for one who joins or leaves.
    float weight = 1.0F;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const GroupParams& framing);

/// Cuts to the group. `members` is any range of `Member`, or of a type that converts to it. With no weight in the
/// group, the camera stays as it is.
template <class Members = std::initializer_list<Member>>
[[nodiscard]] Camera fit(const Camera& camera, const GroupParams& framing, const ViewParams& view,
                         const Members& members);

/// Follows the middle of the group's bounding box as it would one target, and damps the zoom to what shows the group
/// from where the camera is. The members keep their velocities meanwhile.
template <class Members = std::initializer_list<Member>>
[[nodiscard]] Camera step(const Camera& camera, const Params& params, const GroupParams& framing,
                          const ViewParams& view, const Members& members, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Whether the input is valid and some member has weight. A group with no weight is not reported as bad input.
template <class Members>
bool has_group(const Camera& camera, const GroupParams& framing, const ViewParams& view, const Members& members) {
    bool valid = true;
    bool has_weight = false;
    for (const Member& member : members) {
        valid = valid && is_finite(member.position) && is_finite(member.velocity) && is_non_negative(member.radius) &&
                is_non_negative(member.weight);
        has_weight = has_weight || is_positive(member.weight);
    }
    return accept(why_invalid(framing)) && accept_view(camera, view) &&
           expect(valid, "follow: a member must be finite, and its radius and weight 0 or more") && has_weight;
}

// A bounding box whose sides are those of the screen.
struct Bounds {
    glm::dvec2 middle;
    glm::dvec2 half_size;
};

template <class Members>
Bounds bounds_at(const Members& members, double time, double roll) {
    glm::dvec2 mean{0.0};
    double total_weight = 0.0;
    double heaviest = 0.0;
    for (const Member& member : members) {
        mean += (wide(member.position) + wide(member.velocity) * time) * wide(member.weight);
        total_weight += wide(member.weight);
        heaviest = (std::max)(heaviest, wide(member.weight));
    }
    mean /= total_weight;
    glm::dvec2 low{DBL_MAX};
    glm::dvec2 high{-DBL_MAX};
    for (const Member& member : members) {
        const double fraction = wide(member.weight) / heaviest;
        const glm::dvec2 offset = rotated(wide(member.position) + wide(member.velocity) * time - mean, -roll);
        low = (glm::min)(low, (offset - wide(member.radius)) * fraction);
        high = (glm::max)(high, (offset + wide(member.radius)) * fraction);
    }
    return {mean + rotated(0.5 * (low + high), roll), 0.5 * (high - low)};
}

// The logarithm of the zoom that shows the bounds from where the camera is.
inline double wanted_log_zoom(const Camera& camera, const GroupParams& framing, const ViewParams& view,
                              const Bounds& bounds) {
    const glm::dvec2 half = 0.5 * wide(view.size);
    const glm::dvec2 needed =
        bounds.half_size + glm::abs(rotated(bounds.middle - middle_of(camera), -wide(camera.roll)));
    const Room room = room_of(view);
    const glm::dvec2 space = 0.5 * (wide(room.high) - wide(room.low));
    const glm::dvec2 extent = rolled_extent(half, wide(camera.roll), 0.0);
    double zoom = wide(finite_limit(framing.max_zoom));
    double least = wide(framing.min_zoom);
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        if (needed[axis] > 0.0 && half[axis] > 0.0) {
            zoom = (std::min)(zoom, wide(framing.fill) * half[axis] / needed[axis]);
        }
        least = (std::max)(least, space[axis] > 0.0 ? extent[axis] / space[axis] : 0.0);
    }
    return math::log(std::clamp((std::max)(zoom, least), wide(FLT_MIN), wide(FLT_MAX)));
}

inline Camera cut_to(const Camera& camera, const GroupParams& framing, const ViewParams& view, const Bounds& bounds) {
    Camera cut{glm::vec2{bounds.middle}, {0.0F, 0.0F}, camera.zoom, camera.roll};
    cut.zoom = static_cast<float>(math::exp(wanted_log_zoom(cut, framing, view, bounds)));
    return cut;
}

// Damps the zoom after a goal whose logarithm goes evenly from `from` to `to`.
inline float damp_zoom(float zoom, double from, double to, float half_life, double dt) {
    const double lag = wide(half_life) / log_of_two;
    const double left = left_after(lag, dt);
    const double trailing = left == 0.0 ? lag / dt : (left == 1.0 ? 1.0 : -math::expm1(-dt / lag) * lag / dt);
    const double after = to + (math::log(wide(zoom)) - from) * left - (to - from) * trailing;
    return round_toward_goal(zoom, math::exp(after), math::exp(to));
}

}  // namespace detail

inline const char* why_invalid(const GroupParams& framing) {
    const float max_zoom = detail::finite_limit(framing.max_zoom);
    const bool has_range =
        detail::is_non_negative(framing.min_zoom) && detail::is_positive(max_zoom) && framing.min_zoom <= max_zoom;
    return !detail::is_positive(framing.fill) ? "follow: fill must be more than 0"
           : framing.fill > 10.0F             ? "follow: fill is a fraction, not a percentage"
           : !has_range                       ? "follow: min_zoom must be from 0 to max_zoom, which must be more than 0"
           : !detail::is_non_negative(framing.zoom_half_life) ? "follow: zoom_half_life must be 0 or more"
                                                              : nullptr;
}

template <class Members>
Camera fit(const Camera& camera, const GroupParams& framing, const ViewParams& view, const Members& members) {
    if (!detail::has_group(camera, framing, view, members)) {
        return camera;
    }
    const Camera cut =
        detail::cut_to(camera, framing, view, detail::bounds_at(members, 0.0, detail::wide(camera.roll)));
    return detail::accept_place(cut) && detail::accept_lens(cut) ? cut : camera;
}

template <class Members>
Camera step(const Camera& camera, const Params& params, const GroupParams& framing, const ViewParams& view,
            const Members& members, double dt) {
    using detail::wide;
    // The box has no closed form: members overtake each other. Sub-steps take it as straight for a short while.
    constexpr double longest_sub_step = 1.0 / 480.0;  // A corner in the box's path misleads the look-ahead this long.
    constexpr double max_sub_steps = 960.0;           // A step of over two seconds takes longer sub-steps.
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(params)) ||
        !detail::has_group(camera, framing, view, members) || dt == 0.0) {
        return camera;
    }
    const double count = std::ceil((std::min)(dt, max_sub_steps * longest_sub_step) / longest_sub_step);
    const double sub_dt = dt / count;
    detail::Bounds before = detail::bounds_at(members, 0.0, wide(camera.roll));
    Camera moved =
        detail::has_teleported(camera, params, before.middle) ? detail::cut_to(camera, framing, view, before) : camera;
    for (int index = 1; index <= static_cast<int>(count); ++index) {
        const detail::Bounds after = detail::bounds_at(members, sub_dt * index, wide(camera.roll));
        const double from = detail::wanted_log_zoom(moved, framing, view, before);
        moved = detail::chase(moved, params, before.middle, (after.middle - before.middle) / sub_dt, sub_dt);
        const double to = detail::wanted_log_zoom(moved, framing, view, after);
        moved.zoom = detail::damp_zoom(moved.zoom, from, to, framing.zoom_half_life, sub_dt);
        if (!detail::accept_place(moved) || !detail::accept_lens(moved)) {
            return camera;
        }
        before = after;
    }
    return moved;
}

}  // namespace gamefeel::follow
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_FOLLOW_GROUP_HPP
