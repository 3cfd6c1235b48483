// gamefeel/ricochet/cast.hpp: the bouncing aim line, in 2D and 3D, through your own physics engine's ray or shape cast.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: cast_hit.hpp, ../ricochet.hpp. For a ball with gravity, add cast_ball.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// // Your engine's nearest hit along a unit direction. This world is the floor y = 0.
// std::optional<gf::ricochet::CastHit3D> cast(glm::vec3 origin, glm::vec3 direction, float length) {
//     if (direction.y >= 0.0F || origin.y > -direction.y * length) {
//         return std::nullopt;
//     }
//     gf::ricochet::CastHit3D hit;
//     hit.distance = origin.y / -direction.y;
//     hit.normal = {0.0F, 1.0F, 0.0F};
//     return hit;
// }
//
// gf::ricochet::Path3D aim_line(const gf::ricochet::Ray3D& ray) { return gf::ricochet::predict_with(ray, {}, cast); }
// ```
#ifndef GAMEFEEL_RICOCHET_CAST_HPP
#define GAMEFEEL_RICOCHET_CAST_HPP

#include "cast_hit.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/cast.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// As `Ray`.
struct Ray3D {
    glm::vec3 origin{0.0F, 0.0F, 0.0F};
    glm::vec3 direction{1.0F, 0.0F, 0.0F};
    float length = 5.0F;
    int max_bounces = 64;
};

/// As `Hit`.
struct Hit3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 point{0.0F, 0.0F, 0.0F};
    glm::vec3 normal{0.0F, 0.0F, 0.0F};
    std::size_t wall = 0;
    float distance = 0.0F;
    float impact = 0.0F;
    double time = 0.0;
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
};

/// As `Response`.
struct Response3D {
    Action action = Action::bounce;
    std::optional<glm::vec3> velocity{};
    std::optional<glm::vec3> position{};
};

/// As `Outcome`.
struct Outcome3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

/// As `Path`.
struct Path3D {
    std::vector<glm::vec3> points{};
    std::vector<Hit3D> hits{};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
    std::vector<std::size_t> jumps{};
};

/// `predict`, through `cast(origin, unit_direction, length)`, which returns a `std::optional` of `CastHit` or
/// `CastHit3D`. Calls `on_hit` for each hit, heeds its `Action`, `Response` or `Response3D` if it gives one, and
/// allocates nothing. Choosing layers and sweeping a radius are the cast's work; set `params.radius` to the radius that
/// it sweeps.
///
/// A start that overlaps a shape is pushed clear, by up to the radius, or else is `wedged`. A thin ray that starts
/// inside a shape leaves it with no hit. A corner is one hit. A jump is a new start, so put it clear of all shapes.
template <class Cast, class OnHit>
[[nodiscard]] Outcome predict_with(const Ray& ray, const Params& params, Cast cast, OnHit on_hit);
template <class Cast, class OnHit>
[[nodiscard]] Outcome3D predict_with(const Ray3D& ray, const Params& params, Cast cast, OnHit on_hit);

/// `predict_with` for a ray, returning a path to draw.
template <class Cast>
[[nodiscard]] Path predict_with(const Ray& ray, const Params& params, Cast cast);
template <class Cast>
[[nodiscard]] Path3D predict_with(const Ray3D& ray, const Params& params, Cast cast);

/// The same, into a path that you keep. `on_hit` may return an `Action` or a response.
template <class Cast, class OnHit = void (*)(const Hit&)>
void predict_into_with(Path& path, const Ray& ray, const Params& params, Cast cast, OnHit on_hit = nullptr);
template <class Cast, class OnHit = void (*)(const Hit3D&)>
void predict_into_with(Path3D& path, const Ray3D& ray, const Params& params, Cast cast, OnHit on_hit = nullptr);

/// These calls work as their 2D overloads in ricochet.hpp do.
[[nodiscard]] inline glm::vec3 point_along(const Path3D& path, float distance);
[[nodiscard]] inline std::vector<glm::vec3> dots(const Path3D& path, float spacing, float offset = 0.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::casts {

template <glm::length_t Size, class Flat, class Deep>
using BySize = std::conditional_t<Size == 2, Flat, Deep>;

// ---- Answering a hit ---------------------------------------------------------------------------------------------

// Rebounds `velocity` off the contacts, in place. Returns false if no velocity can leave them.
template <glm::length_t Size, class AnyParams>
bool bounce(Vector<Size>& velocity, const Manifold<Size>& contacts, const AnyParams& params) {
    const Rebound<Vector<Size>> result = rebound(contacts, velocity, [&](const Contact<Size>& contact) {
        return Coefficients<Vector<Size>>{restitution_of(contact.material, params.restitution),
                                          wide(params.bounce_friction) * wide(contact.material.grip),
                                          Vector<Size>{0.0}};
    });
    velocity = result.velocity;
    return result.is_clear;
}

// The contact that a hit reports: a stop wall that the velocity leads into, if any, or else the one that was struck.
template <glm::length_t Size>
Contact<Size> reported_contact(const Contact<Size>& struck, const Manifold<Size>& contacts,
                               const Vector<Size>& velocity, std::uint32_t stop_layers) {
    const auto stop = std::find_if(contacts.begin(), contacts.end(), [&](const Contact<Size>& contact) {
        return contact.is_on(stop_layers) && math::dot(contact.normal, velocity) < 0.0;
    });
    return stop != contacts.end() ? *stop : struck;
}

template <glm::length_t Size>
BySize<Size, Hit, Hit3D> hit_of(const Contact<Size>& contact, const Vector<Size>& position,
                                const Vector<Size>& velocity, float radius, double distance, double time) {
    BySize<Size, Hit, Hit3D> hit;
    hit.position = Point<Size>{position};
    hit.point = Point<Size>{position - contact.normal * (contact.height(position) + wide(radius))};
    hit.normal = Point<Size>{contact.normal};
    hit.wall = contact.wall;
    hit.distance = static_cast<float>(distance);
    hit.impact = static_cast<float>(larger(contact.impact(velocity), 0.0));
    hit.time = time;
    hit.velocity = Point<Size>{velocity};
    return hit;
}

// The game's `on_hit`, with its type erased, and the path to draw if there is one.
template <glm::length_t Size>
struct Game {
    using AnyHit = BySize<Size, Hit, Hit3D>;
    using AnyResponse = BySize<Size, Response, Response3D>;
    template <class OnHit>
    using HandlerOf = Handler<OnHit, AnyResponse, AnyHit>;

    template <class OnHit>
    explicit Game(const HandlerOf<OnHit>& handler, BySize<Size, Path, Path3D>* drawn = nullptr)
        : on_hit(handler), answers(handler.answers()), path(drawn) {}

    Callback<AnyResponse(const AnyHit&)> on_hit;
    bool answers;
    BySize<Size, Path, Path3D>* path;

    [[nodiscard]] AnyResponse tell(const AnyHit& hit) const {
        const AnyResponse response = on_hit(hit);
        if (path != nullptr) {
            path->hits.push_back(hit);
            path->points.push_back(hit.position);
            if (response.position) {
                add_jump(*path, *response.position);
            }
        }
        return response;
    }
};

// Changes the velocity as the walls and the response say. Returns `End::finished` if the motion goes on.
template <glm::length_t Size, class AnyResponse, class AnyParams>
End respond(const AnyResponse& response, const Contact<Size>& contact, const Manifold<Size>& contacts,
            const AnyParams& params, Vector<Size>& velocity) {
    if (response.action == Action::pass) {
        velocity = response.velocity ? wide(*response.velocity) : velocity;
        return End::finished;
    }
    if (response.action == Action::stop || contact.is_on(params.stop_layers)) {
        velocity = Vector<Size>{0.0};
        return End::stop_layer;
    }
    if (response.velocity) {
        velocity = slide(wide(*response.velocity), contacts).value;
        return End::finished;
    }
    return bounce(velocity, contacts, params) ? End::finished : End::wedged;
}

// ---- The ray -----------------------------------------------------------------------------------------------------

constexpr double twin_tilt = 2e-5;    // Radians: well over a float direction's rounding, and well under a pixel.
constexpr double much_sooner = 0.99;  // Rounding alone cannot shorten a distance to this fraction.
constexpr double corner_width = 8.0;  // In margins. A wall this soon after a bounce is part of the same corner.
constexpr int max_stalls = 128;       // A ray is wedged after this many legs in a row that go nowhere.

// Whether the straight ray, which ends at `end`, has got behind the wall that its twin meets.
template <glm::length_t Size>
bool has_slipped(const Answer<Size>& straight, const Vector<Size>& end, const Answer<Size>& twin, double rounding) {
    if (twin.found == Found::nothing ||
        (twin.contact == straight.contact && twin.distance > much_sooner * straight.distance)) {
        return false;
    }
    // Over a slight ridge, the straight ray can meet the back of the far slope. It is to bounce off the near one.
    const bool is_back = -math::dot(twin.contact.normal, straight.contact.normal) > 1.0 - same_shape;
    return twin.contact.height(end) < (is_back ? rounding : -rounding);
}

// An engine's ray can slip through the seam between two shapes, and then finds nothing, or the back of a wall. So a
// twin ray is cast at a slight tilt to each side, and one that shows a slip replaces the straight ray. A twin also
// starts to its side, to catch a seam close by, and a sphere that misses a wall which it touches. A start that was
// just pushed clear of an overlap has no room for that.
template <glm::length_t Size, class Cast>
Answer<Size> cast_twins(Caster<Size, Cast>& caster, const Answer<Size>& straight, Vector<Size>& origin,
                        Vector<Size>& direction, double length, bool was_pushed) {
    const double reach = straight.found == Found::nothing ? length : straight.distance;
    const double rounding = touching * larger(caster.margin(), engine_skin * reach);
    for (int side = 0; side < static_cast<int>(Size) && straight.found != Found::overlap; ++side) {
        const Vector<Size> aside = perpendicular(direction, side);
        const Vector<Size> beside = origin + aside * (was_pushed ? 0.0 : twin_shift * caster.skin());
        const Vector<Size> tilted = math::normalize(direction + aside * twin_tilt);
        const Answer<Size> twin = caster.nearest(beside, tilted, reach);
        if (has_slipped(straight, origin + direction * reach, twin, rounding) && caster.has_room(origin, aside)) {
            origin = beside;
            direction = tilted;
            return twin;
        }
    }
    return straight;
}

template <glm::length_t Size, class AnyRay, class Cast>
BySize<Size, Outcome, Outcome3D> follow(const AnyRay& ray, const Params& params, Cast& cast, const Game<Size>& game) {
    using AnyOutcome = BySize<Size, Outcome, Outcome3D>;
    if (!accept_ray(ray) || !accept(why_invalid_shape(params))) {
        return {ray.origin, 0.0F, 0, End::bad_input};
    }
    const double limit = wide(finite_limit(ray.length));
    Caster<Size, Cast> caster{cast, params.radius};
    Vector<Size> origin = wide(ray.origin);  // The start of the present leg.
    Vector<Size> shown = origin;             // The end of the path so far.
    Vector<Size> direction = unit_or(wide(ray.direction), Vector<Size>{0.0});
    double length = 0.0;
    int bounces = 0;
    int stalls = 0;
    bool has_bounced = false;  // Whether this leg starts with a bounce.
    bool was_pushed = false;
    End end = End::finished;
    caster.set_scale(origin, smaller(0.01 * limit, 1.0));  // Until the first hit, a low guess at the world's size.
    for (int legs = 0; end == End::finished && direction != Vector<Size>{0.0} && length < limit; ++legs) {
        if (stalls == max_stalls || legs - bounces > max_quiet_legs) {
            end = stalls == max_stalls ? End::wedged : End::step_limit;
            break;
        }
        caster.met_passing = false;
        const Answer<Size> straight = caster.nearest(origin, direction, limit - length);
        const Answer<Size> answer =
            cast_twins(caster, straight, origin, direction, limit - length, std::exchange(was_pushed, false));
        caster.forget_passed_shapes();
        if (answer.found == Found::nothing) {
            shown = origin + direction * (limit - length);
            length = limit;
            break;
        }
        if (answer.found == Found::overlap && !answer.contact.is_on(params.stop_layers)) {
            const std::optional<Vector<Size>> clear = caster.push_clear(answer.contact, direction, limit - length);
            if (clear || !caster.is_one_sided(answer.contact, direction)) {
                ++stalls;
                origin = clear.value_or(origin);
                was_pushed = true;
                if (!clear) {
                    caster.memory.passing.add(answer.contact.wall);
                    end = length == 0.0 && params.radius == 0.0F ? End::finished : End::wedged;
                }
                continue;
            }
        }
        length += answer.distance;
        caster.set_scale(answer.contact.position, larger(answer.distance, straight.distance));
        Manifold<Size> contacts;
        origin = caster.back_off(origin, answer.contact.position, answer.contact, contacts);
        const Contact<Size> contact = reported_contact(answer.contact, contacts, direction, params.stop_layers);
        const bool stops = contact.is_on(params.stop_layers);
        if (caster.failed) {
            break;
        }
        if (!stops && has_bounced && answer.distance <= corner_width * caster.margin()) {
            ++stalls;
            end = bounce(direction, contacts, params) ? End::finished : End::wedged;
        } else {
            shown = answer.contact.position;
            stalls = 0;
            const bool is_last = !stops && bounces == ray.max_bounces;
            const auto response = is_last && !game.answers
                                      ? typename Game<Size>::AnyResponse{}
                                      : game.tell(hit_of(contact, shown, direction, params.radius, length, length));
            if (is_last && response.action == Action::bounce) {
                end = End::bounce_limit;
                break;
            }
            end = respond(response, contact, contacts, params, direction);
            has_bounced = response.action != Action::pass && end != End::stop_layer;
            bounces += has_bounced ? 1 : 0;
            if (response.position) {
                origin = shown = wide(*response.position);
                caster.set_scale(origin, answer.distance);
            } else if (response.action == Action::pass) {
                caster.memory.passing.add(contact.wall);
            }
        }
        direction = unit_or(direction, Vector<Size>{0.0});
        end = end == End::finished && direction == Vector<Size>{0.0} ? End::at_rest : end;
    }
    const bool is_good = !caster.failed && accept_result(is_finite(Point<Size>{shown}));
    return is_good ? AnyOutcome{Point<Size>{shown}, static_cast<float>(length), bounces, end}
                   : AnyOutcome{ray.origin, 0.0F, 0, End::bad_input};
}

template <glm::length_t Size, class AnyRay, class Cast, class OnHit>
BySize<Size, Outcome, Outcome3D> trace(const AnyRay& ray, const Params& params, Cast& cast, OnHit& on_hit,
                                       BySize<Size, Path, Path3D>* path = nullptr) {
    const typename Game<Size>::template HandlerOf<OnHit> handler{on_hit};
    return follow(ray, params, cast, Game<Size>{handler, path});
}

}  // namespace detail::casts

template <class Cast, class OnHit>
Outcome predict_with(const Ray& ray, const Params& params, Cast cast, OnHit on_hit) {
    return detail::casts::trace<2>(ray, params, cast, on_hit);
}
template <class Cast, class OnHit>
Outcome3D predict_with(const Ray3D& ray, const Params& params, Cast cast, OnHit on_hit) {
    return detail::casts::trace<3>(ray, params, cast, on_hit);
}

template <class Cast>
Path predict_with(const Ray& ray, const Params& params, Cast cast) {
    Path path;
    predict_into_with(path, ray, params, std::move(cast));
    return path;
}
template <class Cast>
Path3D predict_with(const Ray3D& ray, const Params& params, Cast cast) {
    Path3D path;
    predict_into_with(path, ray, params, std::move(cast));
    return path;
}

template <class Cast, class OnHit>
void predict_into_with(Path& path, const Ray& ray, const Params& params, Cast cast, OnHit on_hit) {
    detail::redraw(path, ray.origin, [&] { return detail::casts::trace<2>(ray, params, cast, on_hit, &path); });
}
template <class Cast, class OnHit>
void predict_into_with(Path3D& path, const Ray3D& ray, const Params& params, Cast cast, OnHit on_hit) {
    detail::redraw(path, ray.origin, [&] { return detail::casts::trace<3>(ray, params, cast, on_hit, &path); });
}

inline glm::vec3 point_along(const Path3D& path, float distance) { return detail::point_along(path, distance); }
inline std::vector<glm::vec3> dots(const Path3D& path, float spacing, float offset) {
    return detail::dots(path, spacing, offset);
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_CAST_HPP
