#include "base/span.h"

#include <stdio.h>

Span wb_span_take_wide(Span *rest) {
    const unsigned char *bytes = (const unsigned char *)rest->at;
    size_t size = bytes[0] < 0xc2 || bytes[0] > 0xf4
                      ? 1
                      : 2 + (size_t)(bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (size > span_size(*rest)) size = 1;
    for (size_t i = 1; i < size; i++)
        if ((bytes[i] & 0xc0) != 0x80) size = 1;
    const int32_t code = wb_span_code_point((Span){rest->at, rest->at + size});
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    if (overlong || (code >= 0xd800 && code < 0xe000) || code > 0x10ffff) size = 1;
    rest->at += size;
    return (Span){rest->at - size, rest->at};
}

int32_t wb_span_code_point(Span character) {
    const unsigned char *bytes = (const unsigned char *)character.at;
    const size_t size = span_size(character);
    if (size == 1) return bytes[0] < 0x80 ? bytes[0] : -1;
    int32_t code = bytes[0] & 0x7f >> size;
    for (size_t i = 1; i < size; i++) code = code << 6 | (bytes[i] & 0x3f);
    return code;
}

size_t wb_span_char_count(Span span) {
    size_t count = 0;
    for (; !span_is_empty(span); count++) span_take_char(&span);
    return count;
}

bool wb_span_to_integer(Span span, int64_t *value) {
    const bool negative = span_starts(span, "-");
    span.at += negative || span_starts(span, "+");
    if (span_is_empty(span)) return false;
    int64_t size = 0;
    for (; span.at < span.end; span.at++) {
        if (!is_digit(*span.at)) return false;
        size = size >= INT64_C(100000000000000000) ? INT64_MAX : size * 10 + (*span.at - '0');
    }
    *value = negative ? -size : size;
    return true;
}

bool wb_span_is_printable(Span character) {
    const int32_t code = wb_span_code_point(character);
    const bool reorders_text =
        (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code >= ' ' && (code < 0x7f || code >= 0xa0) && !reorders_text;
}

Quoted wb_span_quote(Span span) {
    enum { MAX_ESCAPE_SIZE = 16 };
    Quoted quoted = {{0}};
    char *out = quoted.text;
    while (!span_is_empty(span) &&
           out + MAX_ESCAPE_SIZE + sizeof "..." < quoted.text + sizeof quoted.text) {
        const Span character = span_take_char(&span);
        const bool printable = wb_span_is_printable(character);
        for (const char *at = character.at; at < character.end; at++)
            out += snprintf(out, sizeof "\\xff", printable ? "%c" : "\\x%02x", (unsigned char)*at);
    }
    if (!span_is_empty(span)) memcpy(out, "...", sizeof "...");
    return quoted;
}

Folded wb_span_fold(Span name) {
    Folded folded = {{0}};
    for (size_t size = 0; name.at < name.end; name.at++) {
        const char c = *name.at;
        if ((unsigned char)c >= 0x80 || size + 1 == sizeof folded.text) return (Folded){{0}};
        if (is_letter(c) || is_digit(c)) folded.text[size++] = (char)(c | 0x20);
    }
    return folded;
}

bool wb_span_is_any(Span span, const char *words) {
    for (Span rest = span_of(words); !span_is_empty(rest);)
        if (span_equals(span, span_take_until(&rest, '|'))) return true;
    return false;
}

bool wb_span_take_any(Span *rest, const char *words) {
    for (Span list = span_of(words); !span_is_empty(list);) {
        const Span word = span_take_until(&list, '|');
        if (span_size(word) > span_size(*rest) || memcmp(rest->at, word.at, span_size(word)) != 0)
            continue;
        rest->at += span_size(word);
        return true;
    }
    return false;
}

static bool is_unicode_space(Span character) {
    const int32_t code = wb_span_code_point(character);
    const bool latin1_space = span_is(character, "\xa0");
    return latin1_space || code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f ||
           code == 0x3000;
}

bool wb_span_is_invisible(Span character) {
    const int32_t code = wb_span_code_point(character);
    return code == 0xfeff || code == 0x200b || code == 0x200e || code == 0x2060 || code == 0xfe0e ||
           code == 0xfe0f;
}

size_t wb_text_clean(char *text, size_t size) {
    enum { DOS_END_OF_FILE = 0x1a };
    if (size && text[size - 1] == DOS_END_OF_FILE) size--;
    /* Most text is clean already, and is only read. */
    char *out = text;
    while (out < text + size && *out != '\r' && (unsigned char)*out < 0x80) out++;
    for (Span rest = {out, text + size}; !span_is_empty(rest);) {
        const Span character = span_take_char(&rest);
        if (*character.at == '\r') {
            *out++ = '\n';
            rest.at += span_starts(rest, "\n");
        } else if ((unsigned char)*character.at < 0x80) {
            *out++ = *character.at;
        } else if (is_unicode_space(character)) {
            *out++ = ' ';
        } else if (!wb_span_is_invisible(character)) {
            memmove(out, character.at, span_size(character));
            out += span_size(character);
        }
    }
    return (size_t)(out - text);
}

bool wb_text_is_utf16(Span bytes) {
    if (span_starts(bytes, "\xff\xfe") || span_starts(bytes, "\xfe\xff")) return true;
    const char *at = bytes.at;
    return span_size(bytes) >= 4 && !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3];
}

static char *put_utf8(char *out, uint32_t code) {
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)((following ? 0xff80U >> following : 0) | code >> 6 * following);
    for (int i = following; i-- > 0;) *out++ = (char)(0x80 | (code >> 6 * i & 0x3f));
    return out;
}

size_t wb_text_from_utf16(Span bytes, char *out) {
    enum { REPLACEMENT = 0xfffd };
    const int high = span_starts(bytes, "\xfe\xff") || !bytes.at[0] ? 0 : 1;
    const unsigned char *at = (const unsigned char *)bytes.at,
                        *end = (const unsigned char *)bytes.end;
    char *const start = out;
    for (; end - at >= 2; at += 2) {
        uint32_t code = (uint32_t)at[high] << 8 | at[!high];
        if (code >> 10 == 0x36 && end - at >= 4 && at[2 + high] >> 2 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (at[high] & 3U) << 8 | at[!high]);
        }
        out = put_utf8(out, code >> 11 == 0x1b ? REPLACEMENT : code);
    }
    if (at < end) out = put_utf8(out, REPLACEMENT);
    return (size_t)(out - start);
}
