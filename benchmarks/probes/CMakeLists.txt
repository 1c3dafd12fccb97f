# Neither may load the C++ library, which would count toward the start of the program that is measured.
add_library(frame_log MODULE frame_log.cpp)
add_executable(empty_window empty_window.cpp)
target_link_libraries(frame_log PRIVATE arcade_options ${CMAKE_DL_LIBS})
target_link_libraries(empty_window PRIVATE arcade_options PkgConfig::SDL)
foreach(probe IN ITEMS frame_log empty_window)
  target_compile_options(${probe} PRIVATE -fno-exceptions)
  target_link_options(${probe} PRIVATE LINKER:--as-needed)
endforeach()
