#include "support/test.hpp"

#include <gamefeel/homing/batch.hpp>

namespace homing = gf::homing;

TEST_CASE("a batch agrees with single steps, for any count and any settings") {
    Random random{1};
    for (std::size_t count = 0; count < 300; ++count) {
        homing::Params params{scaled(random.between(0.0F, 12.0F)),
                              scaled(10),
                              random.between(0.5F, 8.0F),
                              random.chance() ? 0.0F : 1.0F,
                              static_cast<homing::Turn>(count % 2),
                              random.chance(),
                              static_cast<homing::Easing>(random.integer(0, 3))};
        params.homing_start_age = count % 5 == 0 ? 0.3F : 0.0F;
        params.homing_end_age = count % 7 == 0 ? 1.5F : 100.0F;
        params.guidance = count % 11 == 0 ? homing::Guidance::lead : homing::Guidance::pursuit;
        const double dt = 1.0 / support::frame_rates.at(random.bits() % 6);
        const bool shared = random.chance();

        std::vector<homing::Missile2D> before(count);
        std::vector<homing::Target2D> targets(count + 1);
        std::generate(targets.begin(), targets.end(), [&] {
            return homing::Target2D{random.in_square(scaled(2)), random.in_square(scaled(3)),
                                    scaled(random.between(0.0F, 1.0F))};
        });
        for (std::size_t index = 0; index < count; ++index) {
            const glm::vec2 way = random.direction();
            const std::array<glm::vec2, 3> headings{random.direction(), way, -way};
            before[index] = {targets[shared ? 0 : index].position + way * scaled(random.between(0.0F, 20.0F)),
                             headings.at(random.bits() % 3), random.between(0.0F, 2.0F), index % 17 == 3};
        }
        std::vector<homing::Missile2D> after = before;
        if (shared) {
            homing::step_all(after.data(), count, params, targets[0], dt);
        } else {
            homing::step_each(after.data(), count, params, targets.data(), dt);
        }
        for (std::size_t index = 0; index < count; ++index) {
            const homing::Missile2D single = homing::step(before[index], params, targets[shared ? 0 : index], dt);
            CHECK(within(after[index].position, single.position, scaled(1e-4 * 12 * dt + 4e-6)));
            CHECK(within(after[index].forward, single.forward, 1e-4));
            CHECK(within(after[index].age, single.age, 1e-5));
            CHECK(after[index].hit == single.hit);
            CHECK(after[index].lock == single.lock);
        }
    }
}

TEST_CASE("a whole swarm arrives when single missiles do") {
    Random random{2};
    const homing::Params params{0.0F, scaled(10)};
    const homing::Target2D target{{0, 0}, {0, 0}, scaled(0.25)};
    std::vector<homing::Missile2D> swarm(200);
    std::generate(swarm.begin(), swarm.end(), [&] {
        return homing::Missile2D{random.in_square(scaled(30)), random.direction()};
    });
    const std::vector<homing::Missile2D> start = swarm;
    for (int frame = 0; frame < 600; ++frame) {
        homing::step_all(swarm.data(), swarm.size(), params, target, 1.0 / 60);
    }
    for (std::size_t index = 0; index < swarm.size(); ++index) {
        CHECK(swarm[index].hit);
        CHECK(within(swarm[index].age, homing::step(start[index], params, target, 10.0).age, 1e-3));
    }
}

TEST_CASE("one bad missile or target spoils no other") {
    const homing::Params params{0.0F, scaled(10)};
    std::vector<homing::Missile2D> good(32, homing::Missile2D{scaled(-20, 5), {0, 1}, 2.0});
    std::vector<homing::Missile2D> mixed = good;
    std::vector<homing::Target2D> targets(32, homing::Target2D{{0, 0}, {0, 0}, scaled(0.25)});
    homing::step_each(good.data(), 32, params, targets.data(), 1.0 / 60);
    mixed[5].position.x = not_a_number();
    targets[9].velocity.y = support::infinity();
    homing::step_each(mixed.data(), 32, params, targets.data(), 1.0 / 60);
    CHECK(reported("missile"));
    CHECK(mixed[5].age == 2.0);
    CHECK(mixed[9].forward == glm::vec2{0, 1});
    for (std::size_t index = 0; index < 32; ++index) {
        CHECK((index == 5 || index == 9 || mixed[index].position == good[index].position));
    }
}
