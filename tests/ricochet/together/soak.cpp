// Thousands of crowds, and the worlds of the other add-ons. GAMEFEEL_CROWDS says how many crowds; 300 by default.
#include "ricochet/together/machines.hpp"

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/movers.hpp>
#include <gamefeel/ricochet/scene.hpp>
#include <gamefeel/ricochet/tiles.hpp>
#include <gamefeel/ricochet/zones.hpp>

#include <cstdlib>

namespace {

namespace ricochet = gf::ricochet;
using support::Bodies;

std::uint32_t crowd_count() {
    const char* asked = std::getenv("GAMEFEEL_CROWDS");
    return static_cast<std::uint32_t>(asked != nullptr ? std::stoul(asked) : 300);
}

// The rim of a map of 10 by 42 tiles: a room from (0, 0) to (8, 40).
bool is_rim(glm::ivec2 tile) { return tile.x == 0 || tile.x == 9 || tile.y == 0 || tile.y == 41; }

struct Room {
    ricochet::TileMap<bool (*)(glm::ivec2)> tiles = ricochet::tile_map({10, 42}, 1.0F, &is_rim, {-1.0F, -1.0F});
    std::vector<ricochet::Mover> movers;
    std::vector<ricochet::Zone> zones;
    ricochet::Params params{0.5F, 1, 0, 0.3F, {0.0F, -10.0F}, 0.5F};
    Bodies balls;
    double overlap = 0.0;
    float top_speed = 0.0F;

    void drop(int count, float height) {
        Random random{2};
        for (int ball = 0; ball < count; ++ball) {
            balls.push_back(
                {{glm::vec2{ball % 5, ball / 5} * 1.3F + glm::vec2{1.4F, height} + random.in_square(0.1F)}});
        }
    }
    [[nodiscard]] auto world() const { return ricochet::combine(tiles, movers, zones); }
    void play(double seconds, int rate) {
        for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
            ricochet::step_together(balls.data(), balls.size(), params, world(), 1.0 / rate);
            for (ricochet::Mover& mover : movers) {
                mover = ricochet::step(mover, 1.0 / rate);
            }
            overlap = std::max(overlap, support::deepest_overlap(balls, params.radius));
            for (const ricochet::Ball& ball : balls) {
                top_speed = std::max(top_speed, glm::length(ball.velocity));
                REQUIRE((std::abs(ball.position.x - 4.0F) < 3.501F && std::abs(ball.position.y - 20.0F) < 19.501F));
            }
        }
    }
};

}  // namespace

TEST_CASE("generated crowds in a Scene keep their promises") {
    const std::uint32_t count = crowd_count();
    support::CrowdRecord worst;
    int rested = 0;
    double total_wait = 0.0;
    for (std::uint32_t seed = 100; seed < 100 + count; ++seed) {
        const support::CrowdRecord record =
            support::check_crowd(seed, [](const auto& walls) { return ricochet::Scene{walls}; });
        worst.overlap = std::max(worst.overlap, record.overlap);
        worst.gain = std::max(worst.gain, record.gain);
        worst.rested_after = std::max(worst.rested_after, record.rested_after);
        total_wait += std::max(record.rested_after, 0.0);
        rested += record.rested_after > 0.0 ? 1 : 0;
    }
    MESSAGE(count, " crowds, ", rested, " at rest after ", total_wait / rested, " s on average and ",
            worst.rested_after, " at most; worst overlap ", worst.overlap, " radii, worst gain ", worst.gain);
}

TEST_CASE("generated lifts, paddles and presses keep their promises") {
    for (std::uint32_t seed = 100; seed < 100 + crowd_count() / 10; ++seed) {
        support::check_machine(seed, seed % 30 == 0 ? 300 : 60);
    }
}

TEST_CASE("a Scene gives a crowd the bits that its list does") {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        Random random{seed};
        const support::Hollow world = support::make_hollow(random);
        Bodies listed = support::fill(world, 40, random);
        Bodies indexed = listed;
        ricochet::step_together(listed.data(), listed.size(), world.params, world.walls, 4.0);
        ricochet::step_together(indexed.data(), indexed.size(), world.params, ricochet::Scene{world.walls}, 4.0);
        CAPTURE(seed);
        CHECK(std::equal(listed.begin(), listed.end(), indexed.begin(),
                         [](const auto& one, const auto& other) { return one.position == other.position; }));
    }
}

TEST_CASE("a pile rests on tiles") {
    for (const int rate : {30, 240}) {
        Room room;
        room.drop(40, 2.0F);
        room.play(15, rate);
        CHECK(support::all_rest(room.balls));
        CHECK(room.overlap < support::most_overlap);
        CHECK(support::deepest_overlap(room.balls, room.params.radius) < support::resting_overlap);
    }
}

TEST_CASE("a mover strikes a ball that strikes another, at any frame rate") {
    for (const int rate : {1, 30, 240}) {
        Room room;
        room.params = {0.5F};
        room.movers = {{{{2.0F, 1.0F}, {6.0F, 1.0F}}, {}, {0.0F, 5.0F}, 0.0F, 0.5F}};
        room.balls = {{{{4.0F, 3.5F}}}, {{{4.0F, 8.5F}}}};  // Struck after 0.4 s, at 10; they meet after 0.8 s.
        const ricochet::Forecast forecast =
            ricochet::predict_together(room.balls.data(), 2, 0, room.params, room.world(), 1.0);
        CHECK(within(forecast.meeting.value().time, 0.8, 1e-4));
        room.play(1, rate);
        CHECK(within(room.balls[0].position, {4.0F, 7.5F}, 1e-3));
        CHECK(within(room.balls[1].position, {4.0F, 10.5F}, 1e-3));
    }
}

TEST_CASE("a lift carries a pile up and down") {
    for (const int rate : {30, 60, 240}) {
        CAPTURE(rate);
        Room room;
        room.movers = {{{{-1.0F, 1.0F}, {9.0F, 1.0F}, 0.2F}}};
        room.drop(30, 2.0F);
        room.play(10, rate);
        CHECK(support::all_rest(room.balls));
        room.top_speed = 0.0F;
        for (const float height : {12.0F, 0.0F}) {
            room.movers[0] = ricochet::slide_to(room.movers[0], {0.0F, height}, 3.0F);
            room.play(14, rate);
            CHECK(support::all_rest(room.balls));
            for (const ricochet::Ball& ball : room.balls) {
                CHECK(within(ball.position.y, height + 4.0, 2.301));
            }
        }
        CHECK(room.top_speed < 4 * 3.0F);  // None is shot out.
        CHECK(room.overlap < support::most_overlap);
        CHECK(support::deepest_overlap(room.balls, room.params.radius) < support::resting_overlap);
    }
}

TEST_CASE("a paddle stirs a pile, and a press crushes it, and no ball leaves the room") {
    for (const int rate : {30, 240}) {
        Room room;
        room.movers = {{{{2.0F, 3.5F}, {6.0F, 3.5F}, 0.2F}, {4.0F, 3.5F}, {}, 2.0F}};
        room.drop(40, 6.0F);
        room.play(10, rate);
        room.movers = {{{{-1.0F, 15.0F}, {9.0F, 15.0F}, 0.2F}, {}, {0.0F, -4.0F}}};
        room.play(10, rate);
        for (int second = 0; second < 120 && !support::all_rest(room.balls); ++second) {
            room.play(1, rate);
        }
        CHECK(support::all_rest(room.balls));
        CHECK(room.overlap < support::most_overlap);
        CHECK(support::deepest_overlap(room.balls, room.params.radius) < support::resting_overlap);
    }
}

TEST_CASE("a conveyor and a hollow gather balls on a table") {
    for (const int rate : {30, 240}) {
        for (const bool is_conveyor : {true, false}) {
            Room room;
            room.params.gravity = {0.0F, 0.0F};
            ricochet::Zone& zone = room.zones.emplace_back();
            zone.high = {8.0F, 40.0F};
            zone.friction = 2.0F;
            zone.flow = {0.0F, is_conveyor ? 3.0F : 0.0F};
            zone.attraction = is_conveyor ? 0.0F : 2.0F;
            room.drop(20, 12.0F);
            room.play(30, rate);
            CAPTURE(is_conveyor);
            CHECK(support::all_rest(room.balls));
            CHECK(room.overlap < support::most_overlap);
            CHECK(support::deepest_overlap(room.balls, room.params.radius) < support::resting_overlap);
            for (const ricochet::Ball& ball : room.balls) {
                CHECK(within(ball.position.y, is_conveyor ? 37.5 : 20.0, is_conveyor ? 2.01 : 5.0));
            }
        }
    }
}
