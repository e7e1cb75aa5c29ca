/* What the files for Windows share. Every call that takes text is made in UTF-16, so nothing
 * depends on the machine's code page. */
#ifndef WB_SUPPORT_WINDOWS_H
#define WB_SUPPORT_WINDOWS_H

#include "support/text.h"

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

/* From UTF-8. Free it. */
wchar_t *wide_of(const char *string);

/* Adds `count` units of UTF-16 as UTF-8. */
void text_add_wide(Text *text, const wchar_t *wide, size_t count);

/* An environment variable in UTF-8, which is empty if it is not set. */
Text variable_named(const wchar_t *name);

/* Takes what a Windows call returned. If that is failure, it puts the reason in errno. */
bool succeeded(BOOL result);

/* Names the file that is removed if we are interrupted or exit. It may be NULL. */
void set_unfinished_file(const char *path);

#endif
