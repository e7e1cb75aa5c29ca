#include "judge/fix/propose.h"

void propose(Proposer *proposer, int cost, Change change) {
    Edit edit = {.cost = cost};
    add_change(&edit, change);
    if (span_equals(change.old, text_span(&change.text)))
        free_edit(&edit);
    else
        APPEND(&proposer->edits, edit);
}

bool is_atom(const Code *code, Range chain) {
    for (int at = chain.first; at < chain.end; at = step_over(code, at))
        if (token_is(code, at, "(") ||
            (token_is(code, at, "[") && (token_at(code, at + 1)->kind != TOKEN_NUMBER ||
                                         at + 3 != chain.end || at > chain.first + 1)))
            return false;
    return chain.end > chain.first;
}

int end_of_expression(const Code *code, const Statement *statement) {
    return statement->end - token_is(code, statement->end - 1, ";");
}

Range marked_by(const Code *code, const Statement *statement) {
    const Range chain = chain_at(code, statement->first);
    const bool marks = statement->kind == STATEMENT_SIMPLE && token_is(code, chain.end, "=") &&
                       token_is(code, chain.end - 1, "]");
    return marks ? chain : (Range){0};
}

bool are_all_visible(const Code *code, Range range, int place) {
    for (int at = range.first; at < range.end; at++)
        if (chain_at(code, at).end > at && !token_is(code, at, "true false True False") &&
            !is_visible(code, at, place))
            return false;
    return true;
}

bool has_tokens(const Code *code, Range range, Range wanted, bool only_written) {
    for (int at = range.first; at < range.end; at++) {
        const Range chain = {at, at + wanted.end - wanted.first};
        if (have_same_tokens(code, chain, wanted) && !token_is(code, at - 1, ".") &&
            (!only_written || is_written(code, chain) || code->roles[at].declared))
            return true;
    }
    return false;
}

void propose_insertion(Proposer *proposer, const Statement *before, int cost, Text *line) {
    const Code *code = proposer->code;
    if (!is_python(code)) text_add(line, ";");
    propose(proposer, cost, inserting(code, before, line->data));
    text_free(line);
}

static void find_atoms(Proposer *proposer) {
    const Code *code = proposer->code;
    for (int at = 1; at < code_end(code); at++) {
        const Role *role = &code->roles[at];
        const Range chain = chain_at(code, at);
        if (!(role->computed || role->declared) || !is_atom(code, chain)) continue;
        const Atom atom = {chain, sort_of(code, chain)};
        bool is_new = atom.sort != SORT_OTHER && (role->computed || !role->dimensions) &&
                      !token_is(code, at, "_ __name__ int input Number");
        for (size_t i = 0; is_new && i < proposer->atoms.count; i++)
            is_new = proposer->atoms.at[i].sort != atom.sort ||
                     !have_same_tokens(code, proposer->atoms.at[i].range, chain);
        if (is_new) APPEND(&proposer->atoms, atom);
    }
}

/* ---- One slip in several places ---- */

static int compare_spans(Span a, Span b) {
    if (span_size(a) != span_size(b)) return span_size(a) < span_size(b) ? -1 : 1;
    return memcmp(a.at, b.at, span_size(a));
}

/* Equal for two changes that replace the same words by the same, or that are each other's reverse.
 */
static int compare_wording(const Change *a, const Change *b) {
    Span ours[] = {a->old, text_span(&a->text)}, theirs[] = {b->old, text_span(&b->text)};
    const bool our_least = compare_spans(ours[0], ours[1]) > 0,
               their_least = compare_spans(theirs[0], theirs[1]) > 0;
    const int order = compare_spans(ours[our_least], theirs[their_least]);
    return order ? order : compare_spans(ours[!our_least], theirs[!their_least]);
}

static int by_wording(const void *one, const void *other) {
    const Edit *a = one, *b = other;
    const int order = compare_wording(a->at, b->at);
    if (order) return order;
    if (a->at->old.at != b->at->old.at) return a->at->old.at < b->at->old.at ? -1 : 1;
    return a->cost - b->cost;
}

/* Of edits that are sorted by wording and then by cost, keeps the cheapest of each. */
static void drop_repeats(Edits *edits) {
    size_t kept = 0;
    for (size_t i = 0; i < edits->count; i++) {
        const Change *last = kept ? edits->at[kept - 1].at : NULL, *change = edits->at[i].at;
        if (last && last->old.at == change->old.at && last->old.end == change->old.end &&
            texts_equal(&last->text, &change->text))
            free_edit(&edits->at[i]);
        else
            edits->at[kept++] = edits->at[i];
    }
    edits->count = kept;
}

/* Joins the edits from `first` on that are worded like it, within so many lines of it. */
static void join_alike(Edits *edits, size_t first, size_t end, int lines, bool with_reverses) {
    enum { MOST_JOINED = 4 };
    const Change *lead = edits->at[first].at;
    Edit joined = {.cost = edits->at[first].cost + COST_LIKELY + (lines ? COST_USUAL : 0)};
    /* Where one size is too small, so are those like it. */
    if (lead->enlarges) joined.cost = edits->at[first].cost - 1 - (lines > 0);
    bool has_reverse = false, has_more_lines = false;
    for (size_t i = first; i < end && edits->at[i].at->line <= lead->line + lines; i++) {
        const Change *change = edits->at[i].at;
        const bool is_reverse = !span_equals(change->old, lead->old);
        if (is_reverse && !with_reverses) continue;
        has_reverse |= is_reverse;
        has_more_lines |= change->line > lead->line;
        add_copy_of_change(&joined, change);
    }
    if (joined.count > 1 && joined.count <= MOST_JOINED && has_reverse == with_reverses &&
        has_more_lines == (lines > 0))
        APPEND(edits, joined);
    else
        free_edit(&joined);
}

/* A slip in the test of a row is often in that of the column too, or on the line that was copied
 * from it; and two names may have changed places throughout a line. */
static void add_joined_edits(Edits *edits) {
    enum { NEAR_LINES = 8 };
    const size_t count = edits->count;
    for (size_t first = 0, end = 0; first < count; first++) {
        while (end < count && !compare_wording(edits->at[first].at, edits->at[end].at)) end++;
        if (edits->at[first].cost > COST_FAIR) continue;
        join_alike(edits, first, end, 0, false);
        join_alike(edits, first, end, 0, true);
        join_alike(edits, first, end, 1, true);
        join_alike(edits, first, end, NEAR_LINES, false);
    }
}

/* ---- Ranking ---- */

static int by_cost(const void *one, const void *other) {
    const Edit *a = one, *b = other;
    if (a->cost != b->cost) return a->cost - b->cost;
    if (a->at->old.at != b->at->old.at) return a->at->old.at < b->at->old.at ? -1 : 1;
    return a->count != b->count ? (int)a->count - (int)b->count : compare_wording(a->at, b->at);
}

/* The test that lets an entry onto the queue is a few lines above the line that queues it. */
static int discount_near(int line, int suspect) {
    enum { ON_IT = 8, NEAR_IT = 4, LINES_ABOVE = 5, LINES_BELOW = 1 };
    if (!suspect || line < suspect - LINES_ABOVE || line > suspect + LINES_BELOW) return 0;
    return line == suspect ? ON_IT : NEAR_IT;
}

Edits propose_edits(const Code *code, Clues clues) {
    Proposer proposer = {code, clues};
    find_atoms(&proposer);
    for (int at = 1; at < code_end(code); at++) propose_for_token(&proposer, at);
    EACH_STATEMENT(code, statement) propose_for_statement(&proposer, statement);
    free(proposer.atoms.at);
    Edits edits = proposer.edits;
    if (edits.count) qsort(edits.at, edits.count, sizeof *edits.at, by_wording);
    drop_repeats(&edits);
    add_joined_edits(&edits);
    for (size_t i = 0; i < proposer.compound.count; i++) APPEND(&edits, proposer.compound.at[i]);
    free(proposer.compound.at);
    for (size_t i = 0; i < edits.count; i++)
        edits.at[i].cost -= discount_near(edits.at[i].at->line, clues.line);
    if (edits.count) qsort(edits.at, edits.count, sizeof *edits.at, by_cost);
    return edits;
}
