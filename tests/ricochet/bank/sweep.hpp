// Generated rooms for bank shots, and a slow way to find the shots that knows nothing but `predict`.
#pragma once

#include "support/random.hpp"

#include <gamefeel/ricochet.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <vector>

namespace support {

struct Range {
    std::vector<gamefeel::ricochet::Wall> walls;
    gamefeel::ricochet::Params params;
    glm::vec2 origin{0.0F};
    glm::vec2 goal{0.0F};
    int max_bounces = 0;
};

// About 16 wide, open or closed, with walls of every kind that may overlap each other and the origin.
inline Range make_range(Random& random, float unit) {
    namespace ricochet = gamefeel::ricochet;
    const glm::vec2 shift = random.integer(0, 3) == 0 ? random.in_square(100.0F) : glm::vec2{0.0F};
    const auto place = [&](glm::vec2 point) { return (point + shift) * unit; };
    const auto thickness = [&] { return random.chance() ? 0.0F : random.between(0.05F, 0.6F) * unit; };
    Range range;
    const int corners = random.integer(0, 3) == 0 ? 0 : random.integer(3, 9);
    std::vector<glm::vec2> outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = 6.2831853F * static_cast<float>(corner) / static_cast<float>(corners);
        outline.push_back(place(glm::vec2{std::cos(angle), std::sin(angle)} * random.between(6.0F, 11.0F)));
    }
    range.walls = ricochet::polygon(outline, thickness());
    for (int count = random.integer(1, 8); count > 0; --count) {
        const glm::vec2 middle = random.in_square(7.0F);
        const glm::vec2 half = random.in_square(3.0F);
        ricochet::Wall wall = random.integer(0, 2) == 0
                                  ? ricochet::circle(place(middle), random.between(0.1F, 1.5F) * unit)
                                  : ricochet::Wall{place(middle - half), place(middle + half), thickness()};
        wall.layers = 1U << std::max(random.integer(-5, 2), 0);
        wall.one_way = random.integer(0, 3) == 0;
        range.walls.push_back(wall);
    }
    for (ricochet::Wall& wall : range.walls) {
        wall.material.bounciness = random.integer(0, 3) == 0 ? random.between(0.2F, 1.5F) : 1.0F;
    }
    range.params.radius = thickness();
    range.params.layers = 1;
    range.params.stop_layers = 2;
    range.params.restitution = random.chance() ? 1.0F : random.between(0.2F, 1.0F);
    range.origin = place(random.in_square(4.0F));
    range.goal = place(random.in_square(4.0F));
    range.max_bounces = random.integer(1, 3);
    range.params.bounce_friction = range.max_bounces == 2 ? 0.3F * range.params.restitution : 0.0F;
    return range;
}

// Fires `count` rays all round. Where a leg passes from one side of the goal to the other it halves the angle between
// them, and keeps the shot if it then misses by less than `miss_per_length`. It overlooks narrow gaps.
template <class Walls>
std::vector<gamefeel::ricochet::Ray> sweep_angles(const Range& range, const Walls& walls, int count,
                                                  double miss_per_length) {
    namespace ricochet = gamefeel::ricochet;
    struct Pass {
        ricochet::Ray ray;  // Up to where it is nearest.
        double aside;
    };
    ricochet::Path path;
    const auto fire = [&](double angle) {
        const glm::vec2 direction{glm::dvec2{std::cos(angle), std::sin(angle)}};
        const float length = 100.0F * glm::distance(range.origin, range.goal) + 1000.0F * range.params.radius +
                             20.0F * glm::distance(range.walls.back().a, range.goal);
        ricochet::predict_into(path, ricochet::Ray{range.origin, direction, length, range.max_bounces}, range.params,
                               walls);
        std::vector<Pass> passes;
        for (std::size_t leg = 0; leg < path.hits.size() && leg + 2 < path.points.size(); ++leg) {
            const glm::dvec2 from{path.points[leg + 1]};
            const glm::dvec2 way = glm::dvec2{path.points[leg + 2]} - from;
            const glm::dvec2 to_goal = glm::dvec2{range.goal} - from;
            const double so_far = path.hits[leg].distance + glm::length(to_goal);
            passes.push_back({{range.origin, direction, static_cast<float>(so_far), static_cast<int>(leg + 1)},
                              way.x * to_goal.y - way.y * to_goal.x});
        }
        return passes;
    };
    std::vector<ricochet::Ray> shots;
    const auto keep_if_true = [&](const ricochet::Ray& ray) {
        ricochet::predict_into(path, ray, range.params, walls);
        if (glm::distance(path.points.back(), range.goal) < miss_per_length * ray.length) {
            shots.push_back(ray);
        }
    };
    const double spacing = 6.283185307179586 / count;
    std::vector<Pass> before = fire(0.0);
    for (int index = 1; index <= count; ++index) {
        const std::vector<Pass> after = fire(spacing * index);
        for (std::size_t leg = 0; leg < std::min(before.size(), after.size()); ++leg) {
            if ((before[leg].aside < 0.0) == (after[leg].aside < 0.0)) {
                continue;
            }
            Pass best = before[leg];
            double angle = spacing * (index - 1);
            for (int halving = 1; halving < 20; ++halving) {
                const double middle = angle + std::ldexp(spacing, -halving);
                const std::vector<Pass> passes = fire(middle);
                if (leg < passes.size() && (passes[leg].aside < 0.0) == (best.aside < 0.0)) {
                    angle = middle;
                    best = passes[leg];
                }
            }
            keep_if_true(best.ray);
        }
        before = after;
    }
    return shots;
}

// Whether a shot that is turned by `error` radians comes within `radius` of the goal.
template <class Walls>
bool hits_when_off(const Range& range, const Walls& walls, gamefeel::ricochet::Ray shot, double error, double radius) {
    const double angle = std::atan2(double{shot.direction.y}, double{shot.direction.x}) + error;
    shot.direction = glm::dvec2{std::cos(angle), std::sin(angle)};
    shot.length = 100.0F * (shot.length + static_cast<float>(radius));
    std::vector<glm::vec2> points = gamefeel::ricochet::predict(shot, range.params, walls).points;
    shot.length = FLT_MIN;  // The first leg begins where the origin is pushed to.
    points.front() = gamefeel::ricochet::predict(shot, range.params, walls).points.back();
    for (std::size_t point = 1; point < points.size(); ++point) {
        const glm::dvec2 leg = glm::dvec2{points[point]} - glm::dvec2{points[point - 1]};
        const glm::dvec2 to_goal = glm::dvec2{range.goal} - glm::dvec2{points[point - 1]};
        const double share = std::clamp(glm::dot(to_goal, leg) / (glm::dot(leg, leg) + 1e-100), 0.0, 1.0);
        if (glm::distance(leg * share, to_goal) <= radius) {
            return true;
        }
    }
    return false;
}

}  // namespace support
