cmake_minimum_required(VERSION 3.21)
project(game CXX)
include(CTest) # The game's own BUILD_TESTING is on, and must not reach the library.
set(CMAKE_CXX_STANDARD 11) # The library must raise it.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_DISABLE_FIND_PACKAGE_doctest ON)

if(OWN_GLM)
  set(CMAKE_DISABLE_FIND_PACKAGE_glm ON)
  add_library(own_glm INTERFACE)
  add_library(glm::glm ALIAS own_glm)
  target_compile_definitions(own_glm INTERFACE FROM_THE_PARENTS_GLM)
endif()

if(SOURCE)
  add_subdirectory("${SOURCE}" gamefeel)
elseif(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(gamefeel GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(gamefeel)
else()
  find_package(gamefeel 1.0 REQUIRED)
endif()

if(SOURCE OR REPOSITORY)
  get_property(targets DIRECTORY "${gamefeel_SOURCE_DIR}" PROPERTY BUILDSYSTEM_TARGETS)
  get_property(folders DIRECTORY "${gamefeel_SOURCE_DIR}" PROPERTY SUBDIRECTORIES)
  if(NOT targets STREQUAL "gamefeel" OR folders)
    message(FATAL_ERROR "The library added more than its target: ${targets} ${folders}")
  endif()
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE gamefeel::gamefeel)
