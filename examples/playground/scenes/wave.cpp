// A sunset, seen through a wave and through shockwaves. The ghost is the strip on the right.
#include "art.hpp"
#include "controls.hpp"
#include "recipes.hpp"

#include <gamefeel/wave/effects.hpp>

namespace playground::wave_scene {

constexpr float texels_per_unit = 0.62F;
constexpr int cell = 4;  // The distortion is worked out at every fourth texel, and blended between, as a mesh would.
constexpr float ghost_from = 0.58F;  // In u.

// `point` is in picture heights from the middle of the horizon, y down.
inline Colour sunset_at(glm::vec2 point) {
    if (point.y > 0.0F) {
        const float depth = point.y + 0.06F;
        const bool on_line = std::abs(glm::fract(point.x / depth * 2.5F + 0.5F) - 0.5F) < 0.007F / depth ||
                             glm::fract(0.6F / depth) < 0.0024F / (depth * depth);
        return mixed(on_line ? colour::mint : colour::ink, colour::horizon, 1.0F - 6.0F * point.y);
    }
    if (-point.y <
        (0.1F + std::abs(glm::fract(point.x * 2.6F + 0.5F) - 0.5F)) * 0.5F * std::min(std::abs(point.x), 0.5F)) {
        return colour::dusk;
    }
    if (glm::length(point + glm::vec2{0.0F, 0.2F}) < 0.23F && glm::fract(point.y * 26.0F) > (point.y + 0.22F) * 2.4F) {
        return mixed(colour::coral, colour::gold, -3.0F * point.y);
    }
    const glm::vec2 patch = glm::floor(point * 170.0F);
    const bool is_star = point.y < -0.2F && scatter(static_cast<int>(patch.x * 311.0F + patch.y)) < 0.005F;
    const float low = 1.0F + std::floor(point.y * 22.0F) / 13.0F;
    return is_star ? colour::mist
                   : mixed(mixed(colour::night, colour::horizon, 1.6F * low), colour::coral, 1.3F * low - 0.75F);
}

// `weight` is in 256ths. Red and blue are blended in one multiplication.
inline Colour blended(Colour from, Colour to, std::uint32_t weight) {
    const auto part = [&](std::uint32_t mask) {
        return ((from & mask) * (256U - weight) + (to & mask) * weight) >> 8U & mask;
    };
    return part(0xFF00FFU) | part(0xFF00U) | 0xFF000000U;
}

class Wave : public Scene {
public:
    Wave() {
        params_.amplitude = {0.025F, 0.025F};
        params_.frequency = {8.0F, 8.0F};
        params_.speed = 2.0F;
        ring_params_.amplitude = 0.04F;
        ring_params_.width = 0.12F;
        ring_params_.speed = 0.6F;
        ring_params_.duration = 1.5F;
    }

    void list_settings(Settings& settings) override {
        settings.group("wave::Params", "params", params_);
        settings.number("amplitude", params_.amplitude, {-0.15, 0.15}, "heights",
                        "0.005 is a heat haze, and 0.04 is under water.");
        settings.number("frequency", params_.frequency, {-80, 80}, "rad/height",
                        "6.28 is one wave over the picture's height.");
        settings.number("speed", params_.speed, {-12, 12}, "rad/s", "It can change at any time, without a jump.");
        settings.choice("coupling", params_.coupling, "wave::Coupling", {"simultaneous", "sequential"},
                        "sequential never folds the picture over itself, however strong.");
        settings.number("strength", params_.strength, {0, 2}, "", "Fade the effect with it. 0 is exactly off.");
        settings.fixed("aspect", "1.5F /* Your picture's width over its height. */");
        settings.group("wave::EdgeParams", "edge_params", edges_);
        settings.choice("edge", edges_.edge, "wave::Edge", {"clamp", "mirror", "repeat", "fade"},
                        "What shows where the wave reaches outside the picture. clamp smears.");
        settings.number("fade_width", edges_.fade_width, {0, 0.5, Range::above_zero}, "pictures",
                        "For fade. Keep it above twice the amplitude.");
        settings.group("wave::ShockwaveParams", "shockwave_params", ring_params_);
        settings.number("amplitude", ring_params_.amplitude, {-0.1, 0.1}, "heights", "Negative pulls the picture in.");
        settings.number("width", ring_params_.width, {0.02, 0.3}, "heights",
                        "At three times the amplitude it cannot fold.");
        settings.number("speed", ring_params_.speed, {0, 2}, "heights/s",
                        "Fast is a blast, and slow is a drop in a pond.");
        settings.number("duration", ring_params_.duration, {0.1, 3}, "s", "It fades to nothing over this long.");
        settings.fixed("aspect", "1.5F");
        settings.preset("Heat haze", [this] {
            params_.amplitude = {0.004F, 0.002F};
            params_.frequency = {70.0F, 40.0F};
            params_.speed = 8.0F;
        });
        settings.preset("Under water", [this] {
            params_.amplitude = {0.04F, 0.04F};
            params_.frequency = {5.0F, 5.0F};
            params_.speed = 1.2F;
            edges_.edge = gf::wave::Edge::fade;
        });
        settings.preset("Fever dream", [this] {
            params_.amplitude = {0.09F, 0.09F};
            params_.frequency = {13.0F, 13.0F};
            params_.coupling = gf::wave::Coupling::sequential;
        });
    }

    void update(const Input& input, double dt) override {
        constexpr std::size_t max_rings = 4;
        params_.aspect = ring_params_.aspect = input.stage.x / input.stage.y;
        if (input.pointer.pressed || input.actions[0].pressed || (input.demo && begins_period(time_, dt, 3.0))) {
            rings_.erase(rings_.begin(), rings_.end() - static_cast<int>(std::min(rings_.size(), max_rings - 1)));
            rings_.push_back({input.pointer.pressed ? input.pointer.position / input.stage
                                                    : glm::vec2{0.25F + 0.3F * scatter(taps_), 0.5F}});
            ++taps_;
        }
        for (gf::wave::Shockwave& ring : rings_) {
            ring = gf::wave::step(ring, ring_params_, dt);
        }
        while (!rings_.empty() && gf::wave::settled(rings_.front(), ring_params_)) {
            rings_.erase(rings_.begin());
        }
        state_ = gf::wave::step(state_, params_, dt);
        ghost_phase_ = recipe::wave_phase(ghost_phase_, params_.speed);
        time_ += dt;
    }

    void draw(const Canvas& canvas) override {
        const glm::ivec2 cells{canvas.stage * texels_per_unit / float{cell}};
        if (source_.size != cells * cell) {
            paint_source(cells * cell);
        }
        const int split = shows_ghost ? static_cast<int>(ghost_from * static_cast<float>(cells.x)) : cells.x;
        gf::wave::EdgeParams smeared;
        smeared.edge = gf::wave::Edge::clamp;
        distort_columns(0, split, state_, edges_);
        distort_columns(split, cells.x, {ghost_phase_}, smeared);
        canvas.backdrop(shown_);
        if (shows_ghost) {
            const float border = canvas.stage.x * static_cast<float>(split) / static_cast<float>(cells.x);
            canvas.line({border, 0.0F}, {border, canvas.stage.y}, colour::ghost, 3.0F);
            draw_label(canvas, {border - 60.0F, canvas.stage.y - 36.0F}, "ours", colour::mint);
            draw_label(canvas, {border + 80.0F, canvas.stage.y - 36.0F}, "tutorial", colour::ghost);
        }
        if (gf::wave::folds(params_)) {
            draw_label(canvas, {0.5F * canvas.stage.x, 80.0F}, "This wave folds: it shows some texels twice",
                       colour::gold);
        }
    }

    void describe(Status& status) const override {
        status.show("shockwaves", taps_);
        status.show_ghost("tutorial off by", std::abs(std::remainder(ghost_phase_ - state_.phase, double{full_turn})),
                          1, "rad");
        status.note("ours", state_.phase);
        status.note("ghost", ghost_phase_);
    }

private:
    // With two samples to a texel, against jagged lines.
    void paint_source(glm::ivec2 size) {
        source_.size = size;
        source_.pixels.clear();
        const glm::vec2 extent{size};
        for (int index = 0; index < size.x * size.y; ++index) {
            const glm::vec2 texel =
                glm::vec2{glm::ivec2{index % size.x, index / size.x}} - extent * glm::vec2{0.5F, 0.6F};
            source_.pixels.push_back(
                blended(sunset_at((texel + 0.25F) / extent.y), sunset_at((texel + 0.75F) / extent.y), 128U));
        }
        shown_ = source_;
    }

    [[nodiscard]] Colour sample(glm::vec2 uv) const {
        const glm::ivec2 fine = glm::clamp(glm::ivec2{uv * glm::vec2{source_.size * 256}} - 128, glm::ivec2{0},
                                           (source_.size - 1) * 256 - 1);
        const Colour* const texel = source_.pixels.data() + (fine.y / 256 * source_.size.x + fine.x / 256);
        const glm::uvec2 weight{fine % 256};
        return blended(blended(texel[0], texel[1], weight.x),
                       blended(texel[source_.size.x], texel[source_.size.x + 1], weight.x), weight.y);
    }

    void distort_columns(int first, int end, gf::wave::State state, const gf::wave::EdgeParams& edges) {
        const bool fades =
            edges.edge == gf::wave::Edge::fade;  // The other edges have corners, which must not be blended.
        const auto source_of = [&](int column, int row) {
            const glm::vec2 uv = (glm::vec2{glm::ivec2{column, row} * cell} + 0.5F) / glm::vec2{source_.size};
            glm::vec2 source = uv;
            for (const gf::wave::Shockwave& ring : rings_) {
                source = gf::wave::distort(ring, ring_params_, source);
            }
            source = gf::wave::distort(state, params_, source);
            return fades ? gf::wave::apply_edges(edges, uv, source) : source;
        };
        std::vector<glm::vec2> above;
        for (int row = 0; row * cell <= source_.size.y; ++row) {
            std::vector<glm::vec2> below;
            for (int column = first; column <= end; ++column) {
                below.push_back(source_of(column, row));
            }
            for (int line = 0; line < cell && row > 0; ++line) {
                Colour* pixel = shown_.pixels.data() + (((row - 1) * cell + line) * source_.size.x + first * cell);
                const float down = static_cast<float>(line) / cell;
                for (std::size_t index = 1; index < below.size(); ++index) {
                    glm::vec2 uv = glm::mix(above[index - 1], below[index - 1], down);
                    const glm::vec2 stride = (glm::mix(above[index], below[index], down) - uv) / float{cell};
                    for (int count = 0; count < cell; ++count, uv += stride) {
                        const bool is_inside = fades || uv == glm::clamp(uv, 0.0F, 1.0F);
                        *pixel++ = sample(is_inside ? uv : gf::wave::apply_edges(edges, uv, uv));
                    }
                }
            }
            above = std::move(below);
        }
    }

    gf::wave::Params params_;
    gf::wave::ShockwaveParams ring_params_;
    gf::wave::EdgeParams edges_;
    gf::wave::State state_;
    std::vector<gf::wave::Shockwave> rings_;
    Picture source_;
    Picture shown_;
    double time_ = 0.0;
    float ghost_phase_ = 0.0F;
    int taps_ = 0;
};

SceneInfo info() {
    SceneInfo scene;
    scene.id = "wave";
    scene.title = "Wave";
    scene.summary = "Water, heat haze and shockwaves. The same maths comes as shaders.";
    scene.help = "Click or tap the picture for a shockwave.";
    scene.ghost =
        "The phase grows by a fixed step each frame, and the edges smear. At any rate but 60 fps it falls out "
        "of step.";
    scene.source = "include/gamefeel/wave.hpp";
    scene.actions = {{"Shockwave", ' '}};
    scene.make = make_scene<Wave>;
    return scene;
}

}  // namespace playground::wave_scene
