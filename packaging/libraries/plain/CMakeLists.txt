# Builds the library PLAIN from the folder SOURCE, for those whose own build does not cross-compile simply.
cmake_minimum_required(VERSION 4.4)
project(${PLAIN} LANGUAGES C)

add_library(${PLAIN} STATIC)
install(TARGETS ${PLAIN})

if(PLAIN STREQUAL z)
  file(GLOB sources ${SOURCE}/*.c)
  list(FILTER sources EXCLUDE REGEX "/gz[a-z]+\\.c$")
  install(FILES ${SOURCE}/zlib.h ${SOURCE}/zconf.h TYPE INCLUDE)
elseif(PLAIN STREQUAL gif)
  file(GLOB sources ${SOURCE}/[de]gif_lib.c ${SOURCE}/gifalloc.c ${SOURCE}/gif_err.c ${SOURCE}/gif_hash.c
    ${SOURCE}/openbsd-reallocarray.c)
  install(FILES ${SOURCE}/gif_lib.h TYPE INCLUDE)
elseif(PLAIN STREQUAL exif)
  file(GLOB_RECURSE sources ${SOURCE}/libexif/*.c)
  file(WRITE ${PROJECT_BINARY_DIR}/config.h "#define GETTEXT_PACKAGE \"libexif\"\n")
  file(WRITE ${PROJECT_BINARY_DIR}/libexif/_stdint.h "#include <stdint.h>\n")
  target_include_directories(exif PRIVATE ${SOURCE} ${PROJECT_BINARY_DIR})
  install(DIRECTORY ${SOURCE}/libexif ${PROJECT_BINARY_DIR}/libexif TYPE INCLUDE FILES_MATCHING PATTERN *.h)
elseif(PLAIN STREQUAL sqlite3)
  # Joining the sources into one file is work for this machine's own compiler, whatever the target.
  set(sources ${PROJECT_BINARY_DIR}/sqlite3.c)
  add_custom_command(OUTPUT ${sources} COMMAND env -i PATH=/usr/bin:/bin sh -c
    "'${SOURCE}/configure' --disable-tcl CFLAGS=-O0 && make sqlite3.c" VERBATIM)
  target_compile_options(sqlite3 PRIVATE -Os)
  target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED)
  install(FILES ${PROJECT_BINARY_DIR}/sqlite3.h TYPE INCLUDE)
endif()
target_sources(${PLAIN} PRIVATE ${sources})
