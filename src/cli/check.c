#include "cli/console.h"
#include "cli/files.h"
#include "cli/verdict.h"

#include <string.h>
#include <unistd.h>

static void read_source(const char *path, Text *source) {
    enum { LONGEST_SOURCE = 16 << 20 };
    Input input = open_input(path);
    char bytes[4096];
    ptrdiff_t got;
    while ((got = read_input(&input, bytes, sizeof bytes)) > 0 && source->size <= LONGEST_SOURCE)
        text_add_bytes(source, bytes, (size_t)got);
    if (source->size > LONGEST_SOURCE)
        fail("%s: this is over 16 MiB, too long for a solution", path);
    close_input(&input, got < 0 ? WB_ERROR_IO : WB_OK, NULL);
}

static void describe_solution(Solution *solution, const Options *options, const Problem *problem) {
    const char *first = options->arguments[0];
    const bool is_command =
        options->arguments_before_dashes == 0 &&
        (options->argument_count > 1 || !language_of_file(first) || !access(first, X_OK));
    if (is_command) {
        solution->given_command = (const char *const *)options->arguments;
        solution->language = language_of_command(first);
    } else {
        if (options->argument_count > 1)
            fail("check takes one file; for a command, write: wallbreak check -- COMMAND...");
        solution->language = language_of_file(first);
        if (!solution->language)
            fail("%s: check runs .py, .js, .c, .cpp and .java files; for others, write: wallbreak "
                 "check -- COMMAND...",
                 first);
        read_source(first, &solution->source);
    }
    Limits *limits = &solution->limits;
    *limits = limits_for(problem, solution->language);
    if (options->time_limit > 0) limits->seconds = options->time_limit;
    if (options->memory_limit) limits->memory = options->memory_limit;
    /* A little over, so that running out of stack shows as running out of memory. */
    limits->stack = limits->memory + limits->memory / 8;
    limits->in_place = is_command;
}

/* Returns false, with the compiler's words in the report, if the solution does not compile. */
static bool compile_solution(Solution *solution, const Options *options, const Problem *problem,
                             const char *folder, Report *report) {
    if (solution->given_command) return true;
    Run *run = &report->finding.attempt.run;
    const char *tool = prepare_solution(solution, problem, options->arguments[0], folder, run);
    if (run->ending == END_NOT_STARTED)
        fail("cannot run %s, which this solution needs: %s; install it, or write: wallbreak check "
             "-- COMMAND...",
             tool, strerror(run->code));
    if (run->ending == END_EXIT && run->code == 0) return true;
    report->finding.attempt.verdict = VERDICT_COMPILE_ERROR;
    return false;
}

static void show_check_progress(void *began, const char *stage, size_t runs) {
    show_progress(*(double *)began, "checking: %s, %zu runs", stage, runs);
}

static void save_failure(const char *folder, const Problem *problem, const Finding *finding) {
    Text input = {0}, answer = {0};
    puzzle_write(&finding->puzzle, problem, &input);
    text_format(&answer, "%lld\n", (long long)finding->attempt.expected);
    /* An earlier failure saved here is kept. */
    Text name = {0};
    for (int number = 1; number == 1 || !access(name.data, F_OK); number++) {
        name.size = 0;
        text_format(&name, number == 1 ? "%s/failure.in" : "%s/failure-%d.in", folder, number);
    }
    save_text(folder, name.data + strlen(folder) + 1, &input);
    tell("saved the input as %s, with its answer beside it", name.data);
    name.size -= strlen("in");
    text_add(&name, "out");
    save_text(folder, name.data + strlen(folder) + 1, &answer);
    text_free(&name);
    text_free(&input);
    text_free(&answer);
}

int run_check(const Options *options) {
    const Problem *problem = options->problem ? options->problem : &PROBLEMS[0];
    static Solution solution;
    static Report report;
    double began = seconds_now();
    describe_solution(&solution, options, problem);
    if (options->save) make_folder(options->save);
    Judge judge = {.solution = &solution,
                   .jobs = job_count(options),
                   .thorough = options->thorough,
                   .seed = options->seed,
                   .show_progress = show_check_progress,
                   .context = &began};
    const char *folder = wardens_start(judge.jobs);
    judge.maker = maker_begin(problem, options->seed);
    if (compile_solution(&solution, options, problem, folder, &report))
        judge_solution(&judge, &report);
    wardens_stop();
    clear_progress();

    Text text = {0};
    (options->json ? add_verdict_json : add_verdict_text)(&text, options, &judge, &report);
    print_text(&text);
    flush_output();
    if (options->save && report.finding.puzzle.cells)
        save_failure(options->save, problem, &report.finding);
    text_free(&text);
    puzzle_free(&report.finding.puzzle);
    maker_end(&judge.maker);
    free_solution(&solution);
    return has_failed(&report.finding) ? EXIT_REJECTED : 0;
}
