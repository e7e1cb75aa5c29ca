#include "judge/fix/copy.h"

/* No small map takes so long, in any language. */
#define HURRIED_LIMIT 0.4
#define RANDOM_SECONDS 0.3

Copy *make_copy(const Judge *model, const Workshop *workshop, Text source, CopyKind kind) {
    const Solution *original = model->solution;
    Copy *copy = allocate_items(1, sizeof *copy);
    copy->solution = (Solution){.problem = original->problem,
                                .language = original->language,
                                .limits = original->limits,
                                .source = source};
    copy->judge = (Judge){.maker = {original->problem, {model->seed}},
                          .solution = &copy->solution,
                          .jobs = model->jobs,
                          .thorough = model->thorough,
                          .exact_time_limit = model->exact_time_limit,
                          .only_small_maps = true,
                          .only_verdict = model->only_verdict,
                          .seed = model->seed,
                          .show_progress = model->show_progress,
                          .context = model->context,
                          .stage = _("trying fixes"),
                          .resident = model->resident,
                          .hurried_limit = HURRIED_LIMIT + 2 * model->start_seconds};
    workshop->prepare_copy(original, &copy->solution, &copy->folder, kind);
    return copy;
}

void free_copy(Copy *copy) {
    if (!copy) return;
    free_trials(&copy->judge);
    free_solution(&copy->solution);
    text_free(&copy->folder);
    free(copy);
}

static bool is_imperfect(const void *context, const Trial *trial) {
    (void)context;
    return has_failed(trial) || trial->printed.extra;
}

/* Frees the puzzles. */
static const Trial *find_among(Judge *judge, Puzzles *puzzles, double deadline) {
    const Trial *failure = find_trial(judge, puzzles, (Wanted){is_imperfect}, deadline, NULL);
    free_puzzles(puzzles);
    return failure;
}

static void add_random_puzzles(Puzzles *puzzles, Maker *maker, int count) {
    for (int i = 0; i < count; i++)
        add_puzzle(puzzles, maker,
                   random_puzzle(maker, (Generator)(i % GENERATOR_COUNT), i % 3 ? 6 : 12));
}

const Trial *find_failure(Copy *copy, const Trials *first) {
    enum {
        EVERY_MAP_CELLS = 6,
        TIGHT_MAPS = 300,
        MOST_SMALL_MAPS = 80,
        LEAST_RANDOM_MAPS = 60,
        MORE_RANDOM_MAPS = 400
    };
    Judge *judge = &copy->judge;
    const Trial *failure = NULL;
    Puzzles puzzles = {0};
    for (size_t i = 0; i < first->count; i++)
        if (trial_size(first->at[i]) <= SMALL_CELLS)
            add_puzzle(&puzzles, &judge->maker, puzzle_copy(&first->at[i]->puzzle));
    add_tight_puzzles(&puzzles, &judge->maker, TIGHT_MAPS);
    Odometer odometer = {0};
    Puzzle puzzle;
    for (int i = 0; i < MOST_SMALL_MAPS &&
                    next_small_puzzle(&odometer, &judge->maker, EVERY_MAP_CELLS, &puzzle);
         i++)
        add_puzzle(&puzzles, &judge->maker, puzzle);
    add_random_puzzles(&puzzles, &judge->maker, LEAST_RANDOM_MAPS);
    if ((failure = find_among(judge, &puzzles, 0))) return failure;

    for (size_t i = 0; i < first->count; i++) {
        if (trial_size(first->at[i]) <= SMALL_CELLS) continue;
        const Trial *trial = try_again(judge, first->at[i], AS_JUDGED);
        if (is_imperfect(NULL, trial)) return trial;
    }
    add_random_puzzles(&puzzles, &judge->maker, MORE_RANDOM_MAPS);
    return find_among(judge, &puzzles, deadline_after(judge, RANDOM_SECONDS));
}
