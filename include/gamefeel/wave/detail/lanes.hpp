// gamefeel/wave/detail/lanes.hpp: several floats worked on at once, for the batch calls. Not part of the API.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// AVX2, SSE2 or NEON as the compiler's flags allow; elsewhere, or with GAMEFEEL_NO_SIMD, the batch calls use plain
// loops. Under GAMEFEEL_SAME_BITS they use lanes of plain floats instead, which give the same bits as the others.
#ifndef GAMEFEEL_WAVE_DETAIL_LANES_HPP
#define GAMEFEEL_WAVE_DETAIL_LANES_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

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
#include "../../detail/same_bits.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::wave::detail {
inline namespace GAMEFEEL_DETAIL_LANES {

// `less` gives a mask, with all of a lane's bits or none, and `mask_bits` packs it into a bit a lane. `swap_pairs`
// turns x y x y into y x y x. Every operation is exact to IEEE 754: none is a fused multiply-add.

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
inline Lanes operator&(Lanes left, Lanes right) { return _mm256_and_ps(left.value, right.value); }
inline Lanes less(Lanes left, Lanes right) { return _mm256_cmp_ps(left.value, right.value, _CMP_LT_OQ); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return _mm256_castsi256_ps(_mm256_cmpgt_epi32(_mm256_castps_si256(right.value), _mm256_castps_si256(left.value)));
}
inline Lanes from_bits(std::int32_t bits) { return _mm256_castsi256_ps(_mm256_set1_epi32(bits)); }
inline unsigned mask_bits(Lanes mask) { return static_cast<unsigned>(_mm256_movemask_ps(mask.value)); }
inline Lanes swap_pairs(Lanes lanes) { return _mm256_permute_ps(lanes.value, 0xB1); }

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

inline Lanes load(const void* from) { return _mm_loadu_ps(static_cast<const float*>(from)); }
inline void store(void* to, Lanes lanes) { _mm_storeu_ps(static_cast<float*>(to), lanes.value); }
inline Lanes operator+(Lanes left, Lanes right) { return _mm_add_ps(left.value, right.value); }
inline Lanes operator-(Lanes left, Lanes right) { return _mm_sub_ps(left.value, right.value); }
inline Lanes operator*(Lanes left, Lanes right) { return _mm_mul_ps(left.value, right.value); }
inline Lanes operator&(Lanes left, Lanes right) { return _mm_and_ps(left.value, right.value); }
inline Lanes less(Lanes left, Lanes right) { return _mm_cmplt_ps(left.value, right.value); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return _mm_castsi128_ps(_mm_cmplt_epi32(_mm_castps_si128(left.value), _mm_castps_si128(right.value)));
}
inline Lanes from_bits(std::int32_t bits) { return _mm_castsi128_ps(_mm_set1_epi32(bits)); }
inline unsigned mask_bits(Lanes mask) { return static_cast<unsigned>(_mm_movemask_ps(mask.value)); }
inline Lanes swap_pairs(Lanes lanes) {
    return _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(lanes.value), 0xB1));
}

#elif defined(GAMEFEEL_DETAIL_NEON)

struct Lanes {
    static constexpr std::size_t count = 4;
    float32x4_t value;

    Lanes(float32x4_t native) : value(native) {}
    Lanes(double all = 0.0) : value(vdupq_n_f32(static_cast<float>(all))) {}
};

inline uint32x4_t lane_bits(Lanes lanes) { return vreinterpretq_u32_f32(lanes.value); }
// As bytes, since a compiler may assume that a load of floats reads no other type.
inline Lanes load(const void* from) { return vreinterpretq_f32_u8(vld1q_u8(static_cast<const std::uint8_t*>(from))); }
inline void store(void* to, Lanes lanes) {
    vst1q_u8(static_cast<std::uint8_t*>(to), vreinterpretq_u8_f32(lanes.value));
}
inline Lanes operator+(Lanes left, Lanes right) { return vaddq_f32(left.value, right.value); }
inline Lanes operator-(Lanes left, Lanes right) { return vsubq_f32(left.value, right.value); }
inline Lanes operator*(Lanes left, Lanes right) { return vmulq_f32(left.value, right.value); }
inline Lanes operator&(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vandq_u32(lane_bits(left), lane_bits(right)));
}
inline Lanes less(Lanes left, Lanes right) { return vreinterpretq_f32_u32(vcltq_f32(left.value, right.value)); }
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return vreinterpretq_f32_u32(vcltq_s32(vreinterpretq_s32_f32(left.value), vreinterpretq_s32_f32(right.value)));
}
inline Lanes from_bits(std::int32_t bits) { return vreinterpretq_f32_s32(vdupq_n_s32(bits)); }
inline unsigned mask_bits(Lanes mask) {
    return vaddvq_u32(vandq_u32(lane_bits(mask), vcombine_u32(vcreate_u32(0x200000001U), vcreate_u32(0x800000004U))));
}
inline Lanes swap_pairs(Lanes lanes) { return vrev64q_f32(lanes.value); }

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
inline std::int32_t lane_bits(float value) { return read_as<std::int32_t>(&value); }
inline Lanes from_bits(std::int32_t low, std::int32_t high) { return {read_as<float>(&low), read_as<float>(&high)}; }
inline Lanes from_bits(std::int32_t bits) { return from_bits(bits, bits); }
template <class Operation>
Lanes on_bits(Lanes left, Lanes right, Operation operation) {
    return from_bits(operation(lane_bits(left.low), lane_bits(right.low)),
                     operation(lane_bits(left.high), lane_bits(right.high)));
}

inline Lanes load(const void* from) {
    const auto floats = read_as<std::array<float, 2>>(from);
    return {floats[0], floats[1]};
}
inline void store(void* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }
inline Lanes operator+(Lanes left, Lanes right) { return {left.low + right.low, left.high + right.high}; }
inline Lanes operator-(Lanes left, Lanes right) { return {left.low - right.low, left.high - right.high}; }
inline Lanes operator*(Lanes left, Lanes right) { return {left.low * right.low, left.high * right.high}; }
inline Lanes operator&(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a & b; });
}
inline Lanes less(Lanes left, Lanes right) {
    return from_bits(left.low < right.low ? -1 : 0, left.high < right.high ? -1 : 0);
}
inline Lanes less_as_integers(Lanes left, Lanes right) {
    return on_bits(left, right, [](auto a, auto b) { return a < b ? -1 : 0; });
}
inline unsigned mask_bits(Lanes mask) {
    return (lane_bits(mask.low) < 0 ? 1U : 0U) | (lane_bits(mask.high) < 0 ? 2U : 0U);
}
inline Lanes swap_pairs(Lanes lanes) { return {lanes.high, lanes.low}; }

#endif

#if defined(GAMEFEEL_DETAIL_AVX2) || defined(GAMEFEEL_DETAIL_SSE2) || defined(GAMEFEEL_DETAIL_NEON) || \
    defined(GAMEFEEL_DETAIL_PORTABLE)
#define GAMEFEEL_DETAIL_HAS_LANES

constexpr unsigned all_lanes = (1U << Lanes::count) - 1;

inline Lanes magnitude(Lanes lanes) { return lanes & from_bits(INT32_MAX); }

// Compares bits, so NaN is out of range even under -ffast-math, and raises no exception.
inline Lanes is_within(Lanes lanes, Lanes limit) { return less_as_integers(magnitude(lanes), limit); }

#endif

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::wave::detail
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_WAVE_DETAIL_LANES_HPP
