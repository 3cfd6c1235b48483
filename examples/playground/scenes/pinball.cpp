// The pinball table of examples/games.
#include "controls.hpp"
#include "table.hpp"

#include "../../games/pinball.hpp"

namespace playground::pinball_scene {

enum Actions : std::size_t { left, launch, right };
constexpr int balls = 3;  // In a game.

inline bool is_bumper(const games::Pinball::Piece& piece) { return piece.a == piece.b; }

class Pinball : public Scene {
public:
    void list_settings(Settings& settings) override {
        gf::ricochet::Params& params = game_.params;
        settings.group("The table");
        settings.number("flippers", game_.flipper_spin, {4, 40}, "rad/s",
                        "However fast they swing, they never pass through the ball.");
        settings.number("plunger", game_.plunger_speed, {28, 60}, "m/s",
                        "The ball leaves its lane through a one-way gate.");
        settings.group("ricochet::Material", "bumper");
        settings.number("kick", kick_, {0, 20}, "m/s", "Speed that a bumper adds at each hit.");
        settings.group("ricochet::Params", "params", params);
        settings.number("gravity.y", params.gravity.y, {-22, -4}, "m/s^2", "The table's slope. Y is up it.");
        settings.number("restitution", params.restitution, {0, 0.8}, "", "Low lets a raised flipper cradle the ball.");
        settings.number("table_friction", params.table_friction, {0, 1}, "m/s^2",
                        "Speed lost per second, all the time.");
        settings.number("radius", params.radius, {0.1, 0.3}, "m", "A small ball drains more easily.");
        settings.fixed("stop_layers", "2U");
        settings.preset("Moon", [&params] { params.gravity.y = -5.0F; });
        settings.preset("Frantic", [this] {
            game_.params.gravity.y = -22.0F;
            game_.params.restitution = 0.65F;
            game_.flipper_spin = 24.0F;
            game_.plunger_speed = 38.0F;
            kick_ = 14.0F;
        });
    }

    void settings_changed() override {
        for (games::Pinball::Piece& piece : game_.table) {
            piece.material.kick = is_bumper(piece) ? kick_ : 0.0F;
        }
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting({0.0F, 0.0F}, {11.0F, 20.0F}, input.stage, Up::plus_y);
        buttons_ = input.demo ? demo_buttons(dt) : buttons_of(input);
        const int score = game_.score;
        const int lost = game_.balls_lost;
        const glm::vec2 place = game_.ball.position;
        buttons_.plunger = buttons_.plunger && !ending();
        game_.update(buttons_, dt);
        time_ += dt;
        bursts_.step(dt);
        if (game_.score > score) {
            const std::size_t nearest = scorer_near(game_.ball.position);
            struck_at_[nearest] = time_;
            bursts_.add(game_.ball.position, 1.6F, colour::gold, 0.4);
        }
        if (game_.balls_lost > lost) {
            bursts_.add(place, 2.0F, colour::coral);
            trail_ = {};
        }
        trail_.add(game_.ball.position, time_, 0.25, 0.0);
    }

    void draw(const Canvas& stage) override {
        draw_sky(stage, time_);
        const Canvas canvas = stage.through(view_);
        canvas.polygon({{0, 0}, {0, 17}, {1, 19}, {3, 20}, {8, 20}, {10, 19}, {11, 17}, {11, 0}}, colour::dusk);
        canvas.polygon({{0, 0}, {0, 4.5F}, {2.6F, 3.05F}, {2.6F, 0}}, colour::ink);
        canvas.polygon({{10, 0}, {10, 4.5F}, {7.4F, 3.05F}, {7.4F, 0}}, colour::ink);
        canvas.box({10, 0}, {11, 14}, colour::ink);
        for (int lamp = 0; lamp < 18; ++lamp) {
            const bool is_lit = (lamp + static_cast<int>(time_ * 7.0)) % 6 == 0;
            const glm::vec2 place =
                glm::vec2{5.0F, 13.0F} + rotated({4.2F, 0.0F}, full_turn * static_cast<float>(lamp) / 18.0F);
            canvas.disc(place, 0.12F, is_lit ? colour::gold : colour::horizon);
        }
        stage.text(view_.to_stage({5.0F, 6.8F}), std::to_string(game_.score), colour::mist, Align::centre, 48.0F);
        for (std::size_t index = 0; index < game_.table.size(); ++index) {
            const games::Pinball::Piece& piece = game_.table[index];
            const float lit = flash(time_ - struck_at_[index]);
            if (is_bumper(piece)) {
                draw_peg(canvas, piece, colour::coral, lit);
            } else if (piece.is_rollover) {
                canvas.line(piece.a, piece.b, colour::faded(colour::gold, 0.25F + lit), 0.1F);
            } else if (piece.layers != games::Pinball::drain) {
                draw_wall(canvas, piece, piece.one_way ? colour::gold : colour::sky);
            }
        }
        for (const gf::ricochet::Mover& flipper : game_.flippers) {
            draw_wall(canvas, flipper.wall, colour::mint);
            canvas.disc(flipper.pivot, 0.09F, colour::ink);
        }
        canvas.trail(trail_.points, colour::faded(colour::white, 0.5F), game_.params.radius);
        draw_glow(canvas, game_.ball.position, game_.params.radius, colour::white);
        bursts_.draw(canvas);
        if (game_.is_on_plunger() && !buttons_.plunger && !ending()) {
            const std::string words = "Press to launch ball " + std::to_string(game_.balls_lost + 1);
            draw_label(stage, view_.to_stage({5.0F, 8.8F}), words, colour::gold);
        }
        for (const bool is_left : {true, false}) {
            glm::vec2 pad = view_.to_stage({is_left ? -2.0F : 13.0F, 1.5F});
            pad.x = std::clamp(pad.x, 40.0F, stage.stage.x - 40.0F);
            const bool is_held = is_left ? buttons_.left : buttons_.right;
            stage.disc(pad, 34.0F, colour::faded(colour::mint, is_held ? 0.6F : 0.08F));
            stage.ring(pad, 34.0F, colour::faded(colour::mint, 0.5F), 2.0F);
            stage.text(pad, is_left ? "L" : "R", colour::mint, Align::centre, 26.0F);
        }
    }

    void describe(Status& status) const override {
        status.show("score", game_.score);
        status.show("balls left", balls - game_.balls_lost);
        status.note("ball y", game_.ball.position.y);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        if (game_.balls_lost < balls) {
            return std::nullopt;
        }
        return Ending{"Game over", "Score " + std::to_string(game_.score)};
    }

private:
    // Any touch also works the plunger, which acts only on a ball that waits for it.
    static games::Pinball::Input buttons_of(const Input& input) {
        games::Pinball::Input buttons;
        buttons.left = input.actions[left].held || input.stick.x < 0.0F;
        buttons.right = input.actions[right].held || input.stick.x > 0.0F;
        buttons.plunger = input.actions[launch].held || input.stick.y != 0.0F || !input.touches.empty();
        for (const glm::vec2& touch : input.touches) {
            (touch.x < 0.5F * input.stage.x ? buttons.left : buttons.right) = true;
        }
        return buttons;
    }

    // It flips at a ball that comes down within reach, and lets go soon, so as not to cradle it for ever.
    games::Pinball::Input demo_buttons(double dt) {
        const glm::vec2 soon = game_.ball.position + game_.ball.velocity * static_cast<float>(0.03 + dt);
        const float reach = 1.2F + 0.5F * scatter(static_cast<int>(time_));
        if (time_ > flipped_at_ + 0.5 && soon.y < 3.3F && std::abs(soon.x - 5.0F) < reach) {
            flipped_at_ = time_;
            flips_left_ = soon.x < 5.0F;
        }
        const bool flips = time_ < flipped_at_ + 0.25;
        return {flips && flips_left_, flips && !flips_left_, true};
    }

    [[nodiscard]] std::size_t scorer_near(glm::vec2 place) const {
        const auto gap = [&](const games::Pinball::Piece& piece) {
            return piece.points > 0 ? glm::distance(place, 0.5F * (piece.a + piece.b)) : FLT_MAX;
        };
        const auto nearest =
            std::min_element(game_.table.begin(), game_.table.end(),
                             [&](const auto& first, const auto& second) { return gap(first) < gap(second); });
        return static_cast<std::size_t>(nearest - game_.table.begin());
    }

    games::Pinball game_;
    games::Pinball::Input buttons_;
    std::vector<double> struck_at_ = std::vector<double>(game_.table.size(), -1.0);
    View view_;
    Trail trail_;
    Bursts bursts_;
    double time_ = 0.0;
    double flipped_at_ = -1.0;
    float kick_ = 6.0F;
    bool flips_left_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "pinball";
    scene.title = "Pinball";
    scene.summary = "Flippers that swing, bumpers that kick, a one-way gate and a rollover.";
    scene.help = "Press to launch the ball. Then press the left or right side, or an arrow key, to flip.";
    scene.source = "examples/games/pinball.hpp";
    scene.actions = {{"Left", 'Z'}, {"Launch", ' '}, {"Right", 'M'}};
    scene.make = make_scene<Pinball>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::pinball_scene
