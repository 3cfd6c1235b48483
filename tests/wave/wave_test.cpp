#include "support/test.hpp"

#include <gamefeel/wave.hpp>

namespace wave = gf::wave;

TEST_CASE("both couplings match the shaders that Mesa ran") {
    for (const support::Row& row : support::read_reference("wave.csv")) {
        wave::Params params{glm::vec2{1.0F / row["distortion"]}, glm::vec2{row["amount"]}, row["speed"]};
        const wave::State state = wave::state_at(params, row["time"]);
        const glm::vec2 uv{row["u"], row["v"]};
        CHECK(within(wave::distort(state, params, uv), {row["out_u"], row["out_v"]}, 1e-5));
        params.coupling = wave::Coupling::sequential;
        CHECK(within(wave::distort(state, params, uv), {row["out_u_sequential"], row["out_v_sequential"]}, 1e-5));
    }
}

TEST_CASE("the default wave, and none") {
    wave::Params params;
    CHECK(within(wave::distort({}, params, {0.5F, 0.5F}), {0.467954F, 0.523939F}, 1e-6));
    params.coupling = wave::Coupling::sequential;
    CHECK(within(wave::distort({}, params, {0.5F, 0.5F}).y, 0.528745, 1e-6));
    const glm::vec2 uv{0.123F, 0.987F};
    CHECK(wave::distort({1.0}, {{0.0F, 0.0F}}, uv) == uv);
    params = {};
    params.strength = 0.0F;
    CHECK(wave::distort({1.0}, params, uv) == uv);
    CHECK(wave::undistort({1.0}, params, uv) == uv);
}

TEST_CASE("the phase is wrapped, and a change of speed does not move it") {
    wave::Params params;
    params.speed = 2.0F;
    const wave::State state = wave::state_at(params, 86400.0);
    CHECK(within(state.phase, 6.120867, 1e-6));
    params.speed = -7.0F;
    CHECK(wave::step(state, params, 0.0).phase == state.phase);
    CHECK(within(wave::step(state, params, 1.0).phase, 6.120867 - 7 + 2 * support::pi, 1e-6));
}

TEST_CASE("24 to 1000 fps wave alike, at the start and after a year") {
    const wave::Params params;
    for (const double start : {0.0, support::year}) {
        const double phase = double{params.speed} * (start + 10);
        const glm::vec2 expected{0.25 + 0.04 * std::cos(3.75 + phase), 0.75 + 0.04 * std::sin(1.25 + phase)};
        for (const int rate : support::frame_rates) {
            wave::State state = wave::state_at(params, start);
            for (int frame = 0; frame < 10 * rate; ++frame) {
                state = wave::step(state, params, 1.0 / rate);
            }
            CHECK(within(wave::distort(state, params, {0.25F, 0.75F}), expected, 1e-6));
        }
    }
}

TEST_CASE("undistort inverts distort, and finds a place even in a fold") {
    Random random{1};
    for (int trial = 0; trial < 4000; ++trial) {
        wave::Params params{random.in_square(0.1F), random.in_square(9.0F), 1.0F,
                            static_cast<wave::Coupling>(trial % 2)};
        if (trial % 4 < 2) {
            params.frequency = 0.9F / (params.amplitude = glm::vec2{random.between(0.01F, 0.2F)});
        }
        const wave::State state{random.between(0.0F, 6.28F)};
        const glm::vec2 uv = random.uv();
        CHECK(within(wave::undistort(state, params, wave::distort(state, params, uv)), uv, 1e-5));
        params.amplitude *= 3.0F;
        CHECK(within(wave::distort(state, params, wave::undistort(state, params, uv)), uv, 1e-5));
    }
}

TEST_CASE("it folds from a slope of 1, unless sequential") {
    CHECK_FALSE(wave::folds({{0.04F, 0.04F}, {24.9F, 24.9F}}));
    CHECK(wave::folds({{0.04F, 0.04F}, {25.0F, -25.0F}}));
    CHECK_FALSE(wave::folds({{1.0F, 0.0F}, {25.0F, 25.0F}}));
    CHECK_FALSE(wave::folds({{1.0F, 1.0F}, {25.0F, 25.0F}, 1.0F, wave::Coupling::sequential}));
}

TEST_CASE("with the aspect set, the wave is the same in pixels along both axes") {
    wave::Params params;
    params.aspect = 1920.0F / 1080.0F;
    const glm::vec2 size{1920.0F, 1080.0F};
    const glm::vec2 shift = wave::distort({}, params, glm::vec2{300.0F} / size) * size - 300.0F;
    CHECK(within(shift, glm::vec2{std::cos(5 * 300 / 1080.0), std::sin(5 * 300 / 1080.0)} * (0.04F * 1080), 1e-3));
    CHECK(within(wave::max_shift(params) * size, glm::vec2{43.2F}, 1e-3));
}

TEST_CASE("edges") {
    const glm::vec2 uv{0.0F, 0.6F};
    const glm::vec2 source = wave::distort({}, {}, uv);
    CHECK(within(source.x, -0.0396, 1e-6));
    CHECK(wave::apply_edges({wave::Edge::clamp}, uv, source) == glm::vec2{0.0F, source.y});
    CHECK(within(wave::apply_edges({wave::Edge::mirror}, uv, source).x, 0.0396, 1e-6));
    CHECK(within(wave::apply_edges({wave::Edge::repeat}, uv, source).x, 0.9604, 1e-6));
    CHECK(wave::apply_edges({wave::Edge::fade}, uv, source) == uv);
    CHECK(wave::apply_edges({wave::Edge::fade}, {0.5F, 0.5F}, {0.25F, 0.75F}) == glm::vec2{0.25F, 0.75F});
    CHECK(wave::apply_edges({wave::Edge::repeat}, {1.0F, 1.0F}, {1.0F, 1.0F}) == glm::vec2{1.0F});
    CHECK(within(wave::apply_edges({wave::Edge::mirror}, uv, {3.25F, -2.25F}), {0.75F, 0.25F}, 1e-6));
}

TEST_CASE("a sample stays in its atlas cell") {
    const auto texel_for = [](wave::Edge edge) {
        const wave::EdgeParams cell{edge, {0.0F, 0.0F}, {0.25F, 0.25F}, glm::vec2{1.0F / 256}};
        return wave::apply_edges(cell, glm::vec2{60.0F / 256}, glm::vec2{67.0F / 256}).x * 256;
    };
    CHECK(texel_for(wave::Edge::clamp) == 63.5F);
    CHECK(texel_for(wave::Edge::mirror) == 61.0F);
    CHECK(texel_for(wave::Edge::repeat) == 3.0F);
}

TEST_CASE("a marker can be placed through a faded edge") {
    Random random{2};
    const wave::EdgeParams edges{wave::Edge::fade};
    for (int trial = 0; trial < 2000; ++trial) {
        const wave::State state{random.between(0.0F, 6.28F)};
        const auto distortion = [&](glm::vec2 uv) { return wave::distort(state, {}, uv); };
        const glm::vec2 uv = random.uv();
        const std::optional<glm::vec2> shown =
            wave::undistort_faded(edges, wave::apply_edges(edges, uv, distortion(uv)), distortion);
        CHECK(within(shown.value_or(glm::vec2{9.0F}), uv, 1e-5));
    }
}

TEST_CASE("a view fits its window and keeps its aspect") {
    const wave::Letterbox box = wave::letterbox({320.0F, 180.0F}, {1280.0F, 1000.0F});
    CHECK(box.ratio == 0.25F);
    CHECK(box.scale == 4.0F);
    CHECK(box.origin == glm::vec2{0.0F, 140.0F});
    CHECK(box.size == glm::vec2{1280.0F, 720.0F});
    CHECK(wave::letterbox({320.0F, 180.0F}, {0.0F, 0.0F}).size == glm::vec2{0.0F});
}

TEST_CASE("bad input to wave is named and loses nothing") {
    CHECK(wave::step({1.0}, {}, not_a_number()).phase == 1.0);
    CHECK(reported("time"));
    wave::Params params;
    params.speed = support::infinity();
    CHECK(wave::step({1.0}, params, 0.1).phase == 1.0);
    CHECK(reported("speed"));
    CHECK(wave::distort({}, params, {0.5F, 0.5F}) != glm::vec2{0.5F});
    params.amplitude.x = not_a_number();
    CHECK(wave::distort({}, params, {0.5F, 0.5F}) == glm::vec2{0.5F});
    CHECK(reported("amplitude"));
    CHECK(wave::apply_edges({wave::Edge::clamp, {1.0F, 1.0F}}, {0.5F, 0.5F}, {2.0F, 2.0F}) == glm::vec2{0.5F});
    CHECK(reported("low"));
}
