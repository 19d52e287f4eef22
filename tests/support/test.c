#include "support/test.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "core/language.h"
#include "core/position.h"
#include "core/text.h"

Grid grid_of(const char *line) {
    Grid grid = {{0}};
    assert_true(grid_from_line(&grid, line));
    return grid;
}

Grid grid_shuffled(const Grid *grid, Rng *rng) {
    Position position = position_from_givens(grid);
    return position_shuffled(&position, rng).givens;
}

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

/* macOS before version 15 has no C.UTF-8. */
void use_utf8_locale(void) {
    assert_true(setlocale(LC_CTYPE, "C.UTF-8") != NULL ||
                setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
}

void skip_without_translation(void) {
#ifdef DFSUDOKU_NO_TRANSLATION
    skip();
#endif
}

void use_chinese(void) {
    skip_without_translation();
    use_utf8_locale();
    assert_true(language_set("zh_CN", LOCALE_PATH));
}

void use_english(void) {
    language_set_english();
}

/* The programs that tests start speak English, whoever runs the tests. */
BEFORE_MAIN(forget_locale_of_user) {
    const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
    setenv("LANG", "C.UTF-8", 1);
    setenv("XDG_CONFIG_HOME", "/dev/null", 1); /* no folder, so no setting of the language */
}
