// What a scene of the playground gets, and what it must do, in the window and on the page alike. Include this before
// any header of the library.
#pragma once

namespace playground {
inline const char* latest_report = nullptr;
}
#define GAMEFEEL_ON_BAD_INPUT(message) (::playground::latest_report = (message))

#include "canvas.hpp"
#include "input.hpp"
#include "settings.hpp"

#include <memory>
#include <string>
#include <vector>

namespace gamefeel {}

namespace playground {

namespace gf = gamefeel;

struct Readout {
    std::string name;
    double value = 0.0;
    std::string text;  // As the player sees it. Empty if only the tests do.
    bool is_ghost = false;
};

// Named numbers. Up to five are shown beside the stage; the tests read them all.
class Status {
public:
    void show(const char* name, double value, int decimals = 0, const char* unit = "");
    // In the ghost's colour, and only while the ghost is on.
    void show_ghost(const char* name, double value, int decimals = 0, const char* unit = "");
    void note(const char* name, double value);

    std::vector<Readout> readouts;
};

// The frame restarts a scene by making a new one, and giving it the old one's settings.
class Scene {
public:
    virtual ~Scene() = default;

    virtual void list_settings(Settings& settings) = 0;  // Called once, first.
    virtual void settings_changed() {}                   // By the player, a preset or a link; before the next update.
    // Once per frame of the chosen frame rate, and before the first `draw`. `dt` is more than 0 and at most 0.3 s.
    virtual void update(const Input& input, double dt) = 0;
    virtual void draw(const Canvas& canvas) = 0;  // On a stage of `colour::night`.
    virtual void describe(Status& status) const = 0;
};

// An on-screen button. Its key is ' ' or a capital letter, but not W, A, S or D, nor R (restart) or G (ghost).
struct Action {
    const char* label = "";
    char key = ' ';
};

struct SceneInfo {
    const char* id = "";       // In links, for ever: small letters and hyphens.
    const char* title = "";    // A word or two.
    const char* summary = "";  // One sentence: what the library does here.
    const char* help = "";     // How to play, in words that fit both a mouse and a finger. Under 120 characters.
    const char* ghost = "";    // What the tutorial's recipe is and how it fails. Empty if there is no ghost.
    const char* source = "";   // The header or example to read next, from the repository's root.
    std::vector<Action> actions;
    std::unique_ptr<Scene> (*make)() = nullptr;
};

template <class AnyScene>
std::unique_ptr<Scene> make_scene() {
    return std::make_unique<AnyScene>();
}

struct Section {
    const char* title = "";
    std::vector<SceneInfo> scenes;
};

// In scenes/list.cpp. The playground opens with the first scene.
const std::vector<Section>& all_scenes();

}  // namespace playground
