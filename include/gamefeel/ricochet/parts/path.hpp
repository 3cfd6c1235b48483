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
    path.jumps.clear();
    const auto outcome = draw();
    if (outcome.end == End::bad_input) {
        path.points.resize(1);
        path.hits.clear();
        path.jumps.clear();
    } else if (outcome.position != path.points.back()) {
        path.points.push_back(outcome.position);
    }
    path.length = outcome.length;
    path.bounces = outcome.bounces;
    path.end = outcome.end;
}

template <class AnyPath>
using PointOf = typename decltype(AnyPath::points)::value_type;

// The length of the line that leads to one of a path's points. It is 0 for the first, and after a jump.
template <class AnyPath>
double length_to(const AnyPath& path, std::size_t index) {
    const bool has_line = index > 0 && !std::binary_search(path.jumps.begin(), path.jumps.end(), index);
    return math::distance(wide(path.points[index]), wide(path.points[has_line ? index - 1 : index]));
}

// The length of all the lines. None if there are no points, or one is not finite.
template <class AnyPath>
std::optional<double> length_of(const AnyPath& path) {
    double length = 0.0;
    for (std::size_t index = 0; index < path.points.size(); ++index) {
        length += length_to(path, index);
    }
    const bool is_good = expect(is_finite(length), "ricochet: the path is not finite") && !path.points.empty();
    return is_good ? std::optional{length} : std::nullopt;
}

// A place on a path, which only moves forward.
struct Cursor {
    std::size_t index = 0;  // Of the last point passed.
    double passed = 0.0;    // The distance to that point.

    template <class AnyPath>
    auto move_to(const AnyPath& path, double distance) {
        const auto& points = path.points;
        for (; index + 1 < points.size(); ++index) {
            const double length = length_to(path, index + 1);
            if (distance < passed + length) {
                const auto leg = wide(points[index + 1]) - wide(points[index]);
                return PointOf<AnyPath>{wide(points[index]) + leg * ((distance - passed) / length)};
            }
            passed += length;
        }
        return points.back();
    }
};

template <class AnyPath>
PointOf<AnyPath> point_along(const AnyPath& path, float distance) {
    if (!length_of(path)) {
        return PointOf<AnyPath>{0.0F};
    }
    const bool is_number = expect(is_finite(finite_limit(distance)), "ricochet: distance is not a number");
    return is_number ? Cursor{}.move_to(path, larger(wide(finite_limit(distance)), 0.0)) : path.points.front();
}

template <class AnyPath>
std::vector<PointOf<AnyPath>> dots(const AnyPath& path, float spacing, float offset) {
    constexpr double max_dots = 1e6;
    const std::optional<double> length = length_of(path);
    std::vector<PointOf<AnyPath>> result;
    if (length && expect(is_finite(offset), "ricochet: offset is not finite") &&
        expect(is_positive(spacing) && *length < wide(spacing) * max_dots,
               "ricochet: spacing must be more than 0, and give under 1,000,000 dots")) {
        const double first = std::fmod(std::fmod(wide(offset), wide(spacing)) + wide(spacing), wide(spacing));
        Cursor cursor;
        for (int count = 0; first + wide(spacing) * count <= *length * (1.0 + float_tolerance); ++count) {
            result.push_back(cursor.move_to(path, first + wide(spacing) * count));
        }
    }
    return result;
}

}  // namespace gamefeel::ricochet::detail
