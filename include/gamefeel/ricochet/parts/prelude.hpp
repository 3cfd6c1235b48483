// What both generated headers begin with.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(GAMEFEEL_RICOCHET_VERSION) && GAMEFEEL_RICOCHET_VERSION != 10200
#error "Copy ricochet.hpp and ricochet_ray.hpp from the same release"
#endif
#define GAMEFEEL_RICOCHET_VERSION 10200  // 10000 major + 100 minor + patch

// Bad input leaves a ball as it was, and gives a path of the origin alone; a bad wall is skipped.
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
#include "../../detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

// g++ -O2 leaves many small functions out of line, which slows a bounce. So the loops are flattened, and rare work is
// kept out of them.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#define GAMEFEEL_DETAIL_RARE [[gnu::noinline]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#define GAMEFEEL_DETAIL_RARE
#endif
