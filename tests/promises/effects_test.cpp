// Hostile input for shake, wave and the companions.
#include "promises/fuzz.hpp"

namespace {

namespace follow = gf::follow;
namespace hitstop = gf::hitstop;
namespace shake = gf::shake;
namespace spring = gf::spring;
namespace wave = gf::wave;
using fuzz::Input;

const glm::vec2 zero{0.0F};

shake::State trauma(Input& in) { return {in.number(0.0F, 1.0F), in.number(0.0F, 1e7F), 7}; }
shake::Params shaking(Input& in) {
    return {in.one_of<shake::Style>(2), in.point(), in.any(), in.amount(), in.positive(), in.amount(), in.amount()};
}
shake::Params3D shaking_3d(Input& in) {
    return {
        in.one_of<shake::Style>(2), in.point_3d(), in.point_3d(), in.amount(), in.positive(), in.amount(), in.amount()};
}
shake::NoiseParams layers(Input& in) { return {1 + in.choice(9), in.positive(), in.amount(), in.positive()}; }
shake::Noise noise(Input& in) {
    static const shake::Noise tables;
    return {layers(in), tables.internal};
}
shake::KickParams kicking(Input& in) { return {in.amount(), in.amount()}; }
shake::Kick2D kick(Input& in) { return {in.point(), in.point()}; }
shake::Kick3D kick_3d(Input& in) { return {in.point_3d(), in.point_3d()}; }

wave::State phase(Input& in) { return {in.positive()}; }
wave::Params waving(Input& in) {
    return {in.point(), in.point(), in.any(), in.one_of<wave::Coupling>(2), in.amount(), in.positive()};
}
wave::EdgeParams edges(Input& in) {
    return {in.one_of<wave::Edge>(4), -in.amounts(), {in.positive(), in.positive()}, in.amounts(), in.positive()};
}
wave::Shockwave ring(Input& in) { return {in.point(), in.amount()}; }
wave::ShockwaveParams ringing(Input& in) {
    return {in.any(), in.positive(), in.amount(), in.amount(), in.amount(), in.positive()};
}
wave::Ripple ripple(Input& in) { return {in.point(), in.amount()}; }
wave::RippleParams rippling(Input& in) {
    return {in.any(), in.coordinate(), in.any(), in.positive(), in.amount(), in.positive()};
}
wave::Twist twist(Input& in) { return {in.point()}; }
wave::TwistParams twisting(Input& in) { return {in.any(), in.positive(), in.amount(), in.positive()}; }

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
std::vector<glm::vec2> distort_grid(wave::State state, const wave::Params& params) {
    std::vector<glm::vec2> sources(18);
    wave::distort_grid(state, params, {9, 2}, sources.data());
    return sources;
}
std::optional<glm::vec2> undistort_faded(const wave::EdgeParams& params, glm::vec2 source, glm::vec2 shift) {
    return wave::undistort_faded(params, source, [&](glm::vec2 uv) { return uv + shift; });
}

spring::Params springing(Input& in) { return {in.amount(), in.flag() ? in.number(1.0F, 1.0F) : in.amount()}; }
glm::vec4 colour(Input& in) { return {in.point_3d(), in.any()}; }

follow::Camera camera(Input& in) { return {in.point(), in.point(), in.positive(), in.coordinate()}; }
follow::Params following(Input& in) {
    return {in.amounts(), in.amount(), in.amounts(), in.amount(), in.amount(), in.number(0.0F, 30.0F)};
}
follow::ViewParams view(Input& in) {
    return {in.amounts(), in.flag() ? std::optional{follow::Room{-in.amounts(), in.amounts()}} : std::nullopt,
            in.amounts(), in.amount(), in.amount()};
}
hitstop::State stop(Input& in) { return {in.amount(), in.amount()}; }

}  // namespace

TEST_CASE("shake survives any input") {
    FUZZ_STEP(shake::add_trauma, trauma(in), in.any(), in.amount());
    FUZZ_STEP(shake::step, trauma(in), shaking(in), in.seconds());
    FUZZ_STEP(shake::step, trauma(in), shaking_3d(in), in.seconds());
    FUZZ_QUERY(0.0F, shake::amount, trauma(in), shaking(in));
    FUZZ_QUERY(0.0F, shake::amount, trauma(in), shaking_3d(in));
    FUZZ_QUERY(shake::Offset{}, shake::sample, trauma(in), shaking(in));
    FUZZ_QUERY(shake::Offset{}, shake::sample, trauma(in), shaking(in), noise(in));
    FUZZ_QUERY(shake::Offset3D{}, shake::sample, trauma(in), shaking_3d(in));
    FUZZ_QUERY(shake::Offset3D{}, shake::sample, trauma(in), shaking_3d(in), noise(in));
    FUZZ_QUERY(0.0F, shake::noise_at, noise(in), glm::dvec2{in.point()});
    FUZZ_QUERY(0.0F, shake::falloff, in.amount(), in.amount(), in.amount());
    FUZZ_STEP(shake::add_kick, kick(in), in.point());
    FUZZ_STEP(shake::add_kick, kick_3d(in), in.point_3d());
    FUZZ_STEP(shake::step, kick(in), kicking(in), in.seconds());
    FUZZ_STEP(shake::step, kick_3d(in), kicking(in), in.seconds());
    FUZZ_QUERY(zero, shake::sample, kick(in), kicking(in));
    FUZZ_QUERY(glm::vec3{0.0F}, shake::sample, kick_3d(in), kicking(in));
}

TEST_CASE("wave survives any input") {
    FUZZ_STEP(wave::step, phase(in), waving(in), in.seconds());
    FUZZ_QUERY(wave::State{}, wave::state_at, waving(in), double{in.any()});
    FUZZ_STEP(distort, in.point(), phase(in), waving(in));
    FUZZ_STEP(undistort, in.point(), phase(in), waving(in));
    FUZZ_STEP(distort_all, in.point(), phase(in), waving(in));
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

TEST_CASE("spring survives any input") {
    FUZZ_STEP(spring::damp, in.coordinate(), in.coordinate(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.point(), in.point(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.point_3d(), in.point_3d(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, colour(in), colour(in), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.rotation(), in.rotation(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.coordinate(), in.coordinate(), in.coordinate(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.point(), in.point(), in.point(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.point_3d(), in.point_3d(), in.point_3d(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, colour(in), colour(in), colour(in), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp, in.rotation(), in.rotation(), in.point_3d(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp_angle, in.coordinate(), in.coordinate(), in.amount(), in.seconds());
    FUZZ_STEP(spring::damp_angle, in.coordinate(), in.coordinate(), in.coordinate(), in.amount(), in.seconds());
    FUZZ_QUERY(spring::Params{}, spring::from_half_life, in.amount());
    FUZZ_STEP(spring::step, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.seconds());
    FUZZ_STEP(spring::step, spring::State2D{in.point(), in.point()}, springing(in), in.point(), in.seconds());
    FUZZ_STEP(spring::step, spring::State3D{in.point_3d(), in.point_3d()}, springing(in), in.point_3d(), in.seconds());
    FUZZ_STEP(spring::step, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.any(), in.seconds());
    FUZZ_STEP(spring::step, spring::State2D{in.point(), in.point()}, springing(in), in.point(), in.point(),
              in.seconds());
    FUZZ_STEP(spring::step, spring::State3D{in.point_3d(), in.point_3d()}, springing(in), in.point_3d(), in.point_3d(),
              in.seconds());
}

TEST_CASE("follow and hitstop survive any input") {
    FUZZ_STEP(follow::step, camera(in), following(in), follow::Target{in.point(), in.point()}, in.seconds());
    FUZZ_STEP(follow::teleport, camera(in), in.point());
    FUZZ_QUERY(zero, follow::half_extent, camera(in), view(in));
    FUZZ_FINITE(follow::view_position, camera(in), view(in));
    FUZZ_STEP(hitstop::freeze, stop(in), in.seconds());
    FUZZ_STEP(hitstop::slow_down, stop(in), in.seconds());
    FUZZ_STEP(hitstop::step, stop(in), hitstop::Params{}, in.seconds());
    FUZZ_FINITE(hitstop::game_dt, stop(in), hitstop::Params{in.number(0.0F, 1.0F)}, in.seconds());
}
