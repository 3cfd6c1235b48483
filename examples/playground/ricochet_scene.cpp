// A slingshot among walls and pegs. The ball follows the dotted line.
#include "scene.hpp"

#include <gamefeel/ricochet.hpp>

namespace {

constexpr std::uint32_t peg_layer = 2;
const glm::vec2 tee{200.0F, 460.0F};

std::vector<gf::ricochet::Wall> make_walls() {
    std::vector<gf::ricochet::Wall> walls =
        gf::ricochet::join(gf::ricochet::box(glm::vec2{24.0F}, stage_size - 24.0F, 3.0F),
                           gf::ricochet::polygon({{400, 530}, {480, 410}, {560, 530}}, 3.0F),
                           gf::ricochet::polyline({{110, 230}, {200, 130}, {330, 130}}, 6.0F));
    for (int peg = 0; peg < 9; ++peg) {
        const glm::ivec2 cell{peg % 3, peg / 3};
        walls.push_back(gf::ricochet::circle(glm::ivec2{560 + cell.x * 120 + cell.y % 2 * 60, 130 + cell.y * 115},
                                             20.0F, peg_layer));
    }
    return walls;
}

class RicochetScene : public Scene {
public:
    void update(const Input& input, double dt) override {
        if (input.pressed(SDL_SCANCODE_R) || input.clicked[SDL_BUTTON_LEFT]) {
            ball_ = {tee};
            path_ = {};
            flight_left_ = 0.0;
            drag_start_ = input.cursor - input.drag;
            aiming_ = input.clicked[SDL_BUTTON_LEFT];
        }
        time_ += dt;
        if (aiming_) {
            ball_.velocity = gf::ricochet::slingshot(tee, drag_start_, input.cursor, 160.0F).direction * 6.0F;
            path_ = gf::ricochet::predict(ball_, params_, walls_, seconds_);
            aiming_ = input.buttons[SDL_BUTTON_LEFT];
            flight_left_ = aiming_ ? 0.0 : seconds_;
        } else if (flight_left_ > 0.0) {  // It flies for as long as the line shows.
            ball_ = gf::ricochet::step(ball_, params_, walls_, std::min(dt, flight_left_),
                                       [&](const gf::ricochet::Hit& hit) { struck_at_[hit.wall] = time_; });
            flight_left_ -= dt;
        }
    }

    void draw(const Canvas& canvas) override {
        canvas.box({0, 0}, stage_size, colour::night);
        for (std::size_t index = 0; index < walls_.size(); ++index) {
            const gf::ricochet::Wall& wall = walls_[index];
            const auto glow = static_cast<float>(1.0 - 2.5 * (time_ - struck_at_[index]));
            for (const ImU32 tint :
                 {wall.layers == peg_layer ? colour::sky : colour::slate, colour::faded(colour::gold, glow)}) {
                canvas.line(wall.a, wall.b, tint, 2.0F * wall.radius);
                canvas.disc(wall.a, wall.radius, tint);
                canvas.disc(wall.b, wall.radius, tint);
            }
        }
        for (const glm::vec2 dot :
             gf::ricochet::dots(path_, 18.0F, aiming_ ? static_cast<float>(std::fmod(time_ * 36.0, 18.0)) : 0.0F)) {
            canvas.disc(dot, 3.0F, colour::mint);
        }
        for (const gf::ricochet::Hit& hit : path_.hits) {
            canvas.ring(hit.position, params_.radius, colour::faded(colour::mint, 0.5F));
        }
        if (aiming_) {
            canvas.line(tee, tee - ball_.velocity / 6.0F, colour::coral, 4.0F);
        }
        canvas.disc(ball_.position, std::max(params_.radius, 3.0F), colour::gold);
    }

    void show_settings(Panel& panel) override {
        panel.group(nullptr, "The shot");
        panel.slider("seconds", seconds_, 0.5F, 10.0F);
        panel.group("ricochet::Params", "params", gf::ricochet::why_invalid(params_));
        panel.slider("radius", params_.radius, 0.0F, 40.0F);
        panel.layers("layers", params_.layers, {"walls", "pegs"});
        panel.layers("stop_layers", params_.stop_layers, {"walls", "pegs"});
        panel.slider("restitution", params_.restitution, 0.0F, 1.0F);
        panel.slider("gravity", params_.gravity, -900.0F, 900.0F);
        panel.slider("friction", params_.friction, 0.0F, 500.0F);
        panel.slider("max_step_bounces", params_.max_step_bounces, 0, 1024);
    }

    void describe(Status& status) const override {
        status.insert(
            {{"aiming", aiming_},
             {"bounces", path_.bounces},
             {"flying", flight_left_ > 0.0},
             {"ball from end", path_.points.empty() ? -1.0F : glm::distance(ball_.position, path_.points.back())}});
    }

private:
    std::vector<gf::ricochet::Wall> walls_ = make_walls();
    std::vector<double> struck_at_ = std::vector<double>(walls_.size(), -1.0);
    gf::ricochet::Params params_{12.0F};
    gf::ricochet::Ball ball_{tee};
    gf::ricochet::Path path_;
    glm::vec2 drag_start_{0.0F};
    float seconds_ = 2.5F;
    double flight_left_ = 0.0;
    double time_ = 0.0;
    bool aiming_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_ricochet_scene() { return std::make_unique<RicochetScene>(); }
