// The merge game of examples/games.
#include "controls.hpp"
#include "table.hpp"

#include "../../games/merge.hpp"

namespace playground::merge_scene {

using Game = games::Merge;

constexpr double reload_time = 0.45;  // Seconds from one drop to the next.
constexpr double order_time = 1.5;    // Seconds that a tap waits for the next fruit, or for room to drop it.
constexpr float hand_height = Game::brim + 1.0F;

inline Colour colour_of(std::size_t kind) {
    return std::array{
        colour::coral, colour::gold, colour::mint, colour::sky, colour::rgba(255, 160, 80), colour::rgba(150, 210, 90),
        colour::white}
        .at(kind);
}

inline void draw_fruit(const Canvas& canvas, glm::vec2 middle, float radius, Colour tint) {
    canvas.disc(middle, radius, mixed(tint, colour::ink, 0.3F));
    canvas.disc(middle, radius * 0.88F, tint);
    for (const float side : {-1.0F, 1.0F}) {
        canvas.disc(middle + radius * glm::vec2{0.3F * side, 0.12F}, 0.09F * radius, colour::ink);
    }
    canvas.polyline({middle + radius * glm::vec2{-0.18F, -0.16F}, middle + radius * glm::vec2{0.0F, -0.26F},
                     middle + radius * glm::vec2{0.18F, -0.16F}},
                    colour::ink, 0.07F * radius);
}

class Merge : public Scene {
public:
    void list_settings(Settings& settings) override {
        gf::ricochet::Params& params = game_.params;
        settings.group("The game");
        settings.number("kinds", kinds_, {1, 5}, "", "How many sizes you are dealt. With more, the jar fills sooner.");
        settings.group("ricochet::Params", "params", params);
        settings.number("gravity.y", params.gravity.y, {-30, -2}, "m/s^2",
                        "Y is up. Towards -30 the fruit fall faster.");
        settings.number("restitution", params.restitution, {0, 0.8}, "", "Low lands a fruit where it was aimed.");
        settings.number("friction", params.friction, {0, 6}, "m/s^2", "Speed lost per second while a fruit rolls.");
        settings.number("linear_drag", params.linear_drag, {0, 3}, "1/s", "At 2 the jar is full of syrup.");
        settings.preset("Rubber", [&params] { params.restitution = 0.7F; });
        settings.preset("Syrup", [&params] { params.linear_drag = 2.0F; });
        settings.preset("Hard", [this] { kinds_ = 5; });
    }

    void update(const Input& input, double dt) override {
        view_ = View::fitting({-0.2F, -0.1F}, {Game::width + 0.2F, hand_height + 0.8F}, input.stage, Up::plus_y);
        bursts_.step(dt);
        time_ += dt;
        if (game_.is_over()) {
            return;
        }
        // An early tap waits for the next fruit, and the hand keeps its place until then.
        const bool orders = input.pointer.released || input.actions[0].pressed;
        order_left_ = orders ? order_time : order_left_ - dt;
        if (orders || order_left_ <= 0.0) {
            move_hand(input, dt);
        }
        since_drop_ += dt;
        if ((order_left_ > 0.0 || (input.demo && since_drop_ > 2.0 * reload_time)) && can_drop()) {
            game_.drop(kind_in_hand(), hand().x + 0.01F * (scatter(drops_) - 0.5F));  // Or they could stand in a tower.
            ++drops_;
            since_drop_ = order_left_ = 0.0;
        }
        const int score = game_.score;
        game_.update(dt);
        if (game_.score > score) {
            const Game::Fruit& newest = game_.fruits.back();
            bursts_.add(newest.position, 3.0F * Game::radii.at(newest.kind), colour_of(newest.kind));
        }
    }

    void draw(const Canvas& stage) override {
        draw_sky(stage, time_);
        const Canvas canvas = stage.through(view_);
        canvas.box({0.0F, 0.0F}, {Game::width, Game::brim}, colour::ink);
        stage.text({stage.stage.x - 24.0F, 40.0F}, std::to_string(game_.score), colour::mist, Align::right, 48.0F);
        canvas.line({0.0F, Game::brim}, {Game::width, Game::brim}, colour::coral, canvas.fixed(2.0F));
        constexpr float glass = 0.05F;
        canvas.polyline({{-glass, hand_height},
                         {-glass, -glass},
                         {Game::width + glass, -glass},
                         {Game::width + glass, hand_height}},
                        colour::slate, 2.0F * glass);
        if (!game_.is_over()) {
            const auto growth = static_cast<float>(std::min(since_drop_ / reload_time, 1.0));
            canvas.line(hand(), {hand().x, 0.0F}, colour::faded(colour::white, 0.2F), canvas.fixed(2.0F));
            draw_fruit(canvas, hand(), growth * Game::radii.at(kind_in_hand()), colour_of(kind_in_hand()));
        }
        for (const Game::Fruit& fruit : game_.fruits) {
            draw_fruit(canvas, fruit.position, Game::radii.at(fruit.kind), colour_of(fruit.kind));
        }
        bursts_.draw(canvas);
    }

    void describe(Status& status) const override {
        status.show("score", game_.score);
        status.show("dropped", drops_);
        status.show("in the jar", static_cast<double>(game_.fruits.size()));
        status.note("newest x", game_.fruits.empty() ? 0.0F : game_.fruits.back().position.x);
    }

    [[nodiscard]] std::optional<Ending> ending() const override {
        if (!game_.is_over()) {
            return std::nullopt;
        }
        return Ending{"The jar is full", "Score " + std::to_string(game_.score)};
    }

private:
    [[nodiscard]] std::size_t kind_in_hand() const {
        return static_cast<std::size_t>(scatter(drops_ + 100) * static_cast<float>(kinds_));
    }

    [[nodiscard]] glm::vec2 hand() const {
        const float radius = Game::radii.at(kind_in_hand());
        return {std::clamp(hand_x_, radius + 0.01F, Game::width - radius - 0.01F), hand_height};
    }

    // Not into another fruit. So a full jar gets no more, comes to rest, and ends the game.
    [[nodiscard]] bool can_drop() const {
        const auto is_in_the_way = [&](const Game::Fruit& fruit) {
            return glm::distance(fruit.position, hand()) < Game::radii.at(fruit.kind) + Game::radii.at(kind_in_hand());
        };
        return since_drop_ >= reload_time && std::none_of(game_.fruits.begin(), game_.fruits.end(), is_in_the_way);
    }

    // The demo goes for the newest fruit of the kind in hand.
    void move_hand(const Input& input, double dt) {
        const auto reach = static_cast<float>(3.5 * dt);
        if (input.demo) {
            float goal = Game::width * scatter(drops_);
            for (const Game::Fruit& fruit : game_.fruits) {
                goal = fruit.kind == kind_in_hand() ? fruit.position.x : goal;
            }
            hand_x_ += std::clamp(goal - hand_x_, -reach, reach);
        } else if (input.pointer.steers) {
            hand_x_ = view_.to_world(input.pointer.position).x;
        } else {
            hand_x_ = hand().x + input.stick.x * reach;
        }
    }

    Game game_;
    View view_;
    Bursts bursts_;
    double time_ = 0.0;
    double since_drop_ = reload_time;
    double order_left_ = 0.0;
    float hand_x_ = 0.5F * Game::width;
    int kinds_ = 4;
    int drops_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "merge";
    scene.title = "Merge";
    scene.summary = "Balls of many sizes that pile up, come to rest, and know when they touch.";
    scene.help =
        "Tap to drop a fruit, or use the arrows and Space. Two alike merge, up to white. Keep below the red line.";
    scene.source = "examples/games/merge.hpp";
    scene.actions = {{"Drop", ' '}};
    scene.make = make_scene<Merge>;
    scene.handover = Handover::new_game;
    return scene;
}

}  // namespace playground::merge_scene
