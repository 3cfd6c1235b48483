add_scaled_suite(ricochet ray_test.cpp ball_test.cpp bubble_shooter_test.cpp contact_test.cpp walls_test.cpp
                 answers_test.cpp edits_test.cpp games_test.cpp scene/scene_test.cpp movers/movers_test.cpp zones/zones_test.cpp)
add_scaled_suite(tiles tiles/tiles_test.cpp tiles/edits_test.cpp bank/bank_test.cpp)
add_bad_input_tests(bad_input_test.cpp tiles/bad_input_test.cpp)
add_subdirectory(ray_header)
add_subdirectory(together)
add_subdirectory(cast)

find_package(Threads REQUIRED)
target_link_libraries(ricochet_test PRIVATE Threads::Threads)

add_executable(soak EXCLUDE_FROM_ALL soak/main.cpp)
target_include_directories(soak PRIVATE ..)
target_link_libraries(soak PRIVATE gamefeel::gamefeel Threads::Threads)
