// A pixel shader that includes the plain file, as a project would, and calls every function.
#include "distortions.hlsl"
#include "distortions.hlsl"  // Again, as through another header.

cbuffer Values {
    float4 first;
    float4 second;
};

float4 main(float2 uv : TEXCOORD0) : SV_Target {
    float2 source = gamefeel_undistort_wave(first, second, gamefeel_distort_wave(first, second, uv));
    source = gamefeel_undistort_shockwave(first, second, gamefeel_distort_shockwave(first, second, source));
    source = gamefeel_undistort_ripple(first, second, gamefeel_distort_ripple(first, second, source));
    source = gamefeel_undistort_twist(first, second, gamefeel_distort_twist(first, second, source));
    return float4(gamefeel_apply_edges(first, second, uv, source), 0.0, 1.0);
}
