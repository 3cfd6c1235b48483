// What the player did during one frame, from a mouse, a trackpad, fingers or keys. Places are in stage units.
#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace playground {

// The stage's shorter side, in its own units. The longer one goes with the window: about 960 x 640 on a desktop, and
// 640 x 800 on an upright phone.
constexpr float stage_side = 640.0F;

// How far the held pointer moved in one frame of the screen. A scene's frame may hold several of those, or none.
struct Move {
    glm::vec2 drag{0.0F};
    double seconds = 0.0;  // 0 if it was let go in that frame, at a time that nobody knows.
};

// The mouse with its main button, or the first finger. A quick tap is pressed and released in one frame.
struct Pointer {
    glm::vec2 position{0.0F};  // A mouse also moves it while it hovers. A finger leaves it where it lifted.
    glm::vec2 start{0.0F};     // Of the latest press.
    glm::vec2 drag{0.0F};      // How far it moved in this frame while held.
    std::vector<Move> moves;   // The same way with its timing, for a scene that needs the hand's speed.
    bool held = false;
    bool pressed = false;
    bool released = false;  // Not when a second finger or the system takes over: then `held` just ends.
    bool tapped = false;    // Released near where it was pressed.
    bool seen = false;      // Until then `position` is the middle of the stage.
    bool hovers = false;    // A mouse is over the stage, with no button down.
    bool steers = false;    // It was used more lately than the arrow keys.
};

// Two fingers, at the start and the end of the frame.
struct Pinch {
    std::array<glm::vec2, 2> before{};
    std::array<glm::vec2, 2> after{};
};

// An on-screen button, or its key. The briefest press holds it for 0.1 s, at any frame rate.
struct Button {
    bool held = false;  // At any time in this frame.
    bool pressed = false;
    double seconds = 0.0;  // For how much of this frame it was held.
};

constexpr std::size_t max_actions = 6;

struct Input {
    glm::vec2 stage{960.0F, stage_side};  // Its size.
    Pointer pointer;
    std::vector<glm::vec2> touches;  // Every finger, and the held mouse, that was down at any time in this frame.
    std::optional<Pinch> pinch;
    glm::vec2 pan{0.0F};    // A drag with Shift, or with the right or middle button.
    float wheel = 0.0F;     // Notches, with fractions from a trackpad's scroll or pinch. Positive is in.
    glm::vec2 stick{0.0F};  // The arrow keys and WASD: -1, 0 or 1 each way, y down.
    std::array<Button, max_actions> actions{};  // In the order of `SceneInfo::actions`.
    bool demo = false;                          // The scene is to play by itself in this frame.
};

}  // namespace playground
