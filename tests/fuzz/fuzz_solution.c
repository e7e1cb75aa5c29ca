/* What `check` reads of a solution: its text, and what it prints. */
#include "fuzz.h"

#include "judge/printed.h"
#include "judge/source.h"

static void check_source(const char *source) {
    Text main_class = {0}, file_name = {0};
    source_find_java_classes(span_of(source), &main_class, &file_name);
    /* The file is written under this name, so it must not lead out of its folder. */
    REQUIRE(main_class.size && !strchr(file_name.data, '/'));
    REQUIRE(!source_defines_function(source, "Solution.f") || strstr(source, "def f"));
    REQUIRE(!source_names_input_file(source) || strstr(source, ".txt"));
    text_free(&main_class);
    text_free(&file_name);
}

/* The output is the same bytes `times` over. */
static void check_output(Span bytes, uint64_t times) {
    Capture capture = {.total = times * span_size(bytes)};
    const size_t size = captured_size(&capture);
    for (size_t i = 0; i < size; i++) {
        capture.head[i] = bytes.at[i % span_size(bytes)];
        capture.tail[i] = bytes.at[(capture.total - size + i) % span_size(bytes)];
    }
    const Printed printed = read_printed(&capture);
    REQUIRE(printed.extra || (printed.found && printed.first == printed.last));
}

static void check_escaping(Span bytes) {
    Text json = {0}, shown = {0};
    text_add_json(&json, bytes.at, span_size(bytes));
    text_add_printable(&shown, bytes.at, span_size(bytes), false);
    REQUIRE(is_fit_to_show(json.data) && (span_is_empty(bytes) || is_fit_to_show(shown.data)));
    text_free(&json);
    text_free(&shown);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const Span input = span_of_bytes(bytes, size);
    char *source = copy_as_string(input);
    check_source(source);
    check_output(input, 1);
    check_output(input, 100);
    check_escaping(input);
    free(source);
    return 0;
}
