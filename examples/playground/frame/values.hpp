// A setting's value in its other forms: words, C++, and a slider's place.
#pragma once

#include "../settings.hpp"

#include <optional>
#include <string_view>

namespace playground {

// With hyphens for all that a link would have to escape.
std::string slug(std::string_view words);

// As a link or a text box has it. It reads back as the same value.
std::string text_of(const Setting& setting, double value);
// Nothing if that is no value of this setting.
std::optional<double> value_of(const Setting& setting, std::string_view text);

// A file that compiles, with a namespace for the scene. It has a constant for each of the scene's own settings, and a
// function for each of the library's types, which returns it as it is tuned. The first group, the frame's, is left out.
std::string code_of(std::string_view scene, const Settings& settings);

// A slider stops at round values, numbered from 0 to `last_stop`.
int last_stop(const Setting& setting);
double value_at_stop(const Setting& setting, int stop);
int nearest_stop(const Setting& setting, double value);

}  // namespace playground
