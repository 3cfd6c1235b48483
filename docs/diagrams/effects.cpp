// The diagrams of shake.md, wave.md and stick.md.
#include "figure.hpp"

#include <gamefeel/shake/kick.hpp>
#include <gamefeel/shake/mixer.hpp>
#include <gamefeel/stick.hpp>
#include <gamefeel/wave/effects.hpp>

using namespace gamefeel;

void trauma() {
    Figure figure{"shake_trauma", 230};
    figure.view({30, 150}, {290, 120});
    const shake::Params params;
    shake::State state = shake::make_state(7);
    Points traumas;
    Points amounts;
    Points offsets;
    for (int frame = 0; frame < 240; ++frame) {
        const float time = frame / 120.0F;
        const auto note = [&] {
            traumas.push_back({time, state.trauma});
            amounts.push_back({time, shake::amount(state, params)});
        };
        if (frame % 4 == 0) {
            note();
        }
        if (frame == 12 || frame == 60) {
            state = shake::add_trauma(state, frame == 12 ? 0.6F : 0.7F);
            note();
        }
        offsets.push_back({time, shake::sample(state, params).position.x / params.max_offset.x});
        state = shake::step(state, params, 1.0 / 120);
    }
    figure.line(traumas, grey);
    figure.line(amounts, amber, dashed);
    figure.line(offsets, teal);
    figure.label({0.1F, 0.6F}, {0, 12}, "a hit", grey);
    figure.label({0.5F, 0.98F}, {-8, 0}, "another", grey, ends);
    figure.label({1.2F, 0.95F}, {}, "trauma", grey, starts);
    figure.label({1.2F, 0.8F}, {}, "amount: trauma squared", amber, starts);
    figure.label({1.2F, 0.65F}, {}, "offset, over max_offset", teal, starts);
    figure.label({2, 0}, {0, -16}, "2 s", grey, ends);
}

void falloff_and_kick() {
    Figure figure{"shake_falloff", 170};
    figure.view({60, 135}, {52, 105});
    figure.axes({10, 1.05F}, "distance");
    figure.line(curve(0, 10, 50, [](float x) { return vec2{x, shake::falloff(x, 8, 2)}; }), teal);
    figure.line({{2, 0}, {2, 1}}, amber, dashed);
    figure.dot({8, 0}, amber);
    figure.label({2, 0}, {0, -14}, "inner_radius", amber);
    figure.label({8, 0}, {0, -14}, "radius", amber);
    figure.label({0, 1}, {-8, 0}, "1", grey, ends);
    figure.label({0, 0}, {-8, 0}, "0", grey, ends);

    Figure kick{"shake_kick", 170};
    kick.view({60, 135}, {1300, 105});
    kick.axes({0.4F, 1.05F}, "time");
    const shake::KickParams params;
    const auto at = [&](float time) {
        return vec2{time, shake::sample(shake::step(shake::add_kick(shake::Kick1D{}, 1), params, time), params)};
    };
    kick.line(curve(0, 0.4F, 100, at), teal);
    kick.line({{0, 1}, {0.08F, 1}}, amber, dashed);
    kick.dot(at(params.settle_time), amber);
    kick.label({0, 1}, {-8, 0}, "peak", amber, ends);
    kick.label({params.settle_time, 0}, {0, -14}, "settle_time", amber);
}

void envelope() {
    Figure figure{"shake_envelope", 190};
    figure.view({80, 140}, {130, 110});
    shake::Effect effect;
    effect.delay = 0.6F;
    effect.attack_time = 0.9F;
    effect.hold_time = 0.9F;
    effect.release_time = 1.4F;
    const auto at = [&](float time) {
        return vec2{time, shake::amount(shake::step(shake::play({}, effect), time), shake::MixerParams{}, vec2{0})};
    };
    figure.line({{0, 1.05F}, {0, 0}, {4, 0}}, slate);
    effect.power = 1;
    figure.line(curve(0, 4, 40, at), grey, dashed);
    effect.power = 2;
    figure.line(curve(0, 4, 40, at), teal);
    float start = 0;
    for (const auto& [name, time] : {std::pair{"delay", effect.delay},
                                     {"attack_time", effect.attack_time},
                                     {"hold_time", effect.hold_time},
                                     {"release_time", effect.release_time}}) {
        figure.measure({start, -0.12F}, {start + time, -0.12F});
        figure.label({start + time / 2, -0.27F}, {}, name, amber);
        start += time;
    }
    figure.label({0, 1}, {-8, 0}, "amount", grey, ends);
    figure.label({3.1F, 0.6F}, {}, "power 1", grey, starts);
    figure.label({2.9F, 0.25F}, {}, "power 2", teal, ends);
}

// The lines of a square grid, each point at `shown(point)`.
template <class Shown>
void grid(Figure& figure, int cells, int pieces, Shown shown) {
    for (int index = 0; index <= cells; ++index) {
        const float across = static_cast<float>(index) / static_cast<float>(cells);
        figure.line(curve(0, 1, pieces, [&](float along) { return shown({along, across}); }), grey, thin);
        figure.line(curve(0, 1, pieces, [&](float along) { return shown({across, along}); }), grey, thin);
    }
}

// A uv has its y down.
vec2 flipped(vec2 uv) { return {uv.x, -uv.y}; }

void wave_map() {
    Figure figure{"wave_map", 250};
    const auto shown = [](vec2 texel) { return flipped(wave::undistort(wave::State{}, wave::Params{}, texel)); };
    const vec2 texel{0.5F, 4.0F / 6};
    figure.title(140, "The screen");
    figure.view({50, 45}, 180);
    grid(figure, 6, 16, shown);
    figure.dot(shown(texel), teal, 5);
    figure.title(500, "The texture");
    figure.view({410, 45}, 180);
    grid(figure, 6, 1, flipped);
    figure.dot(flipped(texel), amber, 5);
    figure.view({320, 135}, 1);
    figure.arrow({{-60, 25}, {60, 25}}, amber);
    figure.label({0, 58}, {}, "distort", amber);
    figure.label({0, 41}, {}, "Which texel is here?", grey);
    figure.arrow({{60, -25}, {-60, -25}}, teal);
    figure.label({0, -41}, {}, "undistort", teal);
    figure.label({0, -58}, {}, "Where is it shown?", grey);
}

void wave_edges() {
    Figure figure{"wave_edges", 200};
    const char* names[] = {"clamp", "mirror", "repeat", "fade"};
    for (int edge = 0; edge < 4; ++edge) {
        figure.title(95 + 150.0F * edge, names[edge]);
        figure.view({35 + 150.0F * edge, 160}, 120);
        wave::EdgeParams params;
        params.edge = static_cast<wave::Edge>(edge);
        params.fade_width = 0.4F;
        const float shift = 0.18F;
        const auto at = [&](float u) { return vec2{u, wave::apply_edges(params, {u, 0.5F}, {u + shift, 0.5F}).x}; };
        figure.box({0, 0}, {1, 1}, slate);
        figure.line({{0, 0}, {1, 1}}, grey, dashed);
        figure.line(curve(0, 0.999F - shift, 24, at), teal);
        figure.line(curve(1.001F - shift, 1, 6, at), teal);
    }
    figure.view({320, 180}, 1);
    figure.label({}, {}, "Across: the pixel. Up: the texel that it shows, when all are shifted one way.", grey);
}

void wave_effects() {
    Figure figure{"wave_effects", 235};
    const auto panel = [&](float x, const char* name, const auto& state, const auto& params, float radius) {
        figure.title(x + 88, name);
        figure.view({x, 42}, 176);
        grid(figure, 8, 28, [&](vec2 texel) { return flipped(wave::undistort(state, params, texel)); });
        figure.circle(flipped(state.position), radius, teal, dashed);
        figure.dot(flipped(state.position), teal);
    };
    wave::ShockwaveParams ring;
    ring.amplitude = 0.045F;
    ring.width = 0.13F;
    ring.duration = FLT_MAX;
    panel(28, "Shockwave", wave::Shockwave{{0.5F, 0.5F}, 0.4}, ring, 0.4F * ring.speed);
    wave::RippleParams ripple;
    ripple.amplitude = 0.025F;
    ripple.frequency = 22;
    panel(232, "Ripple", wave::Ripple{}, ripple, ripple.radius);
    wave::TwistParams twist;
    twist.angle = 1.5F;
    twist.radius = 0.5F;
    panel(436, "Twist", wave::Twist{}, twist, twist.radius);
}

void stick_response() {
    Figure figure{"stick_response", 240};
    const stick::Params params;
    figure.title(140, "The stick, from above");
    figure.view({140, 132}, 92);
    figure.circle({}, 1, slate);
    figure.circle({}, params.saturation, pink, dashed);
    figure.circle({}, params.dead_zone, amber, dashed);
    const vec2 tilt = polar(0.7F, 0.75F);
    figure.arrow({{0, 0}, tilt}, grey, thin);
    figure.arrow({{0, 0}, stick::response(params, tilt)}, teal);
    figure.label(tilt, {-16, 6}, "tilt", grey);
    figure.label({0.22F, 0.06F}, {}, "response", teal, starts);
    figure.label({0, -0.3F}, {}, "dead_zone", amber);
    figure.label({0, -0.75F}, {}, "saturation", pink);

    figure.title(450, "The length of the response");
    figure.view({320, 200}, {270, 150});
    figure.line({{0, 1}, {0, 0}, {1, 0}}, slate);
    figure.line(curve(0, 1, 40, [&](float x) { return vec2{x, stick::response(params, {x, 0}).x}; }), teal);
    figure.dot({params.dead_zone, 0}, amber);
    figure.line({{params.saturation, 0}, {params.saturation, 1}}, pink, dashed);
    figure.label({params.dead_zone, 0}, {0, -16}, "dead_zone", amber);
    figure.label({params.saturation, 0}, {0, -16}, "saturation", pink);
    figure.label({0.55F, 0}, {0, -16}, "tilt", grey);
    figure.label({0, 1}, {-8, 0}, "1", grey, ends);
}

int main() {
    trauma();
    falloff_and_kick();
    envelope();
    wave_map();
    wave_edges();
    wave_effects();
    stick_response();
}
