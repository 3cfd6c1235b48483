// gamefeel/ricochet.hpp: a bouncing aim line, and a ball that follows it, in 2D. Neither leaks through a corner.
// Generated from ricochet/parts/ by tests/tools/generate.cmake. In the project, edit the parts. A copy is yours.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It looks at every wall in every step; with hundreds, add ricochet/scene.hpp.
// Other add-ons there bring tiles, walls that move, zones, and balls that meet. Balls do not spin.
// For an aim line with no ball, ricochet_ray.hpp is smaller.
//
// ```cpp
// namespace gf = gamefeel;
// const std::vector<gf::ricochet::Wall> walls = gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F});
// gf::ricochet::Params params;
// gf::ricochet::Ball ball;
//
// std::vector<glm::vec2> aim_line(glm::vec2 from, glm::vec2 velocity) {
//     ball.position = from;
//     ball.velocity = velocity;
//     return gf::ricochet::predict(ball, params, walls, 2.5).points;  // Where `update` will take it in 2.5 s.
// }
// void update(double dt) { ball = gf::ricochet::step(ball, params, walls, dt); }
// ```
#ifndef GAMEFEEL_RICOCHET_HPP
#define GAMEFEEL_RICOCHET_HPP

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(GAMEFEEL_RICOCHET_VERSION) && GAMEFEEL_RICOCHET_VERSION != 10200
#error "Copy ricochet.hpp and ricochet_ray.hpp from the same release"
#endif
#define GAMEFEEL_RICOCHET_VERSION 10200  // 10000 major + 100 minor + patch

// Bad input leaves a ball as it was, and gives a path of the origin alone; a bad wall is skipped.
// >>> hook: without NDEBUG, each message is printed once to stderr. To take over, define this macro in every file.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#ifndef NDEBUG
#define GAMEFEEL_DETAIL_PRINT_BAD_INPUT
#include <atomic>
#include <cstdio>
#endif
#endif
// <<< hook

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

// g++ -O2 leaves many small functions out of line, which slows a bounce. So the loops are flattened, and rare work is
// kept out of them.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#define GAMEFEEL_DETAIL_RARE [[gnu::noinline]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#define GAMEFEEL_DETAIL_RARE
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

#ifndef GAMEFEEL_RICOCHET_RAY_HPP  // That header has this section too.

// ---- Walls, rays and paths, and their calls (parts/ray_interface.hpp) -----------------------------------------------

struct Material {
    float bounciness = 1.0F;  ///< Times `Params::restitution`. The product counts up to 1.
    float grip = 1.0F;        ///< Times `Params::friction` for a ball that rolls on the wall, and `bounce_friction`.
    float kick = 0.0F;        ///< Speed added along the normal at a hit: a bumper. A `Ray` ignores it.
};

/// A segment, thickened by `radius`. A circle has `a == b`.
struct Wall {
    glm::vec2 a{0.0F, 0.0F};
    glm::vec2 b{0.0F, 0.0F};
    float radius = 0.0F;
    std::uint32_t layers = 1;  ///< One bit per layer that it is on. 0 switches it off.
    Material material{};
    bool one_way = false;  ///< Solid only from its left: the +y side, if `b` is to the +x side of `a`.
};

/// Shared by the preview and the shot, so that they agree. A `Ray` feels no forces.
struct Params {
    /// The ball's. 0 is a thin ray.
    float radius = 0.0F;
    /// It bounces off walls on any of these layers.
    std::uint32_t layers = 0xFFFFFFFFU;
    /// It stops dead at walls on any of these: bubbles to stick to, pockets, enemies. One that it starts inside, or
    /// that lies on an ordinary wall, counts too.
    std::uint32_t stop_layers = 0;
    /// The share of the speed into a wall that comes back out, 0 to 1. Below 1 it also flattens the angle.
    float restitution = 1.0F;
    /// Length per second squared.
    glm::vec2 gravity{0.0F, 0.0F};
    /// Speed lost per second while rolling: on a wall under gravity, or else all the time, as on a pool table.
    float friction = 0.0F;
    /// The most bounces in one `step`, up to 1,000,000.
    int max_step_bounces = 1024;
    /// Speed lost per second all the time, with or without gravity: the cloth of a table that slopes.
    float table_friction = 0.0F;
    /// Per second: by itself it leaves exp(-linear_drag * time) of the speed. It falls no faster than gravity /
    /// linear_drag.
    float linear_drag = 0.0F;
    /// A bounce takes this much speed along the wall for each unit that it changes the speed across it (Coulomb
    /// friction). 0.1 to 0.3 keeps a thrown ball from skating.
    float bounce_friction = 0.0F;
    /// A ball's preview ends with a hit on the next wall after this many bounces, up to 1,000,000. 0 ends at the first
    /// wall. A `Ray` has its own `max_bounces`.
    int max_predict_bounces = 1000000;
};

struct Ray {
    glm::vec2 origin{0.0F, 0.0F};
    glm::vec2 direction{1.0F, 0.0F};  ///< Any length. Zero goes nowhere.
    float length = 5.0F;              ///< Of the whole path. Infinity is no limit.
    int max_bounces = 64;             ///< Up to 1,000,000.
};

/// Why a path, or a step, ended.
enum class End {
    finished,      ///< It used up its length or time.
    bounce_limit,  ///< It used up its bounces, and ended at the next wall.
    stop_layer,    ///< It met a wall on `stop_layers`, or `on_hit` answered `stop`.
    at_rest,       ///< It has no speed left, and nothing moves it.
    wedged,        ///< It is at rest between two walls that face each other, to within 0.18 degrees.
    step_limit,    ///< A limit on work ended it: 65,536 legs with no bounce, or a crowded `step_together`.
    bad_input,
    squeezed,  ///< A moving wall left it no way out. It stays where it is, and that wall goes over it.
};

struct Hit {
    glm::vec2 position{0.0F, 0.0F};  ///< The ball's centre.
    glm::vec2 point{0.0F, 0.0F};     ///< Where it touches the wall.
    glm::vec2 normal{0.0F, 0.0F};    ///< Of length 1, towards the ball.
    std::size_t wall = 0;            ///< The wall's index. In a corner, that of the one met most squarely.
    float distance = 0.0F;           ///< Along the path, or since the step began.
    float impact = 0.0F;             ///< The speed into the wall, for sounds and sparks. A `Ray` moves at 1.
    double time = 0.0;               ///< Seconds since the step or the prediction began.
    glm::vec2 velocity{0.0F, 0.0F};  ///< On arrival.
};

enum class Action {
    bounce,  ///< What it would do anyway.
    pass,    ///< Go through: a sensor, a piercing shot. Not asked again until it is out. Up to 16 walls at once.
    stop,    ///< As at a wall on `stop_layers`.
};

/// What `on_hit` may answer; a bare `Action` will do. One that answers is asked about every wall that would turn the
/// ball: each wall of a corner, one that it starts inside, and one that it begins to roll on.
struct Response {
    Action action = Action::bounce;
    std::optional<glm::vec2> velocity{};  ///< Leave with this instead, less any part that leads into a solid wall.
    /// Jump here, and do not bounce: a portal. A portal that it lands inside is passed, and does not send it back.
    std::optional<glm::vec2> position{};
};

/// How a prediction ended.
struct Outcome {
    glm::vec2 position{0.0F, 0.0F};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

struct Path {
    /// The ball's centre: the origin, one point per hit, the end. Gravity or a zone's pull adds a point every 1/240 s.
    std::vector<glm::vec2> points{};
    std::vector<Hit> hits{};  ///< One per bounce, and one for each wall that stopped it or let it pass.
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
    std::vector<std::size_t> jumps{};  ///< The indices of the `points` that it jumps to. Draw no line to those.
};

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const Params& params);

/// A round peg.
[[nodiscard]] inline Wall circle(glm::vec2 position, float radius, std::uint32_t layers = 1);

/// One wall from each point to the next.
[[nodiscard]] inline std::vector<Wall> polyline(const std::vector<glm::vec2>& points, float radius = 0.0F,
                                                std::uint32_t layers = 1);

/// A closed polyline, of either winding. It works as a room and as an obstacle.
[[nodiscard]] inline std::vector<Wall> polygon(const std::vector<glm::vec2>& points, float radius = 0.0F,
                                               std::uint32_t layers = 1);

/// Four walls, in the order low y, high x, high y, low x.
[[nodiscard]] inline std::vector<Wall> box(glm::vec2 low, glm::vec2 high, float radius = 0.0F,
                                           std::uint32_t layers = 1);

/// One list from any mix of single walls and ranges of them, in order.
template <class... Parts>
[[nodiscard]] std::vector<Wall> join(const Parts&... parts);

/// The aim of a drag back from `drag_start`. `direction` has the length of the aim line: scale it into a velocity.
[[nodiscard]] inline Ray slingshot(glm::vec2 origin, glm::vec2 drag_start, glm::vec2 cursor, float max_length = 5.0F);

/// Follows a ray. `walls` is any contiguous range of `Wall`, or of a type derived from it, or an add-on's world.
///
/// A start that overlaps walls is first pushed clear, if there is room. From exactly on a thin wall the ray leaves on
/// the side it points to. Along the very line of one, it slides past without a hit. A corner is one hit.
template <class Walls>
[[nodiscard]] Path predict(const Ray& ray, const Params& params, const Walls& walls);

/// The same, with a call of `on_hit(const Hit&)` for each hit in place of a path. It allocates nothing. `on_hit` may
/// answer with a `Response`. It may change a wall's layers, but must not add or remove walls.
template <class Walls, class OnHit>
[[nodiscard]] Outcome predict(const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit);

/// The same, into a path that you keep, which allocates only when it grows.
template <class Walls, class OnHit = void (*)(const Hit&)>
void predict_into(Path& path, const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit = nullptr);

/// The point at `distance` along a path, or the nearer end. A jump has no length.
[[nodiscard]] inline glm::vec2 point_along(const Path& path, float distance);

/// Points `spacing` apart along a path, round its corners. Let `offset` grow with time and they march.
[[nodiscard]] inline std::vector<glm::vec2> dots(const Path& path, float spacing, float offset = 0.0F);

namespace detail {

// ---- What a ray or a ball remembers of the walls that it has met (parts/memory.hpp) ---------------------------------

template <std::size_t Capacity>
struct WallSet {
    std::array<std::uint32_t, Capacity> walls{};  // Indices, oldest first.
    std::uint32_t count = 0;
};

struct Memory {
    // Added to the radius of a thin ball that has rolled. Skins differ from wall to wall, which would make a step at
    // each joint, so the ball keeps the thickest that it has met.
    double padding = 0.0;
    // Taken off the radius in a shaft of the ball's own width, which rounding makes narrower here and there.
    double shrink = 0.0;
    WallSet<16> passing{};  // Walls that `on_hit` let it pass, and that it still touches.
    WallSet<4> solid{};     // The same for those that it called solid, so that it is not asked in every tick of a roll.
    // What a ball was inside as its last step ended. Anything else that it is inside, the game has put it in.
    WallSet<4> ledges{};                      // One-way walls. A full set stands for all of them.
    std::uint32_t tile_layers = 0xFFFFFFFFU;  // Of the tiles at its centre. A new ball may start in any.
    bool knows_ledges = false;                // False for a new ball.
};

}  // namespace detail

#endif  // GAMEFEEL_RICOCHET_RAY_HPP

// ---- The ball, and its calls (parts/ball_interface.hpp) -------------------------------------------------------------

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

// ==== The workings. Nothing below is needed to use the calls above. ==================================================
//
// The work is done in double. A wall is hit only while it is being approached, so a bounce needs no step away from it.
// Each leg takes five steps: sweep, gather contacts, ask the game, solve, integrate. `RayFlight` joins the first four
// for a ray, and `BallFlight` all five for a ball.
//
//   leg    A straight piece of a path: from contact to contact, or one tick of a ball under forces.
//   skin   The gap that a centre keeps from a wall: two float roundings, so that rounding takes it through none.
//   shaft  Two walls that face each other and leave the ball just room to pass. If they close on it, it is wedged.

#ifndef GAMEFEEL_RICOCHET_RAY_HPP  // That header has this section too.
namespace detail {

// ---- Checks on input (parts/checks.hpp) -----------------------------------------------------------------------------

// >>> checks: the same in every header.
// These read the bits, because -ffast-math removes std::isfinite. A float is read as a float, because g++ 12 can drop a
// rounding that is widened again.
template <class Bits, class Number>
Bits bits_of(Number value) {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}
inline bool is_finite(float value) { return bits_of<std::uint32_t>(value) << 1U < 0xFF000000U; }
inline bool is_finite(double value) { return bits_of<std::uint64_t>(value) << 1U < 0xFFE0000000000000U; }
inline bool is_non_negative(float value) { return is_finite(value) && value >= 0.0F; }
inline bool is_non_negative(double value) { return is_finite(value) && value >= 0.0; }
inline bool is_positive(float value) { return is_finite(value) && value > 0.0F; }
inline double wide(float value) { return static_cast<double>(value); }

// Never -0. For that, std::max(value, 0.0) and std::clamp give -0 on x86 but +0 with clang for ARM64 or WebAssembly.
template <class Number>
Number at_least_zero(Number value) {
    return value <= Number{0} ? Number{0} : value;
}

inline void report_bad_input([[maybe_unused]] const char* message) {
    GAMEFEEL_ON_BAD_INPUT(message);
#ifdef GAMEFEEL_DETAIL_PRINT_BAD_INPUT
    static std::atomic<const char*> printed[256];  // Each message is printed once. A system has under 100.
    for (std::atomic<const char*>& slot : printed) {
        const char* held = nullptr;
        if (slot.compare_exchange_strong(held, message)) {
            std::fprintf(stderr, "gamefeel::%s\n", message);
        }
        if (held == nullptr || held == message) {
            break;
        }
    }
#endif
}
inline bool expect(bool condition, const char* message) {
    if (!condition) {
        report_bad_input(message);
    }
    return condition;
}
inline bool accept(const char* why_not) { return expect(why_not == nullptr, why_not); }
// <<< checks

// >>> vectors: the same in every header that has them.
template <glm::length_t Size>
bool is_finite(const glm::vec<Size, float>& value) {
    bool finite = true;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        finite &= is_finite(value[axis]);
    }
    return finite;
}
template <glm::length_t Size>
glm::vec<Size, double> wide(const glm::vec<Size, float>& value) {
    return glm::vec<Size, double>{value};
}
// <<< vectors

// >>> math: the same in every header that has it.
#ifdef GAMEFEEL_SAME_BITS
namespace math = gamefeel::detail::math;
#else
namespace math {
using std::atan2, std::cos, std::exp, std::expm1, std::log, std::log1p, std::pow, std::sin, std::sqrt, std::tan;
using namespace glm;  // For cross, distance, dot, length and normalize.
}  // namespace math
#endif
// <<< math

// >>> limits: the same in every header that has them.
// Turns infinity, and FLT_MAX saved with six digits, into FLT_MAX, which means no limit. NaN passes through.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    const std::uint32_t magnitude = bits & 0x7FFFFFFFU;
    const bool is_none = magnitude >= 0x7F7FFFEEU && magnitude <= 0x7F800000U;  // From 3.40282e38 to infinity.
    constexpr float largest = 0x1.fffffep127F;
    return is_none ? (bits == magnitude ? largest : -largest) : limit;
}
// <<< limits

constexpr int bounce_ceiling = 1000000;
inline bool is_bounce_count(int count) { return count >= 0 && count <= bounce_ceiling; }

// Spelled out, because glm's subscripts are calls in a debug build.
inline bool is_finite(const glm::vec2& value) { return is_finite(value.x) && is_finite(value.y); }

// Floats cannot overflow a sum of doubles, so in these two, one test for finiteness does for all members.
inline bool is_valid(const Material& material) {
    return is_finite(double{material.bounciness} + double{material.grip} + double{material.kick}) &&
           material.bounciness >= 0.0F && material.grip >= 0.0F && material.kick >= 0.0F;
}
inline bool is_valid(const Wall& wall) {
    return is_finite(double{wall.a.x} + double{wall.a.y} + double{wall.b.x} + double{wall.b.y} + double{wall.radius}) &&
           wall.radius >= 0.0F && is_valid(wall.material);
}
inline bool accept_wall(const Wall& wall) {
    return is_valid(wall) ||
           expect(false, "ricochet: skipped a wall that is not finite, or has a negative radius or material");
}

// A ray reads only these settings, and a ball's preview those of `why_invalid_forces`.
inline const char* why_invalid_shape(const Params& params) {
    if (!is_non_negative(params.radius)) {
        return "ricochet: radius must be 0 or more";
    }
    if (!is_non_negative(params.bounce_friction)) {
        return "ricochet: bounce_friction must be 0 or more";
    }
    const bool is_share = is_non_negative(params.restitution) && params.restitution <= 1.0F;
    return is_share ? nullptr : "ricochet: restitution must be from 0 to 1";
}
inline const char* why_invalid_forces(const Params& params) {
    if (!is_finite(params.gravity.x) || !is_finite(params.gravity.y)) {
        return "ricochet: gravity must be finite";
    }
    if (!is_non_negative(params.friction) || !is_non_negative(params.table_friction)) {
        return "ricochet: friction and table_friction must be 0 or more";
    }
    if (!is_bounce_count(params.max_predict_bounces)) {
        return "ricochet: max_predict_bounces must be from 0 to 1,000,000";
    }
    return is_non_negative(params.linear_drag) ? why_invalid_shape(params) : "ricochet: linear_drag must be 0 or more";
}

template <class AnyRay>
bool accept_ray(const AnyRay& ray) {
    return expect(is_finite(ray.origin) && is_finite(ray.direction), "ricochet: the ray is not finite") &&
           expect(is_non_negative(finite_limit(ray.length)), "ricochet: length must be 0 or more") &&
           expect(is_bounce_count(ray.max_bounces), "ricochet: max_bounces must be from 0 to 1,000,000");
}

// ---- Tolerances, and small tools (parts/basics.hpp) -----------------------------------------------------------------

constexpr double never = 1e300;    // A distance or a time that is not reached. -ffast-math has no infinity.
constexpr double endless = 1e100;  // The longest time, in seconds. Times any speed, and squared, it fits a double.
constexpr std::size_t no_wall = SIZE_MAX;

constexpr double float_tolerance = 1e-6;    // A smaller fraction of a float input may be only its rounding.
constexpr double double_tolerance = 1e-12;  // The same for what is worked out in double.

// Even a thin ray stays a skin away from each wall: this much times the wall's largest coordinate. No rounding to
// float can cross it, which seals the joints.
constexpr double skin_per_coordinate = 2.0 * static_cast<double>(FLT_EPSILON);
constexpr double least_skin = 1e-44;   // For a wall at the origin: a few times the smallest float.
constexpr double contact_skins = 8.0;  // The contact margin. Walls within it are met together, as one corner.

// By value, unlike std::max, so that they compile to one instruction and no branch.
template <class Number>
Number larger(Number first, Number second) {
    return first > second ? first : second;
}
template <class Number>
Number smaller(Number first, Number second) {
    return first < second ? first : second;
}
inline double clamp(double value, double low, double high) { return smaller(larger(value, low), high); }

// Spelled out, because glm's are several calls deep in a debug build.
inline double dot(const glm::dvec2& first, const glm::dvec2& second) { return first.x * second.x + first.y * second.y; }
inline double cross(const glm::dvec2& first, const glm::dvec2& second) {
    return first.x * second.y - first.y * second.x;
}
inline double norm(const glm::dvec2& value) { return math::sqrt(value.x * value.x + value.y * value.y); }
inline double manhattan(const glm::dvec2& value) { return std::abs(value.x) + std::abs(value.y); }
inline double manhattan(const glm::dvec3& value) { return std::abs(value.x) + std::abs(value.y) + std::abs(value.z); }
inline bool is_zero(const glm::dvec2& value) { return value.x == 0.0 && value.y == 0.0; }
inline glm::dvec2 left_of(const glm::dvec2& direction) { return {-direction.y, direction.x}; }
inline glm::dvec2 advanced(const glm::dvec2& from, const glm::dvec2& rate, double time) {
    return {from.x + rate.x * time, from.y + rate.y * time};
}

template <class Vector>
Vector unit_or(Vector value, Vector fallback) {
    const double size = math::length(value);
    return size > 0.0 ? value / size : fallback;
}

// A list on the stack. Its items start out unset, because clearing them would cost as much as a bounce.
template <class Item, std::size_t Capacity>
struct SmallList {
    std::array<Item, Capacity> items;
    std::size_t count = 0;

    SmallList() {}  // With `= default`, `SmallList{}` would clear the items.

    // Has `make()` build the item in its place. To copy what was only just written stalls the processor.
    template <class Make>
    const Item& emplace(Make make) {
        return *::new (&items[count++]) Item(make());
    }
    void add(const Item& item) { items[count++] = item; }
    [[nodiscard]] bool empty() const { return count == 0; }
    [[nodiscard]] bool full() const { return count == Capacity; }
    [[nodiscard]] const Item* begin() const { return items.data(); }
    [[nodiscard]] const Item* end() const { return items.data() + count; }
};

// A reference to a function of any type, as std::function_ref is. It must not outlive that function.
template <class Signature>
class Callback;

template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
public:
    Callback() = default;
    template <class Function>
    Callback(const Function& function) : function_(&function), call_(call<Function>) {}

    explicit operator bool() const { return call_ != nullptr; }
    Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

private:
    template <class Function>
    GAMEFEEL_DETAIL_FLATTEN static Result call(const void* function, Arguments... arguments) {
        return (*static_cast<const Function*>(function))(arguments...);
    }

    const void* function_ = nullptr;
    Result (*call_)(const void*, Arguments...) = nullptr;
};

// ---- One wall: the nearest point on it, and where a ray enters it (parts/capsule.hpp) -------------------------------

// End caps are this many skins smaller than the rest of a wall, so that a ball does not feel a straight joint.
constexpr double cap_shrink = 1e-3;

// What a wall does to a ball that touches it. These types have no initialisers, so that a list of them is free to make.
struct Surface {
    glm::dvec2 velocity;  // Of a moving wall, where it is nearest to the ball.
    double escape_speed;  // The extra speed with which a ball must leave a spinning wall, not to be met again at once.
    std::size_t wall;
    float restitution;
    float grip;
    float kick;
    bool stops;
};

// A wall grown by the ball's radius, so that the ball is a point: everything within `reach` of a segment.
struct Capsule : Surface {
    glm::dvec2 a;
    glm::dvec2 b;
    glm::dvec2 tangent;
    double length;
    double skin;
    double reach;
    float radius;  // The wall's own.
    bool one_way;
    bool is_bare;  // Neither the wall nor the ball has a radius, so `reach` is only the skin.

    [[nodiscard]] double cap_reach() const { return reach - cap_shrink * skin; }
    [[nodiscard]] double contact_margin() const { return contact_skins * skin; }
    [[nodiscard]] bool is_thin() const { return is_bare && length > 0.0; }
};

inline double largest_coordinate(const Wall& wall) {
    return larger(larger(std::abs(double{wall.a.x}), std::abs(double{wall.a.y})),
                  larger(std::abs(double{wall.b.x}), std::abs(double{wall.b.y})));
}

inline double skin_of(double largest_coordinate, double radius) {
    return skin_per_coordinate * (largest_coordinate + radius) + least_skin;
}
inline float restitution_of(const Material& material, float restitution) {
    return smaller(material.bounciness * restitution, 1.0F);
}

// The ball's size and settings, which turn walls into capsules. `padding` and `shrink` are those of its `Memory`.
struct Shape {
    const Params& params;
    double padding = 0.0;
    double shrink = 0.0;

    // For a wall that has moved to `a` and `b`. `scale` is the size of those coordinates.
    [[nodiscard]] Capsule capsule(std::size_t index, const Wall& wall, glm::dvec2 a, glm::dvec2 b, double scale) const {
        const glm::dvec2 edge{b.x - a.x, b.y - a.y};
        const double length = norm(edge);
        const glm::dvec2 tangent = length > 0.0 ? glm::dvec2{edge.x / length, edge.y / length} : glm::dvec2{1.0, 0.0};
        const double radius = wide(wall.radius) + wide(params.radius);
        const double skin = skin_of(scale, radius);
        const double reach = larger(radius - shrink, padding);
        const float restitution = restitution_of(wall.material, params.restitution);
        const bool stops = (wall.layers & params.stop_layers) != 0;
        return {{{0.0, 0.0}, 0.0, index, restitution, wall.material.grip, wall.material.kick, stops},
                a,
                b,
                tangent,
                length,
                skin,
                larger(reach, skin),
                wall.radius,
                wall.one_way,
                reach < skin};
    }
    [[nodiscard]] Capsule capsule(std::size_t index, const Wall& wall) const {
        return capsule(index, wall, {wall.a.x, wall.a.y}, {wall.b.x, wall.b.y}, largest_coordinate(wall));
    }
};

// The part of a capsule that is nearest to a point.
struct Nearest {
    glm::dvec2 core;    // On the segment.
    glm::dvec2 normal;  // Towards the point.
    double distance;    // From the segment.
    double gap;         // From the surface; negative inside.
};

// With `on_face`, the segment is taken to have no ends.
inline Nearest nearest_on(const Capsule& capsule, glm::dvec2 point, bool on_face = false) {
    const glm::dvec2 offset = point - capsule.a;
    const glm::dvec2 left = left_of(capsule.tangent);
    const double along = dot(capsule.tangent, offset);
    if (on_face || (along > 0.0 && along < capsule.length)) {
        const double height = cross(capsule.tangent, offset);
        return {point - left * height, left * std::copysign(1.0, height), std::abs(height),
                std::abs(height) - capsule.reach};
    }
    const glm::dvec2 end = along <= 0.0 ? capsule.a : capsule.b;
    const double distance = norm(point - end);
    return {end, distance > 0.0 ? (point - end) / distance : left, distance, distance - capsule.cap_reach()};
}

// A one-way wall is there only for a ball that is on its left, and not part of the way through.
inline bool is_solid(const Capsule& capsule, const Nearest& nearest) {
    return !capsule.one_way ||
           (cross(capsule.tangent, nearest.normal) > 0.0 && nearest.gap >= -capsule.contact_margin());
}

struct Entry {
    double distance = never;  // Along the ray.
    bool on_face = false;     // Otherwise on an end cap.
};

// Where a ray first touches a capsule while approaching it; at once if it starts inside, going deeper.
inline Entry enter_either_side(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const double side = std::copysign(1.0, cross(capsule.tangent, origin - capsule.a));
    const double height = side * cross(capsule.tangent, origin - capsule.a);
    const double descent = -side * cross(capsule.tangent, direction);
    const double run = dot(capsule.tangent, direction);
    // From the very line of the segment, every direction leads away.
    const bool descends = descent > double_tolerance && height > float_tolerance * capsule.skin;
    const double to_face = descends ? larger(height - capsule.reach, 0.0) / descent : 0.0;
    const double along = dot(capsule.tangent, origin - capsule.a) + run * to_face;
    if (along > 0.0 && along < capsule.length) {
        return descends ? Entry{to_face, true} : Entry{};
    }

    const glm::dvec2 to_cap = (along <= 0.0 ? capsule.a : capsule.b) - origin;
    const double ahead = dot(direction, to_cap);
    const double aside = cross(direction, to_cap);
    const double chord_squared = capsule.cap_reach() * capsule.cap_reach() - aside * aside;
    if (chord_squared >= 0.0) {
        return ahead > double_tolerance * capsule.reach ? Entry{larger(ahead - math::sqrt(chord_squared), 0.0), false}
                                                        : Entry{};
    }
    // A ray that misses the smaller cap can still slip in under the face.
    if (descends && capsule.length > 0.0 && (along <= 0.0 ? run > 0.0 : run < 0.0)) {
        const double to_end = dot(capsule.tangent, to_cap) / run;
        return height > descent * to_end ? Entry{larger(to_end, 0.0), true} : Entry{};
    }
    return {};
}

// The same, but a one-way wall may let the ray through.
inline Entry enter(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const Entry entry = enter_either_side(capsule, origin, direction);
    const bool lets_through = capsule.one_way && entry.distance < never &&
                              (cross(capsule.tangent, direction) >= 0.0 ||
                               !is_solid(capsule, nearest_on(capsule, origin + direction * entry.distance)));
    return lets_through ? Entry{} : entry;
}

// ---- The broad phase: which walls are near (parts/world.hpp) --------------------------------------------------------

using WallVisitor = Callback<void(std::size_t index, const Wall& wall)>;
class MovingWall;
using MoverVisitor = Callback<void(std::size_t index, const MovingWall& wall)>;
struct Forces;

// A ball whose centre is in a solid tile.
struct Burial {
    glm::dvec2 position;
    double radius;
    std::uint32_t open;  // A tile on none but these layers counts as free.
    glm::dvec2 up;       // Against gravity, of length 1, or zero.
    Callback<bool(const glm::dvec2& place)> can_reach;
};

// Where it can go, and the side of that tile which faces that way.
struct WayOut {
    glm::dvec2 position;
    std::size_t index;
    Wall side;
};

// The one interface to every kind of world. A query visits the valid, still walls on the ball's layers that come
// within `reach` plus their contact margin. It may visit others too, in any order, or twice: no result depends on that.
class World {
public:
    std::size_t wall_count = 0;
    bool is_refused = false;     // The world as a whole is bad input.
    double cache_range = never;  // Within this reach, one `around` is cheaper than an `along` for every leg.
    double max_radius = never;   // Of a ball.
    bool has_movers = false;
    bool has_zones = false;
    bool has_tiles = false;

    virtual void around(const glm::dvec2& /*point*/, double /*reach*/, const WallVisitor& /*visit*/) const {}
    // `visit` may shorten `length`. The wall `except` may be left out.
    virtual void along(const glm::dvec2& /*origin*/, const glm::dvec2& /*direction*/, const double& /*length*/,
                       double /*reach*/, std::size_t /*except*/, const WallVisitor& /*visit*/) const {}

    // The rest is for balls. Until `start_clock`, walls that move count as still ones, which is how a ray meets them.
    virtual void start_clock() {}
    virtual void each_mover(const MoverVisitor& /*visit*/) const {}
    virtual void apply_zones(const glm::dvec2& /*from*/, const glm::dvec2& /*to*/, Forces& /*forces*/) const {}

    // Only tiles have an inside. `outward` is the normal of a tile's side, and zero for any other wall.
    [[nodiscard]] virtual std::uint32_t layers_at(const glm::dvec2& /*point*/) const { return 0; }
    [[nodiscard]] virtual glm::dvec2 outward(std::size_t /*wall*/) const { return {0.0, 0.0}; }
    [[nodiscard]] virtual std::optional<WayOut> way_out(const Burial& /*burial*/) const { return std::nullopt; }

    [[nodiscard]] bool accepts(float radius) const {
        return expect(wide(radius) <= max_radius, "ricochet: among tiles, a radius may be at most 64 tiles");
    }

protected:
    ~World() = default;
};

inline std::uint32_t layers_met(const Params& params) { return params.layers | params.stop_layers; }

// A reach with room for the skin and the contact margin of any wall within these coordinates.
inline double with_contact_margin(double reach, double largest_coordinate) {
    return reach + (contact_skins + 2.0) * skin_per_coordinate * (largest_coordinate + reach) + double{FLT_MIN};
}
// How far a search from this point can be off by its own rounding.
inline double search_error(const glm::dvec2& point) { return contact_skins * DBL_EPSILON * manhattan(point); }

// Two separating-axis tests, which between them pass every segment within `reach` of a ray from (0, 0), and few others.
// `half` is from the segment's middle to one end.
inline bool is_by_the_line(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction,
                           double reach) {
    return std::abs(cross(direction, middle)) <= std::abs(cross(direction, half)) + reach;
}
inline bool is_on_the_way(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction, double length,
                          double reach) {
    const double first = cross(half, middle);  // The heights of the ray's ends over the segment, times `half`.
    const double last = first - cross(half, direction) * length;
    const double ahead = dot(direction, middle);
    return larger(larger(smaller(first, last), -larger(first, last)) - reach * manhattan(half),
                  larger(ahead - length, -ahead) - std::abs(dot(direction, half)) - reach) <= 0.0;
}

template <class Range>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<const Range&>()))>;

// Each kind of world specialises this. Any other type gives one error, and then acts as an empty world, so that no more
// errors follow.
template <class Walls, class Enable = void>
class WorldOf final : public World {
public:
    WorldOf(const Walls& /*walls*/, const Params& /*params*/) {
        static_assert(!std::is_same_v<Walls, Walls>,
                      "ricochet: the world must be a vector or an array of Wall, Mover or Zone, a Scene, a tile map or "
                      "a combine() of those. One Wall is not a world, nor is a pointer");
    }
};

// The `World` of a plain list, which looks at every wall.
template <class Walls>
class WorldOf<Walls, std::enable_if_t<std::is_convertible_v<const Element<Walls>&, const Wall&>>> final : public World {
public:
    WorldOf(const Walls& walls, const Params& params) : walls_(std::data(walls)), layers_(layers_met(params)) {
        wall_count = std::size(walls);
        for (std::size_t index = 0; index < wall_count; ++index) {
            if (const Wall& wall = walls_[index]; (wall.layers & layers_) != 0) {
                accept_wall(wall);
            }
        }
    }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        each(point, reach, no_wall, visit, [](const glm::dvec2& middle, const glm::dvec2& half, double within) {
            return std::abs(middle.x) <= std::abs(half.x) + within && std::abs(middle.y) <= std::abs(half.y) + within;
        });
    }
    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t except, const WallVisitor& visit) const override {
        each(origin, reach, except, visit, [&](const glm::dvec2& middle, const glm::dvec2& half, double within) {
            return is_by_the_line(middle, half, direction, within) &&
                   is_on_the_way(middle, half, direction, length, within);
        });
    }

private:
    template <class Test>
    void each(const glm::dvec2& origin, double reach, std::size_t except, const WallVisitor& visit,
              Test is_near) const {
        reach += search_error(origin);
        glm::dvec2 middle{0.0, 0.0};  // Made once, because each constructor is a call in a debug build.
        glm::dvec2 half{0.0, 0.0};
        for (std::size_t index = 0; index < wall_count; ++index) {
            const Wall& wall = walls_[index];
            half.x = 0.5 * (double{wall.b.x} - double{wall.a.x});
            half.y = 0.5 * (double{wall.b.y} - double{wall.a.y});
            middle.x = double{wall.a.x} - origin.x + half.x;
            middle.y = double{wall.a.y} - origin.y + half.y;
            if ((wall.layers & layers_) != 0 && index != except &&
                is_near(middle, half, with_contact_margin(reach + double{wall.radius}, largest_coordinate(wall))) &&
                is_valid(wall)) {
                visit(index, wall);
            }
        }
    }

    const Element<Walls>* walls_;  // Not `const Wall*`: a derived type has another stride.
    std::uint32_t layers_;
};

// ---- The world as one ray or ball meets it (parts/surroundings.hpp) -------------------------------------------------

template <std::size_t Capacity>
bool contains(const WallSet<Capacity>& set, std::size_t wall) {
    bool found = false;
    for (std::uint32_t slot = 0; slot < set.count; ++slot) {
        found = found || set.walls[slot] == wall;
    }
    return found;
}

// Between steps, a one-way wall is solid to any ball on its left that was not already part of the way through.
inline bool holds_up(const Capsule& capsule, const Nearest& nearest, const Memory& memory) {
    return is_solid(capsule, nearest) ||
           (cross(capsule.tangent, nearest.normal) > 0.0 && memory.ledges.count < memory.ledges.walls.size() &&
            !contains(memory.ledges, capsule.wall));
}

using NearVisitor = Callback<void(const Capsule& capsule, const Nearest& nearest)>;

class Surroundings {
public:
    Surroundings(const World& walls, const Params& settings, Memory& remembered)
        : world(walls), params(settings), memory(remembered) {}
    virtual ~Surroundings() = default;

    const World& world;
    const Params& params;
    Memory& memory;
    bool is_resuming = false;  // The ball is where the game has left it, so `holds_up` says what is solid.

    [[nodiscard]] Shape shape() const { return {params, memory.padding, memory.shrink}; }
    [[nodiscard]] double radius() const { return wide(params.radius) + memory.padding; }

    // Visits the walls whose gap from a ball at `point` is at most `range` plus their contact margin.
    virtual void around(const glm::dvec2& point, double range, const NearVisitor& visit) const {
        world.around(point, radius() + range, [&](std::size_t index, const Wall& wall) {
            visit_if_near(shape().capsule(index, wall), point, range, visit);
        });
    }
    // The same, without those that the ball goes through.
    template <class Visit>
    void solid_around(const glm::dvec2& point, double range, const Visit& visit) const {
        around(point, range, [&](const Capsule& capsule, const Nearest& nearest) {
            if (!contains(memory.passing, capsule.wall) &&
                (is_resuming ? holds_up(capsule, nearest, memory) : is_solid(capsule, nearest))) {
                visit(capsule, nearest);
            }
        });
    }
    // To be called when a wall or the ball's shape may have changed. Only a ball has a cache.
    virtual void drop_cache() {}

protected:
    static void visit_if_near(const Capsule& capsule, const glm::dvec2& point, double range, const NearVisitor& visit) {
        if (const Nearest nearest = nearest_on(capsule, point); nearest.gap <= range + capsule.contact_margin()) {
            visit(capsule, nearest);
        }
    }
};

// Those of a set that a ball at `point` touches.
template <std::size_t Capacity>
GAMEFEEL_DETAIL_RARE WallSet<Capacity> still_touching(const Surroundings& walls, glm::dvec2 point,
                                                      const WallSet<Capacity>& set) {
    WallSet<Capacity> kept;
    for (std::uint32_t slot = 0; slot < set.count; ++slot) {
        bool touches = false;
        walls.around(point, 0.0,
                     [&](const Capsule& capsule, const Nearest&) { touches |= capsule.wall == set.walls[slot]; });
        if (touches) {
            kept.walls[kept.count++] = set.walls[slot];
        }
    }
    return kept;
}

// Adds a wall to a set, and drops those that a ball at `point` has left. False if there is no room.
template <std::size_t Capacity>
bool remember(const Surroundings& walls, const glm::dvec2& point, std::size_t wall, WallSet<Capacity>& set) {
    set = still_touching(walls, point, set);
    const bool fits = set.count < Capacity;
    if (fits) {
        set.walls[set.count++] = static_cast<std::uint32_t>(wall);
    }
    return fits;
}

// A wall that the ball has passed and come clear of may be met again.
inline void forget_passed(Surroundings& walls, const glm::dvec2& point) {
    if (walls.memory.passing.count > 0) {
        walls.memory.passing = still_touching(walls, point, walls.memory.passing);
    }
}

// ---- The contact solver and the rebound, in 2D and 3D (parts/solver.hpp) --------------------------------------------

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

// ---- Contacts with walls, and the velocity that leaves them (parts/contact.hpp) -------------------------------------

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

// ---- The vertex rule (parts/vertex.hpp) -----------------------------------------------------------------------------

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

// ---- Step 1, sweep: the first still wall on a straight leg (parts/sweep.hpp) ----------------------------------------

constexpr double touching_skins = 1e-4;  // A shorter way to a wall counts as none, or a ball at rest would creep.

// The wall that a leg begins on and leads away from. A capsule is convex, so the sweep need not test it.
struct Departure {
    std::size_t wall = no_wall;
    glm::dvec2 normal{0.0, 0.0};
    double depth = 0.0;  // How far the leg must rise along the normal to be out of that wall's contact margin.
};

// The part of a leg to sweep. Distances count from the leg's start, so they are the same in whichever frame a wall is
// reached.
struct Segment {
    glm::dvec2 start;
    glm::dvec2 direction;
    double from = 0.0;
    double to = 0.0;
    Departure departure{};

    [[nodiscard]] glm::dvec2 at(double distance) const { return advanced(start, direction, distance); }
};

// Where a sweep ends.
struct Landing {
    double distance = never;  // From the leg's start, or `never` if no wall is in the way. Then nothing else is set.
    glm::dvec2 position{0.0, 0.0};
    Manifold contacts;       // The wall that is struck, or the two of a vertex. None if the segment ends on the way in.
    bool is_alone = false;   // No other wall is near. That saves the search for more contacts, and changes no result.
    bool on_vertex = false;  // The vertex rule has chosen the contacts, and there are no more.
    bool is_bare = false;    // As in the `Capsule` that is struck.
    Departure departure{};   // For the next leg.
};

using Capsules = SmallList<Capsule, 16>;

// The nearest of the walls that it is shown. Of two at one distance, the one with the lower index wins.
class FirstWall {
public:
    FirstWall(const Segment& segment, const Memory& memory)
        : length(segment.to - segment.from), segment_(segment), memory_(memory) {}

    const Capsule* capsule = nullptr;
    Entry entry{};
    double ahead = 0.0;  // Its `look_ahead`.
    double length;       // From the start of the segment: how far a wall may still matter.

    void consider(const Capsule& other) {
        Entry own = enter(other, segment_.start, segment_.direction);
        own.distance = own.distance < touching_skins * other.skin ? 0.0 : own.distance;
        if (own.distance > smaller(segment_.to, entry.distance) || contains(memory_.passing, other.wall) ||
            (own.distance == entry.distance && other.wall >= capsule->wall)) {
            return;
        }
        const double own_ahead = look_ahead(other, segment_.direction);
        if (own.distance + own_ahead >= segment_.from || !is_behind(other)) {
            capsule = &other;
            entry = own;
            ahead = own_ahead;
            length = larger(entry.distance - segment_.from, 0.0) + ahead;
        }
    }

    // Whether it is the only wall within the contact margin of where it is struck.
    [[nodiscard]] bool is_alone_among(const Capsules& others) const {
        for (const Capsule& other : others) {
            if (other.wall != capsule->wall &&
                is_beside(other, segment_.at(entry.distance), segment_.direction, ahead)) {
                return false;
            }
        }
        const Departure& left = segment_.departure;
        return left.wall == no_wall ||
               entry.distance * dot(left.normal, segment_.direction) > left.depth + capsule->contact_margin();
    }

private:
    // The game may have put a wall across the part of the leg that has been flown.
    [[nodiscard]] GAMEFEEL_DETAIL_RARE bool is_behind(const Capsule& other) const {
        return enter(other, segment_.at(segment_.from), segment_.direction).distance >= never;
    }

    const Segment& segment_;
    const Memory& memory_;
};

// Shows `first` the walls that the broad phase finds, and keeps them in `found`. False if they did not all fit.
inline bool search_world(const Surroundings& walls, const Segment& segment, FirstWall& first, Capsules& found) {
    bool do_all_fit = true;
    const auto visit = [&](std::size_t index, const Wall& wall) {
        if (index == segment.departure.wall || (first.capsule != nullptr && index == first.capsule->wall)) {
            return;
        }
        if (found.full()) {  // Only the nearest is kept.
            first.capsule = first.capsule != nullptr ? &(found.items[0] = *first.capsule) : nullptr;
            found.count = 1;
            do_all_fit = false;
        }
        first.consider(found.emplace([&] { return walls.shape().capsule(index, wall); }));
    };
    walls.world.along(segment.at(segment.from), segment.direction, first.length, walls.radius(), segment.departure.wall,
                      visit);
    return do_all_fit;
}

// `cached`, unless it is null, has all the walls near the segment. The vertex rule applies only to a contact that
// passes `is_bounce`: a ball that leans on a wall is about to roll, and is aimed at nothing.
template <class IsBounce>
Landing sweep(const Surroundings& walls, const Segment& segment, const Capsules* cached, const IsBounce& is_bounce) {
    FirstWall first{segment, walls.memory};
    Capsules found;
    bool knows_all = true;
    if (cached != nullptr) {
        for (const Capsule& capsule : *cached) {
            first.consider(capsule);
        }
    } else {
        knows_all = search_world(walls, segment, first, found);
    }
    Landing landing;
    if (first.capsule == nullptr) {
        return landing;
    }
    const Capsule& struck = *first.capsule;
    const glm::dvec2 touch = segment.at(first.entry.distance);
    const Nearest nearest = nearest_on(struck, touch, first.entry.on_face);
    const Contact& contact = landing.contacts.emplace([&] { return contact_of(struck, nearest); });
    landing.distance = first.entry.distance;
    landing.position = touch;
    landing.is_bare = struck.is_bare;
    landing.is_alone = knows_all && first.is_alone_among(cached != nullptr ? *cached : found);

    const bool may_be_vertex = !landing.is_alone || is_aimed_at(struck.a - touch, segment.direction, struck.skin) ||
                               is_aimed_at(struck.b - touch, segment.direction, struck.skin);
    if (struck.is_thin() && may_be_vertex && is_bounce(contact)) {
        if (const auto goal = meet_vertex(walls, struck, touch, segment.direction, landing.contacts)) {
            const double way_in = larger(dot(segment.direction, *goal - touch), 0.0);
            const double room = segment.to - landing.distance;
            landing.position = way_in > room ? touch + (*goal - touch) * (room / way_in) : *goal;
            landing.distance = way_in > room ? segment.to : landing.distance + way_in;
            landing.contacts.count = way_in > room ? 0 : landing.contacts.count;
            landing.is_alone = false;
            landing.on_vertex = true;
        }
    }
    if (landing.is_alone) {
        landing.departure = {struck.wall, nearest.normal, struck.contact_margin() - nearest.gap};
    }
    return landing;
}

// ---- Step 2, gather contacts: the other walls that touch the ball where it lands (parts/gather.hpp) -----------------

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

// ---- Step 3, ask the game: which contacts are solid, and whether one stops the ball (parts/game.hpp) ----------------

// True for a null pointer, and for an empty std::function. A lambda that converts to a pointer is never null.
template <class Function>
bool is_null([[maybe_unused]] const Function& function) {
    if constexpr (std::is_pointer_v<Function> ||
                  (std::is_constructible_v<bool, Function> && !std::is_convertible_v<Function, bool>)) {
        return !function;
    } else {
        return false;
    }
}

// What a callback returns, or void if it cannot be called so. A static_assert is then the only error.
template <class Function, class... Arguments>
using ResultOf =
    std::decay_t<typename std::conditional_t<std::is_invocable_v<Function, Arguments...>,
                                             std::invoke_result<Function, Arguments...>, std::decay<void>>::type>;

// Whether a result is meant as an answer: it wraps one, as a std::optional does, or it has an `action`.
template <class Result, class AnyResponse, class = Action>
inline constexpr bool resembles_answer =
    std::is_convertible_v<Action, Result> || std::is_convertible_v<AnyResponse, Result>;
template <class Result, class AnyResponse>
inline constexpr bool resembles_answer<Result, AnyResponse, decltype(Result::action)> = true;

// The user's `on_hit`, made to give a valid response. A result that is no `Action` or response counts as `bounce`.
template <class OnHit, class AnyResponse, class... Arguments>
struct Handler {
    using Result = ResultOf<OnHit&, const Arguments&...>;
    static constexpr bool can_answer = std::is_same_v<Result, AnyResponse> || std::is_same_v<Result, Action>;

    OnHit& on_hit;

    [[nodiscard]] bool answers() const { return can_answer && !is_null(on_hit); }
    AnyResponse operator()(const Arguments&... arguments) const {
        constexpr bool is_on_hit = std::is_invocable_v<OnHit&, const Arguments&...>;
        static_assert(is_on_hit,
                      "ricochet: on_hit must take a Hit, a Hit3D in 3D, or (std::size_t ball, Hit) for balls "
                      "that step together. It is the last argument: a Ray takes no time");
        static_assert(can_answer || std::is_void_v<Result> || !resembles_answer<Result, AnyResponse>,
                      "ricochet: on_hit answers with a plain Action or Response; for a Hit3D, a Response3D");
        if (is_null(on_hit)) {
            return {};
        }
        if constexpr (can_answer) {
            AnyResponse response{on_hit(arguments...)};
            const bool is_valid = response.action >= Action::bounce && response.action <= Action::stop &&
                                  (!response.velocity || is_finite(*response.velocity)) &&
                                  (!response.position || is_finite(*response.position));
            if (response.position && response.action == Action::bounce) {
                response.action = Action::pass;
            }
            return expect(is_valid,
                          "ricochet: on_hit answered with no Action, or a velocity or position that is not finite")
                       ? response
                       : AnyResponse{};
        } else {
            if constexpr (is_on_hit) {
                static_cast<void>(on_hit(arguments...));
            }
            return {};
        }
    }
};
template <class OnHit>
using HitHandler = Handler<OnHit, Response, Hit>;

// Where the hits go. Any of it may be null.
struct Game {
    Callback<Response(const Hit&)> on_hit{};
    // If it answers, `on_hit` is asked about each wall beforehand. Otherwise it hears of each hit afterwards.
    bool answers = false;
    Path* path = nullptr;
    Hit* last_hit = nullptr;
    bool has_jumped = false;  // The ball is landing from a jump, so an answer with a position counts as a bare pass.
};

template <class OnHit>
Game game_of(const HitHandler<OnHit>& handler, Path* path = nullptr) {
    return is_null(handler.on_hit) ? Game{{}, false, path} : Game{handler, handler.answers(), path};
}

// What the game has decided about one collision.
struct Verdict {
    Manifold solid;  // The contacts to leave. None if the ball passes them all.
    std::optional<glm::dvec2> velocity{};
    std::optional<glm::dvec2> position{};  // To jump to.
    bool stops = false;                    // Then `solid` is the wall that stops the ball, and no other.
    bool is_trapped = false;               // Every way out that was tried ran into one more wall.

    [[nodiscard]] bool is_final() const { return stops || position; }
};

// A ray or a ball as it meets walls.
struct Arrival {
    glm::dvec2 position;
    glm::dvec2 velocity;  // At this moment.
    glm::dvec2 heading;   // The mean velocity of the leg that has ended.
    double distance;      // This and `time` are as in `Hit`.
    double time;
};

// All that differs between a ray and a ball in this step.
struct Dynamics {
    Callback<bool(const Contact&)> is_bounce;  // False if it only brushes that wall, or rolls on it.
    Callback<std::optional<glm::dvec2>(const Verdict&)> heading_after;  // Of the next leg. None if there is no way out.
};

template <class AnyPath, class Point>
void add_jump(AnyPath& path, const Point& destination) {
    path.jumps.push_back(path.points.size());
    path.points.push_back(destination);
}

// Records a hit, and calls `on_hit`.
inline Response tell(const Game& game, Surroundings& walls, const Arrival& arrival, const Contact& contact) {
    const Hit hit{glm::vec2{arrival.position},
                  glm::vec2{contact.point},
                  glm::vec2{contact.normal},
                  contact.wall,
                  static_cast<float>(arrival.distance),
                  static_cast<float>(smaller(larger(contact.impact(arrival.velocity), 0.0), double{FLT_MAX})),
                  arrival.time,
                  glm::vec2{arrival.velocity}};
    if (game.path != nullptr) {
        game.path->hits.push_back(hit);
        game.path->points.push_back(hit.position);
    }
    Response response;
    if (game.on_hit) {
        response = game.on_hit(hit);
        // A ball that has landed in a portal, or is on its way out of a portal's tile, is not sent back.
        if (response.position && (game.has_jumped || dot(walls.world.outward(contact.wall), contact.normal) < -0.5)) {
            response = {Action::pass};
        }
        walls.drop_cache();
    }
    if (game.last_hit != nullptr && response.action != Action::pass) {
        *game.last_hit = hit;
    }
    return response;
}

// Tells the game of a bounce or a stop, unless it has been asked about that wall already.
inline void report(const Game& game, Surroundings& walls, const Arrival& arrival, const Contact& contact) {
    if (!game.answers) {
        tell(game, walls, arrival, contact);
    }
}

// Puts the contacts of one collision to the game, one by one, and adds its answers to a verdict.
struct Questioner {
    const Game& game;
    Surroundings& walls;
    const Arrival& arrival;
    const Dynamics& dynamics;
    Verdict& verdict;

    // `heading` is the velocity that runs into the contact.
    void add(const Contact& contact, const glm::dvec2& heading) const {
        const Action action = game.answers ? ask(contact) : Action::bounce;
        if (action != Action::pass) {
            verdict.stops = action == Action::stop || contact.stops;
            verdict.solid.count = verdict.stops ? 0 : verdict.solid.count;
            verdict.solid.insert(contact, heading);
        }
    }

    // Adds a wall that the ball was about to hit as well, and then those in its way out, until that is free.
    GAMEFEEL_DETAIL_RARE void add_blockers() const {
        constexpr int max_rounds = 16;  // Three are usual.
        if (const auto other = find_blocker(walls, verdict.solid, arrival.position, arrival.heading, true)) {
            add(*other, arrival.velocity);
        }
        for (int round = 0; round < max_rounds && !verdict.is_final(); ++round) {
            const std::optional<glm::dvec2> heading = dynamics.heading_after(verdict);
            const auto blocker =
                heading ? find_blocker(walls, verdict.solid, arrival.position, *heading, false) : std::nullopt;
            if (!blocker) {
                return;
            }
            add(*blocker, *heading);
        }
        verdict.is_trapped = !verdict.is_final();
    }

    // Calls `on_hit`, and remembers its answer. It is not asked again about a solid wall that the ball only leans on.
    [[nodiscard]] GAMEFEEL_DETAIL_RARE Action ask(const Contact& contact) const {
        Memory& memory = walls.memory;
        const bool is_known = contains(memory.solid, contact.wall);
        if (is_known && !contact.stops && !dynamics.is_bounce(contact)) {
            return Action::bounce;
        }
        const Response response = tell(game, walls, arrival, contact);
        if (response.velocity) {
            verdict.velocity = wide(*response.velocity);
        }
        if (response.position) {
            verdict.position = wide(*response.position);
            return response.action;
        }
        if (response.action == Action::pass) {
            const bool fits = remember(walls, arrival.position, contact.wall, memory.passing);
            return expect(fits, "ricochet: a ball can pass 16 walls at a time") ? Action::pass : Action::bounce;
        }
        if (!is_known) {
            remember(walls, arrival.position, contact.wall, memory.solid);
        }
        return response.action;
    }
};

inline Verdict ask_game(const Game& game, Surroundings& walls, const Arrival& arrival, const Manifold& struck,
                        const Neighbours& neighbours, const Dynamics& dynamics) {
    Verdict verdict;
    const Questioner questioner{game, walls, arrival, dynamics, verdict};
    for (const Contact& contact : neighbours.stop_wall) {
        questioner.add(contact, arrival.velocity);
    }
    for (const Contact& contact : struck) {
        if (!verdict.is_final() && !contains(walls.memory.passing, contact.wall)) {
            questioner.add(contact, arrival.velocity);
        }
    }
    if (neighbours.may_block && !verdict.is_final() && !verdict.solid.empty()) {
        questioner.add_blockers();
    }
    return verdict;
}

// ---- Depenetration: a start inside walls, or a jump into them (parts/depenetration.hpp) -----------------------------

// The shortest push that clears all overlaps at once, if there is room. Every wall within its length has a say, so it
// cannot cross one. A point that is on a thin wall leaves it on the side of `lean`, unless that is zero.
inline std::optional<glm::dvec2> shortest_push(const Surroundings& walls, glm::dvec2 point, glm::dvec2 lean) {
    constexpr int max_rounds = 32;  // Each adds the wall that the push so far leaves deepest. Three are usual.
    Manifold manifold;
    std::optional<Projection<2>> push = Projection<2>{};
    for (int round = 0; round < max_rounds && push; ++round) {
        std::optional<Contact> deepest;
        const auto order = [&](const Contact& contact) { return std::tuple{contact.slack(push->value), contact.wall}; };
        walls.solid_around(point, norm(push->value), [&](const Capsule& capsule, Nearest nearest) {
            if (nearest.distance < 0.5 * capsule.skin && !is_zero(lean)) {
                const double side = cross(capsule.tangent, capsule.one_way ? nearest.normal : lean);
                nearest.normal = left_of(capsule.tangent) * std::copysign(1.0, side);
                nearest.gap = dot(nearest.normal, point - nearest.core) - capsule.reach;
            }
            Contact contact = contact_of(capsule, nearest);
            contact.least = -nearest.gap;
            if (contact.slack(push->value) < -0.5 * cap_shrink * capsule.skin &&
                (!deepest || order(contact) < order(*deepest))) {
                deepest = contact;
            }
        });
        if (!deepest) {
            return push->value;
        }
        manifold.insert(*deepest, push->value);
        push = project({0.0, 0.0}, manifold, wedge_sine);
    }
    return std::nullopt;
}

// Makes a ball thin enough for a shaft of its own width. False if it has been shrunk before.
GAMEFEEL_DETAIL_RARE inline bool shrink_to_fit(Surroundings& walls, glm::dvec2 point) {
    constexpr double shrink_skins = 0.6;  // More than rounding takes from each side of a shaft.
    if (walls.memory.shrink > 0.0) {
        return false;
    }
    double skin = never;
    walls.solid_around(point, 0.0, [&](const Capsule& capsule, const Nearest&) { skin = smaller(skin, capsule.skin); });
    walls.memory.shrink = skin < never ? shrink_skins * skin : 0.0;
    walls.drop_cache();
    return walls.memory.shrink > 0.0;
}

// The nearest place to `point` that is clear of all walls, if there is one.
GAMEFEEL_DETAIL_RARE inline std::optional<glm::dvec2> depenetrate(Surroundings& walls, glm::dvec2 point,
                                                                  glm::dvec2 lean) {
    std::optional<glm::dvec2> push = shortest_push(walls, point, lean);
    if (!push && shrink_to_fit(walls, point)) {
        push = shortest_push(walls, point, lean);
    }
    return push ? std::optional{point + *push} : std::nullopt;
}

// The side to which a new shot leaves a thin wall that it starts on: the one that it points to; failing that the one
// against `gravity`, or else its left.
inline glm::dvec2 lean_of(glm::dvec2 velocity, glm::dvec2 gravity) {
    constexpr double last_resort = 1e-3;
    const glm::dvec2 heading = unit_or(velocity, {0.0, 0.0});
    return heading + (unit_or(-gravity, {0.0, 0.0}) + left_of(heading) * last_resort) * float_tolerance;
}

struct Start {
    glm::dvec2 position;
    glm::dvec2 velocity;
    bool is_embedded;  // There was no room to push the ball to.
    bool stops;
};

inline Start jump(Game game, Surroundings& walls, Arrival arrival, const Verdict& verdict, glm::dvec2 gravity);

// Asks the game about each wall that a ball starts inside, in the order of their indices, and then pushes it clear.
// `gravity` is given for a new shot. One that is under way keeps to the side of a thin wall that it is on.
GAMEFEEL_DETAIL_RARE inline Start start_inside(const Game& game, Surroundings& walls, Arrival arrival,
                                               std::optional<glm::dvec2> gravity) {
    constexpr int max_questions = 64;  // Each costs a search of the world. The other walls count as solid.
    const auto never_bounces = [](const Contact&) { return false; };
    const Dynamics dynamics{never_bounces, {}};
    Verdict verdict;
    const Questioner questioner{game, walls, arrival, dynamics, verdict};
    std::optional<Capsule> wall;
    for (int question = 0; question < max_questions && !verdict.is_final(); ++question) {
        const std::size_t next = wall ? wall->wall + 1 : 0;
        wall.reset();
        walls.solid_around(arrival.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
            if (nearest.gap < -capsule.contact_margin() && (capsule.stops || game.answers) && capsule.wall >= next &&
                (!wall || capsule.wall < wall->wall)) {
                wall = capsule;
            }
        });
        if (!wall) {
            break;
        }
        questioner.add(contact_of(*wall, nearest_on(*wall, arrival.position)), arrival.velocity);
    }
    if (verdict.position) {
        return jump(game, walls, arrival, verdict, gravity.value_or(glm::dvec2{0.0}));
    }
    const glm::dvec2 velocity = verdict.velocity.value_or(arrival.velocity);
    const std::optional<glm::dvec2> clear =
        depenetrate(walls, arrival.position, gravity ? lean_of(velocity, *gravity) : glm::dvec2{0.0});
    arrival.position = clear.value_or(arrival.position);
    if (verdict.stops) {
        report(game, walls, arrival, contact_of(*wall, nearest_on(*wall, arrival.position)));
    }
    return {arrival.position, velocity, !clear, verdict.stops};
}

// Whether the straight way between two points crosses no solid wall but those of tiles.
inline bool can_reach(const World& world, const glm::dvec2& from, const glm::dvec2& to) {
    const Params thin;
    const glm::dvec2 direction = unit_or(to - from, {1.0, 0.0});
    const double length = norm(to - from);
    bool is_clear = true;
    world.along(from, direction, length, 0.0, no_wall, [&](std::size_t index, const Wall& wall) {
        is_clear &= !is_zero(world.outward(index)) ||
                    enter(Shape{thin}.capsule(index, wall), from, direction).distance > length;
    });
    return is_clear;
}

// `start_inside`, for a ball that may be in a solid tile. It first comes out of that, unless the game lets it pass.
// Tiles on none but the `open` layers count as free.
GAMEFEEL_DETAIL_RARE inline Start dig_out(const Game& game, Surroundings& walls, Arrival arrival, std::uint32_t open,
                                          glm::dvec2 gravity) {
    const auto is_reachable = [&](const glm::dvec2& place) { return can_reach(walls.world, arrival.position, place); };
    const Burial burial{arrival.position, walls.radius(), open, unit_or(-gravity, {0.0, 0.0}), is_reachable};
    const bool is_buried = (walls.world.layers_at(arrival.position) & ~open) != 0;
    if (const std::optional<WayOut> way = is_buried ? walls.world.way_out(burial) : std::nullopt) {
        const Capsule side = walls.shape().capsule(way->index, way->side);
        const Contact contact = contact_of(side, nearest_on(side, arrival.position).core, left_of(side.tangent));
        const auto always_bounces = [](const Contact&) { return true; };
        Verdict verdict;
        walls.memory.passing = {};  // What the game said of these walls, it said of another tile.
        Questioner{game, walls, arrival, {always_bounces, {}}, verdict}.add(contact, arrival.velocity);
        if (verdict.position) {
            return jump(game, walls, arrival, verdict, gravity);
        }
        arrival.position = verdict.solid.empty() ? arrival.position : way->position;
        arrival.velocity = verdict.velocity.value_or(arrival.velocity);
        if (verdict.stops) {
            report(game, walls, arrival, contact);
            return {arrival.position, arrival.velocity, false, true};
        }
    }
    return start_inside(game, walls, arrival, gravity);
}

// Takes a ball to the position that the game has answered. It starts there as a new shot does.
inline Start jump(Game game, Surroundings& walls, Arrival arrival, const Verdict& verdict, glm::dvec2 gravity) {
    arrival.position = verdict.position.value_or(arrival.position);
    arrival.velocity = verdict.velocity.value_or(arrival.velocity);
    if (game.path != nullptr) {
        add_jump(*game.path, glm::vec2{arrival.position});
    }
    game.has_jumped = true;
    return verdict.stops ? Start{arrival.position, arrival.velocity, false, true}
                         : dig_out(game, walls, arrival, 0, gravity);
}

// ---- The loop of a ray (parts/ray.hpp) ------------------------------------------------------------------------------

// Legs that end in no bounce, in one call. That is minutes of rolling for a ball, and a ray never comes near it.
constexpr int max_quiet_legs = 65536;
inline bool is_out_of_legs(int legs, int bounces) { return legs > max_quiet_legs + 4 * bounces; }

// Whether a velocity leads into a contact by more than the rounding of floats, and more than `threshold`.
inline bool runs_into(const Contact& contact, const glm::dvec2& velocity, const glm::dvec2& heading,
                      double threshold = 0.0) {
    return contact.impact(velocity) > float_tolerance * (manhattan(heading) + manhattan(contact.velocity)) + threshold;
}

// After bad input, or a result that overflows, the outcome is the origin alone.
inline Outcome outcome_of(glm::vec2 origin, const glm::dvec2& position, double length, int bounces, End end) {
    const Outcome outcome{{position.x, position.y}, static_cast<float>(length), bounces, end};
    const bool is_good = end != End::bad_input && expect(is_finite(outcome.position) && is_finite(outcome.length),
                                                         "ricochet: the result would overflow");
    return is_good ? outcome : Outcome{origin, 0.0F, 0, End::bad_input};
}

// Follows a ray leg by leg. Its steps give `End::finished` if it goes on.
class RayFlight {
public:
    RayFlight(const Ray& ray, const Params& params, const World& world, const Game& game)
        : ray_(ray),
          game_(game),
          walls_(world, params, memory_),
          position_(wide(ray.origin)),
          leg_{position_, math::normalize(wide(ray.direction))} {}

    GAMEFEEL_DETAIL_FLATTEN Outcome run() {
        const double limit = wide(finite_limit(ray_.length));
        End end = walls_.world.is_refused ? End::bad_input : start();
        for (int legs = 0; end == End::finished && length_ < limit; ++legs) {
            end = is_out_of_legs(legs, bounces_) ? End::step_limit : fly_leg(limit);
        }
        return outcome_of(ray_.origin, position_, length_, bounces_, end);
    }

private:
    End fly_leg(double limit) {
        // 1. Sweep.
        const auto is_bounce = [&](const Contact& contact) { return bounces_off(contact); };
        leg_.to = leg_.from + (limit - length_);
        const Landing landing = sweep(walls_, leg_, nullptr, is_bounce);
        if (landing.distance < leg_.from) {  // `on_hit` has switched on a wall where the ray is.
            return begin_leg(leg_.direction);
        }
        position_ = landing.distance < never ? landing.position : leg_.at(leg_.to);
        if (landing.contacts.empty()) {
            length_ = limit;
            return End::finished;
        }
        length_ += landing.distance - leg_.from;
        leg_.from = landing.distance;
        if (landing.is_alone && !game_.answers && !landing.contacts.items[0].stops) {
            return leave(landing.contacts, std::nullopt, landing.departure);  // Steps 2 and 3 would change nothing.
        }

        // 2. Gather contacts.
        const Neighbours neighbours = gather_contacts(walls_, landing, leg_.direction);
        if (neighbours.is_shaft && shrink_to_fit(walls_, position_)) {
            return begin_leg(leg_.direction);
        }

        // 3. Ask the game.
        const auto heading_after = [&](const Verdict& verdict) {
            return std::optional{solve(verdict.solid, verdict.velocity)};
        };
        const Verdict verdict =
            ask_game(game_, walls_, arrival(), landing.contacts, neighbours, {is_bounce, heading_after});
        if (verdict.position) {
            return begin_at(jump(game_, walls_, arrival(), verdict, {0.0, 0.0}));
        }
        if (verdict.stops) {
            report(game_, walls_, arrival(), verdict.solid.items[0]);
            return End::stop_layer;
        }
        if (verdict.solid.empty()) {  // The ray passes: along the very same leg, unless it was given a direction.
            return verdict.velocity ? begin_leg(*verdict.velocity) : End::finished;
        }
        return leave(verdict.solid, verdict.is_trapped ? glm::dvec2{0.0} : verdict.velocity, landing.departure);
    }

    End leave(const Manifold& solid, const std::optional<glm::dvec2>& answer, const Departure& departure) {
        if (const Contact* hit =
                squarest(solid, leg_.direction, [&](const Contact& own) { return bounces_off(own); })) {
            if (bounces_ == ray_.max_bounces) {
                return End::bounce_limit;
            }
            ++bounces_;
            report(game_, walls_, arrival(), *hit);
        }
        // 4. Solve.
        const End end = begin_leg(solve(solid, answer), departure);
        return end == End::at_rest && solid.is_wedge() ? End::wedged : end;
    }

    // A ray's walls stand still, so they always allow it to stop.
    [[nodiscard]] glm::dvec2 solve(const Manifold& solid, const std::optional<glm::dvec2>& answer) const {
        return slide(solid, answer ? *answer : bounce(solid, leg_.direction, walls_.params)).value_or(glm::dvec2{0.0});
    }

    // A ray moves at a speed of 1, or not at all.
    End begin_leg(const glm::dvec2& velocity, const Departure& departure = {}) {
        const bool is_unit = std::abs(dot(velocity, velocity) - 1.0) <= double_tolerance;
        leg_ = {position_, is_unit ? velocity : unit_or(velocity, {0.0, 0.0}), 0.0, 0.0, departure};
        forget_passed(walls_, position_);
        return is_zero(leg_.direction) ? End::at_rest : End::finished;
    }

    GAMEFEEL_DETAIL_RARE End start() {
        bool overlaps = false;
        walls_.solid_around(position_, 0.0,
                            [&](const Capsule&, const Nearest& nearest) { overlaps |= nearest.gap < 0.0; });
        return overlaps ? begin_at(start_inside(game_, walls_, arrival(), glm::dvec2{0.0})) : End::finished;
    }

    GAMEFEEL_DETAIL_RARE End begin_at(const Start& start) {
        position_ = start.position;
        return start.stops ? End::stop_layer : begin_leg(start.velocity);
    }

    [[nodiscard]] bool bounces_off(const Contact& contact) const {
        return runs_into(contact, leg_.direction, leg_.direction);
    }
    [[nodiscard]] Arrival arrival() const { return {position_, leg_.direction, leg_.direction, length_, length_}; }

    const Ray& ray_;
    const Game& game_;
    Memory memory_;
    Surroundings walls_;
    glm::dvec2 position_;
    Segment leg_;
    double length_ = 0.0;
    int bounces_ = 0;
};

template <class Walls>
Outcome trace(const Ray& ray, const Params& params, const Walls& walls, const Game& game) {
    if (!accept_ray(ray) || !accept(why_invalid_shape(params))) {
        return {ray.origin, 0.0F, 0, End::bad_input};
    }
    if (ray.direction == glm::vec2{0.0F} || ray.length == 0.0F) {
        return {ray.origin};
    }
    const WorldOf<Walls> world{walls, params};
    return RayFlight{ray, params, world, game}.run();
}

// ---- Paths, and the points to draw along them, in 2D and 3D (parts/path.hpp) ----------------------------------------

// Empties a path, keeping its memory, and has `draw()` fill it and give the outcome.
template <class AnyPath, class Point, class Draw>
void redraw(AnyPath& path, Point origin, Draw draw) {
    constexpr std::size_t usual_hits = 16;  // Room for these at once spares an aim line most of its allocations.
    path.points.reserve(usual_hits + 2);
    path.points.assign(1, origin);
    path.hits.reserve(usual_hits);
    path.hits.clear();
    path.jumps.clear();
    const auto outcome = draw();
    if (outcome.end == End::bad_input) {
        path.points.resize(1);
        path.hits.clear();
        path.jumps.clear();
    } else if (outcome.position != path.points.back()) {
        path.points.push_back(outcome.position);
    }
    path.length = outcome.length;
    path.bounces = outcome.bounces;
    path.end = outcome.end;
}

template <class AnyPath>
using PointOf = typename decltype(AnyPath::points)::value_type;

// The length of the line that leads to one of a path's points. It is 0 for the first, and after a jump.
template <class AnyPath>
double length_to(const AnyPath& path, std::size_t index) {
    const bool has_line = index > 0 && !std::binary_search(path.jumps.begin(), path.jumps.end(), index);
    return math::distance(wide(path.points[index]), wide(path.points[has_line ? index - 1 : index]));
}

// The length of all the lines. None if there are no points, or one is not finite.
template <class AnyPath>
std::optional<double> length_of(const AnyPath& path) {
    double length = 0.0;
    for (std::size_t index = 0; index < path.points.size(); ++index) {
        length += length_to(path, index);
    }
    const bool is_good = expect(is_finite(length), "ricochet: the path is not finite") && !path.points.empty();
    return is_good ? std::optional{length} : std::nullopt;
}

// A place on a path, which only moves forward.
struct Cursor {
    std::size_t index = 0;  // Of the last point passed.
    double passed = 0.0;    // The distance to that point.

    template <class AnyPath>
    auto move_to(const AnyPath& path, double distance) {
        const auto& points = path.points;
        for (; index + 1 < points.size(); ++index) {
            const double length = length_to(path, index + 1);
            if (distance < passed + length) {
                const auto leg = wide(points[index + 1]) - wide(points[index]);
                return PointOf<AnyPath>{wide(points[index]) + leg * ((distance - passed) / length)};
            }
            passed += length;
        }
        return points.back();
    }
};

template <class AnyPath>
PointOf<AnyPath> point_along(const AnyPath& path, float distance) {
    if (!length_of(path)) {
        return PointOf<AnyPath>{0.0F};
    }
    const bool is_number = expect(is_finite(finite_limit(distance)), "ricochet: distance is not a number");
    return is_number ? Cursor{}.move_to(path, larger(wide(finite_limit(distance)), 0.0)) : path.points.front();
}

template <class AnyPath>
std::vector<PointOf<AnyPath>> dots(const AnyPath& path, float spacing, float offset) {
    constexpr double max_dots = 1e6;
    const std::optional<double> length = length_of(path);
    std::vector<PointOf<AnyPath>> result;
    if (length && expect(is_finite(offset), "ricochet: offset is not finite") &&
        expect(is_positive(spacing) && *length < wide(spacing) * max_dots,
               "ricochet: spacing must be more than 0, and give under 1,000,000 dots")) {
        const double first = std::fmod(std::fmod(wide(offset), wide(spacing)) + wide(spacing), wide(spacing));
        Cursor cursor;
        for (int count = 0; first + wide(spacing) * count <= *length * (1.0 + float_tolerance); ++count) {
            result.push_back(cursor.move_to(path, first + wide(spacing) * count));
        }
    }
    return result;
}

}  // namespace detail

// ---- The public calls for walls, rays and paths (parts/ray_calls.hpp) -----------------------------------------------

inline const char* why_invalid(const Params& params) {
    return detail::is_bounce_count(params.max_step_bounces) ? detail::why_invalid_forces(params)
                                                            : "ricochet: max_step_bounces must be from 0 to 1,000,000";
}

inline Wall circle(glm::vec2 position, float radius, std::uint32_t layers) {
    return {position, position, radius, layers};
}

inline std::vector<Wall> polyline(const std::vector<glm::vec2>& points, float radius, std::uint32_t layers) {
    std::vector<Wall> walls;
    for (std::size_t index = 1; index < points.size(); ++index) {
        walls.push_back({points[index - 1], points[index], radius, layers});
    }
    return walls;
}

inline std::vector<Wall> polygon(const std::vector<glm::vec2>& points, float radius, std::uint32_t layers) {
    std::vector<Wall> walls = polyline(points, radius, layers);
    if (points.size() > 2) {
        walls.push_back({points.back(), points.front(), radius, layers});
    }
    return walls;
}

inline std::vector<Wall> box(glm::vec2 low, glm::vec2 high, float radius, std::uint32_t layers) {
    return polygon({low, {high.x, low.y}, high, {low.x, high.y}}, radius, layers);
}

template <class... Parts>
std::vector<Wall> join(const Parts&... parts) {
    std::vector<Wall> walls;
    [[maybe_unused]] const auto append = [&](const auto& part) {
        if constexpr (std::is_convertible_v<decltype(part), const Wall&>) {
            walls.push_back(part);
        } else {
            walls.insert(walls.end(), std::begin(part), std::end(part));
        }
    };
    (append(parts), ...);
    return walls;
}

inline Ray slingshot(glm::vec2 origin, glm::vec2 drag_start, glm::vec2 cursor, float max_length) {
    max_length = detail::finite_limit(max_length);
    if (!detail::expect(detail::is_finite(origin) && detail::is_finite(drag_start) && detail::is_finite(cursor),
                        "ricochet: a point is not finite") ||
        !detail::expect(detail::is_non_negative(max_length), "ricochet: max_length must be 0 or more")) {
        return {detail::is_finite(origin) ? origin : glm::vec2{0.0F}, {0.0F, 0.0F}, 0.0F};
    }
    const glm::dvec2 force = glm::dvec2{drag_start} - glm::dvec2{cursor};
    const double length = detail::smaller(detail::math::length(force), detail::wide(max_length));
    return {origin, glm::vec2{detail::unit_or(force, {0.0, 0.0}) * length}, static_cast<float>(length)};
}

template <class Walls>
Path predict(const Ray& ray, const Params& params, const Walls& walls) {
    Path path;
    predict_into(path, ray, params, walls);
    return path;
}

template <class Walls, class OnHit>
Outcome predict(const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    return detail::trace(ray, params, walls, detail::game_of<OnHit>({on_hit}));
}

template <class Walls, class OnHit>
void predict_into(Path& path, const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    detail::redraw(path, ray.origin,
                   [&] { return detail::trace(ray, params, walls, detail::game_of<OnHit>({on_hit}, &path)); });
}

inline glm::vec2 point_along(const Path& path, float distance) { return detail::point_along(path, distance); }

inline std::vector<glm::vec2> dots(const Path& path, float spacing, float offset) {
    return detail::dots(path, spacing, offset);
}

#endif  // GAMEFEEL_RICOCHET_RAY_HPP

namespace detail {

// ---- The forces on a ball (parts/forces.hpp) ------------------------------------------------------------------------

constexpr double tick = 1.0 / 240.0;  // Seconds. Under forces, a ball's own clock begins a new leg this often.

// What acts on a ball at one place.
struct Forces {
    glm::dvec2 pull{0.0, 0.0};      // Length per second squared.
    glm::dvec2 flow{0.0, 0.0};      // The velocity that friction and drag bring the ball to.
    double friction = 0.0;          // Speed lost per second, all the time.
    double rolling_friction = 0.0;  // The same, on a wall that carries the ball.
    double drag = 0.0;              // The fraction of the speed that is lost per second.
};

// The forces all over a world.
struct ForceField {
    ForceField(const World& walls, const Params& params) : world(walls) {
        const bool is_level = params.gravity.x == 0.0F && params.gravity.y == 0.0F;
        base.pull = {params.gravity.x, params.gravity.y};
        base.friction = double{params.table_friction} + (is_level ? double{params.friction} : 0.0);
        base.rolling_friction = is_level ? 0.0 : double{params.friction};
        base.drag = double{params.linear_drag};
        ticks = !is_level || base.friction > 0.0 || base.drag > 0.0 || world.has_zones || world.has_movers;
    }

    const World& world;
    Forces base;  // Outside zones.
    bool ticks;   // False if nothing but a still wall can change a ball's velocity.

    // For the tick that a ball begins with this position and velocity.
    [[nodiscard]] Forces at(const glm::dvec2& position, const glm::dvec2& velocity) const {
        Forces here = base;
        if (world.has_zones) {
            world.apply_zones(position, advanced(position, velocity, tick), here);
        }
        return here;
    }
};

// ---- The world as a ball meets it: with walls that move, and a cache of those nearby (parts/ball_surroundings.hpp) --

inline bool moves(const Surface& surface) { return !is_zero(surface.velocity) || surface.escape_speed > 0.0; }

// The end of a sweep against a moving wall.
struct MoverLanding {
    double wait = never;               // Seconds until the ball's leg has to end.
    std::optional<Contact> contact{};  // None if it ends for another reason, such as that the wall stops.
};

// A wall of ricochet/movers.hpp. Times are seconds since the step began.
class MovingWall {
public:
    // The wall at that time, with the velocity of its part that is nearest to `point`.
    [[nodiscard]] virtual Capsule capsule(const Shape& shape, std::size_t index, const Motion& motion, double time,
                                          const glm::dvec2& point) const = 0;
    // Looks `span` seconds ahead from `now`, which is the time of `motion`.
    [[nodiscard]] virtual MoverLanding sweep(const Shape& shape, std::size_t index, const Motion& motion, double now,
                                             double span) const = 0;

protected:
    ~MovingWall() = default;
};

// Visits every moving wall as it is at `time`, with the velocity of its part that is nearest to `point`.
template <class Visit>
void each_moving_capsule(const World& world, const Shape& shape, const Motion& motion, double time,
                         const glm::dvec2& point, const Visit& visit) {
    if (world.has_movers) {
        world.each_mover([&](std::size_t index, const MovingWall& mover) {
            visit(mover.capsule(shape, index, motion, time, point));
        });
    }
}

// A frame has several ticks. They all sweep the walls that one query of the broad phase has found.
class BallSurroundings final : public Surroundings {
public:
    BallSurroundings(const World& walls, const Params& settings, Motion& motion, double start_time)
        : Surroundings(walls, settings, motion.memory),
          time(start_time),
          motion_(motion),
          widest_range_(walls.cache_range) {}

    double time;  // Seconds since the step began, which is when the moving walls were where they say.

    void around(const glm::dvec2& point, double range, const NearVisitor& visit) const override {
        if (cached(point, range) != nullptr) {
            for (const Capsule& capsule : cache_) {
                visit_if_near(capsule, point, range, visit);
            }
        } else {
            Surroundings::around(point, range, visit);
        }
        each_moving_capsule(world, shape(), motion_, time, point,
                            [&](const Capsule& capsule) { visit_if_near(capsule, point, range, visit); });
    }

    void drop_cache() override { range_ = -1.0; }

    // Keeps the still walls within `range` of a ball at `centre`, unless they are too many.
    void fill_cache(const glm::dvec2& centre, double range) {
        if (range > widest_range_) {
            return;
        }
        centre_ = centre;
        range_ = range;
        cache_.count = 0;
        world.around(centre, radius() + range, [&](std::size_t index, const Wall& wall) {
            if (cache_.full()) {
                widest_range_ = 0.5 * range;  // So that it is not tried again in every tick.
                drop_cache();
            } else if (const Capsule& capsule = cache_.emplace([&] { return shape().capsule(index, wall); });
                       nearest_on(capsule, centre).gap > range + 2.0 * capsule.contact_margin()) {
                --cache_.count;
            }
        });
    }

    // All the still walls within `range` of a ball at `point`, or null if the cache does not reach that far.
    [[nodiscard]] const Capsules* cached(const glm::dvec2& point, double range) const {
        const glm::dvec2 offset{point.x - centre_.x, point.y - centre_.y};
        return range <= range_ && dot(offset, offset) <= (range_ - range) * (range_ - range) ? &cache_ : nullptr;
    }

private:
    const Motion& motion_;
    double widest_range_;
    glm::dvec2 centre_{0.0, 0.0};
    double range_ = -1.0;
    Capsules cache_;
};

// ---- Step 4 for a ball, solve: the velocity with which it leaves its contacts (parts/ball_solve.hpp) ----------------

// The restitution threshold: a bounce too weak to last two ticks is none, and the ball begins to roll.
inline double restitution_threshold(const Contact& contact, const Motion& motion, const glm::dvec2& velocity,
                                    const ForceField& field) {
    double pressure = 0.0;  // The acceleration that brings the ball back to the wall.
    if (field.ticks) {
        const Forces here = field.at(motion.position, velocity);
        pressure = std::abs(dot(here.pull, contact.normal));
        if (moves(contact)) {  // The wall may be pushing the ball along.
            pressure += here.friction + here.rolling_friction + here.drag * norm(velocity - here.flow);
        }
    }
    return 2.0 * (tick * pressure + contact.escape_speed);
}

// Adds the kick of the hardest bumper to a velocity that has rebounded.
inline glm::dvec2 kicked(const Manifold& manifold, const glm::dvec2& velocity, const Params& params) {
    const Contact* hardest = manifold.begin();
    for (const Contact& contact : manifold) {
        hardest = contact.kick > hardest->kick ? &contact : hardest;
    }
    const double kick = wide(hardest->kick);
    return kick > 0.0 ? bounce(manifold, velocity + hardest->normal * kick, params) : velocity;
}

// None if moving walls leave the ball no way out.
GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN inline std::optional<glm::dvec2> solve_ball(const Verdict& verdict,
                                                                                         const glm::dvec2& velocity,
                                                                                         const Params& params) {
    return slide(verdict.solid, verdict.velocity
                                    ? *verdict.velocity
                                    : kicked(verdict.solid, bounce(verdict.solid, velocity, params), params));
}

// ---- Step 5, integrate: the next leg of a ball (parts/integrate.hpp) ------------------------------------------------

// Friction and drag act on a tick's mean velocity (the implicit midpoint rule), so they never add energy, and they stop
// a ball exactly.
constexpr double half_tick = 0.5 * tick;
constexpr double glancing = 0.25;  // The steepest slope of a glancing hop.

// Takes up to `loss` off a speed.
inline glm::dvec2 slowed(glm::dvec2 velocity, double loss) {
    const double speed = norm(velocity);
    return speed > loss ? velocity - velocity * (loss / speed) : glm::dvec2{0.0};
}

// The friction, and a trace more under drag. Drag alone would never stop a ball; the trace does, when less than a
// float's rounding is left of the way.
inline double friction_of(const Forces& forces, const glm::dvec2& position) {
    return forces.friction + forces.drag * forces.drag * skin_per_coordinate * manhattan(position);
}

// A tick in the open.
inline Leg fly_a_tick(const glm::dvec2& position, const glm::dvec2& velocity, const Forces& forces) {
    Leg leg{position, velocity, advanced(velocity, forces.pull, half_tick), advanced(velocity, forces.pull, tick),
            true};
    if (forces.friction > 0.0 || forces.drag > 0.0) {
        const double friction = friction_of(forces, position);
        const glm::dvec2 slip =
            slowed(leg.mean_velocity - forces.flow, friction * half_tick) / (1.0 + forces.drag * half_tick);
        // The pull may turn a ball round within a tick, but friction can only stop it.
        const bool is_turned = dot(leg.last_velocity - forces.flow, slip) < 0.0;
        leg.mean_velocity = forces.flow + slip;
        leg.last_velocity = 2.0 * leg.mean_velocity - velocity;
        if (!is_turned && dot(leg.last_velocity - forces.flow, slip) <= 0.0) {
            leg.last_velocity = forces.flow;
        }
    }
    return leg;
}

// The speed along a floor with which a ball begins to roll. With a restitution of 1, a glancing hop too small to fly is
// turned into the roll, so that the joints of a curve take no energy.
inline double rolling_speed(const glm::dvec2& velocity, const Contact& floor) {
    const double speed = cross(floor.normal, velocity);
    const double slip = speed - cross(floor.normal, floor.velocity);
    const double hop = floor.slack(velocity);
    const bool is_turned = floor.restitution == 1.0F && hop > 0.0 && hop < glancing * std::abs(slip);
    return is_turned ? speed - slip + std::copysign(math::sqrt(slip * slip + hop * hop), slip) : speed;
}

// A tick along a floor: as in the open, but on its tangent. The floor's own friction brings the ball to the floor's
// speed, and the other to that of the flow.
inline Leg roll_a_tick(const glm::dvec2& position, glm::dvec2 velocity, const Forces& forces, const Contact& floor) {
    const glm::dvec2 tangent = left_of(floor.normal);
    const double weight = norm(forces.pull);
    const double slope = dot(tangent, forces.pull);
    const double pull = std::abs(slope) > float_tolerance * weight ? slope : 0.0;
    const double flow = dot(tangent, forces.flow);
    const double surface = dot(tangent, floor.velocity) + flow;
    const double speed = rolling_speed(velocity, floor);
    const double creep = float_tolerance * weight * half_tick;  // A lower speed is only the rounding of the settings.
    const double first = std::abs(speed - surface) > creep ? speed : surface;

    const bool is_pressed = -dot(floor.normal, forces.pull) > wedge_sine * weight;  // An upright wall bears nothing.
    const double damping = 1.0 / (1.0 + forces.drag * half_tick);
    const double grip = is_pressed ? forces.rolling_friction * wide(floor.grip) * half_tick * damping : 0.0;
    const double rub = friction_of(forces, position) * half_tick * damping;
    const double free = flow + (first + pull * half_tick - flow) * damping;
    // Below both speeds the frictions both push, above them both brake, and at either one it sticks.
    const double between = free + (surface > flow ? grip - rub : rub - grip);
    const double slid =
        clamp(clamp(between, smaller(surface, flow), larger(surface, flow)), free - grip - rub, free + grip + rub);
    const double mean = std::abs(slid - surface) > creep ? slid : surface;
    double last = 2.0 * mean - first;
    for (const double rest : {flow, surface}) {
        last =
            (last - rest) * (mean - rest) <= 0.0 && (first + pull * tick - rest) * (mean - rest) >= 0.0 ? rest : last;
    }
    const auto along = [&](double own) { return floor.normal * floor.least + tangent * own; };
    return {position, along(first), along(mean), along(last), true, true};
}

// The tick of a ball that touches walls. It flies if it would be clear of them for that long. Otherwise one wall
// carries it, or two hold it.
GAMEFEEL_DETAIL_RARE inline Leg tick_among(const Manifold& manifold, glm::dvec2 position, glm::dvec2 velocity,
                                           const Forces& forces) {
    const Leg open = fly_a_tick(position, velocity, forces);
    const glm::dvec2 pressing = manifold.allows(open.last_velocity) ? open.mean_velocity : open.last_velocity;
    if (manifold.allows(pressing)) {
        return open;
    }
    const Projection<2> allowed = project(pressing, manifold).value_or(Projection<2>{});
    if (allowed.count == 1) {
        const Contact& floor = manifold.items[allowed.planes[0]];
        // If what is left of its speed would roll it into another contact, it tries from rest.
        for (const glm::dvec2& start : {velocity, floor.velocity}) {
            if (const Leg leg = roll_a_tick(position, start, forces, floor); manifold.allows(leg.mean_velocity)) {
                return leg;
            }
        }
    }
    return {position, allowed.value, allowed.value, allowed.value, true, true};
}

// The leg that a ball begins with this velocity: among these contacts, or in the open if they are null.
inline Leg integrate(const Motion& motion, const glm::dvec2& velocity, const ForceField& field,
                     const Manifold* contacts) {
    if (!field.ticks) {  // An embedded ball ticks all the same, to look for room.
        return {motion.position, velocity, velocity, velocity, motion.is_embedded};
    }
    const Forces here = field.at(motion.position, velocity);
    return contacts != nullptr ? tick_among(*contacts, motion.position, velocity, here)
                               : fly_a_tick(motion.position, velocity, here);
}

// The velocity `phase` seconds into a leg that ticks.
inline glm::dvec2 velocity_at(const Leg& leg, double phase) {
    const double fraction = phase * (1.0 / tick);
    return {leg.first_velocity.x + (leg.last_velocity.x - leg.first_velocity.x) * fraction,
            leg.first_velocity.y + (leg.last_velocity.y - leg.first_velocity.y) * fraction};
}

// ---- What the game has changed since a ball's last step (parts/resume.hpp) ------------------------------------------

template <class AnyBall>
bool is_stuck(const AnyBall& ball) {
    return ball.end == End::stop_layer && ball.velocity == decltype(ball.velocity){0.0F} &&
           ball.position == ball.last_hit.position;
}

// Takes a position or a velocity that the game has set into the exact motion.
inline void notice_changes(Ball& ball) {
    Motion& motion = ball.internal;
    const auto differs = [](const glm::dvec2& exact, const glm::vec2& shown) {
        return static_cast<float>(exact.x) != shown.x || static_cast<float>(exact.y) != shown.y;
    };
    if (!motion.has_started || differs(motion.position, ball.position)) {
        Motion moved{glm::dvec2{ball.position}, glm::dvec2{ball.velocity}};
        moved.memory = motion.memory;  // A nudge within a sensor, a ledge or a tile is no new meeting.
        moved.memory.padding = moved.memory.shrink = 0.0;
        moved.memory.solid = {};
        motion = moved;
    } else if (differs(motion.velocity, ball.velocity)) {
        motion.velocity = glm::dvec2{ball.velocity};
        motion.phase = 0.0;
    }
}

// Remembers the one-way walls that a ball is part of the way through. A new ball is taken to be passing only those
// that it is well inside, and moves away from.
inline void note_ledges(Motion& motion, const BallSurroundings& walls, bool is_new) {
    static constexpr double well_inside = 0.25;  // Of the distance at which it would touch.
    WallSet<4>& ledges = motion.memory.ledges;
    ledges = {};
    walls.around(motion.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        const bool is_rising =
            nearest.gap < -well_inside * capsule.reach && dot(nearest.normal, motion.velocity - capsule.velocity) > 0.0;
        if (!is_solid(capsule, nearest) && (is_rising || !is_new) && ledges.count < ledges.walls.size() &&
            !contains(ledges, capsule.wall)) {
            ledges.walls[ledges.count++] = static_cast<std::uint32_t>(capsule.wall);
        }
    });
}

// Remembers what a ball has got inside by its own motion.
inline void note_overlaps(Motion& motion, const BallSurroundings& walls) {
    note_ledges(motion, walls, false);
    motion.memory.tile_layers = walls.world.layers_at(motion.position);
}

// Whether the game has filled the tile that a ball is in, or has moved the ball into a solid one. If not, the ball
// notes the tile's layers.
inline bool notice_burial(Motion& motion, const World& world) {
    const std::uint32_t layers = world.layers_at(motion.position);
    const bool has_more = (layers & ~motion.memory.tile_layers) != 0;
    motion.memory.tile_layers = has_more ? motion.memory.tile_layers : layers;
    return has_more;
}

inline std::uint64_t hash_of(std::initializer_list<double> numbers) {
    constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15U;  // Odd, with well mixed bits: 2^64 over the golden ratio.
    std::uint64_t hash = 1;
    for (const double number : numbers) {
        hash = (hash ^ (hash >> 32U) ^ bits_of<std::uint64_t>(number)) * multiplier;
    }
    return hash;
}

inline std::uint64_t hash_of(const Forces& forces) {
    return hash_of({forces.pull.x, forces.pull.y, forces.flow.x, forces.flow.y, forces.friction,
                    forces.rolling_friction, forces.drag});
}

// How a ball stands among the walls as a step begins.
struct Footing {
    bool overlaps = false;
    bool is_still = false;         // Neither the ball nor any wall moves.
    std::uint64_t sleep_hash = 0;  // As in `Motion`. 0 unless it is still.
};

inline Footing footing_of(const Motion& motion, const BallSurroundings& walls, const ForceField& field) {
    Footing footing;
    footing.is_still = is_zero(motion.velocity) && !walls.world.has_movers;
    walls.around(motion.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        if (contains(motion.memory.passing, capsule.wall) || !holds_up(capsule, nearest, motion.memory)) {
            return;
        }
        if (footing.is_still) {  // A sum, because the walls come in any order.
            footing.sleep_hash += hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, wide(capsule.grip),
                                           wide(capsule.kick), capsule.stops ? 1.0 : 0.0});
        }
        // A ball that is under way may be a little inside a still wall by its own doing.
        const double slop = capsule.one_way ? capsule.contact_margin() : capsule.skin;
        footing.overlaps |= nearest.gap < (motion.has_started && !moves(capsule) ? -slop : 0.0);
    });
    if (footing.is_still) {
        footing.sleep_hash += hash_of(field.at(motion.position, motion.velocity));
    }
    return footing;
}

// Whether the game has taken away the mover that a ball rides on, faster than the ball could follow in a tick.
GAMEFEEL_DETAIL_RARE inline bool is_dropped(const Motion& motion, const BallSurroundings& walls,
                                            const ForceField& field) {
    const double fall = norm(field.at(motion.position, motion.velocity).pull) * tick;
    bool is_carried = false;
    each_moving_capsule(walls.world, walls.shape(), motion, walls.time, motion.position, [&](const Capsule& mover) {
        const Nearest nearest = nearest_on(mover, motion.position);
        const double leeway = fall + 4.0 * mover.escape_speed + float_tolerance * manhattan(mover.velocity);
        is_carried |= nearest.gap <= leeway * tick + mover.contact_margin() &&
                      contact_of(mover, nearest).slack(motion.leg.mean_velocity) <= leeway;
    });
    return !is_carried;
}

// ---- The loop of a ball (parts/ball.hpp) ----------------------------------------------------------------------------

// Called before each straight move of a ball, with the times at which that begins and ends.
using StretchVisitor = Callback<void(const Motion& motion, double from, double to)>;

// How long a ball is to fly.
struct Trip {
    double seconds;
    int max_bounces;
    bool is_preview = false;  // A preview reports the wall at its bounce limit. A step leaves that to the next step.
    // Only ricochet/together.hpp sets the rest.
    double start_time = 0.0;  // Seconds since the step began.
    StretchVisitor on_stretch{};
};

// Moves a ball leg by leg: the one loop behind `step` and its preview. Its steps give `End::finished` if it goes on.
class BallFlight {
public:
    BallFlight(Ball& ball, const Params& params, const World& world, const Game& game, const Trip& trip)
        : motion_(ball.internal),
          was_squeezed_(ball.end == End::squeezed),
          game_(game),
          trip_(trip),
          field_(world, params),
          walls_(world, params, motion_, trip.start_time),
          time_left_(smaller(trip.seconds, endless)) {}

    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] int bounces() const { return bounces_; }

    GAMEFEEL_DETAIL_FLATTEN End run() {
        const glm::dvec2 origin = motion_.position;
        End end = notice_burial(motion_, walls_.world) ? resume_buried() : End::finished;
        end = end == End::finished ? resume() : end;
        end = end == End::finished ? fly_legs() : end;
        if (motion_.position != origin || walls_.world.has_movers) {
            note_overlaps(motion_, walls_);
        }
        return end;
    }

private:
    End fly_legs() {
        const Leg& leg = motion_.leg;
        End end = End::finished;
        for (int legs = 0; end == End::finished; ++legs) {
            if (is_zero(leg.mean_velocity) && !is_zero(leg.first_velocity)) {
                begin_leg({0.0, 0.0});  // The ball has just stopped. A leg from a standstill shows whether it stays.
            }
            if (is_zero(leg.mean_velocity) && (time_left_ <= 0.0 || !walls_.world.has_movers)) {
                return motion_.is_wedged ? End::wedged : End::at_rest;
            }
            if (time_left_ <= 0.0) {
                break;
            }
            end = is_out_of_legs(legs, bounces_) ? End::step_limit : fly_leg();
        }
        return end;
    }

    // Where a leg is flown to: a wall, the end of its tick, or the end of the trip.
    struct LegEnd {
        glm::dvec2 position;
        double phase;
        bool ends_leg;  // Even with no contact.
    };

    End fly_leg() {
        const Leg& leg = motion_.leg;
        const double speed = norm(leg.mean_velocity);
        const bool ends_tick = leg.ticks && motion_.phase + time_left_ >= tick;
        const double phase = ends_tick ? tick : motion_.phase + time_left_;
        LegEnd stop{advanced(leg.start, leg.mean_velocity, phase), phase, ends_tick};
        const Capsules* cached = walls_within(speed * (phase - motion_.phase));
        if (cached != nullptr && cached->empty() && !walls_.world.has_movers) {
            return fly_free(stop, speed);  // As most legs do.
        }

        // 1. Sweep.
        Landing landing = speed > 0.0 ? sweep_still_walls(cached, speed, stop) : Landing{};
        if (landing.distance < speed * motion_.phase) {  // The game has put a wall where the ball is.
            begin_leg(motion_.velocity);
            return End::finished;
        }
        if (walls_.world.has_movers) {
            sweep_movers(landing, stop);
        }
        if (landing.contacts.empty()) {
            return fly_free(stop, speed);
        }
        move_to(stop, speed);
        landing.position = stop.position;
        return collide(landing);
    }

    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN End collide(const Landing& landing) {
        if (!expect(is_finite(glm::vec2{motion_.velocity}), "ricochet: the result would overflow")) {
            return End::bad_input;
        }
        // 2. Gather contacts.
        const Contact& struck = landing.contacts.items[0];
        const Neighbours neighbours = gather_contacts(walls_, landing, motion_.leg.mean_velocity);
        if (adapt_shape(struck, neighbours)) {
            begin_leg(motion_.velocity);
            return End::finished;
        }

        // 3. Ask the game.
        const auto is_bounce = [&](const Contact& contact) { return bounces_off(contact, motion_.velocity); };
        const auto heading_after = [&](const Verdict& verdict) {
            const std::optional<glm::dvec2> velocity = solve_ball(verdict, motion_.velocity, walls_.params);
            return velocity ? std::optional{integrate(motion_, *velocity, field_, &verdict.solid).mean_velocity}
                            : std::nullopt;
        };
        if (game_.answers && !trip_.is_preview && bounces_ == trip_.max_bounces && bounces_ > 0 && is_bounce(struck)) {
            return End::bounce_limit;  // Before asking, since the next step will meet this wall again.
        }
        const Verdict verdict =
            ask_game(game_, walls_, arrival(), landing.contacts, neighbours, {is_bounce, heading_after});
        if (verdict.position) {
            return begin_at(jump(game_, walls_, arrival(), verdict, field_.base.pull));
        }
        if (verdict.stops) {
            report(game_, walls_, arrival(), verdict.solid.items[0]);
            halt();
            return End::stop_layer;
        }
        if (verdict.solid.empty()) {  // The ball passes: along the very same leg, unless it was given a velocity.
            if (verdict.velocity) {
                begin_leg(*verdict.velocity);
            }
            return End::finished;
        }
        const bool is_on_mover = std::any_of(verdict.solid.begin(), verdict.solid.end(),
                                             [](const Contact& contact) { return moves(contact); });
        if (const Contact* hit = squarest(verdict.solid, motion_.velocity, is_bounce)) {
            if (bounces_ == trip_.max_bounces) {
                if (trip_.is_preview) {
                    report(game_, walls_, arrival(), *hit);
                }
                return End::bounce_limit;
            }
            ++bounces_;
            motion_.since_struck = is_on_mover ? 0.0 : motion_.since_struck;
            report(game_, walls_, arrival(), *hit);
        }

        // 4. Solve.
        const std::optional<glm::dvec2> velocity =
            verdict.is_trapped ? std::nullopt : solve_ball(verdict, motion_.velocity, walls_.params);

        // 5. Integrate. The ball rests once it has stopped, and a new leg from a standstill gets nowhere either.
        const bool had_stopped = motion_.phase == 0.0 && is_zero(motion_.leg.first_velocity);
        velocity ? begin_leg(*velocity, &verdict.solid) : halt();
        motion_.leg.rides &= is_on_mover;
        motion_.is_wedged = verdict.solid.is_wedge();
        if (is_zero(motion_.leg.mean_velocity) && !had_stopped) {
            begin_leg({0.0, 0.0});
        }
        departure_ = field_.ticks ? Departure{} : landing.departure;
        return velocity || verdict.is_trapped ? End::finished : End::squeezed;
    }

    // ---- Sweeping ----

    // These two bring `stop` forward to the first wall of their kind.
    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN Landing sweep_still_walls(const Capsules* cached, double speed,
                                                                           LegEnd& stop) const {
        const Leg& leg = motion_.leg;
        const Segment segment{leg.start, leg.mean_velocity / speed, speed * motion_.phase, speed * stop.phase,
                              departure_};
        Landing landing = sweep(walls_, segment, cached, [&](const Contact& contact) {
            return motion_.memory.padding == 0.0 && bounces_off(contact, leg.mean_velocity);
        });
        if (landing.distance < never) {
            stop.position = landing.position;
            stop.phase = landing.contacts.empty() ? stop.phase : larger(landing.distance / speed, motion_.phase);
            // A ball with no radius may be about to roll, and then needs the skins of all walls there for its padding.
            landing.is_alone &= !(field_.ticks && landing.is_bare);
        }
        return landing;
    }

    GAMEFEEL_DETAIL_RARE void sweep_movers(Landing& landing, LegEnd& stop) const {
        landing.is_alone = false;
        walls_.world.each_mover([&](std::size_t index, const MovingWall& mover) {
            if (contains(motion_.memory.passing, index)) {
                return;
            }
            const double span = stop.phase - motion_.phase;
            const MoverLanding own = mover.sweep(walls_.shape(), index, motion_, walls_.time, span);
            if (own.wait < span || (own.wait == span && landing.contacts.empty())) {
                stop = {advanced(motion_.position, motion_.leg.mean_velocity, own.wait), motion_.phase + own.wait,
                        true};
                landing.on_vertex = false;
                landing.contacts.count = 0;
                if (own.contact) {
                    landing.contacts.add(*own.contact);
                }
            }
        });
    }

    // All the still walls within `range` of the ball, or null if they are not cached.
    const Capsules* walls_within(double range) {
        const Capsules* cached = walls_.cached(motion_.position, range);
        if (cached == nullptr && field_.ticks) {
            cache_walls();
            cached = walls_.cached(motion_.position, range);
        }
        return cached;
    }

    // Caches the walls near the rest of a frame, or of a few ticks. One long straight leg is better traced directly.
    void cache_walls() {
        constexpr double horizon = 0.05;  // Seconds.
        if (field_.ticks || time_left_ <= horizon) {
            const double time = smaller(time_left_, horizon) * (1.0 + float_tolerance);
            const double speed = norm(motion_.velocity) + manhattan(field_.base.pull) * (time + tick);
            walls_.fill_cache(motion_.position, speed * time);
        }
    }

    // ---- Moving on ----

    // Moves to a stop at which there is no wall.
    End fly_free(const LegEnd& stop, double speed) {
        move_to(stop, speed);
        if (stop.ends_leg && (speed > 0.0 || time_left_ > 0.0)) {  // A ball at rest begins no tick as a step ends.
            begin_tick();
        } else {
            time_left_ = 0.0;
        }
        return End::finished;
    }

    void move_to(const LegEnd& stop, double speed) {
        const double time = stop.phase - motion_.phase;
        if (trip_.on_stretch) {
            trip_.on_stretch(motion_, walls_.time, walls_.time + time);
        }
        time_left_ -= time;
        walls_.time += time;
        length_ += speed * time;
        if (speed * time != 0.0) {
            motion_.sleep_hash = 0;
            motion_.is_wedged = false;
        }
        motion_.since_struck = smaller(motion_.since_struck + time, tick);
        motion_.phase = stop.phase;
        motion_.position = stop.position;
        if (motion_.leg.ticks) {
            motion_.velocity = velocity_at(motion_.leg, stop.phase);
        }
    }

    void begin_tick() {
        const Leg& leg = motion_.leg;
        if (game_.path != nullptr &&
            (!is_zero(field_.base.pull) || std::abs(cross(leg.first_velocity, leg.last_velocity)) >
                                               double_tolerance * dot(leg.mean_velocity, leg.mean_velocity))) {
            game_.path->points.emplace_back(motion_.position);  // The path bends here.
        }
        if (motion_.is_embedded) {
            push_clear();
        }
        begin_leg(motion_.velocity);
    }

    void begin_leg(const glm::dvec2& velocity, const Manifold* contacts = nullptr) {
        ::new (&motion_.leg) Leg(integrate(motion_, velocity, field_, contacts));  // In place, as in `SmallList`.
        enter_leg();
    }
    void halt() {
        motion_.leg = {motion_.position};
        enter_leg();
    }
    void enter_leg() {
        motion_.velocity = motion_.leg.first_velocity;
        motion_.phase = 0.0;
        departure_.wall = no_wall;
        forget_passed(walls_, motion_.position);
    }

    // ---- Contacts and overlaps ----

    [[nodiscard]] Arrival arrival() const {
        return {motion_.position, motion_.velocity, motion_.leg.mean_velocity, length_, walls_.time};
    }

    // False if the ball only brushes the wall, or rolls on it, or is still in the squeeze that ended its last step.
    [[nodiscard]] bool bounces_off(const Contact& contact, const glm::dvec2& velocity) const {
        const double threshold = restitution_threshold(contact, motion_, velocity, field_);
        return !(was_squeezed_ && motion_.is_embedded) &&
               (runs_into(contact, velocity, motion_.leg.mean_velocity, threshold) || contact.kick > 0.0F);
    }

    // Pads a thin ball that begins to roll, and shrinks one in a shaft. True if so: it then meets the walls anew.
    bool adapt_shape(const Contact& struck, const Neighbours& neighbours) {
        const double skin = neighbours.thickest_skin;
        if (field_.ticks && skin > motion_.memory.padding) {
            // The rule of vertex.hpp lifts a ball by a skin or so, which could keep up hops that are no higher for
            // ever.
            const bool barely_hops =
                dot(motion_.velocity, motion_.velocity) < 2.0 * norm(field_.base.pull) * contact_skins * skin;
            if (motion_.memory.padding > 0.0 || barely_hops || !bounces_off(struck, motion_.velocity)) {
                motion_.memory.padding = skin;
                walls_.drop_cache();
                push_clear();
                return true;
            }
        }
        return neighbours.is_shaft && shrink_to_fit(walls_, motion_.position);
    }

    void push_clear() {
        const std::optional<glm::dvec2> clear = depenetrate(walls_, motion_.position, {0.0, 0.0});
        motion_.is_embedded = !clear;
        motion_.position = clear.value_or(motion_.position);
    }

    // Goes on with the leg of the last step, unless the game has changed something that bears on it.
    End resume() {
        const Leg& leg = motion_.leg;
        cache_walls();
        forget_passed(walls_, motion_.position);
        if (!std::exchange(motion_.memory.knows_ledges, true)) {
            note_ledges(motion_, walls_, true);
        }
        const Footing footing = footing_of(motion_, walls_, field_);
        const bool is_unchanged = std::exchange(motion_.sleep_hash, footing.sleep_hash) == footing.sleep_hash;
        if (footing.is_still && is_unchanged && !footing.overlaps && is_zero(leg.mean_velocity)) {
            return End::finished;  // The ball sleeps on.
        }
        const bool needs_leg = motion_.phase == 0.0 || (leg.rides && is_dropped(motion_, walls_, field_)) ||
                               is_zero(leg.mean_velocity) || leg.ticks != (field_.ticks || motion_.is_embedded);
        End end = End::finished;
        if (footing.overlaps && (needs_leg || !motion_.is_embedded)) {
            end = resume_inside_walls();
        } else if (needs_leg) {
            motion_.is_embedded = false;
            begin_leg(motion_.velocity);
        }
        motion_.has_started = true;
        return end;
    }

    GAMEFEEL_DETAIL_RARE End resume_inside_walls() {
        walls_.is_resuming = true;
        const Start start = start_inside(game_, walls_, arrival(),
                                         motion_.has_started ? std::nullopt : std::optional{field_.base.pull});
        walls_.is_resuming = false;
        return begin_at(start);
    }

    GAMEFEEL_DETAIL_RARE End resume_buried() {
        const std::uint32_t former =
            std::exchange(motion_.memory.tile_layers, walls_.world.layers_at(motion_.position));
        return begin_at(dig_out(game_, walls_, arrival(), former, field_.base.pull));
    }

    GAMEFEEL_DETAIL_RARE End begin_at(const Start& start) {
        motion_.position = start.position;
        motion_.is_embedded = start.is_embedded;
        if (start.stops) {
            game_.last_hit->position = glm::vec2{start.position};  // That is how `is_stuck` knows the ball.
            halt();
            return End::stop_layer;
        }
        begin_leg(start.velocity);
        return End::finished;
    }

    Motion& motion_;
    bool was_squeezed_;
    const Game& game_;
    const Trip& trip_;
    ForceField field_;
    BallSurroundings walls_;
    Departure departure_;
    double time_left_;
    double length_ = 0.0;
    int bounces_ = 0;
};

// Flies a ball in place, in a world whose clock runs. If the outcome is `bad_input`, the ball is to be thrown away.
inline Outcome fly(Ball& ball, const Params& params, const World& world, Game game, const Trip& trip) {
    const glm::vec2 origin = ball.position;
    game.last_hit = &ball.last_hit;
    BallFlight flight{ball, params, world, game, trip};
    ball.end = world.is_refused ? End::bad_input : flight.run();
    ball.position = {ball.internal.position.x, ball.internal.position.y};
    ball.velocity = {ball.internal.velocity.x, ball.internal.velocity.y};
    ball.bounces = flight.bounces();
    const bool fits = expect(is_finite(ball.velocity), "ricochet: the result would overflow");
    return outcome_of(origin, ball.internal.position, flight.length(), ball.bounces, fits ? ball.end : End::bad_input);
}

}  // namespace detail

// ---- The public calls for balls (parts/ball_calls.hpp) --------------------------------------------------------------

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
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_HPP
