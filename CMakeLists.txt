cmake_minimum_required(VERSION 3.21)

file(STRINGS include/wallbreak.h version_line REGEX "^#define WB_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(wallbreak VERSION ${version} LANGUAGES C
        DESCRIPTION "The exact shortest route through a grid when some walls may be broken")

# As part of another project, the default is the library alone, with no dependencies.
option(WALLBREAK_PNG "Read and write PNG, through libpng" ${PROJECT_IS_TOP_LEVEL})
option(WALLBREAK_JPEG "Read JPEG, through libjpeg" ${PROJECT_IS_TOP_LEVEL})
option(WALLBREAK_EDITORS "Read Tiled and LDtk, through expat, Jansson and zlib" ${PROJECT_IS_TOP_LEVEL})
option(WALLBREAK_COMMAND "Build the wallbreak command" ${PROJECT_IS_TOP_LEVEL})
option(WALLBREAK_STATIC_COMMAND "On Linux, link the command statically if it can be" ON)
option(WALLBREAK_INSTALL "Build the shared library, and add install rules" ${PROJECT_IS_TOP_LEVEL})
option(WALLBREAK_TESTS "Build the tests and examples, which need cmocka" OFF)
option(WALLBREAK_ASSERTIONS "Give the test programs their own library, with assertions" ON)
option(WALLBREAK_BENCH "Build the benchmark's programs" OFF)
option(WALLBREAK_WERROR "Treat warnings as errors" OFF)
set(WALLBREAK_SANITIZE "" CACHE STRING "A value for -fsanitize=, such as address,undefined")
set(WALLBREAK_ZSH_FOLDER site-functions CACHE STRING "Where zsh's completion goes, in share/zsh")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/Compiler.cmake)
include(cmake/Sources.cmake)

wallbreak_sources(library_sources library)

include(cmake/Readers.cmake)

function(wallbreak_add_objects name)
  add_library(${name} OBJECT ${library_sources})
  wallbreak_set_up(${name})
  target_include_directories(${name} PRIVATE ${wallbreak_SOURCE_DIR}/include)
  target_compile_definitions(${name} PRIVATE ${reader_definitions})
  target_link_libraries(${name} PRIVATE ${reader_libraries})
endfunction()

# Both libraries are made from the same objects.
wallbreak_add_objects(wallbreak_objects)
set_target_properties(wallbreak_objects PROPERTIES C_VISIBILITY_PRESET hidden
                                                   POSITION_INDEPENDENT_CODE ON)
set(STATIC_objects wallbreak_objects)
set(SHARED_objects wallbreak_objects)
# But not on Windows, where a program that linked a DLL's objects would export their names too.
if(WALLBREAK_INSTALL AND WIN32)
  wallbreak_add_objects(wallbreak_dll_objects)
  set(SHARED_objects wallbreak_dll_objects)
endif()
if(WALLBREAK_INSTALL)
  target_compile_definitions(${SHARED_objects} PRIVATE WB_BUILDING_SHARED)
endif()

function(wallbreak_add_library name kind)
  add_library(${name} ${kind} $<TARGET_OBJECTS:${${kind}_objects}>)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME wallbreak)
  if(WIN32 AND kind STREQUAL SHARED)
    set_target_properties(${name} PROPERTIES PREFIX "")
  elseif(MSVC) # There the import library is wallbreak.lib.
    set_target_properties(${name} PROPERTIES OUTPUT_NAME wallbreak_static)
  endif()
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${name} PRIVATE ${reader_libraries})
endfunction()

wallbreak_add_library(wallbreak_static STATIC)
add_library(wallbreak::wallbreak ALIAS wallbreak_static)

if(WALLBREAK_COMMAND)
  include(cmake/Command.cmake)
endif()

if(WALLBREAK_INSTALL)
  include(cmake/Install.cmake)
endif()

# Python cannot load a module that was built with a sanitizer.
if((WALLBREAK_TESTS OR WALLBREAK_BENCH) AND NOT WALLBREAK_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(python)
endif()

if(WALLBREAK_BENCH)
  add_subdirectory(bench)
endif()

if(WALLBREAK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
