/* Chooses the language from the setting and the locale, and finds its catalogue. */
#include "storage/settings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/language.h"
#include "core/locale_text.h"

static const char *name_of(LanguageChoice language) {
    return SETTING_INFO[SETTING_LANGUAGE].choices[language];
}

/* The first language that the program speaks in a list such as "fr:zh_CN.UTF-8:en_GB". */
static LanguageChoice first_known(const char *list) {
    for (; *list != '\0'; list += strspn(list, ":")) {
        for (LanguageChoice language = LANGUAGE_ENGLISH; name_of(language) != NULL; language++) {
            if (text_starts_with(list, name_of(language))) {
                return language;
            }
        }
        list += strcspn(list, ":");
    }
    return LANGUAGE_ENGLISH;
}

/* This follows gettext's rules, but looks only at the names in the environment. So the locale need
 * not be installed, and a run in English does not pay for loading it. */
static LanguageChoice language_of_locale(void) {
    const char *locale = locale_name_in_environment("LC_MESSAGES");
    if (locale_name_is_c(locale)) {
        return LANGUAGE_ENGLISH;
    }
    const char *preferences = getenv("LANGUAGE");
    return first_known(preferences != NULL && preferences[0] != '\0' ? preferences : locale);
}

/* The Linux console and DEC's terminals have no Chinese characters, whatever the locale is. */
static bool terminal_has_few_characters(void) {
    const char *terminal = getenv("TERM");
    return terminal != NULL && (text_starts_with(terminal, "linux") || terminal_is_dec(terminal)) &&
           (isatty(STDOUT_FILENO) || isatty(STDERR_FILENO));
}

LanguageChoice user_language(const Settings *settings) {
    LanguageChoice language = (LanguageChoice)settings->values[SETTING_LANGUAGE];
    if (language != LANGUAGE_AUTO) {
        return language;
    }
    language = language_of_locale();
    return language == LANGUAGE_ENGLISH || terminal_has_few_characters() ? LANGUAGE_ENGLISH
                                                                         : language;
}

/* Empty if it cannot be told. Only Linux has the link, and argv[0] may be a bare name. */
static Path program_folder(const char *program) {
    char *file = realpath("/proc/self/exe", NULL);
    file = file == NULL && strchr(program, '/') != NULL ? realpath(program, NULL) : file;
    Path folder = {""};
    if (file != NULL) {
        *strrchr(file, '/') = '\0';
        folder = path_of(file);
    }
    free(file);
    return folder;
}

/* The three places serve a program in build/, an installation that was moved, and a usual one. */
static bool load_catalogue(const char *name, const char *program) {
    Path folder = program_folder(program);
    const Path places[] = {path_join(&folder, "locale", ""),
                           path_join(&folder, "../share/locale", ""), path_of(DFSUDOKU_LOCALEDIR)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (language_set(name, places[i].text)) {
            return true;
        }
    }
    return false;
}

/* Tries one translated word, which is enough to show the script that the language uses. */
static bool locale_can_write_language(void) {
    SCOPED Buffer sample = {0};
    return locale_from_utf8(&sample, unit_name(FIRST_BOX).text) &&
           locale_encoding() != LOCALE_ASCII;
}

void user_language_apply(LanguageChoice language, const char *program) {
    assert(language != LANGUAGE_AUTO);
    if (language == LANGUAGE_ENGLISH || !load_catalogue(name_of(language), program) ||
        !locale_can_write_language()) {
        language_set_english();
    }
}
