# shellcheck shell=bash
# Sourced by the benchmarks, each of which works in a scratch folder and fails if it misses a target.
set -euo pipefail
export LC_ALL=C
# shellcheck source=scripts/session.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../scripts/session.sh"
cd "$scratch"

# shellcheck disable=SC2034
readonly windows=(480x480 1920x1080 3840x2160) busiest_modes=(
  'plane --mode arcade' 'fruit --mode small --tilt' 'snake --mode versus' 'brick --mode levels --stage 40'
  'thunder --mode boss-rush --difficulty insane')
misses=0

# judge WHAT VALUE LIMIT UNIT: the numbers are whole.
judge() {
  local verdict=ok
  (($2 < $3)) || verdict=MISSED misses=$((misses + 1))
  printf '%-44s %6d %-3s (under %d: %s)\n' "$1" "$2" "$4" "$3" "$verdict"
}

microseconds() { echo "${EPOCHREALTIME/./}"; }

median() { sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }
