option(GAMEFEEL_REQUIRE_ALL_TESTS "Fail where a test's optional package is missing, in place of skipping it" OFF)

find_package(doctest CONFIG QUIET)
if(NOT TARGET doctest::doctest)
  FetchContent_Declare(doctest
    GIT_REPOSITORY https://github.com/doctest/doctest.git
    GIT_TAG 6804767ee637789db8a5cb281381cae98dc36906 # 2.5.2
    SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(doctest)
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE "${doctest_SOURCE_DIR}")
endif()

add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC gamefeel::gamefeel doctest::doctest)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                        PRIVATE GAMEFEEL_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

function(add_suite name)
  add_executable(${name}_test ${ARGN})
  target_link_libraries(${name}_test PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# Also runs it with every length multiplied by 0.001 and by 1000.
function(add_scaled_suite name)
  add_suite(${name} ${ARGN})
  foreach(unit 0.001 1000)
    add_test(NAME ${name}_x${unit} COMMAND ${name}_test)
    set_tests_properties(${name}_x${unit} PROPERTIES ENVIRONMENT GAMEFEEL_TEST_UNIT=${unit} LABELS scaled)
  endforeach()
endfunction()

function(skip_for_want_of name packages)
  if(GAMEFEEL_REQUIRE_ALL_TESTS)
    message(FATAL_ERROR "The test '${name}' needs ${packages}")
  endif()
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: needs ${packages}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
endfunction()

add_scaled_suite(shake shake/shake_test.cpp shake/add_ons_test.cpp)
add_suite(wave wave/wave_test.cpp wave/effects_test.cpp wave/batch_test.cpp)
add_scaled_suite(homing homing/homing_test.cpp homing/aim_test.cpp homing/batch_test.cpp)
add_scaled_suite(orbit orbit/orbit_test.cpp orbit/add_ons_test.cpp)
add_scaled_suite(ricochet ricochet/ray_test.cpp ricochet/ball_test.cpp ricochet/bubble_shooter_test.cpp
                 ricochet/cast_test.cpp ricochet/scene_test.cpp)
find_package(Threads REQUIRED)
target_link_libraries(ricochet_test PRIVATE Threads::Threads)
add_scaled_suite(companions spring_test.cpp follow_test.cpp hitstop_test.cpp)

add_suite(bad_input promises/fuzz.cpp promises/effects_test.cpp promises/motion_test.cpp)
add_suite(game promises/game_test.cpp)

add_executable(soak EXCLUDE_FROM_ALL soak/main.cpp)
target_include_directories(soak PRIVATE .)
target_link_libraries(soak PRIVATE gamefeel::gamefeel)

find_package(box2d 2.4...<3 CONFIG QUIET)
if(box2d_FOUND)
  add_suite(box2d ricochet/box2d_test.cpp)
  target_link_libraries(box2d_test PRIVATE box2d::box2d)
else()
  skip_for_want_of(box2d "libbox2d-dev 2.4")
endif()

find_library(EGL_LIBRARY EGL)
find_library(GLES_LIBRARY GLESv2)
find_path(EGL_INCLUDE_FOLDER EGL/egl.h)
find_path(GLES_INCLUDE_FOLDER GLES3/gl3.h)
if(EGL_LIBRARY AND GLES_LIBRARY AND EGL_INCLUDE_FOLDER AND GLES_INCLUDE_FOLDER)
  add_suite(glsl wave/shader_test.cpp)
  target_include_directories(glsl_test SYSTEM PRIVATE "${EGL_INCLUDE_FOLDER}" "${GLES_INCLUDE_FOLDER}")
  target_link_libraries(glsl_test PRIVATE "${EGL_LIBRARY}" "${GLES_LIBRARY}")
  set_tests_properties(glsl PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;MESA_SHADER_CACHE_DISABLE=true")
  if(NOT GAMEFEEL_REQUIRE_ALL_TESTS)
    set_tests_properties(glsl PROPERTIES SKIP_RETURN_CODE 77)
  endif()
else()
  skip_for_want_of(glsl "libegl1-mesa-dev, libgles-dev and libgl1-mesa-dri")
endif()

find_program(GLSLANG glslangValidator)
if(GLSLANG)
  add_executable(write_hlsl wave/write_hlsl.cpp)
  target_link_libraries(write_hlsl PRIVATE gamefeel::gamefeel)
  add_custom_command(TARGET write_hlsl POST_BUILD COMMAND write_hlsl)
  add_test(NAME hlsl COMMAND "${GLSLANG}" -D -V -S frag -e main -o distortions.spv distortions.hlsl)
else()
  skip_for_want_of(hlsl glslang-tools)
endif()

add_suite(cameras cameras_test.cpp)
target_include_directories(cameras_test PRIVATE ../examples)

add_subdirectory(packaging)
add_subdirectory(snippets)

option(GAMEFEEL_BUILD_BENCHMARKS "Offer the targets bench and bench_v3" OFF)
if(GAMEFEEL_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
