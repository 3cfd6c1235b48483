set(generate "${PROJECT_SOURCE_DIR}/tests/tools/generate.cmake")
add_test(NAME generated_text COMMAND "${CMAKE_COMMAND}" -DMODE=check -P "${generate}")
add_test(NAME generator COMMAND "${CMAKE_COMMAND}" "-DPROJECT=${PROJECT_SOURCE_DIR}" "-DROOT=${CMAKE_CURRENT_BINARY_DIR}/copy"
                                -P "${CMAKE_CURRENT_SOURCE_DIR}/generator_test.cmake")

add_script_test(header_shape shape)

# Each single header is compiled alone, and then all in one file, with no include folder of the library.
foreach(header IN LISTS single_headers)
  get_filename_component(name "${header}" NAME_WE)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "#include \"@header@\"\n" @ONLY)
  list(APPEND sources "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  string(APPEND all "#include \"${header}\"\n")
endforeach()
file(CONFIGURE OUTPUT all.cpp CONTENT "@all@" @ONLY)
file(CONFIGURE OUTPUT same_bits.cpp @ONLY CONTENT [[
#if !defined(__FAST_MATH__) && !defined(_M_FP_FAST)
#define GAMEFEEL_SAME_BITS 1
#endif
@all@]])
add_library(single_headers_alone OBJECT EXCLUDE_FROM_ALL ${sources} "${CMAKE_CURRENT_BINARY_DIR}/all.cpp"
            "${CMAKE_CURRENT_BINARY_DIR}/same_bits.cpp")
target_link_libraries(single_headers_alone PRIVATE glm::glm)
set_target_properties(single_headers_alone PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(single_headers_alone single_headers)
add_test(NAME single_headers
         COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target single_headers_alone --config $<CONFIG>)
set_tests_properties(single_headers PROPERTIES LABELS packaging COST 100 RESOURCE_LOCK build_folder)
