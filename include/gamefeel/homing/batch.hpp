// gamefeel/homing/batch.hpp: steps a whole swarm of 2D missiles in one call, several at a time.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp and ../detail/lanes.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// void update(std::vector<gf::homing::Missile2D>& swarm, const gf::homing::Target2D& player, double dt) {
//     gf::homing::step_all(swarm.data(), swarm.size(), gf::homing::Params{}, player, dt);
// }
// ```
//
// Plain pursuit with no seeker cone is vectorised. Other settings, and any missile that is close to its target,
// points straight away from it, ends its ramp or is not sound, go through `step`, so one missile never affects another.
#ifndef GAMEFEEL_HOMING_BATCH_HPP
#define GAMEFEEL_HOMING_BATCH_HPP

#include "../detail/lanes.hpp"
#include "../homing.hpp"

#include <array>
#include <cstddef>

namespace gamefeel::homing {
namespace detail {
inline namespace GAMEFEEL_DETAIL_LANES {

#ifdef GAMEFEEL_DETAIL_HAS_LANES
using gamefeel::detail::Columns;
using gamefeel::detail::Lanes;

inline Lanes angle_of(Lanes ahead, Lanes aside) {
    const Lanes along = magnitude(ahead);
    const Lanes angle = small_arctangent(lesser(along, aside) / greater(greater(along, aside), 1e-30));
    const Lanes folded = select(less(along, aside), Lanes{0.5 * half_turn} - angle, angle);
    return select(less(ahead, 0.0), Lanes{half_turn} - folded, folded);
}

// One sub-step of `fly` and `steer` for a swarm, in floats and without branches.
class Swarm {
public:
    // `target_stride` is 0 if they share one target. The targets are given `elapsed` seconds before this sub-step.
    Swarm(const Params& params, const Target2D* targets, std::size_t target_stride, double elapsed, double span)
        : params_(params), targets_(targets), target_stride_(target_stride), elapsed_(elapsed), span_(span) {}

    void step(Missile2D* missiles, std::size_t count) const {
        constexpr std::size_t chunk = 64;
        for (std::size_t first = 0; first < count; first += chunk) {
            const std::size_t size = (std::min)(chunk, count - first);
            const std::size_t whole = size - size % Lanes::count;
            std::array<float, chunk> ramps;      // NOLINT(cppcoreguidelines-pro-type-member-init): set before use.
            std::array<float, chunk> throttles;  // NOLINT(cppcoreguidelines-pro-type-member-init)
            Missile2D* const group = missiles + first;
            for (std::size_t index = 0; index < whole; ++index) {
                ramps[index] = ramp_of(group[index], targets_[(first + index) * target_stride_]);
            }
            std::uint64_t flown = 0;
            for (std::size_t index = 0; index < whole; index += Lanes::count) {
                flown |= std::uint64_t{fly(group + index, targets_ + (first + index) * target_stride_, &ramps[index],
                                           &throttles[index])}
                         << index;
            }
            for (std::size_t index = 0; index < size; ++index) {
                Missile2D& missile = group[index];
                if (((flown >> index) & 1U) != 0) {
                    missile.age += span_;
                    missile.lock = Lock::locked;
                    missile.step_limit_reached = false;
                    missile.throttle = throttles[index];
                } else {
                    Target2D target = targets_[(first + index) * target_stride_];
                    target.position = glm::vec2{wide(target.position) + wide(target.velocity) * elapsed_};
                    missile = homing::step(missile, params_, target, span_);
                }
            }
        }
    }

private:
    // Negative for a missile that `step` must take.
    [[nodiscard]] float ramp_of(const Missile2D& missile, const Target2D& target) const {
        const double age = missile.age;
        if (missile.hit || missile.lock == Lock::lost || !is_finite(age) || !is_non_negative(target.radius) ||
            age < wide(params_.start_time) || age + span_ > wide(params_.end_time)) {
            return -1.0F;
        }
        if (age >= wide(params_.ramp_time)) {
            return 1.0F;
        }
        return age + span_ > wide(params_.ramp_time) ? -1.0F : static_cast<float>(ramp_over(params_, age, span_));
    }

    // Moves those that it can, and returns a bit for each of them.
    unsigned fly(Missile2D* missiles, const Target2D* targets, const float* ramps, float* throttles) const {
        const Columns pose = gamefeel::detail::load_columns(missiles, sizeof(Missile2D));  // Position and forward.
        Columns goal{wide(targets->position.x), wide(targets->position.y), wide(targets->velocity.x),
                     wide(targets->velocity.y)};
        Lanes radius{wide(targets->radius)};
        if (target_stride_ != 0) {
            goal = gamefeel::detail::load_columns(targets, sizeof(Target2D));
            radius = gamefeel::detail::load_columns(&targets->position.y, sizeof(Target2D)).w;
        }
        const Lanes ramp = gamefeel::detail::load(ramps);
        const Lanes stretch = pose.z * pose.z + pose.w * pose.w;
        const Lanes forward_x = pose.z * (Lanes{1.5} - stretch * 0.5);
        const Lanes forward_y = pose.w * (Lanes{1.5} - stretch * 0.5);

        // From here on, in the missile's own frame.
        const Lanes offset_x = goal.x - pose.x + goal.z * elapsed_;
        const Lanes offset_y = goal.y - pose.y + goal.w * elapsed_;
        const Planar<Lanes> offset{forward_x * offset_x + forward_y * offset_y,
                                   forward_x * offset_y - forward_y * offset_x};
        const Planar<Lanes> drift{(forward_x * goal.z + forward_y * goal.w) * span_,
                                  (forward_x * goal.w - forward_y * goal.z) * span_};
        const Lanes length =
            ramp * ((wide(params_.max_speed) - wide(params_.start_speed)) * span_) + wide(params_.start_speed) * span_;
        const Lanes authority = ramp * (wide(params_.turn_rate) * span_);

        const double top_length = wide((std::max)(params_.start_speed, params_.max_speed)) * span_;
        const Lanes distance_squared = offset_x * offset_x + offset_y * offset_y;
        const Lanes drift_squared = drift.ahead * drift.ahead + drift.aside * drift.aside;
        const Lanes reach_squared = greater((drift_squared + (top_length * top_length + 1e-20)) *
                                                (1.0 / (most_closing_per_sub_step * most_closing_per_sub_step)),
                                            radius * radius * contact_range_squared);
        const Lanes astern = less(offset.ahead, 0.0) &
                             less(offset.aside * offset.aside,
                                  drift_squared * 64.0 + distance_squared * (4.0 * astern_angle * astern_angle));
        const Lanes usable =
            without(is_within(distance_squared + drift_squared, 1e30) & is_within(stretch - 1.0, 1e-5) &
                        less(reach_squared, distance_squared) & less(-0.5, ramp),
                    astern);

        const Planar<Lanes> middle{offset.ahead + drift.ahead * 0.5, offset.aside + drift.aside * 0.5};
        const Lanes aside = magnitude(middle.aside);
        const Lanes needed = aside * length * (params_.prevent_orbit ? 2.0 : 0.0) /
                             (middle.ahead * middle.ahead + aside * aside + 1e-30);
        Lanes side = sign_of(middle.aside);
        Lanes turn;
        Lanes lean;
        Lanes throttle{1.0};
        if (params_.turn == Turn::ease) {
            turn = greater(angle_of(middle.ahead - length * 0.5, aside) * small_decay(authority), needed);
            lean = turn * 0.5;
        } else {
            throttle = select(less(authority, needed), authority / greater(needed, 1e-30), 1.0);
            const Lanes last_aside = offset.aside + drift.aside;
            const Lanes error = angle_of(offset.ahead + drift.ahead - length * throttle, magnitude(last_aside));
            turn = lesser(error, authority);
            side = select(less(error, authority), sign_of(last_aside), side);
            // An error that one sub-step can close is small enough to equal its tangent.
            const Lanes first_error = lesser(magnitude(offset.aside) / greater(magnitude(offset.ahead), 1e-15), turn);
            lean = (turn + first_error * (Lanes{1.0} - turn / greater(authority, 1e-30))) * 0.5;
        }
        // Once locked on, the turn dwindles towards denormal floats, which are slow on many processors.
        const Lanes turns = less(1e-9, turn);
        const Planar<Lanes> heading = small_rotation((lean & turns) ^ side);
        const Planar<Lanes> nose = small_rotation((turn & turns) ^ side);
        const Lanes chord = length * throttle * (Lanes{1.0} - turn * (turn & turns) * (1.0 / 24.0));

        gamefeel::detail::store_columns(
            missiles, sizeof(Missile2D),
            {select(usable, pose.x + (forward_x * heading.ahead - forward_y * heading.aside) * chord, pose.x),
             select(usable, pose.y + (forward_y * heading.ahead + forward_x * heading.aside) * chord, pose.y),
             select(usable, forward_x * nose.ahead - forward_y * nose.aside, pose.z),
             select(usable, forward_y * nose.ahead + forward_x * nose.aside, pose.w)});
        store(throttles, throttle);
        return mask_bits(usable);
    }

    Params params_;
    const Target2D* targets_;
    std::size_t target_stride_;
    double elapsed_;
    double span_;
};
#endif

inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets,
                     std::size_t target_stride, double dt) {
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if (homing::why_invalid(params) == nullptr && is_non_negative(dt) && params.guidance == Guidance::pursuit &&
        wide(params.seeker_half_angle) >= half_turn && params.turn_rate > 0.0F && offsetof(Missile2D, forward) == 8 &&
        offsetof(Target2D, radius) == 16) {
        const double longest = (std::min)(longest_sub_step, most_turn_per_sub_step / wide(params.turn_rate));
        if (longest >= finest_sub_step && dt <= 64.0 * longest) {
            for (double left = dt; left > 0.0;) {
                const double span = (std::min)(left, longest);
                Swarm{params, targets, target_stride, dt - left, span}.step(missiles, count);
                left -= span;
            }
            return;
        }
    }
#endif
    for (std::size_t index = 0; index < count; ++index) {
        missiles[index] = homing::step(missiles[index], params, targets[index * target_stride], dt);
    }
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace detail

inline namespace GAMEFEEL_DETAIL_LANES {

/// `step`, in place, for `count` missiles after one target. A frame agrees with `step` to 1e-4 of the way flown in it
/// and 1e-4 rad, plus the rounding of the position.
inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D& target, double dt) {
    detail::step_all(missiles, count, params, &target, 0, dt);
}

/// The same with `count` targets, one for each.
inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets, double dt) {
    detail::step_all(missiles, count, params, targets, 1, dt);
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::homing

#endif  // GAMEFEEL_HOMING_BATCH_HPP
