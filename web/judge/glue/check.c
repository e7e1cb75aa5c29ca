/* What the page asks: which problems there are, and how a solution fares. */
#include "glue.h"
#include "judge/judge.h"

static const char *const TONGUE_KEYS[] = {[IN_ENGLISH] = "en", [IN_KOREAN] = "ko"};

/* The command's own default, so that both try the same maps. */
enum { SEED = 1 };

/* ---- Problems ---- */

static void add_sample(Text *json, const Problem *problem) {
    Puzzle puzzle =
        puzzle_parse(problem_is_square(problem) ? "0100/0101/0011/1100" : "01000/01010/00010",
                     problem->least_breaks + problem_gives_budget(problem));
    if (problem->rules->item) {
        problem->rules->place_item(&puzzle);
        puzzle.breaks = (int64_t)puzzle_size(&puzzle);
    }
    json_add_string(json, "input", problem_input(problem, &puzzle).data);
    json_add_string(json, "answer", problem_answer(problem, &puzzle).data);
}

const char *judge_problems(void) {
    Text json = {0};
    json_begin_array(&json, NULL);
    for (const Problem *const *at = PROBLEMS; *at; at++) {
        const Problem *problem = *at;
        json_begin_object(&json, NULL);
        json_add_string(&json, "name", problem->name);
        json_add_string(&json, "functions", problem->function);
        json_add_integer(&json, "leastSide", problem->least_side);
        json_add_integer(&json, "mostSide", problem->most_side);
        add_sample(&json, problem);
        json_end_object(&json);
    }
    json_end_array(&json);
    return json.data;
}

/* ---- Languages: the command's, but started in the page's sandbox (page/sandbox.js) ---- */

/* Against CPython, Pyodide slows the calibrating search by less than it may slow a solution. */
#define SEARCH_SLOWING 1.5
#define SOLUTION_SLOWING 2.5

static void add_words(const Solution *solution, const char *mode, Words *command) {
    WORDS_ADD(command, mode, solution->file.data, solution->problem->site,
              text_string(&solution->function));
}

static void prepare(Solution *solution) {
    choose_script_entry(solution);
    if (solution->refusal.size) return;
    Words command = {0};
    add_words(solution, "inspect", &command);
    run_tool(solution, command);
    notice_refusal(solution, &solution->compilation);
}

/* Every run is as quick to start as a resident's would be. Only Python is slower here than on a
 * judge, so JavaScript's limit goes by the search in C. */
static void add_command(Solution *solution, Start start, Limits limits, Words *command) {
    (void)limits;
    const bool is_python = has_ending(solution->file.data, ".py");
    if (start == START_FRESH || (start == START_CALIBRATION && is_python))
        add_words(solution, start_name(start), command);
}

/* ---- A check ---- */

static void show_progress(void *judge, const char *stage, size_t runs) {
    speak(IN_KOREAN);
    const char *korean = _(stage);
    speak(IN_ENGLISH);
    host_progress(stage, korean, runs, ((const Judge *)judge)->right_on_small_maps);
}

const char *judge_check(const char *problem, const char *file, const char *source,
                        double time_limit) {
    Language language = *language_of_file(file);
    language.prepare = prepare;
    language.add_command = add_command;
    language.calibration_seconds *= SEARCH_SLOWING / SOLUTION_SLOWING;
    Solution solution = {.problem = problem_named(problem), .language = &language, .folder = ""};
    text_add(&solution.source, source);
    solution.limits = limits_for(solution.problem, &language);
    if (time_limit > 0) solution.limits.seconds = time_limit;
    Judge judge = {.maker = {solution.problem, {SEED}},
                   .solution = &solution,
                   .jobs = 1,
                   .exact_time_limit = time_limit > 0,
                   .seed = SEED,
                   .show_progress = show_progress,
                   .context = &judge};
    Report report = {0};
    prepare_solution(&solution, file);
    if (!solution.refusal.size) judge_solution(&judge, &report);
    if (solution.refusal.size) return "null";

    Text json = {0};
    json_begin_object(&json, NULL);
    for (Tongue tongue = IN_ENGLISH; tongue < WB_COUNT(TONGUE_KEYS); tongue++) {
        speak(tongue);
        json_begin_object(&json, TONGUE_KEYS[tongue]);
        add_page_report(&json, &judge, &report);
        json_end_object(&json);
    }
    json_end_object(&json);
    return json.data;
}
