/* Edits of one operator, number or name. */
#include "judge/fix/propose.h"

#include <inttypes.h>

enum {
    PYTHON = 1 << IN_PYTHON,
    JAVASCRIPT = 1 << IN_JAVASCRIPT,
    CPP = 1 << IN_C | 1 << IN_CPP,
    JAVA = 1 << IN_JAVA,
    ALL = PYTHON | JAVASCRIPT | CPP | JAVA
};

/* Any word of a row may have been written for any other. */
static const struct {
    const char *words;
    int cost, dialects;
    bool needs_numbers;
} CONFUSED[] = {
    {"< <=", COST_USUAL, ALL},
    {"> >=", COST_USUAL, ALL},
    {"== !=", COST_LIKELY, ALL},
    {"=== !==", COST_LIKELY, JAVASCRIPT},
    {"=== ==", COST_FAIR, JAVASCRIPT},
    {"!== !=", COST_FAIR, JAVASCRIPT},
    {"< <= > >=", COST_FAIR - 2, ALL},
    {"< <= > >= == !=", COST_FAIR + 2, ALL & ~JAVASCRIPT, true},
    {"< <= > >= === !==", COST_FAIR + 2, JAVASCRIPT},
    {"< <= > >= ==", COST_FAIR + 4, JAVASCRIPT},
    {"&& ||", COST_USUAL + 5, ALL},
    {"and or", COST_USUAL + 5, ALL},
    {"+ -", COST_LIKELY + 4, ALL, true},
    {"/ %", COST_FAIR, ALL & ~PYTHON},
    {"/ // %", COST_FAIR, PYTHON},
    {"++ --", COST_FAIR, ALL},
    {"+= -= =", COST_FAIR + 5, ALL, true},
    {"continue break", COST_USUAL + 5, ALL},
    {"if elif", COST_UNUSUAL, PYTHON},
    {"if while", COST_LARGE, PYTHON},
    {"True False", COST_LIKELY, PYTHON},
    {"true false", COST_LIKELY, ALL & ~PYTHON},
    {"'0' '1'", COST_LIKELY - 1, ALL},
    {"\"0\" \"1\"", COST_LIKELY - 1, ALL},
    {"min max", COST_LIKELY, ALL},
    {"pop popleft", COST_USUAL, PYTHON},
    {"append appendleft", COST_LIKELY, PYTHON},
    {"split strip", COST_LIKELY, PYTHON},
    {"pop shift", COST_USUAL, JAVASCRIPT},
    {"push unshift", COST_LIKELY, JAVASCRIPT},
    {"front back", COST_LIKELY, CPP},
    {"push_front push_back", COST_LIKELY, CPP},
    {"emplace_front emplace_back", COST_LIKELY, CPP},
    {"pop_front pop_back", COST_LIKELY, CPP},
    {"first second", COST_LIKELY, CPP},
    {"addFirst addLast", COST_LIKELY, JAVA},
    {"offerFirst offerLast", COST_LIKELY, JAVA},
    {"pollFirst pollLast", COST_LIKELY, JAVA},
    {"removeFirst removeLast", COST_LIKELY, JAVA},
    {"poll peek", COST_LIKELY, JAVA},
};

static bool is_number_sort(Sort sort) { return sort == SORT_NUMBER || sort == SORT_WIDE; }

static bool is_literal(const Code *code, int index) {
    const Token *token = token_at(code, index);
    return token->kind == TOKEN_NUMBER || (token->kind == TOKEN_STRING && *token->text.at == '\'');
}

/* Whether an operator has a number on one side, going by the nearest operands. */
static bool is_between_numbers(const Code *code, int index) {
    const Range left = widen(code, (Range){index, index}, BINDS_OPERAND);
    if (code->dialect == IN_JAVA && find_token(code, range_of(statement_at(code, index)), "\"\""))
        return false;
    return is_literal(code, index - 1) || is_literal(code, index + 1) ||
           is_number_sort(sort_of(code, chain_at(code, left.first))) ||
           is_number_sort(sort_of(code, chain_at(code, index + 1)));
}

/* The least that can be put in brackets whichever word of its kind the token becomes. */
static Unit unit_of_word(const Code *code, int index) {
    Binding binding = binding_of(code, index);
    if (binding == BINDS_AND) binding = BINDS_OR;
    if (binding == BINDS_PRODUCT) binding = BINDS_SUM;
    if (binding == BINDS_NOTHING) return unit_of(code, one_token(index));
    return unit_of(code, is_name(code, index) ? chain_around(code, index)
                                              : widen(code, one_token(index), binding));
}

static void propose_word(Proposer *proposer, int index, int cost, Span word) {
    const Code *code = proposer->code;
    propose(
        proposer, cost,
        replacing(code, one_token(index), unit_of_word(code, index), "%.*s", SPAN_ARGUMENTS(word)));
}

/* For `first` or `second`: whether the one or the other could be a pair itself. */
static bool may_hold_pair(const Code *code, int member) {
    if (token_is(code, member - 2, "first second")) return token_is(code, member + 1, ".");
    for (int at = 1; at < code_end(code); at++)
        if (token_is(code, at, "first second") && token_is(code, at + 1, ".")) return true;
    return false;
}

static void propose_confused_words(Proposer *proposer, int index) {
    const Code *code = proposer->code;
    const Statement *statement = statement_at(code, index);
    if (token_is(code, index, "+ -") && binding_of(code, index) == BINDS_OPERAND) return;
    if (token_is(code, index, "=") &&
        (!is_atom(code, (Range){statement->first, index}) ||
         !enclosing(code, statement, STATEMENT_LOOP) || statement->kind != STATEMENT_SIMPLE))
        return;
    if (token_is(code, index, "true") && statement->kind == STATEMENT_LOOP) return;
    if (token_is(code, index, "push_back emplace_back pop_back") && !mentions(code, "deque list"))
        return;
    if (token_is(code, index, "first second") && may_hold_pair(code, index)) return;
    if (is_name(code, index) && !token_is(code, index, "true false True False first second") &&
        !token_is(code, index + 1, "("))
        return;
    for (size_t i = 0; i < WB_COUNT(CONFUSED); i++) {
        if (!(CONFUSED[i].dialects >> code->dialect & 1) ||
            !token_is(code, index, CONFUSED[i].words) ||
            (CONFUSED[i].needs_numbers && !is_between_numbers(code, index)))
            continue;
        for (Span rest = span_of(CONFUSED[i].words); !span_is_empty(rest);)
            propose_word(proposer, index, CONFUSED[i].cost, span_take_until(&rest, ' '));
    }
}

/* Slips that go one way only. */
static void propose_mistaken_words(Proposer *proposer, int index) {
    const Code *code = proposer->code;
    const Statement *statement = statement_at(code, index);
    const Span text = token_at(code, index)->text;
    if (token_is(code, index, "=") && statement->kind == STATEMENT_IF)
        propose_word(proposer, index, COST_USUAL, span_of(mentions(code, "===") ? "===" : "=="));
    if (token_is(code, index, "== ===") && code->dialect != IN_JAVA &&
        widen(code, one_token(index), BINDS_COMPARISON).first == statement->first)
        propose_word(proposer, index, COST_USUAL, span_of("="));

    if (token_is(code, index, "'0' '1' \"0\" \"1\"") &&
        (code->dialect != IN_JAVA || *text.at == '\''))
        propose_word(proposer, index, COST_LIKELY, (Span){text.at + 1, text.end - 1});
    if (token_is(code, index, "0 1") && token_is(code, index - 1, "== != === !== -") &&
        token_is(code, index - 2, "] )")) {
        const char quote = is_compiled(code->dialect) || !span_has(code->source, '"') ? '\'' : '"';
        propose_word(proposer, index, COST_LIKELY, span_of((char[]){quote, *text.at, quote, 0}));
    }
    if (token_is(code, index - 2, "split") && (span_is(text, "\" \"") || span_is(text, "' '")))
        propose_word(proposer, index, COST_LIKELY, span_of((char[]){*text.at, *text.at, 0}));
    if (span_is(text, "\"%d\"") && token_is(code, index - 2, "scanf"))
        propose_word(proposer, index, COST_LIKELY, span_of("\"%1d\""));
    if (token_is(code, index, "pop") && token_is(code, index + 2, ")") &&
        code->dialect == IN_PYTHON)
        propose(proposer, COST_USUAL + 1, replacing(code, one_token(index + 2), (Unit){0}, "0)"));
    if (token_is(code, index, "! not") &&
        (statement->kind == STATEMENT_IF || statement->kind == STATEMENT_LOOP)) {
        Change change = replacing(code, one_token(index), unit_of_word(code, index), "%s", "");
        change.old.end = token_at(code, index + 1)->text.at;
        propose(proposer, COST_LIKELY + 5, change);
    }
}

/* ---- Numbers ---- */

/* Whether it is all of a subscript, an argument or an entry of a list. */
static bool is_whole_item(const Code *code, Range range) {
    return token_is(code, range.first - 1, "( [ { ,") && token_is(code, range.end, ") ] } ,");
}

/* Whether it is in a list of plain numbers, such as the directions. */
static bool is_in_table(const Code *code, int index) {
    const int open = token_at(code, index)->enclosing;
    if (!open || !find_outer_token(code, (Range){open + 1, token_at(code, open)->partner}, ","))
        return false;
    for (int at = open; at < token_at(code, open)->partner; at++)
        if (is_name(code, at)) return false;
    return true;
}

static void propose_atoms(Proposer *proposer, Range old, Sort sort, int cost);

static void propose_value(Proposer *proposer, Range literal, int cost, int64_t value) {
    const Code *code = proposer->code;
    propose(proposer, cost, replacing(code, literal, unit_of(code, literal), "%" PRId64, value));
}

/* A size or an infinity that is too small for the problem's largest maps. */
static void propose_larger(Proposer *proposer, Span number, Unit unit, int line) {
    enum { LEAST_SIZE = 50, INFINITE = 987654321 };
    const int side = proposer->clues.most_side;
    int64_t value;
    if (!wb_span_to_integer(number, &value) || value < LEAST_SIZE || value >= INFINITE) return;
    Change change = {number, {0}, unit, line, true};
    const int64_t states = (int64_t)side * side * (proposer->clues.most_breaks + 1);
    text_add_number(&change.text, value <= side ? side + 1 : WB_MIN(states + 1, INFINITE));
    if (value <= side || (value > side + LEAST_SIZE && value <= states))
        propose(proposer, value == side ? COST_FAIR : COST_LIKELY, change);
    else
        text_free(&change.text);
}

static void propose_numbers(Proposer *proposer, int index) {
    const Code *code = proposer->code;
    const bool is_negative =
        token_is(code, index - 1, "-") && binding_of(code, index - 1) == BINDS_OPERAND;
    const Range literal = {index - is_negative, index + 1};
    const int layers = proposer->clues.most_breaks + 1;
    int64_t value;
    if (!wb_span_to_integer(token_at(code, index)->text, &value) || value > INT32_MAX - 1) return;
    if (!is_negative)
        propose_larger(proposer, text_of(code, literal), unit_of(code, literal),
                       token_at(code, index)->line);
    const bool is_size = !code->roles[index].computed || token_is(code, index - 1, "*") ||
                         find_token(code, range_of(statement_at(code, index)), "new");
    if (is_size && value > 0 && value < layers && token_is(code, index - 1, "[ ( *") &&
        !find_token(code, range_of(statement_at(code, index)), "{"))
        propose_value(proposer, literal, COST_LIKELY, layers);
    if (!code->roles[index].computed) return;
    if (is_negative) value = -value;
    const bool is_step = value == 1 && binding_of(code, index - 1) == BINDS_SUM;
    const bool may_be_negative =
        !token_is(code, literal.first - 1, "- +") &&
        (is_python(code) || !(token_is(code, index - 1, "[") && token_is(code, index + 1, "]") &&
                              ends_operand(token_at(code, index - 2))));
    /* `i < 4` is better than `i <= 3`. */
    const bool is_count = value > 1 && token_is(code, index - 1, "<");
    propose_value(proposer, literal,
                  is_step    ? COST_LARGE
                  : is_count ? COST_USUAL - 1
                             : COST_LIKELY + 2,
                  value + 1);
    if (!is_step && (value || may_be_negative))
        propose_value(proposer, literal, COST_LIKELY + (value ? 2 : 4), value - 1);
    if (value && may_be_negative && (is_negative || is_in_table(code, index) || value == 1))
        propose_value(proposer, literal, COST_LIKELY + 6, -value);
    if (is_step && binding_of(code, index + 1) < BINDS_PRODUCT) {
        const Range sum = widen(code, literal, BINDS_SUM);
        Change change =
            replacing(code, (Range){index - 1, index + 1}, unit_of(code, sum), "%s", "");
        change.old.at = token_at(code, index - 2)->text.end;
        propose(proposer, COST_USUAL - 1, change);
    }
    if (value >= 0 && value <= 2 && !is_in_table(code, index))
        propose_atoms(proposer, literal, SORT_NUMBER,
                      is_whole_item(code, literal) ? COST_FAIR : COST_LARGE);
    else if (value >= 0 && value <= 1 && statement_at(code, index)->runs)
        propose_atoms(proposer, literal, SORT_NUMBER, COST_REMOTE);
}

/* ---- Names ---- */

/* Whether they are side by side in some list, as `row, col` are. */
static bool are_paired(const Code *code, Span one, Span other) {
    for (int at = 1; at < code_end(code); at++) {
        if (*token_at(code, at)->text.at != ',') continue;
        const Span left = token_at(code, at - 1)->text, right = token_at(code, at + 1)->text;
        if ((span_equals(left, one) && span_equals(right, other)) ||
            (span_equals(left, other) && span_equals(right, one)))
            return true;
    }
    return false;
}

/* Whether one could be typed for the other: nx and ny, n and m, or x and nx. */
static bool look_alike(const Code *code, Span a, Span b) {
    const bool is_shorter = span_size(a) <= span_size(b);
    const Span one = is_shorter ? a : b, other = is_shorter ? b : a;
    if (are_paired(code, one, other)) return true;
    size_t head = 0, tail = 0;
    while (head < span_size(one) && one.at[head] == other.at[head]) head++;
    while (head + tail < span_size(one) &&
           (*(one.end - tail - 1) | 0x20) == (*(other.end - tail - 1) | 0x20))
        tail++;
    if (span_size(other) == 1) return abs(*one.at - *other.at) == 1;
    if (span_size(one) < span_size(other) && one.end[-1] == other.end[-1]) return true;
    return 2 * (head + tail) >= span_size(one);
}

static void propose_atoms(Proposer *proposer, Range old, Sort sort, int cost) {
    const Code *code = proposer->code;
    const Unit unit = unit_of(code, old);
    for (size_t i = 0; i < proposer->atoms.count; i++) {
        const Atom *atom = &proposer->atoms.at[i];
        const Span text = text_of(code, atom->range);
        if (atom->sort != sort || !is_visible(code, atom->range.first, old.first)) continue;
        const bool is_alike =
            is_name(code, old.first) && look_alike(code, text_of(code, old), text);
        /* What is written to must be a variable, and a constant's name is in capitals. */
        const bool is_constant =
            span_size(text) > 1 && span_is_all(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
        if (!is_written(code, old) || (is_alike && !is_constant))
            propose(proposer, is_alike ? COST_LIKELY + 4 : cost,
                    replacing(code, old, unit, "%.*s", SPAN_ARGUMENTS(text)));
    }
}

/* Another array, queue or member that is used in the same way: dy for dx, or cur.y for cur.x. */
static void propose_like_names(Proposer *proposer, int index) {
    const Code *code = proposer->code;
    const Role *ours = declaration_of(code, index);
    const bool is_member = token_is(code, index - 1, ". ->");
    const Range follower = one_token(index + 1);
    if (is_member ? token_is(code, index + 1, "(") : !token_is(code, index + 1, "[ .")) return;
    /* Rows of two arrays may differ in type, though their cells do not. */
    if (is_compiled(code->dialect) && token_is(code, index + 1, "[") &&
        sort_of(code, chain_around(code, index)) == SORT_OTHER)
        return;
    for (int at = 1; at < code_end(code); at++) {
        if (!is_name(code, at) || is_member != token_is(code, at - 1, ". ->") ||
            (is_member ? token_is(code, at + 1, "(")
                       : !have_same_tokens(code, follower, one_token(at + 1))))
            continue;
        /* An object must be one that has the same member. */
        if (!is_member && token_is(code, at + 1, ".") &&
            !have_same_tokens(code, one_token(index + 2), one_token(at + 2)))
            continue;
        const Role *theirs = declaration_of(code, at);
        const bool is_same_sort = is_compiled(code->dialect)
                                      ? ours && theirs && ours->sort == theirs->sort &&
                                            ours->dimensions == theirs->dimensions &&
                                            (ours->sort || ours->dimensions || !is_member)
                                      : true;
        const Span name = token_at(code, at)->text;
        if (is_same_sort && (is_member || is_visible(code, at, index)))
            propose_word(proposer, index,
                         look_alike(code, token_at(code, index)->text, name) ? COST_LIKELY + 4
                                                                             : COST_LARGE,
                         name);
    }
}

/* One more or one fewer, at the end of a sum that has no such step yet. */
static void propose_steps(Proposer *proposer, Range chain) {
    const Code *code = proposer->code;
    const Range sum = widen(code, chain, BINDS_SUM);
    if (sum.end != chain.end || sum.first == statement_at(code, chain.first)->first ||
        token_is(code, sum.first, "!"))
        return;
    const int cost =
        token_is(code, sum.first - 1, "[") || binding_of(code, sum.end) == BINDS_COMPARISON
            ? COST_UNUSUAL
            : COST_FAIR - 4;
    const Span text = text_of(code, chain);
    for (const char *sign = "+-"; *sign; sign++)
        propose(
            proposer, cost,
            replacing(code, chain, unit_of(code, sum), "%.*s %c 1", SPAN_ARGUMENTS(text), *sign));
}

static bool is_answer(const Code *code, Range chain) {
    const bool is_argument = token_is(code, chain.first - 2, "print println log") &&
                             token_is(code, chain.first - 1, "(") && token_is(code, chain.end, ")");
    return is_argument ||
           (token_is(code, chain.first - 1, "<< return") &&
            widen(code, chain, BINDS_SUM).end == chain.end &&
            (token_is(code, chain.end, "; <<") || token_at(code, chain.end)->starts_line));
}

/* 0, or a constant such as INF, Integer.MAX_VALUE or float("inf"). Otherwise it is empty. */
static Range marker_at(const Code *code, int index) {
    enum { LEAST_DIGITS = 5 };
    const Span text = token_at(code, index)->text;
    if (token_at(code, index)->kind == TOKEN_NUMBER &&
        (span_is(text, "0") || span_size(text) >= LEAST_DIGITS || span_has(text, 'e')))
        return one_token(index);
    const Range chain = chain_at(code, index);
    return find_token(
               code, chain,
               "INF inf INT_MAX MAX_VALUE maxsize Infinity MAX_SAFE_INTEGER 'inf' \"inf\"") &&
                   chain.end - index <= 4
               ? chain
               : (Range){0};
}

/* An answer may still hold the marker for "not reached", where -1 is wanted. */
static void propose_no_route(Proposer *proposer, Range answer) {
    const Code *code = proposer->code;
    const Span value = text_of(code, answer);
    const char *format = code->dialect == IN_PYTHON               ? "-1 if %.*s == %.*s else %.*s"
                         : token_is(code, answer.first - 1, "<<") ? "(%.*s == %.*s ? -1 : %.*s)"
                                                                  : "%.*s == %.*s ? -1 : %.*s";
    for (int at = 1; at < code_end(code); at++) {
        const Span marker = text_of(code, marker_at(code, at));
        if (!span_is_empty(marker))
            propose(proposer, COST_UNUSUAL - 3,
                    replacing(code, answer, unit_of(code, answer), format, SPAN_ARGUMENTS(value),
                              SPAN_ARGUMENTS(marker), SPAN_ARGUMENTS(value)));
    }
}

static void propose_for_chain(Proposer *proposer, Range chain) {
    const Code *code = proposer->code;
    const bool is_truth = token_is(code, chain.first, "true false True False");
    const Sort sort = sort_of(code, chain);
    if (is_truth)
        propose_atoms(proposer, chain, code->dialect == IN_JAVA ? SORT_TRUTH : SORT_NUMBER,
                      COST_UNUSUAL);
    if (sort == SORT_OTHER) return;
    if (is_atom(code, chain) && sort != SORT_WIDE)
        propose_atoms(proposer, chain, sort, COST_LARGE - 4);
    if (is_written(code, chain)) return;
    if (is_number_sort(sort)) propose_steps(proposer, chain);
    if (is_number_sort(sort) && is_answer(code, chain) && !token_is(code, chain.end - 1, ")"))
        propose_no_route(proposer, chain);
    if (!is_atom(code, chain) ||
        !(is_whole_item(code, chain) || token_is(code, chain.first - 1, "=")))
        return;
    for (Span rest = span_of(sort == SORT_TRUTH ? "true false" : "0 1"); !span_is_empty(rest);) {
        const Span constant = span_take_until(&rest, ' ');
        propose(proposer, COST_UNUSUAL - 2,
                replacing(code, chain, unit_of(code, chain), "%.*s", SPAN_ARGUMENTS(constant)));
    }
}

/* `#define MAX 100` */
static void propose_for_directive(Proposer *proposer, const Token *token) {
    Span rest = token->text;
    if (!span_is(span_take_word(&rest, "# \t"), "define")) return;
    span_take_word(&rest, " \t");
    propose_larger(proposer, span_take_word(&rest, " \t\r"), (Unit){0}, token->line);
}

void propose_for_token(Proposer *proposer, int index) {
    const Code *code = proposer->code;
    const Token *token = token_at(code, index);
    if (token->kind == TOKEN_DIRECTIVE) propose_for_directive(proposer, token);
    if (token->kind == TOKEN_NUMBER) propose_numbers(proposer, index);
    if (!code->roles[index].computed) return;
    propose_confused_words(proposer, index);
    propose_mistaken_words(proposer, index);
    if (token->kind != TOKEN_NAME) return;
    propose_like_names(proposer, index);
    if (chain_at(code, index).end > index) propose_for_chain(proposer, chain_at(code, index));
}
