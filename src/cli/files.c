#include "cli/files.h"

#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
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

/* ---- Writing ---- */

static const char *volatile unfinished;

static void remove_unfinished(void) {
    if (unfinished) unlink(unfinished);
}

static void remove_and_die(int signal_number) {
    remove_unfinished();
    raise(signal_number);
}

static void guard_unfinished(const char *path) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    static bool guarded;
    unfinished = path;
    if (guarded) return;
    guarded = true;
    atexit(remove_unfinished);
    for (size_t i = 0; i < WB_COUNT(signals); i++)
        sigaction(signals[i],
                  &(struct sigaction){.sa_handler = remove_and_die, .sa_flags = (int)SA_RESETHAND},
                  NULL);
}

_Noreturn static void fail_to_save(const Output *output) {
    fail("%s: cannot write it: %s", output->name, strerror(errno));
}

/* The new file has the old one's permissions, or the usual ones. */
static FILE *open_beside(Output *output, const struct stat *old) {
    enum { READ_WRITE = 0666, PERMISSIONS = 0777 };
    const char *slash = strrchr(output->target, '/');
    text_format(&output->temporary, "%.*s.wallbreak-XXXXXX",
                slash ? (int)(slash + 1 - output->target) : 0, output->target);
    const int file = mkstemp(output->temporary.data);
    if (file < 0) return NULL;
    guard_unfinished(output->temporary.data);
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(file, old ? old->st_mode & PERMISSIONS : READ_WRITE & ~mask);
    return fdopen(file, "wb");
}

void open_output(Output *output, const char *path) {
    *output = (Output){.name = path, .target = realpath(path, NULL)};
    if (!output->target) output->target = must_have(strdup(path));
    struct stat old;
    const bool exists = !stat(path, &old);
    if (exists && access(path, W_OK)) fail_to_save(output);
    output->file = exists && !S_ISREG(old.st_mode) ? fopen(path, "wb")
                                                   : open_beside(output, exists ? &old : NULL);
    if (!output->file) fail_to_save(output);
}

bool write_output(void *context, const void *bytes, size_t size) {
    const Output *output = context;
    if (fwrite(bytes, 1, size, output->file) != size) fail_to_save(output);
    return true;
}

void close_output(Output *output, wb_status status, const wb_error *error) {
    const bool replacing = output->temporary.size;
    if (status != WB_OK) fail_in(output->name, error);
    if (fflush(output->file) || (replacing && fsync(fileno(output->file))) || fclose(output->file))
        fail_to_save(output);
    if (replacing && rename(output->temporary.data, output->target)) fail_to_save(output);
    unfinished = NULL;
    text_free(&output->temporary);
    free(output->target);
}

void save_text(const char *folder, const char *name, const Text *text) {
    Text path = {0};
    text_format(&path, "%s/%s", folder, name);
    Output output;
    open_output(&output, path.data);
    write_output(&output, text_string(text), text->size);
    close_output(&output, WB_OK, NULL);
    text_free(&path);
}

void make_folder(const char *path) {
    enum { ANYONE = 0777 };
    Text partial = {0};
    for (const char *at = path; *at; at++) {
        text_add_bytes(&partial, at, 1);
        if (at[1] == '/') mkdir(partial.data, ANYONE);
    }
    text_free(&partial);
    struct stat about;
    if (mkdir(path, ANYONE) && (errno != EEXIST || stat(path, &about) || !S_ISDIR(about.st_mode)))
        fail("%s: cannot make this folder: %s", path, strerror(errno));
}
