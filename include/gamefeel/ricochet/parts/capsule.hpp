// One wall: the nearest point on it, and where a ray enters it.
#pragma once

#include "basics.hpp"
#include "memory.hpp"

namespace gamefeel::ricochet::detail {

// End caps are this many skins smaller than the rest of a wall, so that a ball does not feel a straight joint.
constexpr double cap_shrink = 1e-3;

// What a wall does to a ball that touches it. These types have no initialisers, so that a list of them is free to make.
struct Surface {
    glm::dvec2 velocity;  // Of a moving wall, where it is nearest to the ball.
    double escape_speed;  // The extra speed with which a ball must leave a spinning wall, not to be met again at once.
    std::size_t wall;
    float restitution;
    float grip;
    float kick;
    bool stops;
};

// A wall grown by the ball's radius, so that the ball is a point: everything within `reach` of a segment.
struct Capsule : Surface {
    glm::dvec2 a;
    glm::dvec2 b;
    glm::dvec2 tangent;
    double length;
    double skin;
    double reach;
    float radius;  // The wall's own.
    bool one_way;
    bool is_bare;  // Neither the wall nor the ball has a radius, so `reach` is only the skin.

    [[nodiscard]] double cap_reach() const { return reach - cap_shrink * skin; }
    [[nodiscard]] double contact_margin() const { return contact_skins * skin; }
    [[nodiscard]] bool is_thin() const { return is_bare && length > 0.0; }
};

inline double largest_coordinate(const Wall& wall) {
    return larger(larger(std::abs(double{wall.a.x}), std::abs(double{wall.a.y})),
                  larger(std::abs(double{wall.b.x}), std::abs(double{wall.b.y})));
}

inline double skin_of(double largest_coordinate, double radius) {
    return skin_per_coordinate * (largest_coordinate + radius) + least_skin;
}
inline float restitution_of(const Material& material, float restitution) {
    return smaller(material.bounciness * restitution, 1.0F);
}

// The ball's size and settings, which turn walls into capsules. `padding` and `shrink` are those of its `Memory`.
struct Shape {
    const Params& params;
    double padding = 0.0;
    double shrink = 0.0;

    // For a wall that has moved to `a` and `b`. `scale` is the size of those coordinates.
    [[nodiscard]] Capsule capsule(std::size_t index, const Wall& wall, glm::dvec2 a, glm::dvec2 b, double scale) const {
        const glm::dvec2 edge{b.x - a.x, b.y - a.y};
        const double length = norm(edge);
        const glm::dvec2 tangent = length > 0.0 ? glm::dvec2{edge.x / length, edge.y / length} : glm::dvec2{1.0, 0.0};
        const double radius = wide(wall.radius) + wide(params.radius);
        const double skin = skin_of(scale, radius);
        const double reach = larger(radius - shrink, padding);
        const float restitution = restitution_of(wall.material, params.restitution);
        const bool stops = (wall.layers & params.stop_layers) != 0;
        return {{{0.0, 0.0}, 0.0, index, restitution, wall.material.grip, wall.material.kick, stops},
                a,
                b,
                tangent,
                length,
                skin,
                larger(reach, skin),
                wall.radius,
                wall.one_way,
                reach < skin};
    }
    [[nodiscard]] Capsule capsule(std::size_t index, const Wall& wall) const {
        return capsule(index, wall, {wall.a.x, wall.a.y}, {wall.b.x, wall.b.y}, largest_coordinate(wall));
    }
};

// The part of a capsule that is nearest to a point.
struct Nearest {
    glm::dvec2 core;    // On the segment.
    glm::dvec2 normal;  // Towards the point.
    double distance;    // From the segment.
    double gap;         // From the surface; negative inside.
};

// With `on_face`, the segment is taken to have no ends.
inline Nearest nearest_on(const Capsule& capsule, glm::dvec2 point, bool on_face = false) {
    const glm::dvec2 offset = point - capsule.a;
    const glm::dvec2 left = left_of(capsule.tangent);
    const double along = dot(capsule.tangent, offset);
    if (on_face || (along > 0.0 && along < capsule.length)) {
        const double height = cross(capsule.tangent, offset);
        return {point - left * height, left * std::copysign(1.0, height), std::abs(height),
                std::abs(height) - capsule.reach};
    }
    const glm::dvec2 end = along <= 0.0 ? capsule.a : capsule.b;
    const double distance = norm(point - end);
    return {end, distance > 0.0 ? (point - end) / distance : left, distance, distance - capsule.cap_reach()};
}

// A one-way wall is there only for a ball that is on its left, and not part of the way through.
inline bool is_solid(const Capsule& capsule, const Nearest& nearest) {
    return !capsule.one_way ||
           (cross(capsule.tangent, nearest.normal) > 0.0 && nearest.gap >= -capsule.contact_margin());
}

struct Entry {
    double distance = never;  // Along the ray.
    bool on_face = false;     // Otherwise on an end cap.
};

// Where a ray first touches a capsule while approaching it; at once if it starts inside, going deeper.
inline Entry enter_either_side(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const double side = std::copysign(1.0, cross(capsule.tangent, origin - capsule.a));
    const double height = side * cross(capsule.tangent, origin - capsule.a);
    const double descent = -side * cross(capsule.tangent, direction);
    const double run = dot(capsule.tangent, direction);
    // From the very line of the segment, every direction leads away.
    const bool descends = descent > double_tolerance && height > float_tolerance * capsule.skin;
    const double to_face = descends ? larger(height - capsule.reach, 0.0) / descent : 0.0;
    const double along = dot(capsule.tangent, origin - capsule.a) + run * to_face;
    if (along > 0.0 && along < capsule.length) {
        return descends ? Entry{to_face, true} : Entry{};
    }

    const glm::dvec2 to_cap = (along <= 0.0 ? capsule.a : capsule.b) - origin;
    const double ahead = dot(direction, to_cap);
    const double aside = cross(direction, to_cap);
    const double chord_squared = capsule.cap_reach() * capsule.cap_reach() - aside * aside;
    if (chord_squared >= 0.0) {
        return ahead > double_tolerance * capsule.reach ? Entry{larger(ahead - math::sqrt(chord_squared), 0.0), false}
                                                        : Entry{};
    }
    // A ray that misses the smaller cap can still slip in under the face.
    if (descends && capsule.length > 0.0 && (along <= 0.0 ? run > 0.0 : run < 0.0)) {
        const double to_end = dot(capsule.tangent, to_cap) / run;
        return height > descent * to_end ? Entry{larger(to_end, 0.0), true} : Entry{};
    }
    return {};
}

// The same, but a one-way wall may let the ray through.
inline Entry enter(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const Entry entry = enter_either_side(capsule, origin, direction);
    const bool lets_through = capsule.one_way && entry.distance < never &&
                              (cross(capsule.tangent, direction) >= 0.0 ||
                               !is_solid(capsule, nearest_on(capsule, origin + direction * entry.distance)));
    return lets_through ? Entry{} : entry;
}

}  // namespace gamefeel::ricochet::detail
