function(add_bench_program name)
  add_executable(${name} ${ARGN})
  wallbreak_set_up(${name})
  target_link_libraries(${name} PRIVATE wallbreak_judge)
endfunction()

# The baseline is built as a judge would build it.
set_source_files_properties(baseline.c baseline_main.c PROPERTIES COMPILE_OPTIONS -O2)
add_executable(baseline baseline.c baseline_main.c)
wallbreak_set_up(baseline)

add_bench_program(measure measure.c)
add_bench_program(short_query short_query.c)
