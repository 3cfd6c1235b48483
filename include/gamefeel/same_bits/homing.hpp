// gamefeel/same_bits/homing.hpp: lets the calls of states.hpp take the states of homing.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds the missiles, chasers and targets, in 2D and 3D.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::homing::Missile2D& missile) { return gf::same_bits::checksum(missile); }
// ```
#ifndef GAMEFEEL_SAME_BITS_HOMING_HPP
#define GAMEFEEL_SAME_BITS_HOMING_HPP

#include "../homing.hpp"
#include "../homing/targeting.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/homing.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_HOMING_VERSION != 10200
#error "same_bits/homing.hpp needs the homing.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <glm::length_t Size>
GAMEFEEL_DETAIL_LIST(homing::detail::Flight<Size>, position, nose, age, velocity, last_nose, last_age, sight, swing);
template <>
GAMEFEEL_DETAIL_LIST(homing::Missile2D, position, forward, age, hit, lock, step_limit_reached, throttle,
                     launcher_velocity, internal);
template <>
GAMEFEEL_DETAIL_LIST(homing::Missile3D, position, forward, age, hit, lock, step_limit_reached, throttle,
                     launcher_velocity, internal);
template <>
GAMEFEEL_DETAIL_LIST(homing::Chaser2D, missile, target_index);
template <>
GAMEFEEL_DETAIL_LIST(homing::Chaser3D, missile, target_index);
template <>
GAMEFEEL_DETAIL_LIST(homing::Target2D, position, velocity, radius);
template <>
GAMEFEEL_DETAIL_LIST(homing::Target3D, position, velocity, radius);

inline bool is_possible(Rule /*rule*/, homing::Lock lock) {
    switch (lock) {
        case homing::Lock::searching:
        case homing::Lock::locked:
        case homing::Lock::lost:
            return true;
    }
    return false;
}

template <glm::length_t Size>
bool is_possible(Rule /*rule*/, const homing::detail::Flight<Size>& flight) {
    constexpr double longest_nose = 2.0;
    return are_within(largest_measure, flight.position, flight.velocity, flight.sight, flight.swing) &&
           are_within(longest_nose, flight.nose, flight.last_nose) &&
           are_within(DBL_MAX, flight.age, flight.last_age) && flight.age >= 0.0 && flight.last_age >= flight.age &&
           flight.last_age - flight.age <= 1.0;
}

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_HOMING_HPP
