/* The commands that read saved games: export and list. They change no game, so they are safe to use
 * while one is being played. */
#include <stdio.h>
#include <string.h>

#include "catalog/catalog.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "game/labels.h"
#include "game/moves.h"
#include "storage/settings.h"
#include "storage/store.h"
#include "ui/titles.h"

static Store user_store(void) {
    Path root = state_folder();
    Store store = store_at(&root);
    store_bring_back(&store);
    return store;
}

static void say_unreadable(const Store *store, const SavedGame *saved) {
    say(_("%s: this saved game cannot be opened. %s"),
        path_shown(store_path(store, &saved->id).text).text, saved->cause);
}

static void say_unreadable_folder(const Store *store, int error) {
    say(_("dfsudoku: the saved games in %s cannot be read: %s"), path_shown(store->games.text).text,
        strerror(error));
}

static Status run_export(const Options *options) {
    Store store = user_store();
    GameId id;
    if (!store_last(&store, &id)) {
        SavedGames saved = store_list(&store, NULL);
        if (saved.error != 0) {
            say_unreadable_folder(&store, saved.error);
        } else {
            say(_("dfsudoku: there is no saved game to export. Run 'dfsudoku' to start one."));
        }
        saved_games_free(&saved);
        return STATUS_ERROR;
    }
    Game game;
    SavedGame last = store_read(&store, &id, &game);
    if (last.status != SAVE_OK) {
        say_unreadable(&store, &last);
        return STATUS_ERROR;
    }
    char text[BOARD_TEXT_SIZE];
    bool automatic_notes =
        options->format == FORMAT_POSITION && user_settings().values[SETTING_AUTO_NOTES] != 0;
    Position position = game_view(&game, automatic_notes);
    size_t size = format_position(text, options->format, &position, 1);
    game_free(&game);
    stdout_write(text, size);
    return STATUS_DONE;
}

/* Scripts may read the columns, so only the title is translated. */
static void print_saved(const SavedGame *saved) {
    const GameFacts *facts = &saved->header.facts;
    Label progress = {"solved"};
    if (saved_game_is_unfinished(saved)) {
        int given = grid_filled_count(&saved->header.givens);
        snprintf(progress.text, sizeof progress.text, "%d of %d",
                 grid_filled_count(&saved->header.board) - given, CELL_COUNT - given);
    }
    print_text("  %s  %-11s  %8s  %7s%s%s\n    %s\n", date_label(saved->saved_at_ns).text,
               rating_label(facts->rating).text, progress.text, clock_label(facts->elapsed_ms).text,
               facts->title[0] != '\0' ? "  " : "", title_shown(facts->title).text,
               grid_to_line(&saved->header.givens).text);
}

/* Returns false if the system would not let it read them all. */
static bool list_saved_games(const Store *store) {
    SavedGames saved = store_list(store, NULL);
    bool all_read = saved.error == 0;
    int printed = 0;
    int refused = 0;
    for (int i = 0; i < saved.count; i++) {
        /* The list has read only the header, which does not show damage further on. */
        SavedGame game = store_check(store, &saved.games[i].id);
        if (game.status == SAVE_OK) {
            if (printed++ == 0) {
                print_text(
                    "\n%s\n",
                    _("Saved games, the latest first. 'dfsudoku PUZZLE' resumes an unsolved one:"));
            }
            print_saved(&game);
        } else if (game.status != SAVE_MISSING && game.status != SAVE_INCOMPLETE) {
            stdout_flush();
            say_unreadable(store, &game);
            all_read &= game.status != SAVE_UNREADABLE;
            refused++;
        }
    }
    if (saved.error != 0) {
        stdout_flush();
        say_unreadable_folder(store, saved.error);
    } else if (printed + refused == 0) {
        print_text("\n%s\n", _("Saved games: none"));
    }
    saved_games_free(&saved);
    return all_read;
}

static void mention_pages(const Store *store) {
    SavedGames pages = store_list_pages(store);
    if (pages.count > 0) {
        print_text("\n%s\n", _("A puzzle that you were typing is kept. 'dfsudoku edit' opens it."));
    }
    saved_games_free(&pages);
}

static Status run_list(const Options *options) {
    (void)options;
    print_text("%s\n", _("Built-in puzzles:"));
    for (int i = 0; i < CATALOG_COUNT; i++) {
        const CatalogEntry *entry = &CATALOG[i];
        print_text("  %-18s %s\n", entry->name,
                   entry->title[0] != '\0' ? _(entry->title) : entry->collection);
    }
    Store store = user_store();
    bool all_read = list_saved_games(&store);
    mention_pages(&store);
    return all_read ? STATUS_DONE : STATUS_ERROR;
}

const CliCommand EXPORT_COMMAND = {
    .name = "export",
    .inputs = INPUTS_NONE,
    .summary = N_("Print the board of the last game"),
    .details = N_(
        "It prints the givens and the entries of the game last opened or changed, even "
        "while that game runs. With --format position it adds the notes, box marks and colours."),
    .example = "export --format line",
    .options = {FORMAT_OPTION},
    .run = run_export,
};

const CliCommand LIST_COMMAND = {
    .name = "list",
    .inputs = INPUTS_NONE,
    .summary = N_("List the built-in puzzles and the saved games"),
    .details = N_("The name of a built-in puzzle serves as the input of any command."),
    .example = "list",
    .run = run_list,
};
