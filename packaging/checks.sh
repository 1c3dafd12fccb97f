# shellcheck shell=bash
# Sourced by packaging/<target>/test, which calls `check` for each thing that it checks and then `finish`.
# A player, below, is a command that takes arcade5's flags and passes its standard streams on.
# shellcheck source=packaging/common.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/common.sh"

export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
scratch=$(mktemp -d)
readonly scratch screenshots=$root/dist/screenshots pinned=$root/tests/runs/pinned games=(plane fruit snake brick thunder)
mkdir -p "$screenshots"
failures=0

# What a check has left running ends with it.
stop_jobs() { jobs -p | xargs -r kill 2>/dev/null || true; }
trap 'stop_jobs; rm -rf --one-file-system "$scratch"' EXIT

# check WHAT COMMAND...: the command fails at its first failing step. Its standard output is what it measured;
# its standard error is shown only if it fails. ARCADE_CHECKS is a pattern that chooses checks by name.
check() {
  local status
  [[ $1 =~ ${ARCADE_CHECKS:-.} ]] || return 0
  set +e
  (
    set -e
    shopt -s inherit_errexit
    trap stop_jobs EXIT
    "${@:2}"
  ) >"$scratch/measured" 2>"$scratch/errors" </dev/null
  status=$?
  set -e
  if ((status == 0)); then echo "ok      $1"; else echo "FAILED  $1"; fi
  sed 's/^/          /' "$scratch/measured"
  ((status == 0)) || { tail -n 30 "$scratch/errors" && failures=$((failures + 1)); }
}

finish() { ((failures == 0)) || die "$failures failed"; }

# is_small FILE...
is_small() {
  local file size
  for file; do
    size=$(du -sb "$file" | cut -f1)
    awk -v name="${file##*/}" -v size="$size" 'BEGIN { printf "%s: %.1f MB\n", name, size / 1e6 }'
    ((size < 40000000))
  done
}

# has_notices COMMAND...: the command prints a package's NOTICES.txt.
has_notices() {
  local text title libraries
  text=$("$@")
  mapfile -t libraries < <(library_names)
  for title in 'Arcade Five' Fonts 'The instruments' "${libraries[@]}" "${header_libraries[@]}" \
    /usr/share/common-licenses/LGPL-2.1; do
    grep -qF "======== $title " <<<"$text" || die "no notice for $title"
  done
}

# scripted GAME PLAYER...: the computer plays GAME from seed 1 with fresh data, as standard input directs.
scripted() {
  "${@:2}" --script - --data-dir "$(mktemp -d -p "$scratch")" --game "$1" --autoplay --seed 1 --lang en
}

# plays_the_pinned_runs PLAYER...: one recorded run of each mode ends with the score, tick and hash that are pinned.
plays_the_pinned_runs() {
  local status=0
  "$@" --verify "$pinned.db" >"$scratch/played" || status=$?
  diff "$pinned.jsonl" "$scratch/played" >&2
  ((status == 0))
  echo "$(wc -l <"$scratch/played") runs"
}

# exchanges_runs PLAYER...: it proves a run that the native build sent, and the native build proves one of its own.
exchanges_runs() {
  local data=$scratch/sender to_the_results=$'tick 30000\nstate\n' send state
  local picnic=(--script - --data-dir "$data" --game snake --mode remix --mix picnic --autoplay --seed 1)
  diff <("$@" --verify "$pinned.arcade5") <(tail -n 1 "$pinned.jsonl") >&2
  send=$("$@" "${picnic[@]}" <<<"$to_the_results" |
    jq -r '.buttons[] | select(.id == "send") | .rect | "\(.[0] + 9) \(.[1] + 9)"')
  state=$("$@" "${picnic[@]}" <<<"${to_the_results}mouse down $send"$'\n'"mouse up $send")
  [[ $("$build/arcade5" --verify "$data"/*.arcade5 | jq .hash) == "$(jq .hash <<<"$state")" ]]
  rm -r "$data"
}

# milliseconds SCRIPT COMMAND...: the least processor time, and the least time on the clock, of five runs.
milliseconds() {
  local TIMEFORMAT='%3U %3S %3R' times
  times=$(for _ in {1..5}; do { time "${@:2}" <<<"$1" >/dev/null 2>&3; } 3>&2 2>&1 || exit; done)
  awk 'NR == 1 || $1 + $2 < cpu { cpu = $1 + $2 }
    NR == 1 || $3 < clock { clock = $3 }
    END { print cpu * 1000, clock * 1000 }' <<<"$times"
}

# speed_of NAME PLAYER...: from launch through the menu's first frame to exit, and a frame of thunder at 1280x720.
speed_of() {
  local start before after warm_up=$'tick 1200\nframes 1 60\n'
  start=$(milliseconds 'frames 1 60' "${@:2}" --script - --data-dir "$scratch/speed")
  before=$(milliseconds "$warm_up" scripted thunder "${@:2}")
  after=$(milliseconds "${warm_up}frames 600 60" scripted thunder "${@:2}")
  awk -v name="$1" '{ printf "%s: starts in %d ms and draws a frame in %.2f ms of processor time (%d and %.2f by the clock)\n",
    name, $1, ($5 - $3) / 600, $2, ($6 - $4) / 600 }' <<<"$start $before $after"
}

# compare_speed NAME PLAYER...
compare_speed() {
  speed_of "$@"
  speed_of native "$build/arcade5"
}

# eventually COMMAND...: tries for a minute.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    ((SECONDS < deadline)) || die "waited in vain for: $*"
    sleep 0.3
  done
}

# Starts a display and a window manager, which last until the script ends.
open_desktop() {
  Xvfb -displayfd 3 -screen 0 1400x900x24 -nolisten tcp 3>"$scratch/display" &>/dev/null &
  eventually test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  unset WAYLAND_DISPLAY
  openbox &>/dev/null &
}

# Prints the id of the program's window or message box.
find_window() { xdotool search --onlyvisible --name 'Arcade Five' | grep -m 1 .; }

# photograph_x11 FILE: the window's part of the screen. Given a window that has just gone, import would wait for a click.
photograph_x11() {
  local window area
  window=$(find_window) || return
  area=$(xwininfo -id "$window" | awk '/Absolute/ { corner = corner "+" $NF } /Width/ { width = $NF }
    /Height/ { print width "x" $NF corner }') || return
  import -silent -window root -crop "$area" +repage "$1"
}

close_on_x11() { xdotool windowactivate --sync "$(find_window)" key alt+F4; }

# shows_something_new SYSTEM FILE: takes a screenshot, which must be a rich picture and unlike the last one.
shows_something_new() {
  local before='' signature colours
  [[ ! -f $2 ]] || before=$(identify -format '%#' "$2")
  "photograph_$1" "$2" || return
  read -r signature colours < <(identify -format '%# %k\n' "$2")
  [[ $signature != "$before" ]] && ((colours > 500))
}

# plays_in_a_window SYSTEM NAME PLAYER...: each game is seen to move, and closing it is a normal end.
# The window system needs the functions photograph_SYSTEM FILE and close_on_SYSTEM PROCESS.
plays_in_a_window() {
  local game picture process
  for game in "${games[@]}"; do
    picture=$screenshots/$2-$game.png
    rm -f "$picture"
    "${@:3}" --data-dir "$scratch/window" --game "$game" --autoplay --window 960x600 >&2 &
    process=$!
    for _ in 1 2 3; do
      sleep 0.5
      eventually shows_something_new "$1" "$picture"
    done
    "close_on_$1" "$process"
    eventually has_ended "$process"
    wait "$process"
  done
}

has_ended() { ! kill -0 "$1" 2>/dev/null; }

# A script that sweeps the plane from side to side, firing, and then waits to be shot down.
sweep() {
  local key
  echo 'key down Space'
  for key in Left Right Left Right Left Right Left Right; do
    printf 'key down %s\ntick 90\nkey up %s\n' "$key" "$key"
  done
  printf 'key up Space\ntick 60000\nstate\n'
}

# keeps_a_score PLAYER...: one launch plays by the keys until it loses, and the next one knows the score.
keeps_a_score() {
  local score
  score=$(sweep | "$@" --script - --game plane --seed 1 | jq .score)
  ((score > 0)) || die 'the run scored nothing'
  "$@" --scores | jq --exit-status "any(.score == $score)" >&2
  echo "score $score"
}

# Runs the picture tests against the Linux package's libraries. ImageMagick's samples are kept for other targets.
test_linux_pictures() {
  export ARCADE_SAMPLE_PICTURES=$scratch/samples
  mkdir -p "$ARCADE_SAMPLE_PICTURES"
  configure_for linux "$root/packaging/linux/toolchain.cmake" -DARCADE_TESTS=ON
  compile_for linux test_platform
  passes "$root/build-linux/tests/test_platform" '[pictures]'
}

# passes COMMAND...: runs a test program, and prints its count.
passes() {
  local report
  report=$("$@" | tr -d '\r') || die "$report"
  grep 'All tests passed' <<<"$report"
}
