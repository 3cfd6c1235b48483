// gamefeel/ricochet/detail/crowd_pairs.hpp: the broad phase of together.hpp, which finds the boxes that overlap.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_PAIRS_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_PAIRS_HPP

#include "../../ricochet.hpp"

#include <algorithm>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

using Number = std::uint32_t;  // Of a ball, or of an entry in a list.
constexpr Number nobody = 0xFFFFFFFFU;

struct Box {
    glm::dvec2 low{never, never};  // Empty.
    glm::dvec2 high{-never, -never};

    void take_in(const Box& other) {
        low = {smaller(low.x, other.low.x), smaller(low.y, other.low.y)};
        high = {larger(high.x, other.high.x), larger(high.y, other.high.y)};
    }
    void take_in(const glm::dvec2& point) { take_in(Box{point, point}); }
    void take_in(const glm::dvec2& centre, double radius) { take_in(Box{centre - radius, centre + radius}); }
    [[nodiscard]] bool is_empty() const { return low.x > high.x; }
    [[nodiscard]] double side() const { return larger(high.x - low.x, high.y - low.y); }
    [[nodiscard]] bool overlaps(const Box& other) const {
        return larger(larger(low.x - other.high.x, other.low.x - high.x),
                      larger(low.y - other.high.y, other.low.y - high.y)) <= 0.0;
    }
    [[nodiscard]] Box widened(double margin) const { return {low - margin, high + margin}; }
    // The square of the distance between them.
    [[nodiscard]] double gap_squared(const Box& other) const {
        const glm::dvec2 gap{larger(larger(low.x - other.high.x, other.low.x - high.x), 0.0),
                             larger(larger(low.y - other.high.y, other.low.y - high.y), 0.0)};
        return dot(gap, gap);
    }
    [[nodiscard]] bool holds(const Box& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && high.x >= other.high.x && high.y >= other.high.y;
    }
};

// A spatial hash of boxes that can only grow. Each pair that comes to overlap is announced once.
class BoxGrid {
public:
    bool is_cut_short = false;  // The latest `grow` met a cell with too many boxes to look at.

    // For `count` boxes, most of them about `side` across. With a `side` of 0 it tries all pairs.
    void reset(std::size_t count, double side) {
        constexpr double sides_per_cell = 2.0;
        boxes_.assign(count, Box{});
        marks_.assign(count, Mark{});
        entries_.clear();
        unlisted_.clear();
        search_ = 0;
        std::size_t buckets = side > 0.0 ? 1 : 0;
        while (buckets > 0 && buckets < 4 * count) {
            buckets *= 2;
        }
        buckets_.assign(buckets, nobody);
        cells_per_length_ = buckets > 0 ? 1.0 / (sides_per_cell * side) : 0.0;
    }

    [[nodiscard]] bool holds(Number own, const Box& wanted) const { return boxes_[own].holds(wanted); }

    // Makes a box take in `wanted`. Of the first `count` boxes, it lists those that it did not overlap before, and
    // gives how many they are.
    std::size_t grow(Number own, const Box& wanted, Number count, Number* found) {
        const Box before = boxes_[own];
        boxes_[own].take_in(wanted);
        const Box box = boxes_[own];
        std::size_t total = 0;
        is_cut_short = false;
        marks_[own].search = ++search_;
        const auto offer = [&](Number other) {  // With no branch on the outcome, which is hard to predict.
            const bool is_unseen = std::exchange(marks_[other].search, search_) != search_;
            found[total] = other;
            total += static_cast<std::size_t>(is_unseen) & static_cast<std::size_t>(box.overlaps(boxes_[other])) &
                     static_cast<std::size_t>(before.is_empty() || !before.overlaps(boxes_[other]));
        };
        if (buckets_.empty() || box.side() * cells_per_length_ > max_cells_across) {
            for (Number other = 0; other < count; ++other) {
                offer(other);
            }
            if (!buckets_.empty() && !std::exchange(marks_[own].is_unlisted, true)) {
                unlisted_.push_back(own);
            }
        } else {
            for (const Number other : unlisted_) {
                offer(other);
            }
            list(own, box, offer);
        }
        return total;
    }

private:
    static constexpr double max_cells_across = 8.0;  // A larger box is in no cell, and is tried against all.

    struct Entry {
        Number box;
        Number next;
    };
    struct Mark {
        Number search = 0;  // The latest that found it.
        bool is_unlisted = false;
    };

    [[nodiscard]] std::uint64_t cell_of(double coordinate) const {
        constexpr double edge = 0x1p40;  // Cells. All beyond is one cell.
        return static_cast<std::uint64_t>(
            static_cast<std::int64_t>(clamp(coordinate * cells_per_length_, -edge, edge) + edge));
    }

    // Offers all that are in the box's cells, and enters it where it is missing.
    template <class Offer>
    void list(Number own, const Box& box, const Offer& offer) {
        constexpr std::uint64_t row_stride = 0x9E3779B1U;  // 2^32 over the golden ratio, which spreads the rows out.
        constexpr int longest_chain = 256;
        const std::uint64_t first_column = cell_of(box.low.x);
        const std::uint64_t last_column = cell_of(box.high.x);
        const std::uint64_t last_row = cell_of(box.high.y);
        for (std::uint64_t row = cell_of(box.low.y); row <= last_row; ++row) {
            for (std::uint64_t column = first_column; column <= last_column; ++column) {
                const auto bucket = static_cast<std::size_t>((row * row_stride + column) & (buckets_.size() - 1));
                bool is_listed = false;
                Number entry = buckets_[bucket];
                for (int seen = 0; entry != nobody && seen < longest_chain; entry = entries_[entry].next, ++seen) {
                    is_listed = is_listed || entries_[entry].box == own;
                    offer(entries_[entry].box);
                }
                is_cut_short |= entry != nobody;
                if (!is_listed) {
                    entries_.push_back({own, buckets_[bucket]});
                    buckets_[bucket] = static_cast<Number>(entries_.size() - 1);
                }
            }
        }
    }

    std::vector<Box> boxes_;
    std::vector<Mark> marks_;
    std::vector<Number> buckets_;
    std::vector<Entry> entries_;
    std::vector<Number> unlisted_;
    double cells_per_length_ = 0.0;
    Number search_ = 0;
};

// The pairs of balls that may meet in a slice.
class Pairs {
public:
    struct Pair {
        std::array<Number, 2> balls;
        std::array<Number, 2> next;  // Each ball's next pair.
    };

    // The pairs come in the order of their indices, so that no result depends on which way the world faces.
    void find(const std::vector<Box>& boxes) {
        constexpr std::size_t few = 32;  // Trying all pairs of so many is quicker than hashing them.
        pairs_.clear();
        left_out_.clear();
        firsts_.assign(boxes.size(), nobody);
        found_.resize(boxes.size() + 1);
        // The cells go by the usual box, not by the huge and the fast.
        grid_.reset(boxes.size(), boxes.size() <= few ? 0.0 : mean_side(boxes, 2.0 * mean_side(boxes, never)));
        for (count_ = 0; count_ < boxes.size(); ++count_) {
            widen(count_, boxes[count_]);
        }
    }

    void widen(Number ball, const Box& box) {
        if (!grid_.holds(ball, box)) {
            grow(ball, box);
        }
    }

    [[nodiscard]] const std::vector<Pair>& all() const { return pairs_; }
    // Balls with pairs that there was no room for.
    [[nodiscard]] const std::vector<Number>& left_out() const { return left_out_; }

    template <class Visit>
    void each_with(Number ball, Visit visit) const {
        for (Number number = firsts_[ball]; number != nobody;) {
            const Pair& pair = pairs_[number];
            const std::size_t side = pair.balls[0] == ball ? 0 : 1;
            number = pair.next[side];
            visit(pair.balls[1 - side]);
        }
    }

private:
    static double mean_side(const std::vector<Box>& boxes, double most) {
        double sum = 0.0;
        double count = 0.0;
        for (const Box& box : boxes) {
            const bool counts = !box.is_empty() && box.side() <= most;
            sum += counts ? box.side() : 0.0;
            count += counts ? 1.0 : 0.0;
        }
        return sum / larger(count, 1.0);
    }

    GAMEFEEL_DETAIL_RARE GAMEFEEL_DETAIL_FLATTEN void grow(Number ball, const Box& box) {
        constexpr std::size_t pairs_per_ball = 32;  // On average. Only a hundred balls in one place have so many.
        constexpr std::size_t spare_pairs = 2048;
        const std::size_t room = spare_pairs + pairs_per_ball * count_ - pairs_.size();
        std::size_t total = grid_.grow(ball, box, count_, found_.data());
        if (total > room || grid_.is_cut_short) {
            total = smaller(total, room);
            left_out_.push_back(ball);
        }
        std::sort(found_.data(), found_.data() + total);
        for (std::size_t slot = 0; slot < total; ++slot) {
            const Number other = found_[slot];
            pairs_.push_back({{other, ball}, {firsts_[other], firsts_[ball]}});
            firsts_[other] = firsts_[ball] = static_cast<Number>(pairs_.size() - 1);
        }
    }

    Number count_ = 0;  // Of the balls that have been entered.
    std::vector<Number> found_;
    BoxGrid grid_;
    std::vector<Pair> pairs_;
    std::vector<Number> firsts_;  // Each ball's first pair.
    std::vector<Number> left_out_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_PAIRS_HPP
