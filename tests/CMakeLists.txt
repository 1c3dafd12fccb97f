if(NOT TARGET Catch2::Catch2)
  find_package(Catch2 REQUIRED)
endif()

add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_main PUBLIC arcade_options Catch2::Catch2 nlohmann_json::nlohmann_json)
if(MINGW)
  target_link_libraries(test_main PUBLIC stdc++exp) # Where it keeps what std::print needs.
endif()
# Test code is mostly assertion macros, which take long to optimise and gain nothing by it.
target_compile_options(test_main PUBLIC -O0)

# Makes the program test_<folder name> from the sources in `folder`, linked with what follows.
function(arcade_tests folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_main ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

foreach(name IN ITEMS core gfx lang sound jobs ui)
  arcade_tests(${name} arcade_${name})
endforeach()
arcade_tests(store arcade_store SQLite3::SQLite3)
target_compile_definitions(test_store PRIVATE ARCADE_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/store/released")
file(GLOB games RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games CONFIGURE_DEPENDS games/*)
foreach(name IN LISTS games)
  arcade_tests(games/${name} arcade_${name})
endforeach()

arcade_tests(runs arcade_shell arcade_games)
target_compile_definitions(test_runs PRIVATE ARCADE_PINNED_RUNS="${CMAKE_CURRENT_SOURCE_DIR}/runs")
arcade_tests(shell arcade_shell arcade_games arcade_platform PkgConfig::SDL utf8)
add_library(assets_of_six_games OBJECT)
target_link_libraries(assets_of_six_games PRIVATE arcade_options)
arcade_embed_assets(assets_of_six_games ${CMAKE_CURRENT_SOURCE_DIR}/shell/catcher/assets)
target_link_libraries(test_shell PRIVATE assets_of_six_games)
target_compile_definitions(test_shell PRIVATE ARCADE_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/store/released")
arcade_tests(platform arcade_app arcade_games PkgConfig::SDL PkgConfig::PIXMAN)
if(NOT ARCADE_STATIC_LIBRARIES)
  pkg_check_modules(REFERENCE_RASTERISER REQUIRED IMPORTED_TARGET SDL2_image>=2.6)
  arcade_tests(art arcade_platform PkgConfig::REFERENCE_RASTERISER)
endif()

# These start X servers and other programs, which the tests can do only on POSIX.
if(WIN32)
  set_source_files_properties(platform/backends_test.cpp platform/rendering_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_sources(test_platform PRIVATE app/process.cpp)
  find_package(X11 REQUIRED)
  arcade_tests(app arcade_games arcade_store X11::Xss)
  set_source_files_properties(app/screen_saver.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(test_app PRIVATE ARCADE_EXECUTABLE="$<TARGET_FILE:arcade5>"
    ARCADE_PINNED_RUNS="${CMAKE_CURRENT_SOURCE_DIR}/runs")
  add_dependencies(test_app arcade5)
endif()

# scripts/fuzz links these with libFuzzer. Here they are only kept compiling, and linted.
add_library(fuzz_level_parser OBJECT fuzz/level_parser.cpp)
add_library(fuzz_sent_file OBJECT fuzz/sent_file.cpp)
target_link_libraries(fuzz_sent_file PRIVATE arcade_store)
target_link_libraries(fuzz_level_parser PRIVATE arcade_brick)

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-layers-test)
