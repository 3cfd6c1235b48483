// Hostile input for tile maps and bank shots.
#include "promises/fuzz.hpp"

#include "ricochet/numbers.hpp"

#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/tiles.hpp>

namespace tiles_fuzzing {

namespace ricochet = gf::ricochet;
using fuzz::Input;

// A scatter of tiles, some of which are `odd`.
struct Pattern {
    ricochet::Tile odd;

    ricochet::Tile operator()(glm::ivec2 tile) const {
        const int kind = (tile.x * 3 + tile.y * tile.y) % 5;
        return kind == 0 ? odd : ricochet::Tile{kind == 1 ? 1U : 0U};
    }
};
using Map = ricochet::TileMap<Pattern>;
using World = ricochet::Combined<Map, std::array<ricochet::Wall, 2>>;

Map tiles(Input& in) {
    ricochet::Tile odd{3, {in.amount(), in.amount(), in.amount()}};
    if (in.flag()) {
        odd.one_way = in.one_of<ricochet::TileSide>(4);
    }
    return {{in.choice(6), in.choice(6)}, {in.positive(), in.positive()}, {odd}, in.point()};
}
ricochet::Wall wall(Input& in) { return {in.point(), in.point(), in.amount(), 1, {}, in.flag()}; }
World world(Input& in) { return {{tiles(in), {wall(in), wall(in)}}}; }
ricochet::Params bouncing(Input& in) {
    return {in.amount(), 1, in.flag() ? 0U : 2U, in.number(0.0F, 1.0F), in.point(), in.amount(), 16};
}

// A bad wall or tile is reported and skipped; any other report ends the call.
template <class Value>
fuzz::Result judged(const Value& actual, const Value& fallback) {
    const bool was_refused =
        support::first_report != nullptr && std::strstr(support::first_report, "skipped") == nullptr;
    return was_refused ? fuzz::or_else(actual, fallback) : fuzz::finite(actual);
}

fuzz::Result shoot(const ricochet::Ray& ray, const ricochet::Params& params, const World& level) {
    const ricochet::Path path = ricochet::predict(ray, params, level);
    const ricochet::Path nowhere{{ray.origin}};
    return path.end == ricochet::End::bad_input ? fuzz::or_else(path, nowhere) : judged(path, nowhere);
}
fuzz::Result roll(const ricochet::Ball& ball, const ricochet::Params& params, const World& level, double dt) {
    const ricochet::Ball after = ricochet::step(ball, params, level, dt);
    const bool was_kept =
        support::first_report != nullptr && after.end == ball.end && after.bounces == 0 && !after.internal.has_started;
    return was_kept ? fuzz::or_else(after, ball) : judged(after, ball);
}
fuzz::Result find_tile(const Map& map, glm::vec2 point, int index) {
    return fuzz::finite(ricochet::tile_at(map, point), ricochet::tile_of(map, static_cast<std::size_t>(index)));
}
fuzz::Result bank(glm::vec2 origin, glm::vec2 goal, const ricochet::Params& params, const World& level, int bounces,
                  const ricochet::BankLimits& limits) {
    const ricochet::BankSearch search = ricochet::search_bank_shots(origin, goal, params, level, bounces, limits);
    return bounces % 2 == 0 ? judged(search.shots, {}) : judged(search.aim_tolerances, {});
}
ricochet::BankLimits bank_limits(Input& in) {
    if (in.flag()) {
        return {in.limit(0.0F, 90.0F), 3000, in.amount()};
    }
    return {in.limit(0.0F, 90.0F), 3000, in.positive(), in.number(0.0F, 0.5F), in.flag()};
}

TEST_CASE("tile maps and bank shots survive any input") {
    FUZZ_SLOW(6000, shoot, ricochet::Ray{in.point(), in.point(), in.limit(0.0F, 50.0F), 16}, bouncing(in), world(in));
    FUZZ_SLOW(2000, roll, ricochet::Ball{in.point(), in.point()}, bouncing(in), world(in), in.seconds());
    FUZZ_SLOW(6000, find_tile, tiles(in), in.point(), in.choice(100));
    FUZZ_SLOW(3000, bank, in.point(), in.point(), bouncing(in), world(in), in.choice(4), bank_limits(in));
}

}  // namespace tiles_fuzzing
