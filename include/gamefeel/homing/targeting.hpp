// gamefeel/homing/targeting.hpp: chooses a target among many, spreads a salvo over several, and retargets.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../homing.hpp.
//
// ```cpp
// namespace gf = gamefeel;
// struct Ship : gf::homing::Target {
//     bool alive = true;
// };
//
// void update(gf::homing::Chaser& chaser, const std::vector<Ship>& ships, double dt) {
//     const auto nearest_alive = [&](const gf::homing::Candidate& candidate) {
//         return ships[candidate.index].alive ? std::optional{-candidate.distance} : std::nullopt;
//     };
//     chaser = gf::homing::retarget(chaser, gf::homing::SearchParams{}, ships, nearest_alive);
//     const gf::homing::Params params;
//     const std::optional<std::size_t> index = chaser.target_index;
//     chaser.missile = index ? gf::homing::step(chaser.missile, params, ships[*index], dt)
//                            : gf::homing::step(chaser.missile, params, dt);
// }
// ```
//
// `targets` and `missiles` are anything with `std::size` and `[]`, of the library's types or of your own that are
// derived from them. A bad target is skipped.
//
// `score(candidate)` returns a number, or a `std::optional` of one that is empty to rule a target out. The highest
// wins, and of equals the first. One that is not finite is bad input, and rules its target out.
#ifndef GAMEFEEL_HOMING_TARGETING_HPP
#define GAMEFEEL_HOMING_TARGETING_HPP

#include "../homing.hpp"

#if GAMEFEEL_HOMING_VERSION != 10200
#error "homing/targeting.hpp needs the homing.hpp of its own release"
#endif

#include <cstddef>
#include <optional>
#include <vector>

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::homing {

/// Which targets a missile may pick. Infinity is no limit too.
struct SearchParams {
    float range = FLT_MAX;           ///< To a target's centre.
    float half_angle = 3.14159274F;  ///< Radians from the nose. Keep it within `Params::seeker_half_angle`.
    /// For `retarget`: a rival that scores over this much more steals the missile, as a decoy does. FLT_MAX is never.
    float switch_margin = FLT_MAX;
};

/// A target, as `score` is shown it.
struct Candidate {
    std::size_t index = 0;          ///< In `targets`.
    float distance = 0.0F;          ///< To its centre.
    float angle = 0.0F;             ///< Radians from the nose; 0 if the distance or `forward` is zero.
    std::size_t missile_count = 0;  ///< How many `assign_targets` has given it so far.
};

/// The score that is used if you give none.
struct Nearest {
    [[nodiscard]] float operator()(const Candidate& candidate) const;
};

/// A missile, and the index of its target.
struct Chaser2D {
    Missile2D missile{};
    std::optional<std::size_t> target_index{};
};

/// As `Chaser2D`.
struct Chaser3D {
    Missile3D missile{};
    std::optional<std::size_t> target_index{};
};

using Chaser = Chaser2D;

/// nullptr, or what is wrong with the settings.
[[nodiscard]] inline const char* why_invalid(const SearchParams& search);

/// The index of the best target within the search. Nothing if there is none, or after bad input.
template <class Targets, class Score = Nearest>
[[nodiscard]] std::optional<std::size_t> choose_target(const Missile2D& missile, const SearchParams& search,
                                                       const Targets& targets, Score&& score = {});
template <class Targets, class Score = Nearest>
[[nodiscard]] std::optional<std::size_t> choose_target(const Missile3D& missile, const SearchParams& search,
                                                       const Targets& targets, Score&& score = {});

/// A target for each missile. In their order, each takes the best of those within its search that have the fewest
/// missiles so far. One that has hit gets none. `missiles` may be chasers too; the targets that they have do not count.
template <class Missiles, class Targets, class Score = Nearest>
[[nodiscard]] std::vector<std::optional<std::size_t>> assign_targets(const Missiles& missiles,
                                                                     const SearchParams& search, const Targets& targets,
                                                                     Score&& score = {});

/// Call it before each step. It chooses anew if there is no target, if `score` rules the target out, or if its index is
/// past the end. A target whose lock is lost gives way to any other; with no other, it is kept. Leaving the search does
/// not end a chase. A change of target sets `lock` to `searching`. Nothing changes after a hit or bad input.
template <class Targets, class Score = Nearest>
[[nodiscard]] Chaser2D retarget(const Chaser2D& chaser, const SearchParams& search, const Targets& targets,
                                Score&& score = {});
template <class Targets, class Score = Nearest>
[[nodiscard]] Chaser3D retarget(const Chaser3D& chaser, const SearchParams& search, const Targets& targets,
                                Score&& score = {});

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// >>> limits: the same in every header that has them.
// Turns infinity, and FLT_MAX saved with six digits, into FLT_MAX, which means no limit. NaN passes through.
inline float finite_limit(float limit) {
    const auto bits = bits_of<std::uint32_t>(limit);
    const std::uint32_t magnitude = bits & 0x7FFFFFFFU;
    const bool is_none = magnitude >= 0x7F7FFFEEU && magnitude <= 0x7F800000U;  // From 3.40282e38 to infinity.
    constexpr float largest = 0x1.fffffep127F;
    return is_none ? (bits == magnitude ? largest : -largest) : limit;
}
// <<< limits

struct Choice {
    Candidate candidate;
    double score;
};

// Nothing for a bad target.
template <class AnyMissile>
std::optional<Candidate> candidate_of(const AnyMissile& missile, const TargetFor<AnyMissile>& target,
                                      std::size_t index) {
    if (!accept_target(target)) {
        return std::nullopt;
    }
    const auto offset = wide(target.position) - wide(missile.position);
    const auto forward = unit(wide(missile.forward));
    const double angle = squared(forward) > 0.0 ? bearing_of(offset, forward).angle() : 0.0;
    return Candidate{index, static_cast<float>(smaller(math::length(offset), wide(FLT_MAX))),
                     static_cast<float>(angle)};
}

template <class Score>
std::optional<Choice> scored(const Candidate& candidate, Score& score) {
    constexpr bool is_score = std::is_invocable_r_v<std::optional<double>, Score&, const Candidate&>;
    static_assert(is_score, "homing: score must take a Candidate, and return a number or a std::optional of one");
    std::optional<double> value;
    if constexpr (is_score) {
        value = std::optional<double>{score(candidate)};
    }
    if (!value || !expect(is_finite(*value), "homing: a score is not finite")) {
        return std::nullopt;
    }
    return Choice{candidate, *value};
}

// `loads` is null, or the number of missiles that each target has.
template <class AnyMissile, class Targets, class Score>
std::optional<Choice> best_choice(const AnyMissile& missile, const SearchParams& search, const Targets& targets,
                                  Score& score, std::optional<std::size_t> except = {},
                                  const std::size_t* loads = nullptr) {
    std::optional<Choice> best;
    for (std::size_t index = 0; index < std::size(targets); ++index) {
        std::optional<Candidate> candidate = candidate_of(missile, targets[index], index);
        if (!candidate || index == except || candidate->distance > finite_limit(search.range) ||
            (candidate->angle > search.half_angle && !is_all_round(search.half_angle))) {
            continue;
        }
        candidate->missile_count = loads != nullptr ? loads[index] : 0;
        const std::optional<Choice> choice = scored(*candidate, score);
        if (choice && (!best || candidate->missile_count < best->candidate.missile_count ||
                       (candidate->missile_count == best->candidate.missile_count && choice->score > best->score))) {
            best = choice;
        }
    }
    return best;
}

inline std::optional<std::size_t> index_of(const std::optional<Choice>& choice) {
    return choice ? std::optional{choice->candidate.index} : std::nullopt;
}

inline const Missile2D& missile_of(const Missile2D& missile) { return missile; }
inline const Missile3D& missile_of(const Missile3D& missile) { return missile; }
inline const Missile2D& missile_of(const Chaser2D& chaser) { return chaser.missile; }
inline const Missile3D& missile_of(const Chaser3D& chaser) { return chaser.missile; }

template <class AnyMissile>
bool accept_search(const AnyMissile& missile, const SearchParams& search) {
    return accept(homing::why_invalid(search)) && accept_missile(missile);
}

template <class AnyChaser, class Targets, class Score>
AnyChaser retarget(AnyChaser chaser, const SearchParams& search, const Targets& targets, Score& score) {
    if (!accept_search(chaser.missile, search) || chaser.missile.hit) {
        return chaser;
    }
    std::optional<Choice> choice;
    if (chaser.target_index && *chaser.target_index < std::size(targets)) {
        const std::optional<Candidate> held =
            candidate_of(chaser.missile, targets[*chaser.target_index], *chaser.target_index);
        choice = held ? scored(*held, score) : std::nullopt;
    }
    const bool takes_any = !choice || chaser.missile.lock == Lock::lost;
    if (takes_any || finite_limit(search.switch_margin) < FLT_MAX) {
        const std::optional<Choice> rival = best_choice(chaser.missile, search, targets, score, chaser.target_index);
        if (rival && (takes_any || rival->score > choice->score + wide(search.switch_margin))) {
            choice = rival;
        }
    }
    if (index_of(choice) != chaser.target_index) {
        chaser.target_index = index_of(choice);
        chaser.missile.lock = Lock::searching;
    }
    return chaser;
}

}  // namespace detail

inline float Nearest::operator()(const Candidate& candidate) const { return -candidate.distance; }

inline const char* why_invalid(const SearchParams& search) {
    using namespace detail;
    return !is_non_negative(finite_limit(search.range))           ? "homing: range must be 0 or more"
           : !is_non_negative(finite_limit(search.half_angle))    ? "homing: half_angle must be 0 or more"
           : is_degrees(search.half_angle)                        ? "homing: half_angle is radians, not degrees"
           : !is_non_negative(finite_limit(search.switch_margin)) ? "homing: switch_margin must be 0 or more"
                                                                  : nullptr;
}

template <class Targets, class Score>
std::optional<std::size_t> choose_target(const Missile2D& missile, const SearchParams& search, const Targets& targets,
                                         Score&& score) {
    return detail::accept_search(missile, search)
               ? detail::index_of(detail::best_choice(missile, search, targets, score))
               : std::nullopt;
}
template <class Targets, class Score>
std::optional<std::size_t> choose_target(const Missile3D& missile, const SearchParams& search, const Targets& targets,
                                         Score&& score) {
    return detail::accept_search(missile, search)
               ? detail::index_of(detail::best_choice(missile, search, targets, score))
               : std::nullopt;
}

template <class Missiles, class Targets, class Score>
std::vector<std::optional<std::size_t>> assign_targets(const Missiles& missiles, const SearchParams& search,
                                                       const Targets& targets, Score&& score) {
    std::vector<std::optional<std::size_t>> chosen(std::size(missiles));
    std::vector<std::size_t> loads(std::size(targets));
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const auto missile = detail::missile_of(missiles[index]);
        if (detail::accept_search(missile, search) && !missile.hit) {
            chosen[index] = detail::index_of(detail::best_choice(missile, search, targets, score, {}, loads.data()));
        }
        if (chosen[index]) {
            ++loads[*chosen[index]];
        }
    }
    return chosen;
}

template <class Targets, class Score>
Chaser2D retarget(const Chaser2D& chaser, const SearchParams& search, const Targets& targets, Score&& score) {
    return detail::retarget(chaser, search, targets, score);
}
template <class Targets, class Score>
Chaser3D retarget(const Chaser3D& chaser, const SearchParams& search, const Targets& targets, Score&& score) {
    return detail::retarget(chaser, search, targets, score);
}

}  // namespace gamefeel::homing
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_HOMING_TARGETING_HPP
