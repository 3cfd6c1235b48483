// Walk over spikes, with a follow camera, a kick and hit-stop to taste.
#include "scene.hpp"

#include <gamefeel/follow.hpp>
#include <gamefeel/hitstop.hpp>
#include <gamefeel/shake/kick.hpp>

namespace {

constexpr float tile = 80.0F;
constexpr int columns = 22;
constexpr int rows = 14;
const glm::vec2 room{tile * columns, tile* rows};

bool has_spikes(glm::ivec2 cell) { return (cell.x * 3 + cell.y * 5) % 11 == 0 && cell.y % 3 != 2; }

class ShakeScene : public Scene {
public:
    void update(const Input& input, double real_dt) override {
        added_ = glm::clamp(added_ + 0.1F * input.taps(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP), 0.0F, 1.0F);
        if (input.taps(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT) != 0.0F) {
            params_.style =
                params_.style == gf::shake::Style::rough ? gf::shake::Style::smooth : gf::shake::Style::rough;
        }
        const double dt = gf::hitstop::game_dt(stop_, {}, real_dt);
        stop_ = gf::hitstop::step(stop_, {}, real_dt);
        shake_ = gf::shake::step(shake_, params_, real_dt);
        kick_ = gf::shake::step(kick_, kick_params_, real_dt);

        const glm::vec2 stick{input.axis(SDL_SCANCODE_A, SDL_SCANCODE_D), input.axis(SDL_SCANCODE_W, SDL_SCANCODE_S)};
        const bool walks = stick != glm::vec2{0.0F};
        facing_ = walks ? glm::normalize(stick) : facing_;
        const glm::vec2 velocity = facing_ * (walks ? 300.0F : 0.0F);
        camera_ = follows_ ? gf::follow::step(camera_, follow_params_, {player_, velocity}, dt) : camera_;
        const glm::ivec2 cell_before{player_ / tile};
        player_ = glm::clamp(player_ + velocity * static_cast<float>(dt), glm::vec2{30.0F}, room - 30.0F);

        const glm::ivec2 cell{player_ / tile};
        if (input.pressed(SDL_SCANCODE_SPACE) || (cell != cell_before && has_spikes(cell))) {
            ++hits_;
            shake_ = gf::shake::add_trauma(shake_, added_);
            kick_ = kicks_ ? gf::shake::add_kick(kick_, facing_ * 24.0F) : kick_;
            stop_ = stops_ ? gf::hitstop::freeze(stop_, 0.09) : stop_;
        }
        offset_ = gf::shake::sample(shake_, params_);
        offset_.position += gf::shake::sample(kick_, kick_params_);
        plot_.emplace_back(shake_.time, offset_.position.x);
        while (plot_.front().x < shake_.time - 3.0) {
            plot_.erase(plot_.begin());
        }
    }

    void draw(const Canvas& canvas) override {
        const gf::follow::ViewParams view{stage_size, gf::follow::Room{{0.0F, 0.0F}, room},
                                          glm::abs(params_.max_offset), std::abs(params_.max_roll)};
        const Canvas world = canvas.looking_at(gf::follow::view_position(camera_, view) + offset_.position,
                                               stage_size / 2.0F, -offset_.roll);
        for (int index = 0; index < columns * rows; ++index) {
            const glm::ivec2 cell{index % columns, index / columns};
            const glm::vec2 corner = glm::vec2{cell} * tile;
            world.box(corner, corner + tile, (cell.x + cell.y) % 2 == 0 ? colour::night : colour::dusk);
            for (int spike = 0; spike < 6 && has_spikes(cell); ++spike) {
                const glm::vec2 foot = corner + glm::vec2{glm::ivec2{16 + spike % 3 * 24, 36 + spike / 3 * 34}};
                world.triangle(foot + glm::vec2{-10, 0}, foot + glm::vec2{0, -26}, foot + glm::vec2{10, 0},
                               colour::coral);
            }
        }
        world.disc(player_ + glm::vec2{0, 7}, 22.0F, IM_COL32(0, 0, 0, 90));
        world.disc(player_, 22.0F, stop_.freeze_left > 0.0 ? colour::white : colour::gold);
        for (const float side : {-0.6F, 0.6F}) {
            world.disc(player_ + rotated(facing_, side) * 12.0F, 4.0F, colour::night);
        }
        draw_gauges(canvas);
    }

    void show_settings(Panel& panel) override {
        panel.group(nullptr, "A hit");
        panel.slider("trauma added", added_, 0.0F, 1.0F);
        panel.toggle("follow camera", follows_);
        panel.toggle("kick", kicks_);
        panel.toggle("hit-stop", stops_);
        panel.group("shake::Params", "params", gf::shake::why_invalid(params_));
        panel.choice("style", params_.style, "shake::Style", {"smooth", "rough"});
        panel.slider("max_offset", params_.max_offset, 0.0F, 120.0F);
        panel.slider("max_roll", params_.max_roll, 0.0F, 0.3F);
        panel.slider("decay", params_.decay, 0.0F, 3.0F);
        panel.slider("power", params_.power, 0.0F, 4.0F);
        panel.slider("rate", params_.rate, 0.0F, 120.0F);
        panel.slider("strength", params_.strength, 0.0F, 2.0F);
        panel.group("shake::KickParams", "kick_params", gf::shake::why_invalid(kick_params_));
        panel.slider("settle_time", kick_params_.settle_time, 0.0F, 1.0F);
        panel.slider("strength", kick_params_.strength, 0.0F, 3.0F);
        panel.group("follow::Params", "follow_params", gf::follow::why_invalid(follow_params_));
        panel.slider("dead_zone", follow_params_.dead_zone, 0.0F, 250.0F);
        panel.slider("half_life", follow_params_.half_life, 0.0F, 0.6F);
        panel.slider("look_ahead_time", follow_params_.look_ahead_time, 0.0F, 1.0F);
        panel.slider("max_look_ahead", follow_params_.max_look_ahead, 0.0F, 300.0F);
        panel.slider("look_ahead_half_life", follow_params_.look_ahead_half_life, 0.0F, 1.0F);
    }

    void describe(Status& status) const override {
        status.insert({{"trauma", shake_.trauma},
                       {"added", added_},
                       {"rough", params_.style == gf::shake::Style::rough},
                       {"hits", hits_},
                       {"player x", player_.x},
                       {"camera x", camera_.position.x},
                       {"kicks", kicks_},
                       {"stops", stops_},
                       {"follows", follows_}});
    }

private:
    void draw_gauges(const Canvas& canvas) const {
        canvas.box({20, 20}, {320, 200}, IM_COL32(13, 16, 25, 255));
        const auto gauge = [&](const char* name, float value, float top, ImU32 fill) {
            canvas.text({34, top - 3}, name, colour::mist);
            canvas.box({110, top}, {306, top + 14}, colour::dusk);
            canvas.box({110, top}, {110 + 196 * glm::min(value, 1.0F), top + 14}, fill);
        };
        gauge("trauma", shake_.trauma, 36.0F, colour::coral);
        gauge("amount", gf::shake::amount(shake_, params_), 62.0F, colour::gold);
        canvas.text({34, 86}, params_.style == gf::shake::Style::rough ? "rough" : "smooth", colour::mist);
        const auto place_of = [&](glm::dvec2 sample) {
            return glm::vec2{306.0 + (sample.x - shake_.time) * 90.0, 148.0 + glm::clamp(sample.y, -45.0, 45.0)};
        };
        for (std::size_t index = 1; index < plot_.size(); ++index) {
            canvas.line(place_of(plot_[index - 1]), place_of(plot_[index]), colour::mint, 2.0F);
        }
    }

    gf::shake::Params params_;
    gf::shake::KickParams kick_params_;
    gf::follow::Params follow_params_{{60.0F, 40.0F}, 0.12F, {0.3F, 0.2F}};
    gf::shake::State shake_ = gf::shake::make_state(7);
    gf::shake::Kick2D kick_;
    gf::shake::Offset offset_;
    gf::hitstop::State stop_;
    glm::vec2 player_{760.0F, 520.0F};
    glm::vec2 facing_{1.0F, 0.0F};
    gf::follow::Camera camera_{player_};
    std::vector<glm::dvec2> plot_;
    float added_ = 0.5F;
    int hits_ = 0;
    bool follows_ = true;
    bool kicks_ = false;
    bool stops_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_shake_scene() { return std::make_unique<ShakeScene>(); }
