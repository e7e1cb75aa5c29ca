/* The user's files. Each of these exits with a message if it fails. */
#ifndef WB_CLI_FILES_H
#define WB_CLI_FILES_H

#include "wallbreak.h"

typedef struct {
    const char *name; /* for messages */
    int file, error;
} Input;

/* Opens a file, or standard input for NULL or "-". */
Input open_input(const char *path);

/* A wb_read_callback whose context is an Input. */
ptrdiff_t read_input(void *context, void *buffer, size_t size);

/* Takes the status of the reader that used the input. */
void close_input(const Input *input, wb_status status, const wb_error *error);

#endif
