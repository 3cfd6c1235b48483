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

if(MSVC OR CMAKE_CROSSCOMPILING OR NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  skip(wrong_types "it reads the errors of a native g++ or clang++")
elseif(NOT GLM_INCLUDE_FOLDER)
  skip_for_want_of(wrong_types "glm's folder in GLM_INCLUDE_FOLDER")
else()
  set(flags "-I${PROJECT_SOURCE_DIR}/include" "-I${GLM_INCLUDE_FOLDER}")
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND flags -ferror-limit=0)
  endif()
  if(CMAKE_OSX_SYSROOT)
    list(APPEND flags -isysroot "${CMAKE_OSX_SYSROOT}")
  endif()
  add_test(NAME wrong_types COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DFLAGS=${flags}"
                                    -P "${CMAKE_CURRENT_SOURCE_DIR}/wrong_types.cmake")
  set_tests_properties(wrong_types PROPERTIES LABELS packaging)
endif()
