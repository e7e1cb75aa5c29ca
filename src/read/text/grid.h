#ifndef WB_READ_GRID_H
#define WB_READ_GRID_H

#include "read/text/row.h"

/* Reads the clean text as a grid in one style, with the alphabet that is in use. */
wb_status wb_read_grid_as(Reader *reader, Shape shape);

#endif
