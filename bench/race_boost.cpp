// race_boost MAP SEED: gives the map strengths of 1 to 3 and costs of 1 to 4, and races budgeted
// queries against Boost's r_c_shortest_paths, which is stopped at its first label on the goal.
#include "peers.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/r_c_shortest_paths.hpp>

struct Totals {
    int cost, breaks;
    bool operator<(const Totals &other) const {
        return std::tie(cost, breaks) < std::tie(other.cost, other.breaks);
    }
    bool operator==(const Totals &other) const {
        return cost == other.cost && breaks == other.breaks;
    }
};

struct Move {
    size_t index;
    Totals adds;
};

using Graph =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, Move>;

struct StopAtGoal : boost::default_r_c_shortest_paths_visitor {
    size_t goal;
    double *cost;
    template <class Queue> bool on_enter_loop(const Queue &queue, const Graph &) const {
        if (queue.top()->resident_vertex != goal) return true;
        *cost = queue.top()->cumulated_resource_consumption.cost;
        return false;
    }
};

static size_t vertex_at(const Arena &arena, wb_position at) {
    return static_cast<size_t>(at.row) * static_cast<size_t>(arena.cols) +
           static_cast<size_t>(at.col);
}

static Graph make_graph(const Arena &arena) {
    Graph graph(vertex_at(arena, {arena.rows, 0}));
    size_t count = 0;
    for (int i = 0; i < arena.rows * arena.cols; i++) {
        const auto [row, col] = arena.position(i);
        for (const wb_position to :
             {wb_position{row, col + 1}, {row + 1, col}, {row, col - 1}, {row - 1, col}}) {
            const wb_cell cell = wb_map_get_cell(arena.map, to);
            if (cell.strength != WB_SOLID)
                boost::add_edge(vertex_at(arena, {row, col}), vertex_at(arena, to),
                                {count++, {cell.cost, cell.strength}}, graph);
        }
    }
    return graph;
}

static double solve_with_boost(const Graph &graph, size_t start, size_t goal, int budget) {
    const auto extend = [budget](const Graph &map, Totals &next, const Totals &totals,
                                 Graph::edge_descriptor edge) {
        next = {totals.cost + map[edge].adds.cost, totals.breaks + map[edge].adds.breaks};
        return next.breaks <= budget;
    };
    const auto dominates = [](const Totals &a, const Totals &b) {
        return a.cost <= b.cost && a.breaks <= b.breaks;
    };
    std::vector<Graph::edge_descriptor> route;
    Totals totals = {};
    double cost = -1;
    boost::r_c_shortest_paths(graph, get(boost::vertex_index, graph), get(&Move::index, graph),
                              start, goal, route, totals, Totals{}, extend, dominates,
                              boost::default_r_c_shortest_paths_allocator(),
                              StopAtGoal{{}, goal, &cost});
    return cost;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    Arena arena(argv[1], argv[2]);
    for (int i = 0; i < arena.rows * arena.cols; i++) {
        const int strength = arena.is_floor(arena.position(i)) ? WB_FLOOR : 1 + arena.below(3),
                  cost = 1 + arena.below(4);
        wb_map_set_cell(arena.map, arena.position(i),
                        {static_cast<uint8_t>(strength), static_cast<uint8_t>(cost)}, nullptr);
    }
    const Graph graph = make_graph(arena);
    const std::vector<Trip> trips = arena.random_trips(5);
    for (const int budget : {5, 20}) {
        const auto theirs = [&](const Trip &trip) {
            return solve_with_boost(graph, vertex_at(arena, trip.start),
                                    vertex_at(arena, trip.goal), budget);
        };
        race("K=" + std::to_string(budget), trips, 1, theirs,
             [&](const Trip &trip) { return arena.solve(trip, budget, WB_DIAGONAL_NEVER, false); });
    }
}
