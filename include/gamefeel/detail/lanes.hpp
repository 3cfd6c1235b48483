// gamefeel/detail/lanes.hpp: several floats worked on at once, for the batch calls. Not part of the API.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// AVX2, SSE2 or NEON as the compiler's flags allow; elsewhere, or with GAMEFEEL_NO_SIMD, the batch calls use plain
// loops.
#ifndef GAMEFEEL_DETAIL_LANES_HPP
#define GAMEFEEL_DETAIL_LANES_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Each kind has its own namespace, so that files built with different flags can share a program.
#if !defined(GAMEFEEL_NO_SIMD) && defined(__AVX2__) && (defined(__FMA__) || defined(_MSC_VER))
#include <immintrin.h>
#define GAMEFEEL_DETAIL_AVX2
#define GAMEFEEL_DETAIL_LANES avx2
#elif !defined(GAMEFEEL_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>
#define GAMEFEEL_DETAIL_SSE2
#define GAMEFEEL_DETAIL_LANES sse2
#elif !defined(GAMEFEEL_NO_SIMD) && (defined(__aarch64__) || defined(_M_ARM64))
#include <arm_neon.h>
#define GAMEFEEL_DETAIL_NEON
#define GAMEFEEL_DETAIL_LANES neon
#else
#define GAMEFEEL_DETAIL_LANES plain
#endif

// g++ -O2 leaves many small functions out of line, which sends lanes through memory.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#endif

namespace gamefeel::detail {
inline namespace GAMEFEEL_DETAIL_LANES {

// `less` gives a mask, with all of a lane's bits or none, and `mask_bits` packs it into a bit a lane. `swap_pairs`
// turns x y x y into y x y x. A row is four floats of one thing (of two, with AVX2), and `narrow_rows` puts the doubles
// that two rows start with into the first two floats of a row.

#if defined(GAMEFEEL_DETAIL_AVX2)

struct Lanes {
    static constexpr std::size_t count = 8;
    __m256 value;

    Lanes(__m256 native) : value(native) {}
    Lanes(double all = 0.0) : value(_mm256_set1_ps(static_cast<float>(all))) {}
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
inline Lanes load_row(const char* from, std::size_t stride) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(reinterpret_cast<const float*>(from))),
                                _mm_loadu_ps(reinterpret_cast<const float*>(from + 4 * stride)), 1);
}
inline void store_row(char* to, std::size_t stride, Lanes row) {
    _mm_storeu_ps(reinterpret_cast<float*>(to), _mm256_castps256_ps128(row.value));
    _mm_storeu_ps(reinterpret_cast<float*>(to + 4 * stride), _mm256_extractf128_ps(row.value, 1));
}
inline Lanes narrow_rows(Lanes first, Lanes second) {
    const __m256d doubles = _mm256_unpacklo_pd(_mm256_castps_pd(first.value), _mm256_castps_pd(second.value));
    return _mm256_castpd_ps(
        _mm256_permute4x64_pd(_mm256_castpd128_pd256(_mm_castps_pd(_mm256_cvtpd_ps(doubles))), 0x50));
}
inline Lanes zip_low(Lanes left, Lanes right) { return _mm256_unpacklo_ps(left.value, right.value); }
inline Lanes zip_high(Lanes left, Lanes right) { return _mm256_unpackhi_ps(left.value, right.value); }

#elif defined(GAMEFEEL_DETAIL_SSE2)

struct Lanes {
    static constexpr std::size_t count = 4;
    __m128 value;

    Lanes(__m128 native) : value(native) {}
    Lanes(double all = 0.0) : value(_mm_set1_ps(static_cast<float>(all))) {}
};

inline Lanes load(const void* from) { return _mm_loadu_ps(static_cast<const float*>(from)); }
inline void store(void* to, Lanes lanes) { _mm_storeu_ps(static_cast<float*>(to), lanes.value); }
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
inline Lanes load_row(const char* from, std::size_t /*stride*/) { return load(from); }
inline void store_row(char* to, std::size_t /*stride*/, Lanes row) { store(to, row); }
inline Lanes narrow_rows(Lanes first, Lanes second) {
    return _mm_cvtpd_ps(_mm_castps_pd(_mm_movelh_ps(first.value, second.value)));
}
inline Lanes zip_low(Lanes left, Lanes right) { return _mm_unpacklo_ps(left.value, right.value); }
inline Lanes zip_high(Lanes left, Lanes right) { return _mm_unpackhi_ps(left.value, right.value); }

#elif defined(GAMEFEEL_DETAIL_NEON)

struct Lanes {
    static constexpr std::size_t count = 4;
    float32x4_t value;

    Lanes(float32x4_t native) : value(native) {}
    Lanes(double all = 0.0) : value(vdupq_n_f32(static_cast<float>(all))) {}
};

inline uint32x4_t bits_of(Lanes lanes) { return vreinterpretq_u32_f32(lanes.value); }
inline Lanes load(const void* from) { return vld1q_f32(static_cast<const float*>(from)); }
inline void store(void* to, Lanes lanes) { vst1q_f32(static_cast<float*>(to), lanes.value); }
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
inline Lanes lesser(Lanes left, Lanes right) { return vminq_f32(left.value, right.value); }
inline Lanes greater(Lanes left, Lanes right) { return vmaxq_f32(left.value, right.value); }
inline Lanes less(Lanes left, Lanes right) { return vreinterpretq_f32_u32(vcltq_f32(left.value, right.value)); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vcltq_s32(vreinterpretq_s32_f32(left.value), vreinterpretq_s32_f32(right.value)));
}
inline Lanes from_bits(std::int32_t bits) { return vreinterpretq_f32_s32(vdupq_n_s32(bits)); }
inline unsigned mask_bits(Lanes mask) {
    return vaddvq_u32(vandq_u32(bits_of(mask), vcombine_u32(vcreate_u32(0x200000001U), vcreate_u32(0x800000004U))));
}
inline Lanes swap_pairs(Lanes lanes) { return vrev64q_f32(lanes.value); }
inline Lanes load_row(const char* from, std::size_t /*stride*/) { return load(from); }
inline void store_row(char* to, std::size_t /*stride*/, Lanes row) { store(to, row); }
inline Lanes narrow_rows(Lanes first, Lanes second) {
    const float32x2_t pair =
        vcvt_f32_f64(vzip1q_f64(vreinterpretq_f64_f32(first.value), vreinterpretq_f64_f32(second.value)));
    return vcombine_f32(pair, pair);
}
inline Lanes zip_low(Lanes left, Lanes right) { return vzip1q_f32(left.value, right.value); }
inline Lanes zip_high(Lanes left, Lanes right) { return vzip2q_f32(left.value, right.value); }

#endif

#if defined(GAMEFEEL_DETAIL_AVX2) || defined(GAMEFEEL_DETAIL_SSE2) || defined(GAMEFEEL_DETAIL_NEON)
#define GAMEFEEL_DETAIL_HAS_LANES

constexpr unsigned all_lanes = (1U << Lanes::count) - 1;

inline Lanes sign_of(Lanes lanes) { return lanes & from_bits(INT32_MIN); }
inline Lanes magnitude(Lanes lanes) { return lanes & from_bits(INT32_MAX); }
inline Lanes select(Lanes mask, Lanes chosen, Lanes otherwise) { return (chosen & mask) | without(otherwise, mask); }

// Compares bits, so NaN is out of range even under -ffast-math, and raises no exception.
inline Lanes is_within(Lanes lanes, Lanes limit) { return less_as_integers(magnitude(lanes), limit); }

// Four values of each of `Lanes::count` things.
struct Columns {
    Lanes x;
    Lanes y;
    Lanes z;
    Lanes w;
};

inline Columns transposed(const Columns& rows) {
    const Columns half{zip_low(rows.x, rows.z), zip_low(rows.y, rows.w), zip_high(rows.x, rows.z),
                       zip_high(rows.y, rows.w)};
    return {zip_low(half.x, half.y), zip_high(half.x, half.y), zip_low(half.z, half.w), zip_high(half.z, half.w)};
}

inline Columns load_columns(const void* from, std::size_t stride) {
    const char* bytes = static_cast<const char*>(from);
    return transposed({load_row(bytes, stride), load_row(bytes + stride, stride), load_row(bytes + 2 * stride, stride),
                       load_row(bytes + 3 * stride, stride)});
}

// The double at the start of each, as a float.
inline Lanes load_doubles(const void* from, std::size_t stride) {
    const char* bytes = static_cast<const char*>(from);
    return zip_low(narrow_rows(load_row(bytes, stride), load_row(bytes + 2 * stride, stride)),
                   narrow_rows(load_row(bytes + stride, stride), load_row(bytes + 3 * stride, stride)));
}

// The opposite of `mask_bits`.
inline Lanes mask_of(unsigned bits) {
    static constexpr std::array<std::int32_t, 8> lane_bits{1, 2, 4, 8, 16, 32, 64, 128};
    return less_as_integers(0.0, from_bits(static_cast<std::int32_t>(bits & all_lanes)) & load(lane_bits.data()));
}

inline void store_columns(void* to, std::size_t stride, const Columns& columns) {
    char* bytes = static_cast<char*>(to);
    const Columns rows = transposed(columns);
    store_row(bytes, stride, rows.x);
    store_row(bytes + stride, stride, rows.y);
    store_row(bytes + 2 * stride, stride, rows.z);
    store_row(bytes + 3 * stride, stride, rows.w);
}

#endif

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::detail

#endif  // GAMEFEEL_DETAIL_LANES_HPP
