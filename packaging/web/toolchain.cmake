# packaging/web/emscripten.sh installs the compiler and sets this variable.
include($ENV{EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake)

# The picture and font libraries use longjmp, which must be of the same kind as the game's exceptions.
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})

set(WITH_SIMD OFF CACHE BOOL "libjpeg-turbo has none for WebAssembly")
set(WEBP_ENABLE_SIMD OFF CACHE BOOL "libwebp has none for WebAssembly")
set(SDL_PTHREADS OFF CACHE BOOL "A page has threads only if its server sends special headers")
