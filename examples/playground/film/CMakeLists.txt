# For ../record.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CAIRO QUIET IMPORTED_TARGET cairo)
if(CAIRO_FOUND)
  add_executable(film main.cpp)
  target_link_libraries(film PRIVATE playground_scenes playground_frame PkgConfig::CAIRO)
endif()
