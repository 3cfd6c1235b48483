// From any code that counts frames, and Unreal.
#include "integration/porting/rules.hpp"

TEST_CASE("a rate per frame, and an amplitude as a divisor") {
    gf::wave::Params params;
    params.speed = 0.03F * 60;
    params.amplitude = glm::vec2{1.0F / 20};
    gf::wave::State state;
    double phase = 0.0;
    for (int count = 0; count < 300; ++count) {
        phase += 0.03;
        state = gf::wave::step(state, params, rules::frame);
        CHECK(within(gf::wave::distort(state, params, {0.2F, 0.6F}),
                     {0.2 + std::cos(3 + phase) / 20, 0.6 + std::sin(1 + phase) / 20}, 1e-6));
    }
}

TEST_CASE("a lerp by a share a frame") {
    CHECK(within(half_life_of_lerp(0.1F), 0.11, 0.005));
    for (const float share : {0.01F, 0.1F, 0.5F, 0.9F}) {
        double theirs = 0.0;
        float ours = 0.0F;
        for (int count = 0; count < 60; ++count) {
            theirs += (1 - theirs) * share;
            ours = gf::spring::damp(ours, 1.0F, half_life_of_lerp(share), rules::frame);
            CHECK(within(ours, theirs, 1e-5));
        }
    }
}

TEST_CASE("a lerp by k dt") {
    for (const int rate : rules::rates) {
        for (const double k : {1.0, 5.0, 20.0}) {
            double theirs = 0.0;
            for (int count = 1; count <= rate; ++count) {
                theirs += (1 - theirs) * k / rate;
                const float ours = gf::spring::damp(0.0F, 1.0F, static_cast<float>(0.693 / k), 1.0 * count / rate);
                CHECK(within(ours, theirs, 0.25 * k / rate + 1e-4));
            }
        }
    }
}

TEST_CASE("a missile that slerps") {
    Random random{1};
    for (int trial = 0; trial < 20; ++trial) {
        const float k = random.between(1.0F, 6.0F);
        const glm::vec3 target = glm::normalize(random.in_cube(1.0F)) * random.between(6.0F, 20.0F);
        const gf::homing::Params params = plain_missile(gf::homing::Turn::ease, 10.0F, k);
        const gf::homing::Missile3D ours =
            gf::homing::step(gf::homing::Missile3D{}, params, gf::homing::Target3D{target}, 0.5);
        for (const int rate : rules::rates) {
            const glm::vec3 theirs =
                rules::chase(target, 10.0 / rate, rate / 2, [&](double angle) { return angle * k / rate; });
            CHECK(within(ours.position, theirs, 2 * 10.0 / rate + rules::chord_error));
        }
    }
}

TEST_CASE("Unreal: the axes, and a horizontal field of view") {
    Random random{2};
    for (int trial = 0; trial < 50; ++trial) {
        const glm::vec2 size = random.uv() * 1000.0F + 500.0F;
        const float field_of_view = random.between(30.0F, 120.0F);
        gf::orbit::Camera camera;
        camera.axes = gf::orbit::Axes::z_up_left_handed;
        camera.pitch = 0.0F;
        camera.fov_y = fov_y_of_horizontal(field_of_view * 0.017453F, size.x / size.y);

        const rules::View view{{-10.0F, 0.0F, 0.0F}, {0.0F, 1.0F, 0.0F}, {0.0F, 0.0F, 1.0F}, {1.0F, 0.0F, 0.0F}};
        const glm::vec3 point = random.in_cube(3.0F);
        const glm::vec3 local = view.local(point);
        const float focal_length = size.x / 2 / std::tan(degrees(field_of_view) / 2);
        CHECK(within(rules::pixel_of(camera, size, point),
                     size / 2.0F + glm::vec2{local.x, -local.y} / local.z * focal_length, 0.05));
    }
}
