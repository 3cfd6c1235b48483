// Runs the shaders through EGL with no display, and compares them with the CPU.
#include "support/test.hpp"

#include <gamefeel/wave/shader.hpp>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <cstdlib>
#include <functional>

namespace wave = gf::wave;

namespace {

constexpr int side = 64;
constexpr int skipped = 77;

struct Language {
    EGLenum api;
    const char* version;
    bool old_style;
};

constexpr std::array<Language, 3> languages{{{EGL_OPENGL_ES_API, "#version 100\n", true},
                                             {EGL_OPENGL_ES_API, "#version 300 es\n", false},
                                             {EGL_OPENGL_API, "#version 330 core\n", false}}};

// A context that draws into floats.
class Gpu {
public:
    explicit Gpu(const Language& language)
        : language_(language),
          display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)) {
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE) {
            MESSAGE("EGL has no driver here; install libgl1-mesa-dri");
            std::exit(skipped);
        }
        eglBindAPI(language.api);
        const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                            language.api == EGL_OPENGL_API ? 3 : 0, EGL_NONE};
        context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
        REQUIRE(eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE);

        GLuint name = 0;
        glGenFramebuffers(1, &name);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glGenRenderbuffers(1, &name);
        glBindRenderbuffer(GL_RENDERBUFFER, name);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, side, side);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
        REQUIRE(glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE);
        glViewport(0, 0, side, side);

        const std::array<float, 6> triangle{-1, -1, 3, -1, -1, 3};
        glGenVertexArrays(1, &name);
        glBindVertexArray(name);
        glGenBuffers(1, &name);
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glBufferData(GL_ARRAY_BUFFER, sizeof triangle, triangle.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
    }
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    ~Gpu() {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    // The expression may use `uv` and the uniforms `values[0]` to `values[3]`. Its value comes back in two
    // parts, because gl_FragColor is only mediump.
    void load(const std::string& expression, const std::string& precision = "highp") {
        const std::string start = language_.version + ("precision " + precision + " float;\n");
        const std::string output = language_.old_style ? "gl_FragColor" : "colour";
        program_ = glCreateProgram();
        attach(GL_VERTEX_SHADER, start + (language_.old_style ? "attribute" : "in") +
                                     " vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }");
        attach(GL_FRAGMENT_SHADER,
               start + wave::shader_source(wave::Dialect::glsl) + (language_.old_style ? "" : "out vec4 colour;") +
                   "uniform vec4 values[4]; void main() { vec2 uv = gl_FragCoord.xy / 64.0; vec2 result = " +
                   expression + "; vec2 coarse = floor(result * 256.0) / 256.0; " + output +
                   " = vec4(coarse, (result - coarse) * 256.0); }");
        glBindAttribLocation(program_, 0, "corner");
        glLinkProgram(program_);
        glUseProgram(program_);
        REQUIRE(glGetError() == GL_NO_ERROR);
    }

    // The largest distance from `expected` over the picture.
    [[nodiscard]] double error(const wave::Uniforms& effect, const wave::Uniforms& edges,
                               const std::function<glm::vec2(glm::vec2)>& expected) const {
        const std::array<glm::vec4, 4> values{effect.first, effect.second, edges.first, edges.second};
        glUniform4fv(glGetUniformLocation(program_, "values"), 4, &values[0].x);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        std::vector<glm::vec4> pixels(std::size_t{side} * side);
        glReadPixels(0, 0, side, side, GL_RGBA, GL_FLOAT, pixels.data());
        double worst = 0.0;
        int index = 0;
        for (const glm::vec4& pixel : pixels) {
            const double distance =
                glm::distance(glm::vec2{pixel} + glm::vec2{pixel.z, pixel.w} / 256.0F,
                              expected((glm::vec2{glm::ivec2{index % side, index / side}} + 0.5F) / float{side}));
            worst = distance <= worst || std::isnan(worst) ? worst : distance;
            ++index;
        }
        return worst;
    }

private:
    void attach(GLenum stage, const std::string& source) const {
        const GLuint shader = glCreateShader(stage);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        GLint compiled = 0;
        std::array<char, 2000> log{};
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        REQUIRE_MESSAGE(compiled == GL_TRUE, std::string{log.data()});
        glAttachShader(program_, shader);
    }

    Language language_;
    EGLDisplay display_;
    EGLContext context_ = EGL_NO_CONTEXT;
    GLuint program_ = 0;
};

// Alone, inverted, switched off, and under every edge mode for a whole texture and an atlas cell.
template <class Effect, class Params>
double worst_error(Gpu& gpu, const std::string& name, const Effect& effect, const Params& params) {
    INFO(name);
    double worst = 0.0;
    const auto compare = [&](const wave::Uniforms& values, const wave::Uniforms& edges,
                             const std::function<glm::vec2(glm::vec2)>& expected) {
        const double error = gpu.error(values, edges, expected);
        CHECK(error <= 1e-5);
        worst = std::max(worst, error);
    };
    const wave::Uniforms values = wave::uniforms(effect, params);
    const std::string call = "distort_" + name + "(values[0], values[1], uv)";
    gpu.load("gamefeel_" + call);
    compare(values, {}, [&](glm::vec2 uv) { return wave::distort(effect, params, uv); });
    Params off = params;
    off.strength = 0.0F;
    CHECK(gpu.error(wave::uniforms(effect, off), {}, [](glm::vec2 uv) { return uv; }) == 0.0);
    CHECK(gpu.error({}, {}, [](glm::vec2 uv) { return uv; }) == 0.0);

    gpu.load("gamefeel_un" + call);
    compare(values, {}, [&](glm::vec2 uv) { return wave::undistort(effect, params, uv); });

    gpu.load("gamefeel_apply_edges(values[2], values[3], uv, gamefeel_" + call + ")");
    for (const wave::Edge edge : {wave::Edge::clamp, wave::Edge::mirror, wave::Edge::repeat, wave::Edge::fade}) {
        for (const wave::EdgeParams& edges :
             {wave::EdgeParams{edge}, wave::EdgeParams{edge, {0.25F, 0.5F}, {0.5F, 0.875F}, glm::vec2{1.0F / 256}}}) {
            compare(values, wave::uniforms(edges),
                    [&](glm::vec2 uv) { return wave::apply_edges(edges, uv, wave::distort(effect, params, uv)); });
        }
    }
    return worst;
}

}  // namespace

TEST_CASE("every GLSL dialect gives the CPU's result") {
    for (const Language& language : languages) {
        INFO(std::string{language.version});
        Gpu gpu{language};
        wave::Params params{{0.05F, -0.03F}, {7.0F, -11.0F}, 1.2F, wave::Coupling::simultaneous, 0.8F, 1.7F};
        const wave::State state = wave::state_at(params, support::year);
        double worst = worst_error(gpu, "wave", state, params);
        params.coupling = wave::Coupling::sequential;
        worst = std::max(
            {worst, worst_error(gpu, "wave", state, params),
             worst_error(gpu, "shockwave", wave::Shockwave{{0.3F, 0.7F}, 0.35},
                         wave::ShockwaveParams{0.04F, 0.12F, 0.8F, 1.0F, 0.9F, 1.7F}),
             worst_error(gpu, "ripple", wave::Ripple{{0.2F, 0.8F}, 4.0},
                         wave::RippleParams{0.01F, 50.0F, 8.0F, 0.6F, 0.9F, 1.7F}),
             worst_error(gpu, "twist", wave::Twist{{0.3F, 0.8F}}, wave::TwistParams{-5.0F, 0.6F, 0.9F, 1.7F})});
        MESSAGE("largest error: ", worst);
    }
}

TEST_CASE("mediump is as good after a year as at the start") {
    Gpu gpu{languages[1]};
    gpu.load("gamefeel_distort_wave(values[0], values[1], uv)", "mediump");
    for (const double seconds : {0.5, 36000.0, support::year}) {
        const wave::State state = wave::state_at({}, seconds);
        // Half floats are 5e-4 apart just below 1.
        CHECK(gpu.error(wave::uniforms(state, {}), {}, [&](glm::vec2 uv) { return wave::distort(state, {}, uv); }) <
              2e-3);
    }
}
