/* What the heading of a list of queries says about its columns. */
#ifndef WB_READ_QUERY_COLUMNS_H
#define WB_READ_QUERY_COLUMNS_H

#include "read/reader.h"

enum { END_FIELDS = 4, MAX_QUERY_FIELDS = 32, NO_COLUMN = -1 };

typedef struct {
    Span at[MAX_QUERY_FIELDS];
    int count;
} Fields;

typedef struct {
    int count;            /* of the heading's fields, or 0 if the heading decides nothing */
    int ends[END_FIELDS]; /* the start's row and column, and then the goal's */
    int budget;
} Columns;

/* Leaves `columns` alone if the names are a title's, or say no more than the usual order does. A
 * comment may be a heading too, but is never an error. */
wb_status wb_read_query_heading(Reader *reader, const Fields *names, bool is_comment,
                                Columns *columns);

#endif
