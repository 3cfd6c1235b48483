// Generated crowds of balls, and the promises that they must keep.
#pragma once

#include "support/test.hpp"

#include "support/hollows.hpp"

#include <gamefeel/ricochet/together.hpp>

namespace support {

using Bodies = std::vector<gamefeel::ricochet::Body>;

// Up to `count` balls of mixed sizes and masses, on a lattice above a hollow's ground.
inline Bodies fill(const Hollow& world, int count, Random& random) {
    const auto unit = static_cast<float>(world.unit);
    const glm::vec2 corner = world.outline.back();  // At x = 0, under the ceiling.
    const float down = world.params.gravity.y > 0.0F ? 1.0F : -1.0F;
    const bool are_alike = random.chance() && world.params.radius > 0.0F;
    const float speed = random.chance() ? 0.0F : 10.0F * unit;
    Bodies balls;
    for (int ball = 0; ball < std::min(count, 55); ++ball) {
        gamefeel::ricochet::Body body;
        const glm::vec2 place = glm::vec2{1.3F} * glm::vec2{ball % 11, ball / 11} + random.in_square(0.04F);
        body.position = corner + glm::vec2{1.5F + place.x, (1.0F + place.y) * down} * unit;
        body.velocity = random.in_square(speed);
        if (!are_alike) {
            body.radius = random.between(0.2F, 0.6F) * unit;
            body.mass = std::exp(random.between(-2.0F, 2.0F));
        }
        balls.push_back(body);
    }
    return balls;
}

// As a fraction of the smaller radius, or of a tenth of both if that is more.
inline double deepest_overlap(const Bodies& balls, float radius) {
    double deepest = 0.0;
    for (std::size_t first = 0; first < balls.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const double distance =
                glm::distance(glm::dvec2{balls[first].position}, glm::dvec2{balls[second].position});
            const double one = balls[first].radius.value_or(radius);
            const double other = balls[second].radius.value_or(radius);
            if (distance < one + other) {
                deepest =
                    std::max(deepest, (one + other - distance) / std::max(std::min(one, other), 0.1 * (one + other)));
            }
        }
    }
    return deepest;
}

// The bounds of the manual. The first has room for the rounding of positions.
constexpr double most_overlap = 0.51;
constexpr double resting_overlap = 0.02;

// Per unit of mass, with heights from `origin`.
inline double energy_of(const Bodies& balls, glm::vec2 gravity = {0.0F, 0.0F}, glm::vec2 origin = {0.0F, 0.0F}) {
    double energy = 0.0;
    double mass = 0.0;
    for (const gamefeel::ricochet::Body& ball : balls) {
        const glm::dvec2 velocity{ball.velocity};
        energy += ball.mass * (0.5 * glm::dot(velocity, velocity) -
                               glm::dot(glm::dvec2{gravity}, glm::dvec2{ball.position - origin}));
        mass += ball.mass;
    }
    return energy / mass;
}

inline bool all_rest(const Bodies& balls) {
    return std::all_of(balls.begin(), balls.end(), [](const gamefeel::ricochet::Ball& ball) {
        return has_stopped(ball.end) && ball.velocity == glm::vec2{0.0F};
    });
}

// How many balls have a way down that nothing they touch blocks, and that is steeper than friction holds them on.
inline int count_hanging(const Hollow& world, const Bodies& balls) {
    namespace ricochet = gamefeel::ricochet;
    const ricochet::Params& params = world.params;
    const glm::dvec2 down = glm::normalize(glm::dvec2{params.gravity});
    const double holds = 0.03 + (params.friction + params.table_friction) / glm::length(params.gravity);
    const double touching =
        (params.friction + params.table_friction) / (59.0 * 59.0) + 1e-3 * world.unit + 8.0 * world.skin;
    int hanging = 0;
    for (const ricochet::Body& ball : balls) {
        std::vector<ricochet::Wall> walls = world.walls;
        for (const ricochet::Body& other : balls) {
            if (&other != &ball) {
                walls.push_back(ricochet::circle(other.position, other.radius.value_or(params.radius)));
            }
        }
        std::vector<glm::dvec2> normals;
        std::vector<glm::dvec2> ways{down};
        for (const ricochet::Wall& wall : walls) {
            if (distance_to(wall, ball.position) < ball.radius.value_or(params.radius) + touching) {
                const glm::dvec2 edge = glm::dvec2{wall.b} - glm::dvec2{wall.a};
                const glm::dvec2 offset = glm::dvec2{ball.position} - glm::dvec2{wall.a};
                const double share = wall.a == wall.b ? 0.0 : glm::dot(offset, edge) / glm::dot(edge, edge);
                const glm::dvec2 normal =
                    normals.emplace_back(glm::normalize(offset - edge * std::clamp(share, 0.0, 1.0)));
                ways.insert(ways.end(), {{normal.y, -normal.x}, {-normal.y, normal.x}});
            }
        }
        hanging += std::any_of(ways.begin(), ways.end(), [&](glm::dvec2 way) {
            const auto blocks = [&](glm::dvec2 normal) {  // Or all but pinches it.
                return glm::dot(normal, way) < 0.01 && std::abs(glm::dot(normal, way)) > 1e-9;
            };
            return glm::dot(way, down) > holds && std::none_of(normals.begin(), normals.end(), blocks);
        });
    }
    return hanging;
}

// The worst of a run.
struct CrowdRecord {
    double overlap = 0.0;
    double gain = 0.0;    // The height by which the energy gained would lift every ball, in the world's unit.
    double excess = 0.0;  // The same, over the energy that it began with.
    int escapes = 0;
    int limits = 0;
    double waiting = 0.0;        // Seconds of frames in which a ball had to wait, on average.
    double rested_after = -1.0;  // Seconds.
    int hanging = 0;             // At rest, with nothing under them.
    bool stirred = false;        // After all had come to rest.
};

template <class Walls>
CrowdRecord watch_crowd(const Hollow& world, const Walls& walls, Bodies& balls, int rate, int seconds) {
    namespace ricochet = gamefeel::ricochet;
    const ricochet::Params& params = world.params;
    const double weight = glm::length(params.gravity) * world.unit;
    ricochet::Workspace workspace;
    CrowdRecord record;
    double least_energy = energy_of(balls, params.gravity, world.outline.back());
    const double first_energy = least_energy;
    for (int frame = 1; frame <= rate * seconds && record.rested_after < 0.0; ++frame) {
        ricochet::step_together(workspace, balls.data(), balls.size(), params, walls, 1.0 / rate);
        const double energy = energy_of(balls, params.gravity, world.outline.back());
        record.gain = std::max(record.gain, (energy - least_energy) / weight);
        record.excess = std::max(record.excess, (energy - first_energy) / weight);
        // The manual allows a gain while the masses of a pile count as equal.
        const bool is_stubborn = std::any_of(balls.begin(), balls.end(),
                                             [](const auto& ball) { return ball.internal.unsolved_time >= 2.0; });
        least_energy = is_stubborn ? energy : std::min(least_energy, energy);
        record.overlap = std::max(record.overlap, deepest_overlap(balls, params.radius));
        for (const ricochet::Ball& ball : balls) {
            record.limits += ball.end == ricochet::End::bounce_limit ? 1 : 0;
            record.waiting +=
                ball.end == ricochet::End::step_limit ? 1.0 / (rate * static_cast<double>(balls.size())) : 0.0;
        }
        record.rested_after = all_rest(balls) ? static_cast<double>(frame) / rate : -1.0;
    }
    for (const ricochet::Body& ball : balls) {
        record.escapes += is_inside(world.outline, ball.position) ? 0 : 1;
        for (const ricochet::Wall& wall : world.walls) {
            record.escapes +=
                distance_to(wall, ball.position) < ball.radius.value_or(params.radius) - 1.5 * world.skin ? 1 : 0;
        }
    }
    record.hanging = record.rested_after >= 0.0 ? count_hanging(world, balls) : 0;
    const Bodies resting = balls;
    for (const double dt : {0.001, 1.0 / 60, 0.04, 5.0}) {
        if (record.rested_after >= 0.0) {
            ricochet::step_together(balls.data(), balls.size(), params, walls, dt);
            record.stirred =
                record.stirred || !all_rest(balls) ||
                !std::equal(balls.begin(), balls.end(), resting.begin(),
                            [](const auto& one, const auto& other) { return one.position == other.position; });
        }
    }
    return record;
}

// Holds the crowd of one seed to its promises. `world_for(walls)` makes the kind of world to try.
template <class WorldFor>
CrowdRecord check_crowd(std::uint32_t seed, WorldFor world_for) {
    Random random{seed};
    const Hollow world = make_hollow(random);
    Bodies balls = fill(world, random.integer(2, 55), random);
    // With no friction, one may be left rolling on level ground.
    const bool must_rest =
        world.must_rest && world.params.friction + world.params.table_friction + world.params.linear_drag > 0.0F;
    CrowdRecord record = watch_crowd(world, world_for(world.walls), balls, frame_rates[seed % 5], must_rest ? 300 : 4);
    CAPTURE(seed);
    CHECK(record.overlap < most_overlap);
    CHECK((record.rested_after < 0.0 || deepest_overlap(balls, world.params.radius) < resting_overlap));
    // Balls that are moved out of each other rise by what they had sunk.
    CHECK(record.gain < 2e-3 + 16.0 * world.skin / world.unit + 0.2 * record.overlap);
    CHECK(record.excess < 16.0 * world.skin / world.unit + 1e-4);
    CHECK(record.escapes == 0);
    CHECK(record.limits == 0);
    CHECK(record.waiting < 0.2);
    CHECK((!must_rest || record.rested_after >= 0.0));
    CHECK(record.hanging == 0);
    CHECK_FALSE(record.stirred);
    return record;
}

}  // namespace support
