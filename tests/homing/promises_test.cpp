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

// The widest gap between 1000 fps and four lower rates, as a fraction of the distance flown.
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

enum class Course { straight, circle, weave, whole_pixels };

// A target that starts as the shot's does. The game reports its velocity as a frame's move over dt.
struct Quarry {
    homing::Target3D start;
    Course course;
    double turn_rate;  // Radians per second.
    double pixel;      // The size of one.
    bool lags;         // The move is that of the last frame, not of the next.

    [[nodiscard]] glm::dvec3 at(double time) const {
        const glm::dvec3 ahead{start.velocity};
        const glm::dvec3 aside = glm::normalize(glm::cross({0.0, 0.0, 1.0}, ahead)) * glm::length(ahead);
        const double angle = turn_rate * time;
        const glm::dvec3 place =
            glm::dvec3{start.position} +
            (course == Course::circle  ? (ahead * std::sin(angle) + aside * (1 - std::cos(angle))) / turn_rate
             : course == Course::weave ? (ahead * time + aside * (std::sin(angle) / turn_rate)) * 0.7
                                       : ahead * time);
        return course == Course::whole_pixels ? glm::round(place / pixel) * pixel : place;
    }

    [[nodiscard]] Missile3D chased_by(const homing::Params& params, int seconds, int rate) const {
        Missile3D missile;
        const double dt = 1.0 / rate;
        for (int frame = 0; frame < seconds * rate && !missile.hit; ++frame) {
            const double from = (frame - (lags ? 1 : 0)) * dt;
            const homing::Target3D target{glm::vec3{at(frame * dt)}, glm::vec3{(at(from + dt) - at(from)) / dt},
                                          start.radius};
            missile = homing::step(missile, params, target, dt);
        }
        return missile;
    }
};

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

TEST_CASE("they also hit the targets that circle, weave or move on whole pixels") {
    for (const Course course : {Course::circle, Course::weave, Course::whole_pixels}) {
        // By `turn`, and then by whether there is a cone.
        std::array<std::array<int, 2>, 2> shots{};
        std::array<std::array<int, 2>, 2> misses{};
        Random random{9};
        for (int trial = 0; trial < trials(2000); ++trial) {
            auto [params, target] = random_shot(random);
            const double pixel = params.max_speed / 600.0;
            target.radius = course == Course::whole_pixels ? static_cast<float>(pixel) * random.between(3.0F, 10.0F)
                                                           : target.radius;
            const Quarry quarry{target, course, random.between(0.3F, 5.0F), pixel, random.chance()};
            const int rate = random.chance() ? 60 : 144;
            const std::size_t turn = params.turn == homing::Turn::ease ? 0 : 1;
            const std::size_t cone = params.seeker_half_angle < 3.0F ? 1 : 0;
            for (std::size_t law = 1; law < 3 && (law > 1 || quarry.chased_by(params, 20, rate).hit); ++law) {
                params.guidance = laws.at(law);
                ++shots.at(turn).at(cone);
                misses.at(turn).at(cone) += quarry.chased_by(params, 60, rate).hit ? 0 : 1;
            }
        }
        MESSAGE("course ", static_cast<int>(course), ": ease misses ", misses[0][0] + misses[0][1], " of ",
                shots[0][0] + shots[0][1], ", limit ", misses[1][0], " of ", shots[1][0], ", and with a cone ",
                misses[1][1], " of ", shots[1][1]);
        CHECK(shots[0][0] + shots[0][1] > trials(1600));
        CHECK(misses[0][0] + misses[0][1] == 0);
        // `limit` cannot follow every swerve, so pursuit itself hits some of these by chance.
        CHECK(misses[1][0] <= (course == Course::whole_pixels ? 0 : shots[1][0] / 100));
        CHECK(misses[1][1] <= shots[1][1] / 20);
    }
}

TEST_CASE("lead does not circle with a target that circles") {
    homing::Params params;
    params.max_speed = 20.0F;
    params.guidance = homing::Guidance::lead;
    CHECK(Quarry{{{0, 4, 0}, {15, 0, 0}, 0.5F}, Course::circle, 2.0, 1.0, false}.chased_by(params, 4, 60).hit);
}

TEST_CASE("a missile that brakes does not trail a target that moves on whole pixels") {
    homing::Params params;
    params.max_speed = 600.0F;
    params.turn = homing::Turn::limit;
    for (const bool lags : {false, true}) {
        const Missile3D missile =
            Quarry{{{500, 0, 0}, {150, 100, 0}}, Course::whole_pixels, 1.0, 1.0, lags}.chased_by(params, 10, 144);
        CHECK(missile.hit);
        CHECK(within(missile.age, 2.0, 0.25));
    }
}

TEST_CASE("the line of sight to a still target never swings a full circle") {
    Random random{10};
    double widest = 0.0;
    for (int trial = 0; trial < trials(1500); ++trial) {
        homing::Params params = random_params(random);
        params.turn = homing::Turn::ease;
        params.guidance = laws.at(random.bits() % 3);
        params.turn_rate = std::pow(10.0F, random.between(-1.0F, 1.0F));
        const homing::Target2D target{random.direction() * std::pow(10.0F, random.between(0.0F, 2.0F))};
        homing::Missile2D missile;
        double swing = 0.0;
        for (int frame = 0; frame < 60 * 200 && !missile.hit; ++frame) {
            const glm::vec2 from = target.position - missile.position;
            missile = homing::step(missile, params, target, 1.0 / 60);
            const glm::vec2 to = target.position - missile.position;
            swing += std::atan2(std::abs(from.x * to.y - from.y * to.x), glm::dot(from, to));
        }
        CHECK(missile.hit);
        widest = std::max(widest, swing);
    }
    CHECK(widest < degrees(360));
    MESSAGE("widest swing: ", widest / degrees(1), " degrees");
}

TEST_CASE("proportional navigation after a target astern is the same at any frame rate") {
    homing::Params params;
    params.guidance = homing::Guidance::proportional;
    CHECK(frame_rate_gap(params, {{-21, 23, 0}, {3, -2, 0}}) < 2e-5);
}

TEST_CASE("999 in 1,000 flights are the same at any frame rate, to 0.002% of the way flown") {
    for (const homing::Guidance guidance : laws) {
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        std::vector<double> gaps;
        for_trials(2, trials(300), {}, make, [&](const homing::Params& params, const homing::Target3D& target) {
            gaps.push_back(frame_rate_gap(params, target));
        });
        std::sort(gaps.begin(), gaps.end());
        const auto over = gaps.end() - std::lower_bound(gaps.begin(), gaps.end(), 2e-5);
        CHECK(over <= trials(300) / 1000);
        MESSAGE(over, " of ", gaps.size(), " are over; the worst is ", gaps.back() * 100, "%");
    }
}

// A decision is held for up to 1/30 s, so a law switches that much later than in the equation. Proportional navigation
// keeps the heading that this leaves it with.
TEST_CASE("every law follows its differential equation") {
    for (const homing::Guidance guidance : laws) {
        const auto make = [&](Random& random) { return random_flight(random, guidance); };
        std::vector<double> errors;
        for_trials(5, trials(60), {}, make, [&](homing::Params params, const homing::Target3D& target) {
            params.seeker_half_angle = 4.0F;
            const support::LawFlight law = support::MissileLaw{params, target, 5e-4}.fly(2.0);
            errors.push_back(glm::distance(glm::dvec3{fly(Missile3D{}, params, target, 2.0).position}, law.position) /
                             law.flown);
        });
        std::sort(errors.begin(), errors.end());
        const double median = errors[errors.size() / 2];
        const double ninth_decile = errors[errors.size() * 9 / 10];
        CHECK(median < (guidance == homing::Guidance::proportional ? 2e-3 : 3e-4));
        CHECK(ninth_decile < (guidance == homing::Guidance::proportional ? 4e-2 : 5e-3));
        MESSAGE("median ", median * 100, "%, 9 in 10 within ", ninth_decile * 100, "%");
    }
}
