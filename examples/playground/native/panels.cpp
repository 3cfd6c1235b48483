#include "panels.hpp"

#include "../frame/values.hpp"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <filesystem>

namespace playground {
namespace {

constexpr Colour lit = colour::rgba(30, 110, 102);

void set_style() {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    const char* font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    if (std::filesystem::exists(font)) {
        io.Fonts->AddFontFromFileTTF(font, 15.0F);
        io.Fonts->AddFontFromFileTTF(font, 32.0F);  // For the stage.
    }
    ImGuiStyle& style = ImGui::GetStyle();
    style.FrameRounding = style.GrabRounding = 4.0F;
    style.WindowBorderSize = 0.0F;
    style.WindowPadding = {14.0F, 9.0F};
    style.FramePadding.x = 8.0F;
    const auto tint = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    tint({ImGuiCol_WindowBg}, colour::ink);
    tint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_PopupBg}, colour::dusk);
    tint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Header,
          ImGuiCol_HeaderHovered},
         colour::slate);
    tint({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_ButtonActive}, lit);
    tint({ImGuiCol_CheckMark}, colour::mint);
}

void begin_fixed(const char* name, ImVec2 place, ImVec2 size, ImGuiWindowFlags flags = 0) {
    ImGui::SetNextWindowPos(place);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

void write(const char* words, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextWrapped("%s", words);
    ImGui::PopStyleColor();
}

// Beside the latest widget, if these words fit there.
void continue_row(const std::string& words) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < ImGui::CalcTextSize(words.c_str()).x + 2.0F * ImGui::GetFrameHeight()) {
        ImGui::NewLine();
    }
}

}  // namespace

Panels::Panels(Player& player) : player_(player) {
    set_style();
    for (const Section& section : all_scenes()) {
        for (const SceneInfo& scene : section.scenes) {
            scenes_.push_back(&scene);
        }
    }
}

void Panels::show(glm::vec2 window) {
    const float width = window.x - side_width;
    places.clear();
    seconds_left_ -= std::min(ImGui::GetIO().DeltaTime, 1.0F / 30.0F);  // A stall does not use up the time to read it.
    begin_fixed("menu", {0.0F, 0.0F}, {width, top_height}, ImGuiWindowFlags_NoScrollbar);
    show_menu();
    ImGui::End();
    begin_fixed("footer", {0.0F, window.y - bottom_height}, {width, bottom_height});
    show_footer();
    ImGui::End();
    begin_fixed("side", {width, 0.0F}, {side_width, window.y});
    show_settings();
    ImGui::End();
}

void Panels::open_neighbour(int offset) {
    const auto count = static_cast<std::ptrdiff_t>(scenes_.size());
    const std::ptrdiff_t index = std::find(scenes_.begin(), scenes_.end(), &player_.info()) - scenes_.begin();
    player_.open(*scenes_[static_cast<std::size_t>((index + count + offset) % count)]);
}

void Panels::announce(const std::string& words, bool is_trouble) {
    announcement_ = words;
    seconds_left_ = is_trouble ? 15.0F : 5.0F;
    is_trouble_ = is_trouble;
}

const char* Panels::message() const {
    return seconds_left_ > 0.0F && !announcement_.empty() ? announcement_.c_str() : player_.complaint();
}

void Panels::show_menu() {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour::mint), "gamefeel");
    for (const int offset : {-1, 1}) {
        ImGui::SameLine();
        if (button(offset < 0 ? "<" : ">")) {
            open_neighbour(offset);
        }
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(170.0F);
    if (ImGui::BeginCombo("##scene", player_.info().title, ImGuiComboFlags_HeightLargest)) {
        for (const Section& section : all_scenes()) {
            write(section.title, colour::mint);
            for (const SceneInfo& scene : section.scenes) {
                if (ImGui::Selectable(scene.title, &scene == &player_.info())) {
                    player_.open(scene);
                }
            }
        }
        ImGui::EndCombo();
    }
    for (const Readout& readout : player_.readouts()) {
        if (!readout.text.empty()) {
            ImGui::SameLine(0.0F, 18.0F);
            ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(readout.is_ghost ? colour::ghost : colour::white),
                               "%s %s", readout.name.c_str(), readout.text.c_str());
        }
    }
}

void Panels::show_footer() {
    if (button("Restart (R)")) {
        player_.restart();
    }
    for (std::size_t index = 0; index < player_.info().actions.size(); ++index) {
        const Action& action = player_.info().actions[index];
        const std::string label = action.label + (" (" + (action.key == ' ' ? "Space" : std::string{action.key}) + ')');
        continue_row(label);
        button(label, !action.is_switch || player_.is_on(index));
        if (ImGui::IsItemActivated() || ImGui::IsItemDeactivated()) {
            player_.set_key(action.key, ImGui::IsItemActive());
        }
    }
    const char* words = message();
    const bool is_good_news = words == announcement_.c_str() && !is_trouble_;
    write(words != nullptr ? words : player_.info().help,
          words == nullptr ? colour::mist : (is_good_news ? colour::mint : colour::coral));
}

void Panels::show_settings() {
    write(player_.info().summary, colour::white);
    write(player_.info().source, colour::mist);
    if (button("Copy as C++", true)) {
        const bool failed = SDL_SetClipboardText(player_.code().c_str()) != 0;
        announce(failed ? std::string{"Could not copy: "} + SDL_GetError() : "Copied the settings as C++.", failed);
    }
    ImGui::SameLine();
    if (button("Reset")) {
        player_.reset();
    }
    for (std::size_t preset = 0; preset < player_.settings().presets.size(); ++preset) {
        const char* name = player_.settings().presets[preset].name;
        if (preset > 0) {
            continue_row(name);
        }
        if (button(name, player_.is_at_preset(preset))) {
            player_.apply_preset(preset);
        }
    }
    ImGui::BeginChild(player_.info().id);
    for (const Group& group : player_.settings().groups) {
        ImGui::Spacing();
        ImGui::Separator();
        write(group.title, colour::mint);
        for (const Setting& setting : group.settings) {
            show_setting(setting);
        }
    }
    ImGui::EndChild();
}

void Panels::show_setting(const Setting& setting) {
    ImGui::PushID(setting.key.c_str());
    ImGui::BeginGroup();
    ImGui::SetNextItemWidth(160.0F);
    if (setting.type == Setting::Type::toggle) {
        bool is_on = setting.get() != 0.0;
        if (ImGui::Checkbox(setting.name.c_str(), &is_on)) {
            player_.set(setting, is_on ? 1.0 : 0.0);
        }
    } else if (setting.type == Setting::Type::choice) {
        auto option = static_cast<int>(setting.get());
        if (ImGui::Combo(setting.name.c_str(), &option, setting.options.data(),
                         static_cast<int>(setting.options.size()))) {
            player_.set(setting, option);
        }
    } else if (setting.type == Setting::Type::layers) {
        auto bits = static_cast<unsigned>(setting.get());
        for (std::size_t layer = 0; layer < setting.options.size(); ++layer) {
            if (ImGui::CheckboxFlags(setting.options[layer], &bits, 1U << layer)) {
                player_.set(setting, bits);
            }
            continue_row(layer + 1 < setting.options.size() ? setting.options[layer + 1] : setting.name);
        }
        ImGui::TextUnformatted(setting.name.c_str());
    } else {
        show_slider(setting);
    }
    ImGui::EndGroup();
    locate(setting.key);
    if (*setting.advice != '\0') {
        write(setting.advice, colour::mist);
        ImGui::Spacing();
    }
    ImGui::PopID();
}

void Panels::show_slider(const Setting& setting) {
    std::string format;  // With no number in it, ImGui shows it as it is.
    for (const char letter : text_of(setting, setting.get()) + ' ' + setting.unit) {
        format.append(letter == '%' ? 2 : 1, letter);
    }
    int stop = nearest_stop(setting, setting.get());
    if (ImGui::SliderInt(setting.name.c_str(), &stop, 0, last_stop(setting), format.c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        player_.set(setting, value_at_stop(setting, stop));
    }
}

bool Panels::button(const std::string& label, bool is_lit) {
    ImGui::PushStyleColor(ImGuiCol_Button, is_lit ? lit : colour::dusk);
    const bool is_clicked = ImGui::Button(label.c_str());
    ImGui::PopStyleColor();
    locate(label);
    return is_clicked;
}

void Panels::locate(const std::string& name) {
    places[name] = glm::vec2{ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y};
}

}  // namespace playground
