#include "cli/task.h"

#include "support/files.h"
#include "support/messages.h"

/* ---- Memory. `held`, unless NULL, counts the bytes in use. ---- */

static void *resize_block(void *held, void *block, size_t old_size, size_t new_size) {
    void *resized = new_size ? pages_grow(block, old_size, new_size) : NULL;
    if (!new_size) pages_free(block, old_size);
    if (held && (resized || !new_size)) *(size_t *)held += new_size - old_size;
    return resized;
}

static void *allocate_zeroed(void *held, size_t size) {
    void *block = pages_zeroed(size);
    if (block && held) *(size_t *)held += size;
    return block;
}

static wb_memory memory_within(size_t max_bytes, size_t *held) {
    return (wb_memory){sizeof(wb_memory), max_bytes, resize_block, allocate_zeroed, held};
}

wb_memory memory_share(const Task *task, int share) {
    const size_t limit = task->options->choices.memory.max_bytes;
    return memory_within(limit ? WB_MAX((limit - task->bytes_held) / (size_t)share, 1) : 0, NULL);
}

wb_search *make_search(const Task *task, int share) {
    const wb_memory memory = memory_share(task, share);
    wb_search *search;
    wb_error error;
    if (wb_search_create(&search, &memory, &error) != WB_OK) fail_in(task->name, &error);
    return search;
}

/* ---- Reading ---- */

static wb_status read_as_problem(Task *task, Input *input, wb_read_options read, wb_error *error) {
    static const wb_symbol item = {"2", {.strength = 2}};
    const Problem *problem = task->options->problem;
    if (problem && read.header == WB_HEADER_AUTO) read.header = problem->header;
    read.ignore_gaps = problem != NULL;
    if (problem) read.invert ^= problem->zero_is_wall;
    if (problem && problem->rules->item && !read.legend_count) {
        read.legend = &item;
        read.legend_count = 1;
    }
    if (!problem || !problem->rules->take_budget)
        return wb_map_read_stream(&task->map, read_input, input, &read, &task->info, error);
    Text text = read_clean_text(input, 16);
    const int64_t budget = problem->rules->take_budget(&text);
    const wb_status status =
        wb_map_read_buffer(&task->map, text.data, text.size, &read, &task->info, error);
    if (budget >= 0) task->info.breaks = budget;
    text_free(&text);
    return status;
}

static void read_map(Task *task) {
    const Options *options = task->options;
    const wb_memory memory = memory_within(options->choices.memory.max_bytes, &task->bytes_held);
    wb_read_options read = options->choices.read;
    read.memory = &memory;
    Input input = open_input(options->arguments[0]);
    task->name = input.name;
    const double began = seconds_now();
    wb_error error;
    const wb_status status = read_as_problem(task, &input, read, &error);
    const AdviceText advice = spell_advice(&task->info);
    if (status != WB_OK)
        fail_with_advice(input.name, &error, status == WB_ERROR_INPUT ? advice.text : "");
    close_input(&input);
    if (*task->info.notes) tell(_("%s: note: %s%s"), task->name, task->info.notes, advice.text);
    task->read_seconds = seconds_now() - began;
}

/* ---- The query ---- */

/* A problem's budget stands in for the file's, and its corners are its ends, whatever they are. */
static void take_problem_defaults(Task *task, const Problem *problem) {
    const int64_t in_file = task->info.breaks;
    task->defaults.doubts.corners = false;
    task->choices.query.fewest_breaks |= problem->measure == MEASURE_BREAKS;
    if (!wb_wants_file_budget(&task->choices, task->purpose)) return;
    if (problem_gives_budget(problem) && in_file < 0)
        fail(_("%s: %s gives a budget with the map, and there is none here; add it, or give -k"),
             task->name, problem->name);
    if (!problem_gives_budget(problem) && in_file >= 0 && in_file != problem->most_breaks)
        fail(_("%s: the budget here is %lld, but %s allows %d; leave out --problem, or give -k"),
             task->name, (long long)in_file, problem->name, problem->most_breaks);
    if (in_file < 0) wb_choose_whole(&task->defaults.file, OPTION_BREAKS, problem->most_breaks);
}

static Measure measure_of(const Task *task) {
    const Options *options = task->options;
    const wb_read_options *read = &task->choices.read;
    bool costs = task->query.diagonal != WB_DIAGONAL_NEVER || wb_map_has_costs(task->map) ||
                 read->digits == WB_DIGITS_COST || is_given(&task->choices, OPTION_BREAK_COST);
    for (size_t i = 0; i < read->legend_count; i++) costs |= read->legend[i].cell.cost > 1;
    if (options->measure != NOT_GIVEN) return (Measure)options->measure;
    if (task->query.fewest_breaks) return MEASURE_BREAKS;
    return costs ? MEASURE_COST : options->problem ? options->problem->measure : MEASURE_CELLS;
}

void settle_rules(Task *task) {
    wb_settle_rules(&task->choices, task->purpose, &task->defaults);
    task->query = task->choices.query;
    task->measure = measure_of(task);
}

void read_task(Task *task, const Options *options, Purpose purpose) {
    const Problem *problem = options->problem;
    if (problem && problem->rules->beyond_library && options->command != SOLVE)
        fail(_("%s has rules of its own, which %s cannot follow; solve, gen and check can"),
             problem->name, COMMANDS[options->command].name);
    *task = (Task){.options = options,
                   .purpose = purpose,
                   .choices = options->choices,
                   .info = WB_MAP_INFO_INIT};
    read_map(task);
    task->defaults = wb_defaults_of(&task->info);
    if (problem) take_problem_defaults(task, problem);
    settle_rules(task);
}

static bool is_unbreakable(const Task *task, wb_cell cell) {
    const int32_t most = task->query.max_strength;
    return cell.strength == WB_SOLID || (most && cell.strength > most);
}

int64_t breaks_under_unit(const Task *task, wb_position at) {
    const int32_t unit = task->query.unit;
    int64_t breaks = 0;
    for (int32_t i = 0; i < unit * unit; i++) {
        const wb_cell cell =
            wb_map_get_cell(task->map, (wb_position){at.row + i / unit, at.col + i % unit});
        if (is_unbreakable(task, cell)) return -1;
        breaks += cell.strength;
    }
    return breaks;
}

/* An end that is floor itself would leave a bare -1 hard to understand. */
static void note_if_unit_does_not_fit(const Task *task, wb_position end, const char *what) {
    if (!is_unbreakable(task, wb_map_get_cell(task->map, end)) && breaks_under_unit(task, end) < 0)
        tell("%s: note: with its top left cell on the %s, %d,%d, the unit would cover a solid "
             "cell or leave the map",
             task->name, what, end.row, end.col);
}

/* Worded here, and not by the library, so that compare can say it in Korean. */
_Noreturn static void refuse_corner(const Task *task, const char *what, wb_position corner) {
    fail(_("%s: the %s would be the corner %d,%d, which is not floor; give --from ROW,COL and "
           "--to ROW,COL%s"),
         task->name, what, corner.row, corner.col,
         task->defaults.doubts.inverted ? _(", or if walls and floors are swapped, --invert") : "");
}

void exit_if_refused(const Task *task, Refusal refusal, const wb_error *error) {
    switch (refusal) {
    case SETTLED: return;
    case WRONG_COUNT: fail_in(task->name, error);
    case ENDS_UNCLEAR:
        fail_with_advice(task->name, error, "; give --from ROW,COL and --to ROW,COL");
    case START_BLOCKED: refuse_corner(task, _("start"), task->choices.query.start);
    case GOAL_BLOCKED: refuse_corner(task, _("goal"), task->choices.corner);
    case MAP_SCALED:
        fail_with_advice(task->name, error,
                         "; give --cell-size auto for cells, or --cell-size 1 for pixels");
    case ORIGIN_MOVED:
        fail("%s: %s; mark the ends with objects, or count from its top left and give --format %s",
             task->name, error->message, wb_format_name(task->info.format));
    }
}

static bool show_search_progress(void *context, uint64_t work) {
    const Task *task = context;
    show_progress(task->search_began, "searching: %.0f s, %.1f million steps",
                  seconds_now() - task->search_began, (double)work / 1e6);
    return true;
}

void aim_task(Task *task) {
    wb_error error;
    exit_if_refused(
        task, wb_settle(&task->choices, task->purpose, task->map, &task->defaults, &error), &error);
    wb_query *query = &task->query;
    *query = task->choices.query;
    query->progress = show_search_progress;
    query->progress_context = task;
    task->search = make_search(task, 1);
    task->search_began = seconds_now();
}

Puzzle puzzle_of_task(const Task *task) {
    if (task->query.diagonal != WB_DIAGONAL_NEVER)
        fail(_("%s: this map was copied with diagonal moves, which these rules do not know"),
             task->name);
    Puzzle puzzle = puzzle_make(wb_map_rows(task->map), wb_map_cols(task->map), task->query.breaks);
    const bool has_item = task->options->problem && task->options->problem->rules->item;
    const bool has_solids = task->options->command == COMPARE;
    for (wb_position at = {0, 0}; at.row < puzzle.rows; at.row++)
        for (at.col = 0; at.col < puzzle.cols; at.col++) {
            const wb_cell cell = wb_map_get_cell(task->map, at);
            if (cell.cost > 1 ||
                (cell.strength > 1 + has_item && !(has_solids && cell.strength == WB_SOLID)))
                fail(_("%s: cell %d,%d has a strength or a cost, which these rules do not know"),
                     task->name, at.row, at.col);
            *puzzle_cell(&puzzle, at.row, at.col) = cell.strength;
        }
    return puzzle;
}

/* ---- Afterwards ---- */

void print_stats(const Task *task, const wb_stats *stats) {
    const double search_seconds = seconds_now() - task->search_began;
    fprintf(stderr,
            "read time    %.3f ms\nsearch time  %.3f ms\nwork         %llu steps (%s)\npeak memory "
            " %.1f MB\n",
            task->read_seconds * 1e3, search_seconds * 1e3, (unsigned long long)stats->work,
            stats->method, (double)peak_memory() / (1 << 20));
}

void end_search(const Task *task, wb_status status, const wb_error *error) {
    clear_progress();
    if (status < 0) fail_in(task->name, error);
    note_if_unit_does_not_fit(task, task->query.start, "start");
    if (task->query.goal_count == 1) note_if_unit_does_not_fit(task, task->query.goals[0], "goal");
    if (task->options->stats) print_stats(task, wb_search_stats(task->search));
}

void free_task(Task *task) {
    wb_search_free(task->search);
    wb_map_free(task->map);
}
