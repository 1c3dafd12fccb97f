# shellcheck shell=bash
# Sourced after packaging/common.sh. Debian's emscripten is too old for C++23, so this one is conda-forge's.
# shellcheck source=packaging/common.sh disable=SC2154

readonly emscripten_version=4.0.9 binaryen_version=121

use_emscripten() {
  local folder
  folder=$(conda_environment emscripten "$emscripten_version")
  # The binaryen that comes with emscripten is too old for it, and fails at -O2.
  EM_BINARYEN_ROOT=$(conda_environment binaryen "$binaryen_version")
  export EM_BINARYEN_ROOT EMSCRIPTEN_ROOT=$folder/lib/emscripten-$emscripten_version
  export EMSDK_PYTHON=$folder/bin/python3 NODE=$folder/bin/node
}
