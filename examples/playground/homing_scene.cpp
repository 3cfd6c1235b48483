// Missiles chase the cursor, and burst on contact.
#include "scene.hpp"

#include <gamefeel/homing/batch.hpp>

#include <algorithm>
#include <random>

namespace {

constexpr std::size_t max_trails = 100;
constexpr double trail_interval = 1.0 / 40.0;

class HomingScene : public Scene {
public:
    void update(const Input& input, double dt) override {
        const float taps = input.taps(SDL_SCANCODE_DOWN, SDL_SCANCODE_UP);
        count_ = static_cast<int>(std::round(std::clamp(count_ * std::pow(10.0, taps), 1.0, 10000.0)));
        const auto count = static_cast<std::size_t>(count_);
        while (missiles_.size() < count) {
            missiles_.push_back(launch());
        }
        missiles_.resize(count);
        trails_.resize(std::min(count, max_trails));

        const glm::vec2 cursor = glm::clamp(input.cursor, glm::vec2{0.0F}, stage_size);
        target_.velocity = dt > 0.0 ? (cursor - target_.position) / static_cast<float>(dt) : glm::vec2{0.0F};
        gf::homing::step_all(missiles_.data(), count, params_, target_, dt);
        target_.position = cursor;

        const bool samples = std::floor((time_ + dt) / trail_interval) != std::floor(time_ / trail_interval);
        time_ += dt;
        for (std::size_t index = 0; index < count; ++index) {
            gf::homing::Missile2D& missile = missiles_[index];
            const bool over = missile.hit || missile.age > 8.0;
            if (missile.hit && bursts_.size() < 40) {
                bursts_.push_back({missile.position, time_});
            }
            hits_ += missile.hit ? 1 : 0;
            missile = over ? launch() : missile;
            if (index < trails_.size() && (over || samples)) {
                std::vector<glm::vec2>& trail = trails_[index];
                trail.erase(trail.begin(), over ? trail.end() : trail.begin() + (trail.size() > 36 ? 1 : 0));
                trail.push_back(missile.position);
            }
        }
        bursts_.erase(bursts_.begin(), std::find_if(bursts_.begin(), bursts_.end(),
                                                    [&](const Burst& burst) { return time_ - burst.time < 0.4; }));
    }

    void draw(const Canvas& canvas) override {
        canvas.box({0, 0}, stage_size, colour::night);
        for (std::size_t index = 0; index < missiles_.size(); ++index) {
            const gf::homing::Missile2D& missile = missiles_[index];
            const ImU32 tint = std::array{colour::gold, colour::coral, colour::sky}.at(index % 3);
            const glm::vec2 side{-missile.forward.y, missile.forward.x};
            if (index < trails_.size()) {
                canvas.trail(trails_[index], tint, 4.0F);
                canvas.triangle(missile.position + missile.forward * 10.0F,
                                missile.position - missile.forward * 8.0F + side * 6.0F,
                                missile.position - missile.forward * 8.0F - side * 6.0F, colour::white);
            } else {
                const glm::vec2 tail = missile.position - missile.forward * 12.0F;
                canvas.quad(missile.position - side, missile.position + side, tail, tail, tint);
            }
        }
        for (const Burst& burst : bursts_) {
            const auto share = static_cast<float>((time_ - burst.time) / 0.4);
            for (int spark = 0; spark < 8; ++spark) {
                const glm::vec2 way = rotated({1, 0}, static_cast<float>(spark) * 0.785F + burst.position.x);
                canvas.line(burst.position + way * (50.0F * share), burst.position + way * (14.0F + 44.0F * share),
                            colour::faded(colour::gold, 1.0F - share), 3.0F);
            }
        }
        canvas.ring(target_.position, target_.radius, colour::mint, 3.0F);
    }

    void show_settings(Panel& panel) override {
        panel.group(nullptr, "The swarm");
        panel.slider("missiles", count_, 1, 10000);
        panel.slider("target radius", target_.radius, 0.0F, 80.0F);
        panel.group("homing::Params", "params", gf::homing::why_invalid(params_));
        panel.slider("start_speed", params_.start_speed, 0.0F, 1000.0F);
        panel.slider("max_speed", params_.max_speed, 0.0F, 2000.0F);
        panel.slider("turn_rate", params_.turn_rate, 0.0F, 15.0F);
        panel.slider("ramp_time", params_.ramp_time, 0.0F, 3.0F);
        panel.choice("turn", params_.turn, "homing::Turn", {"ease", "limit"});
        panel.toggle("prevent_orbit", params_.prevent_orbit);
        panel.choice("easing", params_.easing, "homing::Easing", {"linear", "ease_in", "ease_out", "smooth"});
        panel.slider("homing_start_age", params_.homing_start_age, 0.0F, 3.0F);
        panel.slider("homing_end_age", params_.homing_end_age, 0.0F, 8.0F);
        panel.choice("guidance", params_.guidance, "homing::Guidance", {"pursuit", "lead", "proportional"});
        panel.slider("navigation_gain", params_.navigation_gain, 0.0F, 8.0F);
        panel.slider("seeker_half_angle", params_.seeker_half_angle, 0.0F, 3.15F);
        panel.toggle("relock", params_.relock);
    }

    void describe(Status& status) const override {
        status.insert({{"missiles", missiles_.size()},
                       {"hits", hits_},
                       {"burst x", bursts_.empty() ? -1.0F : bursts_.back().position.x}});
    }

private:
    struct Burst {
        glm::vec2 position;
        double time;
    };

    // From one of the bottom corners, in a fan.
    gf::homing::Missile2D launch() {
        std::uniform_real_distribution<float> spread{-1.0F, 1.0F};
        const float side = spread(random_) < 0.0F ? -1.0F : 1.0F;
        return {{stage_size.x / 2 + side * 400.0F, stage_size.y - 60.0F},
                rotated({0, -1}, spread(random_) * 1.1F - side * 0.5F),
                0.3 + 0.3 * spread(random_)};
    }

    gf::homing::Params params_{180.0F, 480.0F, 2.2F, 1.5F};
    gf::homing::Target2D target_{stage_size / 2.0F, {0.0F, 0.0F}, 16.0F};
    std::vector<gf::homing::Missile2D> missiles_;
    std::vector<std::vector<glm::vec2>> trails_;
    std::vector<Burst> bursts_;
    std::minstd_rand random_{1};
    double time_ = 0.0;
    int count_ = 10;
    long hits_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_homing_scene() { return std::make_unique<HomingScene>(); }
