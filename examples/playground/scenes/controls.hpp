// What several scenes do with the player's input: keep time for the demo, and aim a shot.
#pragma once

#include "../scene.hpp"

#include <glm/glm.hpp>

#include <algorithm>

namespace playground {

// Seconds. A step this short moves nothing, but lets a half-life of 0 snap, as a scene that is paused must show.
constexpr double instant = 1e-9;

// Whether a new `period` begins in the frame that starts at `time`. Frames that add up to one count as whole.
inline bool begins_period(double time, double dt, double period) {
    constexpr double rounding = 1e-6;
    return std::floor((time - rounding) / period) != std::floor((time + dt - rounding) / period);
}

// A shot that is aimed by dragging back, or with the stick, and fired by letting go, or with the first action.
class Sling {
public:
    static constexpr float full_drag = 170.0F;  // Stage units.
    static constexpr double demo_aim_time = 1.5;

    explicit Sling(glm::vec2 first_pull) : pull(first_pull) {}

    // Returns whether it fires. `choose()` gives the demo's next pull.
    template <class Choose>
    bool update(const Input& input, const View& view, bool demo_aims, Choose choose, double dt) {
        constexpr float least_pull = 0.06F;  // Less is a tap, or a change of mind.
        const Pointer& pointer = input.pointer;
        const glm::vec2 drag =
            (view.to_world(pointer.start) - view.to_world(pointer.position)) * view.scale / full_drag;
        const bool drags = (pointer.held || pointer.released) && glm::length(drag) > least_pull;
        pull = !demo_aims && demo_time_ > 0.0 ? demo_pull_ : pull;  // A player who takes over gets the finished aim.
        const bool fires = (drags && pointer.released) || input.actions[0].pressed ||
                           (demo_aims && demo_time_ + 0.5 * dt > demo_aim_time);
        const bool is_fixed = fires && aims;  // A shot takes the line last shown, whatever the hand does as it lets go.
        if (drags && !is_fixed) {
            pull = drag / std::max(glm::length(drag), 1.0F);
        } else if (input.stick != glm::vec2{0.0F} && !is_fixed) {
            const auto span = static_cast<float>(dt);
            const float power = std::clamp(glm::length(pull) - 0.6F * input.stick.y * span, least_pull, 1.0F);
            const float clockwise = view.up == Up::plus_y ? -0.8F : 0.8F;
            pull = rotated(glm::normalize(pull), clockwise * input.stick.x * span) * power;
            keys_aim_ = true;
        } else if (demo_aims && !is_fixed) {
            demo_pull_ = demo_time_ == 0.0 ? choose() : demo_pull_;
            const float left = 1.0F - glm::smoothstep(0.0F, 1.2F, static_cast<float>(demo_time_));
            pull = rotated(demo_pull_, 0.35F * left) * (1.0F - 0.6F * left);
        }
        demo_time_ = demo_aims && !fires ? demo_time_ + dt : 0.0;
        keys_aim_ = keys_aim_ && !fires && !drags;
        aims = !fires && (drags || keys_aim_ || demo_aims);
        return fires;
    }

    // The elastic, behind the ball.
    void draw(const Canvas& canvas, glm::vec2 ball) const {
        if (aims) {
            const glm::vec2 hand = ball - pull * canvas.fixed(0.6F * full_drag);
            canvas.line(ball, hand, colour::coral, canvas.fixed(4.0F));
            canvas.disc(hand, canvas.fixed(16.0F), colour::faded(colour::coral, 0.3F));
            canvas.disc(hand, canvas.fixed(7.0F), colour::coral);
        }
    }

    glm::vec2 pull;  // The way of the shot in the world, and at most 1 long.
    bool aims = false;

private:
    glm::vec2 demo_pull_{0.0F};
    double demo_time_ = 0.0;
    bool keys_aim_ = false;
};

}  // namespace playground
