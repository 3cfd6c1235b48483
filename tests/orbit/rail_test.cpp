#include "orbit/views.hpp"

#include <gamefeel/orbit/rail.hpp>

namespace {

std::vector<glm::vec3> square() { return {scaled(0, 0, 0), scaled(4, 0, 0), scaled(4, 0, 4), scaled(0, 0, 4)}; }

}  // namespace

TEST_CASE("through evenly spaced points a rail is the Catmull-Rom spline, on any lap") {
    const std::vector<glm::vec3> rail = square();
    orbit::RailParams params;
    CHECK(within_scaled(orbit::rail_length(params, rail), 12.0, 1e-5));
    CHECK(within_scaled(orbit::cart_position({scaled(-1)}, params, rail), {0, 0, 0}, 1e-5));
    CHECK(within_scaled(orbit::cart_position({scaled(13)}, params, rail), {0, 0, 4}, 1e-5));
    CHECK(within_scaled(orbit::cart_position({scaled(2)}, params, rail), {2.25F, 0, -0.25F}, 1e-5));
    params.closed = true;
    CHECK(within_scaled(orbit::rail_length(params, rail), 16.0, 1e-5));
    for (std::size_t span = 0; span < 12; ++span) {
        const auto point = [&](std::size_t offset) { return rail[(span + offset + 3) % 4]; };
        for (const float share : {0.0F, 0.3F, 0.8F}) {
            const glm::vec3 cubic = 3.0F * (point(1) - point(2)) + point(3) - point(0);
            const glm::vec3 squared = 2.0F * point(0) - 5.0F * point(1) + 4.0F * point(2) - point(3);
            const glm::vec3 expected =
                point(1) + 0.5F * share * (point(2) - point(0) + share * (squared + share * cubic));
            const orbit::Cart cart{scaled(4 * (static_cast<double>(span) + share) - 16)};
            CHECK(within(orbit::cart_position(cart, params, rail), expected, scaled(1e-5)));
        }
    }
}

TEST_CASE("an uneven rail has no kink, and degenerate rails have an answer") {
    struct Knot : glm::vec3 {
        int flags;
    };
    const std::array<Knot, 3> rail{{{scaled(0, 0, 0), 1}, {scaled(1, 0, 0), 2}, {scaled(1, 9, 0), 3}}};
    const auto at = [&](double distance) { return orbit::cart_position({scaled(distance)}, {}, rail); };
    CHECK(within_scaled(at(1), {1, 0, 0}, 1e-5));
    // On both sides it runs parallel to the line from the first point to the third.
    CHECK(within_scaled(at(1.01) - at(1), {0.001F, 0.009F, 0}, 3e-4));
    CHECK(within_scaled(at(1) - at(0.99), {0.001F, 0.009F, 0}, 3e-4));

    const std::vector<glm::vec3> corner{scaled(0, 0, 0), scaled(2, 0, 0), scaled(2, 0, 0), scaled(2, 2, 0)};
    CHECK(within_scaled(orbit::cart_position({scaled(1.5)}, {}, corner), {1.5F, 0, 0}, 1e-5));
    for (const bool closed : {false, true}) {
        for (const std::size_t count : {0U, 1U, 2U}) {
            const std::vector<glm::vec3> spot(count, scaled(1, 2, 3));
            const orbit::Cart cart = orbit::step({scaled(3)}, {closed}, spot, {scaled(5, 5, 5)}, 0.1);
            CHECK(cart.distance == 0.0F);
            CHECK(orbit::cart_position(cart, {closed}, spot) == (count == 0 ? glm::vec3{0.0F} : scaled(1, 2, 3)));
        }
    }
}

TEST_CASE("a short step in a long rail does not make it dip") {
    const std::vector<glm::vec3> rail{scaled(0, 2, 0), scaled(40, 2, 0), scaled(41, 4, 0), scaled(60, 4, 0)};
    float lowest = FLT_MAX;
    for (int index = 0; index <= 600; ++index) {
        lowest = std::min(lowest, orbit::cart_position({scaled(0.1 * index)}, {}, rail).y);
    }
    // A cubic with one tangent off its chord strays by 4/27 of that. A centripetal spline dips to 0.99.
    CHECK(within_scaled(lowest, 2 - 4.0 / 27 * 40 * 2 / (40 + std::sqrt(5.0)), 1e-4));
}

TEST_CASE("a rail strays from a chord by at most a quarter of it, and of its longer neighbour") {
    Random random{2};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<glm::vec3> rail{glm::vec3{0.0F}};
        std::array<float, 3> lengths{};
        for (float& length : lengths) {
            const glm::vec3 chord = random.in_cube(scaled(std::exp(random.between(-2.0F, 4.0F))));
            length = glm::length(chord);
            rail.push_back(rail.back() + chord);
        }
        const glm::vec3 along = glm::normalize(rail[2] - rail[1]);
        for (int index = 0; index <= 20; ++index) {
            const orbit::Cart cart{lengths[0] + lengths[1] * static_cast<float>(index) / 20.0F};
            const glm::vec3 offset = orbit::cart_position(cart, {}, rail) - rail[1];
            const float gap = glm::distance(offset, along * std::clamp(glm::dot(offset, along), 0.0F, lengths[1]));
            CHECK(gap <= std::min(lengths[1], std::max(lengths[0], lengths[2])) / 4);
        }
    }
}

TEST_CASE("the nearest point of any rail is as near as any of a fine search") {
    Random random{1};
    for (int trial = 0; trial < 60; ++trial) {
        std::vector<glm::vec3> rail(static_cast<std::size_t>(random.integer(2, 6)));
        std::generate(rail.begin(), rail.end(), [&] { return random.in_cube(scaled(10)); });
        const orbit::RailParams params{random.chance()};
        const glm::vec3 player = random.in_cube(scaled(12));
        const float length = orbit::rail_length(params, rail);
        float nearest = FLT_MAX;
        for (int index = 0; index <= 400; ++index) {
            const orbit::Cart cart{length * static_cast<float>(index) / 400.0F};
            nearest = std::min(nearest, glm::distance(orbit::cart_position(cart, params, rail), player));
        }
        const glm::vec3 found = orbit::cart_position(orbit::cart_near(params, rail, player), params, rail);
        CHECK(glm::distance(found, player) < nearest + scaled(1e-5));
    }
}

TEST_CASE("on a straight rail the cart lags by the closed form, keeps its offset, and stops at the end") {
    const std::vector<glm::vec3> rail{scaled(0, 3, 0), scaled(3, 3, 0), scaled(20, 3, 0)};
    const orbit::RailParams params{false, 0.25F, scaled(-1), support::infinity()};
    for (const int rate : {1, 30, 144}) {
        orbit::Cart cart = orbit::cart_near(params, rail, scaled(2, 0, 5));
        CHECK(within_scaled(cart.distance, 1.0, 1e-5));
        for (int frame = 0; frame < rate; ++frame) {
            cart = orbit::step(cart, params, rail, {scaled(2 + 6.0 * frame / rate, 0, 5), scaled(6, 0, 0)}, 1.0 / rate);
        }
        CHECK(within_scaled(cart.distance, 7 - 6 * 0.25 / std::log(2.0) * 15 / 16, 1e-4));
        CHECK(orbit::step(cart, params, rail, {}, 0.0).distance == cart.distance);
        for (int frame = 0; frame < 8 * rate; ++frame) {
            cart = orbit::step(cart, {false, 0.25F, scaled(1)}, rail, {scaled(30, 0, 0)}, 1.0 / rate);
        }
        CHECK(cart.distance == orbit::rail_length(params, rail));
    }
}

TEST_CASE("a cart crosses the join of a closed rail the short way, and a short search keeps it on its own side") {
    for (const float search_distance : {FLT_MAX, scaled(5)}) {
        const orbit::RailParams params{true, 0.5F, 0.0F, search_distance};
        CHECK(within_scaled(orbit::step({scaled(15)}, params, square(), {scaled(2, 0, -1)}, 0.5).distance, 0.5, 1e-4));
        CHECK(within_scaled(orbit::step({scaled(1)}, params, square(), {scaled(-1, 0, 2)}, 0.5).distance, 15.5, 1e-4));
    }
    const orbit::Target across{scaled(2, 0, 2.5)};
    CHECK(within_scaled(orbit::step({scaled(2)}, {true, 0.0F}, square(), across, 0.1).distance, 10.0, 1e-4));
    const std::vector<glm::vec3> hairpin{scaled(0, 0, 0), scaled(20, 0, 0), scaled(20, 0, 0), scaled(0, 0, 3)};
    const orbit::RailParams params{false, 0.0F, scaled(4), scaled(1)};
    CHECK(within_scaled(orbit::step({scaled(6.5)}, params, hairpin, across, 0.0001).distance, 6.0, 1e-4));
    CHECK(within_scaled(orbit::step({scaled(6.5)}, params, hairpin, across, 0.1).distance, 6.0, 1e-4));
}

TEST_CASE("a cart lags by the closed form while its target runs over the join, and searches as far each way") {
    std::vector<glm::vec3> loop{scaled(0, 0, 0)};
    for (const glm::vec3 corner : {scaled(8, 0, 0), scaled(8, 0, 8), scaled(-8, 0, 8), scaled(-8, 0, 0)}) {
        loop.insert(loop.end(), 2, corner);
    }
    const orbit::Target runner{scaled(-2, 0, -1), scaled(5, 0, 0)};
    CHECK(within_scaled(orbit::step({scaled(46)}, {true, 0.25F}, loop, runner, 1.0).distance,
                        3 - 5 * 0.25 / std::log(2.0) * 15 / 16, 1e-4));
    const orbit::RailParams params{true, 0.0F, 0.0F, scaled(1)};
    CHECK(within_scaled(orbit::step({scaled(4)}, params, loop, {scaled(0, 0, 0)}, 0.001).distance, 3.0, 1e-4));
    CHECK(within_scaled(orbit::step({scaled(4)}, params, loop, {scaled(8, 0, 0)}, 0.001).distance, 5.0, 1e-4));
}
