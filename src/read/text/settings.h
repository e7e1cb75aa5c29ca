/* A budget or an end that is written beside a map, as in `k = 2` or `"start": [0, 1]`. */
#ifndef WB_READ_SETTINGS_H
#define WB_READ_SETTINGS_H

#include "read/reader.h"

/* What stands between the names and numbers of a program or a title. */
#define PUNCTUATION " \t\n,;:=\"'`\\|#[]{}()"

bool wb_holds_setting(Span text);

/* Whether a list of pairs under this name is the goals, and so is not the map. */
bool wb_names_goals(Span name);

/* If `rest` begins with the name of a setting, reads it and sets `taken`. `size` is the map's. */
wb_status wb_take_setting(Reader *reader, Span *rest, wb_position size, bool *taken);

/* Reads every setting in the text. `has_more` is set if there are other words too. */
wb_status wb_read_settings(Reader *reader, Span text, wb_position size, bool *has_more);

wb_status wb_set_budget(Reader *reader, Span value);

#endif
