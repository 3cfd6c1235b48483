#include "integration/porting/rules.hpp"

namespace gamemaker {

glm::dvec2 along(double direction) {
    return {std::cos(direction * support::pi / 180), -std::sin(direction * support::pi / 180)};
}

// In each step friction takes from the speed, down to 0; then gravity adds to it; then the instance moves.
glm::vec2 position_after(int steps, double speed, double direction, double friction, double gravity) {
    glm::dvec2 position{0.0};
    glm::dvec2 velocity = along(direction) * speed;
    for (int count = 0; count < steps; ++count) {
        velocity *= glm::length(velocity) > friction ? 1 - friction / glm::length(velocity) : 0.0;
        velocity += along(270) * gravity;
        position += velocity;
    }
    return glm::vec2{position};
}

// The view's left or top, once it has followed `target`.
float follow(float start, float size, float border, float room, float target) {
    const float wanted =
        2 * border >= size ? target - size / 2 : std::clamp(start, target + border - size, target - border);
    return std::clamp(wanted, 0.0F, room - size);
}

}  // namespace gamemaker

TEST_CASE("GameMaker: speed, direction, gravity and friction") {
    Random random{1};
    const std::array<gf::ricochet::Wall, 0> no_walls{};
    for (int trial = 0; trial < 40; ++trial) {
        const float speed = random.between(2.0F, 10.0F);
        const float direction = random.between(0.0F, 360.0F);
        const float friction = trial % 2 == 1 ? random.between(0.02F, 0.3F) : 0.0F;
        const float gravity = trial % 4 >= 2 ? random.between(0.1F, 0.5F) : 0.0F;
        gf::ricochet::Params params;
        params.table_friction = friction * 60 * 60;
        params.gravity = {0.0F, gravity * 60 * 60};
        gf::ricochet::Ball ball;
        ball.velocity = glm::vec2{std::cos(direction * 0.017453F), -std::sin(direction * 0.017453F)} * speed * 60.0F;
        const glm::vec2 ours = gf::ricochet::step(ball, params, no_walls, 1.0).position;
        for (const int rate : rules::rates) {
            const double step = 60.0 / rate;
            const glm::vec2 theirs =
                gamemaker::position_after(rate, speed * step, direction, friction * step * step, gravity * step * step);
            CHECK(within(ours, theirs,
                         (friction + gravity) * 60 * step * 0.51 + 0.1));  // Half a step at the speed gained.
        }
    }
}

TEST_CASE("GameMaker: turning by at most n degrees a step, and image_angle") {
    const gf::homing::Params params = plain_missile(gf::homing::Turn::limit, 5.0F * 60, 3 * 60 * 0.017453F);
    const gf::homing::Target2D target{{60.0F, 120.0F}};
    const gf::homing::Missile2D ours = gf::homing::step(gf::homing::Missile2D{}, params, target, 0.5);
    CHECK(within(ours.position, {93.0F, 98.0F}, 5.0));
    for (const int rate : rules::rates) {
        const double step = 60.0 / rate;
        const glm::vec3 theirs = rules::chase({target.position, 0.0F}, 5 * step, rate / 2,
                                              [&](double angle) { return std::min(angle, degrees(3) * step); });
        CHECK(within(ours.position, glm::vec2{theirs}, 5 * step + 0.02));
    }
    const double image_angle = -gf::homing::sprite_angle(ours) / 0.017453;
    CHECK(within(glm::vec2{gamemaker::along(image_angle)}, ours.forward, 1e-4));
}

TEST_CASE("GameMaker: a view's corner and border") {
    const glm::vec2 room{1600.0F, 900.0F};
    for (const glm::vec2 border : {glm::vec2{32.0F, 48.0F}, {160.0F, 10.0F}, {400.0F, 400.0F}}) {
        gf::follow::ViewParams view;
        view.room = gf::follow::Room{{0.0F, 0.0F}, room};
        gf::follow::Params params;
        params.half_life = 0.0F;
        params.dead_zone = glm::max(view.size / 2.0F - border, 0.0F);

        rules::Runner player{2, room};
        gf::follow::Camera ours = gf::follow::teleport({}, player.position());
        glm::vec2 theirs = player.position() - view.size / 2.0F;
        for (int count = 0; count < 3000; ++count) {
            ours = gf::follow::step(ours, params, player.run(), rules::frame);
            for (glm::length_t axis = 0; axis < 2; ++axis) {
                theirs[axis] =
                    gamemaker::follow(theirs[axis], view.size[axis], border[axis], room[axis], player.position()[axis]);
            }
            CHECK(within(gf::follow::view_position(ours, view) - view.size / 2.0F, theirs, 1e-2));
        }
    }
}
