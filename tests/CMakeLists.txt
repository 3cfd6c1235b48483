option(GAMEFEEL_REQUIRE_ALL_TESTS "Fail where a test's optional package is missing, in place of skipping it" OFF)

# An edit to the source of any generated text reaches the headers before they are compiled. A run that requires all tests
# judges the files as they were committed.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library_files})
if(NOT GAMEFEEL_REQUIRE_ALL_TESTS)
  execute_process(COMMAND "${CMAKE_COMMAND}" -DMODE=edited -P "${CMAKE_CURRENT_SOURCE_DIR}/tools/generate.cmake"
                  COMMAND_ERROR_IS_FATAL ANY)
endif()

find_package(doctest CONFIG QUIET)
if(NOT TARGET doctest::doctest)
  FetchContent_Declare(doctest
    GIT_REPOSITORY https://github.com/doctest/doctest.git
    GIT_TAG 6804767ee637789db8a5cb281381cae98dc36906 # 2.5.2
    SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(doctest)
  add_library(doctest::doctest INTERFACE IMPORTED)
  target_include_directories(doctest::doctest INTERFACE "${doctest_SOURCE_DIR}")
endif()

add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC . ../examples)
target_link_libraries(test_support PUBLIC gamefeel::gamefeel doctest::doctest)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                                        PRIVATE GAMEFEEL_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/support/data")

# From clang 22 on, doctest names each test case by its line, and the files of a suite would clash.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  target_compile_definitions(test_support PUBLIC DOCTEST_COUNTER=__COUNTER__)
  target_compile_options(test_support PUBLIC -Wno-c2y-extensions)
endif()

# The tests are standard C++. The examples and snippets are built in MSVC's default mode, as a game is.
if(MSVC)
  target_compile_options(test_support PUBLIC /permissive- $<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor>)
endif()

# Parsing these is most of the time that a small test file takes.
set(common_headers <doctest/doctest.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <algorithm> <array> <cmath> <functional>
                   <map> <optional> <random> <string> <tuple> <vector>)
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT "${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp")
target_link_libraries(precompiled PRIVATE test_support)
target_precompile_headers(precompiled PRIVATE ${common_headers})

# MSVC shares a precompiled header only between targets with the same definitions, and some suites add their own.
function(use_common_headers target)
  if(MSVC)
    target_precompile_headers(${target} PRIVATE ${common_headers})
  else()
    target_precompile_headers(${target} REUSE_FROM precompiled)
  endif()
endfunction()

# A suite's files are compiled, and linted, as one, since most of the time goes to the headers that they share.
function(add_suite name)
  add_executable(${name}_test ${ARGN})
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  target_link_libraries(${name}_test PRIVATE test_support)
  use_common_headers(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# Also runs it with every length multiplied by 0.001 and by 1000.
function(add_scaled_suite name)
  add_suite(${name} ${ARGN})
  foreach(unit 0.001 1000)
    add_test(NAME ${name}_x${unit} COMMAND ${name}_test)
    set_tests_properties(${name}_x${unit} PROPERTIES ENVIRONMENT GAMEFEEL_TEST_UNIT=${unit} LABELS scaled)
  endforeach()
endfunction()

function(skip name reason)
  message(STATUS "The test '${name}' will be skipped: ${reason}")
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
endfunction()

function(skip_for_want_of name packages)
  if(GAMEFEEL_REQUIRE_ALL_TESTS)
    message(FATAL_ERROR "The test '${name}' needs ${packages}")
  endif()
  skip(${name} "it needs ${packages}")
endfunction()

# add_script_test(NAME SCRIPT [ARGUMENT...]): a bash script of this folder. It is for checks of the repository's text,
# which lose nothing where they are skipped. Write any other script in CMake.
find_program(BASH bash)
find_program(AWK awk)
function(add_script_test name script)
  if(CMAKE_HOST_UNIX AND BASH AND AWK)
    add_test(NAME ${name} COMMAND "${BASH}" "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  else()
    skip_for_want_of(${name} "bash and awk on a Unix")
  endif()
endfunction()

set(fast_math_flags "fast-math|Ofast|fp:fast")

add_suite(bad_input promises/fuzz.cpp)
add_suite(game promises/game_test.cpp)

# These two look for floating-point exceptions. Only g++ takes care by default to raise none that the source does not.
if(NOT CMAKE_CXX_FLAGS MATCHES "${fast_math_flags}")
  foreach(target bad_input_test game_test)
    if(MSVC)
      target_compile_options(${target} PRIVATE /fp:except)
    elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang)
      target_compile_options(${target} PRIVATE -ffp-exception-behavior=maytrap)
    endif()
  endforeach()
endif()

function(add_bad_input_tests)
  target_sources(bad_input_test PRIVATE ${ARGN})
endfunction()

foreach(folder ricochet homing orbit shake wave spring follow hitstop stick same_bits integration promises)
  add_subdirectory(${folder})
endforeach()

option(GAMEFEEL_BUILD_BENCHMARKS "Offer the targets bench and bench_v3" OFF)
if(GAMEFEEL_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
