// gamefeel/follow/frame.hpp: what to draw in this frame. Shake, room and pixel grid in one call, and world to screen.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../follow.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// gf::follow::ViewParams view;
// gf::follow::Viewport window;
// gf::follow::Camera camera;
//
// glm::vec2 player_on_screen(glm::vec2 player, glm::vec2 shake) {
//     gf::follow::Frame frame;
//     frame.subject = player;
//     frame.shake_offset = shake;
//     const gf::follow::Pose pose = gf::follow::pose_of(camera, view, frame);
//     return gf::follow::pixel_of(pose, window, gf::follow::snap(camera, view, player));
// }
// ```
#ifndef GAMEFEEL_FOLLOW_FRAME_HPP
#define GAMEFEEL_FOLLOW_FRAME_HPP

#include "../follow.hpp"

#if GAMEFEEL_FOLLOW_VERSION != 10200
#error "This add-on needs the follow.hpp of its own release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::follow {

/// The inputs to the view that change in every frame.
struct Frame {
    /// Where the followed sprite is now, after the step. The view then changes pixel when the sprite does, so that at a
    /// steady run the sprite keeps its place on the screen.
    std::optional<glm::vec2> subject{};
    glm::vec2 shake_offset{0.0F, 0.0F};  ///< Along the world's axes.
    float shake_roll = 0.0F;             ///< Radians, on top of the camera's roll.
};

/// The rectangle of the world that is shown.
struct Pose {
    glm::vec2 position{0.0F, 0.0F};  ///< Its middle.
    float roll = 0.0F;               ///< Radians, from +x towards +y.
    glm::vec2 size{320.0F, 180.0F};  ///< Its width and height, with the zoom. A shake can make it smaller.
};

/// The part of the window that a pose fills, in pixels from the top left.
struct Viewport {
    glm::vec2 size{1280.0F, 720.0F};
    glm::vec2 origin{0.0F, 0.0F};
    bool y_up = false;  ///< Whether the world's y points up the screen.
};

/// What to draw: the view, in its room, with the shake, on the pixel grid. A shake bounces back off the room's sides,
/// and where the room is too tight for it the view zooms in. So it is seen anywhere, and shows nothing outside.
/// `max_shake_offset` and `max_shake_roll` are ignored. A view of an odd number of pixels has its middle on a half
/// pixel, which puts its edges on the grid. A bad frame counts as an empty one.
[[nodiscard]] inline Pose pose_of(const Camera& camera, const ViewParams& view, const Frame& frame);

/// As `pose_of`, for a game that cannot zoom: the middle of a view of the full size. Along an axis on which that fills
/// the room, it shakes only within `shake_margin`.
[[nodiscard]] inline glm::vec2 view_position(const Camera& camera, const ViewParams& view, const Frame& frame);

/// A point on the view's pixel grid, for all that is drawn in the world. After bad input, the point as it was.
[[nodiscard]] inline glm::vec2 snap(const Camera& camera, const ViewParams& view, glm::vec2 point);

/// Where in the window a point of the world is drawn. Along an axis on which the pose is empty, in the middle.
[[nodiscard]] inline glm::vec2 pixel_of(const Pose& pose, const Viewport& viewport, glm::vec2 point);

/// The point of the world under a pixel. Along an axis on which the viewport is empty, the middle of the view.
[[nodiscard]] inline glm::vec2 point_under(const Pose& pose, const Viewport& viewport, glm::vec2 pixel);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

inline bool accept_view(const Camera& camera, const ViewParams& view) {
    return accept_place(camera) && accept(why_invalid(view)) && accept_lens(camera);
}
inline bool accept_point(glm::vec2 point) { return expect(is_finite(point), "follow: the point is not finite"); }

inline Frame usable_frame(const Camera& camera, const Frame& frame) {
    const bool finite = is_finite(frame.shake_offset) && is_finite(frame.shake_roll) &&
                        (!frame.subject || (is_finite(*frame.subject) && is_finite(camera.pace)));
    return expect(finite, "follow: the frame is not finite") ? frame : Frame{};
}

inline glm::dvec2 rotated(glm::dvec2 vector, double angle) {
    return vector * math::cos(angle) + glm::dvec2{-vector.y, vector.x} * math::sin(angle);
}

// One axis of a room, and of the pixel grid in it.
struct Span {
    double low = 0.0;
    double high = 0.0;
    double pixel = 0.0;
    double shift = 0.0;

    // The place on the grid, nearest to `position`, from which a view of that half extent is inside.
    [[nodiscard]] double confined(double position, double extent) const {
        return confine(position, extent, low, high, pixel, shift);
    }
    // `position` itself if it is between two such places, or else the nearest.
    [[nodiscard]] double clamped(double position, double extent) const {
        return (std::min)((std::max)(position, confined(low, extent)), confined(high, extent));
    }
    [[nodiscard]] double middle() const { return shift + snap(0.5 * (low + high) - shift, pixel); }
    // The largest half extent that fits.
    [[nodiscard]] double space() const { return (std::min)(middle() - low, high - middle()); }
};

inline Span room_span(const Camera& camera, const ViewParams& view, glm::length_t axis) {
    const Room room = room_of(view);
    const double pixel = pixel_length(camera, view);
    return {wide(room.low[axis]), wide(room.high[axis]), pixel, grid_shift(view.size[axis], view.pixel_size, pixel)};
}

// Half the size of the view's bounding box, with `extra_roll` on top of the camera's. 0 if no room confines it.
inline glm::dvec2 confined_extent(const Camera& camera, const ViewParams& view, float extra_roll) {
    const double roll = wide(camera.roll) + wide(extra_roll);
    return view.room ? rolled_extent(half_size(camera, view), roll, 0.0) : glm::dvec2{0.0};
}

// What a shake may show: the room, or the view at rest if that is larger, and the margin around it.
inline Span shake_span(Span room, double extent_at_rest, float margin) {
    const double middle = room.middle();
    room.low = (std::min)(room.low, middle - extent_at_rest) - wide(finite_limit(margin));
    room.high = (std::max)(room.high, middle + extent_at_rest) + wide(finite_limit(margin));
    return room;
}

// The largest scale of the view, up to 1, that leaves room for the shake's roll, and for its offset to either side.
inline double scale_for_shake(const Camera& camera, const ViewParams& view, const Frame& frame) {
    constexpr double max_offset_share = 0.2;  // Of the space. A larger offset is cut short, or the zoom has no bound.
    const glm::dvec2 at_rest = confined_extent(camera, view, 0.0F);
    const glm::dvec2 shaken = confined_extent(camera, view, frame.shake_roll);
    double scale = 1.0;
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        const Span span = shake_span(room_span(camera, view, axis), at_rest[axis], view.shake_margin[axis]);
        const double space = (std::max)(span.space(), at_rest[axis]);
        const double offset = std::abs(snap(wide(frame.shake_offset[axis]), span.pixel));
        const double left = space - (std::min)(offset, max_offset_share * space);
        scale = shaken[axis] > left ? (std::min)(scale, left / shaken[axis]) : scale;
    }
    return scale;
}

// Without a subject the view and the sprite each round at their own moments, and the sprite shimmers. So the view is
// rounded from where it is when the subject is exactly on its pixel. A view at rest has a pace of 0, and stays still.
inline glm::dvec2 middle_in_step(const Camera& camera, const ViewParams& view, const Frame& frame) {
    glm::dvec2 middle = middle_of(camera);
    for (glm::length_t axis = 0; frame.subject && axis < 2; ++axis) {
        const double subject = wide((*frame.subject)[axis]);
        const double pace = wide((std::min)(at_least_zero(camera.pace[axis]), 1.0F));
        middle[axis] += pace * (snap(subject, pixel_length(camera, view)) - subject);
    }
    return middle;
}

// Confines the view to the room, and then shakes it. What would pass a side is mirrored back, and so keeps its size.
inline glm::vec2 place_view(const Camera& camera, const ViewParams& view, const Frame& frame, double scale) {
    const glm::dvec2 at_rest = confined_extent(camera, view, 0.0F);
    const glm::dvec2 extent = confined_extent(camera, view, frame.shake_roll) * scale;
    glm::dvec2 middle = middle_in_step(camera, view, frame);
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        const Span room = room_span(camera, view, axis);
        const Span span = shake_span(room, at_rest[axis], view.shake_margin[axis]);
        const double rest = span.clamped(room.clamped(middle[axis], at_rest[axis]), extent[axis]);
        const double reach = at_least_zero(0.5 * (span.high - span.low) - extent[axis]);
        const double shaken = rest + std::clamp(wide(frame.shake_offset[axis]), -reach, reach);
        const double side = span.clamped(shaken, extent[axis]);
        middle[axis] = span.confined(side - (shaken - side), extent[axis]);
    }
    return narrow(middle);
}

inline bool accept_screen(const Pose& pose, const Viewport& viewport, glm::vec2 point) {
    return expect(is_finite(pose.position) && is_finite(pose.roll) && is_non_negative(pose.size),
                  "follow: the pose must be finite, and its size 0 or more") &&
           expect(is_non_negative(viewport.size) && is_finite(viewport.origin),
                  "follow: the viewport must be finite, and its size 0 or more") &&
           accept_point(point);
}

// Maps an offset from a box of one size to a box of another, both centred on 0. An empty axis maps to 0.
inline glm::dvec2 rescaled(glm::dvec2 offset, glm::vec2 from, glm::vec2 to, bool flip_y) {
    return {from.x > 0.0F ? offset.x * wide(to.x) / wide(from.x) : 0.0,
            from.y > 0.0F ? offset.y * wide(flip_y ? -to.y : to.y) / wide(from.y) : 0.0};
}

inline glm::dvec2 middle_of(const Viewport& viewport) { return wide(viewport.origin) + 0.5 * wide(viewport.size); }

}  // namespace detail

inline Pose pose_of(const Camera& camera, const ViewParams& view, const Frame& frame) {
    if (!detail::accept_view(camera, view)) {
        return {view_position(camera, view)};
    }
    const Frame usable = detail::usable_frame(camera, frame);
    const double scale = detail::scale_for_shake(camera, view, usable);
    const double roll = detail::wide(camera.roll) + detail::wide(usable.shake_roll);
    return {detail::place_view(camera, view, usable, scale), detail::narrow({roll, 0.0}).x,
            detail::narrow(2.0 * scale * detail::half_size(camera, view))};
}

inline glm::vec2 view_position(const Camera& camera, const ViewParams& view, const Frame& frame) {
    if (!detail::accept_view(camera, view)) {
        return view_position(camera, view);
    }
    return detail::place_view(camera, view, detail::usable_frame(camera, frame), 1.0);
}

inline glm::vec2 snap(const Camera& camera, const ViewParams& view, glm::vec2 point) {
    if (!detail::expect(detail::is_non_negative(view.pixel_size), "follow: pixel_size must be 0 or more") ||
        !detail::accept_lens(camera) || !detail::accept_point(point)) {
        return point;
    }
    const double pixel = detail::pixel_length(camera, view);
    return detail::narrow({detail::snap(detail::wide(point.x), pixel), detail::snap(detail::wide(point.y), pixel)},
                          point);
}

inline glm::vec2 pixel_of(const Pose& pose, const Viewport& viewport, glm::vec2 point) {
    using detail::wide;
    if (!detail::accept_screen(pose, viewport, point)) {
        return glm::vec2{0.0F};
    }
    const glm::dvec2 offset = detail::rotated(wide(point) - wide(pose.position), -wide(pose.roll));
    return detail::narrow(detail::middle_of(viewport) +
                          detail::rescaled(offset, pose.size, viewport.size, viewport.y_up));
}

inline glm::vec2 point_under(const Pose& pose, const Viewport& viewport, glm::vec2 pixel) {
    using detail::wide;
    if (!detail::accept_screen(pose, viewport, pixel)) {
        return glm::vec2{0.0F};
    }
    const glm::dvec2 offset =
        detail::rescaled(wide(pixel) - detail::middle_of(viewport), viewport.size, pose.size, viewport.y_up);
    return detail::narrow(wide(pose.position) + detail::rotated(offset, wide(pose.roll)));
}

}  // namespace gamefeel::follow
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_FOLLOW_FRAME_HPP
