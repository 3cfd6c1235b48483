// Links, presets, copied code and the clock, on a scene that has one setting of each kind.
#include <frame/player.hpp>
#include <frame/values.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <cfloat>

namespace playground {
namespace {

enum class Turn { ease, limit };

struct Tuning {
    glm::vec2 gravity{0.0F, 9.8F};
    float end_age = FLT_MAX;
    double pause = 2.0;
    std::uint32_t layers = 1;
    Turn turn = Turn::ease;
    bool relock = true;
};
const char* why_invalid(const Tuning& tuning) { return tuning.pause > 0.0 ? nullptr : "no pause"; }

std::vector<double> steps_taken;

struct Sample : Scene {
    void list_settings(Settings& settings) override {
        settings.group("Own");
        settings.number("how many", count, {1, 10000, Range::logarithmic}, "", "");
        settings.group("sample::Tuning", "tuning", tuning);
        settings.fixed("mask", "2U");
        settings.number("gravity", tuning.gravity, {-10, 10}, "", "");
        settings.number("end_age", tuning.end_age, {0, 8, Range::no_limit_above}, "", "");
        settings.number("pause", tuning.pause, {0, 3}, "", "");
        settings.layers("layers", tuning.layers, {"walls", "pegs"}, "");
        settings.choice("turn", tuning.turn, "sample::Turn", {"ease", "limit"}, "");
        settings.toggle("relock", tuning.relock, "");
        settings.preset("Brief", [this] { tuning.end_age = 0.5F; });
    }
    void update(const Input& /*input*/, double dt) override { steps_taken.push_back(dt); }
    void draw(const Canvas& /*canvas*/) override {}
    void describe(Status& status) const override { status.show_ghost("drift", 1.26, 1, "m"); }

    Tuning tuning;
    int count = 10;
};

const std::vector<Section> samples{{"",
                                    {{"first", "", "", "", "", "", {}, make_scene<Sample>},
                                     {"second", "", "", "", "A ghost.", "", {}, make_scene<Sample>}}}};

TEST_CASE("a link gives its settings, which come back as that link and as C++") {
    const std::string link =
        "second&fps=30&hitches=on&ghost=off&how-many=77&tuning.gravity.x=-1e-07&tuning.gravity.y=0.33333334"
        "&tuning.pause=3&tuning.layers=4294967295&tuning.turn=limit&tuning.relock=off";
    Player player{samples};
    CHECK(player.open_link(link) == "");
    CHECK(player.link() == link);
    CHECK(player.code() == R"(#include <gamefeel/gamefeel.hpp>

namespace second_tuning {

// Own.
inline constexpr int how_many = 77;

inline gamefeel::sample::Tuning tuned_tuning() {
    gamefeel::sample::Tuning tuning;
    tuning.mask = 2U;
    tuning.gravity.x = -1e-07F;
    tuning.gravity.y = 0.33333334F;
    tuning.end_age = FLT_MAX;
    tuning.pause = 3.0;
    tuning.layers = 4294967295U;
    tuning.turn = gamefeel::sample::Turn::limit;
    tuning.relock = false;
    return tuning;
}

}  // namespace second_tuning
)");
    player.restart();
    CHECK(player.link() == link);
    player.reset();
    CHECK(player.link() == "second");
}

TEST_CASE("a damaged link gives every default, and says why in plain letters") {
    Player player{samples};
    std::string overlong = "how-many=5";
    while (overlong.size() < Player::max_link_size) {
        overlong += "&how-many=5";
    }
    for (const std::string& damage : std::vector<std::string>{"how-many",
                                                              "how-many=",
                                                              "how-many=0",
                                                              "how-many=1.5",
                                                              "how-many=99999999999",
                                                              "tuning.pause=3.01",
                                                              "tuning.pause=nan",
                                                              "tuning.pause=1e999",
                                                              "tuning.pause=0x1",
                                                              "tuning.pause=1.2.3",
                                                              "tuning.pause=unlimited",
                                                              "tuning.turn=2",
                                                              "tuning.relock=yes",
                                                              "tuning.layers=-1",
                                                              "fps=31",
                                                              "colour=red",
                                                              "&",
                                                              std::string{"\0\x1E\xFF", 3},
                                                              std::string(500, 'x'),
                                                              overlong}) {
        CAPTURE(damage.substr(0, 40));
        const std::string message = player.open_link("second&fps=10&tuning.turn=limit&" + damage);
        CHECK(player.link() == "second");
        CHECK((message.rfind("This link ", 0) == 0 && message.size() < 150));
        CHECK(std::all_of(message.begin(), message.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }));
    }
    CHECK(player.open_link("third&fps=10") == "This link names no scene: \"third\". You have the default settings.");
    CHECK(player.link() == "first");
    CHECK(player.open_link("") == "");
}

TEST_CASE("a preset replaces the scene's settings, and it and a change of scene keep the frame rate") {
    Player player{samples};
    player.open_link("first&fps=15&tuning.pause=0");
    CHECK(player.complaint() == std::string{"no pause"});
    CHECK_FALSE(player.is_at_preset(0));
    player.apply_preset(1);
    CHECK(player.link() == "first&fps=15&tuning.end_age=0.5");
    CHECK((player.is_at_preset(1) && player.complaint() == nullptr));
    player.open(samples[0].scenes[1]);
    CHECK(player.link() == "second&fps=15");
    CHECK(player.readouts()[0].text == "1.3 m");
    player.set_key('G', true);
    CHECK(player.readouts()[0].text == "");
}

TEST_CASE("each scene keeps its tuning until it is reset, and a demo that is off stays off") {
    Player player{samples};
    player.open_link("first&demo=off&how-many=3");
    player.open(samples[0].scenes[1]);
    player.apply_preset(1);
    CHECK(player.link() == "second&demo=off&tuning.end_age=0.5");
    player.open(samples[0].scenes[0]);
    CHECK(player.link() == "first&demo=off&how-many=3");
    player.reset();
    player.open(samples[0].scenes[1]);
    CHECK(player.link() == "second&tuning.end_age=0.5");
    player.open(samples[0].scenes[0]);
    CHECK(player.link() == "first");
}

TEST_CASE("a slider stops at round values, from end to end") {
    const Player player{samples};
    const auto stops = [&](std::size_t index, std::initializer_list<int> chosen) {
        const Setting& setting = *player.every_setting()[index];
        std::string texts;
        for (const int stop : chosen) {
            texts += text_of(setting, value_at_stop(setting, stop)) + ' ';
            CHECK(nearest_stop(setting, value_at_stop(setting, stop)) == stop);
        }
        return texts;
    };
    CHECK(stops(3, {0, 60, 120}) == "1 100 10000 ");
    CHECK(stops(4, {0, 100, 103, 200}) == "-10 0 0.3 10 ");
    CHECK(stops(6, {1, 160, 161}) == "0.05 8 unlimited ");
}

TEST_CASE("no number is shown with more digits than it needs") {
    CHECK(text_of(*Player{samples}.every_setting()[4], 0.3) == "0.3");
    CHECK(text_of(*Player{samples}.every_setting()[4], -0.0) == "0");
    Status status;
    status.show("distance", 3e38, 1, "m");
    CHECK(status.readouts[0].text == "3.0e+38 m");
    status.show("yaw", -0.4, 0, "deg");
    CHECK(status.readouts[1].text == "0 deg");
}

TEST_CASE("a paused scene is updated for its first picture and for a new stage, and for nothing else") {
    Player player{samples};
    steps_taken.clear();
    player.draw();
    player.draw();
    CHECK(steps_taken.size() == 1);
    CHECK(player.resize({320, 480}) == 0.5F);
    CHECK(player.stage() == glm::vec2{640, 960});
    player.draw();
    CHECK(steps_taken.size() == 2);
}

TEST_CASE("a scene is stepped at the chosen rate, whatever the screen's") {
    Player player{samples};
    for (const int screen : {30, 60, 144}) {
        for (const int rate : {0, 10, 60, 240}) {
            for (const bool hitches : {false, true}) {
                player.open_link("first&fps=" + (rate == 0 ? "screen" : std::to_string(rate)) +
                                 (hitches ? "&hitches=on" : ""));
                CAPTURE(player.link());
                steps_taken.clear();
                for (int frame = 0; frame < screen * 11 / 2; ++frame) {
                    player.advance(1.0 / screen);
                }
                const double period = 1.0 / (rate == 0 ? screen : rate);
                double total = 0.0;
                int long_steps = 0;
                int odd_steps = 0;
                for (const double dt : steps_taken) {
                    total += dt;
                    long_steps += dt > 0.19 && dt < 0.3001 ? 1 : 0;
                    odd_steps += std::abs(dt - period) > 1e-9 ? 1 : 0;
                }
                CHECK(std::abs(total - 5.5) < (hitches ? 0.3 : period));
                CHECK(long_steps == odd_steps);
                CHECK((hitches ? long_steps >= 4 && long_steps <= 5 : long_steps == 0));
            }
        }
    }
    steps_taken.clear();
    player.open_link("first&fps=240");
    player.advance(3600.0);
    CHECK(steps_taken.size() == 24);
}

}  // namespace
}  // namespace playground
