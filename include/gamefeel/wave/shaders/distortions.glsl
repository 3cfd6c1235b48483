// gamefeel's distortions, for the uniforms of gamefeel/wave/shader.hpp of the same release.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Pass each function the `first` and `second` of wave::uniforms. The rest is as in wave.hpp and wave/effects.hpp.
// The inverses bisect 22 times, which leaves a float's rounding.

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
