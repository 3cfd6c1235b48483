// Decides when a scene plays by itself.
#pragma once

#include "../scene.hpp"

#include <algorithm>

namespace playground {

class Demo {
public:
    void begin() { idle_ = patience; }
    void give_way() { idle_ = 0.0; }

    void watch(const Input& input, Handover handover, double dt) {
        const Pointer& pointer = input.pointer;
        const bool hovers = handover == Handover::on_hover && pointer.seen && pointer.position != last_position_;
        const bool touched =
            hovers || pointer.held || pointer.released || input.pinch || input.wheel != 0.0F ||
            input.pan != glm::vec2{0.0F} || input.stick != glm::vec2{0.0F} ||
            std::any_of(input.actions.begin(), input.actions.end(), [](const Button& button) { return button.held; });
        last_position_ = pointer.position;
        if (touched) {
            give_way();
        } else if (handover != Handover::new_game) {
            idle_ += dt;
        }
    }

    [[nodiscard]] bool plays() const { return is_enabled && idle_ >= patience; }

    bool is_enabled = true;

private:
    static constexpr double patience = 15.0;  // Seconds.

    glm::vec2 last_position_{0.0F};
    double idle_ = patience;
};

}  // namespace playground
