// gamefeel/shake.hpp: trauma screen shake, rough or smooth, that looks the same at any frame rate.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It gives you an offset; adding that to a camera is up to you.
//
// ```cpp
// namespace gf = gamefeel;
// gf::shake::Params params;
// gf::shake::State state = gf::shake::make_state(7);
//
// void on_hit() { state = gf::shake::add_trauma(state, 0.5F); }
//
// glm::vec2 shaken(glm::vec2 camera, double dt) {
//     state = gf::shake::step(state, params, dt);
//     return camera + gf::shake::sample(state, params).position;
// }
// ```
//
// The noise is Kurt Spencer's OpenSimplex (2014, public domain), with the seeds and octaves of Godot 3.
#ifndef GAMEFEEL_SHAKE_HPP
#define GAMEFEEL_SHAKE_HPP
#define GAMEFEEL_SHAKE_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Bad input leaves a state as it was and gives no offset.
// >>> hook: without NDEBUG, each message is printed once to stderr. To take over, define this macro in every file.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#ifndef NDEBUG
#define GAMEFEEL_DETAIL_PRINT_BAD_INPUT
#include <atomic>
#include <cstdio>
#endif
#endif
// <<< hook

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::shake {

enum class Style {
    smooth,  ///< Noise: a hand-held camera. Survives slow motion.
    rough,   ///< A new random value `rate` times a second: an arcade rattle, about twice as strong.
};

struct Params {
    Style style = Style::smooth;
    /// The farthest that the view can move, in your length unit. The default suits pixels.
    glm::vec2 max_offset{36.0F, 64.0F};
    /// The farthest that the view can roll, in radians. A little goes a long way.
    float max_roll = 0.1F;
    /// Trauma lost per second. At 0.8 a full shake lasts 1.25 s; 0 shakes until you lower the trauma yourself.
    float decay = 0.8F;
    /// The shake is trauma to this power. At 2 or 3 small hits stay subtle and big ones stand out.
    float power = 2.0F;
    /// Rough values, or units of noise, per second. Lower is a heavier rumble. To animate it, set it before `step`.
    float rate = 60.0F;
    /// Scales the whole effect; 0 is exactly off. Offer it to players who get motion sick.
    float strength = 1.0F;
};

struct State {
    float trauma = 0.0F;     ///< 0 to 1. A value outside counts as the nearer end.
    double time = 0.0;       ///< Seconds.
    std::uint32_t seed = 0;  ///< Shakes with different seeds are unrelated.
    /// `step` updates these two members, so that the signal does not jump when `rate` changes.
    float last_rate = -1.0F;  ///< Negative before the first step.
    double phase_shift = 0.0;
};

struct Offset {
    glm::vec2 position{0.0F, 0.0F};
    float roll = 0.0F;  ///< Radians.
};

using Params2D = Params;
using State2D = State;
using Offset2D = Offset;

struct NoiseParams {
    int octaves = 2;           ///< Layers of ever finer detail, 1 to 9.
    float period = 4.0F;       ///< The size of the coarsest features. Larger is slower.
    float persistence = 0.5F;  ///< Each octave's weight over that of the one before.
    float lacunarity = 2.0F;   ///< Each octave's frequency over that of the one before.
};

namespace detail {
using Permutation = std::array<std::uint8_t, 256>;
constexpr std::size_t max_octaves = 9;
template <std::size_t Octaves>
constexpr std::array<Permutation, Octaves> make_permutations(std::int32_t seed);
}  // namespace detail

/// A noise of your own, from `make_noise`. About 2 KB: build it once and keep it.
struct Noise {
    NoiseParams params{};
    /// The noise's tables. Their layout may change in any release.
    std::array<detail::Permutation, detail::max_octaves> internal = detail::make_permutations<detail::max_octaves>(0);
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);
[[nodiscard]] inline const char* why_invalid(const NoiseParams& params);

/// A calm state. Every seed is as good as any other.
[[nodiscard]] inline State make_state(std::uint32_t seed);

/// Adds a hit's trauma. It raises trauma no higher than `cap`, and leaves trauma that is already higher alone, so that
/// a machine gun never outdoes a grenade. A negative `trauma` calms the shake.
[[nodiscard]] inline State add_trauma(State state, float trauma = 0.5F, float cap = 1.0F);

/// Lets `dt` seconds pass: the clock runs and trauma falls.
[[nodiscard]] inline State step(const State& state, const Params& params, double dt);

/// How hard the view shakes, from 0 to `strength`. Use it for gauges and controller rumble.
[[nodiscard]] inline float amount(const State& state, const Params& params);

/// What to add to the camera in this frame. Exactly 0 without trauma. The built-in noise is `make_noise(0)`.
[[nodiscard]] inline Offset sample(const State& state, const Params& params);
[[nodiscard]] inline Offset sample(const State& state, const Params& params, const Noise& noise);

/// Whether the trauma has drained, so that nothing is left to see. True after bad input.
[[nodiscard]] inline bool settled(const State& state);

/// The noise that Godot 3's OpenSimplexNoise gives for this seed. With invalid settings it is 0 everywhere.
[[nodiscard]] inline Noise make_noise(std::int32_t seed, const NoiseParams& params = {});

/// The noise's value at a point, in -1..1. It is 0 at the origin for every seed.
[[nodiscard]] inline float noise_at(const Noise& noise, glm::dvec2 point);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// >>> checks: the same in every header.
// These read the bits, because -ffast-math removes std::isfinite. A float is read as a float, because g++ 12 can drop a
// rounding that is widened again.
template <class Bits, class Number>
Bits bits_of(Number value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}
inline bool is_finite(float value) { return bits_of<std::uint32_t>(value) << 1U < 0xFF000000U; }
inline bool is_finite(double value) { return bits_of<std::uint64_t>(value) << 1U < 0xFFE0000000000000U; }
inline bool is_non_negative(float value) { return is_finite(value) && value >= 0.0F; }
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }
inline bool is_positive(float value) { return is_finite(value) && value > 0.0F; }
inline double wide(float value) { return static_cast<double>(value); }

// Never -0. For that, std::max(value, 0.0) and std::clamp give -0 on x86 but +0 with clang for ARM64 or WebAssembly.
template <class Number>
Number at_least_zero(Number value) {
    return value <= Number{0} ? Number{0} : value;
}

inline void report_bad_input([[maybe_unused]] const char* message) {
    GAMEFEEL_ON_BAD_INPUT(message);
#ifdef GAMEFEEL_DETAIL_PRINT_BAD_INPUT
    static std::atomic<const char*> printed[256];  // Each message is printed once. A system has under 100.
    for (std::atomic<const char*>& slot : printed) {
        const char* held = nullptr;
        if (slot.compare_exchange_strong(held, message)) {
            std::fprintf(stderr, "gamefeel::%s\n", message);
        }
        if (held == nullptr || held == message) {
            break;
        }
    }
#endif
}
inline bool expect(bool condition, const char* message) {
    if (!condition) {
        report_bad_input(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }
// <<< checks

// >>> vectors: the same in every header that has them.
template <glm::length_t Size>
bool is_finite(const glm::vec<Size, float>& value) {
    bool finite = true;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        finite &= is_finite(value[axis]);
    }
    return finite;
}
template <glm::length_t Size>
glm::vec<Size, double> wide(const glm::vec<Size, float>& value) {
    return glm::vec<Size, double>{value};
}
// <<< vectors

// >>> math: the same in every header that has it.
#ifdef GAMEFEEL_SAME_BITS
namespace math = gamefeel::detail::math;
#else
namespace math {
using std::atan2, std::cos, std::exp, std::expm1, std::log, std::log1p, std::pow, std::sin, std::sqrt, std::tan;
using namespace glm;  // For cross, distance, dot, length and normalize.
}  // namespace math
#endif
// <<< math

// >>> limits: the same in every header that has them.
// Turns infinity, and FLT_MAX saved with six digits, into FLT_MAX, which means no limit. NaN passes through.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    const std::uint32_t magnitude = bits & 0x7FFFFFFFU;
    const bool is_none = magnitude >= 0x7F7FFFEEU && magnitude <= 0x7F800000U;  // From 3.40282e38 to infinity.
    constexpr float largest = 0x1.fffffep127F;
    return is_none ? (bits == magnitude ? largest : -largest) : limit;
}
// <<< limits

inline bool accept_trauma(const State& state) { return expect(is_finite(state.trauma), "shake: trauma is not finite"); }
inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "shake: dt must be finite and 0 or more"); }

inline const char* why_invalid_decay(float decay) {
    return is_non_negative(decay) ? nullptr : "shake: decay must be 0 or more";
}
inline const char* why_invalid_cap(float cap) {
    return is_non_negative(finite_limit(cap)) ? nullptr : "shake: cap must be 0 or more";
}
inline const char* why_invalid_strength(float strength) {
    return is_non_negative(strength) ? nullptr : "shake: strength must be 0 or more";
}
inline const char* first_fault(const char* first, const char* second) { return first != nullptr ? first : second; }

// An invalid decay stops `step`, so it must stop the output too, or the shake would never end.
template <class AnyParams>
const char* why_invalid_amount(const AnyParams& params) {
    return !is_positive(params.power)
               ? "shake: power must be more than 0"
               : first_fault(why_invalid_strength(params.strength), why_invalid_decay(params.decay));
}

// A shake of half a turn each way already reaches every angle.
inline bool is_degrees(float max_angle) { return std::abs(max_angle) > 3.2F; }
inline const char* why_invalid_maxima(glm::vec2 max_offset, float max_roll) {
    return !is_finite(max_offset) ? "shake: max_offset must be finite"
           : !is_finite(max_roll) ? "shake: max_roll must be finite"
           : is_degrees(max_roll) ? "shake: max_roll is radians, not degrees"
                                  : nullptr;
}
inline const char* why_invalid_signal(Style style, float rate) {
    return style != Style::smooth && style != Style::rough ? "shake: style must be smooth or rough"
           : !is_non_negative(rate)                        ? "shake: rate must be 0 or more"
                                                           : nullptr;
}

template <class AnyParams>
State advance(const State& state, const AnyParams& params, double dt) {
    if (!accept_dt(dt) || !accept(why_invalid_decay(params.decay)) || !accept_trauma(state) ||
        !expect(is_finite(state.time + dt) && is_finite(state.last_rate), "shake: time is not finite")) {
        return state;
    }
    State later = state;
    const bool stepped = state.last_rate >= 0.0F;
    if (is_non_negative(params.rate) && (stepped || dt > 0.0)) {  // An invalid rate is for `sample` to report.
        later.phase_shift += stepped ? state.time * (wide(state.last_rate) - wide(params.rate)) : 0.0;
        later.last_rate = params.rate;
    }
    if (dt > 0.0) {
        const double trauma = wide((std::min)(state.trauma, 1.0F)) - wide(params.decay) * dt;
        later.trauma = static_cast<float>(at_least_zero(trauma));
        later.time += dt;
    }
    return expect(is_finite(later.phase_shift), "shake: time is not finite, or too large") ? later : state;
}

template <class AnyParams>
double amplitude(const State& state, const AnyParams& params) {
    if (!accept(why_invalid_amount(params)) || !accept_trauma(state) || state.trauma <= 0.0F) {
        return 0.0;
    }
    return wide(params.strength) * math::pow(wide((std::min)(state.trauma, 1.0F)), wide(params.power));
}

// How many rough values, or units of noise, have gone by.
inline double phase_of(const State& state, float rate) { return state.time * wide(rate) + state.phase_shift; }

// Shuffles one permutation table for each octave.
template <std::size_t Octaves>
constexpr std::array<Permutation, Octaves> make_permutations(std::int32_t seed) {
    std::array<Permutation, Octaves> permutations{};
    for (std::uint32_t octave = 0; octave < Octaves; ++octave) {
        auto random =
            static_cast<std::uint64_t>(static_cast<std::int32_t>(static_cast<std::uint32_t>(seed) + 2 * octave));
        std::uint8_t* const table = permutations[octave].data();
        for (std::size_t index = 0; index < 256; ++index) {
            table[index] = static_cast<std::uint8_t>(index);
        }
        for (std::size_t count = 256 + 3; count > 0; --count) {  // The first three draws only warm up.
            random = random * 6364136223846793005U + 1442695040888963407U;
            if (count <= 256) {
                const std::uint64_t pick = (random + 31) % count;
                const std::uint8_t picked = table[pick];
                table[pick] = table[count - 1];
                table[count - 1] = picked;
            }
        }
    }
    return permutations;
}

inline constexpr std::array<Permutation, 2> built_in_permutations = make_permutations<2>(0);

// Beyond this noise coordinate, a double is too coarse to place a point inside a cell.
constexpr double max_coordinate = 1e15;

// One octave: the sum of a kernel around each point of a triangular lattice. Four are in reach: the corners of the
// triangle around `point`, and the mirror image of the farthest of them.
inline double open_simplex(const Permutation& table, glm::dvec2 point) {
    static constexpr double skew = -0.211324865405187;   // (1 / sqrt(3) - 1) / 2
    static constexpr double unskew = 0.366025403784439;  // (sqrt(3) - 1) / 2
    static constexpr double normaliser = 47.0;           // Keeps the sum inside -1..1.
    static constexpr std::array<double, 8> gradient_x{5, 2, -5, -2, 5, 2, -5, -2};
    static constexpr std::array<double, 8> gradient_y{2, 5, 2, 5, -2, -5, -2, -5};
    const glm::dvec2 skewed = point + (point.x + point.y) * skew;
    const auto column = static_cast<std::int64_t>(std::floor(skewed.x));
    const auto row = static_cast<std::int64_t>(std::floor(skewed.y));
    const double u = skewed.x - static_cast<double>(column);
    const double v = skewed.y - static_cast<double>(row);
    const auto kernel = [&](int right, int up) {
        const double shear = (u + v - (right + up)) * unskew;
        const double x = u - right + shear;
        const double y = v - up + shear;
        const double weight = at_least_zero(2.0 - x * x - y * y);
        const int column_hash = table[static_cast<std::uint8_t>(column + right)];
        const unsigned gradient = table[static_cast<std::uint8_t>(column_hash + row + up)] / 2U % 8U;
        return (weight * weight) * (weight * weight) * (gradient_x[gradient] * x + gradient_y[gradient] * y);
    };
    // The triangle is (1, 0), (0, 1) and (corner, corner). The farthest corner has the least barycentric weight.
    const int corner = u + v > 1.0 ? 1 : 0;
    const double least_of_others = corner == 1 ? 1.0 - (std::max)(u, v) : (std::min)(u, v);
    const int side = u > v ? 1 : -1;
    const glm::ivec2 mirrored =
        std::abs(1.0 - u - v) < least_of_others ? glm::ivec2{1 - corner} : glm::ivec2{corner + side, corner - side};
    return (kernel(1, 0) + kernel(0, 1) + kernel(corner, corner) + kernel(mirrored.x, mirrored.y)) / normaliser;
}

// Sums all octaves at `start` and at points `spacing` apart to its right, both in periods. All are 0 after bad input.
template <std::size_t Count>
std::array<double, Count> fractal_noise(const Permutation* tables, const NoiseParams& params, glm::dvec2 start,
                                        double spacing) {
    std::array<double, Count> sums{};
    double total_weight = 0.0;
    double weight = 1.0;
    for (int octave = 0; octave < params.octaves; ++octave) {
        if (!expect(std::abs(start.x) + std::abs(start.y) + spacing < max_coordinate,
                    "shake: the noise coordinate is too large")) {
            return {};
        }
        for (std::size_t index = 0; index < Count; ++index) {
            sums[index] +=
                weight * open_simplex(tables[octave], {start.x + spacing * static_cast<int>(index), start.y});
        }
        total_weight += weight;
        weight *= wide(params.persistence);
        start *= wide(params.lacunarity);
        spacing *= wide(params.lacunarity);
    }
    for (double& sum : sums) {
        sum /= total_weight;
    }
    return sums;
}

// The finaliser of SplitMix64.
constexpr std::uint64_t hash(std::uint64_t value) {
    value += 0x9E3779B97F4A7C15U;
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

// Unrelated signals in -1..1, each a function of seed, channel and phase alone. All 0 after bad input.
template <std::size_t Channels>
std::array<double, Channels> channel_values(Style style, std::uint64_t seed, double phase, const Permutation* tables,
                                            const NoiseParams& noise) {
    std::array<double, Channels> values{};
    if (!expect(is_finite(phase) && std::abs(phase) < max_coordinate, "shake: time is not finite, or too large")) {
        return values;
    }
    const std::uint64_t start = hash(seed);
    if (style == Style::rough) {
        // A value is centred on a whole phase, for 60 fps. The extra 0.001 keeps 24 and 120 fps off the borders too.
        constexpr double centring = 0.501;
        const auto cell = static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(phase + centring)));
        for (std::size_t channel = 0; channel < Channels; ++channel) {
            values[channel] = static_cast<double>(hash(hash(start + cell) + channel) >> 32U) * 0x1p-31 - 1.0;
        }
        return values;
    }
    // The noise repeats, so the channels read parallel lines from one hashed start. No seed can then make two equal.
    constexpr double line_spacing = 37.3;
    glm::dvec2 point{static_cast<double>(start >> 32U) * 0x1p-24, static_cast<double>(start & 0xFFFFFFFFU) * 0x1p-24};
    point.y += phase / wide(noise.period);
    return fractal_noise<Channels>(tables, noise, point, line_spacing);
}

// Makes an offset from three channels (x, y and roll), each a fraction of its maximum.
inline Offset offset_of(const std::array<double, 3>& fractions, glm::vec2 max_offset, float max_roll, double scale) {
    const Offset offset{glm::vec2{wide(max_offset) * glm::dvec2{fractions[0], fractions[1]} * scale},
                        static_cast<float>(wide(max_roll) * fractions[2] * scale)};
    const bool finite = is_finite(offset.position) && is_finite(offset.roll);
    return expect(finite, "shake: the offset would overflow") ? offset : Offset{};
}

inline Offset sample(const State& state, const Params& params, const Permutation* tables, const NoiseParams& noise) {
    const double scale = accept(why_invalid(params)) ? amplitude(state, params) : 0.0;
    if (scale == 0.0) {
        return {};
    }
    return offset_of(channel_values<3>(params.style, state.seed, phase_of(state, params.rate), tables, noise),
                     params.max_offset, params.max_roll, scale);
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    const char* why = detail::first_fault(detail::why_invalid_maxima(params.max_offset, params.max_roll),
                                          detail::why_invalid_signal(params.style, params.rate));
    return detail::first_fault(why, detail::why_invalid_amount(params));
}

inline const char* why_invalid(const NoiseParams& params) {
    constexpr float max_persistence = 1e6F;  // Far beyond any use, and the last octave's weight is still finite.
    const bool has_octaves = params.octaves >= 1 && params.octaves <= static_cast<int>(detail::max_octaves);
    const bool has_weights = detail::is_non_negative(params.persistence) && params.persistence <= max_persistence;
    return !has_octaves                              ? "shake: octaves must be from 1 to 9"
           : !detail::is_positive(params.period)     ? "shake: period must be more than 0"
           : !has_weights                            ? "shake: persistence must be from 0 to 1e6"
           : !detail::is_positive(params.lacunarity) ? "shake: lacunarity must be more than 0"
                                                     : nullptr;
}

inline State make_state(std::uint32_t seed) { return {0.0F, 0.0, seed}; }

inline State add_trauma(State state, float trauma, float cap) {
    if (detail::accept_trauma(state) &&
        detail::expect(detail::is_finite(trauma), "shake: the added trauma is not finite") &&
        detail::accept(detail::why_invalid_cap(cap))) {
        const float before = (std::min)(detail::at_least_zero(state.trauma), 1.0F);
        state.trauma =
            (std::min)(detail::at_least_zero(before + trauma), std::clamp(detail::finite_limit(cap), before, 1.0F));
    }
    return state;
}

inline State step(const State& state, const Params& params, double dt) { return detail::advance(state, params, dt); }

inline float amount(const State& state, const Params& params) {
    return static_cast<float>(detail::amplitude(state, params));
}

inline Offset sample(const State& state, const Params& params) {
    return detail::sample(state, params, detail::built_in_permutations.data(), NoiseParams{});
}

inline Offset sample(const State& state, const Params& params, const Noise& noise) {
    const bool usable = params.style != Style::smooth || detail::accept(why_invalid(noise.params));
    return usable ? detail::sample(state, params, noise.internal.data(), noise.params) : Offset{};
}

inline bool settled(const State& state) { return !detail::accept_trauma(state) || state.trauma <= 0.0F; }

inline Noise make_noise(std::int32_t seed, const NoiseParams& params) {
    detail::accept(why_invalid(params));
    return {params, detail::make_permutations<detail::max_octaves>(seed)};
}

inline float noise_at(const Noise& noise, glm::dvec2 point) {
    if (!detail::accept(why_invalid(noise.params)) ||
        !detail::expect(detail::is_finite(point.x) && detail::is_finite(point.y), "shake: the point is not finite")) {
        return 0.0F;
    }
    const glm::dvec2 periods = point / detail::wide(noise.params.period);
    return static_cast<float>(detail::fractal_noise<1>(noise.internal.data(), noise.params, periods, 0.0)[0]);
}

}  // namespace gamefeel::shake
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_SHAKE_HPP
