// gamefeel/hitstop.hpp: freeze frames and slow motion. Real time goes in, and game time comes out.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17, and no other file. It keeps no clock and pauses nothing: you step your game by what it returns.
//
// ```cpp
// namespace gf = gamefeel;
// gf::hitstop::Params params;
// gf::hitstop::State state;
//
// void on_hit() { state = gf::hitstop::freeze(state, 0.08); }
//
// double frame(double real_dt) {
//     const double game_dt = gf::hitstop::game_dt(state, params, real_dt);
//     state = gf::hitstop::step(state, params, real_dt);
//     return game_dt;  // For the game. Give the screen shake real_dt, so that it plays through the freeze.
// }
// ```
#ifndef GAMEFEEL_HITSTOP_HPP
#define GAMEFEEL_HITSTOP_HPP
#define GAMEFEEL_HITSTOP_VERSION 10200  // 10000 major + 100 minor + patch

#include <algorithm>
#include <cstdint>
#include <cstring>

// A bad time leaves a state as it was, and gives no game time. An invalid scale counts as 1.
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
#include "detail/same_bits.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::hitstop {

struct Params {
    /// Game seconds per real second in slow motion, from 0 to 1.
    float slow_scale = 0.25F;
    /// The speed of the whole game, slow motion included: 2 is fast-forward, and 0 a pause.
    float time_scale = 1.0F;
};

/// Both timers run down together, in real seconds, and a freeze wins over slow motion.
struct State {
    double freeze_left = 0.0;
    double slow_left = 0.0;
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// Stops the game until `seconds` from now, unless it is stopped for longer already. Ten hits at once are one stop.
[[nodiscard]] inline State freeze(const State& state, double seconds);

/// Slows the game as `freeze` stops it. Ask for longer than a freeze, and the game comes out of the freeze slowly.
[[nodiscard]] inline State slow_down(const State& state, double seconds);

/// The game time in the next `dt` real seconds. A stop that ends in mid-frame gives back the rest of that frame.
/// An invalid scale counts as 1, so that the game goes on.
[[nodiscard]] inline double game_dt(const State& state, const Params& params, double dt);

/// Lets `dt` real seconds pass. Call it after `game_dt`.
[[nodiscard]] inline State step(const State& state, const Params& params, double dt);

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

inline bool is_fraction(float value) { return is_non_negative(value) && value <= 1.0F; }

inline bool accept_times(const State& state, double seconds) {
    return expect(is_non_negative(seconds), "hitstop: the time must be finite and 0 or more") &&
           expect(is_non_negative(state.freeze_left) && is_non_negative(state.slow_left),
                  "hitstop: the state must be finite and 0 or more");
}

}  // namespace detail

inline const char* why_invalid(const Params& params) {
    return !detail::is_fraction(params.slow_scale)       ? "hitstop: slow_scale must be from 0 to 1"
           : !detail::is_non_negative(params.time_scale) ? "hitstop: time_scale must be 0 or more"
                                                         : nullptr;
}

inline State freeze(const State& state, double seconds) {
    return detail::accept_times(state, seconds) ? State{(std::max)(state.freeze_left, seconds), state.slow_left}
                                                : state;
}

inline State slow_down(const State& state, double seconds) {
    return detail::accept_times(state, seconds) ? State{state.freeze_left, (std::max)(state.slow_left, seconds)}
                                                : state;
}

inline double game_dt(const State& state, const Params& params, double dt) {
    if (!detail::accept_times(state, dt)) {
        return 0.0;
    }
    const double frozen = (std::min)(state.freeze_left, dt);
    const double slowed = std::clamp(state.slow_left, frozen, dt);
    detail::accept(why_invalid(params));
    const double slow_scale = detail::is_fraction(params.slow_scale) ? detail::wide(params.slow_scale) : 1.0;
    const double time_scale = detail::is_non_negative(params.time_scale) ? detail::wide(params.time_scale) : 1.0;
    const double passed = ((slowed - frozen) * slow_scale + (dt - slowed)) * time_scale;
    return detail::expect(detail::is_finite(passed), "hitstop: the game time would overflow") ? passed : 0.0;
}

inline State step(const State& state, const Params& /*params*/, double dt) {
    return detail::accept_times(state, dt)
               ? State{detail::at_least_zero(state.freeze_left - dt), detail::at_least_zero(state.slow_left - dt)}
               : state;
}

}  // namespace gamefeel::hitstop
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HITSTOP_HPP
