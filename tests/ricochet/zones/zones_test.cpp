// Zones, and worlds of several parts.
#include "support/test.hpp"

#include "ricochet/play.hpp"
#include "support/hollows.hpp"

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/scene.hpp>
#include <gamefeel/ricochet/zones.hpp>

namespace {

using Zones = std::vector<ricochet::Zone>;

ricochet::Params table(double friction) {
    ricochet::Params params;
    params.friction = scaled(friction);
    return params;
}

ricochet::Zone band(double from, double to) { return {scaled(from, -99), scaled(to, 99)}; }

}  // namespace

TEST_CASE("sand stops a putt early, in the preview too") {
    Zones sand{band(6, 20)};
    sand[0].friction = scaled(5);
    const ricochet::Ball putt{{0, 0}, scaled(6, 0)};
    const ricochet::Path path = ricochet::predict(putt, table(1), sand, 9);
    CHECK(path.end == ricochet::End::at_rest);
    CHECK(within_scaled(path.points.back(), {8.4, 0}, 1e-3));
    for (const int rate : support::frame_rates) {
        CHECK(run(putt, table(1), sand, 3, rate).position == path.points.back());
    }
    CHECK(within_scaled(ricochet::predict(ricochet::Ray{{0, 0}, {1, 0}, scaled(9)}, table(1), sand).points.back().x, 9,
                        1e-5));

    sand.push_back(band(7, 20));  // The later one wins.
    sand[1].friction = scaled(0.5);
    CHECK(within_scaled(run(putt, table(1), sand, 9).position.x, 20 + 0.5, 1e-2));
    sand[0].layers = sand[1].layers = 2;
    ricochet::Params aloof = table(1);
    aloof.layers = 1;
    CHECK(within_scaled(run(putt, aloof, sand, 9).position.x, 18, 1e-3));
}

TEST_CASE("ice takes the place of a floor's friction too") {
    Zones ice{band(2, 7)};
    ice[0].friction = 0.0F;
    ricochet::Params params = falling(0.5, 0.0F);
    params.friction = scaled(2);
    CHECK(within_scaled(
        run({scaled(0, 0.5), scaled(4, 0)}, params, ricochet::combine(tiled_floor(), ice), 6).position.x, 9, 1e-2));
}

TEST_CASE("a flow makes a conveyor of the floor") {
    Zones belt{band(-99, 99)};
    belt[0].flow = scaled(3, 0);
    ricochet::Params params = falling(0.5, 0.0F);
    params.friction = scaled(6);
    CHECK(within_scaled(run({scaled(0, 0.5)}, params, ricochet::combine(tiled_floor(), belt), 2).position.x, 6 - 0.75,
                        1e-3));
}

TEST_CASE("a zone takes its toll for exactly the chord through it, however thin or round it is") {
    Random random{5};
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec2 half = trial % 3 == 0 ? glm::vec2{0.0F} : random.uv() * (trial % 3 == 1 ? 1.0F : 0.01F);
        const float radius = trial % 3 == 2 ? 0.0F : random.between(0.1F, 1.0F);
        ricochet::Zone zone{-half * support::unit(), half * support::unit(), scaled(radius)};
        zone.friction = scaled(5);
        const glm::vec2 heading = random.direction();
        const glm::vec2 start = random.in_square(half.x + radius) - 4.0F * heading;
        double chord = 0.0;
        for (int step = 0; step < 8000; ++step) {
            const glm::vec2 beyond = glm::abs(start + heading * (1e-3F * static_cast<float>(step))) - half;
            chord += glm::length(glm::max(beyond, 0.0F)) <= radius ? 1e-3 : 0.0;
        }
        const ricochet::Ball ball = run({start * support::unit(), heading * scaled(20)}, {}, Zones{zone}, 1, 1);
        CHECK(within_scaled(glm::length(ball.velocity), std::sqrt(400 - 2 * 5 * chord), 1e-3));
    }
}

TEST_CASE("wind pulls, a conveyor carries, and water drags") {
    Zones zones{band(-99, 99), band(-99, 99)};
    zones[0].extra_gravity = scaled(2, 0);
    zones[1].extra_gravity = scaled(2, 4);
    CHECK(within_scaled(run({}, falling(0, 1.0F), zones, 1).position, {2, -3}, 1e-5));
    CHECK(within_scaled(ricochet::predict(ricochet::Ball{{0, 0}, scaled(1, 0)}, {}, zones, 1).points.at(120), {1, 0.5},
                        1e-5));

    zones[0].layers = 2;
    CHECK(within_scaled(run({}, {0.0F, 1}, zones, 1).position, {1, 2}, 1e-5));

    zones = {band(-99, 99), band(-99, 99)};
    zones[0].flow = scaled(5, 0);
    zones[1].flow = scaled(0, 2);  // The later one wins.
    CHECK(within_scaled(run({}, table(4), zones, 2).position, {0, 3.5}, 1e-4));
    zones[0].linear_drag = 3.0F;
    CHECK(within_scaled(run({}, {}, zones, 1).velocity, {0, 2 * (1 - std::exp(-3.0))}, 1e-4));
}

TEST_CASE("a hollow swings a ball like a spring, and friction leaves it near the middle") {
    Zones hollow{{scaled(3, 3), scaled(3, 3), scaled(2)}};
    hollow[0].attraction = 9.0F;
    CHECK(within_scaled(run({scaled(4, 3)}, {}, hollow, 2).position, {3 + std::cos(6.0), 3}, 1e-3));
    const ricochet::Ball ball = run({scaled(0, 2), scaled(3, 0)}, table(1), hollow, 20);
    CHECK(ball.end == ricochet::End::at_rest);
    CHECK(glm::distance(ball.position, scaled(3, 3)) <= scaled(1.0 / 9));
}

TEST_CASE("a bad zone is reported and skipped") {
    const auto is_skipped = [](auto spoil) {
        Zones zones{band(-9, 9)};
        zones[0].extra_gravity = scaled(1, 0);
        spoil(zones[0]);
        const ricochet::Ball ball = ricochet::step({}, {}, zones, 1);
        return reported("zone") && ball.position == glm::vec2{0.0F};
    };
    CHECK(is_skipped([](auto& zone) { std::swap(zone.low, zone.high); }));
    CHECK(is_skipped([](auto& zone) { zone.radius = -1.0F; }));
    CHECK(is_skipped([](auto& zone) { zone.friction = -1.0F; }));
    CHECK(is_skipped([](auto& zone) { zone.linear_drag = not_a_number(); }));
    CHECK(is_skipped([](auto& zone) { zone.flow.y = support::infinity(); }));
    CHECK(is_skipped([](auto& zone) { zone.attraction = -10001.0F; }));
}

TEST_CASE("a combined world is the joined list, and a wall can be traced to its part") {
    Random random{6};
    for (int trial = 0; trial < 30; ++trial) {
        const support::Hollow hollow = support::make_hollow(random);
        const Walls& walls = hollow.walls;
        const std::vector<ricochet::Mover> still{{walls[2]}, {walls[3]}};
        const auto world = ricochet::combine(Walls{walls[0], walls[1]}, Zones{}, still,
                                             ricochet::Scene{Walls{walls.begin() + 4, walls.end()}});
        const ricochet::Path path = ricochet::predict(hollow.ball, hollow.params, world, 3);
        const ricochet::Path expected = ricochet::predict(hollow.ball, hollow.params, walls, 3);
        REQUIRE(path.hits.size() == expected.hits.size());
        CHECK(within(path.points.back(), expected.points.back(), hollow.skin));
        for (std::size_t hit = 0; hit < path.hits.size(); ++hit) {
            CHECK(path.hits[hit].wall == expected.hits[hit].wall);
        }
        const ricochet::Ray ray{hollow.ball.position, random.direction(), static_cast<float>(1e7 * hollow.skin), 4};
        CHECK(within(ricochet::predict(ray, hollow.params, world).points.back(),
                     ricochet::predict(ray, hollow.params, walls).points.back(), hollow.skin));
        const auto is_at = [&](std::size_t wall, std::size_t part, std::size_t own) {
            return ricochet::locate(world, wall).part == part && ricochet::locate(world, wall).wall == own;
        };
        CHECK((is_at(1, 0, 1) && is_at(2, 2, 0) && is_at(3, 2, 1) && is_at(4, 3, 0) && is_at(walls.size(), 4, 0)));
    }
}
