// The diagrams of orbit.md, viewer.md, third_person.md, pose.md and follow.md.
#include "figure.hpp"

#include <gamefeel/follow/group.hpp>
#include <gamefeel/orbit/clip.hpp>
#include <gamefeel/orbit/lock_on.hpp>
#include <gamefeel/orbit/picking.hpp>
#include <gamefeel/orbit/pose.hpp>
#include <gamefeel/orbit/rail.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/orbit/track.hpp>

using namespace gamefeel::orbit;
namespace follow = gamefeel::follow;

// Seen from above, in the default axes.
vec2 plan(vec3 point) { return {point.x, -point.z}; }
vec3 ground(vec2 point) { return {point.x, 0, -point.y}; }

// A level camera that looks along +x.
Camera level_camera(float distance) {
    Camera camera;
    camera.pitch = 0;
    camera.yaw = -pi / 2;
    camera.distance = distance;
    return camera;
}

// The eye, and the wedge that a level camera shows as far as `depth`.
void wedge(Figure& figure, const Camera& camera, float depth, const char* colour, float aspect = 1) {
    const vec2 from = plan(eye(camera));
    const vec2 ahead = glm::normalize(plan(forward(camera))) * depth;
    const vec2 aside = left_of(ahead) * std::tan(camera.fov_y / 2) * aspect;
    figure.fill({from, from + ahead + aside, from + ahead - aside}, colour, 0.13F);
    figure.dot(from, colour);
}

void angles() {
    Figure figure{"orbit_angles", 260};
    Camera camera;
    camera.yaw = 0.9F;
    camera.pitch = 0.55F;
    camera.fov_y = 0.5F;
    figure.title(150, "From above");
    figure.view({115, 105}, 15);
    const vec2 from = plan(eye(camera));
    figure.arrow({{0, 0}, {9, 0}}, slate);
    figure.arrow({{0, 0}, {0, -9}}, slate);
    figure.label({9, 0}, {16, 0}, "+X", grey);
    figure.label({0, -9}, {-18, 4}, "+Z", grey);
    figure.line({{0, 0}, from}, teal);
    figure.angle({}, 4, -pi / 2, angle_of(from));
    figure.dot({}, grey);
    figure.dot(from, teal);
    figure.label({}, {0, 15}, "target", grey);
    figure.label(from, {8, -4}, "eye", teal, starts);
    figure.label(polar(-1.1F, 5), {}, "yaw", amber);

    figure.title(460, "From the side");
    figure.view({385, 175}, 21);
    const vec2 side{glm::length(from), eye(camera).y};
    const vec2 half = left_of(side) * std::tan(camera.fov_y / 2);
    figure.fill({side, half, -half}, teal, 0.13F);
    figure.line({{-2, 0}, {10, 0}}, slate);
    figure.line({{0, 0}, side}, teal);
    figure.angle({}, 6.2F, 0, camera.pitch);
    figure.angle(side, 2.8F, angle_of(half - side) + 2 * pi, angle_of(-half - side) + 2 * pi, pink);
    figure.dot({}, grey);
    figure.dot(side, teal);
    figure.label({}, {-10, -12}, "target", grey, ends);
    figure.label(side, {8, 4}, "eye", teal, starts);
    figure.label(polar(0.2F, 6.3F), {6, 0}, "pitch", amber, starts);
    figure.label(side * 0.3F, {-6, 10}, "distance", teal, ends);
    figure.label(side * 0.72F, {-12, 28}, "fov_y", pink);
}

void axes() {
    Figure figure{"orbit_axes", 220};
    const char* names[] = {"y_up_right_handed", "y_up_left_handed", "z_up_right_handed", "z_up_left_handed"};
    for (int index = 0; index < 4; ++index) {
        Camera camera;
        camera.pitch = 0;
        camera.axes = static_cast<Axes>(index);
        const glm::mat3 to_view{view_matrix(camera)};
        const float toward_us = index % 2 == 0 ? 1 : -1;
        figure.title(86 + 156.0F * index, names[index]);
        figure.view({76 + 156.0F * index, 120}, 55);
        const char* colours[] = {pink, teal, amber};
        for (int axis = 0; axis < 3; ++axis) {
            const vec2 tip = vec2{to_view[axis]} - vec2{0.6F, 0.5F} * to_view[axis].z * toward_us;
            figure.arrow({{0, 0}, tip}, colours[axis]);
            figure.label(tip, glm::normalize(tip) * 12.0F, std::string(1, "XYZ"[axis]), colours[axis]);
        }
    }
    figure.view({320, 195}, 1);
    figure.label({}, {}, "As the camera sees them at yaw 0. Down and to the left is towards the eye.", grey);
}

void picking() {
    Figure figure{"viewer_picking", 250};
    figure.view({480, 125}, 42);
    Camera camera = level_camera(10);
    camera.fov_y = 0.5F;
    const Viewport viewport{{100, 100}};
    const vec2 pixel{18, 50};
    const Ray ray = ray_under(camera, viewport, pixel);
    const vec2 under = plan(point_under(camera, viewport, pixel));
    const vec2 pivot = plan(ray.origin + ray.direction * 7.5F);
    const Camera closer = dolly_about(camera, Params{}, ground(pivot), 6);
    wedge(figure, camera, 10, grey);
    figure.line({{0, -2.55F}, {0, 2.55F}}, grey, dashed);
    figure.wall({pivot + vec2{0.7F, -0.3F}, pivot + vec2{0.7F, -0.3F}}, std::hypot(0.7F, 0.3F));
    figure.arrow({plan(ray.origin), plan(ray.origin + ray.direction * 12.5F)}, teal);
    figure.dot({}, grey);
    figure.dot(under, amber);
    figure.dot(pivot, pink);
    figure.dot(plan(eye(closer)), pink);
    figure.label(plan(ray.origin), {0, -16}, "eye", grey);
    figure.label({}, {10, 0}, "target", grey, starts);
    figure.label(under, {8, -12}, "point_under", amber, starts);
    figure.label(plan(ray.origin + ray.direction * 12.5F), {0, 15}, "ray_under", teal);
    figure.label(pivot, {-10, -14}, "pivot", pink, ends);
    figure.label(plan(eye(closer)), {0, 34}, "the eye after dolly_about", pink, ends);
    figure.line({plan(eye(closer)), plan(eye(closer)) + vec2{-0.2F, 0.6F}}, pink, thin);
}

void fit_and_clip() {
    Figure figure{"viewer_fit", 260};
    figure.view({430, 125}, 50);
    const vec3 low{-1.2F, -0.1F, -1};
    const vec3 high{1.2F, 0.1F, 1};
    Camera camera = level_camera(10);
    camera.fov_y = 0.45F;
    camera = fit_box(camera, Params{}, Viewport{{100, 100}}, low, high, 0.8F);
    const ClipPlanes planes = clip_planes(camera, low, high);
    const vec2 from = plan(eye(camera));
    const float slope = std::tan(camera.fov_y / 2);
    wedge(figure, camera, planes.far_plane + 0.6F, teal);
    figure.fill_box(plan(low), plan(high), slate, 1);
    for (const float side : {-0.8F, 0.8F}) {
        figure.line({from, from + vec2{1, slope * side} * (planes.far_plane + 0.6F)}, teal, dashed);
    }
    for (const auto& [name, depth] : {std::pair{"near_plane", planes.near_plane}, {"far_plane", planes.far_plane}}) {
        figure.line({from + vec2{1, slope} * depth, from + vec2{1, -slope} * depth}, amber);
        figure.label(from + vec2{1, -slope} * depth, {-10, -18}, name, amber);
    }
    figure.label({}, {}, "the box", white);
    figure.label(from, {0, 16}, "eye", teal);
    figure.label(from + vec2{1, slope * 0.8F} * (planes.far_plane + 0.6F), {8, 0}, "fill 0.8", teal, starts);
}

void track_zones() {
    Figure figure{"third_person_zones", 260};
    const vec2 half{192, 108};
    figure.view({320, 130}, half);
    const vec2 home{-0.2F, -0.1F};
    const vec2 soft{0.65F, 0.7F};
    const vec2 dead{0.32F, 0.35F};
    figure.box({-1, -1}, {1, 1}, grey);
    figure.fill_box(home - soft, home + soft, amber);
    figure.fill_box(home - dead, home + dead, teal, 0.25F);
    figure.dot(home, white);
    figure.measure(home, home + vec2{0, dead.y}, teal);
    figure.measure(home, home + vec2{soft.x, 0});
    figure.label(home + vec2{0, dead.y}, {0, 11}, "dead_zone.y", teal);
    figure.label(home + vec2{soft.x, 0}, {6, 0}, "soft_zone.x", amber, starts);
    figure.label(home, {0, -15}, "screen_position", white);
    figure.label({1, 1}, {8, 0}, "(1, 1)", grey, starts);
    figure.label({-1, -1}, {-8, 0}, "(-1, -1)", grey, ends);
    figure.label({1, -1}, {-8, 14}, "the screen", grey, ends);
}

void lock() {
    Figure figure{"third_person_lock_on", 250};
    LockOnParams params;
    params.half_life = 0;
    params.pitch = 0;
    Camera camera = level_camera(5);
    Target enemy;
    enemy.position = {6, 0, 0};
    camera.fov_y = 0.5F;
    camera = lock_on(camera, Params{}, params, Viewport{{100, 100}}, Target{}, enemy, 1.0);
    const vec2 from = plan(eye(camera));
    const vec2 looked_at = plan(camera.target);
    figure.view({290, 165}, 33);
    wedge(figure, camera, glm::distance(from, plan(enemy.position)) + 1, teal);
    figure.line({{-6, 0}, plan(enemy.position) - vec2{params.enemy_radius, 0}}, grey, dashed);
    figure.line({from, looked_at}, teal);
    figure.circle({}, params.player_radius, grey);
    figure.circle(plan(enemy.position), params.enemy_radius, pink);
    figure.angle(looked_at, 7, pi, angle_of(from - looked_at) + 2 * pi);
    figure.dot(looked_at, teal);
    figure.label({}, {0, 34}, "player", grey);
    figure.label(plan(enemy.position), {}, "enemy", pink);
    figure.label(looked_at, {0, 15}, "target", teal);
    figure.label(from, {0, -16}, "eye", teal);
    figure.label(looked_at - vec2{7, 0}, {0, 12}, "yaw_offset", amber);
}

void rail() {
    Figure figure{"third_person_rail", 220};
    figure.view({50, 170}, 30);
    const std::vector<vec3> points{ground({0, 1}), ground({4.5F, 0}), ground({9, 0.3F}), ground({13.5F, 2}),
                                   ground({18, 1})};
    RailParams params;
    const auto at = [&](float distance) { return plan(cart_position(Cart{distance}, params, points)); };
    const vec2 player{6, 4};
    const float nearest = cart_near(params, points, ground(player)).distance;
    params.offset = 5;
    const float place = cart_near(params, points, ground(player)).distance;
    figure.wall(curve(0, rail_length(params, points), 48, at));
    figure.arrow(curve(nearest, place - 0.2F, 12, at), amber);
    for (const vec3& point : points) {
        figure.dot(plan(point), grey, 3);
    }
    figure.line({player, at(nearest)}, grey, dashed);
    figure.line({player, at(place)}, teal, dashed);
    figure.dot(player, white);
    figure.dot(at(place), teal, 5);
    figure.label(player, {0, 15}, "player", white);
    figure.label(at(nearest), {-10, -17}, "nearest point", grey);
    figure.label(at(nearest + 3), {10, -17}, "offset", amber);
    figure.label(at(place), {0, 20}, "cart", teal);
}

void arm() {
    Figure figure{"third_person_arm", 230};
    figure.view({530, 75}, 80);
    ArmParams params;
    params.shoulder = {1.1F, 0};
    params.near_plane = 0.35F;
    const Camera wanted = level_camera(5.5F);
    const Probe probe = arm_probe(wanted, params, Viewport{{100, 100}});
    const float wall = -3.7F;
    const float distance = (wall + probe.radius) / probe.direction.x;
    const Camera shown = arm_camera(step(Arm{}, params, probe, distance, 0.1), params, wanted);
    const vec2 end = plan(probe.origin + probe.direction * probe.length);
    const vec2 stop = plan(probe.origin + probe.direction * distance);
    figure.fill_box({wall - 0.35F, -1.7F}, {wall, 0.7F}, slate, 1);
    figure.line({{0, 0}, plan(eye(wanted))}, grey, dashed);
    figure.line({stop, end}, teal, dashed);
    figure.line({{0, 0}, stop}, teal);
    figure.circle(stop, probe.radius, teal);
    wedge(figure, shown, 1.3F, teal);
    figure.measure(plan(eye(wanted)), end);
    figure.dot(plan(eye(wanted)), grey);
    figure.dot({}, white);
    figure.label({}, {10, 0}, "player", white, starts);
    figure.label(plan(eye(wanted)), {0, 15}, "the wanted camera", grey);
    figure.label((plan(eye(wanted)) + end) / 2.0F, {-8, 0}, "shoulder", amber, ends);
    figure.label(stop * 0.4F, {14, -14}, "probe", teal);
    figure.label(stop, {-20, -62}, "arm_camera, in the probe's sphere", teal, starts);
}

void blends() {
    Figure figure{"pose_blend", 230};
    figure.view({320, 45}, 30);
    Camera from = level_camera(5);
    Camera to = from;
    from.yaw = -1.15F;
    to.yaw = 1.15F;
    const auto swung = [&](float share) { return blend(from, to, share); };
    const auto straight = [&](float share) { return camera_of(blend(pose_of(from), pose_of(to), share)); };
    const auto draw = [&](const auto& at, const char* colour) {
        figure.line(curve(0, 1, 32, [&](float share) { return plan(eye(at(share))); }), colour);
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
            wedge(figure, at(share), 1.1F, colour);
        }
    };
    draw(swung, amber);
    draw(straight, teal);
    figure.dot({}, grey);
    figure.label({}, {0, 15}, "target", grey);
    figure.label(plan(eye(from)), {-10, 0}, "from", grey, ends);
    figure.label(plan(eye(to)), {10, 0}, "to", grey, starts);
    figure.label(plan(eye(straight(0.5F))), {0, -16}, "a blend of poses", teal);
    figure.label(plan(eye(swung(0.5F))), {0, -16}, "a blend of cameras", amber);
}

void follow_zones() {
    Figure figure{"follow_zones", 280};
    figure.view({30, 260}, 1);
    follow::Params params;
    params.dead_zone = {36, 44};
    params.half_life = 0;
    params.look_ahead_time = {0.9F, 0};
    follow::ViewParams view;
    view.room = follow::Room{{0, 0}, {580, 240}};
    const follow::Target player{{-740, 115}, {100, 0}};
    const follow::Camera camera = follow::step(follow::teleport({}, player.position), params, player, 10.0);
    const vec2 now = player.position + player.velocity * 10.0F;
    const vec2 middle = follow::view_position(camera, view);
    figure.box(view.room->low, view.room->high, slate);
    figure.box(middle - view.size / 2.0F, middle + view.size / 2.0F, teal);
    figure.fill_box(camera.position - params.dead_zone, camera.position + params.dead_zone, amber, 0.2F);
    figure.measure(camera.position, camera.position + vec2{0, params.dead_zone.y});
    figure.arrow({camera.position - vec2{0, 55}, middle - vec2{0, 55}}, pink);
    figure.line({middle, middle - vec2{0, 55}}, pink, dashed);
    figure.line({camera.position, camera.position - vec2{0, 55}}, pink, dashed);
    figure.dot(camera.position, amber);
    figure.dot(middle, teal);
    figure.arrow({now, now + vec2{28, 0}}, white);
    figure.dot(now, white, 5);
    figure.label(now, {4, 17}, "target", white, starts);
    figure.label(camera.position, {-8, 0}, "position", amber, ends);
    figure.label(camera.position + vec2{0, params.dead_zone.y}, {0, 11}, "dead_zone.y", amber);
    figure.label((camera.position + middle) / 2.0F, {0, -70}, "look_ahead", pink);
    figure.label(middle, {10, 0}, "view_position", teal, starts);
    figure.label(middle + view.size / 2.0F, {-8, -14}, "the view", teal, ends);
    figure.label({0, 240}, {8, -14}, "room", grey, starts);
}

void follow_group() {
    Figure figure{"follow_group", 250};
    follow::GroupParams framing;
    const follow::ViewParams view;
    const std::vector<follow::Member> members{{{-170, -30}, {}, 30}, {{-20, 50}, {}, 30}, {{170, -50}, {}, 30}};
    const follow::Camera camera = follow::fit({}, framing, view, members);
    const vec2 half = follow::half_extent(camera, view);
    figure.view({320, 125}, 0.75F);
    figure.box(camera.position - half, camera.position + half, teal);
    figure.box({-200, -80}, {200, 80}, grey, dashed);
    for (const follow::Member& member : members) {
        figure.circle(member.position, member.radius, grey);
        figure.dot(member.position, white);
    }
    figure.dot(camera.position, teal);
    figure.measure({-half.x * framing.fill, -100}, {half.x * framing.fill, -100});
    figure.label({0, -100}, {0, -13}, "fill 0.8 of the width", amber);
    figure.label(camera.position, {10, 0}, "position", teal, starts);
    figure.label(camera.position + half, {-8, -14}, "the view, zoomed out", teal, ends);
    figure.label(members[1].position, {28, 0}, "radius", grey, starts);
}

int main() {
    angles();
    axes();
    picking();
    fit_and_clip();
    track_zones();
    lock();
    rail();
    arm();
    blends();
    follow_zones();
    follow_group();
}
