// gamefeel/wave/batch.hpp: the wave for many uvs at once: a mesh, a crowd of sprites, or every pixel of a picture.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../wave.hpp and detail/lanes.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// void ripple_mesh(gf::wave::State state, const std::vector<glm::vec2>& rest, std::vector<glm::vec2>& uvs) {
//     uvs.resize(rest.size());
//     gf::wave::distort_all(state, gf::wave::Params{}, rest.data(), rest.size(), uvs.data());
// }
// ```
#ifndef GAMEFEEL_WAVE_BATCH_HPP
#define GAMEFEEL_WAVE_BATCH_HPP

#include "../wave.hpp"
#include "detail/lanes.hpp"

#include <array>
#include <type_traits>

#if GAMEFEEL_WAVE_VERSION != 10200
#error "Copy wave.hpp and its add-ons from the same release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::wave {
inline namespace GAMEFEEL_DETAIL_LANES {

/// `distort` for `count` uvs, into `sources`, which may be `uvs` itself. A bad uv is copied, and the rest are done.
/// Each axis agrees with `distort` to 2e-4 of its amplitude, plus the rounding of the result. In a sequential wave v
/// also inherits u's error, which multiplies its bound by 1 + |amplitude.x * frequency.y * strength|.
/// Arrays of your own types that derive from `glm::vec2` keep their other members, and are done without SIMD.
template <class Uv, class Source>
void distort_all(const State& state, const Params& params, const Uv* uvs, std::size_t count, Source* sources);

/// The wave at the middle of every pixel of a picture, row by row, into `size.x * size.y` sources. It is good to
/// 1e-6 * (1 + |amplitude * strength|). After bad input each source is the pixel's own uv.
/// A source is a `glm::vec2`, or of your own type derived from that, whose other members are kept.
template <class Source>
void distort_grid(const State& state, const Params& params, glm::ivec2 size, Source* sources);

}  // namespace GAMEFEEL_DETAIL_LANES

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {
inline namespace GAMEFEEL_DETAIL_LANES {

template <class Uv, class Source>
void distort_each(const State& state, const Params& params, const Uv* uvs, std::size_t count, Source* sources) {
    const bool valid = shape_of(state, params).has_value();
    for (std::size_t index = 0; index < count; ++index) {
        const glm::vec2& uv = uvs[index];
        static_cast<glm::vec2&>(sources[index]) = valid ? wave::distort(state, params, uv) : uv;
    }
}

#ifdef GAMEFEEL_DETAIL_HAS_LANES

constexpr std::size_t uvs_per_lanes = Lanes::count / 2;
constexpr std::size_t group_size = 4 * uvs_per_lanes;  // A group's uvs are range-checked with one branch.

// Range reduction. The bias puts every angle between 64 and 128 turns, where the top six bits of a float's mantissa are
// its whole turns above 64.
constexpr double turn_bias = 96.0;
constexpr double lowest_turn = 64.0;
constexpr std::int32_t whole_turn_bits = 0x3F << 17;
constexpr double max_angle = 190.0;  // Radians. With the phase, that is within 32 turns of the bias.

// The size of uv below which every angle is within `max_angle`. 0 or less if there is none.
inline double uv_limit(const Shape& shape) {
    constexpr double min_frequency = 1e-6;  // Keeps the limit, and the amplitudes that pass, far below FLT_MAX.
    constexpr double max_frequency = 1e6;   // Beyond it no useful uv passes, and the frequency may not fit a float.
    const double frequency = (std::max)({std::abs(shape.frequency.x), std::abs(shape.frequency.y), min_frequency});
    const double shift = std::abs(shape.amplitude.x) + std::abs(shape.amplitude.y);
    return frequency < max_frequency ? max_angle / frequency - shift : 0.0;
}

// Fills the lanes with copies of one pair: x y x y ...
inline Lanes pairs_of(glm::dvec2 pair) {
    std::array<glm::vec2, uvs_per_lanes> pairs{};
    pairs.fill(glm::vec2{pair});
    return load(pairs.data());
}

// Both lines of the wave on interleaved uvs. Angles are in turns, and the sine is a cosine a quarter turn late.
class LaneWave {
public:
    explicit LaneWave(const Shape& shape)
        : frequency_(pairs_of(shape.frequency / two_pi)),
          phase_(pairs_of(wrap(shape.phase / two_pi, 1.0) - glm::dvec2{0.0, 0.25} + turn_bias)),
          only_u_(less(pairs_of({0.0, 1.0}), 0.5)) {
        // sin(2 pi x) for x from -1/4 to 1/4, within 7e-5, in odd powers of x.
        constexpr std::array<double, 3> sine{6.28128008, -41.09524269, 73.58551475};
        for (std::size_t power = 0; power < sine.size(); ++power) {
            terms_[power] = pairs_of(shape.amplitude * sine[power]);
        }
    }

    template <Coupling Kind>
    [[nodiscard]] Lanes distort(Lanes uvs) const {
        if constexpr (Kind == Coupling::sequential) {
            return uvs + shift(uvs + (shift(uvs) & only_u_));
        }
        return uvs + shift(uvs);
    }

private:
    [[nodiscard]] Lanes shift(Lanes uvs) const {
        const Lanes turns = (swap_pairs(uvs) * frequency_ + phase_) & from_bits(~whole_turn_bits);
        const Lanes x = magnitude(turns - (lowest_turn + 0.5)) - 0.25;  // cos(2 pi turns) = sin(2 pi x)
        const Lanes square = x * x;
        return ((terms_[2] * square + terms_[1]) * square + terms_[0]) * x;
    }

    Lanes frequency_;
    Lanes phase_;
    Lanes only_u_;
    std::array<Lanes, 3> terms_;
};

// Distorts whole groups, up to the first with a uv that is not finite or not within `limit`. Returns the uvs done.
template <Coupling Kind>
GAMEFEEL_DETAIL_FLATTEN std::size_t distort_groups(const LaneWave& wave, Lanes limit, const glm::vec2* uvs,
                                                   std::size_t count, glm::vec2* sources) {
    constexpr std::size_t width = uvs_per_lanes;
    const LaneWave local = wave;  // No store can change a copy, so it stays in registers.
    std::size_t done = 0;
    for (; done + group_size <= count; done += group_size) {
        const std::array<Lanes, 4> group{load(uvs + done), load(uvs + done + width), load(uvs + done + 2 * width),
                                         load(uvs + done + 3 * width)};
        if (mask_bits(is_within(group[0], limit) & is_within(group[1], limit) & is_within(group[2], limit) &
                      is_within(group[3], limit)) != all_lanes) {
            break;
        }
        store(sources + done, local.distort<Kind>(group[0]));
        store(sources + done + width, local.distort<Kind>(group[1]));
        store(sources + done + 2 * width, local.distort<Kind>(group[2]));
        store(sources + done + 3 * width, local.distort<Kind>(group[3]));
    }
    return done;
}
inline auto distort_groups_for(Coupling coupling) {
    return coupling == Coupling::sequential ? distort_groups<Coupling::sequential>
                                            : distort_groups<Coupling::simultaneous>;
}

// Distorts the uvs that no group took. For the same bits at any SIMD width, a uv within `limit` uses lanes here too.
inline void distort_left_over(const State& state, const Params& params, [[maybe_unused]] const LaneWave& wave,
                              [[maybe_unused]] Lanes limit, const glm::vec2* uvs, std::size_t count,
                              glm::vec2* sources) {
#ifdef GAMEFEEL_SAME_BITS
    for (std::size_t index = 0; index < count; ++index) {
        std::array<glm::vec2, group_size> group{};
        group.fill(uvs[index]);
        const std::size_t done =
            distort_groups_for(params.coupling)(wave, limit, group.data(), group_size, group.data());
        sources[index] = done > 0 ? group[0] : wave::distort(state, params, uvs[index]);
    }
#else
    distort_each(state, params, uvs, count, sources);
#endif
}
#endif

// u' depends on the row alone. v' depends on the column, and on the row by an angle that the sum formula for sines
// takes out. So a row is first * first_weight + second * second_weight + offset, and needs no sine per pixel.
struct ColumnTables {
    static constexpr std::size_t width = 1024;  // 16 KB, on the stack and in the first-level cache.
    std::array<glm::vec2, width> first;         // u, and v's amplitude times the sine of the column's angle.
    std::array<glm::vec2, width> second;        // 0, and the same with the cosine.
};

template <class Source>
void write_row(const ColumnTables& tables, std::size_t count, double angle, glm::dvec2 offset, Source* row) {
    const glm::vec2 first_weight{glm::dvec2{1.0, math::cos(angle)}};
    const glm::vec2 second_weight{glm::dvec2{0.0, math::sin(angle)}};
    std::size_t column = 0;
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if constexpr (std::is_same_v<Source, glm::vec2>) {
        const Lanes first_weights = pairs_of(wide(first_weight));
        const Lanes second_weights = pairs_of(wide(second_weight));
        const Lanes offsets = pairs_of(offset);
        const auto write = [&](auto sources_at) {
            for (; column + 2 * uvs_per_lanes <= count; column += 2 * uvs_per_lanes) {
                store(row + column, sources_at(column));
                store(row + column + uvs_per_lanes, sources_at(column + uvs_per_lanes));
            }
        };
        if (angle == 0.0) {  // Every row of a simultaneous wave: the weights are 1 and 0.
            write([&](std::size_t at) { return load(&tables.first[at]) + offsets; });
        } else {
            write([&](std::size_t at) {
                return load(&tables.first[at]) * first_weights + load(&tables.second[at]) * second_weights + offsets;
            });
        }
    }
#endif
    for (; column < count; ++column) {
        static_cast<glm::vec2&>(row[column]) =
            tables.first[column] * first_weight + tables.second[column] * second_weight + glm::vec2{offset};
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace detail

inline namespace GAMEFEEL_DETAIL_LANES {

template <class Uv, class Source>
void distort_all(const State& state, const Params& params, const Uv* uvs, std::size_t count, Source* sources) {
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if constexpr (std::is_same_v<Uv, glm::vec2> && std::is_same_v<Source, glm::vec2>) {
        const std::optional<detail::Shape> shape = detail::shape_of(state, params);
        if (const double limit = shape ? detail::uv_limit(*shape) : 0.0; limit > 0.0) {
            const detail::LaneWave wave{*shape};
            const auto distort_groups = detail::distort_groups_for(params.coupling);
            for (std::size_t done = 0; done < count;) {
                done += distort_groups(wave, limit, uvs + done, count - done, sources + done);
                const std::size_t left_over = (std::min)(detail::group_size, count - done);
                detail::distort_left_over(state, params, wave, limit, uvs + done, left_over, sources + done);
                done += left_over;
            }
            return;
        }
    }
#endif
    detail::distort_each(state, params, uvs, count, sources);
}

template <class Source>
void distort_grid(const State& state, const Params& params, glm::ivec2 size, Source* sources) {
    if (!detail::expect(size.x >= 0 && size.y >= 0, "wave: size must be 0 or more")) {
        return;
    }
    constexpr double max_amplitude = 1e38;  // The sums in `write_row` stay below FLT_MAX.
    const detail::Shape none{{0.0, 0.0}, {0.0, 0.0}, 0.0};
    detail::Shape shape = detail::shape_of(state, params).value_or(none);
    if (!detail::expect(std::abs(shape.amplitude.x) + std::abs(shape.amplitude.y) < max_amplitude,
                        "wave: the result would overflow")) {
        shape = none;
    }
    const auto width = static_cast<std::size_t>(size.x);
    detail::ColumnTables tables{};
    for (std::size_t left = 0; left < width; left += detail::ColumnTables::width) {
        const std::size_t count = (std::min)(detail::ColumnTables::width, width - left);
        for (std::size_t column = 0; column < count; ++column) {
            const double u = (static_cast<double>(left + column) + 0.5) / size.x;
            const double angle = shape.frequency.y * u + shape.phase;
            tables.first[column] = glm::vec2{glm::dvec2{u, shape.amplitude.y * detail::math::sin(angle)}};
            tables.second[column] = glm::vec2{glm::dvec2{0.0, shape.amplitude.y * detail::math::cos(angle)}};
        }
        for (int row = 0; row < size.y; ++row) {
            const double v = (row + 0.5) / size.y;
            const double shift = shape.shift_u(v);
            const double angle = params.coupling == Coupling::sequential ? shape.frequency.y * shift : 0.0;
            detail::write_row(tables, count, angle, {shift, v}, sources + static_cast<std::size_t>(row) * width + left);
        }
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::wave
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_WAVE_BATCH_HPP
