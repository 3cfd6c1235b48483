// gamefeel/same_bits/wave.hpp: lets the calls of states.hpp take the states of wave.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `State`, `Shockwave`, `Ripple` and `Twist`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::wave::State& state) { return gf::same_bits::checksum(state); }
// ```
#ifndef GAMEFEEL_SAME_BITS_WAVE_HPP
#define GAMEFEEL_SAME_BITS_WAVE_HPP

#include "../wave.hpp"
#include "../wave/effects.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/wave.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_WAVE_VERSION != 10200
#error "same_bits/wave.hpp needs the wave.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(wave::State, phase);
template <>
GAMEFEEL_DETAIL_LIST(wave::Shockwave, position, age);
template <>
GAMEFEEL_DETAIL_LIST(wave::Ripple, position, phase);
template <>
GAMEFEEL_DETAIL_LIST(wave::Twist, position);

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_WAVE_HPP
