// gamefeel/ricochet/movers.hpp: walls that slide and spin during the step, and strike, carry and drop a ball.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp. Any contiguous range of `Mover` stands wherever `walls` does; combine.hpp puts it in
// one world with still walls. They are swept, so the fastest flipper does not pass through a ball. A `Ray` takes no
// time, and meets them where they are.
//
// ```cpp
// namespace gf = gamefeel;
// std::vector<gf::ricochet::Mover> flipper(1);
// gf::ricochet::Params params;
// gf::ricochet::Ball ball;  // Set its position and velocity.
//
// void set_up() { flipper[0].wall.b = {2.0F, -1.0F}; }  // Its other end and its pivot are at (0, 0).
// void update(bool pressed, double dt) {
//     flipper[0] = gf::ricochet::swing_to(flipper[0], pressed ? 0.5F : -0.5F, 20.0F);
//     ball = gf::ricochet::step(ball, params, flipper, dt);  // First the balls,
//     flipper[0] = gf::ricochet::step(flipper[0], dt);       // then the movers.
// }
// ```
#ifndef GAMEFEEL_RICOCHET_MOVERS_HPP
#define GAMEFEEL_RICOCHET_MOVERS_HPP

#include "../ricochet.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/movers.hpp and ricochet.hpp are from different releases"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

namespace detail {

// A mover's place in full precision, so that many short steps do not add up their rounding.
struct Placement {
    glm::dvec2 a{0.0, 0.0};
    glm::dvec2 b{0.0, 0.0};
    glm::dvec2 pivot{0.0, 0.0};
    double slide_time = 0.0;
    double spin_time = 0.0;
};

}  // namespace detail

/// A wall in motion. `wall` and `pivot` are as at the start of the step. A ball does not push it back.
struct Mover {
    Wall wall{};
    glm::vec2 pivot{0.0F, 0.0F};     ///< The wall spins about this point, which slides with it.
    glm::vec2 velocity{0.0F, 0.0F};  ///< Length per second.
    float spin = 0.0F;               ///< Radians per second, from +x towards +y. At most 10,000 either way.
    /// Seconds until the slide, and the spin, stop. They can stop in mid-step, so a stroke is alike at any frame rate.
    float slide_time = FLT_MAX;
    float spin_time = FLT_MAX;
    /// The exact placement; its layout may change. Set the other members freely: the calls notice.
    detail::Placement internal{};
};

/// Sets the mover sliding at `speed`, until its pivot is at `goal`. Call it once, or in every frame.
[[nodiscard]] inline Mover slide_to(const Mover& mover, glm::vec2 goal, float speed);

/// Sets the mover turning the shorter way, at `speed` radians per second, until it points from `a` to `b` at `angle`.
[[nodiscard]] inline Mover swing_to(const Mover& mover, float angle, float speed);

/// The mover `dt` seconds later. Call it after stepping the balls. A slide or a spin whose time is up becomes zero, and
/// its time unlimited again.
[[nodiscard]] inline Mover step(const Mover& mover, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

constexpr float max_spin = 10000.0F;

inline bool is_motion_valid(const Mover& mover) {
    return is_finite(mover.pivot) && is_finite(mover.velocity) && is_finite(mover.spin) &&
           std::abs(mover.spin) <= max_spin && is_non_negative(finite_limit(mover.slide_time)) &&
           is_non_negative(finite_limit(mover.spin_time));
}
inline bool accept_mover(const Mover& mover) {
    return accept_wall(mover.wall) &&
           expect(is_motion_valid(mover),
                  "ricochet: skipped a moving wall that is not finite, or spins too fast, or has a negative time");
}

// The exact place, except for what the game has changed.
inline Placement placement_of(const Mover& mover) {
    const auto exact_or = [](const glm::dvec2& exact, const glm::vec2& shown) {
        return glm::vec2{exact} == shown ? exact : wide(shown);
    };
    const auto time_or = [](double exact, float shown) {
        return static_cast<float>(exact) == finite_limit(shown) ? exact : wide(finite_limit(shown));
    };
    const Placement& exact = mover.internal;
    return {exact_or(exact.a, mover.wall.a), exact_or(exact.b, mover.wall.b), exact_or(exact.pivot, mover.pivot),
            time_or(exact.slide_time, mover.slide_time), time_or(exact.spin_time, mover.spin_time)};
}

inline bool is_in_motion(const Mover& mover) {
    return (mover.slide_time > 0.0F && mover.velocity != glm::vec2{0.0F}) ||
           (mover.spin_time > 0.0F && mover.spin != 0.0F);
}

// How a mover moves at one moment.
struct Kinematics {
    glm::dvec2 velocity;
    double spin;
    bool turns;  // False for a wheel that spins about its own centre, which only rubs.

    // The seconds for which a ball's straight leg may stay beside the turning wall. 0 if the wall does not turn.
    [[nodiscard]] double max_leg_time() const {
        constexpr double angle = 0.01;  // Radians per leg. A swept ball leaves up to 1.5% too fast at this angle.
        return turns ? smaller(tick, angle / std::abs(spin)) : 0.0;
    }

    // Seen from the wall, a straight flight curves. This bounds that centrifugal and Coriolis acceleration.
    [[nodiscard]] double max_acceleration(double distance_from_pivot, glm::dvec2 flight) const {
        return spin * spin * distance_from_pivot + 2.0 * std::abs(spin) * norm(flight - velocity);
    }
};

// A mover's way through the step.
class Track final : public MovingWall {
public:
    explicit Track(const Mover& mover)
        : wall_(mover.wall), start_(placement_of(mover)), velocity_(wide(mover.velocity)), spin_(wide(mover.spin)) {}

    [[nodiscard]] Placement at(double time) const {
        const double angle = spin_ * smaller(time, start_.spin_time);
        const glm::dvec2 turn = angle == 0.0 ? glm::dvec2{1.0, 0.0} : glm::dvec2{math::cos(angle), math::sin(angle)};
        const auto place = [&](const glm::dvec2& end) {
            return pivot_at(time) + (end - start_.pivot) * turn.x + left_of(end - start_.pivot) * turn.y;
        };
        return {place(start_.a), place(start_.b), pivot_at(time), larger(start_.slide_time - time, 0.0),
                larger(start_.spin_time - time, 0.0)};
    }

    [[nodiscard]] Capsule capsule(const Shape& shape, std::size_t index, const Motion& motion, double time,
                                  const glm::dvec2& point) const override {
        // A game may round the wall to float at every step. A thin ball must keep far enough off to stay on its side.
        constexpr double least_skins = 16.0;
        // Between a closing wall and another, a bouncy ball would gain speed without end. So a hit that comes within
        // this many seconds of the last has no restitution.
        constexpr double rattle_time = tick / 8.0;
        const Placement now = at(time);
        Capsule capsule = shape.capsule(index, wall_, now.a, now.b, larger(manhattan(now.a), manhattan(now.b)));
        capsule.reach = larger(capsule.reach, least_skins * capsule.skin);
        capsule.is_bare = false;
        const Kinematics pace = kinematics_at(time);
        const Nearest nearest = nearest_on(capsule, point);
        capsule.velocity =
            pace.velocity + left_of((nearest.core - now.pivot) + nearest.normal * wide(wall_.radius)) * pace.spin;
        capsule.escape_speed =
            0.5 * pace.max_acceleration(norm(point - now.pivot), motion.velocity) * pace.max_leg_time();
        capsule.restitution = moves(capsule) && motion.since_struck < rattle_time ? 0.0F : capsule.restitution;
        return capsule;
    }

    [[nodiscard]] MoverLanding sweep(const Shape& shape, std::size_t index, const Motion& motion, double now,
                                     double span) const override {
        constexpr int max_advances = 1024;  // At this limit the leg ends, and the next leg goes on.
        const glm::dvec2 velocity = motion.leg.mean_velocity;
        double wait = 0.0;
        double time = now;
        Advance next{0.0, false, false};
        for (int advances = 0; !next.touches && advances < max_advances && wait <= span; ++advances) {
            const glm::dvec2 point = advanced(motion.position, velocity, wait);
            const Capsule here = capsule(shape, index, motion, time, point);
            const Kinematics pace = kinematics_at(time);
            next = pace.turns ? advance_safely(here, point, velocity, pace, pivot_at(time))
                              : advance_exactly(here, point, velocity, pace.velocity);
            const double stop = smaller(time < start_.slide_time ? start_.slide_time : never,
                                        time < start_.spin_time ? start_.spin_time : never);
            wait += next.time;
            time += next.time;
            if (time > stop) {
                wait = stop - now;
                time = stop;
                next = {};
                if (motion.leg.rides) {
                    break;  // The wall drops a riding ball at the very moment that it stops.
                }
            }
        }
        if (wait > span || !next.touches) {
            return {wait};
        }
        const glm::dvec2 point = advanced(motion.position, velocity, wait);
        const Capsule struck = capsule(shape, index, motion, time, point);
        return {wait, contact_of(struck, nearest_on(struck, point, next.on_face))};
    }

private:
    struct Advance {
        double time = never;
        bool touches = false;
        bool on_face = false;
    };

    [[nodiscard]] glm::dvec2 pivot_at(double time) const {
        return advanced(start_.pivot, velocity_, smaller(time, start_.slide_time));
    }

    [[nodiscard]] Kinematics kinematics_at(double time) const {
        const double spin = time < start_.spin_time ? spin_ : 0.0;
        return {time < start_.slide_time ? velocity_ : glm::dvec2{0.0}, spin,
                spin != 0.0 && (start_.a != start_.pivot || start_.b != start_.pivot)};
    }

    // A wall that only slides is a still one, in its own frame.
    static Advance advance_exactly(const Capsule& wall, glm::dvec2 point, glm::dvec2 velocity, glm::dvec2 frame) {
        const glm::dvec2 direction = unit_or(velocity - frame, {0.0, 0.0});
        const Entry entry = is_zero(direction) ? Entry{} : enter(wall, point, direction);
        if (entry.distance >= never) {
            return {};
        }
        // For a ball that rides along, the direction may be nothing but rounding.
        const glm::dvec2 normal = nearest_on(wall, advanced(point, direction, entry.distance), entry.on_face).normal;
        const bool closes =
            dot(normal, frame - velocity) >
            double_tolerance * (manhattan(velocity) + 2.0 * manhattan(wall.velocity) + manhattan(frame));
        const double distance = entry.distance < touching_skins * wall.skin ? 0.0 : entry.distance;
        return closes ? Advance{distance / norm(velocity - frame), true, entry.on_face} : Advance{};
    }

    // Conservative advancement: the gap cannot close sooner than it would under the greatest acceleration.
    static Advance advance_safely(const Capsule& wall, glm::dvec2 point, glm::dvec2 velocity, const Kinematics& pace,
                                  glm::dvec2 pivot) {
        const Nearest nearest = nearest_on(wall, point);
        const double opening = dot(nearest.normal, velocity - wall.velocity);
        if (nearest.gap <= touching_skins * wall.skin) {
            if (wall.one_way && (!is_solid(wall, nearest) || cross(wall.tangent, velocity - wall.velocity) >
                                                                 2.0 * wall.escape_speed + larger(opening, 0.0))) {
                return {pace.max_leg_time()};
            }
            if (opening < 0.5 * wall.escape_speed) {
                return {0.0, true};
            }
        }
        const double horizon = 1.0 / std::abs(pace.spin);
        const double most =
            pace.max_acceleration(norm(point - pivot) + norm(velocity - pace.velocity) * horizon, velocity);
        const double gap = larger(nearest.gap, 0.0);
        const double root = math::sqrt(opening * opening + 2.0 * most * gap);
        if (most == 0.0) {
            return {};  // The ball stays on the pivot.
        }
        return {smaller(opening < 0.0 ? 2.0 * gap / (root - opening) : (root + opening) / most, horizon)};
    }

    const Wall& wall_;
    Placement start_;
    glm::dvec2 velocity_;
    double spin_;
};

// Movers are few, so every query visits them all.
template <class Movers>
class WorldOf<Movers, std::enable_if_t<std::is_base_of_v<Mover, Element<Movers>>>> final : public World {
public:
    WorldOf(const Movers& movers, const Params& params) : movers_(std::data(movers)), layers_(layers_met(params)) {
        wall_count = std::size(movers);
        for (std::size_t index = 0; index < wall_count; ++index) {
            const Mover& mover = movers_[index];
            is_any_in_motion_ |= (mover.wall.layers & layers_) != 0 && accept_mover(mover) && is_in_motion(mover);
        }
    }

    void around(const glm::dvec2& /*point*/, double /*reach*/, const WallVisitor& visit) const override {
        each(false, [&](std::size_t index, const Mover& mover) { visit(index, mover.wall); });
    }
    void along(const glm::dvec2& origin, const glm::dvec2& /*direction*/, const double& /*length*/, double reach,
               std::size_t /*except*/, const WallVisitor& visit) const override {
        around(origin, reach, visit);
    }
    void start_clock() override { has_movers = is_any_in_motion_; }
    void each_mover(const MoverVisitor& visit) const override {
        each(true, [&](std::size_t index, const Mover& mover) { visit(index, Track{mover}); });
    }

private:
    // Visits either the movers that are in motion, or those that count as still walls.
    template <class Visit>
    void each(bool in_motion, Visit visit) const {
        for (std::size_t index = 0; index < wall_count; ++index) {
            const Mover& mover = movers_[index];
            if ((mover.wall.layers & layers_) != 0 && is_valid(mover.wall) && is_motion_valid(mover) &&
                (has_movers && is_in_motion(mover)) == in_motion) {
                visit(index, mover);
            }
        }
    }

    const Element<Movers>* movers_;
    std::uint32_t layers_;
    bool is_any_in_motion_ = false;
};

// Whether a move is longer than the rounding of coordinates of this size.
inline bool is_worth_moving(double length, double size) { return length > skin_per_coordinate * size; }

inline float time_to_cover(double distance, float speed) {
    return static_cast<float>(smaller(distance / wide(speed), double{FLT_MAX}));
}

inline Mover if_valid(const Mover& changed, const Mover& before) {
    const bool fits = is_finite(changed.wall.a) && is_finite(changed.wall.b) && is_finite(changed.pivot);
    return expect(fits, "ricochet: the result would overflow") && accept_mover(changed) ? changed : before;
}

}  // namespace detail

inline Mover slide_to(const Mover& mover, glm::vec2 goal, float speed) {
    if (!detail::accept_mover(mover) || !detail::expect(detail::is_finite(goal) && detail::is_non_negative(speed),
                                                        "ricochet: the goal must be finite, and speed 0 or more")) {
        return mover;
    }
    const glm::dvec2 way = detail::wide(goal) - detail::placement_of(mover).pivot;
    const double length = detail::norm(way);
    const bool goes = speed > 0.0F && detail::is_worth_moving(length, detail::manhattan(detail::wide(goal)));
    Mover sent = mover;
    sent.velocity = goes ? glm::vec2{way * (detail::wide(speed) / length)} : glm::vec2{0.0F};
    sent.slide_time = goes ? detail::time_to_cover(length, speed) : FLT_MAX;
    return detail::if_valid(sent, mover);
}

inline Mover swing_to(const Mover& mover, float angle, float speed) {
    if (!detail::accept_mover(mover) || !detail::expect(detail::is_finite(angle) && detail::is_non_negative(speed),
                                                        "ricochet: the angle must be finite, and speed 0 or more")) {
        return mover;
    }
    const glm::dvec2 edge = detail::placement_of(mover).b - detail::placement_of(mover).a;
    const glm::dvec2 goal{detail::math::cos(detail::wide(angle)), detail::math::sin(detail::wide(angle))};
    const double turn = detail::math::atan2(detail::cross(edge, goal), detail::dot(edge, goal));
    const bool goes = speed > 0.0F && detail::is_worth_moving(std::abs(turn) * detail::norm(edge),
                                                              detail::largest_coordinate(mover.wall));
    Mover sent = mover;
    sent.spin = goes ? (turn > 0.0 ? speed : -speed) : 0.0F;
    sent.spin_time = goes ? detail::time_to_cover(std::abs(turn), speed) : FLT_MAX;
    return detail::if_valid(sent, mover);
}

inline Mover step(const Mover& mover, double dt) {
    if (!detail::accept_mover(mover) || !detail::accept_time(dt) || dt == 0.0 || !detail::is_in_motion(mover)) {
        return mover;
    }
    Mover moved = mover;
    moved.internal = detail::Track{mover}.at(dt);
    moved.wall.a = glm::vec2{moved.internal.a};
    moved.wall.b = glm::vec2{moved.internal.b};
    moved.pivot = glm::vec2{moved.internal.pivot};
    moved.slide_time = static_cast<float>(moved.internal.slide_time);
    moved.spin_time = static_cast<float>(moved.internal.spin_time);
    // So that a new velocity or spin is all that it takes to start it again.
    if (moved.slide_time == 0.0F) {
        moved.velocity = glm::vec2{0.0F};
        moved.slide_time = FLT_MAX;
    }
    if (moved.spin_time == 0.0F) {
        moved.spin = 0.0F;
        moved.spin_time = FLT_MAX;
    }
    return detail::if_valid(moved, mover);
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_MOVERS_HPP
