// Generated worlds in which a ball stays in touch with walls, and the promises that it must keep there.
#pragma once

#include "support/random.hpp"

#include <gamefeel/ricochet.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace support {

enum class Ground { hollow, bowl, rough, seams, pegs, funnel, shaft, count };

// A room 16 wide and 14 high with some kind of ground, and a ball above it.
struct Hollow {
    Ground ground = Ground::hollow;
    std::vector<glm::vec2> outline;  // The region that the ball may not leave.
    std::vector<gamefeel::ricochet::Wall> walls;
    gamefeel::ricochet::Params params;
    gamefeel::ricochet::Ball ball;
    double unit = 1.0;  // 1 for metres, 100 for pixels.
    double skin = 0.0;  // A few roundings of its coordinates.
    bool must_rest = false;
};

inline bool is_inside(const std::vector<glm::vec2>& outline, glm::vec2 point) {
    bool inside = false;
    glm::dvec2 from{outline.back()};
    for (const glm::vec2 corner : outline) {
        const glm::dvec2 to{corner};
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

// From a point to the surface of a wall.
inline double distance_to(const gamefeel::ricochet::Wall& wall, glm::vec2 point) {
    const glm::dvec2 edge = glm::dvec2{wall.b} - glm::dvec2{wall.a};
    const glm::dvec2 offset = glm::dvec2{point} - glm::dvec2{wall.a};
    const double share = wall.a == wall.b ? 0.0 : std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0, 1.0);
    return glm::length(offset - edge * share) - wall.radius;
}

// From x = 0 to 16, below y = 7. `width` is the ball's and one wall's radius, twice.
inline std::vector<glm::vec2> ground_line(Ground ground, float width, Random& random) {
    std::vector<glm::vec2> line;
    const float middle = random.between(5.0F, 11.0F);
    const int pieces = random.integer(6, 64);
    const float depth = random.between(0.2F, 6.0F);
    const float tilt = random.between(-0.2F, 0.2F);
    const float roughness = ground == Ground::rough ? random.between(0.01F, 1.0F) : std::exp(random.between(-16, -5));
    if (ground == Ground::hollow) {
        return {{0, random.between(0.3F, 6.9F)}, {middle, 0}, {16, random.between(0.3F, 6.9F)}};
    }
    if (ground == Ground::funnel || ground == Ground::shaft) {
        const float mouth = ground == Ground::shaft ? 0.5F * width : 0.5F * width + std::exp(random.between(-5, 1));
        const float throat = ground == Ground::shaft ? mouth : random.between(0.0F, 0.25F) * width;
        return {{0, 6.9F},
                {middle - mouth, 5},
                {middle - 0.5F * (mouth + throat), 2.5F},
                {middle - throat, 0},
                {middle + throat, 0},
                {middle + mouth, 5},
                {16, 6.9F}};
    }
    for (int piece = 0; piece <= pieces; ++piece) {
        const float share = static_cast<float>(piece) / static_cast<float>(pieces);
        const float x = 16 * share;
        if (ground == Ground::bowl) {
            line.emplace_back(8 - 8 * std::cos(3.14159265F * share), depth - depth * std::sin(3.14159265F * share));
        } else {
            line.emplace_back(x,
                              ground == Ground::pegs ? 0.0F : 3 + tilt * (x - 8) + roughness * random.between(-1, 1));
        }
    }
    return line;
}

inline Hollow make_hollow(Random& random) {
    namespace ricochet = gamefeel::ricochet;
    Hollow world;
    world.ground = static_cast<Ground>(random.integer(0, static_cast<int>(Ground::count) - 1));
    const float unit = random.chance() ? 1.0F : 100.0F;
    const glm::vec2 shift = random.chance() ? glm::vec2{0.0F} : random.in_square(random.chance() ? 300.0F : 3000.0F);
    const float up = unit == 1.0F ? 1.0F : -1.0F;
    const auto place = [&](glm::vec2 point) { return (glm::vec2{point.x, point.y * up} + shift) * unit; };
    world.unit = unit;
    world.skin = 2.4e-7 * (std::max(std::abs(shift.x), std::abs(shift.y)) + 17.0) * unit;

    const float radius = random.chance() && world.ground != Ground::shaft ? 0.0F : random.between(0.02F, 0.6F);
    const float thickness = random.chance() ? 0.0F : random.between(0.01F, 0.3F);
    for (const glm::vec2 point : ground_line(world.ground, 2 * (radius + thickness), random)) {
        world.outline.push_back(place(point));
    }
    world.outline.push_back(place({16, 14}));
    world.outline.push_back(place({0, 14}));
    world.walls = ricochet::polygon(world.outline, thickness * unit);
    for (int peg = world.ground == Ground::pegs ? random.integer(5, 30) : 0; peg > 0; --peg) {
        const glm::vec2 centre{random.between(0, 16), random.between(0, 4)};
        world.walls.push_back(ricochet::circle(place(centre), random.between(0.3F, 2.0F) * unit));
    }

    ricochet::Params& params = world.params;
    params.radius = radius * unit;
    params.gravity = {0.0F, -random.between(5.0F, 20.0F) * up * unit};
    params.restitution = std::clamp(random.between(-0.15F, 1.15F), 0.0F, 1.0F);
    params.friction = random.chance() ? 0.0F : std::exp(random.between(-4, 2)) * unit;
    params.table_friction = random.integer(0, 7) == 0 ? random.between(0, 3) * unit : 0.0F;
    params.linear_drag = random.integer(0, 7) == 0 ? random.between(0, 2) : 0.0F;
    // Each of these takes energy at a rate that does not fade, so that an hour is ample. On ground that is nearly
    // level, drag or lossy bounces alone leave a ball creeping for longer.
    const bool is_steep = world.ground == Ground::funnel || world.ground == Ground::shaft;
    world.must_rest = ((params.friction > 0.1F * unit || is_steep) && params.restitution < 0.95F) ||
                      params.table_friction > 0.1F * unit ||
                      (params.linear_drag > 0.1F && (is_steep || world.ground == Ground::hollow));
    world.ball.position = place({random.between(1, 15), random.between(8, 13)});
    world.ball.velocity = random.chance() ? glm::vec2{0.0F} : random.in_square(10.0F) * unit;
    return world;
}

inline bool has_stopped(gamefeel::ricochet::End end) {
    return end == gamefeel::ricochet::End::at_rest || end == gamefeel::ricochet::End::wedged;
}

// How many balls broke each promise.
struct Broken {
    long escapes = 0;
    long energy_gains = 0;
    long limits = 0;
    long restless = 0;  // Should have come to rest, or did and moved again.
    long strays = 0;    // Ended elsewhere than the preview, or for another reason.

    [[nodiscard]] long total() const { return escapes + energy_gains + limits + restless + strays; }
};

// Steps the ball for `seconds` at one frame rate, watching it in every frame. Then lets it run out, if it must.
template <class Walls>
void watch_ball(const Hollow& world, const Walls& walls, int rate, int seconds, Broken& broken) {
    namespace ricochet = gamefeel::ricochet;
    const glm::dvec2 gravity{world.params.gravity};
    const auto energy_of = [&](const ricochet::Ball& ball) {
        const glm::dvec2 velocity{ball.velocity};
        return 0.5 * glm::dot(velocity, velocity) - glm::dot(gravity, glm::dvec2{ball.position - world.ball.position});
    };
    // A tick's chord runs up to g t^2 / 8 below the arc, which the next tick's start makes good. A thin ball that
    // starts to roll is lifted by some skins.
    const double slack = glm::length(gravity) * (glm::length(gravity) / (240.0 * 240.0 * 8.0) + 16.0 * world.skin) +
                         1e-4 * world.unit * world.unit;
    ricochet::Ball ball = world.ball;
    double least_energy = energy_of(ball);
    Broken own;
    for (int frame = 0; frame < rate * seconds; ++frame) {
        const ricochet::Ball before = ball;
        ball = ricochet::step(ball, world.params, walls, 1.0 / rate);
        own.energy_gains |= energy_of(ball) > least_energy + slack ? 1 : 0;
        least_energy = std::min(least_energy, energy_of(ball));
        own.limits |= ball.end == ricochet::End::step_limit || ball.end == ricochet::End::bounce_limit ? 1 : 0;
        own.restless |= has_stopped(before.end) && (ball.end != before.end || ball.position != before.position) ? 1 : 0;
        own.escapes |= frame % 16 == 0 && !is_inside(world.outline, ball.position) ? 1 : 0;
    }
    const auto ignore = [](const ricochet::Hit&) {};
    const ricochet::Outcome preview = ricochet::predict(world.ball, world.params, walls, seconds, ignore);
    own.strays = glm::distance(preview.position, ball.position) > world.skin || preview.end != ball.end ? 1 : 0;

    // Against drag, on a slope that only just outweighs friction, it may rightly creep down for longer than an hour.
    bool is_sinking = false;
    for (int minute = 0; world.must_rest && (minute < 60 || is_sinking) && !has_stopped(ball.end); ++minute) {
        const glm::vec2 before = ball.position;
        ball = ricochet::step(ball, world.params, walls, 60.0);
        is_sinking = glm::dot(gravity, glm::dvec2{ball.position - before}) > 0.0;
    }
    own.restless |= world.must_rest && !(has_stopped(ball.end) && ball.velocity == glm::vec2{0.0F}) ? 1 : 0;
    own.escapes |= is_inside(world.outline, ball.position) ? 0 : 1;
    for (const ricochet::Wall& wall : world.walls) {
        own.escapes |= distance_to(wall, ball.position) < world.params.radius - 1.5 * world.skin ? 1 : 0;
    }
    broken = {broken.escapes + own.escapes, broken.energy_gains + own.energy_gains, broken.limits + own.limits,
              broken.restless + own.restless, broken.strays + own.strays};
}

}  // namespace support
