/* NumPy's .npy. It is read from the input's first byte. */
#ifndef WB_READ_NPY_H
#define WB_READ_NPY_H

#include "read/reader.h"

static inline bool wb_is_npy(Span bytes) { return span_starts(bytes, "\x93NUMPY"); }

wb_status wb_read_npy(Reader *reader);

#endif
