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

#include <algorithm>
#include <array>
#include <cstddef>

namespace gamefeel::homing {
namespace detail {
inline namespace GAMEFEEL_DETAIL_LANES {

#ifdef GAMEFEEL_DETAIL_HAS_LANES
using gamefeel::detail::Columns;
using gamefeel::detail::Lanes;

inline Lanes angle_of(Lanes ahead, Lanes aside) {
    if (mask_bits(less(aside, ahead * 0.001)) == gamefeel::detail::all_lanes) {  // Locked on.
        return aside / ahead;
    }
    const Lanes along = magnitude(ahead);
    const Lanes angle = small_arctangent(lesser(along, aside) / greater(greater(along, aside), 1e-30));
    const Lanes folded = select(less(along, aside), Lanes{0.5 * half_turn} - angle, angle);
    return select(less(ahead, 0.0), Lanes{half_turn} - folded, folded);
}

// One sub-step of `fly` and `steer` for a chunk of missiles, in floats and without branches.
class SubStep {
public:
    static constexpr std::size_t chunk = 64;

    // `target_stride` is 0 if they share one target.
    SubStep(const Params& params, std::size_t target_stride, double span)
        : params_(params), target_stride_(target_stride), span_(span) {}

    // `pending` has a bit for each missile that is still to move. Those that need `step` get it, for all the time that
    // is `left`, and the bits of the others are returned. The targets are as they were `elapsed` seconds ago.
    //
    // Each stage runs over the whole chunk before the next begins. Short loops let the processor overlap many missiles,
    // where one long one would leave it waiting for results.
    std::uint64_t take(Missile2D* missiles, std::size_t count, std::uint64_t pending, const Target2D* targets,
                       double elapsed, double left) {
        const std::size_t pack_count = count / Lanes::count;
        std::uint64_t flown = 0;
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            const std::size_t index = pack * Lanes::count;
            look(packs_[pack], missiles + index, targets + index * target_stride_, elapsed,
                 static_cast<unsigned>(pending >> index));
            flown |= std::uint64_t{mask_bits(packs_[pack].usable)} << index;
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            store(&throttles_[pack * Lanes::count], steer(packs_[pack]));
        }
        for (std::size_t pack = 0; pack < pack_count; ++pack) {
            move(packs_[pack], missiles + pack * Lanes::count, &throttles_[pack * Lanes::count]);
        }
        for (std::size_t index = 0; index < count && (pending & ~flown) >> index != 0; ++index) {
            if ((((pending & ~flown) >> index) & 1U) != 0) {
                Target2D target = targets[index * target_stride_];
                target.position = glm::vec2{wide(target.position) + wide(target.velocity) * elapsed};
                missiles[index] = homing::step(missiles[index], params_, target, left);
            }
        }
        return flown;
    }

private:
    // What passes from stage to stage. Directions are in the missile's own frame.
    struct Pack {
        Columns pose;  // Position and forward.
        Planar<Lanes> offset;
        Planar<Lanes> drift;  // The target's move.
        Lanes length;
        Lanes authority;
        Lanes usable;
        Lanes turn;  // These two have a sign.
        Lanes lean;
    };

    // The bits, in the four bytes from `hit` on, that are set in a missile that has hit or lost its lock.
    static Lanes stop_bits() {
        const std::array<std::uint8_t, 4> bytes{1, static_cast<std::uint8_t>(Lock::lost), 0, 0};
        std::int32_t bits = 0;
        std::memcpy(&bits, bytes.data(), sizeof bits);
        return gamefeel::detail::from_bits(bits);
    }

    // Negative for a missile that `step` must take. Ages are rounded here, so that includes any that is close to an
    // event.
    [[nodiscard]] Lanes ramp_of(const Missile2D* missiles, unsigned pending) const {
        const Lanes age = gamefeel::detail::load_doubles(&missiles->age, sizeof(Missile2D));
        const Lanes flags = gamefeel::detail::load_columns(&missiles->age, sizeof(Missile2D)).z;
        const Lanes homes = without(is_within(age, last_age_) & gamefeel::detail::mask_of(pending),
                                    less(age, first_age_) | less_as_integers(0.0, flags & stop_bits_));
        const Lanes ramps = less(age, cruising_age_);
        Lanes ramp{1.0};
        if (mask_bits(ramps) != 0) {
            const Lanes width = lane_span_ * per_ramp_second_;
            const Lanes mean = mean_easing(params_.easing, (age & ramps) * per_ramp_second_ + width * 0.5, width);
            ramp = select(ramps, select(less(age, last_ramp_age_), mean, -1.0), ramp);
        }
        return select(homes, ramp, -1.0);
    }

    GAMEFEEL_DETAIL_FLATTEN void look(Pack& pack, const Missile2D* missiles, const Target2D* targets, Lanes elapsed,
                                      unsigned pending) const {
        using gamefeel::detail::load_columns;
        const Lanes ramp = ramp_of(missiles, pending);
        const Columns pose = load_columns(missiles, sizeof(Missile2D));
        Columns goal{wide(targets->position.x), wide(targets->position.y), wide(targets->velocity.x),
                     wide(targets->velocity.y)};
        Lanes radius{wide(targets->radius)};
        if (target_stride_ != 0) {
            goal = load_columns(targets, sizeof(Target2D));
            radius = load_columns(&targets->position.y, sizeof(Target2D)).w;
        }
        const Lanes x = goal.x - pose.x + goal.z * elapsed;
        const Lanes y = goal.y - pose.y + goal.w * elapsed;
        pack.pose = pose;
        pack.offset = {pose.z * x + pose.w * y, pose.z * y - pose.w * x};
        pack.drift = {(pose.z * goal.z + pose.w * goal.w) * lane_span_,
                      (pose.z * goal.w - pose.w * goal.z) * lane_span_};
        pack.length = ramp * ramp_length_ + start_length_;
        pack.authority = ramp * full_authority_;

        const Lanes distance_squared = x * x + y * y;
        const Lanes drift_squared = (goal.z * goal.z + goal.w * goal.w) * (lane_span_ * lane_span_);
        const Lanes reach_squared = radius * radius * contact_range_squared;
        const Lanes room_squared =
            (drift_squared + top_length_squared_) * (1.0 / (most_closing_per_sub_step * most_closing_per_sub_step));
        const Lanes astern = less(pack.offset.ahead, 0.0) &
                             less(pack.offset.aside * pack.offset.aside,
                                  drift_squared * 64.0 + distance_squared * (4.0 * astern_angle * astern_angle));
        const Lanes sound = is_within(distance_squared + drift_squared + reach_squared, 1e30) &
                            is_within(pose.z * pose.z + pose.w * pose.w - 1.0, 1e-5);
        pack.usable = without(sound & less(greater(reach_squared, room_squared), distance_squared),
                              astern | less(lesser(ramp, radius), 0.0));
    }

    // Returns the throttle.
    GAMEFEEL_DETAIL_FLATTEN Lanes steer(Pack& pack) const {
        const Planar<Lanes> middle{pack.offset.ahead + pack.drift.ahead * 0.5,
                                   pack.offset.aside + pack.drift.aside * 0.5};
        const Lanes aside = magnitude(middle.aside);
        const Lanes needed = aside * pack.length * orbit_guard_ / (middle.ahead * middle.ahead + aside * aside + 1e-30);
        Lanes side = sign_of(middle.aside);
        Lanes throttle{1.0};
        Lanes turn;
        Lanes lean;
        if (params_.turn == Turn::ease) {
            turn = greater(angle_of(middle.ahead - pack.length * 0.5, aside) * small_decay(pack.authority), needed);
            lean = turn * 0.5;
        } else {
            throttle = select(less(pack.authority, needed), pack.authority / greater(needed, 1e-30), 1.0);
            pack.length = pack.length * throttle;
            const Lanes last_aside = pack.offset.aside + pack.drift.aside;
            const Lanes error = angle_of(pack.offset.ahead + pack.drift.ahead - pack.length, magnitude(last_aside));
            turn = lesser(error, pack.authority);
            side = select(less(error, pack.authority), sign_of(last_aside), side);
            // An error that one sub-step can close is small enough to equal its tangent.
            const Lanes first_error =
                lesser(magnitude(pack.offset.aside) / greater(magnitude(pack.offset.ahead), 1e-15), turn);
            lean = (turn + first_error * (Lanes{1.0} - turn / greater(pack.authority, 1e-30))) * 0.5;
        }
        // Once locked on, the turn dwindles towards denormal floats, which are slow on many processors.
        const Lanes turns = less(1e-9, turn) & pack.usable;
        pack.turn = (turn & turns) ^ side;
        pack.lean = (lean & turns) ^ side;
        return throttle;
    }

    GAMEFEEL_DETAIL_FLATTEN void move(const Pack& pack, Missile2D* missiles, const float* throttles) const {
        const Columns& pose = pack.pose;
        const Lanes square = pack.turn * pack.turn;
        const Lanes chord = pack.length - pack.length * square * (1.0 / 24.0);
        const Lanes sag = chord * (pack.lean * pack.lean);
        const Planar<Lanes> heading{chord - sag * 0.5, (chord - sag * (1.0 / 6.0)) * pack.lean};
        Planar<Lanes> nose = small_rotation(pack.turn);
        nose.ahead = nose.ahead + (Lanes{0.5} - (pose.z * pose.z + pose.w * pose.w) * 0.5);  // Keeps its length 1.
        gamefeel::detail::store_columns(
            missiles, sizeof(Missile2D),
            {select(pack.usable, pose.x + (pose.z * heading.ahead - pose.w * heading.aside), pose.x),
             select(pack.usable, pose.y + (pose.w * heading.ahead + pose.z * heading.aside), pose.y),
             select(pack.usable, pose.z * nose.ahead - pose.w * nose.aside, pose.z),
             select(pack.usable, pose.w * nose.ahead + pose.z * nose.aside, pose.w)});
        const unsigned moved = mask_bits(pack.usable);
        const double span = span_;
        for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
            if (((moved >> lane) & 1U) != 0) {
                missiles[lane].age += span;
                missiles[lane].lock = Lock::locked;
                missiles[lane].step_limit_reached = false;
                missiles[lane].throttle = throttles[lane];
            }
        }
    }

    Params params_;
    std::size_t target_stride_;
    double span_;
    Lanes first_age_{wide(params_.homing_start_age) * (1.0 + 1e-6)};
    Lanes last_age_{larger(wide(params_.homing_end_age) * (1.0 - 1e-6) - span_, 0.0)};
    Lanes cruising_age_{wide(params_.ramp_time)};
    Lanes last_ramp_age_{wide(params_.ramp_time) * (1.0 - 1e-6) - span_};
    Lanes per_ramp_second_{1.0 / larger(wide(params_.ramp_time), span_ + 1e-30)};
    Lanes stop_bits_ = stop_bits();
    Lanes lane_span_{span_};
    Lanes start_length_{wide(params_.start_speed) * span_};
    Lanes ramp_length_{(wide(params_.max_speed) - wide(params_.start_speed)) * span_};
    Lanes top_length_squared_{std::pow(wide((std::max)(params_.start_speed, params_.max_speed)) * span_, 2.0) + 1e-20};
    Lanes full_authority_{wide(params_.turn_rate) * span_};
    Lanes orbit_guard_{params_.prevent_orbit ? 2.0 : 0.0};
    std::array<float, chunk> throttles_{};
    std::array<Pack, chunk / Lanes::count> packs_{};
};
#endif

inline void step_all(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets,
                     std::size_t target_stride, double dt) {
#ifdef GAMEFEEL_DETAIL_HAS_LANES
    if (homing::why_invalid(params) == nullptr && is_non_negative(dt) && dt > 0.0 &&
        params.guidance == Guidance::pursuit && wide(params.seeker_half_angle) >= half_turn &&
        params.turn_rate > 0.0F && offsetof(Missile2D, age) == 16 && offsetof(Missile2D, lock) == 25 &&
        offsetof(Target2D, radius) == 16) {
        const double longest = (std::min)(longest_sub_step, most_turn_per_sub_step / wide(params.turn_rate));
        if (longest >= finest_sub_step && dt <= 64.0 * longest) {
            const int whole_steps = static_cast<int>(dt / longest);
            const double rest = dt - whole_steps * longest;
            SubStep whole{params, target_stride, longest};
            SubStep last{params, target_stride, rest};
            for (std::size_t first = 0; first < count; first += SubStep::chunk) {
                const std::size_t size = (std::min)(SubStep::chunk, count - first);
                std::uint64_t pending = ~std::uint64_t{0};
                for (int done = 0; done < whole_steps + (rest > 0.0 ? 1 : 0); ++done) {
                    pending = (done < whole_steps ? whole : last)
                                  .take(missiles + first, size, pending, targets + first * target_stride,
                                        done * longest, (std::max)(dt - done * longest, 0.0));
                }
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
inline void step_each(Missile2D* missiles, std::size_t count, const Params& params, const Target2D* targets,
                      double dt) {
    detail::step_all(missiles, count, params, targets, 1, dt);
}

}  // namespace GAMEFEEL_DETAIL_LANES
}  // namespace gamefeel::homing

#endif  // GAMEFEEL_HOMING_BATCH_HPP
