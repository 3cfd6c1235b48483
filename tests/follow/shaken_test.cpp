// A shake in a room, judged by what is drawn.
#include "follow/poses.hpp"

#include <gamefeel/follow/slide.hpp>
#include <gamefeel/shake.hpp>

namespace {

// What is seen of a steady shake, against the view at rest.
struct Seen {
    glm::vec2 move{0.0F};  // The RMS of the move of the view's middle.
    float roll = 0.0F;     // The RMS of its roll.
    float farthest_out = -FLT_MAX;
    float least_scale = 1.0F;
};

Seen watch_shake(glm::vec2 player, const follow::ViewParams& view, const gf::shake::Params& params) {
    constexpr int frames = 600;
    const follow::Camera camera{player};
    const follow::Pose rest = follow::pose_of(camera, view, {player});
    Seen seen;
    for (int frame = 0; frame < frames; ++frame) {
        const gf::shake::Offset offset = gf::shake::sample({1.0F, frame / 20.0}, params);
        const follow::Pose pose = follow::pose_of(camera, view, {player, offset.position, offset.roll});
        const glm::vec2 move = (pose.position - rest.position) / support::unit();
        seen.move += move * move;
        seen.roll += pose.roll * pose.roll;
        seen.farthest_out = std::max(seen.farthest_out, view.room ? outside(pose, *view.room) : 0.0F);
        seen.least_scale = std::min(seen.least_scale, pose.size.x / rest.size.x);
    }
    seen.move = glm::sqrt(seen.move / float{frames});
    seen.roll = std::sqrt(seen.roll / float{frames});
    return seen;
}

follow::ViewParams view_in(glm::vec2 room_size, double pixel = 0) {
    return {scaled(320, 180), follow::Room{{0, 0}, room_size}, {0, 0}, 0.0F, scaled(pixel)};
}

}  // namespace

TEST_CASE("a shake of 8 is seen in a corner, in a room of one screen, and in a level one screen high") {
    for (const gf::shake::Style style : {gf::shake::Style::smooth, gf::shake::Style::rough}) {
        const gf::shake::Params params{style, scaled(8, 8), 0.05F};
        const Seen mid_room = watch_shake(scaled(640, 360), view_in(scaled(1280, 720)), params);
        for (const glm::vec2 room : {scaled(1280, 720), scaled(320, 180), scaled(1280, 180)}) {
            const Seen seen = watch_shake(scaled(40, 30), view_in(room), params);
            CHECK(seen.move.x > 0.95F * mid_room.move.x);
            CHECK(seen.move.y > 0.95F * mid_room.move.y);
            CHECK(seen.roll == mid_room.roll);
            CHECK(seen.farthest_out < scaled(1e-3));
            CHECK((seen.least_scale < 1.0F) == (room.y < scaled(200)));
        }
    }
}

TEST_CASE("anywhere in any room, a shake moves the view by 70% of what it does with no room") {
    Random random{11};
    float least = FLT_MAX;
    for (int trial = 0; trial < 150; ++trial) {
        const auto spare = [&] { return random.chance() ? 0 : random.integer(0, random.chance() ? 30 : 900); };
        const glm::vec2 room = glm::vec2{glm::ivec2{320 + spare(), 180 + spare()}} * support::unit();
        follow::ViewParams view = view_in(room, random.chance() ? 1 : 0);
        const glm::vec2 player = random.chance() ? random.uv() * room : scaled(160, 90) + random.uv() * scaled(8);
        const gf::shake::Params params{random.chance() ? gf::shake::Style::smooth : gf::shake::Style::rough,
                                       glm::vec2{scaled(random.between(8, 16))}, 0.0F};
        const Seen seen = watch_shake(player, view, params);
        view.room.reset();
        const glm::vec2 share = seen.move / watch_shake(player, view, params).move;
        least = std::min({least, share.x, share.y});
        CHECK(seen.farthest_out < scaled(1e-3));
    }
    MESSAGE("the least share of a shake that is seen: ", least);
    CHECK(least > 0.7F);
}

TEST_CASE("in a room of one screen the view zooms in no more than its shake needs, and that has a bound") {
    const auto pose = [](glm::vec2 offset, float roll, double pixel = 0) {
        return follow::pose_of({}, view_in(scaled(320, 180), pixel), {{}, offset, roll});
    };
    CHECK(within_scaled(pose(scaled(-8, 0), 0).position, {152, 90}, 1e-4));
    CHECK(within_scaled(pose(scaled(-8, 0), 0).size, {304, 171}, 1e-4));
    CHECK(within_scaled(pose({0, 0}, 0.1F).size.y, 180 * 180 / (180 * std::cos(0.1) + 320 * std::sin(0.1)), 1e-4));
    CHECK(within_scaled(pose(scaled(0, 500), 0).position, {160, 108}, 1e-4));
    CHECK(within_scaled(pose(scaled(0, 500), 0).size, {256, 144}, 1e-4));
    CHECK(pose(scaled(0.4, -0.4), 0, 1).size == scaled(320, 180));  // Less than a pixel must not blur the art.
    CHECK(within_scaled(follow::view_position({}, view_in(scaled(320, 180)), {{}, scaled(8, 8)}), {160, 90}, 1e-4));
}

TEST_CASE("a shake may show a margin of spare art, which a view at rest never does") {
    follow::ViewParams view = view_in(scaled(320, 180), 1);
    view.shake_margin = scaled(8, 4);
    CHECK(within_scaled(follow::pose_of({}, view, {}).position, {160, 90}, 1e-4));
    CHECK(within_scaled(follow::view_position({}, view, {{}, scaled(-8, 3)}), {152, 93}, 1e-4));
    CHECK(follow::pose_of({}, view, {{}, scaled(-8, 3)}).size == view.size);
    const Seen seen = watch_shake({0, 0}, view, {gf::shake::Style::rough, scaled(16, 16), 0.05F});
    CHECK(within_scaled(seen.farthest_out, 8, 1e-3));

    view = view_in(scaled(1280, 720));
    view.shake_margin = {scaled(5), support::infinity()};
    CHECK(within_scaled(follow::pose_of({}, view, {{}, scaled(-8, -50)}).position, {158, 40}, 1e-4));
    support::check_ranges(view, {{&view.shake_margin.x, "shake_margin", Allows::zero_to_infinity},
                                 {&view.shake_margin.y, "shake_margin", Allows::zero_to_infinity}});
}

TEST_CASE("a small change of the shake is a small change of what is drawn, in any room") {
    Random random{12};
    for (int trial = 0; trial < 2000; ++trial) {
        follow::ViewParams view = view_in(scaled(300, 170) + random.uv() * scaled(60));
        view.shake_margin = random.chance() ? glm::vec2{0.0F} : random.uv() * scaled(9);
        const follow::Camera camera{random.uv() * view.room->high};
        const float size = random.chance() ? 0.0F : 1.0F;
        const follow::Frame frame{{}, random.in_square(scaled(40)) * size, random.between(-0.2F, 0.2F) * size};
        const follow::Frame next{{}, frame.shake_offset + random.in_square(scaled(0.01)), frame.shake_roll + 1e-5F};
        const follow::Pose pose = follow::pose_of(camera, view, frame);
        CHECK(within(follow::pose_of(camera, view, next).position, pose.position, scaled(0.1)));
        CHECK(within(follow::pose_of(camera, view, next).size, pose.size, scaled(0.1)));
    }
}
