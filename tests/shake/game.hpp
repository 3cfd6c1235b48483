// The part of support/game.hpp that plays shake.
#pragma once

#include "shake/numbers.hpp"

#include <array>

namespace support {

struct ShakeGame {
    gf::shake::State shake = gf::shake::make_state(7);
    gf::shake::Kick2D kick;
    gf::shake::Kick1D punch;
    gf::shake::Mixer mixer;

    template <class Show>
    void play(int frame, glm::vec2 input, double dt, Show& show) {
        shake = gf::shake::step(frame % 50 == 0 ? gf::shake::add_trauma(shake, gf::shake::falloff(1.0F, 4.0F)) : shake,
                                gf::shake::Params{}, dt);
        kick = gf::shake::step(frame % 50 == 0 ? gf::shake::add_kick(kick, input) : kick, {}, dt);
        show("rough_shake", gf::shake::sample(shake, gf::shake::Params{gf::shake::Style::rough}));
        show("smooth_shake", gf::shake::sample(shake, gf::shake::Params{}));
        show("kick_and_3d_shake", gf::shake::sample(kick, {}), gf::shake::sample(shake, gf::shake::Params3D{}));
        punch = gf::shake::step(frame % 5 == 0 ? gf::shake::add_kick(punch, input.x, 1.0F) : punch, {}, dt);
        show("kick_and_3d_shake", gf::shake::sample(punch, {}), gf::shake::settled(kick), gf::shake::settled(shake));
        mix(frame, input, dt, show);
    }

    template <class Show>
    void mix(int frame, glm::vec2 input, double dt, Show& show) {
        namespace presets = gf::shake::presets;
        const std::array effects{presets::hit(), presets::explosion(), presets::quake(), presets::handheld()};
        mixer.listener = glm::vec3{input, 0.0F};
        if (frame % 20 == 0) {
            const gf::shake::Effect& effect = effects[static_cast<std::size_t>(frame / 20 % 4)];
            mixer = gf::shake::play(mixer, gf::shake::placed(effect, input, 9.0F));
        }
        gf::shake::Effect engine = presets::engine();
        engine.rate += 8.0F * input.x;
        mixer =
            gf::shake::step(frame % 90 < 60 ? gf::shake::sustain(mixer, 1, engine) : gf::shake::release(mixer, 1), dt);
        show("smooth_shake", gf::shake::sample(mixer, gf::shake::MixerParams{}, input),
             gf::shake::sample(mixer, gf::shake::MixerParams3D{}, glm::vec3{input, 1.0F}),
             gf::shake::amount(mixer, gf::shake::MixerParams{}, input), gf::shake::settled(mixer));
    }
};

}  // namespace support
