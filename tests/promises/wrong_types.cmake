# Compiles wrong_types.cpp with g++ or clang++, and fails unless its errors are exactly those that its comments name.
#
#   cmake -DCOMPILER=g++ "-DFLAGS=-I;include" -P tests/promises/wrong_types.cmake
cmake_minimum_required(VERSION 3.21)
set(source "${CMAKE_CURRENT_LIST_DIR}/wrong_types.cpp")
set(ENV{LC_ALL} C)
execute_process(COMMAND "${COMPILER}" -std=c++17 -fsyntax-only -DWRONG_TYPES ${FLAGS} "${source}" ERROR_VARIABLE printed)
string(REGEX REPLACE "[][;]" " " printed "${printed}") # These have a meaning in CMake's lists.
string(REGEX MATCHALL "error: [^\n]*" errors "${printed}")

file(READ "${source}" text)
string(REGEX MATCHALL "// ERROR: [^\n]*" expected "${text}")
list(TRANSFORM expected REPLACE "// ERROR: " "")
foreach(words IN LISTS expected)
  set(matching ${errors})
  list(FILTER matching INCLUDE REGEX "${words}")
  if(NOT matching)
    message(FATAL_ERROR "An error that says '${words}' is missing from:\n${printed}")
  endif()
  list(GET matching 0 first)
  list(FIND errors "${first}" place)
  list(REMOVE_AT errors ${place})
endforeach()
if(errors)
  list(JOIN errors "\n" errors)
  message(FATAL_ERROR "There are more errors than mistakes:\n${errors}")
endif()
