/* A folder of solutions, or several files: finding them, and the table of their verdicts. */
#ifndef WB_CLI_COURSE_H
#define WB_CLI_COURSE_H

#include "judge/findings.h"

/* Adds the path, or if it is a folder, the solutions in it and in the folders below. */
void add_solution_files(Words *files, const char *path);

void sort_words(Words *words);

/* A name for one of the files, with the folders that tell it from the others: "ann-Main.java". */
Text name_among(const Words *sorted_files, const char *file);

typedef struct {
    bool csv;
    size_t name_width;
    size_t accepted, rejected, not_run;
    Words mistakes; /* every one of every solution */
} Table;

Table begin_table(Text *text, const Words *files, bool csv);

/* The report is ignored if the solution has a refusal. */
void add_table_row(Text *text, Table *table, const char *file, const Solution *solution,
                   const Report *report);

/* Adds the totals and a count for each mistake, unless it is a sheet. */
void end_table(Text *text, Table *table);

#endif
