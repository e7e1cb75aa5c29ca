#include "cli/query_fields.h"

char separator_of(Span line) {
    const char *separator = ";,\t";
    while (*separator && !span_has(span_trim(line), *separator)) separator++;
    return *separator;
}

Fields split_words(Span line) {
    Fields fields;
    fields.count = 0;
    for (Span word; fields.count < MAX_QUERY_FIELDS &&
                    !span_is_empty(word = span_take_word(&line, " \t,;\""));)
        fields.at[fields.count++] = word;
    return fields;
}

/* A separator inside double quotes belongs to the field. */
static Span take_column(Span *rest, char separator) {
    while (span_starts(*rest, " ")) rest->at++;
    Span field = {rest->at, rest->at};
    const bool opens_quote = span_starts(*rest, "\"");
    for (bool quoted = false; field.end < rest->end && (quoted || *field.end != separator);
         field.end++)
        quoted ^= opens_quote && *field.end == '"';
    rest->at = field.end + (field.end < rest->end);
    return span_unquote(span_trim(field));
}

Fields split_columns(Span line) {
    char separator = separator_of(line);
    if (!separator) {
        separator = ' ';
        line = span_trim(line);
    }
    Fields fields;
    fields.count = 0;
    while (fields.count < MAX_QUERY_FIELDS && !span_is_empty(line))
        fields.at[fields.count++] = take_column(&line, separator);
    while (fields.count && span_is_empty(fields.at[fields.count - 1])) fields.count--;
    return fields;
}

bool read_whole_number(Span field, int64_t *value) {
    if (wb_span_to_integer(field, value)) return true;
    char digits[64] = {0}, *end;
    if (span_is_empty(field) || span_size(field) >= sizeof digits ||
        !span_is_all(field, "0123456789.eE+-"))
        return false;
    const double number = strtod(memcpy(digits, field.at, span_size(field)), &end);
    if (*end || number < INT32_MIN || number > INT32_MAX) return false;
    *value = (int64_t)number;
    return (double)*value == number;
}

void place_error(const QuerySource *source, const char *at) {
    const char *line = source->text.at;
    source->error->line = 1;
    for (const char *scan = line; scan < at; scan++) {
        if (*scan != '\n') continue;
        source->error->line++;
        line = scan + 1;
    }
    source->error->column = (int64_t)wb_span_char_count((Span){line, at}) + 1;
}
