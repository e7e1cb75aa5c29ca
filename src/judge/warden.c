#include "judge/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* It is followed by the command's words, each ending in NUL. */
typedef struct {
    Limits limits;
    size_t word_count, size;
} Request;

/* Static, so that a signal handler can stop the wardens. */
static struct {
    Text folder;
    int count, *requests;
    struct pollfd *replies;
} wardens;

static bool read_fully(int file, void *data, size_t size) {
    for (ssize_t got; size; size -= (size_t)got, data = (char *)data + got)
        if ((got = read(file, data, size)) <= 0) return false;
    return true;
}

static bool write_fully(int file, const void *data, size_t size) {
    for (ssize_t put; size; size -= (size_t)put, data = (const char *)data + put)
        if ((put = write(file, data, size)) <= 0) return false;
    return true;
}

static Text slot_path(int slot, const char *suffix) {
    Text path = {0};
    text_format(&path, "%s/%d%s", wardens.folder.data, slot, suffix);
    return path;
}

/* ---- In a warden ---- */

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

static bool serve_request(int slot, int requests, int replies) {
    Request request;
    if (!read_fully(requests, &request, sizeof request)) return false;
    char *words = allocate_items(request.size, 1),
         **command = allocate_items(request.word_count + 1, sizeof *command);
    Text folder = slot_path(slot, ""), input = slot_path(slot, ".in");
    Run run = {0};
    const bool whole = read_fully(requests, words, request.size);
    for (size_t i = 0, at = 0; whole && i < request.word_count; at += strlen(words + at) + 1)
        command[i++] = words + at;
    mkdir(folder.data, S_IRWXU);
    if (whole) watch_program(command, folder.data, input.data, request.limits, requests, &run);
    text_free(&folder);
    text_free(&input);
    free(command);
    free(words);
    return whole && write_fully(replies, &run, sizeof run);
}

/* Every warden removes the whole folder as it leaves, so the last to leave removes all of it. */
_Noreturn static void serve(int slot, int requests, int replies) {
    enum { OPEN_FOLDERS = 16 };
    /* In a group of its own, it survives whatever is sent to ours, and can then clear up. */
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    for (int other = 0; other < slot; other++) {
        close(wardens.requests[other]);
        close(wardens.replies[other].fd);
    }
    while (serve_request(slot, requests, replies)) continue;
    nftw(wardens.folder.data, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    _exit(0);
}

/* ---- In the command ---- */

void wardens_stop(void) {
    const int count = wardens.count;
    wardens.count = 0;
    for (int slot = 0; slot < count; slot++) {
        close(wardens.requests[slot]);
        close(wardens.replies[slot].fd);
    }
    while (count && (wait(NULL) > 0 || errno == EINTR)) continue;
}

static void stop_and_die(int signal_number) {
    wardens_stop();
    raise(signal_number);
}

static void start_warden(int slot) {
    int down[2], up[2];
    if (pipe(down) || pipe(up)) give_up("cannot make a pipe");
    const int ends[] = {down[0], down[1], up[0], up[1]};
    for (size_t i = 0; i < WB_COUNT(ends); i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    if (child < 0) give_up("cannot start a process");
    close(child ? down[0] : down[1]);
    close(child ? up[1] : up[0]);
    if (!child) serve(slot, down[0], up[1]);
    wardens.requests[slot] = down[1];
    wardens.replies[slot] = (struct pollfd){up[0], POLLIN, 0};
    wardens.count++;
}

const char *wardens_start(int count) {
    /* The wardens keep these blocked for good. */
    struct sigaction stop = {.sa_handler = stop_and_die, .sa_flags = (int)SA_RESETHAND};
    sigset_t before;
    sigemptyset(&stop.sa_mask);
    for (size_t i = 0; i < WB_COUNT(ENDING_SIGNALS); i++)
        sigaddset(&stop.sa_mask, ENDING_SIGNALS[i]);
    sigprocmask(SIG_BLOCK, &stop.sa_mask, &before);
    signal(SIGCHLD, SIG_DFL);

    const char *given = getenv("TMPDIR");
    char *temporary = realpath(given && *given ? given : "/tmp", NULL);
    if (temporary) text_format(&wardens.folder, "%s/wallbreak-XXXXXX", temporary);
    if (!temporary || !mkdtemp(wardens.folder.data)) give_up("cannot make a temporary folder");
    free(temporary);
    wardens.requests = allocate_items((size_t)count, sizeof *wardens.requests);
    wardens.replies = allocate_items((size_t)count, sizeof *wardens.replies);
    atexit(wardens_stop);
    for (int slot = 0; slot < count; slot++) start_warden(slot);
    for (size_t i = 0; i < WB_COUNT(ENDING_SIGNALS); i++) sigaction(ENDING_SIGNALS[i], &stop, NULL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return wardens.folder.data;
}

void warden_send(int slot, const char *const *command, const Text *input, Limits limits) {
    Text path = slot_path(slot, ".in"), words = {0};
    /* Truncating a file can make the file system flush it, which replacing it does not. */
    unlink(path.data);
    const int file = open(path.data, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (file < 0 || !write_fully(file, input->data, input->size) || close(file))
        give_up("cannot write a temporary file");
    Request request;
    memset(&request, 0, sizeof request);
    for (; command[request.word_count]; request.word_count++)
        text_add_bytes(&words, command[request.word_count],
                       strlen(command[request.word_count]) + 1);
    request.limits = limits;
    request.size = words.size;
    if (!write_fully(wardens.requests[slot], &request, sizeof request) ||
        !write_fully(wardens.requests[slot], words.data, words.size))
        give_up("lost the process that runs the solution");
    text_free(&path);
    text_free(&words);
}

int warden_receive(Run *run) {
    while (poll(wardens.replies, (nfds_t)wardens.count, -1) < 0)
        if (errno != EINTR) give_up("cannot wait for the solution");
    int slot = 0;
    while (!wardens.replies[slot].revents) slot++;
    errno = EPIPE;
    if (!read_fully(wardens.replies[slot].fd, run, sizeof *run))
        give_up("lost the process that runs the solution");
    return slot;
}
