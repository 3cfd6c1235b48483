// The wave on the GPU, and the same maths on the CPU to pick through it.
#include "scene.hpp"

#include "wave_picture.hpp"

namespace {

class WaveScene : public Scene {
public:
    WaveScene() { reset(); }

    void update(const Input& input, double dt) override {
        if (input.pressed(SDL_SCANCODE_R)) {
            reset();
        }
        params_.frequency += input.taps(SDL_SCANCODE_A, SDL_SCANCODE_Q);
        params_.amplitude += input.taps(SDL_SCANCODE_S, SDL_SCANCODE_W) * 0.005F;
        params_.speed += input.taps(SDL_SCANCODE_D, SDL_SCANCODE_E) * 0.4F;
        cursor_ = input.cursor / stage_size;
        state_ = gf::wave::step(state_, params_, dt);
        ring_ = input.clicked[SDL_BUTTON_LEFT] ? gf::wave::Shockwave{cursor_} : gf::wave::step(ring_, ring_params_, dt);
        texel_ = gf::wave::apply_edges(
            edges_, cursor_, gf::wave::distort(state_, params_, gf::wave::distort(ring_, ring_params_, cursor_)));
    }

    void draw_with_opengl() override {
        picture_.draw(
            {gf::wave::uniforms(ring_, ring_params_), gf::wave::uniforms(state_, params_), gf::wave::uniforms(edges_)});
    }

    // The marker sits where the picked texel lies in the undistorted picture, and has its colour.
    void draw(const Canvas& canvas) override {
        if (cursor_ == glm::clamp(cursor_, 0.0F, 1.0F)) {
            const glm::u8vec4 picked = WavePicture::colour_at(texel_);
            canvas.disc(texel_ * stage_size, 14.0F, colour::night);
            canvas.disc(texel_ * stage_size, 9.0F, IM_COL32(picked.x, picked.y, picked.z, 255));
            canvas.ring(texel_ * stage_size, 10.0F, colour::white);
        }
        if (gf::wave::folds(params_)) {
            canvas.text({20, 20}, "This wave folds: it shows some texels twice.", colour::gold);
        }
    }

    void show_settings(Panel& panel) override {
        panel.group("wave::Params", "params", gf::wave::why_invalid(params_));
        panel.slider("amplitude", params_.amplitude, -0.15F, 0.15F);
        panel.slider("frequency", params_.frequency, -40.0F, 40.0F);
        panel.slider("speed", params_.speed, -10.0F, 10.0F);
        panel.choice("coupling", params_.coupling, "wave::Coupling", {"simultaneous", "sequential"});
        panel.slider("strength", params_.strength, 0.0F, 2.0F);
        panel.slider("aspect", params_.aspect, 0.0F, 3.0F);
        panel.group("wave::EdgeParams", "edge_params", gf::wave::why_invalid(edges_));
        panel.choice("edge", edges_.edge, "wave::Edge", {"clamp", "mirror", "repeat", "fade"});
        panel.slider("fade_width", edges_.fade_width, 0.0F, 0.5F);
        panel.group("wave::ShockwaveParams", "shockwave_params", gf::wave::why_invalid(ring_params_));
        panel.slider("amplitude", ring_params_.amplitude, -0.1F, 0.1F);
        panel.slider("width", ring_params_.width, 0.0F, 0.3F);
        panel.slider("speed", ring_params_.speed, 0.0F, 2.0F);
        panel.slider("duration", ring_params_.duration, 0.0F, 3.0F);
        panel.slider("strength", ring_params_.strength, 0.0F, 2.0F);
        panel.slider("aspect", ring_params_.aspect, 0.0F, 3.0F);
    }

    void describe(Status& status) const override {
        const glm::u8vec4 picked = WavePicture::colour_at(texel_);
        bool is_flat = true;  // At a border between colours the GPU blends them.
        for (const glm::vec2 corner : {glm::vec2{-2, -2}, glm::vec2{2, -2}, glm::vec2{-2, 2}, glm::vec2{2, 2}}) {
            is_flat = is_flat && WavePicture::colour_at(texel_ + corner / stage_size) == picked;
        }
        status.insert({{"frequency", params_.frequency.x},
                       {"amplitude", params_.amplitude.x},
                       {"speed", params_.speed},
                       {"ring u", ring_.position.x},
                       {"picked red", picked.x},
                       {"marker covers cursor", glm::length((texel_ - cursor_) * stage_size) < 17.0F},
                       {"picked a flat colour", is_flat},
                       {"unmoved red", WavePicture::colour_at(cursor_).x}});
    }

private:
    void reset() {
        params_ = {};
        state_ = {};
        ring_params_ = {0.05F, 0.15F, 0.7F, 1.4F};
        params_.aspect = ring_params_.aspect = stage_size.x / stage_size.y;
        edges_ = {};
        edges_.texel_size = 1.0F / glm::vec2{WavePicture::width, WavePicture::height};
    }

    WavePicture picture_;
    gf::wave::Params params_;
    gf::wave::ShockwaveParams ring_params_;
    gf::wave::EdgeParams edges_;
    gf::wave::State state_;
    gf::wave::Shockwave ring_{{0.5F, 0.5F}, 1000.0};
    glm::vec2 cursor_{0.5F};
    glm::vec2 texel_{0.5F};
};

}  // namespace

std::unique_ptr<Scene> make_wave_scene() { return std::make_unique<WaveScene>(); }
