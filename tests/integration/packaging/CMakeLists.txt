find_package(Git QUIET)
find_package(PkgConfig QUIET)
get_target_property(glm_hints glm::glm INTERFACE_INCLUDE_DIRECTORIES)
find_path(GLM_INCLUDE_FOLDER glm/glm.hpp HINTS ${glm_hints} "${glm_DIR}/../../include" NO_CMAKE_FIND_ROOT_PATH)

# The games are built with this build's tools.
set(tools -G "${CMAKE_GENERATOR}")
foreach(name CMAKE_GENERATOR_PLATFORM CMAKE_GENERATOR_TOOLSET CMAKE_MAKE_PROGRAM CMAKE_CXX_COMPILER CMAKE_TOOLCHAIN_FILE
             PKG_CONFIG_EXECUTABLE glm_DIR)
  if(${name})
    list(APPEND tools "-D${name}=${${name}}")
  endif()
endforeach()
if(NOT glm_FOUND)
  list(APPEND tools -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON)
endif()

foreach(way getting_started copied_header add_subdirectory fetch_content find_package pkg_config cpack)
  if(NOT GLM_INCLUDE_FOLDER)
    skip_for_want_of(get_by_${way} "glm's folder in GLM_INCLUDE_FOLDER")
  elseif(way STREQUAL fetch_content AND NOT GIT_FOUND)
    skip_for_want_of(get_by_${way} git)
  elseif(way STREQUAL pkg_config AND NOT PKG_CONFIG_FOUND)
    skip_for_want_of(get_by_${way} pkg-config)
  elseif(way STREQUAL find_package AND NOT glm_FOUND)
    skip_for_want_of(get_by_${way} "an installed glm")
  else()
    # The folder is near the top, since a path on Windows may have only 260 characters.
    add_test(NAME get_by_${way}
             COMMAND "${CMAKE_COMMAND}" -DWAY=${way} "-DGLM=${GLM_INCLUDE_FOLDER}" "-DWORK=${PROJECT_BINARY_DIR}/games/${way}"
                     "-DTOOLS=${tools}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}"
                     "-DGIT=${GIT_EXECUTABLE}" -P "${CMAKE_CURRENT_SOURCE_DIR}/get.cmake")
    set_tests_properties(get_by_${way} PROPERTIES LABELS packaging)
  endif()
endforeach()
