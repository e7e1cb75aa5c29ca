#include "judge/trials.h"

#include "judge/watch/log.h"

enum { KEY_BUCKETS = 1 << 16, USUAL_STACK = 8 << 20, CELLS_TO_A_MEGABYTE = 1000 };

/* About what it takes us to make a small map, solve it and send it. */
#define SECONDS_TO_SEND 1e-4

/* ---- The ledger ---- */

static uint64_t key_of(const Puzzle *puzzle, Variation variation) {
    return puzzle_hash(puzzle) + variation;
}

static double long_run_seconds(const Judge *judge) {
    enum { TIMES_START = 4 };
    return 1 + TIMES_START * judge->start_seconds;
}

/* On the tiniest maps a solution does little but start, so one that takes much longer is stuck.
 * Until it has been seen to search, it gets time enough to fill arrays for the largest map. */
static double stuck_seconds(const Judge *judge) {
    const double most_to_start = 2.5, share_to_start = 0.4;
    if (judge->has_searched || judge->only_small_maps) return long_run_seconds(judge);
    return WB_MAX(1, WB_MIN(most_to_start, share_to_start * judge->solution->limits.seconds));
}

static double time_limit_on(const Judge *judge, const Puzzle *puzzle) {
    const double least_limit = 0.03;
    double limit = judge->solution->limits.seconds;
    if (judge->variation == WITH_AMPLE_TIME) return judge->ample_limit;
    if (puzzle_size(puzzle) <= STUCK_CELLS && !judge->exact_time_limit)
        limit = WB_MIN(limit, stuck_seconds(judge));
    if (judge->hurried_limit == 0) return limit;
    /* One hang makes more of them likely. */
    if (judge->has_hung && judge->has_searched && puzzle_size(puzzle) <= TINY_CELLS)
        limit = WB_MIN(limit, least_limit + 2 * judge->start_seconds);
    return WB_MIN(limit, judge->hurried_limit);
}

static bool was_cut_short(const Judge *judge, const Trial *trial) {
    return trial->verdict == VERDICT_TIME_LIMIT &&
           trial->time_limit < time_limit_on(judge, &trial->puzzle);
}

static const Trial *newest_trial(const Judge *judge, uint64_t key) {
    const Trial *trial = judge->by_key ? judge->by_key[key % KEY_BUCKETS] : NULL;
    while (trial && trial->key != key) trial = trial->next_with_key;
    return trial;
}

/* The newest trial with the key, if it still holds: a fresh one serves for a resident one but not
 * the other way round, and a time-out says nothing of a longer limit. */
static const Trial *look_up(const Judge *judge, uint64_t key) {
    const Trial *trial = newest_trial(judge, key);
    if (!trial || (trial->resident && !judge->resident)) return NULL;
    return was_cut_short(judge, trial) ? NULL : trial;
}

const Trial *known_trial(const Judge *judge, const Puzzle *puzzle) {
    return look_up(judge, key_of(puzzle, judge->variation));
}

static void index_by_key(Judge *judge, Trial *trial) {
    if (!judge->by_key) judge->by_key = allocate_items(KEY_BUCKETS, sizeof(Trial *));
    trial->next_with_key = judge->by_key[trial->key % KEY_BUCKETS];
    judge->by_key[trial->key % KEY_BUCKETS] = trial;
}

void list_trials(const Judge *judge, Trials *trials) {
    for (size_t i = 0; i < judge->ledger.count; i++) {
        const Trial *trial = judge->ledger.at[i];
        if (trial->variation == AS_JUDGED && look_up(judge, trial->key) == trial)
            APPEND(trials, trial);
    }
}

const Trial *smallest_trial_under(const Judge *judge, Wanted wanted, size_t cells) {
    Trials trials = {0};
    list_trials(judge, &trials);
    const Trial *best = NULL;
    for (size_t i = 0; i < trials.count; i++)
        if (trial_size(trials.at[i]) < (best ? trial_size(best) : cells) &&
            wanted.test(wanted.context, trials.at[i]))
            best = trials.at[i];
    free(trials.at);
    return best;
}

void free_trials(Judge *judge) {
    for (size_t i = 0; i < judge->ledger.count; i++) {
        Trial *trial = judge->ledger.at[i];
        puzzle_free(&trial->puzzle);
        text_free(&trial->expected);
        text_free(&trial->printed.answer);
        run_free(&trial->run);
        free(trial);
    }
    free(judge->ledger.at);
    free(judge->by_key);
}

/* ---- Verdicts ---- */

static Verdict verdict_of_ending(const Run *run) {
    static const char *const out_of_memory[] = {"MemoryError", "bad_alloc", "out of memory"};
    if (run->ending == END_TIME) return VERDICT_TIME_LIMIT;
    if (run->ending == END_MEMORY) return VERDICT_MEMORY_LIMIT;
    if (run->ending == END_FLOOD) return VERDICT_OUTPUT_FORMAT;
    if (run_succeeded(run)) return VERDICT_ACCEPTED;
    for (size_t i = 0; i < WB_COUNT(out_of_memory); i++)
        if (run_complained(run, out_of_memory[i])) return VERDICT_MEMORY_LIMIT;
    return VERDICT_RUNTIME_ERROR;
}

static void give_verdict(Trial *trial, AnswerPlaces place) {
    trial->verdict = verdict_of_ending(&trial->run);
    if (has_failed(trial)) return;
    text_free(&trial->printed.answer);
    trial->printed = read_printed(text_span(&trial->run.output.text), text_span(&trial->expected),
                                  place, trial->rules);
    if (!texts_equal(&trial->printed.answer, &trial->expected))
        trial->verdict = VERDICT_WRONG_ANSWER;
}

void set_answer_place(Judge *judge, AnswerPlaces place) {
    judge->place = place;
    for (size_t i = 0; i < judge->ledger.count; i++) give_verdict(judge->ledger.at[i], place);
}

/* ---- Running ---- */

static Text varied_input(const Problem *problem, const Puzzle *puzzle, Variation variation) {
    Problem layout = *problem;
    if (variation == WITH_SPACES) layout.format = WB_FORMAT_SEPARATED;
    if (variation == WITHOUT_SPACES) layout.format = WB_FORMAT_PACKED;
    Text input = problem_input(&layout, puzzle);
    if (variation == WITH_INPUT_TWICE) problem->rules->write_input(problem, puzzle, &input);
    return input;
}

static Limits varied_limits(const Judge *judge, const Trial *trial) {
    enum { AMPLE = 5 };
    Limits limits = judge->solution->limits;
    limits.seconds = trial->time_limit;
    if (judge->variation == WITH_SMALL_STACK) limits.stack = USUAL_STACK;
    if (judge->variation == WITH_SANITIZERS || judge->variation == WITH_AMPLE_MEMORY) {
        limits.seconds *= judge->has_hung ? 1 : AMPLE;
        limits.memory *= AMPLE;
    }
    return limits;
}

/* A resident's time-out has to be confirmed, so it never gets a long limit. A map that it cannot
 * finish goes on to a fresh process, and the whole limit is waited out only once. */
static Trial *send_puzzle(Judge *judge, int slot, const Puzzle *puzzle) {
    const Problem *problem = judge->maker.problem;
    const uint64_t key = key_of(puzzle, judge->variation);
    const bool resident =
        judge->resident && puzzle_size(puzzle) <= SMALL_CELLS && !newest_trial(judge, key);
    const double limit = time_limit_on(judge, puzzle);
    Trial *trial = allocate_items(1, sizeof *trial);
    *trial = (Trial){.puzzle = puzzle_copy(puzzle),
                     .rules = problem->rules,
                     .variation = judge->variation,
                     .resident = resident,
                     .time_limit = resident ? WB_MIN(limit, long_run_seconds(judge)) : limit,
                     .expected = problem_answer(problem, puzzle),
                     .key = key};
    const Start start = judge->variation == WITH_SANITIZERS ? START_SANITIZED
                        : judge->variation == WITH_WATCHING ? START_WATCHED
                        : trial->resident                   ? START_RESIDENT
                                                            : START_FRESH;
    Job job = solution_job(judge->solution, start, varied_limits(judge, trial));
    job.input = varied_input(problem, puzzle, judge->variation);
    if (start == START_WATCHED) job.more_error_bytes = MOST_LOG_BYTES;
    job.kept_bytes = 2 * trial->expected.size + USUAL_KEPT_BYTES;
    job.most_output = MEGABYTE * WB_MIN(1 + puzzle_size(puzzle) / CELLS_TO_A_MEGABYTE,
                                        (size_t)MOST_OUTPUT_MEGABYTES);
    judge->show_progress(judge->context, judge->stage, judge->runs);
    runner_send(slot, job);
    APPEND(&judge->ledger, trial);
    return trial;
}

static void finish_trial(Judge *judge, Trial *trial) {
    const Run *run = &trial->run;
    notice_refusal(judge->solution, run);
    give_verdict(trial, judge->place);
    if (trial->printed.right_places) judge->place = trial->printed.right_places;
    judge->has_hung |= trial->verdict == VERDICT_TIME_LIMIT && trial_size(trial) <= TINY_CELLS;
    if (run_succeeded(run) && !trial->resident && trial->variation == AS_JUDGED) {
        const bool first = !judge->has_succeeded;
        judge->has_succeeded = true;
        judge->has_searched |= trial_size(trial) > 1;
        judge->start_seconds = first ? run->seconds : WB_MIN(judge->start_seconds, run->seconds);
        judge->start_memory = first ? run->memory : WB_MIN(judge->start_memory, run->memory);
    }
    if (!has_failed(trial) && !trial->printed.extra && trial_size(trial) > SMALL_CELLS)
        puzzle_free(&trial->puzzle);
    index_by_key(judge, trial);
    judge->runs++;
    judge->seconds_used += run->seconds + SECONDS_TO_SEND;
    Advance *progress = &judge->progress;
    progress->done = WB_MIN(progress->done + progress->step, progress->stage_end);
}

void begin_stage(Judge *judge, const char *stage, size_t runs, double done) {
    Advance *progress = &judge->progress;
    judge->stage = stage;
    progress->stage_end = WB_MAX(done, progress->done);
    progress->step = (progress->stage_end - progress->done) / (double)WB_MAX(runs, 1);
}

/* One call of find_trial. */
typedef struct {
    Wanted wanted;
    size_t found_at; /* the least index of a wanted trial, or the count of puzzles */
    const Trial *found;
} Hunt;

static void consider(Hunt *hunt, size_t index, const Trial *trial) {
    if (index > hunt->found_at || !hunt->wanted.test ||
        !hunt->wanted.test(hunt->wanted.context, trial))
        return;
    hunt->found_at = index;
    hunt->found = trial;
}

const Trial *find_trial(Judge *judge, const Puzzles *puzzles, Wanted wanted, double deadline,
                        size_t *passed) {
    enum { MOST_STOPPED = 2 };
    struct {
        Trial *trial;
        size_t index;
    } *slots = allocate_items((size_t)(judge->jobs + judge->spare_slots), sizeof *slots);
    Hunt hunt = {wanted, puzzles->count};
    size_t next = 0, stopped = 0;
    for (int busy = 0;;) {
        const bool more = next < hunt.found_at && !judge->solution->refusal.size;
        const Trial *known = more ? known_trial(judge, &puzzles->at[next]) : NULL;
        const bool in_time =
            deadline == 0 || (stopped < MOST_STOPPED && !has_passed(judge, deadline));
        if (known) {
            consider(&hunt, next++, known);
        } else if (more && busy < judge->jobs && in_time) {
            int slot = 0;
            while (slots[slot].trial) slot++;
            slots[slot].trial = send_puzzle(judge, slot, &puzzles->at[next]);
            slots[slot].index = next++;
            busy++;
        } else if (busy--) {
            Run run;
            const int slot = runner_receive(&run);
            Trial *trial = slots[slot].trial;
            trial->run = run;
            finish_trial(judge, trial);
            if (trial->resident && was_cut_short(judge, trial)) {
                slots[slot].trial = send_puzzle(judge, slot, &trial->puzzle);
                busy++;
                continue;
            }
            stopped += was_stopped(trial);
            consider(&hunt, slots[slot].index, trial);
            slots[slot].trial = NULL;
        } else {
            break;
        }
    }
    free(slots);
    if (passed) *passed = WB_MIN(next, hunt.found_at);
    return hunt.found;
}

const Trial *try_puzzle(Judge *judge, Puzzle puzzle) {
    static const Trial never_run = {0};
    const Trial *trial = NULL;
    if (make_legal(&judge->maker, &puzzle)) {
        try_puzzles(judge, &(Puzzles){&puzzle, 1}, 0);
        trial = known_trial(judge, &puzzle);
    }
    puzzle_free(&puzzle);
    return trial ? trial : &never_run;
}

const Trial *try_again(Judge *judge, const Trial *trial, Variation variation) {
    const bool resident = judge->resident;
    const double hurried_limit = judge->hurried_limit;
    judge->resident = false;
    judge->hurried_limit = 0;
    judge->variation = variation;
    const Trial *again = try_puzzle(judge, puzzle_copy(&trial->puzzle));
    judge->resident = resident;
    judge->hurried_limit = hurried_limit;
    judge->variation = AS_JUDGED;
    return again;
}
