add_scaled_suite(together meetings_test.cpp walls_test.cpp piles_test.cpp forecast_test.cpp limits_test.cpp
                 movers_test.cpp workspace_test.cpp mechanics_test.cpp pool_test.cpp merge_test.cpp)
add_bad_input_tests(bad_input_test.cpp)

# Many more crowds, and every other kind of world.
add_executable(together_soak EXCLUDE_FROM_ALL soak.cpp)
target_link_libraries(together_soak PRIVATE test_support)
