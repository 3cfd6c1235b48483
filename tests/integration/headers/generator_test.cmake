# Edits each kind of source in a copy of the library, and sees that generate.cmake notices and carries the edit over.
cmake_minimum_required(VERSION 3.21)
file(REMOVE_RECURSE "${ROOT}")
file(COPY "${PROJECT}/include" "${PROJECT}/CMakeLists.txt" DESTINATION "${ROOT}")
set(library "${ROOT}/include/gamefeel")

function(generate mode expected_status)
  execute_process(COMMAND "${CMAKE_COMMAND}" "-DROOT=${ROOT}" -DMODE=${mode} -P "${PROJECT}/tests/tools/generate.cmake"
                  RESULT_VARIABLE status ERROR_VARIABLE errors)
  if(NOT status EQUAL expected_status)
    message(FATAL_ERROR "The mode '${mode}' gave the status ${status}: ${errors}")
  endif()
endfunction()

function(edit file pattern replacement)
  file(READ "${file}" text)
  string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
  file(WRITE "${file}" "${text}")
endfunction()

# expect(TEXT FILE...)
function(expect expected)
  foreach(name IN LISTS ARGN)
    file(READ "${library}/${name}" text)
    string(FIND "${text}" "${expected}" place)
    if(place EQUAL -1)
      message(FATAL_ERROR "${name} lacks '${expected}'")
    endif()
  endforeach()
endfunction()

# carry_over(SOURCE PATTERN REPLACEMENT EXPECTED FILE...)
function(carry_over source pattern replacement expected)
  edit("${source}" "${pattern}" "${replacement}")
  generate(check 1)
  generate(edited 0)
  generate(check 0)
  expect("${expected}" ${ARGN})
endfunction()

generate(all 0)
carry_over("${library}/ricochet/parts/sweep.hpp" "touching_skins = " "touching_skins = 2.0 * " "touching_skins = 2.0 * "
           ricochet.hpp ricochet_ray.hpp)
carry_over("${library}/detail/checks.hpp" "why_not" "fault" "accept(const char* fault)" shake.hpp ricochet_ray.hpp)
carry_over("${library}/wave/shader.hpp" "shift_u" "slide_u" "float gamefeel_detail_slide_u(float4"
           wave/shaders/distortions.hlsl)
carry_over("${ROOT}/CMakeLists.txt" "gamefeel VERSION [0-9.]+" "gamefeel VERSION 3.14.15" " 31415"
           orbit.hpp orbit/rail.hpp ricochet.hpp same_bits/fingerprint.hpp)

# An edit in a generated file is reported, and a build leaves it there. File times can be as coarse as two seconds.
execute_process(COMMAND "${CMAKE_COMMAND}" -E sleep 2)
edit("${library}/ricochet.hpp" "touching_skins" "edited_by_hand")
generate(edited 0)
generate(check 1)
expect(edited_by_hand ricochet.hpp)
