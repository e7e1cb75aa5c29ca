/* Java. The source is compiled as a copy, under the name that its public class asks for. */
#include "judge/run/instrument.h"
#include "judge/run/solution.h"
#include "judge/run/source.h"

/* What LeetCode imports. It is put in with no newline, so that lines keep their numbers. */
static const char IMPORTS[] = "import java.util.*; import java.util.function.*; "
                              "import java.util.stream.*; import java.math.*; "
                              "import javafx.util.*; ";

static bool is_utf8(Span text) {
    while (!span_is_empty(text))
        if (wb_span_code_point(span_take_char(&text)) < 0) return false;
    return true;
}

static void note_what_baekjoon_refuses(Solution *solution, const JavaOutline *outline) {
    if (solution->problem->function) return;
    if (!span_is(outline->owner, "Main"))
        words_format(&solution->notes,
                     _("Baekjoon starts the class Main. Rename %.*s to Main before you submit."),
                     (int)span_size(outline->owner), outline->owner.at);
    if (outline->package.at)
        WORDS_ADD(&solution->notes,
                  _("Baekjoon cannot start a class in a package. Remove the package line before "
                    "you submit."));
}

static Span without_byte_order_mark(const Text *text) {
    Span source = text_span(text);
    if (span_starts(source, "\xef\xbb\xbf")) source.at += 3;
    return source;
}

/* Watched classes go in a folder of their own. */
static Words compile_command(Solution *solution, Span source, Start start) {
    const JavaOutline outline =
        source_outline_java(source, solution->function.size ? solution->function.data : "main");
    Text copy = {0};
    text_add_span(&copy, (Span){source.at, outline.imports_at});
    if (solution->function.size) text_add(&copy, IMPORTS);
    text_add_span(&copy, (Span){outline.imports_at, source.end});
    const Span name = outline.public_class.at ? outline.public_class : outline.owner;
    solution->traced_name.size = 0;
    text_format(&solution->traced_name, "%.*s.java", (int)span_size(name), name.at);

    Words command = {0};
    /* Latin-1 accepts any bytes, and a comment in an older encoding is no reason to fail. */
    WORDS_ADD(&command, "javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
              "-J-XX:+UseSerialGC", "-J-Duser.language=en", "-nowarn", "-encoding",
              is_utf8(source) ? "UTF-8" : "ISO-8859-1", "-d");
    words_format(&command, "%s%s", solution->folder, start == START_WATCHED ? SLASH "watched" : "");
    write_temporary(solution, solution->traced_name.data, text_span(&copy), &command);
    write_harness(solution, start == START_WATCHED ? "Log.java" : "WallbreakHarness.java",
                  &command);
    if (solution->function.size && strcmp(solution->traced_name.data, "Pair.java") != 0)
        write_harness(solution, "Pair.java", &command);
    add_more_flags(solution, &command);
    text_free(&copy);
    return command;
}

static bool has_watched_build(Solution *solution) {
    if (solution->watched == BUILD_UNTRIED) {
        Text copy = instrument_source(without_byte_order_mark(&solution->source), IN_JAVA);
        solution->watched =
            make_extra_build(solution, compile_command(solution, text_span(&copy), START_WATCHED));
        text_free(&copy);
    }
    return solution->watched == BUILD_MADE;
}

/* Whether the compiler missed something that came with Java 18 to 21. */
static bool misses_newer_java(const Run *compilation) {
    static const char newer[] =
        "getFirst getLast addFirst addLast removeFirst removeLast reversed "
        "clamp ceilDiv ceilMod newHashMap newHashSet newLinkedHashMap "
        "putFirst putLast firstEntry lastEntry pollFirstEntry pollLastEntry "
        "SequencedCollection SequencedSet SequencedMap";
    const Span mark = span_of("  symbol: ");
    for (Span rest = text_span(&compilation->errors.text); !span_is_empty(rest);) {
        Span line = span_take_until(&rest, '\n');
        if (!span_starts(line, mark.at)) continue;
        line.at += span_size(mark);
        span_take_word(&line, " ");
        if (is_listed(newer, span_take_word(&line, " (\r"))) return true;
    }
    return run_complained(compilation, "preview feature") ||
           run_complained(compilation, "not supported in -source");
}

/* LeetCode has Java 21. The compiler prints "javac 17.0.2", or the like. */
static void refuse_if_java_is_too_old(Solution *solution) {
    enum { LEETCODES_JAVA = 21 };
    if (!is_on_leetcode(solution->problem) || !misses_newer_java(&solution->compilation)) return;
    Solution asking = {0};
    Words command = {0};
    WORDS_ADD(&command, "javac", "-version");
    run_tool(&asking, command);
    Span printed = text_span(&asking.compilation.output.text);
    span_take_word(&printed, " ");
    int64_t version;
    if (wb_span_to_integer(span_take_word(&printed, " .-\r\n"), &version) &&
        version < LEETCODES_JAVA)
        refuse_for_lack(solution, span_of("Java 21"));
    free_solution(&asking);
}

static void prepare(Solution *solution) {
    const Span source = without_byte_order_mark(&solution->source);
    JavaOutline outline = source_outline_java(source, text_string(&solution->function));
    if (!outline.has_method) {
        text_free(&solution->function);
        outline = source_outline_java(source, "main");
    }
    if (outline.package.at)
        text_format(&solution->entry, "%.*s.", (int)span_size(outline.package), outline.package.at);
    text_add_span(&solution->entry, outline.owner);
    run_tool(solution, compile_command(solution, source, START_FRESH));
    const bool compiled = run_succeeded(&solution->compilation);
    if (!compiled) refuse_if_java_is_too_old(solution);
    const bool is_program = !solution->problem->function || source_reads_input(source);
    if (compiled && !solution->function.size && !(outline.has_method && is_program))
        refuse_for_no_function(solution);
    note_what_baekjoon_refuses(solution, &outline);
}

static void add_command(Solution *solution, Start start, Limits limits, Words *command) {
    if (start == START_SANITIZED || (start == START_WATCHED && !has_watched_build(solution)))
        return;
    WORDS_ADD(command, "java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1",
              "-DBOJ=1", "-Xms16m");
    words_format(command, "-Xmx%zum", WB_MAX(limits.memory / MEGABYTE, 16));
    words_format(command, "-Xss%zuk", stack_kilobytes(limits));
    if (start == START_RESIDENT) WORDS_ADD(command, "-XX:TieredStopAtLevel=1");
    WORDS_ADD(command, "-cp");
    if (start == START_WATCHED)
        words_format(command, "%s" SLASH "watched%s%s", solution->folder, ON_WINDOWS ? ";" : ":",
                     solution->folder);
    else
        WORDS_ADD(command, solution->folder);
    if ((start == START_FRESH || start == START_WATCHED) && !solution->function.size)
        WORDS_ADD(command, solution->entry.data);
    else
        WORDS_ADD(command, "WallbreakHarness", start_name(start), solution->entry.data,
                  text_string(&solution->function));
}

const Language LANGUAGE_JAVA = {.endings = ".java",
                                .programs = "java",
                                .dialect = IN_JAVA,
                                .allowance = {2, 1, 2, 16},
                                .calibration_seconds = 0.17,
                                .prepare = prepare,
                                .add_command = add_command};
