#include "support/test.hpp"

#include "ricochet/play.hpp"
#include "support/rooms.hpp"

#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/scene.hpp>

#include <future>

namespace {

// Short walls, long ones, pegs, joints on a lattice and dense clusters, on three layers.
Walls clutter(Random& random, int count, glm::vec2 shift) {
    Walls walls = ricochet::box(shift - scaled(50), shift + scaled(50));
    const glm::vec2 cluster = random.in_square(30.0F);
    const bool has_long_walls = random.chance();
    for (int index = 0; index < count; ++index) {
        const int kind = random.integer(0, 19);
        const float size = kind < 8 ? (kind < 3 ? 0.002F : 0.05F) : 1.0F;
        glm::vec2 a = kind < 8 ? cluster + random.in_square(30 * size) : random.in_square(50.0F);
        glm::vec2 b = a + random.in_square(kind == 19 && has_long_walls ? 80.0F : 2 * size);
        if (kind >= 8 && kind < 12) {
            a = glm::round(a / 4.0F) * 4.0F;
            b = a + 4.0F * (random.chance() ? glm::vec2{1, 0} : glm::vec2{0, 1});
        }
        const float radius = kind % 4 == 1 ? random.between(0.0F, size) : 0.0F;
        walls.push_back({shift + a * support::unit(), shift + (kind == 13 ? a : b) * support::unit(), scaled(radius),
                         1U << (random.bits() % 3)});
    }
    return walls;
}

bool same(const ricochet::Path& first, const ricochet::Path& second) {
#if defined(__FAST_MATH__) || defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__aarch64__)
    // Here the compiler may round each copy of the code in its own way, and every later bounce amplifies that.
    const auto after_one_leg = [](const ricochet::Path& path) {
        return path.points.at(std::min<std::size_t>(1, path.points.size() - 1));
    };
    return glm::distance(after_one_leg(first), after_one_leg(second)) <=
           1e-5F * (scaled(1) + glm::length(after_one_leg(first)));
#else
    return first.points == second.points && first.end == second.end &&
           std::equal(first.hits.begin(), first.hits.end(), second.hits.begin(), second.hits.end(),
                      [](const auto& one, const auto& other) { return one.wall == other.wall; });
#endif
}

}  // namespace

TEST_CASE("a Scene gives the same paths as the plain list") {
    Random random{1};
    int bounces = 0;
    for (int level = 0; level < 24; ++level) {
        const glm::vec2 shift = level % 4 == 3 ? scaled(10000, -10000) : glm::vec2{0.0F};
        const Walls walls = clutter(random, level % 3 == 0 ? 10 * level : 800, shift);
        const ricochet::Scene scene{walls};
        for (int trial = 0; trial < 100; ++trial) {
            ricochet::Params params{random.chance() ? 0.0F
                                                    : scaled(random.chance() ? 0.01 : random.between(0.0F, 5.0F))};
            params.layers = random.chance() ? 7 : random.bits() % 8;
            params.stop_layers = trial % 10 == 0 ? 4 : 0;
            const ricochet::Wall& wall = walls[random.bits() % walls.size()];
            const glm::vec2 origin =
                trial % 3 == 0 ? wall.b : shift + random.in_square(scaled(trial % 3 == 1 ? 50 : 300));
            const std::array<glm::vec2, 4> ways{
                random.direction(), walls[random.bits() % walls.size()].a - origin, {0, -1}, {1, 0}};
            const ricochet::Ray ray{origin, ways.at(random.bits() % 4), scaled(600), 12};
            const ricochet::Path path = ricochet::predict(ray, params, scene);
            CHECK(same(path, ricochet::predict(ray, params, walls)));
            bounces += path.bounces;
            if (trial % 10 == 1) {
                params.gravity = scaled(0, -10);
                params.restitution = 0.6F;
                const ricochet::Ball ball{origin, ways[0] * scaled(20)};
                CHECK(same(ricochet::predict(ball, params, scene, 0.5), ricochet::predict(ball, params, walls, 0.5)));
            }
        }
    }
    CHECK(bounces > 10000);
}

TEST_CASE("neither a Scene nor the list leaves out a wall that matters") {
    Random random{4};
    int bounces = 0;
    for (int level = 0; level < 12; ++level) {
        const Walls walls = clutter(random, 60, {0, 0});
        const ricochet::Scene scene{walls};
        std::vector<ricochet::Mover> unsifted;  // Every mover goes to the exact sweep.
        for (const ricochet::Wall& wall : walls) {
            unsifted.push_back({wall});
        }
        for (int trial = 0; trial < 100; ++trial) {
            const ricochet::Params params{trial % 2 == 0 ? 0.0F : scaled(random.between(0.0F, 2.0F))};
            const glm::vec2 origin = random.in_square(scaled(50));
            const glm::vec2 way = walls[random.bits() % walls.size()].a - origin;
            const ricochet::Ray ray{origin, way, trial % 3 == 0 ? glm::length(way) : scaled(600), 8};
            const ricochet::Path path = ricochet::predict(ray, params, unsifted);
            CHECK(same(path, ricochet::predict(ray, params, walls)));
            CHECK(same(path, ricochet::predict(ray, params, scene)));
            bounces += path.bounces;
        }
    }
    CHECK(bounces > 4000);
}

TEST_CASE("a corner is found whole among more walls than a sweep keeps") {
    for (std::size_t place = 0; place < 40; ++place) {
        std::vector<ricochet::Mover> walls(42, {ricochet::circle(scaled(3, -5), scaled(1))});
        walls[place].wall = {scaled(9, 5), scaled(9, -9)};
        walls[place + 1].wall = {scaled(-9, 5), scaled(9, 5)};
        const ricochet::Path path = ricochet::predict(ricochet::Ray{{0, 0}, {2, 1}, scaled(10)}, {scaled(1)}, walls);
        REQUIRE(path.hits.size() == 1);
        CHECK(path.hits[0].wall == place);  // The squarer one.
        CHECK(within_scaled(path.hits[0].position.x, 8, 1e-4));
    }
}

TEST_CASE("walls that are out of the way do not change what a joint does") {
    // A short wall has a thinner skin than the long one that it stands on.
    const Walls joint{{scaled(-100, 0), scaled(100, 0)}, {scaled(0, 0), scaled(0, 0.5)}};
    std::vector<ricochet::Mover> more(22, {ricochet::circle(scaled(900, 900), scaled(1))});
    more[0].wall = joint[0];
    more[1].wall = joint[1];
    for (int aim = 0; aim < 100; ++aim) {
        const ricochet::Ray ray{scaled(4e-6 * aim + 0.01, 1), {-0.01F, -1.0F}, scaled(2), 1};
        CHECK(same(ricochet::predict(ray, {}, joint), ricochet::predict(ray, {}, more)));
    }
}

TEST_CASE("a Scene and the list agree in the leaky rooms, aimed at their vertices") {
    Random random{2};
    for (const support::Room& room : support::all_rooms(support::unit())) {
        const ricochet::Scene scene{room.walls};
        for (int trial = 0; trial < 50; ++trial) {
            const ricochet::Params params{trial % 2 == 0 ? 0.0F : scaled(0.2)};
            const glm::vec2 origin = room.free_point(random, params.radius);
            const ricochet::Ray ray{origin, room.any_vertex(random) - origin, scaled(200)};
            CHECK(same(ricochet::predict(ray, params, scene), ricochet::predict(ray, params, room.walls)));
        }
    }
}

TEST_CASE("a Scene of nothing, of one spot or of one line works") {
    const ricochet::Ray ray{scaled(0, 3), {0, -1}, scaled(5)};
    CHECK(ricochet::predict(ray, {}, ricochet::Scene{}).points.size() == 2);
    CHECK(ricochet::predict(ray, {}, ricochet::Scene{Walls{}}).points.size() == 2);
    for (const ricochet::Wall& wall :
         {ricochet::Wall{}, ricochet::circle({0, 0}, scaled(1)), ricochet::Wall{scaled(-9, 0), scaled(9, 0)}}) {
        const Walls pile(500, wall);
        CHECK(same(ricochet::predict(ray, {}, ricochet::Scene{pile}), ricochet::predict(ray, {}, pile)));
    }
}

TEST_CASE("a wall can be switched off and on") {
    ricochet::Scene scene{ricochet::box(scaled(0, 0), scaled(10, 10))};
    const ricochet::Ray ray{scaled(5, 5), {1, 0}, scaled(8)};
    scene.set_layers(1, 0);
    CHECK(ricochet::predict(ray, {}, scene).bounces == 0);
    scene.set_layers(1, 2);
    CHECK(ricochet::predict(ray, {}, scene).bounces == 1);
    scene.set_layers(4, 0);
    CHECK(reported("no such wall"));
}

TEST_CASE("threads can share a Scene") {
    Random random{3};
    const ricochet::Scene scene{clutter(random, 2000, {0, 0})};
    const auto trace = [&] { return ricochet::predict(ricochet::Ray{{0, 0}, {1, 2}, scaled(1e6), 20000}, {}, scene); };
    std::array<std::future<ricochet::Path>, 4> others;
    std::generate(others.begin(), others.end(), [&] { return std::async(std::launch::async, trace); });
    const ricochet::Path path = trace();
    CHECK(path.bounces == 20000);
    for (std::future<ricochet::Path>& other : others) {
        CHECK(same(other.get(), path));
    }
}

TEST_CASE("too many walls are refused, and a bad one is skipped") {
    struct TooMany {
        [[nodiscard]] static const ricochet::Wall* data() { return nullptr; }
        [[nodiscard]] static std::size_t size() { return ricochet::Scene::max_walls + 1; }
    };
    const ricochet::Scene refused{TooMany{}};
    CHECK(reported("at most 16,777,216 walls"));
    CHECK(refused.refused());
    CHECK(ricochet::predict(ricochet::Ray{}, {}, refused).end == ricochet::End::bad_input);
    CHECK(reported("refused"));
    CHECK(ricochet::step({{0, 0}, {1, 0}}, {}, refused, 1.0).position == glm::vec2{0.0F});
    CHECK(reported("refused"));

    const ricochet::Scene scene{Walls{{{not_a_number(), 0.0F}}, ricochet::circle(scaled(3, 0), scaled(1))}};
    CHECK(reported("wall"));
    CHECK(ricochet::predict(ricochet::Ray{{0, 0}, {1, 0}, scaled(5)}, {}, scene).hits.at(0).wall == 1);
}
