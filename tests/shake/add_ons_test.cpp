#include "support/settings.hpp"

#include <gamefeel/shake/kick.hpp>
#include <gamefeel/shake/spatial.hpp>

#include <glm/gtc/quaternion.hpp>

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

TEST_CASE("a kick of one, two or three numbers follows x e^(1 - x), times its strength") {
    Random random{1};
    for (int trial = 0; trial < 50; ++trial) {
        const shake::KickParams params{random.between(0.1F, 2), random.between(0, 2)};
        const glm::vec3 peak = random.in_cube(scaled(9));
        const double time = random.between(0, 4) * params.settle_time;
        const double x = 7.638352 * time / params.settle_time;  // x e^(1 - x) is 0.01 there.
        const glm::vec3 expected = peak * static_cast<float>(params.strength * x * std::exp(1 - x));
        const auto after = [&](auto kick, auto size) {
            return shake::sample(
                shake::step(shake::step(shake::add_kick(kick, size), params, time / 3), params, 2 * time / 3), params);
        };
        const double tolerance = 1e-5 * glm::length(glm::dvec3{expected});  // The tail counts too.
        CHECK(within(after(shake::Kick1D{}, peak.x), expected.x, tolerance));
        CHECK(within(after(shake::Kick{}, glm::vec2{peak}), glm::vec2{expected}, tolerance));
        CHECK(within(after(shake::Kick3D{}, peak), expected, tolerance));
    }
    CHECK(shake::KickParams{}.settle_time == 0.3F);
    CHECK(shake::step(shake::Kick1D{1, 1}, {0.0F}, 1e-9).offset == 0.0F);
    CHECK(shake::step(shake::Kick1D{1, 1}, {0.0F}, 0.0).offset == 1.0F);
    CHECK(shake::step(shake::Kick1D{1, 1}, {}, 2.5).offset == 0.0F);  // Before it is a denormal.
}

TEST_CASE("30 kicks of 4 a second hold the camera 13 off, or at their cap") {
    for (const int rate : {30, 240}) {
        const auto farthest = [&](float cap) {
            shake::Kick2D kick;
            float most = 0.0F;
            for (int frame = 0; frame < 2 * rate; ++frame) {
                kick = shake::step(frame % (rate / 30) == 0 ? shake::add_kick(kick, scaled(4, 0), cap) : kick, {},
                                   1.0 / rate);
                most = std::max(most, shake::sample(kick, {}).x);
            }
            return most;
        };
        CHECK(within_scaled(farthest(support::infinity()), 12.7, 0.7));
        CHECK(within_scaled(farthest(scaled(6)), 5.95, 0.0501));
    }
}

TEST_CASE("a cap takes no more from a kick than it must, and nothing from earlier ones") {
    const auto farthest = [](shake::Kick3D kick) {
        double most = 0.0;
        for (int index = 0; index < 600; ++index) {
            const float x = static_cast<float>(index) / 200;
            most = std::max(most, double{glm::length(kick.offset + kick.push * x) * std::exp(-x)});
        }
        return most;
    };
    Random random{2};
    for (int trial = 0; trial < 300; ++trial) {
        const shake::Kick3D kick{random.in_cube(scaled(3)), random.in_cube(trial % 5 == 0 ? 0.0F : scaled(9))};
        const glm::vec3 peak = random.in_cube(scaled(6));
        const float cap = scaled(random.between(0, 9));
        const shake::Kick3D capped = shake::add_kick(kick, peak, cap);
        const double limit = std::max(double{cap}, farthest(kick));
        CHECK(within(farthest(capped), std::min(limit, farthest(shake::add_kick(kick, peak))), scaled(1e-3)));
        CHECK(within(glm::cross(capped.push - kick.push, glm::normalize(peak)), glm::vec3{0.0F}, scaled(1e-4)));
        CHECK(capped.offset == kick.offset);

        const auto in_3d = [&](glm::vec3 axes) {
            return shake::add_kick(shake::Kick3D{kick.offset * axes, kick.push * axes}, peak * axes, cap).push;
        };
        CHECK(within(
            shake::add_kick(shake::Kick2D{glm::vec2{kick.offset}, glm::vec2{kick.push}}, glm::vec2{peak}, cap).push,
            glm::vec2{in_3d({1, 1, 0})}, scaled(1e-4)));
        CHECK(within(shake::add_kick(shake::Kick1D{kick.offset.x, kick.push.x}, peak.x, cap).push, in_3d({1, 0, 0}).x,
                     scaled(1e-4)));
    }
    CHECK(within(shake::add_kick(shake::Kick1D{}, -9.0F, 2.0F).push, -2 * std::exp(1.0), 1e-5));
    CHECK(shake::add_kick(shake::Kick1D{}, 1.0F, -2.0F).push == 0.0F);
    CHECK(reported("cap"));
}

TEST_CASE("a kick that cannot settle shows nothing, and each of its settings has its range") {
    CHECK(shake::sample(shake::Kick1D{1, 1}, {-1.0F}) == 0.0F);
    CHECK(reported("settle_time"));
    shake::KickParams params;
    support::check_ranges(params, {{&params.settle_time, "settle_time", Allows::zero_or_more},
                                   {&params.strength, "strength", Allows::zero_or_more}});
}

TEST_CASE("all 3D settings together scale six unrelated signals") {
    Random random{3};
    std::array<double, 36> shared{};
    for (int trial = 0; trial < 1500; ++trial) {
        const shake::Params3D params{trial % 2 == 0 ? shake::Style::rough : shake::Style::smooth,
                                     random.in_cube(scaled(2)),
                                     random.in_cube(0.8F),
                                     random.between(0, 1),
                                     random.between(0.3F, 4),
                                     random.between(1, 90),
                                     random.between(0, 1)};
        const shake::State start{random.between(0.5F, 1), random.between(0, 9), random.bits()};
        const shake::State state = shake::step(start, params, 0.4);
        const float amount = params.strength * std::pow(start.trauma - 0.4F * params.decay, params.power);

        // The turns are the three signals of 2D.
        const shake::State plain{1.0F, state.time * params.rate / 60, start.seed};
        const shake::Offset flat = shake::sample(plain, shake::Params{params.style, {1, 1}, 1.0F});
        const glm::vec3 moves = shake::sample(plain, shake::Params3D{params.style, {1, 1, 1}}).position;
        const glm::vec3 turn = params.max_rotation * glm::vec3{flat.position, flat.roll} * amount;
        const glm::quat expected = glm::angleAxis(glm::length(turn), glm::normalize(turn));
        const shake::Offset3D offset =
            trial % 3 == 0 ? shake::sample(state, params, shake::Noise{}) : shake::sample(state, params);
        CHECK(within(shake::amount(state, params), amount, 1e-5));
        CHECK(within(offset.position, params.max_offset * moves * amount, scaled(1e-4)));
        CHECK(within(offset.rotation * glm::vec3{1, 2, 3}, expected * glm::vec3{1, 2, 3}, 1e-4));

        const std::array<float, 6> values{flat.position.x, flat.position.y, flat.roll, moves.x, moves.y, moves.z};
        for (std::size_t pair = 0; pair < 36; ++pair) {
            shared.at(pair) += values.at(pair / 6) * values.at(pair % 6) / 1500.0;
        }
    }
    for (std::size_t pair = 0; pair < 36; ++pair) {
        CHECK(within(shared.at(pair), pair / 6 == pair % 6 ? (0.275 * 0.275 + 1 / 3.0) / 2 : 0.0, 0.03));
    }
}

TEST_CASE("the 3D shake takes a noise of one's own and a change of rate, and its settings have their ranges") {
    shake::Params3D params;
    CHECK(params.max_rotation == glm::vec3{0.06F, 0.06F, 0.1F});
    const shake::State state = shake::step({1.0F, 50.0, 1}, params, 0.1);
    const float pitch = shake::sample(state, params).rotation.x;
    CHECK(shake::sample(state, params, shake::make_noise(1)).rotation.x != pitch);
    CHECK(shake::sample(state, params, shake::make_noise(0, {1})).rotation.x != pitch);
    params.rate = 20.0F;
    CHECK(within(shake::sample(shake::step(state, params, 0.0), params).rotation.x, pitch, 1e-7));
    support::check_ranges(params, {{&params.max_offset.z, "max_offset", Allows::any_finite},
                                   {&params.max_rotation.z, "max_rotation", Allows::any_finite},
                                   {&params.decay, "decay", Allows::zero_or_more},
                                   {&params.rate, "rate", Allows::zero_or_more}});
}

TEST_CASE("every channel, in 2D and 3D, reads all of a noise's settings, and the rough style reads none") {
    const auto channels = [](const shake::State& state, shake::Style style, const shake::Noise& noise) {
        const shake::Offset flat = shake::sample(state, shake::Params{style, {1, 1}, 1.0F}, noise);
        const shake::Offset3D solid = shake::sample(state, shake::Params3D{style, {1, 1, 1}, glm::vec3{1e-3F}}, noise);
        return std::array{glm::vec3{flat.position, flat.roll}, solid.position,
                          glm::vec3{solid.rotation.x, solid.rotation.y, solid.rotation.z} * 2000.0F};
    };
    Random random{4};
    for (int trial = 0; trial < 20; ++trial) {
        const shake::State state{1.0F, random.between(0, 9), random.bits()};
        const int seed = random.integer(-99, 99);
        const float period = random.between(1, 9);
        const float weight = random.between(0.1F, 2);
        // With a lacunarity of 1, the second octave is the noise of the next seed but one.
        const auto both = channels(state, shake::Style::smooth, shake::make_noise(seed, {2, period, weight, 1.0F}));
        const shake::State paced{1.0F, state.time * 4 / period, state.seed};
        const auto first = channels(paced, shake::Style::smooth, shake::make_noise(seed, {1}));
        const auto second = channels(paced, shake::Style::smooth, shake::make_noise(seed + 2, {1}));
        for (std::size_t part = 0; part < both.size(); ++part) {
            CHECK(within(both.at(part), (first.at(part) + second.at(part) * weight) / (1 + weight), 1e-5));
        }
        CHECK(channels(state, shake::Style::rough, shake::Noise{{0}}) == channels(state, shake::Style::rough, {}));
    }
    CHECK(shake::sample({1.0F}, shake::Params3D{}, shake::Noise{{0}}).rotation.w == 1.0F);
    CHECK(reported("octaves"));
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
    CHECK(shake::falloff(scaled(11), scaled(10)) == 0.0F);
    CHECK(shake::falloff(scaled(11), scaled(10), scaled(12)) == 1.0F);
    CHECK(shake::falloff(scaled(1e9), support::infinity()) == 1.0F);
    CHECK(shake::falloff(1.0F, 2.0F, -1.0F) == 0.0F);
    CHECK(reported("inner_radius"));
    CHECK(shake::falloff(not_a_number(), 1.0F) == 0.0F);
    CHECK(reported("distance"));
}

TEST_CASE("a shake is settled from the moment that its trauma has drained") {
    const shake::State hit = shake::add_trauma({}, 0.4F);
    CHECK(shake::settled(shake::State{}));
    CHECK(!shake::settled(shake::step(hit, shake::Params{}, 0.499)));
    CHECK(shake::settled(shake::step(hit, shake::Params{}, 0.501)));
}

TEST_CASE("a kick is settled once it never again shows more than the tolerance") {
    Random random{9};
    for (int trial = 0; trial < 200; ++trial) {
        const shake::Kick3D kick{random.in_cube(trial % 4 == 0 ? 0.0F : scaled(3)), random.in_cube(scaled(9))};
        const auto check = [&](auto any) {
            float most = 0.0F;
            for (int frame = 0; frame < 300; ++frame) {
                most = std::max(most, glm::length(shake::sample(shake::step(any, {}, frame / 1000.0), {})));
            }
            CHECK(shake::settled(any, most * 1.001F));
            CHECK(!shake::settled(any, most * 0.999F));
        };
        check(kick);
        check(shake::Kick2D{glm::vec2{kick.offset}, glm::vec2{kick.push}});
        check(shake::Kick1D{kick.offset.x, kick.push.x});
    }
    const shake::Kick1D kick = shake::add_kick(shake::Kick1D{}, 0.1F);  // It is at 1% of that after its settle_time.
    CHECK(!shake::settled(shake::step(kick, {}, 0.299)));
    CHECK(shake::settled(shake::step(kick, {}, 0.301)));
    CHECK(shake::settled(kick, -1.0F));
    CHECK(reported("tolerance"));
}
