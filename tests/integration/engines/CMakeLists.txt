# The casts in examples/engines, each on its real engine. A project of its own, so that the other tests need none of them.
cmake_minimum_required(VERSION 3.21...3.31)
project(gamefeel_engines LANGUAGES CXX)
enable_testing()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)

get_filename_component(root ../../.. ABSOLUTE)
add_subdirectory("${root}" gamefeel)

find_package(doctest CONFIG REQUIRED)
file(CONFIGURE OUTPUT main.cpp CONTENT "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n")
add_library(suite STATIC "${PROJECT_BINARY_DIR}/main.cpp")
target_compile_options(suite PRIVATE -O0)
target_include_directories(suite PUBLIC "${root}/tests" "${root}/examples")
target_link_libraries(suite PUBLIC gamefeel::gamefeel doctest::doctest)

function(add_engine name)
  string(REPLACE embree_4 embree source ${name}_test.cpp)
  add_executable(${name}_test ${source})
  target_link_libraries(${name}_test PRIVATE suite ${ARGN})
  if(name STREQUAL bullet) # It takes as long as all the others, so it runs first, and in two halves.
    add_test(NAME bullet_sphere COMMAND bullet_test --no-intro --test-case=sphere)
    add_test(NAME bullet COMMAND bullet_test --no-intro --test-case-exclude=sphere)
  else()
    add_test(NAME ${name} COMMAND ${name}_test --no-intro)
  endif()
endfunction()

find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_engine(bullet PkgConfig::bullet)

option(GAMEFEEL_WITH_JOLT "Test Jolt too. Give its folder in CMAKE_PREFIX_PATH, and build as Distribution" ON)
if(GAMEFEEL_WITH_JOLT)
  find_package(Jolt CONFIG REQUIRED)
  add_engine(jolt Jolt::Jolt)
endif()

find_package(box2d 2.4...<3 CONFIG REQUIRED)
add_engine(box2d box2d::box2d)
add_engine(box2d_3)

find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
add_engine(chipmunk "${CHIPMUNK_LIBRARY}")

find_library(EMBREE_LIBRARY embree3 REQUIRED)
add_engine(embree "${EMBREE_LIBRARY}")

set(GAMEFEEL_EMBREE_4 "" CACHE PATH "The folder in which Embree 4 is installed, to test it too")
if(GAMEFEEL_EMBREE_4)
  find_library(EMBREE_4_LIBRARY embree4 PATHS "${GAMEFEEL_EMBREE_4}/lib" REQUIRED)
  # A build from conda-forge needs the C++ library that lies beside it, which is newer than Debian's.
  file(GLOB own_runtime "${GAMEFEEL_EMBREE_4}/lib/libstdc++.so.6")
  add_engine(embree_4 "${EMBREE_4_LIBRARY}" ${own_runtime})
  target_include_directories(embree_4_test SYSTEM PRIVATE "${GAMEFEEL_EMBREE_4}/include")
endif()

add_executable(grenade "${root}/examples/engines/grenade.cpp")
target_link_libraries(grenade PRIVATE gamefeel::gamefeel PkgConfig::bullet)
add_test(NAME grenade COMMAND grenade)
