// The Breakout of examples/games.
#include "controls.hpp"
#include "table.hpp"

#include "../../games/breakout.hpp"

namespace playground::breakout_scene {

inline glm::vec2 middle_of(std::size_t row, std::size_t column) {
    return {2.0F * static_cast<float>(column) + 1.0F, 12.5F + static_cast<float>(row)};
}
inline Colour colour_of(std::size_t row) { return colour::accents.at(3 - row); }

class Breakout : public Scene {
public:
    Breakout() {
        game_.params.radius = 0.28F;
        game_.speed = ball_speed_;
        game_.serve();
    }

    void list_settings(Settings& settings) override {
        settings.group("The game");
        settings.number("ball speed", game_.speed, {8, 80}, "m/s", "Even at 80 it skips no brick, and stays in.");
        settings.number("paddle speed", game_.paddle_speed, {5, 200}, "m/s",
                        "The paddle is swept too, so it cannot jump past the ball.");
        settings.number("aim", game_.aim, {0, 2}, "1/m", "How much flatter the ball leaves from the paddle's ends.");
        settings.group("ricochet::Params", "params", game_.params);
        settings.number("radius", game_.params.radius, {0, 0.7}, "m",
                        "Of any size, it never catches on the seam of two bricks.");
        settings.number("gravity.y", game_.params.gravity.y, {-8, 0}, "m/s^2",
                        "Y is up. With more, the ball needs speed to reach the bricks.");
        settings.fixed("stop_layers", "2U");
        settings.preset("Bullet", [this] {
            game_.speed = 45.0F;
            game_.paddle_speed = 200.0F;
            game_.params.radius = 0.12F;
        });
        settings.preset("Beach ball", [this] {
            game_.speed = 16.0F;
            game_.params.radius = 0.7F;
            game_.params.gravity.y = -6.0F;
        });
    }

    void settings_changed() override {
        game_.ball.velocity *= game_.speed / ball_speed_;
        ball_speed_ = game_.speed;
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting({0.0F, -0.6F}, {16.0F, 18.0F}, input.stage, Up::plus_y);
        if (input.demo) {
            goal_ = game_.ball.position.x + game_.ball.velocity.x * static_cast<float>(dt) + 0.7F * swing(time_, 0.9);
        } else if (input.pointer.steers) {
            goal_ = view_.to_world(input.pointer.position).x;
        } else {
            goal_ = std::clamp(goal_ + input.stick.x * static_cast<float>(18.0 * dt), 2.0F, 14.0F);
        }
        const auto health = game_.health;
        const int lives = game_.lives;
        const glm::vec2 before = game_.ball.position;
        waits_ = waits_ && !input.demo && !input.pointer.released && !input.actions[0].pressed;
        if (waits_) {  // The ball rides on the paddle.
            game_.ball.velocity = glm::vec2{0.0F};
            game_.update(goal_, dt);
            game_.serve();
        } else if (!ending()) {
            game_.update(goal_, dt);
        }
        time_ += dt;
        bursts_.step(dt);
        for (std::size_t brick = 0; brick < 32; ++brick) {
            if (game_.health.at(brick / 8).at(brick % 8) < health.at(brick / 8).at(brick % 8)) {
                bursts_.add(middle_of(brick / 8, brick % 8), 2.0F, colour_of(brick / 8));
            }
        }
        if (game_.lives < lives) {
            bursts_.add(before, 2.5F, colour::coral);
            trail_ = {};
            waits_ = game_.lives > 0 && !input.demo;
        }
        trail_.add(game_.ball.position, time_, 0.3, 0.0);
    }

    void draw(const Canvas& stage) override {
        draw_sky(stage, time_);
        const Canvas canvas = stage.through(view_);
        canvas.box({0.0F, -0.6F}, {16.0F, 18.0F}, colour::ink);
        canvas.polyline({{-0.1F, -0.6F}, {-0.1F, 18.1F}, {16.1F, 18.1F}, {16.1F, -0.6F}}, colour::slate, 0.2F);
        stage.text(view_.to_stage({8.0F, 7.0F}), std::to_string(game_.score), colour::slate, Align::centre, 120.0F);
        for (std::size_t brick = 0; brick < 32; ++brick) {
            const glm::vec2 middle = middle_of(brick / 8, brick % 8);
            const int health = game_.health.at(brick / 8).at(brick % 8);
            if (health > 0) {
                const Colour tint = colour_of(brick / 8);
                canvas.box(middle - glm::vec2{0.94F, 0.44F}, middle + glm::vec2{0.94F, 0.44F},
                           mixed(tint, colour::ink, 0.35F));
                canvas.box(middle - glm::vec2{0.94F, 0.26F}, middle + glm::vec2{0.94F, 0.44F}, tint);
            }
            if (health > 1) {
                canvas.line(middle + glm::vec2{-0.6F, 0.09F}, middle + glm::vec2{0.6F, 0.09F}, colour::white, 0.16F);
            }
        }
        for (int life = 0; life < game_.lives; ++life) {
            canvas.disc({0.7F + 0.7F * static_cast<float>(life), -0.1F}, 0.18F, colour::coral);
        }
        const gf::ricochet::Wall& paddle = game_.paddle[0].wall;
        canvas.line(paddle.a, paddle.b, colour::faded(colour::mint, 0.15F), 0.9F);
        draw_wall(canvas, paddle, colour::mint);
        const float radius = std::max(game_.params.radius, 0.08F);
        canvas.trail(trail_.points, colour::faded(colour::white, 0.5F), radius);
        draw_glow(canvas, game_.ball.position, radius, colour::white);
        bursts_.draw(canvas);
        if (waits_) {
            draw_label(stage, view_.to_stage({8.0F, 4.0F}), "Click or tap to serve", colour::gold);
        }
    }

    void describe(Status& status) const override {
        status.show("score", game_.score);
        status.show("lives", game_.lives);
        status.note("ball y", game_.ball.position.y);
        status.note("paddle x", game_.paddle[0].pivot.x);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        const bool is_cleared = game_.health == decltype(game_.health){};
        if (!is_cleared && game_.lives > 0) {
            return std::nullopt;
        }
        return Ending{is_cleared ? "The wall is down!" : "Game over", "Score " + std::to_string(game_.score)};
    }

private:
    games::Breakout game_;
    View view_;
    Trail trail_;
    Bursts bursts_;
    double time_ = 0.0;
    float goal_ = 8.0F;
    float ball_speed_ = 15.0F;  // The setting that the ball's velocity was made for.
    bool waits_ = true;         // For a serve.
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "breakout";
    scene.title = "Breakout";
    scene.summary = "Bricks in a tile map, and a paddle that moves and aims.";
    scene.help = "Move the paddle with the pointer, a finger or the arrow keys. Its ends send the ball flatter.";
    scene.source = "examples/games/breakout.hpp";
    scene.actions = {{"Serve", ' '}};
    scene.make = make_scene<Breakout>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::breakout_scene
