// gamefeel/wave.hpp: a wavy distortion of texture coordinates, its inverse, and what to do at the picture's edges.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It maps coordinates and draws nothing; wave/shader.hpp has the GPU's half.
//
// ```cpp
// namespace gf = gamefeel;
// gf::wave::Params params;
// gf::wave::State state;
//
// void update(double dt) { state = gf::wave::step(state, params, dt); }
//
// glm::vec2 texel_under(glm::vec2 cursor_uv) { return gf::wave::distort(state, params, cursor_uv); }
// glm::vec2 marker_for(glm::vec2 texel_uv) { return gf::wave::undistort(state, params, texel_uv); }
// ```
#ifndef GAMEFEEL_WAVE_HPP
#define GAMEFEEL_WAVE_HPP
#define GAMEFEEL_WAVE_VERSION 10200  // 10000 major + 100 minor + patch

#include <glm/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

// Bad input leaves a state as it was and a uv unmoved.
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
namespace gamefeel::wave {

enum class Coupling {
    simultaneous,  ///< u' = u + A cos(k v + phase), v' = v + A sin(k u + phase). Folds when strong.
    sequential,    ///< The second line reads u' in place of u. Never folds.
};

/// Lengths are in picture heights, which are plain uv units while `aspect` is 1. A setting's x is for u, its y for v.
struct Params {
    /// How far a texel swings. 0.005 is a heat haze, 0.04 is under water.
    glm::vec2 amplitude{0.04F, 0.04F};
    /// Radians per picture height: 6.28 is one whole wave. At 0 the whole picture moves in a circle.
    glm::vec2 frequency{5.0F, 5.0F};
    /// Radians of phase per second. It can change at any time without a jump.
    float speed = 1.2F;
    Coupling coupling = Coupling::simultaneous;
    /// Scales the whole effect; 0 is exactly off.
    float strength = 1.0F;
    /// The picture's width over its height. Set it to get the same wave, in pixels, along both axes.
    float aspect = 1.0F;
};

struct State {
    double phase = 0.0;  ///< Radians, kept from 0 up to 2 pi so that it never loses precision.
};

/// What is shown where a distortion reaches outside the picture.
enum class Edge {
    clamp,   ///< The border texel, smeared.
    mirror,  ///< The picture's mirror image.
    repeat,  ///< The opposite side, for pictures that tile.
    fade,    ///< The distortion dies away towards the border, which stays where it is.
};

struct EdgeParams {
    Edge edge = Edge::mirror;
    /// The picture's corners in uv: the whole texture, or one cell of an atlas.
    glm::vec2 low{0.0F, 0.0F};
    glm::vec2 high{1.0F, 1.0F};
    /// 1 over the texture's size in texels. Samples stay half of this inside, so that no neighbouring cell bleeds in.
    glm::vec2 texel_size{0.0F, 0.0F};
    /// The fraction of the picture's width and height over which `Edge::fade` dies away. Keep it above twice the shift.
    float fade_width = 0.15F;
};

/// How a view of a fixed size sits in a window.
struct Letterbox {
    float ratio = 1.0F;            ///< View units per window pixel.
    float scale = 1.0F;            ///< Window pixels per view unit.
    glm::vec2 origin{0.0F, 0.0F};  ///< The view's top left corner in the window: the thickness of the bars.
    glm::vec2 size{0.0F, 0.0F};    ///< The view's size in the window.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);
[[nodiscard]] inline const char* why_invalid(const EdgeParams& params);

/// Lets `dt` seconds pass.
[[nodiscard]] inline State step(const State& state, const Params& params, double dt);

/// The state after `seconds` at a steady speed, for games that keep a clock of their own. `seconds` may be negative.
[[nodiscard]] inline State state_at(const Params& params, double seconds);

/// The texel that is shown at `uv`. It may lie outside the picture: see `apply_edges`.
[[nodiscard]] inline glm::vec2 distort(const State& state, const Params& params, glm::vec2 uv);

/// Where the texel `source` is shown: the inverse of `distort`, to 1e-5 while |amplitude x frequency| is 0.9 or less.
/// Where the wave folds, a texel is shown in several places and this is one of them.
[[nodiscard]] inline glm::vec2 undistort(const State& state, const Params& params, glm::vec2 source);

/// Whether the wave is so strong that it shows some texels twice.
[[nodiscard]] inline bool folds(const Params& params);

/// The farthest that `distort` moves a uv along each axis: the padding that a sprite needs.
[[nodiscard]] inline glm::vec2 max_shift(const Params& params);

/// The last stage of a distortion, or of a stack of them, that took `uv` to `source`: keeps the sample in the picture.
[[nodiscard]] inline glm::vec2 apply_edges(const EdgeParams& params, glm::vec2 uv, glm::vec2 source);

/// Where the texel `source` is shown under `Edge::fade`, which the plain `undistort` knows nothing of.
/// `distortion(uv)` is your `distort`, or a stack of them. Nothing if the search fails, as it can in a fold, or in a
/// twist of more than 5 radians.
template <class Distortion>
[[nodiscard]] std::optional<glm::vec2> undistort_faded(const EdgeParams& params, glm::vec2 source,
                                                       Distortion distortion);

/// The largest centred placing of a view in a window that keeps its aspect. If either is empty, so is `size`.
[[nodiscard]] inline Letterbox letterbox(glm::vec2 view_size, glm::vec2 window_size);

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

constexpr double two_pi = 6.283185307179586;

inline bool is_size(glm::vec2 size) { return is_non_negative(size.x) && is_non_negative(size.y); }
inline bool accept_uv(glm::vec2 uv) { return expect(is_finite(uv), "wave: uv is not finite"); }
inline bool accept_phase(double phase) { return expect(is_finite(phase), "wave: phase is not finite"); }
inline bool accept_dt(double dt) { return expect(is_non_negative(dt), "wave: the time must be finite and 0 or more"); }

inline glm::vec2 narrow(glm::dvec2 result, glm::vec2 fallback) {
    const glm::vec2 narrowed{result};
    return expect(is_finite(narrowed), "wave: the result would overflow") ? narrowed : fallback;
}

// Wraps `value` into the range from 0 up to, but not including, `period`.
inline double wrap(double value, double period) {
    const double remainder = std::fmod(value, period);
    const double wrapped = remainder < 0.0 ? remainder + period : remainder;
    return wrapped < period ? wrapped : 0.0;
}

inline const char* why_invalid_speed(float speed) { return is_finite(speed) ? nullptr : "wave: speed must be finite"; }

inline double advance_phase(double phase, float speed, double dt) {
    if (!accept_dt(dt) || !accept(why_invalid_speed(speed)) || !accept_phase(phase) || dt == 0.0) {
        return phase;
    }
    const double advanced = phase + wide(speed) * dt;
    return expect(is_finite(advanced), "wave: the phase would overflow") ? wrap(advanced, two_pi) : phase;
}

template <class AnyParams>
const char* why_invalid_scale(const AnyParams& params) {
    return !is_non_negative(params.strength) ? "wave: strength must be 0 or more"
           : !is_positive(params.aspect)     ? "wave: aspect must be more than 0"
                                             : nullptr;
}

inline const char* why_invalid_shape(const Params& params) {
    const bool known = params.coupling == Coupling::simultaneous || params.coupling == Coupling::sequential;
    return !is_finite(params.amplitude)   ? "wave: amplitude must be finite"
           : !is_finite(params.frequency) ? "wave: frequency must be finite"
           : !known                       ? "wave: coupling must be simultaneous or sequential"
                                          : why_invalid_scale(params);
}

// The wave in plain uv units, with strength and aspect multiplied in.
struct Shape {
    glm::dvec2 amplitude;
    glm::dvec2 frequency;
    double phase;

    [[nodiscard]] double shift_u(double v) const { return amplitude.x * math::cos(frequency.x * v + phase); }
    [[nodiscard]] double shift_v(double u) const { return amplitude.y * math::sin(frequency.y * u + phase); }
};

// The wave's shape at this state's phase, or nothing after bad input.
inline std::optional<Shape> shape_of(const State& state, const Params& params) {
    if (!accept(why_invalid_shape(params)) || !accept_phase(state.phase)) {
        return std::nullopt;
    }
    return Shape{wide(params.amplitude) * glm::dvec2{1.0 / wide(params.aspect), 1.0} * wide(params.strength),
                 wide(params.frequency) * glm::dvec2{1.0, wide(params.aspect)}, state.phase};
}

// Solves x + shift(x) = goal, given that no shift exceeds `bound`. Bisection finds a root even across a fold.
template <class Shift>
double bisect(double goal, double bound, Shift shift) {
    constexpr int halvings = 32;  // Finer than a float's 24 bits.
    double guess = goal;
    for (int halving = 0; halving < halvings; ++halving) {
        const double error = guess + shift(guess) - goal;
        if (error == 0.0) {
            break;
        }
        bound *= 0.5;
        guess += error > 0.0 ? -bound : bound;
    }
    return guess;
}

// A smoothstep from 0 on the border to 1 at `fade_width` inside it.
inline double fade_weight(const EdgeParams& params, glm::dvec2 uv) {
    const glm::dvec2 place = (uv - wide(params.low)) / (wide(params.high) - wide(params.low));
    const auto along = [&](double t) {
        const double depth = (std::min)(at_least_zero((std::min)(t, 1.0 - t) / wide(params.fade_width)), 1.0);
        return depth * depth * (3.0 - 2.0 * depth);
    };
    return along(place.x) * along(place.y);
}

// How far samples stay from the border: half a texel, or the middle of a picture that is smaller than one.
inline double inset(const EdgeParams& params, glm::length_t axis) {
    return 0.5 * (std::min)(wide(params.texel_size[axis]), wide(params.high[axis]) - wide(params.low[axis]));
}

inline double bring_inside(const EdgeParams& params, glm::length_t axis, double value) {
    const double low = wide(params.low[axis]);
    const double high = wide(params.high[axis]);
    const bool outside = value < low || value > high;
    if (outside && params.edge == Edge::mirror) {
        value = high - std::abs(wrap(value - low, 2.0 * (high - low)) - (high - low));
    } else if (outside && params.edge == Edge::repeat) {
        value = low + wrap(value - low, high - low);
    }
    return (std::min)((std::max)(value, low + inset(params, axis)), high - inset(params, axis));
}

// Solves residual(uv) = 0 by a damped Newton's method, with the Jacobian taken over `spacing`.
template <class Residual>
std::optional<glm::dvec2> newton(glm::dvec2 uv, glm::dvec2 spacing, Residual residual) {
    constexpr int max_iterations = 64;
    constexpr double converged = 2e-7;        // The rounding of a float uv, along both axes together.
    constexpr double good_enough = 2e-6;      // A stack of effects rounds at each stage, and may get no closer.
    constexpr double min_determinant = 1e-3;  // At a fold the determinant is 0, and the step would be infinite.
    const auto norm = [](glm::dvec2 error) { return std::abs(error.x) + std::abs(error.y); };
    glm::dvec2 error = residual(uv);
    double damping = 1.0;  // Halved whenever a step makes things worse.
    for (int iteration = 0; iteration < max_iterations && norm(error) > converged; ++iteration) {
        const glm::dvec2 by_u = (residual({uv.x + spacing.x, uv.y}) - error) / spacing.x;
        const glm::dvec2 by_v = (residual({uv.x, uv.y + spacing.y}) - error) / spacing.y;
        const glm::dvec2 change{error.x * by_v.y - error.y * by_v.x, error.y * by_u.x - error.x * by_u.y};
        const double determinant = (std::max)(by_u.x * by_v.y - by_u.y * by_v.x, min_determinant);
        const glm::dvec2 next = uv - change * (damping / determinant);
        const glm::dvec2 next_error = residual(next);
        if (norm(next_error) < norm(error)) {
            uv = next;
            error = next_error;
            damping = 1.0;
        } else {
            damping *= 0.5;
        }
    }
    return norm(error) <= good_enough ? std::optional<glm::dvec2>{uv} : std::nullopt;
}

template <class Distortion>
glm::dvec2 call_distortion(Distortion& distortion, const glm::vec2& uv) {
    constexpr bool is_distortion = std::is_invocable_r_v<glm::vec2, Distortion&, const glm::vec2&>;
    static_assert(is_distortion, "wave: distortion must take a glm::vec2 uv, and return one");
    if constexpr (is_distortion) {
        return glm::dvec2{distortion(uv)};
    } else {
        return glm::dvec2{uv};
    }
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    const char* why = detail::why_invalid_shape(params);
    return why != nullptr ? why : detail::why_invalid_speed(params.speed);
}

inline const char* why_invalid(const EdgeParams& params) {
    const bool known = params.edge >= Edge::clamp && params.edge <= Edge::fade;
    const bool ordered = detail::is_finite(params.low) && detail::is_finite(params.high) &&
                         params.low.x < params.high.x && params.low.y < params.high.y;
    const bool can_fade = params.edge != Edge::fade || detail::is_positive(params.fade_width);
    return !known                                ? "wave: edge must be clamp, mirror, repeat or fade"
           : !ordered                            ? "wave: low must be less than high, and both finite"
           : !detail::is_size(params.texel_size) ? "wave: texel_size must be 0 or more"
           : (std::max)(params.texel_size.x, params.texel_size.y) > 1.0F
               ? "wave: texel_size is 1 over the texture's size, not that size"
           : !can_fade                                              ? "wave: fade_width must be more than 0"
           : params.edge == Edge::fade && params.fade_width > 10.0F ? "wave: fade_width is a fraction, not pixels"
                                                                    : nullptr;
}

inline State step(const State& state, const Params& params, double dt) {
    return {detail::advance_phase(state.phase, params.speed, dt)};
}

inline State state_at(const Params& params, double seconds) {
    return {detail::advance_phase(0.0, std::signbit(seconds) ? -params.speed : params.speed, std::abs(seconds))};
}

inline glm::vec2 distort(const State& state, const Params& params, glm::vec2 uv) {
    const std::optional<detail::Shape> shape = detail::shape_of(state, params);
    if (!shape || !detail::accept_uv(uv)) {
        return uv;
    }
    const glm::dvec2 shown{uv};
    const double u = shown.x + shape->shift_u(shown.y);
    const double v = shown.y + shape->shift_v(params.coupling == Coupling::sequential ? u : shown.x);
    return detail::narrow({u, v}, uv);
}

inline glm::vec2 undistort(const State& state, const Params& params, glm::vec2 source) {
    const std::optional<detail::Shape> shape = detail::shape_of(state, params);
    if (!shape || !detail::accept_uv(source)) {
        return source;
    }
    const glm::dvec2 texel{source};
    if (params.coupling == Coupling::sequential) {
        const double v = texel.y - shape->shift_v(texel.x);
        return detail::narrow({texel.x - shape->shift_u(v), v}, source);
    }
    const double u = detail::bisect(texel.x, std::abs(shape->amplitude.x),
                                    [&](double guess) { return shape->shift_u(texel.y - shape->shift_v(guess)); });
    return detail::narrow({u, texel.y - shape->shift_v(u)}, source);
}

inline bool folds(const Params& params) {
    const std::optional<detail::Shape> shape = detail::shape_of(State{}, params);
    if (!shape || params.coupling == Coupling::sequential) {
        return false;
    }
    const glm::dvec2 slope = shape->amplitude * shape->frequency;
    constexpr double rounding = 2e-7;  // Settings are rounded to floats: 0.04F x 25 is meant as 1.
    return std::abs(slope.x * slope.y) >= 1.0 - rounding;
}

inline glm::vec2 max_shift(const Params& params) {
    const glm::vec2 none{0.0F, 0.0F};
    const std::optional<detail::Shape> shape = detail::shape_of(State{}, params);
    return shape ? detail::narrow({std::abs(shape->amplitude.x), std::abs(shape->amplitude.y)}, none) : none;
}

inline glm::vec2 apply_edges(const EdgeParams& params, glm::vec2 uv, glm::vec2 source) {
    if (!detail::accept(why_invalid(params)) || !detail::accept_uv(uv) || !detail::accept_uv(source)) {
        return uv;
    }
    const glm::dvec2 shown{uv};
    glm::dvec2 texel{source};
    if (params.edge == Edge::fade) {
        texel = shown + (texel - shown) * detail::fade_weight(params, shown);
    }
    return glm::vec2{glm::dvec2{detail::bring_inside(params, 0, texel.x), detail::bring_inside(params, 1, texel.y)}};
}

template <class Distortion>
std::optional<glm::vec2> undistort_faded(const EdgeParams& params, glm::vec2 source, Distortion distortion) {
    EdgeParams fading = params;
    fading.edge = Edge::fade;
    if (!detail::accept(why_invalid(fading)) || !detail::accept_uv(source)) {
        return std::nullopt;
    }
    constexpr double spacing = 1e-3;  // A fraction of the picture, far above rounding and far below a wavelength.
    const std::optional<glm::dvec2> shown = detail::newton(
        glm::dvec2{source}, (glm::dvec2{params.high} - glm::dvec2{params.low}) * spacing, [&](glm::dvec2 uv) {
            const glm::vec2 rounded = detail::narrow(uv, source);
            const glm::dvec2 texel{detail::narrow(detail::call_distortion(distortion, rounded), rounded)};
            return uv + (texel - glm::dvec2{rounded}) * detail::fade_weight(fading, uv) - glm::dvec2{source};
        });
    return shown ? std::optional<glm::vec2>{detail::narrow(*shown, source)} : std::nullopt;
}

inline Letterbox letterbox(glm::vec2 view_size, glm::vec2 window_size) {
    using detail::is_size;
    if (!detail::expect(is_size(view_size) && is_size(window_size), "wave: a size must be finite and 0 or more") ||
        (std::min)({view_size.x, view_size.y, window_size.x, window_size.y}) == 0.0F) {
        return {};
    }
    const glm::dvec2 ratios = glm::dvec2{view_size} / glm::dvec2{window_size};
    const double ratio = (std::max)(ratios.x, ratios.y);
    constexpr double max_ratio = 1e37;  // This ratio and its inverse are both normal floats.
    if (!detail::expect(ratio > 1.0 / max_ratio && ratio < max_ratio, "wave: the scale would overflow")) {
        return {};
    }
    const glm::vec2 size{glm::dvec2{view_size} / ratio};
    return {static_cast<float>(ratio), static_cast<float>(1.0 / ratio), (window_size - size) * 0.5F, size};
}

}  // namespace gamefeel::wave
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_WAVE_HPP
