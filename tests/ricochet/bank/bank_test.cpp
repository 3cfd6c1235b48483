// Bank shots, against closed forms and a sweep of angles.
#include "support/test.hpp"

#include "ricochet/bank/arena.hpp"
#include "ricochet/bank/sweep.hpp"
#include "ricochet/tiles/maps.hpp"

#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/scene.hpp>

namespace bank_test {

namespace ricochet = gf::ricochet;
using Walls = std::vector<ricochet::Wall>;
using Shots = std::vector<ricochet::Ray>;

// The ways from a point to the mirror images of a goal in the unfolded box.
std::vector<glm::dvec2> unfold(glm::dvec2 from, glm::dvec2 goal, glm::dvec2 low, glm::dvec2 high, int max_bounces) {
    const auto image = [&](glm::length_t axis, int room) {
        const double width = high[axis] - low[axis];
        return low[axis] + room * width + (room % 2 == 0 ? goal[axis] - low[axis] : high[axis] - goal[axis]);
    };
    std::vector<glm::dvec2> ways;
    for (int across = -max_bounces; across <= max_bounces; ++across) {
        for (int up = std::abs(across) - max_bounces; up <= max_bounces - std::abs(across); ++up) {
            ways.push_back(glm::dvec2{image(0, across), image(1, up)} - from);
        }
    }
    return ways;
}

// The shots are those to these points, which are relative to the origin and in units of 1, and no others.
void check_shots(const Shots& shots, const std::vector<glm::dvec2>& ways) {
    CHECK(shots.size() == ways.size());
    for (const glm::dvec2 way : ways) {
        CAPTURE(way.x);
        CAPTURE(way.y);
        CHECK(std::count_if(shots.begin(), shots.end(), [&](const ricochet::Ray& shot) {
                  return glm::distance(glm::dvec2{shot.direction * shot.length / support::unit()}, way) < 2e-4;
              }) == 1);
    }
    CHECK(std::is_sorted(shots.begin(), shots.end(),
                         [](const auto& first, const auto& second) { return first.length < second.length; }));
}

bool has_aim(const Shots& shots, glm::vec2 way) {
    return std::any_of(shots.begin(), shots.end(), [&](const ricochet::Ray& shot) {
        return glm::distance(shot.direction, glm::normalize(way)) < 1e-5F;
    });
}

Walls room() { return ricochet::box(scaled(0, 0), scaled(16, 9)); }
ricochet::Wall floor_wall() { return {scaled(-20, 0), scaled(20, 0)}; }

ricochet::BankLimits aiming(double goal_radius, float min_aim_tolerance = 0.0F, bool stop_at_first = false) {
    ricochet::BankLimits limits;
    limits.goal_radius = scaled(goal_radius);
    limits.min_aim_tolerance = min_aim_tolerance;
    limits.stop_at_first = stop_at_first;
    return limits;
}

TEST_CASE("the shots in a box are those of the unfolded box") {
    for (const auto& [radius, thickness] : {std::pair{0.0, 0.0}, {0.25, 0.0}, {0.0, 0.5}, {0.25, 0.5}}) {
        ricochet::Params params;
        params.radius = scaled(radius);
        const Walls walls = ricochet::box(scaled(0, 0), scaled(16, 9), scaled(thickness));
        const glm::dvec2 inset{radius + thickness};
        for (const int bounces : {0, 1, 2, 6}) {
            check_shots(ricochet::bank_shots(scaled(3.13, 2.07), scaled(11.71, 5.9), params, walls, bounces),
                        unfold({3.13, 2.07}, {11.71, 5.9}, inset, glm::dvec2{16, 9} - inset, bounces));
        }
    }
}

TEST_CASE("a seam gives one shot, neither two nor none") {
    support::Level level = support::draw_level({"111211", "2....1", "1....1", "1....2", "112111"}, scaled(1));
    const Walls slope = ricochet::polyline({scaled(-7, -2.1), scaled(0, 0), scaled(3, 0.9)});
    for (const double radius : {0.0, 0.2}) {
        ricochet::Params params;
        params.radius = scaled(radius);
        // Off the floor and the ceiling at x = 3; the aim off the left and right passes the goal on its way.
        const Shots shots = ricochet::bank_shots(scaled(2, 2), scaled(4, 2), params, level.map(), 1);
        check_shots(shots, {{2, 0}, {2, -2 + 2 * radius}, {2, 4 - 2 * radius}, {-4 + 2 * radius, 0}});
        check_shots(ricochet::bank_shots(scaled(2.13, 2.07), scaled(4.29, 1.6), params, level.map(), 4),
                    unfold({2.13, 2.07}, {4.29, 1.6}, glm::dvec2{1 + radius}, glm::dvec2{5, 4} - radius, 4));

        const glm::dvec2 along = glm::normalize(glm::dvec2{1, 0.3});
        const glm::dvec2 up{-along.y, along.x};
        check_shots(ricochet::bank_shots(glm::vec2{up - along} * scaled(1), glm::vec2{up + along} * scaled(1), params,
                                         slope, 1),
                    {2.0 * along, 2.0 * (along - up * (1 - radius))});
    }
}

TEST_CASE("a shot into a corner is found once") {
    const Walls corner = ricochet::polyline({scaled(0, 9), scaled(0, 0), scaled(9, 0)});
    const Shots shots = ricochet::bank_shots(scaled(1, 2), scaled(2, 4), ricochet::Params{}, corner, 2);
    check_shots(shots, {{1, 2}, {-3, 2}, {1, -6}, {-3, -6}});
    CHECK(shots.back().max_bounces == 1);
}

TEST_CASE("a seam of a slope loses no shot, however it is rounded") {
    Random random{1};
    for (int slope = 0; slope < 40; ++slope) {
        const glm::vec2 along = random.direction() * scaled(1);
        const glm::vec2 up{-along.y, along.x};
        const glm::vec2 seam = random.in_square(scaled(3));
        const Walls walls = ricochet::polyline({seam - 7.0F * along, seam, seam + 3.0F * along});
        CHECK(ricochet::bank_shots(seam + up - along, seam + up + along, ricochet::Params{}, walls, 1).size() == 2);
    }
}

TEST_CASE("of two walls that lie on each other, the first is the mirror") {
    Walls walls{{scaled(30, 0), scaled(40, 0)}, {scaled(-45, 0), scaled(45, 0)}};
    walls[0].material.bounciness = 0.5F;
    ricochet::Params params;
    params.radius = scaled(0.5);
    const Shots shots = ricochet::bank_shots(scaled(0, 2), scaled(105, 2), params, walls, 1);
    CHECK(has_aim(shots, {35, -1.5}));
}

TEST_CASE("a ray that starts inside a one-way wall leaves through its end") {
    Walls walls{{scaled(0, 0), scaled(10, 0), scaled(1)}, {scaled(20, -9), scaled(20, 9)}};
    walls[0].one_way = true;
    check_shots(ricochet::bank_shots(scaled(5, 0.8), scaled(15, 0.2), ricochet::Params{}, walls, 1),
                {{10, -0.6}, {20, -0.6}});
}

TEST_CASE("a peg that peeps out from behind another is a mirror") {
    // They cross at x = 0.1, between their centres, and the shots come off the top of each.
    const Walls pegs{ricochet::circle(scaled(0, -1), scaled(1)), ricochet::circle(scaled(0.2, -1), scaled(1))};
    for (const double x : {0.0, 0.2}) {
        const Shots shots = ricochet::bank_shots(scaled(x - 3, 4), scaled(x + 3, 4), ricochet::Params{}, pegs, 1);
        CHECK(has_aim(shots, {3, -4}));
    }
}

TEST_CASE("restitution and a material flatten the way out") {
    // It comes down by 2 and goes up by 3, at half the slope: the bounce is a quarter of the way along.
    ricochet::Params params;
    Walls walls{floor_wall()};
    for (const float restitution : {0.5F, 1.0F}) {
        params.restitution = restitution;
        walls[0].material.bounciness = 0.5F / restitution;
        const double length = std::hypot(2, 2) + std::hypot(6, 3);
        check_shots(ricochet::bank_shots(scaled(0, 2), scaled(8, 3), params, walls, 3),
                    {{8, 1}, glm::normalize(glm::dvec2{2, -2}) * length});
    }
    params.restitution = 0.0F;
    check_shots(ricochet::bank_shots(scaled(0, 2), scaled(8, 3), params, walls, 3), {{8, 1}});

    // Beside a dead stretch of floor, a lively one is a mirror of its own.
    params.restitution = 1.0F;
    walls = ricochet::polyline({scaled(-9, 0), scaled(2.5, 0), scaled(9, 0)});
    walls[0].material.bounciness = 0.5F;
    CHECK(ricochet::bank_shots(scaled(0, 2), scaled(8, 3), params, walls, 1).size() == 3);
}

TEST_CASE("bounce_friction steepens the way out") {
    // It comes down at 45 degrees, and the bounce takes half of its speed along the floor.
    ricochet::Params params;
    params.bounce_friction = 0.25F;
    const double length = std::hypot(2, 2) + std::hypot(2, 4);
    check_shots(ricochet::bank_shots(scaled(0, 2), scaled(4, 4), params, Walls{floor_wall()}, 3),
                {{4, 2}, glm::normalize(glm::dvec2{2, -2}) * length});
}

TEST_CASE("a shot comes off a peg, however small, and off a wall's end") {
    ricochet::Params params;
    params.radius = scaled(0.02);
    for (const ricochet::Wall& wall : {ricochet::circle(scaled(0, -1), scaled(0.98)),
                                       ricochet::circle(scaled(0, -0.03), scaled(0.01)),
                                       {scaled(0, -9), scaled(0, -0.02)},
                                       {scaled(0, -0.5), scaled(0, -9), scaled(0.48)}}) {
        check_shots(ricochet::bank_shots(scaled(-3, 4), scaled(3, 4), params, Walls{wall}, 2), {{6, 0}, {6, -8}});
    }
}

TEST_CASE("layers, stop layers and one-way walls decide what is a mirror and what is in the way") {
    const auto shots = [](const Walls& walls) {
        ricochet::Params params;
        params.layers = 1;
        params.stop_layers = 2;
        return ricochet::bank_shots(scaled(-3, 4), scaled(3, 4), params, walls, 1);
    };
    Walls walls{floor_wall(), {scaled(0, 2), scaled(0, 9)}};
    check_shots(shots(walls), {{6, -8}});
    walls[1].layers = 4;
    check_shots(shots(walls), {{6, 0}, {6, -8}});
    walls[0].layers = 2;
    check_shots(shots(walls), {{6, 0}});

    walls = {floor_wall(), {scaled(20, 1), scaled(-20, 1)}};
    walls[0].one_way = walls[1].one_way = true;  // It can go down through the upper one, and never come back.
    check_shots(shots(walls), {{6, 0}});
    std::swap(walls[1].a, walls[1].b);
    check_shots(shots(walls), {{6, 0}, {6, -6}});
}

TEST_CASE("it finds a gap of a thousandth, and a wall that is far away") {
    const Walls walls{{scaled(-20, 2), scaled(-1.5005, 2)},
                      {scaled(-1.4995, 2), scaled(1.4995, 2)},
                      {scaled(1.5005, 2), scaled(20, 2)},
                      floor_wall(),
                      {scaled(-1, 300), scaled(1, 300)}};
    check_shots(ricochet::bank_shots(scaled(-3, 4), scaled(3, 4), ricochet::Params{}, walls, 1),
                {{6, 0}, {6, -4}, {6, -8}, {6, 592}});
}

TEST_CASE("the ends of a shot may be on a wall, or in one place") {
    ricochet::Params params;
    check_shots(ricochet::bank_shots(scaled(3, 2), scaled(3, 2), params, room(), 1),
                {{0, 0}, {-6, 0}, {26, 0}, {0, -4}, {0, 14}});
    const Walls shelves{floor_wall(), {scaled(-20, 5), scaled(20, 5)}};
    check_shots(ricochet::bank_shots(scaled(0, 0), scaled(4, 1), params, shelves, 1), {{4, 1}, {4, 9}});
    check_shots(ricochet::bank_shots(scaled(4, 1), scaled(0, 0), params, shelves, 1), {{-4, -1}, {-4, 9}});
    params.radius = scaled(0.5);  // The start is pushed up to 0.5.
    check_shots(ricochet::bank_shots(scaled(0, 0.1), scaled(4, 1), params, shelves, 1), {{4, 0.5}, {4, 7.5}});
    CHECK(ricochet::bank_shots(scaled(0, 2), scaled(4, 0.2), params, shelves, 3).empty());
}

TEST_CASE("a wall that moves is taken where it is") {
    std::vector<ricochet::Mover> movers(1);
    movers[0].wall = floor_wall();
    movers[0].velocity = scaled(0, 5);
    movers[0].spin = 2.0F;
    ricochet::Params params;
    params.radius = scaled(1);
    check_shots(ricochet::bank_shots(scaled(-3, 4), scaled(3, 4), params, movers, 2), {{6, 0}, {6, -6}});
}

TEST_CASE("max_length leaves out the longer shots, and ends the search") {
    ricochet::BankLimits limits;
    limits.max_length = scaled(50);
    const ricochet::BankSearch search =
        ricochet::search_bank_shots(scaled(3.13, 2.07), scaled(11.71, 5.9), {}, room(), 1000000, limits);
    std::vector<glm::dvec2> ways = unfold({3.13, 2.07}, {11.71, 5.9}, {0, 0}, {16, 9}, 12);
    ways.erase(std::remove_if(ways.begin(), ways.end(), [](glm::dvec2 way) { return glm::length(way) > 50; }),
               ways.end());
    check_shots(search.shots, ways);
    CHECK(search.complete);
    CHECK(search.searched_bounces == 1000000);

    // Most rays that meet these walls are too long.
    const Walls shelves{floor_wall(), {scaled(-20, 5), scaled(20, 5)}};
    limits.max_length = scaled(9.5);
    check_shots(ricochet::search_bank_shots(scaled(0, 2), scaled(1, 3), {}, shelves, 9, limits).shots,
                {{1, 1}, {1, -5}, {1, 5}, {1, -9}});
}

TEST_CASE("when the work runs out it says so, and how far it came") {
    const auto search = [](int max_bounces, int max_work) {
        return ricochet::search_bank_shots(scaled(3.13, 2.07), scaled(11.71, 5.9), {}, room(), max_bounces,
                                           {FLT_MAX, max_work});
    };
    int farthest = -1;
    for (const int max_work : {0, 3000, 100000}) {
        const ricochet::BankSearch cut = search(1000000, max_work);
        const int bounces = cut.searched_bounces;
        CHECK(!cut.complete);
        CHECK(cut.work == max_work);
        CHECK(bounces > farthest);
        CHECK(std::count_if(cut.shots.begin(), cut.shots.end(), [&](const ricochet::Ray& shot) {
                  return shot.max_bounces <= bounces;
              }) == 2 * bounces * (bounces + 1) + 1);
        farthest = bounces;
    }
    const int needed = search(3, 100000).work;
    CHECK(search(3, needed).complete);
    CHECK(!search(3, needed - 1).complete);

    ricochet::Params sticky;  // Nothing is sought beyond a wall that stops it.
    sticky.stop_layers = 1;
    CHECK(ricochet::search_bank_shots(scaled(3, 2), scaled(11, 6), sticky, room(), 1000, {FLT_MAX, needed}).complete);
}

TEST_CASE("in a closed room the rest of a large map is not read") {
    long reads = 0;
    const decltype(support::AnyTileMap::layers_at) read = [&](glm::ivec2 tile) {
        ++reads;
        return ricochet::Tile{tile.x % 8 == 0 || tile.y % 8 == 0 ? 1U : 0U};
    };
    const auto map = ricochet::tile_map({2048, 2048}, scaled(1), read);
    CHECK(ricochet::bank_shots(scaled(82.13, 83.07), scaled(86.71, 85.9), ricochet::Params{}, map, 2).size() == 13);
    CHECK(reads < 30000);
}

// A tile map beside the list counts the passes: every query reads its one tile.
TEST_CASE("max_work bounds the passes over a long list") {
    Random random{1};
    Walls pegs;
    std::vector<ricochet::Mover> movers(10000);
    for (ricochet::Mover& mover : movers) {
        mover.wall = pegs.emplace_back(ricochet::circle(random.in_square(scaled(100)), scaled(0.2)));
    }
    long passes = 0;
    const decltype(support::AnyTileMap::layers_at) count = [&](glm::ivec2) {
        ++passes;
        return ricochet::Tile{};
    };
    const auto counter = ricochet::tile_map({1, 1}, scaled(2000), count, scaled(-1000, -1000));
    const auto check_passes = [&](const auto& list, long work_per_pass) {
        for (const ricochet::BankLimits& unlimited : {ricochet::BankLimits{}, aiming(0.5, 0.01F, true)}) {
            ricochet::BankLimits limits = unlimited;
            limits.max_work = 200000;
            passes = 0;
            const auto world = ricochet::combine(list, counter);
            CHECK(!ricochet::search_bank_shots(scaled(1, 2), scaled(90, 70), {}, world, 3, limits).complete);
            CHECK(passes * work_per_pass <= limits.max_work + work_per_pass);
            CHECK(passes * work_per_pass > limits.max_work / 2);
        }
    };
    check_passes(pegs, 10000 / 8);
    check_passes(movers, 10000);
}

TEST_CASE("max_work bounds the empty tiles that are read") {
    long reads = 0;
    const decltype(support::AnyTileMap::layers_at) read = [&](glm::ivec2 tile) {
        ++reads;
        return ricochet::Tile{tile.x % 512 == 0 && tile.y % 512 == 0 ? 1U : 0U};
    };
    for (const glm::ivec2 size : {glm::ivec2{16384, 16384}, {200000, 40}, {100, 100}}) {
        for (const double radius : {0.0, 10.0}) {
            for (ricochet::BankLimits limits : {ricochet::BankLimits{}, aiming(0.1, 0.01F)}) {
                ricochet::Params params;
                params.radius = scaled(radius);
                limits.max_work = 2000;
                reads = 0;
                const auto map = ricochet::tile_map(size, scaled(1), read);
                CHECK(!ricochet::search_bank_shots(scaled(30, 20), scaled(60, 25), params, map, 3, limits).complete);
                CHECK(reads < 2 * 8 * limits.max_work);  // The tiles are estimated, to within a factor of 2.
            }
        }
    }
}

TEST_CASE("the empty cells of a Scene count as work") {
    // Pegs on another layer make the grid fine, and are never met.
    Random random{1};
    Walls walls = room();
    const auto work = [&] {
        ricochet::Params params;
        params.layers = 1;
        return ricochet::search_bank_shots(scaled(3, 2), scaled(11, 6), params, ricochet::Scene{walls}, 2);
    };
    const ricochet::BankSearch coarse = work();
    for (int peg = 0; peg < 10000; ++peg) {
        walls.push_back(ricochet::circle(random.uv() * scaled(16, 9), scaled(0.01), 2));
    }
    CHECK(work().shots.size() == coarse.shots.size());
    CHECK(work().work > 2 * coarse.work);
}

TEST_CASE("the aim tolerance off flat walls is the angle that the target's image covers") {
    const ricochet::BankSearch search =
        ricochet::search_bank_shots(scaled(3.13, 2.07), scaled(11.71, 5.9), {}, room(), 2, aiming(0.1));
    REQUIRE(search.aim_tolerances.size() == 13);
    for (std::size_t shot = 0; shot < search.shots.size(); ++shot) {
        CHECK(within(search.aim_tolerances[shot], std::asin(scaled(0.1) / search.shots[shot].length), 1e-6));
    }

    // Into a corner, either wall may come first.
    const Walls corner = ricochet::polyline({scaled(0, 9), scaled(0, 0), scaled(9, 0)});
    const ricochet::BankSearch back =
        ricochet::search_bank_shots(scaled(4, 8), scaled(5, 10), {}, corner, 2, aiming(0.1));
    CHECK(within(back.aim_tolerances.back(), std::asin(0.1 / std::hypot(9, 18)), 1e-6));
}

TEST_CASE("the aim tolerance ends at a wall's end, and at what is in the way") {
    const auto tolerances = [](const Walls& walls, double goal_radius) {
        return ricochet::search_bank_shots(scaled(-3, 4), scaled(3, 4), {}, walls, 1, aiming(goal_radius))
            .aim_tolerances;
    };
    const Walls short_floor{{scaled(-9, 0), scaled(0.1, 0)}};
    CHECK(within(tolerances(short_floor, 1.0).at(1), std::atan2(3.1, 4) - std::atan2(3, 4), 1e-5));
    const Walls post{ricochet::circle(scaled(0, 4.1), scaled(0.001))};
    CHECK(within(tolerances(post, 1.0).at(0), std::atan2(0.1, 3) - std::asin(0.001 / std::hypot(3, 0.1)), 1e-5));
    CHECK(within(tolerances({}, 3.0).at(0), std::asin(0.5), 1e-6));
    CHECK(within(tolerances({}, 7.0).at(0), 3.14159265, 1e-6));  // It starts in the target.
    CHECK(tolerances(short_floor, 0.0) == std::vector<float>{0.0F, 0.0F});
}

TEST_CASE("when the work runs out, no tolerance is wrong") {
    ricochet::BankLimits limits = aiming(0.1);
    const auto search = [&] {
        return ricochet::search_bank_shots(scaled(3.13, 2.07), scaled(11.71, 5.9), {}, room(), 1, limits);
    };
    const int needed = search().work;
    for (limits.max_work = 0; limits.max_work < needed; limits.max_work += 13) {
        const ricochet::BankSearch cut = search();
        CHECK(!cut.complete);
        CHECK(cut.searched_bounces == (cut.shots.empty() ? -1 : 0));
        for (std::size_t shot = 0; shot < cut.shots.size(); ++shot) {
            CHECK(within(cut.aim_tolerances.at(shot), std::asin(scaled(0.1) / cut.shots[shot].length), 1e-6));
        }
    }
}

TEST_CASE("a tank's first good shot hits though its aim is off, and takes a fraction of the work") {
    Random random{1};
    long found = 0;
    long work_for_first = 0;
    long work_for_all = 0;
    for (int game = 0; game < 30; ++game) {
        const support::Arena arena{random};
        support::Range range{{}, {}, arena.tank * scaled(32), arena.player * scaled(32)};
        range.params.radius = scaled(4);
        const auto search = [&](const ricochet::BankLimits& limits) {
            return ricochet::search_bank_shots(range.origin, range.goal, range.params, arena.map(scaled(32)), 2,
                                               limits);
        };
        const ricochet::BankSearch first = search(aiming(16, 0.01F, true));
        if (!first.shots.empty() && first.shots[0].max_bounces > 0) {
            ++found;
            work_for_first += first.work;
            work_for_all += search({}).work;
            for (const double error : {-0.01, -0.005, 0.005, 0.01}) {
                CHECK(support::hits_when_off(range, arena.map(scaled(32)), first.shots[0], error, scaled(16)));
            }
        }
    }
    CHECK(found >= 5);
    CHECK(7 * work_for_first < work_for_all);
}

TEST_CASE("bad input gives no shots, and a bad wall is skipped") {
    const auto refuses = [](const char* cause, const ricochet::BankSearch& search) {
        return reported(cause) && search.shots.empty() && !search.complete;
    };
    const glm::vec2 point = scaled(1, 1);
    ricochet::Params params;
    CHECK(refuses("point", ricochet::search_bank_shots({not_a_number(), 0}, point, params, room(), 1)));
    CHECK(refuses("point", ricochet::search_bank_shots(point, {0, support::infinity()}, params, room(), 1)));
    CHECK(refuses("max_bounces", ricochet::search_bank_shots(point, point, params, room(), -1)));
    CHECK(refuses("length", ricochet::search_bank_shots(point, point, params, room(), 1, {-1.0F})));
    CHECK(refuses("max_work", ricochet::search_bank_shots(point, point, params, room(), 1, {1.0F, -1})));
    CHECK(refuses("goal_radius must", ricochet::search_bank_shots(point, point, params, room(), 1, aiming(-1.0))));
    CHECK(refuses("tolerance must", ricochet::search_bank_shots(point, point, params, room(), 1, aiming(1.0, -1.0F))));
    CHECK(refuses("needs a", ricochet::search_bank_shots(point, point, params, room(), 1, aiming(0.0, 0.01F))));
    CHECK(refuses("null", ricochet::search_bank_shots(point, point, params, support::AnyTileMap{}, 1)));
    Walls walls = room();
    walls[0].radius = -1.0F;
    CHECK(ricochet::bank_shots(point, scaled(5, 3), params, walls, 1).size() == 4);
    CHECK(reported("skipped a wall"));
    params.radius = -1.0F;
    CHECK(refuses("radius", ricochet::search_bank_shots(point, point, params, room(), 1)));
}

// Every shot is true and its own, and none that the sweep finds is missing. Gives the count of those.
template <class World>
long check_against_sweep(const support::Range& range, const World& world, double unit, int rays) {
    const ricochet::BankSearch search =
        ricochet::search_bank_shots(range.origin, range.goal, range.params, world, range.max_bounces);
    CHECK(search.complete);
    const double rounding = 2e-6 * (std::abs(range.goal.x) + std::abs(range.goal.y));
    const auto count_like = [&](const ricochet::Ray& ray, double share) {
        return std::count_if(search.shots.begin(), search.shots.end(), [&](const ricochet::Ray& shot) {
            return glm::distance(shot.direction, ray.direction) * ray.length < share * (1e-4 * ray.length + rounding) &&
                   std::abs(shot.length - ray.length) < share * (1e-4 * ray.length + rounding);
        });
    };
    for (const ricochet::Ray& shot : search.shots) {
        const ricochet::Path path = ricochet::predict(shot, range.params, world);
        CHECK(within(path.points.back(), range.goal, 1e-4 * shot.length + rounding));
        CHECK(path.bounces == shot.max_bounces);
        CHECK(path.bounces <= range.max_bounces);
        CHECK(count_like(shot, 0.99) == 1);
    }
    if (const std::size_t half = search.shots.size() / 2; half > 0) {
        const float limit = search.shots[half].length * 1.0002F;
        const Shots shorter =
            ricochet::search_bank_shots(range.origin, range.goal, range.params, world, range.max_bounces, {limit})
                .shots;
        CHECK(shorter.size() == std::count_if(search.shots.begin(), search.shots.end(),
                                              [&](const ricochet::Ray& shot) { return shot.length <= limit; }));
    }
    long found = 0;
    for (const ricochet::Ray& ray : support::sweep_angles(range, world, rays, 1e-5)) {
        // Left out by design: a bounce on the spot, and an aim that has met the goal before.
        const ricochet::Path path = ricochet::predict(ray, range.params, world);
        bool is_left_out = path.hits.at(0).distance < 1e-4 * unit + rounding;
        for (std::size_t point = 1; point + 1 < path.points.size(); ++point) {
            const ricochet::Wall leg{path.points[point - 1], path.points[point]};
            is_left_out = is_left_out || support::distance_to(leg, range.goal) < 1.1e-4 * ray.length + rounding;
        }
        CHECK((is_left_out || count_like(ray, 2.0) > 0));
        found += is_left_out ? 0 : 1;
    }
    return found;
}

// Whether every aim that is tried within a shot's tolerance hits, and one just outside it misses, give or take `slack`.
template <class World>
bool is_true_tolerance(const support::Range& range, const World& world, ricochet::Ray shot, double radius,
                       double tolerance, double slack) {
    constexpr int steps = 12;
    const auto hits = [&](double error) { return support::hits_when_off(range, world, shot, error, radius); };
    for (int step = -steps; step <= steps && tolerance > slack; ++step) {
        if (!hits((tolerance - slack) * step / steps)) {
            return false;
        }
    }
    for (double beyond = 1e-8; beyond < slack; beyond *= 1.5) {
        if (!hits(tolerance + beyond) || !hits(-tolerance - beyond)) {
            return true;
        }
    }
    return tolerance > 3.14;
}

struct Tally {
    long tolerances = 0;
    long rough_tolerances = 0;
};

// The tolerances are true, and the limits choose among all the shots as they say.
template <class World>
void check_aiming(const support::Range& range, const World& world, double goal_radius, float least, Tally& tally) {
    const auto search = [&](const ricochet::BankLimits& limits) {
        return ricochet::search_bank_shots(range.origin, range.goal, range.params, world, range.max_bounces, limits);
    };
    const ricochet::BankSearch all = search(aiming(goal_radius));
    REQUIRE(all.aim_tolerances.size() == all.shots.size());
    Shots good;
    for (std::size_t shot = 0; shot < all.shots.size(); ++shot) {
        const auto is_within = [&](double slack) {
            return is_true_tolerance(range, world, all.shots[shot], scaled(goal_radius), all.aim_tolerances[shot],
                                     slack);
        };
        ++tally.tolerances;
        if (!is_within(1e-5)) {  // `predict` meets all walls within its contact margin at once, which blurs an edge.
            ++tally.rough_tolerances;
            CHECK(is_within(5e-3));
        }
        if (all.aim_tolerances[shot] >= least) {
            good.push_back(all.shots[shot]);
        }
    }
    const auto check_same = [](const ricochet::BankSearch& actual, const Shots& expected) {
        CHECK(actual.complete);
        CHECK(actual.shots.size() == expected.size());
        for (const ricochet::Ray& shot : expected) {
            CHECK(has_aim(actual.shots, shot.direction));
        }
    };
    check_same(search(aiming(goal_radius, least)), good);
    std::stable_sort(good.begin(), good.end(),
                     [](const auto& first, const auto& second) { return first.max_bounces < second.max_bounces; });
    good.resize(std::min<std::size_t>(good.size(), 1));
    check_same(search(aiming(goal_radius, least, true)), good);
}

// One seed in six is a cave.
long check_generated(int seed, Tally& tally, int rays = 360) {
    CAPTURE(seed);
    Random random{static_cast<std::uint32_t>(seed)};
    support::Range range = support::make_range(random, support::unit());
    const double goal_radius = 0.1 + 0.2 * (seed % 5);
    const float least = seed % 7 == 0 ? 1e-4F : 0.004F * static_cast<float>(seed % 7);
    if (seed % 6 != 0) {
        check_aiming(range, range.walls, goal_radius, least, tally);
        return check_against_sweep(range, range.walls, support::unit(), rays);
    }
    support::Cave cave = support::make_cave(random);
    cave.level.origin = {0.0F, 0.0F};
    range.params.radius = 0.5F * cave.hollow.params.radius;
    range.params.layers = 3;
    range.params.stop_layers = 4;
    range.walls = cave.level.list();
    range.origin = cave.level.tile_size * (6.0F + 2.0F * random.uv());
    range.goal = cave.level.tile_size * (6.0F + 2.0F * random.uv());
    for (const glm::vec2 point : {range.origin, range.goal}) {
        cave.level[ricochet::tile_at(cave.level.map(), point).value()] = {};
    }
    check_aiming(range, cave.level.map(), goal_radius * cave.hollow.unit / support::unit(), least, tally);
    return check_against_sweep(range, cave.level.map(), cave.hollow.unit, rays);
}

TEST_CASE("in generated rooms and caves the shots and tolerances are those of a sweep of angles") {
    const char* asked = std::getenv("GAMEFEEL_RANGES");
    const int count = asked != nullptr ? std::stoi(asked) : 60;
    const int first = support::unit() == 1.0F ? 0 : (support::unit() < 1.0F ? 100 : 200);
    long found = 0;
    Tally tally;
    for (int seed = first; seed < first + count; ++seed) {
        found += check_generated(seed, tally);
    }
    if (asked != nullptr) {
        MESSAGE(found, " shots; ", tally.rough_tolerances, " of ", tally.tolerances,
                " tolerances are off by over 1e-5");
    }
    CHECK(found > 5 * count);
    CHECK(tally.tolerances > 50 * tally.rough_tolerances);
}

TEST_CASE("and in some rare ones") {
    Tally tally;
    CHECK(check_generated(583, tally) > 0);  // The ball starts in a wall, and may not bounce off it on the spot.
    CHECK(check_generated(232, tally) > 0);  // Rays that graze a round wall, drawn backwards, cross a wall's end.
    CHECK(check_generated(282, tally) > 0);  // A corner spreads a beam by three right angles.
    CHECK(check_generated(3621, tally, 1000) > 0);  // A one-way peg crosses the mirror, and is grazed.
}

}  // namespace bank_test
