// A cast that stands in for an engine, with the habits that real ones have.
#pragma once

#include "ricochet/cast/levels.hpp"

#include <gamefeel/ricochet/cast_hit.hpp>

namespace support {

enum class AtOverlap { zero_normal, true_normal, only_deeper, nothing };

struct Habits {
    double depth = 0.0;  // It stops this far inside a shape, or short of it if negative.
    double band = 0.0;   // It stops up to this much sooner, and takes a start there for an overlap.
    AtOverlap at_overlap = AtOverlap::true_normal;
};

// Box2D 3.1's circle cast, after its manual and its distance.c: it advances until it is within a quarter of the linear
// slop of one slop inside the shape. A start that is so deep gives a fraction of 0 and a zero normal.
constexpr Habits box2d_3{0.005, 0.00125, AtOverlap::zero_normal};
// The same, where the game's callback ignores those answers.
constexpr Habits box2d_3_ignoring{0.005, 0.00125, AtOverlap::nothing};
// As Bullet, which tells of an overlap only to a cast that leads deeper.
constexpr Habits lets_out{0.0, 0.001, AtOverlap::only_deeper};
constexpr Habits stops_short{-0.002, 0.001, AtOverlap::true_normal};

template <glm::length_t Size>
struct StandIn {
    using Point = glm::vec<Size, float>;
    using Wide = glm::vec<Size, double>;
    using Hit = std::conditional_t<Size == 2, gamefeel::ricochet::CastHit, gamefeel::ricochet::CastHit3D>;

    const Level<Size>* level = nullptr;
    float radius = 0.0F;  // 0 is a ray in float, with none of the habits.
    Habits habits{};

    std::optional<Hit> operator()(Point origin, Point direction, float length) const {
        std::optional<Hit> nearest;
        std::size_t wall = 0;
        const auto offer = [&](const std::optional<Hit>& hit) {
            if (hit && hit->distance <= length) {
                length = hit->distance;
                nearest = hit;
                nearest->wall = wall;
            }
            ++wall;
        };
        for (const Face<Size>& face : level->faces) {
            offer(radius == 0.0F ? ray(face, origin, direction)
                                 : advance([&](const Wide& point) { return nearest_on(face, point); }, 0.0F, origin,
                                           direction, length));
        }
        for (const auto& peg : level->pegs) {
            offer(advance([&](const Wide&) { return Wide{peg.centre}; }, peg.radius, origin, direction, length));
        }
        return nearest;
    }

private:
    static std::optional<Hit> ray(const Face<Size>& face, Point origin, Point direction) {
        const float distance = crossing<float, Size>(face, origin, direction);
        if (distance < 0.0F) {
            return std::nullopt;
        }
        const Point edge = face[1] - face[0];
        if constexpr (Size == 2) {
            return Hit{distance, {-edge.y, edge.x}};
        } else {
            return Hit{distance, glm::cross(edge, face[2] - face[0])};
        }
    }

    // Conservative advancement, towards a convex shape.
    template <class Nearest>
    [[nodiscard]] std::optional<Hit> advance(Nearest nearest, float thickness, Point origin, Point direction,
                                             float length) const {
        const double target = radius + thickness - habits.depth * level->unit;
        const double band = std::max(habits.band, 1e-8) * level->unit;
        for (double distance = 0.0; distance <= length;) {
            const Wide point = Wide{origin} + Wide{direction} * distance;
            const Wide offset = point - nearest(point);
            const double gap = glm::length(offset) - target;
            if (habits.at_overlap == AtOverlap::only_deeper && glm::dot(offset, Wide{direction}) >= 0.0) {
                break;
            }
            if (gap < band && distance == 0.0 &&
                (habits.at_overlap == AtOverlap::nothing || habits.at_overlap == AtOverlap::zero_normal)) {
                return habits.at_overlap == AtOverlap::nothing ? std::nullopt : std::optional{Hit{0.0F, Point{0.0F}}};
            }
            if (gap < band) {
                return Hit{static_cast<float>(distance), Point{offset}};
            }
            const double approach = -glm::dot(glm::normalize(offset), Wide{direction});
            if (approach <= 0.0) {
                break;
            }
            distance += gap / approach;
        }
        return std::nullopt;
    }
};

// Gives the cast for each radius.
template <glm::length_t Size>
auto stand_in(const Level<Size>& level, const Habits& habits = {}) {
    return [&level, habits](float radius) { return StandIn<Size>{&level, radius, habits}; };
}

}  // namespace support
