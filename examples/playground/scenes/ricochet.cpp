// A slingshot among walls and pegs. The ball follows the dotted line, and flies on where that ends.
#include "controls.hpp"
#include "table.hpp"

namespace playground::ricochet_scene {

namespace ricochet = gf::ricochet;

constexpr std::uint32_t peg_layer = 2;
constexpr float top_speed = 960.0F;  // At 60 fps a frame's move is then too short for the recipe to leak.
constexpr double demo_flight = 3.5;  // Seconds.

// The room takes the stage's shape, so that gravity is down on a phone too.
inline std::vector<ricochet::Wall> make_walls(glm::vec2 stage) {
    const auto at = [&](float x, float y) { return stage * glm::vec2{x, y}; };
    std::vector<ricochet::Wall> walls =
        ricochet::join(ricochet::box(glm::vec2{26.0F}, stage - 26.0F, 5.0F),
                       ricochet::polygon({at(0.44F, 0.86F), at(0.52F, 0.7F), at(0.6F, 0.86F)}, 5.0F),
                       ricochet::polyline({at(0.14F, 0.38F), at(0.22F, 0.22F), at(0.36F, 0.22F)}, 6.0F),
                       ricochet::Wall{at(0.74F, 0.84F), at(0.86F, 0.72F), 6.0F});
    for (const glm::vec2& place :
         {at(0.56F, 0.2F), at(0.8F, 0.2F), at(0.68F, 0.36F), at(0.56F, 0.52F), at(0.8F, 0.52F)}) {
        walls.push_back(ricochet::circle(place, 26.0F, peg_layer));
    }
    return walls;
}

class Ricochet : public Scene {
public:
    Ricochet() { params_.radius = 12.0F; }

    void list_settings(Settings& settings) override {
        settings.group("The shot");
        settings.number("line", seconds_, {0.5, 10}, "s", "How far ahead the dotted line looks.");
        settings.group("ricochet::Params", "params", params_);
        settings.number("radius", params_.radius, {0, 40}, "px",
                        "The ball's. 0 is a thin ray, and ours leaks no more.");
        settings.layers("layers", params_.layers, {"walls", "pegs"}, "What it bounces off.");
        settings.layers("stop_layers", params_.stop_layers, {"walls", "pegs"}, "What it sticks to.");
        settings.number("restitution", params_.restitution, {0, 1}, "",
                        "The share of its speed into a wall that comes back. About 0.8 for rubber.");
        settings.number("gravity", params_.gravity, {-1200, 1200}, "px/s^2", "The line bends with it. Y is down.");
        settings.number("friction", params_.friction, {0, 600}, "px/s^2", "Speed lost per second while it rolls.");
        settings.number("linear_drag", params_.linear_drag, {0, 3}, "1/s",
                        "The share of its speed lost per second: air, or water.");
        settings.preset("Grenade", [this] {
            params_.gravity = {0.0F, 900.0F};
            params_.restitution = 0.55F;
            params_.friction = 200.0F;
        });
        settings.preset("Laser", [this] {
            params_.radius = 0.0F;
            seconds_ = 8.0;
        });
        settings.preset("Sticky pegs", [this] { params_.stop_layers = peg_layer; });
    }

    void settings_changed() override { place_on_tee(); }

    void update(const Input& input, double dt) override {
        if (stage_ != input.stage) {
            stage_ = input.stage;
            walls_ = make_walls(stage_);
            struck_at_.assign(walls_.size(), -1.0);
            place_on_tee();
        }
        const auto choose = [&] {
            return rotated({0.95F, 0.0F}, -0.42F - 1.1F * glm::fract(0.618F * static_cast<float>(shots_)));
        };
        const bool fires = sling_.update(input, View{}, input.demo && (!flies_ || flown_ > demo_flight), choose, dt);
        if (fires || sling_.aims) {
            place_on_tee();
        }
        shots_ += fires ? 1 : 0;
        flies_ = flies_ || fires;
        time_ += dt;
        if (flies_) {
            fly(dt);
        }
        bursts_.step(dt);
    }

    void draw(const Canvas& canvas) override {
        canvas.box(glm::vec2{26.0F}, stage_ - 26.0F, mixed(colour::night, colour::dusk, 0.6F));
        for (std::size_t index = 0; index < walls_.size(); ++index) {
            const float lit = flash(time_ - struck_at_[index]);
            if (walls_[index].layers == peg_layer) {
                draw_peg(canvas, walls_[index], colour::sky, lit);
            } else {
                draw_wall(canvas, walls_[index], mixed(colour::slate, colour::sky, lit));
            }
        }
        const float radius = std::max(params_.radius, 3.0F);
        draw_line(canvas, path_, radius, colour::mint, flies_ ? 0.0 : time_);
        sling_.draw(canvas, ball_.position);
        if (shows_ghost && flies_) {
            ghost_.draw(canvas, radius);
        }
        canvas.trail(trail_.points, colour::gold, radius);
        draw_glow(canvas, ball_.position, radius, colour::gold);
        bursts_.draw(canvas);
    }

    void describe(Status& status) const override {
        status.show("shots", shots_);
        status.note("bounces", bounces_);
        status.show("off its line", miss_, 1, "px");
        status.show_ghost("tutorial off by", ghost_miss_, 1, "px");
        status.note("leaked", ghost_.leak ? 1.0 : 0.0);
        status.note("ours", ball_.position.x);
        status.note("ghost", ghost_.ball.position.x);
    }

private:
    void place_on_tee() {
        shot_ = ball_ = {stage_ * glm::vec2{0.22F, 0.72F}, sling_.pull * top_speed};
        ghost_ = {{ball_.position, ball_.velocity}, {}, {}};
        trail_ = {};
        flies_ = false;
        flown_ = 0.0;
        bounces_ = 0;
        miss_ = ghost_miss_ = 0.0F;
        ricochet::predict_into(path_, ball_, params_, walls_, seconds_);
    }

    void fly(double dt) {
        ball_ = ricochet::step(ball_, params_, walls_, dt, [&](const ricochet::Hit& hit) {
            if (hit.impact > 60.0F) {
                struck_at_[hit.wall] = time_;
                bursts_.add(hit.point, 12.0F + hit.impact / 30.0F, colour::gold, 0.35);
            }
            trail_.add(hit.position, time_ - dt + hit.time, 0.3, 0.0);
        });
        bounces_ += ball_.bounces;
        trail_.add(ball_.position, time_, 0.3, 0.0);

        const float friction = params_.gravity == glm::vec2{0.0F} || ghost_.ball.touches ? params_.friction : 0.0F;
        const recipe::Ball next = recipe::bounce(ghost_.ball, params_, walls_, friction, dt);
        const bool is_inside = next.position == glm::clamp(next.position, glm::vec2{26.0F}, stage_ - 26.0F);
        ghost_.move_to(next, is_inside || (params_.layers & 1U) == 0, time_);

        flown_ += dt;
        if (flown_ <= seconds_) {
            const glm::vec2 promised =
                ricochet::predict(shot_, params_, walls_, flown_, [](const ricochet::Hit&) {}).position;
            miss_ = glm::distance(ball_.position, promised);
            ghost_miss_ = glm::distance(next.position, promised);
        }
    }

    std::vector<ricochet::Wall> walls_;
    std::vector<double> struck_at_;
    ricochet::Params params_;
    ricochet::Ball ball_;
    ricochet::Ball shot_;  // The ball as it left the tee.
    ricochet::Path path_;
    GhostBall ghost_;
    Trail trail_;
    Bursts bursts_;
    Sling sling_{{0.8F, -0.4F}};
    glm::vec2 stage_{0.0F};
    double seconds_ = 2.5;
    double time_ = 0.0;
    double flown_ = 0.0;
    float miss_ = 0.0F;
    float ghost_miss_ = 0.0F;
    int shots_ = 0;
    int bounces_ = 0;
    bool flies_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "ricochet";
    scene.title = "Ricochet";
    scene.summary = "An aim line that bounces, and a ball that follows it at any frame rate.";
    scene.help = "Drag back from anywhere to aim, and let go. Or aim with the arrow keys.";
    scene.ghost =
        "Move, then push out of any wall and mirror the velocity. It strays from its line, and at a low frame "
        "rate it goes through walls.";
    scene.source = "include/gamefeel/ricochet.hpp";
    scene.actions = {{"Shoot", ' '}};
    scene.make = make_scene<Ricochet>;
    return scene;
}

}  // namespace playground::ricochet_scene
