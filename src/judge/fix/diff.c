/* A fix, as the lines that differ. */
#include "judge/fix/fix.h"

#include "support/json.h"

typedef struct {
    int line;
    Span before;
    Span after; /* one line or more; `at` is NULL if the line goes */
} Difference;

typedef struct {
    Difference *at;
    size_t count;
} Differences;

static Span take_line(Span *rest) {
    Span line = span_take_until(rest, '\n');
    line.end -= !span_is_empty(line) && line.end[-1] == '\r';
    return line;
}

static int count_line_ends(Span text) {
    int count = 0;
    for (; text.at < text.end; text.at++) count += *text.at == '\n';
    return count;
}

/* An edit only changes lines, empties them, or puts new ones before them. */
static Differences differences_of(const Solution *solution, const Copy *copy) {
    Differences differences = {0};
    Span old = text_span(&solution->source), new = text_span(&copy->solution.source);
    int added = count_line_ends(new) - count_line_ends(old);
    for (int line = 1; !span_is_empty(old); line++) {
        const Span before = take_line(&old);
        Span after = take_line(&new), ahead = new;
        if (span_equals(before, after)) continue;
        for (int more = 1; more <= added; more++) {
            const Span later = take_line(&ahead);
            if (!span_equals(before, later) && !(span_is_empty(old) && more == added)) continue;
            after.end = later.end;
            new = ahead;
            added -= more;
            break;
        }
        if (span_is_empty(span_trim(after))) after = (Span){0};
        APPEND(&differences, ((Difference){line, before, after}));
    }
    return differences;
}

/* ---- For a person ---- */

static void add_line(Text *text, int number, char sign, Span line, bool coloured) {
    if (coloured && sign != ' ') text_add(text, sign == '+' ? "\033[32m" : "\033[31m");
    if (number)
        text_format(text, "%5d %c ", number, sign);
    else
        text_format(text, "      %c ", sign);
    text_add_printable(text, line.at, WB_MIN(span_size(line), USUAL_KEPT_BYTES), true);
    text_add(text, coloured && sign != ' ' ? "\033[0m\n" : "\n");
}

static void add_differences(Text *text, const Solution *solution, const Copy *copy, bool coloured) {
    const Differences differences = differences_of(solution, copy);
    for (const Difference *each = differences.at; each < differences.at + differences.count;
         each++) {
        const bool only_adds = each->after.at && span_has(each->after, '\n');
        if (!only_adds) add_line(text, each->line, '-', each->before, coloured);
        for (Span rest = each->after; rest.at && !span_is_empty(rest);) {
            const Span line = take_line(&rest);
            const bool stays = only_adds && span_is_empty(rest) && span_equals(line, each->before);
            if (only_adds && span_is_empty(rest) && !stays)
                add_line(text, each->line, '-', each->before, coloured);
            add_line(text, stays ? each->line : 0, stays ? ' ' : '+', line, coloured);
        }
    }
    free(differences.at);
}

void add_what_was_tried(Text *text, const Judge *judge) {
    Trials trials = {0};
    list_trials(judge, &trials);
    size_t small = 0;
    for (size_t i = 0; i < trials.count; i++) small += trial_size(trials.at[i]) <= SMALL_CELLS;
    text_format(text,
                small == trials.count
                    ? _("With this change it is right on %zu small and random maps. Large maps "
                        "were not tried, so make the change and check it again.")
                    : _("With this change it is right on %zu small and random maps. Few large maps "
                        "were tried, so make the change and check it again."),
                small);
    free(trials.at);
}

void add_fix_text(Text *text, const Solution *solution, const Fix *fix, bool coloured) {
    if (fix->saw_behind) {
        text_add(text, "\n");
        text_add_paragraph(text, _("The first fault hides the rest. They were found in a copy "
                                   "with this change:"));
        add_differences(text, solution, fix->mended, coloured);
    }
    if (!fix->fixed) return;
    text_format(text, "\n%s\n", _("A fix (your file has not been changed):"));
    add_differences(text, solution, fix->fixed, coloured);
    Text words = {0};
    add_what_was_tried(&words, &fix->fixed->judge);
    text_add_paragraph(text, words.data);
    text_free(&words);
}

/* ---- For a program ---- */

void add_fix_fields(Text *json, const Solution *solution, const Fix *fix) {
    const Differences differences =
        fix->fixed ? differences_of(solution, fix->fixed) : (Differences){0};
    json_begin_array(json, "fixes");
    for (size_t i = 0; i < differences.count; i++) {
        json_begin_object(json, NULL);
        json_add_integer(json, "line", differences.at[i].line);
        json_add_span(json, "before", differences.at[i].before);
        if (differences.at[i].after.at)
            json_add_span(json, "after", differences.at[i].after);
        else
            json_add_null(json, "after");
        json_end_object(json);
    }
    json_end_array(json);
    free(differences.at);
}
