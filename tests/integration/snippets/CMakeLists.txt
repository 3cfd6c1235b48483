# Every C++ snippet in the README, the docs and the headers' opening comments is cut out and compiled. One that has a
# `main` is also run, and must print the ```text block that follows it.
#
# The test `snippets` compiles them in one file, since parsing the headers is nearly all of the cost. The target
# `snippets_alone`, which CI builds, gives each page and header a file of its own, and so finds a missing include.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
list(FILTER headers EXCLUDE REGEX "/gamefeel/(.*(detail|parts)/.*|gamefeel\\.hpp)$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} ${headers})

# take_block(TEXT LANGUAGE BLOCK): sets BLOCK to the next code block in that language, or to nothing, and cuts the
# variable TEXT to what follows.
function(take_block text_variable language block_variable)
  set(${block_variable} "" PARENT_SCOPE)
  string(FIND "${${text_variable}}" "```${language}\n" start)
  if(start GREATER_EQUAL 0)
    string(LENGTH "```${language}\n" fence)
    math(EXPR start "${start} + ${fence}")
    string(SUBSTRING "${${text_variable}}" ${start} -1 rest)
    string(FIND "${rest}" "```" length)
    string(SUBSTRING "${rest}" 0 ${length} block)
    set(${block_variable} "${block}" PARENT_SCOPE)
    set(${text_variable} "${rest}" PARENT_SCOPE)
  endif()
endfunction()

function(compile_as_snippets target)
  target_link_libraries(${target} PRIVATE gamefeel::gamefeel)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF EXCLUDE_FROM_ALL ON)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -O0 ${ARGN})
  endif()
endfunction()

add_custom_target(snippets)
add_test(NAME snippets COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target snippets --config $<CONFIG>)
set_tests_properties(snippets PROPERTIES LABELS packaging COST 100 FIXTURES_SETUP snippets RESOURCE_LOCK build_folder)

# add_snippets(NAME INCLUDES CODE): compiles the code. It is not linked, since snippets call functions that they only declare.
function(add_snippets name includes code)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@includes@namespace gf = gamefeel;\n@code@" @ONLY)
  add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  compile_as_snippets(${name})
  add_dependencies(snippets ${name})
endfunction()

# add_programs(NAME INCLUDES PROGRAMS CALLS OUTPUT): links the programs, and tests that the calls print the output.
function(add_programs name includes programs calls output)
  if(calls STREQUAL "")
    return()
  endif()
  file(CONFIGURE OUTPUT ${name}.cpp @ONLY
       CONTENT "@includes@#include <cstdio>\nnamespace gf = gamefeel;\n@programs@int main() {\n@calls@}\n")
  file(CONFIGURE OUTPUT ${name}.txt CONTENT "@output@" @ONLY)
  add_executable(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  compile_as_snippets(${name})
  add_dependencies(snippets ${name})
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DPROGRAM=$<TARGET_FILE:${name}>"
                                -DEXPECTED=${name}.txt -P "${PROJECT_SOURCE_DIR}/tests/tools/expect_output.cmake")
  set_tests_properties(${name} PROPERTIES LABELS packaging FIXTURES_REQUIRED snippets)
endfunction()

foreach(file IN LISTS pages headers)
  file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${file}")
  string(MAKE_C_IDENTIFIER "${name}" name)
  file(READ "${file}" text)
  foreach(part includes code programs calls output)
    set(${part} "")
  endforeach()
  if(file IN_LIST headers)
    string(REGEX REPLACE "\n// ?" "\n" text "${text}")
    set(includes "#include \"${file}\"\n#include <vector>\n")
  endif()

  # A page's snippets share their includes, and each has a namespace of its own.
  set(count 0)
  take_block(text cpp snippet)
  while(NOT snippet STREQUAL "")
    math(EXPR count "${count} + 1")
    string(REGEX MATCHALL "#(include|define)[^\n]*\n" directives "${snippet}")
    string(REGEX REPLACE "#(include|define)[^\n]*\n" "" snippet "${snippet}")
    string(APPEND includes ${directives})
    if(snippet MATCHES "\nint main\\(\\)")
      string(REGEX REPLACE "\n}\n$" "\nreturn 0;\n}\n" snippet "${snippet}") # In a namespace, `main` needs it.
      set(after "${text}")
      take_block(after text printed)
      if(NOT printed STREQUAL "") # The test `manual_pages` asks for one.
        string(APPEND programs "namespace ${name}_${count} {\n${snippet}}\n")
        string(APPEND calls "std::puts(\"== ${name}_${count}\");\n${name}_${count}::main();\n")
        string(APPEND output "== ${name}_${count}\n${printed}")
      endif()
    endif()
    string(APPEND code "namespace ${name}_${count} {\n${snippet}}\n")
    take_block(text cpp snippet)
  endwhile()

  if(includes MATCHES "#define") # It would reach the other snippets.
    add_snippets(snippets_${name} "${includes}" "${code}")
    add_programs(programs_${name} "${includes}" "${programs}" "${calls}" "${output}")
  elseif(count GREATER 0)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "@includes@namespace gf = gamefeel;\n@code@" @ONLY)
    list(APPEND alone "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    foreach(part includes code programs calls output)
      string(APPEND all_${part} "${${part}}")
    endforeach()
  elseif(file IN_LIST headers)
    message(FATAL_ERROR "${file} does not open with an example")
  endif()
endforeach()
add_snippets(snippets_together "${all_includes}" "${all_code}")
add_programs(programs_together "${all_includes}" "${all_programs}" "${all_calls}" "${all_output}")

add_library(snippets_alone OBJECT ${alone})
compile_as_snippets(snippets_alone -fsyntax-only)
