#include "support/test.hpp"

#include <gamefeel/stick.hpp>

namespace stick = gf::stick;

namespace {

// The turn in `seconds` at one tilt, from rest.
glm::dvec2 turn_in(const stick::Params& params, glm::vec2 tilt, double seconds, int frames) {
    stick::State state;
    glm::dvec2 total{0.0};
    for (int frame = 0; frame < frames; ++frame) {
        state = stick::step(state, params, tilt, seconds / frames);
        total += glm::dvec2{state.turn};
    }
    return total;
}

}  // namespace

TEST_CASE("the response keeps the direction, and goes from the dead zone to the saturation by its power") {
    stick::Params params;
    params.dead_zone = 0.2F;
    params.saturation = 0.8F;
    params.power = 3.0F;
    Random random{1};
    for (int trial = 0; trial < 50; ++trial) {
        const glm::vec2 way = random.direction();
        CHECK(stick::response(params, way * 0.199F) == glm::vec2{0.0F});
        CHECK(within(stick::response(params, way * 0.21F), {0, 0}, 1e-5));
        CHECK(within(stick::response(params, way * 0.5F), way * 0.125F, 1e-6));
        CHECK(within(stick::response(params, way * 0.8F), way, 1e-5));
        CHECK(within(stick::response(params, way * 1.41F), way, 1e-6));
    }
    params.dead_zone = 0.0F;
    CHECK(stick::response(params, {0, 0}) == glm::vec2{0.0F});
}

TEST_CASE("a held turn speeds up by the closed form, at any frame rate") {
    stick::Params params;
    params.turn_speed = {100, -50};
    params.boost = {3.0F, 1.5F};
    params.boost_delay = 0.25F;
    params.ramp_time = 0.4F;
    for (const int frames : {1, 7, 30, 240}) {
        // The seconds of full boost in each are 0, 0.2 x 0.2 / 0.8, and 0.2 + 0.35.
        for (const glm::dvec2 hold : {glm::dvec2{0.2, 0.0}, glm::dvec2{0.45, 0.05}, glm::dvec2{1.0, 0.55}}) {
            const glm::dvec2 expected{60 * (hold.x + 2 * hold.y), -40 * (hold.x + 0.5 * hold.y)};
            CHECK(within(turn_in(params, {0.6F, 0.8F}, hold.x, frames), expected, 1e-4));
        }
        CHECK(within(turn_in(params, {0.55F, 0}, 2.0, frames), {50.0, 0.0}, 1e-4));  // Short of the rim.
    }
    params.boost_tilt = 0.5F;
    params.ramp_time = 0.0F;
    CHECK(within(turn_in(params, {0.55F, 0}, 1.0, 3), {62.5, 0.0}, 1e-4));
    for (float stick::Params::*const limit : {&stick::Params::boost_tilt, &stick::Params::boost_delay}) {
        stick::Params never = params;
        never.*limit = support::infinity();
        CHECK(within(turn_in(never, {1, 0}, 2.0, 5), {200.0, 0.0}, 1e-4));
    }
}

TEST_CASE("the boost lasts a year and a pause, and starts again when the stick is let go or flipped") {
    const stick::State held = stick::step({}, {}, {1, 0}, support::year);
    CHECK(within(stick::step(held, {}, {1, 0}, 0.01).turn, {6, 0}, 1e-4));
    CHECK(within(stick::step(held, {}, {0.6F, 0.8F}, 0.01).turn, {3.6F, 1.6F}, 1e-4));
    CHECK(within(stick::step(held, {}, {-1, 0}, 0.01).turn, {-3, 0}, 1e-4));
    CHECK(within(stick::step(stick::step(held, {}, {0.5F, 0}, 0.01), {}, {1, 0}, 0.01).turn, {3, 0}, 1e-4));
    for (const glm::vec2 tilt : {glm::vec2{0, 1}, glm::vec2{0.1F, 1}}) {  // Only a flip of the whole tilt counts.
        const stick::State upward = stick::step({}, {}, tilt, 1.0);
        CHECK(stick::step(upward, {}, {-0.1F, 1}, 0.5).held_time == 1.5);
        CHECK(stick::step(upward, {}, {0.1F, -1}, 0.5).held_time == 0.5);
    }
    const stick::State paused = stick::step(held, {}, {0, 0}, 0.0);
    CHECK((paused.turn == glm::vec2{0.0F} && paused.held_time == support::year));
    stick::Params params;
    params.boost_tilt = 0.0F;
    CHECK(stick::step(held, params, {0.1F, 0}, 0.01).held_time == 0.0);
}

TEST_CASE("bad input to a stick is named, and turns nothing") {
    const stick::State held = stick::step({}, {}, {1, 0}, 1.0);
    const auto refuses = [&](const stick::Params& params, const char* name) {
        const stick::State kept = stick::step(held, params, {1, 0}, 0.1);
        return reported(name) && stick::why_invalid(params) != nullptr && kept.turn == glm::vec2{0.0F} &&
               kept.held_time == 1.0 && kept.tilt == held.tilt;
    };
    const std::map<std::string, float stick::Params::*> members{{"dead_zone", &stick::Params::dead_zone},
                                                                {"saturation", &stick::Params::saturation},
                                                                {"power", &stick::Params::power},
                                                                {"boost_tilt", &stick::Params::boost_tilt},
                                                                {"boost_delay", &stick::Params::boost_delay},
                                                                {"ramp_time", &stick::Params::ramp_time}};
    for (const auto& [name, member] : members) {
        stick::Params params;
        params.*member = -1.0F;
        CHECK(refuses(params, name.c_str()));
    }
    CHECK(refuses({0.5F, 0.5F}, "saturation"));
    CHECK(refuses({0.1F, 0.9F, 0.0F}, "power"));
    CHECK((stick::step({{1, 1}, {1, 0}, -1.0}, {}, {1, 0}, 0.1).turn == glm::vec2{0.0F} && reported("held_time")));
    stick::Params params;
    for (const glm::vec2 boost : {glm::vec2{-1, 1}, glm::vec2{1, -1}}) {
        params.boost = boost;
        CHECK(refuses(params, "boost"));
    }
    params.turn_speed.x = support::infinity();
    CHECK(refuses(params, "turn_speed"));
    CHECK(stick::response({}, {not_a_number(), 1.0F}) == glm::vec2{0.0F});
    CHECK(reported("tilt"));
}
