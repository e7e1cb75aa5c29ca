/* How far an operator or a name reaches. There is no tree: a range is widened until it meets an
 * operator that binds more loosely. Ranges found this way never partly overlap. */
#include "judge/fix/code.h"

static const struct {
    const char *operators;
    Binding binding;
} OPERATORS[] = {
    {"= += -= *= /= %= &= |= ^= <<= >>= :=", BINDS_ASSIGNMENT},
    {"|| or ??", BINDS_OR},
    {"&& and", BINDS_AND},
    {"| ^ &", BINDS_BITS},
    {"< <= > >= == != === !== is", BINDS_COMPARISON},
    {"<< >> >>>", BINDS_SHIFT},
    {"+ -", BINDS_SUM},
    {"* / % // **", BINDS_PRODUCT},
};

Binding binding_of(const Code *code, int index) {
    const Token *token = token_at(code, index);
    if (token->kind == TOKEN_EDGE || token->kind == TOKEN_DIRECTIVE) return BINDS_NOTHING;
    if (token->kind != TOKEN_SYMBOL && token->kind != TOKEN_KEYWORD) return BINDS_OPERAND;
    if (token_is(code, index, "+ - * &") && !ends_operand(token - 1)) return BINDS_OPERAND;
    for (size_t i = 0; i < WB_COUNT(OPERATORS); i++)
        if (is_listed(OPERATORS[i].operators, token->text)) return OPERATORS[i].binding;
    if (token_is(code, index, "not")) return BINDS_NOT;
    if (token_is(code, index, "in") && statement_at(code, index)->kind == STATEMENT_IF)
        return BINDS_COMPARISON;
    if (token_is(code, index, "->"))
        return code->dialect == IN_JAVA ? BINDS_NOTHING : BINDS_OPERAND;
    return token_is(code, index, ". ?. :: ! ~ ++ -- new sizeof typeof") ? BINDS_OPERAND
                                                                        : BINDS_NOTHING;
}

Range widen(const Code *code, Range range, Binding least) {
    const Statement *statement = statement_at(code, range.first);
    while (range.first > statement->first && token_at(code, range.first - 1)->kind != TOKEN_OPEN &&
           binding_of(code, range.first - 1) >= least) {
        const Token *token = token_at(code, --range.first);
        if (token->kind == TOKEN_CLOSE) range.first = token->partner;
    }
    while (range.end < statement->body && token_at(code, range.end)->kind != TOKEN_CLOSE &&
           binding_of(code, range.end) >= least)
        range.end = step_over(code, range.end);
    return range;
}

static bool joins_member(const Code *code, int index) {
    return token_is(code, index, code->dialect == IN_JAVA ? ". ::" : ". ?. -> ::");
}

Range chain_at(const Code *code, int index) {
    Range chain = {index, index};
    if (!is_name(code, index) || joins_member(code, index - 1)) return chain;
    for (chain.end++; chain.end < statement_at(code, index)->body;) {
        if (joins_member(code, chain.end) && is_name(code, chain.end + 1))
            chain.end += 2;
        else if (token_is(code, chain.end, "[ (") || token_at(code, chain.end)->kind == TOKEN_TYPES)
            chain.end = step_over(code, chain.end);
        else
            break;
    }
    return chain;
}

Range chain_around(const Code *code, int index) {
    for (int at = widen(code, one_token(index), BINDS_OPERAND).first; at <= index;
         at = step_over(code, at))
        if (chain_at(code, at).end > index) return chain_at(code, at);
    return (Range){index, index};
}

bool is_written(const Code *code, Range range) {
    const int before = range.first - 1;
    const bool is_read_into =
        (token_is(code, before, "&") && binding_of(code, before) == BINDS_OPERAND) ||
        (token_is(code, before, ">>") && code->dialect == IN_CPP);
    return binding_of(code, range.end) == BINDS_ASSIGNMENT || token_is(code, range.end, "++ --") ||
           token_is(code, before, "++ --") || is_read_into;
}

bool have_same_tokens(const Code *code, Range one, Range other) {
    bool same = one.end - one.first == other.end - other.first;
    for (int i = 0; same && one.first + i < one.end; i++)
        same =
            span_equals(token_at(code, one.first + i)->text, token_at(code, other.first + i)->text);
    return same;
}
