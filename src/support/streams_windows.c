/* Reading, and the standard streams. A console is read and written in UTF-16, which leaves its code
 * page alone. Files and pipes get the bytes as they are. */
#include "support/platform.h"
#include "support/windows.h"

#include <io.h>

/* An older console fails on a longer write. */
enum { UNITS_AT_ONCE = 8192 };

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

static bool is_console(FILE *stream) { return GetConsoleMode(handle_of(stream), &(DWORD){0}); }

/* A console obeys escape sequences only once it is asked to. One that cannot is no terminal. */
bool is_terminal(FILE *stream) {
    const DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           (stream == stdin || SetConsoleMode(handle_of(stream), mode | escapes));
}

bool terminal_size(int *lines, int *columns) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!is_terminal(stdout) || !GetConsoleScreenBufferInfo(handle_of(stdout), &screen))
        return false;
    *lines = screen.srWindow.Bottom - screen.srWindow.Top + 1;
    *columns = screen.srWindow.Right - screen.srWindow.Left + 1;
    return true;
}

static bool write_console(HANDLE console, const char *bytes, size_t size) {
    Text text = {0};
    text_add_bytes(&text, bytes, size);
    wchar_t *wide = wide_of(text.data);
    bool written = true;
    DWORD put = 0;
    for (size_t done = 0, count = wcslen(wide); written && done < count; done += put) {
        DWORD part = (DWORD)WB_MIN(count - done, UNITS_AT_ONCE);
        if (IS_LOW_SURROGATE(wide[done + part])) part--;
        written = succeeded(WriteConsoleW(console, wide + done, part, &put, NULL));
    }
    free(wide);
    text_free(&text);
    return written;
}

/* Not through the C library, which calls a closed pipe an invalid argument. */
bool write_stream(FILE *stream, const char *bytes, size_t size) {
    if (fflush(stream)) return false;
    if (is_console(stream)) return write_console(handle_of(stream), bytes, size);
    for (DWORD put; size; size -= put, bytes += put)
        if (!succeeded(
                WriteFile(handle_of(stream), bytes, (DWORD)WB_MIN(size, 1 << 24), &put, NULL)))
            return false;
    return true;
}

/* A line that starts with Ctrl-Z or Ctrl-D ends the input. */
static ptrdiff_t read_console(HANDLE console, void *buffer, size_t size) {
    enum { CONTROL_D = 4, CONTROL_Z = 26 };
    static Text line;
    static size_t taken;
    if (taken == line.size) {
        wchar_t wide[UNITS_AT_ONCE];
        DWORD count;
        if (!succeeded(ReadConsoleW(console, wide, UNITS_AT_ONCE, &count, NULL))) return -1;
        /* Ctrl-C ends the read, and then us. What was typed so far is not a whole input. */
        if (!count && GetLastError() == ERROR_OPERATION_ABORTED) Sleep(INFINITE);
        if (!count || *wide == CONTROL_D || *wide == CONTROL_Z) return 0;
        taken = line.size = 0;
        text_add_wide(&line, wide, count);
    }
    size = WB_MIN(size, line.size - taken);
    memcpy(buffer, line.data + taken, size);
    taken += size;
    return (ptrdiff_t)size;
}

ptrdiff_t read_some(FILE *file, void *buffer, size_t size) {
    if (is_console(file)) return read_console(handle_of(file), buffer, size);
    return _read(_fileno(file), buffer, (unsigned)WB_MIN(size, 1 << 24));
}
