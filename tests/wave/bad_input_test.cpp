// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "wave/numbers.hpp"

namespace wave_fuzzing {

namespace wave = gf::wave;
using fuzz::Input;

const glm::vec2 zero{0.0F};

wave::State phase(Input& in) { return {in.positive()}; }
wave::Params waving(Input& in) {
    return {in.point(), in.point(), in.any(), in.one_of<wave::Coupling>(2), in.amount(), in.positive()};
}
wave::EdgeParams edges(Input& in) {
    const auto texel = [&] { return in.number(0.0F, in.choice(4) == 0 ? 0.0F : 1.0F); };
    return {in.one_of<wave::Edge>(4), -in.amounts(), {in.positive(), in.positive()}, {texel(), texel()}, in.positive()};
}
wave::Shockwave ring(Input& in) { return {in.point(), in.amount()}; }
wave::ShockwaveParams ringing(Input& in) {
    return {in.any(), in.positive(), in.amount(), in.flag() ? in.limit(0.05F, 3.0F) : 0.0F, in.amount(), in.positive()};
}
wave::Ripple ripple(Input& in) { return {in.point(), in.amount()}; }
wave::RippleParams rippling(Input& in) {
    return {in.any(), in.coordinate(), in.any(), in.limit(0.05F, 3.0F), in.amount(), in.positive()};
}
wave::Twist twist(Input& in) { return {in.point()}; }
wave::TwistParams twisting(Input& in) { return {in.any(), in.limit(0.05F, 3.0F), in.amount(), in.positive()}; }

// With the uv first, since that is what bad input must leave.
template <class... Effect>
glm::vec2 distort(glm::vec2 uv, const Effect&... effect) {
    return wave::distort(effect..., uv);
}
template <class... Effect>
glm::vec2 undistort(glm::vec2 uv, const Effect&... effect) {
    return wave::undistort(effect..., uv);
}
glm::vec2 apply_edges(glm::vec2 uv, const wave::EdgeParams& params, glm::vec2 source) {
    return wave::apply_edges(params, uv, source);
}
glm::vec2 distort_all(glm::vec2 uv, wave::State state, const wave::Params& params) {
    std::array<glm::vec2, 17> uvs{};
    uvs.fill(uv);
    wave::distort_all(state, params, uvs.data(), uvs.size(), uvs.data());
    return uvs[3];
}
glm::vec2 distort_derived(glm::vec2 uv, wave::State state, const wave::Params& params) {
    struct Vertex : glm::vec2 {
        float depth;
    };
    Vertex vertex{uv, 0.0F};
    wave::distort_all(state, params, &vertex, 1, &vertex);
    return {vertex.x, vertex.y};
}
std::vector<glm::vec2> distort_grid(wave::State state, const wave::Params& params) {
    std::vector<glm::vec2> sources(18);
    wave::distort_grid(state, params, {9, 2}, sources.data());
    return sources;
}
std::optional<glm::vec2> undistort_faded(const wave::EdgeParams& params, glm::vec2 source, glm::vec2 shift) {
    return wave::undistort_faded(params, source, [&](glm::vec2 uv) { return uv + shift; });
}

TEST_CASE("wave survives any input") {
    FUZZ_STEP(wave::step, phase(in), waving(in), in.seconds());
    FUZZ_QUERY(wave::State{}, wave::state_at, waving(in), double{in.any()});
    FUZZ_STEP(distort, in.point(), phase(in), waving(in));
    FUZZ_STEP(undistort, in.point(), phase(in), waving(in));
    FUZZ_STEP(distort_all, in.point(), phase(in), waving(in));
    FUZZ_STEP(distort_derived, in.point(), phase(in), waving(in));
    FUZZ_FINITE(distort_grid, phase(in), waving(in));
    FUZZ_QUERY(false, wave::folds, waving(in));
    FUZZ_QUERY(zero, wave::max_shift, waving(in));
    FUZZ_STEP(apply_edges, in.point(), edges(in), in.point());
    FUZZ_FINITE(undistort_faded, edges(in), in.point(), in.point());
    FUZZ_QUERY(wave::Letterbox{}, wave::letterbox, in.amounts(), in.amounts());
    FUZZ_QUERY(wave::Uniforms{}, wave::uniforms, phase(in), waving(in));
    FUZZ_QUERY(wave::Uniforms{}, wave::uniforms, edges(in));
}

TEST_CASE("the wave's effects survive any input") {
    FUZZ_STEP(wave::step, ring(in), ringing(in), in.seconds());
    FUZZ_STEP(wave::step, ripple(in), rippling(in), in.seconds());
    FUZZ_QUERY(true, wave::settled, ring(in), ringing(in));
    FUZZ_STEP(distort, in.point(), ring(in), ringing(in));
    FUZZ_STEP(distort, in.point(), ripple(in), rippling(in));
    FUZZ_STEP(distort, in.point(), twist(in), twisting(in));
    FUZZ_STEP(undistort, in.point(), ring(in), ringing(in));
    FUZZ_STEP(undistort, in.point(), ripple(in), rippling(in));
    FUZZ_STEP(undistort, in.point(), twist(in), twisting(in));
    FUZZ_QUERY(zero, wave::max_shift, ringing(in));
    FUZZ_QUERY(zero, wave::max_shift, rippling(in));
    FUZZ_QUERY(zero, wave::max_shift, twisting(in));
    FUZZ_QUERY(wave::Uniforms{}, wave::uniforms, ring(in), ringing(in));
    FUZZ_QUERY(wave::Uniforms{}, wave::uniforms, ripple(in), rippling(in));
    FUZZ_QUERY(wave::Uniforms{}, wave::uniforms, twist(in), twisting(in));
}

}  // namespace wave_fuzzing
