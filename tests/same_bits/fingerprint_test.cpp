// What a running program can do to the fingerprint. `flags` tries the compiler's flags.
#include "support/test.hpp"

#include <gamefeel/same_bits/fingerprint.hpp>

#include <cfenv>

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <xmmintrin.h>
#endif

namespace {

// Whether both calls notice what `spoil` does to this thread. MinGW's `fesetenv` does not undo that, so `restore` must.
template <class Spoil, class Restore>
bool is_noticed(const char* cause, Spoil spoil, Restore restore) {
    const std::uint64_t fit = gf::same_bits::fingerprint();
    spoil();
    const char* why = gf::same_bits::why_unfit();
    const std::uint64_t unfit = gf::same_bits::fingerprint();
    restore();
    return unfit != fit && why != nullptr && std::strstr(why, cause) != nullptr && gf::same_bits::fingerprint() == fit;
}

TEST_CASE("an ordinary thread is fit") { CHECK(gf::same_bits::why_unfit() == nullptr); }

TEST_CASE("each other rounding mode is noticed") {
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        const auto spoil = [mode] { std::fesetround(mode); };
        CHECK(is_noticed("rounding mode", spoil, [] { std::fesetround(FE_TONEAREST); }));
    }
}

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
TEST_CASE("flushing denormal results, and reading denormals as zero, are each noticed") {
    const unsigned before = _mm_getcsr();
    for (const unsigned flag : {0x8000U, 0x40U}) {
        const auto spoil = [=] { _mm_setcsr(before | flag); };
        CHECK(is_noticed("denormals", spoil, [=] { _mm_setcsr(before); }));
    }
}
#endif

}  // namespace
