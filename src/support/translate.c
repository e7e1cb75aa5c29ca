#include "support/translate.h"

#include "support/platform.h"

static Tongue spoken;

static const char *locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < WB_COUNT(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) return value;
    }
    return system_locale();
}

Tongue tongue_of_locale(void) {
    Span rest = span_of(locale_name());
    return span_is(span_take_word(&rest, "_-.@"), "ko") ? IN_KOREAN : IN_ENGLISH;
}

void speak(Tongue tongue) { spoken = tongue; }

const char *translated(const char *english) {
    for (const Translation *one = TRANSLATIONS; spoken == IN_KOREAN && one->english; one++)
        if (*english && !strcmp(one->english, english)) return one->korean;
    return english;
}
