# Installing, and the Debian package. Every installed file finds the others by a relative path.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

wallbreak_add_library(wallbreak_shared SHARED)
set_target_properties(wallbreak_shared PROPERTIES EXPORT_NAME wallbreak VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR})

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wallbreak)
install(TARGETS wallbreak_shared wallbreak_static EXPORT targets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT targets NAMESPACE wallbreak:: FILE wallbreak-targets.cmake DESTINATION ${package_folder})
install(FILES include/wallbreak.h include/wallbreak_io.h TYPE INCLUDE)

configure_file(packaging/wallbreak-config.cmake.in wallbreak-config.cmake @ONLY)
write_basic_package_version_file(wallbreak-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/wallbreak-config.cmake
              ${PROJECT_BINARY_DIR}/wallbreak-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pkgconfig_to_prefix ${pkgconfig_to_prefix})
string(STRIP "${reader_flags}" pkgconfig_private_libraries)
configure_file(packaging/wallbreak.pc.in wallbreak.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wallbreak.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(WALLBREAK_COMMAND)
  install(TARGETS wallbreak_command)
  install(FILES ${PROJECT_BINARY_DIR}/wallbreak.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
  install(FILES packaging/wallbreak.bash RENAME wallbreak
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES packaging/wallbreak.zsh RENAME _wallbreak
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${WALLBREAK_ZSH_FOLDER})
  install(DIRECTORY docs/ TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The wallbreak authors")
set(CPACK_PACKAGE_DESCRIPTION "The command, the C libraries and their headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
include(CPack)
