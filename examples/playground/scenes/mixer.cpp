// The jeep of examples/cameras, whose one mixer plays five shakes at once.
#include "art.hpp"
#include "controls.hpp"

#include "../../cameras/jeep.hpp"

namespace playground::mixer_scene {

enum Actions : std::size_t { shell, bump, quake, brake };
constexpr float top_speed = 420.0F;
constexpr float rock_spacing = 1500.0F;

// The height of the road, or of a range of hills, at so far along it.
inline float relief(double along) { return 14.0F * swing(along, 0.011) + 22.0F * swing(along + 90.0, 0.0047); }

class Mixer : public Scene {
public:
    Mixer() {
        jeep_.params.max_offset = {70.0F, 90.0F};
        jeep_.engine.amount = 0.1F;
    }

    void list_settings(Settings& settings) override {
        settings.group("The scene");
        settings.number("speed of sound", jeep_.sound_speed, {300, 5000}, "px/s",
                        "A far blast is felt after it is seen.");
        settings.group("shake::MixerParams", "params", jeep_.params);
        settings.number("max_offset", jeep_.params.max_offset, {0, 150}, "px",
                        "What an amount of 1 can move the view.");
        settings.number("max_roll", jeep_.params.max_roll, {0, 0.3}, "rad", "A little goes a long way.");
        settings.number("cap", jeep_.params.cap, {0.1, 2}, "",
                        "The most that all effects come to. Above it, all are turned down alike.");
        settings.number("strength", jeep_.params.strength, {0, 2}, "",
                        "Offer it to players who get motion sick. 0 is off.");
        settings.group("shake::Effect", "blast", jeep_.blast);
        settings.choice("style", jeep_.blast.style, "shake::Style", {"smooth", "rough"},
                        "rough is about twice as strong.");
        settings.number("amount", jeep_.blast.amount, {0, 2}, "", "At the top of its envelope, and at its very place.");
        settings.number("rate", jeep_.blast.rate, {2, 120}, "1/s", "60 rattles, 20 heaves, and 2 drifts.");
        settings.number("hold_time", jeep_.blast.hold_time, {0, 1}, "s", "At full size.");
        settings.number("release_time", jeep_.blast.release_time, {0.1, 3}, "s",
                        "And then it dies away over this long.");
        settings.number("radius", jeep_.blast.radius, {100, 2000}, "px", "From this far on it is not felt.");
        settings.group("The other effects");
        settings.number("hand-held", jeep_.hand.amount, {0, 1}, "", "A slow drift, which never ends.");
        settings.number("engine", jeep_.engine.amount, {0, 0.5}, "",
                        "A buzz whose rate follows the throttle, with no jump.");
        settings.number("bump", jeep_.bump.amount, {0, 1}, "", "A short rattle.");
        settings.number("quake", jeep_.quake.amount, {0, 1.5}, "", "A heave that builds for a second, and lasts five.");
        settings.usage =
            "// Those are the amounts of handheld(), engine(), hit() and quake() in gamefeel::shake::presets.\n";
        settings.preset("War film", [this] {
            jeep_.hand.amount = 0.8F;
            jeep_.blast.amount = 1.6F;
            jeep_.blast.radius = 1500.0F;
            jeep_.blast.release_time = 2.0F;
            jeep_.params.cap = 1.5F;
        });
        settings.preset("Arcade", [this] {
            jeep_.hand.amount = 0.0F;
            jeep_.blast.style = gf::shake::Style::rough;
            jeep_.blast.release_time = 0.4F;
            jeep_.params.max_roll = 0.0F;
        });
        settings.preset("Gentle", [this] { jeep_.params.strength = 0.3F; });
    }

    void settings_changed() override { offset_ = jeep_.update(throttle_, 0.0); }

    void update(const Input& input, double dt) override {
        stage_ = input.stage;
        const float goal =
            input.actions[brake].held || input.stick.x < 0.0F ? 0.0F : (input.stick.x > 0.0F ? 1.0F : 0.7F);
        throttle_ += std::clamp(goal - throttle_, -static_cast<float>(dt), static_cast<float>(dt));
        const double before = travelled_;
        travelled_ += top_speed * throttle_ * dt;
        jeep_.position = {0.38F * stage_.x, road_at(0.38F * stage_.x)};
        if (input.pointer.pressed) {
            explode(input.pointer.position);
        } else if (input.actions[shell].pressed || (input.demo && begins_period(time_ - 0.5, dt, 2.5))) {
            const float x = stage_.x * (0.55F + 0.35F * scatter(shells_));
            explode({x, road_at(x) - 30.0F});
        }
        if (input.actions[bump].pressed || std::floor(before / rock_spacing) != std::floor(travelled_ / rock_spacing)) {
            jeep_.hit_bump();
            bumped_at_ = time_;
        }
        if (input.actions[quake].pressed || (input.demo && begins_period(time_ - 6.0, dt, 15.0))) {
            jeep_.start_quake();
            quaked_at_ = time_;
        }
        offset_ = jeep_.update(throttle_, dt);
        time_ += dt;
        bursts_.step(dt);
        plot_.add(time_, offset_.position.y / std::max(0.4F * jeep_.params.max_offset.y, 1.0F));
        rumble_plot_.add(time_, 1.0F - 2.0F * jeep_.rumble());
    }

    void draw(const Canvas& stage) override {
        const Canvas canvas = stage.through(
            View::looking_at(0.5F * stage_, 0.5F * stage_ + offset_.position, 1.0F, Up::minus_y, offset_.roll));
        const float road = road_level();
        draw_sky(canvas, time_, road - 190.0F);
        draw_glow(canvas, {0.8F * stage_.x, 0.2F * stage_.y}, 34.0F, colour::white);
        draw_ground(canvas, mixed(colour::dusk, colour::horizon, 0.45F),
                    [&](float x) { return road - 150.0F - 1.6F * relief(0.1 * travelled_ + x + 700.0); });
        draw_ground(canvas, colour::dusk,
                    [&](float x) { return road - 70.0F - relief(0.35 * travelled_ + x + 300.0); });
        for (int tree = -2; static_cast<float>(tree - 3) * 130.0F < stage_.x; ++tree) {
            const double place = std::floor(travelled_ / 130.0) + tree;
            const float size = scatter(static_cast<int>(std::fmod(place, 1e6)));
            const auto x = static_cast<float>(place * 130.0 - travelled_) + 90.0F * size;
            for (const float tier : {0.0F, 1.0F, 2.0F}) {
                const float foot = road_at(x) + 8.0F - tier * (18.0F + 16.0F * size);
                const float half = (30.0F - 7.0F * tier) * (0.7F + 0.5F * size);
                canvas.triangle({x - half, foot}, {x + half, foot}, {x, foot - 40.0F - 24.0F * size}, colour::felt);
            }
        }
        const auto rock = static_cast<float>(std::round(travelled_ / rock_spacing) * rock_spacing - travelled_) +
                          jeep_.position.x + 30.0F;
        canvas.disc({rock, road_at(rock) + 3.0F}, 13.0F, colour::mist);
        draw_ground(canvas, colour::night, [&](float x) { return road_at(x); });
        draw_jeep(canvas);
        bursts_.draw(canvas);
        plot_.draw(stage, 1, "the mix", colour::mint);
        rumble_plot_.draw(stage, 0, "rumble", colour::gold);
        if (time_ < quaked_at_ + 4.5) {
            draw_label(stage, {0.5F * stage_.x, 32.0F}, "Earthquake!", colour::coral);
        }
    }

    void describe(Status& status) const override {
        status.show("shells", shells_);
        status.show("rumble", jeep_.rumble(), 2);
        status.show("throttle", 100.0F * throttle_, 0, "%");
    }

private:
    [[nodiscard]] float road_level() const { return stage_.y - 2.0F * Plot::height - 90.0F; }
    [[nodiscard]] float road_at(float x) const { return road_level() - relief(travelled_ + x - 0.38F * stage_.x); }

    void explode(glm::vec2 place) {
        jeep_.explode(place);
        bursts_.add(place, 190.0F, colour::coral, 1.0);
        bursts_.add(place, 110.0F, colour::gold, 0.8);
        ++shells_;
    }

    template <class Height>
    void draw_ground(const Canvas& canvas, Colour tint, Height height_at) const {
        constexpr float stride = 20.0F;
        for (int index = -12; static_cast<float>(index - 12) * stride < stage_.x; ++index) {
            const float x = static_cast<float>(index) * stride;
            canvas.quad({x, height_at(x)}, {x + stride, height_at(x + stride)}, {x + stride, stage_.y + 200.0F},
                        {x, stage_.y + 200.0F}, tint);
        }
    }

    void draw_jeep(const Canvas& canvas) const {
        const glm::vec2 place = jeep_.position;
        const auto since_bump = static_cast<float>(time_ - bumped_at_);
        const float hop = std::max(since_bump * (0.3F - since_bump), 0.0F) * 700.0F;
        const float tilt = std::atan2(road_at(place.x + 34.0F) - road_at(place.x - 34.0F), 68.0F);
        const Canvas own =
            canvas.through({canvas.view.to_stage(place - glm::vec2{0.0F, hop}), 1.1F, canvas.view.roll + tilt});
        own.triangle({54, -34}, {300, -80}, {300, 0}, colour::faded(colour::gold, 0.06F));
        own.disc({-6, -56}, 9.0F, colour::white);
        own.polyline({{24, -42}, {14, -70}, {-36, -70}, {-46, -42}}, colour::mist, 4.0F);
        own.polygon({{-54, -46}, {26, -44}, {54, -38}, {56, -18}, {-54, -18}}, colour::gold);
        own.disc({53, -33}, 4.0F, colour::white);
        for (const float axle : {-32.0F, 32.0F}) {
            const glm::vec2 spoke =
                rotated({7.0F, 0.0F}, static_cast<float>(std::fmod(travelled_ / 16.0, double{full_turn})));
            own.disc({axle, -15}, 17.0F, colour::ink);
            own.disc({axle, -15}, 9.0F, colour::mist);
            own.line(glm::vec2{axle, -15} - spoke, glm::vec2{axle, -15} + spoke, colour::slate, 3.0F);
        }
    }

    Jeep jeep_;
    gf::shake::Offset offset_;
    Plot plot_;
    Plot rumble_plot_;
    Bursts bursts_;
    glm::vec2 stage_{0.0F};
    double time_ = 0.0;
    double travelled_ = 700.0;
    double bumped_at_ = -9.0;
    double quaked_at_ = -9.0;
    float throttle_ = 0.7F;
    int shells_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "mixer";
    scene.title = "Shake mixer";
    scene.summary = "An engine, bumps, blasts and an earthquake, all in one mix.";
    scene.help = "Click or tap to drop a shell: a near one shakes harder. The arrow keys work the throttle.";
    scene.source = "examples/cameras/jeep.hpp";
    scene.actions = {{"Shell", ' '}, {"Bump", 'B'}, {"Quake", 'Q'}, {"Brake", 'X'}};
    scene.make = make_scene<Mixer>;
    return scene;
}

}  // namespace playground::mixer_scene
