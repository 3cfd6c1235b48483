// Fireworks over a town, with a kick and hit-stop to taste. The ghost is the viewfinder of the recipe's camera.
#include "art.hpp"
#include "controls.hpp"
#include "recipes.hpp"

#include <gamefeel/hitstop.hpp>
#include <gamefeel/shake/kick.hpp>

namespace playground::shake_scene {

class Shake : public Scene {
public:
    void list_settings(Settings& settings) override {
        settings.group("A blast");
        settings.number("trauma", added_, {0, 1}, "", "What one blast adds. Several in a row add up, to 1.");
        settings.number("kick", kick_length_, {0, 60}, "px", "A jolt away from the blast, which tells where it was.");
        settings.number("hit-stop", freeze_, {0, 0.3}, "s", "The sparks freeze while the shake goes on. Try 0.08.");
        settings.group("shake::Params", "params", params_);
        settings.choice("style", params_.style, "shake::Style", {"smooth", "rough"},
                        "smooth is a hand-held camera. rough is an arcade rattle, about twice as strong.");
        settings.number("max_offset", params_.max_offset, {0, 120}, "px", "The farthest that the view can move.");
        settings.number("max_roll", params_.max_roll, {0, 0.3}, "rad", "A little goes a long way.");
        settings.number("decay", params_.decay, {0, 4}, "1/s", "Trauma lost per second. At 0 it never ends.");
        settings.number("power", params_.power, {0.5, 4}, "",
                        "At 2 or 3 small hits stay subtle and big ones stand out.");
        settings.number("rate", params_.rate, {1, 120}, "1/s", "60 rattles, 20 heaves, and 2 drifts.");
        settings.number("strength", params_.strength, {0, 2}, "",
                        "For players who get motion sick. 0 is off, kick and all.");
        settings.group("shake::KickParams", "kick_params", kick_params_);
        settings.number("settle_time", kick_params_.settle_time, {0, 1}, "s", "Until the kick is back. Keep it short.");
        settings.fixed("strength", "tuned_params().strength");
        settings.usage = R"(
// Call it at each blast. `away` points from the blast to the middle of the view, and is 1 long.
inline void blast(gamefeel::shake::State& shake, gamefeel::shake::Kick2D& jolt, gamefeel::hitstop::State& stop,
                  glm::vec2 away) {
    shake = gamefeel::shake::add_trauma(shake, trauma);
    jolt = gamefeel::shake::add_kick(jolt, away * kick);
    stop = gamefeel::hitstop::freeze(stop, hit_stop);
}
)";
        settings.preset("Arcade", [this] {
            params_.style = gf::shake::Style::rough;
            params_.max_offset = {24.0F, 24.0F};
            params_.max_roll = 0.0F;
            params_.decay = 2.0F;
            freeze_ = 0.08;
        });
        settings.preset("Heavy", [this] {
            params_.max_offset = {80.0F, 110.0F};
            params_.rate = 22.0F;
            params_.decay = 0.55F;
            kick_length_ = 40.0F;
        });
        settings.preset("Gentle", [this] { params_.strength = 0.3F; });
    }

    void settings_changed() override { kick_params_.strength = params_.strength; }  // One comfort setting serves both.

    void update(const Input& input, double dt) override {
        lay_out(input.stage);
        if (input.pointer.pressed) {
            explode(input.pointer.position);
        } else if (input.actions[0].pressed || (input.demo && begins_period(time_, dt, 1.5))) {
            const float side = blasts_ % 2 == 0 ? -1.0F : 1.0F;
            explode(middle_ *
                    glm::vec2{1.0F + side * (0.35F + 0.25F * scatter(blasts_)), 0.6F + 0.3F * scatter(-blasts_)});
        }
        bursts_.step(gf::hitstop::game_dt(stop_, gf::hitstop::Params{}, dt));
        stop_ = gf::hitstop::step(stop_, gf::hitstop::Params{}, dt);
        shake_ = gf::shake::step(shake_, params_, dt);
        ghost_ = recipe::shake(ghost_, params_, dt);
        kick_ = gf::shake::step(kick_, kick_params_, dt);
        time_ += dt;
        const float full_scale = std::max(0.35F * params_.max_offset.y, 1.0F);
        plot_.add(time_, gf::shake::sample(shake_, params_).position.y / full_scale);
        ghost_plot_.add(time_, gf::shake::sample(ghost_, params_).position.y / full_scale);
    }

    void draw(const Canvas& stage) override {
        lay_out(stage.stage);
        const Canvas canvas = stage.through(view_of(shake_));
        const float ground = 2.0F * middle_.y;
        const glm::vec2 sight = middle_ * glm::vec2{1.0F, 0.8F};
        draw_sky(canvas, time_, ground - 150.0F);
        draw_glow(canvas, middle_ * glm::vec2{1.74F, 0.28F}, 34.0F, colour::white);
        bursts_.draw(canvas);
        draw_town(canvas, ground, 1);
        draw_town(canvas, ground, 0);
        if (shows_ghost) {
            draw_brackets(stage.through(view_of(ghost_)), sight, glm::vec2{84.0F, 62.0F}, colour::ghost);
            ghost_plot_.draw(stage, 0, "tutorial", colour::ghost);
        }
        draw_brackets(canvas, sight, glm::vec2{76.0F, 54.0F}, colour::mint);
        plot_.draw(stage, shows_ghost ? 1 : 0, "ours", colour::mint);
    }

    void describe(Status& status) const override {
        status.show("blasts", blasts_);
        status.show("trauma", shake_.trauma, 2);
        status.show("amount", gf::shake::amount(shake_, params_), 2);
        status.note("ours", gf::shake::sample(shake_, params_).position.y);
        status.note("ghost", gf::shake::sample(ghost_, params_).position.y);
    }

private:
    void lay_out(glm::vec2 stage) {
        middle_ = 0.5F * (stage - glm::vec2{0.0F, Plot::height * (shows_ghost ? 2.0F : 1.0F)});
    }

    void explode(glm::vec2 place) {
        const Colour tint = colour::accents.at(static_cast<std::size_t>(blasts_++ % 4));
        bursts_.add(place, 90.0F + 130.0F * added_, tint, 1.3);
        bursts_.add(place, 50.0F + 70.0F * added_, colour::gold, 1.0);
        shake_ = gf::shake::add_trauma(shake_, added_);
        ghost_ = gf::shake::add_trauma(ghost_, added_);
        const glm::vec2 away = middle_ - place;
        kick_ = gf::shake::add_kick(kick_, away * kick_length_ / std::max(glm::length(away), 1.0F));
        stop_ = gf::hitstop::freeze(stop_, freeze_);
    }

    [[nodiscard]] View view_of(const gf::shake::State& state) const {
        const gf::shake::Offset offset = gf::shake::sample(state, params_);
        const glm::vec2 place = middle_ + offset.position + gf::shake::sample(kick_, kick_params_);
        return View::looking_at(middle_, place, 1.0F, Up::minus_y, offset.roll);
    }

    // Row 0 is the near one, whose windows are lit.
    static void draw_town(const Canvas& canvas, float ground, int row) {
        constexpr float width = 62.0F;
        for (int house = -4; static_cast<float>(house - 4) * width < canvas.stage.x; ++house) {
            const auto depth = static_cast<float>(row);
            const glm::vec2 corner{(static_cast<float>(house) + 0.45F * depth) * width,
                                   ground - 60.0F - 70.0F * depth - 120.0F * scatter(2 * house + row + 50)};
            canvas.box(corner, {corner.x + width - 5.0F, ground + 400.0F}, row == 0 ? colour::night : colour::dusk);
            for (int window = 0; window < 24 && row == 0; ++window) {
                const glm::vec2 pane = corner + glm::vec2{glm::ivec2{9 + window % 3 * 15, 14 + window / 3 * 22}};
                if (scatter(house * 24 + window) < 0.4F) {
                    canvas.box(pane, pane + glm::vec2{8, 11}, colour::faded(colour::gold, 0.8F));
                }
            }
        }
    }

    gf::shake::Params params_;
    gf::shake::KickParams kick_params_;
    gf::shake::State shake_ = gf::shake::make_state(7);
    gf::shake::State ghost_ = shake_;
    gf::shake::Kick2D kick_;
    gf::hitstop::State stop_;
    Plot plot_;
    Plot ghost_plot_;
    Bursts bursts_;
    glm::vec2 middle_{0.0F};
    double time_ = 0.0;
    double freeze_ = 0.0;
    float added_ = 0.9F;
    float kick_length_ = 14.0F;
    int blasts_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "shake";
    scene.title = "Shake";
    scene.summary = "Screen shake that adds up, and feels the same at any frame rate.";
    scene.help = "Click or tap the sky for a blast. Several in a row add up.";
    scene.ghost =
        "The noise moves on by one step a frame. It matches ours at 60 fps, wallows at 30, and buzzes at 144.";
    scene.source = "include/gamefeel/shake.hpp";
    scene.actions = {{"Blast", ' '}};
    scene.make = make_scene<Shake>;
    return scene;
}

}  // namespace playground::shake_scene
