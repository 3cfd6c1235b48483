// gamefeel/same_bits/spring.hpp: lets the calls of states.hpp take the states of spring.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `State1D`, `State2D`, `State3D` and `RotationState`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::spring::State2D& state) { return gf::same_bits::checksum(state); }
// ```
#ifndef GAMEFEEL_SAME_BITS_SPRING_HPP
#define GAMEFEEL_SAME_BITS_SPRING_HPP

#include "../spring.hpp"
#include "../spring/rotation.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/spring.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_SPRING_VERSION != 10200
#error "same_bits/spring.hpp needs the spring.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(spring::State1D, value, velocity);
template <>
GAMEFEEL_DETAIL_LIST(spring::State2D, value, velocity);
template <>
GAMEFEEL_DETAIL_LIST(spring::State3D, value, velocity);
template <>
GAMEFEEL_DETAIL_LIST(spring::RotationState, value, velocity);

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_SPRING_HPP
