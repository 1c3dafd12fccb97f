# `cmake --install`: the program, and what a Linux desktop needs to list it.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS arcade5)
install(FILES packaging/linux/arcade5.desktop DESTINATION ${data}/applications)
install(FILES packaging/linux/local.arcade5.ArcadeFive.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES assets/art/shell/app-icon.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME arcade5.svg)
install(FILES packaging/linux/arcade5.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES LICENSE packaging/FONT-LICENSES.txt assets/audio/FluidR3-LICENSE.txt DESTINATION ${data}/doc/arcade5)
