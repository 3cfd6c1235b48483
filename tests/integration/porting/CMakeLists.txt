# The tests call the page's own snippets.
set(page "${PROJECT_SOURCE_DIR}/docs/porting.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" text)
string(REGEX REPLACE "```\n[^`]*(`[^`]+)*(```cpp\n|$)" "" snippets "```\n${text}")
file(CONFIGURE OUTPUT porting_page.inc CONTENT "@snippets@" @ONLY)

add_suite(porting frames_test.cpp unity_test.cpp godot_test.cpp gamemaker_test.cpp)
target_include_directories(porting_test SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
