/* Sending the library's pictures to the terminal or a file. Each exits with a message on failure.
 */
#ifndef WB_CLI_PICTURE_H
#define WB_CLI_PICTURE_H

#include "cli/options.h"
#include "judge/puzzle.h"

bool wants_colour(const Options *options);

/* The kind of picture that a file's name asks for. */
wb_picture picture_named(const char *path);

/* Writes the file of --output. */
void save_picture(const Options *options, const wb_map *map, wb_draw_options drawing);

/* Adds a picture in characters, scaled down to the window if the output is a terminal.
 * Returns whether it was scaled down. */
bool add_picture(Text *text, const Options *options, const wb_map *map, wb_draw_options drawing);

void add_puzzle_picture(Text *text, const Options *options, const Puzzle *puzzle,
                        const wb_result *route);

#endif
