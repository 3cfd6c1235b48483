// gamefeel/ricochet/combine.hpp: one world out of several: lists, scenes, tiles, movers and zones.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../ricochet.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// const std::vector<gf::ricochet::Wall> room = gf::ricochet::box({0.0F, 0.0F}, {16.0F, 9.0F});
// std::vector<gf::ricochet::Wall> pegs{gf::ricochet::circle({4.0F, 6.0F}, 1.0F)};
// gf::ricochet::Params params;
// gf::ricochet::Ball ball;  // Set its position and velocity.
//
// void update(double dt) {
//     const auto world = gf::ricochet::combine(room, pegs);
//     ball = gf::ricochet::step(ball, params, world, dt, [&](const gf::ricochet::Hit& hit) {
//         if (const gf::ricochet::WallSource source = gf::ricochet::locate(world, hit.wall); source.part == 1) {
//             pegs[source.wall].layers = 0;
//         }
//     });
// }
// ```
#ifndef GAMEFEEL_RICOCHET_COMBINE_HPP
#define GAMEFEEL_RICOCHET_COMBINE_HPP

#include "../ricochet.hpp"

#if GAMEFEEL_RICOCHET_VERSION != 10200
#error "ricochet/combine.hpp and ricochet.hpp are from different releases"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet {

/// What `combine` gives.
template <class... Parts>
struct Combined {
    std::tuple<Parts...> internal;
};

/// Where a wall of a combined world comes from.
struct WallSource {
    std::size_t part = 0;  ///< Which of the arguments of `combine`, from 0.
    std::size_t wall = 0;  ///< Its index there.
};

/// A world that stands wherever `walls` does, with the parts' walls numbered on in order; zones have no numbers. It
/// costs nothing to make. It refers to a part that has a name, and so sees changes to it; a temporary is moved into it.
template <class... Parts>
[[nodiscard]] Combined<Parts...> combine(Parts&&... parts);

/// The part that `Hit::wall` belongs to. Past the last wall, `part` is the number of parts.
template <class... Parts>
[[nodiscard]] WallSource locate(const Combined<Parts...>& world, std::size_t wall);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

template <class... Parts>
class WorldOf<Combined<Parts...>> final : public World {
public:
    WorldOf(const Combined<Parts...>& world, const Params& params)
        : parts_(std::apply(
              [&](const auto&... parts) {
                  return Worlds{WorldOfPart<Parts>{parts, params}...};
              },
              world.internal)) {
        each_part([&](const World& part, std::size_t /*first*/) {
            wall_count += part.wall_count;
            is_refused |= part.is_refused;
            cache_range = smaller(cache_range, part.cache_range);
            max_radius = smaller(max_radius, part.max_radius);
            has_zones |= part.has_zones;
            has_tiles |= part.has_tiles;
        });
    }

    void around(const glm::dvec2& point, double reach, const WallVisitor& visit) const override {
        each_part([&](const auto& part, std::size_t first) { part.around(point, reach, renumbered(visit, first)); });
    }
    void along(const glm::dvec2& origin, const glm::dvec2& direction, const double& length, double reach,
               std::size_t except, const WallVisitor& visit) const override {
        each_part([&](const auto& part, std::size_t first) {
            part.along(origin, direction, length, reach, except >= first ? except - first : no_wall,
                       renumbered(visit, first));
        });
    }
    void start_clock() override {
        std::apply([&](auto&... parts) { ((parts.start_clock(), has_movers |= parts.has_movers), ...); }, parts_);
    }
    void each_mover(const MoverVisitor& visit) const override {
        each_part([&](const auto& part, std::size_t first) { part.each_mover(renumbered(visit, first)); });
    }
    void apply_zones(const glm::dvec2& from, const glm::dvec2& to, Forces& forces) const override {
        each_part([&](const auto& part, std::size_t /*first*/) { part.apply_zones(from, to, forces); });
    }
    [[nodiscard]] std::uint32_t layers_at(const glm::dvec2& point) const override {
        std::uint32_t layers = 0;
        each_part([&](const auto& part, std::size_t /*first*/) { layers |= part.layers_at(point); });
        return layers;
    }
    [[nodiscard]] glm::dvec2 outward(std::size_t wall) const override {
        glm::dvec2 normal{0.0, 0.0};
        each_part([&](const auto& part, std::size_t first) {
            normal = wall >= first && wall - first < part.wall_count ? part.outward(wall - first) : normal;
        });
        return normal;
    }
    [[nodiscard]] std::optional<WayOut> way_out(const Burial& burial) const override {
        std::optional<WayOut> way;
        each_part([&](const auto& part, std::size_t first) {
            if (!way && (part.layers_at(burial.position) & ~burial.open) != 0) {
                way = part.way_out(burial);
                if (way) {
                    way->index += first;
                }
            }
        });
        return way;
    }

    // Calls `visit(part, first)` in order, where `first` is the number that the part's first wall has in the whole.
    template <class Visit>
    void each_part(Visit visit) const {
        std::size_t first = 0;
        std::apply([&](const auto&... parts) { ((visit(parts, first), first += parts.wall_count), ...); }, parts_);
    }

private:
    template <class Part>
    using WorldOfPart = WorldOf<std::remove_cv_t<std::remove_reference_t<Part>>>;
    using Worlds = std::tuple<WorldOfPart<Parts>...>;

    template <class Visit>
    static auto renumbered(const Visit& visit, std::size_t first) {
        return [&visit, first](std::size_t index, const auto& wall) { visit(first + index, wall); };
    }

    Worlds parts_;
};

}  // namespace detail

template <class... Parts>
Combined<Parts...> combine(Parts&&... parts) {
    static_assert(sizeof...(Parts) > 0, "combine needs a part");
    return {std::tuple<Parts...>{std::forward<Parts>(parts)...}};
}

template <class... Parts>
WallSource locate(const Combined<Parts...>& world, std::size_t wall) {
    Params blind;  // With no layers, it checks no walls.
    blind.layers = 0;
    WallSource source{0, wall};
    detail::WorldOf<Combined<Parts...>>{world, blind}.each_part([&](const detail::World& part, std::size_t first) {
        if (const std::size_t end = first + part.wall_count; wall >= end) {
            source = {source.part + 1, wall - end};
        }
    });
    return source;
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_COMBINE_HPP
