/* wallbreak: the exact shortest route through a grid when some walls may be broken.
 *
 *     wb_map *map;
 *     wb_search *search;
 *     const wb_result *result;
 *     wb_query query = WB_QUERY_INIT;
 *     query.breaks = 1;
 *     wb_map_create(&map, rows, cols, bytes, NULL, NULL);
 *     wb_search_create(&search, NULL, NULL);
 *     if (wb_search_solve(search, map, &query, &result, NULL) == WB_OK)
 *         printf("%d cells\n", (int)result->cells);
 *
 * Rules for the whole interface:
 *
 * - A map serves many readers or one writer at a time. A search is scratch memory for one thread.
 *   It can be used with any map, and it is worth keeping: once warm, it allocates nothing.
 * - A call that can fail returns a status. On an error it also fills `error`, which may be NULL,
 *   and leaves its objects usable. The library never prints, exits or aborts.
 * - Zero is the default of every field of an options struct, and NULL stands for all defaults.
 *   Start each from its initialiser, such as WB_QUERY_INIT, which sets `size` to the struct's
 *   sizeof. That lets a later release add fields. A zero `size` is WB_ERROR_ARGUMENT.
 * - What a search returns belongs to the search, and lasts until its next query.
 */
#ifndef WALLBREAK_H
#define WALLBREAK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A program needs no definition of its own, whether it links the static or the shared library. */
#if defined(WB_BUILDING_SHARED) && defined(_WIN32)
#define WB_API __declspec(dllexport)
#elif defined(WB_BUILDING_SHARED) && defined(__GNUC__)
#define WB_API __attribute__((visibility("default")))
#else
#define WB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define WB_VERSION "2.0.0"

/* What the WB_..._INIT macros are made of: `size` is set, and the rest is zero. C++11 has no
 * designated initialisers, and its compilers warn about a list that leaves fields out. */
/* clang-format off */
#ifdef __cplusplus
#define WB_SIZED_INIT(type) ([] { type value = type(); value.size = sizeof value; return value; }())
#else
#define WB_SIZED_INIT(type) {.size = sizeof(type)}
#endif
/* clang-format on */

/* The version of the library that is running, which may be later than WB_VERSION. */
WB_API const char *wb_version_string(void);

/* ---- Statuses ---- */

typedef enum wb_status {
    WB_OK = 0,              /* done; for a route, it is proved best */
    WB_NO_ROUTE = 1,        /* proved impossible */
    WB_NEAREST = 2,         /* no goal can be reached: the route ends as near to one as it can */
    WB_ERROR_ARGUMENT = -1, /* the call itself is wrong */
    WB_ERROR_MEMORY = -2,   /* an allocation failed */
    WB_ERROR_MEMORY_LIMIT = -3, /* wb_memory.max_bytes would be passed */
    WB_ERROR_WORK_LIMIT = -4,   /* wb_query.max_work was passed */
    WB_ERROR_CANCELLED = -5,    /* the progress callback said to stop */
    WB_ERROR_TOO_LARGE = -6,    /* past WB_MAX_SIDE, WB_MAX_CELLS or another stated limit */
    WB_ERROR_INPUT = -7,        /* the bytes are not a map */
    WB_ERROR_IO = -8,           /* a read or write callback failed */
    WB_ERROR_UNSUPPORTED = -9   /* this build lacks the feature */
} wb_status;

typedef struct wb_error {
    wb_status status;
    int64_t line, column; /* the place in a text input, from 1; 0 when there is none */
    char message[256];    /* the cause, in UTF-8, without the place */
} wb_error;

/* A short fixed name, such as "no route". */
WB_API const char *wb_status_name(wb_status status);

/* ---- Memory ---- */

typedef struct wb_memory {
    size_t size;
    /* The most bytes that the object may hold at once. 0 is no limit. */
    size_t max_bytes;
    /* Replaces realloc and free. `block` is NULL for a new block, and `new_size` is 0 to free one.
     * Blocks are aligned as malloc's are. On failure, return NULL and leave `block` alone. */
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    /* Optional beside `resize`, in place of calloc. It lets a large map leave pages untouched. */
    void *(*allocate_zeroed)(void *context, size_t size);
    void *context;
} wb_memory;

#define WB_MEMORY_INIT WB_SIZED_INIT(wb_memory)

/* ---- Maps ---- */

#define WB_MAX_SIDE 1000000
#define WB_MAX_CELLS 1073741824 /* 2^30 */

/* A cell's strength is one byte: a floor, a wall that takes 1 to 254 breaks, or solid. */
#define WB_FLOOR 0
#define WB_WALL 1
#define WB_MAX_STRENGTH 254
#define WB_SOLID 255
#define WB_MAX_COST 255

typedef struct wb_map wb_map;

/* From 0 at the top left. */
typedef struct wb_position {
    int32_t row, col;
} wb_position;

typedef struct wb_cell {
    uint8_t strength; /* WB_FLOOR, 1 to WB_MAX_STRENGTH, or WB_SOLID */
    uint8_t cost;     /* paid on entering the cell; 0 stands for the default, 1 */
} wb_cell;

/* Makes a map from rows x cols strengths, row after row, so that bytes of 0 and 1 are floors and
 * walls. With NULL `strengths` every cell is solid until it is set. On failure *map is NULL. */
WB_API wb_status wb_map_create(wb_map **map, int32_t rows, int32_t cols, const uint8_t *strengths,
                               const wb_memory *memory, wb_error *error);

/* Makes a map with the same cells, which shares nothing with the first. On failure *copy is NULL.
 */
WB_API wb_status wb_map_copy(wb_map **copy, const wb_map *map, const wb_memory *memory,
                             wb_error *error);

/* Accepts NULL. */
WB_API void wb_map_free(wb_map *map);

WB_API int32_t wb_map_rows(const wb_map *map);
WB_API int32_t wb_map_cols(const wb_map *map);

/* Whether any cell has a cost above 1. */
WB_API bool wb_map_has_costs(const wb_map *map);

/* Everything off the map is solid. */
WB_API wb_cell wb_map_get_cell(const wb_map *map, wb_position position);

/* Sets both the strength and the cost; to change one, start from wb_map_get_cell. Takes constant
 * time. The next query sees the change: there is nothing to rebuild. */
WB_API wb_status wb_map_set_cell(wb_map *map, wb_position position, wb_cell cell, wb_error *error);

/* Replaces whole rows from row_count x cols bytes of each kind. NULL `costs` are all 1. */
WB_API wb_status wb_map_set_rows(wb_map *map, int32_t first_row, int32_t row_count,
                                 const uint8_t *strengths, const uint8_t *costs, wb_error *error);

/* Replaces whole rows with floors and plain walls from packed bits, which is the fastest way in.
 * A row is (cols + 63) / 64 words, and column c is a wall if bit c % 64 of word c / 64 is set. */
WB_API wb_status wb_map_set_bits(wb_map *map, int32_t first_row, int32_t row_count,
                                 const uint64_t *walls, wb_error *error);

/* ---- Queries ---- */

#define WB_ANY_BREAKS INT64_MAX
#define WB_MAX_UNIT 64
#define WB_MAX_BREAK_COST 65535
#define WB_MAX_END_COST 1000000000

typedef enum wb_diagonal {
    WB_DIAGONAL_NEVER = 0,
    WB_DIAGONAL_CLEAR = 1, /* when both cells beside the move are floor in the map as given */
    WB_DIAGONAL_ALWAYS = 2,
    WB_DIAGONAL_EITHER = 3 /* when at least one of those cells is */
} wb_diagonal;

typedef struct wb_query {
    size_t size;
    wb_position start;
    /* The best route to any of these wins; a tie goes to the first by row and column.
     * With none, the goal is the bottom right cell, or the last place where a larger unit fits. */
    const wb_position *goals;
    size_t goal_count;
    /* The budget: 0 to WB_ANY_BREAKS. Each wall on a route spends its strength, the ends too. */
    int64_t breaks;
    /* A diagonal move costs sqrt(2) times the cell that it enters. */
    wb_diagonal diagonal;
    /* Best is the fewest breaks and then the least cost, not the other way round. */
    bool fewest_breaks;
    /* When no goal can be reached, go to the reachable cell closest to one, as WB_NEAREST. */
    bool nearest;
    /* Faster: find only the first measure of best, and no route. That is `cost`, with `cells` and
     * `moves`, or `breaks` under fewest_breaks. Other numbers in the result may be -1. */
    bool number_only;
    /* Stop with WB_ERROR_WORK_LIMIT soon after wb_stats.work passes this. 0 is no limit. */
    uint64_t max_work;
    /* Called a few times a millisecond with the work so far. Return false to cancel the query. */
    bool (*progress)(void *context, uint64_t work);
    void *progress_context;
    /* The side of a square unit, up to WB_MAX_UNIT; 0 stands for 1. A position is then that of its
     * top left cell. It never covers a solid or leaves the map. It spends a wall's strength each
     * time that the wall comes under it, and a move costs the dearest cell that comes under it. */
    int32_t unit;
    /* A diagonal move costs the same as a straight one. `diagonal` must allow them. */
    bool equal_diagonals;
    /* Among the best routes, find one with the fewest changes of direction. A tie between goals
     * then goes to the fewest moves and turns. */
    bool fewest_turns;
    /* Each break adds this to the cost, up to WB_MAX_BREAK_COST. With WB_ANY_BREAKS, a route then
     * digs only where the way round is dearer. */
    int32_t break_cost;
    /* A stronger wall is solid for this query. 0 is no limit. */
    int32_t max_strength;
    /* A dearer route counts as none, and the search goes no further. 0 is no limit. */
    double max_cost;
    /* NULL, or for each goal a cost from 0 to WB_MAX_END_COST that a route to it pays as well. It
     * cannot be set with `nearest`. */
    const double *goal_costs;
} wb_query;

#define WB_QUERY_INIT WB_SIZED_INIT(wb_query)

/* ---- Searches ---- */

typedef struct wb_search wb_search;

/* Later releases may add fields at the end of wb_result and wb_stats. */
typedef struct wb_result {
    int64_t cells; /* both ends counted */
    int64_t moves; /* cells - 1 */
    double cost;   /* the start is not paid for; the same bits on every platform */
    int64_t breaks;
    const wb_position *route;  /* `cells` positions, from the start; NULL under number_only */
    const wb_position *broken; /* the walls on the route, or that come under the unit, in order */
    size_t broken_count;
} wb_result;

typedef struct wb_stats {
    uint64_t work;      /* of the last query, in steps of some nanoseconds */
    size_t peak_bytes;  /* the most memory that the search has held */
    const char *method; /* what settled the last query; for people, and may change */
} wb_stats;

/* On failure *search is NULL. */
WB_API wb_status wb_search_create(wb_search **search, const wb_memory *memory, wb_error *error);

/* Accepts NULL. */
WB_API void wb_search_free(wb_search *search);

/* Finds the best route: the least cost, then the fewest breaks, then the fewest moves.
 * *result is set for WB_OK and WB_NEAREST, and is NULL for every other status. */
WB_API wb_status wb_search_solve(wb_search *search, const wb_map *map, const wb_query *query,
                                 const wb_result **result, wb_error *error);

/* One step of a trade-off: the best route with a budget of `breaks`, which it spends in full. */
typedef struct wb_point {
    int64_t breaks, cells, moves;
    double cost;
} wb_point;

/* Lists every budget up to the query's that improves the route, by rising breaks, or returns
 * WB_NO_ROUTE. For a point's route, solve the same query with the point's `breaks`.
 * The query's fewest_breaks, fewest_turns, nearest and number_only do not apply. */
WB_API wb_status wb_search_tradeoff(wb_search *search, const wb_map *map, const wb_query *query,
                                    const wb_point **points, size_t *count, wb_error *error);

typedef struct wb_shortcut {
    wb_position position;
    int32_t strength;
    double cost;  /* of the best route through this wall and no other */
    double saves; /* against the best route with no break; INFINITY if there is no such route */
} wb_shortcut;

/* Lists every wall that makes the route cheaper when it alone is broken: the cheapest first, then
 * by row and column. Walls stronger than the query's budget are left out, so give WB_ANY_BREAKS
 * for all of them. An end on a wall is WB_ERROR_ARGUMENT, and so is a unit above 1. An empty list
 * is WB_OK. The query's fewest_breaks, fewest_turns, nearest and number_only do not apply. */
WB_API wb_status wb_search_shortcuts(wb_search *search, const wb_map *map, const wb_query *query,
                                     const wb_shortcut **shortcuts, size_t *count, wb_error *error);

typedef struct wb_field {
    size_t size;
    const wb_position *sources; /* with none, the query's start */
    size_t source_count;
    double max_cost; /* leave cells that cost more than this unreached; 0 is no limit */
    /* Far faster: give 0 in place of each cost, to tell only what the budget can reach. It cannot
     * be set with max_cost. */
    bool reach_only;
    /* NULL, or for each source a cost from 0 to WB_MAX_END_COST at which its routes start. */
    const double *source_costs;
} wb_field;

#define WB_FIELD_INIT WB_SIZED_INIT(wb_field)

/* Fills `costs`, which holds rows x cols numbers, with the least cost from any source to each cell
 * within the query's budget, or INFINITY. Of the query it also uses the rules for moves and
 * breaks, max_cost, max_work and progress. After an error the numbers mean nothing. It is no guide
 * for walking, since a cheaper neighbour may need more breaks than are left; a wb_flow is. */
WB_API wb_status wb_search_field(wb_search *search, const wb_map *map, const wb_query *query,
                                 const wb_field *field, double *costs, wb_error *error);

WB_API const wb_stats *wb_search_stats(const wb_search *search);

/* ---- Flows ---- */

/* A flow guides a crowd. It holds the best route to a goal from every cell, for every number of
 * breaks left, from one search. Once built it needs neither the map nor a search, and any number of
 * threads may ask it at once. */
typedef struct wb_flow wb_flow;

/* Makes a flow that is not yet built. On failure *flow is NULL. */
WB_API wb_status wb_flow_create(wb_flow **flow, const wb_memory *memory, wb_error *error);

/* Accepts NULL. */
WB_API void wb_flow_free(wb_flow *flow);

/* Builds the flow to the query's goals, for up to its budget. The query's start and number_only do
 * not apply. fewest_turns is an error, and so is max_cost with fewest_breaks or nearest.
 *
 * Call it again with the same query after the map is edited. It then mends the flow, to the same
 * answers as a fresh build, and allocates only if the flow outgrows its room.
 *
 * A build that max_work or progress stops goes on from there at the next call with the same query,
 * and until it returns WB_OK the flow answers as before. If the map is edited all the while, it
 * still ends, and leaves the latest edits for the next build. A refused query changes nothing.
 * After a lack of memory, the flow may need building again. */
WB_API wb_status wb_flow_build(wb_flow *flow, const wb_map *map, const wb_query *query,
                               wb_error *error);

/* The next step of a unit, and the numbers of all that remains of its best route. */
typedef struct wb_step {
    wb_position next;    /* at a goal, where the unit already is */
    int64_t breaks_left; /* once it has moved there */
    double cost;
    int64_t moves; /* 0 at a goal */
    int64_t breaks;
} wb_step;

/* Answers for a unit at `at` that may still make `breaks_left` breaks, which is at most the flow's
 * budget. A wall that it stands on is already paid for. Returns WB_OK or WB_NO_ROUTE,
 * or if the flow was built with `nearest`, WB_NEAREST for a route that ends short of the goals. */
WB_API wb_status wb_flow_step(const wb_flow *flow, wb_position at, int64_t breaks_left,
                              wb_step *step, wb_error *error);

/* The same unit's route, from `at`. It sets *cells to the route's length, and writes as much of it
 * as fits in `capacity` positions, so a capacity of 0 asks for the length alone. */
WB_API wb_status wb_flow_route(const wb_flow *flow, wb_position at, int64_t breaks_left,
                               wb_position *route, size_t capacity, size_t *cells, wb_error *error);

/* Of the last build. */
WB_API const wb_stats *wb_flow_stats(const wb_flow *flow);

#ifdef __cplusplus
}
#endif

#endif
