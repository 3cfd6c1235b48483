// One scenario through every system. Its own arithmetic is exact, so its input is the same on every platform.
#pragma once

#include "follow/game.hpp"
#include "hitstop/numbers.hpp"
#include "homing/game.hpp"
#include "orbit/game.hpp"
#include "ricochet/cast/game.hpp"
#include "ricochet/game.hpp"
#include "shake/game.hpp"
#include "spring/game.hpp"
#include "wave/game.hpp"

namespace support {

// Nothing but states, so that a copy of its bytes is a saved game.
struct Game {
    int frame = 0;
    gf::hitstop::State stop;
    ShakeGame shake;
    WaveGame wave;
    HomingGame homing;
    OrbitGame orbit;
    RicochetGame ricochet;
    CastGame cast;
    SpringGame spring;
    FollowGame follow;

    // Plays a frame, and hands what it would draw to `show(system, values...)`.
    template <class Show>
    void play(const gf::ricochet::Scene& level, Show show) {
        const double real_dt = (frame % 7 + 1) / 256.0;
        const double dt = gf::hitstop::game_dt(stop, {}, real_dt);
        const glm::vec2 input = glm::vec2{glm::ivec2{frame % 16 - 8, frame % 10 - 5}} * 0.25F;
        stop = gf::hitstop::step(
            frame % 50 == 9 ? gf::hitstop::slow_down(gf::hitstop::freeze(stop, 0.0625), 0.125) : stop, {}, real_dt);
        show("hitstop", dt);
        shake.play(frame, input, real_dt, show);
        wave.play(frame, input, dt, show);
        homing.play(frame, input, dt, show);
        orbit.play(frame, input, dt, show);
        ricochet.play(level, frame, input, dt, show);
        cast.play(frame, input, dt, show);
        spring.play(frame, input, dt, show);
        follow.play(frame, input, dt, show);
        ++frame;
    }
};

}  // namespace support
