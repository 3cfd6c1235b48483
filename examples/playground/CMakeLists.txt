# The scenes and the frame that they run in know nothing of a window or a browser. native/ and web/ each add one.
option(GAMEFEEL_PLAYGROUND_UNITY "Compile the scenes as two files. Turn it off to work on one" ON)

function(compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp)
list(LENGTH scenes scene_count)
math(EXPR half_of_the_scenes "(${scene_count} + 1) / 2")
add_library(playground_scenes OBJECT ${scenes})
target_link_libraries(playground_scenes PUBLIC gamefeel::gamefeel)
compile_as_one(playground_scenes)
set_target_properties(playground_scenes PROPERTIES UNITY_BUILD ${GAMEFEEL_PLAYGROUND_UNITY}
                                                   UNITY_BUILD_BATCH_SIZE ${half_of_the_scenes})

add_library(playground_frame OBJECT frame/canvas.cpp frame/controls.cpp frame/player.cpp frame/settings.cpp frame/values.cpp)
target_link_libraries(playground_frame PUBLIC gamefeel::gamefeel)
compile_as_one(playground_frame)

add_subdirectory(web)
if(NOT EMSCRIPTEN)
  add_subdirectory(native)
  add_subdirectory(film EXCLUDE_FROM_ALL)
  add_subdirectory("${PROJECT_SOURCE_DIR}/tests/integration/playground" tests EXCLUDE_FROM_ALL)
endif()
