target_sources(game_test PRIVATE saved_settings_test.cpp slips_test.cpp)

find_package(Threads REQUIRED)
foreach(name printing printing_in_release)
  add_executable(${name} printing.cpp)
  target_link_libraries(${name} PRIVATE gamefeel::gamefeel Threads::Threads)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -O0)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_compile_definitions(printing_in_release PRIVATE AS_RELEASE)
set_tests_properties(printing PROPERTIES
  PASS_REGULAR_EXPRESSION "orbit: fov_y .*orbit: dolly_factor .*ricochet: restitution .*The game went on"
  FAIL_REGULAR_EXPRESSION "fov_y.*fov_y;dolly_factor.*dolly_factor;restitution.*restitution")
set_tests_properties(printing_in_release PROPERTIES
  PASS_REGULAR_EXPRESSION "The game went on" FAIL_REGULAR_EXPRESSION "gamefeel")
