#include "values.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace playground {
namespace {

using Type = Setting::Type;

constexpr double unlimited = FLT_MAX;
constexpr const char* unlimited_word = "unlimited";

// As the setting would hold it.
double stored(const Setting& setting, double value) {
    return setting.type == Type::single ? static_cast<double>(static_cast<float>(value)) : value;
}

std::string with_digits(double value, int digits) {
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, value == 0.0 ? 0.0 : value);  // Never -0.
    return text.data();
}

double rounded(double value, int digits) { return std::strtod(with_digits(value, digits).c_str(), nullptr); }

// The shortest that reads back as the same value. Emscripten 3.1 has no std::to_chars for these.
std::string shortest(const Setting& setting, double value) {
    int digits = 6;  // With fewer, 1000 would be 1e+03.
    while (digits < 17 && stored(setting, rounded(value, digits)) != stored(setting, value)) {
        ++digits;
    }
    return with_digits(value, digits);
}

std::optional<double> open_end(const Range& range) {
    if (range.kind == Range::no_limit_above || range.kind == Range::no_limit_below) {
        return range.kind == Range::no_limit_above ? unlimited : -unlimited;
    }
    return std::nullopt;
}

std::optional<double> number_of(const Setting& setting, const std::string& text) {
    const bool is_whole = setting.type == Type::whole || setting.type == Type::layers;
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (text.empty() || text.find_first_not_of(is_whole ? "-0123456789" : "-+.0123456789eE") != std::string::npos ||
        *end != '\0' || std::abs(number) > unlimited) {
        return std::nullopt;
    }
    const double value = stored(setting, number);
    if (value == 0.0 && setting.range.kind == Range::above_zero) {
        return value_at_stop(setting, 0);
    }
    const bool fits = value >= stored(setting, setting.range.low) && value <= stored(setting, setting.range.high);
    return fits ? std::optional{value} : std::nullopt;
}

std::string literal(const Setting& setting) {
    const double value = setting.get();
    const std::string text = text_of(setting, value);
    switch (setting.type) {
        case Type::toggle:
            return value != 0.0 ? "true" : "false";
        case Type::choice:
            return std::string{"gamefeel::"} + setting.enumeration + "::" + text;
        case Type::whole:
        case Type::layers:
            return text + (setting.type == Type::layers ? "U" : "");
        default:
            if (std::abs(value) >= unlimited) {
                return value > 0.0 ? "FLT_MAX" : "-FLT_MAX";
            }
            return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") +
                   (setting.type == Type::single ? "F" : "");
    }
}

std::string identifier(std::string_view words) {
    std::string text = slug(words);
    std::replace(text.begin(), text.end(), '-', '_');
    std::replace(text.begin(), text.end(), '.', '_');
    return text;
}

std::string constants_of(const Group& group) {
    std::string code = std::string{"\n// "} + group.title + ".\n";
    for (const Setting& setting : group.settings) {
        const char* type = std::array{"float", "double", "int", "bool"}.at(static_cast<std::size_t>(setting.type));
        code.append("inline constexpr ").append(type).append(" ").append(identifier(setting.name));
        code.append(" = ").append(literal(setting)).append(";");
        code.append(*setting.unit != '\0' ? "  // " : "").append(setting.unit).append("\n");
    }
    return code;
}

std::string function_of(const Group& group) {
    const std::string type = std::string{"gamefeel::"} + group.title;
    const std::string variable = group.variable;
    std::string code = "\ninline " + type + " tuned_" + variable + "() {\n    " + type + " " + variable + ";\n";
    for (const std::string& assignment : group.fixed) {
        code.append("    ").append(variable).append(".").append(assignment).append(";\n");
    }
    for (const Setting& setting : group.settings) {
        code.append("    ").append(variable).append(".").append(setting.name);
        code.append(" = ").append(literal(setting)).append(";\n");
    }
    return code + "    return " + variable + ";\n}\n";
}

// 1, 2 or 5 times a power of ten, for 80 to 200 stops.
double stop_spacing(const Setting& setting) {
    const double least = (setting.range.high - setting.range.low) / 200.0;
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    double spacing = 10.0 * power;
    for (const double factor : {5.0, 2.0, 1.0}) {
        spacing = factor * power >= 0.99 * least ? factor * power : spacing;
    }
    return setting.type == Type::whole ? std::max(spacing, 1.0) : spacing;
}

// In spacings. Rounding must not add a stop beyond an end that is one already.
constexpr double stop_slack = 1e-4;
double first_multiple(const Setting& setting) {
    if (setting.range.kind == Range::above_zero) {
        return 1.0;
    }
    return std::floor(setting.range.low / stop_spacing(setting) + stop_slack);
}

}  // namespace

std::string slug(std::string_view words) {
    std::string text{words};
    std::replace_if(
        text.begin(), text.end(),
        [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_' && letter != '.'; }, '-');
    return text;
}

std::string text_of(const Setting& setting, double value) {
    switch (setting.type) {
        case Type::toggle:
            return value != 0.0 ? "on" : "off";
        case Type::choice:
            return slug(setting.options.at(static_cast<std::size_t>(value)));
        case Type::whole:
        case Type::layers:
            return with_digits(value, 10);
        default:
            return std::abs(value) >= unlimited ? unlimited_word : shortest(setting, value);
    }
}

std::optional<double> value_of(const Setting& setting, std::string_view text) {
    if (setting.type == Type::toggle || setting.type == Type::choice) {
        for (int option = 0; option <= static_cast<int>(setting.range.high); ++option) {
            if (text == text_of(setting, option)) {
                return option;
            }
        }
        return std::nullopt;
    }
    return text == unlimited_word ? open_end(setting.range) : number_of(setting, std::string{text});
}

std::string code_of(std::string_view scene, const Settings& settings) {
    const std::string name = identifier(scene) + "_tuning";
    std::string code = "#include <gamefeel/gamefeel.hpp>\n\nnamespace " + name + " {\n";
    for (auto group = settings.groups.begin() + 1; group != settings.groups.end(); ++group) {
        code += group->variable != nullptr ? function_of(*group) : constants_of(*group);
    }
    return code + settings.usage + "\n}  // namespace " + name + "\n";
}

int last_stop(const Setting& setting) {
    if (setting.range.kind == Range::logarithmic) {
        return 120;
    }
    const double last_multiple = std::ceil(setting.range.high / stop_spacing(setting) - stop_slack);
    return static_cast<int>(last_multiple - first_multiple(setting)) + (open_end(setting.range) ? 1 : 0);
}

double value_at_stop(const Setting& setting, int stop) {
    const Range& range = setting.range;
    const int last = last_stop(setting);
    stop = std::clamp(stop, 0, last);
    if ((range.kind == Range::no_limit_above && stop == last) || (range.kind == Range::no_limit_below && stop == 0)) {
        return *open_end(range);
    }
    const double multiple = first_multiple(setting) + stop - (range.kind == Range::no_limit_below ? 1 : 0);
    const double value = range.kind == Range::logarithmic
                             ? rounded(range.low * std::pow(range.high / range.low, 1.0 * stop / last), 2)
                             : rounded(multiple * stop_spacing(setting), 6);
    const double within = std::clamp(value, range.low, range.high);
    return setting.type == Type::whole ? std::round(within) : stored(setting, within);
}

int nearest_stop(const Setting& setting, double value) {
    const Range& range = setting.range;
    const double last = last_stop(setting);
    const double stop =
        range.kind == Range::logarithmic
            ? last * std::log(std::max(value, range.low) / range.low) / std::log(range.high / range.low)
            : value / stop_spacing(setting) - first_multiple(setting) + (range.kind == Range::no_limit_below ? 1 : 0);
    return static_cast<int>(std::round(std::clamp(stop, 0.0, last)));
}

}  // namespace playground
