#include "orbit/views.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

TEST_CASE("poses and picked points match three.js") {
    for (const support::Row& row : support::read_reference("orbit.csv")) {
        const orbit::Camera camera{scaled(row["target_x"], row["target_y"], row["target_z"]),
                                   row["yaw"],
                                   row["pitch"],
                                   0.0F,
                                   scaled(row["distance"]),
                                   row["fov_y"]};
        CHECK(within_scaled(orbit::eye(camera), {row["eye_x"], row["eye_y"], row["eye_z"]}, 3e-5));
        CHECK(within_scaled(orbit::point_under(camera, {{row["width"], row["height"]}}, {row["px"], row["py"]}),
                            {row["world_x"], row["world_y"], row["world_z"]}, 3e-5));
        const glm::quat turn = orbit::orientation(camera);
        const glm::vec4 actual{turn.x, turn.y, turn.z, turn.w};
        const glm::vec4 expected{row["quat_x"], row["quat_y"], row["quat_z"], row["quat_w"]};
        CHECK(within(actual * glm::sign(glm::dot(actual, expected)), expected, 1e-6));
    }
}

TEST_CASE("each set of axes keeps its engine's conventions") {
    struct Convention {
        glm::vec3 eye_at_0, eye_at_90, world_up, local_forward, local_up;
        float view_ahead;
    };
    const std::array<Convention, 4> conventions{{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, {0, 0, -1}, {0, 1, 0}, -1},
                                                 {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 1, 0}, 1},
                                                 {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, -1},
                                                 {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, 0, 1}, 1}}};
    for (orbit::Camera camera : many_cameras()) {
        const Convention& convention = conventions.at(static_cast<std::size_t>(camera.axes));
        const glm::vec3 back =
            convention.world_up * std::sin(camera.pitch) +
            (convention.eye_at_0 * std::cos(camera.yaw) + convention.eye_at_90 * std::sin(camera.yaw)) *
                std::cos(camera.pitch);
        CHECK(within(orbit::eye(camera), camera.target + back * camera.distance, scaled(1e-5)));
        CHECK(within(orbit::forward(camera), -back, 1e-6));
        CHECK(within(orbit::orientation(camera) * convention.local_forward, -back, 1e-6));
        const glm::vec3 up = orbit::orientation(camera) * convention.local_up;
        CHECK(within(orbit::view_matrix(camera) * glm::vec4{up, 0.0F}, {0, 1, 0, 0}, 1e-6));

        camera.roll = 0.0F;
        const glm::mat4 expected = convention.view_ahead > 0
                                       ? glm::lookAtLH(orbit::eye(camera), camera.target, convention.world_up)
                                       : glm::lookAtRH(orbit::eye(camera), camera.target, convention.world_up);
        const glm::vec4 point{scaled(1, 2, 3), 1.0F};
        CHECK(within(orbit::view_matrix(camera) * point, expected * point, scaled(1e-4)));
    }
    orbit::Camera unity{scaled(1, 2, 3), degrees(-135), degrees(30), 0.0F, scaled(5)};
    unity.axes = orbit::Axes::y_up_left_handed;
    CHECK(within_scaled(orbit::eye(unity), {-2.061862F, 4.5F, 6.061862F}, 1e-5));
}

TEST_CASE("the projection matrices are glm's") {
    const auto same = [](const glm::mat4& actual, const glm::mat4& expected) {
        return within(actual * glm::vec4{1, 2, 3, 1}, expected * glm::vec4{1, 2, 3, 1}, 1e-5) &&
               within(actual[3], expected[3], 1e-5);
    };
    orbit::Camera camera{{0, 0, 0}, 0.0F, 0.0F, 0.0F, 3.0F, degrees(90)};
    const auto matrix = [&](orbit::DepthRange range) {
        return orbit::projection_matrix(camera, {{200, 100}}, 0.5F, 40.0F, range);
    };
    CHECK(same(matrix(orbit::DepthRange::minus_one_to_one), glm::perspectiveRH_NO(degrees(90), 2.0F, 0.5F, 40.0F)));
    CHECK(same(matrix(orbit::DepthRange::zero_to_one), glm::perspectiveRH_ZO(degrees(90), 2.0F, 0.5F, 40.0F)));
    camera.axes = orbit::Axes::z_up_left_handed;
    CHECK(same(matrix(orbit::DepthRange::zero_to_one), glm::perspectiveLH_ZO(degrees(90), 2.0F, 0.5F, 40.0F)));
    camera.projection = orbit::Projection::orthographic;
    CHECK(same(matrix(orbit::DepthRange::zero_to_one), glm::orthoLH_ZO(-6.0F, 6.0F, -3.0F, 3.0F, 0.5F, 40.0F)));
    camera.axes = orbit::Axes::z_up_right_handed;
    CHECK(same(matrix(orbit::DepthRange::minus_one_to_one), glm::orthoRH_NO(-6.0F, 6.0F, -3.0F, 3.0F, 0.5F, 40.0F)));
}

TEST_CASE("the pole is safe, and positive roll lifts the right side") {
    orbit::Camera camera = orbit::rotate(front_camera(), {}, {0, 1000});
    CHECK(camera.pitch == degrees(90));
    CHECK(within_scaled(orbit::eye(camera), {0, 10, 0}, 1e-5));
    CHECK(within(orbit::orientation(camera) * glm::vec3{1, 0, 0}, {1, 0, 0}, 1e-6));
    CHECK(within(orbit::orientation(camera) * glm::vec3{0, 1, 0}, {0, 0, -1}, 1e-6));
    camera = front_camera();
    camera.roll = degrees(90);
    CHECK(within(orbit::orientation(camera) * glm::vec3{1, 0, 0}, {0, 1, 0}, 1e-6));
}

TEST_CASE("a drag turns 0.6 degrees a pixel, and takes the near side of the model with it under all axes") {
    const orbit::Camera turned = orbit::rotate({}, {}, {100, -50});
    CHECK(within(turned.yaw, degrees(-60), 1e-6));
    CHECK(within(turned.pitch, degrees(10), 1e-6));
    for (int axes = 0; axes < 4; ++axes) {
        orbit::Camera camera = front_camera();
        camera.axes = static_cast<orbit::Axes>(axes);
        const glm::vec3 near_side = orbit::eye(camera) * 0.2F;
        CHECK(within(drawn_at(orbit::rotate(camera, {}, {150, 0}), square_viewport(), near_side), {600, 500}, 1e-3));
        CHECK(within(drawn_at(orbit::rotate(camera, {}, {0, 150}), square_viewport(), near_side), {500, 600}, 1e-3));
    }
}

TEST_CASE("an angle is the same however it is wound") {
    CHECK(within(orbit::rotate({{0, 0, 0}, degrees(170)}, {}, {-50, 0}).yaw, degrees(-160), 1e-6));
    CHECK(orbit::constrain({{0, 0, 0}, degrees(-180)}, {}).yaw == degrees(180));
    orbit::Params params;
    params.min_yaw = degrees(150);
    params.max_yaw = degrees(210);
    CHECK(within(orbit::constrain({{0, 0, 0}, degrees(-170 - 720)}, params).yaw, degrees(190), 1e-5));
    CHECK(orbit::constrain({{0, 0, 0}, degrees(-100)}, params).yaw == params.max_yaw);
    CHECK(orbit::rotate({{0, 0, 0}, degrees(180)}, params, {550, 0}).yaw == params.min_yaw);
    params.min_pitch = degrees(-180);
    params.max_pitch = degrees(180);
    CHECK(within(orbit::rotate({}, params, {0, 250}).pitch, degrees(-170), 1e-6));
}

TEST_CASE("dolly stops at its limits, and comes straight back") {
    orbit::Params params;
    params.min_distance = scaled(0.1);
    const orbit::Camera closest = orbit::dolly(front_camera(), params, 100.0F);
    CHECK(closest.distance == params.min_distance);
    CHECK(within_scaled(orbit::dolly(closest, params, -1.0F).distance, 0.1111111, 1e-6));
    params.dolly = orbit::Dolly::linear;
    params.dolly_step = scaled(1);
    CHECK(within_scaled(orbit::dolly(front_camera(), params, 3.0F).distance, 7.0, 1e-5));
    CHECK(orbit::dolly(front_camera(), params, 30.0F).distance == params.min_distance);
}

TEST_CASE("a dolly toward a pixel") {
    orbit::Params params = scaled_orbit_params();
    params.dolly_factor = 0.5F;
    for (const orbit::Projection projection : {orbit::Projection::perspective, orbit::Projection::orthographic}) {
        orbit::Camera camera = front_camera();
        camera.projection = projection;
        camera = orbit::dolly_toward(camera, params, square_viewport(), {750, 500}, 1.0F);
        CHECK(within_scaled(camera.target, {2.5, 0, 0}, 1e-5));
        CHECK(within_scaled(camera.distance, 5.0, 1e-5));
    }
}

TEST_CASE("the grabbed point stays under the cursor through a pan and a dolly, even into a limit") {
    Random random{2};
    orbit::Params params;
    params.min_distance = scaled(3);
    const orbit::Viewport viewport = inset_viewport();
    for (orbit::Camera camera : many_cameras()) {
        const glm::vec2 cursor = viewport.origin + random.uv() * viewport.size;
        const glm::vec2 drag = random.in_square(200.0F);
        const glm::vec3 grabbed = orbit::point_under(camera, viewport, cursor);
        CHECK(within(drawn_at(camera, viewport, grabbed), cursor, 0.01));
        camera = orbit::pan(camera, params, viewport, drag);
        CHECK(within(drawn_at(camera, viewport, grabbed), cursor + drag, 0.01));
        camera = orbit::dolly_toward(camera, params, viewport, cursor + drag, random.between(-10.0F, 20.0F));
        CHECK(within(drawn_at(camera, viewport, grabbed), cursor + drag, 0.01));
        CHECK(camera.distance >= params.min_distance);
    }
}

TEST_CASE("look_at finds the angles, and keeps those it cannot") {
    for (const orbit::Camera& camera : many_cameras()) {
        orbit::Camera start;
        start.axes = camera.axes;
        const orbit::Camera found = orbit::look_at(start, orbit::eye(camera), camera.target);
        CHECK(within(glm::vec3{found.yaw, found.pitch, found.distance / camera.distance},
                     {camera.yaw, camera.pitch, 1.0F}, 1e-5));
    }
    const orbit::Camera above = orbit::look_at({{0, 0, 0}, 1.0F}, scaled(1, 9, 1), scaled(1, 2, 1));
    CHECK(above.yaw == 1.0F);
    CHECK(above.pitch == degrees(90));
    CHECK(orbit::look_at(above, scaled(3, 3, 3), scaled(3, 3, 3)).distance == above.distance);
}

TEST_CASE("a minimised window is ordinary, and bad input to orbit is named and loses nothing") {
    const orbit::Camera camera = front_camera();
    CHECK(orbit::pan(camera, {}, {{0, 0}}, {5, 5}).target == camera.target);
    CHECK(orbit::dolly_toward(camera, {}, {{800, 0}}, {5, 5}, 1.0F).distance == camera.distance);
    CHECK(support::take_report() == nullptr);
    CHECK(orbit::rotate(camera, {}, {not_a_number(), 1.0F}).pitch == camera.pitch);
    CHECK(reported("drag"));
    orbit::Params params;
    params.min_distance = 0.0F;
    CHECK(orbit::dolly(camera, params, 1.0F).distance == camera.distance);
    CHECK(reported("min_distance"));
    CHECK(orbit::rotate(camera, params, {1, 0}).yaw < 0.0F);
    CHECK(orbit::pan(camera, {}, {{1e-30F, 1e-30F}}, {1e30F, 0.0F}).target == camera.target);
    CHECK(reported("overflow"));
}

TEST_CASE("each speed and limit counts, on its own axis") {
    orbit::Params params;
    params.rotate_speed = {-0.01F, 0.02F};
    params.pan_speed = 0.25F;
    params.min_yaw = -0.3F;
    params.max_yaw = 0.4F;
    params.min_pitch = -0.5F;
    params.max_pitch = 0.6F;
    params.min_distance = scaled(11);
    params.max_distance = scaled(12);
    const auto angles = [](const orbit::Camera& camera) { return glm::vec2{camera.yaw, camera.pitch}; };
    CHECK(within(angles(orbit::rotate(front_camera(), params, {10, 10})), {0.1F, 0.2F}, 1e-6));
    CHECK(angles(orbit::rotate(front_camera(), params, {900, -900})) == glm::vec2{0.4F, -0.5F});
    CHECK(angles(orbit::rotate(front_camera(), params, {-900, 900})) == glm::vec2{-0.3F, 0.6F});
    CHECK(angles(orbit::constrain({{0, 0, 0}, 1.0F, -1.0F}, params)) == glm::vec2{0.4F, -0.5F});
    CHECK(within_scaled(orbit::pan(front_camera(), params, square_viewport(), {100, 200}).target, {-0.5F, 1, 0}, 1e-5));
    CHECK(orbit::constrain(front_camera(), params).distance == scaled(11));
    CHECK(orbit::dolly(front_camera(), params, -1e6F).distance == scaled(12));
    CHECK(orbit::dolly_toward(front_camera(), params, {}, {5, 5}, -9.0F).distance == scaled(12));
    params.dolly = orbit::Dolly::linear;
    params.dolly_step = scaled(0.5);
    CHECK(within_scaled(orbit::dolly(front_camera(), params, -3.0F).distance, 11.5, 1e-5));
    // With no input, a camera that was placed outside the limits stays there.
    CHECK(orbit::dolly(front_camera(), params, 0.0F).distance == scaled(10));
    CHECK(orbit::rotate({{0, 0, 0}, 1.0F}, params, {0, 0}).yaw == 1.0F);
}

TEST_CASE("infinity is no limit, as FLT_MAX is") {
    for (const float none : {FLT_MAX, support::infinity()}) {
        orbit::Params params = scaled_orbit_params();
        params.max_distance = params.max_yaw = params.max_pitch = none;
        params.min_yaw = params.min_pitch = -none;
        CHECK(orbit::why_invalid(params) == nullptr);
        CHECK(within_scaled(orbit::dolly(front_camera(), params, -1.0F).distance, 10 / 0.9, 1e-5));
        CHECK(orbit::dolly(front_camera(), params, -1e9F).distance == FLT_MAX);
        const orbit::Camera turned = orbit::constrain(orbit::rotate(front_camera(), params, {-450, 450}), params);
        CHECK(within(glm::vec2{turned.yaw, turned.pitch}, glm::vec2{degrees(-90)}, 1e-5));
    }
}

TEST_CASE("each depth range has its ends on the planes, and a far plane can be at infinity") {
    const std::array<glm::vec2, 3> ends{{{-1, 1}, {0, 1}, {1, 0}}};
    for (const orbit::Camera& camera : many_cameras()) {
        for (std::size_t range = 0; range < ends.size(); ++range) {
            const float ahead = (orbit::view_matrix(camera) * glm::vec4{camera.target, 1.0F}).z;
            const auto depth_at = [&](float far_plane, double distance) {
                const glm::vec4 clip =
                    orbit::projection_matrix(camera, {}, scaled(2), far_plane, static_cast<orbit::DepthRange>(range)) *
                    glm::vec4{0, 0, std::copysign(scaled(distance), ahead), 1};
                return clip.z / clip.w;
            };
            const glm::vec2 end = ends.at(range);
            CHECK(within(glm::vec2{depth_at(scaled(50), 2), depth_at(scaled(50), 50)}, end, 1e-5));
            if (camera.projection == orbit::Projection::perspective) {
                CHECK(within(depth_at(support::infinity(), 8), 0.25 * end.x + 0.75 * end.y, 1e-6));
                CHECK(within(depth_at(support::infinity(), 2e12), end.y + (end.x - end.y) * 1e-12,
                             range == 2 ? 1e-15 : 1e-6));
            }
        }
    }
}

TEST_CASE("look_at keeps the roll and the lens, and sets the target") {
    for (const orbit::Camera& camera : many_cameras()) {
        const orbit::Camera placed = orbit::look_at(camera, scaled(1, 2, 3), scaled(-3, 1, 2));
        CHECK(within_scaled(orbit::eye(placed), {1, 2, 3}, 1e-5));
        CHECK(placed.target == scaled(-3, 1, 2));
        CHECK((placed.roll == camera.roll && placed.fov_y == camera.fov_y && placed.projection == camera.projection));
    }
    const orbit::Camera above = orbit::rotate(front_camera(), {}, {-40, 1000});
    CHECK(orbit::look_at(above, orbit::eye(above), above.target).yaw == above.yaw);
}

TEST_CASE("limits that round to just under a full turn are free, and an allowed angle keeps every bit") {
    orbit::Params params = scaled_orbit_params();
    params.min_yaw = -3.1415925F;
    params.max_yaw = 3.1415925F;
    CHECK(within(orbit::rotate(front_camera(), params, {-450, 0}).yaw, degrees(-90), 1e-5));
    params.max_yaw = 1.0F;
    CHECK(orbit::constrain({{0, 0, 0}, 1e-20F}, params).yaw == 1e-20F);
}
