#include "support/test.hpp"

#include <gamefeel/wave/batch.hpp>

namespace wave = gf::wave;

namespace {

// One that does not fold.
wave::Params random_wave(Random& random) {
    const glm::vec2 frequency = random.in_square(random.chance() ? 5.0F : 190.0F);
    const float amplitude = std::min(0.5F / glm::length(frequency), 0.2F);
    return {random.in_square(amplitude), frequency, 1.0F, static_cast<wave::Coupling>(random.integer(0, 1)), 1.0F,
            random.between(1.0F, 2.0F)};
}

}  // namespace

TEST_CASE("an array agrees with single calls, for any count, and in place") {
    Random random{1};
    for (std::size_t count = 0; count < 200; ++count) {
        const wave::Params params = random_wave(random);
        const wave::State state{random.between(0.0F, 6.28F)};
        std::vector<glm::vec2> uvs(count);
        std::generate(uvs.begin(), uvs.end(), [&] { return random.in_square(1.0F); });
        std::vector<glm::vec2> sources = uvs;
        wave::distort_all(state, params, count % 2 == 0 ? uvs.data() : sources.data(), count, sources.data());
        for (std::size_t index = 0; index < count; ++index) {
            CHECK(within(sources[index], wave::distort(state, params, uvs[index]),
                         2e-4 * glm::length(params.amplitude) + 2e-7));
        }
    }
}

TEST_CASE("one bad or far uv spoils no other, and strength 0 is exactly off") {
    std::vector<glm::vec2> uvs(100, {0.5F, 0.5F});
    uvs[20].x = not_a_number();
    uvs[50].x = 1e9F;
    std::vector<glm::vec2> sources(100);
    wave::distort_all({}, {}, uvs.data(), 100, sources.data());
    CHECK(reported("uv"));
    CHECK(sources[20].y == 0.5F);
    CHECK(within(sources[50].y, 0.5 + 0.04 * std::sin(5e9), 1e-6));
    for (std::size_t index = 0; index < 100; ++index) {
        CHECK((index == 20 || index == 50 || within(sources[index], {0.467954F, 0.523939F}, 1e-5)));
    }
    wave::Params off;
    off.strength = 0.0F;
    uvs.assign(100, {0.123F, 0.987F});
    wave::distort_all({1.0}, off, uvs.data(), 100, sources.data());
    CHECK(sources == uvs);
}

TEST_CASE("a grid agrees with single calls") {
    Random random{2};
    for (const glm::ivec2 size : {glm::ivec2{0, 5}, {1, 1}, {7, 3}, {64, 33}, {1031, 4}, {2100, 2}}) {
        for (int trial = 0; trial < 6; ++trial) {
            const wave::Params params = random_wave(random);
            std::vector<glm::vec2> sources(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
            wave::distort_grid({2.0}, params, size, sources.data());
            int index = 0;
            for (const glm::vec2 source : sources) {
                const glm::vec2 uv = (glm::vec2{glm::ivec2{index % size.x, index / size.x}} + 0.5F) / glm::vec2{size};
                CHECK(within(source, wave::distort({2.0}, params, uv), 1e-6));
                ++index;
            }
        }
    }
}
