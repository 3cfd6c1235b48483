// Prints one scenario through every system, for `run` to compare between builds.
#ifdef WITH_QT
#include <QtCore/QObject>  // Defines signals, slots, emit, foreach and forever.
#endif

#ifdef WITH_ENGINE_MACROS
// What windows.h, X11, Apple's AssertMacros.h, Unreal and raylib define. glm and the standard library must come first:
// they do not survive it.
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <standard_headers.inc>  // `run` lists those that the library and this scenario include.

// NOLINTBEGIN
#define min(first, second) this_is_a_macro
#define max(first, second) this_is_a_macro
#define near = this_is_a_macro =
#define far = this_is_a_macro =
#define small char
#define None 0L
#define Status int
#define Success 0
#define check(condition) this_is_a_macro
#define verify(condition) this_is_a_macro
#define require(condition, label) this_is_a_macro
#undef offsetof  // In the Windows C runtime it is a cast, which clang-cl refuses in a constant expression.
#define offsetof(type, member) reinterpret_cast<std::size_t>(&static_cast<type*>(nullptr)->member)
#define PI 3.14159265358979323846F
#define EPSILON 0.000001F
// NOLINTEND
#endif

#include "support/reports.hpp"

#include "support/game.hpp"
#include "support/numbers.hpp"

#include <gamefeel/gamefeel.hpp>  // Also the headers that the scenario leaves out.

#include <cstdio>

int main(int argument_count, char** /*arguments*/) {
    const gamefeel::ricochet::Scene level = support::make_level();
    support::Game game;
    for (int frame = 0; frame < 240; ++frame) {
        game.play(level, [](const char* system, const auto&... values) {
            std::printf("%s", system);
            for (const double number : support::numbers_of(values...)) {
                std::printf(" %.9g", number + 0.0);
            }
            std::printf("\n");
        });
    }
    if (support::first_report != nullptr) {
        return 1;
    }

    // No flag may blind the checks for bad input. The argument count keeps these bits from the optimiser.
    const std::uint32_t bits = 0x7FC00000U + static_cast<std::uint32_t>(argument_count);
    float not_a_number = 0.0F;
    std::memcpy(&not_a_number, &bits, sizeof bits);
    const bool kept = gamefeel::shake::add_trauma({0.5F}, not_a_number).trauma == 0.5F && support::reported("trauma") &&
                      gamefeel::orbit::dolly({}, {}, not_a_number).distance == 10.0F && support::reported("notches");
    return kept ? 0 : 2;
}
