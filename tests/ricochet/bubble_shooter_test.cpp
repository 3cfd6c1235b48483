// A whole game with no geometry of its own: aim, preview, fire, and stick where the preview said.
#include "support/test.hpp"

#include <gamefeel/ricochet.hpp>

namespace ricochet = gf::ricochet;

TEST_CASE("every bubble sticks where the preview said") {
    constexpr std::uint32_t sides = 1;
    constexpr std::uint32_t sticky = 2;
    const ricochet::Params params{scaled(0.5), sides, sticky};
    const glm::vec2 gun = scaled(6, 0);
    std::vector<ricochet::Wall> walls{{scaled(0, -1), scaled(0, 60), 0.0F, sides},
                                      {scaled(12, -1), scaled(12, 60), 0.0F, sides},
                                      {scaled(0, 60), scaled(12, 60), 0.0F, sticky}};
    Random random{1};
    int bank_shots = 0;
    for (int shot = 0; shot < 60; ++shot) {
        ricochet::Ray aim = ricochet::slingshot(gun, {0, 0}, {random.between(-3.0F, 3.0F), -1.0F});
        aim.length = scaled(500);
        const ricochet::Path preview = ricochet::predict(aim, params, walls);
        REQUIRE(preview.end == ricochet::End::stop_layer);
        bank_shots += preview.bounces > 0 ? 1 : 0;

        ricochet::Ball bubble{gun, aim.direction * scaled(32)};
        for (int frame = 0; frame < 10000 && bubble.end != ricochet::End::stop_layer; ++frame) {
            bubble = ricochet::step(bubble, params, walls, random.between(0.001F, 0.05F));
        }
        CHECK(within(bubble.position, preview.points.back(), scaled(1e-4)));
        CHECK(bubble.last_hit.wall == preview.hits.back().wall);
        for (std::size_t other = 3; other < walls.size(); ++other) {
            CHECK(glm::distance(bubble.position, walls[other].a) > scaled(1 - 1e-4));
        }
        walls.push_back(ricochet::circle(bubble.position, params.radius, sticky));
    }
    CHECK(bank_shots > 40);
}
