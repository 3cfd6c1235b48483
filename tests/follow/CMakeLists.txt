add_scaled_suite(follow follow_test.cpp frame_test.cpp group_test.cpp shaken_test.cpp together_test.cpp)
add_suite(follow_platformer platformer_test.cpp)
add_bad_input_tests(bad_input_test.cpp)
