/* Compile errors whose cause the compiler does not name. */
#include "judge/run/solution.h"
#include "judge/run/source.h"

/* Spaces that are not ASCII's: no-break, en, em, thin, zero-width, narrow and ideographic. */
#define ODD_SPACES                                                                                 \
    "\xc2\xa0 \xe2\x80\x82 \xe2\x80\x83 \xe2\x80\x89 \xe2\x80\x8b \xe2\x80\xaf \xe3\x80\x80"
#define ONLY_IN_CPP "std:: namespace public: <iostream> <cstdio> <queue> <vector> <bits/"
#define ONLY_IN_TYPESCRIPT "number[] string[] boolean[] number): number; string): <number>"

const char *typescript_advice(void) {
    return _("This looks like TypeScript. Remove the types, or compile it with tsc, and check the "
             "JavaScript.");
}

void advise_on_compile_error(Solution *solution) {
    const Span source = text_span(&solution->source);
    const bool is_javascript = solution->language->dialect == IN_JAVASCRIPT;
    /* JavaScript takes them for spaces. */
    const int line = is_javascript ? 0 : source_line_with(source, ODD_SPACES);
    if (line)
        words_format(&solution->notes,
                     _("Line %d has a no-break space or the like, as code copied from a web page "
                       "often does. Replace each one with an ordinary space."),
                     line);
    if (solution->language->dialect == IN_C && source_line_with(source, ONLY_IN_CPP))
        WORDS_ADD(
            &solution->notes,
            _("This looks like C++, and a .c file is compiled as C. Rename it to end in .cpp."));
    if (is_javascript && source_line_with(source, ONLY_IN_TYPESCRIPT))
        WORDS_ADD(&solution->notes, typescript_advice());
}
