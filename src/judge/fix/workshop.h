/* All that fixing needs of its host, beyond judge/run/runner.h. */
#ifndef WB_JUDGE_FIX_WORKSHOP_H
#define WB_JUDGE_FIX_WORKSHOP_H

#include "judge/run/solution.h"
#include "judge/run/tokens.h"

typedef enum {
    COPY_PLAIN,
    COPY_DRAFT,       /* it is linked with the sifter (draft.h) */
    COPY_STRICT_DRAFT /* and in C or C++, a subscript out of bounds ends it */
} CopyKind;

typedef struct {
    /* As prepare_solution, for a copy that has only its problem, language, limits and source.
     * `folder` lasts as long as the copy. */
    void (*prepare_copy)(const Solution *original, Solution *copy, Text *folder, CopyKind kind);

    /* The command of a sifter, for a script or for a compiled draft; or nothing if there is none.
     *
     * A sifter reads fields that each end in the byte 0x1e: the number of maps; for each map the
     * input, the answer, and the most turns that loops may take; and then any number of versions.
     * A version is a script's source, or the number of an edit in a draft. For each, it prints a
     * line with the number of maps that it passed before failing one. It stops after a version
     * that passes them all. */
    void (*add_sift_command)(const Solution *solution, Words *command);

    /* Of the edits in one draft. The unlikeliest are left out. */
    size_t most_tokens;
} Workshop;

/* The command's. It works in the solution's temporary folder. */
extern const Workshop FOLDER_WORKSHOP;

static inline Dialect dialect_of(const Solution *solution) { return solution->language->dialect; }

#endif
