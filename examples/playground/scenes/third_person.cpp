// The third-person camera of examples/cameras, in a yard with pillars. The ghost, on the map, is the recipe's camera.
#include "controls.hpp"
#include "lens.hpp"
#include "recipes.hpp"

#include "../../cameras/third_person.hpp"

#include <gamefeel/orbit/picking.hpp>

namespace playground::third_person_scene {

enum Actions : std::size_t { lock_on, rail, hit };
constexpr float yard = 12.0F;  // From its middle to a wall.
constexpr float speed = 4.5F;
const glm::vec3 up{0.0F, 1.0F, 0.0F};
const glm::vec3 head = 1.5F * up;

struct Block {
    glm::vec3 low;
    glm::vec3 high;
};

// The walls are in short pieces, which can be drawn from back to front.
inline std::vector<Block> make_blocks() {
    std::vector<Block> blocks;
    for (const glm::vec2& side : {glm::vec2{1, 0}, glm::vec2{0, 1}, glm::vec2{-1, 0}, glm::vec2{0, -1}}) {
        const auto add = [&](glm::vec2 middle, float half, float height) {
            blocks.push_back({{middle.x - half, 0.0F, middle.y - half}, {middle.x + half, height, middle.y + half}});
        };
        const glm::vec2 along{-side.y, side.x};
        add(4.5F * (side + along), 0.8F, 4.2F);
        for (int piece = -6; piece <= 6; ++piece) {
            add((yard + 1.0F) * side + static_cast<float>(2 * piece + 1) * along, 1.0F, piece % 2 == 0 ? 4.2F : 3.4F);
        }
    }
    return blocks;
}

// How far a probe gets before it meets a block that is grown by its radius.
inline float clear_way(const gf::orbit::Probe& probe, const Block& block) {
    constexpr float least_slope = 1e-9F;  // In place of a division by 0.
    float enter = 0.0F;
    float leave = FLT_MAX;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const float slope =
            std::copysign(std::max(std::abs(probe.direction[axis]), least_slope), probe.direction[axis]);
        const float first = (block.low[axis] - probe.radius - probe.origin[axis]) / slope;
        const float second = (block.high[axis] + probe.radius - probe.origin[axis]) / slope;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter <= leave ? enter : FLT_MAX;
}

inline glm::vec2 level(glm::vec3 point) { return {point.x, point.z}; }

class ThirdPersonScene : public Scene {
public:
    ThirdPersonScene() {
        game_.params.rotate_speed = {0.006F, 0.006F};
        game_.params.min_pitch = -0.3F;
        game_.params.max_pitch = 1.2F;
        game_.rail_params.closed = true;
        game_.wanted.yaw = 0.35F;
    }

    void list_settings(Settings& settings) override {
        settings.group("The camera");
        settings.number("distance", game_.wanted.distance, {2, 10}, "m",
                        "Over the shoulder, while no wall is in the way.");
        settings.number("change of shot", game_.switch_time, {0, 2}, "s", "0 is a cut.");
        settings.group("orbit::TrackParams", "track_params", game_.track_params);
        settings.number("half_life", game_.track_params.half_life, {0, 0.6}, "s",
                        "The lag to the side, up, and in depth. 0 is rigid.");
        settings.number("dead_zone.x", game_.track_params.dead_zone.x, {0, 0.4}, "half views",
                        "How far the player strays before the camera follows.");
        settings.fixed("dead_zone.y", "0.15F");
        settings.fixed("soft_zone", "{0.4F, 0.5F, 0.4F}");
        settings.group("orbit::ArmParams", "arm_params", game_.arm_params);
        settings.number("shoulder", game_.arm_params.shoulder, {-1.2, 1.2}, "m",
                        "Moves the view right and up, so that the player hides less.");
        settings.number("half_life", game_.arm_params.half_life, {0, 1}, "s",
                        "It eases back out once a wall has passed.");
        settings.number("draw_in_speed", game_.arm_params.draw_in_speed, {1, 12, Range::no_limit_above}, "arms/s",
                        "How fast it flies in past a wall. With no limit it cuts.");
        settings.number("pass_time", game_.arm_params.pass_time, {0, 1.5}, "s",
                        "A pillar that passes within this time may hide the player.");
        settings.group("orbit::RecenterParams", "recenter_params", game_.recenter_params);
        settings.number("delay", game_.recenter_params.delay, {0, 5, Range::no_limit_above}, "s",
                        "Without a drag or a key, until it swings behind the player.");
        settings.number("half_life", game_.recenter_params.half_life, {0.1, 2}, "s",
                        "Keep it slow, or it fights the player.");
        settings.group("orbit::LockOnParams", "lock_params", game_.lock_params);
        settings.number("yaw_offset", game_.lock_params.yaw_offset, {-1, 1}, "rad",
                        "Locked on: keeps the player from hiding the enemy.");
        settings.number("enemy_weight", game_.lock_params.enemy_weight, {0, 1}, "",
                        "0 looks at the player, and 1 at the enemy.");
        settings.group("orbit::RailParams", "rail_params", game_.rail_params);
        settings.number("offset", game_.rail_params.offset, {-12, 12}, "m",
                        "On the rail: how far it keeps ahead of the player.");
        settings.fixed("closed", "true");
        settings.group("orbit::Params", "params", game_.params);
        settings.number("rotate_speed", game_.params.rotate_speed, {-0.02, 0.02}, "rad/px",
                        "Negative inverts that axis.");
        settings.fixed("min_pitch", "-0.3F");
        settings.fixed("max_pitch", "1.2F");
        settings.preset("Shooter", [this] {
            game_.wanted.distance = 2.6F;
            game_.track_params.half_life = glm::vec3{0.02F};
            game_.track_params.dead_zone.x = 0.0F;
            game_.recenter_params.delay = FLT_MAX;
            game_.switch_time = 0.25;
        });
        settings.preset("Adventure", [this] {
            game_.wanted.distance = 8.0F;
            game_.track_params.half_life = glm::vec3{0.3F};
            game_.track_params.dead_zone.x = 0.2F;
            game_.arm_params.shoulder = {0.0F, 0.3F};
            game_.switch_time = 1.2;
        });
    }

    void settings_changed() override {
        if (time_ > 0.0) {
            film({shot_, {}, {}, {feet_ + head, {}, facing_}, {enemy_at(time_)}}, instant);
        }
    }

    void update(const Input& input, double dt) override {
        game_.viewport.size = input.stage;
        take_orders(input, dt);
        const glm::vec3 velocity = (walked(input, dt) - feet_) / static_cast<float>(dt);
        const glm::vec3 enemy = enemy_at(time_);

        ThirdPerson::Frame frame;
        frame.shot = shot_;
        frame.mouse_pixels = input.pointer.drag;
        frame.player = {feet_ + head, velocity, facing_};
        frame.enemy = {enemy, (enemy_at(time_ + dt) - enemy) / static_cast<float>(dt)};
        film(frame, dt);
        feet_ += velocity * static_cast<float>(dt);
        stride_ = velocity == glm::vec3{0.0F} ? 0.0 : stride_ + dt;
        ghost_focus_ = glm::mix(ghost_focus_, feet_ + head, recipe::share_per_frame(game_.track_params.half_life.z));
        time_ += dt;
    }

    void draw(const Canvas& canvas) override {
        const Lens lens{canvas, shown_, game_.arm_params.near_plane};
        draw_sky(canvas, time_, 0.4F * canvas.stage.y, shown_.yaw * -400.0F);
        for (int tile = 0; tile < 144; ++tile) {
            const glm::vec3 corner = glm::ivec3{tile % 12 * 2 - 12, 0, tile / 12 * 2 - 12};
            const Colour paint = mixed(colour::felt, colour::mint, (tile + tile / 12) % 2 == 0 ? 0.0F : 0.1F);
            lens.face({corner, corner + glm::vec3{2, 0, 0}, corner + glm::vec3{2, 0, 2}, corner + glm::vec3{0, 0, 2}},
                      hazy(lens, corner, paint));
        }
        if (goal_) {
            lens.disc(*goal_, 0.4F + 0.08F * swing(time_, 8.0), colour::faded(colour::mint, 0.6F));
        }
        if (shows_ghost) {
            lens.disc(ghost_focus_ - head, 0.3F, colour::faded(colour::ghost, 0.7F));
        }
        const glm::vec3 enemy = enemy_at(time_);
        lens.disc(feet_, 0.45F, colour::faded(colour::ink, 0.5F));
        lens.disc({enemy.x, 0.0F, enemy.z}, 0.6F, colour::faded(colour::ink, 0.5F));

        const std::size_t player_index = blocks_.size();
        std::vector<std::pair<float, std::size_t>> order;
        for (std::size_t index = 0; index < player_index + 2; ++index) {
            const glm::vec3 middle = index < player_index ? 0.5F * (blocks_[index].low + blocks_[index].high)
                                                          : (index == player_index ? feet_ : enemy);
            order.emplace_back(-glm::distance(level(middle), level(lens.eye)), index);
        }
        std::sort(order.begin(), order.end());
        for (const auto& [nearness, index] : order) {
            if (index < player_index) {
                draw_block(lens, blocks_[index]);
            } else if (index == player_index) {
                draw_player(canvas, lens);
            } else if (const std::optional<Lens::Spot> spot = lens.spot(enemy)) {
                draw_glow(canvas, spot->place, 0.6F * spot->scale, colour::coral);
                canvas.disc(spot->place, 0.3F * spot->scale, colour::white);
                canvas.disc(spot->place, 0.16F * spot->scale, colour::ink);
                draw_brackets(canvas, spot->place, glm::vec2{0.8F * spot->scale + 14.0F},
                              shot_ == ThirdPerson::locked_on ? colour::white : 0);
            }
        }
        draw_map(canvas, lens);
        draw_label(canvas, {0.5F * canvas.stage.x - 20.0F, 32.0F},
                   std::array{"over the shoulder", "locked on", "from the rail"}.at(shot_), colour::white);
    }

    void describe(Status& status) const override {
        const float lag = glm::distance(game_.wanted.target, feet_ + head);
        const float ghost_lag = glm::distance(ghost_focus_, feet_ + head);
        status.show("arm", 100.0F * game_.arm.extension, 0, "%");
        status.show("lag", lag, 2, "m");
        status.show_ghost("tutorial's lag", ghost_lag, 2, "m");
        status.note("shot", static_cast<double>(shot_));
        status.note("yaw", shown_.yaw);
        status.note("walked", glm::distance(feet_, start));
        status.note("ours", lag);
        status.note("ghost", ghost_lag);
    }

    [[nodiscard]] bool is_on(std::size_t action) const override {
        return shot_ == (action == lock_on ? ThirdPerson::locked_on : ThirdPerson::from_rail);
    }

private:
    static inline const glm::vec3 start{7.0F, 0.0F, 7.0F};

    static glm::vec3 enemy_at(double time) {
        return {2.2F * swing(time, 0.7), 2.6F + 0.3F * swing(time, 2.0), 2.2F * swing(time + 3.0, 0.5)};
    }
    static Colour hazy(const Lens& lens, glm::vec3 point, Colour paint) {
        return mixed(paint, colour::night, glm::distance(point, lens.eye) / 45.0F);
    }

    void film(const ThirdPerson::Frame& frame, double dt) {
        const auto sphere_cast = [&](const gf::orbit::Probe& probe) {
            float nearest = clear_way(probe, {{-99.0F, -9.0F, -99.0F}, {99.0F, 0.0F, 99.0F}});
            for (const Block& block : blocks_) {
                nearest = std::min(nearest, clear_way(probe, block));
            }
            return nearest;
        };
        shown_ = gf::orbit::camera_of(game_.update(frame, sphere_cast, dt));
    }

    void take_orders(const Input& input, double dt) {
        constexpr float least_drag = 20.0F;  // Stage units. Less may be a tap.
        const Pointer& pointer = input.pointer;
        const bool looks_around = pointer.held && glm::distance(pointer.start, pointer.position) > least_drag;
        const bool takes_over = was_demo_ && !input.demo;
        was_demo_ = input.demo;
        goal_ = takes_over ? std::nullopt : goal_;
        shot_ = takes_over || looks_around ? ThirdPerson::over_shoulder : shot_;
        for (const auto& [action, shot] :
             {std::pair{lock_on, ThirdPerson::locked_on}, std::pair{rail, ThirdPerson::from_rail}}) {
            shot_ = input.actions.at(action).pressed ? (shot_ == shot ? ThirdPerson::over_shoulder : shot) : shot_;
        }
        if (input.actions[hit].pressed) {
            game_.hit();
        }
        if (input.demo) {
            const auto act = static_cast<std::size_t>((time_ + 0.5 * dt) / 3.0) % 4;
            shot_ = std::array{ThirdPerson::over_shoulder, ThirdPerson::over_shoulder, ThirdPerson::locked_on,
                               ThirdPerson::from_rail}
                        .at(act);
            const std::array<glm::vec3, 5> tour{
                {{7.0F, 0, -7.5F}, {-2.0F, 0, -8.0F}, {-8.0F, 0, -6.5F}, {-8.0F, 0, 2.0F}, {-6.0F, 0, 8.5F}}};
            if (!goal_) {
                goal_ = stops_ % 6 < 5 ? tour.at(stops_ % 6) : start;
                ++stops_;
            }
        } else if (input.pointer.tapped) {
            const gf::orbit::Ray ray = gf::orbit::ray_under(shown_, game_.viewport, input.pointer.position);
            const glm::vec3 ground = ray.origin + ray.direction * ray.origin.y / std::max(-ray.direction.y, 0.05F);
            goal_ = glm::clamp(ground, 0.8F - yard, yard - 0.8F) * glm::vec3{1.0F, 0.0F, 1.0F};
        }
    }

    // Where the feet are at the end of the frame. They slide along the blocks, and give up a goal that is behind one.
    glm::vec3 walked(const Input& input, double dt) {
        constexpr float girth = 0.5F;
        const float reach = speed * static_cast<float>(dt);
        goal_ = input.stick == glm::vec2{0.0F} ? goal_ : std::nullopt;
        glm::vec3 stride = game_.move_direction({input.stick.x, -input.stick.y}) * reach;
        if (goal_) {
            stride = (*goal_ - feet_) * reach / std::max(glm::distance(*goal_, feet_), reach);
        }
        glm::vec3 next = feet_;
        for (const glm::vec3& part : {glm::vec3{stride.x, 0.0F, 0.0F}, glm::vec3{0.0F, 0.0F, stride.z}}) {
            const auto stops = [&](const Block& block) {
                return next + part == glm::clamp(next + part, block.low - girth, block.high + girth);
            };
            next += std::any_of(blocks_.begin(), blocks_.end(), stops) ? glm::vec3{0.0F} : part;
        }
        facing_ = stride == glm::vec3{0.0F} ? facing_ : glm::normalize(stride);
        goal_ = goal_ && glm::distance(next, feet_) > 0.1F * reach && glm::distance(next, *goal_) > 0.01F
                    ? goal_
                    : std::nullopt;
        return next;
    }

    static void draw_block(const Lens& lens, const Block& block) {
        lens.box(block.low, block.high, [&](glm::vec3 corner, float light) {
            return hazy(lens, corner, mixed(colour::horizon, colour::sky, light));
        });
    }

    // It fades when the arm has drawn the camera in close.
    void draw_player(const Canvas& canvas, const Lens& lens) const {
        const std::optional<Lens::Spot> spot = lens.spot(feet_ + head);
        const float opacity = glm::distance(lens.eye, feet_ + head) - 0.6F;
        if (!spot || opacity <= 0.0F) {
            return;
        }
        const glm::vec3 aside = glm::cross(facing_, up);
        for (const float side : {-1.0F, 1.0F}) {
            const glm::vec3 step = facing_ * side * 0.4F * swing(stride_, 11.0);
            const Colour limb = colour::faded(mixed(colour::gold, colour::coral, 0.6F), opacity);
            lens.line(feet_ + 0.7F * up + side * 0.12F * aside, feet_ + 0.1F * up + side * 0.14F * aside + step, limb,
                      0.2F * spot->scale);
            lens.line(feet_ + 1.15F * up + side * 0.25F * aside, feet_ + 0.7F * up + side * 0.36F * aside - step, limb,
                      0.14F * spot->scale);
        }
        lens.line(feet_ + 0.82F * up, feet_ + 1.05F * up, colour::faded(colour::gold, opacity), 0.5F * spot->scale);
        canvas.disc(spot->place, 0.21F * spot->scale, colour::faded(colour::white, opacity));
    }

    void draw_map(const Canvas& stage, const Lens& lens) const {
        const Canvas map = stage.through({{stage.stage.x - 100.0F, 100.0F}, 6.0F});
        map.box(glm::vec2{-yard - 2.0F}, glm::vec2{yard + 2.0F}, colour::ink);
        for (const Block& block : blocks_) {
            map.box(level(block.low), level(block.high), mixed(colour::slate, colour::sky, 0.3F));
        }
        if (shows_ghost) {
            const glm::vec2 eye = level(ghost_focus_ + gf::orbit::eye(game_.wanted) - game_.wanted.target);
            map.line(eye, level(ghost_focus_), colour::ghost, 0.25F);
            map.ring(eye, 0.9F, colour::ghost, 0.35F);
            draw_label(stage, {stage.stage.x - 100.0F, 208.0F}, "   tutorial", colour::ghost);
            stage.ring({stage.stage.x - 152.0F, 208.0F}, 5.5F, colour::ghost, 2.0F);
        }
        const glm::vec2 eye = level(lens.eye);
        const glm::vec2 sight = 6.0F * level(lens.forward);
        map.triangle(eye, eye + rotated(sight, 0.55F), eye + rotated(sight, -0.55F),
                     colour::faded(colour::mint, 0.25F));
        map.disc(eye, 0.7F, colour::mint);
        map.disc(level(enemy_at(time_)), 0.7F, colour::coral);
        map.disc(level(feet_), 0.7F, colour::gold);
    }

    std::vector<Block> blocks_ = make_blocks();
    ThirdPerson game_{
        gf::orbit::Axes::y_up_right_handed, start + head, {{11, 7, 11}, {11, 7, -11}, {-11, 7, -11}, {-11, 7, 11}}};
    ThirdPerson::Shot shot_ = ThirdPerson::over_shoulder;
    gf::orbit::Camera shown_;
    std::optional<glm::vec3> goal_;
    glm::vec3 feet_ = start;
    glm::vec3 facing_{0.0F, 0.0F, -1.0F};
    glm::vec3 ghost_focus_ = start + head;
    double time_ = 0.0;
    double stride_ = 0.0;  // Seconds since it began to walk.
    std::size_t stops_ = 0;
    bool was_demo_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "third-person";
    scene.title = "Third person";
    scene.summary = "A camera that follows, keeps out of walls, locks on, and rides a rail.";
    scene.help = "Click or tap the ground to walk there, or use the arrow keys. Drag to look around.";
    scene.ghost =
        "Lerp towards the player by a fixed share each frame. Its lag doubles at 30 fps, and on the map it goes "
        "through walls.";
    scene.source = "examples/cameras/third_person.hpp";
    scene.actions = {{"Lock on", 'L', true}, {"Rail", 'C', true}, {"Hit", ' '}};
    scene.make = make_scene<ThirdPersonScene>;
    return scene;
}

}  // namespace playground::third_person_scene
