# Refreshes all generated text in include/gamefeel.
#
#   cmake -P tests/tools/generate.cmake                 writes whatever is stale
#   cmake -DMODE=check -P tests/tools/generate.cmake    writes nothing, and fails if anything is stale
#   cmake -DMODE=edited -P tests/tools/generate.cmake   writes only what is older than one of its sources, so that an
#                                                       edit in a generated file is not lost
#
# | Text                                    | Source                         |
# | The version in every header             | `project()` in CMakeLists.txt  |
# | Blocks between `// >>>` and `// <<<`    | detail/checks.hpp              |
# | ricochet.hpp, ricochet_ray.hpp          | ricochet/parts/                |
# | wave/shaders/                           | wave/shader.hpp                |
#
# -DROOT=FOLDER works on another copy of the project.
cmake_minimum_required(VERSION 3.21)
if(NOT ROOT)
  get_filename_component(ROOT "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
endif()
set(library "${ROOT}/include/gamefeel")

# update(FILE TEXT SOURCE...): makes FILE hold TEXT, as far as MODE allows.
function(update file text)
  set(present "")
  if(EXISTS "${file}")
    file(READ "${file}" present)
  endif()
  if(present STREQUAL text)
    return()
  endif()
  file(RELATIVE_PATH name "${ROOT}" "${file}")
  if(MODE STREQUAL check)
    message(SEND_ERROR "${name} is stale. Make your edit in its source, and run: cmake -P tests/tools/generate.cmake")
    return()
  endif()
  foreach(source IN LISTS ARGN)
    if(NOT MODE STREQUAL edited OR "${source}" IS_NEWER_THAN "${file}")
      file(WRITE "${file}" "${text}")
      message(NOTICE "Refreshed ${name}")
      return()
    endif()
  endforeach()
endfunction()

# between(TEXT OPENING CLOSING RESULT): the text after the first OPENING, up to the next CLOSING.
function(between text opening closing result)
  string(FIND "${text}" "${opening}" start)
  string(LENGTH "${opening}" length)
  math(EXPR after "${start} + ${length}")
  string(SUBSTRING "${text}" ${after} -1 text)
  string(FIND "${text}" "${closing}" end)
  if(start EQUAL -1 OR end EQUAL -1)
    message(FATAL_ERROR "Found no '${opening}' with '${closing}' after it")
  endif()
  string(SUBSTRING "${text}" 0 ${end} text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(stamp_versions headers)
  file(READ "${ROOT}/CMakeLists.txt" project)
  string(REGEX MATCH "gamefeel VERSION ([0-9]+)\\.([0-9]+)\\.([0-9]+)" unused "${project}")
  math(EXPR version "${CMAKE_MATCH_1} * 10000 + ${CMAKE_MATCH_2} * 100 + ${CMAKE_MATCH_3}")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX REPLACE "(GAMEFEEL_[A-Z_]+_VERSION( !=)?|uint64_t release =) [0-9]+" "\\1 ${version}" text "${text}")
    update("${header}" "${text}" "${ROOT}/CMakeLists.txt")
  endforeach()
endfunction()

function(paste_checks headers)
  set(master "${library}/detail/checks.hpp")
  file(READ "${master}" blocks)
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\n// >>> [a-z]+" marks "${text}")
    foreach(opening IN LISTS marks)
      string(REPLACE ">>>" "<<<" closing "${opening}")
      between("${text}" "${opening}" "${closing}" copy)
      between("${blocks}" "${opening}" "${closing}" block)
      string(REPLACE "${opening}${copy}" "${opening}${block}" text "${text}")
    endforeach()
    update("${header}" "${text}" "${master}")
  endforeach()
endfunction()

# In an outline, each `#include "part.hpp"` stands for what that part has inside its namespace. The part's first line
# becomes its heading.
function(assemble name)
  set(parts "${library}/ricochet/parts")
  set(sources "${parts}/${name}.in")
  file(READ "${sources}" text)
  string(REGEX MATCHALL "#include \"[a-z_]+\\.hpp\"" includes "${text}")
  foreach(include IN LISTS includes)
    between("${include}" "\"" "\"" part)
    list(APPEND sources "${parts}/${part}")
    file(READ "${parts}/${part}" source)
    if(source MATCHES "\n(namespace gamefeel[a-z:]+) {\n\n")
      between("${source}" "${CMAKE_MATCH_0}" "\n\n}  // ${CMAKE_MATCH_1}\n" body)
      between("${source}" "// " ".\n" title)
      string(REPEAT "-" 120 rule)
      string(SUBSTRING "// ---- ${title} (parts/${part}) ${rule}" 0 120 heading)
      set(body "${heading}\n\n${body}")
    else()
      string(REGEX REPLACE "^.*#pragma once\n\n|\n$" "" body "${source}")
      string(REPLACE "\"../../" "\"" body "${body}")
    endif()
    string(REPLACE "${include}" "${body}" text "${text}")
  endforeach()
  update("${library}/${name}" "${text}" ${sources})
endfunction()

# The test `wave` holds these files to what `shader_source` gives.
function(copy_shaders)
  set(header "${library}/wave/shader.hpp")
  file(READ "${header}" text)
  between("${text}" "shader_heading = R\"(\n" ")\";" heading)
  between("${text}" "glsl_text = R\"(" ")\";" glsl)
  between("${text}" "wgsl_text = R\"(" ")\";" wgsl)
  string(REPLACE "vec" "float" hlsl "${glsl}")
  foreach(dialect glsl hlsl wgsl)
    update("${library}/wave/shaders/distortions.${dialect}" "${heading}${${dialect}}" "${header}")
  endforeach()
endfunction()

set(assembled ricochet.hpp ricochet_ray.hpp)
file(GLOB_RECURSE by_hand "${library}/*.hpp")
foreach(name IN LISTS assembled)
  list(REMOVE_ITEM by_hand "${library}/${name}")
endforeach()

stamp_versions("${by_hand}")
paste_checks("${by_hand}")
foreach(name IN LISTS assembled)
  assemble(${name})
endforeach()
copy_shaders()
