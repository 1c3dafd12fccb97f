# shellcheck shell=bash
# Sourced after packaging/common.sh. Emscripten runs on a Node.js of its own; all else here runs on the user's.

require_node() {
  local version=none
  ! have node || version=$(node --version)
  [[ $version =~ ^v([0-9]+) && ${BASH_REMATCH[1]} -ge 26 ]] || die "the web package needs Node.js 26; found: $version"
}
