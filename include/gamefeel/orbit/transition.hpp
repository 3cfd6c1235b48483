// gamefeel/orbit/transition.hpp: eases from one moving camera to another, and can be interrupted without a jump.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../orbit.hpp and pose.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// std::array<gf::orbit::Pose, 2> shots;  // Keep every one up to date, shown or not.
// gf::orbit::Transition transition;
//
// gf::orbit::Pose shown(bool aiming, double dt) {
//     transition = gf::orbit::switch_to(transition, shots, aiming ? 1 : 0, 0.4);
//     transition = gf::orbit::step(transition, shots, dt);
//     return gf::orbit::sample(transition, shots);
// }
// ```
//
// `shots` is an array, a vector or a span of `Pose`, in the same order in every call.
#ifndef GAMEFEEL_ORBIT_TRANSITION_HPP
#define GAMEFEEL_ORBIT_TRANSITION_HPP

#include "../orbit.hpp"
#include "pose.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>

#if GAMEFEEL_ORBIT_VERSION != 10200
#error "gamefeel/orbit/transition.hpp needs the orbit.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::orbit {

struct Transition {
    std::size_t shot = 0;  ///< The index of the pose that is shown, or on its way in. Set it only to start with.

    /// The blends in progress, oldest first. Each goes from the result of those before it to the next one's `from`.
    struct Internal {
        struct Blend {
            std::size_t from = 0;
            double elapsed = 0.0;
            double duration = 0.0;
            glm::dvec4 swing{0.0};  ///< `swing` and `twist` record the way round that the blend goes.
            double twist = 0.0;
        };
        std::array<Blend, 4> blends{};
        std::size_t count = 0;
        std::optional<Pose> frozen{};  ///< Stands for the oldest `from`, after a blend was dropped for want of room.
    } internal{};

    /// A point that the shots have in view, such as the player; set it in every frame. The eye then swings round it,
    /// and keeps it in view. With none, the eye goes in a straight line.
    std::optional<glm::vec3> subject{};
};

/// Starts to ease to another shot, over `seconds`; 0 cuts. Asking for the present shot again changes nothing. A blend
/// that is interrupted plays on underneath, so even the speed does not jump. With a fifth at once the oldest stops
/// where it is, and only the speed jumps.
template <class Poses>
[[nodiscard]] Transition switch_to(const Transition& transition, const Poses& shots, std::size_t shot, double seconds);

/// Lets time pass. Call it with the shots as they are at the end of the frame.
template <class Poses>
[[nodiscard]] Transition step(const Transition& transition, const Poses& shots, double dt);

/// The pose to draw with. The default `Pose` after bad input.
template <class Poses>
[[nodiscard]] Pose sample(const Transition& transition, const Poses& shots);

/// Whether one shot is shown alone.
[[nodiscard]] inline bool settled(const Transition& transition);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

using Blend = Transition::Internal::Blend;

template <class Poses>
bool accept_shot(const Poses& shots, std::size_t shot) {
    return expect(shot < std::size(shots), "orbit: there is no shot with that index") &&
           accept_pose(std::data(shots)[shot]);
}
template <class Poses>
bool accept_transition(const Transition& transition, const Poses& shots) {
    const Transition::Internal& stack = transition.internal;
    bool usable = expect(stack.count <= stack.blends.size(), "orbit: the Transition is damaged") &&
                  accept_point(transition.subject.value_or(glm::vec3{0.0F}));
    for (std::size_t index = 0; usable && index < stack.count; ++index) {
        usable = accept_shot(shots, stack.blends[index].from);
    }
    return usable && accept_shot(shots, transition.shot);
}

// The rotation path that is nearest to the one that the blend has been taking. It is stored in the blend.
inline SwingTwist continue_path(Blend& blend, const Pose& from, const Pose& to) {
    SwingTwist way = shortest_path(from, to);
    way.twist = blend.twist + shortest_turn(way.twist - blend.twist);
    way.reverse_swing_if(math::dot(glm::dvec4{way.swing.imaginary, way.swing.real}, blend.swing) < 0.0);
    blend.twist = way.twist;
    blend.swing = {way.swing.imaginary, way.swing.real};
    return way;
}

// Moves a blended pose so that, in its own space, the subject goes in a straight line between its places in the two
// shots. A straight line between two points in view stays in view.
inline Pose about_subject(Pose mixed, const Pose& from, const Pose& to, glm::vec3 subject, double fraction) {
    const glm::dvec3 first = basis_of(from).to_local(wide(subject) - wide(from.position));
    const glm::dvec3 last = basis_of(to).to_local(wide(subject) - wide(to.position));
    const glm::vec3 position{wide(subject) - basis_of(mixed).to_world(first + (last - first) * fraction)};
    mixed.position = is_finite(position) ? position : mixed.position;
    return mixed;
}

// The result of the oldest `count` blends.
template <class Poses>
Pose play(Transition& transition, const Poses& shots, std::size_t count) {
    Transition::Internal& stack = transition.internal;
    const auto source = [&](std::size_t index) -> const Pose& {
        return std::data(shots)[index < stack.count ? stack.blends[index].from : transition.shot];
    };
    Pose pose = stack.frozen.value_or(source(0));
    for (std::size_t index = 0; index < count; ++index) {
        Blend& blend = stack.blends[index];
        const double fraction = blend.elapsed / blend.duration;
        const Pose& to = source(index + 1);
        const double eased = fraction * fraction * (3.0 - 2.0 * fraction);
        const Pose mixed = mix(pose, to, continue_path(blend, pose, to), eased);
        pose = transition.subject ? about_subject(mixed, pose, to, *transition.subject, eased) : mixed;
    }
    return pose;
}

inline void drop_oldest(Transition::Internal& stack, std::size_t count, const std::optional<Pose>& frozen) {
    stack.count -= count;
    for (std::size_t index = 0; index < stack.blends.size(); ++index) {
        stack.blends[index] = index < stack.count ? stack.blends[index + count] : Blend{};
    }
    stack.frozen = frozen;
}

}  // namespace detail

template <class Poses>
Transition switch_to(const Transition& transition, const Poses& shots, std::size_t shot, double seconds) {
    if (!detail::expect(detail::is_non_negative(seconds), "orbit: seconds must be finite and 0 or more") ||
        !detail::accept_shot(shots, shot) || shot == transition.shot) {
        return transition;
    }
    if (seconds == 0.0) {
        return {shot, {}, transition.subject};
    }
    if (!detail::accept_transition(transition, shots)) {
        return transition;
    }
    Transition switched = transition;
    Transition::Internal& stack = switched.internal;
    if (stack.count == stack.blends.size()) {
        detail::drop_oldest(stack, 1, detail::play(switched, shots, 1));
    }
    stack.blends[stack.count++] = {transition.shot, 0.0, seconds};
    switched.shot = shot;
    detail::play(switched, shots, stack.count);  // Chooses the way round now, and not a frame later.
    return switched;
}

template <class Poses>
Transition step(const Transition& transition, const Poses& shots, double dt) {
    if (!detail::accept_dt(dt) || !detail::accept_transition(transition, shots)) {
        return transition;
    }
    Transition moved = transition;
    Transition::Internal& stack = moved.internal;
    std::size_t hidden = 0;  // A blend that has ended hides all that are older.
    for (std::size_t index = 0; index < stack.count; ++index) {
        detail::Blend& blend = stack.blends[index];
        hidden = dt >= blend.duration - blend.elapsed ? index + 1 : hidden;
        blend.elapsed += (std::min)(dt, blend.duration - blend.elapsed);
    }
    if (hidden > 0) {
        detail::drop_oldest(stack, hidden, std::nullopt);
    }
    detail::play(moved, shots, stack.count);
    return moved;
}

template <class Poses>
Pose sample(const Transition& transition, const Poses& shots) {
    Transition played = transition;
    return detail::accept_transition(played, shots) ? detail::play(played, shots, played.internal.count) : Pose{};
}

inline bool settled(const Transition& transition) { return transition.internal.count == 0; }

}  // namespace gamefeel::orbit
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_ORBIT_TRANSITION_HPP
