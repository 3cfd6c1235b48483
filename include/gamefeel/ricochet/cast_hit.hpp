// gamefeel/ricochet/cast_hit.hpp: what your physics engine's cast answers, for cast.hpp and cast_ball.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp. A cast takes an origin, a unit direction and a length, and gives the nearest hit.
// examples/engines has casts to copy for Box2D, Chipmunk, Bullet, Jolt and Embree.
//
// ```cpp
// namespace gf = gamefeel;
// // A circle of radius 0.25, in a world that is solid below y = 0.
// std::optional<gf::ricochet::CastHit> cast(glm::vec2 origin, glm::vec2 direction, float length) {
//     const float height = origin.y - 0.25F;
//     if (height > 0.0F && height > -direction.y * length) {
//         return std::nullopt;
//     }
//     gf::ricochet::CastHit hit;
//     hit.distance = height > 0.0F ? height / -direction.y : 0.0F;
//     hit.normal = {0.0F, 1.0F};
//     return hit;
// }
// ```
//
// Nothing tunnels, because each leg (a straight move) starts a margin away from every wall, at a point that an earlier
// cast has reached. The margin is a few float roundings (one skin), and grows until the engine answers reliably.
#ifndef GAMEFEEL_RICOCHET_CAST_HIT_HPP
#define GAMEFEEL_RICOCHET_CAST_HIT_HPP

#include "../ricochet.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/cast_hit.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// What your ray cast, or circle cast, found first.
struct CastHit {
    float distance = 0.0F;         ///< Along the direction. 0 or less: the start overlaps this shape.
    glm::vec2 normal{0.0F, 1.0F};  ///< Of any length, to either side. Zero if the engine gives none.
    std::size_t wall = 0;          ///< Comes back in `Hit::wall`. For `Action::pass`, each shape needs its own number.
    std::uint32_t layers = 1;      ///< Compared with `Params::stop_layers`.
    Material material{};           ///< A ray feels only its bounciness.
    /// False for a sensor or the shooter's own body, which is then passed with no hit. Filter those in the engine if
    /// you can: while a cast answers with one, it hides the walls that lie in it.
    bool solid = true;
};

/// As `CastHit`.
struct CastHit3D {
    float distance = 0.0F;
    glm::vec3 normal{0.0F, 1.0F, 0.0F};
    std::size_t wall = 0;
    std::uint32_t layers = 1;
    Material material{};
    bool solid = true;
};

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::casts {

template <glm::length_t Size>
using Vector = glm::vec<Size, double>;
template <glm::length_t Size>
using Point = glm::vec<Size, float>;

inline bool accept_result(bool fits) { return expect(fits, "ricochet: the result would overflow"); }

// ---- Contacts ----------------------------------------------------------------------------------------------------

constexpr double same_plane_tolerance = 2e-6;  // This is 1 - cos: normals within 0.002 rad count as the same.

// A surface, as the plane at which the engine stops the ball's centre.
template <glm::length_t Size>
struct Contact {
    Vector<Size> position{0.0};
    Vector<Size> normal{0.0};
    std::size_t wall = 0;
    std::uint32_t layers = 0;
    Material material{};

    [[nodiscard]] double height(const Vector<Size>& point) const { return math::dot(point - position, normal); }
    [[nodiscard]] double impact(const Vector<Size>& velocity) const { return -math::dot(velocity, normal); }
    [[nodiscard]] bool is_on(std::uint32_t mask) const { return (layers & mask) != 0; }
    bool operator==(const Contact& other) const { return math::dot(normal, other.normal) > 1.0 - same_plane_tolerance; }
};

// A fixed-size list of the most recent distinct items, newest first.
template <class Item, std::size_t Capacity>
struct Latest {
    std::array<Item, Capacity> items{};
    std::size_t count = 0;

    [[nodiscard]] const Item* begin() const { return items.data(); }
    [[nodiscard]] const Item* end() const { return items.data() + count; }
    [[nodiscard]] bool has(const Item& item) const { return std::find(begin(), end(), item) != end(); }
    void add(const Item& item) {
        auto slot = smaller(static_cast<std::size_t>(std::find(begin(), end(), item) - begin()), Capacity - 1);
        for (count = larger(count, slot + 1); slot > 0; --slot) {
            items[slot] = items[slot - 1];
        }
        items[0] = item;
    }
};

// Three planes can hold a ball. The spare slots are for the tip of a cone, where finding the three takes a few tries.
constexpr std::size_t max_contacts = 6;
template <glm::length_t Size>
using Manifold = Latest<Contact<Size>, max_contacts>;

// The vector nearest to `wanted` that has at least `least(contact)` along each normal, if there is one.
template <glm::length_t Size, class Least>
std::optional<Projection<Size>> nearest_allowed(const Vector<Size>& wanted, const Manifold<Size>& contacts,
                                                Least least) {
    SmallList<Plane<Vector<Size>>, max_contacts> planes;
    double largest = math::length(wanted);
    for (const Contact<Size>& contact : contacts) {
        planes.add({contact.normal, least(contact)});
        largest = larger(largest, planes.end()[-1].least);
    }
    return project(wanted, planes.begin(), planes.count, float_tolerance * largest);
}

// Projects a velocity onto the contact planes, so that it leads into none of them.
template <glm::length_t Size>
Projection<Size> slide(const Vector<Size>& velocity, const Manifold<Size>& contacts) {
    return nearest_allowed(velocity, contacts, [](const Contact<Size>&) { return 0.0; }).value_or(Projection<Size>{});
}

// One of `Size` unit vectors that are evenly spread around `heading`. In 3D they are skewed off the axes.
inline Vector<2> perpendicular(const Vector<2>& heading, int side) {
    return left_of(heading) * (side % 2 == 0 ? 1.0 : -1.0);
}
inline Vector<3> perpendicular(const Vector<3>& heading, int side) {
    const Vector<3> odd{0.83, -0.47, 0.3};
    const Vector<3> first = math::normalize(
        math::cross(heading, std::abs(math::dot(heading, odd)) < 0.7 ? odd : Vector<3>{0.47, 0.83, -0.3}));
    const double sine = math::sqrt(0.75) * (side % 3 == 1 ? 1.0 : -1.0);
    return side % 3 == 0 ? first : math::cross(heading, first) * sine - first * 0.5;
}

// ---- Asking the engine -------------------------------------------------------------------------------------------

constexpr double engine_skin = 8.0 * skin_per_coordinate;  // An engine works in float, and our own walls in double.
constexpr double shortest_cast = 1024.0;      // In skins. Engines treat a much shorter cast as no cast at all.
constexpr double longest_cast = 1e9;          // Engines raise the length to the fourth power, in float.
constexpr double max_margin_fraction = 0.01;  // A margin may grow to this fraction of the longest leg,
constexpr double max_margin_skins = 8.0;      // to this many skins, or to the radius. A wider one would show.
constexpr double farthest_push = 256.0;       // In skins, or the radius if larger. A deeper overlap counts as inside.
constexpr double farthest_lift = 1024.0;      // In margins. This lift clears the tip of a wedge of 0.1 degrees.
constexpr double long_lift = 32.0;     // In margins, for a 4 degree wedge. A longer lift must be too short to see.
constexpr double too_close = 0.5;      // In margins. The engine is tested to answer well from this height.
constexpr double close_enough = 0.75;  // In margins. The gap from this to 1 allows for the engine's noise.
constexpr double touching = 2.0;       // In margins. A wall within this distance is a contact.
constexpr double same_shape = 1e-3;    // This is 1 - cos of how far a round corner turns within the margin.
constexpr double twin_shift = 0.4;     // In skins. Two origins this far apart round differently.
constexpr double grazing = 0.3;        // This sine exceeds the tilt that an engine's tolerance gives an edge.
constexpr int max_lifts = 8;           // Each attempt at a lift finds one more wall of a corner.
constexpr int max_skips = 64;          // One cast passes through at most this many faces of sensors.

enum class Found { nothing, surface, overlap };

template <glm::length_t Size>
struct Answer {
    Found found = Found::nothing;
    double distance = 0.0;
    Contact<Size> contact{};  // The contact's normal faces the cast.
    bool solid = true;
};

// What the casts of one leg have learnt about the engine, for the next leg.
struct Memory {
    double slop = 0.0;                 // The margin that the engine has turned out to need.
    double longest_reach = 0.0;        // The longest leg so far, as an estimate of the level's size.
    Latest<std::size_t, 4> passing{};  // The shapes that `on_hit` has let the ball pass into.
};

// Wraps the user's cast, to check its answers and work around the engine's rounding.
template <glm::length_t Size, class Cast>
class Caster {
public:
    Caster(Cast& cast, float radius) : cast_(cast), radius_(wide(radius)) {}

    Memory memory;
    bool failed = false;  // After a bad answer nothing more is found, and the whole call is to be thrown away.
    bool met_passing = false;

    // Sizes the skin for the coordinates and lengths that the engine is about to round.
    void set_scale(const Vector<Size>& position, double reach) {
        skin_ = larger(engine_skin * larger(larger(math::length(position), reach), radius_), wide(FLT_MIN));
        memory.longest_reach = larger(reach, memory.longest_reach);
    }
    [[nodiscard]] double skin() const { return skin_; }
    [[nodiscard]] double margin() const { return larger(skin_, memory.slop); }
    void forget_passed_shapes() { memory.passing.count = met_passing ? memory.passing.count : 0; }

    // The first thing in the way that is not to be passed.
    Answer<Size> nearest(const Vector<Size>& origin, const Vector<Size>& direction, double length) {
        double skipped = 0.0;
        double stride = skin_;  // Doubles while one surface is met again, as at a shallow angle.
        for (int skips = 0; skipped < length; ++skips) {
            Answer<Size> answer = ask(origin + direction * skipped, direction, length - skipped);
            if (answer.found == Found::nothing || skips == max_skips || !is_passed(answer, origin)) {
                answer.found = answer.found == Found::overlap && skips > 0 ? Found::surface : answer.found;
                answer.distance += skipped;
                return answer;
            }
            stride = answer.distance < stride * shortest_cast ? 2.0 * stride : skin_;
            skipped += answer.found == Found::overlap ? depth(answer.contact, direction, length - skipped)
                                                      : answer.distance + stride;
        }
        return {};
    }

    // Whether a twin cast that starts to this side is on the same side of every wall.
    bool has_room(const Vector<Size>& origin, const Vector<Size>& aside) {
        return nearest(origin, aside, 0.5 * (twin_shift + too_close) * skin_).found != Found::surface;
    }

    // Depenetration: finds a clear point near an overlap. An engine may notice an overlap only in a long cast, or one
    // that leads deeper, so the same cast is made both ways. A clear point beyond a wall would be over a radius away.
    // From exactly on a two-sided wall, the result is on the side that `direction` points to.
    std::optional<Vector<Size>> push_clear(const Contact<Size>& overlap, const Vector<Size>& direction, double length) {
        const Vector<Size> first = is_one_sided(overlap, direction) ? overlap.normal : -1.0 * overlap.normal;
        const double reach = larger(larger(radius_, farthest_push * skin_), touching * margin());
        for (double stride = margin(); stride < 2.0 * reach && !failed; stride *= 2.0) {
            // Search along the normal, and then on a grid. The last grid is finer, to find a narrow way out.
            const int side = 2.0 * stride < reach ? 3 : 7;
            for (int way = -2; way < side * side * (Size == 2 ? 1 : side); ++way) {
                const Vector<Size> on_grid{
                    glm::dvec3{glm::ivec3{way % side, way / side % side, way / side / side} - side / 2}};
                const Vector<Size> push = way < 0 ? first * (way == -2 ? 1.0 : -1.0) : unit_or(on_grid, first);
                const Vector<Size> point = overlap.position + push * smaller(stride, reach);
                if (nearest(point, direction, length).found != Found::overlap &&
                    nearest(point, -1.0 * direction, length).found != Found::overlap &&
                    !is_walled_off(point, overlap)) {
                    return point;
                }
            }
        }
        return std::nullopt;
    }
    bool is_one_sided(const Contact<Size>& overlap, const Vector<Size>& direction) {
        return nearest(overlap.position, -1.0 * direction, skin_).found != Found::overlap;
    }

    // The start of the next leg, after a move from `from` to `struck`: near `wanted`, and a margin from every wall.
    // Those walls are added to `contacts`. If there is no room, the result is a little way back along the move.
    Vector<Size> back_off(const Vector<Size>& from, const Vector<Size>& wanted, const Contact<Size>& struck,
                          Manifold<Size>& contacts) {
        const Vector<Size> heading = unit_or(struck.position - from, -1.0 * struck.normal);
        const double slop = memory.slop;
        contacts.add(struck);
        const Manifold<Size> known = contacts;
        const std::optional<Vector<Size>> first = lift(from, heading, wanted, contacts);
        if (first && is_margin_enough(from, heading, *first, struck)) {
            return *first;
        }
        const double widest =
            larger(larger(radius_, max_margin_skins * skin_), max_margin_fraction * memory.longest_reach);
        while (2.0 * margin() <= widest && !failed) {
            memory.slop = 2.0 * margin();
            Manifold<Size> more = known;
            const std::optional<Vector<Size>> point = lift(from, heading, wanted, more);
            if (point && is_margin_enough(from, heading, *point, struck)) {
                contacts = more;
                return *point;
            }
        }
        memory.slop = slop;
        Vector<Size> back = struck.position;
        for (const Contact<Size>& contact : contacts) {
            back = at_height(from, back, contact, margin());
        }
        return first.value_or(back);
    }

private:
    using AnyCastHit = std::conditional_t<Size == 2, CastHit, CastHit3D>;

    std::optional<AnyCastHit> call_cast(const Point<Size>& origin, const Point<Size>& direction, float length) {
        constexpr bool is_cast =
            std::is_invocable_r_v<std::optional<AnyCastHit>, Cast&, const Point<Size>&, Point<Size>, float>;
        static_assert(is_cast,
                      "ricochet: a cast must take (vec2 origin, vec2 direction, float length) and return a "
                      "std::optional<CastHit>; in 3D, vec3 and CastHit3D");
        if constexpr (is_cast) {
            return cast_(origin, Point<Size>{direction}, length);
        } else {
            return std::nullopt;
        }
    }

    Answer<Size> ask(const Vector<Size>& origin, const Vector<Size>& direction, double length,
                     bool may_look_again = true) {
        const Point<Size> start{origin};
        failed = failed || !accept_result(is_finite(start));
        if (failed) {
            return {};
        }
        const auto hit = call_cast(start, Point<Size>{direction},
                                   static_cast<float>(smaller(larger(length, shortest_cast * skin_), longest_cast)));
        failed = hit && !(expect(is_finite(hit->distance) && is_finite(hit->normal),
                                 "ricochet: the cast gave a distance or a normal that is not finite") &&
                          expect(is_valid(hit->material),
                                 "ricochet: the cast gave a material whose bounciness, grip or kick is not 0 or more"));
        if (!hit || failed || wide(hit->distance) > length) {
            return {};
        }
        const double distance = larger(wide(hit->distance), 0.0);
        const Vector<Size> position = origin + direction * distance;
        const Vector<Size> normal = unit_or(wide(hit->normal), -1.0 * direction);
        const double leaving = math::dot(normal, direction);
        const bool is_reversed =
            leaving > 0.0 && !(may_look_again && leaving < grazing && distance > 0.0 && points_out(position, normal));
        return {distance > 0.0 ? Found::surface : Found::overlap,
                distance,
                {position, is_reversed ? -1.0 * normal : normal, hit->wall, hit->layers, hit->material},
                hit->solid};
    }

    // Whether a normal points out of the wall. An edge that a sphere has just passed can look like a back face.
    bool points_out(const Vector<Size>& position, const Vector<Size>& normal) {
        const double height = 0.25 * radius_;
        if (height <= skin_) {
            return false;
        }
        const Answer<Size> from_above = ask(position + normal * height, -1.0 * normal, 2.0 * height, false);
        return from_above.found == Found::surface &&
               math::dot(from_above.contact.normal, normal) > 1.0 - grazing * grazing;
    }

    // Whether another wall lies between a point and an overlap. Only a thin ray can be pushed over a wall.
    bool is_walled_off(const Vector<Size>& point, const Contact<Size>& overlap) {
        const Vector<Size> back = overlap.position - point;
        const Answer<Size> answer = nearest(point, unit_or(back, overlap.normal), math::length(back));
        return radius_ <= skin_ && answer.found == Found::surface && answer.contact.wall != overlap.wall &&
               answer.distance < math::length(back) - twin_shift * skin_;
    }

    // Whether to skip this answer. Of a shape being passed, only the nearby part is skipped: a far face is a new hit.
    bool is_passed(const Answer<Size>& answer, const Vector<Size>& origin) {
        const bool passing = memory.passing.has(answer.contact.wall) &&
                             (answer.found == Found::overlap || answer.contact.height(origin) <= touching * margin());
        met_passing = met_passing || passing;
        return passing || !answer.solid;
    }

    // The distance for which the engine goes on reporting this overlap, found by doubling and then by bisection.
    double depth(const Contact<Size>& overlap, const Vector<Size>& direction, double length) {
        const auto is_inside = [&](double distance) {
            const Answer<Size> answer = ask(overlap.position + direction * distance, direction, skin_);
            return answer.found == Found::overlap && answer.contact.wall == overlap.wall;
        };
        double outside = skin_;
        while (is_inside(outside)) {
            if (outside >= smaller(length, longest_cast)) {
                return length;
            }
            outside *= 2.0;
        }
        for (double gap = 0.25 * outside; gap > skin_ + engine_skin * outside; gap *= 0.5) {
            outside -= is_inside(outside - gap) ? 0.0 : gap;
        }
        return outside;
    }

    // Lifts `wanted` a margin off the contacts. Casts from `from`, at and around it, find a corner's other walls.
    std::optional<Vector<Size>> lift(Vector<Size> from, const Vector<Size>& heading, const Vector<Size>& wanted,
                                     Manifold<Size>& contacts) {
        constexpr int sides = Size;
        for (int attempt = 0; attempt < max_lifts; ++attempt) {
            const auto move = nearest_allowed(Vector<Size>{0.0}, contacts, [&](const Contact<Size>& contact) {
                return margin() - contact.height(wanted);
            });
            const double farthest =
                clamp(max_margin_fraction * memory.longest_reach, long_lift * margin(), farthest_lift * margin());
            if (!move || math::length(move->value) > farthest) {
                break;
            }
            const Vector<Size> point = wanted + move->value;
            const double deepest = math::length(move->value) + touching * margin();
            for (int side = 0; side <= sides; ++side) {
                const Vector<Size> way =
                    point - from + (side < sides ? look_aside(point, heading, side, contacts) : Vector<Size>{0.0});
                const Answer<Size> answer =
                    nearest(from, unit_or(way, heading), math::length(way) + touching * margin());
                const double height = answer.contact.height(point);
                // A wall that hides the point from a thin ray is one that the ray has slipped past, however far back.
                const bool is_part = height > -deepest || (side == sides && radius_ <= skin_);
                if (answer.found == Found::surface && height < close_enough * margin() && is_part) {
                    contacts.add(answer.contact);
                    break;
                }
                if (side < sides) {
                    continue;
                }
                if (answer.found == Found::nothing || answer.distance >= math::length(way)) {
                    return point;
                }
                // The sphere grazed a corner, which hides the point. Cast again from beyond that corner.
                const double free_run = math::dot(wanted - from, heading);
                if (answer.found == Found::overlap || answer.distance >= free_run - deepest) {
                    return std::nullopt;
                }
                from += heading * (0.5 * (answer.distance + free_run));
            }
        }
        return std::nullopt;
    }

    // The offset from `point` at which to look for more walls. It stays above the contacts, which would hide them.
    Vector<Size> look_aside(const Vector<Size>& point, const Vector<Size>& heading, int side,
                            const Manifold<Size>& contacts) const {
        const Vector<Size> aside = perpendicular(heading, side) * (touching * margin());
        const auto above = nearest_allowed(aside, contacts, [&](const Contact<Size>& contact) {
            return smaller(0.0, too_close * margin() - contact.height(point));
        });
        return above ? above->value : aside;
    }

    // Tests the margin. Too close to a wall, one engine reports an overlap, another sees nothing, and a third puts the
    // wall elsewhere. Beside the wall's end there is nothing to hit, so the test repeats along the original heading.
    bool is_margin_enough(const Vector<Size>& from, const Vector<Size>& heading, const Vector<Size>& point,
                          const Contact<Size>& struck) {
        const Vector<Size> lower = point - struck.normal * ((1.0 - too_close) * margin());
        const Answer<Size> below = ask(lower, -1.0 * struck.normal, struck.height(point) + touching * margin());
        if (below.found != Found::nothing) {
            const bool is_elsewhere = below.contact == struck && below.distance > struck.height(point);
            const bool is_another = math::dot(below.contact.normal, struck.normal) < 1.0 - same_shape;
            return (below.found == Found::surface ? !is_elsewhere : is_another) || is_passed(below, lower);
        }
        const Vector<Size> before = at_height(from, struck.position, struck, too_close * margin());
        if (before == from) {
            return true;
        }
        const Answer<Size> again = ask(before, heading, 2.0 * touching * math::distance(before, struck.position));
        return again.found == Found::surface &&
               (radius_ == 0.0 || math::dot(again.contact.normal, struck.normal) > 1.0 - same_shape);
    }

    // The last point from `from` to `to` that is `height` above a contact's plane, or `from` if none is.
    static Vector<Size> at_height(const Vector<Size>& from, const Vector<Size>& to, const Contact<Size>& contact,
                                  double height) {
        const double first = contact.height(from);
        const double last = contact.height(to);
        if (last >= height) {
            return to;
        }
        return first > height ? to + (from - to) * ((height - last) / (first - last)) : from;
    }

    Cast& cast_;
    double radius_;
    double skin_ = 0.0;
};

}  // namespace detail::casts
}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_CAST_HIT_HPP
