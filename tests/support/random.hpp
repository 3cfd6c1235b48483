// Seeded random numbers. The standard distributions differ between libraries, so the engine's bits are scaled here.
#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstdint>
#include <random>

namespace support {

class Random {
public:
    explicit Random(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
    bool chance() { return (bits() & 1U) != 0; }
    int integer(int low, int high) {
        return low + static_cast<int>(bits() % static_cast<std::uint32_t>(high - low + 1));
    }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(bits() >> 8U) * 0x1p-24F; }
    glm::vec2 in_square(float half) { return {between(-half, half), between(-half, half)}; }
    glm::vec3 in_cube(float half) { return {between(-half, half), between(-half, half), between(-half, half)}; }
    glm::vec2 uv() { return {between(0.0F, 1.0F), between(0.0F, 1.0F)}; }

    glm::vec2 direction() {
        const float angle = between(0.0F, 6.2831853F);
        return {std::cos(angle), std::sin(angle)};
    }

private:
    std::mt19937 engine_;
};

}  // namespace support
