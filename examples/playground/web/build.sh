# Builds the playground's page. Source it after tests/support/setup.sh.
page_packages=(emscripten esbuild)
page=$root/build/web/playground.html

# build_page [CMAKE OPTION...]
build_page() {
  set_up "${page_packages[@]}"
  local folder=$root/build/web options=()
  # Emscripten must see glm, but none of the system's other headers. Without glm, CMake fetches it.
  if [ -d /usr/include/glm ]; then
    mkdir -p "$folder/glm/include"
    ln -sfn /usr/include/glm "$folder/glm/include/glm"
    cat >"$folder/glm/glmConfig.cmake" <<'END'
add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE "${CMAKE_CURRENT_LIST_DIR}/include")
END
    options+=("-Dglm_DIR=$folder/glm")
  fi
  # Debian's Emscripten does not find its own node modules.
  local -x NODE_PATH=/usr/share/nodejs
  configure "$folder" --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DBUILD_TESTING=OFF -DGAMEFEEL_INSTALL=OFF -DGAMEFEEL_BUILD_EXAMPLES=ON -DGAMEFEEL_BUILD_PLAYGROUND=ON \
    "${options[@]}" "$@"
  cmake --build "$folder" --parallel "$jobs" --target playground_page
}
