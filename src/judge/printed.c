#include "judge/printed.h"

#define BLANKS " \t\r\n"

static size_t count_tokens(Span text) {
    size_t count = 0;
    while (!span_is_empty(span_take_word(&text, BLANKS))) count++;
    return count;
}

/* An answer has one token on each line. */
static void add_token(Text *answer, Span token) {
    if (answer->size) text_add(answer, "\n");
    text_add_span(answer, token);
}

/* Takes the next line that is one token of an answer's kind: a number, or a word that the problem
 * prints. Returns it, or an empty span at the end. */
static Span take_answer_line(Span *rest, const Rules *rules) {
    while (!span_is_empty(*rest)) {
        const Span line = span_trim(span_take_word(rest, "\r\n"));
        if (wb_span_to_integer(line, &(int64_t){0}) ||
            (rules->words && is_listed(rules->words, line)))
            return line;
    }
    return *rest;
}

static void add_answer_lines(Text *answer, Span output, size_t wanted, bool last,
                             const Rules *rules) {
    size_t count = 0;
    for (Span rest = output; !span_is_empty(take_answer_line(&rest, rules));) count++;
    for (size_t i = 0; count >= wanted && i < count; i++) {
        const Span line = take_answer_line(&output, rules);
        if (last ? i + wanted >= count : i < wanted) add_token(answer, line);
    }
}

static Span last_word(Span output) {
    Span last = output;
    for (Span word; !span_is_empty(word = span_take_word(&output, BLANKS ":="));) last = word;
    return last;
}

static void add_last_word(Text *answer, Span output, const Rules *rules) {
    Span last = last_word(output);
    text_add_span(answer, take_answer_line(&last, rules));
}

bool ends_with_only_answer(Span output, const Rules *rules) {
    return !span_is_empty(take_answer_line(&output, rules)) && !count_tokens(output);
}

static Span meaning_of(Span token, const Rules *rules) {
    for (Span rest = span_of(rules->synonyms ? rules->synonyms : ""); !span_is_empty(rest);) {
        const Span word = span_take_until(&rest, ' '), meaning = span_take_until(&rest, ' ');
        if (span_equals(word, token)) return meaning;
    }
    return token;
}

static Text answer_in(Span output, size_t wanted, AnswerPlaces place, const Rules *rules) {
    Text answer = {0};
    if (place == PLACE_LAST_WORD)
        add_last_word(&answer, output, rules);
    else if (place != PLACE_UNKNOWN)
        add_answer_lines(&answer, output, wanted, place == PLACE_LAST_LINES, rules);
    return answer;
}

/* An answer with nothing at all before it, or after it, is the likelier to be meant as one. */
static AnswerPlaces likeliest_places(AnswerPlaces right, Span output, Span expected) {
    AnswerPlaces outermost = 0;
    if (span_equals(last_word(output), last_word(expected)))
        outermost |= PLACE_LAST_LINES | PLACE_LAST_WORD;
    if (span_equals(span_take_word(&output, BLANKS), span_take_word(&expected, BLANKS)))
        outermost |= PLACE_FIRST_LINES;
    return right & outermost ? right & outermost : right;
}

static void pick_answer(Printed *printed, Span output, Span expected, AnswerPlaces places,
                        const Rules *rules) {
    bool agree = true;
    for (AnswerPlaces place = 1; place <= places; place *= 2) {
        Text answer = answer_in(output, count_tokens(expected), place & places, rules);
        if (span_equals(text_span(&answer), expected)) printed->right_places |= place;
        if (!printed->answer.size) text_add_span(&printed->answer, text_span(&answer));
        agree &= !answer.size || texts_equal(&answer, &printed->answer);
        text_free(&answer);
    }
    printed->right_places = likeliest_places(printed->right_places, output, expected);
    if (!agree) text_free(&printed->answer);
    if (!agree && printed->right_places) text_add_span(&printed->answer, expected);
}

Printed read_printed(Span output, Span expected, AnswerPlaces places, const Rules *rules) {
    const size_t wanted = count_tokens(expected), found = count_tokens(output);
    const bool labelled =
        (places & PLACE_LAST_WORD) && (span_has(output, ':') || span_has(output, '='));
    Printed printed = {.extra = found > wanted || labelled};
    if (printed.extra) pick_answer(&printed, output, expected, places, rules);
    for (size_t i = 0; !printed.extra && i < found; i++)
        add_token(&printed.answer, meaning_of(span_take_word(&output, BLANKS), rules));
    return printed;
}
