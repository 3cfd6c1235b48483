// Draws 3D lines and faces on the flat canvas, through an orbit camera's matrices. The scene draws from back to front.
#pragma once

#include "art.hpp"

#include <gamefeel/orbit.hpp>

#include <optional>

namespace playground {

class Lens {
public:
    struct Spot {
        glm::vec2 place;
        float scale;  // Stage units per world unit, at that depth.
    };

    Lens(const Canvas& stage, const gf::orbit::Camera& camera, float near_plane)
        : eye(gf::orbit::eye(camera)), forward(gf::orbit::forward(camera)), stage_(stage) {
        const glm::mat4 projection = gf::orbit::projection_matrix(camera, {stage.stage}, near_plane, 1e4F,
                                                                  gf::orbit::DepthRange::minus_one_to_one);
        to_clip_ = projection * gf::orbit::view_matrix(camera);
        focal_length_ = 0.5F * stage.stage.y * projection[1][1];
    }

    // Nothing behind the near plane.
    [[nodiscard]] std::optional<Spot> spot(glm::vec3 point) const {
        const glm::vec4 clip = clip_of(point);
        return is_ahead(clip) ? std::optional{Spot{place_of(clip), focal_length_ / clip.w}} : std::nullopt;
    }

    [[nodiscard]] std::vector<glm::vec2> places(const std::vector<glm::vec3>& points) const {
        std::vector<glm::vec2> seen;
        for (const glm::vec3& point : points) {
            if (const std::optional<Spot> found = spot(point)) {
                seen.push_back(found->place);
            }
        }
        return seen;
    }

    void line(glm::vec3 from, glm::vec3 to, Colour tint, float width) const {
        const glm::vec4 first = clip_of(from);
        const glm::vec4 second = clip_of(to);
        if (is_ahead(first) || is_ahead(second)) {
            stage_.line(place_of(is_ahead(first) ? first : crossing(first, second)),
                        place_of(is_ahead(second) ? second : crossing(first, second)), tint, width);
        }
    }

    void face(const std::vector<glm::vec3>& corners, Colour tint) const {
        const std::vector<glm::vec2> flat = clipped(corners);
        if (flat.size() == 4 && tint >> 24U == 255U) {
            stage_.quad(flat[0], flat[1], flat[2], flat[3], tint);
        } else if (flat.size() > 2) {
            stage_.polygon(flat, tint);
        }
    }

    // The faces of a box that the eye sees. `paint(corner, light)` colours each; `light` is from 0 to 1.
    template <class Paint>
    void box(glm::vec3 low, glm::vec3 high, Paint paint) const {
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            glm::vec3 first{0.0F};
            glm::vec3 second{0.0F};
            first[(axis + 1) % 3] = (high - low)[(axis + 1) % 3];
            second[(axis + 2) % 3] = (high - low)[(axis + 2) % 3];
            glm::vec3 corner = low;
            corner[axis] = std::clamp(eye[axis], low[axis], high[axis]);
            if (corner[axis] != eye[axis]) {
                face({corner, corner + first, corner + first + second, corner + second},
                     paint(corner, glm::vec3{0.26F, 0.7F, 0.48F}[axis]));
            }
        }
    }

    // Level, as a shadow is.
    void disc(glm::vec3 middle, float radius, Colour tint) const {
        std::vector<glm::vec3> corners(20);
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const glm::vec2 way = rotated({radius, 0.0F}, full_turn * static_cast<float>(index) / 20.0F);
            corners[index] = middle + glm::vec3{way.x, 0.0F, way.y};
        }
        face(corners, tint);
    }

    glm::vec3 eye;
    glm::vec3 forward;

private:
    static bool is_ahead(glm::vec4 clip) { return clip.z + clip.w > 0.0F; }
    static glm::vec4 crossing(glm::vec4 from, glm::vec4 to) {
        return glm::mix(from, to, (from.z + from.w) / (from.z + from.w - to.z - to.w));
    }
    [[nodiscard]] glm::vec4 clip_of(glm::vec3 point) const { return to_clip_ * glm::vec4{point, 1.0F}; }
    [[nodiscard]] glm::vec2 place_of(glm::vec4 clip) const {
        return (glm::vec2{clip.x, -clip.y} / clip.w + 1.0F) * 0.5F * stage_.stage;
    }

    // What is left of a polygon ahead of the near plane.
    [[nodiscard]] std::vector<glm::vec2> clipped(const std::vector<glm::vec3>& corners) const {
        std::vector<glm::vec2> flat;
        glm::vec4 before = clip_of(corners.back());
        for (const glm::vec3& corner : corners) {
            const glm::vec4 now = clip_of(corner);
            if (is_ahead(before) != is_ahead(now)) {
                flat.push_back(place_of(crossing(before, now)));
            }
            if (is_ahead(now)) {
                flat.push_back(place_of(now));
            }
            before = now;
        }
        return flat;
    }

    Canvas stage_;
    glm::mat4 to_clip_{1.0F};
    float focal_length_ = 1.0F;
};

}  // namespace playground
