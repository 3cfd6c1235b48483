// The example game, played by a script.
#include "ricochet/together/table.hpp"

#include "games/pool.hpp"

namespace together {

TEST_CASE("pool plays alike at 30 and 240 fps") {
    using games::Pool;
    std::vector<Pool> ends;
    for (const int rate : {30, 240}) {
        Pool pool;
        const auto take_shot = [&](glm::vec2 velocity) {
            std::size_t clicks = 0;
            pool.shoot(velocity);
            for (int frame = 0; frame < 30 * rate && pool.is_rolling(); ++frame) {
                pool.update(1.0 / rate);
                clicks += pool.clicks.size();
                Bodies in_play;
                for (const Ball& ball : pool.balls) {
                    REQUIRE(support::is_inside({{0, 0}, {2.54F, 0}, {2.54F, 1.27F}, {0, 1.27F}}, ball.position));
                    in_play.insert(in_play.end(), Pool::is_potted(ball) ? 0 : 1, Body{ball});
                }
                REQUIRE((!pool.is_rolling() || support::deepest_overlap(in_play, Pool::radius) < 2e-6));
            }
            REQUIRE_FALSE(pool.is_rolling());
            return clicks;
        };
        const auto potted = [&] { return std::count_if(pool.balls.begin(), pool.balls.end(), Pool::is_potted); };

        CHECK(pool.aim({8.0F, 0.02F}).other == 1);
        CHECK(take_shot({8.0F, 0.02F}) > 20);
        int pots = 0;
        for (int shot = 0; shot < 8; ++shot) {  // Try each ball and pocket until the line shows a clean pot.
            const std::size_t player = pool.player;
            bool has_shot = false;
            for (std::size_t choice = 0; choice < 90 && !has_shot; ++choice) {
                const glm::vec2 ball = pool.balls[1 + choice / 6].position;
                const glm::vec2 ghost = ball + glm::normalize(ball - pool.table[4 + choice % 6].a) * (2 * Pool::radius);
                const glm::vec2 velocity = 2.0F * glm::normalize(ghost - pool.balls[Pool::white].position);
                const ricochet::Forecast line = pool.aim(velocity);
                if (line.other_way.end == End::stop_layer && line.own_way.end == End::at_rest) {
                    take_shot(velocity);
                    CHECK(Pool::is_potted(pool.balls[line.other]));
                    CHECK(within(pool.balls[line.other].position, line.other_way.points.back(), 1e-5));
                    CHECK(within(pool.balls[Pool::white].position, line.own_way.points.back(), 1e-5));
                    has_shot = true;
                }
            }
            CHECK(pool.player == player);
            pots += has_shot ? 1 : 0;
            if (!has_shot) {  // Then scatter them.
                take_shot(7.0F * glm::normalize(pool.balls[5].position - pool.balls[Pool::white].position));
            }
        }
        CHECK((pots >= 4 && pool.scores[0] + pool.scores[1] == potted()));

        const std::size_t player = pool.player;
        pool.balls[Pool::white].position = {0.12F, 0.12F};
        take_shot({-1.0F, -1.0F});
        CHECK((pool.player != player && !Pool::is_potted(pool.balls[Pool::white])));
        ends.push_back(pool);
    }
    CHECK(ends[0].scores == ends[1].scores);
    for (std::size_t ball = 0; ball < 16; ++ball) {
        CHECK(within(ends[0].balls[ball].position, ends[1].balls[ball].position, 1e-4));
    }
}

}  // namespace together
