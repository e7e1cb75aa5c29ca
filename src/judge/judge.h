/* Judging a solution: trying it on maps, naming its mistakes, and finding a small map for each. */
#ifndef WB_JUDGE_JUDGE_H
#define WB_JUDGE_JUDGE_H

#include "judge/findings.h"

/* For a solution that is ready. The report means nothing if the solution then has a refusal. */
void judge_solution(Judge *judge, Report *report);
void free_report(Report *report);

/* The share of a check that is done after each stage. */
#define DONE_AFTER_OPENING 0.1
#define DONE_AFTER_SMALL_MAPS 0.3
#define DONE_AFTER_SURVEY 0.45
#define DONE_AFTER_LARGE_MAPS 0.9

/* ---- Small maps (stages.c) ---- */

/* Runs the opening maps, and learns from them how the solution prints and how it may be run. */
void open_trials(Judge *judge, bool may_be_resident, bool may_hurry);

/* The tiniest maps, and then tight ones. */
const Trial *find_on_small_maps(Judge *judge, Wanted wanted);

/* When to give up, unless the check is thorough. */
typedef struct {
    size_t maps;
    double seconds;
} Effort;

#define USUAL_EFFORT ((Effort){4000, 1.0})

/* Every map of up to `most_cells`, by rising size. Unless it is NULL, `finished` says that the
 * effort was enough. */
const Trial *find_on_every_map(Judge *judge, Wanted wanted, int32_t most_cells, Effort effort,
                               bool *finished);

/* ---- Large maps (large.c) ---- */

/* Sets the trial and the shape. If `briefly`, it tries only two shapes, at modest sizes. */
bool find_on_large_maps(Judge *judge, Wanted wanted, bool briefly, Finding *finding);

/* The shape that would take longest at full size, going by each one's time at this side. */
const char *costliest_shape(Judge *judge, int32_t side);

/* What `last` would take at full size, if its time goes on growing as it has since `before`. That
 * has the same shape and half the side, or is NULL for growth in step with the map. */
double forecast_seconds(const Judge *judge, size_t shape, const Trial *before, const Trial *last);

/* ---- One failure ---- */

/* Gives the finding the smallest wanted map that it can (shrink.c). */
void shrink_finding(Judge *judge, Wanted wanted, Finding *finding);

/* Names what it can of the failures on small maps, and adds the findings (diagnose.c). */
void diagnose_small_maps(Judge *judge, Findings *findings);

/* Names what it can of a failure of time or memory on a map that is not tiny (judge.c). */
void diagnose_speed(Judge *judge, Finding *finding);

/* Watches the search behind each finding, and takes away a name that disagrees (watching.c). */
void watch_findings(Judge *judge, Findings *findings);

/* ---- The machine (calibrate.c) ---- */

/* Lengthens the time limit if the language is much slower here. Returns whether it did. */
bool calibrate_time_limit(Judge *judge);

/* ---- What was seen (observe.c) ---- */

/* Adds the one or two sentences that say most about where the solution fails. */
void add_observations(const Judge *judge, Words *sentences);

#endif
