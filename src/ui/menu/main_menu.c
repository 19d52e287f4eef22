/* The new-game menu. */
#include "core/language.h"
#include "game/labels.h"
#include "menu.h"

static const char *const ABOUT_LEVELS[LEVEL_COUNT] = {
    [LEVEL_EASY] =
        N_("There is always a digit with only one place left in some box, row or column."),
    [LEVEL_MEDIUM] = N_("Needs cells with one digit left, or digits locked into a line of a box."),
    [LEVEL_HARD] = N_("Needs pairs, triples, fish or wings. Notes will help."),
    [LEVEL_EXPERT] = N_("Needs unique rectangles, larger wings or chains."),
    [LEVEL_EXTREME] = N_("Needs long chains or forcing chains."),
};

typedef struct {
    Menu menu;
    Level level; /* that the player last chose or solved */
    bool daily_done;
    int unfinished;
} MainMenu;

typedef enum {
    ROW_DAILY = LEVEL_COUNT,
    ROW_UNFINISHED,
    ROW_BUILT_IN,
    ROW_FILE,
    ROW_EDITOR,
    ROW_COURSE,
    ROW_LESSONS,
    ROW_STATISTICS,
    ROW_SETTINGS,
    MAIN_ROW_COUNT
} MainRow;

/* The rows after the levels. */
static const struct {
    const char *label;
    const char *about;
    ScreenId screen; /* SCREEN_COUNT for the row that asks for a file */
} ENTRIES[MAIN_ROW_COUNT] = {
    [ROW_DAILY] = {N_("Daily puzzles"),
                   N_("One a day at each level, the same for everyone. Earlier days too."),
                   SCREEN_DAILY_MENU},
    [ROW_UNFINISHED] = {N_("Unfinished games"), N_("Every game you leave is kept."),
                        SCREEN_UNFINISHED_MENU},
    [ROW_BUILT_IN] = {N_("Built-in puzzles"), N_("A starter set, and some famous ones."),
                      SCREEN_BUILT_IN_MENU},
    [ROW_FILE] = {N_("Open a file"),
                  N_("Almost any form of puzzle will do. You can also paste one, on any screen."),
                  SCREEN_COUNT},
    [ROW_EDITOR] = {N_("Type one in"),
                    N_("From a newspaper, say, even if it is half done. It finds where you went "
                       "wrong."),
                    SCREEN_EDITOR},
    [ROW_COURSE] = {N_("Practise a technique"),
                    N_("A course from the first single to chains, with drills that start at the "
                       "pattern."),
                    SCREEN_COURSE},
    [ROW_LESSONS] = {N_("Backtracking lessons"), N_("Watch the search at work, step by step."),
                     SCREEN_LESSON_MENU},
    [ROW_STATISTICS] = {N_("Statistics"), N_("Your times, your recent games and the trend."),
                        SCREEN_STATISTICS},
    [ROW_SETTINGS] = {N_("Settings"), N_("Language, theme, clock, highlights and more."),
                      SCREEN_SETTINGS_MENU},
};

static const char *const GROUPS[MAIN_ROW_COUNT] = {
    [LEVEL_EASY] = NC_("group", "New"),
    [ROW_UNFINISHED] = NC_("group", "Open"),
    [ROW_COURSE] = NC_("group", "Learn"),
    [ROW_STATISTICS] = NC_("group", "More"),
};

static void describe(const Menu *menu, int index, MenuRow *row) {
    const MainMenu *state = (const MainMenu *)menu;
    bool is_level = index < LEVEL_COUNT;
    buffer_add(&row->label, is_level ? level_title((Level)index) : _(ENTRIES[index].label));
    buffer_add(&row->about, _(is_level ? ABOUT_LEVELS[index] : ENTRIES[index].about));
    if (index == ROW_DAILY) {
        buffer_add(&row->detail, state->daily_done ? _("✓ today") : _("new today"));
    } else if (index == ROW_UNFINISHED && state->unfinished > 0) {
        buffer_print(&row->detail, "%d", state->unfinished);
    }
}

static void choose(Menu *menu, int index) {
    if (index < LEVEL_COUNT) {
        open_new_puzzle(menu->host, (Level)index);
    } else if (index == ROW_FILE) {
        open_by_name(menu->host, NULL);
    } else {
        host_show(menu->host, ENTRIES[index].screen);
    }
}

static void refresh(void *bytes) {
    MainMenu *state = bytes;
    Session *session = &state->menu.host->session;
    SavedGames pages = session_list_pages(session);
    SavedGames saved = session_list(session);
    state->level = player_level(&saved);
    state->daily_done = daily_result(&saved, day_today()).finished != 0;
    state->unfinished = pages.count;
    for (int i = 0; i < saved.count; i++) {
        state->unfinished += saved_game_is_under_way(&saved, i);
    }
    saved_games_free(&saved);
    saved_games_free(&pages);
}

static void open_main(void *bytes, Host *host, const Route *route) {
    static const MenuKind kind = {
        .title = N_("New game"), .describe = describe, .choose = choose, .groups = GROUPS};
    (void)route;
    MainMenu *state = bytes;
    menu_open(&state->menu, host, &kind, MAIN_ROW_COUNT);
    refresh(state);
    state->menu.selected = (int)state->level;
}

const Screen MAIN_MENU_SCREEN = {MENU_SCREEN(MainMenu), .open = open_main, .resume = refresh};
