# Built with the playground, and run by ./run.
add_executable(playground_test main.cpp controls_test.cpp games_test.cpp orbit_test.cpp play_test.cpp player_test.cpp scenes_test.cpp)
target_include_directories(playground_test PRIVATE "${PROJECT_SOURCE_DIR}/examples/playground")
target_link_libraries(playground_test PRIVATE playground_scenes playground_frame)
target_compile_definitions(playground_test PRIVATE GAMEFEEL_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(playground_test PRIVATE -O0) # Its time is spent in the scenes.
compile_as_one(playground_test)
