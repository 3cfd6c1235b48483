// Prints a hash for a long run of each system. Like a game, this file is outside the library's pragmas; its own
// arithmetic is exact, so that fusing cannot change it.
#include "support/reports.hpp"

#include "same_bits/hashes.hpp"
#include "same_bits/states/every_state.hpp"
#include "support/game.hpp"

#include <gamefeel/gamefeel.hpp>

#include <random>

namespace {

namespace gf = gamefeel;
namespace homing = gf::homing;
namespace ricochet = gf::ricochet;

support::Hashes show;
std::mt19937 engine{17};

// Use these only inside braces, which fix their order.
int choice(int count) { return static_cast<int>(engine() % static_cast<unsigned>(count)); }
float between(double low, double high) {
    const auto width = static_cast<float>(high - low);
    return static_cast<float>(low + width * (choice(1 << 24) * 0x1p-24));
}
glm::vec2 point(double low, double high) { return {between(low, high), between(low, high)}; }
glm::vec3 point_3d(double low, double high) { return {between(low, high), between(low, high), between(low, high)}; }
double frame_time() { return 1.0 / (20 + choice(220)); }

// Five minutes of the scenario that has every system in it.
void play_game() {
    const ricochet::Scene level = support::make_level();
    support::Game game;
    for (int frame = 0; frame < 20000; ++frame) {
        game.play(level, [](const char* system, const auto&... values) { show(system, values...); });
    }
}

template <class Missile, class Target, class Point>
void fly_salvo(Point place) {
    homing::Params params;
    params.turn = static_cast<homing::Turn>(choice(2));
    params.easing = static_cast<homing::Easing>(choice(4));
    params.guidance = static_cast<homing::Guidance>(choice(3));
    params.prevent_orbit = choice(2) == 0;
    params.seeker_half_angle = between(1.0, 5.0);
    params.turn_rate = between(1.0, 9.0);
    const int count = 1 + choice(40);  // Fewer than a batch call takes at a time, and more.
    std::vector<Missile> salvo;
    std::vector<Target> targets;
    for (int index = 0; index < count; ++index) {
        salvo.push_back({place(-3.0, 3.0), place(-1.0, 1.0)});
        targets.push_back({place(-30.0, 30.0), place(-3.0, 3.0)});
    }
    std::vector<Missile> swarm = salvo;
    Missile lone = salvo[0];
    for (int frame = 0; frame < 200; ++frame) {
        const double dt = frame_time();
        homing::step_each(salvo.data(), salvo.size(), params, targets.data(), dt);
        homing::step_all(swarm.data(), swarm.size(), params, targets[0], dt);
        lone = homing::step(lone, params, targets[0], dt);
        show("salvos", lone);
    }
    show("salvos", salvo, swarm);
}

void distort_arrays() {
    const gf::wave::State state{between(0.0, 6.0)};
    gf::wave::Params params;
    params.frequency = point(-40.0, 40.0);
    params.coupling = static_cast<gf::wave::Coupling>(choice(2));
    const glm::ivec2 size{1 + choice(70), 1 + choice(5)};
    std::vector<glm::vec2> uvs(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    gf::wave::distort_grid(state, params, size, uvs.data());
    show("wave_arrays", uvs);
    uvs[static_cast<std::size_t>(choice(size.x))] = point(-1e4, 1e4);  // Beyond the lanes' range.
    gf::wave::distort_all(state, params, uvs.data(), uvs.size(), uvs.data());
    show("wave_arrays", uvs);
}

// Pegs and other balls magnify a last bit, so a difference anywhere soon shows.
void play_table() {
    std::vector<ricochet::Wall> walls = ricochet::box({0.0F, 0.0F}, {16.0F, 16.0F});
    for (int peg = 0; peg < 24; ++peg) {
        walls.push_back(ricochet::circle(point(1.0, 12.0), 0.25F));
        walls.back().material.kick = peg % 8 == 0 ? 2.0F : 0.0F;
    }
    const ricochet::Scene table{walls};
    ricochet::Params params;
    params.radius = between(0.2, 0.4);
    params.restitution = between(0.2, 1.0);
    params.gravity = {0.0F, choice(4) == 0 ? 0.0F : -9.81F};
    params.friction = between(0.0, 0.5);
    params.linear_drag = choice(2) == 0 ? 0.0F : between(0.0, 0.5);

    const std::array<ricochet::Zone, 1> pool{{{{0.0F, 0.0F}, {4.0F, 2.0F}, 0.5F, 1, 2.0F, 1.0F, {1.0F, 0.0F}}}};
    std::array<ricochet::Mover, 1> paddle{{{{{6.0F, 2.0F}, {10.0F, 2.0F}, 0.25F}, {8.0F, 2.0F}}}};
    paddle[0].spin = between(-6.0, 6.0);
    std::vector<ricochet::Body> balls;
    for (int ball = 1; ball < 16; ++ball) {
        balls.push_back({{{static_cast<float>(ball), 14.0F}, point(-9.0, 9.0)}, {}, between(0.5, 2.0)});
    }
    ricochet::Ball lone = balls[0];
    ricochet::Workspace workspace;
    for (int frame = 0; frame < 600; ++frame) {
        const double dt = frame_time();
        const auto world = ricochet::combine(table, paddle, pool);
        lone = ricochet::step(lone, params, world, dt);
        ricochet::step_together(workspace, balls.data(), balls.size(), params, world, dt);
        paddle[0] = ricochet::step(paddle[0], dt);
        show("pegs", lone);
        show("together", std::vector<ricochet::Ball>(balls.begin(), balls.end()));
    }
    for (int shot = 0; shot < 20; ++shot) {
        show("rays", ricochet::predict(ricochet::Ray{{8.0F, 14.0F}, point(-1.0, 1.0), 500.0F, 50}, params, table));
    }
    show("bank_shots", ricochet::bank_shots({8.0F, 14.0F}, point(1.0, 15.0), params, table, 2));
}

// The game goes on from each of its own messages.
void hand_over(std::uint32_t seed) {
    support::EveryState game{seed};
    for (int frame = 1; frame <= 600; ++frame) {
        game.play();
        if (frame % 50 == 0) {
            const std::vector<std::uint8_t> message = gf::same_bits::to_message(game);
            game = support::EveryState{0};
            const bool is_taken = gf::same_bits::from_message(message.data(), message.size(), game) == nullptr;
            const std::uint64_t sum = gf::same_bits::checksum(game);
            show("messages", message, is_taken, sum >> 32U, sum & 0xFFFFFFFFU);
        }
    }
}

}  // namespace

int main() {
    hand_over(1);
    hand_over(2);
    play_game();
    for (int round = 0; round < 48; ++round) {
        fly_salvo<homing::Missile2D, homing::Target2D>(point);
        fly_salvo<homing::Missile3D, homing::Target3D>(point_3d);
        distort_arrays();
    }
    for (int round = 0; round < 8; ++round) {
        play_table();
    }
    const std::uint64_t fingerprint = gf::same_bits::fingerprint();
    show("fingerprint", fingerprint >> 32U, fingerprint & 0xFFFFFFFFU);
    show.print("runs");
    for (const char* fault : {support::first_report, gf::same_bits::why_unfit()}) {
        if (fault != nullptr) {
            std::printf("runs failed: %s\n", fault);
        }
    }
}
