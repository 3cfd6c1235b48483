// gamefeel/same_bits/shake.hpp: lets the calls of states.hpp take the states of shake.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: the files that it includes, and theirs.
// It adds `State`, the kicks, `Mixer`, `Effect` and `Noise`.
//
// ```cpp
// namespace gf = gamefeel;
// std::uint64_t sum_of(const gf::shake::Mixer& mixer) { return gf::same_bits::checksum(mixer); }
// ```
#ifndef GAMEFEEL_SAME_BITS_SHAKE_HPP
#define GAMEFEEL_SAME_BITS_SHAKE_HPP

#include "../shake.hpp"
#include "../shake/kick.hpp"
#include "../shake/mixer.hpp"
#include "states.hpp"

#if GAMEFEEL_SAME_BITS_VERSION != 10200
#error "same_bits/shake.hpp needs the states.hpp of its own release"
#endif
#if GAMEFEEL_SHAKE_VERSION != 10200
#error "same_bits/shake.hpp needs the shake.hpp of its own release"
#endif

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace gamefeel::same_bits::detail::states {

template <>
GAMEFEEL_DETAIL_LIST(shake::State, trauma, time, seed, last_rate, phase_shift);
template <>
GAMEFEEL_DETAIL_LIST(shake::Kick1D, offset, push);
template <>
GAMEFEEL_DETAIL_LIST(shake::Kick2D, offset, push);
template <>
GAMEFEEL_DETAIL_LIST(shake::Kick3D, offset, push);
template <>
GAMEFEEL_DETAIL_LIST(shake::NoiseParams, octaves, period, persistence, lacunarity);
template <>
GAMEFEEL_DETAIL_LIST(shake::Noise, params, internal);
template <>
GAMEFEEL_DETAIL_LIST(shake::Effect, style, amount, rate, delay, attack_time, hold_time, release_time, power,
                     offset_scale, rotation_scale, position, radius, inner_radius);
template <>
GAMEFEEL_DETAIL_LIST(shake::detail::Voice, effect, level, delay_left, time_left, phase, number, id);
template <>
GAMEFEEL_DETAIL_LIST(shake::Mixer, seed, played, dropped, listener, internal);

inline bool is_possible(Rule /*rule*/, shake::Style style) {
    switch (style) {
        case shake::Style::smooth:
        case shake::Style::rough:
            return true;
    }
    return false;
}

inline bool is_possible(Rule /*rule*/, const shake::detail::Voice& voice) {
    using shake::detail::is_non_negative;
    return shake::why_invalid(voice.effect) == nullptr && is_non_negative(voice.level) && voice.level <= 1.0 &&
           is_non_negative(voice.delay_left) && is_non_negative(voice.time_left) && is_non_negative(voice.phase) &&
           voice.phase < shake::detail::max_coordinate;
}

inline void clear_unused(Rule /*rule*/, shake::detail::Voice& voice) {
    if (!shake::detail::is_playing(voice)) {
        voice = {};
    }
}

}  // namespace gamefeel::same_bits::detail::states

#endif  // GAMEFEEL_SAME_BITS_SHAKE_HPP
