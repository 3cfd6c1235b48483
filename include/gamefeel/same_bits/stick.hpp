// gamefeel/same_bits/stick.hpp: lets the calls of states.hpp take the states of stick.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `State`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::stick::State& state) { return gf::same_bits::checksum(state); }
// ```
#ifndef GAMEFEEL_SAME_BITS_STICK_HPP
#define GAMEFEEL_SAME_BITS_STICK_HPP

#include "../stick.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/stick.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_STICK_VERSION != 10200
#error "same_bits/stick.hpp needs the stick.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(stick::State, turn, tilt, held_time);

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_STICK_HPP
