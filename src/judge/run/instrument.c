/* These are logged: a container's pushes and pops, an array that is used as a queue, a loop over a
 * list, the calls of a function that calls itself, each `if`, and what is returned or printed. */
#include "judge/run/instrument.h"

#define PUSHES                                                                                     \
    "push push_back push_front emplace emplace_back emplace_front add addLast addFirst "           \
    "offer offerLast offerFirst enqueue enQueue unshift insert heappush"
#define POPS                                                                                       \
    "pop poll pollFirst pollLast remove removeFirst removeLast shift dequeue deQueue "             \
    "popleft popLeft popFront heappop"
#define LOOKS "peek peekFirst getFirst element front top"
#define CPP_METHODS                                                                                \
    "push push_back push_front emplace emplace_back emplace_front pop pop_front "                  \
    "pop_back front back top"
#define CHANGES "= += -= *= /= %= &= ^= ++ --"

enum { MOST_SUBSCRIPTS = 31 };

typedef struct {
    int first, last;
} Range;

typedef struct {
    Tokens tokens;
    int count; /* of those before the last edge */
    Dialect dialect;
    const char *log;                 /* what the names of its functions begin with */
    Text *before, *after;            /* to be put beside each token */
    int subscripts[MOST_SUBSCRIPTS]; /* a use of each variable that is one; then zeros */
    Range pusher; /* the body of a function that pushes for its callers, whose lines tell more */
} Rewriter;

/* Any index beyond the tokens gives the edge. */
static const Token *token_at(const Rewriter *rewriter, int index) {
    return &rewriter->tokens.at[index > 0 && index < rewriter->count ? index : 0];
}

/* Whether it is one of some that are split by spaces. */
static bool is(const Rewriter *rewriter, int index, const char *texts) {
    const Token *token = token_at(rewriter, index);
    return token->kind != TOKEN_EDGE && is_listed(texts, token->text);
}

static bool is_name(const Rewriter *rewriter, int index) {
    return token_at(rewriter, index)->kind == TOKEN_NAME;
}

/* A bracket's other half. Any other token is its own. */
static int partner(const Rewriter *rewriter, int index) {
    return token_at(rewriter, index)->partner ? token_at(rewriter, index)->partner : index;
}

static bool same(const Rewriter *rewriter, int one, int other) {
    return span_equals(token_at(rewriter, one)->text, token_at(rewriter, other)->text);
}

static int line_of(const Rewriter *rewriter, int index) { return token_at(rewriter, index)->line; }

static void add_tokens(Text *text, const Rewriter *rewriter, int first, int last) {
    for (int i = first; i <= last; i++)
        if (!span_has(token_at(rewriter, i)->text, '\n'))
            text_add_span(text, token_at(rewriter, i)->text);
}

/* Makes the tokens the last argument of a call, and returns the text that opens it. */
static Text *wrap(const Rewriter *rewriter, int first, int last, const char *function) {
    text_format(&rewriter->before[first], "%s%s(", rewriter->log, function);
    text_add(&rewriter->after[last], ")");
    return &rewriter->before[first];
}

/* Logs the value of the tokens as an entry of the queue. */
static void note(const Rewriter *rewriter, char kind, Range queue, Range value) {
    Text *call = wrap(rewriter, value.first, value.last, "note");
    if (kind == '+' && rewriter->pusher.first < queue.last && queue.last < rewriter->pusher.last)
        text_add(call, "'+', wallbreak_call_line, ");
    else
        text_format(call, "'%c', %d, ", kind, line_of(rewriter, queue.last));
    add_tokens(call, rewriter, queue.first, queue.last);
    text_add(call, ", ");
}

/* The last token of the argument or the statement that begins at `first`. */
static int expression_end(const Rewriter *rewriter, int first) {
    int at = first;
    while (at < rewriter->count && !is(rewriter, at, ", ) ] } ;")) at = partner(rewriter, at) + 1;
    return at - 1;
}

/* The first token of a place such as this.queues[i], which ends at `last`; or -1. */
static int place_start(const Rewriter *rewriter, int last) {
    for (int at = last;; at -= 2) {
        while (is(rewriter, at, "]") && partner(rewriter, at) < at) at = partner(rewriter, at) - 1;
        if (!is_name(rewriter, at)) return -1;
        if (!is(rewriter, at - 1, ". -> ::")) return at;
    }
}

/* ---- Containers ---- */

static void log_method(const Rewriter *rewriter, int name) {
    const Range queue = {place_start(rewriter, name - 2), name - 2};
    const int close = partner(rewriter, name + 1);
    if (queue.first < 0 || close <= name + 1) return;
    if (rewriter->dialect == IN_CPP) {
        if (is(rewriter, name, CPP_METHODS))
            text_format(wrap(rewriter, queue.first, queue.last, "at"), "%d, ",
                        line_of(rewriter, name));
    } else if (is(rewriter, name, PUSHES)) {
        if (close > name + 2 && expression_end(rewriter, name + 2) == close - 1 &&
            !is(rewriter, name + 2, "..."))
            note(rewriter, '+', queue, (Range){name + 2, close - 1});
    } else if (is(rewriter, name, POPS " " LOOKS) &&
               (close == name + 2 || (close == name + 3 && is(rewriter, name + 2, "0")))) {
        note(rewriter, is(rewriter, name, POPS) ? '-' : '?', queue, (Range){queue.first, close});
    }
}

/* Adds ", name" for each name that is declared in brackets: the last word of each part. */
static void add_declared(Text *text, const Rewriter *rewriter, int open, bool only_plain) {
    for (int first = open + 1, last; first < partner(rewriter, open); first = last + 2) {
        last = expression_end(rewriter, first);
        int name = -1;
        bool is_plain = true;
        for (int at = first; at <= last && !is(rewriter, at, "="); at++) {
            if (is_name(rewriter, at)) name = at;
            is_plain &= !is(rewriter, at, "[ { * vector");
        }
        if (name < 0 || (only_plain && !is_plain)) continue;
        text_add(text, ", ");
        add_tokens(text, rewriter, name, name);
    }
}

/* As in for (auto [row, col] : level) {. */
static void log_loop(const Rewriter *rewriter, int word) {
    const int close = partner(rewriter, word + 1), variable = close - 3;
    if (!is(rewriter, close - 2, ": of") || !is_name(rewriter, close - 1) ||
        !is(rewriter, close + 1, "{") || variable <= word + 1)
        return;
    Text *text = &rewriter->after[close + 1];
    text_format(text, "%seach(%d, ", rewriter->log, line_of(rewriter, word));
    add_tokens(text, rewriter, close - 1, close - 1);
    if (is(rewriter, variable, "] }")) {
        add_declared(text, rewriter, partner(rewriter, variable), false);
    } else {
        text_add(text, ", ");
        add_tokens(text, rewriter, variable, variable);
    }
    text_add(text, ");");
}

/* ---- Arrays with a head and a tail ---- */

static bool advances(const Rewriter *rewriter, int name) {
    for (int i = 0; i < rewriter->count; i++)
        if (same(rewriter, i, name) &&
            (is(rewriter, i - 1, "++") || is(rewriter, i + 1, "++ +=") ||
             (is(rewriter, i + 1, "=") && is(rewriter, i + 2, "(") && same(rewriter, i + 3, name))))
            return true;
    return false;
}

/* The variable in the subscript that opens here, as in [tail++] or [++this.head]; or -1. */
static int cursor_in(const Rewriter *rewriter, int open) {
    int at = open + 1 + is(rewriter, open + 1, "++");
    while (is(rewriter, at + 1, ". ->")) at += 2;
    return is(rewriter, open, "[") && is_name(rewriter, at) && is(rewriter, at + 1, "] ++ % &")
               ? at
               : -1;
}

static bool are_compared(const Rewriter *rewriter, int one, int other) {
    for (int i = 0; i < rewriter->count; i++)
        if (is(rewriter, i, "< <= > >= != == !== ===") &&
            ((same(rewriter, i - 1, one) && same(rewriter, i + 1, other)) ||
             (same(rewriter, i - 1, other) && same(rewriter, i + 1, one))))
            return true;
    return false;
}

/* The last token of the array's item, with any fields or subscripts after it. */
static int item_end(const Rewriter *rewriter, int array) {
    int at = partner(rewriter, array + 1);
    while (is(rewriter, at + 1, "[") || (is(rewriter, at + 1, ".") && is_name(rewriter, at + 2)))
        at = is(rewriter, at + 1, "[") ? partner(rewriter, at + 1) : at + 2;
    return at;
}

/* Whether this use of an array is `array[tail] = ...`, for a tail that is compared with `head`. */
static bool stores_at_tail(const Rewriter *rewriter, int array, int head) {
    const int tail = cursor_in(rewriter, array + 1);
    return tail >= 0 && is(rewriter, item_end(rewriter, array) + 1, "=") &&
           !same(rewriter, tail, head) && are_compared(rewriter, head, tail) &&
           advances(rewriter, tail);
}

static void log_store(const Rewriter *rewriter, int array) {
    const int first = place_start(rewriter, array);
    if (first < 0 || rewriter->before[first].size) return;
    int last = expression_end(rewriter, item_end(rewriter, array) + 2);
    note(rewriter, '+', (Range){first, array}, (Range){first, last});
}

/* For `array[head]`. If that is a queue's, the stores to it are logged too. */
static void log_array(const Rewriter *rewriter, int array) {
    const int head = cursor_in(rewriter, array + 1), first = place_start(rewriter, array);
    int last = partner(rewriter, array + 1);
    if (head < 0 || first < 0 || is(rewriter, item_end(rewriter, array) + 1, CHANGES) ||
        is(rewriter, first - 1, "& ++ -- delete") || !advances(rewriter, head))
        return;
    bool is_queue = false;
    for (int use = 0; use < rewriter->count; use++) {
        if (!same(rewriter, use, array)) continue;
        is_queue |= is(rewriter, use + 1, ".") && is(rewriter, use + 2, PUSHES);
        if (!stores_at_tail(rewriter, use, head)) continue;
        is_queue = true;
        log_store(rewriter, use);
        /* What is stored field by field is read so too. */
        if (item_end(rewriter, use) > partner(rewriter, use + 1)) last = item_end(rewriter, array);
    }
    if (is_queue) note(rewriter, '?', (Range){first, array}, (Range){first, last});
}

/* ---- Tests ---- */

static bool is_subscript(const Rewriter *rewriter, int at) {
    return is_name(rewriter, at) && is(rewriter, at - 1, "[") && is(rewriter, at + 1, "]");
}

static void list_subscripts(Rewriter *rewriter) {
    int count = 0;
    for (int at = 0; at < rewriter->count && count < MOST_SUBSCRIPTS; at++) {
        bool is_new = is_subscript(rewriter, at);
        for (int i = 0; i < count && is_new; i++)
            is_new = !same(rewriter, rewriter->subscripts[i], at);
        if (is_new) rewriter->subscripts[count++] = at;
    }
}

static bool uses_variable(const Rewriter *rewriter, int open, int name) {
    for (int at = open; at < partner(rewriter, open); at++)
        if (same(rewriter, at, name) && !is(rewriter, at - 1, ". ->") &&
            !is(rewriter, at + 1, ". [ ("))
            return true;
    return false;
}

static void log_test(const Rewriter *rewriter, int word) {
    enum { MOST_LOGGED = 4 };
    const int open = word + 1, close = partner(rewriter, open);
    if (!is(rewriter, open, "(")) return;
    /* A condition that declares a variable cannot go in brackets. */
    for (int at = open + 1; at < close; at++)
        if (is(rewriter, at, "= ; =>")) return;
    Text *call = &rewriter->after[open];
    text_format(call, "%stest(%d", rewriter->log, line_of(rewriter, word));
    int logged = 0;
    for (int i = 0; i < MOST_SUBSCRIPTS && rewriter->subscripts[i] && logged < MOST_LOGGED; i++) {
        if (!uses_variable(rewriter, open, rewriter->subscripts[i])) continue;
        text_format(call, ", %d, ", i + 1);
        add_tokens(call, rewriter, rewriter->subscripts[i], rewriter->subscripts[i]);
        logged++;
    }
    text_add(call, logged ? ") && (" : ", 0) && (");
    text_add(&rewriter->before[close], ")");
}

/* ---- Results ---- */

/* The first token of what this word returns or prints, or 0. */
static int result_after(const Rewriter *rewriter, int word) {
    if (is(rewriter, word, "return")) return word + 1;
    if (is(rewriter, word, "cout") && is(rewriter, word + 1, "<<")) return word + 2;
    if (!is(rewriter, word + 1, "(")) return 0;
    if (is(rewriter, word, "printf") && is(rewriter, word + 3, ",")) return word + 4;
    return is(rewriter, word, "println print") ||
                   (is(rewriter, word, "log") && is(rewriter, word - 2, "console"))
               ? word + 2
               : 0;
}

/* Only what looks like a number: a call may have no value, and a null pointer has no type. */
static void log_result(const Rewriter *rewriter, int word) {
    const int first = result_after(rewriter, word);
    int last = first - 1;
    while (first && last + 1 < rewriter->count && !is(rewriter, last + 1, ", ) ] } ; <<")) {
        if (is(rewriter, ++last, "{ ... => -> && || true false null NULL nullptr endl") ||
            token_at(rewriter, last)->kind == TOKEN_STRING)
            return;
        last = partner(rewriter, last);
    }
    const bool may_be_void =
        first == word + 1 && is(rewriter, last, ")") && !is(rewriter, first, "( min max Math std");
    if (last < first || may_be_void || line_of(rewriter, last) != line_of(rewriter, word) ||
        (is(rewriter, word, "return") && is(rewriter, first, "0") && rewriter->dialect != IN_JAVA &&
         is_compiled(rewriter->dialect)))
        return;
    text_format(wrap(rewriter, first, last, "note"), "'=', %d, 0, ", line_of(rewriter, word));
}

/* ---- Recursion ---- */

typedef struct {
    int parameters, body; /* their opening brackets; the body is 0 if this is no function */
} Function;

/* As in `name(...) {`, `name(...) throws E {` or `name = (...) => {`. */
static Function function_at(const Rewriter *rewriter, int name) {
    const bool is_value = is(rewriter, name + 1, "=");
    const int open = name + 1 + is_value + (is_value && is(rewriter, name + 2, "function"));
    int body = partner(rewriter, open) + 1;
    body += is(rewriter, body, "throws") ? 2 : is(rewriter, body, "=> const");
    const bool is_function = is(rewriter, open, "(") && is(rewriter, body, "{") &&
                             partner(rewriter, body) > body && !is(rewriter, name - 1, ", : new");
    return (Function){open, is_function ? body : 0};
}

static bool is_call_of(const Rewriter *rewriter, int at, int name) {
    return same(rewriter, at, name) && is(rewriter, at + 1, "(") &&
           !is(rewriter, at + 2, ") { ...") && !is(rewriter, at - 1, "new") &&
           !function_at(rewriter, at).body &&
           (!is(rewriter, at - 1, ".") || is(rewriter, at - 2, "this")) &&
           !is_name(rewriter, at - 1) && expression_end(rewriter, at + 2) >= at + 2;
}

static void log_lines_of_calls(const Rewriter *rewriter, int name) {
    for (int at = 0; at < rewriter->count; at++)
        if (is_call_of(rewriter, at, name))
            text_format(wrap(rewriter, at + 2, expression_end(rewriter, at + 2), "from"), "%d, ",
                        line_of(rewriter, at));
}

static void find_pusher(Rewriter *rewriter) {
    for (int at = 0; at < rewriter->count && rewriter->dialect == IN_C; at++) {
        const int body = is(rewriter, at, PUSHES) ? function_at(rewriter, at).body : 0;
        if (!body) continue;
        rewriter->pusher = (Range){body, partner(rewriter, body)};
        log_lines_of_calls(rewriter, at);
        return;
    }
}

static void log_recursion(const Rewriter *rewriter, int name) {
    const Function function = function_at(rewriter, name);
    const int end = partner(rewriter, function.body);
    bool recurses = false;
    for (int at = function.body; function.body && at < end; at++)
        recurses |= is_call_of(rewriter, at, name);
    if (!recurses) return;
    log_lines_of_calls(rewriter, name);
    Text *opening = &rewriter->after[function.body];
    text_format(opening, "%senter(\"%d\"", rewriter->log, name);
    add_declared(opening, rewriter, function.parameters, true);
    text_add(opening, ");");
    if (rewriter->dialect == IN_C || rewriter->dialect == IN_CPP) return;
    text_add(opening, " try {");
    text_format(&rewriter->before[end], "} finally { %sleave(\"%d\"); }", rewriter->log, name);
}

Text instrument_source(Span source, Dialect dialect) {
    /* Each array is looked for among all the tokens. */
    enum { MOST_TOKENS = 5000 };
    Rewriter rewriter = {.dialect = dialect,
                         .log = dialect == IN_JAVA         ? "wallbreak.Log."
                                : dialect == IN_JAVASCRIPT ? "wallbreakLog."
                                                           : "wallbreak_"};
    const bool is_readable = read_tokens(source, dialect, &rewriter.tokens);
    const int count = rewriter.count = is_readable ? (int)rewriter.tokens.count - 1 : 0;
    list_subscripts(&rewriter);
    rewriter.before = allocate_items((size_t)count + 1, sizeof(Text));
    rewriter.after = allocate_items((size_t)count + 1, sizeof(Text));
    find_pusher(&rewriter);
    for (int i = 0; i < count && count <= MOST_TOKENS; i++) {
        if (is(&rewriter, i, "for")) log_loop(&rewriter, i);
        if (is(&rewriter, i, "if")) log_test(&rewriter, i);
        log_result(&rewriter, i);
        if (!is_name(&rewriter, i)) continue;
        if (is(&rewriter, i - 1, ".") && is(&rewriter, i + 1, "(")) log_method(&rewriter, i);
        log_array(&rewriter, i);
        log_recursion(&rewriter, i);
    }
    Text rewritten = {0};
    for (int i = 0; i < count; i++) {
        const Span token = rewriter.tokens.at[i].text;
        text_add_span(&rewritten, (Span){source.at, token.at});
        text_add_span(&rewritten, text_span(&rewriter.before[i]));
        text_add_span(&rewritten, token);
        text_add_span(&rewritten, text_span(&rewriter.after[i]));
        source.at = token.end;
        text_free(&rewriter.before[i]);
        text_free(&rewriter.after[i]);
    }
    text_add_span(&rewritten, source);
    free(rewriter.before);
    free(rewriter.after);
    free(rewriter.tokens.at);
    return rewritten;
}
