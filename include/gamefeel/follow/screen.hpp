// gamefeel/follow/screen.hpp: zones as fractions of the view, a hard limit on screen, and a camera kept in its room.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: frame.hpp and ../follow.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::Params params;
// gf::follow::ViewParams view;
// gf::follow::Camera camera;
//
// void on_zoom(float zoom) {
//     camera.zoom = zoom;
//     params.dead_zone = gf::follow::share_of_view(camera, view, {0.1F, 0.4F});
// }
//
// void on_scroll(glm::vec2 drag) {
//     camera.position -= drag;
//     camera = gf::follow::confine(camera, view);
// }
// ```
#ifndef GAMEFEEL_FOLLOW_SCREEN_HPP
#define GAMEFEEL_FOLLOW_SCREEN_HPP

#include "frame.hpp"

#if GAMEFEEL_FOLLOW_VERSION != 10200
#error "This add-on needs the follow.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::follow {

/// A fraction of the way from the middle of the view to its edges, as a length at the camera's zoom. It serves as a
/// `dead_zone`, or, added to the target's position, to hold the target off the middle. The roll is not counted.
[[nodiscard]] inline glm::vec2 share_of_view(const Camera& camera, const ViewParams& view, glm::vec2 share);

/// The hard limit: the camera, moved just enough for `point` to be within `share` of the way to the edges of the
/// screen. However fast the target falls, it stays in view. Draw with the result, and go on stepping the original.
[[nodiscard]] inline Camera keep_in_view(const Camera& camera, const ViewParams& view, glm::vec2 point,
                                         glm::vec2 share);

/// The camera, moved just enough for its view to be in the room. Keep the result if you scroll by hand: the view then
/// leaves an edge at once. If you follow a target, only draw with it.
[[nodiscard]] inline Camera confine(const Camera& camera, const ViewParams& view);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// Moves the camera by `shift`, and sets its pace to `pace` along each axis on which it moves.
inline Camera shifted(const Camera& camera, glm::dvec2 shift, float pace) {
    Camera moved = camera;
    moved.position = glm::vec2{wide(camera.position) + shift};
    moved.pace = {shift.x != 0.0 ? pace : camera.pace.x, shift.y != 0.0 ? pace : camera.pace.y};
    return accept_place(moved) ? moved : camera;
}

inline Camera confined(const Camera& camera, const ViewParams& view, glm::dvec2 extent) {
    const Room room = room_of(view);
    const glm::dvec2 middle = middle_of(camera);
    const glm::dvec2 inside{confine(middle.x, extent.x, wide(room.low.x), wide(room.high.x), 0.0, 0.0),
                            confine(middle.y, extent.y, wide(room.low.y), wide(room.high.y), 0.0, 0.0)};
    return view.room ? shifted(camera, inside - middle, 0.0F) : camera;
}

}  // namespace detail

inline glm::vec2 share_of_view(const Camera& camera, const ViewParams& view, glm::vec2 share) {
    const bool usable = detail::accept(detail::why_invalid_extent(view)) && detail::accept_lens(camera) &&
                        detail::expect(detail::is_finite(share), "follow: the share is not finite");
    return usable ? detail::narrow(detail::half_size(camera, view) * detail::wide(share)) : glm::vec2{0.0F};
}

inline Camera keep_in_view(const Camera& camera, const ViewParams& view, glm::vec2 point, glm::vec2 share) {
    using detail::wide;
    share = detail::finite_limit(share);
    if (!detail::accept_view(camera, view) || !detail::accept_target({point}) ||
        !detail::expect(detail::is_non_negative(share), "follow: the share must be 0 or more")) {
        return camera;
    }
    const glm::dvec2 limit = detail::half_size(camera, view) * wide(share);
    const glm::dvec2 offset = detail::rotated(wide(point) - detail::middle_of(camera), -wide(camera.roll));
    const glm::dvec2 excess{offset.x - std::clamp(offset.x, -limit.x, limit.x),
                            offset.y - std::clamp(offset.y, -limit.y, limit.y)};
    return detail::shifted(camera, detail::rotated(excess, wide(camera.roll)), 1.0F);
}

inline Camera confine(const Camera& camera, const ViewParams& view) {
    return detail::accept_view(camera, view) ? detail::confined(camera, view, detail::half_extent(camera, view))
                                             : camera;
}

}  // namespace gamefeel::follow
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_FOLLOW_SCREEN_HPP
