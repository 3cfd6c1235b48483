// Contacts with walls, and the velocity that leaves them.
#pragma once

#include "capsule.hpp"
#include "solver.hpp"

namespace gamefeel::ricochet::detail {

struct Contact : Plane<glm::dvec2>, Surface {
    glm::dvec2 point;  // On the wall's surface.

    [[nodiscard]] double impact(const glm::dvec2& arrival) const { return dot(normal, velocity - arrival); }
};

inline Contact contact_of(const Capsule& capsule, const glm::dvec2& point, const glm::dvec2& normal) {
    const double closing = dot(normal, capsule.velocity);
    // A wheel that turns about its own centre only rubs, and its closing speed is rounding.
    const bool closes = std::abs(closing) > double_tolerance * manhattan(capsule.velocity);
    // The surface goes by its members, because a copy of the whole would stall as in `SmallList`.
    return {{normal, (closes ? closing : 0.0) + capsule.escape_speed},
            {capsule.velocity, capsule.escape_speed, capsule.wall, capsule.restitution, capsule.grip, capsule.kick,
             capsule.stops},
            point};
}
inline Contact contact_of(const Capsule& capsule, const Nearest& nearest) {
    return contact_of(capsule, nearest.core + nearest.normal * wide(capsule.radius), nearest.normal);
}

// Whether two walls face each other, at an angle with less than this sine.
inline bool are_facing(const glm::dvec2& normal, const glm::dvec2& other, double sine = wedge_sine) {
    return dot(normal, other) < 0.0 && std::abs(cross(normal, other)) < sine;
}

// The contacts that decide what a ball does next. In 2D at most two bind at once, so a few stand for any number: a
// wall is added when the solution so far runs into it.
class Manifold : public SmallList<Contact, 4> {
public:
    Manifold() {}  // As in `SmallList`.

    // If it is full, the contact that matters least to `solution` makes way. The first one always stays.
    void insert(const Contact& contact, const glm::dvec2& solution) {
        std::size_t slackest = full() ? 1 : count++;
        for (std::size_t slot = slackest + 1; slot < count; ++slot) {
            slackest = items[slot].slack(solution) > items[slackest].slack(solution) ? slot : slackest;
        }
        items[slackest] = contact;
    }
    [[nodiscard]] bool allows(const glm::dvec2& value) const {
        bool allowed = true;
        for (const Contact& contact : *this) {
            allowed = allowed && contact.allows(value);
        }
        return allowed;
    }
    // The first contact that faces this normal, or null.
    [[nodiscard]] const Contact* facing(const glm::dvec2& normal) const {
        const Contact* found =
            std::find_if(begin(), end(), [&](const Contact& own) { return are_facing(own.normal, normal); });
        return found != end() ? found : nullptr;
    }
    [[nodiscard]] bool is_wedge() const {
        return count > 1 &&
               std::any_of(begin(), end(), [&](const Contact& own) { return facing(own.normal) != nullptr; });
    }
};

constexpr double squeeze_sine = 0.05;  // A sharper corner that closes would spit a ball out over 20 times as fast.

// The solver, on a manifold. A corner that is sharper than `least_sine` has no way out, except to stand still.
GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN inline std::optional<Projection<2>> project(
    const glm::dvec2& wanted, const Manifold& manifold, double least_sine = squeeze_sine) {
    const std::optional<Projection<2>> found = project(wanted, manifold.begin(), manifold.count);
    if (found && (found->count < 2 || !are_facing(manifold.items[found->planes[0]].normal,
                                                  manifold.items[found->planes[1]].normal, least_sine))) {
        return found;
    }
    return manifold.allows({0.0, 0.0}) ? std::optional{Projection<2>{}} : std::nullopt;
}

// The nearest to a velocity that leads into no contact. None if moving walls squeeze the ball.
inline std::optional<glm::dvec2> slide(const Manifold& manifold, const glm::dvec2& velocity) {
    if (manifold.allows(velocity)) {
        return velocity;
    }
    const std::optional<Projection<2>> allowed = project(velocity, manifold);
    return allowed ? std::optional{allowed->value} : std::nullopt;
}

// The rebound off a manifold. Between walls that face each other a ball would only rattle, so it is left to slide.
inline glm::dvec2 bounce(const Manifold& manifold, const glm::dvec2& velocity, const Params& params) {
    const auto coefficients = [&](const Contact& contact) {
        return Coefficients<glm::dvec2>{contact.restitution, wide(params.bounce_friction) * wide(contact.grip),
                                        contact.velocity};
    };
    return manifold.is_wedge() ? velocity : rebound(manifold, velocity, coefficients).velocity;
}

}  // namespace gamefeel::ricochet::detail
