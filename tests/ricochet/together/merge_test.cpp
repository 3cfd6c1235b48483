// The merge game, played by a script, and the call that it stands on.
#include "ricochet/together/table.hpp"

#include "games/merge.hpp"

namespace together {

TEST_CASE("find_touching agrees with trying every pair") {
    Random random{8};
    Table table;
    for (int ball = 0; ball < 200; ++ball) {
        const glm::vec2 place = random.in_square(8.0F);
        table.balls.push_back(body(place.x, place.y));
        table.balls.back().radius = scaled(random.between(0.2F, 0.8F));
    }
    std::vector<std::pair<std::size_t, std::size_t>> expected;
    for (std::size_t second = 0; second < 200; ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const float one = table.balls[first].radius.value_or(0.0F);
            const float other = table.balls[second].radius.value_or(0.0F);
            if (glm::distance(table.balls[first].position, table.balls[second].position) <=
                one + other + 0.02F * std::min(one, other)) {
                expected.emplace_back(first, second);
            }
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const Meeting& meeting : ricochet::find_touching(table.balls.data(), 200, table.params)) {
        found.emplace_back(meeting.first, meeting.second);
    }
    CHECK(expected.size() > 100);
    CHECK(found == expected);
}

TEST_CASE("a game learns of two that roll together too gently to bounce") {
    Table table{{body(0, 0.5, 0.15), body(1.1, 0.5), body(9, 0.5)}, {{scaled(-9, 0), scaled(99, 0)}}};
    table.with_gravity(0.3F);
    const auto touching = [&] { return ricochet::find_touching(table.balls.data(), 3, table.params); };
    CHECK(touching().empty());
    CHECK(table.play(2).meetings.empty());
    REQUIRE(touching().size() == 1);
    CHECK(within(touching()[0].normal, {1.0F, 0.0F}, 1e-5));
    CHECK(within_scaled(touching()[0].point, {0.5 + 0.1 + 0.075 * (2 - 0.1 / 0.15), 0.5}, 0.005));

    table.balls[1].mass = 0.0F;
    CHECK(touching().empty());
    CHECK(reported("mass"));
}

TEST_CASE("in the merge game like fruit become one, until the jar is full") {
    using games::Merge;
    for (const int rate : {30, 144}) {
        Merge game;
        const auto play = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame) {
                game.update(1.0 / rate);
            }
        };
        game.drop(0, 2.0F);
        play(2 * rate);
        game.drop(0, 2.1F);
        play(2 * rate);
        REQUIRE(game.fruits.size() == 1);
        CHECK((game.fruits[0].kind == 1 && game.score == 2));

        Random random{4};
        int worth = 2;  // A fruit is worth two of the kind before.
        for (int drop = 0; drop < 60; ++drop) {
            const auto kind = static_cast<std::size_t>(random.integer(0, 2));
            game.drop(kind, random.between(0.4F, 3.6F));
            worth += 1 << kind;
            play(rate / 2);
        }
        play(15 * rate);
        const Bodies balls{game.fruits.begin(), game.fruits.end()};
        CHECK(support::all_rest(balls));
        CHECK(support::deepest_overlap(balls, 0.0F) < support::resting_overlap);
        for (const Merge::Fruit& fruit : game.fruits) {
            worth -= 1 << fruit.kind;
            CHECK(support::is_inside({{0, 0}, {4, 0}, {4, 5}, {0, 5}}, fruit.position));
        }
        CHECK((worth == 0 && game.fruits.size() < 30 && !game.is_over()));
        for (const Meeting& meeting : ricochet::find_touching(balls.data(), balls.size(), game.params)) {
            CHECK(game.fruits[meeting.first].kind != game.fruits[meeting.second].kind);
        }

        for (int drop = 0; drop < 12 && !game.is_over(); ++drop) {
            game.drop(Merge::radii.size() - 1, random.between(1.2F, 2.8F));
            play(8 * rate);
        }
        CHECK(game.is_over());
    }
}

}  // namespace together
