// What a scene of the playground gets, and what it must do. Include this before any header of the library.
#pragma once

inline const char* latest_report = nullptr;
#define GAMEFEEL_ON_BAD_INPUT(message) (::latest_report = (message))

#include "canvas.hpp"
#include "panel.hpp"

#include <gamefeel/wave.hpp>

#include <SDL.h>

#include <array>
#include <bitset>
#include <memory>

namespace gf = gamefeel;

// Every scene draws in these units, and is fitted into the window.
inline const glm::vec2 stage_size{960.0F, 640.0F};

struct Input {
    std::bitset<SDL_NUM_SCANCODES> held;
    std::array<int, SDL_NUM_SCANCODES> presses{};  // In this frame, as are the clicks, the drag and the wheel.
    std::bitset<8> buttons;
    std::bitset<8> clicked;
    glm::vec2 cursor = stage_size / 2.0F;
    glm::vec2 drag{0.0F};
    float wheel = 0.0F;

    [[nodiscard]] float axis(SDL_Scancode less, SDL_Scancode more) const {
        return (held[more] ? 1.0F : 0.0F) - (held[less] ? 1.0F : 0.0F);
    }
    [[nodiscard]] float taps(SDL_Scancode less, SDL_Scancode more) const {
        return static_cast<float>(presses[more] - presses[less]);
    }
    [[nodiscard]] bool pressed(std::size_t key) const { return presses[key] > 0; }
};

class Scene {
public:
    virtual ~Scene() = default;

    virtual void update(const Input& input, double dt) = 0;
    virtual void draw(const Canvas& canvas) = 0;
    virtual void draw_with_opengl() {}  // Under the canvas; the viewport is the stage.
    virtual void show_settings(Panel& panel) = 0;
    virtual void describe(Status& status) const = 0;
};

std::unique_ptr<Scene> make_shake_scene();
std::unique_ptr<Scene> make_wave_scene();
std::unique_ptr<Scene> make_homing_scene();
std::unique_ptr<Scene> make_orbit_scene();
std::unique_ptr<Scene> make_ricochet_scene();
