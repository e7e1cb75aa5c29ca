#ifndef WB_CLI_PAGES_H
#define WB_CLI_PAGES_H

#include "wallbreak.h"

/* The command's allocator, with a limit or 0. `held`, unless NULL, counts the bytes in use. */
wb_memory memory_within(size_t max_bytes, size_t *held);

#endif
