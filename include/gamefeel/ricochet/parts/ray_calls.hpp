// The public calls for walls, rays and paths.
#pragma once

#include "path.hpp"
#include "ray.hpp"

namespace gamefeel::ricochet {

inline const char* why_invalid(const Params& params) {
    return detail::is_bounce_count(params.max_step_bounces) ? detail::why_invalid_forces(params)
                                                            : "ricochet: max_step_bounces must be from 0 to 1,000,000";
}

inline Wall circle(glm::vec2 position, float radius, std::uint32_t layers) {
    return {position, position, radius, layers};
}

inline std::vector<Wall> polyline(const std::vector<glm::vec2>& points, float radius, std::uint32_t layers) {
    std::vector<Wall> walls;
    for (std::size_t index = 1; index < points.size(); ++index) {
        walls.push_back({points[index - 1], points[index], radius, layers});
    }
    return walls;
}

inline std::vector<Wall> polygon(const std::vector<glm::vec2>& points, float radius, std::uint32_t layers) {
    std::vector<Wall> walls = polyline(points, radius, layers);
    if (points.size() > 2) {
        walls.push_back({points.back(), points.front(), radius, layers});
    }
    return walls;
}

inline std::vector<Wall> box(glm::vec2 low, glm::vec2 high, float radius, std::uint32_t layers) {
    return polygon({low, {high.x, low.y}, high, {low.x, high.y}}, radius, layers);
}

template <class... Parts>
std::vector<Wall> join(const Parts&... parts) {
    std::vector<Wall> walls;
    [[maybe_unused]] const auto append = [&](const auto& part) {
        if constexpr (std::is_convertible_v<decltype(part), const Wall&>) {
            walls.push_back(part);
        } else {
            walls.insert(walls.end(), std::begin(part), std::end(part));
        }
    };
    (append(parts), ...);
    return walls;
}

inline Ray slingshot(glm::vec2 origin, glm::vec2 drag_start, glm::vec2 cursor, float max_length) {
    max_length = detail::finite_limit(max_length);
    if (!detail::expect(detail::is_finite(origin) && detail::is_finite(drag_start) && detail::is_finite(cursor),
                        "ricochet: a point is not finite") ||
        !detail::expect(detail::is_non_negative(max_length), "ricochet: max_length must be 0 or more")) {
        return {detail::is_finite(origin) ? origin : glm::vec2{0.0F}, {0.0F, 0.0F}, 0.0F};
    }
    const glm::dvec2 force = glm::dvec2{drag_start} - glm::dvec2{cursor};
    const double length = detail::smaller(detail::math::length(force), detail::wide(max_length));
    return {origin, glm::vec2{detail::unit_or(force, {0.0, 0.0}) * length}, static_cast<float>(length)};
}

template <class Walls>
Path predict(const Ray& ray, const Params& params, const Walls& walls) {
    Path path;
    predict_into(path, ray, params, walls);
    return path;
}

template <class Walls, class OnHit>
Outcome predict(const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    return detail::trace(ray, params, walls, detail::game_of<OnHit>({on_hit}));
}

template <class Walls, class OnHit>
void predict_into(Path& path, const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    detail::redraw(path, ray.origin,
                   [&] { return detail::trace(ray, params, walls, detail::game_of<OnHit>({on_hit}, &path)); });
}

inline glm::vec2 point_along(const Path& path, float distance) { return detail::point_along(path, distance); }

inline std::vector<glm::vec2> dots(const Path& path, float spacing, float offset) {
    return detail::dots(path, spacing, offset);
}

}  // namespace gamefeel::ricochet
