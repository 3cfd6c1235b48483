// gamefeel/orbit.hpp: a camera that turns about a target, pans with the cursor and dollies, in any engine's axes.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It reads no input: you pass drags in pixels (y down) and wheel notches.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Params params;
// gf::orbit::Camera camera;
// gf::orbit::Viewport viewport{{1280.0F, 720.0F}};
//
// void on_right_drag(glm::vec2 pixels) { camera = gf::orbit::rotate(camera, params, pixels); }
// void on_middle_drag(glm::vec2 pixels) { camera = gf::orbit::pan(camera, params, viewport, pixels); }
// void on_wheel(float notches) { camera = gf::orbit::dolly(camera, params, notches); }
//
// glm::mat4 view() { return gf::orbit::view_matrix(camera); }
// ```
#ifndef GAMEFEEL_ORBIT_HPP
#define GAMEFEEL_ORBIT_HPP

#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

// Bad input leaves a camera as it was. To hear of it, define this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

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
    /// More than 0. Keep it beyond your near plane.
    float min_distance = 0.01F;
    /// No limit is FLT_MAX and not infinity.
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

namespace detail {

constexpr double half_turn = 3.141592653589793;

// Reads the exponent bits, because -ffast-math removes std::isfinite.
inline bool is_finite(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < (std::uint64_t{0x7FF} << 53U);
}
inline bool is_finite(float value) {  // Not by way of a double: g++ 12 can drop a rounding that is widened again.
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return (bits << 1U) < 0xFF000000U;
}
inline bool is_finite(glm::vec2 value) { return is_finite(value.x) && is_finite(value.y); }
inline bool is_finite(glm::vec3 value) { return is_finite(value.x) && is_finite(value.y) && is_finite(value.z); }
template <class Number>
bool is_non_negative(Number value) {
    return is_finite(value) && value >= 0;
}
inline bool is_positive(float value) { return is_finite(value) && value > 0.0F; }
inline bool is_range(float low, float high) { return is_finite(low) && is_finite(high) && low <= high; }
inline double wide(float value) { return static_cast<double>(value); }

template <class Number>
Number clamp(Number value, Number low, Number high) {
    return value < low ? low : (value > high ? high : value);
}

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }

// Each function checks only what it reads, so the checks come in groups.
inline const char* why_invalid_angle_limits(const Params& params) {
    if (!is_range(params.min_pitch, params.max_pitch)) {
        return "orbit: min_pitch must not exceed max_pitch, and both must be finite";
    }
    return is_range(params.min_yaw, params.max_yaw) ? nullptr
                                                    : "orbit: min_yaw must not exceed max_yaw, and both must be finite";
}

inline const char* why_invalid_distance_limits(const Params& params) {
    if (!is_positive(params.min_distance)) {
        return "orbit: min_distance must be more than 0";
    }
    return is_range(params.min_distance, params.max_distance)
               ? nullptr
               : "orbit: max_distance must be finite and no less than min_distance";
}

inline const char* why_invalid_rotate(const Params& params) {
    return is_finite(params.rotate_speed) ? why_invalid_angle_limits(params) : "orbit: rotate_speed must be finite";
}

inline const char* why_invalid_dolly(const Params& params) {
    if (params.dolly == Dolly::proportional) {
        return is_positive(params.dolly_factor) ? why_invalid_distance_limits(params)
                                                : "orbit: dolly_factor must be more than 0";
    }
    if (params.dolly == Dolly::linear) {
        return is_finite(params.dolly_step) ? why_invalid_distance_limits(params) : "orbit: dolly_step must be finite";
    }
    return "orbit: dolly must be proportional or linear";
}

inline const char* why_invalid_pan(const Params& params) {
    return is_finite(params.pan_speed) ? nullptr : "orbit: pan_speed must be finite";
}

inline bool accept_axes(const Camera& camera) {
    return expect(camera.axes >= Axes::y_up_right_handed && camera.axes <= Axes::z_up_left_handed,
                  "orbit: axes is not one of the four");
}
inline bool accept_yaw_and_pitch(const Camera& camera) {
    return expect(is_finite(camera.yaw) && is_finite(camera.pitch), "orbit: yaw or pitch is not finite");
}
inline bool accept_angles(const Camera& camera) {
    return accept_yaw_and_pitch(camera) && expect(is_finite(camera.roll), "orbit: roll is not finite") &&
           accept_axes(camera);
}
inline bool accept_distance(const Camera& camera) {
    return expect(is_positive(camera.distance), "orbit: distance must be more than 0");
}
inline bool accept_pose(const Camera& camera) {
    return expect(is_finite(camera.target), "orbit: target is not finite") && accept_angles(camera) &&
           accept_distance(camera);
}
inline bool accept_lens(const Camera& camera) {
    return expect(is_positive(camera.fov_y) && wide(camera.fov_y) < half_turn,
                  "orbit: fov_y must be between 0 and pi") &&
           expect(camera.projection == Projection::perspective || camera.projection == Projection::orthographic,
                  "orbit: projection must be perspective or orthographic");
}
inline bool accept_pixels(glm::vec2 pixels) {
    return expect(is_finite(pixels), "orbit: the drag or pixel is not finite");
}
inline bool accept_point(glm::vec3 point) { return expect(is_finite(point), "orbit: a point is not finite"); }
inline bool accept_result(bool fits) { return expect(fits, "orbit: the result would overflow"); }

// False for an empty viewport too, which is not reported.
inline bool accept_viewport(const Viewport& viewport) {
    return expect(is_non_negative(viewport.size.x) && is_non_negative(viewport.size.y) && is_finite(viewport.origin),
                  "orbit: the viewport must be finite, and its size 0 or more") &&
           viewport.size.x > 0.0F && viewport.size.y > 0.0F;
}
inline bool accept_view(const Camera& camera, const Viewport& viewport) {
    return accept_pose(camera) && accept_lens(camera) && accept_viewport(viewport);
}

// `changed` with a new target, or else `original` if that does not fit in a float.
inline Camera with_target(const Camera& original, Camera changed, glm::dvec3 target) {
    changed.target = glm::vec3{target};
    return accept_result(is_finite(changed.target) && is_positive(changed.distance)) ? changed : original;
}

inline double shortest_turn(double angle) { return std::remainder(angle, 2.0 * half_turn); }

// Into (-pi, pi], where pi is the nearest float.
inline float wrap_angle(double angle) {
    constexpr auto limit = static_cast<float>(half_turn);
    const auto wrapped = static_cast<float>(std::abs(angle) <= wide(limit) ? angle : shortest_turn(angle));
    return wrapped <= -limit ? limit : wrapped;
}

// Unwinds the angle before it adds the change, so that a long drag stops at the limit it ran into.
inline float turn_within(float angle, double change, float low, float high) {
    if (wide(high) - wide(low) >= 2.0 * half_turn - 1e-6) {
        return wrap_angle(wide(angle) + change);
    }
    const double middle = 0.5 * (wide(low) + wide(high));
    const double unwound = angle >= low && angle <= high ? wide(angle) : middle + shortest_turn(wide(angle) - middle);
    return static_cast<float>(detail::clamp(unwound + change, wide(low), wide(high)));
}

// The camera's own directions in the world.
struct Frame {
    glm::dvec3 right;
    glm::dvec3 up;
    glm::dvec3 back;

    [[nodiscard]] glm::dvec3 to_world(glm::dvec3 local) const {
        return right * local.x + up * local.y + back * local.z;
    }
    [[nodiscard]] glm::dvec3 to_local(glm::dvec3 world) const {
        return {glm::dot(right, world), glm::dot(up, world), glm::dot(back, world)};
    }
};

// The frame when every angle is 0.
inline Frame level_frame(Axes axes) {
    switch (axes) {
        case Axes::y_up_left_handed:
            return {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}};
        case Axes::z_up_right_handed:
            return {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
        case Axes::z_up_left_handed:
            return {{0, 1, 0}, {0, 0, 1}, {-1, 0, 0}};
        default:
            return {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    }
}

inline bool is_left_handed(Axes axes) { return axes == Axes::y_up_left_handed || axes == Axes::z_up_left_handed; }

// Built from the angles alone, so it is as good at the poles as anywhere.
inline Frame frame_of(const Camera& camera) {
    const auto turn = [](glm::dvec3& from, glm::dvec3& toward, float angle) {
        const glm::dvec3 turned = from * std::cos(wide(angle)) + toward * std::sin(wide(angle));
        toward = toward * std::cos(wide(angle)) - from * std::sin(wide(angle));
        from = turned;
    };
    Frame frame = level_frame(camera.axes);
    turn(frame.back, frame.right, camera.yaw);
    turn(frame.back, frame.up, camera.pitch);
    turn(frame.right, frame.up, camera.roll);
    return frame;
}

inline glm::dvec3 eye_of(const Camera& camera) {
    return glm::dvec3{camera.target} + frame_of(camera).back * wide(camera.distance);
}

// Half the view's width and height at a distance of 1.
inline glm::dvec2 half_view(const Camera& camera, const Viewport& viewport) {
    return glm::dvec2{wide(viewport.size.x) / wide(viewport.size.y), 1.0} * std::tan(0.5 * wide(camera.fov_y));
}

// The length that one pixel covers on the target's plane.
inline double pixel_size(const Camera& camera, const Viewport& viewport) {
    return 2.0 * wide(camera.distance) * half_view(camera, viewport).y / wide(viewport.size.y);
}

inline glm::dvec2 middle_of(const Viewport& viewport) {
    return glm::dvec2{viewport.origin} + glm::dvec2{viewport.size} * 0.5;
}

// The way along the target's plane that spans these pixels.
inline glm::dvec3 across_view(const Camera& camera, const Viewport& viewport, glm::dvec2 pixels) {
    return frame_of(camera).to_world({pixels.x, -pixels.y, 0.0}) * pixel_size(camera, viewport);
}

inline glm::mat4 narrow(const glm::dmat4& matrix) {
    const glm::mat4 narrowed{matrix};
    bool fits = true;
    for (glm::length_t column = 0; column < 4; ++column) {
        fits = fits && is_finite(glm::vec3{narrowed[column]});
    }
    return accept_result(fits) ? narrowed : glm::mat4{1.0F};
}

inline glm::vec3 narrow(glm::dvec3 point) {
    const glm::vec3 narrowed{point};
    return accept_result(is_finite(narrowed)) ? narrowed : glm::vec3{0.0F};
}

}  // namespace detail

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params) {
    if (const char* why = detail::why_invalid_rotate(params)) {
        return why;
    }
    const char* why = detail::why_invalid_dolly(params);
    return why != nullptr ? why : detail::why_invalid_pan(params);
}

/// Turns about the target, so that the model follows the drag.
[[nodiscard]] inline Camera rotate(Camera camera, const Params& params, glm::vec2 drag_pixels) {
    if (detail::accept(detail::why_invalid_rotate(params)) && detail::accept_yaw_and_pitch(camera) &&
        detail::accept_pixels(drag_pixels) && drag_pixels != glm::vec2{0.0F}) {
        const glm::dvec2 turn = glm::dvec2{drag_pixels} * glm::dvec2{params.rotate_speed};
        camera.yaw = detail::turn_within(camera.yaw, -turn.x, params.min_yaw, params.max_yaw);
        camera.pitch = detail::turn_within(camera.pitch, turn.y, params.min_pitch, params.max_pitch);
    }
    return camera;
}

/// Slides sideways, so that the point under the cursor, at the target's depth, stays under it.
[[nodiscard]] inline Camera pan(const Camera& camera, const Params& params, const Viewport& viewport,
                                glm::vec2 drag_pixels) {
    if (!detail::accept(detail::why_invalid_pan(params)) || !detail::accept_pixels(drag_pixels) ||
        !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const glm::dvec2 pixels = glm::dvec2{drag_pixels} * detail::wide(params.pan_speed);
    return detail::with_target(camera, camera,
                               glm::dvec3{camera.target} - detail::across_view(camera, viewport, pixels));
}

/// Moves in for positive `notches`, which may be fractions, and out for negative ones.
[[nodiscard]] inline Camera dolly(Camera camera, const Params& params, float notches) {
    using detail::wide;
    if (detail::accept(detail::why_invalid_dolly(params)) && detail::accept_distance(camera) &&
        detail::expect(detail::is_finite(notches), "orbit: notches is not finite") && notches != 0.0F) {
        double distance = wide(camera.distance);
        if (params.dolly == Dolly::linear) {
            distance -= wide(params.dolly_step) * wide(notches);
        } else {  // e to the 200 spans every float.
            distance *= std::exp(detail::clamp(std::log(wide(params.dolly_factor)) * wide(notches), -200.0, 200.0));
        }
        camera.distance =
            static_cast<float>(detail::clamp(distance, wide(params.min_distance), wide(params.max_distance)));
    }
    return camera;
}

/// Dollies so that the point under the cursor stays under it. At a distance limit the camera does not slide.
[[nodiscard]] inline Camera dolly_toward(const Camera& camera, const Params& params, const Viewport& viewport,
                                         glm::vec2 cursor_pixel, float notches) {
    if (!detail::accept_pixels(cursor_pixel) || !detail::accept_view(camera, viewport)) {
        return camera;
    }
    const Camera moved = dolly(camera, params, notches);
    const double share = 1.0 - detail::wide(moved.distance) / detail::wide(camera.distance);
    const glm::dvec3 to_cursor =
        detail::across_view(camera, viewport, glm::dvec2{cursor_pixel} - detail::middle_of(viewport));
    return detail::with_target(camera, moved, glm::dvec3{camera.target} + to_cursor * share);
}

/// Places the camera, ignoring all limits, and keeps its roll. Straight up or down it keeps its yaw too; with the eye
/// on the target it keeps its angles and its distance.
[[nodiscard]] inline Camera look_at(const Camera& camera, glm::vec3 eye_position, glm::vec3 target_position) {
    if (!detail::accept_point(eye_position) || !detail::accept_point(target_position) || !detail::accept_axes(camera)) {
        return camera;
    }
    const glm::dvec3 arm =
        detail::level_frame(camera.axes).to_local(glm::dvec3{eye_position} - glm::dvec3{target_position});
    const double level = std::sqrt(arm.x * arm.x + arm.z * arm.z);
    Camera placed = camera;
    if (eye_position != target_position) {
        placed.distance = static_cast<float>(glm::length(arm));
        placed.pitch = static_cast<float>(std::atan2(arm.y, level));
    }
    if (level > 2e-7 * std::abs(arm.y)) {  // Any less is the rounding of a pitch of 90 degrees.
        placed.yaw = detail::wrap_angle(std::atan2(arm.x, arm.z));
    }
    return detail::with_target(camera, placed, glm::dvec3{target_position});
}

/// Brings yaw, pitch and distance to their nearest allowed values.
[[nodiscard]] inline Camera constrain(Camera camera, const Params& params) {
    if (detail::accept(detail::why_invalid_angle_limits(params)) &&
        detail::accept(detail::why_invalid_distance_limits(params)) && detail::accept_yaw_and_pitch(camera) &&
        detail::expect(detail::is_finite(camera.distance), "orbit: distance is not finite")) {
        camera.yaw = detail::turn_within(camera.yaw, 0.0, params.min_yaw, params.max_yaw);
        camera.pitch = detail::turn_within(camera.pitch, 0.0, params.min_pitch, params.max_pitch);
        camera.distance = detail::clamp(camera.distance, params.min_distance, params.max_distance);
    }
    return camera;
}

/// Where the camera is. The origin after bad input.
[[nodiscard]] inline glm::vec3 eye(const Camera& camera) {
    return detail::accept_pose(camera) ? detail::narrow(detail::eye_of(camera)) : glm::vec3{0.0F};
}

/// The rotation for your engine's camera object. It takes these local axes to forward and up: -Z and +Y when
/// right-handed, +Z and +Y for `y_up_left_handed`, +X and +Z for `z_up_left_handed`. No rotation after bad input.
[[nodiscard]] inline glm::quat orientation(const Camera& camera) {
    if (!detail::accept_angles(camera)) {
        return glm::quat{1.0F, glm::vec3{0.0F}};
    }
    double real = 1.0;
    glm::dvec3 imaginary{0.0};
    const auto turn_about = [&](glm::dvec3 axis, double angle) {
        const glm::dvec3 part = axis * std::sin(0.5 * angle);
        const double next_real = real * std::cos(0.5 * angle) - glm::dot(imaginary, part);
        imaginary = part * real + imaginary * std::cos(0.5 * angle) + glm::cross(imaginary, part);
        real = next_real;
    };
    const detail::Frame level = detail::level_frame(camera.axes);
    const double hand = detail::is_left_handed(camera.axes) ? -1.0 : 1.0;
    turn_about(level.up, hand * detail::wide(camera.yaw));
    turn_about(level.right, -hand * detail::wide(camera.pitch));
    turn_about(level.back, hand * detail::wide(camera.roll));
    if (camera.axes == Axes::z_up_right_handed) {  // Such a camera starts out looking at the floor.
        turn_about(level.right, 0.5 * detail::half_turn);
    }
    return glm::quat{static_cast<float>(real), glm::vec3{imaginary}};
}

/// World to view space, which has +Y up and looks down -Z, or down +Z for left-handed axes. Identity after bad input.
[[nodiscard]] inline glm::mat4 view_matrix(const Camera& camera) {
    if (!detail::accept_pose(camera)) {
        return glm::mat4{1.0F};
    }
    detail::Frame frame = detail::frame_of(camera);
    if (detail::is_left_handed(camera.axes)) {
        frame.back = -frame.back;
    }
    return detail::narrow(glm::dmat4{
        glm::dvec4{frame.to_local({1, 0, 0}), 0.0}, glm::dvec4{frame.to_local({0, 1, 0}), 0.0},
        glm::dvec4{frame.to_local({0, 0, 1}), 0.0}, glm::dvec4{frame.to_local(-detail::eye_of(camera)), 1.0}});
}

/// View to clip space, +Y up. The planes are distances ahead of the eye; an orthographic `near_plane` may be 0 or
/// less. Identity for an empty viewport, and after bad input.
[[nodiscard]] inline glm::mat4 projection_matrix(const Camera& camera, const Viewport& viewport, float near_plane,
                                                 float far_plane, DepthRange depth_range) {
    using detail::wide;
    const bool orthographic = camera.projection == Projection::orthographic;
    if (!detail::accept_lens(camera) || !detail::accept_axes(camera) ||
        (orthographic && !detail::accept_distance(camera)) ||
        !detail::expect(
            detail::is_range(near_plane, far_plane) && near_plane < far_plane && (orthographic || near_plane > 0.0F),
            "orbit: near_plane must be less than far_plane, and more than 0 in perspective") ||
        !detail::accept_viewport(viewport)) {
        return glm::mat4{1.0F};
    }
    const glm::dvec2 half_size = detail::half_view(camera, viewport) * (orthographic ? wide(camera.distance) : 1.0);
    const double ahead = detail::is_left_handed(camera.axes) ? 1.0 : -1.0;
    const double near_depth = depth_range == DepthRange::zero_to_one ? 0.0 : -1.0;
    const double slope = (1.0 - near_depth) / (wide(far_plane) - wide(near_plane));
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

/// The point that `pixel` shows on the plane through the target that faces the camera. The target itself for an empty
/// viewport, and after bad input.
[[nodiscard]] inline glm::vec3 point_under(const Camera& camera, const Viewport& viewport, glm::vec2 pixel) {
    if (!detail::accept_pixels(pixel) || !detail::accept_view(camera, viewport)) {
        return detail::is_finite(camera.target) ? camera.target : glm::vec3{0.0F};
    }
    const glm::dvec3 offset = detail::across_view(camera, viewport, glm::dvec2{pixel} - detail::middle_of(viewport));
    return detail::with_target(camera, camera, glm::dvec3{camera.target} + offset).target;
}

}  // namespace gamefeel::orbit

#endif  // GAMEFEEL_ORBIT_HPP
