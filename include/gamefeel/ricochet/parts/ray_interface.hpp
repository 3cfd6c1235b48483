// Walls, rays and paths, and their calls.
#pragma once

#include "prelude.hpp"

namespace gamefeel::ricochet {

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

}  // namespace gamefeel::ricochet
