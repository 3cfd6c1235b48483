// gamefeel/homing/batch.hpp: steps a whole swarm of missiles in one call.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// void update(std::vector<gf::homing::Missile>& swarm, const gf::homing::Target& player, double dt) {
//     gf::homing::step_all(swarm.data(), swarm.size(), gf::homing::Params{}, player, dt);
// }
// ```
#ifndef GAMEFEEL_HOMING_BATCH_HPP
#define GAMEFEEL_HOMING_BATCH_HPP

#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10200
#error "homing/batch.hpp needs the homing.hpp of its own release"
#endif

#include <array>
#include <cstddef>
#include <utility>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

/// `step` for `count` missiles after one target, with the same results, to rounding, and quicker.
/// The missiles are of type `Missile2D` or `Missile3D`, or of a type derived from either.
template <class AnyMissile>
void step_all(AnyMissile* missiles, std::size_t count, const Params& params,
              const detail::TargetFor<AnyMissile>& target, double dt);

/// The same with `count` targets, one for each. They too may be of a derived type.
template <class AnyMissile, class AnyTarget>
void step_each(AnyMissile* missiles, std::size_t count, const Params& params, const AnyTarget* targets, double dt);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Missiles that are due to decide. A decision is one long chain of arithmetic, in which each link waits for the last.
// So the missiles of a group take each stage of `step` in turn, and the processor overlaps their work.
template <class Vector>
class Group {
public:
    explicit Group(const Params& params) : params_(params) {}

    // Flies what is left of a missile's leg. If the step needs another, the missile waits for the group to fill.
    void add(Chase<Vector> chase) {
        if (goes_on(chase)) {
            chases_[count_++] = chase;
        }
        if (count_ == capacity) {
            finish();
        }
    }

    GAMEFEEL_DETAIL_AS_ONE_FUNCTION void finish() {
        const Params params = params_;  // A copy, which the compiler knows that no store to a missile changes.
        std::array<Vector, capacity> turns;
        for (int legs = 0; count_ > 0 && legs < max_legs; ++legs) {
            const std::size_t count = std::exchange(count_, 0);
            for (std::size_t slot = 0; slot < count; ++slot) {
                assess(chases_[slot], params);
            }
            for (std::size_t slot = 0; slot < count; ++slot) {
                turns[slot] = steer(chases_[slot], params);
            }
            for (std::size_t slot = 0; slot < count; ++slot) {
                set_course(chases_[slot], turns[slot]);
            }
            for (std::size_t slot = 0; slot < count; ++slot) {
                if (goes_on(chases_[slot])) {
                    chases_[count_++] = chases_[slot];
                }
            }
        }
        for (; count_ > 0; --count_) {  // Those that have run out of legs.
            const Chase<Vector>& chase = chases_[count_ - 1];
            end_step(*chase.missile, params, chase.end_age - chase.missile->age, true);
        }
    }

private:
    static constexpr std::size_t capacity = 32;

    bool goes_on(Chase<Vector>& chase) const {
        const bool needs_leg = fly_leg(chase, params_) > 0.0;
        if (!needs_leg) {
            end_step(*chase.missile, params_, 0.0, true);
        }
        return needs_leg;
    }

    const Params& params_;
    std::size_t count_ = 0;
    std::array<Chase<Vector>, capacity> chases_;
};

// Within these, no step overflows. They are powers of two, near 1e18 and 1e6.
constexpr std::uint32_t moderate_float_bits = 0x5D800000U;
constexpr std::uint64_t moderate_seconds_bits = 0x4130000000000000U;
constexpr std::uint32_t least_normal_bits = 0x00800000U;  // Under -ffast-math a smaller float counts as 0.

// These read the bits, so that NaN fails them under -ffast-math too.
inline bool is_moderate(double seconds) { return bits_of<std::uint64_t>(seconds) < moderate_seconds_bits; }
template <glm::length_t Size>
std::uint32_t largest_bits(const glm::vec<Size, float>& vector) {
    std::uint32_t largest = 0;
    for (glm::length_t axis = 0; axis < Size; ++axis) {
        const std::uint32_t size = bits_of<std::uint32_t>(vector[axis]) & 0x7FFFFFFFU;
        largest = size > largest ? size : largest;
    }
    return largest;
}

// Whether a missile is in flight, and none of the checks in `step` could refuse it or its target.
template <class AnyMissile>
bool is_ordinary(const AnyMissile& missile, const TargetFor<AnyMissile>& target) {
    const std::uint32_t nose = largest_bits(missile.forward);
    return !missile.hit && is_moderate(missile.age) && nose >= least_normal_bits && nose < moderate_float_bits &&
           largest_bits(missile.position) < moderate_float_bits &&
           largest_bits(missile.launcher_velocity) < moderate_float_bits && is_finite(target.position) &&
           is_finite(target.velocity) && is_amount(target.radius);
}

template <class AnyMissile>
GAMEFEEL_DETAIL_AS_ONE_FUNCTION void step_alone(AnyMissile& missile, const Params& params,
                                                const TargetFor<AnyMissile>& target, double dt) {
    missile = homing::step(missile, params, target, dt);
}

// `params` is a copy, as in `Group::finish`.
template <class AnyMissile, class TargetOf>
GAMEFEEL_DETAIL_AS_ONE_FUNCTION void step_many(AnyMissile* missiles, std::size_t count, const Params params,
                                               TargetOf target_of, double dt) {
    using Base = std::conditional_t<std::is_base_of_v<Missile3D, AnyMissile>, Missile3D, Missile2D>;
    const bool is_ordinary_step = homing::why_invalid(params) == nullptr && is_moderate(dt) && dt > 0.0 &&
                                  largest_bits(glm::vec2{params.start_speed, params.max_speed}) < moderate_float_bits;
    Group<decltype(wide(Base::position))> group{params};
    for (std::size_t index = 0; index < count; ++index) {
        Base& missile = missiles[index];
        const TargetFor<Base>& target = target_of(index);
        if (is_ordinary_step && is_ordinary(missile, target)) {
            group.add(begin_step(missile, params, target, dt));
        } else if (!missile.hit) {
            step_alone(missile, params, target, dt);
        }
    }
    group.finish();
}

}  // namespace detail

template <class AnyMissile>
void step_all(AnyMissile* missiles, std::size_t count, const Params& params,
              const detail::TargetFor<AnyMissile>& target, double dt) {
    detail::step_many(
        missiles, count, params, [target](std::size_t /*index*/) -> auto& { return target; }, dt);
}

template <class AnyMissile, class AnyTarget>
void step_each(AnyMissile* missiles, std::size_t count, const Params& params, const AnyTarget* targets, double dt) {
    detail::step_many(
        missiles, count, params, [targets](std::size_t index) -> auto& { return targets[index]; }, dt);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_BATCH_HPP
