#include "cli/console.h"
#include "cli/options.h"
#include "judge/families.h"

static const Family *parse_family(const char *name) {
    if (family_named(name)) return family_named(name);
    Text names = {0};
    for (size_t i = 0; i < FAMILY_COUNT; i++)
        text_format(&names, "%s%s", i ? ", " : "", FAMILIES[i].name);
    fail("unknown family '%s'; the families are %s", name, names.data);
}

int run_gen(const Options *options) {
    const Family *family = parse_family(options->arguments[0]);
    const int32_t rows = (int32_t)parse_integer("ROWS", options->arguments[1], 1, WB_MAX_SIDE);
    const int32_t cols = (int32_t)parse_integer("COLS", options->arguments[2], 1, WB_MAX_SIDE);
    Puzzle puzzle = family_make(family, rows, cols,
                                options->breaks == NOT_GIVEN ? 1 : options->breaks, options->seed);
    Text text = {0};
    puzzle_write(&puzzle, problem_named(options->breaks == NOT_GIVEN ? "boj2206" : "boj14442"),
                 &text);
    print_text(&text);
    text_free(&text);
    puzzle_free(&puzzle);
    return 0;
}
