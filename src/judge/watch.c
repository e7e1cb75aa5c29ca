/* One run of one program, inside a warden. Time and memory are summed over all its processes. */
#include "judge/warden.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_OUTPUT = 64 << 20, MOST_PROCESSES = 64, MILLISECONDS_BETWEEN_LOOKS = 20 };
enum { PIPE_OUTPUT, PIPE_ERRORS, PIPE_EXIT, PIPE_LEASH, PIPES };

/* ---- Starting ---- */

static void set_limit(unsigned resource, rlim_t value) {
    struct rlimit limit;
    if (getrlimit(resource, &limit)) return;
    limit.rlim_cur = WB_MIN(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

/* Returns only if the program cannot be started. */
static void become_program(char *const *command, const char *folder, const char *input,
                           Limits limits, const int *outputs) {
    const int file = open(input, O_RDONLY | O_CLOEXEC);
    if (file < 0 || setsid() < 0 || (!limits.in_place && chdir(folder))) return;
    dup2(file, STDIN_FILENO);
    dup2(outputs[PIPE_OUTPUT], STDOUT_FILENO);
    dup2(outputs[PIPE_ERRORS], STDERR_FILENO);
    if (limits.stack) set_limit(RLIMIT_STACK, limits.stack);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, (rlim_t)16 * MOST_OUTPUT);
    setenv("TMPDIR", folder, 1);
    setenv("PYTHONDONTWRITEBYTECODE", "1", 1);
    unsetenv("NODE_EXTRA_CA_CERTS"); /* loading them doubles the time that Node takes to start */
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    execvp(command[0], command);
}

static void make_pipe(int *read_end, int *write_end) {
    int ends[2];
    if (pipe(ends)) _exit(EXIT_ERROR);
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    *read_end = ends[0];
    *write_end = ends[1];
}

/* A child's exit writes to this pipe, so that one poll can wait for it and for output alike. */
static int exit_pipe[2];

static void on_child_exit(int signal_number) {
    const int saved = errno;
    if (write(exit_pipe[1], &signal_number, 1) < 0) errno = saved;
}

static void listen_for_exits(void) {
    if (exit_pipe[1]) return;
    make_pipe(&exit_pipe[0], &exit_pipe[1]);
    fcntl(exit_pipe[1], F_SETFL, O_NONBLOCK);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child_exit, .sa_flags = SA_RESTART},
              NULL);
}

/* ---- Looking at its processes ---- */

typedef struct {
    size_t processes, memory;
    double seconds;
} Usage;

/* The numbered fields of /proc/PID/stat. Where there is no /proc, only the clock can stop a run. */
enum {
    STAT_PARENT = 4,
    STAT_SESSION = 6,
    STAT_FIRST_TIME = 14,
    STAT_LAST_TIME = 17,
    STAT_PAGES = 24
};

static bool read_stat(long process, long long *fields) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/stat", process);
    const int file = open(text, O_RDONLY);
    if (file < 0) return false;
    const ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[WB_MAX(size, 0)] = '\0';
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < sizeof ") R") return false;
    at += sizeof ") R";
    for (int field = STAT_PARENT; field <= STAT_PAGES; field++)
        fields[field] = strtoll(at, &at, 10);
    return true;
}

/* The program's processes share its session, or have been orphaned to us. */
static Usage look_at_processes(pid_t program, bool kill_them) {
    Usage usage = {0};
    const pid_t warden = getpid();
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const long process = strtol(entry->d_name, NULL, 10);
        long long fields[STAT_PAGES + 1];
        if (process <= 0 || !read_stat(process, fields) ||
            (fields[STAT_SESSION] != program && fields[STAT_PARENT] != warden))
            continue;
        if (kill_them && fields[STAT_SESSION] == process) kill((pid_t)-process, SIGKILL);
        if (kill_them) kill((pid_t)process, SIGKILL);
        usage.processes++;
        usage.memory += (size_t)(fields[STAT_PAGES] * sysconf(_SC_PAGESIZE));
        for (int field = STAT_FIRST_TIME; field <= STAT_LAST_TIME; field++)
            usage.seconds += (double)fields[field] / (double)sysconf(_SC_CLK_TCK);
    }
    if (folder) closedir(folder);
    return usage;
}

/* Orphans come to us, so when we have no children left, nothing of the program is left. */
static void kill_leftovers(pid_t program) {
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped) continue;
        if (!look_at_processes(program, true).processes) return;
        waitpid(-1, NULL, 0);
    }
}

/* ---- Watching ---- */

/* Returns false at the end of the pipe. */
static bool capture_some(int pipe, Capture *capture) {
    char bytes[1 << 16];
    const ssize_t got = read(pipe, bytes, sizeof bytes);
    if (got <= 0) return false;
    const size_t had = captured_size(capture), fresh = WB_MIN((size_t)got, CAPTURED_BYTES),
                 kept = WB_MIN(had, CAPTURED_BYTES - fresh);
    memcpy(capture->head + had, bytes, WB_MIN(fresh, CAPTURED_BYTES - had));
    memmove(capture->tail, capture->tail + had - kept, kept);
    memcpy(capture->tail + kept, bytes + got - fresh, fresh);
    capture->total += (uint64_t)got;
    return true;
}

static bool has_exited(pid_t program) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) || info.si_pid;
}

/* A busy machine makes the clock run ahead of the work, so a run is given longer by the clock. */
static Ending check_limits(pid_t program, Limits limits, double elapsed, Run *run) {
    const Usage usage = look_at_processes(program, false);
    run->memory = WB_MAX(run->memory, usage.memory);
    run->seconds = WB_MIN(elapsed, usage.seconds);
    if (usage.processes > MOST_PROCESSES) return END_FORKS;
    if (usage.memory > limits.memory) return END_MEMORY;
    return run->seconds > limits.seconds || elapsed > 2 * limits.seconds + 0.5 ? END_TIME
                                                                               : END_EXIT;
}

/* Returns END_EXIT if the program ended by itself, or the leash closed. */
static Ending wait_for_end(pid_t program, Limits limits, struct pollfd *pipes, double began,
                           Run *run) {
    Capture *captures[] = {&run->output, &run->errors};
    for (double looked = began; !has_exited(program);) {
        if (poll(pipes, PIPES, MILLISECONDS_BETWEEN_LOOKS) > 0) {
            char drained[64];
            if (pipes[PIPE_LEASH].revents ||
                (pipes[PIPE_EXIT].revents && read(exit_pipe[0], drained, sizeof drained) < 0))
                break;
            for (int i = PIPE_OUTPUT; i <= PIPE_ERRORS; i++)
                if (pipes[i].revents && !capture_some(pipes[i].fd, captures[i])) pipes[i].fd = -1;
        }
        if (run->output.total > MOST_OUTPUT) return END_FLOOD;
        const double now = seconds_now();
        if (now - looked < MILLISECONDS_BETWEEN_LOOKS / 1e3) continue;
        looked = now;
        const Ending ending = check_limits(program, limits, now - began, run);
        if (ending != END_EXIT) return ending;
    }
    return END_EXIT;
}

static void reap_program(pid_t program, Limits limits, double began, Run *run) {
    int status = 0;
    struct rusage usage = {0};
    kill(-program, SIGKILL);
    wait4(program, &status, 0, &usage);
    const double elapsed = seconds_now() - began;
    kill_leftovers(program);
    const double worked = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                          (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    run->seconds = run->ending == END_TIME ? elapsed : WB_MIN(elapsed, worked);
    run->memory = WB_MAX(run->memory, peak_bytes_of(usage.ru_maxrss));
    if (run->ending != END_EXIT) return;
    run->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    run->ending = run->memory > limits.memory     ? END_MEMORY
                  : run->seconds > limits.seconds ? END_TIME
                  : WIFSIGNALED(status)           ? END_SIGNAL
                                                  : END_EXIT;
}

void watch_program(char *const *command, const char *folder, const char *input, Limits limits,
                   int leash, Run *run) {
    enum { PIPE_START_ERROR = PIPE_ERRORS + 1, CHILD_PIPES };
    int ours[CHILD_PIPES], theirs[CHILD_PIPES];
    listen_for_exits();
    for (int i = 0; i < CHILD_PIPES; i++) make_pipe(&ours[i], &theirs[i]);
    const double began = seconds_now();
    const pid_t program = fork();
    if (program == 0) become_program(command, folder, input, limits, theirs);
    if (program <= 0) {
        const int error = errno;
        if (write(theirs[PIPE_START_ERROR], &error, sizeof error) < 0 || program == 0)
            _exit(EXIT_ERROR);
    }
    for (int i = 0; i < CHILD_PIPES; i++) close(theirs[i]);
    struct pollfd pipes[PIPES] = {{ours[PIPE_OUTPUT], POLLIN},
                                  {ours[PIPE_ERRORS], POLLIN},
                                  {exit_pipe[0], POLLIN},
                                  {leash, POLLIN}};
    const bool started = read(ours[PIPE_START_ERROR], &run->code, sizeof run->code) <= 0;
    run->ending = started ? wait_for_end(program, limits, pipes, began, run) : END_NOT_STARTED;
    if (program > 0) reap_program(program, limits, began, run);
    for (int i = PIPE_OUTPUT; i <= PIPE_ERRORS; i++) {
        fcntl(ours[i], F_SETFL, O_NONBLOCK);
        while (capture_some(ours[i], i == PIPE_OUTPUT ? &run->output : &run->errors)) continue;
    }
    for (int i = 0; i < CHILD_PIPES; i++) close(ours[i]);
}
