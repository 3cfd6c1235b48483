// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "follow/numbers.hpp"

namespace follow_fuzzing {

namespace follow = gf::follow;
using fuzz::Input;

const glm::vec2 zero{0.0F};

glm::vec2 limits(Input& in) { return {in.limit(), in.limit()}; }

follow::Camera camera(Input& in) { return {in.point(), in.point(), in.positive(), in.coordinate(), in.amounts()}; }
follow::Params following(Input& in) {
    return {limits(in), in.amount(), in.amounts(), in.limit(), in.amount(), in.limit(0.0F, 30.0F), in.amounts()};
}
follow::Room room(Input& in) { return {-limits(in), limits(in)}; }
follow::ViewParams view(Input& in) {
    return {in.amounts(), in.flag() ? std::optional{room(in)} : std::nullopt, in.amounts(), in.amount(), in.amount(),
            limits(in)};
}
follow::Frame frame(Input& in) {
    return {in.flag() ? std::optional{in.point()} : std::nullopt, in.point(), in.coordinate()};
}
follow::Pose pose(Input& in) { return {in.point(), in.coordinate(), in.amounts()}; }
follow::Viewport viewport(Input& in) { return {in.amounts(), in.point(), in.flag()}; }
follow::Slide slide(Input& in) { return {in.point(), room(in), in.amount(), in.amount()}; }
follow::GroupParams framing(Input& in) {
    return {in.positive(), in.number(0.0F, 1.0F), in.limit(1.0F, 3.0F), in.amount()};
}
follow::Member member(Input& in) { return {in.point(), in.point(), in.amount(), in.amount()}; }
std::array<follow::Member, 2> members(Input& in) { return {member(in), member(in)}; }

TEST_CASE("follow survives any input") {
    FUZZ_STEP(follow::step, camera(in), following(in), follow::Target{in.point(), in.point()}, in.seconds());
    FUZZ_STEP(follow::teleport, camera(in), in.point());
    FUZZ_QUERY(zero, follow::half_extent, camera(in), view(in));
    FUZZ_FINITE(follow::view_position, camera(in), view(in));
}

TEST_CASE("follow's add-ons survive any input") {
    FUZZ_FINITE(follow::view_position, camera(in), view(in), frame(in));
    FUZZ_FINITE(follow::pose_of, camera(in), view(in), frame(in));
    fuzz::hold_to_promises("follow::snap", [](Input& in) {
        const glm::vec2 point = in.point();
        return fuzz::or_else(FUZZ_CALL(follow::snap, camera(in), view(in), point), point);
    });
    FUZZ_QUERY(zero, follow::pixel_of, pose(in), viewport(in), in.point());
    FUZZ_QUERY(zero, follow::point_under, pose(in), viewport(in), in.point());
    FUZZ_QUERY(zero, follow::share_of_view, camera(in), view(in), in.point());
    FUZZ_STEP(follow::keep_in_view, camera(in), view(in), in.point(), limits(in));
    FUZZ_STEP(follow::confine, camera(in), view(in));
    FUZZ_STEP(follow::begin_slide, slide(in), camera(in), view(in), in.seconds());
    FUZZ_STEP(follow::step, slide(in), in.seconds());
    FUZZ_STEP(follow::keep_in_view, slide(in), camera(in), view(in), in.point());
    FUZZ_QUERY(true, follow::settled, slide(in));
    FUZZ_FINITE(follow::pose_of, camera(in), view(in), frame(in), slide(in));
    FUZZ_STEP(follow::fit, camera(in), framing(in), view(in), members(in));
    FUZZ_STEP(follow::step, camera(in), following(in), framing(in), view(in), members(in), in.seconds());
}

}  // namespace follow_fuzzing
