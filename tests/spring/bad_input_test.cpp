// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "spring/numbers.hpp"

namespace spring_fuzzing {

namespace spring = gf::spring;
using fuzz::Input;

spring::Params springing(Input& in) { return {in.amount(), in.flag() ? in.number(1.0F, 1.0F) : in.amount()}; }
spring::RotationState turret(Input& in) { return {in.rotation(), in.point_3d()}; }
glm::vec4 colour(Input& in) { return {in.point_3d(), in.any()}; }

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
    FUZZ_STEP(spring::step_angle, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.seconds());
    FUZZ_STEP(spring::step_angle, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.any(), in.seconds());
    FUZZ_STEP(spring::step, turret(in), springing(in), in.rotation(), in.seconds());
    FUZZ_STEP(spring::step, turret(in), springing(in), in.rotation(), in.point_3d(), in.seconds());
    FUZZ_QUERY(true, spring::settled, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.amount());
    FUZZ_QUERY(true, spring::settled, spring::State2D{in.point(), in.point()}, springing(in), in.point(), in.amount());
    FUZZ_QUERY(true, spring::settled, spring::State3D{in.point_3d(), in.point_3d()}, springing(in), in.point_3d(),
               in.amount());
    FUZZ_QUERY(true, spring::settled_angle, spring::State1D{in.any(), in.any()}, springing(in), in.any(), in.amount());
    FUZZ_QUERY(true, spring::settled, turret(in), springing(in), in.rotation(), in.amount());
}

}  // namespace spring_fuzzing
