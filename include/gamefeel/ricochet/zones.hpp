// gamefeel/ricochet/zones.hpp: regions with their own friction or pull: sand, ice, wind, a conveyor, a hole.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp, and combine.hpp to put zones in one world with walls. A zone acts on a ball whose
// centre is in it, in the preview as in the shot. A `Ray` feels none.
//
// ```cpp
// #include <gamefeel/ricochet/combine.hpp>
// namespace gf = gamefeel;
// const std::vector<gf::ricochet::Wall> walls = gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F});
// std::vector<gf::ricochet::Zone> zones;
// gf::ricochet::Params params;
// gf::ricochet::Ball ball;  // Set its position and velocity.
//
// void add_sand() {
//     gf::ricochet::Zone sand;
//     sand.low = {6.0F, 0.0F};
//     sand.high = {10.0F, 9.0F};
//     sand.friction = 5.0F;
//     zones.push_back(sand);
// }
// void update(double dt) { ball = gf::ricochet::step(ball, params, gf::ricochet::combine(walls, zones), dt); }
// ```
#ifndef GAMEFEEL_RICOCHET_ZONES_HPP
#define GAMEFEEL_RICOCHET_ZONES_HPP

#include "../ricochet.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/zones.hpp and ricochet.hpp are from different releases"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// A box, grown by `radius`; a circle has `low == high`. Any contiguous range of them is a world with no walls. Where
/// zones overlap, their pulls add up, and the later one's friction, drag and flow win.
struct Zone {
    glm::vec2 low{0.0F, 0.0F};
    glm::vec2 high{0.0F, 0.0F};
    float radius = 0.0F;
    /// The zone acts on a ball with any of these layers in `Params::layers`. 0 switches the zone off.
    std::uint32_t layers = 1;
    /// Speed lost per second, in place of both `Params::friction` and `Params::table_friction`: sand, ice.
    std::optional<float> friction{};
    /// In place of `Params::linear_drag`: water.
    std::optional<float> linear_drag{};
    /// The velocity that friction and drag bring a ball to: a conveyor, a current.
    glm::vec2 flow{0.0F, 0.0F};
    /// Added to `Params::gravity`: a slope, a fan.
    glm::vec2 extra_gravity{0.0F, 0.0F};
    /// A pull towards the middle, per unit of distance from it: a hollow. Negative is a hill. Within 10,000 either way.
    float attraction = 0.0F;
};

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline bool is_valid(const Zone& zone) {
    constexpr float max_attraction = 10000.0F;  // A stiffer spring swings too fast for the ticks.
    return is_finite(zone.low) && is_finite(zone.high) && zone.low.x <= zone.high.x && zone.low.y <= zone.high.y &&
           is_non_negative(zone.radius) && is_non_negative(zone.friction.value_or(0.0F)) &&
           is_non_negative(zone.linear_drag.value_or(0.0F)) && is_finite(zone.flow) && is_finite(zone.extra_gravity) &&
           is_finite(zone.attraction) && std::abs(zone.attraction) <= max_attraction;
}

// A part of a straight move, in fractions of the move. It is empty if `from` is greater than `to`.
struct Interval {
    double from = 1.0;
    double to = 0.0;

    // A rounded box is convex, so the intervals in its pieces join into one.
    void merge(Interval piece) {
        if (piece.from <= piece.to) {
            *this = {smaller(from, piece.from), larger(to, piece.to)};
        }
    }
};

// These two functions clip a move to a shape that is centred on the origin.
inline Interval interval_in_box(glm::dvec2 start, glm::dvec2 way, glm::dvec2 half) {
    Interval inside{0.0, 1.0};
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        if (std::abs(start[axis] + 0.5 * way[axis]) > half[axis] + 0.5 * std::abs(way[axis])) {
            return {};
        }
        if (way[axis] != 0.0) {
            const double edge = std::copysign(half[axis], way[axis]);
            inside = {larger(inside.from, (-edge - start[axis]) / way[axis]),
                      smaller(inside.to, (edge - start[axis]) / way[axis])};
        }
    }
    return inside;
}

inline Interval interval_in_circle(glm::dvec2 start, glm::dvec2 way, double radius) {
    const double length = norm(way);
    if (length == 0.0) {
        return norm(start) <= radius ? Interval{0.0, 1.0} : Interval{};
    }
    const double aside = cross(way, start) / length;
    const double ahead = -dot(way, start) / length;
    if (std::abs(aside) > radius) {
        return {};
    }
    const double half_chord = math::sqrt(larger(radius * radius - aside * aside, 0.0));
    return {larger((ahead - half_chord) / length, 0.0), smaller((ahead + half_chord) / length, 1.0)};
}

inline Interval interval_in(glm::dvec2 start, glm::dvec2 way, glm::dvec2 half, double radius) {
    const Interval bounds = interval_in_box(start, way, half + radius);
    if (radius == 0.0 || bounds.from > bounds.to) {
        return bounds;
    }
    Interval inside;
    inside.merge(interval_in_box(start, way, {half.x + radius, half.y}));
    inside.merge(interval_in_box(start, way, {half.x, half.y + radius}));
    for (const glm::dvec2& corner : {half, -half, glm::dvec2{half.x, -half.y}, glm::dvec2{-half.x, half.y}}) {
        inside.merge(interval_in_circle(start - corner, way, radius));
    }
    return inside;
}

// A zone acts in proportion to the fraction of the tick's move that is inside it, so that no zone is too thin to count.
inline void apply_zone(const Zone& zone, glm::dvec2 from, glm::dvec2 to, Forces& forces) {
    const glm::dvec2 start = from - 0.5 * (wide(zone.low) + wide(zone.high));
    const Interval inside = interval_in(start, to - from, 0.5 * (wide(zone.high) - wide(zone.low)), wide(zone.radius));
    const double fraction = inside.to - inside.from;
    if (fraction <= 0.0) {
        return;
    }
    const auto blend = [&](auto outside, auto own) { return outside * (1.0 - fraction) + own * fraction; };
    const glm::dvec2 midway = advanced(start, to - from, 0.5 * (inside.from + inside.to));
    forces.pull += (wide(zone.extra_gravity) - midway * wide(zone.attraction)) * fraction;
    forces.flow = blend(forces.flow, wide(zone.flow));
    if (zone.friction) {
        forces.friction = blend(forces.friction, wide(*zone.friction));
        forces.rolling_friction = blend(forces.rolling_friction, 0.0);
    }
    if (zone.linear_drag) {
        forces.drag = blend(forces.drag, wide(*zone.linear_drag));
    }
}

template <class Zones>
class WorldOf<Zones, std::enable_if_t<std::is_base_of_v<Zone, Element<Zones>>>> final : public World {
public:
    WorldOf(const Zones& zones, const Params& params)
        : zones_(std::data(zones)), count_(std::size(zones)), layers_(params.layers) {
        for (std::size_t index = 0; index < count_; ++index) {
            const Zone& zone = zones_[index];
            has_zones |=
                (zone.layers & layers_) != 0 &&
                expect(is_valid(zone),
                       "ricochet: skipped a zone that is not finite, is inside out, or has a setting out of range");
        }
    }

    void apply_zones(const glm::dvec2& from, const glm::dvec2& to, Forces& forces) const override {
        for (std::size_t index = 0; index < count_; ++index) {
            if (const Zone& zone = zones_[index]; (zone.layers & layers_) != 0 && is_valid(zone)) {
                apply_zone(zone, from, to, forces);
            }
        }
    }

private:
    const Element<Zones>* zones_;
    std::size_t count_;
    std::uint32_t layers_;
};

}  // namespace detail

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_ZONES_HPP
