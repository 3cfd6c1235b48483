// Generated closed rooms in 2D and 3D, in a form that any engine can be given, and what is inside them.
#pragma once

#include "support/random.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace support {

// A segment, or a triangle.
template <glm::length_t Size>
using Face = std::array<glm::vec<Size, float>, Size>;

inline glm::dvec2 nearest_on(const Face<2>& face, const glm::dvec2& point) {
    const glm::dvec2 start{face[0]};
    const glm::dvec2 edge = glm::dvec2{face[1]} - start;
    return start + edge * std::clamp(glm::dot(point - start, edge) / glm::dot(edge, edge), 0.0, 1.0);
}
inline glm::dvec3 nearest_on(const Face<3>& face, const glm::dvec3& point) {
    const std::array<glm::dvec3, 3> corners{glm::dvec3{face[0]}, glm::dvec3{face[1]}, glm::dvec3{face[2]}};
    const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    glm::dvec3 best = point - normal * (glm::dot(point - corners[0], normal) / glm::dot(normal, normal));
    double least = 1e300;
    for (std::size_t index = 0; index < 3; ++index) {
        const glm::dvec3 offset = point - corners[index];
        const glm::dvec3 edge = corners[(index + 1) % 3] - corners[index];
        if (glm::dot(glm::cross(edge, offset), normal) < 0.0) {
            const glm::dvec3 miss = offset - edge * std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0, 1.0);
            best = glm::dot(miss, miss) < least ? point - miss : best;
            least = std::min(least, glm::dot(miss, miss));
        }
    }
    return best;
}

// How far along a ray its line crosses a face, or -1. In float it can slip between two faces, as an engine's does.
template <class Number, glm::length_t Size>
Number crossing(const Face<Size>& face, const glm::vec<Size, Number>& origin, const glm::vec<Size, Number>& direction) {
    using Vector = glm::vec<Size, Number>;
    glm::mat<Size, Size, Number> axes{1};
    axes[0] = -direction;
    for (glm::length_t index = 1; index < Size; ++index) {
        axes[index] = Vector{face[static_cast<std::size_t>(index)]} - Vector{face[0]};
    }
    if (glm::determinant(axes) == 0) {
        return -1;
    }
    const Vector solved = glm::inverse(axes) * (origin - Vector{face[0]});
    const Number second = Size == 3 ? solved[Size - 1] : 0;
    return solved[1] >= 0 && second >= 0 && solved[1] + second <= 1 ? solved[0] : -1;
}

template <glm::length_t Size>
struct Level {
    using Point = glm::vec<Size, float>;
    using Wide = glm::vec<Size, double>;
    struct Slab {
        Point centre;
        Point half;
    };
    struct Peg {
        Point centre;
        float radius;
    };

    std::string name;
    std::vector<Face<Size>> faces;  // They close the room. Their windings differ, so half are seen from the back.
    std::vector<Slab> slabs;        // If there are any, an engine is given these boxes in place of the faces.
    std::vector<Peg> pegs;
    glm::mat<Size, Size, float> turn{1.0F};  // Of the slabs.
    Point centre{0.0F};
    float unit = 1.0F;

    // The distance from the nearest wall or peg; negative outside the room.
    [[nodiscard]] double clearance(const Point& point) const {
        const Wide any_way{glm::dvec3{0.5377, 0.8133, -0.2219}};
        double least = 1e300;
        bool inside = false;
        for (const Face<Size>& face : faces) {
            least = std::min(least, glm::distance(Wide{point}, nearest_on(face, Wide{point})));
            inside = inside != (crossing<double, Size>(face, Wide{point}, any_way) > 0.0);
        }
        least *= inside ? 1.0 : -1.0;
        for (const Peg& peg : pegs) {
            least = std::min(least, glm::distance(Wide{point}, Wide{peg.centre}) - peg.radius);
        }
        return least;
    }

    [[nodiscard]] Point free_point(Random& random, float radius) const {
        for (;;) {
            const Point point = centre + Point{random.in_cube(8.0F * unit)};
            if (clearance(point) > radius + 0.05 * unit) {
                return point;
            }
        }
    }

    // Where a ball that leaves `from` first touches a wall, or else up to half of its radius farther on.
    [[nodiscard]] Point touching_point(Random& random, Point from, float radius, bool may_overlap) const {
        const Point way = glm::normalize(Point{random.in_cube(1.0F)});
        for (int stride = 0; stride < 40; ++stride) {
            from += way * static_cast<float>(clearance(from) - radius);
        }
        return from + way * (random.chance() || !may_overlap ? 0.0F : random.between(0.0F, 0.5F) * radius);
    }

    // A vertex, or in 3D as often a point on an edge.
    [[nodiscard]] Point any_corner(Random& random) const {
        const Face<Size>& face = faces[random.bits() % faces.size()];
        const std::size_t index = random.bits() % Size;
        return Size == 2 || random.chance() ? face[index]
                                            : glm::mix(face[index], face[(index + 1) % Size], random.between(0, 1));
    }
};

namespace shapes {

constexpr float whole_turn = 6.2831853F;

// Distances from the upright axis and heights, from the bottom to the top. In 3D it is turned about that axis.
struct Profile {
    const char* name;
    std::vector<glm::vec2> points;
    int sectors;
    float roughness;
};

inline Profile profile(int kind, Random& random) {
    const auto any = [&](float low, float high) { return random.between(low, high); };
    switch (kind) {
        case 0:
        case 1:
            return {kind == 0 ? "slabs" : "box", {{0, -5}, {5, -5}, {5, 5}, {0, 5}}, 4, 0.0F};
        case 2:
            return {"hollow", {{0, -any(0.5F, 7)}, {any(3, 7), 0}, {0, 6}}, random.integer(3, 6), 0.0F};
        case 3:
            return {"funnel", {{0, -8}, {any(0.5F, 1.5F), 0}, {5, any(1, 3)}, {0, 7}}, random.integer(3, 5), 0.0F};
        case 4:
            return {"rough ground", {{0, -4}, {2, -4}, {4.5F, -4}, {7, -3}, {0, 7}}, 5, 0.7F};
        case 5:
            return {"nearly flat", {{0, -4 - any(0, 0.1F)}, {7, -4}, {0, 7}}, 4, 0.0F};
        default:
            Profile bowl{"bowl", {{0, -6}}, 7, 0.0F};
            for (const float angle : {0.15F, 0.35F, 0.7F, 1.3F}) {
                bowl.points.emplace_back(7 * std::sin(angle), 1 - 7 * std::cos(angle));
            }
            bowl.points.emplace_back(0, 6);
            return bowl;
    }
}

template <glm::length_t Size>
std::vector<Face<Size>> faces_of(const Profile& profile, Random& random) {
    const std::size_t sectors = Size == 2 ? 2 : static_cast<std::size_t>(profile.sectors);
    std::vector<std::vector<glm::vec<Size, float>>> rings;
    for (const glm::vec2 point : profile.points) {
        auto& ring = rings.emplace_back();
        for (std::size_t sector = 0; sector < sectors; ++sector) {
            const float angle = whole_turn * static_cast<float>(sector) / static_cast<float>(sectors);
            const glm::vec2 across{std::cos(angle) + std::sin(angle), std::sin(angle) - std::cos(angle)};
            const float height = point.y + (point.x > 0 ? random.between(-1, 1) * profile.roughness : 0.0F);
            const glm::vec2 out = (sectors % 2 == 0 && sectors <= 4 ? glm::round(across) : across * 0.7F) * point.x;
            ring.emplace_back(glm::vec3{out.x, height, out.y});
        }
    }
    std::vector<Face<Size>> faces;
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        for (std::size_t sector = 0; sector < sectors; ++sector) {
            const auto& low = rings[ring - 1];
            const auto& high = rings[ring];
            if constexpr (Size == 2) {
                faces.push_back({low[sector], high[sector]});
            } else {
                const std::size_t next = (sector + 1) % sectors;
                if (ring > 1) {
                    faces.push_back({low[sector], low[next], high[sector]});
                }
                if (ring + 1 < rings.size()) {
                    faces.push_back({high[sector], high[next], low[next]});
                }
            }
        }
    }
    return faces;
}

}  // namespace shapes

constexpr int level_kinds = 7;

// Rooms about 12 units across. Of each kind in turn: upright and tilted, at the origin and 300 units from it.
template <glm::length_t Size>
Level<Size> make_level(int number, float unit = 1.0F) {
    using Point = typename Level<Size>::Point;
    Random random{static_cast<std::uint32_t>(number)};
    const int kind = number % level_kinds;
    const int round = number / level_kinds;
    const shapes::Profile profile = shapes::profile(kind, random);
    Level<Size> level;
    level.name = profile.name + (" " + std::to_string(number));
    level.unit = unit;
    level.centre = Point{glm::vec3{240, 180, -60}} * (round % 4 == 3 ? unit : 0.0F);
    for (glm::length_t axis = 1; axis < Size && round % 2 == 1; ++axis) {
        const float angle = random.between(-0.7F, 0.7F);
        glm::mat<Size, Size, float> turn{1.0F};
        turn[axis][axis] = turn[axis - 1][axis - 1] = std::cos(angle);
        turn[axis - 1][axis] = std::sin(angle);
        turn[axis][axis - 1] = -std::sin(angle);
        level.turn = level.turn * turn;
    }
    const auto placed = [&](const Point& point) { return level.centre + level.turn * point * unit; };
    level.faces = shapes::faces_of<Size>(profile, random);
    for (Face<Size>& face : level.faces) {
        std::transform(face.begin(), face.end(), face.begin(), placed);
    }
    for (glm::length_t side = 0; side < 2 * Size && kind == 0; ++side) {
        Point middle{0.0F};
        Point half{6.0F};
        middle[side / 2] = side % 2 == 0 ? -5.5F : 5.5F;
        half[side / 2] = 0.5F;
        level.slabs.push_back({placed(middle), half * unit});
    }
    for (int peg = 0; peg < 2 && kind <= 1 && round % 3 != 0; ++peg) {  // They overlap each other, and the floor.
        level.pegs.push_back({placed(Point{glm::vec3{peg == 0 ? -0.8F : 0.8F, -4.5F, 0}}), 1.2F * unit});
    }
    return level;
}

}  // namespace support
