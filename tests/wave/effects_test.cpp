#include "support/test.hpp"

#include <gamefeel/wave/effects.hpp>

namespace wave = gf::wave;

namespace {

// What all effects promise.
template <class Effect, class Params>
void check_effect(const Effect& effect, Params params, glm::vec2 uv) {
    const glm::vec2 source = wave::distort(effect, params, uv);
    CHECK(within(wave::undistort(effect, params, source), uv, 1e-5));
    CHECK(glm::all(glm::lessThanEqual(glm::abs(source - uv), wave::max_shift(params) + 1e-6F)));
    CHECK(wave::distort(effect, params, effect.position) == effect.position);
    params.strength = 0.0F;
    CHECK(wave::distort(effect, params, uv) == uv);
    CHECK(wave::undistort(effect, params, uv) == uv);
}

}  // namespace

TEST_CASE("a shockwave is round in pixels") {
    const glm::vec2 size{1920.0F, 1080.0F};
    const wave::ShockwaveParams params{20.0F / 1080, 80.0F / 1080, 400.0F / 1080, 1.0F, 1.0F, size.x / size.y};
    const wave::Shockwave ring = wave::step(wave::Shockwave{}, params, 0.5);
    const auto shift_at = [&](glm::vec2 pixels) {
        return (wave::distort(ring, params, 0.5F + pixels / size) - 0.5F) * size - pixels;
    };
    CHECK(within(shift_at({200.0F, 0.0F}), {-10.0F, 0.0F}, 1e-3));
    CHECK(within(shift_at({0.0F, 200.0F}), {0.0F, -10.0F}, 1e-3));
    CHECK(within(shift_at({0.0F, 281.0F}), {0.0F, 0.0F}, 1e-3));
    CHECK_FALSE(wave::settled(ring, params));
    const wave::Shockwave over = wave::step(ring, params, 0.5);
    CHECK(wave::settled(over, params));
    CHECK(wave::distort(over, params, {0.5F, 0.85F}) == glm::vec2{0.5F, 0.85F});
}

TEST_CASE("a ripple and a twist follow their formulas") {
    const wave::Ripple ripple = wave::step(wave::Ripple{}, {}, 1.0);
    CHECK(within(ripple.phase, 8 - 2 * support::pi, 1e-12));
    CHECK(within(wave::distort(ripple, {}, {0.75F, 0.5F}).x, 0.75 + 0.008 * std::sin(12.5 - 8) * 0.5625, 1e-6));
    // Halfway out, a quarter of the angle.
    CHECK(within(wave::distort(wave::Twist{}, {degrees(360)}, {0.7F, 0.5F}), {0.5F, 0.7F}, 1e-6));
}

TEST_CASE("each effect has an inverse at the very end of its range, a bound, and an exact off") {
    Random random{1};
    for (int trial = 0; trial < 3000; ++trial) {
        const float aspect = random.between(0.5F, 2.5F);
        const float sign = random.chance() ? 1.0F : -1.0F;
        const glm::vec2 position = random.uv();
        const glm::vec2 uv = position + random.in_square(trial % 2 == 0 ? 0.05F : 0.5F);
        const float size = random.between(0.05F, 0.5F);
        check_effect(wave::Shockwave{position, random.between(0.0F, 0.4F)},
                     wave::ShockwaveParams{sign * 0.35F * size, size, 0.8F, 100.0F, 1.0F, aspect}, uv);
        const float frequency = random.between(-90.0F, 90.0F);
        const float amplitude = sign * 0.9F / (1.5F * std::abs(frequency) + 1.6F / size);
        check_effect(wave::Ripple{position, random.between(0.0F, 6.0F)},
                     wave::RippleParams{amplitude, frequency, 1.0F, size, 1.0F, aspect}, uv);
        check_effect(wave::Twist{position}, wave::TwistParams{random.between(-50.0F, 50.0F), size, 1.0F, aspect}, uv);
    }
}

TEST_CASE("a stack is undone in the opposite order, or through a faded edge") {
    Random random{2};
    const wave::Shockwave ring{{0.4F, 0.5F}, 0.3};
    const auto stack = [&](glm::vec2 uv) { return wave::distort(wave::Twist{}, {}, wave::distort(ring, {}, uv)); };
    const wave::EdgeParams edges{wave::Edge::fade};
    for (int trial = 0; trial < 1000; ++trial) {
        const glm::vec2 uv = random.uv();
        CHECK(within(wave::undistort(ring, {}, wave::undistort(wave::Twist{}, {}, stack(uv))), uv, 1e-5));
        CHECK(within(
            wave::undistort_faded(edges, wave::apply_edges(edges, uv, stack(uv)), stack).value_or(glm::vec2{9.0F}), uv,
            1e-5));
    }
}

TEST_CASE("bad input to an effect is named and loses nothing") {
    CHECK(wave::distort(wave::Shockwave{}, {0.03F, 0.0F}, {0.5F, 0.6F}) == glm::vec2{0.5F, 0.6F});
    CHECK(reported("width"));
    CHECK(wave::step(wave::Shockwave{{0.5F, 0.5F}, 0.25}, {}, -1.0).age == 0.25);
    CHECK(reported("time"));
    CHECK(wave::undistort(wave::Twist{{not_a_number(), 0.0F}}, {}, {0.5F, 0.6F}) == glm::vec2{0.5F, 0.6F});
    CHECK(reported("position"));
}
