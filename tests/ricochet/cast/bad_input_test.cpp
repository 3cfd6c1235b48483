// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "ricochet/cast/kinds.hpp"
#include "ricochet/cast/numbers.hpp"
#include "ricochet/numbers.hpp"

namespace cast_fuzzing {

namespace ricochet = gf::ricochet;
using fuzz::Input;
using support::Kinds;

ricochet::Params flat_params(Input& in) {
    return {in.amount(), 1,  in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point(),
            in.amount(), 16, in.amount(),         in.amount(),           in.amount()};
}
ricochet::Params3D deep_params(Input& in) {
    return {in.amount(), in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point_3d(), in.amount(),
            16,          in.amount(),         in.amount(),           in.amount()};
}
ricochet::Material material(Input& in) { return {in.amount(), in.amount(), in.amount()}; }
ricochet::CastHit flat_hit(Input& in) { return {in.amount(), in.point(), 0, 1, material(in), in.choice(8) != 0}; }
ricochet::CastHit3D deep_hit(Input& in) { return {in.amount(), in.point_3d(), 0, 1, material(in), in.choice(8) != 0}; }

// A long time only runs into the limit on legs, which has a test of its own.
double seconds(Input& in) { return in.number(0.0F, 0.1F); }

// No world could give the same answer to every cast.
template <glm::length_t Size>
typename Kinds<Size>::Cast always(const typename Kinds<Size>::CastHit& hit) {
    return [hit](auto, auto, float) { return std::optional{hit}; };
}

template <glm::length_t Size>
fuzz::Result aim(const typename Kinds<Size>::Ray& ray, const ricochet::Params& params,
                 const typename Kinds<Size>::CastHit& hit) {
    const auto path = ricochet::predict_with(ray, params, always<Size>(hit));
    return fuzz::or_else(path, {{ray.origin}});
}

template <glm::length_t Size>
fuzz::Result fly(const typename Kinds<Size>::Ball& ball, const typename Kinds<Size>::BallParams& params,
                 const typename Kinds<Size>::CastHit& hit, double dt) {
    return fuzz::or_else(ricochet::step_with(ball, params, always<Size>(hit), dt), ball);
}

TEST_CASE("casts survive any input") {
    FUZZ_SLOW(2000, aim<2>, ricochet::Ray{in.point(), in.point(), in.limit(0.0F, 50.0F), in.choice(20)},
              flat_params(in), flat_hit(in));
    FUZZ_SLOW(1000, aim<3>, ricochet::Ray3D{in.point_3d(), in.point_3d(), in.limit(), in.choice(20)}, flat_params(in),
              deep_hit(in));
    FUZZ_SLOW(2000, fly<2>, ricochet::CastBall{in.point(), in.point()}, flat_params(in), flat_hit(in), seconds(in));
    FUZZ_SLOW(1000, fly<3>, ricochet::CastBall3D{in.point_3d(), in.point_3d()}, deep_params(in), deep_hit(in),
              seconds(in));
}

}  // namespace cast_fuzzing
