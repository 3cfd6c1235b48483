// The ball, and its calls.
#pragma once

#include "memory.hpp"
#include "ray_interface.hpp"

namespace gamefeel::ricochet {

namespace detail {

// A ball flies straight legs: from contact to contact, and under forces for at most one tick of its own clock. A leg
// depends only on how it began, so where the frames fall changes no bit of the path.
struct Leg {
    glm::dvec2 start{0.0, 0.0};
    glm::dvec2 first_velocity{0.0, 0.0};
    glm::dvec2 mean_velocity{0.0, 0.0};  // The position changes at this rate.
    glm::dvec2 last_velocity{0.0, 0.0};
    bool ticks = false;  // The leg lasts one tick. Otherwise only a wall ends it.
    bool rides = false;  // A moving wall carries the ball, and may drop it.
};

// A ball's state in full precision.
struct Motion {
    glm::dvec2 position{0.0, 0.0};
    glm::dvec2 velocity{0.0, 0.0};
    Leg leg{};
    double phase = 0.0;            // Seconds into the leg.
    double since_struck = 1.0;     // Seconds since a moving wall hit the ball, up to a tick.
    std::uint64_t sleep_hash = 0;  // Of the walls and forces that a ball at rest feels. It wakes when they change.
    Memory memory{};
    bool has_started = false;  // False until the first step, and after the game has moved the ball.
    bool is_embedded = false;  // The ball overlaps walls, and there was no room to push it to.
    bool is_wedged = false;    // The walls that it last met face each other.
    // Only ricochet/together.hpp uses the rest.
    bool leans = false;           // On other balls.
    bool has_leaned = false;      // At any time since the game placed it.
    double unsolved_time = 0.0;   // Seconds for which its pile has been slow, and too much for the solver.
    double calm_time = 0.0;       // Seconds for which it has hardly moved in a pile.
    std::uint64_t pile_hash = 0;  // Of the balls, walls and forces round it, while it sleeps in a pile.
    std::array<glm::vec2, 6>
        loads{};  // The accelerations that its contacts last gave it, to begin the next solve with.
};

}  // namespace detail

struct Ball {
    glm::vec2 position{0.0F, 0.0F};
    glm::vec2 velocity{0.0F, 0.0F};
    int bounces = 0;          ///< In the latest step.
    Hit last_hit{};           ///< The latest bounce or stop.
    End end = End::finished;  ///< Of the latest step. After `stop_layer` it is stuck until you move or launch it.
    /// Save it with the rest; what is inside may change. Set `position` and `velocity` freely: `step` notices.
    detail::Motion internal{};
};

/// The way that `step` will take the ball in the next `seconds`, at any frame rate. Infinity is until it stops;
/// among walls that move, that is never sure, and it ends at `step_limit`.
template <class Walls>
[[nodiscard]] Path predict(const Ball& ball, const Params& params, const Walls& walls, double seconds);

/// The same, with a call of `on_hit(const Hit&)` for each hit in place of a path. It allocates nothing.
template <class Walls, class OnHit>
[[nodiscard]] Outcome predict(const Ball& ball, const Params& params, const Walls& walls, double seconds, OnHit on_hit);

/// The same, into a path that you keep, which allocates only when it grows. `on_hit` may answer as in `step`.
template <class Walls, class OnHit = void (*)(const Hit&)>
void predict_into(Path& path, const Ball& ball, const Params& params, const Walls& walls, double seconds,
                  OnHit on_hit = nullptr);

/// Moves the ball by `dt` seconds, and allocates nothing. Rolling on a straight wall is no hit. A wall that you moved
/// into the ball pushes it clear, which is no hit either.
template <class Walls>
[[nodiscard]] Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt);

/// The same, with a call of `on_hit(const Hit&)` for each hit in turn. It may answer with a `Response`. It may change
/// a wall's layers, to break a brick in mid-step, but must not add or remove walls.
template <class Walls, class OnHit>
[[nodiscard]] Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt, OnHit on_hit);

}  // namespace gamefeel::ricochet
