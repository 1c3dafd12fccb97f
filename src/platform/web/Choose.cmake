# platform/desktop and platform/web define the same functions, so a program has one or the other. The web's
# sources need nothing of emscripten's and have a target everywhere, so that scripts/lint reads them too.
get_target_property(web_sources arcade_platform SOURCES)
set(other_sources ${web_sources})
list(FILTER web_sources INCLUDE REGEX "/platform/web/[^/]+$")
list(REMOVE_ITEM other_sources ${web_sources})
if(EMSCRIPTEN)
  list(FILTER other_sources EXCLUDE REGEX "/platform/desktop/[^/]+$")
endif()
set_property(TARGET arcade_platform PROPERTY SOURCES ${other_sources})

add_library(arcade_web OBJECT EXCLUDE_FROM_ALL ${web_sources})
target_link_libraries(arcade_web PRIVATE arcade_platform PkgConfig::SDL)
