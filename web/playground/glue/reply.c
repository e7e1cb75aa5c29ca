#include "glue.h"

Text reply;

const char *end_reply(void) {
    json_end_object(&reply);
    return reply.data;
}
