// Not the real engine, which neither Debian nor conda-forge has: a stand-in that behaves as it is documented to.
#include "integration/engines/suite.hpp"

namespace {

template <const support::Habits& Habits>
struct World {
    const engines::Level<2>& level;

    [[nodiscard]] support::StandIn<2> cast(float radius) const { return {&level, radius, Habits}; }
};

}  // namespace

TEST_CASE("circle") { engines::check_cast<World<support::box2d_3>, 2>("Box2D 3 stand-in, circle", engines::thick); }

TEST_CASE("a ball bounces and rolls as it should") { engines::check_motion<World<support::box2d_3>, 2>(0.3F); }

TEST_CASE("circle, with overlaps ignored") {
    support::Score score;
    score.starts_clear = true;
    engines::check_cast<World<support::box2d_3_ignoring>, 2>("Box2D 3 stand-in, no overlaps", engines::thick, score);
}
