/* Edits that add, remove or move a statement. What is added is made of the solution's
 * own names and values. */
#include "judge/fix/propose.h"

static const char QUEUEING[] = "append appendleft push unshift push_back push_front emplace add "
                               "emplace_back offer addLast addFirst offerLast heappush put";

/* ---- Statements that are missing ---- */

static void propose_mark(Proposer *proposer, const Statement *before, Span mark, Span value) {
    Text line = {0};
    text_format(&line, "%.*s = %.*s", SPAN_ARGUMENTS(mark), SPAN_ARGUMENTS(value));
    /* Marking the start is likelier than adding 1 to the answer. */
    const bool is_start = before->kind == STATEMENT_LOOP;
    propose_insertion(proposer, before, is_start ? COST_LIKELY + 3 : COST_UNUSUAL - 4, &line);
}

/* Marks a cell as seen, or with a value that the array is given elsewhere. */
static void propose_marks_of(Proposer *proposer, const Statement *before, Range array, Span mark) {
    const Code *code = proposer->code;
    const Sort sort = sort_of(code, array);
    if (sort == SORT_OTHER) return;
    const bool has_truths = mentions(code, "False false bool");
    if (sort == SORT_TRUTH || (has_truths && code->dialect != IN_JAVA))
        propose_mark(proposer, before, mark, span_of(is_python(code) ? "True" : "true"));
    if (sort == SORT_TRUTH) return;
    propose_mark(proposer, before, mark, span_of("1"));
    if (!enclosing(code, before, STATEMENT_LOOP))
        propose_mark(proposer, before, mark, span_of("0"));
    EACH_STATEMENT(code, other) {
        const Range target = marked_by(code, other);
        const Range value = {target.end + 1, end_of_expression(code, other)};
        if (target.end && have_same_tokens(code, one_token(target.first), one_token(array.first)) &&
            are_all_visible(code, value, before->first))
            propose_mark(proposer, before, mark, text_of(code, value));
    }
    /* A better value that was found by comparing. */
    if (token_is(code, array.first - 1, "< >") || token_is(code, array.end, "< >")) {
        const int side = token_is(code, array.end, "< >") ? array.end + 1 : array.first - 1;
        const Range better = widen(code, (Range){side, side}, BINDS_SUM);
        if (before->kind == STATEMENT_SIMPLE)
            propose_mark(proposer, before, mark, text_of(code, better));
    }
    for (size_t i = 0; i < proposer->atoms.count; i++) {
        const Atom *atom = &proposer->atoms.at[i];
        if (atom->sort == SORT_NUMBER && before->kind == STATEMENT_SIMPLE &&
            has_tokens(code, range_of(before), atom->range, false))
            propose_mark(proposer, before, mark, text_of(code, atom->range));
    }
}

/* Before a statement that queues, marks what has been tested on the way to it. */
static void propose_marks(Proposer *proposer, const Statement *queueing) {
    const Code *code = proposer->code;
    const Statement *loop = enclosing(code, queueing, STATEMENT_LOOP);
    for (int at = loop ? loop->body : queueing->first; at < queueing->first; at++) {
        const Range chain = chain_at(code, at);
        if (statement_at(code, at)->kind == STATEMENT_IF && chain.end > at &&
            token_is(code, chain.end - 1, "]") && !is_atom(code, chain) &&
            are_all_visible(code, chain, queueing->first))
            propose_marks_of(proposer, queueing, chain, text_of(code, chain));
    }
}

/* Before a search's loop, marks the first cell of each array that the loop marks. */
static void propose_start_marks(Proposer *proposer, const Statement *loop) {
    const Code *code = proposer->code;
    EACH_STATEMENT(code, marking) {
        const Range chain = marked_by(code, marking);
        if (chain.first < loop->body || chain.first >= loop->end ||
            !is_visible(code, chain.first, loop->first))
            continue;
        Text mark = {0};
        text_add_span(&mark, token_at(code, chain.first)->text);
        for (int at = chain.first + 1; token_is(code, at, "["); at = step_over(code, at))
            text_add(&mark, "[0]");
        propose_marks_of(proposer, loop, chain, text_span(&mark));
        text_free(&mark);
    }
}

/* In C++, looking at the front of a queue does not take it off. */
static void propose_pop(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    const int front = find_token(code, range_of(statement), "front top");
    const Statement *next = next_statement(code, statement);
    if (!front || !next || !token_is(code, front - 1, ".") || !token_is(code, front + 1, "("))
        return;
    const Span queue = text_of(code, (Range){chain_around(code, front).first, front});
    Text line = {0};
    text_format(&line, "%.*s%s()", SPAN_ARGUMENTS(queue),
                mentions(code, "deque") ? "pop_front" : "pop");
    propose_insertion(proposer, next, COST_FAIR, &line);
}

/* ---- Order ---- */

static void propose_exchange(Proposer *proposer, Range one, Range other, Unit unit, int cost) {
    const Code *code = proposer->code;
    const Span first = text_of(code, one), second = text_of(code, other);
    const Span between = {first.end, second.at};
    propose(proposer, cost,
            replacing(code, (Range){one.first, other.end}, unit, "%.*s%.*s%.*s",
                      SPAN_ARGUMENTS(second), SPAN_ARGUMENTS(between), SPAN_ARGUMENTS(first)));
}

/* Whether `[row][col]` opens here, with one token for each. */
static bool is_cell(const Code *code, int open) {
    return token_is(code, open, "[") && token_at(code, open)->partner == open + 2 &&
           token_is(code, open + 3, "[") && token_at(code, open + 3)->partner == open + 5 &&
           code->roles[open + 1].computed;
}

static void propose_cell(Proposer *proposer, int open, int cost, Span row, Span col) {
    const Code *code = proposer->code;
    const Range rows = one_token(open + 1), cols = one_token(open + 4);
    if (span_equals(text_of(code, rows), row) || span_equals(text_of(code, cols), col)) return;
    Edit edit = {.cost = cost};
    add_change(&edit, replacing(code, rows, unit_of(code, rows), "%.*s", SPAN_ARGUMENTS(row)));
    add_change(&edit, replacing(code, cols, unit_of(code, cols), "%.*s", SPAN_ARGUMENTS(col)));
    APPEND(&proposer->compound, edit);
}

static bool is_first_use_of_cell(const Code *code, int open) {
    for (int at = 1; at < open; at++)
        if (have_same_tokens(code, (Range){at, at + 6}, (Range){open, open + 6})) return false;
    return is_name(code, open + 1) && is_name(code, open + 4);
}

/* A whole cell for another: [x][y] for [nx][ny], or [0][0] for [1][1]. */
static void propose_other_cells(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    for (int open = statement->first; open < statement->end; open++) {
        if (!is_cell(code, open) || statement_at(code, open) != statement) continue;
        if (token_is(code, open + 1, "0 1") && token_is(code, open + 4, "0 1")) {
            const Span corner = span_of(token_is(code, open + 1, "0") ? "1" : "0");
            propose_cell(proposer, open, COST_LIKELY - 1, corner, corner);
        }
        for (int other = 1; is_name(code, open + 1) && other < code_end(code); other++)
            if (is_cell(code, other) && is_first_use_of_cell(code, other) &&
                are_all_visible(code, (Range){other, other + 6}, open))
                propose_cell(proposer, open, COST_LIKELY + 5, token_at(code, other + 1)->text,
                             token_at(code, other + 4)->text);
    }
}

static bool starts_with_number(const Code *code, Range range) {
    const int first = range.first + token_is(code, range.first, "& -");
    return token_at(code, first)->kind == TOKEN_NUMBER ||
           sort_of(code, chain_at(code, first)) == SORT_NUMBER;
}

/* Two neighbouring subscripts, entries of a list, or names that are read into. */
static void propose_exchanges(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    for (int at = statement->first + 1; at + 1 < statement->body; at++) {
        if (statement_at(code, at) != statement || !code->roles[at].computed) continue;
        const bool are_subscripts = token_is(code, at, "]") && token_is(code, at + 1, "[");
        if (!are_subscripts && !token_is(code, at, ", >>")) continue;
        const Range one = widen(code, (Range){at, at}, BINDS_SUM),
                    other = widen(code, (Range){at + 1 + are_subscripts, at + 1 + are_subscripts},
                                  BINDS_SUM);
        if (one.first == one.end || other.first == other.end) continue;
        if (!is_compiled(code->dialect)) {
            propose_exchange(proposer, one, other, (Unit){0}, COST_LIKELY + 3);
            continue;
        }
        /* Each goes in the other's place, so that neither need be more than an expression. */
        if (!starts_with_number(code, one) || !starts_with_number(code, other)) continue;
        const Span first = text_of(code, one), second = text_of(code, other);
        if (span_equals(first, second)) continue;
        Edit edit = {.cost = COST_LIKELY + 3};
        add_change(&edit, replacing(code, one, unit_of(code, one), "%.*s", SPAN_ARGUMENTS(second)));
        add_change(&edit,
                   replacing(code, other, unit_of(code, other), "%.*s", SPAN_ARGUMENTS(first)));
        APPEND(&proposer->compound, edit);
    }
}

/* `int n = read(); int m = read();` */
static void propose_reading_order(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    const int one = find_outer_token(code, range_of(statement), "=");
    const int comma = find_outer_token(code, (Range){one, statement->end}, ", ;");
    const Statement *holder = statement_at(code, comma + 1);
    const int other = find_outer_token(code, (Range){comma + 1, holder->body}, "=");
    if (!one || !comma || !other || !find_token(code, (Range){one, comma}, "(") ||
        !have_same_tokens(code, (Range){one, comma}, (Range){other, other + comma - one}))
        return;
    propose_exchange(proposer, one_token(one - 1), one_token(other - 1), (Unit){0}, COST_USUAL);
}

/* Moves a statement of Python into the block above it, or out of the block that it ends. */
static void propose_indents(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    const Statement *parent = parent_of(code, statement);
    const Span indent = indent_at(code, statement->first);
    if (!token_at(code, statement->first)->starts_line) return;
    const Statement *above = statement_at(code, statement->first - 1);
    while (above->parent && above->parent != statement->parent &&
           parent_of(code, above)->parent != statement->parent)
        above = parent_of(code, above);
    const bool ends_block = statement->parent && statement->end == parent->end;
    const Statement *models[] = {ends_block ? parent : statement,
                                 above->parent > statement->parent ? above : statement};
    for (size_t i = 0; i < WB_COUNT(models); i++) {
        if (models[i] == statement) continue;
        Edit edit = {.cost = COST_FAIR + 4};
        for (int at = statement->first; at < statement->end; at++) {
            const Span old = indent_at(code, at);
            if (!token_at(code, at)->starts_line || span_size(old) < span_size(indent)) continue;
            Change change = {{old.at, old.at + span_size(indent)},
                             .line = token_at(code, at)->line};
            text_add_span(&change.text, indent_at(code, models[i]->first));
            add_change(&edit, change);
        }
        APPEND(&proposer->compound, edit);
    }
}

/* ---- One list, shared by every row ---- */

static void propose_separate_lists(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    Edit all = {.cost = COST_USUAL};
    for (int at = statement->first; at < statement->body; at++) {
        const Token *token = token_at(code, at);
        if (is_python(code) && token_is(code, at, "]") && token_is(code, at + 1, "*") &&
            token_is(code, token->partner + 1, "[")) {
            const Range count = widen(code, one_token(at + 2), BINDS_OPERAND);
            const int bracket = token_is(code, count.first, "(");
            const Span text = text_of(
                code, (Range){count.first + bracket, step_over(code, count.first) - bracket});
            add_change(&all, replacing(code, (Range){at, step_over(code, count.first)}, (Unit){0},
                                       " for _ in range(%.*s)]", SPAN_ARGUMENTS(text)));
        }
        if (code->dialect == IN_JAVASCRIPT && token_is(code, at, "fill") &&
            token_is(code, at + 2, "[ new Array"))
            add_change(&all, replacing(code, (Range){at, at + 2}, (Unit){0}, "fill().map(() => "));
    }
    if (all.count) APPEND(&proposer->compound, all);
}

void propose_for_statement(Proposer *proposer, const Statement *statement) {
    const Code *code = proposer->code;
    if (!statement->runs || statement->kind == STATEMENT_BLOCK) return;
    propose_exchanges(proposer, statement);
    propose_other_cells(proposer, statement);
    propose_separate_lists(proposer, statement);
    if (is_python(code)) propose_indents(proposer, statement);
    propose_for_tests(proposer, statement);
    if (statement->kind == STATEMENT_LOOP && !enclosing(code, statement, STATEMENT_LOOP))
        propose_start_marks(proposer, statement);
    if (statement->kind != STATEMENT_SIMPLE && statement->kind != STATEMENT_DECLARATION) return;
    propose_reading_order(proposer, statement);
    if (code->dialect == IN_CPP) propose_pop(proposer, statement);
    if (statement->kind != STATEMENT_SIMPLE) return;
    const Range mark = marked_by(code, statement);
    if (find_outer_token(code, range_of(statement), QUEUEING) || find_token(code, mark, "++"))
        propose_marks(proposer, statement);

    if (token_is(code, statement->first, "return") && enclosing(code, statement, STATEMENT_LOOP) &&
        enclosing(code, statement, STATEMENT_IF)) {
        const Range words = {statement->first, end_of_expression(code, statement)};
        propose(proposer, COST_FAIR + 5, replacing(code, words, unit_of(code, words), "continue"));
    }
    /* `if (...);` */
    if (token_is(code, statement->first, ";") && parent_of(code, statement)->kind == STATEMENT_IF)
        propose(proposer, COST_USUAL - 1,
                replacing(code, range_of(statement), (Unit){0}, "%s", ""));
    /* Java insists that a function returns, and that a variable is set before it is used. */
    const bool is_needed = token_is(code, statement->first, "return this throw") ||
                           (code->dialect == IN_JAVA && token_is(code, statement->first + 1, "="));
    if (!is_needed) propose(proposer, COST_UNUSUAL + 5, removing(code, statement));
}
