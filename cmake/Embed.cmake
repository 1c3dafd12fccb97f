macro(arcade_name_assets root)
  foreach(file IN ITEMS ${ARGN})
    string(REGEX REPLACE "\\.[a-z]+$" "" name ${file})
    list(APPEND names ${name})
    set(path_of_${name} ${root}/${file})
  endforeach()
endmacro()

# Adds the assets, and those of any further folders named, to `target`, as the table behind assets::all(). The
# assembler's .incbin takes in megabytes at once, where a generated array would keep the compiler busy for minutes.
function(arcade_embed_assets target)
  foreach(root IN ITEMS ${PROJECT_SOURCE_DIR}/assets ${ARGN})
    file(GLOB_RECURSE files RELATIVE ${root} CONFIGURE_DEPENDS ${root}/*.svg ${root}/*.ogg ${root}/*.json
      ${root}/levels/*.txt)
    arcade_name_assets(${root} ${files})
  endforeach()
  get_property(fonts GLOBAL PROPERTY ARCADE_FONTS)
  arcade_name_assets(${ARCADE_GENERATED_ASSETS} ${fonts})
  list(SORT names)

  foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
    string(APPEND embedded "EMBED(${symbol}, \"${path_of_${name}}\")\n")
    string(APPEND entries "        File{\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths ${path_of_${name}})
    string(APPEND listing "${name} ${path_of_${name}}\n")
  endforeach()
  add_dependencies(${target} fonts)
  if(EMSCRIPTEN) # A page downloads its assets; packaging/web/assemble.mjs packs those listed here.
    file(WRITE ${ARCADE_GENERATED_ASSETS}/list.txt "${listing}")
    return()
  endif()

  set(table ${CMAKE_CURRENT_BINARY_DIR}/asset_table.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/src/assets/asset_table.cpp.in ${table} @ONLY)
  target_sources(${target} PRIVATE ${table})
  set_source_files_properties(${table} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
  # A compiler cache would not notice a changed asset.
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
endfunction()
