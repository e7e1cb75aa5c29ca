/* Hooks that make libpng allocate through an Allocator and keep its messages. */
#ifndef WB_BASE_PNG_MEMORY_H
#define WB_BASE_PNG_MEMORY_H

#include "base/memory.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Allocator *allocator;
    wb_status failure; /* why an allocation failed, or WB_OK */
    char message[96];
} PngContext;

/* libpng frees without a size, so each block starts with its own Buffer. */
typedef union {
    Buffer buffer;
    long double alignment; /* MSVC has no max_align_t */
} PngBlock;

static inline png_voidp png_context_allocate(png_structp png, png_alloc_size_t size) {
    PngContext *context = png_get_mem_ptr(png);
    Buffer buffer = {0};
    const wb_status status =
        wb_buffer_grow(context->allocator, &buffer, (uint64_t)size + sizeof(PngBlock), UINT64_MAX);
    if (status != WB_OK) {
        context->failure = status;
        return NULL;
    }
    PngBlock *block = buffer.data;
    block->buffer = buffer;
    return block + 1;
}

static inline void png_context_free(png_structp png, png_voidp data) {
    if (!data) return;
    Buffer buffer = ((PngBlock *)data)[-1].buffer;
    wb_buffer_free(((PngContext *)png_get_mem_ptr(png))->allocator, &buffer);
}

static inline void png_context_fail(png_structp png, png_const_charp message) {
    PngContext *context = png_get_error_ptr(png);
    snprintf(context->message, sizeof context->message, "%s", message);
    png_longjmp(png, 1);
}

static inline void png_context_warn(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

#endif
