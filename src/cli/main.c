#include "cli/console.h"
#include "cli/options.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
    /* A failed write is then an error like any other, and temporary files are cleared away. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    static Options options;
    parse_options(&options, argv + (argc > 0));
    int status = 0;
    if (options.version)
        printf("wallbreak %s\n", wb_version_string());
    else if (options.help)
        print_help(options.command);
    else if (argc == 1 && isatty(STDIN_FILENO))
        print_help(COMMAND_COUNT);
    else
        status = COMMANDS[options.command].run(&options);
    flush_output();
    free_options(&options);
    return status;
}
