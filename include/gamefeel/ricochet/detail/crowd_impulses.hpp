// gamefeel/ricochet/detail/crowd_impulses.hpp: sequential impulses between smooth balls, for together.hpp.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// This is projected Gauss-Seidel, as in Catto's "Iterative Dynamics with Temporal Coherence". Every impulse between two
// balls is equal and opposite, so their momentum is kept however few rounds are made.
#ifndef GAMEFEEL_RICOCHET_DETAIL_CROWD_IMPULSES_HPP
#define GAMEFEEL_RICOCHET_DETAIL_CROWD_IMPULSES_HPP

#include "crowd_pairs.hpp"

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::ricochet::detail::crowd {

struct Particle {
    glm::dvec2 velocity;
    double inverse_mass;  // 0 for the ground, which stands for all walls.
};

// dot(normal, first's velocity - second's) is to be `least` or more.
struct Constraint {
    Number first;
    Number second;
    glm::dvec2 normal;
    double least = 0.0;
    double mass = 0.0;  // The reduced mass of the two.
    double impulse = 0.0;
};

struct Impulses {
    std::vector<Particle> particles;
    std::vector<Constraint> constraints;

    [[nodiscard]] double reduced_mass(const Constraint& constraint) const {
        return 1.0 / (particles[constraint.first].inverse_mass + particles[constraint.second].inverse_mass);
    }
    // The speed by which a constraint is broken.
    [[nodiscard]] double shortfall(const Constraint& constraint) const {
        return constraint.least -
               dot(constraint.normal, particles[constraint.first].velocity - particles[constraint.second].velocity);
    }

    void apply(Constraint& constraint, double impulse) {
        Particle& first = particles[constraint.first];
        Particle& second = particles[constraint.second];
        constraint.impulse += impulse;
        first.velocity = advanced(first.velocity, constraint.normal, impulse * first.inverse_mass);
        second.velocity = advanced(second.velocity, constraint.normal, -impulse * second.inverse_mass);
    }

    // One round, which mends each constraint in turn. An impulse may be taken back, but never pulls. Gives whether any
    // changed a speed by more than `tolerance`.
    bool relax(double tolerance, double over_relaxation = 1.0) {
        bool has_changed = false;
        // Neighbours in the list often share a ball, and each would wait for the last. So it is taken in four strands.
        const std::size_t stride = (constraints.size() + 3) / 4;
        for (std::size_t first = 0; first < stride; ++first) {
            for (std::size_t number = first; number < constraints.size(); number += stride) {
                Constraint& constraint = constraints[number];
                const double change =
                    larger(shortfall(constraint) * (constraint.mass * over_relaxation), -constraint.impulse);
                has_changed |= std::abs(change) > tolerance * constraint.mass;
                apply(constraint, change);
            }
        }
        return has_changed;
    }
};

}  // namespace gamefeel::ricochet::detail::crowd
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_RICOCHET_DETAIL_CROWD_IMPULSES_HPP
