#include "cli/flags.h"
#include "puzzles/families.h"
#include "support/messages.h"

const char ABOUT_MAPS[] =
    "A missing FILE, or -, is standard input. The map may be rows of 0 and 1, a CSV sheet, a\n"
    "drawn maze, a nested list, a Moving AI map, a Tiled or LDtk file, a .npy array, or a PNG,\n"
    "JPEG, PBM or PGM image. Unless it says otherwise, the route runs from the top left to\n"
    "the bottom right with one break.";

const char ABOUT_STATUSES[] =
    N_("0 for an answer (no route is one), 1 if check rejects, 2 for an error.");

static void add_flags(Text *text, CommandId command) {
    text_format(text, "\n%s\n", _("Flags:"));
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        if (!(flag->commands >> command & 1)) continue;
        Text form = {0};
        text_format(&form, "%s %s", flag->name, flag->value ? flag->value : "");
        if (flag->letter)
            text_format(text, "  -%c, %-31s %s\n", flag->letter, form.data, _(flag->help));
        else
            text_format(text, "      %-31s %s\n", form.data, _(flag->help));
        text_free(&form);
    }
}

static void add_overview(Text *text) {
    text_format(
        text,
        "wallbreak finds the shortest route through a grid when some walls may be broken.\n\n"
        "Usage: wallbreak [COMMAND] [FLAGS] [FILE]\n\n%s\n\n"
        "Commands, each with its own --help:\n",
        ABOUT_MAPS);
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        text_format(text, "  %-10s %s\n", command->name, command->summary);
}

static void add_help(Text *text, CommandId command) {
    if (command == COMMAND_COUNT) {
        add_overview(text);
        command = SOLVE;
    } else {
        text_format(text, _("Usage: wallbreak %s [FLAGS] %s"), COMMANDS[command].name,
                    COMMANDS[command].usage);
        text_format(text, "\n\n%s.\n", _(COMMANDS[command].summary));
    }
    add_flags(text, command);
    if (command == GEN) {
        text_add(text, "\nFamilies:\n");
        for (size_t i = 0; i < FAMILY_COUNT; i++)
            text_format(text, "  %-10s %s\n", FAMILIES[i].name, FAMILIES[i].summary);
    }
    if (command == SOLVE || command == CHECK || command == GEN) {
        text_format(text, "\n%s\n", _("Problems:"));
        for (size_t i = 0; PROBLEMS[i]; i++)
            text_format(text, "  %-10s %s\n", PROBLEMS[i]->name, _(PROBLEMS[i]->summary));
    }
    text_format(text, "\n%s\n%s", _("Examples:"), COMMANDS[command].examples);
    text_format(text, "\n%s %s\n", _("Exit status:"), _(ABOUT_STATUSES));
}

void print_help(CommandId command) {
    Text text = {0};
    add_help(&text, command);
    print_text(&text);
    text_free(&text);
}
