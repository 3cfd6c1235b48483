// Writes a pixel shader that calls every HLSL function, for glslangValidator to compile.
#include <gamefeel/wave/shader.hpp>

#include <fstream>

int main() {
    std::ofstream file{"distortions.hlsl"};
    file << gamefeel::wave::shader_source(gamefeel::wave::Dialect::hlsl)
         << "cbuffer Values { float4 first; float4 second; };\n"
         << "float4 main(float2 uv : TEXCOORD0) : SV_Target {\n    float2 source = uv;\n";
    for (const char* way : {"distort", "undistort"}) {
        for (const char* effect : {"wave", "shockwave", "ripple", "twist"}) {
            file << "    source = gamefeel_" << way << '_' << effect << "(first, second, source);\n";
        }
    }
    file << "    return float4(gamefeel_apply_edges(first, second, uv, source), 0.0, 1.0);\n}\n";
    return file.good() ? 0 : 1;
}
