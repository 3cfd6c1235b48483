find_package(PkgConfig REQUIRED)
pkg_check_modules(PLAYGROUND_PACKAGES REQUIRED IMPORTED_TARGET sdl2 imgui gl)
find_path(IMGUI_BACKEND_HEADERS imgui_impl_sdl.h PATH_SUFFIXES imgui/backends REQUIRED)
find_path(IMGUI_BACKEND_SOURCES imgui_impl_sdl.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends REQUIRED)

add_library(imgui_backends STATIC "${IMGUI_BACKEND_SOURCES}/imgui_impl_sdl.cpp" "${IMGUI_BACKEND_SOURCES}/imgui_impl_opengl3.cpp")
target_include_directories(imgui_backends SYSTEM PUBLIC "${IMGUI_BACKEND_HEADERS}")
target_link_libraries(imgui_backends PUBLIC PkgConfig::PLAYGROUND_PACKAGES ${CMAKE_DL_LIBS})
target_compile_options(imgui_backends PRIVATE -w)

add_executable(playground main.cpp paint.cpp panels.cpp)
target_link_libraries(playground PRIVATE playground_scenes playground_frame imgui_backends)
compile_as_one(playground)
set_target_properties(playground PROPERTIES RUNTIME_OUTPUT_DIRECTORY ..)
