// gamefeel/follow.hpp: a 2D camera that follows a target, with a dead zone and look-ahead, and never shows outside the
// room. Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It gives you the middle of the view; adding shake to that is up to you.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::Params params{{24.0F, 16.0F}};  // The dead zone.
// gf::follow::ViewParams view{{320.0F, 180.0F}, gf::follow::Room{{0.0F, 0.0F}, {2000.0F, 400.0F}}};
// gf::follow::Camera camera;
//
// // Call it before you move the player by this velocity.
// glm::vec2 view_middle(glm::vec2 player, glm::vec2 velocity, double dt) {
//     camera = gf::follow::step(camera, params, {player, velocity}, dt);
//     return gf::follow::view_position(camera, view);
// }
// ```
#ifndef GAMEFEEL_FOLLOW_HPP
#define GAMEFEEL_FOLLOW_HPP

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>

// Bad input leaves a camera as it was. To hear of it, define this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

namespace gamefeel::follow {

struct Params {
    /// Half the width and height of the box in which the target moves without moving the camera.
    glm::vec2 dead_zone{0.0F, 0.0F};
    /// Seconds in which the camera covers half of what the target sticks out of that box. 0 is rigid.
    float half_life = 0.1F;
    /// The view looks this many seconds ahead of the target, along each axis. Leave y at 0 if the player jumps.
    glm::vec2 look_ahead_time{0.0F, 0.0F};
    /// But no farther than this. Here and below, no limit is FLT_MAX and not infinity.
    float max_look_ahead = FLT_MAX;
    /// Seconds in which the look-ahead swings half of the way. Keep it slow, or a turn on the spot whips the view.
    float look_ahead_half_life = 0.4F;
    /// A target that is farther than this from the camera has teleported, and the camera cuts to it. Keep it above
    /// the usual lag: `dead_zone` + 1.44 x `half_life` x top speed.
    float teleport_distance = FLT_MAX;
};

struct Camera {
    glm::vec2 position{0.0F, 0.0F};  ///< The middle of the dead zone. Never confined or snapped: draw `view_position`.
    glm::vec2 look_ahead{0.0F, 0.0F};  ///< From there to the middle of the view.
    float zoom = 1.0F;                 ///< Yours to set. 2 shows half as much.
    float roll = 0.0F;                 ///< Yours to set. Radians.
};

struct Target {
    glm::vec2 position{0.0F, 0.0F};  ///< At the start of the step.
    glm::vec2 velocity{0.0F, 0.0F};
};

struct Room {
    glm::vec2 low{0.0F, 0.0F};
    glm::vec2 high{0.0F, 0.0F};
};

/// How the camera is drawn.
struct ViewParams {
    /// The width and height that it shows at a zoom of 1, in your length unit.
    glm::vec2 size{320.0F, 180.0F};
    /// If set, the view stays inside. Along an axis on which the room is too small, it is centred.
    std::optional<Room> room{};
    /// The most offset (along the world's axes) and roll that you add afterwards. That much room is kept free.
    glm::vec2 max_shake_offset{0.0F, 0.0F};
    float max_shake_roll = 0.0F;
    /// The length of a pixel at a zoom of 1. The position is rounded to whole pixels, so that sprites do not shimmer.
    /// 0 is no rounding.
    float pixel_size = 0.0F;
};

namespace detail {

constexpr double half_turn = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

// Reads the exponent bits, because -ffast-math removes std::isfinite.
inline bool is_finite(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < (std::uint64_t{0x7FF} << 53U);
}
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }

inline double wide(float value) { return static_cast<double>(value); }
inline bool is_finite(float value) {  // Not by way of a double: g++ 12 can drop a rounding that is widened again.
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < 0xFF000000U;
}
inline bool is_finite(glm::vec2 value) { return is_finite(value.x) && is_finite(value.y); }
inline bool is_non_negative(float value) { return is_non_negative(wide(value)); }
inline bool is_non_negative(glm::vec2 value) { return is_non_negative(value.x) && is_non_negative(value.y); }

inline bool accept_place(const Camera& camera) {
    return expect(is_finite(camera.position) && is_finite(camera.look_ahead),
                  "follow: the camera is not finite, or would overflow");
}
inline bool accept_lens(const Camera& camera) {
    return expect(is_non_negative(camera.zoom) && camera.zoom > 0.0F, "follow: zoom must be more than 0") &&
           expect(is_finite(camera.roll), "follow: roll is not finite");
}
inline bool accept_target(const Target& target) {
    return expect(is_finite(target.position) && is_finite(target.velocity), "follow: the target is not finite");
}

inline const char* why_invalid_extent(const ViewParams& view) {
    return !is_non_negative(view.size)               ? "follow: size must be 0 or more"
           : !is_non_negative(view.max_shake_offset) ? "follow: max_shake_offset must be 0 or more"
           : !is_non_negative(view.max_shake_roll)   ? "follow: max_shake_roll must be 0 or more"
                                                     : nullptr;
}

// The share of a gap that is left after `dt`, when it shrinks by a factor of e every `lag` seconds.
inline double left_after(double lag, double dt) { return dt < 700.0 * lag ? std::exp(-dt / lag) : 0.0; }

// Along one axis, the target's lead over the camera after `dt`. It can come back into the dead zone, cross it, and
// leave on the far side; each stage has a closed form.
inline double lead_after(double lead, double velocity, double dead_zone, double lag, double dt) {
    if (std::abs(lead) > dead_zone) {
        const double edge = std::copysign(dead_zone, lead);
        const bool returns = velocity * lead < 0.0;
        const double time_outside = returns && lag > 0.0 ? lag * std::log1p((edge - lead) / (velocity * lag)) : 0.0;
        if (!returns || time_outside >= dt) {
            return edge + velocity * lag + (lead - edge - velocity * lag) * left_after(lag, dt);
        }
        lead = edge;
        dt -= time_outside;
    }
    if (std::abs(lead + velocity * dt) <= dead_zone) {
        return lead + velocity * dt;
    }
    const double edge = std::copysign(dead_zone, velocity);
    return edge + velocity * lag * (1.0 - left_after(lag, (std::max)(dt - (edge - lead) / velocity, 0.0)));
}

// Half the width of a box that is rolled by up to `slack` either side of `roll`, at its widest.
inline double widest(double half_width, double half_height, double roll, double slack) {
    if (roll == 0.0 && slack == 0.0) {
        return half_width;
    }
    const double diagonal_angle = std::atan2(half_height, half_width);
    const double nearest = (std::min)(std::abs(std::remainder(roll - diagonal_angle, half_turn)),
                                      std::abs(std::remainder(roll + diagonal_angle, half_turn)));
    return std::hypot(half_width, half_height) * std::cos((std::max)(nearest - slack, 0.0));
}

inline glm::dvec2 half_extent(const Camera& camera, const ViewParams& view) {
    const glm::dvec2 half = glm::dvec2{view.size} * (0.5 / wide(camera.zoom));
    return glm::dvec2{view.max_shake_offset} +
           glm::dvec2{widest(half.x, half.y, wide(camera.roll), wide(view.max_shake_roll)),
                      widest(half.y, half.x, wide(camera.roll), wide(view.max_shake_roll))};
}

// A camera that creeps up on a half pixel from either side must end on the same one, hence the odd border.
inline double snap(double position, double pixel) {
    return pixel > 0.0 ? std::floor(position / pixel + 0.51) * pixel : position;
}

// Rounds inwards at the limits, so that snapping shows nothing outside either.
inline double confine(double position, double low, double high, double pixel) {
    if (low > high) {
        return snap(0.5 * (low + high), pixel);
    }
    if (pixel > 0.0 && std::ceil(low / pixel) <= std::floor(high / pixel)) {
        return std::clamp(snap(position, pixel), std::ceil(low / pixel) * pixel, std::floor(high / pixel) * pixel);
    }
    return std::clamp(position, low, high);
}

inline glm::vec2 narrow(glm::dvec2 value) {
    const glm::vec2 narrowed{value};
    return expect(is_finite(narrowed), "follow: the result would overflow") ? narrowed : glm::vec2{0.0F};
}

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params) {
    using detail::is_non_negative;
    return !is_non_negative(params.dead_zone)              ? "follow: dead_zone must be 0 or more"
           : !is_non_negative(params.half_life)            ? "follow: half_life must be 0 or more"
           : !is_non_negative(params.look_ahead_time)      ? "follow: look_ahead_time must be 0 or more"
           : !is_non_negative(params.max_look_ahead)       ? "follow: max_look_ahead must be finite and 0 or more"
           : !is_non_negative(params.look_ahead_half_life) ? "follow: look_ahead_half_life must be 0 or more"
           : !is_non_negative(params.teleport_distance)    ? "follow: teleport_distance must be finite and 0 or more"
                                                           : nullptr;
}

[[nodiscard]] inline const char* why_invalid(const ViewParams& view) {
    const Room room = view.room.value_or(Room{});
    if (!detail::is_finite(room.low) || !detail::is_finite(room.high) || room.low.x > room.high.x ||
        room.low.y > room.high.y) {
        return "follow: the room's low must not exceed its high, and both must be finite";
    }
    return detail::is_non_negative(view.pixel_size) ? detail::why_invalid_extent(view)
                                                    : "follow: pixel_size must be 0 or more";
}

/// Cuts to a place, as at the start of a level.
[[nodiscard]] inline Camera teleport(const Camera& camera, glm::vec2 position) {
    return detail::accept_target({position}) ? Camera{position, {0.0F, 0.0F}, camera.zoom, camera.roll} : camera;
}

/// Follows, for `dt` seconds, a target that keeps its velocity meanwhile.
[[nodiscard]] inline Camera step(const Camera& camera, const Params& params, const Target& target, double dt) {
    using detail::wide;
    if (!detail::expect(detail::is_non_negative(dt), "follow: dt must be finite and 0 or more") ||
        !detail::accept(why_invalid(params)) || !detail::accept_target(target) || !detail::accept_place(camera) ||
        dt == 0.0) {
        return camera;
    }
    const glm::dvec2 position{target.position};
    const glm::dvec2 velocity{target.velocity};
    const bool far_off = glm::length(position - glm::dvec2{camera.position}) > wide(params.teleport_distance);
    Camera moved = far_off ? teleport(camera, target.position) : camera;

    glm::dvec2 wanted = velocity * glm::dvec2{params.look_ahead_time};
    if (glm::length(wanted) > wide(params.max_look_ahead)) {
        wanted *= wide(params.max_look_ahead) / glm::length(wanted);
    }
    const glm::dvec2 gap = (glm::dvec2{moved.look_ahead} - wanted) *
                           detail::left_after(wide(params.look_ahead_half_life) / detail::log_of_two, dt);
    moved.look_ahead = glm::vec2{glm::length(gap) > 1e-30 ? wanted + gap : wanted};

    for (glm::length_t axis = 0; axis < 2; ++axis) {
        const double dead_zone = wide(params.dead_zone[axis]);
        const double lead = detail::lead_after(position[axis] - wide(moved.position[axis]), velocity[axis], dead_zone,
                                               wide(params.half_life) / detail::log_of_two, dt);
        const double excess = lead - std::clamp(lead, -dead_zone, dead_zone);
        const double place = position[axis] + velocity[axis] * dt - lead;
        const auto rounded = static_cast<float>(std::abs(excess) < 1e-30 ? place + excess : place);
        // Near the end a short step rounds to no move at all. Taking the next float instead lets it arrive.
        const bool stalls = rounded == moved.position[axis] && std::abs(excess) < 1e-3 * std::abs(place);
        moved.position[axis] = stalls ? std::nextafter(rounded, static_cast<float>(place + excess)) : rounded;
    }
    return detail::accept_place(moved) ? moved : camera;
}

/// Half the width and height, along the world's axes, of all that the view can show with its zoom, roll and shake.
/// Confinement uses it, and culling can.
[[nodiscard]] inline glm::vec2 half_extent(const Camera& camera, const ViewParams& view) {
    const bool usable = detail::accept(detail::why_invalid_extent(view)) && detail::accept_lens(camera);
    return usable ? detail::narrow(detail::half_extent(camera, view)) : glm::vec2{0.0F};
}

/// The middle of the view, to draw with: with look-ahead, inside the room, on a whole pixel. After a bad `ViewParams`,
/// the camera's own position.
[[nodiscard]] inline glm::vec2 view_position(const Camera& camera, const ViewParams& view) {
    if (!detail::accept_place(camera)) {
        return glm::vec2{0.0F};
    }
    if (!detail::accept(why_invalid(view)) || !detail::accept_lens(camera)) {
        return camera.position;
    }
    const double pixel = detail::wide(view.pixel_size) / detail::wide(camera.zoom);
    const glm::dvec2 middle = glm::dvec2{camera.position} + glm::dvec2{camera.look_ahead};
    if (!view.room) {
        return detail::narrow({detail::snap(middle.x, pixel), detail::snap(middle.y, pixel)});
    }
    const glm::dvec2 extent = detail::half_extent(camera, view);
    const glm::dvec2 low = glm::dvec2{view.room->low} + extent;
    const glm::dvec2 high = glm::dvec2{view.room->high} - extent;
    return detail::narrow(
        {detail::confine(middle.x, low.x, high.x, pixel), detail::confine(middle.y, low.y, high.y, pixel)});
}

}  // namespace gamefeel::follow

#endif  // GAMEFEEL_FOLLOW_HPP
