/* Splitting the command line into a command, flags and arguments. */
#include "base/span.h"
#include "cli/console.h"
#include "cli/flags.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

_Noreturn static void refuse_flag(Span name) {
    enum { TELLING_PREFIX = 5 };
    static const char *const guesses[][2] = {{"--start", "--from"},
                                             {"--goal", "--to"},
                                             {"--end", "--to"},
                                             {"--budget", "--breaks"},
                                             {"--legend", "--cell"}};
    for (size_t i = 0; i < WB_COUNT(guesses); i++)
        if (span_is(name, guesses[i][0]))
            fail("unknown flag '%s'; did you mean %s?", guesses[i][0], guesses[i][1]);
    for (FlagId id = 0; id < FLAG_COUNT && span_size(name) >= TELLING_PREFIX; id++)
        if (!strncmp(FLAGS[id].name, name.at, TELLING_PREFIX))
            fail("unknown flag '%.*s'; did you mean %s?", (int)span_size(name), name.at,
                 FLAGS[id].name);
    fail("unknown flag '%.*s'; wallbreak --help lists them", (int)span_size(name), name.at);
}

/* Finds the flag that a word names. `value` is set if the word holds one: -k3 or --breaks=3. */
static FlagId find_flag(char *word, char **value) {
    const bool is_long = word[1] == '-';
    const Span name = {word, word + (is_long ? strcspn(word, "=") : 2)};
    *value = *name.end ? word + span_size(name) + (*name.end == '=') : NULL;
    for (FlagId id = 0; id < FLAG_COUNT; id++)
        if (is_long ? span_is(name, FLAGS[id].name) : word[1] == FLAGS[id].letter) return id;
    refuse_flag(is_long ? name : span_of(word));
}

/* Takes a flag and its value from the front of `words`, and returns what is left. */
static char **take_flag(Options *options, char **words, bool *given) {
    char *value;
    const FlagId id = find_flag(*words++, &value);
    const Flag *flag = &FLAGS[id];
    if (flag->value && !value && !*words) fail("%s needs a value: %s", flag->name, flag->value);
    if (!flag->value && value) fail("%s takes no value", flag->name);
    apply_flag(options, id, flag->value && !value ? *words++ : value);
    given[id] = true;
    return words;
}

/* The first word that is not a flag names the command, if it can. */
static bool take_command(Options *options, const char *word) {
    if (!strcmp(word, "help")) return options->help = true;
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        if (strcmp(word, COMMANDS[id].name) != 0) continue;
        options->command = id;
        return true;
    }
    return false;
}

static void check_against_command(const Options *options, const bool *given, bool named) {
    const Command *command = &COMMANDS[options->command];
    for (FlagId id = 0; id < FLAG_COUNT; id++)
        if (given[id] && !(FLAGS[id].commands >> options->command & 1))
            fail("%s is not a flag of %s; wallbreak %s --help lists them", FLAGS[id].name,
                 command->name, command->name);
    if (options->argument_count > command->most_arguments && !named)
        fail("'%s' is not a command, and solve takes one file; wallbreak --help lists the commands",
             options->arguments[0]);
    if (options->argument_count > command->most_arguments ||
        options->argument_count < command->least_arguments)
        fail("usage: wallbreak %s %s", command->name, command->usage);
}

void parse_options(Options *options, char **words) {
    size_t count = 0;
    while (words[count]) count++;
    *options = (Options){.command = COMMAND_COUNT,
                         .arguments = words,
                         .arguments_before_dashes = SIZE_MAX,
                         .breaks = NOT_GIVEN,
                         .diagonal = NOT_GIVEN,
                         .measure = NOT_GIVEN,
                         .top = INT64_MAX,
                         .seed = 1,
                         .goals = allocate_items(count, sizeof(wb_position)),
                         .legend = allocate_items(count, sizeof(wb_symbol))};
    options->read = (wb_read_options){.size = sizeof options->read, .legend = options->legend};
    bool given[FLAG_COUNT] = {0};
    while (*words) {
        const bool flags_allowed = options->arguments_before_dashes == SIZE_MAX;
        if (flags_allowed && !strcmp(*words, "--")) {
            options->arguments_before_dashes = options->argument_count;
            words++;
        } else if (flags_allowed && words[0][0] == '-' && words[0][1] && !is_digit(words[0][1])) {
            words = take_flag(options, words, given);
        } else if (flags_allowed && options->command == COMMAND_COUNT && !options->argument_count &&
                   take_command(options, *words)) {
            words++;
        } else {
            options->arguments[options->argument_count++] = *words++;
        }
    }
    options->arguments[options->argument_count] = NULL;
    if (options->help || options->version) return;
    const bool named = options->command != COMMAND_COUNT;
    if (!named) options->command = SOLVE;
    check_against_command(options, given, named);
}

void free_options(Options *options) {
    free(options->goals);
    free(options->legend);
}

int job_count(const Options *options) {
    if (options->jobs) return (int)options->jobs;
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) return CPU_COUNT(&allowed);
#endif
    return (int)WB_MAX(1, sysconf(_SC_NPROCESSORS_ONLN));
}
