/* Runs a fuzz target on the inputs kept in a file: one to a line, with \n and \xNN escapes. */
#include "fuzz.h"

static size_t unescape(char *line) {
    char *out = line;
    for (const char *at = line; *at && *at != '\n'; out++) {
        const int size = *at != '\\' ? 1 : at[1] == 'n' ? 2 : 4;
        *out = size == 1   ? *at
               : size == 2 ? '\n'
                           : (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
        at += size;
    }
    return (size_t)(out - line);
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    REQUIRE(file);
    int count = 0;
    for (char line[1 << 14]; fgets(line, sizeof line, file); count++) {
        const size_t size = unescape(line);
        uint8_t *bytes = malloc(WB_MAX(size, 1));
        REQUIRE(bytes);
        LLVMFuzzerTestOneInput(memcpy(bytes, line, size), size);
        free(bytes);
    }
    fclose(file);
    printf("%d inputs\n", count);
    return !count;
}
