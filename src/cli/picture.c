#include "cli/picture.h"

#include "cli/console.h"
#include "cli/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

bool wants_colour(const Options *options) {
    if (options->color != COLOR_AUTO) return options->color == COLOR_ALWAYS;
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && !strcmp(terminal, "dumb"));
}

wb_picture picture_named(const char *path) {
    const char *ending = strrchr(path, '.');
    if (ending && !strcasecmp(ending, ".png")) return WB_PICTURE_PNG;
    if (ending && !strcasecmp(ending, ".svg")) return WB_PICTURE_SVG;
    fail("%s: end the picture's name with .png or .svg", path);
}

/* A maze is often a PNG itself, and a slip of the hand must not cost the user their map. */
static void refuse_to_replace_input(const Options *options) {
    struct stat input, output;
    const char *path = options->arguments[0];
    const bool known =
        path && strcmp(path, "-") != 0 ? !stat(path, &input) : !fstat(STDIN_FILENO, &input);
    if (known && !stat(options->output, &output) && input.st_dev == output.st_dev &&
        input.st_ino == output.st_ino)
        fail("%s: this is the map itself; give the picture another name", options->output);
}

void save_picture(const Options *options, const wb_map *map, wb_draw_options drawing) {
    drawing.size = sizeof drawing;
    drawing.picture = picture_named(options->output);
    drawing.scale = (int32_t)options->scale;
    refuse_to_replace_input(options);
    Output output;
    wb_error error;
    open_output(&output, options->output);
    close_output(&output, wb_map_draw(map, &drawing, write_output, &output, &error), &error);
}

static bool write_to_text(void *text, const void *bytes, size_t size) {
    text_add_bytes(text, bytes, size);
    return true;
}

bool add_picture(Text *text, const Options *options, const wb_map *map, wb_draw_options drawing) {
    enum { USUAL_LINES = 24, USUAL_COLUMNS = 80, LINES_FOR_SUMMARY = 3 };
    const bool colour = wants_colour(options);
    drawing.size = sizeof drawing;
    drawing.picture = colour ? WB_PICTURE_TERMINAL : WB_PICTURE_ASCII;
    struct winsize window;
    if (isatty(STDOUT_FILENO) && !ioctl(STDOUT_FILENO, TIOCGWINSZ, &window)) {
        drawing.max_lines =
            WB_MAX(1, (window.ws_row ? window.ws_row : USUAL_LINES) - LINES_FOR_SUMMARY);
        drawing.max_columns = window.ws_col ? window.ws_col : USUAL_COLUMNS;
    }
    wb_error error;
    if (wb_map_draw(map, &drawing, write_to_text, text, &error) != WB_OK) fail("%s", error.message);
    return drawing.max_lines && (wb_map_rows(map) > drawing.max_lines ||
                                 wb_map_cols(map) * (colour ? 2 : 1) > drawing.max_columns);
}

void add_puzzle_picture(Text *text, const Options *options, const Puzzle *puzzle,
                        const wb_result *route) {
    wb_map *map = puzzle_map(puzzle);
    const wb_query ends = {.start = puzzle->start, .goals = &puzzle->goal, .goal_count = 1};
    add_picture(text, options, map, (wb_draw_options){.query = &ends, .result = route});
    wb_map_free(map);
}
