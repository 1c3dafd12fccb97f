# Links the game as a JavaScript module, arcade5.js, and its arcade5.wasm.
set(bridge ${PROJECT_SOURCE_DIR}/src/platform/web/bridge)
file(STRINGS ${bridge}.hpp exports REGEX " game_[a-z_]+\\(")
list(TRANSFORM exports REPLACE ".* (game_[a-z_]+)\\(.*" "_\\1")
list(JOIN exports , exports)

target_compile_options(arcade_options INTERFACE -msimd128)
target_link_libraries(arcade5 PRIVATE arcade_web)
target_link_options(arcade5 PRIVATE
  --js-library=${bridge}.js
  -Wno-version-check # See emscripten.sh on binaryen.
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=2MB
  -sEXPORTED_FUNCTIONS=_main,_malloc,${exports}
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,ENV,FS,HEAPU8)
set_property(TARGET arcade5 APPEND PROPERTY LINK_DEPENDS ${bridge}.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${bridge}.hpp)
