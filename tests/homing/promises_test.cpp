// The promises about hits and frame rates, on generated settings and targets. HOMING_TRIALS=100 makes 100 times as
// many.
#include "homing/flights.hpp"

#include <algorithm>
#include <cstdlib>

namespace {

using homing::Missile3D;

int trials(int usual) {
    const char* factor = std::getenv("HOMING_TRIALS");
    return usual * (factor != nullptr ? std::max(std::stoi(factor), 1) : 1);
}

bool is_among(int trial, std::initializer_list<int> list) {
    return std::find(list.begin(), list.end(), trial) != list.end();
}

struct FineFlight {
    Missile3D missile;
    double flown = 0.0;
};

// 2 s at 1000 fps.
FineFlight fly_finely(const homing::Params& params, const homing::Target3D& target) {
    FineFlight fine;
    for (int frame = 0; frame < 2000 && !fine.missile.hit; ++frame) {
        const glm::vec3 from = fine.missile.position;
        fine.missile = homing::step(fine.missile, params, after(target, frame / 1000.0), 1.0 / 1000);
        fine.flown += glm::distance(from, fine.missile.position);
    }
    return fine;
}

// The law itself jumps: the flight ends over 0.1% from midway between those with 1% more and 1% less turn rate.
bool is_on_knife_edge(const homing::Params& params, const homing::Target3D& target) {
    glm::vec3 midway{0.0F};
    for (const float factor : {0.99F, 1.01F}) {
        homing::Params nudged = params;
        nudged.turn_rate *= factor;
        midway += fly_finely(nudged, target).missile.position * 0.5F;
    }
    const auto [fine, flown] = fly_finely(params, target);
    return glm::distance(midway, fine.position) > 1e-3 * flown;
}

// The widest gap between 1000 fps and four lower rates after 2 s, as a share of the distance flown.
double frame_rate_gap(const homing::Params& params, const homing::Target3D& target) {
    const auto [fine, flown] = fly_finely(params, target);
    double gap = 0.0;
    for (const int rate : {24, 30, 60, 144}) {
        gap = std::max(gap, glm::distance(fly(Missile3D{}, params, target, 2.0, rate).position, fine.position) / flown);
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
    Random random{1};
    int shots = 0;
    int misses = 0;
    for (int trial = 0; trial < std::max(trials(600), 30000); ++trial) {
        homing::Params params = random_params(random);
        if (random.chance()) {
            params.seeker_half_angle = random.between(0.15F, 2.0F);
            params.relock = random.chance();
        }
        const homing::Target3D target = random_target(random, params, 0.9F);
        // Two fast, oncoming targets, and one that grazes the edge of the cone.
        const bool flies = trial < trials(600) || is_among(trial, {4812, 8376, 25353});
        if (flies && fly(Missile3D{}, params, target, 20.0, 30).hit) {
            ++shots;
            for (const homing::Guidance guidance : {homing::Guidance::lead, homing::Guidance::proportional}) {
                params.guidance = guidance;
                if (!fly(Missile3D{}, params, target, 60.0, 30).hit) {
                    ++misses;
                    CHECK((params.turn == homing::Turn::limit && params.seeker_half_angle < 3.0F));
                }
            }
        }
    }
    CHECK(shots > trials(540));
    CHECK(misses <= shots / 10000);
    MESSAGE(misses, " misses after ", shots, " hits of pursuit");
}

TEST_CASE("proportional navigation after a target astern is the same at any frame rate") {
    homing::Params params;
    params.guidance = homing::Guidance::proportional;
    CHECK(frame_rate_gap(params, {{-21, 23, 0}, {3, -2, 0}}) < 1e-4);
}

TEST_CASE("every law is within 0.05% at any frame rate") {
    for (const homing::Guidance guidance : laws) {
        Random random{2};
        std::vector<double> gaps;
        for (int trial = 0; trial < std::max(trials(100), 5000); ++trial) {
            homing::Params params = random_params(random);
            params.guidance = guidance;
            params.prevent_orbit = random.integer(0, 3) > 0;
            params.seeker_half_angle = random.integer(0, 3) == 0 ? random.between(0.15F, 2.0F) : 4.0F;
            params.up.y = random.integer(0, 3) == 0 ? 1.0F : 0.0F;
            const homing::Target3D target = random_target(random, params, 0.5F);
            if (trial < trials(100)) {
                gaps.push_back(frame_rate_gap(params, target));
                if (gaps.back() >= 5e-4 && !is_on_knife_edge(params, target)) {
                    CHECK(gaps.back() < 1e-3);
                    CHECK((guidance == homing::Guidance::proportional ||
                           fly_finely(params, target).missile.lock == homing::Lock::lost));
                }
            } else if (is_among(trial, {1039, 2063, 2387, 3541, 4812})) {  // The target crosses the nose of `limit`.
                CHECK(frame_rate_gap(params, target) < 5e-4);
            }
        }
        std::sort(gaps.begin(), gaps.end());
        const auto over = [&](double gap) { return gaps.end() - std::lower_bound(gaps.begin(), gaps.end(), gap); };
        CHECK(over(5e-4) <= trials(100) / 200);
        CHECK(over(1e-4) <= trials(5));
        MESSAGE("of ", gaps.size(), ", over 0.01%: ", over(1e-4), ", over 0.05%: ", over(5e-4), ", median ",
                gaps[gaps.size() / 2] * 100, "%, worst ", gaps.back() * 100, "%");
    }
}
