/* A translation may take its arguments in another order, as "%2$s %1$d". No printf of Windows knows
 * such numbers, so the arguments are put in the format's order and the numbers are dropped.
 * On 64-bit Windows a va_list points at an array with eight bytes for each argument of any type. */
#include "support/text.h"

#include <stdio.h>

_Static_assert(sizeof(va_list) == sizeof(uint64_t), "only 64-bit Windows is supported");

/* Takes "N$" from the front of `rest`, and returns N. Without one, it takes nothing and gives 0. */
static size_t take_argument_number(const char **rest) {
    const size_t digits = strspn(*rest, "0123456789");
    if (!digits || (*rest)[digits] != '$') return 0;
    const size_t number = strtoul(*rest, NULL, 10);
    *rest += digits + 1;
    return number;
}

int format_with_numbers(char *buffer, size_t size, const char *format, va_list arguments) {
    if (!strchr(format, '$')) return vsnprintf(buffer, size, format, arguments);
    const uint64_t *given = (const void *)arguments;
    uint64_t *ordered = allocate_items(strlen(format), sizeof *ordered);
    char *plain = allocate_items(strlen(format) + 1, 1), *end = plain;
    size_t count = 0;
    while (*format) {
        if ((*end++ = *format++) != '%') continue;
        const size_t value = take_argument_number(&format);
        while (is_one_of(*format, "-+ #.*0123456789")) {
            const size_t width = (*end++ = *format++) == '*' ? take_argument_number(&format) : 0;
            if (width) ordered[count++] = given[width - 1];
        }
        if (value) ordered[count++] = given[value - 1];
        if (*format) *end++ = *format++;
    }
    const int length = vsnprintf(buffer, size, plain, count ? (va_list)ordered : arguments);
    free(plain);
    free(ordered);
    return length;
}
