# For the few tools that Debian lacks. Source it after support/setup.sh.

# from_conda_forge NAME PACKAGE...: installs the packages in build/conda/NAME, unless they are there.
from_conda_forge() {
  local folder=$root/build/conda/$1
  shift
  [ "$(cat "$folder/packages" 2>/dev/null)" != "$*" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: $*" >&2
    return 1
  fi
  echo "Installing from conda-forge: $*"
  rm -rf "$folder"
  micromamba create -q -y -p "$folder" --override-channels -c conda-forge "$@" >/dev/null && echo "$*" >"$folder/packages"
}
