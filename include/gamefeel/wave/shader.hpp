// gamefeel/wave/shader.hpp: every distortion in GLSL, HLSL and WGSL, and the uniforms that make it match the CPU.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Copy with it: ../wave.hpp and effects.hpp. It needs no graphics library. shaders/ has the same sources as files.
//
// ```cpp
// namespace gf = gamefeel;
// std::string fragment_shader() {
//     return "#version 300 es\nprecision highp float;\n" + gf::wave::shader_source(gf::wave::Dialect::glsl) +
//            "uniform sampler2D picture; uniform vec4 first, second; in vec2 uv; out vec4 colour;"
//            "void main() { colour = texture(picture, gamefeel_distort_wave(first, second, uv)); }";
// }
//
// // Upload its two members in every frame.
// gf::wave::Uniforms values(gf::wave::State state) { return gf::wave::uniforms(state, gf::wave::Params{}); }
// ```
#ifndef GAMEFEEL_WAVE_SHADER_HPP
#define GAMEFEEL_WAVE_SHADER_HPP

#include "../wave.hpp"
#include "effects.hpp"

#include <glm/vec4.hpp>

#include <string>

#if GAMEFEEL_WAVE_VERSION != 10200
#error "Copy wave.hpp and its add-ons from the same release"
#endif

GAMEFEEL_DETAIL_BEGIN_SAME_BITS
namespace gamefeel::wave {

enum class Dialect {
    glsl,  ///< ES 1.00, ES 3.00, 3.30 and Vulkan's alike. Put it after your `#version` and `precision` lines.
    hlsl,
    wgsl,  ///< WebGPU's.
};

/// The first two arguments of each shader function. What they hold is between `uniforms` and the source of the same
/// release. No clock is among them, so mediump is as smooth after hours as at the start. The defaults switch an
/// effect off.
struct Uniforms {
    glm::vec4 first{0.0F, 0.0F, 1.0F, 0.0F};
    glm::vec4 second{1.0F, 1.0F, 1.0F, 0.0F};
};

/// Defines these, each with the `Uniforms` as its first two arguments, and then as on the CPU:
/// `gamefeel_distort_wave`, `_shockwave`, `_ripple` and `_twist`; the same four with `undistort`;
/// `gamefeel_apply_edges`.
[[nodiscard]] inline std::string shader_source(Dialect dialect);

/// The values for this frame. After bad input they leave every uv as it is.
[[nodiscard]] inline Uniforms uniforms(const State& state, const Params& params);
[[nodiscard]] inline Uniforms uniforms(const Shockwave& shockwave, const ShockwaveParams& params);
[[nodiscard]] inline Uniforms uniforms(const Ripple& ripple, const RippleParams& params);
[[nodiscard]] inline Uniforms uniforms(const Twist& twist, const TwistParams& params);
[[nodiscard]] inline Uniforms uniforms(const EdgeParams& params);

// ==== The workings. Nothing below is needed to use the calls above. ==================================================

namespace detail {

// It starts with a new line, so that it can follow a `#version` line that has no end.
constexpr const char* shader_heading = R"(
// gamefeel's distortions, for the uniforms of gamefeel/wave/shader.hpp of the same release.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Pass each function the `first` and `second` of wave::uniforms. The rest is as in wave.hpp and wave/effects.hpp.
// The inverses bisect 22 times, which leaves a float's rounding.
)";

// Written in what GLSL and HLSL have in common, but for the names of the vector types.
constexpr const char* glsl_text = R"(
#ifndef GAMEFEEL_DISTORTIONS
#define GAMEFEEL_DISTORTIONS

// first: frequency, sequential, amplitude.x. second: phase, -, -, amplitude.y
float gamefeel_detail_shift_u(vec4 first, vec4 second, float v) { return first.w * cos(first.x * v + second.x); }
float gamefeel_detail_shift_v(vec4 first, vec4 second, float u) { return second.w * sin(first.y * u + second.x); }

vec2 gamefeel_distort_wave(vec4 first, vec4 second, vec2 uv) {
    float u = uv.x + gamefeel_detail_shift_u(first, second, uv.y);
    return vec2(u, uv.y + gamefeel_detail_shift_v(first, second, first.z > 0.5 ? u : uv.x));
}

vec2 gamefeel_undistort_wave(vec4 first, vec4 second, vec2 source) {
    float u = source.x;
    float bound = abs(first.w);
    for (int halving = 0; halving < 22; ++halving) {
        float v = source.y - gamefeel_detail_shift_v(first, second, first.z > 0.5 ? source.x : u);
        bound *= 0.5;
        u -= bound * float(sign(u + gamefeel_detail_shift_u(first, second, v) - source.x));
    }
    return vec2(u, source.y - gamefeel_detail_shift_v(first, second, first.z > 0.5 ? source.x : u));
}

// Around a point, first is: position, aspect, amplitude or angle.
float gamefeel_detail_distance(vec4 first, vec2 uv) { return length((uv - first.xy) * vec2(first.z, 1.0)); }

float gamefeel_detail_falloff(float x) {
    float parabola = max(1.0 - x * x, 0.0);
    return parabola * parabola;
}

// second, for a shockwave: radius, width. For a ripple: radius, frequency, phase.
float gamefeel_detail_stretch(vec4 first, vec4 second, float away, bool ripple) {
    if (ripple) {
        float wavenumber = abs(second.y);
        return first.w * sin(second.y * away - second.z) * gamefeel_detail_falloff(away / second.x) * wavenumber /
               max(away * wavenumber, 1.0);
    }
    return -first.w * gamefeel_detail_falloff((away - second.x) / second.y) / max(away, second.y);
}

vec2 gamefeel_detail_unstretch(vec4 first, vec4 second, vec2 source, bool ripple) {
    float away = gamefeel_detail_distance(first, source);
    float shift = 0.0;
    float bound = abs(first.w);
    for (int halving = 0; halving < 22; ++halving) {
        float guess = away + shift;
        bound *= 0.5;
        shift -= bound * float(sign(shift + guess * gamefeel_detail_stretch(first, second, abs(guess), ripple)));
    }
    return source + (source - first.xy) * (away > 0.0 ? shift / away : 0.0);
}

vec2 gamefeel_distort_shockwave(vec4 first, vec4 second, vec2 uv) {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), false);
}

vec2 gamefeel_undistort_shockwave(vec4 first, vec4 second, vec2 source) {
    return gamefeel_detail_unstretch(first, second, source, false);
}

vec2 gamefeel_distort_ripple(vec4 first, vec4 second, vec2 uv) {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), true);
}

vec2 gamefeel_undistort_ripple(vec4 first, vec4 second, vec2 source) {
    return gamefeel_detail_unstretch(first, second, source, true);
}

// second: radius
vec2 gamefeel_distort_twist(vec4 first, vec4 second, vec2 uv) {
    vec2 offset = uv - first.xy;
    float depth = max(1.0 - gamefeel_detail_distance(first, uv) / second.x, 0.0);
    float angle = first.w * depth * depth;
    return uv + offset * (cos(angle) - 1.0) + vec2(-offset.y / first.z, offset.x * first.z) * sin(angle);
}

vec2 gamefeel_undistort_twist(vec4 first, vec4 second, vec2 source) {
    return gamefeel_distort_twist(vec4(first.xyz, -first.w), second, source);
}

// first: low, high. second: inset, fade width, and 1 to clamp, 2 to mirror, 3 to repeat or 4 to fade.
vec2 gamefeel_apply_edges(vec4 first, vec4 second, vec2 uv, vec2 source) {
    if (second.w < 0.5) {
        return uv;
    }
    vec2 size = first.zw - first.xy;
    if (second.w > 3.5) {
        vec2 place = (uv - first.xy) / size;
        vec2 depth = clamp(min(place, 1.0 - place) / second.z, 0.0, 1.0);
        vec2 weight = depth * depth * (3.0 - 2.0 * depth);
        source = uv + (source - uv) * (weight.x * weight.y);
    } else if (second.w > 1.5) {
        vec2 period = second.w > 2.5 ? size : 2.0 * size;
        vec2 wrapped = source - first.xy - period * floor((source - first.xy) / period);
        vec2 outside = 1.0 - step(first.xy, source) * step(source, first.zw);
        source += outside * (first.zw - abs(wrapped - size) - source);
    }
    return min(max(source, first.xy + second.xy), first.zw - second.xy);
}

#endif  // GAMEFEEL_DISTORTIONS
)";

// The same, line by line.
constexpr const char* wgsl_text = R"(
// first: frequency, sequential, amplitude.x. second: phase, -, -, amplitude.y
fn gamefeel_detail_shift_u(first: vec4f, second: vec4f, v: f32) -> f32 {
    return first.w * cos(first.x * v + second.x);
}

fn gamefeel_detail_shift_v(first: vec4f, second: vec4f, u: f32) -> f32 {
    return second.w * sin(first.y * u + second.x);
}

fn gamefeel_distort_wave(first: vec4f, second: vec4f, uv: vec2f) -> vec2f {
    let u = uv.x + gamefeel_detail_shift_u(first, second, uv.y);
    return vec2f(u, uv.y + gamefeel_detail_shift_v(first, second, select(uv.x, u, first.z > 0.5)));
}

fn gamefeel_undistort_wave(first: vec4f, second: vec4f, source: vec2f) -> vec2f {
    var u = source.x;
    var bound = abs(first.w);
    for (var halving = 0; halving < 22; halving++) {
        let v = source.y - gamefeel_detail_shift_v(first, second, select(u, source.x, first.z > 0.5));
        bound *= 0.5;
        u -= bound * sign(u + gamefeel_detail_shift_u(first, second, v) - source.x);
    }
    return vec2f(u, source.y - gamefeel_detail_shift_v(first, second, select(u, source.x, first.z > 0.5)));
}

// Around a point, first is: position, aspect, amplitude or angle.
fn gamefeel_detail_distance(first: vec4f, uv: vec2f) -> f32 {
    return length((uv - first.xy) * vec2f(first.z, 1.0));
}

fn gamefeel_detail_falloff(x: f32) -> f32 {
    let parabola = max(1.0 - x * x, 0.0);
    return parabola * parabola;
}

// second, for a shockwave: radius, width. For a ripple: radius, frequency, phase.
fn gamefeel_detail_stretch(first: vec4f, second: vec4f, away: f32, ripple: bool) -> f32 {
    if (ripple) {
        let wavenumber = abs(second.y);
        return first.w * sin(second.y * away - second.z) * gamefeel_detail_falloff(away / second.x) * wavenumber /
               max(away * wavenumber, 1.0);
    }
    return -first.w * gamefeel_detail_falloff((away - second.x) / second.y) / max(away, second.y);
}

fn gamefeel_detail_unstretch(first: vec4f, second: vec4f, source: vec2f, ripple: bool) -> vec2f {
    let away = gamefeel_detail_distance(first, source);
    var shift = 0.0;
    var bound = abs(first.w);
    for (var halving = 0; halving < 22; halving++) {
        let guess = away + shift;
        bound *= 0.5;
        shift -= bound * sign(shift + guess * gamefeel_detail_stretch(first, second, abs(guess), ripple));
    }
    if (away <= 0.0) {
        return source;
    }
    return source + (source - first.xy) * (shift / away);
}

fn gamefeel_distort_shockwave(first: vec4f, second: vec4f, uv: vec2f) -> vec2f {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), false);
}

fn gamefeel_undistort_shockwave(first: vec4f, second: vec4f, source: vec2f) -> vec2f {
    return gamefeel_detail_unstretch(first, second, source, false);
}

fn gamefeel_distort_ripple(first: vec4f, second: vec4f, uv: vec2f) -> vec2f {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), true);
}

fn gamefeel_undistort_ripple(first: vec4f, second: vec4f, source: vec2f) -> vec2f {
    return gamefeel_detail_unstretch(first, second, source, true);
}

// second: radius
fn gamefeel_distort_twist(first: vec4f, second: vec4f, uv: vec2f) -> vec2f {
    let offset = uv - first.xy;
    let depth = max(1.0 - gamefeel_detail_distance(first, uv) / second.x, 0.0);
    let angle = first.w * depth * depth;
    return uv + offset * (cos(angle) - 1.0) + vec2f(-offset.y / first.z, offset.x * first.z) * sin(angle);
}

fn gamefeel_undistort_twist(first: vec4f, second: vec4f, source: vec2f) -> vec2f {
    return gamefeel_distort_twist(vec4f(first.xyz, -first.w), second, source);
}

// first: low, high. second: inset, fade width, and 1 to clamp, 2 to mirror, 3 to repeat or 4 to fade.
fn gamefeel_apply_edges(first: vec4f, second: vec4f, uv: vec2f, source: vec2f) -> vec2f {
    if (second.w < 0.5) {
        return uv;
    }
    let size = first.zw - first.xy;
    var texel = source;
    if (second.w > 3.5) {
        let place = (uv - first.xy) / size;
        let depth = saturate(min(place, 1.0 - place) / second.z);
        let weight = depth * depth * (3.0 - 2.0 * depth);
        texel = uv + (source - uv) * (weight.x * weight.y);
    } else if (second.w > 1.5) {
        let period = select(2.0 * size, size, second.w > 2.5);
        let wrapped = source - first.xy - period * floor((source - first.xy) / period);
        let outside = 1.0 - step(first.xy, source) * step(source, first.zw);
        texel += outside * (first.zw - abs(wrapped - size) - source);
    }
    return min(max(texel, first.xy + second.xy), first.zw - second.xy);
}
)";

inline Uniforms narrow(const glm::dvec4& first, const glm::dvec4& second) {
    const Uniforms values{glm::vec4{first}, glm::vec4{second}};
    const bool fits = is_finite(values.first) && is_finite(values.second);
    return expect(fits, "wave: a uniform would overflow") ? values : Uniforms{};
}

}  // namespace detail

inline std::string shader_source(Dialect dialect) {
    std::string source = detail::shader_heading;
    source += dialect == Dialect::wgsl ? detail::wgsl_text : detail::glsl_text;
    if (dialect == Dialect::hlsl) {
        for (std::size_t place = source.find("vec"); place != std::string::npos; place = source.find("vec", place)) {
            source.replace(place, 3, "float");
        }
    }
    return source;
}

inline Uniforms uniforms(const State& state, const Params& params) {
    const std::optional<detail::Shape> shape = detail::shape_of(state, params);
    if (!shape) {
        return {};
    }
    return detail::narrow({shape->frequency, params.coupling == Coupling::sequential ? 1.0 : 0.0, shape->amplitude.x},
                          {detail::wrap(shape->phase, detail::two_pi), 0.0, 0.0, shape->amplitude.y});
}

inline Uniforms uniforms(const Shockwave& shockwave, const ShockwaveParams& params) {
    const std::optional<detail::ShockwaveShape> shape = detail::shape_of(shockwave, params);
    if (!shape) {
        return {};
    }
    return detail::narrow({glm::dvec2{shockwave.position}, detail::wide(params.aspect), shape->amplitude},
                          {shape->radius, shape->width, 0.0, 0.0});
}

inline Uniforms uniforms(const Ripple& ripple, const RippleParams& params) {
    const std::optional<detail::RippleShape> shape = detail::shape_of(ripple, params);
    if (!shape) {
        return {};
    }
    return detail::narrow({glm::dvec2{ripple.position}, detail::wide(params.aspect), shape->amplitude},
                          {shape->radius, shape->frequency, detail::wrap(shape->phase, detail::two_pi), 0.0});
}

inline Uniforms uniforms(const Twist& twist, const TwistParams& params) {
    const std::optional<detail::TwistShape> shape = detail::shape_of(twist, params);
    if (!shape) {
        return {};
    }
    return detail::narrow({glm::dvec2{twist.position}, detail::wide(params.aspect), shape->angle},
                          {shape->radius, 0.0, 0.0, 0.0});
}

inline Uniforms uniforms(const EdgeParams& params) {
    using detail::wide;
    if (!detail::accept(why_invalid(params))) {
        return {};
    }
    return detail::narrow(
        {glm::dvec2{params.low}, glm::dvec2{params.high}},
        {detail::inset(params, 0), detail::inset(params, 1), params.edge == Edge::fade ? wide(params.fade_width) : 1.0,
         static_cast<double>(params.edge) + 1.0});
}

}  // namespace gamefeel::wave
GAMEFEEL_DETAIL_END_SAME_BITS

#endif  // GAMEFEEL_WAVE_SHADER_HPP
