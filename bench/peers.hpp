// What the programs that race wallbreak against other libraries share.
#ifndef WB_BENCH_PEERS_HPP
#define WB_BENCH_PEERS_HPP

#include "wallbreak_io.h"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

struct Trip {
    wb_position start, goal;
};

// A map from a file, with every cell that is not floor made a plain wall.
struct Arena {
    wb_map *map = nullptr;
    wb_search *search = nullptr;
    int rows, cols;
    std::mt19937_64 random;

    Arena(const char *path, const char *seed) : random(std::strtoull(seed, nullptr, 10)) {
        std::ifstream file(path, std::ios::binary);
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        if (wb_map_read_buffer(&map, bytes.data(), bytes.size(), nullptr, nullptr, nullptr) ||
            wb_search_create(&search, nullptr, nullptr))
            std::abort();
        rows = wb_map_rows(map);
        cols = wb_map_cols(map);
        for (int i = 0; i < rows * cols; i++)
            wb_map_set_cell(map, position(i), {!is_floor(position(i)), 1}, nullptr);
    }

    ~Arena() {
        wb_search_free(search);
        wb_map_free(map);
    }

    wb_position position(int index) const { return {index / cols, index % cols}; }
    bool is_floor(wb_position at) const { return wb_map_get_cell(map, at).strength == WB_FLOOR; }
    int below(int bound) { return static_cast<int>(random() % static_cast<uint64_t>(bound)); }

    wb_position random_floor() {
        for (;;)
            if (const wb_position at = position(below(rows * cols)); is_floor(at)) return at;
    }

    std::vector<Trip> random_trips(size_t count) {
        std::vector<Trip> trips;
        while (trips.size() < count) trips.push_back({random_floor(), random_floor()});
        return trips;
    }

    // The cost, or -1.
    double solve(const Trip &trip, int breaks, wb_diagonal diagonal, bool number_only) const {
        wb_query query = {sizeof query, trip.start, &trip.goal, 1, breaks, diagonal};
        query.number_only = number_only;
        const wb_result *result;
        if (wb_search_solve(search, map, &query, &result, nullptr) < 0) std::abort();
        return result ? result->cost : -1;
    }
};

template <class Solve> double time_one(const Solve &solve, const Trip &trip, double &cost) {
    const auto began = std::chrono::steady_clock::now();
    cost = solve(trip);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

// Prints the name, both times and both costs for each trip. A time is the least of `runs`.
template <class Theirs, class Ours>
void race(const std::string &name, const std::vector<Trip> &trips, int runs, const Theirs &theirs,
          const Ours &ours) {
    for (const Trip &trip : trips) {
        double their_cost = 0, our_cost = 0, their_seconds = INFINITY, our_seconds = INFINITY;
        for (int run = 0; run < runs; run++) {
            their_seconds = std::min(their_seconds, time_one(theirs, trip, their_cost));
            our_seconds = std::min(our_seconds, time_one(ours, trip, our_cost));
        }
        std::printf("%s %.9f %.9f %.3f %.3f\n", name.c_str(), their_seconds, our_seconds,
                    their_cost, our_cost);
    }
}

#endif
