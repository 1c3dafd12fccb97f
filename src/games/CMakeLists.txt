# In menu order. Each is a folder here that defines `game::Descriptor arcade::<name>::descriptor()`.
set(ARCADE_GAMES plane fruit snake brick thunder)

add_subdirectory(shooter)
foreach(name IN LISTS ARCADE_GAMES)
  add_subdirectory(${name})
  string(APPEND declarations "namespace ${name} { game::Descriptor descriptor(); }\n")
  string(APPEND calls "${name}::descriptor(), ")
  list(APPEND libraries arcade_${name})
endforeach()

configure_file(catalog.cpp.in catalog.cpp @ONLY)
add_library(arcade_games STATIC ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp)
target_link_libraries(arcade_games PUBLIC arcade_game PRIVATE ${libraries})
