// A world of boxes for the third-person cameras, and the example's camera in this run's unit.
#pragma once

#include "orbit/views.hpp"

#include "cameras/third_person.hpp"

#include <optional>

namespace support {

// Where a ray enters a box, if it does.
inline std::optional<float> enter_box(glm::vec3 origin, glm::vec3 direction, glm::vec3 low, glm::vec3 high) {
    float first = 0.0F;
    float last = FLT_MAX;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const float step = std::abs(direction[axis]) > 1e-9F ? direction[axis] : 1e-9F;
        const glm::vec2 ends = (glm::vec2{low[axis], high[axis]} - origin[axis]) / step;
        first = std::max(first, std::min(ends.x, ends.y));
        last = std::min(last, std::max(ends.x, ends.y));
    }
    return first <= last ? std::optional<float>{first} : std::nullopt;
}

struct Boxes {
    orbit::Axes axes = orbit::Axes::y_up_right_handed;
    std::vector<std::array<glm::vec3, 2>> boxes{};
    bool ignores_start = false;  // Whether the cast ignores a box that the sphere starts in, as some engines do.

    // The corners are in OpenGL's axes.
    void add(glm::vec3 first, glm::vec3 second) {
        first = in_axes(axes, first);
        second = in_axes(axes, second);
        boxes.push_back({glm::min(first, second), glm::max(first, second)});
    }

    // The sphere cast. It grows each box by the sphere's radius.
    float operator()(const orbit::Probe& probe) const {
        float nearest = FLT_MAX;
        for (const std::array<glm::vec3, 2>& box : boxes) {
            const auto hit = enter_box(probe.origin, probe.direction, box[0] - probe.radius, box[1] + probe.radius);
            nearest = ignores_start && hit == 0.0F ? nearest : std::min(nearest, hit.value_or(FLT_MAX));
        }
        return nearest;
    }

    [[nodiscard]] float gap_to(glm::vec3 point) const {
        float nearest = FLT_MAX;
        for (const std::array<glm::vec3, 2>& box : boxes) {
            nearest = std::min(nearest, glm::distance(point, glm::clamp(point, box[0], box[1])));
        }
        return nearest;
    }

    [[nodiscard]] bool hides(glm::vec3 point, glm::vec3 eye) const {
        return (*this)({point, glm::normalize(eye - point)}) < glm::distance(point, eye);
    }
};

// The corners of the default near plane are 0.154 from the eye.
inline float near_corner() { return scaled(0.153); }

// Whether a point is drawn inside the default viewport.
inline bool shows(const orbit::Pose& pose, glm::vec3 point) {
    const glm::vec3 seen = seen_from(pose, point);
    const float edge = seen.z * std::tan(pose.fov_y / 2);
    return std::abs(seen.x) < edge * 16 / 9 && std::abs(seen.y) < edge;
}

// The head and the rail are in OpenGL's axes.
inline ThirdPerson scaled_third_person(orbit::Axes axes, glm::vec3 head, std::vector<glm::vec3> rail) {
    for (glm::vec3& point : rail) {
        point = in_axes(axes, point);
    }
    ThirdPerson game{axes, in_axes(axes, head), rail};
    game.params = scaled_orbit_params();
    game.params.min_pitch = -0.3F;
    game.params.max_pitch = 1.2F;
    for (float* length : {&game.wanted.distance, &game.lock_params.distance, &game.lock_params.player_radius,
                          &game.lock_params.enemy_radius, &game.arm_params.near_plane, &game.arm_params.shoulder.x,
                          &game.arm_params.shoulder.y}) {
        *length = scaled(*length);
    }
    game.blended = game.locked = game.wanted;
    game.shots.fill(orbit::pose_of(game.wanted));
    return game;
}

}  // namespace support

using support::Boxes;
using support::enter_box;
using support::near_corner;
using support::scaled_third_person;
using support::shows;
