// The members of a stick's state, for support/numbers.hpp.
#pragma once

#include "support/numbers.hpp"

#include <gamefeel/stick.hpp>

namespace support {

inline void flatten(Numbers& numbers, const gf::stick::State& value) {
    numbers.add(value.turn, value.tilt, value.held_time);
}

}  // namespace support
