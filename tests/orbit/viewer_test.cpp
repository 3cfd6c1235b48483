// Picking, fitting, clip planes and gestures.
#include "orbit/views.hpp"

#include <gamefeel/orbit/clip.hpp>
#include <gamefeel/orbit/fit.hpp>
#include <gamefeel/orbit/gestures.hpp>
#include <gamefeel/orbit/picking.hpp>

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

// A point that this pixel shows, at a share of the target's depth.
glm::vec3 point_at(const orbit::Camera& camera, glm::vec2 pixel, float depth_share) {
    return orbit::ray_under(camera, inset_viewport(), pixel, camera.distance * depth_share).origin;
}

orbit::Fingers any_fingers(Random& random) {
    const glm::vec2 first = glm::vec2{400, 300} + random.in_square(150.0F);
    return {first, first + random.direction() * random.between(60.0F, 200.0F)};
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

TEST_CASE("a fit obeys the distance limits, keeps off a rod's tip, and takes points of a derived type") {
    struct Vertex : glm::vec3 {
        int bone;
    };
    const std::vector<Vertex> rod{{scaled(0, 0, -3), 1}, {scaled(0, 0, 5), 2}};
    orbit::Params params;
    params.min_distance = scaled(0.5);
    params.max_distance = support::infinity();
    const orbit::Camera fitted = orbit::fit_points(front_camera(), params, square_viewport(), rod);
    CHECK(within_scaled(fitted.target, {0, 0, 1}, 1e-5));
    CHECK(within_scaled(orbit::eye(fitted), {0, 0, 5.5F}, 1e-5));
    params.max_distance = scaled(2);
    CHECK(orbit::fit_points(front_camera(), params, square_viewport(), rod).distance == scaled(2));
    const orbit::Camera on_speck =
        orbit::fit_sphere(front_camera(), params, square_viewport(), scaled(1, 2, 3), scaled(0.01));
    CHECK(on_speck.distance == scaled(0.5));
    CHECK(on_speck.target == scaled(1, 2, 3));
}

TEST_CASE("a fitted box is its eight corners, and a fitted sphere touches the narrower sides") {
    for (const orbit::Camera& camera : many_cameras()) {
        std::vector<glm::vec3> corners;
        for (const int index : {0, 1, 2, 3, 4, 5, 6, 7}) {
            corners.push_back(scaled(index % 2 * 2 - 1, index / 2 % 2 * 3, index < 4 ? 1 : 2));
        }
        const orbit::Params params = scaled_orbit_params();
        CHECK(same_view(orbit::fit_box(camera, params, inset_viewport(), corners[7], corners[0], 0.7F),
                        orbit::fit_points(camera, params, inset_viewport(), corners, 0.7F), 1e-4));
        const orbit::Camera fitted = orbit::fit_sphere(camera, params, inset_viewport(), corners[1], scaled(2), 0.6F);
        const orbit::Ray edge = orbit::ray_under(fitted, inset_viewport(), {430.0F, 295.0F - 0.6F * 225.0F});
        CHECK(within_scaled(glm::length(glm::cross(corners[1] - edge.origin, edge.direction)), 2.0, 1e-4));
    }
}

TEST_CASE("a ray from the near plane picks the visible face, though an orthographic eye is inside the cube") {
    orbit::Camera camera;
    camera.pitch = 0.0F;
    camera.projection = orbit::Projection::orthographic;
    camera = orbit::fit_box(camera, scaled_orbit_params(), {}, scaled(-2, -2, -2), scaled(2, 2, 2));
    camera = orbit::dolly(camera, scaled_orbit_params(), 7.0F);
    REQUIRE(orbit::eye(camera).z < scaled(2));
    const float near_plane = orbit::clip_planes(camera, scaled(-2, -2, -2), scaled(2, 2, 2)).near_plane;
    const orbit::Ray ray = orbit::ray_under(camera, {}, {700, 300}, near_plane);
    CHECK(ray.origin.z > scaled(2));
    CHECK(within(ray.direction, {0, 0, -1}, 1e-6));
    for (const orbit::Camera& any : many_cameras()) {
        CHECK(within_scaled(depth_of(any, orbit::ray_under(any, inset_viewport(), {90, 400}).origin), 0.0, 1e-4));
        const glm::vec3 start = orbit::ray_under(any, inset_viewport(), {90, 400}, scaled(3)).origin;
        CHECK(within_scaled(depth_of(any, start), 3.0, 1e-4));
        CHECK(within(drawn_at(any, inset_viewport(), start), {90, 400}, 0.01));
    }
    CHECK(within(orbit::ray_under(front_camera(), {{0, 0}}, {7, 7}).direction, {0, 0, -1}, 1e-6));
    CHECK(orbit::ray_under(front_camera(), {}, {7, 7}, -1.0F).origin == glm::vec3{0.0F});
    CHECK(reported("near_plane"));
}

TEST_CASE("a pan and a dolly keep hold of a point at any depth, even into a limit") {
    Random random{4};
    orbit::Params params;
    params.min_distance = scaled(3);
    params.pan_speed = 0.5F;
    const orbit::Viewport viewport = inset_viewport();
    for (const orbit::Camera& camera : many_cameras()) {
        const glm::vec2 cursor = viewport.origin + random.uv() * viewport.size;
        const glm::vec2 drag = random.in_square(200.0F);
        const float depth_share = random.between(0.3F, 3.0F);
        const float notches = random.between(-5.0F, 20.0F);
        const glm::vec3 pivot = point_at(camera, cursor, depth_share);
        const orbit::Camera panned = orbit::pan_about(camera, params, viewport, pivot, drag);
        CHECK(within(drawn_at(panned, viewport, pivot), cursor + drag * 0.5F, 0.01));
        const orbit::Camera zoomed = orbit::dolly_about(panned, params, pivot, notches);
        CHECK(within(drawn_at(zoomed, viewport, pivot), cursor + drag * 0.5F, 0.02));
        const float distance = std::max(camera.distance * std::pow(0.9F, notches), scaled(3));
        CHECK(within(glm::vec2{zoomed.distance, depth_of(zoomed, pivot)} / distance, {1.0F, depth_share}, 1e-4));
    }
    const orbit::Camera behind = orbit::pan_about(front_camera(), {}, square_viewport(), scaled(0, 0, 11), {100, 0});
    CHECK(within_scaled(behind.target, {-2, 0, 0}, 1e-5));
}

TEST_CASE("clip planes lie just outside the box, and no farther apart than the ratio") {
    Random random{5};
    for (const orbit::Camera& camera : many_cameras()) {
        const std::array<glm::vec3, 2> box{camera.target + random.in_cube(scaled(8)), random.in_cube(scaled(8))};
        float nearest = FLT_MAX;
        float farthest = -FLT_MAX;
        for (std::size_t index = 0; index < 8; ++index) {
            const float depth = depth_of(camera, {box.at(index % 2).x, box.at(index / 2 % 2).y, box.at(index / 4).z});
            nearest = std::min(nearest, depth);
            farthest = std::max(farthest, depth);
        }
        const orbit::ClipPlanes planes = orbit::clip_planes(camera, box[0], box[1], 50.0F);
        const bool perspective = camera.projection == orbit::Projection::perspective;
        if (perspective && farthest < 0.0F) {
            CHECK((planes.near_plane > 0.0F && planes.far_plane > planes.near_plane));
            continue;
        }
        CHECK(planes.far_plane > farthest);
        CHECK(planes.far_plane < farthest + scaled(0.05));
        const float wanted = perspective ? std::max(nearest, planes.far_plane / 49.999F) : nearest;
        CHECK(planes.near_plane < wanted);
        CHECK(planes.near_plane > std::max(wanted - scaled(0.05), perspective ? planes.far_plane / 50.001F : -FLT_MAX));
    }
    for (const double z : {0.0, 10.0, 20.0}) {  // A single point: ahead, at the eye, and behind.
        const orbit::ClipPlanes planes =
            orbit::clip_planes(front_camera(), scaled(0, 0, z), scaled(0, 0, z), support::infinity());
        CHECK((planes.near_plane > 0.0F && planes.far_plane > planes.near_plane));
    }
    CHECK(orbit::clip_planes(front_camera(), {0, 0, 0}, {1, 1, 1}, 1.0F).far_plane == orbit::ClipPlanes{}.far_plane);
    CHECK(reported("max_ratio"));
}

TEST_CASE("under a trackball the model follows the finger, at any roll and at the poles") {
    Random random{6};
    orbit::Params params;
    params.rotate_speed = {0.01F, -0.02F};
    for (orbit::Camera camera : many_cameras()) {
        camera.roll = random.chance() ? degrees(90) : random.between(-3.0F, 3.0F);
        camera.pitch = random.chance() ? std::copysign(degrees(90), camera.pitch) : camera.pitch;
        const glm::vec3 pivot = camera.target + random.in_cube(scaled(1));
        const glm::vec3 toward_eye = (orbit::eye(camera) - camera.target) / camera.distance * scaled(1);
        const glm::vec2 drag = random.in_square(300.0F);
        const orbit::Camera turned = orbit::trackball(camera, params, pivot, drag);
        CHECK(within(seen_from(turned, pivot), seen_from(camera, pivot), scaled(1e-4)));
        const glm::vec2 turn = drag * glm::vec2{0.01F, 0.02F};  // On screen, with y up.
        const glm::vec3 expected{glm::normalize(turn) * std::sin(glm::length(turn)), -std::cos(glm::length(turn))};
        CHECK(within_scaled(seen_from(turned, pivot + toward_eye) - seen_from(turned, pivot), expected, 1e-4));

        orbit::Camera in_steps = camera;
        for (int index = 0; index < 8; ++index) {
            in_steps = orbit::trackball(in_steps, params, pivot, drag / 8.0F);
        }
        CHECK(same_view(in_steps, turned, 1e-4));
        CHECK(orbit::trackball(camera, params, pivot, {0, 0}).yaw == camera.yaw);
    }
}

TEST_CASE("what two fingers hold stays under both, at any roll and depth") {
    Random random{7};
    const orbit::Viewport viewport = inset_viewport();
    for (orbit::Camera camera : many_cameras()) {
        camera.roll = random.chance() ? degrees(90) : camera.roll;
        const orbit::Fingers before = any_fingers(random);
        const orbit::Fingers after = any_fingers(random);
        const float depth_share = random.between(0.4F, 2.0F);
        const glm::vec3 pivot = point_at(camera, {100, 100}, depth_share);
        const orbit::Camera moved = orbit::pinch(camera, scaled_orbit_params(), viewport, pivot, before, after);
        CHECK(within(drawn_at(moved, viewport, point_at(camera, before.first, depth_share)), after.first, 0.02));
        CHECK(within(drawn_at(moved, viewport, point_at(camera, before.second, depth_share)), after.second, 0.02));

        orbit::Params params;
        params.min_distance = params.max_distance = camera.distance;
        params.pan_speed = 0.5F;
        const glm::vec2 middle = (before.first + before.second) / 2.0F;
        for (const orbit::PinchTwist twist : {orbit::PinchTwist::yaw, orbit::PinchTwist::off}) {
            const orbit::Camera held = orbit::pinch(camera, params, viewport, pivot, before, after, twist);
            CHECK(within(drawn_at(held, viewport, point_at(camera, middle, depth_share)),
                         middle / 2.0F + (after.first + after.second) / 4.0F, 0.02));
            CHECK((held.distance == camera.distance && held.roll == camera.roll));
            CHECK((held.yaw == camera.yaw) == (twist == orbit::PinchTwist::off));
        }
    }
}

TEST_CASE("a twist of yaw turns the ground with the fingers, from above and below, up to its limit") {
    const orbit::Fingers before{{300, 295}, {500, 295}};
    const orbit::Fingers after{{340, 215}, {460, 375}};
    for (orbit::Camera camera : many_cameras()) {
        camera.pitch = std::copysign(degrees(90), camera.pitch);
        const orbit::Camera moved = orbit::pinch(camera, scaled_orbit_params(), inset_viewport(), camera.target, before,
                                                 after, orbit::PinchTwist::yaw);
        CHECK(within(drawn_at(moved, inset_viewport(), point_at(camera, before.first, 1.0F)), after.first, 0.02));
    }
    orbit::Params params = scaled_orbit_params();
    params.max_yaw = 0.25F;
    CHECK(orbit::pinch(front_camera(), params, {}, {0, 0, 0}, before, after, orbit::PinchTwist::yaw).yaw == 0.25F);
    const orbit::Camera from_one_pixel = orbit::pinch(front_camera(), params, square_viewport(), {0, 0, 0},
                                                      {{500, 500}, {500, 500}}, {{600, 400}, {600, 600}});
    CHECK(within_scaled(orbit::eye(from_one_pixel), {-2, 0, 10}, 1e-5));
}

TEST_CASE("a turn about a pivot is rotate's, along either axis alone and with any Params") {
    orbit::Params params;
    params.rotate_speed = {0.002F, -0.003F};
    params.min_pitch = -0.2F;
    for (const glm::vec2 drag : {glm::vec2{100, 0}, glm::vec2{0, 100}}) {
        const orbit::Camera turned = orbit::rotate_about(front_camera(), params, scaled(1, 2, 3), drag);
        CHECK(within(glm::vec2{turned.yaw, turned.pitch}, drag * -0.002F, 1e-6));
        CHECK(within_scaled(seen_from(turned, scaled(1, 2, 3)), {1, 2, 7}, 1e-5));
    }
}

TEST_CASE("a pinch with one finger still, with fingers that meet, upside down, or about a pivot behind the eye") {
    const orbit::Params params = scaled_orbit_params();
    const orbit::Fingers before{{400, 500}, {600, 500}};
    const auto pinched = [&](const orbit::Camera& camera, const orbit::Fingers& after, double pivot_z = 0.0) {
        return orbit::pinch(camera, params, square_viewport(), scaled(0, 0, pivot_z), before, after,
                            orbit::PinchTwist::yaw);
    };
    for (const double pivot_z : {0.0, 12.0}) {
        CHECK(within_scaled(orbit::eye(pinched(front_camera(), {{400, 500}, {800, 500}}, pivot_z)), {-1, 0, 5}, 1e-5));
        CHECK(within_scaled(orbit::eye(pinched(front_camera(), {{200, 500}, {600, 500}}, pivot_z)), {1, 0, 5}, 1e-5));
    }
    CHECK(within_scaled(orbit::eye(pinched(front_camera(), {{600, 500}, {600, 500}})), {-2, 0, 10}, 1e-5));
    orbit::Camera camera = front_camera();
    camera.distance = scaled(0.001);  // Fingers that only pan leave it there, outside the limits.
    CHECK(pinched(camera, {{410, 500}, {610, 500}}).distance == camera.distance);
    camera = front_camera();
    camera.pitch = degrees(270);  // From below.
    const glm::vec3 held = orbit::point_under(camera, square_viewport(), before.first);
    CHECK(within(drawn_at(pinched(camera, {{440, 420}, {560, 580}}), square_viewport(), held), {440, 420}, 0.02));
}
