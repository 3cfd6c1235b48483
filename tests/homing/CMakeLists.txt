add_library(homing_flights OBJECT flights.cpp)
target_link_libraries(homing_flights PRIVATE test_support)
use_common_headers(homing_flights)

add_scaled_suite(homing homing_test.cpp settings_test.cpp clock_test.cpp aim_test.cpp batch_test.cpp
                 targeting_test.cpp drawing_test.cpp)
add_suite(homing_promises promises_test.cpp dogfight_test.cpp)
target_link_libraries(homing_test PRIVATE homing_flights)
target_link_libraries(homing_promises_test PRIVATE homing_flights)
add_bad_input_tests(bad_input_test.cpp)
