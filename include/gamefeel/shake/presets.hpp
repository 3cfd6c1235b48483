// gamefeel/shake/presets.hpp: effects for the mixer that are ready to play, in 2D and in 3D.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: mixer.hpp, spatial.hpp and ../shake.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::shake::Mixer mixer;
// constexpr int engine_id = 1;
//
// void on_hit() { mixer = gf::shake::play(mixer, gf::shake::presets::hit()); }
// void on_ignition() { mixer = gf::shake::sustain(mixer, engine_id, gf::shake::presets::engine()); }
// void on_stall() { mixer = gf::shake::release(mixer, engine_id); }
// ```
#ifndef GAMEFEEL_SHAKE_PRESETS_HPP
#define GAMEFEEL_SHAKE_PRESETS_HPP

#include "mixer.hpp"

#if GAMEFEEL_SHAKE_VERSION != 10200
#error "This add-on needs the shake.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::shake::presets {

/// A blow: a hard rattle with little roll, over in a quarter of a second.
[[nodiscard]] inline Effect hit();

/// The biggest preset: at full size at once, heavy, and gone in about a second. Position it with `placed`.
[[nodiscard]] inline Effect explosion();

/// A slow heave, mostly sideways, that builds for a second and lasts five.
[[nodiscard]] inline Effect quake();

/// A fine buzz, mostly up and down. Sustain it, and raise its `rate` and `amount` with the throttle.
[[nodiscard]] inline Effect engine();

/// The drift of a camera on someone's shoulder. Sustain it.
[[nodiscard]] inline Effect handheld();

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

inline Effect hit() {
    Effect effect;
    effect.style = Style::rough;
    effect.amount = 0.3F;
    effect.release_time = 0.25F;
    effect.rotation_scale = {1.0F, 1.0F, 0.3F};
    return effect;
}

inline Effect explosion() {
    Effect effect;
    effect.rate = 50.0F;
    effect.hold_time = 0.1F;
    effect.release_time = 1.1F;
    return effect;
}

inline Effect quake() {
    Effect effect;
    effect.amount = 0.6F;
    effect.rate = 24.0F;
    effect.attack_time = 1.0F;
    effect.hold_time = 2.0F;
    effect.release_time = 2.0F;
    effect.offset_scale = {1.0F, 0.3F, 1.0F};
    effect.rotation_scale = {0.4F, 1.0F, 0.4F};
    return effect;
}

inline Effect engine() {
    Effect effect;
    effect.amount = 0.06F;
    effect.rate = 70.0F;
    effect.attack_time = 0.3F;
    effect.hold_time = 1.0F;
    effect.release_time = 0.5F;
    effect.power = 1.0F;
    effect.offset_scale = {0.4F, 1.0F, 0.4F};
    effect.rotation_scale = {1.0F, 0.3F, 0.2F};
    return effect;
}

inline Effect handheld() {
    Effect effect;
    effect.amount = 0.3F;
    effect.rate = 2.0F;
    effect.attack_time = 1.0F;
    effect.hold_time = 3.0F;
    effect.release_time = 1.0F;
    effect.rotation_scale = {1.0F, 1.0F, 0.4F};
    return effect;
}

}  // namespace gamefeel::shake::presets
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SHAKE_PRESETS_HPP
