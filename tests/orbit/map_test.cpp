// The map camera, judged by where the ground is drawn.
#include "orbit/views.hpp"
#include "support/settings.hpp"

#include "cameras/map.hpp"

namespace map_tests {

glm::vec3 up_of(const orbit::Camera& camera) { return in_axes(camera.axes, {0, 1, 0}); }
float height_of(const orbit::Camera& camera, glm::vec3 point) { return glm::dot(up_of(camera), point); }

orbit::Camera map_view(double distance, float pitch = orbit::Camera{}.pitch) {
    return {scaled(0, 0, 0), 0.0F, pitch, 0.0F, scaled(distance)};
}

// The ground at a pixel, from the inverse of the matrices that draw it. Nothing unless the eye's height is at least
// `slope` times the ground's depth, which in an orthographic view counts as that of the target.
std::optional<glm::vec3> unproject(const orbit::Camera& camera, const orbit::Viewport& viewport, glm::vec2 pixel,
                                   float slope = 0.15F) {
    const glm::dmat4 projection{orbit::projection_matrix(camera, viewport, camera.distance / 2, camera.distance,
                                                         orbit::DepthRange::zero_to_one)};
    const glm::dmat4 to_world = glm::inverse(projection * glm::dmat4{orbit::view_matrix(camera)});
    const glm::dvec2 clip = ((pixel - viewport.origin) / viewport.size * 2.0F - 1.0F) * glm::vec2{1, -1};
    const auto at_depth = [&](double depth) {
        const glm::dvec4 point = to_world * glm::dvec4{clip, depth, 1.0};
        return glm::dvec3{point} / point.w;
    };
    const glm::dvec3 up = up_of(camera);
    const glm::dvec3 way = at_depth(1) - at_depth(0);
    if (std::abs(glm::dot(up, way)) < 1e-9 * camera.distance) {
        return std::nullopt;
    }
    const glm::vec3 point =
        at_depth(0) + way * glm::dot(up, glm::dvec3{camera.target} - at_depth(0)) / glm::dot(up, way);
    const float depth = camera.projection == orbit::Projection::perspective ? depth_of(camera, point) : camera.distance;
    const float height = std::abs(height_of(camera, orbit::eye(camera) - camera.target));
    const bool is_held = depth > 0.0F && height >= slope * std::max(depth, camera.distance);
    return is_held ? std::optional{point} : std::nullopt;
}

glm::vec2 any_pixel(Random& random, const orbit::Viewport& viewport) {
    return viewport.origin + random.uv() * viewport.size;
}
orbit::Fingers fingers_at(glm::vec2 middle, glm::vec2 half_span) { return {middle - half_span, middle + half_span}; }

orbit::MapParams square_map(orbit::Axes axes, double half_side) {
    const glm::vec3 corner = glm::abs(in_axes(axes, scaled(half_side, 0, half_side)));
    return {-corner, corner};
}
bool is_in(const orbit::MapParams& map, glm::vec3 point) { return glm::clamp(point, map.low, map.high) == point; }

TEST_CASE("a long drag and a deep zoom leave a map's target on the ground, and its eye above it") {
    const orbit::Params params = scaled_orbit_params();
    const orbit::Camera start = map_view(50);
    const auto ground_ahead = [&](double row) {  // Of the eye, by the angle of the pixel's ray.
        return 50 * std::sin(start.pitch) / std::tan(start.pitch + std::atan((row - 360) / 360 * std::tan(0.5236)));
    };
    const orbit::Camera dragged = orbit::drag_map(start, params, {}, {}, {640, 660}, {640, 60});
    CHECK(within_scaled(dragged.target, {0, 0, ground_ahead(60) - ground_ahead(660)}, 2e-3));
    CHECK(orbit::eye(dragged).y == orbit::eye(start).y);

    const orbit::Camera zoomed = orbit::dolly_map(start, params, {}, {}, {640, 650}, 10.0F);
    const double left = std::pow(0.9, 10);
    CHECK(within_scaled(zoomed.target, {0, 0, (ground_ahead(360) - ground_ahead(650)) * (1 - left)}, 1e-3));
    CHECK(within_scaled(orbit::eye(zoomed).y, 50 * left * std::sin(start.pitch), 1e-4));
}

TEST_CASE("drag, zoom and pinch hold the ground at any angle, under all axes, in both projections") {
    Random random{1};
    const orbit::Params params = scaled_orbit_params();
    const orbit::Viewport viewport = inset_viewport();
    int held_count = 0;
    for (const orbit::Camera& camera : many_cameras()) {
        const glm::vec2 from = any_pixel(random, viewport);
        const glm::vec2 to = any_pixel(random, viewport);
        const orbit::Fingers before = fingers_at(from, random.direction() * 60.0F);
        const orbit::Fingers after = fingers_at(to, random.direction() * 90.0F);
        const auto twist = static_cast<orbit::PinchTwist>(random.integer(0, 2));
        const orbit::Camera dragged = orbit::drag_map(camera, params, {}, viewport, from, to);
        const orbit::Camera zoomed = orbit::dolly_map(camera, params, {}, viewport, from, random.between(-8.0F, 8.0F));
        const orbit::Camera pinched = orbit::pinch_map(camera, params, {}, viewport, before, after, twist);
        for (const orbit::Camera& moved : {dragged, zoomed, pinched}) {
            CHECK(height_of(camera, moved.target) == height_of(camera, camera.target));
            CHECK(moved.pitch == camera.pitch);
        }
        CHECK(within(pinched.distance / camera.distance, 60.0 / 90.0, 1e-5));
        CHECK((pinched.yaw != camera.yaw) == (twist == orbit::PinchTwist::yaw));

        const std::optional<glm::vec3> seen = orbit::ground_under(camera, viewport, from);
        REQUIRE(seen.has_value() == unproject(camera, viewport, from, 0.0F).has_value());
        CHECK((!seen || within(drawn_at(camera, viewport, *seen), from, 0.01)));
        CHECK((!seen || height_of(camera, *seen) == height_of(camera, camera.target)));

        const std::optional<glm::vec3> held = unproject(camera, viewport, from);
        if (held && unproject(camera, viewport, to) && unproject(pinched, viewport, to)) {
            ++held_count;
            CHECK(within(drawn_at(dragged, viewport, *held), to, 0.01));
            CHECK(within(drawn_at(zoomed, viewport, *held), from, 0.01));
            CHECK(within(drawn_at(pinched, viewport, *held), to, 0.01));
        }
    }
    CHECK(held_count > 100);
}

TEST_CASE("a drag across the horizon never leaps, stalls or turns back, and ends in one place however it is split") {
    const orbit::Params params = scaled_orbit_params();
    const orbit::Viewport viewport;
    for (const orbit::Projection projection : {orbit::Projection::perspective, orbit::Projection::orthographic}) {
        for (const float pitch : {0.0F, 1e-4F, 0.05F, 0.15F, 0.3F, 0.5F, 0.7F, degrees(90)}) {
            orbit::Camera start = map_view(50, pitch);
            start.projection = projection;
            const float pixel_at_target = start.distance * 2.0F * std::tan(start.fov_y / 2) / 720;
            orbit::Camera camera = start;
            for (int row = 0; row < 720; ++row) {
                const glm::vec3 before = camera.target;
                camera = orbit::drag_map(camera, params, {}, viewport, {900, row}, {900, row + 1});
                CHECK(camera.target.z < before.z);
                CHECK(before.z - camera.target.z < pixel_at_target / (0.15F * 0.15F));
            }
            const orbit::Camera at_once = orbit::drag_map(start, params, {}, viewport, {900, 0}, {900, 720});
            CHECK(within(camera.target, at_once.target, 720 * FLT_EPSILON / 2 * glm::length(at_once.target)));

            camera = start;  // A zoom into the sky goes forwards, and no farther than the ground that can be held.
            for (int part = 0; part < 40; ++part) {
                camera = orbit::dolly_map(camera, params, {}, viewport, {640, 0}, 0.5F);
            }
            const glm::vec3 end = orbit::dolly_map(start, params, {}, viewport, {640, 0}, 20.0F).target;
            CHECK(within_scaled(camera.target, end / support::unit(), 1e-3));
            CHECK((end.z < 0.0F && -end.z < start.distance / 0.15F));
        }
    }
}

TEST_CASE("a zoom or a pinch stops at the box without sliding along it, while a drag and the keys slide") {
    Random random{2};
    const orbit::Params params = scaled_orbit_params();
    const orbit::Viewport viewport;
    for (orbit::Camera start : many_cameras()) {
        const orbit::MapParams map = square_map(start.axes, 5);
        start = orbit::constrain(start, params, map);
        const glm::vec2 cursor = any_pixel(random, viewport);
        const float notches = random.chance() ? 0.5F : -0.5F;
        const glm::vec3 way = orbit::dolly_map(start, params, {}, viewport, cursor, 30 * notches).target - start.target;
        glm::vec3 expected = start.target;  // Walks the free zoom's line for as long as that is inside.
        for (float stride = 0.5F, gone = 0.0F; stride > 1e-7F; stride /= 2) {
            gone += is_in(map, start.target + way * (gone + stride)) ? stride : 0.0F;
            expected = start.target + way * gone;
        }
        orbit::Camera zoomed = start;
        orbit::Camera pinched = start;
        for (int part = 0; part < 30; ++part) {
            zoomed = orbit::dolly_map(zoomed, params, map, viewport, cursor, notches);
            pinched =
                orbit::pinch_map(pinched, params, map, viewport, fingers_at(cursor, {200 * std::pow(0.9F, notches), 0}),
                                 fingers_at(cursor, {200, 0}));
            CHECK((is_in(map, zoomed.target) && is_in(map, pinched.target)));
        }
        for (const orbit::Camera& end :
             {zoomed, pinched, orbit::dolly_map(start, params, map, viewport, cursor, 30 * notches)}) {
            CHECK(within_scaled(end.target, expected / support::unit(), 1e-3));
            CHECK(within(end.distance / start.distance, std::pow(0.9, 30 * notches), 1e-4));
        }

        const glm::vec2 to = any_pixel(random, viewport);
        const auto boxed = [&](const orbit::Camera& free) { return glm::clamp(free.target, map.low, map.high); };
        CHECK(orbit::drag_map(start, params, map, viewport, cursor, to).target ==
              boxed(orbit::drag_map(start, params, {}, viewport, cursor, to)));
        CHECK(orbit::scroll_map(start, map, {1, 1}, 0.5).target == boxed(orbit::scroll_map(start, {}, {1, 1}, 0.5)));
    }
}

TEST_CASE("a target outside the box does not jump, and only comes nearer, until it is constrained") {
    orbit::Params params = scaled_orbit_params();
    params.max_distance = scaled(20);
    const orbit::MapParams map = square_map(orbit::Axes::y_up_right_handed, 5);
    orbit::Camera camera = map_view(50);
    camera.target = scaled(30, 2, 1);
    CHECK(orbit::scroll_map(camera, map, {1, 0}, 0.1).target == camera.target);
    CHECK(orbit::dolly_map(camera, params, map, {}, {900, 100}, 1.0F).target == camera.target);
    CHECK(orbit::scroll_map(camera, map, {-1, 0}, 0.1).target == orbit::scroll_map(camera, {}, {-1, 0}, 0.1).target);
    CHECK(orbit::constrain(camera, params, map).target == scaled(5, 0, 1));
    CHECK(orbit::constrain(camera, params, map).distance == scaled(20));
}

TEST_CASE("scrolling passes the map by at one pace on screen at any zoom, angle and frame rate") {
    Random random{3};
    const orbit::Viewport viewport = inset_viewport();
    orbit::MapParams map;
    map.scroll_speed = 0.5F;
    for (const orbit::Camera& start : many_cameras()) {
        const glm::vec2 way = random.direction();
        const float push = random.between(0.2F, 2.0F);
        const int rate = random.chance() ? 30 : 240;
        orbit::Camera camera = start;
        for (int frame = 0; frame < rate / 2; ++frame) {
            camera = orbit::scroll_map(camera, map, way * push, 1.0 / rate);
        }
        CHECK(height_of(camera, camera.target) == height_of(camera, start.target));
        orbit::Camera from_above = start;
        from_above.pitch = degrees(90);
        const glm::vec2 moved = drawn_at(from_above, viewport, camera.target) - viewport.origin - viewport.size / 2.0F;
        CHECK(within(moved, glm::vec2{way.x, -way.y} * std::min(push, 1.0F) * 0.25F * viewport.size.y, 0.01));
        CHECK(orbit::scroll_map(start, map, way, 0.0).target == start.target);
    }
}

TEST_CASE("the cursor scrolls only inside the viewport, and more towards its edge") {
    const orbit::Viewport viewport = inset_viewport();
    orbit::MapParams map;
    map.edge_width = 40.0F;
    const auto input_at = [&](float x, float y) {
        return orbit::edge_input(map, viewport, viewport.origin + glm::vec2{x, y});
    };
    CHECK(input_at(0, 0) == glm::vec2{-1, 1});
    CHECK(input_at(800, 450) == glm::vec2{1, -1});
    CHECK(input_at(10, 430) == glm::vec2{-0.75F, -0.5F});
    CHECK(input_at(790, 200) == glm::vec2{0.75F, 0});
    for (const glm::vec2& pixel : {glm::vec2{40, 40}, {-1, 5}, {5, -1}, {801, 5}, {5, 451}}) {
        CHECK(input_at(pixel.x, pixel.y) == glm::vec2{0, 0});
    }
    map.edge_width = 0.0F;
    CHECK(input_at(0, 0) == glm::vec2{0, 0});
}

TEST_CASE("a map's other settings count, and are checked") {
    orbit::Params params = scaled_orbit_params();
    orbit::MapParams map;
    const orbit::Camera low_view = map_view(50, 0.1F);
    const glm::vec3 far_ground = unproject(low_view, {}, {700, 320}, 0.02F).value();
    const auto slip = [&] {
        const orbit::Camera dragged = orbit::drag_map(low_view, params, map, {}, {700, 320}, {700, 400});
        return glm::distance(drawn_at(dragged, {}, far_ground), {700, 400});
    };
    CHECK(slip() > 10.0F);
    map.min_slope = 0.02F;
    CHECK(slip() < 0.01F);

    const glm::vec3 whole = orbit::drag_map(map_view(50), params, map, {}, {700, 320}, {500, 400}).target;
    params.pan_speed = 0.5F;
    params.min_distance = scaled(50);
    CHECK(orbit::drag_map(map_view(50), params, map, {}, {700, 320}, {500, 400}).target == whole / 2.0F);
    const orbit::Camera pinched = orbit::pinch_map(map_view(50), params, map, {}, fingers_at({700, 320}, {9, 0}),
                                                   fingers_at({500, 400}, {90, 0}));
    CHECK(within_scaled(pinched.target, whole / 2.0F / support::unit(), 1e-5));
    CHECK(orbit::dolly_map(map_view(50), params, map, {}, {900, 100}, 3.0F).target == scaled(0, 0, 0));

    support::check_ranges(map, {{&map.scroll_speed, "scroll_speed", Allows::zero_or_more},
                                {&map.edge_width, "edge_width", Allows::zero_or_more},
                                {&map.min_slope, "min_slope", Allows::more_than_zero}});
    map.min_slope = 1.5F;
    CHECK(orbit::drag_map(low_view, params, map, {}, {0, 0}, {9, 9}).target == low_view.target);
    CHECK(reported("min_slope"));
    CHECK(orbit::scroll_map(low_view, {{0, 0, 1}, {1, 1, 0}}, {1, 0}, 0.1).target == low_view.target);
    CHECK(reported("low"));
}

// A player of the example, who does one thing for a third of a second, and then waits as long.
class Strategist {
public:
    Strategist(std::uint32_t seed, orbit::Axes axes, double half_side, int rate)
        : random_(seed),
          game_({scaled(0, 0, 0), 0.3F, 0.7F, 0.0F, scaled(50), 1.0F, static_cast<orbit::Projection>(seed % 2), axes}),
          rate_(rate) {
        game_.params.min_distance *= support::unit();
        game_.params.max_distance *= support::unit();
        game_.map = square_map(axes, half_side);
    }

    // Gives the place on the map at which the view comes to rest, in OpenGL's axes.
    glm::vec2 take_turn() {
        const auto gesture = static_cast<Gesture>(random_.integer(drag, jump));
        cursor_ = glm::vec2{640, 360} + random_.in_square(250.0F);
        const glm::vec2 hand_velocity = random_.in_square(300.0F);
        begin(gesture);
        for (int frame = 0; frame < rate_ / 3; ++frame) {
            play(gesture, hand_velocity);
        }
        for (int frame = 0; frame < rate_ / 3; ++frame) {
            update({0, 0}, cursor_);
        }
        CHECK_FALSE(game_.update({0, 0}, cursor_, 2.0));
        const orbit::Camera& shown = game_.shown;
        return glm::vec2{glm::dot(shown.target, in_axes(shown.axes, {1, 0, 0})),
                         glm::dot(shown.target, in_axes(shown.axes, {0, 0, 1}))} /
               support::unit();
    }

    int frames_held = 0;
    int frames_at_side = 0;
    float worst_slip = 0.0F;

private:
    enum Gesture { drag, wheel, wheel_in_drag, pinch, keys, edge, turn, jump };

    void begin(Gesture gesture) {
        const float notches = random_.between(-6.0F, 6.0F);
        const glm::vec3 place = in_axes(game_.shown.axes, scaled(100, 0, 100) * random_.in_cube(1.0F));
        game_.grab();
        half_span_ = {80, 0};
        held_ = gesture <= pinch ? game_.place_under(cursor_) : std::nullopt;
        if (gesture == wheel || gesture == wheel_in_drag) {
            game_.zoom(cursor_, notches);
        } else if (gesture == jump) {
            game_.go_to(place);
        }
        forget_lost_hold();
    }

    void play(Gesture gesture, glm::vec2 hand_velocity) {
        const glm::vec2 move = hand_velocity / static_cast<float>(rate_);
        if (gesture == drag || gesture == wheel_in_drag) {
            game_.drag(cursor_, cursor_ + move);
            cursor_ += move;
        } else if (gesture == pinch) {
            game_.pinch(fingers_at(cursor_, half_span_), fingers_at(cursor_ + move, half_span_ + move / 2.0F));
            cursor_ += move;
            half_span_ += move / 2.0F;
        } else if (gesture == turn) {
            game_.turn(move);
        }
        update(gesture == keys ? glm::sign(hand_velocity) : glm::vec2{0.0F},
               gesture == edge ? glm::vec2{hand_velocity.x > 0.0F ? 1279 : 4, cursor_.y} : cursor_);
    }

    // The ground may slip near the horizon, and where the box stops the camera.
    void forget_lost_hold() {
        const orbit::MapParams inner{game_.map.low * 0.9999F, game_.map.high * 0.9999F};
        const bool at_side = !is_in(inner, game_.goal.target) || !is_in(inner, game_.shown.target);
        frames_at_side += at_side ? 1 : 0;
        held_ = at_side || !unproject(game_.shown, game_.viewport, cursor_) ? std::nullopt : held_;
    }

    void update(glm::vec2 keys_down, glm::vec2 cursor) {
        game_.update(keys_down, cursor, 1.0 / rate_);
        const orbit::Camera& shown = game_.shown;
        CHECK((is_in(game_.map, shown.target) && height_of(shown, orbit::eye(shown)) > scaled(0.99)));
        forget_lost_hold();
        if (held_) {
            ++frames_held;
            worst_slip = std::max(worst_slip, glm::distance(drawn_at(shown, game_.viewport, *held_), cursor_));
        }
    }

    Random random_;
    MapCamera game_;
    int rate_;
    glm::vec2 cursor_{0.0F};
    glm::vec2 half_span_{0.0F};
    std::optional<glm::vec3> held_;
};

TEST_CASE(
    "the map example holds the ground and keeps in its box, and plays alike at any frame rate and under all axes") {
    float worst_slip = 0.0F;
    float worst_gap = 0.0F;
    int frames_held = 0;
    int frames_at_side = 0;
    for (std::uint32_t seed = 0; seed < 16; ++seed) {
        const bool is_cramped = seed >= 8;
        const double half_side = is_cramped ? 40 : 2000;
        Strategist slow{seed, all_axes.at(seed / 2 % 4), half_side, 30};
        Strategist fast{seed, all_axes.at(0), half_side, 144};
        for (int turn = 0; turn < 16; ++turn) {
            const float gap = glm::distance(slow.take_turn(), fast.take_turn());
            worst_gap = is_cramped ? worst_gap : std::max(worst_gap, gap);
        }
        worst_slip = std::max({worst_slip, slow.worst_slip, fast.worst_slip});
        frames_held += slow.frames_held;
        frames_at_side += slow.frames_at_side;
    }
    MESSAGE("The ground slips by " << worst_slip << " pixels, and 30 and 144 fps end " << worst_gap << " apart");
    CHECK(worst_slip < 0.01F);
    CHECK(worst_gap < 0.003F);
    CHECK((frames_held > 1000 && frames_at_side > 300));
}

TEST_CASE("a zoom by smoothed notches holds the ground too") {
    orbit::Camera camera = map_view(50);
    const glm::vec3 held = unproject(camera, {}, {1100, 150}).value();
    orbit::Smoothing wheel;
    for (int frame = 0; frame < 90; ++frame) {
        wheel = orbit::smooth(wheel, {0, 0}, frame == 0 ? 10.0F : 0.0F, 0.05F, 1.0 / 60);
        camera = orbit::dolly_map(camera, scaled_orbit_params(), {}, {}, {1100, 150}, wheel.notches);
        CHECK(within(drawn_at(camera, {}, held), {1100, 150}, 0.01));
    }
    CHECK(within_scaled(camera.distance, 50 * std::pow(0.9, 10), 1e-3));
}

}  // namespace map_tests
