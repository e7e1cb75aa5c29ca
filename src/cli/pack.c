/* gen --pack. The pack is written in a hidden folder and then put in place, so that it is there
 * whole or not at all. */
#include "judge/pack.h"

#include "cli/options.h"
#include "support/files.h"
#include "support/messages.h"

#include <errno.h>

#define STAGE_NAME ".wallbreak-pack"

/* Static, so that it can be removed however we exit. */
static Text stage;

static void remove_stage(void) {
    Words names = {0};
    if (stage.size) list_folder(stage.data, &names);
    for (size_t i = 0; i < names.count; i++) {
        Text path = {0};
        text_format(&path, "%s/%s", stage.data, names.at[i]);
        remove_path(path.data);
        text_free(&path);
    }
    if (stage.size) remove_path(stage.data);
    words_free(&names);
}

/* A stage that was left by a kill is no reason to refuse. */
static void refuse_unless_empty(const char *folder) {
    Words names = {0};
    if (file_kind(folder) == FILE_MISSING) return;
    if (!list_folder(folder, &names))
        fail("%s: cannot open this folder: %s", folder, strerror(errno));
    const bool has_files = names.count > 1 || (names.count && strcmp(names.at[0], STAGE_NAME) != 0);
    words_free(&names);
    if (has_files) fail("%s: this folder has files in it; give a new or an empty one", folder);
}

/* Inside a folder that is there already, and otherwise beside where it will be. */
static void make_stage(const char *folder) {
    if (file_kind(folder) == FILE_FOLDER) {
        text_format(&stage, "%s/" STAGE_NAME, folder);
    } else {
        text_add(&stage, folder);
        while (stage.size > 1 && is_slash(stage.data[stage.size - 1])) stage.size--;
        text_add(&stage, STAGE_NAME);
    }
    remove_stage();
    atexit(remove_stage);
    make_folder(stage.data);
}

static void move_or_fail(const char *from, const char *to) {
    if (!move_path(from, to)) fail("%s: cannot write it: %s", to, strerror(errno));
}

static void put_stage_in_place(const char *folder) {
    if (file_kind(folder) == FILE_MISSING) {
        move_or_fail(stage.data, folder);
        return;
    }
    Words names = {0};
    list_folder(stage.data, &names);
    for (size_t i = 0; i < names.count; i++) {
        Words paths = {0};
        words_format(&paths, "%s/%s", stage.data, names.at[i]);
        words_format(&paths, "%s/%s", folder, names.at[i]);
        move_or_fail(paths.at[0], paths.at[1]);
        words_free(&paths);
    }
    words_free(&names);
}

void write_pack(const Options *options) {
    refuse_unless_empty(options->pack);
    Maker maker = {options->problem ? options->problem : PROBLEMS[0], {options->seed}};
    Puzzles pack = {0};
    add_test_pack(&pack, &maker, options->seed);
    Text list = {0}, path = {0};
    add_pack_list(&list, &pack, maker.problem);

    hold_interrupts();
    make_stage(options->pack);
    for (size_t i = 0; i < pack.count && !is_interrupted(); i++, path.size = 0) {
        text_format(&path, "%s/%02zu.in", stage.data, i + 1);
        save_case(path.data, maker.problem, &pack.at[i]);
    }
    text_format(&path, "%s/mistakes.tsv", stage.data);
    save_text(path.data, &list);
    if (!is_interrupted()) put_stage_in_place(options->pack);
    remove_stage();
    release_interrupts();

    tell("wrote %zu cases for %s to %s", pack.count, maker.problem->name, options->pack);
    text_free(&path);
    text_free(&list);
    free_puzzles(&pack);
}
