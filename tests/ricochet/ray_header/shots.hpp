// Rays through every rule that a ray has, for whichever of the two generated headers was included before this.
#pragma once

#include "support/random.hpp"

#include <vector>

// Everything that the calls give, as numbers. Each source file has its own copy, so each header's code is run.
static std::vector<double> shoot_rays() {
    namespace ricochet = gamefeel::ricochet;
    support::Random random{3};
    std::vector<double> numbers;
    for (int level = 0; level < 400; ++level) {
        std::vector<ricochet::Wall> walls = ricochet::join(
            ricochet::box({-8.0F, -8.0F}, {8.0F, 8.0F}), ricochet::circle(random.in_square(6.0F), 1.0F),
            ricochet::polyline({random.in_square(6.0F), random.in_square(6.0F), random.in_square(6.0F)}));
        walls[5].one_way = random.chance();
        walls[6].layers = random.chance() ? 1 : 2;
        ricochet::Params params;
        params.radius = random.chance() ? 0.0F : 0.25F;
        params.restitution = random.chance() ? 1.0F : random.between(0.0F, 1.0F);
        params.stop_layers = 2;
        const glm::vec2 origin = random.in_square(7.0F);
        const glm::vec2 aim = random.chance() ? walls[5].b - origin : random.direction();
        const ricochet::Ray ray = ricochet::slingshot(origin, aim * 100.0F, {0.0F, 0.0F}, 90.0F);
        ricochet::Path path;
        ricochet::predict_into(path, ray, params, walls, [](const ricochet::Hit& hit) {
            return hit.wall == 4 ? ricochet::Action::pass : ricochet::Action::bounce;
        });
        for (const ricochet::Path& each : {path, ricochet::predict(ray, params, walls)}) {
            numbers.insert(numbers.end(),
                           {each.length, static_cast<double>(each.end), ricochet::point_along(each, 7.0F).x});
            for (const glm::vec2& dot : ricochet::dots(each, 9.0F)) {
                numbers.insert(numbers.end(), {dot.x, dot.y});
            }
        }
    }
    return numbers;
}
