// The calls that follow a Target: track, recenter and lock_on.
#include "orbit/views.hpp"
#include "orbit/yard.hpp"

#include <gamefeel/orbit/lock_on.hpp>
#include <gamefeel/orbit/recenter.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/orbit/track.hpp>

namespace {

orbit::Target later(orbit::Target target, double time) {
    target.position += target.velocity * static_cast<float>(time);
    return target;
}

// The same rule by many small steps, in view space: right, up and ahead of the eye.
glm::vec3 track_slowly(const orbit::Camera& camera, const orbit::TrackParams& params, const orbit::Target& target,
                       double time) {
    constexpr int steps = 4000;
    glm::dvec3 seen{seen_from(camera, target.position)};
    const glm::dvec3 move = (glm::dvec3{seen_from(camera, later(target, time).position)} - seen) / double{steps};
    const glm::dvec3 closing = 1.0 - glm::exp2(-time / steps / glm::dvec3{params.half_life});
    const auto pull = [&](glm::length_t axis, double home, double scale) {
        double stray = seen[axis] + move[axis] - home;
        stray -= (stray - std::clamp(stray, -params.dead_zone[axis] * scale, params.dead_zone[axis] * scale)) *
                 closing[axis];
        seen[axis] = home + std::clamp(stray, -params.soft_zone[axis] * scale, params.soft_zone[axis] * scale);
    };
    const double slope = std::tan(camera.fov_y / 2.0);
    for (int index = 0; index < steps; ++index) {
        pull(2, camera.distance, camera.distance);
        const double half = (camera.projection == orbit::Projection::perspective ? seen.z : camera.distance) * slope;
        pull(0, params.screen_position.x * half * 16 / 9, half * 16 / 9);
        pull(1, params.screen_position.y * half, half);
    }
    return glm::vec3{seen};
}

orbit::TrackParams any_track_params(Random& random) {
    return {random.in_cube(0.1F) + 0.15F, random.in_cube(0.1F) + 0.1F, random.in_cube(0.15F) + 0.35F,
            random.in_square(0.2F)};
}

orbit::LockOnParams scaled_lock_params() { return {scaled(5), 0.3F, 0.25F, 0.5F, 0.15F, scaled(0.5), scaled(1)}; }

}  // namespace

TEST_CASE("behind a steady runner the lag is speed x half-life / ln 2, at any frame rate") {
    orbit::TrackParams params;
    params.half_life = {0.1F, 0.2F, 0.05F};
    params.soft_zone = glm::vec3{support::infinity()};
    const orbit::Target runner{{0, 0, 0}, scaled(6, -2, 3)};
    for (const int rate : {1, 24, 60, 144, 1000}) {
        orbit::Camera camera = front_camera();
        for (int frame = 0; frame < rate; ++frame) {
            camera = orbit::track(camera, params, {}, later(runner, 1.0 * frame / rate), 1.0 / rate);
        }
        const glm::vec3 lag = params.half_life / std::log(2.0F) * (1.0F - glm::exp2(-1.0F / params.half_life));
        CHECK(within_scaled(camera.target, glm::vec3{6, -2, 3} * (1.0F - lag), 1e-4));
        for (int frame = 0; frame < 8 * rate; ++frame) {
            camera = orbit::track(camera, params, {}, {runner.velocity}, 1.0 / rate);
        }
        CHECK(camera.target == runner.velocity);
    }
}

TEST_CASE("tracking with any zones agrees with many small steps") {
    Random random{1};
    std::vector<orbit::Camera> cameras = many_cameras();
    cameras.resize(64);
    for (const orbit::Camera& start : cameras) {
        const orbit::TrackParams params = any_track_params(random);
        const orbit::Target target{start.target + random.in_cube(scaled(2)), random.in_cube(scaled(15))};
        const glm::vec3 expected = track_slowly(start, params, target, 0.3);
        for (const int frames : {1, 9, 43}) {
            orbit::Camera camera = start;
            for (int frame = 0; frame < frames; ++frame) {
                camera =
                    orbit::track(camera, params, inset_viewport(), later(target, 0.3 * frame / frames), 0.3 / frames);
            }
            CHECK(within(seen_from(camera, later(target, 0.3).position), expected, scaled(0.01)));
        }
    }
}

TEST_CASE("the dead zone moves nothing, a rigid camera holds its edge, and nothing leaves the soft zone") {
    Random random{2};
    for (const orbit::Camera& start : many_cameras()) {
        orbit::TrackParams params = any_track_params(random);
        const orbit::Target teleported{random.in_cube(scaled(50)), random.in_cube(scaled(50))};
        const glm::vec3 there = later(teleported, 0.02).position;
        const orbit::Camera turned = orbit::dolly(orbit::rotate(start, {}, {50, 20}), scaled_orbit_params(), 2.0F);
        const orbit::Camera caught_up = orbit::track(start, turned, params, inset_viewport(), teleported, 0.02);
        const glm::vec2 stray = glm::abs(on_screen(caught_up, inset_viewport(), there) - params.screen_position);
        CHECK(glm::all(glm::lessThan(stray, glm::vec2{params.soft_zone} + 1e-4F)));
        CHECK(std::abs(depth_of(caught_up, there) / turned.distance - 1.0F) < params.soft_zone.z + 1e-4F);

        params.half_life = glm::vec3{0.0F};
        const orbit::Camera rigid = orbit::track(start, params, inset_viewport(), {there}, 0.02);
        const glm::vec2 held = glm::abs(on_screen(rigid, inset_viewport(), there) - params.screen_position);
        CHECK(glm::all(glm::lessThan(held, glm::vec2{params.dead_zone} + 1e-4F)));

        params.dead_zone = params.soft_zone = {0.6F, 0.6F, support::infinity()};
        const orbit::Target pottering{start.target, random.in_cube(scaled(0.2))};
        CHECK(within(orbit::track(start, params, inset_viewport(), pottering, 1.0).target, start.target, scaled(1e-5)));
        CHECK(orbit::track(start, {}, inset_viewport(), teleported, 0.0).target == start.target);
        CHECK(orbit::track(start, {}, {{0, 0}}, teleported, 0.1).target == start.target);
    }
}

TEST_CASE("a camera that turns while it tracks keeps the player's pixel, and agrees across frame rates") {
    Random random{3};
    for (const orbit::Camera& start : many_cameras()) {
        orbit::TrackParams params = any_track_params(random);
        const orbit::Target player{start.target + random.in_cube(scaled(0.3)), random.in_cube(scaled(6))};
        const auto play = [&](int frames, const orbit::Target& target) {
            orbit::Camera camera = start;
            for (int frame = 0; frame < frames; ++frame) {
                const orbit::Camera turned = orbit::rotate(camera, {}, {60.0F / static_cast<float>(frames), 0.0F});
                camera = orbit::track(camera, turned, params, inset_viewport(), later(target, 0.1 * frame / frames),
                                      0.1 / frames);
            }
            return camera;
        };
        CHECK(same_view(play(3, player), play(24, player), 2e-4));
        params.dead_zone = params.soft_zone = glm::vec3{0.9F};
        CHECK(within(seen_from(play(3, {player.position}), player.position), seen_from(start, player.position),
                     scaled(1e-4)));
    }
}

TEST_CASE("recentring waits, eases in and halves the gap by the closed form, in all axes and at any frame rate") {
    const orbit::RecenterParams params{0.45F, 0.25F, 0.5F, 0.6F};
    for (const orbit::Axes axes : all_axes) {
        for (const int rate : {5, 30, 240}) {
            orbit::Camera camera{{0, 0, 0}, degrees(-170), -0.2F};
            camera.axes = axes;
            orbit::Target player;  // The yaw behind it is 90 degrees, 100 away.
            (rate == 30 ? player.velocity : player.forward) = in_axes(axes, scaled(-3, 1, 0));
            player.velocity += rate == 5 ? scaled(1, 2, 3) : glm::vec3{0.0F};
            orbit::Idle idle = orbit::count_idle({9.0}, {0, 1}, 0.1);
            for (int frame = 1; frame <= rate * 6 / 5; ++frame) {
                idle = orbit::count_idle(idle, {0, 0}, 1.0 / rate);
                camera = orbit::recenter(camera, {}, params, idle, player, 1.0 / rate);
                const double time = std::max(1.0 * frame / rate - 0.45, 0.0);
                const double left = std::exp2(-(time < 0.5 ? time * time : time - 0.25) / 0.25);
                CHECK(within(std::remainder(camera.yaw - degrees(90 + 100 * left), 2 * support::pi), 0.0, 1e-5));
                CHECK(within(camera.pitch, 0.6 - 0.8 * left, 1e-5));
            }
        }
    }
}

TEST_CASE("recentring lags a player who turns by the same angle at any frame rate") {
    const orbit::RecenterParams params{0.0F, 0.2F, 0.0F, std::nullopt};
    for (const orbit::Axes axes : all_axes) {
        for (const int rate : {10, 144}) {
            orbit::Camera camera{{0, 0, 0}, 0.0F, 1.0F};
            camera.axes = axes;
            const auto facing = [&](double time) {
                return in_axes(axes, glm::vec3{glm::dvec3{-std::sin(2 * time), 0, -std::cos(2 * time)}});
            };
            const glm::vec3 spin = glm::normalize(glm::cross(facing(0), facing(0.1))) * 2.0F;
            for (int frame = 0; frame < rate; ++frame) {
                camera = orbit::recenter(camera, {}, params, {support::year},
                                         {{}, {}, facing(1.0 * frame / rate), spin}, 1.0 / rate);
            }
            CHECK(within(camera.yaw, 2 - 2 * 0.2 / std::log(2.0) * 31 / 32, 1e-4));
            CHECK(camera.pitch == 1.0F);
            const orbit::Target jumping{{0, 0, 0}, in_axes(axes, {0, 1, 0}), {0, 0, 0}, spin};
            CHECK(orbit::recenter(camera, {}, params, {9.0}, jumping, 1.0).yaw == camera.yaw);
        }
    }
}

TEST_CASE("recentring keeps to the limits, arrives, and can be told never to start") {
    orbit::Params limits;
    limits.min_yaw = -2.5F;
    limits.max_yaw = 2.0F;
    limits.max_pitch = 0.1F;
    orbit::RecenterParams params;
    const orbit::Target player{{0, 0, 0}, {0, 0, 0}, {-std::sin(2.3F), 0.0F, -std::cos(2.3F)}};
    orbit::Camera camera{{0, 0, 0}, -2.4F, 0.0F};
    CHECK(within(orbit::recenter(camera, limits, params, {9.0}, player, 0.4).yaw, -0.2, 1e-5));
    params.delay = support::infinity();
    CHECK(orbit::recenter(camera, limits, params, {support::year}, player, 1.0).yaw == camera.yaw);
    for (int frame = 0; frame < 240 * 12; ++frame) {
        camera = orbit::recenter(camera, limits, {}, {9.0}, player, 1.0 / 240);
    }
    CHECK(glm::vec2{camera.yaw, camera.pitch} == glm::vec2{2.0F, 0.1F});
}

TEST_CASE("recentring never chases a stick that it is told of, nor a player who comes towards the camera") {
    const auto turned = [](glm::vec2 stick, bool is_told) {
        orbit::Camera camera = front_camera();
        orbit::Idle idle{9.0};
        double total = 0.0;
        for (int frame = 0; frame < 6 * 60; ++frame) {
            const orbit::Target player{{0, 0, 0}, orbit::move_direction(camera, stick) * scaled(5)};
            idle = orbit::count_idle(idle, {0, 0}, is_told ? stick : glm::vec2{0.0F}, 1.0 / 60);
            const float before = camera.yaw;
            camera = orbit::recenter(camera, {}, {}, idle, player, 1.0 / 60);
            total += std::abs(std::remainder(camera.yaw - before, 2 * support::pi));
        }
        return total;
    };
    for (const glm::vec2 stick : {glm::vec2{0.02F, -1}, glm::vec2{-0.6F, -0.7F}}) {
        CHECK(turned(stick, false) < 1e-3);
    }
    for (const glm::vec2 stick : {glm::vec2{1, 0}, glm::vec2{-0.1F, 1}, glm::vec2{0, -1}}) {
        CHECK(turned(stick, true) == 0.0);
    }
    // A car says which way it faces, and the camera gets behind it from in front.
    const glm::vec3 ahead{-std::sin(3.0F), 0.0F, -std::cos(3.0F)};
    CHECK(within(orbit::recenter(front_camera(), {}, {}, {9.0}, {{}, ahead * scaled(9), ahead}, 0.4).yaw, 1.5, 1e-5));
}

TEST_CASE("a lock-on comes to rest behind the player, as its settings say") {
    const orbit::LockOnParams params{scaled(6), 0.2F, -0.1F, 0.75F, 0.25F, scaled(0.1), scaled(0.1)};
    for (const orbit::Axes axes : all_axes) {
        orbit::Camera camera = front_camera();
        camera.axes = axes;
        const orbit::Target player{in_axes(axes, scaled(4, 0, 0))};
        const orbit::Target enemy{in_axes(axes, scaled(0, 0, 0))};
        const orbit::Camera halfway = orbit::lock_on(camera, scaled_orbit_params(), params, {}, player, enemy, 0.25);
        CHECK(within(glm::vec2{halfway.yaw, halfway.pitch}, glm::vec2{degrees(90) - 0.1F, 0.2F} / 2.0F, 1e-5));
        CHECK(within_scaled(halfway.target, in_axes(axes, {1, 0, 0}), 1e-5));  // It leads by 3 x 6 / (3 + 6).
        CHECK(within_scaled(halfway.distance, (10 + 6 + 2 * std::cos(0.2) * std::cos(0.1)) / 2, 1e-4));
        const orbit::Camera at_rest = orbit::lock_on(camera, scaled_orbit_params(), params, {}, player, enemy, 9.0);
        CHECK(within_scaled(depth_of(at_rest, player.position), 6.0, 1e-4));
        CHECK(orbit::lock_on(camera, scaled_orbit_params(), params, {}, player, enemy, 0.0).distance ==
              camera.distance);
        const orbit::Target overhead{in_axes(axes, scaled(4, 3, 0))};
        CHECK(orbit::lock_on(halfway, scaled_orbit_params(), params, {}, player, overhead, 1.0).yaw == halfway.yaw);

        orbit::Params limits = scaled_orbit_params();
        limits.max_yaw = 0.5F;
        limits.max_pitch = 0.125F;
        limits.max_distance = scaled(3);
        const orbit::Camera limited = orbit::lock_on(camera, limits, params, {}, player, enemy, 60.0);
        CHECK(glm::vec3{limited.yaw, limited.pitch, limited.distance} == glm::vec3{0.5F, 0.125F, scaled(3)});
    }
}

TEST_CASE(
    "a lock-on keeps both spheres in view in every frame, at any frame rate, and rests no farther off than it must") {
    Random random{4};
    for (const orbit::Camera& start : many_cameras()) {
        orbit::LockOnParams params = scaled_lock_params();
        params.fill = random.between(0.5F, 1.0F);
        const orbit::Viewport viewport{{random.between(300.0F, 1200.0F), 600.0F}};
        const orbit::Target player{random.in_cube(scaled(3)), random.in_cube(scaled(6))};
        const orbit::Target enemy{random.in_cube(scaled(20)), random.in_cube(scaled(10))};
        orbit::LockOnParams rigid = params;
        rigid.half_life = 0.0F;
        const orbit::Camera at_rest =
            orbit::lock_on(start, scaled_orbit_params(), rigid, viewport, {player.position}, {enemy.position}, 0.01);
        orbit::Camera camera = at_rest;
        for (int frame = 0; frame <= 6; ++frame) {
            const bool perspective = camera.projection == orbit::Projection::perspective;
            const glm::vec2 slope =
                glm::vec2{viewport.size.x / 600.0F, 1.0F} * std::tan(camera.fov_y / 2) * params.fill;
            const auto room_for = [&](const orbit::Target& target, float radius) {  // To the nearest side of the view.
                const glm::vec3 seen = seen_from(camera, later(target, frame / 30.0).position);
                const glm::vec2 inside = slope * (perspective ? seen.z : camera.distance) - glm::abs(glm::vec2{seen});
                const glm::vec2 room = perspective ? inside * glm::cos(glm::atan(slope)) : inside;
                return std::min(room.x, room.y) - radius;
            };
            const float depth = depth_of(camera, later(player, frame / 30.0).position);
            const float behind = perspective ? std::min(depth, camera.distance) : camera.distance;
            const float room =
                std::min({room_for(player, scaled(0.5)), room_for(enemy, scaled(1)), behind - scaled(5)});
            CHECK(within_scaled(frame == 0 ? room : std::min(room, 0.0F), 0.0, 1e-4));
            camera = orbit::lock_on(camera, scaled_orbit_params(), params, viewport, later(player, frame / 30.0),
                                    later(enemy, frame / 30.0), 1.0 / 30);
        }
        CHECK(same_view(
            camera, orbit::lock_on(at_rest, scaled_orbit_params(), params, viewport, player, enemy, 7.0 / 30), 1e-3));
    }
}

TEST_CASE("a lock-on eases to a new enemy, with the player in view, and without backing far away") {
    Random random{6};
    const orbit::LockOnParams params = scaled_lock_params();
    for (int trial = 0; trial < 100; ++trial) {
        const glm::vec3 first = trial == 0 ? scaled(0, 0, -6) : random.in_cube(scaled(30)) * glm::vec3{1, 0.2F, 1};
        const glm::vec3 second = trial == 0 ? scaled(14, 0, -4) : random.in_cube(scaled(30)) * glm::vec3{1, 0.2F, 1};
        const auto lock = [&](const orbit::Camera& camera, glm::vec3 enemy, double dt) {
            return orbit::lock_on(camera, scaled_orbit_params(), params, {}, {}, {enemy}, dt);
        };
        const orbit::Camera start = lock(orbit::Camera{{0, 0, 0}, 0.0F, 0.3F, 0.0F, scaled(5)}, first, 9.0);
        const orbit::Camera end = lock(start, second, 9.0);
        const float farthest = std::max(start.distance, end.distance);
        for (const double dt : {1.0 / 60, 1e-3, 1e-4}) {  // It makes at most half a turn, and shifts as far again.
            const double share = 1 - std::exp2(-dt / 0.15);
            CHECK(glm::distance(eye(lock(start, second, dt)), eye(start)) < share * (support::pi + 1) * farthest);
        }
        orbit::Camera camera = start;
        for (int frame = 0; frame < 30; ++frame) {
            camera = lock(camera, second, 1.0 / 30);
            CHECK(shows(orbit::pose_of(camera), glm::vec3{0.0F}));
            CHECK(camera.distance < 1.25F * farthest);
            CHECK((frame < 14 || shows(orbit::pose_of(camera), second)));
        }
    }
}

TEST_CASE("a lock-on eases out from a close camera, and shows a player who has teleported at once") {
    const orbit::Target enemy{scaled(0, 0, -6)};
    const orbit::Camera close{{0, 0, 0}, 0.0F, 0.3F, 0.0F, scaled(2)};
    const auto lock = [&](const orbit::Target& player) {
        return orbit::lock_on(close, scaled_orbit_params(), scaled_lock_params(), {}, player, enemy, 1e-4);
    };
    CHECK(within_scaled(lock({}).distance, 2.0, 0.01));
    CHECK(shows(orbit::pose_of(lock({scaled(40, 0, 30)})), scaled(40, 0, 30)));
}

TEST_CASE("a camera that turns and dollies while it tracks agrees with many small steps") {
    Random random{5};
    std::vector<orbit::Camera> cameras = many_cameras();
    cameras.resize(16);
    for (const orbit::Camera& start : cameras) {
        const orbit::TrackParams params = any_track_params(random);
        const orbit::Target player{start.target + random.in_cube(scaled(1)), random.in_cube(scaled(15))};
        const auto play = [&](int frames) {
            orbit::Camera camera = start;
            const float share = 1.0F / static_cast<float>(frames);
            for (int frame = 0; frame < frames; ++frame) {
                const orbit::Camera moved = orbit::dolly(orbit::rotate(camera, {}, {150.0F * share, 0.0F}),
                                                         scaled_orbit_params(), -4.0F * share);
                camera = orbit::track(camera, moved, params, inset_viewport(), later(player, 0.2 * frame / frames),
                                      0.2 / frames);
            }
            return camera;
        };
        CHECK(same_view(play(1), play(400), 0.01));
    }
}

TEST_CASE("a dolly leaves the player at screen_position, and one who is behind the eye does not push it sideways") {
    orbit::TrackParams params;
    params.screen_position = {0.3F, -0.2F};
    const orbit::Camera closer = orbit::dolly(front_camera(), scaled_orbit_params(), 5.0F);
    const orbit::Target player{scaled(3, -2, 0)};
    const orbit::Camera tracked = orbit::track(front_camera(), closer, params, square_viewport(), player, 0.01);
    CHECK(within(on_screen(tracked, square_viewport(), player.position), params.screen_position, 1e-5));
    params = {};
    params.dead_zone.z = params.soft_zone.z = support::infinity();
    CHECK(within_scaled(orbit::track(front_camera(), params, {}, {scaled(0, 0, 30)}, 0.1).target, {0, 0, 0}, 1e-5));
}

TEST_CASE("recentring with no ramp starts at the very end of its wait") {
    const orbit::RecenterParams params{0.449F, 0.05F, 0.0F, 1.0F};
    CHECK(within(orbit::recenter(front_camera(), {}, params, {0.499}, {}, 0.499).pitch, 0.5, 1e-5));
}

TEST_CASE("recentring and a lock-on go the long way round when the short one is barred, from any start") {
    orbit::Params limits = scaled_orbit_params();
    limits.min_yaw = limits.min_pitch = -2.5F;
    limits.max_yaw = limits.max_pitch = 2.5F;
    orbit::LockOnParams lock_params = scaled_lock_params();
    lock_params.pitch = lock_params.yaw_offset = 2.4F;
    lock_params.half_life = 0.4F;
    const orbit::Target player{{0, 0, 0}, {0, 0, 0}, {-std::sin(2.4F), 0.0F, -std::cos(2.4F)}};
    for (const float start : {-2.5F, -2.9F, degrees(360) - 2.5F}) {
        const orbit::Camera camera{{0, 0, 0}, start, start};
        for (const orbit::Camera& turned :
             {orbit::recenter(camera, limits, {0.0F, 0.4F, 0.0F, 2.4F}, {9.0}, player, 0.4),
              orbit::lock_on(camera, limits, lock_params, {}, player, {scaled(0, 0, -5)}, 0.4)}) {
            CHECK(within(glm::vec2{turned.yaw, turned.pitch}, {-0.05F, -0.05F}, 1e-5));
        }
    }
}

TEST_CASE("a lock-on lags two who move as many small steps do") {
    orbit::LockOnParams params = scaled_lock_params();
    params.enemy_weight = 0.0F;
    const orbit::Target player{{0, 0, 0}, scaled(0, 0, 3)};
    const orbit::Target enemy{scaled(0, 0, -4), scaled(8, 0, 0)};
    constexpr int steps = 5000;
    double yaw = 0.0;
    for (int index = 0; index < steps; ++index) {
        const double time = 0.3 * (index + 0.5) / steps;
        yaw += (std::atan2(-8 * time, 4 + 3 * time) + 0.25 - yaw) * (1.0 - std::exp2(-2.0 / steps));
    }
    const orbit::Camera camera = orbit::lock_on(front_camera(), scaled_orbit_params(), params, {}, player, enemy, 0.3);
    CHECK(within(camera.yaw, yaw, 1e-4));
    CHECK(within_scaled(camera.target.z, 3 * (0.3 - 0.15 / std::log(2.0) * 0.75), 1e-4));
}
