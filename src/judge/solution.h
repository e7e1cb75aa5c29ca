/* A user's solution, made ready to run: compiled, wrapped, and given its language's allowances. */
#ifndef WB_JUDGE_SOLUTION_H
#define WB_JUDGE_SOLUTION_H

#include "judge/problems.h"
#include "judge/warden.h"

typedef enum {
    LANGUAGE_OTHER,
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_PYTHON,
    LANGUAGE_PYPY,
    LANGUAGE_JAVA,
    LANGUAGE_NODE
} Language;

enum { MOST_COMMAND_WORDS = 10 };

typedef struct {
    Language language;
    Limits limits;
    Text source; /* empty for a command */
    const char *const *given_command;
    Text program, target, function; /* the interpreter or executable; what it runs; what to call */
    bool skips_packages;
    char stack_flag[40], heap_flag[40];
    const char *command[MOST_COMMAND_WORDS];
} Solution;

/* The language of a file by its name, or LANGUAGE_OTHER. */
Language language_of_file(const char *path);

/* The language of a command by its first word, or LANGUAGE_OTHER. */
Language language_of_command(const char *program);

/* The problem's limits, with the judge's allowance for the language. */
Limits limits_for(const Problem *problem, Language language);

/* Compiles, or checks the syntax of, the file at `path`, whose text is already in `source`.
 * `run` ends with status 0 if the solution is ready. Returns the tool that it ran. */
const char *prepare_solution(Solution *solution, const Problem *problem, const char *path,
                             const char *folder, Run *run);

/* The command that runs it with these limits. It lasts until the next call. */
const char *const *solution_command(Solution *solution, Limits limits);

void free_solution(Solution *solution);

#endif
