// What every test file starts with.
#pragma once

#include "support/random.hpp"
#include "support/reports.hpp"

#include <doctest/doctest.h>
#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <vector>

namespace gamefeel {}
namespace gf = gamefeel;

namespace support {

constexpr double pi = 3.141592653589793;
constexpr double year = 365.25 * 86400;
constexpr std::array<int, 6> frame_rates{24, 30, 60, 144, 240, 1000};

// Made out of the compiler's sight, so that -ffast-math cannot reason them away.
float not_a_number();
float infinity();

constexpr float degrees(double angle) { return static_cast<float>(angle * pi / 180); }

// The length unit of this run: ctest runs the tests with 1, 0.001 and 1000.
float unit();
inline float scaled(double length) { return static_cast<float>(length * unit()); }
inline glm::vec2 scaled(double x, double y) { return {scaled(x), scaled(y)}; }
inline glm::vec3 scaled(double x, double y, double z) { return {scaled(x), scaled(y), scaled(z)}; }

// An absolute comparison that prints both sides when it fails.
struct Comparison {
    glm::dvec4 actual;
    glm::dvec4 expected;
    double tolerance;

    explicit operator bool() const;
};
doctest::String toString(const Comparison& comparison);  // NOLINT(readability-identifier-naming): doctest's name.

inline glm::dvec4 padded(double value) { return {value, 0.0, 0.0, 0.0}; }
template <glm::length_t Size, class Number, glm::qualifier Qualifier>
glm::dvec4 padded(glm::vec<Size, Number, Qualifier> value) {
    glm::dvec4 result{0.0};
    for (glm::length_t index = 0; index < Size; ++index) {
        result[index] = value[index];
    }
    return result;
}

inline Comparison within(double actual, double expected, double tolerance) {
    return {padded(actual), padded(expected), tolerance};
}
template <glm::length_t Size, class Number, glm::qualifier Qualifier>
Comparison within(glm::vec<Size, Number, Qualifier> actual, glm::vec<Size, Number, Qualifier> expected,
                  double tolerance) {
    return {padded(actual), padded(expected), tolerance};
}

// The same for a length in this run's unit, against an expectation and a tolerance in units of 1.
inline Comparison within_scaled(float actual, double expected, double tolerance) {
    return within(actual / unit(), expected, tolerance);
}
template <glm::length_t Size>
Comparison within_scaled(glm::vec<Size, float> actual, glm::vec<Size, float> expected, double tolerance) {
    return within(actual / unit(), expected, tolerance);
}

// A row of a file in tests/support/data.
struct Row {
    std::map<std::string, std::string> cells;

    [[nodiscard]] float operator[](const char* column) const { return std::stof(cells.at(column)); }
    [[nodiscard]] int integer(const char* column) const { return std::stoi(cells.at(column)); }
};
std::vector<Row> read_reference(const char* name);

}  // namespace support

using support::degrees;
using support::not_a_number;
using support::Random;
using support::reported;
using support::scaled;
using support::within;
using support::within_scaled;
