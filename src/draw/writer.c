#include "draw/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void flush_writer(Writer *writer) {
    if (writer->used && !writer->failed)
        writer->failed = !writer->write(writer->context, writer->buffer, writer->used);
    writer->used = 0;
}

void wb_writer_bytes(Writer *writer, const void *bytes, size_t size) {
    for (size_t done = 0, part; done < size; done += part) {
        if (writer->used == sizeof writer->buffer) flush_writer(writer);
        part = WB_MIN(size - done, sizeof writer->buffer - writer->used);
        memcpy(writer->buffer + writer->used, (const char *)bytes + done, part);
        writer->used += part;
    }
}

void wb_writer_print(Writer *writer, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    wb_writer_bytes(writer, text, strlen(text));
}

wb_status wb_writer_finish(Writer *writer, wb_error *error) {
    flush_writer(writer);
    return writer->failed ? WB_FAIL(error, WB_ERROR_IO, "the picture cannot be written") : WB_OK;
}
