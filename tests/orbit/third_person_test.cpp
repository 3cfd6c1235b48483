// Plays the third-person example among pillars, and holds what is drawn to the promises of docs/third_person.md.
#include "orbit/views.hpp"
#include "orbit/yard.hpp"

#include <functional>

namespace {

// A walled yard, 24 across, with 16 pillars from 0.2 to 1.8 thick.
Boxes make_yard(orbit::Axes axes, Random& random) {
    Boxes yard{axes};
    yard.add(scaled(-99, -9, -99), scaled(99, 0, 99));
    for (const double side : {-1.0, 1.0}) {
        yard.add(scaled(12 * side, 0, -14), scaled(14 * side, 4.2, 14));
        yard.add(scaled(-14, 0, 12 * side), scaled(14, 4.2, 14 * side));
    }
    for (const double x : {-7.5, -2.5, 2.5, 7.5}) {
        for (const double z : {-7.5, -2.5, 2.5, 7.5}) {
            const glm::vec3 foot = scaled(x, 0, z) + random.in_cube(scaled(0.7)) * glm::vec3{1, 0, 1};
            const double half = random.between(0.1F, 0.9F);
            yard.add(foot - scaled(half, 0, half), foot + scaled(half, 4.2, half));
        }
    }
    return yard;
}

// The example, and a player who walks at 5 a second where the stick points, and slides along walls.
struct Outing {
    Random random;
    Boxes yard;
    ThirdPerson game;
    ThirdPerson::Frame frame;
    glm::vec2 stick{0.0F};
    orbit::Pose shown;
    double hidden_time = 0.0;

    explicit Outing(std::uint32_t seed)
        : random{seed},
          yard{make_yard(all_axes.at(seed % 4), random)},
          game{scaled_third_person(yard.axes, scaled(0, 1.5, 0),
                                   {scaled(14, 9, 14), scaled(14, 9, -14), scaled(-14, 9, -14), scaled(-14, 9, 14)})} {
        yard.ignores_start = seed % 2 == 1;
        game.rail_params.closed = true;
        frame.player.position = game.wanted.target;
        frame.enemy.position = in_axes(yard.axes, scaled(0, 2, -6));
        play(0.001);
    }

    void steer() { stick = random.integer(0, 4) > 0 ? random.direction() : glm::vec2{0.0F}; }

    void change_everything() {
        steer();
        frame.look_stick = random.integer(0, 2) == 0 ? random.in_square(1.0F) * glm::vec2{1, 0.4F} : glm::vec2{0.0F};
        frame.shot = random.chance() ? static_cast<ThirdPerson::Shot>(random.integer(0, 2)) : frame.shot;
        const glm::vec3 enemy = random.in_cube(scaled(11)) * glm::vec3{1, 0, 1} + scaled(0, 2, 0);
        frame.enemy.position = random.chance() ? in_axes(yard.axes, enemy) : frame.enemy.position;
    }

    // Plays a frame, checks what holds in every one, and gives how far the eye moved.
    float play(double dt) {
        const glm::vec3 stride = game.move_direction(stick) * scaled(5 * dt);
        glm::vec3 head = frame.player.position;
        for (glm::length_t axis = 0; axis < 3; ++axis) {
            glm::vec3 way{0.0F};
            way[axis] = std::copysign(1.0F, stride[axis]);
            const float room = yard({head, way, 0.0F, scaled(0.49)}) - scaled(0.01);
            head += way * std::clamp(room, 0.0F, std::abs(stride[axis]));
        }
        frame.player.velocity = (head - frame.player.position) / static_cast<float>(dt);
        const glm::vec3 last_eye = shown.position;
        shown = game.update(frame, std::cref(yard), dt);
        frame.player.position = head;
        hidden_time = yard.hides(head, shown.position) ? hidden_time + dt : 0.0;
        CHECK(yard.gap_to(shown.position) > near_corner());
        CHECK(shows(shown, head));
        CHECK(hidden_time < 1.0);
        return glm::distance(shown.position, last_eye) / scaled(1);
    }
};

}  // namespace

TEST_CASE("in five minutes of walking among pillars the eye never moves half a metre in a frame") {
    float longest = 0.0F;
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        Outing outing{seed};
        for (int frame = 0; frame < 75 * 60; ++frame) {
            if (outing.random.integer(0, 60) == 0) {
                outing.steer();
            }
            longest = std::max(longest, outing.play(1.0 / 60));
        }
    }
    MESSAGE("The longest move in 1/60 s is ", longest, " m");
    CHECK(longest < 0.5F);
}

TEST_CASE("through turns, new enemies and changes of shot, the eye's move shrinks with the frame") {
    // The fastest move is half a turn round the player in 0.6 s, from a rail that is up to 20 away.
    const double top_speed = 1.5 * support::pi * 20 / 0.6;
    for (const int rate : {60, 600}) {
        float longest = 0.0F;
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            Outing outing{seed + 10};
            for (int frame = 0; frame < 3600 + 6 * rate; ++frame) {
                if (outing.random.integer(0, rate * 2 / 3) == 0) {
                    outing.change_everything();
                }
                longest = std::max(longest, outing.play(1.0 / rate));
            }
        }
        MESSAGE("The longest move in 1/", rate, " s is ", longest, " m");
        CHECK(longest < top_speed / rate);
    }
}

TEST_CASE("hitches and cuts leave the eye out of the walls, and the player in view") {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        Outing outing{seed + 20};
        for (int turn = 0; turn < 30; ++turn) {
            outing.change_everything();
            outing.game.switch_time = turn % 3 == 0 ? 0.0 : 0.6;
            for (int frame = 0; frame < 20; ++frame) {
                outing.play(outing.random.integer(0, 9) == 0 ? outing.random.between(0.1F, 0.3F) : 1.0 / 60);
            }
        }
    }
}

TEST_CASE("a stick that is held in any direction does not turn the example's camera") {
    for (const glm::vec2 stick : {glm::vec2{0.02F, -1}, glm::vec2{1, 0}, glm::vec2{-0.7F, 0.7F}, glm::vec2{0.2F, 1}}) {
        Outing outing{0};
        outing.yard.boxes.resize(1);  // Only the floor is left.
        outing.stick = stick;
        for (int frame = 0; frame < 6 * 30; ++frame) {
            outing.play(1.0 / 30);
            CHECK(within(orbit::camera_of(outing.shown).yaw, 0.0, 1e-5));
        }
    }
}

TEST_CASE("a transition swings round its subject, which goes straight from its place in one view to that in the next") {
    Random random{1};
    for (const orbit::Camera& first : many_cameras()) {
        orbit::Camera second = first;
        second.yaw = random.between(-3.0F, 3.0F);
        second.target += random.in_cube(scaled(2));
        second.distance = scaled(random.between(4.0F, 20.0F));
        const std::array<orbit::Pose, 2> shots{orbit::pose_of(first), orbit::pose_of(second)};
        const glm::vec3 subject = first.target + random.in_cube(scaled(1));
        orbit::Transition transition;
        transition.subject = subject;
        transition = orbit::switch_to(transition, shots, 1, 0.0);
        transition = orbit::step(orbit::switch_to(transition, shots, 0, 1.0), shots, 0.25);
        const glm::vec3 expected = glm::mix(seen_from(second, subject), seen_from(first, subject), 5.0F / 32);
        CHECK(within(seen_from(orbit::sample(transition, shots), subject), expected, scaled(1e-4)));
    }
    orbit::Transition lost;
    lost.subject = glm::vec3{not_a_number()};
    const std::array<orbit::Pose, 1> shots{{{scaled(1, 2, 3)}}};
    CHECK((orbit::sample(lost, shots).position == glm::vec3{0.0F} && reported("not finite")));
}
