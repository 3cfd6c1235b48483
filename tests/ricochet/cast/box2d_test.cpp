#include "support/test.hpp"

#include "support/box2d_world.hpp"
#include "support/rooms.hpp"

namespace ricochet = gf::ricochet;

namespace {

ricochet::Path predict_in(support::Box2dWorld& world, const ricochet::Ray& ray) {
    return ricochet::predict_with(ray, {}, [&](glm::vec2 origin, glm::vec2 direction, float length) {
        return world.cast(origin, direction, length);
    });
}

// Of 5,000 rays of 20 bounces that are aimed at the corners of [0, 10]^2.
int count_escapes(const std::vector<ricochet::Wall>& walls) {
    const support::Room room = support::all_rooms().front();
    support::Box2dWorld world{walls};
    Random random{2};
    int escapes = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const glm::vec2 origin = room.free_point(random, 0.0F);
        escapes += predict_in(world, {origin, room.any_vertex(random) - origin, 1000.0F, 20}).end ==
                           ricochet::End::bounce_limit
                       ? 0
                       : 1;
    }
    return escapes;
}

}  // namespace

TEST_CASE("a Box2D world gives the same paths as our own walls") {
    const std::vector<ricochet::Wall> walls = ricochet::join(
        ricochet::box({0, 0}, {10, 10}), ricochet::polygon({{6, 6}, {9, 7}, {7, 9}}), ricochet::circle({3, 7}, 1.5F));
    support::Box2dWorld world{walls};
    Random random{1};
    for (int trial = 0; trial < 300; ++trial) {
        const ricochet::Ray ray{{5, 3}, random.direction(), 15.0F};
        const ricochet::Path ours = ricochet::predict(ray, {}, walls);
        const ricochet::Path theirs = predict_in(world, ray);
        REQUIRE(theirs.hits.size() == ours.hits.size());
        CHECK(theirs.hits.back().wall == ours.hits.back().wall);
        CHECK(within(theirs.points.back(), ours.points.back(), 5e-3));
    }
}

TEST_CASE("corners hold in Box2D whether its edges overlap or only touch") {
    CHECK(count_escapes({{{-1, 0}, {11, 0}}, {{10, -1}, {10, 11}}, {{11, 10}, {-1, 10}}, {{0, 11}, {0, -1}}}) == 0);
    CHECK(count_escapes(ricochet::box({0, 0}, {10, 10})) == 0);
}
