/* What the fuzz targets share. Each is run by libFuzzer, or by replay.c on the inputs kept. */
#ifndef WB_TESTS_FUZZ_H
#define WB_TESTS_FUZZ_H

#include "base/span.h"
#include "wallbreak_io.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition), abort()))

static inline Span span_of_bytes(const uint8_t *bytes, size_t size) {
    return (Span){(const char *)bytes, (const char *)bytes + size};
}

/* A number below `bound`, from the next byte. A digit stands for itself, and the end for 0. */
static inline int take_choice(Span *rest, int bound) {
    return span_is_empty(*rest) ? 0 : (uint8_t)(*rest->at++ - '0') % bound;
}

/* A copy that ends in NUL, in a block of just its size so that ASan sees any read past it. */
static inline char *copy_as_string(Span text) {
    char *copy = calloc(span_size(text) + 1, 1);
    REQUIRE(copy);
    return memcpy(copy, text.at, span_size(text));
}

/* Whether a message says something, in UTF-8 that cannot act on a terminal. */
static inline bool is_fit_to_show(const char *message) {
    for (Span rest = span_of(message); !span_is_empty(rest);)
        if (!wb_span_is_printable(span_take_char(&rest))) return false;
    return *message;
}

/* Hands over a Span's bytes a few at a time, as a slow pipe would. */
static inline ptrdiff_t read_in_drips(void *context, void *buffer, size_t size) {
    Span *rest = context;
    size = WB_MIN(WB_MIN(size, span_size(*rest)), 1 + span_size(*rest) % 5);
    memcpy(buffer, rest->at, size);
    rest->at += size;
    return (ptrdiff_t)size;
}

/* Takes options from the front of `input`, reads the rest in several ways, and compares them. */
void check_reading(Span input, wb_format format);

#endif
