# `cmake --install`: the program, and what a Linux desktop needs to list it and to open .arcade5 files with it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# GCC 16 is newer than most systems' own, so the program holds its runtime. The symbols stay private, or they would
# stand in for those of the system's libstdc++ in the libraries that use it.
target_link_options(arcade5 PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)

install(TARGETS arcade5)
install(FILES packaging/linux/local.arcade5.ArcadeFive.xml DESTINATION ${data}/mime/packages)
install(FILES packaging/linux/local.arcade5.ArcadeFive.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES assets/art/shell/app-icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME arcade5.svg)
install(FILES packaging/linux/arcade5.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES LICENSE packaging/FONT-LICENSES.txt packaging/GCC-RUNTIME-LICENSE.txt assets/audio/FluidR3-LICENSE.txt
  DESTINATION ${data}/doc/arcade5)
install(CODE "
  set(bin [[${CMAKE_INSTALL_BINDIR}]])
  set(data [[${data}]])
  set(entry [[${PROJECT_BINARY_DIR}/arcade5.desktop]])")
install(SCRIPT packaging/linux/register.cmake)
