#include "support/test.hpp"

#include <gamefeel/wave/shader.hpp>

#include <fstream>
#include <sstream>

TEST_CASE("the shader files hold what shader_source gives") {
    using gf::wave::Dialect;
    for (const auto& [dialect, ending] :
         {std::pair{Dialect::glsl, "glsl"}, {Dialect::hlsl, "hlsl"}, {Dialect::wgsl, "wgsl"}}) {
        const std::string name = std::string{"/distortions."} + ending;
        const std::string expected = gf::wave::shader_source(dialect).substr(1);  // Without the empty first line.
        std::ostringstream actual;
        actual << std::ifstream{SHADER_FOLDER + name}.rdbuf();
        CHECK(actual.str() == expected);
        CHECK(expected.rfind("// gamefeel", 0) == 0);
    }
}
