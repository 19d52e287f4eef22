/* The list of typed pages and unfinished games. Games in which no move was made would crowd the
 * list, so one last row, "Never touched…", stands for them all until it is chosen. */
#include <stdlib.h>
#include <string.h>

#include "core/language.h"
#include "game/labels.h"
#include "menu.h"

typedef struct {
    Menu menu;
    SavedGame *games; /* the pages, then the games under way, then those never touched */
    int count;
    int hidden; /* how many games the row "Never touched…" stands for */
} UnfinishedMenu;

static bool is_untouched_row(const UnfinishedMenu *state, int index) {
    return index >= state->count - state->hidden;
}

static int row_count(const UnfinishedMenu *state) {
    return state->count - state->hidden + (state->hidden > 0);
}

static void describe_page(const SavedGame *saved, MenuRow *row) {
    int digits = grid_filled_count(&saved->header.board);
    buffer_add(&row->label, _("Being typed in"));
    buffer_print(&row->detail, P_("%d digit", "%d digits", digits), digits);
    buffer_add(&row->about, date_label(saved->saved_at_ns).text);
}

/* A daily puzzle gets a shorter name than its title, so that the date fits a narrow window. */
static void describe_game(const SavedGame *saved, bool in_hand, MenuRow *row) {
    enum { LEVEL_WIDTH = 7 };
    const GameFacts *facts = &saved->header.facts;
    Label date = date_label(saved->saved_at_ns);
    buffer_print(&row->label, "%s ", padded_after(level_label(facts->rating), LEVEL_WIDTH).text);
    if (facts->daily != NOT_DAILY) {
        buffer_print(&row->label, _("Daily %s"), day_to_text(facts->daily).text);
    } else {
        buffer_printable(&row->label,
                         facts->title[0] != '\0' ? title_shown(facts->title).text : date.text);
    }
    int givens = grid_filled_count(&saved->header.givens);
    buffer_print(&row->detail, "%d/%d", grid_filled_count(&saved->header.board) - givens,
                 CELL_COUNT - givens);
    buffer_print(&row->about, _("Time %s, on %s\n%s"), clock_label(facts->elapsed_ms).text,
                 date.text, title_shown(facts->title).text);
    buffer_add(&row->about, facts->title[0] != '\0' ? "\n" : "");
    if (!saved_game_is_unfinished(saved)) {
        buffer_add(&row->about, _("It was filled in for you. Open it to undo that."));
    } else if (in_hand) {
        buffer_add(&row->about, _("This is the open game."));
    }
}

static void describe(const Menu *menu, int index, MenuRow *row) {
    const UnfinishedMenu *state = (const UnfinishedMenu *)menu;
    const SavedGame *saved = &state->games[index];
    if (is_untouched_row(state, index)) {
        buffer_add(&row->label, _("Never touched…"));
        buffer_print(&row->detail, "%d", state->hidden);
        buffer_add(&row->about, _("Puzzles that you opened and left without a move."));
        return;
    }
    menu_row_show_board(row, &saved->header.givens, &saved->header.board);
    if (game_id_is_page(&saved->id)) {
        describe_page(saved, row);
    } else {
        describe_game(saved, session_holds(&menu->host->session, &saved->id), row);
    }
}

static void choose(Menu *menu, int index) {
    UnfinishedMenu *state = (UnfinishedMenu *)menu;
    if (is_untouched_row(state, index)) {
        state->hidden = 0;
        menu->count = row_count(state);
    } else {
        open_saved_game(menu->host, &state->games[index].id);
    }
}

static bool discard(Menu *menu, int index) {
    UnfinishedMenu *state = (UnfinishedMenu *)menu;
    if (is_untouched_row(state, index)) {
        host_say(menu->host, INK_TEXT, _("Choose this row first, and then the game to delete."));
        return false;
    }
    if (!session_delete(&menu->host->session, &state->games[index].id)) {
        host_say(menu->host, INK_BAD,
                 _("A game that is open, here or elsewhere, cannot be deleted."));
        return false;
    }
    state->count--;
    memmove(&state->games[index], &state->games[index + 1],
            (size_t)(state->count - index) * sizeof *state->games);
    return true;
}

static void add_games(UnfinishedMenu *state, const SavedGames *pages, const SavedGames *saved) {
    for (int i = 0; i < pages->count; i++) {
        state->games[state->count++] = pages->games[i];
    }
    for (int i = 0; i < saved->count; i++) {
        if (saved_game_is_under_way(saved, i)) {
            state->games[state->count++] = saved->games[i];
        }
    }
    for (int i = 0; i < saved->count; i++) {
        if (saved->games[i].header.untouched && saved_game_is_unfinished(&saved->games[i])) {
            state->games[state->count++] = saved->games[i];
            state->hidden++;
        }
    }
}

static void open_unfinished(void *bytes, Host *host, const Route *route) {
    static const MenuKind kind = {.title = N_("Unfinished games"),
                                  .when_empty = N_("There are no unfinished games."),
                                  .describe = describe,
                                  .choose = choose,
                                  .discard = discard};
    (void)route;
    UnfinishedMenu *state = bytes;
    SavedGames pages = session_list_pages(&host->session);
    SavedGames saved = session_list(&host->session);
    size_t most = (size_t)pages.count + (size_t)saved.count;
    *state = (UnfinishedMenu){.games = calloc(most + 1, sizeof(SavedGame))};
    if (state->games != NULL) {
        add_games(state, &pages, &saved);
    }
    saved_games_free(&pages);
    saved_games_free(&saved);
    menu_open(&state->menu, host, &kind, row_count(state));
}

static void close_unfinished(void *state) {
    free(((UnfinishedMenu *)state)->games);
}

const Screen UNFINISHED_MENU_SCREEN = {MENU_SCREEN(UnfinishedMenu), .open = open_unfinished,
                                       .close = close_unfinished};
