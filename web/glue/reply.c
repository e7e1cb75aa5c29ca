#include "glue.h"

Text reply;

void *page_allocate(size_t size) { return allocate_items(size, 1); }

void reply_error(const wb_error *error) {
    json_begin_object(&reply, NULL);
    json_add_integer(&reply, "line", error->line);
    json_add_integer(&reply, "column", error->column);
    json_add_string(&reply, "error", error->message);
}

const char *end_reply(void) {
    json_end_object(&reply);
    return reply.data;
}
