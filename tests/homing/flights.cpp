#include "homing/flights.hpp"

homing::Params flights::random_params(Random& random) {
    homing::Params params;
    params.max_speed = scaled(random.between(8.0F, 30.0F));
    params.start_speed = random.chance() ? 0.0F : random.between(0.0F, 1.0F) * params.max_speed;
    params.turn_rate = random.between(1.0F, 10.0F);
    params.ramp_time = random.integer(0, 2) == 0 ? 0.0F : random.between(0.2F, 1.5F);
    params.turn = static_cast<homing::Turn>(random.integer(0, 1));
    params.easing = static_cast<homing::Easing>(random.integer(0, 3));
    params.navigation_gain = random.between(2.0F, 5.0F);
    return params;
}

homing::Target3D flights::random_target(Random& random, const homing::Params& params, float speed_share) {
    const glm::vec3 plane{1.0F, 1.0F, random.chance() ? 0.0F : 1.0F};
    glm::vec3 way = glm::normalize(random.in_cube(1.0F) * plane);
    if (params.seeker_half_angle < 3.0F) {
        const float angle = random.between(0.0F, params.seeker_half_angle);
        way = glm::vec3{std::cos(angle), 0.0F, 0.0F} + glm::normalize(way * glm::vec3{0, 1, 1}) * std::sin(angle);
    }
    const glm::vec3 course = glm::normalize(random.in_cube(1.0F) * plane);
    return {way * scaled(random.between(3.0F, 60.0F)), course * params.max_speed * random.between(0.0F, speed_share),
            scaled(random.between(0.1F, 1.0F))};
}
