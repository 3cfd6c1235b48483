// The wave's batch calls beside std::sin and std::cos, and a shake sample beside stb_perlin.
#include "bench.hpp"

#include <gamefeel/shake.hpp>
#include <gamefeel/wave/batch.hpp>

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

#include <vector>

namespace bench {
namespace {

namespace shake = gamefeel::shake;
namespace wave = gamefeel::wave;

glm::vec2 recipe_wave(glm::vec2 uv, const wave::Params& params, float phase) {
    return {uv.x + params.amplitude.x * std::cos(params.frequency.x * uv.y + phase),
            uv.y + params.amplitude.y * std::sin(params.frequency.y * uv.x + phase)};
}

template <class Distort>
void add_wave(const char* name, std::size_t count, Distort distort) {
    add(name, [=](benchmark::State& state) {
        support::Random random{1};
        std::vector<glm::vec2> uvs(count);
        std::generate(uvs.begin(), uvs.end(), [&] { return random.uv(); });
        std::vector<glm::vec2> sources(count);
        time_items(state, [&] {
            distort(opaque(wave::Params{}), opaque(1.0F), uvs, sources.data());
            benchmark::DoNotOptimize(sources.data());
            return count;
        });
    });
}

template <class Sample>
void add_shake(const char* name, Sample sample) {
    add(name, [=](benchmark::State& state) {
        shake::State now{0.7F, 0.0, 7};
        time_items(state, [&] {
            for (int frame = 0; frame < 1000; ++frame) {
                now.time += 1.0 / 60.0;
                benchmark::DoNotOptimize(sample(opaque(now), opaque(shake::Params{})));
            }
            return 1000;
        });
    });
}

shake::Offset perlin_shake(const shake::State& state, const shake::Params& params) {
    const auto y = static_cast<float>(state.time * 15.0);
    const auto signal = [&](float x) {
        return (stb_perlin_noise3(x, y, 0.5F, 0, 0, 0) + 0.5F * stb_perlin_noise3(2 * x, 2 * y, 0.5F, 0, 0, 0)) / 1.5F;
    };
    const auto x = static_cast<float>(state.seed);
    const float amount = std::pow(state.trauma, params.power);
    return {params.max_offset * glm::vec2{signal(x + 0.3F), signal(x + 37.6F)} * amount,
            params.max_roll * signal(x + 74.9F) * amount};
}

}  // namespace

void add_wave_and_shake() {
    using Uvs = const std::vector<glm::vec2>&;
    add_wave("wave array/recipe", 16384, [](const wave::Params& params, float phase, Uvs uvs, glm::vec2* sources) {
        std::transform(uvs.begin(), uvs.end(), sources, [&](glm::vec2 uv) { return recipe_wave(uv, params, phase); });
    });
    add_wave("wave array/ours", 16384, [](const wave::Params& params, float phase, Uvs uvs, glm::vec2* sources) {
        wave::distort_all({phase}, params, uvs.data(), uvs.size(), sources);
    });
    constexpr std::size_t pixels = std::size_t{1920} * 1080;
    add_wave("wave grid/recipe", pixels, [](const wave::Params& params, float phase, Uvs /*uvs*/, glm::vec2* sources) {
        for (int y = 0; y < 1080; ++y) {
            for (int x = 0; x < 1920; ++x) {
                *sources++ = recipe_wave((glm::vec2{glm::ivec2{x, y}} + 0.5F) / glm::vec2{1920, 1080}, params, phase);
            }
        }
    });
    add_wave("wave grid/ours", pixels, [](const wave::Params& params, float phase, Uvs /*uvs*/, glm::vec2* sources) {
        wave::distort_grid({phase}, params, {1920, 1080}, sources);
    });
    add_shake("shake/stb_perlin",
              [](const shake::State& state, const shake::Params& params) { return perlin_shake(state, params); });
    add_shake("shake/ours",
              [](const shake::State& state, const shake::Params& params) { return shake::sample(state, params); });
}

}  // namespace bench
