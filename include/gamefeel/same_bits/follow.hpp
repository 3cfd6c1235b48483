// gamefeel/same_bits/follow.hpp: lets the calls of states.hpp take the states of follow.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `Camera`, `Slide`, `Target`, `Member` and `Room`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::follow::Camera& camera) { return gf::same_bits::checksum(camera); }
// ```
#ifndef GAMEFEEL_SAME_BITS_FOLLOW_HPP
#define GAMEFEEL_SAME_BITS_FOLLOW_HPP

#include "../follow.hpp"
#include "../follow/group.hpp"
#include "../follow/slide.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/follow.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_FOLLOW_VERSION != 10200
#error "same_bits/follow.hpp needs the follow.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(follow::Camera, position, look_ahead, zoom, roll, pace);
template <>
GAMEFEEL_DETAIL_LIST(follow::Slide, from, from_room, duration, time_left);
template <>
GAMEFEEL_DETAIL_LIST(follow::Target, position, velocity);
template <>
GAMEFEEL_DETAIL_LIST(follow::Member, position, velocity, radius, weight);
template <>
GAMEFEEL_DETAIL_LIST(follow::Room, low, high);

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_FOLLOW_HPP
