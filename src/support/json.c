#include "support/json.h"

#include <math.h>

/* A newline ends one document of JSON Lines, so no comma follows it. */
static void begin_value(Text *json, const char *key, const char *first) {
    if (json->size && !is_one_of(json->data[json->size - 1], "[{\n")) text_add(json, ",");
    if (key) text_format(json, "\"%s\":", key);
    text_add(json, first);
}

void json_begin_object(Text *json, const char *key) { begin_value(json, key, "{"); }
void json_end_object(Text *json) { text_add(json, "}"); }
void json_begin_array(Text *json, const char *key) { begin_value(json, key, "["); }
void json_end_array(Text *json) { text_add(json, "]"); }

void json_add_null(Text *json, const char *key) { begin_value(json, key, "null"); }

void json_add_bool(Text *json, const char *key, bool value) {
    begin_value(json, key, value ? "true" : "false");
}

void json_add_integer(Text *json, const char *key, int64_t value) {
    begin_value(json, key, "");
    text_add_number(json, value);
}

void json_add_decimal(Text *json, const char *key, double value) {
    begin_value(json, key, isinf(value) ? "null" : decimal_of(value).text);
}

void json_add_double(Text *json, const char *key, double value) {
    begin_value(json, key, "");
    text_format(json, "%.17g", value);
}

void json_add_span(Text *json, const char *key, Span value) {
    enum { REPLACEMENT = 0xfffd };
    begin_value(json, key, "\"");
    while (!span_is_empty(value)) {
        const Span character = span_take_char(&value);
        const int32_t code = wb_span_code_point(character);
        if (code == '\n' || code == '"' || code == '\\')
            text_format(json, "\\%c", code == '\n' ? 'n' : code);
        else if (wb_span_is_printable(character))
            text_add_span(json, character);
        else
            text_format(json, "\\u%04x", (unsigned)(code < 0 ? REPLACEMENT : code));
    }
    text_add(json, "\"");
}

void json_add_string(Text *json, const char *key, const char *value) {
    if (value)
        json_add_span(json, key, span_of(value));
    else
        json_add_null(json, key);
}
