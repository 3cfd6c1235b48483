# Opens the playground on a screen of its own, and works its mouse and keys. Source it after setup.sh.
install_missing xvfb xdotool imagemagick

work=$(mktemp -d)
close_window() { # The newest first, so that nothing loses its screen.
  for process in $(jobs -p | tac); do
    kill "$process" 2>/dev/null && wait "$process" || true
  done
  rm -rf "$work"
}
trap close_window EXIT

value() { awk -v key="$1=" 'index($0, key) == 1 { print substr($0, length(key) + 1) }' "$work/status" 2>/dev/null || true; }

# expect KEY CONDITION: waits until the condition, in awk, holds for the value `x` that the playground gives that key.
expect() {
  for _ in {1..400}; do
    if awk -v x="$(value "$1")" "BEGIN { exit !(x != \"\" && ($2)) }"; then return; fi
    sleep 0.05
  done
  echo "FAILED: '$1' is '$(value "$1")', not $2" >&2
  exit 1
}

wait_frames() { expect frame "x > $(value frame) + $1"; }

# In the stage's units, which at the first size of the window are pixels below the top bar.
point_at() { xdotool mousemove "$1" $(($2 + 40)); }

# click_on WIDGET [PIXELS FROM ITS LEFT]
click_on() {
  xdotool mousemove $(($(value "left of $1") + ${2:-8})) $(($(value "top of $1") + 8))
  wait_frames 1
  xdotool mousedown 1
  wait_frames 2
  xdotool mouseup 1
  wait_frames 2
}

# open_scene ID: pages through the menu until it is there.
open_scene() {
  local before
  for _ in {1..30}; do
    before=$(value scene)
    [ "$before" != "$1" ] || break
    xdotool key Next
    expect scene "x != \"$before\""
  done
  expect scene "x == \"$1\""
}

# open_window [LINK]
open_window() {
  Xvfb -displayfd 3 -nolisten tcp -screen 0 1340x764x24 3>"$work/display" 2>"$work/xvfb.log" &
  for _ in {1..400}; do [ -s "$work/display" ] && break || sleep 0.05; done
  export DISPLAY=:$(cat "$work/display") SDL_VIDEODRIVER=x11 LIBGL_ALWAYS_SOFTWARE=1
  "$playground" --status "$work/status" "$@" &
  expect frame 'x > 2'
  window=$(xdotool search --name '^gamefeel playground$')
  xdotool windowfocus "$window"
  point_at 480 320
  wait_frames 3
}
