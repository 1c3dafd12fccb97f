# shellcheck shell=bash
# Sourced after packaging/common.sh. Debian's MinGW is too old for C++23, so this one is conda-forge's.

# Puts x86_64-w64-mingw32-g++ and its tools on the path.
use_mingw() {
  local folder
  folder=$(conda_environment gxx_win-64 15.2.0)
  PATH=$folder/bin:$PATH
}
