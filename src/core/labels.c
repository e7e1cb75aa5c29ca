/* The label search: A* over (cost, breaks) pairs, for strengths, costs, diagonals and many goals.
 *
 * A *label* is one way of reaching a cell. Labels are settled by estimated total cost, then by
 * breaks, then by moves. The estimate is the cost on open ground, which never overshoots and never
 * falls by more than a move costs, so the labels of one cell come in order of cost. A later one is
 * therefore worth having only if it has fewer breaks than all before it, and one number a cell
 * tells that. This is BOA* (Hernandez and others, ICAPS 2020). The goal's labels, in order, are
 * the whole trade-off.
 *
 * With fewest_breaks the two measures change places. Then, or with no limit on breaks, a cell's
 * first label is the only one needed. */
#include "core/labels.h"

#include "core/jumps.h"
#include "core/queue.h"

enum { MOST_GOALS_ESTIMATED = 8 };

#define NO_PARENT UINT32_MAX

typedef struct {
    Spot spot;
    uint32_t parent;
} Link;

typedef struct {
    wb_search *search;
    Table *table;
    Queue queue;
    Spread rules;
    bool aimed, jumping, one_label_a_cell, logging;
    wb_position box[2]; /* around the goals: the estimate for one goal, or for very many */
    uint32_t log_count;
    const Guides *guides;
} Labels;

/* A label's measures from the start, without the estimate. */
typedef struct {
    int64_t cost, breaks;
    uint32_t moves;
} Totals;

typedef struct {
    Label label;
    wb_position at;
    Totals totals;
    uint32_t link; /* its place in the log */
    Heading heading;
    bool is_goal;
} Settled;

static int32_t gap_to_range(int32_t at, int32_t low, int32_t high) {
    return WB_MAX(low - at, 0) + WB_MAX(at - high, 0);
}

static inline Estimate estimate(const Labels *labels, wb_position from, Spot spot) {
    const wb_query *query = &labels->search->query;
    if (!labels->aimed) return (Estimate){0, 0};
    const wb_position *box = labels->box;
    Estimate rest =
        query->goal_count > 1 && query->goal_count <= MOST_GOALS_ESTIMATED
            ? open_ground_to_goals(query, from)
            : open_ground(query->diagonal, gap_to_range(from.row, box[0].row, box[1].row),
                          gap_to_range(from.col, box[0].col, box[1].col));
    if (labels->guides)
        rest.cost = WB_MAX(rest.cost, weight_left(&labels->guides->plain, from, spot));
    return rest;
}

static inline bool is_too_heavy(const Guides *guides, wb_position at, Spot spot, Totals totals) {
    if (!guides || !guides->most_weight) return false;
    const Weights *tolled = &guides->tolled;
    return totals.cost + tolled->toll * totals.breaks + weight_left(tolled, at, spot) >
           guides->most_weight;
}

static inline Totals totals_of(const Labels *labels, const Label *label, wb_position at) {
    const bool swapped = labels->rules.fewest_breaks;
    return (Totals){(swapped ? label->key.second : label->key.first) -
                        estimate(labels, at, label->spot).cost,
                    swapped ? label->key.first : label->key.second, label->moves};
}

/* Queues a label unless one settled or queued at the cell is as good in every way. */
static inline wb_status offer_label(Labels *labels, const Settled *from, wb_position at, Spot spot,
                                    Totals totals) {
    const unsigned strength = strength_at(labels->search->map, spot);
    totals.breaks += strength;
    if (strength == WB_SOLID || totals.breaks > labels->rules.budget ||
        totals.cost > labels->rules.max_cost || is_too_heavy(labels->guides, at, spot, totals))
        return WB_OK;
    Record *record;
    WB_TRY(table_make(labels->table, spot, &record));
    const bool swapped = labels->rules.fewest_breaks;
    const int64_t first = swapped ? totals.breaks : totals.cost,
                  second = swapped ? totals.cost : totals.breaks;
    if (second >= record->settled_second) return WB_OK;
    const bool best_yet = first != record->first     ? first < record->first
                          : second != record->second ? second < record->second
                                                     : totals.moves < record->moves;
    if (best_yet) {
        record->first = first;
        record->second = second;
        record->moves = totals.moves;
        if (labels->jumping) record->heading = heading_between(from->at, at);
    } else if (labels->one_label_a_cell || second >= record->second) {
        return WB_OK;
    }
    const Estimate rest = estimate(labels, at, spot);
    const Key key = {first + (swapped ? 0 : rest.cost), second + (swapped ? rest.cost : 0),
                     (int64_t)totals.moves + rest.moves};
    const Label label = {key, spot, totals.moves, from->link, 0};
    return queue_push(&labels->queue, &label);
}

static wb_status expand_label(Labels *labels, const Settled *from) {
    const wb_search *search = labels->search;
    const Totals totals = from->totals;
    Step steps[MOST_STEPS];
    const int count = labels->jumping
                          ? wb_list_jumps(search, from->at, from->heading, steps)
                          : list_steps(search->map, search->query.diagonal, from->at, steps);
    for (const Step *step = steps; step < steps + count; step++) {
        const int64_t cost =
            (int64_t)step->unit *
            cost_at(search->map, labels->rules.reverse ? from->label.spot : step->spot);
        WB_TRY(
            offer_label(labels, from, step->to, step->spot,
                        (Totals){totals.cost + cost, totals.breaks, totals.moves + step->moves}));
    }
    return WB_OK;
}

static wb_status log_label(Labels *labels, const Label *label) {
    if (!labels->logging) return WB_OK;
    if (labels->log_count == NO_PARENT) return WB_ERROR_MEMORY;
    WB_TRY(
        search_reserve(labels->search, LABEL_LOG, (uint64_t)labels->log_count + 1, sizeof(Link)));
    ((Link *)search_data(labels->search, LABEL_LOG))[labels->log_count++] =
        (Link){label->spot, label->parent};
    return WB_OK;
}

/* Settles and expands the next label worth having. Returns WB_NO_ROUTE when there is none. */
static wb_status settle_next(Labels *labels, Settled *settled) {
    for (;;) {
        WB_TRY(queue_pop(&labels->queue, &settled->label));
        const Label *label = &settled->label;
        Record *record = table_find(labels->table, label->spot);
        /* The budget is tested again because a trade-off lowers it. */
        if (!labels->rules.fewest_breaks && label->key.second > labels->rules.budget) continue;
        if (label->key.second >= record->settled_second) continue;
        record->settled_second = labels->one_label_a_cell ? 0 : label->key.second;
        settled->is_goal = record->is_goal;
        settled->heading = record->heading;
        settled->at = spot_position(labels->search->map, label->spot);
        settled->totals = totals_of(labels, label, settled->at);
        settled->link = labels->log_count;
        WB_TRY(log_label(labels, label));
        WB_TRY(search_spend(labels->search, 1));
        return expand_label(labels, settled);
    }
}

static wb_status begin_labels(Labels *labels) {
    const Spread *rules = &labels->rules;
    wb_search *search = labels->search;
    const bool unlimited =
        (uint64_t)rules->budget >= WB_MAX_STRENGTH * (uint64_t)cell_count(search->map);
    labels->one_label_a_cell = rules->fewest_breaks || (unlimited && !search->all_points);
    labels->queue = (Queue){.search = search};
    search->stats.method = "labels";
    for (const wb_position *at = rules->sources; at < rules->sources + rules->source_count; at++)
        WB_TRY(offer_label(labels, &(Settled){.at = *at, .link = NO_PARENT}, *at,
                           spot_at(search->map, *at), (Totals){0}));
    return WB_OK;
}

wb_status wb_labels_spread(Table *table, const Spread *spread) {
    Labels labels = {.search = table->search, .table = table, .rules = *spread};
    wb_status status = begin_labels(&labels);
    for (Settled settled; status == WB_OK;) status = settle_next(&labels, &settled);
    return status == WB_NO_ROUTE ? WB_OK : status;
}

/* ---- Searches with goals ---- */

static wb_status aim_labels(Labels *labels, Table *table, wb_search *search, bool fewest_breaks) {
    const wb_query *query = &search->query;
    *labels = (Labels){.search = search,
                       .table = table,
                       .aimed = true,
                       .box = {query->goals[0], query->goals[0]},
                       .rules = {&query->start, 1, query->breaks, INT64_MAX, fewest_breaks, false}};
    WB_TRY(wb_table_begin(table, search, LABEL_CELLS));
    labels->jumping = query->diagonal != WB_DIAGONAL_NEVER && query->goal_count == 1 &&
                      !query->breaks && !search->map->costs.nonzero;
    wb_position *box = labels->box;
    for (const wb_position *goal = query->goals; goal < query->goals + query->goal_count; goal++) {
        Record *record;
        WB_TRY(table_make(table, spot_at(search->map, *goal), &record));
        record->is_goal = true;
        box[0] = (wb_position){WB_MIN(box[0].row, goal->row), WB_MIN(box[0].col, goal->col)};
        box[1] = (wb_position){WB_MAX(box[1].row, goal->row), WB_MAX(box[1].col, goal->col)};
    }
    return WB_OK;
}

static wb_status trace_links(const Labels *labels, const Settled *goal) {
    wb_search *search = labels->search;
    size_t count = (size_t)goal->totals.moves + 1;
    WB_TRY(search_reserve(search, OUT_ROUTE, count, sizeof(wb_position)));
    wb_position *route = search_data(search, OUT_ROUTE);
    const Link *log = search_data(search, LABEL_LOG);
    route[--count] = goal->at;
    /* After a jump, the parent is several cells back along a line. */
    for (uint32_t link = log[goal->link].parent; count;) {
        const wb_position parent = spot_position(search->map, log[link].spot), at = route[count];
        const Heading back = heading_between(at, parent);
        route[--count] = (wb_position){at.row + back.rows, at.col + back.cols};
        if (same_position(route[count], parent)) link = log[link].parent;
    }
    return WB_OK;
}

/* Returns UNDECIDED if a trade-off has more points to find. */
static wb_status report_goal(Labels *labels, const Settled *goal) {
    wb_search *search = labels->search;
    WB_TRY(wb_search_arrive(search, goal->totals.cost, goal->totals.breaks, goal->totals.moves));
    if (labels->logging) return trace_links(labels, goal);
    labels->rules.budget = goal->totals.breaks - 1;
    return search->all_points && labels->rules.budget >= search->least_breaks ? UNDECIDED : WB_OK;
}

/* With several goals, an arrival is held until every label that ties with it has been settled. */
static wb_status find_goals(Labels *labels, uint64_t patience) {
    Settled settled, held = {0};
    for (uint64_t count = 0; count < patience; count++) {
        const wb_status status = settle_next(labels, &settled);
        if (status < 0) return status;
        const bool ties = status == WB_OK && settled.label.key.first == held.label.key.first &&
                          settled.label.key.second == held.label.key.second;
        if (held.is_goal && !ties) {
            const wb_status reported = report_goal(labels, &held);
            if (reported != UNDECIDED) return reported;
            held.is_goal = false;
        }
        if (status == WB_NO_ROUTE) return status;
        if (!settled.is_goal || settled.totals.breaks > labels->rules.budget) continue;
        if (labels->search->query.goal_count == 1) {
            const wb_status reported = report_goal(labels, &settled);
            if (reported != UNDECIDED) return reported;
        } else if (!held.is_goal || comes_before(settled.at, held.at)) {
            held = settled;
        }
    }
    return UNDECIDED;
}

wb_status wb_labels_solve(wb_search *search, uint64_t patience, const Guides *guides) {
    Labels labels;
    Table table;
    search->point_count = 0;
    wb_status status = aim_labels(&labels, &table, search, search->query.fewest_breaks);
    labels.logging = search_wants_route(search);
    labels.guides = guides;
    if (status == WB_OK) status = begin_labels(&labels);
    if (status == WB_OK) status = find_goals(&labels, patience);
    wb_table_end(&table);
    return status;
}

wb_status wb_labels_fewest_breaks(wb_search *search, int64_t *breaks) {
    Labels labels;
    Table table;
    Settled settled = {0};
    wb_status status = aim_labels(&labels, &table, search, true);
    if (status == WB_OK) status = begin_labels(&labels);
    while (status == WB_OK && !settled.is_goal) status = settle_next(&labels, &settled);
    if (status == WB_OK) *breaks = settled.totals.breaks;
    wb_table_end(&table);
    return status;
}
