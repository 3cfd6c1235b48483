// How a scene's settings and readouts are listed.
#include "../scene.hpp"

#include "values.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <utility>

namespace playground {

void Settings::group(const char* title) { groups.push_back({title, nullptr, nullptr, {}, {}}); }
void Settings::group(const char* type, const char* variable) { groups.push_back({type, variable, nullptr, {}, {}}); }

void Settings::number(const char* name, float& value, Range range, const char* unit, const char* advice) {
    add(
        Setting::Type::single, name, range, unit, advice, [&value] { return static_cast<double>(value); },
        [&value](double number) { value = static_cast<float>(number); });
}

void Settings::number(const char* name, double& value, Range range, const char* unit, const char* advice) {
    add(
        Setting::Type::precise, name, range, unit, advice, [&value] { return value; },
        [&value](double number) { value = number; });
}

void Settings::number(const char* name, int& value, Range range, const char* unit, const char* advice) {
    add(
        Setting::Type::whole, name, range, unit, advice, [&value] { return value; },
        [&value](double number) { value = static_cast<int>(number); });
}

// The advice goes under the last axis.
void Settings::number(const char* name, glm::vec2& value, Range range, const char* unit, const char* advice) {
    number((name + std::string{".x"}).c_str(), value.x, range, unit, "");
    number((name + std::string{".y"}).c_str(), value.y, range, unit, advice);
}

void Settings::number(const char* name, glm::vec3& value, Range range, const char* unit, const char* advice) {
    number((name + std::string{".x"}).c_str(), value.x, range, unit, "");
    number((name + std::string{".y"}).c_str(), value.y, range, unit, "");
    number((name + std::string{".z"}).c_str(), value.z, range, unit, advice);
}

void Settings::toggle(const char* name, bool& value, const char* advice) {
    add(
        Setting::Type::toggle, name, {0.0, 1.0}, "", advice, [&value] { return value ? 1.0 : 0.0; },
        [&value](double number) { value = number != 0.0; });
}

void Settings::layers(const char* name, std::uint32_t& value, std::vector<const char*> layer_names,
                      const char* advice) {
    Setting& setting = add(
        Setting::Type::layers, name, {0.0, UINT32_MAX}, "", advice, [&value] { return value; },
        [&value](double number) { value = static_cast<std::uint32_t>(number); });
    setting.options = std::move(layer_names);
}

void Settings::fixed(const char* name, const std::string& code) {
    groups.back().fixed.push_back(name + (" = " + code));
}

void Settings::preset(const char* name, std::function<void()> apply) { presets.push_back({name, std::move(apply)}); }

Setting& Settings::add(Setting::Type type, const std::string& name, Range range, const char* unit, const char* advice,
                       std::function<double()> get, std::function<void(double)> set) {
    Group& owner = groups.back();
    const std::string key = slug(owner.variable != nullptr ? owner.variable + ('.' + name) : name);
    const double initial = get();
    owner.settings.push_back(
        {type, name, key, unit, advice, range, nullptr, {}, std::move(get), std::move(set), initial});
    return owner.settings.back();
}

void Status::show(const char* name, double value, int decimals, const char* unit) {
    std::array<char, 64> text{};
    const char* gap = *unit != '\0' ? " " : "";
    if (std::abs(value) < 1e7) {
        const bool reads_zero = std::abs(value) * std::pow(10.0, decimals) <= 0.5;  // Which has no sign.
        std::snprintf(text.data(), text.size(), "%.*f%s%s", decimals, reads_zero ? 0.0 : value, gap, unit);
    } else {
        std::snprintf(text.data(), text.size(), "%.1e%s%s", value, gap, unit);
    }
    readouts.push_back({name, value, text.data(), false});
}

void Status::show_ghost(const char* name, double value, int decimals, const char* unit) {
    show(name, value, decimals, unit);
    readouts.back().is_ghost = true;
}

void Status::note(const char* name, double value) { readouts.push_back({name, value, "", false}); }

}  // namespace playground
