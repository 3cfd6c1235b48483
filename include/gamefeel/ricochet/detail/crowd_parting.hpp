// gamefeel/ricochet/detail/crowd_parting.hpp: balls that end a slice inside each other, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Only a wall that moves, or the game, puts one ball into another. They are pushed apart pair by pair, and gain no
// speed by it. That may not converge. But they had room at the start of the slice, so those that are left go back to
// how they lay then, moved as one body out of the walls' way. If there is no such move they are squeezed: as with a
// lone ball, it is then the wall that overlaps them. Balls that the game put inside each other can only be pushed.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_PARTING_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_PARTING_HPP

#include "crowd_flights.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

class Parting {
public:
    void run(Flights& flights, Pairs& pairs) {
        flights_ = &flights;
        pairs_ = &pairs;
        queue_.clear();
        for (const Pairs::Pair& pair : pairs.all()) {
            if (overlap(pair.balls[0], pair.balls[1])) {
                begin_with(pair.balls[0], pair.balls[1]);
            }
        }
        if (!queue_.empty()) {
            resolve();
        }
    }

private:
    static constexpr double overlap_skins = 2.0;  // More than a pile, or the rounding of a rack, leaves.

    struct Note {
        bool is_queued = false;
        bool is_surveyed = false;
        bool is_misplaced = false;  // It began the slice inside another, or was pushed by one that did.
        bool is_in_group = false;
    };

    [[nodiscard]] Flier& flier(Number ball) const { return flights_->fliers[ball]; }
    [[nodiscard]] const glm::dvec2& position(Number ball) const { return flights_->motion(ball).position; }

    static bool overlap(const glm::dvec2& one, const glm::dvec2& other, double reach, double skins = overlap_skins) {
        const double square = dot(other - one, other - one);
        if (square >= reach * reach) {
            return false;
        }
        const double least = larger(reach - skins * skin_at(0.5 * (one + other), reach), 0.0);
        return square < least * least;
    }
    [[nodiscard]] bool overlap(Number one, Number other) const {
        return overlap(position(one), position(other), flights_->reach(one, other)) && !flier(one).is_out &&
               !flier(other).is_out;
    }

    GAMEFEEL_DETAIL_RARE void begin_with(Number one, Number other) {
        if (queue_.empty()) {
            notes_.assign(flights_->fliers.size(), Note{});
            group_.clear();
        }
        if (overlap(flier(one).start, flier(other).start, flights_->reach(one, other), 2.0 * overlap_skins)) {
            notes_[one].is_misplaced = notes_[other].is_misplaced = true;
        }
        enqueue(one);
        enqueue(other);
    }

    void enqueue(Number ball) {
        if (!std::exchange(notes_[ball].is_queued, true)) {
            queue_.push_back(ball);
        }
    }

    GAMEFEEL_DETAIL_RARE void resolve() {
        constexpr int usual_rounds = 32;
        constexpr int most_rounds = 256;  // Before a squeeze begins. One that goes on would cost that in every slice.
        push_apart(0, usual_rounds);
        const auto is_squeezed = [&](Number ball) { return flier(ball).was_squeezed || flier(ball).is_squeezed; };
        const bool gives_up = std::any_of(queue_.begin(), queue_.end(), is_squeezed);
        if (!regroup(gives_up)) {
            push_apart(usual_rounds, most_rounds);
            regroup(true);
        }
    }

    // Leaves those in the queue that may still overlap.
    void push_apart(int first_round, int end_round) {
        constexpr int max_misplaced_rounds = 4;  // The next slice goes on.
        for (int round = first_round; round < end_round && !queue_.empty(); ++round) {
            std::swap(queue_, round_);
            queue_.clear();
            for (const Number ball : round_) {
                notes_[ball].is_queued = false;
                if (!notes_[ball].is_misplaced || round < max_misplaced_rounds) {
                    pairs_->each_with(ball, [&](Number other) {
                        if (overlap(ball, other)) {
                            part(ball, other, round > 0);
                        }
                    });
                }
            }
        }
    }

    void part(Number first, Number second, bool is_stubborn) {
        constexpr double pusher_share =
            0.2;  // It has just been pushed itself, and is to pass that on, whatever its mass.
        constexpr double least_gap = 0.002;  // Of their reach, once they have been parted in vain.
        constexpr double most_gap = 0.01;
        const bool is_misplaced = notes_[first].is_misplaced || notes_[second].is_misplaced;
        notes_[first].is_misplaced = notes_[second].is_misplaced = is_misplaced;
        const glm::dvec2 offset = position(second) - position(first);
        const double reach = flights_->reach(first, second);
        const double depth = reach - norm(offset);
        // They part by a little more, or a heap would only ever approach its end.
        const double beyond =
            smaller(0.5 * depth + (is_stubborn && !is_misplaced ? least_gap * reach : 0.0), most_gap * reach);
        const std::uint64_t hash = hash_of({static_cast<double>(first), static_cast<double>(second), depth});
        const glm::dvec2 any_way{static_cast<double>(hash >> 56U) - 127.5,
                                 static_cast<double>(hash >> 48U & 255U) - 127.5};
        // A little to one side if need be, or a row along a wall would never buckle.
        const glm::dvec2 way = unit_or(offset, any_way / norm(any_way));
        const glm::dvec2 shift = (way + left_of(way) * (is_stubborn ? any_way.x / 512.0 : 0.0)) * (depth + beyond);
        const double share = is_misplaced
                                 ? flier(first).inverse_mass / (flier(first).inverse_mass + flier(second).inverse_mass)
                                 : pusher_share;
        const glm::dvec2 moved = push(first, -shift * share);
        push(second, shift + moved);  // With what a wall kept from the first.
    }

    // Makes a ball know the balls and walls within `range`. A wall is taken for its tangent, which no ball can cross
    // into it.
    void look_round(Number ball, double range) {
        Flier& own = flier(ball);
        if (!std::exchange(notes_[ball].is_surveyed, true) ||
            norm(position(ball) - own.surveyed) + range > own.survey_range) {
            flights_->survey_at_end(own, larger(range, 0.1 * wide(own.radius)));  // Farther, a tangent is a poor fit.
            make_pairs(ball, position(ball), own.survey_range);
        }
    }

    // Moves a ball as nearly by `wanted` as the walls allow, and gives by how much.
    glm::dvec2 push(Number ball, const glm::dvec2& wanted) {
        Flier& own = flier(ball);
        look_round(ball, norm(wanted));
        limits_.clear();
        for (Number wall = own.first_wall; wall < own.end_wall; ++wall) {
            const Nearest& nearest = flights_->walls[wall].nearest;
            limits_.push_back(
                {nearest.normal, -larger(nearest.gap + dot(nearest.normal, position(ball) - own.surveyed), 0.0)});
        }
        const glm::dvec2 shift = nearest_allowed(limits_, wanted).value_or(glm::dvec2{0.0});
        if (manhattan(position(ball) + shift) < double{FLT_MAX}) {
            place(ball, position(ball) + shift);
        }
        enqueue(ball);
        return shift;
    }

    void make_pairs(Number ball, const glm::dvec2& centre, double range) {
        pairs_->widen(ball, Box{centre, centre}.widened(wide(flier(ball).radius) + range));
    }

    void place(Number ball, const glm::dvec2& position) {
        Flier& own = flier(ball);
        own.ball->position = {position.x, position.y};
        own.ball->internal.position = position;
        own.ball->internal.phase = 0.0;
        own.ball->end = own.is_spent ? own.ball->end : End::finished;
    }

    [[nodiscard]] Number intruder_of(Number ball) const {
        Number found = nobody;
        pairs_->each_with(ball, [&](Number other) {
            found = !notes_[ball].is_misplaced && !notes_[other].is_misplaced && overlap(ball, other) ? other : found;
        });
        return found;
    }

    // False if a group had nowhere to go, and was left as it is.
    bool regroup(bool may_squeeze) {
        for (const Number ball : queue_) {
            if (const Number other = intruder_of(ball); other != nobody) {
                begin_group(ball, other);
                if (const std::optional<glm::dvec2> shift = find_shift()) {
                    for (const Number member : group_) {
                        place(member, flier(member).start + *shift);
                    }
                } else if (may_squeeze) {
                    squeeze(ball, other);
                } else {
                    return false;
                }
            }
        }
        return true;
    }

    void squeeze(Number one, Number other) {
        begin_group(one, other);
        grow_group({0.0, 0.0});
        for (const Number ball : group_) {
            place(ball, flier(ball).start);
            Flights::launch(*flier(ball).ball, {0.0, 0.0});
            flier(ball).is_squeezed = true;
        }
    }

    void begin_group(Number one, Number other) {
        for (const Number ball : group_) {
            notes_[ball].is_in_group = false;
        }
        group_ = {one, other};
        notes_[one].is_in_group = notes_[other].is_in_group = true;
    }

    // Takes in every ball that is where one of the group would go.
    void grow_group(const glm::dvec2& shift) {
        for (std::size_t next = 0; next < group_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
            const Number ball = group_[next];
            const glm::dvec2 goal = flier(ball).start + shift;
            make_pairs(ball, goal, 0.0);
            pairs_->each_with(ball, [&](Number other) {
                if (!notes_[other].is_in_group && !flier(other).is_out &&
                    overlap(goal, position(other), flights_->reach(ball, other))) {
                    notes_[other].is_in_group = true;
                    group_.push_back(other);
                }
            });
        }
    }

    // The shortest shift of the group, from where it began the slice, that leads no ball into a wall.
    std::optional<glm::dvec2> find_shift() {
        constexpr int max_rounds = 16;  // Each heeds one more wall. Two are usual.
        limits_.clear();
        std::optional<glm::dvec2> shift = glm::dvec2{0.0};
        for (int round = 0; round < max_rounds && shift; ++round) {
            double farthest = 0.0;
            for (const Number ball : group_) {
                farthest = larger(farthest, norm(position(ball) - flier(ball).start));
            }
            if (norm(*shift) > 2.0 * farthest) {
                break;  // Out of a wedge, far faster than any wall has moved.
            }
            grow_group(*shift);
            const std::optional<Limit> broken = worst_limit(*shift);
            if (!broken) {
                return shift;
            }
            limits_.push_back(*broken);
            shift = nearest_allowed(limits_, {0.0, 0.0});
        }
        return std::nullopt;
    }

    std::optional<Limit> worst_limit(const glm::dvec2& shift) {
        std::optional<Limit> worst;
        double most = 0.0;
        for (const Number ball : group_) {
            Flier& own = flier(ball);
            const glm::dvec2 way = own.start + shift - position(ball);
            flights_->survey_at_end(own, norm(way));
            notes_[ball].is_surveyed = false;  // For walls alone.
            for (Number wall = own.first_wall; wall < own.end_wall; ++wall) {
                const auto& [capsule, nearest] = flights_->walls[wall];
                const double lack = -larger(nearest.gap, 0.0) - dot(nearest.normal, way);
                if (lack > larger(most, leeway_skins * capsule.skin) &&
                    enter(capsule, position(ball), way / norm(way)).distance < norm(way)) {
                    most = lack;
                    worst = Limit{nearest.normal, dot(nearest.normal, shift) + lack};
                }
            }
        }
        return worst;
    }

    Flights* flights_ = nullptr;
    Pairs* pairs_ = nullptr;
    std::vector<Note> notes_;
    std::vector<Number> queue_;
    std::vector<Number> round_;
    std::vector<Number> group_;
    std::vector<Limit> limits_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_PARTING_HPP
