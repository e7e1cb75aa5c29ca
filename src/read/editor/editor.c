#include "read/editor/editor.h"

wb_format wb_sniff_editor(const Reader *reader) { return (void)reader, WB_FORMAT_AUTO; }

wb_status wb_read_editor(Reader *reader, wb_format format) {
    return WB_FAIL(reader->error, WB_ERROR_UNSUPPORTED, "%s", wb_format_name(format));
}
