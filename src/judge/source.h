/* What can be learnt from the text of a solution. */
#ifndef WB_JUDGE_SOURCE_H
#define WB_JUDGE_SOURCE_H

#include "base/span.h"
#include "judge/text.h"

/* Whether it names a .txt file, other than in a comment. */
bool source_names_input_file(const char *source);

/* Whether Python holds just the function that a judge calls, which may be CLASS.NAME. */
bool source_defines_function(const char *source, const char *function);

/* Adds the class to run, with its package, and the name that javac wants the file to have. */
void source_find_java_classes(Span source, Text *main_class, Text *file_name);

#endif
