// The members of each orbit state and result, for support/numbers.hpp.
#pragma once

#include "support/numbers.hpp"

#include <gamefeel/orbit.hpp>
#include <gamefeel/orbit/clip.hpp>
#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/gestures.hpp>
#include <gamefeel/orbit/lock_on.hpp>
#include <gamefeel/orbit/map.hpp>
#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>
#include <gamefeel/orbit/pose.hpp>
#include <gamefeel/orbit/rail.hpp>
#include <gamefeel/orbit/recenter.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/orbit/track.hpp>
#include <gamefeel/orbit/transition.hpp>

namespace support {

inline void flatten(Numbers& numbers, const gf::orbit::Camera& value) {
    numbers.add(value.target, value.yaw, value.pitch, value.roll, value.distance, value.fov_y);
}
inline void flatten(Numbers& numbers, const gf::orbit::Ray& value) { numbers.add(value.origin, value.direction); }
inline void flatten(Numbers& numbers, const gf::orbit::Inertia& value) {
    numbers.add(value.velocity, value.drag_pixels);
}
inline void flatten(Numbers& numbers, const gf::orbit::detail::Trail& value) {
    numbers.add(value.player, value.eye, value.off_arm_offset, value.radius, value.passing_time);
    for (const glm::vec3& waypoint : value.waypoints) {
        numbers.add(waypoint);
    }
}
inline void flatten(Numbers& numbers, const gf::orbit::Arm& value) {
    numbers.add(value.extension, value.internal.length, value.internal.clearance, value.internal.clearance_rate,
                value.internal.lead, value.internal.trail);
}
inline void flatten(Numbers& numbers, const gf::orbit::Probe& value) {
    numbers.add(value.origin, value.direction, value.length, value.radius);
}
inline void flatten(Numbers& numbers, const gf::orbit::ClipPlanes& value) {
    numbers.add(value.near_plane, value.far_plane);
}
inline void flatten(Numbers& numbers, const gf::orbit::Smoothing& value) {
    numbers.add(value.drag_pixels, value.notches, value.pending_pixels, value.pending_notches);
}
inline void flatten(Numbers& numbers, const gf::orbit::Pose& value) {
    numbers.add(value.position, value.orientation, value.fov_y, value.distance);
}
inline void flatten(Numbers& numbers, const gf::orbit::Transition& value) {
    numbers.add(value.shot, value.internal.count, value.internal.frozen, value.subject);
    for (const gf::orbit::Transition::Internal::Blend& blend : value.internal.blends) {
        numbers.add(blend.from, blend.elapsed, blend.duration, blend.swing, blend.twist);
    }
}
inline void flatten(Numbers& numbers, const gf::orbit::Idle& value) { numbers.add(value.time); }
inline void flatten(Numbers& numbers, const gf::orbit::Cart& value) { numbers.add(value.distance); }

}  // namespace support
