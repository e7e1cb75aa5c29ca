/* The files of map editors: Tiled and LDtk. These read the clean text. */
#ifndef WB_READ_EDITOR_EDITOR_H
#define WB_READ_EDITOR_EDITOR_H

#include "read/reader.h"

/* The editor's format that the text is in, or WB_FORMAT_AUTO if it is in none. */
wb_format wb_sniff_editor(const Reader *reader);

wb_status wb_read_editor(Reader *reader, wb_format format);

#endif
