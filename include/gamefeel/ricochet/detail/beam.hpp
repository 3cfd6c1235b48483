// gamefeel/ricochet/detail/beam.hpp: the geometry of a beam of rays that bounces, for bank.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_BEAM_HPP
#define GAMEFEEL_RICOCHET_DETAIL_BEAM_HPP

#include "../../ricochet.hpp"
#include "metered_world.hpp"

#include <algorithm>
#include <unordered_set>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::bank {

constexpr double right_angle = 1.5707963267948966;
constexpr double least_range = 0.25 * double{FLT_EPSILON};  // A narrower range of aims may hold no float direction.

// An aim is an angle without trigonometry: each unit is a quarter turn.
inline glm::dvec2 direction_of(double aim) {
    const double quarter = std::floor(aim);
    const auto turns = static_cast<unsigned>(static_cast<int>(quarter));
    const glm::dvec2 way{1.0 - (aim - quarter), aim - quarter};
    return ((turns & 1U) != 0 ? left_of(way) : way) * (((turns & 2U) != 0 ? -1.0 : 1.0) / norm(way));
}

inline double angle_of(double aim) {
    const double quarter = std::floor(aim);
    return quarter * right_angle + math::atan2(aim - quarter, 1.0 - (aim - quarter));
}
inline double aim_of(double angle) {
    const double quarter = std::floor(angle / right_angle);
    const double rest = angle - quarter * right_angle;
    return quarter + math::sin(rest) / (math::sin(rest) + math::cos(rest));
}

// The last leg of a trial ray.
struct Trial {
    double aim;
    glm::dvec2 start;
    glm::dvec2 direction;
    glm::dvec2 normal;  // The normal of the surface just left. Before any bounce, the ray's direction.
    double length;      // The total length of the earlier legs.

    // Positive if `point` is to the ray's left. With a radius, it tests an edge of the circle about the point: the
    // right edge for a positive radius. Behind the mirror the normal decides, since rays that are drawn backwards
    // cross. So the sign changes only once across a beam.
    [[nodiscard]] double side_of(glm::dvec2 point, double radius) const {
        glm::dvec2 way = point - start;
        if (const double distance = norm(way); radius != 0.0 && distance > 0.0) {
            const double sine = clamp(radius / distance, -1.0, 1.0);
            way = way * math::sqrt(1.0 - sine * sine) - left_of(way) * sine;
        }
        return cross(dot(normal, way) >= 0.0 ? direction : normal, way);
    }
};

// One smooth part of a capsule: the face to the left of its segment, or the whole circle about one end.
struct Surface {
    glm::dvec2 point{0.0, 0.0};  // The segment's start, or the centre.
    glm::dvec2 tangent{1.0, 0.0};
    double length = 0.0;  // 0 for a circle.
    double reach = 0.0;
    double skin = 0.0;
    double restitution = 0.0;
    double friction = 0.0;
    std::size_t wall = 0;
    bool one_way = false;
    bool stops = false;
    double outward = 0.0;  // For the end of a segment: 1 if the rest lies against the tangent, -1 if along it.

    [[nodiscard]] bool is_round() const { return length == 0.0; }
    [[nodiscard]] glm::dvec2 face_start() const { return advanced(point, left_of(tangent), reach); }
    [[nodiscard]] glm::dvec2 normal_at(glm::dvec2 place) const {
        return is_round() ? unit_or(place - point, tangent) : left_of(tangent);
    }

    // The distance along a ray that is known to meet this surface. The result stays continuous for a near miss.
    [[nodiscard]] double distance_from(const Trial& trial) const {
        const glm::dvec2 offset = point - trial.start;
        if (is_round()) {
            const double aside = cross(trial.direction, offset);
            return larger(dot(trial.direction, offset) - math::sqrt(larger(reach * reach - aside * aside, 0.0)), 0.0);
        }
        return larger(cross(offset, tangent) - reach, 0.0) / larger(cross(trial.direction, tangent), double_tolerance);
    }
    [[nodiscard]] glm::dvec2 landing_of(const Trial& trial) const {
        return advanced(trial.start, trial.direction, distance_from(trial));
    }

    // Whether a ray hits this surface, by the rules that `enter` applies to a whole capsule.
    [[nodiscard]] bool meets(const Trial& trial) const {
        const glm::dvec2 offset = point - trial.start;
        const glm::dvec2 landing = landing_of(trial) - point;
        const bool descends = cross(trial.direction, tangent) > double_tolerance;
        const double along = dot(tangent, landing);
        const double height = is_round() ? norm(landing) : cross(tangent, landing);
        if (one_way && (!descends || cross(tangent, landing) <= 0.0 || height < reach - contact_skins * skin ||
                        along * outward < -skin)) {
            return false;
        }
        if (is_round()) {
            return std::abs(cross(trial.direction, offset)) < reach && dot(trial.direction, offset) > cap_shrink * skin;
        }
        return descends && cross(offset, tangent) > 0.5 * skin && along > 0.0 && along < length;
    }

    // The faces on both sides of a seam are one mirror.
    [[nodiscard]] bool mirrors_like(const Surface& other) const {
        return is_round() == other.is_round() && restitution == other.restitution && friction == other.friction &&
               (is_round() ? point == other.point && std::abs(reach - other.reach) < skin
                           : norm(tangent - other.tangent) < double_tolerance &&
                                 std::abs(cross(tangent, face_start() - other.face_start())) < skin);
    }
};

// Calls `visit(point)` where two surfaces cross. It may name a point beyond the end of the second.
template <class Visit>
void each_crossing(const Surface& first, const Surface& second, Visit visit) {
    // Where a line through `base` meets a circle, as distances along it.
    const auto cut_circle = [](const Surface& circle, glm::dvec2 base, glm::dvec2 way, auto on_cut) {
        const double aside = cross(way, circle.point - base);
        if (const double squared = circle.reach * circle.reach - aside * aside; squared > 0.0) {
            on_cut(dot(way, circle.point - base) - math::sqrt(squared));
            on_cut(dot(way, circle.point - base) + math::sqrt(squared));
        }
    };
    if (!first.is_round()) {
        const auto on_face = [&](double along) {
            if (along > 0.0 && along < first.length) {
                visit(advanced(first.face_start(), first.tangent, along));
            }
        };
        if (second.is_round()) {
            cut_circle(second, first.face_start(), first.tangent, on_face);
        } else if (const double sine = cross(first.tangent, second.tangent); std::abs(sine) > double_tolerance) {
            on_face(cross(second.face_start() - first.face_start(), second.tangent) / sine);
        }
    } else if (!second.is_round()) {
        each_crossing(second, first, visit);
    } else if (const double apart = norm(second.point - first.point); apart > 0.0) {
        const glm::dvec2 way = (second.point - first.point) / apart;
        const double to_chord = 0.5 * (apart + (first.reach * first.reach - second.reach * second.reach) / apart);
        const glm::dvec2 middle = advanced(first.point, way, to_chord);
        cut_circle(first, middle, left_of(way), [&](double along) { visit(advanced(middle, left_of(way), along)); });
    }
}

// The surfaces that a beam bounces off, in turn. Following it needs no search for walls.
struct Route {
    const MeteredWorld& world;
    glm::dvec2 start;
    double bounce_friction;
    std::vector<Surface> mirrors{};

    [[nodiscard]] Trial launch(double aim) const {
        const glm::dvec2 direction = direction_of(aim);
        return {aim, start, direction, direction, 0.0};
    }
    static void bounce(Trial& trial, const Surface& mirror) {
        const double distance = mirror.distance_from(trial);
        trial.start = advanced(trial.start, trial.direction, distance);
        trial.length += distance;
        trial.normal = mirror.normal_at(trial.start);
        const double impact = -dot(trial.direction, trial.normal);
        trial.direction = reflected(trial.direction, trial.normal, impact,
                                    {static_cast<float>(mirror.restitution), mirror.friction, {0.0, 0.0}});
        if (mirror.restitution < 1.0 || mirror.friction > 0.0) {
            trial.direction = unit_or(trial.direction, trial.normal);
        }
    }
    [[nodiscard]] Trial at(double aim) const {
        world.spend(static_cast<double>(mirrors.size() + 1));
        Trial trial = launch(aim);
        for (const Surface& mirror : mirrors) {
            bounce(trial, mirror);
        }
        return trial;
    }

    // A lower bound on the length, up to the last bounce, of any ray between two aims. Sliding a bounce along its
    // mirror changes the length by at most the slide, times 1 - restitution for a smooth one that is not the last.
    [[nodiscard]] double least_length(double from, double to) const {
        world.spend(static_cast<double>(2 * mirrors.size()));
        Trial first = launch(from);
        Trial last = launch(to);
        double slack = 0.0;
        for (const Surface& mirror : mirrors) {
            bounce(first, mirror);
            bounce(last, mirror);
            const bool counts_fully = &mirror == &mirrors.back() || mirror.friction > 0.0;
            slack += norm(first.start - last.start) * (counts_fully ? 1.0 : 1.0 - mirror.restitution);
        }
        return larger(0.5 * (first.length + last.length) - slack, 0.0);
    }

    // The ray between two others for which `side_of` is 0, by false position with the Illinois rule.
    [[nodiscard]] std::optional<Trial> aim_at(glm::dvec2 point, double radius, Trial kept, Trial latest) const {
        constexpr int max_rounds = 64;  // Six are usual.
        double kept_miss = kept.side_of(point, radius);
        double miss = latest.side_of(point, radius);
        if ((kept_miss < 0.0) == (miss < 0.0)) {
            return std::nullopt;
        }
        const double resolution = cap_shrink * skin_per_coordinate * (manhattan(point) + manhattan(kept.start));
        for (int round = 0; round < max_rounds && std::abs(miss) > resolution; ++round) {
            const Trial next = at(latest.aim + (kept.aim - latest.aim) * (miss / (miss - kept_miss)));
            const double next_miss = next.side_of(point, radius);
            if ((next_miss < 0.0) == (miss < 0.0)) {
                kept_miss *= 0.5;
            } else {
                kept = latest;
                kept_miss = miss;
            }
            latest = next;
            miss = next_miss;
        }
        return latest;
    }
};

// The convex hull of the rays between `first` and `last`, at most a right angle apart. Depth is measured along `axis`.
struct Sector {
    Trial first;
    Trial last;
    glm::dvec2 axis = unit_or(first.direction + last.direction, first.direction);
    double slant = std::abs(dot(axis, first.start - last.start));
    glm::dvec2 base = advanced(0.5 * (first.start + last.start), axis, -0.5 * slant);

    // No ray starts deeper than this. The second term is at least the bulge of a round mirror.
    [[nodiscard]] double front_depth() const {
        return slant + 0.25 * norm(first.start - last.start) * norm(first.normal - last.normal);
    }
    [[nodiscard]] double depth_of(glm::dvec2 point) const { return dot(axis, point - base); }
    [[nodiscard]] double half_width(double depth) const {
        const double spread =
            std::abs(cross(axis, first.direction)) / larger(dot(axis, first.direction), double_tolerance);
        return 0.5 * std::abs(cross(axis, first.start - last.start)) + spread * depth;
    }

    [[nodiscard]] bool may_touch(const Wall& wall, double radius, double depth) const {
        const glm::dvec2 a = wide(wall.a);
        const glm::dvec2 b = wide(wall.b);
        radius += wide(wall.radius);
        const double reach = radius + skin_per_coordinate * (manhattan(a) + manhattan(b) + radius);
        const auto is_beyond = [&](glm::dvec2 outward) {
            return smaller(dot(outward, a), dot(outward, b)) - reach >
                   larger(dot(outward, first.start), dot(outward, last.start));
        };
        const double turn = std::copysign(1.0, cross(first.direction, last.direction));
        return !is_beyond(left_of(first.direction) * -turn) && !is_beyond(left_of(last.direction) * turn) &&
               !is_beyond(-axis) && smaller(depth_of(a), depth_of(b)) - reach <= depth;
    }
};

// A range of aims, and the surface that they meet first.
struct Span {
    static constexpr std::size_t open = SIZE_MAX;

    double from;
    double to;
    std::size_t surface;
};

// The surface that each aim of a beam meets first, of the walls added so far. Which of two surfaces is nearer changes
// only where one ends or they cross, so the beam is cut there, and one ray decides for each piece.
class View {
public:
    explicit View(const Route& route) : route_(route) {}

    void reset(double from, double to) {
        first_ = route_.at(from);
        last_ = route_.at(to);
        surfaces_.clear();
        spans_.assign(1, whole());
    }
    [[nodiscard]] Span whole() const { return {first_.aim, last_.aim, Span::open}; }
    [[nodiscard]] const std::vector<Span>& spans() const { return spans_; }
    [[nodiscard]] const Surface& surface(const Span& span) const { return surfaces_[span.surface]; }

    // A flat wall with no bounce sends all rays one way, along itself, and so is of no use for aiming.
    [[nodiscard]] bool is_mirror(const Span& span) const {
        return span.surface != Span::open && !surface(span).stops &&
               (surface(span).restitution > 0.0 || surface(span).is_round());
    }
    // Whether a span is only the rounded skin at a thin wall's end.
    [[nodiscard]] bool is_sliver(const Span& span) const {
        constexpr double sliver_skins = 4.0;
        const Surface& met = surface(span);
        return norm(met.landing_of(route_.at(span.from)) - met.landing_of(route_.at(span.to))) <=
               sliver_skins * met.skin;
    }

    // Out of line, or a visitor would copy all that it calls, which is slow to compile.
    GAMEFEEL_DETAIL_RARE void add(const Capsule& capsule) {
        const auto part = [&](glm::dvec2 point, glm::dvec2 tangent, double length, double outward) {
            add({point, tangent, length, length > 0.0 ? capsule.reach : capsule.cap_reach(), capsule.skin,
                 wide(capsule.restitution), route_.bounce_friction * wide(capsule.grip), capsule.wall, capsule.one_way,
                 capsule.stops, outward});
        };
        if (capsule.length > 0.0) {
            part(capsule.a, capsule.tangent, capsule.length, 0.0);
            if (!capsule.one_way) {
                part(capsule.b, -capsule.tangent, capsule.length, 0.0);
            }
            part(capsule.b, capsule.tangent, 0.0, 1.0);
        }
        part(capsule.a, capsule.tangent, 0.0, capsule.length > 0.0 ? -1.0 : 0.0);
    }

    void add(const Surface& added) {
        surfaces_.push_back(added);
        if (!added.one_way || route_.mirrors.empty()) {
            add_latest(first_, last_);
            return;
        }
        // Only a one-way wall can cross the mirror without hiding it. Split the beam there, as one part starts inside.
        Cuts cuts{first_.aim, last_.aim};
        each_crossing(added, route_.mirrors.back(),
                      [&](glm::dvec2 point) { cuts.add(route_.aim_at(point, 0.0, first_, last_)); });
        cuts.each_piece([&](double from, double to) { add_latest(route_.at(from), route_.at(to)); });
    }

    // The smallest range of aims that holds all the rays of a sector that go deeper than `depth`.
    std::optional<Span> deeper_than(const Sector& sector, double depth) {
        std::optional<Span> hull;
        for (const Span& span : spans_) {
            const double from = larger(span.from, sector.first.aim);
            const double to = smaller(span.to, sector.last.aim);
            const auto is_deep = [&](double aim) {
                return span.surface == Span::open || sector.depth_of(surface(span).landing_of(route_.at(aim))) > depth;
            };
            if (from < to && (is_deep(from) || is_deep(to))) {
                hull = Span{hull ? hull->from : from, to, Span::open};
            }
        }
        return hull;
    }

    // The spans that the beam bounces off, joined across seams.
    const std::vector<Span>& mirrors() {
        pieces_.clear();
        bool adjoins = false;
        for (const Span& span : spans_) {
            if (!is_mirror(span)) {
                adjoins = false;
            } else if (adjoins && surface(span).mirrors_like(surface(pieces_.back()))) {
                pieces_.back().to = span.to;
            } else if (!is_sliver(span)) {
                pieces_.push_back(span);
                adjoins = true;
            }
        }
        return pieces_;
    }

private:
    // Aims in rising order, from one ray to another.
    class Cuts {
    public:
        Cuts(double from, double to) : aims_{from, to} {}

        void add(const std::optional<Trial>& trial) {
            if (trial && trial->aim > aims_[0] && trial->aim < aims_[count_ - 1]) {
                std::size_t slot = count_++;
                for (; aims_[slot - 1] > trial->aim; --slot) {
                    aims_[slot] = aims_[slot - 1];
                }
                aims_[slot] = trial->aim;
            }
        }
        template <class Visit>
        void each_piece(Visit visit) const {
            for (std::size_t slot = 1; slot < count_; ++slot) {
                if (aims_[slot - 1] < aims_[slot]) {
                    visit(aims_[slot - 1], aims_[slot]);
                }
            }
        }

    private:
        std::array<double, 8> aims_;  // A one-way circle has the most: six cuts.
        std::size_t count_ = 2;
    };

    void add_latest(const Trial& first, const Trial& last) {
        const Surface& added = surfaces_.back();
        if (!added.is_round() && cross(first.direction, added.tangent) <= 0.0 &&
            cross(last.direction, added.tangent) <= 0.0) {
            return;
        }
        Cuts cuts{first.aim, last.aim};
        const auto cut_at = [&](glm::dvec2 point, double radius = 0.0) {
            cuts.add(route_.aim_at(point, radius, first, last));
        };
        if (added.is_round()) {
            cut_at(added.point, added.reach);
            cut_at(added.point, -added.reach);
        } else {
            cut_at(added.face_start());
            cut_at(advanced(added.face_start(), added.tangent, added.length));
        }
        if (added.one_way && added.is_round()) {  // Only part of a one-way cap is solid, and only for descending rays.
            const double way = dot(added.tangent, first.direction + last.direction);
            cut_at(added.face_start());
            cut_at(advanced(added.point, added.tangent, added.reach));
            cut_at(advanced(added.point, added.tangent, -added.reach));
            cut_at(advanced(added.point, added.tangent, std::copysign(added.skin / double_tolerance, way)));
        }
        cuts.each_piece([&](double from, double to) {
            if (added.meets(route_.at(0.5 * (from + to)))) {
                overlay({from, to, surfaces_.size() - 1});
            }
        });
    }

    void overlay(const Span& cover) {
        constexpr double work_per_move = 1.0 / 32.0;  // For each later span that has to make room.
        const auto begin =
            std::partition_point(spans_.begin(), spans_.end(), [&](const Span& span) { return span.to <= cover.from; });
        auto end = begin;
        pieces_.clear();
        for (; end != spans_.end() && end->from < cover.to; ++end) {
            const Span shared{larger(end->from, cover.from), smaller(end->to, cover.to), end->surface};
            append({end->from, shared.from, end->surface});
            contest(shared, cover.surface);
            append({shared.to, end->to, end->surface});
        }
        route_.world.spend(work_per_move * static_cast<double>(spans_.end() - end));
        spans_.insert(spans_.erase(begin, end), pieces_.begin(), pieces_.end());
    }

    // Gives each part of a span to the nearer of its surface and another. On a tie the lower index wins, as in `sweep`.
    void contest(const Span& span, std::size_t challenger) {
        constexpr double tie_skins = 1e-7;  // A hundred roundings of a double.
        if (span.surface == Span::open) {
            append({span.from, span.to, challenger});
            return;
        }
        const Surface& holder = surface(span);
        const Surface& rival = surfaces_[challenger];
        Cuts cuts{span.from, span.to};
        each_crossing(holder, rival, [&](glm::dvec2 point) {
            cuts.add(route_.aim_at(point, 0.0, route_.at(span.from), route_.at(span.to)));
        });
        cuts.each_piece([&](double from, double to) {
            const Trial trial = route_.at(0.5 * (from + to));
            const double lead = holder.distance_from(trial) - rival.distance_from(trial);
            const bool wins = std::abs(lead) > tie_skins * rival.skin ? lead > 0.0 : rival.wall < holder.wall;
            append({from, to, wins ? challenger : span.surface});
        });
    }

    void append(const Span& span) {
        if (!pieces_.empty() && pieces_.back().surface == span.surface) {
            pieces_.back().to = span.to;
        } else if (span.from < span.to) {
            pieces_.push_back(span);
        }
    }

    const Route& route_;
    Trial first_{};
    Trial last_{};
    std::vector<Surface> surfaces_;
    std::vector<Span> spans_;  // In order, with no gaps.
    std::vector<Span> pieces_;
};

// A range of aims that bounce off the same surfaces.
struct Beam {
    double from;
    double to;
    Surface mirror{};  // The surface that the beam last bounced off.
    std::size_t parent = 0;
    int bounces = 0;
};

// A tree of beams from one point, and the route and view of the beam that is being followed.
class Tracer {
public:
    Tracer(const MeteredWorld& world, const Params& params, glm::dvec2 start)
        : route{world, start, wide(params.bounce_friction)}, world_(world), shape_{params} {}

    std::vector<Beam> beams;  // In the order of their bounces.
    Route route;
    View view{route};

    // Takes up a beam, with nothing in view yet.
    void follow(std::size_t index) {
        route.mirrors.clear();
        for (std::size_t link = index; beams[link].bounces > 0; link = beams[link].parent) {
            route.mirrors.push_back(beams[link].mirror);
        }
        std::reverse(route.mirrors.begin(), route.mirrors.end());
        view.reset(beams[index].from, beams[index].to);
    }

    // The broad phase: queries ever deeper for walls, up to `room`, along the part of the beam that no wall blocks yet.
    // If a ray meets none, `horizon(sector)` may give a shorter distance beyond which there are no walls.
    template <class Horizon>
    void look(double room, Horizon horizon) {
        constexpr double past_the_wall = 1.0001;
        std::unordered_set<std::size_t> seen;
        double depth = 0.0;
        for (std::optional<Span> open = view.whole(); open && !world_.is_spent();) {
            const Sector sector{route.at(open->from), route.at(open->to)};
            const double free_way = distance_to_wall(route.at(0.5 * (open->from + open->to)), room);
            const double limit = sector.front_depth() + (free_way < room ? room : smaller(room, horizon(sector)));
            const double first_wall = sector.front_depth() + past_the_wall * free_way +
                                      contact_skins * skin_per_coordinate * manhattan(sector.base);
            depth = smaller(larger(2.0 * depth, first_wall) + double{FLT_MIN}, limit);
            world_.along(sector.base, sector.axis, depth, radius() + sector.half_width(depth), no_wall,
                         [&](std::size_t index, const Wall& wall) {
                             if (sector.may_touch(wall, radius(), depth) && seen.insert(index).second) {
                                 view.add(shape_.capsule(index, wall));
                             }
                         });
            open = depth < limit ? view.deeper_than(sector, depth) : std::nullopt;
        }
    }

    // Calls `visit(first, last)` for each part of a range of the route's rays, cut to spread by a right angle at most.
    template <class Visit>
    void split(const Trial& first, const Trial& last, const Visit& visit) const {
        constexpr double widest_cosine = -0.01;
        if (last.aim - first.aim < least_range || world_.is_spent()) {
            return;
        }
        // Off a peg, a spread of three right angles would look like one, so the middle ray is tested too.
        const Trial middle = route.at(0.5 * (first.aim + last.aim));
        if (dot(first.direction, last.direction) < widest_cosine || dot(first.direction, middle.direction) < 0.0 ||
            dot(middle.direction, last.direction) < 0.0) {
            split(first, middle, visit);
            split(middle, last, visit);
        } else {
            visit(first, last);
        }
    }

    // The same, for the rays of a span after they have bounced off its surface.
    template <class Visit>
    void reflect(const Span& span, const Visit& visit) {
        route.mirrors.push_back(view.surface(span));
        const Trial first = route.at(span.from);
        split(first, route.at(span.to), visit);
        route.mirrors.pop_back();
    }

    // Adds a beam that `reflect` has found.
    void keep(const Trial& first, const Trial& last, std::size_t parent) {
        beams.push_back({first.aim, last.aim, route.mirrors.back(), parent, bounces()});
    }

    [[nodiscard]] int bounces() const { return static_cast<int>(route.mirrors.size()); }

private:
    [[nodiscard]] double radius() const { return wide(shape_.params.radius); }

    [[nodiscard]] double distance_to_wall(const Trial& trial, double length) const {
        world_.along(trial.start, trial.direction, length, radius(), no_wall, [&](std::size_t index, const Wall& wall) {
            length = smaller(length, enter(shape_.capsule(index, wall), trial.start, trial.direction).distance);
        });
        return length;
    }

    const MeteredWorld& world_;
    Shape shape_;
};

}  // namespace gamefeel::ricochet::detail::bank
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_BEAM_HPP
