// gamefeel/follow/slide.hpp: slides the view from one room to the next, in a set time, whatever their sizes.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: screen.hpp, frame.hpp and ../follow.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::ViewParams view;
// gf::follow::Camera camera;
// gf::follow::Slide slide;
//
// void on_door(const gf::follow::Room& next) {
//     slide = gf::follow::begin_slide(slide, camera, view, 0.5);
//     view.room = next;
// }
//
// gf::follow::Pose shown(glm::vec2 player, const gf::follow::Frame& frame, double dt) {
//     slide = gf::follow::step(slide, dt);
//     slide = gf::follow::keep_in_view(slide, camera, view, player);
//     return gf::follow::pose_of(camera, view, frame, slide);
// }
// ```
#ifndef GAMEFEEL_FOLLOW_SLIDE_HPP
#define GAMEFEEL_FOLLOW_SLIDE_HPP

#include "screen.hpp"

#if GAMEFEEL_FOLLOW_VERSION != 10200
#error "This add-on needs the follow.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::follow {

/// A slide of the view between two rooms. A default `Slide` has already ended.
struct Slide {
    glm::vec2 from{0.0F, 0.0F};  ///< The middle of the view when the slide began.
    Room from_room{};            ///< The room when the slide began.
    double duration = 0.0;       ///< Seconds.
    double time_left = 0.0;
};

/// Notes what is shown now, even in the middle of another slide. Then change the room, teleport the camera, or follow
/// another target: the view eases from here to there in `seconds`, while the camera goes on following. 0 is a cut.
[[nodiscard]] inline Slide begin_slide(const Slide& slide, const Camera& camera, const ViewParams& view,
                                       double seconds);

/// Lets `dt` seconds pass.
[[nodiscard]] inline Slide step(const Slide& slide, double dt);

/// The slide, with the view that it leaves pushed along just enough to show `point`. If the camera shows the point too,
/// so does every view between. Call it in every frame for a player who runs on through a door, and keep the result.
/// After a teleport it would make the view jump.
[[nodiscard]] inline Slide keep_in_view(const Slide& slide, const Camera& camera, const ViewParams& view,
                                        glm::vec2 point);

/// Whether the view has arrived.
[[nodiscard]] inline bool settled(const Slide& slide);

/// What to draw, during a slide and after it. A bad slide counts as over.
[[nodiscard]] inline Pose pose_of(const Camera& camera, const ViewParams& view, const Frame& frame, const Slide& slide);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline bool accept_slide(const Slide& slide) {
    ViewParams before;
    before.room = slide.from_room;
    return expect(is_finite(slide.from) && is_non_negative(slide.duration) && is_non_negative(slide.time_left),
                  "follow: the slide must be finite, and its times 0 or more") &&
           accept(why_invalid(before));
}

// Blends the camera and the room by the slide's progress. A blend of two confined views is inside the blended room.
inline void apply_slide(const Slide& slide, Camera& camera, ViewParams& view) {
    camera = confined(camera, view, rolled_extent(half_size(camera, view), wide(camera.roll), 0.0));
    if (slide.time_left == 0.0) {
        return;
    }
    const double time = slide.time_left < slide.duration ? 1.0 - slide.time_left / slide.duration : 0.0;
    const double eased = time * time * (3.0 - 2.0 * time);
    const auto between = [&](glm::vec2 from, glm::dvec2 to) { return narrow(wide(from) * (1.0 - eased) + to * eased); };
    const Room room = room_of(view);
    view.room = Room{between(finite_limit(slide.from_room.low), wide(room.low)),
                     between(finite_limit(slide.from_room.high), wide(room.high))};
    camera.position = between(slide.from, middle_of(camera));
    camera.look_ahead = glm::vec2{0.0F};
    camera.pace *= static_cast<float>(eased);
}

}  // namespace detail

inline Slide begin_slide(const Slide& slide, const Camera& camera, const ViewParams& view, double seconds) {
    if (!detail::expect(detail::is_non_negative(seconds), "follow: the time must be finite and 0 or more") ||
        !detail::accept_slide(slide) || !detail::accept_view(camera, view)) {
        return slide;
    }
    Camera shown = camera;
    ViewParams shown_view = view;
    detail::apply_slide(slide, shown, shown_view);
    const Slide begun{glm::vec2{detail::middle_of(shown)}, detail::room_of(shown_view), seconds, seconds};
    return detail::accept_slide(begun) ? begun : slide;
}

inline Slide step(const Slide& slide, double dt) {
    constexpr double rounding = 1e-10;  // Frames that add up to the duration miss it by less than this.
    if (!detail::accept_dt(dt) || !detail::accept_slide(slide) || dt == 0.0) {
        return slide;
    }
    return {slide.from, slide.from_room, slide.duration, slide.time_left - dt > rounding ? slide.time_left - dt : 0.0};
}

inline Slide keep_in_view(const Slide& slide, const Camera& camera, const ViewParams& view, glm::vec2 point) {
    if (!detail::accept_view(camera, view) || !detail::accept_point(point) || settled(slide)) {
        return slide;
    }
    // A point beyond both rooms, as in a pit, must not draw the view out of them.
    const Room room = detail::room_of(view);
    const Room before{detail::finite_limit(slide.from_room.low), detail::finite_limit(slide.from_room.high)};
    const glm::vec2 low = (glm::min)(before.low, room.low);
    const glm::vec2 high = (glm::max)(before.high, room.high);
    const glm::vec2 drawn = glm::clamp(snap(camera, view, point), low, high);

    const Camera leaving{slide.from, {0.0F, 0.0F}, camera.zoom, camera.roll};
    Slide pushed = slide;
    pushed.from = keep_in_view(leaving, view, drawn, {1.0F, 1.0F}).position;
    pushed.from_room = {(glm::min)(before.low, drawn), (glm::max)(before.high, drawn)};
    return pushed;
}

inline bool settled(const Slide& slide) { return !detail::accept_slide(slide) || slide.time_left == 0.0; }

inline Pose pose_of(const Camera& camera, const ViewParams& view, const Frame& frame, const Slide& slide) {
    Camera shown = camera;
    ViewParams shown_view = view;
    if (detail::accept_view(camera, view)) {
        detail::apply_slide(detail::accept_slide(slide) ? slide : Slide{}, shown, shown_view);
    }
    return pose_of(shown, shown_view, frame);
}

}  // namespace gamefeel::follow
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_FOLLOW_SLIDE_HPP
