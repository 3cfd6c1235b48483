#include "homing/flights.hpp"

#include "games/dogfight.hpp"

#include <glm/gtc/quaternion.hpp>

namespace {

struct Battle {
    dogfight::Game end;
    std::vector<glm::vec3> at_two_seconds;
    glm::vec3 predicted_hit{0.0F};
};

Battle watch(int rate) {
    Battle battle;
    int frame = 0;
    battle.end = dogfight::play(rate, [&](const dogfight::Game& game) {
        ++frame;
        if (frame == rate) {
            battle.predicted_hit = game.warning_line(game.rockets[2]).back();
        }
        for (std::size_t index = 0; frame == 2 * rate && index < game.rockets.size(); ++index) {
            battle.at_two_seconds.push_back(game.rockets[index].chaser.missile.position);
        }
    });
    return battle;
}

}  // namespace

TEST_CASE("the dogfight is the same battle at 30 and 240 fps") {
    const Battle slow = watch(30);
    const Battle fast = watch(240);
    for (const Battle& battle : {slow, fast}) {
        const dogfight::Game& game = battle.end;
        // The flare takes the first rocket. The fourth turns back to its raider once the flare is gone.
        const std::array<std::size_t, 4> victims{dogfight::flare, dogfight::middle_raider, dogfight::right_raider,
                                                 dogfight::left_raider};
        for (std::size_t index = 0; index < game.rockets.size(); ++index) {
            const dogfight::Rocket& rocket = game.rockets[index];
            CHECK(rocket.chaser.missile.hit == (index < victims.size()));
            CHECK(rocket.chaser.target_index ==
                  (index < victims.size() ? std::optional{victims[index]} : std::nullopt));
            CHECK((rocket.orientation * glm::vec3{0, 1, 0}).y > 0.5F);
        }
        CHECK(within(battle.predicted_hit, game.rockets[2].chaser.missile.position, 0.05));
        REQUIRE(game.shells.size() == 2);
        CHECK(game.shells[1].fuse > game.shells[0].fuse + 1.0);
        for (const dogfight::Craft& craft : game.enemies) {
            CHECK(craft.health == 0);
        }
    }
    for (std::size_t index = 0; index < slow.at_two_seconds.size(); ++index) {
        CHECK(within(slow.at_two_seconds[index], fast.at_two_seconds[index], 0.02));
    }
    // The flare is noticed at the start of a frame, so what it touches can differ by a part of one.
    for (std::size_t index = 0; index < slow.end.enemies.size(); ++index) {
        const bool touched = index == dogfight::flare || index == dogfight::left_raider;
        CHECK(within(slow.end.enemies[index].died_at, fast.end.enemies[index].died_at, touched ? 1.0 / 30 : 1e-3));
    }
}
