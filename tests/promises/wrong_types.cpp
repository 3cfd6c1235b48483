// Must not compile. Each mistake has a type of its own, and is to give exactly one error, with the words that follow
// it. With no WRONG_TYPES it is empty, so that tools which compile every file pass it.
#ifdef WRONG_TYPES

#include <gamefeel/homing/targeting.hpp>
#include <gamefeel/orbit/third_person.hpp>
#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/ricochet/cast_ball.hpp>
#include <gamefeel/ricochet/combine.hpp>
#include <gamefeel/ricochet/scene.hpp>
#include <gamefeel/ricochet/tiles.hpp>
#include <gamefeel/ricochet/together.hpp>
#include <gamefeel/wave.hpp>

using namespace gamefeel::ricochet;
using Walls = std::vector<Wall>;

template <class Result>
void use(const Result& /*result*/) {}

void worlds(Ball ball, const Params& params, const Walls& walls, const Scene* scene) {
    use(step(ball, params, walls[0], 0.1));                                               // ERROR: the world must be
    use(predict(Ray{}, params, walls.data()));                                            // ERROR: the world must be
    use(predict(ball, params, std::vector<glm::vec2>{}, 1.0));                            // ERROR: the world must be
    use(bank_shots({0, 0}, {1, 0}, params, scene, 2));                                    // ERROR: the world must be
    use(bank_shots({0, 0}, {1, 0}, params, combine(walls, 1), 2));                        // ERROR: the world must be
    step_together(&ball, 1, params, &walls, 0.1);                                         // ERROR: the world must be
    use(predict_together(&ball, 1, 0, params, nullptr, 1.0));                             // ERROR: the world must be
    use(Scene{walls[0]});                                                                 // ERROR: a Scene is built
    use(Scene{std::vector<glm::vec2>{}});                                                 // ERROR: a Scene is built
    use(step(ball, params, tile_map({2, 2}, 1.0F, [](int, int) { return true; }), 0.1));  // ERROR: layers_at must
    use(step(ball, params, tile_map({2, 2}, 1.0F, [](glm::ivec2) {}), 0.1));              // ERROR: layers_at must
}

void casts(const Walls& walls) {
    const auto flat = [](glm::vec2, glm::vec2, float) { return std::optional<CastHit>{}; };
    use(predict_with(Ray{}, Params{}, walls));   // ERROR: a cast must
    use(predict_with(Ray3D{}, Params{}, flat));  // ERROR: a cast must
    use(step_with(
        CastBall{}, Params{}, [](glm::vec2, glm::vec2, float) { return true; }, 0.1));  // ERROR: a cast must
    use(predict_with(Ray{}, Params{}, flat, [](const Hit3D&) {}));                      // ERROR: on_hit must
    use(predict_with(Ray{}, Params{}, flat, [](const Hit&) { return Response3D{}; }));  // ERROR: on_hit answers
}

void callbacks(Ball ball, const Params& params, const Walls& walls) {
    const auto on_hit = [](std::size_t, const Hit&) {};
    use(predict(Ray{}, params, walls, 2.0));     // ERROR: on_hit must
    use(step(ball, params, walls, 0.1, [] {}));  // ERROR: on_hit must
    const auto maybe_stop = [](const Hit&) { return std::optional{Action::stop}; };
    use(step(ball, params, walls, 0.1, maybe_stop));                               // ERROR: on_hit answers
    use(step(ball, params, walls, 0.1, [](const Hit&) { return Response3D{}; }));  // ERROR: on_hit answers
    step_together(&ball, 1, params, walls, 0.1, on_hit);                           // ERROR: on_meet must
    step_together(&ball, 1, params, walls, 0.1, nullptr, [](const Hit&) {});       // ERROR: on_hit must
}

void other_systems(const gamefeel::orbit::Camera& camera, const std::vector<gamefeel::homing::Target>& targets) {
    using namespace gamefeel;
    const auto step_arm = [&](auto cast) { use(step(orbit::Arm{}, {}, camera, camera, {}, {}, cast, 0.1)); };
    step_arm([](glm::vec3, glm::vec3) { return 1.0F; });                // ERROR: sphere_cast must take
    step_arm([](const orbit::Probe&) { return true; });                 // ERROR: sphere_cast must return
    step_arm([](const orbit::Probe&) { return std::optional{true}; });  // ERROR: sphere_cast must return
    use(choose_target(homing::Missile{}, {}, targets, [](const homing::Target&) { return 1; }));  // ERROR: score must
    use(wave::undistort_faded({}, {}, wave::Params{}));  // ERROR: distortion must
}

#endif
