// The contact solver and the rebound, in 2D and 3D.
#pragma once

#include "basics.hpp"

namespace gamefeel::ricochet::detail {

constexpr int max_reflections = 1024;
constexpr double wedge_sine = 3.1416 / max_reflections;  // That many reflections do not lead out of a sharper crack.
constexpr double tie_margin = 1e-5;  // Of two walls met as squarely, the first wins by this, lest rounding choose.

// A constraint on a velocity or a push: its part along the unit `normal` must be `least` or more.
template <class Vector>
struct Plane {
    Vector normal;
    double least;

    [[nodiscard]] double slack(const Vector& value) const { return math::dot(normal, value) - least; }
    [[nodiscard]] bool allows(const Vector& value, double slop = 0.0) const {
        return slack(value) >= -0.25 * double_tolerance * (manhattan(value) + std::abs(least)) - slop;
    }
};

// The part of a vector at right angles to a unit normal. Unlike a subtraction, this leaves no rounding along the
// normal.
template <class Vector>
Vector tangential(const Vector& value, const Vector& normal) {
    if constexpr (std::is_same_v<Vector, glm::dvec2>) {
        return left_of(normal) * cross(normal, value);
    } else {
        return math::cross(math::cross(normal, value), normal);
    }
}

// What the solver found: a vector that lies on `count` of the planes.
template <glm::length_t Size>
struct Projection {
    using Vector = glm::vec<Size, double>;

    Vector value{0.0};
    std::size_t count = 0;
    std::array<std::size_t, Size> planes{};  // Their indices.
    std::array<Vector, Size> axes{};         // Their normals, made orthonormal.
    Vector base{0.0};                        // The shortest vector that lies on them all.

    // The part of a vector that runs along all those planes.
    [[nodiscard]] Vector free_part(Vector vector) const {
        for (std::size_t axis = 0; axis < count; ++axis) {
            vector = tangential(vector, axes[axis]);
        }
        return count < axes.size() ? vector : Vector{0.0};
    }
};

// The vector nearest to `wanted` that the first `count` planes allow, to within `slop`, if there is one. This is
// Seidel's incremental method: when a plane forbids the best vector so far, the answer lies on that plane, and is
// sought there among the earlier ones. `on` holds the `Depth` planes that it has to lie on.
template <std::size_t Depth = 0, glm::length_t Size, class AnyPlane>
GAMEFEEL_DETAIL_FLATTEN std::optional<Projection<Size>> project(const glm::vec<Size, double>& wanted,
                                                                const AnyPlane* planes, std::size_t count,
                                                                double slop = 0.0, const Projection<Size>& on = {}) {
    Projection<Size> best = on;
    best.value = on.base + on.free_part(wanted);
    for (std::size_t index = 0; index < count; ++index) {
        const AnyPlane& plane = planes[index];
        if (plane.allows(best.value, slop)) {
            continue;
        }
        std::optional<Projection<Size>> found;
        if constexpr (Depth < static_cast<std::size_t>(Size)) {
            const glm::vec<Size, double> across = on.free_part(plane.normal);
            if (const double sine = Depth == 0 ? 1.0 : math::length(across); sine > double_tolerance) {
                Projection<Size> onto = on;
                onto.base -= across * (plane.slack(on.base) / (sine * sine));
                onto.planes[Depth] = index;
                onto.axes[Depth] = across / sine;
                onto.count = Depth + 1;
                found = project<Depth + 1>(wanted, planes, index, slop, onto);
            }
        }
        if (!found) {
            return std::nullopt;
        }
        best = *found;
    }
    return best;
}

// The contact that a velocity runs into most squarely, of those that pass `test`. Null if there is none.
template <class Contacts, class Vector, class Test>
auto squarest(const Contacts& contacts, const Vector& velocity, const Test& test) {
    decltype(contacts.begin()) best = nullptr;
    for (const auto& contact : contacts) {
        if (test(contact) &&
            (best == nullptr || contact.impact(velocity) > best->impact(velocity) + tie_margin * manhattan(velocity))) {
            best = &contact;
        }
    }
    return best;
}

template <class Vector>
struct Rebound {
    Vector velocity;
    bool is_clear;  // False if the reflections ran out.
};

// What a wall does to a ball in a bounce.
template <class Vector>
struct Coefficients {
    float restitution;
    double friction;  // Coulomb's: the most speed lost along the wall, for each unit gained across it.
    Vector wall_velocity;
};

template <class Vector>
Vector reflected(const Vector& velocity, const Vector& normal, double impact, const Coefficients<Vector>& wall) {
    const double impulse = impact * (1.0 + wide(wall.restitution));
    if (wall.friction == 0.0) {
        return velocity + normal * impulse;
    }
    const Vector slip = tangential(velocity - wall.wall_velocity, normal);
    const double speed = math::length(slip);
    const double loss = wall.friction * impulse;
    return velocity + normal * impulse - (speed > loss ? slip * (loss / speed) : slip);
}

// Reflects a velocity until it leaves all contacts. Each has a `normal`, and an `impact(velocity)`: the closing speed.
template <class Contacts, class Vector, class CoefficientsOf>
Rebound<Vector> rebound(const Contacts& contacts, Vector velocity, const CoefficientsOf& coefficients_of) {
    constexpr double collapsing = 0.999;  // The most that two reflections leave of the speed, in a collapse.
    const double negligible = float_tolerance * manhattan(velocity);
    const auto is_closing = [&](const auto& contact) {
        const double wall_speed = std::abs(contact.impact(Vector{0.0}));
        return contact.impact(velocity) > 0.25 * double_tolerance * (manhattan(velocity) + wall_speed);
    };
    Vector earlier{0.0};
    for (int reflection = 0; reflection < max_reflections; ++reflection) {
        const auto* contact = squarest(contacts, velocity, is_closing);
        if (contact == nullptr) {
            return {velocity, true};
        }
        if (reflection % 2 == 0 && reflection > 0) {
            // Inelastic collapse: in a corner, the same direction comes round again, slower each time.
            if (manhattan(velocity) < collapsing * manhattan(earlier) &&
                math::distance(math::normalize(velocity), math::normalize(earlier)) < float_tolerance) {
                return {Vector{0.0}, true};
            }
            earlier = velocity;
        }
        velocity = reflected(velocity, contact->normal, contact->impact(velocity), coefficients_of(*contact));
        velocity = manhattan(velocity) < negligible ? Vector{0.0} : velocity;
        if (contacts.count == 1) {
            return {velocity, true};
        }
    }
    return {velocity, false};
}

}  // namespace gamefeel::ricochet::detail
