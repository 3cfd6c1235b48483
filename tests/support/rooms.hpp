// Closed rooms that are known to leak, and trials that try to get out of them.
#pragma once

#include "support/random.hpp"

#include <gamefeel/ricochet.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace support {

struct Room {
    std::string name;
    std::vector<glm::vec2> outline;  // The region that nothing may leave.
    std::vector<gamefeel::ricochet::Wall> walls;
    glm::vec2 shift{0.0F};
    float unit = 1.0F;

    [[nodiscard]] bool contains(glm::vec2 point) const {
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

    [[nodiscard]] double clearance(glm::vec2 point) const {
        double least = 1e300;
        for (const auto& wall : walls) {
            const glm::dvec2 edge = glm::dvec2{wall.b} - glm::dvec2{wall.a};
            const glm::dvec2 offset = glm::dvec2{point} - glm::dvec2{wall.a};
            least = std::min(
                least,
                glm::length(offset - edge * std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0, 1.0)));
        }
        return least;
    }

    // A few roundings of the room's coordinates.
    [[nodiscard]] double skin() const { return 2.4e-7 * (shift.x + 20.0 * unit); }

    // On a grid of quarters, so that the way to a vertex is exact.
    [[nodiscard]] glm::vec2 free_point(Random& random, float radius) const {
        for (;;) {
            const glm::vec2 point =
                shift + glm::vec2{glm::ivec2{random.integer(-40, 80), random.integer(-40, 40)}} * (0.25F * unit);
            if (contains(point) && clearance(point) > radius + 2 * skin()) {
                return point;
            }
        }
    }

    [[nodiscard]] glm::vec2 any_vertex(Random& random) const {
        const auto& wall = walls[static_cast<std::size_t>(random.integer(0, static_cast<int>(walls.size()) - 1))];
        return random.chance() ? wall.a : wall.b;
    }
};

inline std::vector<Room> room_shapes() {
    const auto on_circle = [](double radius, double turns) {
        return glm::vec2{radius * std::cos(turns * 6.283185307179586), radius * std::sin(turns * 6.283185307179586)};
    };
    const std::vector<glm::vec2> square{{0, 0}, {10, 0}, {10, 10}, {0, 10}};
    std::vector<Room> rooms{{"square", square, {}},
                            {"64-gon", {}, {}},
                            {"wedge", {{0, 0}, on_circle(20, -2.5 / 360), on_circle(20, 2.5 / 360)}, {}},
                            {"star", {}, {}},
                            {"tiles", {}, {}},
                            {"T-junctions", square, {}}};
    for (int index = 0; index < 64; ++index) {
        rooms[1].outline.push_back(on_circle(8, index / 64.0));
    }
    for (int index = 0; index < 14; ++index) {
        rooms[3].outline.push_back(on_circle(index % 2 == 0 ? 9 : 3, index / 14.0));
    }
    for (std::size_t side = 0; side < 4; ++side) {
        for (int tile = 0; tile < 10; ++tile) {
            rooms[4].outline.push_back(square[side] +
                                       (square[(side + 1) % 4] - square[side]) / 10.0F * static_cast<float>(tile));
        }
    }
    // A pinwheel in which every side ends on the next, with stems inside and outside and two walls that cross.
    rooms[5].walls = {{{-2, 0}, {10, 0}}, {{10, -2}, {10, 10}}, {{12, 10}, {0, 10}},
                      {{0, 12}, {0, 0}},  {{5, 0}, {5, 3}},     {{0, 4}, {2, 6}},
                      {{7, 10}, {7, 12}}, {{6, 5}, {9, 8}},     {{6, 7}, {9, 5.5F}}};
    return rooms;
}

// Every shape in both windings, at the origin and at (10000, 10000), in a length unit of `unit`.
inline std::vector<Room> all_rooms(float unit = 1.0F) {
    std::vector<Room> rooms;
    for (const Room& shape : room_shapes()) {
        for (const bool reversed : {false, true}) {
            for (const float distance : {0.0F, 10000.0F}) {
                Room room = shape;
                room.name += std::string{reversed ? ", clockwise" : ""} + (distance > 0 ? ", far" : "");
                room.unit = unit;
                room.shift = glm::vec2{distance * unit};
                if (room.walls.empty()) {
                    room.walls = gamefeel::ricochet::polygon(room.outline);
                }
                for (glm::vec2& corner : room.outline) {
                    corner = corner * unit + room.shift;
                }
                for (auto& wall : room.walls) {
                    wall = {(reversed ? wall.b : wall.a) * unit + room.shift,
                            (reversed ? wall.a : wall.b) * unit + room.shift};
                }
                rooms.push_back(room);
            }
        }
    }
    return rooms;
}

struct Tally {
    long trials = 0;
    long escapes = 0;
    long cut_short = 0;     // Ended for a reason that it should not have.
    long wrong_length = 0;  // The points do not add up to the length.
    long flickers = 0;
};

// Rays of 50 bounces: every other one is aimed at a vertex, and every other pair has a radius.
inline Tally shoot_rays(const Room& room, long count, Random& random) {
    namespace ricochet = gamefeel::ricochet;
    Tally tally;
    for (; tally.trials < count; ++tally.trials) {
        const ricochet::Params params{tally.trials % 4 < 2 ? 0.0F : random.between(0.001F, 0.4F) * room.unit};
        const glm::vec2 origin = room.free_point(random, params.radius);
        const glm::vec2 direction = tally.trials % 2 == 0 ? room.any_vertex(random) - origin : random.direction();
        const ricochet::Path path =
            ricochet::predict(ricochet::Ray{origin, direction, 2000 * room.unit, 50}, params, room.walls);
        double length = 0.0;
        bool escaped = false;
        for (std::size_t index = 1; index < path.points.size(); ++index) {
            const glm::vec2 point = path.points[index];
            length += glm::distance(glm::dvec2{point}, glm::dvec2{path.points[index - 1]});
            escaped = escaped || !room.contains(point) ||
                      (params.radius > 0 && room.clearance(point) < params.radius - room.skin());
        }
        tally.escapes += escaped ? 1 : 0;
        tally.cut_short += path.end != ricochet::End::bounce_limit || path.bounces != 50 ? 1 : 0;
        tally.wrong_length += std::abs(length - path.length) > 1e-6 * length + 51 * room.skin() ? 1 : 0;
    }
    return tally;
}

// Balls stepped for 600 frames: thin and thick, elastic and lossy, with and without gravity.
inline Tally roll_balls(const Room& room, long count, Random& random) {
    namespace ricochet = gamefeel::ricochet;
    Tally tally;
    for (; tally.trials < count; ++tally.trials) {
        ricochet::Params params{random.chance() ? 0.0F : random.between(0.001F, 0.4F) * room.unit};
        params.restitution = random.chance() ? 1.0F : random.between(0.0F, 1.0F);
        params.gravity = random.chance() ? glm::vec2{0.0F}
                                         : (random.chance() ? glm::vec2{0, -1} : random.direction()) * (10 * room.unit);
        ricochet::Ball ball{room.free_point(random, params.radius)};
        ball.velocity = tally.trials % 2 == 0 ? (room.any_vertex(random) - ball.position) * 4.0F
                                              : random.direction() * (random.between(0.1F, 100.0F) * room.unit);
        bool escaped = false;
        bool cut_short = false;
        for (int frame = 0; frame < 600; ++frame) {
            ball = ricochet::step(ball, params, room.walls, 1.0 / 60);
            escaped = escaped || !room.contains(ball.position);
            cut_short = cut_short || ball.end == ricochet::End::step_limit || ball.end == ricochet::End::bounce_limit;
        }
        tally.escapes += escaped || room.clearance(ball.position) < params.radius - room.skin() ? 1 : 0;
        tally.cut_short += cut_short ? 1 : 0;
    }
    return tally;
}

// Thin rays at a vertex, each twice with the aim one float apart. A flicker is a different way out of the first hit.
inline Tally count_flickers(const Room& room, long count, Random& random) {
    namespace ricochet = gamefeel::ricochet;
    const auto way_out = [&](glm::vec2 origin, glm::vec2 direction) {
        // The ball's velocity is exact where the difference of two rounded points would not be.
        ricochet::Params params;
        params.max_step_bounces = 1;
        return glm::normalize(ricochet::step(ricochet::Ball{origin, direction}, params, room.walls, 1e4).velocity);
    };
    Tally tally;
    for (; tally.trials < count; ++tally.trials) {
        const glm::vec2 origin = room.free_point(random, 0.0F);
        const glm::vec2 aim = room.any_vertex(random) - origin;
        glm::vec2 other = aim;
        float& part = random.chance() ? other.x : other.y;
        part = std::nextafter(part, random.chance() ? 1e30F : -1e30F);
        tally.flickers += glm::distance(way_out(origin, aim), way_out(origin, other)) > 1e-3F ? 1 : 0;
    }
    return tally;
}

}  // namespace support
