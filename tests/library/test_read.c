/* The contest reader at each CPU level, and the readers' interface. tests/command has the layouts.
 */
#include "base/span.h"
#include "testing.h"
#include "wallbreak_io.h"

static Text contest_text(const Puzzle *puzzle, const char *newline) {
    Text text = {0};
    text_format(&text, "%d %d 3%s", puzzle->rows, puzzle->cols, newline);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        for (int32_t col = 0; col < puzzle->cols; col++)
            text_add(&text, *puzzle_cell(puzzle, row, col) ? "1" : "0");
        text_add(&text, newline);
    }
    return text;
}

static void assert_map_is(wb_map *map, const Puzzle *puzzle) {
    assert_int_equal(wb_map_rows(map), puzzle->rows);
    assert_int_equal(wb_map_cols(map), puzzle->cols);
    for (int32_t row = 0; row < puzzle->rows; row++)
        for (int32_t col = 0; col < puzzle->cols; col++)
            assert_int_equal(wb_map_get_cell(map, (wb_position){row, col}).strength,
                             *puzzle_cell(puzzle, row, col));
    wb_map_free(map);
}

static ptrdiff_t read_one_byte(void *context, void *buffer, size_t size) {
    Span *rest = context;
    if (span_is_empty(*rest) || !size) return 0;
    *(char *)buffer = *rest->at++;
    return 1;
}

TEST(every_width_reads_alike_at_each_cpu_level) {
    static const char *const newlines[] = {"\n", "\r\n", "\r", " \n\n"};
    for (int32_t i = 0; i < 8 * 200; i++) {
        Puzzle puzzle =
            family_make(family_named("critical"), 1 + i % 19, 1 + i / 8, 0, (uint64_t)i);
        Text text = contest_text(&puzzle, newlines[i % 4]);
        const wb_read_options options = {.portable = i & 4};
        wb_map *map;
        wb_map_info info = {0};
        assert_int_equal(wb_map_read_buffer(&map, text.data, text.size, &options, &info, NULL),
                         WB_OK);
        assert_map_is(map, &puzzle);
        assert_int_equal(info.breaks, 3);
        assert_int_equal(wb_map_read_stream(&map, read_one_byte,
                                            &(Span){text.data, text.data + text.size}, &options,
                                            NULL, NULL),
                         WB_OK);
        assert_map_is(map, &puzzle);
        text_free(&text);
        puzzle_free(&puzzle);
    }
}

TEST(every_stray_byte_is_found_at_each_cpu_level) {
    enum { COLS = 150 };
    Puzzle puzzle = puzzle_make(2, COLS, 0);
    Text text = contest_text(&puzzle, "\n");
    char *row = text.data + text.size - COLS - 1;
    for (int i = 0; i < 2 * COLS * 256; i += 3) {
        const int col = i / 256 % COLS;
        if (is_one_of((char)i, "01SEG \t\r\n\xa0")) continue;
        row[col] = (char)i;
        wb_map *map;
        wb_error error;
        assert_int_equal(wb_map_read_buffer(&map, text.data, text.size,
                                            &(wb_read_options){.portable = i >= COLS * 256}, NULL,
                                            &error),
                         WB_ERROR_INPUT);
        /* NUL marks binary data, and Ctrl-Z at the end of a line is dropped, leaving it short. */
        if (row[col]) assert_true(error.line == 3 && error.column == col + 1);
        row[col] = '0';
    }
    text_free(&text);
    puzzle_free(&puzzle);
}

TEST(the_contest_layout_is_not_held_as_text) {
    Puzzle puzzle = family_make(family_named("dense"), 1500, 1500, 0, 1);
    static const char *const newlines[] = {"\n", "\r\n", " \n\n"};
    for (size_t i = 0; i < WB_COUNT(newlines); i++) {
        Text text = contest_text(&puzzle, newlines[i]);
        const wb_memory memory = {.max_bytes = text.size / 3};
        wb_map *map;
        assert_int_equal(wb_map_read_buffer(&map, text.data, text.size,
                                            &(wb_read_options){.memory = &memory}, NULL, NULL),
                         WB_OK);
        assert_map_is(map, &puzzle);
        text_free(&text);
    }
    puzzle_free(&puzzle);
}

TEST(a_false_header_takes_no_memory) {
    const wb_memory memory = {.max_bytes = 1 << 19};
    Text texts[4] = {{0}};
    text_add(&texts[0], "30000 30000\n0101\n");
    text_format(&texts[1], "30000 30000\n%030000d\n", 0);
    text_add(&texts[2], "type octile\nheight 30000\nwidth 30000\nmap\n..\n");
    text_add(&texts[3], "P4 30000 30000\nabc");
    for (size_t i = 0; i < WB_COUNT(texts); i++) {
        wb_map *map;
        assert_int_equal(wb_map_read_buffer(&map, texts[i].data, texts[i].size,
                                            &(wb_read_options){.memory = &memory}, NULL, NULL),
                         WB_ERROR_INPUT);
        text_free(&texts[i]);
    }
}

static ptrdiff_t fail_to_read(void *context, void *buffer, size_t size) {
    (void)context, (void)buffer, (void)size;
    return -1;
}

TEST(bad_calls_are_refused) {
    const wb_read_options options[] = {{.format = (wb_format)8},
                                       {.header = (wb_header)6},
                                       {.digits = (wb_digits)3},
                                       {.threshold = 256},
                                       {.threshold = -1},
                                       {.legend_count = 1},
                                       {.size = 8}};
    wb_map *map;
    for (size_t i = 0; i < WB_COUNT(options); i++)
        assert_int_equal(wb_map_read_buffer(&map, "0", 1, &options[i], NULL, NULL),
                         WB_ERROR_ARGUMENT);
    assert_int_equal(wb_map_read_buffer(NULL, "0", 1, NULL, NULL, NULL), WB_ERROR_ARGUMENT);
    assert_int_equal(wb_map_read_buffer(&map, NULL, 1, NULL, NULL, NULL), WB_ERROR_ARGUMENT);
    assert_int_equal(wb_map_read_buffer(&map, NULL, 0, NULL, NULL, NULL), WB_ERROR_INPUT);
    assert_int_equal(wb_map_read_buffer(&map, "0", 1, NULL, &(wb_map_info){.size = 8}, NULL),
                     WB_ERROR_ARGUMENT);
    assert_int_equal(wb_map_read_stream(&map, fail_to_read, NULL, NULL, NULL, NULL), WB_ERROR_IO);
    assert_int_equal(wb_symbol_parse(NULL, NULL, NULL), WB_ERROR_ARGUMENT);
    assert_null(map);
}

RUN_TESTS(cmocka_unit_test(every_width_reads_alike_at_each_cpu_level),
          cmocka_unit_test(every_stray_byte_is_found_at_each_cpu_level),
          cmocka_unit_test(the_contest_layout_is_not_held_as_text),
          cmocka_unit_test(a_false_header_takes_no_memory), cmocka_unit_test(bad_calls_are_refused))
