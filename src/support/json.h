/* Writing JSON onto the end of a Text. Commas are put in as needed.
 * `key` names a field of the open object, and is NULL in an array or at the top. */
#ifndef WB_SUPPORT_JSON_H
#define WB_SUPPORT_JSON_H

#include "support/text.h"

void json_begin_object(Text *json, const char *key);
void json_end_object(Text *json);
void json_begin_array(Text *json, const char *key);
void json_end_array(Text *json);

void json_add_null(Text *json, const char *key);
void json_add_bool(Text *json, const char *key, bool value);
void json_add_integer(Text *json, const char *key, int64_t value);

/* To six places. Infinity is null. */
void json_add_decimal(Text *json, const char *key, double value);

/* With every digit, for a reader that does its own rounding. */
void json_add_double(Text *json, const char *key, double value);

/* Bytes that are not UTF-8 become U+FFFD. */
void json_add_span(Text *json, const char *key, Span value);

/* NULL is null. */
void json_add_string(Text *json, const char *key, const char *value);

#endif
