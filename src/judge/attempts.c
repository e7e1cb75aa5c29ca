/* Running the solution on puzzles. */
#include "judge/judge.h"
#include "judge/printed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Verdict verdict_of_ending(const Run *run) {
    static const char *const out_of_memory[] = {"MemoryError", "bad_alloc", "out of memory"};
    if (run->ending == END_TIME) return VERDICT_TIME_LIMIT;
    if (run->ending == END_MEMORY) return VERDICT_MEMORY_LIMIT;
    if (run->ending == END_FLOOD) return VERDICT_OUTPUT_FORMAT;
    if (run->ending == END_EXIT && !run->code) return VERDICT_ACCEPTED;
    for (size_t i = 0; i < WB_COUNT(out_of_memory); i++)
        if (run_complained(run, out_of_memory[i])) return VERDICT_MEMORY_LIMIT;
    return VERDICT_RUNTIME_ERROR;
}

static void judge_attempt(Judge *judge, const Puzzle *puzzle, Attempt *attempt) {
    const Run *run = &attempt->run;
    errno = run->code;
    if (run->ending == END_NOT_STARTED)
        give_up(judge->solution->given_command ? "cannot run the command"
                                               : "cannot run the solution");
    judge->runs++;
    attempt->ran = true;
    attempt->verdict = verdict_of_ending(run);
    if (attempt->verdict != VERDICT_ACCEPTED) return;
    if (!judge->start_memory || run->seconds < judge->start_seconds)
        judge->start_seconds = run->seconds;
    if (!judge->start_memory || run->memory < judge->start_memory)
        judge->start_memory = run->memory;

    const Printed printed = read_printed(&run->output);
    const bool first_fits = !judge->not_first && printed.first == attempt->expected;
    attempt->has_number = printed.found;
    attempt->extra = printed.extra;
    attempt->got = judge->not_last || first_fits ? printed.first : printed.last;
    if (!printed.found || attempt->got != attempt->expected) {
        attempt->verdict = VERDICT_WRONG_ANSWER;
        return;
    }
    judge->not_first |= printed.first != attempt->got;
    judge->not_last |= printed.last != attempt->got;
    if (printed.extra && !judge->first_extra.attempt.ran && !judge->spaced)
        replace_finding(&judge->first_extra, puzzle, attempt);
}

static void send_puzzle(Judge *judge, int slot, const Puzzle *puzzle, Attempt *attempt) {
    Problem layout = *judge->maker.problem;
    if (judge->spaced) layout.format = WB_FORMAT_SEPARATED;
    Text input = {0};
    puzzle_write(puzzle, &layout, &input);
    warden_send(slot, solution_command(judge->solution, judge->limits), &input, judge->limits);
    text_free(&input);
    attempt->expected = puzzle_answer(puzzle, &layout, judge->maker.search);
}

size_t attempt_all(Judge *judge, const Puzzles *puzzles, Attempt *attempts, double deadline,
                   bool go_on) {
    size_t *running = allocate_items((size_t)judge->jobs, sizeof *running);
    size_t sent = 0, failure = puzzles->count;
    memset(attempts, 0, puzzles->count * sizeof *attempts);
    /* Slots are first used in order, and afterwards as each comes free. */
    for (int busy = 0, slot = 0;;) {
        const bool in_time = deadline == 0 || seconds_now() < deadline;
        if (busy < judge->jobs && sent < puzzles->count && in_time &&
            (go_on || failure == puzzles->count)) {
            running[slot] = sent;
            send_puzzle(judge, slot++, &puzzles->at[sent], &attempts[sent]);
            sent++;
            busy++;
            continue;
        }
        if (!busy--) break;
        Run run;
        slot = warden_receive(&run);
        const size_t done = running[slot];
        attempts[done].run = run;
        judge_attempt(judge, &puzzles->at[done], &attempts[done]);
        if (attempts[done].verdict != VERDICT_ACCEPTED) failure = WB_MIN(failure, done);
        judge->show_progress(judge->context, judge->stage, judge->runs);
    }
    free(running);
    return failure;
}

Attempt attempt_one(Judge *judge, Puzzle puzzle) {
    Attempt attempt = {0};
    if (make_legal(&judge->maker, &puzzle))
        attempt_all(judge, &(Puzzles){&puzzle, 1}, &attempt, 0, false);
    puzzle_free(&puzzle);
    return attempt;
}

void replace_finding(Finding *finding, const Puzzle *puzzle, const Attempt *attempt) {
    const Puzzle copy = puzzle_copy(puzzle);
    puzzle_free(&finding->puzzle);
    *finding = (Finding){copy, *attempt};
}

bool find_failure(Judge *judge, const Puzzles *puzzles, double deadline, Finding *finding,
                  size_t *tried) {
    Attempt *attempts = allocate_items(puzzles->count, sizeof *attempts);
    const size_t failure = attempt_all(judge, puzzles, attempts, deadline, false);
    if (failure < puzzles->count)
        replace_finding(finding, &puzzles->at[failure], &attempts[failure]);
    for (size_t i = 0; tried && i < failure; i++) *tried += attempts[i].ran;
    free(attempts);
    return failure < puzzles->count;
}

void choose_answer_line(Judge *judge, const Puzzles *opening) {
    Attempt *attempts = allocate_items(opening->count, sizeof *attempts);
    attempt_all(judge, opening, attempts, seconds_now() + 2, true);
    int first_lead = 0;
    for (size_t i = 0; i < opening->count; i++) {
        const Printed printed = read_printed(&attempts[i].run.output);
        if (printed.found)
            first_lead +=
                (printed.first == attempts[i].expected) - (printed.last == attempts[i].expected);
    }
    judge->not_first = first_lead < 0;
    judge->not_last = first_lead > 0;
    free(attempts);
}

void hurry(Judge *judge) {
    judge->limits.seconds = WB_MIN(judge->solution->limits.seconds, 0.1 + 4 * judge->start_seconds);
}
