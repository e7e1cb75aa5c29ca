/* C and C++. A learner picks a standard on the judge, so each is tried until one compiles. */
#include "judge/run/instrument.h"
#include "judge/run/solution.h"
#include "judge/run/source.h"
#include "support/embedded.h"
#include "support/platform.h"

#define C_COMPILER (ON_WINDOWS ? "gcc" : "cc")
#define CPP_COMPILER (ON_WINDOWS ? "g++" : "c++")

static bool is_c(const Solution *solution) { return solution->language->dialect == IN_C; }

static const char *c_compiler_of(const Solution *solution) {
    return is_c(solution) ? C_COMPILER : CPP_COMPILER;
}

/* Many compilers for Windows cannot open a path that the machine's code page cannot spell. */
static void copy_unless_ascii(Solution *solution) {
    const char *at = solution->file.data;
    while (*at && (unsigned char)*at <= '~') at++;
    if (!*at) return;
    Words copy = {0};
    write_temporary(solution, is_c(solution) ? "solution.c" : "solution.cpp",
                    text_span(&solution->source), &copy);
    solution->traced_name.size = 0;
    text_add(&solution->traced_name, copy.at[0]);
    words_free(&copy);
}

/* There the stack's size is part of the program, which must not depend on the compiler's DLLs.
 * The folder is named for the headers beside a source that was copied. */
static void add_flags_for_windows(const Solution *solution, Words *command) {
    const char *file = solution->file.data;
    WORDS_ADD(command, "-static", "-iquote");
    words_format(command, "%.*s.", (int)(file_name_of(file) - file), file);
    words_format(command, "-Wl,--stack,%zu", WB_MIN(solution->limits.stack, 1024 * MEGABYTE));
}

/* A function is compiled between the judge's headers and a main that calls it. */
static void add_function_source(const Solution *solution, const char *source, Words *command) {
    const Problem *problem = solution->problem;
    words_format(command, "-DWALLBREAK_FUNCTION=%s", solution->function.data);
    if (problem_gives_budget(problem)) WORDS_ADD(command, "-DWALLBREAK_BUDGET");
    if (strstr(text_string(&solution->source), "class Solution") ||
        strstr(text_string(&solution->source), "struct Solution"))
        WORDS_ADD(command, "-DWALLBREAK_CLASS");
    WORDS_ADD(command, "-include");
    write_harness(solution, "headers.h", command);
    WORDS_ADD(command, "-include", source);
    write_harness(solution, "function.h", command);
}

static void add_watched_source(const Solution *solution, Words *command, Words *source) {
    Text copy = instrument_source(text_span(&solution->source), is_c(solution) ? IN_C : IN_CPP);
    write_temporary(solution, "watched.txt", text_span(&copy), source);
    text_free(&copy);
    WORDS_ADD(command, "-include");
    write_harness(solution, "queue_log.h", command);
}

/* It is searched last, so a compiler's own comes first. */
static void add_every_header(const Solution *solution, Words *command) {
    Text bits = {0};
    text_format(&bits, "%s" SLASH "bits", solution->folder);
    if (make_one_folder(bits.data))
        write_temporary(solution, "bits" SLASH "stdc++.h", span_of(embedded_file("every_header.h")),
                        NULL);
    text_free(&bits);
    WORDS_ADD(command, "-idirafter", solution->folder);
}

/* On LeetCode an overflow is a runtime error, and in C++ so is other undefined behaviour. */
static void add_leetcodes_sanitizers(const Solution *solution, Words *command) {
    WORDS_ADD(command, is_c(solution) ? "-fsanitize=address" : "-fsanitize=address,undefined",
              "-fno-sanitize-recover=all");
}

static void add_optimising(const Solution *solution, Start start, Words *command) {
    const bool as_leetcode = start == START_FRESH && solution->always_sanitized;
    if (start == START_SANITIZED) WORDS_ADD(command, "-fsanitize=address,undefined");
    if (as_leetcode) add_leetcodes_sanitizers(solution, command);
    if (start == START_SANITIZED || as_leetcode)
        WORDS_ADD(command, "-O1", "-g1");
    else
        WORDS_ADD(command, start == START_WATCHED ? "-O0" : "-O2");
}

static Words compile_command(const Solution *solution, Span standard, Start start) {
    Words command = {0}, source = {0};
    WORDS_ADD(&command, c_compiler_of(solution), "-w", "-DONLINE_JUDGE", "-DBOJ", "-x",
              is_c(solution) ? "c" : "c++");
    if (ON_WINDOWS) add_flags_for_windows(solution, &command);
    words_format(&command, "-std=%.*s", (int)span_size(standard), standard.at);
    if (!is_c(solution)) add_every_header(solution, &command);
    add_optimising(solution, start, &command);
    if (start == START_WATCHED)
        add_watched_source(solution, &command, &source);
    else
        WORDS_ADD(&source, solution->traced_name.data);
    if (solution->function.size)
        add_function_source(solution, source.at[0], &command);
    else
        WORDS_ADD(&command, source.at[0]);
    add_more_flags(solution, &command);
    if (start == START_FRESH && solution->resident == BUILD_MADE) {
        WORDS_ADD(&command, "-x", "none");
        words_format(&command, "%s/resident.o", solution->folder);
    }
    WORDS_ADD(&command, "-lm", "-o");
    words_format(&command, "%s/%s", solution->folder, start_name(start));
    words_free(&source);
    return command;
}

/* Nearly every check comes to need the sanitizers, so an idle slot builds with them meanwhile. */
static bool compile(Solution *solution, Span standard) {
    const Words command = compile_command(solution, standard, START_FRESH);
    if (!solution->has_second_slot || solution->always_sanitized || ON_WINDOWS)
        return run_tool(solution, command);
    return run_tool_and_build(solution, command,
                              compile_command(solution, standard, START_SANITIZED),
                              &solution->sanitized);
}

/* It is compiled apart, so that the names in its headers cannot clash with a solution's. */
Words harness_object_command(const Solution *solution, const char *name) {
    Words command = {0};
    Text file = {0};
    text_format(&file, "%s.c", name);
    WORDS_ADD(&command, c_compiler_of(solution), "-w", "-c", "-x", "c");
    write_harness(solution, file.data, &command);
    WORDS_ADD(&command, "-o");
    words_format(&command, "%s" SLASH "%s.o", solution->folder, name);
    text_free(&file);
    return command;
}

static void add_sanitizers_options(Start start, Words *command) {
    /* Finding a fault's line is slow, so it waits until the line is wanted. */
    words_format(command,
                 "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:quarantine_size_mb=32:"
                 "symbolize=%d",
                 start == START_SANITIZED);
}

/* A compiler may lack them, and some systems cannot start them. */
static bool sanitizers_work(Solution *solution) {
    Words build = {0}, run = {0};
    WORDS_ADD(&run, "env");
    add_sanitizers_options(START_FRESH, &run);
    words_format(&run, "%s/empty", solution->folder);
    WORDS_ADD(&build, c_compiler_of(solution), "-o", run.at[run.count - 1]);
    add_leetcodes_sanitizers(solution, &build);
    write_temporary(solution, is_c(solution) ? "empty.c" : "empty.cpp",
                    span_of("int main(void) { return 0; }\n"), &build);
    if (make_extra_build(solution, build) == BUILD_MADE)
        return make_extra_build(solution, run) == BUILD_MADE;
    words_free(&run);
    return false;
}

/* If none compiles, the errors are those of the first. The one that does is kept in `entry`. */
static bool compile_by_any_standard(Solution *solution) {
    Span standards =
        span_of(is_c(solution) ? "gnu11 gnu2x gnu90" : "gnu++17 gnu++20 gnu++14 gnu++2b gnu++11");
    if (solution->standard) standards = span_of(solution->standard);
    Span standard = span_take_until(&standards, ' ');
    bool compiled = compile(solution, standard);
    const Run first = solution->compilation;
    solution->compilation = (Run){0};
    while (!compiled && !solution->refusal.size && !span_is_empty(standards))
        compiled = compile(solution, standard = span_take_until(&standards, ' '));
    run_free(&solution->compilation);
    solution->compilation = first;
    if (!compiled) return false;
    run_free(&solution->compilation);
    solution->compilation = (Run){0};
    text_add_span(&solution->entry, standard);
    return true;
}

static void prepare(Solution *solution) {
    const Span source = text_span(&solution->source);
    const bool has_main = !span_is_empty(source_find_name(source, "main"));
    const bool is_program =
        has_main && (!solution->problem->function || source_reads_input(source));
    if (!solution->function.size && !is_program) {
        refuse_for_no_function(solution);
        return;
    }
    if (ON_WINDOWS) copy_unless_ascii(solution);
    /* A draft has more flags, and a harness of its own. */
    if (!ON_WINDOWS && !solution->more_flags.count) {
        if (CAN_FORK)
            solution->resident =
                make_extra_build(solution, harness_object_command(solution, "resident"));
        solution->always_sanitized = is_on_leetcode(solution->problem) && sanitizers_work(solution);
    }
    if (compile_by_any_standard(solution) || !solution->function.size || !is_program) return;
    /* The program has a function of its own with the judge's name. */
    text_free(&solution->function);
    compile_by_any_standard(solution);
}

static void add_command(Solution *solution, Start start, Limits limits, Words *command) {
    (void)limits;
    if (start == START_CALIBRATION) return;
    if (start == START_RESIDENT && solution->resident != BUILD_MADE) return;
    if (start == START_SANITIZED && ON_WINDOWS) return; /* MinGW has none. */
    const bool is_extra =
        start == START_WATCHED || (start == START_SANITIZED && !solution->always_sanitized);
    if (is_extra) {
        ExtraBuild *build = start == START_WATCHED ? &solution->watched : &solution->sanitized;
        if (*build == BUILD_UNTRIED)
            *build = make_extra_build(
                solution, compile_command(solution, text_span(&solution->entry), start));
        if (*build == BUILD_FAILED) return;
    }
    const bool is_sanitized = start == START_SANITIZED || solution->always_sanitized;
    if (is_sanitized || start == START_RESIDENT) WORDS_ADD(command, "env");
    if (is_sanitized) add_sanitizers_options(start, command);
    /* Otherwise each fork would look up the libraries' functions again. */
    if (start == START_RESIDENT) WORDS_ADD(command, "WALLBREAK_RESIDENT=1", "LD_BIND_NOW=1");
    words_format(command, "%s/%s", solution->folder, start_name(is_extra ? start : START_FRESH));
}

const Language LANGUAGE_C = {.endings = ".c",
                             .programs = "",
                             .dialect = IN_C,
                             .allowance = {1, 0, 1, 0},
                             .prepare = prepare,
                             .add_command = add_command};

const Language LANGUAGE_CPP = {.endings = ".cpp .cc .cxx .c++",
                               .programs = "",
                               .dialect = IN_CPP,
                               .allowance = {1, 0, 1, 0},
                               .prepare = prepare,
                               .add_command = add_command};
