// Plays one scene at a time: its clock, its settings and its link. The window and the page each wrap one of these.
#pragma once

#include "../scene.hpp"

#include "controls.hpp"
#include "demo.hpp"
#include "drawing.hpp"

#include <map>
#include <string_view>

namespace playground {

class Player {
public:
    static constexpr std::size_t max_link_size = 4000;  // Several times what any scene needs.

    explicit Player(const std::vector<Section>& sections = all_scenes());
    Player(const Player&) = delete;  // Its settings refer to it.
    Player& operator=(const Player&) = delete;

    [[nodiscard]] const SceneInfo* find_scene(std::string_view id) const;  // Or null.

    void open(const SceneInfo& info);  // As it was last tuned, at the same frame rate.
    void restart();                    // With the same settings. A game is then the player's.
    void reset();                      // With every default, the frame rate's too. A player's game stays theirs.

    // A link is the part of an address after the #: "homing&params.turn_rate=3". It leaves out the defaults.
    [[nodiscard]] std::string link() const;
    // Empty, or what is wrong with the link; then all settings are the defaults. The words are printable ASCII.
    std::string open_link(std::string_view link);

    void set(const Setting& setting, double value);
    // Preset 0 is the defaults. No preset changes the frame's own settings.
    void apply_preset(std::size_t preset);
    [[nodiscard]] bool is_at_preset(std::size_t preset) const;

    // The keys of `Controls`, and R to restart and G for the ghost.
    void set_key(char key, bool is_down);
    // The shape of the stage. It returns the pixels per stage unit.
    float resize(glm::vec2 pixels);
    // Plays the frames that fall due in that many seconds. False if there were none, and so nothing new to draw.
    bool advance(double seconds);
    const Drawing& draw();
    // The scene's settings as C++.
    [[nodiscard]] std::string code() const;

    [[nodiscard]] const SceneInfo& info() const { return *info_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }  // The first group is the frame's own.
    [[nodiscard]] const std::vector<const Setting*>& every_setting() const { return every_setting_; }
    [[nodiscard]] std::vector<Readout> readouts() const;
    [[nodiscard]] const char* complaint() const;  // Null, or the library's words on a setting or an input.
    [[nodiscard]] bool is_on(std::size_t action) const { return scene_->is_on(action); }
    [[nodiscard]] glm::vec2 stage() const { return stage_; }

    Controls controls;

private:
    enum class Rate { screen };  // And then those of `frame_rates`.
    using Values = std::vector<double>;

    void list_frame_settings();
    void build_scene();  // With its defaults.
    void renew_scene();  // With the old one's settings.
    void open_with_defaults();
    void reset_clock();
    [[nodiscard]] bool changes_hands() const;
    [[nodiscard]] bool leaves_ending(const Input& input) const;
    [[nodiscard]] Values values() const;
    void set_values(const Values& values, std::size_t first);
    [[nodiscard]] std::size_t first_of_scene() const { return settings_.groups.front().settings.size(); }
    std::string read_values(std::string_view pairs);
    void play_frame(double dt, int frames_left);

    const std::vector<Section>& sections_;
    const SceneInfo* info_ = nullptr;
    std::unique_ptr<Scene> scene_;
    Settings settings_;
    std::vector<const Setting*> every_setting_;
    std::vector<Values> preset_values_;
    std::map<const SceneInfo*, Values> tunings_;  // Of each scene, when it was left.
    Demo demo_;
    Drawing drawing_;
    glm::vec2 stage_ = Input{}.stage;
    std::optional<glm::vec2> played_stage_;  // Nothing until the scene's first frame.
    bool was_demo_ = false;                  // In its latest frame.
    double since_ending_ = 0.0;

    Rate rate_ = Rate::screen;
    bool hitches_ = false;
    bool ghost_ = true;

    double time_owed_ = 0.0;
    double since_hitch_ = 0.0;
    double latest_dt_ = 0.0;
    double time_ = 0.0;
    int frames_ = 0;
    const char* report_ = nullptr;
    double report_time_ = 0.0;
};

}  // namespace playground
