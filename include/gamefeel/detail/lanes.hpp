// gamefeel/detail/lanes.hpp: several floats worked on at once, for the batch calls. Not part of the API.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// AVX2, SSE2 or NEON as the compiler's flags allow; elsewhere, or with GAMEFEEL_NO_SIMD, the batch calls use plain
// loops. Under GAMEFEEL_SAME_BITS they use lanes of plain floats instead, which give the same bits as the others.
#ifndef GAMEFEEL_DETAIL_LANES_HPP
#define GAMEFEEL_DETAIL_LANES_HPP

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

// Each kind has its own namespace, since their `Lanes` differ in size. That does not make it safe to mix `-m` flags in
// one program: the linker keeps any one copy of every other inline function, glm's among them.
// ARM64EC defines _M_X64, but cannot include the x86 headers.
#ifndef GAMEFEEL_NO_SIMD
#if defined(__aarch64__) || defined(_M_ARM64) || defined(_M_ARM64EC)
#include <arm_neon.h>
#define GAMEFEEL_DETAIL_NEON
#define GAMEFEEL_DETAIL_LANES neon
#elif defined(__AVX2__) && (defined(__FMA__) || defined(_MSC_VER))
#include <immintrin.h>
#define GAMEFEEL_DETAIL_AVX2
#define GAMEFEEL_DETAIL_LANES avx2
#elif defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define GAMEFEEL_DETAIL_SSE2
#define GAMEFEEL_DETAIL_LANES sse2
#endif
#endif
#if !defined(GAMEFEEL_DETAIL_LANES) && defined(GAMEFEEL_SAME_BITS)
#define GAMEFEEL_DETAIL_PORTABLE
#define GAMEFEEL_DETAIL_LANES portable
#elif !defined(GAMEFEEL_DETAIL_LANES)
#define GAMEFEEL_DETAIL_LANES plain
#endif

// g++ -O2 leaves many small functions out of line, which sends lanes through memory.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#endif

// Left to itself, g++ copies a struct of lanes as bytes, and the next load of a lane must wait for them.
#if defined(__GNUC__) && !defined(__clang__)
#define GAMEFEEL_DETAIL_COPY_BY_LANES                 \
    Lanes(const Lanes& other) : value(other.value) {} \
    Lanes& operator=(const Lanes& other) {            \
        value = other.value;                          \
        return *this;                                 \
    }
#else
#define GAMEFEEL_DETAIL_COPY_BY_LANES
#endif

#ifdef GAMEFEEL_SAME_BITS
#include "same_bits.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::detail {
inline namespace GAMEFEEL_DETAIL_LANES {

// `less` gives a mask, with all of a lane's bits or none, and `mask_bits` packs it into a bit a lane. `swap_pairs`
// turns x y x y into y x y x. The gathers and scatters take `at(lane)`, which gives the address for a lane;
// a pair is two floats side by side there, and a quad four.
// Every operation is exact to IEEE 754: none is an estimate, and none is a fused multiply-add. `lesser` and
// `greater` give their second argument if the two are equal, as 0 and -0 are, or if either is NaN.

#if defined(GAMEFEEL_DETAIL_AVX2) || defined(GAMEFEEL_DETAIL_SSE2)

inline __m128 load_quad(const void* from) { return _mm_loadu_ps(static_cast<const float*>(from)); }
inline void store_quad(void* to, __m128 quad) { _mm_storeu_ps(static_cast<float*>(to), quad); }

// Eight bytes from each of two addresses.
inline __m128 load_halves(const void* low, const void* high) {
    return _mm_loadh_pi(_mm_castsi128_ps(_mm_loadl_epi64(static_cast<const __m128i*>(low))),
                        static_cast<const __m64*>(high));
}
inline void store_halves(void* low, void* high, __m128 halves) {
    _mm_storel_pi(static_cast<__m64*>(low), halves);
    _mm_storeh_pi(static_cast<__m64*>(high), halves);
}
inline __m128 narrow_halves(const void* low, const void* high) {
    return _mm_cvtpd_ps(_mm_castps_pd(load_halves(low, high)));
}

#endif

#if defined(GAMEFEEL_DETAIL_AVX2)

struct Lanes {
    static constexpr std::size_t count = 8;
    __m256 value;

    Lanes(__m256 native) : value(native) {}
    Lanes(double all = 0.0) : value(_mm256_set1_ps(static_cast<float>(all))) {}
    GAMEFEEL_DETAIL_COPY_BY_LANES
};

inline Lanes load(const void* from) { return _mm256_loadu_ps(static_cast<const float*>(from)); }
inline void store(void* to, Lanes lanes) { _mm256_storeu_ps(static_cast<float*>(to), lanes.value); }
inline Lanes operator+(Lanes left, Lanes right) { return _mm256_add_ps(left.value, right.value); }
inline Lanes operator-(Lanes left, Lanes right) { return _mm256_sub_ps(left.value, right.value); }
inline Lanes operator*(Lanes left, Lanes right) { return _mm256_mul_ps(left.value, right.value); }
inline Lanes operator/(Lanes left, Lanes right) { return _mm256_div_ps(left.value, right.value); }
inline Lanes operator&(Lanes left, Lanes right) { return _mm256_and_ps(left.value, right.value); }
inline Lanes operator|(Lanes left, Lanes right) { return _mm256_or_ps(left.value, right.value); }
inline Lanes operator^(Lanes left, Lanes right) { return _mm256_xor_ps(left.value, right.value); }
inline Lanes without(Lanes lanes, Lanes mask) { return _mm256_andnot_ps(mask.value, lanes.value); }
inline Lanes lesser(Lanes left, Lanes right) { return _mm256_min_ps(left.value, right.value); }
inline Lanes greater(Lanes left, Lanes right) { return _mm256_max_ps(left.value, right.value); }
inline Lanes less(Lanes left, Lanes right) { return _mm256_cmp_ps(left.value, right.value, _CMP_LT_OQ); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return _mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_castps_si256(right.value), _mm256_castps_si256(left.value)));
}
inline Lanes from_bits(std::int32_t bits) { return _mm256_castsi256_ps(_mm256_set1_epi32(bits)); }
inline unsigned mask_bits(Lanes mask) { return static_cast<unsigned>(_mm256_movemask_ps(mask.value)); }
inline Lanes swap_pairs(Lanes lanes) { return _mm256_permute_ps(lanes.value, 0xB1); }
inline Lanes root(Lanes lanes) { return _mm256_sqrt_ps(lanes.value); }
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return _mm256_blendv_ps(otherwise.value, chosen.value, mask.value);
}

// Each half as a 4 x 4 matrix.
inline std::array<Lanes, 4> transpose(Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const __m256 upper_left = _mm256_unpacklo_ps(first.value, second.value);
    const __m256 upper_right = _mm256_unpackhi_ps(first.value, second.value);
    const __m256 lower_left = _mm256_unpacklo_ps(third.value, fourth.value);
    const __m256 lower_right = _mm256_unpackhi_ps(third.value, fourth.value);
    return {_mm256_shuffle_ps(upper_left, lower_left, 0x44), _mm256_shuffle_ps(upper_left, lower_left, 0xEE),
            _mm256_shuffle_ps(upper_right, lower_right, 0x44), _mm256_shuffle_ps(upper_right, lower_right, 0xEE)};
}
template <class At>
std::array<Lanes, 4> gather_quads(At at) {
    const auto row = [&](std::size_t lane) {
        return Lanes{_mm256_setr_m128(load_quad(at(lane)), load_quad(at(lane + 4)))};
    };
    return transpose(row(0), row(1), row(2), row(3));
}
template <class At>
void scatter_quads(At at, Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const auto put = [&](std::size_t lane, Lanes row) {
        store_quad(at(lane), _mm256_castps256_ps128(row.value));
        store_quad(at(lane + 4), _mm256_extractf128_ps(row.value, 1));
    };
    const std::array<Lanes, 4> rows = transpose(first, second, third, fourth);
    put(0, rows[0]);
    put(1, rows[1]);
    put(2, rows[2]);
    put(3, rows[3]);
}
template <class At>
Lanes gather_doubles(At at) {
    return _mm256_setr_m128(_mm_movelh_ps(narrow_halves(at(0), at(1)), narrow_halves(at(2), at(3))),
                            _mm_movelh_ps(narrow_halves(at(4), at(5)), narrow_halves(at(6), at(7))));
}
template <class At>
void scatter_pairs(At at, Lanes first, Lanes second) {
    const __m256 low = _mm256_unpacklo_ps(first.value, second.value);
    const __m256 high = _mm256_unpackhi_ps(first.value, second.value);
    store_halves(at(0), at(1), _mm256_castps256_ps128(low));
    store_halves(at(2), at(3), _mm256_castps256_ps128(high));
    store_halves(at(4), at(5), _mm256_extractf128_ps(low, 1));
    store_halves(at(6), at(7), _mm256_extractf128_ps(high, 1));
}

#elif defined(GAMEFEEL_DETAIL_SSE2)

// By way of an integer, or g++ 12 builds each constant anew, with a load and a shuffle, wherever it is used.
inline __m128 broadcast(float value) {
    std::int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return _mm_castsi128_ps(_mm_set1_epi32(bits));
}

struct Lanes {
    static constexpr std::size_t count = 4;
    __m128 value;

    Lanes(__m128 native) : value(native) {}
    Lanes(double all = 0.0) : value(broadcast(static_cast<float>(all))) {}
    GAMEFEEL_DETAIL_COPY_BY_LANES
};

inline Lanes load(const void* from) { return load_quad(from); }
inline void store(void* to, Lanes lanes) { store_quad(to, lanes.value); }
inline Lanes operator+(Lanes left, Lanes right) { return _mm_add_ps(left.value, right.value); }
inline Lanes operator-(Lanes left, Lanes right) { return _mm_sub_ps(left.value, right.value); }
inline Lanes operator*(Lanes left, Lanes right) { return _mm_mul_ps(left.value, right.value); }
inline Lanes operator/(Lanes left, Lanes right) { return _mm_div_ps(left.value, right.value); }
inline Lanes operator&(Lanes left, Lanes right) { return _mm_and_ps(left.value, right.value); }
inline Lanes operator|(Lanes left, Lanes right) { return _mm_or_ps(left.value, right.value); }
inline Lanes operator^(Lanes left, Lanes right) { return _mm_xor_ps(left.value, right.value); }
inline Lanes without(Lanes lanes, Lanes mask) { return _mm_andnot_ps(mask.value, lanes.value); }
inline Lanes lesser(Lanes left, Lanes right) { return _mm_min_ps(left.value, right.value); }
inline Lanes greater(Lanes left, Lanes right) { return _mm_max_ps(left.value, right.value); }
inline Lanes less(Lanes left, Lanes right) { return _mm_cmplt_ps(left.value, right.value); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return _mm_castsi128_ps(_mm_cmplt_epi32(_mm_castps_si128(left.value), _mm_castps_si128(right.value)));
}
inline Lanes from_bits(std::int32_t bits) { return _mm_castsi128_ps(_mm_set1_epi32(bits)); }
inline unsigned mask_bits(Lanes mask) { return static_cast<unsigned>(_mm_movemask_ps(mask.value)); }
inline Lanes swap_pairs(Lanes lanes) {
    return _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(lanes.value), 0xB1));
}
inline Lanes root(Lanes lanes) { return _mm_sqrt_ps(lanes.value); }
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) { return (chosen & mask) | without(otherwise, mask); }

inline std::array<Lanes, 4> transpose(Lanes first, Lanes second, Lanes third, Lanes fourth) {
    _MM_TRANSPOSE4_PS(first.value, second.value, third.value, fourth.value);
    return {first, second, third, fourth};
}
template <class At>
Lanes gather_doubles(At at) {
    return _mm_movelh_ps(narrow_halves(at(0), at(1)), narrow_halves(at(2), at(3)));
}
template <class At>
void scatter_pairs(At at, Lanes first, Lanes second) {
    store_halves(at(0), at(1), _mm_unpacklo_ps(first.value, second.value));
    store_halves(at(2), at(3), _mm_unpackhi_ps(first.value, second.value));
}

#elif defined(GAMEFEEL_DETAIL_NEON)

struct Lanes {
    static constexpr std::size_t count = 4;
    float32x4_t value;

    Lanes(float32x4_t native) : value(native) {}
    Lanes(double all = 0.0) : value(vdupq_n_f32(static_cast<float>(all))) {}
};

inline uint32x4_t bits_of(Lanes lanes) { return vreinterpretq_u32_f32(lanes.value); }
// As bytes, since a compiler may assume that a load of floats reads no other type.
inline Lanes load(const void* from) { return vreinterpretq_f32_u8(vld1q_u8(static_cast<const std::uint8_t*>(from))); }
inline void store(void* to, Lanes lanes) {
    vst1q_u8(static_cast<std::uint8_t*>(to), vreinterpretq_u8_f32(lanes.value));
}
inline Lanes operator+(Lanes left, Lanes right) { return vaddq_f32(left.value, right.value); }
inline Lanes operator-(Lanes left, Lanes right) { return vsubq_f32(left.value, right.value); }
inline Lanes operator*(Lanes left, Lanes right) { return vmulq_f32(left.value, right.value); }
inline Lanes operator/(Lanes left, Lanes right) { return vdivq_f32(left.value, right.value); }
inline Lanes operator&(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vandq_u32(bits_of(left), bits_of(right)));
}
inline Lanes operator|(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vorrq_u32(bits_of(left), bits_of(right)));
}
inline Lanes operator^(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(veorq_u32(bits_of(left), bits_of(right)));
}
inline Lanes without(Lanes lanes, Lanes mask) {
    return vreinterpretq_f32_u32(vbicq_u32(bits_of(lanes), bits_of(mask)));
}
inline Lanes less(Lanes left, Lanes right) { return vreinterpretq_f32_u32(vcltq_f32(left.value, right.value)); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vcltq_s32(vreinterpretq_s32_f32(left.value), vreinterpretq_s32_f32(right.value)));
}
inline Lanes from_bits(std::int32_t bits) { return vreinterpretq_f32_s32(vdupq_n_s32(bits)); }
inline unsigned mask_bits(Lanes mask) {
    return vaddvq_u32(vandq_u32(bits_of(mask), vcombine_u32(vcreate_u32(0x200000001U), vcreate_u32(0x800000004U))));
}
inline Lanes swap_pairs(Lanes lanes) { return vrev64q_f32(lanes.value); }
inline Lanes root(Lanes lanes) { return vsqrtq_f32(lanes.value); }
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return vbslq_f32(bits_of(mask), chosen.value, otherwise.value);
}
// NEON's own minimum and maximum have other rules for zeros and NaN.
inline Lanes lesser(Lanes left, Lanes right) { return select(less(left, right), left, right); }
inline Lanes greater(Lanes left, Lanes right) { return select(less(right, left), left, right); }

// Eight bytes from each of two addresses.
inline float32x4_t load_halves(const void* low, const void* high) {
    return vreinterpretq_f32_u8(
        vcombine_u8(vld1_u8(static_cast<const std::uint8_t*>(low)), vld1_u8(static_cast<const std::uint8_t*>(high))));
}
inline void store_halves(void* low, void* high, float32x4_t halves) {
    vst1_u8(static_cast<std::uint8_t*>(low), vget_low_u8(vreinterpretq_u8_f32(halves)));
    vst1_u8(static_cast<std::uint8_t*>(high), vget_high_u8(vreinterpretq_u8_f32(halves)));
}
inline std::array<Lanes, 4> transpose(Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const float32x4x2_t odd_rows = vzipq_f32(first.value, third.value);
    const float32x4x2_t even_rows = vzipq_f32(second.value, fourth.value);
    return {vzip1q_f32(odd_rows.val[0], even_rows.val[0]), vzip2q_f32(odd_rows.val[0], even_rows.val[0]),
            vzip1q_f32(odd_rows.val[1], even_rows.val[1]), vzip2q_f32(odd_rows.val[1], even_rows.val[1])};
}
template <class At>
Lanes gather_doubles(At at) {
    return vcombine_f32(vcvt_f32_f64(vreinterpretq_f64_f32(load_halves(at(0), at(1)))),
                        vcvt_f32_f64(vreinterpretq_f64_f32(load_halves(at(2), at(3)))));
}
template <class At>
void scatter_pairs(At at, Lanes first, Lanes second) {
    store_halves(at(0), at(1), vzip1q_f32(first.value, second.value));
    store_halves(at(2), at(3), vzip2q_f32(first.value, second.value));
}

#elif defined(GAMEFEEL_DETAIL_PORTABLE)

struct Lanes {
    static constexpr std::size_t count = 2;
    float low;
    float high;

    Lanes(float first, float second) : low(first), high(second) {}
    Lanes(double all = 0.0) : low(static_cast<float>(all)), high(low) {}
};

template <class To>
To read_as(const void* from) {
    To to{};
    std::memcpy(&to, from, sizeof to);
    return to;
}
inline std::int32_t bits_of(float value) { return read_as<std::int32_t>(&value); }
inline Lanes from_bits(std::int32_t low, std::int32_t high) { return {read_as<float>(&low), read_as<float>(&high)}; }
inline Lanes from_bits(std::int32_t bits) { return from_bits(bits, bits); }
template <class Operation>
Lanes on_bits(Lanes left, Lanes right, Operation operation) {
    return from_bits(operation(bits_of(left.low), bits_of(right.low)),
                     operation(bits_of(left.high), bits_of(right.high)));
}

inline Lanes load(const void* from) {
    const auto floats = read_as<std::array<float, 2>>(from);
    return {floats[0], floats[1]};
}
inline void store(void* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
inline Lanes operator+(Lanes left, Lanes right) { return {left.low + right.low, left.high + right.high}; }
inline Lanes operator-(Lanes left, Lanes right) { return {left.low - right.low, left.high - right.high}; }
inline Lanes operator*(Lanes left, Lanes right) { return {left.low * right.low, left.high * right.high}; }
inline Lanes operator/(Lanes left, Lanes right) { return {left.low / right.low, left.high / right.high}; }
inline Lanes operator&(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a & b; });
}
inline Lanes operator|(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a | b; });
}
inline Lanes operator^(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a ^ b; });
}
inline Lanes without(Lanes lanes, Lanes mask) {
    return on_bits(lanes, mask, [](auto a, auto b) { return a & ~b; });
}
inline Lanes lesser(Lanes left, Lanes right) {
    return {left.low < right.low ? left.low : right.low, left.high < right.high ? left.high : right.high};
}
inline Lanes greater(Lanes left, Lanes right) {
    return {left.low > right.low ? left.low : right.low, left.high > right.high ? left.high : right.high};
}
inline Lanes less(Lanes left, Lanes right) {
    return from_bits(left.low < right.low ? -1 : 0, left.high < right.high ? -1 : 0);
}
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a < b ? -1 : 0; });
}
inline unsigned mask_bits(Lanes mask) { return (bits_of(mask.low) < 0 ? 1U : 0U) | (bits_of(mask.high) < 0 ? 2U : 0U); }
inline Lanes swap_pairs(Lanes lanes) { return {lanes.high, lanes.low}; }
inline Lanes root(Lanes lanes) { return {std::sqrt(lanes.low), std::sqrt(lanes.high)}; }
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) {
    return {bits_of(mask.low) < 0 ? chosen.low : otherwise.low, bits_of(mask.high) < 0 ? chosen.high : otherwise.high};
}

template <class At>
std::array<Lanes, 4> gather_quads(At at) {
    const auto low = read_as<std::array<float, 4>>(at(0));
    const auto high = read_as<std::array<float, 4>>(at(1));
    return {Lanes{low[0], high[0]}, Lanes{low[1], high[1]}, Lanes{low[2], high[2]}, Lanes{low[3], high[3]}};
}
template <class At>
void scatter_quads(At at, Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const std::array<float, 4> low{first.low, second.low, third.low, fourth.low};
    const std::array<float, 4> high{first.high, second.high, third.high, fourth.high};
    std::memcpy(at(0), &low, sizeof low);
    std::memcpy(at(1), &high, sizeof high);
}
template <class At>
Lanes gather_doubles(At at) {
    return {static_cast<float>(*at(0)), static_cast<float>(*at(1))};
}
template <class At>
void scatter_pairs(At at, Lanes first, Lanes second) {
    store(at(0), Lanes{first.low, second.low});
    store(at(1), Lanes{first.high, second.high});
}

#endif

#if defined(GAMEFEEL_DETAIL_SSE2) || defined(GAMEFEEL_DETAIL_NEON)

template <class At>
std::array<Lanes, 4> gather_quads(At at) {
    return transpose(load(at(0)), load(at(1)), load(at(2)), load(at(3)));
}
template <class At>
void scatter_quads(At at, Lanes first, Lanes second, Lanes third, Lanes fourth) {
    const std::array<Lanes, 4> rows = transpose(first, second, third, fourth);
    store(at(0), rows[0]);
    store(at(1), rows[1]);
    store(at(2), rows[2]);
    store(at(3), rows[3]);
}

#endif

#if defined(GAMEFEEL_DETAIL_AVX2) || defined(GAMEFEEL_DETAIL_SSE2) || defined(GAMEFEEL_DETAIL_NEON) || \
    defined(GAMEFEEL_DETAIL_PORTABLE)
#define GAMEFEEL_DETAIL_HAS_LANES

constexpr unsigned all_lanes = (1U << Lanes::count) - 1;

// {at(0), at(1), ...}, with no loop.
template <class At, std::size_t... Lane>
auto each_lane(At at, std::index_sequence<Lane...> /*lanes*/) {
    return std::array{at(Lane)...};
}
template <class At>
auto each_lane(At at) {
    return each_lane(at, std::make_index_sequence<Lanes::count>{});
}

// The four-byte members of one struct for each lane. The compiler drops the loads of those that are not asked for.
template <class Item>
class Columns {
public:
    explicit Columns(const Item* const* items) : Columns(items, std::make_index_sequence<quad_count>{}) {}

    template <std::size_t Offset>
    [[nodiscard]] Lanes at() const {
        constexpr std::size_t quad = Offset >= start_of(quad_count - 1) ? quad_count - 1 : Offset / quad_size;
        return quads_[quad][(Offset - start_of(quad)) / sizeof(float)];
    }

private:
    static constexpr std::size_t quad_size = 4 * sizeof(float);
    static constexpr std::size_t quad_count = (sizeof(Item) + quad_size - 1) / quad_size;

    // The last overlaps the one before, so that it ends with the struct.
    static constexpr std::size_t start_of(std::size_t quad) {
        return quad + 1 < quad_count ? quad * quad_size : sizeof(Item) - quad_size;
    }

    template <std::size_t... Quad>
    Columns(const Item* const* items, std::index_sequence<Quad...> /*quads*/)
        : quads_{gather(items, start_of(Quad))...} {}

    static std::array<Lanes, 4> gather(const Item* const* items, std::size_t start) {
        return gather_quads([&](std::size_t lane) { return reinterpret_cast<const char*>(items[lane]) + start; });
    }

    std::array<std::array<Lanes, 4>, quad_count> quads_;
};

inline std::size_t bit_count(std::uint64_t bits) {
    bits -= bits >> 1U & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
    return static_cast<std::size_t>(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
}
// 64 if there is none.
inline std::size_t lowest_bit(std::uint64_t bits) { return bit_count(~bits & (bits - 1)); }

inline Lanes sign_of(Lanes lanes) { return lanes & from_bits(INT32_MIN); }
inline Lanes magnitude(Lanes lanes) { return lanes & from_bits(INT32_MAX); }

// Compares bits, so NaN is out of range even under -ffast-math, and raises no exception.
inline Lanes is_within(Lanes lanes, Lanes limit) { return less_as_integers(magnitude(lanes), limit); }

// These let one template run on doubles and bools, or on lanes and masks.
inline Lanes operator<(Lanes left, Lanes right) { return less(left, right); }
inline Lanes operator&&(Lanes left, Lanes right) { return left & right; }
inline Lanes operator||(Lanes left, Lanes right) { return left | right; }
inline Lanes operator!(Lanes mask) { return mask ^ from_bits(-1); }
inline bool any(Lanes mask) { return mask_bits(mask) != 0; }
inline Lanes zero_unless(Lanes mask, Lanes lanes) { return lanes & mask; }
inline Lanes dot(Lanes left, Lanes right) { return left * right; }

struct LaneVector2 {
    using value_type = Lanes;  // NOLINT(readability-identifier-naming): as in glm.
    Lanes x;
    Lanes y;

    explicit LaneVector2(double all = 0.0) : x(all), y(all) {}
    LaneVector2(Lanes first, Lanes second) : x(first), y(second) {}
};

struct LaneVector3 {
    using value_type = Lanes;  // NOLINT(readability-identifier-naming): as in glm.
    Lanes x;
    Lanes y;
    Lanes z;

    explicit LaneVector3(double all = 0.0) : x(all), y(all), z(all) {}
    LaneVector3(Lanes first, Lanes second, Lanes third) : x(first), y(second), z(third) {}
};

inline LaneVector2 operator+(const LaneVector2& a, const LaneVector2& b) { return {a.x + b.x, a.y + b.y}; }
inline LaneVector2 operator-(const LaneVector2& a, const LaneVector2& b) { return {a.x - b.x, a.y - b.y}; }
inline LaneVector2 operator*(const LaneVector2& a, Lanes factor) { return {a.x * factor, a.y * factor}; }
inline Lanes dot(const LaneVector2& a, const LaneVector2& b) { return a.x * b.x + a.y * b.y; }
inline LaneVector2 zero_unless(Lanes mask, const LaneVector2& a) { return {a.x & mask, a.y & mask}; }
inline LaneVector2 select(Lanes mask, const LaneVector2& a, const LaneVector2& b) {
    return {select(mask, a.x, b.x), select(mask, a.y, b.y)};
}

inline LaneVector3 operator+(const LaneVector3& a, const LaneVector3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline LaneVector3 operator-(const LaneVector3& a, const LaneVector3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline LaneVector3 operator*(const LaneVector3& a, Lanes factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
inline Lanes dot(const LaneVector3& a, const LaneVector3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline LaneVector3 zero_unless(Lanes mask, const LaneVector3& a) { return {a.x & mask, a.y & mask, a.z & mask}; }
inline LaneVector3 select(Lanes mask, const LaneVector3& a, const LaneVector3& b) {
    return {select(mask, a.x, b.x), select(mask, a.y, b.y), select(mask, a.z, b.z)};
}
inline LaneVector3 cross(const LaneVector3& a, const LaneVector3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::detail
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_DETAIL_LANES_HPP
