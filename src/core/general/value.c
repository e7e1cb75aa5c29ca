/* Sharing out the bits of a value among the measures. */
#include "core/general/value.h"

enum {
    FRACTION_BITS = 19, /* what fine costs take beyond whole ones */
    /* Coarse keys tell fine costs apart to 1/7 of a move. */
    COARSE_FRACTION_SHIFT = 16
};

typedef struct {
    unsigned cost, breaks, moves;
} Widths;

/* Equal shares, and for the cost a few bits more. */
static Widths narrow_widths(const Ranking *ranking) {
    enum { COST_BONUS = 2 };
    const unsigned measures = 1U + ranking->has_breaks + ranking->has_moves;
    const unsigned fraction = ranking->fine_costs ? FRACTION_BITS : 0;
    const unsigned share = (64 - FLAG_BITS - COST_BONUS - fraction) / measures;
    return (Widths){64 - FLAG_BITS - (measures - 1) * share, ranking->has_breaks ? share : 0,
                    ranking->has_moves ? share : 0};
}

/* Enough for a route through every cell, plus a heuristic. A weight may take all of an int64_t. */
static Widths wide_widths(const Request *request, const Ranking *ranking) {
    const wb_map *map = request->map;
    const uint64_t cells = cell_count(map),
                   moves = cells + (uint64_t)map->rows + (uint64_t)map->cols;
    const uint64_t dearest = map->costs.nonzero ? WB_MAX_COST : 1;
    const uint64_t cost = moves * dearest * (ranking->fine_costs ? DIAGONAL_COST : 1);
    const uint64_t breaks = (uint64_t)most_breaks_on_route(request) + WB_MAX_STRENGTH;
    return (Widths){ranking->multiplier ? 63 : highest_bit(cost) + 1,
                    ranking->has_breaks ? highest_bit(breaks) + 1 : 0,
                    ranking->has_moves ? highest_bit(moves) + 1 : 0};
}

static Value shifted(uint64_t number, unsigned shift) {
    if (shift >= 64) return (Value){number << (shift - 64), 0};
    return (Value){shift ? number >> (64 - shift) : 0, number << shift};
}

static Value placed(int64_t number, Measure measure) {
    return measure.bits ? shifted((uint64_t)number, measure.shift) : CLOSED;
}

/* Whether one move, or a first heuristic, leaves every guard clear. */
static bool fits_narrow(const Request *request, const Ranking *ranking, Widths widths,
                        int64_t longest) {
    const int64_t breaks = (request->map->strengths.nonzero ? WB_MAX_STRENGTH : 1) *
                           (int64_t)request->unit * request->unit;
    if (widths.breaks && breaks >> (widths.breaks - 2)) return false;
    const int64_t weight =
        longest * (ranking->fine_costs ? DIAGONAL_COST : 1) + ranking->multiplier * breaks;
    return !(weight >> (widths.cost - 2)) && !(widths.moves && longest >> (widths.moves - 1));
}

static void place_measures(Packing *packing, const Ranking *ranking, Widths widths) {
    const unsigned above_moves = FLAG_BITS + widths.moves;
    packing->moves = (Measure){FLAG_BITS, widths.moves};
    packing->breaks =
        (Measure){above_moves + (ranking->breaks_first ? widths.cost : 0), widths.breaks};
    packing->cost =
        (Measure){above_moves + (ranking->breaks_first ? 0 : widths.breaks), widths.cost};
    const Measure measures[] = {packing->cost, packing->breaks, packing->moves};
    for (size_t i = 0; i < WB_COUNT(measures) && !packing->wide; i++)
        if (measures[i].bits)
            packing->guards |= UINT64_C(1) << (measures[i].shift + measures[i].bits - 1);
}

Packing wb_packing_for(const Request *request, const Ranking *ranking, Precision precision,
                       int64_t longest) {
    Widths widths = narrow_widths(ranking);
    Packing packing = {.wide = precision == WIDE_VALUES ||
                               !fits_narrow(request, ranking, widths, longest),
                       .cost_unit = ranking->fine_costs ? 1 : STRAIGHT_COST};
    if (packing.wide) widths = wide_widths(request, ranking);
    place_measures(&packing, ranking, widths);
    const unsigned bits = FLAG_BITS + widths.cost + widths.breaks + widths.moves;
    WB_ASSERT(bits <= 128);
    packing.key_shift = precision == COARSE_KEYS && !packing.wide
                            ? packing.cost.shift + (ranking->fine_costs ? COARSE_FRACTION_SHIFT : 0)
                            : WB_MAX(bits, 64 + FLAG_BITS) - 64;
    const int64_t move_costs[] = {STRAIGHT_COST, diagonal_cost(request)};
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        const Value cost = placed(move_costs[diagonal] / packing.cost_unit, packing.cost);
        packing.per_extra_cost[diagonal] = cost;
        packing.per_move[diagonal] = value_sum(cost, placed(1, packing.moves), true);
    }
    packing.per_break =
        value_sum(placed(1, packing.breaks), placed(ranking->multiplier, packing.cost), true);
    return packing;
}

static Value fill_below(Value value, unsigned shift) {
    const Value ones = value_sum(shifted(1, shift), UNREACHED, true);
    return (Value){value.high | ones.high, value.low | ones.low};
}

Value wb_packing_cost_bound(const Packing *packing, int64_t cost) {
    if (cost < 0) return CLOSED;
    const int64_t units = cost / packing->cost_unit;
    if (cost == INT64_MAX || units >> packing->cost.bits) return UNREACHED;
    return fill_below(placed(units, packing->cost), packing->cost.shift);
}

Value wb_packing_any_moves(const Packing *packing, Value value) {
    return fill_below(value, packing->moves.shift + packing->moves.bits);
}
