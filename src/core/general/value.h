/* A route's measures, packed into one number.
 *
 * Routes are ranked by cost, then by breaks, then by moves. With each *measure* in bits of its own,
 * the first highest, one comparison ranks two routes and one addition extends a route:
 *
 *      63                                                  0
 *      [      cost      |    breaks    |    moves    | flags ]
 *
 * A search packs only the measures that it needs. They nearly always fit a *narrow* value, of 64
 * bits. The top bit of each is then a *guard*: a search that sees one set starts again with *wide*
 * values, of 128 bits, which hold any route on the map.
 *
 * `wide` is passed everywhere so that, once inlined, it is a constant and the high word vanishes.
 */
#ifndef WB_CORE_GENERAL_VALUE_H
#define WB_CORE_GENERAL_VALUE_H

#include "core/steps.h"

typedef struct {
    uint64_t high, low;
} Value;

/* IS_ROUTE tells a route with nothing in its measures from CLOSED. IS_PENDING marks a cell that has
 * yet to be expanded. Offers carry both, so an offer never beats an equal route. */
enum { IS_PENDING = 1, IS_ROUTE = 2, FLAG_BITS = 2 };

#define CLOSED ((Value){0, 0})
#define UNREACHED ((Value){UINT64_MAX, UINT64_MAX})

WB_INLINE bool is_less(Value a, Value b, bool wide) {
    return wide && a.high != b.high ? a.high < b.high : a.low < b.low;
}

WB_INLINE Value value_sum(Value a, Value b, bool wide) {
    const uint64_t low = a.low + b.low;
    return (Value){wide ? a.high + b.high + (low < a.low) : 0, low};
}

WB_INLINE Value value_times(Value value, uint32_t times, bool wide) {
    const uint64_t middle = (value.low >> 32) * times + ((value.low & UINT32_MAX) * times >> 32);
    return (Value){wide ? value.high * times + (middle >> 32) : 0, value.low * times};
}

/* The 64 bits from `shift` upward. */
WB_INLINE uint64_t value_bits(Value value, unsigned shift, bool wide) {
    if (!wide || !shift) return value.low >> shift;
    return shift < 64 ? value.high << (64 - shift) | value.low >> shift
                      : value.high >> (shift - 64);
}

/* Where a measure lies. With no bits, it is not kept. */
typedef struct {
    unsigned shift, bits;
} Measure;

/* Which measures a search keeps, and in what order. */
typedef struct {
    bool has_breaks, breaks_first, has_moves;
    bool fine_costs;    /* the cost is not a whole number of moves */
    int64_t multiplier; /* each break adds this to the cost, which is then called a *weight* */
} Ranking;

/* How a search's keys are cut from its values. Each is slower than the one before, and safer. */
typedef enum {
    COARSE_KEYS, /* from the cost alone, so a cell may be expanded again for a better tie */
    EXACT_KEYS,
    WIDE_VALUES
} Precision;

typedef struct {
    bool wide;
    Measure cost, breaks, moves;
    int64_t cost_unit; /* what 1 in the cost measure stands for */
    uint64_t guards;
    unsigned key_shift;

    /* What a route gains. The first two are by whether the move is diagonal. */
    Value per_move[2];       /* on open ground */
    Value per_extra_cost[2]; /* for each unit above 1 of a cell's cost */
    Value per_break;
} Packing;

/* `longest` is the most moves that any heuristic will begin with. If those or the multiplier would
 * not fit narrow values, they are wide whatever the precision. */
Packing wb_packing_for(const Request *request, const Ranking *ranking, Precision precision,
                       int64_t longest);

/* The greatest value with no more than this cost, for a packing in which cost comes first. */
Value wb_packing_cost_bound(const Packing *packing, int64_t cost);

/* Sets every bit of the moves and below, which gives the greatest value that ties but for moves. */
Value wb_packing_any_moves(const Packing *packing, Value value);

WB_INLINE int64_t measure_of(Value value, Measure measure, bool wide) {
    return (int64_t)(value_bits(value, measure.shift, wide) & ~(UINT64_MAX << measure.bits));
}

WB_INLINE int64_t cost_of(const Packing *packing, Value value, bool wide) {
    return measure_of(value, packing->cost, wide) * packing->cost_unit;
}

#endif
