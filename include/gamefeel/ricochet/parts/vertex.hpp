// The vertex rule.
#pragma once

#include "contact.hpp"
#include "surroundings.hpp"

namespace gamefeel::ricochet::detail {

// A thin ray that is aimed at a vertex meets the walls there as if it had hit it exactly. Otherwise the last bit of its
// aim would choose among them: the line would flicker, and the joints between tiles would deflect it.

// Whether the line of a ray goes through the point at `offset` from it.
inline bool is_aimed_at(const glm::dvec2& offset, const glm::dvec2& direction, double skin) {
    return std::abs(cross(direction, offset)) <= contact_skins * skin;
}

// At a shallow angle, a thin wall's skin is touched this long before the vertex that a ray is aimed at.
inline double look_ahead(const Capsule& struck, const glm::dvec2& direction) {
    const double slant = std::abs(cross(struck.tangent, direction)) + double_tolerance;
    return struck.is_thin() ? smaller((struck.contact_margin() + struck.skin) / slant, struck.length) : 0.0;
}

// Whether a ray may come within the contact margin of a wall in the next `length`.
inline bool is_beside(const Capsule& capsule, const glm::dvec2& origin, const glm::dvec2& direction, double length) {
    const glm::dvec2 half = 0.5 * (capsule.b - capsule.a);
    const glm::dvec2 middle = capsule.a - origin + half;
    const double reach = capsule.reach + capsule.contact_margin();
    return is_on_the_way(middle, half, direction, length, reach) && is_by_the_line(middle, half, direction, reach);
}

// The nearest point that a ray is aimed at, of the ends of the wall that it touches and that wall's joints with others.
inline std::optional<glm::dvec2> find_vertex(const Surroundings& walls, const Capsule& struck, glm::dvec2 position,
                                             glm::dvec2 direction) {
    std::optional<glm::dvec2> vertex;
    const auto order = [&](glm::dvec2 point) { return std::tuple{dot(direction, point - position), point.x, point.y}; };
    const auto consider = [&](glm::dvec2 point, double skin) {
        if (is_aimed_at(point - position, direction, skin) && dot(direction, point - position) > -0.5 * skin &&
            (!vertex || order(point) < order(*vertex))) {
            vertex = point;
        }
    };
    consider(struck.a, struck.skin);
    consider(struck.b, struck.skin);
    const double range = look_ahead(struck, direction);
    walls.solid_around(position, range, [&](const Capsule& other, const Nearest&) {
        const double sine = cross(other.tangent, struck.tangent);
        if (other.is_thin() && std::abs(sine) > float_tolerance && is_beside(other, position, direction, range)) {
            const double along = clamp(cross(struck.a - other.a, struck.tangent) / sine, 0.0, other.length);
            if (const glm::dvec2 joint = other.a + other.tangent * along;
                nearest_on(struck, joint).distance <= struck.skin) {
                consider(joint, larger(struck.skin, other.skin));
            }
        }
    });
    return vertex;
}

// Of all the walls that leave a vertex, the two between which a point lies.
struct Sector {
    Contact clockwise;
    Contact counter_clockwise;
    double clearance;  // The distance from the vertex that is outside every skin.
};

// Grows with the counter-clockwise angle between two directions, from 0 to 4.
inline double pseudo_angle(glm::dvec2 from, glm::dvec2 to) {
    const double cosine = dot(from, to) / (std::abs(dot(from, to)) + std::abs(cross(from, to)));
    return cross(from, to) >= 0.0 ? 1.0 - cosine : 3.0 + cosine;
}

// None unless the walls within `range` of the vertex are all thin, and all pass through it.
inline std::optional<Sector> find_sector(const Surroundings& walls, glm::dvec2 vertex, glm::dvec2 position,
                                         double range) {
    constexpr double side_skins = 0.1;  // Nearer to a wall than this, the point's side of it is in doubt.
    Sector sector{};
    std::tuple least_angle{never, no_wall};
    std::tuple least_clockwise_angle{never, no_wall};
    bool is_star = true;
    walls.solid_around(position, range + norm(position - vertex), [&](const Capsule& spoke, const Nearest& nearest) {
        const Nearest hub = nearest_on(spoke, vertex);
        if (hub.gap > range + spoke.contact_margin()) {
            return;
        }
        is_star = is_star && spoke.is_thin() && hub.distance <= spoke.skin &&
                  nearest.distance > hub.distance + side_skins * spoke.skin;
        sector.clearance = larger(sector.clearance, spoke.skin + hub.distance);
        const double favour = spoke.stops ? tie_margin : 0.0;  // A stop wall wins over one that it lies on.
        for (const auto& [end, outward] : {std::tuple{spoke.a, -spoke.tangent}, std::tuple{spoke.b, spoke.tangent}}) {
            if (dot(outward, end - vertex) > 2.0 * spoke.skin) {
                const double angle = pseudo_angle(position - vertex, outward);
                if (std::tuple{angle - favour, spoke.wall} < least_angle) {
                    least_angle = {angle - favour, spoke.wall};
                    sector.counter_clockwise = contact_of(spoke, vertex, -left_of(outward));
                }
                if (std::tuple{-angle - favour, spoke.wall} < least_clockwise_angle) {
                    least_clockwise_angle = {-angle - favour, spoke.wall};
                    sector.clockwise = contact_of(spoke, vertex, left_of(outward));
                }
            }
        }
    });
    return is_star && std::get<0>(least_angle) < never ? std::optional{sector} : std::nullopt;
}

// Where a ray bounces at the vertex that it is aimed at, with the contacts there put into `contacts`. None, with those
// left as they were, if it is aimed at no vertex or the place is too cluttered.
GAMEFEEL_DETAIL_RARE inline std::optional<glm::dvec2> meet_vertex(const Surroundings& walls, const Capsule& struck,
                                                                  glm::dvec2 position, glm::dvec2 direction,
                                                                  Manifold& contacts) {
    const glm::dvec2 vertex = find_vertex(walls, struck, position, direction).value_or(position);
    const double distance = norm(position - vertex);
    const std::optional<Sector> sector =
        vertex != position ? find_sector(walls, vertex, position, distance) : std::nullopt;
    if (!sector) {
        return std::nullopt;
    }
    // In an inner corner the ray goes on to where the two skins meet. Elsewhere it is reflected once, from just above
    // the wall that it meets more squarely.
    const Contact& first = sector->clockwise;
    const Contact& second = sector->counter_clockwise;
    const bool is_inner = cross(first.normal, second.normal) < -float_tolerance;
    const bool is_second_squarer = second.impact(direction) > larger(first.impact(direction) + tie_margin, 0.0);
    const Contact& contact = is_second_squarer && !is_inner ? second : first;
    const glm::dvec2 bisector = first.normal + second.normal;
    const double height = dot(contact.normal, position - vertex);
    const glm::dvec2 goal = is_inner ? vertex + bisector * (2.0 * sector->clearance / dot(bisector, bisector))
                                     : position + contact.normal * larger(sector->clearance - height, 0.0);
    if (norm(goal - vertex) > distance && !find_sector(walls, vertex, position, norm(goal - vertex))) {
        return std::nullopt;
    }
    contacts.items[0] = contact;
    if (is_inner) {
        contacts.add(second);
    } else {
        contacts.items[0].point = position - contact.normal * height;
    }
    return goal;
}

}  // namespace gamefeel::ricochet::detail
