// The public calls for balls.
#pragma once

#include "ball.hpp"
#include "ray_calls.hpp"

namespace gamefeel::ricochet {

namespace detail {

inline bool accept_time(double seconds) {
    return expect(is_non_negative(seconds), "ricochet: the time must be finite and 0 or more");
}
template <class AnyBall>
bool accept_ball(const AnyBall& ball) {
    return expect(is_finite(ball.position) && is_finite(ball.velocity), "ricochet: the ball is not finite");
}

// The time of a preview, with infinity read as FLT_MAX.
inline double finite_seconds(double seconds) {
    constexpr std::uint64_t infinity_bits = 0x7FF0000000000000U;
    return bits_of<std::uint64_t>(seconds) == infinity_bits ? double{FLT_MAX} : seconds;
}

template <class Walls>
Outcome fly_among(const Walls& walls, Ball& ball, const Params& params, const Game& game, const Trip& trip) {
    notice_changes(ball);
    WorldOf<Walls> world{walls, params};
    world.start_clock();
    return fly(ball, params, world, game, trip);
}

template <class Walls>
Outcome preview(Ball ball, const Params& params, const Walls& walls, double seconds, const Game& game) {
    seconds = finite_seconds(seconds);
    if (!accept_time(seconds) || !accept_ball(ball) || !accept(why_invalid_forces(params))) {
        return {ball.position, 0.0F, 0, End::bad_input};
    }
    if (seconds == 0.0 || is_stuck(ball)) {
        return {ball.position, 0.0F, 0, is_stuck(ball) ? End::stop_layer : End::finished};
    }
    return fly_among(walls, ball, params, game, {seconds, params.max_predict_bounces, true});
}

template <class Walls>
Ball stepped(const Ball& ball, const Params& params, const Walls& walls, double dt, const Game& game) {
    Ball moved = ball;
    if (accept(why_invalid(params)) && accept_time(dt) && accept_ball(ball)) {
        moved.bounces = 0;
        if (dt > 0.0 && !is_stuck(ball) &&
            fly_among(walls, moved, params, game, {dt, params.max_step_bounces}).end == End::bad_input) {
            moved = ball;
        }
    }
    return moved;
}

}  // namespace detail

template <class Walls>
Path predict(const Ball& ball, const Params& params, const Walls& walls, double seconds) {
    Path path;
    predict_into(path, ball, params, walls, seconds);
    return path;
}

template <class Walls, class OnHit>
Outcome predict(const Ball& ball, const Params& params, const Walls& walls, double seconds, OnHit on_hit) {
    return detail::preview(ball, params, walls, seconds, detail::game_of<OnHit>({on_hit}));
}

template <class Walls, class OnHit>
void predict_into(Path& path, const Ball& ball, const Params& params, const Walls& walls, double seconds,
                  OnHit on_hit) {
    detail::redraw(path, ball.position, [&] {
        return detail::preview(ball, params, walls, seconds, detail::game_of<OnHit>({on_hit}, &path));
    });
}

template <class Walls>
Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt) {
    return detail::stepped(ball, params, walls, dt, detail::Game{});
}

template <class Walls, class OnHit>
Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt, OnHit on_hit) {
    return detail::stepped(ball, params, walls, dt, detail::game_of<OnHit>({on_hit}));
}

}  // namespace gamefeel::ricochet
