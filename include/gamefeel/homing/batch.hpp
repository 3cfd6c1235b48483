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

#if GAMEFEEL_HOMING_VERSION != 10200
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
/// The missiles are of type `Missile2D` or `Missile3D`, or of your own type derived from either.
template <class AnyMissile>
void step_all(AnyMissile* missiles, std::size_t count, const Params& params,
              const detail::TargetFor<AnyMissile>& target, double dt);

/// The same with `count` targets, one for each. They too may be of a derived type.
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

    [[nodiscard]] Strided from(std::size_t index) const {
        using Byte = std::conditional_t<std::is_const_v<Item>, const char, char>;
        return {reinterpret_cast<Item*>(reinterpret_cast<Byte*>(first) + index * stride), stride};
    }
    Item& operator[](std::size_t index) const { return *from(index).first; }
};

#ifdef GAMEFEEL_DETAIL_HAS_LANES
namespace simd = gamefeel::detail;
using simd::Lanes;

// What lanes of floats can take. Anything else, bad input included, goes through `step`.
constexpr double least_length = 1e-5;        // The laws take fourth powers of lengths and speeds,
constexpr double largest_length = 1e8;       // so both ends are far from a float's.
constexpr double least_time = 1e-6;          // A ramp or a step that is divided by.
constexpr double longest_step = 1.0;         // Seconds. Sub-steps are summed in a float.
constexpr double oldest_timed_age = 64.0;    // Seconds. Beyond it, a float's age would miss a change of the rules.
constexpr float largest_turn_rate = 120.0F;  // With a tame gain, it keeps a sub-step's turn within the series.
constexpr int most_sub_steps = 4096;         // Well short of the limit of `step`, which then starts the missile afresh.

inline bool suits_lanes(const Params& params, double dt) {
    if (homing::why_invalid(params) != nullptr || !is_finite(dt)) {
        return false;
    }
    const double top_speed = greater(wide(params.start_speed), wide(params.max_speed));
    return dt >= least_time && dt <= longest_step && top_speed >= least_length && top_speed <= largest_length &&
           (params.ramp_time == 0.0F || wide(params.ramp_time) >= least_time) &&
           params.turn_rate <= largest_turn_rate &&
           (params.guidance != Guidance::proportional || params.navigation_gain <= largest_tame_gain);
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
    return is_finite(size) && size < 0.25 * squared(largest_length) && bits_of<std::int32_t>(target.radius) >= 0;
}

constexpr std::size_t width = Lanes::count;
constexpr std::size_t chunk = 64;  // Missiles that go through the stages of a calm frame together.

// Which missile, after which target, is in each lane. A pack is `width` of them.
template <class BaseMissile>
struct Roster {
    std::array<BaseMissile*, chunk + width> missiles;
    std::array<const TargetFor<BaseMissile>*, chunk + width> targets;
    std::size_t size = 0;
};

// Moves missiles into lanes and back, and steps them there.
template <class BaseMissile>
class Stepper {
public:
    using BaseTarget = TargetFor<BaseMissile>;

    Stepper(const Params& params, Strided<const BaseTarget> targets, double dt)
        : rules_{params, dt},
          oldest_(oldest_age(params)),
          targets_(targets),
          dt_(dt),
          has_phases_(params.homing_start_age > 0.0F || params.arming_age > 0.0F || !params.relock) {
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
        Lanes size;  // The squares of the last two. With their difference, it bounds the launcher's velocity too.
    };
    struct Pack {
        Flight<Vector> flight;
        Vector position;
        Vector launcher_velocity;
    };
    // What passes between the stages of a calm frame.
    struct Work {
        SubStep<Vector> sub;
        Local<Vector> aim_point;
        Arc<Vector> arc;
        Vector position;  // Moved on by the launcher's velocity.
        Lanes calm;
    };
    // The bytes of a missile from `hit` to `throttle`. The first four are read and written as one lane.
    struct StatusBytes {
        bool hit = false;
        Lock lock = Lock::searching;
        bool step_limit_reached = false;
        bool padding = false;
        float throttle = 1.0F;
    };
    static_assert(offsetof(BaseMissile, lock) == offsetof(BaseMissile, hit) + offsetof(StatusBytes, lock) &&
                  offsetof(BaseMissile, throttle) == offsetof(BaseMissile, hit) + offsetof(StatusBytes, throttle));

    [[nodiscard]] bool has_one_target() const { return targets_.stride == 0; }

    // Fills a roster with missiles that have not hit, from `next` on. Returns where it stopped.
    template <bool WithTargets>
    std::size_t enrol(Roster<BaseMissile>& roster, Strided<BaseMissile> all, std::size_t next, std::size_t count) {
        Strided<BaseMissile> missiles = all.from(next);
        Strided<const BaseTarget> targets = targets_.from(next);
        std::size_t size = roster.size;
        const auto add = [&](std::size_t /*lane*/) {
            roster.missiles[size] = missiles.first;
            if constexpr (WithTargets) {
                roster.targets[size] = targets.first;
            }
            size += bits_of<std::uint8_t>(missiles.first->hit) == 0 ? 1U : 0U;
            missiles = missiles.from(1);
            targets = targets.from(1);
            return size;
        };
        for (; next + width <= count && size + width <= chunk; next += width) {
            simd::each_lane(add);
        }
        for (; next < count && size < chunk; ++next) {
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
    // laws but with nothing to carry over, and moves the others to `busy_`. Its stages are short loops so that the
    // processor can overlap several packs. One long one would leave it waiting for results.
    GAMEFEEL_DETAIL_LAW void step_calm() {
        pad(fresh_);
        const auto each_pack = [&, end = std::exchange(fresh_.size, 0)](auto stage) {
            Work* work = works_.data();
            for (std::size_t first = 0; first < end; first += width, ++work) {
                stage(*work, first);
            }
        };
        each_pack([&](Work& work, std::size_t first) { begin_calm(work, first); });
        if (rules_.leads) {
            each_pack([&](Work& work, std::size_t /*first*/) {
                work.aim_point = lead_point(rules_, work.sub, work.aim_point);
            });
        }
        each_pack([&](Work& work, std::size_t /*first*/) {
            new (&work.arc) Arc<Vector>(steer(rules_, work.sub, work.aim_point));  // In place: a copy costs 3%.
        });
        if (rules_.navigates || rules_.brakes || rules_.has_cone) {
            each_pack([&](Work& work, std::size_t /*first*/) {
                restrain(rules_, work.sub, work.arc);
                if (rules_.has_cone) {
                    work.calm = work.calm && keep_to<Border::seeker>(rules_, work.sub, work.arc).at_end;
                }
            });
        }
        each_pack([&](Work& work, std::size_t first) { end_calm(work, first); });
    }

    void begin_calm(Work& work, std::size_t first) {
        const auto [flight, position, launcher_velocity] = load(fresh_, first);
        const Lanes age = flight.first_age;
        const Lanes next_age = age + rules_.dt;
        const Lanes ramps = age < rules_.ramp_time;
        const SubStep<Vector>& sub = *new (&work.sub) SubStep<Vector>(
            flight.look(rules_, burn_of(rules_, rules_.dt, age, ramps), unarmed_radius));
        work.aim_point = sub.offset_at(0.5);
        work.position = position + launcher_velocity * rules_.dt;
        Lanes busy = urgency_of(rules_, sub, sub.range, age).forbids(sub.span) || rules_.end_age < next_age ||
                     (ramps && rules_.ramp_time < next_age);
        if (has_phases_) {
            busy = busy || age < rules_.start_age || (age < rules_.arming_age && rules_.arming_age < next_age);
            busy = rules_.params.relock ? busy : busy || has_lock(&fresh_.missiles[first], Lock::lost);
        }
        work.calm = without(sub.is_out_of_reach(), busy);
    }

    void end_calm(Work& work, std::size_t first) {
        const unsigned calm = mask_bits(without(work.calm, work.arc.abrupt || work.arc.forks));
        put_off(first, calm ^ simd::all_lanes);
        const Motion<Vector> motion = motion_along(work.arc, work.sub);
        const auto missiles = simd::each_lane([&](std::size_t lane) { return fresh_.missiles[first + lane]; });
        store(missiles.data(), work.position + motion.move, motion.forward);
        simd::each_lane([&, dt = dt_](std::size_t lane) {
            const StatusBytes cruising{false, Lock::locked};
            std::memcpy(status_of(missiles[lane]), &cruising, sizeof cruising);
            return missiles[lane]->age += dt;
        });
        if (rules_.brakes) {
            simd::scatter_pairs([&](std::size_t lane) { return status_of(missiles[lane]); },
                                flag_bits({false, Lock::locked}), work.arc.throttle);
        }
    }

    // Moves these lanes of a pack from `fresh_` to `busy_`.
    void put_off(std::size_t first, unsigned lanes) {
        for (; lanes != 0; lanes &= lanes - 1) {
            const std::size_t lane = first + simd::lowest_bit(lanes);
            busy_.missiles[busy_.size] = std::exchange(fresh_.missiles[lane], &spare_);
            busy_.targets[busy_.size] = has_one_target() ? targets_.first : fresh_.targets[lane];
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
            unsure = length_of(offset.aside) < offset.ahead * (-4.0 * astern_angle);
        }
        Lanes flying = !unsure;
        for (int sub_steps = 0; sub_steps < most_sub_steps && any(flying); ++sub_steps) {
            flight.take_sub_step(rules_);
            travelled = select(flying, flight.travelled, travelled);
            forward = select(flying, flight.forward, forward);
            elapsed = select(flying, flight.elapsed, elapsed);
            throttle = select(flying, flight.throttle, throttle);
            flags = select(flying,
                           (flight.hit & flag_bits({true})) | (flight.locked & flag_bits({false, Lock::locked})) |
                               (flight.lost & flag_bits({false, Lock::lost})),
                           flags);
            flying = without(flying && flight.elapsed < rules_.dt, flight.hit);
        }
        if (any(flying || unsure)) {
            hand_over(busy_, first, flying || unsure);
        }
        store(missiles, position + launcher_velocity * elapsed + travelled, forward);
        simd::scatter_pairs([&](std::size_t lane) { return status_of(missiles[lane]); }, flags, throttle);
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
            const simd::Columns<BaseMissile> columns{missiles};
            const Vector position = vector_at<offsetof(BaseMissile, position)>(columns);
            const Vector forward = vector_at<offsetof(BaseMissile, forward)>(columns);
            const Vector launcher_velocity = vector_at<offsetof(BaseMissile, launcher_velocity)>(columns);
            const Vector offset = target.position - position;
            const Vector target_velocity = target.velocity - launcher_velocity;
            const Lanes lengths = (target.size + squared(forward)) + (squared(offset) + squared(target_velocity));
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

    static Targets gather_targets(const BaseTarget* const* targets) {
        const simd::Columns<BaseTarget> columns{targets};
        const Vector velocity = vector_at<offsetof(BaseTarget, velocity)>(columns);
        const Lanes radius = columns.template at<offsetof(BaseTarget, radius)>();
        return {vector_at<offsetof(BaseTarget, position)>(columns), velocity, radius,
                squared(velocity) + squared(radius)};
    }

    template <std::size_t Offset, class Item>
    static Vector vector_at(const simd::Columns<Item>& columns) {
        const Lanes x = columns.template at<Offset>();
        const Lanes y = columns.template at<Offset + sizeof(float)>();
        if constexpr (is_2d<Vector>) {
            return {x, y};
        } else {
            return {x, y, columns.template at<Offset + 2 * sizeof(float)>()};
        }
    }

    static void store(BaseMissile* const* missiles, Vector position, Vector forward) {
#ifdef GAMEFEEL_SAME_BITS
        // Work that is skipped when no lane needs it can change the sign of a zero, and nothing else. This clears it.
        position = position + Vector{0.0};
        forward = forward + Vector{0.0};
#endif
        static_assert(offsetof(BaseMissile, position) == 0 && offsetof(BaseMissile, forward) == sizeof(Point));
        const auto start = [&](std::size_t lane) { return static_cast<void*>(missiles[lane]); };
        if constexpr (is_2d<Vector>) {
            simd::scatter_quads(start, position.x, position.y, forward.x, forward.y);
        } else {
            simd::scatter_quads(start, position.x, position.y, position.z, forward.x);
            if constexpr (sizeof(Point) > 3 * sizeof(float)) {  // In glm's aligned types, the fourth was padding.
                simd::scatter_pairs([&](std::size_t lane) { return &missiles[lane]->forward.x; }, forward.x, forward.y);
            }
            simd::scatter_pairs([&](std::size_t lane) { return &missiles[lane]->forward.y; }, forward.y, forward.z);
        }
    }

    static void* status_of(BaseMissile* missile) {
        return reinterpret_cast<char*>(missile) + offsetof(BaseMissile, hit);
    }
    static Lanes flag_bits(StatusBytes status) { return simd::from_bits(bits_of<std::int32_t>(status)); }
    static Lanes has_lock(BaseMissile* const* missiles, Lock lock) {
        const Lanes flags = simd::Columns<BaseMissile>{missiles}.template at<offsetof(BaseMissile, hit)>();
        return less_as_integers(0.0, flags & flag_bits({false, lock}));
    }

    Rules<Vector> rules_;
    Lanes oldest_;
    Targets shared_;
    std::array<Work, chunk / width> works_;
    Roster<BaseMissile> fresh_;
    Roster<BaseMissile> busy_;  // Those whose frame is not calm.
    Strided<const BaseTarget> targets_;
    double dt_;
    bool has_phases_;  // It may be waiting to home or to arm, or have lost its lock for good.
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
