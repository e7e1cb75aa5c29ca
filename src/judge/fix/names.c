/* Declarations, scopes and rough types. They keep most edits of C, C++ and Java compilable, which
 * spares a second build. */
#include "judge/fix/code.h"

static const char MODIFIERS[] = "static const constexpr final public private protected inline "
                                "struct enum typedef";

/* By the innermost type, so that vector<vector<int>> holds numbers. */
static Sort sort_of_type(Dialect dialect, Span type) {
    Sort sort = SORT_OTHER;
    for (Span word; !span_is_empty(word = span_take_word(&type, " \t<>[],*&:"));) {
        if (is_listed("long ll size_t int64_t double unsigned Long", word)) return SORT_WIDE;
        if (is_listed("int Integer auto var bool", word)) sort = SORT_NUMBER;
        if (is_listed("char short string", word) && dialect != IN_JAVA) sort = SORT_NUMBER;
        if (is_listed("boolean Boolean", word)) sort = SORT_TRUTH;
    }
    return sort;
}

static int count_dimensions(Span text) {
    int count = !span_is_empty(span_find(text, span_of("string")));
    for (; text.at < text.end; text.at++) count += is_one_of(*text.at, "[<*");
    return count;
}

static void set_computed(Code *code, Range range, bool computed) {
    const Statement *statement = statement_at(code, range.first);
    for (int at = range.first; at < range.end; at++)
        if (statement_at(code, at) == statement) code->roles[at].computed = computed;
}

/* The first name that a declaration declares, or the bracket of `auto [a, b]`; or 0. */
static int first_declarator(const Code *code, Range range) {
    int names = 0, last = 0, at = range.first;
    for (; at < range.end; at++) {
        if (is_name(code, at)) {
            names += !token_is(code, at - 1, ". ::");
            last = at;
        } else if (token_is(code, at, "[") && token_is(code, at + 1, "]")) {
            at++;
        } else if (token_at(code, at)->kind != TOKEN_TYPES && !token_is(code, at, ". :: * & &&") &&
                   !token_is(code, at, MODIFIERS)) {
            break;
        }
    }
    if (token_is(code, last, "auto") && token_is(code, at, "[")) return at;
    return names >= 2 ? last : 0;
}

static void declare(Code *code, int name, Span type, int more_dimensions) {
    Role *role = &code->roles[name];
    role->declared = true;
    role->sort = sort_of_type(code->dialect, type);
    role->dimensions = count_dimensions(type) + more_dimensions;
}

/* Reads one name with its sizes and its first value. */
static void read_declarator(Code *code, Range range, Range type) {
    enum { LEAST_TABLE_TOKENS = 9 };
    const Span type_text = text_of(code, type);
    int at = range.first, dimensions = 0;
    while (token_is(code, at, "* &")) dimensions += token_is(code, at++, "*");
    const int name = at;
    for (at = step_over(code, at); token_is(code, at, "["); at = step_over(code, at)) dimensions++;
    for (int each = name; each < step_over(code, name); each++)
        if (is_name(code, each)) declare(code, each, type_text, dimensions);

    /* The size of an array may depend on a constant, and C works out a static before it runs. */
    const bool runs = statement_at(code, name)->runs, has_value = token_is(code, at, "= :");
    const bool is_constant = find_token(code, type, "constexpr") ||
                             (find_token(code, type, "const") && !dimensions && at + 3 > range.end);
    const bool is_table = dimensions && at + LEAST_TABLE_TOKENS <= range.end;
    const bool may_vary = runs ? code->dialect != IN_C || !find_token(code, type, "static")
                               : is_table || code->dialect == IN_JAVA ||
                                     (code->dialect == IN_CPP && has_value && !dimensions);
    if (at < range.end && !is_constant && may_vary)
        set_computed(code, (Range){at + has_value, range.end}, true);
}

/* Returns false if the range is not a declaration. */
static bool read_declaration(Code *code, Range range) {
    const Range type = {range.first, first_declarator(code, range)};
    if (!type.end) return false;
    set_computed(code, range, false);
    for (int at = type.end; at < range.end;) {
        const int comma = find_outer_token(code, (Range){at, range.end}, ", ;");
        read_declarator(code, (Range){at, comma ? comma : range.end}, type);
        at = comma ? comma + 1 : range.end;
    }
    return true;
}

static void read_parameters(Code *code, int open) {
    const int close = token_at(code, open)->partner;
    for (int at = open + 1; at < close;) {
        const int comma = find_outer_token(code, (Range){at, close}, ",");
        read_declaration(code, (Range){at, comma ? comma : close});
        at = comma ? comma + 1 : close;
    }
    set_computed(code, (Range){open, close}, false);
}

static void read_head(Code *code, const Statement *statement) {
    const int open = find_outer_token(code, (Range){statement->first, statement->body}, "(");
    if (!open) return;
    if (statement->kind == STATEMENT_FUNCTION || statement->kind == STATEMENT_CLASS) {
        if (is_name(code, open - 1))
            declare(code, open - 1, text_of(code, (Range){statement->first, open - 1}), 0);
        read_parameters(code, open);
    } else if (statement->kind == STATEMENT_IF || statement->kind == STATEMENT_LOOP) {
        const Range inside = {open + 1, token_at(code, open)->partner};
        const int semicolon = find_outer_token(code, inside, ";");
        set_computed(code, inside, true);
        if (token_is(code, statement->first, "for"))
            read_declaration(code, (Range){inside.first, semicolon ? semicolon : inside.end});
    }
}

static void read_simple(Code *code, Statement *statement) {
    const Range range = range_of(statement);
    if (read_declaration(code, range))
        statement->kind = STATEMENT_DECLARATION;
    else
        set_computed(code, range, statement->runs);
    /* A lambda's parameters. */
    for (int at = range.first; at < range.end; at++)
        if (token_is(code, at, ")") && statement_at(code, at) == statement &&
            (statement_at(code, at + 1)->first == at + 1 || token_is(code, at + 1, "->")) &&
            (code->dialect == IN_JAVA || token_is(code, token_at(code, at)->partner - 1, "]")))
            read_parameters(code, token_at(code, at)->partner);
}

void find_roles(Code *code) {
    for (size_t i = 1; i < code->statements.count; i++) {
        Statement *statement = &code->statements.at[i];
        if (token_is(code, statement->first, "import from using package global nonlocal goto"))
            statement->kind = STATEMENT_OTHER;
        else if (!is_compiled(code->dialect))
            set_computed(code, (Range){statement->first, statement->body},
                         statement->kind != STATEMENT_CLASS);
        else if (statement->kind == STATEMENT_SIMPLE)
            read_simple(code, statement);
        else if (statement->kind != STATEMENT_BLOCK)
            read_head(code, statement);
    }
}

/* ---- Scopes ---- */

/* Where a name could be used, given that it is declared or used at this token. */
static Range scope_of(const Code *code, int index) {
    const Statement *owner = statement_at(code, index);
    if (code->dialect == IN_PYTHON) {
        if (owner->kind != STATEMENT_FUNCTION) owner = enclosing(code, owner, STATEMENT_FUNCTION);
        return owner ? range_of(owner) : (Range){0, code_end(code)};
    }
    const bool is_parameter = code->roles[index].declared &&
                              token_at(code, index)->enclosing >= owner->first &&
                              token_is(code, token_at(code, index)->enclosing, "(");
    if (is_parameter || owner->kind == STATEMENT_LOOP)
        return (Range){index + 2 * token_is(code, index + 1, "="), owner->end};
    const Statement *block = parent_of(code, owner);
    if (parent_of(code, block)->kind == STATEMENT_CLASS) return range_of(block);
    if (!code->roles[index].declared) return (Range){index, block->end};
    /* Not in its own first value. */
    const int comma = find_outer_token(code, (Range){index, owner->end}, ", ;");
    return (Range){comma ? comma : index, block->end};
}

/* The last token with the name of the one at `name` whose scope has `place`, or 0. */
static int find_in_scope(const Code *code, int name, int place) {
    const Span text = token_at(code, name)->text;
    for (int at = code_end(code) - 1; at > 0; at--) {
        if (!span_equals(token_at(code, at)->text, text) ||
            (is_compiled(code->dialect) && !code->roles[at].declared))
            continue;
        const Range scope = scope_of(code, at);
        if (scope.first < place && place < scope.end) return at;
    }
    return 0;
}

bool is_visible(const Code *code, int name, int place) {
    const int there = find_in_scope(code, name, place);
    if (!there || !is_compiled(code->dialect)) return there;
    /* Another variable may have the name there. */
    const Role *role = declaration_of(code, name);
    return role && role->sort == code->roles[there].sort &&
           role->dimensions == code->roles[there].dimensions;
}

const Role *declaration_of(const Code *code, int index) {
    if (code->roles[index].declared) return &code->roles[index];
    const bool is_member = token_is(code, index - 1, ". ->");
    int found = is_member ? 0 : find_in_scope(code, index, index);
    for (int at = 1; is_member && !found && at < code_end(code); at++)
        if (code->roles[at].declared && enclosing(code, statement_at(code, at), STATEMENT_CLASS) &&
            !statement_at(code, at)->runs &&
            have_same_tokens(code, one_token(at), one_token(index)))
            found = at;
    return found && code->roles[found].declared ? &code->roles[found] : NULL;
}

/* ---- Sorts ---- */

/* Whether the same chain, with whatever in its brackets, goes on further anywhere. */
static bool is_ever_continued(const Code *code, Range chain) {
    for (int start = 1; start < code_end(code); start++) {
        int ours = chain.first, theirs = start;
        while (ours < chain.end && have_same_tokens(code, one_token(ours), one_token(theirs))) {
            ours = step_over(code, ours);
            theirs = step_over(code, theirs);
        }
        if (ours >= chain.end && code->roles[start].computed && chain_at(code, start).end > theirs)
            return true;
    }
    return false;
}

Sort sort_of(const Code *code, Range chain) {
    int name = 0, subscripts = 0;
    for (int at = chain.first; at < chain.end; at = step_over(code, at)) {
        if (is_name(code, at)) name = at;
        subscripts = at == name ? 0 : subscripts + token_is(code, at, "[");
    }
    if (!name || token_is(code, chain.first - 1, "new") || is_ever_continued(code, chain) ||
        token_is(code, name, "true false True False null None undefined this self"))
        return SORT_OTHER;
    if (!is_compiled(code->dialect)) return SORT_NUMBER;
    const Role *role = declaration_of(code, name);
    if (role) return role->dimensions == subscripts ? role->sort : SORT_OTHER;
    if (token_is(code, name, "size length"))
        return code->dialect == IN_JAVA ? SORT_NUMBER : SORT_WIDE;
    if (token_is(code, name, "isEmpty contains containsKey equals")) return SORT_TRUTH;
    return token_is(code, name, "first second X Y min max get parseInt nextInt") ? SORT_NUMBER
                                                                                 : SORT_OTHER;
}
