#include "homing/flights.hpp"

#include <gamefeel/homing/batch.hpp>

#include <algorithm>

namespace {

template <class Missile>
bool same(const Missile& first, const Missile& second) {
    return first.position == second.position && first.forward == second.forward && first.age == second.age &&
           first.hit == second.hit && first.lock == second.lock && first.throttle == second.throttle &&
           first.step_limit_reached == second.step_limit_reached && first.launcher_velocity == second.launcher_velocity;
}

// Any settings, and missiles in any state, near their targets and far.
template <class Missile, class Target>
struct Swarm {
    homing::Params params;
    std::vector<Missile> missiles;
    std::vector<Target> targets;

    Swarm(Random& random, std::size_t count, bool one_target) : params(random_params(random)) {
        using Point = decltype(Missile::position);
        const auto now_and_then = [&](float value, float otherwise) {
            return random.integer(0, 3) == 0 ? value : otherwise;
        };
        const auto point = [&](float size) { return Point{random.in_cube(size)}; };
        params.guidance = laws.at(random.bits() % 3);
        params.prevent_orbit = random.chance();
        params.homing_start_age = now_and_then(0.3F, 0.0F);
        params.homing_end_age = now_and_then(1.5F, support::infinity());
        params.seeker_half_angle = now_and_then(random.between(0.2F, 2.5F), 4.0F);
        params.relock = random.chance();
        params.arming_age = now_and_then(0.7F, 0.0F);
        params.up.y = now_and_then(1.0F, 0.0F);
        for (std::size_t index = 0; index <= count; ++index) {
            targets.push_back(one_target && index > 0
                                  ? targets[0]
                                  : Target{point(scaled(2)), point(scaled(3)), scaled(random.between(0.0F, 1.0F))});
        }
        for (std::size_t index = 0; index < count; ++index) {
            const Point way = glm::normalize(point(1.0F));
            const std::array<Point, 3> headings{point(2.0F), way, -way};
            missiles.push_back({targets[index].position + way * scaled(random.between(0.0F, 20.0F)),
                                headings.at(random.bits() % 3), random.between(0.0F, 2.0F), index % 17 == 3,
                                static_cast<homing::Lock>(random.integer(0, 2)), random.chance(), 0.5F,
                                point(now_and_then(scaled(3), 0.0F))});
        }
    }

    [[nodiscard]] std::vector<Missile> after_each(double dt) const {
        std::vector<Missile> result = missiles;
        homing::step_each(result.data(), result.size(), params, targets.data(), dt);
        return result;
    }
};

template <class Missile, class Target>
void check_against_single_steps() {
    Random random{1};
    for (std::size_t count = 0; count < 200; ++count) {
        const bool one_target = random.chance();
        const Swarm<Missile, Target> swarm{random, count, one_target};
        const double dt = 1.0 / support::frame_rates.at(random.bits() % 6);
        std::vector<Missile> batch = one_target ? swarm.missiles : swarm.after_each(dt);
        if (one_target) {
            homing::step_all(batch.data(), count, swarm.params, swarm.targets[0], dt);
        }
        for (std::size_t index = 0; index < count; ++index) {
            const Missile single = homing::step(swarm.missiles[index], swarm.params, swarm.targets[index], dt);
            // Fused multiply-add and -ffast-math may round the two copies of the code differently.
            CHECK(within(batch[index].position, single.position, scaled(4e-6)));
            CHECK(within(batch[index].forward, single.forward, 2e-7));
            CHECK(within(batch[index].age, single.age, 1e-9));
            CHECK(within(batch[index].throttle, single.throttle, 2e-7));
            CHECK((batch[index].hit == single.hit && batch[index].lock == single.lock &&
                   batch[index].step_limit_reached == single.step_limit_reached &&
                   batch[index].launcher_velocity == single.launcher_velocity));
        }
    }
}

template <class Missile, class Target>
void check_independence() {
    Random random{2};
    for (int trial = 0; trial < 40; ++trial) {
        const Swarm<Missile, Target> swarm{random, 150, false};
        const double dt = 1.0 / support::frame_rates.at(random.bits() % 6);
        const std::vector<Missile> together = swarm.after_each(dt);
        for (std::size_t index = 0; index < together.size(); ++index) {
            Missile alone = swarm.missiles[index];
            homing::step_all(&alone, 1, swarm.params, swarm.targets[index], dt);
#ifdef __FAST_MATH__  // The compiler may then order the sums of each branch in its own way.
            CHECK(within(alone.position, together[index].position, scaled(1e-5)));
            CHECK(within(alone.forward, together[index].forward, 1e-5));
#else
            CHECK(same(alone, together[index]));
#endif
        }
    }
}

using Swarm2D = Swarm<homing::Missile2D, homing::Target2D>;

}  // namespace

TEST_CASE("a batch agrees with single steps, for any count and any settings") {
    check_against_single_steps<homing::Missile2D, homing::Target2D>();
    check_against_single_steps<homing::Missile3D, homing::Target3D>();
}

TEST_CASE("and in the frame in which a missile is armed") {
    homing::Params params = without_ramp(8, 3.5F, homing::Turn::ease);
    params.arming_age = 0.7F;
    const homing::Target2D target = target_at(-10, 10);
    const homing::Missile2D start{{0, 0}, {1, 0}, 0.692};
    homing::Missile2D missile = start;
    homing::step_all(&missile, 1, params, target, 1.0 / 60);
    CHECK(within(missile.position, homing::step(start, params, target, 1.0 / 60).position, scaled(1e-6)));
}

TEST_CASE("no missile changes a bit of another, and nor does its place") {
    check_independence<homing::Missile2D, homing::Target2D>();
    check_independence<homing::Missile3D, homing::Target3D>();
}

TEST_CASE("pointers to derived types are stepped by their own size") {
    struct Tag {
        double tag = 7.0;
    };
    struct Rocket : Tag, homing::Missile2D {
        int damage = 5;
    };
    struct Ship : Tag, homing::Target2D {};
    Random random{3};
    const Swarm2D swarm{random, 21, false};
    std::vector<Rocket> rockets;
    std::vector<Ship> ships;
    for (std::size_t index = 0; index < 21; ++index) {
        rockets.push_back({{}, swarm.missiles[index]});
        ships.push_back({{}, swarm.targets[index]});
    }
    std::vector<homing::Missile2D> plain = swarm.missiles;
    homing::step_each(plain.data(), 21, swarm.params, ships.data(), 0.01);
    homing::step_each(rockets.data(), 21, swarm.params, swarm.targets.data(), 0.01);
    std::vector<homing::Missile2D> expected = swarm.after_each(0.01);
    CHECK(std::equal(plain.begin(), plain.end(), expected.begin(), same<homing::Missile2D>));
    homing::step_all(rockets.data(), 21, swarm.params, ships[0], 0.01);
    homing::step_all(expected.data(), 21, swarm.params, swarm.targets[0], 0.01);
    CHECK(std::equal(rockets.begin(), rockets.end(), expected.begin(), same<homing::Missile2D>));
    CHECK(std::all_of(rockets.begin(), rockets.end(),
                      [](const Rocket& rocket) { return rocket.tag == 7.0 && rocket.damage == 5; }));
}

TEST_CASE("extreme input gets the result of a single step too") {
    Random random{4};
    for (int kind = 0; kind < 8; ++kind) {
        Swarm2D swarm{random, 9, false};
        const double dt = kind == 0 ? 2e6 : (kind == 1 ? 0.0 : 1.0 / 60);
        swarm.params.max_speed = kind == 2 ? 1e20F : swarm.params.max_speed;
        swarm.params.turn_rate = kind == 3 ? -1.0F : swarm.params.turn_rate;
        for (homing::Missile2D& missile : swarm.missiles) {
            missile.age = kind == 4 ? support::year : missile.age;
            missile.position *= kind == 5 ? 1e25F : 1.0F;
            missile.forward *= kind == 6 ? 0.0F : (kind == 7 ? 1e20F : 1.0F);
        }
        const std::vector<homing::Missile2D> batch = swarm.after_each(dt);
        CHECK((kind != 3 || reported("turn_rate")));
        for (std::size_t index = 0; index < batch.size(); ++index) {
            CHECK_MESSAGE(
                same(batch[index], homing::step(swarm.missiles[index], swarm.params, swarm.targets[index], dt)),
                "kind ", kind);
        }
        static_cast<void>(support::take_report());
    }
}

TEST_CASE("and so does a missile that runs out of legs") {
    homing::Params params = without_ramp(10, 2.0F);
    params.prevent_orbit = false;
    std::array<homing::Missile2D, 3> swarm{};
    homing::step_all(swarm.data(), swarm.size(), params, target_at(0, 5), 600.0);
    CHECK(swarm[2].step_limit_reached);
    CHECK(within(swarm[2].position, homing::step(homing::Missile2D{}, params, target_at(0, 5), 600.0).position,
                 scaled(0.01)));
}

TEST_CASE("a whole swarm arrives when single missiles do") {
    Random random{2};
    for (const homing::Guidance guidance : laws) {
        homing::Params params{0.0F, scaled(10)};
        params.guidance = guidance;
        const homing::Target2D target = target_at(0, 0, {1, 0});
        std::vector<homing::Missile2D> swarm(70);
        std::generate(swarm.begin(), swarm.end(), [&] {
            return homing::Missile2D{random.in_square(scaled(30)), random.direction()};
        });
        const std::vector<homing::Missile2D> start = swarm;
        for (int frame = 0; frame < 900; ++frame) {
            homing::step_all(swarm.data(), swarm.size(), params, after(target, frame / 60.0), 1.0 / 60);
        }
        for (std::size_t index = 0; index < swarm.size(); ++index) {
            CHECK(swarm[index].hit);
            CHECK(within(swarm[index].age, homing::step(start[index], params, target, 15.0).age, 1e-3));
        }
    }
}

TEST_CASE("one bad missile or target spoils no other") {
    const homing::Params params{0.0F, scaled(10)};
    std::vector<homing::Missile2D> good(32, homing::Missile2D{scaled(-20, 5), {0, 1}, 2.0});
    std::vector<homing::Missile2D> mixed = good;
    std::vector<homing::Target2D> targets(32, target_at(0, 0));
    homing::step_each(good.data(), 32, params, targets.data(), 1.0 / 60);
    mixed[5].position.x = not_a_number();
    mixed[6].age = -1.0;
    mixed[7].launcher_velocity.x = support::infinity();
    targets[8].radius = -1.0F;
    targets[9].velocity.y = support::infinity();
    homing::step_each(mixed.data(), 32, params, targets.data(), 1.0 / 60);
    CHECK(reported("missile"));
    CHECK(mixed[5].age == 2.0);
    CHECK(mixed[6].age == -1.0);
    CHECK(mixed[7].age == 2.0);
    CHECK(mixed[8].forward == glm::vec2{0, 1});
    CHECK(mixed[9].forward == glm::vec2{0, 1});
    for (std::size_t index = 0; index < 32; ++index) {
        CHECK(((index >= 5 && index <= 9) || same(mixed[index], good[index])));
    }
}
