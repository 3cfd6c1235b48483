// The dogfight of examples/games, from behind the fighter. The ghosts are the recipe's rockets.
#include "controls.hpp"
#include "lens.hpp"
#include "recipes.hpp"

#include "../../games/dogfight.hpp"

#include <gamefeel/orbit/gestures.hpp>

namespace playground::dogfight_scene {

enum Actions : std::size_t { salvo, flare, turret };
constexpr double longest_battle = 14.0;  // Seconds.
constexpr int max_salvos = 6;
constexpr int max_flares = 8;
constexpr int max_volleys = 6;  // Of the turret.

struct Ghost {
    gf::homing::Missile3D missile;
    std::size_t target = 0;
    History<glm::vec3> trail;
};

class Dogfight : public Scene {
public:
    Dogfight() {
        camera_.yaw = 1.35F;
        camera_.pitch = 0.22F;
        camera_.distance = 215.0F;
        camera_.fov_y = 0.9F;
        turning_.rotate_speed = {0.005F, 0.005F};
        turning_.min_pitch = 0.0F;
        turning_.min_distance = 80.0F;
        turning_.max_distance = 500.0F;
    }

    void list_settings(Settings& settings) override {
        gf::homing::Params& params = game_.params;
        settings.group("The battle");
        settings.number("flare range", game_.flare_range, {0, 200}, "m",
                        "A rocket within this of a flare can be drawn off.");
        settings.number("shell speed", game_.shell_speed, {50, 120}, "m/s",
                        "The turret leads the bomber, on the low arc and on the high one.");
        settings.group("homing::Params", "params", params);
        settings.choice("guidance", params.guidance, "homing::Guidance", {"pursuit", "lead", "proportional"},
                        "pursuit ends up on a raider's tail. The others cut it off.");
        settings.number("max_speed", params.max_speed, {20, 400}, "m/s", "On top of the fighter's own speed.");
        settings.number("start_speed", params.start_speed, {0, 100}, "m/s", "At launch.");
        settings.number("turn_rate", params.turn_rate, {0, 10}, "1/s", "2 is lazy, and 10 is vicious.");
        settings.number("navigation_gain", params.navigation_gain, {2, 8}, "",
                        "For proportional. Real missiles use 3 to 5.");
        settings.number("homing_start_age", params.homing_start_age, {0, 1.5}, "s", "They fan out until then.");
        settings.number("seeker_half_angle", params.seeker_half_angle, {0.3, 3.2}, "rad",
                        "How far from its nose a rocket sees.");
        settings.fixed("arming_age", "0.5F");
        settings.fixed("up", "{0.0F, 1.0F, 0.0F}");
        settings.group("homing::SearchParams", "search", game_.search);
        settings.number("range", game_.search.range, {50, 500}, "m",
                        "It flies straight until a target is within this.");
        settings.number("half_angle", game_.search.half_angle, {0.3, 3.2}, "rad", "Keep it within the seeker's.");
        settings.number("switch_margin", game_.search.switch_margin, {0, 6, Range::no_limit_above}, "heat",
                        "How much hotter a rival must be to steal a rocket. A raider has 1, and a flare 5.");
        settings.preset("Anime", [this] {
            game_.params.guidance = gf::homing::Guidance::pursuit;
            game_.params.homing_start_age = 0.9F;
            game_.params.max_speed = 130.0F;
            game_.params.seeker_half_angle = game_.search.half_angle = 3.2F;
        });
        settings.preset("Easily fooled", [this] { game_.flare_range = 200.0F; });
        settings.preset("Hypersonic", [&params] { params.max_speed = 400.0F; });
    }

    void update(const Input& input, double dt) override {
        notice_.step(dt);
        if (!ending()) {
            take_orders(input, dt);
        }
        has_begun_ = has_begun_ || input.demo;
        if (has_begun_ && !ending()) {
            fight(dt);
        }
        look_around(input, dt);
    }

    void draw(const Canvas& canvas) override {
        gf::orbit::Camera camera = camera_;
        camera.fov_y *= std::max(1.0F, canvas.stage.y / canvas.stage.x * 1.1F);  // A tall stage is as wide a view.
        const Lens lens{canvas, camera, 1.0F};
        draw_ground(canvas, lens, camera);
        for (const Ghost& ghost : ghosts_) {
            const std::optional<Lens::Spot> spot = lens.spot(ghost.missile.position);
            if (spot && shows_ghost && !ghost.missile.hit) {
                canvas.trail(lens.places(ghost.trail.points), colour::ghost, 2.0F);
                canvas.ring(spot->place, 4.0F, colour::ghost, 2.0F);
            }
        }
        for (std::size_t index = 0; index < game_.enemies.size(); ++index) {
            const dogfight::Craft& craft = game_.enemies[index];
            const std::optional<Lens::Spot> spot = lens.spot(craft.position);
            if (craft.is_alive() && index < dogfight::flare) {
                draw_craft(lens, craft, index == dogfight::bomber ? 21.0F : 15.0F,
                           index == dogfight::bomber ? colour::sky : colour::coral);
            } else if (craft.is_alive() && spot) {
                draw_glow(canvas, spot->place, 6.0F + swing(game_.time, 40.0), colour::white);
            }
        }
        draw_marks(canvas, lens);
        draw_weapons(canvas, lens);
        draw_craft(lens, game_.fighter, 9.0F, colour::mint);
        for (std::size_t index = 0; index < blasts_.size(); ++index) {
            const std::optional<Lens::Spot> spot = lens.spot(blasts_[index].first);
            const auto share = static_cast<float>(game_.time - blasts_[index].second);
            if (spot && share < 1.0F) {
                draw_burst(canvas, spot->place, 32.0F * spot->scale, colour::gold, share, static_cast<int>(index));
            }
        }
        if (!has_begun_) {
            draw_label(canvas, {0.5F * canvas.stage.x, 32.0F}, "Fire to begin", colour::gold);
        } else if (shot_down() < 4 && !ending()) {
            const auto seconds = static_cast<int>(std::ceil(longest_battle - game_.time));
            draw_label(canvas, {canvas.stage.x - 150.0F, 32.0F}, "They escape in " + std::to_string(seconds) + " s",
                       seconds > 4 ? colour::white : colour::coral);
        }
        notice_.draw(canvas);
    }

    void describe(Status& status) const override {
        status.show("shot down", shot_down(), 0, "of 4");
        status.show("salvos", salvos_, 0, "of 6");
        status.show("flares", flares(), 0, "of 8");
        status.show("turret", volleys(), 0, "of 6");
        status.note("distance", camera_.distance);
        status.note("ours", game_.rockets.empty() ? 0.0F : game_.rockets.back().chaser.missile.position.x);
        status.note("ghost", ghosts_.empty() ? 0.0F : ghosts_.back().missile.position.x);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        const bool is_won = shot_down() == 4;
        if (game_.time < (is_won ? blasts_.back().second + 1.0 : longest_battle)) {
            return std::nullopt;
        }
        return Ending{is_won ? "The sky is clear!" : "They got away",
                      "Shot down " + std::to_string(shot_down()) + " of 4"};
    }

private:
    [[nodiscard]] int shot_down() const {
        const auto is_down = [](const dogfight::Craft& craft) { return !craft.is_alive(); };
        return static_cast<int>(std::count_if(game_.enemies.begin(), game_.enemies.begin() + dogfight::flare, is_down));
    }
    [[nodiscard]] int flares() const { return static_cast<int>(game_.enemies.size() - dogfight::flare); }
    [[nodiscard]] int volleys() const { return static_cast<int>(game_.shells.size() / 2); }

    void take_orders(const Input& input, double dt) {
        const auto is_ordered = [&](Actions action, double demo_moment) {
            return input.actions.at(action).pressed || (action == salvo && input.pointer.tapped) ||
                   (input.demo && begins_period(game_.time - demo_moment, dt, 100.0));
        };
        const auto allows = [&](bool is_possible, const char* refusal) {
            has_begun_ = true;
            if (!is_possible) {
                notice_.show(refusal);
            }
            return is_possible;
        };
        if (is_ordered(salvo, 0.5) && allows(salvos_ < max_salvos, "No salvos are left")) {
            fire_salvo();
        }
        if (is_ordered(flare, 2.0) && allows(flares() < max_flares, "No flares are left")) {
            game_.drop_flare(static_cast<dogfight::Role>(flares() % 3));
        }
        if (is_ordered(turret, 1.5) && allows(volleys() < max_volleys, "No shells are left")) {
            allows(game_.fire_turret(), "The bomber is out of the turret's reach");
        }
    }

    void fight(double dt) {
        for (Ghost& ghost : ghosts_) {
            if (!ghost.missile.hit) {
                ghost.missile = recipe::home(ghost.missile, game_.params, game_.enemies[ghost.target], dt);
                ghost.trail.add(ghost.missile.position, game_.time, 2.0);
            }
        }
        const std::vector<dogfight::Craft> before = game_.enemies;
        game_.update(dt);
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (before[index].is_alive() && game_.enemies[index].health < before[index].health) {
                blasts_.emplace_back(game_.enemies[index].position, game_.time);
            }
        }
        record_trails();
    }

    void look_around(const Input& input, double dt) {
        camera_ =
            gf::orbit::rotate(camera_, turning_, input.pointer.drag + input.stick * static_cast<float>(250.0 * dt));
        camera_ = gf::orbit::dolly(camera_, turning_, input.wheel);
        if (input.pinch) {
            const auto& [before, after] = *input.pinch;
            camera_ = gf::orbit::pinch(camera_, turning_, {input.stage}, camera_.target, {before[0], before[1]},
                                       {after[0], after[1]}, gf::orbit::PinchTwist::off);
        }
        camera_.target = game_.fighter.position + glm::vec3{-105.0F, -5.0F, 0.0F};
    }

    // The upper three of a salvo have ghosts.
    void fire_salvo() {
        game_.fire_salvo();
        ++salvos_;
        ghosts_.clear();
        for (auto rocket = game_.rockets.end() - 3; rocket != game_.rockets.end(); ++rocket) {
            if (const std::optional<std::size_t> target = rocket->chaser.target_index) {
                ghosts_.push_back({rocket->chaser.missile, *target, {}});
            }
        }
    }

    void record_trails() {
        rocket_trails_.resize(game_.rockets.size());
        for (std::size_t index = 0; index < game_.rockets.size(); ++index) {
            rocket_trails_[index].add(game_.rockets[index].chaser.missile.position, game_.time, 1.6);
        }
        shell_trails_.resize(game_.shells.size());
        for (std::size_t index = 0; index < game_.shells.size(); ++index) {
            shell_trails_[index].add(game_.shells[index].position, game_.time, 1.2);
        }
    }

    void draw_ground(const Canvas& canvas, const Lens& lens, const gf::orbit::Camera& camera) const {
        constexpr float spacing = 50.0F;
        const float horizon =
            0.5F * canvas.stage.y * (1.0F - std::tan(std::min(camera.pitch, 1.5F)) / std::tan(0.5F * camera.fov_y));
        draw_sky(canvas, game_.time, horizon);
        for (int band = 0; band <= 12; ++band) {  // The ground is hazy towards the horizon.
            const float top = std::max(horizon + 9.0F * static_cast<float>(band), 0.0F);
            const float bottom = band < 12 ? top + 10.0F : canvas.stage.y;
            canvas.quad({0.0F, top}, {canvas.stage.x, top}, {canvas.stage.x, bottom}, {0.0F, bottom},
                        mixed(colour::night, colour::horizon, 0.5F - static_cast<float>(band) / 24.0F));
        }
        const glm::vec3 middle = glm::floor(camera.target / spacing) * glm::vec3{spacing, 0.0F, spacing};
        for (int line = -18; line <= 18; ++line) {
            for (int part = -18; part < 18; part += 3) {
                for (const bool across : {false, true}) {
                    const auto corner = [&](int along) {
                        return middle +
                               spacing * glm::vec3{across ? glm::ivec3{line, 0, along} : glm::ivec3{along, 0, line}};
                    };
                    const float haze =
                        glm::distance(glm::mix(corner(part), corner(part + 3), 0.5F), camera.target) / 900.0F;
                    lens.line(corner(part), corner(part + 3), colour::faded(colour::slate, 0.9F - haze), 1.5F);
                }
            }
        }
        lens.disc(game_.turret, 9.0F, colour::slate);
        lens.line(game_.turret, game_.turret + glm::vec3{-7.0F, 9.0F, 0.0F}, colour::sky, 5.0F);
    }

    // Several times as large as life, or it would be a dot.
    static void draw_craft(const Lens& lens, const gf::homing::Target3D& craft, float size, Colour tint) {
        const glm::vec3 ahead = glm::normalize(craft.velocity) * size;
        const glm::vec3 up{0.0F, size, 0.0F};
        const glm::vec3 wing = glm::cross(ahead, up) / size;
        const glm::vec3 nose = craft.position + ahead;
        const glm::vec3 tail = craft.position - 0.4F * ahead;
        const glm::vec3 below{craft.position.x, 0.0F, craft.position.z};
        lens.disc(below, 0.6F * size, colour::ink);
        lens.line(below, craft.position, colour::faded(tint, 0.18F), 1.5F);
        lens.line(tail, tail - 0.7F * ahead, colour::faded(colour::gold, 0.7F), 3.0F);
        lens.face({nose, tail, tail - 0.3F * ahead + 0.85F * wing - 0.1F * up}, tint);
        lens.face({nose, tail, tail - 0.3F * ahead - 0.85F * wing - 0.1F * up}, mixed(tint, colour::night, 0.3F));
        lens.face({craft.position + 0.3F * ahead, tail, tail - 0.25F * ahead + 0.45F * up},
                  mixed(tint, colour::white, 0.6F));
    }

    // A thread from each rocket to its target, which has brackets and the number of its pursuers.
    void draw_marks(const Canvas& canvas, const Lens& lens) const {
        for (std::size_t index = 0; index < game_.enemies.size(); ++index) {
            const glm::vec3 place = game_.enemies[index].position;
            int pursuers = 0;
            for (const dogfight::Rocket& rocket : game_.rockets) {
                if (rocket.chaser.target_index == index && !rocket.chaser.missile.hit) {
                    lens.line(rocket.chaser.missile.position, place, colour::faded(colour::gold, 0.25F), 1.5F);
                    ++pursuers;
                }
            }
            const std::optional<Lens::Spot> spot = lens.spot(place);
            if (spot && pursuers > 0) {
                draw_brackets(canvas, spot->place, glm::vec2{36.0F}, colour::gold);
                canvas.text(spot->place + glm::vec2{44.0F, -28.0F}, std::to_string(pursuers), colour::gold);
            }
        }
    }

    void draw_weapons(const Canvas& canvas, const Lens& lens) const {
        for (std::size_t index = 0; index < rocket_trails_.size(); ++index) {
            const dogfight::Rocket& rocket = game_.rockets[index];
            canvas.trail(lens.places(rocket_trails_[index].points), colour::gold, 3.5F);
            if (!rocket.chaser.missile.hit) {
                const glm::vec3 half = rocket.orientation * glm::vec3{2.0F, 0.0F, 0.0F};
                lens.line(rocket.chaser.missile.position - half, rocket.chaser.missile.position + half, colour::white,
                          5.0F);
            }
        }
        for (std::size_t index = 0; index < shell_trails_.size(); ++index) {
            canvas.trail(lens.places(shell_trails_[index].points), colour::sky, 2.5F);
            const std::optional<Lens::Spot> spot = lens.spot(game_.shells[index].position);
            if (spot && !game_.shells[index].burst) {
                draw_glow(canvas, spot->place, 3.5F, colour::sky);
            }
        }
    }

    dogfight::Game game_;
    gf::orbit::Camera camera_;
    gf::orbit::Params turning_;
    std::vector<Ghost> ghosts_;
    std::vector<History<glm::vec3>> rocket_trails_;
    std::vector<History<glm::vec3>> shell_trails_;
    std::vector<std::pair<glm::vec3, double>> blasts_;  // Where and when.
    Notice notice_;
    int salvos_ = 0;
    bool has_begun_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "dogfight";
    scene.title = "Dogfight";
    scene.summary = "In 3D: a salvo that picks its targets, flares, and shells that lead.";
    scene.help =
        "Click or tap to fire a salvo. Only the turret can hit the bomber. Drag to look, and pinch or scroll to zoom.";
    scene.ghost =
        "Slerp towards the target, move, and test the distance. It chases a raider's tail, and at a low frame "
        "rate it skips through.";
    scene.source = "examples/games/dogfight.hpp";
    scene.actions = {{"Salvo", ' '}, {"Flare", 'F'}, {"Turret", 'T'}};
    scene.make = make_scene<Dogfight>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::dogfight_scene
