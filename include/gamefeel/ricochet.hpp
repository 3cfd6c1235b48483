// gamefeel/ricochet.hpp: a bouncing aim line, and a ball that follows it, in 2D. Neither leaks through a corner.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Needs C++17 and glm, and no other file. It looks at every wall in every step; with hundreds, add ricochet/scene.hpp.
// Other add-ons there bring tiles, walls that move, zones, and balls that meet. Balls do not spin.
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
#define GAMEFEEL_RICOCHET_VERSION 10100  // 10000 major + 100 minor + patch

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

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

// Bad input leaves a ball as it was, and gives a path of the origin alone; a bad wall is skipped. To hear of it, define
// this, alike for the whole program.
#ifndef GAMEFEEL_ON_BAD_INPUT
#define GAMEFEEL_ON_BAD_INPUT(message) static_cast<void>(0)
#endif

// With GAMEFEEL_SAME_BITS, every platform gives the same bits. Copy detail/same_bits*.hpp for that.
#ifdef GAMEFEEL_SAME_BITS
#include "detail/same_bits_math.hpp"
#else
#define GAMEFEEL_DETAIL_BEGIN_SAME_BITS
#define GAMEFEEL_DETAIL_END_SAME_BITS
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

struct Material {
    float bounciness = 1.0F;  ///< Times `Params::restitution`. The product counts up to 1.
    float grip = 1.0F;        ///< Times `Params::friction`, for a ball that rolls on the wall.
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

/// Shared by the preview and the shot, so that they agree. A `Ray` has no speed, and so feels no forces.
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
    /// The share of its speed that it loses per second. It falls no faster than gravity / linear_drag.
    float linear_drag = 0.0F;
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
    step_limit,    ///< It flew 65,536 legs with no bounce: minutes of gravity or friction in one call.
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
    pass,    ///< Go through: a sensor, a piercing shot. Asked once, however long that takes; 16 walls at a time.
    stop,    ///< As at a wall on `stop_layers`.
};

/// What `on_hit` may answer; a bare `Action` will do. One that answers is asked about every wall that would turn the
/// ball: each wall of a corner, one that it starts inside, and one that it begins to roll on.
struct Response {
    Action action = Action::bounce;
    std::optional<glm::vec2> velocity{};  ///< Leave with this instead, less any part that leads into a solid wall.
};

/// How a prediction ended.
struct Outcome {
    glm::vec2 position{0.0F, 0.0F};
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

struct Path {
    /// The ball's centre: the origin, one point per hit, the end. A pull adds a point every 1/240 s.
    std::vector<glm::vec2> points{};
    std::vector<Hit> hits{};  ///< One per bounce, and one for each wall that stopped it or let it pass.
    float length = 0.0F;
    int bounces = 0;
    End end = End::finished;
};

namespace detail {

// A ball flies straight legs: from contact to contact, and under forces for at most one tick of its own clock. A leg
// depends only on how it began, so where the frames fall changes no bit of the way.
struct Leg {
    glm::dvec2 start{0.0, 0.0};
    glm::dvec2 first_velocity{0.0, 0.0};
    glm::dvec2 mean_velocity{0.0, 0.0};
    glm::dvec2 last_velocity{0.0, 0.0};
    bool ticks = false;  // Otherwise it has no end.
    bool rides = false;  // On a moving wall, which may drop it.
};

constexpr std::size_t max_passing = 16;

// A ball in full precision.
struct Motion {
    glm::dvec2 position{0.0, 0.0};
    glm::dvec2 velocity{0.0, 0.0};
    Leg leg{};
    double phase = 0.0;         // Seconds into the leg.
    double padding = 0.0;       // The least radius of a thin ball that has rolled: see `Shape`.
    double give = 0.0;          // Off the radius of a ball that has been pinched: see `Shape`.
    double since_struck = 1.0;  // Seconds since a moving wall hit it, as far as that matters.
    std::uint64_t bed = 0;      // A hash of all that it rests on, while it does.

    bool under_way = false;
    bool cramped = false;  // It overlaps walls, and there was no room to push it to.
    bool pinched = false;  // The walls that it last met face each other.
    std::uint32_t passing_count = 0;
    std::array<std::uint32_t, max_passing> passing{};  // Walls that it was told to pass, and still touches.
    std::array<std::uint32_t, 4> asked{};              // The walls that `on_hit` last called solid, complemented.
    bool pressed = false;                              // Against other balls, in ricochet/together.hpp.
    std::uint64_t pile_bed = 0;                        // There, what `bed` is here.
    std::uint64_t crowd_bed = 0;                       // And the same for all balls, while all rest.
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

/// The names that they would have in a system with 3D too.
using Wall2D = Wall;
using Params2D = Params;
using Ray2D = Ray;
using Hit2D = Hit;
using Response2D = Response;
using Outcome2D = Outcome;
using Path2D = Path;
using Ball2D = Ball;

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

/// The aim of a drag back from `drag_start`. `direction` is the force, as long as the line: scale it into a velocity.
[[nodiscard]] inline Ray slingshot(glm::vec2 origin, glm::vec2 drag_start, glm::vec2 cursor, float max_length = 5.0F);

/// Follows a ray. `walls` is any contiguous range of `Wall`, or of a type derived from it, or an add-on's world.
///
/// A start that overlaps walls is first pushed clear, if there is room. From exactly on a thin wall the ray leaves on
/// the side it points to. Along the very line of one, it slides past without a hit. A corner is one hit.
template <class Walls>
[[nodiscard]] Path predict(const Ray& ray, const Params& params, const Walls& walls);

/// The way that `step` will take the ball in the next `seconds`, at any frame rate. Infinity is until it stops;
/// among walls that move, that is never sure, and it ends at `step_limit`.
template <class Walls>
[[nodiscard]] Path predict(const Ball& ball, const Params& params, const Walls& walls, double seconds);

/// The same two, with a call of `on_hit(const Hit&)` for each hit in place of a path. They allocate nothing.
template <class Walls, class OnHit>
[[nodiscard]] Outcome predict(const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit);
template <class Walls, class OnHit>
[[nodiscard]] Outcome predict(const Ball& ball, const Params& params, const Walls& walls, double seconds, OnHit on_hit);

/// The same two, into a path that you keep, which allocates only when it grows. `on_hit` may answer as in `step`.
template <class Walls, class OnHit = void (*)(const Hit&)>
void predict_into(Path& path, const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit = nullptr);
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

/// The point at `distance` along a path, or the nearer end.
[[nodiscard]] inline glm::vec2 point_along(const Path& path, float distance);

/// Points `spacing` apart along a path, round its corners. Let `offset` grow with time and they march.
[[nodiscard]] inline std::vector<glm::vec2> dots(const Path& path, float spacing, float offset = 0.0F);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================
//
// The work is done in double, and even a thin ray keeps a skin (a few float roundings) away from every wall, which
// seals the joints. A wall is hit only while it is being approached, so nothing is nudged or skipped. Each leg takes
// four steps: find the walls, sweep, respond, integrate. `Flight` joins them, for rays and balls alike.

// g++ -O2 leaves many small functions out of line, which slows a bounce. The rare work is kept apart: inlined, it would
// make g++ take the usual work for rare too, and compile that for size.
#if defined(__GNUC__)
#define GAMEFEEL_DETAIL_FLATTEN [[gnu::flatten]]
#define GAMEFEEL_DETAIL_RARE [[gnu::noinline]]
#else
#define GAMEFEEL_DETAIL_FLATTEN
#define GAMEFEEL_DETAIL_RARE
#endif

namespace detail {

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

inline bool expect(bool condition, [[maybe_unused]] const char* message) {
    if (!condition) {
        GAMEFEEL_ON_BAD_INPUT(message);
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
// A limit with infinity read as FLT_MAX, which means none. Check the result, not the argument.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    constexpr float largest = 0x1.fffffep127F;
    return bits == 0x7F800000U ? largest : (bits == 0xFF800000U ? -largest : limit);
}
// <<< limits

constexpr double tick = 1.0 / 240.0;
constexpr int bounce_ceiling = 1000000;
constexpr std::size_t no_wall = SIZE_MAX;
constexpr double never = 1e300;
constexpr double endless = 1e100;  // Seconds. Times any speed, and squared, it still fits a double.

constexpr double skin_per_coordinate = 2.0 * static_cast<double>(FLT_EPSILON);  // Rounding cannot cross it.
constexpr double least_skin = 1e-44;     // A few of the smallest float, for a wall at the origin.
constexpr double corner_skins = 8.0;     // Walls this close together are met together.
constexpr double cap_shrink = 1e-3;      // In skins. With end caps this much smaller, a straight joint is invisible.
constexpr double touching_skins = 1e-4;  // A shorter way to a wall is none, or a resting ball would creep.
constexpr double parallel = 1e-12;       // A direction that leans less than this into a wall does not approach it.
constexpr double slight = 1e-6;          // A share of a float input that may be only its rounding.
constexpr double tie_margin = 1e-5;      // Of two walls met as squarely the first wins by this, lest rounding choose.
constexpr int max_reflections = 1024;
constexpr double pinch_sine = 3.1416 / max_reflections;  // That many do not lead out of a sharper crack.
constexpr double squeeze_sine = 0.05;  // A sharper one, closing, would spit a ball out 20 times as fast.

inline bool accept_wall(const Wall& wall, bool report = true) {
    const Material& material = wall.material;
    // Floats cannot overflow a sum of doubles, so one test does for all.
    const bool is_valid =
        is_finite(double{wall.a.x} + double{wall.a.y} + double{wall.b.x} + double{wall.b.y} + double{wall.radius} +
                  double{material.bounciness} + double{material.grip} + double{material.kick}) &&
        wall.radius >= 0.0F && material.bounciness >= 0.0F && material.grip >= 0.0F && material.kick >= 0.0F;
    return is_valid ||
           (report &&
            expect(false, "ricochet: skipped a wall that is not finite, or has a negative radius or material"));
}

inline const char* why_invalid_shape(const Params& params) {
    if (!is_non_negative(params.radius)) {
        return "ricochet: radius must be 0 or more";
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
    return is_non_negative(params.linear_drag) ? why_invalid_shape(params) : "ricochet: linear_drag must be 0 or more";
}
inline bool is_bounce_count(int count) { return count >= 0 && count <= bounce_ceiling; }

template <class AnyRay>
bool accept_ray(const AnyRay& ray) {
    return expect(is_finite(ray.origin) && is_finite(ray.direction), "ricochet: the ray is not finite") &&
           expect(is_non_negative(finite_limit(ray.length)), "ricochet: length must be 0 or more") &&
           expect(is_bounce_count(ray.max_bounces), "ricochet: max_bounces must be from 0 to 1,000,000");
}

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
inline double size_of(const glm::dvec2& value) { return std::abs(value.x) + std::abs(value.y); }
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

// ---- One wall ----------------------------------------------------------------------------------------------------

// What a wall does to a ball that touches it.
struct Surface {
    glm::dvec2 velocity;  // Of a moving wall, where it is nearest to the ball.
    double clearing;      // The extra speed with which a ball must leave a spinning wall, not to be met again at once.
    std::size_t wall;
    float restitution;
    float grip;
    float kick;
    bool stops;

    [[nodiscard]] bool moves() const { return !is_zero(velocity) || clearing > 0.0; }
};

// A wall as the ball's centre meets it: everything within `reach` of a segment.
struct Capsule : Surface {
    glm::dvec2 a;
    glm::dvec2 b;
    glm::dvec2 tangent;
    double length;
    double skin;
    double reach;
    float radius;
    bool one_way;
    bool is_bare;  // Its reach is its skin and nothing more.

    [[nodiscard]] double cap_reach() const { return reach - cap_shrink * skin; }
    [[nodiscard]] double corner() const { return corner_skins * skin; }
};

inline double largest_coordinate(const Wall& wall) {
    return wide(larger(larger(std::abs(wall.a.x), std::abs(wall.a.y)), larger(std::abs(wall.b.x), std::abs(wall.b.y))));
}

// The ball, as far as it changes what a wall is to it.
struct Shape {
    const Params& params;
    double padding;  // Skins differ, which makes a step at each joint. A thin ball that rolls grows to the thickest.
    double give;     // Rounding makes a shaft of the ball's own width a little narrower here and there, so it yields.

    [[nodiscard]] Capsule capsule(std::size_t index, const Wall& wall, glm::dvec2 a, glm::dvec2 b, double scale) const {
        const glm::dvec2 edge{b.x - a.x, b.y - a.y};
        const double length = norm(edge);
        const double radius = wide(wall.radius) + wide(params.radius);
        const double skin = skin_per_coordinate * (scale + radius) + least_skin;
        const double reach = larger(radius - give, padding);
        const Material& material = wall.material;
        const float restitution = smaller(material.bounciness * params.restitution, 1.0F);
        const bool stops = (wall.layers & params.stop_layers) != 0;
        const glm::dvec2 tangent = length > 0.0 ? glm::dvec2{edge.x / length, edge.y / length} : glm::dvec2{1.0, 0.0};
        return {{{0.0, 0.0}, 0.0, index, restitution, material.grip, material.kick, stops},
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
    glm::dvec2 core;  // On the segment.
    glm::dvec2 normal;
    double distance;  // From the segment.
    double gap;       // From the surface; negative inside.
};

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
    return !capsule.one_way || (cross(capsule.tangent, nearest.normal) > 0.0 && nearest.gap >= -capsule.corner());
}

struct Entry {
    double distance = never;
    bool on_face = false;
};

// Where a ray first touches a capsule while approaching it; at once if it starts inside, going deeper.
inline Entry enter_either_side(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const double side = std::copysign(1.0, cross(capsule.tangent, origin - capsule.a));
    const double height = side * cross(capsule.tangent, origin - capsule.a);
    const double descent = -side * cross(capsule.tangent, direction);
    const double run = dot(capsule.tangent, direction);
    const bool descends = descent > parallel && height > slight * capsule.skin;  // From its line, every way leads off.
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
        return ahead > parallel * capsule.reach ? Entry{larger(ahead - math::sqrt(chord_squared), 0.0), false}
                                                : Entry{};
    }
    // It can still slip in over the cap and under the face.
    if (descends && capsule.length > 0.0 && (along <= 0.0 ? run > 0.0 : run < 0.0)) {
        const double to_end = dot(capsule.tangent, to_cap) / run;
        return height > descent * to_end ? Entry{larger(to_end, 0.0), true} : Entry{};
    }
    return {};
}

inline Entry enter(const Capsule& capsule, glm::dvec2 origin, glm::dvec2 direction) {
    const Entry entry = enter_either_side(capsule, origin, direction);
    const bool lets_through = capsule.one_way && entry.distance < never &&
                              (cross(capsule.tangent, direction) >= 0.0 ||
                               !is_solid(capsule, nearest_on(capsule, origin + direction * entry.distance)));
    return lets_through ? Entry{} : entry;
}

// ---- Finding the walls -------------------------------------------------------------------------------------------

// What acts on a ball wherever it is.
struct Forces {
    glm::dvec2 pull{0.0, 0.0};
    glm::dvec2 flow{0.0, 0.0};  // The velocity that friction and drag bring it to.
    double friction = 0.0;
    double rolling_friction = 0.0;
    double drag = 0.0;
};

// What a world of still walls has none of. ricochet/movers.hpp and ricochet/zones.hpp fill these in.
struct StillFinder {
    [[nodiscard]] static bool usable() { return true; }
    [[nodiscard]] static double widest_range() { return never; }  // Beyond it, `around` costs more than `along`.
    static void start_clock() {}  // Until then, as for a ray, walls that move are offered as still ones.
    [[nodiscard]] static bool has_movers() { return false; }
    template <class Visit>
    static void each_mover(const Visit& /*visit*/) {}
    [[nodiscard]] static bool has_zones() { return false; }
    static void apply_zones(const glm::dvec2& /*from*/, const glm::dvec2& /*to*/, Forces& /*forces*/) {}
};

template <class Range>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<const Range&>()))>;

// Two quick tests, which between them pass every segment within `reach` of a ray from (0, 0), and few others. `half`
// is from the segment's middle to one end.
inline bool is_by_the_line(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction,
                           double reach) {
    return std::abs(cross(direction, middle)) <= std::abs(cross(direction, half)) + reach;
}
inline bool is_on_the_way(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction, double length,
                          double reach) {
    const double first = cross(half, middle);  // The heights of the ray's ends over the segment, times `half`.
    const double last = first - cross(half, direction) * length;
    const double ahead = dot(direction, middle);
    return larger(larger(smaller(first, last), -larger(first, last)) - reach * size_of(half),
                  larger(ahead - length, -ahead) - std::abs(dot(direction, half)) - reach) <= 0.0;
}

// The broad phase, which each add-on specialises for its world. It calls `visit(index, wall)` for valid walls on the
// ball's layers. It may offer one that is of no use, in any order, or twice: no result depends on that.
template <class Walls, class = void>
class Finder : public StillFinder {
public:
    Finder(const Walls& walls, const Params& params)
        : walls_(std::data(walls)),
          count_(std::size(walls)),
          layers_(params.layers | params.stop_layers),
          radius_(wide(params.radius)) {
        for (std::size_t index = 0; index < count_; ++index) {
            if (const Wall& wall = walls_[index]; (wall.layers & layers_) != 0) {
                accept_wall(wall);
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return count_; }

    // Every wall that comes within `margin`, or a corner's width, of the ball on a ray; but it may leave out `except`.
    // `visit` may shorten `length`.
    template <class Visit>
    void along(glm::dvec2 origin, glm::dvec2 direction, const double& length, double margin, Visit&& visit,
               std::size_t except = no_wall) const {
        each(origin, margin, except, visit, [&](const glm::dvec2& middle, const glm::dvec2& half, double reach) {
            return is_by_the_line(middle, half, direction, reach) &&
                   is_on_the_way(middle, half, direction, length, reach);
        });
    }

    // The same for a ball at one point.
    template <class Visit>
    void around(glm::dvec2 point, double margin, Visit&& visit) const {
        each(point, margin, no_wall, visit, [](const glm::dvec2& middle, const glm::dvec2& half, double reach) {
            return std::abs(middle.x) <= std::abs(half.x) + reach && std::abs(middle.y) <= std::abs(half.y) + reach;
        });
    }

private:
    template <class Visit, class Test>
    void each(const glm::dvec2& origin, double margin, std::size_t except, Visit& visit, Test may_touch) const {
        margin += DBL_EPSILON * corner_skins * size_of(origin) + double{FLT_MIN};  // The rounding of the test itself.
        glm::dvec2 middle{0.0, 0.0};  // Made once, because each constructor is a call in a debug build.
        glm::dvec2 half{0.0, 0.0};
        for (std::size_t index = 0; index < count_; ++index) {
            const Wall& wall = walls_[index];
            const double radius = double{wall.radius} + radius_;
            const double skins = (corner_skins + 2.0) * skin_per_coordinate * (largest_coordinate(wall) + radius);
            half.x = 0.5 * (double{wall.b.x} - double{wall.a.x});
            half.y = 0.5 * (double{wall.b.y} - double{wall.a.y});
            middle.x = double{wall.a.x} - origin.x + half.x;
            middle.y = double{wall.a.y} - origin.y + half.y;
            if ((wall.layers & layers_) != 0 && index != except && may_touch(middle, half, radius + skins + margin) &&
                accept_wall(wall, false)) {
                visit(index, wall);
            }
        }
    }

    const Element<Walls>* walls_;  // Not `const Wall*`: a derived type has another stride.
    std::size_t count_;
    std::uint32_t layers_;
    double radius_;
};

// Refers to a function, whatever its type.
template <class... Arguments>
class Visitor {
public:
    template <class Function>
    Visitor(const Function& function) : function_(&function), call_(call<Function>) {}
    void operator()(Arguments... arguments) const { call_(function_, arguments...); }

private:
    template <class Function>
    static void call(const void* function, Arguments... arguments) {
        (*static_cast<const Function*>(function))(arguments...);
    }

    const void* function_;
    void (*call_)(const void*, Arguments...);
};
using WallVisitor = Visitor<std::size_t, const Wall&>;

struct Landing;

// A finder of any type, so that all the code below is compiled once, however many kinds of world a game has.
class AnyFinder {
public:
    bool usable = true;
    bool has_movers = false;
    bool has_zones = false;
    double widest_range = never;

    virtual void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double margin,
                       const WallVisitor& visit, std::size_t except) const = 0;
    virtual void around(const glm::dvec2& point, double margin, const WallVisitor& visit) const = 0;
    virtual void movers_around(const Shape& shape, const Motion& motion, double time, const glm::dvec2& point,
                               const Visitor<const Capsule&>& visit) const = 0;
    virtual void sweep_movers(const Shape& shape, const Motion& motion, double time, Landing& landing) const = 0;
    virtual void apply_zones(const glm::dvec2& from, const glm::dvec2& to, Forces& forces) const = 0;

protected:
    ~AnyFinder() = default;
};

inline std::uint32_t passing_slot(const Motion& motion, std::size_t wall) {
    std::uint32_t slot = 0;
    while (slot < motion.passing_count && motion.passing[slot] != static_cast<std::uint32_t>(wall)) {
        ++slot;
    }
    return slot;
}
inline bool is_passing(const Motion& motion, std::size_t wall) {
    return passing_slot(motion, wall) < motion.passing_count;
}

template <class Walls>
class FinderFor final : public AnyFinder {
public:
    FinderFor(const Walls& walls, const Params& params, bool is_ray = false) : finder_(walls, params) {
        if (!is_ray) {
            finder_.start_clock();
        }
        usable = finder_.usable();
        widest_range = finder_.widest_range();
        has_movers = finder_.has_movers();
        has_zones = finder_.has_zones() && !is_ray;
    }

    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double margin,
               const WallVisitor& visit, std::size_t except) const override {
        finder_.along(origin, direction, length, margin, visit, except);
    }
    void around(const glm::dvec2& point, double margin, const WallVisitor& visit) const override {
        finder_.around(point, margin, visit);
    }
    void movers_around(const Shape& shape, const Motion& motion, double time, const glm::dvec2& point,
                       const Visitor<const Capsule&>& visit) const override {
        finder_.each_mover(
            [&](std::size_t index, const auto& mover) { visit(mover.capsule(shape, index, motion, time, point)); });
    }
    void sweep_movers(const Shape& shape, const Motion& motion, double time, Landing& landing) const override {
        finder_.each_mover(
            [&](std::size_t index, const auto& mover) { mover.sweep(shape, index, motion, time, landing); });
    }
    void apply_zones(const glm::dvec2& from, const glm::dvec2& to, Forces& forces) const override {
        finder_.apply_zones(from, to, forces);
    }

private:
    Finder<Walls> finder_;
};

// A list on the stack. Its items start out unset, because clearing them would cost as much as a bounce.
template <class Item, std::size_t Capacity>
struct SmallList {
    std::array<Item, Capacity> items;
    std::size_t count = 0;

    void add(const Item& item) { items[count++] = item; }
    // Has `make()` build the item in its place. To copy what was only just written stalls the processor.
    template <class Make>
    const Item& emplace(Make make) {
        return *::new (&items[count++]) Item(make());
    }
    [[nodiscard]] bool full() const { return count == Capacity; }
    [[nodiscard]] const Item* begin() const { return items.data(); }
    [[nodiscard]] const Item* end() const { return items.data() + count; }
};

inline bool is_thin(const Capsule& capsule) { return capsule.is_bare && capsule.length > 0.0; }

// At a shallow angle, a thin wall's skin is touched this long before the vertex that a ray is aimed at.
inline double look_ahead(const Capsule& struck, glm::dvec2 direction) {
    const double slant = std::abs(cross(struck.tangent, direction)) + parallel;
    return is_thin(struck) ? smaller((struck.corner() + struck.skin) / slant, struck.length) : 0.0;
}

// Whether a ray may come within a corner's width of a wall in the next `length`. Every finder offers such a one.
inline bool is_beside(const Capsule& capsule, const glm::dvec2& origin, const glm::dvec2& direction, double length) {
    const glm::dvec2 half = 0.5 * (capsule.b - capsule.a);
    const glm::dvec2 middle = capsule.a - origin + half;
    const double reach = capsule.reach + capsule.corner();
    return is_on_the_way(middle, half, direction, length, reach) && is_by_the_line(middle, half, direction, reach);
}

// The search for the first still wall on a leg, between the distances `from` and `to`. Only that stretch is searched,
// but distances are measured from the leg's start, so they are the same in whichever frame the wall is reached.
struct Sweep {
    glm::dvec2 start;
    glm::dvec2 direction;
    double from;
    double to;
    double length = to - from;        // What is left to search.
    const Capsule* struck = nullptr;  // Good until the next search.
    std::size_t wall = no_wall;
    Entry entry{};
    double ahead = 0.0;    // Its `look_ahead`.
    bool is_alone = true;  // No other wall is beside it there. That saves a search, and changes no result.

    [[nodiscard]] glm::dvec2 at(double distance) const { return advanced(start, direction, distance); }

    void consider(const Capsule& capsule, const Motion& motion) {
        Entry own = enter(capsule, start, direction);
        own.distance = own.distance < touching_skins * capsule.skin ? 0.0 : own.distance;
        if (own.distance > smaller(to, entry.distance) || is_passing(motion, capsule.wall) ||
            (own.distance == entry.distance && capsule.wall >= wall)) {
            return;
        }
        if (const double own_ahead = look_ahead(capsule, direction);
            own.distance + own_ahead >= from || !is_behind(capsule)) {
            struck = &capsule;
            wall = capsule.wall;
            entry = own;
            ahead = own_ahead;
            length = larger(entry.distance - from, 0.0) + ahead;
        }
    }
    [[nodiscard]] GAMEFEEL_DETAIL_RARE bool is_behind(const Capsule& capsule) const {
        return enter(capsule, at(from), direction).distance >= never;
    }
};

// The walls as one ball meets them. It keeps those near a frame's whole path, so that its ticks need not ask again.
class Surroundings {
public:
    Surroundings(const AnyFinder& walls, const Params& params, const Motion& motion)
        : finder(walls), params_(params), motion_(motion), widest_range_(walls.widest_range) {}

    const AnyFinder& finder;
    double time = 0.0;  // Since the step began.
    // A wall that this leg leads away from. A capsule is convex, so it needs no test.
    struct Leaving {
        std::size_t wall = no_wall;
        glm::dvec2 normal{0.0, 0.0};
        double depth = 0.0;
    } leaving;

    [[nodiscard]] Shape shape() const { return {params_, motion_.padding, motion_.give}; }

    void gather(const glm::dvec2& centre, double range) {
        if (range > widest_range_) {
            return;
        }
        centre_ = centre;
        range_ = range;
        nearby_.count = 0;
        finder.around(centre, range + motion_.padding,
                      [&](std::size_t index, const Wall& wall) { keep_if_near(index, wall); });
    }
    void forget() { range_ = -1.0; }
    [[nodiscard]] bool covers(const glm::dvec2& point, double range) const {
        const glm::dvec2 offset{point.x - centre_.x, point.y - centre_.y};
        return range <= range_ && dot(offset, offset) <= (range_ - range) * (range_ - range);
    }
    [[nodiscard]] bool is_empty() const { return nearby_.count == 0; }

    [[nodiscard]] bool is_passing(std::size_t wall) const { return detail::is_passing(motion_, wall); }

    void search(Sweep& sweep) {
        if (const glm::dvec2 here = sweep.at(sweep.from); covers(here, sweep.length)) {
            for (const Capsule& capsule : nearby_) {
                sweep.consider(capsule, motion_);
            }
        } else {
            forget();
            nearby_.count = 0;
            const auto visit = [&](std::size_t index, const Wall& wall) { offer(sweep, index, wall); };
            finder.along(here, sweep.direction, sweep.length, motion_.padding, visit, leaving.wall);
        }
        sweep.is_alone = sweep.struck != nullptr && sweep.is_alone && is_alone(sweep);
    }

    // Calls `visit(capsule, nearest)` for the solid walls within `range` of a point, or within a corner's width; or
    // else for those that the ball is passing.
    GAMEFEEL_DETAIL_FLATTEN void around(const glm::dvec2& point, double range,
                                        const Visitor<const Capsule&, const Nearest&>& visit,
                                        bool passed = false) const {
        const auto sift = [&](const Capsule& capsule) {
            const Nearest nearest = nearest_on(capsule, point);
            if (nearest.gap <= range + capsule.corner() && is_passing(capsule.wall) == passed &&
                (passed || is_solid(capsule, nearest))) {
                visit(capsule, nearest);
            }
        };
        if (covers(point, range)) {
            for (std::size_t slot = 0; slot < nearby_.count; ++slot) {
                sift(nearby_.items[slot]);
            }
        } else {
            finder.around(point, range + motion_.padding,
                          [&](std::size_t index, const Wall& wall) { sift(shape().capsule(index, wall)); });
        }
        if (finder.has_movers) {
            finder.movers_around(shape(), motion_, time, point, sift);
        }
    }

private:
    const Capsule& keep(std::size_t index, const Wall& wall) {
        return nearby_.emplace([&] { return shape().capsule(index, wall); });
    }

    GAMEFEEL_DETAIL_FLATTEN void keep_if_near(std::size_t index, const Wall& wall) {
        if (nearby_.full()) {  // Too many to keep: each query goes to the finder.
            widest_range_ = range_ < 0.0 ? widest_range_ : 0.5 * range_;
            forget();
        } else if (const Capsule& capsule = keep(index, wall);
                   nearest_on(capsule, centre_).gap > range_ + 2.0 * capsule.corner()) {
            --nearby_.count;
        }
    }

    GAMEFEEL_DETAIL_FLATTEN void offer(Sweep& sweep, std::size_t index, const Wall& wall) {
        if (index == sweep.wall || index == leaving.wall) {
            return;
        }
        if (nearby_.full()) {  // The last makes way, unless it is the one struck.
            --nearby_.count;
            if (sweep.struck == nearby_.end()) {
                sweep.struck = &(nearby_.items[0] = *sweep.struck);
            }
            sweep.is_alone = false;
        }
        sweep.consider(keep(index, wall), motion_);
    }

    [[nodiscard]] bool is_alone(const Sweep& sweep) const {
        for (const Capsule& other : nearby_) {
            if (other.wall != sweep.wall &&
                is_beside(other, sweep.at(sweep.entry.distance), sweep.direction, sweep.ahead)) {
                return false;
            }
        }
        const double risen = sweep.entry.distance * dot(leaving.normal, sweep.direction);
        return !finder.has_movers && (leaving.wall == no_wall || risen > leaving.depth + sweep.struck->corner());
    }

    const Params& params_;
    const Motion& motion_;
    double widest_range_;
    glm::dvec2 centre_{0.0, 0.0};
    double range_ = -1.0;
    SmallList<Capsule, 16> nearby_;
};

// ---- Contacts ----------------------------------------------------------------------------------------------------

struct Contact : Surface {
    glm::dvec2 point;
    glm::dvec2 normal;
    double least;  // Along the normal, the least velocity (or push) that it allows.

    [[nodiscard]] double slack(glm::dvec2 value) const { return dot(normal, value) - least; }
    [[nodiscard]] bool allows(glm::dvec2 value) const {
        return slack(value) >= -0.25 * parallel * (size_of(value) + std::abs(least));
    }
    [[nodiscard]] double impact(glm::dvec2 arrival) const { return dot(normal, velocity - arrival); }
};

inline Contact contact_of(const Capsule& capsule, const Nearest& nearest) {
    const double closing = dot(nearest.normal, capsule.velocity);  // Only rounding, for a wall that just rubs.
    // The surface goes by its members, because g++ would copy it whole through a temporary.
    return {{capsule.velocity, capsule.clearing, capsule.wall, capsule.restitution, capsule.grip, capsule.kick,
             capsule.stops},
            nearest.core + nearest.normal * wide(capsule.radius),
            nearest.normal,
            (std::abs(closing) > parallel * size_of(capsule.velocity) ? closing : 0.0) + capsule.clearing};
}

// The contacts that decide what the ball does next. In 2D at most two bind at once, so a few stand for any number: a
// wall is added when the answer so far runs into it.
struct Manifold : SmallList<Contact, 4> {
    void insert(const Contact& contact, glm::dvec2 answer) {
        std::size_t slackest = full() ? 1 : count++;
        for (std::size_t slot = slackest + 1; slot < count; ++slot) {
            slackest = items[slot].slack(answer) > items[slackest].slack(answer) ? slot : slackest;
        }
        items[slackest] = contact;
    }
    [[nodiscard]] bool allows(glm::dvec2 value) const {
        bool allowed = true;
        for (const Contact& contact : *this) {
            allowed = allowed && contact.allows(value);
        }
        return allowed;
    }
    // The contact that faces this normal, if there is one.
    [[nodiscard]] const Contact* facing(glm::dvec2 normal) const {
        for (const Contact& contact : *this) {
            if (dot(contact.normal, normal) < 0.0 && std::abs(cross(contact.normal, normal)) < pinch_sine) {
                return &contact;
            }
        }
        return nullptr;
    }
    [[nodiscard]] bool pinches() const {
        bool found = false;
        for (std::size_t slot = 1; slot < count; ++slot) {
            found = found || facing(items[slot].normal) != nullptr;
        }
        return found;
    }
};

struct Projection {
    glm::dvec2 value{0.0, 0.0};
    const Contact* along = nullptr;  // The contact that it slides on, if just one binds.
    bool exists = false;
};

// The nearest that all contacts allow to a velocity or push that they forbid: along one wall, or in the corner of two.
// The way out of a corner is 1 / sine times as fast as its walls close in, so one under `least_sine` has none.
GAMEFEEL_DETAIL_RARE inline Projection project_forbidden(const Manifold& manifold, glm::dvec2 wanted,
                                                         double least_sine) {
    for (const Contact& contact : manifold) {
        const glm::dvec2 tangent = left_of(contact.normal);
        const glm::dvec2 value = contact.normal * contact.least + tangent * dot(tangent, wanted);
        if (!contact.allows(wanted) && manifold.allows(value)) {
            return {value, &contact, true};
        }
    }
    Projection best{{0.0, 0.0}, nullptr, manifold.allows({0.0, 0.0})};
    for (const Contact* first = manifold.begin(); first != manifold.end(); ++first) {
        for (const Contact* second = manifold.begin(); second != first; ++second) {
            if (const double sine = cross(first->normal, second->normal); std::abs(sine) > least_sine) {
                const glm::dvec2 value =
                    (left_of(first->normal) * second->least - left_of(second->normal) * first->least) / sine;
                if (manifold.allows(value) && (!best.exists || norm(value - wanted) < norm(best.value - wanted))) {
                    best = {value, nullptr, true};
                }
            }
        }
    }
    return best;
}

// The same for any velocity or push.
inline Projection project(const Manifold& manifold, glm::dvec2 wanted, double least_sine = squeeze_sine) {
    return manifold.allows(wanted) ? Projection{wanted, nullptr, true}
                                   : project_forbidden(manifold, wanted, least_sine);
}

// The shortest move that clears all overlaps at once, if there is room. Every wall within its length has a say, so it
// cannot cross one. A point that is on a wall leaves it on the side of `lean`, unless that is zero.
GAMEFEEL_DETAIL_RARE inline Projection push_clear(const Surroundings& walls, glm::dvec2 point, glm::dvec2 lean) {
    constexpr int max_rounds = 32;  // Each lengthens the push. Three are usual.
    Manifold manifold;
    Projection push{{0.0, 0.0}, nullptr, true};
    for (int round = 0; round < max_rounds && push.exists; ++round) {
        std::optional<Contact> worst;
        walls.around(point, norm(push.value), [&](const Capsule& capsule, Nearest nearest) {
            if (nearest.distance < 0.5 * capsule.skin && !is_zero(lean)) {
                const double side =
                    capsule.one_way ? cross(capsule.tangent, nearest.normal) : cross(capsule.tangent, lean);
                nearest.normal = left_of(capsule.tangent) * std::copysign(1.0, side);
                nearest.gap = dot(nearest.normal, point - nearest.core) - capsule.reach;
            }
            const Contact contact{capsule, nearest.core, nearest.normal, -nearest.gap};
            if (contact.slack(push.value) < -0.5 * cap_shrink * capsule.skin &&
                (!worst || std::tuple{contact.slack(push.value), capsule.wall} <
                               std::tuple{worst->slack(push.value), worst->wall})) {
                worst = contact;
            }
        });
        if (!worst) {
            return {push.value, nullptr, true};
        }
        manifold.insert(*worst, push.value);
        push = project(manifold, {0.0, 0.0}, pinch_sine);
    }
    return {};
}

// ---- Landing -----------------------------------------------------------------------------------------------------

// How far a leg goes in this step, and the walls that it meets there.
struct Landing {
    glm::dvec2 position;
    double phase;
    double depth;  // In the corner zone of the wall that is struck. A cramped ball may be far in.
    Manifold contacts;
    bool is_alone = false;   // There is nothing more to find out about the place.
    bool on_vertex = false;  // Then `contacts` is complete.
    bool ends_leg = false;   // Even with no contact.
};

// A thin ray that is aimed at a vertex meets the walls there as if it had hit it exactly. Otherwise the last bit of its
// aim would choose among them, and the line would flicker.
class VertexRule {
public:
    VertexRule(const Surroundings& walls, glm::dvec2 position, glm::dvec2 direction)
        : walls_(walls), position_(position), direction_(direction) {}

    // Whether the line of a ray goes through a point of a thin wall.
    static bool is_aimed_at(const glm::dvec2& offset, const glm::dvec2& direction, double skin) {
        return std::abs(cross(direction, offset)) <= corner_skins * skin;
    }

    // False, with nothing changed, if it is aimed at no vertex, or the place is too cluttered.
    GAMEFEEL_DETAIL_RARE bool land(const Capsule& struck, Landing& landing) {
        consider(struck.a, struck.skin);
        consider(struck.b, struck.skin);
        consider_joints(struck);
        return ahead_ < never && position_ != vertex_ && land_on_vertex(landing);
    }

private:
    // The two walls, of all that leave the vertex, between which the ray lies.
    struct Sector {
        std::optional<Contact> clockwise;
        std::optional<Contact> counter_clockwise;
        double clearance = 0.0;  // From the vertex, to be outside every skin.
    };

    // Keeps the nearest point that the ray is aimed at.
    void consider(const glm::dvec2& point, double skin) {
        const double ahead = dot(direction_, point - position_);
        if (is_aimed_at(point - position_, direction_, skin) && ahead > -0.5 * skin &&
            std::tie(ahead, point.x, point.y) < std::tie(ahead_, vertex_.x, vertex_.y)) {
            ahead_ = ahead;
            vertex_ = point;
        }
    }

    void consider_joints(const Capsule& struck) {
        const double range = look_ahead(struck, direction_);
        walls_.around(position_, range, [&](const Capsule& other, const Nearest& /*nearest*/) {
            if (const double sine = cross(other.tangent, struck.tangent);
                is_thin(other) && std::abs(sine) > slight && is_beside(other, position_, direction_, range)) {
                const double along = clamp(cross(struck.a - other.a, struck.tangent) / sine, 0.0, other.length);
                const glm::dvec2 joint = other.a + other.tangent * along;
                if (nearest_on(struck, joint).distance <= struck.skin) {
                    consider(joint, larger(struck.skin, other.skin));
                }
            }
        });
    }

    bool land_on_vertex(Landing& landing) const {
        Sector sector;
        if (!find_sector(norm(position_ - vertex_), sector)) {
            return false;
        }
        const Contact& first = *sector.clockwise;
        const Contact& second = *sector.counter_clockwise;
        const bool is_inner = cross(first.normal, second.normal) < -slight;
        // An inner corner: on to where the two skins meet. Otherwise one reflection, from just above the squarer wall.
        const bool second_wins = second.impact(direction_) > larger(first.impact(direction_) + tie_margin, 0.0);
        Contact contact = second_wins && !is_inner ? second : first;
        const glm::dvec2 bisector = first.normal + second.normal;
        const double height = dot(contact.normal, position_ - vertex_);
        const glm::dvec2 goal = is_inner ? vertex_ + bisector * (2.0 * sector.clearance / dot(bisector, bisector))
                                         : position_ + contact.normal * larger(sector.clearance - height, 0.0);
        if (Sector same; norm(goal - vertex_) > norm(position_ - vertex_) && !find_sector(norm(goal - vertex_), same)) {
            return false;
        }
        landing.position = goal;
        contact.point = is_inner ? vertex_ : position_ - contact.normal * height;
        landing.contacts.items[0] = contact;
        if (is_inner) {
            landing.contacts.add(second);
        }
        return true;
    }

    // Grows with the counter-clockwise angle between two directions, from 0 to 4.
    static double turn_order(glm::dvec2 from, glm::dvec2 to) {
        const double cosine = dot(from, to) / (std::abs(dot(from, to)) + std::abs(cross(from, to)));
        return cross(from, to) >= 0.0 ? 1.0 - cosine : 3.0 + cosine;
    }

    // False unless the walls within `range` of the vertex are all thin and all pass through it.
    bool find_sector(double range, Sector& sector) const {
        constexpr double side_margin = 0.1;  // In skins. Nearer to a wall than this, the ray's side of it is in doubt.
        std::array<std::tuple<double, std::size_t>, 2> best{{{never, 0}, {never, 0}}};
        bool is_tidy = true;
        walls_.around(position_, range + norm(position_ - vertex_), [&](const Capsule& spoke, const Nearest& nearest) {
            const Nearest hub = nearest_on(spoke, vertex_);
            if (hub.gap > range + spoke.corner()) {
                return;
            }
            is_tidy = is_tidy && is_thin(spoke) && hub.distance <= spoke.skin &&
                      nearest.distance > hub.distance + side_margin * spoke.skin;
            sector.clearance = larger(sector.clearance, spoke.skin + hub.distance);
            const double favour = spoke.stops ? tie_margin : 0.0;  // Among walls that lie on each other.
            for (const double way : {-1.0, 1.0}) {
                const glm::dvec2 outward = spoke.tangent * way;
                if (dot(outward, (way > 0.0 ? spoke.b : spoke.a) - vertex_) > 2.0 * spoke.skin) {
                    const double order = turn_order(position_ - vertex_, outward);
                    if (std::tuple{order - favour, spoke.wall} < best[0]) {
                        best[0] = {order - favour, spoke.wall};
                        sector.counter_clockwise = Contact{spoke, vertex_, -left_of(outward), 0.0};
                    }
                    if (std::tuple{-order - favour, spoke.wall} < best[1]) {
                        best[1] = {-order - favour, spoke.wall};
                        sector.clockwise = Contact{spoke, vertex_, left_of(outward), 0.0};
                    }
                }
            }
        });
        return is_tidy && sector.clockwise.has_value();
    }

    const Surroundings& walls_;
    glm::dvec2 position_;
    glm::dvec2 direction_;
    glm::dvec2 vertex_{0.0, 0.0};
    double ahead_ = never;
};

// ---- Responding --------------------------------------------------------------------------------------------------

inline bool is_squarer(const Contact& contact, const Contact& other, glm::dvec2 velocity) {
    return contact.impact(velocity) > other.impact(velocity) + tie_margin * size_of(velocity);
}

// Reflects until it leaves every contact. A lossy ball in a corner may never do so, and only slow down; that shows as a
// direction that comes round again. Between walls that face each other it would rattle, and slides at once.
GAMEFEEL_DETAIL_FLATTEN inline glm::dvec2 rebound(const Manifold& manifold, glm::dvec2 velocity) {
    const double spent = slight * size_of(velocity);
    glm::dvec2 before{0.0, 0.0};
    for (int reflection = manifold.pinches() ? max_reflections : 0; reflection < max_reflections; ++reflection) {
        const Contact* contact = nullptr;
        for (const Contact& other : manifold) {
            if (other.impact(velocity) > 0.25 * parallel * (size_of(velocity) + size_of(other.velocity)) &&
                (contact == nullptr || is_squarer(other, *contact, velocity))) {
                contact = &other;
            }
        }
        if (contact == nullptr) {
            break;
        }
        if (reflection % 2 == 0 && reflection > 0) {
            if (std::abs(cross(before, velocity)) < slight * dot(before, velocity)) {
                return {0.0, 0.0};
            }
            before = velocity;
        }
        velocity += contact->normal * (contact->impact(velocity) * (1.0 + wide(contact->restitution)));
        if (size_of(velocity) < spent) {
            velocity = {0.0, 0.0};
        }
        if (manifold.count == 1) {  // There is no other to run into.
            break;
        }
    }
    return velocity;
}

// The hardest kick, after a rebound.
GAMEFEEL_DETAIL_RARE inline glm::dvec2 kicked(const Manifold& manifold, glm::dvec2 velocity) {
    const Contact* kicker = manifold.begin();
    for (const Contact& contact : manifold) {
        kicker = contact.kick > kicker->kick ? &contact : kicker;
    }
    return kicker->kick > 0.0F ? rebound(manifold, velocity + kicker->normal * wide(kicker->kick)) : velocity;
}

// A touching wall that a ball would run into at once, if it left with this velocity. The end of the next floor tile is
// close too, but is passed over. On arrival, ends count only where they make a real corner with the first contact.
GAMEFEEL_DETAIL_RARE inline std::optional<Contact> find_blocker(const Surroundings& walls, const Manifold& manifold,
                                                                glm::dvec2 position, glm::dvec2 velocity,
                                                                bool is_arrival) {
    constexpr double corner_cosine = 0.5;  // Normals that differ by 60 degrees belong to no one smooth floor.
    constexpr double pressed = 0.05;       // In skins. With less room than this, a crack has closed on the ball.
    std::optional<Contact> best;
    std::tuple best_order{never, std::size_t{0}};
    walls.around(position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
        const Entry entry = enter(capsule, position, unit_or(velocity - capsule.velocity, {0.0, 0.0}));
        const bool is_corner = dot(nearest.normal, manifold.begin()->normal) < corner_cosine && entry.distance < never;
        if (!is_corner && (entry.distance > capsule.corner() || (is_arrival && !entry.on_face))) {
            return;
        }
        Contact contact = contact_of(capsule, entry.on_face ? nearest_on(capsule, position, true) : nearest);
        if (const Contact* other = manifold.facing(contact.normal); other && nearest.gap > pressed * capsule.skin) {
            contact = contact_of(capsule, {nearest.core, -other->normal, nearest.distance, nearest.gap});
        }
        bool is_new = !contact.allows(velocity);
        for (const Contact& known : manifold) {
            is_new = is_new && !(is_arrival && known.wall == capsule.wall);
        }
        if (is_new && std::tuple{entry.distance, capsule.wall} < best_order) {
            best_order = {entry.distance, capsule.wall};
            best = contact;
        }
    });
    return best;
}

// ---- Integrating -------------------------------------------------------------------------------------------------

// Friction and drag act on a tick's mean velocity (the implicit midpoint rule), so they never add energy, and they stop
// a ball exactly.
constexpr double half_tick = 0.5 * tick;

// Brings a velocity nearer to `rest` by up to `loss`.
inline glm::dvec2 slowed(glm::dvec2 velocity, glm::dvec2 rest, double loss) {
    const double speed = norm(velocity - rest);
    return speed > loss ? velocity - (velocity - rest) * (loss / speed) : rest;
}

// Drag alone would never stop a ball. This does, when less than a float's rounding is left of the way.
inline double friction_of(const Forces& forces, const glm::dvec2& position) {
    return forces.friction + forces.drag * forces.drag * skin_per_coordinate * size_of(position);
}

// A tick in the open.
inline Leg fly_a_tick(const glm::dvec2& position, const glm::dvec2& velocity, const Forces& forces) {
    Leg leg{position, velocity, advanced(velocity, forces.pull, half_tick), advanced(velocity, forces.pull, tick),
            true};
    if (forces.friction > 0.0 || forces.drag > 0.0) {
        const double friction = friction_of(forces, position);
        const glm::dvec2 slip =
            slowed(leg.mean_velocity - forces.flow, {0.0, 0.0}, friction * half_tick) / (1.0 + forces.drag * half_tick);
        const bool is_turned = dot(leg.last_velocity - forces.flow, slip) < 0.0;  // By the pull. Friction only stops.
        leg.mean_velocity = forces.flow + slip;
        leg.last_velocity = 2.0 * leg.mean_velocity - velocity;
        if (!is_turned && dot(leg.last_velocity - forces.flow, slip) <= 0.0) {
            leg.last_velocity = forces.flow;
        }
    }
    return leg;
}

// A tick along a floor: the same, on its tangent. The floor's own friction brings the ball to the floor's speed, and
// the other to that of the flow.
inline Leg roll_a_tick(const glm::dvec2& position, glm::dvec2 velocity, const Forces& forces, const Contact& floor) {
    const glm::dvec2 tangent = left_of(floor.normal);
    const double weight = norm(forces.pull);
    const double slope = dot(tangent, forces.pull);
    const double pull = std::abs(slope) > slight * weight ? slope : 0.0;
    const double flow = dot(tangent, forces.flow);
    const double surface = dot(tangent, floor.velocity) + flow;
    const double speed = dot(tangent, velocity);
    const double creep = slight * weight * half_tick;  // Only the rounding of the settings leaves so little speed.
    const double first = std::abs(speed - surface) > creep ? speed : surface;

    const bool is_pressed = -dot(floor.normal, forces.pull) > pinch_sine * weight;  // An upright wall bears nothing.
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
GAMEFEEL_DETAIL_RARE inline Leg carry(const Manifold& manifold, glm::dvec2 position, glm::dvec2 velocity,
                                      const Forces& forces) {
    const Leg open = fly_a_tick(position, velocity, forces);
    const glm::dvec2 pressing = manifold.allows(open.last_velocity) ? open.mean_velocity : open.last_velocity;
    if (manifold.allows(pressing)) {
        return open;
    }
    const Projection allowed = project(manifold, pressing);
    if (const Contact* floor = allowed.along; floor != nullptr) {
        for (const glm::dvec2& start : {velocity, floor->velocity}) {  // A last creep may lead into the other.
            if (const Leg leg = roll_a_tick(position, start, forces, *floor); manifold.allows(leg.mean_velocity)) {
                return leg;
            }
        }
    }
    return {position, allowed.value, allowed.value, allowed.value, true, true};
}

// ---- The flight --------------------------------------------------------------------------------------------------

// The user's `on_hit`, of any type.
struct Listener {
    void* context = nullptr;
    Response (*call)(void* context, const Hit& hit) = nullptr;
    bool answers = false;
    Path* path = nullptr;  // To draw into.
    // For ricochet/together.hpp: told of each straight stretch before it is flown; and whether to ignore zones.
    void (*trail)(void* context, const Motion& motion, double from, double to) = nullptr;
    bool coasts = false;
};

template <class OnHit>
Listener listener_of(OnHit& on_hit, Path* path = nullptr) {
    static_assert(std::is_invocable_v<OnHit&, const Hit&>, "The last argument is on_hit; a Ray takes no time");
    using Result = std::decay_t<std::invoke_result_t<OnHit&, const Hit&>>;
    using Answers = std::bool_constant<std::is_same_v<Result, Response> || std::is_same_v<Result, Action>>;
    if constexpr (std::is_pointer_v<OnHit>) {
        if (on_hit == nullptr) {
            return {nullptr, nullptr, false, path};
        }
    }
    const auto call = [](void* context, const Hit& hit) {
        if constexpr (Answers::value) {
            return Response{(*static_cast<OnHit*>(context))(hit)};
        } else {
            static_cast<void>((*static_cast<OnHit*>(context))(hit));
            return Response{};
        }
    };
    return {&on_hit, call, Answers::value, path};
}

// What the steps of one flight share. A ray is a ball that feels no forces, and is brought back to speed 1 at each hit.
struct Course {
    Course(const AnyFinder& world, const Params& params, Ball& flier, const Listener& on_hit, bool ray)
        : walls(world, params, flier.internal), ball(flier), motion(flier.internal), listener(on_hit), is_ray(ray) {
        if (!is_ray) {
            const bool is_level = params.gravity.x == 0.0F && params.gravity.y == 0.0F;
            forces.pull = {params.gravity.x, params.gravity.y};
            forces.friction = double{params.table_friction} + (is_level ? double{params.friction} : 0.0);
            forces.rolling_friction = is_level ? 0.0 : double{params.friction};
            forces.drag = double{params.linear_drag};
            ticks = !is_level || forces.friction > 0.0 || forces.drag > 0.0 ||
                    (walls.finder.has_zones && !listener.coasts) || walls.finder.has_movers;
        }
    }

    Surroundings walls;
    Ball& ball;
    Motion& motion;
    const Listener& listener;
    Forces forces;
    mutable Forces in_zones;
    bool is_ray;
    bool ticks = false;
    bool overflows = false;
    int bounces = 0;
    int max_bounces = 0;
    double length = 0.0;

    // Good until the next call.
    [[nodiscard]] const Forces& forces_on(const glm::dvec2& velocity) const {
        if (!walls.finder.has_zones) {
            return forces;
        }
        in_zones = forces;
        walls.finder.apply_zones(motion.position, advanced(motion.position, velocity, tick), in_zones);
        return in_zones;
    }

    // The leg that begins here, in the open or among these contacts. A cramped ball looks for room at every tick.
    [[nodiscard]] Leg leg_from(glm::dvec2 velocity, const Manifold* manifold = nullptr) const {
        if (!ticks) {
            const glm::dvec2 start = motion.position;
            return {start, velocity, velocity, velocity, motion.cramped && !is_ray};
        }
        const Forces& here = forces_on(velocity);
        return manifold != nullptr ? carry(*manifold, motion.position, velocity, here)
                                   : fly_a_tick(motion.position, velocity, here);
    }

    void launch(const glm::dvec2& velocity, const Manifold* manifold = nullptr) {
        ::new (&motion.leg) Leg(leg_from(velocity, manifold));  // In place, as in `SmallList::emplace`.
        begin();
    }
    void relaunch() { launch(motion.velocity); }
    void halt() {
        motion.leg = {motion.position};
        begin();
    }

    void begin() {
        motion.velocity = motion.leg.first_velocity;
        motion.phase = 0.0;
        walls.leaving.wall = no_wall;
        if (motion.passing_count > 0) {
            forget_passed();
        }
    }

    // Walls that it has come clear of may be met again.
    GAMEFEEL_DETAIL_RARE void forget_passed() {
        std::array<bool, max_passing> touches{};
        const auto note = [&](const Capsule& capsule, const Nearest& /*nearest*/) {
            touches[passing_slot(motion, capsule.wall)] = true;
        };
        walls.around(motion.position, 0.0, note, true);
        const std::array<std::uint32_t, max_passing> before = std::exchange(motion.passing, {});
        motion.passing_count = 0;
        for (std::size_t slot = 0; slot < max_passing; ++slot) {
            if (touches[slot]) {
                motion.passing[motion.passing_count++] = before[slot];
            }
        }
    }

    // False if it has given way before.
    GAMEFEEL_DETAIL_RARE bool give_way() {
        constexpr double skins = 0.6;  // More than rounding takes from each side of a shaft.
        if (motion.give > 0.0) {
            return false;
        }
        double skin = never;
        walls.around(motion.position, 0.0,
                     [&](const Capsule& capsule, const Nearest& /*nearest*/) { skin = smaller(skin, capsule.skin); });
        motion.give = skin < never ? skins * skin : 0.0;
        walls.forget();
        return motion.give > 0.0;
    }

    GAMEFEEL_DETAIL_RARE void make_room() {
        // A newcomer on a thin wall leaves on the side it points to; failing that the upper side, or else its left.
        constexpr double last_resort = 1e-3;
        const glm::dvec2 heading = unit_or(motion.velocity, {0.0, 0.0});
        const glm::dvec2 up = unit_or(-forces.pull, {0.0, 0.0});
        const glm::dvec2 lean =
            motion.under_way ? glm::dvec2{0.0} : heading + (up + left_of(heading) * last_resort) * slight;
        Projection push = push_clear(walls, motion.position, lean);
        if (!push.exists && give_way()) {
            push = push_clear(walls, motion.position, lean);
        }
        motion.cramped = !push.exists;
        motion.position += push.value;
    }

    // A bounce too weak to last two ticks is the start of rolling, and a brush that only rounding made is nothing.
    [[nodiscard]] bool is_bounce(const Contact& contact, const glm::dvec2& velocity) const {
        double pressure = 0.0;
        if (ticks) {
            const Forces& here = forces_on(velocity);
            pressure = std::abs(dot(here.pull, contact.normal));
            if (contact.moves()) {  // It may be pushing the ball along.
                pressure += here.friction + here.rolling_friction + here.drag * norm(velocity - here.flow);
            }
        }
        if (ball.end == End::squeezed && motion.cramped) {
            return false;  // The same squeeze goes on.
        }
        const double rounding = slight * (size_of(motion.leg.mean_velocity) + size_of(contact.velocity));
        return contact.impact(velocity) > rounding + 2.0 * (tick * pressure + contact.clearing) ||
               (contact.kick > 0.0F && !is_ray);
    }
};

// One meeting with walls: which of them are solid this time, what the game is told, and how the ball leaves.
class Collision {
public:
    // `manifold` holds the contacts that it arrives with, and gathers those that it must leave.
    Collision(Course& course, Manifold& manifold) : course_(course), motion_(course.motion), manifold_(manifold) {}

    End at(const Landing& landing) {
        const Contact& first = *manifold_.begin();
        const bool is_settled = landing.is_alone && !first.stops && !course_.listener.answers;
        const End end = is_settled ? leave(way_out()) : sort_out(landing);
        if (landing.is_alone && !course_.ticks && manifold_.count > 0) {
            course_.walls.leaving = {first.wall, first.normal, landing.depth};
        }
        return end;
    }

    // A start inside walls, taken in the order of their indices.
    GAMEFEEL_DETAIL_RARE End inside() {
        for (std::size_t next = 0;;) {
            std::optional<Capsule> wall;
            course_.walls.around(motion_.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
                if (nearest.gap < -capsule.corner() && (capsule.stops || course_.listener.answers) &&
                    capsule.wall >= next && (!wall || capsule.wall < wall->wall)) {
                    wall = capsule;
                }
            });
            if (!wall) {
                break;
            }
            if (admit(contact_of(*wall, nearest_on(*wall, motion_.position)), motion_.velocity, true)) {
                course_.make_room();
                return stop_at(contact_of(*wall, nearest_on(*wall, motion_.position)));
            }
            next = wall->wall + 1;
        }
        motion_.velocity = answer_ ? at_own_speed(*answer_) : motion_.velocity;
        course_.make_room();
        course_.relaunch();
        return End::finished;
    }

private:
    // Finds which walls the ball has to leave, when there may be more than the one that it struck, or none.
    GAMEFEEL_DETAIL_RARE End sort_out(const Landing& landing) {
        const SmallList<Contact, 2> met{{manifold_.items[0], manifold_.items[manifold_.count - 1]}, manifold_.count};
        const Contact& first = *met.begin();
        manifold_.count = 0;
        if (!landing.is_alone) {
            survey(first);
        }
        if (adapt_shape(first)) {
            course_.relaunch();
            return End::finished;
        }
        if (course_.bounces == course_.max_bounces && course_.listener.answers && !course_.is_ray &&
            course_.is_bounce(first, motion_.velocity) && course_.bounces > 0) {
            return End::bounce_limit;  // Before asking, since the next step will meet this wall again.
        }
        if (stopper_.full() && !first.stops && admit(*stopper_.begin(), motion_.velocity)) {
            return stop_at(*stopper_.begin());
        }
        for (const Contact& contact : met) {
            if (!course_.walls.is_passing(contact.wall) && admit(contact, motion_.velocity)) {
                return stop_at(contact);
            }
        }
        if (manifold_.count > 0) {
            return resolve(is_crowded_ && !landing.on_vertex);
        }
        if (answer_) {  // Otherwise it passes along the very same leg.
            course_.launch(at_own_speed(*answer_));
        }
        return End::finished;
    }

    // Looks at all the walls that touch the ball.
    void survey(const Contact& first) {
        constexpr double tight_cosine = -0.95;  // The rounded ends at a shaft's mouth do not quite face each other.
        course_.walls.around(motion_.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
            bare_skin_ = larger(bare_skin_, capsule.is_bare ? capsule.skin : 0.0);
            if (capsule.wall == first.wall) {
                return;
            }
            is_crowded_ = true;
            is_tight_ |=
                dot(nearest.normal, first.normal) < tight_cosine && nearest.gap < capsule.skin && !capsule.is_bare;
            if (capsule.stops && dot(motion_.leg.mean_velocity - capsule.velocity, nearest.normal) < 0.0 &&
                (stopper_.count == 0 || capsule.wall < stopper_.begin()->wall)) {
                stopper_ = {{contact_of(capsule, nearest)}, 1};
            }
        });
    }

    // True if the ball's `Shape` has changed, so that it must meet these walls anew.
    bool adapt_shape(const Contact& first) {
        // The vertex rule lifts a ball by a skin or so, which could keep up hops that are no higher for ever.
        const auto barely_hops = [&] {
            return dot(motion_.velocity, motion_.velocity) <
                   2.0 * norm(course_.forces.pull) * corner_skins * bare_skin_;
        };
        if (course_.ticks && bare_skin_ > motion_.padding &&
            (motion_.padding > 0.0 || barely_hops() || !course_.is_bounce(first, motion_.velocity))) {
            motion_.padding = bare_skin_;
            course_.walls.forget();
            course_.make_room();
            return true;
        }
        return is_tight_ && course_.give_way();
    }

    Response tell(const Contact& contact) {
        const Listener& listener = course_.listener;
        const auto impact = static_cast<float>(larger(contact.impact(motion_.velocity), 0.0));
        const Hit hit{glm::vec2{motion_.position},
                      glm::vec2{contact.point},
                      glm::vec2{contact.normal},
                      contact.wall,
                      static_cast<float>(course_.length),
                      impact,
                      course_.walls.time,
                      glm::vec2{motion_.velocity}};
        if (!is_finite(hit.impact) || !is_finite(hit.velocity.x) || !is_finite(hit.velocity.y)) {
            course_.overflows = true;
            return {Action::stop};
        }
        if (listener.path != nullptr) {
            listener.path->hits.push_back(hit);
            listener.path->points.push_back(hit.position);
        }
        Response response;
        if (listener.call != nullptr) {
            response = listener.call(listener.context, hit);
            course_.walls.forget();  // It may have changed their layers.
        }
        if (response.action != Action::pass) {
            course_.ball.last_hit = hit;
        }
        return response;
    }

    // Asks an `on_hit` that answers about a wall; but only once about one to roll on.
    GAMEFEEL_DETAIL_RARE Action ask(const Contact& contact, bool is_inside) {
        const auto wall = static_cast<std::uint32_t>(contact.wall);
        const std::array<std::uint32_t, 4> asked = motion_.asked;
        const bool is_known = asked[0] == ~wall || asked[1] == ~wall || asked[2] == ~wall || asked[3] == ~wall;
        if (is_known && !contact.stops && (is_inside || !course_.is_bounce(contact, motion_.velocity))) {
            return Action::bounce;
        }
        const Response response = tell(contact);
        const bool is_valid = response.action >= Action::bounce && response.action <= Action::stop &&
                              is_finite(response.velocity.value_or(glm::vec2{0.0F}));
        if (!expect(is_valid, "ricochet: on_hit answered with no Action, or a velocity that is not finite")) {
            return Action::bounce;
        }
        if (response.velocity) {
            answer_ = wide(*response.velocity);
        }
        if (response.action == Action::pass) {
            course_.forget_passed();
            if (!expect(motion_.passing_count < max_passing, "ricochet: a ball can pass 16 walls at a time")) {
                return Action::bounce;
            }
            motion_.passing[motion_.passing_count++] = wall;
        } else if (!is_known) {
            motion_.asked = {~wall};  // And those of the others that it still touches.
            course_.walls.around(motion_.position, 0.0, [&](const Capsule& capsule, const Nearest& /*nearest*/) {
                for (std::size_t slot = 1; slot < asked.size(); ++slot) {
                    motion_.asked[slot] = asked[slot - 1] == ~static_cast<std::uint32_t>(capsule.wall)
                                              ? asked[slot - 1]
                                              : motion_.asked[slot];
                }
            });
        }
        return response.action;
    }

    // Takes a contact into the manifold, unless the ball passes it. True if the ball stops there.
    bool admit(const Contact& contact, glm::dvec2 velocity, bool is_inside = false) {
        const Action action = course_.listener.answers ? ask(contact, is_inside) : Action::bounce;
        if (action == Action::pass) {
            return false;
        }
        manifold_.insert(contact, velocity);
        return action == Action::stop || contact.stops;
    }

    GAMEFEEL_DETAIL_RARE End stop_at(const Contact& contact) {
        if (!course_.listener.answers) {
            tell(contact);
        }
        course_.ball.last_hit.position = glm::vec2{motion_.position};
        course_.halt();
        return End::stop_layer;
    }

    [[nodiscard]] glm::dvec2 at_own_speed(glm::dvec2 velocity) const {
        return course_.is_ray && std::abs(dot(velocity, velocity) - 1.0) > parallel ? unit_or(velocity, {0.0, 0.0})
                                                                                    : velocity;
    }

    // The velocity with which it leaves the contacts so far, if it can.
    [[nodiscard]] Projection way_out() const {
        const glm::dvec2 wanted = answer_ ? *answer_ : rebound(manifold_, motion_.velocity);
        Projection way = project(manifold_, answer_ || course_.is_ray ? wanted : kicked(manifold_, wanted));
        way.value = at_own_speed(way.value);
        return way;
    }

    // Grows the manifold until the next leg runs into nothing that the ball touches.
    End resolve(bool is_crowded) {
        constexpr int max_rounds = 16;  // Three are usual. After these it stands still.
        if (is_crowded) {               // A wall that it was about to hit as well may be the squarer one.
            if (const std::optional<Contact> other =
                    find_blocker(course_.walls, manifold_, motion_.position, motion_.leg.mean_velocity, true);
                other && admit(*other, motion_.velocity)) {
                return stop_at(*other);
            }
        }
        for (int round = 0; round < max_rounds; ++round) {
            const Projection way = way_out();
            if (!way.exists || !is_crowded) {
                return leave(way);
            }
            const glm::dvec2 mean = course_.leg_from(way.value, &manifold_).mean_velocity;
            const std::optional<Contact> blocker =
                find_blocker(course_.walls, manifold_, motion_.position, mean, false);
            if (!blocker) {
                return leave(way);
            }
            if (admit(*blocker, mean)) {
                return stop_at(*blocker);
            }
        }
        return leave({}, End::finished);
    }

    End leave(const Projection& way, End without_a_way = End::squeezed) {
        const Contact* hit = nullptr;
        bool is_on_mover = false;
        for (const Contact& contact : manifold_) {
            if (course_.is_bounce(contact, motion_.velocity) &&
                (hit == nullptr || is_squarer(contact, *hit, motion_.velocity))) {
                hit = &contact;
            }
            is_on_mover = is_on_mover || contact.moves();
        }
        if (hit != nullptr) {
            if (course_.bounces == course_.max_bounces) {
                return End::bounce_limit;
            }
            ++course_.bounces;
            motion_.since_struck = is_on_mover ? 0.0 : motion_.since_struck;
            if (!course_.listener.answers) {
                tell(*hit);
            }
        }
        // It rests once it has stopped, and a new leg from a standstill gets nowhere either.
        const bool had_stopped = motion_.phase == 0.0 && is_zero(motion_.leg.first_velocity);
        if (way.exists) {
            course_.launch(way.value, &manifold_);
        } else {
            course_.halt();
        }
        motion_.leg.rides &= is_on_mover;
        motion_.pinched = manifold_.pinches();
        if (is_zero(motion_.leg.mean_velocity) && !had_stopped) {
            course_.launch({0.0, 0.0});
        }
        return way.exists ? End::finished : without_a_way;
    }

    Course& course_;
    Motion& motion_;
    Manifold& manifold_;
    std::optional<glm::dvec2> answer_;
    SmallList<Contact, 1> stopper_;
    double bare_skin_ = 0.0;  // The thickest of a bare wall.
    bool is_crowded_ = false;
    bool is_tight_ = false;
};

inline std::uint64_t hash_of(std::initializer_list<double> numbers) {
    constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15U;  // Odd, with well mixed bits: 2^64 over the golden ratio.
    std::uint64_t hash = 1;
    for (const double number : numbers) {
        hash = (hash ^ (hash >> 32U) ^ bits_of<std::uint64_t>(number)) * multiplier;
    }
    return hash;
}

// Moves a ball leg by leg: the one loop behind every `predict` and `step`.
class Flight {
public:
    Flight(Course& course, double seconds)
        : course_(course), walls_(course.walls), motion_(course.motion), left_(smaller(seconds, endless)) {}

    GAMEFEEL_DETAIL_FLATTEN End run() {
        constexpr int max_quiet_legs = 65536;
        End end = walls_.finder.usable ? start() : End::bad_input;
        for (int legs = 0; end == End::finished; ++legs) {
            const Leg& leg = motion_.leg;
            if (is_zero(leg.mean_velocity) && !is_zero(leg.first_velocity)) {
                course_.launch({0.0, 0.0});  // It has just stopped. Will it stay?
            }
            if (is_zero(leg.mean_velocity) && (left_ <= 0.0 || !walls_.finder.has_movers)) {
                return motion_.pinched ? End::wedged : End::at_rest;
            }
            if (left_ <= 0.0) {
                break;
            }
            end = legs > max_quiet_legs + 4 * course_.bounces ? End::step_limit : advance();
        }
        return end;
    }

private:
    // The game may have changed anything since the last step.
    End start() {
        gather();
        if (motion_.passing_count > 0) {
            course_.forget_passed();
        }
        const Leg& leg = motion_.leg;
        bool overlaps = false;

        const bool is_still = is_zero(motion_.velocity) && !walls_.finder.has_movers;
        std::uint64_t bed = 0;
        walls_.around(motion_.position, 0.0, [&](const Capsule& capsule, const Nearest& nearest) {
            bed += is_still ? hash_of({nearest.normal.x, nearest.normal.y, nearest.gap, wide(capsule.grip),
                                       wide(capsule.kick), capsule.stops ? 1.0 : 0.0})
                            : 0;
            // Under way, it may be a little inside a still wall by its own doing.
            const double own_depth = capsule.one_way ? capsule.corner() : capsule.skin;
            overlaps = overlaps || nearest.gap < (motion_.under_way && !capsule.moves() ? -own_depth : 0.0);
        });
        if (is_still) {  // If nothing has changed, it would only come to rest again.
            const Forces& forces = course_.forces_on({0.0, 0.0});
            bed += hash_of({forces.pull.x, forces.pull.y, forces.flow.x, forces.flow.y, forces.friction,
                            forces.rolling_friction, forces.drag});
        }
        if (std::exchange(motion_.bed, bed) == bed && is_still && !overlaps && is_zero(leg.mean_velocity)) {
            return End::finished;
        }
        const bool is_fresh = motion_.phase == 0.0 || (leg.rides && is_dropped()) || is_zero(leg.mean_velocity) ||
                              leg.ticks != (course_.ticks || motion_.cramped);
        End end = End::finished;
        if (overlaps && (is_fresh || !motion_.cramped)) {
            Manifold manifold;
            end = Collision{course_, manifold}.inside();
        } else if (is_fresh) {
            motion_.cramped = false;
            course_.relaunch();
        }
        motion_.under_way = true;
        return end;
    }

    // Whether the game has taken away the mover that the ball rides on, faster than the ball could follow in a tick.
    [[nodiscard]] GAMEFEEL_DETAIL_RARE bool is_dropped() const {
        const double fall = norm(course_.forces_on(motion_.velocity).pull) * tick;
        bool is_carried = false;
        walls_.finder.movers_around(walls_.shape(), motion_, walls_.time, motion_.position, [&](const Capsule& mover) {
            const Nearest nearest = nearest_on(mover, motion_.position);
            const double leeway = fall + 4.0 * mover.clearing + slight * size_of(mover.velocity);
            is_carried |= nearest.gap <= leeway * tick + mover.corner() &&
                          contact_of(mover, nearest).slack(motion_.leg.mean_velocity) <= leeway;
        });
        return !is_carried;
    }

    // Keeps the walls near the rest of a frame, or of a few ticks. One long straight leg is better traced directly.
    void gather() {
        constexpr double horizon = 0.05;  // Seconds.
        if (course_.ticks || (left_ <= horizon && !course_.is_ray)) {
            const double time = smaller(left_, horizon) * (1.0 + slight);
            const double speed = norm(motion_.velocity) + size_of(course_.forces.pull) * (time + tick);
            walls_.gather(motion_.position, speed * time);
        }
    }

    // Flies the current leg to a wall, to its end, or to the end of the step.
    End advance() {
        const Leg& leg = motion_.leg;
        const double speed = course_.is_ray ? 1.0 : norm(leg.mean_velocity);
        Landing landing;
        landing.ends_leg = leg.ticks && motion_.phase + left_ >= tick;
        landing.phase = landing.ends_leg ? tick : motion_.phase + left_;
        landing.position = advanced(leg.start, leg.mean_velocity, landing.phase);

        const double way = speed * (landing.phase - motion_.phase);
        const bool is_covered = walls_.covers(motion_.position, way);
        if (!is_covered && course_.ticks) {
            gather();
        }
        if (speed > 0.0 && !(is_covered && walls_.is_empty()) && !land(speed, landing)) {
            course_.relaunch();
            return End::finished;
        }
        if (walls_.finder.has_movers) {
            walls_.finder.sweep_movers(walls_.shape(), motion_, walls_.time, landing);
        }
        move_to(landing, speed);
        if (landing.contacts.count > 0) {
            return Collision{course_, landing.contacts}.at(landing);
        }
        if (landing.ends_leg && (speed > 0.0 || left_ > 0.0)) {  // A still ball ends its step as one.
            next_tick();
        } else {
            left_ = 0.0;
        }
        return End::finished;
    }

    // Brings the landing forward to the first still wall. False if one has appeared behind the ball, on this leg.
    bool land(double speed, Landing& landing) const {
        const Leg& leg = motion_.leg;
        const glm::dvec2 direction = course_.is_ray ? leg.mean_velocity : leg.mean_velocity / speed;
        const double from = speed * motion_.phase;
        const double to = speed * landing.phase;
        Sweep first{leg.start, direction, from, to};
        walls_.search(first);
        if (first.struck == nullptr) {
            return true;
        }
        const Capsule& struck = *first.struck;
        const double entry = first.entry.distance;
        const glm::dvec2 touch = first.at(entry);
        landing.position = touch;
        const Nearest nearest = nearest_on(struck, touch, first.entry.on_face);
        landing.contacts.emplace([&] { return contact_of(struck, nearest); });
        landing.depth = struck.corner() - nearest.gap;
        landing.is_alone = first.is_alone && !(struck.is_bare && course_.ticks);
        double arrival = entry;
        // A ball that only leans on a thin wall is about to roll, and is aimed at nothing.
        if (is_thin(struck) &&
            (!first.is_alone || VertexRule::is_aimed_at(struck.a - touch, direction, struck.skin) ||
             VertexRule::is_aimed_at(struck.b - touch, direction, struck.skin)) &&
            motion_.padding == 0.0 && course_.is_bounce(*landing.contacts.begin(), leg.mean_velocity) &&
            VertexRule{walls_, touch, direction}.land(struck, landing)) {
            landing.on_vertex = true;
            landing.is_alone = false;
            arrival += larger(dot(direction, landing.position - touch), 0.0);
            if (arrival > to) {  // Time runs out on the way into a corner.
                landing.position = touch + (landing.position - touch) * ((to - entry) / (arrival - entry));
                landing.contacts.count = 0;
                return true;
            }
        }
        landing.phase = larger(arrival / speed, motion_.phase);
        return arrival >= from;
    }

    void move_to(const Landing& landing, double speed) {
        const Leg& leg = motion_.leg;
        const double time = landing.phase - motion_.phase;
        if (const Listener& listener = course_.listener; listener.trail != nullptr) {
            listener.trail(listener.context, motion_, walls_.time, walls_.time + time);
        }
        left_ -= time;
        walls_.time += time;
        course_.length += speed * time;
        if (speed * time != 0.0) {
            motion_.bed = 0;
            motion_.pinched = false;
        }
        motion_.since_struck = smaller(motion_.since_struck + time, tick);
        motion_.phase = landing.phase;
        motion_.position = landing.position;
        if (leg.ticks) {
            const double share = landing.phase * (1.0 / tick);
            motion_.velocity.x = leg.first_velocity.x + (leg.last_velocity.x - leg.first_velocity.x) * share;
            motion_.velocity.y = leg.first_velocity.y + (leg.last_velocity.y - leg.first_velocity.y) * share;
        }
    }

    void next_tick() {
        const Leg& leg = motion_.leg;
        if (Path* path = course_.listener.path;
            path != nullptr &&
            (!is_zero(course_.forces.pull) || std::abs(cross(leg.first_velocity, leg.last_velocity)) >
                                                  parallel * dot(leg.mean_velocity, leg.mean_velocity))) {
            path->points.emplace_back(motion_.position);
        }
        if (motion_.cramped) {
            course_.make_room();
        }
        course_.relaunch();
    }

    Course& course_;
    Surroundings& walls_;
    Motion& motion_;
    double left_;
};

// ---- From the public calls to a flight ---------------------------------------------------------------------------

inline bool accept_flight(const Ball& ball, double seconds) {
    return expect(is_non_negative(seconds), "ricochet: the time must be finite and 0 or more") &&
           expect(is_finite(double{ball.position.x} + double{ball.position.y} + double{ball.velocity.x} +
                            double{ball.velocity.y}),
                  "ricochet: the ball is not finite");
}

inline bool is_stuck(const Ball& ball) {
    return ball.end == End::stop_layer && ball.velocity == glm::vec2{0.0F} && ball.position == ball.last_hit.position;
}

// Takes what the game has changed since the last step into the exact motion.
inline void notice_changes(Ball& ball) {
    Motion& motion = ball.internal;
    const auto differs = [](const glm::dvec2& exact, const glm::vec2& shown) {
        return static_cast<float>(exact.x) != shown.x || static_cast<float>(exact.y) != shown.y;
    };
    if (!motion.under_way || differs(motion.position, ball.position)) {
        Motion moved{glm::dvec2{ball.position}, glm::dvec2{ball.velocity}};
        moved.passing = motion.passing;  // A nudge within a sensor is no new meeting.
        moved.passing_count = motion.passing_count;
        motion = moved;
    } else if (differs(motion.velocity, ball.velocity)) {
        motion.velocity = glm::dvec2{ball.velocity};
        motion.phase = 0.0;
    }
}

// Flies a ball in place. If the outcome is `bad_input`, the ball is to be thrown away. `since` is how long ago the
// step began, which is when moving walls were where they say.
template <class Walls>
Outcome fly(Ball& ball, const Params& params, const Walls& walls, double seconds, int max_bounces,
            const Listener& listener, bool is_ray = false, double since = 0.0) {
    const glm::vec2 origin = ball.position;
    const FinderFor<Walls> finder{walls, params, is_ray};
    Course course{finder, params, ball, listener, is_ray};
    course.max_bounces = max_bounces;
    course.walls.time = since;
    const End end = Flight{course, seconds}.run();
    ball.position = {ball.internal.position.x, ball.internal.position.y};
    ball.velocity = {ball.internal.velocity.x, ball.internal.velocity.y};
    ball.bounces = course.bounces;
    ball.end = end;
    const auto length = static_cast<float>(course.length);
    const bool fits = is_finite(ball.position.x) && is_finite(ball.position.y) && is_finite(ball.velocity.x) &&
                      is_finite(ball.velocity.y) && is_finite(length) && !course.overflows;
    if (end == End::bad_input || !expect(fits, "ricochet: the result would overflow")) {
        return {origin, 0.0F, 0, End::bad_input};
    }
    return {ball.position, length, course.bounces, end};
}

template <class Walls>
Outcome trace(const Ray& ray, const Params& params, const Walls& walls, const Listener& listener) {
    if (!accept_ray(ray) || !accept(why_invalid_shape(params))) {
        return {ray.origin, 0.0F, 0, End::bad_input};
    }
    if (ray.direction == glm::vec2{0.0F} || ray.length == 0.0F) {
        return {ray.origin};
    }
    Ball ball{ray.origin};
    ball.internal.position = wide(ray.origin);
    ball.internal.velocity = math::normalize(wide(ray.direction));
    return fly(ball, params, walls, wide(finite_limit(ray.length)), ray.max_bounces, listener, true);
}

template <class Walls>
Outcome preview(Ball ball, const Params& params, const Walls& walls, double seconds, const Listener& listener) {
    constexpr std::uint64_t infinity_bits = 0x7FF0000000000000U;
    seconds = bits_of<std::uint64_t>(seconds) == infinity_bits ? double{FLT_MAX} : seconds;
    if (!accept_flight(ball, seconds) || !accept(why_invalid_forces(params))) {
        return {ball.position, 0.0F, 0, End::bad_input};
    }
    if (seconds == 0.0 || is_stuck(ball)) {
        return {ball.position, 0.0F, 0, is_stuck(ball) ? End::stop_layer : End::finished};
    }
    notice_changes(ball);
    return fly(ball, params, walls, seconds, bounce_ceiling, listener);
}

template <class Walls>
Ball stepped(const Ball& ball, const Params& params, const Walls& walls, double dt, const Listener& listener) {
    Ball moved = ball;
    if (accept(why_invalid(params)) && accept_flight(ball, dt)) {
        moved.bounces = 0;
        if (dt > 0.0 && !is_stuck(ball)) {
            notice_changes(moved);
            if (fly(moved, params, walls, dt, params.max_step_bounces, listener).end == End::bad_input) {
                moved = ball;
            }
        }
    }
    return moved;
}

// ---- Paths -------------------------------------------------------------------------------------------------------

// Empties a path, keeping its memory, and has `draw()` fill it and give the outcome.
template <class AnyPath, class Point, class Draw>
void redraw(AnyPath& path, Point origin, Draw draw) {
    constexpr std::size_t usual_hits = 16;  // Room for these at once spares an aim line most of its allocations.
    path.points.reserve(usual_hits + 2);
    path.points.assign(1, origin);
    path.hits.reserve(usual_hits);
    path.hits.clear();
    const auto outcome = draw();
    if (outcome.end == End::bad_input) {
        path.points.resize(1);
        path.hits.clear();
    } else if (outcome.position != path.points.back()) {
        path.points.push_back(outcome.position);
    }
    path.length = outcome.length;
    path.bounces = outcome.bounces;
    path.end = outcome.end;
}

template <class Point>
class Walker {
public:
    using Wide = decltype(wide(Point{}));

    explicit Walker(const std::vector<Point>& points) : points_(points) {
        for (std::size_t index = 0; index < points.size(); ++index) {
            length_ += math::length(Wide{points[index]} - Wide{points[index > 0 ? index - 1 : 0]});
        }
    }

    [[nodiscard]] double length() const { return length_; }
    [[nodiscard]] bool usable() const {
        return expect(is_finite(length_), "ricochet: the path is not finite") && !points_.empty();
    }

    // Distances must not decrease from call to call.
    Point walk_to(double distance) {
        for (; index_ + 1 < points_.size(); ++index_) {
            const Wide leg = Wide{points_[index_ + 1]} - Wide{points_[index_]};
            if (distance < walked_ + math::length(leg)) {
                return Point{Wide{points_[index_]} + leg * ((distance - walked_) / math::length(leg))};
            }
            walked_ += math::length(leg);
        }
        return points_.back();
    }

private:
    const std::vector<Point>& points_;
    double length_ = 0.0;
    std::size_t index_ = 0;
    double walked_ = 0.0;
};

template <class Point>
Point point_along(const std::vector<Point>& points, float distance) {
    Walker<Point> walker{points};
    if (!walker.usable()) {
        return Point{0.0F};
    }
    distance = finite_limit(distance);
    return expect(is_finite(distance), "ricochet: distance is not a number")
               ? walker.walk_to(larger(wide(distance), 0.0))
               : points.front();
}

template <class Point>
std::vector<Point> dots(const std::vector<Point>& points, float spacing, float offset) {
    Walker<Point> walker{points};
    std::vector<Point> result;
    if (walker.usable() && expect(is_finite(offset), "ricochet: offset is not finite") &&
        expect(is_non_negative(spacing) && spacing > 0.0F && walker.length() < wide(spacing) * bounce_ceiling,
               "ricochet: spacing must be more than 0, and give under 1,000,000 dots")) {
        const double first = std::fmod(std::fmod(wide(offset), wide(spacing)) + wide(spacing), wide(spacing));
        for (int count = 0; first + wide(spacing) * count <= walker.length() * (1.0 + slight); ++count) {
            result.push_back(walker.walk_to(first + wide(spacing) * count));
        }
    }
    return result;
}

template <class Part>
void append(std::vector<Wall>& walls, const Part& part) {
    if constexpr (std::is_convertible_v<const Part&, const Wall&>) {
        walls.push_back(part);
    } else {
        walls.insert(walls.end(), std::begin(part), std::end(part));
    }
}

}  // namespace detail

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
    (detail::append(walls, parts), ...);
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

template <class Walls>
Path predict(const Ball& ball, const Params& params, const Walls& walls, double seconds) {
    Path path;
    predict_into(path, ball, params, walls, seconds);
    return path;
}

template <class Walls, class OnHit>
Outcome predict(const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    return detail::trace(ray, params, walls, detail::listener_of(on_hit));
}

template <class Walls, class OnHit>
Outcome predict(const Ball& ball, const Params& params, const Walls& walls, double seconds, OnHit on_hit) {
    return detail::preview(ball, params, walls, seconds, detail::listener_of(on_hit));
}

template <class Walls, class OnHit>
void predict_into(Path& path, const Ray& ray, const Params& params, const Walls& walls, OnHit on_hit) {
    const detail::Listener listener = detail::listener_of(on_hit, &path);
    detail::redraw(path, ray.origin, [&] { return detail::trace(ray, params, walls, listener); });
}

template <class Walls, class OnHit>
void predict_into(Path& path, const Ball& ball, const Params& params, const Walls& walls, double seconds,
                  OnHit on_hit) {
    const detail::Listener listener = detail::listener_of(on_hit, &path);
    detail::redraw(path, ball.position, [&] { return detail::preview(ball, params, walls, seconds, listener); });
}

template <class Walls>
Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt) {
    return detail::stepped(ball, params, walls, dt, detail::Listener{});
}

template <class Walls, class OnHit>
Ball step(const Ball& ball, const Params& params, const Walls& walls, double dt, OnHit on_hit) {
    return detail::stepped(ball, params, walls, dt, detail::listener_of(on_hit));
}

inline glm::vec2 point_along(const Path& path, float distance) { return detail::point_along(path.points, distance); }

inline std::vector<glm::vec2> dots(const Path& path, float spacing, float offset) {
    return detail::dots(path.points, spacing, offset);
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_HPP
