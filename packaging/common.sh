# shellcheck shell=bash
# Sourced by packaging/<target>/package, which makes dist/<target>.
# shellcheck source=scripts/set-up.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../scripts/set-up.sh"

readonly cache=${ARCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/arcade5-packages}
mkdir -p "$cache"

digest() { sha256sum | cut -c1-12; }

# configure_for TARGET TOOLCHAIN [CMAKE OPTION...]: configures build-TARGET against the static libraries.
configure_for() {
  local libraries
  libraries=$("$root/packaging/libraries/build" "$1" "$2")
  cmake -S "$root" -B "$root/build-$1" -G Ninja --log-level=WARNING \
    -DCMAKE_TOOLCHAIN_FILE="$2" -DARCADE_STATIC_LIBRARIES="$libraries" "${@:3}"
} </dev/null >&2

# compile_for TARGET CMAKE-TARGET...: builds that name the same file in ARCADE_BUILD_LOCK take turns.
compile_for() {
  flock "${ARCADE_BUILD_LOCK:-$root/build-$1/lock}" \
    cmake --build "$root/build-$1" --parallel "$(jobs_at_once)" --target "${@:2}"
} </dev/null >&2
