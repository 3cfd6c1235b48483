// What a running program can do to the fingerprint. `refusals` tries the compiler's flags.
#include "support/test.hpp"

#include <gamefeel/same_bits/fingerprint.hpp>

#include <cfenv>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace {

// Whether both calls notice what `spoil` does to this thread.
template <class Spoil>
bool is_noticed(const char* cause, Spoil spoil) {
    const std::uint64_t fit = gf::same_bits::fingerprint();
    std::fenv_t before;
    std::fegetenv(&before);
    spoil();
    const char* why = gf::same_bits::why_unfit();
    const std::uint64_t unfit = gf::same_bits::fingerprint();
    std::fesetenv(&before);
    return unfit != fit && why != nullptr && std::strstr(why, cause) != nullptr && gf::same_bits::fingerprint() == fit;
}

TEST_CASE("an ordinary thread is fit") { CHECK(gf::same_bits::why_unfit() == nullptr); }

TEST_CASE("each other rounding mode is noticed") {
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        CHECK(is_noticed("rounding mode", [mode] { std::fesetround(mode); }));
    }
}

#ifdef __SSE2__
TEST_CASE("flushing denormal results, and reading denormals as zero, are each noticed") {
    for (const unsigned flag : {0x8000U, 0x40U}) {
        CHECK(is_noticed("denormals", [flag] { _mm_setcsr(_mm_getcsr() | flag); }));
    }
}
#endif

}  // namespace
