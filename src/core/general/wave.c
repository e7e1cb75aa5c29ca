/* The wave: the cost to every cell by four-way moves, over flat arrays (Dial's algorithm).
 *
 * Costs are small whole numbers, so the priority queue is a ring of buckets, one for each cost.
 * A cell costs the same from every side, so arrivals at it are made in order of cost, and the first
 * gives its cost for good. A later one is kept only if it has more breaks left than all before it.
 *
 * With no breaks to count, the grid itself is all the state: an open cell
 * that is unseen holds GRID_UNREACHED plus its own cost.
 *
 * It takes O(cells x budget) time at worst, and four bytes a cell, or eight with breaks to count.
 */
#include "core/general/wave.h"

enum { ARRIVALS_AT_ONCE = 4096 };

struct WaveCell {
    uint16_t needed; /* an arrival is kept only if it comes with at least so many breaks left */
    uint8_t strength, cost;
};

#define SOLID_CELL ((WaveCell){.needed = UINT16_MAX})

/* What the inner loop needs, in one struct that the compiler can keep in registers. */
typedef struct {
    Ring *ring; /* an item is a cell, and the breaks left on leaving it */
    uint32_t *grid;
    WaveCell *cells;
    uint32_t stride;
    uint32_t now; /* the cost of the bucket being emptied */
} Wave;

/* ---- From tiles to grids ---- */

/* These two write up to seven cells past the row's end. */
static void unpack_costs(const wb_map *map, int32_t row, bool opens_walls, uint32_t *grid) {
    CellId id = cell_id(map, (wb_position){row, 0});
    for (int32_t col = 0; col <= map->cols; col += 8, id += 64) {
        const TileRow cells = read_tile_row(map, id);
        for (int i = 0; i < 8; i++) {
            const uint8_t open = cells.floor[i] | (cells.wall[i] & opens_walls);
            grid[col + i] = GRID_UNREACHED + (uint8_t)((cells.extra_cost[i] + 1) & -open);
        }
    }
}

static void unpack_cells(const wb_map *map, int32_t row, WaveCell *cells) {
    CellId id = cell_id(map, (wb_position){row, 0});
    for (int32_t col = 0; col <= map->cols; col += 8, id += 64) {
        const TileRow bytes = read_tile_row(map, id);
        for (int i = 0; i < 8; i++) {
            const uint8_t strength = (uint8_t)(bytes.wall[i] + bytes.extra_strength[i]);
            cells[col + i] =
                (WaveCell){(uint16_t)(((bytes.floor[i] | bytes.wall[i]) - 1) | strength), strength,
                           (uint8_t)(bytes.extra_cost[i] + 1)};
        }
    }
}

static void unpack_map(const Wave *wave, const wb_map *map, bool opens_walls) {
    const size_t stride = wave->stride, last_row = ((size_t)map->rows + 1) * stride;
    for (int32_t row = 0; row < map->rows; row++) {
        const size_t first = grid_index(map, (wb_position){row, 0});
        if (!wave->cells) {
            unpack_costs(map, row, opens_walls, wave->grid + first);
            continue;
        }
        unpack_cells(map, row, wave->cells + first);
        for (size_t i = 0; i < stride; i++) wave->grid[first + i] = GRID_UNREACHED;
    }
    for (size_t i = 0; i < stride; i++) {
        wave->grid[i] = wave->grid[last_row + i] = GRID_UNREACHED;
        if (wave->cells) wave->cells[i] = wave->cells[last_row + i] = SOLID_CELL;
    }
}

/* ---- Spreading ---- */

/* `paid` is 1, or 0 for a source that is not paid for. */
WB_INLINE wb_status offer_cost(const Wave *wave, size_t cell, uint32_t paid) {
    const uint32_t old = wave->grid[cell];
    if (old <= GRID_UNREACHED) return WB_OK;
    const uint32_t cost = wave->grid[cell] = wave->now + paid * (old - GRID_UNREACHED);
    return ring_push(wave->ring, cost, (RingItem){(uint32_t)cell, 0});
}

static wb_status expand_costs(const Wave *wave, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const size_t cell = wave->ring->pool[i].cell;
        prefetch_rows(&wave->grid[cell], wave->stride * sizeof *wave->grid);
        WB_TRY(offer_cost(wave, cell + 1, 1));
        WB_TRY(offer_cost(wave, cell + wave->stride, 1));
        WB_TRY(offer_cost(wave, cell - 1, 1));
        WB_TRY(offer_cost(wave, cell - wave->stride, 1));
    }
    return WB_OK;
}

/* Lists an arrival if it is kept. The stores are unconditional, since that cannot be predicted. */
WB_INLINE void offer_breaks(WaveCell *cells, size_t cell, uint32_t breaks_left, RingItem **kept) {
    const uint32_t needed = cells[cell].needed;
    cells[cell].needed = (uint16_t)WB_MAX(needed, breaks_left + 1);
    (*kept)->cell = (uint32_t)cell;
    (*kept)->number = breaks_left;
    *kept += breaks_left >= needed;
}

WB_INLINE wb_status queue_arrival(const Wave *wave, RingItem arrival, uint32_t paid) {
    const WaveCell entered = wave->cells[arrival.cell];
    const uint32_t cost = wave->now + paid * entered.cost;
    wave->grid[arrival.cell] = WB_MIN(wave->grid[arrival.cell], cost);
    return ring_push(wave->ring, cost, (RingItem){arrival.cell, arrival.number - entered.strength});
}

/* From the end, because of two arrivals at one cell the later has more breaks left. */
static wb_status expand_breaks(const Wave *wave, size_t first, size_t end) {
    RingItem kept[SIDES * CHUNK_ITEMS], *kept_end = kept;
    const size_t stride = wave->stride;
    WaveCell *cells = wave->cells;
    for (const RingItem *from = wave->ring->pool + end, *last = wave->ring->pool + first;
         from-- > last;) {
        const size_t cell = from->cell;
        const uint32_t breaks_left = from->number;
        prefetch_rows(&cells[cell], stride * sizeof *cells);
        offer_breaks(cells, cell + 1, breaks_left, &kept_end);
        offer_breaks(cells, cell + stride, breaks_left, &kept_end);
        offer_breaks(cells, cell - 1, breaks_left, &kept_end);
        offer_breaks(cells, cell - stride, breaks_left, &kept_end);
    }
    for (const RingItem *arrival = kept; arrival < kept_end; arrival++)
        WB_TRY(queue_arrival(wave, *arrival, 1));
    return WB_OK;
}

static wb_status empty_bucket(const Wave *wave, size_t *work) {
    for (uint32_t *top = ring_top(wave->ring, wave->now); ring_has_items(wave->ring, top);) {
        const uint32_t end = *top;
        *top = (end - 1) / CHUNK_ITEMS * CHUNK_ITEMS + 1;
        *work += end - *top;
        WB_TRY(wave->cells ? expand_breaks(wave, *top, end) : expand_costs(wave, *top, end));
    }
    return WB_OK;
}

static wb_status queue_source(const Wave *wave, uint32_t cell, const FillRules *rules) {
    if (!wave->cells) return offer_cost(wave, cell, rules->pays_sources);
    RingItem kept, *kept_end = &kept;
    offer_breaks(wave->cells, cell, (uint32_t)rules->budget, &kept_end);
    return kept_end == &kept ? WB_OK : queue_arrival(wave, kept, rules->pays_sources);
}

/* `target` points to a cost beyond which nothing is of interest, and which falls once it is found.
 */
static wb_status spread(Context *context, Wave *shared, const uint32_t *target, uint32_t max_cost) {
    Wave wave = *shared;
    size_t work = 0;
    for (uint32_t last_used = 0;
         wave.now - last_used <= WB_MAX_COST && wave.now <= WB_MIN(*target, max_cost); wave.now++) {
        const size_t work_before = work;
        WB_TRY(empty_bucket(&wave, &work));
        if (work != work_before) last_used = wave.now;
        if (work < ARRIVALS_AT_ONCE) continue;
        WB_TRY(count_work(context, work));
        work = 0;
    }
    *shared = wave;
    return count_work(context, work);
}

wb_status wb_wave_fill(Context *context, WaveCells *cells, RingScratch *ring_scratch,
                       const wb_map *map, const FillRules *rules, CostGrid *grid, bool *gave_up) {
    const bool counts_breaks = rules->budget && rules->budget != WB_ANY_BREAKS;
    WB_ASSERT(!counts_breaks || rules->budget <= MAX_RANKED_BUDGET);
    const uint64_t count = grid_size(map) + 8;
    WB_TRY(RESERVE_UP_TO(&context->memory, *grid, count, count));
    if (counts_breaks) WB_TRY(RESERVE_UP_TO(&context->memory, *cells, count, count));
    Ring ring = empty_ring(&context->memory, ring_scratch);
    Wave wave = {.ring = &ring,
                 .grid = grid->items,
                 .cells = counts_breaks ? cells->items : NULL,
                 .stride = grid_stride(map)};
    unpack_map(&wave, map, rules->budget != 0);
    for (size_t i = 0; i < rules->source_count; i++)
        WB_TRY(queue_source(&wave, grid_index(map, rules->sources[i]), rules));

    const uint32_t most = GRID_UNREACHED - 1 - WB_MAX_COST;
    const uint32_t max_cost = (uint32_t)WB_MIN(rules->max_cost, most);
    const uint32_t *target = &wave.grid[rules->target ? grid_index(map, *rules->target) : 0];
    context->stats.method = "wave";
    WB_TRY(spread(context, &wave, target, max_cost));
    *gave_up = wave.now > most;
    return WB_OK;
}
