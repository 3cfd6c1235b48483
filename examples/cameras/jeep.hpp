// A camera that rides on a jeep under shellfire. One mixer plays all that shakes it: the cameraman's hand and the
// engine without end, and bumps, blasts and earthquakes on top.
#pragma once

#include <gamefeel/shake/presets.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace gf = gamefeel;

struct Jeep {
    enum Held : int { hand_id, engine_id };

    gf::shake::MixerParams params;
    gf::shake::Effect hand = gf::shake::presets::handheld();
    gf::shake::Effect engine = gf::shake::presets::engine();  // At full throttle.
    gf::shake::Effect bump = gf::shake::presets::hit();
    gf::shake::Effect blast = gf::shake::presets::explosion();
    gf::shake::Effect quake = gf::shake::presets::quake();
    float sound_speed = 1500.0F;  // A far blast is felt late.

    gf::shake::Mixer mixer;
    glm::vec2 position{0.0F};

    Jeep() { blast.radius = 700.0F; }

    void hit_bump() { mixer = gf::shake::play(mixer, bump); }
    void start_quake() { mixer = gf::shake::play(mixer, quake); }

    void explode(glm::vec2 place) {
        gf::shake::Effect effect = gf::shake::placed(blast, place, blast.radius);
        effect.delay = glm::distance(place, position) / sound_speed;
        mixer = gf::shake::play(mixer, effect);
    }

    // `throttle` is from 0 to 1. Returns what to add to the view.
    gf::shake::Offset update(float throttle, double dt) {
        gf::shake::Effect revved = engine;
        revved.amount *= glm::mix(0.3F, 1.0F, throttle);
        revved.rate *= glm::mix(0.5F, 1.0F, throttle);
        mixer.listener = glm::vec3{position, 0.0F};
        mixer = gf::shake::sustain(gf::shake::sustain(mixer, hand_id, hand), engine_id, revved);
        mixer = gf::shake::step(mixer, dt);
        return gf::shake::sample(mixer, params, position);
    }

    // For the gamepad's motors.
    [[nodiscard]] float rumble() const { return gf::shake::amount(mixer, params, position); }
};
