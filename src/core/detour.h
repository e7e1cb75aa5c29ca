#ifndef WB_CORE_DETOUR_H
#define WB_CORE_DETOUR_H

#include "core/search.h"

enum { FROM_START, FROM_GOAL };

/* The search from one end. */
typedef struct {
    wb_position from, to;
    int64_t level;  /* the last level begun, or -1 */
    int next_seeds; /* which buffer holds them */
    size_t next_seed_count;
    size_t log_count; /* the log lists settled patches in order; an empty one begins a level */
} Front;

/* A cell where the fronts join, or where one reached the far end, on the best route so far. */
typedef struct {
    bool found;
    wb_position at;
    uint32_t layers[2]; /* by front: the breaks on the way to the cell, its own included */
    int64_t breaks;
} Meeting;

/* A tile search, which can be paused and taken up again. */
typedef struct {
    wb_search *search;
    uint32_t top_rank;  /* the rank of a cell reached with no break */
    uint32_t planes;    /* bits in a rank */
    int64_t last_layer; /* the most breaks still of interest */
    int64_t last_level; /* past this, give up as if there were no route */
    bool two_ended;
    uint32_t stride, block_count; /* blocks in a row, and in all */
    Front fronts[2];
    Meeting meeting;

    /* The level in hand. */
    int side, seeds;
    uint32_t layer, queue_head, queue_tail, queue_mask;
    size_t seeds_used, seed_count, wall_count;

    size_t touched_count;
    uint64_t visits, settled; /* an estimate of the cells settled says how well tiles suit a map */
} Detour;

/* The search, for one size of block. */
typedef struct {
    /* `two_ended` requires that the ends are opposite corners of the map. */
    wb_status (*begin)(Detour *detour, wb_search *search, uint32_t budget, bool two_ended);
    /* Returns UNDECIDED soon after `visits` reaches `until`. */
    wb_status (*run)(Detour *detour, uint64_t until);
    /* Must follow a `begin` that succeeded. */
    void (*end)(Detour *detour);
    int visit_cost; /* in cells of a breadth-first search, for a small budget */
} DetourKernel;

extern const DetourKernel wb_detour_portable;

/* The single-file build cannot hold the same source twice. */
#if defined(WB_X86_64) && !defined(WB_SINGLE_FILE)
#define WB_DETOUR_AVX2
extern const DetourKernel wb_detour_avx2;
#endif

#endif
