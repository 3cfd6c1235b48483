// What must hold for every scene. It also writes copied.cpp, for ./run to compile.
#include <frame/player.hpp>
#include <frame/values.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace playground {
namespace {

template <class Check>
void for_each_preset(Check check) {
    Player player;
    for (const Section& section : all_scenes()) {
        for (const SceneInfo& scene : section.scenes) {
            player.open(scene);
            for (std::size_t preset = 0; preset < player.settings().presets.size(); ++preset) {
                player.open_link(scene.id);
                player.apply_preset(preset);
                INFO(player.link());
                check(player, preset);
            }
        }
    }
}

// With two fingers, the wheel and every key, at random.
void mash(Player& player, std::minstd_rand& random, int frames) {
    const auto below = [&](float limit) { return static_cast<float>(random() % 1000) * limit / 1000.0F; };
    std::string keys = "WASD";
    for (const Action& action : player.info().actions) {
        keys += action.key;
    }
    for (int frame = 0; frame < frames; ++frame) {
        const glm::vec2 place{below(player.stage().x), below(player.stage().y)};
        const int finger = random() % 6 == 0 ? 2 : 1;
        player.controls.lift(random() % 3 == 0 ? 1 : 2, false);
        random() % 3 == 0 ? player.controls.press(finger, place, random() % 8 == 0) : player.controls.move(1, place);
        player.controls.turn_wheel(below(2.0F) - 1.0F);
        const char key = keys[random() % keys.size()];
        player.set_key(key, random() % 2 == 0);
        player.advance(0.1);
    }
    player.draw();
    for (const Readout& readout : player.readouts()) {
        CHECK_MESSAGE(std::isfinite(readout.value), readout.name);
    }
}

TEST_CASE("every scene explains itself and its settings") {
    for_each_preset([](const Player& player, std::size_t preset) {
        if (preset != 0) {
            return;
        }
        const SceneInfo& info = player.info();
        CHECK((player.find_scene(info.id) == &info && slug(info.id) == info.id));
        CHECK((*info.title != '\0' && *info.summary != '\0' && *info.help != '\0'));
        CHECK(std::ifstream{std::string{GAMEFEEL_ROOT "/"} + info.source}.good());
        CHECK(player.settings().presets.size() >= 2);
        CHECK(info.actions.size() <= max_actions);
        std::set<std::string> taken{"W", "A", "S", "D", "R", "G"};
        for (const Action& action : info.actions) {
            CHECK_MESSAGE(taken.insert({action.key}).second, action.label);
        }
        for (const Readout& readout : player.readouts()) {  // Or colour alone would tell them apart.
            CHECK_MESSAGE(taken.insert("readout " + readout.name).second, readout.name);
        }
        for (const Setting* setting : player.every_setting()) {
            const bool is_axis = setting->name.find('.') == setting->name.size() - 2;
            CHECK_MESSAGE((taken.insert(setting->key).second && (is_axis || *setting->advice != '\0')), setting->key);
        }
    });
}

TEST_CASE("every preset is valid and within its ranges, and its link leads back to it") {
    for_each_preset([](Player& player, std::size_t preset) {
        CHECK(player.is_at_preset(0) == (preset == 0));
        for (const Setting* setting : player.every_setting()) {
            CHECK_MESSAGE(value_of(*setting, text_of(*setting, setting->get())) == setting->get(), setting->key);
        }
        CHECK(player.open_link(player.link()) == "");
        CHECK(player.is_at_preset(preset));
        CHECK(player.complaint() == nullptr);
    });
}

TEST_CASE("no play makes a preset give the library bad input, on a wide stage or a tall one") {
    std::minstd_rand random{1};
    for_each_preset([&](Player& player, std::size_t /*preset*/) {
        for (const glm::vec2& pixels : {glm::vec2{960, 640}, glm::vec2{370, 500}}) {
            player.resize(pixels);
            mash(player, random, 15);
            CHECK(std::string{player.complaint() != nullptr ? player.complaint() : ""} == "");
            CHECK((player.draw().shapes.size() > 3 || player.draw().backdrop != nullptr));
        }
    });
}

TEST_CASE("every scene survives sliders at their ends, and their link is not too long") {
    std::minstd_rand random{2};
    for_each_preset([&](Player& player, std::size_t /*preset*/) {
        for (const Setting* setting : player.every_setting()) {
            const bool is_number = setting->options.empty() && setting->type != Setting::Type::toggle;
            const double end = is_number ? value_at_stop(*setting, random() % 2 == 0 ? 0 : last_stop(*setting))
                                         : static_cast<double>(random() % 2);
            player.set(*setting, end);
        }
        const std::string link = player.link();
        CHECK(link.size() < Player::max_link_size / 2);
        CHECK(player.open_link(link) == "");
        INFO(link);
        mash(player, random, 6);
    });
}

TEST_CASE("every preset has C++ to copy") {
    std::ofstream file{"copied.cpp"};
    int count = 0;
    for_each_preset([&](const Player& player, std::size_t preset) {
        const std::string code = player.code();
        CHECK(code.find("return") != std::string::npos);
        // Each scene's first is pasted as it is, beside those of the others.
        file << (preset > 0 ? "namespace copy_" + std::to_string(count) + " {\n" + code + "}\n" : code);
        ++count;
        for (const Group& group : player.settings().groups) {
            for (const Setting& setting : group.settings) {
                const bool is_copied = group.variable != nullptr && setting.type == Setting::Type::choice;
                for (std::size_t option = 0; is_copied && option < setting.options.size(); ++option) {
                    file << "static_assert(static_cast<int>(gamefeel::" << setting.enumeration
                         << "::" << setting.options[option] << ") == " << option << ");\n";
                }
            }
        }
    });
    file << "static_assert(shake_tuning::trauma == 0.9F && shake_tuning::kick == 14.0F && shake_tuning::hit_stop == "
            "0.0);\n";
    CHECK(file.flush().good());
}

TEST_CASE("the ghosts' advice names only frame rates that can be chosen") {
    const std::vector<const char*> rates = Player{}.every_setting().front()->options;
    for (const Section& section : all_scenes()) {
        for (const SceneInfo& scene : section.scenes) {
            std::istringstream advice{scene.ghost};
            for (std::string word; advice >> word;) {
                const std::string number = word.substr(0, word.find_first_not_of("0123456789"));
                CHECK_MESSAGE((number.empty() || std::count(rates.begin(), rates.end(), number) == 1), word);
            }
        }
    }
}

TEST_CASE("the links of an earlier release open with the values that they had") {
    std::ifstream file{GAMEFEEL_ROOT "/tests/integration/playground/released_links.txt"};
    Player player;
    int count = 0;
    for (std::string line; std::getline(file, line);) {
        if (line.front() == '#') {
            continue;
        }
        INFO(line);
        const std::string link = line.substr(line.find(' ') + 1);
        CHECK(player.open_link(link) == "");
        CHECK(player.complaint() == nullptr);
        std::set<std::string> pairs{player.info().id};
        for (const Setting* setting : player.every_setting()) {
            pairs.insert(setting->key + '=' + text_of(*setting, setting->get()));
        }
        std::istringstream parts{link};
        for (std::string pair; std::getline(parts, pair, '&');) {
            // The library refuses a fade of no width, so that one becomes the narrowest.
            CHECK_MESSAGE(pairs.count(pair == "edge_params.fade_width=0" ? pair + ".005" : pair) == 1, pair);
        }
        CHECK((line.rfind("defaults", 0) != 0 || player.link() == player.info().id));
        ++count;
    }
    CHECK(count > 50);
}

}  // namespace
}  // namespace playground
