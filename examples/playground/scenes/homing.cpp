// Missiles chase a saucer, and burst on contact. Their ghosts circle it.
#include "art.hpp"
#include "controls.hpp"
#include "recipes.hpp"

#include <gamefeel/homing/batch.hpp>
#include <gamefeel/spring.hpp>

namespace playground::homing_scene {

constexpr std::size_t max_trails = 40;
constexpr std::size_t max_ghosts = 5;
constexpr double fuel = 6.0;  // Seconds, for ours and the ghosts alike.

struct Tally {
    int hits = 0;
    int flights = 0;

    // Returns whether the flight is over.
    bool count(const gf::homing::Missile2D& missile) {
        const bool is_over = missile.hit || missile.age > fuel;
        hits += missile.hit ? 1 : 0;
        flights += is_over ? 1 : 0;
        return is_over;
    }
    [[nodiscard]] double percent_missed() const { return flights > 0 ? 100.0 * (flights - hits) / flights : 0.0; }
};

struct Ghost {
    gf::homing::Missile2D missile;
    Trail trail;
};

class Homing : public Scene {
public:
    Homing() {
        params_.start_speed = 160.0F;
        params_.max_speed = 460.0F;
        params_.turn_rate = 2.6F;
        target_.radius = 20.0F;
    }

    void list_settings(Settings& settings) override {
        settings.group("The swarm");
        settings.number("missiles", count_, {1, 10000, Range::logarithmic}, "", "All are stepped in one call.");
        settings.number("target radius", target_.radius, {0, 80}, "px", "Even at 0 they hit: the test is swept.");
        settings.group("homing::Params", "params", params_);
        settings.number("turn_rate", params_.turn_rate, {0, 15}, "1/s", "2 is lazy, 10 is vicious, 0 flies straight.");
        settings.number("max_speed", params_.max_speed, {0, 3000}, "px/s", "At the end of the ramp.");
        settings.number("start_speed", params_.start_speed, {0, 1000}, "px/s", "At launch. Low hangs in the air.");
        settings.number("ramp_time", params_.ramp_time, {0, 3}, "s", "Speed and turn build up over this long.");
        settings.choice("easing", params_.easing, "homing::Easing", {"linear", "ease_in", "ease_out", "smooth"},
                        "The shape of the ramp. ease_in hangs, and then ignites.");
        settings.choice("turn", params_.turn, "homing::Turn", {"ease", "limit"},
                        "ease turns sharply at first. limit flies round arcs, at turn_rate radians a second.");
        settings.toggle("prevent_orbit", params_.prevent_orbit,
                        "Turns tighter, or brakes, where it would circle. Off keeps a shot dodgeable.");
        settings.choice("guidance", params_.guidance, "homing::Guidance", {"pursuit", "lead", "proportional"},
                        "pursuit trails a moving target. The others cut it off.");
        settings.number("navigation_gain", params_.navigation_gain, {0, 8}, "",
                        "For proportional guidance. Real missiles use 3 to 5.");
        settings.number("homing_start_age", params_.homing_start_age, {0, 1}, "s", "It flies straight until then.");
        settings.number("homing_end_age", params_.homing_end_age, {1, 6, Range::no_limit_above}, "s",
                        "It gives up then, so that a player can outlast it.");
        settings.number("seeker_half_angle", params_.seeker_half_angle, {0, 3.2}, "rad",
                        "How far from its nose it sees. Under 1.5 a sidestep shakes it off.");
        settings.toggle("relock", params_.relock, "With a narrow seeker: whether a lost target can be found again.");
        settings.preset("Anime", [this] {
            count_ = 40;
            params_.start_speed = 200.0F;
            params_.max_speed = 1100.0F;
            params_.turn_rate = 8.0F;
            params_.ramp_time = 1.6F;
            params_.easing = gf::homing::Easing::ease_in;
        });
        settings.preset("Interceptor", [this] { params_.guidance = gf::homing::Guidance::proportional; });
        settings.preset("Dodgeable", [this] {
            params_.turn = gf::homing::Turn::limit;
            params_.prevent_orbit = false;
            params_.seeker_half_angle = 1.3F;
        });
        settings.preset("Blinkered", [this] { params_.seeker_half_angle = 0.5F; });
        settings.preset("Swarm", [this] { count_ = 5000; });
    }

    void settings_changed() override {
        ours_ = theirs_ = {};
        drop_spare_missiles();
    }

    void update(const Input& input, double dt) override {
        stage_ = input.stage;
        if (time_ == 0.0) {
            goal_ = target_.position = stage_ * glm::vec2{0.5F, 0.36F};
        }
        const glm::vec2 next = steered(input, dt);
        target_.velocity = (next - target_.position) / static_cast<float>(dt);
        fly(dt);
        target_.position = next;
        time_ += dt;
        bursts_.step(dt);
        relaunch();
    }

    void draw(const Canvas& canvas) override {
        draw_sky(canvas, time_, 1.15F * stage_.y);
        bool is_named = false;
        for (std::size_t index = 0; index < ghosts_.size() && shows_ghost; ++index) {
            const gf::homing::Missile2D& missile = ghosts_[index].missile;
            canvas.trail(ghosts_[index].trail.points, colour::ghost, 2.6F);
            const Canvas own = canvas.through(view_of(missile));
            own.polyline({{11, 0}, {-8, 6}, {-8, -6}, {11, 0}}, colour::ghost, 2.0F);
            if (missile.age > 2.2 && !is_named) {  // By then it has missed.
                canvas.text(missile.position + glm::vec2{0.0F, -24.0F}, "tutorial", colour::ghost, Align::centre);
                is_named = true;
            }
        }
        for (std::size_t index = trails_.size(); index < missiles_.size(); ++index) {
            const gf::homing::Missile2D& missile = missiles_[index];
            canvas.line(missile.position - missile.forward * 7.0F, missile.position, colour::faded(colour::gold, 0.6F),
                        1.5F);
        }
        for (std::size_t index = 0; index < trails_.size(); ++index) {
            const Colour tint = index % 2 == 0 ? colour::gold : colour::coral;
            canvas.trail(trails_[index].points, tint, 5.0F);
            const Canvas own = canvas.through(view_of(missiles_[index]));
            own.triangle({2, 0}, {-11, 7}, {-11, -7}, tint);
            own.line({-7, 0}, {8, 0}, colour::white, 6.0F);
        }
        for (const float side : {-1.0F, 1.0F}) {
            canvas.disc(silo(side) + glm::vec2{0, 44}, 66.0F, colour::ink);
            canvas.disc(silo(side) + glm::vec2{0, 10}, 24.0F, colour::slate);
            draw_glow(canvas, silo(side) + glm::vec2{0, 4}, 6.0F, colour::coral);
        }
        bursts_.draw(canvas);
        draw_saucer(canvas);
    }

    void describe(Status& status) const override {
        status.show("hits", ours_.hits);
        status.show("missed", ours_.percent_missed(), 0, "%");
        status.show_ghost("tutorial missed", theirs_.percent_missed(), 0, "%");
        status.note("missiles", static_cast<double>(missiles_.size()));
        status.note("target x", target_.position.x);
        status.note("ours", missiles_.empty() ? 0.0F : missiles_.front().position.x);
        status.note("ghost", ghosts_.empty() ? 0.0F : ghosts_.front().missile.position.x);
    }

private:
    static View view_of(const gf::homing::Missile2D& missile) {
        return {missile.position, 1.0F, gf::homing::sprite_angle(missile)};
    }
    [[nodiscard]] glm::vec2 silo(float side) const {
        return stage_ * glm::vec2{0.5F + 0.34F * side, 1.0F} - glm::vec2{0, 40};
    }

    // The demo rests between its moves, since a still target is the one that the recipe circles.
    glm::vec2 steered(const Input& input, double dt) {
        if (input.demo && time_ > 0.0 && begins_period(time_, dt, 3.0)) {
            const int move = static_cast<int>(std::lround(time_ / 3.0));
            const float side = move % 2 == 0 ? -1.0F : 1.0F;
            goal_ = stage_ * glm::vec2{0.5F + side * (0.1F + 0.12F * scatter(move)), 0.3F + 0.25F * scatter(move + 9)};
        } else if (!input.demo) {
            goal_ =
                input.pointer.steers ? input.pointer.position : goal_ + input.stick * static_cast<float>(520.0 * dt);
        }
        goal_ = glm::clamp(goal_, glm::vec2{0.0F}, stage_);
        return gf::spring::damp(target_.position, goal_, input.demo ? 0.25F : 0.03F, dt);
    }

    // From one of the silos, in a fan.
    gf::homing::Missile2D launch() {
        launches_ = (launches_ + 1) % 1000000;
        const float side = launches_ % 2 == 0 ? -1.0F : 1.0F;
        gf::homing::Missile2D missile;
        missile.position = silo(side);
        missile.forward = rotated({0.0F, -1.0F}, side * (0.2F - 1.75F * scatter(launches_)));
        return missile;
    }

    void drop_spare_missiles() {
        const auto count = static_cast<std::size_t>(count_);
        missiles_.resize(std::min(missiles_.size(), count));
        trails_.resize(std::min(trails_.size(), count));
        ghosts_.resize(std::min(ghosts_.size(), count));
    }

    // They are launched over the first seconds, so that they do not all arrive at once.
    void fly(double dt) {
        const std::size_t due = missiles_.size() + static_cast<std::size_t>(due_);
        due_ = glm::fract(due_) + dt * count_ / 2.0;
        while (missiles_.size() < due) {
            missiles_.push_back(launch());
        }
        drop_spare_missiles();
        trails_.resize(std::min(missiles_.size(), max_trails));
        ghosts_.resize(std::min(missiles_.size(), max_ghosts), {missiles_.back(), {}});
        gf::homing::step_all(missiles_.data(), missiles_.size(), params_, target_, dt);
        for (Ghost& ghost : ghosts_) {
            ghost.missile = recipe::home(ghost.missile, params_, target_, dt);
            ghost.trail.add(ghost.missile.position, time_, 1.1);
        }
    }

    void relaunch() {
        for (std::size_t index = 0; index < missiles_.size(); ++index) {
            gf::homing::Missile2D& missile = missiles_[index];
            const bool is_over = ours_.count(missile);
            if (index < trails_.size()) {
                if (missile.hit) {
                    bursts_.add(missile.position, 64.0F, index % 2 == 0 ? colour::gold : colour::coral);
                }
                trails_[index].add(missile.position, time_, 1.0);
                trails_[index] = is_over ? Trail{} : trails_[index];
            }
            missile = is_over ? launch() : missile;
        }
        for (Ghost& ghost : ghosts_) {
            if (theirs_.count(ghost.missile)) {
                ghost = {launch(), {}};
            }
        }
    }

    void draw_saucer(const Canvas& canvas) const {
        const float lean = glm::clamp(target_.velocity.x / 1500.0F, -0.4F, 0.4F);
        const Canvas own = canvas.through({target_.position, std::max(target_.radius, 6.0F) / 20.0F, lean});
        draw_glow(own, {0, -5}, 13.0F, colour::sky);
        own.line({-22, 4}, {22, 4}, colour::mint, 15.0F);
        for (const float across : {-16.0F, 0.0F, 16.0F}) {
            own.disc({across, 4}, 2.8F, colour::night);
        }
    }

    gf::homing::Params params_;
    gf::homing::Target2D target_;
    std::vector<gf::homing::Missile2D> missiles_;
    std::vector<Trail> trails_;
    std::vector<Ghost> ghosts_;
    Tally ours_;
    Tally theirs_;
    Bursts bursts_;
    glm::vec2 stage_{0.0F};
    glm::vec2 goal_{0.0F};
    double time_ = 0.0;
    double due_ = 1.0;  // Missiles that are yet to be launched.
    int count_ = 14;
    int launches_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "homing";
    scene.title = "Homing";
    scene.summary = "Missiles that never circle their target, or skip through it.";
    scene.help = "Lead the saucer about with the pointer, a finger or the arrow keys. Then hold it still.";
    scene.ghost =
        "Slerp towards the target, move, and test the distance. It circles a target that keeps still, and its "
        "path changes with the frame rate.";
    scene.source = "include/gamefeel/homing.hpp";
    scene.make = make_scene<Homing>;
    scene.handover = Handover::on_hover;
    return scene;
}

}  // namespace playground::homing_scene
