/* The small maps: a few to learn how the solution runs, the tiniest, and then tight ones. */
#include "judge/judge.h"

enum { TINIEST_MAPS = 300, TIGHT_MAPS = 5000, LEAST_TIGHT_MAPS = 600, MAPS_AT_ONCE = 100 };

#define LEAST_HURRIED_LIMIT 0.2
#define OPENING_SECONDS 0.4
#define TINIEST_SECONDS 0.2
#define TIGHT_SECONDS 0.7

/* ---- The opening ---- */

/* Whether every output ends with the only line in it that could be an answer. */
static bool always_ends_with_only_answer(const Judge *judge) {
    for (size_t i = 0; i < judge->ledger.count; i++) {
        const Trial *trial = judge->ledger.at[i];
        if (has_answered(trial) &&
            !ends_with_only_answer(text_span(&trial->run.output.text), trial->rules))
            return false;
    }
    return true;
}

static size_t count_right(Judge *judge, AnswerPlaces place) {
    set_answer_place(judge, place);
    size_t right = 0;
    for (size_t i = 0; i < judge->ledger.count; i++) right += !has_failed(judge->ledger.at[i]);
    return right;
}

/* A place is trusted if the right answer is there more often than not, or if it always holds the
 * only line that could be one. */
static void choose_answer_place(Judge *judge) {
    AnswerPlaces best = PLACE_UNKNOWN;
    const size_t right_anywhere = count_right(judge, PLACE_UNKNOWN);
    size_t most_right = WB_MAX(right_anywhere, judge->ledger.count / 2) + 1;
    for (AnswerPlaces place = 1; place <= PLACE_LAST_WORD; place *= 2) {
        const size_t right = count_right(judge, place);
        if (right < most_right) continue;
        best = right > most_right ? place : best | place;
        most_right = right;
    }
    if (best == PLACE_UNKNOWN && always_ends_with_only_answer(judge)) best = PLACE_LAST_LINES;
    set_answer_place(judge, best);
}

/* The processor time of the quickest trial that ended by itself, or -1. */
static double quickest_seconds(const Judge *judge) {
    double least = -1;
    for (size_t i = 0; i < judge->ledger.count; i++) {
        const Trial *trial = judge->ledger.at[i];
        if (!was_stopped(trial) && (least < 0 || trial->run.seconds < least))
            least = trial->run.seconds;
    }
    return least;
}

/* Whether a resident does just what fresh processes did. One that is always stopped is no use. */
static bool resident_agrees(Judge *judge, const Puzzles *opening) {
    if (quickest_seconds(judge) < 0) return false;
    judge->resident = true;
    judge->variation = AS_A_CHECK;
    try_puzzles(judge, opening, deadline_after(judge, OPENING_SECONDS));
    bool agrees = true;
    for (size_t i = 0; i < opening->count; i++) {
        judge->variation = AS_A_CHECK;
        const Trial *resident = known_trial(judge, &opening->at[i]);
        judge->variation = AS_JUDGED;
        const Trial *fresh = known_trial(judge, &opening->at[i]);
        agrees &= !resident || !fresh ||
                  (resident->verdict == fresh->verdict &&
                   texts_equal(&resident->printed.answer, &fresh->printed.answer));
    }
    return agrees;
}

/* The smallest map comes first, and is not hurried: it shows how long the solution takes to start.
 * If it hangs there, that one wait also gives the report its map. */
void open_trials(Judge *judge, bool may_be_resident, bool may_hurry) {
    Puzzles opening = {0};
    add_opening_puzzles(&opening, &judge->maker);
    begin_stage(judge, _("small maps"), 2 * opening.count, DONE_AFTER_OPENING);
    judge->resident = false;
    judge->hurried_limit = 0;
    Puzzle smallest;
    next_small_puzzle(&(Odometer){0}, &judge->maker, TINY_CELLS, &smallest);
    try_puzzle(judge, smallest);
    if (may_hurry)
        judge->hurried_limit = LEAST_HURRIED_LIMIT + 4 * WB_MAX(quickest_seconds(judge), 0);
    try_puzzles(judge, &opening, deadline_after(judge, OPENING_SECONDS));
    if (judge->place == PLACE_UNKNOWN) choose_answer_place(judge);
    judge->resident = may_be_resident && can_start(judge->solution, START_RESIDENT) &&
                      resident_agrees(judge, &opening);
    if (judge->resident) try_puzzles(judge, &opening, deadline_after(judge, OPENING_SECONDS));
    free_puzzles(&opening);
}

/* ---- Small maps ---- */

const Trial *find_on_every_map(Judge *judge, Wanted wanted, int32_t most_cells, Effort effort,
                               bool *finished) {
    const double deadline = deadline_after(judge, effort.seconds);
    const size_t most_maps = judge->thorough ? SIZE_MAX : effort.maps;
    const Trial *found = NULL;
    Odometer odometer = {0};
    bool more = true, in_time = true;
    for (size_t count = 0; more && in_time && !found; count += MAPS_AT_ONCE) {
        Puzzles puzzles = {0};
        for (Puzzle puzzle;
             puzzles.count < MAPS_AT_ONCE &&
             (more = next_small_puzzle(&odometer, &judge->maker, most_cells, &puzzle));)
            APPEND(&puzzles, puzzle);
        size_t passed = 0;
        if (count < most_maps) found = find_trial(judge, &puzzles, wanted, deadline, &passed);
        in_time = found || passed == puzzles.count;
        free_puzzles(&puzzles);
    }
    if (finished) *finished = in_time;
    return found;
}

/* A slow solution gets longer for the first few hundred. One that has already failed gets only
 * those. */
static const Trial *find_on_tight_maps(Judge *judge, Wanted wanted) {
    const double deadline = deadline_after(judge, TIGHT_SECONDS),
                 last_deadline = deadline_after(judge, 1.5 * TIGHT_SECONDS);
    const bool is_rejected = smallest_trial(judge, (Wanted){is_failure});
    const size_t most_maps = judge->thorough ? SIZE_MAX
                             : is_rejected   ? LEAST_TIGHT_MAPS
                                             : TIGHT_MAPS;
    /* They are the same maps each time, whatever else has drawn on the seed. */
    Maker maker = {judge->maker.problem, {judge->seed}};
    const Trial *found = NULL;
    bool in_time = true;
    for (size_t count = 0, passed; count < most_maps && in_time && !found; count += passed) {
        Puzzles puzzles = {0};
        add_tight_puzzles(&puzzles, &maker, MAPS_AT_ONCE);
        found = find_trial(judge, &puzzles, wanted,
                           count < LEAST_TIGHT_MAPS ? last_deadline : deadline, &passed);
        in_time = passed == puzzles.count;
        free_puzzles(&puzzles);
    }
    return found;
}

const Trial *find_on_small_maps(Judge *judge, Wanted wanted) {
    begin_stage(judge, _("small maps"), TINIEST_MAPS + TIGHT_MAPS, DONE_AFTER_SMALL_MAPS);
    const Trial *found =
        find_on_every_map(judge, wanted, TINY_CELLS, (Effort){TINIEST_MAPS, TINIEST_SECONDS}, NULL);
    return found ? found : find_on_tight_maps(judge, wanted);
}
