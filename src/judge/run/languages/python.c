/* Python 3, and Python 2 where a solution needs it and it is installed. */
#include "judge/run/solution.h"

#include <errno.h>

/* As wallbreak_harness.py's `inspect` ends. */
enum { STATUS_PYTHON_2 = 3 };

static const char PYTHON_2_CHECK[] = "import sys; compile(open(sys.argv[1], 'U').read() + '\\n', "
                                     "sys.argv[1], 'exec'); print sys.executable";

static const char PYTHON_2_FUNCTION[] = "import json, os, sys\n"
                                        "sys.dont_write_bytecode = True\n"
                                        "out, sys.stdout = sys.stdout, open(os.devnull, 'w')\n"
                                        "tests = []\n"
                                        "for value in map(json.loads, sys.stdin):\n"
                                        "    if isinstance(value, list): tests.append([])\n"
                                        "    tests[-1].append(value)\n"
                                        "scope = {'__name__': 'solution'}\n"
                                        "execfile(sys.argv[1], scope)\n"
                                        "owner = scope.get('Solution')\n"
                                        "name = sys.argv[2]\n"
                                        "for arguments in tests:\n"
                                        "    call = scope.get(name) or getattr(owner(), name)\n"
                                        "    value = call(*arguments)\n"
                                        "print >>out, json.dumps(value)\n";

static void prepare_python_2(Solution *solution) {
    static const char *const interpreters[] = {"python2", "python2.7"};
    for (size_t i = 0; i < WB_COUNT(interpreters) && !solution->bare; i++) {
        Words command = {0};
        WORDS_ADD(&command, interpreters[i], "-c", PYTHON_2_CHECK, solution->file.data);
        solution->bare =
            run_tool(solution, command) || run_complained(&solution->compilation, "SyntaxError");
        text_free(&solution->refusal);
    }
    if (!solution->bare)
        text_add(&solution->refusal,
                 _("this is Python 2, and there is no python2 here to run it; install that, or "
                   "write it in Python 3, with print(...), input() and range()"));
}

/* Returns whether the interpreter is there. On Windows, `py` may have no Python to start, and
 * `python` may only open the Store. Both then end with a status that the harness never has. */
static bool inspect_with(Solution *solution, Span interpreter) {
    Words command = {0};
    words_format(&command, "%.*s", (int)span_size(interpreter), interpreter.at);
    write_harness(solution, "wallbreak_harness.py", &command);
    WORDS_ADD(&command, "inspect", solution->file.data, solution->problem->site);
    run_tool(solution, command);
    const Run *run = &solution->compilation;
    return run->ending != END_NOT_STARTED &&
           !(ON_WINDOWS && run->ending == END_EXIT && run->code > STATUS_PYTHON_2);
}

static void inspect(Solution *solution) {
    for (Span rest = span_of(ON_WINDOWS ? "py python python3" : "python3"); !span_is_empty(rest);) {
        text_free(&solution->refusal);
        if (inspect_with(solution, span_take_until(&rest, ' '))) return;
    }
    if (!ON_WINDOWS) return;
    text_free(&solution->refusal);
    refuse_for_no_tool(solution, "python", ENOENT);
}

/* The inspection prints the real interpreter, which starts faster than a version manager's shim,
 * and then the flag that starts it fastest. It prints nothing if Python is too old to run it. */
static void prepare(Solution *solution) {
    choose_script_entry(solution);
    if (solution->refusal.size) return;
    write_harness(solution, "wallbreak_log.py", NULL);
    inspect(solution);
    if (!solution->refusal.size && !solution->compilation.output.total)
        refuse_for_lack(solution, span_of("Python 3.9+"));
    if (solution->compilation.code == STATUS_PYTHON_2 && solution->compilation.ending == END_EXIT)
        prepare_python_2(solution);
    Span printed = text_span(&solution->compilation.output.text);
    text_add_span(&solution->program, span_take_word(&printed, "\r\n"));
    text_add_span(&solution->entry, span_take_word(&printed, "\r\n"));
}

static void add_command(Solution *solution, Start start, Limits limits, Words *command) {
    (void)limits;
    const char *interpreter = solution->program.data, *file = solution->file.data;
    const char *function = text_string(&solution->function);
    if (start == START_SANITIZED || (solution->bare && start != START_FRESH)) return;
    if (solution->bare && *function) {
        WORDS_ADD(command, interpreter, "-c", PYTHON_2_FUNCTION, file, function);
    } else if (solution->bare) {
        WORDS_ADD(command, interpreter, file);
    } else {
        WORDS_ADD(command, interpreter, solution->entry.data);
        words_format(command, "%s" SLASH "wallbreak_harness.py", solution->folder);
        WORDS_ADD(command, start_name(start), file, solution->problem->site, function);
    }
}

const Language LANGUAGE_PYTHON = {
    .endings = ".py",
    .programs = "python py",
    .dialect = IN_PYTHON,
    .allowance = {3, 2, 2, 32},
    .calibration_seconds = 0.15,
    .if_slow = N_("PyPy runs the same code several times as fast. To try it, write: wallbreak "
                  "check -- pypy3 FILE"),
    .prepare = prepare,
    .add_command = add_command};

const Language LANGUAGE_PYPY = {
    .endings = "", .programs = "pypy", .dialect = IN_PYTHON, .allowance = {3, 2, 2, 128}};
