# shellcheck shell=bash
# Sourced by the benchmarks. Each works in a scratch folder, prints Markdown tables, and fails if it misses a target.
set -euo pipefail
export LC_ALL=C
benchmarks=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
called_from=$PWD
# shellcheck source=scripts/session.sh
source "$benchmarks/../scripts/session.sh"
cd "$scratch"

# shellcheck disable=SC2034
readonly ours=$game games=(plane thunder brick fruit snake)
# shellcheck disable=SC2034
declare -rA busiest_mode=([plane]='--mode arcade' [thunder]='--mode boss-rush --difficulty insane'
  [brick]='--mode levels --stage 40' [fruit]='--mode small --tilt' [snake]='--mode versus')

# Prints the full path of $RELEASED, or of an executable built from the released commit.
released_build() {
  if [[ ${RELEASED-} ]]; then (cd "$called_from" && realpath -e "$RELEASED"); else "$benchmarks/build-released"; fi
}

row() { printf '|' && printf ' %s |' "$@" && echo; }

# table HEADING...
table() {
  echo
  row "$@"
  printf '|' && printf -- '---|%.0s' "$@" && echo
}

# calculate DECIMALS EXPRESSION
calculate() { awk "BEGIN { printf \"%.$1f\", $2 }"; }

# A file, so that it counts from within $(...) too.
miss() { touch "$scratch/missed"; }

# judged DECIMALS EXPRESSION TARGET: prints the value, in bold if it is over the target.
judged() {
  local value
  value=$(calculate "$1" "$2")
  if awk "BEGIN { exit $value <= $3 }"; then
    miss
    value="**$value**"
  fi
  echo "$value"
}

# judge WHAT DECIMALS EXPRESSION TARGET: a row of a table of What, Result and Target.
judge() { row "$1" "$(judged "${@:2}")" "$4"; }

met_all_targets() { [[ ! -e $scratch/missed ]]; }

microseconds() { echo "${EPOCHREALTIME/./}"; }

median() { sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

# mebibytes PROCESS FIELD: VmRSS for now, or VmHWM for the peak.
mebibytes() { awk -v field="$2:" '$1 == field { print int($2 / 1024) }' "/proc/$1/status"; }
