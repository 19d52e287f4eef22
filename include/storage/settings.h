/* The player's settings, and the file that keeps them. */
#ifndef DFSUDOKU_STORAGE_SETTINGS_H
#define DFSUDOKU_STORAGE_SETTINGS_H

#include "storage/files.h"

typedef enum {
    SETTING_THEME,
    SETTING_BACKGROUND,
    SETTING_CLOCK,
    SETTING_HIGHLIGHT_LINES,
    SETTING_HIGHLIGHT_DIGIT,
    SETTING_FLAG_WRONG,
    SETTING_CLEAR_NOTES,
    SETTING_MOUSE,
    SETTING_ASCII,
    SETTING_AUTO_NOTES,
    SETTING_LANGUAGE,
    SETTING_CONFLICTS,
    SETTING_DIGIT_FIRST,
    SETTING_COUNT
} Setting;

/* A setting's value is an index into its choices. For a switch, 0 is off and 1 is on. */
typedef enum { THEME_AUTO, THEME_256, THEME_8, THEME_COLOUR_BLIND, THEME_NONE } ThemeChoice;
typedef enum { BACKGROUND_AUTO, BACKGROUND_DARK, BACKGROUND_LIGHT } BackgroundChoice;
typedef enum { ASCII_AUTO, ASCII_ON, ASCII_OFF } AsciiChoice;
typedef enum { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE } LanguageChoice;

/* All is in English. The menu translates the label and the help with _(), and a choice with
 * C_("setting", ...). */
typedef struct {
    const char *key;   /* in the file */
    const char *label; /* in the menu */
    const char *help;
    const char *const *choices; /* ends with NULL */
    int initial;                /* the default */
} SettingInfo;

typedef struct {
    int values[SETTING_COUNT];
} Settings;

extern const SettingInfo SETTING_INFO[SETTING_COUNT];

int setting_choice_count(Setting setting);

/* A missing file gives the defaults. Bad lines are skipped, and a sentence for each is added to
 * `problem`. */
Settings settings_load(const Path *folder, Problem *problem);

/* The settings in the user's own folder. It reports no bad lines: only the game does that. */
Settings user_settings(void);

/* Changes only that setting's value in the file. The user's comments stay, and so do the settings
 * that another copy of the program has changed. Returns an errno value. */
int settings_save(const Path *folder, Setting setting, int value);

/* The language in which the user is addressed. These are in user_language.c. */

/* The setting, or where that is "auto", what the locale asks for and the terminal can draw. */
LanguageChoice user_language(const Settings *settings);

/* Switches to the language, but to English if the locale's encoding cannot write it. LC_CTYPE must
 * be set already. `program` is argv[0], which helps to find the catalogues. */
void user_language_apply(LanguageChoice language, const char *program);

#endif
