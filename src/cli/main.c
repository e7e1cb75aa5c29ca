#include "cli/options.h"
#include "support/messages.h"
#include "support/platform.h"

static void print_version(void) {
    Text text = {0};
    text_format(&text, "wallbreak %s\n", wb_version_string());
    print_text(&text);
    text_free(&text);
}

int main(int argc, char **argv) {
    argv = platform_begin(argv);
    static Options options;
    parse_options(&options, argv + (argc > 0));
    int status = 0;
    if (options.version)
        print_version();
    else if (options.help)
        print_help(options.command);
    else if (argc == 1 && is_terminal(stdin))
        print_help(COMMAND_COUNT);
    else
        status = COMMANDS[options.command].run(&options);
    flush_output();
    free_options(&options);
    return status;
}
