// Plays the two 3D example cameras on generated input, and checks what the player would see.
#include "orbit/views.hpp"
#include "orbit/yard.hpp"

#include "cameras/model_viewer.hpp"
#include "cameras/third_person.hpp"

#include <functional>
#include <utility>

namespace {

constexpr int beats_per_second = 6;  // Input changes only on a beat, which is a whole number of frames at every rate.

constexpr int uneven = 0;  // As a rate: frames of 1 to 40 ms, with a frame of bad input before each.

// The lengths of the frames in one beat.
std::vector<double> frames_of_beat(int rate, Random& random) {
    std::vector<double> frames;
    for (double left = 1.0 / beats_per_second; left > 1e-9; left -= frames.back()) {
        frames.push_back(rate == uneven ? std::min<double>(left, random.between(0.001F, 0.04F)) : 1.0 / rate);
    }
    return frames;
}

double bad_dt(Random& random) {
    return std::array<double, 4>{not_a_number(), support::infinity(), -0.01, 0.0}.at(random.bits() % 4);
}

template <class Point>
float farthest_apart(const std::vector<Point>& first, const std::vector<Point>& second) {
    float largest = 0.0F;
    for (std::size_t index = 0; index < first.size(); ++index) {
        largest = std::max(largest, glm::distance(first[index], second.at(index)));
    }
    return largest;
}

ModelViewer make_viewer(std::uint32_t seed) {
    ModelViewer viewer;
    viewer.params = scaled_orbit_params();
    viewer.low = scaled(-2, -1, -1);
    viewer.high = scaled(2, 1, 1);
    viewer.shown.distance = scaled(10);
    viewer.shown.axes = all_axes.at(seed % 4);
    viewer.shown.projection = static_cast<orbit::Projection>(seed / 4 % 2);
    viewer.turns_as_trackball = seed / 8 % 2 == 1;
    if (viewer.turns_as_trackball) {
        viewer.params.min_pitch = -FLT_MAX;
        viewer.params.max_pitch = FLT_MAX;
    }
    viewer.fit();
    return viewer;
}

// Flicks, pans, zooms, pinches and fits, each for half a second. Gives the pixel of the model's middle after each.
std::vector<glm::vec2> play_viewer(std::uint32_t seed, int rate) {
    enum Gesture { fit, flick, pan, wheel, pinch };
    Random random{seed};
    Random timing{seed + 100};
    ModelViewer viewer = make_viewer(seed);
    const auto pick = [&](const orbit::Ray& ray) {
        const std::optional<float> hit = enter_box(ray.origin, ray.direction, viewer.low, viewer.high);
        CHECK(hit.value_or(1.0F) > 0.0F);  // It starts outside the model, and so finds the visible face.
        return hit ? std::optional<glm::vec3>{ray.origin + ray.direction * *hit} : std::nullopt;
    };
    std::vector<glm::vec2> seen;
    for (int turn = 0; turn < 10; ++turn) {
        const int gesture = turn % 5 == 0 ? fit : random.integer(flick, pinch);
        glm::vec2 cursor = glm::vec2{640, 360} + random.in_square(150.0F);
        const glm::vec2 hand_velocity = random.in_square(300.0F);
        float notches = gesture == wheel ? random.between(-4.0F, 4.0F) : 0.0F;
        glm::vec2 span{80, 0};
        gesture == fit ? viewer.fit() : viewer.grab(cursor, pick);
        for (int beat = 0; beat < 3; ++beat) {
            using Button = ModelViewer::Button;
            const Button button =
                gesture == flick && beat == 0 ? Button::turn : (gesture == pan ? Button::pan : Button::none);
            for (const double dt : frames_of_beat(rate, timing)) {
                if (rate == uneven) {
                    viewer.update(button, {0.0F, not_a_number()}, support::infinity(), bad_dt(timing));
                    CHECK(reported("orbit"));
                }
                const glm::vec2 drag = hand_velocity * static_cast<float>(dt);
                if (gesture == pinch) {
                    const glm::vec2 spread = span + drag / 4.0F;
                    viewer.pinch({cursor - span, cursor + span}, {cursor + drag - spread, cursor + drag + spread});
                    span = spread;
                }
                viewer.update(button, drag, std::exchange(notches, 0.0F), dt);
                cursor += gesture == pan || gesture == pinch ? drag : glm::vec2{0.0F};
                CHECK((gesture == fit || within(drawn_at(viewer.shown, viewer.viewport, viewer.pivot), cursor, 0.05)));
            }
        }
        seen.push_back(drawn_at(viewer.shown, viewer.viewport, scaled(0.3, 0.2, 0.1)));
        const glm::vec4 clip = viewer.world_to_clip() * glm::vec4{0, 0, 0, 1};
        CHECK((clip.z > 0.0F && clip.z < clip.w));
    }
    viewer.update(ModelViewer::Button::turn, {1, 0}, 1.0F, 0.01);
    CHECK(viewer.update(ModelViewer::Button::none, {0, 0}, 0.0F, 0.1));
    CHECK_FALSE(viewer.update(ModelViewer::Button::none, {0, 0}, 0.0F, 3.0));
    return seen;
}

// From x = -3 to 3, with a floor, and with posts along one side. The lengths are in OpenGL's axes.
Boxes make_corridor(orbit::Axes axes) {
    Boxes corridor{axes};
    corridor.add(scaled(-9, 0, -99), scaled(-3, 99, 99));
    corridor.add(scaled(3, 0, -99), scaled(9, 99, 99));
    corridor.add(scaled(-9, -9, -99), scaled(9, 0, 99));
    for (const double z : {-7.0, -2.0, 3.0}) {
        corridor.add(scaled(1.8, 0, z), scaled(2, 99, z + 0.2));
    }
    return corridor;
}

ThirdPerson make_third_person(orbit::Axes axes) {
    ThirdPerson game =
        scaled_third_person(axes, scaled(0, 1.7, 0), {scaled(-2.5, 4, 20), scaled(-2, 5, 0), scaled(-2.5, 4, -30)});
    game.params.min_pitch = -0.6F;
    game.recenter_params.delay = 0.3F;
    game.shake_params.max_rotation = glm::vec3{0.02F};
    return game;
}

struct Views {
    orbit::Camera wanted;  // Before the arm.
    orbit::Pose shown;
};

// Runs, looks about, locks on, takes to the rail and is hit, for 8 s. Gives the views on every beat.
std::vector<Views> play_third_person(std::uint32_t seed, orbit::Axes axes, int rate, bool cuts) {
    const Boxes corridor = make_corridor(axes);
    Random random{seed};
    Random timing{seed + 100};
    ThirdPerson game = make_third_person(axes);
    game.arm_params.draw_in_speed = cuts ? FLT_MAX : game.arm_params.draw_in_speed;
    ThirdPerson::Frame frame;
    glm::vec3 head = scaled(0, 1.7, 0);
    std::vector<Views> seen;
    float mouse_speed = 0.0F;
    float shortest_arm = 1.0F;
    for (int beat = 0; beat < 8 * beats_per_second; ++beat) {
        const glm::vec3 stride = random.in_cube(scaled(0.7));
        const glm::vec3 next = glm::clamp(head + stride, scaled(-1.3, 1.7, -9), scaled(1.3, 2.5, 9));
        if (beat % 4 == 0) {
            frame.look_stick = random.chance() ? random.direction() * random.between(0.5F, 1.2F) : glm::vec2{0.0F};
            mouse_speed = random.integer(0, 2) == 0 ? random.between(-200.0F, 200.0F) : 0.0F;
        }
        frame.shot =
            beat % 3 == 0 && random.chance() ? static_cast<ThirdPerson::Shot>(random.integer(0, 2)) : frame.shot;
        if (beat % 17 == 0) {
            game.hit();
        }
        double time = 0.0;
        seen.emplace_back();
        for (const double dt : frames_of_beat(rate, timing)) {
            if (rate == uneven) {
                const glm::vec3 lost{not_a_number()};
                game.update({frame.shot, lost, lost, {lost}, {head, lost}}, std::cref(corridor), bad_dt(timing));
                CHECK(support::take_report() != nullptr);
            }
            frame.mouse_pixels.x = mouse_speed * static_cast<float>(dt);
            const glm::vec3 velocity = (next - head) * float{beats_per_second};
            frame.player = {in_axes(axes, head + velocity * static_cast<float>(time)), in_axes(axes, velocity)};
            frame.enemy = {in_axes(axes, scaled(1, 1.7, -20 + time + 1.0 * beat / beats_per_second)),
                           in_axes(axes, scaled(0, 0, 1))};
            seen.back().shown = game.update(frame, std::cref(corridor), dt);
            seen.back().wanted = game.blended;
            CHECK(corridor.gap_to(seen.back().shown.position) > near_corner());
            shortest_arm = std::min(shortest_arm, game.arm.extension);
            time += dt;
        }
        head = next;
        for (const orbit::Pose& shot : {game.shots[0], game.shots[1], game.shots[2], seen.back().shown}) {
            CHECK(shows(shot, in_axes(axes, head)));
        }
        const orbit::Camera locked = orbit::camera_of(game.shots[ThirdPerson::locked_on]);
        CHECK(
            glm::all(glm::lessThan(glm::abs(on_screen(locked, game.viewport, frame.enemy.position)), glm::vec2{1.0F})));
    }
    CHECK(shortest_arm < 0.9F);  // The walls did matter.
    return seen;
}

}  // namespace

TEST_CASE("the model viewer keeps the grabbed point under the cursor, and agrees at 30, 240 and uneven fps") {
    glm::vec2 largest{0.0F};
    for (std::uint32_t seed = 0; seed < 16; ++seed) {
        const std::vector<glm::vec2> fast = play_viewer(seed, 240);
        largest = glm::max(
            largest, {farthest_apart(play_viewer(seed, 30), fast), farthest_apart(play_viewer(seed, uneven), fast)});
    }
    MESSAGE("From 240 fps, 30 differs by ", largest.x, " pixels, and uneven frames by ", largest.y);
    CHECK(std::max(largest.x, largest.y) < 0.05F);
}

TEST_CASE("the third-person camera shows the player, keeps out of the walls, and agrees at 30, 240 and uneven fps") {
    for (const bool cuts : {false, true}) {
        std::vector<float> gaps;
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            const orbit::Axes axes = all_axes.at(seed % 4);
            const std::vector<Views> slow = play_third_person(seed, axes, 30, cuts);
            const std::vector<Views> fast = play_third_person(seed, axes, 240, cuts);
            const std::vector<Views> jerky = play_third_person(seed, axes, uneven, cuts);
            const std::vector<Views> in_opengl = play_third_person(seed, all_axes[0], 30, cuts);
            for (std::size_t index = 0; index < slow.size(); ++index) {
                for (const Views& views : {slow[index], jerky[index]}) {
                    gaps.push_back(glm::distance(views.shown.position, fast[index].shown.position) / scaled(1));
                    CHECK(same_view(views.wanted, fast[index].wanted, 0.015));
                }
                // The arm takes the wanted camera to move evenly within a frame. Behind a player who swerves by 8 m/s
                // its path bends by 8 mm in 1/30 s, and a wall that is met at a slant enlarges that.
                CHECK((!cuts || same_view(slow[index].shown, fast[index].shown, 0.015)));
                CHECK((!cuts || same_view(jerky[index].shown, fast[index].shown, 0.02)));
                CHECK(within(slow[index].shown.position, in_axes(axes, in_opengl[index].shown.position), scaled(1e-3)));
            }
        }
        // Whether a post will pass in time is a forecast, and a close call can go either way.
        std::sort(gaps.begin(), gaps.end());
        const float usual = gaps.at(gaps.size() * 95 / 100);
        MESSAGE("With cuts ", cuts, ", 95% of the views differ by under ", usual, " m, and all by ", gaps.back());
        CHECK((usual < 0.015F && gaps.back() < 1.0F));
    }
}

TEST_CASE("an arm that casts for itself agrees at any frame rate, running and turning evenly past posts") {
    const Boxes corridor = make_corridor(orbit::Axes::y_up_right_handed);
    orbit::ArmParams params{scaled(0.6, 0.2), scaled(0.1)};
    const auto play = [&](std::uint32_t seed, int rate) {
        Random random{seed};
        const glm::vec3 start = scaled(random.between(-1.0F, 1.0F), 1.7, 5);
        const glm::vec3 velocity = scaled(0, 0, random.between(-6.0F, -1.0F));
        const double spin = random.between(-3.0F, 3.0F);
        const auto wanted = [&](int frame) {
            const double time = 1.0 * frame / rate;
            return orbit::Camera{start + velocity * static_cast<float>(time), static_cast<float>(spin * time), 0.3F,
                                 0.0F, scaled(5)};
        };
        orbit::Arm arm;
        std::vector<glm::vec3> seen;
        for (int frame = 1; frame <= 3 * rate; ++frame) {
            const orbit::Camera before = wanted(frame - 1);
            arm = orbit::step(arm, params, before, wanted(frame), {}, {before.target, velocity}, corridor, 1.0 / rate);
            if (frame % (rate / beats_per_second) == 0) {
                seen.push_back(orbit::eye(orbit::arm_camera(arm, params, wanted(frame))));
            }
        }
        return seen;
    };
    const auto largest_gap = [&](int rate) {
        float largest = 0.0F;
        for (std::uint32_t seed = 0; seed < 16; ++seed) {
            largest = std::max(largest, farthest_apart(play(seed, rate), play(seed, 240)) / scaled(1));
        }
        MESSAGE("With a draw_in_speed of ", params.draw_in_speed, ", ", rate, " and 240 fps differ by ", largest, " m");
        return largest;
    };
    CHECK(largest_gap(30) < 0.002F);
    CHECK(largest_gap(144) < 0.073F);  // The casts fall at other times. This is the eye's flight between two of them.
    params.draw_in_speed = FLT_MAX;
    CHECK(largest_gap(30) < 1e-4F);
    CHECK(largest_gap(144) < 0.01F);
}

TEST_CASE("the third-person player moves relative to the shot that is shown") {
    ThirdPerson game = make_third_person(orbit::Axes::y_up_right_handed);
    CHECK(within(game.move_direction({0, 1}), {0, 0, -1}, 1e-5));
    CHECK(game.move_direction({0.1F, 0}) == glm::vec3{0.0F});
    ThirdPerson::Frame frame;
    frame.shot = ThirdPerson::from_rail;
    frame.player.position = game.wanted.target;
    game.update(
        frame, [](const orbit::Probe& /*probe*/) { return std::optional<float>{}; }, 1.0);
    CHECK(within(game.move_direction({0, 1}), {1, 0, 0}, 0.02));
}

TEST_CASE("an arm that is probed once a frame nearly agrees at 30 and 240 fps, walking in circles between two walls") {
    const auto play = [](int rate) {
        const orbit::ArmParams params{scaled(0.6, 0.2), scaled(0.1)};
        orbit::Camera wanted{scaled(0, 1.7, 0), 0.0F, 0.3F, 0.0F, scaled(5)};
        orbit::Arm arm;
        std::vector<glm::vec3> seen;
        const glm::vec2 half_drag{60.0F / static_cast<float>(rate), 0.0F};
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            wanted = orbit::rotate(wanted, {}, half_drag);
            wanted.target += orbit::move_direction(wanted, {0.0F, 0.4F}) * scaled(3.0 / rate);
            wanted = orbit::rotate(wanted, {}, half_drag);
            const orbit::Probe probe = orbit::arm_probe(wanted, params, {});
            const float wall = std::copysign(scaled(3) - probe.radius, probe.direction.x);
            arm = orbit::step(arm, params, probe, (wall - probe.origin.x) / probe.direction.x, 1.0 / rate);
            if (frame % (rate / 10) == 0) {
                seen.push_back(orbit::eye(orbit::arm_camera(arm, params, wanted)));
            }
        }
        return seen;
    };
    const float largest = farthest_apart(play(30), play(240)) / scaled(1);
    MESSAGE("30 and 240 fps differ by ", largest, " m");
    CHECK(largest < 0.01F);
}
