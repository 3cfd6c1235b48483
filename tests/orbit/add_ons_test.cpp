#include "orbit/views.hpp"

#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>
#include <gamefeel/orbit/third_person.hpp>

namespace {

// How much of the viewport the points reach out to, on each side: left, top, right, bottom.
glm::vec4 reach_of(const orbit::Camera& camera, const orbit::Viewport& viewport, const std::vector<glm::vec3>& points) {
    glm::vec4 reach{-9.0F};
    for (const glm::vec3& point : points) {
        const glm::vec2 place = (drawn_at(camera, viewport, point) - viewport.origin) / viewport.size * 2.0F - 1.0F;
        reach = glm::max(reach, glm::vec4{-place, place});
    }
    return reach;
}

}  // namespace

TEST_CASE("a picking ray and pixel_of agree with the matrices") {
    Random random{1};
    const orbit::Viewport viewport = inset_viewport();
    for (const orbit::Camera& camera : many_cameras()) {
        const glm::vec2 pixel = viewport.origin + random.uv() * viewport.size;
        const orbit::Ray ray = orbit::ray_under(camera, viewport, pixel);
        CHECK(within(glm::length(ray.direction), 1.0, 1e-6));
        for (const double distance : {3.0, 30.0}) {
            const glm::vec3 point = ray.origin + ray.direction * scaled(distance);
            CHECK(within(drawn_at(camera, viewport, point), pixel, 0.01));
            CHECK(within(orbit::pixel_of(camera, viewport, point).value_or(glm::vec2{0.0F}), pixel, 0.01));
        }
        const bool behind_is_drawn =
            orbit::pixel_of(camera, viewport, ray.origin - ray.direction * scaled(1)).has_value();
        CHECK(behind_is_drawn == (camera.projection == orbit::Projection::orthographic));
    }
}

TEST_CASE("a turn about a pivot leaves the pivot at its pixel") {
    const orbit::Camera turned = orbit::rotate_about(front_camera(), {}, scaled(2, 0, 0), {-150, 0});
    CHECK(within_scaled(orbit::eye(turned), {12, 0, 2}, 1e-5));
    CHECK(within(drawn_at(turned, square_viewport(), scaled(2, 0, 0)), {600, 500}, 0.01));
    Random random{2};
    for (const orbit::Camera& camera : many_cameras()) {
        const glm::vec3 pivot = camera.target + random.in_cube(scaled(1));
        const orbit::Camera moved = orbit::rotate_about(camera, {}, pivot, random.in_square(400.0F));
        CHECK(within(drawn_at(moved, inset_viewport(), pivot), drawn_at(camera, inset_viewport(), pivot), 0.01));
        CHECK(orbit::rotate_about(camera, {}, pivot, {0, 0}).target == camera.target);
    }
}

TEST_CASE("a box, a sphere and a point are fitted") {
    const orbit::Viewport tall{{500, 1000}};
    const orbit::Camera fitted =
        orbit::fit_box(front_camera(), scaled_orbit_params(), tall, scaled(-2, -1, -1), scaled(2, 1, 1));
    CHECK(within_scaled(fitted.distance, 5.0, 1e-5));
    CHECK(within_scaled(fitted.target, {0, 0, 0}, 1e-5));
    CHECK(within_scaled(
        orbit::fit_sphere(front_camera(), scaled_orbit_params(), tall, scaled(1, 2, 3), scaled(2)).distance,
        2 * std::sqrt(5.0), 1e-5));
    orbit::Camera flat = front_camera();
    flat.projection = orbit::Projection::orthographic;
    CHECK(within_scaled(orbit::fit_sphere(flat, scaled_orbit_params(), tall, scaled(1, 2, 3), scaled(2), 0.5F).distance,
                        8.0, 1e-5));
    const orbit::Camera centred =
        orbit::fit_box(front_camera(), scaled_orbit_params(), tall, scaled(1, 2, 3), scaled(1, 2, 3));
    CHECK(centred.target == scaled(1, 2, 3));
    CHECK(centred.distance == scaled(10));
    CHECK(orbit::fit_points(front_camera(), {}, tall, std::vector<glm::vec3>{}).distance == scaled(10));
}

TEST_CASE("fitted points are all in view, and touch two opposite sides or else the lens") {
    Random random{3};
    for (const orbit::Camera& camera : many_cameras()) {
        std::vector<glm::vec3> points(8);
        std::generate(points.begin(), points.end(), [&] { return random.in_cube(scaled(4)) + scaled(3, -2, 1); });
        const orbit::Viewport viewport{{random.between(200.0F, 1000.0F), 500.0F}, {10, 20}};
        const orbit::Camera fitted = orbit::fit_points(camera, scaled_orbit_params(), viewport, points, 0.9F);
        const glm::vec4 reach = reach_of(fitted, viewport, points);
        CHECK(glm::all(glm::lessThan(reach, glm::vec4{0.9001F})));
        const bool touches{within(std::max(std::min(reach.x, reach.z), std::min(reach.y, reach.w)), 0.9, 1e-4)};
        const bool cannot_get_closer = std::any_of(points.begin(), points.end(), [&](glm::vec3 point) {
            return glm::distance(point, orbit::eye(fitted)) < scaled(0.02);
        });
        CHECK((touches || cannot_get_closer));
        CHECK(glm::vec3{fitted.yaw, fitted.pitch, fitted.roll} == glm::vec3{camera.yaw, camera.pitch, camera.roll});
    }
}

TEST_CASE("blending and damping go the short way round, and zoom in proportion") {
    const orbit::Camera from{scaled(0, 0, 0), degrees(170), 0.0F, 0.0F, scaled(1)};
    const orbit::Camera to{scaled(8, 0, 0), degrees(-170), 1.0F, 0.0F, scaled(16)};
    CHECK(within(std::abs(orbit::blend(from, to, 0.5F).yaw), degrees(180), 1e-6));
    CHECK(within_scaled(orbit::blend(from, to, 0.5F).distance, 4.0, 1e-5));
    CHECK(orbit::blend(from, to, 1.0F).yaw == to.yaw);
    CHECK(orbit::damp(from, to, 0.0F, 0.01).distance == to.distance);
    CHECK(orbit::damp(from, to, 0.0F, 0.0).distance == from.distance);
    for (const int rate : support::frame_rates) {
        orbit::Camera camera = from;
        for (int frame = 0; frame < rate / 2; ++frame) {
            camera = orbit::damp(camera, to, 0.25F, 1.0 / rate);
        }
        CHECK(within(camera.yaw, degrees(-175), 1e-5));
        CHECK(within_scaled(camera.distance, 8.0, 1e-4));
        CHECK(within_scaled(camera.target, {6, 0, 0}, 1e-4));
    }
}

TEST_CASE("a damped camera settles when nothing visible is left, even far from the origin at 1000 fps") {
    const orbit::Viewport viewport = inset_viewport();
    const orbit::Camera goal{scaled(1000, 0, 0), 1.0F, 0.5F, 0.0F, scaled(3)};
    orbit::Camera camera{scaled(990, 5, 0), 0.0F, 0.0F, 0.0F, scaled(10)};
    int frames = 0;
    for (; frames < 20000 && !orbit::settled(camera, goal, viewport); ++frames) {
        camera = orbit::damp(camera, goal, 0.3F, 0.001);
    }
    CHECK(frames < 5000);
    CHECK(
        within(drawn_at(camera, viewport, orbit::point_under(goal, viewport, viewport.origin)), viewport.origin, 0.25));
}

TEST_CASE("a flick keeps the drag's speed, and ends in one place at any frame rate") {
    const orbit::InertiaParams params;
    for (const int rate : support::frame_rates) {
        orbit::Inertia inertia;
        for (int frame = 0; frame < rate; ++frame) {
            inertia = orbit::hold(inertia, params, glm::vec2{600, 800} / static_cast<float>(rate), 1.0 / rate);
        }
        CHECK(within(inertia.velocity, {600, 800}, 0.01));
        CHECK(glm::length(orbit::hold(inertia, params, {0, 0}, 0.2).velocity) < params.stop_speed);  // A pause first.
        glm::vec2 travelled{0.0F};
        for (int frame = 0; frame < 2 * rate; ++frame) {
            inertia = orbit::step(inertia, params, 1.0 / rate);
            travelled += inertia.drag_pixels;
        }
        CHECK(orbit::settled(inertia));
        CHECK(within(travelled, glm::vec2{0.6F, 0.8F} * static_cast<float>(995 * 0.15 / std::log(2.0)), 0.01));
    }
}

TEST_CASE("the arm snaps in at a wall, and eases out at any frame rate") {
    orbit::Camera camera = front_camera();
    camera.distance = scaled(5);
    const orbit::ArmParams params{{0, 0}, scaled(0.1)};
    const orbit::Probe probe = orbit::arm_probe(camera, params, {{1600, 900}});
    CHECK(within(probe.direction, {0, 0, 1}, 1e-6));
    const orbit::Arm blocked = orbit::step({}, params, probe, scaled(2) - probe.radius, 1.0 / 60);
    CHECK(within_scaled(orbit::arm_camera(blocked, params, camera).distance, 1.7728, 1e-4));
    for (const int rate : {30, 240, 1000}) {
        orbit::Arm arm = blocked;
        for (int frame = 0; frame < rate / 5; ++frame) {
            arm = orbit::step(arm, params, probe, std::nullopt, 1.0 / rate);
        }
        CHECK(within_scaled(orbit::arm_camera(arm, params, camera).distance, (1.7728 + 5) / 2, 1e-4));
    }
    CHECK(orbit::arm_camera(orbit::step({}, params, probe, 0.0F, 0.1), params, camera).distance > 0.0F);
    CHECK(orbit::step(blocked, params, probe, not_a_number(), 0.1).extension == blocked.extension);
    CHECK(reported("hit_distance"));
}

TEST_CASE("the eye stays on the probe, and the shoulder puts the player to the other side") {
    const orbit::ArmParams params{scaled(0.6, 0.3), scaled(0.1)};
    for (const orbit::Camera& camera : many_cameras()) {
        const orbit::Probe probe = orbit::arm_probe(camera, params, inset_viewport());
        const orbit::Camera shown = orbit::arm_camera(orbit::step({}, params, probe, scaled(2), 0.0), params, camera);
        CHECK(within(orbit::eye(shown), probe.origin + probe.direction * scaled(2), scaled(1e-5)));
        const glm::vec2 player = drawn_at(shown, square_viewport(), camera.target);
        CHECK((player.x < 499.0F && player.y > 501.0F));
    }
}

TEST_CASE("movement is level, and goes the way that the stick points on screen") {
    for (orbit::Camera camera : many_cameras()) {
        camera.roll = 0.0F;
        camera.pitch = std::abs(camera.pitch) + 0.05F;
        const auto seen = [&](glm::vec2 input) {
            return glm::normalize(
                drawn_at(camera, square_viewport(), camera.target + orbit::move_direction(camera, input) * scaled(1)) -
                500.0F);
        };
        CHECK(within(seen({1, 0}), {1, 0}, 1e-3));
        CHECK(within(seen({0, 1}), {0, -1}, 1e-3));
        const glm::vec3 diagonal = orbit::move_direction(camera, {1, 1});
        CHECK(within(glm::length(diagonal), 1.0, 1e-6));
        CHECK((camera.axes < orbit::Axes::z_up_right_handed ? diagonal.y : diagonal.z) == 0.0F);
    }
}
