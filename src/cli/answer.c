#include "cli/answer.h"

#include <stdio.h>

Decimal decimal_of(double cost) {
    Decimal decimal;
    char *end = decimal.text + snprintf(decimal.text, sizeof decimal.text, "%.6f", cost);
    while (end[-1] == '0') end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return decimal;
}

bool number_is_enough(const Task *task) {
    return !task->options->json && (task->measure == MEASURE_BREAKS) == task->query.fewest_breaks;
}

static void add_positions(Text *text, const char *key, const wb_position *positions, size_t count) {
    text_format(text, ",\"%s\":[", key);
    for (size_t i = 0; i < count; i++) {
        text_add(text, i ? ",[" : "[");
        text_add_number(text, positions[i].row);
        text_add(text, ",");
        text_add_number(text, positions[i].col);
        text_add(text, "]");
    }
    text_add(text, "]");
}

static void add_json(Text *text, const Task *task, wb_status status, const wb_result *result) {
    text_format(text, "{\"found\":%s", result ? "true" : "false");
    if (result) {
        if (task->query.nearest)
            text_format(text, ",\"reached\":%s", status == WB_OK ? "true" : "false");
        text_format(text, ",\"cells\":%lld,\"moves\":%lld,\"cost\":%s,\"breaks\":%lld",
                    (long long)result->cells, (long long)result->moves,
                    decimal_of(result->cost).text, (long long)result->breaks);
        add_positions(text, "route", result->route, (size_t)result->cells);
        add_positions(text, "broken", result->broken, result->broken_count);
    }
    text_add(text, "}");
}

void add_answer(Text *text, const Task *task, wb_status status, const wb_result *result) {
    if (task->options->json)
        add_json(text, task, status, result);
    else if (!result)
        text_add(text, "-1");
    else if (task->measure == MEASURE_COST)
        text_add(text, decimal_of(result->cost).text);
    else
        text_add_number(text, task->measure == MEASURE_CELLS   ? result->cells
                              : task->measure == MEASURE_MOVES ? result->moves
                                                               : result->breaks);
    text_add(text, "\n");
}
