// Flattens the library's states and results into numbers, to compare or print them whole.
#pragma once

#include <gamefeel/gamefeel.hpp>

#include <optional>
#include <type_traits>
#include <vector>

namespace support {

namespace gf = gamefeel;

struct Numbers {
    std::vector<double> values;

    template <class... Parts>
    void add(const Parts&... parts) {
        (put(parts), ...);
    }

private:
    template <class Scalar, class = std::enable_if_t<std::is_scalar_v<Scalar>>>
    void put(Scalar value) {
        values.push_back(static_cast<double>(value));
    }
    template <glm::length_t Size, class Scalar, glm::qualifier Qualifier>
    void put(const glm::vec<Size, Scalar, Qualifier>& value) {
        for (glm::length_t index = 0; index < Size; ++index) {
            put(value[index]);
        }
    }
    template <class Item>
    void put(const std::optional<Item>& value) {
        add(value.has_value(), value.value_or(Item{}));
    }
    template <class Item>
    void put(const std::vector<Item>& items) {
        for (const Item& item : items) {
            put(item);
        }
    }
    void put(const glm::quat& value) { add(value.w, value.x, value.y, value.z); }
    void put(const glm::mat4& value) { add(value[0], value[1], value[2], value[3]); }

    void put(const gf::shake::State& value) { add(value.trauma, value.time, value.seed); }
    void put(const gf::shake::Offset& value) { add(value.position, value.roll); }
    void put(const gf::shake::Offset3D& value) { add(value.position, value.rotation); }
    void put(const gf::shake::Kick2D& value) { add(value.offset, value.push); }
    void put(const gf::shake::Kick3D& value) { add(value.offset, value.push); }
    void put(const gf::wave::State& value) { add(value.phase); }
    void put(const gf::wave::Shockwave& value) { add(value.position, value.age); }
    void put(const gf::wave::Ripple& value) { add(value.position, value.phase); }
    void put(const gf::wave::Letterbox& value) { add(value.ratio, value.scale, value.origin, value.size); }
    void put(const gf::wave::Uniforms& value) { add(value.first, value.second); }
    void put(const gf::homing::Missile2D& value) {
        add(value.position, value.forward, value.age, value.hit, value.lock, value.throttle);
    }
    void put(const gf::homing::Missile3D& value) {
        add(value.position, value.forward, value.age, value.hit, value.lock, value.throttle);
    }
    void put(const gf::homing::Shot2D& value) { add(value.velocity, value.position, value.time); }
    void put(const gf::homing::Shot3D& value) { add(value.velocity, value.position, value.time); }
    void put(const gf::homing::Arcs2D& value) { add(value.low, value.high); }
    void put(const gf::homing::Arcs3D& value) { add(value.low, value.high); }
    void put(const gf::homing::Approach& value) { add(value.time, value.distance); }
    void put(const gf::orbit::Camera& value) {
        add(value.target, value.yaw, value.pitch, value.roll, value.distance, value.fov_y);
    }
    void put(const gf::orbit::Ray& value) { add(value.origin, value.direction); }
    void put(const gf::orbit::Inertia& value) { add(value.velocity, value.drag_pixels); }
    void put(const gf::orbit::Arm& value) { add(value.extension); }
    void put(const gf::orbit::Probe& value) { add(value.origin, value.direction, value.length, value.radius); }
    void put(const gf::ricochet::Ray& value) { add(value.origin, value.direction, value.length); }
    void put(const gf::ricochet::Hit& value) {
        add(value.position, value.point, value.normal, value.wall, value.distance, value.impact);
    }
    void put(const gf::ricochet::Path& value) { add(value.points, value.hits, value.length, value.bounces); }
    void put(const gf::ricochet::Path3D& value) { add(value.points, value.length, value.bounces); }
    void put(const gf::ricochet::Ball& value) {
        add(value.position, value.velocity, value.bounces, value.last_hit, value.end);
    }
    void put(const gf::spring::Params& value) { add(value.frequency, value.damping_ratio); }
    void put(const gf::spring::State1D& value) { add(value.value, value.velocity); }
    void put(const gf::spring::State2D& value) { add(value.value, value.velocity); }
    void put(const gf::spring::State3D& value) { add(value.value, value.velocity); }
    void put(const gf::follow::Camera& value) { add(value.position, value.look_ahead, value.zoom, value.roll); }
    void put(const gf::hitstop::State& value) { add(value.freeze_left, value.slow_left); }
};

template <class... Parts>
std::vector<double> numbers_of(const Parts&... parts) {
    Numbers numbers;
    numbers.add(parts...);
    return numbers.values;
}

}  // namespace support
