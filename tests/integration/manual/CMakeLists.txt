# The manual's checks. Its snippets are compiled, and its whole programs run, in ../snippets.
add_test(NAME manual_copying COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/copying.cmake")

if(NOT UNIX)
  return()
endif()

foreach(check calls pages)
  add_test(NAME manual_${check} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/${check}")
endforeach()

add_test(NAME manual_getting_started COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/getting_started" shell "${GLM_INCLUDE_FOLDER}")
set_tests_properties(manual_getting_started PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}" LABELS packaging)
