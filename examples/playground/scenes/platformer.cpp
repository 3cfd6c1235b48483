// The platformer's camera of examples/cameras, with three rooms to run through. Y is up, and lengths are art pixels.
#include "art.hpp"
#include "controls.hpp"
#include "recipes.hpp"

#include "../../cameras/platformer.hpp"

namespace playground::platformer_scene {

enum Actions : std::size_t { jump, fire, bomb };
constexpr float stage_per_pixel = 3.0F;
constexpr float floor_height = 48.0F;
constexpr float run_speed = 150.0F;
constexpr float jump_speed = 330.0F;
constexpr float gravity = 900.0F;

// A stretch of floor, or a ledge that can be jumped through from below.
struct Strip {
    float left;
    float right;
    float top = floor_height;

    [[nodiscard]] bool spans(float x) const { return x >= left && x <= right; }
};
constexpr std::array<Strip, 3> rooms{{{0, 720, 380}, {720, 1220, 340}, {1220, 2100, 560}}};
constexpr std::array<Strip, 8> ledges{{{230, 300, 96},
                                       {320, 390, 144},
                                       {410, 480, 192},
                                       {510, 600, 144},
                                       {1400, 1480, 96},
                                       {1520, 1600, 144},
                                       {1720, 1800, 144},
                                       {1840, 1920, 96}}};
constexpr Strip spikes{380, 440};
constexpr Strip rattling{790, 950};
constexpr Strip leaning{1000, 1160};
constexpr std::size_t boss_room = 2;

inline gf::follow::Room room_of(std::size_t index) {
    return {{rooms.at(index).left, 0.0F}, {rooms.at(index).right, rooms.at(index).top}};
}

class PlatformerScene : public Scene {
public:
    PlatformerScene() {
        game_.player = {170.0F, floor_height};
        game_.view.room = room_of(0);
        game_.camera = gf::follow::teleport(game_.camera, game_.player);
        ghost_ = game_.player;
    }

    void list_settings(Settings& settings) override {
        settings.group("The camera");
        settings.number("dead zone", game_.dead_zone_share, {0, 0.7}, "half views",
                        "The box in which the player moves freely. A tall one ignores jumps.");
        settings.number("slide", game_.slide_time, {0, 2}, "s", "From room to room. 0 is a cut.");
        settings.number("hit-stop", game_.freeze_time, {0, 0.4}, "s",
                        "On spikes the game freezes, while the shake goes on.");
        settings.number("comfort", game_.comfort, {0, 1}, "", "Scales the shakes, the kicks and the lean. 0 is still.");
        settings.group("follow::Params", "params", game_.params);
        settings.number("half_life", game_.params.half_life, {0, 0.6}, "s", "The lag. 0 is rigid.");
        settings.number("half_life_scale.y", game_.params.half_life_scale.y, {0, 5}, "",
                        "Above 1 it follows jumps more lazily than runs.");
        settings.number("look_ahead_time.x", game_.params.look_ahead_time.x, {0, 1}, "s",
                        "Shows where the player will be by then.");
        settings.number("look_ahead_half_life", game_.params.look_ahead_half_life, {0, 1}, "s",
                        "Keep it slow, or a turn on the spot whips the view.");
        settings.group("follow::GroupParams", "framing", game_.framing);
        settings.number("fill", game_.framing.fill, {0.3, 1}, "",
                        "With the boss: how much of the view the two may fill.");
        settings.number("zoom_half_life", game_.framing.zoom_half_life, {0, 1}, "s",
                        "The zoom's lag. The rest of the view must cover it.");
        settings.group("shake::MixerParams", "shake_params", game_.shake_params);
        settings.number("max_offset", game_.shake_params.max_offset, {0, 40}, "px",
                        "However large, it shows nothing outside the room.");
        settings.number("max_roll", game_.shake_params.max_roll, {0, 0.2}, "rad", "0 keeps pixel art crisp.");
        settings.preset("8-bit", [this] {
            game_.dead_zone_share = {0.25F, 0.6F};
            game_.params.half_life = 0.0F;
            game_.params.look_ahead_time.x = 0.0F;
            game_.shake_params.max_roll = 0.0F;
            game_.slide_time = 1.0;
        });
        settings.preset("Floaty", [this] {
            game_.dead_zone_share = {0.0F, 0.0F};
            game_.params.half_life = 0.3F;
            game_.params.look_ahead_time.x = 0.8F;
        });
    }

    void settings_changed() override { game_.update(velocity_, instant); }

    void update(const Input& input, double real_dt) override {
        game_.view.size = glm::ceil(input.stage / stage_per_pixel);
        const double dt = gf::hitstop::game_dt(game_.stop, game_.time_params, real_dt);
        const glm::vec2 stick = stick_of(input, real_dt);
        facing_ = stick.x != 0.0F ? stick.x : facing_;
        rise_ = stands_ && stick.y > 0.0F ? jump_speed : rise_;
        if (input.actions[fire].pressed || (input.demo && game_.boss && begins_period(time_, real_dt, 0.5))) {
            game_.fire({-4.0F * facing_, 0.0F});
            bursts_.add(game_.player + glm::vec2{18.0F * facing_, 8.0F}, 14.0F, colour::gold, 0.25);
        }
        if (input.actions[bomb].pressed || (game_.boss && begins_period(time_, real_dt, 3.0))) {
            const glm::vec2 place{game_.boss ? game_.boss->position.x : game_.player.x + 60.0F * facing_, floor_height};
            game_.explode(place);
            bursts_.add(place, 70.0F, colour::coral, 0.8);
        }
        const std::optional<float> landing = landing_within(dt);
        velocity_ = velocity_over(stick.x, landing, dt);
        game_.update(velocity_, real_dt);
        if (dt > 0.0) {
            game_.player.y = landing.value_or(game_.player.y);
            stands_ = landing.has_value();
            rise_ = stands_ ? 0.0F : rise_ - gravity * static_cast<float>(dt);
            ghost_ = glm::mix(ghost_, game_.player, recipe::share_per_frame(game_.params.half_life));
            stride_ = stick.x != 0.0F ? stride_ + dt : 0.0;
            meet_the_level();
        }
        bursts_.step(dt);
        time_ += real_dt;
    }

    void draw(const Canvas& stage) override {
        const gf::follow::Pose& pose = game_.pose;
        const Canvas canvas = stage.through(view_on(stage.stage));
        draw_sky(stage, time_, 0.6F * stage.stage.y, 0.2F * pose.position.x);
        draw_level(canvas, pose.position.x);
        if (game_.boss) {
            const glm::vec2 boss = game_.boss->position;
            draw_glow(canvas, boss, 22.0F, colour::coral);
            canvas.disc(boss, 11.0F, colour::white);
            canvas.disc(boss + (game_.player - boss) * 5.0F / std::max(glm::distance(game_.player, boss), 5.0F), 6.0F,
                        colour::ink);
        }
        draw_player(canvas);
        bursts_.draw(canvas);
        const glm::vec2 waist{0.0F, 8.0F};
        draw_brackets(canvas, game_.camera.position + waist, game_.params.dead_zone + glm::vec2{8.0F, 9.0F},
                      colour::faded(colour::mint, game_.boss ? 0.0F : 0.8F));
        if (shows_ghost) {
            canvas.ring(ghost_ + waist, 12.0F, colour::ghost, canvas.fixed(2.5F));
            canvas.disc(ghost_ + waist, canvas.fixed(3.0F), colour::ghost);
        }
    }

    void describe(Status& status) const override {
        const float lag = std::abs(game_.player.x - game_.camera.position.x);
        status.show("room", static_cast<double>(room_ + 1));
        status.show("zoom", game_.shown.zoom, 2);

        if (!game_.boss) {  // Or ours follows the two of them.
            status.show("lag", lag, 0, "px");
            status.show_ghost("tutorial's lag", std::abs(game_.player.x - ghost_.x), 0, "px");
        }
        status.note("player x", game_.player.x);
        status.note("ours", lag);
        status.note("ghost", std::abs(game_.player.x - ghost_.x));
    }

private:
    [[nodiscard]] View view_on(glm::vec2 stage) const {
        const gf::follow::Pose& pose = game_.pose;
        return View::looking_at(pose.position, 0.5F * stage, stage_per_pixel * game_.view.size.x / pose.size.x,
                                Up::plus_y, pose.roll);
    }

    // Y is a jump.
    glm::vec2 stick_of(const Input& input, double dt) {
        if (input.demo) {
            const float way = game_.player.x > 1960.0F ? -1.0F : (game_.player.x < 100.0F ? 1.0F : facing_);
            return {way, begins_period(time_ - 1.0, dt, 2.0) ? 1.0F : 0.0F};
        }
        glm::vec2 stick{input.stick.x, input.actions[jump].held || input.stick.y < 0.0F ? 1.0F : 0.0F};
        for (const glm::vec2& touch : input.touches) {
            const glm::vec2 offset = view_on(input.stage).to_world(touch) - game_.player;
            const float side = 2.0F * touch.x / input.stage.x - 1.0F;
            if (std::abs(side) > 0.7F) {  // At a room's end the view stands still, and the door is beyond the finger.
                stick.x = std::copysign(1.0F, side);
            } else if (std::abs(offset.x) > 10.0F) {
                stick.x = std::copysign(1.0F, offset.x);
            }
            stick.y = offset.y > 50.0F ? 1.0F : stick.y;
        }
        return stick;
    }

    [[nodiscard]] float mean_rise(double dt) const { return rise_ - 0.5F * gravity * static_cast<float>(dt); }

    [[nodiscard]] std::optional<float> landing_within(double dt) const {
        float ground = floor_height;
        for (const Strip& ledge : ledges) {
            ground = ledge.spans(game_.player.x) && ledge.top <= game_.player.y ? std::max(ground, ledge.top) : ground;
        }
        return game_.player.y + mean_rise(dt) * static_cast<float>(dt) <= ground ? std::optional{ground} : std::nullopt;
    }

    // The camera's example moves the player by this.
    [[nodiscard]] glm::vec2 velocity_over(float way, std::optional<float> landing, double dt) const {
        const auto span = static_cast<float>(dt);
        if (span <= 0.0F) {
            return {0.0F, 0.0F};
        }
        const float x = std::clamp(game_.player.x + way * run_speed * span, 24.0F, rooms.back().right - 24.0F);
        return {(x - game_.player.x) / span, landing ? (*landing - game_.player.y) / span : mean_rise(dt)};
    }

    void meet_the_level() {
        const float x = game_.player.x;
        if (!rooms.at(room_).spans(x)) {
            room_ = x > rooms.at(room_).right ? room_ + 1 : room_ - 1;
            game_.enter(room_of(room_));
            game_.boss = room_ == boss_room ? std::optional{gf::follow::Member{{1480.0F, 200.0F}, {0.0F, 0.0F}, 26.0F}}
                                            : std::nullopt;
        }
        if (game_.boss) {
            const glm::vec2 haunt{std::clamp(x + 220.0F * swing(time_, 0.6), 1300.0F, 2020.0F),
                                  190.0F + 50.0F * swing(time_, 1.3)};
            game_.boss->velocity = 1.5F * (haunt - game_.boss->position);
        }
        const bool is_on_floor = stands_ && game_.player.y == floor_height;
        if (is_on_floor && spikes.spans(x)) {
            game_.hit();
            bursts_.add(game_.player, 30.0F, colour::coral);
            rise_ = jump_speed;
        }
        if (is_on_floor && rattling.spans(x)) {
            game_.ride_cart(70.0F);
        } else {
            game_.leave_cart();
        }
        game_.deck_angle = leaning.spans(x) ? 0.0012F * (x - 0.5F * (leaning.left + leaning.right)) : 0.0F;
    }

    void draw_level(const Canvas& canvas, float view_x) const {
        for (int peak = -4; peak < 16; ++peak) {  // They move at half speed, as if far away.
            const float x = 0.5F * view_x + 110.0F * static_cast<float>(peak);
            canvas.triangle({x - 110.0F, 0.0F}, {x + 110.0F, 0.0F}, {x, 100.0F + 70.0F * scatter(peak + 9)},
                            colour::dusk);
        }
        canvas.box({-400.0F, -400.0F}, {2500.0F, floor_height}, colour::ink);
        for (int tile = 0; tile < 2100 / 16; ++tile) {
            const float x = 16.0F * static_cast<float>(tile);
            if (std::abs(x - view_x) < game_.pose.size.x) {
                const float depth = floor_height - 14.0F - std::floor(28.0F * scatter(tile));
                canvas.box({x, depth}, {x + 7.0F, depth + 3.0F}, colour::dusk);
            }
        }
        canvas.box({0.0F, floor_height - 5.0F}, {rooms.back().right, floor_height}, colour::felt);
        for (const Strip& room : rooms) {
            for (const float x : {room.left, room.right}) {
                const bool is_door = x > 0.0F && x < rooms.back().right;
                canvas.box({x - 14.0F, is_door ? 130.0F : floor_height}, {x + 14.0F, 700.0F}, colour::ink);
                canvas.box({x - 14.0F, 130.0F}, {x + 14.0F, 134.0F}, is_door ? colour::gold : 0);
            }
        }
        for (const Strip& ledge : ledges) {
            canvas.box({ledge.left + 4.0F, ledge.top - 10.0F}, {ledge.right - 4.0F, ledge.top}, colour::slate);
            canvas.box({ledge.left + 2.0F, ledge.top - 3.0F}, {ledge.right - 2.0F, ledge.top}, colour::sky);
        }
        for (int spike = 0; spike < 6; ++spike) {
            const float x = spikes.left + 10.0F * static_cast<float>(spike);
            canvas.triangle({x, floor_height}, {x + 10.0F, floor_height}, {x + 5.0F, floor_height + 11.0F},
                            colour::coral);
        }
        for (int plank = 0; plank < 16; ++plank) {
            const float x = rattling.left + 10.0F * static_cast<float>(plank);
            canvas.box({x, floor_height - 7.0F}, {x + 7.0F, floor_height}, colour::gold);
        }
        canvas.box({leaning.left, floor_height - 7.0F}, {leaning.right, floor_height}, colour::sky);
        for (const auto& [strip, words] :
             {std::pair{spikes, "hit-stop"}, std::pair{rattling, "rattle"}, std::pair{leaning, "lean"}}) {
            canvas.text({0.5F * (strip.left + strip.right), floor_height - 17.0F}, words, colour::mist, Align::centre);
        }
    }

    void draw_player(const Canvas& canvas) const {
        const glm::vec2 feet = game_.aimed_at(game_.sprite_pixel(game_.player));  // On the camera's pixel grid.
        const auto part = [&](glm::vec2 low, glm::vec2 high, Colour tint) {
            canvas.box(feet + low * glm::vec2{facing_, 1.0F}, feet + high * glm::vec2{facing_, 1.0F}, tint);
        };
        const float step = stands_ ? std::round(2.0F * swing(stride_, 20.0)) : 2.0F;
        part({-4.0F + step, 0}, {-1.0F + step, 4}, colour::coral);
        part({1.0F - step, 0}, {4.0F - step, 4}, colour::coral);
        part({-6, 3}, {6, 16}, game_.stop.freeze_left > 0.0 ? colour::white : colour::gold);
        part({-8, 6}, {6, 8}, colour::coral);
        part({-1, 10}, {1, 14}, colour::ink);
        part({3, 10}, {5, 14}, colour::ink);
    }

    Platformer game_;
    Bursts bursts_;
    glm::vec2 ghost_{0.0F};
    glm::vec2 velocity_{0.0F};  // The hero's, in the latest frame.
    double time_ = 0.0;
    double stride_ = 0.0;  // Seconds since it began to run.
    std::size_t room_ = 0;
    float rise_ = 0.0F;  // Its speed upwards.
    float facing_ = 1.0F;
    bool stands_ = true;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "platformer";
    scene.title = "Platformer";
    scene.summary = "A camera that looks ahead, slides between rooms, and frames a boss.";
    scene.help =
        "Hold beside the hero to run, and above to jump. Or use the arrow keys. The boss is two rooms to the right.";
    scene.ghost =
        "The ring is where a camera would look that lerps to the player by a fixed share each frame. Its lag "
        "doubles at 30 fps.";
    scene.source = "examples/cameras/platformer.hpp";
    scene.actions = {{"Jump", ' '}, {"Fire", 'F'}, {"Bomb", 'B'}};
    scene.make = make_scene<PlatformerScene>;
    return scene;
}

}  // namespace playground::platformer_scene
