add_suite(ray_header ray_header_test.cpp alone.cpp full.cpp)
set_target_properties(ray_header_test PROPERTIES UNITY_BUILD OFF DISABLE_PRECOMPILE_HEADERS ON)
# Unoptimised, the three copies round alike even under -ffast-math.
if(NOT MSVC)
  target_compile_options(ray_header_test PRIVATE -O0)
endif()
