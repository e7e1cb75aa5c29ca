# On Intel's Skylake family a jump across a 32-byte boundary is slow, so a tight loop's speed would
# change with wherever the linker happened to put it. gcc and clang spell the remedy differently.
include(CheckCCompilerFlag)
check_c_compiler_flag(-Wa,-mbranches-within-32B-boundaries WALLBREAK_ASSEMBLER_ALIGNS_JUMPS)
check_c_compiler_flag(-mbranches-within-32B-boundaries WALLBREAK_COMPILER_ALIGNS_JUMPS)

# base/compiler.h says why gcc needs this on Windows. Without it, AVX2 is left out there.
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  check_c_compiler_flag(-Wa,-muse-unaligned-vector-move WALLBREAK_ASSEMBLER_UNALIGNS_MOVES)
endif()

# The language, warnings and sanitizers of every target that we compile.
function(wallbreak_set_up target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${wallbreak_SOURCE_DIR}/src)
  if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                         -Wstrict-prototypes -Wmissing-prototypes -Wvla
                         # Zero is every field's default, so initialisers leave fields out.
                         -Wno-missing-field-initializers)
  if(WALLBREAK_COMPILER_ALIGNS_JUMPS)
    target_compile_options(${target} PRIVATE -mbranches-within-32B-boundaries)
  elseif(WALLBREAK_ASSEMBLER_ALIGNS_JUMPS)
    target_compile_options(${target} PRIVATE -Wa,-mbranches-within-32B-boundaries)
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES Clang) # An enum is how a whole number is given a name.
    target_compile_options(${target} PRIVATE -Wno-enum-float-conversion)
  endif()
  if(MINGW) # Its isfinite and isnan warn about every double.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(WALLBREAK_ASSEMBLER_UNALIGNS_MOVES)
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    target_compile_definitions(${target} PRIVATE WB_UNALIGNED_VECTOR_MOVES)
  endif()
  if(WALLBREAK_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(WALLBREAK_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${WALLBREAK_SANITIZE}
                           -fno-sanitize-recover=all -fno-omit-frame-pointer -g -O1)
    target_compile_definitions(${target} PRIVATE WB_SANITIZED)
    target_link_options(${target} PRIVATE -fsanitize=${WALLBREAK_SANITIZE})
  endif()
endfunction()
