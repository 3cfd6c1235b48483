// Poses, their blends, and transitions between them.
#include "orbit/views.hpp"

#include <gamefeel/orbit/motion.hpp>
#include <gamefeel/orbit/transition.hpp>

#include <glm/gtc/quaternion.hpp>

namespace {

orbit::Pose pose_at(double x, float yaw = 0.0F, float pitch = 0.0F, float roll = 0.0F) {
    orbit::Pose pose = orbit::pose_of({{0, 0, 0}, yaw, pitch, roll});
    pose.position = scaled(x, 0, 0);
    return pose;
}

float angle_between(const orbit::Pose& first, const orbit::Pose& second) {
    const glm::quat turn = first.orientation * glm::conjugate(second.orientation);
    return 2.0F * std::atan2(glm::length(glm::vec3{turn.x, turn.y, turn.z}), std::abs(turn.w));
}

double eased(double share) { return share >= 1 ? 1 : share * share * (3 - 2 * share); }

}  // namespace

TEST_CASE("a pose has its camera's view and lens, and gives the camera back, at the poles too") {
    Random random{1};
    for (orbit::Camera camera : many_cameras()) {
        const bool at_pole = random.chance();
        camera.pitch = at_pole ? std::copysign(degrees(90), camera.pitch) : camera.pitch;
        orbit::Pose pose = orbit::pose_of(camera);
        CHECK(pose.position == orbit::eye(camera));
        CHECK(pose.orientation == orbit::orientation(camera));
        pose.orientation *= random.chance() ? -3.0F : 1.0F;
        CHECK(same_view(pose, camera, 1e-4));
        const orbit::Camera back = orbit::camera_of(pose);
        CHECK(same_view(back, camera, 1e-4));
        CHECK(within(back.target, camera.target, scaled(1e-4)));
        CHECK(within(back.roll, at_pole ? 0.0F : camera.roll, 1e-5));
        CHECK((back.fov_y == camera.fov_y && back.projection == camera.projection && back.axes == camera.axes));
    }
}

TEST_CASE("a blend of poses goes in a straight line, and mixes the lens") {
    orbit::Pose from = orbit::pose_of(orbit::look_at({}, scaled(0, 2, 5), scaled(0, 1.7, 0)));
    orbit::Pose to = orbit::pose_of(orbit::look_at({}, scaled(2, 2, 5), scaled(60, 10, -60)));
    for (const float share : {-1.0F, 0.0F, 0.1F, 0.5F, 0.9F, 1.0F, 2.0F}) {
        CHECK(within_scaled(orbit::blend(from, to, share).position, {2 * std::clamp(share, 0.0F, 1.0F), 2, 5}, 1e-4));
    }
    from.fov_y = 1.0F;
    to.fov_y = 0.6F;
    from.distance = scaled(1);
    to.distance = scaled(16);
    to.projection = orbit::Projection::orthographic;
    const orbit::Pose mixed = orbit::blend(from, to, 0.25F);
    CHECK(within(mixed.fov_y, 0.9, 1e-6));
    CHECK(within_scaled(mixed.distance, 2.0, 1e-5));
    CHECK(mixed.projection == to.projection);
}

TEST_CASE("between level poses, yaw and pitch go evenly and the horizon stays level, even from pole to pole") {
    Random random{2};
    for (orbit::Camera from : many_cameras()) {
        from.roll = 0.0F;
        from.pitch = random.chance() ? std::copysign(degrees(90), from.pitch) : from.pitch;
        const float turn = random.between(-3.1F, 3.1F);
        orbit::Camera to = from;
        to.yaw += turn;
        to.pitch = random.chance() ? -from.pitch : random.between(-1.5F, 1.5F);
        orbit::Camera expected = from;
        expected.yaw += 0.3F * turn;
        expected.pitch += 0.3F * (to.pitch - from.pitch);
        orbit::Pose end = orbit::pose_of(to);
        end.orientation *= random.chance() ? -1.0F : 1.0F;
        CHECK(angle_between(orbit::blend(orbit::pose_of(from), end, 0.3F), orbit::pose_of(expected)) < 1e-4F);
    }
    CHECK(angle_between(orbit::blend(pose_at(0, 1, 0, 0.2F), pose_at(0, 1, 0, 1.0F), 0.25F), pose_at(0, 1, 0, 0.4F)) <
          1e-5F);
}

TEST_CASE("a blend of any two orientations has no jump on the way or at its ends") {
    Random random{3};
    const auto any_pose = [&] {
        const glm::vec3 angles = random.in_cube(3.2F);
        return pose_at(0, angles.x, angles.y, angles.z);
    };
    for (int trial = 0; trial < 100; ++trial) {
        const std::array<orbit::Pose, 2> ends{any_pose(), any_pose()};
        const float most = 1.5F * angle_between(ends[0], ends[1]) / 20.0F;
        for (int index = 0; index < 20; ++index) {
            const auto share = static_cast<float>(index) / 20.0F;
            CHECK(angle_between(orbit::blend(ends[0], ends[1], share), orbit::blend(ends[0], ends[1], share + 0.05F)) <
                  most);
        }
    }
}

TEST_CASE("a shake moves and turns the picture alike under all axes, and none changes nothing") {
    Random random{11};
    for (const orbit::Camera& camera : many_cameras()) {
        const glm::vec3 offset = random.in_cube(scaled(0.3));
        const glm::quat rotation{random.in_cube(0.1F)};
        const orbit::Pose pose = orbit::pose_of(camera);
        const orbit::Pose shaken = orbit::with_shake(pose, offset, rotation);
        const glm::vec3 point = random.in_cube(scaled(5));
        const glm::vec3 ahead_to_back{1, 1, -1};
        const glm::vec3 expected = glm::inverse(rotation) * (seen_from(pose, point) * ahead_to_back - offset);
        CHECK(within(seen_from(shaken, point) * ahead_to_back, expected, scaled(1e-4)));
        CHECK(shaken.fov_y == pose.fov_y);
        const orbit::Pose still = orbit::with_shake(pose, {0, 0, 0}, orbit::Pose{}.orientation);
        CHECK((still.position == pose.position && still.orientation == pose.orientation));
    }
    CHECK(orbit::with_shake(pose_at(1), {1, 1, 1}, glm::quat{0.0F, glm::vec3{0.0F}}).position == scaled(1, 0, 0));
    CHECK(reported("quaternion"));
}

TEST_CASE("an interrupted transition plays on underneath, between shots that all move, at any frame rate") {
    struct Shot : orbit::Pose {
        int priority;
    };
    const auto shots_at = [](double time) {
        return std::vector<Shot>{{pose_at(time), 0}, {pose_at(10 - 2 * time), 1}, {pose_at(time * time - 5), 2}};
    };
    for (const int rate : {10, 30, 240}) {
        orbit::Transition transition;
        for (int frame = 0; frame < 2 * rate; ++frame) {
            const bool interrupted = frame >= rate / 2;
            transition = orbit::switch_to(transition, shots_at(1.0 * frame / rate), interrupted ? 2 : 1,
                                          interrupted ? 1.25 : 1.0);
            const double time = (frame + 1.0) / rate;
            transition = orbit::step(transition, shots_at(time), 1.0 / rate);
            const double first = time + (10 - 3 * time) * eased(time);
            const double second = first + (time * time - 5 - first) * eased(std::max(time - 0.5, 0.0) / 1.25);
            CHECK(within_scaled(orbit::sample(transition, shots_at(time)).position.x, second, 1e-5));
            CHECK((std::abs(time - 1.75) < 1e-6 || orbit::settled(transition) == (time > 1.75)));
        }
        CHECK(transition.shot == 2);
        const orbit::Transition cut =
            orbit::switch_to(orbit::switch_to(transition, shots_at(0), 0, 1.0), shots_at(0), 1, 0.0);
        CHECK(orbit::settled(cut));
        CHECK(orbit::sample(cut, shots_at(0)).position == scaled(10, 0, 0));
        CHECK(orbit::switch_to(cut, shots_at(0), 3, 1.0).shot == 1);
        CHECK(reported("no shot"));
    }
}

TEST_CASE("a transition keeps its way round while one end turns past half a turn from the other") {
    for (const bool rolls : {false, true}) {
        const auto turned_by = [&](float angle) {
            return pose_at(0, rolls ? 0.0F : angle, 0.0F, rolls ? angle : 0.0F);
        };
        std::array<orbit::Pose, 2> shots{pose_at(0), turned_by(3.1F)};
        orbit::Transition transition = orbit::switch_to({}, shots, 1, 1.0);
        for (int frame = 1; frame < 30; ++frame) {
            const float angle = 3.1F + static_cast<float>(frame) * (rolls ? 0.07F : 0.3F);
            shots[1] = turned_by(angle);
            transition = orbit::step(transition, shots, 1.0 / 30);
            const orbit::Pose expected = turned_by(angle * static_cast<float>(eased(frame / 30.0)));
            CHECK(angle_between(orbit::sample(transition, shots), expected) < 1e-4F);
        }
    }
}

TEST_CASE("no switch makes a jump, however many come at once, and the last shot is reached") {
    Random random{4};
    std::array<orbit::Pose, 5> shots{};
    orbit::Transition transition;
    orbit::Pose before;
    for (int frame = 0; frame < 3000; ++frame) {
        for (std::size_t index = 0; index < shots.size(); ++index) {
            const float angle = static_cast<float>(index) * 1.3F +
                                static_cast<float>(frame) * 0.002F * (2.0F - static_cast<float>(index));
            shots.at(index) = pose_at(5 * std::sin(angle), angle, 0.8F * std::cos(2 * angle));
        }
        transition = orbit::step(transition, shots, 0.002);
        const orbit::Pose shown = orbit::sample(transition, shots);
        CHECK((frame == 0 ||
               (glm::distance(shown.position, before.position) < scaled(0.25) && angle_between(shown, before) < 0.1F)));
        if (frame % 20 == 0) {
            transition = orbit::switch_to(transition, shots, random.bits() % 5, random.between(0.3F, 1.0F));
            CHECK(same_view(orbit::sample(transition, shots), shown, 1e-4));
        }
        before = shown;
    }
    CHECK(orbit::sample(orbit::step(transition, shots, 1.0), shots).position == shots.at(transition.shot).position);
}

TEST_CASE("a shake about one axis alone turns a pose") {
    for (const glm::vec3 axis : {glm::vec3{1, 0, 0}, glm::vec3{0, 1, 0}, glm::vec3{0, 0, 1}}) {
        const orbit::Pose shaken = orbit::with_shake(pose_at(0, 1), {0, 0, 0}, glm::angleAxis(-0.1F, axis));
        CHECK(within(angle_between(shaken, pose_at(0, 1)), 0.1, 1e-5));
    }
}

TEST_CASE("a short blend that ends puts an end to the longer ones under it") {
    const std::array<orbit::Pose, 3> shots{pose_at(0), pose_at(1), pose_at(2)};
    const orbit::Transition transition = orbit::switch_to(orbit::switch_to({}, shots, 1, 9.0), shots, 2, 0.1);
    CHECK(orbit::settled(orbit::step(transition, shots, 0.1)));
}
