// A small game loop, built outside the checkout by each way of getting the library. It includes little, to build fast.
#ifdef ONE_COPIED_HEADER
#include "wave/wave.hpp"
#else
#include <gamefeel/wave/batch.hpp>  // An add-on, which must find its system and detail/.
#endif

#if defined(THE_PARENT_HAS_GLM) && !defined(FROM_THE_PARENTS_GLM)
#error "The library did not pass on the settings of the glm that the game has"
#endif

int main() {
    const gamefeel::wave::Params params;
    gamefeel::wave::State state;
    for (int frame = 0; frame < 60; ++frame) {
        state = gamefeel::wave::step(state, params, 1.0 / 60.0);
    }
    const double u = gamefeel::wave::distort(state, params, glm::vec2{0.0F}).x;
    return std::abs(u - 0.04 * std::cos(1.2)) < 1e-6 ? 0 : 1;
}
