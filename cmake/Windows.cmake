# What makes arcade5.exe a Windows program: no console window, an icon, version information and a manifest.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(resources ${PROJECT_BINARY_DIR}/resources)
set(drawing ${PROJECT_SOURCE_DIR}/assets/art/shell/app-icon.svg)
foreach(side IN ITEMS 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND ${RSVG_CONVERT} -w ${side} -h ${side} -o ${side}.png ${drawing})
endforeach()
configure_file(packaging/windows/arcade5.rc.in ${resources}/arcade5.rc @ONLY)
configure_file(packaging/windows/arcade5.manifest.in ${resources}/arcade5.manifest @ONLY)
add_custom_command(OUTPUT ${resources}/arcade5.ico ${draw_icons}
  COMMAND ${ICOTOOL} --create -o arcade5.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png
  DEPENDS ${drawing} WORKING_DIRECTORY ${resources} VERBATIM)

add_library(arcade_resources OBJECT ${resources}/arcade5.rc)
set_source_files_properties(${resources}/arcade5.rc PROPERTIES
  OBJECT_DEPENDS "${resources}/arcade5.ico;${resources}/arcade5.manifest")
target_link_libraries(arcade5 PRIVATE arcade_resources)
set_target_properties(arcade5 PROPERTIES WIN32_EXECUTABLE ON)

# The macros of <windows.h> must not reach the rest of the layer.
set_source_files_properties(src/platform/terminal.cpp TARGET_DIRECTORY arcade_platform
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
