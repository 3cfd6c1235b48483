// What every engine is held to. Its `World` is built from a level, gives `cast(radius)`, and can `add_sensor` and
// `add_shooter`, each a ball with a centre and a radius.
#pragma once

#include "support/reports.hpp"

#include "ricochet/cast/stand_in.hpp"
#include "ricochet/cast/trials.hpp"

#include <doctest/doctest.h>

#include <cstdio>
#include <cstdlib>

namespace engines {

namespace ricochet = gamefeel::ricochet;
using support::Level;
using support::thick;
using support::thin;

constexpr int levels = 8 * support::level_kinds;

// So many in all, over the levels, times the percentage that the run was given.
inline long per_level(long total) {
    const char* percent = std::getenv("GAMEFEEL_ENGINES_PERCENT");
    return (total * (percent != nullptr ? std::strtol(percent, nullptr, 10) : 100) / 100 + levels - 1) / levels;
}

inline void publish(const char* name, const char* trials, const char* unit, const support::Score& score) {
    std::printf("%-34s %7ld %-6s %ld escapes, %ld other faults; %4.1f casts a %s, at most %ld in one\n", name,
                score.trials, trials, score.escapes, score.faults - score.escapes,
                static_cast<double>(score.casts) / static_cast<double>(std::max(score.legs, 1L)), unit,
                score.most_casts);
    if (score.worst_stray > 0.0) {
        std::printf("%-34s hits are up to %.4f deep, and %.4f off their line\n", name, score.deepest,
                    score.worst_stray);
    }
    INFO(score.first_faults);
    CHECK(score.faults == 0);
    CHECK(support::take_report() == nullptr);
}

template <class World, glm::length_t Size>
void check_cast(const char* name, bool is_thick, support::Score shots = {}) {
    support::Score throws = shots;
    support::Score grazes = shots;
    for (int number = 0; number < levels; ++number) {
        const Level<Size> level = support::make_level<Size>(number);
        World world{level};
        const auto cast_of = [&](float radius) { return world.cast(radius); };
        support::shoot<Size>(level, cast_of, is_thick, per_level(100000), shots);
        support::throw_balls<Size>(level, cast_of, is_thick, per_level(1000), throws);
        support::graze<Size>(level, world.cast(0.0F), is_thick ? 0 : per_level(200000), grazes);
    }
    publish(name, "shots", "leg", shots);
    publish(name, "throws", "frame", throws);
    if (!is_thick) {
        std::printf("%-34s %7ld grazes %ld escapes, %ld wedged\n", name, grazes.trials, grazes.escapes, grazes.wedged);
        INFO(grazes.first_faults);
        CHECK(grazes.faults == 0);
        CHECK(grazes.wedged <= grazes.trials / 10000);  // Bullet's shapes overhang their edges, which makes slivers.
    }
}

// On a floor of small pieces, a ball is dropped and then another rolls across the joints, as the closed forms say.
template <class World, glm::length_t Size>
void check_motion(float radius) {
    using Kinds = support::Kinds<Size>;
    const auto at = [](float x, float y, float z) { return typename Kinds::Point{glm::vec3{x, y, z}}; };
    Level<Size> level;
    for (int piece = -2; piece < 40; ++piece) {
        const float x = 0.25F * static_cast<float>(piece);
        if constexpr (Size == 2) {
            level.faces.push_back({at(x, 0, 0), at(x + 0.25F, 0, 0)});
        } else {
            level.faces.push_back({at(x, 0, -1), at(x, 0, 1), at(x + 0.25F, 0, 1)});
            level.faces.push_back({at(x, 0, -1), at(x + 0.25F, 0, 1), at(x + 0.25F, 0, -1)});
        }
    }
    World world{level};
    const typename Kinds::Cast cast = world.cast(radius);
    typename Kinds::BallParams params;
    params.radius = radius;
    params.gravity.y = -10.0F;
    params.restitution = 0.5F;
    params.friction = 1.0F;
    typename Kinds::Ball ball;

    ball.position = at(0.1F, 5.0F + radius, 0.1F);
    CHECK(glm::distance(ricochet::predict_with(ball, params, cast, 1.5).points.back(), at(0.1F, 1.25F + radius, 0.1F)) <
          0.03F);

    ball.position = at(0.0F, std::max(radius, 0.001F), 0.1F);  // A thin one, right on a wall, has no side.
    ball.velocity = at(4.0F, 0.0F, 0.0F);
    params.restitution = 0.0F;
    const auto roll = ricochet::predict_with(ball, params, cast, 9.0);
    CHECK(roll.end == ricochet::End::at_rest);
    CHECK(roll.bounces <= 1);  // It may first fall by the engine's slop.
    CHECK(glm::distance(roll.points.back(), at(8.0F, radius, 0.1F)) < 0.1F);
}

// In the box from -5 to 5, a shot from inside the shooter and through a sensor meets the floor, and then the wall.
template <class World, glm::length_t Size>
void check_filter(float radius) {
    using Point = glm::vec<Size, float>;
    const auto at = [](float x, float y) { return Point{glm::vec3{x, y, 1.0F}}; };
    const Level<Size> level = support::make_level<Size>(0);
    World world{level};
    world.add_shooter(at(-3, 0), 0.5F);
    world.add_sensor(at(2, -5), 1.5F);
    ricochet::Params params;
    params.radius = radius;
    typename support::Kinds<Size>::Ray ray{at(-3, 0), at(1, -1) - at(0, 0), 100.0F, 2};
    const typename support::Kinds<Size>::Cast cast = world.cast(radius);
    const auto path = ricochet::predict_with(ray, params, cast);
    REQUIRE(path.hits.size() == 2);
    CHECK(glm::distance(path.hits[0].point, at(2 - radius, -5)) < 0.02F);
    CHECK(glm::distance(path.hits[1].point, at(5, radius - 2)) < 0.04F);
    CHECK(path.hits[0].wall != path.hits[1].wall);

    ray = {at(-1, 0), at(-1, 0) - at(0, 0), 100.0F, 1};  // From outside, too.
    CHECK(glm::distance(ricochet::predict_with(ray, params, cast).hits.at(0).point, at(-5, 0)) < 0.02F);
}

}  // namespace engines
