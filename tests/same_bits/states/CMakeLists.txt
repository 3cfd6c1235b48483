add_suite(states members_test.cpp message_test.cpp running_test.cpp)
set_tests_properties(states PROPERTIES COST 1)  # The longest test, so it starts first.
# It holds every system, so optimising it would take far longer than running it.
if(NOT MSVC)
  target_compile_options(states_test PRIVATE -O0)
  set_target_properties(states_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
