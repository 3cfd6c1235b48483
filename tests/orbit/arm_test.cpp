// The arm of a third-person camera.
#include "orbit/views.hpp"
#include "orbit/yard.hpp"

#include <gamefeel/orbit/third_person.hpp>

namespace {

orbit::Probe probe_of(double length) { return {{0, 0, 0}, {0, 0, 1}, scaled(length)}; }

// A player who moves evenly, with a rigid camera 5 behind them along z.
struct Stroll {
    Boxes walls;
    orbit::ArmParams params{{0, 0}, scaled(0.1)};
    orbit::Camera wanted{{0, 0, 0}, 0.0F, 0.0F, 0.0F, scaled(5)};
    orbit::Arm arm;
    float longest_move = 0.0F;
    double hidden_time = 0.0;

    void add_wall(double left, double right, double front, double back) {
        walls.add(scaled(left, -9, front), scaled(right, 9, back));
    }
    [[nodiscard]] orbit::Camera shown() const { return orbit::arm_camera(arm, params, wanted); }

    void walk(double speed, int frames, double dt = 1.0 / 60) {
        const glm::vec3 velocity = in_axes(wanted.axes, scaled(speed, 0, 0));
        for (int frame = 0; frame < frames; ++frame) {
            const orbit::Camera before = wanted;
            const glm::vec3 last_eye = eye(shown());
            wanted.target += velocity * static_cast<float>(dt);
            arm = orbit::step(arm, params, before, wanted, {}, {before.target, velocity}, walls, dt);
            longest_move = std::max(longest_move, glm::distance(eye(shown()), last_eye) / scaled(1));
            hidden_time += walls.hides(wanted.target, eye(shown())) ? dt : 0.0;
            CHECK(walls.gap_to(eye(shown())) > near_corner());
        }
    }
};

// The sphere cast for an upright round pillar at the origin.
std::optional<float> hit_round_pillar(const orbit::Probe& probe, float radius) {
    const glm::dvec2 from{probe.origin.x, probe.origin.z};
    const glm::dvec2 way{probe.direction.x, probe.direction.z};
    const double reach = radius + probe.radius;
    const double outside = glm::dot(from, from) - reach * reach;
    const double closing = -glm::dot(from, way);
    const double discriminant = closing * closing - glm::dot(way, way) * outside;
    if (outside < 0.0) {
        return 0.0F;
    }
    if (closing <= 0.0 || discriminant < 0.0) {
        return std::nullopt;
    }
    return static_cast<float>(outside / (closing + std::sqrt(discriminant)));
}

// A player runs round a pillar at 5 a second for 2 s, while the view widens by `widening` radians a second. Gives the
// top speed of the eye, which would like to be 5 behind them.
double top_speed_round_pillar(Random& random, int rate, float widening) {
    const float radius = scaled(random.between(0.1F, 1.5F));
    const float lap_radius = radius + scaled(random.between(0.25F, 0.5F));
    const float turn_rate = scaled(random.chance() ? 5 : -5) / lap_radius;
    const auto place_at = [&](float time) {
        return glm::vec3{std::sin(turn_rate * time), 0.0F, std::cos(turn_rate * time)} * lap_radius;
    };
    const auto cast = [&](const orbit::Probe& probe) { return hit_round_pillar(probe, radius); };
    const orbit::ArmParams params{{0, 0}, scaled(0.1)};
    const float dt = 1.0F / static_cast<float>(rate);
    orbit::Camera wanted{place_at(0.0F), random.between(-1.0F, 1.0F), random.between(0.0F, 0.6F), 0.0F, scaled(5)};
    orbit::Arm arm;
    float longest_move = 0.0F;
    for (int frame = 1; frame <= 2 * rate; ++frame) {
        const orbit::Camera before = wanted;
        const glm::vec3 last_eye = eye(orbit::arm_camera(arm, params, before));
        wanted.target = place_at(static_cast<float>(frame) * dt);
        wanted.fov_y += widening * dt;
        const orbit::Target player{before.target, (wanted.target - before.target) / dt};
        arm = orbit::step(arm, params, before, wanted, {}, player, cast, dt);
        const glm::vec3 new_eye = eye(orbit::arm_camera(arm, params, wanted));
        longest_move = std::max(longest_move, glm::distance(new_eye, last_eye) / scaled(1));
        CHECK(std::hypot(new_eye.x, new_eye.z) > radius + near_corner());
    }
    return longest_move / dt;
}

}  // namespace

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

TEST_CASE("an arm that a wall holds at 2 stays there when the wanted distance drops to 2.2") {
    for (const double dt : {0.0, 1.0 / 60}) {
        orbit::Arm arm = orbit::step({}, {}, probe_of(5), scaled(2), dt);
        arm = orbit::step(arm, {}, probe_of(2.2), scaled(2), dt);
        CHECK(within(arm.extension * 2.2, 2.0, 1e-5));
        CHECK(within(orbit::step(arm, {}, probe_of(9), scaled(2), dt).extension * 9.0, 2.0, 1e-5));
        CHECK(orbit::step(arm, {}, probe_of(1), std::nullopt, dt).extension == 1.0F);
    }
}

TEST_CASE("under any zooms and walls the arm is never shorter than it was, or than they make it") {
    Random random{1};
    orbit::Arm arm;
    orbit::Arm unblocked;
    float length = 5.0F;
    for (int frame = 0; frame < 3000; ++frame) {
        const float wanted = random.between(1.0F, 9.0F);
        const float wall = random.chance() ? random.between(0.0F, 9.0F) : 99.0F;
        const double dt = random.chance() ? random.between(0.0F, 0.05F) : 0.0;
        arm = orbit::step(arm, {}, probe_of(wanted), scaled(wall), dt);
        CHECK(arm.extension * wanted >= std::min({length, wanted, wall}) - 1e-5F);
        length = arm.extension * wanted;
        CHECK(length <= std::min(wanted, wall) + 1e-5F);
        unblocked = orbit::step(unblocked, {}, probe_of(wanted), random.chance() ? FLT_MAX : support::infinity(), dt);
        CHECK(unblocked.extension == 1.0F);
    }
}

TEST_CASE("the arm follows a wall that recedes evenly, or jumps, by the closed form") {
    orbit::ArmParams params;
    params.half_life = 0.25F;
    const double lag = 0.25 / std::log(2.0);
    for (const int rate : {30, 240}) {
        orbit::Arm ramped = orbit::step({}, params, probe_of(10), scaled(1), 0.1);
        orbit::Arm jumped = ramped;
        for (int frame = 1; frame <= rate; ++frame) {
            ramped = orbit::step(ramped, params, probe_of(10), scaled(1.0 + 6.0 * frame / rate), 1.0 / rate);
            jumped = orbit::step(jumped, params, probe_of(10), scaled(9), 1.0 / rate);
        }
        CHECK(within(ramped.extension * 10.0, 7.0 - 6.0 * lag * 15 / 16, 1e-3));  // Its first frame counts as a jump.
        CHECK(within(jumped.extension * 10.0, 8.5, 1e-4));
        for (int frame = 0; frame < 8 * rate; ++frame) {
            jumped = orbit::step(jumped, params, probe_of(10), std::nullopt, 1.0 / rate);
        }
        CHECK(jumped.extension == 1.0F);
    }
}

TEST_CASE("an arm that is set to cut meets a post that passes between two frames") {
    // The player runs along x at 10 a second. The post is 2 behind, from x = 0.52 to 0.6.
    int casts = 0;
    const auto cast = [&](const orbit::Probe& probe) {
        ++casts;
        return probe.origin.x > scaled(0.52) && probe.origin.x < scaled(0.6) ? scaled(2) : support::infinity();
    };
    const auto run = [&](int rate, float probe_rate) {
        orbit::ArmParams params;
        params.probe_rate = probe_rate;
        params.draw_in_speed = support::infinity();
        orbit::Arm arm;
        orbit::Camera camera = front_camera();
        casts = 0;
        for (int frame = 1; frame <= rate / 5; ++frame) {
            const orbit::Camera before = camera;
            camera.target.x = scaled(10.0 * frame / rate);
            const auto dt = static_cast<double>(1.0F / static_cast<float>(rate));
            arm = orbit::step(arm, params, before, camera, {}, {before.target, scaled(10, 0, 0)}, cast, dt);
        }
        return arm.extension;
    };
    for (const int rate : {5, 30, 145, 240}) {  // It eases out from 0.06 s on, which is found to within 0.13 ms.
        CHECK(within(run(rate, 240.0F), 1.0 - 0.8 * std::exp2(-(0.2 - 0.06) / 0.2), 2.5e-4));
        CHECK(casts == (rate == 145 ? 58 : 48) + 2 * 5);
    }
    CHECK(run(30, 0.0F) == 1.0F);
    CHECK(casts == 6);
}

TEST_CASE("an arm that casts for itself draws the eye in towards the player, who keeps the same pixel") {
    Random random{2};
    const orbit::ArmParams params{scaled(0.6, 0.3), scaled(0.2)};
    for (const orbit::Camera& camera : many_cameras()) {
        const orbit::Target player{camera.target + random.in_cube(scaled(1)), random.in_cube(scaled(3))};
        orbit::Probe last;
        const auto cast = [&](const orbit::Probe& probe) {
            last = probe;
            return std::optional<float>{scaled(1.5)};
        };
        const orbit::Arm arm = orbit::step({}, params, camera, camera, inset_viewport(), player, cast, 0.02);
        const glm::vec3 head = player.position + player.velocity * 0.02F;
        const orbit::Camera unblocked = orbit::arm_camera({}, params, camera);
        const orbit::Camera shown = orbit::arm_camera(arm, params, camera);
        CHECK(within(last.origin, head, scaled(1e-5)));
        CHECK(within(last.origin + last.direction * last.length, orbit::eye(unblocked), scaled(1e-4)));
        CHECK(within(orbit::eye(shown), head + last.direction * scaled(1.5), scaled(1e-4)));
        CHECK(within(drawn_at(shown, inset_viewport(), head), drawn_at(unblocked, inset_viewport(), head), 0.02));
        const float half_height = std::tan(camera.fov_y / 2);
        CHECK(within_scaled(last.radius, 0.2 * glm::length(glm::vec3{half_height * 16 / 9, half_height, 1}), 1e-5));
    }
    const auto broken = [](const orbit::Probe& /*probe*/) { return -support::infinity(); };
    CHECK(orbit::step({0.5F}, params, front_camera(), front_camera(), {}, {}, broken, 0.1).extension == 0.5F);
    CHECK(reported("hit_distance"));
}

TEST_CASE("a post passes in front of the eye if that takes less than pass_time") {
    for (const float pass_time : {0.5F, 0.2F}) {
        Stroll stroll;
        stroll.params.pass_time = pass_time;
        stroll.add_wall(1, 1.8, 1, 2);  // With the probe's sphere it takes 0.28 s to pass.
        stroll.walk(4, 60);
        CHECK((stroll.longest_move < 4.001F / 60) == (pass_time == 0.5F));
        CHECK((pass_time != 0.5F || within(stroll.hidden_time, 0.2, 0.02)));
    }
}

TEST_CASE("the eye flies in past a long wall at draw_in_speed, and turns to keep the player in the middle") {
    for (const orbit::Axes axes : all_axes) {
        for (const float rate : {3.5F, 2.0F}) {
            Stroll stroll;
            stroll.walls.axes = stroll.wanted.axes = axes;
            stroll.params.draw_in_speed = rate;
            stroll.add_wall(1, 99, 1, 9);
            for (int frame = 0; frame < 90; ++frame) {
                stroll.walk(2, 1);
                CHECK(within(on_screen(stroll.shown(), {}, stroll.wanted.target), {0, 0}, 1e-3));
            }
            CHECK(within(stroll.longest_move * 60, std::hypot(5 * rate, 2.0F), 0.1));
            CHECK(within(eye(stroll.shown()), in_axes(axes, scaled(3, 0, 1 - 0.1545)), scaled(1e-3)));
        }
    }
}

TEST_CASE("the eye comes round a pillar that the player stops behind, and waits in a pause") {
    Stroll stroll;
    stroll.add_wall(1, 2.4, 1, 2);
    stroll.walk(5, 20);
    for (int pause = 0; pause < 3; ++pause) {
        const orbit::Camera hidden = stroll.shown();
        CHECK(stroll.walls.hides(stroll.wanted.target, eye(hidden)));
        stroll.walk(0, 1, 0.0);
        CHECK(same_view(stroll.shown(), hidden, 1e-5));
        stroll.walk(0, 1);
    }
    stroll.walk(0, 30);
    CHECK(stroll.longest_move < 0.5F);
    CHECK(within_scaled(stroll.shown().distance, 1 - 0.1545, 1e-3));
}

TEST_CASE("the eye follows a player round and round a pillar without a cut, also while the view widens") {
    const double top_speed = 3.5 * 5 + 5;  // The draw-in rate times the arm, and the player's own speed.
    Random random{3};
    for (const float widening : {0.0F, 0.15F}) {
        for (const int rate : {60, 480}) {
            for (int trial = 0; trial < 20; ++trial) {
                CAPTURE(widening);
                CHECK(top_speed_round_pillar(random, rate, widening) < 1.01 * top_speed);
            }
        }
    }
}

TEST_CASE("the eye cuts when a door shuts it out, and after a teleport") {
    Stroll shut_out;
    shut_out.walk(0, 1);
    shut_out.add_wall(-99, 99, 2, 2.1);
    shut_out.walk(0, 1);
    CHECK(within_scaled(shut_out.shown().distance, 2 - 0.1545, 1e-3));

    Stroll teleported;
    teleported.add_wall(20, 22, 2, 2.1);
    teleported.walk(0, 1);
    teleported.wanted.target = scaled(21, 0, 0);
    teleported.walk(0, 1);
    CHECK(within_scaled(eye(teleported.shown()), {21, 0, 2 - 0.1545F}, 1e-3));
}

TEST_CASE("a view from straight above does not spin while the eye comes in under a roof") {
    Stroll stroll;
    stroll.wanted.pitch = degrees(90);
    stroll.walls.add(scaled(1, 3, -99), scaled(99, 3.2, 99));
    for (int frame = 0; frame < 60; ++frame) {
        stroll.walk(2, 1);
        CHECK(within(stroll.shown().yaw, 0.0, 0.01));
        CHECK(shows(orbit::pose_of(stroll.shown()), stroll.wanted.target));
    }
    CHECK(stroll.longest_move < 0.5F);
    CHECK(within_scaled(stroll.shown().distance, 3 - 0.1545, 1e-3));
}

TEST_CASE("movement ignores roll, and keeps the length of a part tilt") {
    const orbit::Camera rolled{{0, 0, 0}, degrees(90), 1.0F, 1.0F};
    CHECK(within(orbit::move_direction(rolled, {0.3F, 0.4F}), {-0.4F, 0.0F, -0.3F}, 1e-6));
}

TEST_CASE("both steps ease out by their half_life towards a wall that closes in, by the closed form") {
    orbit::ArmParams params;
    params.half_life = 0.5F;
    params.probe_rate = 30.0F;
    const auto wall = [](const orbit::Probe& probe) { return scaled(9) - probe.origin.x; };
    const auto move = [&](const orbit::Arm& arm, bool casts, double x, double dt) {  // At 4 a second.
        const orbit::Camera before{scaled(x - 4 * dt, 0, 0), 0.0F, 0.0F, 0.0F, scaled(10)};
        orbit::Camera camera = before;
        camera.target.x = scaled(x);
        const orbit::Probe probe = orbit::arm_probe(camera, params, {});
        return casts ? orbit::step(arm, params, before, camera, {}, {before.target, scaled(4, 0, 0)}, wall, dt)
                     : orbit::step(arm, params, probe, wall(probe), dt);
    };
    for (const bool casts : {false, true}) {
        orbit::Arm arm = move(move({}, casts, -0.4, 0.1), casts, 0.0, 0.1);
        arm.extension = 0.1F;
        for (int frame = 1; frame <= 5; ++frame) {
            arm = move(arm, casts, 0.4 * frame, 0.1);
        }
        CHECK(within(arm.extension * 10.0, 7.0 - 8.0 / 2 + 4 * 0.5 / std::log(2.0) / 2, 1e-4));
    }
}

TEST_CASE("an arm stays between nothing and its length, and looks for no corner in a pause or at the start") {
    CHECK(orbit::step({}, {}, probe_of(5), scaled(-1), 0.0).extension == 0.0F);
    CHECK(orbit::arm_camera({2.0F}, {}, front_camera()).distance == scaled(10));
    int casts = 0;
    const auto cast = [&](const orbit::Probe& /*probe*/) { return scaled(++casts); };
    orbit::Arm arm = orbit::step({}, {}, front_camera(), front_camera(), {}, {}, cast, 0.001);
    arm = orbit::step(arm, {}, front_camera(), front_camera(), {}, {}, cast, 0.0);
    CHECK(casts == 2);
    // With the player at the eye there is nothing to cast.
    const orbit::Target at_eye{scaled(0, 0, 10)};
    CHECK(orbit::step(arm, {}, front_camera(), front_camera(), {}, at_eye, cast, 0.1).extension == arm.extension);
    CHECK(casts == 2);
}
