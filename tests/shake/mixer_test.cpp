#include "support/settings.hpp"

#include <gamefeel/shake/presets.hpp>

namespace shake = gf::shake;

namespace {

const shake::MixerParams unit_params{{1.0F, 1.0F}, 1.0F, FLT_MAX};
const glm::vec2 here{0.0F};

float amount_of(const shake::Mixer& mixer) { return shake::amount(mixer, unit_params, here); }

glm::vec3 signals_of(const shake::Mixer& mixer, const shake::MixerParams& params = unit_params) {
    const shake::Offset offset = shake::sample(mixer, params, here);
    return {offset.position, offset.roll};
}

shake::Mixer run(shake::Mixer mixer, double seconds, int steps) {
    for (int count = 0; count < steps; ++count) {
        mixer = shake::step(mixer, seconds / steps);
    }
    return mixer;
}

shake::Effect steady(float amount, shake::Style style = shake::Style::smooth, float rate = 60.0F) {
    shake::Effect effect{style, amount, rate};
    effect.hold_time = support::infinity();
    return effect;
}

shake::Effect any_effect(Random& random) {
    const auto time = [&] {
        return random.chance() ? static_cast<float>(random.integer(0, 2)) / 4 : random.between(0, 1);
    };
    return {random.chance() ? shake::Style::rough : shake::Style::smooth,
            random.between(0, 2),
            random.between(1, 90),
            time(),
            time(),
            time(),
            time(),
            random.between(0.5F, 3),
            random.in_cube(1.5F),
            random.in_cube(1.5F),
            random.in_cube(scaled(3)),
            scaled(random.between(3, 12)),
            scaled(random.between(0, 3))};
}

}  // namespace

TEST_CASE("an effect waits, rises, stays and falls, and is felt less from farther away") {
    Random random{1};
    for (int trial = 0; trial < 400; ++trial) {
        const shake::Effect effect = any_effect(random);
        const double time = random.between(0, 2);
        const double since_start = time - effect.delay;
        const double since_end = since_start - effect.attack_time - effect.hold_time;
        const double level = since_start < 0                    ? 0.0
                             : since_start < effect.attack_time ? since_start / effect.attack_time
                             : since_end < 0                    ? 1.0
                             : since_end < effect.release_time  ? 1.0 - since_end / effect.release_time
                                                                : 0.0;
        const glm::vec3 listener{random.in_square(scaled(3)), trial % 2 == 0 ? 0.0F : scaled(2)};
        const double expected = effect.amount * std::pow(level, effect.power) *
                                glm::smoothstep(0.0F, effect.radius - effect.inner_radius,
                                                effect.radius - glm::distance(listener, effect.position));
        const shake::Mixer mixer = run(shake::play({}, effect), time, random.integer(1, 9));
        CHECK(within(trial % 2 == 0 ? shake::amount(mixer, unit_params, glm::vec2{listener})
                                    : shake::amount(mixer, shake::MixerParams3D{{}, {}, 9.0F}, listener),
                     expected, 1e-5));
        CHECK(shake::settled(mixer) == (since_end > effect.release_time));
    }
    CHECK(amount_of(shake::play({}, {})) == 1.0F);
    CHECK(within(amount_of(shake::step(shake::play({}, {}), 0.25)), 0.25, 1e-6));
}

TEST_CASE("an effect has its style's strength at its rate, and effects and mixers are unrelated") {
    for (const shake::Style style : {shake::Style::smooth, shake::Style::rough}) {
        shake::Mixer one = shake::play({}, steady(1.0F, style));
        shake::Mixer two = shake::play(one, steady(1.0F, style));
        shake::Mixer other = shake::play({1}, steady(1.0F, style));
        shake::Mixer slow = shake::play({}, steady(1.0F, style, 15.0F));
        glm::dvec3 sums{0.0};
        for (int frame = 0; frame < 1500; ++frame) {
            REQUIRE(within(signals_of(slow), signals_of(one), 1e-6));
            const glm::vec3 first = signals_of(one);
            sums += glm::dvec3{glm::dot(first, first), glm::dot(signals_of(two), signals_of(two)),
                               glm::dot(first, signals_of(other))};
            one = shake::step(one, 1 / 60.0);
            two = shake::step(two, 1 / 60.0);
            other = shake::step(other, 1 / 60.0);
            slow = shake::step(slow, 4 / 60.0);
        }
        CHECK(within(std::sqrt(sums.x / 4500), style == shake::Style::smooth ? 0.275 : 0.577, 0.02));
        CHECK(within(sums / sums.x, {1, 2, 0}, 0.2));
    }
}

TEST_CASE("an effect's size, place and scales, and the mixer's maxima and strength, multiply its signals") {
    Random random{2};
    for (int trial = 0; trial < 100; ++trial) {
        const shake::Effect plain = steady(1.0F, shake::Style::rough);
        const glm::vec3 place = random.in_cube(scaled(5));
        shake::Effect effect = steady(random.between(0, 0.6F), shake::Style::rough);
        effect.offset_scale = random.in_cube(1.5F);
        effect.rotation_scale = random.in_cube(1.5F);
        const glm::vec3 most = random.in_cube(scaled(9));
        const glm::vec3 most_turn = random.in_cube(1e-3F);
        const float strength = random.between(0, 2);
        const float size = effect.amount * strength * 0.5F;  // The listener is half way through the falloff.
        const shake::Mixer empty{random.bits()};
        const shake::Mixer reference = shake::play(empty, plain);

        const shake::Offset flat =
            shake::sample(shake::play(empty, shake::placed(effect, glm::vec2{place}, scaled(8), scaled(2))),
                          {glm::vec2{most}, most_turn.z, 1.0F, strength}, glm::vec2{place} + scaled(3, 4));
        CHECK(
            within(flat.position, glm::vec2{signals_of(reference) * most * effect.offset_scale * size}, scaled(1e-4)));
        CHECK(within(flat.roll, signals_of(reference).z * most_turn.z * effect.rotation_scale.z * size, 1e-8));

        const shake::Offset3D solid =
            shake::sample(shake::play(empty, shake::placed(effect, place, scaled(8), scaled(2))),
                          shake::MixerParams3D{most, most_turn, 1.0F, strength}, place + scaled(0, 3, 4));
        const glm::vec3 moves = shake::sample(reference, shake::MixerParams3D{{1, 1, 1}}, glm::vec3{0.0F}).position;
        CHECK(within(solid.position, moves * most * effect.offset_scale * size, scaled(1e-4)));
        CHECK(within(glm::vec3{solid.rotation.x, solid.rotation.y, solid.rotation.z} * 2.0F,
                     signals_of(reference) * most_turn * effect.rotation_scale * size, 1e-8));
    }
}

TEST_CASE("above the cap all effects are turned down alike, and strength comes after it") {
    const shake::Mixer mixer = run(shake::play(shake::play({}, steady(3.0F)), steady(4.0F)), 0.3, 1);
    CHECK(within(amount_of(mixer), 5.0, 1e-6));
    CHECK(within(shake::amount(mixer, {{1, 1}, 1.0F, 2.0F, 0.25F}, here), 0.5, 1e-6));
    CHECK(within(signals_of(mixer, {{1, 1}, 1.0F, 2.0F, 0.25F}), signals_of(mixer) * 0.1F, 1e-6));
    CHECK(signals_of(mixer, {{1, 1}, 1.0F, support::infinity()}) == signals_of(mixer));
    CHECK(signals_of(mixer, {{1, 1}, 1.0F, 2.0F, 0.0F}) == glm::vec3{0.0F});
    const auto moved = [&](float cap) {
        return shake::sample(mixer, shake::MixerParams3D{{1, 1, 1}, {}, cap}, glm::vec3{0.0F}).position;
    };
    CHECK(within(moved(2.0F), moved(9.0F) * 0.4F, 1e-6));
    CHECK(shake::amount(mixer, shake::MixerParams{}, here) == 1.0F);
}

TEST_CASE("the cap counts what the listener feels") {
    const glm::vec2 place = scaled(90, 40);
    const shake::Mixer placed = shake::step(shake::play({}, shake::placed(steady(8.0F), place, scaled(10))), 0.3);
    const shake::MixerParams params{{1, 1}, 1.0F, 2.0F};
    const shake::MixerParams3D solid{{1, 1, 1}, {}, 2.0F};
    for (const auto& [distance, felt] : {std::pair{0.0, 2.0F}, {5.0, 2.0F}, {7.5, 1.25F}}) {
        const shake::Mixer expected = shake::step(shake::play({}, steady(felt)), 0.3);
        const glm::vec2 listener = place + scaled(distance, 0);
        CHECK(within(shake::amount(placed, params, listener), felt, 1e-4));
        CHECK(within(shake::sample(placed, params, listener).position, glm::vec2{signals_of(expected)}, 1e-4));
        CHECK(within(shake::sample(placed, solid, glm::vec3{listener, 0.0F}).position,
                     shake::sample(expected, solid, glm::vec3{0.0F}).position, 1e-4));
    }
}

TEST_CASE("an effect that is held, once or in every frame, is one that is played and lasts until its release") {
    Random random{4};
    for (int trial = 0; trial < 40; ++trial) {
        shake::Effect effect = any_effect(random);
        effect.delay = std::round(effect.delay * 64) / 64;  // So that the times add up exactly.
        effect.attack_time = std::round(effect.attack_time * 64) / 64;
        effect.hold_time = 2.5F - effect.delay - effect.attack_time;
        shake::Mixer played = shake::play({}, effect);
        effect.hold_time = 0.0F;
        shake::Mixer once = shake::sustain({}, 3, effect);
        shake::Mixer always = once;
        for (int frame = 1; frame < 30; ++frame) {
            played = shake::step(played, 0.125);
            once = shake::step(once, 0.125);
            once = frame == 20 ? shake::release(once, 3) : once;
            always = shake::step(always, 0.125);
            always = frame < 20 ? shake::sustain(always, 3, effect) : shake::release(always, 3);
            CHECK(within(signals_of(once), signals_of(played), 1e-6));
            CHECK(signals_of(always) == signals_of(once));
        }
    }
}

TEST_CASE("a held effect stays for a year, is changed without a jump, and falls from where it is") {
    shake::Effect effect;
    effect.attack_time = 1.0F;
    effect.release_time = 2.0F;
    effect.power = 1.0F;
    shake::Mixer mixer = shake::step(shake::sustain({}, 0, effect), 0.5);
    CHECK(within(amount_of(shake::step(shake::release(mixer, 7), 0.25)), 0.75, 1e-6));
    mixer = shake::step(shake::release(mixer, 0), 0.5);
    CHECK(within(amount_of(mixer), 0.25, 1e-6));
    CHECK(shake::settled(shake::step(mixer, 0.5)));
    mixer = shake::step(shake::sustain(mixer, 0, effect), 0.5);
    CHECK(within(amount_of(mixer), 0.75, 1e-6));

    mixer = shake::step(mixer, support::year);
    effect.rate = 20.0F;
    effect.amount = 0.5F;
    const shake::Mixer changed = shake::sustain(mixer, 0, effect);
    CHECK(within(signals_of(changed), signals_of(mixer) * 0.5F, 1e-6));
    CHECK(within(signals_of(shake::step(changed, 0.3)), signals_of(shake::step(mixer, 0.1)) * 0.5F, 1e-5));
    CHECK(changed.played == 1);
    CHECK(within(amount_of(shake::step(shake::sustain(changed, 1, effect), 1.0)), std::sqrt(0.5), 1e-6));

    effect.release_time = 0.0F;
    CHECK(shake::settled(shake::release(shake::sustain(mixer, 0, effect), 0)));
    CHECK(shake::sustain(shake::release(shake::sustain(mixer, 0, effect), 0), 0, effect).played == 2);
    CHECK(amount_of(shake::step(shake::release(shake::play({}, steady(1.0F)), 0), 9.0)) == 1.0F);
}

TEST_CASE("a full mixer drops its weakest effect, never a held one, and says so") {
    shake::Mixer mixer = shake::play(shake::sustain({}, 1, steady(0.125F)), {shake::Style::smooth, 4.0F});
    for (int count = 0; count < 14; ++count) {
        mixer = shake::play(mixer, steady(1.0F));
    }
    mixer = shake::step(mixer, 0.375);  // The one of 4 has fallen to 0.25.
    const auto power = [](const shake::Mixer& full) { return amount_of(full) * amount_of(full) - 14.015625; };
    CHECK(mixer.dropped == 0);
    CHECK(within(power(shake::play(mixer, steady(0.2F))), 0.0625, 1e-5));
    CHECK(within(power(shake::play(mixer, steady(0.5F))), 0.25, 1e-5));
    CHECK(within(power(shake::sustain(mixer, 2, steady(0.1F))), 0.01, 1e-5));
    CHECK(within(power(shake::step(shake::play(mixer, {shake::Style::smooth, 0.5F, 60.0F, 0.25F}), 0.25)), 0.25, 1e-5));
    CHECK(shake::play(mixer, steady(0.2F)).dropped == 1);
    CHECK(shake::play(mixer, steady(0.5F)).dropped == 1);
    CHECK(shake::play(shake::step(mixer, 1.0), steady(0.2F)).dropped == 0);
    for (int id = 1; id <= 17; ++id) {
        mixer = shake::sustain(mixer, id, steady(id == 17 ? 9.0F : 0.25F));
    }
    CHECK(within(amount_of(mixer), 1.0, 1e-6));
    CHECK(mixer.dropped == 16);
    CHECK(mixer.played == 32);
    CHECK(within(amount_of(shake::play(shake::release(mixer, 5), steady(1.0F))), std::sqrt(15 / 16.0 + 1), 1e-6));
}

TEST_CASE("sixteen far explosions, or far engines, do not silence a hit, even if the mixer knows no listener") {
    for (const bool engines : {false, true}) {
        const auto with_far = [&](shake::Mixer mixer) {
            for (int id = 0; id < 16; ++id) {
                const glm::vec2 place = scaled(5000 * std::cos(id), 5000 * std::sin(id));
                mixer = engines ? shake::sustain(mixer, id, shake::placed(shake::presets::engine(), place, scaled(600)))
                                : shake::play(mixer, shake::placed(shake::presets::explosion(), place, scaled(600)));
            }
            return mixer;
        };
        const shake::Mixer hit = shake::play(with_far({}), shake::presets::hit());
        CHECK(within(amount_of(hit), 0.3, 1e-6));
        CHECK(within(amount_of(with_far(hit)), 0.3, 1e-6));
        const shake::Effect placed_hit = shake::placed(shake::presets::hit(), here, scaled(600));
        CHECK(within(amount_of(shake::play(with_far({}), placed_hit)), 0.3, 1e-6));
    }
}

TEST_CASE("a listener feels just the same in the midst of a far battle as without it") {
    Random random{5};
    for (int trial = 0; trial < 20; ++trial) {
        const glm::vec3 listener = random.in_cube(scaled(9000));
        const auto somewhere = [&](bool is_near) {
            shake::Effect effect = any_effect(random);
            const glm::vec3 way = glm::normalize(random.in_cube(1));
            effect.amount += is_near ? 0.01F : 1.0F;
            return shake::placed(effect, listener + way * scaled(is_near ? 300 : 700), scaled(600));
        };
        shake::Mixer quiet;
        shake::Mixer battle;
        battle.listener = listener;
        for (int frame = 0; frame < 100; ++frame) {
            if (frame % 5 == 0) {
                const shake::Effect effect = somewhere(true);
                const auto begin = [&](const shake::Mixer& mixer) {
                    return frame % 25 == 0 ? shake::sustain(mixer, -frame, effect) : shake::play(mixer, effect);
                };
                quiet = begin(quiet);
                battle = begin(battle);
            }
            for (int count = 0; count < 4; ++count) {
                battle = shake::play(battle, somewhere(false));
                battle = shake::sustain(battle, random.integer(1, 20), somewhere(false));
            }
            quiet = shake::step(quiet, 0.1);
            battle = shake::step(battle, 0.1);
            const shake::MixerParams3D uncapped{{}, {}, FLT_MAX};
            REQUIRE(within(shake::amount(battle, uncapped, listener), shake::amount(quiet, uncapped, listener), 1e-6));
        }
        CHECK(quiet.dropped == 0);
        CHECK(battle.dropped > 400);
    }
}

TEST_CASE("engines that are barely felt yield to a hit, and come back after it") {
    shake::Mixer mixer;
    mixer.listener = glm::vec3{0.0F};
    const auto run_engines = [&] {
        for (int id = 0; id < 16; ++id) {
            mixer = shake::sustain(mixer, id, shake::placed(steady(0.02F), scaled(300, 0), scaled(600)));
        }
    };
    run_engines();
    mixer = shake::play(mixer, shake::placed(shake::presets::hit(), here, scaled(600)));
    run_engines();
    CHECK(within(amount_of(mixer), std::sqrt(0.09 + 15e-4), 1e-6));
    mixer = shake::step(mixer, 1.0);
    run_engines();
    CHECK(within(amount_of(mixer), 0.04, 1e-6));

    mixer.listener->x = not_a_number();
    CHECK(shake::play(mixer, shake::presets::hit()).played == mixer.played);
    CHECK(reported("listener"));
}

TEST_CASE("any run of plays, holds and releases is the same at any frame rate, under the cap, and ends at 0") {
    Random random{3};
    for (int trial = 0; trial < 12; ++trial) {
        const shake::MixerParams params{scaled(9, 5), 0.1F, random.between(0.2F, 1), random.between(0.2F, 1)};
        const glm::vec3 most = glm::vec3{params.max_offset, params.max_roll} * params.cap * params.strength;
        std::array<shake::Mixer, 4> mixers{};
        for (int event = 0; event < 40; ++event) {
            const shake::Effect effect = any_effect(random);
            const int kind = random.integer(0, 3);
            const int id = random.integer(0, 2);
            for (std::size_t index = 0; index < mixers.size(); ++index) {
                shake::Mixer& mixer = mixers.at(index);
                mixer = kind == 0   ? shake::sustain(mixer, id, effect)
                        : kind == 1 ? shake::release(mixer, id)
                                    : shake::play(mixer, effect);
                mixer = run(mixer, 0.125, std::array{1, 3, 18, 30}.at(index));
                CHECK(within(signals_of(mixer, params) / most, signals_of(mixers[0], params) / most, 1e-4));
                CHECK(glm::all(glm::lessThanEqual(glm::abs(signals_of(mixer, params) / most), glm::vec3{1.000001F})));
            }
        }
        const shake::Mixer ended = shake::step(shake::release(shake::release(shake::release(mixers[0], 0), 1), 2), 4.0);
        CHECK(shake::settled(ended));
        CHECK(signals_of(ended) == glm::vec3{0.0F});
    }
}

TEST_CASE("each preset is as its comment and the manual say, in 2D and in 3D") {
    struct Expected {
        shake::Effect effect;
        float rate;
        double top_at;
        double ends_at;
        double pixels;           // The RMS of the offset at the top, with the default maxima, to a fifth.
        glm::vec3 is_strong;     // Of x, y and roll, those that are at least half of the strongest.
        glm::vec3 is_strong_3d;  // The same of pitch, yaw and roll.
    };
    const auto strong = [](glm::vec3 power) { return glm::step(std::max({power.x, power.y, power.z}) / 4, power); };
    for (const auto& [effect, rate, top_at, ends_at, pixels, is_strong, is_strong_3d] :
         {Expected{shake::presets::hit(), 60, 0.0, 0.25, 12.7, {1, 1, 0}, {1, 1, 0}},
          Expected{shake::presets::explosion(), 50, 0.0, 1.2, 20.2, {1, 1, 1}, {1, 1, 1}},
          Expected{shake::presets::quake(), 24, 1.0, 5.0, 6.7, {1, 0, 0}, {0, 1, 0}},
          Expected{shake::presets::engine(), 70, 0.31, 1.8, 1.1, {0, 1, 0}, {1, 0, 0}},
          Expected{shake::presets::handheld(), 2, 1.0, 5.0, 6.1, {1, 1, 0}, {1, 1, 0}}}) {
        double power = 0.0;
        glm::vec3 flat{0.0F};
        glm::vec3 solid{0.0F};
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const shake::Mixer top = shake::step(shake::play({seed}, effect), top_at);
            const glm::vec2 offset = shake::sample(top, shake::MixerParams{}, here).position;
            const glm::quat rotation =
                shake::sample(top, shake::MixerParams3D{{}, glm::vec3{0.1F}}, glm::vec3{0.0F}).rotation;
            const glm::vec3 turn{rotation.x, rotation.y, rotation.z};
            power += glm::dot(offset, offset) / 200;
            flat += signals_of(top) * signals_of(top);
            solid += turn * turn;
        }
        CHECK(effect.rate == rate);
        CHECK(within(std::sqrt(power), pixels, pixels / 5));
        CHECK(strong(flat) == is_strong);
        CHECK(strong(solid) == is_strong_3d);
        CHECK(!shake::settled(shake::step(shake::play({}, effect), ends_at - 0.01)));
        CHECK(shake::settled(shake::step(shake::play({}, effect), ends_at + 0.01)));
    }
}

TEST_CASE("each setting of the mixer has its range") {
    shake::Effect effect;
    support::check_ranges(effect, {{&effect.amount, "amount", Allows::zero_or_more},
                                   {&effect.rate, "rate", Allows::zero_or_more},
                                   {&effect.delay, "delay", Allows::zero_or_more},
                                   {&effect.attack_time, "attack_time", Allows::zero_or_more},
                                   {&effect.hold_time, "hold_time", Allows::zero_to_infinity},
                                   {&effect.release_time, "release_time", Allows::zero_or_more},
                                   {&effect.power, "power", Allows::more_than_zero},
                                   {&effect.offset_scale.z, "offset_scale", Allows::any_finite},
                                   {&effect.rotation_scale.x, "rotation_scale", Allows::any_finite},
                                   {&effect.position.z, "position", Allows::any_finite},
                                   {&effect.radius, "radius", Allows::zero_to_infinity},
                                   {&effect.inner_radius, "inner_radius", Allows::zero_to_infinity}});
    CHECK(shake::settled(shake::sustain({}, 1, steady(1.0F, shake::Style::smooth, 1e30F))));
    CHECK(reported("rate"));
    shake::MixerParams params;
    support::check_ranges(params, {{&params.max_offset.x, "max_offset", Allows::any_finite},
                                   {&params.max_roll, "max_roll", Allows::any_finite},
                                   {&params.cap, "cap", Allows::zero_to_infinity},
                                   {&params.strength, "strength", Allows::zero_or_more}});
    shake::MixerParams3D solid;
    support::check_ranges(solid, {{&solid.max_offset.z, "max_offset", Allows::any_finite},
                                  {&solid.max_rotation.z, "max_rotation", Allows::any_finite},
                                  {&solid.cap, "cap", Allows::zero_to_infinity}});
}
