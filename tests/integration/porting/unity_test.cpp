#include "integration/porting/rules.hpp"

namespace unity {

// Euler angles turn about z, then x, then y: each clockwise, as seen from the axis's tip in a left-handed world.
glm::vec3 turned(glm::vec3 vector, glm::vec3 euler_degrees) {
    for (const glm::length_t axis : {2, 0, 1}) {
        const float angle = degrees(euler_degrees[axis]);
        const glm::vec2 plane{vector[(axis + 1) % 3], vector[(axis + 2) % 3]};
        vector[(axis + 1) % 3] = plane.x * std::cos(angle) - plane.y * std::sin(angle);
        vector[(axis + 2) % 3] = plane.x * std::sin(angle) + plane.y * std::cos(angle);
    }
    return vector;
}

struct SmoothDamp {
    double value;
    double velocity;

    // A critically damped spring, with a cubic for the exponential. It aims no farther than its top speed would
    // take it in the smooth time, and stops at the goal.
    void step(double goal, double smooth_time, double max_speed, double dt) {
        smooth_time = std::max(smooth_time, 0.0001);
        const double reach = max_speed * smooth_time;
        const double x = 2 * dt / smooth_time;
        const double decay = 1 / (1 + x * (1 + x * (0.48 + x * 0.235)));
        const double aim = std::clamp(goal, value - reach, value + reach);
        const double travel = velocity * dt + x * (value - aim);
        const double next = aim + (value - aim + travel) * decay;
        const bool passes = (goal > value) == (next > goal);
        velocity = passes ? 0.0 : (velocity - travel * x / dt) * decay;
        value = passes ? goal : next;
    }
};

}  // namespace unity

TEST_CASE("Unity: axes, Euler angles, both lenses and the mouse") {
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec3 euler = random.in_cube(1.0F) * glm::vec3{85.0F, 180.0F, 180.0F};
        const float field_of_view = random.between(30.0F, 100.0F);
        const glm::vec2 size = random.uv() * 1000.0F + 500.0F;
        gf::orbit::Camera camera;
        camera.axes = gf::orbit::Axes::y_up_left_handed;
        camera.pitch = degrees(euler.x);
        camera.yaw = -degrees(euler.y);
        camera.roll = degrees(euler.z);
        camera.fov_y = degrees(field_of_view);

        const glm::vec3 forward = unity::turned({0.0F, 0.0F, 1.0F}, euler);
        const rules::View view{-10.0F * forward, unity::turned({1.0F, 0.0F, 0.0F}, euler),
                               unity::turned({0.0F, 1.0F, 0.0F}, euler), forward};
        const glm::vec3 point = random.in_cube(3.0F);
        const glm::vec3 local = view.local(point);
        float half_height = local.z * std::tan(degrees(field_of_view) / 2);
        if (trial % 2 == 0) {
            half_height = random.between(2.0F, 9.0F);  // orthographicSize
            camera.projection = gf::orbit::Projection::orthographic;
            camera.distance = half_height / std::tan(camera.fov_y / 2);
        }
        const glm::vec2 mouse_position = (size + glm::vec2{local} / half_height * size.y) / 2.0F;
        CHECK(within(rules::pixel_of(camera, size, point), {mouse_position.x, size.y - mouse_position.y}, 0.01));
    }
}

TEST_CASE("Unity: SmoothDamp from rest is a spring") {
    for (const float smooth_time : {0.1F, 0.3F, 1.0F}) {
        unity::SmoothDamp theirs{0.0, 0.0};
        gf::spring::State1D ours;
        for (int count = 0; count < 180; ++count) {
            theirs.step(1.0, smooth_time, 1e9, rules::frame);
            ours = gf::spring::step(ours, gf::spring::Params{2 / smooth_time, 1.0F}, 1.0F, rules::frame);
            CHECK(within(ours.value, theirs.value, 2e-3));
        }
    }
}

TEST_CASE("Unity: SmoothDamp's top speed, and its stop at the goal") {
    Random random{2};
    int limited = 0;
    int stopped = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const float smooth_time = random.between(0.1F, 1.0F);
        const float max_speed = trial % 2 == 0 ? random.between(0.2F, 1.0F) : 1e9F;
        const float goal = random.chance() ? 1.0F : -1.0F;
        gf::spring::State1D ours{0.0F, random.between(-6.0F, 6.0F) / smooth_time};
        gf::spring::State1D plain = ours;
        unity::SmoothDamp theirs{0.0, ours.velocity};
        float furthest_past = 0.0F;
        float furthest_ahead = 0.0F;
        for (int count = 0; count < 120; ++count) {
            theirs.step(goal, smooth_time, max_speed, rules::frame);
            ours = smooth_damp(ours, goal, smooth_time, max_speed, rules::frame);
            CHECK(within(ours.value, theirs.value, 1e-2));
            plain = gf::spring::step(plain, gf::spring::Params{2 / smooth_time, 1.0F}, goal, rules::frame);
            furthest_past = std::max(furthest_past, (plain.value - goal) * goal);
            furthest_ahead = std::max(furthest_ahead, (plain.value - ours.value) * goal);
        }
        stopped += furthest_past > 0.1F ? 1 : 0;
        limited += furthest_past == 0.0F && furthest_ahead > 0.1F ? 1 : 0;
    }
    CHECK(limited > 5);  // Both rules made a difference.
    CHECK(stopped > 5);
}

TEST_CASE("Unity: SmoothDamp with no smooth time snaps, or creeps under a top speed") {
    for (const float smooth_time : {0.0F, -1.0F}) {
        for (const float max_speed : {std::numeric_limits<float>::max(), 10.0F}) {
            unity::SmoothDamp theirs{0.0, 0.0};
            theirs.step(3.0, smooth_time, max_speed, rules::frame);
            const gf::spring::State1D ours = smooth_damp({}, 3.0F, smooth_time, max_speed, rules::frame);
            CHECK(within(ours.value, theirs.value, 2e-4));
            CHECK(within(ours.value, max_speed > 10.0F ? 3.0 : 0.001, 1e-6));
        }
    }
}

TEST_CASE("Unity: RotateTowards") {
    Random random{3};
    for (int trial = 0; trial < 20; ++trial) {
        const float turn_rate = random.between(0.5F, 6.0F);
        const glm::vec3 target = glm::normalize(random.in_cube(1.0F)) * random.between(6.0F, 20.0F);
        const gf::homing::Params params = plain_missile(gf::homing::Turn::limit, 10.0F, turn_rate);
        const gf::homing::Missile3D ours =
            gf::homing::step(gf::homing::Missile3D{}, params, gf::homing::Target3D{target}, 0.5);
        for (const int rate : rules::rates) {
            const glm::vec3 theirs = rules::chase(
                target, 10.0 / rate, rate / 2, [&](double angle) { return std::min(angle, 1.0 * turn_rate / rate); });
            CHECK(within(ours.position, theirs, 2 * 10.0 / rate + rules::chord_error));
        }
    }
}

TEST_CASE("Unity: LayerMask") {
    Random random{4};
    for (unsigned layer = 0; layer < 32; ++layer) {
        const std::array<gf::ricochet::Wall, 1> walls{gf::ricochet::circle({3.0F, 0.0F}, 1.0F, 1U << layer)};
        for (int trial = 0; trial < 8; ++trial) {
            const auto mask = static_cast<std::int32_t>(random.bits());  // An int there, so layer 31 is its sign.
            gf::ricochet::Params params;
            params.layers = static_cast<std::uint32_t>(mask);
            CHECK(gf::ricochet::predict(gf::ricochet::Ray{}, params, walls).bounces == (mask >> layer & 1));
        }
    }
}

TEST_CASE("Unity: Time.timeScale") {
    for (const float time_scale : {0.0F, 0.5F, 3.0F}) {
        gf::hitstop::Params params;
        params.time_scale = time_scale;
        CHECK(within(gf::hitstop::game_dt({}, params, rules::frame), time_scale * rules::frame, 1e-9));
    }
}

TEST_CASE("Unity: Time.timeScale, set for a while") {
    gf::hitstop::Params params;
    params.slow_scale = 0.5F;
    gf::hitstop::State state = gf::hitstop::slow_down(gf::hitstop::freeze({}, 0.1), 0.3);
    for (int count = 0; count < 30; ++count) {
        const double time_scale = count < 6 ? 0.0 : (count < 18 ? 0.5 : 1.0);
        CHECK(within(gf::hitstop::game_dt(state, params, rules::frame), time_scale * rules::frame, 1e-9));
        state = gf::hitstop::step(state, params, rules::frame);
    }
}
