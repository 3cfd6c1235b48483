// Gathers the events of a window or a page into each frame's Input.
#pragma once

#include "../input.hpp"

#include <bitset>

namespace playground {

class Controls {
public:
    // `id` tells fingers apart, and places are in stage units.
    void press(int id, glm::vec2 place, bool pans);
    void move(int id, glm::vec2 place);
    void lift(int id, bool is_cancelled);
    void leave() { pointer_.hovers = false; }  // The mouse has left the stage.
    void turn_wheel(float notches) { wheel_ += notches; }
    // A key is a capital letter, a space, or one of < > ^ v for the arrows.
    void set_key(char key, bool is_down);
    // When the focus goes elsewhere, and the releases with it.
    void let_go();

    // Call it in each frame of the screen, with the time since the last.
    void time_drag(double seconds);

    // For the first of `frames_left` frames that are due at once, which share the movement between them.
    // `action_keys` are the keys of the scene's buttons.
    Input take(glm::vec2 stage, const std::vector<char>& action_keys, int frames_left, double dt);

private:
    struct Contact {
        int id = 0;
        glm::vec2 place{0.0F};
        glm::vec2 given{0.0F};  // As of the latest Input.
        bool pans = false;
        bool is_new = true;
    };
    using Keys = std::bitset<128>;

    std::vector<Contact>::iterator find(int id);

    std::vector<Contact> contacts_;
    std::vector<glm::vec2> brief_touches_;  // Lifted before any Input had them.
    Pointer pointer_;
    glm::vec2 given_position_{0.0F};
    glm::vec2 untimed_drag_{0.0F};
    bool strayed_ = false;  // Too far for a tap.
    glm::vec2 pan_{0.0F};
    float wheel_ = 0.0F;
    Keys held_;
    Keys pressed_;
    std::array<double, max_actions> hold_left_{};  // Seconds, until a brief press is over.
};

}  // namespace playground
