#include "cli/files.h"

#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Input open_input(const char *path) {
    const bool standard = !path || !strcmp(path, "-");
    const Input input = {standard ? "<stdin>" : path,
                         standard ? STDIN_FILENO : open(path, O_RDONLY), 0};
    struct stat about;
    if (input.file < 0 || fstat(input.file, &about))
        fail("%s: cannot open it: %s", input.name, strerror(errno));
    if (S_ISDIR(about.st_mode)) fail("%s: this is a folder; give a file", input.name);
    return input;
}

ptrdiff_t read_input(void *context, void *buffer, size_t size) {
    Input *input = context;
    const ssize_t got = read(input->file, buffer, size);
    if (got < 0) input->error = errno;
    return got;
}

void close_input(const Input *input, wb_status status, const wb_error *error) {
    if (status == WB_ERROR_IO) fail("%s: cannot read it: %s", input->name, strerror(input->error));
    if (status != WB_OK) fail_in(input->name, error);
    if (input->file != STDIN_FILENO) close(input->file);
}
