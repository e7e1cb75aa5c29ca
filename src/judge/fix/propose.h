/* The edits that might mend a solution, the likeliest first. */
#ifndef WB_JUDGE_FIX_PROPOSE_H
#define WB_JUDGE_FIX_PROPOSE_H

#include "judge/fix/edit.h"

typedef struct {
    int line;                   /* where it crashed or was seen to go wrong, or 0 */
    int most_side, most_breaks; /* of the problem, for the sizes of arrays */
} Clues;

Edits propose_edits(const Code *code, Clues clues);

/* ---- For the files that propose them ---- */

/* How much each kind of edit costs. Mending a comparison is likelier than adding 1 to one of its
 * sides, though both may work. */
enum {
    COST_USUAL = 10,
    COST_LIKELY = 20,
    COST_FAIR = 30,
    COST_UNUSUAL = 40,
    COST_LARGE = 50,
    COST_REMOTE = 60
};

/* A short chain that holds one value, such as `nx`, `cur.x` or `cur[2]`. */
typedef struct {
    Range range;
    Sort sort;
} Atom;

typedef struct {
    const Code *code;
    Clues clues;
    struct {
        Atom *at;
        size_t count;
    } atoms;        /* each once */
    Edits edits;    /* of one change each */
    Edits compound; /* of any number */
} Proposer;

void propose(Proposer *proposer, int cost, Change change);

/* Ends the line as the language does, and frees it. */
void propose_insertion(Proposer *proposer, const Statement *before, int cost, Text *line);

static inline bool is_python(const Code *code) { return code->dialect == IN_PYTHON; }

bool is_atom(const Code *code, Range chain);

/* The end of a simple statement, without its semicolon. */
int end_of_expression(const Code *code, const Statement *statement);

/* The chain that a statement such as `seen[r][c] = true` assigns to. Otherwise it is empty. */
Range marked_by(const Code *code, const Statement *statement);

bool are_all_visible(const Code *code, Range range, int place);

/* Whether the tokens of `wanted` occur in the range; if `only_written`, where they are set. */
bool has_tokens(const Code *code, Range range, Range wanted, bool only_written);

/* Whether the source has the word anywhere. Only a deque has two ends, for instance. */
static inline bool mentions(const Code *code, const char *words) {
    return find_token(code, (Range){1, code_end(code)}, words);
}

/* Edits of one operator, number or name (propose_tokens.c). */
void propose_for_token(Proposer *proposer, int index);

/* Edits that add, drop or negate a test (propose_clauses.c). */
void propose_for_tests(Proposer *proposer, const Statement *statement);

/* Those, and edits that add, remove or move a statement (propose_statements.c). */
void propose_for_statement(Proposer *proposer, const Statement *statement);

#endif
