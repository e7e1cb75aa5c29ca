/* A *crowd* is the queries that share a goal. A few of them are solved first, to learn what solving
 * the rest would take. A flow is built for the budget that saves the most, and may do as much work
 * as it saves before it is given up. Only numbers come from a flow, so that a printed route never
 * depends on the other queries. */
#include "cli/crowds.h"

#include "base/position.h"
#include "support/platform.h"

enum {
    MIN_CROWD = 8,
    SAMPLES = 3,
    CELLS_PER_LAYER_WORK =
        4, /* a flow does about 1 unit of work for so many cells, at each budget */
    MOST_FLOW_WORK = 1 << 24 /* which keeps it to about a gigabyte */
};

typedef struct {
    wb_position goal;
    int64_t budget;
    size_t query;
} Member;

typedef struct {
    const Task *task;
    const QueryList *queries;
    Member *members; /* by goal, and then by budget */
    size_t member_count;
    int jobs;

    /* The rest is shared, under lock_workers. */
    size_t taken;
    Crowds found;
} Gathering;

wb_query query_of_trip(const Task *task, const ListedQuery *trip) {
    wb_query query = task->query;
    query.start = trip->start;
    query.goals = &trip->goal;
    query.goal_count = 1;
    if (trip->breaks >= 0) query.breaks = trip->breaks;
    return query;
}

/* ---- Finding the crowds ---- */

static int compare_members(const void *first, const void *second) {
    const Member *a = first, *b = second;
    if (!same_position(a->goal, b->goal)) return comes_before(a->goal, b->goal) ? -1 : 1;
    if (a->budget != b->budget) return a->budget < b->budget ? -1 : 1;
    return a->query < b->query ? -1 : a->query > b->query;
}

static size_t hash_of_goal(wb_position goal, size_t size) {
    const uint32_t hash = ((uint32_t)goal.row * 0x9e3779b1U + (uint32_t)goal.col) * 0x85ebca6bU;
    return (size_t)((uint64_t)hash * (uint32_t)size >> 32);
}

/* Counting the goals by a hash first spares a long list with no crowd from being sorted. */
static void gather_members(Gathering *gathering) {
    const ListedQuery *trips = gathering->queries->at;
    const size_t count = gathering->queries->count;
    uint8_t *tallies = allocate_items(count, 1);
    for (size_t i = 0; i < count; i++) {
        uint8_t *tally = &tallies[hash_of_goal(trips[i].goal, count)];
        if (*tally < MIN_CROWD) ++*tally;
    }
    gathering->members = allocate_items(count, sizeof(Member));
    for (size_t i = 0; i < count; i++)
        if (tallies[hash_of_goal(trips[i].goal, count)] == MIN_CROWD)
            gathering->members[gathering->member_count++] =
                (Member){trips[i].goal, query_of_trip(gathering->task, &trips[i]).breaks, i};
    qsort(gathering->members, gathering->member_count, sizeof(Member), compare_members);
    free(tallies);
}

/* ---- One crowd ---- */

/* Returns the work that it took. */
static uint64_t solve_samples(const Gathering *gathering, const Member *crowd, size_t count) {
    const Task *task = gathering->task;
    wb_search *search = make_search(task, gathering->jobs);
    uint64_t work = 0;
    for (size_t i = 0; i < SAMPLES; i++) {
        const size_t number = crowd[i * count / SAMPLES].query;
        const wb_query query = query_of_trip(task, &gathering->queries->at[number]);
        const wb_result *result;
        if (wb_search_solve(search, task->map, &query, &result, NULL) == WB_OK)
            gathering->found.answers[number] =
                (KnownAnswer){true, true, result->moves, result->breaks, result->cost};
        work += wb_search_stats(search)->work;
    }
    wb_search_free(search);
    return work;
}

/* A query pays for the walls that it starts on, and a flow does not. Adding in whole parts, as the
 * library does, keeps a sum from rounding to another last digit, or past max_cost. */
static KnownAnswer ask_flow(const Task *task, const wb_flow *flow, const ListedQuery *trip) {
    const int64_t budget = query_of_trip(task, trip).breaks;
    const int64_t paid = breaks_under_unit(task, trip->start);
    const KnownAnswer no_route = {.is_known = !task->query.nearest};
    wb_step step;
    if (paid < 0 || paid > budget ||
        wb_flow_step(flow, trip->start, budget - paid, &step, NULL) != WB_OK)
        return no_route;
    const int64_t parts =
        (int64_t)(step.cost * STRAIGHT_COST + 0.5) + paid * task->query.break_cost * STRAIGHT_COST;
    const double max_cost = task->query.max_cost;
    if (max_cost > 0 && (double)parts > max_cost * STRAIGHT_COST + 0.5) return no_route;
    return (KnownAnswer){true, true, step.moves, step.breaks + paid, (double)parts / STRAIGHT_COST};
}

static void try_flow(const Gathering *gathering, const Member *crowd, size_t count,
                     uint64_t max_work, Crowds *done) {
    const Task *task = gathering->task;
    const ListedQuery *trips = gathering->queries->at;
    wb_query query = query_of_trip(task, &trips[crowd->query]);
    query.breaks = crowd[count - 1].budget;
    query.nearest = query.fewest_turns = false;
    query.max_work = max_work;
    const wb_memory memory = memory_share(task, gathering->jobs);
    wb_flow *flow;
    if (wb_flow_create(&flow, &memory, NULL) != WB_OK) return;
    const bool is_built = wb_flow_build(flow, task->map, &query, NULL) == WB_OK;
    for (const Member *member = crowd; is_built && member < crowd + count; member++)
        gathering->found.answers[member->query] = ask_flow(task, flow, &trips[member->query]);
    done->flows += is_built;
    done->work += wb_flow_stats(flow)->work;
    wb_flow_free(flow);
}

/* How many of the crowd a flow should serve. Larger budgets must pay for their layers. The smallest
 * is served in any case, since most layers of a large budget may turn out to be empty. */
static size_t count_worth_serving(const Member *crowd, size_t count, double solve_work,
                                  double layer_work) {
    size_t best = 1;
    double best_saving = 0;
    for (size_t served = 1; served <= count; served++) {
        const double layers = (double)(crowd[served - 1].budget - crowd->budget);
        const double saving = (double)served * solve_work - layers * layer_work;
        if (saving < best_saving) continue;
        best_saving = saving;
        best = served;
    }
    return best;
}

static Crowds answer_crowd(const Gathering *gathering, const Member *crowd, size_t count) {
    const wb_map *map = gathering->task->map;
    const uint64_t layer_work =
        (uint64_t)wb_map_rows(map) * (uint64_t)wb_map_cols(map) / CELLS_PER_LAYER_WORK;
    Crowds done = {.work = solve_samples(gathering, crowd, count)};
    const uint64_t solve_work = done.work / SAMPLES;
    const size_t served = count_worth_serving(crowd, count, (double)solve_work, (double)layer_work);
    const uint64_t max_work = WB_MIN(solve_work * served, MOST_FLOW_WORK);
    if (max_work > layer_work) try_flow(gathering, crowd, served, max_work, &done);
    return done;
}

/* ---- All of them ---- */

static void work_through_crowds(void *context) {
    Gathering *gathering = *(Gathering **)context;
    lock_workers();
    while (gathering->taken < gathering->member_count) {
        const Member *crowd = gathering->members + gathering->taken;
        size_t count = 1;
        while (++gathering->taken < gathering->member_count &&
               same_position(crowd[count].goal, crowd->goal))
            count++;
        if (count < MIN_CROWD) continue;
        unlock_workers();
        const Crowds done = answer_crowd(gathering, crowd, count);
        lock_workers();
        gathering->found.work += done.work;
        gathering->found.flows += done.flows;
    }
    unlock_workers();
}

Crowds answer_crowds(const Task *task, const QueryList *queries) {
    /* A limit on work is for each query, so its outcome must not depend on the others. */
    const bool suits_a_flow =
        !task->query.max_work && !(task->query.fewest_breaks && task->query.max_cost > 0);
    if (!suits_a_flow || task->options->json || queries->count < MIN_CROWD) return (Crowds){0};
    Gathering gathering = {task, queries, .jobs = job_count(task->options)};
    gather_members(&gathering);
    if (gathering.member_count) {
        gathering.found.answers = allocate_items(queries->count, sizeof(KnownAnswer));
        Gathering **workers = allocate_items((size_t)gathering.jobs, sizeof(Gathering *));
        for (int i = 0; i < gathering.jobs; i++) workers[i] = &gathering;
        run_side_by_side(work_through_crowds, workers, (size_t)gathering.jobs, sizeof(Gathering *));
        free(workers);
    }
    free(gathering.members);
    return gathering.found;
}
