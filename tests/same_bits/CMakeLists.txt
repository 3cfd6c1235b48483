# The macro refuses -ffast-math. `run` builds the other programs here, with many compilers.
if(NOT CMAKE_CXX_FLAGS MATCHES "fast-math|Ofast")
  add_suite(same_bits math_test.cpp fingerprint_test.cpp)
  target_compile_definitions(same_bits_test PRIVATE GAMEFEEL_SAME_BITS)
endif()
