// gamefeel/follow.hpp: a 2D camera that follows a target, with a dead zone and look-ahead, and stays inside the room.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It gives you the middle of the view; follow/frame.hpp adds shake to that.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::Params params;
// gf::follow::ViewParams view;
// gf::follow::Camera camera;
//
// // Call it before you move the player by its velocity.
// glm::vec2 view_middle(const gf::follow::Target& player, double dt) {
//     camera = gf::follow::step(camera, params, player, dt);
//     return gf::follow::view_position(camera, view);
// }
// ```
#ifndef GAMEFEEL_FOLLOW_HPP
#define GAMEFEEL_FOLLOW_HPP
#define GAMEFEEL_FOLLOW_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>

// Bad input leaves a camera as it was.
// >>> hook: without NDEBUG, each message is printed once to stderr. To take over, define this macro in every file.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#ifndef NDEBUG
#define GAMEFEEL_DETAIL_PRINT_BAD_INPUT
#include <atomic>
#include <cstdio>
#endif
#endif
// <<< hook

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::follow {

struct Params {
    /// Half the width and height of the box in which the target moves without moving the camera.
    glm::vec2 dead_zone{0.0F, 0.0F};
    /// Seconds in which the camera covers half of what the target sticks out of that box. 0 is rigid.
    float half_life = 0.1F;
    /// The view looks this many seconds ahead of the target, along each axis. Leave y at 0 if the player jumps.
    glm::vec2 look_ahead_time{0.0F, 0.0F};
    /// The longest look-ahead. FLT_MAX or infinity is no limit, as for `teleport_distance`, a dead zone or a room.
    float max_look_ahead = FLT_MAX;
    /// Seconds in which the look-ahead swings half of the way. Keep it slow, or a turn on the spot whips the view.
    float look_ahead_half_life = 0.4F;
    /// A target that is farther than this from the camera has teleported, and the camera cuts to it. Keep it above
    /// the usual lag: `dead_zone` + 1.44 x `half_life` x top speed.
    float teleport_distance = FLT_MAX;
    /// Multiplies `half_life` along each axis. A y of 3 follows jumps more lazily than runs.
    glm::vec2 half_life_scale{1.0F, 1.0F};
};

struct Camera {
    glm::vec2 position{0.0F, 0.0F};  ///< The middle of the dead zone. Never confined or snapped: draw `view_position`.
    glm::vec2 look_ahead{0.0F, 0.0F};  ///< The offset from `position` to the middle of the view.
    float zoom = 1.0F;                 ///< Yours to set. 2 shows half as much.
    float roll = 0.0F;                 ///< Yours to set. Radians, from +x towards +y.
    /// The view's speed over the target's, 0 to 1. `step` sets it, and follow/frame.hpp snaps by it.
    glm::vec2 pace{1.0F, 1.0F};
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
    /// The width and height that the view shows at a zoom of 1, in your length unit.
    glm::vec2 size{320.0F, 180.0F};
    /// If set, the view stays inside. Along an axis on which the room is too small, it is centred.
    std::optional<Room> room{};
    /// The most offset (along the world's axes) and roll that you add afterwards. That much room is kept free.
    glm::vec2 max_shake_offset{0.0F, 0.0F};
    float max_shake_roll = 0.0F;
    /// The length of a pixel at a zoom of 1. The position is rounded to whole pixels, so that sprites do not shimmer.
    /// 0 is no rounding.
    float pixel_size = 0.0F;
    /// How far beyond the room a `Frame`'s shake may show, if you have art there. A view at rest stays inside.
    glm::vec2 shake_margin{0.0F, 0.0F};
};

using Params2D = Params;
using Camera2D = Camera;
using Target2D = Target;

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);
[[nodiscard]] inline const char* why_invalid(const ViewParams& view);

/// Cuts to a place, as at the start of a level.
[[nodiscard]] inline Camera teleport(const Camera& camera, glm::vec2 position);

/// Follows, for `dt` seconds, a target that keeps its velocity meanwhile.
[[nodiscard]] inline Camera step(const Camera& camera, const Params& params, const Target& target, double dt);

/// Half the width and height, along the world's axes, of all that the view can show with its zoom, roll and shake.
/// Confinement uses it, and culling can.
[[nodiscard]] inline glm::vec2 half_extent(const Camera& camera, const ViewParams& view);

/// The middle of the view, to draw with: with look-ahead, inside the room, on a whole pixel. After a bad `ViewParams`,
/// the camera's own position.
[[nodiscard]] inline glm::vec2 view_position(const Camera& camera, const ViewParams& view);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// >>> checks: the same in every header.
// These read the bits, because -ffast-math removes std::isfinite. A float is read as a float, because g++ 12 can drop a
// rounding that is widened again.
template <class Bits, class Number>
Bits bits_of(Number value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}
inline bool is_finite(float value) { return bits_of<std::uint32_t>(value) << 1U < 0xFF000000U; }
inline bool is_finite(double value) { return bits_of<std::uint64_t>(value) << 1U < 0xFFE0000000000000U; }
inline bool is_non_negative(float value) { return is_finite(value) && value >= 0.0F; }
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }
inline bool is_positive(float value) { return is_finite(value) && value > 0.0F; }
inline double wide(float value) { return static_cast<double>(value); }

// Never -0. For that, std::max(value, 0.0) and std::clamp give -0 on x86 but +0 with clang for ARM64 or WebAssembly.
template <class Number>
Number at_least_zero(Number value) {
    return value <= Number{0} ? Number{0} : value;
}

inline void report_bad_input([[maybe_unused]] const char* message) {
    GAMEFEEL_ON_BAD_INPUT(message);
#ifdef GAMEFEEL_DETAIL_PRINT_BAD_INPUT
    static std::atomic<const char*> printed[256];  // Each message is printed once. A system has under 100.
    for (std::atomic<const char*>& slot : printed) {
        const char* held = nullptr;
        if (slot.compare_exchange_strong(held, message)) {
            std::fprintf(stderr, "gamefeel::%s\n", message);
        }
        if (held == nullptr || held == message) {
            break;
        }
    }
#endif
}
inline bool expect(bool condition, const char* message) {
    if (!condition) {
        report_bad_input(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }
// <<< checks

// >>> vectors: the same in every header that has them.
template <glm::length_t Size>
bool is_finite(const glm::vec<Size, float>& value) {
    bool finite = true;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        finite &= is_finite(value[axis]);
    }
    return finite;
}
template <glm::length_t Size>
glm::vec<Size, double> wide(const glm::vec<Size, float>& value) {
    return glm::vec<Size, double>{value};
}
// <<< vectors

// >>> math: the same in every header that has it.
#ifdef GAMEFEEL_SAME_BITS
namespace math = gamefeel::detail::math;
#else
namespace math {
using std::atan2, std::cos, std::exp, std::expm1, std::log, std::log1p, std::pow, std::sin, std::sqrt, std::tan;
using namespace glm;  // For cross, distance, dot, length and normalize.
}  // namespace math
#endif
// <<< math

// >>> limits: the same in every header that has them.
// Turns infinity, and FLT_MAX saved with six digits, into FLT_MAX, which means no limit. NaN passes through.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    const std::uint32_t magnitude = bits & 0x7FFFFFFFU;
    const bool is_none = magnitude >= 0x7F7FFFEEU && magnitude <= 0x7F800000U;  // From 3.40282e38 to infinity.
    constexpr float largest = 0x1.fffffep127F;
    return is_none ? (bits == magnitude ? largest : -largest) : limit;
}
// <<< limits

// >>> arrival: the same in every header that damps.
// Rounds a damped value. Near the goal a short step rounds to no move at all, so it takes the neighbouring float.
inline float round_toward_goal(float before, double after, double goal) {
    constexpr double negligible = 1e-30;  // A smaller gap is closed at once, before it becomes a slow denormal.
    constexpr double close_share = 1e-3;  // Of the goal. Farther off, a stall only means a tiny dt, and must not move.
    const double gap = std::abs(goal - after);
    const auto rounded = static_cast<float>(gap < negligible ? goal : after);
    const bool stalls = rounded == before && gap < close_share * std::abs(goal);
    return stalls ? std::nextafter(rounded, static_cast<float>(goal)) : rounded;
}
// <<< arrival

constexpr double pi = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;
constexpr double float_rounding = 0x1p-22;  // The relative error of a few roundings to float.

inline bool is_non_negative(glm::vec2 value) { return is_non_negative(value.x) && is_non_negative(value.y); }
inline glm::vec2 finite_limit(glm::vec2 limit) { return {finite_limit(limit.x), finite_limit(limit.y)}; }

inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "follow: dt must be finite and 0 or more"); }
inline bool accept_place(const Camera& camera) {
    return expect(is_finite(camera.position) && is_finite(camera.look_ahead),
                  "follow: the camera is not finite, or would overflow");
}
inline bool accept_lens(const Camera& camera) {
    return expect(is_positive(camera.zoom), "follow: zoom must be more than 0") &&
           expect(is_finite(camera.roll), "follow: roll is not finite");
}
inline bool accept_target(const Target& target) {
    return expect(is_finite(target.position) && is_finite(target.velocity), "follow: the target is not finite");
}

inline const char* why_invalid_extent(const ViewParams& view) {
    return !is_non_negative(view.size)               ? "follow: size must be 0 or more"
           : !is_non_negative(view.max_shake_offset) ? "follow: max_shake_offset must be 0 or more"
           : !is_non_negative(view.max_shake_roll)   ? "follow: max_shake_roll must be 0 or more"
           : view.max_shake_roll > 6.3F              ? "follow: max_shake_roll is radians, not degrees"
                                                     : nullptr;
}

// The fraction of a gap that is left after `dt`, when it shrinks by a factor of e every `lag` seconds.
inline double left_after(double lag, double dt) {
    constexpr double max_exponent = 700.0;  // e^-700 is about the smallest double. This also covers a lag of 0.
    return dt < max_exponent * lag ? math::exp(-dt / lag) : 0.0;
}

// Along one axis, the target's lead over the camera after `dt`. It can come back into the dead zone, cross it, and
// leave on the far side; each stage has a closed form.
inline double lead_after(double lead, double velocity, double dead_zone, double lag, double dt) {
    if (std::abs(lead) > dead_zone) {
        const double edge = std::copysign(dead_zone, lead);
        const bool returns = velocity * lead < 0.0;
        const double time_outside = returns && lag > 0.0 ? lag * math::log1p((edge - lead) / (velocity * lag)) : 0.0;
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
    return edge + velocity * lag * (1.0 - left_after(lag, at_least_zero(dt - (edge - lead) / velocity)));
}

// Moves the camera as `step` does, but with no input checks and no teleport.
inline Camera chase(Camera camera, const Params& params, glm::dvec2 position, glm::dvec2 velocity, double dt) {
    const double reach = wide(finite_limit(params.max_look_ahead));
    glm::dvec2 wanted = velocity * wide(params.look_ahead_time);
    wanted *= math::length(wanted) > reach ? reach / math::length(wanted) : 1.0;
    const double swing_lag = wide(params.look_ahead_half_life) / log_of_two;
    const glm::dvec2 to_swing = (wanted - wide(camera.look_ahead)) * left_after(swing_lag, dt);
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        const double dead_zone = wide(finite_limit(params.dead_zone[axis]));
        const double lag = wide(params.half_life) * wide(params.half_life_scale[axis]) / log_of_two;
        const double speed = velocity[axis];
        const double lead = lead_after(position[axis] - wide(camera.position[axis]), speed, dead_zone, lag, dt);
        const double excess = lead - std::clamp(lead, -dead_zone, dead_zone);
        const double place = position[axis] + speed * dt - lead;
        camera.position[axis] = round_toward_goal(camera.position[axis], place, place + excess);
        camera.look_ahead[axis] =
            round_toward_goal(camera.look_ahead[axis], wanted[axis] - to_swing[axis], wanted[axis]);

        // A target that stands still has the view's own pace while it touches the edge of the dead zone.
        const bool touches = std::abs(lead) + float_rounding * (std::abs(place) + dead_zone) >= dead_zone;
        const double view_speed =
            (lag > 0.0 ? excess / lag : (touches ? speed : 0.0)) + (swing_lag > 0.0 ? to_swing[axis] / swing_lag : 0.0);
        const double pace = speed != 0.0 ? view_speed / speed : (touches ? 1.0 : 0.0);
        camera.pace[axis] = static_cast<float>((std::min)(at_least_zero(pace), 1.0));
    }
    return camera;
}

inline bool has_teleported(const Camera& camera, const Params& params, glm::dvec2 target) {
    return math::distance(target, wide(camera.position)) > wide(finite_limit(params.teleport_distance));
}

inline glm::dvec2 middle_of(const Camera& camera) { return wide(camera.position) + wide(camera.look_ahead); }
inline glm::dvec2 half_size(const Camera& camera, const ViewParams& view) {
    return wide(view.size) * (0.5 / wide(camera.zoom));
}
inline double pixel_length(const Camera& camera, const ViewParams& view) {
    return wide(view.pixel_size) / wide(camera.zoom);
}

// Half the size of the bounding box of a box that is rolled by up to `slack` either side of `roll`.
inline glm::dvec2 rolled_extent(glm::dvec2 half, double roll, double slack) {
    const auto widest = [&](double diagonal_angle) {
        const double nearest = (std::min)(std::abs(std::remainder(roll - diagonal_angle, pi)),
                                          std::abs(std::remainder(roll + diagonal_angle, pi)));
        return math::length(half) * math::cos(at_least_zero(nearest - slack));
    };
    const bool level = roll == 0.0 && slack == 0.0;
    return level ? half : glm::dvec2{widest(math::atan2(half.y, half.x)), widest(math::atan2(half.x, half.y))};
}

inline glm::dvec2 half_extent(const Camera& camera, const ViewParams& view) {
    return wide(view.max_shake_offset) +
           rolled_extent(half_size(camera, view), wide(camera.roll), wide(view.max_shake_roll));
}

// The view's room. With no room set, it is the largest room that floats can hold.
inline Room room_of(const ViewParams& view) {
    return view.room ? Room{finite_limit(view.room->low), finite_limit(view.room->high)}
                     : Room{glm::vec2{-FLT_MAX}, glm::vec2{FLT_MAX}};
}

inline double snap(double position, double pixel) {
    // At exactly 0.5, a camera that creeps up on a half pixel would flicker. At a round number, floats would tie.
    constexpr double border = 0.510000001;
    return pixel > 0.0 ? std::floor(position / pixel + border) * pixel : position;
}

// With an odd number of pixels across the view, its edges are on the grid when its middle is half a pixel off it.
inline double grid_shift(float size, float pixel_size, double pixel) {
    constexpr double whole = 0.01;  // In pixels: a size that is this close to a whole number is meant as one.
    return pixel > 0.0 && std::abs(std::fmod(wide(size) / wide(pixel_size), 2.0) - 1.0) < whole ? 0.5 * pixel : 0.0;
}

// Confines along one axis, and snaps to a grid through `shift`. It rounds inwards, so that snapping shows nothing
// outside either. Where no place on the grid is inside, it takes the one nearest to the middle of the room.
inline double confine(double position, double extent, double low, double high, double pixel, double shift) {
    const auto slack = [&](double side) { return float_rounding * (std::abs(side) + extent); };
    const double first = pixel > 0.0 ? std::ceil((low + extent - shift - slack(low)) / pixel) * pixel : low + extent;
    const double last = pixel > 0.0 ? std::floor((high - extent - shift + slack(high)) / pixel) * pixel : high - extent;
    return shift + (first <= last ? std::clamp(snap(position - shift, pixel), first, last)
                                  : snap(0.5 * (low + high) - shift, pixel));
}

inline glm::vec2 narrow(glm::dvec2 value, glm::vec2 fallback = glm::vec2{0.0F}) {
    const glm::vec2 narrowed{value};
    return expect(is_finite(narrowed), "follow: the result would overflow") ? narrowed : fallback;
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    using detail::finite_limit;
    using detail::is_non_negative;
    return !is_non_negative(finite_limit(params.dead_zone))           ? "follow: dead_zone must be 0 or more"
           : !is_non_negative(params.half_life)                       ? "follow: half_life must be 0 or more"
           : !is_non_negative(params.look_ahead_time)                 ? "follow: look_ahead_time must be 0 or more"
           : !is_non_negative(finite_limit(params.max_look_ahead))    ? "follow: max_look_ahead must be 0 or more"
           : !is_non_negative(params.look_ahead_half_life)            ? "follow: look_ahead_half_life must be 0 or more"
           : !is_non_negative(finite_limit(params.teleport_distance)) ? "follow: teleport_distance must be 0 or more"
           : !is_non_negative(params.half_life_scale)                 ? "follow: half_life_scale must be 0 or more"
                                                                      : nullptr;
}

inline const char* why_invalid(const ViewParams& view) {
    const auto [low, high] = detail::room_of(view);
    if (!detail::is_finite(low) || !detail::is_finite(high) || low.x > high.x || low.y > high.y) {
        return "follow: the room's low must not exceed its high";
    }
    if (!detail::is_non_negative(detail::finite_limit(view.shake_margin))) {
        return "follow: shake_margin must be 0 or more";
    }
    return detail::is_non_negative(view.pixel_size) ? detail::why_invalid_extent(view)
                                                    : "follow: pixel_size must be 0 or more";
}

inline Camera teleport(const Camera& camera, glm::vec2 position) {
    return detail::accept_target({position}) ? Camera{position, {0.0F, 0.0F}, camera.zoom, camera.roll} : camera;
}

inline Camera step(const Camera& camera, const Params& params, const Target& target, double dt) {
    using detail::wide;
    if (!detail::accept_dt(dt) || !detail::accept(why_invalid(params)) || !detail::accept_target(target) ||
        !detail::accept_place(camera) || dt == 0.0) {
        return camera;
    }
    const bool cuts = detail::has_teleported(camera, params, wide(target.position));
    const Camera moved = detail::chase(cuts ? teleport(camera, target.position) : camera, params, wide(target.position),
                                       wide(target.velocity), dt);
    return detail::accept_place(moved) ? moved : camera;
}

inline glm::vec2 half_extent(const Camera& camera, const ViewParams& view) {
    const bool usable = detail::accept(detail::why_invalid_extent(view)) && detail::accept_lens(camera);
    return usable ? detail::narrow(detail::half_extent(camera, view)) : glm::vec2{0.0F};
}

inline glm::vec2 view_position(const Camera& camera, const ViewParams& view) {
    if (!detail::accept_place(camera)) {
        return glm::vec2{0.0F};
    }
    if (!detail::accept(why_invalid(view)) || !detail::accept_lens(camera)) {
        return camera.position;
    }
    const double pixel = detail::pixel_length(camera, view);
    const glm::dvec2 extent = view.room ? detail::half_extent(camera, view) : glm::dvec2{0.0};
    const Room room = detail::room_of(view);
    glm::dvec2 middle = detail::middle_of(camera);
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        const double low = detail::wide(room.low[axis]);
        const double high = detail::wide(room.high[axis]);
        const bool fills = std::abs(high - low - 2.0 * extent[axis]) < 0.5 * pixel;  // Then its edges must line up.
        const double shift = fills ? detail::grid_shift(view.size[axis], view.pixel_size, pixel) : 0.0;
        middle[axis] = detail::confine(middle[axis], extent[axis], low, high, pixel, shift);
    }
    return detail::narrow(middle);
}

}  // namespace gamefeel::follow
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_FOLLOW_HPP
