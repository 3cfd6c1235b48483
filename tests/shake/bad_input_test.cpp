// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "shake/numbers.hpp"

namespace shake_fuzzing {

namespace shake = gf::shake;
using fuzz::Input;

const glm::vec2 zero{0.0F};

shake::State trauma(Input& in) { return {in.number(0.0F, 1.0F), in.number(0.0F, 1e7F), 7, in.amount(), in.any()}; }
shake::Params shaking(Input& in) {
    return {in.one_of<shake::Style>(2), in.point(), in.any(), in.amount(), in.positive(), in.amount(), in.amount()};
}
glm::vec3 angles(Input& in) { return {in.any(), in.any(), in.any()}; }
shake::Params3D shaking_3d(Input& in) {
    return {
        in.one_of<shake::Style>(2), in.point_3d(), angles(in), in.amount(), in.positive(), in.amount(), in.amount()};
}
shake::NoiseParams layers(Input& in) { return {1 + in.choice(9), in.positive(), in.amount(), in.positive()}; }
shake::Noise noise(Input& in) {
    static const shake::Noise tables;
    return {layers(in), tables.internal};
}
shake::KickParams kicking(Input& in) { return {in.amount(), in.amount()}; }
shake::Kick2D kick(Input& in) { return {in.point(), in.point()}; }
shake::Kick3D kick_3d(Input& in) { return {in.point_3d(), in.point_3d()}; }
shake::Kick1D kick_1d(Input& in) { return {in.coordinate(), in.coordinate()}; }
shake::Effect effect(Input& in) {
    return {in.one_of<shake::Style>(2),
            in.amount(),
            in.amount(),
            in.amount(),
            in.amount(),
            in.limit(),
            in.amount(),
            in.positive(),
            in.point_3d(),
            in.point_3d(),
            in.point_3d(),
            in.limit(),
            in.limit()};
}
shake::Mixer mixer(Input& in) {
    shake::Mixer busy = shake::sustain({}, 1, shake::presets::engine());
    for (int count = in.choice(8) == 0 ? 16 : in.choice(3); count > 0; --count) {
        busy = shake::play(busy, shake::placed(shake::presets::explosion(), zero, 9.0F));
    }
    return shake::step(busy, 0.1 * in.choice(3));
}
shake::Mixer with_listener(Input& in) {
    shake::Mixer busy = mixer(in);
    busy.listener = in.point_3d();
    return busy;
}
shake::MixerParams mixing(Input& in) { return {in.point(), in.any(), in.limit(), in.amount()}; }
shake::MixerParams3D mixing_3d(Input& in) { return {in.point_3d(), angles(in), in.limit(), in.amount()}; }

// Any effect that is let in must give a finite offset, and leave the mixer running.
fuzz::Result heard(const shake::Effect& any, double dt) {
    const shake::Mixer later = shake::step(shake::sustain(shake::play({}, any), 1, any), dt);
    return fuzz::finite(later, shake::sample(later, shake::MixerParams{}, zero),
                        shake::sample(later, shake::MixerParams3D{}, glm::vec3{0.0F}));
}

TEST_CASE("shake survives any input") {
    FUZZ_STEP(shake::add_trauma, trauma(in), in.any(), in.limit());
    FUZZ_STEP(shake::step, trauma(in), shaking(in), in.seconds());
    FUZZ_STEP(shake::step, trauma(in), shaking_3d(in), in.seconds());
    FUZZ_QUERY(0.0F, shake::amount, trauma(in), shaking(in));
    FUZZ_QUERY(0.0F, shake::amount, trauma(in), shaking_3d(in));
    FUZZ_QUERY(shake::Offset{}, shake::sample, trauma(in), shaking(in));
    FUZZ_QUERY(shake::Offset{}, shake::sample, trauma(in), shaking(in), noise(in));
    FUZZ_QUERY(shake::Offset3D{}, shake::sample, trauma(in), shaking_3d(in));
    FUZZ_QUERY(shake::Offset3D{}, shake::sample, trauma(in), shaking_3d(in), noise(in));
    FUZZ_QUERY(0.0F, shake::noise_at, noise(in), glm::dvec2{in.point()});
    FUZZ_QUERY(0.0F, shake::falloff, in.amount(), in.limit(), in.limit());
    FUZZ_STEP(shake::add_kick, kick(in), in.point());
    FUZZ_STEP(shake::add_kick, kick_3d(in), in.point_3d());
    FUZZ_STEP(shake::step, kick(in), kicking(in), in.seconds());
    FUZZ_STEP(shake::step, kick_3d(in), kicking(in), in.seconds());
    FUZZ_QUERY(zero, shake::sample, kick(in), kicking(in));
    FUZZ_QUERY(glm::vec3{0.0F}, shake::sample, kick_3d(in), kicking(in));
    FUZZ_STEP(shake::add_kick, kick_1d(in), in.coordinate());
    FUZZ_STEP(shake::add_kick, kick_1d(in), in.coordinate(), in.limit());
    FUZZ_STEP(shake::add_kick, kick(in), in.point(), in.limit());
    FUZZ_STEP(shake::add_kick, kick_3d(in), in.point_3d(), in.limit());
    FUZZ_STEP(shake::step, kick_1d(in), kicking(in), in.seconds());
    FUZZ_QUERY(0.0F, shake::sample, kick_1d(in), kicking(in));
    FUZZ_QUERY(true, shake::settled, trauma(in));
    FUZZ_QUERY(true, shake::settled, kick_1d(in), in.amount());
    FUZZ_QUERY(true, shake::settled, kick(in), in.amount());
    FUZZ_QUERY(true, shake::settled, kick_3d(in), in.amount());
}

TEST_CASE("the mixer survives any input") {
    FUZZ_STEP(shake::play, mixer(in), effect(in));
    FUZZ_STEP(shake::sustain, mixer(in), in.choice(2), effect(in));
    FUZZ_STEP(shake::play, with_listener(in), effect(in));
    FUZZ_STEP(shake::step, mixer(in), in.seconds());
    FUZZ_QUERY(shake::Offset{}, shake::sample, mixer(in), mixing(in), in.point());
    FUZZ_QUERY(shake::Offset3D{}, shake::sample, mixer(in), mixing_3d(in), in.point_3d());
    FUZZ_QUERY(0.0F, shake::amount, mixer(in), mixing(in), in.point());
    FUZZ_QUERY(0.0F, shake::amount, mixer(in), mixing_3d(in), in.point_3d());
    FUZZ_SLOW(6000, heard, effect(in), in.seconds());
}

}  // namespace shake_fuzzing
