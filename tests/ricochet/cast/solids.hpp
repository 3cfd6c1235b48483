// A world of half-spaces and balls whose cast is a closed form, for tests with exact answers. Lengths are given in
// units of 1, and scaled to the run's.
#pragma once

#include "support/test.hpp"

#include "ricochet/cast/kinds.hpp"

namespace support {

template <glm::length_t Size>
struct Solids {
    using Point = glm::vec<Size, float>;
    using Wide = glm::vec<Size, double>;
    using Answer = typename Kinds<Size>::CastHit;
    struct Solid {
        Wide position;
        Wide normal;  // Zero for a ball.
        double radius;
        Answer answer;  // Its wall, layers, material and solidity.
    };

    float radius = 0.0F;  // That is swept, in the run's unit.
    std::vector<Solid> solids{};

    static Point at(double x, double y, double z = 0.0) { return Point{scaled(x, y, z)}; }
    static Point way(double x, double y, double z = 0.0) { return Point{glm::dvec3{x, y, z}}; }

    // Walls are numbered from 10, in order.
    Answer& add_plane(const Point& position, const Point& normal) {
        return add({Wide{position}, glm::normalize(Wide{normal}), 0.0, {}});
    }
    Answer& add_ball(const Point& centre, double ball_radius) {
        return add({Wide{centre}, Wide{0.0}, scaled(ball_radius), {}});
    }
    Answer& add_floor() { return add_plane(at(0, 0), way(0, 1)); }

    // It follows later changes to this world.
    [[nodiscard]] typename Kinds<Size>::Cast cast() const {
        return [this](Point origin, Point direction, float length) {
            std::optional<Answer> nearest;
            for (const Solid& solid : solids) {
                const double distance = entry(solid, Wide{origin}, glm::normalize(Wide{direction}));
                if (distance >= 0.0 && distance <= length) {
                    length = static_cast<float>(distance);
                    nearest = solid.answer;
                    nearest->distance = length;
                    const Wide outwards = Wide{origin} + Wide{direction} * distance - solid.position;
                    nearest->normal = Point{solid.radius > 0.0 ? outwards : solid.normal};
                }
            }
            return nearest;
        };
    }

private:
    Answer& add(Solid solid) {
        solid.answer.wall = 10 + solids.size();
        return solids.emplace_back(solid).answer;
    }

    // 0 from inside, and negative for a miss.
    [[nodiscard]] double entry(const Solid& solid, const Wide& origin, const Wide& direction) const {
        const Wide offset = origin - solid.position;
        if (solid.radius == 0.0) {
            const double height = glm::dot(offset, solid.normal) - radius;
            const double descent = -glm::dot(direction, solid.normal);
            return height <= 0.0 ? 0.0 : (descent > 0.0 ? height / descent : -1.0);
        }
        const double outside = glm::dot(offset, offset) - (solid.radius + radius) * (solid.radius + radius);
        const double ahead = -glm::dot(offset, direction);
        return outside <= 0.0 ? 0.0 : (ahead * ahead >= outside ? ahead - std::sqrt(ahead * ahead - outside) : -1.0);
    }
};

// A vector in units of 1, with z left out in 2D.
template <glm::length_t Size>
Comparison is_near(const glm::vec<Size, float>& actual, const glm::vec3& expected, double tolerance = 1e-3) {
    return within_scaled(actual, glm::vec<Size, float>{expected}, tolerance);
}

}  // namespace support
