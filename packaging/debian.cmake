# CPack runs this on the staged files. Debian asks for a changelog, and for it and the man page to be
# compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(CONFIGURE OUTPUT ${share}/doc/wallbreak/changelog CONTENT [[
wallbreak (@CPACK_PACKAGE_VERSION@) unstable; urgency=medium

  * Built from the sources of version @CPACK_PACKAGE_VERSION@.

 -- @CPACK_PACKAGE_CONTACT@  @date@
]])
file(CHMOD ${share}/doc/wallbreak/changelog
     PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB files ${share}/doc/wallbreak/changelog ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${files} COMMAND_ERROR_IS_FATAL ANY)
