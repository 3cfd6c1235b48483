// A picture, drawn through the library's shader: a shockwave, then the wave, then the edges.
#pragma once

#include <gamefeel/wave/shader.hpp>

#include <SDL_opengl.h>

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <array>
#include <vector>

class WavePicture {
public:
    static constexpr int width = 960;
    static constexpr int height = 640;

    // A sunset over a grid, in few colours.
    static glm::u8vec4 colour_at(glm::vec2 uv) {
        const glm::vec2 point{(uv.x - 0.5F) * 1.5F, uv.y - 0.6F};
        if (point.y > 0.0F) {
            const float depth = point.y + 0.08F;
            const bool on_line = glm::fract(point.x / depth * 2.0F + 0.02F / depth) < 0.03F / depth * 0.5F ||
                                 glm::fract(0.7F / depth) < 0.003F / (depth * depth);
            return on_line ? glm::u8vec4{94, 224, 197, 255} : glm::u8vec4{21, 26, 40, 255};
        }
        if (-point.y < std::abs(glm::fract(point.x * 2.3F + 0.5F) - 0.5F) * 0.5F * std::abs(point.x)) {
            return {40, 36, 78, 255};
        }
        const float band = std::floor(uv.y * 14.0F) / 8.0F;
        if (glm::length(point + glm::vec2{0.0F, 0.2F}) < 0.24F && glm::fract(uv.y * 24.0F) > (uv.y - 0.4F) * 2.5F) {
            return glm::u8vec4{glm::mix(glm::vec4{255, 240, 110, 255}, glm::vec4{255, 140, 110, 255}, band)};
        }
        return glm::u8vec4{glm::mix(glm::vec4{24, 22, 60, 255}, glm::vec4{170, 60, 130, 255}, band)};
    }

    WavePicture() : program_(glCreateProgram()) {
        attach(GL_VERTEX_SHADER, R"(
            out vec2 uv;
            void main() {
                uv = vec2(gl_VertexID & 2, (gl_VertexID & 1) * 2);
                gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
            })");
        attach(GL_FRAGMENT_SHADER, gamefeel::wave::shader_source(gamefeel::wave::Dialect::glsl) + R"(
            uniform sampler2D picture;
            uniform vec4 values[6];
            in vec2 uv;
            out vec4 colour;
            void main() {
                vec2 source = gamefeel_distort_shockwave(values[0], values[1], uv);
                source = gamefeel_distort_wave(values[2], values[3], source);
                colour = texture(picture, gamefeel_apply_edges(values[4], values[5], uv, source));
            })");
        glLinkProgram(program_);
        glGenVertexArrays(1, &vertices_);

        std::vector<glm::u8vec4> texels(std::size_t{width} * height);
        int index = 0;
        for (glm::u8vec4& texel : texels) {
            texel = colour_at((glm::vec2{glm::ivec2{index % width, index / width}} + 0.5F) / glm::vec2{width, height});
            ++index;
        }
        glGenTextures(1, &texture_);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    }

    void draw(const std::array<gamefeel::wave::Uniforms, 3>& values) const {
        glUseProgram(program_);
        glUniform4fv(glGetUniformLocation(program_, "values"), 6, &values[0].first.x);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glBindVertexArray(vertices_);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    void attach(GLenum stage, const std::string& body) const {
        const GLuint shader = glCreateShader(stage);
        const std::array<const char*, 2> parts{"#version 330 core\n", body.c_str()};
        glShaderSource(shader, 2, parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(program_, shader);
    }

    GLuint program_;
    GLuint vertices_ = 0;
    GLuint texture_ = 0;
};
