// The mini-golf hole of examples/games. The ghost is the same putt, by the recipe.
#include "controls.hpp"
#include "table.hpp"

#include "../../games/mini_golf.hpp"

namespace playground::mini_golf_scene {

namespace ricochet = gf::ricochet;

constexpr float full_drag = 4.0F;  // As the game counts it.
enum Zones : std::size_t { sand, slope, hollow };

inline bool is_on_course(glm::vec2 point) {
    return point == glm::clamp(point, glm::vec2{0.0F}, glm::vec2{14.0F, 12.0F}) && (point.x > 9.0F || point.y < 4.0F) &&
           point.y > point.x - 11.0F;
}

class MiniGolf : public Scene {
public:
    MiniGolf() { game_.params.radius = 0.16F; }

    void list_settings(Settings& settings) override {
        settings.group("The hole");
        settings.number("windmill", game_.windmill[0].spin, {-8, 8}, "rad/s",
                        "It waits while you aim. The line knows where it will be when the ball gets there.");
        settings.number("sand", *game_.zones[sand].friction, {0.3, 15}, "m/s^2",
                        "A zone's friction takes the place of the green's.");
        settings.number("slope", game_.zones[slope].extra_gravity, {-3, 3}, "m/s^2",
                        "A zone's extra gravity. A ball can rest on it while friction is more.");
        settings.number("hollow", game_.zones[hollow].attraction, {-8, 20}, "1/s^2",
                        "The pull towards the cup. Negative puts it on a hill.");
        settings.group("ricochet::Params", "params", game_.params);
        settings.number("table_friction", game_.params.table_friction, {0.3, 3}, "m/s^2", "The green. Low is fast.");
        settings.number("restitution", game_.params.restitution, {0, 1}, "",
                        "The share of its speed into a board that comes back.");
        settings.number("radius", game_.params.radius, {0.05, 0.3}, "m", "A large ball finds the cup more easily.");
        settings.fixed("stop_layers", "2U");
        settings.preset("Ice rink", [this] {
            game_.params.table_friction = 0.35F;
            game_.params.restitution = 0.95F;
        });
        settings.preset("Cruel", [this] {
            game_.windmill[0].spin = -6.0F;
            game_.zones[slope].extra_gravity = {-1.0F, -2.0F};
            game_.zones[hollow].attraction = -5.0F;
        });
    }

    void settings_changed() override {
        game_.line = {};
        aimed_pull_ = {};
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting({0.0F, 0.0F}, {14.0F, 12.0F}, input.stage, Up::plus_y, 28.0F);
        const bool fires = sling_.update(
            input, view_, input.demo && game_.is_ready(), [&] { return best_pull(); }, dt);
        notice_.step(dt);
        if (fires && game_.is_ready()) {
            aim();
            game_.putt({0.0F, 0.0F}, -sling_.pull * full_drag);
            ghost_ = GhostBall{{game_.ball.position, game_.ball.velocity}, {}, {}};
        } else if (fires && !game_.is_holed()) {
            notice_.show("Wait for the ball to stop");
        }
        const bool was_holed = game_.is_holed();
        if (!is_aiming()) {
            game_.update(dt);
            aimed_pull_ = {};
        }
        time_ += dt;
        bursts_.step(dt);
        if (game_.is_holed() && !was_holed) {
            holed_at_ = time_;
            bursts_.add(cup(), 2.6F, colour::gold, 1.0);
        }
        if (ghost_) {
            roll(*ghost_, dt);
        }
    }

    void draw(const Canvas& stage) override {
        draw_sky(stage, time_);
        const Canvas canvas = stage.through(view_);
        draw_course(canvas);
        const float radius = game_.params.radius;
        if (is_aiming()) {
            aim();
            draw_line(canvas, game_.line, radius, colour::white, time_);
            sling_.draw(canvas, game_.ball.position);
        } else if (!game_.is_holed() && !game_.is_ready()) {
            draw_line(canvas, game_.line, radius, colour::faded(colour::white, 0.4F), 0.0);
        }
        if (ghost_ && shows_ghost) {
            ghost_->draw(canvas, radius);
        }
        if (!game_.is_holed()) {
            draw_ball(canvas, game_.ball.position, radius, colour::white);
        }
        canvas.line(cup(), cup() + glm::vec2{0.0F, 1.5F}, colour::white, 0.06F);
        canvas.triangle(cup() + glm::vec2{0.0F, 1.5F}, cup() + glm::vec2{0.0F, 0.95F},
                        cup() + glm::vec2{0.9F, 1.22F + 0.08F * swing(time_, 5.0)}, colour::coral);
        bursts_.draw(canvas);
        canvas.text({4.3F, 8.6F}, std::to_string(game_.strokes), colour::slate, Align::centre, 96.0F);
        canvas.text({4.3F, 7.0F}, "par 2", colour::mist, Align::centre, 24.0F);
        notice_.draw(stage);
    }

    void describe(Status& status) const override {
        const glm::vec2 ghost = ghost_ ? ghost_->ball.position : game_.ball.position;
        status.show("strokes", game_.strokes);
        status.show_ghost("tutorial off by", glm::distance(ghost, game_.ball.position), 2, "m");
        status.note("rolls", game_.is_ready() || game_.is_holed() ? 0.0 : 1.0);
        status.note("off its line",
                    game_.line.points.empty() ? 0.0F : glm::distance(game_.line.points.back(), game_.ball.position));
        status.note("line length", game_.line.length);
        status.note("ours", game_.ball.position.y);
        status.note("ghost", ghost.y);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        constexpr double cheer = 0.7;  // Seconds in which to see it drop.
        if (!game_.is_holed() || time_ < holed_at_ + cheer) {
            return std::nullopt;
        }
        return Ending{"In the cup!", "Holed in " + std::to_string(game_.strokes) + ". Par is 2."};
    }

private:
    [[nodiscard]] glm::vec2 cup() const { return game_.course.walls().front().a; }
    [[nodiscard]] bool is_aiming() const { return sling_.aims && game_.is_ready(); }

    void aim() {
        if (aimed_pull_ != sling_.pull) {
            aimed_pull_ = sling_.pull;
            game_.aim({0.0F, 0.0F}, -sling_.pull * full_drag);
        }
    }

    // Of some putts, the one that ends nearest to the cup, round the bend.
    [[nodiscard]] glm::vec2 best_pull() const {
        games::MiniGolf trial_game = game_;
        const glm::vec2 ahead = (game_.ball.position.x < 9.0F ? glm::vec2{12.5F, 1.5F} : cup()) - game_.ball.position;
        const float power = std::min(0.15F * std::sqrt(glm::distance(cup(), game_.ball.position)) + 0.1F, 0.8F);
        std::pair<float, glm::vec2> best{FLT_MAX, {0.0F, 0.0F}};
        for (int trial = 0; trial < 16; ++trial) {
            const int seed = 2 * (trial + 16 * static_cast<int>(std::fmod(time_, 1000.0)));
            const glm::vec2 pull = rotated({power * (0.75F + 0.5F * scatter(seed)), 0.0F},
                                           std::atan2(ahead.y, ahead.x) + 0.5F * (scatter(seed + 1) - 0.5F));
            trial_game.aim({0.0F, 0.0F}, -pull * full_drag);
            const float miss = glm::distance(trial_game.line.points.back(), cup());
            best = miss < best.first ? std::pair{miss, pull} : best;
        }
        return best.second;
    }

    void roll(GhostBall& ghost, double dt) const {
        ricochet::Params params = game_.params;
        float friction = params.table_friction;
        for (const ricochet::Zone& zone : game_.zones) {
            const glm::vec2 place = ghost.ball.position;
            if (glm::distance(place, glm::clamp(place, zone.low, zone.high)) <= zone.radius) {
                friction = zone.friction.value_or(friction);
                params.gravity += zone.extra_gravity + zone.attraction * (0.5F * (zone.low + zone.high) - place);
            }
        }
        if (glm::length(ghost.ball.velocity) > games::MiniGolf::skip_speed) {
            params.layers = ~games::MiniGolf::cup;
            params.stop_layers = 0;
        }
        const recipe::Ball next = recipe::bounce(
            ghost.ball, params, ricochet::join(game_.course.walls(), game_.windmill[0].wall), friction, dt);
        ghost.move_to(next, is_on_course(next.position), time_);
    }

    void draw_course(const Canvas& canvas) const {
        canvas.quad({0, 0}, {9, 0}, {9, 4}, {0, 4}, colour::felt);
        canvas.quad({9, 3}, {14, 3}, {14, 12}, {9, 12}, colour::felt);
        canvas.quad({9, 0}, {11, 0}, {14, 3}, {9, 3}, colour::felt);
        const ricochet::Zone& hill = game_.zones[slope];
        canvas.box(hill.low, hill.high, colour::faded(colour::ink, 0.25F));
        for (int arrow = 0; arrow < 10; ++arrow) {
            const glm::vec2 way = hill.extra_gravity / std::max(glm::length(hill.extra_gravity), 0.5F) * 0.24F;
            const float share = static_cast<float>(glm::fract(0.7 * time_));
            const glm::vec2 tip =
                hill.low + glm::vec2{glm::ivec2{arrow % 5, arrow / 5}} + 0.5F + way * (3.0F * share - 1.0F);
            canvas.polyline({tip + rotated(way, 2.4F), tip, tip + rotated(way, -2.4F)},
                            colour::faded(colour::mint, 3.5F * share * (1.0F - share)), 0.06F);
        }
        const ricochet::Zone& bunker = game_.zones[sand];
        const Colour sandy = mixed(colour::gold, colour::felt, 0.3F);
        canvas.box(bunker.low - glm::vec2{bunker.radius, 0.0F}, bunker.high + glm::vec2{bunker.radius, 0.0F}, sandy);
        canvas.line(bunker.low, {bunker.high.x, bunker.low.y}, sandy, 2.0F * bunker.radius);
        canvas.disc(cup(), game_.zones[hollow].radius, colour::faded(colour::ink, 0.25F));
        canvas.disc(cup(), 0.12F + game_.params.radius, colour::ink);
        canvas.ring({1.5F, 2.0F}, 0.45F, colour::faded(colour::mint, 0.3F), 0.05F);
        for (const ricochet::Wall& wall : game_.course.walls()) {
            if (wall.layers != games::MiniGolf::cup) {
                draw_wall(canvas, wall, colour::mist);
            }
        }
        canvas.disc(game_.windmill[0].pivot, 0.9F, colour::faded(colour::ink, 0.15F));
        draw_wall(canvas, game_.windmill[0].wall, colour::coral);
        canvas.disc(game_.windmill[0].pivot, 0.08F, colour::white);
    }

    games::MiniGolf game_;
    std::optional<GhostBall> ghost_;
    View view_;
    Bursts bursts_;
    Sling sling_{{0.7F, -0.08F}};
    Notice notice_;
    glm::vec2 aimed_pull_{0.0F};  // That of the line, or zero.
    double time_ = 0.0;
    double holed_at_ = 0.0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "mini-golf";
    scene.title = "Mini-golf";
    scene.summary = "Sand, a slope and a windmill, and a putt that ends where its line said.";
    scene.help = "Drag back from anywhere to aim, and let go. Or aim with the arrow keys. A fast ball skips the cup.";
    scene.ghost =
        "Move, then push out of any wall and mirror the velocity. The putt ends elsewhere at each frame rate, "
        "and at a low one it leaves the course.";
    scene.source = "examples/games/mini_golf.hpp";
    scene.actions = {{"Putt", ' '}};
    scene.make = make_scene<MiniGolf>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::mini_golf_scene
