# Fonts come from the system's packages and are cut down to what the game can show.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
find_file(ARCADE_DISPLAY_FONT NAMES Dosis-ExtraBold.otf Dosis-ExtraBold.ttf PATHS ${font_folders}
  PATH_SUFFIXES opentype/dosis dosis OTF TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(ARCADE_EUROPEAN_FONT Lato-Black.ttf PATHS ${font_folders}
  PATH_SUFFIXES truetype/lato lato lato-fonts TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(ARCADE_CJK_FONT NotoSansCJK-Bold.ttc PATHS ${font_folders}
  PATH_SUFFIXES opentype/noto noto-cjk google-noto-sans-cjk-fonts NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(HB_SUBSET hb-subset NO_CMAKE_FIND_ROOT_PATH REQUIRED)

set(ARCADE_GENERATED_ASSETS ${PROJECT_BINARY_DIR}/assets)
file(MAKE_DIRECTORY ${ARCADE_GENERATED_ASSETS}/fonts)

# Adds fonts/<name>: the characters of `source` in the UNICODES ranges, or in the TEXT_FILES.
function(arcade_font name source)
  cmake_parse_arguments(PARSE_ARGV 2 font "" "FACE;UNICODES" TEXT_FILES)
  set(output ${ARCADE_GENERATED_ASSETS}/fonts/${name}.font)
  set(options --no-hinting --output-file=${output})
  if(font_FACE)
    # Substitutions would bring along the forms of every other region in the collection: 4 MB that is never drawn.
    list(APPEND options --face-index=${font_FACE} --drop-tables+=GSUB)
  endif()
  if(font_TEXT_FILES)
    set(gather COMMAND ${CMAKE_COMMAND} -E cat ${font_TEXT_FILES} > ${output}.txt)
    list(APPEND options --text-file=${output}.txt)
  else()
    list(APPEND options --unicodes=${font_UNICODES})
  endif()
  add_custom_command(OUTPUT ${output} ${gather} COMMAND ${HB_SUBSET} ${source} ${options}
    DEPENDS ${source} ${font_TEXT_FILES} COMMENT "Subsetting the ${name} font")
  set_property(GLOBAL APPEND PROPERTY ARCADE_FONTS fonts/${name}.font)
endfunction()

file(GLOB traditional_phrases CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/lang/zh-Hant/*.json)
arcade_font(display ${ARCADE_DISPLAY_FONT} UNICODES 20-17F,2013-2014,2026)
arcade_font(european ${ARCADE_EUROPEAN_FONT} UNICODES 20-36F,370-52F,1E00-1FFF,2000-206F,20A0-20BF)
arcade_font(simplified ${ARCADE_CJK_FONT} FACE 2 UNICODES 2190-2193,25A1,3000-312F,3400-4DBF,4E00-9FFF,FF00-FF9F)
arcade_font(traditional ${ARCADE_CJK_FONT} FACE 3 TEXT_FILES ${traditional_phrases})

get_property(font_files GLOBAL PROPERTY ARCADE_FONTS)
list(TRANSFORM font_files PREPEND ${ARCADE_GENERATED_ASSETS}/)
add_custom_target(fonts DEPENDS ${font_files})
