// What GAMEFEEL_SAME_BITS costs. This file is compiled twice into one program: plainly, and with the macro in a
// namespace of another name.
#include "bench.hpp"

#include <gamefeel/gamefeel.hpp>

#include <vector>

namespace bench {

void add_with_same_bits();

namespace {

namespace gf = gamefeel;
namespace ricochet = gf::ricochet;

constexpr double dt = 1.0 / 60.0;

// `run()` returns how many items it has done.
template <class Run>
void add_work(const std::string& name, const Run& run) {
#ifdef GAMEFEEL_SAME_BITS
    add(name + "/same_bits", [run = run](benchmark::State& state) mutable { time_items(state, run); });
#else
    add(name + "/plain", [run = run](benchmark::State& state) mutable { time_items(state, run); });
    compare(name + "/plain", name + "/same_bits");
#endif
}

// One call for each of 1,024 inputs from -1 to 1.
template <class Call>
void add_call(const std::string& name, const Call& call) {
    support::Random random{1};
    std::vector<glm::vec2> inputs(1024);
    for (glm::vec2& input : inputs) {
        input = random.in_square(1.0F);
    }
    add_work(name, [inputs, call] {
        for (const glm::vec2& input : inputs) {
            benchmark::DoNotOptimize(call(input, opaque(dt)));
        }
        return inputs.size();
    });
}

void add_bounces() {
    support::Random random{2};
    std::vector<ricochet::Wall> walls = ricochet::box({-32.0F, -32.0F}, {32.0F, 32.0F});
    while (walls.size() < 1000) {
        const glm::vec2 start = random.in_square(31.0F);
        walls.push_back({start, start + random.direction()});
    }
    const ricochet::Scene scene{walls};
    add_call("ray", [scene](glm::vec2 input, double) {
        return ricochet::predict(ricochet::Ray{input * 30.0F, {input.y, input.x}, 1000.0F, 16}, {}, scene).end;
    });

    std::vector<ricochet::Ball> start(60);
    for (std::size_t ball = 0; ball < start.size(); ++ball) {
        start[ball] = {{static_cast<float>(ball) - 30.0F, 25.0F}, random.in_square(5.0F)};
    }
    ricochet::Params params;
    params.radius = 0.25F;
    params.restitution = 0.8F;
    params.gravity = {0.0F, -10.0F};
    static constexpr std::size_t frames = 120;
    add_work("ball", [scene, start, params] {
        for (ricochet::Ball ball : start) {
            for (std::size_t frame = 0; frame < frames; ++frame) {
                ball = ricochet::step(ball, params, scene, dt);
            }
            benchmark::DoNotOptimize(ball);
        }
        return start.size() * frames;
    });
    add_work("balls_together", [scene, start, params] {
        std::vector<ricochet::Ball> balls = start;
        ricochet::Workspace workspace;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            ricochet::step_together(workspace, balls.data(), balls.size(), params, scene, dt);
        }
        return balls.size() * frames;
    });
}

void add_batches() {
    support::Random random{3};
    std::vector<gf::homing::Missile2D> salvo(1024);
    std::vector<glm::vec2> uvs(16384);
    for (gf::homing::Missile2D& missile : salvo) {
        missile = {random.in_square(40.0F), random.direction()};
    }
    for (glm::vec2& uv : uvs) {
        uv = random.uv();
    }
    add_work("missile_batch", [salvo] {
        std::vector<gf::homing::Missile2D> missiles = salvo;
        for (int frame = 0; frame < 60; ++frame) {
            gf::homing::step_all(missiles.data(), missiles.size(), opaque(gf::homing::Params{}), {}, dt);
        }
        return missiles.size() * 60;
    });
    add_work("wave_array", [uvs, sources = uvs]() mutable {
        gf::wave::distort_all({1.0}, opaque(gf::wave::Params{}), uvs.data(), uvs.size(), sources.data());
        return uvs.size();
    });
    add_work("wave_grid", [uvs]() mutable {
        gf::wave::distort_grid({1.0}, opaque(gf::wave::Params{}), {1024, 16}, uvs.data());
        return uvs.size();
    });
}

void add_single_calls() {
    add_call("missile", [](glm::vec2 input, double seconds) {
        return gf::homing::step(gf::homing::Missile2D{input * 40.0F, {0.0F, 1.0F}, 1.0}, opaque(gf::homing::Params{}),
                                gf::homing::Target2D{}, seconds);
    });
    add_call("shake", [](glm::vec2 input, double) {
        gf::shake::Params params;
        params.power = 2.5F;
        return gf::shake::sample(gf::shake::State{std::abs(input.x), 2.0 + input.y, 7}, opaque(params));
    });
    add_call("wave", [](glm::vec2 uv, double) {
        return gf::wave::distort(gf::wave::State{1.0}, opaque(gf::wave::Params{}), uv);
    });
    add_call("orbit", [](glm::vec2 input, double seconds) {
        const gf::orbit::Camera camera = opaque(gf::orbit::Camera{});
        const gf::orbit::Camera goal = gf::orbit::dolly(gf::orbit::rotate(camera, {}, input * 300.0F), {}, input.x);
        return gf::orbit::view_matrix(gf::orbit::damp(camera, goal, 0.1F, seconds));
    });
    add_call("spring", [](glm::vec2 goal, double seconds) {
        return gf::spring::step(opaque(gf::spring::State2D{}), opaque(gf::spring::Params{12.0F, 0.4F}), goal, seconds);
    });
    add_call("follow", [](glm::vec2 input, double seconds) {
        return gf::follow::step(opaque(gf::follow::Camera{}), opaque(gf::follow::Params{}), {input, input}, seconds);
    });
    add_call("stick", [](glm::vec2 tilt, double seconds) {
        gf::stick::Params params;
        params.power = 2.5F;
        return gf::stick::step({}, opaque(params), tilt, seconds);
    });
}

void add_works() {
    add_bounces();
    add_batches();
    add_single_calls();
}

}  // namespace

#ifdef GAMEFEEL_SAME_BITS
void add_with_same_bits() { add_works(); }
#else
void add_all() {
    add_works();
    add_with_same_bits();
}
#endif

}  // namespace bench
