// The model viewer of examples/cameras, with a knot on a grid. The ghost is the knot as the recipe's camera sees it.
#include "controls.hpp"
#include "lens.hpp"
#include "recipes.hpp"

#include "../../cameras/model_viewer.hpp"

namespace playground::orbit_scene {

constexpr std::size_t rings = 150;
constexpr std::size_t sides = 14;
constexpr float tube_radius = 0.42F;
constexpr float grid_radius = 8.5F;
enum Actions : std::size_t { zoom_in, zoom_out, pan, fit };

inline glm::vec3 spine(std::size_t ring) {
    const float angle = full_turn * static_cast<float>(ring) / rings;
    const glm::vec2 level = rotated({2.0F + 0.9F * std::cos(3 * angle), 0.0F}, 2 * angle);
    return {level.x, 1.9F + 1.1F * std::sin(3 * angle), level.y};
}

inline std::vector<glm::vec3> make_knot() {
    std::vector<glm::vec3> points;
    for (std::size_t ring = 0; ring < rings; ++ring) {
        const glm::vec3 way = glm::normalize(spine(ring + 1) - spine(ring + rings - 1));
        const glm::vec3 aside = glm::normalize(glm::cross(way, glm::vec3{0, 1, 0}));
        for (std::size_t side = 0; side < sides; ++side) {
            const glm::vec2 around = rotated({tube_radius, 0.0F}, full_turn * static_cast<float>(side) / sides);
            points.push_back(spine(ring) + aside * around.x + glm::cross(way, aside) * around.y);
        }
    }
    return points;
}

// The first point of the knot, taken as a string of balls, or else of the grid.
inline std::optional<glm::vec3> pick(const gf::orbit::Ray& ray) {
    float nearest = FLT_MAX;
    for (std::size_t ring = 0; ring < rings; ++ring) {
        const glm::vec3 offset = spine(ring) - ray.origin;
        const float along = glm::dot(offset, ray.direction);
        const float half_chord_squared = tube_radius * tube_radius - glm::dot(offset, offset) + along * along;
        if (half_chord_squared > 0.0F && along > tube_radius) {
            nearest = std::min(nearest, along - std::sqrt(half_chord_squared));
        }
    }
    if (nearest < FLT_MAX) {
        return ray.origin + ray.direction * nearest;
    }
    if (ray.origin.y * ray.direction.y >= 0.0F) {
        return std::nullopt;
    }
    const glm::vec3 ground = ray.origin - ray.direction * ray.origin.y / ray.direction.y;
    return glm::length(ground) < grid_radius ? std::optional{ground} : std::nullopt;
}

class Orbit : public Scene {
public:
    Orbit() {
        viewer_.params.rotate_speed = {0.007F, 0.007F};
        viewer_.params.min_distance = 1.0F;
        viewer_.params.max_distance = 40.0F;
        viewer_.inertia_params.half_life = 0.35F;
        viewer_.low = {-3.2F, 0.4F, -3.2F};
        viewer_.high = {3.2F, 3.4F, 3.2F};
        viewer_.shown.pitch = 0.6F;
        viewer_.shown.fov_y = fov_y_;
    }

    void list_settings(Settings& settings) override {
        gf::orbit::Params& params = viewer_.params;
        gf::orbit::InertiaParams& inertia = viewer_.inertia_params;
        settings.group("The viewer");
        settings.toggle("trackball", viewer_.turns_as_trackball, "Rolls the model any way, with no poles or limits.");
        settings.group("orbit::InertiaParams", "inertia_params", inertia);
        settings.number("half_life", inertia.half_life, {0, 1}, "s",
                        "A flick loses half its speed in this. 0 is no inertia.");
        settings.number("stop_speed", inertia.stop_speed, {0, 200}, "px/s",
                        "Below this a flick is over, and you can stop drawing.");
        settings.number("tracking_half_life", inertia.tracking_half_life, {0, 0.2}, "s",
                        "Longer forgives a pause before letting go.");
        settings.group("orbit::Params", "params", params);
        settings.number("rotate_speed", params.rotate_speed, {-0.02, 0.02}, "rad/px", "Negative inverts that axis.");
        settings.choice("dolly", params.dolly, "orbit::Dolly", {"proportional", "linear"},
                        "proportional feels alike at every scale.");
        settings.number("dolly_factor", params.dolly_factor, {0.5, 0.99}, "per notch",
                        "For proportional. Lower zooms faster.");
        settings.number("dolly_step", params.dolly_step, {0, 3}, "m per notch", "For linear.");
        settings.number("pan_speed", params.pan_speed, {0, 2}, "",
                        "At 1 the point that you hold stays under the pointer.");
        settings.number("min_distance", params.min_distance, {0.1, 12}, "m", "Keep it beyond your near plane.");
        settings.number("max_distance", params.max_distance, {12, 60, Range::no_limit_above}, "m",
                        "So that the model cannot be lost.");
        settings.number("min_pitch", params.min_pitch, {-3.2, 0.3}, "rad", "0 keeps the eye above the floor.");
        settings.number("max_pitch", params.max_pitch, {0.3, 3.2}, "rad",
                        "1.57 is straight down, which is safe. A full turn's range tumbles.");
        settings.number("min_yaw", params.min_yaw, {-3.2, 0}, "rad", "With max_yaw, for a model that has no back.");
        settings.number("max_yaw", params.max_yaw, {0, 3.2}, "rad", "A full turn's range is free.");
        settings.group("orbit::Camera", "camera");
        settings.choice("projection", projection_, "orbit::Projection", {"perspective", "orthographic"},
                        "The target's plane stays in place as you switch.");
        settings.number("fov_y", fov_y_, {0.3, 2}, "rad", "Narrow flattens the model, and wide bulges it.");
        settings.preset("Turntable", [&params, &inertia] {
            params.min_pitch = 0.1F;
            params.max_pitch = 0.9F;
            inertia.half_life = 0.9F;
        });
        settings.preset("CAD", [this] {
            projection_ = gf::orbit::Projection::orthographic;
            viewer_.inertia_params.half_life = 0.0F;
            viewer_.params.dolly = gf::orbit::Dolly::linear;
        });
    }

    void settings_changed() override {
        const gf::orbit::Params& params = viewer_.params;
        for (gf::orbit::Camera* camera : {&viewer_.shown, &viewer_.goal, &ghost_}) {
            camera->projection = projection_;
            camera->fov_y = fov_y_;
            camera->distance = std::clamp(camera->distance, params.min_distance, params.max_distance);
            if (!viewer_.turns_as_trackball) {
                camera->roll = 0.0F;
                *camera = gf::orbit::constrain(*camera, params);
            }
        }
    }

    void update(const Input& input, double dt) override {
        const bool is_resized = input.stage != viewer_.viewport.size;
        viewer_.viewport.size = input.stage;
        if (input.actions[fit].pressed || time_ == 0.0 || (is_resized && input.demo)) {
            viewer_.fit();
            viewer_.shown = time_ == 0.0 ? viewer_.goal : viewer_.shown;
        }
        pans_ = pans_ != input.actions[pan].pressed;

        const auto span = static_cast<float>(dt);
        const bool flicks = input.demo && std::fmod(time_ + 0.5 * dt, 3.0) < 0.5;
        const glm::vec2 flick = glm::vec2{420.0F, flick_lift_} * span;
        const glm::vec2 drag = flicks ? flick : input.pointer.drag + input.pan + input.stick * 300.0F * span;
        const bool is_dragging = input.pointer.held || input.pointer.released || input.pointer.drag != glm::vec2{0.0F};
        const bool holds = flicks || is_dragging || drag != glm::vec2{0.0F};
        const bool slides = !flicks && (pans_ || input.pan != glm::vec2{0.0F});
        const auto key_notches =
            static_cast<float>(8.0 * (input.actions[zoom_in].seconds - input.actions[zoom_out].seconds));
        const float notches = input.wheel + key_notches;
        const Gesture held = slides ? Gesture::slide : Gesture::turn;
        choose_pivot(input, input.pinch ? Gesture::pinch : (holds ? held : Gesture::none), key_notches != 0.0F);
        if (input.pinch) {
            const auto& [before, after] = *input.pinch;
            viewer_.pinch({before[0], before[1]}, {after[0], after[1]});
        }
        using Held = ModelViewer::Button;
        if (!flicks && !slides && is_dragging) {
            viewer_.update(Held::turn, drag - input.pointer.drag, notches, 0.0);
            turn_by_hand(input.pointer, dt);
        } else {
            viewer_.update(!holds ? Held::none : (slides ? Held::pan : Held::turn), drag, notches, dt);
        }
        flick_lift_ = flicks ? flick_lift_ : (viewer_.shown.pitch > 0.6F ? -60.0F : 60.0F);
        coast_ghost(holds || input.pinch, dt);
        time_ += dt;
    }

    void draw(const Canvas& canvas) override {
        const float near_plane = projection_ == gf::orbit::Projection::perspective ? 0.05F : -100.0F;
        const Lens lens{canvas, viewer_.shown, near_plane};
        for (int line = -8; line <= 8; ++line) {
            for (int part = -8; part < 8; ++part) {  // In parts, so that it can fade.
                const float strength =
                    1.0F - glm::length(glm::vec2{glm::ivec2{line, part}} + glm::vec2{0.0F, 0.5F}) / grid_radius;
                lens.line(glm::ivec3{line, 0, part}, glm::ivec3{line, 0, part + 1},
                          colour::faded(line == 0 ? colour::sky : colour::slate, strength), 1.5F);
                lens.line(glm::ivec3{part, 0, line}, glm::ivec3{part + 1, 0, line},
                          colour::faded(line == 0 ? colour::coral : colour::slate, strength), 1.5F);
            }
        }
        draw_knot(canvas, lens);
        const Lens ghost_lens{canvas, ghost_, near_plane};
        for (std::size_t ring = 0; ring < rings && shows_ghost; ++ring) {
            ghost_lens.line(spine(ring), spine(ring + 1), colour::ghost, 3.0F);
        }
        if (pans_) {
            draw_label(canvas, {0.5F * canvas.stage.x, 32.0F}, "A drag pans", colour::gold);
        }
    }

    void describe(Status& status) const override {
        status.show("yaw", glm::degrees(viewer_.shown.yaw), 0, "deg");
        status.show("distance", viewer_.shown.distance, 1, "m");
        status.show_ghost("tutorial off by",
                          glm::degrees(std::abs(std::remainder(ghost_.yaw - viewer_.shown.yaw, full_turn))), 0, "deg");
        status.note("target x", viewer_.shown.target.x);
        status.note("roll", viewer_.shown.roll);
        status.note("ours", viewer_.shown.yaw);
        status.note("ghost", ghost_.yaw);
    }

    [[nodiscard]] bool is_on(std::size_t action) const override { return action == pan && pans_; }

private:
    enum class Gesture { none, turn, slide, pinch };

    // A pan, a pinch and the wheel hold the point that is under them. A turn and the keys go about the middle, since
    // the knot is mostly holes, and a turn about a point of it would be a surprise.
    void choose_pivot(const Input& input, Gesture gesture, bool zooms_by_key) {
        const Pointer& pointer = input.pointer;
        const bool begins = gesture != gesture_ && gesture != Gesture::none;
        gesture_ = gesture;
        if (begins && input.pinch) {
            viewer_.grab(0.5F * (input.pinch->before[0] + input.pinch->before[1]), pick);
        } else if (begins && gesture == Gesture::slide && input.stick == glm::vec2{0.0F}) {
            viewer_.grab(pointer.position - pointer.drag - input.pan, pick);
        } else if (begins) {
            viewer_.grab(0.5F * input.stage, [](const gf::orbit::Ray&) { return std::optional<glm::vec3>{}; });
        } else if (gesture == Gesture::none && input.wheel != 0.0F) {
            viewer_.grab(pointer.position, pick);
        } else if (gesture == Gesture::none && zooms_by_key) {
            viewer_.pivot = viewer_.goal.target;
        }
    }

    // The hand's speed is its way over the time that it took, which is not that of the scene's frame.
    void turn_by_hand(const Pointer& pointer, double dt) {
        for (const Move& move : pointer.moves) {
            viewer_.update(ModelViewer::Button::turn, move.drag, 0.0F, move.seconds);
        }
        if (!pointer.held) {
            viewer_.update(ModelViewer::Button::none, glm::vec2{0.0F}, 0.0F, dt);
        }
    }

    // While it is held the two agree. Then the recipe repeats the last frame's drag, a little less in each frame.
    void coast_ghost(bool held, double dt) {
        gf::orbit::Camera next = viewer_.shown;
        if (held || viewer_.turns_as_trackball || time_ == 0.0) {
            ghost_drag_ = viewer_.inertia.velocity * static_cast<float>(dt);
        } else {
            ghost_drag_ *= 1.0F - recipe::share_per_frame(viewer_.inertia_params.half_life);
            next.yaw = ghost_.yaw;
            next.pitch = ghost_.pitch;
            next = gf::orbit::rotate(next, viewer_.params, ghost_drag_);
        }
        ghost_ = next;
    }

    void draw_knot(const Canvas& canvas, const Lens& lens) const {
        std::vector<std::optional<Lens::Spot>> spots;
        std::vector<std::pair<float, std::size_t>> faces;
        for (std::size_t index = 0; index < knot_.size(); ++index) {
            spots.push_back(lens.spot(knot_[index]));
            faces.emplace_back(-glm::dot(knot_[index], lens.forward), index);
        }
        std::sort(faces.begin(), faces.end());
        const glm::vec3 lamp = glm::normalize(glm::vec3{0.0F, 1.0F, 0.0F} - lens.forward);
        for (const auto& [nearness, a] : faces) {
            const std::size_t b = a - a % sides + (a + 1) % sides;
            const std::size_t c = (b + sides) % knot_.size();
            const std::size_t d = (a + sides) % knot_.size();
            if (!spots[a] || !spots[b] || !spots[c] || !spots[d] ||
                glm::determinant(glm::mat2{spots[c]->place - spots[a]->place, spots[d]->place - spots[b]->place}) >
                    0.0F) {
                continue;
            }
            const float light = glm::dot(glm::normalize(glm::cross(knot_[c] - knot_[a], knot_[d] - knot_[b])), lamp);
            const Colour paint = mixed(colour::sky, colour::mint, knot_[a].y / 2.2F - 0.3F);
            canvas.quad(spots[a]->place, spots[b]->place, spots[c]->place, spots[d]->place,
                        mixed(mixed(colour::dusk, paint, 0.45F + 0.55F * light), colour::white, 5.0F * light - 4.5F));
        }
    }

    std::vector<glm::vec3> knot_ = make_knot();
    ModelViewer viewer_;
    gf::orbit::Camera ghost_;
    gf::orbit::Projection projection_ = gf::orbit::Projection::perspective;
    glm::vec2 ghost_drag_{0.0F};
    double time_ = 0.0;
    float fov_y_ = 0.8F;
    float flick_lift_ = 30.0F;  // The demo's drag up or down, per second.
    Gesture gesture_ = Gesture::none;
    bool pans_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "orbit";
    scene.title = "Orbit";
    scene.summary = "A model viewer whose flick ends in one place at any frame rate.";
    scene.help = "Drag or flick to turn. Pinch or scroll to zoom. Use two fingers, Shift or the Pan button to pan.";
    scene.ghost =
        "The spin shrinks by a fixed share each frame. A flick goes twice as far at 30 fps as at 60, and a quarter "
        "as far at 240.";
    scene.source = "examples/cameras/model_viewer.hpp";
    scene.actions = {{"Closer", 'E'}, {"Farther", 'Q'}, {"Pan", 'P', true}, {"Fit", 'F'}};
    scene.make = make_scene<Orbit>;
    return scene;
}

}  // namespace playground::orbit_scene
