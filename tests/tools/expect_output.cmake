# Runs a program, and fails unless it succeeds and prints exactly what a file holds.
#
#   cmake [-DEMULATOR=wine] -DPROGRAM=first.exe -DEXPECTED=first.txt -P tests/tools/expect_output.cmake
cmake_minimum_required(VERSION 3.21)
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
file(READ "${EXPECTED}" expected)
if(NOT printed STREQUAL expected)
  file(WRITE "${EXPECTED}.printed" "${printed}")
  message(NOTICE "${printed}")
  get_filename_component(EXPECTED "${EXPECTED}" ABSOLUTE)
  message(FATAL_ERROR "The program printed the above, which is saved as ${EXPECTED}.printed. Compare it with ${EXPECTED}")
endif()
