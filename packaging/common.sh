# shellcheck shell=bash
# Sourced by packaging/<target>/package, which makes dist/<target>.
# shellcheck source=scripts/set-up.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../scripts/set-up.sh"

readonly cache=${ARCADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/arcade5-packages}
readonly header_libraries=(nlohmann-json3-dev libcli11-dev libutfcpp-dev libcereal-dev libstb-dev libxxhash-dev
  libfast-float-dev)
mkdir -p "$cache"

digest() { sha256sum | cut -c1-12; }

# in_turn COMMAND...: builds that name the same file in ARCADE_BUILD_LOCK take turns.
in_turn() { { flock 7 && "$@" 7>&-; } 7>>"${ARCADE_BUILD_LOCK:-$cache/build.lock}"; }

# conda_environment PACKAGE VERSION: installs it in a folder of its own, and prints that.
conda_environment() {
  local folder=$cache/$1-$2
  if [[ ! -f $folder/installed ]]; then
    have micromamba || die "micromamba is missing; it is needed to install $1 from conda-forge"
    say "installing $1 $2"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$1=$2" </dev/null >&2 ||
      die "could not install $1"
    touch "$folder/installed"
  fi
  echo "$folder"
}

# configure_for TARGET TOOLCHAIN [CMAKE OPTION...]: configures build-TARGET against the static libraries.
configure_for() {
  local libraries
  libraries=$("$root/packaging/libraries/build" "$1" "$2")
  cmake -S "$root" -B "$root/build-$1" -G Ninja --log-level=WARNING \
    -DCMAKE_TOOLCHAIN_FILE="$2" -DARCADE_STATIC_LIBRARIES="$libraries" "${@:3}"
} </dev/null >&2

# compile_for TARGET CMAKE-TARGET...
compile_for() {
  in_turn cmake --build "$root/build-$1" --parallel "$(jobs_at_once)" --target "${@:2}"
} </dev/null >&2

version() { sed -n 's/^project(.* VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

library_names() { grep -o '^[a-z][^ ]*' "$root/packaging/libraries/recipes.txt"; }

# Brings build/arcade5, which uses the system's libraries, up to date.
compile_native() {
  install_for game
  configure -DCMAKE_BUILD_TYPE=Release -DARCADE_SANITIZE=OFF
  in_turn compile arcade5
}

# notice TITLE FILE
notice() {
  printf '\n======== %s ========\n\n' "$1"
  cat "$2"
}

package_notices() {
  local name
  for name; do notice "$name" "/usr/share/doc/$name/copyright"; done
}

# gcc_notice COMPILER
gcc_notice() { notice "libstdc++ and libgcc $("$1" -dumpfullversion)" "$root/packaging/GCC-RUNTIME-LICENSE.txt"; }

# What is inside the program however it is linked.
own_notices() {
  notice 'Arcade Five' "$root/LICENSE"
  notice 'Fonts' "$root/packaging/FONT-LICENSES.txt"
  notice 'The instruments of the music' "$root/assets/audio/FluidR3-LICENSE.txt"
  package_notices "${header_libraries[@]}"
}
