#include "judge/solution.h"

#include "judge/source.h"

#include <stdio.h>
#include <stdlib.h>

#define MEGABYTE ((size_t)1 << 20)

static const Limits COMPILING = {.seconds = 120, .memory = 2000 * MEGABYTE};

Language language_of_file(const char *path) {
    static const struct {
        const char *ending;
        Language language;
    } endings[] = {{".c", LANGUAGE_C},     {".cpp", LANGUAGE_CPP},   {".cc", LANGUAGE_CPP},
                   {".cxx", LANGUAGE_CPP}, {".py", LANGUAGE_PYTHON}, {".java", LANGUAGE_JAVA},
                   {".js", LANGUAGE_NODE}, {".cjs", LANGUAGE_NODE},  {".mjs", LANGUAGE_NODE}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < WB_COUNT(endings); i++)
        if (!strcmp(ending, endings[i].ending)) return endings[i].language;
    return LANGUAGE_OTHER;
}

Language language_of_command(const char *program) {
    const Span name = span_of(strrchr(program, '/') ? strrchr(program, '/') + 1 : program);
    if (span_starts(name, "python")) return LANGUAGE_PYTHON;
    if (span_starts(name, "pypy")) return LANGUAGE_PYPY;
    if (span_is(name, "node") || span_is(name, "nodejs")) return LANGUAGE_NODE;
    return span_is(name, "java") ? LANGUAGE_JAVA : LANGUAGE_OTHER;
}

Limits limits_for(const Problem *problem, Language language) {
    /* Baekjoon's allowances. */
    static const struct {
        int time_factor, more_seconds, memory_factor, more_megabytes;
    } allowances[] = {[LANGUAGE_OTHER] = {1, 0, 1, 0},  [LANGUAGE_C] = {1, 0, 1, 0},
                      [LANGUAGE_CPP] = {1, 0, 1, 0},    [LANGUAGE_PYTHON] = {3, 2, 2, 32},
                      [LANGUAGE_PYPY] = {3, 2, 2, 128}, [LANGUAGE_JAVA] = {2, 1, 2, 16},
                      [LANGUAGE_NODE] = {3, 2, 2, 0}};
    return (Limits){.seconds = problem->seconds * allowances[language].time_factor +
                               allowances[language].more_seconds,
                    .memory = (size_t)(problem->megabytes * allowances[language].memory_factor +
                                       allowances[language].more_megabytes) *
                              MEGABYTE};
}

static const char *run_tool(const char *const *command, Run *run) {
    warden_send(0, command, &(Text){0}, COMPILING);
    warden_receive(run);
    return command[0];
}

/* ---- Python ---- */

/* Python starts thousands of times, so the check also prints the quickest way to start it: the real
 * interpreter, not a version manager's shim, and -S if no installed package is imported. */
static const char PYTHON_CHECK[] =
    "import ast, sys, traceback\n"
    "source = open(sys.argv[1], 'rb').read()\n"
    "try: compile(source, sys.argv[1], 'exec')\n"
    "except (SyntaxError, ValueError): traceback.print_exc(0); sys.exit(1)\n"
    "nodes = list(ast.walk(ast.parse(source)))\n"
    "names = [a.name for n in nodes if isinstance(n, ast.Import) for a in n.names]\n"
    "names += [n.module or '' for n in nodes if isinstance(n, ast.ImportFrom)]\n"
    "standard = getattr(sys, 'stdlib_module_names', ())\n"
    "print('-S' if all(name.split('.')[0] in standard for name in names) else '-B')\n"
    "sys.stdout.write(sys.executable or 'python3')\n";

/* Runs a program as `python3 FILE` would, with the two names that -S leaves out. */
static const char PYTHON_PROGRAM[] =
    "import sys\n"
    "sys.argv.pop(0)\n"
    "sys.path[0] = sys.argv[0].rpartition('/')[0]\n"
    "__builtins__.exit = __builtins__.quit = sys.exit\n"
    "__file__ = sys.argv[0]\n"
    "del sys\n"
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))\n";

/* Calls a function as its judge does, with the names that the judge imports for it. */
static const char PYTHON_FUNCTION[] =
    "import sys, json\n"
    "path, wanted = sys.argv[1:]\n"
    "scope = {'__name__': 'solution', '__file__': path, 'sys': sys}\n"
    "for name in 'math bisect heapq itertools functools collections typing'.split():\n"
    "    exec('import {0}; from {0} import *'.format(name), scope)\n"
    "del scope['pow']\n"
    "lines = sys.stdin.readlines()\n"
    "exec(compile(open(path, 'rb').read(), path, 'exec'), scope)\n"
    "owner, _, name = wanted.rpartition('.')\n"
    "function = getattr(scope[owner](), name) if owner else scope[name]\n"
    "print(function(*map(json.loads, lines)))\n";

static const char *prepare_python(Solution *solution, const Problem *problem, Run *run) {
    const char *tool =
        run_tool((const char *[]){"python3", "-c", PYTHON_CHECK, solution->target.data, NULL}, run);
    Span printed = span_of(run->output.head);
    solution->skips_packages = span_is(span_take_until(&printed, '\n'), "-S");
    text_add(&solution->program, printed.at);
    if (problem->function &&
        source_defines_function(text_string(&solution->source), problem->function))
        text_add(&solution->function, problem->function);
    return tool;
}

/* ---- Java ---- */

static void write_copy(const char *path, Span text) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(text.at, 1, span_size(text), file) != span_size(text) || fclose(file))
        give_up("cannot write a temporary file");
}

static const char *prepare_java(Solution *solution, const char *folder, Run *run) {
    Span source = span_of(text_string(&solution->source));
    if (span_starts(source, "\xef\xbb\xbf")) source.at += 3;
    Text path = {0};
    text_format(&path, "%s/", folder);
    text_free(&solution->target);
    source_find_java_classes(source, &solution->target, &path);
    write_copy(path.data, source);
    text_add(&solution->program, folder);
    /* Latin-1 accepts any bytes, and a comment in an older encoding is no reason to fail. */
    bool utf8 = true;
    for (Span rest = source; !span_is_empty(rest);)
        utf8 &= wb_span_code_point(span_take_char(&rest)) >= 0;
    const char *tool =
        run_tool((const char *[]){"javac", "-J-XX:-UsePerfData", "-nowarn", "-encoding",
                                  utf8 ? "UTF-8" : "ISO-8859-1", "-d", folder, path.data, NULL},
                 run);
    text_free(&path);
    return tool;
}

/* ---- Any language ---- */

const char *prepare_solution(Solution *solution, const Problem *problem, const char *path,
                             const char *folder, Run *run) {
    /* A whole path cannot be taken for a flag, and means the same from the temporary folder. */
    char *whole = realpath(path, NULL);
    if (!whole) give_up("cannot find the solution's whole path");
    text_add(&solution->target, whole);
    free(whole);
    const char *file = solution->target.data;
    const bool c = solution->language == LANGUAGE_C;
    switch (solution->language) {
    case LANGUAGE_PYTHON: return prepare_python(solution, problem, run);
    case LANGUAGE_JAVA: return prepare_java(solution, folder, run);
    case LANGUAGE_NODE: return run_tool((const char *[]){"node", "--check", file, NULL}, run);
    default:
        text_format(&solution->program, "%s/solution", folder);
        return run_tool((const char *[]){c ? "cc" : "c++", "-O2", "-w", "-DONLINE_JUDGE",
                                         c ? "-std=gnu11" : "-std=gnu++20", "-x", c ? "c" : "c++",
                                         file, "-o", solution->program.data, "-lm", NULL},
                        run);
    }
}

static const char *const *set_command(Solution *solution, const char *const *words) {
    for (size_t i = 0; i == 0 || words[i - 1]; i++) solution->command[i] = words[i];
    return solution->command;
}

const char *const *solution_command(Solution *solution, Limits limits) {
    const char *program = solution->program.data, *target = solution->target.data;
    /* These runtimes keep their own count of the stack, which must run out before the real one. */
    const size_t stack_kilobytes = WB_MAX(WB_MIN(limits.stack / 1024 / 8 * 7, 1000000), 512);
    if (solution->given_command) return solution->given_command;
    switch (solution->language) {
    case LANGUAGE_PYTHON:
        return set_command(
            solution, (const char *[]){program, solution->skips_packages ? "-S" : "-B", "-c",
                                       solution->function.size ? PYTHON_FUNCTION : PYTHON_PROGRAM,
                                       target, solution->function.data, NULL});
    case LANGUAGE_NODE:
        snprintf(solution->stack_flag, sizeof solution->stack_flag, "--stack-size=%zu",
                 stack_kilobytes);
        return set_command(solution, (const char *[]){"node", solution->stack_flag, target, NULL});
    case LANGUAGE_JAVA:
        snprintf(solution->stack_flag, sizeof solution->stack_flag, "-Xss%zuk", stack_kilobytes);
        snprintf(solution->heap_flag, sizeof solution->heap_flag, "-Xmx%zum",
                 WB_MAX(limits.memory / MEGABYTE, 16));
        return set_command(solution,
                           (const char *[]){"java", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                            "-Xms16m", solution->heap_flag, solution->stack_flag,
                                            "-cp", program, target, NULL});
    default: return set_command(solution, (const char *[]){program, NULL});
    }
}

void free_solution(Solution *solution) {
    text_free(&solution->source);
    text_free(&solution->program);
    text_free(&solution->target);
    text_free(&solution->function);
}
