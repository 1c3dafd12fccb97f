# shellcheck shell=bash
# Sourced by scripts that play build/arcade5 through a pipe. docs/scripts.md describes the lines.

game=$(readlink -f "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../build/arcade5")
scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT

# launch [FLAG...]: its data stays in the scratch folder from one launch to the next.
launch() {
  coproc session { exec "$game" --data-dir "$scratch/data" --script - "$@"; }
  # shellcheck disable=SC2154
  player=$session_PID
}

tell() { printf '%b\n' "$1" >&"${session[1]}"; }

# ask LINES: the last one prints a line, which is left in `reply`.
ask() { tell "$1" && read -r reply <&"${session[0]}"; }

quit() {
  local input=${session[1]}
  exec {input}>&-
  wait "$player"
}

# aim BUTTON: leaves the lines that click it in `click`.
aim() {
  ask 'tick 12\nstate'
  [[ $reply =~ \"id\":\"$1\",\"rect\":\[([0-9]+),([0-9]+),([0-9]+),([0-9]+) ]] ||
    { echo "no button $1 in $reply" >&2 && return 1; }
  local at="$((BASH_REMATCH[1] + BASH_REMATCH[3] / 2)) $((BASH_REMATCH[2] + BASH_REMATCH[4] / 2))"
  click="mouse down $at\nmouse up $at"
}

# press BUTTON...
press() {
  local button
  for button; do aim "$button" && tell "$click" || return; done
}
