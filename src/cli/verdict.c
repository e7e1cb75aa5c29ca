#include "cli/verdict.h"

#include "base/span.h"
#include "cli/console.h"
#include "cli/picture.h"

static const char *const VERDICTS[] = {"accepted",     "wrong-answer",  "time-limit",
                                       "memory-limit", "runtime-error", "output-format",
                                       "compile-error"};

static const char STACK_NOTE[] =
    "It recurses so deeply that it would crash with the usual 8 MB stack. Here, as on Baekjoon, "
    "the stack may use the whole memory limit.";

enum {
    LARGEST_SHOWN_SIDE = 60,
    LARGEST_SHOWN_LINE = 2000,
    MOST_LINES_SHOWN = 12,
    MOST_TIMINGS_SHOWN = 6
};

static double megabytes(size_t bytes) { return (double)bytes / (1 << 20); }

/* ---- JSON ---- */

static void add_string_field(Text *text, const char *key, const char *value) {
    text_format(text, ",\"%s\":", key);
    if (value)
        text_add_json(text, value, strlen(value));
    else
        text_add(text, "null");
}

static void add_number_field(Text *text, const char *key, bool known, int64_t value) {
    text_format(text, known ? ",\"%s\":%lld" : ",\"%s\":null", key, (long long)value);
}

void add_verdict_json(Text *text, const Options *options, const Judge *judge,
                      const Report *report) {
    (void)options;
    const Attempt *attempt = &report->finding.attempt;
    const bool failed = has_failed(&report->finding);
    Text input = {0};
    if (attempt->ran) puzzle_write(&report->finding.puzzle, judge->maker.problem, &input);
    text_format(text, "{\"verdict\":\"%s\"", VERDICTS[attempt->verdict]);
    add_string_field(text, "input", input.data);
    add_number_field(text, "expected", attempt->ran, attempt->expected);
    add_number_field(text, "got", attempt->has_number, attempt->got);
    text_format(text, ",\"smallest\":%s", report->smallest ? "true" : "false");
    add_string_field(text, "mistake", MISTAKES[report->mistake].name);
    add_string_field(text, "explanation", MISTAKES[report->mistake].explanation);
    add_string_field(text, "errors",
                     failed && attempt->run.errors.total ? attempt->run.errors.head : NULL);
    add_string_field(text, "note", report->needs_large_stack ? STACK_NOTE : NULL);
    text_add(text, "}\n");
    text_free(&input);
}

/* ---- Text ---- */

/* Shows the start of what a program wrote, or for Python's errors, where the cause is, the end. */
static void add_capture(Text *text, const char *title, const Capture *capture) {
    const bool from_end = strstr(capture->head, "Traceback");
    Span rest = {from_end ? capture->tail : capture->head, NULL};
    rest.end = rest.at + captured_size(capture);
    int lines = 0;
    for (Span counted = rest; !span_is_empty(counted); lines++) span_take_until(&counted, '\n');
    if (!lines) return;
    text_format(text, "\n%s\n", title);
    for (int i = 0; i < lines; i++) {
        Span line = span_take_until(&rest, '\n');
        if (from_end ? i < lines - MOST_LINES_SHOWN : i >= MOST_LINES_SHOWN) continue;
        if (span_starts(line, "  File \"<string>\"")) continue; /* the frame of our own runner */
        line.end -= span_size(line) && line.end[-1] == '\r';
        text_add(text, "  ");
        text_add_printable(text, line.at, span_size(line), true);
        text_add(text, "\n");
    }
    if (!from_end && (lines > MOST_LINES_SHOWN || capture->total > CAPTURED_BYTES))
        text_add(text, "  ...\n");
}

static void add_outcome(Text *text, const Attempt *attempt, Limits limits) {
    const Run *run = &attempt->run;
    text_format(text, "\nExpected: %lld\nGot:      ", (long long)attempt->expected);
    if (attempt->verdict == VERDICT_TIME_LIMIT)
        text_format(text, "no answer within %g s\n", limits.seconds);
    else if (attempt->verdict == VERDICT_MEMORY_LIMIT)
        text_format(text, "no answer within %.0f MB\n", megabytes(limits.memory));
    else if (run->ending == END_FLOOD)
        text_add(text, "more than 64 MB of output\n");
    else if (run->ending == END_FORKS)
        text_add(text, "more than 64 processes\n");
    else if (run->ending == END_SIGNAL)
        text_format(text, "a crash (%s)\n", strsignal(run->code));
    else if (run->code)
        text_format(text, "exit status %d\n", run->code);
    else if (attempt->has_number)
        text_format(text, "%lld%s\n", (long long)attempt->got,
                    attempt->extra ? ", among other output" : "");
    else
        text_add(text, run->output.total ? "no whole number\n" : "no output\n");
    if (attempt->extra || !attempt->has_number) add_capture(text, "Its output:", &run->output);
    if (attempt->verdict != VERDICT_WRONG_ANSWER) add_capture(text, "Its errors:", &run->errors);
}

static void add_right_route(Text *text, const Options *options, const Judge *judge,
                            const Puzzle *puzzle) {
    const wb_result *route = puzzle_solve(puzzle, judge->maker.search,
                                          judge->maker.problem->measure == MEASURE_BREAKS, false);
    text_add(text, route ? "\nThe right route (* is the route, X a broken wall):\n"
                         : "\nThere is no route:\n");
    add_puzzle_picture(text, options, puzzle, route);
}

static void add_timings(Text *text, const Report *report) {
    if (!report->timing_count) return;
    text_format(text, "\nHow the time grew, on '%s' maps:\n", report->shape);
    for (size_t i = report->timing_count - WB_MIN(report->timing_count, MOST_TIMINGS_SHOWN);
         i < report->timing_count; i++) {
        const Timing *timing = &report->timings[i];
        text_format(text, "  %6d x %-6d %7.3f s%s\n", timing->rows, timing->cols, timing->seconds,
                    timing->over ? ", then stopped" : "");
    }
}

static void add_failure(Text *text, const Options *options, const Judge *judge,
                        const Report *report) {
    const Puzzle *puzzle = &report->finding.puzzle;
    const bool drawn = WB_MAX(puzzle->rows, puzzle->cols) <= LARGEST_SHOWN_SIDE,
               shown = drawn || puzzle_size(puzzle) <= LARGEST_SHOWN_LINE;
    text_format(text, " on this %dx%d map%s\n\n", puzzle->rows, puzzle->cols,
                report->smallest ? ", the smallest that fails" : "");
    if (shown)
        puzzle_write(puzzle, judge->maker.problem, text);
    else
        text_format(text, "(It is too large to print%s.)\n",
                    options->save ? "" : "; run again with --save DIR to keep it");
    add_outcome(text, &report->finding.attempt, judge->solution->limits);
    if (drawn) add_right_route(text, options, judge, puzzle);
    add_timings(text, report);
    if (report->mistake) {
        text_format(text, "\nMistake: %s\n", MISTAKES[report->mistake].name);
        add_paragraph(text, MISTAKES[report->mistake].explanation);
    } else {
        text_add(text, "\nThis fits none of the mistakes that wallbreak knows.\n");
    }
}

void add_verdict_text(Text *text, const Options *options, const Judge *judge,
                      const Report *report) {
    const Attempt *attempt = &report->finding.attempt;
    const Limits limits = judge->solution->limits;
    const char *colour = has_failed(&report->finding) ? "\033[1;31m" : "\033[1;32m";
    text_format(text, "%s%s%s", wants_colour(options) ? colour : "", VERDICTS[attempt->verdict],
                wants_colour(options) ? "\033[0m" : "");
    if (attempt->verdict == VERDICT_COMPILE_ERROR) {
        text_add(text, "\n");
        add_capture(text, "The compiler says:", &attempt->run.errors);
    } else if (attempt->verdict != VERDICT_ACCEPTED) {
        add_failure(text, options, judge, report);
    } else {
        text_format(text,
                    ": right on %zu maps for %s\nAt most %.2f s of the %g allowed, and %.0f MB of "
                    "the %.0f.\n",
                    report->maps, judge->maker.problem->name, report->most_seconds, limits.seconds,
                    megabytes(report->most_memory), megabytes(limits.memory));
        if (report->needs_large_stack) add_paragraph(text, STACK_NOTE);
    }
}
