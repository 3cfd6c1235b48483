// The sliders of a scene. It writes down their values as C++ while it shows them.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

// Named numbers, which `--status FILE` writes out for the tests.
using Status = std::map<std::string, double>;

class Panel {
public:
    explicit Panel(Status& status) : status_(status) {}

    // The settings that follow are members of this variable, or with a null `type` belong to the scene alone.
    void group(const char* type, const char* name, const char* why_invalid = nullptr);

    void slider(const char* name, float& value, float low, float high);
    void slider(const char* name, glm::vec2& value, float low, float high);
    bool slider(const char* name, int& value, int low, int high);
    void toggle(const char* name, bool& value);
    void layers(const char* name, std::uint32_t& value, const std::vector<const char*>& layer_names);

    template <class Enum>
    void choice(const char* name, Enum& value, const char* type, const std::vector<const char*>& options) {
        value = static_cast<Enum>(choose(name, static_cast<int>(value), type, options));
    }

    // Notes where the latest widget is, for the tests to click on.
    void locate(const std::string& name);

    [[nodiscard]] const std::string& code() const { return code_; }
    [[nodiscard]] const char* why_invalid() const { return why_invalid_; }

private:
    int choose(const char* name, int value, const char* type, const std::vector<const char*>& options);
    std::string label(const char* name) const;
    void record(const char* name, const std::string& value);

    Status& status_;
    std::string variable_;
    std::string code_;
    const char* why_invalid_ = nullptr;
};
