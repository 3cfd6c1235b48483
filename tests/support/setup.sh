# The set-up that every run script shares. Source it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# Installs those of the named Debian packages that are missing. Without apt it leaves the finding to CMake.
install_missing() {
  command -v apt-get >/dev/null || return 0
  local missing=() package as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt: ${missing[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# What everything needs, and the named packages besides.
set_up() {
  local packages=(libglm-dev doctest-dev "$@")
  command -v cmake >/dev/null || packages+=(cmake)
  command -v make >/dev/null || packages+=(make)
  command -v "${CXX:-c++}" >/dev/null || packages+=(g++)
  install_missing "${packages[@]}"
}

# configure FOLDER [CMAKE OPTION...]: optimised as games are, with assertions left on. The tests' own folder takes -O1,
# which compiles in two thirds of the time.
configure() {
  local folder=$1 level=-O2
  shift
  [ "${folder##*/}" != tests ] || level=-O1
  cmake -S "$root" -B "$folder" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=$level \
    -DCMAKE_RULE_MESSAGES=OFF --no-warn-unused-cli "$@"
}

playground_packages=(libsdl2-dev libimgui-dev libgl-dev libgl1-mesa-dri pkg-config fonts-dejavu-core)
playground=$root/build/playground/examples/playground/playground

build_playground() {
  set_up "${playground_packages[@]}"
  configure "$root/build/playground" -DBUILD_TESTING=OFF -DGAMEFEEL_BUILD_EXAMPLES=ON -DGAMEFEEL_BUILD_PLAYGROUND=ON "$@"
  cmake --build "$root/build/playground" --parallel "$jobs" --target playground
}
