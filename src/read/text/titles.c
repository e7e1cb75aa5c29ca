#include "read/text/titles.h"

#include "read/text/header.h"
#include "read/text/labels.h"
#include "read/text/settings.h"

/* Letters of any script, and bytes of an older encoding; not box drawing, symbols or emoji. */
static bool is_any_letter(Span character) {
    const int32_t code = wb_span_code_point(character);
    if (code < 0x80) return code < 0 || is_letter((char)code);
    return (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
}

/* A word has three different letters, or two in a script such as Korean, and not all are symbols
 * of the map. So a row with `O` typed for `0` is not taken for a title. */
static bool is_word(const Reader *reader, Span letters) {
    if (is_named(wb_reader_look_up_token(reader, letters))) return false;
    Span seen[2] = {{0}};
    size_t different = 0;
    bool has_unknown = false;
    while (!span_is_empty(letters)) {
        const Span letter = span_take_char(&letters);
        has_unknown |= !is_named(reader_look_up(reader, letter));
        bool repeated = false;
        for (size_t i = 0; i < WB_MIN(different, 2); i++)
            repeated |= wb_span_code_point(seen[i]) == wb_span_code_point(letter) &&
                        *seen[i].at == *letter.at;
        if (!repeated && different < 2) seen[different] = letter;
        different += !repeated;
        if (has_unknown && different >= (span_size(letter) > 2 ? 2U : 3U)) return true;
    }
    return false;
}

bool wb_line_has_word(const Reader *reader, Span line) {
    while (!span_is_empty(line)) {
        Span letters = {line.at, line.at};
        while (!span_is_empty(line) && is_any_letter(span_take_char(&line))) letters.end = line.at;
        if (span_size(letters) > 2 && is_word(reader, letters)) return true;
    }
    return false;
}

bool wb_line_is_comment(const Reader *reader, Span line) {
    line = span_trim(line);
    if (span_starts(line, "//")) return !is_named(reader->ascii['/']);
    if (span_starts(line, "# ")) return !is_named(reader->ascii['#']);
    /* A sheet's row may begin with an empty field, but then it has more separators. */
    return span_starts(line, "; ") && !is_named(reader->ascii[';']) &&
           !span_has((Span){line.at + 1, line.end}, ';');
}

static bool is_underline(const Reader *reader, Span line) {
    line = span_trim(line);
    return span_size(line) > 2 && span_is_all(line, "=-_*~") &&
           !reader->ascii[(unsigned char)*line.at].known;
}

bool wb_line_is_prose(const Reader *reader, Span line) {
    return wb_line_has_word(reader, line) || wb_line_is_comment(reader, line) ||
           is_underline(reader, line) || wb_holds_setting(line);
}

/* Whether a line is a header gone wrong, such as "2 3 x". */
static bool resembles_header(const Reader *reader, Span line) {
    Span rest = line;
    const Span first = span_take_word(&rest, HEADER_SEPARATORS),
               second = span_take_word(&rest, HEADER_SEPARATORS);
    if (!wb_span_to_integer(first, &(int64_t){0})) return false;
    return span_is_empty(second) || is_one_of(*second.at, "0123456789-") ||
           (!wb_line_has_word(reader, line) && span_is_empty(span_trim(rest)));
}

/* The cells of a line that are the map's own symbols, and not just letters of some word. */
static size_t count_symbols(const Reader *reader, Span line) {
    size_t count = 0;
    while (!span_is_empty(line)) {
        const Span symbol = span_take_char(&line);
        count +=
            *symbol.at != ' ' && !is_letter(*symbol.at) && is_named(reader_look_up(reader, symbol));
    }
    return count;
}

/* Whether a start or a goal stands next to another cell, as it does not in a sentence. */
static bool holds_mark(const Reader *reader, Span line) {
    for (const char *at = line.at; at < line.end; at++) {
        if (!reader_look_up(reader, (Span){at, at + 1}).mark) continue;
        const Span before = {at - (at > line.at), at},
                   after = {at + 1, at + 1 + (at + 1 < line.end)};
        if ((!span_is_empty(before) && is_letter(*before.at)) ||
            (!span_is_empty(after) && is_letter(*after.at)))
            continue;
        if (count_symbols(reader, before) || count_symbols(reader, after)) return true;
    }
    return false;
}

static bool could_be_characters(const Reader *reader, const Shape *shape, Span line,
                                const LineStats *stats, bool as_wide) {
    const size_t named = stats->known - stats->others;
    const bool mostly_cells = named >= stats->unknown + stats->others;
    if (!wb_line_has_word(reader, line))
        return as_wide || mostly_cells || stats->others || holds_mark(reader, line) ||
               (is_drawing(shape) && count_symbols(reader, line) > 1);
    if (shape->style == STYLE_PACKED)
        return !stats->has_blank &&
               (as_wide ? mostly_cells || count_symbols(reader, span_take_char(&line))
                        : mostly_cells && holds_mark(reader, line));
    /* The one symbol in "maze.txt", "Maze #1" or "# maze" is punctuation. */
    const Span text = span_trim(line), inside = {text.at + 1, text.end - 1};
    const size_t symbols = count_symbols(reader, text);
    const bool punctuated =
        symbols == 1 && (count_symbols(reader, inside) || span_starts(text, "# "));
    if (as_wide && (stats->others || (symbols && !punctuated))) return true;
    return holds_mark(reader, line);
}

/* "Level 12" and "0 = floor, 1 = wall" have as many words as a row only by chance. */
static bool is_sentence(Span line, const LineStats *stats) {
    const size_t named = stats->known - stats->others;
    if (span_has(line, '=') || span_has(line, ':')) return stats->unknown > WB_MAX(named, 1);
    line = span_trim(line);
    Span last = {line.end, line.end};
    while (last.at > line.at && !is_blank(last.at[-1])) last.at--;
    const bool is_capitalised = (*line.at < 'a' || *line.at > 'z') && !is_digit(*line.at);
    return named <= 1 && is_capitalised && span_is_all(last, "0123456789");
}

/* A spreadsheet pads a title to the map's width, so there it differs from a row only by being a
 * phrase, or by having empty fields where the map has none. */
static bool could_be_fields(const Reader *reader, const Shape *shape, Span line,
                            const LineStats *stats, const LineStats *below) {
    const size_t named = stats->known - stats->others, strange = stats->unknown + stats->others;
    const bool has_word = wb_line_has_word(reader, line);
    if (stats->cells != below->cells) return named > strange || (!has_word && stats->known);
    if (shape->style == STYLE_SPACED && has_word && is_sentence(line, stats)) return false;
    if (named || !stats->has_blank || (!has_word && strange > 1)) return true;
    const bool fills_the_row = strange > 1 && strange == stats->filled_end - stats->first_filled &&
                               stats->filled_end >= below->filled_end;
    if (fills_the_row) return true;
    CellCursor cells = wb_cells_of(shape, line);
    for (Span cell; wb_cells_next(&cells, &cell);)
        if (span_has(cell, ' ')) return false;
    return !has_word || !below->has_written_floor;
}

/* `below` is the next line with anything in it, and `row` the next that is not prose. */
static bool is_title(const Reader *reader, const Shape *shape, Span line, Span below, Span row) {
    const LineStats stats = wb_line_stats(reader, shape, line);
    if ((!stats.unknown && !stats.others) || span_is_empty(below)) return false;
    if (wb_line_is_comment(reader, line) && (shape->separator != ';' || !span_has(line, ';')))
        return true;
    if (resembles_header(reader, line)) return false;
    const LineStats map = wb_line_stats(reader, shape, span_is_empty(row) ? below : row);
    const bool as_wide = stats.cells == map.cells;
    const bool assigns = span_has(line, '=') || span_has(line, ':');
    if (wb_holds_setting(line) && (assigns || !has_fields(shape) || !as_wide || stats.has_blank))
        return true;
    /* If every line has words, they are the map's. */
    if (!stats.unknown && span_is_empty(row)) return false;
    /* A row does not stand above the header. */
    const Numbers numbers = wb_header_numbers(row);
    if (numbers.count > 1 && (map.unknown || !has_fields(shape)) && wb_line_has_word(reader, line))
        return true;
    return has_fields(shape) ? !could_be_fields(reader, shape, line, &stats, &map)
                             : !could_be_characters(reader, shape, line, &stats, as_wide);
}

static Span next_row(const Reader *reader, const Shape *shape, Span rest) {
    Span line;
    do line = wb_take_written_line(shape, &rest);
    while (!span_is_empty(line) && wb_line_is_prose(reader, line));
    return line;
}

Span wb_find_titles(const Reader *reader, const Shape *shape) {
    Span titles = {reader->text.at, reader->text.at}, rest = reader->text, row = titles;
    for (Span line = wb_take_written_line(shape, &rest); !span_is_empty(line);) {
        const Span after = rest, below = wb_take_written_line(shape, &rest);
        if (row.at < after.at) row = next_row(reader, shape, after);
        if (!is_title(reader, shape, line, below, row)) break;
        if (row.at == below.at && has_fields(shape) && !wb_line_is_comment(reader, line) &&
            !wb_holds_setting(line) && wb_find_corner(reader, shape, line, after))
            break;
        titles.end = after.at;
        line = below;
    }
    return titles;
}

wb_status wb_read_titles(Reader *reader, Span titles, wb_position size) {
    Span first = {0};
    size_t skipped = 0;
    while (!span_is_empty(titles)) {
        const Span line = span_trim(span_take_until(&titles, '\n'));
        bool has_more = false;
        WB_TRY(wb_read_settings(reader, line, size, &has_more));
        if (has_more && !line_is_fence(line) && !skipped++) first = line;
    }
    wb_note_titles(reader, first, skipped);
    return WB_OK;
}

void wb_note_titles(Reader *reader, Span first, size_t count) {
    if (count == 1)
        wb_reader_note(reader, NO_ADVICE, "'%s' was skipped as a title", wb_span_quote(first).text);
    else if (count)
        wb_reader_note(reader, NO_ADVICE, "%zu lines were skipped as titles, from '%s'", count,
                       wb_span_quote(first).text);
}
