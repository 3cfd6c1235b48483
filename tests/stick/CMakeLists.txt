add_suite(stick stick_test.cpp)
add_bad_input_tests(bad_input_test.cpp)
