// The map camera of examples/cameras, over an island to build on.
#include "controls.hpp"
#include "lens.hpp"

#include "../../cameras/map.hpp"

#include <gamefeel/orbit/picking.hpp>

#include <limits>

namespace playground::map_scene {

enum Actions : std::size_t { zoom_in, zoom_out, turn };
constexpr int tiles = 24;  // Along each side.
constexpr float tile_size = 5.0F;
constexpr float half_side = 0.5F * tiles * tile_size;
constexpr int max_storeys = 3;

// The middle of a tile. They are numbered row by row.
inline glm::vec2 middle_of(int tile) {
    return (glm::vec2{glm::ivec2{tile % tiles, tile / tiles}} + 0.5F) * tile_size - half_side;
}
inline glm::vec3 on_ground(glm::vec2 place) { return {place.x, 0.0F, place.y}; }
inline glm::vec2 level(glm::vec3 point) { return {point.x, point.z}; }

struct House {
    glm::vec3 low;
    glm::vec3 high;
};

inline House house_on(int tile, int storeys) {
    return {on_ground(middle_of(tile) - 1.6F),
            on_ground(middle_of(tile) + 1.6F) + glm::vec3{0.0F, 2.2F * static_cast<float>(storeys), 0.0F}};
}

// How far along the ray the house is, by the slab test. Nothing if the ray misses it.
inline std::optional<float> distance_to(const House& house, const gf::orbit::Ray& ray) {
    const glm::vec3 to_low = (house.low - ray.origin) / ray.direction;
    const glm::vec3 to_high = (house.high - ray.origin) / ray.direction;
    const glm::vec3 nearer = glm::min(to_low, to_high);
    const glm::vec3 farther = glm::max(to_low, to_high);
    const float enters = std::max({nearer.x, nearer.y, nearer.z});
    const float leaves = std::min({farther.x, farther.y, farther.z});
    return enters > 0.0F && enters <= leaves ? std::optional{enters} : std::nullopt;
}

// Land is above 0.
inline float elevation(int tile) {
    const glm::vec2 place = middle_of(tile);
    return 0.82F - glm::length(place) / half_side + 0.2F * std::sin(0.09F * place.x + 1.0F) * std::cos(0.11F * place.y);
}

inline Colour colour_of(int tile) {
    const float height = elevation(tile);
    const float speckle = 0.08F * scatter(tile);
    if (height <= 0.0F) {
        return mixed(colour::horizon, colour::sky, 0.3F + 0.6F * height + speckle);
    }
    return height < 0.1F ? mixed(colour::gold, colour::felt, 0.3F + speckle)
                         : mixed(colour::felt, colour::mint, 0.3F * height + speckle);
}

inline gf::orbit::Camera first_view() {
    gf::orbit::Camera camera;
    camera.yaw = 0.4F;
    camera.pitch = 0.75F;
    camera.distance = 70.0F;
    camera.fov_y = 0.9F;
    return camera;
}

class Map : public Scene {
public:
    Map() {
        camera_.params.rotate_speed = {0.005F, 0.005F};
        camera_.params.min_distance = 20.0F;  // The eye stays above the roofs.
        camera_.params.min_pitch = 0.4F;
        camera_.map.low = {-half_side, 0.0F, -half_side};
        camera_.map.high = {half_side, 0.0F, half_side};
        for (int tile = 0; tile < tiles * tiles; ++tile) {
            const bool is_built = elevation(tile) > 0.15F && scatter(tile + 1000) < 0.35F * elevation(tile);
            storeys_.push_back(is_built ? 1 + tile % max_storeys : 0);
        }
    }

    void list_settings(Settings& settings) override {
        gf::orbit::Params& params = camera_.params;
        settings.group("The camera");
        settings.number("glide", camera_.half_life, {0, 0.4}, "s",
                        "The half-life of the wheel, the keys and a jump. A drag never lags.");
        settings.group("orbit::MapParams", "map", camera_.map);
        settings.number("scroll_speed", camera_.map.scroll_speed, {0, 3}, "views/s",
                        "For the keys and the edges. The map passes as fast at any zoom.");
        settings.number("edge_width", camera_.map.edge_width, {0, 100}, "px",
                        "A mouse this near to the edge scrolls the map. 0 is off.");
        settings.number("min_slope", camera_.map.min_slope, {0.05, 1}, "",
                        "Ground that is seen at a lower slope slips under a drag, lest one pixel fling the map.");
        settings.fixed("low", "{-60.0F, 0.0F, -60.0F} /* The corners of your map. */");
        settings.fixed("high", "{60.0F, 0.0F, 60.0F}");
        settings.group("orbit::Params", "params", params);
        settings.number("dolly_factor", params.dolly_factor, {0.5, 0.99}, "per notch", "Lower zooms faster.");
        settings.number("min_distance", params.min_distance, {20, 70}, "m", "Keep the eye above your roofs.");
        settings.number("max_distance", params.max_distance, {70, 300}, "m", "Far enough to see the whole map.");
        settings.number("min_pitch", params.min_pitch, {0.4, 1.57}, "rad", "1.57 always looks straight down.");
        settings.fixed("rotate_speed", "{0.005F, 0.005F}");
        settings.preset("Tournament", [this] {
            camera_.half_life = 0.0F;
            camera_.map.scroll_speed = 2.0F;
            camera_.params.max_distance = 90.0F;
        });
        settings.preset("Board game", [this] {
            camera_.half_life = 0.2F;
            camera_.map.edge_width = 0.0F;
            camera_.params.min_pitch = 1.57F;
        });
    }

    void settings_changed() override {
        // A view that min_pitch has pushed up comes down with it again.
        const float least_pitch = camera_.params.min_pitch;
        if (least_pitch < last_least_pitch_ && camera_.shown.pitch < last_least_pitch_ + 0.01F) {
            camera_.goal.pitch = camera_.shown.pitch = std::min(camera_.shown.pitch, first_view().pitch);
        }
        last_least_pitch_ = least_pitch;
        camera_.shown = gf::orbit::constrain(camera_.shown, camera_.params, camera_.map);
        camera_.goal = gf::orbit::constrain(camera_.goal, camera_.params, camera_.map);
        camera_.update(glm::vec2{0.0F}, std::nullopt, instant);
    }

    void update(const Input& input, double dt) override {
        const Pointer& pointer = input.pointer;
        camera_.viewport.size = input.stage;
        turns_ = turns_ != input.actions[turn].pressed;
        if (input.demo) {
            play_demo(dt);
        }
        use_hand(input);
        const auto key_notches =
            static_cast<float>(8.0 * (input.actions[zoom_in].seconds - input.actions[zoom_out].seconds));
        camera_.zoom(pointer.position, input.wheel);
        camera_.zoom(0.5F * input.stage, key_notches);
        cursor_ = pointer.hovers && !input.demo ? std::optional{pointer.position} : std::nullopt;
        camera_.update({input.stick.x, -input.stick.y}, cursor_, dt);
        time_ += dt;
    }

    void draw(const Canvas& canvas) override {
        const Lens lens{canvas, camera_.shown, 0.5F};
        draw_sky(canvas, time_);
        std::vector<std::pair<float, int>> houses;
        for (int tile = 0; tile < tiles * tiles; ++tile) {
            lens.face(square(tile, 0.5F * tile_size), colour_of(tile));
            if (storeys_[static_cast<std::size_t>(tile)] > 0) {
                houses.emplace_back(-glm::distance(middle_of(tile), level(lens.eye)), tile);
            }
        }
        if (const std::optional<int> tile = cursor_ ? plot_under(*cursor_) : std::nullopt) {
            lens.face(square(*tile, 0.5F * tile_size), colour::faded(colour::white, 0.35F));
        }
        std::sort(houses.begin(), houses.end());
        for (const auto& [nearness, tile] : houses) {
            const int storeys = storeys_[static_cast<std::size_t>(tile)];
            const Colour paint =
                std::array{colour::coral, colour::gold, colour::white}.at(static_cast<std::size_t>(storeys - 1));
            const House house = house_on(tile, storeys);
            lens.box(house.low, house.high,
                     [&](glm::vec3 /*corner*/, float light) { return mixed(colour::dusk, paint, light + 0.25F); });
        }
        draw_minimap(canvas.through(minimap()));
        if (turns_) {
            draw_label(canvas, {0.5F * canvas.stage.x, 32.0F}, "A drag turns", colour::gold);
        }
    }

    void describe(Status& status) const override {
        status.show("x", camera_.shown.target.x, 0, "m");
        status.show("z", camera_.shown.target.z, 0, "m");
        status.show("distance", camera_.shown.distance, 0, "m");
        status.show("built", built_);
        status.note("pitch", camera_.shown.pitch);
        status.note("houses", static_cast<double>(std::count_if(storeys_.begin(), storeys_.end(),
                                                                [](int storeys) { return storeys > 0; })));
    }

    [[nodiscard]] bool is_on(std::size_t action) const override { return action == turn && turns_; }

private:
    static std::vector<glm::vec3> square(int tile, float half) {
        const glm::vec2 middle = middle_of(tile);
        return {on_ground(middle + glm::vec2{-half, -half}), on_ground(middle + glm::vec2{half, -half}),
                on_ground(middle + glm::vec2{half, half}), on_ground(middle + glm::vec2{-half, half})};
    }
    static bool is_on_map(glm::vec2 place) { return std::max(std::abs(place.x), std::abs(place.y)) < half_side; }

    [[nodiscard]] View minimap() const { return {{camera_.viewport.size.x - 100.0F, 100.0F}, 1.25F}; }

    // The tile of the nearest house there, if any.
    [[nodiscard]] std::optional<int> house_under(glm::vec2 pixel) const {
        const gf::orbit::Ray ray = gf::orbit::ray_under(camera_.shown, camera_.viewport, pixel);
        std::optional<int> nearest;
        float least = std::numeric_limits<float>::max();
        for (int tile = 0; tile < tiles * tiles; ++tile) {
            const int storeys = storeys_[static_cast<std::size_t>(tile)];
            const float distance = distance_to(house_on(tile, storeys), ray).value_or(least);
            if (storeys > 0 && distance < least) {
                least = distance;
                nearest = tile;
            }
        }
        return nearest;
    }

    // The tile of the house or the land that is seen there, if any.
    [[nodiscard]] std::optional<int> plot_under(glm::vec2 pixel) const {
        if (is_on_map(minimap().to_world(pixel))) {
            return std::nullopt;
        }
        if (const std::optional<int> tile = house_under(pixel)) {
            return tile;
        }
        const std::optional<glm::vec3> ground = camera_.place_under(pixel);
        if (!ground || !is_on_map(level(*ground))) {
            return std::nullopt;
        }
        const glm::ivec2 cell = glm::min(glm::ivec2{(level(*ground) + half_side) / tile_size}, tiles - 1);
        const int tile = cell.y * tiles + cell.x;
        return elevation(tile) > 0.0F ? std::optional{tile} : std::nullopt;
    }

    void use_hand(const Input& input) {
        const Pointer& pointer = input.pointer;
        if (input.pan != glm::vec2{0.0F}) {
            camera_.grab();
            camera_.drag(pointer.position - input.pan, pointer.position);
        } else if (input.pinch) {
            const auto& [before, after] = *input.pinch;
            camera_.pinch({before[0], before[1]}, {after[0], after[1]});
        } else if (!pointer.held && !pointer.released) {
            return;
        } else if (is_on_map(minimap().to_world(pointer.start))) {
            camera_.go_to(on_ground(minimap().to_world(pointer.position)));
        } else if (turns_) {
            camera_.turn(pointer.drag);
        } else {
            camera_.grab();
            camera_.drag(pointer.position - pointer.drag, pointer.position);
        }
        if (const std::optional<int> tile = pointer.tapped ? plot_under(pointer.position) : std::nullopt) {
            int& storeys = storeys_[static_cast<std::size_t>(*tile)];
            storeys = (storeys + 1) % (max_storeys + 1);
            built_ += storeys > 0 ? 1 : 0;
        }
    }

    // It flies round the island, and zooms in and out.
    void play_demo(double dt) {
        const auto span = static_cast<float>(dt);
        camera_.go_to(on_ground({25.0F * swing(time_, 0.4), 20.0F * swing(time_, 0.27)}));
        camera_.zoom(0.5F * camera_.viewport.size, 1.2F * span * swing(time_, 0.6));
        camera_.turn({12.0F * span, 0.0F});
    }

    void draw_minimap(const Canvas& map) const {
        map.box(glm::vec2{-half_side - 3.0F}, glm::vec2{half_side + 3.0F}, colour::ink);
        for (int tile = 0; tile < tiles * tiles; ++tile) {
            const std::vector<glm::vec3> corners = square(tile, 0.5F * tile_size);
            map.quad(level(corners[0]), level(corners[1]), level(corners[2]), level(corners[3]),
                     storeys_[static_cast<std::size_t>(tile)] > 0 ? colour::coral : colour_of(tile));
        }
        const glm::vec2 target = level(camera_.shown.target);
        const glm::vec2 ahead = rotated({0.0F, -1.0F}, -camera_.shown.yaw);
        map.polyline({target + 14.0F * rotated(ahead, 0.6F), target, target + 14.0F * rotated(ahead, -0.6F)},
                     colour::white, map.fixed(2.5F));
        map.disc(target, map.fixed(5.0F), colour::white);
    }

    MapCamera camera_{first_view()};
    std::vector<int> storeys_;  // Of the house on each tile.
    std::optional<glm::vec2> cursor_;
    double time_ = 0.0;
    float last_least_pitch_ = 0.0F;
    int built_ = 0;
    bool turns_ = false;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "map";
    scene.title = "Map";
    scene.summary = "A strategy game's camera, which holds the ground under your hand.";
    scene.help =
        "Drag the ground, or use the arrow keys. Pinch or scroll to zoom. Tap to build, or the small map to jump.";
    scene.source = "examples/cameras/map.hpp";
    scene.actions = {{"Closer", 'E'}, {"Farther", 'Q'}, {"Turn", 'T', true}};
    scene.make = make_scene<Map>;
    scene.handover = Handover::on_hover;  // For the edges, which scroll under a mouse that presses nothing.
    return scene;
}

}  // namespace playground::map_scene
