// A dogfight in 3D, with y up. A fighter fires a salvo at three raiders. One of them drops a flare, which draws some of
// the missiles off, and a turret on the ground lobs shells at a bomber. All of the maths is the library's.
#pragma once

#include <gamefeel/homing.hpp>
#include <gamefeel/homing/aim.hpp>
#include <gamefeel/homing/path.hpp>
#include <gamefeel/homing/targeting.hpp>
#include <gamefeel/homing/upright.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace dogfight {

namespace homing = gamefeel::homing;

struct Craft : homing::Target3D {
    float heat = 1.0F;  // What seekers go for. They do not see a craft with none.
    int health = 1;
    double died_at = 0.0;

    [[nodiscard]] bool is_alive() const { return health > 0; }
};

inline Craft ship(glm::vec3 position, glm::vec3 velocity, float radius) { return {{position, velocity, radius}}; }

struct Rocket {
    homing::Chaser3D chaser;
    glm::quat orientation{1.0F, glm::vec3{0.0F}};
    double launched_at = 0.0;
};

struct Shell {
    glm::vec3 velocity{0.0F};
    glm::vec3 position{0.0F};
    double age = 0.0;
    double fuse = 0.0;
    bool burst = false;
};

enum Role : std::size_t { left_raider, middle_raider, right_raider, bomber, flare };

inline homing::Params rocket_params() {
    homing::Params params;
    params.start_speed = 15.0F;
    params.max_speed = 90.0F;
    params.turn_rate = 4.0F;
    params.homing_start_age = 0.2F;  // They fan out first,
    params.arming_age = 0.5F;        // and are harmless until they are clear of the fighter.
    params.guidance = homing::Guidance::proportional;
    params.seeker_half_angle = 1.4F;
    params.up = {0.0F, 1.0F, 0.0F};
    return params;
}

inline homing::SearchParams rocket_search() {
    homing::SearchParams search;
    search.range = 400.0F;
    search.half_angle = rocket_params().seeker_half_angle;
    search.switch_margin = 2.0F;
    return search;
}

struct Game {
    homing::Params params = rocket_params();
    homing::SearchParams search = rocket_search();
    homing::Target3D fighter{{0.0F, 60.0F, 0.0F}, {-40.0F, 0.0F, 0.0F}};
    std::vector<Craft> enemies{ship({-220.0F, 75.0F, 70.0F}, {-25.0F, 0.0F, 12.0F}, 3.0F),
                               ship({-260.0F, 50.0F, 0.0F}, {-30.0F, 4.0F, -5.0F}, 3.0F),
                               ship({-200.0F, 65.0F, -80.0F}, {-20.0F, -2.0F, -14.0F}, 3.0F),
                               {{{-420.0F, 40.0F, 30.0F}, {22.0F, 0.0F, 0.0F}, 5.0F}, 0.0F, 2}};
    glm::vec3 turret{-120.0F, 0.0F, 60.0F};
    glm::vec3 gravity{0.0F, -20.0F, 0.0F};
    float shell_speed = 80.0F;
    float flare_range = 60.0F;  // Seekers are fooled by a flare within this.
    std::vector<Rocket> rockets;
    std::vector<Shell> shells;
    double time = 0.0;

    // The three orders.

    void fire_salvo() {
        std::vector<homing::Missile3D> salvo;
        for (const float climb : {0.0F, 0.9F}) {
            for (const float spread : {-0.5F, 0.0F, 0.5F}) {
                homing::Missile3D missile;
                missile.position = fighter.position;
                missile.forward = {-1.0F, climb, spread};
                missile.launcher_velocity = fighter.velocity;
                salvo.push_back(missile);
            }
        }
        const auto targets =
            homing::assign_targets(salvo, search, enemies, [&](const auto& seen) { return heat_of(seen); });
        for (std::size_t index = 0; index < salvo.size(); ++index) {
            rockets.push_back({{salvo[index], targets[index]}, glm::quat{1.0F, glm::vec3{0.0F}}, time});
        }
    }

    void drop_flare(Role raider) { enemies.push_back({{enemies[raider].position, {-10.0F, -8.0F, 0.0F}, 2.0F}, 5.0F}); }

    // One shell on each arc. False if the bomber is out of reach.
    bool fire_turret() {
        const std::optional<homing::Arcs3D> arcs =
            homing::ballistic_intercept(turret, shell_speed, enemies[bomber], gravity);
        if (arcs) {
            shells.push_back({arcs->low.velocity, turret, 0.0, arcs->low.time});
            shells.push_back({arcs->high.velocity, turret, 0.0, arcs->high.time});
        }
        return arcs.has_value();
    }

    // What to draw ahead of a rocket.
    [[nodiscard]] std::vector<glm::vec3> warning_line(const Rocket& rocket) const {
        if (!rocket.chaser.target_index) {
            return {};
        }
        return homing::predict(rocket.chaser.missile, params, enemies[*rocket.chaser.target_index], 8.0).points;
    }

    // Weapons go first, since they take a craft's position at the start of the frame.
    void update(double dt) {
        for (Rocket& rocket : rockets) {
            fly(rocket, dt);
        }
        for (Shell& shell : shells) {
            fly(shell, dt);
        }
        drift(fighter, dt);
        for (Craft& craft : enemies) {
            drift(craft, dt);
        }
        time += dt;
    }

private:
    static void drift(homing::Target3D& craft, double dt) {
        craft.position = homing::ballistic_position(craft.position, craft.velocity, glm::vec3{0.0F}, dt);
    }

    static void damage(Craft& craft, double when) {
        if (--craft.health == 0) {
            craft.died_at = when;
        }
    }

    [[nodiscard]] std::optional<float> heat_of(const homing::Candidate& seen) const {
        const Craft& craft = enemies[seen.index];
        const bool shows = craft.is_alive() && craft.heat > 0.0F && (seen.index < flare || seen.distance < flare_range);
        return shows ? std::optional{craft.heat} : std::nullopt;
    }

    void fly(Rocket& rocket, double dt) {
        homing::Chaser3D& chaser = rocket.chaser;
        if (chaser.missile.hit) {
            return;
        }
        chaser = homing::retarget(chaser, search, enemies, [&](const auto& seen) { return heat_of(seen); });
        chaser.missile = chaser.target_index ? homing::step(chaser.missile, params, enemies[*chaser.target_index], dt)
                                             : homing::step(chaser.missile, params, dt);
        rocket.orientation =
            homing::upright_orientation(chaser.missile, params, rocket.orientation, homing::ModelParams{}, dt);
        if (chaser.missile.hit && chaser.target_index) {
            damage(enemies[*chaser.target_index], rocket.launched_at + chaser.missile.age);
        }
    }

    // A shell bursts when its fuse runs out, and harms the bomber only if that is really there.
    void fly(Shell& shell, double dt) {
        if (shell.burst) {
            return;
        }
        shell.burst = shell.age + dt >= shell.fuse;
        const double span = shell.burst ? shell.fuse - shell.age : dt;
        shell.age += span;
        shell.position = homing::ballistic_position(turret, shell.velocity, gravity, shell.age);
        homing::Target3D then = enemies[bomber];
        drift(then, span);
        if (shell.burst && glm::distance(shell.position, then.position) <= then.radius) {
            damage(enemies[bomber], time + span);
        }
    }
};

// Plays the battle at a frame rate that is even, and calls `show(game)` after each frame.
template <class Show>
Game play(int frame_rate, Show show) {
    Game game;
    game.fire_salvo();
    for (int frame = 0; frame < 12 * frame_rate; ++frame) {
        if (frame == 2 * frame_rate) {
            game.drop_flare(left_raider);
        }
        if (game.shells.empty() && frame % (frame_rate / 2) == 0) {
            game.fire_turret();
        }
        game.update(1.0 / frame_rate);
        show(game);
    }
    return game;
}

}  // namespace dogfight
