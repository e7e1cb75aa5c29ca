#include "cli/answer.h"

#include "support/json.h"

bool number_is_enough(const Task *task) {
    return !task->options->json && (task->measure == MEASURE_BREAKS) == task->query.fewest_breaks;
}

static void add_positions(Text *json, const char *key, const wb_position *positions, size_t count) {
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_begin_array(json, NULL);
        json_add_integer(json, NULL, positions[i].row);
        json_add_integer(json, NULL, positions[i].col);
        json_end_array(json);
    }
    json_end_array(json);
}

static void add_json(Text *json, const Task *task, wb_status status, const wb_result *result) {
    json_begin_object(json, NULL);
    json_add_bool(json, "found", result);
    if (result) {
        if (task->query.nearest) json_add_bool(json, "reached", status == WB_OK);
        json_add_integer(json, "cells", result->cells);
        json_add_integer(json, "moves", result->moves);
        json_add_decimal(json, "cost", result->cost);
        json_add_integer(json, "breaks", result->breaks);
        add_positions(json, "route", result->route, (size_t)result->cells);
        add_positions(json, "broken", result->broken, result->broken_count);
    }
    json_end_object(json);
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
