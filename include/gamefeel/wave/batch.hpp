// gamefeel/wave/batch.hpp: the wave for many uvs at once: a mesh, a crowd of sprites, or every pixel of a picture.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../wave.hpp and ../detail/lanes.hpp.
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

#include "../detail/lanes.hpp"
#include "../wave.hpp"

#include <array>

namespace gamefeel::wave {
namespace detail {
inline namespace GAMEFEEL_DETAIL_LANES {

#ifdef GAMEFEEL_DETAIL_HAS_LANES
using gamefeel::detail::Lanes;

// x y x y ...
inline Lanes pairs_of(glm::dvec2 pair) {
    std::array<glm::vec2, Lanes::count / 2> pairs{};
    pairs.fill(glm::vec2{pair});
    return gamefeel::detail::load(pairs.data());
}

// Both lines of the wave on interleaved uvs. Angles are in turns, and the sine is a cosine a quarter turn late.
class LaneWave {
public:
    explicit LaneWave(const Shape& shape)
        : frequency_(pairs_of(shape.frequency / full_turn)),
          phase_(pairs_of(wrap(shape.phase / full_turn, 1.0) - glm::dvec2{0.0, 0.25} + 96.0)),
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
        // The angle lies between 64 and 128 turns, so clearing six of its bits leaves 64 plus its fraction.
        const Lanes turns = (swap_pairs(uvs) * frequency_ + phase_) & gamefeel::detail::from_bits(~(0x3F << 17));
        const Lanes x = magnitude(turns - 64.5) - 0.25;
        const Lanes square = x * x;
        return ((terms_[2] * square + terms_[1]) * square + terms_[0]) * x;
    }

    Lanes frequency_;
    Lanes phase_;
    Lanes only_u_;
    std::array<Lanes, 3> terms_;
};

// Does whole groups, up to the first with a uv that is not finite or is too many turns out for a float. Returns how
// many.
template <Coupling Kind>
GAMEFEEL_DETAIL_FLATTEN std::size_t distort_groups(const LaneWave& wave, Lanes limit, const glm::vec2* uvs,
                                                   std::size_t count, glm::vec2* sources) {
    using gamefeel::detail::load;
    constexpr std::size_t width = Lanes::count / 2;
    const LaneWave local = wave;  // No store can change a copy, so it stays in registers.
    std::size_t done = 0;
    for (; done + 4 * width <= count; done += 4 * width) {
        const std::array<Lanes, 4> group{load(uvs + done), load(uvs + done + width), load(uvs + done + 2 * width),
                                         load(uvs + done + 3 * width)};
        if (mask_bits(is_within(group[0], limit) & is_within(group[1], limit) & is_within(group[2], limit) &
                      is_within(group[3], limit)) != gamefeel::detail::all_lanes) {
            break;
        }
        store(sources + done, local.distort<Kind>(group[0]));
        store(sources + done + width, local.distort<Kind>(group[1]));
        store(sources + done + 2 * width, local.distort<Kind>(group[2]));
        store(sources + done + 3 * width, local.distort<Kind>(group[3]));
    }
    return done;
}
#endif

// A row of sources is start * keep + slope * lean + shift, with the same two tables for every row.
struct GridColumns {
    static constexpr std::size_t width = 1024;
    std::array<glm::vec2, width> start;  // u, and the sine of v's shift.
    std::array<glm::vec2, width> slope;  // 0, and its cosine.
};

inline void write_row(const GridColumns& columns, std::size_t count, glm::dvec2 keep, glm::dvec2 lean, glm::dvec2 shift,
                      glm::vec2* row) {
    std::size_t column = 0;
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    using gamefeel::detail::load;
    constexpr std::size_t width = Lanes::count / 2;
    const std::array<Lanes, 3> factors{pairs_of(keep), pairs_of(lean), pairs_of(shift)};
    const auto write = [&](auto source_at) {
        for (; column + 2 * width <= count; column += 2 * width) {
            store(row + column, source_at(column));
            store(row + column + width, source_at(column + width));
        }
    };
    if (lean.y == 0.0 && keep.y == 1.0) {
        write([&](std::size_t at) { return load(&columns.start[at]) + factors[2]; });
    } else {
        write([&](std::size_t at) {
            return load(&columns.start[at]) * factors[0] + load(&columns.slope[at]) * factors[1] + factors[2];
        });
    }
#endif
    for (; column < count; ++column) {
        row[column] =
            columns.start[column] * glm::vec2{keep} + columns.slope[column] * glm::vec2{lean} + glm::vec2{shift};
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace detail

inline namespace GAMEFEEL_DETAIL_LANES {

/// `distort` for `count` uvs, into `sources`, which may be `uvs` itself. A bad uv is copied, and spoils no other.
/// It agrees with `distort` to 2e-4 of the amplitude, plus the rounding of the result, while the wave does not fold.
inline void distort_all(const State& state, const Params& params, const glm::vec2* uvs, std::size_t count,
                        glm::vec2* sources) {
    const std::optional<detail::Shape> shape = detail::shape_of(state, params);
    if (!shape) {
        std::transform(uvs, uvs + count, sources, [](glm::vec2 uv) { return uv; });
        return;
    }
    std::size_t done = 0;
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    const double frequency = (std::max)({std::abs(shape->frequency.x), std::abs(shape->frequency.y), 1e-6});
    const double slope = frequency * (std::abs(shape->amplitude.x) + std::abs(shape->amplitude.y));
    if (frequency < 1e6 && slope < 100.0) {
        const detail::LaneWave wave{*shape};
        const detail::Lanes limit{(190.0 - slope) / frequency};  // 30 turns either way.
        const auto distort_groups = params.coupling == Coupling::sequential
                                        ? detail::distort_groups<Coupling::sequential>
                                        : detail::distort_groups<Coupling::simultaneous>;
        while (done < count) {
            done += distort_groups(wave, limit, uvs + done, count - done, sources + done);
            for (const std::size_t end = (std::min)(done + 2 * detail::Lanes::count, count); done < end; ++done) {
                sources[done] = distort(state, params, uvs[done]);
            }
        }
    }
#endif
    for (; done < count; ++done) {
        sources[done] = distort(state, params, uvs[done]);
    }
}

/// `distort` for the middle of every pixel of a picture, row by row, into `size.x * size.y` sources. It agrees with
/// `distort` to 1e-6 while the wave does not fold. After bad input each source is the pixel's own uv.
inline void distort_grid(const State& state, const Params& params, glm::ivec2 size, glm::vec2* sources) {
    if (!detail::expect(size.x >= 0 && size.y >= 0, "wave: size must be 0 or more")) {
        return;
    }
    const detail::Shape none{{0.0, 0.0}, {0.0, 0.0}, 0.0};
    detail::Shape shape = detail::shape_of(state, params).value_or(none);
    if (!detail::expect(std::abs(shape.amplitude.x) + std::abs(shape.amplitude.y) < 1e38,
                        "wave: the result would overflow")) {
        shape = none;
    }
    // u' depends on the row alone and v' on the column, up to a turn by the sum of two angles: no sine per pixel.
    const auto width = static_cast<std::size_t>(size.x);
    detail::GridColumns columns{};
    for (std::size_t left = 0; left < width; left += detail::GridColumns::width) {
        const std::size_t count = (std::min)(detail::GridColumns::width, width - left);
        for (std::size_t column = 0; column < count; ++column) {
            const double u = (static_cast<double>(left + column) + 0.5) / size.x;
            const double angle = shape.frequency.y * u + shape.phase;
            columns.start[column] = glm::vec2{glm::dvec2{u, shape.amplitude.y * std::sin(angle)}};
            columns.slope[column] = glm::vec2{glm::dvec2{0.0, shape.amplitude.y * std::cos(angle)}};
        }
        for (int row = 0; row < size.y; ++row) {
            const double v = (row + 0.5) / size.y;
            const double shift = shape.shift_u(v);
            const double turn = params.coupling == Coupling::sequential ? shape.frequency.y * shift : 0.0;
            detail::write_row(columns, count, {1.0, std::cos(turn)}, {0.0, std::sin(turn)}, {shift, v},
                              sources + static_cast<std::size_t>(row) * width + left);
        }
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::wave

#endif  // GAMEFEEL_WAVE_BATCH_HPP
