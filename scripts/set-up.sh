# shellcheck shell=bash
# Sourced by the scripts that install and build. It prints only to standard error and never reads standard input.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
readonly root build=$root/${build_folder:-build}

# Debian's names, which Ubuntu shares. GCC 16, CMake 4.4 and Node.js 26 are newer than Debian's, and are the user's own.
declare -rA packages_for=(
  [game]='libc6-dev ninja-build pkgconf libsdl2-dev libsdl2-mixer-dev libsdl2-ttf-dev
    libsqlite3-dev zlib1g-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev
    libcereal-dev libstb-dev libxxhash-dev libjpeg-dev libpng-dev libwebp-dev libgif-dev libexif-dev
    libpixman-1-dev libagg-dev libpugixml-dev libfast-float-dev
    fonts-dosis fonts-lato fonts-noto-cjk libharfbuzz-bin'
  [tests]='catch2 xvfb xauth xdotool openbox x11-utils imagemagick sox libsox-fmt-base locales lbreakouthd-data
    libsdl2-image-dev'
  [lint]='git clang-format-22 clang-tidy-22 shellcheck'
  [benchmarks]='git sqlite3 time chromium-bsu lbreakouthd libgl1-mesa-dri'
  [released]='libsdl2-image-dev libbox2d-dev libfmt-dev'
  [fuzz]='clang-22 libclang-rt-22-dev libutfcpp-dev'
  [packages]='dpkg-dev make tcl nasm librsvg2-bin'
  [windows]='mingw-w64-common icoutils zip'
  [package_tests]='git jq imagemagick'
  [wine]='wine wine64 unzip'
  [web]='fontconfig'
  [browser]='chromium firefox-esr'
  [fresh_root]='debootstrap lintian appstream'
  [linux_desktop]='desktop-file-utils shared-mime-info libglib2.0-bin weston'
)

say() { echo "${0##*/}: $*" >&2; }

die() {
  say "$@"
  exit 1
}

have() { command -v "$1" >/dev/null; }

# Prints those of the named packages that no installed package is or provides.
missing_packages() {
  local package installed
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed / /p' | tr ',\n' '  ')
  for package; do
    [[ $installed == *" $package "* ]] || echo "$package"
  done
}

# install_for PURPOSE...: the purposes are the keys of packages_for.
install_for() {
  local purpose names wanted=() missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300)
  for purpose; do
    read -ra names <<<"${packages_for[$purpose]//$'\n'/ }"
    wanted+=("${names[@]}")
  done
  if ! have apt-get || ! have dpkg-query; then
    [[ -x $build/arcade5 && $* == game ]] || say "this needs your system's equivalents of: ${wanted[*]}"
    return
  fi

  mapfile -t missing < <(missing_packages "${wanted[@]}")
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    have sudo || die "sudo is missing; as root, run: apt-get update && apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  # One unreachable third-party source fails the update, though the rest may have all that is needed.
  "${apt[@]}" update || say "some package lists could not be updated"
  "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || die "could not install ${missing[*]}"
} </dev/null >&2

# configure [CMAKE OPTION...]
configure() {
  local generator=()
  have cmake || die "cmake is missing"
  if [[ ! -f $build/CMakeCache.txt ]] && have ninja; then generator=(-G Ninja); fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${generator[@]}" "$@"
} </dev/null >&2

is_configured() { [[ -f $build/build.ninja || -f $build/Makefile ]]; }

jobs_at_once() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"; }

# compile TARGET
compile() {
  cmake --build "$build" --parallel "$(jobs_at_once)" --target "$1"
} </dev/null >&2
