// Step 2, gather contacts: the other walls that touch the ball where it lands.
#pragma once

#include "sweep.hpp"

namespace gamefeel::ricochet::detail {

// What the ball touches besides the wall that it has struck.
struct Neighbours {
    SmallList<Contact, 1> stop_wall;  // One that it runs into. That wins over the wall that was struck.
    bool may_block = false;           // There are some, so its way out has to be checked with `find_blocker`.
    bool is_shaft = false;            // One faces the struck wall, with no room to spare.
    double thickest_skin = 0.0;       // Of all the bare walls there.
};

// `heading` is the velocity of the leg that has ended.
inline Neighbours gather_contacts(const Surroundings& walls, const Landing& landing, const glm::dvec2& heading) {
    static constexpr double shaft_cosine = -0.95;  // The rounded ends at a shaft's mouth do not quite face each other.
    Neighbours found;
    if (landing.is_alone) {
        return found;
    }
    const Contact& struck = landing.contacts.items[0];
    walls.solid_around(landing.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        found.thickest_skin = larger(found.thickest_skin, capsule.is_bare ? capsule.skin : 0.0);
        if (capsule.wall == struck.wall) {
            return;
        }
        found.may_block = !landing.on_vertex;
        found.is_shaft |=
            dot(nearest.normal, struck.normal) < shaft_cosine && nearest.gap < capsule.skin && !capsule.is_bare;
        if (capsule.stops && !struck.stops && dot(heading - capsule.velocity, nearest.normal) < 0.0 &&
            (found.stop_wall.empty() || capsule.wall < found.stop_wall.items[0].wall)) {
            found.stop_wall.count = 0;
            found.stop_wall.add(contact_of(capsule, nearest));
        }
    });
    return found;
}

// A touching wall that a ball would run into at once with this velocity. The end of the next floor tile is close too,
// but is passed over. `is_arrival` says that the velocity is still the one from before the bounce: a wall's end then
// counts only if it makes a real corner with the first contact.
GAMEFEEL_DETAIL_RARE inline std::optional<Contact> find_blocker(const Surroundings& walls, const Manifold& manifold,
                                                                glm::dvec2 position, glm::dvec2 velocity,
                                                                bool is_arrival) {
    constexpr double corner_cosine = 0.5;  // Normals that differ by 60 degrees belong to no one smooth floor.
    constexpr double closed_skins = 0.05;  // With less room than this, a crack has closed on the ball.
    std::optional<Contact> best;
    std::tuple best_order{never, std::size_t{0}};
    walls.solid_around(position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        const Entry entry = enter(capsule, position, unit_or(velocity - capsule.velocity, {0.0, 0.0}));
        const bool is_corner = dot(nearest.normal, manifold.items[0].normal) < corner_cosine && entry.distance < never;
        if (!is_corner && (entry.distance > capsule.contact_margin() || (is_arrival && !entry.on_face))) {
            return;
        }
        Contact contact = contact_of(capsule, entry.on_face ? nearest_on(capsule, position, true) : nearest);
        // While there is room, the two sides of a shaft count as exactly parallel.
        if (const Contact* other = manifold.facing(contact.normal);
            other && nearest.gap > closed_skins * capsule.skin) {
            contact = contact_of(capsule, {nearest.core, -other->normal, nearest.distance, nearest.gap});
        }
        const auto is_same_wall = [&](const Contact& known) { return known.wall == capsule.wall; };
        if (!contact.allows(velocity) && !(is_arrival && std::any_of(manifold.begin(), manifold.end(), is_same_wall)) &&
            std::tuple{entry.distance, capsule.wall} < best_order) {
            best_order = {entry.distance, capsule.wall};
            best = contact;
        }
    });
    return best;
}

}  // namespace gamefeel::ricochet::detail
