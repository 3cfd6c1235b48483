// Hostile input for homing, orbit and ricochet.
#include "promises/fuzz.hpp"

namespace {

namespace homing = gf::homing;
namespace orbit = gf::orbit;
namespace ricochet = gf::ricochet;
using fuzz::Input;

const glm::vec3 zero{0.0F};
const glm::mat4 identity{1.0F};

homing::Params steering(Input& in) {
    return {in.amount(),
            in.amount(),
            in.amount(),
            in.amount(),
            in.one_of<homing::Turn>(2),
            in.flag(),
            in.one_of<homing::Easing>(4),
            in.amount(),
            in.number(1.0F, 30.0F),
            in.one_of<homing::Guidance>(3),
            in.amount(),
            in.number(0.0F, 12.0F),
            in.flag()};
}
homing::Missile2D missile(Input& in) { return {in.point(), in.point(), in.amount()}; }
homing::Missile3D missile_3d(Input& in) { return {in.point_3d(), in.point_3d(), in.amount()}; }
homing::Target2D target(Input& in) { return {in.point(), in.point(), in.amount()}; }
homing::Target3D target_3d(Input& in) { return {in.point_3d(), in.point_3d(), in.amount()}; }

// After a report a missile may have aged or flown on, so only a bad missile is held to being kept.
template <class Missile>
fuzz::Result flown(const Missile& after, const Missile& before) {
    const bool kept = support::first_report != nullptr && (std::strstr(support::first_report, "missile") != nullptr ||
                                                           std::strstr(support::first_report, ": age") != nullptr ||
                                                           std::strstr(support::first_report, "dt") != nullptr);
    return kept ? fuzz::or_else(after, before) : fuzz::finite(after);
}

template <class Missile, class... Rest>
fuzz::Result fly(const Missile& before, const Rest&... rest) {
    return flown(homing::step(before, rest...), before);
}

fuzz::Result fly_swarm(const homing::Missile2D& before, const homing::Params& params, const homing::Target2D& goal,
                       double dt) {
    std::array<homing::Missile2D, 8> swarm{};
    swarm[0] = before;
    homing::step_all(swarm.data(), swarm.size(), params, goal, dt);
    return flown(swarm[0], before);
}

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
    return {in.point(),  in.positive(), in.positive(),         in.number(3.0F, 9.0F),      -in.amount(),
            in.amount(), -in.amount(),  in.number(0.0F, 9.0F), in.one_of<orbit::Dolly>(2), in.any(),
            in.any()};
}
orbit::Viewport viewport(Input& in) { return {in.amounts(), in.point()}; }
orbit::Inertia inertia(Input& in) { return {in.point(), in.point()}; }
orbit::InertiaParams coasting(Input& in) { return {in.amount(), in.amount(), in.amount()}; }
orbit::ArmParams arming(Input& in) { return {in.point(), in.amount(), in.amount()}; }
orbit::Camera arm_camera(const orbit::Camera& wanted, orbit::Arm arm, const orbit::ArmParams& params) {
    return orbit::arm_camera(arm, params, wanted);
}

ricochet::Params bouncing(Input& in) {
    return {in.amount(), 1, in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point(), in.amount(), 16};
}
std::vector<ricochet::Wall> walls(Input& in) {
    return ricochet::join(ricochet::polygon({in.point(), in.point(), in.point()}),
                          ricochet::Wall{in.point(), in.point(), in.amount(), 3});
}
ricochet::Ray ray(Input& in) { return {in.point(), in.point(), in.number(0.0F, 50.0F), in.choice(20)}; }
ricochet::Ball ball(Input& in) { return {in.point(), in.point()}; }
ricochet::Path path(Input& in) { return {{in.point(), in.point(), in.point()}}; }

// A bad wall is reported and skipped; any other report ends the call.
template <class Value>
fuzz::Result traced(const Value& actual, const Value& fallback, bool was_refused) {
    return was_refused ? fuzz::or_else(actual, fallback) : fuzz::finite(actual);
}
bool refusal() { return support::first_report != nullptr && std::strstr(support::first_report, "wall") == nullptr; }

template <class Walls>
fuzz::Result shoot(const ricochet::Ray& aim, const ricochet::Params& params, const Walls& level) {
    const ricochet::Path result = ricochet::predict(aim, params, level);
    return traced(result, ricochet::Path{{aim.origin}}, refusal() || result.end == ricochet::End::bad_input);
}
fuzz::Result preview(const ricochet::Ball& start, const ricochet::Params& params,
                     const std::vector<ricochet::Wall>& level, double seconds) {
    const ricochet::Path result = ricochet::predict(start, params, level, seconds);
    return traced(result, ricochet::Path{{start.position}}, refusal() || result.end == ricochet::End::bad_input);
}
template <class Walls>
fuzz::Result roll(const ricochet::Ball& before, const ricochet::Params& params, const Walls& level, double dt) {
    const char* building = support::take_report();
    const ricochet::Ball after = ricochet::step(before, params, level, dt);
    const bool was_refused = refusal();
    support::record_report(building);
    return traced(after, before, was_refused);
}
template <class Path, class Ray, class Hit>
fuzz::Result cast(const Ray& aim, const ricochet::Params& params, const Hit& hit) {
    return fuzz::or_else(ricochet::predict_with(aim, params, [&](auto, auto, float) { return std::optional{hit}; }),
                         Path{{aim.origin}});
}

}  // namespace

// Fewer calls for those that can run into their limit on work.
#define FUZZ_SLOW(calls, function, ...) \
    fuzz::hold_to_promises(             \
        #function, [](Input& in) { return FUZZ_CALL(function, __VA_ARGS__); }, calls)

TEST_CASE("homing survives any input") {
    FUZZ_SLOW(12000, fly, missile(in), steering(in), target(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile_3d(in), steering(in), target_3d(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile(in), steering(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile_3d(in), steering(in), in.seconds());
    FUZZ_SLOW(4000, fly_swarm, homing::Missile2D{in.point(), {0.0F, in.number(1.0F, 1.0F)}, in.amount()},
              homing::Params{in.amount(), in.amount(), in.amount(), in.amount(), in.one_of<homing::Turn>(2)},
              target(in), in.seconds());
    FUZZ_QUERY(glm::vec2{0.0F}, homing::velocity, missile(in), steering(in));
    FUZZ_QUERY(zero, homing::velocity, missile_3d(in), steering(in));
    FUZZ_QUERY(0.0F, homing::sprite_angle, missile(in), in.point());
    FUZZ_FINITE(homing::model_orientation, missile_3d(in), in.rotation(), in.point_3d());
    FUZZ_QUERY(std::optional<homing::Shot2D>{}, homing::intercept, in.point(), in.amount(), target(in));
    FUZZ_QUERY(std::optional<homing::Shot3D>{}, homing::intercept, in.point_3d(), in.amount(), target_3d(in));
    FUZZ_QUERY(homing::Approach{}, homing::closest_approach, in.point(), in.point(), target(in));
    FUZZ_QUERY(homing::Approach{}, homing::closest_approach, in.point_3d(), in.point_3d(), target_3d(in));
    FUZZ_QUERY(std::optional<homing::Arcs2D>{}, homing::ballistic_arcs, in.point(), in.number(0.0F, 20.0F), in.point(),
               in.point());
    FUZZ_QUERY(std::optional<homing::Arcs3D>{}, homing::ballistic_arcs, in.point_3d(), in.amount(), in.point_3d(),
               in.point_3d());
}

TEST_CASE("orbit survives any input") {
    FUZZ_STEP(orbit::rotate, camera(in), limits(in), in.point());
    FUZZ_STEP(orbit::pan, camera(in), limits(in), viewport(in), in.point());
    FUZZ_STEP(orbit::dolly, camera(in), limits(in), in.coordinate());
    FUZZ_STEP(orbit::dolly_toward, camera(in), limits(in), viewport(in), in.point(), in.coordinate());
    FUZZ_STEP(orbit::look_at, camera(in), in.point_3d(), in.point_3d());
    FUZZ_STEP(orbit::constrain, camera(in), limits(in));
    FUZZ_QUERY(zero, orbit::eye, camera(in));
    FUZZ_QUERY(glm::quat(1.0F, zero), orbit::orientation, camera(in));
    FUZZ_QUERY(identity, orbit::view_matrix, camera(in));
    FUZZ_QUERY(identity, orbit::projection_matrix, camera(in), viewport(in), in.positive(), in.number(4.0F, 90.0F),
               in.one_of<orbit::DepthRange>(2));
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
    FUZZ_STEP(orbit::hold, inertia(in), coasting(in), in.point(), in.seconds());
    FUZZ_STEP(orbit::step, inertia(in), coasting(in), in.seconds());
    FUZZ_QUERY(true, orbit::settled, inertia(in));
    FUZZ_QUERY(orbit::Probe{}, orbit::arm_probe, camera(in), arming(in), viewport(in));
    FUZZ_STEP(orbit::step, orbit::Arm{in.amount()}, arming(in), orbit::Probe{zero, zero, in.amount()},
              std::optional{in.amount()}, in.seconds());
    FUZZ_STEP(arm_camera, camera(in), orbit::Arm{in.amount()}, arming(in));
    FUZZ_QUERY(zero, orbit::move_direction, camera(in), in.point());
}

TEST_CASE("ricochet survives any input") {
    FUZZ_SLOW(12000, shoot, ray(in), bouncing(in), walls(in));
    FUZZ_SLOW(12000, shoot, ray(in), bouncing(in), ricochet::Scene{walls(in)});
    FUZZ_SLOW(4000, roll, ball(in), bouncing(in), walls(in), in.seconds());
    FUZZ_SLOW(4000, roll, ball(in), bouncing(in), ricochet::Scene{walls(in)}, in.seconds());
    FUZZ_SLOW(1000, preview, ball(in), bouncing(in), walls(in), in.seconds());
    FUZZ_SLOW(4000, cast<ricochet::Path>, ray(in), bouncing(in),
              ricochet::CastHit{in.amount(), {in.any(), in.positive()}});
    FUZZ_SLOW(4000, cast<ricochet::Path3D>, ricochet::Ray3D{in.point_3d(), in.point_3d(), in.amount()}, bouncing(in),
              ricochet::CastHit3D{in.amount(), {in.point(), in.positive()}});
    FUZZ_FINITE(ricochet::slingshot, in.point(), in.point(), in.point(), in.amount());
    FUZZ_FINITE(ricochet::point_along, path(in), in.coordinate());
    FUZZ_FINITE(ricochet::dots, path(in), in.number(1.0F, 5.0F), in.any());
}
