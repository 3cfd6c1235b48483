#include "integration/porting/rules.hpp"

namespace godot {

// The drag box is pushed along by the target. The smoothing trails the box, and the limits hold the result.
struct Camera2D {
    glm::vec2 half_view;
    glm::vec2 drag_margin;
    float smoothing_speed;  // 0 is off.
    glm::vec2 box;
    glm::vec2 smoothed = box;

    void step(glm::vec2 target, double dt) {
        box = glm::clamp(box, target - half_view * drag_margin, target + half_view * drag_margin);
        smoothed = smoothing_speed > 0.0F ? glm::mix(smoothed, box, smoothing_speed * static_cast<float>(dt)) : box;
    }
    [[nodiscard]] glm::vec2 middle(glm::vec2 limit) const { return glm::clamp(smoothed, half_view, limit - half_view); }
};

// One octave of FastNoiseLite's default: a random slope at each point of the simplex lattice, which reaches as far as
// the next point. The slopes are not Godot's, so only its statistics are.
double smooth_simplex(glm::dvec2 point) {
    const glm::dvec2 cell = glm::floor(point + (point.x + point.y) * (std::sqrt(3.0) - 1) / 2);
    double sum = 0.0;
    for (int index = 0; index < 16; ++index) {
        const glm::dvec2 corner = cell + glm::dvec2{glm::ivec2{index % 4 - 1, index / 4 - 1}};
        const glm::dvec2 offset = point - corner + (corner.x + corner.y) * (3 - std::sqrt(3.0)) / 6;
        const double weight = 2.0 / 3 - glm::dot(offset, offset);
        if (weight > 0) {
            const double angle = 1e4 * std::sin(corner.x * 12.3 + corner.y * 45.6);
            sum += std::pow(weight, 4) * (offset.x * std::cos(angle) + offset.y * std::sin(angle));
        }
    }
    return sum;
}

template <class Noise>
double zero_crossings(Noise noise) {
    int crossings = 0;
    bool above = false;
    for (int count = 0; count < 30000; ++count) {
        const bool now_above = noise(glm::dvec2{0.93, 0.37} * (5.0 * count)) > 0;
        crossings += now_above != above ? 1 : 0;
        above = now_above;
    }
    return crossings;
}

}  // namespace godot

TEST_CASE("Godot: the axes, and Camera3D.fov for either keep_aspect") {
    Random random{1};
    for (int trial = 0; trial < 50; ++trial) {
        const bool keep_width = trial % 2 == 0;
        const glm::vec2 size = random.uv() * 1000.0F + 500.0F;
        const float fov = degrees(random.between(30.0F, 120.0F));
        gf::orbit::Camera camera;
        camera.pitch = 0.0F;
        camera.fov_y = keep_width ? fov_y_of_horizontal(fov, size.x / size.y) : fov;

        const rules::View view{{0.0F, 0.0F, 10.0F}, {1.0F, 0.0F, 0.0F}, {0.0F, 1.0F, 0.0F}, {0.0F, 0.0F, -1.0F}};
        const glm::vec3 point = random.in_cube(3.0F);
        const glm::vec3 local = view.local(point);
        const float focal_length = (keep_width ? size.x : size.y) / 2 / std::tan(fov / 2);
        CHECK(within(rules::pixel_of(camera, size, point),
                     size / 2.0F + glm::vec2{local.x, -local.y} / local.z * focal_length, 0.01));
    }
}

TEST_CASE("Godot 3: OpenSimplexNoise at its defaults") {
    int compared = 0;
    for (const support::Row& row : support::read_reference("opensimplex.csv")) {
        if (row.integer("octaves") == 3 && row["period"] == 64 && row["persistence"] == 0.5F &&
            row["lacunarity"] == 2) {
            gf::shake::NoiseParams params;
            params.octaves = 3;
            params.period = 64.0F;
            const gf::shake::Noise noise = gf::shake::make_noise(row.integer("seed"), params);
            CHECK(within(gf::shake::noise_at(noise, glm::dvec2{glm::vec2{row["x"], row["y"]}}), row["value"], 1e-6));
            ++compared;
        }
    }
    CHECK(compared > 0);
}

TEST_CASE("Godot 4: FastNoiseLite's features are of the same size") {
    const double frequency = 0.01;
    gf::shake::NoiseParams params;
    params.octaves = 1;
    params.period = static_cast<float>(0.58 / frequency);
    const gf::shake::Noise noise = gf::shake::make_noise(1, params);
    const double ours = godot::zero_crossings([&](glm::dvec2 point) { return gf::shake::noise_at(noise, point); });
    const double theirs =
        godot::zero_crossings([&](glm::dvec2 point) { return godot::smooth_simplex(point * frequency); });
    CHECK(within(ours / theirs, 1.0, 0.05));
}

TEST_CASE("Godot: Camera2D's drag margins, limits and zoom") {
    const glm::vec2 room{1600.0F, 900.0F};
    for (const float zoom : {0.5F, 1.0F, 3.0F}) {
        gf::follow::ViewParams view;
        view.room = gf::follow::Room{{0.0F, 0.0F}, room};
        const glm::vec2 margin{0.4F, 0.2F};
        gf::follow::Params params;
        params.half_life = 0.0F;

        rules::Runner player{1, room};
        gf::follow::Camera ours = gf::follow::teleport({}, player.position());
        ours.zoom = zoom;
        params.dead_zone = gf::follow::share_of_view(ours, view, margin);
        const float godot_3_zoom = 1 / zoom;  // It multiplies the view's size.
        godot::Camera2D theirs{view.size / 2.0F * godot_3_zoom, margin, 0.0F, player.position()};
        for (int count = 0; count < 2000; ++count) {
            ours = gf::follow::step(ours, params, player.run(), rules::frame);
            theirs.step(player.position(), rules::frame);
            CHECK(within(gf::follow::view_position(ours, view), theirs.middle(room), 1e-2));
        }
    }
}

TEST_CASE("Godot: Camera2D's smoothing, alone and after drag margins") {
    const float speed = 5.0F;
    for (const glm::vec2 margin : {glm::vec2{0.0F}, glm::vec2{0.4F, 0.2F}}) {
        for (const int rate : rules::rates) {
            const bool drags = margin.x > 0.0F;
            const glm::vec2 half_view{160.0F, 90.0F};
            gf::follow::Params params;
            params.dead_zone = margin * half_view;
            params.half_life = drags ? 0.0F : 0.693F / speed;
            gf::follow::Camera ours;
            glm::vec2 shown{0.0F};
            godot::Camera2D theirs{half_view, margin, speed, glm::vec2{0.0F}};
            glm::vec2 player{0.0F};
            for (int count = 0; count < 2 * rate; ++count) {
                const glm::vec2 velocity = glm::vec2{240.0F, 180.0F} * (count < rate ? 1.0F : -1.0F);
                ours = gf::follow::step(ours, params, {player, velocity}, 1.0 / rate);
                shown = drags ? gf::spring::damp(shown, ours.position, 0.693F / speed, 1.0 / rate) : ours.position;
                player += velocity / static_cast<float>(rate);
                theirs.step(player, 1.0 / rate);
                CHECK(within(shown, theirs.smoothed, 1.5 * 300 / rate + 0.02));
            }
        }
    }
}

TEST_CASE("Godot: Node2D.rotation") {
    Random random{2};
    for (int trial = 0; trial < 50; ++trial) {
        gf::homing::Missile2D missile;
        missile.forward = random.direction();
        const float rotation = gf::homing::sprite_angle(missile);
        const glm::vec2 transform_x{std::cos(rotation), std::sin(rotation)};
        CHECK(within(transform_x, missile.forward, 1e-6));
    }
}

TEST_CASE("Godot: the probe's sphere just holds the pyramid that SpringArm3D sweeps for a camera") {
    Random random{4};
    for (int trial = 0; trial < 50; ++trial) {
        gf::orbit::Camera camera;
        camera.fov_y = degrees(random.between(30.0F, 120.0F));
        gf::orbit::ArmParams params;
        params.near_plane = random.between(0.01F, 0.5F);
        gf::orbit::Viewport viewport;
        viewport.size = random.uv() * 1000.0F + 500.0F;
        const glm::vec2 slopes = viewport.size / viewport.size.y * std::tan(camera.fov_y / 2);
        const glm::vec3 corner = glm::vec3{slopes, -1.0F} * params.near_plane;
        CHECK(within(gf::orbit::arm_probe(camera, params, viewport).radius, glm::length(corner), 1e-5));
    }
}

TEST_CASE("Godot: SpringArm3D with a ray") {
    Random random{3};
    const float spring_length = 4.0F;
    const float margin = 0.01F;
    gf::orbit::ArmParams params;
    params.half_life = 0.0F;
    gf::orbit::Camera camera;
    camera.distance = spring_length;
    gf::orbit::Arm arm;
    for (int count = 0; count < 100; ++count) {
        const float wall = random.between(0.5F, 8.0F);
        const std::optional<float> hit = wall < spring_length ? std::optional{wall - margin} : std::nullopt;
        const gf::orbit::Probe probe = gf::orbit::arm_probe(camera, params, gf::orbit::Viewport{});
        arm = gf::orbit::step(arm, params, probe, hit, rules::frame);
        // The arm points back along the node's +Z, and is as long as it can be at once.
        const glm::vec3 back = gf::orbit::orientation(camera) * glm::vec3{0.0F, 0.0F, 1.0F};
        CHECK(within(gf::orbit::eye(gf::orbit::arm_camera(arm, params, camera)), back * hit.value_or(spring_length),
                     1e-5));
    }
}
