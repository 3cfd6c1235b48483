// gamefeel/orbit.hpp: a camera that turns about a target, pans with the cursor and dollies, in any engine's axes.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It reads no input: you pass drags in pixels (y down) and wheel notches.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::Camera camera;
// gf::orbit::Viewport viewport;  // Set its size to your window's.
//
// void on_right_drag(glm::vec2 pixels) { camera = gf::orbit::rotate(camera, params, pixels); }
// void on_middle_drag(glm::vec2 pixels) { camera = gf::orbit::pan(camera, params, viewport, pixels); }
// void on_wheel(float notches) { camera = gf::orbit::dolly(camera, params, notches); }
//
// glm::mat4 view() { return gf::orbit::view_matrix(camera); }
// ```
#ifndef GAMEFEEL_ORBIT_HPP
#define GAMEFEEL_ORBIT_HPP
#define GAMEFEEL_ORBIT_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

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
namespace gamefeel::orbit {

/// Your world's axes. A drag looks the same on screen under all of them.
enum class Axes {
    y_up_right_handed,  ///< OpenGL, Godot, three.js. The eye is on +Z at yaw 0, and on +X a quarter turn later.
    y_up_left_handed,   ///< Unity, Direct3D. On -Z, then +X.
    z_up_right_handed,  ///< Blender. On -Y, then +X.
    z_up_left_handed,   ///< Unreal. On -X, then +Y.
};

enum class Projection {
    perspective,
    orthographic,  ///< Shows the target's plane just as perspective does, so a dolly zooms it.
};

/// Where the near and far planes land in clip space.
enum class DepthRange {
    minus_one_to_one,  ///< OpenGL.
    zero_to_one,       ///< Direct3D, Metal, Vulkan, WebGPU.
    one_to_zero,       ///< Reversed, which suits a float depth buffer. Clear it to 0, and keep the greater depth.
};

enum class Dolly {
    proportional,  ///< A notch multiplies the distance by `dolly_factor`, which feels alike at every scale.
    linear,        ///< A notch takes `dolly_step` off it.
};

struct Params {
    /// Radians of yaw and of pitch per pixel of drag (0.6 degrees). Negate one to invert it.
    glm::vec2 rotate_speed{0.010471976F, 0.010471976F};
    /// The distance after one notch in, over the distance before.
    float dolly_factor = 0.9F;
    /// The nearest that the eye comes to the target; more than 0. Keep it beyond your near plane.
    float min_distance = 0.01F;
    /// FLT_MAX or infinity is no limit, here and for the angles.
    float max_distance = FLT_MAX;
    /// Radians. The defaults are the poles, which are safe. A range of a full turn or more tumbles freely.
    float min_pitch = -1.57079637F;
    float max_pitch = 1.57079637F;
    /// Radians. A full turn or more, as here, is free. A range across the back is written as 2.6 to 3.7.
    float min_yaw = -3.14159274F;
    float max_yaw = 3.14159274F;
    Dolly dolly = Dolly::proportional;
    /// Length per notch, for `Dolly::linear`.
    float dolly_step = 1.0F;
    /// At 1 the point under the cursor stays under it; 0 turns panning off.
    float pan_speed = 1.0F;
};

struct Camera {
    glm::vec3 target{0.0F, 0.0F, 0.0F};
    float yaw = 0.0F;           ///< Radians. Positive moves the eye to its right.
    float pitch = 0.69813170F;  ///< Radians (40 degrees). Positive raises the eye.
    float roll = 0.0F;          ///< Radians. Positive lifts the camera's right side.
    float distance = 10.0F;     ///< From the eye to the target; more than 0.
    float fov_y = 1.04719755F;  ///< The view's whole height in radians (60 degrees); between 0 and pi.
    Projection projection = Projection::perspective;
    Axes axes = Axes::y_up_right_handed;
};

/// The part of the window that shows the camera, in pixels from the top left. While it is empty nothing moves.
struct Viewport {
    glm::vec2 size{1280.0F, 720.0F};
    glm::vec2 origin{0.0F, 0.0F};
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// Turns about the target, so that the model follows the drag. It changes yaw and pitch, whatever the roll.
[[nodiscard]] inline Camera rotate(Camera camera, const Params& params, glm::vec2 drag_pixels);

/// Slides sideways, so that the point under the cursor, at the target's depth, stays under it.
[[nodiscard]] inline Camera pan(const Camera& camera, const Params& params, const Viewport& viewport,
                                glm::vec2 drag_pixels);

/// Moves in for positive `notches`, which may be fractions, and out for negative ones.
[[nodiscard]] inline Camera dolly(Camera camera, const Params& params, float notches);

/// Dollies so that the point under the cursor stays under it. At a distance limit the camera does not slide.
[[nodiscard]] inline Camera dolly_toward(const Camera& camera, const Params& params, const Viewport& viewport,
                                         glm::vec2 cursor_pixel, float notches);

/// Places the camera, ignoring all limits, and keeps its roll. Straight up or down it keeps its yaw too; with the eye
/// on the target it keeps its angles and its distance.
[[nodiscard]] inline Camera look_at(const Camera& camera, glm::vec3 eye_position, glm::vec3 target_position);

/// Brings yaw, pitch and distance to their nearest allowed values.
[[nodiscard]] inline Camera constrain(Camera camera, const Params& params);

/// Where the camera is. The origin after bad input.
[[nodiscard]] inline glm::vec3 eye(const Camera& camera);

/// The direction in which the camera looks, of length 1. Zero after bad input.
[[nodiscard]] inline glm::vec3 forward(const Camera& camera);

/// The rotation for your engine's camera object. It takes these local axes to forward and up: -Z and +Y when
/// right-handed, +Z and +Y for `y_up_left_handed`, +X and +Z for `z_up_left_handed`. No rotation after bad input.
[[nodiscard]] inline glm::quat orientation(const Camera& camera);

/// World to view space, which has +Y up and looks down -Z, or down +Z for left-handed axes. Identity after bad input.
[[nodiscard]] inline glm::mat4 view_matrix(const Camera& camera);

/// View to clip space, +Y up. The planes are distances ahead of the eye. In perspective `far_plane` may be infinity; an
/// orthographic `near_plane` may be 0 or less. Identity for an empty viewport, and after bad input.
[[nodiscard]] inline glm::mat4 projection_matrix(const Camera& camera, const Viewport& viewport, float near_plane,
                                                 float far_plane, DepthRange depth_range);

/// The point that `pixel` shows on the plane through the target that faces the camera. The target itself for an empty
/// viewport, and after bad input.
[[nodiscard]] inline glm::vec3 point_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel);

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
constexpr float float_pi = 3.14159274F;      // Pi rounds up as a float, and still counts as a half turn.
constexpr double text_rounding = 6e-6;       // Radians: how far an angle under 10 is off when saved with six digits.
constexpr double pole_slope = 2e-7;          // A direction this near the vertical is a rounded pitch of 90 degrees.
constexpr double largest_log_ratio = 200.0;  // e to this power spans every float.

inline double clamp(double value, double low, double high) { return value < low ? low : (value > high ? high : value); }

// Each call checks only what it reads, so the checks come in groups.
inline bool is_range(float low, float high) { return is_finite(low) && is_finite(high) && low <= high; }
// Limits beyond 10 are degrees, unless they are meant as free: 360 or more apart, or a whole number of turns. Yaw
// limits can also be radians around a heading that was never wrapped, so they need a `least_width` of a little over a
// turn.
inline bool are_degrees(float low, float high, double least_width) {
    const double width = wide(finite_limit(high)) - wide(finite_limit(low));
    if ((low >= -10.0F && high <= 10.0F) || width < least_width || width >= 360.0) {
        return false;
    }
    const double turns = width / (2.0 * pi);
    return turns < 0.5 || std::abs(turns - std::round(turns)) > 1e-4;
}
inline bool is_over_a_turn(float angle) { return std::abs(angle) > 6.3F; }
inline const char* why_invalid_angle_limits(const Params& params) {
    const auto are_limits = [](float low, float high) { return is_range(finite_limit(low), finite_limit(high)); };
    return !are_limits(params.min_pitch, params.max_pitch) ? "orbit: min_pitch must be no more than max_pitch"
           : !are_limits(params.min_yaw, params.max_yaw)   ? "orbit: min_yaw must be no more than max_yaw"
           : are_degrees(params.min_pitch, params.max_pitch, 0.0)
               ? "orbit: min_pitch and max_pitch are radians, not degrees"
           : are_degrees(params.min_yaw, params.max_yaw, 7.0) ? "orbit: min_yaw and max_yaw are radians, not degrees"
                                                              : nullptr;
}
inline const char* why_invalid_distance_limits(const Params& params) {
    const bool in_order = is_range(params.min_distance, finite_limit(params.max_distance));
    return !is_positive(params.min_distance) ? "orbit: min_distance must be more than 0"
           : !in_order                       ? "orbit: max_distance must be no less than min_distance"
                                             : nullptr;
}
inline const char* why_invalid_rotate(const Params& params) {
    return is_finite(params.rotate_speed) ? why_invalid_angle_limits(params) : "orbit: rotate_speed must be finite";
}
inline const char* why_invalid_dolly(const Params& params) {
    const bool linear = params.dolly == Dolly::linear;
    return !linear && params.dolly != Dolly::proportional ? "orbit: dolly must be proportional or linear"
           : !linear && !is_positive(params.dolly_factor) ? "orbit: dolly_factor must be more than 0"
           : linear && !is_finite(params.dolly_step)      ? "orbit: dolly_step must be finite"
                                                          : why_invalid_distance_limits(params);
}
inline const char* why_invalid_pan(const Params& params) {
    return is_finite(params.pan_speed) ? nullptr : "orbit: pan_speed must be finite";
}
inline bool accept_limits(const Params& params) {
    return accept(why_invalid_angle_limits(params)) && accept(why_invalid_distance_limits(params));
}
inline bool accept_axes(Axes axes) {
    return expect(axes >= Axes::y_up_right_handed && axes <= Axes::z_up_left_handed, "orbit: axes is not of the four");
}
inline bool accept_yaw_and_pitch(const Camera& camera) {
    return expect(is_finite(camera.yaw) && is_finite(camera.pitch), "orbit: yaw or pitch is not finite");
}
inline bool accept_angles(const Camera& camera) {
    return accept_yaw_and_pitch(camera) && expect(is_finite(camera.roll), "orbit: roll is not finite") &&
           accept_axes(camera.axes);
}
inline bool accept_distance(float length) { return expect(is_positive(length), "orbit: distance must be more than 0"); }
inline bool accept_placement(const Camera& camera) {
    return expect(is_finite(camera.target), "orbit: target is not finite") && accept_angles(camera) &&
           accept_distance(camera.distance);
}
inline bool accept_lens(float fov_y, Projection projection) {
    return expect(is_positive(fov_y), "orbit: fov_y must be between 0 and pi") &&
           expect(wide(fov_y) < pi, "orbit: fov_y must be less than pi: it is radians, not degrees") &&
           expect(projection == Projection::perspective || projection == Projection::orthographic,
                  "orbit: projection must be perspective or orthographic");
}
inline bool accept_camera(const Camera& camera) {
    return accept_placement(camera) && accept_lens(camera.fov_y, camera.projection);
}
inline bool accept_pixels(glm::vec2 pixels) { return expect(is_finite(pixels), "orbit: drag or pixel is not finite"); }
inline bool accept_point(glm::vec3 point) { return expect(is_finite(point), "orbit: a point is not finite"); }
inline bool accept_notches(float notches) { return expect(is_finite(notches), "orbit: notches is not finite"); }
inline bool accept_fraction(float value) { return expect(is_finite(value), "orbit: share is not finite"); }
inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "orbit: dt must be finite and 0 or more"); }
inline bool accept_result(bool fits) { return expect(fits, "orbit: the result would overflow"); }
inline bool accept_viewport(const Viewport& viewport) {  // An empty viewport is refused too, but not reported.
    return expect(is_non_negative(viewport.size.x) && is_non_negative(viewport.size.y) && is_finite(viewport.origin),
                  "orbit: the viewport must be finite, and its size 0 or more") &&
           viewport.size.x > 0.0F && viewport.size.y > 0.0F;
}
inline bool accept_view(const Camera& camera, const Viewport& viewport) {
    return accept_camera(camera) && accept_viewport(viewport);
}

inline double shortest_turn(double angle) {
    return std::abs(angle) <= wide(float_pi) ? angle : std::remainder(angle, 2.0 * pi);
}
inline float wrap_angle(double angle) {  // The result is in (-pi, pi].
    const auto wrapped = static_cast<float>(shortest_turn(angle));
    return wrapped <= -float_pi ? float_pi : wrapped;
}

// The limits of one angle, in radians. The default is a full turn, which is no limit.
struct AngleRange {
    double low = -pi;
    double high = pi;

    [[nodiscard]] bool is_free() const { return high - low >= 2.0 * (pi - text_rounding); }
    // Unwinds the angle before it adds the change, so that a long drag stops at the limit it ran into.
    [[nodiscard]] double stopped(double angle, double change) const {
        const double middle = 0.5 * (low + high);
        const double unwound = angle >= low && angle <= high ? angle : middle + shortest_turn(angle - middle);
        return clamp(unwound + change, low, high);
    }
    [[nodiscard]] float turned(double angle, double change) const {
        return is_free() ? wrap_angle(angle + change) : static_cast<float>(stopped(angle, change));
    }
};
// A quarter turn that was saved as 1.5708 would let the camera tip over the pole, so it counts as exact.
inline double angle_limit(float limit) {
    constexpr float quarter_turn = 0.5F * float_pi;
    const bool is_pole = std::abs(std::abs(wide(limit)) - 0.5 * pi) < text_rounding;
    return wide(is_pole ? std::copysign(quarter_turn, limit) : finite_limit(limit));
}
inline AngleRange range_of(float low, float high) { return {angle_limit(low), angle_limit(high)}; }
inline AngleRange yaw_range(const Params& params) { return range_of(params.min_yaw, params.max_yaw); }
inline AngleRange pitch_range(const Params& params) { return range_of(params.min_pitch, params.max_pitch); }

inline float limit_distance(const Params& params, double distance) {
    return static_cast<float>(clamp(distance, wide(params.min_distance), wide(finite_limit(params.max_distance))));
}

// The camera's own directions in the world.
struct Basis {
    glm::dvec3 right;
    glm::dvec3 up;
    glm::dvec3 back;

    [[nodiscard]] glm::dvec3 to_world(const glm::dvec3& local) const {
        return right * local.x + up * local.y + back * local.z;
    }
    [[nodiscard]] glm::dvec3 to_local(const glm::dvec3& world) const {
        return {math::dot(right, world), math::dot(up, world), math::dot(back, world)};
    }
};

// The basis when every angle is 0.
inline Basis level_basis(Axes axes) {
    return axes == Axes::y_up_right_handed   ? Basis{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
           : axes == Axes::y_up_left_handed  ? Basis{{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}
           : axes == Axes::z_up_right_handed ? Basis{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}
                                             : Basis{{0, 1, 0}, {0, 0, 1}, {-1, 0, 0}};
}
inline double handedness(Axes axes) {
    return axes == Axes::y_up_left_handed || axes == Axes::z_up_left_handed ? -1 : 1;
}

// The camera's basis is built from its angles alone, so it is as accurate at the poles as anywhere.
inline Basis basis_of(const Camera& camera) {
    const auto turn = [](glm::dvec3& from, glm::dvec3& toward, float angle) {
        const double cosine = math::cos(wide(angle));
        const double sine = math::sin(wide(angle));
        const glm::dvec3 turned = from * cosine + toward * sine;
        toward = toward * cosine - from * sine;
        from = turned;
    };
    Basis basis = level_basis(camera.axes);
    turn(basis.back, basis.right, camera.yaw);
    turn(basis.back, basis.up, camera.pitch);
    turn(basis.right, basis.up, camera.roll);
    return basis;
}
inline glm::dvec3 eye_of(const Camera& camera) {
    return wide(camera.target) + basis_of(camera).back * wide(camera.distance);
}

// Half the view's width and height at a distance of 1.
inline glm::dvec2 half_view(const Camera& camera, const Viewport& viewport) {
    return glm::dvec2{wide(viewport.size.x) / wide(viewport.size.y), 1.0} * math::tan(0.5 * wide(camera.fov_y));
}
// The length that one pixel covers on the target's plane.
inline double pixel_size(const Camera& camera, const Viewport& viewport) {
    return 2.0 * wide(camera.distance) * half_view(camera, viewport).y / wide(viewport.size.y);
}
inline glm::dvec2 middle_of(const Viewport& viewport) { return wide(viewport.origin) + wide(viewport.size) * 0.5; }
// The displacement on the target's plane that spans these pixels.
inline glm::dvec3 across_view(const Camera& camera, const Viewport& viewport, const glm::dvec2& pixels) {
    return basis_of(camera).to_world({pixels.x, -pixels.y, 0.0}) * pixel_size(camera, viewport);
}
// The displacement on the target's plane from the target to the point under `pixel`.
inline glm::dvec3 offset_to(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    return across_view(camera, viewport, wide(pixel) - middle_of(viewport));
}

// Returns `changed` with a new target, or `original` if the target or the distance does not fit in a float.
inline Camera with_target(const Camera& original, Camera changed, const glm::dvec3& target) {
    changed.target = glm::vec3{target};
    return accept_result(is_finite(changed.target) && is_positive(changed.distance)) ? changed : original;
}

// `dolly`, with the target moved by `to_pivot` times the fraction of the distance covered. The pivot keeps its pixel.
inline Camera dolly_along(const Camera& camera, const Params& params, const glm::dvec3& to_pivot, float notches) {
    const Camera moved = dolly(camera, params, notches);
    const double fraction = 1.0 - wide(moved.distance) / wide(camera.distance);
    return with_target(camera, moved, wide(camera.target) + to_pivot * fraction);
}

// Sets the yaw and pitch that put the eye along `back`, which must not be zero. At a pole the yaw stays.
inline Camera with_back(Camera camera, const glm::dvec3& back) {
    const glm::dvec3 local = level_basis(camera.axes).to_local(back);
    const double level = math::sqrt(local.x * local.x + local.z * local.z);
    camera.pitch = static_cast<float>(math::atan2(local.y, level));
    camera.yaw = level > pole_slope * std::abs(local.y) ? wrap_angle(math::atan2(local.x, local.z)) : camera.yaw;
    return camera;
}

// A unit quaternion. glm's own reorders its parts, and changes its arithmetic, with the user's settings.
struct Rotation {
    double real = 1.0;
    glm::dvec3 imaginary{0.0};

    [[nodiscard]] Rotation operator*(const Rotation& first) const {
        return {real * first.real - math::dot(imaginary, first.imaginary),
                first.imaginary * real + imaginary * first.real + math::cross(imaginary, first.imaginary)};
    }
    [[nodiscard]] glm::quat narrowed() const { return glm::quat{static_cast<float>(real), glm::vec3{imaginary}}; }
};
inline Rotation about(const glm::dvec3& axis, double angle) {
    return {math::cos(angle / 2), axis * math::sin(angle / 2)};
}

// The rotation from an engine's unrotated camera object to the level basis. Blender's camera starts out facing down.
inline Rotation levelling(Axes axes) {
    return axes == Axes::z_up_right_handed ? about({1, 0, 0}, 0.5 * pi) : Rotation{};
}

inline glm::vec3 narrow(const glm::dvec3& point) {
    const glm::vec3 narrowed{point};
    return accept_result(is_finite(narrowed)) ? narrowed : glm::vec3{0.0F};
}
inline glm::mat4 narrow(const glm::dmat4& wide_matrix) {
    const glm::mat4 matrix{wide_matrix};
    const bool fits = is_finite(matrix[0]) && is_finite(matrix[1]) && is_finite(matrix[2]) && is_finite(matrix[3]);
    return accept_result(fits) ? matrix : glm::mat4{1.0F};
}

inline glm::mat4 view_from(const glm::dvec3& position, Basis basis, Axes axes) {
    basis.back *= handedness(axes);
    return narrow(glm::dmat4{glm::dvec4{basis.to_local({1, 0, 0}), 0.0}, glm::dvec4{basis.to_local({0, 1, 0}), 0.0},
                             glm::dvec4{basis.to_local({0, 0, 1}), 0.0},
                             glm::dvec4{basis.to_local(-1.0 * position), 1.0}});
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    const char* why = detail::why_invalid_rotate(params);
    why = why != nullptr ? why : detail::why_invalid_dolly(params);
    return why != nullptr ? why : detail::why_invalid_pan(params);
}

inline Camera rotate(Camera camera, const Params& params, glm::vec2 drag_pixels) {
    if (detail::accept(detail::why_invalid_rotate(params)) && detail::accept_yaw_and_pitch(camera) &&
        detail::accept_pixels(drag_pixels) && drag_pixels != glm::vec2{0.0F}) {
        const glm::dvec2 turn = detail::wide(drag_pixels) * detail::wide(params.rotate_speed);
        camera.yaw = detail::yaw_range(params).turned(detail::wide(camera.yaw), -turn.x);
        camera.pitch = detail::pitch_range(params).turned(detail::wide(camera.pitch), turn.y);
    }
    return camera;
}

inline Camera pan(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec2 drag_pixels) {
    if (!detail::accept(detail::why_invalid_pan(params)) || !detail::accept_pixels(drag_pixels) ||
        !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const glm::dvec3 slide = detail::across_view(camera, viewport, detail::wide(drag_pixels));
    return detail::with_target(camera, camera, detail::wide(camera.target) - slide * detail::wide(params.pan_speed));
}

inline Camera dolly(Camera camera, const Params& params, float notches) {
    using detail::largest_log_ratio, detail::wide;
    if (!detail::accept(detail::why_invalid_dolly(params)) || !detail::accept_distance(camera.distance) ||
        !detail::accept_notches(notches) || notches == 0.0F) {
        return camera;
    }
    double distance = wide(camera.distance);
    if (params.dolly == Dolly::linear) {
        distance -= wide(params.dolly_step) * wide(notches);
    } else {
        const double log_ratio = detail::math::log(wide(params.dolly_factor)) * wide(notches);
        distance *= detail::math::exp(detail::clamp(log_ratio, -largest_log_ratio, largest_log_ratio));
    }
    camera.distance = detail::limit_distance(params, distance);
    return camera;
}

inline Camera dolly_toward(const Camera& camera, const Params& params, const Viewport& viewport, glm::vec2 cursor_pixel,
                           float notches) {
    if (!detail::accept_pixels(cursor_pixel) || !detail::accept_view(camera, viewport)) {
        return camera;
    }
    return detail::dolly_along(camera, params, detail::offset_to(camera, viewport, cursor_pixel), notches);
}

inline Camera look_at(const Camera& camera, glm::vec3 eye_position, glm::vec3 target_position) {
    if (!detail::accept_point(eye_position) || !detail::accept_point(target_position) ||
        !detail::accept_axes(camera.axes)) {
        return camera;
    }
    Camera placed = camera;
    if (eye_position != target_position) {
        const glm::dvec3 back = detail::wide(eye_position) - detail::wide(target_position);
        placed = detail::with_back(camera, back);
        placed.distance = static_cast<float>(detail::math::length(back));
    }
    return detail::with_target(camera, placed, detail::wide(target_position));
}

inline Camera constrain(Camera camera, const Params& params) {
    if (detail::accept_limits(params) && detail::accept_yaw_and_pitch(camera) &&
        detail::expect(detail::is_finite(camera.distance), "orbit: distance is not finite")) {
        camera.yaw = detail::yaw_range(params).turned(detail::wide(camera.yaw), 0.0);
        camera.pitch = detail::pitch_range(params).turned(detail::wide(camera.pitch), 0.0);
        camera.distance = detail::limit_distance(params, detail::wide(camera.distance));
    }
    return camera;
}

inline glm::vec3 eye(const Camera& camera) {
    return detail::accept_placement(camera) ? detail::narrow(detail::eye_of(camera)) : glm::vec3{0.0F};
}

inline glm::vec3 forward(const Camera& camera) {
    return detail::accept_angles(camera) ? glm::vec3{-1.0 * detail::basis_of(camera).back} : glm::vec3{0.0F};
}

inline glm::quat orientation(const Camera& camera) {
    using detail::about, detail::wide;
    if (!detail::accept_angles(camera)) {
        return detail::Rotation{}.narrowed();
    }
    const detail::Basis level = detail::level_basis(camera.axes);
    const double hand = detail::handedness(camera.axes);
    const auto turn = about(level.up, hand * wide(camera.yaw)) * about(level.right, -hand * wide(camera.pitch));
    return (turn * about(level.back, hand * wide(camera.roll)) * detail::levelling(camera.axes)).narrowed();
}

inline glm::mat4 view_matrix(const Camera& camera) {
    const bool usable = detail::accept_placement(camera);
    return usable ? detail::view_from(detail::eye_of(camera), detail::basis_of(camera), camera.axes) : glm::mat4{1.0F};
}

inline glm::mat4 projection_matrix(const Camera& camera, const Viewport& viewport, float near_plane, float far_plane,
                                   DepthRange depth_range) {
    using detail::wide;
    far_plane = detail::finite_limit(far_plane);
    const bool orthographic = camera.projection == Projection::orthographic;
    const bool in_order = detail::is_range(near_plane, far_plane) && near_plane < far_plane;
    if (!detail::accept_lens(camera.fov_y, camera.projection) || !detail::accept_axes(camera.axes) ||
        (orthographic && !detail::accept_distance(camera.distance)) ||
        !detail::expect(in_order && (orthographic || near_plane > 0.0F),
                        "orbit: near_plane must be less than far_plane, and more than 0 in perspective") ||
        !detail::accept_viewport(viewport)) {
        return glm::mat4{1.0F};
    }
    const glm::dvec2 half_size = detail::half_view(camera, viewport) * (orthographic ? wide(camera.distance) : 1.0);
    const double ahead = -detail::handedness(camera.axes);
    const bool reversed = depth_range == DepthRange::one_to_zero;
    const double near_depth = reversed ? 1.0 : (depth_range == DepthRange::zero_to_one ? 0.0 : -1.0);
    const double slope = ((reversed ? 0.0 : 1.0) - near_depth) / (wide(far_plane) - wide(near_plane));
    glm::dmat4 matrix{0.0};
    matrix[0].x = 1.0 / half_size.x;
    matrix[1].y = 1.0 / half_size.y;
    if (orthographic) {
        matrix[2].z = ahead * slope;
        matrix[3].z = near_depth - slope * wide(near_plane);
        matrix[3].w = 1.0;
    } else {
        matrix[2].z = ahead * (near_depth + slope * wide(far_plane));
        matrix[2].w = ahead;
        matrix[3].z = -slope * wide(far_plane) * wide(near_plane);
    }
    return detail::narrow(matrix);
}

inline glm::vec3 point_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    if (!detail::accept_pixels(pixel) || !detail::accept_view(camera, viewport)) {
        return detail::is_finite(camera.target) ? camera.target : glm::vec3{0.0F};
    }
    const glm::dvec3 aside = detail::offset_to(camera, viewport, pixel);
    return detail::with_target(camera, camera, detail::wide(camera.target) + aside).target;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_HPP
