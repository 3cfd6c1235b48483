// gamefeel/same_bits/hitstop.hpp: lets the calls of states.hpp take the states of hitstop.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `State`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::hitstop::State& state) { return gf::same_bits::checksum(state); }
// ```
#ifndef GAMEFEEL_SAME_BITS_HITSTOP_HPP
#define GAMEFEEL_SAME_BITS_HITSTOP_HPP

#include "../hitstop.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/hitstop.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_HITSTOP_VERSION != 10200
#error "same_bits/hitstop.hpp needs the hitstop.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(hitstop::State, freeze_left, slow_left);

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_HITSTOP_HPP
