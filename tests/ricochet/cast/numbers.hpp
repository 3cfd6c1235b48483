// The members of each cast state and result, for support/numbers.hpp.
#pragma once

#include "support/numbers.hpp"

#include <gamefeel/ricochet/cast_ball.hpp>

namespace support {

inline void flatten(Numbers& numbers, const gf::ricochet::Path3D& value) {
    numbers.add(value.points, value.length, value.bounces);
}

inline void flatten(Numbers& numbers, const gf::ricochet::CastBall& value) {
    numbers.add(value.position, value.velocity, value.bounces);
}
inline void flatten(Numbers& numbers, const gf::ricochet::CastBall3D& value) {
    numbers.add(value.position, value.velocity, value.bounces);
}

}  // namespace support
