// Missiles, one by one and in a batch, beside the tutorial recipe.
#include "bench.hpp"

#include <gamefeel/homing/batch.hpp>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/quaternion.hpp>

#include <vector>

namespace bench {
namespace {

namespace homing = gamefeel::homing;

constexpr int frames = 20;

struct RecipeMissile {
    glm::vec3 position;
    glm::quat rotation;
    float age;
};

void recipe_step(RecipeMissile& missile, const homing::Params& params, glm::vec3 target, float dt) {
    missile.age += dt;
    const float ramp = std::min(missile.age / params.ramp_time, 1.0F);
    const glm::quat wanted = glm::rotation(glm::vec3{1, 0, 0}, glm::normalize(target - missile.position));
    missile.rotation = glm::slerp(missile.rotation, wanted, params.turn_rate * ramp * dt);
    missile.position += missile.rotation * glm::vec3{1, 0, 0} * (params.max_speed * ramp * dt);
}

// Past their ramp, 10 to 50 units from a target at the origin: headed anywhere, or straight for it.
std::vector<homing::Missile2D> launch(std::size_t count, bool locked) {
    support::Random random{1};
    std::vector<homing::Missile2D> missiles(count);
    for (homing::Missile2D& missile : missiles) {
        const glm::vec2 way = random.direction();
        missile = {way * random.between(10.0F, 50.0F), locked ? -way : random.direction(), 1.0};
    }
    return missiles;
}

// Flies them for 20 frames, again and again. Putting them back is not timed.
template <class Missile, class Frame>
void time_frames(benchmark::State& state, const std::vector<Missile>& start, Frame frame, double rate = 60.0) {
    std::vector<Missile> missiles;
    time_items(state, [&] {
        state.PauseTiming();
        missiles = start;
        state.ResumeTiming();
        for (int count = 0; count < frames; ++count) {
            frame(missiles, opaque(homing::Params{}), opaque(homing::Target2D{}), opaque(1.0 / rate));
            benchmark::DoNotOptimize(missiles.data());
        }
        return frames * missiles.size();
    });
}

void time_recipe(benchmark::State& state, std::size_t count, bool locked) {
    std::vector<RecipeMissile> start;
    for (const homing::Missile2D& missile : launch(count, locked)) {
        start.push_back(
            {{missile.position, 0.0F}, glm::angleAxis(homing::sprite_angle(missile), glm::vec3{0, 0, 1}), 1.0F});
    }
    time_frames(state, start,
                [](auto& missiles, const homing::Params& params, const homing::Target2D& target, double dt) {
                    for (RecipeMissile& missile : missiles) {
                        recipe_step(missile, params, {target.position, 0.0F}, static_cast<float>(dt));
                    }
                });
}

// ---- A whole salvo, with the default tuning: from rest, headed anywhere, 10 to 50 units from targets that move at up
// to 3.

constexpr std::size_t salvo_size = 1024;
constexpr double frame_time = 1.0 / 60.0;

template <class Missile, class Target>
struct Salvo {
    homing::Params params;
    std::vector<Missile> missiles;
    std::vector<Target> targets;  // One for each, or one for all.

    // Calls `frame(targets)` until it says that all have hit.
    template <class Frame>
    void play(Frame frame) const {
        std::vector<Target> now = targets;
        while (!frame(now)) {
            for (Target& target : now) {
                target.position += target.velocity * static_cast<float>(frame_time);
            }
        }
    }
};

template <class Missile, class Target>
Salvo<Missile, Target> make_salvo(const homing::Params& params, std::size_t target_count) {
    using Point = decltype(Missile::position);
    support::Random random{2};
    const auto direction = [&] { return glm::normalize(Point{random.in_cube(1.0F)}); };
    Salvo<Missile, Target> salvo{params, std::vector<Missile>(salvo_size), std::vector<Target>(target_count)};
    for (Target& target : salvo.targets) {
        target.velocity = direction() * random.between(1.0F, 3.0F);
    }
    for (Missile& missile : salvo.missiles) {
        const Point way = direction();
        missile.position = way * random.between(10.0F, 50.0F);
        // A seeker is launched with its target in view.
        missile.forward = params.seeker_half_angle < 3.0F ? glm::normalize(direction() * 0.5F - way) : direction();
    }
    return salvo;
}

glm::vec3 in_space(glm::vec2 point) { return {point, 0.0F}; }
glm::vec3 in_space(glm::vec3 point) { return point; }

// Adds the rows for one salvo. An item is a missile's frame before it hits. The recipe has no hit test and would
// circle, so each of its missiles is given the frames that ours needs.
template <class Missile, class Target>
void add_salvo(const std::string& name, const homing::Params& params, std::size_t target_count = 1) {
    const auto salvo = make_salvo<Missile, Target>(params, target_count);
    const auto fly = [salvo](std::vector<Missile>& missiles) {
        missiles = salvo.missiles;
        std::size_t first_flying = 0;
        salvo.play([&](const std::vector<Target>& targets) {
            if (targets.size() == 1) {
                homing::step_all(missiles.data(), salvo_size, opaque(salvo.params), targets[0], opaque(frame_time));
            } else {
                homing::step_each(missiles.data(), salvo_size, opaque(salvo.params), targets.data(),
                                  opaque(frame_time));
            }
            while (first_flying < salvo_size && (missiles[first_flying].hit || missiles[first_flying].age > 20.0)) {
                ++first_flying;
            }
            return first_flying == salvo_size;
        });
    };
    const auto frames_of = [](const Missile& missile) {
        return static_cast<std::size_t>(std::ceil(missile.age / frame_time));
    };

    compare("salvo " + name + "/ours", "salvo " + name + "/recipe");
    add("salvo " + name + "/ours", [=](benchmark::State& state) {
        std::vector<Missile> missiles;
        std::size_t hits = 0;
        time_items(state, [&] {
            fly(missiles);
            std::size_t items = 0;
            hits = 0;
            for (const Missile& missile : missiles) {
                items += frames_of(missile);
                hits += missile.hit ? 1 : 0;
            }
            return items;
        });
        state.SetLabel(std::to_string(hits) + " of " + std::to_string(salvo_size) + " hit");
    });
    add("salvo " + name + "/recipe", [=](benchmark::State& state) {
        std::vector<Missile> ours;
        fly(ours);
        std::vector<RecipeMissile> start;
        std::vector<std::size_t> lives;
        for (std::size_t index = 0; index < salvo_size; ++index) {
            const Missile& missile = salvo.missiles[index];
            start.push_back(
                {in_space(missile.position), glm::rotation(glm::vec3{1, 0, 0}, in_space(missile.forward)), 0.0F});
            lives.push_back(frames_of(ours[index]));
        }
        time_items(state, [&] {
            std::vector<RecipeMissile> missiles = start;
            std::size_t items = 0;
            std::size_t frame = 0;
            salvo.play([&](const std::vector<Target>& targets) {
                const homing::Params tuning = opaque(params);
                const auto dt = static_cast<float>(opaque(frame_time));
                const std::size_t before = items;
                for (std::size_t index = 0; index < salvo_size; ++index) {
                    if (frame < lives[index]) {
                        recipe_step(missiles[index], tuning, in_space(targets[target_count == 1 ? 0 : index].position),
                                    dt);
                        ++items;
                    }
                }
                benchmark::DoNotOptimize(missiles.data());
                ++frame;
                return items == before;
            });
            return items;
        });
    });
}

template <class Missile, class Target>
void add_salvos(const std::string& dimension) {
    homing::Params params;
    add_salvo<Missile, Target>(dimension + " pursuit", params);
    add_salvo<Missile, Target>(dimension + " each", params, salvo_size);
    params.seeker_half_angle = 0.8F;
    add_salvo<Missile, Target>(dimension + " cone", params);
    params = {};
    params.guidance = homing::Guidance::lead;
    add_salvo<Missile, Target>(dimension + " lead", params);
    params.guidance = homing::Guidance::proportional;
    add_salvo<Missile, Target>(dimension + " proportional", params);
    params = {};
    params.turn = homing::Turn::limit;
    add_salvo<Missile, Target>(dimension + " braking", params);
}

}  // namespace

void add_homing() {
    add_salvos<homing::Missile2D, homing::Target2D>("2D");
    add_salvos<homing::Missile3D, homing::Target3D>("3D");
    for (const bool locked : {false, true}) {
        const std::string kind = locked ? " locked/" : " turning/";
        compare("missile" + kind + "ours", "missile" + kind + "recipe");
        compare("swarm" + kind + "ours", "swarm" + kind + "recipe");
        add("missile" + kind + "recipe", [=](benchmark::State& state) { time_recipe(state, 4096, locked); });
        add("swarm" + kind + "recipe", [=](benchmark::State& state) { time_recipe(state, 100000, locked); });
        const auto step_singly = [](auto& missiles, const homing::Params& params, const homing::Target2D& target,
                                    double dt) {
            for (homing::Missile2D& missile : missiles) {
                missile = homing::step(missile, params, target, dt);
            }
        };
        add("missile" + kind + "ours",
            [=](benchmark::State& state) { time_frames(state, launch(4096, locked), step_singly); });
        compare("missile" + kind + "ours at 144 fps", "missile" + kind + "recipe");
        add("missile" + kind + "ours at 144 fps",
            [=](benchmark::State& state) { time_frames(state, launch(4096, locked), step_singly, 144.0); });
        add("swarm" + kind + "ours", [=](benchmark::State& state) {
            time_frames(state, launch(100000, locked),
                        [](auto& missiles, const homing::Params& params, const homing::Target2D& target, double dt) {
                            homing::step_all(missiles.data(), missiles.size(), params, target, dt);
                        });
        });
    }
}

}  // namespace bench
