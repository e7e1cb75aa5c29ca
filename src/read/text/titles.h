/* The lines above a map. One is skipped only with a note, and never if it could be a row. */
#ifndef WB_READ_TITLES_H
#define WB_READ_TITLES_H

#include "read/text/row.h"

/* Whether a line has a word that cannot be a run of mistyped cells. */
bool wb_line_has_word(const Reader *reader, Span line);

bool wb_line_is_comment(const Reader *reader, Span line);

/* Whether a line has a word, is a comment or an underline, or gives a budget or an end. */
bool wb_line_is_prose(const Reader *reader, Span line);

/* The lines at the top of the clean text that cannot be rows of this shape. */
Span wb_find_titles(const Reader *reader, const Shape *shape);

/* Takes any budget and ends from the lines above a map of this size, and notes the rest. */
wb_status wb_read_titles(Reader *reader, Span titles, wb_position size);

void wb_note_titles(Reader *reader, Span first, size_t count);

#endif
