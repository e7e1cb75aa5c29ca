#include "glue.h"

#include <string.h>

Text reply;

void *page_allocate(size_t size) { return allocate_items(size, 1); }

void reply_separate(void) {
    if (reply.data[reply.size - 1] != '[') text_add(&reply, ",");
}

void reply_item(int64_t number) {
    reply_separate();
    text_add_number(&reply, number);
}

const char *reply_error(const wb_error *error) {
    text_free(&reply);
    text_format(&reply, "{\"line\":%lld,\"column\":%lld,\"error\":", (long long)error->line,
                (long long)error->column);
    text_add_json(&reply, error->message, strlen(error->message));
    text_add(&reply, "}");
    return reply.data;
}
