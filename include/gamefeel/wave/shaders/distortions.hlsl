// gamefeel's distortions, for the uniforms of gamefeel/wave/shader.hpp of the same release.
// Copyright (c) 2026 The gamefeel authors. SPDX-License-Identifier: MIT
//
// Pass each function the `first` and `second` of wave::uniforms. The rest is as in wave.hpp and wave/effects.hpp.
// The inverses bisect 22 times, which leaves a float's rounding.

#ifndef GAMEFEEL_DISTORTIONS
#define GAMEFEEL_DISTORTIONS

// first: frequency, sequential, amplitude.x. second: phase, -, -, amplitude.y
float gamefeel_detail_shift_u(float4 first, float4 second, float v) { return first.w * cos(first.x * v + second.x); }
float gamefeel_detail_shift_v(float4 first, float4 second, float u) { return second.w * sin(first.y * u + second.x); }

float2 gamefeel_distort_wave(float4 first, float4 second, float2 uv) {
    float u = uv.x + gamefeel_detail_shift_u(first, second, uv.y);
    return float2(u, uv.y + gamefeel_detail_shift_v(first, second, first.z > 0.5 ? u : uv.x));
}

float2 gamefeel_undistort_wave(float4 first, float4 second, float2 source) {
    float u = source.x;
    float bound = abs(first.w);
    for (int halving = 0; halving < 22; ++halving) {
        float v = source.y - gamefeel_detail_shift_v(first, second, first.z > 0.5 ? source.x : u);
        bound *= 0.5;
        u -= bound * float(sign(u + gamefeel_detail_shift_u(first, second, v) - source.x));
    }
    return float2(u, source.y - gamefeel_detail_shift_v(first, second, first.z > 0.5 ? source.x : u));
}

// Around a point, first is: position, aspect, amplitude or angle.
float gamefeel_detail_distance(float4 first, float2 uv) { return length((uv - first.xy) * float2(first.z, 1.0)); }

float gamefeel_detail_falloff(float x) {
    float parabola = max(1.0 - x * x, 0.0);
    return parabola * parabola;
}

// second, for a shockwave: radius, width. For a ripple: radius, frequency, phase.
float gamefeel_detail_stretch(float4 first, float4 second, float away, bool ripple) {
    if (ripple) {
        float wavenumber = abs(second.y);
        return first.w * sin(second.y * away - second.z) * gamefeel_detail_falloff(away / second.x) * wavenumber /
               max(away * wavenumber, 1.0);
    }
    return -first.w * gamefeel_detail_falloff((away - second.x) / second.y) / max(away, second.y);
}

float2 gamefeel_detail_unstretch(float4 first, float4 second, float2 source, bool ripple) {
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

float2 gamefeel_distort_shockwave(float4 first, float4 second, float2 uv) {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), false);
}

float2 gamefeel_undistort_shockwave(float4 first, float4 second, float2 source) {
    return gamefeel_detail_unstretch(first, second, source, false);
}

float2 gamefeel_distort_ripple(float4 first, float4 second, float2 uv) {
    return uv + (uv - first.xy) * gamefeel_detail_stretch(first, second, gamefeel_detail_distance(first, uv), true);
}

float2 gamefeel_undistort_ripple(float4 first, float4 second, float2 source) {
    return gamefeel_detail_unstretch(first, second, source, true);
}

// second: radius
float2 gamefeel_distort_twist(float4 first, float4 second, float2 uv) {
    float2 offset = uv - first.xy;
    float depth = max(1.0 - gamefeel_detail_distance(first, uv) / second.x, 0.0);
    float angle = first.w * depth * depth;
    return uv + offset * (cos(angle) - 1.0) + float2(-offset.y / first.z, offset.x * first.z) * sin(angle);
}

float2 gamefeel_undistort_twist(float4 first, float4 second, float2 source) {
    return gamefeel_distort_twist(float4(first.xyz, -first.w), second, source);
}

// first: low, high. second: inset, fade width, and 1 to clamp, 2 to mirror, 3 to repeat or 4 to fade.
float2 gamefeel_apply_edges(float4 first, float4 second, float2 uv, float2 source) {
    if (second.w < 0.5) {
        return uv;
    }
    float2 size = first.zw - first.xy;
    if (second.w > 3.5) {
        float2 place = (uv - first.xy) / size;
        float2 depth = clamp(min(place, 1.0 - place) / second.z, 0.0, 1.0);
        float2 weight = depth * depth * (3.0 - 2.0 * depth);
        source = uv + (source - uv) * (weight.x * weight.y);
    } else if (second.w > 1.5) {
        float2 period = second.w > 2.5 ? size : 2.0 * size;
        float2 wrapped = source - first.xy - period * floor((source - first.xy) / period);
        float2 outside = 1.0 - step(first.xy, source) * step(source, first.zw);
        source += outside * (first.zw - abs(wrapped - size) - source);
    }
    return min(max(source, first.xy + second.xy), first.zw - second.xy);
}

#endif  // GAMEFEEL_DISTORTIONS
