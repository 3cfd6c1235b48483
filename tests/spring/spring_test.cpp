#include "support/settings.hpp"

#include <gamefeel/spring/rotation.hpp>

#include <glm/gtc/quaternion.hpp>

namespace spring = gf::spring;

namespace {

template <class Value, class Step>
Value repeat(Value value, double seconds, int steps, Step step) {
    for (int count = 0; count < steps; ++count) {
        value = step(value, static_cast<float>(seconds * count / steps), seconds / steps);
    }
    return value;
}

// The equation of motion by the midpoint rule, in tiny steps: value and velocity.
glm::dvec2 integrate(glm::dvec2 state, const spring::Params& params, double goal, double goal_velocity,
                     double seconds) {
    const double frequency = params.frequency;
    const auto slope = [&](glm::dvec2 now, double time) {
        return glm::dvec2{now.y, frequency * frequency * (goal + goal_velocity * time - now.x) +
                                     2.0 * params.damping_ratio * frequency * (goal_velocity - now.y)};
    };
    const double tick = seconds / 50000;
    for (int count = 0; count < 50000; ++count) {
        state += slope(state + slope(state, count * tick) * (tick / 2), (count + 0.5) * tick) * tick;
    }
    return state;
}

constexpr std::array<int, 4> step_counts{1, 12, 72, 500};

glm::vec4 parts(const glm::quat& rotation) { return {rotation.x, rotation.y, rotation.z, rotation.w}; }
glm::quat rotation_by(glm::vec3 turn) {
    return glm::length(turn) > 0.0F ? glm::angleAxis(glm::length(turn), glm::normalize(turn))
                                    : glm::quat{1.0F, glm::vec3{0.0F}};
}

}  // namespace

TEST_CASE("damping halves the gap, in any number of steps") {
    for (const int steps : step_counts) {
        CHECK(within_scaled(repeat(scaled(100), 0.5, steps,
                                   [](float value, float, double dt) { return spring::damp(value, 0.0F, 0.1F, dt); }),
                            3.125, 1e-4));
        const glm::vec3 point = repeat(scaled(0, 32, 64), 0.5, steps, [](glm::vec3 value, float, double dt) {
            return spring::damp(value, scaled(32, 32, 32), 0.1F, dt);
        });
        CHECK(within_scaled(point, {31, 32, 33}, 1e-4));
    }
    CHECK(within(spring::damp(glm::vec4{0.0F}, glm::vec4{2, 4, 6, 8}, 1.0F, 1.0), {1, 2, 3, 4}, 1e-6));
    CHECK(within(spring::damp(glm::vec2{0.0F}, glm::vec2{2, 4}, 1.0F, 1.0), {1, 2}, 1e-6));
}

TEST_CASE("damping arrives, even at 1000 fps") {
    for (const float goal : {0.0F, scaled(100)}) {
        CHECK(repeat(scaled(50), 20.0, 20000,
                     [&](float value, float, double dt) { return spring::damp(value, goal, 0.1F, dt); }) == goal);
    }
}

TEST_CASE("a half-life of 0 is at the goal, and a dt of 0 is unchanged") {
    CHECK(spring::damp(1.0F, 7.0F, 0.0F, 0.01) == 7.0F);
    CHECK(spring::damp(1.0F, 7.0F, 0.0F, 0.0) == 1.0F);
    const spring::State1D arrived = spring::step(spring::State1D{1.0F, 5.0F}, spring::from_half_life(0.0F), 7.0F, 0.01);
    CHECK(arrived.value == 7.0F);
    CHECK(arrived.velocity == 0.0F);
    CHECK(spring::step(spring::State1D{1.0F, 5.0F}, spring::from_half_life(0.0F), 7.0F, 0.0).velocity == 5.0F);
    CHECK(within(spring::step(spring::State1D{}, spring::from_half_life(0.3F), 8.0F, 0.3).value, 4.0, 1e-5));
}

TEST_CASE("the lag behind a moving goal is the same at any frame rate") {
    for (const int rate : support::frame_rates) {
        const float value = repeat(0.0F, 3.0, 3 * rate, [](float now, float time, double dt) {
            return spring::damp(now, scaled(10) * time, scaled(10), 0.1F, dt);
        });
        CHECK(within_scaled(value, 30 - 1.4427, 2e-4));
        const float angle = repeat(0.0F, 3.0, 3 * rate, [](float now, float time, double dt) {
            return spring::damp_angle(now, 10 * time, 10.0F, 0.1F, dt);
        });
        CHECK(within(angle, 30 - 1.4427 - 10 * support::pi, 1e-4));
    }
}

TEST_CASE("angles and rotations go the short way round") {
    const glm::vec3 axis = glm::normalize(glm::vec3{1, 2, 3});
    const glm::quat tilt = glm::angleAxis(0.7F, glm::vec3{1, 0, 0});
    const auto turned = [&](double angle) { return glm::angleAxis(degrees(angle), axis) * tilt; };
    const glm::vec3 probe{0.6F, 0.0F, 0.8F};
    for (const int steps : step_counts) {
        const float angle = repeat(degrees(170), 0.2, steps, [](float now, float, double dt) {
            return spring::damp_angle(now, degrees(-170), 0.1F, dt);
        });
        CHECK(within(angle, degrees(-175), 1e-5));
        const glm::quat still = repeat(turned(170), 0.2, steps, [&](glm::quat now, float, double dt) {
            return spring::damp(now, turned(-170), 0.1F, dt);
        });
        CHECK(within(still * probe, turned(-175) * probe, 1e-5));
        const glm::quat moving = repeat(turned(0), 3.0, steps, [&](glm::quat now, float time, double dt) {
            return spring::damp(now, turned(100 * time), axis * degrees(100), 0.1F, dt);
        });
        CHECK(within(moving * probe, turned(300 - 14.427) * probe, 1e-4));
    }
}

TEST_CASE("the critical spring") {
    const spring::State2D state = spring::step(spring::State2D{scaled(100, 0)}, {10.0F, 1.0F}, {0, 0}, 0.2);
    CHECK(within_scaled(state.value, {40.6006F, 0.0F}, 1e-4));
    CHECK(within_scaled(state.velocity, {-270.671F, 0.0F}, 1e-3));
}

TEST_CASE("every damping ratio solves its equation, in any number of steps") {
    for (const float frequency : {0.0F, 10.0F}) {
        for (const float ratio : {0.0F, 0.3F, 0.9999999F, 1.0F, 1.0000001F, 2.5F, 100.0F}) {
            const spring::Params params{frequency, ratio};
            const glm::dvec2 expected = integrate({3.0, -20.0}, params, 1.0, 4.0, 0.5);
            for (const int steps : step_counts) {
                const spring::State3D state =
                    repeat(spring::State3D{scaled(0, 0, 3), scaled(0, 0, -20)}, 0.5, steps,
                           [&](spring::State3D now, float time, double dt) {
                               return spring::step(now, params, scaled(0, 0, 1 + 4 * time), scaled(0, 0, 4), dt);
                           });
                CHECK(within_scaled(glm::vec2{state.value.z, state.velocity.z}, glm::vec2{expected}, 2e-4));
            }
        }
    }
}

TEST_CASE("every overload is the same law along each of its axes") {
    Random random{1};
    for (int trial = 0; trial < 10; ++trial) {
        const auto draw = [&] { return glm::vec4{random.in_cube(scaled(9)), scaled(random.between(-9, 9))}; };
        const glm::vec4 value = draw();
        const glm::vec4 velocity = draw();
        const glm::vec4 goal = draw();
        const glm::vec4 pace = draw();
        const float half_life = random.between(0.1F, 1);
        const float lag = half_life / std::log(2.0F);
        const float left = std::exp2(-0.3F / half_life);
        const glm::vec4 still = glm::mix(goal, value, left);
        const glm::vec4 moving = still + pace * (0.3F - lag * (1 - left));
        const auto check_damp = [&](auto cut) {
            CHECK(within(spring::damp(cut(value), cut(goal), half_life, 0.3), cut(still), scaled(1e-4)));
            CHECK(within(spring::damp(cut(value), cut(goal), cut(pace), half_life, 0.3), cut(moving), scaled(1e-4)));
        };
        const spring::Params params{random.between(1, 20), random.between(0, 2)};
        const auto check_spring = [&](auto state, auto cut, auto last) {
            state = {cut(value), cut(velocity)};
            const auto expected = [&](float goal_velocity) {
                return glm::vec2{integrate({last(value), last(velocity)}, params, last(goal), goal_velocity, 0.3)};
            };
            const auto first = spring::step(state, params, cut(goal), 0.3);
            const auto second = spring::step(state, params, cut(goal), cut(pace), 0.3);
            CHECK(within(glm::vec2{last(first.value), last(first.velocity)}, expected(0.0F), scaled(1e-3)));
            CHECK(within(glm::vec2{last(second.value), last(second.velocity)}, expected(last(pace)), scaled(1e-3)));
        };
        const auto one = [](auto all) { return glm::vec2{all}.x; };
        const auto two = [](glm::vec4 all) { return glm::vec2{all}; };
        const auto three = [](glm::vec4 all) { return glm::vec3{all}; };
        check_damp(one);
        check_damp(two);
        check_damp(three);
        check_damp([](glm::vec4 all) { return all; });
        check_spring(spring::State1D{}, one, one);
        check_spring(spring::State{}, two, [](auto all) { return all.y; });
        check_spring(spring::State3D{}, three, [](auto all) { return all.z; });
    }
    CHECK(spring::Params{}.frequency == 10.0F);
    CHECK(spring::Params{}.damping_ratio == 1.0F);
}

TEST_CASE("angles arrive from either side, at the seam too, and stay in range") {
    const float top = 3.14159274F;
    for (const float goal : {top, -top, 3.1415925F, -3.1415925F, 3.141F, -3.141F, 0.0F, 1.0F}) {
        for (const float start : {2.0F, -2.0F}) {
            float angle = start;
            spring::State1D needle{start};
            bool in_range = true;
            for (int frame = 0; frame < 144 * (goal == 0.0F ? 60 : 14); ++frame) {
                angle = spring::damp_angle(angle, goal, 0.5F, 1.0 / 144);
                needle = spring::step_angle(needle, {2.0F, 1.0F}, goal, 1.0 / 144);
                in_range = in_range && angle > -top && angle <= top && needle.value > -top && needle.value <= top;
            }
            CHECK(in_range);
            CHECK(angle == (goal == -top ? top : goal));
            CHECK(needle.value == angle);
        }
    }
    CHECK(within(spring::damp_angle(0.0F, 7.0F, 0.0F, 0.1), 7 - 2 * support::pi, 1e-6));
}

TEST_CASE("springs and rotations arrive too, but a spring with no pull does not creep") {
    Random random{2};
    for (int trial = 0; trial < 6; ++trial) {
        const glm::quat goal = rotation_by(trial == 0 ? glm::vec3{0, 1, 0} : random.in_cube(0.8F));
        glm::quat damped = rotation_by(random.in_cube(0.8F));
        spring::RotationState turret{damped};
        spring::State1D state{scaled(50)};
        for (int frame = 0; frame < 3000; ++frame) {
            damped = spring::damp(damped, goal, 0.1F, 0.001);
            turret = spring::step(turret, {}, goal, 0.001);
            state = spring::step(state, {}, scaled(100), 0.001);
        }
        CHECK(parts(damped) == parts(goal));
        CHECK(parts(turret.value) == parts(goal));
        CHECK(state.value == scaled(100));
    }
    CHECK(spring::step(spring::State1D{1.0F}, {0.0F}, 1.0001F, 0.1).value == 1.0F);
    CHECK(spring::step_angle({1.0F}, {0.0F}, 1.0001F, 0.1).value == 1.0F);
    CHECK(spring::step(spring::State1D{1.0F, 1.0F}, {}, 0.0F, 9.0).velocity == 0.0F);  // Before it is a denormal.
}

TEST_CASE("a very short step far from the goal moves nothing, and a very long one ends at the steady lag") {
    CHECK(spring::damp(scaled(50), scaled(100), 0.1F, 1e-12) == scaled(50));
    CHECK(spring::damp_angle(1.0F, 2.0F, 0.1F, 1e-12) == 1.0F);
    CHECK(spring::step(spring::State1D{scaled(50)}, {}, scaled(100), 1e-12).value == scaled(50));
    CHECK(spring::step_angle({1.0F}, {}, 2.0F, 1e-12).value == 1.0F);
    const float reached = 2 * (1 - 0.0005F / std::log(2.0F));  // After 2,000 half-lives.
    CHECK(within_scaled(spring::damp(scaled(9), 0.0F, scaled(2), 0.0005F, 1.0), reached, 1e-5));
    CHECK(within(spring::damp_angle(1.0F, 0.0F, 2.0F, 0.0005F, 1.0), reached, 1e-5));
    CHECK(within(parts(spring::damp(rotation_by({0, 1, 0}), rotation_by({0, 0, 0}), {0, 2, 0}, 0.0005F, 1.0)),
                 parts(rotation_by({0, reached, 0})), 1e-5));
}

TEST_CASE("however fast things spin, an angle stays in range and a quaternion keeps its nearer sign") {
    Random random{4};
    for (int trial = 0; trial < 200; ++trial) {
        const spring::Params params{trial % 4 == 0 ? 0.0F : random.between(0, 20), random.between(0, 2)};
        const spring::RotationState start{rotation_by(random.in_cube(3)), random.in_cube(30)};
        const glm::quat goal = rotation_by(random.in_cube(3));
        const glm::vec3 spin = random.in_cube(30);
        CHECK(glm::dot(spring::step(start, params, goal, spin, 0.1).value, start.value) >= 0.0F);
        CHECK(glm::dot(spring::damp(start.value, goal, spin, 0.1F, 0.1), start.value) >= 0.0F);
        CHECK(std::abs(spring::step_angle({spin.x, start.velocity.x}, params, spin.y, spin.z, 0.1).value) < 3.1416F);
        CHECK(std::abs(spring::damp_angle(spin.x, spin.y, spin.z, 0.1F, 0.1)) < 3.1416F);
    }
}

TEST_CASE("a spring from 170 to -170 degrees goes 20") {
    const glm::vec3 axis = glm::normalize(glm::vec3{1, 2, 3});
    const glm::quat tilt = rotation_by({0.7F, 0, 0});
    for (const spring::Params params : {spring::Params{9.0F, 0.3F}, spring::Params{4.0F, 2.0F}, spring::Params{0.0F}}) {
        for (const float pace : {0.0F, 3.0F}) {
            const glm::vec2 expected{integrate({degrees(170), 1.0}, params, degrees(190), pace, 0.5)};
            for (const int steps : step_counts) {
                const spring::State1D needle = repeat(
                    spring::State1D{degrees(170), 1.0F}, 0.5, steps, [&](spring::State1D now, float time, double dt) {
                        return pace == 0.0F ? spring::step_angle(now, params, degrees(-170), dt)
                                            : spring::step_angle(now, params, degrees(-170) + pace * time, pace, dt);
                    });
                CHECK(within(glm::vec2{needle.value + (needle.value < 0 ? degrees(360) : 0), needle.velocity}, expected,
                             2e-4));
                const spring::RotationState turret =
                    repeat(spring::RotationState{rotation_by(axis * degrees(170)) * tilt, axis}, 0.5, steps,
                           [&](spring::RotationState now, float time, double dt) {
                               const glm::quat goal = rotation_by(axis * (degrees(-170) + pace * time)) * tilt;
                               return pace == 0.0F ? spring::step(now, params, goal, dt)
                                                   : spring::step(now, params, goal, axis * pace, dt);
                           });
                CHECK(within(parts(turret.value), parts(rotation_by(axis * expected.x) * tilt), 1e-4));
                CHECK(within(turret.velocity, axis * expected.y, 2e-4));
            }
        }
    }
}

TEST_CASE("rotations about unrelated axes take any number of steps, and the velocity is how fast the value turns") {
    Random random{3};
    for (int trial = 0; trial < 40; ++trial) {
        const spring::Params params{random.between(4, 20), random.between(0.2F, 2)};
        const glm::quat goal = rotation_by(random.in_cube(3));
        const glm::vec3 spin = random.in_cube(2);
        const spring::RotationState start{rotation_by(random.in_cube(1.2F)) * goal, random.in_cube(3)};
        const auto after = [&](double seconds, int steps) {
            return repeat(start, seconds, steps, [&](spring::RotationState now, float time, double dt) {
                return spring::step(now, params, rotation_by(spin * time) * goal * (trial % 2 == 0 ? 1.0F : -2.5F),
                                    spin, dt);
            });
        };
        const spring::RotationState once = after(0.1, 1);
        CHECK(within(parts(after(0.1, 24).value), parts(once.value), 1e-5));
        CHECK(within(after(0.1, 24).velocity, once.velocity, 1e-4));
        CHECK(within(after(1e-7, 1).velocity, start.velocity, 1e-3));
        CHECK(within(glm::length(once.value), 1.0, 1e-6));
        const glm::vec4 turned = parts(after(0.101, 1).value * glm::conjugate(after(0.099, 1).value));
        CHECK(within(glm::vec3{turned} * 1000.0F, once.velocity, 5e-3));

        const auto damped = [&](int steps) {
            return parts(repeat(start.value, 0.1, steps, [&](glm::quat now, float time, double dt) {
                return spring::damp(now, rotation_by(spin * time) * goal * -2.5F, spin, 0.1F, dt);
            }));
        };
        CHECK(within(damped(24), damped(1), 1e-5));
        CHECK(within(parts(spring::damp(start.value, goal * -2.5F, 0.1F, 0.1)),
                     parts(glm::slerp(start.value, goal, 0.5F)), 1e-5));
    }
}

TEST_CASE("a run of goals and pokes ends alike at any frame rate, with y or z up, in either handedness") {
    const auto play = [](std::uint32_t seed, int steps, const glm::mat3& axes) {
        const glm::mat3 turn_axes = axes * glm::determinant(axes);  // A mirror reverses each turn.
        Random random{seed};
        const spring::Params params{random.between(6, 20), random.between(0.4F, 1.5F)};
        spring::State3D place;
        spring::RotationState turret;
        glm::quat damped = turret.value;
        for (int event = 0; event < 20; ++event) {
            const glm::vec3 goal = axes * random.in_cube(scaled(9));
            const glm::vec3 pace = axes * random.in_cube(scaled(9));
            const glm::quat aim = rotation_by(turn_axes * random.in_cube(0.7F));
            const glm::vec3 spin = turn_axes * random.in_cube(1);
            turret.velocity += turn_axes * random.in_cube(2);
            for (int count = 0; count < steps; ++count) {
                const float time = 0.125F * static_cast<float>(count) / static_cast<float>(steps);
                place = spring::step(place, params, goal + pace * time, pace, 0.125 / steps);
                turret = spring::step(turret, params, rotation_by(spin * time) * aim, spin, 0.125 / steps);
                damped = spring::damp(damped, rotation_by(spin * time) * aim, spin, 0.1F, 0.125 / steps);
            }
        }
        const glm::vec3 probe = axes * scaled(1, 2, 3);
        return glm::transpose(axes) * (place.value + turret.value * probe + damped * probe);
    };
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        const glm::vec3 expected = play(seed, 1, glm::mat3{1.0F});
        for (const glm::mat3& axes : {glm::mat3{1.0F}, glm::mat3{1, 0, 0, 0, 1, 0, 0, 0, -1},
                                      glm::mat3{1, 0, 0, 0, 0, 1, 0, -1, 0}, glm::mat3{0, 1, 0, 0, 0, 1, -1, 0, 0}}) {
            CHECK(within(play(seed, 3, axes), expected, scaled(1e-4)));
            CHECK(within(play(seed, 30, axes), expected, scaled(1e-4)));
        }
    }
}

TEST_CASE("bad input to spring is named and loses nothing") {
    CHECK(spring::damp(1.0F, not_a_number(), 0.1F, 0.1) == 1.0F);
    CHECK(reported("not finite"));
    CHECK(spring::damp(1.0F, 2.0F, -0.1F, 0.1) == 1.0F);
    CHECK(reported("half_life"));
    CHECK(spring::step(spring::State1D{1.0F}, {10.0F, -1.0F}, 2.0F, 0.1).value == 1.0F);
    CHECK(reported("damping_ratio"));
    CHECK(spring::damp(glm::vec3{1.0F}, glm::vec3{0.0F}, glm::vec3{0.0F, 3e38F, 0.0F}, 0.0F, 3e38) == glm::vec3{1.0F});
    CHECK(reported("overflow"));
    const glm::quat nothing{0.0F, glm::vec3{0.0F}};
    CHECK(spring::step(spring::RotationState{}, {}, nothing, 0.1).value.w == 1.0F);
    CHECK(reported("zero"));
    CHECK(spring::damp(nothing, rotation_by({1, 0, 0}), 0.1F, 0.1).w == 0.0F);
    CHECK(reported("zero"));
    spring::Params params;
    support::check_ranges(params, {{&params.frequency, "frequency", Allows::zero_or_more},
                                   {&params.damping_ratio, "damping_ratio", Allows::zero_or_more}});
}

TEST_CASE("a spring that is settled never leaves the tolerance, and a damped one gets there") {
    Random random{21};
    for (int trial = 0; trial < 60; ++trial) {
        const spring::Params params{random.between(5, 40), random.between(0.2F, 2)};
        const auto check = [&](auto state, auto step, auto is_settled, auto gap, float tolerance) {
            bool was_settled = false;
            float most_after = 0.0F;
            for (int frame = 0; frame < 600; ++frame) {
                was_settled = was_settled || is_settled(state, tolerance);
                most_after = std::max(most_after, was_settled ? gap(state) : 0.0F);
                state = step(state);
            }
            CHECK(is_settled(state, tolerance));
            CHECK(most_after <= tolerance * 1.001F);
        };
        const auto check_straight = [&](auto state, auto goal) {
            check(
                state, [&](auto now) { return spring::step(now, params, goal, 0.02); },
                [&](auto now, float tolerance) { return spring::settled(now, params, goal, tolerance); },
                [&](auto now) { return glm::distance(now.value, goal); }, scaled(0.01));
        };
        const glm::vec3 goal = random.in_cube(scaled(3));
        const glm::vec3 poke = random.in_cube(scaled(20));
        check_straight(spring::State3D{goal, poke}, goal);
        check_straight(spring::State2D{{0, 0}, glm::vec2{poke}}, glm::vec2{goal});
        check_straight(spring::State1D{goal.x, poke.x}, goal.x);

        const float north = random.between(-20, 20);
        check(
            spring::State1D{}, [&](auto now) { return spring::step_angle(now, params, north, 0.02); },
            [&](auto now, float tolerance) { return spring::settled_angle(now, params, north, tolerance); },
            [&](auto now) { return std::abs(2 * std::sin((now.value - north) / 2)); }, 0.01F);
        const glm::quat aim{random.in_cube(3)};
        check(
            spring::RotationState{-aim, random.in_cube(5)},
            [&](auto now) { return spring::step(now, params, aim, 0.02); },
            [&](auto now, float tolerance) { return spring::settled(now, params, aim, tolerance); },
            [&](auto now) { return 2 * std::min(glm::length(now.value - aim), glm::length(now.value + aim)); }, 0.01F);
    }
}

TEST_CASE("a spring that swings for ever is settled only within its amplitude") {
    const spring::Params swinging{10.0F, 0.0F};
    CHECK(spring::settled(spring::State1D{0.3F, 4.0F}, swinging, 0.0F, 0.501F));
    CHECK(!spring::settled(spring::State1D{0.3F, 4.0F}, swinging, 0.0F, 0.499F));
    CHECK(spring::settled(spring::State1D{0.0F, 0.0099F}, swinging, 0.0F));
    CHECK(!spring::settled(spring::State1D{0.0F, 0.0101F}, swinging, 0.0F));
    CHECK(!spring::settled(spring::State1D{0.0F, 1e-9F}, {0.0F, 1.0F}, 0.0F));  // With no pull it coasts away.
    CHECK(spring::settled(spring::State1D{1.0F, 0.0F}, swinging, 0.0F, -1.0F));
    CHECK(reported("tolerance"));
}
