/* The whole judgement: small maps, then large ones, and then each finding is confirmed. */
#include "judge/judge.h"

#include "judge/crash.h"
#include "judge/mistakes/catalogue.h"
#include "judge/mistakes/experiments.h"
#include "judge/run/source.h"

/* A failure with no name is taken to be deep, unless it is one of size. */
static Depth depth_of(const Finding *finding) {
    if (finding->mistake) return finding->mistake->depth;
    return trial_size(finding->trial) > SMALL_CELLS ? DEPTH_SIZE : DEPTH_SEARCH;
}

static void free_finding(Finding *finding) {
    free(finding->timings.at);
    text_free(&finding->cause);
    free_watched(&finding->watched);
}

/* ---- Large maps ---- */

/* A solution that prints as it goes may be stopped for the printing alone. */
static bool drowned_in_output(const Trial *trial) {
    return trial->verdict == VERDICT_OUTPUT_FORMAT ||
           (is_over_limit(trial) && trial->run.output.total > MEGABYTE);
}

/* A failure that no finding so far could be behind. One on the map of one cell is behind none. */
static bool is_new_failure(const void *context, const Trial *trial) {
    const Findings *findings = context;
    for (const Finding *old = findings->at; old < findings->at + findings->count; old++)
        if (depth_of(old) > DEPTH_CORNER && old->verdict == trial->verdict &&
            !(ran_out_of_stack(&trial->run) && !ran_out_of_stack(&old->trial->run)))
            return false;
    return has_failed(trial);
}

typedef struct {
    const Trial *like;
    size_t least_cells;
} Alike;

static bool fails_like(const void *context, const Trial *trial) {
    const Alike *alike = context;
    return trial->verdict == alike->like->verdict && trial_size(trial) >= alike->least_cells;
}

void diagnose_speed(Judge *judge, Finding *finding) {
    const double hurried_limit = judge->hurried_limit;
    judge->hurried_limit = 0;
    judge->stage = _("timing");
    if (!run_experiments(judge, SPEED_EXPERIMENTS, finding) && grows_linearly(judge, finding))
        finding->linear =
            !moves_to_worse_shape(judge, finding) ||
            (!run_experiments(judge, SPEED_EXPERIMENTS, finding) && grows_linearly(judge, finding));
    finding->verdict = finding->trial->verdict;
    judge->hurried_limit = hurried_limit;
}

static void diagnose_large_maps(Judge *judge, Findings *findings) {
    bool briefly = false;
    for (const Finding *old = findings->at; old < findings->at + findings->count; old++) {
        /* Printing as it goes would drown any sign of its own speed. */
        const bool is_chatty = old->trial->printed.extra && old->verdict != VERDICT_OUTPUT_FORMAT;
        if (depth_of(old) == DEPTH_INPUT || was_stopped(old->trial) || is_chatty) return;
        briefly |= depth_of(old) > DEPTH_CORNER;
    }
    /* A wrong search by recursion is slow and deep too, and all for the same reason. */
    if (briefly && source_recurses(text_span(&judge->solution->source))) return;
    Finding finding = {0};
    const Wanted wanted = {is_new_failure, findings};
    judge->hurried_limit = 0;
    if (!briefly) calibrate_time_limit(judge);
    /* The machine may have become busy since the limit was set. */
    do
        if (!find_on_large_maps(judge, wanted, briefly, &finding)) return;
    while (finding.trial->verdict == VERDICT_TIME_LIMIT && calibrate_time_limit(judge));
    if (drowned_in_output(finding.trial) && findings->count) return;
    if (is_over_limit(finding.trial)) {
        diagnose_speed(judge, &finding);
        /* Beside a real mistake, a slow language is not worth a word. */
        if (finding.linear && findings->count) {
            free_finding(&finding);
            return;
        }
    } else {
        shrink_finding(judge, (Wanted){fails_like, &(Alike){finding.trial, 2}}, &finding);
        judge->stage = _("comparing with known mistakes");
        if (trial_size(finding.trial) > TINY_CELLS)
            run_experiments(judge, SIZE_EXPERIMENTS, &finding);
    }
    APPEND(findings, finding);
}

static bool has_extra_output(const void *context, const Trial *trial) {
    (void)context;
    return !has_failed(trial) && trial->printed.extra;
}

/* On maps of any size: a solution may report its progress only on large ones. */
static void note_extra_output(const Judge *judge, Findings *findings) {
    const Trial *trial = smallest_trial_under(judge, (Wanted){has_extra_output}, SIZE_MAX);
    if (trial) APPEND(findings, ((Finding){trial, VERDICT_OUTPUT_FORMAT, &EXTRA_OUTPUT}));
}

/* ---- The whole ---- */

static void free_findings(Findings *findings) {
    for (size_t i = 0; i < findings->count; i++) free_finding(&findings->at[i]);
    free(findings->at);
    *findings = (Findings){0};
}

/* Gives each finding a trial in a fresh process with the full limits. Returns the trial of one that
 * does not fail that way, or NULL. */
static const Trial *confirm_findings(Judge *judge, Findings *findings) {
    judge->stage = _("confirming");
    for (Finding *finding = findings->at; finding < findings->at + findings->count; finding++) {
        const Trial *trial = finding->trial, *fresh = try_again(judge, trial, AS_JUDGED);
        const bool alike =
            fresh->verdict == trial->verdict || (is_over_limit(fresh) && is_over_limit(trial));
        if (!alike || fresh->printed.extra < trial->printed.extra) return trial;
        finding->trial = fresh;
        if (has_failed(fresh)) finding->verdict = fresh->verdict;
    }
    return NULL;
}

/* A resident and a hurried limit only save time. If either has misled us, we start again without.
 */
static void find_faults(Judge *judge, Findings *findings) {
    bool may_be_resident = true, may_hurry = true;
    for (;;) {
        open_trials(judge, may_be_resident, may_hurry);
        diagnose_small_maps(judge, findings);
        note_extra_output(judge, findings);
        if (!findings->count) diagnose_stale_state(judge, findings);
        judge->right_on_small_maps = !findings->count && !judge->solution->refusal.size;
        judge->show_progress(judge->context, judge->stage, judge->runs);
        if (!judge->only_small_maps) diagnose_large_maps(judge, findings);
        if (!findings->count) note_extra_output(judge, findings);
        const Trial *doubtful = confirm_findings(judge, findings);
        if (!doubtful || judge->solution->refusal.size) return;
        if (doubtful->verdict == VERDICT_TIME_LIMIT && may_hurry)
            may_hurry = false;
        else if (may_be_resident)
            may_be_resident = false;
        else
            return;
        free_findings(findings);
        judge->right_on_small_maps = false;
    }
}

/* Findings of one depth keep their order, but named ones come first. */
static void sort_findings(Findings *findings) {
    for (size_t i = 1; i < findings->count; i++)
        for (Finding *at = &findings->at[i]; at > findings->at; at--) {
            const int ours = 2 * (int)depth_of(at) + !!at->mistake,
                      theirs = 2 * (int)depth_of(at - 1) + !!at[-1].mistake;
            if (ours <= theirs) break;
            const Finding deeper = *at;
            *at = at[-1];
            at[-1] = deeper;
        }
}

static bool says_the_same(const Finding *kept, const Finding *finding) {
    if (finding->mistake)
        return kept->mistake && !strcmp(kept->mistake->name, finding->mistake->name);
    return kept->verdict == finding->verdict && kept->watched.sight == finding->watched.sight &&
           (kept->watched.miscounted == NO_STEP) == (finding->watched.miscounted == NO_STEP) &&
           finding_line(kept) == finding_line(finding) &&
           (trial_size(kept->trial) > SMALL_CELLS) == (trial_size(finding->trial) > SMALL_CELLS);
}

/* One mistake may show both as a crash and as a wrong answer. The first finding stands for it. */
static void drop_repeats(Findings *findings) {
    const size_t count = findings->count;
    findings->count = 0;
    for (Finding *finding = findings->at; finding < findings->at + count; finding++) {
        bool repeats = false;
        for (const Finding *kept = findings->at; kept < findings->at + findings->count; kept++)
            repeats |= says_the_same(kept, finding);
        if (repeats)
            free_finding(finding);
        else
            findings->at[findings->count++] = *finding;
    }
}

static void note_large_stack(Judge *judge, Words *notes) {
    if (!judge->solution->given_command && !source_recurses(text_span(&judge->solution->source)))
        return;
    judge->variation = WITH_SMALL_STACK;
    const Trial *trial = try_shape(judge, "diagonal", ladder_top_side(judge->maker.problem));
    judge->variation = AS_JUDGED;
    if (trial->verdict == VERDICT_RUNTIME_ERROR)
        WORDS_ADD(notes, _("It recurses so deeply that it would crash with the usual 8 MB stack. "
                           "Here, as on Baekjoon, the stack may use the whole memory limit."));
}

static void count_trials(const Judge *judge, Report *report) {
    Trials trials = {0};
    list_trials(judge, &trials);
    report->maps = trials.count;
    for (size_t i = 0; i < trials.count; i++) {
        if (has_failed(trials.at[i]) || trials.at[i]->resident) continue;
        report->most_seconds = WB_MAX(report->most_seconds, trials.at[i]->run.seconds);
        report->most_memory = WB_MAX(report->most_memory, trials.at[i]->run.memory);
    }
    free(trials.at);
}

void judge_solution(Judge *judge, Report *report) {
    Findings *findings = &report->findings;
    for (size_t i = 0; i < judge->solution->notes.count; i++)
        WORDS_ADD(&report->notes, judge->solution->notes.at[i]);
    if (!run_succeeded(&judge->solution->compilation)) {
        report->verdict = VERDICT_COMPILE_ERROR;
        return;
    }
    find_faults(judge, findings);
    if (judge->solution->refusal.size) return;
    for (size_t i = 0; i < findings->count; i++) locate_crash(judge, &findings->at[i]);
    watch_findings(judge, findings);
    sort_findings(findings);
    for (Finding *finding = findings->at; finding < findings->at + findings->count; finding++)
        if (finding->mistake)
            finding->mistake = mistake_as_told(judge->maker.problem, finding->mistake);
    drop_repeats(findings);
    count_trials(judge, report);
    if (findings->count) {
        report->verdict = findings->at[0].verdict;
        add_observations(judge, &report->observations);
    } else if (!judge->only_small_maps && !judge->only_verdict) {
        note_large_stack(judge, &report->notes);
        note_hidden_overflow(judge, &report->notes);
    }
}

void free_report(Report *report) {
    free_findings(&report->findings);
    words_free(&report->observations);
    words_free(&report->notes);
}
