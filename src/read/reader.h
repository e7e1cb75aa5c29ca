/* The state that all the readers share, and the steps that they have in common.
 *
 * read.c tells the format from the first bytes, and calls its reader in text/, image/ or editor/. A
 * reader takes bytes from input.c, asks legend.c what each symbol means, and gives the cells to
 * cells.c. Outside src/read, only the JavaScript package's stand-in for png.c uses this header. */
#ifndef WB_READ_READER_H
#define WB_READ_READER_H

#include "base/memory.h"
#include "base/span.h"
#include "wallbreak_io.h"

/* How much of the input is examined to tell text from images and other binary data. */
enum { SNIFFED_BYTES = 4096 };

/* The symbols that a layout knows without a legend. */
typedef enum { ALPHABET_DIGITS, ALPHABET_DRAWN, ALPHABET_MOVINGAI } Alphabet;

typedef struct {
    bool known;
    wb_cell cell;
    wb_mark mark;
    bool is_other; /* known only through the legend's `other` */
} Meaning;

typedef struct {
    wb_read_options options;
    Allocator allocator;
    wb_error *error;
    uint32_t error_advice; /* apart from info.advice, which belongs to the note */
    wb_map *map;
    wb_map_info info;
    Buffer goals;         /* info.goal_count positions */
    bool has_size_header; /* ROWS COLS stood above the grid */

    /* The input: bytes `used` to `filled` of the window are read but not yet taken. */
    wb_read_callback read;
    void *context;
    Buffer window;
    size_t used, filled;
    bool ended;

    /* The text being parsed, after wb_text_clean, and the number of its first line. Errors point
     * into it. */
    Span text;
    int64_t first_line;

    Alphabet alphabet;
    Meaning ascii[128];
    Buffer own_symbols; /* the legend that the file itself records, sorted */
    size_t own_symbol_count;

    /* Cells gathered so far, as bytes or as bits, and the position of the next. */
    Buffer strengths, costs, bits;
    size_t cell_count;
    wb_position next;
} Reader;

/* ---- Input (input.c) ---- */

static inline Span reader_pending(const Reader *reader) {
    const char *window = reader->window.data;
    return (Span){window + reader->used, window + reader->filled};
}

static inline uint64_t unsigned_of_bytes(const char *bytes, size_t size, bool big_endian) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | (unsigned char)bytes[big_endian ? i : size - 1 - i];
    return value;
}

/* Reads until `count` bytes are pending or the input ends. Pending bytes may move. */
wb_status wb_reader_fill(Reader *reader, size_t count);

/* Reads the rest of the input, up to WB_MAX_INPUT_BYTES. */
wb_status wb_reader_fill_all(Reader *reader);

/* Refuses binary data, and replaces UTF-16 with UTF-8. SNIFFED_BYTES must have been asked for. */
wb_status wb_reader_begin_text(Reader *reader);

/* Makes the next `count` pending bytes the clean text, and takes them. */
void wb_reader_take_text(Reader *reader, size_t count);

/* ---- Messages (report.c) ---- */

/* Describes bad input at a place in the clean text, or with no place if `at` is NULL. */
WB_PRINTF(4)
void wb_reader_report(const Reader *reader, wb_status status, const char *at, const char *format,
                      ...);

#define REJECT(reader, at, ...)                                                                    \
    (wb_reader_report(reader, WB_ERROR_INPUT, at, __VA_ARGS__), WB_ERROR_INPUT)

#define REJECT_TOO_LARGE(reader, at, ...)                                                          \
    (wb_reader_report(reader, WB_ERROR_TOO_LARGE, at, __VA_ARGS__), WB_ERROR_TOO_LARGE)

/* A message gives the cause and names no option. `advice` is the wb_advice bits that do. */
#define REJECT_WITH_ADVICE(reader, advice, at, ...)                                                \
    ((reader)->error_advice = (advice), REJECT(reader, at, __VA_ARGS__))

enum { NO_ADVICE = 0 };

/* Adds a note to those before it, unless it is already there. */
WB_PRINTF(3) void wb_reader_note(Reader *reader, uint32_t advice, const char *format, ...);

int64_t wb_reader_line_of(const Reader *reader, const char *at);

/* Records why the corners must not stand in for a missing end. The first reason is kept. */
WB_PRINTF(2) void wb_reader_doubt_ends(Reader *reader, const char *format, ...);

/* Fails unless a map of this size is within the limits. */
wb_status wb_reader_check_size(const Reader *reader, const char *at, int64_t rows, int64_t cols);

/* ---- Symbols (legend.c) ---- */

static inline bool is_plain_floor(Meaning meaning) {
    return meaning.known && meaning.cell.strength == WB_FLOOR && meaning.mark == WB_MARK_NONE;
}

static inline bool is_named(Meaning meaning) { return meaning.known && !meaning.is_other; }

/* Box drawing and full blocks. Light shades are often floor, and a half block is two cells. */
bool wb_is_drawn_wall(Span token);

static inline bool reader_has_legend(const Reader *reader) {
    return reader->options.legend_count || reader->own_symbol_count;
}

/* These make the file's own legend: each symbol is added, and then all are sorted. */
wb_status wb_reader_add_symbol(Reader *reader, Span text, wb_symbol symbol);
wb_status wb_reader_sort_symbols(Reader *reader);

bool wb_legend_names(const Reader *reader, const char *text);

/* 1 for true and 0 for false, as programs and spreadsheets spell them; otherwise -1. */
int wb_truth_value(Span token);

enum { NOT_A_NUMBER = INT32_MIN };

/* A whole number as programs and spreadsheets print it: 1, 1., 1.0, 1,00, 1.000e+00 or True. */
int64_t wb_whole_number(Span token);

void wb_reader_use_alphabet(Reader *reader, Alphabet alphabet);

Meaning wb_reader_look_up_token(const Reader *reader, Span token);

static inline Meaning reader_look_up(const Reader *reader, Span token) {
    const bool ascii = span_size(token) == 1 && (unsigned char)*token.at < 0x80;
    return ascii ? reader->ascii[(unsigned char)*token.at] : wb_reader_look_up_token(reader, token);
}

wb_status wb_reader_reject_symbol(Reader *reader, Span token);

/* ---- Building the map (cells.c) ---- */

/* Gathers one cell. `at` is as for wb_reader_put_mark. */
wb_status wb_reader_put_meaning(Reader *reader, Meaning meaning, const char *at);

/* Gathers one cell from its symbol. An empty one is floor. */
wb_status wb_reader_put_cell(Reader *reader, Span token);

/* The fast way to gather up to `most` cells of a byte each, taken from the front of `symbols`. It
 * leaves a mark, a wide character and any fault for wb_reader_put_cell. */
wb_status wb_reader_put_plain_cells(Reader *reader, Span *symbols, size_t most);

static inline void reader_end_row(Reader *reader) {
    reader->next = (wb_position){reader->next.row + 1, 0};
}

/* Makes the map from the gathered rows, which all have `cols` cells. */
wb_status wb_reader_build(Reader *reader, int32_t cols);

static inline wb_position reader_map_size(const Reader *reader) {
    return (wb_position){wb_map_rows(reader->map), wb_map_cols(reader->map)};
}

static inline size_t words_in_row(int64_t cols) { return ((size_t)cols + 63) / 64; }

/* ---- The ends (ends.c) ---- */

/* Records a start or a goal. `at` is its place in the clean text, or NULL. */
wb_status wb_reader_put_mark(Reader *reader, wb_mark mark, wb_position position, const char *at);

/* Records a goal that is no mark among the cells, and so is under no limit. */
wb_status wb_reader_add_goal(Reader *reader, wb_position position);

/* Whether nothing gives the ends, and the border is closed but for two gaps. */
bool wb_reader_has_two_gaps(const Reader *reader, wb_position gaps[2]);

/* Takes the ends that the file did not give from the gaps, or else from the corners. */
wb_status wb_reader_settle_ends(Reader *reader);

/* ---- Pictures, from the first byte, and editors' files, from the clean text ---- */

/* Each `sniff` returns the format, or WB_FORMAT_AUTO if it is none of its own. */
wb_format wb_sniff_image(Span bytes);
wb_status wb_read_image(Reader *reader, wb_format format);
wb_format wb_sniff_editor(const Reader *reader);
wb_status wb_read_editor(Reader *reader, wb_format format);

/* ---- Layouts ---- */

static inline bool is_npy(Span bytes) { return span_starts(bytes, "\x93NUMPY"); }

wb_status wb_read_npy(Reader *reader);

/* Reads the contest layout as it arrives. Takes nothing and makes no map if it is another. */
wb_status wb_read_contest(Reader *reader);

/* These read the clean text. Each `find` returns where its layout begins, or NULL. */
const char *wb_find_movingai(Span text);
wb_status wb_read_movingai(Reader *reader);
const char *wb_find_list(const Reader *reader);
wb_status wb_read_list(Reader *reader);
const char *wb_find_thin_walls(const Reader *reader);
wb_status wb_read_thin_walls(Reader *reader);
wb_status wb_read_grid(Reader *reader);

#endif
