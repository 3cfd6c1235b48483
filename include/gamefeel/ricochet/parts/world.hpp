// The broad phase: which walls are near.
#pragma once

#include "capsule.hpp"

namespace gamefeel::ricochet::detail {

using WallVisitor = Callback<void(std::size_t index, const Wall& wall)>;
class MovingWall;
using MoverVisitor = Callback<void(std::size_t index, const MovingWall& wall)>;
struct Forces;

// A ball whose centre is in a solid tile.
struct Burial {
    glm::dvec2 position;
    double radius;
    std::uint32_t open;  // A tile on none but these layers counts as free.
    glm::dvec2 up;       // Against gravity, of length 1, or zero.
    Callback<bool(const glm::dvec2& place)> can_reach;
};

// Where it can go, and the side of that tile which faces that way.
struct WayOut {
    glm::dvec2 position;
    std::size_t index;
    Wall side;
};

// The one interface to every kind of world. A query visits the valid, still walls on the ball's layers that come
// within `reach` plus their contact margin. It may visit others too, in any order, or twice: no result depends on that.
class World {
public:
    std::size_t wall_count = 0;
    bool is_refused = false;     // The world as a whole is bad input.
    double cache_range = never;  // Within this reach, one `around` is cheaper than an `along` for every leg.
    double max_radius = never;   // Of a ball.
    bool has_movers = false;
    bool has_zones = false;
    bool has_tiles = false;

    virtual void around(const glm::dvec2& /*point*/, double /*reach*/, const WallVisitor& /*visit*/) const {}
    // `visit` may shorten `length`. The wall `except` may be left out.
    virtual void along(const glm::dvec2& /*origin*/, const glm::dvec2& /*direction*/, const double& /*length*/,
                       double /*reach*/, std::size_t /*except*/, const WallVisitor& /*visit*/) const {}

    // The rest is for balls. Until `start_clock`, walls that move count as still ones, which is how a ray meets them.
    virtual void start_clock() {}
    virtual void each_mover(const MoverVisitor& /*visit*/) const {}
    virtual void apply_zones(const glm::dvec2& /*from*/, const glm::dvec2& /*to*/, Forces& /*forces*/) const {}

    // Only tiles have an inside. `outward` is the normal of a tile's side, and zero for any other wall.
    [[nodiscard]] virtual std::uint32_t layers_at(const glm::dvec2& /*point*/) const { return 0; }
    [[nodiscard]] virtual glm::dvec2 outward(std::size_t /*wall*/) const { return {0.0, 0.0}; }
    [[nodiscard]] virtual std::optional<WayOut> way_out(const Burial& /*burial*/) const { return std::nullopt; }

    [[nodiscard]] bool accepts(float radius) const {
        return expect(wide(radius) <= max_radius, "ricochet: among tiles, a radius may be at most 64 tiles");
    }

protected:
    ~World() = default;
};

inline std::uint32_t layers_met(const Params& params) { return params.layers | params.stop_layers; }

// A reach with room for the skin and the contact margin of any wall within these coordinates.
inline double with_contact_margin(double reach, double largest_coordinate) {
    return reach + (contact_skins + 2.0) * skin_per_coordinate * (largest_coordinate + reach) + double{FLT_MIN};
}
// How far a search from this point can be off by its own rounding.
inline double search_error(const glm::dvec2& point) { return contact_skins * DBL_EPSILON * manhattan(point); }

// Two separating-axis tests, which between them pass every segment within `reach` of a ray from (0, 0), and few others.
// `half` is from the segment's middle to one end.
inline bool is_by_the_line(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction,
                           double reach) {
    return std::abs(cross(direction, middle)) <= std::abs(cross(direction, half)) + reach;
}
inline bool is_on_the_way(const glm::dvec2& middle, const glm::dvec2& half, const glm::dvec2& direction, double length,
                          double reach) {
    const double first = cross(half, middle);  // The heights of the ray's ends over the segment, times `half`.
    const double last = first - cross(half, direction) * length;
    const double ahead = dot(direction, middle);
    return larger(larger(smaller(first, last), -larger(first, last)) - reach * manhattan(half),
                  larger(ahead - length, -ahead) - std::abs(dot(direction, half)) - reach) <= 0.0;
}

template <class Range>
using Element = std::remove_pointer_t<decltype(std::data(std::declval<const Range&>()))>;

// Each kind of world specialises this. Any other type gives one error, and then acts as an empty world, so that no more
// errors follow.
template <class Walls, class Enable = void>
class WorldOf final : public World {
public:
    WorldOf(const Walls& /*walls*/, const Params& /*params*/) {
        static_assert(!std::is_same_v<Walls, Walls>,
                      "ricochet: the world must be a vector or an array of Wall, Mover or Zone, a Scene, a tile map or "
                      "a combine() of those. One Wall is not a world, nor is a pointer");
    }
};

// The `World` of a plain list, which looks at every wall.
template <class Walls>
class WorldOf<Walls, std::enable_if_t<std::is_convertible_v<const Element<Walls>&, const Wall&>>> final : public World {
public:
    WorldOf(const Walls& walls, const Params& params) : walls_(std::data(walls)), layers_(layers_met(params)) {
        wall_count = std::size(walls);
        for (std::size_t index = 0; index < wall_count; ++index) {
            if (const Wall& wall = walls_[index]; (wall.layers & layers_) != 0) {
                accept_wall(wall);
            }
        }
    }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        each(point, reach, no_wall, visit, [](const glm::dvec2& middle, const glm::dvec2& half, double within) {
            return std::abs(middle.x) <= std::abs(half.x) + within && std::abs(middle.y) <= std::abs(half.y) + within;
        });
    }
    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t except, const WallVisitor& visit) const override {
        each(origin, reach, except, visit, [&](const glm::dvec2& middle, const glm::dvec2& half, double within) {
            return is_by_the_line(middle, half, direction, within) &&
                   is_on_the_way(middle, half, direction, length, within);
        });
    }

private:
    template <class Test>
    void each(const glm::dvec2& origin, double reach, std::size_t except, const WallVisitor& visit,
              Test is_near) const {
        reach += search_error(origin);
        glm::dvec2 middle{0.0, 0.0};  // Made once, because each constructor is a call in a debug build.
        glm::dvec2 half{0.0, 0.0};
        for (std::size_t index = 0; index < wall_count; ++index) {
            const Wall& wall = walls_[index];
            half.x = 0.5 * (double{wall.b.x} - double{wall.a.x});
            half.y = 0.5 * (double{wall.b.y} - double{wall.a.y});
            middle.x = double{wall.a.x} - origin.x + half.x;
            middle.y = double{wall.a.y} - origin.y + half.y;
            if ((wall.layers & layers_) != 0 && index != except &&
                is_near(middle, half, with_contact_margin(reach + double{wall.radius}, largest_coordinate(wall))) &&
                is_valid(wall)) {
                visit(index, wall);
            }
        }
    }

    const Element<Walls>* walls_;  // Not `const Wall*`: a derived type has another stride.
    std::uint32_t layers_;
};

}  // namespace gamefeel::ricochet::detail
