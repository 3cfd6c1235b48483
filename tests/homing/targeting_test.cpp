#include "homing/flights.hpp"

#include <gamefeel/homing/targeting.hpp>

#include <algorithm>

namespace {

using homing::Candidate;
using homing::Lock;
using homing::Missile2D;
using Index = std::optional<std::size_t>;

struct Ship : homing::Target2D {
    float heat = 0.0F;
    bool alive = true;
};

// At distances of 10, 5, 13 and 4, and 0, 53, 23 and 180 degrees from +X.
std::vector<Ship> fleet() {
    return {{target_at(10, 0), 3.0F}, {target_at(3, -4), 1.0F}, {target_at(12, 5), 9.0F}, {target_at(-4, 0), 2.0F}};
}

auto hottest_alive(const std::vector<Ship>& ships) {
    return [&ships](const Candidate& candidate) {
        return ships[candidate.index].alive ? std::optional{ships[candidate.index].heat} : std::nullopt;
    };
}

}  // namespace

TEST_CASE("the nearest target within the range and the cone") {
    const std::vector<Ship> ships = fleet();
    const auto within_search = [&](float range, double angle) {
        return homing::choose_target(Missile2D{}, homing::SearchParams{range, degrees(angle)}, ships);
    };
    CHECK(homing::choose_target(Missile2D{}, homing::SearchParams{}, ships) == Index{3});
    CHECK(within_search(support::infinity(), 54) == Index{1});
    CHECK(within_search(FLT_MAX, 53) == Index{0});
    CHECK(within_search(scaled(10), 0) == Index{0});
    CHECK(within_search(scaled(9.99), 53) == Index{});
    CHECK(homing::choose_target(Missile2D{}, homing::SearchParams{}, std::vector<Ship>{}) == Index{});
    CHECK(homing::choose_target(Missile2D{}, homing::SearchParams{}, ships, [](const Candidate&) { return 1; }) ==
          Index{0});
    CHECK(homing::choose_target(Missile2D{{0, 0}, {0, 0}}, homing::SearchParams{FLT_MAX, 0.0F}, ships) == Index{3});
}

TEST_CASE("the choice is that of a plain search, and the score is shown true figures") {
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        const homing::Missile3D missile{random.in_cube(scaled(5)), random.in_cube(3.0F)};
        const homing::SearchParams search{scaled(random.between(5.0F, 15.0F)), random.between(0.3F, 3.0F)};
        std::array<homing::Target3D, 9> targets{};
        std::array<double, 9> angles{};
        Index expected;
        for (std::size_t index = 0; index < targets.size(); ++index) {
            targets[index].position = random.in_cube(scaled(10));
            const glm::dvec3 offset{targets[index].position - missile.position};
            angles[index] = std::acos(glm::dot(glm::normalize(offset), glm::normalize(glm::dvec3{missile.forward})));
            if (glm::length(offset) <= search.range && angles[index] <= search.half_angle &&
                (!expected || angles[index] < angles[*expected])) {
                expected = index;
            }
        }
        const auto straightest = [&](const Candidate& candidate) {
            CHECK(within(candidate.distance, glm::distance(targets[candidate.index].position, missile.position),
                         scaled(1e-5)));
            CHECK(within(candidate.angle, angles[candidate.index], 1e-5));
            return -candidate.angle;
        };
        CHECK(homing::choose_target(missile, search, targets, straightest) == expected);
        CHECK(homing::retarget(homing::Chaser3D{missile}, search, targets, straightest).target_index == expected);
    }
}

TEST_CASE("a salvo is shared evenly, best targets first") {
    std::vector<Ship> ships = fleet();
    std::vector<Missile2D> salvo(6);
    CHECK(homing::assign_targets(salvo, homing::SearchParams{}, ships) == std::vector<Index>{3, 1, 0, 2, 3, 1});
    CHECK(homing::assign_targets(salvo, homing::SearchParams{scaled(11), 1.0F}, ships) ==
          std::vector<Index>{1, 0, 1, 0, 1, 0});
    ships[0].alive = false;
    salvo[1].hit = true;
    CHECK(homing::assign_targets(salvo, homing::SearchParams{}, ships, hottest_alive(ships)) ==
          std::vector<Index>{2, {}, 3, 1, 2, 3});
    const auto one_each = [](const Candidate& candidate) {
        return candidate.missile_count < 1 ? std::optional{0.0} : std::nullopt;
    };
    CHECK(homing::assign_targets(salvo, homing::SearchParams{}, ships, one_each) ==
          std::vector<Index>{0, {}, 1, 2, 3, {}});
    salvo = {Missile2D{scaled(12, 6)}, Missile2D{scaled(3, -5)}};
    CHECK(homing::assign_targets(salvo, homing::SearchParams{}, ships) == std::vector<Index>{2, 1});
    const std::vector<homing::Chaser> chasers{{salvo[0], 0}, {salvo[1], 0}};
    CHECK(homing::assign_targets(chasers, homing::SearchParams{}, ships) == std::vector<Index>{2, 1});
}

TEST_CASE("a chase goes on until the target dies or goes") {
    std::vector<Ship> ships = fleet();
    homing::Chaser chaser{{{0, 0}, {1, 0}, 0.0, false, Lock::locked}, 1};
    const auto next = [&](const homing::SearchParams& search = {}) {
        return homing::retarget(chaser, search, ships, hottest_alive(ships));
    };
    CHECK(next().target_index == Index{1});
    CHECK(next().missile.lock == Lock::locked);
    CHECK(next({0.0F, 0.0F}).target_index == Index{1});
    ships[1].alive = false;
    CHECK(next().target_index == Index{2});
    CHECK(next().missile.lock == Lock::searching);
    CHECK(next({scaled(11)}).target_index == Index{0});
    CHECK(next({0.0F}).target_index == Index{});
    chaser.target_index = ships.size();
    CHECK(next().target_index == Index{2});
    chaser.missile.hit = true;
    CHECK(next().target_index == chaser.target_index);
}

TEST_CASE("a rival steals the missile only by more than the margin") {
    const std::vector<Ship> ships = fleet();
    const auto with_margin = [&](float margin) {
        return homing::retarget(homing::Chaser{{}, 0}, homing::SearchParams{FLT_MAX, 4.0F, margin}, ships,
                                hottest_alive(ships))
            .target_index;
    };
    CHECK(with_margin(5.9F) == Index{2});
    CHECK(with_margin(6.0F) == Index{0});
    CHECK(with_margin(support::infinity()) == Index{0});
}

TEST_CASE("a missile that has lost its lock for good hits a new target, and not the old one") {
    homing::Params params = without_ramp(10, 3.0F);
    params.seeker_half_angle = 0.5F;
    params.relock = false;
    std::vector<homing::Target2D> targets{target_at(5, 2)};
    homing::Chaser chaser{{{0, 0}, {1, 0}, 0.0, false, Lock::lost}, 0};
    CHECK(homing::retarget(chaser, homing::SearchParams{}, targets).target_index == Index{0});
    CHECK(homing::retarget(chaser, homing::SearchParams{}, targets).missile.lock == Lock::lost);
    targets.push_back(target_at(20, -5));
    chaser = homing::retarget(chaser, homing::SearchParams{}, targets);
    CHECK(chaser.target_index == Index{1});
    CHECK(fly(chaser.missile, params, targets[1], 5.0).hit);
}

TEST_CASE("bad input to targeting is named, and a bad target or score spoils no other") {
    std::vector<Ship> ships = fleet();
    CHECK(homing::choose_target(Missile2D{}, homing::SearchParams{-1.0F}, ships) == Index{});
    CHECK(reported("range"));
    CHECK(homing::assign_targets(std::array<Missile2D, 1>{}, homing::SearchParams{1.0F, -1.0F}, ships)[0] == Index{});
    CHECK(reported("half_angle"));
    CHECK(homing::retarget(homing::Chaser{{}, 9}, homing::SearchParams{1.0F, 1.0F, -1.0F}, ships).target_index ==
          Index{9});
    CHECK(reported("switch_margin"));
    CHECK(homing::choose_target(homing::Missile3D{glm::vec3{not_a_number()}}, homing::SearchParams{},
                                std::array<homing::Target3D, 1>{}) == Index{});
    CHECK(reported("missile"));
    ships[0].heat = not_a_number();
    CHECK(homing::choose_target(Missile2D{}, homing::SearchParams{}, ships, hottest_alive(ships)) == Index{2});
    CHECK(reported("score"));
    ships[3].position.x = not_a_number();
    CHECK(homing::retarget(homing::Chaser{{}, 3}, homing::SearchParams{}, ships).target_index == Index{1});
    CHECK(reported("target"));
}
