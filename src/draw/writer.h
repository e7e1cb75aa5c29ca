/* Buffered output through a caller's callback. After a failure it writes nothing more.
 * Callers print only whole numbers, since printf's decimal point depends on the locale. */
#ifndef WB_DRAW_WRITER_H
#define WB_DRAW_WRITER_H

#include "base/error.h"
#include "wallbreak_io.h"

typedef struct {
    wb_write_callback write;
    void *context;
    bool failed;
    size_t used;
    char buffer[4096];
} Writer;

void wb_writer_bytes(Writer *writer, const void *bytes, size_t size);

/* What one call prints must be under 512 bytes. */
WB_PRINTF(2) void wb_writer_print(Writer *writer, const char *format, ...);

wb_status wb_writer_finish(Writer *writer, wb_error *error);

#endif
