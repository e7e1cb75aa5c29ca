// race_games MAP SEED: queries with ends anywhere, against the baseline's search and libtcod's A*.
#include "peers.hpp"

extern "C" {
#include "baseline.h"
}

#include <libtcod/fov.h>
#include <libtcod/path.h>

static void race_baseline(const Arena &arena, const std::vector<Trip> &trips) {
    PaddedGrid grid = {nullptr, static_cast<size_t>(arena.rows), static_cast<size_t>(arena.cols)};
    const auto index = [&](wb_position at) {
        return padded_index(&grid, static_cast<size_t>(at.row), static_cast<size_t>(at.col));
    };
    std::vector<uint8_t> walls(index({arena.rows + 1, 0}));
    for (int i = 0; i < arena.rows * arena.cols; i++)
        walls[index(arena.position(i))] = !arena.is_floor(arena.position(i));
    grid.walls = walls.data();
    for (const int breaks : {0, 1, 10, 50}) {
        const auto theirs = [&](const Trip &trip) {
            const long cells = baseline_search(&grid, index(trip.start), index(trip.goal), breaks);
            return static_cast<double>(cells - (cells > 0));
        };
        race("K=" + std::to_string(breaks), trips, 2, theirs,
             [&](const Trip &trip) { return arena.solve(trip, breaks, WB_DIAGONAL_NEVER, true); });
    }
}

static double cost_of_path(TCOD_path_t path, wb_position at) {
    double cost = 0;
    for (int i = 0, x, y; i < TCOD_path_size(path); i++, at = {y, x}) {
        TCOD_path_get(path, i, &x, &y);
        cost += std::hypot(x - at.col, y - at.row);
    }
    return cost;
}

static void race_libtcod(const Arena &arena, const std::vector<Trip> &trips) {
    TCOD_map_t map = TCOD_map_new(arena.cols, arena.rows);
    for (int i = 0; i < arena.rows * arena.cols; i++)
        TCOD_map_set_properties(map, i % arena.cols, i / arena.cols, true,
                                arena.is_floor(arena.position(i)));
    for (const wb_diagonal diagonal : {WB_DIAGONAL_NEVER, WB_DIAGONAL_ALWAYS}) {
        TCOD_path_t path = TCOD_path_new_using_map(map, diagonal ? std::sqrt(2.0F) : 0);
        const auto theirs = [&](const Trip &trip) {
            return TCOD_path_compute(path, trip.start.col, trip.start.row, trip.goal.col,
                                     trip.goal.row)
                       ? cost_of_path(path, trip.start)
                       : -1;
        };
        race(diagonal ? "diagonal" : "four-way", trips, 2, theirs,
             [&](const Trip &trip) { return arena.solve(trip, 0, diagonal, false); });
        TCOD_path_delete(path);
    }
    TCOD_map_delete(map);
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    Arena arena(argv[1], argv[2]);
    const std::vector<Trip> trips = arena.random_trips(40);
    race_baseline(arena, trips);
    race_libtcod(arena, trips);
}
