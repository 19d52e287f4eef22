/* The table of settings, and their file. A change edits one value in the file and keeps all else,
 * since users write comments there and several copies of the program may share it. */
#include "storage/settings.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/language.h"

enum { SETTINGS_VERSION = 1, LARGEST_FILE = 1 << 20, WORD_SIZE = 32, MOST_LINES_NAMED = 3 };

static const char *const SWITCH[] = {NC_("setting", "off"), NC_("setting", "on"), NULL};
static const char *const THEMES[] = {
    NC_("setting", "auto"), "256", "8", NC_("setting", "colour-blind"),
    NC_("setting", "none"), NULL};
static const char *const BACKGROUNDS[] = {NC_("setting", "auto"), NC_("setting", "dark"),
                                          NC_("setting", "light"), NULL};
static const char *const ASCII_CHOICES[] = {NC_("setting", "auto"), NC_("setting", "on"),
                                            NC_("setting", "off"), NULL};
static const char *const LANGUAGES[] = {NC_("setting", "auto"), NC_("setting", "en"),
                                        NC_("setting", "zh_CN"), NULL};

const SettingInfo SETTING_INFO[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", N_("Theme"),
                       N_("Auto uses as many colours as the terminal has, and obeys NO_COLOR."),
                       THEMES, THEME_AUTO},
    [SETTING_BACKGROUND] = {"background", N_("Terminal background"),
                            N_("Picks the shades that suit it. Auto asks the terminal."),
                            BACKGROUNDS, BACKGROUND_AUTO},
    [SETTING_CLOCK] = {"clock", N_("Show the clock"),
                       N_("A hidden clock still counts, for the statistics."), SWITCH, 1},
    [SETTING_HIGHLIGHT_LINES] = {"highlight-lines", N_("Highlight row, column and box"),
                                 N_("Shades the cells that the cursor's cell can see."), SWITCH, 1},
    [SETTING_HIGHLIGHT_DIGIT] = {"highlight-digit", N_("Highlight the chosen digit"),
                                 N_("Lights up every cell and note with that digit."), SWITCH, 1},
    [SETTING_FLAG_WRONG] = {"flag-wrong", N_("Flag wrong digits at once"),
                            N_("Flags a digit that leads to no solution, even without a conflict."),
                            SWITCH, 0},
    [SETTING_CLEAR_NOTES] = {"clear-marks", N_("Clear notes automatically"),
                             N_("A digit you enter leaves the notes in its row, column and box."),
                             SWITCH, 1},
    [SETTING_MOUSE] = {"mouse", N_("Mouse"), N_("Turn it off to select text as usual."), SWITCH, 1},
    [SETTING_ASCII] =
        {"ascii", N_("Draw in ASCII"),
         N_("Turn it on if the board's lines are broken or out of place. Auto asks the "
            "terminal."),
         ASCII_CHOICES, ASCII_AUTO},
    [SETTING_AUTO_NOTES] = {"auto-notes", N_("Keep notes up to date"),
                            N_("Every empty cell shows the digits that fit, less those that you or "
                               "a hint have removed."),
                            SWITCH, 0},
    [SETTING_LANGUAGE] =
        {"language", N_("Language"),
         N_("Auto follows the locale. Chinese needs a locale and a terminal that can show it."),
         LANGUAGES, LANGUAGE_AUTO},
    [SETTING_CONFLICTS] = {"conflicts", N_("Show conflicts"),
                           N_("Flags a digit that is twice in a row, column or box. Turn it off to "
                              "play as on paper."),
                           SWITCH, 1},
    [SETTING_DIGIT_FIRST] = {"digit-first", N_("Digit first"),
                             N_("Choose a digit, and then the cells to put it in."), SWITCH, 0},
};

/* One line of the file: "key = value", a comment, or neither. */
typedef struct {
    char key[WORD_SIZE];
    char value[WORD_SIZE];
    bool blank;
    bool well_formed;
    const char *value_start, *value_end; /* NULL if there is no "=" */
    const char *next;
} SettingLine;

/* Reading */

static const char *skip_blanks(const char *text) {
    return text + strspn(text, " \t\r");
}

static const char *take_word(const char *text, char word[WORD_SIZE]) {
    size_t length = strcspn(text, " \t\r\n=#");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, text);
    return skip_blanks(text + length);
}

static SettingLine read_line(const char *text, const char *end) {
    const char *line_end = memchr(text, '\n', (size_t)(end - text));
    SettingLine line = {.next = line_end != NULL ? line_end + 1 : end};
    line_end = line_end != NULL ? line_end : end;
    const char *byte_order_mark = "\xEF\xBB\xBF";
    text = skip_blanks(text_starts_with(text, byte_order_mark) ? text + strlen(byte_order_mark)
                                                               : text);
    line.blank = text == line_end || *text == '#';
    text = take_word(text, line.key);
    if (*text == '=') {
        line.value_start = text + 1 + strspn(text + 1, " \t");
        line.value_end = line.value_start + strcspn(line.value_start, " \t\r\n#");
        text = take_word(line.value_start, line.value);
        line.well_formed = text == line_end || *text == '#';
    }
    return line;
}

int setting_choice_count(Setting setting) {
    int count = 0;
    while (SETTING_INFO[setting].choices[count] != NULL) {
        count++;
    }
    return count;
}

/* Returns SETTING_COUNT if there is none. */
static Setting setting_named(const char *key) {
    Setting setting = 0;
    while (setting < SETTING_COUNT && strcasecmp(key, SETTING_INFO[setting].key) != 0) {
        setting++;
    }
    return setting;
}

static bool choose(Settings *settings, Setting setting, const char *value) {
    for (int choice = 0; choice < setting_choice_count(setting); choice++) {
        if (strcasecmp(value, SETTING_INFO[setting].choices[choice]) == 0) {
            settings->values[setting] = choice;
            return true;
        }
    }
    return false;
}

/* Returns what is wrong with the line, which is nothing if it could be used. */
static Problem apply_line(Settings *settings, const SettingLine *line, int number) {
    Problem problem = {""};
    Setting setting = setting_named(line->key);
    if (!line->well_formed) {
        problem_add(&problem,
                    _("Line %d of the settings file was skipped: it is not \"name = value\"."),
                    number);
    } else if (strcasecmp(line->key, "version") == 0) {
        if (strtol(line->value, NULL, 10) != SETTINGS_VERSION) {
            problem_add(&problem,
                        _("Line %d of the settings file was skipped: this program knows only "
                          "version %d."),
                        number, SETTINGS_VERSION);
        }
    } else if (setting == SETTING_COUNT) {
        problem_add(&problem,
                    _("Line %d of the settings file was skipped: there is no setting \"%s\"."),
                    number, line->key);
    } else if (!choose(settings, setting, line->value)) {
        problem_add(&problem, _("Line %d of the settings file was skipped: %s cannot be \"%s\"."),
                    number, SETTING_INFO[setting].key, line->value);
    }
    return problem;
}

static void apply_text(Settings *settings, const char *text, const char *end, Problem *problem) {
    int bad_lines = 0;
    for (int number = 1; text < end; number++) {
        SettingLine line = read_line(text, end);
        text = line.next;
        Problem fault = line.blank ? (Problem){""} : apply_line(settings, &line, number);
        if (fault.text[0] != '\0' && ++bad_lines <= MOST_LINES_NAMED) {
            problem_add(problem, "%s", fault.text);
        }
    }
    if (bad_lines > MOST_LINES_NAMED) {
        problem_add(problem, _("Further bad lines: %d."), bad_lines - MOST_LINES_NAMED);
    }
}

Settings settings_load(const Path *folder, Problem *problem) {
    Settings settings;
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        settings.values[setting] = SETTING_INFO[setting].initial;
    }
    Path path = path_join(folder, "settings", "");
    SCOPED Buffer text = {0};
    int error = file_read(&path, LARGEST_FILE, &text);
    if (error == 0) {
        apply_text(&settings, buffer_text(&text), buffer_text(&text) + text.size, problem);
    } else if (error != ENOENT && error != ENOTDIR) {
        problem_add(problem, _("%s cannot be read: %s."), path_shown(path.text).text,
                    strerror(error));
    }
    return settings;
}

Settings user_settings(void) {
    Path folder = config_folder();
    return settings_load(&folder, &(Problem){""});
}

/* Writing */

static void write_new_file(Buffer *out, Setting changed, int value) {
    buffer_print(out, "# Settings for dfsudoku.\nversion = %d\n", SETTINGS_VERSION);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &SETTING_INFO[setting];
        buffer_print(out, "\n# %s:", info->label);
        for (int choice = 0; info->choices[choice] != NULL; choice++) {
            buffer_print(out, "%s %s", choice > 0 ? "," : "", info->choices[choice]);
        }
        buffer_print(out, "\n%s = %s\n", info->key,
                     info->choices[setting == changed ? value : info->initial]);
    }
}

/* Changes the value alone, so the line keeps its spacing, its comment and its ending. */
static void write_changed_line(Buffer *out, const char *start, const SettingLine *line,
                               const char *value) {
    buffer_write(out, start, (size_t)(line->value_start - start));
    bool comment_follows = *line->value_start == '#'; /* the old value was empty */
    buffer_print(out, "%s%s", value, comment_follows ? " " : "");
    buffer_write(out, line->value_end, (size_t)(line->next - line->value_end));
}

/* A line that cannot be understood stays as it is, and the new value gets a line of its own. */
static void write_edited_file(Buffer *out, const Buffer *old, Setting setting, int value) {
    const SettingInfo *info = &SETTING_INFO[setting];
    const char *end = buffer_text(old) + old->size;
    const char *line_end = strstr(buffer_text(old), "\r\n") != NULL ? "\r\n" : "\n";
    bool written = false;
    bool has_version = false;
    for (const char *text = buffer_text(old); text < end;) {
        SettingLine line = read_line(text, end);
        has_version |= strcasecmp(line.key, "version") == 0;
        if (line.well_formed && strcasecmp(line.key, info->key) == 0) {
            write_changed_line(out, text, &line, info->choices[value]);
            written = true;
        } else {
            buffer_write(out, text, (size_t)(line.next - text));
        }
        buffer_add(out, line.next[-1] == '\n' ? "" : line_end);
        text = line.next;
    }
    if (!written) {
        buffer_print(out, "%s = %s%s", info->key, info->choices[value], line_end);
    }
    if (!has_version) {
        buffer_print(out, "version = %d%s", SETTINGS_VERSION, line_end);
    }
}

int settings_save(const Path *folder, Setting setting, int value) {
    assert(value >= 0 && value < setting_choice_count(setting));
    Path path = path_join(folder, "settings", "");
    SCOPED Buffer old = {0};
    SCOPED Buffer text = {0};
    int error = file_read_whole(&path, LARGEST_FILE, &old);
    if (error == ENOENT) {
        error = folder_create(folder);
        write_new_file(&text, setting, value);
    } else if (error == 0) {
        write_edited_file(&text, &old, setting, value);
    }
    return error != 0 ? error : file_replace(&path, &text);
}
