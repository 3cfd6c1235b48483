// gamefeel/shake/mixer.hpp: several shakes at once, each with its own envelope, rate and place, in 2D or 3D.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: spatial.hpp and ../shake.hpp. presets.hpp has effects that are ready to play.
//
// ```cpp
// namespace gf = gamefeel;
// gf::shake::MixerParams params;
// gf::shake::Mixer mixer;
//
// void on_explosion(glm::vec2 place) {
//     gf::shake::Effect blast;
//     blast.release_time = 0.9F;
//     mixer = gf::shake::play(mixer, gf::shake::placed(blast, place, 600.0F));  // Felt up to 600 away.
// }
//
// gf::shake::Offset frame(glm::vec2 player, double dt) {
//     mixer.listener = glm::vec3{player, 0.0F};
//     mixer = gf::shake::step(mixer, dt);
//     return gf::shake::sample(mixer, params, player);
// }
// ```
#ifndef GAMEFEEL_SHAKE_MIXER_HPP
#define GAMEFEEL_SHAKE_MIXER_HPP

#include "spatial.hpp"

#include <cfloat>
#include <optional>
#include <tuple>

#if GAMEFEEL_SHAKE_VERSION != 10200
#error "This add-on needs the shake.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::shake {

/// One shake. Its size is a fraction of the mixer's maxima, so the same effect serves in pixels and in metres.
struct Effect {
    Style style = Style::smooth;
    /// The effect's size at the top of its envelope. 1 is the mixer's maxima.
    float amount = 1.0F;
    /// Rough values, or units of noise, per second: 60 rattles, 20 heaves, 2 drifts.
    float rate = 60.0F;
    /// The envelope's four stages, in seconds. For a travelling blast wave, `delay` is distance over speed.
    float delay = 0.0F;
    float attack_time = 0.0F;
    float hold_time = 0.0F;
    float release_time = 0.5F;
    /// The envelope's straight lines are raised to this power. At 2 or 3 the effect ends gently.
    float power = 2.0F;
    /// The effect's weight along, and about, each of the screen's axes. 2D moves along x and y, and turns about z.
    glm::vec3 offset_scale{1.0F, 1.0F, 1.0F};
    glm::vec3 rotation_scale{1.0F, 1.0F, 1.0F};
    /// Where the effect is, and how far it is felt, as in `falloff`: by default, everywhere. `placed` sets all three.
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    float radius = FLT_MAX;
    float inner_radius = 0.0F;
};

struct MixerParams {
    /// The farthest that an amount of 1 can move the view, in your length unit. The default suits pixels.
    glm::vec2 max_offset{36.0F, 64.0F};
    /// The farthest that an amount of 1 can roll the view, in radians.
    float max_roll = 0.1F;
    /// The most that all effects together amount to. Above it, all are turned down alike.
    float cap = 1.0F;
    /// Scales the whole mix, after the cap; 0 is exactly off. Offer it to players who get motion sick.
    float strength = 1.0F;
};

/// As `MixerParams`, with the maxima of `Params3D`.
struct MixerParams3D {
    glm::vec3 max_offset{0.0F, 0.0F, 0.0F};
    glm::vec3 max_rotation{0.06F, 0.06F, 0.1F};
    float cap = 1.0F;
    float strength = 1.0F;
};

namespace detail {
// An effect that is playing. It is free when its level and its time_left are both 0.
struct Voice {
    Effect effect{};
    double level = 0.0;       // The envelope, from 0 to 1.
    double delay_left = 0.0;  // Seconds until the envelope rises.
    double time_left = 0.0;   // Seconds until the envelope falls.
    double phase = 0.0;
    std::uint32_t number = 0;  // Seeds this voice's noise, so that it differs from the other voices'.
    std::optional<int> id{};   // Set only for an effect that `sustain` began.
};
}  // namespace detail

/// Up to 16 effects, in about 2 KB, with no allocation. One mixer serves any number of cameras, 2D and 3D.
struct Mixer {
    std::uint32_t seed = 0;     ///< Mixers with different seeds are unrelated.
    std::uint32_t played = 0;   ///< Counts the effects that the mixer was given.
    std::uint32_t dropped = 0;  ///< Counts the effects that were cut short, or left out, because the mixer was full.
    /// Where the player is, with a z of 0 in 2D. It only decides what a full mixer drops, which is what is felt
    /// least here, so keep it up to date if you place effects. Without it, placed effects are dropped first.
    std::optional<glm::vec3> listener{};
    /// The effects that are playing. Their layout may change in any release.
    std::array<detail::Voice, 16> internal{};
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Effect& effect);
[[nodiscard]] inline const char* why_invalid(const MixerParams& params);
[[nodiscard]] inline const char* why_invalid(const MixerParams3D& params);

/// The effect at a place: felt fully within `inner_radius` of it, and not at all from `radius` on.
[[nodiscard]] inline Effect placed(Effect effect, glm::vec2 position, float radius, float inner_radius = 0.0F);
[[nodiscard]] inline Effect placed(Effect effect, glm::vec3 position, float radius, float inner_radius = 0.0F);

/// Plays an effect once. In a full mixer it takes the place of the one that `Mixer::listener` feels least, unless it is
/// felt less still. An effect that is sustained and felt everywhere never loses its place.
[[nodiscard]] inline Mixer play(const Mixer& mixer, const Effect& effect);

/// Plays an effect until `release`, under an `id` of your choice. While that id still plays, this changes it instead,
/// with no jump in its noise or its envelope: call it in every frame to move it, or to sweep its rate or its amount.
/// A placed effect that a full mixer has dropped comes back with the next call.
[[nodiscard]] inline Mixer sustain(const Mixer& mixer, int id, const Effect& effect);

/// Lets a sustained effect fall, from wherever its envelope is. An id that is not sustained changes nothing.
[[nodiscard]] inline Mixer release(const Mixer& mixer, int id);

/// Lets `dt` seconds pass.
[[nodiscard]] inline Mixer step(const Mixer& mixer, double dt);

/// What to add to the camera of someone at `listener`. It never passes the maxima times `cap` times `strength`.
[[nodiscard]] inline Offset sample(const Mixer& mixer, const MixerParams& params, glm::vec2 listener);
[[nodiscard]] inline Offset3D sample(const Mixer& mixer, const MixerParams3D& params, glm::vec3 listener);

/// How hard the view shakes at `listener`, for rumble. Unrelated shakes add as the root of the sum of their squares.
[[nodiscard]] inline float amount(const Mixer& mixer, const MixerParams& params, glm::vec2 listener);
[[nodiscard]] inline float amount(const Mixer& mixer, const MixerParams3D& params, glm::vec3 listener);

/// Whether every effect has ended.
[[nodiscard]] inline bool settled(const Mixer& mixer);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr double until_released = DBL_MAX;

inline bool is_playing(const Voice& voice) { return voice.level > 0.0 || voice.time_left > 0.0; }
inline bool is_sustained(const Voice& voice) { return voice.id.has_value() && voice.time_left > 0.0; }

// Frames that add up to a time miss it by rounding, and an edge of the envelope must not slip by a frame for that.
inline double count_down(double left, double passed) {
    constexpr double rounding = 1e-10;
    return left - passed > rounding ? left - passed : 0.0;
}

// A rise or a fall that takes no time is complete at once, even with a `dt` of 0.
inline void run_envelope(Voice& voice, double dt) {
    const auto fraction_of = [](double part, float whole) { return part < wide(whole) ? part / wide(whole) : 1.0; };
    const double before_fall = (std::min)(voice.time_left, dt);
    const double rising = at_least_zero(before_fall - voice.delay_left);
    voice.delay_left = count_down(voice.delay_left, before_fall);
    if (voice.time_left > 0.0 && voice.delay_left == 0.0) {
        voice.level = (std::min)(voice.level + fraction_of(rising, voice.effect.attack_time), 1.0);
    }
    voice.time_left = count_down(voice.time_left, before_fall);
    if (voice.time_left == 0.0) {
        voice.level = count_down(voice.level, fraction_of(dt - before_fall, voice.effect.release_time));
    }
}

inline double amount_at(const Effect& effect, double level) {
    return wide(effect.amount) * math::pow(level, wide(effect.power));
}

inline double share_felt(const Effect& effect, glm::vec3 listener) {
    return attenuation(math::distance(wide(effect.position), wide(listener)), effect.radius, effect.inner_radius);
}

// A voice's claim to its place in a full mixer.
struct Priority {
    double felt = -1.0;  // The most that the listener has yet to feel. Negative for a free voice.
    bool sustained = false;
    double peak = 0.0;  // The most that is yet to be felt anywhere.

    bool operator<(const Priority& other) const {
        return std::tie(felt, sustained, peak) < std::tie(other.felt, other.sustained, other.peak);
    }
};
constexpr double never_dropped = DBL_MAX;

inline Priority priority_of(const Voice& voice, const std::optional<glm::vec3>& listener) {
    if (!is_playing(voice)) {
        return {};
    }
    const Effect& effect = voice.effect;
    const double peak = amount_at(effect, voice.time_left > 0.0 ? 1.0 : voice.level);
    if (finite_limit(effect.radius) == FLT_MAX) {
        return {is_sustained(voice) ? never_dropped : peak, is_sustained(voice), peak};
    }
    return {listener ? peak * share_felt(effect, *listener) : 0.0, is_sustained(voice), peak};
}

inline bool accept_listener(glm::vec3 listener) {
    return expect(is_finite(listener), "shake: the listener is not finite");
}

inline Mixer begin_voice(Mixer mixer, const Effect& effect, std::optional<int> id) {
    if (mixer.listener && !accept_listener(*mixer.listener)) {
        return mixer;
    }
    const double one_shot_time = wide(effect.delay) + wide(effect.attack_time) + wide(finite_limit(effect.hold_time));
    Voice voice;
    voice.effect = effect;
    voice.level = effect.delay == 0.0F && effect.attack_time == 0.0F ? 1.0 : 0.0;
    voice.delay_left = wide(effect.delay);
    voice.time_left = id ? until_released : one_shot_time;
    voice.number = mixer.played++;
    voice.id = id;
    run_envelope(voice, 0.0);

    const auto priority = [&](const Voice& any) { return priority_of(any, mixer.listener); };
    Voice& weakest =
        *std::min_element(mixer.internal.begin(), mixer.internal.end(),
                          [&](const Voice& first, const Voice& second) { return priority(first) < priority(second); });
    mixer.dropped += is_playing(weakest) ? 1U : 0U;
    // A tie goes to the new voice: with no listener known, it may be the near one.
    const double least_felt = priority(weakest).felt;
    if (least_felt != never_dropped && least_felt <= priority(voice).felt) {
        weakest = voice;
    }
    return mixer;
}

template <class AnyParams>
const char* why_invalid_gain(const AnyParams& params) {
    return first_fault(why_invalid_cap(params.cap), why_invalid_strength(params.strength));
}

inline double amount_felt(const Voice& voice, glm::vec3 listener) {
    return voice.level == 0.0 ? 0.0 : amount_at(voice.effect, voice.level) * share_felt(voice.effect, listener);
}

// An effect's weight for each channel, in the order in which `offset_of` takes the channels.
template <std::size_t Channels>
std::array<float, Channels> channel_scales(const Effect& effect) {
    const glm::vec3 along = effect.offset_scale;
    const glm::vec3 about = effect.rotation_scale;
    if constexpr (Channels == 3) {
        return {along.x, along.y, about.z};
    } else {
        return {about.x, about.y, about.z, along.x, along.y, along.z};
    }
}

inline double total_amount(const Mixer& mixer, glm::vec3 listener) {
    double squares = 0.0;
    for (const Voice& voice : mixer.internal) {
        const double felt = amount_felt(voice, listener);
        squares += felt * felt;
    }
    return math::sqrt(squares);
}

// Mixes the voices into each channel's fraction of its maximum. The mix is scaled to the cap; a rare peak is clipped.
template <std::size_t Channels>
std::array<double, Channels> mix_channels(const Mixer& mixer, glm::vec3 listener, double cap) {
    std::array<double, Channels> sums{};
    const double total = total_amount(mixer, listener);
    const double gain = total > cap ? cap / total : 1.0;
    for (const Voice& voice : mixer.internal) {
        const double felt = amount_felt(voice, listener) * gain;
        if (felt > 0.0) {
            const std::uint64_t seed = std::uint64_t{mixer.seed} << 32U | voice.number;
            const std::array<float, Channels> scales = channel_scales<Channels>(voice.effect);
            const std::array<double, Channels> values =
                channel_values<Channels>(voice.effect.style, seed, voice.phase, built_in_permutations.data(), {});
            for (std::size_t channel = 0; channel < Channels; ++channel) {
                sums[channel] += felt * wide(scales[channel]) * values[channel];
            }
        }
    }
    for (double& sum : sums) {
        sum = std::clamp(sum, -cap, cap);
    }
    return sums;
}

template <class AnyParams>
float mixed_amount(const Mixer& mixer, const AnyParams& params, glm::vec3 listener) {
    if (!accept(why_invalid(params)) || !accept_listener(listener)) {
        return 0.0F;
    }
    const double capped = (std::min)(total_amount(mixer, listener), wide(finite_limit(params.cap)));
    const auto result = static_cast<float>(capped * wide(params.strength));
    return expect(is_finite(result), "shake: the amount would overflow") ? result : 0.0F;
}

}  // namespace detail

inline const char* why_invalid(const Effect& effect) {
    using detail::is_finite;
    using detail::is_non_negative;
    constexpr float max_rate = 1e6F;  // A sustained effect then takes years to run out of noise.
    const bool has_times = is_non_negative(effect.delay) && is_non_negative(effect.attack_time) &&
                           is_non_negative(detail::finite_limit(effect.hold_time)) &&
                           is_non_negative(effect.release_time);
    const bool has_scales = is_finite(effect.offset_scale) && is_finite(effect.rotation_scale);
    if (const char* why = detail::why_invalid_signal(effect.style, effect.rate)) {
        return why;
    }
    return effect.rate > max_rate            ? "shake: an effect's rate must be 1e6 or less"
           : !is_non_negative(effect.amount) ? "shake: amount must be 0 or more"
           : !has_times                      ? "shake: delay, attack_time, hold_time and release_time must be 0 or more"
           : !detail::is_positive(effect.power) ? "shake: power must be more than 0"
           : !has_scales                        ? "shake: offset_scale and rotation_scale must be finite"
           : !is_finite(effect.position)        ? "shake: position must be finite"
                                                : detail::why_invalid_radii(effect.radius, effect.inner_radius);
}

inline const char* why_invalid(const MixerParams& params) {
    return detail::first_fault(detail::why_invalid_maxima(params.max_offset, params.max_roll),
                               detail::why_invalid_gain(params));
}

inline const char* why_invalid(const MixerParams3D& params) {
    return detail::first_fault(detail::why_invalid_maxima(params.max_offset, params.max_rotation),
                               detail::why_invalid_gain(params));
}

inline Effect placed(Effect effect, glm::vec2 position, float radius, float inner_radius) {
    return placed(effect, glm::vec3{position, 0.0F}, radius, inner_radius);
}

inline Effect placed(Effect effect, glm::vec3 position, float radius, float inner_radius) {
    effect.position = position;
    effect.radius = radius;
    effect.inner_radius = inner_radius;
    return effect;
}

inline Mixer play(const Mixer& mixer, const Effect& effect) {
    return detail::accept(why_invalid(effect)) ? detail::begin_voice(mixer, effect, std::nullopt) : mixer;
}

inline Mixer sustain(const Mixer& mixer, int id, const Effect& effect) {
    if (!detail::accept(why_invalid(effect))) {
        return mixer;
    }
    Mixer changed = mixer;
    for (detail::Voice& voice : changed.internal) {
        if (voice.id == id && detail::is_playing(voice)) {
            voice.effect = effect;
            voice.time_left = detail::until_released;
            detail::run_envelope(voice, 0.0);
            return changed;
        }
    }
    return detail::begin_voice(mixer, effect, id);
}

inline Mixer release(const Mixer& mixer, int id) {
    Mixer changed = mixer;
    for (detail::Voice& voice : changed.internal) {
        if (voice.id == id) {
            voice.time_left = 0.0;
            detail::run_envelope(voice, 0.0);
        }
    }
    return changed;
}

inline Mixer step(const Mixer& mixer, double dt) {
    if (!detail::accept_dt(dt)) {
        return mixer;
    }
    Mixer later = mixer;
    for (detail::Voice& voice : later.internal) {
        detail::run_envelope(voice, dt);
        voice.phase += detail::is_playing(voice) ? detail::wide(voice.effect.rate) * dt : 0.0;
        if (!detail::expect(voice.phase < detail::max_coordinate, "shake: time is too large")) {
            return mixer;
        }
    }
    return later;
}

inline Offset sample(const Mixer& mixer, const MixerParams& params, glm::vec2 listener) {
    const glm::vec3 place{listener, 0.0F};
    if (!detail::accept(why_invalid(params)) || !detail::accept_listener(place)) {
        return {};
    }
    return detail::offset_of(detail::mix_channels<3>(mixer, place, detail::wide(detail::finite_limit(params.cap))),
                             params.max_offset, params.max_roll, detail::wide(params.strength));
}

inline Offset3D sample(const Mixer& mixer, const MixerParams3D& params, glm::vec3 listener) {
    if (!detail::accept(why_invalid(params)) || !detail::accept_listener(listener)) {
        return {};
    }
    return detail::offset_of(detail::mix_channels<6>(mixer, listener, detail::wide(detail::finite_limit(params.cap))),
                             params.max_offset, params.max_rotation, detail::wide(params.strength));
}

inline float amount(const Mixer& mixer, const MixerParams& params, glm::vec2 listener) {
    return detail::mixed_amount(mixer, params, glm::vec3{listener, 0.0F});
}

inline float amount(const Mixer& mixer, const MixerParams3D& params, glm::vec3 listener) {
    return detail::mixed_amount(mixer, params, listener);
}

inline bool settled(const Mixer& mixer) {
    return std::none_of(mixer.internal.begin(), mixer.internal.end(), detail::is_playing);
}

}  // namespace gamefeel::shake
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SHAKE_MIXER_HPP
