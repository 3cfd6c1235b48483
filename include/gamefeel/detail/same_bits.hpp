// gamefeel/detail/same_bits.hpp: what GAMEFEEL_SAME_BITS asks of the compiler. Not part of the API.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// IEEE 754 fixes every bit of a sum, product, quotient and square root. So results agree everywhere if the compiler
// computes exactly what is written, and the maths library is left out. Copy same_bits_math.hpp with this file.
#ifndef GAMEFEEL_DETAIL_SAME_BITS_HPP
#define GAMEFEEL_DETAIL_SAME_BITS_HPP

#include <cfloat>
#include <limits>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    defined(__NO_SIGNED_ZEROS__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "GAMEFEEL_SAME_BITS: -ffast-math, -Ofast, /fp:fast and their parts let the compiler change results. Remove them."
#endif
#if defined(_MSC_VER) && !defined(__clang__) && (defined(_M_FP_CONTRACT) || _MSC_VER < 1930)
#error "GAMEFEEL_SAME_BITS: /fp:contract, and MSVC before 2022, fuse products with sums, which changes results."
#endif
// 16 only says that half floats are not widened either.
#if (defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16) || \
    (defined(__i386__) && !defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "GAMEFEEL_SAME_BITS: x87 arithmetic keeps extra digits, which changes results. Use -msse2 -mfpmath=sse."
#endif
static_assert(std::numeric_limits<float>::is_iec559 && std::numeric_limits<double>::is_iec559,
              "GAMEFEEL_SAME_BITS: float and double must follow IEEE 754.");
static_assert(std::numeric_limits<decltype(0.1)>::digits == 53,
              "GAMEFEEL_SAME_BITS: -fsingle-precision-constant changes results. Remove it.");

// Each header puts its code between these two, where no product is fused with a sum.
// clang-format off
#if defined(__clang__)
// Older clang ignores `float_control` on some processors. There, DEFAULT brings back the command line's setting.
#define GAMEFEEL_DETAIL_QUIETLY(pragma) \
    _Pragma("clang diagnostic push") \
    _Pragma("clang diagnostic ignored \"-Wignored-pragmas\"") \
    _Pragma(pragma) \
    _Pragma("clang diagnostic pop")
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS GAMEFEEL_DETAIL_QUIETLY("float_control(push)") _Pragma("STDC FP_CONTRACT OFF")
#define GAMEFEEL_DETAIL_END_SAME_BITS _Pragma("STDC FP_CONTRACT DEFAULT") GAMEFEEL_DETAIL_QUIETLY("float_control(pop)")
#elif defined(__GNUC__)
// The vectoriser of g++ 12 fuses in spite of the first option, and can drop a rounding to float.
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS \
    _Pragma("GCC push_options") \
    _Pragma("GCC optimize(\"fp-contract=off\", \"no-tree-slp-vectorize\", \"no-tree-loop-vectorize\")")
#define GAMEFEEL_DETAIL_END_SAME_BITS _Pragma("GCC pop_options")
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif
// clang-format on

#endif  // GAMEFEEL_DETAIL_SAME_BITS_HPP
