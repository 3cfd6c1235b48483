// The entry point of every test program, and the helpers that are compiled once.
#define DOCTEST_CONFIG_IMPLEMENT
#include "support/test.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace support {
namespace {

float from_bits(std::uint32_t bits) {
    const volatile std::uint32_t hidden = bits;
    bits = hidden;
    float value = 0.0F;
    std::memcpy(&value, &bits, sizeof value);
    return value;
}

int stray_reports = 0;

// Ordinary input must not be reported: any report that a test did not ask about fails the run.
struct StrayReports : doctest::ConsoleReporter {
    using ConsoleReporter::ConsoleReporter;

    void test_case_end(const doctest::CurrentTestCaseStats& stats) override {
        ConsoleReporter::test_case_end(stats);
        if (const char* message = take_report()) {
            std::printf("Unexpected report in \"%s\": %s\n", tc->m_name, message);
            ++stray_reports;
        }
    }
};

}  // namespace

float not_a_number() { return from_bits(0x7FC00000U); }
float infinity() { return from_bits(0x7F800000U); }

float unit() {
    static const char* const text = std::getenv("GAMEFEEL_TEST_UNIT");
    static const float value = text != nullptr ? std::strtof(text, nullptr) : 1.0F;
    return value;
}

Comparison::operator bool() const {
    const double error = glm::length(actual - expected);
    std::uint64_t bits = 0;
    std::memcpy(&bits, &error, sizeof bits);
    return (bits >> 52U & 0x7FFU) != 0x7FFU && error <= tolerance;
}

doctest::String toString(const Comparison& comparison) {
    std::ostringstream text;
    text.precision(9);
    for (const glm::dvec4& side : {comparison.actual, comparison.expected}) {
        text << '(' << side.x << ", " << side.y << ", " << side.z << ", " << side.w << ") ";
    }
    text << "within " << comparison.tolerance;
    return text.str().c_str();
}

std::vector<Row> read_reference(const char* name) {
    std::ifstream file{std::string{GAMEFEEL_TEST_DATA "/"} + name};
    std::vector<std::string> columns;
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream{line};
        std::vector<std::string> cells;
        for (std::string cell; std::getline(stream, cell, ',');) {
            cells.push_back(cell);
        }
        if (columns.empty()) {
            columns = cells;
            continue;
        }
        rows.emplace_back();
        for (std::size_t index = 0; index < columns.size(); ++index) {
            rows.back().cells[columns[index]] = cells.at(index);
        }
    }
    REQUIRE_MESSAGE(!rows.empty(), "no rows in ", name);
    return rows;
}

}  // namespace support

int main(int argument_count, char** arguments) {  // NOLINT(bugprone-exception-escape): then the test fails.
    doctest::registerReporter<support::StrayReports>("strict", 0, true);
    doctest::Context context;
    context.setOption("reporters", "strict");
    context.setOption("abort-after", 20);
    context.applyCommandLine(argument_count, arguments);
    return context.run() + support::stray_reports;
}
