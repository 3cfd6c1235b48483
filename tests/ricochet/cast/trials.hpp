// Shots and throws that try to break the promises, through any cast.
#pragma once

#include "ricochet/cast/kinds.hpp"
#include "ricochet/cast/levels.hpp"

#include <sstream>

namespace support {

struct Score {
    long trials = 0;
    long casts = 0;
    long legs = 0;         // Of shots; frames of throws.
    long most_casts = 0;   // In one shot, or one frame of 1/60 s or less.
    double deepest = 0.0;  // Into a wall, in the level's unit.
    double slop = 0.012;   // How deep that may be: the engine's own error. Box2D stops 0.01 into a shape.
    double worst_stray = 0.0;
    bool starts_clear = false;  // For a cast that cannot tell of an overlap.
    bool may_overlap = true;    // Otherwise a start at most touches a wall: for one-sided walls.
    long faults = 0;
    long escapes = 0;
    long wedged = 0;
    std::string first_faults;

    void fault(const std::string& level, long trial, const char* what, double value) {
        escapes += std::string{what} == "escaped" ? 1 : 0;
        if (++faults <= 12) {
            std::ostringstream text;
            text << "\n  " << level << ", trial " << trial << ": " << what << " (" << value << ")";
            first_faults += text.str();
        }
    }
};

// The cast that sweeps a radius.
template <glm::length_t Size>
using CastOf = std::function<typename Kinds<Size>::Cast(float)>;

constexpr bool thin = false;
constexpr bool thick = true;  // Radii from 0.05 to 0.4.

// One thick start in eight touches a wall, or overlaps it.
template <glm::length_t Size>
glm::vec<Size, float> any_start(const Level<Size>& level, float radius, Random& random, const Score& score) {
    const glm::vec<Size, float> point = level.free_point(random, radius);
    return radius > 0.0F && !score.starts_clear && random.integer(0, 7) == 0
               ? level.touching_point(random, point, radius, score.may_overlap)
               : point;
}

// Rays that are to end at their fourth wall. Every other one is aimed at a corner.
template <glm::length_t Size>
void shoot(const Level<Size>& level, const CastOf<Size>& cast_of, bool is_thick, long count, Score& score) {
    namespace ricochet = gamefeel::ricochet;
    using Point = glm::vec<Size, float>;
    Random random{static_cast<std::uint32_t>(score.trials)};
    for (long trial = 0; trial < count; ++trial, ++score.trials) {
        ricochet::Params params;
        params.radius = is_thick ? random.between(0.05F, 0.4F) * level.unit : 0.0F;
        typename Kinds<Size>::Ray ray;
        ray.origin = any_start(level, params.radius, random, score);
        const double start_depth = std::max(params.radius - level.clearance(ray.origin), 0.0);
        ray.direction = trial % 2 == 0 ? level.any_corner(random) - ray.origin : Point{random.in_cube(1.0F)};
        ray.length = trial % 8 < 2 ? FLT_MAX : 1000.0F * level.unit;
        ray.max_bounces = 3;
        const auto cast = cast_of(params.radius);
        long casts = 0;
        const auto path = ricochet::predict_with(
            ray, params, typename Kinds<Size>::Cast{[&](Point origin, Point direction, float length) {
                ++casts;
                return cast(origin, direction, length);
            }});
        score.casts += casts;
        score.legs += path.bounces + 1;
        score.most_casts = std::max(score.most_casts, casts);
        double least = 0.0;
        for (std::size_t index = 1; index < path.points.size() && path.end != ricochet::End::finished; ++index) {
            least = std::min(least, level.clearance(path.points[index]) - params.radius + start_depth);
        }
        double stray = 0.0;  // Of a hit, from the line that the one before sent it along.
        for (std::size_t index = 1; index < path.hits.size(); ++index) {
            const Point leg = path.hits[index].position - path.points[index];
            const Point way = path.hits[index].velocity;
            stray = std::max<double>(stray, glm::length((leg - way * glm::dot(leg, way)) / level.unit));
        }
        score.worst_stray = std::max(score.worst_stray, stray);
        score.deepest = std::max(score.deepest, -least / level.unit);
        if (path.end == ricochet::End::finished || least < -score.slop * level.unit) {
            score.fault(level.name, trial, "escaped", least);
        } else if (path.end != ricochet::End::bounce_limit) {
            score.fault(level.name, trial, "ended early", static_cast<double>(path.end));
        } else if (stray > 10.0 * score.slop) {  // Out of a funnel, the lift is that many margins.
            score.fault(level.name, trial, "strayed", stray);
        }
    }
}

// A ray from inside the room at a corner, nearly along one of the walls that meet there.
template <glm::length_t Size>
typename Kinds<Size>::Ray grazing_ray(const Level<Size>& level, Random& random) {
    using Point = glm::vec<Size, float>;
    const float least_clearance = 1e-5F * (level.unit + glm::length(level.centre));
    for (;;) {
        const Face<Size>& face = level.faces[random.bits() % level.faces.size()];
        const Point corner = Size == 2 || random.chance() ? face[random.bits() % Size]
                                                          : glm::mix(face[0], face[1], random.between(0, 1));
        const Point on_wall = glm::mix(glm::mix(face[0], face[1], random.between(0.1F, 0.9F)), face[Size - 1],
                                       Size == 2 ? 0.0F : random.between(0.1F, 0.9F));
        const Point tilt = Point{random.in_cube(1.0F)} * std::pow(10.0F, random.between(-5.0F, -1.0F));
        const Point way = glm::normalize(on_wall - corner) * (random.chance() ? 1.0F : -1.0F) + tilt;
        const Point origin = corner - way * (std::pow(10.0F, random.between(-1.5F, 1.0F)) * level.unit);
        if (level.clearance(origin) > least_clearance) {
            return {origin, corner - origin, 1000.0F * level.unit, 3};
        }
    }
}

// Such rays, and for every sixteenth a weightless ball too, which are to stay in. Random aims almost never graze.
template <glm::length_t Size>
void graze(const Level<Size>& level, const typename Kinds<Size>::Cast& cast, long count, Score& score) {
    namespace ricochet = gamefeel::ricochet;
    Random random{static_cast<std::uint32_t>(score.trials)};
    const auto is_inside = [&](const auto& point) { return level.clearance(point) > -score.slop * level.unit; };
    for (long trial = 0; trial < count; ++trial, ++score.trials) {
        const auto ray = grazing_ray(level, random);
        const auto path = ricochet::predict_with(ray, {}, cast);
        score.wedged += path.end == ricochet::End::wedged ? 1 : 0;
        if (path.end == ricochet::End::finished || !std::all_of(path.points.begin(), path.points.end(), is_inside)) {
            score.fault(level.name, trial, "escaped", static_cast<double>(path.end));
        }
        if (trial % 16 == 0) {
            const typename Kinds<Size>::Ball ball{ray.origin, glm::normalize(ray.direction) * (50.0F * level.unit)};
            if (!is_inside(ricochet::predict_with(ball, {}, cast, 0.4).points.back())) {
                score.fault(level.name, trial, "escaped", -1.0);
            }
        }
    }
}

// Balls that lose energy, half of them thrown at a corner, each stepped at one frame rate until it is at rest.
template <glm::length_t Size>
void throw_balls(const Level<Size>& level, const CastOf<Size>& cast_of, bool is_thick, long count, Score& score) {
    namespace ricochet = gamefeel::ricochet;
    using Point = glm::vec<Size, float>;
    constexpr double patience = 90.0;  // Seconds. The least friction takes 40 to stop the fastest ball.
    constexpr std::array<int, 6> rates{24, 30, 60, 75, 144, 1000};
    Random random{static_cast<std::uint32_t>(score.trials)};
    for (long trial = 0; trial < count; ++trial, ++score.trials) {
        typename Kinds<Size>::BallParams params;
        params.radius = is_thick ? random.between(0.05F, 0.4F) * level.unit : 0.0F;
        params.gravity.y = -10.0F * level.unit;
        params.restitution = random.chance() ? random.between(0.0F, 0.8F) : 0.3F * static_cast<float>(trial % 2);
        params.friction = random.between(0.5F, random.chance() ? 1.0F : 6.0F) * level.unit;
        params.linear_drag = random.integer(0, 3) == 0 ? random.between(0.0F, 1.0F) : 0.0F;
        typename Kinds<Size>::Ball ball;
        ball.position = any_start(level, params.radius, random, score);
        const double start_depth = std::max(params.radius - level.clearance(ball.position), 0.0);
        const Point aim = random.chance() ? level.any_corner(random) - ball.position : Point{random.in_cube(1.0F)};
        ball.velocity = glm::normalize(aim) * (random.between(0.0F, 15.0F) * level.unit);
        const int rate = rates.at(random.bits() % (trial % 4 == 0 ? 6 : 5));
        const auto engine_cast = cast_of(params.radius);
        long casts = 0;
        const typename Kinds<Size>::Cast cast = [&](Point origin, Point direction, float length) {
            ++casts;
            return engine_cast(origin, direction, length);
        };
        const auto fault = [&](const char* what, double value) { score.fault(level.name, trial, what, value); };
        const auto height = [&] {  // That its energy could reach.
            return (ball.position.y - level.centre.y) / level.unit +
                   glm::dot(ball.velocity / level.unit, ball.velocity / level.unit) / 20.0;
        };

        const auto preview = ricochet::predict_with(ball, params, cast, patience);
        std::size_t hits = 0;
        bool hits_agree = true;
        double lowest = height();
        double gain = 0.0;
        double least = 0.0;
        int frame = 0;
        const typename Kinds<Size>::OnHit compare = [&](const typename Kinds<Size>::Hit& hit) {
            hits_agree = hits_agree && hits < preview.hits.size() && hit.position == preview.hits[hits].position &&
                         std::abs(frame / static_cast<double>(rate) + hit.time - preview.hits[hits].time) < 1e-9;
            ++hits;
            return typename Kinds<Size>::Response{};
        };
        for (; frame < patience * rate && ball.end == ricochet::End::finished; ++frame) {
            casts = 0;
            ball = ricochet::step_with(ball, params, cast, 1.0 / rate, compare);
            score.casts += rate == 60 ? casts : 0;
            score.legs += rate == 60 ? 1 : 0;
            score.most_casts = std::max(score.most_casts, rate >= 60 ? casts : 0);
            gain = std::max(gain, height() - lowest);
            lowest = std::min(lowest, height());
            if (frame % (1 + rate / 30) == 0 || ball.end != ricochet::End::finished) {
                least = std::min(least, level.clearance(ball.position) - params.radius + start_depth);
            }
        }
        const bool kept_to_preview = hits_agree && hits == preview.hits.size() &&
                                     preview.points.back() == ball.position && preview.end == ball.end;
        const auto later = ricochet::step_with(ball, params, cast, 1.0, compare);
        // Where the slope all but equals the friction, it is right to roll on and on.
        const auto latest = ricochet::step_with(later, params, cast, 1.0, compare);
        const bool rolls_down =
            latest.end == ricochet::End::finished &&
            std::min(ball.position.y - later.position.y, later.position.y - latest.position.y) > 1e-4F * level.unit;
        if (least < -score.slop * level.unit) {
            fault("escaped", least);
        } else if (rolls_down) {
            continue;
        } else if (ball.end != ricochet::End::at_rest) {
            fault("did not come to rest", static_cast<double>(ball.end));
        } else if (later.end != ricochet::End::at_rest || later.position != ball.position) {
            fault("did not stay at rest", glm::distance(later.position, ball.position));
        } else if (level.clearance(ball.position) - params.radius > 2.0 * score.slop * level.unit) {
            fault("rests in the air", level.clearance(ball.position) - params.radius);
        } else if (gain > score.slop + 4.0 * start_depth / level.unit) {
            fault("gained energy", gain);
        } else if (!kept_to_preview) {
            fault("left its preview", glm::distance(preview.points.back(), ball.position));
        }
    }
}

}  // namespace support
