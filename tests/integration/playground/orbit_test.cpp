// The orbit scene under a visitor's hand.
#include "visit.hpp"

#include <glm/geometric.hpp>

namespace playground::play {
namespace {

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

// The middle of the face that is drawn last.
glm::vec2 nearest_face(Visit& visit) {
    const Drawing& drawing = visit.player.draw();
    const auto face = std::find_if(drawing.shapes.rbegin(), drawing.shapes.rend(),
                                   [](const Shape& shape) { return shape.kind == Shape::quad; });
    REQUIRE(face != drawing.shapes.rend());
    return 0.5F * (drawing.points[face->first_point] + drawing.points[face->first_point + 2]);
}

TEST_CASE("a near part of the knot stays under a pan, and under the wheel") {
    for (const std::string link : {"orbit&demo=off&fps=10", "orbit&demo=off&fps=240"}) {
        for (const bool by_switch : {false, true}) {
            Visit visit{link};
            visit.wait(0.5);
            if (by_switch) {
                visit.tap('P');
                visit.wait(0.1);
            }
            CHECK(visit.player.is_on(2) == by_switch);
            const glm::vec2 from = nearest_face(visit);
            const glm::vec2 to = from + glm::vec2{250.0F, 0.0F};
            visit.drag(from / visit.player.stage(), to / visit.player.stage(), !by_switch);
            visit.wait(0.5);
            CHECK(glm::distance(nearest_face(visit), to) < 2.0F);
            visit.player.controls.turn_wheel(3.0F);
            visit.wait(1.0);
            CHECK(glm::distance(nearest_face(visit), to) < 2.0F);
        }
    }
}

TEST_CASE("the keys zoom about the middle, wherever the wheel last did") {
    Visit visit{"orbit&demo=off&fps=30"};
    visit.player.controls.move(1, {20.0F, 20.0F});
    visit.wait(0.2);
    visit.player.controls.turn_wheel(1.0F);
    visit.wait(0.5);
    visit.tap('F');
    visit.wait(1.5);
    const double x = visit.read("target x");
    visit.hold('E', 1.0);
    CHECK(visit.read("target x") == doctest::Approx(x).epsilon(1e-4));
}

TEST_CASE("a press that takes no time zooms as far at any frame rate") {
    for (const std::string fps : {"10", "15", "60", "144", "240"}) {
        Visit visit{"orbit&demo=off&fps=" + fps};
        visit.wait(0.5);
        const double before = visit.read("distance");
        visit.tap('E');
        visit.wait(2.0);
        CHECK(visit.read("distance") / before == doctest::Approx(std::pow(0.9, 0.8)).epsilon(1e-4));
    }
}

TEST_CASE("the horizon is level once the trackball is off") {
    Visit visit{"orbit&demo=off&trackball=on&fps=30"};
    visit.drag({0.3F, 0.3F}, {0.5F, 0.5F});
    visit.wait(0.2);
    REQUIRE(std::abs(visit.read("roll")) > 0.1);
    visit.set("trackball", 0.0);
    CHECK(visit.read("roll") == 0.0);
    visit.tap('F');
    visit.wait(1.0);
    CHECK(visit.read("roll") == 0.0);
}

}  // namespace
}  // namespace playground::play
