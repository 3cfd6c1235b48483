// gamefeel/ricochet/together.hpp: balls that hit each other as well as the walls: pool, marbles, a pile of fruit.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp, detail/crowd*.hpp. The balls are smooth, and do not spin.
//
// ```cpp
// namespace gf = gamefeel;
// const std::vector<gf::ricochet::Wall> table = gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F});
// std::vector<gf::ricochet::Ball> balls(16);  // Set their positions and velocities.
// gf::ricochet::Params params;
//
// void set_up() { params.radius = 0.25F; }
// void update(double dt) { gf::ricochet::step_together(balls.data(), balls.size(), params, table, dt); }
// ```
#ifndef GAMEFEEL_RICOCHET_TOGETHER_HPP
#define GAMEFEEL_RICOCHET_TOGETHER_HPP

#include "../ricochet.hpp"
#include "detail/crowd.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/together.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// A ball with a size and a mass of its own. Only the calls below read them.
struct Body : Ball {
    std::optional<float> radius{};  ///< In place of `Params::radius`.
    float mass = 1.0F;              ///< More than 0. Only ratios count, and a plain `Ball` has 1.
};

/// Two balls as they bounce off each other, or touch.
struct Meeting {
    std::size_t first = 0;  ///< The lower index.
    std::size_t second = 0;
    glm::vec2 point{0.0F, 0.0F};   ///< Where they touch.
    glm::vec2 normal{0.0F, 0.0F};  ///< Of length 1, from `first` towards `second`.
    float impact = 0.0F;           ///< The speed at which they close, for sounds and sparks.
    double time = 0.0;             ///< Seconds since the step or the prediction began.
};

/// Memory that `step_together` reuses, so that it allocates only when it needs more. No result depends on it.
struct Workspace {
    detail::crowd::Crowd internal{};
};

/// One ball's way to the first that it meets, and both ways on, each as far as that ball's next meeting.
struct Forecast {
    Path approach{};
    std::optional<Meeting> meeting{};  ///< If there is none, `approach` is the whole way, and the rest is empty.
    std::size_t other = 0;             ///< The ball that it meets.
    Path own_way{};
    Path other_way{};
};

/// Moves the balls by `dt` seconds, in place. They are of type `Ball` or `Body`, or of one derived from either.
///
/// `on_meet(const Meeting&)` and `on_hit(std::size_t ball, const Hit&)` are called in order of time; either may be
/// `nullptr`. `on_hit` may answer as in `step`. Neither may read or change what `Ball` holds: the balls are at
/// different times then. A ball that is stuck, or bad, stays as it is, and the others go through it.
/// Balls that lean on each other overlap a little. One that a wall leaves no room stops, and ends in `End::squeezed`.
template <class AnyBall, class Walls, class OnMeet = std::nullptr_t, class OnHit = std::nullptr_t>
void step_together(AnyBall* balls, std::size_t count, const Params& params, const Walls& walls, double dt,
                   OnMeet on_meet = nullptr, OnHit on_hit = nullptr);

/// The same, with memory that you keep.
template <class AnyBall, class Walls, class OnMeet = std::nullptr_t, class OnHit = std::nullptr_t>
void step_together(Workspace& workspace, AnyBall* balls, std::size_t count, const Params& params, const Walls& walls,
                   double dt, OnMeet on_meet = nullptr, OnHit on_hit = nullptr);

/// The pairs of balls that touch now, to within 2% of the smaller radius, in order of `second` and then `first`.
/// `on_meet` is told only of bounces, so between them a game hears of every contact. Each `time` is 0. It allocates.
template <class AnyBall>
[[nodiscard]] std::vector<Meeting> find_touching(const AnyBall* balls, std::size_t count, const Params& params);

/// What `step_together` will do with `balls[ball]` in the next `seconds`, while the others move too. Infinity is until
/// they stop. `on_hit` may answer as there.
template <class AnyBall, class Walls, class OnHit = std::nullptr_t>
[[nodiscard]] Forecast predict_together(const AnyBall* balls, std::size_t count, std::size_t ball, const Params& params,
                                        const Walls& walls, double seconds, OnHit on_hit = nullptr);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail::crowd {

// Not a std::pair: g++ for ARM64 prints a note about its ABI wherever one of floats is passed.
struct Size {
    float radius;
    float mass;
};

template <class AnyBall>
Size radius_and_mass(const AnyBall& ball, const Params& params) {
    static_assert(std::is_base_of_v<Ball, AnyBall>, "The balls must be of type Ball or Body, or derive from one");
    if constexpr (std::is_base_of_v<Body, AnyBall>) {
        const Body& body = ball;
        return {body.radius.value_or(params.radius), body.mass};
    } else {
        return {params.radius, 1.0F};
    }
}

inline bool accept_crowd(const void* balls, std::size_t count, const Params& params, double seconds) {
    return accept(why_invalid(params)) && accept_time(seconds) &&
           expect(balls != nullptr || count == 0, "ricochet: the balls are null") &&
           expect(count <= max_balls, "ricochet: at most 1,000,000 balls can step together");
}

inline bool accept_body(const Ball& ball, Size size) {
    return accept_ball(ball) && expect(is_non_negative(size.radius), "ricochet: a ball's radius must be 0 or more") &&
           expect(is_positive(size.mass), "ricochet: a ball's mass must be more than 0");
}

// False if the ball is bad.
inline bool enter(Crowd& crowd, const World& world, std::size_t index, Ball& ball, Size size, double seconds) {
    const bool is_valid = accept_body(ball, size) && world.accepts(size.radius);
    ball.bounces = is_valid ? 0 : ball.bounces;
    const bool plays = is_valid && seconds > 0.0 && !is_stuck(ball);
    if (Motion& motion = ball.internal; plays) {
        // One that the game has launched must bounce off those that it lay among.
        motion.leans = motion.leans && glm::vec2{motion.velocity} == ball.velocity;
        notice_changes(ball);
    }
    crowd.set(index, plays ? &ball : nullptr, size.radius, size.mass);
    return is_valid;
}

inline Meeting meeting_of(const Touch& touch) {
    const auto narrow = [](double value) { return static_cast<float>(clamp(value, -wide(FLT_MAX), wide(FLT_MAX))); };
    return {touch.first,          touch.second, {narrow(touch.point.x), narrow(touch.point.y)}, glm::vec2{touch.normal},
            narrow(touch.impact), touch.time};
}

// A callback that was left out becomes a null pointer to a function with these arguments.
template <class Function, class... Arguments>
using Callable = std::conditional_t<std::is_null_pointer_v<Function>, void (*)(Arguments...), Function>;

template <class OnMeet>
void tell_meeting(OnMeet& on_meet, const Meeting& meeting) {
    constexpr bool is_on_meet = std::is_invocable_v<OnMeet&, const Meeting&>;
    static_assert(is_on_meet, "ricochet: on_meet must take a Meeting; on_hit comes after it");
    if constexpr (is_on_meet) {
        static_cast<void>(on_meet(meeting));
    }
}

template <class OnHit>
using HitHandler = Handler<Callable<OnHit, std::size_t, const Hit&>, Response, std::size_t, Hit>;

// Draws a forecast from what a crowd is heard to do.
class Forecaster {
public:
    Forecaster(const std::vector<Ball>& balls, std::size_t own, int max_bounces)
        : balls_(balls), own_(own), max_bounces_(max_bounces) {
        open(forecast_.approach, own, 0);
    }

    bool is_complete = false;

    void on_stretch(std::size_t ball, const Stretch& stretch) {
        if (Pen* pen = pen_of(ball); pen != nullptr && !is_zero(stretch.velocity)) {
            note_jump(*pen, glm::vec2{stretch.start});
            if (std::abs(cross(pen->heading, stretch.velocity)) >
                float_tolerance * dot(pen->heading, stretch.velocity)) {
                mark(*pen->path, glm::vec2{stretch.start});
            }
            pen->heading = stretch.velocity;
            pen->length += stretch.length();
        }
    }

    void on_hit(std::size_t ball, Hit hit, const Response& response) {
        if (Pen* pen = pen_of(ball); pen != nullptr) {
            note_jump(*pen, hit.position);
            hit.distance = static_cast<float>(pen->length);
            pen->path->hits.push_back(hit);
            pen->path->points.push_back(hit.position);
            pen->heading = {0.0, 0.0};
            pen->destination = response.position;
        }
    }

    void on_touch(const Touch& touch) {
        const bool is_first =
            !forecast_.meeting && (touch.first == own_ || touch.second == own_) && pen_of(own_) != nullptr;
        close(pen_of(touch.first), true);
        close(pen_of(touch.second), true);
        if (is_first) {
            forecast_.meeting = meeting_of(touch);
            forecast_.other = touch.first == own_ ? touch.second : touch.first;
            open(forecast_.own_way, own_, 0);
            open(forecast_.other_way, forecast_.other, 1);
        }
        is_complete = pens_[0].path == nullptr && pens_[1].path == nullptr;
    }

    Forecast finish() {
        for (Pen& pen : pens_) {
            close(pen.path != nullptr ? pen_of(pen.ball) : nullptr, false);
        }
        return std::move(forecast_);
    }

private:
    struct Pen {
        Path* path = nullptr;
        std::size_t ball = 0;
        int earlier_bounces = 0;
        glm::dvec2 heading{0.0, 0.0};
        double length = 0.0;
        std::optional<glm::vec2> destination{};  // The game's latest answer, if that had a position.
    };

    static void mark(Path& path, glm::vec2 point) {
        if (path.points.empty() || path.points.back() != point) {
            path.points.push_back(point);
        }
    }

    // Not every answer with a position is a jump, so this goes by where the ball is seen next.
    static void note_jump(Pen& pen, glm::vec2 seen) {
        const std::optional<glm::vec2> to = std::exchange(pen.destination, std::nullopt);
        if (to && norm(wide(seen) - wide(*to)) < norm(wide(seen) - wide(pen.path->points.back()))) {
            add_jump(*pen.path, *to);
        }
    }

    // Null if the ball's path is closed. A path with one bounce too many is closed here, at that wall.
    Pen* pen_of(std::size_t ball) {
        for (Pen& pen : pens_) {
            if (pen.path != nullptr && pen.ball == ball) {
                // The ball's own count may include a bounce that is only planned.
                const auto told = static_cast<int>(pen.path->hits.size());
                if (smaller(balls_[ball].bounces - pen.earlier_bounces, told) <= max_bounces_) {
                    return &pen;
                }
                Path& path = *std::exchange(pen.path, nullptr);
                path.length = path.hits.back().distance;
                path.bounces = max_bounces_;
                path.end = End::bounce_limit;
                is_complete = pens_[0].path == nullptr && pens_[1].path == nullptr;
            }
        }
        return nullptr;
    }

    void open(Path& path, std::size_t ball, std::size_t pen) {
        pens_[pen] = {&path, ball, balls_[ball].bounces};
        mark(path, balls_[ball].position);
    }

    void close(Pen* pen, bool has_met) {
        if (pen != nullptr) {
            const Ball& ball = balls_[pen->ball];
            note_jump(*pen, ball.position);
            Path& path = *std::exchange(pen->path, nullptr);
            mark(path, ball.position);
            path.length = static_cast<float>(smaller(pen->length, double{FLT_MAX}));
            path.bounces = ball.bounces - pen->earlier_bounces;
            path.end = has_met ? End::finished : ball.end;
        }
    }

    const std::vector<Ball>& balls_;
    std::size_t own_;
    int max_bounces_;
    Forecast forecast_;
    std::array<Pen, 2> pens_{};
};

}  // namespace detail::crowd

template <class AnyBall, class Walls, class OnMeet, class OnHit>
void step_together(AnyBall* balls, std::size_t count, const Params& params, const Walls& walls, double dt,
                   OnMeet on_meet, OnHit on_hit) {
    Workspace workspace;
    step_together(workspace, balls, count, params, walls, dt, std::move(on_meet), std::move(on_hit));
}

template <class AnyBall, class Walls, class OnMeet, class OnHit>
void step_together(Workspace& workspace, AnyBall* balls, std::size_t count, const Params& params, const Walls& walls,
                   double dt, OnMeet on_meet, OnHit on_hit) {
    namespace crowd = detail::crowd;
    if (!crowd::accept_crowd(balls, count, params, dt)) {
        return;
    }
    detail::WorldOf<Walls> world{walls, params};
    world.start_clock();
    if (world.is_refused) {
        return;
    }
    workspace.internal.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        crowd::enter(workspace.internal, world, index, balls[index], crowd::radius_and_mass(balls[index], params), dt);
    }
    crowd::Callable<OnMeet, const Meeting&> meet = std::move(on_meet);
    const auto on_touch = [&](const crowd::Touch& touch) { crowd::tell_meeting(meet, crowd::meeting_of(touch)); };
    crowd::Callable<OnHit, std::size_t, const Hit&> hit = std::move(on_hit);
    const crowd::HitHandler<OnHit> handler{hit};
    crowd::Observers observers;
    if (!detail::is_null(meet)) {
        observers.on_touch = on_touch;
    }
    if (!detail::is_null(hit)) {
        observers.on_hit = handler;
        observers.answers = handler.answers();
    }
    workspace.internal.step({world, params}, params, observers, dt);
}

template <class AnyBall>
std::vector<Meeting> find_touching(const AnyBall* balls, std::size_t count, const Params& params) {
    namespace crowd = detail::crowd;
    constexpr double margin = 0.02;
    if (!crowd::accept_crowd(balls, count, params, 0.0)) {
        return {};
    }
    const auto radius_of = [&](std::size_t index) {
        return detail::wide(crowd::radius_and_mass(balls[index], params).radius);
    };
    std::vector<crowd::Box> boxes(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Ball& ball = balls[index];
        if (crowd::accept_body(ball, crowd::radius_and_mass(balls[index], params)) && !detail::is_stuck(ball)) {
            boxes[index].take_in(detail::wide(ball.position), radius_of(index) * (1.0 + margin));
        }
    }
    crowd::Pairs pairs;
    pairs.find(boxes);
    detail::expect(pairs.left_out().empty(), "ricochet: too many balls are in one place to list all that touch");
    std::vector<Meeting> touching;
    for (const crowd::Pairs::Pair& pair : pairs.all()) {
        const auto [first, second] = pair.balls;
        const Ball& one = balls[first];
        const Ball& other = balls[second];
        const glm::dvec2 offset = detail::wide(other.position) - detail::wide(one.position);
        const double reach = radius_of(first) + radius_of(second);
        if (reach > 0.0 &&
            !crowd::is_longer(offset, reach + margin * crowd::size_of(radius_of(first), radius_of(second)))) {
            const glm::dvec2 normal = detail::unit_or(offset, {1.0, 0.0});
            const double impact = detail::dot(normal, detail::wide(one.velocity) - detail::wide(other.velocity));
            const glm::dvec2 point = detail::wide(one.position) + offset * (radius_of(first) / reach);
            touching.push_back(crowd::meeting_of({first, second, 0.0, point, normal, detail::at_least_zero(impact)}));
        }
    }
    return touching;
}

template <class AnyBall, class Walls, class OnHit>
Forecast predict_together(const AnyBall* balls, std::size_t count, std::size_t ball, const Params& params,
                          const Walls& walls, double seconds, OnHit on_hit) {
    namespace crowd = detail::crowd;
    seconds = detail::finite_seconds(seconds);
    Params patient = params;
    patient.max_step_bounces = detail::bounce_ceiling;
    Forecast refusal;
    refusal.approach.end = End::bad_input;
    refusal.approach.points.push_back(balls != nullptr && ball < count ? static_cast<const Ball&>(balls[ball]).position
                                                                       : glm::vec2{0.0F});
    if (!crowd::accept_crowd(balls, count, patient, seconds) ||
        !detail::expect(ball < count, "ricochet: there is no such ball")) {
        return refusal;
    }
    detail::WorldOf<Walls> world{walls, params};
    world.start_clock();
    if (world.is_refused) {
        return refusal;
    }
    std::vector<Ball> copies(balls, balls + count);
    crowd::Crowd all;
    all.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        if (!crowd::enter(all, world, index, copies[index], crowd::radius_and_mass(balls[index], params), seconds) &&
            index == ball) {
            return refusal;
        }
    }
    crowd::Callable<OnHit, std::size_t, const Hit&> callable = std::move(on_hit);
    const crowd::HitHandler<OnHit> handler{callable};
    crowd::Forecaster forecaster{copies, ball, params.max_predict_bounces};
    const auto draw_touch = [&](const crowd::Touch& touch) { forecaster.on_touch(touch); };
    const auto draw_hit = [&](std::size_t own, const Hit& hit) {
        const Response response = handler(own, hit);
        forecaster.on_hit(own, hit, response);
        return response;
    };
    const auto draw_stretch = [&](crowd::Number own, const crowd::Stretch& stretch) {
        forecaster.on_stretch(own, stretch);
    };
    all.step({world, params}, patient, {draw_touch, draw_hit, handler.answers(), draw_stretch, &forecaster.is_complete},
             seconds);
    return forecaster.finish();
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_TOGETHER_HPP
