#include "panel.hpp"

#include <imgui.h>

#include <array>
#include <cfloat>
#include <charconv>

namespace {

// The shortest that reads back as the same float.
std::string literal(float value) {
    if (value == FLT_MAX) {
        return "FLT_MAX";
    }
    std::array<char, 32> digits{};
    const std::string text{digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
    return text + (text.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

}  // namespace

void Panel::group(const char* type, const char* name, const char* why_invalid) {
    variable_ = type != nullptr ? name : "";
    if (type != nullptr) {
        code_ += std::string{"gamefeel::"} + type + ' ' + name + ";\n";
    }
    why_invalid_ = why_invalid_ != nullptr ? why_invalid_ : why_invalid;
    ImGui::Spacing();
    ImGui::TextColored({0.37F, 0.88F, 0.77F, 1.0F}, "%s", type != nullptr ? type : name);
}

void Panel::slider(const char* name, float& value, float low, float high) {
    ImGui::SliderFloat(label(name).c_str(), &value, low, high, value == FLT_MAX ? "no limit" : "%.4g");
    record(name, literal(value));
}

void Panel::slider(const char* name, glm::vec2& value, float low, float high) {
    ImGui::SliderFloat2(label(name).c_str(), &value.x, low, high, "%.3g");
    record(name, '{' + literal(value.x) + ", " + literal(value.y) + '}');
}

bool Panel::slider(const char* name, int& value, int low, int high) {
    const bool changed =
        ImGui::SliderInt(label(name).c_str(), &value, low, high, "%d",
                         ImGuiSliderFlags_AlwaysClamp | (high > 1000 ? ImGuiSliderFlags_Logarithmic : 0));
    record(name, std::to_string(value));
    return changed;
}

void Panel::toggle(const char* name, bool& value) {
    ImGui::Checkbox(label(name).c_str(), &value);
    record(name, value ? "true" : "false");
}

void Panel::layers(const char* name, std::uint32_t& value, const std::vector<const char*>& layer_names) {
    ImGui::BeginGroup();
    ImGui::PushID(name);
    std::uint32_t bit = 1;
    for (const char* layer : layer_names) {
        ImGui::CheckboxFlags(layer, &value, bit);
        ImGui::SameLine();
        bit *= 2;
    }
    ImGui::TextUnformatted(name);
    ImGui::PopID();
    ImGui::EndGroup();
    record(name, std::to_string(value) + 'U');
}

int Panel::choose(const char* name, int value, const char* type, const std::vector<const char*>& options) {
    ImGui::Combo(label(name).c_str(), &value, options.data(), static_cast<int>(options.size()));
    record(name, std::string{"gamefeel::"} + type + "::" + options.at(static_cast<std::size_t>(value)));
    return value;
}

std::string Panel::label(const char* name) const { return name + ("##" + variable_); }

void Panel::record(const char* name, const std::string& value) {
    if (!variable_.empty()) {
        code_ += variable_ + '.' + name + " = " + value + ";\n";
    }
    locate(variable_.empty() ? name : variable_ + '.' + name);
}

void Panel::locate(const std::string& name) {
    status_["left of " + name] = ImGui::GetItemRectMin().x;
    status_["top of " + name] = ImGui::GetItemRectMin().y;
}
