// A generated game that holds one or more of every state of the library. Its own arithmetic is exact, so that with
// GAMEFEEL_SAME_BITS its checksums and messages are the same on every platform:
//
//     support::EveryState game{seed};
//     game.play();  // As often as you like. Then:
//     gamefeel::same_bits::checksum(game), gamefeel::same_bits::to_message(game)
#pragma once

#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/same_bits/follow.hpp>
#include <gamefeel/same_bits/hitstop.hpp>
#include <gamefeel/same_bits/homing.hpp>
#include <gamefeel/same_bits/orbit.hpp>
#include <gamefeel/same_bits/ricochet.hpp>
#include <gamefeel/same_bits/shake.hpp>
#include <gamefeel/same_bits/spring.hpp>
#include <gamefeel/same_bits/stick.hpp>
#include <gamefeel/same_bits/wave.hpp>

#include <array>

namespace gf = gamefeel;

namespace support {

// Multiples of 1/16, which no compiler can round differently. Use it inside braces, which fix the order.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(seed) {}

    std::uint32_t below(std::uint32_t count) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::uint32_t>(state_ >> 33U) % count;
    }
    float between(int low, int high) {
        return static_cast<float>(16 * low + static_cast<int>(below(16 * static_cast<std::uint32_t>(high - low)))) / 16;
    }
    glm::vec2 point(int half) { return {between(-half, half), between(-half, half)}; }
    glm::vec3 point_3d(int half) { return {between(-half, half), between(-half, half), between(-half, half)}; }
    double frame_time() { return (below(7) + 1) / 256.0; }

private:
    std::uint64_t state_;
};

// A narrow well, in which a pile forms; beside it a lift, a paddle, water, a sensor and a free ball or two.
struct BallStates {
    std::array<gf::ricochet::Wall, 7> walls{};
    std::array<gf::ricochet::Mover, 2> movers{};
    std::array<gf::ricochet::Zone, 1> water{};
    std::array<gf::ricochet::Body, 5> pile{};
    std::array<gf::ricochet::Ball, 2> balls{};
    gf::ricochet::Tile tile{1, {}, gf::ricochet::TileSide::high_y};

    static constexpr std::size_t sensor = 6;

    BallStates() = default;
    explicit BallStates(Dice dice) {
        const std::vector<gf::ricochet::Wall> room = gf::ricochet::box({-3.0F, 0.0F}, {12.0F, 9.0F});
        std::copy(room.begin(), room.end(), walls.begin());
        walls[4] = {{-1.25F, 0.0F}, {dice.between(-1, 0), 9.0F}};
        walls[5] = {{7.0F, dice.between(1, 3)}, {12.0F, 4.0F}, 0.125F};
        walls[sensor] = gf::ricochet::circle({dice.between(6, 9), 1.0F}, 2.0F);
        movers[0].wall = {{1.0F, 2.0F}, {4.0F, 2.0F}, 0.125F};
        movers[1].wall = {{5.0F, 6.0F}, {7.0F, 6.0F}, 0.125F};
        movers[1].pivot = {6.0F, 6.0F};
        movers[1].spin = dice.between(1, 3);
        water[0] = {{8.0F, 0.0F}, {12.0F, 1.0F}, 0.0F, 1, 2.0F, 1.0F};
        float height = 0.0F;
        for (gf::ricochet::Body& body : pile) {
            body.position = {-2.125F, height += 1.5F};
            body.velocity = dice.point(2);
            body.radius = dice.below(2) == 0 ? std::optional<float>{0.5F} : std::nullopt;
            body.mass = dice.between(1, 3);
        }
        balls[0] = {{dice.between(2, 3), 3.0F}};
        balls[1] = {{9.0F, 7.0F}, dice.point(9)};
    }

    auto members() { return std::tie(walls, movers, water, pile, balls, tile); }

    void play(int frame, Dice dice) {
        const double dt = dice.frame_time();
        gf::ricochet::Params params{0.375F, 1, 0, 0.5F, {0.0F, -10.0F}, 1.0F};
        if (frame % 700 == 699) {
            balls[1].velocity = dice.point(9);
            pile[0].velocity = dice.point(9);
        }
        const auto on_hit = [](const gf::ricochet::Hit& hit) {
            return hit.wall == sensor ? gf::ricochet::Action::pass : gf::ricochet::Action::bounce;
        };
        movers[0] = gf::ricochet::slide_to(movers[0], {0.0F, frame % 400 < 200 ? 1.0F : 0.0F}, 0.5F);
        for (gf::ricochet::Ball& ball : balls) {
            ball = gf::ricochet::step(ball, params, gf::ricochet::combine(walls, movers, water), dt, on_hit);
        }
        gf::ricochet::step_together(pile.data(), pile.size(), params, walls, dt);
        for (gf::ricochet::Mover& mover : movers) {
            mover = gf::ricochet::step(mover, dt);
        }
    }
};

// Each in a box, with a sensor across it.
struct CastStates {
    gf::ricochet::CastBall puck;
    gf::ricochet::CastBall3D grenade;

    CastStates() = default;
    explicit CastStates(Dice dice) : puck{dice.point(3), dice.point(9)}, grenade{dice.point_3d(3), dice.point_3d(9)} {}

    auto members() { return std::tie(puck, grenade); }

    static constexpr std::size_t sensor = 9;

    template <class Hit, glm::length_t Size>
    static std::optional<Hit> cast(glm::vec<Size, float> origin, glm::vec<Size, float> direction, float length) {
        std::optional<Hit> nearest;
        const auto offer = [&](glm::length_t axis, float place, std::size_t wall) {
            const float distance = direction[axis] == 0.0F ? -1.0F : (place - origin[axis]) / direction[axis];
            if (distance >= 0.0F && distance <= length) {
                length = distance;
                nearest = Hit{distance, glm::vec<Size, float>{0.0F}, wall};
                nearest->normal[axis] = 1.0F;
            }
        };
        for (glm::length_t axis = 0; axis < Size; ++axis) {
            offer(axis, direction[axis] > 0.0F ? 4.0F : -4.0F, static_cast<std::size_t>(axis));
        }
        offer(0, 0.03125F, sensor);
        return nearest;
    }

    void play(int frame, Dice dice) {
        const double dt = dice.frame_time();
        if (frame % 700 == 699) {
            puck.velocity = dice.point(9);
            grenade.velocity = dice.point_3d(9);
        }
        const auto on_hit = [](const auto& hit) {
            return hit.wall == sensor ? gf::ricochet::Action::pass : gf::ricochet::Action::bounce;
        };
        puck = gf::ricochet::step_with(puck, {0.0F, 1, 0, 0.5F, {0.0F, -10.0F}, 2.0F}, cast<gf::ricochet::CastHit, 2>,
                                       dt, on_hit);
        grenade = gf::ricochet::step_with(grenade, {0.0F, 0, 0.5F, {0.0F, -10.0F, 0.0F}, 2.0F},
                                          cast<gf::ricochet::CastHit3D, 3>, dt, on_hit);
    }
};

struct EffectStates {
    gf::hitstop::State stop;
    gf::shake::State shake;
    gf::shake::Kick1D punch;
    gf::shake::Kick2D kick;
    gf::shake::Kick3D jolt;
    gf::shake::Mixer mixer;
    gf::wave::State wave;
    gf::wave::Shockwave ring;
    gf::wave::Ripple ripple;
    gf::wave::Twist twist;
    gf::spring::State1D needle;
    gf::spring::State2D spring;
    gf::spring::State3D bob;
    gf::spring::RotationState turret;
    glm::vec2 shown{0.0F};

    auto members() {
        return std::tie(stop, shake, punch, kick, jolt, mixer, wave, ring, ripple, twist, needle, spring, bob, turret,
                        shown);
    }

    void play(int frame, Dice dice) {
        const double dt = dice.frame_time();
        const glm::vec3 input = dice.point_3d(2);
        if (frame % 25 == 0) {
            stop = gf::hitstop::slow_down(gf::hitstop::freeze(stop, 0.25), 0.5);
            shake = gf::shake::add_trauma(shake);
            punch = gf::shake::add_kick(punch, input.x);
            kick = gf::shake::add_kick(kick, glm::vec2{input});
            jolt = gf::shake::add_kick(jolt, input);
            gf::shake::Effect effect;
            effect.style = dice.below(2) == 0 ? gf::shake::Style::smooth : gf::shake::Style::rough;
            effect.release_time = dice.between(0, 12);
            mixer = frame % 100 == 0 ? gf::shake::sustain(mixer, 1, effect)
                                     : gf::shake::play(gf::shake::release(mixer, frame % 4), effect);
        }
        stop = gf::hitstop::step(stop, {}, dt);
        shake = gf::shake::step(shake, gf::shake::Params{}, dt);
        punch = gf::shake::step(punch, {}, dt);
        kick = gf::shake::step(kick, {}, dt);
        jolt = gf::shake::step(jolt, {}, dt);
        mixer = gf::shake::step(mixer, dt);
        wave = gf::wave::step(wave, {}, dt);
        ring = gf::wave::step(ring, {}, dt);
        ripple = gf::wave::step(ripple, {}, dt);
        needle = gf::spring::step(needle, {}, input.x, dt);
        spring = gf::spring::step(spring, {}, glm::vec2{input}, dt);
        bob = gf::spring::step(bob, {}, input, dt);
        turret = gf::spring::step(turret, {}, glm::quat{1.0F, input}, dt);
        shown = gf::shake::sample(mixer, gf::shake::MixerParams{}, glm::vec2{input}).position +
                gf::shake::sample(shake, gf::shake::Params{}).position;
    }
};

struct ChaseStates {
    gf::homing::Chaser2D chaser;
    gf::homing::Chaser3D rocket;
    std::array<gf::homing::Target2D, 2> ships{};
    std::array<gf::homing::Target3D, 2> planes{};
    gf::follow::Camera follow;
    gf::follow::Slide slide;
    gf::follow::Target hero;
    gf::follow::Member member;
    gf::stick::State look;
    gf::orbit::Camera camera;
    gf::orbit::Inertia inertia;
    gf::orbit::Smoothing smoothing;
    gf::orbit::Arm arm;
    gf::orbit::Idle idle;
    gf::orbit::Cart cart;
    gf::orbit::Transition transition;
    gf::orbit::Target player;
    gf::orbit::Fingers fingers;
    gf::orbit::Pose shown;

    auto members() {
        return std::tie(chaser, rocket, ships, planes, follow, slide, hero, member, look, camera, inertia, smoothing,
                        arm, idle, cart, transition, player, fingers, shown);
    }

    void play(int frame, Dice dice) {
        const double dt = dice.frame_time();
        const glm::vec2 input = dice.point(1);
        if (frame % 150 == 0) {
            chaser.missile.hit = rocket.missile.hit = false;
            ships = {{{dice.point(9), dice.point(1)}, {dice.point(9)}}};
            planes = {{{dice.point_3d(9), dice.point_3d(1)}, {dice.point_3d(9)}}};
            hero = {dice.point(9), dice.point(2)};
            player = {dice.point_3d(9), dice.point_3d(2)};
            inertia.velocity = dice.point(300);
            slide = gf::follow::begin_slide(slide, follow, gf::follow::ViewParams{}, 1.5);
        }
        chaser = gf::homing::retarget(chaser, gf::homing::SearchParams{}, ships);
        chaser.missile = gf::homing::step(chaser.missile, {}, ships[chaser.target_index.value_or(0) % 2], dt);
        rocket = gf::homing::retarget(rocket, gf::homing::SearchParams{}, planes);
        rocket.missile = gf::homing::step(rocket.missile, {}, planes[rocket.target_index.value_or(0) % 2], dt);
        follow = gf::follow::step(follow, {}, hero, dt);
        slide = gf::follow::step(slide, dt);
        look = gf::stick::step(look, {}, input, dt);
        idle = gf::orbit::count_idle(idle, frame % 50 < 10 ? look.turn : glm::vec2{0.0F}, dt);
        inertia = gf::orbit::step(inertia, {}, dt);
        smoothing = gf::orbit::smooth(smoothing, input, input.x, 0.125F, dt);
        camera = gf::orbit::rotate(camera, {}, inertia.drag_pixels + smoothing.drag_pixels);
        arm = gf::orbit::step(arm, {}, gf::orbit::arm_probe(camera, {}, {}), dice.between(5, 12), dt);
        const std::array<gf::orbit::Pose, 3> shots{
            {gf::orbit::pose_of(camera), {player.position}, {player.velocity, glm::quat{1.0F, player.velocity}}}};
        transition = gf::orbit::switch_to(transition, shots, static_cast<std::size_t>(frame / 8 % 3),
                                          frame % 200 < 100 ? 1.0 : 0.0625);
        transition = gf::orbit::step(transition, shots, dt);
        shown = gf::orbit::sample(transition, shots);
    }
};

struct EveryState {
    std::uint32_t seed = 0;
    int frame = 0;
    BallStates balls;
    CastStates casts;
    EffectStates effects;
    ChaseStates chases;
    gf::shake::Noise noise;

    EveryState() = default;
    explicit EveryState(std::uint32_t world)
        : seed(world),
          balls(Dice{world}),
          casts(Dice{world}),
          noise(gf::shake::make_noise(static_cast<std::int32_t>(world), {})) {}

    auto members() { return std::tie(seed, frame, balls, casts, effects, chases, noise); }

    [[nodiscard]] Dice dice() const { return Dice{seed * 1000003U + static_cast<std::uint32_t>(frame) * 7919U}; }

    void play() {
        balls.play(frame, dice());
        casts.play(frame, dice());
        effects.play(frame, dice());
        chases.play(frame, dice());
        ++frame;
    }
};

}  // namespace support
