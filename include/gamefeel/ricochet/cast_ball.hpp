// gamefeel/ricochet/cast_ball.hpp: a ball that flies, bounces, rolls and rests, in 2D and 3D, through your own physics
// engine's cast. A grenade, and the arc that shows where it will go.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: cast.hpp, cast_hit.hpp, ../ricochet.hpp, detail/cast_flight.hpp.
// The ball does not spin, and takes every wall to stand still.
//
// ```cpp
// namespace gf = gamefeel;
// // Your engine's cast of a sphere of radius 0.1.
// std::optional<gf::ricochet::CastHit3D> cast(glm::vec3 origin, glm::vec3 direction, float length);
//
// gf::ricochet::Params3D grenade_params() {
//     gf::ricochet::Params3D params;
//     params.radius = 0.1F;
//     params.gravity = {0.0F, -9.81F, 0.0F};
//     params.restitution = 0.4F;
//     params.friction = 4.0F;
//     return params;
// }
// gf::ricochet::CastBall3D grenade;  // Set its position and velocity.
//
// gf::ricochet::Path3D arc() { return gf::ricochet::predict_with(grenade, grenade_params(), cast, 3.0); }
// void update(double dt) { grenade = gf::ricochet::step_with(grenade, grenade_params(), cast, dt); }
// ```
//
// The ball flies straight legs of up to 1/60 s on its own clock. Each step casts the whole of the present leg again
// from its start, so the engine is asked the same questions at any frame rate, and in the preview.
#ifndef GAMEFEEL_RICOCHET_CAST_BALL_HPP
#define GAMEFEEL_RICOCHET_CAST_BALL_HPP

#include "detail/cast_flight.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/cast_ball.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// As `Params`, for a `CastBall3D`. Which layers it meets is the cast's choice.
struct Params3D {
    float radius = 0.0F;  ///< The radius that your cast sweeps.
    std::uint32_t stop_layers = 0;
    float restitution = 1.0F;
    glm::vec3 gravity{0.0F, 0.0F, 0.0F};
    float friction = 0.0F;
    int max_step_bounces = 1024;
    float table_friction = 0.0F;
    float linear_drag = 0.0F;
    float bounce_friction = 0.0F;
    int max_predict_bounces = 1000000;
};

/// As `Ball`, for `step_with`.
struct CastBall {
    glm::vec2 position{0.0F, 0.0F};
    glm::vec2 velocity{0.0F, 0.0F};
    int bounces = 0;          ///< The number of bounces in the latest step.
    Hit last_hit{};           ///< The latest bounce or stop.
    End end = End::finished;  ///< How the latest step ended. `stop_layer` holds until you move or launch the ball.
    /// Save this with the ball; its layout may change. Set `position` and `velocity` freely: `step_with` notices.
    detail::casts::Motion<2> internal{};
};

/// As `CastBall`.
struct CastBall3D {
    glm::vec3 position{0.0F, 0.0F, 0.0F};
    glm::vec3 velocity{0.0F, 0.0F, 0.0F};
    int bounces = 0;
    Hit3D last_hit{};
    End end = End::finished;
    detail::casts::Motion<3> internal{};
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params3D& params);

/// `step`, through `cast`; see `predict_with` for a ray. Calls `on_hit` for each hit, heeds its answer, and allocates
/// nothing. A ball `at_rest` falls again if its floor goes. One that is `wedged` has no room, and waits for some.
template <class Cast, class OnHit>
[[nodiscard]] CastBall step_with(const CastBall& ball, const Params& params, Cast cast, double dt, OnHit on_hit);
template <class Cast, class OnHit>
[[nodiscard]] CastBall3D step_with(const CastBall3D& ball, const Params3D& params, Cast cast, double dt, OnHit on_hit);

/// `step_with` with no callback, for when `bounces` and `last_hit` tell you enough.
template <class Cast>
[[nodiscard]] CastBall step_with(const CastBall& ball, const Params& params, Cast cast, double dt);
template <class Cast>
[[nodiscard]] CastBall3D step_with(const CastBall3D& ball, const Params3D& params, Cast cast, double dt);

/// The way that `step_with` will take the ball in the next `seconds`, at any frame rate, while the world stands still.
/// Infinity is until it stops. Gravity adds a point every 1/60 s.
template <class Cast>
[[nodiscard]] Path predict_with(const CastBall& ball, const Params& params, Cast cast, double seconds);
template <class Cast>
[[nodiscard]] Path3D predict_with(const CastBall3D& ball, const Params3D& params, Cast cast, double seconds);

/// `predict_with` for a ball, which reports each hit to `on_hit` and allocates nothing.
template <class Cast, class OnHit>
[[nodiscard]] Outcome predict_with(const CastBall& ball, const Params& params, Cast cast, double seconds, OnHit on_hit);
template <class Cast, class OnHit>
[[nodiscard]] Outcome3D predict_with(const CastBall3D& ball, const Params3D& params, Cast cast, double seconds,
                                     OnHit on_hit);

/// The same, into a path that you keep.
template <class Cast, class OnHit = void (*)(const Hit&)>
void predict_into_with(Path& path, const CastBall& ball, const Params& params, Cast cast, double seconds,
                       OnHit on_hit = nullptr);
template <class Cast, class OnHit = void (*)(const Hit3D&)>
void predict_into_with(Path3D& path, const CastBall3D& ball, const Params3D& params, Cast cast, double seconds,
                       OnHit on_hit = nullptr);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::casts {

// 2D settings that are invalid exactly when the 3D ones are, so that both use one validation.
inline Params flattened(const Params3D& params) {
    Params flat;
    flat.radius = params.radius;
    flat.restitution = params.restitution;
    flat.gravity = is_finite(params.gravity.z) ? glm::vec2{params.gravity} : glm::vec2{params.gravity.z};
    flat.friction = params.friction;
    flat.max_step_bounces = params.max_step_bounces;
    flat.table_friction = params.table_friction;
    flat.linear_drag = params.linear_drag;
    flat.bounce_friction = params.bounce_friction;
    flat.max_predict_bounces = params.max_predict_bounces;
    return flat;
}
inline const Params& flattened(const Params& params) { return params; }

// The exact motion, except for what the game has changed since the last step.
template <class AnyBall>
auto motion_of(const AnyBall& ball) {
    auto motion = ball.internal;
    const bool was_moved = !motion.has_started || motion.given_position != ball.position;
    if (was_moved || motion.given_velocity != ball.velocity) {
        const Memory memory = motion.memory;
        const auto contacts = motion.contacts;
        motion = {wide(ball.position), wide(ball.velocity)};
        motion.memory.slop = memory.slop;
        if (!was_moved) {
            motion.memory = memory;
            motion.contacts = contacts;
        }
    }
    motion.has_started = true;
    return motion;
}

template <glm::length_t Size, class AnyBall, class AnyParams, class Cast, class OnHit>
AnyBall step(const AnyBall& ball, const AnyParams& params, Cast& cast, double dt, OnHit& on_hit) {
    if (!accept_time(dt) || !accept_ball(ball) || !accept(ricochet::why_invalid(flattened(params)))) {
        return ball;
    }
    AnyBall moved = ball;
    moved.bounces = 0;
    if (dt == 0.0 || is_stuck(ball)) {
        return moved;
    }
    const typename Game<Size>::template HandlerOf<OnHit> handler{on_hit};
    Flight<Size, AnyParams, Cast> flight{motion_of(ball), params, cast, Game<Size>{handler}};
    const auto outcome = flight.run(dt, params.max_step_bounces, false);
    moved.last_hit = flight.last_hit.value_or(ball.last_hit);
    moved.position = outcome.position;
    moved.velocity = flight.motion.given_velocity;
    moved.bounces = outcome.bounces;
    moved.end = outcome.end;
    moved.internal = flight.motion;
    return outcome.end == End::bad_input ? ball : moved;
}

template <glm::length_t Size, class AnyBall, class AnyParams, class Cast, class OnHit>
BySize<Size, Outcome, Outcome3D> preview(const AnyBall& ball, const AnyParams& params, Cast& cast, double seconds,
                                         OnHit& on_hit, BySize<Size, Path, Path3D>* path = nullptr) {
    const BySize<Size, Outcome, Outcome3D> failure{ball.position, 0.0F, 0, End::bad_input};
    seconds = finite_seconds(seconds);
    if (!accept_time(seconds) || !accept_ball(ball) || !accept(why_invalid_forces(flattened(params)))) {
        return failure;
    }
    if (seconds == 0.0 || is_stuck(ball)) {
        return {ball.position, 0.0F, 0, is_stuck(ball) ? End::stop_layer : End::finished};
    }
    const typename Game<Size>::template HandlerOf<OnHit> handler{on_hit};
    Flight<Size, AnyParams, Cast> flight{motion_of(ball), params, cast, Game<Size>{handler, path}};
    const auto outcome = flight.run(seconds, smaller(params.max_predict_bounces, max_quiet_legs), true);
    return outcome.end == End::bad_input ? failure : outcome;
}

}  // namespace detail::casts

inline const char* why_invalid(const Params3D& params) { return why_invalid(detail::casts::flattened(params)); }

template <class Cast, class OnHit>
CastBall step_with(const CastBall& ball, const Params& params, Cast cast, double dt, OnHit on_hit) {
    return detail::casts::step<2>(ball, params, cast, dt, on_hit);
}
template <class Cast, class OnHit>
CastBall3D step_with(const CastBall3D& ball, const Params3D& params, Cast cast, double dt, OnHit on_hit) {
    return detail::casts::step<3>(ball, params, cast, dt, on_hit);
}

template <class Cast>
CastBall step_with(const CastBall& ball, const Params& params, Cast cast, double dt) {
    return step_with(ball, params, std::move(cast), dt, [](const Hit&) {});
}
template <class Cast>
CastBall3D step_with(const CastBall3D& ball, const Params3D& params, Cast cast, double dt) {
    return step_with(ball, params, std::move(cast), dt, [](const Hit3D&) {});
}

template <class Cast>
Path predict_with(const CastBall& ball, const Params& params, Cast cast, double seconds) {
    Path path;
    predict_into_with(path, ball, params, std::move(cast), seconds);
    return path;
}
template <class Cast>
Path3D predict_with(const CastBall3D& ball, const Params3D& params, Cast cast, double seconds) {
    Path3D path;
    predict_into_with(path, ball, params, std::move(cast), seconds);
    return path;
}

template <class Cast, class OnHit>
Outcome predict_with(const CastBall& ball, const Params& params, Cast cast, double seconds, OnHit on_hit) {
    return detail::casts::preview<2>(ball, params, cast, seconds, on_hit);
}
template <class Cast, class OnHit>
Outcome3D predict_with(const CastBall3D& ball, const Params3D& params, Cast cast, double seconds, OnHit on_hit) {
    return detail::casts::preview<3>(ball, params, cast, seconds, on_hit);
}

template <class Cast, class OnHit>
void predict_into_with(Path& path, const CastBall& ball, const Params& params, Cast cast, double seconds,
                       OnHit on_hit) {
    detail::redraw(path, ball.position,
                   [&] { return detail::casts::preview<2>(ball, params, cast, seconds, on_hit, &path); });
}
template <class Cast, class OnHit>
void predict_into_with(Path3D& path, const CastBall3D& ball, const Params3D& params, Cast cast, double seconds,
                       OnHit on_hit) {
    detail::redraw(path, ball.position,
                   [&] { return detail::casts::preview<3>(ball, params, cast, seconds, on_hit, &path); });
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_CAST_BALL_HPP
