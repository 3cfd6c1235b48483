// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "homing/numbers.hpp"

namespace homing_fuzzing {

namespace homing = gf::homing;
using fuzz::Input;

const glm::vec3 zero{0.0F};

homing::Params steering(Input& in) {
    return {in.amount(),
            in.amount(),
            in.amount(),
            in.amount(),
            in.one_of<homing::Turn>(2),
            in.flag(),
            in.one_of<homing::Easing>(4),
            in.amount(),
            in.limit(1.0F, 30.0F),
            in.one_of<homing::Guidance>(3),
            in.amount(),
            in.limit(0.0F, 6.0F),
            in.flag(),
            in.amount(),
            in.point_3d()};
}
// A nose of zero is bad input. Its own test is in promises/slips_test.cpp.
template <class Vector>
Vector nose(Vector drawn) {
    // Under -ffast-math a NaN can compare equal to zero, so finiteness is tested first.
    drawn.x = homing::detail::is_finite(drawn) && drawn == Vector{0.0F} ? 1.0F : drawn.x;
    return drawn;
}
homing::Missile2D missile(Input& in) {
    return {in.point(), nose(in.point()), in.amount(), false, in.one_of<homing::Lock>(3), false, 1.0F, in.point()};
}
homing::Missile3D missile_3d(Input& in) {
    return {in.point_3d(), nose(in.point_3d()), in.amount(), false, in.one_of<homing::Lock>(3), false,
            1.0F,          in.point_3d()};
}
homing::SearchParams search(Input& in) { return {in.limit(0.0F, 20.0F), in.limit(0.0F, 4.0F), in.limit()}; }
homing::ModelParams model(Input& in) { return {in.point_3d(), in.point_3d(), in.amount()}; }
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

template <class Missile, class Target>
fuzz::Result fly_swarm(const Missile& before, const homing::Params& params, const Target& goal, double dt) {
    std::array<Missile, 3> swarm{before};
    homing::step_all(swarm.data(), swarm.size(), params, goal, dt);
    return flown(swarm[0], before);
}

fuzz::Result draw_path(const homing::Missile3D& before, const homing::Params& params, const homing::Target3D& goal,
                       double seconds) {
    const homing::Path3D path = homing::predict(before, params, goal, seconds, 3);
    return fuzz::or_else(path.missile, before);
}

fuzz::Result chase(const homing::Missile3D& before, const homing::SearchParams& search, const homing::Target3D& held,
                   const homing::Target3D& rival) {
    const std::array<homing::Target3D, 2> targets{held, rival};
    return fuzz::finite(homing::retarget(homing::Chaser3D{before, 0}, search, targets).target_index.value_or(2),
                        homing::choose_target(before, search, targets).value_or(2),
                        homing::assign_targets(std::array{before, before}, search, targets)[1].value_or(2));
}

TEST_CASE("homing survives any input") {
    FUZZ_SLOW(12000, fly, missile(in), steering(in), target(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile_3d(in), steering(in), target_3d(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile(in), steering(in), in.seconds());
    FUZZ_SLOW(12000, fly, missile_3d(in), steering(in), in.seconds());
    FUZZ_SLOW(4000, fly_swarm, missile(in), steering(in), target(in), in.seconds());
    FUZZ_SLOW(4000, fly_swarm, missile_3d(in), steering(in), target_3d(in), in.seconds());
    FUZZ_SLOW(4000, draw_path, missile_3d(in), steering(in), target_3d(in), in.seconds());
    FUZZ_SLOW(12000, chase, missile_3d(in), search(in), target_3d(in), target_3d(in));
    FUZZ_FINITE(homing::upright_orientation, missile_3d(in), steering(in), in.rotation(), model(in), in.seconds());
    FUZZ_QUERY(std::optional<homing::Arcs2D>{}, homing::ballistic_intercept, in.point(), in.number(0.0F, 20.0F),
               target(in), in.point(), in.flag() ? 0.0F : in.amount());
    FUZZ_QUERY(std::optional<homing::Arcs3D>{}, homing::ballistic_intercept, in.point_3d(), in.amount(), target_3d(in),
               in.point_3d(), in.amount());
    FUZZ_QUERY(glm::vec2{0.0F}, homing::ballistic_position, in.point(), in.point(), in.point(), in.seconds(),
               in.amount());
    FUZZ_QUERY(zero, homing::ballistic_position, in.point_3d(), in.point_3d(), in.point_3d(), in.seconds(),
               in.amount());
    FUZZ_QUERY(glm::vec2{0.0F}, homing::velocity, missile(in), steering(in));
    FUZZ_QUERY(zero, homing::velocity, missile_3d(in), steering(in));
    FUZZ_QUERY(0.0F, homing::sprite_angle, missile(in), in.point());
    FUZZ_FINITE(homing::model_orientation, missile_3d(in), in.rotation(), in.point_3d());
    FUZZ_QUERY(std::optional<homing::Shot2D>{}, homing::intercept, in.point(), in.amount(), target(in));
    FUZZ_QUERY(std::optional<homing::Shot3D>{}, homing::intercept, in.point_3d(), in.amount(), target_3d(in));
    FUZZ_QUERY(std::optional<homing::Shot2D>{}, homing::intercept, missile(in), steering(in), target(in));
    FUZZ_QUERY(std::optional<homing::Shot3D>{}, homing::intercept, missile_3d(in), steering(in), target_3d(in));
    FUZZ_QUERY(homing::Approach{}, homing::closest_approach, in.point(), in.point(), target(in));
    FUZZ_QUERY(homing::Approach{}, homing::closest_approach, in.point_3d(), in.point_3d(), target_3d(in));
    FUZZ_QUERY(std::optional<homing::Arcs2D>{}, homing::ballistic_arcs, in.point(), in.number(0.0F, 20.0F), in.point(),
               in.point(), in.flag() ? 0.0F : in.amount());
    FUZZ_QUERY(std::optional<homing::Arcs3D>{}, homing::ballistic_arcs, in.point_3d(), in.amount(), in.point_3d(),
               in.point_3d());
}

}  // namespace homing_fuzzing
