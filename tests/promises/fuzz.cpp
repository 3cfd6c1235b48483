// Holds a call to the promises about bad input.
#include "promises/fuzz.hpp"

#include "promises/input.hpp"

#include <cfenv>
#include <cfloat>
#include <sstream>

namespace fuzz {
namespace {

bool same(double first, double second) {
    return is_finite(first) && is_finite(second) ? first == second : bits_of(first) == bits_of(second);
}

long total_calls = 0;

// Whether FLT_MAX in place of each infinite limit gives this result too, and a report exactly if infinity did.
bool same_with_finite_limits(const std::function<Result(Input&)>& call, Input input, const Result& result,
                             bool was_reported) {
    drawn.clear();
    input.limits_are_finite = true;
    const std::vector<double> actual = call(input).actual;
    return (support::take_report() != nullptr) == was_reported &&
           std::equal(actual.begin(), actual.end(), result.actual.begin(), result.actual.end(),
                      [](double first, double second) { return same(finite_limit(first), finite_limit(second)); });
}

// What is wrong with one call, or null.
const char* fault_in(const std::function<Result(Input&)>& call, std::uint32_t seed, int spoiled_draw,
                     const Result& ordinary) {
    drawn.clear();
    Input input{seed, spoiled_draw};
    const Result result = call(input);
    const char* report = support::take_report();
    if (input.drew_infinite_limit && !same_with_finite_limits(call, {seed, spoiled_draw}, result, report != nullptr)) {
        return "an infinite limit differs from FLT_MAX";
    }
    const std::vector<double>& fallback = result.after_bad_input;
    if (report != nullptr && !fallback.empty()) {
        return std::equal(fallback.begin(), fallback.end(), result.actual.begin(), result.actual.end(), same)
                   ? nullptr
                   : "reported, but the state was not kept";
    }
    for (std::size_t index = 0; index < result.actual.size(); ++index) {
        const double value = result.actual[index];
        const bool passed_through = index < fallback.size() && same(value, fallback[index]);
        if (!is_finite(value) && !passed_through) {
            return "the result is not finite";
        }
        // A lone bad value may go unreported only if it is not read.
        if (report == nullptr && spoiled_draw >= 0 && input.drew_non_finite && !passed_through &&
            (index >= ordinary.actual.size() || value != ordinary.actual[index])) {
            return "a value that is not finite changed the result, and was not reported";
        }
    }
    return report == nullptr && spoiled_draw >= 0 && input.drew_negative_time ? "a negative time was not reported"
                                                                              : nullptr;
}

}  // namespace

void hold_to_promises(const char* name, const std::function<Result(Input&)>& call, int calls) {
    for (std::uint32_t seed = 0; seed < static_cast<std::uint32_t>(calls / 4); ++seed) {
        drawn.clear();
        Input input{seed, Input::no_draw};
        std::feclearexcept(FE_ALL_EXCEPT);
        const Result ordinary = call(input);
        const char* fault = support::take_report();
#ifndef __FAST_MATH__  // That flag tells the compiler that nobody traps.
        fault = std::fetestexcept(FE_INVALID | FE_DIVBYZERO) != 0 ? "ordinary input raised a floating-point exception"
                                                                  : fault;
#endif
        for (const int draw : {input.choice(input.draws), input.choice(input.draws), Input::many_draws}) {
            fault = fault != nullptr ? fault : fault_in(call, seed, draw, ordinary);
        }
        total_calls += 4;
        if (fault != nullptr) {
            std::ostringstream text;
            text << name << ", seed " << seed << ": " << fault << ". Drawn:";
            for (const double value : drawn) {
                text << ' ' << value;
            }
            FAIL_CHECK(text.str());
            return;
        }
    }
}

}  // namespace fuzz

// The file's name makes it the last to run.
#line 1 "~last"
TEST_CASE("that was over a million calls") {
    MESSAGE(fuzz::total_calls, " calls");
    CHECK(fuzz::total_calls > 1000000);
}
