// What the homing tests share.
#pragma once

#include "support/test.hpp"

#include <gamefeel/homing.hpp>

namespace homing = gf::homing;

namespace flights {

constexpr std::array<homing::Turn, 2> turns{homing::Turn::ease, homing::Turn::limit};
constexpr std::array<homing::Guidance, 3> laws{homing::Guidance::pursuit, homing::Guidance::lead,
                                               homing::Guidance::proportional};

inline homing::Params without_ramp(double speed, float turn_rate, homing::Turn turn = homing::Turn::limit) {
    return {0.0F, scaled(speed), turn_rate, 0.0F, turn};
}

inline homing::Target2D target_at(double x, double y, glm::vec2 velocity = glm::vec2{0.0F}, double radius = 0.25) {
    return {scaled(x, y), velocity * support::unit(), scaled(radius)};
}

inline homing::Target2D flat(const homing::Target3D& target) {
    return {glm::vec2{target.position}, glm::vec2{target.velocity}, target.radius};
}

template <class Target>
Target after(Target target, double seconds) {
    target.position += target.velocity * static_cast<float>(seconds);
    return target;
}

template <class Missile, class Target>
Missile fly(Missile missile, const homing::Params& params, const Target& start, double seconds, int rate = 60) {
    const long frames = std::lround(seconds * rate);
    for (long frame = 0; frame < frames && !missile.hit; ++frame) {
        missile = homing::step(missile, params, after(start, static_cast<double>(frame) / rate), 1.0 / rate);
    }
    return missile;
}

// Speeds of 8 to 30, turn rates of 1 to 10, ramps of up to 1.5 s, and gains of 2 to 5.
homing::Params random_params(Random& random);

// 3 to 60 away, in view of a missile that flies along +X, and at up to this share of its speed. Half are at z = 0.
homing::Target3D random_target(Random& random, const homing::Params& params, float speed_share);

}  // namespace flights

using namespace flights;
