#include "support/test.hpp"

#include <gamefeel/shake/kick.hpp>
#include <gamefeel/shake/spatial.hpp>

namespace shake = gf::shake;

TEST_CASE("a kick peaks at its size and settles on time, at any frame rate") {
    const shake::KickParams params{0.5F};
    const shake::Kick2D start = shake::add_kick(shake::Kick2D{}, scaled(8, 0));
    float peak = 0.0F;
    for (int millisecond = 0; millisecond < 500; ++millisecond) {
        peak = std::max(peak, shake::sample(shake::step(start, params, millisecond / 1000.0), params).x);
    }
    CHECK(within_scaled(peak, 8.0, 1e-3));
    for (const int rate : support::frame_rates) {
        shake::Kick2D kick = start;
        for (int frame = 0; frame < rate / 2; ++frame) {
            kick = shake::step(kick, params, 1.0 / rate);
        }
        CHECK(within_scaled(shake::sample(kick, params), {0.08F, 0.0F}, 1e-5));
    }
    CHECK(shake::step(start, params, 20.0).offset == glm::vec2{0.0F});
}

TEST_CASE("kicks add up, in 3D too, and can be switched off") {
    const auto after = [](shake::Kick3D kick) { return shake::step(kick, {}, 0.05); };
    const shake::Kick3D first = after(shake::add_kick(shake::Kick3D{}, scaled(1, 2, 3)));
    const shake::Kick3D both = after(shake::add_kick(first, scaled(0, -4, 1)));
    CHECK(within(both.offset, after(first).offset + after(shake::add_kick(shake::Kick3D{}, scaled(0, -4, 1))).offset,
                 scaled(1e-5)));
    CHECK(shake::sample(both, {0.3F, 0.0F}) == glm::vec3{0.0F});
    CHECK(shake::add_kick(first, glm::vec3{not_a_number()}).push == first.push);
    CHECK(reported("kick"));
}

TEST_CASE("the 3D shake turns within its limits, by the noise's strength") {
    const shake::Params3D params;
    glm::dvec3 power{0.0};
    for (int frame = 0; frame < 6000; ++frame) {
        const shake::Offset3D offset = shake::sample({1.0F, frame / 60.0, 3}, params);
        const glm::vec3 share =
            glm::vec3{offset.rotation.x, offset.rotation.y, offset.rotation.z} * 2.0F / params.max_rotation;
        REQUIRE(glm::all(glm::lessThan(glm::abs(share), glm::vec3{1.0F})));
        REQUIRE(offset.position == glm::vec3{0.0F});
        power += glm::dvec3{share * share} / 6000.0;
    }
    CHECK(within(glm::sqrt(power), glm::dvec3{0.275}, 0.03));
    CHECK(shake::sample(shake::step({1.0F}, params, 1.3), params).rotation.w == 1.0F);
    CHECK(within(shake::amount(shake::step({1.0F}, params, 0.5), params), 0.36, 1e-6));
    const shake::Params3D moving{shake::Style::rough, scaled(0, 1, 0)};
    CHECK(shake::sample({1.0F}, moving, shake::Noise{}).position.y != 0.0F);
}

TEST_CASE("trauma falls off with distance") {
    CHECK(shake::falloff(0.0F, scaled(10)) == 1.0F);
    CHECK(shake::falloff(scaled(2), scaled(10), scaled(2)) == 1.0F);
    CHECK(within(shake::falloff(scaled(8), scaled(10), scaled(2)), 0.15625, 1e-6));
    CHECK(shake::falloff(scaled(10), scaled(10)) == 0.0F);
    CHECK(shake::falloff(not_a_number(), 1.0F) == 0.0F);
    CHECK(reported("distance"));
}
