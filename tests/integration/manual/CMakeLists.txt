# The manual's checks. Its snippets are compiled, and its whole programs run, in ../snippets.
add_test(NAME manual_copying COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/copying.cmake")
add_script_test(manual_calls calls)
add_script_test(manual_pages pages)

if(CMAKE_CROSSCOMPILING)
  skip(manual_getting_started "the page's shell commands are not for a cross compiler")
else()
  add_script_test(manual_getting_started getting_started "${GLM_INCLUDE_FOLDER}")
  set_tests_properties(manual_getting_started PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" LABELS packaging)
endif()
