// gamefeel/ricochet/bank.hpp: the ways to reach a point off the walls, shortest first, for an opponent or a hint.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp, detail/beam.hpp, detail/metered_world.hpp.
//
// A shot is a `Ray`, and so feels no gravity, drag or kick, and no friction but `bounce_friction`.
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
#include "detail/metered_world.hpp"

#include <algorithm>

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/bank.hpp needs the ricochet.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

struct BankLimits {
    /// The longest shot; infinity is no limit. It also bounds the search, so set it in a large, open world.
    float max_length = FLT_MAX;
    /// The search's budget. One unit is one wall tested, one leg of a trial ray, or 8 walls or tiles passed over.
    int max_work = 10000000;
    /// The ball hits when its centre comes this near to the goal: the target's radius plus the ball's own.
    float goal_radius = 0.0F;
    /// Radians. Shots with a smaller aim tolerance are left out. It needs a `goal_radius`. Try 0.01.
    float min_aim_tolerance = 0.0F;
    /// Gives one shot at most: the shortest of those with the fewest bounces.
    bool stop_at_first = false;
};

struct BankSearch {
    std::vector<Ray> shots{};  ///< Shortest first.
    bool complete = false;     ///< False if the work ran out, or after bad input. The shots that it has are still good.
    int searched_bounces = 0;  ///< `shots` has all the shots with up to this many bounces.
    int work = 0;              ///< The units of `max_work` that were used.
    /// For each shot, the radians by which its aim may be off either way, and still come within `goal_radius` with no
    /// more bounces.
    std::vector<float> aim_tolerances{};
};

/// nullptr, or what is wrong with the limits.
[[nodiscard]] inline const char* why_invalid(const BankLimits& limits);

/// The rays from `origin` that `predict` takes to `goal` with at most `max_bounces` bounces, shortest first. Each has a
/// direction of length 1, and its own `length` and count of bounces. It misses the goal by at most 0.01% of its length,
/// plus the rounding of the goal's coordinates. `walls` is any world; those that move are taken where they are now.
///
/// The goal is for the ball's centre, so leave what stands on it out of `layers` and `stop_layers`.
template <class Walls>
[[nodiscard]] std::vector<Ray> bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                                          int max_bounces);

/// `bank_shots` under your own limits. It also says how exact each aim must be, and whether the work ran out. Fewer
/// bounces are searched first.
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
constexpr double longest_detour = 2.0;    // An aim that is off may take a way this many times as long as the shot's.

inline double distance_to_leg(glm::dvec2 point, glm::dvec2 from, glm::dvec2 to) {
    const glm::dvec2 way = unit_or(to - from, {0.0, 0.0});
    return norm(advanced(from, way, clamp(dot(point - from, way), 0.0, norm(to - from))) - point);
}

// `predict_into`, on the budget.
inline void predict_metered(Path& path, const Ray& ray, const Params& params, const MeteredWorld& world) {
    redraw(path, ray.origin, [&] { return RayFlight{ray, params, world, Game{{}, false, &path}}.run(); });
    world.spend(path.bounces + 1);
}

// Where `predict` pushes the origin to. On a thin wall the two pushes are opposite, so their mean stays on it.
inline glm::dvec2 depenetrated(glm::vec2 origin, const Params& params, const MeteredWorld& world) {
    Path path;
    glm::dvec2 mean{0.0, 0.0};
    for (const float side : {1.0F, -1.0F}) {
        predict_metered(path, {origin, {side, 0.0F}, FLT_MIN, 0}, params, world);
        mean += 0.5 * wide(path.points.back());
    }
    return mean;
}

// Measures aim tolerances: it traces the beams on both sides of a shot, with the target as a round stop wall.
class ToleranceGauge {
public:
    ToleranceGauge(const MeteredWorld& world, const Params& params, glm::dvec2 start, glm::dvec2 goal, double radius)
        : world_(world), tracer_(world, params, start) {
        target_.point = goal;
        target_.reach = radius;
        target_.skin = skin_of(manhattan(goal), radius);
        target_.wall = no_wall;
        target_.stops = true;
    }

    // The radians from a shot along `route` to the nearest aim that misses, or pi if none does. Once it is known to be
    // under `least`, any such value will do.
    double measure(const Ray& shot, const Route& route, double least) {
        constexpr double pi = 2.0 * right_angle;
        if (norm(target_.point - route.start) <= target_.reach) {
            return pi;
        }
        angle_ = math::atan2(wide(shot.direction.y), wide(shot.direction.x));
        max_bounces_ = static_cast<int>(route.mirrors.size());
        length_ = wide(shot.length);
        for (double window = first_window(route);; window *= 2.0) {
            nearest_miss_ = smaller(window, pi);
            trace_window(smaller(least, nearest_miss_));
            if (nearest_miss_ < window || world_.is_spent()) {
                return nearest_miss_;
            }
        }
    }

private:
    // Somewhat more than the tolerance if nothing is in the way, by how fast the last leg moves aside with the aim.
    [[nodiscard]] double first_window(const Route& route) const {
        constexpr double nudge = 1e-6;
        constexpr double spare = 1.25;
        const double before = route.at(aim_of(angle_ - nudge)).side_of(target_.point, 0.0);
        const double after = route.at(aim_of(angle_ + nudge)).side_of(target_.point, 0.0);
        const double aside_per_radian = std::abs(after - before) / (2.0 * nudge);
        return larger(spare * target_.reach / larger(aside_per_radian, target_.reach), nudge);
    }

    void trace_window(double least) {
        tracer_.beams.clear();
        tracer_.route.mirrors.clear();
        const Trial low = tracer_.route.at(aim_of(angle_ - nearest_miss_));
        const Trial high = tracer_.route.at(aim_of(angle_ + nearest_miss_));
        tracer_.split(low, high, [&](const Trial& first, const Trial& last) {
            tracer_.beams.push_back({first.aim, last.aim});
        });
        for (std::size_t next = 0; next < tracer_.beams.size() && nearest_miss_ >= least && !world_.is_spent();
             ++next) {
            if (angle_to(tracer_.beams[next].from, tracer_.beams[next].to) < nearest_miss_) {
                expand(next);
            }
        }
    }

    void expand(std::size_t index) {
        tracer_.follow(index);
        const View& view = tracer_.view;
        const bool may_bounce = tracer_.bounces() < max_bounces_;
        const glm::dvec2 first_start = tracer_.route.at(view.whole().from).start;
        const glm::dvec2 last_start = tracer_.route.at(view.whole().to).start;
        const double to_target = norm(target_.point - first_start) + norm(last_start - first_start);
        tracer_.view.add(target_);
        tracer_.look(to_target + (may_bounce ? longest_detour * length_ : 0.0), [](const Sector&) { return never; });
        for (const Span& span : view.spans()) {
            const bool hits = span.surface != Span::open && view.surface(span).wall == target_.wall;
            if (hits || is_only_rounding(span)) {
                continue;
            }
            if (may_bounce && view.is_mirror(span)) {
                tracer_.reflect(span, [&](const Trial& first, const Trial& last) { tracer_.keep(first, last, index); });
            } else {
                nearest_miss_ = smaller(nearest_miss_, angle_to(span.from, span.to));
            }
        }
    }

    // Whether a span holds no float direction, or is only the skin at a joint of thin walls, which `predict` seals.
    [[nodiscard]] bool is_only_rounding(const Span& span) const {
        constexpr double widest_joint =
            1e-4;  // A wall that the ball starts on is also met within a skin, but by a wider span.
        const double range = span.to - span.from;
        return range < least_range ||
               (range < widest_joint && span.surface != Span::open && tracer_.view.is_sliver(span));
    }

    // From the shot to a range of aims; 0 if that holds it.
    [[nodiscard]] double angle_to(double from, double to) const {
        return at_least_zero(larger(angle_of(from) - angle_, angle_ - angle_of(to)));
    }

    const MeteredWorld& world_;
    Tracer tracer_;
    Surface target_;
    double angle_ = 0.0;  // This and the next two are the shot's.
    int max_bounces_ = 0;
    double length_ = 0.0;
    double nearest_miss_ = 0.0;  // Radians.
};

class Search {
public:
    Search(glm::vec2 origin, glm::vec2 goal, const Params& params, MeteredWorld& world, int max_bounces,
           const BankLimits& limits)
        : world_(world),
          params_(params),
          limits_(limits),
          origin_(origin),
          start_(depenetrated(origin, params, world)),
          goal_(wide(goal)),
          max_length_(wide(finite_limit(limits.max_length))),
          max_bounces_(max_bounces),
          tracer_(world, params, start_),
          gauge_(world, params, start_, goal_, wide(limits.goal_radius)) {}

    BankSearch run() {
        // The straight shot is tried even with no budget.
        const std::optional<Shot> straight = verified(unit_or(goal_ - start_, {1.0, 0.0}), norm(goal_ - start_));
        world_.limit = limits_.max_work;
        if (straight && !offer(*straight)) {
            return result(false, -1);
        }
        begin_beams();
        const std::vector<Beam>& beams = tracer_.beams;
        int searched = 0;
        for (std::size_t next = 0; next < beams.size() && beams[next].bounces < max_bounces_; ++next) {
            if (world_.is_spent()) {
                break;
            }
            searched = beams[next].bounces;
            expand(next);
        }
        const bool is_complete = max_bounces_ == 0 || !world_.is_spent();
        return result(is_complete, is_complete ? max_bounces_ : searched);
    }

private:
    struct Shot {
        Ray ray;
        double miss;
        double aim_tolerance = 0.0;
    };

    [[nodiscard]] double allowed_miss(double length) const {
        return miss_per_length * length + contact_skins * skin_per_coordinate * manhattan(goal_);
    }

    // ---- The beams ----

    // In a fan of rays at most twice `min_aim_tolerance` apart, the ray nearest to any good shot hits. So only the aims
    // around rays that hit need beams. Where a fan would cost too much, each quarter turn is one beam.
    void begin_beams() {
        constexpr double max_fan_legs = 20000.0;
        const double spacing = 2.0 * wide(limits_.min_aim_tolerance);
        const bool has_fan = 4.0 * right_angle * (max_bounces_ + 1.0) < max_fan_legs * spacing;
        const int per_quarter = has_fan ? static_cast<int>(right_angle / spacing) + 1 : 1;
        const auto angle_at = [&](double ray) { return right_angle * (ray / per_quarter); };
        bool adjoins = false;
        for (int ray = 0; ray < 4 * per_quarter && max_bounces_ > 0 && !world_.is_spent(); ++ray) {
            const bool may_hit = !has_fan || hits_target(angle_at(ray + 0.5));
            if (may_hit && adjoins && ray % per_quarter != 0) {
                tracer_.beams.back().to = aim_of(angle_at(ray + 1));
            } else if (may_hit) {
                tracer_.beams.push_back({aim_of(angle_at(ray)), aim_of(angle_at(ray + 1))});
            }
            adjoins = may_hit;
        }
    }

    bool hits_target(double angle) {
        constexpr double longest_ray = 1e30;  // Its end is a finite float from any origin.
        const glm::vec2 direction{glm::dvec2{math::cos(angle), math::sin(angle)}};
        const auto length = static_cast<float>(smaller(longest_detour * max_length_, longest_ray));
        predict_metered(path_, {origin_, direction, length, max_bounces_}, params_, world_);
        glm::dvec2 from = start_;
        for (std::size_t point = 1; point < path_.points.size(); ++point) {
            if (distance_to_leg(goal_, from, wide(path_.points[point])) <= wide(limits_.goal_radius)) {
                return true;
            }
            from = wide(path_.points[point]);
        }
        return false;
    }

    // Begins a beam at each surface that this one sees.
    void expand(std::size_t index) {
        tracer_.follow(index);
        const double room =
            max_length_ - tracer_.route.least_length(tracer_.beams[index].from, tracer_.beams[index].to);
        if (room < 0.0) {
            return;
        }
        tracer_.look(room, [&](const Sector& sector) { return horizon(sector); });
        for (const Span& span : tracer_.view.mirrors()) {
            tracer_.reflect(span, [&](const Trial& first, const Trial& last) {
                seek_goal(first, last);
                if (tracer_.bounces() < max_bounces_) {
                    tracer_.keep(first, last, index);
                }
            });
        }
    }

    // A distance beyond which there is no wall. Finding it visits every wall, so it is used only when a ray meets none.
    double horizon(const Sector& sector) {
        if (!extent_) {
            extent_ = 0.0;
            world_.around(start_, wide(params_.radius) + max_length_, [&](std::size_t index, const Wall& wall) {
                const Capsule capsule = Shape{params_}.capsule(index, wall);
                const double farthest = larger(norm(capsule.a - start_), norm(capsule.b - start_));
                extent_ = larger(*extent_, farthest + capsule.reach);
            });
        }
        return *extent_ + norm(sector.base - start_);
    }

    // ---- From a beam to a shot ----

    void seek_goal(const Trial& first, const Trial& last) {
        const Route& route = tracer_.route;
        std::optional<Trial> trial = route.aim_at(goal_, 0.0, first, last);
        if (!trial) {  // A shot at a seam or into a corner can fall between two beams.
            const double length = first.length + norm(goal_ - first.start) + double{FLT_MIN};
            const double overlap = 0.25 * smaller(allowed_miss(length) / length, 1.0);
            trial = route.aim_at(goal_, 0.0, route.at(first.aim - overlap), route.at(last.aim + overlap));
        }
        if (!trial || dot(goal_ - trial->start, trial->direction) <= 0.0) {
            return;
        }
        if (const auto shot = verified(direction_of(trial->aim), trial->length + norm(goal_ - trial->start))) {
            offer(*shot);
        }
    }

    // The shot, if `predict` takes it to the goal.
    std::optional<Shot> verified(glm::dvec2 direction, double length) {
        if (length > max_length_) {
            return std::nullopt;
        }
        Ray ray{origin_, glm::vec2{direction}, static_cast<float>(length), tracer_.bounces()};
        predict_metered(path_, ray, params_, world_);
        const double miss = norm(wide(path_.points.back()) - goal_);
        if (world_.is_spent() || path_.end == End::bad_input || miss > allowed_miss(length) ||
            passes_goal_early(allowed_miss(length))) {
            return std::nullopt;
        }
        const double on_the_spot = contact_skins * skin_of(manhattan(start_), length);
        if (path_.bounces > 0 && wide(path_.hits.front().distance) <= on_the_spot) {
            return std::nullopt;  // A bounce off a wall that the ball starts on only repeats a shot with fewer.
        }
        ray.max_bounces = path_.bounces;
        return Shot{ray, miss};
    }

    // A path that passes the goal early repeats a shorter shot. A shot back to the origin may begin at the goal.
    [[nodiscard]] bool passes_goal_early(double margin) const {
        glm::dvec2 from = start_;
        for (std::size_t point = 1; point + 1 < path_.points.size() && tracer_.bounces() > 0; ++point) {
            const glm::dvec2 to = wide(path_.points[point]);
            if (distance_to_leg(goal_, from, to) <= margin && (point > 1 || norm(from - goal_) > margin)) {
                return true;
            }
            from = to;
        }
        return false;
    }

    // Keeps a shot unless it is too fine. False if the work ran out before that was known.
    bool offer(Shot shot) {
        if (limits_.goal_radius > 0.0F) {
            shot.aim_tolerance = gauge_.measure(shot.ray, tracer_.route, wide(limits_.min_aim_tolerance));
            if (world_.is_spent()) {
                return false;
            }
        }
        if (shot.aim_tolerance >= wide(limits_.min_aim_tolerance)) {
            shots_.push_back(shot);
            if (limits_.stop_at_first) {  // Only a shorter shot with as few bounces is still of use.
                max_length_ = wide(shot.ray.length);
                max_bounces_ = tracer_.bounces();
            }
        }
        return true;
    }

    // Sorts the shots by length. Of shots that differ by less than the allowed miss, only the most accurate is kept.
    BankSearch result(bool is_complete, int searched_bounces) {
        std::stable_sort(shots_.begin(), shots_.end(),
                         [](const Shot& first, const Shot& second) { return first.ray.length < second.ray.length; });
        const auto work = static_cast<int>(std::ceil(smaller(world_.work(), world_.limit)));
        BankSearch search{{}, is_complete, searched_bounces, work};
        std::vector<bool> is_twin(shots_.size());
        for (std::size_t index = 0; index < shots_.size(); ++index) {
            const Ray& ray = shots_[index].ray;
            const double margin = allowed_miss(wide(ray.length));
            for (std::size_t other = index + 1;
                 other < shots_.size() && wide(shots_[other].ray.length - ray.length) <= margin; ++other) {
                if (norm(wide(shots_[other].ray.direction - ray.direction)) * wide(ray.length) <= margin) {
                    is_twin[shots_[other].miss < shots_[index].miss ? index : other] = true;
                }
            }
            if (!is_twin[index] && (search.shots.empty() || !limits_.stop_at_first)) {
                search.shots.push_back(ray);
                search.aim_tolerances.push_back(static_cast<float>(shots_[index].aim_tolerance));
            }
        }
        return search;
    }

    MeteredWorld& world_;
    const Params& params_;
    const BankLimits& limits_;
    glm::vec2 origin_;
    glm::dvec2 start_;
    glm::dvec2 goal_;
    double max_length_;
    int max_bounces_;
    Tracer tracer_;
    ToleranceGauge gauge_;
    std::optional<double> extent_;
    Path path_;
    std::vector<Shot> shots_;
};

}  // namespace detail::bank

inline const char* why_invalid(const BankLimits& limits) {
    using detail::finite_limit, detail::is_non_negative;
    const bool lacks_goal = limits.min_aim_tolerance > 0.0F && limits.goal_radius == 0.0F;
    return !is_non_negative(finite_limit(limits.max_length)) ? "ricochet: max_length must be 0 or more"
           : limits.max_work < 0                             ? "ricochet: max_work must be 0 or more"
           : !is_non_negative(limits.goal_radius)            ? "ricochet: goal_radius must be 0 or more"
           : !is_non_negative(limits.min_aim_tolerance)      ? "ricochet: min_aim_tolerance must be 0 or more"
           : limits.min_aim_tolerance > 3.2F                 ? "ricochet: min_aim_tolerance is radians, not degrees"
           : lacks_goal                                      ? "ricochet: min_aim_tolerance needs a goal_radius"
                                                             : nullptr;
}

template <class Walls>
std::vector<Ray> bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                            int max_bounces) {
    return search_bank_shots(origin, goal, params, walls, max_bounces).shots;
}

template <class Walls>
BankSearch search_bank_shots(glm::vec2 origin, glm::vec2 goal, const Params& params, const Walls& walls,
                             int max_bounces, const BankLimits& limits) {
    if (!detail::expect(detail::is_finite(origin) && detail::is_finite(goal), "ricochet: a point is not finite") ||
        !detail::accept(why_invalid(limits)) || !detail::accept_ray(Ray{origin, goal, 0.0F, max_bounces}) ||
        !detail::accept(detail::why_invalid_shape(params))) {
        return {};
    }
    const detail::WorldOf<Walls> world{walls, params};
    if (world.is_refused) {
        return {};
    }
    detail::bank::QueryCost cost;
    cost.add(walls, params);
    detail::bank::MeteredWorld metered{world, cost};
    return detail::bank::Search{origin, goal, params, metered, max_bounces, limits}.run();
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_BANK_HPP
