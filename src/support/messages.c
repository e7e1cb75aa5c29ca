#include "support/messages.h"

#include "support/platform.h"

#include <errno.h>

static double progress_shown_at;

void clear_progress(void) {
    if (progress_shown_at > 0) fputs("\r\033[K", stderr);
    progress_shown_at = 0;
}

void show_progress(double began, const char *format, ...) {
    const double now = seconds_now();
    if (now - began < 1 || now - progress_shown_at < 0.1 || !is_terminal(stderr)) return;
    progress_shown_at = now;
    Text line = {0};
    text_add(&line, "\r");
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&line, format, arguments);
    va_end(arguments);
    text_add(&line, "\033[K");
    write_stream(stderr, line.data, line.size);
    text_free(&line);
}

static void write_message(const char *format, va_list arguments) {
    enum { LONGEST_MESSAGE = 8192 };
    Text message = {0}, safe = {0};
    text_format_list(&message, format, arguments);
    text_add(&safe, "wallbreak: ");
    text_add_printable(&safe, message.data, WB_MIN(message.size, LONGEST_MESSAGE), false);
    text_add(&safe, "\n");
    clear_progress();
    write_stream(stderr, safe.data, safe.size);
    text_free(&message);
    text_free(&safe);
}

void tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message(format, arguments);
    va_end(arguments);
    exit(EXIT_ERROR);
}

void give_up(const char *what) { fail("%s: %s", what, strerror(errno)); }

/* A reader that has gone away, as `head` does, needs no message. */
_Noreturn static void fail_to_write(void) {
    if (errno == EPIPE) exit(EXIT_ERROR);
    fail("cannot write the output: %s", strerror(errno));
}

void print_text(Text *text) {
    if (progress_shown_at > 0 && is_terminal(stdout)) clear_progress();
    if (!write_stream(stdout, text_string(text), text->size)) fail_to_write();
    text->size = 0;
}

void flush_output(void) {
    if (fflush(stdout) || ferror(stdout)) fail_to_write();
}
