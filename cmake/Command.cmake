# The command. All but its main is a library, which the tests and benchmarks link too.
find_package(Threads REQUIRED)

wallbreak_sources(embedded_files embedded)
add_custom_command(OUTPUT embedded.c DEPENDS ${embedded_files} cmake/Embed.cmake VERBATIM
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded_files}" -DOUTPUT=embedded.c
                           -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

add_custom_command(OUTPUT translations.c DEPENDS po/ko.po cmake/Translations.cmake VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DPO=${PROJECT_SOURCE_DIR}/po/ko.po
                           -DOUTPUT=translations.c -P ${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)

wallbreak_sources(posix_sources posix)
set_source_files_properties(${posix_sources} PROPERTIES COMPILE_DEFINITIONS
                            "_GNU_SOURCE;_FILE_OFFSET_BITS=64")

wallbreak_sources(command_sources command)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
if(WIN32)
  list(REMOVE_ITEM command_sources ${posix_sources})
else()
  wallbreak_sources(windows_sources windows)
  list(REMOVE_ITEM command_sources ${windows_sources})
endif()
add_library(wallbreak_cli STATIC ${command_sources} embedded.c translations.c)
wallbreak_set_up(wallbreak_cli)
target_link_libraries(wallbreak_cli PUBLIC wallbreak_static Threads::Threads)

add_executable(wallbreak_command src/cli/main.c)
wallbreak_set_up(wallbreak_command)
set_target_properties(wallbreak_command PROPERTIES OUTPUT_NAME wallbreak)
target_link_libraries(wallbreak_command PRIVATE wallbreak_cli)

# Each shared library adds a tenth of a millisecond to every start, and few runs need these three.
if(WALLBREAK_STATIC_READERS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_libraries(wallbreak_command PRIVATE wallbreak_static)
  target_link_options(wallbreak_command PRIVATE LINKER:--as-needed)
  foreach(name jpeg expat jansson)
    find_library(${name}_ARCHIVE lib${name}.a)
    if(${name}_ARCHIVE)
      target_link_libraries(wallbreak_command PRIVATE ${${name}_ARCHIVE})
    endif()
  endforeach()
endif()

# The man page is written by a program, which a cross build may have no way to run.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(write_manual packaging/manual.c)
  wallbreak_set_up(write_manual)
  target_link_libraries(write_manual PRIVATE wallbreak_cli)
  add_custom_command(OUTPUT wallbreak.1 COMMAND write_manual wallbreak.1 DEPENDS write_manual)
  add_custom_target(manual ALL DEPENDS wallbreak.1)
endif()
