// A small game loop, built outside the checkout by each way of getting the library.
#ifdef ONE_COPIED_HEADER
#include "homing.hpp"
#else
#include <gamefeel/gamefeel.hpp>
#endif

int main() {
    gamefeel::homing::Missile2D missile;
    for (int frame = 0; frame < 600; ++frame) {
        missile = gamefeel::homing::step(missile, gamefeel::homing::Params{}, gamefeel::homing::Target2D{{-3.0F, 4.0F}},
                                         1.0 / 60.0);
    }
    return missile.hit ? 0 : 1;
}
