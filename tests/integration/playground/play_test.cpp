// Plays each scene, and checks what a visitor would: that it lives, obeys, and shows the promise.
#include "visit.hpp"

#include <gamefeel/orbit/picking.hpp>

#include <glm/geometric.hpp>

#include <map>

namespace playground::play {
namespace {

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
    {"merge", {"dropped", true, ' '}},       {"map", {"x", false, '>'}},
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

// By more than the eye can miss.
bool look_different(Visit& first, Visit& second) {
    const Drawing& one = first.player.draw();
    const Drawing& other = second.player.draw();
    const auto same_shape = [](const Shape& a, const Shape& b) {
        return std::abs(a.radius - b.radius) + std::abs(a.size - b.size) < 1.0F;
    };
    const auto same_place = [](glm::vec2 a, glm::vec2 b) { return glm::length(a - b) < 1.0F; };
    return !std::equal(one.points.begin(), one.points.end(), other.points.begin(), other.points.end(), same_place) ||
           !std::equal(one.shapes.begin(), one.shapes.end(), other.shapes.begin(), other.shapes.end(), same_shape) ||
           (one.backdrop != nullptr && one.backdrop->pixels != other.backdrop->pixels);
}

TEST_CASE("what a setting would change in the next instant, it changes while the scene is paused") {
    static constexpr double instant = 1e-9;
    for_each_scene([](const std::string& id, const SceneInfo& scene) {
        const Visit model{id};
        for (const Setting* setting : model.player.every_setting()) {
            const bool is_clock = setting->key == "fps" || setting->key == "hitches";
            for (const double value : is_clock ? std::vector<double>{} : extremes_of(*setting)) {
                // A ghost takes a whole step in the briefest frame.
                const std::string link = id + (*scene.ghost != '\0' && setting->key != "ghost" ? "&ghost=off" : "");
                Visit plain{link};
                Visit tuned{link};
                for (Visit* visit : {&plain, &tuned}) {
                    visit->wait(0.8);
                    visit->player.advance(instant);  // A demo shows each move one frame late.
                }
                tuned.set(setting->key, value);
                INFO(tuned.player.link());
                latest_report = nullptr;
                const bool shows_paused = look_different(plain, tuned);
                CHECK(latest_report == nullptr);
                plain.player.advance(instant);
                tuned.player.advance(instant);
                CHECK((shows_paused || !look_different(plain, tuned)));
            }
        }
    });
}

TEST_CASE("no two ends of sliders are invalid together") {
    for_each_scene([](const std::string& id, const SceneInfo& /*scene*/) {
        const Visit visit{id};
        for (const Group& group : visit.player.settings().groups) {
            for (const Setting& first : group.settings) {
                for (const Setting& second : group.settings) {
                    for (const double first_value : extremes_of(first)) {
                        for (const double second_value : extremes_of(second)) {
                            first.set(first_value);
                            second.set(second_value);
                            CHECK_MESSAGE(visit.player.complaint() == nullptr, (first.key + ", " + second.key));
                        }
                    }
                    second.set(second.initial);
                }
                first.set(first.initial);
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

TEST_CASE("a touch in the demo's rail shot gives the visitor a camera that a drag turns") {
    Visit visit{"third-person&fps=30"};
    visit.wait(10.0);
    REQUIRE(visit.player.is_on(1));
    visit.drag({0.5F, 0.5F}, {0.5F, 0.5F});
    CHECK_FALSE(visit.player.is_on(1));
    visit.wait(0.7);
    const double before = visit.read("yaw");
    visit.drag({0.6F, 0.5F}, {0.5F, 0.5F});
    CHECK(std::abs(std::remainder(visit.read("yaw") - before, 6.283185) - 96 * 0.006) < 0.1);
}

TEST_CASE("a shake of no strength moves nothing, kick and all") {
    Visit visit{"shake&demo=off&ghost=off&params.strength=0"};
    visit.wait(0.1);
    const glm::vec2 corner = visit.player.draw().points.front();  // Of the sky.
    visit.tap(' ');
    for (int frame = 0; frame < 10; ++frame) {
        visit.wait(1.0 / 30.0);
        CHECK(visit.player.draw().points.front() == corner);
    }
}

TEST_CASE("the map holds the ground, builds under a tap, jumps by its small map, and scrolls only under a mouse") {
    Visit visit{"map&demo=off&fps=30"};
    visit.wait(0.1);
    const glm::vec2 corner = visit.player.draw().points.back();  // The small map's mark of the target.
    visit.drag({0.5F, 0.5F}, {0.5F, 0.5F});
    visit.wait(0.1);
    CHECK(visit.read("built") == 1.0);
    visit.drag({0.5F, 0.5F}, {0.6F, 0.5F});
    visit.wait(1.0);
    const double metres_per_unit = 2.0 * 70.0 * std::tan(0.45) / 640.0;
    CHECK(std::hypot(visit.read("x"), visit.read("z")) == doctest::Approx(96.0 * metres_per_unit).epsilon(1e-3));
    const glm::vec2 place = (corner + glm::vec2{25.0F, 50.0F}) / visit.player.stage();
    visit.drag(place, place);
    visit.wait(1.0);
    CHECK(std::hypot(visit.read("x") - 20.0, visit.read("z") - 40.0) < 0.01);
    CHECK(visit.read("built") == 1.0);

    visit.player.controls.move(1, {2.0F, 320.0F});
    visit.wait(0.3);
    visit.player.controls.leave();
    visit.wait(1.0);
    const double x = visit.read("x");
    visit.wait(1.0);
    CHECK((x < 10.0 && std::abs(visit.read("x") - x) < 0.01));
}

TEST_CASE("a tap on a roof changes that house, and builds nothing on the ground behind it") {
    Visit visit{"map&demo=off&fps=30"};
    const auto tap_at = [&](glm::vec3 point) {
        gf::orbit::Camera camera;  // The scene's first view.
        camera.yaw = 0.4F;
        camera.pitch = 0.75F;
        camera.distance = 70.0F;
        camera.fov_y = 0.9F;
        const glm::vec2 place =
            gf::orbit::pixel_of(camera, {visit.player.stage()}, point).value_or(glm::vec2{0.0F}) / visit.player.stage();
        visit.drag(place, place);
        visit.wait(0.1);
    };
    const double houses = visit.read("houses");
    for (const float roof : {2.2F, 4.4F}) {  // The house in the island's middle begins with one storey.
        tap_at({2.5F, roof, 2.5F});
        CHECK(visit.read("houses") == houses);
    }
    tap_at({2.5F, 6.6F, 2.5F});  // A tap on three storeys pulls them down.
    CHECK(visit.read("houses") == houses - 1.0);
    tap_at({2.5F, 0.0F, 2.5F});
    CHECK(visit.read("houses") == houses);
}

TEST_CASE("the map pans under any drag, takes a mouse at its edge for a visitor, and tilts back with its limit") {
    Visit dragged{"map&demo=off&fps=30"};
    Visit panned{"map&demo=off&fps=30"};
    dragged.drag({0.5F, 0.5F}, {0.6F, 0.6F});
    panned.drag({0.5F, 0.5F}, {0.6F, 0.6F}, true);
    CHECK(std::abs(dragged.read("x")) > 5.0);
    CHECK(panned.read("x") == doctest::Approx(dragged.read("x")));
    CHECK(panned.read("z") == doctest::Approx(dragged.read("z")));

    Visit visit{"map&fps=30"};
    visit.player.controls.move(1, {2.0F, 320.0F});
    visit.wait(1.0);
    CHECK((visit.read("demo") == 0.0 && visit.read("x") < -10.0));

    visit.set("params.min_pitch", 1.57);
    CHECK(visit.read("pitch") > 1.5);
    visit.player.apply_preset(0);
    CHECK(visit.read("pitch") == doctest::Approx(0.75));
}

TEST_CASE("the recipe's missiles miss a target that keeps still, and ours do not") {
    Visit visit{"homing&demo=off&fps=60"};
    visit.wait(30.0);
    CHECK((visit.read("hits") > 100.0 && visit.read("missed") == 0.0));
    CHECK(visit.read("tutorial missed") > 20.0);
}

}  // namespace
}  // namespace playground::play
