// The maths of GAMEFEEL_SAME_BITS, against the platform's in long double.
#include "support/test.hpp"

#include <gamefeel/detail/same_bits_math.hpp>

#include <cfenv>
#include <cstdlib>

namespace {

namespace math = gf::detail::math;
using Wide = long double;

constexpr bool has_wider_type = LDBL_MANT_DIG > DBL_MANT_DIG;
#ifdef __MINGW32__  // Its `sinl` is the x87's own, whose pi has too few digits for large angles.
constexpr bool has_wider_sine = false;
#else
constexpr bool has_wider_sine = has_wider_type;
#endif
constexpr Wide wide_quarter_turn = 1.570796326794896619231321691639751442L;

// Draws for each range. MATH_DRAWS asks for more.
int draws() {
    const char* text = std::getenv("MATH_DRAWS");
    return text != nullptr ? std::stoi(text) : 20000;
}

// Every digit is random.
double between(Random& random, double low, double high) {
    const double coarse = random.bits();
    return low + (high - low) * (coarse + random.bits() * 0x1p-32) * 0x1p-32;
}
double of_any_size(Random& random, int least_exponent, int most_exponent) {
    const double digits = between(random, 1.0, 2.0);
    return std::ldexp(digits, random.integer(least_exponent, most_exponent));
}
double either_sign(Random& random, double value) { return random.chance() ? value : -value; }

// The largest error so far, in units of the last place. NaN stays.
struct Worst {
    double ulp = 0.0;

    void note(double actual, Wide exact) {
        const int exponent = std::max(std::ilogb(static_cast<double>(exact)), DBL_MIN_EXP - 1);
        const auto error = static_cast<double>(std::ldexp(std::abs(actual - exact), DBL_MANT_DIG - 1 - exponent));
        ulp = error > ulp || std::isnan(error) ? error : ulp;
    }
    void require(const std::string& name) const {
        MESSAGE(name, ": ", ulp, " ulp");
        CHECK(ulp <= 2.0);
    }
};

bool same_number(double first, double second) {
    return std::isnan(first) ? std::isnan(second) : first == second && std::signbit(first) == std::signbit(second);
}

TEST_CASE("sin, cos and tan are within 2 ulp" * doctest::skip(!has_wider_sine)) {
    Random random{1};
    Worst sine;
    Worst cosine;
    Worst tangent;
    for (int draw = 0; draw < draws(); ++draw) {
        const auto near_an_axis = static_cast<double>(wide_quarter_turn * (draw % 1018000));  // Nearly all cancels.
        for (const double size :
             {between(random, 0.0, 7.0), between(random, 0.0, 1.6e6), of_any_size(random, -1074, 19),
              of_any_size(random, -30, 19), near_an_axis, near_an_axis / 2}) {
            const double angle = either_sign(random, size);
            sine.note(math::sin(angle), std::sin(Wide{angle}));
            cosine.note(math::cos(angle), std::cos(Wide{angle}));
            tangent.note(math::tan(angle), std::tan(Wide{angle}));
        }
    }
    sine.require("sin");
    cosine.require("cos");
    tangent.require("tan");
}

TEST_CASE("a huge angle is off by less than its own last digit, and stays on the circle") {
    Random random{2};
    for (int draw = 0; draw < 2000; ++draw) {
        const double angle = either_sign(random, of_any_size(random, 21, draw % 2 == 0 ? 50 : 1023));
        const glm::dvec2 point{math::cos(angle), math::sin(angle)};
        CHECK(within(point, glm::dvec2{std::cos(angle), std::sin(angle)}, std::abs(angle) * 0x1p-54));
        CHECK(within(glm::length(point), 1.0, 1e-15));
    }
}

TEST_CASE("atan2 is within 2 ulp" * doctest::skip(!has_wider_type)) {
    Random random{3};
    Worst worst;
    for (int draw = 0; draw < 4 * draws(); ++draw) {
        const int range = draw % 4 == 0 ? 1023 : draw % 4 * 2;
        const double y = either_sign(random, of_any_size(random, -range, range));
        const double x = either_sign(random, of_any_size(random, -range, range));
        worst.note(math::atan2(y, x), std::atan2(Wide{y}, Wide{x}));
    }
    worst.require("atan2");
}

TEST_CASE("exp and expm1 are within 2 ulp" * doctest::skip(!has_wider_type)) {
    Random random{4};
    Worst whole;
    Worst less_one;
    for (int draw = 0; draw < draws(); ++draw) {
        for (const double x :
             {between(random, -750.0, 709.78), between(random, -40.0, 40.0), between(random, -1.5, 1.5),
              either_sign(random, of_any_size(random, -1074, 0)), either_sign(random, of_any_size(random, -60, 0))}) {
            whole.note(math::exp(x), std::exp(Wide{x}));
            less_one.note(math::expm1(x), std::expm1(Wide{x}));
        }
    }
    whole.require("exp");
    less_one.require("expm1");
}

TEST_CASE("log and log1p are within 2 ulp" * doctest::skip(!has_wider_type)) {
    Random random{5};
    Worst whole;
    Worst plus_one;
    for (int draw = 0; draw < draws(); ++draw) {
        const double tiny = either_sign(random, of_any_size(random, -60, -2));
        for (const double x : {of_any_size(random, -1074, 1023), between(random, 0.25, 4.0), 1.0 + tiny}) {
            whole.note(math::log(x), std::log(Wide{x}));
        }
        for (const double x : {of_any_size(random, -1074, 1023), between(random, -1.0, 3.0), tiny}) {
            plus_one.note(math::log1p(x), std::log1p(Wide{x}));
        }
    }
    whole.require("log");
    plus_one.require("log1p");
}

TEST_CASE("pow is within 2 ulp" * doctest::skip(!has_wider_type)) {
    Random random{6};
    Worst worst;
    for (int draw = 0; draw < draws(); ++draw) {
        for (const auto& [base, power] :
             {std::pair{between(random, 1e-9, 2.0), between(random, -32.0, 32.0)},
              std::pair{between(random, 0.0, 1.0), static_cast<double>(random.integer(1, 4))},
              std::pair{of_any_size(random, -149, -1), between(random, 0.0, 32.0)},
              std::pair{of_any_size(random, -300, 300), between(random, -1.0, 1.0)}}) {
            worst.note(math::pow(base, power), std::pow(Wide{base}, Wide{power}));
        }
    }
    worst.require("pow");
}

TEST_CASE("zeros, infinities, NaN and overflow give what the standard functions give") {
    constexpr double endless = math::infinity;
    for (const double x : {0.0, -0.0, endless, -endless, math::not_a_number}) {
        CHECK(same_number(math::sin(x), std::sin(x)));
        CHECK(same_number(math::cos(x), std::cos(x)));
        CHECK(same_number(math::tan(x), std::tan(x)));
        CHECK(same_number(math::log(x), std::log(x)));
        CHECK(same_number(math::log1p(x), std::log1p(x)));
        for (const double y : {0.0, -0.0, 1.0, -1.0, endless, -endless, math::not_a_number}) {
            CHECK(same_number(math::atan2(y, x), std::atan2(y, x)));
            CHECK(same_number(math::atan2(x, y), std::atan2(x, y)));
            CHECK(same_number(math::pow(std::abs(x), y), std::pow(std::abs(x), y)));
        }
    }
    for (const double x : {0.0, -0.0, 710.0, -746.0, 1e300, -1e300, endless, -endless, math::not_a_number}) {
        CHECK(same_number(math::exp(x), std::exp(x)));
        CHECK(same_number(math::expm1(x), std::expm1(x)));
        CHECK(same_number(math::pow(0.125, x), std::pow(0.125, x)));
        CHECK(same_number(math::pow(1.0, x), 1.0));
    }
    CHECK(math::log(1.0) == 0.0);
    CHECK(math::log1p(-1.0) == -endless);
    CHECK(std::isnan(math::log(-1.0)));
}

TEST_CASE("no trap is sprung at the ends of the ranges") {
    const volatile double zero = 0.0;
    std::feclearexcept(FE_ALL_EXCEPT);
    const volatile double sum = math::pow(zero, 1.5) + math::atan2(zero, zero) + math::exp(zero - 1e300) +
                                math::expm1(zero) + math::log1p(zero) + math::sin(zero) + math::tan(zero);
    CHECK(std::fetestexcept(FE_INVALID | FE_DIVBYZERO) == 0);
    CHECK(+sum == 0.0);
}

TEST_CASE("the vector functions agree with glm's") {
    Random random{7};
    for (int draw = 0; draw < 100; ++draw) {
        const glm::dvec3 a{random.in_cube(9.0F)};
        const glm::dvec3 b{random.in_cube(9.0F)};
        CHECK(within(math::dot(glm::dvec2{a}, glm::dvec2{b}), glm::dot(glm::dvec2{a}, glm::dvec2{b}), 1e-12));
        CHECK(within(math::length(glm::dvec4{a, b.x}), glm::length(glm::dvec4{a, b.x}), 1e-12));
        CHECK(within(math::distance(a, b), glm::distance(a, b), 1e-12));
        CHECK(within(math::cross(a, b), glm::cross(a, b), 1e-12));
        CHECK(within(math::normalize(a), glm::normalize(a), 1e-15));
    }
}

}  // namespace
