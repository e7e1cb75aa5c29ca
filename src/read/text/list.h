/* Nested lists, as programs and problem statements print them. list_find.c finds the list, list.c
 * reads its rows, and list_around.c reads the text on either side. */
#ifndef WB_READ_LIST_H
#define WB_READ_LIST_H

#include "read/reader.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define QUOTES "\"'"

static inline bool starts_with_any(Span text, const char *set) {
    return !span_is_empty(text) && is_one_of(*text.at, set);
}

static inline char closer_of(char opener) { return CLOSERS[strchr(OPENERS, opener) - OPENERS]; }

/* Skips blanks, newlines, comments and any of `also`. */
void wb_list_skip_space(Span *rest, const char *also);

/* Skips what makes a row, up to the row's own bracket: `vec!`, `new int[]`, `listOf` or `array(`.
 * Returns whether it opened a parenthesis, as the last does. */
bool wb_list_skip_constructor(Span *rest);

/* Whether the text begins with the outer bracket of a list of rows. */
bool wb_opens_list(Span at_opener);

/* Reads the budget and the ends from around the list, once the map is made. */
wb_status wb_read_around_list(Reader *reader, Span list);

#endif
