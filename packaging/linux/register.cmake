# Run by `cmake --install`, as only then is the prefix known. Install.cmake sets bin, data and entry.
cmake_path(ABSOLUTE_PATH bin BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
cmake_path(ABSOLUTE_PATH data BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
cmake_path(ABSOLUTE_PATH bin)

# The entry gives the whole path, as a desktop's PATH may lack the prefix.
set(program "${bin}/arcade5")
if(program MATCHES "[^-_./A-Za-z0-9]") # Only where it is needed: xdg-open cannot read quotes.
  set(program "\"${program}\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/arcade5.desktop.in" "${entry}" @ONLY)
file(INSTALL "${entry}" DESTINATION "${data}/applications")

function(update_cache tool folder)
  execute_process(COMMAND ${tool} "${folder}" RESULT_VARIABLE failure)
  if(failure)
    message(WARNING "A double click will not open .arcade5 files until this has run: ${tool} ${folder}")
  endif()
endfunction()

# A package's manager does this for it.
if("$ENV{DESTDIR}" STREQUAL "")
  update_cache(update-mime-database "${data}/mime")
  update_cache(update-desktop-database "${data}/applications")
endif()
