# pixman's own build needs Meson. The code for other processors compiles to nothing, or is left out here.
file(GLOB sources ${SOURCE}/pixman/*.c)
list(FILTER sources EXCLUDE REGEX "-(region|mmx|vmx|arm-.*|mips-.*)\\.c$")
add_compile_definitions(PACKAGE=pixman TLS=__thread HAVE_BUILTIN_CLZ TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR)
include_directories(${SOURCE}/pixman)
add_compile_options(-fno-strict-aliasing)
install(FILES ${SOURCE}/pixman/pixman.h ${SOURCE}/pixman/pixman-version.h TYPE INCLUDE)

if(EMSCRIPTEN)
  # Emscripten turns SSE2 into WebAssembly's SIMD, but there is no processor to ask whether it has it.
  add_compile_options(-msimd128 -msse2)
  add_compile_definitions(USE_SSE2)
  list(FILTER sources EXCLUDE REGEX "-(x86|ssse3)\\.c$")
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/choice.c)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/choice.c "#include \"${SOURCE}/pixman/pixman-private.h\"
    pixman_implementation_t* _pixman_x86_get_implementations(pixman_implementation_t* fallback) {
      return _pixman_implementation_create_sse2(fallback);
    }")
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_definitions(USE_SSE2 USE_SSSE3)
  set_source_files_properties(${SOURCE}/pixman/pixman-ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)
else()
  list(FILTER sources EXCLUDE REGEX "-ss+e[23]\\.c$")
endif()
