# The targets of Dependencies.cmake, from the folder that packaging/libraries/build fills.
set(static_root ${ARCADE_STATIC_LIBRARIES})

# Makes `target` of the named archives, each listed before those it needs.
function(arcade_static_library target)
  list(TRANSFORM ARGN REPLACE ".+" "${static_root}/lib/lib\\0.a" OUTPUT_VARIABLE archives)
  add_library(${target} INTERFACE IMPORTED)
  target_link_libraries(${target} INTERFACE ${archives})
  target_include_directories(${target} INTERFACE ${static_root}/include)
endfunction()

find_package(Threads REQUIRED)
find_package(SDL2 REQUIRED CONFIG PATHS ${static_root} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
arcade_static_library(PkgConfig::SDL SDL2_image SDL2_mixer SDL2_ttf freetype png16 z)
target_link_libraries(PkgConfig::SDL INTERFACE SDL2::SDL2-static)
arcade_static_library(PkgConfig::PICTURES jpeg png16 z webpdemux webp exif)
arcade_static_library(GIF::GIF gif)
arcade_static_library(box2d::box2d box2d)
arcade_static_library(SQLite::SQLite3 sqlite3)
arcade_static_library(fmt::fmt fmt)
arcade_static_library(nlohmann_json::nlohmann_json)
arcade_static_library(CLI11::CLI11)
arcade_static_library(utf8)
target_include_directories(utf8 INTERFACE ${static_root}/include/utf8cpp)
