#include "cli/course.h"
#include "cli/options.h"
#include "judge/fix/fix.h"
#include "judge/judge.h"
#include "judge/report.h"
#include "support/files.h"
#include "support/json.h"
#include "support/messages.h"

#include <errno.h>

typedef struct Course Course;

/* One solution, from its file to its report. */
typedef struct {
    const Options *options;
    const char *file; /* NULL for a command */
    int jobs;
    double began;
    Course *course; /* NULL if it is the only one */
    size_t number;
    Text folder;
    Solution solution;
    Judge judge;
    Report report;
    Fix fix;
} Check;

/* Several solutions. Workers take them in order, under the workers' lock. */
struct Course {
    const Options *options;
    const Words *files;
    const char *folder;
    double began;
    Table table;
    struct {
        Text text; /* empty until it is judged */
        double done;
    } * rows;
    size_t taken, printed;
    size_t workers;
};

static void read_source(Solution *solution, const char *path) {
    enum { LONGEST_SOURCE = 16 << 20 };
    FILE *file = open_file(path, "rb");
    char bytes[4096];
    ptrdiff_t got = -1;
    while (file && (got = read_some(file, bytes, sizeof bytes)) > 0 &&
           solution->source.size <= LONGEST_SOURCE)
        text_add_bytes(&solution->source, bytes, (size_t)got);
    if (got < 0) text_format(&solution->refusal, _("cannot open it: %s"), strerror(errno));
    if (got > 0) text_add(&solution->refusal, _("this is over 16 MiB, too long for a solution"));
    if (file) fclose(file);
}

static void describe_solution(Solution *solution, const Options *options, const char *file) {
    solution->problem = options->problem ? options->problem : PROBLEMS[0];
    solution->language = file ? language_of_file(file) : language_of_command(options->arguments[0]);
    /* One name that is missing may be a mistyped folder. Among several, it may be a command. */
    if (!solution->language && options->argument_count == 1 && file_kind(file) == FILE_MISSING) {
        text_format(&solution->refusal, _("cannot open it: %s"), strerror(errno));
        return;
    }
    if (!solution->language && has_ending(file, ".ts")) {
        text_add(&solution->refusal, typescript_advice());
        return;
    }
    if (!solution->language) {
        Text endings = {0};
        add_known_endings(&endings);
        text_format(&solution->refusal,
                    _("check runs %s files; for others, write: wallbreak check -- COMMAND..."),
                    endings.data);
        text_free(&endings);
        return;
    }
    if (file)
        read_source(solution, file);
    else
        solution->given_command = (const char *const *)options->arguments;
    Limits *limits = &solution->limits;
    *limits = limits_for(solution->problem, solution->language);
    if (options->time_limit > 0) limits->seconds = options->time_limit;
    if (options->memory_limit) limits->memory = options->memory_limit;
    /* A little over, so that running out of stack shows as running out of memory. */
    limits->stack = limits->memory + limits->memory / 8;
}

static int percent_left(double done) { return WB_MAX(1, (int)(100 * (1 - done))); }

static void show_check_progress(void *context, const char *stage, size_t runs) {
    Check *check = context;
    Course *course = check->course;
    if (!course) {
        show_progress(check->began, _("checking: %s, %zu runs, about %d%% left"), stage, runs,
                      percent_left(check->judge.progress.done));
        return;
    }
    lock_workers();
    course->rows[check->number].done = check->judge.progress.done;
    double done = (double)course->printed;
    size_t left = course->files->count - course->printed;
    for (size_t i = course->printed; i < course->taken; i++) {
        done += course->rows[i].text.size ? 1 : course->rows[i].done;
        left -= course->rows[i].text.size > 0;
    }
    /* Once half of the workers have run out of files, the others take over their cores. */
    if (2 * left <= course->workers) {
        check->judge.jobs += check->judge.spare_slots;
        check->judge.spare_slots = 0;
    }
    show_progress(check->began, _("checking: %zu of %zu files to go, about %d%% left"), left,
                  course->files->count, percent_left(done / (double)course->files->count));
    unlock_workers();
}

/* Each solution gets a folder of its own in the runner's, so that none meets another's classes. */
static void run_judge(Check *check, const char *runner_folder) {
    const Options *options = check->options;
    Solution *solution = &check->solution;
    describe_solution(solution, options, check->file);
    text_format(&check->folder, "%s" SLASH "solution-%zu", runner_folder, check->number);
    if (!make_one_folder(check->folder.data)) give_up("cannot make a temporary folder");
    solution->folder = check->folder.data;
    solution->has_second_slot = check->jobs > 1;
    check->judge = (Judge){.maker = {solution->problem, {options->seed}},
                           .solution = solution,
                           .jobs = check->jobs,
                           .spare_slots = check->course ? check->jobs : 0,
                           .only_verdict = check->course && !options->json,
                           .thorough = options->thorough,
                           .exact_time_limit = options->time_limit > 0,
                           .seed = options->seed,
                           .show_progress = show_check_progress,
                           .context = check};
    if (!solution->refusal.size && check->file) prepare_solution(solution, check->file);
    if (!solution->refusal.size) judge_solution(&check->judge, &check->report);
    if (!solution->refusal.size)
        fix_solution(&check->judge, &FOLDER_WORKSHOP, &check->report, &check->fix);
}

static void free_check(Check *check) {
    free_report(&check->report);
    free_fix(&check->fix);
    free_trials(&check->judge);
    free_solution(&check->solution);
    text_free(&check->folder);
}

/* An earlier failure saved under this name is kept. */
static void save_failures(const Check *check, const char *name) {
    const Findings *findings = &check->report.findings;
    for (size_t i = 0; check->options->save && i < findings->count; i++) {
        Text path = {0};
        for (int number = 1; number == 1 || file_kind(path.data) != FILE_MISSING; number++) {
            path.size = 0;
            text_format(&path, "%s/%s", check->options->save, name);
            text_format(&path, number == 1 ? ".in" : "-%d.in", number);
        }
        save_case(path.data, check->solution.problem, &findings->at[i].trial->puzzle);
        tell(_("saved the input as %s, with its answer beside it"), path.data);
        text_free(&path);
    }
}

static void add_json_line(Text *json, const Check *check) {
    json_begin_object(json, NULL);
    if (check->solution.refusal.size) {
        json_add_null(json, "verdict");
        json_add_string(json, "errors", check->solution.refusal.data);
    } else {
        add_report_fields(json, &check->solution, &check->report);
        add_fix_fields(json, &check->solution, &check->fix);
    }
    json_add_string(json, "file", check->file);
    json_end_object(json);
    text_add(json, "\n");
}

/* ---- One solution, or many ---- */

static int check_one(const Options *options, const char *file) {
    /* Static, so that nothing is lost to a leak checker when `fail` exits. */
    static Check check;
    check = (Check){options, file, job_count(options), seconds_now()};
    run_judge(&check, runner_start(check.jobs));
    clear_progress();
    runner_stop();
    if (check.solution.refusal.size)
        fail("%s: %s", options->arguments[0], check.solution.refusal.data);
    Text text = {0};
    if (options->json) {
        add_json_line(&text, &check);
    } else {
        add_report_text(&text, &check.solution, &check.report,
                        (ReportStyle){options->color, options->save});
        add_fix_text(&text, &check.solution, &check.fix, wants_colour(options->color));
    }
    print_text(&text);
    flush_output();
    text_free(&text);
    save_failures(&check, "failure");
    free_check(&check);
    return check.report.verdict == VERDICT_ACCEPTED ? 0 : EXIT_REJECTED;
}

/* Prints the row as soon as all those before it have been. */
static void record_check(Course *course, const Check *check) {
    Table *table = &course->table;
    Text *row = &course->rows[check->number].text;
    if (course->options->json)
        add_json_line(row, check);
    else
        add_table_row(row, table, check->file, &check->solution, &check->report);
    while (course->printed < course->taken && course->rows[course->printed].text.size) {
        print_text(&course->rows[course->printed].text);
        text_free(&course->rows[course->printed++].text);
    }
    flush_output();
    if (check->solution.refusal.size) {
        table->not_run++;
        return;
    }
    ++*(check->report.verdict == VERDICT_ACCEPTED ? &table->accepted : &table->rejected);
    Text name = name_among(course->files, check->file);
    save_failures(check, name.data);
    text_free(&name);
}

typedef struct {
    Course *course;
    int first_job, jobs; /* it has a slot for each, and as many to spare */
} Worker;

static void check_files(void *item) {
    const Worker *worker = item;
    Course *course = worker->course;
    runner_claim(2 * worker->first_job, 2 * worker->jobs);
    lock_workers();
    while (course->taken < course->files->count) {
        const size_t number = course->taken++;
        unlock_workers();
        Check check = {course->options, course->files->at[number],
                       worker->jobs,    course->began,
                       course,          number};
        run_judge(&check, course->folder);
        lock_workers();
        record_check(course, &check);
        free_check(&check);
    }
    unlock_workers();
}

/* Much of a check can use only one core, so the files go side by side, and share the jobs. */
static int check_many(const Options *options, const Words *files) {
    enum { MOST_JOBS = 200 }; /* each has four pipes, and systems often allow only 1,024 files */
    const int jobs = WB_MIN(job_count(options), MOST_JOBS);
    const int count = (int)WB_MIN((size_t)jobs, files->count);
    Text text = {0};
    Course course = {options, files, runner_start(2 * jobs), seconds_now(),
                     .workers = (size_t)count};
    if (!options->json) course.table = begin_table(&text, files, options->csv);
    print_text(&text);
    course.rows = allocate_items(files->count, sizeof *course.rows);
    Worker *workers = allocate_items((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++)
        workers[i] = (Worker){&course, i * jobs / count, (i + 1) * jobs / count - i * jobs / count};
    run_side_by_side(check_files, workers, (size_t)count, sizeof *workers);
    clear_progress();
    if (!options->json) end_table(&text, &course.table);
    print_text(&text);
    text_free(&text);
    free(workers);
    free(course.rows);
    return course.table.rejected ? EXIT_REJECTED : course.table.not_run ? EXIT_ERROR : 0;
}

/* A program may share its name with a folder, as `python` often does. */
static bool is_command(const Options *options) {
    const char *first = options->arguments[0];
    if (options->arguments_before_dashes != 0) return false;
    if (options->argument_count > 1) return true;
    return file_kind(first) != FILE_FOLDER && (!language_of_file(first) || is_executable(first));
}

int run_check(const Options *options) {
    if (options->json && options->csv) fail(_("give --json or --csv, not both"));
    if (options->csv && is_command(options)) fail(_("--csv is for files, not for a command"));
    if (options->json || options->csv) speak(IN_ENGLISH);
    static Words files;
    for (size_t i = 0; !is_command(options) && i < options->argument_count; i++)
        add_solution_files(&files, options->arguments[i]);
    if (!is_command(options) && !files.count)
        fail(_("%s: this folder has no solutions in it"), options->arguments[0]);
    sort_words(&files);
    if (options->save) make_folder(options->save);
    if (is_command(options)) return check_one(options, NULL);
    const bool many = options->csv || options->argument_count > 1 ||
                      file_kind(options->arguments[0]) == FILE_FOLDER;
    const int status = many ? check_many(options, &files) : check_one(options, files.at[0]);
    words_free(&files);
    return status;
}
