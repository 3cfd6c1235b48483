# Writes a header with all that it includes of the library pasted in, so that the one file needs only glm.
#
#   cmake -DHEADER=include/gamefeel/ricochet/tiles.hpp -DOUTPUT=tiles.hpp -P tests/tools/single_header.cmake
#
# The include guards stay, so several such files of one release can share a program, or a source file.
cmake_minimum_required(VERSION 3.21)

# expand(FILE CONDITION RESULT): the text of FILE with its includes pasted in. CONDITION is the `#ifdef` line that FILE
# is included under, or empty. A file is pasted once under each condition.
function(expand file condition result)
  get_filename_component(file "${file}" ABSOLUTE)
  get_property(pasted GLOBAL PROPERTY pasted)
  if("${file}" IN_LIST pasted OR "${condition}${file}" IN_LIST pasted)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY pasted "${condition}${file}")

  get_filename_component(folder "${file}" DIRECTORY)
  file(READ "${file}" rest)
  set(text "")
  while(rest MATCHES "\n(#ifdef [A-Z_]+\n)?#include \"([^\"]+)\"\n")
    set(directive "${CMAKE_MATCH_0}")
    set(own_condition "${CMAKE_MATCH_1}")
    expand("${folder}/${CMAKE_MATCH_2}" "${condition}${own_condition}" included)
    string(FIND "${rest}" "${directive}" start)
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(APPEND text "${before}\n${own_condition}${included}")
    string(LENGTH "${before}${directive}" end)
    math(EXPR end "${end} - 1") # The last new line also begins the next directive.
    string(SUBSTRING "${rest}" ${end} -1 rest)
  endwhile()
  set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

expand("${HEADER}" "" text)
file(WRITE "${OUTPUT}" "// This generated file holds the header below and all that it says to copy with it. It needs only glm.\n${text}")
