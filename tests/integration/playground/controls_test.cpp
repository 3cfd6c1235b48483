// From events to a frame's Input, and from a scene's calls to its shapes.
#include <frame/controls.hpp>
#include <frame/drawing.hpp>

#include <doctest/doctest.h>

#include <glm/geometric.hpp>

namespace playground {
namespace {

Input next_input(Controls& controls, int frames_left = 1) {
    return controls.take({960, 640}, {' ', 'F'}, frames_left, 0.1);
}

TEST_CASE("a tap or a key that is over within a frame is not lost") {
    Controls controls;
    CHECK(next_input(controls).pointer.position == glm::vec2{480, 320});
    CHECK_FALSE(next_input(controls).pointer.seen);
    controls.press(7, {10, 20}, false);
    controls.lift(7, false);
    for (const char key : {'F', '<'}) {
        controls.set_key(key, true);
        controls.set_key(key, false);
    }
    const Input input = next_input(controls);
    CHECK((input.pointer.pressed && input.pointer.released && input.pointer.tapped && !input.pointer.held));
    CHECK(input.touches == std::vector<glm::vec2>{{10, 20}});
    CHECK((input.actions[1].pressed && input.actions[1].held && !input.actions[0].held));
    CHECK(input.stick == glm::vec2{-1, 0});
    const Input later = next_input(controls);
    CHECK_FALSE((later.pointer.pressed || later.pointer.released || later.actions[1].held || !later.touches.empty()));
}

TEST_CASE("frames that fall due together share a drag") {
    Controls controls;
    controls.press(1, {100, 100}, false);
    next_input(controls);
    controls.move(1, {140, 100});
    controls.turn_wheel(2);
    for (const int frames_left : {2, 1}) {
        const Input input = next_input(controls, frames_left);
        CHECK(input.pointer.drag == glm::vec2{20, 0});
        CHECK(input.pointer.position == glm::vec2{frames_left == 2 ? 120 : 140, 100});
        CHECK(input.wheel == 1.0F);
    }
    controls.lift(1, false);
    const Pointer pointer = next_input(controls).pointer;
    CHECK((pointer.released && !pointer.tapped && pointer.start == glm::vec2{100, 100}));
}

TEST_CASE("a second finger turns a drag into a pinch, which fires nothing") {
    Controls controls;
    controls.press(1, {100, 100}, false);
    controls.press(2, {200, 100}, false);
    controls.move(2, {260, 100});
    const Input input = next_input(controls);
    REQUIRE(input.pinch);
    CHECK(input.pinch->before[1] == glm::vec2{200, 100});
    CHECK(input.pinch->after[1] == glm::vec2{260, 100});
    CHECK_FALSE(input.pointer.held);
    controls.lift(2, false);
    controls.lift(1, false);
    CHECK_FALSE(next_input(controls).pointer.released);
}

TEST_CASE("another button pans, and a cancel or a lost focus lets go without a release") {
    Controls controls;
    controls.press(1, {0, 0}, true);
    controls.move(1, {5, 6});
    const Input input = next_input(controls);
    CHECK((input.pan == glm::vec2{5, 6} && !input.pointer.held && input.touches.empty()));
    controls.press(1, {0, 0}, false);
    controls.lift(1, true);
    controls.press(1, {0, 0}, false);
    controls.set_key('S', true);
    const Input held = next_input(controls);
    CHECK((held.stick == glm::vec2{0, 1} && !held.pointer.released));
    controls.let_go();
    const Input later = next_input(controls);
    CHECK((later.stick == glm::vec2{0, 0} && !later.pointer.held && !later.pointer.released));
}

TEST_CASE("a view fits its box, and turns it for an upright stage") {
    const View wide = View::fitting_either_way({0, 0}, {20, 10}, {1040, 640}, Up::plus_y);
    CHECK(wide.to_stage({0, 0}) == glm::vec2{20, 570});
    const View tall = View::fitting_either_way({0, 0}, {20, 10}, {640, 1040}, Up::plus_y);
    CHECK(glm::distance(tall.to_stage({0, 0}), {570, 1020}) < 1e-3F);
    CHECK(glm::distance(tall.to_world({70, 20}), {20, 10}) < 1e-3F);
}

TEST_CASE("a canvas leaves out what a painter would refuse") {
    Drawing drawing;
    const Canvas canvas{drawing, {960, 640}};
    canvas.disc({0, 0}, -1, colour::gold);
    canvas.line({0, 0}, {std::nanf(""), 0}, colour::gold, 1);
    canvas.polygon({}, colour::gold);
    canvas.trail({}, colour::gold, 1);
    canvas.triangle({0, 0}, {0, 1}, {1, 0}, colour::gold);
    CHECK(drawing.shapes.size() == 1);
    CHECK(drawing.points == std::vector<glm::vec2>{{1, 0}, {0, 1}, {0, 0}});
}

}  // namespace
}  // namespace playground
