// Hostile input for every call.
#include "promises/fuzz.hpp"

#include "stick/numbers.hpp"

namespace stick_fuzzing {

using fuzz::Input;

gf::stick::Params sticks(Input& in) {
    return {in.number(0.0F, 0.5F), in.number(0.6F, 1.0F), in.positive(),        in.point(),
            in.amounts(),          in.limit(0.0F, 1.0F),  in.limit(0.0F, 1.0F), in.amount()};
}

// A stick keeps its state after bad input, but hands out nothing.
fuzz::Result turn_stick(const gf::stick::State& state, const gf::stick::Params& params, glm::vec2 tilt, double dt) {
    return fuzz::or_else(gf::stick::step(state, params, tilt, dt), {glm::vec2{0.0F}, state.tilt, state.held_time});
}

TEST_CASE("a stick survives any input") {
    FUZZ_QUERY(glm::vec2{0.0F}, gf::stick::response, sticks(in), in.point() / 8.0F);
    FUZZ_SLOW(12000, turn_stick, gf::stick::State{in.point(), in.point(), in.seconds()}, sticks(in), in.point() / 8.0F,
              in.seconds());
}

}  // namespace stick_fuzzing
