// A tile map stands for walls.
#include "support/test.hpp"

#include "ricochet/tiles/maps.hpp"

#include <cfloat>
#include <set>

namespace tiles_test {

namespace ricochet = gf::ricochet;
using support::draw_level;
using support::Level;

ricochet::Params ball_of(double radius, double gravity = 0.0, float restitution = 1.0F) {
    ricochet::Params params;
    params.radius = scaled(radius);
    params.gravity = scaled(0, -gravity);
    params.restitution = restitution;
    return params;
}

ricochet::Path shoot(Level& level, glm::vec2 origin, glm::vec2 direction, const ricochet::Params& params = {},
                     int max_bounces = 1) {
    return ricochet::predict(ricochet::Ray{origin, direction, FLT_MAX, max_bounces}, params, level.map());
}

template <class OnHit = void (*)(const ricochet::Hit&)>
ricochet::Ball play(ricochet::Ball ball, const ricochet::Params& params, Level& level, double seconds, int rate = 60,
                    OnHit on_hit = nullptr) {
    const support::AnyTileMap map = level.map();
    for (long frame = 0; frame < std::lround(seconds * rate); ++frame) {
        ball = ricochet::step(ball, params, map, 1.0 / rate, on_hit);
    }
    return ball;
}

// The indices of all the walls that a map has for these settings.
template <class Map>
std::set<std::size_t> walls_of(const Map& map, const ricochet::Params& params = {}) {
    std::set<std::size_t> walls;
    ricochet::detail::WorldOf<Map>{map, params}.around(
        {0.0, 0.0}, 1e9, [&](std::size_t index, const ricochet::Wall& /*wall*/) { walls.insert(index); });
    return walls;
}

TEST_CASE("a hit names its tile and side, on a map that is moved and has oblong tiles") {
    Level level = draw_level({"....", "..1.", "...."}, 1.0F);
    level.tile_size = scaled(2, 0.5);
    level.origin = scaled(-10, 3);  // The tile is (-6, 3.5) to (-4, 4).
    const std::array<glm::vec2, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 normal = normals.at(side);
        const ricochet::Path path = shoot(level, scaled(-5, 3.75) + normal * scaled(20), -normal, ball_of(0.1));
        REQUIRE(path.hits.size() == 1);
        CHECK(path.hits[0].wall == 24 + side);
        CHECK(path.hits[0].normal == normal);
        CHECK(within_scaled(path.hits[0].position, glm::vec2{-5, 3.75} + normal * glm::vec2{1.1, 0.35}, 1e-5));
        CHECK(ricochet::tile_of(level.map(), path.hits[0].wall) == glm::ivec2{2, 1});
    }
    CHECK(ricochet::wall_count(level.map()) == 48);
    CHECK(ricochet::tile_of(level.map(), 47) == glm::ivec2{3, 2});
    CHECK(!ricochet::tile_of(level.map(), 48));
    CHECK(!ricochet::tile_of(level.map(), SIZE_MAX));
}

TEST_CASE("a point on a tile's low sides is in it, to the last bit") {
    Level level = draw_level({std::string(40, '.'), std::string(40, '.')}, scaled(0.1));
    for (const glm::vec2 origin : {scaled(0, 0), scaled(-1.7, 33.3)}) {
        level.origin = origin;
        for (int column = 0; column <= 40; ++column) {
            const glm::vec2 corner = level.corner({column, 1});
            const glm::vec2 before{corner.x == 0 ? -FLT_MIN : std::nextafter(corner.x, -FLT_MAX),
                                   std::nextafter(corner.y, -FLT_MAX)};
            CHECK(ricochet::tile_at(level.map(), corner).value_or(glm::ivec2{40, 1}) == glm::ivec2{column, 1});
            CHECK(ricochet::tile_at(level.map(), before).value_or(glm::ivec2{-1, 0}) == glm::ivec2{column - 1, 0});
            CHECK(ricochet::tile_at(level.map(), corner).has_value() == (column < 40));
            CHECK(ricochet::tile_at(level.map(), before).has_value() == (column > 0));
        }
    }
}

TEST_CASE("layers may be any integer, an enum or a bool, and a tile's size one number") {
    enum class Ground : std::uint8_t { air, rock, ice };
    const auto by_bool = ricochet::tile_map({2, 1}, 2.0F, [](glm::ivec2 tile) { return tile.x == 1; }, {5.0F, 6.0F});
    CHECK(by_bool.tile_size == glm::vec2{2.0F});
    CHECK(by_bool.origin == glm::vec2{5.0F, 6.0F});
    CHECK(walls_of(by_bool) == std::set<std::size_t>{4, 5, 6, 7});
    CHECK(walls_of(ricochet::tile_map({2, 1}, 1.0F, [](glm::ivec2) { return -1; })) ==
          std::set<std::size_t>{0, 2, 3, 4, 5, 6});

    const auto by_enum =
        ricochet::tile_map({2, 1}, 1.0F, [](glm::ivec2 tile) { return tile.x == 0 ? Ground::rock : Ground::ice; });
    ricochet::Params params;
    CHECK(walls_of(by_enum, params).size() == 8);
    params.layers = 2;
    CHECK(walls_of(by_enum, params) == std::set<std::size_t>{4, 5, 6, 7});
}

TEST_CASE("a ball meets only tiles on its layers, and stops at those on its stop layers") {
    Level level = draw_level({".412"}, scaled(1));
    ricochet::Params params;
    params.layers = 1;
    CHECK(within_scaled(shoot(level, scaled(0.5, 0.5), {1, 0}, params).hits.at(0).point, {2, 0.5}, 1e-5));
    params.stop_layers = 4;
    const ricochet::Path path = shoot(level, scaled(0.5, 0.5), {1, 0}, params);
    CHECK(path.end == ricochet::End::stop_layer);
    CHECK(within_scaled(path.points.back(), {1, 0.5}, 1e-5));
}

TEST_CASE("a ray that is aimed at a seam bounces as off one wall") {
    Level level = draw_level({"1121344211", "2111142111"}, scaled(0.7));
    for (const double radius : {0.0, 0.1, 3.0}) {
        for (int seam = 1; seam < 10; ++seam) {
            for (const double slope : {-30.0, -1.0, 0.0, 0.01, 1.0}) {
                const glm::vec2 spot = level.corner({seam, 2}) + scaled(0, radius);
                const glm::vec2 way = glm::normalize(glm::vec2{slope, -1});
                const ricochet::Path path = shoot(level, spot - way * scaled(5), way, ball_of(radius), 8);
                REQUIRE(path.hits.size() == 1);
                CHECK(within(path.hits[0].normal, {0, 1}, 1e-6));
                CHECK(ricochet::tile_of(level.map(), path.hits[0].wall).value().y == 1);
            }
        }
    }
}

TEST_CASE("a ball rolls over seams, between layers too, and loses nothing") {
    Level level = draw_level({"112134421112121211111111"}, scaled(1));
    for (const double radius : {0.0, 0.3, 20.0}) {
        int hits = 0;
        const ricochet::Ball ball = play({scaled(0.5, 1 + radius), scaled(10, 0)}, ball_of(radius, 10, 0.5F), level, 2,
                                         60, [&](const ricochet::Hit&) { ++hits; });
        CHECK(hits == 0);
        CHECK(within_scaled(ball.position, {20.5, 1 + radius}, 1e-4));
        CHECK(within_scaled(ball.velocity, {10, 0}, 1e-4));
    }
}

TEST_CASE("nothing slips between diagonal neighbours") {
    Level level = draw_level({"..1..", ".2.1.", "1...4", ".1.2.", "..1.."}, scaled(0.3));
    level.origin = scaled(7.1, -2.2);
    const glm::vec2 middle = 0.5F * (level.corner({2, 2}) + level.corner({3, 3}));
    for (int vertex = 0; vertex < 36; ++vertex) {
        for (const double radius : {0.0, 1e-6, 0.02}) {
            const glm::vec2 way = level.corner({vertex % 6, vertex / 6}) - middle;
            const ricochet::Path path = shoot(level, middle, way, ball_of(radius), 40);
            CHECK(path.end == ricochet::End::bounce_limit);
            const glm::ivec2 offset = glm::abs(ricochet::tile_at(level.map(), path.points.back()).value() - 2);
            CHECK(offset.x + offset.y < 2);
        }
    }
}

TEST_CASE("a tile may change in mid-step") {
    for (const int rate : {1, 60}) {
        Level level = draw_level({"2..1112"}, scaled(1));
        std::vector<int> broken;
        const auto smash = [&](const ricochet::Hit& hit) {
            if (const glm::ivec2 tile = ricochet::tile_of(level.map(), hit.wall).value(); level[tile].layers == 1) {
                level[tile].layers = 0;
                broken.push_back(tile.x);
            }
        };
        // From 2 to 2.75, 1.25, 3.75, 1.25, 4.75 and 1.25 is 14.25.
        const ricochet::Ball ball = play({scaled(2, 0.5), scaled(18, 0)}, ball_of(0.25), level, 1, rate, smash);
        CHECK(broken == std::vector<int>{3, 4, 5});
        CHECK(within_scaled(ball.position, {5, 0.5}, 1e-4));
    }
}

TEST_CASE("a ball at rest falls when its tile goes, and is pushed clear of one that comes") {
    Level level = draw_level({"...", "111", "111"}, scaled(1));
    const ricochet::Params params = ball_of(0.25, 10, 0.3F);
    ricochet::Ball ball = play({scaled(1.1, 2.5)}, params, level, 3);
    CHECK(ball.end == ricochet::End::at_rest);
    level[{0, 2}].layers = 1;
    ball = play(ball, params, level, 1);
    CHECK(within_scaled(ball.position, {1.25, 2.25}, 1e-4));
    level[{1, 1}].layers = 0;
    ball = play(ball, params, level, 3);
    CHECK(within_scaled(ball.position, {1.25, 1.25}, 1e-4));
}

TEST_CASE("a ball that is let through water meets the floor under it") {
    Level level = draw_level({"222222", "222222", "111111"}, scaled(1));
    const auto wade = [&](const ricochet::Hit& hit) {
        const bool is_water = level[ricochet::tile_of(level.map(), hit.wall).value()].layers == 2;
        return is_water ? ricochet::Action::pass : ricochet::Action::bounce;
    };
    for (const double radius : {0.0, 0.25}) {
        const ricochet::Ball ball = play({scaled(0.5, 4), scaled(1, 0)}, ball_of(radius, 10, 0.3F), level, 4, 60, wade);
        CHECK(within_scaled(ball.position, {4.5, 1 + radius}, 1e-4));
    }
}

TEST_CASE("a ball stays on the side of the outline that its centre starts on") {
    Level level = draw_level({"111", "111"}, scaled(1));
    const ricochet::Path inside = shoot(level, scaled(0.5, 1.9), {1, 0}, ball_of(0.25), 2);
    CHECK(within_scaled(inside.hits.at(0).position, {2.75, 1.75}, 1e-5));
    CHECK(within_scaled(inside.hits.at(1).position, {0.25, 1.75}, 1e-5));
    CHECK(within_scaled(play({scaled(1, 2.1)}, ball_of(0.25), level, 0.1).position, {1, 2.25}, 1e-5));
}

TEST_CASE("a tile has a material") {
    Level level = draw_level({"1111111111"}, scaled(1));
    level[{0, 0}].material.bounciness = 0.5F;
    level[{1, 0}].material.kick = scaled(3);
    for (const auto& [x, speed] : {std::pair{0.5, 2.0}, {1.5, 7.0}, {2.5, 4.0}}) {
        CHECK(within_scaled(play({scaled(x, 2), scaled(0, -4)}, ball_of(0.1), level, 1).velocity, {0, speed}, 1e-5));
    }
    for (int column = 5; column < 10; ++column) {
        level[{column, 0}].material.grip = 3.0F;
    }
    ricochet::Params params = ball_of(0.1, 10, 0.0F);
    params.friction = scaled(1);
    // Its speed squared is 16 - 2 * 2 at x = 5, which lasts for 12 / 6 more.
    CHECK(within_scaled(play({scaled(3, 1.1), scaled(4, 0)}, params, level, 3).position, {7, 1.1}, 0.02));
}

TEST_CASE("a one-way tile has one side, which is solid from outside") {
    Level level = draw_level({"1"}, scaled(1));
    const std::array<glm::vec2, 4> normals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (std::size_t solid = 0; solid < 4; ++solid) {
        level[{0, 0}].one_way = static_cast<ricochet::TileSide>(solid);
        for (std::size_t side = 0; side < 4; ++side) {
            const glm::vec2 normal = normals.at(side);
            const ricochet::Path path = shoot(level, scaled(0.5, 0.5) + normal * scaled(2), -normal, ball_of(0.1));
            CHECK(path.hits.size() == (side == solid ? 1 : 0));
        }
    }
    // It hides no side of the solid tile next to it.
    level = draw_level({"111"}, scaled(1));
    level[{0, 0}].one_way = level[{1, 0}].one_way = ricochet::TileSide::high_y;
    CHECK(within_scaled(shoot(level, scaled(-1, 0.5), {1, 0}).hits.at(0).point, {2, 0.5}, 1e-5));
    const ricochet::Ball ball = play({scaled(0.2, -1), scaled(0.25, 8)}, ball_of(0.1, 10, 0.0F), level, 4);
    CHECK(within_scaled(ball.position, {1.2, 1.1}, 1e-4));
}

TEST_CASE("a ray reads only the tiles that it crosses") {
    long reads = 0;
    const decltype(support::AnyTileMap::layers_at) read = [&](glm::ivec2 tile) {
        ++reads;
        return ricochet::Tile{tile.x == 1000 ? 1U : 0U};
    };
    const auto reads_for = [&](glm::vec2 origin, glm::vec2 direction, float length) {
        reads = 0;
        const auto map = ricochet::tile_map({16384, 16384}, scaled(1), read);
        static_cast<void>(ricochet::predict(ricochet::Ray{origin, direction, length, 0}, ricochet::Params{}, map));
        return reads;
    };
    // It crosses 1,000 columns and 700 rows. A skin is 0.004 here, which brings in a few more.
    CHECK(within(static_cast<double>(reads_for(scaled(0.5, 0.3), {1.0F, 0.7F}, FLT_MAX)), 1850, 150));
    CHECK(reads_for(scaled(-1e6, 0.5), {1, 0}, FLT_MAX) < 1030);
    CHECK(reads_for(scaled(5.5, 900.5), {0, -1}, scaled(10)) < 15);
    CHECK(reads_for(scaled(-5, 0.5), {-1, 0.5}, FLT_MAX) == 0);
}

TEST_CASE("a bad map is reported, and the ball stays as it was") {
    Level level = draw_level({"11"}, 1.0F);
    const auto refuses = [&](const char* cause, const std::function<void(support::AnyTileMap&)>& spoil) {
        support::AnyTileMap map = level.map();
        spoil(map);
        const ricochet::Ball ball{{0.5F, 2.0F}, {0.0F, -1.0F}};
        CHECK(ricochet::step(ball, ricochet::Params{}, map, 0.5).position == ball.position);
        CHECK(reported(cause));
        CHECK(ricochet::predict(ricochet::Ray{}, ricochet::Params{}, map).end == ricochet::End::bad_input);
        CHECK(!ricochet::tile_of(map, 0));
        CHECK(!ricochet::tile_at(map, {0.0F, 0.0F}));
        CHECK(ricochet::wall_count(map) == 0);
        CHECK(support::take_report() == ricochet::why_invalid(map));
    };
    refuses("size must be 0", [](auto& map) { map.size.x = -1; });
    refuses("size must be 0", [](auto& map) { map.size.y = -1; });
    refuses("at most", [](auto& map) { map.size = {16384, 16385}; });
    refuses("tile_size", [](auto& map) { map.tile_size.y = 0.0F; });
    refuses("tile_size", [](auto& map) { map.tile_size.x = not_a_number(); });
    refuses("origin", [](auto& map) { map.origin.x = support::infinity(); });
    refuses("262,144", [](auto& map) { map.origin.y = -270000.0F; });
    refuses("fit in floats", [](auto& map) { map.tile_size = glm::vec2{FLT_MAX}; });
    refuses("null", [](auto& map) { map.layers_at = nullptr; });
    CHECK(ricochet::why_invalid(ricochet::TileMap<int (*)(glm::ivec2)>{}) != nullptr);
    CHECK(!ricochet::tile_at(level.map(), {not_a_number(), 0.0F}));
    CHECK(reported("point"));

    level.size = {0, 5};
    CHECK(shoot(level, {0.0F, 1.0F}, {0, 1}).end == ricochet::End::finished);
}

TEST_CASE("a bad tile is reported and taken as empty") {
    for (const ricochet::Tile& bad : {ricochet::Tile{1, {-1.0F}},
                                      {1, {1.0F, not_a_number()}},
                                      {1, {1.0F, 1.0F, -1.0F}},
                                      {1, {}, static_cast<ricochet::TileSide>(4)}}) {
        Level level = draw_level({"11"}, scaled(1));
        level[{0, 0}] = bad;
        CHECK(within_scaled(shoot(level, scaled(-1, 0.5), {1, 0}).hits.at(0).point, {1, 0.5}, 1e-5));
        CHECK(reported("skipped a tile"));
    }
}

TEST_CASE("in generated caves a ball keeps every promise, and goes as among a list of walls") {
    const char* asked = std::getenv("GAMEFEEL_CAVES");
    const int count = asked != nullptr ? std::stoi(asked) : (support::unit() == 1.0F ? 200 : 0);  // They have units.
    support::Broken broken;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint32_t>(seed)};
        support::Cave cave = support::make_cave(random);
        const support::Hollow& hollow = cave.hollow;
        const support::AnyTileMap map = cave.level.map();
        const std::vector<ricochet::Wall> list = cave.level.list();
        support::watch_ball(hollow, map, support::frame_rates.at(static_cast<std::size_t>(seed % 6)), 3, broken);

        std::size_t matches = 0;
        ricochet::detail::WorldOf<support::AnyTileMap>{map, hollow.params}.around(
            {0.0, 0.0}, 1e9, [&](std::size_t index, const ricochet::Wall& wall) {
                const ricochet::Wall& expected = list.at(index);
                matches +=
                    wall.a == expected.a && wall.b == expected.b && wall.layers == expected.layers ? 1 : list.size();
            });
        CHECK(matches == std::count_if(list.begin(), list.end(), [](const auto& wall) { return wall.layers != 0; }));

        const auto compare = [&](const ricochet::Path& path, const ricochet::Path& expected) {
#if defined(__FAST_MATH__) || defined(__FP_FAST_FMA) || defined(__FMA__) || defined(__aarch64__)
            // Here the compiler may round each copy of the code in its own way, and every later bounce amplifies that.
            const auto first_hit = [](const ricochet::Path& way) {
                return way.hits.empty() ? way.points.front() : way.hits.front().position;
            };
            CHECK(within(first_hit(path), first_hit(expected), 16 * hollow.skin));
#else
            CHECK(path.points == expected.points);
            CHECK(std::equal(path.hits.begin(), path.hits.end(), expected.hits.begin(), expected.hits.end(),
                             [](const auto& first, const auto& second) { return first.wall == second.wall; }));
#endif
            CHECK(std::all_of(path.points.begin(), path.points.end(), [&](glm::vec2 point) {
                const ricochet::Tile& tile = cave.level[ricochet::tile_at(map, point).value()];
                return tile.layers == 0 || tile.one_way;
            }));
        };
        compare(ricochet::predict(hollow.ball, hollow.params, map, 3.0),
                ricochet::predict(hollow.ball, hollow.params, list, 3.0));
        const glm::vec2 vertex = cave.level.corner({random.integer(0, 14), random.integer(0, 14)});
        for (const glm::vec2 way : {random.direction(), vertex - hollow.ball.position}) {
            const ricochet::Ray ray{hollow.ball.position, way, FLT_MAX, 50};
            compare(ricochet::predict(ray, hollow.params, map), ricochet::predict(ray, hollow.params, list));
        }
    }
    CHECK(broken.escapes == 0);
    CHECK(broken.energy_gains == 0);
    CHECK(broken.limits == 0);
    CHECK(broken.restless == 0);
    CHECK(broken.strays == 0);
}

}  // namespace tiles_test
