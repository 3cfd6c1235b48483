// The pool table of examples/games.
#include "controls.hpp"
#include "table.hpp"

#include "../../games/pool.hpp"

namespace playground::pool_scene {

const glm::vec2 cloth{2.54F, 1.27F};
constexpr std::size_t cushions = 4;  // The table's other walls are its pockets.
constexpr std::size_t black = 5;

class Pool : public Scene {
public:
    void list_settings(Settings& settings) override {
        settings.group("The cue");
        settings.number("hardest shot", top_speed_, {2, 20}, "m/s", "A strong player breaks at about 10.");
        settings.group("ricochet::Params", "params", game_.params);
        settings.number("restitution", game_.params.restitution, {0.3, 1}, "",
                        "Between balls. Real ones have about 0.95.");
        settings.number("friction", game_.params.friction, {0.1, 2}, "m/s^2", "The cloth. Low is a fast table.");
        settings.fixed("radius", "0.0286F");
        settings.fixed("stop_layers", "2U");
        settings.group("ricochet::Material", "cushion");
        settings.number("bounciness", bounciness_, {0.2, 1}, "", "Times restitution. Lower also flattens the rebound.");
        settings.preset("Ice", [this] {
            game_.params.friction = 0.12F;
            game_.params.restitution = 1.0F;
            bounciness_ = 0.9F;
        });
        settings.preset("Old pub table", [this] {
            game_.params.friction = 0.9F;
            game_.params.restitution = 0.85F;
            bounciness_ = 0.55F;
        });
    }

    void settings_changed() override {
        for (std::size_t wall = 0; wall < cushions; ++wall) {
            game_.table[wall].material.bounciness = bounciness_;
        }
        aimed_pull_ = {};
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting_either_way(glm::vec2{-0.11F}, cloth + 0.11F, input.stage);
        const bool fires = sling_.update(
            input, view_, input.demo && is_ready(), [&] { return best_pull(); }, dt);
        notice_.step(dt);
        if (fires && is_ready()) {
            game_.shoot(sling_.pull * top_speed_);
            ++shots_;
            aimed_pull_ = {};
        } else if (fires && game_.is_rolling()) {
            notice_.show("Wait for the balls to stop");
        }
        const std::vector<gf::ricochet::Ball> before = game_.balls;
        game_.update(dt);
        time_ += dt;
        bursts_.step(dt);
        for (std::size_t index = 0; index < before.size(); ++index) {
            if (games::Pool::is_potted(game_.balls[index]) && !games::Pool::is_potted(before[index])) {
                bursts_.add(game_.balls[index].position, 0.2F, colour_of(index));
            }
        }
    }

    void draw(const Canvas& stage) override {
        constexpr float radius = games::Pool::radius;
        draw_sky(stage, time_);
        const Canvas canvas = stage.through(view_);
        const glm::vec2 low{-0.055F};
        const glm::vec2 high = cloth + 0.055F;
        for (const gf::ricochet::Wall& rail : gf::ricochet::box(low, high, 0.055F)) {
            draw_wall(canvas, rail, colour::horizon);
        }
        canvas.box(glm::vec2{-0.025F}, cloth + 0.025F, mixed(colour::felt, colour::ink, 0.35F));
        canvas.box({0.0F, 0.0F}, cloth, colour::felt);
        canvas.line({0.635F, 0.0F}, {0.635F, cloth.y}, colour::faded(colour::mint, 0.12F), 0.006F);
        for (const float eighth : {1.0F, 2.0F, 3.0F, 5.0F, 6.0F, 7.0F}) {
            canvas.disc({eighth * cloth.x / 8.0F, -0.068F}, 0.008F, colour::mist);
            canvas.disc({eighth * cloth.x / 8.0F, cloth.y + 0.068F}, 0.008F, colour::mist);
        }
        for (std::size_t pocket = cushions; pocket < game_.table.size(); ++pocket) {
            canvas.disc(game_.table[pocket].a, game_.table[pocket].radius + radius * 0.7F, colour::ink);
        }
        if (is_ready()) {
            if (aimed_pull_ != sling_.pull) {
                aimed_pull_ = sling_.pull;
                forecast_ = game_.aim(sling_.pull * top_speed_);
            }
            draw_line(canvas, forecast_.approach, radius, colour::white, time_);
            draw_line(canvas, forecast_.own_way, radius, colour::faded(colour::white, 0.35F), time_);
            draw_line(canvas, forecast_.other_way, radius, colour::gold, time_);
            if (forecast_.meeting) {
                canvas.ring(forecast_.approach.points.back(), radius, colour::white, canvas.fixed(2.0F));
            }
            sling_.draw(canvas, game_.balls[games::Pool::white].position);
        }
        for (std::size_t index = 0; index < game_.balls.size(); ++index) {
            if (!games::Pool::is_potted(game_.balls[index])) {
                draw_ball(canvas, game_.balls[index].position, radius, colour_of(index));
            }
        }
        bursts_.draw(canvas);
        notice_.draw(stage);
    }

    void describe(Status& status) const override {
        status.show("player", static_cast<double>(game_.player + 1));
        status.show("potted by 1", game_.scores[0]);
        status.show("potted by 2", game_.scores[1]);
        status.note("shots", shots_);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        if (!game_.is_over()) {
            return std::nullopt;
        }
        const auto [fewer, more] = std::minmax(game_.scores[0], game_.scores[1]);
        return Ending{game_.scores[0] > game_.scores[1] ? "Player 1 wins" : "Player 2 wins",
                      std::to_string(more) + " to " + std::to_string(fewer)};
    }

private:
    [[nodiscard]] bool is_ready() const { return !game_.is_rolling() && !game_.is_over(); }

    static Colour colour_of(std::size_t ball) {
        const Colour suit = std::array{colour::coral, colour::gold, colour::sky}.at(ball % 3);
        return ball == games::Pool::white ? colour::white : (ball == black ? colour::ink : suit);
    }

    // The break; or the straightest pot that the aim line bears out; or else a hard hit at the straightest of all.
    [[nodiscard]] glm::vec2 best_pull() const {
        constexpr std::size_t trials = 8;  // Each is a whole forecast, and all are in one frame.
        const glm::vec2 white = game_.balls[games::Pool::white].position;
        std::vector<std::pair<float, glm::vec2>> shots;
        for (std::size_t index = 1; index < game_.balls.size() && shots_ > 0; ++index) {
            const gf::ricochet::Ball& ball = game_.balls[index];
            for (std::size_t pocket = cushions; pocket < game_.table.size() && !games::Pool::is_potted(ball);
                 ++pocket) {
                const glm::vec2 onward = glm::normalize(game_.table[pocket].a - ball.position);
                const glm::vec2 way = glm::normalize(ball.position - onward * 2.0F * games::Pool::radius - white);
                shots.emplace_back(glm::dot(way, onward), way);
            }
        }
        std::sort(shots.begin(), shots.end(),
                  [](const auto& first, const auto& second) { return first.first > second.first; });
        const float gentle = std::min(2.2F / top_speed_, 1.0F);
        for (std::size_t trial = 0; trial < std::min(trials, shots.size()); ++trial) {
            const gf::ricochet::Forecast line = game_.aim(shots[trial].second * gentle * top_speed_);
            if (line.other_way.end == gf::ricochet::End::stop_layer) {
                return shots[trial].second * gentle;
            }
        }
        return shots.empty() ? glm::vec2{1.0F, 0.003F} : 0.6F * shots.front().second;
    }

    games::Pool game_;
    gf::ricochet::Forecast forecast_;
    View view_;
    Bursts bursts_;
    Notice notice_;
    Sling sling_{{0.9F, 0.003F}};
    glm::vec2 aimed_pull_{0.0F};  // That of the forecast, or zero.
    double time_ = 0.0;
    float top_speed_ = 8.0F;
    float bounciness_ = 0.8F;
    int shots_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "pool";
    scene.title = "Pool";
    scene.summary = "Balls that meet each other, and a line that foretells where both will go.";
    scene.help = "Drag back from anywhere to aim, and let go. Or aim with the arrow keys.";
    scene.source = "examples/games/pool.hpp";
    scene.actions = {{"Shoot", ' '}};
    scene.make = make_scene<Pool>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::pool_scene
