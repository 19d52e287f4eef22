/* The table of options: how each is spelt, and what values it takes. What an option means is for
 * each command to say. */
#include "command.h"

#include <limits.h>

#include "cli/streams.h"
#include "generate/generate.h"
#include "grade/convention.h"
#include "logic/technique.h"
#include "print/sheets.h"

static const char *level_choice(int index) {
    return index < LEVEL_COUNT ? level_name((Level)index) : NULL;
}

static const char *strategy_choice(int index) {
    return index < STRATEGY_COUNT ? strategy_name((Strategy)index) : NULL;
}

static const char *format_choice(int index) {
    return index < FORMAT_COUNT ? format_name((Format)index) : NULL;
}

static const char *symmetry_choice(int index) {
    return index < SYMMETRY_COUNT ? symmetry_name((Symmetry)index) : NULL;
}

static int symmetry_synonym(const char *name) {
    Symmetry symmetry;
    return symmetry_from_name(name, &symmetry) ? (int)symmetry : -1;
}

static const char *technique_choice(int index) {
    return index < TECHNIQUE_COUNT ? technique_name((Technique)index) : NULL;
}

static int technique_synonym(const char *name) {
    Technique technique;
    return technique_from_name(name, &technique) ? (int)technique : -1;
}

static const char *notation_choice(int index) {
    static const char *const names[NOTATION_COUNT] = {"words", "eureka"};
    return index < NOTATION_COUNT ? names[index] : NULL;
}

static const char *per_page_choice(int index) {
    return index < PER_PAGE_COUNT ? per_page_name((PerPage)index) : NULL;
}

static const char *paper_choice(int index) {
    return index < PAPER_COUNT ? paper_name((Paper)index) : NULL;
}

const Option OPTIONS[OPTION_TOTAL] = {
    [OPTION_PICK] = {"pick", VALUE_NUMBER, "N", .least = 1, .most = LONG_MAX},
    [OPTION_LEVEL] = {"level", VALUE_CHOICE, "LEVEL", .choice = level_choice},
    [OPTION_COUNT] = {"count", VALUE_NUMBER, "N", .most = LONG_MAX},
    [OPTION_SEED] = {"seed", VALUE_NUMBER, "N", .most = UINT64_MAX},
    [OPTION_DAILY] = {.name = "daily"},
    [OPTION_DATE] = {"date", VALUE_TEXT, .placeholder = "YYYY-MM-DD"},
    [OPTION_SYMMETRY] = {"symmetry", VALUE_CHOICE, "SYMMETRY", .choice = symmetry_choice,
                         .synonym = symmetry_synonym},
    [OPTION_ENTRIES] = {"entries", VALUE_TEXT, .placeholder = "GRID"},
    [OPTION_MARKS] = {.name = "marks"},
    [OPTION_SUSPECTS] = {.name = "suspects"},
    [OPTION_LIST] = {.name = "list"},
    [OPTION_TECHNIQUE] = {"technique", VALUE_CHOICE, "TECHNIQUE", .choice = technique_choice,
                          .synonym = technique_synonym},
    [OPTION_POSITION] = {.name = "position"},
    [OPTION_CELL] = {"cell", VALUE_TEXT, .placeholder = "CELL"},
    [OPTION_DIGIT] = {"digit", VALUE_NUMBER, "N", .least = 1, .most = SIDE},
    [OPTION_SUMMARY] = {.name = "summary"},
    [OPTION_RATED] = {.name = "rated"},
    [OPTION_NOTATION] = {"notation", VALUE_CHOICE, "NOTATION", .choice = notation_choice},
    [OPTION_ALL] = {.name = "all"},
    [OPTION_LIMIT] = {"limit", VALUE_NUMBER, "N", .most = UINT64_MAX},
    [OPTION_STRATEGY] = {"strategy", VALUE_CHOICE, "STRATEGY", .choice = strategy_choice},
    [OPTION_VS] = {"vs", VALUE_CHOICE, "STRATEGY", .choice = strategy_choice},
    [OPTION_TRACE] = {"trace", VALUE_TEXT, .placeholder = "FILE"},
    [OPTION_REJECTS] = {.name = "rejects"},
    [OPTION_DOT] = {.name = "dot"},
    [OPTION_HTML] = {.name = "html"},
    [OPTION_CASE] = {"case", VALUE_TEXT, .placeholder = "NAME"},
    [OPTION_SECONDS] = {"seconds", VALUE_SECONDS, "N", .most = 86400},
    [OPTION_OUTPUT] = {"output", VALUE_TEXT, .placeholder = "FILE"},
    [OPTION_PER_PAGE] = {"per-page", VALUE_CHOICE, "COUNT", .choice = per_page_choice},
    [OPTION_PAPER] = {"paper", VALUE_CHOICE, "PAPER", .choice = paper_choice},
    [OPTION_SOLUTIONS] = {.name = "solutions"},
    [OPTION_JSON] = {.name = "json"},
    [OPTION_CSV] = {.name = "csv"},
    [OPTION_CONVENTION] = {"format", VALUE_CHOICE, "FORM", .choice = convention_choice},
    [OPTION_FORMAT] = {"format", VALUE_CHOICE, "FORMAT", .choice = format_choice},
    [OPTION_ENCODING] = {"encoding", VALUE_TEXT, .placeholder = "NAME"},
    [OPTION_THREADS] = {"threads", VALUE_NUMBER, "N", .least = 1, .most = MAX_THREADS},
    [OPTION_ASCII] = {.name = "ascii"},
    [OPTION_HELP] = {.name = "help"},
    [OPTION_VERSION] = {.name = "version"},
};

void option_list_choices(Buffer *out, OptionId id) {
    const Option *option = &OPTIONS[id];
    int count = 0;
    while (option->choice(count) != NULL) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        buffer_print(out, "%s%s", list_joint(i, count, LIST_OR), option->choice(i));
    }
}

bool option_day(const Options *options, Day *day) {
    const char *date = option_text(options, OPTION_DATE);
    *day = day_today();
    if (date == NULL) {
        return true;
    }
    if (options->command->options[OPTION_DAILY] != NULL && !option_given(options, OPTION_DAILY)) {
        say(_("dfsudoku: --date chooses a daily puzzle, so it needs --daily"));
    } else if (!day_from_text(day, date) || *day <= 0) {
        say(_("dfsudoku: --date takes a day after 1970-01-01, such as %s, not '%s'"),
            day_to_text(day_today()).text, path_shown(date).text);
    } else if (*day > day_today()) {
        say(_("dfsudoku: %s is still to come; today is %s"), date, day_to_text(day_today()).text);
    } else {
        return true;
    }
    return false;
}
