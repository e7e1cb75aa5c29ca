/* A user's solution, made ready to run. Each language has a file in languages/, and a line in
 * solution.c. Code that must run beside a solution, in its language, is in harness/. */
#ifndef WB_JUDGE_RUN_SOLUTION_H
#define WB_JUDGE_RUN_SOLUTION_H

#include "judge/run/runner.h"
#include "judge/run/tokens.h"
#include "problems/problem.h"
#include "support/translate.h"

typedef struct Solution Solution;

/* What there is to start. */
typedef enum {
    START_FRESH,       /* the solution, as the judge would start it */
    START_RESIDENT,    /* the solution, as a Job that is `resident` */
    START_SANITIZED,   /* the solution, with checks on its memory and arithmetic */
    START_WATCHED,     /* the solution, logging its queues as judge/watch/log.h says */
    START_CALIBRATION, /* a fixed search, to time the language on this machine */
} Start;

/* Baekjoon's allowance for a language, as a factor and then an addition. */
typedef struct {
    int time_factor, more_seconds, memory_factor, more_megabytes;
} Allowance;

typedef struct {
    const char *endings;  /* of its files, split by spaces */
    const char *programs; /* how the first word of a command in it begins, likewise */
    Dialect dialect;
    Allowance allowance;
    /* What START_CALIBRATION takes on a machine that needs no more than the judge's limits. */
    double calibration_seconds;
    const char *if_slow; /* advice for a solution that is only too slow, or NULL */
    /* Compiles, or checks the syntax. Leaves the last tool's run in `solution->compilation`. */
    void (*prepare)(Solution *solution);
    /* Adds the command, or nothing if the language cannot be started that way. */
    void (*add_command)(Solution *solution, Start start, Limits limits, Words *command);
} Language;

/* A build beside the main one, which a check can do without. */
typedef enum { BUILD_UNTRIED, BUILD_MADE, BUILD_FAILED } ExtraBuild;

struct Solution {
    const Problem *problem;
    const Language *language;
    Limits limits;
    const char *const *given_command; /* if set, there is no file */
    Text source;
    Text file;          /* its whole path */
    const char *folder; /* a temporary one */

    bool has_second_slot; /* so two builds can be made at once */

    /* For an edited copy (judge/fix/). */
    const char *standard; /* of C or C++, if only one is to be tried */
    Words more_flags;     /* for the compiler; with any, all of its errors are kept */

    /* From preparing it. */
    Text refusal; /* why it cannot be judged, with advice; empty if it can */
    Words notes;  /* on what the real judge would refuse */
    Run compilation;
    Text traced_name; /* what the compiler and stack traces call the file */
    Text function;    /* the judge's function, if the file has that and is not a program */

    /* For its language's own use. */
    Text program, entry;
    bool bare;             /* it runs without the harness */
    bool always_sanitized; /* as its judge builds it */
    ExtraBuild sanitized, watched, resident;
};

/* NULL if check does not know the file's ending. */
const Language *language_of_file(const char *path);

/* By its first word. Any unknown command has the limits of C. */
const Language *language_of_command(const char *program);

const char *typescript_advice(void);

/* Adds the endings that check knows, as a list for a message. */
void add_known_endings(Text *text);

/* The problem's limits, with the judge's allowance for the language. */
Limits limits_for(const Problem *problem, const Language *language);

/* Afterwards it has a refusal, or a compilation that failed, or it is ready. */
void prepare_solution(Solution *solution, const char *path);

/* Its command is empty if the solution cannot be started that way. */
Job solution_job(Solution *solution, Start start, Limits limits);

bool can_start(Solution *solution, Start start);

/* Sets the refusal if the run did not start, or its harness says that something is lacking. */
void notice_refusal(Solution *solution, const Run *run);

void free_solution(Solution *solution);

/* ---- For the languages ---- */

/* Runs a compiler or the like, frees the command, and returns whether it succeeded.
 * If it cannot be started, the solution is refused. */
bool run_tool(Solution *solution, Words command);

/* Likewise, but it leaves `solution->compilation` as it was. */
ExtraBuild make_extra_build(Solution *solution, Words command);

/* As run_tool, and meanwhile on the second slot, as make_extra_build. */
bool run_tool_and_build(Solution *solution, Words command, Words extra, ExtraBuild *build);

/* For what its judge has and this machine has not. */
void refuse_for_lack(Solution *solution, Span lacked);

/* `error` is an errno. */
void refuse_for_no_tool(Solution *solution, const char *tool, int error);

void add_more_flags(const Solution *solution, Words *command);

/* Writes a file in the temporary folder, and adds its path to `command` unless that is NULL. */
void write_temporary(const Solution *solution, const char *name, Span text, Words *command);
void write_harness(const Solution *solution, const char *name, Words *command);

/* Refuses a solution that has neither the judge's function nor a program. */
void refuse_for_no_function(Solution *solution);

/* A script that reads its input is run as a program, even if it has the judge's function. */
void choose_script_entry(Solution *solution);

/* Adds a note if a solution that does not compile shows a common cause (advice.c). */
void advise_on_compile_error(Solution *solution);

/* For a solution in C or C++: compiles the harness NAME.c as NAME.o, which is the last word. */
Words harness_object_command(const Solution *solution, const char *name);

/* As a harness knows it. */
const char *start_name(Start start);

/* For runtimes that keep their own count of the stack, which must run out before the real one. */
size_t stack_kilobytes(Limits limits);

#endif
