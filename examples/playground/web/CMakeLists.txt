add_library(playground_bridge OBJECT bridge.cpp)
target_link_libraries(playground_bridge PRIVATE gamefeel::gamefeel)
if(NOT EMSCRIPTEN)
  return()
endif()

# A bare module, with none of Emscripten's JavaScript.
add_executable(playground_module)
target_link_libraries(playground_module PRIVATE playground_bridge playground_scenes playground_frame)
target_link_options(playground_module PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH)
set_target_properties(playground_module PROPERTIES SUFFIX .wasm)

find_program(ESBUILD esbuild REQUIRED)
find_program(NODE node REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *.js)
set(page "${PROJECT_BINARY_DIR}/playground.html")
add_custom_command(OUTPUT "${page}"
  COMMAND "${ESBUILD}" "${CMAKE_CURRENT_SOURCE_DIR}/main.js" --bundle --target=es2022 --log-level=warning --outfile=bundle.js
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/pack.mjs" bundle.js "$<TARGET_FILE:playground_module>" "${page}"
  DEPENDS playground_module ${scripts} pack.mjs page.html page.css
  VERBATIM)
add_custom_target(playground_page DEPENDS "${page}")
