/* unruly MODE [WORD...]: a Windows program that misbehaves in the way that MODE names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void start_sleepers(int count) {
    wchar_t path[MAX_PATH], line[] = L"unruly sleep";
    GetModuleFileNameW(NULL, path, MAX_PATH);
    for (int i = 0; i < count; i++)
        CreateProcessW(path, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL, NULL,
                       &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &(PROCESS_INFORMATION){0});
}

static void take_memory(void) {
    enum { BLOCK = 1 << 20 };
    for (int i = 0; i < 1000; i++) {
        char *volatile block = VirtualAlloc(NULL, BLOCK, MEM_COMMIT, PAGE_READWRITE);
        if (block) memset(block, 1, BLOCK);
    }
}

static void flood(void) {
    static char lines[1 << 16];
    memset(lines, 'y', sizeof lines);
    for (;;) fwrite(lines, 1, sizeof lines, stdout);
}

/* Leaves a read-only file in a folder of its own, among the temporary files. */
static BOOL litter(void) {
    wchar_t folder[MAX_PATH], file[MAX_PATH];
    if (!GetTempPathW(MAX_PATH, folder)) return FALSE;
    CreateDirectoryW(wcscat(folder, L"한 글"), NULL);
    return GetTempFileNameW(folder, L"", 0, file) &&
           SetFileAttributesW(file, FILE_ATTRIBUTE_READONLY);
}

/* Each as UTF-16 units in hexadecimal, on a line. */
static void print_words(wchar_t **words) {
    for (; *words; words++, fputs("\n", stderr))
        for (const wchar_t *at = *words; *at; at++) fprintf(stderr, "%04x", (unsigned)*at);
}

int wmain(int count, wchar_t **words) {
    const wchar_t *mode = count > 1 ? words[1] : L"";
    /* These two are slow, so they happen on the map of one cell alone. */
    char size[8];
    if (wcsstr(L"crowd flood", mode) && strcmp(fgets(size, sizeof size, stdin), "1 1\n") != 0)
        return 3;
    if (!wcscmp(mode, L"spin"))
        for (volatile int forever = 1; forever;) continue;
    if (!wcscmp(mode, L"crash")) RaiseException(STATUS_ACCESS_VIOLATION, 0, 0, NULL);
    if (!wcscmp(mode, L"orphans") || !wcscmp(mode, L"family")) start_sleepers(2);
    if (!wcscmp(mode, L"crowd")) start_sleepers(70);
    if (!wcscmp(mode, L"memory")) take_memory();
    if (!wcscmp(mode, L"flood")) flood();
    if (!wcscmp(mode, L"litter") && !litter()) return 4;
    if (!wcscmp(mode, L"words")) print_words(words + 2);
    if (!wcscmp(mode, L"code-page")) fputs("\xc7\xd1\xb1\xdb\n", stderr);
    if (wcsstr(L"sleep family crowd memory", mode)) Sleep(INFINITE);
    return 3;
}
