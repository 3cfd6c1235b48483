// gamefeel/same_bits/orbit.hpp: lets the calls of states.hpp take the states of orbit.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `Camera`, `Pose`, `Inertia`, `Smoothing`, `Arm`, `Idle`, `Cart`, `Transition`, `Target` and `Fingers`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::orbit::Camera& camera) { return gf::same_bits::checksum(camera); }
// ```
#ifndef GAMEFEEL_SAME_BITS_ORBIT_HPP
#define GAMEFEEL_SAME_BITS_ORBIT_HPP

#include "../orbit.hpp"
#include "../orbit/gestures.hpp"
#include "../orbit/motion.hpp"
#include "../orbit/pose.hpp"
#include "../orbit/rail.hpp"
#include "../orbit/recenter.hpp"
#include "../orbit/third_person.hpp"
#include "../orbit/transition.hpp"
#include "states.hpp"

#include <cfloat>

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/orbit.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_ORBIT_VERSION != 10200
#error "same_bits/orbit.hpp needs the orbit.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(orbit::Camera, target, yaw, pitch, roll, distance, fov_y, projection, axes);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Pose, position, orientation, fov_y, distance, projection, axes);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Inertia, velocity, drag_pixels);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Smoothing, drag_pixels, notches, pending_pixels, pending_notches);
template <>
GAMEFEEL_DETAIL_LIST(orbit::detail::Trail, player, eye, off_arm_offset, waypoints, radius, passing_time);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Arm::Internal, length, clearance, clearance_rate, lead, trail);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Arm, extension, internal);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Idle, time);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Cart, distance);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Transition::Internal::Blend, from, elapsed, duration, swing, twist);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Transition::Internal, blends, count, frozen);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Transition, shot, internal, subject);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Target, position, velocity, forward, angular_velocity);
template <>
GAMEFEEL_DETAIL_LIST(orbit::Fingers, first, second);

inline bool is_possible(Rule /*rule*/, orbit::Projection projection) {
    switch (projection) {
        case orbit::Projection::perspective:
        case orbit::Projection::orthographic:
            return true;
    }
    return false;
}

inline bool is_possible(Rule /*rule*/, orbit::Axes axes) {
    switch (axes) {
        case orbit::Axes::y_up_right_handed:
        case orbit::Axes::y_up_left_handed:
        case orbit::Axes::z_up_right_handed:
        case orbit::Axes::z_up_left_handed:
            return true;
    }
    return false;
}

inline bool is_possible(Rule /*rule*/, const orbit::Arm::Internal& found) { return are_within(DBL_MAX, found); }

inline void clear_unused(Rule /*rule*/, orbit::Transition::Internal& stack) { clear_from(stack.blends, stack.count); }

inline bool is_possible(Rule /*rule*/, const orbit::Transition::Internal& stack) {
    bool possible = stack.count <= stack.blends.size() && are_within(DBL_MAX, stack);
    for (std::size_t index = 0; possible && index < stack.count; ++index) {
        const orbit::Transition::Internal::Blend& blend = stack.blends[index];
        possible = blend.duration > 0.0 && blend.elapsed >= 0.0 && blend.elapsed <= blend.duration &&
                   are_within(largest_measure, blend.swing, blend.twist);
    }
    return possible;
}

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_ORBIT_HPP
