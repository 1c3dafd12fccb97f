# What all of our own code is compiled with.
add_library(arcade_options INTERFACE)
target_include_directories(arcade_options INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_options(arcade_options INTERFACE
  -ffp-contract=off # Fused multiplies would make a seed mean different games on different processors.
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast -Wnon-virtual-dtor
  -Woverloaded-virtual -Wimplicit-fallthrough
  -Wno-missing-field-initializers # Definition structs are filled in by name and leave the rest to defaults.
  $<$<BOOL:${ARCADE_WERROR}>:-Werror>)
if(MINGW)
  target_compile_options(arcade_options INTERFACE -Wa,-mbig-obj) # A unity file has too many sections otherwise.
  target_compile_definitions(arcade_options INTERFACE SDL_MAIN_HANDLED)
endif()
if(ARCADE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(arcade_options INTERFACE ${sanitizers} -D_GLIBCXX_ASSERTIONS)
  target_link_options(arcade_options INTERFACE ${sanitizers})
endif()

# Makes the library arcade_<name> from every source in FOLDER (by default <name>).
# USES names the layers that it may include; scripts/check-layers holds the sources to that.
function(arcade_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" FOLDER "USES;LIBRARIES")
  if(NOT layer_FOLDER)
    set(layer_FOLDER ${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer_FOLDER}/*.cpp)
  add_library(arcade_${name} STATIC ${sources})
  list(TRANSFORM layer_USES PREPEND arcade_)
  target_link_libraries(arcade_${name} PUBLIC arcade_options ${layer_USES} PRIVATE ${layer_LIBRARIES})
endfunction()

# A game, or a toolkit for games, from the present folder.
function(arcade_game name)
  cmake_parse_arguments(PARSE_ARGV 1 game "" "" "USES;LIBRARIES")
  arcade_layer(${name} FOLDER ${CMAKE_CURRENT_SOURCE_DIR}
    USES core gfx sound lang jobs ui game ${game_USES} LIBRARIES ${game_LIBRARIES})
endfunction()
