add_scaled_suite(orbit orbit_test.cpp viewer_test.cpp motion_test.cpp pose_test.cpp arm_test.cpp track_test.cpp
                 rail_test.cpp settings_test.cpp cameras_test.cpp third_person_test.cpp map_test.cpp)
add_bad_input_tests(bad_input_test.cpp)
