// The window's controls: the menu of scenes above the stage, its buttons below, and the settings beside it.
#pragma once

#include "../frame/player.hpp"

#include <map>

namespace playground {

class Panels {
public:
    static constexpr float side_width = 380.0F;
    static constexpr float top_height = 40.0F;
    static constexpr float bottom_height = 84.0F;

    explicit Panels(Player& player);

    void show(glm::vec2 window);
    void open_neighbour(int offset);  // In the menu, round its ends.
    void announce(const std::string& words, bool is_trouble);
    [[nodiscard]] const char* message() const;  // Null, or what stands in place of the help.

    std::map<std::string, glm::ivec2> places;  // The top left of each widget, for the tests to click on.

private:
    void show_menu();
    void show_footer();
    void show_settings();
    void show_setting(const Setting& setting);
    void show_slider(const Setting& setting);
    bool button(const std::string& label, bool is_lit = false);
    void locate(const std::string& name);

    Player& player_;
    std::vector<const SceneInfo*> scenes_;
    std::string announcement_;
    float seconds_left_ = 0.0F;  // Of the announcement.
    bool is_trouble_ = false;
};

}  // namespace playground
