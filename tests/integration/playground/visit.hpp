// A visitor who plays a scene with no window.
#pragma once

#include <frame/player.hpp>
#include <frame/values.hpp>

#include <doctest/doctest.h>

#include <algorithm>

namespace playground::play {

template <class Check>
void for_each_scene(Check check) {
    for (const Section& section : all_scenes()) {
        for (const SceneInfo& scene : section.scenes) {
            const std::string id = scene.id;
            INFO(id);
            check(id, scene);
        }
    }
}

struct Visit {
    Player player;

    explicit Visit(const std::string& link) { REQUIRE(player.open_link(link) == ""); }

    void wait(double seconds) {
        for (long step = 0; step < std::lround(seconds * 30.0); ++step) {
            player.advance(1.0 / 30.0);
        }
    }

    // In shares of the stage. It lets go while it moves, as in a flick.
    void drag(glm::vec2 from, glm::vec2 to, bool pans = false) {
        player.controls.press(1, from * player.stage(), pans);
        for (const float share : {0.0F, 0.3F, 0.6F, 1.0F}) {
            player.controls.move(1, glm::mix(from, to, share) * player.stage());
            wait(0.1);
        }
        player.controls.lift(1, false);
    }

    void tap(char key) {
        player.set_key(key, true);
        player.set_key(key, false);
    }

    void set(const std::string& key, double value) {
        const std::vector<const Setting*>& settings = player.every_setting();
        const auto found =
            std::find_if(settings.begin(), settings.end(), [&](const Setting* one) { return one->key == key; });
        REQUIRE_MESSAGE(found != settings.end(), key);
        player.set(**found, value);
    }

    bool says(const std::string& words) { return player.draw().letters.find(words) != std::string::npos; }

    void hold(char key, double seconds) {
        player.set_key(key, true);
        wait(seconds);
        player.set_key(key, false);
    }

    // The demo comes first. Then a player tries all that there is.
    static constexpr int turns = 40;
    void take_turn(int turn) {
        const std::vector<Action>& actions = player.info().actions;
        const int move = turn - 16;
        const glm::vec2 way = 0.3F * rotated({1.0F, 0.0F}, 2.4F * static_cast<float>(move));
        if (move >= 0 && move % 3 == 0) {
            drag(0.5F - way, 0.5F + way, move == 9);
        } else if (move >= 0 && move % 3 == 1 && !actions.empty()) {
            hold(actions[static_cast<std::size_t>(move / 3) % actions.size()].key, 0.3);
        } else if (move >= 0) {
            if (move == 20) {  // A mouse rests at the edge.
                player.controls.move(1, {5.0F, 300.0F});
            }
            player.controls.turn_wheel(move % 2 == 0 ? 14.0F : -14.0F);
            hold(std::array{'^', '>', 'v', '<'}.at(static_cast<std::size_t>(move / 3 % 4)), 0.3);
        }
        wait(move < 0 ? 0.8 : 1.0);
    }

    [[nodiscard]] double read(const std::string& name) const {
        const std::vector<Readout> readouts = player.readouts();
        const auto found =
            std::find_if(readouts.begin(), readouts.end(), [&](const Readout& one) { return one.name == name; });
        REQUIRE_MESSAGE(found != readouts.end(), name);
        return found->value;
    }
};

inline bool look_alike(Visit& first, Visit& second) {
    const Drawing& one = first.player.draw();
    const Drawing& other = second.player.draw();
    const auto same_shape = [](const Shape& a, const Shape& b) {
        return a.colour == b.colour && a.radius == b.radius && a.size == b.size;
    };
    return one.points == other.points &&
           std::equal(one.shapes.begin(), one.shapes.end(), other.shapes.begin(), other.shapes.end(), same_shape) &&
           (one.backdrop == nullptr || one.backdrop->pixels == other.backdrop->pixels);
}

}  // namespace playground::play
