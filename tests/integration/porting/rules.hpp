// What the tests of docs/porting.md share. Each writes the other engine's rule as the page states it.
#pragma once

#include "support/test.hpp"

#include <gamefeel/follow/screen.hpp>
#include <gamefeel/hitstop.hpp>
#include <gamefeel/homing.hpp>
#include <gamefeel/orbit/picking.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/ricochet.hpp>
#include <gamefeel/shake.hpp>
#include <gamefeel/spring.hpp>
#include <gamefeel/wave.hpp>

#include <porting_page.inc>

namespace rules {

constexpr double frame = 1.0 / 60;

// A rule that is stepped once a frame has an error of its own, in proportion to the frame's length. At the second rate
// almost none is left, so only a wrong conversion can fail there.
constexpr std::array<int, 2> rates{60, 6000};

// A missile flies the chords of its curve. This is their greatest sagitta at a speed of 10: an eighth of the way flown
// in 1/30 s, times the half radian that it may turn meanwhile.
constexpr double chord_error = 10.0 / 30 * 0.5 / 8;

// Each frame: turn towards the target by `turn(angle to it)`, then move along the nose. It starts at 0, along +X.
template <class Turn>
glm::vec3 chase(glm::vec3 target, double stride, int frames, Turn turn) {
    glm::dvec3 position{0.0};
    glm::dvec3 nose{1.0, 0.0, 0.0};
    for (int count = 0; count < frames; ++count) {
        const glm::dvec3 wanted = glm::normalize(glm::dvec3{target} - position);
        const glm::dvec3 aside = wanted - nose * glm::dot(nose, wanted);
        const double angle = turn(std::atan2(glm::length(aside), glm::dot(nose, wanted)));
        if (glm::length(aside) > 1e-9) {
            nose = glm::normalize(nose * std::cos(angle) + glm::normalize(aside) * std::sin(angle));
        }
        position += nose * stride;
    }
    return glm::vec3{position};
}

// A camera as an engine places it: its own right, up and forward in the world.
struct View {
    glm::vec3 eye;
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 forward;

    [[nodiscard]] glm::vec3 local(glm::vec3 point) const {
        return {glm::dot(point - eye, right), glm::dot(point - eye, up), glm::dot(point - eye, forward)};
    }
};

inline glm::vec2 pixel_of(const gf::orbit::Camera& camera, glm::vec2 size, glm::vec3 point) {
    return gf::orbit::pixel_of(camera, gf::orbit::Viewport{size}, point).value_or(glm::vec2{-1e6F});
}

// A player who runs to and fro at whole pixels a frame, and turns back at the sides of the room.
class Runner {
public:
    Runner(std::uint32_t seed, glm::vec2 room) : random_(seed), room_(room), position_(room * 0.5F) {}

    [[nodiscard]] glm::vec2 position() const { return position_; }

    // The next frame's run, as `follow::step` takes it.
    gf::follow::Target run() {
        for (glm::length_t axis = 0; axis < 2; ++axis) {
            if (random_.integer(0, 60) == 0) {
                stride_[axis] = static_cast<float>(random_.integer(-9, 9));
            }
            const float next = position_[axis] + stride_[axis];
            stride_[axis] *= next < 0.0F || next > room_[axis] ? -1.0F : 1.0F;
        }
        const gf::follow::Target target{position_, stride_ * 60.0F};
        position_ += stride_;
        return target;
    }

private:
    Random random_;
    glm::vec2 room_;
    glm::vec2 position_;
    glm::vec2 stride_{5.0F, -3.0F};
};

}  // namespace rules
