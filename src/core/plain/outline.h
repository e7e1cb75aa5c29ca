#ifndef WB_CORE_PLAIN_OUTLINE_H
#define WB_CORE_PLAIN_OUTLINE_H

#include "core/context.h"

typedef struct OutlineMarks OutlineMarks;

typedef struct {
    ARRAY(OutlineMarks) marks; /* by tile */
    ARRAY(uint32_t) marked;    /* the tiles that have any */
} OutlineScratch;

/* Does the job of wb_flood_count_breaks, for the same requests. It gives up if neither walker gets
 * through in about `max_steps`, or a few times that if it is making progress. */
wb_status wb_outline_count_breaks(Context *context, OutlineScratch *scratch, const Request *request,
                                  uint64_t max_steps, bool *gave_up);

#endif
