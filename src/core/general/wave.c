/* The wave: the cost to every cell by four-way moves, over flat arrays (Dial's algorithm).
 *
 * Costs are small whole numbers, so the priority queue is a ring of *buckets*, one for each cost.
 * A cell costs the same from every side, so arrivals at it are made in order of cost, and the first
 * gives its cost for good. A later one is kept only if it has more breaks left than all before it,
 * which the cell's *rank* tells: 1 + the most breaks left so far, or 0 if unseen.
 *
 * With no breaks to count there are no ranks, and the grid itself is all the state: an open cell
 * that is unseen holds WAVE_UNREACHED plus its own cost.
 *
 * It takes O(cells x budget) time at worst, and four bytes a cell, or eight with ranks. */
#include "core/general/wave.h"

#include <string.h>

enum { MAX_BUCKETS = WB_MAX_COST + 1, ARRIVALS_AT_ONCE = 4096, SOLID_RANK = UINT16_MAX };

typedef struct {
    uint32_t cell, breaks_left;
} WaveArrival;

struct WaveBucket {
    ARRAY(WaveArrival) arrivals;
    WaveArrival *next, *end; /* where the next goes, and the end of the room */
};

struct WaveCell {
    uint16_t rank;
    uint8_t strength, cost;
};

/* What the inner loop needs, in one struct that the compiler can keep in registers. */
typedef struct {
    ArrayMemory *memory;
    uint32_t *grid;
    WaveCell *cells;
    WaveBucket *buckets;
    uint32_t bucket_mask, stride;
    uint32_t now;    /* the cost of the bucket being emptied */
    uint32_t latest; /* no arrival costs more */
} Wave;

/* ---- From tiles to grids ---- */

/* One row of a tile, a byte for each cell. */
typedef struct {
    uint8_t floor[8], wall[8], extra_strength[8], extra_cost[8];
} TileRow;

static void put_bits(uint8_t bytes[8], uint64_t bits) {
    const uint64_t word = spread_bits(bits);
    WB_UNROLL
    for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
}

WB_INLINE TileRow read_tile_row(const wb_map *map, CellId first) {
    TileRow row = {0};
    put_bits(row.floor, map_tiles(map)[tile_of(first)].floor >> first % 64);
    put_bits(row.wall, map_tiles(map)[tile_of(first)].wall >> first % 64);
    if (map->strengths.nonzero)
        memcpy(row.extra_strength, (const uint8_t *)map->strengths.bytes.data + first, 8);
    if (map->costs.nonzero)
        memcpy(row.extra_cost, (const uint8_t *)map->costs.bytes.data + first, 8);
    return row;
}

/* These two write up to seven cells past the row's end. */
static void unpack_costs(const wb_map *map, int32_t row, bool opens_walls, uint32_t *grid) {
    CellId id = cell_id(map, (wb_position){row, 0});
    for (int32_t col = 0; col <= map->cols; col += 8, id += 64) {
        const TileRow cells = read_tile_row(map, id);
        for (int i = 0; i < 8; i++) {
            const uint8_t open = cells.floor[i] | (cells.wall[i] & opens_walls);
            grid[col + i] = WAVE_UNREACHED + (uint8_t)((cells.extra_cost[i] + 1) & -open);
        }
    }
}

static void unpack_cells(const wb_map *map, int32_t row, WaveCell *cells) {
    CellId id = cell_id(map, (wb_position){row, 0});
    for (int32_t col = 0; col <= map->cols; col += 8, id += 64) {
        const TileRow bytes = read_tile_row(map, id);
        for (int i = 0; i < 8; i++)
            cells[col + i] = (WaveCell){(uint16_t)((bytes.floor[i] | bytes.wall[i]) - 1),
                                        (uint8_t)(bytes.wall[i] + bytes.extra_strength[i]),
                                        (uint8_t)(bytes.extra_cost[i] + 1)};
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
        for (size_t i = 0; i < stride; i++) wave->grid[first + i] = WAVE_UNREACHED;
    }
    for (size_t i = 0; i < stride; i++) {
        wave->grid[i] = wave->grid[last_row + i] = WAVE_UNREACHED;
        if (wave->cells) wave->cells[i] = wave->cells[last_row + i] = (WaveCell){SOLID_RANK};
    }
}

/* ---- Buckets ---- */

/* A bucket always has room for one more, so an arrival can be stored before it is known to count. */
static wb_status grow_bucket(ArrayMemory *memory, WaveBucket *bucket, size_t count) {
    WB_TRY(RESERVE(memory, bucket->arrivals, count + 1));
    bucket->next = bucket->arrivals.items + count;
    bucket->end = bucket->arrivals.items + bucket->arrivals.storage.buffer.size / sizeof(WaveArrival);
    return WB_OK;
}

static size_t bucket_size(const WaveBucket *bucket) {
    return (size_t)(bucket->next - bucket->arrivals.items);
}

WB_INLINE wb_status add_arrival(Wave *wave, uint32_t cost, WaveArrival arrival, bool counts) {
    WaveBucket *bucket = &wave->buckets[cost & wave->bucket_mask];
    *bucket->next = arrival;
    bucket->next += counts;
    return bucket->next < bucket->end ? WB_OK
                                      : grow_bucket(wave->memory, bucket, bucket_size(bucket));
}

/* The ring must be longer than the dearest cell's cost. */
static wb_status begin_ring(Wave *wave, WaveScratch *scratch, const wb_map *map) {
    uint8_t bits = 0;
    const uint8_t *extra_costs = map->costs.bytes.data;
    const size_t count = map->costs.nonzero ? (size_t)map->tile_count * 64 : 0;
    for (size_t i = 0; i < count; i++) bits |= extra_costs[i];
    wave->bucket_mask = WB_MIN(2U << highest_bit(bits + 1U), MAX_BUCKETS) - 1;
    /* They hold arrays of their own, so they are all made at once, and never move. */
    if (!scratch->buckets.items) WB_TRY(RESERVE_MARKS(wave->memory, scratch->buckets, MAX_BUCKETS));
    wave->buckets = scratch->buckets.items;
    for (uint32_t i = 0; i <= wave->bucket_mask; i++)
        WB_TRY(grow_bucket(wave->memory, &wave->buckets[i], 0));
    return WB_OK;
}

/* ---- Spreading ---- */

/* `paid` is 1, or 0 for a source that is not paid for. */
WB_INLINE wb_status offer(Wave *wave, uint32_t cell, uint32_t breaks_left, uint32_t paid,
                          bool has_ranks) {
    if (!has_ranks) {
        const uint32_t old = wave->grid[cell];
        if (old <= WAVE_UNREACHED) return WB_OK;
        const uint32_t cost = wave->grid[cell] = wave->now + paid * (old - WAVE_UNREACHED);
        return add_arrival(wave, cost, (WaveArrival){cell, 0}, true);
    }
    const WaveCell old = wave->cells[cell];
    const int32_t rank = (int32_t)breaks_left + 1 - old.strength;
    wave->cells[cell].rank = (uint16_t)WB_MAX(rank, (int32_t)old.rank);
    return add_arrival(wave, wave->now + paid * old.cost, (WaveArrival){cell, (uint32_t)rank - 1},
                       rank > old.rank);
}

/* From the end, because of two arrivals at one cell the later has more breaks left. */
WB_INLINE wb_status empty_bucket(Wave *wave, WaveBucket *bucket, bool has_ranks) {
    for (const WaveArrival *at = bucket->next, *first = bucket->arrivals.items; at > first;) {
        const WaveArrival from = *--at;
        if (has_ranks) wave->grid[from.cell] = WB_MIN(wave->grid[from.cell], wave->now);
        WB_TRY(offer(wave, from.cell + 1, from.breaks_left, 1, has_ranks));
        WB_TRY(offer(wave, from.cell + wave->stride, from.breaks_left, 1, has_ranks));
        WB_TRY(offer(wave, from.cell - 1, from.breaks_left, 1, has_ranks));
        WB_TRY(offer(wave, from.cell - wave->stride, from.breaks_left, 1, has_ranks));
    }
    bucket->next = bucket->arrivals.items;
    return WB_OK;
}

/* `last` points to the greatest cost of interest, which may fall as the wave spreads. */
WB_INLINE wb_status spread(Context *context, Wave *shared, const uint32_t *last, uint32_t max_cost,
                           bool has_ranks) {
    Wave wave = *shared;
    size_t work = 0;
    for (; wave.now <= wave.latest && wave.now <= WB_MIN(*last, max_cost); wave.now++) {
        WaveBucket *bucket = &wave.buckets[wave.now & wave.bucket_mask];
        if (!bucket_size(bucket)) continue;
        work += bucket_size(bucket);
        wave.latest = wave.now + wave.bucket_mask;
        WB_TRY(empty_bucket(&wave, bucket, has_ranks));
        if (work < ARRIVALS_AT_ONCE) continue;
        WB_TRY(count_work(context, work));
        work = 0;
    }
    *shared = wave;
    return count_work(context, work);
}

wb_status wb_wave_fill(Context *context, WaveScratch *scratch, const wb_map *map,
                       const WaveRules *rules, WaveGrid *grid, bool *gave_up) {
    const bool has_ranks = rules->budget && rules->budget != WB_ANY_BREAKS;
    WB_ASSERT(!has_ranks || rules->budget <= WAVE_MAX_BUDGET);
    const uint64_t count = ((uint64_t)map->rows + 2) * grid_stride(map) + 8;
    WB_TRY(RESERVE_UP_TO(&context->memory, *grid, count, count));
    if (has_ranks) WB_TRY(RESERVE_UP_TO(&context->memory, scratch->cells, count, count));
    Wave wave = {.memory = &context->memory,
                 .grid = grid->items,
                 .cells = has_ranks ? scratch->cells.items : NULL,
                 .stride = (uint32_t)grid_stride(map)};
    WB_TRY(begin_ring(&wave, scratch, map));
    unpack_map(&wave, map, rules->budget != 0);
    const uint32_t budget = has_ranks ? (uint32_t)rules->budget : 0;
    for (size_t i = 0; i < rules->source_count; i++)
        WB_TRY(offer(&wave, (uint32_t)grid_index(map, rules->sources[i]), budget, rules->pays_sources, has_ranks));
    wave.latest = wave.bucket_mask;

    const uint32_t most = WAVE_UNREACHED - MAX_BUCKETS;
    const uint32_t max_cost = (uint32_t)WB_MIN(rules->max_cost, most);
    const uint32_t *last = &wave.grid[rules->target ? grid_index(map, *rules->target) : 0];
    context->stats.method = "wave";
    WB_TRY(has_ranks ? spread(context, &wave, last, max_cost, true)
                     : spread(context, &wave, last, max_cost, false));
    *gave_up = wave.now > most;
    return WB_OK;
}
