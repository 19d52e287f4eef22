/* Makes the titles that the program gives, and recognises them again to translate them. */
#include "ui/titles.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "catalog/catalog.h"
#include "core/language.h"
#include "explain/explanation.h"

/* Each format must end with its one argument: figures_in relies on that. */
static const char SEEDED[] = N_("Seed %s");
static const char DAILY[] = N_("Daily puzzle, %s");
static const char PRACTICE[] = N_("Practice: %s");

static Title title_of(const char *format, const char *argument) {
    Title title = {""};
    snprintf(title.text, sizeof title.text, format, argument);
    return title;
}

Title seeded_title(uint64_t seed) {
    Number number = {""};
    snprintf(number.text, sizeof number.text, "%" PRIu64, seed);
    return title_of(SEEDED, number.text);
}

Title daily_title(Day day) {
    return title_of(DAILY, day_to_text(day).text);
}

Title practice_title(Technique technique) {
    return title_of(PRACTICE, technique_english_title(technique));
}

/* The number or date in a title that was made with this format. NULL for any other title. */
static const char *figures_in(const char *title, const char *format) {
    size_t fixed = strcspn(format, "%");
    if (strncmp(title, format, fixed) != 0) {
        return NULL;
    }
    const char *rest = title + fixed;
    return rest[strspn(rest, "0123456789-")] == '\0' ? rest : NULL;
}

Title title_shown(const char *saved) {
    if (figures_in(saved, SEEDED) != NULL) {
        return title_of(_(SEEDED), figures_in(saved, SEEDED));
    }
    if (figures_in(saved, DAILY) != NULL) {
        return title_of(_(DAILY), figures_in(saved, DAILY));
    }
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (strcmp(saved, practice_title(technique).text) == 0) {
            return title_of(_(PRACTICE), technique_title(technique));
        }
    }
    for (int i = 0; i < CATALOG_COUNT; i++) {
        if (strcmp(saved, CATALOG[i].title) == 0) {
            return title_of("%s", _(saved));
        }
    }
    return title_of("%s", saved);
}
