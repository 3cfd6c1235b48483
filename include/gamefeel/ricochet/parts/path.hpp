// Paths, and the points to draw along them, in 2D and 3D.
#pragma once

#include "basics.hpp"

namespace gamefeel::ricochet::detail {

// Empties a path, keeping its memory, and has `draw()` fill it and give the outcome.
template <class AnyPath, class Point, class Draw>
void redraw(AnyPath& path, Point origin, Draw draw) {
    constexpr std::size_t usual_hits = 16;  // Room for these at once spares an aim line most of its allocations.
    path.points.reserve(usual_hits + 2);
    path.points.assign(1, origin);
    path.hits.reserve(usual_hits);
    path.hits.clear();
    const auto outcome = draw();
    if (outcome.end == End::bad_input) {
        path.points.resize(1);
        path.hits.clear();
    } else if (outcome.position != path.points.back()) {
        path.points.push_back(outcome.position);
    }
    path.length = outcome.length;
    path.bounces = outcome.bounces;
    path.end = outcome.end;
}

// The length of the line through some points. None if there are none, or one is not finite.
template <class Point>
std::optional<double> length_of(const std::vector<Point>& points) {
    double length = 0.0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        length += math::distance(wide(points[index]), wide(points[index > 0 ? index - 1 : 0]));
    }
    return expect(is_finite(length), "ricochet: the path is not finite") && !points.empty() ? std::optional{length}
                                                                                            : std::nullopt;
}

// A place on such a line, which only moves forward.
struct Cursor {
    std::size_t index = 0;  // Of the last point passed.
    double passed = 0.0;    // The distance to that point.

    template <class Point>
    Point move_to(const std::vector<Point>& points, double distance) {
        for (; index + 1 < points.size(); ++index) {
            const auto leg = wide(points[index + 1]) - wide(points[index]);
            if (distance < passed + math::length(leg)) {
                return Point{wide(points[index]) + leg * ((distance - passed) / math::length(leg))};
            }
            passed += math::length(leg);
        }
        return points.back();
    }
};

template <class Point>
Point point_along(const std::vector<Point>& points, float distance) {
    if (!length_of(points)) {
        return Point{0.0F};
    }
    const bool is_number = expect(is_finite(finite_limit(distance)), "ricochet: distance is not a number");
    return is_number ? Cursor{}.move_to(points, larger(wide(finite_limit(distance)), 0.0)) : points.front();
}

template <class Point>
std::vector<Point> dots(const std::vector<Point>& points, float spacing, float offset) {
    constexpr double max_dots = 1e6;
    const std::optional<double> length = length_of(points);
    std::vector<Point> result;
    if (length && expect(is_finite(offset), "ricochet: offset is not finite") &&
        expect(is_positive(spacing) && *length < wide(spacing) * max_dots,
               "ricochet: spacing must be more than 0, and give under 1,000,000 dots")) {
        const double first = std::fmod(std::fmod(wide(offset), wide(spacing)) + wide(spacing), wide(spacing));
        Cursor cursor;
        for (int count = 0; first + wide(spacing) * count <= *length * (1.0 + float_tolerance); ++count) {
            result.push_back(cursor.move_to(points, first + wide(spacing) * count));
        }
    }
    return result;
}

}  // namespace gamefeel::ricochet::detail
