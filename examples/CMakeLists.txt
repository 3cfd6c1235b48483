# Each of these prints an SVG. The target `gallery` runs them, and puts the pictures beside a page that shows them.
set(gallery "${CMAKE_CURRENT_BINARY_DIR}/gallery")
configure_file(index.html "${gallery}/index.html" COPYONLY)
set(pictures "")
foreach(system shake wave homing orbit ricochet spring follow hitstop)
  add_executable(${system}_example ${system}.cpp)
  target_link_libraries(${system}_example PRIVATE gamefeel::gamefeel)
  add_custom_command(OUTPUT "${gallery}/${system}.svg" COMMAND ${system}_example > "${gallery}/${system}.svg"
                     DEPENDS ${system}_example)
  list(APPEND pictures "${gallery}/${system}.svg")
  add_test(NAME example_${system} COMMAND ${system}_example)
  set_tests_properties(example_${system} PROPERTIES PASS_REGULAR_EXPRESSION "</svg>" FAIL_REGULAR_EXPRESSION "nan|inf")
endforeach()
add_custom_target(gallery DEPENDS ${pictures})

# Not built unless it is named, since tests/same_bits/states/rollback builds it with two compilers.
add_executable(rollback EXCLUDE_FROM_ALL rollback/main.cpp)
target_compile_definitions(rollback PRIVATE GAMEFEEL_SAME_BITS)
target_link_libraries(rollback PRIVATE gamefeel::gamefeel)

find_package(box2d 2.4...<3 CONFIG QUIET)
if(box2d_FOUND)
  add_executable(box2d_aim box2d_aim.cpp)
  target_link_libraries(box2d_aim PRIVATE gamefeel::gamefeel box2d::box2d)
  add_test(NAME example_box2d_aim COMMAND box2d_aim)
endif()

find_path(STB_INCLUDE_FOLDER stb_image.h PATH_SUFFIXES stb)
if(STB_INCLUDE_FOLDER)
  file(CONFIGURE OUTPUT stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
  add_executable(distort_image distort_image.cpp "${CMAKE_CURRENT_BINARY_DIR}/stb.cpp")
  target_include_directories(distort_image SYSTEM PRIVATE "${STB_INCLUDE_FOLDER}")
  target_link_libraries(distort_image PRIVATE gamefeel::gamefeel)
  add_test(NAME example_image_generated COMMAND distort_image distorted.png)
  add_test(NAME example_image_from_file COMMAND distort_image distorted_twice.png distorted.png)
  add_test(NAME example_image_missing COMMAND distort_image unused.png missing.png)
  add_test(NAME example_image_broken COMMAND distort_image unused.png stb.cpp)
  set_tests_properties(example_image_generated PROPERTIES FIXTURES_SETUP image)
  set_tests_properties(example_image_from_file PROPERTIES FIXTURES_REQUIRED image)
  set_tests_properties(example_image_missing PROPERTIES PASS_REGULAR_EXPRESSION "cannot read missing.png")
  set_tests_properties(example_image_broken PROPERTIES PASS_REGULAR_EXPRESSION "cannot read stb.cpp")
endif()

option(GAMEFEEL_BUILD_PLAYGROUND "Build the playground, on SDL2, OpenGL and Dear ImGui, or with Emscripten as a page" OFF)
if(GAMEFEEL_BUILD_PLAYGROUND)
  add_subdirectory(playground)
endif()
