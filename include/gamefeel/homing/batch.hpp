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
// and nor does its place in the array.
#ifndef GAMEFEEL_HOMING_BATCH_HPP
#define GAMEFEEL_HOMING_BATCH_HPP

#include "../detail/lanes.hpp"
#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10100
#error "homing/batch.hpp needs the homing.hpp of its own release"
#endif

#include <array>
#include <cstddef>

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
constexpr double least_length = 1e-5;   // The laws take fourth powers of lengths and speeds,
constexpr double largest_length = 1e8;  // so both ends are far from a float's.
constexpr double least_time = 1e-6;     // A ramp or a step that is divided by.
constexpr double longest_step = 1.0;    // Seconds. Sub-steps are summed in a float.
constexpr double oldest_timed_age =
    64.0;                             // Seconds. Beyond it, a float's age would miss the moment at which rules change.
constexpr float largest_gain = 6.0F;  // With the next, it keeps a sub-step's turn within the series.
constexpr float largest_turn_rate = 120.0F;
constexpr double most_sub_steps = 4096;  // Well short of the limit of `step`, which then starts the missile afresh.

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

// A target of all. With this, a stand-in missile suits the lanes too.
template <class BaseTarget>
bool suits_lanes(const BaseTarget& target) {
    const double size = squared(wide(target.position)) + squared(wide(target.velocity)) + squared(wide(target.radius));
    return is_finite(size) && size < 0.5 * squared(largest_length) && bits_of<std::int32_t>(target.radius) >= 0;
}

constexpr std::size_t width = Lanes::count;
constexpr std::size_t capacity = 64;  // Missiles at a time: a bit each in a mask.

inline std::uint64_t lanes_below(std::size_t end) {
    return end < capacity ? (std::uint64_t{1} << end) - 1 : ~std::uint64_t{0};
}

template <class BaseMissile>
using LaneVectorFor = std::conditional_t<std::is_same_v<BaseMissile, Missile2D>, simd::LaneVector2, simd::LaneVector3>;

// A missile in each lane. Nothing but lanes, so that one missile can be moved as a column of floats.
template <class Vector>
struct Pack {
    Flight<Vector> flight;
    Vector position;
    Vector launcher_velocity;
    Lanes sub_steps;
};

// Which missile, after which target, is in each lane.
template <class BaseMissile>
struct Roster {
    std::array<BaseMissile*, capacity> missiles{};
    std::array<const TargetFor<BaseMissile>*, capacity> targets{};
};

// Moves missiles into lanes and back.
template <class BaseMissile, class Vector = LaneVectorFor<BaseMissile>>
class Loader {
public:
    using BaseTarget = TargetFor<BaseMissile>;

    // `shared` is the target of all, or null.
    Loader(const Params& params, const BaseTarget* shared, double dt)
        : params_(params), dt_(dt), has_one_target_(shared != nullptr) {
        const double end_age = wide(finite_limit(params.homing_end_age));
        const double last_change =
            greater(greater(wide(params.ramp_time), wide(params.arming_age)),
                    greater(wide(params.homing_start_age), end_age < largest_length ? end_age : 0.0));
        oldest_ = last_change > oldest_timed_age ? oldest_timed_age : largest_length;
        if (has_one_target_) {
            shared_ = gather_targets(simd::each_lane([&](std::size_t /*lane*/) { return shared; }).data());
        }
    }

    // Fills the last pack with stand-ins, and returns the number of packs.
    std::size_t pad(Roster<BaseMissile>& roster, std::size_t end) {
        for (; end % width != 0; ++end) {
            vacate(roster, end);
        }
        return end / width;
    }

    // Any missile that lanes cannot take is handed over.
    Pack<Vector> load(const Rules<Vector>& rules, Roster<BaseMissile>& roster, std::size_t index, std::uint64_t& busy) {
        BaseMissile* const* missiles = &roster.missiles[index * width];
        for (;;) {  // At most twice.
            const Targets target = has_one_target_ ? shared_ : gather_targets(&roster.targets[index * width]);
            const Lanes flags = simd::gather_pairs([&](std::size_t lane) { return &missiles[lane]->hit; })[0];
            const Lanes age = simd::gather_doubles([&](std::size_t lane) { return &missiles[lane]->age; });
            const Vector position = gather(missiles, &BaseMissile::position);
            const Vector forward = gather(missiles, &BaseMissile::forward);
            const Vector launcher_velocity = gather(missiles, &BaseMissile::launcher_velocity);
            const Lanes lengths =
                squared(position) + squared(launcher_velocity) + squared(forward) + target.size_squared;
            const Lanes suited = without(
                is_within(lengths, squared(largest_length)) & is_within(age, oldest_),
                less_as_integers(age | target.radius, 0.0) | is_within(squared(forward), squared(least_length)));
            if (mask_bits(suited) == simd::all_lanes) {
                Flight<Vector> flight{forward,
                                      target.position - position,
                                      target.velocity - launcher_velocity,
                                      age,
                                      less_as_integers(0.0, flags & flag_bits(false, Lock::locked)),
                                      less_as_integers(0.0, flags & flag_bits(false, Lock::lost))};
                flight.begin(greater(rules.start_speed, rules.max_speed), target.radius);
                return {flight, position, launcher_velocity, 0.0};
            }
            busy &= ~hand_over(roster, (std::uint64_t{mask_bits(!suited)} << index * width) & busy);
        }
    }

    // Gives these missiles, which are still as they came, to `step`. Returns `lanes`.
    GAMEFEEL_DETAIL_APART std::uint64_t hand_over(Roster<BaseMissile>& roster, std::uint64_t lanes) {
        for (std::uint64_t left = lanes; left != 0; left &= left - 1) {
            const std::size_t lane = simd::lowest_bit(left);
            *roster.missiles[lane] = homing::step(*roster.missiles[lane], params_, *roster.targets[lane], dt_);
            vacate(roster, lane);
        }
        return lanes;
    }

    // Where to write a pack. What is not among `lanes` goes to a spare.
    std::array<BaseMissile*, width> destinations(const Roster<BaseMissile>& roster, unsigned lanes, std::size_t index) {
        BaseMissile* const* missiles = &roster.missiles[index * width];
        if (lanes == simd::all_lanes) {
            return simd::each_lane([&](std::size_t lane) { return missiles[lane]; });
        }
        return simd::each_lane([&](std::size_t lane) {
            return std::array{&spare_, missiles[lane]}[lanes >> lane & 1U];
        });
    }

    // All but the age.
    static void store(const std::array<BaseMissile*, width>& missiles, const Vector& position, const Vector& forward,
                      Lanes flags, Lanes throttle) {
#ifdef GAMEFEEL_SAME_BITS
        const auto tidy = [](const Vector& vector) { return vector + Vector{0.0}; };  // -0 becomes 0.
#else
        const auto tidy = [](const Vector& vector) { return vector; };
#endif
        scatter(missiles.data(), &BaseMissile::position, tidy(position));
        scatter(missiles.data(), &BaseMissile::forward, tidy(forward));
        simd::scatter_pairs([&](std::size_t lane) { return &missiles[lane]->hit; }, flags, throttle);
    }

    // The four bytes from `hit` on are read and written as one lane, and `throttle` with them.
    static_assert(offsetof(BaseMissile, lock) == offsetof(BaseMissile, hit) + 1 &&
                  offsetof(BaseMissile, throttle) == offsetof(BaseMissile, hit) + 4);
    static Lanes flag_bits(bool hit, Lock lock) {
        const std::array<std::uint8_t, 4> bytes{static_cast<std::uint8_t>(hit), static_cast<std::uint8_t>(lock), 0, 0};
        return simd::from_bits(bits_of<std::int32_t>(bytes));
    }

private:
    using Point = decltype(BaseMissile::position);

    struct Targets {
        Vector position;
        Vector velocity;
        Lanes radius;
        Lanes size_squared = squared(position) + squared(velocity) + squared(radius);
    };

    void vacate(Roster<BaseMissile>& roster, std::size_t lane) {
        roster.missiles[lane] = &stand_in_;
        roster.targets[lane] = &stand_in_target_;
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
            return {x, y, simd::gather_floats([&](std::size_t lane) { return &(items[lane]->*member).z; })};
        }
    }
    static void scatter(BaseMissile* const* missiles, Point BaseMissile::*member, const Vector& vector) {
        simd::scatter_pairs([&](std::size_t lane) { return &(missiles[lane]->*member); }, vector.x, vector.y);
        if constexpr (!is_2d<Vector>) {
            simd::scatter_pairs([&](std::size_t lane) { return &(missiles[lane]->*member).y; }, vector.y, vector.z);
        }
    }

    Targets shared_{Vector{}, Vector{}, 0.0};
    Lanes oldest_;
    const Params& params_;
    double dt_;
    BaseMissile stand_in_;  // Only read.
    BaseMissile spare_;     // Only written.
    BaseTarget stand_in_target_;
    bool has_one_target_;
};

// Steps any missiles. Each round gives all that are in its lanes a sub-step. Those that have finished the step then
// leave and others come in, so a missile that needs many sub-steps holds up no neighbour.
//
// Here and below, short loops let the processor overlap many packs. One long one would leave it waiting for results.
template <class BaseMissile, class Vector = LaneVectorFor<BaseMissile>>
class SubStepper {
public:
    SubStepper(const Rules<Vector>& rules, Loader<BaseMissile>& loader, double dt)
        : rules_(rules), loader_(loader), dt_(dt) {}

    void add(BaseMissile* missile, const TargetFor<BaseMissile>* target) {
        roster_.missiles[end_] = missile;
        roster_.targets[end_] = target;
        for (++end_; end_ == capacity;) {
            take_round();
        }
    }

    void finish() {
        while (end_ > 0) {
            take_round();
        }
    }

private:
    GAMEFEEL_DETAIL_FLATTEN GAMEFEEL_DETAIL_APART void take_round() {
        const std::size_t first_new = (flying_ + width - 1) / width;
        const std::size_t pack_count = loader_.pad(roster_, end_);
        std::uint64_t busy = lanes_below(flying_) | (lanes_below(end_) & ~lanes_below(first_new * width));
        for (std::size_t pack = first_new; pack < pack_count; ++pack) {
            packs_[pack] = loader_.load(rules_, roster_, pack, busy);
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            subs_[pack] = plan(rules_, packs_[pack].flight);
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            arcs_[pack] = steer(rules_, subs_[pack], packs_[pack].flight);
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            advance(subs_[pack], arcs_[pack], packs_[pack].flight);
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            land(pack, busy);
        }
        flying_ = close_ranks(busy);
        end_ = (flying_ + width - 1) / width * width;
    }

    // Writes back the missiles of a pack that have finished the step.
    void land(std::size_t index, std::uint64_t& busy) {
        Pack<Vector>& pack = packs_[index];
        const Flight<Vector>& flight = pack.flight;
        const std::size_t first = index * width;
        const unsigned done =
            mask_bits(flight.hit || !(flight.elapsed < rules_.dt)) & static_cast<unsigned>(busy >> first);
        busy ^= std::uint64_t{done} << first;
        pack.sub_steps = pack.sub_steps + 1.0;
        if (const unsigned endless = mask_bits(most_sub_steps < pack.sub_steps); endless != 0) {
            busy &= ~loader_.hand_over(roster_, (std::uint64_t{endless} << first) & busy);
        }
        if (done == 0) {
            return;
        }
        const std::array<BaseMissile*, width> missiles = loader_.destinations(roster_, done, index);
        const Lanes flags = (flight.hit & Loader<BaseMissile>::flag_bits(true, Lock::searching)) |
                            (flight.locked & Loader<BaseMissile>::flag_bits(false, Lock::locked)) |
                            (flight.lost & Loader<BaseMissile>::flag_bits(false, Lock::lost));
        Loader<BaseMissile>::store(missiles,
                                   pack.position + (flight.travelled + pack.launcher_velocity * flight.elapsed),
                                   flight.forward, flags, flight.throttle);
        std::array<float, width> elapsed{};
        simd::store(elapsed.data(), flight.elapsed);
        const unsigned hits = mask_bits(flight.hit);
        for (std::size_t lane = 0; lane < width; ++lane) {
            missiles[lane]->age += (hits >> lane & 1U) != 0 ? lesser(wide(elapsed[lane]), dt_) : dt_;
        }
    }

    // Moves the busy missiles into the first lanes, and returns how many they are.
    std::size_t close_ranks(std::uint64_t busy) {
        std::size_t gap = simd::lowest_bit(~busy);
        for (std::uint64_t late = busy & ~lanes_below(simd::bit_count(busy)); late != 0; late &= late - 1) {
            move(simd::lowest_bit(late), gap);
            busy ^= (std::uint64_t{1} << gap) | (late & (0 - late));
            gap = simd::lowest_bit(~busy);
        }
        return gap;
    }

    void move(std::size_t from, std::size_t to) {
        const auto column = [&](std::size_t lane) {
            return reinterpret_cast<char*>(&packs_[lane / width]) + lane % width * sizeof(float);
        };
        for (std::size_t row = 0; row < sizeof(Pack<Vector>); row += sizeof(Lanes)) {
            std::memcpy(column(to) + row, column(from) + row, sizeof(float));
        }
        roster_.missiles[to] = roster_.missiles[from];
        roster_.targets[to] = roster_.targets[from];
    }

    std::array<Pack<Vector>, capacity / width> packs_;
    std::array<SubStep<Vector>, capacity / width> subs_;
    std::array<Arc<Vector>, capacity / width> arcs_;
    Roster<BaseMissile> roster_;
    const Rules<Vector>& rules_;
    Loader<BaseMissile>& loader_;
    double dt_;
    std::size_t flying_ = 0;  // They fill the first lanes. New ones start at the next pack,
    std::size_t end_ = 0;     // and end here.
};

// In most frames a missile takes one sub-step, keeps its lock and cannot hit. This steps those that do, by the same
// `plan` and `seek` but with nothing to carry over, which is faster. It leaves the others as they were.
template <class BaseMissile, class Vector = LaneVectorFor<BaseMissile>>
class WholeStepper {
public:
    WholeStepper(const Rules<Vector>& rules, Loader<BaseMissile>& loader, double dt)
        : rules_(rules), loader_(loader), dt_(dt) {}

    // Returns a bit for each missile that is left.
    GAMEFEEL_DETAIL_FLATTEN GAMEFEEL_DETAIL_APART std::uint64_t step(Roster<BaseMissile>& roster, std::size_t count) {
        const std::size_t pack_count = loader_.pad(roster, count);
        std::uint64_t busy = lanes_below(count);
        std::uint64_t whole = 0;
        for (std::size_t index = 0; index < pack_count; ++index) {
            const Pack<Vector> pack = loader_.load(rules_, roster, index, busy);
            const SubStep<Vector> sub = plan(rules_, pack.flight);
            Work& work = works_[index];
            work.sub = sub;
            work.forward = pack.flight.forward;
            work.position = pack.position;
            work.drift = pack.launcher_velocity * rules_.dt;
            whole |=
                std::uint64_t{mask_bits(without(sub.homes, sub.end < rules_.dt || is_within_reach(sub, pack.flight)))}
                << index * width;
        }
        for (std::size_t index = 0; index < pack_count; ++index) {
            Work& work = works_[index];
            const Switch<Vector> seen = seek(rules_, work.sub, work.forward, !Lanes{});
            work.arc = seen.arc;
            whole &= ~(std::uint64_t{mask_bits(!seen.at_end || seen.arc.abrupt)} << index * width);
        }
        whole &= busy;
        for (std::size_t index = 0; index < pack_count; ++index) {
            const Work& work = works_[index];
            const std::array<BaseMissile*, width> missiles =
                loader_.destinations(roster, static_cast<unsigned>(whole >> index * width) & simd::all_lanes, index);
            const Motion<Vector> motion = motion_along(work.arc, work.sub, work.forward);
            Loader<BaseMissile>::store(missiles, work.position + (motion.move + work.drift), motion.forward,
                                       Loader<BaseMissile>::flag_bits(false, Lock::locked), work.arc.throttle);
            simd::each_lane([&, dt = dt_](std::size_t lane) { return missiles[lane]->age += dt; });
        }
        return busy ^ whole;
    }

private:
    struct Work {
        SubStep<Vector> sub;
        Arc<Vector> arc;
        Vector forward;
        Vector position;
        Vector drift;
    };

    std::array<Work, capacity / width> works_;
    const Rules<Vector>& rules_;
    Loader<BaseMissile>& loader_;
    double dt_;
};

template <class BaseMissile, class BaseTarget, class Vector = LaneVectorFor<BaseMissile>>
GAMEFEEL_DETAIL_FLATTEN void step_on_lanes(Strided<BaseMissile> missiles, std::size_t count, const Params& params,
                                           Strided<const BaseTarget> targets, double dt) {
    const Rules<Vector> rules{params, dt};
    Loader<BaseMissile> loader{params, targets.stride == 0 ? targets.first : nullptr, dt};
    WholeStepper<BaseMissile> whole_stepper{rules, loader, dt};
    SubStepper<BaseMissile> sub_stepper{rules, loader, dt};
    Roster<BaseMissile> roster;
    std::size_t next = 0;
    while (next < count) {
        std::size_t size = 0;
        const auto enrol = [&](std::size_t /*lane*/) {
            roster.missiles[size] = &missiles[next];
            roster.targets[size] = &targets[next];
            return size += missiles[next++].hit ? 0U : 1U;
        };
        while (next + width <= count && size + width <= capacity) {
            simd::each_lane(enrol);
        }
        while (next < count && size < capacity) {
            enrol(0);
        }
        std::uint64_t left = any(rules.longest_span < rules.dt) ? lanes_below(size) : whole_stepper.step(roster, size);
        for (; left != 0; left &= left - 1) {
            sub_stepper.add(roster.missiles[simd::lowest_bit(left)], roster.targets[simd::lowest_bit(left)]);
        }
    }
    sub_stepper.finish();
}
#endif

template <class BaseMissile, class BaseTarget>
void step_many(Strided<BaseMissile> missiles, std::size_t count, const Params& params,
               Strided<const BaseTarget> targets, double dt) {
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if (count > 0 && suits_lanes(params, dt) && (targets.stride != 0 || suits_lanes(targets[0]))) {
        step_on_lanes(missiles, count, params, targets, dt);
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
