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
    /* Each toll tried is another search, which pays only where labels x budget passes this. */
    LEAST_WORK_TOLLED = 1 << 20,
    MOST_TOLLS_TRIED = 5,
    TOLL_GROWTH = 4,
    SHARE_IN_DOUBT = 32
};

typedef struct {
    int64_t cost, breaks;
} Route;

/* Makes the guide afresh, and gives its lightest route. */
static wb_status try_toll(Guide *guide, wb_search *search, int buffers, int64_t toll,
                          Route *route) {
    wb_table_end(&guide->table);
    WB_TRY(wb_table_begin(&guide->table, search, buffers));
    guide->toll = toll;
    WB_TRY(wb_labels_make_guide(guide));
    const Spot start = spot_at(search->map, search->query.start);
    Record *record;
    WB_TRY(table_make(&guide->table, start, &record));
    const int64_t tolled = record->second - strength_at(search->map, start);
    *route = (Route){record->first - toll * tolled, record->second};
    return WB_OK;
}

/* `over` breaks too much. Leaves `most_weight` at 0 if no toll gives a route within the budget. */
static wb_status choose_toll(Guides *guides, wb_search *search, Route over) {
    const int64_t budget = search->query.breaks;
    const int64_t most_toll = INT64_MAX / 4 / WB_MAX_STRENGTH / (int64_t)cell_count(search->map);
    const int64_t moves = manhattan(search->query.start, search->query.goals[0]) + 1;
    int64_t toll = over.cost / moves * 2;
    Route within = {UNREACHED, 0};
    for (int tries = 0; tries < MOST_TOLLS_TRIED && toll <= most_toll; tries++) {
        Route route;
        WB_TRY(try_toll(&guides->tolled, search, TOLLED_CELLS, toll, &route));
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
    return WB_OK;
}

wb_status wb_guided_solve(wb_search *search, uint64_t patience) {
    const int64_t budget = search->query.breaks;
    const uint64_t work_before = search->stats.work;
    Guides guides = {0};
    Route cheapest;
    wb_status status = try_toll(&guides.plain, search, REVERSE_CELLS, 0, &cheapest);
    const bool pays = (search->stats.work - work_before) > LEAST_WORK_TOLLED / (uint64_t)budget ||
                      search->plan == PLAN_GUIDED;
    if (status == WB_OK && cheapest.breaks > budget && !search->all_points && pays)
        status = choose_toll(&guides, search, cheapest);
    if (status == WB_OK) status = wb_labels_solve(search, patience, &guides);
    wb_table_end(&guides.plain.table);
    wb_table_end(&guides.tolled.table);
    return status;
}
