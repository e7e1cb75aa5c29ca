#include "judge/printed.h"

#include "base/span.h"

/* Finds the first or last integer that stands between `separators`. */
static bool find_integer(Span text, const char *separators, bool last, int64_t *value) {
    bool found = false;
    for (Span word; (last || !found) && !span_is_empty(word = span_take_word(&text, separators));)
        found |= wb_span_to_integer(span_trim(word), value);
    return found;
}

Printed read_printed(const Capture *output) {
    Span head = {output->head, output->head + captured_size(output)},
         tail = {output->tail, output->tail + captured_size(output)};
    if (output->total > CAPTURED_BYTES) {
        while (head.end > head.at && head.end[-1] != '\n') head.end--;
        span_take_until(&tail, '\n');
    }
    Printed printed = {0};
    const bool in_head = find_integer(head, "\r\n", false, &printed.first),
               in_tail = find_integer(tail, "\r\n", true, &printed.last);
    /* With no line of its own, the answer may follow a label. */
    printed.found = in_head || in_tail || find_integer(tail, " \t\r\n:=", true, &printed.last);
    if (!in_head) printed.first = printed.last;
    if (in_head && !in_tail) printed.last = printed.first;
    span_take_word(&head, " \t\r\n");
    printed.extra = output->total > CAPTURED_BYTES || !in_head ||
                    !span_is_empty(span_take_word(&head, " \t\r\n"));
    return printed;
}
