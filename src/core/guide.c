/* Guides for the label search. Where costs vary, open ground is a poor estimate, and every cell
 * would be tried with every number of breaks. A search back from the goals with no budget takes one
 * label a cell, and gives a far closer estimate.
 *
 * That still counts breaks as free. So a second guide charges a *toll* for each (Lagrangian
 * relaxation). Whatever the toll, a route within the budget that costs no more than a known one
 * cannot weigh more, with its tolls, than that cost plus the toll on the whole budget. Heavier
 * labels are dropped. The best toll is where the lightest route just keeps to the budget, and a few
 * steps of LARAC (Juttner and others, INFOCOM 2001) come near it. */
#include "core/guide.h"

#include "core/labels.h"

enum {
    /* Each toll tried is another search, which pays only where cells x budget passes this. */
    LEAST_WORK_TOLLED = 1 << 16,
    MOST_TOLLS_TRIED = 5,
    TOLL_GROWTH = 4,
    SHARE_IN_DOUBT = 32,
    SHARE_PAST_START = 8
};

typedef struct {
    int64_t cost, breaks;
} Route;

static Route lightest_route(const Weights *weights) {
    const wb_search *search = weights->table.search;
    const Spot start = spot_at(search->map, search->query.start);
    const Record *record = table_find(&weights->table, start);
    return (Route){record->first - weights->toll * record->second,
                   record->second + strength_at(search->map, start)};
}

/* `over` breaks too much. Leaves `most_weight` at 0 if no toll gives a route within the budget. */
static wb_status choose_toll(Guides *guides, wb_search *search, Route over) {
    const int64_t budget = search->query.breaks;
    const int64_t most_toll = INT64_MAX / 4 / WB_MAX_STRENGTH / (int64_t)cell_count(search->map);
    const int64_t moves = manhattan(search->query.start, search->query.goals[0]) + 1;
    int64_t toll = over.cost / moves * 2;
    Route within = {UNREACHED, 0};
    for (int tries = 0; tries < MOST_TOLLS_TRIED && toll <= most_toll; tries++) {
        WB_TRY(wb_weights_begin(&guides->tolled, search, TOLLED_CELLS, toll));
        const Route route = lightest_route(&guides->tolled);
        *(route.breaks > budget ? &over : &within) = route;
        if (within.cost == UNREACHED) {
            toll *= TOLL_GROWTH;
            continue;
        }
        guides->most_weight = within.cost + toll * budget;
        /* No route within the budget is cheaper than `within` by more than this. */
        const int64_t doubt = guides->most_weight - (route.cost + toll * route.breaks);
        if (doubt <= within.cost / SHARE_IN_DOUBT) break;
        toll = (within.cost - over.cost) / (over.breaks - within.breaks);
    }
    return wb_weights_extend(&guides->tolled, guides->most_weight);
}

static wb_status make_guides(Guides *guides, wb_search *search) {
    const int64_t budget = search->query.breaks;
    const uint64_t work_before = search->stats.work;
    WB_TRY(wb_weights_begin(&guides->plain, search, REVERSE_CELLS, 0));
    const Route cheapest = lightest_route(&guides->plain);
    if (cheapest.breaks <= budget && !search->all_points) return WB_OK;
    const bool pays = search->stats.work - work_before > LEAST_WORK_TOLLED / (uint64_t)budget ||
                      search->plan == PLAN_GUIDED;
    if (pays && !search->all_points) return choose_toll(guides, search, cheapest);
    return wb_weights_extend(&guides->plain, cheapest.cost + cheapest.cost / SHARE_PAST_START);
}

wb_status wb_guided_solve(wb_search *search, uint64_t patience) {
    Guides guides = {0};
    wb_status status = make_guides(&guides, search);
    if (status == WB_OK) status = wb_labels_solve(search, patience, &guides);
    wb_table_end(&guides.plain.table);
    wb_table_end(&guides.tolled.table);
    return status;
}
