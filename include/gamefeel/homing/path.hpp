// gamefeel/homing/path.hpp: the path that a missile will fly, for drawing.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// std::vector<glm::vec2> warning_line(const gf::homing::Missile& missile, const gf::homing::Target& player) {
//     const gf::homing::Path path = gf::homing::predict(missile, gf::homing::Params{}, player, 2.0);
//     return path.missile.hit ? path.points : std::vector<glm::vec2>{};
// }
// ```
#ifndef GAMEFEEL_HOMING_PATH_HPP
#define GAMEFEEL_HOMING_PATH_HPP

#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10200
#error "homing/path.hpp needs the homing.hpp of its own release"
#endif

#include <vector>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

struct Path2D {
    std::vector<glm::vec2> points{};  ///< From where it is now, at equal times. After a hit, the last is the contact.
    Missile2D missile{};              ///< At the last point. Its `step_limit_reached` is for the whole path.
};

/// As `Path2D`.
struct Path3D {
    std::vector<glm::vec3> points{};
    Missile3D missile{};
};

using Path = Path2D;

/// What `step` will do in the next `seconds` if the target keeps its velocity, in `segments` pieces (1 to 65,536) or
/// until it hits. With no time, after a hit and after bad input, the path is the missile's position alone.
[[nodiscard]] inline Path2D predict(const Missile2D& missile, const Params& params, const Target2D& target,
                                    double seconds, int segments = 64);
[[nodiscard]] inline Path3D predict(const Missile3D& missile, const Params& params, const Target3D& target,
                                    double seconds, int segments = 64);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr int max_segments = 65536;

template <class AnyPath, class AnyMissile, class AnyTarget>
AnyPath predict(const AnyMissile& missile, const Params& params, const AnyTarget& target, double seconds,
                int segments) {
    using Point = decltype(missile.position);
    AnyPath path{{missile.position}, missile};
    if (!accept(homing::why_invalid(params)) || !accept_missile(missile) || !accept_target(target, true) ||
        !expect(is_non_negative(seconds), "homing: seconds must be finite and 0 or more") ||
        !expect(segments >= 1 && segments <= max_segments, "homing: segments must be 1 to 65536") || seconds == 0.0 ||
        missile.hit) {
        return path;
    }
    const double reach =
        top_speed(params) + math::length(wide(missile.launcher_velocity)) + math::length(wide(target.velocity));
    const double farthest =
        larger(math::length(wide(missile.position)), math::length(wide(target.position))) + reach * seconds;
    if (!expect(is_finite(missile.age + 2.0 * seconds) && is_finite(farthest) && farthest < wide(FLT_MAX),
                "homing: the path would overflow")) {
        return path;
    }
    const double interval = seconds / segments;
    bool step_limit_reached = false;
    for (int segment = 0; segment < segments && !path.missile.hit; ++segment) {
        AnyTarget moved = target;
        moved.position = Point{wide(target.position) + wide(target.velocity) * (interval * segment)};
        path.missile = homing::step(path.missile, params, moved, interval);
        path.points.push_back(path.missile.position);
        step_limit_reached = step_limit_reached || path.missile.step_limit_reached;
    }
    path.missile.step_limit_reached = step_limit_reached;
    return path;
}

}  // namespace detail

inline Path2D predict(const Missile2D& missile, const Params& params, const Target2D& target, double seconds,
                      int segments) {
    return detail::predict<Path2D>(missile, params, target, seconds, segments);
}
inline Path3D predict(const Missile3D& missile, const Params& params, const Target3D& target, double seconds,
                      int segments) {
    return detail::predict<Path3D>(missile, params, target, seconds, segments);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_PATH_HPP
