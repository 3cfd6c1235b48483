// Plays each scene, and checks what a visitor would: that it lives, obeys, and shows the promise.
#include <frame/player.hpp>
#include <frame/values.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

namespace playground::play {
namespace {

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

bool look_alike(Visit& first, Visit& second) {
    const Drawing& one = first.player.draw();
    const Drawing& other = second.player.draw();
    const auto same_shape = [](const Shape& a, const Shape& b) {
        return a.colour == b.colour && a.radius == b.radius && a.size == b.size;
    };
    return one.points == other.points &&
           std::equal(one.shapes.begin(), one.shapes.end(), other.shapes.begin(), other.shapes.end(), same_shape) &&
           (one.backdrop == nullptr || one.backdrop->pixels == other.backdrop->pixels);
}

struct Obedience {
    const char* readout;  // It keeps still while the demo is off and nobody plays.
    bool wants_tap;       // Or else a drag.
    char key;
};
const std::map<std::string, Obedience> obedience{
    {"homing", {"target x", false, '>'}},    {"shake", {"blasts", true, ' '}},
    {"wave", {"shockwaves", true, ' '}},     {"orbit", {"yaw", false, '>'}},
    {"ricochet", {"shots", false, ' '}},     {"breakout", {"paddle x", false, '>'}},
    {"pinball", {"ball y", true, ' '}},      {"pool", {"shots", false, ' '}},
    {"mini-golf", {"strokes", false, ' '}},  {"dogfight", {"salvos", true, ' '}},
    {"third-person", {"walked", true, '^'}}, {"platformer", {"player x", true, '>'}},
    {"mixer", {"shells", true, ' '}}};

TEST_CASE("each scene obeys one pointer, and a key, and plays by itself, on a wide stage and on a tall one") {
    for_each_scene([](const std::string& id, const SceneInfo& /*scene*/) {
        const Obedience& rule = obedience.at(id);
        for (const glm::vec2& pixels : {glm::vec2{960, 640}, glm::vec2{390, 480}}) {
            const auto change_after = [&](const char* demo, auto act) {
                Visit visit{id + "&fps=30&demo=" + demo};
                visit.player.resize(pixels);
                visit.wait(0.5);
                const double before = visit.read(rule.readout);
                act(visit);
                visit.wait(0.3);
                return std::abs(visit.read(rule.readout) - before);
            };
            const glm::vec2 from{0.8F, 0.7F};
            const glm::vec2 to = rule.wants_tap ? from : glm::vec2{0.65F, 0.75F};
            CHECK(change_after("off", [](Visit& visit) { visit.wait(3.0); }) < 1e-4);
            CHECK(change_after("off", [&](Visit& visit) { visit.drag(from, to); }) > 0.5);
            CHECK(change_after("off", [&](Visit& visit) { visit.hold(rule.key, 0.3); }) > 0.5);
            CHECK(change_after("on", [](Visit& visit) { visit.wait(3.0); }) > 0.5);
        }
    });
}

TEST_CASE("each button changes what is drawn") {
    for_each_scene([](const std::string& id, const SceneInfo& scene) {
        for (const Action& action : scene.actions) {
            Visit idle{id + "&fps=30&demo=off"};
            Visit pressed{id + "&fps=30&demo=off"};
            idle.player.controls.turn_wheel(2.0F);  // So that there is something to fit.
            pressed.player.controls.turn_wheel(2.0F);
            idle.wait(0.7);
            pressed.wait(0.5);
            pressed.hold(action.key, 0.2);
            CHECK_MESSAGE(!look_alike(idle, pressed), std::string{action.label});
        }
    });
}

// A slider's two ends, each option, or each layer alone.
std::vector<double> extremes_of(const Setting& setting) {
    if (setting.type == Setting::Type::toggle) {
        return {0.0, 1.0};
    }
    if (setting.options.empty()) {
        return {value_at_stop(setting, 0), value_at_stop(setting, last_stop(setting))};
    }
    std::vector<double> values(setting.type == Setting::Type::layers ? 1 : 0, 0.0);
    for (std::size_t option = 0; option < setting.options.size(); ++option) {
        values.push_back(
            static_cast<double>(setting.type == Setting::Type::layers ? std::size_t{1} << option : option));
    }
    return values;
}

// Some settings act only beside another, as a preset has it.
bool ever_differs(const std::string& link, std::size_t setting, double value, double other_value) {
    for (std::size_t preset = 0; preset < Visit{link}.player.settings().presets.size(); ++preset) {
        Visit first{link};
        Visit second{link};
        for (Visit* visit : {&first, &second}) {
            visit->player.apply_preset(preset);
            visit->player.set(*visit->player.every_setting()[setting], visit == &first ? value : other_value);
        }
        for (int turn = 0; turn < Visit::turns; ++turn) {
            first.take_turn(turn);
            second.take_turn(turn);
            if (!look_alike(first, second)) {
                return true;
            }
        }
    }
    return false;
}

TEST_CASE("each setting, and each of its options, changes what is drawn") {
    for_each_scene([](const std::string& id, const SceneInfo& /*scene*/) {
        const std::string link = id + "&fps=10";
        Visit visit{link};
        Visit twin{link};
        for (int turn = 0; turn < Visit::turns; ++turn) {
            visit.take_turn(turn);
            twin.take_turn(turn);
        }
        CHECK(visit.player.link() == link);  // Play changes no setting.
        REQUIRE(look_alike(visit, twin));    // Or any two visits would differ.
        const std::vector<const Setting*>& settings = visit.player.every_setting();
        for (std::size_t index = 2; index < settings.size(); ++index) {  // After the frame rate and the hitches.
            const std::vector<double> values = extremes_of(*settings[index]);
            for (std::size_t value = 1; value < values.size(); ++value) {
                CHECK_MESSAGE(ever_differs(link, index, values[value - 1], values[value]), settings[index]->key);
            }
        }
    });
}

TEST_CASE("no preset, and no end of a slider, gives the library bad input") {
    const auto check_play = [](Visit& visit) {
        INFO(visit.player.link());
        std::string complaint;
        for (const int turn : {0, 1, 2, 16, 17, 18, 19}) {
            visit.take_turn(turn);
            complaint += visit.player.complaint() != nullptr ? visit.player.complaint() : "";
        }
        latest_report = nullptr;
        visit.player.draw();
        CHECK(complaint + (latest_report != nullptr ? latest_report : "") == "");
    };
    for_each_scene([&](const std::string& id, const SceneInfo& /*scene*/) {
        const Visit model{id};
        for (std::size_t preset = 0; preset < model.player.settings().presets.size(); ++preset) {
            Visit visit{id + "&fps=30&hitches=on"};
            visit.player.apply_preset(preset);
            check_play(visit);
        }
        for (const Setting* setting : model.player.every_setting()) {
            for (const double value : extremes_of(*setting)) {
                Visit visit{id + "&fps=10&" + setting->key + "=" + text_of(*setting, value)};
                check_play(visit);
            }
        }
    });
}

struct Promise {
    double seconds;      // Into the demo.
    double ours_within;  // Between 10 and 240 fps, in the unit of the scene's readouts "ours" and "ghost".
    double ghost_over;
};
const std::map<std::string, Promise> promises{
    {"homing", {1.2, 0.05, 5.0}},   {"shake", {0.3, 1e-3, 1.0}},        {"wave", {2.0, 1e-6, 10.0}},
    {"orbit", {2.8, 1e-3, 0.5}},    {"ricochet", {3.0, 1e-3, 50.0}},    {"mini-golf", {4.0, 1e-3, 0.1}},
    {"dogfight", {2.0, 0.05, 0.5}}, {"third-person", {2.0, 1e-3, 1.0}}, {"platformer", {0.8, 0.01, 30.0}}};

TEST_CASE("each ghost ends elsewhere at another frame rate, and ours does not") {
    for_each_scene([](const std::string& id, const SceneInfo& scene) {
        REQUIRE(promises.count(id) == (*scene.ghost != '\0' ? 1U : 0U));
        if (*scene.ghost == '\0') {
            return;
        }
        const Promise& promise = promises.at(id);
        Visit slow{id + "&fps=10"};
        Visit fast{id + "&fps=240"};
        slow.wait(promise.seconds);
        fast.wait(promise.seconds);
        CHECK(std::abs(slow.read("ours") - fast.read("ours")) < promise.ours_within);
        CHECK(std::abs(slow.read("ghost") - fast.read("ghost")) > promise.ghost_over);
    });
}

TEST_CASE("the ghosts are fair: at 60 fps those that count frames agree with ours") {
    for (const auto& [id, within] : {std::pair{"shake", 1e-3}, std::pair{"wave", 1e-4}, std::pair{"orbit", 0.05}}) {
        const std::string scene = id;
        INFO(scene);
        Visit visit{scene + "&fps=60"};
        visit.wait(promises.at(id).seconds);
        CHECK(std::abs(visit.read("ours")) > 0.5);
        CHECK(std::abs(visit.read("ours") - visit.read("ghost")) < within);
    }
}

TEST_CASE("the recipe's ball leaks at a low frame rate only, and ours flies on past the end of its line") {
    for (const int rate : {15, 60}) {
        Visit visit{"ricochet&demo=off&line=0.5&fps=" + std::to_string(rate)};
        visit.hold(' ', 0.1);
        visit.wait(1.0);
        const double bounces = visit.read("bounces");
        visit.wait(20.0);
        CHECK(visit.read("bounces") > bounces + 20.0);
        CHECK((visit.read("ours") > 26.0 && visit.read("ours") < 934.0));
        CHECK(visit.read("leaked") == (rate == 15 ? 1.0 : 0.0));
    }
}

TEST_CASE("a finger that is held at the edge takes the hero through every room") {
    for (const glm::vec2& pixels : {glm::vec2{960, 640}, glm::vec2{390, 480}}) {
        Visit visit{"platformer&demo=off&fps=30"};
        visit.player.resize(pixels);
        visit.player.controls.press(1, glm::vec2{0.9F, 0.8F} * visit.player.stage(), false);
        visit.wait(12.0);
        CHECK(visit.read("room") == 3.0);
    }
}

// The yaw at rest after a drag of 96 units in 0.2 s, which is let go in a frame of the screen or just after one.
double yaw_after_flick(const std::string& fps, int screen_rate, bool ends_in_frame, float power) {
    Visit visit{"orbit&demo=off&fps=" + fps};
    Player& player = visit.player;
    visit.wait(0.5);
    player.advance(0.04);  // So that the press falls within a frame of the scene.
    player.controls.press(1, {400, 300}, false);
    const int frames = screen_rate / 5;
    for (int frame = 1; frame <= frames; ++frame) {
        const float gone = std::pow(static_cast<float>(frame) / static_cast<float>(frames), power);
        player.controls.move(1, {400 - 96 * gone, 300});
        if (frame < frames || !ends_in_frame) {
            player.advance(1.0 / screen_rate);
        }
    }
    player.controls.lift(1, false);
    for (int frame = 0; frame < 4 * screen_rate; ++frame) {
        player.advance(1.0 / screen_rate);
    }
    return visit.read("ours");
}

TEST_CASE("a visitor's flick ends in one place at any frame rate") {
    const double coast = (480 - 5) * 0.35 / std::log(2.0);  // The speed that is lost, times the time constant.
    const double speeding_up = yaw_after_flick("screen", 60, false, 2.0F);
    for (const std::string fps : {"screen", "10", "15", "30", "60", "144", "240"}) {
        INFO(fps);
        for (const int screen_rate : {60, 120}) {
            for (const bool ends_in_frame : {false, true}) {
                CHECK(std::abs(yaw_after_flick(fps, screen_rate, ends_in_frame, 1.0F) - 0.007 * (96 + coast)) < 0.004);
            }
        }
        CHECK(std::abs(yaw_after_flick(fps, 60, false, 2.0F) - speeding_up) < 1e-4);
    }
}

TEST_CASE("a visitor's zoom outlasts a change of the stage's size") {
    Visit visit{"orbit&demo=off&fps=30"};
    visit.wait(0.5);
    visit.player.controls.turn_wheel(5.0F);
    visit.wait(3.0);
    const double distance = visit.read("distance");
    visit.player.resize({390, 300});
    visit.wait(3.0);
    CHECK(visit.read("distance") == doctest::Approx(distance));
}

TEST_CASE("the recipe's missiles miss a target that keeps still, and ours do not") {
    Visit visit{"homing&demo=off&fps=60"};
    visit.wait(30.0);
    CHECK((visit.read("hits") > 100.0 && visit.read("missed") == 0.0));
    CHECK(visit.read("tutorial missed") > 20.0);
}

}  // namespace
}  // namespace playground::play
