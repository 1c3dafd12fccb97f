# shellcheck shell=bash
# Sourced after packaging/checks.sh: Weston with no GPU, for plays_in_a_window. It runs on the checks' X display, which
# the game is not told of. Its headless back end has no seat (keyboard and pointer), and SDL 2.26 crashes without one.
# shellcheck source=packaging/checks.sh disable=SC2154

photograph_wayland() {
  (cd "$XDG_RUNTIME_DIR" && XDG_PICTURES_DIR=. weston-screenshooter) && mv "$XDG_RUNTIME_DIR"/*.png "$1"
}

# The kiosk shell has no way to close a window. SDL takes the signal as it takes a click on the window's cross.
close_on_wayland() { kill -TERM "$1"; }

# plays_on_wayland NAME PLAYER...: the kiosk shell draws nothing of its own, so all that is seen is the game.
plays_on_wayland() {
  export XDG_RUNTIME_DIR=$scratch/$1
  mkdir -m 700 "$XDG_RUNTIME_DIR"
  # Screenshots are allowed only with --debug.
  weston --no-config --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --width=960 --height=600 \
    --idle-time=0 --debug --socket=weston &>/dev/null &
  eventually test -S "$XDG_RUNTIME_DIR/weston"
  export WAYLAND_DISPLAY=weston
  unset DISPLAY
  plays_in_a_window wayland "$@"
}
