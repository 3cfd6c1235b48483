// gamefeel/homing/batch.hpp: steps a whole swarm of missiles in one call, several at a time.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp and ../detail/lanes.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// void update(std::vector<gf::homing::Missile>& swarm, const gf::homing::Target& player, double dt) {
//     gf::homing::step_all(swarm.data(), swarm.size(), gf::homing::Params{}, player, dt);
// }
// ```
//
// It runs the laws of `step` on SIMD lanes of floats, from launch to hit. No missile changes a bit of another's result,
// and nor does its place in the array, unless -ffast-math lets the compiler reorder one path's sums and not another's.
#ifndef GAMEFEEL_HOMING_BATCH_HPP
#define GAMEFEEL_HOMING_BATCH_HPP

#include "../detail/lanes.hpp"
#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10100
#error "homing/batch.hpp needs the homing.hpp of its own release"
#endif

#include <array>
#include <cstddef>
#include <new>
#include <utility>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {
inline namespace GAMEFEEL_DETAIL_LANES {

/// `step`, in place, for `count` missiles after one target. A frame agrees with `step` to 1e-4 of the way flown in it
/// and 1e-4 rad, plus the rounding of the position, unless rounding decides between two laws.
inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D& target, double dt);

/// The same with `count` targets, one for each.
inline void step_each(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets, double dt);

/// Both again, for `Missile3D` and for your own types that are derived from a missile or a target.
template <class AnyMissile>
void step_all(AnyMissile* missiles, std::size_t count, const Params& params,
              const detail::TargetFor<AnyMissile>& target, double dt);
template <class AnyMissile, class AnyTarget>
void step_each(AnyMissile* missiles, std::size_t count, const Params& params, const AnyTarget* targets, double dt);

}  // namespace GAMEFEEL_DETAIL_LANES

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {
inline namespace GAMEFEEL_DETAIL_LANES {

// The library's part of each of the user's things. A stride of 0 repeats one.
template <class Item>
struct Strided {
    Item* first;
    std::size_t stride;

    Item& operator[](std::size_t index) const {
        using Byte = std::conditional_t<std::is_const_v<Item>, const char, char>;
        return *reinterpret_cast<Item*>(reinterpret_cast<Byte*>(first) + index * stride);
    }
};

#ifdef GAMEFEEL_DETAIL_HAS_LANES
namespace simd = gamefeel::detail;
using simd::Lanes;

// What lanes of floats can take. Anything else, bad input included, goes through `step`.
constexpr double least_length = 1e-5;      // The laws take fourth powers of lengths and speeds,
constexpr double largest_length = 1e8;     // so both ends are far from a float's.
constexpr double least_time = 1e-6;        // A ramp or a step that is divided by.
constexpr double longest_step = 1.0;       // Seconds. Sub-steps are summed in a float.
constexpr double oldest_timed_age = 64.0;  // Seconds. Beyond it, a float's age would miss a change of the rules.
constexpr float largest_gain = 6.0F;       // With the next, it keeps a sub-step's turn within the series.
constexpr float largest_turn_rate = 120.0F;
constexpr int most_sub_steps = 4096;  // Well short of the limit of `step`, which then starts the missile afresh.

inline bool suits_lanes(const Params& params, double dt) {
    if (homing::why_invalid(params) != nullptr || !is_finite(dt)) {
        return false;
    }
    const double top_speed = greater(wide(params.start_speed), wide(params.max_speed));
    return dt >= least_time && dt <= longest_step && top_speed >= least_length && top_speed <= largest_length &&
           (params.ramp_time == 0.0F || wide(params.ramp_time) >= least_time) &&
           params.turn_rate <= largest_turn_rate &&
           (params.guidance != Guidance::proportional || params.navigation_gain <= largest_gain);
}

inline double oldest_age(const Params& params) {
    const double end_age = wide(finite_limit(params.homing_end_age));
    const double last_change =
        greater(greater(wide(params.ramp_time), wide(params.arming_age)),
                greater(wide(params.homing_start_age), end_age < largest_length ? end_age : 0.0));
    return last_change > oldest_timed_age ? oldest_timed_age : largest_length;
}

// A target of all. With this, a stand-in missile suits the lanes too.
template <class BaseTarget>
bool suits_lanes(const BaseTarget& target) {
    const double size = squared(wide(target.position)) + squared(wide(target.velocity)) + squared(wide(target.radius));
    return is_finite(size) && size < 0.5 * squared(largest_length) && bits_of<std::int32_t>(target.radius) >= 0;
}

constexpr std::size_t width = Lanes::count;
constexpr std::size_t chunk = 64;  // Missiles that go through the stages of a calm frame together.

// Which missile, after which target, is in each lane. A pack is `width` of them.
template <class BaseMissile>
struct Roster {
    std::array<BaseMissile*, chunk + width> missiles{};
    std::array<const TargetFor<BaseMissile>*, chunk + width> targets{};
    std::size_t size = 0;
};

// Moves missiles into lanes and back, and steps them there.
template <class BaseMissile>
class Stepper {
public:
    using BaseTarget = TargetFor<BaseMissile>;

    Stepper(const Params& params, Strided<const BaseTarget> targets, double dt)
        : rules_{params, dt}, oldest_(oldest_age(params)), targets_(targets), dt_(dt) {
        if (has_one_target()) {
            shared_ = gather_targets(simd::each_lane([&](std::size_t /*lane*/) { return targets.first; }).data());
        }
    }

    void step(Strided<BaseMissile> missiles, std::size_t count) {
        const bool may_be_calm = !any(rules_.longest_span < rules_.dt);
        for (std::size_t next = 0; next < count;) {
            Roster<BaseMissile>& roster = may_be_calm ? fresh_ : busy_;
            next = has_one_target() ? enrol<false>(roster, missiles, next, count)
                                    : enrol<true>(roster, missiles, next, count);
            if (may_be_calm) {
                step_calm();
            }
            while (busy_.size >= width) {
                busy_.size -= width;
                step_busy(busy_.size);
            }
        }
        if (busy_.size > 0) {
            pad(busy_);
            step_busy(0);
        }
    }

private:
    using Point = decltype(BaseMissile::position);
    using Vector = std::conditional_t<std::is_same_v<Point, glm::vec2>, simd::LaneVector2, simd::LaneVector3>;

    struct Targets {
        Vector position;
        Vector velocity;
        Lanes radius;
    };
    struct Pack {
        Flight<Vector> flight;
        Vector position;
        Vector launcher_velocity;
    };
    // What passes between the stages of a calm frame.
    struct Work {
        SubStep<Vector> sub;
        Arc<Vector> arc;
        Vector position;  // Moved on by the launcher's velocity.
        Lanes calm;
    };

    [[nodiscard]] bool has_one_target() const { return targets_.stride == 0; }

    // Fills a roster with missiles that have not hit, from `next` on. Returns where it stopped.
    template <bool WithTargets>
    std::size_t enrol(Roster<BaseMissile>& roster, Strided<BaseMissile> missiles, std::size_t next, std::size_t count) {
        const Strided<const BaseTarget> targets = targets_;
        std::size_t size = roster.size;
        const auto add = [&](std::size_t /*lane*/) {
            roster.missiles[size] = &missiles[next];
            if constexpr (WithTargets) {
                roster.targets[size] = &targets[next];
            }
            return size += 1 - std::size_t{bits_of<std::uint8_t>(missiles[next++].hit)};
        };
        while (next + width <= count && size + width <= chunk) {
            simd::each_lane(add);
        }
        while (next < count && size < chunk) {
            add(0);
        }
        roster.size = size;
        return next;
    }

    // A lane with no missile gets the spare. It is made afresh before it is read, since any lane may write to it.
    void vacate(Roster<BaseMissile>& roster, std::size_t lane) {
        spare_ = BaseMissile{};
        roster.missiles[lane] = &spare_;
        roster.targets[lane] = &spare_target_;
    }
    void pad(Roster<BaseMissile>& roster) {
        for (; roster.size % width != 0; ++roster.size) {
            vacate(roster, roster.size);
        }
    }

    // Gives these missiles of a pack, which are still as they came, to `step`.
    GAMEFEEL_DETAIL_APART void hand_over(Roster<BaseMissile>& roster, std::size_t first, Lanes mask) {
        for (unsigned lanes = mask_bits(mask); lanes != 0; lanes &= lanes - 1) {
            const std::size_t lane = first + simd::lowest_bit(lanes);
            const BaseTarget& target = has_one_target() ? *targets_.first : *roster.targets[lane];
            *roster.missiles[lane] = homing::step(*roster.missiles[lane], rules_.params, target, dt_);
            vacate(roster, lane);
        }
    }

    // In most frames a missile takes one sub-step, keeps its lock and cannot hit. This steps those that do, by the same
    // laws but with nothing to carry over, and moves the others to `busy_`. Its loops are short so that the processor
    // can overlap several packs. One long one would leave it waiting for results.
    GAMEFEEL_DETAIL_LAW void step_calm() {
        pad(fresh_);
        const std::size_t end = std::exchange(fresh_.size, 0);
        const Lanes last_whole_age = rules_.end_age - rules_.dt;
        const Lanes last_ramp_age = rules_.ramp_time - rules_.dt;
        Work* work = works_.data();
        for (std::size_t first = 0; first < end; first += width, ++work) {
            const auto [flight, position, launcher_velocity] = load(fresh_, first);
            const Lanes age = flight.first_age;
            const Lanes ramps = age < rules_.ramp_time;
            SubStep<Vector> sub = flight.look(rules_, unarmed_radius);
            set_span(rules_, sub, rules_.dt, age, ramps);
            const Lanes range = squared(flight.offset);
            const Lanes haste = haste_of(rules_, sub, range, flight.pace_squared(rules_));
            const Lanes changes = age < rules_.start_age || last_whole_age < age || (ramps && last_ramp_age < age);
            work->calm = without(!flight.is_within_reach(sub), changes || squared(range) < haste * squared(sub.span));
            work->sub = sub;
            work->position = position + launcher_velocity * rules_.dt;
            if (rules_.params.arming_age > 0.0F) {
                work->calm = without(work->calm, age < rules_.arming_age && rules_.arming_age < age + rules_.dt);
            }
            if (!rules_.params.relock) {
                work->calm = without(work->calm, has_lock(&fresh_.missiles[first], Lock::lost));
            }
        }
        std::uint64_t calm = 0;
        work = works_.data();
        for (std::size_t first = 0; first < end; first += width, ++work) {
            new (&work->arc) Arc<Vector>(guide(rules_, work->sub));  // In place: a copy costs 3%.
            const Lanes sees =
                rules_.has_cone ? keep_to<Border::seeker>(rules_, work->sub, work->arc).at_end : work->calm;
            calm |= std::uint64_t{mask_bits(without(work->calm && sees, work->arc.abrupt || work->arc.forks))} << first;
        }
        put_off(~calm, end);
        work = works_.data();
        for (std::size_t first = 0; first < end; first += width, ++work) {
            const Motion<Vector> motion = motion_along(work->arc, work->sub);
            const auto missiles = simd::each_lane([&](std::size_t lane) { return fresh_.missiles[first + lane]; });
            store(missiles.data(), work->position + motion.move, motion.forward, flag_bits(false, Lock::locked),
                  work->arc.throttle);
            simd::each_lane([&, dt = dt_](std::size_t lane) { return missiles[lane]->age += dt; });
        }
    }

    // Moves these of the first `end` lanes from `fresh_` to `busy_`.
    void put_off(std::uint64_t lanes, std::size_t end) {
        for (lanes &= end < chunk ? (std::uint64_t{1} << end) - 1 : lanes; lanes != 0; lanes &= lanes - 1) {
            const std::size_t lane = simd::lowest_bit(lanes);
            busy_.missiles[busy_.size] = std::exchange(fresh_.missiles[lane], &spare_);
            busy_.targets[busy_.size] = fresh_.targets[lane];
            busy_.size += busy_.missiles[busy_.size] != &spare_ ? 1U : 0U;
        }
    }

    // Steps any pack, as `step` does. Each lane's result is kept when it has finished.
    GAMEFEEL_DETAIL_LAW void step_busy(std::size_t first) {
        auto [flight, position, launcher_velocity] = load(busy_, first);
        BaseMissile* const* missiles = &busy_.missiles[first];
        flight.locked = has_lock(missiles, Lock::locked);
        flight.lost = has_lock(missiles, Lock::lost);
        Vector travelled;
        Vector forward;
        Lanes elapsed;
        Lanes flags;
        Lanes throttle;
        Lanes unsure{};  // In 3D, a float's rounding would tilt the side that it turns to from dead astern.
        if constexpr (!is_2d<Vector>) {
            const Local<Vector> offset = to_local(flight.forward, flight.offset);
            unsure = root(squared(offset.aside)) < offset.ahead * (-4.0 * astern_angle);
        }
        Lanes flying = !unsure;
        for (int sub_steps = 0; sub_steps < most_sub_steps && any(flying); ++sub_steps) {
            flight.take_sub_step(rules_);
            travelled = select(flying, flight.travelled, travelled);
            forward = select(flying, flight.forward, forward);
            elapsed = select(flying, flight.elapsed, elapsed);
            throttle = select(flying, flight.throttle, throttle);
            flags = select(flying,
                           (flight.hit & flag_bits(true, Lock::searching)) |
                               (flight.locked & flag_bits(false, Lock::locked)) |
                               (flight.lost & flag_bits(false, Lock::lost)),
                           flags);
            flying = without(flying && flight.elapsed < rules_.dt, flight.hit);
        }
        if (any(flying || unsure)) {
            hand_over(busy_, first, flying || unsure);
        }
        store(missiles, position + launcher_velocity * elapsed + travelled, forward, flags, throttle);
        std::array<float, width> seconds{};
        simd::store(seconds.data(), elapsed);
        for (std::size_t lane = 0; lane < width; ++lane) {
            missiles[lane]->age += missiles[lane]->hit ? lesser(wide(seconds[lane]), dt_) : dt_;
        }
    }

    // All but the lock. Any missile that lanes cannot take is handed over.
    Pack load(Roster<BaseMissile>& roster, std::size_t first) {
        BaseMissile* const* missiles = &roster.missiles[first];
        for (;;) {  // At most twice.
            const Targets target = has_one_target() ? shared_ : gather_targets(&roster.targets[first]);
            const Lanes age = simd::gather_doubles([&](std::size_t lane) { return &missiles[lane]->age; });
            const Vector position = gather(missiles, &BaseMissile::position);
            const Vector forward = gather(missiles, &BaseMissile::forward);
            const Vector launcher_velocity = gather(missiles, &BaseMissile::launcher_velocity);
            const Vector offset = target.position - position;
            const Vector target_velocity = target.velocity - launcher_velocity;
            const Lanes lengths = squared(offset) + squared(target_velocity) + squared(target.radius) +
                                  squared(launcher_velocity) + squared(forward);
            const Lanes suited =
                without(is_within(lengths, squared(largest_length)) & less_as_integers(age, oldest_),
                        less_as_integers(age | target.radius, 0.0) | (squared(forward) < squared(least_length)));
            if (mask_bits(suited) == simd::all_lanes) {
                return {{unit_nose(forward), offset, target_velocity, target.radius, age, {}, {}},
                        position,
                        launcher_velocity};
            }
            hand_over(roster, first, !suited);
        }
    }

    // All but the age.
    static void store(BaseMissile* const* missiles, Vector position, Vector forward, Lanes flags, Lanes throttle) {
#ifdef GAMEFEEL_SAME_BITS
        // Work that is skipped when no lane needs it can change the sign of a zero, and nothing else. This clears it.
        position = position + Vector{0.0};
        forward = forward + Vector{0.0};
#endif
        scatter(missiles, &BaseMissile::position, position);
        scatter(missiles, &BaseMissile::forward, forward);
        simd::scatter_pairs([&](std::size_t lane) { return &missiles[lane]->hit; }, flags, throttle);
    }

    // The four bytes from `hit` on are read and written as one lane, and `throttle` with them.
    static_assert(offsetof(BaseMissile, lock) == offsetof(BaseMissile, hit) + 1 &&
                  offsetof(BaseMissile, throttle) == offsetof(BaseMissile, hit) + 4);
    static Lanes flag_bits(bool hit, Lock lock) {
        const std::array<std::uint8_t, 4> bytes{static_cast<std::uint8_t>(hit), static_cast<std::uint8_t>(lock), 0, 0};
        return simd::from_bits(bits_of<std::int32_t>(bytes));
    }
    static Lanes has_lock(BaseMissile* const* missiles, Lock lock) {
        const Lanes flags = simd::gather_pairs([&](std::size_t lane) { return &missiles[lane]->hit; })[0];
        return less_as_integers(0.0, flags & flag_bits(false, lock));
    }

    static Targets gather_targets(const BaseTarget* const* targets) {
        return {gather(targets, &BaseTarget::position), gather(targets, &BaseTarget::velocity),
                simd::gather_floats([&](std::size_t lane) { return &targets[lane]->radius; })};
    }
    template <class Item>
    static Vector gather(Item* const* items, Point std::remove_const_t<Item>::*member) {
        const auto [x, y] = simd::gather_pairs([&](std::size_t lane) { return &(items[lane]->*member); });
        if constexpr (is_2d<Vector>) {
            return {x, y};
        } else {
            return {x, y, simd::gather_pairs([&](std::size_t lane) { return &(items[lane]->*member).y; })[1]};
        }
    }
    static void scatter(BaseMissile* const* missiles, Point BaseMissile::*member, const Vector& vector) {
        simd::scatter_pairs([&](std::size_t lane) { return &(missiles[lane]->*member); }, vector.x, vector.y);
        if constexpr (!is_2d<Vector>) {
            simd::scatter_pairs([&](std::size_t lane) { return &(missiles[lane]->*member).y; }, vector.y, vector.z);
        }
    }

    Rules<Vector> rules_;
    Lanes oldest_;
    Targets shared_;
    std::array<Work, chunk / width> works_;
    Roster<BaseMissile> fresh_;
    Roster<BaseMissile> busy_;  // Those whose frame is not calm.
    Strided<const BaseTarget> targets_;
    double dt_;
    BaseMissile spare_;
    BaseTarget spare_target_;
};
#endif

template <class BaseMissile, class BaseTarget>
void step_many(Strided<BaseMissile> missiles, std::size_t count, const Params& params,
               Strided<const BaseTarget> targets, double dt) {
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if (count > 0 && suits_lanes(params, dt) && (targets.stride != 0 || suits_lanes(targets[0]))) {
        Stepper<BaseMissile>{params, targets, dt}.step(missiles, count);
        return;
    }
#endif
    for (std::size_t index = 0; index < count; ++index) {
        missiles[index] = homing::step(missiles[index], params, targets[index], dt);
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace detail

inline namespace GAMEFEEL_DETAIL_LANES {

inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D& target, double dt) {
    step_all<Missile2D>(missiles, count, params, target, dt);
}

inline void step_each(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets,
                      double dt) {
    step_each<Missile2D, Target2D>(missiles, count, params, targets, dt);
}

template <class AnyMissile>
void step_all(AnyMissile* missiles, std::size_t count, const Params& params,
              const detail::TargetFor<AnyMissile>& target, double dt) {
    detail::step_many<detail::MissileFor<AnyMissile>, detail::TargetFor<AnyMissile>>({missiles, sizeof(AnyMissile)},
                                                                                     count, params, {&target, 0}, dt);
}

template <class AnyMissile, class AnyTarget>
void step_each(AnyMissile* missiles, std::size_t count, const Params& params, const AnyTarget* targets, double dt) {
    detail::step_many<detail::MissileFor<AnyMissile>, detail::TargetFor<AnyMissile>>(
        {missiles, sizeof(AnyMissile)}, count, params, {targets, sizeof(AnyTarget)}, dt);
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_BATCH_HPP
