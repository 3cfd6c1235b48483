// A slingshot among walls and pegs. The ball follows the dotted line.
#include "../scene.hpp"

#include <gamefeel/ricochet.hpp>

#include <algorithm>

namespace playground::ricochet_scene {

constexpr std::uint32_t peg_layer = 2;
constexpr float max_pull = 160.0F;
constexpr float speed_per_pull = 6.0F;
const glm::vec2 room{912.0F, 592.0F};
const glm::vec2 tee{176.0F, 436.0F};

std::vector<gf::ricochet::Wall> make_walls() {
    std::vector<gf::ricochet::Wall> walls =
        gf::ricochet::join(gf::ricochet::box(glm::vec2{0.0F}, room, 3.0F),
                           gf::ricochet::polygon({{376, 506}, {456, 386}, {536, 506}}, 3.0F),
                           gf::ricochet::polyline({{86, 206}, {176, 106}, {306, 106}}, 6.0F));
    for (int peg = 0; peg < 9; ++peg) {
        const glm::ivec2 cell{peg % 3, peg / 3};
        walls.push_back(gf::ricochet::circle(glm::ivec2{536 + cell.x * 120 + cell.y % 2 * 60, 106 + cell.y * 115},
                                             20.0F, peg_layer));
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
        settings.number("radius", params_.radius, {0, 40}, "px", "The ball's. 0 is a thin ray, and leaks no more.");
        settings.layers("layers", params_.layers, {"walls", "pegs"}, "What it bounces off.");
        settings.layers("stop_layers", params_.stop_layers, {"walls", "pegs"}, "What it sticks to.");
        settings.number("restitution", params_.restitution, {0, 1}, "",
                        "The share of its speed into a wall that comes back. About 0.8 for rubber.");
        settings.number("gravity", params_.gravity, {-900, 900}, "px/s^2", "The line bends with it. Y is down.");
        settings.number("friction", params_.friction, {0, 500}, "px/s^2", "Speed lost per second while it rolls.");
        settings.number("max_step_bounces", params_.max_step_bounces, {0, 1024}, "",
                        "Bounds the work of one frame. Leave it high.");
        settings.preset("Grenade", [this] {
            params_.gravity = {0.0F, 700.0F};
            params_.restitution = 0.5F;
            params_.friction = 200.0F;
        });
        settings.preset("Sticky pegs", [this] { params_.stop_layers = peg_layer; });
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting_either_way(glm::vec2{0.0F}, room, input.stage);
        time_ += dt;
        const Pointer& pointer = input.pointer;
        aiming_ = pointer.held;
        if (pointer.held || pointer.released) {
            const gf::ricochet::Ray pull =
                gf::ricochet::slingshot(tee, view_.to_world(pointer.start), view_.to_world(pointer.position), max_pull);
            aim(pull.direction * speed_per_pull);
            shots_ += pointer.released ? 1 : 0;
        } else if (input.actions[0].pressed) {
            aim(rotated({max_pull * speed_per_pull, 0.0F}, -0.3F - 0.37F * static_cast<float>(shots_++)));
        } else {
            ball_ = gf::ricochet::step(ball_, params_, walls_, dt,
                                       [&](const gf::ricochet::Hit& hit) { struck_at_[hit.wall] = time_; });
            bounces_ += ball_.bounces;
        }
    }

    void draw(const Canvas& stage) override {
        const Canvas canvas = stage.through(view_);
        for (std::size_t index = 0; index < walls_.size(); ++index) {
            const gf::ricochet::Wall& wall = walls_[index];
            const auto glow = static_cast<float>(1.0 - 2.5 * (time_ - struck_at_[index]));
            canvas.line(wall.a, wall.b, wall.layers == peg_layer ? colour::sky : colour::slate, 2.0F * wall.radius);
            canvas.line(wall.a, wall.b, colour::faded(colour::gold, glow), 2.0F * wall.radius);
        }
        const float march = aiming_ ? static_cast<float>(std::fmod(time_ * 36.0, 18.0)) : 0.0F;
        for (const glm::vec2& dot : gf::ricochet::dots(path_, 18.0F, march)) {
            canvas.disc(dot, 3.0F, colour::mint);
        }
        for (const gf::ricochet::Hit& hit : path_.hits) {
            canvas.ring(hit.position, params_.radius, colour::faded(colour::mint, 0.5F), 2.0F);
        }
        if (aiming_) {
            canvas.line(tee, tee - ball_.velocity / speed_per_pull, colour::coral, 4.0F);
        }
        canvas.disc(ball_.position, std::max(params_.radius, 3.0F), colour::gold);
    }

    void describe(Status& status) const override {
        status.show("shots", shots_);
        status.show("bounces", bounces_);
        status.note("bounces in line", path_.bounces);
    }

private:
    void aim(glm::vec2 velocity) {
        ball_ = {tee, velocity};
        bounces_ = 0;
        path_ = gf::ricochet::predict(ball_, params_, walls_, seconds_);
    }

    std::vector<gf::ricochet::Wall> walls_ = make_walls();
    std::vector<double> struck_at_ = std::vector<double>(walls_.size(), -1.0);
    gf::ricochet::Params params_;
    gf::ricochet::Ball ball_{tee};
    gf::ricochet::Path path_;
    View view_;
    double seconds_ = 2.5;
    double time_ = 0.0;
    int shots_ = 0;
    int bounces_ = 0;
    bool aiming_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "ricochet";
    scene.title = "Ricochet";
    scene.summary = "An aim line that bounces, and a ball that follows it at any frame rate.";
    scene.help = "Drag back to aim, and let go.";
    scene.source = "include/gamefeel/ricochet.hpp";
    scene.actions = {{"Shoot", ' '}};
    scene.make = make_scene<Ricochet>;
    return scene;
}

}  // namespace playground::ricochet_scene
