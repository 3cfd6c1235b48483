// The promises about hits and frame rates, on generated settings and targets. HOMING_TRIALS=100 makes 100 times as
// many.
#include "homing/flights.hpp"
#include "homing/missile_law.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using homing::Missile3D;

int trials(int usual) {
    const char* factor = std::getenv("HOMING_TRIALS");
    return usual * (factor != nullptr ? std::max(std::stoi(factor), 1) : 1);
}

struct Shot {
    homing::Params params;
    homing::Target3D target;
};

// Any settings, after a target at up to half of the missile's speed.
Shot random_flight(Random& random, homing::Guidance guidance) {
    homing::Params params = random_params(random);
    params.guidance = guidance;
    params.prevent_orbit = random.integer(0, 3) > 0;
    params.seeker_half_angle = random.integer(0, 3) == 0 ? random.between(0.15F, 2.0F) : 4.0F;
    params.up.y = random.integer(0, 3) == 0 ? 1.0F : 0.0F;
    return {params, random_target(random, params, 0.5F)};
}

// With `prevent_orbit`, after one at up to 0.9 of it.
Shot random_shot(Random& random) {
    homing::Params params = random_params(random);
    if (random.chance()) {
        params.seeker_half_angle = random.between(0.15F, 2.0F);
        params.relock = random.chance();
    }
    return {params, random_target(random, params, 0.9F)};
}

// Calls `check` with the first `count` that `make` gives, and with these later ones, which once failed.
template <class Make, class Check>
void for_trials(std::uint32_t seed, int count, std::initializer_list<int> later, Make make, Check check) {
    Random random{seed};
    for (int trial = 0; trial < count || (later.size() > 0 && trial <= std::max(later)); ++trial) {
        const Shot shot = make(random);
        if (trial < count || std::find(later.begin(), later.end(), trial) != later.end()) {
            CAPTURE(trial);
            check(shot.params, shot.target);
        }
    }
}

template <class Missile>
struct FineFlight {
    Missile missile;
    double flown = 0.0;
};

// At 1000 fps.
template <class Missile, class Target>
FineFlight<Missile> fly_finely(const homing::Params& params, const Target& target, int seconds) {
    FineFlight<Missile> flight;
    for (int frame = 0; frame < seconds * 1000 && !flight.missile.hit; ++frame) {
        const auto from = flight.missile.position;
        flight.missile = homing::step(flight.missile, params, after(target, frame / 1000.0), 1.0 / 1000);
        flight.flown += glm::distance(from, flight.missile.position);
    }
    return flight;
}

// The widest gap between 1000 fps and four lower rates, as a share of the distance flown.
template <class Missile, class Target>
double frame_rate_gap(const homing::Params& params, const Target& target, int seconds) {
    const auto [fine, flown] = fly_finely<Missile>(params, target, seconds);
    double gap = 0.0;
    for (const int rate : {24, 30, 60, 144}) {
        gap =
            std::max(gap, glm::distance(fly(Missile{}, params, target, seconds, rate).position, fine.position) / flown);
    }
    return gap;
}

// In 3D, and a flat flight in 2D too.
double frame_rate_gap(const homing::Params& params, const homing::Target3D& target, int seconds = 2) {
    const bool is_flat = target.position.z == 0.0F && params.up == glm::vec3{0.0F};
    return std::max(frame_rate_gap<Missile3D>(params, target, seconds),
                    is_flat ? frame_rate_gap<homing::Missile2D>(params, flat(target), seconds) : 0.0);
}

// The widest gap that it makes to move the target by 0.01% of the distance flown, with no change of frame rate.
double nudged_gap(const homing::Params& params, const homing::Target3D& target) {
    const auto [fine, flown] = fly_finely<Missile3D>(params, target, 2);
    double gap = 0.0;
    for (int way = 0; way < 6; ++way) {
        homing::Target3D nudged = target;
        nudged.position[way / 2] += static_cast<float>(flown * (way % 2 == 0 ? 1e-4 : -1e-4));
        gap = std::max(gap, glm::distance(fly(Missile3D{}, params, nudged, 2.0, 1000).position, fine.position) / flown);
    }
    return gap;
}

}  // namespace

TEST_CASE("with prevent_orbit no target on the grid is missed") {
    Random random{3};
    const int stride = trials(1) > 1 ? 1 : 6;
    for (int setting = 0; setting < 16; ++setting) {
        const homing::Params params{0.0F, scaled((setting & 1) != 0 ? 200 : 10), 3.0F, 1.0F,
                                    turns[(setting & 2) != 0 ? 1 : 0]};
        int misses = 0;
        for (int column = -20; column <= 20; ++column) {
            for (int row = random.integer(0, stride - 1) - 20; row <= 20; row += stride) {
                const homing::Target2D target =
                    target_at(column / 2.0, row / 2.0, random.direction() * ((setting & 4) != 0 ? 3.0F : 0.0F));
                misses += fly(homing::Missile2D{}, params, target, 20.0, (setting & 8) != 0 ? 144 : 24).hit ? 0 : 1;
            }
        }
        CHECK_MESSAGE(misses == 0, "setting ", setting);
    }
}

TEST_CASE("with prevent_orbit, whatever pursuit hits the other laws hit too") {
    int shots = 0;
    int misses = 0;
    const auto fire = [&](homing::Params params, const homing::Target3D& target) {
        if (fly(Missile3D{}, params, target, 20.0, 30).hit) {
            ++shots;
            for (const homing::Guidance guidance : {homing::Guidance::lead, homing::Guidance::proportional}) {
                params.guidance = guidance;
                misses += fly(Missile3D{}, params, target, 60.0, 30).hit ? 0 : 1;
            }
        }
    };
    for_trials(1, trials(600), {4812, 8376, 25353}, random_shot, fire);
    CHECK(shots > trials(540));
    CHECK(misses == 0);
    MESSAGE(shots, " hits of pursuit");

    // The hardest kind: under `limit`, a near miss of an oncoming target loses the lock for good.
    shots = misses = 0;
    const auto head_on = [&](const homing::Params& params, const homing::Target3D& target) {
        if (params.turn == homing::Turn::limit && params.seeker_half_angle < 3.0F &&
            glm::dot(glm::normalize(target.position), glm::normalize(target.velocity)) < -0.75F) {
            fire(params, target);
        }
    };
    for_trials(7, trials(8000), {20679, 40604, 49454, 57291, 70490, 94567, 356837, 569917, 749369}, random_shot,
               head_on);
    CHECK(shots > trials(250));
    CHECK(misses == 0);
    MESSAGE(shots, " more, head on");
}

TEST_CASE("proportional navigation after a target astern is the same at any frame rate") {
    homing::Params params;
    params.guidance = homing::Guidance::proportional;
    CHECK(frame_rate_gap(params, {{-21, 23, 0}, {3, -2, 0}}) < 1e-4);
}

TEST_CASE("every law is within 0.05% at any frame rate") {
    for (const homing::Guidance guidance : laws) {
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        std::vector<double> gaps;
        for_trials(2, trials(100), {}, make, [&](const homing::Params& params, const homing::Target3D& target) {
            gaps.push_back(frame_rate_gap(params, target));
            // Only a flight on a knife's edge may be farther off, such as one that just grazes its target.
            CHECK((gaps.back() < 5e-4 || gaps.back() < 2.0 * nudged_gap(params, target)));
        });
        std::sort(gaps.begin(), gaps.end());
        const auto over = [&](double gap) { return gaps.end() - std::lower_bound(gaps.begin(), gaps.end(), gap); };
        CHECK(over(5e-4) <= trials(100) / 40000);
        CHECK(over(1e-4) <= 1 + trials(100) / 500);
        MESSAGE("of ", gaps.size(), ", over 0.01%: ", over(1e-4), ", over 0.05%: ", over(5e-4), ", median ",
                gaps[gaps.size() / 2] * 100, "%, worst ", gaps.back() * 100, "%");
    }
}

TEST_CASE("a flight that grazes its target forks at one frame rate too") {
    const auto make = [](Random& random) { return random_flight(random, homing::Guidance::pursuit); };
    for_trials(25, 0, {5564}, make, [](const homing::Params& params, const homing::Target3D& target) {
        CHECK(frame_rate_gap(params, target) < 2.0 * nudged_gap(params, target));
    });
}

TEST_CASE("a whole flight that is sure to hit is within 0.01%, though its last sub-steps are longer") {
    for (const homing::Guidance guidance : laws) {
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        for_trials(3, 20, {}, make, [](homing::Params params, const homing::Target3D& target) {
            params.turn = homing::Turn::ease;
            params.prevent_orbit = true;
            CHECK(frame_rate_gap(params, target, 10) < 1e-4);
        });
    }
}

TEST_CASE("each kind of flight in which the law switches is within 0.02%") {
    const auto check = [](homing::Guidance guidance, std::initializer_list<int> list, std::uint32_t seed = 2) {
        CAPTURE(seed);
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        for_trials(seed, 0, list, make, [](const homing::Params& params, const homing::Target3D& target) {
            CHECK(frame_rate_gap(params, target) < 2e-4);
        });
    };
    for (const homing::Guidance guidance : laws) {
        check(guidance, {1039, 2063, 2387, 3541, 4812});  // The target crosses the nose of `limit`.
    }
    check(homing::Guidance::pursuit, {44, 4241});                    // It brakes, in a turn that is not flat.
    check(homing::Guidance::pursuit, {1157});                        // It turns level, for a target straight below.
    check(homing::Guidance::lead, {1679, 2594});                     // The target passes astern.
    check(homing::Guidance::pursuit, {3282});                        // It loses its lock.
    check(homing::Guidance::lead, {1292, 2593, 4998});               // The target gets to the edge of a lead's view.
    check(homing::Guidance::proportional, {996, 1427, 4607});        // Or back to it.
    check(homing::Guidance::lead, {293, 2292});                      // It may lead for a moment only.
    check(homing::Guidance::proportional, {293, 2292, 2727, 4639});  // Or navigate.
    check(homing::Guidance::proportional, {589, 1547, 4233});        // A high gain, close to the target.
    check(homing::Guidance::proportional, {1268});                   // It circles, with the range just not closing.
    check(homing::Guidance::proportional, {453, 2304});              // Head on, it slides along the border to pursuit.

    check(homing::Guidance::pursuit, {16720});                // It brakes ever harder, and loses its lock.
    check(homing::Guidance::pursuit, {14747}, 19);            // The target crosses its nose while it brakes.
    check(homing::Guidance::pursuit, {19840});                // Or only just misses the nose, in 3D.
    check(homing::Guidance::pursuit, {4070}, 13);             // It turns level on the circle through the target.
    check(homing::Guidance::lead, {5960}, 18);                // It holds a lead at the edge of its view.
    check(homing::Guidance::proportional, {8512, 18401});     // It may navigate for less than a sub-step,
    check(homing::Guidance::proportional, {1941}, 12);        // as it turns,
    check(homing::Guidance::proportional, {19981}, 19);       // as it speeds up,
    check(homing::Guidance::proportional, {14747}, 19);       // or as the line of sight swings.
    check(homing::Guidance::proportional, {14965});           // It slides along a border by braking.
    check(homing::Guidance::proportional, {6910}, 15);        // Or by turning level.
    check(homing::Guidance::proportional, {2138, 4798}, 11);  // The ramp lifts the cap off its turn.
    check(homing::Guidance::proportional, {9001});            // A short ramp takes it over a border.
}

TEST_CASE("every law follows its differential equation, with any settings") {
    for (const homing::Guidance guidance : laws) {
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        for_trials(5, trials(4), {}, make, [](const homing::Params& params, const homing::Target3D& target) {
            const support::LawFlight law = support::MissileLaw{params, target}.fly(2.0);
            CHECK(glm::distance(glm::dvec3{fly(Missile3D{}, params, target, 2.0).position}, law.position) <
                  5e-4 * law.flown);
        });
    }
}
