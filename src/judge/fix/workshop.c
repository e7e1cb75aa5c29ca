#include "judge/fix/workshop.h"

#include "support/messages.h"
#include "support/platform.h"

static void add_sifter_of_c(Solution *copy) {
    const Words command = harness_object_command(copy, "sift");
    WORDS_ADD(&copy->more_flags, "-O0", "-Wno-narrowing", "-x", "none",
              command.at[command.count - 1]);
    run_tool(copy, command);
}

static void add_sifter_of_java(Solution *copy) {
    /* Each run loads the classes anew, and would link every `+` of strings anew too. */
    WORDS_ADD(&copy->more_flags, "-Xmaxerrs", "10000", "-XDstringConcat=inline", "-g:none");
    write_harness(copy, "WallbreakSift.java", &copy->more_flags);
}

static void prepare_copy(const Solution *original, Solution *copy, Text *folder, CopyKind kind) {
    for (int number = 1; number == 1 || file_kind(folder->data) != FILE_MISSING; number++) {
        folder->size = 0;
        text_format(folder, "%s" SLASH "copy-%d", original->folder, number);
    }
    if (!make_one_folder(folder->data)) give_up("cannot make a temporary folder");
    copy->folder = folder->data;
    const Dialect dialect = dialect_of(original);
    if (dialect == IN_C || dialect == IN_CPP) {
        copy->standard = original->entry.data;
        if (kind != COPY_PLAIN) add_sifter_of_c(copy);
        if (kind == COPY_STRICT_DRAFT)
            WORDS_ADD(&copy->more_flags, "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error");
    } else if (kind != COPY_PLAIN) {
        add_sifter_of_java(copy);
    }
    /* The name's ending tells the language. The rest is ours, since it may not suit a compiler. */
    Words path = {0};
    Text name = {0};
    Span endings = span_of(original->language->endings);
    text_add(&name, "wallbreak_copy");
    text_add_span(&name, span_take_until(&endings, ' '));
    write_temporary(copy, name.data, text_span(&copy->source), &path);
    prepare_solution(copy, path.at[0]);
    text_free(&name);
    words_free(&path);
}

static void add_sift_command(const Solution *solution, Words *command) {
    const char *function = text_string(&solution->function);
    if (solution->bare) return;
    switch (dialect_of(solution)) {
    case IN_PYTHON:
        WORDS_ADD(command, solution->program.data, solution->entry.data);
        write_harness(solution, "wallbreak_sift.py", command);
        WORDS_ADD(command, solution->problem->site, function);
        break;
    case IN_JAVASCRIPT:
        WORDS_ADD(command, "node");
        write_harness(solution, "sift.cjs", command);
        WORDS_ADD(command, function);
        break;
    case IN_JAVA:
        WORDS_ADD(command, "java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m",
                  "-XX:TieredStopAtLevel=1", "-Xverify:none", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp",
                  solution->folder, "WallbreakSift", solution->entry.data, function);
        break;
    case IN_C:
    case IN_CPP: words_format(command, "%s" SLASH "%s", solution->folder, start_name(START_FRESH));
    }
}

/* A method of Java may have 64 KB of code. */
const Workshop FOLDER_WORKSHOP = {prepare_copy, add_sift_command, .most_tokens = 30000};
