// Blending, damping, inertia and smoothing.
#include "orbit/views.hpp"

#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/picking.hpp>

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
        CHECK(within_scaled(camera.target, {8 * 7 / 15.0F, 0, 0}, 1e-4));  // As the distance: 7 of its 15.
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

TEST_CASE("a flick that is let go within a frame ends in one place") {
    for (const int rate : support::frame_rates) {
        const double dt = 1.0 / rate;
        orbit::Inertia inertia;
        double travelled = 0.0;
        double left = 0.213;
        for (; left > dt; left -= dt) {
            inertia = orbit::hold(inertia, {}, {480 * dt, 0}, dt);
            travelled += inertia.drag_pixels.x;
        }
        inertia = orbit::hold(inertia, {}, {480 * left, 0}, 0.0);
        travelled += inertia.drag_pixels.x + orbit::step(inertia, {}, 5.0).drag_pixels.x;
        CHECK(within(travelled, 480 * 0.213 + 475 * 0.15 / std::log(2.0), 0.15));
    }
}

TEST_CASE("every member blends, with and without Params") {
    const orbit::Camera from{scaled(-11, 30, -60), 0.2F, -0.4F, 3.0F, scaled(1), 1.0F};
    const orbit::Camera to{scaled(4, 0, 0),
                           1.0F,
                           0.4F,
                           -3.0F,
                           scaled(16),
                           0.6F,
                           orbit::Projection::orthographic,
                           orbit::Axes::z_up_left_handed};
    const orbit::Params params = scaled_orbit_params();
    const double quarter = std::log2(4.0 / 3.0);  // Half-lives.
    for (const orbit::Camera& mixed :
         {orbit::blend(from, to, 0.25F), orbit::blend(from, to, params, 0.25F), orbit::damp(from, to, 1.0F, quarter),
          orbit::damp(from, to, params, 1.0F, quarter)}) {
        CHECK(within_scaled(mixed.target, {-10, 28, -56}, 1e-5));  // As the distance: 1 of its 15.
        CHECK(
            within(glm::vec4{mixed.yaw, mixed.pitch, mixed.roll, mixed.fov_y}, {0.4F, -0.2F, 3.0707963F, 0.9F}, 1e-6));
        CHECK(within_scaled(mixed.distance, 2.0, 1e-5));
        CHECK((mixed.projection == to.projection && mixed.axes == to.axes));
    }
    CHECK(orbit::blend(from, to, -1.0F).target == from.target);
    CHECK(orbit::blend(from, to, 2.0F).target == to.target);
}

TEST_CASE("a long zoom with a turn shows its destination all the way, blended or damped") {
    orbit::Camera from;
    from.distance = scaled(100);
    const orbit::Camera to{scaled(40, 0, 0), 1.0F, from.pitch, 0.0F, scaled(2)};
    for (int step = 0; step <= 100; ++step) {
        for (const orbit::Camera& camera :
             {orbit::blend(from, to, static_cast<float>(step) / 100), orbit::damp(from, to, 1.0F, step / 10.0)}) {
            CHECK(depth_of(camera, to.target) > 0.0F);
            CHECK(within(on_screen(camera, {}, to.target), {0, 0}, 1.0));
        }
    }
}

TEST_CASE("a destination in view is never drawn farther out than at first, and the eye stays above the ground") {
    Random random{3};
    for (int pair = 0; pair < 800; ++pair) {
        const bool on_ground = pair / 8 % 2 == 0;
        const auto any_view = [&] {
            return orbit::Camera{scaled(0, 0, 0),
                                 random.between(-3.1F, 3.1F),
                                 random.between(on_ground ? 0.05F : -1.57F, 1.57F),
                                 on_ground ? 0.0F : random.between(-3.1F, 3.1F),
                                 scaled(std::exp(random.between(0.0F, 4.0F))),
                                 random.between(0.4F, 1.6F),
                                 static_cast<orbit::Projection>(pair % 2),
                                 static_cast<orbit::Axes>(pair / 2 % 4)};
        };
        const orbit::Viewport viewport{{random.between(320.0F, 2560.0F), 720.0F}};
        const orbit::Camera from = any_view();
        orbit::Camera to = any_view();
        const glm::vec3 up = in_axes(from.axes, {0, 1, 0});
        const orbit::Ray ray = orbit::ray_under(from, viewport, random.uv() * viewport.size);
        const float to_ground = glm::dot(ray.origin, up) / std::max(-glm::dot(ray.direction, up), 0.02F);
        to.target = ray.origin + ray.direction * (on_ground ? to_ground : from.distance * random.between(0.2F, 5.0F));

        const bool perspective = from.projection == orbit::Projection::perspective;
        const glm::vec2 start = glm::abs(on_screen(from, viewport, to.target));
        for (int step = 1; step <= 25; ++step) {
            const float share = static_cast<float>(step) / 25;
            const orbit::Camera camera =
                step % 2 == 0 ? orbit::blend(from, to, share) : orbit::blend(from, to, scaled_orbit_params(), share);
            CHECK(glm::all(glm::lessThan(glm::abs(on_screen(camera, viewport, to.target)), start + 1e-3F)));
            CHECK((!perspective || depth_of(camera, to.target) > 0.0F));
            CHECK((!perspective || !on_ground || glm::dot(orbit::eye(camera), up) > 0.0F));
        }
    }
}

TEST_CASE("a blend does not jump as its destination leaves the view, and flies straight to one far outside") {
    const orbit::Camera from = front_camera();
    orbit::Camera to{scaled(0, 0, 0), 2.0F, -0.3F, 0.0F, scaled(10)};
    glm::vec3 before = orbit::blend(from, to, 0.5F).target;
    for (int step = 1; step <= 1000; ++step) {
        to.target = scaled(0.1 * step, 0, 0);
        const glm::vec3 halfway = orbit::blend(from, to, 0.5F).target;
        CHECK(glm::distance(halfway, before) < scaled(0.3));
        before = halfway;
    }
    CHECK(within_scaled(before, {50, 0, 0}, 1e-4));
}

TEST_CASE("from pole to pole the way is through the horizon") {
    for (const float side : {-1000.0F, 1000.0F}) {
        const orbit::Camera from = orbit::rotate(front_camera(), {}, {0, side});
        const orbit::Camera to = orbit::rotate(front_camera(), {}, {0, -side});
        CHECK(within(orbit::blend(from, to, 0.5F).pitch, 0.0, 1e-6));
        CHECK(within(orbit::damp(from, to, 0.1F, 0.1).pitch, 0.0, 1e-6));
    }
}

TEST_CASE("with Params, blend and damp stay inside any limits, at any frame rate") {
    orbit::Params params = scaled_orbit_params();
    params.min_yaw = params.min_pitch = -2.0F;
    params.max_yaw = params.max_pitch = 2.0F;
    const orbit::Camera halfway = orbit::blend({{0, 0, 0}, -1.9F, 1.9F}, {{0, 0, 0}, 1.9F, -1.9F}, params, 0.5F);
    CHECK(within(glm::vec2{halfway.yaw, halfway.pitch}, {0, 0}, 1e-6));

    Random random{1};
    for (orbit::Camera from : many_cameras()) {
        params.min_yaw = random.between(-5.0F, 3.0F);
        params.max_yaw = params.min_yaw + random.between(0.0F, 6.0F);
        params.min_pitch = random.between(-2.0F, 0.0F);
        params.max_pitch = random.between(0.0F, 2.0F);
        params.min_distance = scaled(6);
        params.max_distance = scaled(15);
        const orbit::Camera to{from.target, random.between(-9.0F, 9.0F), random.between(-3.0F, 3.0F), from.roll,
                               scaled(random.between(1.0F, 30.0F))};
        const orbit::Camera first = orbit::constrain(from, params);
        const orbit::Camera last = orbit::constrain(to, params);
        const orbit::Camera blended = orbit::blend(from, to, params, 0.75F);
        CHECK(orbit::damp(from, to, params, 0.1F, 0.0).yaw == from.yaw);
        const int rate = random.chance() ? 30 : 240;
        for (int frame = 0; frame < rate / 5; ++frame) {
            from = orbit::damp(from, to, params, 0.1F, 1.0 / rate);
        }
        for (const orbit::Camera& camera : {from, blended}) {
            CHECK(within(camera.yaw, 0.25 * first.yaw + 0.75 * last.yaw, 1e-5));
            CHECK(within(camera.pitch, 0.25 * first.pitch + 0.75 * last.pitch, 1e-5));
            CHECK(within(camera.distance / first.distance, std::pow(last.distance / first.distance, 0.75), 1e-5));
        }
    }
}

TEST_CASE("damping arrives at every member, and stays: at pi, across it, and at a wound angle") {
    for (const float angle : {3.14159274F, -3.14159274F, 3.0F, 7.0F, -20.0F, 1.57079637F}) {
        for (const float start : {2.0F, -2.0F}) {
            const orbit::Camera goal{scaled(100, -3, 7), angle, angle, angle, scaled(3), 0.7F};
            orbit::Camera camera{scaled(90, 5, 0), start, start, start, scaled(10)};
            for (int frame = 0; frame < 144 * 15 + 2; ++frame) {
                camera = orbit::damp(camera, goal, 0.5F, 1.0 / 144);
                if (frame >= 144 * 15) {
                    CHECK(glm::vec4{camera.yaw, camera.pitch, camera.roll, camera.fov_y} ==
                          glm::vec4{angle, angle, angle, 0.7F});
                    CHECK(glm::vec4{camera.target, camera.distance} == glm::vec4{goal.target, goal.distance});
                }
            }
        }
    }
}

TEST_CASE("a damped zoom keeps its point under the cursor all the way, at any frame rate") {
    Random random{2};
    const orbit::Params params = scaled_orbit_params();
    const orbit::Viewport viewport;
    const glm::vec2 cursor{1200, 100};
    for (const orbit::Camera& start : many_cameras()) {
        const bool picked = random.chance();
        const float notches = random.chance() ? 5.0F : -8.0F;
        const glm::vec3 point =
            orbit::ray_under(start, viewport, cursor, start.distance * (picked ? 0.6F : 1.0F)).origin;
        const orbit::Camera goal = picked ? orbit::dolly_about(start, params, point, notches)
                                          : orbit::dolly_toward(start, params, viewport, cursor, notches);
        orbit::Camera shown = start;
        for (int frame = 0; frame < 6; ++frame) {
            shown =
                picked ? orbit::damp(shown, goal, params, 0.05F, 1.0 / 60) : orbit::damp(shown, goal, 0.05F, 1.0 / 60);
            CHECK(within(drawn_at(shown, viewport, point), cursor, 0.02));
        }
        CHECK(same_view(shown, orbit::blend(start, goal, 0.75F), 1e-4));

        orbit::Camera turned = goal;
        turned.yaw += random.between(0.0F, 2.0F);
        CHECK(same_view(orbit::damp(orbit::damp(start, turned, 0.1F, 0.05), turned, 0.1F, 0.15),
                        orbit::damp(start, turned, 0.1F, 0.2), 1e-4));
    }
}

TEST_CASE("settled sees each member, and takes a tolerance") {
    const orbit::Camera goal = front_camera();
    for (float orbit::Camera::*const member : {&orbit::Camera::yaw, &orbit::Camera::pitch, &orbit::Camera::roll,
                                               &orbit::Camera::distance, &orbit::Camera::fov_y}) {
        orbit::Camera camera = goal;
        camera.*member += member == &orbit::Camera::distance ? scaled(0.01) : 0.001F;
        CHECK_FALSE(orbit::settled(camera, goal, square_viewport()));
        CHECK(orbit::settled(camera, goal, square_viewport(), 5.0F));
        CHECK(orbit::settled(camera, goal, {{0, 0}}));
    }
    std::array<orbit::Camera, 4> others{goal, goal, goal, goal};
    others[0].target.y = scaled(0.006);  // A pixel is 0.02.
    others[1].projection = orbit::Projection::orthographic;
    others[2].axes = orbit::Axes::z_up_left_handed;
    others[3].target.y = scaled(0.004);
    others[3].yaw = degrees(360);
    for (std::size_t index = 0; index < 4; ++index) {
        CHECK(orbit::settled(others.at(index), goal, square_viewport()) == (index == 3));
    }
}

TEST_CASE("each setting of the inertia counts") {
    orbit::InertiaParams params;
    params.half_life = 0.5F;
    params.stop_speed = 30.0F;
    params.tracking_half_life = 0.25F;
    const orbit::Inertia held = orbit::hold({{40, 0}}, params, {50, 0}, 0.25);
    CHECK(within(glm::vec4{held.velocity, held.drag_pixels}, {120, 0, 50, 0}, 1e-4));
    const orbit::Inertia flick = orbit::step(held, params, 0.5);
    CHECK(within(glm::vec4{flick.velocity, flick.drag_pixels}, {60, 0, 30 / std::log(2.0F), 0}, 1e-4));
    CHECK_FALSE(orbit::settled(flick));
    const orbit::Inertia last = orbit::step(flick, params, 0.6);
    CHECK(within(glm::vec4{last.velocity, last.drag_pixels}, {0, 0, 15 / std::log(2.0F), 0}, 1e-4));
    const orbit::Inertia paused = orbit::hold(held, params, {3, 4}, 0.0);
    CHECK(glm::vec4{paused.velocity, paused.drag_pixels} == glm::vec4{held.velocity, 3, 4});
    CHECK(orbit::step(held, params, 0.0).drag_pixels == glm::vec2{0.0F});
    params.stop_speed = 0.0F;
    CHECK(orbit::settled(orbit::step(held, params, 30.0)));
}

TEST_CASE("after bad input no drag is handed out again") {
    orbit::InertiaParams params;
    const orbit::Inertia held = orbit::hold({}, params, {10, 0}, 1.0 / 60);
    params.half_life = -0.1F;
    orbit::Inertia inertia = held;
    glm::vec2 total{0.0F};
    for (int frame = 0; frame < 600; ++frame) {
        inertia = orbit::step(inertia, params, 1.0 / 60);
        total += inertia.drag_pixels;
    }
    CHECK(reported("half_life"));
    CHECK(glm::vec4{total, inertia.velocity} == glm::vec4{0, 0, held.velocity});
    CHECK(orbit::hold(held, {}, {10, 0}, -1.0).drag_pixels == glm::vec2{0.0F});
    CHECK(reported("dt"));
    const orbit::Smoothing kept = orbit::smooth({{1, 2}, 3, {4, 5}, 6}, {1, 1}, 1.0F, -0.1F, 0.1);
    CHECK(reported("half_life"));
    CHECK(glm::vec3{kept.drag_pixels, kept.notches} == glm::vec3{0.0F});
    CHECK(glm::vec3{kept.pending_pixels, kept.pending_notches} == glm::vec3{4, 5, 6});
}

TEST_CASE(
    "a smoothed drag of 4,000 pixels a second never turns back, lags alike at any frame rate, and loses nothing") {
    const double lag = 0.05 / std::log(2.0);
    for (const int rate : {30, 60, 240, 1000}) {
        orbit::Smoothing smoothing;
        orbit::Camera camera;
        glm::dvec3 total{0.0};
        for (int frame = 0; frame < 3 * rate; ++frame) {
            const glm::vec2 drag = glm::vec2{4000, -10} * (frame < rate ? 1.0F / static_cast<float>(rate) : 0.0F);
            smoothing = orbit::smooth(smoothing, drag, frame == 0 ? 4.0F : 0.0F, 0.05F, 1.0 / rate);
            const orbit::Camera turned = orbit::rotate(camera, {}, smoothing.drag_pixels);
            CHECK(std::remainder(turned.yaw - camera.yaw, 2 * support::pi) <= 0.0);
            camera = turned;
            total += glm::dvec3{smoothing.drag_pixels, smoothing.notches};
            if (frame + 1 == rate / 10) {
                CHECK(within(total, {4000 * (0.1 - 0.75 * lag), -10 * (0.1 - 0.75 * lag), 3.0}, 1e-3));
            }
        }
        CHECK(orbit::settled(smoothing));
        CHECK(within(total, {4000.0, -10.0, 4.0}, 0.01));
    }
    CHECK_FALSE(orbit::settled(orbit::smooth({}, {1, 0}, 0.0F, 0.0F, 0.0)));
    CHECK_FALSE(orbit::settled(orbit::smooth({}, {0, 0}, 1.0F, 0.0F, 0.0)));
    const orbit::Smoothing at_once = orbit::smooth({}, {1, 2}, 3.0F, 0.0F, 0.01);
    CHECK(glm::vec3{at_once.drag_pixels, at_once.notches} == glm::vec3{1, 2, 3});
    CHECK(orbit::settled(at_once));
}

TEST_CASE("input of either sign and of any size is smoothed alike, and a flick below stop_speed goes nowhere") {
    for (const float size : {-4.0F, 4.0F, -1e-4F, 1e-4F}) {
        for (glm::length_t axis = 0; axis < 2; ++axis) {
            glm::vec2 drag{0.0F};
            drag[axis] = size;
            const orbit::Smoothing smoothing = orbit::smooth({}, drag, size, 0.1F, 0.1);
            CHECK(within(smoothing.pending_pixels / size, drag / size * (0.5F / std::log(2.0F)), 1e-6));
            CHECK(within(smoothing.pending_notches / size, 0.5, 1e-6));
            const orbit::Inertia slow = orbit::step({drag}, {}, 0.1);
            CHECK(glm::vec4{slow.velocity, slow.drag_pixels} == glm::vec4{0.0F});
        }
    }
}
