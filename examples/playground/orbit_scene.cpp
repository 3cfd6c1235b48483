// A model viewer: a knot on a grid.
#include "scene.hpp"

#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>

#include <algorithm>

namespace {

constexpr std::size_t rings = 160;
constexpr std::size_t sides = 14;

std::vector<glm::vec3> make_knot() {
    const auto spine = [](float angle) {
        const float radius = 2.0F + 0.9F * std::cos(3 * angle);
        return glm::vec3{radius * std::cos(2 * angle), 1.7F + 1.1F * std::sin(3 * angle), radius * std::sin(2 * angle)};
    };
    std::vector<glm::vec3> points;
    for (std::size_t ring = 0; ring < rings; ++ring) {
        const float angle = 6.2831853F * static_cast<float>(ring) / rings;
        const glm::vec3 way = glm::normalize(spine(angle + 0.01F) - spine(angle));
        const glm::vec3 aside = glm::normalize(glm::cross(way, glm::vec3{0, 1, 0}));
        for (std::size_t side = 0; side < sides; ++side) {
            const glm::vec2 around = rotated({0.45F, 0.0F}, 6.2831853F * static_cast<float>(side) / sides);
            points.push_back(spine(angle) + aside * around.x + glm::cross(way, aside) * around.y);
        }
    }
    return points;
}

class OrbitScene : public Scene {
public:
    void update(const Input& input, double dt) override {
        const bool turns = input.buttons[SDL_BUTTON_RIGHT];
        inertia_ = turns ? gf::orbit::hold(inertia_, inertia_params_, input.drag, dt)
                         : gf::orbit::step(inertia_, inertia_params_, dt);
        goal_ = gf::orbit::rotate(goal_, params_, inertia_.drag_pixels);
        if (input.buttons[SDL_BUTTON_MIDDLE]) {
            inertia_ = {};
            shown_ = goal_ = gf::orbit::pan(shown_, params_, viewport_, input.drag);
        }
        goal_ = gf::orbit::dolly_toward(goal_, params_, viewport_, input.cursor, input.wheel);
        if (input.pressed(SDL_SCANCODE_F)) {
            goal_ = gf::orbit::fit_points(goal_, params_, viewport_, knot_, 0.85F);
        }
        shown_ = gf::orbit::damp(shown_, goal_, half_life_, dt);
    }

    void draw(const Canvas& canvas) override {
        canvas.box({0, 0}, stage_size, colour::night);
        for (int line = -8; line <= 8; ++line) {
            for (int part = -8; part < 8; ++part) {  // In parts, since any of them may be behind the eye.
                const float strength = 1.0F - glm::length(glm::vec2{glm::ivec2{line, part}}) / 10.0F;
                draw_line(canvas, glm::ivec3{line, 0, part}, glm::ivec3{line, 0, part + 1},
                          colour::faded(line == 0 ? colour::sky : colour::slate, strength));
                draw_line(canvas, glm::ivec3{part, 0, line}, glm::ivec3{part + 1, 0, line},
                          colour::faded(line == 0 ? colour::coral : colour::slate, strength));
            }
        }
        draw_knot(canvas);
    }

    void show_settings(Panel& panel) override {
        panel.group(nullptr, "The camera");
        panel.choice("projection", goal_.projection, "orbit::Projection", {"perspective", "orthographic"});
        panel.slider("fov_y", goal_.fov_y, 0.2F, 2.2F);
        panel.slider("half-life", half_life_, 0.0F, 0.3F);
        panel.group("orbit::Params", "params", gf::orbit::why_invalid(params_));
        panel.slider("rotate_speed", params_.rotate_speed, -0.02F, 0.02F);
        panel.choice("dolly", params_.dolly, "orbit::Dolly", {"proportional", "linear"});
        panel.slider("dolly_factor", params_.dolly_factor, 0.5F, 1.0F);
        panel.slider("dolly_step", params_.dolly_step, 0.0F, 3.0F);
        panel.slider("pan_speed", params_.pan_speed, 0.0F, 2.0F);
        panel.slider("min_distance", params_.min_distance, 0.0F, 10.0F);
        panel.slider("max_distance", params_.max_distance, 0.0F, 60.0F);
        panel.slider("min_pitch", params_.min_pitch, -3.15F, 3.15F);
        panel.slider("max_pitch", params_.max_pitch, -3.15F, 3.15F);
        panel.slider("min_yaw", params_.min_yaw, -3.15F, 3.15F);
        panel.slider("max_yaw", params_.max_yaw, -3.15F, 3.15F);
        panel.group("orbit::InertiaParams", "inertia_params", gf::orbit::why_invalid(inertia_params_));
        panel.slider("half_life", inertia_params_.half_life, 0.0F, 1.0F);
        panel.slider("stop_speed", inertia_params_.stop_speed, 0.0F, 100.0F);
        panel.slider("tracking_half_life", inertia_params_.tracking_half_life, 0.0F, 0.2F);
    }

    void describe(Status& status) const override {
        status.insert({{"yaw", shown_.yaw},
                       {"distance", shown_.distance},
                       {"target x", shown_.target.x},
                       {"settled", gf::orbit::settled(shown_, goal_, viewport_) && gf::orbit::settled(inertia_)}});
    }

private:
    void draw_line(const Canvas& canvas, glm::vec3 from, glm::vec3 to, ImU32 tint) const {
        const std::optional<glm::vec2> first = gf::orbit::pixel_of(shown_, viewport_, from);
        const std::optional<glm::vec2> second = gf::orbit::pixel_of(shown_, viewport_, to);
        if (first && second) {
            canvas.line(*first, *second, tint, 1.5F);
        }
    }

    // From back to front.
    void draw_knot(const Canvas& canvas) const {
        std::vector<std::optional<glm::vec2>> pixels(knot_.size());
        std::transform(knot_.begin(), knot_.end(), pixels.begin(),
                       [&](glm::vec3 point) { return gf::orbit::pixel_of(shown_, viewport_, point); });
        const glm::vec3 sight = glm::normalize(shown_.target - gf::orbit::eye(shown_));
        std::vector<std::pair<float, std::size_t>> faces;
        for (std::size_t index = 0; index < knot_.size(); ++index) {
            faces.emplace_back(-glm::dot(knot_[index], sight), index);
        }
        std::sort(faces.begin(), faces.end());
        for (const auto& [nearness, a] : faces) {
            const std::size_t b = a - a % sides + (a + 1) % sides;
            const std::size_t c = (b + sides) % knot_.size();
            const std::size_t d = (a + sides) % knot_.size();
            if (!pixels[a] || !pixels[b] || !pixels[c] || !pixels[d] ||
                glm::determinant(glm::mat2{*pixels[c] - *pixels[a], *pixels[d] - *pixels[b]}) > 0.0F) {
                continue;
            }
            const glm::vec3 normal = glm::normalize(glm::cross(knot_[c] - knot_[a], knot_[d] - knot_[b]));
            const float light = 0.55F + 0.3F * normal.y - 0.25F * glm::dot(normal, sight);
            const glm::vec3 tint =
                glm::mix(glm::vec3{0.6F, 0.45F, 1.0F}, glm::vec3{0.37F, 0.95F, 0.8F}, knot_[a].y / 3.3F) * light;
            canvas.quad(*pixels[a], *pixels[b], *pixels[c], *pixels[d],
                        ImGui::ColorConvertFloat4ToU32({tint.x, tint.y, tint.z, 1.0F}));
        }
    }

    std::vector<glm::vec3> knot_ = make_knot();
    gf::orbit::Params params_;
    gf::orbit::InertiaParams inertia_params_;
    gf::orbit::Viewport viewport_{stage_size};
    gf::orbit::Camera goal_{{0.0F, 1.2F, 0.0F}};
    gf::orbit::Camera shown_ = goal_;
    gf::orbit::Inertia inertia_;
    float half_life_ = 0.04F;
};

}  // namespace

std::unique_ptr<Scene> make_orbit_scene() { return std::make_unique<OrbitScene>(); }
