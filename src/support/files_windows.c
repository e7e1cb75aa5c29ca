/* Files and folders on Windows. */
#include "support/platform.h"
#include "support/windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* ---- Paths ---- */

static DWORD attributes_of(const char *path) {
    wchar_t *wide = wide_of(path);
    const DWORD attributes = GetFileAttributesW(wide);
    succeeded(attributes != INVALID_FILE_ATTRIBUTES);
    free(wide);
    return attributes;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD creation) {
    wchar_t *wide = wide_of(path);
    /* The flag lets a folder be opened too. */
    HANDLE file =
        CreateFileW(wide, access, SHARE_ALL, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool opened = succeeded(file != INVALID_HANDLE_VALUE);
    free(wide);
    return opened ? file : NULL;
}

/* By the text alone. It is empty if that is no path. */
static Text absolute_path(const char *path) {
    wchar_t *wide = wide_of(path);
    const DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    wchar_t *whole = allocate_items(room + 1, sizeof *whole);
    succeeded(GetFullPathNameW(wide, room, whole, NULL) > 0);
    Text text = {0};
    text_add_wide(&text, whole, wcslen(whole));
    free(whole);
    free(wide);
    return text;
}

/* NUL, CON and the like are devices in any folder, and so is a named pipe. */
static bool is_device(const char *path) {
    Text whole = absolute_path(path);
    const bool device = span_starts(text_span(&whole), "\\\\.\\");
    text_free(&whole);
    return device;
}

FileKind file_kind(const char *path) {
    if (is_device(path)) return FILE_DEVICE;
    const DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) return FILE_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY;
}

bool is_executable(const char *path) {
    return has_ending(path, ".exe .com") && file_kind(path) == FILE_ORDINARY;
}

bool is_writable(const char *path) {
    if (is_device(path) || !(attributes_of(path) & FILE_ATTRIBUTE_READONLY)) return true;
    errno = EACCES;
    return false;
}

bool is_same_file(const char *input, const char *other) {
    HANDLE one = input ? open_handle(input, 0, OPEN_EXISTING) : GetStdHandle(STD_INPUT_HANDLE);
    HANDLE two = open_handle(other, 0, OPEN_EXISTING);
    BY_HANDLE_FILE_INFORMATION a, b;
    const bool same = one && two && GetFileType(one) == FILE_TYPE_DISK &&
                      GetFileInformationByHandle(one, &a) && GetFileInformationByHandle(two, &b) &&
                      a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
                      a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
    if (input && one) CloseHandle(one);
    if (two) CloseHandle(two);
    return same;
}

char *whole_path(const char *path) {
    return file_kind(path) == FILE_MISSING ? NULL : absolute_path(path).data;
}

/* A link that leads nowhere cannot be opened, so it stands for itself. */
char *follow_links(const char *path) {
    const bool is_link =
        file_kind(path) == FILE_ORDINARY && attributes_of(path) & FILE_ATTRIBUTE_REPARSE_POINT;
    HANDLE file = is_link ? open_handle(path, 0, OPEN_EXISTING) : NULL;
    const DWORD room = file ? GetFinalPathNameByHandleW(file, NULL, 0, 0) : 0;
    wchar_t *target = allocate_items(room + 1, sizeof *target);
    Text followed = {0};
    if (room && GetFinalPathNameByHandleW(file, target, room, 0))
        text_add_wide(&followed, target, wcslen(target));
    else
        text_add(&followed, path);
    if (file) CloseHandle(file);
    free(target);
    return followed.data;
}

/* ---- Files ---- */

FILE *open_file(const char *path, const char *mode) {
    wchar_t *wide_path = wide_of(path), *wide_mode = wide_of(mode);
    FILE *file = _wfopen(wide_path, wide_mode);
    free(wide_path);
    free(wide_mode);
    return file;
}

/* It has the permissions that its folder gives. It is shared, so it can be removed while open. */
FILE *open_replacement(const char *target, Text *temporary) {
    HANDLE file = NULL;
    for (unsigned long number = GetCurrentProcessId(); !file; number++) {
        temporary->size = 0;
        text_format(temporary, "%.*s.wallbreak-%lu", (int)(file_name_of(target) - target), target,
                    number);
        file = open_handle(temporary->data, GENERIC_WRITE, CREATE_NEW);
        if (!file && errno != EEXIST) return NULL;
    }
    set_unfinished_file(temporary->data);
    return _fdopen(_open_osfhandle((intptr_t)file, _O_WRONLY | _O_BINARY), "wb");
}

bool finish_replacement(FILE *file, const char *temporary, const char *target) {
    if (fflush(file) || _commit(_fileno(file)) || fclose(file) || !move_path(temporary, target))
        return false;
    set_unfinished_file(NULL);
    return true;
}

/* A virus scanner keeps a new file open for a moment, as Windows does a program that has just
 * ended. Until then it can be neither moved nor removed. Returns whether to try again. */
static bool wait_if_in_use(int tries) {
    enum { MOST_TRIES = 20, MILLISECONDS_BETWEEN_TRIES = 50 };
    if (errno != EACCES || tries == MOST_TRIES) return false;
    Sleep(MILLISECONDS_BETWEEN_TRIES);
    return true;
}

bool move_path(const char *from, const char *to) {
    const DWORD flags = file_kind(from) == FILE_FOLDER ? 0 : MOVEFILE_REPLACE_EXISTING;
    wchar_t *wide_from = wide_of(from), *wide_to = wide_of(to);
    bool moved;
    int tries = 0;
    do moved = succeeded(MoveFileExW(wide_from, wide_to, flags));
    while (!moved && wait_if_in_use(++tries));
    free(wide_from);
    free(wide_to);
    return moved;
}

/* Unlike POSIX, Windows refuses to remove what is read-only. */
bool remove_path(const char *path) {
    const bool is_folder = file_kind(path) == FILE_FOLDER;
    wchar_t *wide = wide_of(path);
    if (!is_writable(path)) SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    bool removed;
    int tries = 0;
    do removed = succeeded(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    while (!removed && wait_if_in_use(++tries));
    free(wide);
    return removed;
}

/* ---- Folders ---- */

bool make_one_folder(const char *path) {
    wchar_t *wide = wide_of(path);
    const bool made = succeeded(CreateDirectoryW(wide, NULL));
    free(wide);
    return made;
}

bool list_folder(const char *path, Words *names) {
    if (file_kind(path) == FILE_ORDINARY) {
        errno = ENOTDIR;
        return false;
    }
    Text text = {0};
    text_format(&text, *file_name_of(path) ? "%s\\*" : "%s*", path);
    wchar_t *pattern = wide_of(text.data);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    const bool opened = succeeded(search != INVALID_HANDLE_VALUE);
    for (bool more = opened; more; more = FindNextFileW(search, &entry)) {
        text.size = 0;
        text_add_wide(&text, entry.cFileName, wcslen(entry.cFileName));
        if (!is_listed(". ..", text_span(&text))) WORDS_ADD(names, text.data);
    }
    if (opened) FindClose(search);
    free(pattern);
    text_free(&text);
    return opened;
}
