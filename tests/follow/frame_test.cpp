// The add-ons that decide what is drawn: frame, zones and slide.
#include "follow/poses.hpp"

#include <gamefeel/follow/slide.hpp>

namespace {

follow::ViewParams pixel_view(std::optional<follow::Room> room = std::nullopt) {
    return {scaled(320, 180), room, {0, 0}, 0.0F, scaled(1)};
}

// Counts the frames in which the sprite changed its place on the screen, or the view its place in the world.
struct Changes {
    int sprite = 0;
    int view = 0;
    int view_backwards = 0;
};

// Five seconds of a run at a steady velocity, after `warm_up` seconds of it.
Changes watch_run(follow::Camera camera, const follow::Params& params, glm::vec2 velocity, int rate, int warm_up,
                  bool gives_velocity = true) {
    const follow::ViewParams view = pixel_view();
    const float pixel = view.pixel_size / camera.zoom;
    glm::vec2 player{0.0F};
    glm::vec2 last_middle{0.0F};
    glm::vec2 last_place{0.0F};
    Changes changes;
    for (int frame = 0; frame < (warm_up + 5) * rate; ++frame) {
        const glm::vec2 next = player + velocity / static_cast<float>(rate);
        camera = follow::step(camera, params, gives_velocity ? follow::Target{player, velocity} : follow::Target{next},
                              1.0 / rate);
        player = next;
        const glm::vec2 middle = follow::view_position(camera, view, {player});
        const glm::vec2 place = follow::snap(camera, view, player) - middle;
        if (frame > warm_up * rate) {
            changes.sprite += glm::distance(place, last_place) > pixel / 2 ? 1 : 0;
            changes.view += glm::distance(middle, last_middle) > pixel / 2 ? 1 : 0;
            changes.view_backwards += (middle.x - last_middle.x) * glm::sign(velocity.x) < -pixel / 2 ? 1 : 0;
        }
        last_middle = middle;
        last_place = place;
    }
    return changes;
}

follow::Pose shown(const follow::Slide& slide, const follow::Camera& camera, const follow::ViewParams& view) {
    return follow::pose_of(camera, view, {}, slide);
}

}  // namespace

TEST_CASE("at a steady run the sprite keeps its place on the screen") {
    CHECK(watch_run({}, {}, scaled(100, 0), 60, 3).sprite == 0);
    Random random{1};
    for (int trial = 0; trial < 40; ++trial) {
        const follow::Params params{random.uv() * scaled(9), trial % 4 == 0 ? 0.0F : random.between(0, 0.2F),
                                    random.uv() * 0.3F, FLT_MAX, 0.2F};
        const follow::Camera camera{{0, 0}, {0, 0}, static_cast<float>(random.integer(1, 3))};
        const glm::vec2 velocity = glm::sign(random.in_square(1)) * (random.uv() + 0.1F) * scaled(90);
        const Changes changes = watch_run(camera, params, velocity, trial % 2 == 0 ? 30 : 144, 4, trial % 3 != 0);
        CHECK(changes.sprite == 0);
        CHECK(changes.view > 20);
    }
}

TEST_CASE("the view keeps still while the sprite crosses the dead zone, and does not shake as it gathers speed") {
    for (const bool gives_velocity : {true, false}) {
        for (const float half_life : {0.0F, 0.1F}) {
            CHECK(watch_run({scaled(0.3, 0.3)}, {scaled(60, 60), half_life}, scaled(11, -7), 60, 0, gives_velocity)
                      .view == 0);
        }
    }
    CHECK(watch_run({}, {scaled(8.3, 0), 1.0F}, scaled(50, 0), 240, 0).view_backwards == 0);
}

TEST_CASE("a subject exactly on the border between two pixels rounds up, and the view with it") {
    const follow::ViewParams view{{32000, 18000}, {}, {0, 0}, 0.0F, 100.0F};
    for (int pixel = -600; pixel < 600; ++pixel) {
        const glm::vec2 subject{static_cast<float>(100 * pixel + 49)};
        REQUIRE(follow::snap({}, view, subject) == subject + 51.0F);
        REQUIRE(follow::view_position({subject}, view, {subject}) == subject + 51.0F);
    }
}

TEST_CASE("each axis snaps by its own pace") {
    // The subject is drawn 0.4 short, so a view that keeps pace with it is at 0.3, not 0.7.
    for (const glm::vec2 pace : {glm::vec2{1, 0}, glm::vec2{0, 1}}) {
        const follow::Camera camera{scaled(0.7, 0.7), {0, 0}, 1.0F, 0.0F, pace};
        CHECK(within_scaled(follow::view_position(camera, pixel_view(), {scaled(5.4, 5.4)}), 1.0F - pace, 1e-5));
    }
}

TEST_CASE("a view that has come to rest does not move again") {
    Random random{2};
    for (int trial = 0; trial < 60; ++trial) {
        const follow::Params params{random.uv() * scaled(9), 0.02F};
        const glm::vec2 player = scaled(100, -100) + random.in_square(scaled(50));
        const follow::Camera nearly = follow::step({}, params, {player}, 0.4);
        const follow::Camera rested = follow::step(follow::step(nearly, params, {player}, 9.0), params, {player}, 0.1);
        CHECK(follow::view_position(nearly, pixel_view(), {player}) ==
              follow::view_position(rested, pixel_view(), {player}));
    }
}

TEST_CASE("a frame confines, shakes, then snaps, and keeps no room for a shake that is not there") {
    follow::ViewParams view = pixel_view(follow::Room{{0, 0}, scaled(800, 300)});
    view.max_shake_offset = scaled(12, 12);
    view.max_shake_roll = 0.05F;
    CHECK(within_scaled(follow::view_position({scaled(8, 8)}, view, {}), {160, 90}, 1e-4));
    CHECK(within_scaled(follow::view_position({scaled(400, 95), scaled(0.4, 0)}, view, {{}, scaled(3.4, -9)}),
                        {404, 94}, 1e-4));  // The 4 that would pass the side come back.
    CHECK(within_scaled(follow::view_position({scaled(8, 8), {0, 0}, 1.0F, 0.04F}, view, {{}, {0, 0}, 0.06F}),
                        {169, 106}, 1e-4));
    view.pixel_size = 0.0F;
    CHECK(within_scaled(follow::view_position({scaled(400, 150)}, view, {scaled(7.7, 7.7), scaled(3.4, -9)}),
                        {403.4F, 141}, 1e-4));
    CHECK(follow::snap({}, view, scaled(7.7, 7.7)) == scaled(7.7, 7.7));
    CHECK(within_scaled(follow::snap({{0, 0}, {0, 0}, 2.0F}, pixel_view(), scaled(7.7, -1.1)), {7.5F, -1}, 1e-5));
    CHECK(within_scaled(follow::view_position({scaled(400, 150)}, view, {{}, {not_a_number(), 0}}), {400, 150}, 1e-4));
    CHECK(reported("frame"));
}

TEST_CASE("no pose shows anything outside a room that can hold it, or leaves the grid, or zooms with room to spare") {
    Random random{3};
    for (int trial = 0; trial < 2000; ++trial) {
        const follow::Camera camera{random.in_square(scaled(400)), random.in_square(scaled(9)), random.between(0.6F, 3),
                                    random.chance() ? 0.0F : random.between(-4, 4), random.uv()};
        follow::ViewParams view = pixel_view();
        view.size = scaled(random.integer(200, 320), random.integer(100, 180));
        const float pixel = view.pixel_size / camera.zoom;
        const glm::vec2 half =
            follow::half_extent(camera, view) + pixel * 0.51F + random.uv() * scaled(random.chance() ? 20 : 200);
        const glm::vec2 centre = random.in_square(scaled(50));
        view.room = follow::Room{centre - half, centre + half};
        const follow::Frame frame{random.in_square(scaled(400)), random.in_square(scaled(30)),
                                  random.between(-0.2F, 0.2F)};
        const follow::Pose pose = follow::pose_of(camera, view, frame);
        CHECK(outside(pose, *view.room) < scaled(1e-3));
        CHECK(off_grid(pose.position - view.size / camera.zoom / 2.0F, pixel) < 2e-3F);
        CHECK(within(pose.roll, camera.roll + frame.shake_roll, 1e-6));
        CHECK(within(pose.size.x / pose.size.y, view.size.x / view.size.y, 1e-5));
        if (pose.size.x < view.size.x / camera.zoom - scaled(1e-3)) {
            CHECK(outside({centre + frame.shake_offset, pose.roll, pose.size}, *view.room) > -1.03F * pixel);
        } else {
            CHECK(within(pose.size, view.size / camera.zoom, scaled(1e-3)));
            CHECK(pose.position == follow::view_position(camera, view, frame));
        }
    }
    const follow::Pose tight =
        follow::pose_of({}, pixel_view(follow::Room{{0, 0}, scaled(900, 180)}), {{}, scaled(0, 9), 0.1F});
    CHECK(within(outside(tight, {{0, 0}, scaled(900, 180)}), 0.0, scaled(1e-4)));
}

TEST_CASE("in a room that is too small already, a shake shows no more of the outside than the view at rest") {
    for (const glm::vec2 high : {scaled(300, 900), scaled(900, 170)}) {
        const follow::ViewParams view = pixel_view(follow::Room{{0, 0}, high});
        const follow::Camera camera{{0, 0}, {0, 0}, 1.0F, 0.3F};
        const float at_rest = outside(follow::pose_of(camera, view, {}), *view.room);
        for (const float way : {-1.0F, 1.0F}) {
            const follow::Pose pose = follow::pose_of(camera, view, {{}, scaled(8, 8) * way, 0.1F * way});
            CHECK(within(pose.roll, 0.3 + 0.1 * way, 1e-6));
            CHECK(outside(pose, *view.room) < at_rest + scaled(1e-3));
        }
    }
}

TEST_CASE("after a bad view, every way to draw gives the camera's own position") {
    const follow::Camera camera{scaled(1.5, 2), scaled(3, 4)};
    const follow::ViewParams view = pixel_view(follow::Room{{5, 5}, {0, 0}});
    CHECK(follow::view_position(camera, view, {}) == camera.position);
    CHECK(reported("room"));
    CHECK(follow::pose_of(camera, view, {}).position == camera.position);
    CHECK(reported("room"));
    CHECK(shown({{0, 0}, {}, 1.0, 0.5}, camera, view).position == camera.position);
    CHECK(reported("room"));
}

TEST_CASE("world to screen and back") {
    Random random{4};
    for (int trial = 0; trial < 100; ++trial) {
        const follow::Pose pose{random.in_square(scaled(50)), random.between(-4, 4),
                                (random.uv() + 0.5F) * scaled(200)};
        const follow::Viewport viewport{(random.uv() + 0.5F) * 900.0F, random.in_square(99), random.chance()};
        const glm::vec2 uv = random.uv();
        const glm::vec2 pixel = viewport.origin + uv * viewport.size;
        const glm::vec2 point =
            pose.position +
            turned(glm::vec2{uv.x - 0.5F, viewport.y_up ? 0.5F - uv.y : uv.y - 0.5F} * pose.size, pose.roll);
        CHECK(within(follow::pixel_of(pose, viewport, point), pixel, 1e-3));
        CHECK(within(follow::point_under(pose, viewport, pixel), point, scaled(1e-3)));
    }
    CHECK(follow::pixel_of({}, {}, {-160, -90}) == glm::vec2{0, 0});
    CHECK(follow::pixel_of({{0, 0}, 0.0F, {0, 0}}, {}, {5, 5}) == glm::vec2{640, 360});
    CHECK(follow::point_under({{1, 2}}, {{0, 0}}, {5, 5}) == glm::vec2{1, 2});
}

TEST_CASE("a dead zone of 0.4 of the half view keeps the player on the screen at a zoom of 3") {
    const follow::ViewParams view = pixel_view();
    const follow::Camera camera{{0, 0}, {0, 0}, 3.0F};
    const follow::Params params{follow::share_of_view(camera, view, {0.4F, 0.5F}), 0.0F};
    const follow::Pose pose =
        follow::pose_of(follow::step(camera, params, {scaled(500 + 1 / 3.0, -500)}, 0.1), view, {});
    CHECK(within(follow::pixel_of(pose, {}, scaled(500 + 1 / 3.0, -500)), {640 * 1.4F, 360 * 0.5F}, 0.1));
}

TEST_CASE("a share of the view keeps its sign, and counts neither roll nor the room kept for shake") {
    const follow::ViewParams view{scaled(320, 180), {}, scaled(9, 9), 0.2F};
    const follow::Camera camera{{0, 0}, {0, 0}, 2.0F, 0.5F};
    CHECK(within_scaled(follow::share_of_view(camera, view, {-0.25F, 2.0F}), {-20, 90}, 1e-4));
    CHECK(within_scaled(follow::keep_in_view({}, view, scaled(900, -900), {0.5F, 1}).position, {820, -810}, 1e-3));
}

TEST_CASE("the hard limit moves the camera just enough, along the screen's own axes") {
    Random random{5};
    for (int trial = 0; trial < 200; ++trial) {
        const follow::Camera camera{random.in_square(scaled(99)), random.in_square(scaled(30)), random.between(0.5F, 3),
                                    random.between(-4, 4)};
        const glm::vec2 point = random.in_square(scaled(99));
        const glm::vec2 share = random.uv();
        const auto on_screen = [&](const follow::Camera& any) {
            return turned(point - any.position - any.look_ahead, -camera.roll) * camera.zoom / scaled(160, 90);
        };
        CHECK(within(on_screen(follow::keep_in_view(camera, pixel_view(), point, share)),
                     glm::clamp(on_screen(camera), -share, share), 1e-5));
    }
    const follow::Camera pushed = follow::keep_in_view({{0, 0}, {0, 0}, 1.0F, 0.0F, {0.25F, 0.5F}}, pixel_view(),
                                                       scaled(900, 900), {support::infinity(), 1});
    CHECK(within_scaled(pushed.position, {0, 810}, 1e-3));
    CHECK(pushed.pace == glm::vec2{0.25F, 1.0F});
}

TEST_CASE("a map that is scrolled 300 past its edge comes back at once") {
    follow::ViewParams view = pixel_view(follow::Room{{0, 0}, scaled(800, 300)});
    view.max_shake_offset = scaled(5, 0);
    follow::Camera camera = follow::confine({scaled(940, 150), scaled(20, 0)}, view);
    CHECK(within_scaled(follow::view_position(camera, view), {635, 150}, 1e-3));
    CHECK(camera.pace == glm::vec2{0, 1});
    camera.position.x -= scaled(10);
    CHECK(within_scaled(follow::view_position(follow::confine(camera, view), view), {625, 150}, 1e-3));
    CHECK(within_scaled(follow::confine({scaled(0, -50), {0, 0}, 0.25F}, view).position, {400, 150}, 1e-3));
    CHECK(follow::confine({scaled(940, 150)}, pixel_view()).position == scaled(940, 150));
}

TEST_CASE("a slide eases to the next room in its time, on the grid, at any frame rate and whatever the rooms' sizes") {
    for (const double length : {320.0, 9000.0}) {
        for (const int rate : support::frame_rates) {
            follow::ViewParams view = pixel_view(follow::Room{scaled(-length, 0), scaled(0, 180)});
            const follow::Camera camera{scaled(0, 50)};
            follow::Slide slide = follow::begin_slide({}, camera, view, 0.5);
            view.room = follow::Room{{0, 0}, scaled(length, 180)};
            for (int frame = 0; frame <= rate / 2; ++frame) {
                const follow::Pose pose = shown(slide, camera, view);
                const float eased = glm::smoothstep(0.0F, 0.5F, static_cast<float>(frame) / static_cast<float>(rate));
                REQUIRE(within_scaled(pose.position, {320 * eased - 160, 90}, 0.511));
                REQUIRE(off_grid(pose.position, scaled(1)) < 1e-3F);
                REQUIRE(follow::settled(slide) == (frame == rate / 2));
                slide = follow::step(slide, 1.0 / rate);
            }
        }
    }
}

TEST_CASE("a slide begins with no jump, in the middle of another too, and its shake stays inside the rooms") {
    Random random{6};
    for (int trial = 0; trial < 100; ++trial) {
        const follow::Room all{{0, 0}, scaled(2000, 400)};
        follow::ViewParams view{scaled(320, 180), all, scaled(9, 9)};
        follow::Camera camera{{0, 0}, {0, 0}, random.between(1, 2), random.between(-0.1F, 0.1F)};
        follow::Slide slide;
        for (int door = 0; door < 8; ++door) {
            const follow::Frame frame{{}, random.in_square(scaled(30)), random.between(-0.2F, 0.2F)};
            const follow::Pose before = follow::pose_of(camera, view, frame, slide);
            slide = follow::begin_slide(slide, camera, view, random.between(0.1F, 1));
            const glm::vec2 low = random.uv() * scaled(1000, 100);
            view.room = follow::Room{low, low + scaled(340, 220) + random.uv() * scaled(600, 80)};
            camera.position = random.uv() * all.high;
            camera.look_ahead = random.in_square(scaled(30));
            CHECK(within(follow::pose_of(camera, view, frame, slide).position, before.position, scaled(2e-3)));
            CHECK(within(follow::pose_of(camera, view, frame, slide).roll, before.roll, 1e-4));
            slide = follow::step(slide, random.between(0, 0.6F));
            CHECK(outside(follow::pose_of(camera, view, frame, slide), follow::settled(slide) ? *view.room : all) <
                  scaled(2e-3));
        }
        CHECK(within(shown(follow::step(slide, 1.0), camera, view).position, follow::view_position(camera, view, {}),
                     scaled(2e-3)));
    }
}

TEST_CASE("a slide lasts to its last microsecond, and by then shows what the camera does") {
    Random random{7};
    for (int trial = 0; trial < 50; ++trial) {
        const follow::Slide slide = follow::step(follow::begin_slide({}, {}, pixel_view(), 1.0), 1.0 - 1e-6);
        const follow::Camera camera{random.in_square(scaled(99)), random.in_square(scaled(9)), 1.0F, 0.0F, random.uv()};
        const follow::Frame frame{random.in_square(scaled(99))};
        CHECK(!follow::settled(slide));
        CHECK(within(follow::pose_of(camera, pixel_view(), frame, slide).position,
                     follow::view_position(camera, pixel_view(), frame), scaled(1e-4)));
    }
}

TEST_CASE("a slide serves without rooms, as a cut, and for a shake at the edge of the room") {
    const follow::Slide slide = follow::begin_slide({}, {scaled(10, 0), scaled(10.3, 0)}, pixel_view(), 2.0);
    CHECK(within_scaled(shown(follow::step(slide, 1.0), {scaled(100, 40)}, pixel_view()).position, {60, 20}, 1e-4));
    CHECK(within_scaled(follow::pose_of({}, pixel_view(), {scaled(0.6, 0)}, slide).position, {20, 0}, 1e-4));
    CHECK(shown(follow::begin_slide(slide, {}, pixel_view(), 0.0), {}, pixel_view()).position == glm::vec2{0.0F});
    const follow::ViewParams view = pixel_view(follow::Room{{0, 0}, scaled(800, 300)});
    CHECK(within_scaled(follow::pose_of({}, view, {{}, scaled(5, -5)}, {}).position, {165, 95}, 1e-4));
    CHECK(within_scaled(shown({{0, 0}, {}, 1.0, -1.0}, {}, view).position, {160, 90}, 1e-4));
    CHECK(reported("slide"));
}

TEST_CASE("a point pushes the view that a slide leaves just far enough, and never out of the two rooms") {
    follow::ViewParams view = pixel_view(follow::Room{{0, 0}, scaled(320, 180)});
    const follow::Camera camera{scaled(350, 90)};
    const follow::Slide begun = follow::begin_slide({}, camera, view, 1.0);
    view.room = follow::Room{scaled(320, 0), scaled(640, 180)};
    const auto shown_for = [&](glm::vec2 point, double time) {
        return shown(follow::keep_in_view(follow::step(begun, time), camera, view, point), camera, view).position;
    };
    CHECK(within_scaled(shown_for(scaled(300, 50), 0.0), {160, 90}, 1e-4));
    CHECK(within_scaled(shown_for(scaled(350.3, 50), 0.0), {190, 90}, 1e-4));
    CHECK(within_scaled(shown_for(scaled(350, -400), 0.5), {335, 90}, 1e-4));
    CHECK(within_scaled(shown_for(scaled(0, 50), 1.0), {480, 90}, 1e-4));
}
