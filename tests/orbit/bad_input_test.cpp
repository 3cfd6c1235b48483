// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "orbit/numbers.hpp"

namespace orbit_fuzzing {

namespace orbit = gf::orbit;
using fuzz::Input;

const glm::vec3 zero{0.0F};
const glm::mat4 identity{1.0F};

orbit::Camera camera(Input& in) {
    return {in.point_3d(),
            in.coordinate(),
            in.flag() ? in.any() : in.number(degrees(90), degrees(90)),
            in.coordinate(),
            in.positive(),
            in.positive(),
            in.one_of<orbit::Projection>(2),
            in.one_of<orbit::Axes>(4)};
}
orbit::Params limits(Input& in) {
    return {in.point(),
            in.positive(),
            in.positive(),
            in.limit(3.0F, 9.0F),
            in.limit(-3.0F, 0.0F),
            in.limit(0.0F, 3.0F),
            in.limit(-3.0F, 0.0F),
            in.limit(0.0F, 9.0F),
            in.one_of<orbit::Dolly>(2),
            in.any(),
            in.any()};
}
orbit::Viewport viewport(Input& in) { return {in.amounts(), in.point()}; }
orbit::Inertia inertia(Input& in) { return {in.point(), in.point()}; }
orbit::InertiaParams coasting(Input& in) { return {in.amount(), in.amount(), in.amount()}; }
orbit::ArmParams arming(Input& in) {
    return {in.point(), in.amount(), in.amount(), in.number(0.0F, 60.0F), in.limit(0.1F, 9.0F), in.amount()};
}
orbit::Camera arm_camera(const orbit::Camera& wanted, orbit::Arm arm, const orbit::ArmParams& params) {
    return orbit::arm_camera(arm, params, wanted);
}
orbit::Arm arm(Input& in) {
    const auto length = static_cast<float>(in.choice(3));
    return {in.amount(), {length, 0.5F, static_cast<float>(in.choice(3) - 1)}};
}
float hit_distance(Input& in) { return std::abs(in.limit()); }  // Minus infinity is no miss: see arm_test.cpp.
orbit::Fingers fingers(Input& in) { return {in.point(), in.point()}; }
glm::vec3 corner(Input& in, float low, float high) {
    return {in.limit(low, high), in.limit(low, high), in.limit(low, high)};
}
orbit::MapParams map(Input& in) {
    return {corner(in, -9.0F, 0.0F), corner(in, 0.0F, 9.0F), in.amount(), in.amount(), in.number(0.01F, 1.0F)};
}
orbit::Smoothing smoothing(Input& in) { return {in.point(), in.any(), in.point(), in.coordinate()}; }
orbit::Target target(Input& in) { return {in.point_3d(), in.point_3d(), in.point_3d(), in.point_3d()}; }
orbit::Pose pose(Input& in) {
    const glm::quat rotation = in.flag() ? in.rotation() : orbit::orientation({zero, 0.0F, degrees(90 * in.choice(4))});
    return {in.point_3d(),
            rotation,
            in.positive(),
            in.positive(),
            in.one_of<orbit::Projection>(2),
            in.one_of<orbit::Axes>(4)};
}
using Shots = std::array<orbit::Pose, 2>;
Shots shots(Input& in) { return {pose(in), pose(in)}; }
orbit::Transition transition(Input& in) {
    orbit::Transition started;
    for (int count = in.choice(7); count > 0; --count) {
        started = orbit::step(orbit::switch_to(started, Shots{}, 1 - started.shot, 0.1), Shots{}, 0.01);
    }
    started.subject = in.flag() ? std::optional{in.point_3d()} : std::nullopt;
    return started;
}
glm::vec3 zone(Input& in) { return {in.limit(0.0F, 0.5F), in.limit(0.0F, 0.5F), in.limit(0.0F, 2.0F)}; }
orbit::TrackParams tracking(Input& in) {
    return {{in.amount(), in.amount(), in.amount()}, zone(in), zone(in), in.point()};
}
orbit::RecenterParams recentring(Input& in) { return {in.limit(0.0F, 0.1F), in.amount(), in.amount(), in.any()}; }
orbit::LockOnParams locking(Input& in) {
    return {in.positive(), in.any(),    in.any(),    in.number(0.0F, 1.0F),
            in.amount(),   in.amount(), in.amount(), in.positive()};
}
orbit::RailParams riding(Input& in) { return {in.flag(), in.amount(), in.any(), in.limit(0.1F, 30.0F)}; }
std::array<glm::vec3, 3> rail(Input& in) { return {in.point_3d(), in.point_3d(), in.point_3d()}; }

// These keep their state after bad input, but hand out nothing.
fuzz::Result hold_drag(const orbit::Inertia& held, const orbit::InertiaParams& params, glm::vec2 drag, double dt) {
    return fuzz::or_else(orbit::hold(held, params, drag, dt), {held.velocity});
}
fuzz::Result coast(const orbit::Inertia& flick, const orbit::InertiaParams& params, double dt) {
    return fuzz::or_else(orbit::step(flick, params, dt), {flick.velocity});
}
fuzz::Result smooth_input(const orbit::Smoothing& state, glm::vec2 drag, float notches, float half_life, double dt) {
    return fuzz::or_else(orbit::smooth(state, drag, notches, half_life, dt),
                         {glm::vec2{0.0F}, 0.0F, state.pending_pixels, state.pending_notches});
}

// These take substeps, and get fewer calls.
constexpr int few_calls = 3000;
fuzz::Result sweep(const orbit::Arm& state, const orbit::ArmParams& params, const orbit::Camera& before,
                   const orbit::Camera& after, const orbit::Viewport& view, const orbit::Target& player, float hit,
                   double dt) {
    int casts = 0;  // Some casts miss, so that the eye finds ways round the wall.
    const auto cast = [&](const orbit::Probe& /*probe*/) { return ++casts % 7 % 3 == 2 ? FLT_MAX : hit; };
    return fuzz::or_else(orbit::step(state, params, before, after, view, player, cast, dt), state);
}
fuzz::Result track_turning(const orbit::Camera& before, const orbit::Camera& after, const orbit::TrackParams& params,
                           const orbit::Viewport& view, const orbit::Target& player, double dt) {
    return fuzz::or_else(orbit::track(before, after, params, view, player, dt), after);
}

#define FUZZ_SUBSTEPS(function, ...)                                                                                \
    fuzz::hold_to_promises(                                                                                         \
        #function,                                                                                                  \
        [](fuzz::Input& in) {                                                                                       \
            return fuzz::keeps([](const auto&... values) { return function(values...); }, std::tuple{__VA_ARGS__}); \
        },                                                                                                          \
        few_calls)

TEST_CASE("orbit survives any input") {
    FUZZ_STEP(orbit::rotate, camera(in), limits(in), in.point());
    FUZZ_STEP(orbit::pan, camera(in), limits(in), viewport(in), in.point());
    FUZZ_STEP(orbit::dolly, camera(in), limits(in), in.coordinate());
    FUZZ_STEP(orbit::dolly_toward, camera(in), limits(in), viewport(in), in.point(), in.coordinate());
    FUZZ_STEP(orbit::look_at, camera(in), in.point_3d(), in.point_3d());
    FUZZ_STEP(orbit::constrain, camera(in), limits(in));
    FUZZ_QUERY(zero, orbit::eye, camera(in));
    FUZZ_QUERY(zero, orbit::forward, camera(in));
    FUZZ_QUERY(glm::quat(1.0F, zero), orbit::orientation, camera(in));
    FUZZ_QUERY(identity, orbit::view_matrix, camera(in));
    FUZZ_QUERY(identity, orbit::projection_matrix, camera(in), viewport(in), in.positive(), in.limit(4.0F, 90.0F),
               in.one_of<orbit::DepthRange>(3));
    FUZZ_FINITE(orbit::point_under, camera(in), viewport(in), in.point());
}

TEST_CASE("orbit's add-ons survive any input") {
    FUZZ_FINITE(orbit::ray_under, camera(in), viewport(in), in.point());
    FUZZ_QUERY(std::optional<glm::vec2>{}, orbit::pixel_of, camera(in), viewport(in), in.point_3d());
    FUZZ_STEP(orbit::rotate_about, camera(in), limits(in), in.point_3d(), in.point());
    FUZZ_STEP(orbit::fit_points, camera(in), limits(in), viewport(in), std::array{in.point_3d(), in.point_3d()},
              in.positive());
    FUZZ_STEP(orbit::fit_box, camera(in), limits(in), viewport(in), in.point_3d(), in.point_3d(), in.positive());
    FUZZ_STEP(orbit::fit_sphere, camera(in), limits(in), viewport(in), in.point_3d(), in.amount(), in.positive());
    FUZZ_STEP(orbit::blend, camera(in), camera(in), in.any());
    FUZZ_STEP(orbit::damp, camera(in), camera(in), in.amount(), in.seconds());
    FUZZ_QUERY(true, orbit::settled, camera(in), camera(in), viewport(in), in.amount());
    FUZZ_SLOW(12000, hold_drag, inertia(in), coasting(in), in.point(), in.seconds());
    FUZZ_SLOW(12000, coast, inertia(in), coasting(in), in.seconds());
    FUZZ_QUERY(true, orbit::settled, inertia(in));
    FUZZ_QUERY(orbit::Probe{}, orbit::arm_probe, camera(in), arming(in), viewport(in));
    FUZZ_STEP(orbit::step, arm(in), arming(in), orbit::Probe{zero, zero, in.amount()}, std::optional{hit_distance(in)},
              in.seconds());
    FUZZ_STEP(arm_camera, camera(in), orbit::Arm{in.amount()}, arming(in));
    FUZZ_QUERY(zero, orbit::move_direction, camera(in), in.point());
}

TEST_CASE("the viewer's calls survive any input") {
    FUZZ_FINITE(orbit::ray_under, camera(in), viewport(in), in.point(), in.amount());
    FUZZ_STEP(orbit::pan_about, camera(in), limits(in), viewport(in), in.point_3d(), in.point());
    FUZZ_STEP(orbit::dolly_about, camera(in), limits(in), in.point_3d(), in.coordinate());
    FUZZ_STEP(orbit::trackball, camera(in), limits(in), in.point_3d(), in.point());
    FUZZ_STEP(orbit::pinch, camera(in), limits(in), viewport(in), in.point_3d(), fingers(in), fingers(in),
              in.one_of<orbit::PinchTwist>(3));
    FUZZ_QUERY(orbit::ClipPlanes{}, orbit::clip_planes, camera(in), in.point_3d(), in.point_3d(),
               in.limit(2.0F, 99.0F));
    FUZZ_STEP(orbit::blend, camera(in), camera(in), limits(in), in.any());
    FUZZ_STEP(orbit::damp, camera(in), camera(in), limits(in), in.amount(), in.seconds());
    FUZZ_SLOW(12000, smooth_input, smoothing(in), in.point(), in.coordinate(), in.amount(), in.seconds());
    FUZZ_QUERY(true, orbit::settled, smoothing(in));
}

TEST_CASE("the map's calls survive any input") {
    FUZZ_STEP(orbit::drag_map, camera(in), limits(in), map(in), viewport(in), in.point(), in.point());
    FUZZ_STEP(orbit::dolly_map, camera(in), limits(in), map(in), viewport(in), in.point(), in.coordinate());
    FUZZ_STEP(orbit::pinch_map, camera(in), limits(in), map(in), viewport(in), fingers(in), fingers(in),
              in.one_of<orbit::PinchTwist>(3));
    FUZZ_STEP(orbit::scroll_map, camera(in), map(in), in.point(), in.seconds());
    FUZZ_QUERY(glm::vec2{0.0F}, orbit::edge_input, map(in), viewport(in), in.point());
    FUZZ_STEP(orbit::constrain, camera(in), limits(in), map(in));
    FUZZ_QUERY(std::optional<glm::vec3>{}, orbit::ground_under, camera(in), viewport(in), in.point());
}

TEST_CASE("poses and transitions survive any input") {
    FUZZ_QUERY(orbit::Pose{}, orbit::pose_of, camera(in));
    FUZZ_QUERY(orbit::Camera{}, orbit::camera_of, pose(in));
    FUZZ_QUERY(identity, orbit::view_matrix, pose(in));
    FUZZ_STEP(orbit::blend, pose(in), pose(in), in.number(-0.2F, 1.2F));
    FUZZ_STEP(orbit::with_shake, pose(in), in.point_3d(), in.rotation());
    FUZZ_SUBSTEPS(orbit::switch_to, transition(in), shots(in), static_cast<std::size_t>(in.choice(2)), in.seconds());
    FUZZ_SUBSTEPS(orbit::step, transition(in), shots(in), in.seconds());
    FUZZ_QUERY(orbit::Pose{}, orbit::sample, transition(in), shots(in));
}

TEST_CASE("the calls that follow a Target survive any input") {
    FUZZ_SLOW(few_calls, sweep, arm(in), arming(in), camera(in), camera(in), viewport(in), target(in), hit_distance(in),
              in.seconds());
    FUZZ_SLOW(few_calls, track_turning, camera(in), camera(in), tracking(in), viewport(in), target(in), in.seconds());
    FUZZ_SUBSTEPS(orbit::track, camera(in), tracking(in), viewport(in), target(in), in.seconds());
    FUZZ_STEP(orbit::count_idle, orbit::Idle{in.seconds()}, in.point(), in.seconds());
    FUZZ_STEP(orbit::count_idle, orbit::Idle{in.seconds()}, in.point(), in.point(), in.seconds());
    FUZZ_SUBSTEPS(orbit::recenter, camera(in), limits(in), recentring(in), orbit::Idle{in.seconds()}, target(in),
                  in.seconds());
    FUZZ_SUBSTEPS(orbit::lock_on, camera(in), limits(in), locking(in), viewport(in), target(in), target(in),
                  in.seconds());
    FUZZ_QUERY(0.0F, orbit::rail_length, riding(in), rail(in));
    FUZZ_QUERY(orbit::Cart{}, orbit::cart_near, riding(in), rail(in), in.point_3d());
    FUZZ_SUBSTEPS(orbit::step, orbit::Cart{in.coordinate()}, riding(in), rail(in), target(in), in.seconds());
    FUZZ_QUERY(zero, orbit::cart_position, orbit::Cart{in.coordinate()}, riding(in), rail(in));
}

}  // namespace orbit_fuzzing
