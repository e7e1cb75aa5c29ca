#include "read/npy.h"

wb_status wb_read_npy(Reader *reader) {
    return WB_FAIL(reader->error, WB_ERROR_UNSUPPORTED, "npy");
}
