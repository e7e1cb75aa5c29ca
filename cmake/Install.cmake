# Installing, and the Debian package. Every installed file finds the others by a relative path,
# unless its folder is given as an absolute one.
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

if(IS_ABSOLUTE ${CMAKE_INSTALL_LIBDIR})
  # `cmake --install --prefix` may still change it, so it is filled in then.
  string(CONCAT pkgconfig_prefix @ CMAKE_INSTALL_PREFIX @)
else()
  set(pkgconfig_prefix /prefix)
  cmake_path(RELATIVE_PATH pkgconfig_prefix BASE_DIRECTORY /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  string(PREPEND pkgconfig_prefix "\${pcfiledir}/")
endif()
cmake_path(APPEND pkgconfig_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pkgconfig_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
string(STRIP "${reader_flags}" pkgconfig_private_libraries)
configure_file(packaging/wallbreak.pc.in wallbreak.pc.in @ONLY)
set(pkgconfig_file ${PROJECT_BINARY_DIR}/wallbreak.pc)
install(CODE "configure_file([[${pkgconfig_file}.in]] [[${pkgconfig_file}]] @ONLY)" COMPONENT pkgconfig)
install(FILES ${pkgconfig_file} DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT pkgconfig)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(WALLBREAK_COMMAND)
  install(TARGETS wallbreak_command)
  install(FILES ${PROJECT_BINARY_DIR}/wallbreak.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
  install(FILES packaging/wallbreak.bash RENAME wallbreak
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES packaging/wallbreak.zsh RENAME _wallbreak
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${WALLBREAK_ZSH_FOLDER})
  add_custom_target(copy_manual ALL VERBATIM
                    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUT=${PROJECT_BINARY_DIR}/doc
                            -P ${PROJECT_SOURCE_DIR}/packaging/copy-manual.cmake)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/doc/ TYPE DOC)
endif()

set(CPACK_GENERATOR DEB)
# Debian requires an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The wallbreak authors <no-address@wallbreak.invalid>"
    CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact shortest routes through a grid when some walls may be broken")
set(CPACK_PACKAGE_DESCRIPTION "The command, the C libraries and their headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian.cmake)
include(CPack)
