#include "cli/answer.h"
#include "cli/console.h"

static void add_points_json(Text *text, const wb_point *points, size_t count) {
    text_add(text, "{\"points\":[");
    for (const wb_point *point = points; point < points + count; point++)
        text_format(text, "%s{\"breaks\":%lld,\"cells\":%lld,\"moves\":%lld,\"cost\":%s}",
                    point > points ? "," : "", (long long)point->breaks, (long long)point->cells,
                    (long long)point->moves, decimal_of(point->cost).text);
    text_add(text, "]}\n");
}

static void add_points_table(Text *text, const wb_point *points, size_t count) {
    text_format(text, "%6s %9s %9s %14s\n", "breaks", "cells", "moves", "cost");
    for (const wb_point *point = points; point < points + count; point++)
        text_format(text, "%6lld %9lld %9lld %14s\n", (long long)point->breaks,
                    (long long)point->cells, (long long)point->moves, decimal_of(point->cost).text);
}

int run_tradeoff(const Options *options) {
    Task task;
    read_task(&task, options, WB_ANY_BREAKS);
    aim_task(&task);
    const wb_point *points;
    size_t count;
    wb_error error;
    end_search(&task,
               wb_search_tradeoff(task.search, task.map, &task.query, &points, &count, &error),
               &error);
    Text text = {0};
    if (options->json)
        add_points_json(&text, points, count);
    else if (count)
        add_points_table(&text, points, count);
    else
        text_add(&text, "no route\n");
    print_text(&text);
    text_free(&text);
    free_task(&task);
    return 0;
}
