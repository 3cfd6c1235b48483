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
#include <optional>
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

// How a game came out. The frame shows it, and begins a new game at the next press.
struct Ending {
    std::string headline;
    std::string score;
};

// The frame restarts a scene by making a new one, and giving it the old one's settings.
class Scene {
public:
    virtual ~Scene() = default;

    virtual void list_settings(Settings& settings) = 0;  // Called once, first.
    // By the player, a preset or a link. While the scene is paused no `update` follows, so all that is drawn must be
    // brought up to date here or in `draw`.
    virtual void settings_changed() {}
    // Once per frame of the chosen frame rate, and before the first `draw`. `dt` is more than 0 and at most 0.3 s.
    virtual void update(const Input& input, double dt) = 0;
    virtual void draw(const Canvas& canvas) = 0;  // On a stage of `colour::night`.
    virtual void describe(Status& status) const = 0;
    [[nodiscard]] virtual bool is_on(std::size_t /*action*/) const { return false; }  // For a switch.
    [[nodiscard]] virtual std::optional<Ending> ending() const { return std::nullopt; }

    bool shows_ghost = true;  // The tutorial's recipe. The frame sets it.
};

// An on-screen button. Its key is ' ' or a capital letter, but not W, A, S or D, nor R (restart) or G (ghost).
struct Action {
    const char* label = "";
    char key = ' ';
    bool is_switch = false;  // It looks pressed while `Scene::is_on` says so.
};

// When a scene's demo gives way to the player.
enum class Handover {
    on_touch,  // At any input, until it has been left alone for a while.
    on_hover,  // The same, and a mouse that moves over the stage counts too.
    new_game,  // At any input, for good, and the player begins a game of their own.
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
    Handover handover = Handover::on_touch;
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
