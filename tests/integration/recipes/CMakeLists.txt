# The tests play the manual's own snippets.

# cut_snippet(PAGE HEADING NAME): writes the first C++ snippet under the heading to NAME.inc, without its includes.
function(cut_snippet page heading name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/${page}")
  file(READ "${PROJECT_SOURCE_DIR}/docs/${page}" text)
  if(NOT text MATCHES "# ${heading}\n[^`]*(`[^`]+)*```cpp\n([^`]*(`[^`]+)*)```")
    message(FATAL_ERROR "docs/${page} has no snippet under '${heading}'")
  endif()
  string(REGEX REPLACE "#include[^\n]*\n" "" snippet "${CMAKE_MATCH_2}")
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "@snippet@" @ONLY)
endfunction()

cut_snippet(recipes.md "A fixed time step" fixed_step)
cut_snippet(recipes.md "Recoil in first person" first_person_recoil)
cut_snippet(recipes.md "A world in doubles" large_world)
cut_snippet(shake.md "One comfort setting" comfort)

add_suite(recipes recipes_test.cpp)
target_include_directories(recipes_test SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
