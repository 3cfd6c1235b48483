add_suite(wave wave_test.cpp effects_test.cpp settings_test.cpp limits_test.cpp batch_test.cpp shader_files_test.cpp)
set(shader_folder "${PROJECT_SOURCE_DIR}/include/gamefeel/wave/shaders")
target_compile_definitions(wave_test PRIVATE SHADER_FOLDER="${shader_folder}")
add_bad_input_tests(bad_input_test.cpp)

find_library(EGL_LIBRARY EGL)
find_library(GLES_LIBRARY GLESv2)
find_path(EGL_INCLUDE_FOLDER EGL/egl.h)
find_path(GLES_INCLUDE_FOLDER GLES3/gl3.h)
if(EGL_LIBRARY AND GLES_LIBRARY AND EGL_INCLUDE_FOLDER AND GLES_INCLUDE_FOLDER)
  add_suite(glsl glsl_test.cpp)
  target_include_directories(glsl_test SYSTEM PRIVATE "${EGL_INCLUDE_FOLDER}" "${GLES_INCLUDE_FOLDER}")
  target_link_libraries(glsl_test PRIVATE "${EGL_LIBRARY}" "${GLES_LIBRARY}")
  # Optimising shaders that draw so few pixels would double the time.
  set_tests_properties(glsl PROPERTIES
                       ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;MESA_SHADER_CACHE_DISABLE=true;GALLIVM_PERF=nopt")
  if(NOT GAMEFEEL_REQUIRE_ALL_TESTS)
    set_tests_properties(glsl PROPERTIES SKIP_RETURN_CODE 77)
  endif()
else()
  skip_for_want_of(glsl "libegl1-mesa-dev, libgles-dev and libgl1-mesa-dri")
endif()

find_program(GLSLANG glslangValidator)
if(GLSLANG)
  add_test(NAME hlsl COMMAND "${GLSLANG}" -D -V -S frag -e main "-I${shader_folder}" -o pixel_shader.spv
                             "${CMAKE_CURRENT_SOURCE_DIR}/pixel_shader.hlsl")
else()
  skip_for_want_of(hlsl glslang-tools)
endif()

# Outside ctest. run_vulkan installs wgpu, and builds and runs this.
set(wgpu "${PROJECT_SOURCE_DIR}/build/conda/wgpu")
if(GLSLANG AND EXISTS "${wgpu}/include/wgpu.h")
  add_executable(vulkan_test EXCLUDE_FROM_ALL vulkan_test.cpp)
  target_compile_definitions(vulkan_test PRIVATE GLSLANG="${GLSLANG}")
  target_include_directories(vulkan_test SYSTEM PRIVATE "${wgpu}/include")
  target_link_libraries(vulkan_test PRIVATE test_support "${wgpu}/lib/libwgpu_native.so")
endif()
