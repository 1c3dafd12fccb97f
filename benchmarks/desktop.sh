# shellcheck shell=bash
# Sourced by the benchmarks that watch programs from outside, each on an X server of its own, with silent sound.
# shellcheck source=benchmarks/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

probes=$(dirname "$ours")/benchmarks/probes
# Mesa draws on the processor, or else throws its work away, which leaves what a machine with a GPU would pay.
# shellcheck disable=SC2034
declare -rA graphics=([no-gpu]='LIBGL_ALWAYS_SOFTWARE=1'
  [free-gpu]='LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_NOOP=1 SDL_RENDER_DRIVER=opengl')
declare -rA window_of=([chromium-bsu]=800x600 [lbreakouthd]=1280x720)
declare -A server display process

end_everything() {
  local name
  for name in "${!process[@]}"; do end_program "$name"; done
  for name in "${!server[@]}"; do end_display "$name"; done
  rm -rf "$scratch"
}
trap end_everything EXIT

# open_display NAME SIZE
open_display() {
  local number
  mkfifo "$1.display"
  Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 "$2x24" >"$1.display" 2>/dev/null &
  server[$1]=$!
  read -r number <"$1.display"
  display[$1]=:$number
}

end_display() {
  kill "${server[$1]}"
  wait "${server[$1]}" || true
  unset "server[$1]"
  rm "$1.display"
}

# start_program NAME GRAPHICS COMMAND...: on the display of that name, in a new home folder.
start_program() {
  local home settings
  home=$(mktemp -d -p "$scratch")
  read -ra settings <<<"${graphics[$2]}"
  : >"$1.frames"
  (
    export "${settings[@]}" DISPLAY="${display[$1]}" SDL_VIDEODRIVER=x11 HOME="$home" XDG_DATA_HOME="$home" \
      XDG_CONFIG_HOME="$home" SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null FRAME_LOG="$scratch/$1.frames"
    # A machine that has a GPU is to be measured as one without.
    [[ $2 != no-gpu || $3 != "$ours" ]] || export SDL_RENDER_DRIVER=software
    microseconds >"$1.launched"
    LD_PRELOAD=$probes/libframe_log.so exec "${@:3}"
  ) >/dev/null 2>&1 &
  process[$1]=$!
}

end_program() {
  kill -KILL "${process[$1]}" 2>/dev/null || true
  wait "${process[$1]}" 2>/dev/null || true
  unset "process[$1]"
}

await_frame() {
  local tries
  for ((tries = 0; tries < 400; ++tries)); do
    sleep 0.05
    [[ ! -s $1.frames ]] || return 0
  done
  echo "$1 presented no frame" >&2
  return 1
}

# command_of PEER: leaves it in `command`. The installed game may be setgid, and would then take no probe.
command_of() {
  [[ -x $1 ]] || install -m 755 "/usr/games/$1" "$1"
  command=("./$1")
  [[ $1 != chromium-bsu ]] || command+=(--window --vidmode 2)
}

# empty_window_beside PEER: leaves it in `command`.
empty_window_beside() {
  local size=${window_of[$1]}
  command=("$probes/empty_window" "${size%x*}" "${size#*x}")
}
