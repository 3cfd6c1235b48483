// gamefeel/ricochet/bank.hpp: the ways to reach a point off the walls, shortest first, for an opponent or a hint.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp, detail/beam.hpp. A shot is a `Ray`, and so feels no gravity, friction or kick.
//
// ```cpp
// namespace gf = gamefeel;
// const std::vector<gf::ricochet::Wall> walls = gf::ricochet::join(gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F}),
//                                                                  gf::ricochet::circle({8.0F, 4.0F}, 1.0F));
//
// glm::vec2 shell_velocity(glm::vec2 turret, glm::vec2 player) {
//     const std::vector<gf::ricochet::Ray> shots =
//         gf::ricochet::bank_shots(turret, player, gf::ricochet::Params{}, walls, 2);
//     return shots.empty() ? glm::vec2{0.0F} : shots.front().direction * 12.0F;
// }
// ```
#ifndef GAMEFEEL_RICOCHET_BANK_HPP
#define GAMEFEEL_RICOCHET_BANK_HPP

#include "../ricochet.hpp"
#include "detail/beam.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/bank.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

struct BankLimits {
    /// The longest shot; infinity is no limit. It also bounds the search, so set it in a large, open world.
    float max_length = FLT_MAX;
    /// The search's budget. One unit is one wall tested, or one leg of a trial ray.
    int max_work = 10000000;
};

struct BankSearch {
    std::vector<Ray> shots{};  ///< Shortest first.
    bool complete = false;     ///< False if the work ran out, or after bad input. The shots that it has are still good.
    int searched_bounces = 0;  ///< `shots` has all the shots with up to this many bounces.
    int work = 0;              ///< The units of `max_work` that were used.
};

/// The rays from `origin` that `predict` takes to `goal` with at most `max_bounces` bounces, shortest first. Each has a
/// direction of length 1, and its own `length` and count of bounces. It ends within 0.0001 of its length of the goal,
/// plus the rounding of the goal's coordinates. `walls` is any world; those that move are taken where they are now.
///
/// The goal is for the ball's centre, so leave what stands on it out of `layers` and `stop_layers`.
template <class Walls>
[[nodiscard]] std::vector<Ray> bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                                          int max_bounces);

/// `bank_shots` under your own limits, which also reports whether the work ran out. Fewer bounces are searched first.
template <class Walls>
[[nodiscard]] BankSearch search_bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                                           int max_bounces, const BankLimits& limits = BankLimits{});

// ==== The workings. Nothing below is needed to use the calls above. ==================================================
//
// The method is beam tracing. A beam is a range of aims that bounce off the same surfaces. All walls are convex, so a
// beam only ever spreads, and at most one of its rays runs over the goal. Each surface that a beam sees begins a
// narrower beam. `predict` verifies every shot.

namespace detail::bank {

constexpr double miss_per_length = 1e-4;  // Round walls magnify the rounding of a direction, here up to 3,000 times.
constexpr double least_range = 0.25 * double{FLT_EPSILON};  // A narrower range of aims may hold no float direction.
constexpr double sliver_skins = 4.0;     // A shorter stretch of wall is only the rounded skin at a thin wall's end.
constexpr double widest_cosine = -0.01;  // A beam spreads by a right angle at most, and the first four by just that.

template <class Walls>
class Search {
public:
    Search(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls, const BankLimits& limits)
        : walls_(walls),
          params_(params),
          world_(walls, params),
          origin_(origin),
          goal_(wide(goal)),
          max_length_(wide(finite_limit(limits.max_length))),
          max_work_(limits.max_work) {}

    BankSearch run(int max_bounces) {
        if (world_.is_refused) {
            return {};
        }
        max_bounces_ = max_bounces;
        // Start at the depenetrated origin. On a thin wall the two pushes are opposite, so their mean stays on it.
        route_.start = 0.5 * (pushed_clear({1.0F, 0.0F}) + pushed_clear({-1.0F, 0.0F}));
        try_shot(unit_or(goal_ - route_.start, {1.0, 0.0}), norm(goal_ - route_.start));
        for (int quarter = 0; quarter < 4 && max_bounces > 0; ++quarter) {
            beams_.push_back({quarter + 0.0, quarter + 1.0, Surface{}, 0, 0});
        }
        for (std::size_t next = 0; next < beams_.size(); ++next) {
            if (!expand(next)) {
                return {distinct_shots(), false, beams_[next].bounces, max_work_};
            }
        }
        return {distinct_shots(), true, max_bounces, static_cast<int>(smaller(route_.work, std::int64_t{max_work_}))};
    }

private:
    struct Beam {
        double from;
        double to;
        Surface mirror;  // The surface that the beam last bounced off.
        std::size_t parent;
        int bounces;
    };
    struct Shot {
        Ray ray;
        double miss;
    };

    [[nodiscard]] bool is_spent() const { return route_.work > max_work_; }
    [[nodiscard]] Shape shape() const { return {params_}; }
    [[nodiscard]] double radius() const { return wide(params_.radius); }
    [[nodiscard]] double tolerance(double length) const {
        return miss_per_length * length + contact_skins * skin_per_coordinate * manhattan(goal_);
    }
    glm::dvec2 pushed_clear(glm::vec2 direction) {
        predict_into(path_, Ray{origin_, direction, FLT_MIN, 0}, params_, walls_);
        return wide(path_.points.back());
    }

    // Begins a beam at each surface that this one sees. False if the work ran out.
    bool expand(std::size_t index) {
        route_.mirrors.clear();
        for (std::size_t link = index; beams_[link].bounces > 0; link = beams_[link].parent) {
            route_.mirrors.push_back(beams_[link].mirror);
        }
        std::reverse(route_.mirrors.begin(), route_.mirrors.end());
        const double room = max_length_ - route_.least_length(beams_[index].from, beams_[index].to);
        if (room < 0.0) {
            return !is_spent();
        }
        view_.reset(beams_[index].from, beams_[index].to);
        look(room);
        for (const Span& span : view_.mirrors(sliver_skins)) {
            route_.mirrors.push_back(view_.surface(span));
            branch(route_.at(span.from), route_.at(span.to), index);
            route_.mirrors.pop_back();
        }
        return !is_spent();
    }

    void branch(const Trial& first, const Trial& last, std::size_t parent) {
        if (last.aim - first.aim < least_range || is_spent()) {
            return;
        }
        // Off a peg, a spread of three right angles would look like one, so the middle ray is tested too.
        const Trial middle = route_.at(0.5 * (first.aim + last.aim));
        if (dot(first.direction, last.direction) < widest_cosine || dot(first.direction, middle.direction) < 0.0 ||
            dot(middle.direction, last.direction) < 0.0) {
            branch(first, middle, parent);
            branch(middle, last, parent);
            return;
        }
        seek_goal(first, last);
        if (const auto bounces = static_cast<int>(route_.mirrors.size()); bounces < max_bounces_) {
            beams_.push_back({first.aim, last.aim, route_.mirrors.back(), parent, bounces});
        }
    }

    // ---- Finding the walls that a beam sees ----

    // The broad phase: queries ever deeper for walls, along the part of the beam that no wall blocks yet.
    void look(double room) {
        seen_.clear();
        double depth = 0.0;
        for (std::optional<Span> open = view_.whole(); open && !is_spent();) {
            const Sector sector{route_.at(open->from), route_.at(open->to)};
            const double free_way = distance_to_wall(route_.at(0.5 * (open->from + open->to)), room);
            const double limit = sector.front_depth() + (free_way < room ? room : smaller(room, horizon(sector)));
            depth = smaller(
                larger(2.0 * depth, sector.front_depth() + free_way + tolerance(free_way)) + double{FLT_MIN}, limit);
            world_.along(sector.base, sector.axis, depth, radius() + sector.half_width(depth), no_wall,
                         [&](std::size_t index, const Wall& wall) {
                             ++route_.work;
                             if (!is_spent() && sector.may_touch(wall, radius(), depth) && seen_.insert(index).second) {
                                 view_.add(shape().capsule(index, wall));
                             }
                         });
            open = depth < limit ? view_.deeper_than(sector, depth) : std::nullopt;
        }
    }

    double distance_to_wall(const Trial& trial, double length) {
        world_.along(trial.start, trial.direction, length, radius(), no_wall, [&](std::size_t index, const Wall& wall) {
            ++route_.work;
            length = smaller(length, enter(shape().capsule(index, wall), trial.start, trial.direction).distance);
        });
        return length;
    }

    // A distance beyond which there is no wall. Finding it visits every wall, so it is used only when a ray meets none.
    double horizon(const Sector& sector) {
        if (!extent_) {
            extent_ = 0.0;
            world_.around(route_.start, radius() + max_length_, [&](std::size_t index, const Wall& wall) {
                ++route_.work;
                const Capsule capsule = shape().capsule(index, wall);
                const double farthest = larger(norm(capsule.a - route_.start), norm(capsule.b - route_.start));
                extent_ = larger(*extent_, farthest + capsule.reach);
            });
        }
        return *extent_ + norm(sector.base - route_.start);
    }

    // ---- From a beam to a shot ----

    void seek_goal(const Trial& first, const Trial& last) {
        std::optional<Trial> trial = route_.aim_at(goal_, 0.0, first, last);
        if (!trial) {  // A shot at a seam or into a corner can fall between two beams.
            const double length = first.length + norm(goal_ - first.start) + double{FLT_MIN};
            const double overlap = 0.25 * smaller(tolerance(length) / length, 1.0);
            trial = route_.aim_at(goal_, 0.0, route_.at(first.aim - overlap), route_.at(last.aim + overlap));
        }
        if (trial && dot(goal_ - trial->start, trial->direction) > 0.0) {
            try_shot(direction_of(trial->aim), trial->length + norm(goal_ - trial->start));
        }
    }

    void try_shot(glm::dvec2 direction, double length) {
        if (length > max_length_) {
            return;
        }
        Ray ray{origin_, glm::vec2{direction}, static_cast<float>(length), static_cast<int>(route_.mirrors.size())};
        predict_into(path_, ray, params_, walls_);
        route_.work += path_.bounces + 1;
        const double miss = norm(wide(path_.points.back()) - goal_);
        if (path_.end != End::bad_input && miss <= tolerance(length) && !passes_goal_early(tolerance(length))) {
            ray.max_bounces = path_.bounces;
            shots_.push_back({ray, miss});
        }
    }

    // A path that passes the goal early repeats a shorter shot. A shot back to the origin may begin at the goal.
    [[nodiscard]] bool passes_goal_early(double margin) const {
        glm::dvec2 from = route_.start;
        for (std::size_t point = 1; point + 1 < path_.points.size() && !route_.mirrors.empty(); ++point) {
            const glm::dvec2 to = wide(path_.points[point]);
            const glm::dvec2 way = unit_or(to - from, {0.0, 0.0});
            const glm::dvec2 nearest = advanced(from, way, clamp(dot(goal_ - from, way), 0.0, norm(to - from)));
            if (norm(nearest - goal_) <= margin && (point > 1 || norm(from - goal_) > margin)) {
                return true;
            }
            from = to;
        }
        return false;
    }

    // Sorts the shots by length. Of shots that differ by less than the tolerance, only the most accurate is kept.
    std::vector<Ray> distinct_shots() {
        std::stable_sort(shots_.begin(), shots_.end(),
                         [](const Shot& first, const Shot& second) { return first.ray.length < second.ray.length; });
        std::vector<bool> is_twin(shots_.size());
        std::vector<Ray> rays;
        for (std::size_t index = 0; index < shots_.size(); ++index) {
            const Ray& ray = shots_[index].ray;
            const double margin = tolerance(wide(ray.length));
            for (std::size_t other = index + 1;
                 other < shots_.size() && wide(shots_[other].ray.length - ray.length) <= margin; ++other) {
                if (norm(wide(shots_[other].ray.direction - ray.direction)) * wide(ray.length) <= margin) {
                    is_twin[shots_[other].miss < shots_[index].miss ? index : other] = true;
                }
            }
            if (!is_twin[index]) {
                rays.push_back(ray);
            }
        }
        return rays;
    }

    const Walls& walls_;
    const Params& params_;
    WorldOf<Walls> world_;
    glm::vec2 origin_;
    glm::dvec2 goal_;
    double max_length_;
    int max_work_;
    int max_bounces_ = 0;
    Route route_;
    View view_{route_};
    std::vector<Beam> beams_;  // In the order of their bounces.
    std::unordered_set<std::size_t> seen_;
    std::optional<double> extent_;
    Path path_;
    std::vector<Shot> shots_;
};

}  // namespace detail::bank

template <class Walls>
std::vector<Ray> bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                            int max_bounces) {
    return search_bank_shots(origin, goal, params, walls, max_bounces).shots;
}

template <class Walls>
BankSearch search_bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                             int max_bounces, const BankLimits& limits) {
    if (!detail::expect(detail::is_finite(origin) && detail::is_finite(goal), "ricochet: a point is not finite") ||
        !detail::accept_ray(Ray{origin, goal, limits.max_length, max_bounces}) ||
        !detail::expect(limits.max_work >= 0, "ricochet: max_work must be 0 or more") ||
        !detail::accept(detail::why_invalid_shape(params))) {
        return {};
    }
    return detail::bank::Search<Walls>{origin, goal, params, walls, limits}.run(max_bounces);
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_BANK_HPP
