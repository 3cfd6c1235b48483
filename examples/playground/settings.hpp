// A scene lists its settings here, once. The controls, the link, the reset and "Copy as C++" all come from that list.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace playground {

// A default or a preset must lie within it.
struct Range {
    enum Kind {
        linear,
        logarithmic,     // `low` must be more than 0.
        above_zero,      // `low` is 0, which the slider leaves out. A 0 in a link or a box gives its first stop.
        no_limit_above,  // The slider's top end is FLT_MAX.
        no_limit_below,  // Its bottom end is -FLT_MAX.
    };
    double low = 0.0;
    double high = 1.0;
    Kind kind = linear;
};

struct Setting {
    enum class Type { single, precise, whole, toggle, choice, layers };  // float, double, int, bool, enum, bits.

    Type type = Type::single;
    std::string name;  // The member, such as "gravity.x".
    std::string key;   // With its variable, such as "params.gravity.x". It names the setting in a link.
    const char* unit = "";
    const char* advice = "";
    Range range;
    const char* enumeration = nullptr;
    std::vector<const char*> options;  // A choice's enumerators, or the layers from the lowest bit up.
    std::function<double()> get;
    std::function<void(double)> set;
    double initial = 0.0;
};

struct Group {
    const char* title = "";          // Its type within namespace gamefeel, if it has a variable.
    const char* variable = nullptr;  // Null for the scene's own settings.
    std::function<const char*()> why_invalid;
    std::vector<Setting> settings;
    std::vector<std::string> fixed;  // Assignments that have no control.
};

struct Preset {
    const char* name = "";
    std::function<void()> apply;
};

// It keeps references to the values, and pointers to the words. `unit` is short ("px/s", "s", "rad") or empty, and
// `advice` is a sentence or two on what the setting does and what to try.
class Settings {
public:
    // The settings that follow are the scene's own, with names in plain words. They are copied as constants.
    void group(const char* title);
    // The settings that follow are members of `params`, a `gamefeel::TYPE` that the copied code calls `variable`.
    template <class Params>
    void group(const char* type, const char* variable, const Params& params) {
        groups.push_back({type, variable, [&params] { return why_invalid(params); }, {}, {}});
    }
    // The same for a type that has no `why_invalid`.
    void group(const char* type, const char* variable);

    void number(const char* name, float& value, Range range, const char* unit, const char* advice);
    void number(const char* name, double& value, Range range, const char* unit, const char* advice);
    void number(const char* name, int& value, Range range, const char* unit, const char* advice);
    void number(const char* name, glm::vec2& value, Range range, const char* unit, const char* advice);
    void number(const char* name, glm::vec3& value, Range range, const char* unit, const char* advice);
    void toggle(const char* name, bool& value, const char* advice);
    // Bits beyond the named layers keep their value.
    void layers(const char* name, std::uint32_t& value, std::vector<const char*> layer_names, const char* advice);
    // `options` are the enumerators of `gamefeel::ENUMERATION`, from 0 up. It and `layers` are for the library's types
    // only.
    template <class Enum>
    void choice(const char* name, Enum& value, const char* enumeration, const std::vector<const char*>& options,
                const char* advice) {
        Setting& setting = add(
            Setting::Type::choice, name, {0.0, static_cast<double>(options.size() - 1)}, "", advice,
            [&value] { return static_cast<int>(value); },
            [&value](double index) { value = static_cast<Enum>(static_cast<int>(index)); });
        setting.enumeration = enumeration;
        setting.options = options;
    }
    // A member that the scene sets but has no control for, so that the copied code is whole: fixed("layers", "2U").
    void fixed(const char* name, const std::string& code);
    // C++ for the end of the copied code, to show how the scene's own settings are used.
    const char* usage = "";

    // `apply` changes settings only, and finds them at their defaults. The frame adds "Default" itself.
    void preset(const char* name, std::function<void()> apply);

    std::vector<Group> groups;
    std::vector<Preset> presets;

private:
    Setting& add(Setting::Type type, const std::string& name, Range range, const char* unit, const char* advice,
                 std::function<double()> get, std::function<void(double)> set);
};

}  // namespace playground
