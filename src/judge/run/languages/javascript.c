/* JavaScript, under Node. */
#include "judge/run/instrument.h"
#include "judge/run/solution.h"

/* As harness.cjs's `inspect` ends. */
enum { STATUS_MODULE = 3 };

/* A copy with this ending is a module to Node, whatever package.json lies near the original. */
static void prepare_module(Solution *solution) {
    Words command = {0};
    WORDS_ADD(&command, "node", "--check");
    write_temporary(solution, "solution.mjs", text_span(&solution->source), &command);
    solution->traced_name.size = 0;
    text_add(&solution->traced_name, "solution.mjs"); /* A trace spells the folder as a URL. */
    text_add(&solution->program, command.at[command.count - 1]);
    solution->bare = true;
    run_tool(solution, command);
}

static void prepare(Solution *solution) {
    choose_script_entry(solution);
    if (solution->refusal.size) return;
    if (ON_WINDOWS) write_harness(solution, "as_on_linux.cjs", NULL);
    Words command = {0};
    WORDS_ADD(&command, "node");
    write_harness(solution, "harness.cjs", &command);
    WORDS_ADD(&command, "inspect", solution->file.data, text_string(&solution->function));
    if (!run_tool(solution, command) && solution->compilation.ending == END_EXIT &&
        solution->compilation.code == STATUS_MODULE)
        prepare_module(solution);
}

static const char *watched_name(const Solution *solution) {
    return solution->bare ? "watched.mjs" : "watched.cjs";
}

static void add_log(Solution *solution, Words *command) {
    if (solution->watched == BUILD_UNTRIED) {
        Text copy = instrument_source(text_span(&solution->source), IN_JAVASCRIPT);
        write_temporary(solution, watched_name(solution), text_span(&copy), NULL);
        write_harness(solution, "log.cjs", NULL);
        text_free(&copy);
        solution->watched = BUILD_MADE;
    }
    WORDS_ADD(command, "--require");
    words_format(command, "%s" SLASH "log.cjs", solution->folder);
}

static void add_command(Solution *solution, Start start, Limits limits, Words *command) {
    if (start == START_SANITIZED || (solution->bare && start == START_RESIDENT)) return;
    WORDS_ADD(command, "node");
    /* The real stack of node.exe is fixed when it is built. */
    if (ON_WINDOWS) limits.stack = 8 * MEGABYTE;
    words_format(command, "--stack-size=%zu", stack_kilobytes(limits));
    if (ON_WINDOWS) {
        WORDS_ADD(command, "--require");
        words_format(command, "%s" SLASH "as_on_linux.cjs", solution->folder);
    }
    if (start == START_WATCHED) add_log(solution, command);
    const bool is_harnessed = !solution->bare || start == START_CALIBRATION;
    if (is_harnessed) {
        words_format(command, "%s" SLASH "harness.cjs", solution->folder);
        WORDS_ADD(command, start_name(start));
    }
    if (start == START_WATCHED)
        words_format(command, "%s" SLASH "%s", solution->folder, watched_name(solution));
    else
        WORDS_ADD(command, is_harnessed ? solution->file.data : solution->program.data);
    if (is_harnessed) WORDS_ADD(command, text_string(&solution->function));
}

const Language LANGUAGE_JAVASCRIPT = {.endings = ".js .cjs .mjs",
                                      .programs = "node nodejs",
                                      .dialect = IN_JAVASCRIPT,
                                      .allowance = {3, 2, 2, 0},
                                      .calibration_seconds = 0.3,
                                      .prepare = prepare,
                                      .add_command = add_command};
