// Momentum, free fall and symmetry.
#include "ricochet/together/table.hpp"

namespace together {

inline glm::dvec2 momentum_of(const Bodies& balls) {
    glm::dvec2 momentum{0.0};
    for (const Body& ball : balls) {
        momentum += glm::dvec2{ball.velocity} * (ball.mass / double{support::unit()});
    }
    return momentum;
}

TEST_CASE("a heavy ball that runs into a row of light ones keeps its momentum, and goes through none") {
    for (const int rate : {30, 60, 240}) {
        for (const float mass : {10.0F, 1000.0F}) {
            Table table{{body(0, 0, 5)}};
            table.params.restitution = 0.5F;
            table.balls[0].mass = mass;
            for (int ball = 0; ball < 20; ++ball) {
                table.balls.push_back(body(2 + 1.01 * ball, 0));
            }
            CHECK(within(momentum_of(table.play(3, rate).balls).x / (5 * mass), 1.0, 1e-5));
            CHECK(table.balls[0].velocity.x > scaled(0.9 * 5 * mass / (mass + 20)) * (mass > 100.0F ? 1.0F : 0.5F));
            CHECK(std::is_sorted(table.balls.begin(), table.balls.end(),
                                 [](const Ball& one, const Ball& other) { return one.position.x < other.position.x; }));
        }
    }
}

TEST_CASE("generated crowds in empty space keep their momentum, and gain no energy") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Table table = rack(random.chance() ? 0.0 : 0.01);
        table.walls.clear();
        table.params.restitution = std::clamp(random.between(-0.3F, 1.2F), 0.0F, 1.0F);
        table.balls[0] = body(27, random.between(9, 11), random.between(3, 60));
        for (Body& ball : table.balls) {
            ball.mass = seed % 3 == 0 ? 1.0F : std::pow(1000.0F, random.between(0, 1));
        }
        const glm::dvec2 momentum = momentum_of(table.balls);
        double energy = support::energy_of(table.balls);
        const int rate = std::array{24, 60, 144, 240}[seed % 4];
        for (int frame = 0; frame < 2 * rate; ++frame) {
            table.step(1.0 / rate);
            REQUIRE(support::energy_of(table.balls) < 1.00001 * energy);
            REQUIRE(table.overlap() < support::most_overlap);
            energy = std::min(energy, support::energy_of(table.balls));
        }
        CHECK(glm::distance(momentum_of(table.balls), momentum) < 1e-5 * momentum.x);
    }
}

TEST_CASE("a pile whose floor is taken away falls freely") {
    for (const int count : {20, 40}) {
        Table shaft{{},
                    {{scaled(-1, 0), scaled(1, 0)},
                     {scaled(-0.26, -99), scaled(-0.26, 99)},
                     {scaled(0.26, -99), scaled(0.26, 99)}}};
        shaft.params.radius = scaled(0.25);
        for (int ball = 0; ball < count; ++ball) {
            shaft.balls.push_back(body(0, 0.25 + 0.5 * ball));
        }
        REQUIRE(shaft.with_gravity(0.3F).settles());
        const float top = shaft.balls.back().position.y;
        shaft.walls[0].layers = 0;
        CHECK(within_scaled(top - shaft.play(1).balls.back().position.y, 5.0, 0.02));
    }
}

TEST_CASE("two smooth balls roll down a slight slope when their gate opens") {
    for (const double slope : {0.019, 0.001}) {
        Table table{{body(0.5, 0.5), body(1.5, 0.5)}, {{scaled(-99, 0), scaled(99, 0)}, {scaled(0, 0), scaled(0, 2)}}};
        table.with_gravity(0.3F).params.gravity.x = scaled(-10 * slope);
        REQUIRE(table.settles());
        table.walls[1].layers = 0;
        CHECK(within_scaled(table.play(5).balls[1].position.x, 1.5 - 125 * slope, 0.02));
    }
}

TEST_CASE("one that creeps away from another on level ground, too slowly to see, sleeps") {
    Table table{{body(0, 0.5), body(1, 0.5, 1e-4)}, {{scaled(-9, 0), scaled(9, 0)}}};
    CHECK(support::all_rest(table.with_gravity(0.3F).play(1).balls));
}

TEST_CASE("balls of unlike mass that are spawned in each other in a pit part, and sleep") {
    Table pit{{}, ricochet::box(scaled(0, 0), scaled(1.5, 20))};
    pit.params.radius = scaled(0.25);
    for (int ball = 0; ball < 9; ++ball) {
        const glm::ivec2 place{ball % 3, ball / 3};
        pit.balls.push_back(body(0.3 + 0.4 * place.x + 0.1 * (place.y % 2), 0.3 + 0.4 * place.y));
        pit.balls.back().mass = ball % 2 == 1 ? 50.0F : 1.0F;
    }
    pit.with_gravity(0.3F);
    for (int frame = 0; frame < 30 * 60; ++frame) {
        for (const Ball& ball : pit.play(1.0 / 60).balls) {
            REQUIRE(ball.position.y < scaled(2.5));
        }
    }
    CHECK(support::all_rest(pit.balls));
    CHECK(pit.overlap() < support::resting_overlap);
}

TEST_CASE("a split shot is even") {
    for (const double height : {0.0, 10.1}) {  // The second is not even in floats.
        Table table{{body(-2, height, 5), body(0, height + 0.25), body(0, height - 0.25)}};
        table.params.radius = scaled(0.25);
        CHECK(table.play(1).meetings.size() == 2);
        CHECK(within_scaled(table.balls[0].velocity, {-1, 0}, 1e-3));
        CHECK(within_scaled(table.balls[1].velocity, {3, std::sqrt(3.0)}, 1e-3));
        CHECK(within_scaled(table.balls[2].velocity, {3, -std::sqrt(3.0)}, 1e-3));
    }
}

TEST_CASE("a mirrored break has a mirrored result, and an even one is even") {
    for (const float restitution : {0.0F, 0.5F, 1.0F}) {
        for (const double aim : {0.0, 0.3}) {
            Table table = rack(0.0);
            table.walls.clear();
            table.params.restitution = restitution;
            table.balls[0].position.y = scaled(10 + aim);
            Table mirrored = table;
            for (std::size_t ball = 0; ball < 16; ++ball) {
                table.balls[ball].position.y -= scaled(10);
                mirrored.balls[ball].position.y = -table.balls[ball].position.y;
            }
            table.play(1);
            mirrored.play(1);
            for (std::size_t ball = 0; ball < 16; ++ball) {
                CHECK(
                    within(mirrored.balls[ball].velocity * glm::vec2{1, -1}, table.balls[ball].velocity, scaled(1e-4)));
            }
            CHECK((aim > 0.0 ||
                   within(table.balls[11].velocity * glm::vec2{1, -1}, table.balls[15].velocity, scaled(0.05))));
        }
    }
}

TEST_CASE("generated piles of 20 layers sleep within 30 s, and overlap by under 2%") {
    const auto first = static_cast<std::uint32_t>(support::unit() > 1.0F ? 3 : support::unit() < 1.0F ? 6 : 0);
    for (std::uint32_t seed = first; seed < first + 3; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Table pile{{}, ricochet::box(scaled(0, 0), scaled(random.between(15.6F, 16.6F), 99))};
        const float ratio = std::array{1.0F, 10.0F, 1000.0F}[seed % 3];
        for (int ball = 0; ball < 300; ++ball) {
            const glm::dvec2 place = glm::dvec2{ball % 13, ball / 13} * 1.2 + 0.6;
            Body& added = pile.balls.emplace_back(body(place.x + random.between(-0.08F, 0.08F), place.y));
            added.radius = scaled(seed % 2 == 0 ? 0.5F : random.between(0.35F, 0.5F));
            added.mass = std::pow(ratio, random.between(0, 1));
        }
        pile.with_gravity(random.between(0.0F, 0.5F));
        for (int second = 0; second < 30 && !support::all_rest(pile.balls); ++second) {
            REQUIRE(pile.play(1, std::array{24, 60, 144}[seed / 3]).overlap() < support::most_overlap);
        }
        CHECK(support::all_rest(pile.balls));
        CHECK(pile.overlap() < support::resting_overlap);
        const Bodies asleep = pile.balls;
        CHECK(std::equal(asleep.begin(), asleep.end(), pile.play(1).balls.begin(), same));
    }
}

}  // namespace together
