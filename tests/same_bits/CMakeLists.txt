if(CMAKE_CXX_FLAGS MATCHES "${fast_math_flags}")
  skip(same_bits "GAMEFEEL_SAME_BITS refuses fast maths")
else()
  add_suite(same_bits math_test.cpp fingerprint_test.cpp)
  target_compile_definitions(same_bits_test PRIVATE GAMEFEEL_SAME_BITS)
endif()

# math_test.cpp leaves out the measures of error for which the platform has no exact values. This says so.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("int main() { static_assert(sizeof(long double) > sizeof(double)); }" LONG_DOUBLE_IS_WIDER)
if(NOT LONG_DOUBLE_IS_WIDER)
  skip(same_bits_accuracy "its exact values need a long double that is wider than a double")
elseif(MINGW)
  skip(same_bits_accuracy "MinGW's sinl, cosl and tanl are too rough to measure ours against")
endif()

# `run` builds these programs with many compilers. The target is for the linter, which reads how they are compiled.
file(GLOB_RECURSE tables RELATIVE "${PROJECT_SOURCE_DIR}/tests" "${PROJECT_SOURCE_DIR}/tests/bad_input_test.cpp")
list(TRANSFORM tables REPLACE ".+" "#include \"\\0\"  // NOLINT(bugprone-suspicious-include)\n")
string(CONCAT tables ${tables})
file(CONFIGURE OUTPUT bad_input_tests.inc CONTENT "${tables}")
add_library(same_bits_programs OBJECT EXCLUDE_FROM_ALL calls.cpp runs.cpp user_code.cpp)
target_include_directories(same_bits_programs PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(same_bits_programs PRIVATE test_support)
target_compile_definitions(same_bits_programs PRIVATE GAMEFEEL_SAME_BITS)

add_subdirectory(states)
