// A game is the visitor's from their first touch, and has a beginning and an end.
#include "visit.hpp"

namespace playground::play {
namespace {

template <class Check>
void for_each_game(Check check) {
    int count = 0;
    for_each_scene([&](const std::string& id, const SceneInfo& scene) {
        if (scene.handover == Handover::new_game) {
            check(id);
            ++count;
        }
    });
    CHECK(count == 6);
}

std::string scoreboard(const Visit& visit) {
    std::string text;
    for (const Readout& readout : visit.player.readouts()) {
        text += readout.text.empty() ? "" : readout.name + ' ' + readout.text + ", ";
    }
    return text;
}

// `act()` is called in each half second.
template <class Act>
void play_to_the_end(Visit& visit, Act act) {
    for (int turn = 0; turn < 2000 && visit.read("ended") == 0.0; ++turn) {
        act();
        visit.wait(0.5);
    }
    REQUIRE(visit.read("ended") == 1.0);
}

TEST_CASE("a first touch, a restart or the demo's switch begins a new game, which waits and is never taken over") {
    for_each_game([](const std::string& id) {
        const std::string untouched = scoreboard(Visit{id});
        for (const int way : {0, 1, 2}) {
            Visit visit{id + "&fps=10"};
            visit.wait(6.0);
            REQUIRE((visit.read("demo") == 1.0 && scoreboard(visit) != untouched));
            if (way == 0) {
                visit.player.controls.turn_wheel(0.1F);
            } else if (way == 1) {
                visit.player.restart();
            } else {
                visit.set("demo", 0.0);
            }
            visit.wait(40.0);
            CHECK((visit.read("demo") == 0.0 && visit.read("ended") == 0.0));
            CHECK(scoreboard(visit) == untouched);
            visit.set("demo", 0.0);
            visit.set("demo", 1.0);
            visit.wait(6.0);
            CHECK(scoreboard(visit) != untouched);
        }
    });
}

TEST_CASE("a reset leaves a game with whoever had it") {
    for_each_game([](const std::string& id) {
        for (const bool is_visitors : {false, true}) {
            Visit visit{id + (is_visitors ? "&demo=off" : "")};
            visit.wait(0.1);
            visit.player.reset();
            visit.wait(0.1);
            CHECK(visit.player.link() == id);
            CHECK(visit.read("demo") == (is_visitors ? 0.0 : 1.0));
        }
    });
}

TEST_CASE("a tap before the next fruit is ready drops it where the tap was") {
    Visit visit{"merge&demo=off&fps=30"};
    for (const float x : {380.0F, 580.0F}) {
        visit.player.controls.press(1, {x, 300.0F}, false);
        visit.player.controls.lift(1, false);
        visit.wait(0.1);
    }
    visit.player.controls.move(1, {380.0F, 300.0F});
    visit.wait(0.5);
    CHECK(visit.read("dropped") == 2.0);
    CHECK(visit.read("newest x") > 3.0);  // The jar's middle is at 2.
}

TEST_CASE("an ending shows the score, outlasts a few late presses, and stays until the next") {
    for (const std::string id : {"breakout", "pinball", "merge", "dogfight"}) {
        INFO(id);
        Visit visit{id + "&fps=10&demo=off" + (id == "merge" ? "&kinds=5" : "")};
        const std::string untouched = scoreboard(visit);
        play_to_the_end(visit, [&] { visit.tap(' '); });
        const std::string last = scoreboard(visit);
        for (int press = 0; press < 4; ++press) {
            visit.tap(' ');
            visit.wait(0.4);
        }
        visit.wait(30.0);
        CHECK(scoreboard(visit) == last);
        const bool is_battle = id == "dogfight";
        const auto score = static_cast<int>(visit.read(is_battle ? "shot down" : "score"));
        CHECK(visit.says((is_battle ? "Shot down " : "Score ") + std::to_string(score)));
        CHECK(visit.says("Press to play again"));
        visit.tap(' ');
        visit.wait(2.0);
        CHECK(visit.read("ended") == 0.0);
        CHECK(scoreboard(visit) == untouched);
    }
}

TEST_CASE("a cleared table and a holed ball are endings too, after which the demo begins again") {
    for (const auto& [id, words] : {std::pair{"pool", " wins"}, std::pair{"mini-golf", "Holed in "}}) {
        Visit visit{std::string{id} + "&fps=10"};
        play_to_the_end(visit, [] {});
        visit.wait(1.5);
        CHECK(visit.says(words));
        visit.wait(1.5);
        CHECK(visit.read("ended") == 0.0);
    }
}

TEST_CASE("Breakout's ball speed acts in flight") {
    Visit visit{"breakout&demo=off&fps=30"};
    visit.hold(' ', 0.1);
    const double height = visit.read("ball y");
    visit.set("ball-speed", 30.0);
    visit.wait(0.1);
    CHECK(visit.read("ball y") - height == doctest::Approx(0.8 * 30.0 * 0.1).epsilon(1e-4));
}

TEST_CASE("a putt at the windmill ends where its line said, however late the hand lets go") {
    for (int putt = 0; putt < 48; ++putt) {
        Visit visit{std::string{"mini-golf&demo=off&fps="} +
                    std::array{"10", "60", "240"}.at(static_cast<std::size_t>(putt % 3))};
        INFO(putt);
        Controls& controls = visit.player.controls;
        visit.wait(0.1 * putt);
        const glm::vec2 hand{400.0F - 2.0F * static_cast<float>(putt % 16), 288.0F + 0.5F * static_cast<float>(putt)};
        controls.press(1, {480.0F, 300.0F}, false);
        controls.move(1, hand);
        visit.wait(0.2);
        visit.player.draw();
        const double length = visit.read("line length");
        visit.wait(0.3);
        controls.move(1, hand + 2.0F);
        controls.lift(1, false);
        do {
            visit.wait(0.1);
        } while (visit.read("rolls") == 1.0 && visit.read("seconds") < 60.0);
        CHECK(visit.read("line length") == length);
        CHECK(visit.read("off its line") < 0.01);
    }
}

TEST_CASE("a shot while a ball rolls is refused, in words") {
    for (const auto& [id, count] : {std::pair{"pool", "shots"}, std::pair{"mini-golf", "strokes"}}) {
        Visit visit{std::string{id} + "&demo=off&fps=30"};
        visit.hold(' ', 0.3);
        CHECK_FALSE(visit.says("Wait for the ball"));
        visit.hold(' ', 0.1);
        visit.drag({0.5F, 0.5F}, {0.3F, 0.5F});
        visit.wait(0.1);
        CHECK(visit.read(count) == 1.0);
        CHECK(visit.says("Wait for the ball"));
    }
}

TEST_CASE("the dogfight shows its clock, its limits and the rockets' targets, and a pinch zooms it") {
    Visit visit{"dogfight&demo=off&fps=30"};
    visit.wait(0.1);
    CHECK(visit.says("Fire to begin"));
    visit.hold(' ', 0.1);
    CHECK(visit.says("They escape in 14 s"));
    CHECK(
        visit.says(std::string{"2\0"
                               "2\0"
                               "2\0",
                               6}));  // The marks of six rockets on three raiders.
    for (const char key : {' ', 'F', 'T'}) {
        for (int order = 0; order < 9; ++order) {
            visit.hold(key, 0.1);
        }
        CHECK(
            visit.says(key == ' ' ? "No salvos are left" : (key == 'F' ? "No flares are left" : "No shells are left")));
    }
    const double distance = visit.read("distance");
    visit.player.controls.press(1, {400.0F, 300.0F}, false);
    visit.player.controls.press(2, {500.0F, 300.0F}, false);
    visit.player.controls.move(2, {600.0F, 300.0F});
    visit.wait(0.1);
    CHECK(visit.read("distance") == doctest::Approx(0.5 * distance));
}

}  // namespace
}  // namespace playground::play
