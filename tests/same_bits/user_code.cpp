// The header leaves the code around it alone. Where the compiler fuses, it does so before and after the header.
// Prints what `why_unfit` says, for `flags` to read.
#include <cstdio>

float before(float a, float b, float c) { return a * b + c; }

#include <gamefeel/same_bits/fingerprint.hpp>
#include <gamefeel/spring.hpp>

float after(float a, float b, float c) { return a * b + c; }

int main() {
    const char* why = gamefeel::same_bits::why_unfit();
    const volatile float more = 1.0F + 0x1p-23F;
    const volatile float less = 1.0F - 0x1p-23F;
    const volatile float minus_one = -1.0F;
    std::printf("%s, %s: %s\n", before(more, less, minus_one) != 0.0F ? "fused" : "apart",
                after(more, less, minus_one) != 0.0F ? "fused" : "apart", why != nullptr ? why : "fit");
}
