# What `cmake --install` puts where, and the Debian package made of it.

include(GNUInstallDirs)

# The programs find each other and the network module from their own place, so a private folder keeps the
# bin and lib of the build folder. Those that people call are linked into the path.
set(private_folder .)
if(UNIX)
  set(private_folder lib/murmr)
  file(RELATIVE_PATH way_there /${CMAKE_INSTALL_BINDIR} /${private_folder}/bin)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
  foreach(program murmr murmr-cli)
    file(CREATE_LINK ${way_there}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ TYPE BIN)
endif()
set(installed_targets murmr murmr-cli murmr-report murmr_network)
# Empty for libraries in the system's own folders.
set_target_properties(${installed_targets} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${installed_targets} RUNTIME DESTINATION ${private_folder}/bin LIBRARY DESTINATION ${private_folder}/lib)
install(FILES README.md CITATION.cff TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

set(MURMR_MAINTAINER "Unmaintained local build <nobody@murmr.invalid>" CACHE STRING "Whom the Debian package names")
set(generated ${PROJECT_BINARY_DIR}/packaging)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  CHANGELOG.md packaging/desktop/description.txt packaging/packages-run.txt)
file(READ packaging/desktop/description.txt description)
string(STRIP "${description}" description)
string(TIMESTAMP today "%Y-%m-%d" UTC)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)

configure_file(packaging/desktop/local.murmr.app.metainfo.xml.in ${generated}/local.murmr.app.metainfo.xml @ONLY)
install(FILES ${generated}/local.murmr.app.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES packaging/desktop/murmr.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/desktop/murmr.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/style/murmr.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# Out of the default target, since it needs help2man.
add_custom_target(man_pages
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/man-pages $<TARGET_FILE_DIR:murmr> ${generated}/man1 VERBATIM)
add_dependencies(man_pages murmr murmr-cli)
install(DIRECTORY ${generated}/man1 TYPE MAN OPTIONAL)

configure_file(packaging/debian/changelog.in ${generated}/changelog @ONLY)
configure_file(CHANGELOG.md ${generated}/NEWS COPYONLY)
execute_process(COMMAND gzip -9nf changelog NEWS WORKING_DIRECTORY ${generated} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${generated}/changelog.gz ${generated}/NEWS.gz packaging/debian/copyright TYPE DOC)

file(STRINGS packaging/packages-run.txt loaded_at_run_time REGEX "^[^#]")
list(JOIN loaded_at_run_time ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${MURMR_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION "${description}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
