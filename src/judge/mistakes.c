#include "judge/mistakes.h"

// clang-format off
const Mistake MISTAKES[MISTAKE_COUNT] = {
    [SHARED_VISITED] = {"shared-visited",
        "The search keeps one visited mark for each cell. An early arrival that has spent a break "
        "then shuts out a later one that has not, and that still needs it. Tell arrivals apart by "
        "the breaks used, as in visited[row][col][breaks]."},
    [GLOBAL_FLAG] = {"global-flag",
        "One flag for the whole search says whether a wall may still be broken. But the search "
        "follows many routes at once, and each has its own break to spend. Put the breaks used in "
        "every queue entry, and in the visited marks."},
    [SHARED_DISTANCE] = {"shared-distance",
        "There is one distance for each cell, and an arrival is dropped if it is longer. A longer "
        "arrival that still has its break may be the only one that gets through. Keep a distance "
        "for each cell and each number of breaks used."},
    [EQUAL_LAYERS] = {"equal-layers",
        "The answer is wrong when the routes with and without a break are equally short. The last "
        "comparison seems to cover < and > but not =. Take the least of the layers that reached "
        "the goal, and print -1 only if none did."},
    [UNREACHED_MINIMUM] = {"unreached-minimum",
        "The answer is the least of several results, and one that means \"no route\" wins because "
        "it is -1 or 0. Leave those out before taking the least, and print -1 only if none is left."},
    [MUST_BREAK] = {"must-break",
        "Only routes that break a wall are considered. The best route may break none, and a map may "
        "have no walls at all. Count the route with no break too."},
    [NEVER_BREAKS] = {"never-breaks",
        "The answers are those of a search that never breaks a wall. Check that stepping into a wall "
        "with a break left really adds a new state to the queue."},
    [MISSING_BREAK] = {"missing-break",
        "The answers are those for one break fewer than the budget. A route may use exactly K, so "
        "there are K + 1 layers, from 0 to K."},
    [EXTRA_BREAK] = {"extra-break",
        "The answers are those of a search that breaks more walls than it may. Enter a wall only "
        "while the breaks used are below the budget, and pass the new count on."},
    [OFF_BY_ONE] = {"off-by-one",
        "Every route is off by one. Cells count both ends, so they are the moves plus one. Check "
        "which the problem asks for, and the value that the start is given."},
    [NO_ROUTE_VALUE] = {"no-route-value",
        "The routes are right, but where there is none the output is not -1. Test for the starting "
        "value of the distance before printing it."},
    [RIGHT_DOWN_ONLY] = {"right-down-only",
        "The search moves only right and down. The best route may have to go up or left to get "
        "around a wall. Search breadth first in all four directions."},
    [MISSING_DIRECTION] = {"missing-direction",
        "The answers are those of a search that never moves in one of the four directions. Check "
        "the table of steps, and the loop over it."},
    [FIRST_FOUND] = {"first-found",
        "The search goes depth first, and the first route to reach the goal or to mark a cell stands, "
        "though it need not be the shortest. Use a queue: breadth-first search reaches each state "
        "by a shortest route."},
    [AMBIGUOUS_KEY] = {"ambiguous-key",
        "The row and the column seem to be joined into one key with nothing between them, so 1,10 "
        "and 11,0 are taken for the same cell. Use a tuple, an array or a separator."},
    [ALIASED_MARKS] = {"aliased-marks",
        "Marking one cell seems to mark its whole row or column. In Python, [[0] * 2] * m is m names "
        "for one list. Make each inner list afresh, as in [[0] * 2 for _ in range(m)]."},
    [SINGLE_CELL] = {"single-cell",
        "The map of one cell is wrong: its start is already the goal. This happens when the goal is "
        "tested only on stepping into a cell. Test it when a cell leaves the queue."},
    [SMALL_INFINITY] = {"small-infinity",
        "Routes are right up to some length and wrong beyond it, so the value that stands for "
        "\"not reached\" is too small. A winding route can cover over half of the map. Use a value "
        "above rows x columns."},
    [NARROW_INTEGER] = {"narrow-integer",
        "Routes go wrong just where an 8-bit or 16-bit number overflows. A winding route can cover "
        "over half of the map. Keep distances in 32 bits."},
    [SMALL_CAPACITY] = {"small-capacity",
        "Small maps are right, but even easy large ones fail, so a queue or an array is too small. "
        "Size arrays for the largest map, and a queue for every state: rows x columns x (breaks + 1)."},
    [DEEP_RECURSION] = {"deep-recursion",
        "The recursion goes as deep as the route is long, and a winding route can cover over half "
        "of the map. Use a loop and a queue."},
    [ENDLESS_LOOP] = {"endless-loop",
        "It does not finish even on a tiny map, so it is stuck and not just slow. Usually a state "
        "is queued again and again, because the mark that is tested is not the one that is set. "
        "Check that both use the same layer."},
    [EXHAUSTIVE_DFS] = {"exhaustive-dfs",
        "The time multiplies with each row and column, as it does when every route is tried. An "
        "open 7x7 map has over 500 million routes. Breadth-first search visits each (cell, breaks) "
        "once."},
    [LATE_MARKING] = {"late-marking",
        "Time and memory multiply with each row and column, as they do when a state is queued once "
        "for every route to it. Mark a state when it enters the queue, not when it leaves."},
    [SEARCH_PER_WALL] = {"search-per-wall",
        "An open map is quick, but the same size with walls is far slower, as when the search is "
        "run again for each wall. That takes cells x walls steps. One search over (cell, breaks "
        "used) covers every wall at once."},
    [READS_FILE] = {"reads-file",
        "The solution opens a file, such as input.txt. A judge gives the input on standard input. "
        "Remove the line that opens the file."},
    [EXPECTS_SPACES] = {"expects-spaces",
        "The solution expects spaces between the cells, and this problem has none: each row is one "
        "string of digits. Read a row as text, and take it a character at a time."},
    [UNSTRIPPED_LINE] = {"unstripped-line",
        "The newline at the end of a row is read as one more cell. Unlike input(), "
        "sys.stdin.readline() keeps it. Call .strip() on the line first."},
    [EXTRA_OUTPUT] = {"extra-output",
        "The solution prints more than the answer, and a judge compares the whole output. Remove "
        "the other prints, or send them to standard error."},
};
// clang-format on
