// Prints a hash for each system, of every one of its calls on the ordinary and hostile input of the bad-input tests.
// With an argument, a hash for each call and seed in place of that, to find where two builds part.
#define DOCTEST_CONFIG_DISABLE
#include "promises/input.hpp"
#include "same_bits/hashes.hpp"

#include <limits>

namespace {

support::Hashes hashes;
std::string system_name;
bool is_detailed = false;

std::vector<std::pair<const char*, void (*)()>> cases;

bool enter(const char* file, void (*run)()) {
    cases.emplace_back(file, run);
    return true;
}

}  // namespace

// Not every platform here can build doctest.
#undef TEST_CASE
#define ENTERED_CASE(run)                                            \
    void run();                                                      \
    const bool DOCTEST_CAT(run, _is_entered) = enter(__FILE__, run); \
    void run()
#define TEST_CASE(name) ENTERED_CASE(DOCTEST_CAT(case_, __LINE__))

#include <bad_input_tests.inc>  // `run` lists them.

float support::not_a_number() { return std::numeric_limits<float>::quiet_NaN(); }
float support::infinity() { return std::numeric_limits<float>::infinity(); }

void fuzz::hold_to_promises(const char* name, const std::function<Result(Input&)>& call, int calls) {
    static int table = 0;
    ++table;
    for (std::uint32_t seed = 0; seed < static_cast<std::uint32_t>(calls / 8); ++seed) {
        const int lone_draw = static_cast<int>(seed % 32);
        for (const int spoiled : {Input::no_draw, seed % 2 == 0 ? lone_draw : Input::many_draws}) {
            drawn.clear();
            Input input{seed, spoiled};
            std::vector<double> numbers = call(input).actual;
            const char* report = support::take_report();
            numbers.push_back(report != nullptr ? 1.0 : 0.0);
            hashes.add(is_detailed ? std::to_string(table) + name + "/" + std::to_string(seed) : system_name, numbers);
        }
    }
}

int main(int argument_count, char** /*arguments*/) {
    is_detailed = argument_count > 1;
    for (const auto& [file, run] : cases) {
        system_name = file;
        system_name.erase(system_name.rfind('/'));
        system_name.erase(0, system_name.rfind('/') + 1);
        run();
    }
    hashes.print("calls");
}
