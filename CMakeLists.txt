cmake_minimum_required(VERSION 3.21...3.31)
project(gamefeel VERSION 1.2.0 DESCRIPTION "Game-feel maths on glm" LANGUAGES CXX)

# As someone's dependency it adds one target and nothing else, whatever their BUILD_TESTING says.
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  option(GAMEFEEL_BUILD_EXAMPLES "Build the examples" ${BUILD_TESTING})
endif()
option(GAMEFEEL_INSTALL "Install the headers and the package files" ${PROJECT_IS_TOP_LEVEL})

include(FetchContent)

# glm: the parent's, else the system's, else a pinned release.
if(NOT TARGET glm::glm AND NOT TARGET glm)
  find_package(glm CONFIG QUIET)
endif()
if(NOT TARGET glm::glm)
  add_library(glm::glm INTERFACE IMPORTED)
  if(TARGET glm)
    target_link_libraries(glm::glm INTERFACE glm)
  else()
    FetchContent_Declare(glm
      GIT_REPOSITORY https://github.com/g-truc/glm.git
      GIT_TAG 8d1fd52e5ab5590e2c81768ace50c72bae28f2ed # 1.0.3
      SOURCE_SUBDIR headers-only) # No such folder, so glm's own build is left out.
    FetchContent_MakeAvailable(glm)
    target_include_directories(glm::glm INTERFACE "${glm_SOURCE_DIR}")
  endif()
endif()

add_library(gamefeel INTERFACE)
add_library(gamefeel::gamefeel ALIAS gamefeel)
target_compile_features(gamefeel INTERFACE cxx_std_17)
target_include_directories(gamefeel INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

# From glm 1.0 on, glm::glm can be a compiled library, which nothing here needs. Settings that the game has put on it still
# come along.
set(glm_settings "$<$<TARGET_EXISTS:glm::glm>:$<TARGET_PROPERTY:glm::glm,INTERFACE_COMPILE_DEFINITIONS>>")
if(TARGET glm::glm-header-only)
  target_link_libraries(gamefeel INTERFACE $<BUILD_INTERFACE:glm::glm-header-only>)
  target_compile_definitions(gamefeel INTERFACE "$<BUILD_INTERFACE:${glm_settings}>")
else()
  target_link_libraries(gamefeel INTERFACE $<BUILD_INTERFACE:glm::glm>)
endif()

if(GAMEFEEL_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  file(CONFIGURE OUTPUT gamefeelConfig.cmake @ONLY CONTENT [[
if(NOT TARGET glm::glm)
  include(CMakeFindDependencyMacro)
  find_dependency(glm CONFIG)
endif()
if(NOT TARGET gamefeel::gamefeel)
  include("${CMAKE_CURRENT_LIST_DIR}/gamefeelTargets.cmake")
  if(TARGET glm::glm-header-only)
    target_link_libraries(gamefeel::gamefeel INTERFACE glm::glm-header-only)
    target_compile_definitions(gamefeel::gamefeel INTERFACE "@glm_settings@")
  else()
    target_link_libraries(gamefeel::gamefeel INTERFACE glm::glm)
  endif()
endif()
]])
  write_basic_package_version_file(gamefeelConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  # Relative, so that the prefix can move. Not every glm has a pkg-config file, so none is required.
  file(RELATIVE_PATH pkgconfig_to_include "${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  file(CONFIGURE OUTPUT gamefeel.pc @ONLY CONTENT [[
includedir=${pcfiledir}/@pkgconfig_to_include@

Name: gamefeel
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
]])
  set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/gamefeel")
  install(DIRECTORY include/gamefeel TYPE INCLUDE PATTERN parts EXCLUDE)
  install(TARGETS gamefeel EXPORT gamefeelTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT gamefeelTargets NAMESPACE gamefeel:: DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/gamefeelConfig.cmake" "${PROJECT_BINARY_DIR}/gamefeelConfigVersion.cmake"
          DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/gamefeel.pc" DESTINATION "${CMAKE_INSTALL_DATADIR}/pkgconfig")
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gamefeel")
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR TGZ ZIP)
set(CPACK_PACKAGE_FILE_NAME gamefeel-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
include(CPack)

# The target `single_headers` writes each add-on as one file that needs only glm: ricochet/tiles.hpp becomes
# single_headers/gamefeel_ricochet_tiles.hpp in the build folder.
set(library "${PROJECT_SOURCE_DIR}/include/gamefeel")
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS "${library}/*")
file(GLOB add_ons RELATIVE "${library}" "${library}/*/*.hpp")
list(FILTER add_ons EXCLUDE REGEX "^detail/")
foreach(add_on IN LISTS add_ons)
  string(REPLACE "/" "_" name "gamefeel/${add_on}")
  set(output "${PROJECT_BINARY_DIR}/single_headers/${name}")
  set(tool "${PROJECT_SOURCE_DIR}/tests/tools/single_header.cmake")
  add_custom_command(OUTPUT "${output}" DEPENDS ${library_files} "${tool}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DHEADER=${library}/${add_on}" "-DOUTPUT=${output}" -P "${tool}")
  list(APPEND single_headers "${output}")
endforeach()
add_custom_target(single_headers DEPENDS ${single_headers})

# For our own programs only.
set(CMAKE_CXX_STANDARD 17 CACHE STRING "The C++ standard of the tests and examples")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(WIN32)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS) # Microsoft's C runtime warns of getenv and fopen.
endif()
# On Windows, a suite's object file can have more sections than the usual format holds.
if(MSVC)
  add_compile_options(/W4 /bigobj)
elseif(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
  if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
  endif()
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GAMEFEEL_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
