// Tiles that the game fills round a ball, and balls too large for a map.
#include "support/test.hpp"

#include "ricochet/tiles/maps.hpp"

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/together.hpp>

namespace tile_edits_test {

namespace ricochet = gf::ricochet;

// A ball of radius 4 that rests in tile (2, 1) of a room with tiles of 16.
struct Room {
    support::Level level = support::draw_level({"11111", "1...1", "1...1", "1...1", "11111"}, scaled(16));
    ricochet::Params params{scaled(4)};
    ricochet::Ball ball{scaled(42, 20)};
    bool is_in_crowd = false;
    ricochet::Action answer = ricochet::Action::bounce;  // About tiles on layer 2.
    int questions = 0;

    explicit Room(bool in_crowd, double gravity = 500) : is_in_crowd(in_crowd) {
        params.gravity = scaled(0, -gravity);
        params.restitution = 0.0F;
        play(10);
    }

    glm::vec2 play(int frames) {
        const auto on_hit = [&](const ricochet::Hit& hit) {
            const bool is_new = level[ricochet::tile_of(level.map(), hit.wall).value()].layers == 2;
            questions += is_new ? 1 : 0;
            return is_new ? answer : ricochet::Action::bounce;
        };
        for (int frame = 0; frame < frames; ++frame) {
            if (is_in_crowd) {
                ricochet::step_together(&ball, 1, params, level.map(), 1.0 / 60, nullptr,
                                        [&](std::size_t, const ricochet::Hit& hit) { return on_hit(hit); });
            } else {
                ball = ricochet::step(ball, params, level.map(), 1.0 / 60, on_hit);
            }
        }
        return ball.position;
    }
};

TEST_CASE("a ball whose tile is filled comes out on the nearest free side") {
    for (const bool in_crowd : {false, true}) {
        Room beside{in_crowd};
        beside.level[{2, 1}].layers = 1;
        CHECK(within_scaled(beside.play(60), {52, 20}, 0.01));

        Room above{in_crowd};
        for (int tile = 0; tile < 6; ++tile) {
            above.level[{1 + tile % 3, 1 + tile / 3}].layers = 1;
        }
        CHECK(within_scaled(above.play(60), {42, 52}, 0.01));
        CHECK(above.ball.end == ricochet::End::at_rest);

        Room adrift{in_crowd, 0};
        adrift.ball.position = scaled(39, 40);  // No side of its tile touches it.
        adrift.play(1);
        adrift.level[{2, 2}].layers = 1;
        CHECK(within_scaled(adrift.play(1), {28, 40}, 0.01));
    }
}

TEST_CASE("the game is asked about a tile that it fills round a ball") {
    for (const bool in_crowd : {false, true}) {
        Room flooded{in_crowd, 0};
        flooded.ball.position = scaled(39, 40);
        flooded.answer = ricochet::Action::pass;
        flooded.level[{2, 2}].layers = 2;
        CHECK(within_scaled(flooded.play(10), {39, 40}, 1e-4));
        CHECK(flooded.questions == 1);

        Room crushed{in_crowd};
        crushed.answer = ricochet::Action::stop;
        crushed.level[{2, 1}].layers = 2;
        crushed.play(10);
        CHECK(crushed.ball.end == ricochet::End::stop_layer);
        CHECK(crushed.questions == 1);
    }
}

TEST_CASE("a ball comes out of a filled tile in a combined world too") {
    Room room{false};
    room.level[{2, 1}].layers = 1;
    room.params.stop_layers = 1;
    const auto world = ricochet::combine(std::vector<ricochet::Wall>(3), room.level.map());
    const ricochet::Ball ball = ricochet::step(room.ball, room.params, world, 0.1);
    CHECK(within_scaled(ball.position, {52, 20}, 0.01));
    CHECK(ball.last_hit.wall == 3 + 4 * 7 + static_cast<std::size_t>(ricochet::TileSide::high_x));
}

TEST_CASE("a ball that is dug out stays on its side of a plain wall, and in its pit") {
    Room fenced{false};
    fenced.level[{2, 1}].layers = 1;
    const std::vector<ricochet::Wall> fence{{scaled(47, 0), scaled(47, 99)}};
    const auto world = ricochet::combine(fence, fenced.level.map());
    CHECK(ricochet::step(fenced.ball, fenced.params, world, 1.0).position.x < scaled(47));

    Room pit{false};
    pit.level = support::draw_level({".....", ".1.1.", ".1.1.", ".1.1.", "11111"}, scaled(16));
    pit.level[{2, 1}].layers = pit.level[{2, 2}].layers = 1;
    CHECK(within_scaled(pit.play(60), {42, 52}, 0.01));
}

TEST_CASE("a ball comes out of water that freezes") {
    Room room{false};
    room.answer = ricochet::Action::pass;
    room.ball.position.x = scaled(46);
    room.level[{2, 1}].layers = 2;
    CHECK(within_scaled(room.play(10), {46, 20}, 0.01));
    room.level[{2, 1}].layers = 1;
    CHECK(within_scaled(room.play(10), {52, 20}, 0.01));
}

TEST_CASE("a shot jumps once between portal tiles, and comes out of rock that it is sent into") {
    support::Level level = support::draw_level({"1111111", "1.2...1", "1111111", "1..2..1", "1111111"}, scaled(1));
    glm::vec2 exit = scaled(2.5, 3.5);
    const auto portal = [&](const ricochet::Hit& hit) {
        const glm::ivec2 tile = ricochet::tile_of(level.map(), hit.wall).value();
        return level[tile].layers == 2 ? ricochet::Response{{}, {}, tile.y == 1 ? exit : scaled(3.5, 1.5)}
                                       : ricochet::Response{};
    };
    const ricochet::Params params{scaled(0.25)};
    const ricochet::Ball ball{scaled(1.75, 1.5), scaled(1, 0)};
    ricochet::Path path;
    for (const double height : {3.5, 2.95}) {
        exit = height > 3 ? exit : scaled(3.5, height);
        const glm::vec2 end{exit.x / support::unit() + 2, std::max(height, 3.25)};
        ricochet::predict_into(path, ricochet::Ray{ball.position, {1, 0}, scaled(3)}, params, level.map(), portal);
        CHECK(path.jumps.size() == 1);
        CHECK(within_scaled(path.points.back(), end, 1e-3));
        CHECK(within_scaled(ricochet::step(ball, params, level.map(), 3.0, portal).position, end, 1e-3));
        const auto answer = [&](std::size_t, const ricochet::Hit& hit) { return portal(hit); };
        path = ricochet::predict_together(&ball, 1, 0, params, level.map(), 3.0, answer).approach;
        CHECK(path.jumps.size() == 1);
        CHECK(within_scaled(path.points.back(), end, 1e-3));
    }
}

TEST_CASE("a radius of over 64 tiles is refused unread, and below that the work follows the ball's area") {
    Random random{1};
    support::Level level{{512, 512}, std::vector<ricochet::Tile>(std::size_t{512} * 512), scaled(1, 1)};
    for (ricochet::Tile& tile : level.tiles) {
        tile.layers = random.integer(0, 9) == 0 ? 1 : 0;
    }
    const auto reads_for = [&](double radius, double speed) {
        ricochet::Body body{{scaled(256, 256), scaled(speed, 0.3 * speed)}, scaled(radius)};
        level.reads = 0;
        ricochet::step_together(&body, 1, {}, level.map(), 1.0 / 60);
        return level.reads;
    };
    CHECK(reads_for(1000, 1) == 0);
    CHECK(reported("at most 64 tiles"));
    CHECK(ricochet::predict(ricochet::Ray{}, {scaled(65)}, level.map()).end == ricochet::End::bad_input);
    CHECK(reported("at most 64 tiles"));
    CHECK(reads_for(63, 1) < 200 * 128 * 128);
    CHECK(reads_for(0.2, 60000) < 512 * 512 / 4);
}

}  // namespace tile_edits_test
