// gamefeel/orbit/pose.hpp: any camera, ours or not, as a position, an orientation and a lens: to blend and to shake.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::orbit::Pose halfway_to_cutscene(const gf::orbit::Camera& camera, glm::vec3 position, glm::quat orientation) {
//     gf::orbit::Pose cutscene;
//     cutscene.position = position;
//     cutscene.orientation = orientation;
//     return gf::orbit::blend(gf::orbit::pose_of(camera), cutscene, 0.5F);
// }
// ```
#ifndef GAMEFEEL_ORBIT_POSE_HPP
#define GAMEFEEL_ORBIT_POSE_HPP

#include "../orbit.hpp"

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/pose.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct Pose {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    /// The rotation of your engine's camera object: see `orientation` in orbit.hpp. Any length but 0 will do.
    glm::quat orientation{1.0F, glm::vec3{0.0F}};
    float fov_y = 1.04719755F;  ///< Radians, as in `Camera`.
    /// The distance to the target. It only sizes an orthographic view, which is 2 x distance x tan(fov_y / 2) high.
    float distance = 10.0F;
    Projection projection = Projection::perspective;
    Axes axes = Axes::y_up_right_handed;
};

/// The pose of an orbit camera. The default `Pose` after bad input.
[[nodiscard]] inline Pose pose_of(const Camera& camera);

/// An orbit camera with the same view: for `projection_matrix`, for picking, or to hand control back to the player.
/// The default `Camera` after bad input.
[[nodiscard]] inline Camera camera_of(const Pose& pose);

/// The pose `share` (0 to 1) of the way from one to the other. The position goes in a straight line. The view turns the
/// short way about the world's up, so that a level horizon stays level, and the poles are safe. Projection and axes are
/// those of `to`. If moving ends can pass half a turn apart, use a `Transition`, which remembers its way round.
[[nodiscard]] inline Pose blend(const Pose& from, const Pose& to, float share);

/// World to view space, as for a `Camera`. Identity after bad input.
[[nodiscard]] inline glm::mat4 view_matrix(const Pose& pose);

/// Moves and turns a pose in the screen's space: x is right, y is up and z is towards the viewer, under all axes. A
/// positive turn about them looks up, looks left, and rolls anticlockwise. Give it the two members of a
/// `shake::Offset3D`, just before you draw.
[[nodiscard]] inline Pose with_shake(const Pose& pose, glm::vec3 offset, glm::quat rotation);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Two views count as straight up and straight down if the product of their vertical parts is this close to -1.
constexpr double vertical_slack = 1e-10;

inline bool accept_rotation(const glm::quat& rotation) {
    const glm::vec4 parts{rotation.x, rotation.y, rotation.z, rotation.w};
    return expect(is_finite(parts) && parts != glm::vec4{0.0F}, "orbit: a quaternion is zero or not finite");
}
inline bool accept_pose(const Pose& pose) {
    return expect(is_finite(pose.position), "orbit: position is not finite") && accept_rotation(pose.orientation) &&
           accept_lens(pose.fov_y, pose.projection) && accept_distance(pose.distance) && accept_axes(pose.axes);
}

inline Rotation rotation_of(const glm::quat& rotation) {
    const glm::dvec4 unit = math::normalize(wide(glm::vec4{rotation.x, rotation.y, rotation.z, rotation.w}));
    return {unit.w, glm::dvec3{unit}};
}
inline Rotation conjugate(const Rotation& rotation) { return {rotation.real, -1.0 * rotation.imaginary}; }
inline glm::dvec3 rotated(const Rotation& rotation, const glm::dvec3& vector) {
    return (rotation * Rotation{0.0, vector} * conjugate(rotation)).imaginary;
}
inline Basis rotated(const Rotation& rotation, const Basis& basis) {
    return {rotated(rotation, basis.right), rotated(rotation, basis.up), rotated(rotation, basis.back)};
}
inline Basis basis_of(const Pose& pose) {
    return rotated(rotation_of(pose.orientation) * conjugate(levelling(pose.axes)), level_basis(pose.axes));
}

// The screen's directions in the space of an engine's camera object. Blender's has y up, although its world has z up.
inline Basis object_basis(Axes axes) {
    return level_basis(axes == Axes::z_up_right_handed ? Axes::y_up_right_handed : axes);
}

// Sets the camera's angles from a basis. The roll comes last, and makes up for whatever yaw was found near a pole.
inline Camera with_basis(Camera camera, const Basis& basis) {
    camera = with_back(camera, basis.back);
    camera.roll = 0.0F;
    const glm::dvec3 right = basis_of(camera).to_local(basis.right);
    camera.roll = wrap_angle(math::atan2(right.y, right.x));
    return camera;
}

// The way from one orientation to another: a swing about a level axis, then a twist about the world's up. The same
// swing with the opposite sign goes the other way round.
struct SwingTwist {
    Rotation swing;
    double twist = 0.0;

    void reverse_swing_if(bool condition) { swing = condition ? Rotation{-swing.real, -1.0 * swing.imaginary} : swing; }
};

inline SwingTwist shortest_path(const Pose& from, const Pose& to) {
    const glm::dvec3 up = level_basis(to.axes).up;
    const Rotation whole = rotation_of(to.orientation) * conjugate(rotation_of(from.orientation));
    const Basis first = basis_of(from);
    const Basis last = basis_of(to);
    // From pole to pole every way is as short. Take the one that is upright on the horizon.
    const bool pole_to_pole = math::dot(first.back, up) * math::dot(last.back, up) < vertical_slack - 1.0;
    SwingTwist way;
    way.twist = pole_to_pole ? math::atan2(math::dot(math::cross(first.right, last.right), up),
                                           math::dot(first.right, last.right))
                             : shortest_turn(2.0 * math::atan2(math::dot(whole.imaginary, up), whole.real));
    way.swing = about(up, -way.twist) * whole;
    way.reverse_swing_if((pole_to_pole ? math::dot(math::cross(way.swing.imaginary, first.up), up) : way.swing.real) <
                         0.0);
    return way;
}

inline Pose mix(const Pose& from, const Pose& to, const SwingTwist& way, double fraction) {
    if (fraction <= 0.0 || fraction >= 1.0) {
        return fraction <= 0.0 ? from : to;
    }
    const double sine = math::length(way.swing.imaginary);
    const double angle = 2.0 * math::atan2(sine, way.swing.real);
    const Rotation swing = sine > 0.0 ? about(way.swing.imaginary / sine, angle * fraction) : Rotation{};
    const Rotation twist = about(level_basis(to.axes).up, way.twist * fraction);
    Pose mixed = to;
    mixed.position = glm::vec3{wide(from.position) + (wide(to.position) - wide(from.position)) * fraction};
    mixed.orientation = (twist * swing * rotation_of(from.orientation)).narrowed();
    mixed.fov_y = static_cast<float>(wide(from.fov_y) + (wide(to.fov_y) - wide(from.fov_y)) * fraction);
    mixed.distance =
        static_cast<float>(wide(from.distance) * math::pow(wide(to.distance) / wide(from.distance), fraction));
    return mixed;
}

}  // namespace detail

inline Pose pose_of(const Camera& camera) {
    if (!detail::accept_camera(camera)) {
        return {};
    }
    const Pose pose{glm::vec3{detail::eye_of(camera)},
                    orientation(camera),
                    camera.fov_y,
                    camera.distance,
                    camera.projection,
                    camera.axes};
    return detail::accept_result(detail::is_finite(pose.position)) ? pose : Pose{};
}

inline Camera camera_of(const Pose& pose) {
    if (!detail::accept_pose(pose)) {
        return {};
    }
    const detail::Basis basis = detail::basis_of(pose);
    const glm::dvec3 right = detail::level_basis(pose.axes).to_local(basis.right);
    Camera camera;
    camera.yaw =
        detail::wrap_angle(detail::math::atan2(-right.z, right.x));  // At a pole this stays, and needs no roll.
    camera.distance = pose.distance;
    camera.fov_y = pose.fov_y;
    camera.projection = pose.projection;
    camera.axes = pose.axes;
    camera = detail::with_basis(camera, basis);
    const glm::dvec3 arm = detail::basis_of(camera).back * detail::wide(pose.distance);
    return detail::with_target(Camera{}, camera, detail::wide(pose.position) - arm);
}

inline Pose blend(const Pose& from, const Pose& to, float share) {
    const bool usable = detail::accept_pose(from) && detail::accept_pose(to) && detail::accept_fraction(share);
    return usable ? detail::mix(from, to, detail::shortest_path(from, to), detail::wide(share)) : from;
}

inline glm::mat4 view_matrix(const Pose& pose) {
    const bool usable = detail::accept_pose(pose);
    return usable ? detail::view_from(detail::wide(pose.position), detail::basis_of(pose), pose.axes) : glm::mat4{1.0F};
}

inline Pose with_shake(const Pose& pose, glm::vec3 offset, glm::quat rotation) {
    if (!detail::accept_pose(pose) || !detail::accept_point(offset) || !detail::accept_rotation(rotation)) {
        return pose;
    }
    const detail::Rotation own = detail::rotation_of(pose.orientation);
    const detail::Basis screen = detail::object_basis(pose.axes);
    Pose shaken = pose;
    shaken.position =
        glm::vec3{detail::wide(pose.position) + detail::rotated(own, screen.to_world(detail::wide(offset)))};
    if (glm::vec3{rotation.x, rotation.y, rotation.z} != glm::vec3{0.0F}) {  // No shake must change no bit.
        detail::Rotation turn = detail::rotation_of(rotation);
        turn.imaginary = screen.to_world(turn.imaginary) * detail::handedness(pose.axes);  // A mirror reverses turns.
        shaken.orientation = (own * turn).narrowed();
    }
    return detail::accept_result(detail::is_finite(shaken.position)) ? shaken : pose;
}

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_POSE_HPP
