// Tolerances, and small tools.
#pragma once

#include "checks.hpp"

namespace gamefeel::ricochet::detail {

constexpr double never = 1e300;    // A distance or a time that is not reached. -ffast-math has no infinity.
constexpr double endless = 1e100;  // The longest time, in seconds. Times any speed, and squared, it fits a double.
constexpr std::size_t no_wall = SIZE_MAX;

constexpr double float_tolerance = 1e-6;    // A smaller fraction of a float input may be only its rounding.
constexpr double double_tolerance = 1e-12;  // The same for what is worked out in double.

// Even a thin ray stays a skin away from each wall: this much times the wall's largest coordinate. No rounding to
// float can cross it, which seals the joints.
constexpr double skin_per_coordinate = 2.0 * static_cast<double>(FLT_EPSILON);
constexpr double least_skin = 1e-44;   // For a wall at the origin: a few times the smallest float.
constexpr double contact_skins = 8.0;  // The contact margin. Walls within it are met together, as one corner.

// By value, unlike std::max, so that they compile to one instruction and no branch.
template <class Number>
Number larger(Number first, Number second) {
    return first > second ? first : second;
}
template <class Number>
Number smaller(Number first, Number second) {
    return first < second ? first : second;
}
inline double clamp(double value, double low, double high) { return smaller(larger(value, low), high); }

// Spelled out, because glm's are several calls deep in a debug build.
inline double dot(const glm::dvec2& first, const glm::dvec2& second) { return first.x * second.x + first.y * second.y; }
inline double cross(const glm::dvec2& first, const glm::dvec2& second) {
    return first.x * second.y - first.y * second.x;
}
inline double norm(const glm::dvec2& value) { return math::sqrt(value.x * value.x + value.y * value.y); }
inline double manhattan(const glm::dvec2& value) { return std::abs(value.x) + std::abs(value.y); }
inline double manhattan(const glm::dvec3& value) { return std::abs(value.x) + std::abs(value.y) + std::abs(value.z); }
inline bool is_zero(const glm::dvec2& value) { return value.x == 0.0 && value.y == 0.0; }
inline glm::dvec2 left_of(const glm::dvec2& direction) { return {-direction.y, direction.x}; }
inline glm::dvec2 advanced(const glm::dvec2& from, const glm::dvec2& rate, double time) {
    return {from.x + rate.x * time, from.y + rate.y * time};
}

template <class Vector>
Vector unit_or(Vector value, Vector fallback) {
    const double size = math::length(value);
    return size > 0.0 ? value / size : fallback;
}

// A list on the stack. Its items start out unset, because clearing them would cost as much as a bounce.
template <class Item, std::size_t Capacity>
struct SmallList {
    std::array<Item, Capacity> items;
    std::size_t count = 0;

    SmallList() {}  // With `= default`, `SmallList{}` would clear the items.

    // Has `make()` build the item in its place. To copy what was only just written stalls the processor.
    template <class Make>
    const Item& emplace(Make make) {
        return *::new (&items[count++]) Item(make());
    }
    void add(const Item& item) { items[count++] = item; }
    [[nodiscard]] bool empty() const { return count == 0; }
    [[nodiscard]] bool full() const { return count == Capacity; }
    [[nodiscard]] const Item* begin() const { return items.data(); }
    [[nodiscard]] const Item* end() const { return items.data() + count; }
};

// A reference to a function of any type, as std::function_ref is. It must not outlive that function.
template <class Signature>
class Callback;

template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
public:
    Callback() = default;
    template <class Function>
    Callback(const Function& function) : function_(&function), call_(call<Function>) {}

    explicit operator bool() const { return call_ != nullptr; }
    Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

private:
    template <class Function>
    GAMEFEEL_DETAIL_FLATTEN static Result call(const void* function, Arguments... arguments) {
        return (*static_cast<const Function*>(function))(arguments...);
    }

    const void* function_ = nullptr;
    Result (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace gamefeel::ricochet::detail
