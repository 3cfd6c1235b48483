// gamefeel/ricochet/detail/crowd_pile.hpp: the velocities of balls that press on each other, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// A few rounds of sequential impulses pass momentum and weight from ball to ball. They do not converge in a deep pile,
// and need not: after them each ball, from the bottom up, gives up as much of its velocity as would take it into
// another. Standing still is always allowed, so that ends with no overlap, however deep the pile is.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP

#include "crowd_pairs.hpp"
#include "crowd_world.hpp"

#include <algorithm>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

class Pile {
public:
    static constexpr Number ground = 0;  // Stands for all that does not give way: walls, and balls that sleep.

    // What keeps two balls apart: dot(normal, first's velocity - second's) is to be `least` or more.
    struct Link {
        Number first;
        Number second;
        glm::dvec2 normal;
        double least;
        double leeway = 0.0;  // It is not worth mending for less.
        bool is_ball = true;
        double grip = 0.0;     // Of a wall that bears the ball.
        double surface = 0.0;  // A wall's speed, along the left of the normal.
        double share = 1.0;    // The first's, of a change in the speed at which they part.
        double push = 0.0;     // All such changes so far.
    };

    void reset(double seconds) {
        seconds_ = seconds;
        fastest_wall_ = 0.0;
        settled_ = never;
        links_.clear();
        bodies_.assign(1, Body{});
        nodes_.assign(1, Node{});
    }

    Number add(const glm::dvec2& position, const glm::dvec2& velocity, double inverse_mass, const Forces& forces) {
        bodies_.push_back({advanced(velocity, forces.pull, seconds_), inverse_mass});
        const auto own = static_cast<Number>(nodes_.size());
        const glm::dvec2 weight = weight_of(forces);
        settled_ = smaller(settled_, 0.1 * stiction * manhattan(weight) * seconds_);
        nodes_.push_back({forces, weight, -dot(weight, position), 0.5 * dot(velocity, velocity), own});
        return own;
    }
    void add(const Link& link) {
        links_.push_back(link);
        if (link.is_ball) {
            nodes_[link.first].has_neighbour = nodes_[link.second].has_neighbour = true;
        }
        fastest_wall_ = larger(fastest_wall_, link.least);
    }

    void solve() {
        sort();
        exchange_impulses();
        for (const Number node : queue_) {
            rub(node);
        }
        give_way();
        find_gainers();
        give_way();
        for (Number own = 1; own < nodes_.size(); ++own) {
            if (nodes_[own].energy == 0.0 && is_zero(velocity(own)) && nodes_[own].drive == nobody) {
                let_fall(own);
            }
        }
    }

    [[nodiscard]] const glm::dvec2& velocity(Number node) const { return bodies_[node].velocity; }

    // Whether a ball is still part of the pile. A slow one is, though none has pushed it: it may be held by a ball that
    // gave way late, and set free it would fall on that and wake it, again and again.
    [[nodiscard]] bool keeps(Number node, double gentle) const {
        return nodes_[node].is_pressed ||
               (nodes_[node].has_neighbour && dot(velocity(node), velocity(node)) <= gentle * gentle);
    }

private:
    static constexpr double stiction = 0.02;  // A ball that less than this share of its weight would move stays put.

    struct Body {
        glm::dvec2 velocity{0.0, 0.0};
        double inverse_mass = 0.0;
    };
    struct Node {
        Forces forces{};
        glm::dvec2 weight{0.0, 0.0};
        double height = 0.0;
        double energy = 0.0;  // Of its motion at the start, per unit of mass.
        Number island = 0;    // Leads to one ball that stands for all that press on each other.
        double island_gain = 0.0;
        Number first_side = 0;
        Number end_side = 0;
        Number drive = nobody;  // How many balls lie between it and a moving wall that pushes it.
        int visits = 0;
        bool is_queued = true;
        bool is_thrifty = false;  // It may have no energy but its own.
        bool is_carried = false;  // By friction with a wall that moves.
        bool is_pressed = false;  // By another ball.
        bool has_neighbour = false;
    };
    // A link as one of its balls sees it.
    struct Side {
        glm::dvec2 normal;
        double least;
        double leeway;
        Number other;
        Number link;
    };

    // Queues the balls from the bottom up, and lists each one's links.
    void sort() {
        for (const Link& link : links_) {
            ++nodes_[link.first].end_side;
            nodes_[link.second].end_side += link.second != ground ? 1 : 0;
        }
        Number total = 0;
        queue_.clear();
        for (Number node = 1; node < nodes_.size(); ++node) {
            nodes_[node].first_side = total;
            total += std::exchange(nodes_[node].end_side, total);
            queue_.push_back(node);
        }
        std::sort(queue_.begin(), queue_.end(), [&](Number first, Number second) {
            return std::tie(nodes_[first].height, first) < std::tie(nodes_[second].height, second);
        });
        sides_.resize(total);
        for (Number number = 0; number < links_.size(); ++number) {
            Link& link = links_[number];
            sides_[nodes_[link.first].end_side++] = {link.normal, link.least, link.leeway, link.second, number};
            if (link.second != ground) {
                sides_[nodes_[link.second].end_side++] = {-link.normal, link.least, link.leeway, link.first, number};
                link.share = bodies_[link.first].inverse_mass /
                             (bodies_[link.first].inverse_mass + bodies_[link.second].inverse_mass);
            }
        }
    }

    void exchange_impulses() {
        constexpr int rounds = 6;  // More carry weight deeper, and cost more.
        bool is_settled = false;
        for (int round = 0; round < rounds && !std::exchange(is_settled, true); ++round) {
            for (Link& link : links_) {
                Body& first = bodies_[link.first];
                Body& second = bodies_[link.second];
                const double lack = link.least - dot(link.normal, first.velocity - second.velocity);
                const double change = larger(lack, -link.push);
                link.push += change;
                is_settled &= std::abs(change) <= settled_;
                first.velocity = advanced(first.velocity, link.normal * link.share, change);
                if (link.second != ground) {  // Or each such link would have to wait for the last.
                    second.velocity = advanced(second.velocity, link.normal * (link.share - 1.0), change);
                }
            }
        }
    }

    // Friction and drag come after the pushes, so that they can hold a ball against them.
    void rub(Number own) {
        Node& node = nodes_[own];
        const Forces& forces = node.forces;
        glm::dvec2& velocity = bodies_[own].velocity;
        const Link* floor = nullptr;
        for (Number side = node.first_side; side < node.end_side; ++side) {
            if (const Link& link = links_[sides_[side].link]; link.push > 0.0) {
                node.is_pressed = node.is_pressed || link.is_ball;
                floor = link.grip > (floor != nullptr ? floor->grip : 0.0) ? &link : floor;
            }
        }
        node.is_carried = floor != nullptr && floor->surface != 0.0;
        if (floor != nullptr) {
            const double loss = forces.rolling_friction * floor->grip * seconds_;
            velocity -= left_of(floor->normal) * clamp(cross(floor->normal, velocity) - floor->surface, -loss, loss);
        }
        if (forces.friction > 0.0 || forces.drag > 0.0) {
            velocity = forces.flow +
                       slowed(velocity - forces.flow, forces.friction * seconds_) / (1.0 + forces.drag * seconds_);
        }
    }

    // Only a moving wall, or a ball that is nearer to one, may ask more of a ball than to stand still.
    [[nodiscard]] std::optional<glm::dvec2> fit(Number own, bool heeds_all) {
        Node& node = nodes_[own];
        limits_.clear();
        for (Number number = node.first_side; number < node.end_side; ++number) {
            const Side& side = sides_[number];
            const double least = side.least + dot(side.normal, bodies_[side.other].velocity);
            const Number drive = side.other == ground ? 0 : nodes_[side.other].drive;
            if (least > 0.0 && drive < node.drive) {
                node.drive = drive + 1;
            }
            if (drive < node.drive) {
                limits_.push_back({side.normal, least});
            } else if (heeds_all) {
                limits_.push_back({side.normal, smaller(0.0, least)});
            }
        }
        return nearest_allowed(limits_, bodies_[own].velocity);
    }

    Number island_of(Number node) {
        while (nodes_[node].island != node) {
            node = nodes_[node].island = nodes_[nodes_[node].island].island;
        }
        return node;
    }

    [[nodiscard]] double gain_of(Number own, const glm::dvec2& velocity) const {
        return 0.5 * dot(velocity, velocity) - dot(nodes_[own].weight, velocity) * seconds_ - nodes_[own].energy;
    }

    // A ball may have been pushed by one that then had to give way. That is energy from nowhere, and would keep a pile
    // trembling for ever. Where an island has gained some, its balls are queued again to hand it back.
    void find_gainers() {
        for (const Link& link : links_) {
            if (link.push > 0.0 && link.second != ground) {
                const Number first = island_of(link.first);
                nodes_[first].island = island_of(link.second);
            }
        }
        for (Number own = 1; own < nodes_.size(); ++own) {
            const bool is_fed = nodes_[own].drive != nobody || nodes_[own].is_carried;
            nodes_[island_of(own)].island_gain +=
                is_fed ? -endless * endless : gain_of(own, velocity(own)) / bodies_[own].inverse_mass;
        }
        for (Number own = 1; own < nodes_.size(); ++own) {
            Node& node = nodes_[own];
            node.is_thrifty = nodes_[island_of(own)].island_gain > 0.0;
            if (node.is_thrifty && gain_of(own, velocity(own)) > 0.0) {
                node.is_queued = true;
                queue_.push_back(own);
            }
        }
    }

    // The most of a velocity that a ball's own speed and fall pay for.
    [[nodiscard]] glm::dvec2 affordable(Number own, const glm::dvec2& velocity) const {
        const double square = dot(velocity, velocity);
        const double fall = dot(nodes_[own].weight, velocity) * seconds_;
        return square > 0.0 && gain_of(own, velocity) > 0.0
                   ? velocity * ((fall + math::sqrt(fall * fall + 2.0 * square * nodes_[own].energy)) / square)
                   : velocity;
    }

    void give_way() {
        for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
            give_way(queue_[next]);
        }
        queue_.clear();
    }

    GAMEFEEL_DETAIL_FLATTEN void give_way(Number own) {
        constexpr int max_visits = 8;  // Then it stands still.
        Node& node = nodes_[own];
        node.is_queued = false;
        std::optional<glm::dvec2> velocity = fit(own, true);
        if (velocity && node.is_thrifty) {
            velocity = affordable(own, *velocity);
        }
        if (node.drive != nobody) {
            // Where it is wedged, the way out is far faster than any wall. It sinks in instead, and is moved out later.
            const double most = larger(norm(bodies_[own].velocity), math::sqrt(2.0) * fastest_wall_);
            velocity = velocity && norm(*velocity) <= most ? velocity : fit(own, false);
            if (velocity && norm(*velocity) > most) {
                *velocity *= most / norm(*velocity);
            }
        } else if (velocity && sticks(node, *velocity)) {
            velocity.reset();
        }
        bodies_[own].velocity = ++node.visits < max_visits && velocity ? *velocity : glm::dvec2{0.0, 0.0};
        for (Number number = node.first_side; number < node.end_side; ++number) {
            const Side& side = sides_[number];
            Node& other = nodes_[side.other];
            if (!other.is_queued && other.visits < max_visits &&
                dot(side.normal, bodies_[own].velocity - bodies_[side.other].velocity) < side.least - side.leeway) {
                other.is_queued = true;
                queue_.push_back(side.other);
            }
        }
    }

    // A ball may have been pushed a way that is blocked, while the way down is open. It must not fall asleep so.
    void let_fall(Number own) {
        const Node& node = nodes_[own];
        double grip = 0.0;
        for (Number side = node.first_side; side < node.end_side; ++side) {
            grip = larger(links_[sides_[side].link].grip, grip);
        }
        bodies_[own].velocity = node.forces.pull * seconds_;
        const double loss = (node.forces.friction + node.forces.rolling_friction * grip) * seconds_;
        const glm::dvec2 velocity = slowed(fit(own, true).value_or(glm::dvec2{0.0}), loss);
        bodies_[own].velocity =
            sticks(node, velocity) ? glm::dvec2{0.0} : velocity / (1.0 + node.forces.drag * seconds_);
    }

    [[nodiscard]] bool sticks(const Node& node, const glm::dvec2& velocity) const {
        const glm::dvec2 least = node.weight * (stiction * seconds_);
        return dot(velocity, velocity) < dot(least, least);
    }

    double seconds_ = 0.0;
    double settled_ = 0.0;       // A change of speed that is not worth another round.
    double fastest_wall_ = 0.0;  // The speed at which one pushes.
    std::vector<Body> bodies_;
    std::vector<Node> nodes_;
    std::vector<Link> links_;
    std::vector<Side> sides_;
    std::vector<Limit> limits_;
    std::vector<Number> queue_;
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_PILE_HPP
