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

#if GAMEFEEL_RICOCHET_VERSION != 10100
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

template <class Part>
using FinderOf = Finder<std::remove_cv_t<std::remove_reference_t<Part>>>;

template <class... Parts>
class Finder<Combined<Parts...>> {
public:
    Finder(const Combined<Parts...>& world, const Params& params)
        : parts_(std::apply(
              [&](const auto&... parts) {
                  return Finders{FinderOf<Parts>{parts, params}...};
              },
              world.internal)) {}

    [[nodiscard]] bool usable() const {
        return std::apply([](const auto&... parts) { return (parts.usable() && ...); }, parts_);
    }
    [[nodiscard]] std::size_t size() const {
        return std::apply([](const auto&... parts) { return (parts.size() + ... + std::size_t{0}); }, parts_);
    }
    [[nodiscard]] double widest_range() const {
        double range = never;
        std::apply([&](const auto&... parts) { ((range = smaller(range, parts.widest_range())), ...); }, parts_);
        return range;
    }
    [[nodiscard]] bool has_movers() const {
        return std::apply([](const auto&... parts) { return (parts.has_movers() || ...); }, parts_);
    }
    [[nodiscard]] bool has_zones() const {
        return std::apply([](const auto&... parts) { return (parts.has_zones() || ...); }, parts_);
    }
    void start_clock() {
        std::apply([](auto&... parts) { (parts.start_clock(), ...); }, parts_);
    }

    template <class Visit>
    void along(glm::dvec2 origin, glm::dvec2 direction, const double& length, double margin, Visit&& visit,
               std::size_t except = no_wall) const {
        each(visit, [&](const auto& part, auto renumbered) {
            part.along(origin, direction, length, margin, renumbered, except);
            except = except >= part.size() ? except - part.size() : no_wall;
        });
    }
    template <class Visit>
    void around(glm::dvec2 point, double margin, Visit&& visit) const {
        each(visit, [&](const auto& part, auto renumbered) { part.around(point, margin, renumbered); });
    }
    template <class Visit>
    void each_mover(const Visit& visit) const {
        each(visit, [](const auto& part, auto renumbered) { part.each_mover(renumbered); });
    }
    void apply_zones(const glm::dvec2& from, const glm::dvec2& to, Forces& forces) const {
        std::apply([&](const auto&... parts) { (parts.apply_zones(from, to, forces), ...); }, parts_);
    }

    [[nodiscard]] std::array<std::size_t, sizeof...(Parts)> sizes() const {
        return std::apply(
            [](const auto&... parts) { return std::array<std::size_t, sizeof...(Parts)>{parts.size()...}; }, parts_);
    }

private:
    using Finders = std::tuple<FinderOf<Parts>...>;

    template <class Visit, class Ask>
    void each(Visit& visit, Ask ask) const {
        std::size_t first = 0;
        const auto renumbered = [&](std::size_t index, const auto& wall) { visit(first + index, wall); };
        std::apply([&](const auto&... parts) { ((ask(parts, renumbered), first += parts.size()), ...); }, parts_);
    }

    Finders parts_;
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
    for (const std::size_t size : detail::Finder<Combined<Parts...>>{world, blind}.sizes()) {
        if (source.wall < size) {
            break;
        }
        source = {source.part + 1, source.wall - size};
    }
    return source;
}

}  // namespace gamefeel::ricochet
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_COMBINE_HPP
